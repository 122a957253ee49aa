Skelengel:
- title: It draws when flipped
  rules: ygo-2010
  players: {A: {field: [{card: Skelengel, position: set}], deck: [Battle Ox]}}
  script: [{by: A, flip: Skelengel}]
  expect: {A: {hand: [Battle Ox]}}

Skilled Dark Magician:
- title: It needs three counters
  rules: ygo-2005
  players: {A: {field: [{card: Skilled Dark Magician, counters: {spell: 2}}], deck: [Dark Magician]}}
  script: [{by: A, activate: Skilled Dark Magician}]
  expect: {illegal: 1}
- title: The Premature Burial that revives it gives it no counter
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Skilled Dark Magician]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {A: {field: [Premature Burial, {card: Skilled Dark Magician, counters: {}}]}}
- title: A Spell whose activation is negated gives none
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Skilled Dark Magician], hand: [Rush Recklessly]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Rush Recklessly}, {by: B, activate: Solemn Judgment}]
  expect: {A: {field: [{card: Skilled Dark Magician, counters: {}}]}}
- title: It picks its master only on resolution
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Skilled Dark Magician, counters: {spell: 3}}], graveyard: [Dark Magician], deck: [Dark Magician]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Skilled Dark Magician}, {by: B, activate: D.D. Crow, choose: [Dark Magician]}]
  expect: {A: {field: [Dark Magician], banished: [Dark Magician]}}
- title: Under Necrovalley it cannot reach the Graveyard
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Skilled Dark Magician, counters: {spell: 3}}], graveyard: [Dark Magician], deck: [Dark Magician]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, activate: Skilled Dark Magician}]
  expect: {A: {field: [Dark Magician], graveyard: [Dark Magician, Skilled Dark Magician]}}

Skilled White Magician:
- title: Skilled White Magician gathers three counters for Buster Blader
  rules: ygo-2005
  players:
    A:
      field: [{card: Skilled White Magician, counters: {spell: 2}}]
      hand: [Foolish Burial]
      deck: [{card: Buster Blader, monster: {atk: 2600, def: 2300, level: 7}}]
  script: [{by: A, activate: Foolish Burial}, {by: A, activate: Skilled White Magician}]
  expect: {A: {field: [Buster Blader]}}
- title: It needs three counters
  rules: ygo-2005
  players:
    A: {field: [{card: Skilled White Magician, counters: {spell: 2}}], deck: [{card: Buster Blader, monster: {atk: 2600, def: 2300, level: 7}}]}
  script: [{by: A, activate: Skilled White Magician}]
  expect: {illegal: 1}
- title: Revived in answer to a Spell, it gets no counter for that Spell
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: [Call of the Haunted], graveyard: [Skilled White Magician]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Call of the Haunted}]
  expect: {B: {field: [Call of the Haunted, {card: Skilled White Magician, counters: {}}]}}
- title: It may be Tributed with no Buster Blader to find
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Skilled White Magician, counters: {spell: 3}}], deck: [Feral Imp]}}
  script: [{by: A, activate: Skilled White Magician}]
  expect: {A: {graveyard: [Skilled White Magician]}}

Skreech:
- title: It sends two WATER monsters, even if it is banished
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Banisher of the Light]}
    B: {field: [Skreech], deck: [7 Colored Fish, Gagagigo, Feral Imp]}
  script: [{by: A, attack: Battle Ox, target: Skreech}]
  expect: {B: {deck: [Feral Imp]}}
- title: It is its owner's effect
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Skreech, owner: B}], deck: [7 Colored Fish, 7 Colored Fish]}
    B: {field: [Battle Ox], deck: [7 Colored Fish, Gagagigo]}
  script: [{by: A, attack: Skreech, target: Battle Ox}]
  expect: {B: {graveyard: [Skreech, 7 Colored Fish, Gagagigo]}}

Skull Archfiend of Lightning:
- title: With exactly 500 Life Points its player pays nothing and loses it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Skull Archfiend of Lightning], life: 500}}
  until: main_phase_1
  expect: {A: {life: 500, graveyard: [Skull Archfiend of Lightning]}}
