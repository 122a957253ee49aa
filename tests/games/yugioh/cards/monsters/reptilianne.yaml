Reptilianne Gardna:
- title: Destroyed in battle, it finds a Reptilianne
  rules: ygo-2010
  players:
    A: {field: [Summoned Skull]}
    B: {field: [{card: Reptilianne Gardna, position: set}], deck: [Reptilianne Viper, Battle Ox]}
  script: [{by: A, attack: Summoned Skull, target: Reptilianne Gardna}]
  expect: {B: {hand: [Reptilianne Viper]}}

Reptilianne Gorgon:
- title: What it attacks has no ATK and cannot turn
  rules: ygo-2010
  players: {A: {field: [Reptilianne Gorgon]}, B: {field: [{card: Mystical Elf, position: defense}], deck: [Battle Ox]}}
  script: [{by: A, attack: Reptilianne Gorgon, target: Mystical Elf}, {by: B, change_position: Mystical Elf, turn: 4}]
  expect: {B: {field: [{card: Mystical Elf, atk: 0}]}, illegal: 2}
- title: It activates even over a destroyed monster
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Reptilianne Gorgon]}, B: {field: [Basic Insect]}}
  script: [{by: A, attack: Reptilianne Gorgon, target: Basic Insect}]
  expect: {activations: [{card: Reptilianne Gorgon}]}
- title: An attack that is never calculated does nothing
  rules: ygo-2010
  players: {A: {field: [Reptilianne Gorgon]}, B: {field: [{card: Blast Sphere, position: set}]}}
  script: [{by: A, attack: Reptilianne Gorgon, target: Blast Sphere}]
  expect: {activations: [{card: Blast Sphere}]}

Reptilianne Hydra:
- title: It draws for each powerless monster that it destroys
  rules: ygo-2010
  players:
    A: {field: [Reptilianne Viper, Battle Ox], extra: [Reptilianne Hydra], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Thousand-Eyes Idol, Thousand-Eyes Idol, {card: Thousand-Eyes Idol, position: set}, Gemini Elf]}
  script: [{by: A, special_summon: Reptilianne Hydra}]
  expect: {A: {hand: [Battle Ox, Battle Ox]}, B: {field: [Thousand-Eyes Idol, Gemini Elf]}}
- title: It needs a Reptilianne Tuner
  rules: ygo-2010
  players: {A: {field: [Krebons, Battle Ox], extra: [Reptilianne Hydra]}}
  script: [{by: A, special_summon: Reptilianne Hydra}]
  expect: {illegal: 1}

Reptilianne Medusa:
- title: A card of the hand leaves a monster no ATK, and that one is no target again
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Reptilianne Medusa], hand: [Battle Ox, Battle Ox]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Reptilianne Medusa}, {by: A, activate: Reptilianne Medusa}]
  expect: {A: {graveyard: [Battle Ox]}, B: {field: [{card: Gemini Elf, atk: 0}]}, illegal: 2}

Reptilianne Naga:
- title: It survives, and its foe has no ATK after the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [{card: Reptilianne Naga, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Reptilianne Naga}]
  until: main_phase_2
  expect: {A: {field: [{card: Gemini Elf, atk: 0}, {card: Battle Ox, atk: 1700}]}, B: {field: [Reptilianne Naga]}}
- title: That works from the Graveyard under Skill Drain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}
    B: {field: [{card: Reptilianne Naga, position: defense}]}
  script: [{by: A, attack: Gemini Elf, target: Reptilianne Naga}]
  until: main_phase_2
  expect: {A: {field: [{card: Gemini Elf, atk: 0}, Skill Drain]}, B: {graveyard: [Reptilianne Naga]}}
- title: A copy that did not battle stays quiet
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Reptilianne Naga, position: defense}], graveyard: [Reptilianne Naga]}
  script: [{by: A, attack: Gemini Elf, target: Reptilianne Naga}]
  until: main_phase_2
  expect: {activations: [{card: Reptilianne Naga}]}
- title: It stays quiet if its foe has gone
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Compulsory Evacuation Device]}
    B: {field: [{card: Reptilianne Naga, position: defense}]}
  script:
  - {by: A, attack: Gemini Elf, target: Reptilianne Naga}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Gemini Elf], at: battle_step.open}
  until: main_phase_2
  expect: {activations: [{card: Compulsory Evacuation Device}]}
- title: It stands up in its player's End Phase, and is quiet if it stands
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [{card: Reptilianne Naga, position: defense}, Reptilianne Naga]}}
  until: next_turn
  expect:
    A: {field: [{card: Reptilianne Naga, position: attack}, {card: Reptilianne Naga, position: attack}]}
    activations: [{card: Reptilianne Naga}]

