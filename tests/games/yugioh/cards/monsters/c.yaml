Cactus Bouncer:
- title: Beside another Plant, on either side, it stops Special Summons
  rules: ygo-2010
  players: {A: {field: [Darkworld Thorns], hand: [Gilasaurus]}, B: {field: [Cactus Bouncer]}}
  script: [{by: A, special_summon: Gilasaurus}]
  expect: {illegal: 1}
- title: Alone it stops nothing
  rules: ygo-2010
  players: {A: {field: [Cactus Bouncer], hand: [Gilasaurus]}}
  script: [{by: A, special_summon: Gilasaurus}]
  expect: {A: {field: [Cactus Bouncer, Gilasaurus]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Cactus Bouncer]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Cactus Fighter:
- title: Its victim's player gets a Token
  rules: ygo-2010
  players: {A: {field: [Cactus Fighter]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Cactus Fighter, target: Feral Imp}]
  expect: {B: {field: [{card: Needle Token, position: defense}]}}
- title: The Token comes even if it is destroyed too
  source: https://edisonformat.net/card
  rules: ygo-2010
  players: {A: {field: [Cactus Fighter]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Cactus Fighter, target: Gemini Elf}]
  expect: {A: {field: []}, B: {field: [Needle Token]}}
- title: A monster that survives earns no Token
  rules: ygo-2010
  players: {A: {field: [Cactus Fighter]}, B: {field: [{card: Giant Soldier of Stone, position: defense}]}}
  script: [{by: A, attack: Cactus Fighter, target: Giant Soldier of Stone}]
  expect: {B: {field: [Giant Soldier of Stone]}}

Cannon Soldier:
- title: It fires a face-down monster and then itself
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Cannon Soldier, {card: Feral Imp, position: set}]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: A, activate: Cannon Soldier}]
  expect: {A: {field: []}, B: {life: 7000}}

Cannon Soldier MK-2:
- title: Two Tributes deal 1500
  rules: ygo-2010
  players: {A: {field: [Cannon Soldier MK-2, Feral Imp, Gemini Elf]}}
  script:
  - {by: A, activate: Cannon Soldier MK-2, choose: [Feral Imp, Gemini Elf]}
  - {by: A, activate: Cannon Soldier MK-2}
  expect: {A: {field: [Cannon Soldier MK-2]}, B: {life: 6500}, illegal: 2}

Cannonball Spear Shellfish:
- title: With Umi no Spell touches it
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Cannonball Spear Shellfish, {card: Umi, position: face_up}]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {field: [{card: Cannonball Spear Shellfish, atk: 1000}, Umi]}}
- title: Without Umi Spells do
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Cannonball Spear Shellfish]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {graveyard: [Cannonball Spear Shellfish]}}

Card Blocker:
- title: It is Summoned into Defense Position
  rules: ygo-2010
  players: {A: {hand: [Card Blocker]}}
  script: [{by: A, summon: Card Blocker}]
  expect: {A: {field: [{card: Card Blocker, position: defense}]}}
- title: It draws an attack, and may then send cards for DEF
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Feral Imp, {card: Card Blocker, position: defense}], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Card Blocker}
  - {by: B, activate: Card Blocker, choose: [3]}
  expect:
    B: {field: [Feral Imp, {card: Card Blocker, def: 1900}], graveyard: [Battle Ox, Battle Ox, Battle Ox], life: 8000}
- title: A second copy cannot take the attack from the first
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - Feral Imp
      - {card: Card Blocker, position: defense, id: one}
      - {card: Card Blocker, position: defense, id: two}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: one}, {by: B, activate: two}]
  expect: {B: {field: [Feral Imp, Card Blocker]}, illegal: 3}
- title: It does not cover a face-down monster
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Feral Imp, position: set}, {card: Card Blocker, position: defense}]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Card Blocker}]
  expect: {illegal: 2}

