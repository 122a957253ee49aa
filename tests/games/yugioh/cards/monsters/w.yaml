Wall of Illusion:
- title: An attacker that it destroys is not returned
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Skull Servant]}, B: {field: [Wall of Illusion]}}
  script: [{by: A, attack: Skull Servant, target: Wall of Illusion}]
  expect: {A: {graveyard: [Skull Servant], hand: []}}
- title: Ha Des stays on the field
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [{card: Wall of Illusion, position: set}]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Wall of Illusion}]
  expect: {A: {field: [Dark Ruler Ha Des]}}

Wall Shadow:
- title: It has no Tribute Summon
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Wall Shadow]}}
  script: [{by: A, summon: Wall Shadow}]
  expect: {illegal: 1}
- title: A discarded one cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Wall Shadow, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Magical Labyrinth brings it from the Deck
  rules: ygo-2005
  players: {A: {field: [Labyrinth Wall], hand: [Magical Labyrinth], deck: [Wall Shadow]}}
  script: [{by: A, activate: Magical Labyrinth}, {by: A, activate: Magical Labyrinth}]
  expect: {A: {field: [Wall Shadow]}}

Wandering Mummy:
- title: It hides among the Set monsters, once a turn
  rules: ygo-2005
  players: {A: {field: [Wandering Mummy, {card: Feral Imp, position: set}]}}
  script: [{by: A, activate: Wandering Mummy}, {by: A, flip: Wandering Mummy}, {by: A, activate: Wandering Mummy}]
  expect: {illegal: 3}

Warrior of Tradition:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Sonic Maid, Beautiful Headhuntress], extra: [Warrior of Tradition]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Warrior of Tradition]}}

Watapon:
- title: Graceful Charity's discards do not make it miss its chance
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {hand: [Graceful Charity], deck: [Watapon, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Graceful Charity, choose: [Feral Imp, Feral Imp]}, {by: A, activate: Watapon}]
  expect: {A: {field: [Watapon]}}
- title: A search counts as well as a draw
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Sangan], hand: [Summoned Skull], deck: [Watapon]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Watapon}]
  expect: {A: {field: [Summoned Skull, Watapon]}}
- title: The draw for the turn does not
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {deck: [Watapon]}}
  script: [{by: A, activate: Watapon}]
  expect: {illegal: 1}

Weather Report:
- title: Breaking the Swords gives two Battle Phases
  rules: ygo-2005
  players:
    A: {field: [{card: Weather Report, position: set}]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}]}
  script:
  - {by: A, flip: Weather Report}
  - {by: A, attack: Weather Report}
  - {by: A, choose: [yes]}
  - {by: A, attack: Weather Report}
  expect: {B: {life: 6100}}
- title: Flipped by an attack, it gives them in its player's next turn
  rules: ygo-2005
  players:
    A: {field: [Celtic Guardian, {card: Swords of Revealing Light, position: face_up}]}
    B: {field: [{card: Weather Report, position: set}, Gemini Elf], deck: [Feral Imp]}
  script:
  - {by: A, attack: Celtic Guardian, target: Weather Report}
  - {by: B, attack: Gemini Elf, target: Celtic Guardian, turn: 4}
  - {by: B, choose: [yes]}
  - {by: B, attack: Gemini Elf}
  expect: {A: {life: 5500}}
- title: With no Swords there is only one
  rules: ygo-2005
  players: {A: {field: [{card: Weather Report, position: set}]}}
  script: [{by: A, flip: Weather Report}, {by: A, attack: Weather Report}, {by: A, choose: [yes]}]
  expect: {illegal: 3}

