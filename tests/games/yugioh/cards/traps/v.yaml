Vanity's Emptiness:
- title: Chained to a Summoning effect, it stops the Summon
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Gemini Elf]}, B: {field: [Vanity's Emptiness]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Vanity's Emptiness}]
  expect: {A: {field: []}, B: {field: [Vanity's Emptiness]}}
- title: Its own player cannot Special Summon either
  rules: ygo-modern
  players: {A: {field: [{card: Vanity's Emptiness, position: face_up}, Gemini Elf], extra: [Link Spider]}}
  script: [{by: A, special_summon: Link Spider}]
  expect: {illegal: 1}
- title: A card that goes from the field to its player's Graveyard destroys it
  rules: ygo-modern
  players: {A: {field: [{card: Vanity's Emptiness, position: face_up}], hand: [Dian Keto the Cure Master]}}
  script: [{by: A, activate: Dian Keto the Cure Master}]
  expect: {A: {field: [], graveyard: [Dian Keto the Cure Master, Vanity's Emptiness]}}
- title: A card from the Deck does too
  rules: ygo-modern
  players: {A: {field: [{card: Vanity's Emptiness, position: face_up}, Card Trooper], deck: [Gemini Elf]}}
  script: [{by: A, activate: Card Trooper}]
  expect: {A: {field: [Card Trooper]}}
- title: A card from the hand, a detached material and a token do not
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Vanity's Emptiness, position: face_up}
      - {card: Tornado Dragon, materials: [Gemini Elf]}
      - Cannon Soldier
      - Sheep Token
      hand: [Maxx "C"]
    B: {field: [Waboku]}
  script:
  - {by: A, activate: Maxx "C"}
  - {by: A, activate: Tornado Dragon, target: Waboku}
  - {by: A, activate: Cannon Soldier, choose: [Sheep Token]}
  expect: {A: {field: [Vanity's Emptiness, Tornado Dragon, Cannon Soldier]}}
