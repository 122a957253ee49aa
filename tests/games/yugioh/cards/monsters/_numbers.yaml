3-Hump Lacooda:
- title: The draw goes on although the third is turned face-down
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field: [3-Hump Lacooda, 3-Hump Lacooda, {card: 3-Hump Lacooda, id: last}]
      deck: [Feral Imp, Feral Imp, Feral Imp]
    B: {field: [Book of Moon]}
  script:
  - {by: A, activate: last, choose: [3-Hump Lacooda, 3-Hump Lacooda]}
  - {by: B, activate: Book of Moon, target: last}
  expect: {A: {hand: [Feral Imp, Feral Imp, Feral Imp], graveyard: [3-Hump Lacooda, 3-Hump Lacooda]}}
- title: Two are not enough
  rules: ygo-2005
  players: {A: {field: [3-Hump Lacooda, 3-Hump Lacooda], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: 3-Hump Lacooda}]
  expect: {illegal: 1}

4-Starred Ladybug of Doom:
- title: It takes only the opponent's face-up Level 4 monsters
  rules: ygo-2005
  players:
    A: {field: [{card: 4-Starred Ladybug of Doom, position: set}, Feral Imp]}
    B: {field: [Gemini Elf, Silver Fang, {card: Battle Ox, position: set}]}
  script: [{by: A, flip: 4-Starred Ladybug of Doom}]
  expect: {A: {field: [4-Starred Ladybug of Doom, Feral Imp]}, B: {graveyard: [Gemini Elf]}}
