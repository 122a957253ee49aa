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
- title: A crystal that it Summons is a monster again
  rules: ygo-2010
  players:
    A: {field: [{card: Ancient City - Rainbow Ruins, position: face_up}, {card: Crystal Beast Amber Mammoth, as_spell: true}, {card: Crystal Beast Amber Mammoth, as_spell: true}, {card: Crystal Beast Amber Mammoth, as_spell: true}, {card: Crystal Beast Amber Mammoth, as_spell: true}, {card: Crystal Beast Amber Mammoth, as_spell: true}]}
  script:
  - {by: A, activate: Ancient City - Rainbow Ruins, choose: [Crystal Beast Amber Mammoth]}
  - {by: A, attack: Crystal Beast Amber Mammoth}
  expect: {B: {life: 6300}}

Ancient Forest:
- title: It stands every monster up, with no Flip Effects
  rules: ygo-2010
  players:
    A: {hand: [Ancient Forest], field: [{card: Feral Imp, position: defense}]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script: [{by: A, activate: Ancient Forest}]
  expect:
    A: {field: [Ancient Forest, {card: Feral Imp, position: attack}]}
    B: {field: [{card: Man-Eater Bug, position: attack}]}
- title: An attacker is destroyed at the end of the Battle Phase, even face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Ancient Forest, position: face_up}, Gemini Elf, Battle Ox, Feral Imp]}
    B: {field: [Book of Moon]}
  script:
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Book of Moon, choose: [Battle Ox]}
  until: main_phase_2
  expect: {A: {field: [Ancient Forest, Feral Imp]}}
- title: One whose attack was negated is not
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Ancient Forest, position: face_up}, Gemini Elf]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Magic Cylinder}]
  until: main_phase_2
  expect: {A: {field: [Ancient Forest, Gemini Elf]}, activations: [{card: Magic Cylinder}]}

Ancient Gear Castle:
- title: It counts Normal Summons and Sets, and strengthens both sides' Ancient Gears
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Ancient Gear Castle, Feral Imp]}
    B: {field: [Ancient Gear Soldier], hand: [Gemini Elf], deck: [Petit Moth]}
  script: [{by: A, activate: Ancient Gear Castle}, {by: A, summon: Feral Imp}, {by: B, set: Gemini Elf, turn: 4}]
  expect:
    A: {field: [{card: Ancient Gear Castle, counters: {gear: 2}}, Feral Imp]}
    B: {field: [{card: Ancient Gear Soldier, atk: 1600}, Gemini Elf]}
- title: Turning a monster face-down counts for nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Ancient Gear Castle, position: face_up}, Feral Imp], hand: [Book of Moon]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {A: {field: [{card: Ancient Gear Castle, counters: {}}, Feral Imp]}}
- title: With enough counters it is the whole Tribute
  rules: ygo-2010
  players:
    A: {field: [{card: Ancient Gear Castle, position: face_up, counters: {gear: 2}}], hand: [Ancient Gear Golem]}
  script: [{by: A, summon: Ancient Gear Golem}]
  expect: {A: {field: [Ancient Gear Golem], graveyard: [Ancient Gear Castle]}}
- title: With too few it is not
  rules: ygo-2010
  players:
    A: {field: [{card: Ancient Gear Castle, position: face_up, counters: {gear: 1}}], hand: [Ancient Gear Golem]}
  script: [{by: A, summon: Ancient Gear Golem}]
  expect: {illegal: 1}
- title: It pays for no Set
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Ancient Gear Castle, position: face_up, counters: {gear: 2}}], hand: [Ancient Gear Golem]}
  script: [{by: A, set: Ancient Gear Golem}]
  expect: {illegal: 1}
- title: Negating it takes its counters
  rules: ygo-2010
  players:
    A: {hand: [Spell Canceller], field: [Feral Imp]}
    B: {field: [{card: Ancient Gear Castle, position: face_up, counters: {gear: 2}}]}
  script: [{by: A, summon: Spell Canceller}]
  expect: {B: {field: [{card: Ancient Gear Castle, counters: {}}]}}
