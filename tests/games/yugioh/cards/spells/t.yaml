Tailor of the Fickle:
- title: The Equip goes to another monster that it fits
  rules: ygo-2005
  players:
    A: {hand: [Tailor of the Fickle], field: [Kojikocy, Gemini Elf]}
    B: {field: [Armaill, {card: Legendary Sword, position: face_up, equipped_to: Armaill}]}
  script: [{by: A, activate: Tailor of the Fickle}]
  expect:
    A: {field: [{card: Kojikocy, atk: 1800}, Gemini Elf]}
    B: {field: [{card: Armaill, atk: 700}, Legendary Sword]}
- title: It needs another monster that fits
  rules: ygo-2005
  players:
    A: {hand: [Tailor of the Fickle], field: [Gemini Elf]}
    B: {field: [Armaill, {card: Legendary Sword, position: face_up, equipped_to: Armaill}]}
  script: [{by: A, activate: Tailor of the Fickle}]
  expect: {illegal: 1}
- title: A Union cannot be moved
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Tailor of the Fickle]
      field: [{card: X-Head Cannon, id: one}, X-Head Cannon, {card: Y-Dragon Head, position: face_up, equipped_to: one}]
  script: [{by: A, activate: Tailor of the Fickle}]
  expect: {illegal: 1}
- title: Nor can Premature Burial
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Tailor of the Fickle, Premature Burial], field: [Gemini Elf], graveyard: [Battle Ox]}}
  script: [{by: A, activate: Premature Burial}, {by: A, activate: Tailor of the Fickle, link: 1}]
  expect: {illegal: 2}
- title: Moving Snatch Steal trades one stolen monster for another
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Tailor of the Fickle, Snatch Steal]}, B: {field: [Gemini Elf, Battle Ox]}}
  script: [{by: A, activate: Snatch Steal, target: Gemini Elf}, {by: A, activate: Tailor of the Fickle, link: 1}]
  expect: {A: {field: [Battle Ox, Snatch Steal]}, B: {field: [Gemini Elf]}}
- title: Morale Boost pays again
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Tailor of the Fickle]
      field:
      - Gemini Elf
      - Battle Ox
      - {card: Mage Power, position: face_up, equipped_to: Gemini Elf}
      - {card: Morale Boost, position: face_up}
  script: [{by: A, activate: Tailor of the Fickle}]
  expect: {A: {life: 9000}}
- title: Amplifier's first Jinzo survives the move
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      hand: [Tailor of the Fickle]
      field: [{card: Jinzo, id: one}, {card: Amplifier, position: face_up, equipped_to: one}]
    B: {field: [Jinzo]}
  script: [{by: A, activate: Tailor of the Fickle}]
  expect: {A: {field: [Jinzo, Amplifier]}, B: {field: [Jinzo]}}

Talisman of Trap Sealing:
- title: Traps are negated and cannot be activated
  rules: ygo-2005
  players:
    A: {hand: [Talisman of Trap Sealing], field: [Sealmaster Meisei, Gemini Elf]}
    B: {field: [{card: Gravity Bind, position: face_up}, Waboku]}
  script: [{by: A, activate: Talisman of Trap Sealing}, {by: A, attack: Gemini Elf}, {by: B, activate: Waboku}]
  expect: {illegal: 3, B: {life: 6100}}
- title: It falls if Meisei is destroyed in answer to it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Talisman of Trap Sealing], field: [Sealmaster Meisei]}, B: {field: [Ring of Destruction]}}
  script: [{by: A, activate: Talisman of Trap Sealing}, {by: B, activate: Ring of Destruction}]
  expect: {A: {field: []}}
- title: It still bars Nutrient Z in the battle that kills Meisei
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon, Big Koala], hand: [Rush Recklessly]}
    B: {field: [{card: Talisman of Trap Sealing, position: face_up}, Sealmaster Meisei, Nutrient Z, Rush Recklessly]}
  script:
  - {by: A, activate: Rush Recklessly, target: Blue-Eyes White Dragon}
  - {by: A, attack: Blue-Eyes White Dragon, target: Sealmaster Meisei}
  - {by: B, activate: Nutrient Z}
  expect: {illegal: 3}
- title: It needs Meisei
  rules: ygo-2005
  players: {A: {hand: [Talisman of Trap Sealing]}}
  script: [{by: A, activate: Talisman of Trap Sealing}]
  expect: {illegal: 1}
- title: Under Imperial Order it outlasts Meisei
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Talisman of Trap Sealing], field: [Sealmaster Meisei]}, B: {field: [Imperial Order, Gemini Elf]}}
  script:
  - {by: A, activate: Talisman of Trap Sealing}
  - {by: B, activate: Imperial Order}
  - {by: A, attack: Sealmaster Meisei, target: Gemini Elf}
  expect: {A: {field: [Talisman of Trap Sealing]}}

