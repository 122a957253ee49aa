Creature Seizure:
- title: A face-up Normal Monster is swapped for the opponent's pick
  rules: ygo-2010
  players: {A: {hand: [Creature Seizure], field: [Feral Imp, Sangan]}, B: {field: [Gemini Elf, Battle Ox]}}
  script: [{by: A, activate: Creature Seizure}, {by: B, choose: [Battle Ox]}]
  expect: {A: {field: [Sangan, Battle Ox]}, B: {field: [Gemini Elf, Feral Imp]}}
- title: With no Normal Monster left, nothing changes sides
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Creature Seizure], field: [Feral Imp]}, B: {field: [Gemini Elf, Book of Moon]}}
  script: [{by: A, activate: Creature Seizure}, {by: B, activate: Book of Moon, target: Feral Imp}]
  expect: {A: {field: [Feral Imp]}, B: {field: [Gemini Elf]}}

Creature Swap:
- title: A borrowed monster that is given back stays there
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Change of Heart, Creature Swap]}, B: {field: [Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Change of Heart, target: Feral Imp}, {by: A, activate: Creature Swap}]
  until: next_turn
  expect: {A: {field: [Battle Ox]}, B: {field: [Feral Imp]}}
- title: It fails if only a monster that cannot change sides is left
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Creature Swap], field: [Feral Imp, Ring of Destruction]}
    B: {field: [Battle Ox, Mataza the Zapper]}
  script: [{by: A, activate: Creature Swap}, {by: A, activate: Ring of Destruction, target: Battle Ox, link: 2}]
  expect: {A: {field: [Feral Imp]}, B: {field: [Mataza the Zapper]}}
- title: A stolen monster may be handed back, and Snatch Steal goes on healing
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal, Creature Swap]}, B: {field: [Feral Imp, Battle Ox], deck: [Pot of Greed]}}
  script: [{by: A, activate: Snatch Steal, target: Feral Imp}, {by: A, activate: Creature Swap}]
  until: main_phase_1
  expect: {A: {field: [Snatch Steal, Battle Ox]}, B: {field: [Feral Imp], life: 9000}}
- title: A monster that it has given away still falls with Call of the Haunted
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Gemini Elf], hand: [Creature Swap, Heavy Storm]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Creature Swap}, {by: A, activate: Heavy Storm}]
  expect: {A: {field: [Feral Imp]}, B: {field: []}}

Crossout Designator:
- title: It banishes the declared card from the Deck, and negates that card's activation effect
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [Crossout Designator, Feral Imp], deck: [Dark Hole, Pot of Greed]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Crossout Designator, choose: [Dark Hole]}]
  expect: {B: {field: [Feral Imp], banished: [Dark Hole]}}
- title: It negates namesakes on the field
  rules: ygo-modern
  players: {A: {hand: [Crossout Designator], deck: [Command Knight]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Crossout Designator}]
  expect: {B: {field: [{card: Command Knight, atk: 1200}]}}
- title: That ends with the turn
  rules: ygo-modern
  players: {A: {hand: [Crossout Designator], deck: [Command Knight]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Crossout Designator}]
  until: next_turn
  expect: {B: {field: [{card: Command Knight, atk: 1600}]}}
- title: If the card has left the Deck, it negates nothing
  rules: ygo-modern
  players:
    A: {hand: [Crossout Designator], field: [Jar of Greed], deck: [Command Knight]}
    B: {field: [Command Knight]}
  script: [{by: A, activate: Crossout Designator}, {by: A, activate: Jar of Greed}]
  expect: {B: {field: [{card: Command Knight, atk: 1600}]}}
- title: Only one can be activated in a turn
  rules: ygo-modern
  players: {A: {hand: [Crossout Designator, Crossout Designator], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Crossout Designator}, {by: A, activate: Crossout Designator}]
  expect: {illegal: 2}

