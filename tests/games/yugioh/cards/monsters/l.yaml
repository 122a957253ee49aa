Labyrinth Tank:
- title: It is fused from its materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Giga-Tech Wolf, Cannon Soldier], extra: [Labyrinth Tank]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Labyrinth Tank]}}

Lady Assailant of Flames:
- title: She banishes three cards and burns
  rules: ygo-2005
  players:
    A:
      field: [{card: Lady Assailant of Flames, position: set}]
      deck: [Feral Imp, Gemini Elf, Celtic Guardian, Pot of Greed]
  script: [{by: A, flip: Lady Assailant of Flames}]
  expect: {A: {deck: [Pot of Greed], banished: [Feral Imp, Gemini Elf, Celtic Guardian]}, B: {life: 7200}}
- title: With two cards in the Deck she does not activate
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [{card: Lady Assailant of Flames, position: set}], deck: [Feral Imp, Gemini Elf]}}
  script: [{by: A, flip: Lady Assailant of Flames}]
  expect: {A: {deck: [Feral Imp, Gemini Elf]}, B: {life: 8000}, activations: []}
- title: Today the banishing is a cost, which negation does not undo
  rules: ygo-modern
  players:
    A: {field: [{card: Lady Assailant of Flames, position: set}], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, flip: Lady Assailant of Flames}]
  expect: {A: {deck: []}, B: {life: 8000}}
- title: Today two cards are still too few
  rules: ygo-modern
  players: {A: {field: [{card: Lady Assailant of Flames, position: set}], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, flip: Lady Assailant of Flames}]
  expect: {B: {life: 8000}, activations: []}

Lady Debug:
- title: Her Normal Summon finds a Cyberse of Level 3 or lower
  rules: ygo-modern
  players:
    A:
      hand: [Lady Debug]
      deck:
      - {card: Byte, monster: {atk: 0, def: 0, level: 3, type: Cyberse}}
      - {card: Word, monster: {atk: 0, def: 0, level: 4, type: Cyberse}}
      - Kuriboh
  script: [{by: A, summon: Lady Debug}, {by: A, activate: Lady Debug}]
  expect: {A: {hand: [Byte]}}
- title: Her Special Summon does too, but once a turn
  rules: ygo-modern
  players:
    A:
      hand: [Lady Debug, Monster Reborn]
      graveyard: [Lady Debug]
      deck: [{card: Byte, monster: {atk: 0, def: 0, level: 3, type: Cyberse}}, Byte]
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Lady Debug}
  - {by: A, summon: Lady Debug}
  - {by: A, activate: Lady Debug}
  expect: {illegal: 4}
- title: A Flip Summon does not
  rules: ygo-modern
  players:
    A:
      field: [{card: Lady Debug, position: set}]
      deck:
      - {card: Byte, monster: {atk: 0, def: 0, level: 3, type: Cyberse}}
      - {card: Word, monster: {atk: 0, def: 0, level: 4, type: Cyberse}}
      - Kuriboh
  script: [{by: A, flip: Lady Debug}, {by: A, activate: Lady Debug}]
  expect: {illegal: 2}

Lady Ninja Yae:
- title: A WIND discard returns their Spells and Traps
  rules: ygo-2005
  players:
    A: {field: [Lady Ninja Yae, Waboku], hand: [Luster Dragon, Feral Imp]}
    B: {field: [Mirror Force, Magic Cylinder]}
  script: [{by: A, activate: Lady Ninja Yae}]
  expect: {A: {field: [Lady Ninja Yae, Waboku], graveyard: [Luster Dragon]}, B: {hand: [Mirror Force, Magic Cylinder]}}

Lady Panther:
- title: She puts this turn's loser on the Deck
  rules: ygo-2005
  players: {A: {field: [Lady Panther, Feral Imp], graveyard: [Celtic Guardian]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Feral Imp, target: Gemini Elf}, {by: A, activate: Lady Panther}]
  expect: {A: {deck: [Feral Imp], graveyard: [Celtic Guardian, Lady Panther]}}

