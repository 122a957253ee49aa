Cannon Soldier:
- title: It fires a face-down monster and then itself
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Cannon Soldier, {card: Feral Imp, position: set}]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: A, activate: Cannon Soldier}]
  expect: {A: {field: []}, B: {life: 7000}}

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

Card Trooper:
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

Chaos Angel:
- title: A LIGHT or DARK monster may be its Tuner, and it banishes a card
  rules: ygo-modern
  players: {A: {field: [Summoned Skull, Mystical Elf], extra: [Chaos Angel]}, B: {field: [Waboku]}}
  script:
  - {by: A, special_summon: Chaos Angel, choose: [Summoned Skull, Mystical Elf]}
  - {by: A, activate: Chaos Angel, target: Waboku}
  expect: {A: {field: [Chaos Angel]}, B: {banished: [Waboku]}}
- title: Its other materials must be LIGHT or DARK
  rules: ygo-modern
  players: {A: {field: [Summoned Skull, Gemini Elf], extra: [Chaos Angel]}}
  script: [{by: A, special_summon: Chaos Angel}]
  expect: {illegal: 1}
- title: A real Tuner may have any Attribute
  rules: ygo-modern
  players: {A: {field: [Tune Warrior, Dark Magician], extra: [Chaos Angel]}}
  script: [{by: A, special_summon: Chaos Angel}]
  expect: {A: {field: [Chaos Angel]}}
- title: Made with LIGHT, it shields its player's Synchro Monsters from the opponent's monsters
  rules: ygo-modern
  players:
    A: {field: [Exiled Force]}
    B: {field: [{card: Chaos Angel, made_of: [Mystical Elf]}, 'Gaia Knight, the Force of Earth']}
  script: [{by: A, activate: Exiled Force, target: 'Gaia Knight, the Force of Earth'}]
  expect: {B: {field: [Chaos Angel, 'Gaia Knight, the Force of Earth']}}
- title: It does not shield other monsters
  rules: ygo-modern
  players: {A: {field: [Exiled Force]}, B: {field: [{card: Chaos Angel, made_of: [Mystical Elf]}, Feral Imp]}}
  script: [{by: A, activate: Exiled Force, target: Feral Imp}]
  expect: {B: {field: [Chaos Angel]}}
- title: It does not shield from Spells
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [{card: Chaos Angel, made_of: [Mystical Elf]}]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {field: []}}
- title: Made with DARK alone, it shields from battle and not from effects
  rules: ygo-modern
  players:
    A: {field: [Exiled Force, Gemini Elf]}
    B: {field: [{card: Chaos Angel, made_of: [Summoned Skull]}, Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: A, activate: Exiled Force, target: Chaos Angel}]
  expect: {B: {life: 7400, field: [Feral Imp]}}
- title: Made with LIGHT alone, it does not shield from battle
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Chaos Angel, made_of: [Mystical Elf]}, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {field: [Chaos Angel]}}
- title: Revived, it banishes a card but shields nothing
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Chaos Angel], field: [Feral Imp]}, B: {field: [Gemini Elf, Waboku]}}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Chaos Angel, target: Waboku}
  - {by: A, attack: Feral Imp, target: Gemini Elf}
  expect: {A: {field: [Chaos Angel]}, B: {banished: [Waboku]}}

Chaos Command Magician:
- title: It negates a monster's effect that targets it alone
  rules: ygo-2005
  players: {A: {field: [Exiled Force]}, B: {field: [Chaos Command Magician]}}
  script: [{by: A, activate: Exiled Force}]
  expect: {B: {field: [Chaos Command Magician]}}
- title: Face-down it negates nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Exiled Force]}, B: {field: [{card: Chaos Command Magician, position: set}]}}
  script: [{by: A, activate: Exiled Force}]
  expect: {B: {graveyard: [Chaos Command Magician]}}
- title: D.D. Warrior Lady does not target, and banishes it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [D.D. Warrior Lady]}, B: {field: [Chaos Command Magician]}}
  script: [{by: A, attack: D.D. Warrior Lady, target: Chaos Command Magician}, {by: A, activate: D.D. Warrior Lady}]
  expect: {B: {banished: [Chaos Command Magician]}}
- title: It does not stop Penguin Soldier from returning two
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Penguin Soldier, position: set}]}, B: {field: [Chaos Command Magician, Feral Imp]}}
  script:
  - {by: A, flip: Penguin Soldier}
  - {by: A, activate: Penguin Soldier, choose: [Chaos Command Magician, Feral Imp]}
  expect: {B: {hand: [Chaos Command Magician, Feral Imp]}}

