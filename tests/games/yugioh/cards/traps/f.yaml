Fairy Box:
- title: A right call takes the Equip Spell's gain too, until the Battle Phase ends
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  chance: [heads]
  players:
    A: {field: [Gemini Elf, {card: Axe of Despair, equipped_to: Gemini Elf, position: face_up}], hand: [Pot of Greed]}
    B: {field: [Fairy Box, {card: Feral Imp, position: defense}]}
  script:
  - {by: B, activate: Fairy Box}
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, choose: [heads]}
  - {by: A, set: Pot of Greed}
  expect: {A: {life: 6600, field: [{card: Gemini Elf, atk: 2900}, Axe of Despair, Pot of Greed]}}
- title: A wrong call changes nothing
  rules: ygo-2005
  chance: [heads]
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Fairy Box, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, choose: [tails]}]
  expect: {B: {life: 6100}}
- title: Lily can still raise her ATK
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  chance: [heads]
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [{card: Fairy Box, position: face_up}]}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: B, choose: [heads]}, {by: A, activate: Injection Fairy Lily}]
  expect: {B: {life: 5000}}
- title: Its upkeep may be declined
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Fairy Box, position: face_up}]}}
  until: main_phase_1
  expect: {A: {life: 8000, graveyard: [Fairy Box]}}

Fairy Wind:
- title: Both players take 300 for each face-up card destroyed
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Fairy Wind, {card: Umi, position: face_up}]}
    B: {field: [{card: Gravity Bind, position: face_up}, Waboku]}
  script: [{by: A, activate: Fairy Wind}]
  expect: {A: {life: 7400}, B: {life: 7400, field: [Waboku]}}
- title: Heavy Storm alone is not enough for it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Heavy Storm]}, B: {field: [Fairy Wind]}}
  script: [{by: A, activate: Heavy Storm}, {by: B, activate: Fairy Wind}]
  expect: {illegal: 2}

Fairy's Hand Mirror:
- title: Book of Moon turns another monster
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Book of Moon], field: [Feral Imp]}, B: {field: [Gemini Elf, Fairy's Hand Mirror]}}
  script: [{by: A, activate: Book of Moon, target: Gemini Elf}, {by: B, activate: Fairy's Hand Mirror}]
  expect: {A: {field: [{card: Feral Imp, position: set}]}, B: {field: [{card: Gemini Elf, position: attack}]}}
- title: It needs another card that the Spell could target
  rules: ygo-2005
  players: {A: {hand: [Mind Control], field: [Feral Imp]}, B: {field: [Gemini Elf, Fairy's Hand Mirror]}}
  script: [{by: A, activate: Mind Control}, {by: B, activate: Fairy's Hand Mirror}]
  expect: {illegal: 2}
- title: It cannot answer Riryoku, which has two targets
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Riryoku], field: [Gemini Elf]}, B: {field: [Fairy's Hand Mirror, Feral Imp, Battle Ox]}}
  script:
  - {by: A, activate: Riryoku, choose: [Feral Imp, Gemini Elf, Feral Imp]}
  - {by: B, activate: Fairy's Hand Mirror}
  expect: {illegal: 2}

Fake Explosion:
- title: No monster falls, and the Reactor comes in a new chain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B:
      field: [Fake Explosion, Feral Imp]
      hand: [{card: Summon Reactor・SK, monster: {atk: 2000, def: 1400, level: 5, type: Machine, attribute: DARK}}]
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Fake Explosion}]
  expect:
    B: {field: [Feral Imp, Summon Reactor・SK], life: 7400}
    activations: [{card: Fake Explosion}, {card: Fake Explosion}]
- title: It needs no Reactor
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Fake Explosion, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Fake Explosion}]
  expect: {B: {field: [Feral Imp]}}
- title: Without calculation nothing comes
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Drillroid]}
    B:
      field: [Fake Explosion, {card: Feral Imp, position: defense}]
      hand: [{card: Summon Reactor・SK, monster: {atk: 2000, def: 1400, level: 5, type: Machine, attribute: DARK}}]
  script: [{by: A, attack: Drillroid, target: Feral Imp}, {by: B, activate: Fake Explosion}]
  expect: {B: {field: []}}

Fake Feather:
- title: It sends a Blackwing to use a Trap whose moment it is
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], graveyard: [Mirror Force]}
    B: {field: [Fake Feather], hand: [Blackwing - Bora the Spear]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Fake Feather}]
  expect: {A: {field: []}, B: {hand: []}}
- title: Not at another moment
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], graveyard: [Mirror Force]}
    B: {field: [Fake Feather], hand: [Blackwing - Bora the Spear]}
  script: [{by: B, activate: Fake Feather}]
  expect: {illegal: 1}
