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