Chaos Emperor Dragon - Envoy of the End:
- title: It counts itself and both sides, but no tokens
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Chaos Emperor Dragon - Envoy of the End, Pot of Greed], graveyard: [Feral Imp, Petit Angel]}
    B: {field: [Sheep Token, Sakuretsu Armor], hand: [Gemini Elf]}
  script:
  - {by: A, special_summon: Chaos Emperor Dragon - Envoy of the End}
  - {by: A, activate: Chaos Emperor Dragon - Envoy of the End}
  expect: {A: {life: 7000, hand: [], field: []}, B: {life: 6800, field: [], hand: []}}
- title: Barrel Behind the Door turns the damage and adds to it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Chaos Emperor Dragon - Envoy of the End]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, activate: Chaos Emperor Dragon - Envoy of the End}, {by: B, activate: Barrel Behind the Door}]
  expect: {A: {life: 6400}, B: {life: 8000}}
- title: It sends and does not discard, so Electric Snake draws nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Chaos Emperor Dragon - Envoy of the End]}
    B: {hand: [Electric Snake], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Chaos Emperor Dragon - Envoy of the End}]
  expect: {B: {hand: [], life: 7400}}
- title: It cannot be Tribute Summoned
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Chaos Emperor Dragon - Envoy of the End]}}
  script: [{by: A, summon: Chaos Emperor Dragon - Envoy of the End}]
  expect: {illegal: 1}
- title: It cannot be revived without its own Summon
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [{card: Chaos Emperor Dragon - Envoy of the End, proper: false}]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: Today it is never revived
  rules: ygo-modern
  players: {A: {hand: [Premature Burial], graveyard: [Chaos Emperor Dragon - Envoy of the End]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: Today only the opponent's cards count, and Sangan stays quiet
  rules: ygo-modern
  players: {A: {field: [Chaos Emperor Dragon - Envoy of the End, Sangan], deck: [Feral Imp]}, B: {hand: [Gemini Elf]}}
  script: [{by: A, activate: Chaos Emperor Dragon - Envoy of the End}]
  expect: {A: {life: 7000, hand: []}, B: {life: 7700}}
- title: Today no card can be chained by its player
  rules: ygo-modern
  players: {A: {field: [Chaos Emperor Dragon - Envoy of the End, Waboku]}}
  script: [{by: A, activate: Chaos Emperor Dragon - Envoy of the End}, {by: A, activate: Waboku}]
  expect: {illegal: 2}
- title: Today it cannot follow another activation
  rules: ygo-modern
  players: {A: {field: [Chaos Emperor Dragon - Envoy of the End, Waboku]}}
  script: [{by: A, activate: Waboku}, {by: A, activate: Chaos Emperor Dragon - Envoy of the End}]
  expect: {illegal: 2}

Chaos Necromancer:
- title: An Equip Spell adds to its count
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field: [Chaos Necromancer, {card: Axe of Despair, equipped_to: Chaos Necromancer}]
      graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Pot of Greed]
  expect: {A: {field: [{card: Chaos Necromancer, atk: 2500}, Axe of Despair]}}
- title: Megamorph makes its ATK 0
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {life: 4000, field: [Chaos Necromancer], hand: [Megamorph], graveyard: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Megamorph}]
  expect: {A: {field: [{card: Chaos Necromancer, atk: 0}, Megamorph]}}
- title: Shield & Sword leaves its count
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Chaos Necromancer], hand: ["Shield & Sword"], graveyard: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: "Shield & Sword"}]
  expect: {A: {field: [{card: Chaos Necromancer, atk: 600, def: 0}]}}

Chaos Sorcerer:
- title: Chaos Sorcerer cannot be revived unless it was Summoned its own way first
  rules: ygo-2005
  players: {A: {hand: [Foolish Burial], deck: [Chaos Sorcerer], field: [Call of the Haunted]}}
  script: [{by: A, activate: Foolish Burial}, {by: A, activate: Call of the Haunted}]
  expect: {illegal: 2}
- title: Chaos Sorcerer cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Chaos Sorcerer], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, summon: Chaos Sorcerer}]
  expect: {illegal: 1}
- title: It cannot banish after attacking
  rules: ygo-2005
  players: {A: {field: [Chaos Sorcerer, Feral Imp]}}
  script: [{by: A, attack: Chaos Sorcerer}, {by: A, activate: Chaos Sorcerer, target: Feral Imp}]
  expect: {illegal: 2}
- title: It cannot attack after banishing
  rules: ygo-2005
  players: {A: {field: [Chaos Sorcerer]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Chaos Sorcerer, target: Feral Imp}, {by: A, attack: Chaos Sorcerer}]
  expect: {illegal: 2}
- title: It banishes once a turn
  rules: ygo-2005
  players: {A: {field: [Chaos Sorcerer]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Chaos Sorcerer, target: Feral Imp}, {by: A, activate: Chaos Sorcerer, target: Gemini Elf}]
  expect: {illegal: 2}
