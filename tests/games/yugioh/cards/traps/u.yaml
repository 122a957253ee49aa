Ultimate Offering:
- title: It is chained to itself, and leaves the turn's own Summon
  source: "https://www.goatformat.com/rulings8.html"
  rules: ygo-2005
  players: {A: {field: [Ultimate Offering], hand: [Gemini Elf, Battle Ox, Feral Imp]}}
  script:
    - {by: A, activate: Ultimate Offering}
    - {by: A, activate: Ultimate Offering, choose: [Gemini Elf], at: main_phase_2}
    - {by: A, activate: Ultimate Offering, choose: [Battle Ox], link: 2}
    - {by: A, summon: Feral Imp}
  expect: {A: {life: 7000, field: [Ultimate Offering, Gemini Elf, Battle Ox, Feral Imp]}}
- title: Tributing the attack target causes a replay
  source: "https://www.goatformat.com/rulings8.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Ultimate Offering, position: face_up}, Feral Imp], hand: [Summoned Skull]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Ultimate Offering}]
  expect: {A: {field: [Gemini Elf]}, B: {life: 7500, field: [Ultimate Offering, Summoned Skull]}}
- title: It is not for its player's own Battle Phase
  source: "https://www.goatformat.com/rulings8.html"
  rules: ygo-2005
  players: {A: {field: [{card: Ultimate Offering, position: face_up}], hand: [Gemini Elf]}}
  script: [{by: A, activate: Ultimate Offering, at: battle_phase}]
  expect: {illegal: 1}
- title: As the first link its Summon can be negated
  source: "https://www.goatformat.com/rulings8.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Ultimate Offering, position: face_up}], hand: [Gemini Elf]}
    B: {field: [Horn of Heaven, Battle Ox]}
  script: [{by: A, activate: Ultimate Offering}, {by: B, activate: Horn of Heaven}]
  expect: {A: {graveyard: [Gemini Elf]}}
- title: Bottomless Trap Hole takes the monster that is Tribute Summoned in answer
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Ultimate Offering, position: face_up}], hand: [Gemini Elf, Summoned Skull]}
    B: {field: [Bottomless Trap Hole]}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bottomless Trap Hole}, {by: A, activate: Ultimate Offering}]
  expect: {A: {banished: [Summoned Skull]}}
- title: In 2010 its Summon cannot be negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Ultimate Offering, position: face_up}], hand: [Gemini Elf]}
    B: {field: [Horn of Heaven, Feral Imp]}
  script: [{by: A, activate: Ultimate Offering}, {by: B, activate: Horn of Heaven}]
  expect: {illegal: 2}
- title: Today it can
  rules: ygo-modern
  players:
    A: {field: [{card: Ultimate Offering, position: face_up}], hand: [Gemini Elf]}
    B: {field: [Horn of Heaven, Feral Imp]}
  script: [{by: A, activate: Ultimate Offering}, {by: B, activate: Horn of Heaven}]
  expect: {A: {graveyard: [Gemini Elf]}}
- title: In 2010 Torrential Tribute may answer it as the first link
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Ultimate Offering, position: face_up}], hand: [Gemini Elf]}
    B: {field: [Torrential Tribute]}
  script: [{by: A, activate: Ultimate Offering}, {by: B, activate: Torrential Tribute}]
  expect: {A: {life: 7500, graveyard: [Gemini Elf]}}
- title: In 2010 it may be chained to itself with one monster in the hand
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [{card: Ultimate Offering, position: face_up}], hand: [Gemini Elf]}}
  script: [{by: A, activate: Ultimate Offering}, {by: A, activate: Ultimate Offering, link: 2}]
  expect: {A: {life: 7000, field: [Ultimate Offering, Gemini Elf]}}

Updraft:
- title: It burns for every Fog Counter
  rules: ygo-2010
  players:
    A: {field: [Updraft, {card: Battle Ox, counters: {fog: 1}}]}
    B: {field: [{card: Gemini Elf, counters: {fog: 2}}]}
  script: [{by: A, activate: Updraft}]
  expect: {B: {life: 7100, field: [{card: Gemini Elf, counters: {}}]}}

Urgent Tuning:
- title: Its Synchro Summon cannot be negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Urgent Tuning
        - {card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}
        - Battle Ox
      extra: [Goyo Guardian]
    B: {field: [Solemn Judgment]}
  script: [{by: A, activate: Urgent Tuning, at: battle_phase}, {by: B, activate: Solemn Judgment, link: 1}]
  expect: {illegal: 2}
- title: It may use a monster that Traps pass by
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Urgent Tuning
        - {card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}
        - Tenkabito Shien
      extra: [Goyo Guardian]
  script: [{by: A, activate: Urgent Tuning, at: battle_phase}, {by: A, attack: Goyo Guardian}]
  expect: {B: {life: 5200}}
- title: Not in the Main Phase
  rules: ygo-2010
  players:
    A:
      field:
        - Urgent Tuning
        - {card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}
        - Battle Ox
      extra: [Goyo Guardian]
  script: [{by: A, activate: Urgent Tuning, at: main_phase_1}]
  expect: {illegal: 1}
