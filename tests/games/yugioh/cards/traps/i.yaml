Icarus Attack:
- title: Its Tribute cannot be one of its two targets
  rules: ygo-2010
  players: {A: {field: [Icarus Attack, Blackwing - Bora the Spear]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Icarus Attack}]
  expect: {illegal: 1}

Imperial Custom:
- title: Heavy Storm takes it and leaves the other Continuous Traps
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Imperial Custom], hand: [Heavy Storm]}, B: {field: [{card: Gravity Bind, position: face_up}]}}
  script: [{by: A, activate: Imperial Custom}, {by: A, activate: Heavy Storm, link: 1}]
  expect: {A: {field: []}, B: {field: [Gravity Bind]}}
- title: Mirror Wall is still destroyed for its upkeep
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [{card: Imperial Custom, position: face_up}, {card: Mirror Wall, position: face_up}]}}
  until: main_phase_1
  expect: {A: {field: [Imperial Custom]}}
- title: Call of the Haunted outlasts its monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Imperial Custom, position: face_up}, Call of the Haunted]
      hand: [Dark Hole]
      graveyard: [Battle Ox]
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [Imperial Custom, Call of the Haunted]}}
- title: You can control only one
  rules: ygo-2010
  players: {A: {field: [{card: Imperial Custom, position: face_up}, Imperial Custom]}}
  script: [{by: A, activate: Imperial Custom}]
  expect: {illegal: 1}

Imperial Iron Wall:
- title: Bottomless Trap Hole cannot be activated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Imperial Iron Wall], hand: [Gemini Elf]}, B: {field: [Bottomless Trap Hole]}}
  script: [{by: A, activate: Imperial Iron Wall}, {by: A, summon: Gemini Elf}, {by: B, activate: Bottomless Trap Hole}]
  expect: {illegal: 3}
- title: Chained to Nobleman of Crossout, it leaves the monster destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Nobleman of Crossout]}
    B: {field: [Imperial Iron Wall, {card: Man-Eater Bug, position: set}], deck: [Man-Eater Bug]}
  script: [{by: A, activate: Nobleman of Crossout}, {by: B, activate: Imperial Iron Wall}]
  expect: {B: {graveyard: [Man-Eater Bug], banished: []}}
- title: It overrides Macro Cosmos
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Imperial Iron Wall, position: face_up}, {card: Macro Cosmos, position: face_up}, Battle Ox]
      hand: [Dark Hole]
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {graveyard: [Battle Ox, Dark Hole]}}
- title: Allure of Darkness cannot be activated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Imperial Iron Wall, position: face_up}]
      hand: [Allure of Darkness, Feral Imp]
      deck: [Battle Ox, Battle Ox]
  script: [{by: A, activate: Allure of Darkness}]
  expect: {illegal: 1}

Imperial Order:
- title: A Spell is still activated, and does nothing
  source: "https://www.goatformat.com/rulings4.html"
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Imperial Order}]
  expect: {A: {hand: [], graveyard: [Pot of Greed]}}
- title: Mystical Space Typhoon chained to it destroys it first
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon, Pot of Greed], deck: [Battle Ox, Battle Ox]}
    B: {field: [Imperial Order]}
  script:
    - {by: A, activate: Pot of Greed}
    - {by: B, activate: Imperial Order}
    - {by: A, activate: Mystical Space Typhoon, target: Imperial Order}
  expect: {A: {hand: [Battle Ox, Battle Ox]}, B: {graveyard: [Imperial Order]}}
- title: Its player may let it go
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [{card: Imperial Order, position: face_up}], deck: [Battle Ox]}}
  script: [{by: A, choose: [no]}]
  until: main_phase_1
  expect: {A: {life: 8000, graveyard: [Imperial Order]}}
- title: Its player may pay to keep it
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [{card: Imperial Order, position: face_up}], deck: [Battle Ox]}}
  script: [{by: A, choose: [yes]}]
  until: main_phase_1
  expect: {A: {life: 7300, field: [Imperial Order]}}
- title: The last 700 Life Points cannot be paid
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [{card: Imperial Order, position: face_up}], deck: [Battle Ox], life: 700}}
  until: main_phase_1
  expect: {A: {life: 700, graveyard: [Imperial Order]}}
- title: Today it must be paid for in the opponent's turn too
  rules: ygo-modern
  start: {at: draw_phase}
  players: {A: {deck: [Battle Ox]}, B: {field: [{card: Imperial Order, position: face_up}]}}
  until: main_phase_1
  expect: {B: {life: 7300, field: [Imperial Order]}}
