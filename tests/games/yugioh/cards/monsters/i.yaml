I:P Masquerena:
- title: She Link Summons in the opponent's Main Phase, and their effects cannot destroy that monster
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: "I:P Masquerena", choose: ["I:P Masquerena", Feral Imp]}]
  expect: {B: {field: [Knightmare Phoenix], graveyard: ["I:P Masquerena", Feral Imp]}}
- title: She is made of two monsters
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Gemini Elf], extra: ["I:P Masquerena"]}}
  script: [{by: A, special_summon: "I:P Masquerena"}]
  expect: {A: {field: ["I:P Masquerena"]}}
- title: A Link Monster is no material for her
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Link Spider], extra: ["I:P Masquerena"]}}
  script: [{by: A, special_summon: "I:P Masquerena"}]
  expect: {illegal: 1}
- title: Not in your own turn
  rules: ygo-modern
  players: {A: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix]}}
  script: [{by: A, activate: "I:P Masquerena"}]
  expect: {illegal: 1}
- title: Not in the Battle Phase
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix]}}
  script:
  - {by: A, attack: Gemini Elf, target: "I:P Masquerena"}
  - {by: B, activate: "I:P Masquerena", at: attack_response}
  expect: {illegal: 2}
- title: She must be among the materials
  rules: ygo-modern
  players: {B: {field: ["I:P Masquerena", Feral Imp], extra: [Link Spider]}}
  script: [{by: B, activate: "I:P Masquerena"}]
  expect: {illegal: 1}
- title: She uses that effect once a turn
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: "I:P Masquerena"}
  - {by: B, activate: "I:P Masquerena", link: 3}
  expect: {illegal: 3}
- title: Your own effect still destroys that monster
  rules: ygo-modern
  players: {A: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix], hand: [Dark Hole]}}
  script:
  - {by: A, special_summon: Knightmare Phoenix, choose: ["I:P Masquerena", Feral Imp]}
  - {by: A, activate: Dark Hole}
  expect: {A: {field: []}}
- title: From the Graveyard she protects no other Link Monster
  rules: ygo-modern
  players:
    A: {field: [Feral Imp], graveyard: ["I:P Masquerena"], extra: [Link Spider]}
    B: {field: [Torrential Tribute]}
  script: [{by: A, special_summon: Link Spider}, {by: B, activate: Torrential Tribute}]
  expect: {A: {field: []}}
- title: She protects even if she is banished as material
  rules: ygo-modern
  players:
    A: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix]}
    B: {field: [Torrential Tribute, Banisher of the Light]}
  script:
  - {by: A, special_summon: Knightmare Phoenix, choose: ["I:P Masquerena", Feral Imp]}
  - {by: B, activate: Torrential Tribute}
  expect: {A: {field: [Knightmare Phoenix], banished: ["I:P Masquerena", Feral Imp]}}
- title: Skill Drain does not stop the protection
  rules: ygo-modern
  players:
    A: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix]}
    B: {field: [Torrential Tribute, {card: Skill Drain, position: face_up}]}
  script:
  - {by: A, special_summon: Knightmare Phoenix, choose: ["I:P Masquerena", Feral Imp]}
  - {by: B, activate: Torrential Tribute}
  expect: {A: {field: [Knightmare Phoenix]}}
- title: Used by the other player, she protects against her owner
  rules: ygo-modern
  players:
    A: {field: [{card: "I:P Masquerena", owner: B}, Feral Imp], extra: [Knightmare Phoenix]}
    B: {field: [Torrential Tribute]}
  script:
  - {by: A, special_summon: Knightmare Phoenix, choose: ["I:P Masquerena", Feral Imp]}
  - {by: B, activate: Torrential Tribute}
  expect: {A: {field: [Knightmare Phoenix]}}

Inaba White Rabbit:
- title: It attacks past a monster, and goes home
  rules: ygo-2005
  players: {A: {hand: [Inaba White Rabbit]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Inaba White Rabbit}, {by: A, attack: Inaba White Rabbit}]
  until: next_turn
  expect: {A: {hand: [Inaba White Rabbit]}, B: {life: 7300}}