Larvae Moth:
- title: It hatches on your second turn after the Cocoon
  rules: ygo-2005
  players:
    A: {field: [Petit Moth], hand: [Cocoon of Evolution, Larvae Moth], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, special_summon: Larvae Moth, turn: 7}]
  expect: {A: {field: [Larvae Moth], graveyard: [Petit Moth, Cocoon of Evolution]}}
- title: Not on the first
  rules: ygo-2005
  players:
    A: {field: [Petit Moth], hand: [Cocoon of Evolution, Larvae Moth], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, special_summon: Larvae Moth, turn: 5}]
  expect: {illegal: 2}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Larvae Moth]}}
  script: [{by: A, summon: Larvae Moth}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Larvae Moth, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: In 2010 it may hatch later too
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: [Petit Moth], hand: [Cocoon of Evolution, Larvae Moth], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, special_summon: Larvae Moth, turn: 9}]
  expect: {A: {field: [Larvae Moth]}}
- title: Today it may not
  rules: ygo-modern
  players:
    A: {field: [Petit Moth], hand: [Cocoon of Evolution, Larvae Moth], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, special_summon: Larvae Moth, turn: 9}]
  expect: {illegal: 2}

Lava Battleguard:
- title: It gains for your Swamp Battleguard alone
  rules: ygo-2005
  players: {A: {field: [Lava Battleguard, Swamp Battleguard]}, B: {field: [Swamp Battleguard]}}
  expect: {A: {field: [{card: Lava Battleguard, atk: 2050}, Swamp Battleguard]}}

Lava Dragon:
- title: It calls one Dragon from the hand and one from the Graveyard
  rules: ygo-2010
  players:
    A:
      field: [{card: Lava Dragon, position: defense}]
      hand: [Petit Dragon, Blue-Eyes White Dragon]
      graveyard: [Baby Dragon]
  script: [{by: A, activate: Lava Dragon}]
  expect: {A: {field: [Petit Dragon, Baby Dragon], graveyard: [Lava Dragon]}}
- title: It must be in Defense Position
  rules: ygo-2010
  players: {A: {field: [Lava Dragon], hand: [Petit Dragon], graveyard: [Baby Dragon]}}
  script: [{by: A, activate: Lava Dragon}]
  expect: {illegal: 1}

Lava Golem:
- title: Sheep Tokens may be Tributed for it, and it burns its new controller
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Lava Golem]}
    B: {field: [{card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}], deck: [Feral Imp]}
  script: [{by: A, special_summon: Lava Golem}]
  until: main_phase_1
  expect: {B: {field: [Lava Golem], life: 7000}}
- title: It cannot follow a Set
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Lava Golem, Feral Imp]}, B: {field: [Gemini Elf, Celtic Guardian]}}
  script: [{by: A, set: Feral Imp}, {by: A, special_summon: Lava Golem}]
  expect: {illegal: 2}
- title: No Normal Summon follows it
  rules: ygo-2005
  players: {A: {hand: [Lava Golem, Feral Imp]}, B: {field: [Gemini Elf, Celtic Guardian]}}
  script: [{by: A, special_summon: Lava Golem}, {by: A, summon: Feral Imp}]
  expect: {illegal: 2}
- title: No Set follows it
  rules: ygo-2005
  players: {A: {hand: [Lava Golem, Feral Imp]}, B: {field: [Gemini Elf, Celtic Guardian]}}
  script: [{by: A, special_summon: Lava Golem}, {by: A, set: Feral Imp}]
  expect: {illegal: 2}
- title: Reviving it also uses up the Normal Summon
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Feral Imp], graveyard: [Lava Golem], field: [Call of the Haunted]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, summon: Feral Imp}]
  expect: {illegal: 2}
- title: It cannot be Tribute Summoned
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Lava Golem], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Lava Golem}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Lava Golem, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: The player who gets it may answer with Bottomless Trap Hole
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  players: {A: {hand: [Lava Golem]}, B: {field: [Gemini Elf, Celtic Guardian, Bottomless Trap Hole]}}
  script: [{by: A, special_summon: Lava Golem}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {banished: [Lava Golem]}}