- title: That Trap's cost is not paid
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], graveyard: [Raigeki Break]}
    B: {field: [Fake Feather], hand: [Blackwing - Bora the Spear, Feral Imp]}
  script: [{by: B, activate: Fake Feather, choose: [Gemini Elf]}]
  expect: {A: {field: []}, B: {hand: [Feral Imp]}}
- title: That Trap's target is picked on resolution
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Call of the Haunted], graveyard: [Compulsory Evacuation Device, Battle Ox]}
    B: {field: [Fake Feather], hand: [Blackwing - Bora the Spear]}
  script:
  - {by: B, activate: Fake Feather}
  - {by: A, activate: Call of the Haunted, link: 2}
  - {by: B, choose: [Battle Ox]}
  expect: {A: {field: [Gemini Elf, Call of the Haunted], hand: [Battle Ox]}}
- title: A target that is picked late is targeted all the same
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Spirit Reaper], graveyard: [Reinforcements]}
    B: {field: [Fake Feather], hand: [Blackwing - Bora the Spear]}
  script: [{by: B, activate: Fake Feather}]
  expect: {A: {field: []}}
- title: It needs a Blackwing
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], graveyard: [Compulsory Evacuation Device]}
    B: {field: [Fake Feather], hand: [Feral Imp]}
  script: [{by: B, activate: Fake Feather}]
  expect: {illegal: 1}
- title: It does nothing if the Trap has left the Graveyard
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], graveyard: [Compulsory Evacuation Device]}
    B: {field: [Fake Feather, Disappear], hand: [Blackwing - Bora the Spear]}
  script: [{by: B, activate: Fake Feather}, {by: B, activate: Disappear, link: 2}]
  expect: {A: {field: [Gemini Elf]}}
- title: It cannot copy a copy of itself
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], graveyard: [Fake Feather]}
    B: {field: [Fake Feather], hand: [Blackwing - Bora the Spear]}
  script: [{by: B, activate: Fake Feather}]
  expect: {illegal: 1}

Fake Trap:
- title: Heavy Storm takes only the Spells and the fake
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [Heavy Storm]}
    B: {field: [Fake Trap, Jar of Greed, {card: Backfire, position: face_up}, Pot of Greed]}
  script: [{by: A, activate: Heavy Storm}, {by: B, activate: Fake Trap}]
  expect: {B: {field: [{card: Jar of Greed, position: set}, Backfire], graveyard: [Fake Trap, Pot of Greed]}}
- title: It does not answer a threat to a Spell
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Fake Trap, Jar of Greed, Pot of Greed]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Pot of Greed}, {by: B, activate: Fake Trap}]
  expect: {illegal: 2}
- title: It can answer Blowback Dragon before the coins fall
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  chance: [heads, heads, heads]
  players: {A: {field: [Blowback Dragon]}, B: {field: [Fake Trap, Jar of Greed]}}
  script: [{by: A, activate: Blowback Dragon, target: Jar of Greed}, {by: B, activate: Fake Trap}]
  expect: {B: {field: [Jar of Greed], graveyard: [Fake Trap]}}

Fatal Abacus:
- title: Owners pay for each monster, and not for tokens
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Fatal Abacus, Battle Ox, Sheep Token, {card: Feral Imp, owner: B}], hand: [Dark Hole]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Fatal Abacus}, {by: A, activate: Dark Hole}]
  expect: {A: {life: 7500}, B: {life: 7000}}
- title: A Tribute counts, for each copy
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [{card: Fatal Abacus, position: face_up}, Battle Ox], hand: [Summoned Skull]}
    B: {field: [{card: Fatal Abacus, position: face_up}]}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {life: 7000}}
