Morphtronic Bind:
- title: Large monsters cannot attack, and small ones can
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Giant Soldier of Stone]}
    B: {field: [Morphtronic Bind, {card: Morphtronic Boarden, position: defense}]}
  script:
    - {by: B, activate: Morphtronic Bind}
    - {by: A, attack: Giant Soldier of Stone, target: Morphtronic Boarden}
    - {by: A, attack: Battle Ox, target: Morphtronic Boarden}
  expect: {illegal: 3}
- title: Nor can they change position
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Morphtronic Bind, position: face_up}, Morphtronic Boarden]}}
  script: [{by: A, change_position: Battle Ox}]
  expect: {illegal: 1}
- title: Without a Morphtronic it does nothing
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [{card: Morphtronic Bind, position: face_up}]}}
  script: [{by: A, change_position: Gemini Elf}, {by: A, attack: Battle Ox}]
  expect: {B: {life: 6300}}
- title: An attack that is declared goes on
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Morphtronic Bind, Morphtronic Videon]}}
  script:
    - {by: A, attack: Battle Ox, target: Morphtronic Videon}
    - {by: B, activate: Morphtronic Bind, at: attack_response}
  expect: {B: {graveyard: [Morphtronic Videon]}}

Morphtronic Forcefield:
- title: It stops Dark Hole, and searches
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Morphtronic Forcefield, Morphtronic Videon], deck: [Morphtronic Map]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Morphtronic Forcefield}]
  expect: {B: {field: [Morphtronic Videon], hand: [Morphtronic Map]}}
- title: It needs a card to search for
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Morphtronic Forcefield, Morphtronic Videon], deck: [Battle Ox]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Morphtronic Forcefield}]
  expect: {illegal: 2}
- title: It cannot answer Smashing Ground, though a Morphtronic is the only monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground]}, B: {field: [Morphtronic Celfon, Morphtronic Forcefield]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Morphtronic Forcefield}]
  expect: {illegal: 2}

Morphtronic Mix-up:
- title: The opponent picks which target goes
  rules: ygo-2010
  players:
    A: {field: [Morphtronic Mix-up, Morphtronic Videon, Morphtronic Radion]}
    B: {field: [Battle Ox, Gemini Elf]}
  script: [{by: A, activate: Morphtronic Mix-up}, {by: B, choose: [Battle Ox]}]
  expect: {B: {field: [Gemini Elf]}}
- title: If one has left, the other goes
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Morphtronic Mix-up, Morphtronic Videon, Morphtronic Radion]}
    B: {field: [Battle Ox, Gemini Elf, Compulsory Evacuation Device]}
  script:
    - {by: A, activate: Morphtronic Mix-up, choose: [Battle Ox, Gemini Elf]}
    - {by: B, activate: Compulsory Evacuation Device, target: Battle Ox}
  expect: {B: {graveyard: [Gemini Elf, Compulsory Evacuation Device]}}
- title: It needs two Morphtronics
  rules: ygo-2010
  players: {A: {field: [Morphtronic Mix-up, Morphtronic Videon]}, B: {field: [Battle Ox, Gemini Elf]}}
  script: [{by: A, activate: Morphtronic Mix-up}]
  expect: {illegal: 1}

Morphtronic Monitron:
- title: A Summoned Morphtronic may go to defense
  rules: ygo-2010
  players: {A: {field: [Morphtronic Monitron], hand: [Morphtronic Videon]}}
  script:
    - {by: A, activate: Morphtronic Monitron}
    - {by: A, summon: Morphtronic Videon}
    - {by: A, activate: Morphtronic Monitron}
  expect: {A: {field: [Morphtronic Monitron, {card: Morphtronic Videon, position: defense}]}}
- title: Not in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [{card: Morphtronic Monitron, position: face_up}, Morphtronic Cameran], hand: [Morphtronic Videon]}
  script:
    - {by: A, attack: Battle Ox, target: Morphtronic Cameran}
    - {by: B, activate: Morphtronic Cameran}
    - {by: B, activate: Morphtronic Monitron}
  expect: {illegal: 3}
