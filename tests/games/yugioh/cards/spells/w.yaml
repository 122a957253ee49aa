Wave-Motion Cannon:
- title: Wave-Motion Cannon deals 1000 for each of its player's Standby Phases
  rules: ygo-2005
  players: {A: {hand: [Wave-Motion Cannon], deck: [Waboku, Waboku]}, B: {deck: [Waboku, Waboku]}}
  script: [{by: A, activate: Wave-Motion Cannon}, {by: A, activate: Wave-Motion Cannon, turn: 7}]
  expect: {B: {life: 6000}}
- title: It cannot be fired before a Standby Phase has passed
  rules: ygo-2005
  players: {A: {hand: [Wave-Motion Cannon]}}
  script: [{by: A, activate: Wave-Motion Cannon}, {by: A, activate: Wave-Motion Cannon}]
  expect: {illegal: 2}
- title: Firing it sends it to the Graveyard
  rules: ygo-2005
  players: {A: {hand: [Wave-Motion Cannon], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Wave-Motion Cannon}, {by: A, activate: Wave-Motion Cannon, turn: 5}]
  expect: {A: {graveyard: [Wave-Motion Cannon]}, B: {life: 7000}}

White Dragon Ritual:
- title: It needs enough Tributes
  rules: ygo-2010
  players: {A: {hand: [White Dragon Ritual, Paladin of White Dragon, Sangan]}}
  script: [{by: A, activate: White Dragon Ritual}]
  expect: {illegal: 1}

Wild Nature's Release:
- title: Two copies add up
  source: https://www.goatformat.com/rulings8.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Wild Nature's Release, Wild Nature's Release], field: [Battle Ox]}}
  script: [{by: A, activate: Wild Nature's Release}, {by: A, activate: Wild Nature's Release}]
  expect: {A: {field: [{card: Battle Ox, atk: 3700}]}}
- title: A change of Type does not save the monster
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {hand: [Wild Nature's Release], field: [Battle Ox]}, B: {field: [DNA Surgery]}}
  script: [{by: A, activate: Wild Nature's Release}, {by: B, activate: DNA Surgery, choose: [Machine], link: 1}]
  until: next_turn
  expect: {A: {field: []}}
- title: Turning it face-down does
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {hand: [Wild Nature's Release, Book of Moon], field: [Battle Ox]}}
  script: [{by: A, activate: Wild Nature's Release}, {by: A, activate: Book of Moon, link: 1}]
  until: next_turn
  expect: {A: {field: [{card: Battle Ox, position: set}]}}
