Army Ant Token:
- title: It is no Tribute for a Tribute Summon
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Army Ant Token], hand: [Jinzo]}}
  script: [{by: A, summon: Jinzo}]
  expect: {illegal: 1}

Block Token:
- title: It cannot attack
  rules: ygo-2010
  players: {A: {field: [Block Token]}}
  script: [{by: A, attack: Block Token}]
  expect: {illegal: 1}

Ceremonial Token:
- title: It is no Tribute for another monster
  rules: ygo-2010
  players: {A: {field: [Ceremonial Token], hand: [Jinzo]}}
  script: [{by: A, summon: Jinzo}]
  expect: {illegal: 1}
- title: It is one for an Earthbound Immortal
  rules: ygo-2010
  players:
    A:
      field: [Ceremonial Token, Ceremonial Token, {card: Umi, position: face_up}]
      hand: [{card: Earthbound Immortal Uru, monster: {atk: 3000, def: 3000, level: 10}}]
  script: [{by: A, summon: Earthbound Immortal Uru}]
  expect: {A: {field: [Umi, Earthbound Immortal Uru]}}
- title: It pays no cost
  rules: ygo-2010
  players: {A: {field: [Ceremonial Token, {card: Mass Driver, position: face_up}]}}
  script: [{by: A, activate: Mass Driver}]
  expect: {illegal: 1}
- title: It is no Synchro Material
  rules: ygo-2010
  players: {A: {field: [Ceremonial Token, Krebons, Giant Soldier of Stone], extra: [Goyo Guardian]}}
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {illegal: 1}

Evil Token:
- title: It has 2500 ATK
  rules: ygo-2010
  players: {A: {field: [Evil Token]}}
  script: [{by: A, attack: Evil Token}]
  expect: {B: {life: 5500}}

Horseytail Token:
- title: Its controller loses a card when a Plant destroys it
  rules: ygo-2010
  players:
    A: {field: [{card: Weed, monster: {atk: 1000, def: 0, type: Plant}}], hand: [Battle Ox]}
    B: {field: [{card: Horseytail Token, position: defense}], hand: [Pot of Greed]}
  script: [{by: A, attack: Weed, target: Horseytail Token}]
  expect: {A: {hand: [Battle Ox]}, B: {graveyard: [Pot of Greed]}}

Ivy Token:
- title: It hurts its controller without a chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [{card: Ivy Token, position: defense}]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {life: 7700}, activations: [{card: Dark Hole}]}

Kuriboh Token:
- title: It is no Tribute for a Tribute Summon
  rules: ygo-2010
  players: {A: {field: [Kuriboh Token], hand: [Jinzo]}}
  script: [{by: A, summon: Jinzo}]
  expect: {illegal: 1}

Metabo Token:
- title: It is no Tribute for a Tribute Summon
  rules: ygo-2010
  players: {A: {field: [Metabo Token], hand: [Jinzo]}}
  script: [{by: A, summon: Jinzo}]
  expect: {illegal: 1}

Nightmare Archfiend Token:
- title: Its destruction hurts its controller
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Nightmare Archfiend Token]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {life: 7200}}

Ojama Token:
- title: It is no Tribute for a Tribute Summon
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Ojama Token], hand: [Jinzo]}}
  script: [{by: A, summon: Jinzo}]
  expect: {illegal: 1}
- title: Its controller is hurt when it is destroyed
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Dark Hole]}, B: {field: [Ojama Token]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 8000}, B: {life: 7700}}

Option Token:
- title: It follows the Viper's ATK and Level
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Victory Viper XX03], hand: [Axe of Despair, Demotion]}, B: {field: [Option Token]}}
  script:
    - {by: A, attack: Victory Viper XX03, target: Option Token}
    - {by: A, activate: Victory Viper XX03, effect: 3}
    - {by: A, activate: Axe of Despair, choose: [Victory Viper XX03]}
    - {by: A, activate: Demotion, choose: [Victory Viper XX03]}
  expect: {A: {field: [Victory Viper XX03, {card: Option Token, atk: 2200, level: 2}, Axe of Despair, Demotion]}}
