Morphtronic Accelerator:
- title: A Morphtronic goes back to destroy a card and draw
  rules: ygo-2010
  shuffle: false
  players: {A: {hand: [Morphtronic Accelerator, Morphtronic Videon], deck: [Pot of Greed]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Morphtronic Accelerator}]
  expect: {A: {hand: [Morphtronic Videon]}, B: {field: []}}
- title: If the target has gone, there is no draw
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Morphtronic Accelerator, Morphtronic Videon], deck: [Pot of Greed]}
    B: {field: [Battle Ox, Compulsory Evacuation Device]}
  script:
    - {by: A, activate: Morphtronic Accelerator, target: Battle Ox}
    - {by: B, activate: Compulsory Evacuation Device}
  expect: {A: {hand: [], deck: [Pot of Greed, Morphtronic Videon]}}
- title: It needs a card in the Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Morphtronic Accelerator, Morphtronic Videon]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Morphtronic Accelerator}]
  expect: {illegal: 1}

Morphtronic Cord:
- title: With no other target it destroys itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Morphtronic Cord], field: [Morphtronic Videon]}}
  script: [{by: A, activate: Morphtronic Cord}, {by: A, change_position: Morphtronic Videon}]
  expect: {A: {graveyard: [Morphtronic Cord]}}
- title: A change that Level Limit undoes triggers it once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Morphtronic Videon, position: defense}, {card: Morphtronic Cord, equipped_to: Morphtronic Videon}]
    B: {field: [{card: Level Limit - Area B, position: face_up}, Jar of Greed]}
  script: [{by: A, change_position: Morphtronic Videon, choose: [Jar of Greed]}]
  expect: {activations: [{card: Morphtronic Cord}]}

Morphtronic Engine:
- title: Two copies double the ATK only once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Morphtronic Engine, Morphtronic Engine], field: [Morphtronic Datatron]}}
  script: [{by: A, activate: Morphtronic Engine}, {by: A, activate: Morphtronic Engine}]
  expect: {A: {field: [Morphtronic Engine, Morphtronic Engine, {card: Morphtronic Datatron, atk: 2400}]}}
- title: It burns out in its player's second Standby Phase
  rules: ygo-2010
  players:
    A: {hand: [Morphtronic Engine], field: [Morphtronic Datatron], deck: [Pot of Greed, Pot of Greed]}
    B: {deck: [Pot of Greed, Pot of Greed]}
  script:
    - {by: A, activate: Morphtronic Engine}
    - {by: A, attack: Morphtronic Datatron, turn: 5}
    - {by: A, attack: Morphtronic Datatron, turn: 7}
  expect: {A: {life: 6800, graveyard: [Morphtronic Engine]}, B: {life: 4400}}
- title: It is destroyed if the Level changes
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Morphtronic Engine], field: [Morphtronic Scopen]}}
  script: [{by: A, activate: Morphtronic Engine}, {by: A, change_position: Morphtronic Scopen}]
  expect: {A: {graveyard: [Morphtronic Engine]}}

Morphtronic Map:
- title: Changes at one moment give one counter
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Morphtronic Map], field: [Morphtronic Videon, Battle Ox, Zero Gravity]}}
  script: [{by: A, activate: Morphtronic Map}, {by: A, activate: Zero Gravity, link: 1}]
  expect:
    A:
      field:
        - {card: Morphtronic Map, counters: {morph: 1}}
        - {card: Morphtronic Videon, atk: 1300}
        - {card: Battle Ox, atk: 1700}
- title: A flip that stays in defense gives none
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Morphtronic Map, position: face_up}, {card: Battle Ox, position: set}, Ceasefire, Sangan]}
  script: [{by: A, activate: Ceasefire}]
  expect: {A: {field: [{card: Morphtronic Map, counters: {}}, Battle Ox, Sangan]}}
- title: The opponent's new Field Spell lets it revive
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Umi]}, B: {field: [{card: Morphtronic Map, position: face_up}], graveyard: [Morphtronic Videon]}}
  script: [{by: A, activate: Umi}, {by: B, activate: Morphtronic Map}]
  expect: {B: {field: [Morphtronic Videon]}}
- title: Replaced by its own player's, it misses the timing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Umi], field: [{card: Morphtronic Map, position: face_up}], graveyard: [Morphtronic Videon]}}
  script: [{by: A, activate: Umi}, {by: A, activate: Morphtronic Map}]
  expect: {illegal: 2}

Morphtronic Repair Unit:
- title: It may revive the monster that paid for it, which cannot turn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Morphtronic Repair Unit, Morphtronic Videon], graveyard: [Morphtronic Radion], deck: [Pot of Greed]}
    B: {deck: [Pot of Greed]}
  script:
    - {by: A, activate: Morphtronic Repair Unit, target: Morphtronic Videon}
    - {by: A, change_position: Morphtronic Videon, turn: 5}
  expect: {illegal: 2, A: {field: [Morphtronic Repair Unit, Morphtronic Videon]}}
- title: Its monster goes with it
  rules: ygo-2010
  players: {A: {hand: [Morphtronic Repair Unit, Morphtronic Videon, Giant Trunade], graveyard: [Morphtronic Radion]}}
  script: [{by: A, activate: Morphtronic Repair Unit, target: Morphtronic Radion}, {by: A, activate: Giant Trunade}]
  expect: {A: {field: [], hand: [Morphtronic Repair Unit]}}
- title: The Graveyard must hold a target beforehand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Morphtronic Repair Unit, Morphtronic Videon]}}
  script: [{by: A, activate: Morphtronic Repair Unit}]
  expect: {illegal: 1}

Morphtronic Rusty Engine:
- title: Its monster's destruction burns both players, under Macro Cosmos too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Morphtronic Rusty Engine, Dark Hole]
      field: [Morphtronic Videon, {card: Macro Cosmos, position: face_up}]
  script: [{by: A, activate: Morphtronic Rusty Engine}, {by: A, activate: Dark Hole}]
  expect: {A: {life: 7000}, B: {life: 7000}}
- title: A monster that is returned does not
  rules: ygo-2010
  players:
    A:
      field:
        - Morphtronic Videon
        - {card: Morphtronic Rusty Engine, equipped_to: Morphtronic Videon}
        - Compulsory Evacuation Device
  script: [{by: A, activate: Compulsory Evacuation Device}]
  expect: {B: {life: 8000}}