Card Ejector:
- title: It banishes from the opponent's Graveyard once a turn
  rules: ygo-2010
  players: {A: {field: [Card Ejector]}, B: {graveyard: [Pot of Greed, Feral Imp]}}
  script: [{by: A, activate: Card Ejector, target: Pot of Greed}, {by: A, activate: Card Ejector}]
  expect: {B: {banished: [Pot of Greed]}, illegal: 2}

Card Guard:
- title: Its counter gives it ATK, and does not save it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Card Guard]}, B: {field: [Torrential Tribute]}}
  script: [{by: A, summon: Card Guard}, {by: B, activate: Torrential Tribute}]
  expect: {A: {graveyard: [Card Guard]}}
- title: It gains 300 for its counter
  rules: ygo-2010
  players: {A: {hand: [Card Guard]}}
  script: [{by: A, summon: Card Guard}]
  expect: {A: {field: [{card: Card Guard, atk: 1900, counters: {guard: 1}}]}}
- title: The moved counter gives no ATK, and saves its card once even as Card Guard goes
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [{card: Card Guard, counters: {guard: 1}}, Feral Imp], hand: [Dark Hole]}}
  script: [{by: A, activate: Card Guard, target: Feral Imp}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [{card: Feral Imp, atk: 1300, counters: {}}]}}
- title: It moves one counter a turn
  rules: ygo-2010
  players: {A: {field: [{card: Card Guard, counters: {guard: 2}}, Feral Imp]}}
  script: [{by: A, activate: Card Guard, target: Feral Imp}, {by: A, activate: Card Guard}]
  expect: {A: {field: [{card: Card Guard, counters: {guard: 1}}, {card: Feral Imp, counters: {guard: 1}}]}, illegal: 2}
- title: Without a counter it has nothing to move
  rules: ygo-2010
  players: {A: {field: [Card Guard, Feral Imp]}}
  script: [{by: A, activate: Card Guard}]
  expect: {illegal: 1}
- title: The counter does not stand in for an unpaid upkeep
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: Card Guard, counters: {guard: 1}}, {card: Fairy Box, position: face_up}], deck: [Feral Imp]}
    B: {deck: [Feral Imp]}
  script: [{by: A, activate: Card Guard, target: Fairy Box}, {by: A, pass: true, turn: 5, at: main_phase_1}]
  expect: {A: {field: [Card Guard]}}

Card Trooper:
- title: Its cost cannot be paid while Macro Cosmos would banish the cards
  rules: ygo-2010
  players: {A: {field: [Card Trooper, {card: Macro Cosmos, position: face_up}], deck: [Feral Imp]}}
  script: [{by: A, activate: Card Trooper}]
  expect: {illegal: 1}
- title: Card Trooper draws when it is destroyed
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground]}, B: {field: [Card Trooper], deck: [Waboku]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {hand: [Waboku]}}
- title: Card Trooper draws nothing when the other player controlled it
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground], deck: [Waboku]}, B: {field: [{card: Card Trooper, owner: A}]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {A: {hand: []}}
- title: It sends cards once a turn
  rules: ygo-2010
  players: {A: {field: [Card Trooper], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Card Trooper, choose: [1]}, {by: A, activate: Card Trooper}]
  expect: {illegal: 2}

Carrierroid:
- title: It negates what targets and destroys your Spell or Trap
  rules: ygo-2010
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Carrierroid, Waboku], hand: [Feral Imp]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Waboku}, {by: B, activate: Carrierroid}]
  expect: {B: {field: [Carrierroid, Waboku], graveyard: [Feral Imp]}}
- title: It does not answer what has no target
  rules: ygo-2010
  players: {A: {hand: [Heavy Storm]}, B: {field: [Carrierroid, Waboku], hand: [Feral Imp]}}
  script: [{by: A, activate: Heavy Storm}, {by: B, activate: Carrierroid}]
  expect: {illegal: 2}

