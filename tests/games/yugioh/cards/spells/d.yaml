D.D. Borderline:
- title: Only its controller's Graveyard counts
  rules: ygo-2005
  players:
    A: {field: [Feral Imp], graveyard: [Pot of Greed]}
    B: {field: [{card: D.D. Borderline, position: face_up}]}
  script: [{by: A, attack: Feral Imp}]
  expect: {illegal: 1}
- title: A Spell there lifts the ban
  rules: ygo-2005
  players: {A: {hand: [D.D. Borderline], field: [Feral Imp], graveyard: [Pot of Greed]}, B: {}}
  script: [{by: A, activate: D.D. Borderline}, {by: A, attack: Feral Imp}]
  expect: {B: {life: 6700}}

D.D. Designator:
- title: A right guess banishes one copy
  rules: ygo-2005
  players: {A: {hand: [D.D. Designator, Battle Ox]}, B: {hand: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: D.D. Designator, choose: [Feral Imp]}]
  expect: {A: {hand: [Battle Ox]}, B: {hand: [Feral Imp], banished: [Feral Imp]}}
- title: A wrong guess costs a card
  rules: ygo-2005
  players: {A: {hand: [D.D. Designator, Battle Ox]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: D.D. Designator, choose: [Battle Ox]}]
  expect: {A: {banished: [Battle Ox]}, B: {hand: [Feral Imp]}}
- title: It needs another card in your hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [D.D. Designator]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: D.D. Designator, choose: [Feral Imp]}]
  expect: {illegal: 1}
- title: You lose nothing if their hand is empty by then
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [D.D. Designator, Battle Ox], field: [Mystical Elf]}
    B: {hand: [Feral Imp], field: [Raigeki Break]}
  script:
  - {by: A, activate: D.D. Designator, choose: [Feral Imp]}
  - {by: B, activate: Raigeki Break, target: Mystical Elf}
  expect: {A: {hand: [Battle Ox], banished: []}}

Dark Core:
- title: A discard banishes a monster
  rules: ygo-2005
  players: {A: {hand: [Dark Core, Battle Ox]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Dark Core}]
  expect: {A: {graveyard: [Dark Core, Battle Ox]}, B: {banished: [Feral Imp]}}
- title: The discard is spent though the target is destroyed first
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dark Core, Battle Ox]}, B: {field: [Feral Imp, Ring of Destruction]}}
  script: [{by: A, activate: Dark Core}, {by: B, activate: Ring of Destruction}]
  expect: {A: {graveyard: [Dark Core, Battle Ox]}, B: {banished: [], graveyard: [Feral Imp, Ring of Destruction]}}

Dark Factory of Mass Production:
- title: The second still comes back if the first is banished
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dark Factory of Mass Production], graveyard: [Feral Imp, Battle Ox, Sangan]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Dark Factory of Mass Production}, {by: B, activate: D.D. Crow, target: Feral Imp}]
  expect: {A: {hand: [Battle Ox], banished: [Feral Imp]}}

Dark Hole:
- title: Every monster goes
  rules: ygo-2005
  players: {A: {hand: [Dark Hole], field: [Feral Imp]}, B: {field: [{card: Battle Ox, position: set}, Waboku]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: []}, B: {field: [Waboku]}}

Dark Magic Attack:
- title: It resolves though the Magician is turned down
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dark Magic Attack], field: [Dark Magician, Waboku]}, B: {field: [Book of Moon, Gravity Bind]}}
  script: [{by: A, activate: Dark Magic Attack}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [{card: Dark Magician, position: set}, Waboku]}, B: {field: []}}
- title: It needs him face-up
  rules: ygo-2005
  players: {A: {hand: [Dark Magic Attack], field: [{card: Dark Magician, position: set}]}, B: {field: [Gravity Bind]}}
  script: [{by: A, activate: Dark Magic Attack}]
  expect: {illegal: 1}

Dark Room of Nightmare:
- title: Two copies do not feed each other
  rules: ygo-2005
  players:
    A: {hand: [Dark Room of Nightmare, Final Flame], field: [{card: Dark Room of Nightmare, position: face_up}]}
    B: {}
  script: [{by: A, activate: Dark Room of Nightmare}, {by: A, activate: Final Flame}]
  expect: {B: {life: 6800}}
- title: A payment is not damage
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Toon World]}, B: {field: [{card: Dark Room of Nightmare, position: face_up}]}}
  script: [{by: A, activate: Toon World}]
  expect: {A: {life: 7000}}

Dark Snake Syndrome:
- title: Both take 200, 400 and 800, in its controller's turns only
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dark Snake Syndrome], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Dark Snake Syndrome}, {by: A, pass: true, turn: 9}]
  until: main_phase_1
  expect: {A: {life: 6600}, B: {life: 6600}}

