Earthshaker:
- title: The opponent picks which Attribute falls on both sides
  rules: ygo-2005
  players:
    A: {field: [Earthshaker, Feral Imp, Gemini Elf]}
    B: {field: [Summoned Skull, Battle Ox, {card: Feral Imp, position: set}]}
  script: [{by: A, activate: Earthshaker, choose: [EARTH, DARK]}, {by: B, choose: [DARK]}]
  expect: {A: {field: [Gemini Elf]}, B: {field: [Battle Ox, Feral Imp]}}
- title: The two Attributes must differ
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Earthshaker, Feral Imp, Gemini Elf, DNA Transplant]}}
  script:
  - {by: A, activate: Earthshaker, choose: [EARTH, EARTH, DARK]}
  - {by: B, choose: [DARK]}
  - {by: A, activate: DNA Transplant, link: 1}
  expect: {A: {field: [Gemini Elf, DNA Transplant]}}
- title: It needs a face-up monster
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Earthshaker, {card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: Earthshaker, choose: [EARTH, DARK]}]
  expect: {illegal: 1}
- title: My Body as a Shield cannot answer it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Earthshaker]}, B: {field: [Gemini Elf, My Body as a Shield]}}
  script: [{by: A, activate: Earthshaker, choose: [DARK, EARTH]}, {by: B, activate: My Body as a Shield}]
  expect: {illegal: 2}

Eatgaboon:
- title: A Flip Summoned weakling is destroyed
  rules: ygo-2005
  players: {A: {field: [{card: Skull Servant, position: set}]}, B: {field: [Eatgaboon]}}
  script: [{by: A, flip: Skull Servant}, {by: B, activate: Eatgaboon}]
  expect: {A: {graveyard: [Skull Servant]}}
- title: Raising its ATK in answer saves it
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Skull Servant, Rush Recklessly]}, B: {field: [Eatgaboon]}}
  script: [{by: A, summon: Skull Servant}, {by: B, activate: Eatgaboon}, {by: A, activate: Rush Recklessly}]
  expect: {A: {field: [Skull Servant]}}

Elemental Burst:
- title: Four elements clear the other side
  rules: ygo-2005
  players:
    A: {field: [Elemental Burst, Luster Dragon, 7 Colored Fish, Flame Manipulator, Gemini Elf, Feral Imp]}
    B: {field: [Battle Ox, Jar of Greed]}
  script: [{by: A, activate: Elemental Burst}]
  expect: {A: {field: [Feral Imp]}, B: {field: []}}
- title: Doriado is only one of the four Tributes
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Elemental Burst, Elemental Mistress Doriado, 7 Colored Fish, Gemini Elf]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Elemental Burst}]
  expect: {illegal: 1}

Embodiment of Apophis:
- title: It becomes a monster that can attack
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Embodiment of Apophis]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, attack: Embodiment of Apophis}]
  expect: {B: {life: 6400}}
- title: It cannot be activated in the Battle Phase
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Embodiment of Apophis]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Embodiment of Apophis, at: battle_phase}]
  expect: {illegal: 2}
- title: As a monster it is still a Trap
  rules: ygo-2005
  players: {A: {field: [Embodiment of Apophis], hand: [Heavy Storm]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, activate: Heavy Storm}]
  expect: {A: {field: []}}
- title: Jinzo sends it back to its Spell & Trap Zone
  rules: ygo-2005
  players: {A: {field: [Embodiment of Apophis, Feral Imp], hand: [Jinzo]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, summon: Jinzo, choose: [Feral Imp]}]
  expect: {A: {field: [Jinzo, {card: Embodiment of Apophis, position: face_up}]}}
- title: Turned face-down, it is a Trap that was just Set
  rules: ygo-2005
  players: {A: {field: [Embodiment of Apophis], hand: [Book of Moon]}}
  script:
  - {by: A, activate: Embodiment of Apophis}
  - {by: A, activate: Book of Moon}
  - {by: A, activate: Embodiment of Apophis}
  expect: {illegal: 3}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Embodiment of Apophis, Torrential Tribute], hand: [Premature Burial]}}
  script:
  - {by: A, activate: Embodiment of Apophis}
  - {by: A, activate: Torrential Tribute}
  - {by: A, activate: Premature Burial}
  expect: {illegal: 3, A: {graveyard: [Embodiment of Apophis, Torrential Tribute]}}
- title: Chain Destruction reaches its copies, though they are Traps
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Embodiment of Apophis], hand: [Embodiment of Apophis], deck: [Embodiment of Apophis, Battle Ox]}
    B: {field: [Chain Destruction]}
  script: [{by: A, activate: Embodiment of Apophis}, {by: B, activate: Chain Destruction}]
  expect: {A: {graveyard: [Embodiment of Apophis, Embodiment of Apophis], field: [Embodiment of Apophis]}}
