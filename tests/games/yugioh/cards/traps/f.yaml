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
