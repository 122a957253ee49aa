Guardian Angel Joan:
- title: She gains the printed ATK
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Guardian Angel Joan]}, B: {field: [Feral Imp, {card: Axe of Despair, equipped_to: Feral Imp}]}}
  script: [{by: A, attack: Guardian Angel Joan, target: Feral Imp}]
  expect: {A: {life: 9300}}
- title: Falling with her foe, she gains nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Guardian Angel Joan]}, B: {field: [Guardian Angel Joan]}}
  script: [{by: A, attack: A/Guardian Angel Joan, target: B/Guardian Angel Joan}]
  expect: {A: {life: 8000}, B: {life: 8000}}
- title: Cyber Jar removes her too soon
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Guardian Angel Joan]}, B: {field: [{card: Cyber Jar, position: set}]}}
  script: [{by: A, attack: Guardian Angel Joan, target: Cyber Jar}]
  expect: {A: {life: 8000}}

Guardian Sphinx:
- title: From face-up defense it may hide and be Flip Summoned at once
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Guardian Sphinx, position: defense}]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: set}]}
  script: [{by: A, activate: Guardian Sphinx}, {by: A, flip: Guardian Sphinx}]
  expect: {B: {hand: [Gemini Elf, Feral Imp]}}

Guardian Statue:
- title: It hides, and its Flip Summon returns a monster
  rules: ygo-2005
  players: {A: {field: [{card: Guardian Statue, position: defense}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Guardian Statue}, {by: A, flip: Guardian Statue}]
  expect: {B: {hand: [Gemini Elf]}}