- title: Jowgen may be one of its Tributes
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Lava Golem]}, B: {field: [Jowgen the Spiritualist, Gemini Elf]}}
  script: [{by: A, special_summon: Lava Golem}]
  expect: {B: {field: [Lava Golem]}}
- title: Vanity's Fiend cannot be one of its Tributes
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Lava Golem]}, B: {field: [Vanity's Fiend, Battle Ox]}}
  script: [{by: A, special_summon: Lava Golem}]
  expect: {illegal: 1}
- title: It cannot follow a negated Normal Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Feral Imp, Lava Golem]}, B: {field: [Gemini Elf, Battle Ox, Solemn Judgment]}}
  script: [{by: A, summon: Feral Imp}, {by: B, activate: Solemn Judgment}, {by: A, special_summon: Lava Golem}]
  expect: {illegal: 3}
- title: Its Summoner cannot answer it with Bottomless Trap Hole
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Bottomless Trap Hole], hand: [Lava Golem]}, B: {field: [Gemini Elf, Battle Ox]}}
  script: [{by: A, special_summon: Lava Golem}, {by: A, activate: Bottomless Trap Hole}]
  expect: {illegal: 2}

Layard the Liberator:
- title: Two Fairies come back after a Counter Trap, with no chain link
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Ookazi]}
    B: {field: [Layard the Liberator, Solemn Judgment], banished: [Petit Angel, Petit Angel]}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Solemn Judgment}]
  expect: {B: {hand: [Petit Angel, Petit Angel]}, activations: [{card: Ookazi}, {card: Solemn Judgment}]}
- title: A single banished Fairy stays
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {field: [Layard the Liberator, Solemn Judgment], banished: [Petit Angel]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Solemn Judgment}]
  expect: {B: {hand: []}}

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

Legendary Fiend:
- title: It grows in its player's Standby Phase
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Legendary Fiend]}, B: {field: [Legendary Fiend]}}
  until: main_phase_1
  expect: {A: {field: [{card: Legendary Fiend, atk: 2200}]}, B: {field: [{card: Legendary Fiend, atk: 1500}]}}
- title: Skill Drain ends the gain for good
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Legendary Fiend], hand: [Mystical Space Typhoon]}, B: {field: [Skill Drain]}}
  script: [{by: B, activate: Skill Drain, at: main_phase_1}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: [{card: Legendary Fiend, atk: 1500}]}}

Legendary Flame Lord:
- title: Three Spells let it destroy every other monster
  rules: ygo-2005
  players:
    A:
      field: [{card: Legendary Flame Lord, counters: {spell: 2}}, Feral Imp]
      hand: [Pot of Greed]
      deck: [Celtic Guardian, Celtic Guardian]
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Legendary Flame Lord}]
  expect: {A: {field: [{card: Legendary Flame Lord, counters: {}}]}, B: {field: []}}
- title: Two counters are too few
  rules: ygo-2005
  players: {A: {field: [{card: Legendary Flame Lord, counters: {spell: 2}}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Legendary Flame Lord}]
  expect: {illegal: 1}
- title: A Spell that was activated before it arrived gives no counter
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Celtic Guardian, Celtic Guardian]}
    B: {field: [Call of the Haunted], graveyard: [Legendary Flame Lord]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Call of the Haunted}]
  expect: {B: {field: [Call of the Haunted, {card: Legendary Flame Lord, counters: {}}]}}

Legendary Jujitsu Master:
- title: Destroyed before damage calculation, it returns nothing
  rules: [ygo-2005, ygo-2010]
  players: {A: {field: [Drillroid]}, B: {field: [{card: Legendary Jujitsu Master, position: defense}]}}
  script: [{by: A, attack: Drillroid, target: Legendary Jujitsu Master}]
  expect: {A: {field: [Drillroid]}}
- title: As a Fiend, it and Getsu Fuhma remove each other
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Getsu Fuhma, {card: DNA Surgery, position: face_up, declared: Fiend}]}
    B: {field: [{card: Legendary Jujitsu Master, position: defense}]}
  script: [{by: A, attack: Getsu Fuhma, target: Legendary Jujitsu Master}]
  expect: {A: {deck: [Getsu Fuhma]}, B: {graveyard: [Legendary Jujitsu Master]}}