- title: It cannot attack a monster
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Inaba White Rabbit]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Inaba White Rabbit, target: Feral Imp}]
  expect: {illegal: 1}
- title: Except the wearer of Ring of Magnetism
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [Inaba White Rabbit]}
    B: {field: [Hoshiningen, {card: Ring of Magnetism, equipped_to: Hoshiningen}]}
  script: [{by: A, attack: Inaba White Rabbit, target: Hoshiningen}]
  expect: {B: {life: 7800}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Inaba White Rabbit]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Infernal Flame Emperor:
- title: It destroys a Spell or Trap for each FIRE monster banished
  rules: ygo-2005
  players:
    A: {hand: [Infernal Flame Emperor], field: [Flame Manipulator, Flame Manipulator]}
    B: {field: [Mirror Force, Waboku, Magic Cylinder]}
  script:
  - {by: A, summon: Infernal Flame Emperor}
  - {by: A, activate: Infernal Flame Emperor, choose: [Flame Manipulator, Flame Manipulator, Mirror Force, Magic Cylinder]}
  expect: {A: {banished: [Flame Manipulator, Flame Manipulator]}, B: {field: [Waboku]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Infernal Flame Emperor]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Infernalqueen Archfiend:
- title: She boosts an Archfiend in the opponent's Standby Phase too
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  start: {at: standby_phase}
  players: {B: {field: [Infernalqueen Archfiend]}}
  until: main_phase_1
  expect: {B: {life: 8000, field: [{card: Infernalqueen Archfiend, atk: 1900}]}}
- title: Without the 500 LP she is destroyed
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Infernalqueen Archfiend], life: 400}}
  until: main_phase_1
  expect: {A: {life: 400, graveyard: [Infernalqueen Archfiend]}}
- title: A 5 negates what targets her
  rules: ygo-2005
  chance: [5]
  players: {A: {field: [Ring of Destruction]}, B: {field: [Infernalqueen Archfiend]}}
  script: [{by: A, activate: Ring of Destruction}]
  expect: {B: {field: [Infernalqueen Archfiend]}}

Inferno:
- title: It banishes a FIRE monster to come out, and burns for a win
  rules: ygo-2005
  players: {A: {hand: [Inferno], graveyard: [Flame Manipulator]}, B: {field: [{card: Hoshiningen, position: defense}]}}
  script: [{by: A, special_summon: Inferno}, {by: A, attack: Inferno, target: Hoshiningen}]
  expect: {A: {banished: [Flame Manipulator]}, B: {life: 6500}}
- title: Falling with its foe, it burns nothing
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Inferno]}, B: {field: [Des Koala]}}
  script: [{by: A, attack: Inferno, target: Des Koala}]
  expect: {B: {life: 8000, graveyard: [Des Koala]}}
- title: Embodiment of Apophis is no monster in the Graveyard, so it burns nothing
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Inferno, Rush Recklessly]}, B: {field: [Embodiment of Apophis]}}
  script:
  - {by: B, activate: Embodiment of Apophis}
  - {by: A, attack: Inferno, target: Embodiment of Apophis}
  - {by: A, activate: Rush Recklessly, target: Inferno}
  expect: {B: {life: 7800, graveyard: [Embodiment of Apophis]}}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Inferno]}}
  script: [{by: A, summon: Inferno}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Inferno, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Inferno Hammer:
- title: A win turns another monster down
  rules: ygo-2005
  players: {A: {field: [Inferno Hammer]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, attack: Inferno Hammer, target: Feral Imp}, {by: A, activate: Inferno Hammer}]
  expect: {B: {field: [{card: Gemini Elf, position: set}]}}

Injection Fairy Lily:
- title: The Lily of 2005 keeps its gain to the end of the Damage Step
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Injection Fairy Lily, target: Gemini Elf}, {by: A, activate: Injection Fairy Lily}]
  until: damage_step.end
  expect: {A: {life: 6000, field: [{atk: 3400}]}, B: {life: 6500}}
