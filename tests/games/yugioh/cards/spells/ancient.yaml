Ancient City - Rainbow Ruins:
- title: It is not safe until it has resolved
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Ancient City - Rainbow Ruins], field: [Relinquished, {card: Crystal Beast A, monster: {atk: 0, def: 0}, equipped_to: Relinquished, position: face_up}]}
    B: {field: [Mystical Space Typhoon]}
  script:
  - {by: A, activate: Ancient City - Rainbow Ruins}
  - {by: B, activate: Mystical Space Typhoon, choose: [Ancient City - Rainbow Ruins]}
  expect: {A: {graveyard: [Ancient City - Rainbow Ruins]}}
- title: With one crystal it outlasts a storm that takes the crystal
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Ancient City - Rainbow Ruins, position: face_up}, Relinquished, {card: Crystal Beast A, monster: {atk: 0, def: 0}, equipped_to: Relinquished, position: face_up}], hand: [Heavy Storm]}
  script: [{by: A, activate: Heavy Storm}]
  expect: {A: {field: [Ancient City - Rainbow Ruins, Relinquished]}}
- title: With none it is destroyed
  rules: ygo-2010
  players: {A: {hand: [Ancient City - Rainbow Ruins, Mystical Space Typhoon]}}
  script: [{by: A, activate: Ancient City - Rainbow Ruins}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: []}}
- title: With two it halves battle damage once a turn
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Battle Ox]}
    B: {field: [{card: Ancient City - Rainbow Ruins, position: face_up}, Relinquished, {card: Crystal Beast A, monster: {atk: 0, def: 0}, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}]}
  script:
  - {by: A, attack: Gemini Elf, target: Relinquished}
  - {by: B, activate: Ancient City - Rainbow Ruins}
  - {by: A, attack: Battle Ox, target: Relinquished}
  - {by: B, activate: Ancient City - Rainbow Ruins}
  expect: {illegal: 4}
- title: Halving makes no chain link
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Ancient City - Rainbow Ruins, position: face_up}, Relinquished, {card: Crystal Beast A, monster: {atk: 0, def: 0}, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, Skull Servant]}
  script: [{by: A, attack: Gemini Elf, target: Skull Servant}, {by: B, activate: Ancient City - Rainbow Ruins}]
  expect: {B: {life: 7200}, activations: []}
- title: With one it cannot halve
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Ancient City - Rainbow Ruins, position: face_up}, Relinquished, {card: Crystal Beast A, monster: {atk: 0, def: 0}, equipped_to: Relinquished, position: face_up}, Skull Servant]}
  script: [{by: A, attack: Gemini Elf, target: Skull Servant}, {by: B, activate: Ancient City - Rainbow Ruins}]
  expect: {illegal: 2}
- title: There must be damage to halve
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Ancient City - Rainbow Ruins, position: face_up}, Relinquished, {card: Crystal Beast A, monster: {atk: 0, def: 0}, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, {card: Skull Servant, position: defense}]}
  script: [{by: A, attack: Gemini Elf, target: Skull Servant}, {by: B, activate: Ancient City - Rainbow Ruins}]
  expect: {illegal: 2}
- title: With three it sends a Crystal Beast to negate a Spell
  rules: ygo-2010
  players:
    A: {hand: [Blue Medicine]}
    B: {field: [{card: Ancient City - Rainbow Ruins, position: face_up}, Relinquished, {card: Crystal Beast A, monster: {atk: 0, def: 0}, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast B, monster: {atk: 0, def: 0}}]}
  script: [{by: A, activate: Blue Medicine}, {by: B, activate: Ancient City - Rainbow Ruins}]
  expect: {A: {life: 8000}, B: {graveyard: [Crystal Beast B]}}
- title: Losing the third in answer undoes that
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Blue Medicine, Mystical Space Typhoon]}
    B: {field: [{card: Ancient City - Rainbow Ruins, position: face_up}, Relinquished, {card: Crystal Beast A, monster: {atk: 0, def: 0}, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast B, monster: {atk: 0, def: 0}}]}
  script:
  - {by: A, activate: Blue Medicine}
  - {by: B, activate: Ancient City - Rainbow Ruins}
  - {by: A, activate: Mystical Space Typhoon, choose: [Crystal Beast A]}
  expect: {A: {life: 8400}}
- title: With three it cannot draw
  rules: ygo-2010
  players:
    A: {deck: [Feral Imp], field: [{card: Ancient City - Rainbow Ruins, position: face_up}, Relinquished, {card: Crystal Beast A, monster: {atk: 0, def: 0}, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}]}
  script: [{by: A, activate: Ancient City - Rainbow Ruins}]
  expect: {illegal: 1}
