Ultra Evolution Pill:
- title: A face-down Reptile may be the Tribute
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {hand: [Ultra Evolution Pill, Uraby], field: [{card: Gagagigo, position: set}, Gemini Elf]}}
  script: [{by: A, activate: Ultra Evolution Pill}]
  expect: {A: {field: [Uraby, Gemini Elf]}}

Umi:
- title: Four Types gain and two lose
  rules: ygo-2005
  players: {A: {hand: [Umi], field: [Tongyo, Takriminos, Wattkid, Hyosube]}, B: {field: [Gradius, Fireyarou]}}
  script: [{by: A, activate: Umi}]
  expect:
    A:
      field:
      - Umi
      - {card: Tongyo, atk: 1550, def: 1000}
      - {card: Takriminos, atk: 1700}
      - {card: Wattkid, atk: 1200}
      - {card: Hyosube, atk: 1700}
    B: {field: [{card: Gradius, atk: 1000, def: 600}, {card: Fireyarou, atk: 1100}]}

Umiiruka:
- title: It changes WATER monsters, whoever has them
  rules: ygo-2005
  players: {A: {hand: [Umiiruka]}, B: {field: [Hyosube, Gemini Elf]}}
  script: [{by: A, activate: Umiiruka}]
  expect: {B: {field: [{card: Hyosube, atk: 2000, def: 500}, {card: Gemini Elf, atk: 1900}]}}

United We Stand:
- title: Tokens count, and face-down monsters do not
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A:
      hand: [United We Stand]
      field: [Gemini Elf, {card: Sheep Token, position: defense}, {card: Battle Ox, position: set}]
    B: {field: [Feral Imp]}
  script: [{by: A, activate: United We Stand, target: Gemini Elf}]
  expect: {A: {field: [United We Stand, {card: Gemini Elf, atk: 3500, def: 2500}, Sheep Token, Battle Ox]}}

Upstart Goblin:
- title: It draws, and the opponent gains
  rules: ygo-2005
  players: {A: {hand: [Upstart Goblin], deck: [Gemini Elf]}}
  script: [{by: A, activate: Upstart Goblin}]
  expect: {A: {hand: [Gemini Elf]}, B: {life: 9000}}
- title: With the draw stopped in the chain, nobody gains
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Upstart Goblin], deck: [Gemini Elf]}
    B: {field: [Call of the Haunted], graveyard: [Protector of the Sanctuary]}
  script: [{by: A, activate: Upstart Goblin}, {by: B, activate: Call of the Haunted}]
  expect: {A: {hand: []}, B: {life: 8000}}
- title: Ash Blossom stops both the draw and the gain
  rules: ygo-modern
  players: {A: {hand: [Upstart Goblin], deck: [Gemini Elf]}, B: {hand: [Ash Blossom & Joyous Spring]}}
  script: [{by: A, activate: Upstart Goblin}, {by: B, activate: Ash Blossom & Joyous Spring}]
  expect: {A: {hand: []}, B: {life: 8000}}
