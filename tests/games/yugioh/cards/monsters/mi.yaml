Mid Shield Gardna:
- title: It turns itself down
  rules: ygo-2005
  players: {A: {field: [Mid Shield Gardna]}}
  script: [{by: A, activate: Mid Shield Gardna}]
  expect: {A: {field: [{card: Mid Shield Gardna, position: set}]}}
- title: Face-down, it negates a Spell that targets it
  rules: ygo-2005
  players: {A: {hand: [Nobleman of Crossout]}, B: {field: [{card: Mid Shield Gardna, position: set}]}}
  script: [{by: A, activate: Nobleman of Crossout}]
  expect: {A: {graveyard: [Nobleman of Crossout]}, B: {field: [{card: Mid Shield Gardna, position: defense}]}}
- title: Divine Wrath can answer its negation
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Nobleman of Crossout, Feral Imp], field: [Divine Wrath]}
    B: {field: [{card: Mid Shield Gardna, position: set}]}
  script: [{by: A, activate: Nobleman of Crossout}, {by: A, activate: Divine Wrath}]
  expect: {B: {graveyard: [Mid Shield Gardna]}}
- title: Face-up, it negates nothing
  rules: ygo-2005
  players: {A: {hand: [Book of Moon]}, B: {field: [Mid Shield Gardna]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {B: {field: [{card: Mid Shield Gardna, position: set}]}}

Millennium Scorpion:
- title: A kill adds 500
  rules: ygo-2005
  players: {A: {field: [Millennium Scorpion]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Millennium Scorpion, target: Feral Imp}]
  expect: {A: {field: [{card: Millennium Scorpion, atk: 2500}]}}
- title: A token adds nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Millennium Scorpion]}, B: {field: [{card: Sheep Token, position: defense}]}}
  script: [{by: A, attack: Millennium Scorpion, target: Sheep Token}]
  expect: {A: {field: [{card: Millennium Scorpion, atk: 2000}]}}

Milus Radiant:
- title: A WIND monster loses 400
  rules: ygo-2005
  players: {A: {field: [Milus Radiant]}, B: {field: [Harpie Lady]}}
  expect: {B: {field: [{card: Harpie Lady, atk: 900}]}}

Minar:
- title: The opponent's discard costs them 1000
  rules: ygo-2005
  players: {A: {hand: [Card Destruction]}, B: {hand: [Minar], deck: [Feral Imp]}}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {life: 7000}}
- title: A negated Summon is no discard
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Minar]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Minar}, {by: B, activate: Solemn Judgment}]
  expect: {B: {life: 4000}, A: {graveyard: [Minar]}}

Mind Master:
- title: It may trade Psychics again and again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Mind Master, Krebons], deck: [Krebons, Mind Protector]}}
  script:
    - {by: A, activate: Mind Master, choose: [Krebons, Krebons]}
    - {by: A, activate: Mind Master, choose: [Mind Protector]}
  expect: {A: {field: [Mind Master, {card: Mind Protector, position: attack}], life: 6400}}
- title: It cannot Tribute itself
  rules: ygo-2010
  players: {A: {field: [Mind Master], deck: [Krebons]}}
  script: [{by: A, activate: Mind Master}]
  expect: {illegal: 1}

Mind on Air:
- title: The hand is shown from the moment of its Summon
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mind on Air], field: [Feral Imp]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, summon: Mind on Air}]
  expect: {B: {hand: [{card: Pot of Greed, shown: true}]}}

Mind Protector:
- title: It costs 500, and only Psychics and strong monsters attack
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Mind Protector, Krebons, Summoned Skull, Battle Ox]}}
  script: [{by: A, attack: Krebons}, {by: A, attack: Summoned Skull}, {by: A, attack: Battle Ox}]
  expect: {illegal: 3, A: {life: 7500}}
- title: Unpaid, it is destroyed
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Mind Protector], life: 400}}
  until: main_phase_1
  expect: {A: {graveyard: [Mind Protector]}}

Mine Golem:
- title: Lost in battle, it deals 500
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [{card: Mine Golem, position: set}]}}
  script: [{by: A, attack: Summoned Skull, target: Mine Golem}]
  expect: {A: {life: 7500}}

Minefieldriller:
- title: Returned to the hand, it recovers a Field Spell
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Minefieldriller, Compulsory Evacuation Device], graveyard: [Umi]}}
  script: [{by: A, activate: Compulsory Evacuation Device}, {by: A, activate: Minefieldriller}]
  expect: {A: {hand: [Minefieldriller, Umi]}}
- title: Not when it is returned to the Deck
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Minefieldriller], graveyard: [Umi]}, B: {field: [Phoenix Wing Wind Blast], hand: [Battle Ox]}}
  script: [{by: B, activate: Phoenix Wing Wind Blast}, {by: A, activate: Minefieldriller}]
  expect: {illegal: 2}
