Space Gift:
- title: It draws for each Neo-Spacian name
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}
        - Neo-Spacian Grand Mole
        - {card: Neo-Spacian Dark Panther, monster: {atk: 1000, def: 500, level: 3, type: Beast, attribute: DARK}}
      hand: [Space Gift]
      deck: [Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, activate: Space Gift}]
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: It needs a Neo-Spacian
  rules: ygo-2010
  players: {A: {hand: [Space Gift], deck: [Battle Ox]}}
  script: [{by: A, activate: Space Gift}]
  expect: {illegal: 1}

Spark Blaster:
- title: It turns monsters three times, and is then destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Sparkman], hand: [Spark Blaster]}
    B: {field: [Battle Ox, Feral Imp, Gemini Elf]}
  script:
    - {by: A, activate: Spark Blaster}
    - {by: A, activate: Spark Blaster, target: Battle Ox}
    - {by: A, activate: Spark Blaster, target: Feral Imp}
    - {by: A, activate: Spark Blaster, target: Gemini Elf}
  expect:
    A: {field: [Elemental HERO Sparkman]}
    B:
      field:
        - {card: Battle Ox, position: defense}
        - {card: Feral Imp, position: defense}
        - {card: Gemini Elf, position: defense}
- title: Sent away in answer, it turns nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Elemental HERO Sparkman
        - {card: Spark Blaster, position: face_up, equipped_to: Elemental HERO Sparkman}
        - Emergency Provisions
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Spark Blaster, target: Battle Ox}, {by: A, activate: Emergency Provisions, link: 2}]
  expect: {B: {field: [{card: Battle Ox, position: attack}]}}

Sparks:
- title: It deals 200
  rules: ygo-2005
  players: {A: {hand: [Sparks]}}
  script: [{by: A, activate: Sparks}]
  expect: {B: {life: 7800}}

Special Hurricane:
- title: A revived monster falls even when face-down
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Special Hurricane, Monster Reborn, Book of Moon, Battle Ox], graveyard: [Gemini Elf], field: [Feral Imp]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Book of Moon, target: Gemini Elf}
  - {by: A, activate: Special Hurricane}
  expect: {A: {field: [Feral Imp], hand: []}}
- title: So does one that was away for a while
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Monster Reborn], graveyard: [Gemini Elf], field: [Interdimensional Matter Transporter]}
    B: {hand: [Special Hurricane], deck: [Battle Ox]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Interdimensional Matter Transporter, link: 1}
  - {by: B, activate: Special Hurricane, turn: 4}
  expect: {A: {field: []}}

Spell Absorption:
- title: It gains for later Spells, and not for itself
  source: https://www.goatformat.com/rulings7.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Spell Absorption, Sparks]}}
  script: [{by: A, activate: Spell Absorption}, {by: A, activate: Sparks}]
  expect: {A: {life: 8500}, activations: [{card: Spell Absorption}, {card: Sparks}]}
- title: A negated activation gains nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Sparks], field: [{card: Spell Absorption, position: face_up}]}
    B: {field: [Magic Jammer], hand: [Battle Ox]}
  script: [{by: A, activate: Sparks}, {by: B, activate: Magic Jammer}]
  expect: {A: {life: 8000}}
- title: The gain comes before the Spell resolves
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [{card: Spell Absorption, position: face_up}]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {B: {life: 8500, field: []}}

Spell Calling:
- title: Destroyed face-down by their Spell, it Sets a Quick-Play Spell
  rules: ygo-2010
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Spell Calling], deck: [Pot of Greed, Book of Moon]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {B: {field: [{card: Book of Moon, position: set}]}}
- title: Not by your own
  rules: ygo-2010
  players: {A: {hand: [Mystical Space Typhoon], field: [Spell Calling], deck: [Book of Moon]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {field: []}}

Spell Chronicle:
- title: Two of their Spells buy a banished card of their choice
  rules: ygo-2010
  players:
    A:
      hand: [Spell Chronicle, Battle Ox]
      deck: [Jar of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Feral Imp]
    B: {hand: [Sparks, Sparks], deck: [Kurama]}
  script:
    - {by: A, activate: Spell Chronicle}
    - {turn: 4, by: B, activate: Sparks}
    - {by: B, activate: Sparks}
    - {turn: 5, by: A, activate: Spell Chronicle}
    - {by: B, choose: [Jar of Greed]}
  expect: {A: {hand: [Feral Imp, Jar of Greed], field: [{card: Spell Chronicle, counters: {}}]}}
- title: It needs five Spells and Traps in the Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Spell Chronicle, Battle Ox], deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Feral Imp]}
  script: [{by: A, activate: Spell Chronicle}]
  expect: {illegal: 1}