Castel, the Skyblaster Musketeer:
- title: It detaches one material to turn a monster face-down
  rules: ygo-modern
  players:
    A: {field: [Feral Imp, Gemini Elf], extra: ['Castel, the Skyblaster Musketeer']}
    B: {field: [Summoned Skull]}
  script:
  - {by: A, special_summon: 'Castel, the Skyblaster Musketeer'}
  - {by: A, activate: 'Castel, the Skyblaster Musketeer', effect: 1, target: Summoned Skull, choose: [Feral Imp]}
  expect:
    A: {field: [{card: 'Castel, the Skyblaster Musketeer', materials: [Gemini Elf]}]}
    B: {field: [{card: Summoned Skull, position: set}]}
- title: It detaches two to shuffle another face-up card into the Deck
  rules: ygo-modern
  players:
    A: {field: [{card: 'Castel, the Skyblaster Musketeer', materials: [Feral Imp, Gemini Elf]}]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}, Waboku]}
  script: [{by: A, activate: 'Castel, the Skyblaster Musketeer', effect: 2}]
  expect: {A: {graveyard: [Feral Imp, Gemini Elf]}, B: {deck: [Swords of Revealing Light]}}
- title: After the first effect no copy has the second
  rules: ygo-modern
  players:
    A:
      field:
      - {card: 'Castel, the Skyblaster Musketeer', id: one, materials: [Feral Imp]}
      - {card: 'Castel, the Skyblaster Musketeer', id: two, materials: [Feral Imp, Gemini Elf]}
    B: {field: [Summoned Skull, Battle Ox]}
  script: [{by: A, activate: one, target: Summoned Skull}, {by: A, activate: two}]
  expect: {illegal: 2}
- title: After the second, no copy has the first
  rules: ygo-modern
  players:
    A:
      field:
      - {card: 'Castel, the Skyblaster Musketeer', id: one, materials: [Feral Imp]}
      - {card: 'Castel, the Skyblaster Musketeer', id: two, materials: [Feral Imp, Gemini Elf]}
    B: {field: [Summoned Skull, Battle Ox]}
  script: [{by: A, activate: two, effect: 2, target: Summoned Skull}, {by: A, activate: one}]
  expect: {illegal: 2}

Castle Gate:
- title: It survives battle
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [{card: Castle Gate, position: defense}]}}
  script: [{by: A, attack: Summoned Skull, target: Castle Gate}]
  expect: {B: {field: [Castle Gate]}}
- title: Once a turn it deals the printed ATK of its Tribute
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Castle Gate, Mystic Tomato, Feral Imp, {card: Axe of Despair, equipped_to: Mystic Tomato}]
      hand: [Shield & Sword]
  script:
  - {by: A, activate: Shield & Sword}
  - {by: A, activate: Castle Gate, choose: [Mystic Tomato]}
  - {by: A, activate: Castle Gate}
  expect: {B: {life: 6600}, illegal: 3}
- title: It needs Attack Position
  rules: ygo-2010
  players: {A: {field: [{card: Castle Gate, position: defense}, Feral Imp]}}
  script: [{by: A, activate: Castle Gate}]
  expect: {illegal: 1}
- title: It cannot Tribute Level 6
  rules: ygo-2010
  players: {A: {field: [Castle Gate, Summoned Skull]}}
  script: [{by: A, activate: Castle Gate}]
  expect: {illegal: 1}

Castle of Dark Illusions:
- title: Its gift stays when it leaves
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Castle of Dark Illusions, position: set}, Skull Servant], hand: [Summoned Skull]}}
  script: [{by: A, flip: Castle of Dark Illusions}, {by: A, summon: Summoned Skull, choose: [Castle of Dark Illusions]}]
  expect: {A: {field: [{card: Skull Servant, atk: 500, def: 400}, Summoned Skull]}}
- title: Zombies gain in four Standby Phases and no more
  rules: [ygo-2005, ygo-modern]
  players:
    A:
      field: [{card: Castle of Dark Illusions, position: set}, Skull Servant]
      hand: [Book of Moon]
      deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
    B:
      field: [{card: Feral Imp, position: defense}]
      deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
  script:
  - {by: A, flip: Castle of Dark Illusions}
  - {by: A, activate: Book of Moon, target: Feral Imp, at: main_phase_1, turn: 13}
  expect: {A: {field: [Castle of Dark Illusions, {card: Skull Servant, atk: 1300, def: 1200}]}}
