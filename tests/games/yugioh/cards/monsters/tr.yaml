Tragoedia:
- title: It needs a free zone to take a monster
  rules: ygo-2010
  players:
    A: {field: [Tragoedia, Labyrinth Wall, Labyrinth Wall, Labyrinth Wall, Labyrinth Wall], hand: [Feral Imp]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Tragoedia}]
  expect: {illegal: 1}
- title: It takes one monster a turn
  rules: ygo-2010
  players:
    A: {field: [Tragoedia], hand: [Feral Imp, Waboku, Battle Ox], graveyard: []}
    B: {field: [Gemini Elf, Giant Rat]}
  script:
  - {by: A, activate: Tragoedia, target: Gemini Elf, choose: [Feral Imp]}
  - {by: A, activate: Tragoedia, target: Giant Rat, choose: [Battle Ox]}
  expect: {illegal: 2}

Trap Eater:
- title: It may eat the Skill Drain that negates Vanity's Fiend
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Trap Eater]}, B: {field: [{card: Skill Drain, position: face_up}, Vanity's Fiend]}}
  script: [{by: A, special_summon: Trap Eater}]
  expect: {A: {field: [Trap Eater]}, B: {graveyard: [Skill Drain]}}
- title: It cannot eat Macro Cosmos
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Trap Eater]}, B: {field: [{card: Macro Cosmos, position: face_up}]}}
  script: [{by: A, special_summon: Trap Eater}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Trap Eater]}}
  script: [{by: A, summon: Trap Eater}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Trap Eater]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Trap Master:
- title: With nothing opposite, it takes its own player's Trap
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Trap Master, position: set}, Mirror Force]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}]}
  script: [{by: A, flip: Trap Master}]
  expect: {A: {graveyard: [Mirror Force]}}
- title: A Set Spell is only shown
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Trap Master, position: set}, Mystical Space Typhoon]}}
  script: [{by: A, flip: Trap Master}]
  expect: {A: {field: [Trap Master, {card: Mystical Space Typhoon, position: set}]}}

Trap Reactor・Y FI:
- title: It destroys a Trap without negating it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Jar of Greed], deck: [Battle Ox]}, B: {field: [Trap Reactor・Y FI]}}
  script: [{by: A, activate: Jar of Greed}, {by: B, activate: Trap Reactor・Y FI}]
  expect: {A: {life: 7200, hand: [Battle Ox]}}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Waboku, Waboku]}, B: {field: [Trap Reactor・Y FI]}}
  script:
    - {by: A, activate: Waboku}
    - {by: B, activate: Trap Reactor・Y FI}
    - {by: A, activate: Waboku}
    - {by: B, activate: Trap Reactor・Y FI}
  expect: {illegal: 4}

Tree Otter:
- title: With another Beast it gives 1000 ATK
  rules: ygo-2010
  players: {A: {field: [Tree Otter, {card: Hound, monster: {atk: 1000, def: 1000, type: Beast}}]}}
  script: [{by: A, activate: Tree Otter, choose: [Tree Otter]}]
  expect: {A: {field: [{card: Tree Otter, atk: 2200}, Hound]}}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Tree Otter, {card: Hound, monster: {atk: 1000, def: 1000, type: Beast}}]}}
  script: [{by: A, activate: Tree Otter, choose: [Tree Otter]}, {by: A, activate: Tree Otter}]
  expect: {illegal: 2}
- title: It needs another Beast
  rules: ygo-2010
  players: {A: {field: [Tree Otter]}}
  script: [{by: A, activate: Tree Otter}]
  expect: {illegal: 1}

Treeborn Frog:
- title: The old Treeborn Frog tries again when it is negated
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Treeborn Frog]}, B: {field: [Divine Wrath], hand: [Feral Imp]}}
  script: [{by: A, activate: Treeborn Frog}, {by: B, activate: Divine Wrath}, {by: A, activate: Treeborn Frog}]
  expect: {A: {field: [Treeborn Frog]}}
- title: The modern Treeborn Frog has one try
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {graveyard: [Treeborn Frog]}, B: {field: [Divine Wrath], hand: [Feral Imp]}}
  script: [{by: A, activate: Treeborn Frog}, {by: B, activate: Divine Wrath}, {by: A, activate: Treeborn Frog}]
  expect: {illegal: 3}
- title: It does not join another
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Treeborn Frog], graveyard: [Treeborn Frog]}}
  script: [{by: A, activate: Treeborn Frog}]
  expect: {illegal: 1}
- title: It needs an empty back row
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Waboku], graveyard: [Treeborn Frog]}}
  script: [{by: A, activate: Treeborn Frog}]
  expect: {illegal: 1}
- title: Today it tries once a turn
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {graveyard: [Treeborn Frog]}, B: {field: [{card: Royal Oppression, position: face_up}]}}
  script: [{by: A, activate: Treeborn Frog}, {by: B, activate: Royal Oppression}, {by: A, activate: Treeborn Frog}]
  expect: {illegal: 3}

Tribe-Infecting Virus:
- title: A Type that is only face-down cannot be declared
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Tribe-Infecting Virus], hand: [Pot of Greed]}
    B: {field: [{card: Feral Imp, position: set}, Battle Ox]}
  script: [{by: A, activate: Tribe-Infecting Virus, choose: [Fiend, Beast-Warrior]}]
  expect: {B: {field: [Feral Imp]}}
