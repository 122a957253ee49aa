Ultra Evolution Pill:
- title: A face-down Reptile may be the Tribute
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {hand: [Ultra Evolution Pill, Uraby], field: [{card: Gagagigo, position: set}, Gemini Elf]}}
  script: [{by: A, activate: Ultra Evolution Pill}]
  expect: {A: {field: [Uraby, Gemini Elf]}}

Upstart Goblin:
- title: It draws, and the opponent gains
  rules: ygo-2005
  players: {A: {hand: [Upstart Goblin], deck: [Gemini Elf]}}
  script: [{by: A, activate: Upstart Goblin}]
  expect: {A: {hand: [Gemini Elf]}, B: {life: 9000}}