- title: When it leaves you take 500 for each, with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Spell Chronicle, Battle Ox]
      deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
      banished: [Jar of Greed]
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Spell Chronicle}, {by: B, activate: Mystical Space Typhoon, at: main_phase_2}]
  expect:
    A: {life: 5500, graveyard: [Spell Chronicle, Battle Ox]}
    activations: [{card: Spell Chronicle}, {card: Mystical Space Typhoon}]
- title: A Spell that is chained to it gives no counter
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Spell Chronicle, Battle Ox]
      deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
    B: {field: [Rush Recklessly, Feral Imp]}
  script: [{by: A, activate: Spell Chronicle}, {by: B, activate: Rush Recklessly, link: 2}]
  expect: {A: {field: [{card: Spell Chronicle, counters: {}}]}}

Spell Economics:
- title: Premature Burial is free
  rules: ygo-2005
  players: {A: {life: 500, hand: [Spell Economics, Premature Burial], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Spell Economics}, {by: A, activate: Premature Burial}]
  expect: {A: {life: 500, field: [Spell Economics, Premature Burial, Gemini Elf]}}
- title: The opponent still pays
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Premature Burial], graveyard: [Gemini Elf]}
    B: {field: [{card: Spell Economics, position: face_up}]}
  script: [{by: A, activate: Premature Burial}]
  expect: {A: {life: 7200}}
- title: The effect of a face-up Spell is still paid for
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field:
      - {card: Spell Economics, position: face_up}
      - {card: Shifting Shadows, position: face_up}
      - {card: Gemini Elf, position: set}
      - {card: Gemini Elf, position: set}
  script: [{by: A, activate: Shifting Shadows}]
  expect: {A: {life: 7700}}

Spell Gear:
- title: Three Ancient Gears become two Golems, and your other monsters go
  rules: ygo-2010
  players:
    A:
      field: [Ancient Gear Soldier, Ancient Gear Soldier, Ancient Gear Soldier, Battle Ox]
      hand: [Spell Gear, Ancient Gear Golem]
      deck: [Ancient Gear Golem]
  script: [{by: A, activate: Spell Gear, choose: [Ancient Gear Golem, Ancient Gear Golem]}]
  expect: {A: {field: [Ancient Gear Golem, Ancient Gear Golem]}}
- title: You cannot Set a monster in your next turn
  rules: ygo-2010
  players:
    A:
      field: [Ancient Gear Soldier, Ancient Gear Soldier, Ancient Gear Soldier]
      hand: [Spell Gear, Battle Ox]
      deck: [Ancient Gear Golem, Feral Imp]
    B: {deck: [Kurama]}
  script: [{by: A, activate: Spell Gear}, {turn: 5, by: A, set: Battle Ox}]
  expect: {illegal: 2}
- title: It needs a Golem in the Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Ancient Gear Soldier, Ancient Gear Soldier, Ancient Gear Soldier]
      hand: [Spell Gear, Ancient Gear Golem]
  script: [{by: A, activate: Spell Gear}]
  expect: {illegal: 1}
- title: You must be able to Special Summon
  rules: ygo-2010
  players:
    A:
      field: [Ancient Gear Soldier, Ancient Gear Soldier, Ancient Gear Soldier]
      hand: [Spell Gear]
      deck: [Ancient Gear Golem]
    B: {field: [Jowgen the Spiritualist]}
  script: [{by: A, activate: Spell Gear}]
  expect: {illegal: 1}

Spell of Pain:
- title: The opponent takes their own effect's damage
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {field: [Spell of Pain]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Spell of Pain}]
  expect: {A: {life: 7200}, B: {life: 8000}}
- title: Not in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Spell of Pain]}, B: {field: [{card: Poison Mummy, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Poison Mummy}, {by: A, activate: Spell of Pain}]
  expect: {illegal: 2}

Spell Power Grasp:
- title: It places a counter and finds a copy, which must wait for another turn
  rules: ygo-2010
  players: {A: {field: [Royal Magical Library], hand: [Spell Power Grasp], deck: [Spell Power Grasp]}}
  script: [{by: A, activate: Spell Power Grasp, choose: [yes]}, {by: A, activate: Spell Power Grasp}]
  expect: {illegal: 2, A: {field: [{card: Royal Magical Library, counters: {spell: 2}}], hand: [Spell Power Grasp]}}
- title: It needs a card that holds Spell Counters
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Spell Power Grasp]}}
  script: [{by: A, activate: Spell Power Grasp}]
  expect: {illegal: 1}

