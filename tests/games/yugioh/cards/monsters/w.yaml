W-Wing Catapult:
- title: It gives 400 ATK, and saves its host from battle
  rules: ygo-2010
  players: {A: {field: [W-Wing Catapult, V-Tiger Jet]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: W-Wing Catapult}, {by: A, attack: V-Tiger Jet, target: Summoned Skull}]
  expect: {A: {life: 7500, field: [V-Tiger Jet]}}
- title: It comes back in a later turn
  rules: ygo-2010
  players: {A: {field: [W-Wing Catapult, V-Tiger Jet], deck: [Battle Ox]}, B: {deck: [Battle Ox]}}
  script: [{by: A, activate: W-Wing Catapult}, {by: A, activate: W-Wing Catapult, turn: 5}]
  expect: {A: {field: [{card: W-Wing Catapult, position: attack}, {card: V-Tiger Jet, atk: 1600}]}}
- title: It cannot come back at once
  rules: ygo-2010
  players: {A: {field: [W-Wing Catapult, V-Tiger Jet]}}
  script: [{by: A, activate: W-Wing Catapult}, {by: A, activate: W-Wing Catapult}]
  expect: {illegal: 2}
- title: Nor go on again at once
  rules: ygo-2010
  players: {A: {field: [W-Wing Catapult, V-Tiger Jet], deck: [Battle Ox]}, B: {deck: [Battle Ox]}}
  script:
    - {by: A, activate: W-Wing Catapult}
    - {by: A, activate: W-Wing Catapult, turn: 5}
    - {by: A, activate: W-Wing Catapult}
  expect: {illegal: 3}
- title: Negated, it cannot try again
  rules: ygo-2010
  players: {A: {field: [W-Wing Catapult, V-Tiger Jet, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: W-Wing Catapult}, {by: A, activate: W-Wing Catapult}]
  expect: {illegal: 2}
- title: Today it saves its host from effects too, and comes back in either position
  rules: ygo-modern
  players:
    A: {field: [W-Wing Catapult, W-Wing Catapult, V-Tiger Jet], hand: [Dark Hole], deck: [Battle Ox]}
    B: {deck: [Battle Ox]}
  script:
    - {by: A, activate: W-Wing Catapult}
    - {by: A, activate: W-Wing Catapult}
    - {by: A, activate: W-Wing Catapult, choose: [defense], turn: 5}
    - {by: A, activate: Dark Hole}
  expect: {A: {field: [V-Tiger Jet]}}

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

Wall of Ivy:
- title: It gives the opponent a token
  rules: ygo-2010
  players: {A: {field: [{card: Wall of Ivy, position: set}]}}
  script: [{by: A, flip: Wall of Ivy}]
  expect: {B: {field: [{card: Ivy Token, position: defense}]}}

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

Warm Worm:
- title: Destroyed, it mills three
  rules: ygo-2010
  players: {A: {field: [Warm Worm], hand: [Dark Hole]}, B: {deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {deck: [Battle Ox]}}

Warrior Lady of the Wasteland:
- title: It calls an EARTH Warrior
  rules: ygo-2010
  players: {A: {field: [Warrior Lady of the Wasteland], deck: [Celtic Guardian, Feral Imp]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, attack: Warrior Lady of the Wasteland, target: Battle Ox}
    - {by: A, activate: Warrior Lady of the Wasteland}
  expect: {A: {field: [{card: Celtic Guardian, position: attack}]}}

Warrior of Atlantis:
- title: It is discarded for A Legendary Ocean
  rules: ygo-2010
  players: {A: {hand: [Warrior of Atlantis], deck: [A Legendary Ocean]}}
  script: [{by: A, activate: Warrior of Atlantis}]
  expect: {A: {hand: [A Legendary Ocean], graveyard: [Warrior of Atlantis]}}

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

Water Dragon:
- title: A FIRE monster stays at 0 whatever it gains
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Water Dragon, {card: Cinder, monster: {atk: 1000, def: 1000, type: Pyro, attribute: FIRE}}]
      hand: [Rush Recklessly]
  script: [{by: A, activate: Rush Recklessly, choose: [Cinder]}]
  expect: {A: {field: [Water Dragon, {card: Cinder, atk: 0}]}}
- title: Destroyed face-down, it still breaks into its elements
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Water Dragon, position: set}]
      hand: [Dark Hole]
      graveyard: [Hydrogeddon, Hydrogeddon, Oxygeddon]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Water Dragon}]
  expect: {A: {field: [Hydrogeddon, Hydrogeddon, Oxygeddon]}}