- title: Ehren shuffles it away before it can act
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: ["Ehren, Lightsworn Monk"]}, B: {field: [{card: Legendary Jujitsu Master, position: set}]}}
  script: [{by: A, attack: "Ehren, Lightsworn Monk", target: Legendary Jujitsu Master}]
  expect: {A: {field: ["Ehren, Lightsworn Monk"]}, B: {field: []}}

Leghul:
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: [Leghul]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Leghul}]
  expect: {B: {life: 7700}}

Lekunga:
- title: Two WATER monsters make a token
  rules: ygo-2005
  players: {A: {field: [Lekunga], graveyard: [7 Colored Fish, 7 Colored Fish]}}
  script: [{by: A, activate: Lekunga}]
  expect: {A: {field: [Lekunga, {card: Lekunga Token, position: attack}], banished: [7 Colored Fish, 7 Colored Fish]}}
- title: It needs a free zone
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Lekunga, Feral Imp, Feral Imp, Feral Imp, Feral Imp], graveyard: [7 Colored Fish, 7 Colored Fish]}
  script: [{by: A, activate: Lekunga}]
  expect: {illegal: 1}

Lesser Fiend:
- title: Sangan never reaches the Graveyard
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Lesser Fiend]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Lesser Fiend, target: Sangan}]
  expect: {B: {banished: [Sangan], hand: []}}
- title: Cyber Jar still goes off, and is banished
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Lesser Fiend]}, B: {field: [{card: Cyber Jar, position: set}]}}
  script: [{by: A, attack: Lesser Fiend, target: Cyber Jar}]
  expect: {A: {graveyard: [Lesser Fiend]}, B: {banished: [Cyber Jar]}}
- title: What Relinquished loses in its place is not banished
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Feral Imp, Lesser Fiend]}}
  script: [{by: A, activate: Relinquished, target: Feral Imp}, {by: A, attack: Relinquished, target: Lesser Fiend}]
  expect: {B: {graveyard: [Feral Imp]}}

Level Eater:
- title: It eats a Level and comes back
  rules: ygo-2010
  players: {A: {field: [Summoned Skull], graveyard: [Level Eater]}}
  script: [{by: A, activate: Level Eater}]
  expect: {A: {field: [{card: Summoned Skull, level: 5}, Level Eater]}}
- title: The Level is lost though it has left the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Summoned Skull], graveyard: [Level Eater]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Level Eater}, {by: B, activate: D.D. Crow}]
  expect: {A: {field: [{card: Summoned Skull, level: 5}], banished: [Level Eater]}}
- title: It stays away if the target is turned face-down
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Summoned Skull], graveyard: [Level Eater]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Level Eater}, {by: B, activate: Book of Moon}]
  expect: {A: {graveyard: [Level Eater]}}
- title: It cannot be Tributed for an effect
  rules: ygo-2010
  players: {A: {field: [Level Eater], hand: [Linear Accelerator Cannon]}}
  script: [{by: A, activate: Linear Accelerator Cannon}]
  expect: {illegal: 1}
- title: It can be Tributed for a Summon
  rules: ygo-2010
  players: {A: {field: [Level Eater], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}}

Level Warrior:
- title: On an empty field it may be Level 2, under Skill Drain too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Level Warrior]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, summon: Level Warrior, choose: ["yes"]}]
  expect: {A: {field: [{card: Level Warrior, level: 2}]}}
- title: With another monster about it is Level 3
  rules: ygo-2010
  players: {A: {hand: [Level Warrior]}, B: {field: [Battle Ox]}}
  script: [{by: A, summon: Level Warrior, choose: ["yes"]}]
  expect: {A: {field: [{card: Level Warrior, level: 3}]}}
- title: It Summons itself as Level 4, with no chain link
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Level Warrior]}, B: {field: [Battle Ox, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, special_summon: Level Warrior}]
  expect: {A: {field: [{card: Level Warrior, level: 4}]}, activations: []}
