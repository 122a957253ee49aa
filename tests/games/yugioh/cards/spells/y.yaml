Yami:
- title: Fiends and Spellcasters gain, and Fairies lose
  rules: ygo-2005
  players: {A: {hand: [Yami]}, B: {field: [Feral Imp, Gemini Elf, Ocubeam]}}
  script: [{by: A, activate: Yami}]
  expect:
    B:
      field:
      - {card: Feral Imp, atk: 1500, def: 1600}
      - {card: Gemini Elf, atk: 2100}
      - {card: Ocubeam, atk: 1350, def: 1450}

Yellow Luster Shield:
- title: Only its player's monsters gain DEF
  rules: ygo-2005
  players: {A: {hand: [Yellow Luster Shield], field: [Gemini Elf]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Yellow Luster Shield}]
  expect:
    A: {field: [Yellow Luster Shield, {card: Gemini Elf, def: 1200}]}
    B: {field: [{card: Battle Ox, def: 1000}]}

Yu-Jo Friendship:
- title: If the opponent accepts, both have half the total
  rules: ygo-2010
  players: {A: {hand: [Yu-Jo Friendship], life: 2000}}
  script: [{by: A, activate: Yu-Jo Friendship}, {by: B, choose: [yes]}]
  expect: {A: {life: 5000}, B: {life: 5000}}
- title: They may refuse
  rules: ygo-2010
  players: {A: {hand: [Yu-Jo Friendship], life: 2000}}
  script: [{by: A, activate: Yu-Jo Friendship}]
  expect: {A: {life: 2000}, B: {life: 8000}}
- title: Showing Unity leaves them no choice
  rules: ygo-2010
  players:
    A:
      hand: [Yu-Jo Friendship, {card: Unity, monster: {atk: 300, def: 200, level: 1, type: Zombie, attribute: DARK}}]
      life: 2000
  script: [{by: A, activate: Yu-Jo Friendship, choose: [yes]}]
  expect: {A: {life: 5000}, B: {life: 5000}}