- title: It needs three free zones
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Water Dragon, Battle Ox, Battle Ox, Battle Ox]
      hand: [Tribute to The Doomed, Feral Imp]
      graveyard: [Hydrogeddon, Hydrogeddon, Oxygeddon]
  script: [{by: A, activate: Tribute to The Doomed, choose: [Water Dragon]}, {by: A, activate: Water Dragon}]
  expect: {illegal: 2}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Water Dragon]}}
  script: [{by: A, summon: Water Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Water Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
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

Weeping Idol:
- title: It banishes a Tuner and comes by a chain link
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Weeping Idol]
      graveyard: [{card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}]
  script: [{by: A, activate: Weeping Idol}]
  expect: {A: {field: [Weeping Idol], banished: [Piper]}}

Whirlwind Prodigy:
- title: Alone it pays for a Level 7 WIND monster
  rules: ygo-2005
  players: {A: {field: [Whirlwind Prodigy], hand: [Harpie's Pet Dragon]}}
  script: [{by: A, summon: Harpie's Pet Dragon}]
  expect: {A: {field: [Harpie's Pet Dragon]}}

Whirlwind Weasel:
- title: The opponent can play no Trap in that turn
  rules: ygo-2010
  players: {A: {field: [{card: Whirlwind Weasel, position: set}]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, flip: Whirlwind Weasel}, {by: A, attack: Whirlwind Weasel}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 3}

White-Horned Dragon:
- title: It gains 300 ATK for each Spell that it banishes
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [White-Horned Dragon]}
    B: {graveyard: [Pot of Greed, Dark Hole, Jar of Greed]}
  script:
    - {by: A, summon: White-Horned Dragon}
    - {by: A, activate: White-Horned Dragon, choose: [Pot of Greed, Dark Hole]}
  expect: {A: {field: [{card: White-Horned Dragon, atk: 2800}]}, B: {graveyard: [Jar of Greed]}}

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

White Night Dragon:
- title: It negates a Spell that targets it
  rules: ygo-2010
  players: {A: {hand: [Book of Moon]}, B: {field: [White Night Dragon]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {B: {field: [{card: White Night Dragon, position: attack}]}}
- title: It draws an attack for a Spell
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [White Night Dragon, Feral Imp, Jar of Greed]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: White Night Dragon}]
  expect: {A: {life: 6900, field: []}, B: {field: [White Night Dragon, Feral Imp]}}

White Ninja:
- title: It destroys a Set monster, and none in Attack Position
  rules: ygo-2005
  players: {A: {field: [{card: White Ninja, position: set}]}, B: {field: [{card: Feral Imp, position: set}, Battle Ox]}}
  script: [{by: A, flip: White Ninja}]
  expect: {B: {field: [Battle Ox]}}

White Potan:
- title: Beside a Tuner it survives, and that Tuner's fall burns
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf]}
    B:
      field:
        - {card: White Potan, position: defense}
        - {card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}, position: defense}
  script: [{by: A, attack: Battle Ox, target: White Potan}, {by: A, attack: Gemini Elf, target: Piper}]
  expect: {A: {life: 7500}, B: {field: [White Potan]}}
- title: Alone it is destroyed
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: White Potan, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: White Potan}]
  expect: {B: {field: []}}

Wind Effigy:
- title: It counts twice for a WIND Normal Monster
  rules: ygo-2010
  players:
    A:
      field: [Wind Effigy]
      hand: [{card: Colossus, monster: {atk: 1000, def: 1000, type: Warrior, level: 7, attribute: WIND}}]
  script: [{by: A, summon: Colossus}]
  expect: {A: {field: [Colossus]}}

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

Winged Kuriboh LV9:
- title: As link 3 it comes, and played Spells are banished
  rules: ygo-2010
  players:
    A: {field: [Waboku], hand: [Sparks], graveyard: [Pot of Greed, Pot of Greed]}
    B: {field: [Waboku], hand: [Winged Kuriboh LV9]}
  script: [{by: A, activate: Sparks}, {by: B, activate: Waboku}, {by: B, activate: Winged Kuriboh LV9}]
  expect: {A: {banished: [Sparks]}, B: {field: [{card: Winged Kuriboh LV9, atk: 1000, def: 1000}]}}
- title: Link 2 is too early
  rules: ygo-2010
  players: {A: {hand: [Sparks]}, B: {hand: [Winged Kuriboh LV9]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Winged Kuriboh LV9}]
  expect: {illegal: 2}
- title: It is chained only once
  rules: ygo-2010
  players: {A: {hand: [Sparks]}, B: {field: [Waboku], hand: [Winged Kuriboh LV9]}}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Waboku}
    - {by: B, activate: Winged Kuriboh LV9}
    - {by: B, activate: Winged Kuriboh LV9}
  expect: {illegal: 4}
- title: A second cannot come
  rules: ygo-2010
  players: {A: {hand: [Sparks]}, B: {field: [Waboku, Winged Kuriboh LV9], hand: [Winged Kuriboh LV9]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Waboku}, {by: B, activate: Winged Kuriboh LV9}]
  expect: {illegal: 3}

Winged Kuriboh LV10:
- title: It burns for printed ATK, even under Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Battle Ox
        - {card: Axe of Despair, equipped_to: Battle Ox, position: face_up}
        - {card: Gemini Elf, position: defense}
        - {card: Skill Drain, position: face_up}
    B: {field: [Winged Kuriboh LV10]}
  script: [{by: B, activate: Winged Kuriboh LV10, at: battle_phase}]
  expect: {A: {life: 6300, field: [Gemini Elf, Skill Drain]}, B: {field: []}}
- title: Not in their Main Phase
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Winged Kuriboh LV10]}}
  script: [{by: B, activate: Winged Kuriboh LV10, at: main_phase_1}]
  expect: {illegal: 1}