- title: That needs a monster on the other side
  rules: ygo-2010
  players: {A: {hand: [Level Warrior]}}
  script: [{by: A, special_summon: Level Warrior}]
  expect: {illegal: 1}
- title: That needs its player to have no monster
  rules: ygo-2010
  players: {A: {hand: [Level Warrior], field: [Battle Ox]}, B: {field: [Battle Ox]}}
  script: [{by: A, special_summon: Level Warrior}]
  expect: {illegal: 1}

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
- title: Later it spares itself even then
  source: "https://www.edisonformat.com/rulings"
  rules: [ygo-2010, ygo-modern]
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

Lich Lord, King of the Underworld:
- title: Its Tribute must be DARK, for a Set too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: ["Lich Lord, King of the Underworld"], field: [Battle Ox]}}
  script: [{by: A, set: "Lich Lord, King of the Underworld"}]
  expect: {illegal: 1}
- title: It takes a DARK Tribute, and stays away when it is one itself
  rules: ygo-2010
  players: {A: {hand: ["Lich Lord, King of the Underworld"], field: ["Lich Lord, King of the Underworld"]}}
  script: [{by: A, summon: "Lich Lord, King of the Underworld"}]
  expect: {A: {field: ["Lich Lord, King of the Underworld"], graveyard: ["Lich Lord, King of the Underworld"]}}
- title: It comes back after a Ritual Spell Tributes it from the hand
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: ["Lich Lord, King of the Underworld", Hamburger Recipe, Hungry Burger]}}
  script: [{by: A, activate: Hamburger Recipe}]
  expect: {A: {hand: ["Lich Lord, King of the Underworld"], field: [Hungry Burger]}}
- title: It comes back after an effect Tributes it
  rules: ygo-2010
  players: {A: {field: ["Lich Lord, King of the Underworld", {card: Ectoplasmer, position: face_up}]}}
  until: next_turn
  expect: {A: {hand: ["Lich Lord, King of the Underworld"]}}

Lifeforce Harmonizer:
- title: It negates damage that is sure to come
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {hand: [Lifeforce Harmonizer]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Lifeforce Harmonizer}]
  expect: {B: {life: 8000, graveyard: [Lifeforce Harmonizer]}}
- title: It answers Caius on a face-up DARK monster
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Caius the Shadow Monarch], field: [Battle Ox]}
    B: {hand: [Lifeforce Harmonizer], field: [Feral Imp]}
  script:
  - {by: A, summon: Caius the Shadow Monarch}
  - {by: A, activate: Caius the Shadow Monarch, choose: [Feral Imp]}
  - {by: B, activate: Lifeforce Harmonizer}
  expect: {A: {field: []}, B: {field: [Feral Imp]}}
- title: It cannot answer Thestalos
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Thestalos the Firestorm Monarch], field: [Battle Ox]}
    B: {hand: [Lifeforce Harmonizer, Battle Ox]}
  script: [{by: A, summon: Thestalos the Firestorm Monarch}, {by: B, activate: Lifeforce Harmonizer}]
  expect: {illegal: 2}
- title: It cannot answer damage that Des Wombat would stop
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {hand: [Lifeforce Harmonizer], field: [Des Wombat]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Lifeforce Harmonizer}]
  expect: {illegal: 2}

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

Light Effigy:
- title: It is two Tributes for a LIGHT Normal Monster
  rules: ygo-2010
  players: {A: {field: [Light Effigy], hand: [Blue-Eyes White Dragon]}}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {A: {field: [Blue-Eyes White Dragon]}}
- title: It is one for any other
  rules: ygo-2010
  players: {A: {field: [Light Effigy], hand: [Dark Magician]}}
  script: [{by: A, summon: Dark Magician}]
  expect: {illegal: 1}

Light End Dragon:
- title: It is made of LIGHT monsters
  rules: ygo-2010
  players: {A: {field: [Krebons, Witty Phantom, Basic Insect], extra: [Light End Dragon]}}
  script: [{by: A, special_summon: Light End Dragon}]
  expect: {illegal: 1}