- title: Premature Burial that it answers revives nothing and is lost
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Gemini Elf]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: Imperial Order}]
  expect: {A: {life: 7200, field: [], graveyard: [Gemini Elf, Premature Burial]}}
- title: A negated Premature Burial leaves without its monster
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Premature Burial, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [Imperial Order, Raigeki Break], hand: [Battle Ox]}
  script:
    - {by: B, activate: Imperial Order}
    - {by: B, activate: Raigeki Break, target: Premature Burial, at: battle_phase}
  expect: {A: {field: [Gemini Elf]}}
- title: A stolen monster goes home and stays equipped
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Imperial Order, Feral Imp]}}
  script: [{by: A, activate: Snatch Steal, target: Feral Imp}, {by: B, activate: Imperial Order, at: battle_phase}]
  expect: {A: {field: [Snatch Steal]}, B: {field: [Imperial Order, Feral Imp]}}
- title: Snatch Steal that it answers is equipped all the same
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Imperial Order, Feral Imp]}}
  script: [{by: A, activate: Snatch Steal, target: Feral Imp}, {by: B, activate: Imperial Order}]
  expect:
    A: {field: [{card: Snatch Steal, position: face_up, equipped_to: Feral Imp}]}
    B: {field: [Imperial Order, Feral Imp]}
- title: Swords of Revealing Light stop no attack
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Imperial Order, position: face_up}, Gemini Elf]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}]}
  script: [{by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100, field: [Swords of Revealing Light]}}
- title: Negated Swords of Revealing Light still run out
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Imperial Order, position: face_up}], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}], deck: [Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, choose: [yes], turn: 5}, {by: A, choose: [yes], turn: 7}]
  until: next_turn
  expect: {B: {graveyard: [Swords of Revealing Light]}}
- title: Thousand-Eyes Restrict keeps what it has absorbed
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A:
      field:
        - Thousand-Eyes Restrict
        - {card: Feral Imp, position: face_up, equipped_to: Thousand-Eyes Restrict, owner: B}
    B: {field: [Imperial Order]}
  script: [{by: B, activate: Imperial Order}]
  expect: {A: {field: [{card: Thousand-Eyes Restrict, atk: 1300}, Feral Imp]}}
- title: Machines that Limiter Removal doubled earlier still die
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Limiter Removal], field: [Mechanicalchaser]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Limiter Removal}, {by: B, activate: Imperial Order, at: main_phase_2}]
  until: next_turn
  expect: {A: {field: []}}
- title: Prohibition that it answered applies once it has gone
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {hand: [Prohibition, Pot of Greed, Battle Ox], field: [Raigeki Break], deck: [Battle Ox, Battle Ox]}
    B: {field: [Imperial Order]}
  script:
    - {by: A, activate: Prohibition, choose: [Pot of Greed]}
    - {by: B, activate: Imperial Order}
    - {by: A, activate: Raigeki Break, target: Imperial Order, choose: [Battle Ox], at: start_step}
    - {by: A, activate: Pot of Greed}
  expect: {illegal: 4}
- title: A Union monster cannot come back under it
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [X-Head Cannon, {card: Y-Dragon Head, position: face_up, equipped_to: X-Head Cannon}]}
    B: {field: [{card: Imperial Order, position: face_up}]}
  script: [{by: A, activate: Y-Dragon Head}]
  expect:
    A: {field: [{card: X-Head Cannon, atk: 1800}, {card: Y-Dragon Head, position: face_up, equipped_to: X-Head Cannon}]}

Infernity Force:
- title: It destroys the attacker and revives
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Infernity Force, Infernity Dwarf], graveyard: [Infernity Beast]}}
  script: [{by: A, attack: Battle Ox, target: Infernity Dwarf}, {by: B, activate: Infernity Force}]
  expect: {A: {field: []}, B: {field: [Infernity Dwarf, Infernity Beast]}}
- title: The attacker is destroyed though the other target has gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [D.D. Crow]}
    B: {field: [Infernity Force, Infernity Dwarf], graveyard: [Infernity Beast]}
  script:
    - {by: A, attack: Battle Ox, target: Infernity Dwarf}
    - {by: B, activate: Infernity Force}
    - {by: A, activate: D.D. Crow}
  expect: {A: {field: []}}
- title: It needs an empty hand
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [Infernity Force, Infernity Dwarf], hand: [Battle Ox], graveyard: [Infernity Beast]}
  script: [{by: A, attack: Battle Ox, target: Infernity Dwarf}, {by: B, activate: Infernity Force}]
  expect: {illegal: 2}

