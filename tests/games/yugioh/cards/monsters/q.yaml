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
