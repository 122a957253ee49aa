UFO Turtle:
- title: Its owner gets the effect
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], deck: ["Darkfire Soldier #1", Hinotama Soul]}
    B: {field: [{card: UFO Turtle, owner: A}]}
  script: [{by: A, attack: Gemini Elf, target: UFO Turtle}, {by: A, activate: UFO Turtle}]
  expect: {A: {field: [Gemini Elf, Hinotama Soul]}}

Ultimate Baseball Kid:
- title: It counts the opponent's FIRE monsters
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Ultimate Baseball Kid]}, B: {field: [Ultimate Baseball Kid]}}
  expect: {A: {field: [{card: Ultimate Baseball Kid, atk: 1500}]}}
- title: It throws a FIRE monster for 500
  rules: ygo-2005
  players: {A: {field: [Ultimate Baseball Kid, "Darkfire Soldier #1"]}}
  script: [{by: A, activate: Ultimate Baseball Kid}]
  expect: {A: {graveyard: ["Darkfire Soldier #1"]}, B: {life: 7500}}
- title: It cannot throw a face-down one
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Ultimate Baseball Kid, {card: "Darkfire Soldier #1", position: set}]}}
  script: [{by: A, activate: Ultimate Baseball Kid}]
  expect: {illegal: 1}

Ultimate Insect LV1:
- title: Spells pass it by
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Ultimate Insect LV1]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {field: [Ultimate Insect LV1]}}
- title: It grows in your Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Ultimate Insect LV1], deck: [Ultimate Insect LV3]}}
  script: [{by: A, activate: Ultimate Insect LV1}]
  expect: {A: {field: [Ultimate Insect LV3], graveyard: [Ultimate Insect LV1]}}
- title: It cannot grow in the turn that it is Summoned
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Call of the Haunted], graveyard: [Ultimate Insect LV1], deck: [Ultimate Insect LV3]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Ultimate Insect LV1}]
  expect: {illegal: 2}
- title: It cannot grow in the turn that it is flipped
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Ultimate Insect LV1, position: set}, Ceasefire], hand: [Ultimate Insect LV3]}}
  script: [{by: A, activate: Ceasefire}, {by: A, activate: Ultimate Insect LV1}]
  expect: {illegal: 2}

Ultimate Insect LV3:
- title: Grown from LV1, it weakens the opponent's monsters
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Ultimate Insect LV1], hand: [Ultimate Insect LV3]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ultimate Insect LV1}]
  expect: {B: {field: [{card: Gemini Elf, atk: 1600}]}}
- title: It grows into LV5
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Ultimate Insect LV3], hand: [Ultimate Insect LV5]}}
  script: [{by: A, activate: Ultimate Insect LV3}]
  expect: {A: {graveyard: [Ultimate Insect LV3], field: [Ultimate Insect LV5]}}
- title: Normal Summoned, it weakens nothing
  rules: ygo-2005
  players: {A: {hand: [Ultimate Insect LV3]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Ultimate Insect LV3}]
  expect: {B: {field: [{card: Gemini Elf, atk: 1900}]}}
- title: It cannot grow in the turn that it is Summoned
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Ultimate Insect LV1], hand: [Ultimate Insect LV3, Ultimate Insect LV5]}}
  script: [{by: A, activate: Ultimate Insect LV1}, {by: A, activate: Ultimate Insect LV3}]
  expect: {illegal: 2}
- title: It cannot grow in the turn that it is flipped
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Ultimate Insect LV3, position: set}, Ceasefire], hand: [Ultimate Insect LV5]}}
  script: [{by: A, activate: Ceasefire}, {by: A, activate: Ultimate Insect LV3}]
  expect: {illegal: 2}

Ultimate Insect LV5:
- title: It weakens though its LV3 did not grow from LV1
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Ultimate Insect LV3], hand: [Ultimate Insect LV5]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ultimate Insect LV3}]
  expect: {B: {field: [{card: Gemini Elf, atk: 1400}]}}
- title: Once face-down, it forgets how it grew
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Ultimate Insect LV3], hand: [Ultimate Insect LV5]}
    B: {field: [Skull Servant, Book of Moon], deck: [Feral Imp]}
  script:
  - {by: A, activate: Ultimate Insect LV3}
  - {by: B, activate: Book of Moon, target: Ultimate Insect LV5, link: 1}
  - {by: B, attack: Skull Servant, target: Ultimate Insect LV5, turn: 4}
  expect: {B: {life: 7400}}
- title: It grows into LV7
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Ultimate Insect LV5], hand: [Ultimate Insect LV7]}}
  script: [{by: A, activate: Ultimate Insect LV5}]
  expect: {A: {field: [Ultimate Insect LV7]}}