Terraforming:
- title: It finds a newer Field Spell
  rules: ygo-modern
  players: {A: {hand: [Terraforming], deck: [Sky Striker Airspace - Area Zero, Sky Striker Mecha Modules - Multirole]}}
  script: [{by: A, activate: Terraforming}]
  expect: {A: {hand: [Sky Striker Airspace - Area Zero]}}

The A. Forces:
- title: Two copies add up, and Spellcasters count without gaining
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [The A. Forces]
      field: [{card: The A. Forces, position: face_up}, Kojikocy, Gemini Elf, {card: Armaill, position: set}]
    B: {field: [Kojikocy]}
  script: [{by: A, activate: A/The A. Forces}]
  expect:
    A: {field: [The A. Forces, The A. Forces, {card: Kojikocy, atk: 2300}, {card: Gemini Elf, atk: 1900}, Armaill]}
    B: {field: [{card: Kojikocy, atk: 1500}]}

The Big March of Animals:
- title: It counts the face-up Beasts once
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [The Big March of Animals, Burglar], field: [Larvas, Big Koala, {card: Leogun, position: set}]}}
  script: [{by: A, activate: The Big March of Animals}, {by: A, summon: Burglar}]
  expect: {A: {field: [{card: Larvas, atk: 1200}, {card: Big Koala, atk: 3100}, {card: Burglar, atk: 850}, Leogun]}}

The Cheerful Coffin:
- title: It discards up to three monsters
  rules: ygo-2005
  players: {A: {hand: [The Cheerful Coffin, Gemini Elf, Battle Ox, Feral Imp, Neo Bug, Pot of Greed]}}
  script: [{by: A, activate: The Cheerful Coffin, choose: [Gemini Elf, Battle Ox, Feral Imp]}]
  expect: {A: {hand: [Neo Bug, Pot of Greed]}}

The Dark Door:
- title: A second monster cannot attack
  rules: ygo-2005
  players: {A: {hand: [The Dark Door], field: [Gemini Elf, Battle Ox]}}
  script: [{by: A, activate: The Dark Door}, {by: A, attack: Gemini Elf}, {by: A, attack: Battle Ox}]
  expect: {illegal: 3}
- title: The same monster may attack twice
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Hayabusa Knight]}, B: {field: [{card: The Dark Door, position: face_up}]}}
  script: [{by: A, attack: Hayabusa Knight}, {by: A, attack: Hayabusa Knight}]
  expect: {B: {life: 6000}}
- title: Berserk Gorilla need not be the one
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Berserk Gorilla, Gemini Elf]}, B: {field: [{card: The Dark Door, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf}]
  until: next_turn
  expect: {B: {life: 6100}}
- title: A second Battle Phase allows another attacker
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Weather Report, position: set}, Gemini Elf, Battle Ox]}
    B: {field: [{card: The Dark Door, position: face_up}, {card: Swords of Revealing Light, position: face_up}]}
  script:
  - {by: A, flip: Weather Report}
  - {by: A, attack: Gemini Elf}
  - {by: A, choose: [yes]}
  - {by: A, attack: Battle Ox}
  expect: {B: {life: 4400}}

The Flute of Summoning Dragon:
- title: The opponent's Lord of D. will do
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [The Flute of Summoning Dragon, Blue-Eyes White Dragon, Seiyaryu]}, B: {field: [Lord of D.]}}
  script: [{by: A, activate: The Flute of Summoning Dragon, choose: [Blue-Eyes White Dragon, Seiyaryu]}]
  expect: {A: {field: [Blue-Eyes White Dragon, Seiyaryu]}}
- title: Lord of D. must still be there
  rules: ygo-2005
  players:
    A: {hand: [The Flute of Summoning Dragon, Blue-Eyes White Dragon], field: [Lord of D.]}
    B: {field: [Book of Moon]}
  script: [{by: A, activate: The Flute of Summoning Dragon}, {by: B, activate: Book of Moon}]
  expect: {A: {hand: [Blue-Eyes White Dragon]}}
- title: It needs a Dragon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [The Flute of Summoning Dragon, Gemini Elf], field: [Lord of D.]}}
  script: [{by: A, activate: The Flute of Summoning Dragon}]
  expect: {illegal: 1}
- title: It cannot Summon a Toon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [The Flute of Summoning Dragon, Blue-Eyes Toon Dragon]
      field: [Lord of D., {card: Toon World, position: face_up}]
  script: [{by: A, activate: The Flute of Summoning Dragon}]
  expect: {illegal: 1}

