Sakuretsu Armor:
- title: An attacker that is turned face-down in answer is not destroyed
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Book of Moon]}, B: {field: [Sakuretsu Armor]}}
  script:
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Sakuretsu Armor}
    - {by: A, activate: Book of Moon, target: Gemini Elf}
  expect: {A: {field: [{card: Gemini Elf, position: set}]}}

Secret Barrel:
- title: A chained card and its tokens are counted
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Battle Ox], field: [Scapegoat]}, B: {field: [Secret Barrel]}}
  script: [{by: B, activate: Secret Barrel}, {by: A, activate: Scapegoat}]
  expect: {A: {life: 6800}}
- title: It needs a card to count
  rules: ygo-2005
  players: {A: {field: [Secret Barrel]}}
  script: [{by: A, activate: Secret Barrel}]
  expect: {illegal: 1}

Self-Destruct Button:
- title: The gap matters only at activation
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Self-Destruct Button], life: 1000}, B: {field: [Skill Drain]}}
  script: [{by: A, activate: Self-Destruct Button}, {by: B, activate: Skill Drain}]
  expect: {winner: draw}
- title: A smaller gap is not enough
  rules: ygo-2005
  players: {A: {field: [Self-Destruct Button], life: 1100}}
  script: [{by: A, activate: Self-Destruct Button}]
  expect: {illegal: 1}

Seven Tools of the Bandit:
- title: It does not answer the effect of a face-up Trap
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Type Zero Magic Crusher, position: face_up}], hand: [Pot of Greed]}
    B: {field: [Seven Tools of the Bandit]}
  script: [{by: A, activate: Type Zero Magic Crusher}, {by: B, activate: Seven Tools of the Bandit}]
  expect: {illegal: 2}

Skill Drain:
- title: It costs 1000 LP, and takes away a monster's bonus
  rules: ygo-2005
  players: {A: {field: [Skill Drain, Milus Radiant]}}
  script: [{by: A, activate: Skill Drain}]
  expect: {A: {life: 7000, field: [Skill Drain, {card: Milus Radiant, atk: 300}]}}
- title: An effect that resolves off the field is not negated
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Exiled Force]}, B: {field: [{card: Skill Drain, position: face_up}, Gemini Elf]}}
  script: [{by: A, activate: Exiled Force, target: Gemini Elf}]
  expect: {B: {graveyard: [Gemini Elf]}}
- title: A cost is paid for an effect that is then negated
  rules: ygo-2005
  players:
    A: {field: [Bazoo the Soul-Eater], graveyard: [Feral Imp]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Bazoo the Soul-Eater}]
  expect: {A: {field: [{card: Bazoo the Soul-Eater, atk: 1600}], banished: [Feral Imp]}}
- title: A gain from a monster's own effect does not come back when the Trap is gone
  rules: ygo-2005
  players:
    A: {field: [Bazoo the Soul-Eater, Skill Drain], graveyard: [Feral Imp], hand: [Heavy Storm]}
  script:
  - {by: A, activate: Bazoo the Soul-Eater}
  - {by: A, activate: Skill Drain, link: 1}
  - {by: A, activate: Heavy Storm}
  expect: {A: {field: [{card: Bazoo the Soul-Eater, atk: 1600}]}}
- title: A Jinzo that comes later is negated
  rules: ygo-2005
  players:
    A: {field: [Feral Imp], hand: [Jinzo]}
    B: {field: [{card: Skill Drain, position: face_up}, Sakuretsu Armor]}
  script: [{by: A, summon: Jinzo}, {by: A, attack: Jinzo}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: []}}
- title: A Spirit stays on the field
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Asura Priest]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, summon: Asura Priest}]
  until: next_turn
  expect: {A: {field: [Asura Priest]}}
- title: Spell Counters are lost
  rules: ygo-2005
  players: {A: {field: [Skill Drain], hand: [Breaker the Magical Warrior, Heavy Storm]}}
  script:
  - {by: A, summon: Breaker the Magical Warrior}
  - {by: A, activate: Skill Drain, link: 1}
  - {by: A, activate: Heavy Storm}
  expect: {A: {field: [{card: Breaker the Magical Warrior, atk: 1600}]}}
