Hamburger Recipe:
- title: Six Levels make Hungry Burger
  rules: ygo-2005
  players: {A: {hand: [Hamburger Recipe, Hungry Burger, Ushi Oni]}}
  script: [{by: A, activate: Hamburger Recipe}]
  expect: {A: {field: [Hungry Burger], graveyard: [Hamburger Recipe, Ushi Oni]}}
- title: Five Levels are too few
  rules: ygo-2005
  players: {A: {hand: [Hamburger Recipe, Hungry Burger, Trent]}}
  script: [{by: A, activate: Hamburger Recipe}]
  expect: {illegal: 1}

Hammer Shot:
- title: It goes by the ATK at resolution, on either side, and ignores defenders
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [Hammer Shot], field: [Battle Ox]}
    B: {field: [Gemini Elf, {card: Big Koala, position: defense}, Rush Recklessly]}
  script: [{by: A, activate: Hammer Shot}, {by: B, activate: Rush Recklessly, target: Battle Ox}]
  expect: {A: {field: []}, B: {field: [Gemini Elf, Big Koala]}}

Harpie's Feather Duster:
- title: It clears only the opponent's back row
  rules: ygo-2005
  players:
    A: {hand: [Harpie's Feather Duster], field: [Waboku]}
    B: {field: [Gemini Elf, Waboku, {card: Toon World, position: face_up}]}
  script: [{by: A, activate: Harpie's Feather Duster}]
  expect: {A: {field: [Waboku]}, B: {field: [Gemini Elf]}}

Heart of the Underdog:
- title: Its own draw sets it off again, until something else comes
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [{card: Heart of the Underdog, position: face_up}], deck: [Gemini Elf, Battle Ox, Sangan, Feral Imp]}
  script:
  - {by: A, activate: Heart of the Underdog}
  - {by: A, activate: Heart of the Underdog}
  - {by: A, activate: Heart of the Underdog}
  expect: {illegal: 3, A: {hand: [Gemini Elf, Battle Ox, Sangan]}}
- title: A Normal Monster drawn above link 1 misses the timing
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A:
      field: [{card: Heart of the Underdog, position: face_up}, {card: Heart of the Underdog, position: face_up}]
      deck: [Gemini Elf, Battle Ox, Sangan, Feral Imp]
  script:
  - {by: A, activate: Heart of the Underdog}
  - {by: A, activate: Heart of the Underdog}
  - {by: A, activate: Heart of the Underdog}
  expect: {illegal: 3, A: {hand: [Gemini Elf, Battle Ox, Sangan]}}
- title: A draw in the Main Phase does not count
  rules: ygo-2005
  players: {A: {hand: [Heart of the Underdog, Pot of Greed], deck: [Gemini Elf, Battle Ox, Feral Imp]}}
  script:
  - {by: A, activate: Heart of the Underdog}
  - {by: A, activate: Pot of Greed}
  - {by: A, activate: Heart of the Underdog}
  expect: {illegal: 3, A: {hand: [Gemini Elf, Battle Ox]}}
- title: Nor does one in the opponent's Draw Phase
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {deck: [Gemini Elf]}
    B: {field: [{card: Heart of the Underdog, position: face_up}, Legacy of Yata-Garasu], deck: [Gemini Elf, Battle Ox]}
  script: [{by: B, activate: Legacy of Yata-Garasu, at: draw_phase}, {by: B, activate: Heart of the Underdog}]
  expect: {illegal: 2, B: {hand: [Gemini Elf]}}
- title: Several Normal Monsters drawn at once give one draw
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  start: {at: draw_phase}
  shuffle: false
  players:
    A:
      field: [{card: Heart of the Underdog, position: face_up}, Reload]
      hand: [Gemini Elf]
      deck: [Battle Ox, Sangan, Feral Imp]
  script:
  - {by: A, activate: Reload}
  - {by: A, activate: Heart of the Underdog}
  - {by: A, activate: Heart of the Underdog}
  expect: {illegal: 3, A: {hand: [Gemini Elf, Battle Ox, Sangan]}}

Heavy Storm:
- title: A Field Spell goes with the rest
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm], field: [Waboku]}, B: {field: [{card: Necrovalley, position: face_up}, Gemini Elf]}}
  script: [{by: A, activate: Heavy Storm}]
  expect: {A: {field: []}, B: {field: [Gemini Elf]}}

Hinotama:
- title: It deals 500
  rules: ygo-2005
  players: {A: {hand: [Hinotama]}}
  script: [{by: A, activate: Hinotama}]
  expect: {B: {life: 7500}}
