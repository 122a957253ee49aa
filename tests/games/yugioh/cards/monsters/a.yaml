A Cat of Ill Omen:
- title: It stacks a Trap for the next draw
  rules: ygo-2005
  players:
    A:
      field: [{card: A Cat of Ill Omen, position: set}]
      hand: [Pot of Greed]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Sakuretsu Armor]
  script: [{by: A, flip: A Cat of Ill Omen}, {by: A, activate: Pot of Greed}]
  expect: {A: {hand: [Sakuretsu Armor, Feral Imp]}}
- title: Under Necrovalley it may take the Trap at once
  rules: ygo-2005
  players:
    A: {field: [{card: A Cat of Ill Omen, position: set}], deck: [Feral Imp, Sakuretsu Armor]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, flip: A Cat of Ill Omen, choose: [yes]}]
  expect: {A: {hand: [Sakuretsu Armor]}}
- title: Not if Necrovalley is destroyed in response
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: A Cat of Ill Omen, position: set}], deck: [Feral Imp, Sakuretsu Armor]}
    B: {field: [{card: Necrovalley, position: face_up}, Mystical Space Typhoon]}
  script:
  - {by: A, flip: A Cat of Ill Omen, choose: [yes]}
  - {by: B, activate: Mystical Space Typhoon, target: Necrovalley, link: 2}
  expect: {A: {hand: []}}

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

Abyss Dweller:
- title: With a WATER material, its player's WATER monsters gain 500 ATK
  rules: ygo-modern
  players:
    A: {field: [7 Colored Fish, Feral Imp, 7 Colored Fish, Gemini Elf], extra: [Abyss Dweller]}
    B: {field: [7 Colored Fish]}
  script: [{by: A, special_summon: Abyss Dweller, choose: [7 Colored Fish, Feral Imp]}]
  expect:
    A: {field: [{card: Abyss Dweller, atk: 2200}, {card: 7 Colored Fish, atk: 2300}, {card: Gemini Elf, atk: 1900}]}
    B: {field: [{card: 7 Colored Fish, atk: 1800}]}
- title: The gain ends with the last WATER material
  rules: ygo-modern
  players: {A: {field: [{card: Abyss Dweller, materials: [7 Colored Fish, Feral Imp]}]}}
  script: [{by: A, activate: Abyss Dweller, choose: [7 Colored Fish]}]
  expect: {A: {field: [{card: Abyss Dweller, atk: 1700, materials: [Feral Imp]}], graveyard: [7 Colored Fish]}}
- title: It silences the opponent's Graveyard, and not its own player's
  rules: ygo-modern
  players:
    A: {field: [{card: Abyss Dweller, materials: [Feral Imp]}, Sangan], hand: [Dark Hole], deck: [Kuriboh]}
    B: {field: [Sangan], deck: [Kuriboh]}
  script: [{by: A, activate: Abyss Dweller}, {by: A, activate: Dark Hole}]
  expect: {A: {hand: [Kuriboh]}, B: {hand: [], deck: [Kuriboh]}}
- title: The opponent's effects on the field still work
  rules: ygo-modern
  players: {A: {field: [{card: Abyss Dweller, materials: [Feral Imp]}]}, B: {field: [Jar of Greed], deck: [Feral Imp]}}
  script: [{by: A, activate: Abyss Dweller}, {by: B, activate: Jar of Greed, link: 1}]
  expect: {B: {hand: [Feral Imp]}}
- title: It works once a turn
  rules: ygo-modern
  players: {A: {field: [{card: Abyss Dweller, materials: [7 Colored Fish, Feral Imp]}]}}
  script: [{by: A, activate: Abyss Dweller, choose: [7 Colored Fish]}, {by: A, activate: Abyss Dweller}]
  expect: {illegal: 2}

Accesscode Talker:
- title: It gains 1000 ATK for each point of a material's rating
  rules: ygo-modern
  players: {A: {field: [{card: Decode Talker, slot: extra_left}, Kuriboh], extra: [Accesscode Talker]}}
  script: [{by: A, special_summon: Accesscode Talker}, {by: A, activate: Accesscode Talker}]
  until: next_turn
  expect: {A: {field: [{card: Accesscode Talker, atk: 5300}]}}
- title: A Link Monster that was no material cannot be its target
  rules: ygo-modern
  players: {A: {field: [Kuriboh, Kuriboh, Krebons, Krebons], graveyard: [Decode Talker], extra: [Accesscode Talker]}}
  script: [{by: A, special_summon: Accesscode Talker}, {by: A, activate: Accesscode Talker}]
  expect: {illegal: 2}
- title: Its materials must be Effect Monsters
  rules: ygo-modern
  players: {A: {field: [{card: Decode Talker, slot: extra_left}, Feral Imp], extra: [Accesscode Talker]}}
  script: [{by: A, special_summon: Accesscode Talker}]
  expect: {illegal: 1}
- title: It destroys a card for each Attribute that it banishes
  rules: ygo-modern
  players: {A: {field: [Accesscode Talker, Link Spider], graveyard: [Decode Talker]}, B: {field: [Feral Imp, Waboku]}}
  script:
  - {by: A, activate: Accesscode Talker, choose: [Decode Talker, Feral Imp]}
  - {by: A, activate: Accesscode Talker, choose: [Link Spider]}
  expect: {A: {field: [Accesscode Talker], banished: [Decode Talker, Link Spider]}, B: {field: []}}
