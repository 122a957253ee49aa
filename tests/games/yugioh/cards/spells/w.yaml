War-Lion Ritual:
- title: It Summons Super War-Lion
  rules: ygo-2010
  players: {A: {hand: [War-Lion Ritual, Super War-Lion, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: War-Lion Ritual}]
  expect: {A: {field: [Super War-Lion]}}

Warrior Elimination:
- title: It destroys face-up Warriors
  rules: ygo-2010
  players:
    A: {field: [Celtic Guardian], hand: [Warrior Elimination]}
    B: {field: [{card: Celtic Guardian, position: set}, Battle Ox]}
  script: [{by: A, activate: Warrior Elimination}]
  expect: {A: {field: []}, B: {field: [Celtic Guardian, Battle Ox]}}

Wasteland:
- title: Three Types gain 200
  rules: ygo-2005
  players: {A: {hand: [Wasteland]}, B: {field: [Uraby, Yaranzo, Labyrinth Wall, Gemini Elf]}}
  script: [{by: A, activate: Wasteland}]
  expect:
    B:
      field:
      - {card: Uraby, atk: 1700, def: 1000}
      - {card: Yaranzo, atk: 1500}
      - {card: Labyrinth Wall, atk: 200}
      - {card: Gemini Elf, atk: 1900}

Water Hazard:
- title: It Summons a WATER monster, once a turn
  rules: ygo-2010
  players: {A: {field: [Compulsory Evacuation Device], hand: [Water Hazard, 7 Colored Fish]}}
  script:
    - {by: A, activate: Water Hazard}
    - {by: A, activate: Water Hazard}
    - {by: A, activate: Compulsory Evacuation Device, link: 1}
    - {by: A, activate: Water Hazard}
  expect: {illegal: 4}
- title: A monster that arrives in answer stops it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Water Hazard, position: face_up}, Call of the Haunted]
      hand: [7 Colored Fish]
      graveyard: [Battle Ox]
  script: [{by: A, activate: Water Hazard}, {by: A, activate: Call of the Haunted}]
  expect: {A: {hand: [7 Colored Fish]}}

Wave-Motion Cannon:
- title: Wave-Motion Cannon deals 1000 for each of its player's Standby Phases
  rules: ygo-2005
  players: {A: {hand: [Wave-Motion Cannon], deck: [Waboku, Waboku]}, B: {deck: [Waboku, Waboku]}}
  script: [{by: A, activate: Wave-Motion Cannon}, {by: A, activate: Wave-Motion Cannon, turn: 7}]
  expect: {B: {life: 6000}}
- title: Firing it sends it to the Graveyard
  rules: ygo-2005
  players: {A: {hand: [Wave-Motion Cannon], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Wave-Motion Cannon}, {by: A, activate: Wave-Motion Cannon, turn: 5}]
  expect: {A: {graveyard: [Wave-Motion Cannon]}, B: {life: 7000}}
- title: Today it cannot be fired before a Standby Phase has passed
  rules: ygo-modern
  players: {A: {hand: [Wave-Motion Cannon]}}
  script: [{by: A, activate: Wave-Motion Cannon}, {by: A, activate: Wave-Motion Cannon}]
  expect: {illegal: 2}
- title: In 2005 it may be fired at once, for nothing
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {hand: [Wave-Motion Cannon]}}
  script: [{by: A, activate: Wave-Motion Cannon}, {by: A, activate: Wave-Motion Cannon}]
  expect: {A: {graveyard: [Wave-Motion Cannon]}, B: {life: 8000}}
- title: It counts under Imperial Order
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [{card: Wave-Motion Cannon, position: face_up}, {card: Imperial Order, position: face_up}]}
    B: {field: [Dust Tornado]}
  script:
  - {by: A, choose: [yes]}
  - {by: B, activate: Dust Tornado, target: Imperial Order, at: main_phase_1}
  - {by: A, activate: Wave-Motion Cannon}
  expect: {B: {life: 7000}}