The Forceful Sentry:
- title: Its player picks the card that goes back
  rules: ygo-2005
  players: {A: {hand: [The Forceful Sentry]}, B: {hand: [Gemini Elf, Pot of Greed]}}
  script: [{by: A, activate: The Forceful Sentry, choose: [Pot of Greed]}]
  expect: {B: {hand: [Gemini Elf], deck: [Pot of Greed]}}

The Graveyard in the Fourth Dimension:
- title: With one target gone the other still returns
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [The Graveyard in the Fourth Dimension], graveyard: [Dark Mimic LV1, Mystic Swordsman LV2]}
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, activate: The Graveyard in the Fourth Dimension}
  - {by: B, activate: D.D. Crow, target: Dark Mimic LV1}
  expect: {A: {deck: [Mystic Swordsman LV2]}}

The Inexperienced Spy:
- title: The card that is seen stays in the hand
  rules: ygo-2005
  players: {A: {hand: [The Inexperienced Spy]}, B: {hand: [Gemini Elf]}}
  script: [{by: A, activate: The Inexperienced Spy}]
  expect: {A: {graveyard: [The Inexperienced Spy]}, B: {hand: [Gemini Elf]}}
- title: It needs a card to see
  rules: ygo-2005
  players: {A: {hand: [The Inexperienced Spy]}}
  script: [{by: A, activate: The Inexperienced Spy}]
  expect: {illegal: 1}

The Law of the Normal:
- title: Tokens count, and one may be lost in the chain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [The Law of the Normal, Pot of Greed]
      field:
      - {card: Sheep Token, position: defense}
      - {card: Sheep Token, position: defense}
      - {card: Sheep Token, position: defense}
      - {card: Sheep Token, position: defense}
      - Kozaky
      - Waboku
    B: {hand: [Battle Ox], field: [Gemini Elf, Skull Servant, Book of Moon, {card: Toon World, position: face_up}]}
  script: [{by: A, activate: The Law of the Normal}, {by: B, activate: Book of Moon, target: Kozaky}]
  expect:
    A: {hand: [], field: [Sheep Token, Sheep Token, Sheep Token, Sheep Token]}
    B: {hand: [], field: [Skull Servant]}
- title: Four are too few
  rules: ygo-2005
  players:
    A:
      hand: [The Law of the Normal]
      field:
      - {card: Sheep Token, position: defense}
      - {card: Sheep Token, position: defense}
      - {card: Sheep Token, position: defense}
      - {card: Sheep Token, position: defense}
      - Gemini Elf
  script: [{by: A, activate: The Law of the Normal}]
  expect: {illegal: 1}

The Puppet Magic of Dark Ruler:
- title: Face-down monsters may make up the Level
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [The Puppet Magic of Dark Ruler], field: [{card: Gemini Elf, position: set}, Larvas], graveyard: [Zoa]}
  script: [{by: A, activate: The Puppet Magic of Dark Ruler}]
  expect: {A: {field: [Zoa], banished: [Gemini Elf, Larvas]}}
- title: The Levels must match exactly
  rules: ygo-2005
  players: {A: {hand: [The Puppet Magic of Dark Ruler], field: [Gemini Elf, Battle Ox], graveyard: [Zoa]}}
  script: [{by: A, activate: The Puppet Magic of Dark Ruler}]
  expect: {illegal: 1}
- title: Negated, it banishes nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [The Puppet Magic of Dark Ruler], field: [Gemini Elf, Larvas], graveyard: [Zoa]}
    B: {field: [Solemn Judgment]}
  script: [{by: A, activate: The Puppet Magic of Dark Ruler}, {by: B, activate: Solemn Judgment}]
  expect: {A: {field: [Gemini Elf, Larvas]}}

The Reliable Guardian:
- title: It saves a defender in the Damage Step
  rules: ygo-2005
  players: {A: {field: [Feral Imp]}, B: {field: [{card: Battle Ox, position: set}, The Reliable Guardian]}}
  script: [{by: A, attack: Feral Imp, target: Battle Ox}, {by: B, activate: The Reliable Guardian, target: Battle Ox}]
  expect: {A: {life: 7600}, B: {field: [Battle Ox]}}

The Sanctuary in the Sky:
- title: Either player's Fairy spares its controller the damage
  rules: ygo-2005
  players: {A: {hand: [The Sanctuary in the Sky], field: [Gemini Elf, Battle Ox]}, B: {field: [Ocubeam, Feral Imp]}}
  script:
  - {by: A, activate: The Sanctuary in the Sky}
  - {by: A, attack: Gemini Elf, target: Ocubeam}
  - {by: A, attack: Battle Ox, target: Feral Imp}
  expect: {B: {life: 7600, field: []}}

