Gladiator Beast Alexander:
- title: It tags out after a battle, but not for its namesake
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Alexander], deck: [Gladiator Beast Alexander, Gladiator Beast Andal]}}
  script: [{by: A, attack: Gladiator Beast Alexander}, {by: A, activate: Gladiator Beast Alexander}]
  expect: {A: {field: [Gladiator Beast Andal], deck: [Gladiator Beast Alexander, Gladiator Beast Alexander]}}
- title: It tags out only after a battle
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Alexander, Feral Imp], deck: [Gladiator Beast Andal]}}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Alexander}]
  expect: {illegal: 2}
- title: Dimacari brings it, and then Spells pass it by
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Dimacari], deck: [Gladiator Beast Alexander], hand: [Dark Hole]}}
  script:
    - {by: A, attack: Gladiator Beast Dimacari}
    - {by: A, activate: Gladiator Beast Dimacari}
    - {by: A, activate: Dark Hole}
  expect: {A: {field: [Gladiator Beast Alexander]}}
- title: Tribute Summoned, it has no such shield
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Gladiator Beast Alexander, Dark Hole]}}
  script: [{by: A, summon: Gladiator Beast Alexander}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}
- title: Call of the Haunted cannot Summon it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Gladiator Beast Alexander]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Gladiator Beast Bestiari:
- title: Bestiari and Laquari tag each other in
  rules: ygo-2010
  players:
    A: {field: [Gladiator Beast Bestiari], deck: [Gladiator Beast Laquari]}
  script: [{by: A, attack: Gladiator Beast Bestiari}, {by: A, activate: Gladiator Beast Bestiari}]
  expect: {A: {field: [{card: Gladiator Beast Laquari, atk: 2100}], deck: [Gladiator Beast Bestiari]}}
- title: It tags out only after a battle
  rules: ygo-2010
  players:
    A: {field: [Gladiator Beast Bestiari, Feral Imp], deck: [Gladiator Beast Secutor, Gladiator Beast Secutor]}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Bestiari}]
  expect: {illegal: 2}

Gladiator Beast Darius:
- title: Darius tags out, and the monster that it revived goes to the Deck
  rules: ygo-2010
  players:
    A:
      field: [Test Tiger, Gladiator Beast Secutor]
      deck: [Gladiator Beast Darius]
      graveyard: [Gladiator Beast Laquari]
  script:
    - {by: A, activate: Test Tiger, choose: [Gladiator Beast Darius]}
    - {by: A, activate: Gladiator Beast Darius}
    - {by: A, attack: Gladiator Beast Darius}
    - {by: A, activate: Gladiator Beast Darius, choose: [Gladiator Beast Secutor]}
  expect: {A: {field: [Gladiator Beast Secutor], deck: [Gladiator Beast Darius, Gladiator Beast Laquari]}}
- title: It tags out only after a battle
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Darius, Feral Imp], deck: [Gladiator Beast Secutor, Gladiator Beast Secutor]}}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Darius}]
  expect: {illegal: 2}

Gladiator Beast Dimacari:
- title: It tags out after a battle, but not for its namesake
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Dimacari], deck: [Gladiator Beast Dimacari, Gladiator Beast Andal]}}
  script: [{by: A, attack: Gladiator Beast Dimacari}, {by: A, activate: Gladiator Beast Dimacari}]
  expect: {A: {field: [Gladiator Beast Andal], deck: [Gladiator Beast Dimacari, Gladiator Beast Dimacari]}}
- title: Tagged in, it attacks twice
  rules: ygo-2010
  players: {A: {field: [Test Tiger, Gladiator Beast Andal], deck: [Gladiator Beast Dimacari]}}
  script:
    - {by: A, activate: Test Tiger, choose: [Gladiator Beast Dimacari]}
    - {by: A, attack: Gladiator Beast Dimacari}
    - {by: A, attack: Gladiator Beast Dimacari}
  expect: {B: {life: 4800}}