Whirlwind Prodigy:
- title: Alone it pays for a Level 7 WIND monster
  rules: ygo-2005
  players: {A: {field: [Whirlwind Prodigy], hand: [Harpie's Pet Dragon]}}
  script: [{by: A, summon: Harpie's Pet Dragon}]
  expect: {A: {field: [Harpie's Pet Dragon]}}

White Magical Hat:
- title: Damage through a monster costs a card
  rules: ygo-2005
  players: {A: {field: [White Magical Hat]}, B: {field: [Skull Servant], hand: [Battle Ox]}}
  script: [{by: A, attack: White Magical Hat, target: Skull Servant}]
  expect: {B: {graveyard: [Skull Servant, Battle Ox]}}

White Magician Pikeru:
- title: It counts itself, tokens and Set monsters
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [White Magician Pikeru, {card: Feral Imp, position: set}, {card: Sheep Token, position: defense}]}
    B: {field: [Battle Ox]}
  until: main_phase_1
  expect: {A: {life: 9200}}

White Ninja:
- title: It destroys a Set monster, and none in Attack Position
  rules: ygo-2005
  players: {A: {field: [{card: White Ninja, position: set}]}, B: {field: [{card: Feral Imp, position: set}, Battle Ox]}}
  script: [{by: A, flip: White Ninja}]
  expect: {B: {field: [Battle Ox]}}

Winged Kuriboh:
- title: Its own battle still hurts, and the next does not
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [Winged Kuriboh]}}
  script: [{by: A, attack: Battle Ox, target: Winged Kuriboh}, {by: A, attack: Gemini Elf}]
  expect: {B: {life: 6600}}
- title: Neither Skill Drain nor banishing it lifts the shield
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Battle Ox, Gemini Elf, {card: Skill Drain, position: face_up}], hand: [D.D. Crow]}
    B: {field: [{card: Winged Kuriboh, position: defense}]}
  script:
  - {by: A, attack: Battle Ox, target: Winged Kuriboh}
  - {by: A, activate: D.D. Crow}
  - {by: A, attack: Gemini Elf}
  expect: {B: {life: 8000, banished: [Winged Kuriboh]}}
- title: It shields its owner after Relinquished has lost it
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Relinquished, Battle Ox], hand: [Mystical Space Typhoon]}, B: {field: [Winged Kuriboh]}}
  script:
  - {by: A, activate: Relinquished}
  - {by: A, activate: Mystical Space Typhoon, choose: [Winged Kuriboh]}
  - {by: A, attack: Battle Ox}
  expect: {B: {life: 8000}}

Winged Minion:
- title: Two add up, and outlast a change of Type
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Winged Minion, Winged Minion, Feral Imp, DNA Surgery]}}
  script:
  - {by: A, activate: Winged Minion, choose: [Feral Imp]}
  - {by: A, activate: Winged Minion}
  - {by: A, activate: DNA Surgery, choose: [Plant], link: 1}
  expect: {A: {field: [{card: Feral Imp, atk: 2700, def: 2800}, DNA Surgery]}}

Winged Sage Falcos:
- title: Its victim goes on top of the Deck
  rules: ygo-2005
  players: {A: {field: [Winged Sage Falcos]}, B: {field: [Feral Imp], deck: [Battle Ox]}}
  script:
  - {by: A, attack: Winged Sage Falcos, target: Feral Imp}
  - {by: A, activate: Winged Sage Falcos}
  - {by: B, set: Feral Imp, turn: 4}
  expect: {B: {deck: [Battle Ox]}}
- title: A defender does not
  rules: ygo-2005
  players: {A: {field: [Winged Sage Falcos]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, attack: Winged Sage Falcos, target: Feral Imp}, {by: A, activate: Winged Sage Falcos}]
  expect: {illegal: 2}
- title: Necrovalley does not stop it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Winged Sage Falcos]}, B: {field: [Feral Imp, {card: Necrovalley, position: face_up}]}}
  script: [{by: A, attack: Winged Sage Falcos, target: Feral Imp}, {by: A, activate: Winged Sage Falcos}]
  expect: {B: {deck: [Feral Imp]}}

Witch Doctor of Chaos:
- title: It must banish a monster, even its own player's
  rules: ygo-2005
  players:
    A: {field: [{card: Witch Doctor of Chaos, position: set}], graveyard: [Feral Imp]}
    B: {graveyard: [Pot of Greed]}
  script: [{by: A, flip: Witch Doctor of Chaos}]
  expect: {A: {banished: [Feral Imp]}}

Witch of the Black Forest:
- title: What the modern Witch finds cannot be activated that turn
  rules: ygo-modern
  players:
    A: {hand: [Summoned Skull], field: [Witch of the Black Forest], deck: [D.D. Crow]}
    B: {graveyard: [Waboku]}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: D.D. Crow}]
  expect: {illegal: 2}
- title: Today only one searches a turn
  rules: ygo-modern
  players:
    A: {field: [Witch of the Black Forest, Witch of the Black Forest], hand: [Gemini Elf], deck: [Feral Imp, Feral Imp]}
    B: {field: [Torrential Tribute]}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Torrential Tribute}]
  expect: {A: {hand: [Feral Imp]}}