- title: With Geartown one counter pays for Ancient Gear Golem
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Ancient Gear Castle, position: face_up, counters: {gear: 1}}, {card: Geartown, position: face_up}], hand: [Ancient Gear Golem]}
  script: [{by: A, summon: Ancient Gear Golem}]
  expect: {A: {field: [Ancient Gear Golem, Geartown]}}

Ancient Gear Drill:
- title: It discards to Set a Spell from the Deck, which must wait
  rules: ygo-2010
  players: {A: {hand: [Ancient Gear Drill, Feral Imp], field: [Ancient Gear Soldier], deck: [Blue Medicine]}}
  script: [{by: A, activate: Ancient Gear Drill}, {by: A, activate: Blue Medicine}]
  expect:
    illegal: 2
    A: {field: [Ancient Gear Soldier, {card: Blue Medicine, position: set}], graveyard: [Ancient Gear Drill, Feral Imp]}
- title: It needs an Ancient Gear monster
  rules: ygo-2010
  players: {A: {hand: [Ancient Gear Drill, Feral Imp], field: [Feral Imp], deck: [Blue Medicine]}}
  script: [{by: A, activate: Ancient Gear Drill}]
  expect: {illegal: 1}
- title: That Spell cannot pay a cost either
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Ancient Gear Drill, Feral Imp, Anteatereatingant], field: [Ancient Gear Soldier, Jar of Greed], deck: [Blue Medicine]}
  script: [{by: A, activate: Ancient Gear Drill, choose: [Feral Imp]}, {by: A, special_summon: Anteatereatingant}]
  expect: {illegal: 2}
- title: Today it can
  rules: ygo-modern
  players:
    A: {hand: [Ancient Gear Drill, Feral Imp, Anteatereatingant], field: [Ancient Gear Soldier, Jar of Greed], deck: [Blue Medicine]}
  script: [{by: A, activate: Ancient Gear Drill, choose: [Feral Imp]}, {by: A, special_summon: Anteatereatingant}]
  expect: {A: {graveyard: [Ancient Gear Drill, Feral Imp, Jar of Greed, Blue Medicine]}}
- title: Once it has been in the hand it is free
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Ancient Gear Drill, Feral Imp, Giant Trunade], field: [Ancient Gear Soldier], deck: [Blue Medicine]}
  script:
  - {by: A, activate: Ancient Gear Drill, choose: [Feral Imp]}
  - {by: A, activate: Giant Trunade}
  - {by: A, activate: Blue Medicine}
  expect: {A: {life: 8400}}

Ancient Gear Explosive:
- title: It blows up an Ancient Gear for half its original ATK
  rules: ygo-2010
  players:
    A: {hand: [Ancient Gear Explosive], field: [Ancient Gear Soldier, {card: Ancient Gear Tank, equipped_to: Ancient Gear Soldier, position: face_up}]}
  script: [{by: A, activate: Ancient Gear Explosive}]
  expect: {A: {field: []}, B: {life: 6750}}

Ancient Gear Factory:
- title: Twice its Level in banished Ancient Gears lets a monster come with no Tribute
  rules: ygo-2010
  players:
    A: {hand: [Ancient Gear Factory, Ancient Gear Beast], graveyard: [Ancient Gear Golem, Ancient Gear Soldier, Ancient Gear]}
  script: [{by: A, activate: Ancient Gear Factory}, {by: A, summon: Ancient Gear Beast}]
  expect: {A: {field: [Ancient Gear Beast], banished: [Ancient Gear Golem, Ancient Gear Soldier]}}
- title: The Levels must add up exactly
  rules: ygo-2010
  players:
    A: {hand: [Ancient Gear Factory, Ancient Gear Beast], graveyard: [Ancient Gear Golem, Ancient Gear Golem]}
  script: [{by: A, activate: Ancient Gear Factory}]
  expect: {illegal: 1}
- title: A monster that needs no Tribute cannot be shown
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Ancient Gear Factory, Ancient Gear Soldier], graveyard: [Ancient Gear Golem]}}
  script: [{by: A, activate: Ancient Gear Factory}]
  expect: {illegal: 1}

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
