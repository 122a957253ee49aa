Y-Dragon Head:
- title: Equipped, it adds 400, and cannot come off in that turn
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Y-Dragon Head, X-Head Cannon]}}
  script: [{by: A, activate: Y-Dragon Head}, {by: A, activate: Y-Dragon Head}]
  expect: {illegal: 2, A: {field: [Y-Dragon Head, {card: X-Head Cannon, atk: 2200, def: 1900}]}}
- title: It comes off in a later turn, and cannot go on again then
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Y-Dragon Head, X-Head Cannon], deck: [Waboku]}, B: {deck: [Waboku]}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, activate: Y-Dragon Head, turn: 5}
  - {by: A, activate: Y-Dragon Head}
  expect: {illegal: 3, A: {field: [{card: Y-Dragon Head, position: attack}, {card: X-Head Cannon, atk: 1800}]}}
- title: It is destroyed in its host's place in a battle
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Y-Dragon Head, X-Head Cannon]}, B: {field: [Jinzo]}}
  script: [{by: A, activate: Y-Dragon Head}, {by: A, attack: X-Head Cannon, target: Jinzo}]
  expect: {A: {life: 7800, field: [X-Head Cannon]}}
- title: In the old text it does not save its host from an effect
  rules: ygo-2005
  players: {A: {field: [Y-Dragon Head, X-Head Cannon]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: Y-Dragon Head}, {by: A, attack: X-Head Cannon}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: []}}
- title: Today it does
  rules: ygo-modern
  players: {A: {field: [Y-Dragon Head, X-Head Cannon]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: Y-Dragon Head}, {by: A, attack: X-Head Cannon}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: [X-Head Cannon]}}
- title: Under Skill Drain it stays a monster, and has had its one try
  rules: ygo-2005
  players: {A: {field: [Y-Dragon Head, X-Head Cannon, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Y-Dragon Head}, {by: A, activate: Y-Dragon Head}]
  expect: {illegal: 2, A: {field: [{card: Y-Dragon Head, position: attack}, X-Head Cannon, Skill Drain]}}

Yado Karu:
- title: The cards go under the Deck in the order chosen
  rules: ygo-2005
  players:
    A:
      field: [Yado Karu, Legacy of Yata-Garasu, Legacy of Yata-Garasu]
      hand: [Feral Imp, Battle Ox, Gemini Elf]
      deck: [Celtic Guardian]
  script:
  - {by: A, change_position: Yado Karu}
  - {by: A, activate: Yado Karu, choose: [Battle Ox, Feral Imp, done]}
  - {by: A, activate: Legacy of Yata-Garasu, link: 1}
  - {by: A, activate: Legacy of Yata-Garasu}
  expect: {A: {hand: [Gemini Elf, Celtic Guardian, Battle Ox], deck: [Feral Imp]}}

Yamata Dragon:
- title: It fills the hand to five and then goes home
  rules: ygo-2005
  players:
    A:
      field: [Feral Imp, Feral Imp]
      hand: [Yamata Dragon, Battle Ox, Battle Ox, Battle Ox]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf]
  script: [{by: A, summon: Yamata Dragon}, {by: A, attack: Yamata Dragon}]
  until: next_turn
  expect: {A: {hand: [Yamata Dragon, Battle Ox, Battle Ox, Battle Ox, Gemini Elf, Gemini Elf]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Yamata Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Yata-Garasu:
- title: Its victim draws nothing next turn, and it goes home
  rules: ygo-2005
  players: {A: {hand: [Yata-Garasu]}, B: {deck: [Feral Imp], hand: [Battle Ox]}}
  script: [{by: A, summon: Yata-Garasu}, {by: A, attack: Yata-Garasu}, {by: B, summon: Battle Ox, turn: 4}]
  expect: {A: {hand: [Yata-Garasu]}, B: {hand: [], deck: [Feral Imp]}}
- title: With Waboku there is no damage, and the opponent draws
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Yata-Garasu]}, B: {field: [Waboku], deck: [Feral Imp]}}
  script: [{by: A, attack: Yata-Garasu}, {by: B, activate: Waboku}, {by: B, summon: Feral Imp, turn: 4}]
  expect: {B: {field: [Feral Imp]}}
- title: Damage that it deals while defending counts
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Sheep Token], deck: [Feral Imp]}
    B: {field: [{card: Yata-Garasu, position: set}], deck: [Battle Ox]}
  script: [{by: A, attack: Sheep Token, target: Yata-Garasu}, {by: A, summon: Feral Imp, turn: 5}]
  expect: {illegal: 2, A: {life: 7900, deck: [Feral Imp]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Yata-Garasu]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Yomi Ship:
- title: It does not target, so King Dragun is no protection
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [King Dragun]}, B: {field: [{card: Yomi Ship, position: set}]}}
  script: [{by: A, attack: King Dragun, target: Yomi Ship}]
  expect: {A: {field: []}}
- title: Ha Des is safe from it
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [{card: Yomi Ship, position: set}]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Yomi Ship}]
  expect: {A: {field: [Dark Ruler Ha Des]}}

YZ-Tank Dragon:
- title: Its parts build it, and it shoots a Set monster
  rules: ygo-2005
  players:
    A: {field: [Y-Dragon Head, Z-Metal Tank], extra: [YZ-Tank Dragon], hand: [Pot of Greed]}
    B: {field: [Battle Ox, {card: Feral Imp, position: set}]}
  script: [{by: A, special_summon: YZ-Tank Dragon}, {by: A, activate: YZ-Tank Dragon}]
  expect:
    A: {field: [YZ-Tank Dragon], banished: [Y-Dragon Head, Z-Metal Tank], graveyard: [Pot of Greed]}
    B: {field: [Battle Ox]}
- title: It cannot be revived
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [YZ-Tank Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Today an equipped part will do
  rules: ygo-modern
  players:
    A:
      field: [Y-Dragon Head, {card: Z-Metal Tank, position: face_up, equipped_to: Y-Dragon Head}]
      extra: [YZ-Tank Dragon]
  script: [{by: A, special_summon: YZ-Tank Dragon}]
  expect: {A: {field: [YZ-Tank Dragon]}}
- title: Today it cannot be revived
  rules: ygo-modern
  players: {A: {field: [Call of the Haunted], graveyard: [YZ-Tank Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Its parts count as listed materials
  rules: ygo-2005
  players: {A: {field: [Elemental HERO Prisma], extra: [YZ-Tank Dragon], deck: [X-Head Cannon, Z-Metal Tank]}}
  script: [{by: A, activate: Elemental HERO Prisma}]
  expect: {A: {graveyard: [Z-Metal Tank]}}
