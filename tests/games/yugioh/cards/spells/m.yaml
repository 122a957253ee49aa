Mega Ton Magical Cannon:
- title: Ten counters from several cards clear the opponent's field
  rules: ygo-2005
  players:
    A:
      hand: [Mega Ton Magical Cannon]
      field:
      - {card: Skilled Dark Magician, counters: {spell: 3}}
      - {card: Skilled Dark Magician, counters: {spell: 3}}
      - {card: Skilled Dark Magician, counters: {spell: 3}}
      - {card: Breaker the Magical Warrior, counters: {spell: 1}}
    B: {field: [Gemini Elf, Waboku]}
  script: [{by: A, activate: Mega Ton Magical Cannon}]
  expect: {B: {field: []}}
- title: Nine are too few, though its own activation would add more
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Mega Ton Magical Cannon]
      field:
      - {card: Skilled Dark Magician, counters: {spell: 3}}
      - {card: Skilled Dark Magician, counters: {spell: 3}}
      - {card: Skilled Dark Magician, counters: {spell: 3}}
      - Skilled White Magician
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Mega Ton Magical Cannon}]
  expect: {illegal: 1}

Megamorph:
- title: Two copies do no more than one
  source: https://www.goatformat.com/rulings5.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {life: 100, hand: [Megamorph, Megamorph], field: [Gemini Elf]}}
  script: [{by: A, activate: Megamorph}, {by: A, activate: Megamorph}]
  expect: {A: {field: [Megamorph, Megamorph, {card: Gemini Elf, atk: 3800}]}}
- title: It goes by its own player's LP on the opponent's monster
  source: https://www.goatformat.com/rulings5.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Megamorph]}, B: {life: 100, field: [Gemini Elf]}}
  script: [{by: A, activate: Megamorph}]
  expect: {B: {field: [{card: Gemini Elf, atk: 950}]}}
- title: Equal LP change nothing
  source: https://www.goatformat.com/rulings5.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Megamorph], field: [Gemini Elf]}}
  script: [{by: A, activate: Megamorph}]
  expect: {A: {field: [Megamorph, {card: Gemini Elf, atk: 1900}]}}
- title: Jirai Gumo's lost toss turns halving into doubling
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  chance: [tails]
  players: {A: {field: [Jirai Gumo, {card: Megamorph, position: face_up, equipped_to: Jirai Gumo}]}, B: {life: 7000}}
  script: [{by: A, attack: Jirai Gumo, choose: [heads]}]
  expect: {A: {life: 4000}, B: {life: 2600}}
- title: It doubles what Fusilier Dragon was Summoned with
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {life: 100, hand: [Megamorph, "Fusilier Dragon, the Dual-Mode Beast"]}}
  script: [{by: A, summon: "Fusilier Dragon, the Dual-Mode Beast"}, {by: A, activate: Megamorph}]
  expect: {A: {field: [Megamorph, {card: "Fusilier Dragon, the Dual-Mode Beast", atk: 2800}]}}
- title: It leaves Goblin King at 0
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {life: 100, hand: [Megamorph], field: [Goblin King, Feral Imp]}}
  script: [{by: A, activate: Megamorph, target: Goblin King}]
  expect: {A: {field: [Megamorph, Feral Imp, {card: Goblin King, atk: 0}]}}
- title: It overrules Adhesion Trap Hole
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {life: 100, hand: [Megamorph, Gemini Elf]}, B: {field: [Adhesion Trap Hole]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Adhesion Trap Hole}, {by: A, activate: Megamorph}]
  expect: {A: {field: [Megamorph, {card: Gemini Elf, atk: 3800}]}}
- title: Other gains come on top
  rules: ygo-2005
  players:
    A:
      life: 100
      hand: [Megamorph]
      field: [Gemini Elf, {card: Horn of the Unicorn, position: face_up, equipped_to: Gemini Elf}]
  script: [{by: A, activate: Megamorph}]
  expect: {A: {field: [Megamorph, {card: Gemini Elf, atk: 4500}, Horn of the Unicorn]}}
- title: From 2010 it leaves the original ATK alone
  source: "https://www.edisonformat.com/rulings"
  rules: [ygo-2010, ygo-modern]
  players:
    A: {life: 100, field: [Gemini Elf, {card: Megamorph, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [Elemental HERO Thunder Giant], hand: [Feral Imp]}
  start: {player: B}
  script: [{by: B, activate: Elemental HERO Thunder Giant, target: Gemini Elf}]
  expect: {A: {field: []}}
- title: In 2010 it still overrules Adhesion Trap Hole
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {life: 100, hand: [Megamorph, Gemini Elf]}, B: {field: [Adhesion Trap Hole]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Adhesion Trap Hole}, {by: A, activate: Megamorph}]
  expect: {A: {field: [Megamorph, {card: Gemini Elf, atk: 3800}]}}

Mesmeric Control:
- title: In their next turn the opponent cannot change positions
  rules: ygo-2010
  players: {A: {hand: [Mesmeric Control]}, B: {field: [Battle Ox], deck: [Pot of Greed]}}
  script: [{by: A, activate: Mesmeric Control}, {by: B, change_position: Battle Ox, turn: 4}]
  expect: {illegal: 2}
- title: Nor Flip Summon
  rules: ygo-2010
  players: {A: {hand: [Mesmeric Control]}, B: {field: [{card: Battle Ox, position: set}], deck: [Pot of Greed]}}
  script: [{by: A, activate: Mesmeric Control}, {by: B, flip: Battle Ox, turn: 4}]
  expect: {illegal: 2}

Messenger of Peace:
- title: It stops its own player's 1500 ATK too
  rules: ygo-2005
  players: {A: {hand: [Messenger of Peace], field: [Kojikocy]}}
  script: [{by: A, activate: Messenger of Peace}, {by: A, attack: Kojikocy}]
  expect: {illegal: 2}
- title: An attack that has been declared may grow past 1500
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Rush Recklessly], field: [Feral Imp]}
    B: {field: [{card: Messenger of Peace, position: face_up}]}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Rush Recklessly}]
  expect: {B: {life: 6000}}
- title: Its player may pay, or let it go
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Messenger of Peace, position: face_up}, {card: Messenger of Peace, position: face_up}]}}
  script: [{by: A, choose: [yes]}]
  until: main_phase_1
  expect: {A: {life: 7900, field: [Messenger of Peace]}}
- title: Magic Reflector does not excuse the payment
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Magic Reflector], field: [{card: Messenger of Peace, position: face_up}], deck: [Gemini Elf]}
    B: {deck: [Gemini Elf]}
  script: [{by: A, activate: Magic Reflector}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {field: []}}

