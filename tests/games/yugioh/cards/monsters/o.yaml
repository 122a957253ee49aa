Obnoxious Celtic Guard:
- title: ATK raised in the Damage Step counts
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox, Rush Recklessly]}, B: {field: [Obnoxious Celtic Guard]}}
  script:
  - {by: A, attack: Battle Ox, target: Obnoxious Celtic Guard}
  - {by: A, activate: Rush Recklessly, target: Battle Ox, at: damage_step}
  expect: {B: {field: [Obnoxious Celtic Guard], life: 7000}}
- title: ATK that lasts only for the calculation counts
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Obnoxious Celtic Guard]}}
  script:
  - {by: A, attack: Injection Fairy Lily, target: Obnoxious Celtic Guard}
  - {by: A, activate: Injection Fairy Lily}
  expect: {B: {field: [Obnoxious Celtic Guard], life: 6000}}
- title: Ha Des cannot destroy it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [Obnoxious Celtic Guard]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Obnoxious Celtic Guard}]
  expect: {B: {field: [Obnoxious Celtic Guard]}}
- title: A weaker monster destroys it
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [Obnoxious Celtic Guard]}}
  script: [{by: A, attack: Battle Ox, target: Obnoxious Celtic Guard}]
  expect: {B: {graveyard: [Obnoxious Celtic Guard]}}

Ojama King:
- title: Ojama King leaves no room for four Sheep
  rules: ygo-2005
  players: {A: {hand: [Scapegoat]}, B: {field: [Ojama King]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {illegal: 1}
- title: Ojama King blocks only zones that were empty, so one that is emptied later can be used
  rules: ygo-2005
  players:
    A: {hand: [Metamorphosis, Smashing Ground], field: [Summoned Skull], extra: [Ojama King]}
    B: {field: [Feral Imp, Gemini Elf, Skull Servant, Call of the Haunted]}
  script:
    - {by: A, activate: Metamorphosis}
    - {by: A, activate: Smashing Ground}
    - {by: B, activate: Call of the Haunted}
  expect: {B: {field: [Feral Imp, Gemini Elf, Skull Servant, Call of the Haunted]}}
- title: Ojama King picks its zones anew when an attack flips it
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, Gemini Elf, Exiled Force, Skull Servant], hand: [Mystical Elf]}
    B: {field: [{card: Ojama King, position: set}]}
  script:
    - {by: A, attack: Gemini Elf, target: Ojama King}
    - {by: A, activate: Exiled Force, choose: [Feral Imp]}
    - {by: A, summon: Mystical Elf}
  expect: {A: {field: [Gemini Elf, Skull Servant, Mystical Elf]}}

Ooguchi:
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: [Ooguchi]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Ooguchi}]
  expect: {B: {life: 7700}}

Otohime:
- title: It turns a monster and goes home
  rules: ygo-2005
  players: {A: {hand: [Otohime]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Otohime}, {by: A, activate: Otohime}]
  until: next_turn
  expect: {A: {hand: [Otohime]}, B: {field: [{card: Gemini Elf, position: defense}]}}
- title: Flipped, it turns a monster
  rules: ygo-2005
  players: {A: {field: [{card: Otohime, position: set}]}, B: {field: [{card: Gemini Elf, position: defense}]}}
  script: [{by: A, flip: Otohime}, {by: A, activate: Otohime}]
  expect: {B: {field: [{card: Gemini Elf, position: attack}]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Otohime]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Outstanding Dog Marron:
- title: Paid as a cost, it goes back after the chain
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Outstanding Dog Marron]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Raigeki Break, target: Gemini Elf}]
  expect: {A: {deck: [Outstanding Dog Marron]}, activations: [{card: Raigeki Break}, {card: Outstanding Dog Marron}]}
