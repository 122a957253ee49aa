Ojama Trio:
- title: Each token that is destroyed hurts its controller
  rules: ygo-2005
  players: {A: {field: [Ojama Trio, Gemini Elf]}}
  script: [{by: A, activate: Ojama Trio}, {by: A, attack: Gemini Elf, target: Ojama Token}]
  expect: {B: {life: 7700, field: [{card: Ojama Token, position: defense}, {card: Ojama Token, position: defense}]}}
- title: The tokens are no Tributes for a Summon
  rules: ygo-2005
  players: {A: {hand: [Summoned Skull]}, B: {field: [Ojama Trio]}}
  script: [{by: B, activate: Ojama Trio}, {by: A, summon: Summoned Skull}]
  expect: {illegal: 2}
- title: It needs three free zones
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Ojama Trio]}, B: {field: [Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Ojama Trio}]
  expect: {illegal: 1}
- title: With fewer free zones on resolution it gives no token
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Ojama Trio]}, B: {field: [Battle Ox, Battle Ox, Call of the Haunted], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Ojama Trio}, {by: B, activate: Call of the Haunted}]
  expect: {B: {field: [Battle Ox, Battle Ox, Call of the Haunted, Feral Imp]}}
- title: Your own Scapegoat forbids it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Ojama Trio, Scapegoat]}}
  script: [{by: A, activate: Scapegoat}, {by: A, activate: Ojama Trio, at: battle_phase}]
  expect: {illegal: 2}
- title: A stolen monster that finds the zones full is destroyed
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal], field: [Battle Ox, Battle Ox]}, B: {field: [Ojama Trio, Feral Imp]}}
  script: [{by: A, activate: Snatch Steal, target: Feral Imp}, {by: B, activate: Ojama Trio}]
  expect: {B: {graveyard: [Ojama Trio, Feral Imp]}}
- title: Tokens that leave without being destroyed do no harm
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Ojama Trio, Compulsory Evacuation Device]}}
  script:
    - {by: A, activate: Ojama Trio}
    - {by: A, activate: Compulsory Evacuation Device, target: Ojama Token, at: battle_phase}
  expect: {B: {life: 8000, field: [Ojama Token, Ojama Token]}}

Ominous Fortunetelling:
- title: Each copy has a guess of its own
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [{card: Ominous Fortunetelling, position: face_up}, Ominous Fortunetelling], deck: [Battle Ox]}
    B: {hand: [Pot of Greed]}
  script:
    - {by: A, activate: Ominous Fortunetelling, at: draw_phase}
    - {by: A, activate: Ominous Fortunetelling, choose: [spell]}
    - {by: A, activate: Ominous Fortunetelling, choose: [trap]}
  until: main_phase_1
  expect: {B: {life: 7300}}

Ordeal of a Traveler:
- title: Each attack is tested, and a wrong guess sends the attacker home
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Ordeal of a Traveler], hand: [Pot of Greed]}}
  script:
    - {by: B, activate: Ordeal of a Traveler}
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Ordeal of a Traveler}
    - {by: A, choose: [trap]}
    - {by: A, attack: Battle Ox}
    - {by: B, activate: Ordeal of a Traveler}
    - {by: A, choose: [spell]}
  expect: {A: {hand: [Gemini Elf]}, B: {life: 6300}}
- title: It needs a card in the hand
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Ordeal of a Traveler, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Ordeal of a Traveler}]
  expect: {illegal: 2}

Order to Smash:
- title: A small Normal Monster takes two cards with it
  rules: ygo-2005
  players: {A: {field: [Order to Smash, Skull Servant]}, B: {field: [Waboku, Sakuretsu Armor, Pot of Greed]}}
  script: [{by: A, activate: Order to Smash, choose: [Waboku, Sakuretsu Armor]}]
  expect: {A: {graveyard: [Order to Smash, Skull Servant]}, B: {field: [Pot of Greed]}}
- title: The Tribute is no cost, so losing the monster in answer stops it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Order to Smash, Skull Servant]}, B: {field: [Compulsory Evacuation Device, Sakuretsu Armor]}}
  script: [{by: A, activate: Order to Smash}, {by: B, activate: Compulsory Evacuation Device, target: Skull Servant}]
  expect: {A: {hand: [Skull Servant]}, B: {field: [Sakuretsu Armor]}}
- title: It needs a card to destroy
  rules: ygo-2005
  players: {A: {field: [Order to Smash, Skull Servant]}}
  script: [{by: A, activate: Order to Smash}]
  expect: {illegal: 1}