Metalfoes Fusion:
- title: It makes no Fusion Monster but a Metalfoes
  rules: ygo-modern
  players: {A: {hand: [Metalfoes Fusion, Aleister the Invoker, Gemini Elf], extra: [Invoked Magellanica]}}
  script: [{by: A, activate: Metalfoes Fusion}]
  expect: {illegal: 1}
- title: From the Graveyard it is shuffled into the Deck for a draw
  rules: ygo-modern
  shuffle: false
  players: {A: {graveyard: [Metalfoes Fusion], deck: [Feral Imp]}}
  script: [{by: A, activate: Metalfoes Fusion}]
  expect: {A: {graveyard: [], hand: [Metalfoes Fusion], deck: [Feral Imp]}}
- title: If it has left the Graveyard there is no draw
  rules: ygo-modern
  players: {A: {graveyard: [Metalfoes Fusion], deck: [Feral Imp]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Metalfoes Fusion}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: []}}
- title: That works once a turn
  rules: ygo-modern
  players: {A: {graveyard: [Metalfoes Fusion, Metalfoes Fusion], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Metalfoes Fusion}, {by: A, activate: Metalfoes Fusion}]
  expect: {illegal: 2}

Metalsilver Armor:
- title: Magic Cylinder cannot aim at another attacker
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Metalsilver Armor], field: [Gemini Elf, Battle Ox]}, B: {field: [Magic Cylinder]}}
  script:
  - {by: A, activate: Metalsilver Armor, target: Battle Ox}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Magic Cylinder}
  expect: {illegal: 3}
- title: Mirror Force does not target
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Battle Ox, {card: Metalsilver Armor, position: face_up, equipped_to: Battle Ox}]}
    B: {field: [Mirror Force]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Mirror Force}]
  expect: {A: {field: []}}
- title: The opponent cannot even target their own Graveyard
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Premature Burial], graveyard: [Gemini Elf]}
    B: {field: [Battle Ox, {card: Metalsilver Armor, position: face_up, equipped_to: Battle Ox}]}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: Two of them leave no target
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Book of Moon]}
    B:
      field:
      - Battle Ox
      - Gemini Elf
      - {card: Metalsilver Armor, position: face_up, equipped_to: Battle Ox}
      - {card: Metalsilver Armor, position: face_up, equipped_to: Gemini Elf}
  script: [{by: A, activate: Book of Moon}]
  expect: {illegal: 1}
- title: On the opponent's monster it does nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Metalsilver Armor, position: face_up, equipped_to: Battle Ox}]}
    B: {field: [Battle Ox, Book of Moon]}
  script: [{by: B, activate: Book of Moon, target: Gemini Elf}]
  expect: {A: {field: [Metalsilver Armor, {card: Gemini Elf, position: set}]}}
- title: Penguin Soldier may still take two monsters
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [{card: Penguin Soldier, position: set}]}
    B: {field: [Gemini Elf, Feral Imp, Battle Ox, {card: Metalsilver Armor, position: face_up, equipped_to: Battle Ox}]}
  script: [{by: A, flip: Penguin Soldier}, {by: A, activate: Penguin Soldier, choose: [Gemini Elf, Feral Imp]}]
  expect: {B: {hand: [Gemini Elf, Feral Imp]}}

Metamorphosis:
- title: Its Fusion cannot be revived
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Metamorphosis, Monster Reborn]
      field: [{card: Sheep Token, position: defense}]
      extra: [Thousand-Eyes Restrict]
    B: {field: [Ring of Destruction]}
  script:
  - {by: A, activate: Metamorphosis}
  - {by: B, activate: Ring of Destruction, link: 1}
  - {by: A, activate: Monster Reborn}
  expect: {illegal: 3}
- title: It needs a Fusion of that Level
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Metamorphosis], field: [{card: Gemini Elf, position: set}], extra: [Thousand-Eyes Restrict]}}
  script: [{by: A, activate: Metamorphosis}]
  expect: {illegal: 1}
- title: It goes by the Level on the field
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Metamorphosis]
      field: [Gigobyte, Slime Toad, {card: A Legendary Ocean, position: face_up}]
      extra: [Thousand-Eyes Restrict]
  script: [{by: A, activate: Metamorphosis, choose: [Slime Toad]}]
  expect: {A: {field: [Gigobyte, A Legendary Ocean, Thousand-Eyes Restrict]}}
- title: Soul Exchange's face-down monster cannot pay for it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Metamorphosis, Soul Exchange], extra: [Thousand-Eyes Restrict]}
    B: {field: [{card: Kozaky, position: set}]}
  script: [{by: A, activate: Soul Exchange}, {by: A, activate: Metamorphosis}]
  expect: {illegal: 2}

Meteor of Destruction:
- title: The 3000 LP matter only at activation
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Meteor of Destruction]}, B: {life: 3500, field: [Ring of Destruction, Gemini Elf]}}
  script: [{by: A, activate: Meteor of Destruction}, {by: B, activate: Ring of Destruction}]
  expect: {B: {life: 600}}
- title: Exactly 3000 LP are too few
  rules: ygo-2005
  players: {A: {hand: [Meteor of Destruction]}, B: {life: 3000}}
  script: [{by: A, activate: Meteor of Destruction}]
  expect: {illegal: 1}

Mind Control:
- title: Mind Control's monster cannot be Tributed even after it is turned face-down
  rules: ygo-2010
  players: {A: {hand: [Mind Control, Book of Moon, Summoned Skull]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Mind Control}, {by: A, activate: Book of Moon}, {by: A, summon: Summoned Skull}]
  expect: {illegal: 3}
- title: Its monster cannot pay for Metamorphosis
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mind Control, Metamorphosis], extra: [Thousand-Eyes Restrict]}, B: {field: [Kozaky]}}
  script: [{by: A, activate: Mind Control}, {by: A, activate: Metamorphosis}]
  expect: {illegal: 2}
- title: Botanical Lion, once flipped, does not go back
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Mind Control]}, B: {field: [{card: Botanical Lion, position: set}]}}
  script: [{by: A, activate: Mind Control}, {by: A, flip: Botanical Lion}]
  until: next_turn
  expect: {A: {field: [Botanical Lion]}}
- title: Its monster may be Synchro Material
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Mind Control], field: [Krebons], extra: [Goyo Guardian]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Mind Control}, {by: A, special_summon: Goyo Guardian}]
  expect: {A: {field: [Goyo Guardian]}, B: {graveyard: [Feral Imp]}}