- title: Otherwise once
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Dimacari]}}
  script: [{by: A, attack: Gladiator Beast Dimacari}, {by: A, attack: Gladiator Beast Dimacari}]
  expect: {illegal: 2}
- title: It tags out only after a battle
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Dimacari, Feral Imp], deck: [Gladiator Beast Andal]}}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Dimacari}]
  expect: {illegal: 2}

Gladiator Beast Equeste:
- title: It tags out only after a battle
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Equeste, Feral Imp], deck: [Gladiator Beast Secutor, Gladiator Beast Secutor]}}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Equeste}]
  expect: {illegal: 2}

Gladiator Beast Gaiodiaz:
- title: It is made by contact, deals its victim's DEF, and tags out for two
  rules: ygo-2010
  players:
    A:
      field: [Gladiator Beast Spartacus, Gladiator Beast Andal]
      extra: [Gladiator Beast Gaiodiaz]
      deck: [Gladiator Beast Andal]
    B: {field: [Battle Ox]}
  script:
    - {by: A, special_summon: Gladiator Beast Gaiodiaz}
    - {by: A, attack: Gladiator Beast Gaiodiaz, target: Battle Ox}
    - {by: A, activate: Gladiator Beast Gaiodiaz, at: end_step}
  expect:
    A: {field: [Gladiator Beast Andal, Gladiator Beast Andal], extra: [Gladiator Beast Gaiodiaz]}
    B: {life: 6100}
- title: No effect Summons it from the Extra Deck
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Gladiator Beast Gaiodiaz]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {illegal: 1}
- title: It tags out only after a battle
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Gaiodiaz, Feral Imp], deck: [Gladiator Beast Andal, Gladiator Beast Andal]}}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Gaiodiaz}]
  expect: {illegal: 2}

Gladiator Beast Gyzarus:
- title: Gyzarus cannot be made by Metamorphosis
  rules: ygo-2010
  players: {A: {hand: [Metamorphosis], field: [Summoned Skull], extra: [Gladiator Beast Gyzarus]}}
  script: [{by: A, activate: Metamorphosis}]
  expect: {illegal: 1}
- title: It tags out only after a battle
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Gyzarus, Feral Imp], deck: [Gladiator Beast Secutor, Gladiator Beast Secutor]}}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Gyzarus}]
  expect: {illegal: 2}

Gladiator Beast Heraklinos:
- title: The old Heraklinos can never be revived
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Gladiator Beast Heraklinos]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: The modern Heraklinos can be revived
  rules: ygo-modern
  players: {A: {field: [Call of the Haunted], graveyard: [Gladiator Beast Heraklinos]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Call of the Haunted, Gladiator Beast Heraklinos]}}
- title: The modern Heraklinos cannot be made by Metamorphosis
  rules: ygo-modern
  players: {A: {hand: [Metamorphosis], field: [Blue-Eyes White Dragon], extra: [Gladiator Beast Heraklinos]}}
  script: [{by: A, activate: Metamorphosis}]
  expect: {illegal: 1}
- title: Turned face-down in the chain, it negates nothing
  rules: ygo-2010
  players:
    A: {field: [Gladiator Beast Heraklinos, Gemini Elf], hand: [Feral Imp]}
    B: {field: [Waboku, Book of Moon]}
  script:
  - {by: B, activate: Waboku}
  - {by: A, activate: Gladiator Beast Heraklinos}
  - {by: B, activate: Book of Moon, target: Gladiator Beast Heraklinos}
  - {by: A, attack: Gemini Elf}
  expect: {B: {life: 8000}}

Gladiator Beast Hoplomus:
- title: It tags out after a battle, but not for its namesake
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Hoplomus], deck: [Gladiator Beast Hoplomus, Gladiator Beast Andal]}}
  script: [{by: A, attack: Gladiator Beast Hoplomus}, {by: A, activate: Gladiator Beast Hoplomus}]
  expect: {A: {field: [Gladiator Beast Andal], deck: [Gladiator Beast Hoplomus, Gladiator Beast Hoplomus]}}
