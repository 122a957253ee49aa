Cloudian - Acid Cloud:
- title: It counts both sides' Cloudians, and spends two counters on a Spell or Trap
  rules: ygo-2010
  players:
    A: {hand: [Cloudian - Acid Cloud], field: [Cloudian - Smoke Ball]}
    B: {field: [Cloudian - Smoke Ball, Waboku]}
  script: [{by: A, summon: Cloudian - Acid Cloud}, {by: A, activate: Cloudian - Acid Cloud, target: Waboku}]
  expect:
    A: {field: [Cloudian - Smoke Ball, {card: Cloudian - Acid Cloud, counters: {fog: 1}}]}
    B: {graveyard: [Waboku]}
- title: It survives battle
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Cloudian - Acid Cloud]}}
  script: [{by: A, attack: Gemini Elf, target: Cloudian - Acid Cloud}]
  expect: {B: {field: [Cloudian - Acid Cloud], life: 6600}}
- title: Flipped by an attack, it destroys itself after calculation
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Cloudian - Acid Cloud, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Cloudian - Acid Cloud}]
  expect: {B: {graveyard: [Cloudian - Acid Cloud]}}

Cloudian - Altus:
- title: It takes three counters from anywhere for a discard
  rules: ygo-2010
  players: {A: {hand: [Cloudian - Altus], field: [{card: Feral Imp, counters: {fog: 2}}]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, summon: Cloudian - Altus}, {by: A, activate: Cloudian - Altus}, {by: A, activate: Cloudian - Altus}]
  expect:
    A: {field: [{card: Cloudian - Altus, counters: {}}, {card: Feral Imp, counters: {}}]}
    B: {graveyard: [Pot of Greed]}
- title: It cannot stand in Defense Position
  rules: ygo-2010
  players: {A: {field: [Cloudian - Altus]}}
  script: [{by: A, change_position: Cloudian - Altus}]
  expect: {A: {graveyard: [Cloudian - Altus]}}

Cloudian - Cirrostratus:
- title: It spends two counters on a monster
  rules: ygo-2010
  players:
    A: {hand: [Cloudian - Cirrostratus], field: [Cloudian - Smoke Ball]}
    B: {field: [{card: Feral Imp, position: set}]}
  script: [{by: A, summon: Cloudian - Cirrostratus}, {by: A, activate: Cloudian - Cirrostratus, target: Feral Imp}]
  expect:
    A: {field: [Cloudian - Smoke Ball, {card: Cloudian - Cirrostratus, counters: {}}]}
    B: {graveyard: [Feral Imp]}
- title: It cannot stand in Defense Position
  rules: ygo-2010
  players: {A: {field: [Cloudian - Cirrostratus]}}
  script: [{by: A, change_position: Cloudian - Cirrostratus}]
  expect: {A: {graveyard: [Cloudian - Cirrostratus]}}

Cloudian - Eye of the Typhoon:
- title: Its attack turns all face-up monsters but Cloudians
  rules: ygo-2010
  players:
    A: {field: [Cloudian - Eye of the Typhoon, Cloudian - Smoke Ball, Gemini Elf]}
    B: {field: [Feral Imp, {card: Battle Ox, position: defense}, {card: Giant Soldier of Stone, position: set}]}
  script: [{by: A, attack: Cloudian - Eye of the Typhoon, target: Feral Imp}]
  expect:
    A:
      field:
      - {card: Cloudian - Eye of the Typhoon, position: attack}
      - {card: Cloudian - Smoke Ball, position: attack}
      - {card: Gemini Elf, position: defense}
    B: {field: [{card: Battle Ox, position: attack}, {card: Giant Soldier of Stone, position: set}], life: 8000}
- title: It cannot stand in Defense Position
  rules: ygo-2010
  players: {A: {field: [Cloudian - Eye of the Typhoon]}}
  script: [{by: A, change_position: Cloudian - Eye of the Typhoon}]
  expect: {A: {graveyard: [Cloudian - Eye of the Typhoon]}}

Cloudian - Ghost Fog:
- title: Its battle deals no damage, and leaves a counter for each Level of its destroyer
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Feral Imp]}, B: {field: [Cloudian - Ghost Fog]}}
  script:
  - {by: A, attack: Gemini Elf, target: Cloudian - Ghost Fog}
  - {by: B, choose: [Gemini Elf, Feral Imp, Feral Imp, Feral Imp]}
  expect: {A: {field: [{card: Gemini Elf, counters: {fog: 1}}, {card: Feral Imp, counters: {fog: 3}}]}, B: {life: 8000}}
- title: Other battles deal damage
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Cloudian - Ghost Fog, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {life: 7400}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Cloudian - Ghost Fog]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Cloudian - Nimbusman:
- title: Each WATER Tribute gives a counter, and each counter on the field 500
  rules: ygo-2010
  players:
    A: {hand: [Cloudian - Nimbusman], field: [7 Colored Fish, 7 Colored Fish, 7 Colored Fish]}
    B: {field: [{card: Feral Imp, counters: {fog: 1}}]}
  script: [{by: A, summon: Cloudian - Nimbusman, choose: [7 Colored Fish, 7 Colored Fish, 7 Colored Fish]}]
  expect: {A: {field: [{card: Cloudian - Nimbusman, counters: {fog: 3}, atk: 3000}]}}
