Blackwing - Blizzard the Far North:
- title: Blizzard cannot be revived
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Blackwing - Blizzard the Far North]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Blackwing - Bora the Spear:
- title: It needs another kind of Blackwing to Summon itself
  rules: ygo-2010
  players: {A: {field: [Blackwing - Bora the Spear], hand: [Blackwing - Bora the Spear]}}
  script: [{by: A, special_summon: Blackwing - Bora the Spear}]
  expect: {illegal: 1}

Blackwing - Elphin the Raven:
- title: Beside a Blackwing it needs no Tribute, and may flip a face-down monster, whose Flip Effect works
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blackwing - Bora the Spear], hand: [Blackwing - Elphin the Raven]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script:
  - {by: A, summon: Blackwing - Elphin the Raven, choose: [done]}
  - {by: A, activate: Blackwing - Elphin the Raven}
  - {by: B, activate: Man-Eater Bug, choose: [Blackwing - Elphin the Raven]}
  expect: {A: {field: [Blackwing - Bora the Spear]}, B: {field: [{card: Man-Eater Bug, position: attack}]}}
- title: Alone it needs a Tribute
  rules: ygo-2010
  players: {A: {hand: [Blackwing - Elphin the Raven]}}
  script: [{by: A, summon: Blackwing - Elphin the Raven}]
  expect: {illegal: 1}

Blackwing - Fane the Steel Chain:
- title: It attacks directly, and turns an attacker
  rules: ygo-2010
  players: {A: {field: [Blackwing - Fane the Steel Chain]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Blackwing - Fane the Steel Chain}]
  expect: {B: {life: 7500, field: [{card: Gemini Elf, position: defense}]}}

Blackwing - Gale the Whirlwind:
- title: It needs another kind of Blackwing to Summon itself
  rules: ygo-2010
  players: {A: {field: [Blackwing - Gale the Whirlwind], hand: [Blackwing - Gale the Whirlwind]}}
  script: [{by: A, special_summon: Blackwing - Gale the Whirlwind}]
  expect: {illegal: 1}
- title: It halves once a turn
  rules: ygo-2010
  players: {A: {field: [Blackwing - Gale the Whirlwind]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Blackwing - Gale the Whirlwind}, {by: A, activate: Blackwing - Gale the Whirlwind}]
  expect: {illegal: 2}

Blackwing - Kalut the Moon Shadow:
- title: It cannot be used before the Damage Step
  rules: ygo-2010
  players:
    A: {field: [Blackwing - Bora the Spear], hand: [Blackwing - Kalut the Moon Shadow]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, attack: Blackwing - Bora the Spear, target: Gemini Elf}
  - {by: A, activate: Blackwing - Kalut the Moon Shadow, at: battle_step}
  expect: {illegal: 2}

Blackwing - Mistral the Silver Shield:
- title: Once it is destroyed, only the next battle damage is spared, with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Summoned Skull, Gemini Elf, Battle Ox]}
    B: {field: [{card: Blackwing - Mistral the Silver Shield, position: defense}]}
  script:
  - {by: A, attack: Summoned Skull, target: Blackwing - Mistral the Silver Shield}
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Battle Ox}
  expect: {B: {life: 6300}, activations: [{card: Blackwing - Mistral the Silver Shield}]}

Blackwing - Silverwind the Ascendant:
- title: Silverwind destroys two monsters with less DEF than its ATK
  rules: ygo-2010
  players:
    A:
      field: [Blackwing - Gale the Whirlwind, Gemini Elf, Skull Servant]
      extra: [Blackwing - Silverwind the Ascendant]
    B: {field: [Mystical Elf, Feral Imp, Labyrinth Wall]}
  script:
    - {by: A, special_summon: Blackwing - Silverwind the Ascendant}
    - {by: A, activate: Blackwing - Silverwind the Ascendant, choose: [Labyrinth Wall, Mystical Elf, Feral Imp]}
  expect: {B: {field: [Labyrinth Wall]}}
- title: It needs two non-Tuners
  rules: ygo-2010
  players:
    A: {field: [Blackwing - Gale the Whirlwind, Blackwing - Sirocco the Dawn], extra: [Blackwing - Silverwind the Ascendant]}
  script: [{by: A, special_summon: Blackwing - Silverwind the Ascendant}]
  expect: {illegal: 1}
- title: Destroying gives up the Battle Phase
  rules: ygo-2010
  players:
    A: {field: [Blackwing - Gale the Whirlwind, Blackwing - Bora the Spear, Treeborn Frog], extra: [Blackwing - Silverwind the Ascendant]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, special_summon: Blackwing - Silverwind the Ascendant}
  - {by: A, activate: Blackwing - Silverwind the Ascendant, target: Feral Imp}
  - {by: A, attack: Blackwing - Silverwind the Ascendant}
  expect: {illegal: 3}
- title: It cannot destroy after a Battle Phase
  rules: ygo-2010
  players:
    A: {field: [Blackwing - Gale the Whirlwind, Blackwing - Bora the Spear, Treeborn Frog], extra: [Blackwing - Silverwind the Ascendant]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, attack: Blackwing - Bora the Spear, target: Feral Imp}
  - {by: A, special_summon: Blackwing - Silverwind the Ascendant, at: main_phase_2}
  - {by: A, activate: Blackwing - Silverwind the Ascendant}
  expect: {illegal: 3}
