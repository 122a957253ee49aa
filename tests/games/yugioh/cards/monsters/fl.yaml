Flame Ghost:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Skull Servant, Dissolverock], extra: [Flame Ghost]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Flame Ghost]}}

Flame Ogre:
- title: Its Normal Summon draws
  rules: ygo-2010
  players: {A: {hand: [Flame Ogre], field: [Feral Imp, Gemini Elf], deck: [Battle Ox]}}
  script: [{by: A, summon: Flame Ogre}]
  expect: {A: {hand: [Battle Ox]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Flame Ogre]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Flame Ruler:
- title: It pays for a Level 7 FIRE monster alone
  rules: ygo-2005
  players: {A: {field: [Flame Ruler], hand: [Tyrant Dragon]}}
  script: [{by: A, summon: Tyrant Dragon}]
  expect: {A: {field: [Tyrant Dragon]}}
- title: It does not for another Attribute
  rules: ygo-2005
  players: {A: {field: [Flame Ruler], hand: [Blue-Eyes White Dragon]}}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {illegal: 1}

Flame Spirit Ignis:
- title: A FIRE monster must be in the Graveyard before the cost is paid
  rules: ygo-2010
  players: {A: {field: [Flame Spirit Ignis], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Flame Spirit Ignis}]
  expect: {illegal: 1}
- title: Its Tribute counts among the FIRE monsters in the Graveyard
  rules: ygo-2010
  players: {A: {field: [Flame Spirit Ignis, Feral Imp], graveyard: [Hinotama Soul, Gemini Elf]}}
  script: [{by: A, activate: Flame Spirit Ignis}]
  expect: {B: {life: 7800}, A: {field: [Feral Imp]}}

Flamvell Commando:
- title: It needs a Flamvell as its Tribute
  rules: ygo-2010
  players: {A: {hand: [Flamvell Commando], field: [Hinotama Soul]}}
  script: [{by: A, summon: Flamvell Commando}]
  expect: {illegal: 1}
- title: Once a turn it banishes a monster with 200 DEF for its ATK
  rules: ygo-2010
  players: {A: {hand: [Flamvell Commando], field: [Flamvell Firedog], graveyard: [Flamvell Magician]}}
  script:
  - {by: A, summon: Flamvell Commando}
  - {by: A, activate: Flamvell Commando, choose: [Flamvell Firedog]}
  - {by: A, activate: Flamvell Commando}
  expect: {B: {life: 6100}, illegal: 3}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Flamvell Commando]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It can be Set with any Tribute
  rules: ygo-2010
  players: {A: {hand: [Flamvell Commando], field: [Hinotama Soul]}}
  script: [{by: A, set: Flamvell Commando}]
  expect: {A: {field: [{card: Flamvell Commando, position: set}]}}
- title: At Level 4 its Summon still takes a Tribute
  rules: ygo-2010
  players: {A: {hand: [Flamvell Commando, Cost Down, Pot of Greed]}}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, summon: Flamvell Commando}]
  expect: {illegal: 2}
- title: A Set then takes none
  rules: ygo-2010
  players: {A: {hand: [Flamvell Commando, Cost Down, Pot of Greed]}}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, set: Flamvell Commando}]
  expect: {A: {field: [{card: Flamvell Commando, position: set}]}}

Flamvell Dragnov:
- title: Destroyed by battle, it deals 500
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Flamvell Dragnov, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Flamvell Dragnov}]
  expect: {A: {life: 7500}}
- title: It is banished with a FIRE monster to fetch a copy
  rules: ygo-2010
  players: {A: {field: [Hinotama Soul], graveyard: [Flamvell Dragnov], deck: [Flamvell Dragnov]}}
  script: [{by: A, activate: Flamvell Dragnov}]
  expect: {A: {banished: [Flamvell Dragnov, Hinotama Soul], hand: [Flamvell Dragnov]}}

Flamvell Firedog:
- title: Its victory Summons a FIRE monster with little DEF, which may attack
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Flamvell Firedog], deck: [Flamvell Firedog, Hinotama Soul, Flamvell Magician]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, attack: Flamvell Firedog, target: Feral Imp}
  - {by: A, activate: Flamvell Firedog}
  - {by: A, attack: Flamvell Magician}
  expect: {B: {life: 6000}}
- title: Not if it is destroyed too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Flamvell Firedog], deck: [Flamvell Magician]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Flamvell Firedog, target: Gemini Elf}, {by: A, activate: Flamvell Firedog}]
  expect: {illegal: 2}

Flamvell Magician:
- title: It gains 400 beside an Ally of Justice
  rules: ygo-2010
  players: {A: {field: [Flamvell Magician, Ally of Justice Catastor]}, B: {field: [Flamvell Magician]}}
  script: [{by: A, pass: true}]
  expect:
    A: {field: [{card: Flamvell Magician, atk: 1800}, Ally of Justice Catastor]}
    B: {field: [{card: Flamvell Magician, atk: 1400}]}