- title: Not in your own Battle Phase
  rules: ygo-2010
  players: {A: {field: [Winged Kuriboh LV10]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Winged Kuriboh LV10, at: battle_phase}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Winged Kuriboh LV10]}}
  script: [{by: A, summon: Winged Kuriboh LV10}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Winged Kuriboh LV10]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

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

Winged Rhynos:
- title: It answers a Trap by going home
  rules: ygo-2010
  players: {A: {field: [Winged Rhynos, Waboku]}}
  script: [{by: A, activate: Waboku}, {by: A, activate: Winged Rhynos}]
  expect: {A: {hand: [Winged Rhynos]}}
- title: It cannot answer a face-up Trap's effect
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Winged Rhynos, {card: Ultimate Offering, position: face_up}], hand: [Battle Ox]}}
  script: [{by: A, activate: Ultimate Offering}, {by: A, activate: Winged Rhynos}]
  expect: {illegal: 2}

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

Witch Doctor of Sparta:
- title: Two monsters from the Deck burn once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Witch Doctor of Sparta, Rescue Cat]
      deck: [{card: Hound, monster: {atk: 1000, def: 1000, type: Beast, level: 2}}, Hound]
  script: [{by: A, activate: Rescue Cat, choose: [Hound, Hound]}]
  expect: {B: {life: 7500}}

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