- title: It does not count for Ceasefire
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Embodiment of Apophis, Ceasefire, Sangan]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, activate: Ceasefire, link: 1}]
  expect: {B: {life: 7500}}
- title: Fake Trap does not save it from Raigeki
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Raigeki]}, B: {field: [Embodiment of Apophis, Fake Trap]}}
  script: [{by: B, activate: Embodiment of Apophis}, {by: A, activate: Raigeki}, {by: B, activate: Fake Trap}]
  expect: {illegal: 3}
- title: Sword of the Soul-Eater eats it
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Embodiment of Apophis, Silver Fang], hand: [Sword of the Soul-Eater]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, activate: Sword of the Soul-Eater}]
  expect: {A: {field: [{card: Silver Fang, atk: 2200}, Sword of the Soul-Eater]}}

Enchanted Javelin:
- title: It gains the attacker's ATK, and the attack goes on
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Enchanted Javelin, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Enchanted Javelin}]
  expect: {B: {life: 9300, field: []}}

Energy Drain:
- title: The gain stays when their hand shrinks
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Energy Drain, Gemini Elf], hand: [Delinquent Duo]}, B: {hand: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Energy Drain}, {by: A, activate: Delinquent Duo}]
  expect: {A: {field: [{card: Gemini Elf, atk: 2300, def: 1300}]}, B: {hand: []}}
- title: It needs a card in their hand
  rules: ygo-2005
  players: {A: {field: [Energy Drain, Gemini Elf]}}
  script: [{by: A, activate: Energy Drain}]
  expect: {illegal: 1}

Enervating Mist:
- title: The opponent keeps five cards
  rules: ygo-2005
  players:
    A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Enervating Mist]}
  script: [{by: B, activate: Enervating Mist}]
  until: next_turn
  expect: {A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
- title: A later Infinite Cards wins
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Infinite Cards]}
    B: {field: [{card: Enervating Mist, position: face_up}]}
  script: [{by: A, activate: Infinite Cards}]
  until: next_turn
  expect: {A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}

Evenly Matched:
- title: From the hand it counts itself, and the opponent banishes all but one card face-down
  rules: ygo-modern
  players: {A: {hand: [Evenly Matched]}, B: {field: [Feral Imp, Gemini Elf, Waboku]}}
  script: [{by: A, activate: Evenly Matched}, {by: B, choose: [Feral Imp, Waboku]}]
  expect:
    A: {graveyard: [Evenly Matched]}
    B: {field: [Gemini Elf], banished: [{card: Feral Imp, face_up: false}, {card: Waboku, face_up: false}]}
- title: From the hand it cannot be used against one card
  rules: ygo-modern
  players: {A: {hand: [Evenly Matched]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Evenly Matched}]
  expect: {illegal: 1}
- title: From the hand it needs an empty field
  rules: ygo-modern
  players: {A: {hand: [Evenly Matched], field: [Battle Ox]}, B: {field: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Evenly Matched}]
  expect: {illegal: 1}
- title: A Set one leaves the opponent as many cards as its player has
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Feral Imp, Feral Imp]}, B: {field: [Evenly Matched, Battle Ox]}}
  script: [{by: B, activate: Evenly Matched, at: end_step}, {by: A, choose: [Feral Imp]}]
  expect: {A: {field: [Feral Imp, Feral Imp]}}
- title: It waits for the end of the Battle Phase
  rules: ygo-modern
  players: {A: {field: [Evenly Matched]}, B: {field: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Evenly Matched, at: battle_step}]
  expect: {illegal: 1}
- title: A token cannot be banished, so the other cards go
  rules: ygo-modern
  players: {A: {field: [Evenly Matched]}, B: {field: [Sheep Token, Sheep Token, Feral Imp]}}
  script: [{by: A, activate: Evenly Matched}]
  expect: {B: {field: [Sheep Token, Sheep Token], banished: [Feral Imp]}}
- title: It cannot be used against tokens alone
  rules: ygo-modern
  players: {A: {field: [Evenly Matched]}, B: {field: [Sheep Token, Sheep Token]}}
  script: [{by: A, activate: Evenly Matched}]
  expect: {illegal: 1}

Exhausting Spell:
- title: Both sides lose their Spell Counters
  rules: ygo-2005
  players:
    A: {field: [Exhausting Spell, {card: Breaker the Magical Warrior, counters: {spell: 1}}]}
    B: {field: [{card: Breaker the Magical Warrior, counters: {spell: 1}}]}
  script: [{by: A, activate: Exhausting Spell}]
  expect:
    A: {field: [{card: Breaker the Magical Warrior, atk: 1600}]}
    B: {field: [{card: Breaker the Magical Warrior, atk: 1600}]}
