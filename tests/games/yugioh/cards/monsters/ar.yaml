Arcane Apprentice:
- title: As Synchro Material it fetches Assault Mode Activate
  rules: ygo-2010
  players: {A: {field: [Arcane Apprentice, Feral Imp], extra: [Goyo Guardian], deck: [Assault Mode Activate]}}
  script: [{by: A, special_summon: Goyo Guardian}, {by: A, activate: Arcane Apprentice}]
  expect: {A: {hand: [Assault Mode Activate]}}
- title: As a Tribute it does not
  rules: ygo-2010
  players: {A: {field: [Arcane Apprentice], hand: [Summoned Skull], deck: [Assault Mode Activate]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Arcane Apprentice}]
  expect: {illegal: 2}

Arcane Archer of the Forest:
- title: A Plant shields it
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Arcane Archer of the Forest, Darkworld Thorns]}}
  script: [{by: A, attack: Gemini Elf, target: Arcane Archer of the Forest}]
  expect: {illegal: 1}
- title: A face-down Plant does not
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Arcane Archer of the Forest, {card: Darkworld Thorns, position: set}]}
  script: [{by: A, attack: Gemini Elf, target: Arcane Archer of the Forest}]
  expect: {B: {graveyard: [Arcane Archer of the Forest]}}
- title: Made a Plant, it may Tribute itself
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Arcane Archer of the Forest, {card: DNA Surgery, position: face_up, declared: Plant}]}
    B: {field: [Waboku]}
  script: [{by: A, activate: Arcane Archer of the Forest, target: Waboku}]
  expect: {A: {graveyard: [Arcane Archer of the Forest]}, B: {graveyard: [Waboku]}}

Arcanite Magician:
- title: It comes with two counters, worth 1000 ATK each
  rules: ygo-2010
  players: {A: {field: [Tune Warrior, Gemini Elf], extra: [Arcanite Magician]}}
  script: [{by: A, special_summon: Arcanite Magician}]
  expect: {A: {field: [{card: Arcanite Magician, atk: 2400, counters: {spell: 2}}]}}
- title: It may destroy several cards in a turn, with any card's counters
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Arcanite Magician, counters: {spell: 1}}, {card: Royal Magical Library, counters: {spell: 1}}]}
    B: {field: [Gemini Elf, Jar of Greed]}
  script:
  - {by: A, activate: Arcanite Magician, choose: [Arcanite Magician, Gemini Elf]}
  - {by: A, activate: Arcanite Magician}
  expect:
    B: {field: []}
    A: {field: [{card: Arcanite Magician, atk: 400}, {card: Royal Magical Library, counters: {}}]}
- title: Skill Drain takes its counters
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Arcanite Magician, counters: {spell: 2}}]}, B: {field: [Skill Drain]}}
  script: [{by: B, activate: Skill Drain}]
  expect: {A: {field: [{card: Arcanite Magician, counters: {}}]}}
- title: Its non-Tuners must be Spellcasters
  rules: ygo-2010
  players: {A: {field: [Tune Warrior, Feral Imp], extra: [Arcanite Magician]}}
  script: [{by: A, special_summon: Arcanite Magician}]
  expect: {illegal: 1}

Arcanite Magician/Assault Mode:
- title: It spends two counters, worth 1000 ATK each, on all the opponent's cards
  rules: ygo-2010
  players:
    A: {field: [{card: Arcanite Magician/Assault Mode, counters: {spell: 3}}]}
    B: {field: [Gemini Elf, Jar of Greed]}
  script: [{by: A, activate: Arcanite Magician/Assault Mode}]
  expect: {A: {field: [{card: Arcanite Magician/Assault Mode, atk: 1900}]}, B: {field: []}}
- title: Destroyed, it revives Arcanite Magician
  rules: ygo-2010
  players: {A: {field: [Arcanite Magician/Assault Mode], graveyard: [Arcanite Magician]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, attack: Arcanite Magician/Assault Mode, target: Gemini Elf}
  - {by: A, activate: Arcanite Magician/Assault Mode}
  expect: {A: {field: [Arcanite Magician]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Arcanite Magician/Assault Mode]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Arcanite Magician/Assault Mode], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Arcanite Magician/Assault Mode}]
  expect: {illegal: 1}

