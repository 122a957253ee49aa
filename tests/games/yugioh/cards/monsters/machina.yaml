Machina Defender:
- title: It finds the Commander
  rules: ygo-2010
  players: {A: {field: [{card: Machina Defender, position: set}], deck: [Commander Covington, Battle Ox]}}
  script: [{by: A, flip: Machina Defender}]
  expect: {A: {hand: [Commander Covington]}}

Machina Force:
- title: The Commander Summons it, and it pays to attack
  rules: ygo-2010
  players: {A: {field: [Commander Covington, Machina Soldier, Machina Sniper, Machina Defender], hand: [Machina Force]}}
  script: [{by: A, activate: Commander Covington}, {by: A, attack: Machina Force}]
  expect: {A: {life: 7000}, B: {life: 3400}}
- title: It splits into its three parts
  rules: ygo-2010
  players:
    A: {field: [Machina Force, Battle Ox, Battle Ox], graveyard: [Machina Soldier, Machina Sniper, Machina Defender]}
  script: [{by: A, activate: Machina Force}]
  expect:
    A: {field: [Battle Ox, Battle Ox, Machina Soldier, Machina Sniper, Machina Defender], graveyard: [Machina Force]}
- title: All three need a zone
  rules: ygo-2010
  players:
    A:
      field: [Machina Force, Battle Ox, Battle Ox, Battle Ox]
      graveyard: [Machina Soldier, Machina Sniper, Machina Defender]
  script: [{by: A, activate: Machina Force}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Battle Ox], hand: [Machina Force]}}
  script: [{by: A, summon: Machina Force}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {graveyard: [Machina Force], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Machina Fortress:
- title: It may be among its own discards
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Machina Fortress, Cycroid]}}
  script: [{by: A, special_summon: Machina Fortress, choose: [Machina Fortress, Cycroid]}]
  expect: {A: {field: [Machina Fortress], hand: [], graveyard: [Cycroid]}}
- title: It rises from the Graveyard for eight Levels
  rules: ygo-2010
  players: {A: {graveyard: [Machina Fortress], hand: [Overdrive, Inpachi]}}
  script: [{by: A, special_summon: Machina Fortress}]
  expect: {A: {field: [Machina Fortress], hand: [], graveyard: [Overdrive, Inpachi]}}
- title: Seven Levels of Machines are too few
  rules: ygo-2010
  players: {A: {graveyard: [Machina Fortress], hand: [Overdrive, Cycroid, Battle Ox]}}
  script: [{by: A, special_summon: Machina Fortress}]
  expect: {illegal: 1}
- title: Banished discards pay as well
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Machina Fortress, Overdrive, Inpachi], field: [Banisher of the Light]}}
  script: [{by: A, special_summon: Machina Fortress}]
  expect: {A: {field: [Machina Fortress, Banisher of the Light], banished: [Overdrive, Inpachi]}}
- title: It cannot discard itself if it would be banished
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Machina Fortress, Cycroid], field: [Banisher of the Light]}}
  script: [{by: A, special_summon: Machina Fortress}]
  expect: {illegal: 1}
- title: Destroyed by battle, it takes a card along
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Machina Fortress]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Machina Fortress}]
  expect: {A: {field: []}}
- title: The discard comes before the targeting effect resolves
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: ['Brionac, Dragon of the Ice Barrier'], hand: [Battle Ox, Gemini Elf]}
    B: {field: [Machina Fortress]}
  script: [{by: A, activate: 'Brionac, Dragon of the Ice Barrier', target: Machina Fortress, choose: [Battle Ox, done]}]
  expect: {A: {hand: [], graveyard: [Battle Ox, Gemini Elf]}, B: {hand: [Machina Fortress]}}
- title: It discards even if that effect resolves negated
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: ['Brionac, Dragon of the Ice Barrier'], hand: [Battle Ox, Gemini Elf]}
    B: {field: [Machina Fortress, Forbidden Chalice]}
  script:
    - {by: A, activate: 'Brionac, Dragon of the Ice Barrier', target: Machina Fortress, choose: [Battle Ox, done]}
    - {by: B, activate: Forbidden Chalice, target: 'Brionac, Dragon of the Ice Barrier'}
  expect: {A: {hand: []}, B: {field: [Machina Fortress]}}
- title: A Spell that targets it costs nothing
  rules: ygo-2010
  players: {A: {hand: [Book of Moon, Gemini Elf]}, B: {field: [Machina Fortress]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {A: {hand: [Gemini Elf]}}

Machina Gearframe:
- title: It finds another Machina monster
  rules: ygo-2010
  players: {A: {hand: [Machina Gearframe], deck: [Machina Gearframe, Machina Sniper, Machina Armored Unit]}}
  script: [{by: A, summon: Machina Gearframe}, {by: A, activate: Machina Gearframe}]
  expect: {A: {hand: [Machina Sniper]}}
- title: It stands in against an effect too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Machina Gearframe, Overdrive], hand: [Dark Hole]}}
  script: [{by: A, activate: Machina Gearframe}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [Overdrive], graveyard: [Machina Gearframe, Dark Hole]}}
- title: It cannot stand in when it is destroyed as well
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Machina Gearframe, equipped_to: Overdrive}, Overdrive]}
    B: {field: [Icarus Attack, Harpie Lady]}
  script: [{by: B, activate: Icarus Attack, choose: [Overdrive, Machina Gearframe]}]
  expect: {A: {field: []}}
