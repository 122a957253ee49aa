Toon Cannon Soldier:
- title: It attacks past a monster and then fires itself
  rules: ygo-2005
  players: {A: {field: [Toon Cannon Soldier, {card: Toon World, position: face_up}]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Toon Cannon Soldier}, {by: A, activate: Toon Cannon Soldier}]
  expect: {B: {life: 6100}, A: {graveyard: [Toon Cannon Soldier]}}
- title: It falls with Toon World
  rules: ygo-2005
  players: {A: {field: [Toon Cannon Soldier, {card: Toon World, position: face_up}], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Mystical Space Typhoon, choose: [Toon World]}]
  expect: {A: {field: []}}

Toon Gemini Elf:
- title: With Toon World it attacks directly, and makes the opponent discard
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Toon Gemini Elf, {card: Toon World, position: face_up}]}, B: {field: [Jinzo], hand: [Waboku]}}
  script: [{by: A, attack: Toon Gemini Elf}]
  expect: {B: {life: 6100, graveyard: [Waboku]}}
- title: Without Toon World it cannot
  rules: ygo-2005
  players: {A: {field: [Toon Gemini Elf]}, B: {field: [Jinzo]}}
  script: [{by: A, attack: Toon Gemini Elf}]
  expect: {illegal: 1}
- title: Nor can it past another Toon
  rules: ygo-2005
  players: {A: {field: [Toon Gemini Elf, {card: Toon World, position: face_up}]}, B: {field: [Toon Gemini Elf]}}
  script: [{by: A, attack: Toon Gemini Elf}]
  expect: {illegal: 1}
- title: It cannot attack in the turn of its Summon
  rules: ygo-2005
  players: {A: {hand: [Toon Gemini Elf]}}
  script: [{by: A, summon: Toon Gemini Elf}, {by: A, attack: Toon Gemini Elf}]
  expect: {illegal: 2}
- title: It is destroyed with Toon World
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm]}, B: {field: [Toon Gemini Elf, {card: Toon World, position: face_up}]}}
  script: [{by: A, activate: Heavy Storm}]
  expect: {B: {field: []}}

Toon Goblin Attack Force:
- title: After attacking past a monster it is stuck in defense for its next turn
  rules: ygo-2005
  players:
    A: {field: [Toon Goblin Attack Force, {card: Toon World, position: face_up}], deck: [Feral Imp]}
    B: {field: [Battle Ox], deck: [Feral Imp]}
  script: [{by: A, attack: Toon Goblin Attack Force}, {by: A, change_position: Toon Goblin Attack Force, turn: 5}]
  expect: {illegal: 2, B: {life: 5700}, A: {field: [{card: Toon Goblin Attack Force, position: defense}, Toon World]}}
- title: Being attacked does not tire it
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [Toon Goblin Attack Force]}}
  script: [{by: A, attack: Battle Ox, target: Toon Goblin Attack Force}]
  until: end_phase
  expect: {B: {field: [{card: Toon Goblin Attack Force, position: attack}]}}
- title: Nor does standing by
  rules: ygo-2005
  players: {A: {field: [Battle Ox, Toon Goblin Attack Force]}}
  script: [{by: A, attack: Battle Ox}]
  until: end_phase
  expect: {A: {field: [Battle Ox, {card: Toon Goblin Attack Force, position: attack}]}}
- title: It falls with Toon World
  rules: ygo-2005
  players:
    A: {field: [Toon Goblin Attack Force, {card: Toon World, position: face_up}], hand: [Mystical Space Typhoon]}
  script: [{by: A, activate: Mystical Space Typhoon, choose: [Toon World]}]
  expect: {A: {field: []}}

Toon Masked Sorcerer:
- title: It attacks past a monster and draws
  rules: ygo-2005
  players:
    A: {field: [Toon Masked Sorcerer, {card: Toon World, position: face_up}], deck: [Feral Imp]}
    B: {field: [Battle Ox]}
  script: [{by: A, attack: Toon Masked Sorcerer}]
  expect: {A: {hand: [Feral Imp]}}
- title: It falls with Toon World
  rules: ygo-2005
  players: {A: {field: [Toon Masked Sorcerer, {card: Toon World, position: face_up}], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Mystical Space Typhoon, choose: [Toon World]}]
  expect: {A: {field: []}}

Tornado Bird:
- title: It returns two, from either side
  rules: ygo-2005
  players: {A: {field: [{card: Tornado Bird, position: set}, Mirror Force]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, flip: Tornado Bird}]
  expect: {A: {hand: [Mirror Force]}, B: {hand: [Sakuretsu Armor]}}
- title: A single one stays
  rules: ygo-2005
  players: {A: {field: [{card: Tornado Bird, position: set}]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, flip: Tornado Bird}]
  expect: {B: {field: [Sakuretsu Armor]}}