- title: DNA Surgery in the chain saves the monsters
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Tribe-Infecting Virus], hand: [Pot of Greed]}, B: {field: [Feral Imp, DNA Surgery]}}
  script: [{by: A, activate: Tribe-Infecting Virus, choose: [Fiend]}, {by: B, activate: DNA Surgery, choose: [Plant]}]
  expect: {B: {field: [Feral Imp, DNA Surgery]}}

Tricular:
- title: It calls Bicular
  rules: ygo-2010
  players: {A: {field: [Tricular], deck: [Bicular]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Tricular, target: Battle Ox}, {by: A, activate: Tricular}]
  expect: {A: {field: [Bicular]}}

Trident Dragion:
- title: Its extra attacks outlast a later Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Wyrmling, monster: {atk: 1000, def: 1000, type: Dragon, level: 2, tuner: true}}
        - Blue-Eyes White Dragon
        - Jar of Greed
      extra: [Trident Dragion]
    B: {field: [Skill Drain]}
  script:
    - {by: A, special_summon: Trident Dragion}
    - {by: A, activate: Trident Dragion, choose: [Jar of Greed]}
    - {by: B, activate: Skill Drain, at: battle_phase}
    - {by: A, attack: Trident Dragion}
    - {by: A, attack: Trident Dragion}
  expect: {B: {life: 1000}}
- title: It attacks once more for each card destroyed
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Wyrmling, monster: {atk: 1000, def: 1000, type: Dragon, level: 2, tuner: true}}
        - Blue-Eyes White Dragon
        - Jar of Greed
        - Sakuretsu Armor
      extra: [Trident Dragion]
    B: {life: 9500}
  script:
    - {by: A, special_summon: Trident Dragion}
    - {by: A, activate: Trident Dragion, choose: [Jar of Greed, Sakuretsu Armor]}
    - {by: A, attack: Trident Dragion}
    - {by: A, attack: Trident Dragion}
    - {by: A, attack: Trident Dragion}
  expect: {B: {life: 500}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Trident Dragion]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Its materials must be Dragons
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}
        - Blue-Eyes White Dragon
      extra: [Trident Dragion]
  script: [{by: A, special_summon: Trident Dragion}]
  expect: {illegal: 1}

Triple Burst Dragon:
- title: It is made of any monsters, and pierces
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf, Feral Imp, Battle Ox], extra: [Triple Burst Dragon]}
    B: {field: [{card: Mystical Elf, position: defense}]}
  script: [{by: A, special_summon: Triple Burst Dragon}, {by: A, attack: Triple Burst Dragon, target: Mystical Elf}]
  expect: {B: {life: 7600}}
- title: Tokens are not materials
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Feral Imp, Sheep Token], extra: [Triple Burst Dragon]}}
  script: [{by: A, special_summon: Triple Burst Dragon}]
  expect: {illegal: 1}
- title: In the Damage Step it negates an activation, and destroys nothing
  rules: ygo-modern
  players:
    A: {field: [{card: Triple Burst Dragon, slot: extra_left}]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script:
  - {by: A, attack: Triple Burst Dragon, target: Man-Eater Bug}
  - {by: B, activate: Man-Eater Bug, target: Triple Burst Dragon}
  - {by: A, activate: Triple Burst Dragon}
  expect: {A: {field: [Triple Burst Dragon]}, B: {life: 6200}}
- title: It negates a Spell there, once a turn
  rules: ygo-modern
  players:
    A: {field: [{card: Triple Burst Dragon, slot: extra_left}]}
    B: {field: [Gemini Elf, Rush Recklessly, Rush Recklessly]}
  script:
  - {by: A, attack: Triple Burst Dragon, target: Gemini Elf}
  - {by: B, activate: Rush Recklessly, at: damage_step, target: Gemini Elf}
  - {by: A, activate: Triple Burst Dragon}
  - {by: B, activate: Rush Recklessly, target: Gemini Elf}
  - {by: A, activate: Triple Burst Dragon}
  expect: {illegal: 5}
- title: It negates nothing outside the Damage Step
  rules: ygo-modern
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {field: [{card: Triple Burst Dragon, slot: extra_left}]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Triple Burst Dragon}]
  expect: {illegal: 2}
- title: It Tributes itself to revive a Link-2 or lower, and may add a small Dragon
  rules: ygo-modern
  players:
    A:
      field: [{card: Triple Burst Dragon, slot: extra_left}]
      graveyard: ['S:P Little Knight', Decode Talker, Gemini Elf]
      hand: [Baby Dragon, Blue-Eyes White Dragon, Feral Imp]
  script: [{by: A, activate: Triple Burst Dragon, choose: [yes]}]
  expect: {A: {field: ['S:P Little Knight', Baby Dragon], graveyard: [Triple Burst Dragon, Decode Talker, Gemini Elf]}}
- title: It cannot be Tributed so in the turn of its Summon
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Feral Imp, Battle Ox], extra: [Triple Burst Dragon], graveyard: [Link Spider]}}
  script: [{by: A, special_summon: Triple Burst Dragon}, {by: A, activate: Triple Burst Dragon}]
  expect: {illegal: 2}

Troop Dragon:
- title: Another takes its place unasked
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Troop Dragon, position: set}], deck: [Troop Dragon, Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Troop Dragon}]
  expect: {B: {field: [Troop Dragon], deck: [Feral Imp]}}

Truckroid:
- title: It wears its victim
  rules: ygo-2010
  players: {A: {field: [Truckroid]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: Truckroid, target: Skull Servant}]
  expect: {A: {field: [{card: Truckroid, atk: 1300}, Skull Servant]}}
