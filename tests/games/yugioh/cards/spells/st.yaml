Stamping Destruction:
- title: It needs a face-up Dragon
  rules: ygo-2005
  players:
    A: {hand: [Stamping Destruction], field: [{card: Luster Dragon, position: set}]}
    B: {field: [Jar of Greed]}
  script: [{by: A, activate: Stamping Destruction}]
  expect: {illegal: 1}
- title: One's own card costs oneself 500
  rules: ygo-2005
  players: {A: {hand: [Stamping Destruction], field: [Luster Dragon, Jar of Greed]}}
  script: [{by: A, activate: Stamping Destruction}]
  expect: {A: {life: 7500, field: [Luster Dragon]}, B: {life: 8000}}
- title: A target that is chained, and kills the Dragon, is still stamped on
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Stamping Destruction], field: [Luster Dragon]}, B: {field: [Ring of Destruction]}}
  script: [{by: A, activate: Stamping Destruction}, {by: B, activate: Ring of Destruction}]
  expect: {A: {life: 6100}, B: {life: 5600}}
- title: A target that is gone by then deals nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Stamping Destruction], field: [Luster Dragon]}
    B: {field: [Jar of Greed, Mystical Space Typhoon]}
  script:
  - {by: A, activate: Stamping Destruction, target: Jar of Greed}
  - {by: B, activate: Mystical Space Typhoon, target: Jar of Greed}
  expect: {B: {life: 8000, field: []}}

Star Blast:
- title: It lowers a monster in the hand by a Level for each 500 LP
  rules: ygo-2010
  players: {A: {hand: [Star Blast, Summoned Skull]}}
  script: [{by: A, activate: Star Blast, choose: [1000]}, {by: A, summon: Summoned Skull}]
  expect: {A: {life: 7000, field: [{card: Summoned Skull, level: 4}]}}
- title: A Level 1 monster is not enough
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Star Blast, Skull Servant]}}
  script: [{by: A, activate: Star Blast}]
  expect: {illegal: 1}
- title: Nor is a face-down one
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Star Blast], field: [{card: Summoned Skull, position: set}]}}
  script: [{by: A, activate: Star Blast}]
  expect: {illegal: 1}
- title: Spell Economics rules it out
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Star Blast, Summoned Skull], field: [{card: Spell Economics, position: face_up}]}}
  script: [{by: A, activate: Star Blast, choose: [500]}]
  expect: {illegal: 1}

Steel Shell:
- title: A WATER monster trades DEF for ATK
  rules: ygo-2005
  players: {A: {hand: [Steel Shell], field: [Gemini Elf, 7 Colored Fish]}}
  script: [{by: A, activate: Steel Shell}]
  expect: {A: {field: [Steel Shell, Gemini Elf, {card: 7 Colored Fish, atk: 2200, def: 600}]}}

Stim-Pack:
- title: The gain wears off by 200 in each of its player's turns
  rules: ygo-2005
  players:
    A: {hand: [Stim-Pack], field: [Gemini Elf], deck: [Battle Ox, Battle Ox]}
    B: {deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Stim-Pack}, {by: A, summon: Battle Ox, turn: 7}]
  expect: {A: {field: [Stim-Pack, {card: Gemini Elf, atk: 2200}, Battle Ox]}}

Stop Defense:
- title: A Set monster stands up, and its Flip Effect activates
  rules: ygo-2005
  players: {A: {hand: [Stop Defense], field: [Gemini Elf]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, activate: Stop Defense}, {by: B, activate: Man-Eater Bug, choose: [Gemini Elf]}]
  expect: {A: {field: []}, B: {field: [{card: Man-Eater Bug, position: attack}]}}
- title: It is no Flip Summon for Trap Hole
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Stop Defense], field: [Trap Hole]}, B: {field: [{card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: Stop Defense}, {by: A, activate: Trap Hole}]
  expect: {illegal: 2}

Stray Lambs:
- title: A Lamb may be Tributed for a Set
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Stray Lambs, Labyrinth Wall]}}
  script: [{by: A, activate: Stray Lambs}, {by: A, set: Labyrinth Wall, choose: [Lamb Token]}]
  expect: {A: {field: [{card: Lamb Token, position: defense}, {card: Labyrinth Wall, position: set}]}}
- title: No Summon may follow
  rules: ygo-2005
  players: {A: {hand: [Stray Lambs, Gemini Elf]}}
  script: [{by: A, activate: Stray Lambs}, {by: A, summon: Gemini Elf}]
  expect: {illegal: 2}
- title: No Summon may come before
  rules: ygo-2005
  players: {A: {hand: [Stray Lambs, Gemini Elf]}}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Stray Lambs}]
  expect: {illegal: 2}
- title: It needs two free zones
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Stray Lambs], field: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Stray Lambs}]
  expect: {illegal: 1}

Stumbling:
- title: A Summoned monster goes to defense
  rules: ygo-2005
  players: {A: {hand: [Stumbling, Gemini Elf]}}
  script: [{by: A, activate: Stumbling}, {by: A, summon: Gemini Elf}]
  expect: {A: {field: [Stumbling, {card: Gemini Elf, position: defense}]}}
- title: Its link leaves Exiled Force no time before Trap Hole
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Exiled Force]}, B: {field: [{card: Stumbling, position: face_up}, Trap Hole, Gemini Elf]}}
  script: [{by: A, summon: Exiled Force}, {by: B, activate: Trap Hole, link: 2}]
  expect: {A: {graveyard: [Exiled Force]}, activations: [{card: Stumbling}, {card: Trap Hole}]}
- title: Final Attack Orders stands the monster up again
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Gemini Elf]}
    B: {field: [{card: Stumbling, position: face_up}, {card: Final Attack Orders, position: face_up}]}
  script: [{by: A, summon: Gemini Elf}]
  expect: {A: {field: [{card: Gemini Elf, position: attack}]}, activations: [{card: Stumbling}]}