Dark-Piercing Light:
- title: Flip Effects go off
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dark-Piercing Light], field: [{card: Feral Imp, position: set}]}
    B: {field: [{card: Man-Eater Bug, position: set}, {card: Battle Ox, position: set}]}
  script: [{by: A, activate: Dark-Piercing Light}, {by: B, choose: [Feral Imp]}]
  expect: {A: {field: []}, B: {field: [{card: Man-Eater Bug, position: defense}, {card: Battle Ox, position: defense}]}}

De-Spell:
- title: A Set Spell is destroyed, and a Set Trap stays
  rules: ygo-2005
  players: {A: {hand: [De-Spell, De-Spell]}, B: {field: [Pot of Greed, Waboku]}}
  script: [{by: A, activate: De-Spell, target: Waboku}, {by: A, activate: De-Spell, target: Pot of Greed}]
  expect: {B: {field: [{card: Waboku, position: set}], graveyard: [Pot of Greed]}}

Dedication through Light and Darkness:
- title: A face-down Magician will do
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A:
      hand: [Dedication through Light and Darkness]
      field: [{card: Dark Magician, position: set}]
      deck: [Dark Magician of Chaos]
    B: {}
  script: [{by: A, activate: Dedication through Light and Darkness}]
  expect: {A: {field: [Dark Magician of Chaos], graveyard: [Dark Magician, Dedication through Light and Darkness]}}

Delta Attacker:
- title: Two still attack directly when the third is gone
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Delta Attacker], field: [{card: Feral Imp, id: one}, Feral Imp, Feral Imp, Battle Ox]}
    B: {field: [Blue-Eyes White Dragon, Ring of Destruction]}
  script:
  - {by: A, activate: Delta Attacker}
  - {by: B, activate: Ring of Destruction, target: one}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Battle Ox}
  expect: {illegal: 5, B: {life: 4100}}
- title: Two of a name are too few
  rules: ygo-2005
  players: {A: {hand: [Delta Attacker], field: [Feral Imp, Feral Imp, Battle Ox]}, B: {}}
  script: [{by: A, activate: Delta Attacker}]
  expect: {illegal: 1}

Dian Keto the Cure Master:
- title: It heals 1000
  rules: ygo-2005
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {}}
  script: [{by: A, activate: Dian Keto the Cure Master}]
  expect: {A: {life: 9000}}

Doriado's Blessing:
- title: Three Levels Summon Doriado
  rules: ygo-2005
  players: {A: {hand: [Doriado's Blessing, Elemental Mistress Doriado, Silver Fang]}, B: {}}
  script: [{by: A, activate: Doriado's Blessing}]
  expect: {A: {field: [Elemental Mistress Doriado], graveyard: [Doriado's Blessing, Silver Fang]}}

Dragged Down into the Grave:
- title: Each picks the other's discard, and both draw
  rules: ygo-2005
  players:
    A: {hand: [Dragged Down into the Grave, Feral Imp, Battle Ox], deck: [Mystical Elf]}
    B: {hand: [Pot of Greed, Waboku], deck: [Mystical Elf]}
  script: [{by: A, activate: Dragged Down into the Grave, choose: [Pot of Greed]}, {by: B, choose: [Battle Ox]}]
  expect: {A: {hand: [Feral Imp, Mystical Elf]}, B: {hand: [Waboku, Mystical Elf]}}
- title: It may be played into an empty Deck
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dragged Down into the Grave, Feral Imp], deck: [Mystical Elf]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, activate: Dragged Down into the Grave}]
  expect: {winner: A}
- title: It needs another card in your hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dragged Down into the Grave], deck: [Mystical Elf]}
    B: {hand: [Pot of Greed], deck: [Mystical Elf]}
  script: [{by: A, activate: Dragged Down into the Grave}]
  expect: {illegal: 1}
- title: It needs a card in their hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dragged Down into the Grave, Feral Imp], deck: [Mystical Elf]}, B: {deck: [Mystical Elf]}}
  script: [{by: A, activate: Dragged Down into the Grave}]
  expect: {illegal: 1}

Dragon's Gunfire:
- title: It burns or destroys
  rules: ygo-2005
  players:
    A: {hand: [Dragon's Gunfire, Dragon's Gunfire], field: [Blue-Eyes White Dragon]}
    B: {field: [7 Colored Fish, Gemini Elf]}
  script: [{by: A, activate: Dragon's Gunfire, effect: 1}, {by: A, activate: Dragon's Gunfire, effect: 2}]
  expect: {B: {life: 7200, field: [Gemini Elf]}}
- title: No burn without a Dragon
  rules: ygo-2005
  players: {A: {hand: [Dragon's Gunfire], field: [7 Colored Fish]}, B: {}}
  script: [{by: A, activate: Dragon's Gunfire, effect: 1}]
  expect: {illegal: 1}
- title: No destruction without a Dragon
  rules: ygo-2005
  players: {A: {hand: [Dragon's Gunfire], field: [7 Colored Fish]}, B: {}}
  script: [{by: A, activate: Dragon's Gunfire, effect: 2}]
  expect: {illegal: 1}
