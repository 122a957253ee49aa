X-Saber Urbellum:
- title: Urbellum puts one of four cards back on the Deck
  rules: ygo-2010
  players: {A: {field: [X-Saber Urbellum]}, B: {hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, attack: X-Saber Urbellum}]
  expect: {B: {hand: [Feral Imp, Feral Imp, Feral Imp], deck: [Feral Imp]}}
- title: It needs four cards in the hand
  rules: ygo-2010
  players: {A: {field: [X-Saber Urbellum]}, B: {hand: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, attack: X-Saber Urbellum}]
  expect: {B: {hand: [Feral Imp, Feral Imp, Feral Imp]}}

XY-Dragon Cannon:
- title: Face-down parts build it, and it shoots a face-up card
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [{card: X-Head Cannon, position: set}, Y-Dragon Head], extra: [XY-Dragon Cannon], hand: [Pot of Greed]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}, Mirror Force]}
  script: [{by: A, special_summon: XY-Dragon Cannon}, {by: A, activate: XY-Dragon Cannon}]
  expect:
    A: {field: [XY-Dragon Cannon], banished: [X-Head Cannon, Y-Dragon Head], graveyard: [Pot of Greed]}
    B: {field: [Mirror Force]}
- title: Magical Scientist cannot bring it out
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [XY-Dragon Cannon]}}
  script: [{by: A, activate: Magical Scientist}]
  expect: {illegal: 1}
- title: Today an equipped part will do
  rules: ygo-modern
  players:
    A:
      field: [X-Head Cannon, {card: Y-Dragon Head, position: face_up, equipped_to: X-Head Cannon}]
      extra: [XY-Dragon Cannon]
  script: [{by: A, special_summon: XY-Dragon Cannon}]
  expect: {A: {field: [XY-Dragon Cannon], banished: [X-Head Cannon, Y-Dragon Head]}}
- title: Today it cannot be revived
  rules: ygo-modern
  players: {A: {field: [Call of the Haunted], graveyard: [XY-Dragon Cannon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Its parts count as listed materials
  rules: ygo-2005
  players: {A: {field: [Elemental HERO Prisma], extra: [XY-Dragon Cannon], deck: [X-Head Cannon, Z-Metal Tank]}}
  script: [{by: A, activate: Elemental HERO Prisma}]
  expect: {A: {graveyard: [X-Head Cannon]}}

XYZ-Dragon Cannon:
- title: Three parts build it, and it shoots any card
  rules: ygo-2005
  players:
    A: {field: [X-Head Cannon, Y-Dragon Head, Z-Metal Tank], extra: [XYZ-Dragon Cannon], hand: [Pot of Greed]}
    B: {field: [Battle Ox]}
  script: [{by: A, special_summon: XYZ-Dragon Cannon}, {by: A, activate: XYZ-Dragon Cannon}]
  expect:
    A: {field: [XYZ-Dragon Cannon], banished: [X-Head Cannon, Y-Dragon Head, Z-Metal Tank], graveyard: [Pot of Greed]}
    B: {field: []}
- title: A part that is equipped is no monster, and will not do
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A:
      field: [X-Head Cannon, {card: Y-Dragon Head, position: face_up, equipped_to: X-Head Cannon}, Z-Metal Tank]
      extra: [XYZ-Dragon Cannon]
  script: [{by: A, special_summon: XYZ-Dragon Cannon}]
  expect: {illegal: 1}
- title: It cannot be revived
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [XYZ-Dragon Cannon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Today an equipped part will do
  rules: ygo-modern
  players:
    A:
      field: [X-Head Cannon, {card: Y-Dragon Head, position: face_up, equipped_to: X-Head Cannon}, Z-Metal Tank]
      extra: [XYZ-Dragon Cannon]
  script: [{by: A, special_summon: XYZ-Dragon Cannon}]
  expect: {A: {field: [XYZ-Dragon Cannon]}}
- title: Today it returns from banishment, and not from the Graveyard
  rules: ygo-modern
  players:
    A:
      field: [Return from the Different Dimension, Call of the Haunted]
      banished: [XYZ-Dragon Cannon]
      graveyard: [XYZ-Dragon Cannon]
  script:
  - {by: A, activate: Return from the Different Dimension}
  - {by: A, attack: XYZ-Dragon Cannon}
  - {by: A, activate: Call of the Haunted}
  expect: {illegal: 3, B: {life: 5200}}
- title: Its parts count as listed materials
  rules: ygo-2005
  players: {A: {field: [Elemental HERO Prisma], extra: [XYZ-Dragon Cannon], deck: [Z-Metal Tank, Feral Imp]}}
  script: [{by: A, activate: Elemental HERO Prisma}]
  expect: {A: {graveyard: [Z-Metal Tank]}}
- title: A Fusion substitute will not do
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [X-Head Cannon, Y-Dragon Head, The Light - Hex-Sealed Fusion], extra: [XYZ-Dragon Cannon]}}
  script: [{by: A, special_summon: XYZ-Dragon Cannon}]
  expect: {illegal: 1}

XZ-Tank Cannon:
- title: Its parts build it, and it shoots a Set card
  rules: ygo-2005
  players:
    A: {field: [X-Head Cannon, Z-Metal Tank], extra: [XZ-Tank Cannon], hand: [Pot of Greed]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}, Mirror Force]}
  script: [{by: A, special_summon: XZ-Tank Cannon}, {by: A, activate: XZ-Tank Cannon}]
  expect:
    A: {field: [XZ-Tank Cannon], banished: [X-Head Cannon, Z-Metal Tank], graveyard: [Pot of Greed]}
    B: {field: [Swords of Revealing Light]}
- title: It cannot be revived
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [XZ-Tank Cannon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Today an equipped part will do
  rules: ygo-modern
  players:
    A:
      field: [X-Head Cannon, {card: Z-Metal Tank, position: face_up, equipped_to: X-Head Cannon}]
      extra: [XZ-Tank Cannon]
  script: [{by: A, special_summon: XZ-Tank Cannon}]
  expect: {A: {field: [XZ-Tank Cannon]}}
- title: Today it cannot be revived
  rules: ygo-modern
  players: {A: {field: [Call of the Haunted], graveyard: [XZ-Tank Cannon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Its parts count as listed materials
  rules: ygo-2005
  players: {A: {field: [Elemental HERO Prisma], extra: [XZ-Tank Cannon], deck: [X-Head Cannon, Y-Dragon Head]}}
  script: [{by: A, activate: Elemental HERO Prisma}]
  expect: {A: {graveyard: [X-Head Cannon]}}
