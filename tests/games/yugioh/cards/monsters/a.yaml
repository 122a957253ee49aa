A Man with Wdjat:
- title: The monster that it looks at is not flipped
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [A Man with Wdjat]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, summon: A Man with Wdjat}]
  expect: {B: {field: [{card: Man-Eater Bug, position: set}]}, activations: [{card: A Man with Wdjat}]}
- title: It looks again in its Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [A Man with Wdjat]}, B: {field: [Waboku]}}
  until: main_phase_1
  expect: {activations: [{card: A Man with Wdjat}]}
- title: Once Flip Summoned it never looks
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: A Man with Wdjat, position: set}], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Waboku], deck: [Feral Imp]}
  script: [{by: A, flip: A Man with Wdjat}, {by: A, activate: Pot of Greed, turn: 5}]
  until: main_phase_1
  expect: {activations: [{card: Pot of Greed}]}

"A-Team: Trap Disposal Unit":
- title: It answers a Trap in another monster's Damage Step
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: ["A-Team: Trap Disposal Unit", Gemini Elf]}, B: {field: [Feral Imp, Mirror Wall]}}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Mirror Wall, at: damage_step}
  - {by: A, activate: "A-Team: Trap Disposal Unit"}
  expect: {A: {graveyard: ["A-Team: Trap Disposal Unit"]}, B: {life: 7400, graveyard: [Feral Imp, Mirror Wall]}}
- title: It cannot in its own Damage Step
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: ["A-Team: Trap Disposal Unit"]}, B: {field: [Mirror Wall]}}
  script:
  - {by: A, attack: "A-Team: Trap Disposal Unit"}
  - {by: B, activate: Mirror Wall, at: damage_step}
  - {by: A, activate: "A-Team: Trap Disposal Unit"}
  expect: {illegal: 3}
- title: Today it can in its own Damage Step
  rules: ygo-modern
  players: {A: {field: ["A-Team: Trap Disposal Unit"]}, B: {field: [Mirror Wall]}}
  script:
  - {by: A, attack: "A-Team: Trap Disposal Unit"}
  - {by: B, activate: Mirror Wall, at: damage_step}
  - {by: A, activate: "A-Team: Trap Disposal Unit"}
  expect: {B: {graveyard: [Mirror Wall]}}
- title: It answers a Trap as it attacks
  rules: ygo-2005
  players: {A: {field: ["A-Team: Trap Disposal Unit"]}, B: {field: [Sakuretsu Armor]}}
  script:
  - {by: A, attack: "A-Team: Trap Disposal Unit"}
  - {by: B, activate: Sakuretsu Armor}
  - {by: A, activate: "A-Team: Trap Disposal Unit"}
  expect: {A: {graveyard: ["A-Team: Trap Disposal Unit"]}, B: {graveyard: [Sakuretsu Armor]}}

Ally of Justice Catastor:
- title: Catastor is made of a Level 2 Tuner and a Level 3 monster
  rules: ygo-2010
  players: {A: {field: [Krebons, Dragon Zombie], extra: [Ally of Justice Catastor]}}
  script: [{by: A, special_summon: Ally of Justice Catastor}]
  expect: {A: {field: [Ally of Justice Catastor], graveyard: [Krebons, Dragon Zombie]}}

Ancient Fairy Dragon:
- title: Ancient Fairy Dragon trades a Field Spell for 1000 LP and another
  rules: ygo-2010
  players:
    A: {field: [Krebons, Labyrinth Wall], extra: [Ancient Fairy Dragon], deck: [Necrovalley]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script:
    - {by: A, special_summon: Ancient Fairy Dragon}
    - {by: A, activate: Ancient Fairy Dragon, choose: ["yes"]}
  expect: {A: {life: 9000, hand: [Necrovalley]}, B: {graveyard: [Necrovalley]}}
- title: The modern Ancient Fairy Dragon clears both Field Zones
  rules: ygo-modern
  players:
    A: {field: [Ancient Fairy Dragon, {card: Necrovalley, position: face_up}]}
    B: {field: [Necrovalley]}
  script: [{by: A, activate: Ancient Fairy Dragon}]
  expect: {A: {life: 9000, graveyard: [Necrovalley]}, B: {graveyard: [Necrovalley]}}
- title: The modern Ancient Fairy Dragon cannot fetch a copy of what it destroyed
  rules: ygo-modern
  players: {A: {field: [Ancient Fairy Dragon, {card: Necrovalley, position: face_up}], deck: [Necrovalley]}}
  script: [{by: A, activate: Ancient Fairy Dragon, choose: ["yes"]}]
  expect: {A: {life: 9000, hand: []}}
- title: Two old Ancient Fairy Dragons each Summon a monster
  rules: ygo-2010
  players: {A: {field: [Ancient Fairy Dragon, Ancient Fairy Dragon], hand: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Ancient Fairy Dragon, choose: [Feral Imp]}, {by: A, activate: Ancient Fairy Dragon}]
  expect: {A: {hand: []}}
- title: Two modern Ancient Fairy Dragons Summon only one between them
  rules: ygo-modern
  players: {A: {field: [Ancient Fairy Dragon, Ancient Fairy Dragon], hand: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Ancient Fairy Dragon, choose: [Feral Imp]}, {by: A, activate: Ancient Fairy Dragon}]
  expect: {illegal: 2}
- title: Its Summon cannot follow a Battle Phase
  rules: ygo-2010
  players: {A: {field: [Ancient Fairy Dragon], hand: [Feral Imp]}}
  script: [{by: A, attack: Ancient Fairy Dragon}, {by: A, activate: Ancient Fairy Dragon, at: main_phase_2}]
  expect: {illegal: 2}
- title: Its Summon gives up the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Ancient Fairy Dragon], hand: [Feral Imp]}}
  script: [{by: A, activate: Ancient Fairy Dragon}, {by: A, attack: Ancient Fairy Dragon}]
  expect: {illegal: 2}