- title: Book of Moon saves the target, and it still cannot attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Chaos Sorcerer]}, B: {field: [Feral Imp, Book of Moon]}}
  script:
  - {by: A, activate: Chaos Sorcerer, target: Feral Imp}
  - {by: B, activate: Book of Moon, target: Feral Imp}
  - {by: A, attack: Chaos Sorcerer, target: Feral Imp}
  expect: {illegal: 3, B: {field: [{card: Feral Imp, position: set}]}}

Chaosrider Gustaph:
- title: It feeds on two Spells, once a turn
  rules: ygo-2005
  players: {A: {field: [Chaosrider Gustaph], graveyard: [Pot of Greed, Mystical Space Typhoon, Book of Moon]}}
  script:
  - {by: A, activate: Chaosrider Gustaph, choose: [Pot of Greed, Mystical Space Typhoon]}
  - {by: A, activate: Chaosrider Gustaph}
  expect: {illegal: 2, A: {field: [{card: Chaosrider Gustaph, atk: 2000}]}}

Charm of Shabti:
- title: It saves a Gravekeeper that the attack has just flipped
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Summoned Skull]}
    B: {field: [{card: Gravekeeper's Spear Soldier, position: set}], hand: [Charm of Shabti]}
  script:
  - {by: A, attack: Summoned Skull, target: Gravekeeper's Spear Soldier}
  - {by: B, activate: Charm of Shabti, at: damage_step.before_calculation}
  expect: {B: {field: [Gravekeeper's Spear Soldier], graveyard: [Charm of Shabti]}}
- title: The battle damage is still taken
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [Gravekeeper's Spear Soldier], hand: [Charm of Shabti]}}
  script:
  - {by: A, attack: Summoned Skull, target: Gravekeeper's Spear Soldier}
  - {by: B, activate: Charm of Shabti, at: damage_step.calculation}
  expect: {B: {life: 7000, field: [Gravekeeper's Spear Soldier]}}

Charubin the Fire Knight:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Monster Egg, Hinotama Soul], extra: [Charubin the Fire Knight]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Charubin the Fire Knight]}}

Chimeratech Fortress Dragon:
- title: Chimeratech Fortress Dragon is no Fusion Material
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Cyber Dragon], field: [Chimeratech Fortress Dragon], extra: [Chimeratech Overdragon]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: It takes Machines from both fields, and has 1000 ATK for each material
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Cyber Dragon], extra: [Chimeratech Fortress Dragon]}, B: {field: [Jinzo, Mechanicalchaser]}}
  script: [{by: A, special_summon: Chimeratech Fortress Dragon, choose: [Cyber Dragon, Jinzo, Mechanicalchaser]}]
  expect: {A: {field: [{card: Chimeratech Fortress Dragon, atk: 3000}]}, B: {field: []}}
- title: Its materials must reach the Graveyard
  rules: ygo-modern
  players:
    A: {field: [Cyber Dragon, Mechanicalchaser], extra: [Chimeratech Fortress Dragon]}
    B: {field: [Banisher of the Light]}
  script: [{by: A, special_summon: Chimeratech Fortress Dragon}]
  expect: {illegal: 1}

Chimeratech Overdragon:
- title: Chimeratech Overdragon cannot be revived
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Chimeratech Overdragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Chimeratech Overdragon of three materials clears its own side, and attacks monsters more than once
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Cyber Dragon, Mechanicalchaser, Jinzo], field: [Waboku], extra: [Chimeratech Overdragon]}
    B: {field: [Gemini Elf, Feral Imp]}
  script:
    - {by: A, activate: Polymerization, choose: [Cyber Dragon, Mechanicalchaser, Jinzo]}
    - {by: A, attack: Chimeratech Overdragon, target: Gemini Elf}
    - {by: A, attack: Chimeratech Overdragon, target: Feral Imp}
  expect: {A: {field: [{card: Chimeratech Overdragon, atk: 2400, def: 2400}]}, B: {life: 6400, field: []}}

Chiron the Mage:
- title: It trades a Spell for a Set card
  rules: ygo-2005
  players: {A: {field: [Chiron the Mage], hand: [Pot of Greed]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: Chiron the Mage}]
  expect: {A: {graveyard: [Pot of Greed]}, B: {graveyard: [Sakuretsu Armor]}}
- title: Under Skill Drain it still pays only once a turn
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Chiron the Mage], hand: [Pot of Greed, Pot of Greed]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Chiron the Mage}, {by: A, activate: Chiron the Mage}]
  expect: {illegal: 2, B: {field: [Skill Drain]}}

Chopman the Desperate Outlaw:
- title: It takes up only an Equip Spell that suits it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Chopman the Desperate Outlaw, position: set}]
      graveyard: [Axe of Despair, Fuhma Shuriken, Premature Burial]
  script: [{by: A, flip: Chopman the Desperate Outlaw}, {by: A, activate: Chopman the Desperate Outlaw}]
  expect: {A: {field: [{card: Chopman the Desperate Outlaw, atk: 2100}, Axe of Despair]}}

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