- title: A skipped Standby Phase counts
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {hand: [Wave-Motion Cannon], field: [Solomon's Lawbook], deck: [Gemini Elf]}, B: {deck: [Gemini Elf]}}
  script:
  - {by: A, activate: Wave-Motion Cannon}
  - {by: A, activate: Solomon's Lawbook, link: 1}
  - {by: A, activate: Wave-Motion Cannon, turn: 5}
  expect: {B: {life: 7000}}
- title: Imperial Order negates the shot from the Graveyard
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Wave-Motion Cannon, position: face_up}]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Wave-Motion Cannon, at: main_phase_1}, {by: B, activate: Imperial Order}]
  expect: {A: {graveyard: [Wave-Motion Cannon]}, B: {life: 8000}}
- title: Magic Jammer cannot answer the shot
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [{card: Wave-Motion Cannon, position: face_up}]}
    B: {field: [Magic Jammer], hand: [Pot of Greed]}
  script: [{by: A, activate: Wave-Motion Cannon, at: main_phase_1}, {by: B, activate: Magic Jammer}]
  expect: {illegal: 2}
- title: Later it fires as before
  rules: [ygo-2010, ygo-modern]
  start: {at: standby_phase}
  players: {A: {field: [{card: Wave-Motion Cannon, position: face_up}]}}
  script: [{by: A, activate: Wave-Motion Cannon, at: main_phase_1}]
  expect: {B: {life: 7000}}
- title: In 2010 too it may be fired at once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Wave-Motion Cannon]}}
  script: [{by: A, activate: Wave-Motion Cannon}, {by: A, activate: Wave-Motion Cannon}]
  expect: {A: {graveyard: [Wave-Motion Cannon]}, B: {life: 8000}}

Weapon Change:
- title: It swaps the present values, through the opponent's turn
  source: https://www.goatformat.com/rulings8.html
  rules: [ygo-2005, ygo-2010]
  players:
    A:
      hand: [Weapon Change]
      field: [Gradius, {card: Yellow Luster Shield, position: face_up}]
      deck: [Gemini Elf, Gemini Elf]
    B: {deck: [Gemini Elf, Gemini Elf]}
  script:
  - {by: A, activate: Weapon Change}
  - {by: A, activate: Weapon Change, turn: 5, at: standby_phase}
  - {by: B, go: end_phase, turn: 6}
  until: end_phase
  expect: {A: {life: 7300, field: [Weapon Change, {card: Gradius, atk: 1100, def: 1200}, Yellow Luster Shield]}}
- title: The swap ends when the card leaves
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Weapon Change, position: face_up}, Gradius]}, B: {field: [Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Weapon Change}
  - {by: B, activate: Mystical Space Typhoon, target: Weapon Change, at: main_phase_1}
  expect: {A: {field: [{card: Gradius, atk: 1200, def: 800}]}}
- title: Later it outlasts the card
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [{card: Weapon Change, position: face_up}, Gradius]}, B: {field: [Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Weapon Change}
  - {by: B, activate: Mystical Space Typhoon, target: Weapon Change, at: main_phase_1}
  expect: {A: {field: [{card: Gradius, atk: 800, def: 1200}]}}
- title: Imperial Order suspends the swap
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Weapon Change, position: face_up}, Gradius]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Weapon Change}, {by: B, activate: Imperial Order, at: main_phase_1}]
  expect: {A: {field: [Weapon Change, {card: Gradius, atk: 1200, def: 800}]}}
- title: Freed the Matchless General destroys it
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Weapon Change, position: face_up}, Freed the Matchless General]}}
  script: [{by: A, activate: Weapon Change}]
  expect: {A: {field: [{card: Freed the Matchless General, atk: 2300}]}}
- title: A later gain applies to the swapped values, and stays with ATK
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {hand: [Rush Recklessly, Mystical Space Typhoon], field: [{card: Weapon Change, position: face_up}, Gradius]}
  script:
  - {by: A, activate: Weapon Change}
  - {by: A, activate: Rush Recklessly, at: main_phase_1}
  - {by: A, activate: Mystical Space Typhoon, target: Weapon Change, link: 1}
  expect: {A: {field: [{card: Gradius, atk: 1900, def: 800}]}}

Wetlands:
- title: Small WATER Aquas gain 1200 ATK
  rules: ygo-2010
  players:
    A:
      field: [{card: Newt, monster: {atk: 1000, def: 1000, type: Aqua, level: 2, attribute: WATER}}, 7 Colored Fish]
      hand: [Wetlands]
  script: [{by: A, activate: Wetlands}]
  expect: {A: {field: [Wetlands, {card: Newt, atk: 2200}, {card: 7 Colored Fish, atk: 1800}]}}

