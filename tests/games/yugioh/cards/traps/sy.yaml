Synchro Barrier:
- title: A Synchro Tribute stops all damage through the next turn
  rules: ygo-2010
  players:
    A: {field: [Synchro Barrier, "Gaia Knight, the Force of Earth"]}
    B: {field: [Battle Ox], hand: [Sparks], deck: [Kurama]}
  script: [{by: A, activate: Synchro Barrier}, {turn: 4, by: B, activate: Sparks}, {by: B, attack: Battle Ox}]
  expect: {A: {life: 8000, field: []}}

Synchro Deflector:
- title: It negates an attack on your Synchro Monster, and destroys a monster
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon, Battle Ox]}
    B: {field: [Synchro Deflector, "Gaia Knight, the Force of Earth"]}
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: "Gaia Knight, the Force of Earth"}
    - {by: B, activate: Synchro Deflector, target: Battle Ox}
  expect: {A: {field: [Blue-Eyes White Dragon]}, B: {field: ["Gaia Knight, the Force of Earth"]}}

Synchro Strike:
- title: The monster gains 500 ATK for each material
  rules: ygo-2010
  players:
    A: {field: [Synchro Strike, Tune Warrior, Firegrass, Skull Servant], extra: ["Gaia Knight, the Force of Earth"]}
  script: [{by: A, special_summon: "Gaia Knight, the Force of Earth"}, {by: A, activate: Synchro Strike}]
  expect: {A: {field: [{card: "Gaia Knight, the Force of Earth", atk: 4100}]}}
- title: A revived one is no target
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Synchro Strike], hand: [Monster Reborn], graveyard: ["Gaia Knight, the Force of Earth"]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Synchro Strike}]
  expect: {illegal: 2}

Synthetic Seraphim:
- title: A Counter Trap makes a token, with no chain link
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Synthetic Seraphim], hand: [Sparks]}, B: {field: [Magic Jammer], hand: [Battle Ox]}}
  script: [{by: A, activate: Synthetic Seraphim}, {by: A, activate: Sparks}, {by: B, activate: Magic Jammer}]
  expect:
    A: {field: [Synthetic Seraphim, Synthetic Seraphim Token]}
    activations: [{card: Synthetic Seraphim}, {card: Sparks}, {card: Magic Jammer}]
