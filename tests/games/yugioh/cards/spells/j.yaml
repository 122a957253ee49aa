Jade Insect Whistle:
- title: The opponent picks the Insect that they will draw
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Jade Insect Whistle]}
    B: {deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Neo Bug, Petit Moth]}
  script: [{by: A, activate: Jade Insect Whistle}, {by: B, choose: [Petit Moth]}, {by: B, go: end_phase, turn: 4}]
  expect: {B: {hand: [Petit Moth]}}
- title: It needs a Deck
  rules: ygo-2005
  players: {A: {hand: [Jade Insect Whistle]}}
  script: [{by: A, activate: Jade Insect Whistle}]
  expect: {illegal: 1}

Jam Breeding Machine:
- title: It may follow a Summon, and then breeds a token
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Jam Breeding Machine, Gemini Elf], deck: [Battle Ox]}, B: {deck: [Battle Ox]}}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Jam Breeding Machine}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {field: [Jam Breeding Machine, Gemini Elf, {card: Slime Token, position: attack, atk: 500}]}}
- title: Two of them breed nothing
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [{card: Jam Breeding Machine, position: face_up}, {card: Jam Breeding Machine, position: face_up}]}
  until: main_phase_1
  expect: {A: {field: [Jam Breeding Machine, Jam Breeding Machine]}}
- title: A monster may be Set but not Flip Summoned
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Gemini Elf], field: [{card: Jam Breeding Machine, position: face_up}, {card: Battle Ox, position: set}]}
  script: [{by: A, set: Gemini Elf}, {by: A, flip: Battle Ox}]
  expect: {illegal: 2}
- title: Scapegoat is barred
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Scapegoat], field: [{card: Jam Breeding Machine, position: face_up}]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {illegal: 1}
- title: Cyber Jar's small monsters are lost
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]}
    B:
      field: [{card: Jam Breeding Machine, position: face_up}, {card: Cyber Jar, position: set}]
      deck: [Battle Ox, Dark Magician, Pot of Greed, Pot of Greed, Pot of Greed]
  script: [{by: A, attack: Gemini Elf, target: Cyber Jar}]
  expect:
    B:
      field: [Jam Breeding Machine]
      hand: [Dark Magician, Pot of Greed, Pot of Greed, Pot of Greed]
      graveyard: [Cyber Jar, Battle Ox]

Jar Robber:
- title: It may rob its own player's Pot
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed, Jar Robber], deck: [Gemini Elf, Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Jar Robber}]
  expect: {A: {hand: [Gemini Elf]}}
- title: It must directly follow the Pot
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], field: [Waboku], deck: [Gemini Elf, Battle Ox]}
    B: {field: [Jar Robber], deck: [Feral Imp]}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Waboku, link: 2}, {by: B, activate: Jar Robber}]
  expect: {illegal: 3}
