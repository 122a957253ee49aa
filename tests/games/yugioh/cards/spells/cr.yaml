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
