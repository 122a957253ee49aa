Volcanic Blaster:
- title: It stacks a Volcanic monster
  rules: ygo-2010
  players:
    A: {field: [Volcanic Blaster], deck: [Battle Ox, Feral Imp, Volcanic Shell]}
    B: {field: [Battle Ox], hand: [Card Destruction], deck: [Battle Ox]}
  script:
    - {by: A, attack: Volcanic Blaster, target: Battle Ox}
    - {by: A, activate: Volcanic Blaster}
    - {by: A, pass: true, turn: 5, at: main_phase_1}
  expect: {A: {hand: [Volcanic Shell]}}

Volcanic Counter:
- title: With another FIRE monster it returns the damage
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {graveyard: [Volcanic Counter, {card: Cinder, monster: {atk: 1000, def: 1000, type: Pyro, attribute: FIRE}}]}
  script: [{by: A, attack: Battle Ox}]
  expect: {A: {life: 6300}, B: {banished: [Volcanic Counter]}}
- title: Without one it is banished all the same
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {graveyard: [Volcanic Counter]}}
  script: [{by: A, attack: Battle Ox}]
  expect: {A: {life: 8000}, B: {banished: [Volcanic Counter]}}

Volcanic Doomfire:
- title: Its victory clears their field, and tokens count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Tri-Blaze Accelerator, position: face_up}], hand: [Volcanic Doomfire]}
    B: {field: [{card: Battle Ox, position: defense}, Gemini Elf, {card: Sheep Token, position: defense}]}
  script: [{by: A, special_summon: Volcanic Doomfire}, {by: A, attack: Volcanic Doomfire, target: Battle Ox}]
  expect: {A: {graveyard: [Tri-Blaze Accelerator]}, B: {field: [], life: 7000}}
- title: Their monsters must attack
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Sparks]}, B: {field: [Volcanic Doomfire]}}
  script: [{by: A, pass: true, at: battle_phase}, {by: A, activate: Sparks, at: main_phase_2}]
  expect: {illegal: 2}
- title: They need not enter the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Volcanic Doomfire]}}
  script: [{by: A, go: end_phase}]
  until: next_turn
  expect: {A: {field: [Battle Ox]}}
- title: They can attack no other
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Volcanic Doomfire, Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Volcanic Doomfire]}}
  script: [{by: A, summon: Volcanic Doomfire}]
  expect: {illegal: 1}
- title: It cannot be revived before its own Summon
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [{card: Volcanic Doomfire, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Volcanic Hammerer:
- title: It burns for each Volcanic monster
  rules: ygo-2010
  players:
    A:
      field: [Volcanic Hammerer]
      graveyard:
        - Volcanic Shell
        - Volcanic Shell
        - {card: Cinder, monster: {atk: 1000, def: 1000, type: Pyro, attribute: FIRE}}
  script: [{by: A, activate: Volcanic Hammerer}]
  expect: {B: {life: 7600}}
- title: Then it cannot attack
  rules: ygo-2010
  players: {A: {field: [Volcanic Hammerer], graveyard: [Volcanic Shell]}}
  script: [{by: A, activate: Volcanic Hammerer}, {by: A, attack: Volcanic Hammerer}]
  expect: {illegal: 2}
- title: It cannot follow its attack
  rules: ygo-2010
  players: {A: {field: [Volcanic Hammerer], graveyard: [Volcanic Shell]}}
  script: [{by: A, attack: Volcanic Hammerer}, {by: A, activate: Volcanic Hammerer}]
  expect: {illegal: 2}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Volcanic Hammerer], graveyard: [Volcanic Shell]}}
  script: [{by: A, activate: Volcanic Hammerer}, {by: A, activate: Volcanic Hammerer}]
  expect: {illegal: 2}
- title: It needs one
  rules: ygo-2010
  players: {A: {field: [Volcanic Hammerer]}}
  script: [{by: A, activate: Volcanic Hammerer}]
  expect: {illegal: 1}

Volcanic Queen:
- title: It replaces their monster, and uses up your Normal Summon
  rules: ygo-2010
  players: {A: {hand: [Volcanic Queen, Battle Ox]}, B: {field: [Gemini Elf]}}
  script: [{by: A, special_summon: Volcanic Queen}, {by: A, set: Battle Ox}]
  expect: {illegal: 2}
- title: Skill Drain does not give that back
  rules: ygo-2010
  players: {A: {hand: [Volcanic Queen, Battle Ox]}, B: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, special_summon: Volcanic Queen}, {by: A, summon: Battle Ox}]
  expect: {illegal: 2}
- title: It cannot follow a Normal Summon
  rules: ygo-2010
  players: {A: {hand: [Volcanic Queen, Battle Ox]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Battle Ox}, {by: A, special_summon: Volcanic Queen}]
  expect: {illegal: 2}