Witch of the Black Rose:
- title: Alone, she draws a monster and stays
  rules: ygo-2010
  players: {A: {hand: [Witch of the Black Rose], deck: [Battle Ox]}}
  script: [{by: A, summon: Witch of the Black Rose}]
  expect: {A: {field: [Witch of the Black Rose], hand: [Battle Ox]}}
- title: Any other card takes her along
  rules: ygo-2010
  players: {A: {hand: [Witch of the Black Rose], deck: [Pot of Greed]}}
  script: [{by: A, summon: Witch of the Black Rose}]
  expect: {A: {field: [], graveyard: [Witch of the Black Rose, Pot of Greed]}}
- title: With another card she does not draw
  rules: ygo-2010
  players: {A: {field: [Jar of Greed], hand: [Witch of the Black Rose], deck: [Battle Ox]}}
  script: [{by: A, summon: Witch of the Black Rose}]
  expect: {A: {hand: []}}
- title: A drawn Infernity Archfiend may Summon itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Witch of the Black Rose], deck: [Infernity Archfiend]}}
  script: [{by: A, summon: Witch of the Black Rose}, {by: A, activate: Infernity Archfiend}]
  expect: {A: {field: [Witch of the Black Rose, Infernity Archfiend]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Witch of the Black Rose]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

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

Woodland Archer:
- title: It comes with two Normal Monsters buried, and is Tributed for a Gemini
  rules: ygo-2010
  players: {A: {hand: [Woodland Archer], graveyard: [Battle Ox, Battle Ox], deck: [Il Blud]}}
  script: [{by: A, special_summon: Woodland Archer}, {by: A, activate: Woodland Archer}]
  expect: {A: {field: [], hand: [Il Blud]}}
- title: One is too few
  rules: ygo-2010
  players: {A: {hand: [Woodland Archer], graveyard: [Battle Ox]}}
  script: [{by: A, special_summon: Woodland Archer}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Woodland Archer]}}
  script: [{by: A, summon: Woodland Archer}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Woodland Archer]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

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

Worm Apocalypse:
- title: It destroys a Spell or Trap
  rules: ygo-2010
  players: {A: {field: [{card: Worm Apocalypse, position: set}]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, flip: Worm Apocalypse}]
  expect: {B: {field: []}}

Worm Barses:
- title: It stands a defender up
  rules: ygo-2010
  players: {A: {hand: [Worm Barses]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, summon: Worm Barses}]
  expect: {B: {field: [{card: Battle Ox, position: attack}]}}

Worm Cartaros:
- title: It finds a Reptile Worm
  rules: ygo-2010
  players: {A: {field: [{card: Worm Cartaros, position: set}], deck: [Needle Worm, Worm Barses]}}
  script: [{by: A, flip: Worm Cartaros}]
  expect: {A: {hand: [Worm Barses]}}

Worm Dimikles:
- title: Flipped, it gains 300
  rules: ygo-2010
  players: {A: {field: [{card: Worm Dimikles, position: set}]}}
  script: [{by: A, flip: Worm Dimikles}]
  expect: {A: {field: [{card: Worm Dimikles, atk: 2000, def: 1700}]}}

Worm Erokin:
- title: It turns one Worm down a turn
  rules: ygo-2010
  players: {A: {field: [Worm Erokin, Worm Barses]}}
  script: [{by: A, activate: Worm Erokin, choose: [Worm Barses]}, {by: A, activate: Worm Erokin}]
  expect: {illegal: 2}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Worm Erokin]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Wroughtweiler:
- title: It takes back a HERO and Polymerization
  rules: ygo-2010
  players: {A: {field: [Wroughtweiler], graveyard: [Elemental HERO Neos, Polymerization]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Wroughtweiler, target: Battle Ox}]
  expect: {A: {hand: [Elemental HERO Neos, Polymerization]}}
- title: Without both it makes a link, and takes neither
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Wroughtweiler], graveyard: [Elemental HERO Neos]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Wroughtweiler, target: Battle Ox}]
  expect: {A: {hand: []}, activations: [{card: Wroughtweiler}]}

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