- title: A six destroys the monster that aimed at it
  rules: ygo-2005
  chance: [6]
  players: {A: {field: [{card: Man-Eater Bug, position: set}]}, B: {field: [Skull Archfiend of Lightning]}}
  script: [{by: A, flip: Man-Eater Bug, choose: [Skull Archfiend of Lightning]}]
  expect: {A: {field: []}, B: {field: [Skull Archfiend of Lightning]}}
- title: A two does not
  rules: ygo-2005
  chance: [2]
  players: {A: {field: [{card: Man-Eater Bug, position: set}]}, B: {field: [Skull Archfiend of Lightning]}}
  script: [{by: A, flip: Man-Eater Bug, choose: [Skull Archfiend of Lightning]}]
  expect: {B: {field: []}}
- title: Face-down it rolls no die
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  chance: [6]
  players:
    A: {field: [{card: Man-Eater Bug, position: set}]}
    B: {field: [{card: Skull Archfiend of Lightning, position: set}]}
  script: [{by: A, flip: Man-Eater Bug, choose: [Skull Archfiend of Lightning]}]
  expect: {B: {field: []}}
- title: Skill Drain does not spare its player the upkeep
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Skull Archfiend of Lightning, {card: Skill Drain, position: face_up}]}}
  until: main_phase_1
  expect: {A: {life: 7500}}
- title: Pandemonium spares the upkeep
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Skull Archfiend of Lightning, {card: Pandemonium, position: face_up}]}}
  until: main_phase_1
  expect: {A: {life: 8000}}

Skull Conductor:
- title: It is destroyed at the end of the opponent's Battle Phase too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Skull Conductor]}}
  script: [{by: A, attack: Battle Ox, target: Skull Conductor}]
  until: main_phase_2
  expect: {B: {field: []}}
- title: It is sent to Summon two Zombies of 2000 ATK together
  rules: ygo-2010
  players: {A: {hand: [Skull Conductor, Dragon Zombie, Skull Servant, Nightmare Horse, Armored Zombie]}}
  script: [{by: A, activate: Skull Conductor, choose: [Armored Zombie]}]
  expect: {A: {field: [Armored Zombie, Nightmare Horse], graveyard: [Skull Conductor]}}
- title: One of 2000 ATK will do, but not this card itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Skull Conductor, Skull Conductor]}}
  script: [{by: A, activate: Skull Conductor}]
  expect: {A: {field: [Skull Conductor], graveyard: [Skull Conductor]}}
- title: One with 0 ATK may come along
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand:
        - Skull Conductor
        - Skull Conductor
        - {card: The Lady in Wight, monster: {atk: 0, def: 2200, level: 3, type: Zombie, attribute: DARK}}
  script: [{by: A, activate: Skull Conductor, choose: [yes]}]
  expect: {A: {field: [Skull Conductor, The Lady in Wight]}}
- title: Not without a second zone
  rules: ygo-2010
  players:
    A:
      field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      hand:
        - Skull Conductor
        - Skull Conductor
        - {card: The Lady in Wight, monster: {atk: 0, def: 2200, level: 3, type: Zombie, attribute: DARK}}
  script: [{by: A, activate: Skull Conductor, choose: [yes, The Lady in Wight]}]
  expect: {A: {field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Skull Conductor]}}
- title: With no such sum it cannot be used
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Skull Conductor, Dragon Zombie, Skull Servant]}}
  script: [{by: A, activate: Skull Conductor}]
  expect: {illegal: 1}
- title: It needs a free zone
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox], hand: [Skull Conductor, Skull Conductor]}
  script: [{by: A, activate: Skull Conductor}]
  expect: {illegal: 1}

Skull Flame:
- title: Once a turn it Summons Burning Skull Head from the hand
  rules: ygo-2010
  players:
    A:
      field: [Skull Flame]
      hand:
        - {card: Burning Skull Head, monster: {atk: 1000, def: 800, level: 3, type: Zombie, attribute: FIRE}}
        - Burning Skull Head
  script: [{by: A, activate: Skull Flame}, {by: A, activate: Skull Flame}]
  expect: {illegal: 2, A: {field: [Skull Flame, Burning Skull Head]}}
- title: Then you have no Battle Phase
  rules: ygo-2010
  players:
    A:
      field: [Skull Flame]
      hand: [{card: Burning Skull Head, monster: {atk: 1000, def: 800, level: 3, type: Zombie, attribute: FIRE}}]
  script: [{by: A, activate: Skull Flame}, {by: A, attack: Skull Flame}]
  expect: {illegal: 2}