Mind Trust:
- title: Half the Level is rounded down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Mind Trust], field: [{card: Trent, position: set}], graveyard: [Krebons, Tune Warrior]}}
  script: [{by: A, activate: Mind Trust}]
  expect: {A: {hand: [Krebons], field: []}}

Mind Wipe:
- title: The opponent draws as many as went back
  rules: ygo-2005
  seed: 1
  players:
    A: {hand: [Mind Wipe]}
    B:
      hand: [Battle Ox, Feral Imp]
      deck:
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
  script: [{by: A, activate: Mind Wipe}]
  expect: {B: {hand: [Gemini Elf, Gemini Elf]}}
- title: Four cards are too many
  rules: ygo-2005
  players: {A: {hand: [Mind Wipe]}, B: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Mind Wipe}]
  expect: {illegal: 1}

Miracle Dig:
- title: Three of five come back
  rules: ygo-2005
  players: {A: {hand: [Miracle Dig], banished: [Gemini Elf, Gemini Elf, Gemini Elf, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Miracle Dig, choose: [Gemini Elf, Gemini Elf, Battle Ox]}]
  expect: {A: {graveyard: [Miracle Dig, Gemini Elf, Gemini Elf, Battle Ox], banished: [Gemini Elf, Battle Ox]}}
- title: Four monsters and a Spell are too few
  rules: ygo-2005
  players: {A: {hand: [Miracle Dig], banished: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Pot of Greed]}}
  script: [{by: A, activate: Miracle Dig}]
  expect: {illegal: 1}

Miracle Fertilizer:
- title: It revives one Plant a turn
  rules: ygo-2010
  players: {A: {hand: [Miracle Fertilizer], graveyard: [Bean Soldier, Bean Soldier]}}
  script:
    - {by: A, activate: Miracle Fertilizer}
    - {by: A, activate: Miracle Fertilizer}
    - {by: A, activate: Miracle Fertilizer}
  expect: {illegal: 3, A: {field: [Miracle Fertilizer, Bean Soldier]}}
- title: It goes with that monster, and the Normal Summon stays lost
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Miracle Fertilizer, position: face_up}], hand: [Dark Hole, Battle Ox], graveyard: [Bean Soldier]}
  script: [{by: A, activate: Miracle Fertilizer}, {by: A, activate: Dark Hole}, {by: A, summon: Battle Ox}]
  expect: {illegal: 3, A: {field: []}}
- title: Not after a Normal Summon
  rules: ygo-2010
  players: {A: {field: [{card: Miracle Fertilizer, position: face_up}], hand: [Battle Ox], graveyard: [Bean Soldier]}}
  script: [{by: A, summon: Battle Ox}, {by: A, activate: Miracle Fertilizer}]
  expect: {illegal: 2}
- title: If the target is banished in answer, the Normal Summon remains
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Miracle Fertilizer, position: face_up}], hand: [Battle Ox], graveyard: [Bean Soldier]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Miracle Fertilizer}, {by: B, activate: D.D. Crow}, {by: A, summon: Battle Ox}]
  expect: {A: {field: [Miracle Fertilizer, Battle Ox]}}

Miracle Fusion:
- title: It banishes from the Graveyard and face-down from the field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Miracle Fusion]
      field: [{card: Elemental HERO Avian, position: set}]
      graveyard: [Elemental HERO Burstinatrix]
      extra: [Elemental HERO Flame Wingman]
  script: [{by: A, activate: Miracle Fusion}]
  expect: {A: {field: [Elemental HERO Flame Wingman], banished: [Elemental HERO Avian, Elemental HERO Burstinatrix]}}
- title: Kycoo leaves it only the field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Miracle Fusion]
      field: [Elemental HERO Avian]
      graveyard: [Elemental HERO Burstinatrix]
      extra: [Elemental HERO Flame Wingman]
    B: {field: [Kycoo the Ghost Destroyer]}
  script: [{by: A, activate: Miracle Fusion}]
  expect: {illegal: 1}

Miraculous Rebirth:
- title: As link 4 it revives from either Graveyard
  rules: ygo-2010
  players:
    A: {hand: [Miraculous Rebirth, Red Medicine], field: [Jar of Greed, Waboku], deck: [Pot of Greed]}
    B: {graveyard: [Battle Ox]}
  script:
    - {by: A, activate: Red Medicine}
    - {by: A, activate: Jar of Greed, link: 2}
    - {by: A, activate: Waboku, link: 3}
    - {by: A, activate: Miraculous Rebirth, link: 4}
  expect: {A: {field: [Battle Ox]}}
- title: Link 3 is too early
  rules: ygo-2010
  players:
    A: {hand: [Miraculous Rebirth, Red Medicine], field: [Jar of Greed], deck: [Pot of Greed]}
    B: {graveyard: [Battle Ox]}
  script:
    - {by: A, activate: Red Medicine}
    - {by: A, activate: Jar of Greed, link: 2}
    - {by: A, activate: Miraculous Rebirth, link: 3}
  expect: {illegal: 3}
- title: Not in a chain with a name twice
  rules: ygo-2010
  players:
    A:
      hand: [Miraculous Rebirth, Red Medicine]
      field: [Jar of Greed, Jar of Greed]
      deck: [Pot of Greed, Pot of Greed]
    B: {graveyard: [Battle Ox]}
  script:
    - {by: A, activate: Red Medicine}
    - {by: A, activate: Jar of Greed, link: 2}
    - {by: A, activate: Jar of Greed, link: 3}
    - {by: A, activate: Miraculous Rebirth, link: 4}
  expect: {illegal: 4}

Mirage of Nightmare:
- title: It fills the hand to four, and takes as many back
  rules: ygo-2005
  players:
    A: {hand: [Mirage of Nightmare, Gemini Elf], deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}
    B: {deck: [Battle Ox]}
  script: [{by: A, activate: Mirage of Nightmare}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: [Gemini Elf, Gemini Elf], graveyard: [Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: Destroyed in the Draw Phase, it takes nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Mirage of Nightmare]
      field: [Mystical Space Typhoon]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {deck: [Battle Ox]}
  script:
  - {by: A, activate: Mirage of Nightmare}
  - {by: A, activate: Mystical Space Typhoon, target: Mirage of Nightmare, turn: 5, at: draw_phase}
  expect: {A: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: With a full hand it neither gives nor takes
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}]
      hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
      deck: [Gemini Elf, Gemini Elf]
    B: {deck: [Battle Ox]}
  script: [{by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}, activations: []}