Reptilianne Scylla:
- title: It takes a victim whose ATK was brought to 0, without its effects
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Reptilianne Scylla, Reptilianne Medusa], hand: [Battle Ox]}
    B: {field: [Powered Tuner, Krebons]}
  script:
  - {by: A, activate: Reptilianne Medusa, choose: [Powered Tuner]}
  - {by: A, attack: Reptilianne Scylla, target: Powered Tuner}
  - {by: A, activate: Reptilianne Scylla}
  expect: {A: {field: [Reptilianne Scylla, Reptilianne Medusa, {card: Powered Tuner, position: defense, atk: 1400}]}}
- title: A printed 0 that was raised does not count
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Reptilianne Scylla]}
    B: {field: [Thousand-Eyes Idol, {card: Axe of Despair, position: face_up, equipped_to: Thousand-Eyes Idol}]}
  script: [{by: A, attack: Reptilianne Scylla, target: Thousand-Eyes Idol}, {by: A, activate: Reptilianne Scylla}]
  expect: {illegal: 2}

Reptilianne Servant:
- title: Nobody can Normal Summon
  rules: ygo-2010
  players: {A: {hand: [Battle Ox]}, B: {field: [Reptilianne Servant]}}
  script: [{by: A, summon: Battle Ox}]
  expect: {illegal: 1}
- title: It cannot bear another face-up monster
  rules: ygo-2010
  players: {A: {hand: [Reptilianne Servant]}, B: {field: [Battle Ox]}}
  script: [{by: A, summon: Reptilianne Servant}]
  expect: {A: {field: []}}
- title: A Spell that targets it destroys it
  rules: ygo-2010
  players: {A: {hand: [Rush Recklessly]}, B: {field: [Reptilianne Servant]}}
  script: [{by: A, activate: Rush Recklessly}]
  expect: {B: {field: []}}
- title: It goes together with a revived Spirit Reaper
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Spirit Reaper]}, B: {field: [Reptilianne Servant]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: []}, B: {field: []}}

Reptilianne Vaskii:
- title: It Tributes from both sides, and destroys once a turn
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Reptilianne Vaskii], field: [Thousand-Eyes Idol]}
    B: {field: [Thousand-Eyes Idol, Gemini Elf, Battle Ox]}
  script:
  - {by: A, special_summon: Reptilianne Vaskii, choose: [A/Thousand-Eyes Idol]}
  - {by: A, activate: Reptilianne Vaskii, choose: [Battle Ox]}
  - {by: A, activate: Reptilianne Vaskii}
  expect: {A: {field: [Reptilianne Vaskii]}, B: {field: [Gemini Elf]}, illegal: 3}
- title: A full field needs a Tribute of its own
  rules: ygo-2010
  players:
    A: {hand: [Reptilianne Vaskii], field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Thousand-Eyes Idol, Thousand-Eyes Idol]}
  script: [{by: A, special_summon: Reptilianne Vaskii}]
  expect: {illegal: 1}
- title: There can be only one
  rules: ygo-2010
  players:
    A: {hand: [Reptilianne Vaskii], field: [Thousand-Eyes Idol, Thousand-Eyes Idol]}
    B: {field: [Reptilianne Vaskii]}
  script: [{by: A, special_summon: Reptilianne Vaskii}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Reptilianne Vaskii], field: [Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Reptilianne Vaskii}]
  expect: {illegal: 1}
- title: It cannot be revived
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Reptilianne Vaskii]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Reptilianne Viper:
- title: It keeps a powerless monster that is later turned face-down
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Reptilianne Viper, Book of Moon]}, B: {field: [Thousand-Eyes Idol, Battle Ox]}}
  script:
  - {by: A, summon: Reptilianne Viper}
  - {by: A, activate: Reptilianne Viper}
  - {by: A, activate: Book of Moon, choose: [Thousand-Eyes Idol], link: 1}
  expect: {A: {field: [Reptilianne Viper, {card: Thousand-Eyes Idol, position: set}]}}
- title: One that is turned face-down in answer stays
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Reptilianne Viper]}, B: {field: [Thousand-Eyes Idol, Book of Moon]}}
  script:
  - {by: A, summon: Reptilianne Viper}
  - {by: A, activate: Reptilianne Viper}
  - {by: B, activate: Book of Moon, choose: [Thousand-Eyes Idol]}
  expect: {B: {field: [Thousand-Eyes Idol]}}