Coach Goblin:
- title: It swaps a Normal Monster for the top card
  rules: ygo-2005
  players: {A: {field: [Coach Goblin], hand: [Feral Imp, Sangan], deck: [Pot of Greed]}}
  script: [{by: A, activate: Coach Goblin}]
  expect: {A: {hand: [Pot of Greed, Sangan], deck: [Feral Imp]}}

Cobra Jar:
- title: Its token hurts the maker's opponent, whoever controls it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Cobra Jar, position: set}, Summoned Skull]}
    B: {hand: [Brain Control], deck: [Pot of Greed]}
  script:
  - {by: A, flip: Cobra Jar}
  - {by: B, activate: Brain Control, target: Poisonous Snake Token, turn: 4}
  - {by: B, attack: Poisonous Snake Token, target: Summoned Skull}
  expect: {A: {life: 8000}, B: {life: 5400}}

Cobraman Sakuzy:
- title: It looks when flipped, and hides again
  rules: ygo-2005
  players: {A: {field: [{card: Cobraman Sakuzy, position: set}]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, flip: Cobraman Sakuzy}, {by: A, activate: Cobraman Sakuzy}, {by: A, activate: Cobraman Sakuzy}]
  expect:
    A: {field: [{card: Cobraman Sakuzy, position: set}]}
    activations: [{card: Cobraman Sakuzy}, {card: Cobraman Sakuzy}]

Cockroach Knight:
- title: It has to go back to the Deck
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Cockroach Knight]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Cockroach Knight, target: Gemini Elf}]
  expect: {A: {deck: [Cockroach Knight], graveyard: []}}

Cocoon of Evolution:
- title: Equipping it takes the turn's Normal Summon
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Petit Moth], hand: [Cocoon of Evolution, Feral Imp]}}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, summon: Feral Imp}]
  expect: {illegal: 2, A: {field: [{card: Petit Moth, atk: 0, def: 2000}, Cocoon of Evolution]}}
- title: Today it does not
  rules: ygo-modern
  players: {A: {field: [Petit Moth], hand: [Cocoon of Evolution, Feral Imp]}}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, summon: Feral Imp}]
  expect: {A: {field: [{card: Petit Moth, def: 2000}, Cocoon of Evolution, Feral Imp]}}
- title: Imperial Order gives the Moth its own numbers back
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Petit Moth], hand: [Cocoon of Evolution]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Cocoon of Evolution}, {by: B, activate: Imperial Order, link: 1}]
  expect: {A: {field: [{card: Petit Moth, atk: 300}, Cocoon of Evolution]}}

Colossal Fighter:
- title: Colossal Fighter counts the Warrior that it was made of
  rules: ygo-2010
  players: {A: {field: [Krebons, Destiny HERO - Malicious], extra: [Colossal Fighter]}}
  script: [{by: A, special_summon: Colossal Fighter}]
  expect: {A: {field: [{card: Colossal Fighter, atk: 2900}]}}

Command Knight:
- title: Two of them add up
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Command Knight, Command Knight, Celtic Guardian]}, B: {field: [Celtic Guardian]}}
  expect:
    A:
      field: [{card: Command Knight, atk: 2000}, {card: Command Knight, atk: 2000}, {card: Celtic Guardian, atk: 2200}]
    B: {field: [{card: Celtic Guardian, atk: 1400}]}
- title: It is strong enough for Bottomless Trap Hole as it arrives
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Command Knight]}, B: {field: [Bottomless Trap Hole]}}
  script: [{by: A, summon: Command Knight}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {banished: [Command Knight]}}
- title: An ally shields it
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Command Knight, {card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Command Knight}]
  expect: {illegal: 1}
- title: Alone it can be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Command Knight]}}
  script: [{by: A, attack: Gemini Elf, target: Command Knight}]
  expect: {B: {life: 7700}}
- title: Ring of Magnetism makes it the target after all
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Command Knight, Feral Imp, {card: Ring of Magnetism, equipped_to: Command Knight}]}
  script: [{by: A, attack: Gemini Elf, target: Command Knight}]
  expect: {B: {life: 7200}}
- title: Two of them leave nothing to attack, even with Ring of Magnetism
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Command Knight, id: ringed}, Command Knight, {card: Ring of Magnetism, equipped_to: ringed}]}
  script: [{by: A, attack: Gemini Elf, target: ringed}]
  expect: {illegal: 1}
- title: Raregold Armor lets it be attacked
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Command Knight, Feral Imp, {card: Raregold Armor, equipped_to: Command Knight}]}
  script: [{by: A, attack: Gemini Elf, target: Command Knight}]
  expect: {B: {life: 7700}}
- title: Beside The Legendary Fisherman it stops a direct attack too
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Command Knight, The Legendary Fisherman, {card: Umi, position: face_up}]}
  script: [{by: A, attack: Gemini Elf}]
  expect: {illegal: 1}