- title: It Summons once a turn
  rules: ygo-2010
  players: {A: {field: [Ancient Fairy Dragon], hand: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Ancient Fairy Dragon}, {by: A, activate: Ancient Fairy Dragon}]
  expect: {illegal: 2}

Ancient Lamp:
- title: Turned face-down in the chain, it Summons nothing
  rules: ygo-2005
  players: {A: {field: [Ancient Lamp], hand: [La Jinn the Mystical Genie of the Lamp]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Ancient Lamp}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [{card: Ancient Lamp, position: set}]}}

Armory Arm:
- title: An absorbed Armory Arm gives no bonus
  rules: ygo-2010
  players: {A: {field: [Thousand-Eyes Restrict]}, B: {field: [Armory Arm]}}
  script: [{by: A, activate: Thousand-Eyes Restrict}]
  expect: {A: {field: [{card: Thousand-Eyes Restrict, atk: 1800}, Armory Arm]}}
- title: Armory Arm adds 1000 ATK, and burns for the ATK of the victim
  rules: ygo-2010
  players:
    A: {field: [Krebons, Treeborn Frog, Skull Servant, Gemini Elf], extra: [Armory Arm]}
    B: {field: [Summoned Skull]}
  script:
    - {by: A, special_summon: Armory Arm}
    - {by: A, activate: Armory Arm, choose: [Gemini Elf]}
    - {by: A, attack: Gemini Elf, target: Summoned Skull}
  expect: {B: {life: 5100, field: []}}
- title: Armory Arm, equipped since an earlier turn, comes off but cannot go back on
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, {card: Armory Arm, equipped_to: Gemini Elf}]}}
  script: [{by: A, activate: Armory Arm}, {by: A, activate: Armory Arm}]
  expect: {illegal: 2}
- title: Armory Arm cannot come off in the turn that it went on
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Armory Arm]}}
  script: [{by: A, activate: Armory Arm}, {by: A, activate: Armory Arm}]
  expect: {illegal: 2}
- title: Its host deals the ATK of what it destroys
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Armory Arm, Gemini Elf]}, B: {field: [Jinzo]}}
  script: [{by: A, activate: Armory Arm, target: Gemini Elf}, {by: A, attack: Gemini Elf, target: Jinzo}]
  expect: {B: {life: 5100}}
- title: It cannot come off in the turn that it went on
  rules: ygo-2010
  players: {A: {field: [Armory Arm, Gemini Elf]}}
  script: [{by: A, activate: Armory Arm}, {by: A, activate: Armory Arm}]
  expect: {illegal: 2}
- title: It comes off later, and cannot go on again in that turn
  rules: ygo-2010
  players: {A: {field: [Armory Arm, Gemini Elf], deck: [Waboku]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Armory Arm}, {by: A, activate: Armory Arm, turn: 5}, {by: A, activate: Armory Arm}]
  expect: {illegal: 3, A: {field: [{card: Armory Arm, position: attack}, {card: Gemini Elf, atk: 1900}]}}
- title: Negated, it has had its one try
  rules: ygo-2010
  players: {A: {field: [Armory Arm, Gemini Elf, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Armory Arm}, {by: A, activate: Armory Arm}]
  expect: {illegal: 2}

Ash Blossom & Joyous Spring:
- title: It negates a draw, once a turn
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed, Pot of Greed], deck: [Waboku, Waboku]}
    B: {hand: [Ash Blossom & Joyous Spring, Ash Blossom & Joyous Spring]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Ash Blossom & Joyous Spring}
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Ash Blossom & Joyous Spring}
  expect: {illegal: 4, A: {hand: [Waboku, Waboku]}, B: {graveyard: [Ash Blossom & Joyous Spring]}}
- title: It negates sending from the Deck
  rules: ygo-modern
  players: {A: {hand: [Foolish Burial], deck: [Sangan]}, B: {hand: [Ash Blossom & Joyous Spring]}}
  script: [{by: A, activate: Foolish Burial}, {by: B, activate: Ash Blossom & Joyous Spring}]
  expect: {A: {deck: [Sangan]}}
- title: It does not answer a cost that sends from the Deck
  rules: ygo-modern
  players: {A: {field: [Card Trooper], deck: [Sangan]}, B: {hand: [Ash Blossom & Joyous Spring]}}
  script: [{by: A, activate: Card Trooper}, {by: B, activate: Ash Blossom & Joyous Spring}]
  expect: {illegal: 2}
- title: It does not answer a Summon from the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Premature Burial], graveyard: [Sangan]}, B: {hand: [Ash Blossom & Joyous Spring]}}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: Ash Blossom & Joyous Spring}]
  expect: {illegal: 2}