- title: If it was never flipped, nothing gains
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Castle of Dark Illusions, Skull Servant]}}
  until: main_phase_1
  expect: {A: {field: [Castle of Dark Illusions, {card: Skull Servant, atk: 300}]}}

Catapult Turtle:
- title: It goes by present ATK, and may fire itself too
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Catapult Turtle, Feral Imp], hand: [Rush Recklessly]}}
  script:
  - {by: A, activate: Rush Recklessly, target: Feral Imp}
  - {by: A, activate: Catapult Turtle, choose: [Feral Imp]}
  - {by: A, activate: Catapult Turtle}
  expect: {A: {field: []}, B: {life: 6500}}
- title: Today it fires once a turn
  rules: ygo-modern
  players: {A: {field: [Catapult Turtle, Feral Imp]}}
  script: [{by: A, activate: Catapult Turtle, choose: [Feral Imp]}, {by: A, activate: Catapult Turtle}]
  expect: {illegal: 2}

Catnipped Kitty:
- title: Two of them leave nothing to attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Catnipped Kitty, Catnipped Kitty]}}
  script: [{by: A, attack: Gemini Elf, target: Catnipped Kitty}]
  expect: {illegal: 1}
- title: Alone it can be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Catnipped Kitty]}}
  script: [{by: A, attack: Gemini Elf, target: Catnipped Kitty}]
  expect: {B: {graveyard: [Catnipped Kitty]}}
- title: It takes away DEF once a turn
  rules: ygo-2005
  players: {A: {field: [Catnipped Kitty]}, B: {field: [Mystical Elf, Feral Imp]}}
  script: [{by: A, activate: Catnipped Kitty, target: Mystical Elf}, {by: A, activate: Catnipped Kitty}]
  expect: {illegal: 2}
- title: Its target has no DEF for the turn
  rules: ygo-2005
  players: {A: {field: [Catnipped Kitty, Basic Insect]}, B: {field: [{card: Mystical Elf, position: defense}]}}
  script: [{by: A, activate: Catnipped Kitty}, {by: A, attack: Basic Insect, target: Mystical Elf}]
  expect: {B: {graveyard: [Mystical Elf]}}

Catoblepas and the Witch of Fate:
- title: It banishes a monster with ? ATK to destroy what is Special Summoned
  rules: ygo-2010
  players: {A: {hand: [Gilasaurus]}, B: {field: [Catoblepas and the Witch of Fate], graveyard: [Tragoedia, Feral Imp]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, activate: Catoblepas and the Witch of Fate}]
  expect: {A: {graveyard: [Gilasaurus]}, B: {banished: [Tragoedia]}}
- title: Printed ATK will not pay
  rules: ygo-2010
  players: {A: {hand: [Gilasaurus]}, B: {field: [Catoblepas and the Witch of Fate], graveyard: [Relinquished]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, activate: Catoblepas and the Witch of Fate}]
  expect: {illegal: 2}
- title: It cannot be used in the Damage Step
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Mystic Tomato], deck: [Sangan]}
    B: {field: [Catoblepas and the Witch of Fate], graveyard: [Tragoedia]}
  script:
  - {by: A, attack: Mystic Tomato, target: Catoblepas and the Witch of Fate}
  - {by: A, activate: Mystic Tomato}
  - {by: B, activate: Catoblepas and the Witch of Fate}
  expect: {illegal: 3}