- title: It trades 500 of its own for 1500 of its foe's
  rules: ygo-2010
  players:
    A: {field: [Krebons, Petit Angel, Petit Angel], extra: [Light End Dragon]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
  - {by: A, special_summon: Light End Dragon}
  - {by: A, attack: Light End Dragon, target: Blue-Eyes White Dragon}
  - {by: A, activate: Light End Dragon}
  expect: {A: {field: [{card: Light End Dragon, atk: 2100, def: 1600}]}, B: {life: 7400, field: []}}
- title: It works when it is attacked
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Light End Dragon]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Light End Dragon}, {by: B, activate: Light End Dragon}]
  expect: {A: {life: 7400, field: []}}
- title: Both lose their points though the attack is negated
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Light End Dragon]}, B: {field: [Blue-Eyes White Dragon, Magic Cylinder]}}
  script:
  - {by: A, attack: Light End Dragon, target: Blue-Eyes White Dragon}
  - {by: A, activate: Light End Dragon}
  - {by: B, activate: Magic Cylinder}
  expect: {A: {field: [{card: Light End Dragon, atk: 2100}]}, B: {field: [{card: Blue-Eyes White Dragon, atk: 1500}]}}
- title: After Enemy Controller only the Dragon loses points
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Light End Dragon]}, B: {field: [Blue-Eyes White Dragon, Enemy Controller]}}
  script:
  - {by: A, attack: Light End Dragon, target: Blue-Eyes White Dragon}
  - {by: A, activate: Light End Dragon}
  - {by: B, activate: Enemy Controller, choose: [Light End Dragon], effect: 1}
  expect: {A: {field: [{card: Light End Dragon, atk: 2100}]}, B: {field: [{card: Blue-Eyes White Dragon, atk: 3000}]}}
- title: It cannot be used on a monster with no ATK and no DEF
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Light End Dragon]}, B: {field: [Thousand-Eyes Idol]}}
  script: [{by: A, attack: Light End Dragon, target: Thousand-Eyes Idol}, {by: A, activate: Light End Dragon}]
  expect: {illegal: 2}
- title: It must have 500 to lose
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Light End Dragon, Micro Ray]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
  - {by: A, activate: Micro Ray, choose: [Light End Dragon]}
  - {by: A, attack: Light End Dragon, target: Blue-Eyes White Dragon}
  - {by: A, activate: Light End Dragon}
  expect: {illegal: 3}

Lightning Punisher:
- title: A chain of three sets it off, a negated link counting too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Lightning Punisher], hand: [Ookazi]}
    B: {field: [Jar of Greed, Battle Ox, Solemn Judgment], deck: [Battle Ox]}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Jar of Greed}, {by: B, activate: Solemn Judgment}]
  expect:
    B: {field: []}
    activations: [{card: Ookazi}, {card: Jar of Greed}, {card: Solemn Judgment}, {card: Lightning Punisher}]
- title: Two links are too few
  rules: ygo-2010
  players: {A: {field: [Lightning Punisher], hand: [Ookazi]}, B: {field: [Jar of Greed, Battle Ox], deck: [Battle Ox]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Jar of Greed}]
  expect: {B: {field: [Battle Ox]}}
- title: A name that comes twice spoils the chain
  rules: ygo-2010
  players:
    A: {field: [Lightning Punisher], hand: [Ookazi]}
    B: {field: [Jar of Greed, Jar of Greed, Battle Ox], deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Jar of Greed}, {by: B, activate: Jar of Greed}]
  expect: {B: {field: [Battle Ox]}}
- title: It must have been there before the chain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], graveyard: [Lightning Punisher], hand: [Ookazi]}
    B: {field: [Jar of Greed, Battle Ox], deck: [Battle Ox]}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Jar of Greed}, {by: A, activate: Call of the Haunted}]
  expect: {B: {field: [Battle Ox]}}

