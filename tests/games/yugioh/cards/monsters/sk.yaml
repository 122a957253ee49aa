Skilled Dark Magician:
- title: It needs three counters
  rules: ygo-2005
  players: {A: {field: [{card: Skilled Dark Magician, counters: {spell: 2}}], deck: [Dark Magician]}}
  script: [{by: A, activate: Skilled Dark Magician}]
  expect: {illegal: 1}

Skilled White Magician:
- title: Skilled White Magician gathers three counters for Buster Blader
  rules: ygo-2005
  players:
    A:
      field: [{card: Skilled White Magician, counters: {spell: 2}}]
      hand: [Foolish Burial]
      deck: [{card: Buster Blader, monster: {atk: 2600, def: 2300, level: 7}}]
  script: [{by: A, activate: Foolish Burial}, {by: A, activate: Skilled White Magician}]
  expect: {A: {field: [Buster Blader]}}
- title: It needs three counters
  rules: ygo-2005
  players:
    A: {field: [{card: Skilled White Magician, counters: {spell: 2}}], deck: [{card: Buster Blader, monster: {atk: 2600, def: 2300, level: 7}}]}
  script: [{by: A, activate: Skilled White Magician}]
  expect: {illegal: 1}

Skull Knight:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Tainted Wisdom, Ancient Brain], extra: [Skull Knight]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Skull Knight]}}

Skull-Mark Ladybug:
- title: Even a discard gains the Life Points
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Skull-Mark Ladybug]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Raigeki Break, choose: [Skull-Mark Ladybug, Feral Imp]}]
  expect: {A: {life: 9000}}
