Labyrinth Tank:
- title: It is fused from its materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Giga-Tech Wolf, Cannon Soldier], extra: [Labyrinth Tank]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Labyrinth Tank]}}

Lady Ninja Yae:
- title: A WIND discard returns their Spells and Traps
  rules: ygo-2005
  players:
    A: {field: [Lady Ninja Yae, Waboku], hand: [Luster Dragon, Feral Imp]}
    B: {field: [Mirror Force, Magic Cylinder]}
  script: [{by: A, activate: Lady Ninja Yae}]
  expect: {A: {field: [Lady Ninja Yae, Waboku], graveyard: [Luster Dragon]}, B: {hand: [Mirror Force, Magic Cylinder]}}

Lava Battleguard:
- title: It gains for your Swamp Battleguard alone
  rules: ygo-2005
  players: {A: {field: [Lava Battleguard, Swamp Battleguard]}, B: {field: [Swamp Battleguard]}}
  expect: {A: {field: [{card: Lava Battleguard, atk: 2050}, Swamp Battleguard]}}

Legacy Hunter:
- title: A monster turned down before the Damage Step counts as Set
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Legacy Hunter, Book of Moon]}, B: {field: [Hoshiningen], hand: [Feral Imp]}}
  script: [{by: A, attack: Legacy Hunter, target: Hoshiningen}, {by: A, activate: Book of Moon, target: Hoshiningen}]
  expect: {B: {hand: [], deck: [Feral Imp]}}
- title: A face-up victim costs no card
  rules: ygo-2005
  players: {A: {field: [Legacy Hunter]}, B: {field: [{card: Hoshiningen, position: defense}], hand: [Feral Imp]}}
  script: [{by: A, attack: Legacy Hunter, target: Hoshiningen}]
  expect: {B: {hand: [Feral Imp]}}
- title: Man-Eater Bug removes it too soon
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Legacy Hunter]}, B: {field: [{card: Man-Eater Bug, position: set}], hand: [Feral Imp]}}
  script: [{by: A, attack: Legacy Hunter, target: Man-Eater Bug}]
  expect: {B: {hand: [Feral Imp]}}

Legendary Jujitsu Master:
- title: Destroyed before damage calculation, it returns nothing
  rules: [ygo-2005, ygo-2010]
  players: {A: {field: [Drillroid]}, B: {field: [{card: Legendary Jujitsu Master, position: defense}]}}
  script: [{by: A, attack: Drillroid, target: Legendary Jujitsu Master}]
  expect: {A: {field: [Drillroid]}}

Leghul:
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: [Leghul]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Leghul}]
  expect: {B: {life: 7700}}

Levia-Dragon - Daedalus:
- title: Umi pays for destroying all else
  rules: ygo-2005
  players:
    A: {field: [Levia-Dragon - Daedalus, {card: Umi, position: face_up}, Feral Imp]}
    B: {field: [Gemini Elf, Mirror Force]}
  script: [{by: A, activate: Levia-Dragon - Daedalus}]
  expect: {A: {field: [Levia-Dragon - Daedalus], graveyard: [Umi, Feral Imp]}, B: {field: []}}
- title: Turned down in answer, it destroys itself too
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Levia-Dragon - Daedalus, {card: Umi, position: face_up}]}
    B: {field: [Book of Moon, Mirror Force]}
  script: [{by: A, activate: Levia-Dragon - Daedalus}, {by: B, activate: Book of Moon}]
  expect: {A: {field: []}, B: {field: []}}
- title: Today it spares itself even then
  rules: ygo-modern
  players:
    A: {field: [Levia-Dragon - Daedalus, {card: Umi, position: face_up}]}
    B: {field: [Book of Moon, Mirror Force]}
  script: [{by: A, activate: Levia-Dragon - Daedalus}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [{card: Levia-Dragon - Daedalus, position: set}]}, B: {field: []}}
- title: A Set Umi cannot pay
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Levia-Dragon - Daedalus, {card: Umi, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Levia-Dragon - Daedalus}]
  expect: {illegal: 1}

Light and Darkness Dragon:
- title: Light and Darkness Dragon is non-DARK to Catastor, and shrinks to negate it
  rules: ygo-2010
  players: {A: {field: [Light and Darkness Dragon]}, B: {field: [Ally of Justice Catastor]}}
  script: [{by: A, attack: Light and Darkness Dragon, target: Ally of Justice Catastor}]
  expect: {B: {life: 7900, field: []}}
- title: Light and Darkness Dragon is also DARK, so Dark Illusion can guard it
  rules: ygo-2010
  players: {A: {field: [Waboku, Book of Moon]}, B: {field: [Light and Darkness Dragon, Dark Illusion]}}
  script: [{by: A, activate: Waboku}, {by: A, activate: Book of Moon, link: 3}, {by: B, activate: Dark Illusion}]
  expect: {B: {field: [{card: Light and Darkness Dragon, position: attack}], graveyard: [Dark Illusion]}}