- title: Nor when it was attacked face-down
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Minefieldriller, position: set}], graveyard: [Umi]}}
  script: [{by: A, attack: Gemini Elf, target: Minefieldriller}, {by: B, activate: Minefieldriller}]
  expect: {illegal: 2}

Minoan Centaur:
- title: It is Tributed for two Normal Beast-Warriors
  rules: ygo-2010
  players: {A: {field: [Minoan Centaur], deck: [Battle Ox, Battle Ox, Gemini Elf]}}
  script: [{by: A, activate: Minoan Centaur}]
  expect: {A: {field: [Battle Ox, Battle Ox]}}
- title: It cannot be Special Summoned
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Minoan Centaur]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Miracle Flipper:
- title: Other face-up monsters cannot be attacked
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Miracle Flipper, Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {illegal: 1}
- title: A second cannot be revived
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Miracle Flipper], graveyard: [Miracle Flipper], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Banished by a lost battle, it still changes sides
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Banisher of the Light]}, B: {field: [Miracle Flipper]}}
  script: [{by: A, attack: Battle Ox, target: Miracle Flipper}]
  until: main_phase_2
  expect: {A: {field: [Battle Ox, Banisher of the Light, Miracle Flipper]}}
- title: Destroyed face-down by a Trap, it takes a monster along and stays away
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Raigeki Break], hand: [Gemini Elf]}
    B: {field: [{card: Miracle Flipper, position: set}]}
  script: [{by: A, activate: Raigeki Break, target: Miracle Flipper}]
  until: main_phase_2
  expect: {A: {field: []}, B: {graveyard: [Miracle Flipper]}}

Miracle Jurassic Egg:
- title: A Dinosaur gives two counters, and it hatches one that they reach
  rules: ygo-2010
  players:
    A:
      field: [{card: Miracle Jurassic Egg, counters: {egg: 2}}]
      hand: [Foolish Burial]
      deck: [Uraby, Kabazauls, Frostosaurus]
  script: [{by: A, activate: Foolish Burial, choose: [Uraby]}, {by: A, activate: Miracle Jurassic Egg}]
  expect: {A: {field: [Kabazauls]}}
- title: It needs enough counters
  rules: ygo-2010
  players: {A: {field: [{card: Miracle Jurassic Egg, counters: {egg: 2}}], deck: [Uraby]}}
  script: [{by: A, activate: Miracle Jurassic Egg}]
  expect: {illegal: 1}
- title: It cannot be banished
  rules: ygo-2010
  players: {A: {field: [Miracle Jurassic Egg]}, B: {field: [{card: D.D. Warrior Lady, position: defense}]}}
  script: [{by: A, attack: Miracle Jurassic Egg, target: D.D. Warrior Lady}, {by: B, activate: D.D. Warrior Lady}]
  expect: {A: {field: [Miracle Jurassic Egg]}}
- title: Destroyed under Macro Cosmos, it is banished all the same
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Miracle Jurassic Egg, {card: Macro Cosmos, position: face_up}], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {banished: [Miracle Jurassic Egg, Dark Hole]}}
- title: Negation takes the counters off
  rules: ygo-2010
  players: {A: {field: [{card: Miracle Jurassic Egg, counters: {egg: 2}}]}, B: {field: [Skill Drain]}}
  script: [{by: B, activate: Skill Drain}]
  expect: {A: {field: [{card: Miracle Jurassic Egg, counters: {}}]}}

Mirage Dragon:
- title: Set Traps stay down in the Battle Phase
  rules: ygo-2005
  players: {A: {field: [Mirage Dragon]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Mirage Dragon}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 2}
- title: Traps work in the Main Phase
  rules: ygo-2005
  players: {A: {field: [Mirage Dragon]}, B: {field: [Waboku]}}
  script: [{by: B, activate: Waboku, at: main_phase_1}, {by: A, attack: Mirage Dragon}]
  expect: {B: {life: 8000}}
- title: A face-up Trap can still be used
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Mirage Dragon]}
    B: {field: [{card: Skull Lair, position: face_up}], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, attack: Mirage Dragon}, {by: B, activate: Skull Lair, at: battle_step}]
  expect: {A: {graveyard: [Mirage Dragon]}}

Mirage Knight:
- title: Dark Flare Knight calls it
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [Dark Flare Knight], deck: [Mirage Knight]}}
  script: [{by: A, attack: Summoned Skull, target: Dark Flare Knight}]
  expect: {B: {field: [Mirage Knight]}}
- title: It adds its foe's original ATK, and is banished that turn
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mirage Knight]}, B: {field: [Blue-Eyes White Dragon, Rush Recklessly]}}
  script:
  - {by: A, attack: Mirage Knight, target: Blue-Eyes White Dragon}
  - {by: B, activate: Rush Recklessly, target: Blue-Eyes White Dragon}
  until: next_turn
  expect: {B: {life: 5900}, A: {banished: [Mirage Knight]}}
