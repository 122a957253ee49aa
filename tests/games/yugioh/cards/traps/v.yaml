Vanity's Call:
- title: As link 4 it negates the whole chain
  rules: ygo-2010
  players: {A: {field: [Jar of Greed], hand: [Sparks], deck: [Battle Ox]}, B: {field: [Vanity's Call, Gravity Bind]}}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Gravity Bind}
    - {by: A, activate: Jar of Greed}
    - {by: B, activate: Vanity's Call}
  expect: {A: {hand: []}, B: {life: 4000, field: []}}
- title: Link 3 is too early
  rules: ygo-2010
  players: {A: {field: [Jar of Greed], hand: [Sparks], deck: [Battle Ox]}, B: {field: [Vanity's Call]}}
  script: [{by: A, activate: Sparks}, {by: A, activate: Jar of Greed}, {by: B, activate: Vanity's Call}]
  expect: {illegal: 3}
- title: Stumbling's effect is not negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Stumbling, position: face_up}, Waboku], hand: [Battle Ox]}
    B: {field: [Vanity's Call, Waboku]}
  script:
    - {by: A, summon: Battle Ox}
    - {by: B, activate: Waboku}
    - {by: A, activate: Waboku}
    - {by: B, activate: Vanity's Call}
  expect: {A: {field: [Stumbling, {card: Battle Ox, position: defense}]}}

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

Vanquishing Light:
- title: It Tributes a Lightsworn to negate a Summon
  rules: ygo-2010
  players: {A: {hand: [Battle Ox]}, B: {field: [Vanquishing Light, "Wulf, Lightsworn Beast"]}}
  script: [{by: A, summon: Battle Ox}, {by: B, activate: Vanquishing Light}]
  expect: {A: {field: []}, B: {field: []}}

Venom Burn:
- title: It burns for the counters of one monster
  rules: ygo-2010
  players:
    A: {field: [Venom Burn]}
    B: {field: [{card: Battle Ox, counters: {venom: 2}}, {card: Gemini Elf, counters: {venom: 1}}]}
  script: [{by: A, activate: Venom Burn, choose: [Battle Ox]}]
  expect: {B: {life: 6600, field: [{card: Battle Ox, counters: {}}, {card: Gemini Elf, counters: {venom: 1}}]}}

Virus Cannon:
- title: With too few Spells, all of them go
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Virus Cannon, Battle Ox, Battle Ox]}, B: {deck: [Pot of Greed, Battle Ox]}}
  script: [{by: A, activate: Virus Cannon, choose: [Battle Ox, Battle Ox]}]
  expect: {A: {field: []}, B: {graveyard: [Pot of Greed]}}
- title: The opponent needs a Deck
  rules: ygo-2010
  players: {A: {field: [Virus Cannon, Battle Ox]}}
  script: [{by: A, activate: Virus Cannon}]
  expect: {illegal: 1}

Volcanic Eruption:
- title: In your End Phase it destroys everything
  rules: ygo-2010
  players: {A: {field: [Volcanic Eruption, {card: Jurassic World, position: face_up}]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Volcanic Eruption, at: end_phase}]
  expect: {A: {field: []}, B: {field: []}}
- title: Not earlier
  rules: ygo-2010
  players: {A: {field: [Volcanic Eruption, {card: Jurassic World, position: face_up}]}}
  script: [{by: A, activate: Volcanic Eruption, at: main_phase_1}]
  expect: {illegal: 1}
- title: Not in theirs
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Volcanic Eruption, {card: Jurassic World, position: face_up}]}}
  script: [{by: B, activate: Volcanic Eruption, at: end_phase}]
  expect: {illegal: 1}
- title: It needs Jurassic World
  rules: ygo-2010
  players: {A: {field: [Volcanic Eruption, Battle Ox]}}
  script: [{by: A, activate: Volcanic Eruption, at: end_phase}]
  expect: {illegal: 1}

Volcanic Recharge:
- title: If one target is gone, the others return
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Volcanic Recharge], graveyard: [Volcanic Shell, Volcanic Slicer]}, B: {hand: [D.D. Crow]}}
  script:
    - {by: A, activate: Volcanic Recharge, choose: [Volcanic Shell, Volcanic Slicer]}
    - {by: B, activate: D.D. Crow, choose: [Volcanic Shell]}
  expect: {A: {deck: [Volcanic Slicer]}}