Crystal Abundance:
- title: Four Crystals clear the field, and return for each card that the opponent lost
  rules: ygo-2010
  players:
    A:
      hand: [Crystal Abundance]
      field:
      - Feral Imp
      - {card: Crystal Beast Topaz Tiger, as_spell: true, position: face_up}
      - {card: Crystal Beast Topaz Tiger, as_spell: true, position: face_up}
      - {card: Crystal Beast Topaz Tiger, as_spell: true, position: face_up}
      - {card: Crystal Beast Topaz Tiger, as_spell: true, position: face_up}
    B: {field: [Gemini Elf, Waboku]}
  script: [{by: A, activate: Crystal Abundance}]
  expect:
    B: {field: []}
    A:
      field: [{card: Crystal Beast Topaz Tiger, position: attack}, {card: Crystal Beast Topaz Tiger, position: attack}]
- title: It needs four
  rules: ygo-2010
  players:
    A:
      hand: [Crystal Abundance]
      field:
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Crystal Abundance}]
  expect: {illegal: 1}
- title: Against an empty field it Summons nothing
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Crystal Abundance]
      field:
      - Feral Imp
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
  script: [{by: A, activate: Crystal Abundance}]
  expect: {A: {field: []}}
- title: Dimensional Fissure lets the Crystals reach the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Crystal Abundance]
      field:
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
    B: {field: [{card: Dimensional Fissure, position: face_up}]}
  script: [{by: A, activate: Crystal Abundance}]
  expect: {A: {field: [{card: Crystal Beast Amethyst Cat, position: attack}], banished: []}}
- title: It cannot be paid under Banisher of the Light
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Crystal Abundance]
      field:
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
    B: {field: [Banisher of the Light]}
  script: [{by: A, activate: Crystal Abundance}]
  expect: {illegal: 1}

Crystal Beacon:
- title: With two Crystals it Summons from the Deck
  rules: ygo-2010
  players:
    A:
      hand: [Crystal Beacon]
      field:
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      deck: [Crystal Beast Topaz Tiger]
  script: [{by: A, activate: Crystal Beacon}]
  expect:
    A:
      field:
      - Crystal Beast Amethyst Cat
      - Crystal Beast Amethyst Cat
      - {card: Crystal Beast Topaz Tiger, position: attack}
- title: With one lost in the chain it does not
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Crystal Beacon]
      field:
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Cobalt Eagle, as_spell: true, position: face_up}
      deck: [Crystal Beast Topaz Tiger]
    B: {field: [Mystical Space Typhoon]}
  script:
  - {by: A, activate: Crystal Beacon}
  - {by: B, activate: Mystical Space Typhoon, target: Crystal Beast Amethyst Cat}
  expect: {A: {field: [Crystal Beast Cobalt Eagle]}}

Crystal Blessing:
- title: It places two from the Graveyard
  rules: ygo-2010
  players: {A: {hand: [Crystal Blessing], graveyard: [Crystal Beast Amethyst Cat, Crystal Beast Topaz Tiger]}}
  script: [{by: A, activate: Crystal Blessing, choose: [Crystal Beast Amethyst Cat, Crystal Beast Topaz Tiger]}]
  expect:
    A:
      field:
      - {card: Crystal Beast Amethyst Cat, position: face_up}
      - {card: Crystal Beast Topaz Tiger, position: face_up}
- title: If one is banished, the other is placed
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Crystal Blessing], graveyard: [Crystal Beast Amethyst Cat, Crystal Beast Topaz Tiger]}
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, activate: Crystal Blessing, choose: [Crystal Beast Amethyst Cat, Crystal Beast Topaz Tiger]}
  - {by: B, activate: D.D. Crow, target: Crystal Beast Amethyst Cat}
  expect: {A: {field: [{card: Crystal Beast Topaz Tiger, position: face_up}]}}
