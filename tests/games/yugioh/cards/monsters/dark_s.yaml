Dark Sage:
- title: Time Wizard's right call lets it replace Dark Magician, and it finds a Spell
  rules: ygo-2005
  chance: [heads]
  players:
    A: {field: [Time Wizard, Dark Magician], deck: [Dark Sage, Pot of Greed, Feral Imp]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Time Wizard, choose: [heads]}, {by: A, activate: Dark Sage}]
  expect: {A: {field: [Time Wizard, Dark Sage], hand: [Pot of Greed], graveyard: [Dark Magician]}}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {hand: [Dark Sage], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Dark Sage}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Dark Sage, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Dark Scorpion - Chick the Yellow:
- title: It returns a card
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Chick the Yellow]}, B: {field: [Mirror Force]}}
  script:
  - {by: A, attack: Dark Scorpion - Chick the Yellow}
  - {by: A, activate: Dark Scorpion - Chick the Yellow, target: Mirror Force, effect: 1}
  expect: {B: {hand: [Mirror Force]}}
- title: Or it may bury their top card in the Deck
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Chick the Yellow]}, B: {deck: [Pot of Greed, Feral Imp]}}
  script:
  - {by: A, attack: Dark Scorpion - Chick the Yellow}
  - {by: A, activate: Dark Scorpion - Chick the Yellow, choose: [yes], effect: 2}
  until: standby_phase
  expect: {B: {hand: [Feral Imp]}}

Dark Scorpion - Cliff the Trap Remover:
- title: It destroys a Set card
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Cliff the Trap Remover]}, B: {field: [Mirror Force]}}
  script:
  - {by: A, attack: Dark Scorpion - Cliff the Trap Remover}
  - {by: A, activate: Dark Scorpion - Cliff the Trap Remover, effect: 1}
  expect: {B: {graveyard: [Mirror Force]}}
- title: Or it mills two
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Cliff the Trap Remover]}, B: {deck: [Feral Imp, Gemini Elf, Celtic Guardian]}}
  script:
  - {by: A, attack: Dark Scorpion - Cliff the Trap Remover}
  - {by: A, activate: Dark Scorpion - Cliff the Trap Remover, effect: 2}
  expect: {B: {graveyard: [Feral Imp, Gemini Elf]}}
- title: With no Spell or Trap about, that choice is closed
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Cliff the Trap Remover]}, B: {deck: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, attack: Dark Scorpion - Cliff the Trap Remover}
  - {by: A, activate: Dark Scorpion - Cliff the Trap Remover, effect: 1}
  expect: {illegal: 2}

Dark Scorpion - Gorg the Strong:
- title: It puts a monster on the Deck
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Gorg the Strong]}, B: {field: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, attack: Dark Scorpion - Gorg the Strong, target: Feral Imp}
  - {by: A, activate: Dark Scorpion - Gorg the Strong, target: Gemini Elf, effect: 1}
  expect: {B: {deck: [Gemini Elf], graveyard: [Feral Imp]}}
- title: Or it mills one
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Gorg the Strong]}, B: {deck: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, attack: Dark Scorpion - Gorg the Strong}
  - {by: A, activate: Dark Scorpion - Gorg the Strong, effect: 2}
  expect: {B: {graveyard: [Feral Imp]}}
- title: The monster that it has just beaten cannot be picked
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Gorg the Strong]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, attack: Dark Scorpion - Gorg the Strong, target: Feral Imp}
  - {by: A, activate: Dark Scorpion - Gorg the Strong, effect: 1}
  expect: {illegal: 2}

Dark Scorpion - Meanae the Thorn:
- title: She searches the Deck
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Meanae the Thorn], deck: [Dark Scorpion Burglars, Feral Imp]}}
  script:
  - {by: A, attack: Dark Scorpion - Meanae the Thorn}
  - {by: A, activate: Dark Scorpion - Meanae the Thorn, effect: 1}
  expect: {A: {hand: [Dark Scorpion Burglars]}}
- title: Or the Graveyard
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Meanae the Thorn], graveyard: [Dark Scorpion Burglars]}}
  script:
  - {by: A, attack: Dark Scorpion - Meanae the Thorn}
  - {by: A, activate: Dark Scorpion - Meanae the Thorn, effect: 2}
  expect: {A: {hand: [Dark Scorpion Burglars]}}
- title: Don Zaloog is not one of her cards
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Meanae the Thorn], graveyard: [Don Zaloog]}}
  script:
  - {by: A, attack: Dark Scorpion - Meanae the Thorn}
  - {by: A, activate: Dark Scorpion - Meanae the Thorn, effect: 2}
  expect: {illegal: 2}

Dark Scorpion Burglars:
- title: The opponent picks a Spell to lose from the Deck
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion Burglars]}, B: {deck: [Feral Imp, Pot of Greed, Mystical Space Typhoon]}}
  script: [{by: A, attack: Dark Scorpion Burglars}, {by: B, choose: [Mystical Space Typhoon]}]
  expect: {B: {graveyard: [Mystical Space Typhoon]}}

