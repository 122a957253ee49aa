Queen of Thorns:
- title: It needs Plants beside its Tuner
  rules: ygo-2010
  players: {A: {field: [Dark Resonator, Sangan], extra: [Queen of Thorns]}}
  script: [{by: A, special_summon: Queen of Thorns}]
  expect: {illegal: 1}
- title: A Tuner and a Plant make it, and a Plant is then Summoned for nothing
  rules: ygo-2010
  players:
    A:
      field: [Dark Resonator, {card: Sprout, monster: {atk: 0, def: 0, level: 3, type: Plant}}]
      extra: [Queen of Thorns]
      hand: [Darkworld Thorns]
  script: [{by: A, special_summon: Queen of Thorns}, {by: A, summon: Darkworld Thorns}]
  expect: {A: {field: [Queen of Thorns, Darkworld Thorns], life: 8000}}
- title: Tributing it still costs 1000
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Queen of Thorns], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {life: 7000}}
- title: Two ask 2000 for a Special Summon, and nothing for a Set
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Gilasaurus, Feral Imp]}, B: {field: [Queen of Thorns, Queen of Thorns]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: A, set: Feral Imp}]
  expect: {A: {life: 6000}}
- title: An effect's Summon from the hand is paid as it resolves
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Hamburger Recipe, Hungry Burger, Summoned Skull]}, B: {field: [Queen of Thorns]}}
  script: [{by: A, activate: Hamburger Recipe}]
  expect: {A: {life: 7000, field: [Hungry Burger]}}
- title: Who cannot pay cannot Summon
  rules: ygo-2010
  players: {A: {life: 900, hand: [Feral Imp]}, B: {field: [Queen of Thorns]}}
  script: [{by: A, summon: Feral Imp}]
  expect: {illegal: 1}

Queen's Bodyguard:
- title: An Allure Queen cannot be attacked
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Queen's Bodyguard, Allure Queen LV3]}}
  script: [{by: A, attack: Gemini Elf, target: Allure Queen LV3}]
  expect: {illegal: 1}

Queen's Double:
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: [Queen's Double]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Queen's Double}]
  expect: {B: {life: 7650}}

Quickdraw Synchron:
- title: Quickdraw stands in for Drill Synchron, and Drill Warrior attacks directly at half ATK
  rules: ygo-2010
  players: {A: {field: [Quickdraw Synchron, Skull Servant], extra: [Drill Warrior]}, B: {field: [Gemini Elf]}}
  script: [{by: A, special_summon: Drill Warrior}, {by: A, activate: Drill Warrior}, {by: A, attack: Drill Warrior}]
  expect: {B: {life: 6800}}
- title: The old Quickdraw Synchron Summons itself on a chain
  rules: ygo-2010
  players: {A: {hand: [Quickdraw Synchron, Feral Imp]}}
  script: [{by: A, activate: Quickdraw Synchron}]
  expect: {A: {field: [Quickdraw Synchron], graveyard: [Feral Imp]}, activations: [{card: Quickdraw Synchron}]}
- title: The modern Quickdraw Synchron starts no chain
  rules: ygo-modern
  players: {A: {hand: [Quickdraw Synchron, Feral Imp]}}
  script: [{by: A, special_summon: Quickdraw Synchron}]
  expect: {A: {field: [Quickdraw Synchron], graveyard: [Feral Imp]}, activations: []}
- title: It needs a free zone
  rules: ygo-2010
  players:
    A: {field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp], hand: [Quickdraw Synchron, Gemini Elf]}
  script: [{by: A, activate: Quickdraw Synchron}]
  expect: {illegal: 1}

Quillbolt Hedgehog:
- title: It rises beside a Tuner, and is banished on leaving even under Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Dark Resonator, {card: Skill Drain, position: face_up}]
      hand: [Dark Hole]
      graveyard: [Quillbolt Hedgehog]
  script: [{by: A, activate: Quillbolt Hedgehog}, {by: A, activate: Dark Hole}]
  expect: {A: {banished: [Quillbolt Hedgehog]}}
- title: Without the Tuner by then, it stays in the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Dark Resonator], graveyard: [Quillbolt Hedgehog]}, B: {field: [Compulsory Evacuation Device]}}
  script: [{by: A, activate: Quillbolt Hedgehog}, {by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {graveyard: [Quillbolt Hedgehog]}}
- title: Turned face-down, it goes to the Graveyard again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Dark Resonator], hand: [Book of Moon, Dark Hole], graveyard: [Quillbolt Hedgehog]}}
  script:
    - {by: A, activate: Quillbolt Hedgehog}
    - {by: A, activate: Book of Moon, target: Quillbolt Hedgehog, at: battle_phase}
    - {by: A, activate: Dark Hole}
  expect: {A: {banished: []}}