- title: A second copy draws nothing, and so discards nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}, {card: Mirage of Nightmare, position: face_up}]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {deck: [Battle Ox]}
  script: [{by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: [Gemini Elf], graveyard: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: A hand that has shrunk is discarded whole
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {hand: [Delinquent Duo], deck: [Battle Ox]}
  script: [{by: B, activate: Delinquent Duo, turn: 4}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: [], graveyard: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: A discarded Sinister Serpent returns in the same phase
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}]
      deck: [Sinister Serpent, Sinister Serpent, Sinister Serpent, Sinister Serpent, Sinister Serpent]
    B: {deck: [Battle Ox]}
  script: [{by: A, activate: Mirage of Nightmare, turn: 5}, {by: A, activate: Sinister Serpent}]
  expect: {A: {hand: [Sinister Serpent, Sinister Serpent]}}
- title: Under Imperial Order the discard may be got over with first
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}, Imperial Order]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {deck: [Battle Ox]}
  script:
  - {by: A, activate: Imperial Order, turn: 4, at: main_phase_1}
  - {by: A, activate: Mirage of Nightmare, turn: 5}
  - {by: A, go: end_phase}
  expect: {A: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf], graveyard: [Imperial Order]}}
- title: A skipped Standby Phase takes nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}, Solomon's Lawbook]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {deck: [Battle Ox]}
  script: [{by: A, activate: Solomon's Lawbook, turn: 4, at: main_phase_1}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: Its draw counts once for Solemn Wishes
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}, {card: Solemn Wishes, position: face_up}]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {deck: [Battle Ox]}
  script: [{by: B, go: end_phase, turn: 4}]
  expect: {A: {life: 8500}}

Mirage Tube:
- title: Set, it burns when a face-up monster is attacked
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Mirage Tube, Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}, {by: B, activate: Mirage Tube}]
  expect: {A: {life: 7000}}

Mirror of Yata:
- title: The Spirit may stay, and the Mirror takes its lost battle
  rules: ygo-2010
  players: {A: {hand: [Mirror of Yata, Asura Priest]}}
  script: [{by: A, summon: Asura Priest}, {by: A, activate: Mirror of Yata}]
  until: next_turn
  expect: {A: {field: [Mirror of Yata, Asura Priest]}}
- title: Or it may return
  rules: ygo-2010
  players: {A: {hand: [Mirror of Yata, Asura Priest]}}
  script: [{by: A, summon: Asura Priest}, {by: A, activate: Mirror of Yata}, {by: A, choose: ["yes"], at: end_phase}]
  until: next_turn
  expect: {A: {hand: [Asura Priest], graveyard: [Mirror of Yata]}}
- title: It is destroyed in the Spirit's place
  rules: ygo-2010
  players: {A: {field: [Asura Priest, {card: Mirror of Yata, equipped_to: Asura Priest}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Asura Priest, target: Gemini Elf}]
  expect: {A: {field: [Asura Priest], graveyard: [Mirror of Yata]}}
- title: A Spirit that is not due to return asks nothing
  rules: ygo-2010
  players: {A: {field: [Asura Priest, {card: Mirror of Yata, equipped_to: Asura Priest}]}}
  script: [{by: A, choose: ["yes"], at: end_phase}]
  expect: {illegal: 1}

Misfortune:
- title: Not after an attack
  rules: ygo-2010
  players: {A: {hand: [Misfortune], field: [Battle Ox]}, B: {field: [{card: Mystical Elf, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Mystical Elf}, {by: A, activate: Misfortune}]
  expect: {illegal: 2}
- title: A monster with no original ATK is no target
  rules: ygo-2010
  players: {A: {hand: [Misfortune]}, B: {field: [Batteryman C]}}
  script: [{by: A, activate: Misfortune}]
  expect: {illegal: 1}
- title: It burns for half the original ATK, and nothing may attack
  rules: ygo-2010
  players:
    A: {hand: [Misfortune], field: [Blue-Eyes White Dragon]}
    B: {field: [Battle Ox, {card: Axe of Despair, equipped_to: Battle Ox}]}
  script: [{by: A, activate: Misfortune}, {by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}]
  expect: {illegal: 2, B: {life: 7150}}
- title: Horus LV6 may be its target, and may attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Misfortune], field: [Horus the Black Flame Dragon LV6]}
    B: {field: [{card: Horus the Black Flame Dragon LV6, position: defense}]}
  script:
    - {by: A, activate: Misfortune}
    - {by: A, attack: A/Horus the Black Flame Dragon LV6, target: B/Horus the Black Flame Dragon LV6}
  expect: {B: {life: 6850, field: []}}
- title: A target that is turned face-down gives no damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Misfortune]}, B: {field: [Battle Ox, Book of Moon]}}
  script: [{by: A, activate: Misfortune}, {by: B, activate: Book of Moon}]
  expect: {B: {life: 8000}}

Mist Body:
- title: Its monster survives battle
  rules: ygo-2010
  players: {A: {hand: [Mist Body], field: [Battle Ox]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Mist Body, target: Battle Ox}, {by: A, attack: Battle Ox, target: Gemini Elf}]
  expect: {A: {field: [Mist Body, Battle Ox], life: 7800}}

Mokey Mokey Smackdown:
- title: A Mokey Mokey that comes later in the turn has 3000 ATK too
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Mokey Mokey Smackdown, Mokey Mokey], field: [Mokey Mokey, Ocubeam]}
    B: {field: [Ring of Destruction]}
  script:
  - {by: A, activate: Mokey Mokey Smackdown}
  - {by: B, activate: Ring of Destruction, target: Ocubeam, link: 1}
  - {by: A, summon: Mokey Mokey}
  expect: {A: {field: [Mokey Mokey Smackdown, {card: Mokey Mokey, atk: 3000}, {card: Mokey Mokey, atk: 3000}]}}
- title: No Mokey Mokey was there to see it
  rules: ygo-2005
  players:
    A: {hand: [Mokey Mokey], field: [{card: Mokey Mokey Smackdown, position: face_up}, Ocubeam]}
    B: {field: [Ring of Destruction]}
  script: [{by: B, activate: Ring of Destruction}, {by: A, summon: Mokey Mokey}]
  expect: {A: {field: [Mokey Mokey Smackdown, {card: Mokey Mokey, atk: 300}]}}

Molten Destruction:
- title: It changes FIRE monsters, whoever has them
  rules: ygo-2005
  players: {A: {hand: [Molten Destruction]}, B: {field: [Fireyarou, Gemini Elf]}}
  script: [{by: A, activate: Molten Destruction}]
  expect: {B: {field: [{card: Fireyarou, atk: 1800, def: 600}, {card: Gemini Elf, atk: 1900}]}}