Dark Simorgh:
- title: It comes from the hand for a DARK and a WIND in the Graveyard
  rules: ygo-2010
  players: {A: {hand: [Dark Simorgh], graveyard: [Feral Imp, Harpie Lady]}}
  script: [{by: A, activate: Dark Simorgh}]
  expect: {A: {field: [Dark Simorgh], banished: [Feral Imp, Harpie Lady]}}
- title: It comes from the Graveyard for two in the hand
  rules: ygo-2010
  players: {A: {graveyard: [Dark Simorgh], hand: [Feral Imp, Harpie Lady]}}
  script: [{by: A, activate: Dark Simorgh}]
  expect: {A: {field: [Dark Simorgh], banished: [Feral Imp, Harpie Lady]}}
- title: It is WIND on the field
  rules: ygo-2010
  players: {A: {field: [Dark Simorgh, {card: Rising Air Current, position: face_up}]}}
  expect: {A: {field: [{card: Dark Simorgh, atk: 3200}, Rising Air Current]}}
- title: The opponent cannot Set a Spell
  rules: ygo-2010
  players: {A: {hand: [Pot of Greed]}, B: {field: [Dark Simorgh]}}
  script: [{by: A, set: Pot of Greed}]
  expect: {illegal: 1}
- title: Nor use Book of Moon
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Book of Moon]}, B: {field: [Dark Simorgh]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {illegal: 1}
- title: Its own player can
  rules: ygo-2010
  players: {A: {hand: [Book of Moon, Feral Imp], field: [Dark Simorgh]}, B: {field: [Gemini Elf]}}
  script: [{by: A, set: Feral Imp}, {by: A, activate: Book of Moon, target: Gemini Elf}]
  expect: {B: {field: [{card: Gemini Elf, position: set}]}}
- title: Scrap-Iron Scarecrow goes to the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Dark Simorgh]}, B: {field: [Scrap-Iron Scarecrow]}}
  script: [{by: A, attack: Dark Simorgh}, {by: B, activate: Scrap-Iron Scarecrow}]
  expect: {B: {life: 8000, graveyard: [Scrap-Iron Scarecrow]}}
- title: Revived in the chain, it leaves The Shallow Grave to its own player
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [The Shallow Grave], graveyard: [Gemini Elf]}
    B: {field: [Call of the Haunted], graveyard: [Dark Simorgh, Feral Imp]}
  script:
  - {by: A, activate: The Shallow Grave}
  - {by: B, choose: [Feral Imp]}
  - {by: B, activate: Call of the Haunted, target: Dark Simorgh}
  expect: {A: {field: []}, B: {field: [Dark Simorgh, Call of the Haunted, {card: Feral Imp, position: set}]}}

Dark Spider:
- title: It raises an Insect by two Levels
  rules: ygo-2010
  players: {A: {field: [Dark Spider, Basic Insect]}}
  script: [{by: A, activate: Dark Spider, target: Basic Insect}]
  expect: {A: {field: [Dark Spider, {card: Basic Insect, level: 4}]}}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Dark Spider]}}
  script: [{by: A, activate: Dark Spider}, {by: A, activate: Dark Spider}]
  expect: {illegal: 2}

Dark Strike Fighter:
- title: It deals damage by the Level on the field, as often as you like
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Dark Strike Fighter
        - 7 Colored Fish
        - {card: A Legendary Ocean, position: face_up}
        - {card: Blue-Eyes White Dragon, position: set}
  script:
    - {by: A, activate: Dark Strike Fighter, choose: [7 Colored Fish]}
    - {by: A, activate: Dark Strike Fighter, choose: [Blue-Eyes White Dragon], at: main_phase_2}
  expect: {A: {field: [Dark Strike Fighter, A Legendary Ocean]}, B: {life: 5800}}
- title: It is a Synchro Monster of any materials, and may Tribute itself
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Dark Resonator, Battle Ox], extra: [Dark Strike Fighter]}}
  script: [{by: A, special_summon: Dark Strike Fighter}, {by: A, activate: Dark Strike Fighter}]
  expect: {A: {field: []}, B: {life: 6600}}
- title: Today it works once a turn
  rules: ygo-modern
  players: {A: {field: [Dark Strike Fighter, Battle Ox]}}
  script: [{by: A, activate: Dark Strike Fighter, choose: [Battle Ox]}, {by: A, activate: Dark Strike Fighter}]
  expect: {illegal: 2}
- title: Today it works only in Main Phase 1
  rules: ygo-modern
  players: {A: {field: [Dark Strike Fighter]}}
  script: [{by: A, activate: Dark Strike Fighter, at: main_phase_2}]
  expect: {illegal: 1}