- title: It comes back in Attack Position, and that is its move for the turn
  rules: ygo-2010
  players: {A: {field: [{card: Machina Gearframe, equipped_to: Overdrive}, Overdrive]}}
  script: [{by: A, activate: Machina Gearframe}, {by: A, activate: Machina Gearframe}]
  expect: {illegal: 2, A: {field: [{card: Machina Gearframe, position: attack}, Overdrive]}}
- title: It cannot come back in the turn that it was equipped
  rules: ygo-2010
  players: {A: {field: [Machina Gearframe, Overdrive]}}
  script: [{by: A, activate: Machina Gearframe}, {by: A, activate: Machina Gearframe}]
  expect: {illegal: 2}
- title: A monster holds only one Union
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Machina Gearframe, Machina Peacekeeper, Overdrive]}}
  script:
    - {by: A, activate: Machina Peacekeeper, target: Overdrive}
    - {by: A, activate: Machina Gearframe, target: Overdrive}
  expect: {illegal: 2}
- title: Today a monster may hold two, and they stand in for it
  rules: ygo-modern
  players: {A: {field: [Machina Gearframe, Machina Peacekeeper, Overdrive], hand: [Dark Hole]}}
  script:
    - {by: A, activate: Machina Peacekeeper, target: Overdrive}
    - {by: A, activate: Machina Gearframe, target: Overdrive}
    - {by: A, activate: Dark Hole}
  expect: {A: {field: [Overdrive, Machina Gearframe]}}
- title: Today it may come back in Defense Position
  rules: ygo-modern
  players: {A: {field: [{card: Machina Gearframe, equipped_to: Overdrive}, Overdrive]}}
  script: [{by: A, activate: Machina Gearframe, choose: [defense]}]
  expect: {A: {field: [{card: Machina Gearframe, position: defense}, Overdrive]}}

Machina Peacekeeper:
- title: It searches when it is destroyed because its monster was turned face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Machina Peacekeeper, Overdrive], hand: [Book of Moon], deck: [Machina Gearframe, Battle Ox]}}
  script:
    - {by: A, activate: Machina Peacekeeper}
    - {by: A, activate: Book of Moon, link: 1}
    - {by: A, activate: Machina Peacekeeper}
  expect: {A: {hand: [Machina Gearframe]}}
- title: It stands in for its monster, and searches
  rules: ygo-2010
  players:
    A: {field: [{card: Machina Peacekeeper, equipped_to: Overdrive}, Overdrive], deck: [Machina Gearframe]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Overdrive, target: Gemini Elf}, {by: A, activate: Machina Peacekeeper}]
  expect: {A: {field: [Overdrive], hand: [Machina Gearframe]}}
- title: Destroyed by chain link 2, it misses the timing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Machina Peacekeeper], hand: [Red Medicine], deck: [Machina Gearframe]}
    B: {field: [Raigeki Break], hand: [Battle Ox]}
  script:
    - {by: A, activate: Red Medicine}
    - {by: B, activate: Raigeki Break, target: Machina Peacekeeper}
    - {by: A, activate: Machina Peacekeeper}
  expect: {illegal: 3}
- title: It comes back
  rules: ygo-2010
  players: {A: {field: [{card: Machina Peacekeeper, equipped_to: Overdrive}, Overdrive]}}
  script: [{by: A, activate: Machina Peacekeeper}]
  expect: {A: {field: [{card: Machina Peacekeeper, position: attack}, Overdrive]}}
- title: Today it may come back in Defense Position
  rules: ygo-modern
  players: {A: {field: [{card: Machina Peacekeeper, equipped_to: Overdrive}, Overdrive]}}
  script: [{by: A, activate: Machina Peacekeeper, choose: [defense]}]
  expect: {A: {field: [{card: Machina Peacekeeper, position: defense}, Overdrive]}}
- title: Today it stands in as well
  rules: ygo-modern
  players: {A: {field: [Machina Peacekeeper, Overdrive], hand: [Dark Hole]}}
  script: [{by: A, activate: Machina Peacekeeper}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [Overdrive]}}

Machina Sniper:
- title: It shields the opponent's Machina too
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Machina Sniper]}, B: {field: [Machina Soldier]}}
  script: [{by: A, attack: Machina Sniper, target: Machina Soldier}]
  expect: {illegal: 1}
- title: It can be attacked itself, after another monster
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Blue-Eyes White Dragon]}, B: {field: [Machina Sniper, Machina Soldier, Battle Ox]}}
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}
    - {by: A, attack: Gemini Elf, target: Machina Sniper}
  expect: {B: {field: [Machina Soldier]}}
- title: A face-down Machina is attacked as usual
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Machina Sniper, {card: Machina Soldier, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Machina Soldier}]
  expect: {B: {field: [Machina Sniper]}}
- title: One that is flipped before the Damage Step is spared
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Machina Sniper, {card: Machina Soldier, position: set}, Ceasefire]}}
  script: [{by: A, attack: Gemini Elf, target: Machina Soldier}, {by: B, activate: Ceasefire, at: attack_response}]
  expect: {B: {field: [Machina Sniper, Machina Soldier]}}

Machina Soldier:
- title: Alone, it brings a Machina of another name
  rules: ygo-2010
  players: {A: {hand: [Machina Soldier, Machina Soldier, Machina Sniper]}}
  script: [{by: A, summon: Machina Soldier}, {by: A, activate: Machina Soldier}]
  expect: {A: {field: [Machina Soldier, Machina Sniper]}}
- title: Not beside another monster
  rules: ygo-2010
  players: {A: {hand: [Machina Soldier, Machina Sniper], field: [Battle Ox]}}
  script: [{by: A, summon: Machina Soldier}, {by: A, activate: Machina Soldier}]
  expect: {illegal: 2}