- title: Shift may turn an attack on to it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Command Knight, Feral Imp, Shift]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Shift}]
  expect: {B: {graveyard: [Command Knight, Shift]}}
- title: King Tiger Wanghu sees it with its own bonus
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Command Knight]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, summon: Command Knight}]
  expect: {A: {field: [Command Knight]}}

Crab Turtle:
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Crab Turtle]}}
  script: [{by: A, summon: Crab Turtle}]
  expect: {illegal: 1}

Crass Clown:
- title: A Flip Summon sets it off
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Crass Clown, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Crass Clown}]
  expect: {B: {hand: [Gemini Elf]}}
- title: Stood up by Final Attack Orders, it waits for the damage
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Final Attack Orders, position: face_up}]}
    B: {field: [{card: Crass Clown, position: set}]}
  script: [{by: A, attack: Gemini Elf, target: Crass Clown}]
  expect:
    A: {hand: [Gemini Elf]}
    B: {life: 7450, graveyard: [Crass Clown]}
    activations: [{card: Crass Clown, at: damage_step.resolve_effects}]

Creeping Doom Manta:
- title: Torrential Tribute cannot answer its Summon
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Creeping Doom Manta]}, B: {field: [Torrential Tribute]}}
  script: [{by: A, summon: Creeping Doom Manta}, {by: B, activate: Torrential Tribute}]
  expect: {illegal: 2}
- title: Traps work later in the turn
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Creeping Doom Manta]}, B: {field: [Sakuretsu Armor]}}
  script:
  - {by: A, summon: Creeping Doom Manta}
  - {by: A, attack: Creeping Doom Manta}
  - {by: B, activate: Sakuretsu Armor}
  expect: {A: {graveyard: [Creeping Doom Manta]}}

Crimson Ninja:
- title: It destroys a Set Trap
  rules: ygo-2005
  players: {A: {field: [{card: Crimson Ninja, position: set}]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, flip: Crimson Ninja}]
  expect: {B: {graveyard: [Sakuretsu Armor]}}
- title: A Set Spell is only shown
  rules: ygo-2005
  players: {A: {field: [{card: Crimson Ninja, position: set}]}, B: {field: [Pot of Greed]}}
  script: [{by: A, flip: Crimson Ninja}]
  expect: {B: {field: [{card: Pot of Greed, position: set}]}}

Crimson Sentry:
- title: It may be Tributed before the battle
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Crimson Sentry, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Crimson Sentry}, {by: A, attack: Feral Imp, target: Gemini Elf, choose: [yes]}]
  expect: {A: {deck: [Feral Imp], graveyard: [Crimson Sentry]}}
- title: It may be Tributed after the battle
  source: https://www.goatformat.com/rulings1.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Crimson Sentry, Feral Imp], graveyard: [Battle Ox]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Feral Imp, target: Gemini Elf}, {by: A, activate: Crimson Sentry}]
  expect: {A: {deck: [Feral Imp], graveyard: [Crimson Sentry, Battle Ox]}}
- title: Today it needs a monster that has fallen
  rules: ygo-modern
  players: {A: {field: [Crimson Sentry], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Crimson Sentry}]
  expect: {illegal: 1}

Criosphinx:
- title: Two monsters that go back together cost one card
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Criosphinx, {card: Penguin Soldier, position: set}]}, B: {field: [Feral Imp, Feral Imp]}}
  script: [{by: A, flip: Penguin Soldier}, {by: A, activate: Penguin Soldier, choose: [Feral Imp, Feral Imp]}]
  expect: {B: {hand: [Feral Imp], graveyard: [Feral Imp]}}
- title: Divine Wrath can answer it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Criosphinx, Compulsory Evacuation Device]}
    B: {field: [Feral Imp, Divine Wrath], hand: [Pot of Greed]}
  script:
  - {by: A, activate: Compulsory Evacuation Device, target: Feral Imp}
  - {by: B, activate: Divine Wrath, choose: [Pot of Greed]}
  expect: {A: {graveyard: [Criosphinx, Compulsory Evacuation Device]}, B: {hand: [Feral Imp]}}
- title: Each owner sends a card
  rules: ygo-2005
  players: {A: {field: [Criosphinx, {card: Penguin Soldier, position: set}]}, B: {field: [Feral Imp]}}
  script: [{by: A, flip: Penguin Soldier}, {by: A, activate: Penguin Soldier, choose: [Feral Imp, Penguin Soldier]}]
  expect: {A: {graveyard: [Penguin Soldier]}, B: {graveyard: [Feral Imp]}}

Crystal Wing Synchro Dragon:
- title: It is made of a Tuner and a Synchro Monster
  rules: ygo-modern
  players: {A: {field: [Krebons, 'Gaia Knight, the Force of Earth'], extra: [Crystal Wing Synchro Dragon]}}
  script: [{by: A, special_summon: Crystal Wing Synchro Dragon}]
  expect: {A: {field: [Crystal Wing Synchro Dragon]}}