Archfiend Eccentrick:
- title: As a scale it destroys itself and a Spell or Trap
  rules: ygo-modern
  players: {A: {hand: [Archfiend Eccentrick]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Archfiend Eccentrick}, {by: A, activate: Archfiend Eccentrick}]
  expect: {A: {field: [], extra: [Archfiend Eccentrick]}, B: {graveyard: [Waboku]}}
- title: With its target gone, the scale stays
  rules: ygo-modern
  players: {A: {field: [{card: Archfiend Eccentrick, position: face_up}]}, B: {field: [Waboku, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Archfiend Eccentrick, target: Waboku}
  - {by: B, activate: Mystical Space Typhoon, target: Waboku}
  expect: {A: {field: [Archfiend Eccentrick]}}
- title: Destroyed in response, the scale does nothing
  rules: ygo-modern
  players: {A: {field: [{card: Archfiend Eccentrick, position: face_up}]}, B: {field: [Waboku, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Archfiend Eccentrick, target: Waboku}
  - {by: B, activate: Mystical Space Typhoon, target: Archfiend Eccentrick}
  expect: {B: {field: [Waboku]}}
- title: Only one scale works in a turn
  rules: ygo-modern
  players:
    A: {field: [{card: Archfiend Eccentrick, position: face_up}, {card: Archfiend Eccentrick, position: face_up}]}
    B: {field: [Waboku, Jar of Greed]}
  script: [{by: A, activate: Archfiend Eccentrick, target: Waboku}, {by: A, activate: Archfiend Eccentrick}]
  expect: {illegal: 2}
- title: As a monster it is Tributed to destroy a monster, besides the scale's effect
  rules: ygo-modern
  players:
    A: {field: [{card: Archfiend Eccentrick, position: face_up}, {card: Archfiend Eccentrick, id: monster}]}
    B: {field: [Waboku, {card: Feral Imp, position: set}]}
  script: [{by: A, activate: monster}, {by: A, activate: Archfiend Eccentrick}]
  expect: {A: {extra: [Archfiend Eccentrick, Archfiend Eccentrick]}, B: {field: []}}
- title: Only one monster works in a turn
  rules: ygo-modern
  players: {A: {field: [Archfiend Eccentrick, Archfiend Eccentrick]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Archfiend Eccentrick, target: Feral Imp}, {by: A, activate: Archfiend Eccentrick}]
  expect: {illegal: 2}

Archfiend General:
- title: It is discarded to fetch Pandemonium
  rules: ygo-2010
  players: {A: {hand: [Archfiend General], deck: [Pandemonium]}}
  script: [{by: A, activate: Archfiend General}]
  expect: {A: {hand: [Pandemonium], graveyard: [Archfiend General]}}
- title: It lives only with Pandemonium
  rules: ygo-2010
  players: {A: {hand: [Archfiend General]}, B: {field: [{card: Pandemonium, position: face_up}]}}
  script: [{by: A, summon: Archfiend General}]
  expect: {A: {field: [Archfiend General]}}
- title: Attacked face-down without it, it is destroyed after damage calculation
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Skull Servant]}, B: {field: [{card: Archfiend General, position: set}]}}
  script: [{by: A, attack: Skull Servant, target: Archfiend General}]
  expect: {A: {life: 7500}, B: {graveyard: [Archfiend General]}}

Archfiend of Gilfer:
- title: It comes back each time that it is destroyed as an Equip Card
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Foolish Burial, Mystical Space Typhoon], deck: [Archfiend of Gilfer]}
    B: {field: [Gemini Elf, Feral Imp]}
  script:
  - {by: A, activate: Foolish Burial}
  - {by: A, activate: Archfiend of Gilfer, target: Gemini Elf}
  - {by: A, activate: Mystical Space Typhoon, target: Archfiend of Gilfer}
  - {by: A, activate: Archfiend of Gilfer, target: Feral Imp}
  expect: {B: {field: [{card: Gemini Elf, atk: 1900}, {card: Feral Imp, atk: 800}]}}