Molting Escape:
- title: Once a turn the Reptile survives, and grows
  rules: ygo-2010
  players: {A: {hand: [Molting Escape], field: [Alien Shocktrooper]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Molting Escape}, {by: A, attack: Alien Shocktrooper, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [Molting Escape, {card: Alien Shocktrooper, atk: 2200}]}}
- title: Two copies save it only once, but both give ATK
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon, Blue-Eyes White Dragon]}
    B:
      field:
        - Alien Shocktrooper
        - {card: Molting Escape, equipped_to: Alien Shocktrooper}
        - {card: Molting Escape, equipped_to: Alien Shocktrooper}
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: Alien Shocktrooper}
    - {by: A, attack: Blue-Eyes White Dragon, target: Alien Shocktrooper}
  expect: {B: {field: [], life: 6400}}
- title: It gains nothing if another effect saves it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Alien Shocktrooper, {card: Molting Escape, equipped_to: Alien Shocktrooper}, Waboku]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Alien Shocktrooper}, {by: B, activate: Waboku}]
  expect: {B: {field: [{card: Alien Shocktrooper, atk: 1900}, Molting Escape]}}
- title: A later battle of that turn gives no more
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon, Battle Ox]}
    B: {field: [Alien Shocktrooper, {card: Molting Escape, equipped_to: Alien Shocktrooper}]}
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: Alien Shocktrooper}
    - {by: A, attack: Battle Ox, target: Alien Shocktrooper}
  expect: {B: {field: [{card: Alien Shocktrooper, atk: 2200}, Molting Escape]}}

Monster Gate:
- title: It digs past a Spell and a Ritual Monster
  rules: [ygo-2005, ygo-2010]
  players:
    A: {hand: [Monster Gate], field: [Feral Imp], deck: [Pot of Greed, Relinquished, Dark Magician, Gemini Elf]}
  script: [{by: A, activate: Monster Gate}]
  expect:
    A: {field: [Dark Magician], graveyard: [Monster Gate, Feral Imp, Pot of Greed, Relinquished], deck: [Gemini Elf]}
- title: A Spirit ends the digging and is not Summoned
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Monster Gate], field: [Feral Imp], deck: [Tsukuyomi, Gemini Elf]}}
  script: [{by: A, activate: Monster Gate}]
  expect: {A: {field: [], graveyard: [Monster Gate, Feral Imp, Tsukuyomi]}}
- title: With no monster found the cards go back
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Monster Gate], field: [Feral Imp], deck: [Pot of Greed, Waboku]}}
  script: [{by: A, activate: Monster Gate}]
  expect: {A: {deck: [Pot of Greed, Waboku], graveyard: [Monster Gate, Feral Imp]}}
- title: Royal Oppression answers it, and the Tribute stays paid
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Monster Gate], field: [Feral Imp], deck: [Pot of Greed, Gemini Elf]}
    B: {field: [{card: Royal Oppression, position: face_up}]}
  script: [{by: A, activate: Monster Gate}, {by: B, activate: Royal Oppression}]
  expect: {A: {field: [], deck: [Pot of Greed, Gemini Elf]}}
- title: It needs a Deck
  rules: ygo-2005
  players: {A: {hand: [Monster Gate], field: [Feral Imp]}}
  script: [{by: A, activate: Monster Gate}]
  expect: {illegal: 1}
- title: Later it needs a monster to find
  rules: ygo-2010
  players: {A: {hand: [Monster Gate], field: [Feral Imp], deck: [Pot of Greed]}}
  script: [{by: A, activate: Monster Gate}]
  expect: {illegal: 1}
- title: It cannot follow Scapegoat
  rules: ygo-2005
  players: {A: {hand: [Monster Gate, Scapegoat], deck: [Gemini Elf]}}
  script: [{by: A, activate: Scapegoat}, {by: A, activate: Monster Gate, link: 1}]
  expect: {illegal: 2}
- title: Dark Magician of Chaos may take a Spell that was dug past
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Monster Gate], field: [Feral Imp], deck: [Pot of Greed, Dark Magician of Chaos]}}
  script: [{by: A, activate: Monster Gate}, {by: A, activate: Dark Magician of Chaos, target: Pot of Greed}]
  expect: {A: {hand: [Pot of Greed]}}
- title: What Power Filter keeps out is sent with the rest
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {hand: [Monster Gate], field: [Gemini Elf, {card: Power Filter, position: face_up}], deck: [Waboku, Kuriboh]}
  script: [{by: A, activate: Monster Gate}]
  expect: {A: {graveyard: [Gemini Elf, Waboku, Kuriboh, Monster Gate]}}

Monster Reborn:
- title: It takes from the opponent's Graveyard
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Monster Reborn, choose: [defense]}]
  expect: {A: {field: [{card: Gemini Elf, position: defense}]}, B: {graveyard: []}}
- title: A target that has left is not replaced
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn], graveyard: [Gemini Elf, Battle Ox]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Monster Reborn, target: Gemini Elf}, {by: B, activate: D.D. Crow, target: Gemini Elf}]
  expect: {A: {field: [], graveyard: [Monster Reborn, Battle Ox]}}

Monster Recovery:
- title: It needs another card in the hand, as it would otherwise do nothing
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Monster Recovery], field: [Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, activate: Monster Recovery}]
  expect: {illegal: 1}
- title: A borrowed monster goes to its owner's Deck
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  seed: 1
  players:
    A:
      hand: [Monster Recovery, Feral Imp]
      field: [{card: Battle Ox, owner: B}]
      deck:
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
  script: [{by: A, activate: Monster Recovery}]
  expect: {A: {hand: [Gemini Elf]}, B: {deck: [Battle Ox]}}
- title: A token will do
  source: https://www.goatformat.com/rulings5.html
  rules: [ygo-2005, ygo-modern]
  seed: 1
  players:
    A:
      hand: [Monster Recovery, Feral Imp]
      field: [{card: Sheep Token, position: defense}]
      deck:
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
  script: [{by: A, activate: Monster Recovery}]
  expect: {A: {hand: [Gemini Elf], field: []}}
- title: With the monster gone the hand stays
  rules: ygo-2005
  players:
    A:
      hand: [Monster Recovery, Feral Imp]
      field: [Battle Ox]
      deck:
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
    B: {field: [Ring of Destruction]}
  script: [{by: A, activate: Monster Recovery}, {by: B, activate: Ring of Destruction}]
  expect: {A: {hand: [Feral Imp]}}
