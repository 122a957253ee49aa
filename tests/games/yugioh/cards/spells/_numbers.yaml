'7':
- title: The third draws three cards, and all are destroyed on both sides
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: ['7']
      field: [{card: '7', position: face_up}, {card: '7', position: face_up}]
      deck: [Feral Imp, Feral Imp, Feral Imp]
    B: {field: [{card: '7', position: face_up}]}
  script: [{by: A, activate: '7'}]
  expect: {A: {hand: [Feral Imp, Feral Imp, Feral Imp], field: [], life: 10100}, B: {field: [], life: 8700}}
- title: The third one, destroyed in the chain, draws nothing but still heals
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [{card: '7', id: third}]
      field: [{card: '7', position: face_up}, {card: '7', position: face_up}]
      deck: [Feral Imp, Feral Imp, Feral Imp]
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: third}, {by: B, activate: Mystical Space Typhoon, target: third}]
  expect: {A: {hand: [], life: 8700}}
- title: Two do nothing
  rules: ygo-2005
  players:
    A: {hand: ['7'], field: [{card: '7', position: face_up}], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [{card: '7', position: face_up}]}
  script: [{by: A, activate: '7'}]
  expect: {A: {hand: [], life: 8000}}

7 Completed:
- title: The first choice is ATK
  rules: ygo-2005
  players: {A: {hand: [7 Completed], field: [Mechanicalchaser]}, B: {}}
  script: [{by: A, activate: 7 Completed, choose: [ATK]}]
  expect: {A: {field: [7 Completed, {card: Mechanicalchaser, atk: 2550, def: 800}]}}
- title: The second choice is DEF
  rules: ygo-2005
  players: {A: {hand: [7 Completed], field: [Mechanicalchaser]}, B: {}}
  script: [{by: A, activate: 7 Completed, choose: [DEF]}]
  expect: {A: {field: [7 Completed, {card: Mechanicalchaser, atk: 1850, def: 1500}]}}
- title: The choice stays when it is moved to another monster
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [7 Completed, Tailor of the Fickle], field: [{card: Mechanicalchaser, id: one}]}
    B: {field: [Mechanicalchaser]}
  script: [{by: A, activate: 7 Completed, choose: [DEF, one]}, {by: A, activate: Tailor of the Fickle, link: 1}]
  expect: {B: {field: [{card: Mechanicalchaser, atk: 1850, def: 1500}]}}