Link Spider:
- title: It is made of a Normal Monster, and Summons a small one below itself
  rules: ygo-modern
  players: {A: {field: [Feral Imp], extra: [Link Spider], hand: [Gemini Elf, Summoned Skull, Cannon Soldier]}}
  script: [{by: A, special_summon: Link Spider}, {by: A, activate: Link Spider}]
  expect: {A: {field: [{card: Link Spider, slot: extra_left}, {card: Gemini Elf, slot: 2}]}}
- title: An Effect Monster is no material
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier], extra: [Link Spider]}}
  script: [{by: A, special_summon: Link Spider}]
  expect: {illegal: 1}
- title: In a Main Monster Zone it points to no zone
  rules: ygo-modern
  players: {A: {field: [{card: Link Spider, slot: 2}], hand: [Gemini Elf]}}
  script: [{by: A, activate: Link Spider}]
  expect: {illegal: 1}
- title: It Summons once a turn
  rules: ygo-modern
  players:
    A: {field: [{card: Link Spider, slot: extra_left}, {card: Cannon Soldier, slot: 1}], hand: [Gemini Elf, Feral Imp]}
  script:
  - {by: A, activate: Link Spider, choose: [Gemini Elf]}
  - {by: A, activate: Cannon Soldier, choose: [Gemini Elf]}
  - {by: A, activate: Link Spider}
  expect: {illegal: 3}

Linkuriboh:
- title: It is made of a Level 1 monster
  rules: ygo-modern
  players: {A: {field: [Kuriboh, Feral Imp], extra: [Linkuriboh]}}
  script: [{by: A, special_summon: Linkuriboh}]
  expect: {A: {field: [Linkuriboh, Feral Imp]}}
- title: It Tributes itself to make an attacker's ATK 0
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [Linkuriboh]}}
  script: [{by: A, attack: Gemini Elf, target: Linkuriboh}, {by: B, activate: Linkuriboh}]
  expect: {A: {field: [{card: Gemini Elf, atk: 0}]}, B: {graveyard: [Linkuriboh]}}
- title: The ATK is back in the next turn
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [Linkuriboh, {card: Feral Imp, position: defense}], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Linkuriboh}
  - {by: B, summon: Feral Imp, turn: 4}
  expect: {A: {field: [{card: Gemini Elf, atk: 1900}]}}
- title: Your own attack does not count
  rules: ygo-modern
  players: {A: {field: [Linkuriboh, Gemini Elf]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, activate: Linkuriboh}]
  expect: {illegal: 2}
- title: In either turn it Tributes a Level 1 monster to come back, even from a full field
  rules: ygo-modern
  players: {B: {graveyard: [Linkuriboh], field: [Kuriboh, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: B, activate: Linkuriboh}]
  expect: {B: {field: [Linkuriboh, Feral Imp, Feral Imp, Feral Imp, Feral Imp], graveyard: [Kuriboh]}}
- title: It comes back once a turn
  rules: ygo-modern
  players: {A: {graveyard: [Linkuriboh, Linkuriboh], field: [Kuriboh, Kuriboh]}}
  script: [{by: A, activate: Linkuriboh, choose: [Kuriboh]}, {by: A, activate: Linkuriboh, link: 1}]
  expect: {illegal: 2}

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

Lord British Space Fighter:
- title: It attacks again for as long as it wins
  source: https://edisonformat.net/card
  rules: ygo-2010
  players: {A: {field: [Lord British Space Fighter]}, B: {field: [Basic Insect, Basic Insect]}}
  script:
  - {by: A, attack: Lord British Space Fighter, target: Basic Insect}
  - {by: A, activate: Lord British Space Fighter, effect: 1}
  - {by: A, attack: Lord British Space Fighter, target: Basic Insect}
  - {by: A, activate: Lord British Space Fighter, effect: 1}
  - {by: A, attack: Lord British Space Fighter}
  expect: {B: {life: 5400}}
- title: It destroys a Set card
  rules: ygo-2010
  players: {A: {field: [Lord British Space Fighter]}, B: {field: [Basic Insect, Jar of Greed]}}
  script:
  - {by: A, attack: Lord British Space Fighter, target: Basic Insect}
  - {by: A, activate: Lord British Space Fighter, effect: 2}
  expect: {B: {field: []}}
- title: It makes its token though it fell too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Lord British Space Fighter]}, B: {field: [Krebons]}}
  script:
  - {by: A, attack: Lord British Space Fighter, target: Krebons}
  - {by: A, activate: Lord British Space Fighter, effect: 3}
  expect: {A: {field: [Multi Token]}}