Spell Reproduction:
- title: Two Spells buy one back
  rules: ygo-2005
  players: {A: {hand: [Spell Reproduction, Sparks, Dark Hole], graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Spell Reproduction, target: Pot of Greed}]
  expect: {A: {hand: [Pot of Greed], graveyard: [Spell Reproduction, Sparks, Dark Hole]}}

Spell Shattering Arrow:
- title: It destroys their face-up Spells for 500 each
  rules: ygo-2010
  players:
    A: {field: [{card: Yellow Luster Shield, position: face_up}], hand: [Spell Shattering Arrow]}
    B:
      field:
        - {card: Sogen, position: face_up}
        - {card: Yellow Luster Shield, position: face_up}
        - Book of Moon
        - {card: Gravity Bind, position: face_up}
  script: [{by: A, activate: Spell Shattering Arrow}]
  expect: {B: {life: 7000, field: [Book of Moon, Gravity Bind]}, A: {field: [Yellow Luster Shield]}}

Spellbook Organization:
- title: The third card can be put on top
  rules: ygo-2005
  players: {A: {hand: [Spellbook Organization, Pot of Greed], deck: [Gemini Elf, Feral Imp, Battle Ox, 7 Colored Fish]}}
  script:
  - {by: A, activate: Spellbook Organization, choose: [Battle Ox, Feral Imp, Gemini Elf]}
  - {by: A, activate: Pot of Greed}
  expect: {A: {hand: [Battle Ox, Feral Imp]}}
- title: The Deck must hold three cards
  rules: ygo-2005
  players: {A: {hand: [Spellbook Organization], deck: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Spellbook Organization}]
  expect: {illegal: 1}

Spider Web:
- title: An attacker crouches with no chain, and stays so in its next turn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Spider Web], deck: [Kurama]}, B: {deck: [Kurama]}}
  script: [{by: A, activate: Spider Web}, {by: A, attack: Battle Ox}, {turn: 5, by: A, change_position: Battle Ox}]
  expect:
    illegal: 3
    A: {field: [{card: Battle Ox, position: defense}, Spider Web]}
    activations: [{card: Spider Web}]
- title: In the turn after that it is free
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], deck: [Kurama, Kurama]}
    B: {field: [{card: Spider Web, position: face_up}], deck: [Kurama, Kurama]}
  script: [{by: A, attack: Battle Ox}, {turn: 7, by: A, change_position: Battle Ox}]
  expect: {A: {field: [{card: Battle Ox, position: attack}]}}
- title: It is free once this card has gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Mystical Space Typhoon], deck: [Kurama]}
    B: {field: [{card: Spider Web, position: face_up}], deck: [Kurama]}
  script:
    - {by: A, attack: Battle Ox}
    - {turn: 5, by: A, activate: Mystical Space Typhoon}
    - {by: A, change_position: Battle Ox}
  expect: {A: {field: [{card: Battle Ox, position: attack}]}}

