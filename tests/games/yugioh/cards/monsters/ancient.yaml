Ancient Crimson Ape:
- title: A borrowed monster that is destroyed gives 1000 LP too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ancient Crimson Ape, {card: Feral Imp, owner: B}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Feral Imp, target: Gemini Elf}]
  expect: {A: {life: 8400}}
- title: It gives nothing when it is destroyed with the others
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ancient Crimson Ape, Feral Imp], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 8000}}

Ancient Fairy Dragon:
- title: Ancient Fairy Dragon trades a Field Spell for 1000 LP and another
  rules: ygo-2010
  players:
    A: {field: [Krebons, Labyrinth Wall], extra: [Ancient Fairy Dragon], deck: [Necrovalley]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script:
    - {by: A, special_summon: Ancient Fairy Dragon}
    - {by: A, activate: Ancient Fairy Dragon, choose: ["yes"]}
  expect: {A: {life: 9000, hand: [Necrovalley]}, B: {graveyard: [Necrovalley]}}
- title: The modern Ancient Fairy Dragon clears both Field Zones
  rules: ygo-modern
  players:
    A: {field: [Ancient Fairy Dragon, {card: Necrovalley, position: face_up}]}
    B: {field: [Necrovalley]}
  script: [{by: A, activate: Ancient Fairy Dragon}]
  expect: {A: {life: 9000, graveyard: [Necrovalley]}, B: {graveyard: [Necrovalley]}}
- title: The modern Ancient Fairy Dragon cannot fetch a copy of what it destroyed
  rules: ygo-modern
  players: {A: {field: [Ancient Fairy Dragon, {card: Necrovalley, position: face_up}], deck: [Necrovalley]}}
  script: [{by: A, activate: Ancient Fairy Dragon, choose: ["yes"]}]
  expect: {A: {life: 9000, hand: []}}
- title: Two old Ancient Fairy Dragons each Summon a monster
  rules: ygo-2010
  players: {A: {field: [Ancient Fairy Dragon, Ancient Fairy Dragon], hand: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Ancient Fairy Dragon, choose: [Feral Imp]}, {by: A, activate: Ancient Fairy Dragon}]
  expect: {A: {hand: []}}
- title: Two modern Ancient Fairy Dragons Summon only one between them
  rules: ygo-modern
  players: {A: {field: [Ancient Fairy Dragon, Ancient Fairy Dragon], hand: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Ancient Fairy Dragon, choose: [Feral Imp]}, {by: A, activate: Ancient Fairy Dragon}]
  expect: {illegal: 2}
- title: Its Summon cannot follow a Battle Phase
  rules: ygo-2010
  players: {A: {field: [Ancient Fairy Dragon], hand: [Feral Imp]}}
  script: [{by: A, attack: Ancient Fairy Dragon}, {by: A, activate: Ancient Fairy Dragon, at: main_phase_2}]
  expect: {illegal: 2}
- title: Its Summon gives up the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Ancient Fairy Dragon], hand: [Feral Imp]}}
  script: [{by: A, activate: Ancient Fairy Dragon}, {by: A, attack: Ancient Fairy Dragon}]
  expect: {illegal: 2}
- title: It Summons once a turn
  rules: ygo-2010
  players: {A: {field: [Ancient Fairy Dragon], hand: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Ancient Fairy Dragon}, {by: A, activate: Ancient Fairy Dragon}]
  expect: {illegal: 2}

Ancient Lamp:
- title: Turned face-down in the chain, it Summons nothing
  rules: ygo-2005
  players: {A: {field: [Ancient Lamp], hand: [La Jinn the Mystical Genie of the Lamp]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Ancient Lamp}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [{card: Ancient Lamp, position: set}]}}

Ancient Sacred Wyvern:
- title: A LIGHT Tuner makes it, and it gains its player's lead
  rules: ygo-2010
  players:
    A: {field: [{card: Glow, monster: {atk: 0, def: 0, level: 3, type: Fairy, attribute: LIGHT, tuner: true}}, Feral Imp], extra: [Ancient Sacred Wyvern]}
    B: {life: 7000}
  script: [{by: A, special_summon: Ancient Sacred Wyvern}]
  expect: {A: {field: [{card: Ancient Sacred Wyvern, atk: 3100}]}}
- title: It loses what its player is behind, and pays to return even under Necrovalley
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, {card: Necrovalley, position: face_up}]}
    B: {field: [Ancient Sacred Wyvern], life: 7000}
  script: [{by: A, attack: Gemini Elf, target: Ancient Sacred Wyvern}, {by: B, activate: Ancient Sacred Wyvern}]
  expect: {B: {life: 5200, field: [{card: Ancient Sacred Wyvern, atk: 0}]}}
- title: Another Tuner will not do
  rules: ygo-2010
  players: {A: {field: [Tune Warrior, Feral Imp], extra: [Ancient Sacred Wyvern]}}
  script: [{by: A, special_summon: Ancient Sacred Wyvern}]
  expect: {illegal: 1}