- title: It cannot banish the same Attribute twice in a turn
  rules: ygo-modern
  players: {A: {field: [Accesscode Talker], graveyard: [Decode Talker, Linkuriboh]}, B: {field: [Feral Imp, Waboku]}}
  script:
  - {by: A, activate: Accesscode Talker, choose: [Decode Talker, Feral Imp]}
  - {by: A, activate: Accesscode Talker}
  expect: {illegal: 2}
- title: It may banish itself
  rules: ygo-modern
  players: {A: {field: [Accesscode Talker]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Accesscode Talker}]
  expect: {A: {banished: [Accesscode Talker]}, B: {graveyard: [Feral Imp]}}
- title: The opponent cannot respond to it
  rules: ygo-modern
  players: {A: {field: [Accesscode Talker], graveyard: [Decode Talker]}, B: {field: [Feral Imp, Waboku]}}
  script: [{by: A, activate: Accesscode Talker, choose: [Decode Talker, Feral Imp]}, {by: B, activate: Waboku, link: 2}]
  expect: {illegal: 2}
- title: The opponent may respond to another card
  rules: ygo-modern
  players: {A: {field: [Accesscode Talker], hand: [Sparks]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Waboku, link: 2}]
  expect: {B: {graveyard: [Waboku]}}

Aleister the Invoker:
- title: Its Normal Summon finds Invocation
  rules: ygo-modern
  players: {A: {hand: [Aleister the Invoker], deck: [Invocation, Pot of Greed]}}
  script: [{by: A, summon: Aleister the Invoker}, {by: A, activate: Aleister the Invoker}]
  expect: {A: {hand: [Invocation]}}
- title: Being flipped by an attack finds Invocation
  rules: ygo-modern
  players: {A: {field: [Feral Imp]}, B: {field: [{card: Aleister the Invoker, position: set}], deck: [Invocation]}}
  script: [{by: A, attack: Feral Imp, target: Aleister the Invoker}, {by: B, activate: Aleister the Invoker}]
  expect: {B: {hand: [Invocation]}}
- title: A Special Summon finds nothing
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Aleister the Invoker], deck: [Invocation]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Aleister the Invoker}]
  expect: {illegal: 2}
- title: From the hand it strengthens a Fusion Monster, in the Damage Step too
  rules: ygo-modern
  players: {A: {field: [Flame Swordsman], hand: [Aleister the Invoker]}, B: {field: [Summoned Skull]}}
  script:
  - {by: A, attack: Flame Swordsman, target: Summoned Skull}
  - {by: A, activate: Aleister the Invoker, at: damage_step}
  expect:
    A: {field: [{card: Flame Swordsman, atk: 2800, def: 2600}], graveyard: [Aleister the Invoker]}
    B: {life: 7700}
- title: The gain ends with the turn
  rules: ygo-modern
  players: {A: {field: [Flame Swordsman], hand: [Aleister the Invoker]}}
  script: [{by: A, activate: Aleister the Invoker}]
  until: next_turn
  expect: {A: {field: [{card: Flame Swordsman, atk: 1800}]}}
- title: It needs a Fusion Monster of its own player's
  rules: ygo-modern
  players: {A: {field: [Feral Imp], hand: [Aleister the Invoker]}, B: {field: [Flame Swordsman]}}
  script: [{by: A, activate: Aleister the Invoker}]
  expect: {illegal: 1}

Apollousa, Bow of the Goddess:
- title: It has 800 ATK for each material
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Gemini Elf, Battle Ox, 7 Colored Fish], extra: ['Apollousa, Bow of the Goddess']}}
  script: [{by: A, special_summon: 'Apollousa, Bow of the Goddess'}]
  expect: {A: {field: [{card: 'Apollousa, Bow of the Goddess', atk: 3200}]}}
- title: A Link Monster is one material
  rules: ygo-modern
  players: {A: {field: [{card: Decode Talker, slot: extra_left}, Gemini Elf], extra: ['Apollousa, Bow of the Goddess']}}
  script: [{by: A, special_summon: 'Apollousa, Bow of the Goddess'}]
  expect: {A: {field: [{card: 'Apollousa, Bow of the Goddess', atk: 1600}]}}
- title: Its materials must have different names
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Feral Imp, Battle Ox, 7 Colored Fish], extra: ['Apollousa, Bow of the Goddess']}}
  script: [{by: A, special_summon: 'Apollousa, Bow of the Goddess'}]
  expect: {illegal: 1}
- title: A token is no material
  rules: ygo-modern
  players:
    A: {field: [{card: Decode Talker, slot: extra_left}, Sheep Token], extra: ['Apollousa, Bow of the Goddess']}
  script: [{by: A, special_summon: 'Apollousa, Bow of the Goddess'}]
  expect: {illegal: 1}
