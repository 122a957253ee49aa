Kozaky's Self-Destruct Button:
- title: It hurts its own player, if they destroy it
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm], field: [Kozaky's Self-Destruct Button]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Heavy Storm}]
  expect: {A: {life: 7000}, B: {life: 8000}}
- title: It works when it is banished as well
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon], field: [Banisher of the Light]}
    B: {field: [Kozaky's Self-Destruct Button]}
  script: [{by: A, activate: Mystical Space Typhoon, target: Kozaky's Self-Destruct Button}]
  expect: {A: {life: 7000}, B: {banished: [Kozaky's Self-Destruct Button]}}
- title: It cannot be activated on the field
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Kozaky's Self-Destruct Button]}}
  script: [{by: A, activate: Kozaky's Self-Destruct Button}]
  expect: {illegal: 1}
