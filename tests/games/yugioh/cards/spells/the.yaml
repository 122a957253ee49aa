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

The Beginning of the End:
- title: It banishes five of seven DARK monsters to draw three
  rules: ygo-2010
  players:
    A:
      hand: [The Beginning of the End]
      graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      deck: [Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, activate: The Beginning of the End}]
  expect:
    A: {hand: [Battle Ox, Battle Ox, Battle Ox], banished: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
- title: Six are too few
  rules: ygo-2010
  players:
    A:
      hand: [The Beginning of the End]
      graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      deck: [Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, activate: The Beginning of the End}]
  expect: {illegal: 1}

The Big March of Animals:
- title: It counts the face-up Beasts once
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [The Big March of Animals, Burglar], field: [Larvas, Big Koala, {card: Leogun, position: set}]}}
  script: [{by: A, activate: The Big March of Animals}, {by: A, summon: Burglar}]
  expect: {A: {field: [{card: Larvas, atk: 1200}, {card: Big Koala, atk: 3100}, {card: Burglar, atk: 850}, Leogun]}}
- title: Today it lasts through the End Phase, too much for Ring of Destruction
  rules: ygo-modern
  players: {A: {life: 1300, field: [Silver Fang], hand: [The Big March of Animals]}, B: {field: [Ring of Destruction]}}
  script: [{by: A, activate: The Big March of Animals}, {by: B, activate: Ring of Destruction, at: end_phase}]
  expect: {illegal: 2}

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

The Flute of Summoning Kuriboh:
- title: It adds one
  rules: ygo-2010
  players: {A: {hand: [The Flute of Summoning Kuriboh], deck: [Kuriboh]}}
  script: [{by: A, activate: The Flute of Summoning Kuriboh, choose: [1]}]
  expect: {A: {hand: [Kuriboh]}}
- title: Or Summons one
  rules: ygo-2010
  players: {A: {hand: [The Flute of Summoning Kuriboh], deck: [Winged Kuriboh]}}
  script: [{by: A, activate: The Flute of Summoning Kuriboh, choose: [2]}]
  expect: {A: {field: [Winged Kuriboh]}}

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

The Mask of Remnants:
- title: Played, it goes into the Deck
  rules: ygo-2010
  players: {A: {hand: [The Mask of Remnants]}}
  script: [{by: A, activate: The Mask of Remnants}]
  expect: {A: {deck: [The Mask of Remnants], graveyard: []}}
- title: Equipped by Des Gardius, it takes the monster
  rules: ygo-2010
  players:
    A: {field: [Masked Beast Des Gardius], hand: [Tribute to The Doomed, Feral Imp], deck: [The Mask of Remnants]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Tribute to The Doomed, choose: [Masked Beast Des Gardius]}]
  expect: {A: {field: [The Mask of Remnants, Battle Ox]}}
- title: It goes with that monster
  rules: ygo-2010
  players:
    A:
      field: [Masked Beast Des Gardius]
      hand: [Tribute to The Doomed, Feral Imp, Dark Hole]
      deck: [The Mask of Remnants]
    B: {field: [Battle Ox]}
  script:
    - {by: A, activate: Tribute to The Doomed, choose: [Feral Imp, Masked Beast Des Gardius]}
    - {by: A, activate: Dark Hole}
  expect: {A: {field: []}}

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
- title: Today face-down monsters will not do
  rules: ygo-modern
  players:
    A: {field: [{card: Battle Ox, position: set}], hand: [The Puppet Magic of Dark Ruler], graveyard: [Feral Imp]}
  script: [{by: A, activate: The Puppet Magic of Dark Ruler}]
  expect: {illegal: 1}
- title: Today face-up ones will
  rules: ygo-modern
  players: {A: {field: [Battle Ox], hand: [The Puppet Magic of Dark Ruler], graveyard: [Feral Imp]}}
  script: [{by: A, activate: The Puppet Magic of Dark Ruler}]
  expect: {A: {field: [Feral Imp], banished: [Battle Ox]}}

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
- title: From 2010 its target must be face-up
  rules: [ygo-2010, ygo-modern]
  players: {A: {hand: [The Secret of the Bandit]}, B: {field: [{card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: The Secret of the Bandit}]
  expect: {illegal: 1}
- title: Two copies on one monster cost one card
  source: https://www.goatformat.com/rulings7.html
  rules: [ygo-2005, ygo-2010]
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
  rules: [ygo-2005, ygo-2010]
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

The World Tree:
- title: Two Plants that fall together give one counter
  rules: ygo-2010
  players:
    A:
      field: [{card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}, Sprout]
      hand: [The World Tree, Dark Hole]
  script: [{by: A, activate: The World Tree}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [{card: The World Tree, counters: {flower: 1}}]}}
- title: The gain for one counter outlasts the Tree
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - {card: The World Tree, position: face_up, counters: {flower: 1}}
        - {card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}
      hand: [Mystical Space Typhoon]
  script: [{by: A, activate: The World Tree}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: [{card: Sprout, atk: 1400, def: 1400}]}}
- title: Two destroy a card, three revive a Plant, and one strengthens it
  rules: ygo-2010
  players:
    A:
      field: [{card: The World Tree, position: face_up, counters: {flower: 7}}]
      graveyard: [{card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}]
    B: {field: [Battle Ox]}
  script:
    - {by: A, activate: The World Tree, choose: [Battle Ox], effect: 2}
    - {by: A, activate: The World Tree, effect: 3}
    - {by: A, activate: The World Tree, effect: 1}
  expect: {A: {field: [{card: The World Tree, counters: {flower: 1}}, {card: Sprout, atk: 1400}]}, B: {field: []}}
