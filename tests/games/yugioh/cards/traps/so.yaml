Solar Ray:
- title: It counts your face-up LIGHT monsters
  rules: ygo-2005
  players:
    A: {field: [Solar Ray, Blue-Eyes White Dragon, Mystical Elf, {card: Mystical Elf, position: set}, Feral Imp]}
    B: {field: [Mystical Elf]}
  script: [{by: A, activate: Solar Ray}]
  expect: {B: {life: 6800}}
- title: It needs one
  rules: ygo-2005
  players: {A: {field: [Solar Ray, Feral Imp]}}
  script: [{by: A, activate: Solar Ray}]
  expect: {illegal: 1}

Solemn Judgment:
- title: Solemn Judgment leaves the larger half of odd Life Points
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf]}, B: {life: 125, field: [Solemn Judgment]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Solemn Judgment}]
  expect: {A: {graveyard: [Gemini Elf]}, B: {life: 63}}
- title: Half of an odd total rounds in its player's favour
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf]}, B: {field: [Solemn Judgment], life: 1001}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Solemn Judgment}]
  expect: {B: {life: 501}}
- title: It cannot negate a Summon that an effect makes
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Flame Swordsman]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Magical Scientist}, {by: B, activate: Solemn Judgment}]
  expect: {illegal: 2}
- title: It negates a Link Summon
  rules: ygo-modern
  players: {A: {field: [Gemini Elf], extra: [Link Spider]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, special_summon: Link Spider}, {by: B, activate: Solemn Judgment}]
  expect: {A: {field: [], graveyard: [Gemini Elf, Link Spider]}, B: {life: 4000}}
- title: It negates a Pendulum Scale, which goes to the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Qliphort Scout]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Qliphort Scout}, {by: B, activate: Solemn Judgment}]
  expect: {A: {graveyard: [Qliphort Scout], extra: []}}
- title: It cannot answer the effect of a face-up Royal Oppression
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Cyber Dragon], field: [Solemn Judgment]}, B: {field: [Feral Imp, {card: Royal Oppression, position: face_up}]}}
  script:
  - {by: A, special_summon: Cyber Dragon}
  - {by: B, activate: Royal Oppression}
  - {by: A, activate: Solemn Judgment}
  expect: {illegal: 3}

Solemn Strike:
- title: It negates a Special Summon for 1500
  rules: ygo-modern
  players: {A: {hand: [Cyber Dragon]}, B: {field: [Solemn Strike, Feral Imp]}}
  script: [{by: A, special_summon: Cyber Dragon}, {by: B, activate: Solemn Strike}]
  expect: {A: {graveyard: [Cyber Dragon]}, B: {life: 6500}}
- title: It negates a whole Pendulum Summon
  rules: ygo-modern
  players:
    A:
      field: [{card: Qliphort Scout, position: face_up}, {card: Qliphort Carrier, position: face_up}]
      hand: [Qliphort Helix, Qliphort Shell]
    B: {field: [Solemn Strike]}
  script:
  - {by: A, special_summon: Qliphort Scout, choose: [Qliphort Helix, Qliphort Shell]}
  - {by: B, activate: Solemn Strike}
  expect: {A: {field: [Qliphort Scout, Qliphort Carrier], graveyard: [Qliphort Helix, Qliphort Shell]}}
- title: It negates a monster effect for 1500, and destroys the monster
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Gemini Elf]}, B: {field: [Solemn Strike]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Gemini Elf]}, {by: B, activate: Solemn Strike}]
  expect: {A: {field: []}, B: {life: 6500}}
- title: It does not answer a Normal Summon
  rules: ygo-modern
  players: {A: {hand: [Gemini Elf]}, B: {field: [Solemn Strike]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Solemn Strike}]
  expect: {illegal: 2}
- title: It does not answer a Spell, or the Summon that it makes
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Gemini Elf]}, B: {field: [Solemn Strike]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Solemn Strike}]
  expect: {illegal: 2}
- title: It does not answer the effect of a Pendulum Scale
  rules: ygo-modern
  players:
    A: {field: [{card: Qliphort Scout, position: face_up}], deck: [Qliphort Helix]}
    B: {field: [Solemn Strike]}
  script: [{by: A, activate: Qliphort Scout}, {by: B, activate: Solemn Strike}]
  expect: {illegal: 2}

Solemn Warning:
- title: It negates a Normal Summon for 2000
  rules: ygo-modern
  players: {A: {hand: [Gemini Elf]}, B: {field: [Solemn Warning]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Solemn Warning}]
  expect: {A: {graveyard: [Gemini Elf]}, B: {life: 6000}}
- title: It negates a Spell that Special Summons for 2000
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Gemini Elf]}, B: {field: [Solemn Warning]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Solemn Warning}]
  expect: {A: {field: []}, B: {life: 6000}}
- title: It negates a monster effect that Special Summons, and destroys the monster
  rules: ygo-modern
  players:
    A: {field: [{card: Salamangreat Miragestallio, materials: [Gemini Elf]}], deck: [Salamangreat Foxy]}
    B: {field: [Solemn Warning]}
  script: [{by: A, activate: Salamangreat Miragestallio}, {by: B, activate: Solemn Warning}]
  expect: {A: {field: [], deck: [Salamangreat Foxy]}}
