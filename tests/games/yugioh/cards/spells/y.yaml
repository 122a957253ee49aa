Yellow Luster Shield:
- title: Only its player's monsters gain DEF
  rules: ygo-2005
  players: {A: {hand: [Yellow Luster Shield], field: [Gemini Elf]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Yellow Luster Shield}]
  expect:
    A: {field: [Yellow Luster Shield, {card: Gemini Elf, def: 1200}]}
    B: {field: [{card: Battle Ox, def: 1000}]}