The Second Sarcophagus:
- title: It cannot be Set
  rules: ygo-2005
  players: {A: {hand: [The Second Sarcophagus]}}
  script: [{by: A, set: The Second Sarcophagus}]
  expect: {illegal: 1}
- title: It cannot be activated
  rules: ygo-2005
  players: {A: {hand: [The Second Sarcophagus]}}
  script: [{by: A, activate: The Second Sarcophagus}]
  expect: {illegal: 1}

The Secret of the Bandit:
- title: Two copies on one monster cost one card
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [The Secret of the Bandit, The Secret of the Bandit], field: [Gemini Elf, Battle Ox]}
    B: {hand: [Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: The Secret of the Bandit, target: Gemini Elf}
  - {by: A, activate: The Secret of the Bandit, target: Gemini Elf}
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Battle Ox}
  expect: {B: {hand: [Feral Imp, Feral Imp]}}
- title: A face-down monster of the opponent's may be chosen and then taken
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [The Secret of the Bandit, Change of Heart]}
    B: {field: [{card: Gemini Elf, position: set}], hand: [Feral Imp]}
  script:
  - {by: A, activate: The Secret of the Bandit}
  - {by: A, activate: Change of Heart}
  - {by: A, flip: Gemini Elf}
  - {by: A, attack: Gemini Elf}
  expect: {B: {hand: []}}
- title: It is too late in Main Phase 2
  rules: ygo-2005
  start: {at: main_phase_2}
  players: {A: {hand: [The Secret of the Bandit], field: [Gemini Elf]}}
  script: [{by: A, activate: The Secret of the Bandit}]
  expect: {illegal: 1}

The Shallow Grave:
- title: Each player picks a monster of their own
  rules: ygo-2005
  players: {A: {hand: [The Shallow Grave], graveyard: [Gemini Elf, Battle Ox]}, B: {graveyard: [Feral Imp, Neo Bug]}}
  script: [{by: A, activate: The Shallow Grave, choose: [Battle Ox]}, {by: B, choose: [Neo Bug]}]
  expect: {A: {field: [{card: Battle Ox, position: set}]}, B: {field: [{card: Neo Bug, position: set}]}}
- title: The opponent needs a monster too
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [The Shallow Grave], graveyard: [Gemini Elf]}, B: {graveyard: [Dark Ruler Ha Des]}}
  script: [{by: A, activate: The Shallow Grave}]
  expect: {illegal: 1}
- title: And a free zone
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [The Shallow Grave], graveyard: [Gemini Elf]}
    B: {graveyard: [Feral Imp], field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: The Shallow Grave}]
  expect: {illegal: 1}
- title: One side filling up in the chain does not stop the other
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [The Shallow Grave], graveyard: [Gemini Elf]}
    B: {graveyard: [Feral Imp], field: [Battle Ox, Scapegoat]}
  script: [{by: A, activate: The Shallow Grave}, {by: B, activate: Scapegoat}]
  expect: {A: {field: [{card: Gemini Elf, position: set}]}, B: {graveyard: [Feral Imp, Scapegoat]}}
- title: Necrovalley forbids it
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [The Shallow Grave], graveyard: [Gemini Elf]}
    B: {graveyard: [Feral Imp], field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, activate: The Shallow Grave}]
  expect: {illegal: 1}
- title: Disappear stops only the one target
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [The Shallow Grave], graveyard: [Gemini Elf]}, B: {graveyard: [Feral Imp], field: [Disappear]}}
  script: [{by: A, activate: The Shallow Grave}, {by: B, activate: Disappear, target: Gemini Elf}]
  expect: {A: {field: []}, B: {field: [{card: Feral Imp, position: set}]}}

The Third Sarcophagus:
- title: It cannot be Set
  rules: ygo-2005
  players: {A: {hand: [The Third Sarcophagus]}}
  script: [{by: A, set: The Third Sarcophagus}]
  expect: {illegal: 1}

The Warrior Returning Alive:
- title: An Envoy that was never Summoned returns
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [The Warrior Returning Alive]
      graveyard: [{card: Black Luster Soldier - Envoy of the Beginning, proper: false}, Gemini Elf]
  script: [{by: A, activate: The Warrior Returning Alive}]
  expect: {A: {hand: [Black Luster Soldier - Envoy of the Beginning]}}
- title: A Fusion Warrior goes to the Fusion Deck
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [The Warrior Returning Alive], graveyard: [Flame Swordsman]}}
  script: [{by: A, activate: The Warrior Returning Alive}]
  expect: {A: {hand: [], extra: [Flame Swordsman]}}

