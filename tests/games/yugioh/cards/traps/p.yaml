Phoenix Wing Wind Blast:
- title: A Normal Spell that is being activated is no target
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}
    B: {field: [Phoenix Wing Wind Blast], hand: [Battle Ox]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Phoenix Wing Wind Blast, target: Pot of Greed}]
  expect: {illegal: 2}
- title: A Set Trap that is chained goes to the Graveyard
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Phoenix Wing Wind Blast], hand: [Battle Ox]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Phoenix Wing Wind Blast, target: Waboku}, {by: B, activate: Waboku}]
  expect: {B: {deck: [], graveyard: [Waboku]}}
- title: Swords of Revealing Light can be sent back as they are activated
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {hand: [Swords of Revealing Light]}, B: {field: [Phoenix Wing Wind Blast], hand: [Battle Ox]}}
  script:
    - {by: A, activate: Swords of Revealing Light}
    - {by: B, activate: Phoenix Wing Wind Blast, target: Swords of Revealing Light}
  expect: {A: {deck: [Swords of Revealing Light]}}

Pikeru's Circle of Enchantment:
- title: It stops effect damage and no battle damage
  rules: ygo-2005
  players: {A: {field: [Ring of Destruction, Battle Ox, Gemini Elf]}, B: {field: [Pikeru's Circle of Enchantment]}}
  script:
    - {by: A, activate: Ring of Destruction, target: Battle Ox}
    - {by: B, activate: Pikeru's Circle of Enchantment}
    - {by: A, attack: Gemini Elf}
  expect: {A: {life: 6300}, B: {life: 6100}}

Pineapple Blast:
- title: The opponent picks which monsters go
  rules: ygo-2005
  players:
    A: {field: [Pineapple Blast], hand: [Gemini Elf]}
    B: {field: [Feral Imp, Battle Ox, Giant Soldier of Stone]}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Pineapple Blast}, {by: B, choose: [Feral Imp, Battle Ox]}]
  expect: {B: {field: [Giant Soldier of Stone]}}
- title: With the Summoned monster gone, every monster goes
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Pineapple Blast], hand: [Gemini Elf]}, B: {field: [Feral Imp, Battle Ox, Trap Hole]}}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Pineapple Blast}, {by: B, activate: Trap Hole}]
  expect: {A: {field: []}, B: {field: []}}
- title: It needs the opponent to have more
  rules: ygo-2005
  players: {A: {field: [Pineapple Blast], hand: [Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Pineapple Blast}]
  expect: {illegal: 2}

Pyramid of Light:
- title: Its Sphinxes are banished when it leaves
  rules: ygo-2005
  players:
    A: {field: [Pyramid of Light, Andro Sphinx, Sphinx Teleia, Battle Ox]}
    B: {field: [Mystical Space Typhoon]}
  script:
    - {by: A, activate: Pyramid of Light}
    - {by: B, activate: Mystical Space Typhoon, target: Pyramid of Light, at: battle_phase}
  expect: {A: {field: [Battle Ox], banished: [Andro Sphinx, Sphinx Teleia]}}
