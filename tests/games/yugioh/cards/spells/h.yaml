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

Harpies' Hunting Ground:
- title: The Harpie's player picks, and gains from the opponent's field
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Harpie Lady]}, B: {field: [{card: Harpies' Hunting Ground, position: face_up}, Waboku]}}
  script: [{by: A, summon: Harpie Lady, choose: [Waboku]}]
  expect: {A: {field: [{card: Harpie Lady, atk: 1500, def: 1600}]}, B: {field: [Harpies' Hunting Ground]}}
- title: With nothing else there it destroys itself
  rules: ygo-2005
  players: {A: {hand: [Harpies' Hunting Ground, Harpie Lady]}}
  script: [{by: A, activate: Harpies' Hunting Ground}, {by: A, summon: Harpie Lady}]
  expect: {A: {field: [{card: Harpie Lady, atk: 1300}]}}
- title: A Flip Summon does not set it off
  rules: ygo-2005
  players: {A: {field: [{card: Harpies' Hunting Ground, position: face_up}, {card: Harpie Lady, position: set}]}}
  script: [{by: A, flip: Harpie Lady}]
  expect: {A: {field: [Harpies' Hunting Ground, Harpie Lady]}}

Heart of Clear Water:
- title: It may be put on a strong monster, and falls off
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Heart of Clear Water], field: [Gemini Elf]}}
  script: [{by: A, activate: Heart of Clear Water}]
  expect: {A: {field: [Gemini Elf], graveyard: [Heart of Clear Water]}}
- title: The monster survives a battle, and its player takes the damage
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Kozaky, {card: Heart of Clear Water, position: face_up, equipped_to: Kozaky}]}
  script: [{by: A, attack: Gemini Elf, target: Kozaky}]
  expect: {B: {life: 6500, field: [Kozaky, Heart of Clear Water]}}
- title: It stops Tribute to The Doomed
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [Tribute to The Doomed, Pot of Greed]}
    B: {field: [Kozaky, {card: Heart of Clear Water, position: face_up, equipped_to: Kozaky}]}
  script: [{by: A, activate: Tribute to The Doomed}]
  expect: {B: {field: [Kozaky, Heart of Clear Water]}}
- title: It does not stop Smashing Ground
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [Smashing Ground]}
    B: {field: [Kozaky, {card: Heart of Clear Water, position: face_up, equipped_to: Kozaky}]}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {field: []}}
- title: The monster outlives Premature Burial
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial, Heart of Clear Water, Mystical Space Typhoon], graveyard: [Kozaky]}}
  script:
  - {by: A, activate: Premature Burial}
  - {by: A, activate: Heart of Clear Water}
  - {by: A, activate: Mystical Space Typhoon, target: Premature Burial, link: 1}
  expect: {A: {field: [Kozaky, Heart of Clear Water]}}
- title: And Call of the Haunted
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [Heart of Clear Water, Mystical Space Typhoon], field: [Call of the Haunted], graveyard: [Kozaky]}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: A, activate: Heart of Clear Water}
  - {by: A, activate: Mystical Space Typhoon, target: Call of the Haunted, link: 1}
  expect: {A: {field: [Kozaky, Heart of Clear Water]}}
- title: Spirit Reaper still destroys itself
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Heart of Clear Water], field: [Spirit Reaper]}}
  script: [{by: A, activate: Heart of Clear Water}]
  expect: {A: {field: []}}
- title: Injection Fairy Lily's gain destroys it at once
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A:
      field: [Injection Fairy Lily, {card: Heart of Clear Water, position: face_up, equipped_to: Injection Fairy Lily}]
    B: {field: [{card: Big, monster: {atk: 4000, def: 0}}]}
  script: [{by: A, attack: Injection Fairy Lily, target: Big}, {by: A, activate: Injection Fairy Lily}]
  expect: {A: {field: []}}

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
- title: Drop Off takes the shown monster but not the extra draw
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [{card: Heart of the Underdog, position: face_up}], deck: [Gemini Elf, Pot of Greed]}
    B: {field: [Drop Off]}
  script: [{by: A, activate: Heart of the Underdog}, {by: B, activate: Drop Off}]
  expect: {A: {hand: [Pot of Greed], graveyard: [Gemini Elf]}}

Heavy Storm:
- title: A Field Spell goes with the rest
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm], field: [Waboku]}, B: {field: [{card: Necrovalley, position: face_up}, Gemini Elf]}}
  script: [{by: A, activate: Heavy Storm}]
  expect: {A: {field: []}, B: {field: [Gemini Elf]}}

Hieroglyph Lithograph:
- title: It leaves the field, and its player keeps seven cards
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A:
      hand:
      - Hieroglyph Lithograph
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
  script: [{by: A, activate: Hieroglyph Lithograph}]
  until: next_turn
  expect:
    A:
      life: 7000
      field: []
      hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
- title: It does not undo an earlier Infinite Cards
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A:
      hand:
      - Hieroglyph Lithograph
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
    B: {field: [{card: Infinite Cards, position: face_up}]}
  script: [{by: A, activate: Hieroglyph Lithograph}]
  until: next_turn
  expect: {A: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}

Hinotama:
- title: It deals 500
  rules: ygo-2005
  players: {A: {hand: [Hinotama]}}
  script: [{by: A, activate: Hinotama}]
  expect: {B: {life: 7500}}

Horn of Light:
- title: It gives DEF
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Horn of Light], field: [Gemini Elf]}}
  script: [{by: A, activate: Horn of Light}]
  expect: {A: {field: [Horn of Light, {card: Gemini Elf, atk: 1900, def: 1700}]}}
- title: It may be bought back
  rules: [ygo-2005, ygo-modern]
  players:
    A: {field: [Gemini Elf, {card: Horn of Light, position: face_up, equipped_to: Gemini Elf}], deck: [Battle Ox]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: B, activate: Mystical Space Typhoon, target: Horn of Light}, {by: A, activate: Horn of Light}]
  expect: {A: {life: 7500, deck: [Horn of Light, Battle Ox]}}
- title: After a Tribute it resolves before Sangan
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [Jinzo], field: [Sangan, {card: Horn of Light, position: face_up, equipped_to: Sangan}], deck: [Kozaky]}
  script: [{by: A, summon: Jinzo}, {by: A, activate: Sangan, link: 1}, {by: A, activate: Horn of Light, link: 2}]
  expect: {A: {hand: [Kozaky], deck: [Horn of Light]}}

Horn of the Unicorn:
- title: It gives 700
  rules: ygo-2005
  players: {A: {hand: [Horn of the Unicorn], field: [Gemini Elf]}}
  script: [{by: A, activate: Horn of the Unicorn}]
  expect: {A: {field: [Horn of the Unicorn, {card: Gemini Elf, atk: 2600, def: 1600}]}}
- title: It is the next draw after its monster dies
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, {card: Horn of the Unicorn, position: face_up, equipped_to: Feral Imp}], deck: [Battle Ox]}
    B: {field: [Big Koala], deck: [Gemini Elf]}
  script: [{by: A, attack: Feral Imp, target: Big Koala}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: [Horn of the Unicorn]}}