- title: A card of the opponent's in the hand forbids it
  rules: ygo-2005
  players: {A: {hand: [Monster Recovery, Exchange, Feral Imp], field: [Battle Ox]}, B: {hand: [Gemini Elf]}}
  script: [{by: A, activate: Exchange}, {by: B, choose: [Feral Imp]}, {by: A, activate: Monster Recovery, link: 1}]
  expect: {illegal: 3}
- title: Protector of the Sanctuary forbids it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Monster Recovery, Gemini Elf], field: [Feral Imp], deck: [Battle Ox]}
    B: {field: [Protector of the Sanctuary]}
  script: [{by: A, activate: Monster Recovery}]
  expect: {illegal: 1}

Monster Reincarnation:
- title: The discarded monster may itself be taken back
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Monster Reincarnation, Gemini Elf], graveyard: [Battle Ox]}}
  script: [{by: A, activate: Monster Reincarnation, target: Gemini Elf}]
  expect: {A: {hand: [Gemini Elf], graveyard: [Monster Reincarnation, Battle Ox]}}
- title: Dandylion leaves its tokens although it comes straight back
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Monster Reincarnation, Dandylion], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Monster Reincarnation, target: Dandylion}]
  expect: {A: {hand: [Dandylion], field: [Fluff Token, Fluff Token]}}

Moon Mirror Shield:
- title: Its monster beats the foe's ATK by 100, for the calculation only
  rules: ygo-modern
  players: {A: {hand: [Moon Mirror Shield], field: [Feral Imp]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
  - {by: A, activate: Moon Mirror Shield, target: Feral Imp}
  - {by: A, attack: Feral Imp, target: Blue-Eyes White Dragon}
  expect: {A: {field: [Moon Mirror Shield, {card: Feral Imp, atk: 1300}]}, B: {field: [], life: 7900}}
- title: It goes by DEF if that is higher
  rules: ygo-modern
  players:
    A: {field: [Feral Imp, {card: Moon Mirror Shield, position: face_up, equipped_to: Feral Imp}]}
    B: {field: [{card: Wall, monster: {atk: 500, def: 2000}}]}
  script: [{by: A, attack: Feral Imp, target: Wall}]
  expect: {B: {life: 6400}}
- title: It sets DEF too
  rules: ygo-modern
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B:
      field:
      - {card: Feral Imp, position: defense}
      - {card: Moon Mirror Shield, position: face_up, equipped_to: Feral Imp}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Feral Imp}]
  expect: {A: {life: 7900}, B: {field: [Feral Imp, Moon Mirror Shield]}}
- title: A direct attack changes nothing
  rules: ygo-modern
  players: {A: {field: [Feral Imp, {card: Moon Mirror Shield, position: face_up, equipped_to: Feral Imp}]}}
  script: [{by: A, attack: Feral Imp}]
  expect: {B: {life: 6700}, activations: []}
- title: Sent from the field, it costs 500 LP and goes on top of the Deck
  rules: ygo-modern
  players:
    A:
      field: [Feral Imp, {card: Moon Mirror Shield, position: face_up, equipped_to: Feral Imp}]
      hand: [Dark Hole, Upstart Goblin]
      deck: [Gemini Elf]
  script: [{by: A, activate: Dark Hole, choose: [1]}, {by: A, activate: Upstart Goblin}]
  expect: {A: {life: 7500, hand: [Moon Mirror Shield]}}
- title: Or to the bottom
  rules: ygo-modern
  players:
    A:
      field: [Feral Imp, {card: Moon Mirror Shield, position: face_up, equipped_to: Feral Imp}]
      hand: [Dark Hole, Upstart Goblin]
      deck: [Gemini Elf]
  script: [{by: A, activate: Dark Hole, choose: [2]}, {by: A, activate: Upstart Goblin}]
  expect: {A: {life: 7500, hand: [Gemini Elf], deck: [Moon Mirror Shield]}}
- title: With too few LP it stays in the Graveyard
  rules: ygo-modern
  players:
    A:
      life: 400
      field: [Feral Imp, {card: Moon Mirror Shield, position: face_up, equipped_to: Feral Imp}]
      hand: [Dark Hole]
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 400, graveyard: [Dark Hole, Feral Imp, Moon Mirror Shield]}, activations: [{card: Dark Hole}]}
- title: So does one that was Set
  rules: ygo-modern
  players: {A: {field: [Moon Mirror Shield], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {life: 8000, graveyard: [Mystical Space Typhoon, Moon Mirror Shield]}}

Morale Boost:
- title: The Equip's player gains, whoever has the monster
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Morale Boost, Mage Power]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Morale Boost}, {by: A, activate: Mage Power}]
  expect: {A: {life: 9000}, B: {life: 8000}}
- title: An absorbed monster counts, coming and going
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Relinquished]}
    B: {field: [{card: Morale Boost, position: face_up}, Gemini Elf, Mystical Space Typhoon]}
  script: [{by: A, activate: Relinquished}, {by: B, activate: Mystical Space Typhoon, target: Gemini Elf, link: 1}]
  expect: {A: {life: 8000}, B: {graveyard: [Mystical Space Typhoon, Gemini Elf]}}
- title: Each Equip that leaves costs 1000
  rules: ygo-2005
  players:
    A:
      field:
      - Gemini Elf
      - {card: Mage Power, position: face_up, equipped_to: Gemini Elf}
      - {card: Mage Power, position: face_up, equipped_to: Gemini Elf}
    B: {field: [{card: Morale Boost, position: face_up}, Compulsory Evacuation Device]}
  script: [{by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {life: 6000}}
- title: Destroyed along with the Equip, it deals nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Heavy Storm], field: [Gemini Elf, {card: Mage Power, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [{card: Morale Boost, position: face_up}]}
  script: [{by: A, activate: Heavy Storm}]
  expect: {A: {life: 8000}}
- title: On Gearfried the gain comes before the loss, with no link of its own
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      life: 1000
      hand: [Butterfly Dagger - Elma]
      field: [{card: Morale Boost, position: face_up}, Gearfried the Iron Knight]
  script: [{by: A, activate: Butterfly Dagger - Elma}]
  expect: {A: {life: 1000}, winner: null, activations: [{card: Butterfly Dagger - Elma}]}

Moray of Greed:
- title: Two WATER monsters become three cards
  rules: ygo-2010
  players: {A: {hand: [Moray of Greed, 7 Colored Fish, 7 Colored Fish], deck: [Pot of Greed]}}
  script: [{by: A, activate: Moray of Greed}]
  expect: {A: {hand: [7 Colored Fish, 7 Colored Fish, Pot of Greed]}}
- title: The Deck needs a card
  rules: ygo-2010
  players: {A: {hand: [Moray of Greed, 7 Colored Fish, 7 Colored Fish]}}
  script: [{by: A, activate: Moray of Greed}]
  expect: {illegal: 1}
- title: With one left as it resolves, nothing happens
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Moray of Greed, 7 Colored Fish, 7 Colored Fish], deck: [Pot of Greed], field: [Raigeki Break]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Moray of Greed}, {by: A, activate: Raigeki Break, target: Battle Ox, link: 2}]
  expect: {A: {hand: [7 Colored Fish]}}

