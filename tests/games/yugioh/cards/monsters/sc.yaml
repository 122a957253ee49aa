Scanner:
- title: Once a turn it copies a banished monster
  rules: ygo-2010
  players: {A: {field: [Scanner]}, B: {banished: [Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Scanner, target: Battle Ox}, {by: A, attack: Scanner}, {by: A, activate: Scanner}]
  expect: {illegal: 3, B: {life: 6300}}
- title: That outlasts Skill Drain, and it is banished on leaving
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Scanner]}, B: {banished: [Battle Ox], field: [Skill Drain, Gemini Elf]}}
  script: [{by: A, activate: Scanner}, {by: A, attack: Scanner, target: Gemini Elf}, {by: B, activate: Skill Drain}]
  expect: {A: {life: 7800, banished: [Scanner]}}
- title: While it copies nothing, it goes to the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Scanner], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {graveyard: [Scanner, Dark Hole]}}

"Scarr, Scout of Dark World":
- title: Destroyed by battle, it finds a small Dark World monster
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B:
      field: ["Scarr, Scout of Dark World"]
      deck: [Feral Imp, "Sillva, Warlord of Dark World", "Scarr, Scout of Dark World"]
  script: [{by: A, attack: Battle Ox, target: "Scarr, Scout of Dark World"}]
  expect: {B: {hand: ["Scarr, Scout of Dark World"]}}

Scary Moth:
- title: Its own Special Summon does not count, and one more is allowed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn, Silent Doom, Swing of Memories], graveyard: [Scary Moth, Battle Ox, Feral Imp]}}
  script:
    - {by: A, activate: Monster Reborn, target: Scary Moth}
    - {by: A, activate: Silent Doom, target: Battle Ox}
    - {by: A, activate: Swing of Memories}
  expect: {illegal: 3, A: {field: [Scary Moth, Battle Ox]}}
- title: Of two in a chain, only the first to resolve Summons
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Scary Moth, Call of the Haunted], hand: [Monster Reborn], graveyard: [Battle Ox, Feral Imp]}}
  script:
    - {by: A, activate: Monster Reborn, target: Battle Ox}
    - {by: A, activate: Call of the Haunted, target: Feral Imp, link: 2}
  expect: {A: {field: [Scary Moth, Call of the Haunted, Feral Imp]}}

Scrap Recycler:
- title: Its Summon sends a Machine from the Deck
  rules: ygo-2010
  players: {A: {hand: [Scrap Recycler], deck: [Battle Ox, Mechanicalchaser]}}
  script: [{by: A, summon: Scrap Recycler}, {by: A, activate: Scrap Recycler}]
  expect: {A: {graveyard: [Mechanicalchaser]}}
- title: Once a turn it trades two Level 4 EARTH Machines for a draw
  rules: ygo-2010
  shuffle: false
  players:
    A:
      field: [Scrap Recycler]
      graveyard: [Steamroid, Steamroid, Steamroid, Steamroid, Mechanicalchaser]
      deck: [Battle Ox]
  script: [{by: A, activate: Scrap Recycler}, {by: A, activate: Scrap Recycler}]
  expect: {illegal: 2, A: {graveyard: [Steamroid, Steamroid, Mechanicalchaser], hand: [Steamroid]}}