- title: A player can control only one
  rules: ygo-modern
  players:
    A:
      field: [{card: 'Apollousa, Bow of the Goddess', slot: 1}, {card: Decode Talker, slot: extra_left}, Gemini Elf]
      extra: ['Apollousa, Bow of the Goddess']
  script: [{by: A, special_summon: 'Apollousa, Bow of the Goddess'}]
  expect: {illegal: 1}
- title: It loses 800 ATK for each negation, and destroys nothing
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Feral Imp, Gemini Elf]}
    B: {field: [{card: 'Apollousa, Bow of the Goddess', made_of: [Feral Imp, Gemini Elf, Battle Ox]}]}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Feral Imp]}
  - {by: B, activate: 'Apollousa, Bow of the Goddess'}
  - {by: A, activate: Cannon Soldier, choose: [Gemini Elf]}
  - {by: B, activate: 'Apollousa, Bow of the Goddess'}
  until: next_turn
  expect: {A: {field: [Cannon Soldier]}, B: {life: 8000, field: [{card: 'Apollousa, Bow of the Goddess', atk: 800}]}}
- title: It needs 800 ATK to lose
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier], hand: [Forbidden Lance]}
    B: {field: [{card: 'Apollousa, Bow of the Goddess', made_of: [Feral Imp]}]}
  script:
  - {by: A, activate: Forbidden Lance, target: 'Apollousa, Bow of the Goddess'}
  - {by: A, activate: Cannon Soldier}
  - {by: B, activate: 'Apollousa, Bow of the Goddess'}
  expect: {illegal: 3}
- title: Left with too little ATK in response, it negates nothing
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier], hand: [Shrink]}
    B: {field: [{card: 'Apollousa, Bow of the Goddess', made_of: [Feral Imp]}]}
  script:
  - {by: A, activate: Cannon Soldier}
  - {by: B, activate: 'Apollousa, Bow of the Goddess'}
  - {by: A, activate: Shrink, target: 'Apollousa, Bow of the Goddess'}
  expect: {B: {life: 7500, field: [{card: 'Apollousa, Bow of the Goddess', atk: 400}]}}
- title: It works once in a chain
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier], hand: [D.D. Crow]}
    B:
      field: [{card: 'Apollousa, Bow of the Goddess', made_of: [Feral Imp, Gemini Elf, Battle Ox]}]
      graveyard: [Feral Imp]
  script:
  - {by: A, activate: Cannon Soldier}
  - {by: B, activate: 'Apollousa, Bow of the Goddess'}
  - {by: A, activate: D.D. Crow}
  - {by: B, activate: 'Apollousa, Bow of the Goddess'}
  expect: {illegal: 4}
- title: It does not answer a Spell
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B: {field: [{card: 'Apollousa, Bow of the Goddess', made_of: [Feral Imp, Gemini Elf]}]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: 'Apollousa, Bow of the Goddess'}]
  expect: {illegal: 2}

Archfiend Eccentrick:
- title: As a scale it destroys itself and a Spell or Trap
  rules: ygo-modern
  players: {A: {hand: [Archfiend Eccentrick]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Archfiend Eccentrick}, {by: A, activate: Archfiend Eccentrick}]
  expect: {A: {field: [], extra: [Archfiend Eccentrick]}, B: {graveyard: [Waboku]}}
