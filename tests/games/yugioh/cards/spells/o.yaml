Offerings to the Doomed:
- title: Two of them cost one Draw Phase
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Offerings to the Doomed, Offerings to the Doomed], deck: [Feral Imp, Battle Ox]}
    B: {field: [Gemini Elf, Neo Bug], deck: [Gemini Elf, Gemini Elf]}
  script:
  - {by: A, activate: Offerings to the Doomed, target: Gemini Elf}
  - {by: A, activate: Offerings to the Doomed, target: Neo Bug}
  - {by: A, go: end_phase, turn: 7}
  expect: {A: {hand: [Feral Imp]}, B: {field: []}}
- title: The draw is lost even if the target turns face-down
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Offerings to the Doomed], deck: [Feral Imp]}
    B: {field: [Gemini Elf, Book of Moon], deck: [Gemini Elf]}
  script: [{by: A, activate: Offerings to the Doomed}, {by: B, activate: Book of Moon}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: []}, B: {field: [{card: Gemini Elf, position: set}]}}
- title: Negated, it costs no draw
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Offerings to the Doomed], deck: [Feral Imp]}
    B: {field: [Gemini Elf, Solemn Judgment], deck: [Gemini Elf]}
  script:
  - {by: A, activate: Offerings to the Doomed}
  - {by: B, activate: Solemn Judgment}
  - {by: A, go: end_phase, turn: 5}
  expect: {A: {hand: [Feral Imp]}}

Ojama Delta Hurricane!!:
- title: Losing an Ojama in the chain does not stop it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Ojama Delta Hurricane!!], field: [Ojama Green, Ojama Yellow, Ojama Black]}
    B: {field: [Book of Moon, Gemini Elf, Waboku]}
  script: [{by: A, activate: Ojama Delta Hurricane!!}, {by: B, activate: Book of Moon, target: Ojama Green}]
  expect: {B: {field: []}}
- title: It needs the green one face-up
  rules: ygo-2005
  players:
    A: {hand: [Ojama Delta Hurricane!!], field: [{card: Ojama Green, position: set}, Ojama Yellow, Ojama Black]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Ojama Delta Hurricane!!}]
  expect: {illegal: 1}
- title: It needs the yellow one
  rules: ygo-2005
  players: {A: {hand: [Ojama Delta Hurricane!!], field: [Ojama Green, Ojama Black]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ojama Delta Hurricane!!}]
  expect: {illegal: 1}
- title: It needs the black one
  rules: ygo-2005
  players: {A: {hand: [Ojama Delta Hurricane!!], field: [Ojama Green, Ojama Yellow]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ojama Delta Hurricane!!}]
  expect: {illegal: 1}

Ookazi:
- title: It deals 800
  rules: ygo-2005
  players: {A: {hand: [Ookazi]}}
  script: [{by: A, activate: Ookazi}]
  expect: {B: {life: 7200}}

Opti-Camouflage Armor:
- title: A Level 1 monster attacks past a blocker
  rules: ygo-2005
  players: {A: {hand: [Opti-Camouflage Armor], field: [Kozaky]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Opti-Camouflage Armor}, {by: A, attack: Kozaky}]
  expect: {B: {life: 7600}}
- title: Losing it in the attack causes a replay
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Kozaky, {card: Opti-Camouflage Armor, position: face_up, equipped_to: Kozaky}]}
    B: {field: [{card: Sheep Token, position: defense}, Mystical Space Typhoon]}
  script:
  - {by: A, attack: Kozaky}
  - {by: B, activate: Mystical Space Typhoon, target: Opti-Camouflage Armor}
  - {by: A, attack: Kozaky, target: Sheep Token}
  expect: {B: {life: 8000, field: []}}

Order to Charge:
- title: A Normal Monster takes any monster with it
  rules: ygo-2005
  players:
    A: {hand: [Order to Charge], field: [Feral Imp]}
    B: {field: [Gemini Elf, {card: Big Koala, position: set}]}
  script: [{by: A, activate: Order to Charge, choose: [Big Koala]}]
  expect: {A: {field: []}, B: {field: [Gemini Elf]}}
- title: With the target gone nothing is destroyed
  rules: ygo-2005
  players: {A: {hand: [Order to Charge], field: [Feral Imp]}, B: {field: [Gemini Elf, Compulsory Evacuation Device]}}
  script: [{by: A, activate: Order to Charge}, {by: B, activate: Compulsory Evacuation Device, target: Feral Imp}]
  expect: {B: {field: [Gemini Elf]}}
- title: It needs a monster to destroy
  rules: ygo-2005
  players: {A: {hand: [Order to Charge], field: [Feral Imp]}}
  script: [{by: A, activate: Order to Charge}]
  expect: {illegal: 1}
