Zera Ritual:
- title: It Summons Zera the Mant for 8 Levels
  rules: ygo-2010
  players: {A: {hand: [Zera Ritual, Zera the Mant, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Zera Ritual}]
  expect: {A: {field: [Zera the Mant]}}

Zombie World:
- title: Monsters on the field and in the Graveyards are Zombies
  rules: ygo-2010
  players: {A: {field: [Zombie Master], hand: [Zombie World, Feral Imp]}, B: {graveyard: [Battle Ox]}}
  script: [{by: A, activate: Zombie World}, {by: A, activate: Zombie Master, target: Battle Ox}]
  expect: {A: {field: [Zombie World, Zombie Master, {card: Battle Ox, type: Zombie}]}}
- title: A non-Zombie cannot be Tribute Summoned
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Summoned Skull]}, B: {field: [{card: Zombie World, position: face_up}]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {illegal: 1}
- title: It can be Tribute Set
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Summoned Skull]}, B: {field: [{card: Zombie World, position: face_up}]}}
  script: [{by: A, set: Summoned Skull}]
  expect: {A: {field: [{card: Summoned Skull, position: set}]}}
- title: A Zombie can be Tribute Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Vampire Lord]}, B: {field: [{card: Zombie World, position: face_up}]}}
  script: [{by: A, summon: Vampire Lord}]
  expect: {A: {field: [Vampire Lord]}}
- title: A Psychic that is sent does not count for Supernatural Regeneration
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Zombie World, position: face_up}, Krebons, Supernatural Regeneration], hand: [Dark Hole]}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Supernatural Regeneration, at: end_phase}]
  expect: {illegal: 2}

Zoodiac Barrage:
- title: It destroys a face-up card to Summon a Zoodiac from the Deck
  rules: ygo-modern
  players: {A: {hand: [Zoodiac Barrage], field: [Gemini Elf], deck: [Zoodiac Ratpier, Zoodiac Combo, Battle Ox]}}
  script: [{by: A, activate: Zoodiac Barrage}, {by: A, activate: Zoodiac Barrage, target: Gemini Elf}]
  expect: {A: {field: [Zoodiac Barrage, Zoodiac Ratpier], graveyard: [Gemini Elf]}}
- title: It destroys itself, Summons, and goes under a Zoodiac Xyz Monster
  rules: ygo-modern
  players:
    A:
      field: [{card: Zoodiac Barrage, position: face_up}, Zoodiac Drident, 'Number 39: Utopia']
      deck: [Zoodiac Ratpier]
  script: [{by: A, activate: Zoodiac Barrage, target: Zoodiac Barrage}, {by: A, activate: Zoodiac Barrage}]
  expect: {A: {field: [{card: Zoodiac Drident, materials: [Zoodiac Barrage]}, 'Number 39: Utopia', Zoodiac Ratpier]}}
- title: Destroyed in response, it Summons nothing
  rules: ygo-modern
  players:
    A: {field: [{card: Zoodiac Barrage, position: face_up}, Gemini Elf], deck: [Zoodiac Ratpier]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Zoodiac Barrage, target: Gemini Elf}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {field: [Gemini Elf]}}
- title: It needs a Zoodiac monster in the Deck
  rules: ygo-modern
  players: {A: {field: [{card: Zoodiac Barrage, position: face_up}], deck: [Zoodiac Combo, Battle Ox]}}
  script: [{by: A, activate: Zoodiac Barrage}]
  expect: {illegal: 1}
- title: With a full field it must target a monster
  rules: ygo-modern
  players:
    A:
      field: [{card: Zoodiac Barrage, position: face_up}, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
      deck: [Zoodiac Ratpier]
  script: [{by: A, activate: Zoodiac Barrage, target: Zoodiac Barrage}]
  expect: {illegal: 1}
- title: With a full field a monster makes the room
  rules: ygo-modern
  players:
    A:
      field: [{card: Zoodiac Barrage, position: face_up}, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Feral Imp]
      deck: [Zoodiac Ratpier]
  script: [{by: A, activate: Zoodiac Barrage, target: Feral Imp}]
  expect: {A: {field: [Zoodiac Barrage, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Zoodiac Ratpier]}}
- title: It Summons once a turn
  rules: ygo-modern
  players:
    A: {field: [{card: Zoodiac Barrage, position: face_up}, Gemini Elf], deck: [Zoodiac Ratpier, Zoodiac Whiptail]}
  script:
  - {by: A, activate: Zoodiac Barrage, target: Gemini Elf, choose: [Zoodiac Ratpier]}
  - {by: A, activate: Zoodiac Barrage}
  expect: {illegal: 2}
- title: Sent without being destroyed, it stays in the Graveyard
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Zoodiac Barrage, position: face_up}
      - {card: Sky Striker Mecha Modules - Multirole, position: face_up}
      - Zoodiac Drident
  script:
  - {by: A, activate: Sky Striker Mecha Modules - Multirole, target: Zoodiac Barrage}
  - {by: A, activate: Zoodiac Barrage, link: 1}
  expect: {illegal: 2}