Infinite Dismissal:
- title: Small monsters die in the End Phase of their Summon
  rules: ygo-2005
  players:
    A:
      hand: [Giant Soldier of Stone]
      field: [{card: Skull Servant, position: set}, {card: Gemini Elf, position: set}, Sangan]
    B: {field: [Infinite Dismissal]}
  script:
    - {by: B, activate: Infinite Dismissal}
    - {by: A, summon: Giant Soldier of Stone}
    - {by: A, flip: Skull Servant}
    - {by: A, flip: Gemini Elf}
  until: next_turn
  expect: {A: {field: [Gemini Elf, Sangan]}}
- title: A monster that is turned face-down in time is spared
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {hand: [Giant Soldier of Stone, Book of Moon]}
    B: {field: [{card: Infinite Dismissal, position: face_up}]}
  script: [{by: A, summon: Giant Soldier of Stone}, {by: A, activate: Book of Moon, target: Giant Soldier of Stone}]
  until: next_turn
  expect: {A: {field: [Giant Soldier of Stone]}}

Infinite Impermanence:
- title: From the hand of an empty field it negates a monster
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {hand: [Infinite Impermanence]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Infinite Impermanence}]
  expect: {B: {life: 8000, graveyard: [Infinite Impermanence]}}
- title: With a card on your field it must be Set
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier]}, B: {hand: [Infinite Impermanence], field: [Jar of Greed]}}
  script: [{by: B, activate: Infinite Impermanence}]
  expect: {illegal: 1}
- title: The negation ends with the turn
  rules: ygo-modern
  players:
    A: {field: [Infinite Impermanence], deck: [Feral Imp]}
    B: {field: [Cannon Soldier, Feral Imp], deck: [Feral Imp]}
  script: [{by: A, activate: Infinite Impermanence}, {by: B, activate: Cannon Soldier, choose: [Feral Imp], turn: 4}]
  expect: {A: {life: 7500}}
- title: It needs a face-up Effect Monster of the opponent's
  rules: ygo-modern
  players: {A: {field: [Infinite Impermanence, Cannon Soldier]}, B: {field: [Feral Imp, {card: Sangan, position: set}]}}
  script: [{by: A, activate: Infinite Impermanence}]
  expect: {illegal: 1}
- title: One that is negated already is no target
  rules: ygo-modern
  players: {A: {field: [Infinite Impermanence, {card: Skill Drain, position: face_up}]}, B: {field: [Cannon Soldier]}}
  script: [{by: A, activate: Infinite Impermanence}]
  expect: {illegal: 1}
- title: If it was Set, a Spell in its column is negated, and one beside it is not
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier], hand: [Pot of Greed, Upstart Goblin], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [{card: Infinite Impermanence, slot: 2}]}
  script:
  - {by: B, activate: Infinite Impermanence}
  - {by: A, activate: Pot of Greed, slot: 4, link: 1}
  - {by: A, activate: Upstart Goblin, slot: 2}
  expect: {A: {hand: [Feral Imp]}, B: {life: 9000}}
- title: From the hand it leaves its column alone
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {hand: [Infinite Impermanence]}
  script:
  - {by: B, activate: Infinite Impermanence, choose: [zone 2]}
  - {by: A, activate: Pot of Greed, slot: 4, link: 1}
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: Destroyed in response, it negates the monster but not the column
  rules: ygo-modern
  players:
    A:
      field: [Cannon Soldier, {card: Mystical Space Typhoon, slot: 1}]
      hand: [Pot of Greed]
      deck: [Feral Imp, Feral Imp]
    B: {field: [{card: Infinite Impermanence, slot: 2}]}
  script:
  - {by: B, activate: Infinite Impermanence}
  - {by: A, activate: Mystical Space Typhoon, target: Infinite Impermanence}
  - {by: A, activate: Pot of Greed, slot: 4, link: 1}
  - {by: A, activate: Cannon Soldier}
  expect: {A: {hand: [Feral Imp, Feral Imp]}, B: {life: 8000}}