- title: Another non-Tuner will not do
  rules: ygo-modern
  players: {A: {field: [Krebons, Summoned Skull], extra: [Crystal Wing Synchro Dragon]}}
  script: [{by: A, special_summon: Crystal Wing Synchro Dragon}]
  expect: {illegal: 1}
- title: It negates a monster, destroys it and gains its original ATK
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {field: [Crystal Wing Synchro Dragon]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Crystal Wing Synchro Dragon}]
  expect: {A: {field: []}, B: {life: 8000, field: [{card: Crystal Wing Synchro Dragon, atk: 4400}]}}
- title: It negates once a turn
  rules: ygo-modern
  players: {A: {field: [Exiled Force, Exiled Force]}, B: {field: [Crystal Wing Synchro Dragon]}}
  script:
  - {by: A, activate: Exiled Force, target: Crystal Wing Synchro Dragon}
  - {by: B, activate: Crystal Wing Synchro Dragon}
  - {by: A, activate: Exiled Force, target: Crystal Wing Synchro Dragon}
  - {by: B, activate: Crystal Wing Synchro Dragon}
  expect: {illegal: 4}
- title: For one damage calculation it gains the ATK of a Level 5 or higher foe
  rules: ygo-modern
  players: {A: {field: [Crystal Wing Synchro Dragon]}, B: {field: [Cyber Dragon]}}
  script: [{by: A, attack: Crystal Wing Synchro Dragon, target: Cyber Dragon}]
  expect: {A: {field: [{card: Crystal Wing Synchro Dragon, atk: 3000}]}, B: {life: 5000}}
- title: It gains nothing from a Level 4 foe
  rules: ygo-modern
  players: {A: {field: [Crystal Wing Synchro Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Crystal Wing Synchro Dragon, target: Gemini Elf}]
  expect: {B: {life: 6900}}
- title: Nor from one that has a Rank
  rules: ygo-modern
  players: {A: {field: [Crystal Wing Synchro Dragon]}, B: {field: [Cyber Dragon Nova]}}
  script: [{by: A, attack: Crystal Wing Synchro Dragon, target: Cyber Dragon Nova}]
  expect: {B: {life: 7100}}

Crystron Halqifibrax:
- title: Its Link Summon brings a small Tuner in Defense Position
  rules: ygo-modern
  players:
    A:
      field: [Krebons, Feral Imp]
      extra: [Crystron Halqifibrax]
      deck: [Tune Warrior, Kuriboh, {card: Big Tuner, monster: {atk: 0, def: 0, level: 4, tuner: true}}]
  script: [{by: A, special_summon: Crystron Halqifibrax}, {by: A, activate: Crystron Halqifibrax}]
  expect: {A: {field: [Crystron Halqifibrax, {card: Tune Warrior, position: defense}]}}
- title: It needs a Tuner among its materials
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Feral Imp], extra: [Crystron Halqifibrax]}}
  script: [{by: A, special_summon: Crystron Halqifibrax}]
  expect: {illegal: 1}
- title: The Tuner cannot activate its effects in that turn
  rules: ygo-modern
  players:
    A: {field: [Krebons, Feral Imp, Cannon Soldier], extra: [Crystron Halqifibrax], hand: [Ghost Ogre & Snow Rabbit]}
  script:
  - {by: A, special_summon: Crystron Halqifibrax, choose: [Krebons, Feral Imp]}
  - {by: A, activate: Crystron Halqifibrax}
  - {by: A, activate: Cannon Soldier, choose: [Crystron Halqifibrax]}
  - {by: A, activate: Ghost Ogre & Snow Rabbit}
  expect: {illegal: 4}
- title: Only one copy brings a Tuner in a turn
  rules: ygo-modern
  players:
    A: {field: [Krebons, Feral Imp], extra: [Crystron Halqifibrax, Crystron Halqifibrax], deck: [Krebons, Krebons]}
  script:
  - {by: A, special_summon: Crystron Halqifibrax}
  - {by: A, activate: Crystron Halqifibrax}
  - {by: A, special_summon: Crystron Halqifibrax}
  - {by: A, activate: Crystron Halqifibrax}
  expect: {illegal: 4}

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

Cyber Dragon:
- title: It needs an opposing monster
  rules: ygo-2010
  players: {A: {hand: [Cyber Dragon]}}
  script: [{by: A, special_summon: Cyber Dragon}]
  expect: {illegal: 1}
- title: It needs your side to be empty
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Cyber Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, special_summon: Cyber Dragon}]
  expect: {illegal: 1}

Cyber Dragon Infinity:
- title: It is made of three Level 6 LIGHT Machines, and gains 200 ATK for each
  rules: ygo-modern
  players:
    A:
      field: [{card: Robot, monster: {atk: 0, def: 0, level: 6, type: Machine, attribute: LIGHT}}, Robot, Robot]
      extra: [Cyber Dragon Infinity]
  script: [{by: A, special_summon: Cyber Dragon Infinity}]
  expect: {A: {field: [{card: Cyber Dragon Infinity, atk: 2700}]}}