- title: It cannot target more than there are zones for
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Crystal Blessing]
      field: [Waboku, Waboku, Waboku]
      graveyard: [Crystal Beast Amethyst Cat, Crystal Beast Topaz Tiger]
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, activate: Crystal Blessing, choose: [Crystal Beast Amethyst Cat, Crystal Beast Topaz Tiger]}
  - {by: B, activate: D.D. Crow, target: Crystal Beast Amethyst Cat}
  expect: {A: {field: [Waboku, Waboku, Waboku]}}

Crystal Promise:
- title: It Summons a Crystal
  rules: ygo-2010
  players:
    A: {hand: [Crystal Promise], field: [{card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}]}
  script: [{by: A, activate: Crystal Promise}]
  expect: {A: {field: [{card: Crystal Beast Amethyst Cat, position: attack}]}}

Crystal Release:
- title: It gives 800, and leaves a Crystal behind
  rules: ygo-2010
  players:
    A:
      hand: [Crystal Release, Mystical Space Typhoon]
      field: [Crystal Beast Amethyst Cat]
      deck: [Crystal Beast Topaz Tiger]
  script:
  - {by: A, activate: Crystal Release}
  - {by: A, attack: Crystal Beast Amethyst Cat}
  - {by: A, activate: Mystical Space Typhoon, at: main_phase_2}
  - {by: A, activate: Crystal Release}
  expect:
    B: {life: 6000}
    A: {field: [Crystal Beast Amethyst Cat, {card: Crystal Beast Topaz Tiger, position: face_up}]}

Crystal Tree:
- title: It counts each placing, and is sent for as many Crystals
  rules: ygo-2010
  players:
    A:
      hand: [Crystal Tree, Crystal Blessing, Crystal Beast Sapphire Pegasus]
      graveyard: [Crystal Beast Amethyst Cat, Crystal Beast Amethyst Cat]
      deck: [Crystal Beast Topaz Tiger, Crystal Beast Topaz Tiger, Crystal Beast Topaz Tiger]
  script:
  - {by: A, activate: Crystal Tree}
  - {by: A, activate: Crystal Blessing, choose: [Crystal Beast Amethyst Cat, Crystal Beast Amethyst Cat]}
  - {by: A, summon: Crystal Beast Sapphire Pegasus}
  - {by: A, activate: Crystal Beast Sapphire Pegasus}
  - {by: A, activate: Crystal Tree, choose: [Crystal Beast Topaz Tiger, Crystal Beast Topaz Tiger]}
  expect:
    A:
      field:
      - Crystal Beast Sapphire Pegasus
      - Crystal Beast Amethyst Cat
      - Crystal Beast Amethyst Cat
      - Crystal Beast Topaz Tiger
      - Crystal Beast Topaz Tiger
      - Crystal Beast Topaz Tiger
- title: It needs enough in the Deck
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: Crystal Tree, position: face_up, counters: {crystal: 2}}], deck: [Crystal Beast Amethyst Cat]}
  script: [{by: A, activate: Crystal Tree}]
  expect: {illegal: 1}
- title: It needs enough zones
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [{card: Crystal Tree, position: face_up, counters: {crystal: 3}}, Waboku, Waboku, Waboku]
      deck: [Crystal Beast Amethyst Cat, Crystal Beast Amethyst Cat, Crystal Beast Amethyst Cat]
  script: [{by: A, activate: Crystal Tree}]
  expect: {illegal: 1}
- title: It needs a counter
  rules: ygo-2010
  players: {A: {field: [{card: Crystal Tree, position: face_up}], deck: [Crystal Beast Amethyst Cat]}}
  script: [{by: A, activate: Crystal Tree}]
  expect: {illegal: 1}
- title: Relinquished's prey counts
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: Crystal Tree, position: face_up}, Relinquished]}
    B: {field: [Crystal Beast Amethyst Cat]}
  script: [{by: A, activate: Relinquished}]
  expect: {A: {field: [{card: Crystal Tree, counters: {crystal: 1}}, Relinquished, Crystal Beast Amethyst Cat]}}
