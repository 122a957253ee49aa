Vengeful Bog Spirit:
- title: It stops a monster that was Summoned before it came
  rules: ygo-2005
  players: {A: {hand: [Vengeful Bog Spirit, Battle Ox], field: [Gemini Elf]}}
  script:
  - {by: A, summon: Battle Ox}
  - {by: A, activate: Vengeful Bog Spirit}
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Battle Ox}
  expect: {illegal: 4}
- title: A Flip Summon counts
  rules: ygo-2005
  players:
    A: {field: [{card: Battle Ox, position: set}]}
    B: {field: [{card: Vengeful Bog Spirit, position: face_up}]}
  script: [{by: A, flip: Battle Ox}, {by: A, attack: Battle Ox}]
  expect: {illegal: 2}
- title: Once it is gone the newcomer may attack
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {hand: [Battle Ox, Mystical Space Typhoon]}
    B: {field: [{card: Vengeful Bog Spirit, position: face_up}]}
  script: [{by: A, summon: Battle Ox}, {by: A, activate: Mystical Space Typhoon}, {by: A, attack: Battle Ox}]
  expect: {B: {life: 6300}}

Vile Germs:
- title: Only a Plant can take it, and gains 300
  rules: ygo-2005
  players: {A: {hand: [Vile Germs, Vile Germs], field: [Trent, Gemini Elf]}}
  script: [{by: A, activate: Vile Germs}, {by: A, activate: Vile Germs, target: Gemini Elf}]
  expect: {illegal: 2, A: {field: [Vile Germs, {card: Trent, atk: 1800, def: 2100}, Gemini Elf]}}

Violet Crystal:
- title: Only a Zombie can take it, and gains 300
  rules: ygo-2005
  players: {A: {hand: [Violet Crystal, Violet Crystal], field: [Yaranzo, Gemini Elf]}}
  script: [{by: A, activate: Violet Crystal}, {by: A, activate: Violet Crystal, target: Gemini Elf}]
  expect: {illegal: 2, A: {field: [Violet Crystal, {card: Yaranzo, atk: 1600, def: 1800}, Gemini Elf]}}