- title: Cannon Soldier that Tributes itself still deals damage
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Cannon Soldier, Battle Ox]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Battle Ox]}, {by: A, activate: Cannon Soldier, at: main_phase_2}]
  expect: {B: {life: 7500}}
- title: An effect resolves if its monster is face-down by then
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Tribe-Infecting Virus], hand: [Battle Ox, Book of Moon]}
    B: {field: [{card: Skill Drain, position: face_up}, Feral Imp]}
  script:
    - {by: A, activate: Tribe-Infecting Virus, choose: [Battle Ox, Fiend]}
    - {by: A, activate: Book of Moon, target: Tribe-Infecting Virus}
  expect: {B: {field: [Skill Drain]}}
- title: Goblin Attack Force stays in Attack Position
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: Goblin Attack Force}]
  until: main_phase_2
  expect: {A: {field: [{card: Goblin Attack Force, position: attack}]}}
- title: An Archfiend is still paid for
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [Terrorking Archfiend], deck: [Battle Ox]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  until: main_phase_1
  expect: {A: {life: 7200}}
- title: Dark Elf attacks for free
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Dark Elf]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: Dark Elf}]
  expect: {A: {life: 8000}, B: {life: 6000}}
- title: Bazoo's gain does not come back
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Bazoo the Soul-Eater], graveyard: [Battle Ox], hand: [Mystical Space Typhoon]}
    B: {field: [Skill Drain]}
  script:
    - {by: A, activate: Bazoo the Soul-Eater}
    - {by: B, activate: Skill Drain, at: start_step}
    - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, at: battle_step}
  expect: {A: {field: [{card: Bazoo the Soul-Eater, atk: 1600}]}}
- title: Hayabusa Knight loses its second attack
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Hayabusa Knight]}, B: {field: [Skill Drain]}}
  script:
    - {by: A, attack: Hayabusa Knight}
    - {by: B, activate: Skill Drain, at: battle_step.open}
    - {by: A, attack: Hayabusa Knight}
  expect: {illegal: 3}
- title: Twin-Headed Behemoth still returns
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}, B: {field: [Twin-Headed Behemoth]}}
  script:
    - {by: A, attack: Gemini Elf, target: Twin-Headed Behemoth}
    - {by: B, activate: Twin-Headed Behemoth, at: end_phase}
  until: next_turn
  expect: {B: {field: [Twin-Headed Behemoth]}}
- title: A Flip Summoned Spear Cretin revives nothing
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Spear Cretin, position: set}], graveyard: [Battle Ox], hand: [Smashing Ground, Dark Hole]}
    B: {field: [{card: Skill Drain, position: face_up}], graveyard: [Feral Imp]}
  script: [{by: A, flip: Spear Cretin}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}, B: {field: [Skill Drain]}}
- title: Only a face-down Kaiser Seahorse counts twice
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Kaiser Seahorse], hand: [Blue-Eyes White Dragon]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {illegal: 1}
- title: A Fusion Monster of Magical Scientist still goes back
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Flame Swordsman]}, B: {field: [Skill Drain]}}
  script: [{by: A, activate: Magical Scientist}, {by: B, activate: Skill Drain, at: start_step}]
  until: next_turn
  expect: {A: {field: [Magical Scientist]}}
- title: A Union monster fails to equip itself
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [X-Head Cannon, Y-Dragon Head]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Y-Dragon Head}]
  expect: {A: {field: [{card: X-Head Cannon, atk: 1800}, {card: Y-Dragon Head, position: attack}]}}

Skull Dice:
- title: The opponent's monsters lose 100 a pip
  rules: [ygo-2005, ygo-modern]
  chance: [6]
  players: {A: {field: [Feral Imp, Skull Dice]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Feral Imp, target: Battle Ox}, {by: A, activate: Skull Dice, at: damage_step}]
  expect: {B: {life: 7800, field: []}}