Cat's Ear Tribe:
- title: Dark Ruler Ha Des attacks it with 200 ATK
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [Cat's Ear Tribe]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Cat's Ear Tribe}]
  expect: {A: {graveyard: [Dark Ruler Ha Des]}, B: {life: 8000, graveyard: [Cat's Ear Tribe]}}
- title: Its own attack weakens nobody
  rules: ygo-2005
  players: {A: {field: [Cat's Ear Tribe]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Cat's Ear Tribe, target: Feral Imp}]
  expect: {A: {life: 6900}}
- title: Great Maju Garzett is left with no ATK after attacking it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], hand: [Great Maju Garzett]}
    B: {field: [{card: Cat's Ear Tribe, position: defense}]}
  script: [{by: A, summon: Great Maju Garzett}, {by: A, attack: Great Maju Garzett, target: Cat's Ear Tribe}]
  expect: {A: {field: [{card: Great Maju Garzett, atk: 0}]}}

Cave Dragon:
- title: Skill Drain does not let it be Normal Summoned beside a monster
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Feral Imp, {card: Skill Drain, position: face_up}], hand: [Cave Dragon]}}
  script: [{by: A, summon: Cave Dragon}]
  expect: {illegal: 1}
- title: It may be Set beside a monster
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [Cave Dragon]}}
  script: [{by: A, set: Cave Dragon}]
  expect: {A: {field: [Feral Imp, {card: Cave Dragon, position: set}]}}
- title: Alone it may be Summoned, but cannot attack
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Cave Dragon]}}
  script: [{by: A, summon: Cave Dragon}, {by: A, attack: Cave Dragon}]
  expect: {illegal: 2}
- title: Its attack stops if the other Dragon goes
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Cave Dragon, Baby Dragon]}, B: {field: [Compulsory Evacuation Device]}}
  script: [{by: A, attack: Cave Dragon}, {by: B, activate: Compulsory Evacuation Device, target: Baby Dragon}]
  expect: {B: {life: 8000}}
- title: Today a declared attack goes on
  rules: ygo-modern
  players: {A: {field: [Cave Dragon, Baby Dragon]}, B: {field: [Compulsory Evacuation Device]}}
  script: [{by: A, attack: Cave Dragon}, {by: B, activate: Compulsory Evacuation Device, target: Baby Dragon}]
  expect: {B: {life: 6000}}
- title: Two of them can both attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Cave Dragon, Cave Dragon]}}
  script: [{by: A, attack: Cave Dragon}, {by: A, attack: Cave Dragon}]
  expect: {B: {life: 4000}}

Ceremonial Bell:
- title: Both hands are open
  rules: ygo-2005
  players: {A: {field: [Ceremonial Bell], hand: [Pot of Greed]}, B: {hand: [Feral Imp]}}
  expect: {A: {hand: [{card: Pot of Greed, shown: true}]}, B: {hand: [{card: Feral Imp, shown: true}]}}

Cipher Soldier:
- title: It is stronger against a Warrior, for the calculation alone
  rules: ygo-2005
  players: {A: {field: [Cipher Soldier]}, B: {field: [Celtic Guardian]}}
  script: [{by: A, attack: Cipher Soldier, target: Celtic Guardian}]
  expect: {A: {field: [{card: Cipher Soldier, atk: 1350}]}, B: {life: 6050}}

Clear Wing Synchro Dragon:
- title: It is Synchro Summoned
  rules: ygo-modern
  players: {A: {field: [Tune Warrior, Feral Imp], extra: [Clear Wing Synchro Dragon]}}
  script: [{by: A, special_summon: Clear Wing Synchro Dragon}]
  expect: {A: {field: [Clear Wing Synchro Dragon]}}
- title: It negates a Level 5 or higher monster on the field, and gains its original ATK
  rules: ygo-modern
  players: {A: {field: [Catapult Turtle, Feral Imp]}, B: {field: [Clear Wing Synchro Dragon]}}
  script: [{by: A, activate: Catapult Turtle, choose: [Feral Imp]}, {by: B, activate: Clear Wing Synchro Dragon}]
  expect: {A: {field: []}, B: {life: 8000, field: [{card: Clear Wing Synchro Dragon, atk: 3500}]}}
