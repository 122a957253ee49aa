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