- title: It takes its Tribute
  rules: ygo-2010
  players: {A: {hand: [Volcanic Queen]}, B: {field: [Gemini Elf]}}
  script: [{by: A, special_summon: Volcanic Queen}]
  expect: {B: {field: [Volcanic Queen], graveyard: [Gemini Elf]}}
- title: It sends a card to burn, and burns you in the End Phase
  rules: ygo-2010
  players: {A: {field: [Volcanic Queen, Jar of Greed]}}
  script: [{by: A, activate: Volcanic Queen}]
  until: next_turn
  expect: {A: {life: 7000, field: [Volcanic Queen]}, B: {life: 7000}}
- title: A Tribute spares you
  rules: ygo-2010
  players: {A: {field: [Volcanic Queen, Battle Ox]}}
  script: [{by: A, choose: ["yes"], at: end_phase}]
  until: next_turn
  expect: {A: {life: 8000, field: [Volcanic Queen]}}
- title: It burns once a turn
  rules: ygo-2010
  players: {A: {field: [Volcanic Queen, Jar of Greed, Jar of Greed]}}
  script:
    - {by: A, activate: Volcanic Queen, choose: [Jar of Greed]}
    - {by: A, activate: Volcanic Queen, at: main_phase_1}
  expect: {illegal: 2}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Volcanic Queen]}}
  script: [{by: A, summon: Volcanic Queen}]
  expect: {illegal: 1}
- title: It cannot be revived before its own Summon
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [{card: Volcanic Queen, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Volcanic Rocket:
- title: It finds Tri-Blaze Accelerator too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Volcanic Rocket], graveyard: [Tri-Blaze Accelerator]}}
  script: [{by: A, summon: Volcanic Rocket}, {by: A, activate: Volcanic Rocket}]
  expect: {A: {hand: [Tri-Blaze Accelerator]}}

Volcanic Scattershot:
- title: Fired by Blaze Accelerator, only the other two burn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Blaze Accelerator, position: face_up}]
      hand: [Volcanic Scattershot]
      deck: [Volcanic Scattershot, Volcanic Scattershot]
    B: {field: [Battle Ox, Gemini Elf]}
  script: [{by: A, activate: Blaze Accelerator, choose: [Battle Ox]}, {by: A, activate: Volcanic Scattershot}]
  expect:
    A: {graveyard: [Volcanic Scattershot, Volcanic Scattershot, Volcanic Scattershot]}
    B: {field: [], life: 7000}
- title: Today all three do
  rules: ygo-modern
  players:
    A:
      field: [{card: Blaze Accelerator, position: face_up}]
      hand: [Volcanic Scattershot]
      deck: [Volcanic Scattershot, Volcanic Scattershot]
    B: {field: [Battle Ox, Gemini Elf]}
  script:
    - {by: A, activate: Blaze Accelerator, choose: [Battle Ox]}
    - {by: A, activate: Volcanic Scattershot, link: 1}
    - {by: A, activate: Volcanic Scattershot, link: 2}
  expect: {B: {field: [], life: 6500}}

Volcanic Shell:
- title: It finds a copy for 500 LP
  rules: ygo-2010
  players: {A: {graveyard: [Volcanic Shell], deck: [Volcanic Shell]}}
  script: [{by: A, activate: Volcanic Shell}]
  expect: {A: {life: 7500, hand: [Volcanic Shell]}}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {graveyard: [Volcanic Shell], deck: [Volcanic Shell, Volcanic Shell]}}
  script: [{by: A, activate: Volcanic Shell}, {by: A, activate: Volcanic Shell}]
  expect: {illegal: 2}
- title: Banished in answer, it finds nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {graveyard: [Volcanic Shell], deck: [Volcanic Shell]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Volcanic Shell}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: []}}

Volcanic Slicer:
- title: Having burned, it cannot attack
  rules: ygo-2010
  players: {A: {field: [Volcanic Slicer]}}
  script: [{by: A, activate: Volcanic Slicer}, {by: A, attack: Volcanic Slicer}]
  expect: {illegal: 2}
- title: Turned down and up again, it can
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Volcanic Slicer], hand: [Book of Moon, Book of Taiyou]}}
  script:
    - {by: A, activate: Volcanic Slicer}
    - {by: A, activate: Book of Moon, link: 1}
    - {by: A, activate: Book of Taiyou, link: 1}
    - {by: A, attack: Volcanic Slicer}
  expect: {B: {life: 5700}}
- title: It cannot follow its attack
  rules: ygo-2010
  players: {A: {field: [Volcanic Slicer]}}
  script: [{by: A, attack: Volcanic Slicer}, {by: A, activate: Volcanic Slicer}]
  expect: {illegal: 2}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Volcanic Slicer]}}
  script: [{by: A, activate: Volcanic Slicer}, {by: A, activate: Volcanic Slicer}]
  expect: {illegal: 2}
