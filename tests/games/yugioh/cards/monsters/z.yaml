Z-Metal Tank:
- title: A Union needs a free Spell & Trap Zone
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Z-Metal Tank, Y-Dragon Head, Waboku, Waboku, Waboku, Fissure, Fissure]}}
  script: [{by: A, activate: Z-Metal Tank}]
  expect: {illegal: 1}
- title: Equipped to a newcomer, it escapes Limiter Removal's End Phase
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Z-Metal Tank], hand: [Limiter Removal, X-Head Cannon]}}
  script: [{by: A, activate: Limiter Removal}, {by: A, summon: X-Head Cannon}, {by: A, activate: Z-Metal Tank}]
  until: next_turn
  expect: {A: {field: [{card: X-Head Cannon, atk: 2400}, Z-Metal Tank]}}
- title: It comes off again
  rules: ygo-2005
  players: {A: {field: [Y-Dragon Head, {card: Z-Metal Tank, position: face_up, equipped_to: Y-Dragon Head}]}}
  script: [{by: A, activate: Z-Metal Tank}]
  expect: {A: {field: [{card: Y-Dragon Head, atk: 1500}, {card: Z-Metal Tank, position: attack}]}}
- title: Today it saves its host from an effect
  rules: ygo-modern
  players: {A: {field: [Y-Dragon Head, Z-Metal Tank]}, B: {field: [Ring of Destruction]}}
  script: [{by: A, activate: Z-Metal Tank}, {by: B, activate: Ring of Destruction, choose: [Y-Dragon Head], link: 1}]
  expect: {A: {field: [Y-Dragon Head], graveyard: [Z-Metal Tank]}}
- title: Today it may come off in Defense Position
  rules: ygo-modern
  players: {A: {field: [Y-Dragon Head, {card: Z-Metal Tank, position: face_up, equipped_to: Y-Dragon Head}]}}
  script: [{by: A, activate: Z-Metal Tank, choose: [defense]}]
  expect: {A: {field: [Y-Dragon Head, {card: Z-Metal Tank, position: defense}]}}
- title: It cannot go back on in the turn that it came off
  rules: ygo-2005
  players: {A: {field: [Y-Dragon Head, {card: Z-Metal Tank, position: face_up, equipped_to: Y-Dragon Head}]}}
  script: [{by: A, activate: Z-Metal Tank}, {by: A, activate: Z-Metal Tank}]
  expect: {illegal: 2}
- title: It is lost in place of its host
  rules: ygo-2005
  players: {A: {field: [Y-Dragon Head, Z-Metal Tank]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Z-Metal Tank}, {by: A, attack: Y-Dragon Head, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [Y-Dragon Head], graveyard: [Z-Metal Tank]}}
- title: It cannot go on a Y-Dragon Head that is itself equipped
  rules: ygo-2005
  players: {A: {field: [X-Head Cannon, Y-Dragon Head, Z-Metal Tank]}}
  script: [{by: A, activate: Y-Dragon Head}, {by: A, activate: Z-Metal Tank}]
  expect: {illegal: 2}

Zaborg the Thunder Monarch:
- title: With no other monster it destroys itself
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [Zaborg the Thunder Monarch]}}
  script: [{by: A, summon: Zaborg the Thunder Monarch}]
  expect: {A: {field: []}}

Zolga:
- title: A player who borrowed and Tributed it gains the Life Points
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [{card: Zolga, owner: B}], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {life: 10000}, B: {life: 8000}}
- title: Under Soul Exchange the player who controlled it does
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange, Summoned Skull]}, B: {field: [Zolga]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, summon: Summoned Skull}]
  expect: {A: {life: 8000}, B: {life: 10000}}
- title: A negated Summon gains nothing
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Zolga], hand: [Summoned Skull]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Summoned Skull}, {by: B, activate: Solemn Judgment}]
  expect: {A: {life: 8000}}