- title: An absorbed monster does not count
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [{card: Fatal Abacus, position: face_up}, Relinquished], hand: [Mystical Space Typhoon]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Relinquished}, {by: A, activate: Mystical Space Typhoon, target: Gemini Elf, link: 1}]
  expect: {B: {life: 8000, graveyard: [Gemini Elf]}}

Feather Wind:
- title: With Avian it negates a Spell
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {field: [Feather Wind, Elemental HERO Avian]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Feather Wind}]
  expect: {B: {life: 8000}}
- title: It needs Avian face-up
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {field: [Feather Wind, {card: Elemental HERO Avian, position: set}]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Feather Wind}]
  expect: {illegal: 2}

Fiend Comedian:
- title: A right call banishes their Graveyard
  rules: ygo-2005
  chance: [heads]
  players:
    A: {field: [Fiend Comedian], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {graveyard: [Gemini Elf, Pot of Greed]}
  script: [{by: A, activate: Fiend Comedian, choose: [heads]}]
  expect: {B: {banished: [Gemini Elf, Pot of Greed]}, A: {deck: [Battle Ox, Battle Ox, Battle Ox]}}
- title: A wrong call mills as many of one's own
  rules: ygo-2005
  chance: [tails]
  players:
    A: {field: [Fiend Comedian], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {graveyard: [Gemini Elf, Pot of Greed]}
  script: [{by: A, activate: Fiend Comedian, choose: [heads]}]
  expect: {B: {graveyard: [Gemini Elf, Pot of Greed]}, A: {deck: [Battle Ox]}}
- title: Their Graveyard must hold a card
  rules: ygo-2005
  players: {A: {field: [Fiend Comedian], deck: [Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Fiend Comedian, choose: [heads]}]
  expect: {illegal: 1}
- title: In 2010 the Deck must be as large as their Graveyard
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Fiend Comedian], deck: [Feral Imp]}, B: {graveyard: [Gemini Elf, Raigeki]}}
  script: [{by: A, activate: Fiend Comedian}]
  expect: {illegal: 1}
- title: One of just that size will do
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  chance: [tails]
  players: {A: {field: [Fiend Comedian], deck: [Feral Imp]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Fiend Comedian, choose: [heads]}]
  expect: {A: {deck: []}}

Fiendish Chain:
- title: It negates an Effect Monster, beyond the turn
  rules: ygo-modern
  players: {A: {field: [Fiendish Chain]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Fiendish Chain}]
  until: next_turn
  expect: {A: {field: [Fiendish Chain]}, B: {field: [{card: Command Knight, atk: 1200}]}}
- title: It stops that monster's attack
  rules: ygo-modern
  players: {A: {field: [Command Knight]}, B: {field: [Fiendish Chain]}}
  script: [{by: A, attack: Command Knight}, {by: B, activate: Fiendish Chain}]
  expect: {B: {life: 8000}}
- title: It is destroyed with its monster
  rules: ygo-modern
  players: {A: {field: [Fiendish Chain], hand: [Dark Hole]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Fiendish Chain}, {by: A, activate: Dark Hole}]
  expect: {A: {graveyard: [Fiendish Chain, Dark Hole]}}
- title: It stays if its monster leaves in another way
  rules: ygo-modern
  players: {A: {field: [Fiendish Chain, Compulsory Evacuation Device]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Fiendish Chain}, {by: A, activate: Compulsory Evacuation Device, link: 1}]
  expect: {A: {field: [Fiendish Chain]}}
- title: Once it is gone the monster has its effects again
  rules: ygo-modern
  players: {A: {field: [Fiendish Chain], hand: [Mystical Space Typhoon]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Fiendish Chain}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {B: {field: [{card: Command Knight, atk: 1600}]}}
- title: It needs an Effect Monster
  rules: ygo-modern
  players: {A: {field: [Fiendish Chain]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Fiendish Chain}]
  expect: {illegal: 1}

Fiend's Hand Mirror:
- title: It can draw Mystical Space Typhoon onto itself
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon], field: [Jar of Greed]}, B: {field: [Fiend's Hand Mirror]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Jar of Greed}, {by: B, activate: Fiend's Hand Mirror}]
  expect: {A: {field: [Jar of Greed]}}