Thousand Energy:
- title: A latecomer gains nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Thousand Energy, Man Eater], field: [Firegrass, Gemini Elf]}}
  script: [{by: A, activate: Thousand Energy}, {by: A, summon: Man Eater}]
  expect:
    A: {field: [{card: Firegrass, atk: 1700, def: 1600}, {card: Man Eater, atk: 800}, {card: Gemini Elf, atk: 1900}]}
- title: The latecomer is destroyed, and a face-down monster is not
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Thousand Energy, Man Eater, Book of Moon], field: [Firegrass, Gemini Elf]}}
  script:
  - {by: A, activate: Thousand Energy}
  - {by: A, summon: Man Eater}
  - {by: A, activate: Book of Moon, target: Firegrass}
  until: next_turn
  expect: {A: {field: [Firegrass, Gemini Elf]}}
- title: A monster that gets its Level back loses the gain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Thousand Energy, Mystical Space Typhoon]
      field: [Boneheimer, {card: A Legendary Ocean, position: face_up}]
  script: [{by: A, activate: Thousand Energy}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: [{card: Boneheimer, atk: 850}]}}

Thousand Knives:
- title: An absorbed Dark Magician will do
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Thousand Knives], field: [Relinquished]}
    B: {field: [Dark Magician, {card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Relinquished, target: Dark Magician}, {by: A, activate: Thousand Knives}]
  expect: {B: {field: [], graveyard: [Gemini Elf]}}
- title: The opponent's Dark Magician will not
  rules: ygo-2005
  players: {A: {hand: [Thousand Knives]}, B: {field: [Dark Magician]}}
  script: [{by: A, activate: Thousand Knives}]
  expect: {illegal: 1}

Thunder Crash:
- title: Only monsters that are destroyed count
  rules: ygo-2005
  players:
    A:
      hand: [Thunder Crash]
      field:
      - Gemini Elf
      - {card: Battle Ox, position: set}
      - {card: Sheep Token, position: defense}
      - Horus the Black Flame Dragon LV6
  script: [{by: A, activate: Thunder Crash}]
  expect: {A: {field: [Horus the Black Flame Dragon LV6]}, B: {life: 7100}}

Timidity:
- title: Heavy Storm takes only the face-up cards in the next turn
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Timidity], field: [Waboku, {card: Toon World, position: face_up}]}
    B: {hand: [Heavy Storm], deck: [Gemini Elf]}
  script: [{by: A, activate: Timidity}, {by: B, activate: Heavy Storm, turn: 4}]
  expect: {A: {field: [Waboku]}}
- title: It is over once the opponent's End Phase begins
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Timidity], field: [Waboku]}, B: {field: [Mystical Space Typhoon], deck: [Gemini Elf]}}
  script:
  - {by: A, activate: Timidity}
  - {by: B, activate: Mystical Space Typhoon, target: Waboku, turn: 4, at: end_phase}
  expect: {A: {field: []}}
- title: A face-down absorbed monster is protected too
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Timidity, Mystical Space Typhoon], field: [Relinquished]}
    B: {field: [{card: Gemini Elf, position: set}]}
  script:
  - {by: A, activate: Relinquished}
  - {by: A, activate: Timidity}
  - {by: A, activate: Mystical Space Typhoon, target: Gemini Elf, link: 1}
  expect: {B: {graveyard: []}}

Token Thanksgiving:
- title: An absorbed token is destroyed and counted
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Token Thanksgiving], field: [Relinquished]}
    B: {field: [{card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}]}
  script: [{by: A, activate: Relinquished, choose: [Sheep Token]}, {by: A, activate: Token Thanksgiving}]
  expect: {A: {life: 9600, field: [Relinquished]}, B: {field: []}}

Toll:
- title: Two copies ask 1000 for each attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Toll], field: [Gemini Elf, Battle Ox]}, B: {field: [{card: Toll, position: face_up}]}}
  script: [{by: A, activate: A/Toll}, {by: A, attack: Gemini Elf}, {by: A, attack: Battle Ox}]
  expect: {A: {life: 6000}}
- title: A player who cannot pay cannot attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {life: 400, field: [Gemini Elf]}, B: {field: [{card: Toll, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf}]
  expect: {illegal: 1}
- title: A monster that Spells do not affect attacks for free
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Horus the Black Flame Dragon LV6]}, B: {field: [{card: Toll, position: face_up}]}}
  script: [{by: A, attack: Horus the Black Flame Dragon LV6}]
  expect: {A: {life: 8000}}

