UFO Turtle:
- title: Its owner gets the effect
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], deck: ["Darkfire Soldier #1", Hinotama Soul]}
    B: {field: [{card: UFO Turtle, owner: A}]}
  script: [{by: A, attack: Gemini Elf, target: UFO Turtle}, {by: A, activate: UFO Turtle}]
  expect: {A: {field: [Gemini Elf, Hinotama Soul]}}

UFOroid:
- title: It calls a small Machine
  rules: ygo-2010
  players:
    A: {field: [UFOroid], deck: [{card: Automaton, monster: {atk: 1000, def: 1000, type: Machine}}]}
    B: {field: [Battle Ox]}
  script: [{by: A, attack: UFOroid, target: Battle Ox}, {by: A, activate: UFOroid}]
  expect: {A: {field: [{card: Automaton, position: attack}]}}

UFOroid Fighter:
- title: It has the ATK of its materials
  rules: ygo-2010
  players: {A: {hand: [Polymerization, UFOroid, Celtic Guardian], extra: [UFOroid Fighter]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [{card: UFOroid Fighter, atk: 2600, def: 2600}]}}
- title: Skill Drain takes that for good
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, UFOroid, Celtic Guardian, Mystical Space Typhoon], extra: [UFOroid Fighter]}
    B: {field: [Skill Drain]}
  script:
    - {by: A, activate: Polymerization}
    - {by: B, activate: Skill Drain, link: 1}
    - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: [{card: UFOroid Fighter, atk: 0}]}}

Ultimate Ancient Gear Golem:
- title: It is fused of three, and pierces
  rules: ygo-2010
  players:
    A:
      hand: [Polymerization, Ancient Gear Golem, Ancient Gear Beast, Ancient Gear Beast]
      extra: [Ultimate Ancient Gear Golem]
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, activate: Polymerization}, {by: A, attack: Ultimate Ancient Gear Golem, target: Battle Ox}]
  expect: {B: {life: 4600}}
- title: Its attack cannot be answered
  rules: ygo-2010
  players: {A: {field: [Ultimate Ancient Gear Golem]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Ultimate Ancient Gear Golem}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 2}
- title: Destroyed at chain link 2, it still brings back the Golem
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Ultimate Ancient Gear Golem], hand: [Sparks], graveyard: [Ancient Gear Golem]}
    B: {field: [Raigeki Break], hand: [Battle Ox]}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Raigeki Break, choose: [Ultimate Ancient Gear Golem]}
    - {by: A, activate: Ultimate Ancient Gear Golem}
  expect: {A: {field: [Ancient Gear Golem]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Ultimate Ancient Gear Golem]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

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

Ultimate Tyranno:
- title: It attacks every monster, and the others may follow
  rules: ygo-2010
  players:
    A: {field: [Ultimate Tyranno, Battle Ox]}
    B: {field: [{card: Feral Imp, position: defense}, {card: Celtic Guardian, position: defense}]}
  script:
    - {by: A, attack: Ultimate Tyranno, target: Feral Imp}
    - {by: A, attack: Ultimate Tyranno, target: Celtic Guardian}
    - {by: A, attack: Battle Ox}
  expect: {B: {life: 6300}}
- title: It attacks first
  rules: ygo-2010
  players: {A: {field: [Ultimate Tyranno, Battle Ox]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}]
  expect: {illegal: 1}
- title: It must attack what Mystic Tomato brings
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ultimate Tyranno], hand: [Sparks]}, B: {field: [Mystic Tomato], deck: [Feral Imp]}}
  script:
    - {by: A, attack: Ultimate Tyranno, target: Mystic Tomato}
    - {by: B, activate: Mystic Tomato}
    - {by: A, activate: Sparks, at: main_phase_2}
  expect: {illegal: 3}
- title: It need not attack directly
  rules: ygo-2010
  players: {A: {field: [Ultimate Tyranno], hand: [Sparks]}}
  script: [{by: A, pass: true, at: battle_phase}, {by: A, activate: Sparks, at: main_phase_2}]
  expect: {B: {life: 7800}}
- title: It does not force a Battle Phase
  rules: ygo-2010
  players: {A: {field: [Ultimate Tyranno]}, B: {field: [Feral Imp]}}
  script: [{by: A, go: end_phase}]
  until: next_turn
  expect: {B: {field: [Feral Imp]}}
- title: Of two, one must finish before the other begins
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Ultimate Tyranno, id: one}, {card: Ultimate Tyranno, id: two}]}
    B: {field: [Feral Imp, Celtic Guardian]}
  script: [{by: A, attack: one, target: Feral Imp}, {by: A, attack: two, target: Celtic Guardian}]
  expect: {illegal: 2}
- title: Revived during the Battle Phase, it binds nobody and attacks once
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted, Battle Ox, Gemini Elf], graveyard: [Ultimate Tyranno]}
    B: {field: [Feral Imp, Celtic Guardian, Skull Servant, Dragon Zombie]}
  script:
    - {by: A, activate: Call of the Haunted, at: battle_phase}
    - {by: A, attack: Battle Ox, target: Feral Imp}
    - {by: A, attack: Ultimate Tyranno, target: Celtic Guardian}
    - {by: A, attack: Gemini Elf, target: Dragon Zombie}
    - {by: A, attack: Ultimate Tyranno, target: Skull Servant}
  expect: {illegal: 5}