- title: It can turn the Spell on another card
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon], field: [Jar of Greed]}
    B: {field: [Fiend's Hand Mirror, Magic Cylinder]}
  script:
  - {by: A, activate: Mystical Space Typhoon, target: Magic Cylinder}
  - {by: B, activate: Fiend's Hand Mirror, choose: [Jar of Greed]}
  expect: {A: {field: []}, B: {field: [Magic Cylinder]}}

Final Attack Orders:
- title: Goblin Attack Force is stood up again
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {field: [{card: Final Attack Orders, position: face_up}]}}
  script: [{by: A, attack: Goblin Attack Force}]
  until: next_turn
  expect: {A: {field: [{card: Goblin Attack Force, position: attack}]}}
- title: The later of it and Level Limit decides
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A:
      field:
      - Final Attack Orders
      - {card: Gemini Elf, position: defense}
      - {card: Level Limit - Area B, position: face_up}
  script: [{by: A, activate: Final Attack Orders}]
  expect: {A: {field: [Final Attack Orders, {card: Gemini Elf, position: attack}, Level Limit - Area B]}}

Fine:
- title: It discards two
  rules: ygo-2010
  players: {A: {field: [Fine], hand: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Fine}]
  expect: {A: {hand: []}}

Fire Darts:
- title: Three dice deal 100 a pip
  rules: ygo-2010
  chance: [1, 2, 6]
  players: {A: {field: [Fire Darts]}}
  script: [{by: A, activate: Fire Darts}]
  expect: {B: {life: 7100}}
- title: It needs an empty hand
  rules: ygo-2010
  players: {A: {field: [Fire Darts], hand: [Feral Imp]}}
  script: [{by: A, activate: Fire Darts}]
  expect: {illegal: 1}

Firewall:
- title: It banishes a Pyro to stop a direct attack
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Firewall], graveyard: [Hinotama Soul]}}
  script:
  - {by: B, activate: Firewall}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Firewall}
  - {by: A, attack: Battle Ox}
  expect: {B: {life: 6300, banished: [Hinotama Soul]}}
- title: Unpaid, it is destroyed without a chain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [{card: Firewall, position: face_up}]}}
  until: main_phase_1
  expect: {A: {graveyard: [Firewall]}, activations: []}

Fish Depth Charge:
- title: A Fish destroys an opponent's card for a draw
  rules: ygo-2010
  players: {A: {field: [Fish Depth Charge, 7 Colored Fish], deck: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Fish Depth Charge}]
  expect: {A: {hand: [Feral Imp], field: []}, B: {graveyard: [Gemini Elf]}}
- title: Without the destruction there is no draw
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Fish Depth Charge, 7 Colored Fish], deck: [Feral Imp]}
    B: {field: [Gemini Elf, Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Fish Depth Charge, target: Gemini Elf}
  - {by: B, activate: Compulsory Evacuation Device, target: Gemini Elf}
  expect: {A: {hand: []}}
- title: It cannot target its player's cards
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Fish Depth Charge, 7 Colored Fish, Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, activate: Fish Depth Charge}]
  expect: {illegal: 1}
- title: Today it can
  rules: ygo-modern
  players: {A: {field: [Fish Depth Charge, 7 Colored Fish, Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, activate: Fish Depth Charge}]
  expect: {A: {field: [], hand: [Feral Imp]}}

Flamvell Counter:
- title: It banishes a FIRE monster with 200 DEF to negate
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {field: [Flamvell Counter], graveyard: [Flamvell Firedog, Hinotama Soul]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Flamvell Counter}]
  expect: {B: {life: 8000, banished: [Flamvell Firedog]}}

Flashbang:
- title: A direct attack ends the turn
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox], hand: [Feral Imp]}, B: {field: [Flashbang]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Flashbang}, {by: A, set: Feral Imp}]
  expect: {B: {life: 6100}, illegal: 3}