- title: It needs a face-up monster to weaken
  rules: ygo-2005
  players: {A: {field: [Skull Dice]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Skull Dice}]
  expect: {illegal: 1}

Skull Lair:
- title: It is used once in a chain
  rules: [ygo-2005, ygo-modern]
  players:
    A: {field: [{card: Skull Lair, position: face_up}], graveyard: [Feral Imp, Feral Imp]}
    B: {field: [Treeborn Frog]}
  script: [{by: A, activate: Skull Lair, choose: [Feral Imp]}, {by: A, activate: Skull Lair, link: 2}]
  expect: {illegal: 2}

Snake Fang:
- title: It lowers DEF in damage calculation
  rules: ygo-2005
  players: {A: {field: [Snake Fang, Gemini Elf]}, B: {field: [{card: Giant Soldier of Stone, position: set}]}}
  script:
    - {by: A, attack: Gemini Elf, target: Giant Soldier of Stone}
    - {by: A, activate: Snake Fang, target: Giant Soldier of Stone, at: calculation}
  expect: {B: {field: []}}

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

Spell Purification:
- title: Only face-up Continuous Spells are destroyed
  rules: ygo-2005
  players:
    A: {field: [Spell Purification, {card: Level Limit - Area B, position: face_up}], hand: [Battle Ox]}
    B:
      field:
        - {card: Level Limit - Area B, position: face_up}
        - Level Limit - Area B
        - {card: Swords of Revealing Light, position: face_up}
  script: [{by: A, activate: Spell Purification}]
  expect:
    A: {field: [], hand: []}
    B: {field: [{card: Level Limit - Area B, position: set}, Swords of Revealing Light]}

Spell Vanishing:
- title: Every copy in the hand and Deck is lost
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed, Pot of Greed, Battle Ox], deck: [Pot of Greed, Feral Imp]}
    B: {field: [Spell Vanishing], hand: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Spell Vanishing}]
  expect:
    A: {hand: [Battle Ox], deck: [Feral Imp], graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]}
    B: {hand: []}

Spell-Stopping Statute:
- title: It stops a Continuous Spell
  rules: ygo-2005
  players: {A: {hand: [Level Limit - Area B]}, B: {field: [Spell-Stopping Statute]}}
  script: [{by: A, activate: Level Limit - Area B}, {by: B, activate: Spell-Stopping Statute}]
  expect: {A: {graveyard: [Level Limit - Area B]}}
- title: A Normal Spell is not answered
  rules: ygo-2005
  players: {A: {hand: [Swords of Revealing Light]}, B: {field: [Spell-Stopping Statute]}}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, activate: Spell-Stopping Statute}]
  expect: {illegal: 2}

Spirit Barrier:
- title: The last monster shields its player in the battle that it loses
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Airknight Parshath, Gemini Elf], deck: [Battle Ox]}
    B: {field: [Spirit Barrier, {card: Skull Servant, position: defense}]}
  script:
    - {by: B, activate: Spirit Barrier}
    - {by: A, attack: Airknight Parshath, target: Skull Servant}
    - {by: A, attack: Gemini Elf}
  expect: {A: {hand: []}, B: {life: 6100}}

Spirit's Invitation:
- title: A Spirit that another card sends home counts
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Spirit's Invitation, Tsukuyomi, Compulsory Evacuation Device]}, B: {field: [Feral Imp]}}
  script:
    - {by: A, activate: Spirit's Invitation}
    - {by: A, activate: Compulsory Evacuation Device, target: Tsukuyomi, at: battle_phase}
  expect: {B: {hand: [Feral Imp]}}
- title: Its player may let it go
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [{card: Spirit's Invitation, position: face_up}], deck: [Battle Ox]}}
  script: [{by: A, choose: [no]}]
  until: main_phase_1
  expect: {A: {life: 8000, graveyard: [Spirit's Invitation]}}
