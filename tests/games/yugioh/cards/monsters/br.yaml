Brain Crusher:
- title: In the End Phase it revives one of that turn's victims
  rules: ygo-2010
  players: {A: {field: [Brain Crusher]}, B: {field: [Gemini Elf], graveyard: [Feral Imp]}}
  script: [{by: A, attack: Brain Crusher, target: Gemini Elf}, {by: A, activate: Brain Crusher, at: end_phase}]
  expect: {A: {field: [Brain Crusher, Gemini Elf]}}
- title: Not one of an earlier turn
  rules: ygo-2010
  players: {A: {field: [Brain Crusher]}, B: {field: [Gemini Elf], deck: [Petit Moth]}}
  script:
  - {by: A, attack: Brain Crusher, target: Gemini Elf}
  - {by: A, activate: Brain Crusher, turn: 4, at: end_phase}
  expect: {illegal: 2}

Brain Golem:
- title: It negates face-up LIGHT monsters
  rules: ygo-2010
  players: {A: {field: [Brain Golem]}, B: {field: [Batteryman AA]}}
  expect: {B: {field: [{card: Batteryman AA, atk: 0}]}}
- title: After beating a LIGHT monster it attacks again
  rules: ygo-2010
  players: {A: {field: [Brain Golem]}, B: {field: [Mystical Elf]}}
  script:
  - {by: A, attack: Brain Golem, target: Mystical Elf}
  - {by: A, activate: Brain Golem}
  - {by: A, attack: Brain Golem}
  expect: {B: {life: 3800}}
- title: Not after another
  rules: ygo-2010
  players: {A: {field: [Brain Golem]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Brain Golem, target: Feral Imp}, {by: A, activate: Brain Golem}]
  expect: {illegal: 2}
- title: Made LIGHT, it leaves the others alone, and has no second attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Brain Golem, {card: DNA Transplant, position: face_up, declared: LIGHT}]}
    B: {field: [Batteryman AA, Feral Imp]}
  script: [{by: A, attack: Brain Golem, target: Feral Imp}, {by: A, activate: Brain Golem}]
  expect: {illegal: 2, B: {field: [{card: Batteryman AA, atk: 1000}]}}

Brain Jacker:
- title: It takes a monster, and pays for it in the opponent's Standby Phase
  rules: ygo-2005
  players: {A: {field: [{card: Brain Jacker, position: set}]}, B: {field: [Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, flip: Brain Jacker}, {by: A, activate: Brain Jacker, turn: 4}]
  until: main_phase_1
  expect: {A: {field: [Gemini Elf, {card: Brain Jacker, equipped_to: Gemini Elf}]}, B: {life: 8500}}
- title: Destroyed by the attack that flips it, it does not activate
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Brain Jacker, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Brain Jacker}]
  expect: {A: {field: [Gemini Elf]}, activations: []}

Breaker the Magical Warrior:
- title: Ring of Destruction chained to its counter deals 1600
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Breaker the Magical Warrior]}, B: {field: [Ring of Destruction]}}
  script: [{by: A, summon: Breaker the Magical Warrior}, {by: B, activate: Ring of Destruction, link: 2}]
  expect: {A: {life: 6400}, B: {life: 6400}}

Brionac, Dragon of the Ice Barrier:
- title: The old Brionac returns its own player's cards, again and again
  rules: ygo-2010
  players:
    A: {field: ["Brionac, Dragon of the Ice Barrier", Waboku], hand: [Feral Imp]}
    B: {field: [Gemini Elf]}
  script:
    - {by: A, activate: "Brionac, Dragon of the Ice Barrier", choose: [Waboku]}
    - {by: A, activate: "Brionac, Dragon of the Ice Barrier", choose: [Gemini Elf]}
  expect: {A: {graveyard: [Feral Imp, Waboku]}, B: {hand: [Gemini Elf]}}
- title: The modern Brionac works once a turn
  rules: ygo-modern
  players:
    A: {field: ["Brionac, Dragon of the Ice Barrier"], hand: [Feral Imp, Waboku]}
    B: {field: [Gemini Elf, Mystical Elf]}
  script:
    - {by: A, activate: "Brionac, Dragon of the Ice Barrier", choose: [Feral Imp, Gemini Elf]}
    - {by: A, activate: "Brionac, Dragon of the Ice Barrier"}
  expect: {illegal: 2}

Broww, Huntsman of Dark World:
- title: Discarded by its own player's effect, it draws one
  rules: ygo-2010
  players:
    A: {hand: ['Broww, Huntsman of Dark World', Card Destruction], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {hand: [Pot of Greed], deck: [Feral Imp]}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: By the opponent's, it draws two at once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Confiscation]}
    B: {hand: ['Broww, Huntsman of Dark World'], deck: [Feral Imp, Gemini Elf], field: [{card: Solemn Wishes, position: face_up}]}
  script: [{by: A, activate: Confiscation}]
  expect: {B: {hand: [Feral Imp, Gemini Elf], life: 8500}}

Brron, Mad King of Dark World:
- title: Its battle damage lets it discard, which wakes a Dark World monster
  rules: ygo-2010
  players: {A: {field: ['Brron, Mad King of Dark World'], hand: ['Beiige, Vanguard of Dark World']}}
  script: [{by: A, attack: 'Brron, Mad King of Dark World'}, {by: A, activate: 'Brron, Mad King of Dark World'}]
  expect: {A: {field: ['Brron, Mad King of Dark World', 'Beiige, Vanguard of Dark World']}}
