Share the Pain:
- title: Each player gives up a monster of their own choice
  rules: ygo-2005
  players: {A: {hand: [Share the Pain], field: [Feral Imp]}, B: {field: [Gemini Elf, {card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Share the Pain}, {by: B, choose: [Battle Ox]}]
  expect: {A: {field: []}, B: {field: [Gemini Elf]}}

Shield & Sword:
- title: A gain of ATK stays with ATK
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Shield & Sword, Rush Recklessly], field: [Gemini Elf]}, B: {field: [Giant Soldier of Stone]}}
  script: [{by: A, activate: Rush Recklessly, target: Gemini Elf}, {by: A, activate: Shield & Sword}]
  expect:
    A: {field: [{card: Gemini Elf, atk: 1600, def: 1900}]}
    B: {field: [{card: Giant Soldier of Stone, atk: 2000, def: 1300}]}
- title: A later Shrink halves the exchanged ATK
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Shield & Sword, Shrink], field: [Gemini Elf]}}
  script: [{by: A, activate: Shield & Sword}, {by: A, activate: Shrink, link: 1}]
  expect: {A: {field: [{card: Gemini Elf, atk: 450, def: 1900}]}}

Shield Crush:
- title: It destroys a Set monster
  rules: ygo-2010
  players: {A: {hand: [Shield Crush]}, B: {field: [{card: Battle Ox, position: set}, Feral Imp]}}
  script: [{by: A, activate: Shield Crush}]
  expect: {B: {field: [Feral Imp]}}
- title: One that has stood up survives
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Shield Crush]}, B: {field: [{card: Battle Ox, position: defense}, Zero Gravity]}}
  script: [{by: A, activate: Shield Crush}, {by: B, activate: Zero Gravity}]
  expect: {B: {field: [Battle Ox]}}

Shien's Castle of Mist:
- title: A Six Samurai's attacker loses 500 ATK in damage calculation
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Shien's Castle of Mist]}
    B: {field: [{card: Chamberlain of the Six Samurai, position: defense}]}
  script:
    - {by: A, activate: Shien's Castle of Mist}
    - {by: A, attack: Battle Ox, target: Chamberlain of the Six Samurai}
  expect: {A: {life: 7200}}
- title: Not before
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Shien's Castle of Mist, position: face_up}]}
    B: {field: [{card: Chamberlain of the Six Samurai, position: defense}]}
  script: [{by: A, attack: Battle Ox, target: Chamberlain of the Six Samurai}]
  until: damage_step.before_calculation
  expect: {A: {field: [{card: Battle Ox, atk: 1700}, Shien's Castle of Mist]}}
- title: Not against another monster
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Shien's Castle of Mist, position: face_up}]}
    B: {field: [{card: Mystical Elf, position: defense}]}
  script: [{by: A, attack: Battle Ox, target: Mystical Elf}]
  expect: {A: {life: 7700}}

Shien's Spy:
- title: The monster goes over though it is turned face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Book of Moon], hand: [Shien's Spy]}}
  script: [{by: A, activate: Shien's Spy}, {by: A, activate: Book of Moon, link: 2}]
  expect: {B: {field: [{card: Battle Ox, position: set}]}}
- title: Silent Swordsman LV5 comes back in the End Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Silent Swordsman LV5], hand: [Shien's Spy]}}
  script: [{by: A, activate: Shien's Spy}]
  until: next_turn
  expect: {A: {field: [Silent Swordsman LV5]}}
- title: The opponent needs a free zone
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Shien's Spy]}
    B: {field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Shien's Spy}]
  expect: {illegal: 1}

Shifting Shadows:
- title: It costs 300, and the monsters stay Set
  rules: ygo-2005
  players: {A: {hand: [Shifting Shadows], field: [{card: Gemini Elf, position: set}, {card: Feral Imp, position: set}]}}
  script: [{by: A, activate: Shifting Shadows}, {by: A, activate: Shifting Shadows}]
  expect:
    A: {life: 7700, field: [Shifting Shadows, {card: Gemini Elf, position: set}, {card: Feral Imp, position: set}]}
- title: It works once a turn
  rules: ygo-2005
  players:
    A:
      field:
      - {card: Shifting Shadows, position: face_up}
      - {card: Gemini Elf, position: set}
      - {card: Feral Imp, position: set}
  script: [{by: A, activate: Shifting Shadows}, {by: A, activate: Shifting Shadows}]
  expect: {illegal: 2}
- title: One Set monster is too few
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Shifting Shadows, position: face_up}, {card: Gemini Elf, position: set}, Feral Imp]}}
  script: [{by: A, activate: Shifting Shadows}]
  expect: {illegal: 1}

Shinato's Ark:
- title: Eight Levels bring Shinato
  rules: ygo-2005
  players: {A: {hand: [Shinato's Ark, "Shinato, King of a Higher Plane", Gemini Elf], field: [Feral Imp]}}
  script: [{by: A, activate: Shinato's Ark}]
  expect: {A: {field: ["Shinato, King of a Higher Plane"], graveyard: [Shinato's Ark, Gemini Elf, Feral Imp]}}

Shine Palace:
- title: A LIGHT monster gains 700 ATK
  rules: ygo-2010
  players: {A: {field: [Mystical Elf, Battle Ox], hand: [Shine Palace]}}
  script: [{by: A, activate: Shine Palace}]
  expect: {A: {field: [{card: Mystical Elf, atk: 1500}, Battle Ox, Shine Palace]}}

Shooting Star Bow - Ceal:
- title: Lily's gain is added to what lies below zero
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Shooting Star Bow - Ceal], field: [Injection Fairy Lily]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, activate: Shooting Star Bow - Ceal, target: Injection Fairy Lily}
  - {by: A, attack: Injection Fairy Lily}
  - {by: A, activate: Injection Fairy Lily}
  expect: {B: {life: 5600}}
- title: Losing it during a direct attack causes a replay
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Shooting Star Bow - Ceal, equipped_to: Gemini Elf, position: face_up}]}
    B: {field: [Feral Imp, Mystical Space Typhoon]}
  script:
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Mystical Space Typhoon, target: Shooting Star Bow - Ceal}
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  expect: {B: {life: 7400, field: []}}
- title: It does not free a Fusion Monster of Magical Scientist's
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Shooting Star Bow - Ceal], field: [Magical Scientist], extra: [Ryu Senshi, Dark Balter the Terrible]}
  script:
  - {by: A, activate: Magical Scientist, choose: [Dark Balter the Terrible]}
  - {by: A, activate: Shooting Star Bow - Ceal, target: Dark Balter the Terrible}
  - {by: A, attack: Dark Balter the Terrible}
  expect: {illegal: 3}

Short Circuit:
- title: It destroys their cards though a Batteryman leaves in answer
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Batteryman AA, Batteryman AA, Batteryman AA], hand: [Short Circuit]}
    B: {field: [Battle Ox, Jar of Greed, Compulsory Evacuation Device]}
  script: [{by: A, activate: Short Circuit}, {by: B, activate: Compulsory Evacuation Device, target: Batteryman AA}]
  expect: {B: {field: []}}
- title: Two are too few
  rules: ygo-2010
  players: {A: {field: [Batteryman AA, Batteryman AA], hand: [Short Circuit]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Short Circuit}]
  expect: {illegal: 1}