- title: With its target gone, the scale stays
  rules: ygo-modern
  players: {A: {field: [{card: Archfiend Eccentrick, position: face_up}]}, B: {field: [Waboku, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Archfiend Eccentrick, target: Waboku}
  - {by: B, activate: Mystical Space Typhoon, target: Waboku}
  expect: {A: {field: [Archfiend Eccentrick]}}
- title: Destroyed in response, the scale does nothing
  rules: ygo-modern
  players: {A: {field: [{card: Archfiend Eccentrick, position: face_up}]}, B: {field: [Waboku, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Archfiend Eccentrick, target: Waboku}
  - {by: B, activate: Mystical Space Typhoon, target: Archfiend Eccentrick}
  expect: {B: {field: [Waboku]}}
- title: Only one scale works in a turn
  rules: ygo-modern
  players:
    A: {field: [{card: Archfiend Eccentrick, position: face_up}, {card: Archfiend Eccentrick, position: face_up}]}
    B: {field: [Waboku, Jar of Greed]}
  script: [{by: A, activate: Archfiend Eccentrick, target: Waboku}, {by: A, activate: Archfiend Eccentrick}]
  expect: {illegal: 2}
- title: As a monster it is Tributed to destroy a monster, besides the scale's effect
  rules: ygo-modern
  players:
    A: {field: [{card: Archfiend Eccentrick, position: face_up}, {card: Archfiend Eccentrick, id: monster}]}
    B: {field: [Waboku, {card: Feral Imp, position: set}]}
  script: [{by: A, activate: monster}, {by: A, activate: Archfiend Eccentrick}]
  expect: {A: {extra: [Archfiend Eccentrick, Archfiend Eccentrick]}, B: {field: []}}
- title: Only one monster works in a turn
  rules: ygo-modern
  players: {A: {field: [Archfiend Eccentrick, Archfiend Eccentrick]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Archfiend Eccentrick, target: Feral Imp}, {by: A, activate: Archfiend Eccentrick}]
  expect: {illegal: 2}

Artifact Lancea:
- title: It may be Set as a Spell
  rules: ygo-modern
  players: {A: {hand: [Artifact Lancea], field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, set: Artifact Lancea, effect: 2}]
  expect: {A: {field: [{card: Artifact Lancea, position: set}, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
- title: Destroyed there in the opponent's turn, it is Summoned
  rules: ygo-modern
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [{card: Artifact Lancea, as_spell: true}]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {B: {field: [{card: Artifact Lancea, position: attack}]}}
- title: In its own player's turn it stays in the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Mystical Space Typhoon], field: [{card: Artifact Lancea, as_spell: true}]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {field: [], graveyard: [Artifact Lancea, Mystical Space Typhoon]}}
- title: Destroyed as a monster, it stays in the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [{card: Artifact Lancea, position: set}]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {graveyard: [Artifact Lancea]}}
- title: Tributed from the hand, it stops banishing
  rules: ygo-modern
  players: {A: {hand: [Cosmic Cyclone]}, B: {hand: [Artifact Lancea], field: [Waboku]}}
  script: [{by: A, activate: Cosmic Cyclone}, {by: B, activate: Artifact Lancea}]
  expect: {B: {field: [Waboku], graveyard: [Artifact Lancea]}}
- title: Tributed from the field, it binds its own player too
  rules: ygo-modern
  players: {A: {graveyard: [Feral Imp]}, B: {field: [Artifact Lancea], hand: [D.D. Crow]}}
  script: [{by: B, activate: Artifact Lancea}, {by: B, activate: D.D. Crow, link: 1}]
  expect: {illegal: 2}
- title: It cannot be Tributed in its own player's turn
  rules: ygo-modern
  players: {A: {hand: [Artifact Lancea]}}
  script: [{by: A, activate: Artifact Lancea}]
  expect: {illegal: 1}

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

Abare Ushioni:
- title: A right call burns the opponent, once a turn
  rules: ygo-2005
  chance: [heads]
  players: {A: {field: [Abare Ushioni]}}
  script: [{by: A, activate: Abare Ushioni, choose: [heads]}, {by: A, activate: Abare Ushioni}]
  expect: {illegal: 2, B: {life: 7000}}
- title: A wrong call burns its player
  rules: ygo-2005
  chance: [tails]
  players: {A: {field: [Abare Ushioni]}}
  script: [{by: A, activate: Abare Ushioni, choose: [heads]}]
  expect: {A: {life: 7000}, B: {life: 8000}}
- title: Barrel Behind the Door cannot answer a toss
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Abare Ushioni]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, activate: Abare Ushioni, choose: [heads]}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 2}

Absorbing Kid from the Sky:
- title: It gains by the victim's Level
  rules: ygo-2005
  players: {A: {field: [Absorbing Kid from the Sky]}, B: {field: [Silver Fang]}}
  script: [{by: A, attack: Absorbing Kid from the Sky, target: Silver Fang}]
  expect: {A: {life: 8900}}

Abyss Soldier:
- title: It returns a card once a turn
  rules: ygo-2005
  players: {A: {field: [Abyss Soldier], hand: [Great White, Great White]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Abyss Soldier, target: Feral Imp}, {by: A, activate: Abyss Soldier}]
  expect: {illegal: 2, A: {graveyard: [Great White]}, B: {hand: [Feral Imp]}}
- title: Its discard must reach the Graveyard
  rules: ygo-2005
  players: {A: {field: [Abyss Soldier], hand: [Great White]}, B: {field: [Banisher of the Light]}}
  script: [{by: A, activate: Abyss Soldier}]
  expect: {illegal: 1}

Agido:
- title: A four brings Agido itself back
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  chance: [4]
  players: {A: {field: [Agido], graveyard: [Petit Angel]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Agido, target: Gemini Elf, choose: [yes]}]
  expect: {A: {field: [Agido], graveyard: [Petit Angel]}}
- title: A six reaches the higher Levels
  rules: ygo-2005
  chance: [6]
  players: {A: {field: [Agido], graveyard: [Wingweaver]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Agido, target: Gemini Elf, choose: [yes]}]
  expect: {A: {field: [Wingweaver]}}
- title: Under Necrovalley it activates for nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  chance: [4]
  players: {A: {field: [Agido]}, B: {field: [Gemini Elf, {card: Necrovalley, position: face_up}]}}
  script: [{by: A, attack: Agido, target: Gemini Elf, choose: [yes]}]
  expect: {A: {field: []}, activations: [{card: Agido}]}

Ally of Justice Catastor:
- title: Catastor is made of a Level 2 Tuner and a Level 3 monster
  rules: ygo-2010
  players: {A: {field: [Krebons, Dragon Zombie], extra: [Ally of Justice Catastor]}}
  script: [{by: A, special_summon: Ally of Justice Catastor}]
  expect: {A: {field: [Ally of Justice Catastor], graveyard: [Krebons, Dragon Zombie]}}

Ameba:
- title: Only its first change of sides hurts
  rules: ygo-2005
  players: {A: {hand: [Brain Control]}, B: {field: [Ameba]}}
  script: [{by: A, activate: Brain Control}]
  until: next_turn
  expect: {A: {life: 5200}, B: {life: 8000, field: [Ameba]}}
- title: Taken face-down and flipped, it hurts its owner on returning
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Mind Control]}, B: {field: [{card: Ameba, position: set}]}}
  script: [{by: A, activate: Mind Control}, {by: A, flip: Ameba}]
  until: next_turn
  expect: {A: {life: 8000}, B: {life: 6000}}
