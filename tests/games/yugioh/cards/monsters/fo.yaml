Fog King:
- title: It has the printed ATK of its Tributes
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Fog King], field: [Gemini Elf, Feral Imp, {card: Axe of Despair, equipped_to: Feral Imp}]}}
  script: [{by: A, summon: Fog King, choose: [Gemini Elf, Feral Imp]}]
  expect: {A: {field: [{card: Fog King, atk: 3200}]}}
- title: One Tribute will do
  rules: ygo-2010
  players: {A: {hand: [Fog King], field: [Gemini Elf]}}
  script: [{by: A, summon: Fog King, choose: [Gemini Elf]}]
  expect: {A: {field: [{card: Fog King, atk: 1900}]}}
- title: So will none, and then nobody can Tribute
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Fog King], field: [Exiled Force]}}
  script: [{by: A, summon: Fog King, choose: [done]}, {by: A, activate: Exiled Force}]
  expect: {A: {field: [{card: Fog King, atk: 0}, Exiled Force]}, illegal: 2}
- title: Shrink leaves it no ATK for good
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Fog King, Shrink], field: [Gemini Elf]}}
  script: [{by: A, summon: Fog King, choose: [Gemini Elf]}, {by: A, activate: Shrink}]
  until: next_turn
  expect: {A: {field: [{card: Fog King, atk: 0}]}}
- title: Negation takes its ATK for good
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Fog King, Mystical Space Typhoon], field: [Gemini Elf]}, B: {field: [Skill Drain]}}
  script:
  - {by: A, summon: Fog King, choose: [Gemini Elf]}
  - {by: B, activate: Skill Drain}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: [{card: Fog King, atk: 0}]}}
- title: It cannot be Set without its Tributes
  rules: ygo-2010
  players: {A: {hand: [Fog King]}}
  script: [{by: A, set: Fog King}]
  expect: {illegal: 1}

Fortress Warrior:
- title: It costs no damage, and survives one battle a turn
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Fortress Warrior]}}
  script: [{by: A, attack: Gemini Elf, target: Fortress Warrior}, {by: A, attack: Battle Ox, target: Fortress Warrior}]
  expect: {B: {life: 8000, graveyard: [Fortress Warrior]}}

Fortune Lady Dark:
- title: It has 400 for each Level, and grows in its player's Standby Phase
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Fortune Lady Dark]}}
  until: main_phase_1
  expect: {A: {field: [{card: Fortune Lady Dark, level: 6, atk: 2400, def: 2400}]}}
- title: At Level 12 its growth does not activate
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Fortune Lady Dark]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, pass: true, turn: 19, at: main_phase_1}]
  expect:
    A: {field: [{card: Fortune Lady Dark, level: 12}]}
    activations:
    - {card: Fortune Lady Dark}
    - {card: Fortune Lady Dark}
    - {card: Fortune Lady Dark}
    - {card: Fortune Lady Dark}
    - {card: Fortune Lady Dark}
    - {card: Fortune Lady Dark}
    - {card: Fortune Lady Dark}
- title: A Lady's victory revives a Lady
  rules: ygo-2010
  players:
    A: {field: [Fortune Lady Dark, Fortune Lady Water], graveyard: [Fortune Lady Light]}
    B: {field: [Hinotama Soul]}
  script: [{by: A, attack: Fortune Lady Water, target: Hinotama Soul}, {by: A, activate: Fortune Lady Dark}]
  expect: {A: {field: [Fortune Lady Dark, Fortune Lady Water, Fortune Lady Light]}}
- title: Not if that Lady is destroyed too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Fortune Lady Dark, Fortune Lady Water], graveyard: [Fortune Lady Light]}
    B: {field: [Baby Dragon]}
  script: [{by: A, attack: Fortune Lady Water, target: Baby Dragon}, {by: A, activate: Fortune Lady Dark}]
  expect: {illegal: 2}

Fortune Lady Earth:
- title: Its growth deals 400
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Fortune Lady Earth]}}
  until: main_phase_1
  expect: {A: {field: [{card: Fortune Lady Earth, atk: 2800, level: 7}]}, B: {life: 7600}}
- title: A reduction that ends is no growth
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Fortune Lady Earth, {card: Demotion, equipped_to: Fortune Lady Earth}], hand: [Mystical Space Typhoon]}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {field: [{card: Fortune Lady Earth, level: 6}]}, B: {life: 8000}}