- title: Tributed for a Summon, it misses the timing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Archfiend of Gilfer], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Archfiend of Gilfer}]
  expect: {illegal: 2}

Archfiend Zombie-Skull:
- title: It keeps its player's Zombies from effects that destroy
  rules: ygo-2010
  players:
    A: {field: [Plaguespreader Zombie, {card: Z, monster: {atk: 0, def: 0, level: 3, type: Zombie}}, Skull Servant, Pharaoh's Servant, Feral Imp], extra: [Archfiend Zombie-Skull], hand: [Dark Hole]}
    B: {field: [Skull Servant]}
  script:
  - {by: A, special_summon: Archfiend Zombie-Skull, choose: [Plaguespreader Zombie, Z, Skull Servant]}
  - {by: A, activate: Dark Hole}
  expect: {A: {field: [Archfiend Zombie-Skull, Pharaoh's Servant]}, B: {field: []}}

Archlord Kristya:
- title: With exactly four Fairies buried it Summons itself, and takes one back
  rules: ygo-2010
  players:
    A: {hand: [Archlord Kristya], graveyard: [Dunames Dark Witch, Dunames Dark Witch, Dunames Dark Witch, Dunames Dark Witch]}
  script: [{by: A, special_summon: Archlord Kristya}]
  expect: {A: {field: [Archlord Kristya], hand: [Dunames Dark Witch]}}
- title: Five are too many
  rules: ygo-2010
  players:
    A: {hand: [Archlord Kristya], graveyard: [Dunames Dark Witch, Dunames Dark Witch, Dunames Dark Witch, Dunames Dark Witch, Dunames Dark Witch]}
  script: [{by: A, special_summon: Archlord Kristya}]
  expect: {illegal: 1}
- title: Normal Summoned it takes nothing back, and nobody can Special Summon
  rules: ygo-2010
  players:
    A: {hand: [Archlord Kristya, Monster Reborn], field: [Feral Imp, Feral Imp], graveyard: [Dunames Dark Witch]}
  script: [{by: A, summon: Archlord Kristya}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 2, A: {hand: [Monster Reborn]}}
- title: Destroyed by battle, it goes on top of the Deck
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Archlord Kristya], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Archlord Kristya}
  - {by: B, pass: true, turn: 4, at: main_phase_1}
  expect: {B: {hand: [Archlord Kristya]}}
- title: It goes there even if cards are banished in place of the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Tribute to the Doomed, Pot of Greed], field: [Banisher of the Light]}
    B: {field: [Archlord Kristya]}
  script: [{by: A, activate: Tribute to the Doomed, choose: [Archlord Kristya]}]
  expect: {B: {deck: [Archlord Kristya]}}
- title: Not under Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dark Hole], field: [{card: Skill Drain, position: face_up}]}, B: {field: [Archlord Kristya]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {graveyard: [Archlord Kristya]}}
- title: Nor if it is face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [{card: Archlord Kristya, position: set}]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {graveyard: [Archlord Kristya]}}
- title: Bottomless Trap Hole banishes it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Archlord Kristya], field: [Feral Imp, Feral Imp]}, B: {field: [Bottomless Trap Hole]}}
  script: [{by: A, summon: Archlord Kristya}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {banished: [Archlord Kristya]}}
- title: Reasoning cannot be played against it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Reasoning], deck: [Feral Imp]}, B: {field: [Archlord Kristya]}}
  script: [{by: A, activate: Reasoning}]
  expect: {illegal: 1}

Archlord Zerato:
- title: It comes for Warrior of Zera under either Sanctuary
  rules: ygo-2005
  players:
    A: {field: [Warrior of Zera], hand: [Archlord Zerato]}
    B: {field: [{card: The Sanctuary in the Sky, position: face_up}]}
  script: [{by: A, special_summon: Archlord Zerato}]
  expect: {A: {field: [Archlord Zerato]}}