- title: Being absorbed is no change of control
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Ameba]}}
  script: [{by: A, activate: Relinquished}]
  expect: {A: {life: 8000}, B: {field: []}}
- title: Barrel Behind the Door turns its damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Mind Control], field: [Barrel Behind the Door]}, B: {field: [Ameba]}}
  script: [{by: A, activate: Mind Control}, {by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 6000}}

Amphibious Bugroth MK-3:
- title: Without Umi it cannot go past a monster
  rules: ygo-2005
  players: {A: {field: [Amphibious Bugroth MK-3]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Amphibious Bugroth MK-3}]
  expect: {illegal: 1}
- title: The opponent's Umi will do
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amphibious Bugroth MK-3]}, B: {field: [Gemini Elf, {card: Umi, position: face_up}]}}
  script: [{by: A, attack: Amphibious Bugroth MK-3}]
  expect: {B: {life: 6700}}
- title: Losing Umi in the attack makes a replay
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Amphibious Bugroth MK-3, {card: Umi, position: face_up}]}
    B: {field: [Silver Fang, Mystical Space Typhoon]}
  script:
  - {by: A, attack: Amphibious Bugroth MK-3}
  - {by: B, activate: Mystical Space Typhoon, target: Umi}
  - {by: A, attack: Amphibious Bugroth MK-3, target: Silver Fang}
  expect: {B: {life: 7700, graveyard: [Mystical Space Typhoon, Silver Fang]}}

An Owl of Luck:
- title: A negated Necrovalley still lets it take the card
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: An Owl of Luck, position: set}], deck: [Pot of Greed, Necrovalley]}
    B: {field: [{card: Necrovalley, position: face_up}, {card: Imperial Order, position: face_up}]}
  script: [{by: A, flip: An Owl of Luck, choose: [yes]}]
  expect: {A: {hand: [Necrovalley]}}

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

Ancient Lamp:
- title: Turned face-down in the chain, it Summons nothing
  rules: ygo-2005
  players: {A: {field: [Ancient Lamp], hand: [La Jinn the Mystical Genie of the Lamp]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Ancient Lamp}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [{card: Ancient Lamp, position: set}]}}

Andro Sphinx:
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Andro Sphinx]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: A defender that it destroys burns for half its ATK
  rules: ygo-2005
  players: {A: {field: [Andro Sphinx]}, B: {field: [{card: Gemini Elf, position: defense}]}}
  script: [{by: A, attack: Andro Sphinx, target: Gemini Elf}]
  expect: {B: {life: 7050}}
- title: It comes for 500 LP, and must then wait to attack
  rules: ygo-2005
  players: {A: {field: [{card: Pyramid of Light, position: face_up}], hand: [Andro Sphinx]}}
  script: [{by: A, special_summon: Andro Sphinx}, {by: A, attack: Andro Sphinx}]
  expect: {illegal: 2, A: {life: 7500, field: [Andro Sphinx, Pyramid of Light]}}
- title: It comes only in a Main Phase
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Pyramid of Light, position: face_up}], hand: [Andro Sphinx]}}
  script: [{by: A, special_summon: Andro Sphinx, at: battle_phase}]
  expect: {illegal: 1}
- title: It needs the Pyramid
  rules: ygo-2005
  players: {A: {hand: [Andro Sphinx]}}
  script: [{by: A, special_summon: Andro Sphinx}]
  expect: {illegal: 1}

Anti-Aircraft Flower:
- title: A face-down Insect may be its Tribute
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Anti-Aircraft Flower, {card: Basic Insect, position: set}, Feral Imp]}}
  script: [{by: A, activate: Anti-Aircraft Flower}]
  expect: {A: {graveyard: [Basic Insect]}, B: {life: 7200}}

Apprentice Magician:
- title: It calls for help although Banisher of the Light is there
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Banisher of the Light]}
    B: {field: [Apprentice Magician], deck: [Apprentice Magician]}
  script: [{by: A, attack: Gemini Elf, target: Apprentice Magician}, {by: B, activate: Apprentice Magician}]
  expect: {B: {field: [{card: Apprentice Magician, position: set}], banished: [Apprentice Magician]}}
- title: With four other monsters there is no zone for the new one
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Apprentice Magician, Feral Imp, Feral Imp, Feral Imp, Feral Imp], deck: [Apprentice Magician]}
  script: [{by: A, attack: Gemini Elf, target: Apprentice Magician}, {by: B, activate: Apprentice Magician}]
  expect: {illegal: 2}
- title: Skill Drain negates its call
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}
    B: {field: [Apprentice Magician], deck: [Apprentice Magician]}
  script: [{by: A, attack: Gemini Elf, target: Apprentice Magician}, {by: B, activate: Apprentice Magician}]
  expect: {B: {field: [], deck: [Apprentice Magician]}}