- title: The gain ends with the turn
  rules: ygo-modern
  players: {A: {field: [Catapult Turtle, Feral Imp]}, B: {field: [Clear Wing Synchro Dragon]}}
  script: [{by: A, activate: Catapult Turtle, choose: [Feral Imp]}, {by: B, activate: Clear Wing Synchro Dragon}]
  until: next_turn
  expect: {B: {field: [{card: Clear Wing Synchro Dragon, atk: 2500}]}}
- title: It does not answer a smaller monster
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {field: [Clear Wing Synchro Dragon]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Clear Wing Synchro Dragon}]
  expect: {illegal: 2}
- title: Nor a large one in the hand
  rules: ygo-modern
  players: {A: {hand: [Thunder Dragon], deck: [Thunder Dragon]}, B: {field: [Clear Wing Synchro Dragon]}}
  script: [{by: A, activate: Thunder Dragon}, {by: B, activate: Clear Wing Synchro Dragon}]
  expect: {illegal: 2}
- title: It negates a large monster once a turn
  rules: ygo-modern
  players:
    A: {field: [Catapult Turtle, Catapult Turtle, Feral Imp, Feral Imp]}
    B: {field: [Clear Wing Synchro Dragon]}
  script:
  - {by: A, activate: Catapult Turtle, choose: [Feral Imp]}
  - {by: B, activate: Clear Wing Synchro Dragon}
  - {by: A, activate: Catapult Turtle, choose: [Feral Imp]}
  - {by: B, activate: Clear Wing Synchro Dragon}
  expect: {illegal: 4}
- title: It negates a monster that targets a large one, and gains nothing if that has left the field
  rules: ygo-modern
  players: {A: {field: [Exiled Force]}, B: {field: [Clear Wing Synchro Dragon]}}
  script: [{by: A, activate: Exiled Force}, {by: B, activate: Clear Wing Synchro Dragon}]
  expect: {B: {field: [{card: Clear Wing Synchro Dragon, atk: 2500}]}}
- title: It does not answer the targeting of a smaller one
  rules: ygo-modern
  players: {A: {field: [Exiled Force]}, B: {field: [Clear Wing Synchro Dragon, Feral Imp]}}
  script: [{by: A, activate: Exiled Force, target: Feral Imp}, {by: B, activate: Clear Wing Synchro Dragon}]
  expect: {illegal: 2}
- title: It answers targeting once a turn
  rules: ygo-modern
  players: {A: {field: [Exiled Force, Exiled Force]}, B: {field: [Clear Wing Synchro Dragon]}}
  script:
  - {by: A, activate: Exiled Force, target: Clear Wing Synchro Dragon}
  - {by: B, activate: Clear Wing Synchro Dragon}
  - {by: A, activate: Exiled Force, target: Clear Wing Synchro Dragon}
  - {by: B, activate: Clear Wing Synchro Dragon}
  expect: {illegal: 4}

Cú Chulainn the Awakened:
- title: Once a turn it gains the ATK of a Normal Monster that it banishes
  rules: ygo-2010
  players: {A: {field: [Cú Chulainn the Awakened], graveyard: [Gemini Elf, Feral Imp]}}
  script:
  - {by: A, activate: Cú Chulainn the Awakened, choose: [Gemini Elf]}
  - {by: A, activate: Cú Chulainn the Awakened}
  expect: {A: {field: [{card: Cú Chulainn the Awakened, atk: 2400}], banished: [Gemini Elf]}, illegal: 2}
- title: The gain lasts through the opponent's turn
  rules: ygo-2010
  players: {A: {field: [Cú Chulainn the Awakened], graveyard: [Gemini Elf]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Cú Chulainn the Awakened}, {by: B, pass: true, turn: 4, at: main_phase_1}]
  expect: {A: {field: [{card: Cú Chulainn the Awakened, atk: 2400}]}}
- title: The gain is gone in its player's next turn
  rules: ygo-2010
  players: {A: {field: [Cú Chulainn the Awakened], graveyard: [Gemini Elf], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Cú Chulainn the Awakened}, {by: A, attack: Cú Chulainn the Awakened, turn: 5}]
  expect: {B: {life: 7500}}