Flash Assailant:
- title: Flipped by an attack, it is weakened at once
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Feral Imp]}
    B: {field: [{card: Flash Assailant, position: set}], hand: [Pot of Greed, Pot of Greed]}
  script: [{by: A, attack: Feral Imp, target: Flash Assailant}]
  expect: {B: {graveyard: [Flash Assailant]}}

Flint Lock:
- title: It takes Flint, and attacks unhindered and unharmed
  rules: ygo-2010
  players: {A: {field: [Flint Lock]}, B: {field: [Summoned Skull, {card: Flint, equipped_to: Summoned Skull}]}}
  script: [{by: A, activate: Flint Lock}, {by: A, attack: Flint Lock, target: Summoned Skull}]
  expect: {A: {field: [{card: Flint Lock, atk: 1500}], life: 7000}}
- title: It takes Flint once a turn, and passes it on
  rules: ygo-2010
  players: {A: {field: [Flint Lock, {card: Flint, equipped_to: Feral Imp}]}, B: {field: [Feral Imp, Summoned Skull]}}
  script:
  - {by: A, activate: Flint Lock}
  - {by: A, activate: Flint Lock, target: Summoned Skull}
  - {by: A, activate: Flint Lock}
  expect: {B: {field: [{card: Feral Imp, atk: 1300}, {card: Summoned Skull, atk: 2200}]}, illegal: 3}
- title: Without Flint it can be destroyed
  rules: ygo-2010
  players: {A: {field: [Flint Lock]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Flint Lock, target: Summoned Skull}]
  expect: {A: {graveyard: [Flint Lock]}}
- title: It takes no second Flint by its effect
  rules: ygo-2010
  players:
    A: {field: [Flint Lock, {card: Flint, equipped_to: Flint Lock}, {card: Flint, equipped_to: Feral Imp, id: two}]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Flint Lock, target: two}]
  expect: {illegal: 1}
- title: Nor from the hand
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Flint Lock], hand: [Flint, Flint]}}
  script: [{by: A, activate: Flint}, {by: A, activate: Flint}]
  expect: {illegal: 2}

Flip Flop Frog:
- title: It turns itself down once a turn, even if it is flipped again
  rules: ygo-2005
  players: {A: {field: [Flip Flop Frog]}}
  script:
  - {by: A, activate: Flip Flop Frog}
  - {by: A, flip: Flip Flop Frog}
  - {by: A, activate: Flip Flop Frog, at: main_phase_1.open}
  expect: {illegal: 3}

Flower Wolf:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Silver Fang, Darkworld Thorns], extra: [Flower Wolf]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Flower Wolf]}}

Flying Fortress SKY FIRE:
- title: Once a turn it sends a card to destroy one
  rules: ygo-2010
  players:
    A: {field: [Flying Fortress SKY FIRE], hand: [Pot of Greed, Pot of Greed]}
    B: {field: [Feral Imp, Gemini Elf]}
  script: [{by: A, activate: Flying Fortress SKY FIRE, target: Feral Imp}, {by: A, activate: Flying Fortress SKY FIRE}]
  expect: {A: {graveyard: [Pot of Greed]}, B: {graveyard: [Feral Imp]}, illegal: 2}
- title: It shoots down a Summon, and then nothing more that turn
  rules: ygo-2010
  players: {A: {hand: [Feral Imp, Waboku]}, B: {field: [Flying Fortress SKY FIRE]}}
  script:
  - {by: A, summon: Feral Imp}
  - {by: B, activate: Flying Fortress SKY FIRE}
  - {by: A, set: Waboku}
  - {by: B, activate: Flying Fortress SKY FIRE}
  expect: {A: {graveyard: [Feral Imp], life: 7200}, illegal: 4}
- title: It shoots down a Set card, and then nothing more
  rules: ygo-2010
  players: {A: {hand: [Feral Imp, Waboku]}, B: {field: [Flying Fortress SKY FIRE]}}
  script:
  - {by: A, set: Waboku}
  - {by: B, activate: Flying Fortress SKY FIRE}
  - {by: A, summon: Feral Imp}
  - {by: B, activate: Flying Fortress SKY FIRE}
  expect: {A: {graveyard: [Waboku], life: 7200}, illegal: 4}
- title: It shoots down what Book of Moon Sets
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Book of Moon, Feral Imp], field: [Gemini Elf]}, B: {field: [Flying Fortress SKY FIRE]}}
  script:
  - {by: A, activate: Book of Moon, target: Gemini Elf}
  - {by: B, activate: Flying Fortress SKY FIRE}
  - {by: A, summon: Feral Imp}
  - {by: B, activate: Flying Fortress SKY FIRE}
  expect: {A: {graveyard: [Book of Moon, Gemini Elf], life: 7200}, illegal: 4}