Mountain:
- title: Three Types gain 200
  rules: ygo-2005
  players: {A: {hand: [Mountain]}, B: {field: [Blue-Eyes White Dragon, Tyhone, Wattkid, Gemini Elf]}}
  script: [{by: A, activate: Mountain}]
  expect:
    B:
      field:
      - {card: Blue-Eyes White Dragon, atk: 3200, def: 2700}
      - {card: Tyhone, atk: 1400}
      - {card: Wattkid, atk: 1200}
      - {card: Gemini Elf, atk: 1900}

Multiplication of Ants:
- title: A face-down Insect becomes two tokens, which are no Tributes for a Summon
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Multiplication of Ants, Jinzo], field: [{card: Neo Bug, position: set}]}}
  script: [{by: A, activate: Multiplication of Ants}, {by: A, summon: Jinzo}]
  expect:
    illegal: 2
    A: {field: [{card: Army Ant Token, atk: 500, def: 1200}, {card: Army Ant Token, atk: 500, def: 1200}]}

Multiply:
- title: Kuriboh becomes as many tokens as fit
  rules: ygo-2010
  players: {A: {hand: [Multiply], field: [Kuriboh, Battle Ox]}}
  script: [{by: A, activate: Multiply}]
  expect:
    A:
      field:
        - Battle Ox
        - {card: Kuriboh Token, position: defense}
        - {card: Kuriboh Token, position: defense}
        - {card: Kuriboh Token, position: defense}
        - {card: Kuriboh Token, position: defense}
- title: It needs leave to Special Summon
  rules: ygo-2010
  players: {A: {hand: [Multiply], field: [Kuriboh]}, B: {field: [Jowgen the Spiritualist]}}
  script: [{by: A, activate: Multiply}]
  expect: {illegal: 1}

Mustering of the Dark Scorpions:
- title: One of each name comes, even if Don Zaloog has gone
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand:
      - Mustering of the Dark Scorpions
      - Dark Scorpion Burglars
      - Dark Scorpion Burglars
      - Dark Scorpion - Chick the Yellow
      field: [Don Zaloog]
    B: {field: [Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Mustering of the Dark Scorpions, choose: [Dark Scorpion Burglars, Dark Scorpion Burglars, Dark Scorpion - Chick the Yellow]}
  - {by: B, activate: Compulsory Evacuation Device}
  expect: {A: {field: [Dark Scorpion Burglars, Dark Scorpion - Chick the Yellow]}}
- title: It needs Don Zaloog
  rules: ygo-2005
  players: {A: {hand: [Mustering of the Dark Scorpions, Dark Scorpion Burglars]}}
  script: [{by: A, activate: Mustering of the Dark Scorpions}]
  expect: {illegal: 1}

My Body as a Shield:
- title: It answers Exiled Force
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Exiled Force]}, B: {field: [Gemini Elf, My Body as a Shield]}}
  script: [{by: A, activate: Exiled Force, target: Gemini Elf}, {by: B, activate: My Body as a Shield}]
  expect: {B: {life: 6500, field: [Gemini Elf]}}
- title: It negates all of Offerings to the Doomed
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Offerings to the Doomed], deck: [Feral Imp]}
    B: {field: [Gemini Elf, My Body as a Shield], deck: [Battle Ox]}
  script:
  - {by: A, activate: Offerings to the Doomed}
  - {by: B, activate: My Body as a Shield}
  - {by: A, go: end_phase, turn: 5}
  expect: {A: {hand: [Feral Imp]}, B: {field: [Gemini Elf]}}
- title: It cannot answer Time Wizard's gamble
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  chance: [heads]
  players: {A: {field: [Time Wizard]}, B: {field: [Gemini Elf, My Body as a Shield]}}
  script: [{by: A, activate: Time Wizard, choose: [heads]}, {by: B, activate: My Body as a Shield}]
  expect: {illegal: 2}
- title: Nor Limiter Removal, which destroys later
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Limiter Removal], field: [Overdrive]}, B: {field: [My Body as a Shield]}}
  script: [{by: A, activate: Limiter Removal}, {by: B, activate: My Body as a Shield}]
  expect: {illegal: 2}
- title: Nor a Man-Eater Bug that is flipped by an attack
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, My Body as a Shield]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script:
  - {by: A, attack: Gemini Elf, target: Man-Eater Bug}
  - {by: B, activate: Man-Eater Bug, target: Gemini Elf}
  - {by: A, activate: My Body as a Shield}
  expect: {illegal: 3}
- title: It answers Cyber Jar's Flip Summon
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Cyber Jar, position: set}]
      deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
    B:
      field: [Gemini Elf, My Body as a Shield]
      deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
  script: [{by: A, flip: Cyber Jar}, {by: B, activate: My Body as a Shield}]
  expect: {A: {field: []}, B: {field: [Gemini Elf], hand: []}}
- title: It cannot save Embodiment of Apophis from Heavy Storm
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm]}, B: {field: [Embodiment of Apophis, My Body as a Shield]}}
  script:
  - {by: B, activate: Embodiment of Apophis}
  - {by: A, activate: Heavy Storm}
  - {by: B, activate: My Body as a Shield}
  expect: {illegal: 3}
- title: It answers Deck Devastation Virus for a face-up monster
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Deck Devastation Virus, Summoned Skull]}, B: {field: [My Body as a Shield, Feral Imp]}}
  script: [{by: A, activate: Deck Devastation Virus}, {by: B, activate: My Body as a Shield}]
  expect: {B: {life: 6500, field: [Feral Imp]}}
- title: Magical Dimension might not destroy, and so cannot be answered
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Magical Dimension, Dark Magician], field: [Gemini Elf]}
    B: {field: [My Body as a Shield, Feral Imp]}
  script: [{by: A, activate: Magical Dimension}, {by: B, activate: My Body as a Shield}]
  expect: {illegal: 2}