Spiders' Lair:
- title: What battles its Insect crouches after damage calculation
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Petit Moth], hand: [Spiders' Lair]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, activate: Spiders' Lair}
    - {by: A, activate: Spiders' Lair}
    - {by: A, attack: Petit Moth, target: Battle Ox}
  expect: {B: {field: [{card: Battle Ox, position: defense}]}}
- title: It stays so
  rules: ygo-2010
  players: {A: {field: [Petit Moth, {card: Spiders' Lair, position: face_up}]}, B: {field: [Battle Ox], deck: [Kurama]}}
  script:
    - {by: A, activate: Spiders' Lair}
    - {by: A, attack: Petit Moth, target: Battle Ox}
    - {turn: 4, by: B, change_position: Battle Ox}
  expect: {illegal: 3}
- title: Until this card goes
  rules: ygo-2010
  players:
    A: {field: [Petit Moth, {card: Spiders' Lair, position: face_up}]}
    B: {field: [Battle Ox, Mystical Space Typhoon], deck: [Kurama]}
  script:
    - {by: A, activate: Spiders' Lair}
    - {by: A, attack: Petit Moth, target: Battle Ox}
    - {turn: 4, by: B, activate: Mystical Space Typhoon}
    - {by: B, change_position: Battle Ox}
  expect: {B: {field: [{card: Battle Ox, position: attack}]}}
- title: It picks one Insect a turn
  rules: ygo-2010
  players: {A: {field: [Petit Moth, Neo Bug, {card: Spiders' Lair, position: face_up}]}}
  script: [{by: A, activate: Spiders' Lair, target: Petit Moth}, {by: A, activate: Spiders' Lair}]
  expect: {illegal: 2}
- title: Today the monster crouches at the end of the Battle Phase
  rules: ygo-modern
  players:
    A: {field: [Petit Moth, {card: Spiders' Lair, position: face_up}]}
    B: {field: [Battle Ox, Feral Imp], deck: [Kurama]}
  script:
    - {by: A, activate: Spiders' Lair}
    - {by: A, attack: Petit Moth, target: Battle Ox}
    - {turn: 4, by: B, change_position: Battle Ox}
  expect: {illegal: 3, B: {field: [{card: Battle Ox, position: defense}, {card: Feral Imp, position: attack}]}}
- title: And is free once this card goes
  rules: ygo-modern
  players:
    A: {field: [Petit Moth, {card: Spiders' Lair, position: face_up}]}
    B: {field: [Battle Ox, Mystical Space Typhoon], deck: [Kurama]}
  script:
    - {by: A, activate: Spiders' Lair}
    - {by: A, attack: Petit Moth, target: Battle Ox}
    - {turn: 4, by: B, activate: Mystical Space Typhoon}
    - {by: B, change_position: Battle Ox}
  expect: {B: {field: [{card: Battle Ox, position: attack}]}}

Spiral Spear Strike:
- title: Gaia The Fierce Knight pierces, and draws nothing
  rules: ygo-2005
  players:
    A: {hand: [Spiral Spear Strike], field: [Gaia The Fierce Knight], deck: [Battle Ox, 7 Colored Fish]}
    B: {field: [{card: Gemini Elf, position: defense}]}
  script: [{by: A, activate: Spiral Spear Strike}, {by: A, attack: Gaia The Fierce Knight, target: Gemini Elf}]
  expect: {B: {life: 6600}, activations: [{card: Spiral Spear Strike}]}
- title: Two copies pierce once, and each draws
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field:
      - {card: Spiral Spear Strike, position: face_up}
      - {card: Spiral Spear Strike, position: face_up}
      - Gaia the Dragon Champion
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B: {field: [{card: Gemini Elf, position: defense}]}
  script: [{by: A, attack: Gaia the Dragon Champion, target: Gemini Elf}]
  expect: {B: {life: 6300}, A: {hand: [Battle Ox, Battle Ox], graveyard: [Battle Ox, Battle Ox]}}
- title: Beating an Attack Position monster draws nothing
  rules: ygo-2005
  players:
    A: {field: [{card: Spiral Spear Strike, position: face_up}, Gaia the Dragon Champion], deck: [Battle Ox, Battle Ox]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Gaia the Dragon Champion, target: Gemini Elf}]
  expect: {B: {life: 7300}, A: {hand: []}}

Spirit Burner:
- title: Once a turn it turns its monster to Defense Position
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Zero Gravity], hand: [Spirit Burner]}}
  script:
    - {by: A, activate: Spirit Burner}
    - {by: A, activate: Spirit Burner}
    - {by: A, activate: Zero Gravity, link: 1}
    - {by: A, activate: Spirit Burner}
  expect: {illegal: 4, A: {field: [{card: Battle Ox, position: attack}, Spirit Burner]}}
- title: Its monster's return to the hand deals 600
  rules: ygo-2010
  players:
    A:
      field: [Battle Ox, {card: Spirit Burner, position: face_up, equipped_to: Battle Ox}, Compulsory Evacuation Device]
  script: [{by: A, activate: Compulsory Evacuation Device}]
  expect: {B: {life: 7400}}
- title: Its monster's destruction does not
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Spirit Burner, position: face_up, equipped_to: Battle Ox}], hand: [Dark Hole]}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {life: 8000}}
- title: It returns in place of your draw, which is given up only once
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {graveyard: [Spirit Burner, Spirit Burner], deck: [Battle Ox]}}
  script: [{by: A, activate: Spirit Burner}, {by: A, activate: Spirit Burner}]
  expect: {illegal: 2, A: {hand: [Spirit Burner]}}

Spirit Elimination:
- title: The monsters on the field must fit the cost
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Spirit Elimination, Chaos Sorcerer]
      field: [Mystical Elf, Feral Imp, Gemini Elf]
      graveyard: [Blue-Eyes White Dragon, Summoned Skull]
  script: [{by: A, activate: Spirit Elimination}, {by: A, special_summon: Chaos Sorcerer}]
  expect: {A: {field: [Gemini Elf, Chaos Sorcerer], banished: [Mystical Elf, Feral Imp]}}
- title: The Graveyard can no longer pay
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Spirit Elimination, Chaos Sorcerer]
      field: [Gemini Elf]
      graveyard: [Blue-Eyes White Dragon, Summoned Skull]
  script: [{by: A, activate: Spirit Elimination}, {by: A, special_summon: Chaos Sorcerer}]
  expect: {illegal: 2}

Spirit Message "A":
- title: It cannot be played from the hand
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Spirit Message "A"]}}
  script: [{by: A, activate: Spirit Message "A"}]
  expect: {illegal: 1}
- title: It cannot be Set
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Spirit Message "A"]}}
  script: [{by: A, set: Spirit Message "A"}]
  expect: {illegal: 1}

Spirit Message "I":
- title: It cannot be Set
  rules: ygo-2005
  players: {A: {hand: [Spirit Message "I"]}}
  script: [{by: A, set: Spirit Message "I"}]
  expect: {illegal: 1}

Spirit Message "L":
- title: It cannot be Set
  rules: ygo-2005
  players: {A: {hand: [Spirit Message "L"]}}
  script: [{by: A, set: Spirit Message "L"}]
  expect: {illegal: 1}

Spirit Message "N":
- title: It cannot be Set
  rules: ygo-2005
  players: {A: {hand: [Spirit Message "N"]}}
  script: [{by: A, set: Spirit Message "N"}]
  expect: {illegal: 1}

Spiritual Energy Settle Machine:
- title: A discard keeps it, and the Spirit stays
  rules: ygo-2005
  players: {A: {hand: [Spiritual Energy Settle Machine, Asura Priest, Gemini Elf]}}
  script: [{by: A, activate: Spiritual Energy Settle Machine}, {by: A, summon: Asura Priest}, {by: A, choose: [yes]}]
  until: next_turn
  expect: {A: {field: [Spiritual Energy Settle Machine, Asura Priest], graveyard: [Gemini Elf]}}
- title: Declining the discard destroys it, and sends older Spirits home
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Spiritual Energy Settle Machine, position: face_up}], hand: [Gemini Elf]}
    B: {field: [Asura Priest]}
  until: next_turn
  expect: {A: {graveyard: [Spiritual Energy Settle Machine], hand: [Gemini Elf]}, B: {hand: [Asura Priest]}}

Spiritual Forest:
- title: Each Beast or Plant survives one battle, a face-down one too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf, Summoned Skull]}
    B:
      field:
        - {card: Spiritual Forest, position: face_up}
        - {card: Silver Fang, position: set}
        - {card: Bean Soldier, position: defense}
  script:
    - {by: A, attack: Battle Ox, target: Silver Fang}
    - {by: A, attack: Gemini Elf, target: Bean Soldier}
    - {by: A, attack: Summoned Skull, target: Silver Fang}
  expect: {B: {field: [Spiritual Forest, Bean Soldier]}}
