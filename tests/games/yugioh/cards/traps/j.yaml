Jam Defender:
- title: The attack goes to Revival Jam
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [Jam Defender, Skull Servant, Revival Jam]}}
  script:
    - {by: B, activate: Jam Defender}
    - {by: A, attack: Battle Ox, target: Skull Servant}
    - {by: B, activate: Jam Defender}
  expect: {B: {life: 7800, field: [Jam Defender, Skull Servant]}}
- title: It draws the attack away from Ring of Magnetism
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
        - {card: Jam Defender, position: face_up}
        - Battle Ox
        - {card: Ring of Magnetism, position: face_up, equipped_to: Battle Ox}
        - Revival Jam
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}, {by: B, activate: Jam Defender}]
  expect: {B: {life: 7600}}

Jar of Greed:
- title: It draws one card
  rules: ygo-2005
  players: {A: {field: [Jar of Greed], deck: [Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Jar of Greed}]
  expect: {A: {hand: [Battle Ox]}}

Judgment of Anubis:
- title: It does not answer a Spell that destroys monsters
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Judgment of Anubis, Feral Imp], hand: [Battle Ox]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Judgment of Anubis}]
  expect: {illegal: 2}
- title: It stops Heavy Storm, and the monster is picked afterwards
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {hand: [Heavy Storm], field: [Gemini Elf, Feral Imp]}
    B: {field: [Judgment of Anubis, Waboku], hand: [Battle Ox]}
  script: [{by: A, activate: Heavy Storm}, {by: B, activate: Judgment of Anubis, choose: [yes, Gemini Elf]}]
  expect: {A: {life: 6100, field: [Feral Imp]}, B: {field: [Waboku], hand: []}}
- title: The opponent need have no monster
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Judgment of Anubis, Waboku], hand: [Battle Ox]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Waboku}, {by: B, activate: Judgment of Anubis}]
  expect: {B: {field: [Waboku]}}
- title: Barrel Behind the Door cannot answer its uncertain damage
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {hand: [Heavy Storm], field: [Gemini Elf, Barrel Behind the Door]}
    B: {field: [Judgment of Anubis], hand: [Battle Ox]}
  script:
    - {by: A, activate: Heavy Storm}
    - {by: B, activate: Judgment of Anubis}
    - {by: A, activate: Barrel Behind the Door}
  expect: {illegal: 3}
- title: It answers My Body as a Shield
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], hand: [My Body as a Shield]}
    B: {field: [Judgment of Anubis, Sakuretsu Armor], hand: [Battle Ox]}
  script:
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Sakuretsu Armor}
    - {by: A, activate: My Body as a Shield}
    - {by: B, activate: Judgment of Anubis}
  expect: {A: {field: []}}
- title: It answers Bait Doll
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Bait Doll]}, B: {field: [Judgment of Anubis, Sakuretsu Armor], hand: [Battle Ox]}}
  script: [{by: A, activate: Bait Doll, target: Sakuretsu Armor}, {by: B, activate: Judgment of Anubis}]
  expect: {B: {field: [Sakuretsu Armor]}}

Judgment of the Desert:
- title: A monster flipped under it is stuck, and others are not
  rules: ygo-2005
  players:
    A: {field: [{card: Gemini Elf, position: set}, Battle Ox], deck: [Battle Ox]}
    B: {field: [Judgment of the Desert], deck: [Battle Ox]}
  script:
    - {by: B, activate: Judgment of the Desert}
    - {by: A, flip: Gemini Elf}
    - {by: A, change_position: Battle Ox, turn: 5}
    - {by: A, change_position: Gemini Elf}
  expect: {illegal: 4}
- title: An effect still turns the monster
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Gemini Elf, position: set}, Zero Gravity]}
    B: {field: [{card: Judgment of the Desert, position: face_up}]}
  script: [{by: A, flip: Gemini Elf}, {by: A, activate: Zero Gravity}]
  expect: {A: {field: [{card: Gemini Elf, position: defense}]}}

Just Desserts:
- title: It counts the opponent's monsters as it resolves
  rules: ygo-2005
  players: {A: {field: [Just Desserts, Gemini Elf]}, B: {field: [{card: Feral Imp, position: set}, Scapegoat]}}
  script: [{by: A, activate: Just Desserts}, {by: B, activate: Scapegoat}]
  expect: {B: {life: 5500}}
- title: It needs a monster to count
  rules: ygo-2005
  players: {A: {field: [Just Desserts, Gemini Elf]}}
  script: [{by: A, activate: Just Desserts}]
  expect: {illegal: 1}
