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