- title: It searches after being lost as an Equip Card
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Relinquished], hand: [Mystical Space Typhoon]}
    B: {field: [Witch of the Black Forest], deck: [Battle Ox]}
  script:
  - {by: A, activate: Relinquished}
  - {by: A, activate: Mystical Space Typhoon, choose: [Witch of the Black Forest]}
  expect: {B: {hand: [Battle Ox]}}

Witch's Apprentice:
- title: DARK gains and LIGHT loses, on both sides
  rules: ygo-2005
  players: {A: {field: [Witch's Apprentice]}, B: {field: [Feral Imp, Mystical Elf]}}
  expect:
    A: {field: [{card: Witch's Apprentice, atk: 1050}]}
    B: {field: [{card: Feral Imp, atk: 1800}, {card: Mystical Elf, atk: 400}]}

Wodan the Resident of the Forest:
- title: Face-up Plants on both sides count
  rules: ygo-2005
  players:
    A: {field: [Wodan the Resident of the Forest, Firegrass]}
    B: {field: [Firegrass, {card: Firegrass, position: set}]}
  expect: {A: {field: [{card: Wodan the Resident of the Forest, atk: 1100}, Firegrass]}}

Woodland Sprite:
- title: Premature Burial is sent and not destroyed, so the Sprite stays
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Woodland Sprite]}}
  script: [{by: A, activate: Premature Burial}, {by: A, activate: Woodland Sprite}]
  expect: {A: {field: [Woodland Sprite]}, B: {life: 7500}}
- title: A thief may fire Snatch Steal, and so gives it back
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Woodland Sprite]}}
  script: [{by: A, activate: Snatch Steal}, {by: A, activate: Woodland Sprite}]
  expect: {B: {field: [Woodland Sprite], life: 7500}}
- title: Call of the Haunted is no Equip Card
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Woodland Sprite]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Woodland Sprite}]
  expect: {illegal: 2}

Wulf, Lightsworn Beast:
- title: Wulf cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: ["Wulf, Lightsworn Beast"], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, summon: "Wulf, Lightsworn Beast"}]
  expect: {illegal: 1}

Wynn the Wind Charmer:
- title: It holds a WIND monster while it is face-up
  rules: ygo-2005
  players:
    A: {field: [{card: Wynn the Wind Charmer, position: set}], hand: [Book of Moon]}
    B: {field: [Luster Dragon, {card: Battle Ox, position: defense}]}
  script:
  - {by: A, flip: Wynn the Wind Charmer}
  - {by: A, attack: Luster Dragon, target: Battle Ox}
  - {by: A, activate: Book of Moon, choose: [Wynn the Wind Charmer], at: main_phase_2}
  expect: {B: {field: [Luster Dragon], graveyard: [Battle Ox]}}
- title: Book of Moon on the target in the chain keeps it at home
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [{card: Wynn the Wind Charmer, position: set}]}, B: {field: [Luster Dragon, Book of Moon]}}
  script: [{by: A, flip: Wynn the Wind Charmer}, {by: B, activate: Book of Moon, choose: [Luster Dragon]}]
  expect: {B: {field: [{card: Luster Dragon, position: set}]}}
- title: If it is itself taken in the chain, it takes nothing
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [{card: Wynn the Wind Charmer, position: set}]}
    B: {field: [Luster Dragon, Feral Imp, Enemy Controller]}
  script: [{by: A, flip: Wynn the Wind Charmer}, {by: B, activate: Enemy Controller, choose: [Feral Imp], effect: 2}]
  until: next_turn
  expect: {A: {field: [Wynn the Wind Charmer]}, B: {field: [Luster Dragon]}}
- title: It loses a monster that is no longer WIND
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Wynn the Wind Charmer, position: set}, {card: DNA Transplant, position: face_up, declared: WIND}]
      hand: [Mystical Space Typhoon]
    B: {field: [Battle Ox]}
  script:
  - {by: A, flip: Wynn the Wind Charmer}
  - {by: A, attack: Battle Ox}
  - {by: A, activate: Mystical Space Typhoon, choose: [DNA Transplant], at: main_phase_2}
  expect: {B: {field: [Battle Ox], life: 6300}}
- title: Its hold is newer than Snatch Steal's
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [{card: Wynn the Wind Charmer, position: set}]}
    B: {field: [{card: Luster Dragon, owner: A}, {card: Snatch Steal, position: face_up, equipped_to: Luster Dragon}]}
  script: [{by: A, flip: Wynn the Wind Charmer}]
  expect: {A: {field: [Wynn the Wind Charmer, Luster Dragon]}}