Toon Table of Contents:
- title: It finds another copy, and then Toon World
  rules: ygo-2005
  players: {A: {hand: [Toon Table of Contents], deck: [Toon Table of Contents, Toon World, Gemini Elf]}}
  script:
  - {by: A, activate: Toon Table of Contents, choose: [Toon Table of Contents]}
  - {by: A, activate: Toon Table of Contents}
  expect: {A: {hand: [Toon World], deck: [Gemini Elf]}}

Toon World:
- title: It costs 1000 LP
  rules: ygo-2005
  players: {A: {hand: [Toon World]}}
  script: [{by: A, activate: Toon World}]
  expect: {A: {life: 7000, field: [Toon World]}}

Tremendous Fire:
- title: It hurts both players
  rules: ygo-2005
  players: {A: {hand: [Tremendous Fire]}}
  script: [{by: A, activate: Tremendous Fire}]
  expect: {A: {life: 7500}, B: {life: 7000}}
- title: Barrel Behind the Door sends all of it to the opponent
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Tremendous Fire], field: [Barrel Behind the Door]}}
  script: [{by: A, activate: Tremendous Fire}, {by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 6500}}

Triangle Ecstasy Spark:
- title: The opponent's own Sisters serve, and their Traps are shut off
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Triangle Ecstasy Spark], field: [Blue-Eyes White Dragon]}
    B: {field: [Harpie Lady Sisters, {card: Gravity Bind, position: face_up}, Waboku]}
  script:
  - {by: A, activate: Triangle Ecstasy Spark}
  - {by: A, attack: Blue-Eyes White Dragon, target: Harpie Lady Sisters}
  - {by: B, activate: Waboku}
  expect: {illegal: 3, B: {life: 7700}}
- title: A chained Waboku holds
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Triangle Ecstasy Spark], field: [Harpie Lady Sisters]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Triangle Ecstasy Spark}, {by: B, activate: Waboku}, {by: A, attack: Harpie Lady Sisters}]
  expect: {B: {life: 8000}}

Triangle Power:
- title: Tokens gain nothing
  rules: ygo-2005
  players: {A: {hand: [Triangle Power], field: [Kozaky, {card: Sheep Token, position: defense}]}}
  script: [{by: A, activate: Triangle Power}]
  expect: {A: {field: [{card: Kozaky, atk: 2400, def: 2400}, {card: Sheep Token, atk: 0}]}}
- title: Level 1 Normal Monsters are destroyed in the End Phase
  rules: ygo-2005
  players: {A: {hand: [Triangle Power], field: [Kozaky, Gemini Elf]}}
  script: [{by: A, activate: Triangle Power}]
  until: next_turn
  expect: {A: {field: [Gemini Elf]}}

Tribute Doll:
- title: A token pays for it, and the newcomer cannot attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Tribute Doll, Dark Magician], field: [{card: Sheep Token, position: defense}]}}
  script: [{by: A, activate: Tribute Doll}, {by: A, attack: Dark Magician}]
  expect: {illegal: 2, A: {field: [Dark Magician]}}

Tribute to The Doomed:
- title: A discard destroys a face-down monster
  rules: ygo-2005
  players: {A: {hand: [Tribute to The Doomed, Pot of Greed]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, activate: Tribute to The Doomed}]
  expect: {A: {hand: []}, B: {graveyard: [Man-Eater Bug]}}

Triple Tactics Talent:
- title: After the opponent's monster effect in the Main Phase it draws two
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Talent], deck: [Gemini Elf, Feral Imp]}, B: {hand: [Maxx "C"]}}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Talent, effect: 1}]
  expect: {A: {hand: [Gemini Elf, Feral Imp]}}
- title: It takes a monster, even one that cannot be targeted
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Talent]}, B: {hand: [Maxx "C"], field: [Supreme King Z-ARC]}}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Talent, effect: 2}]
  expect: {A: {field: [Supreme King Z-ARC]}}
- title: The monster goes back in the End Phase
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Talent]}, B: {hand: [Maxx "C"], field: [Gemini Elf]}}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Talent, effect: 2}]
  until: next_turn
  expect: {B: {field: [Gemini Elf]}}
- title: It shuffles away a card that its player picks from the opponent's hand
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Talent]}, B: {hand: [Maxx "C", Gemini Elf, Feral Imp]}}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Talent, effect: 3, choose: [Feral Imp]}]
  expect: {B: {hand: [Gemini Elf], deck: [Feral Imp]}}