- title: If the target is turned face-down, the column is not negated either
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, {card: Book of Moon, slot: 1}], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: [{card: Infinite Impermanence, slot: 2}]}
  script:
  - {by: B, activate: Infinite Impermanence}
  - {by: A, activate: Book of Moon}
  - {by: A, activate: Pot of Greed, slot: 4, link: 1}
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: A scale in the column stops, and a monster there does not
  rules: ygo-modern
  players:
    A: {field: [{card: Infinite Impermanence, slot: 1}, {card: Command Knight, slot: 1}]}
    B: {field: [Cannon Soldier, {card: Qliphort Helix, position: face_up, slot: 5}]}
  script: [{by: A, activate: Infinite Impermanence}]
  expect: {A: {field: [{card: Command Knight, atk: 1600}]}}
- title: A Spell activated in the column is negated even if it has left by then
  rules: ygo-modern
  players:
    A:
      field: [Cannon Soldier, {card: Mystical Space Typhoon, slot: 1}]
      hand: [Pot of Greed]
      deck: [Feral Imp, Feral Imp]
    B: {field: [{card: Infinite Impermanence, slot: 2}]}
  script:
  - {by: B, activate: Infinite Impermanence}
  - {by: A, activate: Pot of Greed, slot: 4, link: 1}
  - {by: A, activate: Mystical Space Typhoon, target: Pot of Greed}
  expect: {A: {hand: []}}

Inherited Fortune:
- title: Two come in your next Standby Phase, by a link that Royal Decree does not negate
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Smashing Ground]}
    B:
      field: [Inherited Fortune, Fortune Lady Dark, Royal Decree]
      hand: [Fortune Lady Dark, Fortune Lady Dark]
      deck: [Battle Ox]
  script:
    - {by: A, activate: Smashing Ground}
    - {by: B, activate: Inherited Fortune, link: 1}
    - {by: B, activate: Royal Decree, link: 1}
    - {by: B, activate: Inherited Fortune, choose: [Fortune Lady Dark, Fortune Lady Dark], turn: 4, at: standby_phase}
  expect: {B: {hand: [Battle Ox]}}
- title: It needs a destroyed Fortune Lady
  rules: ygo-2010
  players: {A: {field: [Inherited Fortune], hand: [Fortune Lady Dark]}}
  script: [{by: A, activate: Inherited Fortune}]
  expect: {illegal: 1}
- title: With no Fortune Lady in the hand, the Standby Phase brings no link
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground]}, B: {field: [Inherited Fortune, Fortune Lady Dark], deck: [Battle Ox]}}
  script:
    - {by: A, activate: Smashing Ground}
    - {by: B, activate: Inherited Fortune, link: 1}
    - {by: B, summon: Battle Ox, turn: 4}
  expect: {activations: [{card: Smashing Ground}, {card: Inherited Fortune}]}

Intercept:
- title: It takes a monster, whose effect stays with its Summoner
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Thestalos the Firestorm Monarch]}
    B: {field: [Intercept], hand: [Feral Imp]}
  script: [{by: A, summon: Thestalos the Firestorm Monarch}, {by: B, activate: Intercept}]
  expect: {B: {field: [Thestalos the Firestorm Monarch], hand: []}}
- title: Two Tributes are too many
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Battle Ox], hand: [Blue-Eyes White Dragon]}, B: {field: [Intercept]}}
  script: [{by: A, summon: Blue-Eyes White Dragon}, {by: B, activate: Intercept}]
  expect: {illegal: 2}

Interdimensional Matter Transporter:
- title: The monster dodges a Spell and returns as it stood
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {hand: [Smashing Ground]}
    B: {field: [Interdimensional Matter Transporter, {card: Feral Imp, position: defense}]}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Interdimensional Matter Transporter}]
  until: next_turn
  expect: {B: {field: [{card: Feral Imp, position: defense}]}}
- title: A stolen monster comes back to its owner
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal], field: [Interdimensional Matter Transporter]}, B: {field: [Feral Imp]}}
  script:
    - {by: A, activate: Snatch Steal, target: Feral Imp}
    - {by: A, activate: Interdimensional Matter Transporter, target: Feral Imp, at: battle_phase}
  until: next_turn
  expect: {A: {field: []}, B: {field: [Feral Imp]}}
- title: A Machine that was away escapes Limiter Removal
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Limiter Removal], field: [Interdimensional Matter Transporter, Mechanicalchaser]}}
  script: [{by: A, activate: Limiter Removal}, {by: A, activate: Interdimensional Matter Transporter, at: battle_phase}]
  until: next_turn
  expect: {A: {field: [{card: Mechanicalchaser, atk: 1850}]}}
