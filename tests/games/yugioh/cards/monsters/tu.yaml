Tualatin:
- title: When your whole line has fallen it comes, and sweeps an Attribute
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf, Feral Imp]}
    B: {field: [Skull Servant, Giant Soldier of Stone], hand: [Tualatin]}
  script:
    - {by: A, attack: Battle Ox, target: Skull Servant}
    - {by: A, attack: Gemini Elf, target: Giant Soldier of Stone}
    - {by: B, activate: Tualatin}
    - {by: B, choose: [EARTH]}
  expect: {A: {field: [Feral Imp]}, B: {field: [Tualatin]}}
- title: That Attribute cannot be Normal Summoned
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf], hand: [Celtic Guardian]}
    B: {field: [Skull Servant, Giant Soldier of Stone], hand: [Tualatin]}
  script:
    - {by: A, attack: Battle Ox, target: Skull Servant}
    - {by: A, attack: Gemini Elf, target: Giant Soldier of Stone}
    - {by: B, activate: Tualatin}
    - {by: B, choose: [EARTH]}
    - {by: A, summon: Celtic Guardian}
  expect: {illegal: 5}
- title: Nor Special Summoned
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf], hand: [Monster Reborn]}
    B: {field: [Skull Servant, Skull Servant], hand: [Tualatin]}
  script:
    - {by: A, attack: Battle Ox, target: Skull Servant}
    - {by: A, attack: Gemini Elf, target: Skull Servant}
    - {by: B, activate: Tualatin}
    - {by: B, choose: [EARTH]}
    - {by: A, activate: Monster Reborn, target: Battle Ox}
  expect: {illegal: 5}
- title: One monster is too few
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Skull Servant], hand: [Tualatin]}}
  script: [{by: A, attack: Battle Ox, target: Skull Servant}, {by: B, activate: Tualatin}]
  expect: {illegal: 2}
- title: None may be left
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf]}
    B: {field: [Skull Servant, Skull Servant, Skull Servant], hand: [Tualatin]}
  script:
    - {by: A, attack: Battle Ox, target: Skull Servant}
    - {by: A, attack: Gemini Elf, target: Skull Servant}
    - {by: B, activate: Tualatin}
  expect: {illegal: 3}
- title: None may have gone in another way
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf, Compulsory Evacuation Device]}
    B: {field: [Skull Servant, Skull Servant, Giant Soldier of Stone], hand: [Tualatin]}
  script:
    - {by: A, activate: Compulsory Evacuation Device, choose: [Giant Soldier of Stone], at: battle_phase}
    - {by: A, attack: Battle Ox, target: Skull Servant}
    - {by: A, attack: Gemini Elf, target: Skull Servant}
    - {by: B, activate: Tualatin}
  expect: {illegal: 4}
- title: It does not come in your own turn
  rules: ygo-2010
  players: {A: {field: [Skull Servant, Skull Servant], hand: [Tualatin]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, attack: Skull Servant, target: Battle Ox}
    - {by: A, attack: Skull Servant, target: Battle Ox}
    - {by: A, activate: Tualatin}
  expect: {illegal: 3}

Tuned Magician:
- title: In the Graveyard it is a Normal Monster
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [Tuned Magician, Battle Ox]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [Tuned Magician, Battle Ox]}}
- title: Awake, it is a Tuner
  rules: ygo-2010
  players: {A: {field: [Tuned Magician, Battle Ox], extra: [Stardust Dragon]}}
  script: [{by: A, summon: Tuned Magician}, {by: A, special_summon: Stardust Dragon}]
  expect: {A: {field: [Stardust Dragon]}}
- title: Asleep, it is not
  rules: ygo-2010
  players: {A: {field: [Tuned Magician, Battle Ox], extra: [Stardust Dragon]}}
  script: [{by: A, special_summon: Stardust Dragon}]
  expect: {illegal: 1}

Tuningware:
- title: It counts as Level 2, and draws
  rules: ygo-2010
  players:
    A:
      field: [Tuningware, {card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 4, tuner: true}}]
      extra: [Goyo Guardian]
      deck: [Battle Ox]
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {A: {field: [Goyo Guardian], hand: [Battle Ox]}}
- title: Under Skill Drain it is only Level 1
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Tuningware
        - {card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 4, tuner: true}}
        - {card: Skill Drain, position: face_up}
      extra: [Goyo Guardian]
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {illegal: 1}
- title: A copy that was not used draws nothing
  rules: ygo-2010
  players:
    A:
      field: [{card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}, Battle Ox]
      graveyard: [Tuningware]
      extra: [Goyo Guardian]
      deck: [Battle Ox]
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {A: {hand: []}}
- title: A negated Synchro Summon draws nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Tuningware, {card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 5, tuner: true}}]
      extra: [Goyo Guardian]
      deck: [Battle Ox]
    B: {field: [Solemn Judgment]}
  script: [{by: A, special_summon: Goyo Guardian}, {by: B, activate: Solemn Judgment}]
  expect: {A: {field: [], hand: []}}