- title: Another Tribute goes alone, and gives no counter
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Cloudian - Nimbusman], field: [Feral Imp, 7 Colored Fish]}}
  script: [{by: A, summon: Cloudian - Nimbusman, choose: [Feral Imp]}]
  expect: {A: {field: [7 Colored Fish, {card: Cloudian - Nimbusman, counters: {}}]}}
- title: A Set takes one Tribute
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Cloudian - Nimbusman], field: [7 Colored Fish, 7 Colored Fish]}}
  script: [{by: A, set: Cloudian - Nimbusman, choose: [7 Colored Fish]}]
  expect: {A: {field: [7 Colored Fish, {card: Cloudian - Nimbusman, position: set}]}}
- title: It cannot stand in Defense Position
  rules: ygo-2010
  players: {A: {field: [Cloudian - Nimbusman]}}
  script: [{by: A, change_position: Cloudian - Nimbusman}]
  expect: {A: {graveyard: [Cloudian - Nimbusman]}}
- title: At Level 4 it takes no Tributes
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Cloudian - Nimbusman]
      field: [7 Colored Fish, 7 Colored Fish, {card: A Legendary Ocean, position: face_up}]
  script: [{by: A, summon: Cloudian - Nimbusman, choose: [7 Colored Fish, 7 Colored Fish]}]
  expect: {A: {field: [Cloudian - Nimbusman, 7 Colored Fish, 7 Colored Fish, A Legendary Ocean]}}

Cloudian - Poison Cloud:
- title: It takes its destroyer along for 800
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Cloudian - Poison Cloud, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Cloudian - Poison Cloud}]
  expect: {A: {graveyard: [Gemini Elf], life: 7200}}
- title: Not if it was face-down
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Cloudian - Poison Cloud, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Cloudian - Poison Cloud}]
  expect: {A: {field: [Gemini Elf], life: 8000}}
- title: A destroyer that is not destroyed means no damage
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: Gemini Elf, counters: {guard: 1}}, {card: Card Guard, counters: {guard: 1}}]}
    B: {field: [{card: Cloudian - Poison Cloud, position: defense}]}
  script:
  - {by: A, activate: Card Guard, target: Gemini Elf}
  - {by: A, attack: Gemini Elf, target: Cloudian - Poison Cloud}
  expect: {A: {field: [Gemini Elf, Card Guard], life: 8000}}

Cloudian - Sheep Cloud:
- title: It leaves two Tokens
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Cloudian - Sheep Cloud, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Cloudian - Sheep Cloud}]
  expect: {B: {field: [{card: Cloudian Token, position: defense}, {card: Cloudian Token, position: defense}]}}
- title: A Token is no Tribute for another monster
  rules: ygo-2010
  players: {A: {graveyard: [Cloudian - Sheep Cloud], field: [Cloudian Token], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {illegal: 1}
- title: It is one for a Cloudian
  rules: ygo-2010
  players: {A: {graveyard: [Cloudian - Sheep Cloud], field: [Cloudian Token], hand: [Cloudian - Nimbusman]}}
  script: [{by: A, summon: Cloudian - Nimbusman}]
  expect: {A: {field: [{card: Cloudian - Nimbusman, counters: {fog: 1}}]}}

Cloudian - Storm Dragon:
- title: It banishes a Cloudian to come, and places a counter once a turn
  rules: ygo-2010
  players: {A: {hand: [Cloudian - Storm Dragon], graveyard: [Cloudian - Smoke Ball]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, special_summon: Cloudian - Storm Dragon}
  - {by: A, activate: Cloudian - Storm Dragon, target: Feral Imp}
  - {by: A, activate: Cloudian - Storm Dragon}
  expect: {A: {banished: [Cloudian - Smoke Ball]}, B: {field: [{card: Feral Imp, counters: {fog: 1}}]}, illegal: 3}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Cloudian - Storm Dragon]}}
  script: [{by: A, summon: Cloudian - Storm Dragon}]
  expect: {illegal: 1}
- title: It is not revived without its own Summon
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [{card: Cloudian - Storm Dragon, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: After that it may be revived, but not into Defense Position
  source: https://edisonformat.net/card
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Cloudian - Storm Dragon]}}
  script: [{by: A, activate: Monster Reborn, choose: [defense]}]
  expect: {A: {graveyard: [Monster Reborn, Cloudian - Storm Dragon]}}

Cloudian - Turbulence:
- title: It spends a counter on a Smoke Ball from either Graveyard
  rules: ygo-2010
  players: {A: {hand: [Cloudian - Turbulence]}, B: {graveyard: [Cloudian - Smoke Ball]}}
  script:
  - {by: A, summon: Cloudian - Turbulence}
  - {by: A, activate: Cloudian - Turbulence}
  - {by: A, activate: Cloudian - Turbulence}
  expect: {A: {field: [{card: Cloudian - Turbulence, counters: {}}, Cloudian - Smoke Ball]}}
- title: It needs a Smoke Ball to Summon
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [{card: Cloudian - Turbulence, counters: {fog: 1}}], hand: [Cloudian - Smoke Ball]}}
  script: [{by: A, activate: Cloudian - Turbulence}]
  expect: {illegal: 1}
- title: It cannot stand in Defense Position
  rules: ygo-2010
  players: {A: {field: [Cloudian - Turbulence]}}
  script: [{by: A, change_position: Cloudian - Turbulence}]
  expect: {A: {graveyard: [Cloudian - Turbulence]}}