White Dragon Ritual:
- title: It needs enough Tributes
  rules: ygo-2010
  players: {A: {hand: [White Dragon Ritual, Paladin of White Dragon, Sangan]}}
  script: [{by: A, activate: White Dragon Ritual}]
  expect: {illegal: 1}

Wicked-Breaking Flamberge - Baou:
- title: A beaten monster's Flip Effect is lost
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {hand: [Wicked-Breaking Flamberge - Baou, Pot of Greed], field: [Gemini Elf]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script: [{by: A, activate: Wicked-Breaking Flamberge - Baou}, {by: A, attack: Gemini Elf, target: Man-Eater Bug}]
  expect: {A: {hand: [], field: [Wicked-Breaking Flamberge - Baou, {card: Gemini Elf, atk: 2400}]}}
- title: Sinister Serpent stays in the Graveyard
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Wicked-Breaking Flamberge - Baou, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [{card: Sinister Serpent, position: defense}], deck: [Battle Ox]}
  script: [{by: A, attack: Gemini Elf, target: Sinister Serpent}, {by: B, activate: Sinister Serpent, turn: 4}]
  expect: {illegal: 2}

Wild Fire:
- title: It burns the field and leaves a token
  rules: ygo-2010
  players:
    A: {field: [{card: Blaze Accelerator, position: face_up}, Battle Ox], hand: [Wild Fire]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Wild Fire}]
  expect: {A: {life: 7500, field: [Wild Fire Token]}, B: {field: []}}
- title: You cannot attack afterwards
  rules: ygo-2010
  players: {A: {field: [{card: Blaze Accelerator, position: face_up}], hand: [Wild Fire]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Wild Fire}, {by: A, attack: Wild Fire Token}]
  expect: {illegal: 2}
- title: If the Accelerator has gone, nothing happens and you can attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Blaze Accelerator, position: face_up}, Battle Ox], hand: [Wild Fire]}
    B: {field: [Mystical Space Typhoon]}
  script:
    - {by: A, activate: Wild Fire}
    - {by: B, activate: Mystical Space Typhoon, choose: [Blaze Accelerator]}
    - {by: A, attack: Battle Ox}
  expect: {B: {life: 6300}}
- title: It needs a monster on the field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Blaze Accelerator, position: face_up}], hand: [Wild Fire]}}
  script: [{by: A, activate: Wild Fire}]
  expect: {illegal: 1}
- title: It needs to be able to Special Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Blaze Accelerator, position: face_up}, Vanity's Fiend], hand: [Wild Fire]}}
  script: [{by: A, activate: Wild Fire}]
  expect: {illegal: 1}
- title: Today it takes every Accelerator
  rules: ygo-modern
  players:
    A: {field: [{card: Blaze Accelerator, position: face_up}, Blaze Accelerator], hand: [Wild Fire]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Wild Fire}]
  expect: {A: {life: 7500, field: [Wild Fire Token]}}
- title: Today the ban on attacks comes with its activation
  rules: ygo-modern
  players:
    A: {field: [{card: Blaze Accelerator, position: face_up}, Battle Ox], hand: [Wild Fire]}
    B: {field: [Mystical Space Typhoon]}
  script:
    - {by: A, activate: Wild Fire}
    - {by: B, activate: Mystical Space Typhoon, choose: [Blaze Accelerator]}
    - {by: A, attack: Battle Ox}
  expect: {illegal: 3}
- title: Today it cannot follow an attack
  rules: ygo-modern
  players: {A: {field: [{card: Blaze Accelerator, position: face_up}, Battle Ox], hand: [Wild Fire]}}
  script: [{by: A, attack: Battle Ox}, {by: A, activate: Wild Fire, at: main_phase_2}]
  expect: {illegal: 2}

Wild Nature's Release:
- title: Two copies add up
  source: https://www.goatformat.com/rulings8.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Wild Nature's Release, Wild Nature's Release], field: [Battle Ox]}}
  script: [{by: A, activate: Wild Nature's Release}, {by: A, activate: Wild Nature's Release}]
  expect: {A: {field: [{card: Battle Ox, atk: 3700}]}}
