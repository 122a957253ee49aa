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

Zeman the Ape King:
- title: It is made of a DARK Tuner and one Beast, and its attack bars Traps
  rules: ygo-2010
  players:
    A: {field: [Junk Synchron, Enraged Battle Ox, Berserk Gorilla], extra: [Zeman the Ape King]}
    B: {field: [Mirror Force]}
  script:
    - {by: A, special_summon: Zeman the Ape King}
    - {by: A, attack: Zeman the Ape King}
    - {by: B, activate: Mirror Force}
  expect: {illegal: 3}
- title: Two Beasts will not do
  rules: ygo-2010
  players: {A: {field: [Stygian Security, Silver Fang, Silver Fang], extra: [Zeman the Ape King]}}
  script: [{by: A, special_summon: Zeman the Ape King}]
  expect: {illegal: 1}
- title: While it does not attack, Traps are free
  rules: ygo-2010
  players: {A: {field: [Zeman the Ape King]}, B: {field: [Jar of Greed], deck: [Battle Ox]}}
  script: [{by: B, activate: Jar of Greed}]
  expect: {B: {hand: [Battle Ox]}}
- title: A face-down monster is sent to negate an attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Zeman the Ape King, {card: Battle Ox, position: set}, Jar of Greed], deck: [Feral Imp]}
  script:
    - {by: B, activate: Jar of Greed}
    - {by: A, attack: Blue-Eyes White Dragon, target: Zeman the Ape King}
    - {by: B, activate: Zeman the Ape King, choose: [Battle Ox]}
  expect: {B: {field: [Zeman the Ape King], graveyard: [Battle Ox, Jar of Greed]}}

Zera the Mant:
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp], hand: [Zera the Mant]}}
  script: [{by: A, summon: Zera the Mant}]
  expect: {illegal: 1}

"Zeradias, Herald of Heaven":
- title: It is discarded to find the Sanctuary, which keeps another on the field
  rules: ygo-2010
  players: {A: {hand: ["Zeradias, Herald of Heaven", "Zeradias, Herald of Heaven"], deck: [The Sanctuary in the Sky]}}
  script:
    - {by: A, activate: "Zeradias, Herald of Heaven"}
    - {by: A, activate: The Sanctuary in the Sky}
    - {by: A, summon: "Zeradias, Herald of Heaven"}
  expect:
    A: {field: ["Zeradias, Herald of Heaven", The Sanctuary in the Sky], graveyard: ["Zeradias, Herald of Heaven"]}
- title: Attacked face-down without the Sanctuary, it goes after damage calculation
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Skull Servant]}, B: {field: [{card: "Zeradias, Herald of Heaven", position: set}]}}
  script: [{by: A, attack: Skull Servant, target: "Zeradias, Herald of Heaven"}]
  expect: {A: {life: 7500}, B: {field: []}, activations: []}

Zero Gardna:
- title: It is Tributed to spare you and your monsters, later ones too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Zero Gardna, Call of the Haunted], graveyard: [Feral Imp]}}
  script:
    - {by: B, activate: Zero Gardna}
    - {by: B, activate: Call of the Haunted, target: Feral Imp, at: start_step}
    - {by: A, attack: Battle Ox, target: Feral Imp}
  expect: {B: {life: 8000, field: [Call of the Haunted, Feral Imp]}}
- title: Not in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Zero Gardna]}}
  script: [{by: A, attack: Battle Ox, target: Zero Gardna}, {by: B, activate: Zero Gardna, at: damage_step}]
  expect: {illegal: 2}

Zeta Reticulant:
- title: From the Graveyard it makes a token, which is Tributed for another copy
  rules: ygo-2010
  players: {A: {graveyard: [Zeta Reticulant], hand: [Dark Core, Battle Ox, Zeta Reticulant]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Dark Core, choose: [Battle Ox]}, {by: A, special_summon: Zeta Reticulant}]
  expect: {A: {field: [Zeta Reticulant]}}
