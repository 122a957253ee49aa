The Agent of Creation - Venus:
- title: It works again and again, but not once the Balls run out
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Agent of Creation - Venus], deck: [Mystical Shine Ball, Mystical Shine Ball, Feral Imp]}}
  script:
  - {by: A, activate: The Agent of Creation - Venus}
  - {by: A, activate: The Agent of Creation - Venus}
  - {by: A, activate: The Agent of Creation - Venus}
  expect:
    illegal: 3
    A: {life: 7000, field: [The Agent of Creation - Venus, Mystical Shine Ball, Mystical Shine Ball]}
- title: Its player may use it before the opponent answers its Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [The Agent of Creation - Venus], deck: [Mystical Shine Ball]}, B: {field: [Bottomless Trap Hole]}}
  script:
  - {by: A, summon: The Agent of Creation - Venus}
  - {by: A, activate: The Agent of Creation - Venus, link: 1}
  - {by: B, activate: Bottomless Trap Hole, link: 2}
  expect: {A: {field: [Mystical Shine Ball], banished: [The Agent of Creation - Venus]}}

The Agent of Force - Mars:
- title: In the Sanctuary it gains your lead in LP
  rules: ygo-2005
  players:
    A: {field: [The Agent of Force - Mars, {card: The Sanctuary in the Sky, monster: {atk: 0, def: 0, level: 1}}]}
    B: {life: 7000}
  expect: {A: {field: [{card: The Agent of Force - Mars, atk: 1000}, The Sanctuary in the Sky]}}

The Agent of Judgment - Saturn:
- title: Without the Sanctuary it may be Tributed, in vain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Agent of Judgment - Saturn]}, B: {life: 5000}}
  script: [{by: A, activate: The Agent of Judgment - Saturn}]
  expect: {A: {graveyard: [The Agent of Judgment - Saturn]}, B: {life: 5000}}
- title: It cannot be used in Main Phase 2
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Agent of Judgment - Saturn]}}
  script: [{by: A, attack: The Agent of Judgment - Saturn}, {by: A, activate: The Agent of Judgment - Saturn}]
  expect: {illegal: 2}
- title: Its player must be ahead
  rules: ygo-2005
  players: {A: {field: [The Agent of Judgment - Saturn]}}
  script: [{by: A, activate: The Agent of Judgment - Saturn}]
  expect: {illegal: 1}
- title: There is no Battle Phase after it
  rules: ygo-2005
  players: {A: {field: [The Agent of Judgment - Saturn, Battle Ox]}, B: {life: 5000}}
  script: [{by: A, activate: The Agent of Judgment - Saturn}, {by: A, attack: Battle Ox}]
  expect: {illegal: 2}

The Bistro Butcher:
- title: Its victim draws two
  rules: ygo-2005
  players: {A: {field: [The Bistro Butcher]}, B: {deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, attack: The Bistro Butcher}]
  expect: {B: {hand: [Feral Imp, Feral Imp]}}

The Creator:
- title: A card from the hand buys one revival a turn
  rules: ygo-2005
  players: {A: {field: [The Creator], hand: [Pot of Greed, Pot of Greed], graveyard: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: The Creator}, {by: A, activate: The Creator}]
  expect: {illegal: 2, A: {field: [The Creator, Battle Ox], hand: [Pot of Greed]}}
- title: With its target gone, the hand is left alone and the use is spent
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Creator], hand: [Pot of Greed], graveyard: [Battle Ox, Battle Ox]}, B: {hand: [D.D. Crow]}}
  script:
  - {by: A, activate: The Creator, choose: [Battle Ox]}
  - {by: B, activate: D.D. Crow, choose: [Battle Ox]}
  - {by: A, activate: The Creator}
  expect: {illegal: 3, A: {hand: [Pot of Greed]}}
- title: Flipped down and up again, it works a second time
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [The Creator], hand: [Pot of Greed, Pot of Greed, Book of Moon], graveyard: [Battle Ox, Battle Ox]}
  script:
  - {by: A, activate: The Creator, choose: [Pot of Greed]}
  - {by: A, activate: Book of Moon, choose: [The Creator], link: 1}
  - {by: A, flip: The Creator}
  - {by: A, activate: The Creator, choose: [Battle Ox]}
  expect: {A: {field: [The Creator, Battle Ox, Battle Ox]}}
- title: It needs a card in the hand
  rules: ygo-2005
  players: {A: {field: [The Creator], graveyard: [Battle Ox]}}
  script: [{by: A, activate: The Creator}]
  expect: {illegal: 1}
- title: It needs a free zone
  rules: ygo-2005
  players:
    A: {field: [The Creator, Feral Imp, Feral Imp, Feral Imp, Feral Imp], hand: [Pot of Greed], graveyard: [Battle Ox]}
  script: [{by: A, activate: The Creator}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [The Creator]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

The Creator Incarnate:
- title: It gives way to The Creator
  rules: ygo-2005
  players: {A: {field: [The Creator Incarnate], hand: [The Creator]}}
  script: [{by: A, activate: The Creator Incarnate}]
  expect: {A: {field: [The Creator]}}
- title: Face-down it cannot
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: The Creator Incarnate, position: set}], hand: [The Creator]}}
  script: [{by: A, activate: The Creator Incarnate}]
  expect: {illegal: 1}

