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

8-Claws Scorpion:
- title: Its ATK is 2400 whatever it is equipped with
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [8-Claws Scorpion, {card: Axe of Despair, equipped_to: 8-Claws Scorpion}]}
    B: {field: [{card: Millennium Shield, position: set}]}
  script: [{by: A, attack: 8-Claws Scorpion, target: Millennium Shield}]
  expect: {A: {life: 7400, field: [{card: 8-Claws Scorpion, atk: 1300}, Axe of Despair]}}
- title: Ceasefire after the declaration does not stop it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [8-Claws Scorpion]}, B: {field: [{card: Mystical Elf, position: set}, Ceasefire]}}
  script: [{by: A, attack: 8-Claws Scorpion, target: Mystical Elf}, {by: B, activate: Ceasefire}]
  expect: {B: {field: []}}
- title: It hides
  rules: ygo-2005
  players: {A: {field: [8-Claws Scorpion]}}
  script: [{by: A, activate: 8-Claws Scorpion}]
  expect: {A: {field: [{card: 8-Claws Scorpion, position: set}]}}
- title: Rush Recklessly cannot be chained to it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [8-Claws Scorpion, Rush Recklessly]}, B: {field: [{card: Millennium Shield, position: set}]}}
  script:
  - {by: A, attack: 8-Claws Scorpion, target: Millennium Shield}
  - {by: A, activate: Rush Recklessly, target: 8-Claws Scorpion, at: damage_step}
  expect: {illegal: 2}
- title: An earlier Rush Recklessly adds nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [8-Claws Scorpion, Rush Recklessly]}, B: {field: [{card: Millennium Shield, position: set}]}}
  script:
  - {by: A, attack: 8-Claws Scorpion, target: Millennium Shield}
  - {by: A, activate: Rush Recklessly, target: 8-Claws Scorpion, at: attack_response}
  expect: {A: {life: 7400}}
- title: A monster that another attack has flipped is no prey
  rules: ygo-2005
  players: {A: {field: [8-Claws Scorpion, Feral Imp]}, B: {field: [{card: Mystical Elf, position: set}]}}
  script: [{by: A, attack: Feral Imp, target: Mystical Elf}, {by: A, attack: 8-Claws Scorpion, target: Mystical Elf}]
  expect: {A: {life: 5600}}
