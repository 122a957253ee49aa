Symbol of Heritage:
- title: It revives one of three, though another is banished in answer
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Symbol of Heritage], graveyard: [{card: Battle Ox, id: one}, {card: Battle Ox, id: two}, Battle Ox]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Symbol of Heritage, target: one}, {by: B, activate: D.D. Crow, target: two}]
  expect: {A: {field: [Battle Ox, {card: Symbol of Heritage, equipped_to: Battle Ox}]}}
- title: Its destruction destroys the monster
  rules: ygo-2010
  players: {A: {hand: [Symbol of Heritage, Mystical Space Typhoon], graveyard: [Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Symbol of Heritage}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: []}}
- title: Two are too few
  rules: ygo-2010
  players: {A: {hand: [Symbol of Heritage], graveyard: [Battle Ox, Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Symbol of Heritage}]
  expect: {illegal: 1}

Symbols of Duty:
- title: It revives from either Graveyard, and its leaving destroys that
  rules: ygo-2010
  players:
    A: {field: [{card: Battle Ox, position: set}], hand: [Symbols of Duty, Giant Trunade]}
    B: {graveyard: [Summoned Skull]}
  script:
    - {by: A, activate: Symbols of Duty, target: Summoned Skull}
    - {by: A, attack: Summoned Skull}
    - {by: A, activate: Giant Trunade}
  expect: {B: {life: 5500}, A: {field: []}}
- title: It may revive the monster that it sent
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Symbols of Duty]}, B: {graveyard: [Summoned Skull]}}
  script: [{by: A, activate: Symbols of Duty, target: Battle Ox}]
  expect: {A: {field: [Battle Ox, Symbols of Duty]}}
- title: A token cannot pay for it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Sheep Token], hand: [Symbols of Duty]}, B: {graveyard: [Summoned Skull]}}
  script: [{by: A, activate: Symbols of Duty}]
  expect: {illegal: 1}

Synchro Blast Wave:
- title: Beside a Synchro Monster it destroys a monster
  rules: ygo-2010
  players:
    A: {field: ["Gaia Knight, the Force of Earth"], hand: [Synchro Blast Wave]}
    B: {field: [{card: Battle Ox, position: set}]}
  script: [{by: A, activate: Synchro Blast Wave}]
  expect: {B: {field: []}}
- title: Not without one
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Synchro Blast Wave]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Synchro Blast Wave}]
  expect: {illegal: 1}

Synchro Boost:
- title: Its monster gains 500 ATK and a Level
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Synchro Boost]}}
  script: [{by: A, activate: Synchro Boost}]
  expect: {A: {field: [{card: Battle Ox, atk: 2200, level: 5}, Synchro Boost]}}

Synchro Change:
- title: It trades a Synchro Monster for one of its Level, negated
  rules: ygo-2010
  players:
    A:
      field: [Stardust Dragon]
      hand: [Synchro Change]
      extra: [Colossal Fighter, "Gaia Knight, the Force of Earth"]
      graveyard: [Celtic Guardian]
  script: [{by: A, activate: Synchro Change}]
  expect: {A: {field: [{card: Colossal Fighter, atk: 2800}], banished: [Stardust Dragon]}}

Synchro Control:
- title: For 1000 LP it borrows a Synchro Monster until your End Phase
  rules: ygo-2010
  players: {A: {hand: [Synchro Control]}, B: {field: ["Gaia Knight, the Force of Earth"]}}
  script: [{by: A, activate: Synchro Control}, {by: A, attack: "Gaia Knight, the Force of Earth"}]
  until: next_turn
  expect: {A: {life: 7000}, B: {life: 5400, field: ["Gaia Knight, the Force of Earth"]}}
- title: In the opponent's turn, you keep it through your own
  rules: ygo-2010
  players: {A: {field: ["Gaia Knight, the Force of Earth"]}, B: {field: [Synchro Control], deck: [Kurama]}}
  script: [{by: B, activate: Synchro Control}, {turn: 4, by: B, attack: "Gaia Knight, the Force of Earth"}]
  until: next_turn
  expect: {A: {life: 5400, field: ["Gaia Knight, the Force of Earth"]}}
- title: A target that is turned face-down stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Synchro Control]}, B: {field: ["Gaia Knight, the Force of Earth", Book of Moon]}}
  script: [{by: A, activate: Synchro Control}, {by: B, activate: Book of Moon}]
  expect: {B: {field: [{card: "Gaia Knight, the Force of Earth", position: set}]}}
- title: Not with a Synchro Monster in your Graveyard
  rules: ygo-2010
  players: {A: {hand: [Synchro Control], graveyard: [Stardust Dragon]}, B: {field: ["Gaia Knight, the Force of Earth"]}}
  script: [{by: A, activate: Synchro Control}]
  expect: {illegal: 1}
- title: It needs a free zone
  rules: ygo-2010
  players:
    A: {hand: [Synchro Control], field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: ["Gaia Knight, the Force of Earth"]}
  script: [{by: A, activate: Synchro Control}]
  expect: {illegal: 1}

Synchronized Realm:
- title: Your Synchro Summon deals 500
  rules: ygo-2010
  players:
    A: {field: [Tune Warrior, Silver Fang], hand: [Synchronized Realm], extra: ["Gaia Knight, the Force of Earth"]}
    B: {field: [{card: Synchronized Realm, position: face_up}]}
  script: [{by: A, activate: Synchronized Realm}, {by: A, special_summon: "Gaia Knight, the Force of Earth"}]
  expect: {B: {life: 7500}, A: {life: 8000}}

Synthesis Spell:
- title: It Summons Lycanthrope for 6 Levels
  rules: ygo-2010
  players:
    A:
      hand:
        - Synthesis Spell
        - {card: Lycanthrope, monster: {atk: 2400, def: 1800, level: 6, type: Beast-Warrior, attribute: EARTH}}
        - Summoned Skull
  script: [{by: A, activate: Synthesis Spell}]
  expect: {A: {field: [Lycanthrope]}}

System Down:
- title: It banishes their Machines, but not face-down ones
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [X-Head Cannon], hand: [System Down]}
    B: {field: [Mechanicalchaser, {card: Gradius, position: set}], graveyard: [Cycroid, Battle Ox]}
  script: [{by: A, activate: System Down}]
  expect: {A: {life: 7000, field: [X-Head Cannon]}, B: {banished: [Mechanicalchaser, Cycroid]}}
- title: Kycoo keeps only those in the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [System Down]}, B: {field: [Mechanicalchaser, Kycoo the Ghost Destroyer], graveyard: [Cycroid]}}
  script: [{by: A, activate: System Down}]
  expect: {B: {banished: [Mechanicalchaser]}}