The Fiend Megacyber:
- title: Its Summon leaves the Normal Summon unused
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [The Fiend Megacyber, Feral Imp]}, B: {field: [Battle Ox, Battle Ox]}}
  script: [{by: A, special_summon: The Fiend Megacyber}, {by: A, summon: Feral Imp}]
  expect: {A: {field: [The Fiend Megacyber, Feral Imp]}}
- title: One more monster is not enough
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [The Fiend Megacyber]}, B: {field: [Battle Ox, Battle Ox]}}
  script: [{by: A, special_summon: The Fiend Megacyber}]
  expect: {illegal: 1}

The Last Warrior from Another Planet:
- title: The Last Warrior destroys its player's other monsters
  rules: ygo-2005
  players: {A: {hand: [Metamorphosis], field: [Dark Magician, Feral Imp], extra: [The Last Warrior from Another Planet]}}
  script: [{by: A, activate: Metamorphosis}]
  expect: {A: {field: [The Last Warrior from Another Planet]}}
- title: A monster may still be Set, and Scapegoat cannot be played
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Last Warrior from Another Planet], hand: [Feral Imp]}, B: {field: [Scapegoat]}}
  script: [{by: A, set: Feral Imp}, {by: B, activate: Scapegoat}]
  expect: {illegal: 2}

The Little Swordsman of Aile:
- title: Each Tribute adds 700 for the turn
  rules: ygo-2005
  players: {A: {field: [The Little Swordsman of Aile, Feral Imp, Feral Imp]}}
  script:
  - {by: A, activate: The Little Swordsman of Aile, choose: [Feral Imp]}
  - {by: A, activate: The Little Swordsman of Aile}
  - {by: A, attack: The Little Swordsman of Aile}
  until: next_turn
  expect: {B: {life: 5800}, A: {field: [{card: The Little Swordsman of Aile, atk: 800}]}}

The Rock Spirit:
- title: It comes for an EARTH monster, and gains nothing in its own Battle Phase
  rules: ygo-2005
  players: {A: {hand: [The Rock Spirit], graveyard: [Battle Ox, Feral Imp]}}
  script: [{by: A, special_summon: The Rock Spirit}, {by: A, attack: The Rock Spirit}]
  expect: {A: {banished: [Battle Ox]}, B: {life: 6300}}
- title: It is stronger only during the opponent's
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [The Rock Spirit]}}
  script: [{by: A, attack: Gemini Elf, target: The Rock Spirit}]
  until: end_phase
  expect: {A: {life: 7900}, B: {field: [{card: The Rock Spirit, atk: 1700}]}}
- title: It has no Normal Summon
  rules: ygo-2005
  players: {A: {hand: [The Rock Spirit]}}
  script: [{by: A, summon: The Rock Spirit}]
  expect: {illegal: 1}
- title: A discarded one cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: The Rock Spirit, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

The Stern Mystic:
- title: What it shows stays face-down, and sets off nothing
  rules: ygo-2005
  players:
    A: {field: [{card: The Stern Mystic, position: set}]}
    B: {field: [{card: Man-Eater Bug, position: set}, Mirror Force]}
  script: [{by: A, flip: The Stern Mystic}]
  expect:
    activations: [{card: The Stern Mystic}]
    B: {field: [{card: Man-Eater Bug, position: set}, {card: Mirror Force, position: set}]}

The Thing in the Crater:
- title: Destroyed face-down, it still brings a Pyro
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Heavy Storm], field: [Sasuke Samurai]}
    B: {field: [{card: The Thing in the Crater, position: set}], hand: ["Darkfire Soldier #1", Battle Ox]}
  script: [{by: A, attack: Sasuke Samurai, target: The Thing in the Crater}, {by: B, activate: The Thing in the Crater}]
  expect: {B: {field: ["Darkfire Soldier #1"]}}

The Wicked Worm Beast:
- title: Face-down it stays on the field
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: The Wicked Worm Beast, position: set}]}}
  until: next_turn
  expect: {A: {field: [The Wicked Worm Beast]}}

Theban Nightmare:
- title: With an empty hand and back row it has 3000, whatever the Field Spell
  rules: ygo-2005
  players: {A: {field: [Theban Nightmare, {card: Necrovalley, position: face_up}]}}
  script: [{by: A, attack: Theban Nightmare}]
  expect: {B: {life: 5000}}
- title: A card in the hand takes the gain away
  rules: ygo-2005
  players: {A: {field: [Theban Nightmare], hand: [Feral Imp]}}
  script: [{by: A, attack: Theban Nightmare}]
  expect: {B: {life: 6500}}
- title: Embodiment of Apophis takes it away too
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Theban Nightmare, Embodiment of Apophis]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, attack: Theban Nightmare}]
  expect: {B: {life: 6500}}

Thestalos the Firestorm Monarch:
- title: A discard that Banisher of the Light removes deals no damage
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Feral Imp], hand: [Thestalos the Firestorm Monarch]}
    B: {field: [Banisher of the Light], hand: [Battle Ox]}
  script: [{by: A, summon: Thestalos the Firestorm Monarch}]
  expect: {B: {banished: [Battle Ox], life: 8000}}
- title: A discarded monster deals 100 a Level
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [Thestalos the Firestorm Monarch]}, B: {hand: [Battle Ox]}}
  script: [{by: A, summon: Thestalos the Firestorm Monarch}]
  expect: {B: {life: 7600}}