- title: The token comes though it is banished in answer
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {graveyard: [Zeta Reticulant], hand: [Dark Core, Battle Ox]}, B: {field: [Feral Imp], hand: [D.D. Crow]}}
  script:
    - {by: A, activate: Dark Core}
    - {by: A, activate: Zeta Reticulant}
    - {by: B, activate: D.D. Crow, target: Zeta Reticulant}
  expect: {A: {field: [Eva Token]}}
- title: Your own monster does not count
  rules: ygo-2010
  players: {A: {graveyard: [Zeta Reticulant], hand: [Dark Core, Battle Ox], field: [Feral Imp]}}
  script: [{by: A, activate: Dark Core}]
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

Zombie Mammoth:
- title: With no Zombie in your Graveyard it is destroyed, and you take 1900
  rules: ygo-2010
  players: {A: {hand: [Zombie Mammoth]}}
  script: [{by: A, summon: Zombie Mammoth}]
  expect: {A: {field: [], life: 6100}}
- title: With one it stays
  rules: ygo-2010
  players: {A: {hand: [Zombie Mammoth], graveyard: [Skull Servant]}}
  script: [{by: A, summon: Zombie Mammoth}]
  expect: {A: {field: [Zombie Mammoth], life: 8000}}
- title: Destroyed face-down, it deals nothing
  rules: ygo-2010
  players: {A: {field: [{card: Zombie Mammoth, position: set}], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 8000}}

Zombie Master:
- title: Once a turn it revives a small Zombie, even the one that it sent
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Zombie Master], hand: [Dragon Zombie, Battle Ox]}, B: {graveyard: [Skull Servant]}}
  script:
    - {by: A, activate: Zombie Master, target: Dragon Zombie, choose: [Dragon Zombie]}
    - {by: A, activate: Zombie Master}
  expect: {illegal: 2, A: {field: [Zombie Master, Dragon Zombie]}}
- title: It needs a target beforehand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Zombie Master], hand: [Dragon Zombie]}}
  script: [{by: A, activate: Zombie Master}]
  expect: {illegal: 1}
- title: Turned face-down in answer, it revives nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Zombie Master], hand: [Battle Ox]}, B: {graveyard: [Skull Servant], field: [Book of Moon]}}
  script: [{by: A, activate: Zombie Master}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [{card: Zombie Master, position: set}], graveyard: [Battle Ox]}}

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
- title: Today the discard comes at the end of the Damage Step
  rules: ygo-modern
  players:
    A: {field: [Decayed Commander, Zombie Tiger]}
    B: {field: [Feral Imp], hand: [Gemini Elf]}
  script: [{by: A, activate: Zombie Tiger}, {by: A, attack: Decayed Commander, target: Feral Imp}]
  expect: {B: {hand: []}, activations: [{card: Zombie Tiger}, {card: Zombie Tiger, at: damage_step.end}]}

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
- title: From 2010 it weakens at the end of the Damage Step
  rules: [ygo-2010, ygo-modern]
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

Zone Eater:
- title: The monster that it attacked outlasts the fourth turn, counting that of the attack
  rules: ygo-2010
  players:
    A: {field: [Zone Eater], deck: [Kurama, Kurama]}
    B: {field: [{card: Mystical Elf, position: defense}], deck: [Kurama, Kurama]}
  script: [{by: A, attack: Zone Eater, target: Mystical Elf}, {turn: 6, by: B, change_position: Mystical Elf}]
  until: next_turn
  expect: {B: {field: [Mystical Elf]}}
- title: It is destroyed at the end of the fifth
  rules: ygo-2010
  players:
    A: {field: [Zone Eater], deck: [Kurama, Kurama]}
    B: {field: [{card: Mystical Elf, position: defense}], deck: [Kurama, Kurama]}
  script: [{by: A, attack: Zone Eater, target: Mystical Elf}, {turn: 7, by: A, change_position: Zone Eater}]
  until: next_turn
  expect: {B: {field: []}}
