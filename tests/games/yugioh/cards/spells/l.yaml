Last Will:
- title: It Summons once, when the next monster is lost
  rules: ygo-2005
  players:
    A: {hand: [Last Will, Jinzo], field: [Feral Imp, Exiled Force], deck: [Sangan, Sangan]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Last Will}
  - {by: A, summon: Jinzo, choose: [Feral Imp, Sangan]}
  - {by: A, activate: Exiled Force, target: Gemini Elf}
  expect: {A: {field: [Jinzo, Sangan], deck: [Sangan]}}
- title: It does not look back to a monster that was lost before it
  rules: ygo-2005
  players: {A: {hand: [Last Will, Jinzo], field: [Feral Imp], deck: [Sangan]}}
  script: [{by: A, summon: Jinzo}, {by: A, activate: Last Will}, {by: A, activate: Last Will}]
  expect: {illegal: 3, A: {field: [Jinzo]}}
- title: The later text looks back over the whole turn
  rules: [ygo-2010, ygo-modern]
  players: {A: {hand: [Last Will, Jinzo], field: [Feral Imp], deck: [Sangan]}}
  script: [{by: A, summon: Jinzo}, {by: A, activate: Last Will}, {by: A, activate: Last Will}]
  expect: {A: {field: [Jinzo, Sangan]}}
- title: The later text still needs a monster to be lost
  rules: ygo-2010
  players: {A: {hand: [Last Will], deck: [Sangan]}}
  script: [{by: A, activate: Last Will}, {by: A, activate: Last Will}]
  expect: {illegal: 2}

Lighten the Load:
- title: It trades one big monster a turn
  rules: ygo-2005
  seed: 1
  players:
    A:
      hand: [Lighten the Load, Dark Magician, Dark Magician]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
  script:
  - {by: A, activate: Lighten the Load}
  - {by: A, activate: Lighten the Load}
  - {by: A, activate: Lighten the Load}
  expect: {illegal: 3, A: {hand: [Dark Magician, Gemini Elf]}}

Lightning Vortex:
- title: It spares face-down monsters and its player's
  rules: ygo-2005
  players:
    A: {hand: [Lightning Vortex, Feral Imp], field: [Battle Ox]}
    B: {field: [Gemini Elf, {card: Big Koala, position: defense}, {card: Neo Bug, position: set}]}
  script: [{by: A, activate: Lightning Vortex}]
  expect: {A: {field: [Battle Ox], graveyard: [Lightning Vortex, Feral Imp]}, B: {field: [Neo Bug]}}