- title: The later Lily has it for damage calculation only
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Injection Fairy Lily, target: Gemini Elf}, {by: A, activate: Injection Fairy Lily}]
  until: damage_step.end
  expect: {A: {life: 6000, field: [{atk: 400}]}, B: {life: 6500}}
- title: It must be in the battle
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Feral Imp, target: Gemini Elf}, {by: A, activate: Injection Fairy Lily}]
  expect: {illegal: 2}
- title: It pays once a battle
  rules: ygo-modern
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, attack: Injection Fairy Lily, target: Gemini Elf}
  - {by: A, activate: Injection Fairy Lily}
  - {by: A, activate: Injection Fairy Lily}
  expect: {illegal: 3}
- title: With exactly 2000 LP she cannot pay
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily], life: 2000}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {illegal: 2}
- title: Mirror Wall halves her before she pays
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [{card: Mirror Wall, position: face_up}]}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {B: {life: 4800}}
- title: Her gain destroys Heart of Clear Water at once
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily, {card: Heart of Clear Water, equipped_to: Injection Fairy Lily}]}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {A: {graveyard: [Heart of Clear Water]}, B: {life: 4600}}
- title: The bow's loss comes off her whole total
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily, {card: Shooting Star Bow - Ceal, equipped_to: Injection Fairy Lily}]}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {B: {life: 5600}}

Insect Princess:
- title: A Set Insect stands up before damage is calculated
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Insect Princess]}, B: {field: [{card: Neo Bug, position: set}]}}
  script: [{by: A, attack: Insect Princess, target: Neo Bug}]
  expect: {A: {field: [{card: Insect Princess, atk: 2400}]}, B: {life: 7900}}
- title: An Insect that lies down is stood up again
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Neo Bug]}, B: {field: [Insect Princess]}}
  script: [{by: A, change_position: Neo Bug}]
  expect: {A: {field: [{card: Neo Bug, position: attack}]}}

Insect Queen:
- title: She Tributes to attack, and lays an egg for the win
  rules: ygo-2005
  players: {A: {field: [Insect Queen, Celtic Guardian]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Insect Queen, target: Feral Imp}]
  until: next_turn
  expect:
    A:
      field: [{card: Insect Queen, atk: 2600}, {card: Insect Monster Token, position: attack}]
      graveyard: [Celtic Guardian]
- title: Alone she cannot attack
  rules: ygo-2005
  players: {A: {field: [Insect Queen]}}
  script: [{by: A, attack: Insect Queen}]
  expect: {illegal: 1}
- title: With no win she lays nothing
  rules: ygo-2005
  players: {A: {field: [Insect Queen]}}
  until: next_turn
  expect: {A: {field: [Insect Queen]}, activations: []}
- title: Today too a win is needed
  rules: ygo-modern
  players: {A: {field: [Insect Queen]}}
  until: next_turn
  expect: {A: {field: [Insect Queen]}, activations: []}
- title: Two wins are two tokens
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A:
      field:
      - Insect Queen
      - Celtic Guardian
      - Celtic Guardian
      - {card: Twin Swords of Flashing Light - Tryce, equipped_to: Insect Queen}
    B: {field: [Feral Imp, Feral Imp]}
  script:
  - {by: A, attack: Insect Queen, target: Feral Imp, choose: [Celtic Guardian]}
  - {by: A, attack: Insect Queen, target: Feral Imp}
  until: next_turn
  expect:
    A: {field: [Insect Queen, Insect Monster Token, Insect Monster Token, Twin Swords of Flashing Light - Tryce]}
- title: Today she lays one
  rules: ygo-modern
  players: {A: {field: [Insect Queen, Celtic Guardian]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Insect Queen, target: Feral Imp}]
  until: next_turn
  expect: {A: {field: [Insect Queen, Insect Monster Token]}}
- title: Pinch Hopper may use its effect as her Tribute
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Insect Queen, Pinch Hopper], hand: [Neo Bug]}}
  script: [{by: A, attack: Insect Queen}, {by: A, activate: Pinch Hopper}]
  expect: {A: {field: [Insect Queen, Neo Bug]}}

