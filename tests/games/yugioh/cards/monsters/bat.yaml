Batteryman AA:
- title: Two in Attack Position gain ATK, two in Defense Position DEF
  rules: ygo-2005
  players:
    A: {field: [Batteryman AA, Batteryman AA]}
    B: {field: [{card: Batteryman AA, position: defense}, {card: Batteryman AA, position: defense}]}
  expect:
    A: {field: [{card: Batteryman AA, atk: 2000, def: 0}, {card: Batteryman AA, atk: 2000, def: 0}]}
    B: {field: [{card: Batteryman AA, atk: 0, def: 2000}, {card: Batteryman AA, atk: 0, def: 2000}]}

Batteryman C:
- title: Three in Attack Position give a Machine 1500 ATK in all
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Batteryman C, Batteryman C, Batteryman C, Mechanicalchaser]}}
  expect: {A: {field: [Batteryman C, Batteryman C, Batteryman C, {card: Mechanicalchaser, atk: 3350, def: 800}]}}
- title: In Defense Position they give DEF, and mixed they give nothing
  rules: ygo-2010
  players:
    A: {field: [{card: Batteryman C, position: defense}, Mechanicalchaser]}
    B: {field: [Batteryman C, {card: Batteryman C, position: defense}, Mechanicalchaser]}
  expect:
    A: {field: [Batteryman C, {card: Mechanicalchaser, atk: 1850, def: 1300}]}
    B: {field: [Batteryman C, Batteryman C, {card: Mechanicalchaser, atk: 1850, def: 800}]}

Batteryman Charger:
- title: It calls a Batteryman, and gains for each Thunder monster
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Batteryman Charger], deck: [Batteryman Charger, Batteryman D]}}
  script: [{by: A, summon: Batteryman Charger}, {by: A, activate: Batteryman Charger}]
  expect: {A: {field: [{card: Batteryman Charger, atk: 2400, def: 1800}, Batteryman D]}}

Batteryman D:
- title: Other Thunder monsters cannot be attacked
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [{card: Batteryman D, position: defense}, Batteryman AA]}}
  script: [{by: A, attack: Battle Ox, target: Batteryman D}, {by: A, attack: Gemini Elf, target: Batteryman AA}]
  expect: {illegal: 2}

Batteryman Industrial Strength:
- title: It comes for two Batterymen, and destroys a monster and a Spell or Trap for a third
  rules: ygo-2010
  players:
    A: {hand: [Batteryman Industrial Strength], graveyard: [Batteryman C, Batteryman C, Batteryman C]}
    B: {field: [Gemini Elf, Jar of Greed]}
  script:
  - {by: A, special_summon: Batteryman Industrial Strength}
  - {by: A, activate: Batteryman Industrial Strength, choose: [Gemini Elf, Jar of Greed]}
  expect: {B: {field: []}, A: {graveyard: []}}
- title: It works once a turn
  rules: ygo-2010
  players:
    A: {field: [Batteryman Industrial Strength], graveyard: [Batteryman C, Batteryman C]}
    B: {field: [Gemini Elf, Jar of Greed, Sakuretsu Armor]}
  script:
  - {by: A, activate: Batteryman Industrial Strength, choose: [Gemini Elf, Jar of Greed]}
  - {by: A, activate: Batteryman Industrial Strength}
  expect: {illegal: 2}
- title: It needs both targets
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Batteryman Industrial Strength], graveyard: [Batteryman C]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Batteryman Industrial Strength}]
  expect: {illegal: 1}
- title: If one target leaves, the other is still destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Batteryman Industrial Strength], graveyard: [Batteryman C]}
    B: {field: [Gemini Elf, Compulsory Evacuation Device, Jar of Greed]}
  script:
  - {by: A, activate: Batteryman Industrial Strength, choose: [Gemini Elf, Jar of Greed]}
  - {by: B, activate: Compulsory Evacuation Device, choose: [Gemini Elf]}
  expect: {B: {graveyard: [Compulsory Evacuation Device, Jar of Greed]}}
- title: It cannot be revived
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Batteryman Industrial Strength]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Batteryman Industrial Strength], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Batteryman Industrial Strength}]
  expect: {illegal: 1}

Batteryman Micro-Cell:
- title: Flipped by an attack, it calls a Batteryman and draws as it falls
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Batteryman Micro-Cell, position: set}], deck: [Feral Imp, Batteryman D]}
  script: [{by: A, attack: Gemini Elf, target: Batteryman Micro-Cell}]
  expect: {B: {field: [Batteryman D], hand: [Feral Imp]}}
- title: It draws even if Ceasefire flipped it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Ceasefire]}
    B: {field: [{card: Batteryman Micro-Cell, position: set}], deck: [Feral Imp]}
  script: [{by: A, activate: Ceasefire}, {by: A, attack: Gemini Elf, target: Batteryman Micro-Cell}]
  expect: {B: {hand: [Feral Imp]}}
- title: It draws nothing if it was never flipped
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Batteryman Micro-Cell], deck: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Batteryman Micro-Cell}]
  expect: {B: {hand: []}}

Battle Fader:
- title: It ends the Battle Phase, even under Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox, {card: Skill Drain, position: face_up}]}, B: {hand: [Battle Fader]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Battle Fader}, {by: A, attack: Battle Ox}]
  expect: {illegal: 3, B: {life: 8000, field: [Battle Fader]}}
- title: It is banished when it leaves
  rules: ygo-2010
  players: {A: {field: [Gemini Elf], hand: [Dark Hole]}, B: {hand: [Battle Fader]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Battle Fader}, {by: A, activate: Dark Hole}]
  expect: {B: {banished: [Battle Fader]}}
- title: Not once it has been face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf], hand: [Book of Moon, Dark Hole]}, B: {hand: [Battle Fader]}}
  script:
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Battle Fader}
  - {by: A, activate: Book of Moon, choose: [Battle Fader], at: main_phase_2}
  - {by: A, activate: Dark Hole}
  expect: {B: {graveyard: [Battle Fader]}}
- title: Royal Oppression destroys it, and the attack lands
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, {card: Royal Oppression, position: face_up}]}, B: {hand: [Battle Fader]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Battle Fader}, {by: A, activate: Royal Oppression}]
  expect: {B: {life: 6100, graveyard: [Battle Fader]}}
- title: Only one copy answers an attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {hand: [Battle Fader, Battle Fader]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Battle Fader}, {by: B, activate: Battle Fader}]
  expect: {illegal: 3}
- title: It does not answer an attack on a monster
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Feral Imp], hand: [Battle Fader]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Battle Fader}]
  expect: {illegal: 2}

Battlestorm:
- title: With three Winged Beasts it destroys a Spell or Trap, once a turn
  rules: ygo-2010
  players: {A: {field: [Battlestorm, Harpie Lady, Harpie Lady]}, B: {field: [Jar of Greed, Sakuretsu Armor]}}
  script: [{by: A, activate: Battlestorm, choose: [Jar of Greed]}, {by: A, activate: Battlestorm}]
  expect:
    illegal: 2
    A: {field: [{card: Battlestorm, atk: 2000}, Harpie Lady, Harpie Lady]}
    B: {graveyard: [Jar of Greed]}
- title: It needs them still when it resolves
  rules: ygo-2010
  players:
    A: {field: [Battlestorm, Harpie Lady, Harpie Lady]}
    B: {field: [Jar of Greed, Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Battlestorm, choose: [Jar of Greed]}
  - {by: B, activate: Compulsory Evacuation Device, choose: [Harpie Lady]}
  expect: {B: {field: [Jar of Greed]}}