- title: After a Battle Phase it is too late
  rules: ygo-2010
  players:
    A:
      field: [Skull Flame]
      hand: [{card: Burning Skull Head, monster: {atk: 1000, def: 800, level: 3, type: Zombie, attribute: FIRE}}]
  script: [{by: A, attack: Skull Flame}, {by: A, activate: Skull Flame}]
  expect: {illegal: 2}
- title: It takes one back in place of your draw, which is given up only once
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A:
      field: [Skull Flame, Skull Flame]
      graveyard:
        - {card: Burning Skull Head, monster: {atk: 1000, def: 800, level: 3, type: Zombie, attribute: FIRE}}
        - Burning Skull Head
      deck: [Battle Ox]
  script: [{by: A, activate: Skull Flame}, {by: A, activate: Skull Flame, at: draw_phase}]
  expect: {illegal: 2, A: {hand: [Burning Skull Head]}}

Skull Knight:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Tainted Wisdom, Ancient Brain], extra: [Skull Knight]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Skull Knight]}}

"Skull Knight #2":
- title: A Tribute Set of a Fiend brings another
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: ["Skull Knight #2"], hand: [Summoned Skull], deck: ["Skull Knight #2"]}}
  script: [{by: A, set: Summoned Skull}]
  expect: {A: {field: [{card: Summoned Skull, position: set}, "Skull Knight #2"]}}
- title: The player who borrowed and Tributed it gets the new one
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: "Skull Knight #2", owner: B}], hand: [Summoned Skull], deck: ["Skull Knight #2"]}
    B: {deck: ["Skull Knight #2"]}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull, "Skull Knight #2"]}, B: {field: []}}
- title: A negated Summon brings nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: ["Skull Knight #2"], hand: [Summoned Skull], deck: ["Skull Knight #2"]}
    B: {field: [Solemn Judgment]}
  script: [{by: A, summon: Summoned Skull}, {by: B, activate: Solemn Judgment}]
  expect: {A: {field: []}}
- title: Torrential Tribute chained to it spares the newcomer
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: ["Skull Knight #2"], hand: [Summoned Skull], deck: ["Skull Knight #2"]}
    B: {field: [Torrential Tribute]}
  script: [{by: A, summon: Summoned Skull}, {by: B, activate: Torrential Tribute, link: 2}]
  expect: {A: {field: ["Skull Knight #2"]}}
- title: Today its owner gets the new one
  rules: ygo-modern
  players:
    A: {field: [{card: "Skull Knight #2", owner: B}], hand: [Summoned Skull], deck: ["Skull Knight #2"]}
    B: {deck: ["Skull Knight #2"]}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}, B: {field: ["Skull Knight #2"]}}
- title: One that fell earlier in the turn does nothing
  rules: ygo-2005
  players:
    A: {field: ["Skull Knight #2", Feral Imp], hand: [Summoned Skull, Feral Imp], deck: ["Skull Knight #2"]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: "Skull Knight #2", target: Gemini Elf}, {by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}}
- title: Nor does it for a Set
  rules: ygo-2005
  players:
    A: {field: ["Skull Knight #2", Feral Imp], hand: [Summoned Skull], deck: ["Skull Knight #2"]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: "Skull Knight #2", target: Gemini Elf}, {by: A, set: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}}
- title: Nor does it today
  rules: ygo-modern
  players: {A: {field: [Feral Imp], graveyard: ["Skull Knight #2"], hand: [Summoned Skull], deck: ["Skull Knight #2"]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}}
- title: Under Soul Exchange nobody gets one
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Soul Exchange, Summoned Skull], deck: ["Skull Knight #2"]}
    B: {field: ["Skull Knight #2"], deck: ["Skull Knight #2"]}
  script: [{by: A, activate: Soul Exchange}, {by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}, B: {field: []}}
- title: Nor for a Set under Soul Exchange
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Soul Exchange, Summoned Skull], deck: ["Skull Knight #2"]}
    B: {field: ["Skull Knight #2"], deck: ["Skull Knight #2"]}
  script: [{by: A, activate: Soul Exchange}, {by: A, set: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}, B: {field: []}}