- title: It vanishes when the Viper turns face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Victory Viper XX03, Option Token], hand: [Book of Moon]}}
  script: [{by: A, activate: Book of Moon, choose: [Victory Viper XX03]}]
  expect: {A: {field: [Victory Viper XX03]}}
- title: It stays while the Viper does
  rules: ygo-2010
  players:
    A: {field: [Victory Viper XX03, Battle Ox], hand: [Book of Moon, Smashing Ground]}
    B: {field: [Option Token, Feral Imp]}
  script:
    - {by: A, attack: Victory Viper XX03, target: Option Token}
    - {by: A, activate: Victory Viper XX03, effect: 3}
    - {by: A, activate: Book of Moon, choose: [Battle Ox], at: main_phase_2}
    - {by: A, activate: Smashing Ground}
  expect: {A: {field: [Victory Viper XX03, Battle Ox, Option Token]}}
- title: It vanishes when the Viper leaves
  rules: ygo-2010
  players: {A: {field: [Victory Viper XX03, Option Token, Compulsory Evacuation Device]}}
  script: [{by: A, activate: Compulsory Evacuation Device, choose: [Victory Viper XX03]}]
  expect: {A: {field: []}}

Oyster Token:
- title: It is a Tribute like any other
  rules: ygo-2010
  players: {A: {field: [Oyster Token], hand: [Jinzo]}}
  script: [{by: A, summon: Jinzo}]
  expect: {A: {field: [Jinzo]}}

Phantasm Token:
- title: It cannot attack
  rules: ygo-2010
  players: {A: {field: [Phantasm Token]}}
  script: [{by: A, attack: Phantasm Token}]
  expect: {illegal: 1}

Poisonous Snake Token:
- title: Destroying it in battle hurts
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Poisonous Snake Token, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Poisonous Snake Token}]
  expect: {A: {life: 7500}, B: {field: []}}

Radian Token:
- title: It is no Synchro Material
  rules: ygo-modern
  players: {A: {field: [Radian Token, Jet Synchron], extra: [Stardust Dragon]}}
  script: [{by: A, special_summon: Stardust Dragon}]
  expect: {illegal: 1}
- title: It may be Link Material
  rules: ygo-modern
  players: {A: {field: [Radian Token], extra: [Link Spider]}}
  script: [{by: A, special_summon: Link Spider}]
  expect: {A: {field: [Link Spider]}}

Rockstone Token:
- title: It is no Tribute for a Tribute Summon
  rules: ygo-2010
  players: {A: {field: [Rockstone Token], hand: [Jinzo]}}
  script: [{by: A, summon: Jinzo}]
  expect: {illegal: 1}

Seed Token:
- title: It is no Tribute for a Tribute Summon
  rules: ygo-2010
  players: {A: {field: [Seed Token], hand: [Jinzo]}}
  script: [{by: A, summon: Jinzo}]
  expect: {illegal: 1}

Sky Striker Ace Token:
- title: It cannot be Tributed
  rules: ygo-modern
  players: {A: {field: [Sky Striker Ace Token], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {illegal: 1}
- title: It may be Link Material
  rules: ygo-modern
  players: {A: {field: [Sky Striker Ace Token], extra: [Linkuriboh]}}
  script: [{by: A, special_summon: Linkuriboh}]
  expect: {A: {field: [Linkuriboh]}}

Soul Token:
- title: It is no Tribute for a cost
  rules: ygo-2010
  players: {A: {field: [Soul Token], hand: [Mystik Wok]}}
  script: [{by: A, activate: Mystik Wok}]
  expect: {illegal: 1}

Thunder Option Token:
- title: It is no Tribute for a Summon, even under Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Thunder Option Token, {card: Skill Drain, position: face_up}], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {illegal: 1}

Tricky Token:
- title: It cannot attack
  rules: ygo-2010
  players: {A: {field: [Tricky Token]}}
  script: [{by: A, attack: Tricky Token}]
  expect: {illegal: 1}