Mysterious Triangle:
- title: It destroys an infected monster, and lends an Alien for the turn
  rules: ygo-2010
  players:
    A: {hand: [Mysterious Triangle], deck: [Alien Shocktrooper]}
    B: {field: [{card: Battle Ox, counters: {a: 1}}, Gradius]}
  script:
    - {by: A, activate: Mysterious Triangle, choose: [Alien Shocktrooper]}
    - {by: A, attack: Alien Shocktrooper, target: Gradius}
  until: next_turn
  expect: {A: {graveyard: [Mysterious Triangle, Alien Shocktrooper]}, B: {field: []}}
- title: A target that is turned face-down is spared
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Mysterious Triangle], deck: [Alien Shocktrooper]}
    B: {field: [{card: Battle Ox, counters: {a: 1}}, Book of Moon]}
  script: [{by: A, activate: Mysterious Triangle}, {by: B, activate: Book of Moon}]
  expect: {A: {field: []}, B: {field: [Battle Ox]}}

Mystic Box:
- title: It destroys their monster, and gives them one
  rules: ygo-2010
  players: {A: {hand: [Mystic Box], field: [Thousand-Eyes Idol]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Mystic Box}]
  expect: {A: {field: []}, B: {field: [Thousand-Eyes Idol]}}
- title: Without the destruction it gives nothing
  rules: ygo-2010
  players: {A: {hand: [Mystic Box], field: [Thousand-Eyes Idol]}, B: {field: [Battle Ox, Compulsory Evacuation Device]}}
  script: [{by: A, activate: Mystic Box}, {by: B, activate: Compulsory Evacuation Device, target: Battle Ox}]
  expect: {A: {field: [Thousand-Eyes Idol]}}

Mystic Plasma Zone:
- title: It changes DARK monsters, whoever has them
  rules: ygo-2005
  players: {A: {hand: [Mystic Plasma Zone]}, B: {field: [Yaranzo, Gemini Elf]}}
  script: [{by: A, activate: Mystic Plasma Zone}]
  expect: {B: {field: [{card: Yaranzo, atk: 1800, def: 1100}, {card: Gemini Elf, atk: 1900}]}}

Mystical Cards of Light:
- title: It takes a second zone
  rules: ygo-2010
  players: {A: {hand: [Mystical Cards of Light, Pot of Greed], field: [Jar of Greed, Jar of Greed, Jar of Greed]}}
  script: [{by: A, activate: Mystical Cards of Light}, {by: A, set: Pot of Greed}]
  expect: {illegal: 2}
- title: It needs that zone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Mystical Cards of Light], field: [Jar of Greed, Jar of Greed, Jar of Greed, Jar of Greed]}}
  script: [{by: A, activate: Mystical Cards of Light}]
  expect: {illegal: 1}
- title: With two, the draw may be two cards
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A:
      field: [{card: Mystical Cards of Light, position: face_up}, {card: Mystical Cards of Light, position: face_up}]
      deck: [Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, choose: ["yes"]}]
  until: main_phase_1
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: With one, it may not
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {field: [{card: Mystical Cards of Light, position: face_up}], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, choose: ["yes"]}]
  expect: {illegal: 1}
- title: Nor with one card left
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A:
      field: [{card: Mystical Cards of Light, position: face_up}, {card: Mystical Cards of Light, position: face_up}]
      deck: [Battle Ox]
  script: [{by: A, choose: ["yes"]}]
  expect: {illegal: 1}

Mystical Moon:
- title: Only a Beast-Warrior can take it, and gains 300
  rules: ygo-2005
  players: {A: {hand: [Mystical Moon, Mystical Moon], field: [Battle Ox, Gemini Elf]}}
  script: [{by: A, activate: Mystical Moon}, {by: A, activate: Mystical Moon, target: Gemini Elf}]
  expect: {illegal: 2, A: {field: [Mystical Moon, {card: Battle Ox, atk: 2000, def: 1300}, Gemini Elf]}}

Mystical Space Typhoon:
- title: Chained to Call of the Haunted, it stops the revival
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gemini Elf]}, B: {field: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Call of the Haunted}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {field: [], graveyard: [Call of the Haunted, Gemini Elf]}}

Mystical Wind Typhoon:
- title: Two may share a chain
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {hand: [Mystical Wind Typhoon, Mystical Wind Typhoon, Red Medicine], field: [Jar of Greed], deck: [Pot of Greed]}
    B: {field: [{card: Toll, position: face_up}, {card: Umi, position: face_up}]}
  script:
    - {by: A, activate: Red Medicine}
    - {by: A, activate: Jar of Greed, link: 2}
    - {by: A, activate: Mystical Wind Typhoon, target: Toll, link: 3}
    - {by: A, activate: Mystical Wind Typhoon, target: Umi, link: 4}
  expect: {B: {field: []}}
- title: Link 2 is too early
  rules: ygo-2010
  players: {A: {hand: [Mystical Wind Typhoon, Red Medicine]}, B: {field: [{card: Toll, position: face_up}]}}
  script: [{by: A, activate: Red Medicine}, {by: A, activate: Mystical Wind Typhoon, link: 2}]
  expect: {illegal: 2}
- title: Not in a chain with a name twice
  rules: ygo-2010
  players:
    A: {hand: [Mystical Wind Typhoon], field: [Jar of Greed, Jar of Greed], deck: [Pot of Greed, Pot of Greed]}
    B: {field: [{card: Toll, position: face_up}]}
  script:
    - {by: A, activate: Jar of Greed}
    - {by: A, activate: Jar of Greed, link: 2}
    - {by: A, activate: Mystical Wind Typhoon, link: 3}
  expect: {illegal: 3}

Mystik Wok:
- title: It takes the present ATK
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Mystik Wok]
      field:
      - Gemini Elf
      - {card: Horn of Light, position: face_up, equipped_to: Gemini Elf}
      - {card: Mage Power, position: face_up, equipped_to: Gemini Elf}
  script: [{by: A, activate: Mystik Wok, choose: [ATK]}]
  expect: {A: {life: 11400}}
- title: Or the DEF, of a face-down monster too
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mystik Wok], field: [{card: Labyrinth Wall, position: set}]}}
  script: [{by: A, activate: Mystik Wok, choose: [DEF]}]
  expect: {A: {life: 11000}}
- title: A monster that Spells do not affect may be the Tribute
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mystik Wok], field: [Horus the Black Flame Dragon LV6]}}
  script: [{by: A, activate: Mystik Wok}]
  expect: {A: {life: 10300}}
- title: Soul Exchange's face-down monster may be the Tribute
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mystik Wok, Soul Exchange]}, B: {field: [{card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, activate: Mystik Wok, link: 1}]
  expect: {A: {life: 9900}, B: {field: []}}