- title: Tagged in, it has 2400 DEF
  rules: ygo-2010
  players: {A: {field: [Test Tiger, Gladiator Beast Andal], deck: [Gladiator Beast Hoplomus]}}
  script: [{by: A, activate: Test Tiger, choose: [Gladiator Beast Hoplomus]}]
  expect: {A: {field: [{card: Gladiator Beast Hoplomus, def: 2400}]}}
- title: Skill Drain takes that away for good
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Test Tiger, Gladiator Beast Andal], deck: [Gladiator Beast Hoplomus], hand: [Mystical Space Typhoon]}
    B: {field: [Skill Drain]}
  script:
    - {by: A, activate: Test Tiger, choose: [Gladiator Beast Hoplomus]}
    - {by: B, activate: Skill Drain, at: battle_phase}
    - {by: A, activate: Mystical Space Typhoon, at: main_phase_2}
  expect: {A: {field: [{card: Gladiator Beast Hoplomus, def: 2100}]}}
- title: It tags out only after a battle
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Hoplomus, Feral Imp], deck: [Gladiator Beast Andal]}}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Hoplomus}]
  expect: {illegal: 2}

Gladiator Beast Laquari:
- title: Laquari tags out to nothing but another Gladiator Beast, which a second Laquari is not
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Laquari], deck: [Gladiator Beast Laquari]}}
  script: [{by: A, attack: Gladiator Beast Laquari}, {by: A, activate: Gladiator Beast Laquari}]
  expect: {illegal: 2}
- title: Laquari tags in Bestiari, which destroys a Set card
  rules: ygo-2010
  players:
    A: {field: [Gladiator Beast Laquari], deck: [Gladiator Beast Bestiari]}
    B: {field: [Waboku]}
  script: [{by: A, attack: Gladiator Beast Laquari}, {by: A, activate: Gladiator Beast Laquari}]
  expect: {A: {field: [Gladiator Beast Bestiari]}, B: {graveyard: [Waboku]}}
- title: It tags out only after a battle
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Laquari, Feral Imp], deck: [Gladiator Beast Secutor, Gladiator Beast Secutor]}}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Laquari}]
  expect: {illegal: 2}

Gladiator Beast Murmillo:
- title: It tags out only after a battle
  rules: ygo-2010
  players:
    A: {field: [Gladiator Beast Murmillo, Feral Imp], deck: [Gladiator Beast Secutor, Gladiator Beast Secutor]}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Murmillo}]
  expect: {illegal: 2}

Gladiator Beast Octavius:
- title: Tagged in, it destroys a Set card
  rules: [ygo-2010, ygo-modern]
  players:
    A: {field: [Test Tiger, Gladiator Beast Andal], deck: [Gladiator Beast Octavius]}
    B: {field: [Jar of Greed]}
  script: [{by: A, activate: Test Tiger, choose: [Gladiator Beast Octavius]}]
  expect: {B: {field: []}}
- title: After a battle it needs a discard to stay
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Gladiator Beast Octavius], hand: [Pot of Greed]}}
  script: [{by: A, attack: Gladiator Beast Octavius, choose: ["yes"]}, {by: A, pass: true, at: main_phase_2}]
  expect: {A: {field: [Gladiator Beast Octavius], graveyard: [Pot of Greed]}}
- title: After their Battle Phase too
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Gladiator Beast Octavius]}, B: {field: [Feral Imp]}}
  script: [{by: B, attack: Feral Imp, target: Gladiator Beast Octavius}, {by: B, pass: true, at: main_phase_2}]
  expect: {A: {deck: [Gladiator Beast Octavius]}}
