Needle Ceiling:
- title: Set monsters and tokens count, and only at activation
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Needle Ceiling, Gemini Elf, {card: Battle Ox, position: set}]}
    B: {field: [{card: Sheep Token, position: defense}, Feral Imp, Compulsory Evacuation Device]}
  script: [{by: A, activate: Needle Ceiling}, {by: B, activate: Compulsory Evacuation Device, target: Feral Imp}]
  expect: {A: {field: [Battle Ox]}, B: {field: [], hand: [Feral Imp]}}
- title: Three monsters are too few
  rules: ygo-2005
  players: {A: {field: [Needle Ceiling, Gemini Elf, Battle Ox]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Needle Ceiling}]
  expect: {illegal: 1}

Needle Wall:
- title: Flipped in the Standby Phase it rolls at once, and again on a six
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  start: {at: standby_phase}
  chance: [6, 2]
  players: {A: {field: [Needle Wall]}, B: {field: [Gemini Elf, Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Needle Wall}]
  until: main_phase_1
  expect: {B: {field: [Gemini Elf, Battle Ox]}}

Negate Attack:
- title: No other monster attacks afterwards
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Negate Attack]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Negate Attack}, {by: A, attack: Battle Ox}]
  expect: {illegal: 3, B: {life: 8000}}
- title: Main Phase 2 follows
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Battle Ox]}, B: {field: [Negate Attack]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Negate Attack}, {by: A, summon: Battle Ox}]
  expect: {at: main_phase_2}

Ninjitsu Art of Transformation:
- title: A Ninja becomes a Beast up to three Levels higher, which dies with the Trap
  rules: [ygo-2005, ygo-modern]
  players:
    A: {field: [Ninjitsu Art of Transformation, Armed Ninja], deck: [Silver Fang, Hercules Beetle]}
    B: {field: [Mystical Space Typhoon]}
  script:
    - {by: A, activate: Ninjitsu Art of Transformation}
    - {by: B, activate: Mystical Space Typhoon, target: Ninjitsu Art of Transformation, at: battle_phase}
  expect: {A: {field: [], graveyard: [Ninjitsu Art of Transformation, Armed Ninja, Silver Fang]}}
- title: Today it needs something to Summon
  rules: ygo-modern
  players: {A: {field: [Ninjitsu Art of Transformation, Armed Ninja], deck: [Hercules Beetle]}}
  script: [{by: A, activate: Ninjitsu Art of Transformation}]
  expect: {illegal: 1}

Non Aggression Area:
- title: The opponent may still Special Summon in this turn, and not Normal Summon in the next
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Non Aggression Area], hand: [Battle Ox]}
    B: {field: [Call of the Haunted], graveyard: [Feral Imp], hand: [Gemini Elf], deck: [Battle Ox]}
  script:
    - {by: A, activate: Non Aggression Area}
    - {by: B, activate: Call of the Haunted}
    - {by: B, summon: Gemini Elf, turn: 4}
  expect: {illegal: 3, A: {hand: []}}
- title: A Spell may be Set, and a monster not
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Non Aggression Area], hand: [Battle Ox]}
    B: {hand: [Gemini Elf, Pot of Greed], deck: [Battle Ox]}
  script: [{by: A, activate: Non Aggression Area}, {by: B, set: Pot of Greed, turn: 4}, {by: B, set: Gemini Elf}]
  expect: {illegal: 3}
- title: A Flip Summon is allowed, and a Special Summon not
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Non Aggression Area], hand: [Battle Ox]}
    B: {field: [Call of the Haunted, {card: Gemini Elf, position: set}], graveyard: [Feral Imp], deck: [Battle Ox]}
  script:
    - {by: A, activate: Non Aggression Area}
    - {by: B, flip: Gemini Elf, turn: 4}
    - {by: B, activate: Call of the Haunted}
  expect: {illegal: 3}
- title: It needs the Standby Phase
  rules: ygo-2005
  players: {A: {field: [Non Aggression Area], hand: [Battle Ox]}}
  script: [{by: A, activate: Non Aggression Area}]
  expect: {illegal: 1}
- title: It needs its player's own turn
  rules: ygo-2005
  start: {at: standby_phase}
  players: {B: {field: [Non Aggression Area], hand: [Battle Ox]}}
  script: [{by: B, activate: Non Aggression Area}]
  expect: {illegal: 1}

Numinous Healer:
- title: It answers battle damage in the Damage Step
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Numinous Healer], graveyard: [Numinous Healer]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Numinous Healer, at: damage_step}]
  expect: {B: {life: 7600}}
- title: A payment is no damage
  rules: ygo-2005
  players: {A: {field: [Numinous Healer, Skill Drain]}}
  script: [{by: A, activate: Skill Drain}, {by: A, activate: Numinous Healer}]
  expect: {illegal: 2}

Nutrient Z:
- title: It needs 2000 damage
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Nutrient Z]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Nutrient Z}]
  expect: {illegal: 2}
- title: It is only for the opponent's attacks
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Skull Servant, Nutrient Z]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Skull Servant, target: Blue-Eyes White Dragon}, {by: A, activate: Nutrient Z}]
  expect: {illegal: 2}
- title: Today it also answers its player's own attack
  rules: ygo-modern
  players: {A: {field: [Skull Servant, Nutrient Z]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Skull Servant, target: Blue-Eyes White Dragon}, {by: A, activate: Nutrient Z}]
  expect: {A: {life: 9300}}
- title: Two copies both give Life Points
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Nutrient Z, Nutrient Z]}}
  script: [{by: A, attack: Blue-Eyes White Dragon}, {by: B, activate: Nutrient Z}, {by: B, activate: Nutrient Z}]
  expect: {B: {life: 13000}}