- title: It stays on the field
  rules: ygo-2010
  players: {A: {hand: [Spiritual Forest]}}
  script: [{by: A, activate: Spiritual Forest}]
  expect: {A: {field: [Spiritual Forest]}}

Spiritualism:
- title: It returns even Imperial Order
  rules: ygo-2005
  players: {A: {hand: [Spiritualism]}, B: {field: [{card: Imperial Order, position: face_up}]}}
  script: [{by: A, activate: Spiritualism}]
  expect: {B: {hand: [Imperial Order]}}
- title: Solemn Judgment cannot answer it
  rules: ygo-2005
  players: {A: {hand: [Spiritualism]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Spiritualism}, {by: B, activate: Solemn Judgment}]
  expect: {illegal: 2}
- title: Spell Canceller does not stop it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Spiritualism]}, B: {field: [Spell Canceller, Jar of Greed]}}
  script: [{by: A, activate: Spiritualism}]
  expect: {B: {hand: [Jar of Greed]}}

Spring of Rebirth:
- title: Two of the opponent's monsters returned together give 500
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Spring of Rebirth], field: [{card: Penguin Soldier, position: set}]}
    B: {field: [Gemini Elf, Feral Imp]}
  script:
  - {by: A, activate: Spring of Rebirth}
  - {by: A, flip: Penguin Soldier}
  - {by: A, activate: Penguin Soldier, choose: [Gemini Elf, Feral Imp]}
  expect: {A: {life: 8500}, B: {life: 8000, hand: [Gemini Elf, Feral Imp]}}
- title: Spirits go home one at a time
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Spring of Rebirth, position: face_up}, {card: Asura Priest, position: set}]
      hand: [Inaba White Rabbit]
  script: [{by: A, flip: Asura Priest}, {by: A, summon: Inaba White Rabbit}]
  until: next_turn
  expect: {A: {life: 9000}}
