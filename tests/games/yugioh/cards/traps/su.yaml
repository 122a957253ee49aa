"Success Probability 0%":
- title: It sends two Fusion Monsters, and no Synchro Monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: ["Success Probability 0%"]}
    B: {extra: ["Gaia Knight, the Force of Earth", Sanwitch, Stardust Dragon, Flame Swordsman]}
  script: [{by: A, activate: "Success Probability 0%"}]
  expect: {B: {extra: ["Gaia Knight, the Force of Earth", Stardust Dragon]}}
- title: It needs an Extra Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: ["Success Probability 0%"]}}
  script: [{by: A, activate: "Success Probability 0%"}]
  expect: {illegal: 1}

Summon Limit:
- title: Summons before it count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Battle Ox, Monster Reborn, Silent Doom], graveyard: [Feral Imp, Gemini Elf]}
    B: {field: [Summon Limit]}
  script:
    - {by: A, summon: Battle Ox}
    - {by: A, activate: Monster Reborn, target: Feral Imp}
    - {by: B, activate: Summon Limit}
    - {by: A, activate: Silent Doom}
  expect: {illegal: 4}
- title: Four tokens are one Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ojama Trio], hand: [Battle Ox]}, B: {field: [{card: Summon Limit, position: face_up}]}}
  script: [{by: A, activate: Ojama Trio}, {by: A, summon: Battle Ox}]
  expect: {A: {field: [Battle Ox]}}
- title: A negated Summon counts
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Battle Ox, Monster Reborn, Silent Doom], graveyard: [Feral Imp, Gemini Elf]}
    B: {field: [{card: Summon Limit, position: face_up}, Solemn Judgment]}
  script:
    - {by: A, summon: Battle Ox}
    - {by: B, activate: Solemn Judgment}
    - {by: A, activate: Monster Reborn, target: Feral Imp}
    - {by: A, activate: Silent Doom}
  expect: {illegal: 4}

Super Junior Confrontation:
- title: Their weakest attacker battles your weakest defender, and the Battle Phase ends
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon, Skull Servant, Battle Ox]}
    B:
      field: [Super Junior Confrontation, {card: Mystical Elf, position: defense}, {card: Feral Imp, position: defense}]
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: Mystical Elf}
    - {by: B, activate: Super Junior Confrontation}
    - {by: A, attack: Battle Ox, target: Feral Imp}
  expect: {illegal: 3, A: {life: 6900}, B: {field: [Mystical Elf, Feral Imp]}}
- title: It needs a face-up defender
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Super Junior Confrontation, {card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}, {by: B, activate: Super Junior Confrontation}]
  expect: {illegal: 2}

Supercharge:
- title: With only Machine roids you draw two
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Supercharge, Cycroid], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Cycroid}, {by: B, activate: Supercharge}]
  expect: {B: {hand: [Feral Imp, Feral Imp]}}
- title: Not beside another monster
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Supercharge, Cycroid, Mechanicalchaser], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Cycroid}, {by: B, activate: Supercharge}]
  expect: {illegal: 2}
- title: Not with no monster
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Supercharge], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Supercharge}]
  expect: {illegal: 2}

Supernatural Regeneration:
- title: It counts both players' Psychics, even one that has left the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Supernatural Regeneration, Krebons], hand: [Dark Hole, Monster Reborn]}, B: {field: [Krebons]}}
  script:
    - {by: A, activate: Dark Hole}
    - {by: A, activate: Monster Reborn, target: A/Krebons}
    - {by: A, activate: Supernatural Regeneration, at: end_phase}
  expect: {A: {life: 10000}}
- title: Only in the End Phase
  rules: ygo-2010
  players: {A: {field: [Supernatural Regeneration, Krebons], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Supernatural Regeneration, at: main_phase_2}]
  expect: {illegal: 2}
- title: It needs a Psychic
  rules: ygo-2010
  players: {A: {field: [Supernatural Regeneration]}}
  script: [{by: A, activate: Supernatural Regeneration, at: end_phase}]
  expect: {illegal: 1}

Survival Instinct:
- title: Each banished Dinosaur gains 400 LP
  rules: ygo-2010
  players: {A: {field: [Survival Instinct], graveyard: [Uraby, Uraby, Battle Ox]}}
  script: [{by: A, activate: Survival Instinct, choose: [Uraby, Uraby]}]
  expect: {A: {life: 8800, banished: [Uraby, Uraby]}}
