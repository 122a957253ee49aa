Ancient Gear:
- title: It joins another in Attack Position, with no chain
  rules: ygo-2010
  players: {A: {field: [Ancient Gear], hand: [Ancient Gear]}}
  script: [{by: A, special_summon: Ancient Gear}]
  expect: {A: {field: [Ancient Gear, {card: Ancient Gear, position: attack}]}, activations: []}
- title: Another Ancient Gear monster is not enough
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Soldier], hand: [Ancient Gear]}}
  script: [{by: A, special_summon: Ancient Gear}]
  expect: {illegal: 1}

Ancient Gear Beast:
- title: Its victim does not recruit
  rules: ygo-2005
  players: {A: {field: [Ancient Gear Beast]}, B: {field: [Mystic Tomato], deck: [Feral Imp]}}
  script: [{by: A, attack: Ancient Gear Beast, target: Mystic Tomato}, {by: B, activate: Mystic Tomato}]
  expect: {illegal: 2}
- title: A face-up Trap's effect may answer its attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Ancient Gear Beast]}
    B:
      field: [{card: Skull Lair, position: face_up}]
      graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
  script: [{by: A, attack: Ancient Gear Beast}, {by: B, activate: Skull Lair, at: attack_response}]
  expect: {A: {graveyard: [Ancient Gear Beast]}}
- title: No Set card answers its attack
  rules: ygo-2005
  players: {A: {field: [Ancient Gear Beast]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Ancient Gear Beast}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 2}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Ancient Gear Beast]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: Set cards answer another monster's attack
  rules: ygo-2005
  players: {A: {field: [Ancient Gear Beast, Feral Imp]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Feral Imp}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {graveyard: [Feral Imp]}}

Ancient Gear Cannon:
- title: It burns, and no Trap is played in that Battle Phase
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Cannon, Gemini Elf]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: Ancient Gear Cannon}, {by: A, attack: Gemini Elf}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 3, B: {life: 5600}, A: {graveyard: [Ancient Gear Cannon]}}
- title: Traps may be played outside the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Cannon]}, B: {field: [Jar of Greed], deck: [Feral Imp]}}
  script: [{by: A, activate: Ancient Gear Cannon}, {by: B, activate: Jar of Greed, link: 1}]
  expect: {B: {hand: [Feral Imp]}}
- title: If its damage is turned back, Traps stay free
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Cannon, Gemini Elf]}, B: {field: [Sakuretsu Armor, Barrel Behind the Door]}}
  script:
  - {by: A, activate: Ancient Gear Cannon}
  - {by: B, activate: Barrel Behind the Door}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Sakuretsu Armor}
  expect: {A: {life: 7500, field: []}}

Ancient Gear Engineer:
- title: A Trap that targets it is negated
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Engineer]}, B: {field: [Compulsory Evacuation Device]}}
  script: [{by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {field: [Ancient Gear Engineer]}, B: {graveyard: [Compulsory Evacuation Device]}}
- title: After its attack it destroys a Spell or Trap
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Engineer]}, B: {field: [Jar of Greed]}}
  script: [{by: A, attack: Ancient Gear Engineer}]
  expect: {B: {graveyard: [Jar of Greed], life: 6500}}
- title: No Trap answers its attack
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Engineer]}, B: {field: [Mirror Force]}}
  script: [{by: A, attack: Ancient Gear Engineer}, {by: B, activate: Mirror Force}]
  expect: {illegal: 2}
- title: If it loses the battle it destroys nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Engineer]}, B: {field: [Gemini Elf, Jar of Greed]}}
  script: [{by: A, attack: Ancient Gear Engineer, target: Gemini Elf}]
  expect: {B: {field: [Gemini Elf, Jar of Greed]}}
- title: Turned face-down in answer, it does not negate the Trap
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Engineer]}, B: {field: [Compulsory Evacuation Device, Book of Moon]}}
  script: [{by: B, activate: Compulsory Evacuation Device}, {by: B, activate: Book of Moon}]
  expect: {A: {hand: [Ancient Gear Engineer]}}

Ancient Gear Gadjiltron Chimera:
- title: Green Gadget gives it 300 ATK, and nothing else
  rules: ygo-2010
  players: {A: {field: [{card: Green Gadget, monster: {atk: 0, def: 0}}], hand: [Ancient Gear Gadjiltron Chimera]}}
  script: [{by: A, summon: Ancient Gear Gadjiltron Chimera}, {by: A, attack: Ancient Gear Gadjiltron Chimera}]
  expect: {B: {life: 5400}}
- title: Red Gadget adds 500 to a direct attack
  rules: ygo-2010
  players: {A: {field: [{card: Red Gadget, monster: {atk: 0, def: 0}}], hand: [Ancient Gear Gadjiltron Chimera]}}
  script: [{by: A, summon: Ancient Gear Gadjiltron Chimera}, {by: A, attack: Ancient Gear Gadjiltron Chimera}]
  expect: {B: {life: 5200}}