- title: The old Light and Darkness Dragon destroys and then revives, so Dupe Frog misses the timing
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Light and Darkness Dragon, {card: Dupe Frog, position: set}], graveyard: [Feral Imp], deck: [Swap Frog]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Light and Darkness Dragon}, {by: B, activate: Dupe Frog}]
  expect: {illegal: 2, B: {field: [Feral Imp]}}
- title: The modern Light and Darkness Dragon does both at once, so Dupe Frog searches
  rules: ygo-modern
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Light and Darkness Dragon, {card: Dupe Frog, position: set}], graveyard: [Feral Imp], deck: [Swap Frog]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Light and Darkness Dragon}, {by: B, activate: Dupe Frog}]
  expect: {B: {field: [Feral Imp], hand: [Swap Frog]}}
- title: Light and Darkness Dragon cannot be revived
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Light and Darkness Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Little Chimera:
- title: FIRE gains and WATER loses
  rules: ygo-2005
  players: {A: {field: [Little Chimera]}, B: {field: [7 Colored Fish]}}
  expect: {A: {field: [{card: Little Chimera, atk: 1100}]}, B: {field: [{card: 7 Colored Fish, atk: 1400}]}}

Little-Winguard:
- title: It turns in your End Phase
  rules: ygo-2005
  players: {A: {field: [Little-Winguard]}}
  script: [{by: A, attack: Little-Winguard}, {by: A, activate: Little-Winguard}]
  until: next_turn
  expect:
    A: {field: [{card: Little-Winguard, position: defense}]}
    activations: [{card: Little-Winguard, at: end_phase}]

Lonefire Blossom:
- title: It Tributes a Plant, once a turn
  rules: ygo-2010
  players:
    A: {field: [Lonefire Blossom, {card: Dandylion, position: set}, {card: Dandylion, position: set}, 'Tytannial, Princess of Camellias'], deck: ['Tytannial, Princess of Camellias', 'Tytannial, Princess of Camellias']}
  script:
  - {by: A, activate: Lonefire Blossom, choose: ['Tytannial, Princess of Camellias']}
  - {by: A, activate: Lonefire Blossom}
  expect: {illegal: 2, A: {graveyard: ['Tytannial, Princess of Camellias']}}

Lord of D.:
- title: Even your own Equip Spell cannot pick a Dragon
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Lord of D., Luster Dragon], hand: [Axe of Despair]}}
  script: [{by: A, activate: Axe of Despair, target: Luster Dragon}]
  expect: {illegal: 1}
- title: A Dragon in the Graveyard can be picked
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Lord of D.], hand: [Premature Burial], graveyard: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {A: {field: [Lord of D., Blue-Eyes White Dragon, Premature Burial]}}
- title: Smashing Ground does not target
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Lord of D., Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {graveyard: [Blue-Eyes White Dragon]}}

Lord Poison:
- title: It revives another Plant
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Lord Poison], graveyard: [Griggle]}}
  script: [{by: A, attack: Gemini Elf, target: Lord Poison}]
  expect: {B: {field: [Griggle]}}
- title: Never a Lord Poison
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Lord Poison], graveyard: [Lord Poison]}}
  script: [{by: A, attack: Gemini Elf, target: Lord Poison}]
  expect: {B: {field: []}}

Lumina, Lightsworn Summoner:
- title: It Summons once a turn
  rules: ygo-2010
  players:
    A: {field: ['Lumina, Lightsworn Summoner'], hand: [Feral Imp, Feral Imp], graveyard: ['Jain, Lightsworn Paladin', 'Garoth, Lightsworn Warrior']}
  script:
  - {by: A, activate: 'Lumina, Lightsworn Summoner', target: 'Jain, Lightsworn Paladin', choose: [Feral Imp]}
  - {by: A, activate: 'Lumina, Lightsworn Summoner', at: main_phase_1}
  expect: {illegal: 2}

Luminous Soldier:
- title: It gains against a DARK monster, for that battle
  rules: ygo-2005
  players: {A: {field: [Luminous Soldier]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Luminous Soldier, target: Summoned Skull}]
  expect: {A: {field: [{card: Luminous Soldier, atk: 2100}]}, B: {life: 7900}}
- title: The gain counts on top of Fairy Box
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  chance: [heads]
  players: {A: {field: [Luminous Soldier]}, B: {field: [Feral Imp, {card: Fairy Box, position: face_up}]}}
  script: [{by: A, attack: Luminous Soldier, target: Feral Imp}, {by: B, choose: [heads]}]
  expect: {A: {life: 7200}}