- title: Magical Scientist's Fusion Monster stays for good
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Interdimensional Matter Transporter, Magical Scientist], extra: [Dark Balter the Terrible]}}
  script:
    - {by: A, activate: Magical Scientist}
    - {by: A, activate: Interdimensional Matter Transporter, target: Dark Balter the Terrible, at: battle_phase}
  until: next_turn
  expect: {A: {field: [Magical Scientist, Dark Balter the Terrible]}}
- title: With no zone to return to, it is lost
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Interdimensional Matter Transporter, Gemini Elf, Feral Imp], hand: [Scapegoat]}}
  script:
    - {by: A, activate: Interdimensional Matter Transporter, target: Gemini Elf}
    - {by: A, activate: Scapegoat, at: battle_phase}
  until: next_turn
  expect: {A: {graveyard: [Interdimensional Matter Transporter, Scapegoat, Gemini Elf]}}
- title: A Spirit comes back and then goes home
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Interdimensional Matter Transporter], hand: [Asura Priest]}}
  script: [{by: A, summon: Asura Priest}, {by: A, activate: Interdimensional Matter Transporter}]
  until: next_turn
  expect: {A: {hand: [Asura Priest]}}
- title: It frees a Machine from Limiter Removal
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  until: next_turn
  players: {A: {field: [Interdimensional Matter Transporter, Mechanicalchaser], hand: [Limiter Removal]}}
  script: [{by: A, activate: Limiter Removal}, {by: A, activate: Interdimensional Matter Transporter, at: main_phase_2}]
  expect: {A: {field: [Mechanicalchaser]}}

Interdimensional Warp:
- title: It trades a monster for one with an A-Counter
  rules: ygo-2010
  players:
    A: {field: [Interdimensional Warp, Skull Servant]}
    B: {field: [{card: Battle Ox, counters: {a: 1}}, Gemini Elf]}
  script: [{by: A, activate: Interdimensional Warp}]
  expect: {A: {field: [Battle Ox]}, B: {field: [Skull Servant, Gemini Elf]}}

Introduction to Gallantry:
- title: It works though the hand has shrunk
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Introduction to Gallantry], graveyard: [Feral Imp]}
    B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, D.D. Crow]}
  script: [{by: A, activate: Introduction to Gallantry}, {by: B, activate: D.D. Crow}]
  expect: {B: {hand: [Battle Ox, Battle Ox, Battle Ox]}}
- title: Four cards are too few
  rules: ygo-2010
  players: {A: {field: [Introduction to Gallantry]}, B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Introduction to Gallantry}]
  expect: {illegal: 1}

Inverse Universe:
- title: It freezes what Effect Monsters had, and an old Equip Spell adds nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Inverse Universe, Sangan, {card: Axe of Despair, equipped_to: Sangan, position: face_up}, Battle Ox]}
  script: [{by: A, activate: Inverse Universe}]
  expect: {A: {field: [{card: Sangan, atk: 600, def: 2000}, Axe of Despair, {card: Battle Ox, atk: 1700}]}}
- title: Tragoedia no longer follows the hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Inverse Universe, Tragoedia], hand: [Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Inverse Universe}, {by: A, summon: Battle Ox}]
  expect: {A: {field: [{card: Tragoedia, atk: 1200}, Battle Ox]}}

Iron Core Luster:
- title: It shows an Iron Core to negate
  rules: ygo-2010
  players: {A: {hand: [Sparks]}, B: {field: [Iron Core Luster], hand: [Iron Core of Koa'ki Meiru]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Iron Core Luster}]
  expect: {B: {life: 8000}}
- title: Not if the hand is on show
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: The Eye of Truth, position: face_up}], hand: [Sparks]}
    B: {field: [Iron Core Luster], hand: [Iron Core of Koa'ki Meiru]}
  script: [{by: A, activate: Sparks}, {by: B, activate: Iron Core Luster}]
  expect: {illegal: 2}

Ivy Shackles:
- title: Their monsters are Plants in your turn
  rules: ygo-2010
  players: {A: {field: [Ivy Shackles]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Ivy Shackles}]
  expect: {B: {field: [{card: Battle Ox, type: Plant}]}}
- title: But not in theirs
  rules: ygo-2010
  start: {turn: 4, player: B}
  players: {A: {field: [{card: Ivy Shackles, position: face_up}]}, B: {field: [Battle Ox]}}
  expect: {B: {field: [{card: Battle Ox, type: Beast-Warrior}]}}
- title: Destroyed by the opponent, it draws
  rules: ygo-2010
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [{card: Ivy Shackles, position: face_up}], deck: [Battle Ox]}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {B: {hand: [Battle Ox]}}
