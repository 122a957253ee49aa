Jade Insect Whistle:
- title: The opponent picks the Insect that they will draw
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Jade Insect Whistle]}
    B: {deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Neo Bug, Petit Moth]}
  script: [{by: A, activate: Jade Insect Whistle}, {by: B, choose: [Petit Moth]}, {by: B, go: end_phase, turn: 4}]
  expect: {B: {hand: [Petit Moth]}}
- title: It needs a Deck
  rules: ygo-2005
  players: {A: {hand: [Jade Insect Whistle]}}
  script: [{by: A, activate: Jade Insect Whistle}]
  expect: {illegal: 1}

Jam Breeding Machine:
- title: It may follow a Summon, and then breeds a token
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Jam Breeding Machine, Gemini Elf], deck: [Battle Ox]}, B: {deck: [Battle Ox]}}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Jam Breeding Machine}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {field: [Jam Breeding Machine, Gemini Elf, {card: Slime Token, position: attack, atk: 500}]}}
- title: Two of them breed nothing
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [{card: Jam Breeding Machine, position: face_up}, {card: Jam Breeding Machine, position: face_up}]}
  until: main_phase_1
  expect: {A: {field: [Jam Breeding Machine, Jam Breeding Machine]}}
- title: A monster may be Set but not Flip Summoned
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Gemini Elf], field: [{card: Jam Breeding Machine, position: face_up}, {card: Battle Ox, position: set}]}
  script: [{by: A, set: Gemini Elf}, {by: A, flip: Battle Ox}]
  expect: {illegal: 2}
- title: Scapegoat is barred
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Scapegoat], field: [{card: Jam Breeding Machine, position: face_up}]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {illegal: 1}
- title: Cyber Jar's small monsters are lost
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]}
    B:
      field: [{card: Jam Breeding Machine, position: face_up}, {card: Cyber Jar, position: set}]
      deck: [Battle Ox, Dark Magician, Pot of Greed, Pot of Greed, Pot of Greed]
  script: [{by: A, attack: Gemini Elf, target: Cyber Jar}]
  expect:
    B:
      field: [Jam Breeding Machine]
      hand: [Dark Magician, Pot of Greed, Pot of Greed, Pot of Greed]
      graveyard: [Cyber Jar, Battle Ox]

Jar Robber:
- title: It may rob its own player's Pot
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed, Jar Robber], deck: [Gemini Elf, Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Jar Robber}]
  expect: {A: {hand: [Gemini Elf]}}
- title: It must directly follow the Pot
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], field: [Waboku], deck: [Gemini Elf, Battle Ox]}
    B: {field: [Jar Robber], deck: [Feral Imp]}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Waboku, link: 2}, {by: B, activate: Jar Robber}]
  expect: {illegal: 3}

Javelin Beetle Pact:
- title: It Summons Javelin Beetle for 8 Levels
  rules: ygo-2010
  players: {A: {hand: [Javelin Beetle Pact, Javelin Beetle, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Javelin Beetle Pact}]
  expect: {A: {field: [Javelin Beetle]}}

Junk Barrage:
- title: A win deals half the victim's ATK
  rules: ygo-2010
  players: {A: {field: [Gemini Elf], hand: [Junk Barrage]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, activate: Junk Barrage, target: Gemini Elf}, {by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {B: {life: 7150}}

Junk Box:
- title: It revives a Morphtronic until the End Phase
  rules: ygo-2010
  players:
    A:
      hand: [Junk Box]
      graveyard:
        - Battle Ox
        - {card: Morphtronic Boomboxen, monster: {atk: 1200, def: 400, level: 4, type: Machine, attribute: EARTH}}
  script: [{by: A, activate: Junk Box}, {by: A, attack: Morphtronic Boomboxen}]
  until: next_turn
  expect: {B: {life: 6800}, A: {field: []}}
- title: Turned face-down, the monster stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Junk Box, Book of Moon]
      graveyard:
        - {card: Morphtronic Boomboxen, monster: {atk: 1200, def: 400, level: 4, type: Machine, attribute: EARTH}}
  script: [{by: A, activate: Junk Box}, {by: A, activate: Book of Moon, link: 1}]
  until: next_turn
  expect: {A: {field: [Morphtronic Boomboxen]}}

Jurassic World:
- title: Dinosaurs on both sides gain 300
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Jurassic World]}, B: {field: [Uraby]}}
  script: [{by: A, activate: Jurassic World}]
  expect:
    A: {field: [Jurassic World, {card: Battle Ox, atk: 1700}]}
    B: {field: [{card: Uraby, atk: 1800, def: 1100}]}