- title: It cannot grow in the turn that it is Summoned
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Ultimate Insect LV3], hand: [Ultimate Insect LV5, Ultimate Insect LV7]}}
  script: [{by: A, activate: Ultimate Insect LV3}, {by: A, activate: Ultimate Insect LV5}]
  expect: {illegal: 2}
- title: It cannot grow in the turn that it is flipped
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Ultimate Insect LV5, position: set}, Ceasefire], hand: [Ultimate Insect LV7]}}
  script: [{by: A, activate: Ceasefire}, {by: A, activate: Ultimate Insect LV5}]
  expect: {illegal: 2}

Ultimate Insect LV7:
- title: Two of them take 1400
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Ultimate Insect LV5, Ultimate Insect LV5], hand: [Ultimate Insect LV7, Ultimate Insect LV7]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Ultimate Insect LV5}, {by: A, activate: Ultimate Insect LV5}]
  expect: {B: {field: [{card: Blue-Eyes White Dragon, atk: 1600, def: 1100}]}}
- title: Revived, it weakens nothing
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Ultimate Insect LV7]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {B: {field: [{card: Gemini Elf, atk: 1900}]}}

Ultimate Obedient Fiend:
- title: Alone, it attacks and silences its victim
  rules: ygo-2005
  players: {A: {field: [Ultimate Obedient Fiend]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Ultimate Obedient Fiend, target: Man-Eater Bug}]
  expect: {A: {field: [Ultimate Obedient Fiend]}, B: {graveyard: [Man-Eater Bug]}}
- title: A Set Trap keeps it from attacking
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Ultimate Obedient Fiend, Sakuretsu Armor]}}
  script: [{by: A, attack: Ultimate Obedient Fiend}]
  expect: {illegal: 1}
- title: A card in the hand keeps it from attacking
  rules: ygo-2005
  players: {A: {field: [Ultimate Obedient Fiend], hand: [Feral Imp]}}
  script: [{by: A, attack: Ultimate Obedient Fiend}]
  expect: {illegal: 1}

Unifrog:
- title: Unifrog, beside another Frog, destroys a Set card
  rules: ygo-2010
  players: {A: {field: [Unifrog, Swap Frog]}, B: {field: [Gemini Elf, Waboku]}}
  script: [{by: A, attack: Unifrog}, {by: A, activate: Unifrog}]
  expect: {B: {life: 7600, graveyard: [Waboku]}}
- title: It destroys only beside another Frog
  rules: ygo-2010
  players: {A: {field: [Unifrog]}, B: {field: [Waboku]}}
  script: [{by: A, attack: Unifrog}, {by: A, activate: Unifrog}]
  expect: {illegal: 2}

Union Rider:
- title: The Union that it takes gives no bonus and no protection
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Union Rider]}, B: {field: [Kiryu, Gemini Elf]}}
  script: [{by: A, activate: Union Rider}, {by: A, attack: Union Rider, target: Gemini Elf}]
  expect: {A: {life: 7100, graveyard: [Union Rider]}, B: {graveyard: [Kiryu]}}
- title: It holds one Union
  rules: ygo-2005
  players: {A: {field: [Union Rider]}, B: {field: [Kiryu, Koitsu]}}
  script: [{by: A, activate: Union Rider, target: Kiryu}, {by: A, activate: Union Rider}]
  expect: {illegal: 2}
- title: The Union cannot free itself
  rules: ygo-2005
  players: {A: {field: [Union Rider], deck: [Feral Imp]}, B: {field: [Kiryu], deck: [Feral Imp]}}
  script: [{by: A, activate: Union Rider}, {by: A, activate: Kiryu, turn: 5}]
  expect: {illegal: 2}
- title: What it takes counts for Mage Power
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Union Rider], hand: [Mage Power]}, B: {field: [Kiryu]}}
  script: [{by: A, activate: Union Rider}, {by: A, activate: Mage Power}]
  expect: {A: {field: [{card: Union Rider, atk: 2000}, Mage Power, Kiryu]}}
- title: Formation Union frees the Union on your side
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Union Rider, Formation Union]}, B: {field: [Kiryu]}}
  script: [{by: A, activate: Union Rider}, {by: A, activate: Formation Union, link: 1, effect: 2}]
  expect: {A: {field: [Union Rider, {card: Kiryu, position: attack}]}}

Unshaven Angler:
- title: Alone it pays for a WATER Level 8
  rules: ygo-2005
  players: {A: {field: [Unshaven Angler], hand: [Gogiga Gagagigo]}}
  script: [{by: A, summon: Gogiga Gagagigo}]
  expect: {A: {field: [Gogiga Gagagigo]}}