Insect Soldiers of the Sky:
- title: They gain against a WIND monster
  rules: ygo-2005
  players: {A: {field: [Insect Soldiers of the Sky]}, B: {field: [Luster Dragon]}}
  script: [{by: A, attack: Insect Soldiers of the Sky, target: Luster Dragon}]
  expect: {A: {field: [{card: Insect Soldiers of the Sky, atk: 1000}]}, B: {life: 7900}}
- title: Not against another
  rules: ygo-2005
  players: {A: {field: [Insect Soldiers of the Sky]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Insect Soldiers of the Sky, target: Gemini Elf}]
  expect: {A: {life: 7100}}
- title: Not when attacked
  rules: ygo-2005
  players: {A: {field: [Luster Dragon]}, B: {field: [Insect Soldiers of the Sky]}}
  script: [{by: A, attack: Luster Dragon, target: Insect Soldiers of the Sky}]
  expect: {B: {life: 7100}}
- title: Not before the Damage Step
  rules: ygo-2005
  players: {A: {field: [Insect Soldiers of the Sky]}, B: {field: [Luster Dragon, Ring of Destruction]}}
  script:
  - {by: A, attack: Insect Soldiers of the Sky, target: Luster Dragon}
  - {by: B, activate: Ring of Destruction, target: Insect Soldiers of the Sky}
  expect: {A: {life: 7000}}

Invader of Darkness:
- title: The opponent cannot play a Quick-Play Spell
  rules: ygo-2005
  players: {A: {hand: [Book of Moon]}, B: {field: [Invader of Darkness]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {illegal: 1}
- title: One that is already on the chain resolves
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Book of Moon]}, B: {field: [Gemini Elf, Call of the Haunted], graveyard: [Invader of Darkness]}}
  script: [{by: A, activate: Book of Moon}, {by: B, activate: Call of the Haunted}]
  expect: {B: {field: [{card: Gemini Elf, position: set}, Call of the Haunted, Invader of Darkness]}}

Invader of the Throne:
- title: It trades places with a monster
  rules: ygo-2005
  players: {A: {field: [{card: Invader of the Throne, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Invader of the Throne}]
  expect: {A: {field: [Gemini Elf]}, B: {field: [Invader of the Throne]}}
- title: Not in the Battle Phase
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian]}, B: {field: [{card: Invader of the Throne, position: set}]}}
  script: [{by: A, attack: Celtic Guardian, target: Invader of the Throne}]
  expect: {A: {field: [Celtic Guardian]}, activations: []}
- title: Destroyed in answer, it takes nothing
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [{card: Invader of the Throne, position: set}]}, B: {field: [Gemini Elf, Ring of Destruction]}}
  script: [{by: A, flip: Invader of the Throne}, {by: B, activate: Ring of Destruction, target: Invader of the Throne}]
  expect: {B: {field: [Gemini Elf]}}

Invasion of Flames:
- title: Torrential Tribute cannot answer its Summon
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Invasion of Flames]}, B: {field: [Torrential Tribute]}}
  script: [{by: A, summon: Invasion of Flames}, {by: B, activate: Torrential Tribute}]
  expect: {illegal: 2}
- title: Traps work again later in the turn
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Invasion of Flames]}, B: {field: [Mirror Force]}}
  script: [{by: A, summon: Invasion of Flames}, {by: A, attack: Invasion of Flames}, {by: B, activate: Mirror Force}]
  expect: {A: {graveyard: [Invasion of Flames]}}
- title: Solemn Judgment comes before its effect
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Invasion of Flames]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Invasion of Flames}, {by: B, activate: Solemn Judgment}]
  expect: {A: {graveyard: [Invasion of Flames]}}
- title: A Flip Summon may be answered
  rules: ygo-2005
  players: {A: {field: [{card: Invasion of Flames, position: set}]}, B: {field: [Torrential Tribute]}}
  script: [{by: A, flip: Invasion of Flames}, {by: B, activate: Torrential Tribute}]
  expect: {A: {graveyard: [Invasion of Flames]}}