- title: The gain does not count before the calculation
  rules: ygo-2005
  players: {A: {field: [Mirage Knight]}, B: {field: [Reflect Bounder]}}
  script: [{by: A, attack: Mirage Knight, target: Reflect Bounder}]
  expect: {A: {life: 5200}}
- title: Without a battle it stays
  rules: ygo-2005
  players: {A: {field: [Mirage Knight]}}
  script: [{by: A, go: end_phase}]
  until: next_turn
  expect: {A: {field: [Mirage Knight]}}
- title: Turned face-down after its battle, it stays
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mirage Knight, Book of Moon]}}
  script: [{by: A, attack: Mirage Knight}, {by: A, activate: Book of Moon, at: main_phase_2}]
  until: next_turn
  expect: {A: {field: [{card: Mirage Knight, position: set}]}}
- title: It cannot be revived
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Mirage Knight]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Mirage Knight], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Mirage Knight}]
  expect: {illegal: 1}

Mist Archfiend:
- title: Turned face-down in answer, it is still destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Mist Archfiend, Book of Moon]}}
  script:
    - {by: A, summon: Mist Archfiend}
    - {by: A, activate: Mist Archfiend, at: end_phase}
    - {by: A, activate: Book of Moon, link: 2}
  until: next_turn
  expect: {A: {field: [], life: 7000}}
- title: With a Tribute it stays
  rules: ygo-2010
  players: {A: {hand: [Mist Archfiend], field: [Battle Ox]}}
  script: [{by: A, summon: Mist Archfiend, choose: [Battle Ox]}]
  until: next_turn
  expect: {A: {field: [Mist Archfiend]}}
- title: If it has left, there is no damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Mist Archfiend], field: [Compulsory Evacuation Device]}}
  script:
    - {by: A, summon: Mist Archfiend}
    - {by: A, activate: Mist Archfiend, at: end_phase}
    - {by: A, activate: Compulsory Evacuation Device, link: 2}
  until: next_turn
  expect: {A: {life: 8000}}

Mist Valley Shaman:
- title: It returns a monster for 500 ATK, once a turn
  rules: ygo-2010
  players: {A: {field: [Mist Valley Shaman, Battle Ox, Gemini Elf]}}
  script:
    - {by: A, activate: Mist Valley Shaman, choose: [Battle Ox]}
    - {by: A, attack: Mist Valley Shaman}
    - {by: A, activate: Mist Valley Shaman, at: main_phase_2}
  expect: {illegal: 3, A: {hand: [Battle Ox]}, B: {life: 6300}}

Mist Valley Soldier:
- title: A monster that survives it goes to the hand
  rules: ygo-2010
  players: {A: {field: [Mist Valley Soldier]}, B: {field: [{card: Giant Soldier of Stone, position: defense}]}}
  script: [{by: A, attack: Mist Valley Soldier, target: Giant Soldier of Stone}]
  expect: {B: {hand: [Giant Soldier of Stone]}}
- title: Not if it has gone itself by then
  rules: ygo-2010
  players:
    A: {field: [Mist Valley Soldier]}
    B: {field: [{card: Giant Soldier of Stone, position: defense}, Divine Wrath], hand: [Battle Ox]}
  script: [{by: A, attack: Mist Valley Soldier, target: Giant Soldier of Stone}, {by: B, activate: Divine Wrath}]
  expect: {B: {field: [Giant Soldier of Stone]}}
- title: Nor if it lost
  rules: ygo-2010
  players: {A: {field: [Mist Valley Soldier]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Mist Valley Soldier, target: Gemini Elf}]
  expect: {B: {field: [Gemini Elf]}}
- title: Of two that survive each other, the first to resolve stops the other
  rules: ygo-2010
  players:
    A: {field: [Mist Valley Soldier, {card: Mist Body, equipped_to: A/Mist Valley Soldier}]}
    B: {field: [Mist Valley Soldier, Waboku]}
  script: [{by: A, attack: A/Mist Valley Soldier, target: B/Mist Valley Soldier}, {by: B, activate: Waboku}]
  expect: {A: {hand: [Mist Valley Soldier]}, B: {field: [Mist Valley Soldier]}}

Mist Valley Thunderbird:
- title: Returned to the hand, it comes back but cannot attack
  rules: ygo-2010
  players: {A: {field: [Mist Valley Thunderbird, Compulsory Evacuation Device]}}
  script: [{by: A, activate: Compulsory Evacuation Device}, {by: A, attack: Mist Valley Thunderbird}]
  expect: {illegal: 2, A: {field: [Mist Valley Thunderbird]}}
