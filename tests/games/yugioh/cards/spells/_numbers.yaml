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