Skull-Mark Ladybug:
- title: Even a discard gains the Life Points
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Skull-Mark Ladybug]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Raigeki Break, choose: [Skull-Mark Ladybug, Feral Imp]}]
  expect: {A: {life: 9000}}

Sky Scourge Enrise:
- title: It banishes three Fairies and a Fiend, and then a monster a turn
  rules: ygo-2010
  players:
    A: {hand: [Sky Scourge Enrise], graveyard: [Shining Friendship, Shining Friendship, Shining Friendship, Feral Imp]}
    B: {field: [Battle Ox, Gemini Elf]}
  script:
    - {by: A, special_summon: Sky Scourge Enrise}
    - {by: A, activate: Sky Scourge Enrise, target: Battle Ox}
    - {by: A, activate: Sky Scourge Enrise}
  expect: {illegal: 3, A: {graveyard: []}, B: {banished: [Battle Ox]}}
- title: It cannot attack after that
  rules: ygo-2010
  players: {A: {field: [Sky Scourge Enrise]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Sky Scourge Enrise, target: Battle Ox}, {by: A, attack: Sky Scourge Enrise}]
  expect: {illegal: 2}
- title: Nor use the effect after an attack
  rules: ygo-2010
  players: {A: {field: [Sky Scourge Enrise]}, B: {field: [{card: Mystical Elf, position: defense}, Battle Ox]}}
  script: [{by: A, attack: Sky Scourge Enrise, target: Mystical Elf}, {by: A, activate: Sky Scourge Enrise}]
  expect: {illegal: 2}
- title: It cannot be Tribute Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp], hand: [Sky Scourge Enrise]}}
  script: [{by: A, summon: Sky Scourge Enrise}]
  expect: {illegal: 1}
- title: It cannot be revived
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {graveyard: [Sky Scourge Enrise], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Sky Scourge Invicil:
- title: With a LIGHT Fairy as Tribute it negates Spells and not Traps
  rules: ygo-2010
  players: {A: {field: [Shining Friendship, Jar of Greed], hand: [Sky Scourge Invicil, Sparks], deck: [Battle Ox]}}
  script: [{by: A, summon: Sky Scourge Invicil}, {by: A, activate: Sparks}, {by: A, activate: Jar of Greed, link: 1}]
  expect: {B: {life: 8000}, A: {hand: [Battle Ox]}}
- title: With a DARK Fiend it negates Traps and not Spells
  rules: ygo-2010
  players: {A: {field: [Feral Imp, Jar of Greed], hand: [Sky Scourge Invicil, Sparks], deck: [Battle Ox]}}
  script: [{by: A, summon: Sky Scourge Invicil}, {by: A, activate: Sparks}, {by: A, activate: Jar of Greed, link: 1}]
  expect: {B: {life: 7800}, A: {hand: []}}
- title: A Tribute Set gives it nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Shining Friendship], hand: [Sky Scourge Invicil, Book of Taiyou, Sparks]}}
  script: [{by: A, set: Sky Scourge Invicil}, {by: A, activate: Book of Taiyou}, {by: A, activate: Sparks}]
  expect: {B: {life: 7800}}
- title: It cannot be Special Summoned
  rules: ygo-2010
  players: {A: {graveyard: [Sky Scourge Invicil], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Sky Scourge Norleras:
- title: For 1000 LP it sends all hands and fields, and you draw
  rules: ygo-2010
  players:
    A:
      hand: [Sky Scourge Norleras, Battle Ox]
      graveyard: [Shining Friendship, Feral Imp, Feral Imp, Feral Imp]
      deck: [Gemini Elf]
    B: {field: [Jar of Greed, Silver Fang], hand: [Celtic Guardian]}
  script: [{by: A, special_summon: Sky Scourge Norleras}, {by: A, activate: Sky Scourge Norleras}]
  expect:
    A: {life: 7000, hand: [Gemini Elf], field: [], graveyard: [Sky Scourge Norleras, Battle Ox]}
    B: {graveyard: [Jar of Greed, Silver Fang, Celtic Guardian]}
- title: It cannot be Tribute Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp], hand: [Sky Scourge Norleras]}}
  script: [{by: A, summon: Sky Scourge Norleras}]
  expect: {illegal: 1}
- title: It cannot be revived
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {graveyard: [Sky Scourge Norleras], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