- title: Today only after yours
  rules: ygo-modern
  start: {player: B}
  players: {A: {field: [Gladiator Beast Octavius]}, B: {field: [Feral Imp]}}
  script: [{by: B, attack: Feral Imp, target: Gladiator Beast Octavius}, {by: B, pass: true, at: main_phase_2}]
  expect: {A: {field: [Gladiator Beast Octavius]}}
- title: Without a battle it stays
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Octavius, Feral Imp]}}
  script: [{by: A, attack: Feral Imp}, {by: A, pass: true, at: main_phase_2}]
  expect: {A: {field: [Gladiator Beast Octavius, Feral Imp]}}

Gladiator Beast Retiari:
- title: It tags out only after a battle
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Retiari, Feral Imp], deck: [Gladiator Beast Secutor, Gladiator Beast Secutor]}}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Retiari}]
  expect: {illegal: 2}

Gladiator Beast Samnite:
- title: It tags out only after a battle
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Samnite, Feral Imp], deck: [Gladiator Beast Secutor, Gladiator Beast Secutor]}}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Samnite}]
  expect: {illegal: 2}
- title: It searches only if a Gladiator Beast Summoned it
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Samnite], deck: [Gladiator Beast Laquari]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, attack: Gladiator Beast Samnite, target: Feral Imp}
  - {by: A, activate: Gladiator Beast Samnite, at: damage_step}
  expect: {illegal: 2}

Gladiator Beast Secutor:
- title: It calls nobody unless a Gladiator Beast Summoned it
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Secutor], deck: [Gladiator Beast Laquari, Gladiator Beast Murmillo]}}
  script: [{by: A, attack: Gladiator Beast Secutor}]
  until: main_phase_2
  expect: {A: {field: [Gladiator Beast Secutor]}}

Gladiator Beast Spartacus:
- title: It tags out after a battle, but not for its namesake
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Spartacus], deck: [Gladiator Beast Spartacus, Gladiator Beast Andal]}}
  script: [{by: A, attack: Gladiator Beast Spartacus}, {by: A, activate: Gladiator Beast Spartacus}]
  expect: {A: {field: [Gladiator Beast Andal], deck: [Gladiator Beast Spartacus, Gladiator Beast Spartacus]}}
- title: Hoplomus brings it, and it finds an Equip Spell
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Hoplomus], deck: [Gladiator Beast Spartacus, Gladiator Beast's Battle Gladius]}}
  script: [{by: A, attack: Gladiator Beast Hoplomus}, {by: A, activate: Gladiator Beast Hoplomus}]
  expect: {A: {hand: [Gladiator Beast's Battle Gladius]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Gladiator Beast Spartacus]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It tags out only after a battle
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Spartacus, Feral Imp], deck: [Gladiator Beast Andal]}}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Gladiator Beast Spartacus}]
  expect: {illegal: 2}

Gladiator Beast Torax:
- title: Tagged in, it goes back after a battle for a draw
  rules: ygo-2010
  players: {A: {field: [Test Tiger, Gladiator Beast Andal], deck: [Gladiator Beast Torax]}}
  script:
    - {by: A, activate: Test Tiger, choose: [Gladiator Beast Torax]}
    - {by: A, attack: Gladiator Beast Torax}
    - {by: A, activate: Gladiator Beast Torax}
  expect: {A: {field: []}}
- title: Not without a battle
  rules: ygo-2010
  players: {A: {field: [Test Tiger, Gladiator Beast Andal, Feral Imp], deck: [Gladiator Beast Torax]}}
  script:
    - {by: A, activate: Test Tiger, choose: [Gladiator Beast Torax]}
    - {by: A, attack: Feral Imp}
    - {by: A, activate: Gladiator Beast Torax}
  expect: {illegal: 3}
- title: Not unless it was tagged in
  rules: ygo-2010
  players: {A: {field: [Gladiator Beast Torax], deck: [Feral Imp]}}
  script: [{by: A, attack: Gladiator Beast Torax}, {by: A, activate: Gladiator Beast Torax}]
  expect: {illegal: 2}