Fortune Lady Fire:
- title: Summoned by a Lady in Attack Position, it destroys a monster for the ATK that it had
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Fortune Lady Light, Compulsory Evacuation Device], deck: [Fortune Lady Fire]}
    B: {field: [Gemini Elf, {card: Axe of Despair, equipped_to: Gemini Elf}]}
  script:
  - {by: A, activate: Compulsory Evacuation Device, target: Fortune Lady Light}
  - {by: A, activate: Fortune Lady Light}
  expect: {A: {field: [{card: Fortune Lady Fire, atk: 400}]}, B: {life: 5100}}
- title: Not in Defense Position
  rules: ygo-2010
  players:
    A: {field: [Fortune Lady Light, Compulsory Evacuation Device], deck: [Fortune Lady Fire]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Compulsory Evacuation Device, target: Fortune Lady Light}
  - {by: A, activate: Fortune Lady Light, choose: [defense]}
  expect: {B: {field: [Gemini Elf]}}
- title: Not by another card
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Fortune Lady Fire]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {B: {field: [Gemini Elf]}}
- title: It grows
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Fortune Lady Fire]}}
  until: main_phase_1
  expect: {A: {field: [{card: Fortune Lady Fire, level: 3}]}}

Fortune Lady Light:
- title: It grows
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Fortune Lady Light]}}
  until: main_phase_1
  expect: {A: {field: [{card: Fortune Lady Light, atk: 400}]}}
- title: Returned to the hand face-down, it still calls a Lady
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: Fortune Lady Light, position: set}, Compulsory Evacuation Device], deck: [Fortune Lady Wind]}
  script: [{by: A, activate: Compulsory Evacuation Device}, {by: A, activate: Fortune Lady Light}]
  expect: {A: {field: [Fortune Lady Wind]}}
- title: Battle calls none
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Fortune Lady Light], deck: [Fortune Lady Wind]}}
  script: [{by: A, attack: Gemini Elf, target: Fortune Lady Light}, {by: B, activate: Fortune Lady Light}]
  expect: {illegal: 2}
- title: Today it must have been face-up
  rules: ygo-modern
  players:
    A: {field: [{card: Fortune Lady Light, position: set}, Compulsory Evacuation Device], deck: [Fortune Lady Wind]}
  script: [{by: A, activate: Compulsory Evacuation Device}, {by: A, activate: Fortune Lady Light}]
  expect: {illegal: 2}
- title: Today it calls one when face-up
  rules: ygo-modern
  players: {A: {field: [Fortune Lady Light, Compulsory Evacuation Device], deck: [Fortune Lady Wind]}}
  script: [{by: A, activate: Compulsory Evacuation Device}, {by: A, activate: Fortune Lady Light}]
  expect: {A: {field: [Fortune Lady Wind]}}

Fortune Lady Water:
- title: Special Summoned beside another Lady, it draws two
  rules: ygo-2010
  players:
    A:
      field: [Fortune Lady Light]
      hand: [Monster Reborn]
      graveyard: [Fortune Lady Water]
      deck: [Feral Imp, Feral Imp]
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {hand: [Feral Imp, Feral Imp], field: [Fortune Lady Light, {card: Fortune Lady Water, atk: 1200}]}}
- title: A copy is not another Lady
  rules: ygo-2010
  players:
    A:
      field: [Fortune Lady Water]
      hand: [Monster Reborn]
      graveyard: [Fortune Lady Water]
      deck: [Feral Imp, Feral Imp]
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {hand: []}}
- title: It grows
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Fortune Lady Water]}}
  until: main_phase_1
  expect: {A: {field: [{card: Fortune Lady Water, level: 5}]}}

Fortune Lady Wind:
- title: It destroys as many Spells and Traps as there are Ladies
  rules: ygo-2010
  players:
    A: {field: [Fortune Lady Light], hand: [Fortune Lady Wind]}
    B: {field: [Waboku, Jar of Greed, Pot of Greed]}
  script:
  - {by: A, summon: Fortune Lady Wind}
  - {by: A, activate: Fortune Lady Wind, choose: [Jar of Greed, Pot of Greed]}
  expect: {B: {field: [Waboku]}, A: {field: [Fortune Lady Light, {card: Fortune Lady Wind, atk: 900}]}}
- title: With too few of them it cannot activate
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Fortune Lady Light], hand: [Fortune Lady Wind]}, B: {field: [Waboku]}}
  script: [{by: A, summon: Fortune Lady Wind}, {by: A, activate: Fortune Lady Wind}]
  expect: {illegal: 2}