- title: The end of the Battle Phase is skipped, and the End Phase is not
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Goblin Attack Force, The Wicked Worm Beast]}, B: {field: [Flashbang]}}
  script: [{by: A, attack: Goblin Attack Force}, {by: B, activate: Flashbang}]
  until: next_turn
  expect: {A: {field: [{card: Goblin Attack Force, position: attack}]}}
- title: An attack on a monster does not allow it
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Flashbang, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Flashbang}]
  expect: {illegal: 2}

Foolish Revival:
- title: It revives the opponent's monster on their side
  rules: ygo-2010
  players: {A: {field: [Foolish Revival]}, B: {graveyard: [Feral Imp]}}
  script: [{by: A, activate: Foolish Revival}]
  expect: {B: {field: [{card: Feral Imp, position: defense}]}}

Forced Back:
- title: A Normal Summon ends in the hand
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Dark Magician of Chaos], field: [Feral Imp, Feral Imp]}, B: {field: [Forced Back]}}
  script: [{by: A, summon: Dark Magician of Chaos}, {by: B, activate: Forced Back}]
  expect: {A: {hand: [Dark Magician of Chaos]}}
- title: A Flip Effect never activates
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [{card: Man-Eater Bug, position: set}]}, B: {field: [Forced Back, Feral Imp]}}
  script: [{by: A, flip: Man-Eater Bug}, {by: B, activate: Forced Back}]
  expect: {A: {hand: [Man-Eater Bug]}, B: {field: [Feral Imp]}}
- title: It does not answer a Special Summon
  rules: ygo-2010
  players: {A: {hand: [Gilasaurus]}, B: {field: [Forced Back]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, activate: Forced Back}]
  expect: {illegal: 2}

Forced Ceasefire:
- title: Its own player is bound too
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Forced Ceasefire, Jar of Greed], hand: [Gemini Elf], deck: [Battle Ox]}}
  script: [{by: A, activate: Forced Ceasefire}, {by: A, activate: Jar of Greed, link: 1}]
  expect: {illegal: 2}
- title: A Continuous Trap that is face-up still works
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Forced Ceasefire, Gemini Elf], hand: [Feral Imp]}
    B: {field: [{card: Des Counterblow, position: face_up}]}
  script: [{by: A, activate: Forced Ceasefire}, {by: A, attack: Gemini Elf}]
  expect: {A: {graveyard: [Forced Ceasefire, Feral Imp, Gemini Elf]}}

Forced Requisition:
- title: It is flipped after a discard, which it does not yet punish
  rules: ygo-2005
  players:
    A: {field: [Forced Requisition], hand: [Graceful Charity], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {hand: [Gemini Elf, Gemini Elf, Gemini Elf]}
  script: [{by: A, activate: Graceful Charity}, {by: A, activate: Forced Requisition}]
  expect: {A: {field: [{card: Forced Requisition, position: face_up}]}, B: {hand: [Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: They discard as many
  rules: ygo-2005
  players:
    A:
      field: [{card: Forced Requisition, position: face_up}]
      hand: [Graceful Charity]
      deck: [Battle Ox, Battle Ox, Battle Ox]
    B: {hand: [Gemini Elf, Gemini Elf, Gemini Elf]}
  script: [{by: A, activate: Graceful Charity}]
  expect: {B: {hand: [Gemini Elf]}}
- title: A discard for a cost does not let it be flipped
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Forced Requisition, Raigeki Break], hand: [Battle Ox]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Raigeki Break, target: Gemini Elf}, {by: A, activate: Forced Requisition}]
  expect: {illegal: 2}

Forgotten Temple of the Deep:
- title: It is Umi
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Forgotten Temple of the Deep, Codarus]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Forgotten Temple of the Deep}, {by: A, activate: Codarus}]
  expect: {A: {graveyard: [Forgotten Temple of the Deep]}, B: {graveyard: [Feral Imp]}}
- title: It banishes a small sea monster once a turn
  rules: ygo-2010
  players: {A: {field: [{card: Forgotten Temple of the Deep, position: face_up}, 7 Colored Fish, 7 Colored Fish]}}
  script:
  - {by: A, activate: Forgotten Temple of the Deep, choose: [7 Colored Fish]}
  - {by: A, activate: Forgotten Temple of the Deep, at: main_phase_1}
  expect: {activations: [{card: Forgotten Temple of the Deep}, {card: Forgotten Temple of the Deep}], illegal: 2}
