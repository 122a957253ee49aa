Back to Square One:
- title: A Set monster is drawn again next turn
  rules: ygo-2005
  players:
    A: {hand: [Back to Square One, Battle Ox]}
    B: {field: [{card: Feral Imp, position: set}], deck: [Mystical Elf, Mystical Elf, Mystical Elf]}
  script: [{by: A, activate: Back to Square One}]
  until: standby_phase
  expect: {A: {graveyard: [Back to Square One, Battle Ox]}, B: {field: [], hand: [Feral Imp]}}

Banner of Courage:
- title: Two add up, and only for the Battle Phase
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Banner of Courage], field: [{card: Banner of Courage, position: face_up}, Feral Imp]}, B: {}}
  script: [{by: A, activate: Banner of Courage}, {by: A, attack: Feral Imp}]
  until: main_phase_2
  expect: {A: {field: [Banner of Courage, Banner of Courage, {card: Feral Imp, atk: 1300}]}, B: {life: 6300}}
- title: It gives nothing in the opponent's Battle Phase
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Banner of Courage, position: face_up}, Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}]
  expect: {B: {life: 7600}}

Battery Charger:
- title: It revives a Batteryman
  rules: ygo-2005
  players: {A: {hand: [Battery Charger], graveyard: [Batteryman AA, Feral Imp]}, B: {}}
  script: [{by: A, activate: Battery Charger}]
  expect: {A: {field: [Batteryman AA], life: 7500}}

Big Wave Small Wave:
- title: As many come as went, of any Level
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Big Wave Small Wave, Giga Gagagigo, Giga Gagagigo]
      field: [7 Colored Fish, {card: 7 Colored Fish, position: set}]
    B: {}
  script: [{by: A, activate: Big Wave Small Wave, choose: ['yes', Giga Gagagigo, Giga Gagagigo]}]
  expect: {A: {field: [Giga Gagagigo, {card: 7 Colored Fish, position: set}], hand: [Giga Gagagigo]}}
- title: The Summon may be declined
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Big Wave Small Wave, Giga Gagagigo], field: [7 Colored Fish]}, B: {}}
  script: [{by: A, activate: Big Wave Small Wave, choose: ['no']}]
  expect: {A: {field: [], hand: [Giga Gagagigo]}}
- title: It needs a WATER monster of yours
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Big Wave Small Wave, Giga Gagagigo]}, B: {field: [7 Colored Fish]}}
  script: [{by: A, activate: Big Wave Small Wave}]
  expect: {illegal: 1}

Black Illusion Ritual:
- title: Any Tribute Summons Relinquished
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Black Illusion Ritual, Relinquished, Feral Imp]}}
  script: [{by: A, activate: Black Illusion Ritual}]
  expect: {A: {field: [Relinquished], graveyard: [Feral Imp, Black Illusion Ritual]}}
- title: It needs a Tribute
  rules: ygo-2005
  players: {A: {hand: [Black Illusion Ritual, Relinquished]}}
  script: [{by: A, activate: Black Illusion Ritual}]
  expect: {illegal: 1}

Black Luster Ritual:
- title: Eight Levels Summon the Soldier
  rules: ygo-2005
  players: {A: {hand: [Black Luster Ritual, Black Luster Soldier, Feral Imp], field: [Battle Ox]}, B: {}}
  script: [{by: A, activate: Black Luster Ritual}]
  expect: {A: {field: [Black Luster Soldier], graveyard: [Black Luster Ritual, Feral Imp, Battle Ox]}}

Black Whirlwind:
- title: It finds nothing once the monster is face-down
  rules: ygo-2010
  players:
    A: {field: [{card: Black Whirlwind, position: face_up}], hand: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind]}
    B: {field: [Book of Moon]}
  script:
  - {by: A, summon: Blackwing - Shura the Blue Flame}
  - {by: A, activate: Black Whirlwind}
  - {by: B, activate: Book of Moon}
  expect: {A: {hand: []}}

Blessings of the Nile:
- title: Two cards discarded at once give 1000
  rules: ygo-2005
  players:
    A: {hand: [Card Destruction]}
    B:
      field: [{card: Blessings of the Nile, position: face_up}]
      hand: [Feral Imp, Battle Ox]
      deck: [Mystical Elf, Mystical Elf]
  script: [{by: A, activate: Card Destruction}]
  expect: {B: {life: 9000}}
- title: Your own effect gives nothing
  rules: ygo-2005
  players: {A: {hand: [Blessings of the Nile, Graceful Charity], deck: [Feral Imp, Feral Imp, Feral Imp]}, B: {}}
  script: [{by: A, activate: Blessings of the Nile}, {by: A, activate: Graceful Charity}]
  expect: {A: {life: 8000}}

Block Attack:
- title: The target crouches
  rules: ygo-2005
  players: {A: {hand: [Block Attack]}, B: {field: [Feral Imp, {card: Battle Ox, position: defense}]}}
  script: [{by: A, activate: Block Attack}]
  expect: {B: {field: [{card: Feral Imp, position: defense}, {card: Battle Ox, position: defense}]}}

Blue Medicine:
- title: It heals 400
  rules: ygo-2005
  players: {A: {hand: [Blue Medicine]}, B: {}}
  script: [{by: A, activate: Blue Medicine}]
  expect: {A: {life: 8400}}

Brain Control:
- title: The old Brain Control takes a Fusion Monster
  rules: ygo-2010
  players: {A: {hand: [Brain Control]}, B: {field: [Flame Swordsman]}}
  script: [{by: A, activate: Brain Control}]
  expect: {A: {life: 7200, field: [Flame Swordsman]}}
- title: The modern Brain Control takes only a monster that can be Normal Summoned
  rules: ygo-modern
  players: {A: {hand: [Brain Control]}, B: {field: [Flame Swordsman, Chaos Sorcerer, Gemini Elf]}}
  script: [{by: A, activate: Brain Control}]
  expect: {A: {life: 7200, field: [Gemini Elf]}}

Burning Land:
- title: It destroys a Set Field Spell, and burns each player in their own turn
  source: 'https://www.goatformat.com/rulings1.html'
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Burning Land], deck: [Feral Imp]}, B: {field: [Necrovalley], deck: [Feral Imp]}}
  script: [{by: A, activate: Burning Land}, {by: A, pass: true, turn: 5}]
  until: main_phase_1
  expect: {A: {life: 7500}, B: {field: [], life: 7500}}
- title: It needed a Field Spell
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Burning Land]}, B: {}}
  script: [{by: A, activate: Burning Land}]
  expect: {illegal: 1}
- title: A later Field Spell is safe
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Necrovalley], field: [{card: Burning Land, position: face_up}]}, B: {}}
  script: [{by: A, activate: Necrovalley}]
  expect: {A: {field: [Burning Land, Necrovalley]}}