- title: Yellow Gadget's 700 comes even if it falls too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Yellow Gadget, monster: {atk: 0, def: 0}}], hand: [Ancient Gear Gadjiltron Chimera]}
    B: {field: [{card: Rival, monster: {atk: 2300, def: 0}}]}
  script:
  - {by: A, summon: Ancient Gear Gadjiltron Chimera}
  - {by: A, attack: Ancient Gear Gadjiltron Chimera, target: Rival}
  expect: {B: {life: 7300}, A: {field: []}}
- title: Without Yellow Gadget a victory deals no more
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Ancient Gear Gadjiltron Chimera]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, summon: Ancient Gear Gadjiltron Chimera}
  - {by: A, attack: Ancient Gear Gadjiltron Chimera, target: Gemini Elf}
  expect: {B: {life: 7600}}

Ancient Gear Gadjiltron Dragon:
- title: Green and Red Gadget give it piercing and 400 more
  rules: ygo-2010
  players:
    A: {field: [{card: Green Gadget, monster: {atk: 0, def: 0}}, {card: Red Gadget, monster: {atk: 0, def: 0}}], hand: [Ancient Gear Gadjiltron Dragon]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script:
  - {by: A, summon: Ancient Gear Gadjiltron Dragon}
  - {by: A, attack: Ancient Gear Gadjiltron Dragon, target: Feral Imp}
  expect: {B: {life: 6000}}
- title: Two Yellow Gadgets deal 600 only once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Yellow Gadget, monster: {atk: 0, def: 0}}, Yellow Gadget], hand: [Ancient Gear Gadjiltron Dragon]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script:
  - {by: A, summon: Ancient Gear Gadjiltron Dragon}
  - {by: A, attack: Ancient Gear Gadjiltron Dragon, target: Feral Imp}
  expect: {B: {life: 7400}}
- title: Being turned face-down makes it forget its Gadgets
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Green Gadget, monster: {atk: 0, def: 0}}, {card: Red Gadget, monster: {atk: 0, def: 0}}], hand: [Ancient Gear Gadjiltron Dragon, Book of Moon, Book of Taiyou]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, summon: Ancient Gear Gadjiltron Dragon}
  - {by: A, activate: Book of Moon, choose: [Ancient Gear Gadjiltron Dragon]}
  - {by: A, activate: Book of Taiyou}
  - {by: A, attack: Ancient Gear Gadjiltron Dragon, target: Feral Imp}
  expect: {B: {life: 6300}}
- title: No Trap answers its attack
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Gadjiltron Dragon]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Ancient Gear Gadjiltron Dragon}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 2}
- title: Traps are free while it is not attacking
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Gadjiltron Dragon]}, B: {field: [Jar of Greed], deck: [Feral Imp]}}
  script: [{by: B, activate: Jar of Greed}]
  expect: {B: {hand: [Feral Imp]}}

Ancient Gear Golem:
- title: It pierces, and Traps work again after its attack
  rules: ygo-2005
  players:
    A: {field: [Ancient Gear Golem, Feral Imp]}
    B: {field: [{card: Mystical Elf, position: defense}, Sakuretsu Armor]}
  script:
  - {by: A, attack: Ancient Gear Golem, target: Mystical Elf}
  - {by: A, attack: Feral Imp}
  - {by: B, activate: Sakuretsu Armor}
  expect: {A: {graveyard: [Feral Imp]}, B: {life: 7000}}
- title: No Set card answers its attack
  rules: ygo-2005
  players: {A: {field: [Ancient Gear Golem]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Ancient Gear Golem}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 2}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Ancient Gear Golem]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}

Ancient Gear Knight:
- title: Summoned again, it lets no Trap answer its attack
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Knight]}, B: {field: [Sakuretsu Armor]}}
  script:
  - {by: A, summon: Ancient Gear Knight}
  - {by: A, attack: Ancient Gear Knight}
  - {by: B, activate: Sakuretsu Armor}
  expect: {illegal: 3}
- title: As a Normal Monster it does
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Knight]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Ancient Gear Knight}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {graveyard: [Ancient Gear Knight]}}
- title: Traps are free while it is not attacking
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Knight]}, B: {field: [Jar of Greed], deck: [Feral Imp]}}
  script: [{by: A, summon: Ancient Gear Knight}, {by: B, activate: Jar of Greed}]
  expect: {B: {hand: [Feral Imp]}}

Ancient Gear Soldier:
- title: No Set card answers its attack
  rules: ygo-2005
  players: {A: {field: [Ancient Gear Soldier]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Ancient Gear Soldier}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 2}
- title: Set cards answer another monster's attack
  rules: ygo-2005
  players: {A: {field: [Ancient Gear Soldier, Feral Imp]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Feral Imp}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {graveyard: [Feral Imp]}}