- title: What it banished in either turn returns together in its player's End Phase
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {turn: 4, player: B}
  players:
    A: {field: [{card: Forgotten Temple of the Deep, position: face_up}, 7 Colored Fish, Codarus], deck: [Feral Imp]}
  script:
  - {by: A, activate: Forgotten Temple of the Deep, target: 7 Colored Fish}
  - {by: A, activate: Forgotten Temple of the Deep, turn: 5, at: main_phase_1}
  until: next_turn
  expect: {A: {field: [Forgotten Temple of the Deep, 7 Colored Fish, Codarus]}}
- title: With nothing banished it makes no link
  rules: ygo-2010
  players: {A: {field: [{card: Forgotten Temple of the Deep, position: face_up}]}}
  until: next_turn
  expect: {activations: []}

Formation Union:
- title: The Union gives its usual bonus to the monster that it names
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Formation Union, Koitsu, Aitsu, Gemini Elf]}}
  script: [{by: A, activate: Formation Union}]
  expect: {A: {field: [{card: Aitsu, atk: 3100}, {card: Koitsu, equipped_to: Aitsu}, Gemini Elf]}}
- title: Another monster will not do
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Formation Union, Koitsu, Gemini Elf]}}
  script: [{by: A, activate: Formation Union}]
  expect: {illegal: 1}
- title: A Union freed in the Battle Phase can attack
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Formation Union, Aitsu, {card: Koitsu, equipped_to: Aitsu, position: face_up}]}}
  script: [{by: A, attack: Aitsu}, {by: A, activate: Formation Union, at: battle_step.open}, {by: A, attack: Koitsu}]
  expect: {B: {life: 4700}}
- title: It cannot be freed onto a full field
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A:
      field:
      - Formation Union
      - Aitsu
      - {card: Koitsu, equipped_to: Aitsu, position: face_up}
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
  script: [{by: A, activate: Formation Union, effect: 2}]
  expect: {illegal: 1}
- title: It frees a Union that Union Rider took, for the rider's player
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Formation Union, Union Rider]}, B: {field: [Koitsu]}}
  script: [{by: A, activate: Union Rider}, {by: A, activate: Formation Union, link: 1}]
  expect: {A: {field: [Union Rider, Koitsu]}}

Fossil Excavation:
- title: It discards to revive a Dinosaur without its effects, which goes with it
  rules: ygo-2010
  players:
    A: {field: [Fossil Excavation], hand: [Pot of Greed, Mystical Space Typhoon], graveyard: [Dark Driceratops]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script:
  - {by: A, activate: Fossil Excavation, choose: [Pot of Greed]}
  - {by: A, attack: Dark Driceratops, target: Feral Imp}
  - {by: A, activate: Mystical Space Typhoon, at: main_phase_2}
  expect: {B: {life: 8000}, A: {field: [], hand: []}}
- title: It goes with its monster
  rules: ygo-2010
  players: {A: {field: [Fossil Excavation], hand: [Pot of Greed, Dark Hole], graveyard: [Uraby]}}
  script: [{by: A, activate: Fossil Excavation, choose: [Pot of Greed]}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}
- title: The discard cannot be its only target
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Fossil Excavation], hand: [Uraby]}}
  script: [{by: A, activate: Fossil Excavation}]
  expect: {illegal: 1}

Froggy Forcefield:
- title: An attack on a Frog dooms all in Attack Position
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Battle Ox, {card: Feral Imp, position: defense}]}
    B: {field: [Froggy Forcefield, Des Frog]}
  script: [{by: A, attack: Gemini Elf, target: Des Frog}, {by: B, activate: Froggy Forcefield}]
  expect: {A: {field: [Feral Imp]}}

Frozen Soul:
- title: The gap is needed only at activation
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {life: 6000, field: [Frozen Soul], hand: [Rush Recklessly, Poison of the Old Man]}
    B: {field: [Gemini Elf], deck: [Battle Ox]}
  script:
  - {by: A, activate: Frozen Soul}
  - {by: A, activate: Poison of the Old Man, link: 2, effect: 1}
  - {by: B, attack: Gemini Elf, turn: 4}
  expect: {illegal: 3}