Invitation to a Dark Sleep:
- title: The chosen monster cannot attack
  rules: ygo-2005
  players: {A: {hand: [Invitation to a Dark Sleep], field: [Feral Imp]}, B: {field: [Gemini Elf], deck: [Feral Imp]}}
  script:
  - {by: A, summon: Invitation to a Dark Sleep}
  - {by: B, attack: Gemini Elf, target: Invitation to a Dark Sleep, turn: 4}
  expect: {illegal: 2}
- title: It wakes when this card leaves
  rules: ygo-2005
  players:
    A: {hand: [Invitation to a Dark Sleep], field: [Feral Imp]}
    B: {field: [Gemini Elf], deck: [Smashing Ground]}
  script:
  - {by: A, summon: Invitation to a Dark Sleep}
  - {by: B, activate: Smashing Ground, turn: 4}
  - {by: B, attack: Gemini Elf}
  expect: {A: {life: 6100}}

Invoked Magellanica:
- title: It is Aleister and an EARTH monster
  rules: ygo-modern
  players: {A: {hand: [Polymerization, Aleister the Invoker, Gemini Elf, Feral Imp], extra: [Invoked Magellanica]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Invoked Magellanica], hand: [Feral Imp]}}

Invoked Mechaba:
- title: It is Aleister and a LIGHT monster
  rules: ygo-modern
  players:
    A: {hand: [Polymerization, Aleister the Invoker, Blue-Eyes White Dragon, Feral Imp], extra: [Invoked Mechaba]}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Invoked Mechaba], hand: [Feral Imp]}}
- title: It sends a Spell to negate and banish a Spell
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: [Invoked Mechaba], hand: [Dark Hole, Feral Imp, Jar of Greed]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Invoked Mechaba}]
  expect: {A: {hand: [], banished: [Pot of Greed]}, B: {graveyard: [Dark Hole]}}
- title: It sends a monster against a monster
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {field: [Invoked Mechaba], hand: [Dark Hole, Feral Imp]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Invoked Mechaba}]
  expect: {A: {banished: [Cannon Soldier]}, B: {graveyard: [Feral Imp], life: 8000}}
- title: A scale is a Spell
  rules: ygo-modern
  players: {A: {hand: [Odd-Eyes Pendulum Dragon]}, B: {field: [Invoked Mechaba], hand: [Dark Hole, Feral Imp]}}
  script: [{by: A, activate: Odd-Eyes Pendulum Dragon}, {by: B, activate: Invoked Mechaba}]
  expect: {A: {banished: [Odd-Eyes Pendulum Dragon]}, B: {graveyard: [Dark Hole]}}
- title: Without a card of that kind it cannot answer
  rules: ygo-modern
  players: {A: {field: [Jar of Greed], deck: [Feral Imp]}, B: {field: [Invoked Mechaba], hand: [Dark Hole, Feral Imp]}}
  script: [{by: A, activate: Jar of Greed}, {by: B, activate: Invoked Mechaba}]
  expect: {illegal: 2}
- title: It negates once a turn
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed, Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: [Invoked Mechaba], hand: [Dark Hole, Dark Hole]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Invoked Mechaba}
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Invoked Mechaba}
  expect: {illegal: 4}

Iron Blacksmith Kotetsu:
- title: It finds an Equip Spell
  rules: ygo-2005
  players: {A: {field: [{card: Iron Blacksmith Kotetsu, position: set}], deck: [Pot of Greed, Snatch Steal]}}
  script: [{by: A, flip: Iron Blacksmith Kotetsu}]
  expect: {A: {hand: [Snatch Steal]}}

Iron Chain Dragon:
- title: Iron Chain Dragon banishes all its kin for 200 ATK each
  rules: ygo-2010
  players:
    A:
      field: [Iron Chain Dragon]
      graveyard: [Iron Chain Dragon, {card: Iron Chain Snake, monster: {atk: 800, def: 1200}}, Feral Imp]
  script: [{by: A, activate: Iron Chain Dragon}]
  expect: {A: {field: [{card: Iron Chain Dragon, atk: 2900}], graveyard: [Feral Imp]}}
