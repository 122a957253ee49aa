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