- title: It shoots down a face-down Special Summon
  rules: ygo-2010
  players:
    A: {hand: [The Shallow Grave, Feral Imp], graveyard: [Gemini Elf]}
    B: {graveyard: [Battle Ox], field: [Flying Fortress SKY FIRE]}
  script:
  - {by: A, activate: The Shallow Grave}
  - {by: B, activate: Flying Fortress SKY FIRE}
  - {by: A, summon: Feral Imp}
  - {by: B, activate: Flying Fortress SKY FIRE}
  expect: {A: {field: [Feral Imp], life: 7200}, illegal: 4}
- title: It does not answer its own player's Book of Moon
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Flying Fortress SKY FIRE, Book of Moon]}}
  script: [{by: B, activate: Book of Moon, target: Gemini Elf}, {by: B, activate: Flying Fortress SKY FIRE}]
  expect: {illegal: 2}
- title: It does not answer in its player's turn
  rules: ygo-2010
  players: {A: {field: [Flying Fortress SKY FIRE]}, B: {field: [Call of the Haunted], graveyard: [Feral Imp]}}
  script: [{by: B, activate: Call of the Haunted}, {by: A, activate: Flying Fortress SKY FIRE}]
  expect: {illegal: 2}
- title: Nor a Set in that turn
  rules: ygo-2010
  players:
    A: {field: [Flying Fortress SKY FIRE, {card: Umi, position: face_up}]}
    B: {field: [Dust Tornado], hand: [Jar of Greed]}
  script: [{by: B, activate: Dust Tornado, choose: [Jar of Greed]}, {by: A, activate: Flying Fortress SKY FIRE}]
  expect: {illegal: 2}
- title: Nor a face-down Summon in that turn
  rules: ygo-2010
  players:
    A: {field: [Flying Fortress SKY FIRE], hand: [The Shallow Grave], graveyard: [Gemini Elf]}
    B: {graveyard: [Battle Ox]}
  script: [{by: A, activate: The Shallow Grave}, {by: A, activate: Flying Fortress SKY FIRE, link: 1}]
  expect: {A: {field: [Flying Fortress SKY FIRE, Gemini Elf]}, illegal: 2}
- title: Nor the opponent's Book of Moon in that turn
  rules: ygo-2010
  players: {A: {field: [Flying Fortress SKY FIRE]}, B: {field: [Book of Moon, Feral Imp]}}
  script: [{by: B, activate: Book of Moon, target: Feral Imp}, {by: A, activate: Flying Fortress SKY FIRE}]
  expect: {illegal: 2}
- title: Nor in the Damage Step
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Mystic Tomato], deck: [Sangan]}, B: {field: [Flying Fortress SKY FIRE]}}
  script:
  - {by: A, attack: Mystic Tomato, target: Flying Fortress SKY FIRE}
  - {by: A, activate: Mystic Tomato}
  - {by: B, activate: Flying Fortress SKY FIRE}
  expect: {illegal: 3}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Flying Fortress SKY FIRE], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Flying Fortress SKY FIRE}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Flying Fortress SKY FIRE]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

"Flying Kamakiri #1":
- title: Its recruit may attack in the same Battle Phase
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: ["Flying Kamakiri #1"], deck: [Baby Dragon, Luster Dragon]}
    B: {field: [Gemini Elf, Basic Insect]}
  script:
  - {by: A, attack: "Flying Kamakiri #1", target: Gemini Elf}
  - {by: A, activate: "Flying Kamakiri #1"}
  - {by: A, attack: Baby Dragon, target: Basic Insect}
  expect: {B: {graveyard: [Basic Insect]}}

Flying Saucer Muusik'i:
- title: It adds an Alien in place of the draw
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {field: [Flying Saucer Muusik'i], deck: [Feral Imp, Alien Shocktrooper]}}
  script: [{by: A, activate: Flying Saucer Muusik'i}]
  until: main_phase_1
  expect: {A: {hand: [Alien Shocktrooper]}}
- title: Two copies have only one draw to give up
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A:
      field: [Flying Saucer Muusik'i, Flying Saucer Muusik'i]
      deck: [Feral Imp, Alien Shocktrooper, Alien Shocktrooper]
  script: [{by: A, activate: Flying Saucer Muusik'i}, {by: A, activate: Flying Saucer Muusik'i}]
  expect: {illegal: 2}
- title: It adds nothing once it is face-down
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {field: [Flying Saucer Muusik'i], deck: [Feral Imp, Alien Shocktrooper]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Flying Saucer Muusik'i}, {by: B, activate: Book of Moon}]
  until: main_phase_1
  expect: {A: {hand: []}}