- title: Its own player's monster and the opponent's Trap allow no draw
  rules: ygo-modern
  players:
    A: {hand: [Triple Tactics Talent], field: [Cannon Soldier], deck: [Gemini Elf, Feral Imp]}
    B: {field: [Waboku]}
  script:
  - {by: A, activate: Cannon Soldier}
  - {by: B, activate: Waboku}
  - {by: A, activate: Triple Tactics Talent, effect: 1}
  expect: {illegal: 3}
- title: An effect in the Battle Phase takes no monster
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Talent]}, B: {hand: [Maxx "C"], field: [Gemini Elf]}}
  script: [{by: B, activate: Maxx "C", at: battle_phase}, {by: A, activate: Triple Tactics Talent, effect: 2}]
  expect: {illegal: 2}
- title: A negated activation allows no look at the hand
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Talent], field: [Solemn Strike]}, B: {hand: [Maxx "C", Gemini Elf]}}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Solemn Strike}
  - {by: A, activate: Triple Tactics Talent, effect: 3}
  expect: {illegal: 3}
- title: A second copy cannot draw
  rules: ygo-modern
  players:
    A: {hand: [Triple Tactics Talent, Triple Tactics Talent], deck: [Gemini Elf, Feral Imp]}
    B: {hand: [Maxx "C", Gemini Elf]}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Talent, effect: 3}
  - {by: A, activate: Triple Tactics Talent, effect: 1}
  expect: {illegal: 3}
- title: A second copy cannot take a monster
  rules: ygo-modern
  players:
    A: {hand: [Triple Tactics Talent, Triple Tactics Talent], deck: [Gemini Elf, Feral Imp]}
    B: {hand: [Maxx "C"], field: [Gemini Elf]}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Talent, effect: 1}
  - {by: A, activate: Triple Tactics Talent, effect: 2}
  expect: {illegal: 3}

Triple Tactics Thrust:
- title: After the opponent's monster effect it Sets another Normal Spell or Trap
  rules: ygo-modern
  players:
    A:
      hand: [Triple Tactics Thrust]
      deck: [Triple Tactics Thrust, Dian Keto the Cure Master, Mystical Space Typhoon, Skill Drain, Gemini Elf]
    B: {hand: [Maxx "C"]}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Thrust}]
  expect: {A: {field: [{card: Dian Keto the Cure Master, position: set}]}}
- title: What it Sets cannot be activated in that turn
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Thrust], deck: [Dian Keto the Cure Master]}, B: {hand: [Maxx "C"]}}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Thrust}
  - {by: A, activate: Dian Keto the Cure Master}
  expect: {illegal: 3}
- title: If the opponent has a monster, the card may go to the hand and be used
  rules: ygo-modern
  players:
    A: {hand: [Triple Tactics Thrust], deck: [Dian Keto the Cure Master]}
    B: {hand: [Maxx "C"], field: [Gemini Elf]}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Thrust, choose: [2]}
  - {by: A, activate: Dian Keto the Cure Master}
  expect: {A: {life: 9000}}
- title: It may still be Set then, and an effect in any phase counts
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Thrust], deck: [Waboku]}, B: {hand: [Maxx "C"], field: [Gemini Elf]}}
  script: [{by: B, activate: Maxx "C", at: battle_phase}, {by: A, activate: Triple Tactics Thrust, choose: [1]}]
  expect: {A: {field: [{card: Waboku, position: set}]}}
- title: Ash Blossom answers it even when it could only Set
  rules: ygo-modern
  players:
    A: {hand: [Triple Tactics Thrust], deck: [Dian Keto the Cure Master]}
    B: {hand: [Maxx "C", Ash Blossom & Joyous Spring]}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Thrust}
  - {by: B, activate: Ash Blossom & Joyous Spring}
  expect: {A: {field: [], deck: [Dian Keto the Cure Master]}}
- title: It needs that monster effect
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Thrust], deck: [Dian Keto the Cure Master]}}
  script: [{by: A, activate: Triple Tactics Thrust}]
  expect: {illegal: 1}
- title: It needs a zone for the card, if the opponent has no monster
  rules: ygo-modern
  players:
    A:
      hand: [Triple Tactics Thrust]
      field: [Jar of Greed, Jar of Greed, Jar of Greed, Jar of Greed]
      deck: [Dian Keto the Cure Master]
    B: {hand: [Maxx "C"]}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Thrust}]
  expect: {illegal: 2}
- title: It needs a card to find
  rules: ygo-modern
  players:
    A: {hand: [Triple Tactics Thrust], deck: [Mystical Space Typhoon]}
    B: {hand: [Maxx "C"], field: [Gemini Elf]}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Thrust}]
  expect: {illegal: 2}