- title: A DARK Machine will not do
  rules: ygo-modern
  players:
    A:
      field: [{card: Robot, monster: {atk: 0, def: 0, level: 6, type: Machine, attribute: LIGHT}}, Robot, Jinzo]
      extra: [Cyber Dragon Infinity]
  script: [{by: A, special_summon: Cyber Dragon Infinity}]
  expect: {illegal: 1}
- title: It goes on top of Cyber Dragon Nova and its materials
  rules: ygo-modern
  players: {A: {field: [{card: Cyber Dragon Nova, materials: [Cyber Dragon]}], extra: [Cyber Dragon Infinity]}}
  script: [{by: A, special_summon: Cyber Dragon Infinity}]
  expect: {A: {field: [{card: Cyber Dragon Infinity, atk: 2500, materials: [Cyber Dragon, Cyber Dragon Nova]}]}}
- title: It does so once a turn
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Nova, Cyber Dragon Nova], extra: [Cyber Dragon Infinity, Cyber Dragon Infinity]}}
  script:
  - {by: A, special_summon: Cyber Dragon Infinity, choose: [Cyber Dragon Nova]}
  - {by: A, special_summon: Cyber Dragon Infinity}
  expect: {illegal: 2}
- title: It takes an Attack Position monster as material
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Infinity]}, B: {field: [Summoned Skull, {card: Feral Imp, position: defense}]}}
  script: [{by: A, activate: Cyber Dragon Infinity}]
  expect: {A: {field: [{card: Cyber Dragon Infinity, atk: 2300, materials: [Summoned Skull]}]}, B: {field: [Feral Imp]}}
- title: It takes one a turn
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Infinity]}, B: {field: [Summoned Skull, Feral Imp]}}
  script: [{by: A, activate: Cyber Dragon Infinity, target: Summoned Skull}, {by: A, activate: Cyber Dragon Infinity}]
  expect: {illegal: 2}
- title: It cannot take a token
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Infinity]}, B: {field: [Sheep Token]}}
  script: [{by: A, activate: Cyber Dragon Infinity}]
  expect: {illegal: 1}
- title: It detaches a material to negate and destroy
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Gemini Elf]}
    B: {field: [{card: Cyber Dragon Infinity, materials: [Feral Imp]}]}
  script: [{by: A, activate: Cannon Soldier, choose: [Gemini Elf]}, {by: B, activate: Cyber Dragon Infinity}]
  expect: {A: {field: []}, B: {life: 8000, graveyard: [Feral Imp]}}
- title: It negates once a turn
  rules: ygo-modern
  players:
    A: {hand: [Sparks, Sparks]}
    B: {field: [{card: Cyber Dragon Infinity, materials: [Feral Imp, Gemini Elf]}]}
  script:
  - {by: A, activate: Sparks}
  - {by: B, activate: Cyber Dragon Infinity, choose: [Feral Imp]}
  - {by: A, activate: Sparks}
  - {by: B, activate: Cyber Dragon Infinity}
  expect: {illegal: 4}

Cyber Dragon Nova:
- title: It is made of two Level 5 Machines
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon, Cyber Dragon], extra: [Cyber Dragon Nova]}}
  script: [{by: A, special_summon: Cyber Dragon Nova}]
  expect: {A: {field: [{card: Cyber Dragon Nova, materials: [Cyber Dragon, Cyber Dragon]}]}}
- title: Another Type will not do
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon, Flame Swordsman], extra: [Cyber Dragon Nova]}}
  script: [{by: A, special_summon: Cyber Dragon Nova}]
  expect: {illegal: 1}
- title: It detaches a material to revive a Cyber Dragon
  rules: ygo-modern
  players:
    A: {field: [{card: Cyber Dragon Nova, materials: [Feral Imp]}], graveyard: [Cyber Dragon, Mechanicalchaser]}
  script: [{by: A, activate: Cyber Dragon Nova}]
  expect: {A: {field: [Cyber Dragon Nova, Cyber Dragon], graveyard: [Feral Imp, Mechanicalchaser]}}
- title: It revives once a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Cyber Dragon Nova, materials: [Feral Imp, Gemini Elf], used: [2]}]
      graveyard: [Cyber Dragon, Cyber Dragon]
  script: [{by: A, activate: Cyber Dragon Nova, choose: [Feral Imp]}, {by: A, activate: Cyber Dragon Nova}]
  expect: {illegal: 2}
- title: It banishes a Cyber Dragon from the hand for 2100 ATK, in the Damage Step too
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Nova], hand: [Cyber Dragon]}}
  script: [{by: A, attack: Cyber Dragon Nova}, {by: A, activate: Cyber Dragon Nova, at: damage_step}]
  expect: {A: {banished: [Cyber Dragon]}, B: {life: 3800}}
