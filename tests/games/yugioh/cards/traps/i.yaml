Icarus Attack:
- title: Its Tribute cannot be one of its two targets
  rules: ygo-2010
  players: {A: {field: [Icarus Attack, Blackwing - Bora the Spear]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Icarus Attack}]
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
