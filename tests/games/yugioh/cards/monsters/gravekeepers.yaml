Gravekeeper's Assailant:
- title: It needs Necrovalley
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Assailant]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Gravekeeper's Assailant, target: Feral Imp}, {by: A, activate: Gravekeeper's Assailant}]
  expect: {illegal: 2}
- title: Losing Necrovalley in the chain does not stop the turn
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Gravekeeper's Assailant, {card: Necrovalley, position: face_up}]}
    B: {field: [{card: Giant Soldier of Stone, position: defense}, Mystical Space Typhoon]}
  script:
  - {by: A, attack: Gravekeeper's Assailant, target: Giant Soldier of Stone}
  - {by: A, activate: Gravekeeper's Assailant}
  - {by: B, activate: Mystical Space Typhoon}
  expect: {B: {life: 7800}}

Gravekeeper's Cannonholder:
- title: It fires another Gravekeeper
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Cannonholder, Gravekeeper's Spy]}}
  script: [{by: A, activate: Gravekeeper's Cannonholder}]
  expect: {A: {graveyard: [Gravekeeper's Spy]}, B: {life: 7300}}
- title: Not one of its own name
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Cannonholder, Gravekeeper's Cannonholder]}}
  script: [{by: A, activate: Gravekeeper's Cannonholder}]
  expect: {illegal: 1}

Gravekeeper's Curse:
- title: Its Summon burns
  rules: ygo-2005
  players: {A: {hand: [Gravekeeper's Curse]}}
  script: [{by: A, summon: Gravekeeper's Curse}]
  expect: {B: {life: 7500}}

Gravekeeper's Guard:
- title: Gravekeeper's Guard returns an opposing monster
  rules: ygo-2005
  players: {A: {field: [{card: Gravekeeper's Guard, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Gravekeeper's Guard}]
  expect: {B: {hand: [Gemini Elf], field: []}}

Gravekeeper's Vassal:
- title: Waboku does not stop its damage
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Vassal]}, B: {field: [Waboku]}}
  script: [{by: A, attack: Gravekeeper's Vassal}, {by: B, activate: Waboku}]
  expect: {B: {life: 7300}}
- title: Dark Room of Nightmare adds to it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Vassal, {card: Dark Room of Nightmare, position: face_up}]}}
  script: [{by: A, attack: Gravekeeper's Vassal}]
  expect: {B: {life: 7000}}
- title: Barrel Behind the Door has no link to answer
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Vassal]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, attack: Gravekeeper's Vassal}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 2}