- title: One copy is activated in a turn
  rules: ygo-modern
  players:
    A:
      hand: [Triple Tactics Thrust, Triple Tactics Thrust]
      deck: [Dian Keto the Cure Master, Dian Keto the Cure Master]
    B: {hand: [Maxx "C"]}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Thrust}
  - {by: A, activate: Triple Tactics Thrust}
  expect: {illegal: 3}

Turtle Oath:
- title: Eight Levels make Crab Turtle
  rules: ygo-2005
  players: {A: {hand: [Turtle Oath, Crab Turtle, Gemini Elf, Battle Ox]}}
  script: [{by: A, activate: Turtle Oath}]
  expect: {A: {field: [Crab Turtle]}}
- title: Seven Levels are too few
  rules: ygo-2005
  players: {A: {hand: [Turtle Oath, Crab Turtle, Dark Magician]}}
  script: [{by: A, activate: Turtle Oath}]
  expect: {illegal: 1}

Twin Swords of Flashing Light - Tryce:
- title: It costs a card and gives a second, weaker attack
  rules: ygo-2005
  players: {A: {hand: [Twin Swords of Flashing Light - Tryce, Pot of Greed], field: [Gemini Elf]}}
  script:
  - {by: A, activate: Twin Swords of Flashing Light - Tryce}
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Gemini Elf}
  expect: {illegal: 4, A: {hand: []}, B: {life: 5200}}
- title: A negated attack leaves the second
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [Magic Cylinder]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Magic Cylinder}, {by: A, attack: Gemini Elf}]
  expect: {B: {life: 6600}}
- title: Two copies give no third attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field:
      - Gemini Elf
      - {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Gemini Elf}
      - {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Gemini Elf}
  script: [{by: A, attack: Gemini Elf}, {by: A, attack: Gemini Elf}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 3}
- title: Destroyed during the second attack, it ends that attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [Mystical Space Typhoon]}
  script:
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Mystical Space Typhoon, target: Twin Swords of Flashing Light - Tryce}
  expect: {B: {life: 6600}}
- title: Goblin Attack Force attacks twice before it rests
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field:
      - Goblin Attack Force
      - {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Goblin Attack Force}
  script: [{by: A, attack: Goblin Attack Force}, {by: A, attack: Goblin Attack Force}]
  until: next_turn
  expect:
    A: {field: [Twin Swords of Flashing Light - Tryce, {card: Goblin Attack Force, position: defense}]}
    B: {life: 4400}
- title: The Envoy gets no third attack from it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field:
      - Black Luster Soldier - Envoy of the Beginning
      - {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Black Luster Soldier - Envoy of the Beginning}
    B:
      field:
      - {card: Sheep Token, position: defense}
      - {card: Sheep Token, position: defense}
      - {card: Sheep Token, position: defense}
  script:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Sheep Token}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Sheep Token}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Sheep Token}
  expect: {illegal: 4, B: {field: [Sheep Token]}}

Twin Twisters:
- title: It discards a card to destroy up to two Spells or Traps
  rules: ygo-modern
  players: {A: {hand: [Twin Twisters, Gemini Elf]}, B: {field: [Waboku, Jar of Greed, {card: Umi, position: face_up}]}}
  script: [{by: A, activate: Twin Twisters, choose: [Waboku, Umi, Jar of Greed]}]
  expect: {A: {graveyard: [Twin Twisters, Gemini Elf]}, B: {field: [Jar of Greed]}}
- title: One target is enough, and it is not its own
  rules: ygo-modern
  players: {A: {hand: [Twin Twisters, Gemini Elf]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Twin Twisters}]
  expect: {B: {field: []}}
- title: It needs another card to discard
  rules: ygo-modern
  players: {A: {hand: [Twin Twisters]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Twin Twisters}]
  expect: {illegal: 1}

Two-Man Cell Battle:
- title: Each player may use it in their own End Phase
  rules: ygo-2005
  players: {A: {hand: [Two-Man Cell Battle, Gemini Elf]}, B: {hand: [Battle Ox], deck: [Pot of Greed]}}
  script:
  - {by: A, activate: Two-Man Cell Battle}
  - {by: A, activate: Two-Man Cell Battle, at: end_phase}
  - {by: B, activate: Two-Man Cell Battle, turn: 4, at: end_phase}
  expect: {A: {field: [Two-Man Cell Battle, Gemini Elf]}, B: {field: [Battle Ox]}}
- title: Not in the opponent's
  rules: ygo-2005
  players: {A: {field: [{card: Two-Man Cell Battle, position: face_up}]}, B: {hand: [Battle Ox]}}
  script: [{by: B, activate: Two-Man Cell Battle, at: end_phase}]
  expect: {illegal: 1}
