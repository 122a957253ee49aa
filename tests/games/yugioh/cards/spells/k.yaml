Kaiser Colosseum:
- title: The opponent may match its player's monsters
  rules: ygo-2005
  players:
    A: {hand: [Gemini Elf, Monster Reborn], graveyard: [Battle Ox]}
    B: {field: [{card: Kaiser Colosseum, position: face_up}, Feral Imp]}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 2}
- title: A surplus stays, and may be Flip Summoned
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Kaiser Colosseum], field: [Feral Imp]}
    B: {field: [Gemini Elf, {card: Battle Ox, position: set}], deck: [Pot of Greed]}
  script: [{by: A, activate: Kaiser Colosseum}, {by: B, flip: Battle Ox, turn: 4}]
  expect: {B: {field: [Gemini Elf, {card: Battle Ox, position: attack}]}}
- title: Taking the only monster is allowed, and lifts the limit
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Snatch Steal, Battle Ox], field: [Gemini Elf]}
    B: {field: [{card: Kaiser Colosseum, position: face_up}, Feral Imp]}
  script: [{by: A, activate: Snatch Steal}, {by: A, summon: Battle Ox}]
  expect: {A: {field: [Gemini Elf, Feral Imp, Battle Ox, Snatch Steal]}}
- title: Scapegoat is barred
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Scapegoat]}, B: {field: [{card: Kaiser Colosseum, position: face_up}, Feral Imp]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {illegal: 1}
- title: A Tribute Summon keeps the number
  rules: ygo-2005
  players:
    A: {hand: [Jinzo], field: [Gemini Elf]}
    B: {field: [{card: Kaiser Colosseum, position: face_up}, Feral Imp]}
  script: [{by: A, summon: Jinzo}]
  expect: {A: {field: [Jinzo]}}
- title: It does not stop Brain Control
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Feral Imp], hand: [Brain Control]}
    B: {field: [{card: Kaiser Colosseum, position: face_up}, Gemini Elf]}
  script: [{by: A, activate: Brain Control}]
  expect: {A: {field: [Feral Imp, Gemini Elf]}}
- title: A Tribute Summon that would leave too many is barred
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Feral Imp, Battle Ox], hand: [Summoned Skull]}
    B: {field: [{card: Kaiser Colosseum, position: face_up}, Gemini Elf]}
  script: [{by: A, summon: Summoned Skull, choose: [Feral Imp]}]
  expect: {illegal: 1}

Kaminote Blow:
- title: What the fighter fails to beat is destroyed with no chain link
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Kaminote Blow], field: [Chu-Ske the Mouse Fighter, Battle Ox]}
    B: {field: [{card: Labyrinth Wall, position: defense}, {card: Big Koala, position: defense}]}
  script:
  - {by: A, activate: Kaminote Blow}
  - {by: A, attack: Battle Ox, target: Big Koala}
  - {by: A, attack: Chu-Ske the Mouse Fighter, target: Labyrinth Wall}
  expect: {B: {field: [Big Koala]}, activations: [{card: Kaminote Blow}]}
- title: It works even if the fighter dies
  rules: ygo-2005
  players: {A: {hand: [Kaminote Blow], field: [Chu-Ske the Mouse Fighter]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Kaminote Blow}, {by: A, attack: Chu-Ske the Mouse Fighter, target: Gemini Elf}]
  expect: {A: {field: []}, B: {field: []}}
- title: It needs one of the fighters
  rules: ygo-2005
  players: {A: {hand: [Kaminote Blow], field: [Gemini Elf]}}
  script: [{by: A, activate: Kaminote Blow}]
  expect: {illegal: 1}

Kishido Spirit:
- title: Only its player's monster survives a tie
  rules: ygo-2005
  players: {A: {hand: [Kishido Spirit], field: [Gemini Elf]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Kishido Spirit}, {by: A, attack: Gemini Elf, target: B/Gemini Elf}]
  expect: {A: {field: [Gemini Elf, Kishido Spirit]}, B: {field: []}}
- title: A defender with the same ATK survives, and is still pierced
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {field: [Spear Dragon]}
    B: {field: [{card: Gemini Elf, position: defense}, {card: Kishido Spirit, position: face_up}]}
  script: [{by: A, attack: Spear Dragon, target: Gemini Elf}]
  expect: {B: {life: 7000, field: [Gemini Elf, Kishido Spirit]}}
- title: A weaker monster is not saved
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Battle Ox, {card: Kishido Spirit, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {B: {graveyard: [Battle Ox]}}

Knight's Title:
- title: The Knight may come from the Deck
  rules: ygo-2005
  players: {A: {hand: [Knight's Title], field: [Dark Magician], deck: [Dark Magician Knight]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Knight's Title}, {by: A, choose: [Waboku]}]
  expect: {A: {field: [Dark Magician Knight], graveyard: [Knight's Title, Dark Magician]}}