- title: With four it draws once a turn, and Summons nothing
  rules: ygo-2010
  players:
    A: {deck: [Feral Imp, Feral Imp], field: [{card: Ancient City - Rainbow Ruins, position: face_up}, Relinquished, {card: Crystal Beast A, monster: {atk: 0, def: 0}, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}]}
  script: [{by: A, activate: Ancient City - Rainbow Ruins}, {by: A, activate: Ancient City - Rainbow Ruins}]
  expect: {illegal: 2, A: {hand: [Feral Imp]}}
- title: With five it Summons one, once a turn
  rules: ygo-2010
  players:
    A: {field: [{card: Ancient City - Rainbow Ruins, position: face_up}, Relinquished, {card: Crystal Beast A, monster: {atk: 0, def: 0}, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, {card: Crystal Beast A, equipped_to: Relinquished, position: face_up}, Allure Queen LV3]}
    B: {field: [{card: Crystal Beast B, monster: {atk: 0, def: 0, level: 3}}]}
  script:
  - {by: A, activate: Ancient City - Rainbow Ruins, choose: [Crystal Beast A]}
  - {by: A, activate: Allure Queen LV3}
  - {by: A, activate: Ancient City - Rainbow Ruins}
  expect: {illegal: 3}

Ancient Gear Explosive:
- title: It blows up an Ancient Gear for half its original ATK
  rules: ygo-2010
  players:
    A: {hand: [Ancient Gear Explosive], field: [Ancient Gear Soldier, {card: Ancient Gear Tank, equipped_to: Ancient Gear Soldier, position: face_up}]}
  script: [{by: A, activate: Ancient Gear Explosive}]
  expect: {A: {field: []}, B: {life: 6750}}

Ancient Gear Fist:
- title: What battles its monster is destroyed
  rules: ygo-2010
  players:
    A: {hand: [Ancient Gear Fist], field: [Ancient Gear Soldier]}
    B: {field: [{card: Labyrinth Wall, position: defense}]}
  script: [{by: A, activate: Ancient Gear Fist}, {by: A, attack: Ancient Gear Soldier, target: Labyrinth Wall}]
  expect: {B: {graveyard: [Labyrinth Wall]}}
- title: It does not trigger once the foe is gone
  rules: ygo-2010
  players:
    A: {field: [Ancient Gear Soldier, {card: Ancient Gear Fist, equipped_to: Ancient Gear Soldier, position: face_up}]}
    B: {field: [Skull Servant]}
  script: [{by: A, attack: Ancient Gear Soldier, target: Skull Servant}, {by: A, activate: Ancient Gear Fist}]
  expect: {illegal: 2}

Ancient Gear Tank:
- title: It gives 600 ATK, and burns when it is destroyed
  rules: ygo-2010
  players: {A: {hand: [Ancient Gear Tank, Mystical Space Typhoon], field: [Ancient Gear Soldier]}}
  script:
  - {by: A, activate: Ancient Gear Tank}
  - {by: A, attack: Ancient Gear Soldier}
  - {by: A, activate: Mystical Space Typhoon, at: main_phase_2}
  expect: {B: {life: 5500}}

Ancient Gear Workshop:
- title: It takes back an Ancient Gear monster
  rules: ygo-2010
  players: {A: {hand: [Ancient Gear Workshop], graveyard: [Ancient Gear Soldier, Feral Imp, Ancient Gear Tank]}}
  script: [{by: A, activate: Ancient Gear Workshop}]
  expect: {A: {hand: [Ancient Gear Soldier]}}

Ancient Leaf:
- title: At 9000 LP it pays 2000 for two cards
  rules: ygo-2010
  players: {A: {hand: [Ancient Leaf], life: 9000, deck: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Ancient Leaf}]
  expect: {A: {life: 7000, hand: [Feral Imp, Gemini Elf]}}
- title: Below that it cannot
  rules: ygo-2010
  players: {A: {hand: [Ancient Leaf], life: 8999, deck: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Ancient Leaf}]
  expect: {illegal: 1}

Ancient Rules:
- title: It Summons a big Normal Monster
  rules: ygo-2010
  players: {A: {hand: [Ancient Rules, Blue-Eyes White Dragon, Feral Imp, Jinzo]}}
  script: [{by: A, activate: Ancient Rules}]
  expect: {A: {field: [Blue-Eyes White Dragon]}}

Ancient Telescope:
- title: The Deck keeps its order
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Ancient Telescope]}
    B: {deck: [Feral Imp, Battle Ox, Mystical Elf, Pot of Greed, Waboku, Gemini Elf]}
  script: [{by: A, activate: Ancient Telescope}]
  until: standby_phase
  expect: {A: {graveyard: [Ancient Telescope]}, B: {hand: [Feral Imp]}}