Aqua Spirit:
- title: It comes for a WATER monster
  rules: ygo-2005
  players: {A: {hand: [Aqua Spirit], graveyard: [Great White, Feral Imp]}}
  script: [{by: A, special_summon: Aqua Spirit}]
  expect: {A: {field: [Aqua Spirit], banished: [Great White]}}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Aqua Spirit]}}
  script: [{by: A, summon: Aqua Spirit}]
  expect: {illegal: 1}
- title: It cannot be revived without that Summon
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [{card: Aqua Spirit, proper: false}]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: What it turns stays turned
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Gemini Elf]}, B: {field: [Aqua Spirit]}}
  script: [{by: B, activate: Aqua Spirit}, {by: A, change_position: Gemini Elf}]
  expect: {illegal: 2, A: {field: [{card: Gemini Elf, position: defense}]}}

Arcane Archer of the Forest:
- title: A Plant shields it
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Arcane Archer of the Forest, Darkworld Thorns]}}
  script: [{by: A, attack: Gemini Elf, target: Arcane Archer of the Forest}]
  expect: {illegal: 1}
- title: A face-down Plant does not
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Arcane Archer of the Forest, {card: Darkworld Thorns, position: set}]}
  script: [{by: A, attack: Gemini Elf, target: Arcane Archer of the Forest}]
  expect: {B: {graveyard: [Arcane Archer of the Forest]}}
- title: Made a Plant, it may Tribute itself
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Arcane Archer of the Forest, {card: DNA Surgery, position: face_up, declared: Plant}]}
    B: {field: [Waboku]}
  script: [{by: A, activate: Arcane Archer of the Forest, target: Waboku}]
  expect: {A: {graveyard: [Arcane Archer of the Forest]}, B: {graveyard: [Waboku]}}

Archfiend of Gilfer:
- title: It comes back each time that it is destroyed as an Equip Card
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Foolish Burial, Mystical Space Typhoon], deck: [Archfiend of Gilfer]}
    B: {field: [Gemini Elf, Feral Imp]}
  script:
  - {by: A, activate: Foolish Burial}
  - {by: A, activate: Archfiend of Gilfer, target: Gemini Elf}
  - {by: A, activate: Mystical Space Typhoon, target: Archfiend of Gilfer}
  - {by: A, activate: Archfiend of Gilfer, target: Feral Imp}
  expect: {B: {field: [{card: Gemini Elf, atk: 1900}, {card: Feral Imp, atk: 800}]}}
- title: Tributed for a Summon, it misses the timing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Archfiend of Gilfer], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Archfiend of Gilfer}]
  expect: {illegal: 2}

Archlord Zerato:
- title: It comes for Warrior of Zera under either Sanctuary
  rules: ygo-2005
  players:
    A: {field: [Warrior of Zera], hand: [Archlord Zerato]}
    B: {field: [{card: The Sanctuary in the Sky, position: face_up}]}
  script: [{by: A, special_summon: Archlord Zerato}]
  expect: {A: {field: [Archlord Zerato]}}
- title: It does not come without the Sanctuary
  rules: ygo-2005
  players: {A: {field: [Warrior of Zera], hand: [Archlord Zerato]}}
  script: [{by: A, special_summon: Archlord Zerato}]
  expect: {illegal: 1}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Archlord Zerato]}}
  script: [{by: A, summon: Archlord Zerato}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Archlord Zerato]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: It clears the opponent's monsters
  rules: ygo-2005
  players:
    A: {field: [Archlord Zerato, {card: The Sanctuary in the Sky, position: face_up}], hand: [Petit Angel, Petit Angel]}
    B: {field: [Feral Imp, {card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Archlord Zerato}, {by: A, activate: Archlord Zerato}]
  expect: {illegal: 2, A: {graveyard: [Petit Angel]}, B: {field: []}}
- title: Without the Sanctuary it may be used, and does nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Archlord Zerato], hand: [Petit Angel]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Archlord Zerato}]
  expect: {A: {graveyard: [Petit Angel]}, B: {field: [Feral Imp]}}

Armed Dragon LV3:
- title: It grows in the Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Armed Dragon LV3], deck: [Armed Dragon LV5]}}
  script: [{by: A, activate: Armed Dragon LV3}]
  expect: {A: {field: [Armed Dragon LV5], graveyard: [Armed Dragon LV3]}}

Armed Dragon LV5:
- title: It destroys a monster no stronger than the one sent
  rules: ygo-2005
  players: {A: {field: [Armed Dragon LV5], hand: [Battle Ox]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Armed Dragon LV5}]
  expect: {A: {graveyard: [Battle Ox]}, B: {graveyard: [Feral Imp]}}
- title: It goes by present ATK
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Armed Dragon LV5], hand: [Battle Ox, Rush Recklessly]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Rush Recklessly, target: Feral Imp}, {by: A, activate: Armed Dragon LV5}]
  expect: {illegal: 2}
- title: It grows after winning a battle
  rules: ygo-2005
  players: {A: {field: [Armed Dragon LV5], deck: [Armed Dragon LV7]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Armed Dragon LV5, target: Feral Imp}, {by: A, activate: Armed Dragon LV5, at: end_phase}]
  expect: {A: {field: [Armed Dragon LV7], graveyard: [Armed Dragon LV5]}}
