Jar of Greed:
- title: It draws one card
  rules: ygo-2005
  players: {A: {field: [Jar of Greed], deck: [Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Jar of Greed}]
  expect: {A: {hand: [Battle Ox]}}

Judgment of Anubis:
- title: It does not answer a Spell that destroys monsters
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Judgment of Anubis, Feral Imp], hand: [Battle Ox]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Judgment of Anubis}]
  expect: {illegal: 2}

Judgment of the Desert:
- title: A monster flipped under it is stuck, and others are not
  rules: ygo-2005
  players:
    A: {field: [{card: Gemini Elf, position: set}, Battle Ox], deck: [Battle Ox]}
    B: {field: [Judgment of the Desert], deck: [Battle Ox]}
  script:
    - {by: B, activate: Judgment of the Desert}
    - {by: A, flip: Gemini Elf}
    - {by: A, change_position: Battle Ox, turn: 5}
    - {by: A, change_position: Gemini Elf}
  expect: {illegal: 4}
- title: An effect still turns the monster
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Gemini Elf, position: set}, Zero Gravity]}
    B: {field: [{card: Judgment of the Desert, position: face_up}]}
  script: [{by: A, flip: Gemini Elf}, {by: A, activate: Zero Gravity}]
  expect: {A: {field: [{card: Gemini Elf, position: defense}]}}

Just Desserts:
- title: It counts the opponent's monsters as it resolves
  rules: ygo-2005
  players: {A: {field: [Just Desserts, Gemini Elf]}, B: {field: [{card: Feral Imp, position: set}, Scapegoat]}}
  script: [{by: A, activate: Just Desserts}, {by: B, activate: Scapegoat}]
  expect: {B: {life: 5500}}
- title: It needs a monster to count
  rules: ygo-2005
  players: {A: {field: [Just Desserts, Gemini Elf]}}
  script: [{by: A, activate: Just Desserts}]
  expect: {illegal: 1}
