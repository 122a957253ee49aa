Shadow of Eyes:
- title: A monster that is Set stands up without its Flip Effect
  rules: ygo-2005
  players: {A: {hand: [Man-Eater Bug]}, B: {field: [Shadow of Eyes, Feral Imp]}}
  script: [{by: A, set: Man-Eater Bug}, {by: B, activate: Shadow of Eyes}]
  expect: {A: {field: [{card: Man-Eater Bug, position: attack}]}, activations: [{card: Shadow of Eyes}]}
- title: It answers a monster that is turned face-down
  rules: ygo-2005
  players: {A: {hand: [Book of Moon], field: [Gemini Elf]}, B: {field: [Shadow of Eyes]}}
  script: [{by: A, activate: Book of Moon}, {by: B, activate: Shadow of Eyes}]
  expect: {A: {field: [{card: Gemini Elf, position: attack}]}}
- title: It answers a face-down Special Summon
  rules: ygo-2005
  players:
    A: {hand: [The Shallow Grave], graveyard: [Man-Eater Bug]}
    B: {field: [Shadow of Eyes], graveyard: [Feral Imp]}
  script: [{by: A, activate: The Shallow Grave}, {by: B, activate: Shadow of Eyes}]
  expect: {A: {field: [{card: Man-Eater Bug, position: attack}]}, B: {field: [{card: Feral Imp, position: set}]}}

Shadow Spell:
- title: It weakens the attacker and stops its attack
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Shadow Spell]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Shadow Spell}]
  expect: {A: {field: [{card: Gemini Elf, atk: 1200}]}, B: {life: 8000}}
- title: The monster cannot change position
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Shadow Spell, position: face_up, equipped_to: Gemini Elf}]}}
  script: [{by: A, change_position: Gemini Elf}]
  expect: {illegal: 1}
- title: It goes when the monster is Tributed
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], hand: [Summoned Skull]}
    B: {field: [{card: Shadow Spell, position: face_up, equipped_to: Gemini Elf}]}
  script: [{by: A, summon: Summoned Skull}]
  expect: {B: {field: []}}
- title: Negated, it leaves the monster free
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Royal Decree, position: face_up}]}
    B: {field: [{card: Shadow Spell, position: face_up, equipped_to: Gemini Elf}]}
  script: [{by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100}}

Shadow-Imprisoning Mirror:
- title: It negates DARK effects on the field and in the Graveyard
  rules: ygo-2010
  players: {A: {field: [Cannon Soldier, Sangan, Shadow-Imprisoning Mirror], deck: [Feral Imp]}}
  script: [{by: A, activate: Shadow-Imprisoning Mirror}, {by: A, activate: Cannon Soldier, choose: [Sangan]}]
  expect: {B: {life: 8000}, A: {hand: []}}
- title: Not those in the hand
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [{card: Shadow-Imprisoning Mirror, position: face_up}], hand: [Kuriboh]}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Kuriboh}]
  expect: {B: {life: 8000}}
- title: Nor continuous ones
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Shadow-Imprisoning Mirror, position: face_up}, "Jinzo #7"]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: "Jinzo #7"}]
  expect: {B: {life: 7500}}
- title: The Attribute counts as the effect resolves
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Skelengel, position: set}], deck: [Battle Ox]}
    B: {field: [{card: Shadow-Imprisoning Mirror, position: face_up}, DNA Transplant]}
  script: [{by: A, flip: Skelengel}, {by: B, activate: DNA Transplant, choose: [DARK], link: 2}]
  expect: {A: {hand: []}}

Shattered Axe:
- title: Its monster loses 500 ATK in each of your Standby Phases, without a chain link
  rules: ygo-2010
  players: {A: {field: [Shattered Axe], deck: [Kurama, Kurama]}, B: {field: [Battle Ox], deck: [Kurama, Kurama]}}
  script: [{by: A, activate: Shattered Axe}, {turn: 7, by: A, pass: true, at: main_phase_1}]
  expect: {B: {field: [{card: Battle Ox, atk: 700}]}, activations: [{card: Shattered Axe}]}
- title: It is destroyed with its monster
  rules: ygo-2010
  players: {A: {field: [Shattered Axe], hand: [Smashing Ground]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Shattered Axe}, {by: A, activate: Smashing Ground}]
  expect: {A: {field: []}}
- title: Another monster's destruction leaves it
  rules: ygo-2010
  players: {A: {field: [Shattered Axe], hand: [Smashing Ground]}, B: {field: [Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Shattered Axe, target: Battle Ox}, {by: A, activate: Smashing Ground}]
  expect: {A: {field: [Shattered Axe]}}
- title: It stays when its monster leaves undestroyed
  rules: ygo-2010
  players:
    A: {field: [Shattered Axe, Compulsory Evacuation Device], deck: [Kurama]}
    B: {field: [Battle Ox], deck: [Kurama]}
  script:
    - {by: A, activate: Shattered Axe}
    - {by: A, activate: Compulsory Evacuation Device, at: main_phase_2}
  expect: {A: {field: [Shattered Axe]}, B: {hand: [Battle Ox]}}

Shield Spear:
- title: A monster gains 400 ATK and DEF
  rules: ygo-2010
  players: {A: {field: [Shield Spear, Battle Ox]}}
  script: [{by: A, activate: Shield Spear}]
  expect: {A: {field: [{card: Battle Ox, atk: 2100, def: 1400}]}}

Shift:
- title: It turns an attack on another monster
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Shift, Feral Imp, {card: Giant Soldier of Stone, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Shift}]
  expect: {A: {life: 7900}, B: {field: [Feral Imp, {card: Giant Soldier of Stone, position: defense}]}}
- title: It turns a Spell on another monster
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Shift, Blue-Eyes White Dragon, Skull Servant]}}
  script: [{by: A, activate: Snatch Steal, target: Blue-Eyes White Dragon}, {by: B, activate: Shift}]
  expect: {A: {field: [Snatch Steal, Skull Servant]}}
- title: A Warrior that Marauding Captain shields cannot be picked
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Shift, Marauding Captain, Celtic Guardian]}}
  script: [{by: A, attack: Gemini Elf, target: Marauding Captain}, {by: B, activate: Shift}]
  expect: {illegal: 2}
- title: A shielded Command Knight can be picked
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Shift, Command Knight, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Shift}]
  expect: {B: {field: [Feral Imp]}}

Shining Silver Force:
- title: It negates a Trap that burns, and destroys their face-up Spells and Traps
  rules: ygo-2010
  players:
    A: {field: [Just Desserts, {card: Gravity Bind, position: face_up}, Jar of Greed]}
    B: {field: [Shining Silver Force, Battle Ox]}
  script: [{by: A, activate: Just Desserts}, {by: B, activate: Shining Silver Force}]
  expect: {B: {life: 8000}, A: {field: [Jar of Greed]}}
- title: Not one that will burn only later
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Skull Invitation]}, B: {field: [Shining Silver Force]}}
  script: [{by: A, activate: Skull Invitation}, {by: B, activate: Shining Silver Force}]
  expect: {illegal: 2}