- title: Today it has no third attack
  rules: ygo-modern
  players: {A: {field: [Lord British Space Fighter]}, B: {field: [Basic Insect, Basic Insect]}}
  script:
  - {by: A, attack: Lord British Space Fighter, target: Basic Insect}
  - {by: A, activate: Lord British Space Fighter, effect: 1}
  - {by: A, attack: Lord British Space Fighter, target: Basic Insect}
  - {by: A, activate: Lord British Space Fighter, effect: 3}
  - {by: A, attack: Lord British Space Fighter}
  expect: {A: {field: [Lord British Space Fighter, Multi Token]}, illegal: 5}
- title: Today it destroys a Set card too
  rules: ygo-modern
  players: {A: {field: [Lord British Space Fighter]}, B: {field: [Basic Insect, Jar of Greed]}}
  script:
  - {by: A, attack: Lord British Space Fighter, target: Basic Insect}
  - {by: A, activate: Lord British Space Fighter, effect: 2}
  expect: {B: {field: []}}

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

Lost Guardian:
- title: It counts your banished Rocks
  rules: ygo-2005
  players:
    A: {field: [Lost Guardian], banished: [Giant Soldier of Stone, Giant Soldier of Stone, Feral Imp]}
    B: {banished: [Giant Soldier of Stone]}
  expect: {A: {field: [{card: Lost Guardian, def: 1400}]}}

Lucky Pied Piper:
- title: Summoned again, it draws for a victory
  rules: ygo-2010
  players: {A: {field: [Lucky Pied Piper], deck: [Battle Ox]}, B: {field: [Basic Insect]}}
  script: [{by: A, summon: Lucky Pied Piper}, {by: A, attack: Lucky Pied Piper, target: Basic Insect}]
  expect: {A: {hand: [Battle Ox]}}
- title: As a Normal Monster it does not
  rules: ygo-2010
  players: {A: {field: [Lucky Pied Piper], deck: [Battle Ox]}, B: {field: [Basic Insect]}}
  script: [{by: A, attack: Lucky Pied Piper, target: Basic Insect}]
  expect: {A: {hand: []}}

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
- title: Sent to a DARK monster by Dreamsprite, it gains
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Luminous Soldier]}, B: {field: [{card: Dreamsprite, position: defense}, Summoned Skull]}}
  script: [{by: A, attack: Luminous Soldier, target: Dreamsprite}]
  expect: {B: {graveyard: [Summoned Skull]}}
- title: Today it has the gain from the start of the Damage Step
  rules: ygo-modern
  until: damage_step.before_calculation
  players: {A: {field: [Luminous Soldier]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Luminous Soldier, target: Feral Imp}]
  expect: {A: {field: [{card: Luminous Soldier, atk: 2600}]}}
- title: Today too it gains nothing against another Attribute
  rules: ygo-modern
  players: {A: {field: [Luminous Soldier]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Luminous Soldier, target: Gemini Elf}]
  expect: {B: {life: 7800}}
- title: Today it has no gain before the Damage Step
  rules: ygo-modern
  until: before_damage_step
  players: {A: {field: [Luminous Soldier]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Luminous Soldier, target: Feral Imp}]
  expect: {A: {field: [{card: Luminous Soldier, atk: 2100}]}}

Lycanthrope:
- title: It deals 200 for each Normal Monster in the Graveyard
  rules: ygo-2010
  players: {A: {field: [Lycanthrope], graveyard: [Battle Ox, Gemini Elf, Sangan, Pot of Greed]}}
  script: [{by: A, attack: Lycanthrope}]
  expect: {B: {life: 5200}}
- title: It activates with none there
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Lycanthrope]}}
  script: [{by: A, attack: Lycanthrope}]
  expect: {activations: [{card: Lycanthrope}]}