- title: It may banish one from the field, and the gain ends with the turn
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Nova, Cyber Dragon]}}
  script: [{by: A, activate: Cyber Dragon Nova}]
  until: next_turn
  expect: {A: {field: [{card: Cyber Dragon Nova, atk: 2100}], banished: [Cyber Dragon]}}
- title: It gains once a turn
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Nova], hand: [Cyber Dragon, Cyber Dragon]}}
  script: [{by: A, activate: Cyber Dragon Nova}, {by: A, activate: Cyber Dragon Nova}]
  expect: {illegal: 2}
- title: Sent to the Graveyard by the opponent's effect, it brings a Machine Fusion Monster
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [Cyber Dragon Nova], extra: [Metal Dragon, Flame Swordsman]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Cyber Dragon Nova}]
  expect: {B: {field: [Metal Dragon]}}
- title: Its own player's effect brings nothing
  rules: ygo-modern
  players: {A: {hand: [Dark Hole], field: [Cyber Dragon Nova], extra: [Metal Dragon]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Cyber Dragon Nova}]
  expect: {illegal: 2}
- title: Nor does a battle
  rules: ygo-modern
  players: {A: {field: [Summoned Skull]}, B: {field: [Cyber Dragon Nova], extra: [Metal Dragon]}}
  script: [{by: A, attack: Summoned Skull, target: Cyber Dragon Nova}, {by: B, activate: Cyber Dragon Nova}]
  expect: {illegal: 2}

Cyber Harpie Lady:
- title: Birdface finds it in the Deck
  rules: ygo-2005
  players: {A: {field: [Birdface], deck: [Cyber Harpie Lady, Harpie Girl]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Birdface, target: Gemini Elf}, {by: A, activate: Birdface}]
  expect: {A: {hand: [Cyber Harpie Lady]}}

Cyber Jar:
- title: Cyber Jar Summons the small monsters, and puts a Spirit and the rest in the hand
  rules: ygo-2005
  players:
    A:
      field: [{card: Cyber Jar, position: set}]
      deck: [Gemini Elf, Tsukuyomi, Summoned Skull, Waboku, Hane-Hane, Pot of Greed]
    B: {field: [Mystical Elf], deck: [Feral Imp, Waboku]}
  script: [{by: A, flip: Cyber Jar, choose: [attack, set]}]
  expect:
    A:
      field: [{card: Gemini Elf, position: attack}, {card: Hane-Hane, position: set}]
      hand: [Tsukuyomi, Summoned Skull, Waboku]
      deck: [Pot of Greed]
    B: {field: [Feral Imp], hand: [Waboku], graveyard: [Mystical Elf]}
- title: Monsters that cannot be Special Summoned go to the hand
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Cyber Jar, position: set}], deck: [Asura Priest, Relinquished, Toon Mermaid, Feral Imp]}}
  script: [{by: A, flip: Cyber Jar}]
  expect: {A: {field: [Feral Imp], hand: [Asura Priest, Relinquished, Toon Mermaid]}, winner: null}

Cyber Raider:
- title: It destroys an Equip Card
  rules: ygo-2005
  players: {A: {hand: [Cyber Raider]}, B: {field: [Gemini Elf, {card: Axe of Despair, equipped_to: Gemini Elf}]}}
  script: [{by: A, summon: Cyber Raider}, {by: A, activate: Cyber Raider, effect: 1}]
  expect: {B: {graveyard: [Axe of Despair]}}
- title: It wears an Equip Card
  rules: ygo-2005
  players: {A: {hand: [Cyber Raider]}, B: {field: [Gemini Elf, {card: Axe of Despair, equipped_to: Gemini Elf}]}}
  script: [{by: A, summon: Cyber Raider}, {by: A, activate: Cyber Raider, effect: 2}]
  expect: {A: {field: [{card: Cyber Raider, atk: 2400}]}}
- title: It cannot wear Snatch Steal
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Cyber Raider]}
    B: {field: [{card: Gemini Elf, owner: A}, {card: Snatch Steal, equipped_to: Gemini Elf}]}
  script: [{by: A, summon: Cyber Raider}]
  expect: {A: {field: [Cyber Raider, Gemini Elf]}, B: {graveyard: [Snatch Steal]}}
- title: With no Equip Card it does not activate
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Cyber Raider]}}
  script: [{by: A, summon: Cyber Raider}]
  expect: {activations: []}

Cyber Saurus:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Blast Juggler, Two-Headed King Rex], extra: [Cyber Saurus]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Cyber Saurus]}}

Cyber-Stein:
- title: It buys a Fusion Monster
  rules: ygo-2005
  players: {A: {field: [Cyber-Stein], extra: [Flame Swordsman]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {A: {life: 3000, field: [Cyber-Stein, {card: Flame Swordsman, position: attack}]}}