- title: Today its owner gains
  rules: ygo-modern
  players: {A: {field: [{card: Zolga, owner: B}], graveyard: [Zolga], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {life: 8000}, B: {life: 10000}}
- title: One that fell earlier in the turn gains nothing
  rules: ygo-2005
  players: {A: {field: [Zolga, Feral Imp], hand: [Summoned Skull]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Zolga, target: Gemini Elf}, {by: A, summon: Summoned Skull}]
  expect: {A: {life: 7800}}
- title: Nor does it for a Set
  rules: ygo-2005
  players: {A: {field: [Zolga], hand: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Zolga, target: Gemini Elf}, {by: A, set: Feral Imp}]
  expect: {A: {life: 7800}}
- title: Two Tributed for a Set both activate
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Zolga, Zolga], hand: [Blue-Eyes White Dragon]}}
  script: [{by: A, set: Blue-Eyes White Dragon}]
  expect: {A: {life: 12000}, B: {life: 8000}}

Zombie Tiger:
- title: The discard comes before the beaten monster leaves the field
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Zombie Tiger, Decayed Commander]}, B: {field: [Feral Imp], hand: [Battle Ox]}}
  script: [{by: A, activate: Zombie Tiger}, {by: A, attack: Decayed Commander, target: Feral Imp}]
  expect:
    B: {life: 7800, graveyard: [Feral Imp, Battle Ox]}
    activations: [{card: Zombie Tiger}, {card: Zombie Tiger, at: resolve_effects}]
- title: It comes off again
  rules: ygo-2005
  players: {A: {field: [Decayed Commander, {card: Zombie Tiger, position: face_up, equipped_to: Decayed Commander}]}}
  script: [{by: A, activate: Zombie Tiger}]
  expect: {A: {field: [Decayed Commander, {card: Zombie Tiger, position: attack}]}}
- title: It cannot go back on in the turn that it came off
  rules: ygo-2005
  players: {A: {field: [Decayed Commander, {card: Zombie Tiger, position: face_up, equipped_to: Decayed Commander}]}}
  script: [{by: A, activate: Zombie Tiger}, {by: A, activate: Zombie Tiger}]
  expect: {illegal: 2}
- title: It is lost in place of its host
  rules: ygo-2005
  players: {A: {field: [Decayed Commander, Zombie Tiger]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Zombie Tiger}, {by: A, attack: Decayed Commander, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [Decayed Commander], graveyard: [Zombie Tiger]}}

Zombyra the Dark:
- title: It hurts the opponent through a monster, and weakens at once
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Zombyra the Dark]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Zombyra the Dark, target: Feral Imp}]
  expect:
    B: {life: 7200}
    A: {field: [{card: Zombyra the Dark, atk: 1900}]}
    activations: [{card: Zombyra the Dark, at: resolve_effects}]
- title: It cannot attack directly
  rules: ygo-2005
  players: {A: {field: [Zombyra the Dark]}}
  script: [{by: A, attack: Zombyra the Dark}]
  expect: {illegal: 1}
- title: Under Skill Drain it can
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Zombyra the Dark, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: Zombyra the Dark}]
  expect: {B: {life: 5900}}
- title: Today it weakens at the end of the Damage Step
  rules: ygo-modern
  players: {A: {field: [Zombyra the Dark]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Zombyra the Dark, target: Feral Imp}]
  expect:
    A: {field: [{card: Zombyra the Dark, atk: 1900}]}
    activations: [{card: Zombyra the Dark, at: damage_step.end}]
- title: Dark Spirit of the Silent can make it attack directly
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox, Zombyra the Dark]}, B: {field: [Dark Spirit of the Silent]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Dark Spirit of the Silent}]
  expect: {B: {life: 5900}}
- title: Turned face-down, it has its full ATK again
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Zombyra the Dark], hand: [Book of Moon], deck: [Feral Imp]}
    B: {field: [Feral Imp], deck: [Feral Imp]}
  script:
  - {by: A, attack: Zombyra the Dark, target: Feral Imp}
  - {by: A, activate: Book of Moon, choose: [Zombyra the Dark], at: main_phase_2}
  - {by: A, flip: Zombyra the Dark, turn: 5}
  expect: {A: {field: [{card: Zombyra the Dark, atk: 2100}]}}
