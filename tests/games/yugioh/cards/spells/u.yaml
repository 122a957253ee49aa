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

Union Attack:
- title: One monster has the ATK of all, and deals no damage
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Union Attack]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
    - {by: A, activate: Union Attack, choose: [Battle Ox]}
    - {by: A, attack: Battle Ox, target: Blue-Eyes White Dragon}
  expect: {B: {field: [], life: 8000}}
- title: It gains nothing in the Main Phase
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Union Attack]}}
  script: [{by: A, activate: Union Attack, choose: [Battle Ox]}]
  expect: {A: {field: [{card: Battle Ox, atk: 1700}, Gemini Elf]}}
- title: The others cannot attack
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Union Attack]}}
  script: [{by: A, activate: Union Attack, choose: [Battle Ox]}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 2}
- title: It cannot follow the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Union Attack]}}
  script: [{by: A, attack: Battle Ox}, {by: A, activate: Union Attack, at: main_phase_2}]
  expect: {illegal: 2}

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

Unity:
- title: One monster has the DEF of all
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Mystical Elf, {card: Feral Imp, position: set}], hand: [Unity]}}
  script: [{by: A, activate: Unity, choose: [Battle Ox]}]
  expect: {A: {field: [{card: Battle Ox, def: 3000}, Mystical Elf, Feral Imp]}}

Unleash Your Power!:
- title: It wakes a Gemini, and Sets only that one in the End Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [King Pyron, Tuned Magician], hand: [Unleash Your Power!]}}
  script:
    - {by: A, summon: Tuned Magician}
    - {by: A, activate: Unleash Your Power!, link: 1}
    - {by: A, activate: King Pyron}
  until: next_turn
  expect: {A: {field: [{card: King Pyron, position: set}, {card: Tuned Magician, position: attack}]}, B: {life: 7000}}

Unstable Evolution:
- title: Behind, the original ATK is 2400, and gains add to it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      life: 7000
      field: [Battle Ox, {card: Axe of Despair, equipped_to: Battle Ox, position: face_up}]
      hand: [Unstable Evolution]
  script: [{by: A, activate: Unstable Evolution}]
  expect: {A: {field: [{card: Battle Ox, atk: 3400}, Axe of Despair, Unstable Evolution]}}
- title: Ahead, it is 1000
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Unstable Evolution, equipped_to: Battle Ox, position: face_up}]}
    B: {life: 7000}
  expect: {A: {field: [{card: Battle Ox, atk: 1000}, Unstable Evolution]}}
- title: Level, it is unchanged
  rules: ygo-2010
  players: {A: {field: [Battle Ox, {card: Unstable Evolution, equipped_to: Battle Ox, position: face_up}]}}
  expect: {A: {field: [{card: Battle Ox, atk: 1700}, Unstable Evolution]}}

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
- title: Infernity Archfiend that it draws misses the timing
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {hand: [Upstart Goblin], deck: [Infernity Archfiend]}}
  script: [{by: A, activate: Upstart Goblin}, {by: A, activate: Infernity Archfiend}]
  expect: {illegal: 2}

Urgent Synthesis:
- title: It returns an Iron Core to revive its kin
  rules: ygo-2010
  players: {A: {hand: [Urgent Synthesis], graveyard: [Iron Core of Koa'ki Meiru, Koa'ki Meiru Drago]}}
  script: [{by: A, activate: Urgent Synthesis}]
  expect: {A: {field: [Koa'ki Meiru Drago], deck: [Iron Core of Koa'ki Meiru]}}
- title: Transmigration Break makes it unplayable
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Transmigration Break, position: face_up}]
      hand: [Urgent Synthesis]
      graveyard: [Iron Core of Koa'ki Meiru, Koa'ki Meiru Drago]
  script: [{by: A, activate: Urgent Synthesis}]
  expect: {illegal: 1}