- title: It does not come without the Sanctuary
  rules: ygo-2005
  players: {A: {field: [Warrior of Zera], hand: [Archlord Zerato]}}
  script: [{by: A, special_summon: Archlord Zerato}]
  expect: {illegal: 1}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Archlord Zerato]}}
  script: [{by: A, summon: Archlord Zerato}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Archlord Zerato]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: It clears the opponent's monsters
  rules: ygo-2005
  players:
    A: {field: [Archlord Zerato, {card: The Sanctuary in the Sky, position: face_up}], hand: [Petit Angel, Petit Angel]}
    B: {field: [Feral Imp, {card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Archlord Zerato}, {by: A, activate: Archlord Zerato}]
  expect: {illegal: 2, A: {graveyard: [Petit Angel]}, B: {field: []}}
- title: Without the Sanctuary it may be used, and does nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Archlord Zerato], hand: [Petit Angel]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Archlord Zerato}]
  expect: {A: {graveyard: [Petit Angel]}, B: {field: [Feral Imp]}}

Arsenal Bug:
- title: A face-down Insect is no company, and an Equip Spell adds to the 1000
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Arsenal Bug, {card: Basic Insect, position: set}, {card: Axe of Despair, equipped_to: Arsenal Bug}]}
  expect: {A: {field: [{card: Arsenal Bug, atk: 2000, def: 1000}, Basic Insect, Axe of Despair]}}
- title: Two keep each other strong
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Arsenal Bug, Arsenal Bug]}}
  expect: {A: {field: [{card: Arsenal Bug, atk: 2000}, {card: Arsenal Bug, atk: 2000}]}}
- title: Alone it is too weak for Bottomless Trap Hole
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Arsenal Bug]}, B: {field: [Bottomless Trap Hole]}}
  script: [{by: A, summon: Arsenal Bug}, {by: B, activate: Bottomless Trap Hole}]
  expect: {illegal: 2}
- title: Megamorph doubles its printed ATK
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {life: 4000, field: [Arsenal Bug], hand: [Megamorph]}}
  script: [{by: A, activate: Megamorph}]
  expect: {A: {field: [{card: Arsenal Bug, atk: 4000}, Megamorph]}}

Arsenal Summoner:
- title: It finds any Guardian but those that it lists
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Arsenal Summoner, position: set}], deck: [Celtic Guardian, Metal Guardian]}}
  script: [{by: A, flip: Arsenal Summoner}]
  expect: {A: {hand: [Metal Guardian]}}

Artifact Lancea:
- title: It may be Set as a Spell
  rules: ygo-modern
  players: {A: {hand: [Artifact Lancea], field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, set: Artifact Lancea, effect: 2}]
  expect: {A: {field: [{card: Artifact Lancea, position: set}, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
- title: Destroyed there in the opponent's turn, it is Summoned
  rules: ygo-modern
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [{card: Artifact Lancea, as_spell: true}]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {B: {field: [{card: Artifact Lancea, position: attack}]}}
- title: In its own player's turn it stays in the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Mystical Space Typhoon], field: [{card: Artifact Lancea, as_spell: true}]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {field: [], graveyard: [Artifact Lancea, Mystical Space Typhoon]}}
- title: Destroyed as a monster, it stays in the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [{card: Artifact Lancea, position: set}]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {graveyard: [Artifact Lancea]}}
- title: Tributed from the hand, it stops banishing
  rules: ygo-modern
  players: {A: {hand: [Cosmic Cyclone]}, B: {hand: [Artifact Lancea], field: [Waboku]}}
  script: [{by: A, activate: Cosmic Cyclone}, {by: B, activate: Artifact Lancea}]
  expect: {B: {field: [Waboku], graveyard: [Artifact Lancea]}}
- title: Tributed from the field, it binds its own player too
  rules: ygo-modern
  players: {A: {graveyard: [Feral Imp]}, B: {field: [Artifact Lancea], hand: [D.D. Crow]}}
  script: [{by: B, activate: Artifact Lancea}, {by: B, activate: D.D. Crow, link: 1}]
  expect: {illegal: 2}
- title: It cannot be Tributed in its own player's turn
  rules: ygo-modern
  players: {A: {hand: [Artifact Lancea]}}
  script: [{by: A, activate: Artifact Lancea}]
  expect: {illegal: 1}