Turbo Booster:
- title: Summoned in Main Phase 2, it destroys a monster that has battled
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Turbo Booster, Battle Ox]}, B: {field: [{card: Mystical Elf, position: defense}, Feral Imp]}}
  script:
    - {by: A, summon: Battle Ox}
    - {by: A, attack: Battle Ox, target: Mystical Elf}
    - {by: A, special_summon: Turbo Booster, at: main_phase_2}
    - {by: A, activate: Turbo Booster}
  expect: {A: {field: [Battle Ox]}, B: {field: [Feral Imp]}}
- title: A Set is no Normal Summon
  rules: ygo-2010
  players: {A: {hand: [Turbo Booster, Battle Ox]}}
  script: [{by: A, set: Battle Ox}, {by: A, special_summon: Turbo Booster}]
  expect: {illegal: 2}

Turbo Cannon:
- title: It destroys a monster and burns its controller
  rules: ygo-2010
  players:
    A: {field: [Turbo Rocket, Skull Servant], extra: [Turbo Cannon]}
    B: {field: [Battle Ox, {card: Axe of Despair, equipped_to: Battle Ox, position: face_up}]}
  script: [{by: A, special_summon: Turbo Cannon}, {by: A, activate: Turbo Cannon, choose: [Battle Ox]}]
  expect: {B: {life: 6650, field: []}}
- title: A monster of your own burns you
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Turbo Cannon, Battle Ox]}}
  script: [{by: A, activate: Turbo Cannon, choose: [Battle Ox]}]
  expect: {A: {life: 7150}}
- title: It fires once a turn
  rules: ygo-2010
  players: {A: {field: [Turbo Cannon]}, B: {field: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Turbo Cannon, choose: [Battle Ox]}, {by: A, activate: Turbo Cannon}]
  expect: {illegal: 2}
- title: It needs Turbo Rocket
  rules: ygo-2010
  players:
    A:
      field: [{card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}, Skull Servant]
      extra: [Turbo Cannon]
  script: [{by: A, special_summon: Turbo Cannon}]
  expect: {illegal: 1}

Turbo Rocket:
- title: It survives its attack, and burns for half the target's ATK
  rules: ygo-2010
  players: {A: {field: [Turbo Rocket]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Turbo Rocket, target: Battle Ox}]
  expect: {A: {field: [Turbo Rocket], life: 6300}, B: {life: 7150}}
- title: It goes by Lily's ATK after damage calculation
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Turbo Rocket]}, B: {field: [Injection Fairy Lily]}}
  script: [{by: A, attack: Turbo Rocket, target: Injection Fairy Lily}, {by: B, activate: Injection Fairy Lily}]
  expect: {B: {life: 5800}}
- title: Attacked, it is destroyed
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Turbo Rocket]}}
  script: [{by: A, attack: Battle Ox, target: Turbo Rocket}]
  expect: {B: {field: []}}

Turbo Synchron:
- title: It lays its target down, and Summons for the damage
  rules: ygo-2010
  players: {A: {field: [Turbo Synchron], hand: [Skull Servant, Battle Ox]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, attack: Turbo Synchron, target: Battle Ox}
    - {by: A, activate: Turbo Synchron}
    - {by: A, activate: Turbo Synchron, at: damage_step}
  expect: {A: {life: 7100, field: [Turbo Synchron, Skull Servant]}}
- title: Destroyed by that battle, it Summons nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Turbo Synchron], hand: [Skull Servant]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Turbo Synchron, target: Battle Ox}, {by: A, activate: Turbo Synchron, at: damage_step}]
  expect: {illegal: 2}
- title: Another monster's battle does not count
  rules: ygo-2010
  players: {A: {field: [Turbo Synchron, Feral Imp], hand: [Skull Servant]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Feral Imp, target: Battle Ox}, {by: A, activate: Turbo Synchron}]
  expect: {illegal: 2}

Turbo Warrior:
- title: Turbo Warrior cannot be targeted by a small monster
  rules: ygo-2010
  players:
    A: {field: [Quickdraw Synchron, Skull Servant, Exiled Force], extra: [Turbo Warrior]}
  script: [{by: A, special_summon: Turbo Warrior}, {by: A, activate: Exiled Force}]
  expect: {illegal: 2}

Turret Warrior:
- title: It gains the ATK of a face-down Warrior
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Celtic Guardian, position: set}], hand: [Turret Warrior]}}
  script: [{by: A, special_summon: Turret Warrior}]
  expect: {A: {field: [{card: Turret Warrior, atk: 2600}]}}