- title: A smaller gap does not allow it
  rules: ygo-2005
  players: {A: {life: 6100, field: [Frozen Soul]}}
  script: [{by: A, activate: Frozen Soul}]
  expect: {illegal: 1}
- title: The Battle Phase after that one takes place
  rules: ygo-2005
  players:
    A: {life: 6000, field: [Frozen Soul], deck: [Battle Ox]}
    B: {field: [Gemini Elf], deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Frozen Soul}, {by: B, attack: Gemini Elf, turn: 6}]
  expect: {A: {life: 4100}}

Fruits of Kozaky's Studies:
- title: The third card can be put on top
  rules: ygo-2005
  players:
    A:
      field: [Fruits of Kozaky's Studies]
      hand: [Pot of Greed]
      deck: [Gemini Elf, Feral Imp, Battle Ox, 7 Colored Fish]
  script:
  - {by: A, activate: Fruits of Kozaky's Studies, choose: [Battle Ox, Feral Imp, Gemini Elf]}
  - {by: A, activate: Pot of Greed}
  expect: {A: {hand: [Battle Ox, Feral Imp]}}

Fuh-Rin-Ka-Zan:
- title: With the four Attributes on either side, it may clear their monsters
  rules: ygo-2005
  players:
    A: {field: [Fuh-Rin-Ka-Zan, Luster Dragon, 7 Colored Fish], deck: [Battle Ox, Battle Ox]}
    B: {field: [Flame Manipulator, Gemini Elf]}
  script: [{by: A, activate: Fuh-Rin-Ka-Zan, choose: [1]}]
  expect: {B: {field: []}}
- title: It may draw two instead
  rules: ygo-2005
  players:
    A: {field: [Fuh-Rin-Ka-Zan, Luster Dragon, 7 Colored Fish], deck: [Battle Ox, Battle Ox]}
    B: {field: [Flame Manipulator, Gemini Elf]}
  script: [{by: A, activate: Fuh-Rin-Ka-Zan, choose: [4]}]
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: It needs WIND
  rules: ygo-2005
  players: {A: {field: [Fuh-Rin-Ka-Zan, 7 Colored Fish]}, B: {field: [Flame Manipulator, Gemini Elf]}}
  script: [{by: A, activate: Fuh-Rin-Ka-Zan}]
  expect: {illegal: 1}
- title: It needs WATER
  rules: ygo-2005
  players: {A: {field: [Fuh-Rin-Ka-Zan, Luster Dragon]}, B: {field: [Flame Manipulator, Gemini Elf]}}
  script: [{by: A, activate: Fuh-Rin-Ka-Zan}]
  expect: {illegal: 1}
- title: It needs FIRE
  rules: ygo-2005
  players: {A: {field: [Fuh-Rin-Ka-Zan, Luster Dragon, 7 Colored Fish]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Fuh-Rin-Ka-Zan}]
  expect: {illegal: 1}
- title: It needs EARTH
  rules: ygo-2005
  players: {A: {field: [Fuh-Rin-Ka-Zan, Luster Dragon, 7 Colored Fish]}, B: {field: [Flame Manipulator]}}
  script: [{by: A, activate: Fuh-Rin-Ka-Zan}]
  expect: {illegal: 1}

Full Salvo:
- title: The hand goes for 200 a card, and is not discarded
  rules: ygo-2010
  players: {A: {field: [Full Salvo], hand: [Feral Imp, Regenerating Mummy, Pot of Greed]}}
  script: [{by: A, activate: Full Salvo}]
  expect: {B: {life: 7400}, A: {hand: []}}

Fusion Guard:
- title: It negates damage, and a Fusion Monster goes
  rules: ygo-2010
  players:
    A: {hand: [Ookazi]}
    B: {field: [Fusion Guard], extra: [Blue-Eyes Ultimate Dragon, 'Gaia Knight, the Force of Earth']}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Fusion Guard}]
  expect: {B: {life: 8000, graveyard: [Fusion Guard, Blue-Eyes Ultimate Dragon]}}