- title: In its own turn it saves nobody
  rules: ygo-2010
  players: {A: {field: [Blackwing - Silverwind the Ascendant, Blackwing - Bora the Spear]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Blackwing - Bora the Spear, target: Gemini Elf}]
  expect: {A: {field: [Blackwing - Silverwind the Ascendant]}}
- title: It saves only the first Blackwing that is attacked
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Gemini Elf]}
    B: {field: [Blackwing - Silverwind the Ascendant, Blackwing - Bora the Spear, Blackwing - Gale the Whirlwind]}
  script:
  - {by: A, attack: Gemini Elf, target: Blackwing - Bora the Spear}
  - {by: A, attack: Gemini Elf, target: Blackwing - Gale the Whirlwind}
  expect: {B: {field: [Blackwing - Silverwind the Ascendant, Blackwing - Bora the Spear]}}

Blackwing - Sirocco the Dawn:
- title: Sirocco needs no Tribute against a lone monster
  rules: ygo-2010
  players: {A: {hand: [Blackwing - Sirocco the Dawn]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Blackwing - Sirocco the Dawn}]
  expect: {A: {field: [Blackwing - Sirocco the Dawn]}}
- title: The old Sirocco works in Main Phase 2
  rules: ygo-2010
  start: {at: main_phase_2}
  players: {A: {field: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear]}}
  script: [{by: A, activate: Blackwing - Sirocco the Dawn, choose: [Blackwing - Bora the Spear]}]
  expect: {A: {field: [{atk: 2000}, {atk: 3700}]}}
- title: The modern Sirocco does not work in Main Phase 2
  rules: ygo-modern
  start: {at: main_phase_2}
  players: {A: {field: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear]}}
  script: [{by: A, activate: Blackwing - Sirocco the Dawn}]
  expect: {illegal: 1}
- title: Sirocco lets only its target attack
  rules: ygo-modern
  players: {A: {field: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear]}}
  script:
    - {by: A, activate: Blackwing - Sirocco the Dawn, choose: [Blackwing - Bora the Spear]}
    - {by: A, attack: Blackwing - Bora the Spear}
    - {by: A, attack: Blackwing - Sirocco the Dawn}
  expect: {illegal: 3}
- title: It needs a Tribute if the opponent has no monster
  rules: ygo-2010
  players: {A: {hand: [Blackwing - Sirocco the Dawn]}}
  script: [{by: A, summon: Blackwing - Sirocco the Dawn}]
  expect: {illegal: 1}
- title: It needs a Tribute if you have a monster
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Blackwing - Sirocco the Dawn]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Blackwing - Sirocco the Dawn}]
  expect: {A: {field: [Blackwing - Sirocco the Dawn]}}
- title: It gathers ATK once a turn
  rules: ygo-2010
  players: {A: {field: [Blackwing - Sirocco the Dawn, Blackwing - Bora the Spear]}}
  script:
  - {by: A, activate: Blackwing - Sirocco the Dawn, target: Blackwing - Bora the Spear}
  - {by: A, activate: Blackwing - Sirocco the Dawn}
  expect: {illegal: 2}

Blackwing - Vayu the Emblem of Honor:
- title: Vayu on the field is no Synchro Material
  rules: ygo-2010
  players: {A: {field: [Blackwing - Vayu the Emblem of Honor, Labyrinth Wall], extra: [Blackwing Armed Wing]}}
  script: [{by: A, special_summon: Blackwing Armed Wing}]
  expect: {illegal: 1}

Blackwing Armed Wing:
- title: Armed Wing is made with a Blackwing Tuner
  rules: ygo-2010
  players: {A: {field: [Blackwing - Gale the Whirlwind, Dragon Zombie], extra: [Blackwing Armed Wing]}}
  script: [{by: A, special_summon: Blackwing Armed Wing}]
  expect: {A: {field: [Blackwing Armed Wing]}}
- title: It has no bonus before the Damage Step
  rules: ygo-2010
  players: {A: {field: [Blackwing Armed Wing]}, B: {field: [{card: Labyrinth Wall, position: defense}]}}
  script: [{by: A, attack: Blackwing Armed Wing, target: Labyrinth Wall}]
  until: before_damage_step
  expect: {A: {field: [{card: Blackwing Armed Wing, atk: 2300}]}}
- title: It has no bonus when it is attacked
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Blackwing Armed Wing, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Blackwing Armed Wing}]
  until: damage_step.calculation
  expect: {B: {field: [{card: Blackwing Armed Wing, atk: 2300}]}}

Blackwing Armor Master:
- title: Armor Master wedges a stronger monster, and empties it
  rules: ygo-2010
  players: {A: {field: [Blackwing Armor Master]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
    - {by: A, attack: Blackwing Armor Master, target: Blue-Eyes White Dragon}
    - {by: A, activate: Blackwing Armor Master}
    - {by: A, activate: Blackwing Armor Master, at: main_phase_2}
  expect: {A: {life: 8000}, B: {field: [{atk: 0, def: 0}]}}
- title: It puts no counter where there was no damage calculation
  rules: ygo-2010
  players: {A: {field: [Blackwing Armor Master]}, B: {field: [{card: Kiseitai, position: set}]}}
  script:
  - {by: A, attack: Blackwing Armor Master, target: Kiseitai}
  - {by: A, activate: Blackwing Armor Master, at: damage_step}
  expect: {illegal: 2}