- title: It grows
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Fortune Lady Wind]}}
  until: main_phase_1
  expect: {A: {field: [{card: Fortune Lady Wind, level: 4}]}}

Fossil Dyna Pachycephalo:
- title: Flipped, it destroys Special Summoned monsters, even face-down
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [{card: Fossil Dyna Pachycephalo, position: set}, Feral Imp], hand: [Gilasaurus, Book of Moon]}}
  script:
  - {by: A, special_summon: Gilasaurus}
  - {by: A, activate: Book of Moon, target: Gilasaurus}
  - {by: A, flip: Fossil Dyna Pachycephalo}
  expect: {A: {field: [Fossil Dyna Pachycephalo, Feral Imp]}}
- title: Nobody can Special Summon
  rules: ygo-2010
  players: {A: {hand: [Gilasaurus]}, B: {field: [Fossil Dyna Pachycephalo]}}
  script: [{by: A, special_summon: Gilasaurus}]
  expect: {illegal: 1}

Fossil Tusker:
- title: Its victory deals 400
  rules: ygo-2010
  players: {A: {field: [Fossil Tusker]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, attack: Fossil Tusker, target: Feral Imp}]
  expect: {B: {life: 7600}}
- title: Not if it is destroyed too
  source: https://edisonformat.net/card
  rules: ygo-2010
  players: {A: {field: [Fossil Tusker]}, B: {field: [7 Colored Fish]}}
  script: [{by: A, attack: Fossil Tusker, target: 7 Colored Fish}]
  expect: {B: {life: 8000}}

Fox Fire:
- title: It comes back under Skill Drain, and may then be Tributed
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Fox Fire, {card: Skill Drain, position: face_up}], hand: [Summoned Skull], deck: [Feral Imp]}
    B: {field: [Gemini Elf], deck: [Feral Imp]}
  script: [{by: A, attack: Fox Fire, target: Gemini Elf}, {by: A, summon: Summoned Skull, turn: 5}]
  expect: {A: {field: [Summoned Skull, Skill Drain]}}
- title: It cannot be Tributed for a Summon
  rules: ygo-2005
  players: {A: {field: [Fox Fire], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {illegal: 1}
- title: Attacked face-down, it stays dead
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Fox Fire, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Fox Fire}]
  until: next_turn
  expect: {B: {graveyard: [Fox Fire]}}
- title: It returns to its owner
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Brain Control]}, B: {field: [Fox Fire, Gemini Elf]}}
  script: [{by: A, activate: Brain Control, target: Fox Fire}, {by: A, attack: Fox Fire, target: Gemini Elf}]
  until: next_turn
  expect: {B: {field: [Fox Fire, Gemini Elf]}}

Formula Synchron:
- title: It is made of one Tuner and one non-Tuner, and draws a card
  rules: ygo-modern
  players: {A: {field: [Jet Synchron, Kuriboh], extra: [Formula Synchron], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, special_summon: Formula Synchron}, {by: A, activate: Formula Synchron}]
  expect: {A: {field: [Formula Synchron], hand: [Feral Imp]}}
- title: In the opponent's Main Phase it Synchro Summons, and must be a material
  rules: ygo-modern
  players:
    B: {field: [Formula Synchron, Summoned Skull, Krebons], extra: [Stardust Dragon]}
  script: [{by: B, activate: Formula Synchron}]
  expect: {B: {field: [Stardust Dragon, Krebons], graveyard: [Formula Synchron, Summoned Skull]}}
- title: It does not do so in its own player's turn
  rules: ygo-modern
  players: {A: {field: [Formula Synchron, Summoned Skull], extra: [Stardust Dragon]}}
  script: [{by: A, activate: Formula Synchron}]
  expect: {illegal: 1}
- title: It does not do so in the Battle Phase
  rules: ygo-modern
  players: {B: {field: [Formula Synchron, Summoned Skull], extra: [Stardust Dragon]}}
  script: [{by: B, activate: Formula Synchron, at: battle_phase}]
  expect: {illegal: 1}
- title: It works once in a chain
  rules: ygo-modern
  players: {B: {field: [Formula Synchron, Summoned Skull], extra: [Stardust Dragon]}}
  script: [{by: B, activate: Formula Synchron}, {by: B, activate: Formula Synchron, link: 2}]
  expect: {illegal: 2}
