Crimson Fire:
- title: The opponent takes double the damage meant for its player, on top of their own
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Tremendous Fire]}, B: {field: [Crimson Fire, Red Dragon Archfiend]}}
  script: [{by: A, activate: Tremendous Fire}, {by: B, activate: Crimson Fire}]
  expect: {A: {life: 5500}, B: {life: 8000}}
- title: It needs Red Dragon Archfiend
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {field: [Crimson Fire, Summoned Skull]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Crimson Fire}]
  expect: {illegal: 2}

Crop Circles:
- title: It Summons an Alien of the Levels sent
  rules: ygo-2010
  players: {A: {field: [Crop Circles, Hinotama Soul, Hinotama Soul, Gemini Elf], deck: [Alien Shocktrooper]}}
  script: [{by: A, activate: Crop Circles, choose: [Hinotama Soul, Hinotama Soul, done]}]
  expect: {A: {field: [Gemini Elf, Alien Shocktrooper], life: 8000}}
- title: With none to find it deals 2000 to its player
  rules: ygo-2010
  players: {A: {field: [Crop Circles, Hinotama Soul], deck: [Alien Shocktrooper]}}
  script: [{by: A, activate: Crop Circles}]
  expect: {A: {life: 6000, field: []}}
- title: It needs to be able to Summon
  rules: ygo-2010
  players: {A: {field: [Crop Circles, Gemini Elf], deck: [Alien Shocktrooper]}, B: {field: [Fossil Dyna Pachycephalo]}}
  script: [{by: A, activate: Crop Circles}]
  expect: {illegal: 1}

Cross Counter:
- title: It needs an attack on a Defense Position monster
  rules: ygo-2005
  players: {A: {field: [Feral Imp]}, B: {field: [Labyrinth Wall, Cross Counter]}}
  script: [{by: A, attack: Feral Imp, target: Labyrinth Wall}, {by: B, activate: Cross Counter}]
  expect: {illegal: 2}
- title: It needs the DEF to be the higher
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Feral Imp, position: defense}, Cross Counter]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Cross Counter}]
  expect: {illegal: 2}
- title: Stone Statue of the Aztecs does not double the damage again
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Cross Counter, {card: Stone Statue of the Aztecs, position: defense}]}
  script: [{by: A, attack: Gemini Elf, target: Stone Statue of the Aztecs}, {by: B, activate: Cross Counter}]
  expect: {A: {life: 7800, graveyard: [Gemini Elf]}}
- title: Amazoness Swords Woman hands the doubled damage back
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Swords Woman]}, B: {field: [Cross Counter, {card: Mystical Elf, position: defense}]}}
  script: [{by: A, attack: Amazoness Swords Woman, target: Mystical Elf}, {by: B, activate: Cross Counter}]
  expect: {A: {life: 8000, field: []}, B: {life: 7000}}

Crush Card Virus:
- title: It destroys strong monsters on the field, in the hand and as they are drawn
  rules: ygo-2010
  players:
    A: {field: [Crush Card Virus, Kuriboh]}
    B: {field: [{card: Gemini Elf, position: set}, Feral Imp], hand: [Summoned Skull, Baby Dragon], deck: [Battle Ox]}
  script: [{by: A, activate: Crush Card Virus}, {by: B, pass: true, turn: 4, at: main_phase_1}]
  expect: {B: {graveyard: [Gemini Elf, Summoned Skull, Battle Ox]}, A: {graveyard: [Crush Card Virus, Kuriboh]}}
- title: It ends with the opponent's third turn
  rules: ygo-2010
  players:
    A: {field: [Crush Card Virus, Kuriboh], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Battle Ox, Battle Ox, Battle Ox, Gemini Elf]}
  script: [{by: A, activate: Crush Card Virus}, {by: B, summon: Gemini Elf, turn: 10}]
  expect: {B: {graveyard: [Battle Ox, Battle Ox, Battle Ox]}}
- title: Today it spares draws, stops damage, and lets the opponent destroy from the Deck
  rules: ygo-modern
  players:
    A: {field: [Crush Card Virus, Kuriboh, Feral Imp]}
    B: {field: [Gemini Elf], deck: [Battle Ox, Battle Ox, Baby Dragon]}
  script:
  - {by: A, activate: Crush Card Virus}
  - {by: B, choose: ['yes', Battle Ox, Battle Ox]}
  - {by: A, attack: Feral Imp}
  expect: {B: {graveyard: [Gemini Elf, Battle Ox, Battle Ox], life: 8000}, A: {field: [Feral Imp]}}

Cry Havoc!:
- title: It banishes a monster for a Normal Summon besides the turn's own
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cry Havoc!], hand: [Feral Imp, Gemini Elf], graveyard: [Battle Ox]}}
  script: [{by: A, activate: Cry Havoc!, choose: ['yes', Feral Imp]}, {by: A, summon: Gemini Elf}]
  expect: {A: {field: [Cry Havoc!, Feral Imp, Gemini Elf], banished: [Battle Ox]}}
- title: It may be flipped at any time, but works only in the Main Phase
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cry Havoc!], hand: [Feral Imp], graveyard: [Battle Ox]}}
  script: [{by: A, activate: Cry Havoc!, at: battle_phase}, {by: A, activate: Cry Havoc!, at: battle_phase}]
  expect: {A: {field: [Cry Havoc!]}, illegal: 2}
- title: And only in its player's turn
  rules: ygo-2010
  start: {turn: 4, player: B}
  players: {A: {field: [{card: Cry Havoc!, position: face_up}], hand: [Feral Imp], graveyard: [Battle Ox]}}
  script: [{by: A, activate: Cry Havoc!}]
  expect: {illegal: 1}

Crystal Pair:
- title: A fallen Beast brings a Crystal, and no more battle damage
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Battle Ox]}
    B: {field: [Crystal Pair, Crystal Beast Amethyst Cat], deck: [Crystal Beast Topaz Tiger]}
  script:
  - {by: A, attack: Gemini Elf, target: Crystal Beast Amethyst Cat}
  - {by: B, activate: Crystal Pair}
  - {by: A, attack: Battle Ox}
  expect: {B: {life: 7300, field: [{card: Crystal Beast Topaz Tiger, position: face_up}]}}
- title: It needs a free zone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B:
      field: [Crystal Pair, Crystal Beast Amethyst Cat, Waboku, Waboku, Waboku, Waboku]
      deck: [Crystal Beast Topaz Tiger]
  script: [{by: A, attack: Gemini Elf, target: Crystal Beast Amethyst Cat}, {by: B, activate: Crystal Pair}]
  expect: {illegal: 2}

Crystal Raigeki:
- title: A Crystal destroys a card
  rules: ygo-2010
  players:
    A: {field: [Crystal Raigeki, {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Crystal Raigeki}]
  expect: {A: {graveyard: [Crystal Beast Amethyst Cat, Crystal Raigeki]}, B: {graveyard: [Feral Imp]}}
- title: A Beast in a Monster Zone will not pay
  rules: ygo-2010
  players: {A: {field: [Crystal Raigeki, Crystal Beast Amethyst Cat]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Crystal Raigeki}]
  expect: {illegal: 1}