Clear Vice Dragon:
- title: It attacks with twice its target's ATK
  rules: ygo-2010
  players: {A: {field: [Clear Vice Dragon]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Clear Vice Dragon, target: Summoned Skull}]
  expect: {A: {field: [{card: Clear Vice Dragon, atk: 0}]}, B: {life: 5500}}
- title: Honest's gain is doubled too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Clear Vice Dragon]}, B: {field: [Dunames Dark Witch], hand: [Honest]}}
  script: [{by: A, attack: Clear Vice Dragon, target: Dunames Dark Witch}, {by: B, activate: Honest, at: calculation}]
  expect: {A: {field: [Clear Vice Dragon]}, B: {graveyard: [Dunames Dark Witch, Honest]}}
- title: A direct attack leaves its gains alone
  rules: ygo-2010
  players: {A: {field: [Clear Vice Dragon, {card: Axe of Despair, equipped_to: Clear Vice Dragon}]}}
  script: [{by: A, attack: Clear Vice Dragon}]
  expect: {B: {life: 7000}}
- title: Attacked, it has no ATK
  rules: ygo-2010
  players: {A: {field: [Feral Imp]}, B: {field: [Clear Vice Dragon]}}
  script: [{by: A, attack: Feral Imp, target: Clear Vice Dragon}]
  expect: {B: {life: 6700, graveyard: [Clear Vice Dragon]}}
- title: A discard saves it from the opponent's effect
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground]}, B: {field: [Clear Vice Dragon], hand: [Feral Imp]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, choose: ['yes']}]
  expect: {B: {field: [Clear Vice Dragon], graveyard: [Feral Imp]}}
- title: Before the Damage Step it has no ATK yet
  rules: ygo-2010
  players: {A: {field: [Clear Vice Dragon]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Clear Vice Dragon, target: Summoned Skull}]
  until: before_damage_step
  expect: {A: {field: [{card: Clear Vice Dragon, atk: 0}]}}
- title: It has that ATK from the start of the Damage Step
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Clear Vice Dragon]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Clear Vice Dragon, target: Summoned Skull}]
  until: before_calculation
  expect: {A: {field: [{card: Clear Vice Dragon, atk: 5000}]}}
- title: It loses it once damage is calculated
  rules: ygo-2010
  players: {A: {field: [Clear Vice Dragon]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Clear Vice Dragon, target: Summoned Skull}]
  until: resolve_effects
  expect: {A: {field: [{card: Clear Vice Dragon, atk: 0}]}}
- title: Its own player's effect is not replaced
  rules: ygo-2010
  players: {A: {field: [Clear Vice Dragon], hand: [Dark Hole, Feral Imp]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {graveyard: [Clear Vice Dragon, Dark Hole]}}

Cure Mermaid:
- title: It heals in its Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Cure Mermaid]}}
  until: main_phase_1
  expect: {A: {life: 8800}}
- title: It must still be face-up
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Cure Mermaid]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Cure Mermaid}, {by: B, activate: Book of Moon}]
  expect: {A: {life: 8000}}

Cursed Fig:
- title: Two Set cards cannot be activated
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Jar of Greed, Waboku], deck: [Feral Imp]}, B: {field: [Cursed Fig]}}
  script: [{by: A, attack: Gemini Elf, target: Cursed Fig}, {by: A, activate: Jar of Greed, at: main_phase_2}]
  expect: {illegal: 2}
- title: They are free once it leaves the Graveyard
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Jar of Greed, Waboku], hand: [D.D. Crow], deck: [Feral Imp]}
    B: {field: [Cursed Fig]}
  script:
  - {by: A, attack: Gemini Elf, target: Cursed Fig}
  - {by: A, activate: D.D. Crow, at: main_phase_2}
  - {by: A, activate: Jar of Greed, link: 1}
  expect: {A: {hand: [Feral Imp]}}