- title: Being turned face-down makes it forget its win
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Armed Dragon LV5], hand: [Book of Moon], deck: [Armed Dragon LV7]}
    B: {field: [Feral Imp, Ceasefire]}
  script:
  - {by: A, attack: Armed Dragon LV5, target: Feral Imp}
  - {by: A, activate: Book of Moon, target: Armed Dragon LV5, at: main_phase_2}
  - {by: B, activate: Ceasefire, at: end_phase}
  - {by: A, activate: Armed Dragon LV5, at: end_phase}
  expect: {illegal: 4}

Armed Dragon LV7:
- title: It may fire twice in a turn
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Armed Dragon LV7], hand: [Feral Imp, Gemini Elf]}
    B: {field: [Silver Fang, Feral Imp, Battle Ox, Summoned Skull]}
  script: [{by: A, activate: Armed Dragon LV7, choose: [Feral Imp]}, {by: A, activate: Armed Dragon LV7}]
  expect: {A: {hand: []}, B: {field: [Summoned Skull]}}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Armed Dragon LV7]}}
  script: [{by: A, summon: Armed Dragon LV7}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Armed Dragon LV7]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}

Armed Ninja:
- title: It must destroy even its own player's Spell
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Armed Ninja, position: set}, Pot of Greed]}}
  script: [{by: A, flip: Armed Ninja}]
  expect: {A: {graveyard: [Pot of Greed]}}
- title: A Set Trap is only shown
  rules: ygo-2005
  players: {A: {field: [{card: Armed Ninja, position: set}]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, flip: Armed Ninja}]
  expect: {B: {field: [{card: Sakuretsu Armor, position: set}]}}

Armed Samurai - Ben Kei:
- title: Its attacks need not be in a row
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Armed Samurai - Ben Kei, {card: Axe of Despair, equipped_to: Armed Samurai - Ben Kei}, Feral Imp]}
  script:
  - {by: A, attack: Armed Samurai - Ben Kei}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Armed Samurai - Ben Kei}
  - {by: A, attack: Armed Samurai - Ben Kei}
  expect: {illegal: 4, B: {life: 3700}}
- title: Tryce does not add to its own extra attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field:
      - Armed Samurai - Ben Kei
      - {card: Twin Swords of Flashing Light - Tryce, equipped_to: Armed Samurai - Ben Kei}
  script:
  - {by: A, attack: Armed Samurai - Ben Kei}
  - {by: A, attack: Armed Samurai - Ben Kei}
  - {by: A, attack: Armed Samurai - Ben Kei}
  expect: {illegal: 3}

Armor Exe:
- title: It cannot attack as it arrives
  rules: ygo-2005
  players: {A: {hand: [Armor Exe]}}
  script: [{by: A, summon: Armor Exe}, {by: A, attack: Armor Exe}]
  expect: {illegal: 2}
- title: A later Skill Drain frees it to attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Armor Exe], field: [Skill Drain]}}
  script: [{by: A, summon: Armor Exe}, {by: A, activate: Skill Drain}, {by: A, attack: Armor Exe}]
  expect: {B: {life: 5600}}
- title: It eats a Spell Counter in the opponent's Standby Phase too
  rules: ygo-2005
  start: {player: B, at: standby_phase}
  players: {A: {field: [Armor Exe, {card: Breaker the Magical Warrior, counters: {spell: 1}}]}}
  script: [{by: A, choose: [yes]}]
  until: main_phase_1
  expect: {A: {field: [Armor Exe, {card: Breaker the Magical Warrior, atk: 1600}]}}
- title: Without a counter it is destroyed
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Armor Exe]}}
  until: main_phase_1
  expect: {A: {graveyard: [Armor Exe]}}
- title: Skill Drain does not lift its upkeep
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Armor Exe, {card: Skill Drain, position: face_up}]}}
  until: main_phase_1
  expect: {A: {graveyard: [Armor Exe]}}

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

Arsenal Bug:
- title: A face-down Insect is no company, and an Equip Spell adds to the 1000
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Arsenal Bug, {card: Basic Insect, position: set}, {card: Axe of Despair, equipped_to: Arsenal Bug}]}
  expect: {A: {field: [{card: Arsenal Bug, atk: 2000, def: 1000}, Basic Insect, Axe of Despair]}}
- title: Two keep each other strong
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Arsenal Bug, Arsenal Bug]}}
  expect: {A: {field: [{card: Arsenal Bug, atk: 2000}, {card: Arsenal Bug, atk: 2000}]}}
- title: Alone it is too weak for Bottomless Trap Hole
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Arsenal Bug]}, B: {field: [Bottomless Trap Hole]}}
  script: [{by: A, summon: Arsenal Bug}, {by: B, activate: Bottomless Trap Hole}]
  expect: {illegal: 2}
- title: Megamorph doubles its printed ATK
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {life: 4000, field: [Arsenal Bug], hand: [Megamorph]}}
  script: [{by: A, activate: Megamorph}]
  expect: {A: {field: [{card: Arsenal Bug, atk: 4000}, Megamorph]}}

