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

Judgment of the Pharaoh:
- title: With Yu-Jo Friendship, the opponent Summons nothing
  rules: ygo-2010
  players: {A: {hand: [Battle Ox]}, B: {field: [Judgment of the Pharaoh], graveyard: [Yu-Jo Friendship]}}
  script: [{by: B, activate: Judgment of the Pharaoh}, {by: A, summon: Battle Ox}]
  expect: {illegal: 2, B: {life: 4000}}
- title: Nor do they use a monster's effect
  rules: ygo-2010
  players: {A: {field: [Cannon Soldier]}, B: {field: [Judgment of the Pharaoh], graveyard: [Yu-Jo Friendship]}}
  script: [{by: B, activate: Judgment of the Pharaoh}, {by: A, activate: Cannon Soldier}]
  expect: {illegal: 2}
- title: With Unity, their Spells and Traps are negated and cannot be Set
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Axe of Despair, position: face_up, equipped_to: Battle Ox}], hand: [Jar of Greed]}
    B:
      field: [Judgment of the Pharaoh]
      graveyard: [{card: Unity, monster: {atk: 300, def: 200, level: 1, type: Zombie, attribute: DARK}}]
  script: [{by: B, activate: Judgment of the Pharaoh}, {by: A, attack: Battle Ox}, {by: A, set: Jar of Greed}]
  expect: {illegal: 3, B: {life: 2300}}
- title: With neither it cannot be activated
  rules: ygo-2010
  players: {A: {field: [Judgment of the Pharaoh]}}
  script: [{by: A, activate: Judgment of the Pharaoh}]
  expect: {illegal: 1}

Judgment of Thunder:
- title: Your Thunder monster's Summon destroys a card
  rules: ygo-2010
  players: {A: {field: [Judgment of Thunder], hand: [Thunder Nyan Nyan]}, B: {field: [Jar of Greed]}}
  script: [{by: A, summon: Thunder Nyan Nyan}, {by: A, activate: Judgment of Thunder}]
  expect: {B: {field: []}}
- title: Another Type's does not
  rules: ygo-2010
  players: {A: {field: [Judgment of Thunder], hand: [Battle Ox]}, B: {field: [Jar of Greed]}}
  script: [{by: A, summon: Battle Ox}, {by: A, activate: Judgment of Thunder}]
  expect: {illegal: 2}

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

Justi-Break:
- title: It leaves only Normal Monsters in Attack Position
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, "Jinzo #7"]}
    B: {field: [Justi-Break, Gemini Elf, {card: Feral Imp, position: defense}]}
  script: [{by: A, attack: Battle Ox, target: Gemini Elf}, {by: B, activate: Justi-Break}]
  expect: {B: {graveyard: [Justi-Break, Feral Imp]}, A: {graveyard: ["Jinzo #7"]}}
- title: Not for an Effect Monster
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Justi-Break, "Jinzo #7"]}}
  script: [{by: A, attack: Battle Ox, target: "Jinzo #7"}, {by: B, activate: Justi-Break}]
  expect: {illegal: 2}