- title: Revived during the Battle Phase, it need not attack
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], hand: [Sparks], graveyard: [Ultimate Tyranno]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Call of the Haunted, at: battle_phase}, {by: A, activate: Sparks, at: main_phase_2}]
  expect: {B: {field: [Feral Imp]}}
- title: Today it attacks all whenever it came
  rules: ygo-modern
  players: {A: {field: [Call of the Haunted], graveyard: [Ultimate Tyranno]}, B: {field: [Feral Imp, Celtic Guardian]}}
  script:
    - {by: A, activate: Call of the Haunted, at: battle_phase}
    - {by: A, attack: Ultimate Tyranno, target: Feral Imp}
    - {by: A, attack: Ultimate Tyranno, target: Celtic Guardian}
  expect: {B: {field: []}}
- title: Today others wait even for its direct attack
  rules: ygo-modern
  players: {A: {field: [Ultimate Tyranno, Battle Ox]}}
  script: [{by: A, attack: Battle Ox}]
  expect: {illegal: 1}
- title: Today they may follow it
  rules: ygo-modern
  players: {A: {field: [Ultimate Tyranno, Battle Ox]}}
  script: [{by: A, attack: Ultimate Tyranno}, {by: A, attack: Battle Ox}]
  expect: {B: {life: 3300}}

Umbral Soul:
- title: It takes face-down monsters, and Doriado, along
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Umbral Soul, Feral Imp]}
    B: {field: [Summoned Skull, {card: Feral Imp, position: set}, Elemental Mistress Doriado]}
  script: [{by: A, attack: Umbral Soul, target: Summoned Skull}]
  expect: {A: {field: [Feral Imp]}, B: {field: [Summoned Skull]}}

Underground Arachnid:
- title: It wears a monster, which it may lose in place of a battle
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true, attribute: DARK}}
        - {card: Weevil, monster: {atk: 1000, def: 1000, type: Insect}}
      extra: [Underground Arachnid]
    B: {field: [Battle Ox, Blue-Eyes White Dragon]}
  script:
    - {by: A, special_summon: Underground Arachnid}
    - {by: A, activate: Underground Arachnid, choose: [Battle Ox]}
    - {by: A, attack: Underground Arachnid, target: Blue-Eyes White Dragon}
    - {by: A, choose: ["yes"]}
  expect: {A: {field: [Underground Arachnid]}, B: {graveyard: [Battle Ox]}}
- title: It wears only one
  rules: ygo-2010
  players:
    A: {field: [Underground Arachnid], deck: [Battle Ox]}
    B: {field: [Battle Ox, Gemini Elf], deck: [Battle Ox]}
  script:
    - {by: A, activate: Underground Arachnid, choose: [Battle Ox]}
    - {by: A, activate: Underground Arachnid, turn: 5}
  expect: {illegal: 2}
- title: It equips once a turn
  rules: ygo-2010
  players: {A: {field: [Underground Arachnid], hand: [Mystical Space Typhoon]}, B: {field: [Battle Ox, Gemini Elf]}}
  script:
    - {by: A, activate: Underground Arachnid, choose: [Battle Ox]}
    - {by: A, activate: Mystical Space Typhoon, link: 1}
    - {by: A, activate: Underground Arachnid}
  expect: {illegal: 3}
- title: Its attack cannot be answered
  rules: ygo-2010
  players: {A: {field: [Underground Arachnid]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Underground Arachnid}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 2}
- title: A target that turns face-down is not equipped
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Underground Arachnid]}, B: {field: [Battle Ox, Book of Moon]}}
  script: [{by: A, activate: Underground Arachnid}, {by: B, activate: Book of Moon, choose: [Battle Ox]}]
  expect: {A: {field: [Underground Arachnid]}, B: {field: [{card: Battle Ox, position: set}]}}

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

Uria, Lord of Searing Flames:
- title: It eats three Traps, and destroys a Set card
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Gravity Bind, position: face_up}
        - {card: Gravity Bind, position: face_up}
        - {card: Gravity Bind, position: face_up}
      hand: ["Uria, Lord of Searing Flames"]
    B: {field: [Sakuretsu Armor]}
  script: [{by: A, special_summon: "Uria, Lord of Searing Flames"}, {by: A, activate: "Uria, Lord of Searing Flames"}]
  expect: {A: {field: [{card: "Uria, Lord of Searing Flames", atk: 3000}]}, B: {field: []}}
- title: Divine Wrath cannot answer it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: ["Uria, Lord of Searing Flames"]}, B: {field: [Divine Wrath], hand: [Battle Ox]}}
  script: [{by: A, activate: "Uria, Lord of Searing Flames"}, {by: B, activate: Divine Wrath}]
  expect: {illegal: 2}
- title: It destroys once a turn
  rules: ygo-2010
  players: {A: {field: ["Uria, Lord of Searing Flames"]}, B: {field: [Sakuretsu Armor, Sakuretsu Armor]}}
  script:
    - {by: A, activate: "Uria, Lord of Searing Flames", choose: [Sakuretsu Armor]}
    - {by: A, activate: "Uria, Lord of Searing Flames"}
  expect: {illegal: 2}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: ["Uria, Lord of Searing Flames"]}}
  script: [{by: A, summon: "Uria, Lord of Searing Flames"}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: ["Uria, Lord of Searing Flames"]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