- title: A change of Type does not save the monster
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {hand: [Wild Nature's Release], field: [Battle Ox]}, B: {field: [DNA Surgery]}}
  script: [{by: A, activate: Wild Nature's Release}, {by: B, activate: DNA Surgery, choose: [Machine], link: 1}]
  until: next_turn
  expect: {A: {field: []}}
- title: Turning it face-down does
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {hand: [Wild Nature's Release, Book of Moon], field: [Battle Ox]}}
  script: [{by: A, activate: Wild Nature's Release}, {by: A, activate: Book of Moon, link: 1}]
  until: next_turn
  expect: {A: {field: [{card: Battle Ox, position: set}]}}
- title: The sum outlasts an Equip that was part of it
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A:
      hand: [Wild Nature's Release, Mystical Space Typhoon]
      field: [Ojama Yellow, {card: Axe of Despair, position: face_up, equipped_to: Ojama Yellow}]
  script: [{by: A, activate: Wild Nature's Release}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: [{card: Ojama Yellow, atk: 2000, def: 1000}]}}

Wonder Clover:
- title: One monster attacks twice, and no other
  rules: ygo-2010
  players:
    A:
      field: [Battle Ox, Gemini Elf]
      hand: [Wonder Clover, {card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}]
  script:
    - {by: A, activate: Wonder Clover, choose: [Battle Ox]}
    - {by: A, attack: Battle Ox}
    - {by: A, attack: Battle Ox}
    - {by: A, attack: Gemini Elf}
  expect: {illegal: 4}
- title: A monster that Spells pass by may still attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Battle Ox, Horus the Black Flame Dragon LV6]
      hand: [Wonder Clover, {card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}]
  script: [{by: A, activate: Wonder Clover, choose: [Battle Ox]}, {by: A, attack: Horus the Black Flame Dragon LV6}]
  expect: {A: {graveyard: [Wonder Clover, Sprout]}, B: {life: 5700}}
- title: It cannot target a monster that attacks twice already
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Twinheaded Beast], hand: [Wonder Clover, {card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}]}
  script: [{by: A, activate: Wonder Clover}]
  expect: {illegal: 1}

Worm Bait:
- title: It makes two tokens
  rules: ygo-2010
  players: {A: {field: [{card: Weevil, monster: {atk: 1000, def: 1000, type: Insect}}], hand: [Worm Bait]}}
  script: [{by: A, activate: Worm Bait}]
  expect: {A: {field: [Weevil, Worm Token, Worm Token]}}
- title: It needs an Insect
  rules: ygo-2010
  players: {A: {hand: [Worm Bait]}}
  script: [{by: A, activate: Worm Bait}]
  expect: {illegal: 1}
- title: No Level 4 monster can be Normal Summoned afterwards
  rules: ygo-2010
  players: {A: {field: [{card: Weevil, monster: {atk: 1000, def: 1000, type: Insect}}], hand: [Worm Bait, Battle Ox]}}
  script: [{by: A, activate: Worm Bait}, {by: A, summon: Battle Ox}]
  expect: {illegal: 2}
- title: Nor Special Summoned
  rules: ygo-2010
  players:
    A:
      field: [{card: Weevil, monster: {atk: 1000, def: 1000, type: Insect}}]
      hand: [Worm Bait, Monster Reborn]
      graveyard: [Battle Ox]
  script: [{by: A, activate: Worm Bait}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 2}
- title: Nor beforehand
  rules: ygo-2010
  players: {A: {hand: [Worm Bait, {card: Weevil, monster: {atk: 1000, def: 1000, type: Insect}}]}}
  script: [{by: A, summon: Weevil}, {by: A, activate: Worm Bait}]
  expect: {illegal: 2}

Wrath of Neos:
- title: Neos goes home and everything is destroyed
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Neos, Jar of Greed], hand: [Wrath of Neos]}
    B: {field: [Battle Ox, Sakuretsu Armor]}
  script: [{by: A, activate: Wrath of Neos}]
  expect: {A: {field: [], deck: [Elemental HERO Neos]}, B: {field: []}}
- title: It works though the opponent has taken Neos
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Neos], hand: [Wrath of Neos]}
    B: {field: [Battle Ox, Gemini Elf, Enemy Controller]}
  script: [{by: A, activate: Wrath of Neos}, {by: B, activate: Enemy Controller, choose: [Battle Ox], effect: 2}]
  expect: {A: {deck: [Elemental HERO Neos]}, B: {field: []}}