Arsenal Summoner:
- title: It finds any Guardian but those that it lists
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Arsenal Summoner, position: set}], deck: [Celtic Guardian, Metal Guardian]}}
  script: [{by: A, flip: Arsenal Summoner}]
  expect: {A: {hand: [Metal Guardian]}}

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

Asura Priest:
- title: It goes on to the monster that its victim recruits
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Asura Priest]}, B: {field: [Mystic Tomato], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Asura Priest, target: Mystic Tomato}
  - {by: B, activate: Mystic Tomato}
  - {by: A, attack: Asura Priest, target: Feral Imp}
  expect: {B: {life: 7300, field: []}}
- title: It cannot attack a survivor again
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Asura Priest]}, B: {field: [Spirit Reaper]}}
  script: [{by: A, attack: Asura Priest, target: Spirit Reaper}, {by: A, attack: Asura Priest, target: Spirit Reaper}]
  expect: {illegal: 2}
- title: After a direct attack it cannot attack tokens
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Asura Priest]}, B: {field: [Scapegoat]}}
  script:
  - {by: A, attack: Asura Priest}
  - {by: B, activate: Scapegoat, at: battle_step.open}
  - {by: A, attack: Asura Priest, target: Sheep Token}
  expect: {illegal: 3, B: {life: 6300}}

Aswan Apparition:
- title: Its damage puts a Trap back on the Deck
  rules: ygo-2005
  players: {A: {field: [Aswan Apparition], graveyard: [Sakuretsu Armor, Pot of Greed]}}
  script: [{by: A, attack: Aswan Apparition}, {by: A, activate: Aswan Apparition}]
  expect: {A: {deck: [Sakuretsu Armor], graveyard: [Pot of Greed]}}
- title: It targets, so The End of Anubis negates it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Aswan Apparition, The End of Anubis], graveyard: [Sakuretsu Armor]}}
  script: [{by: A, attack: Aswan Apparition}, {by: A, activate: Aswan Apparition}]
  expect: {A: {graveyard: [Sakuretsu Armor]}}

Atomic Firefly:
- title: It works from the Graveyard, under Skill Drain too
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}
    B: {field: [{card: Atomic Firefly, position: defense}]}
  script: [{by: A, attack: Gemini Elf, target: Atomic Firefly}]
  expect: {A: {life: 7000}, activations: [{card: Atomic Firefly, at: damage_step.end}]}
- title: Flipped only after the declaration, it does nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Atomic Firefly, position: set}, Ceasefire]}}
  script: [{by: A, attack: Gemini Elf, target: Atomic Firefly}, {by: B, activate: Ceasefire}]
  expect: {A: {life: 7500}}
- title: Barrel Behind the Door turns its damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Barrel Behind the Door]}, B: {field: [{card: Atomic Firefly, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Atomic Firefly}, {by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 7000}}

Aussa the Earth Charmer:
- title: It holds an EARTH monster while it is face-up
  rules: ygo-2005
  players:
    A: {field: [{card: Aussa the Earth Charmer, position: set}]}
    B: {field: [Gemini Elf, Feral Imp, Book of Moon]}
  script:
  - {by: A, flip: Aussa the Earth Charmer}
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Book of Moon, target: Aussa the Earth Charmer, at: main_phase_2}
  expect: {B: {life: 7400, field: [Gemini Elf]}}
- title: Taken by Enemy Controller in response, it charms nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Aussa the Earth Charmer, position: set}]}
    B: {field: [Gemini Elf, Feral Imp, Enemy Controller]}
  script:
  - {by: A, flip: Aussa the Earth Charmer}
  - {by: B, activate: Enemy Controller, target: Aussa the Earth Charmer, choose: [Feral Imp], effect: 2, link: 2}
  expect: {A: {field: []}, B: {field: [Gemini Elf, Aussa the Earth Charmer]}}
- title: It wins a monster back from Snatch Steal
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Aussa the Earth Charmer, position: set}]}
    B: {field: [{card: Gemini Elf, owner: A}, {card: Snatch Steal, equipped_to: Gemini Elf}]}
  script: [{by: A, flip: Aussa the Earth Charmer}]
  expect: {A: {field: [Aussa the Earth Charmer, Gemini Elf]}}
- title: The monster comes back to it after Change of Heart
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Aussa the Earth Charmer, position: set}]}
    B: {field: [Gemini Elf], hand: [Change of Heart], deck: [Pot of Greed]}
  script: [{by: A, flip: Aussa the Earth Charmer}, {by: B, activate: Change of Heart, target: Gemini Elf, turn: 4}]
  until: next_turn
  expect: {A: {field: [Aussa the Earth Charmer, Gemini Elf]}}

Avatar of The Pot:
- title: It trades Pot of Greed for three cards
  rules: ygo-2005
  players: {A: {field: [Avatar of The Pot], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Avatar of The Pot}]
  expect: {A: {hand: [Feral Imp, Feral Imp, Feral Imp], graveyard: [Pot of Greed]}}
- title: Banisher of the Light rules out its cost
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field: [Avatar of The Pot, Banisher of the Light]
      hand: [Pot of Greed]
      deck: [Feral Imp, Feral Imp, Feral Imp]
  script: [{by: A, activate: Avatar of The Pot}]
  expect: {illegal: 1}