- title: It negates a card that makes tokens
  rules: ygo-modern
  players: {A: {hand: [Sky Striker Mecha - Hornet Drones]}, B: {field: [Solemn Warning]}}
  script: [{by: A, activate: Sky Striker Mecha - Hornet Drones}, {by: B, activate: Solemn Warning}]
  expect: {A: {field: []}}
- title: It does not answer a change of control
  rules: ygo-modern
  players: {A: {hand: [Mind Control]}, B: {field: [Solemn Warning, Feral Imp]}}
  script: [{by: A, activate: Mind Control}, {by: B, activate: Solemn Warning}]
  expect: {illegal: 2}
- title: It does not answer a banishment from which monsters return
  rules: ygo-modern
  players:
    A: {field: [{card: 'S:P Little Knight', slot: extra_left}, Gemini Elf]}
    B: {field: [Solemn Warning, Waboku]}
  script:
  - {by: B, activate: Waboku}
  - {by: A, activate: 'S:P Little Knight', choose: ['S:P Little Knight', Gemini Elf]}
  - {by: B, activate: Solemn Warning}
  expect: {illegal: 3}
- title: It does not answer the effect of a face-up Spell
  rules: ygo-modern
  players:
    A: {field: [{card: Zoodiac Barrage, position: face_up}], deck: [Zoodiac Ratpier]}
    B: {field: [Solemn Warning]}
  script: [{by: A, activate: Zoodiac Barrage}, {by: B, activate: Solemn Warning}]
  expect: {illegal: 2}

Solemn Wishes:
- title: Two cards at once are one draw
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Solemn Wishes], hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}
    B: {field: [Jar of Greed], deck: [Battle Ox]}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Solemn Wishes}, {by: B, activate: Jar of Greed}]
  expect: {A: {life: 8500}}
- title: The gain comes before Skull Invitation's damage
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      field: [{card: Solemn Wishes, position: face_up}, {card: Skull Invitation, position: face_up}]
      hand: [Graceful Charity]
      deck: [Battle Ox, Battle Ox, Battle Ox]
      life: 500
  script: [{by: A, activate: Graceful Charity}]
  expect: {A: {life: 100}}

Solomon's Lawbook:
- title: No upkeep falls due in the skipped phase
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Solomon's Lawbook, {card: Mirror Wall, position: face_up}], deck: [Battle Ox]}
    B: {deck: [Battle Ox]}
  script: [{by: A, activate: Solomon's Lawbook}, {by: A, pass: true, at: main_phase_1, turn: 5}]
  expect: {A: {life: 8000, field: [Mirror Wall]}}

Soul Demolition:
- title: It resolves although the Fiend has gone
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Soul Demolition, Feral Imp], graveyard: [Battle Ox, Gemini Elf]}
    B: {field: [Compulsory Evacuation Device], graveyard: [Giant Soldier of Stone, Mystical Elf]}
  script:
    - {by: A, activate: Soul Demolition}
    - {by: A, activate: Soul Demolition, choose: [Giant Soldier of Stone], at: start_step}
    - {by: B, choose: [Gemini Elf]}
    - {by: B, activate: Compulsory Evacuation Device}
  expect: {A: {life: 7500, banished: [Gemini Elf]}, B: {banished: [Giant Soldier of Stone]}}
- title: Both Graveyards need a monster
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Soul Demolition, position: face_up}, Feral Imp]}
    B: {graveyard: [Giant Soldier of Stone]}
  script: [{by: A, activate: Soul Demolition}]
  expect: {illegal: 1}
- title: Your own Kycoo forbids it
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A:
      field: [{card: Soul Demolition, position: face_up}, Feral Imp, Kycoo the Ghost Destroyer]
      graveyard: [Battle Ox]
    B: {graveyard: [Giant Soldier of Stone]}
  script: [{by: A, activate: Soul Demolition}]
  expect: {illegal: 1}
- title: The opponent's Kycoo forbids it
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Soul Demolition, position: face_up}, Feral Imp], graveyard: [Battle Ox]}
    B: {field: [Kycoo the Ghost Destroyer], graveyard: [Giant Soldier of Stone]}
  script: [{by: A, activate: Soul Demolition}]
  expect: {illegal: 1}
- title: It needs a Fiend
  rules: ygo-2005
  players:
    A: {field: [{card: Soul Demolition, position: face_up}, Gemini Elf], graveyard: [Battle Ox]}
    B: {graveyard: [Giant Soldier of Stone]}
  script: [{by: A, activate: Soul Demolition}]
  expect: {illegal: 1}

Soul Resurrection:
- title: A Normal Monster returns in defense, and takes the Trap with it
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Soul Resurrection], graveyard: [Feral Imp, Sangan]}}
  script: [{by: B, activate: Soul Resurrection}, {by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {life: 8000, field: [], graveyard: [Soul Resurrection, Feral Imp, Sangan]}}
- title: The monster dies with the Trap
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B:
      field:
        - {card: Soul Resurrection, position: face_up, equipped_to: Feral Imp}
        - {card: Feral Imp, position: defense}
  script: [{by: A, activate: Mystical Space Typhoon, target: Soul Resurrection}]
  expect: {B: {field: []}}

Soul Rope:
- title: When an effect destroys your monster, 1000 LP Summon a Level 4 one
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Soul Rope, Feral Imp], deck: [Battle Ox, Silver Fang]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Soul Rope}]
  expect: {B: {life: 7000, field: [Battle Ox]}}
- title: Not for a battle
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Soul Rope, Feral Imp], deck: [Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Soul Rope}]
  expect: {illegal: 2}
