Summon Cloud:
- title: Once a turn it Summons a Cloudian from the hand
  rules: ygo-2010
  players:
    A:
      hand:
        - Summon Cloud
        - {card: Cloudian - Smoke Ball, monster: {atk: 200, def: 600, level: 1, type: Fairy, attribute: WATER}}
        - Cloudian - Smoke Ball
        - Dark Hole
  script:
    - {by: A, activate: Summon Cloud}
    - {by: A, activate: Summon Cloud}
    - {by: A, activate: Dark Hole}
    - {by: A, activate: Summon Cloud}
  expect: {illegal: 4, A: {field: [Summon Cloud]}}
- title: One from a Graveyard destroys it
  rules: ygo-2010
  players:
    A: {field: [{card: Summon Cloud, position: face_up}]}
    B:
      graveyard: [{card: Cloudian - Smoke Ball, monster: {atk: 200, def: 600, level: 1, type: Fairy, attribute: WATER}}]
  script: [{by: A, activate: Summon Cloud}]
  expect: {A: {field: [Cloudian - Smoke Ball]}}
- title: You must have no monster
  rules: ygo-2010
  players:
    A:
      field: [{card: Summon Cloud, position: face_up}, Battle Ox]
      hand: [{card: Cloudian - Smoke Ball, monster: {atk: 200, def: 600, level: 1, type: Fairy, attribute: WATER}}]
  script: [{by: A, activate: Summon Cloud}]
  expect: {illegal: 1}

Summoner's Art:
- title: It finds a Normal Monster of Level 5 or higher
  rules: ygo-modern
  players: {A: {hand: [Summoner's Art], deck: [Qliphort Scout, Gemini Elf, Jinzo]}}
  script: [{by: A, activate: Summoner's Art}]
  expect: {A: {hand: [Qliphort Scout]}}

Super Double Summon:
- title: It wakes a Gemini besides your Normal Summon, until the End Phase returns it
  rules: ygo-2010
  players: {A: {hand: [Shadow Delver, Super Double Summon]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, summon: Shadow Delver}
    - {by: A, activate: Super Double Summon}
    - {by: A, activate: Shadow Delver}
    - {by: A, attack: Shadow Delver}
  until: next_turn
  expect: {B: {life: 6500}, A: {hand: [Shadow Delver]}}
- title: Turned face-down, the monster stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Shadow Delver], hand: [Super Double Summon, Book of Moon]}}
  script: [{by: A, activate: Super Double Summon}, {by: A, activate: Book of Moon, link: 1}]
  until: next_turn
  expect: {A: {field: [Shadow Delver]}}

Super Polymerization:
- title: It fuses from both fields, and Light and Darkness Dragon does not answer
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gaia The Fierce Knight], hand: [Super Polymerization, Battle Ox], extra: [Gaia the Dragon Champion]}
    B: {field: [Curse of Dragon, Light and Darkness Dragon]}
  script: [{by: A, activate: Super Polymerization}]
  expect: {A: {field: [Gaia the Dragon Champion], hand: []}, B: {field: [{card: Light and Darkness Dragon, atk: 2800}]}}

Super Rejuvenation:
- title: Dragons discarded before it and Tributed after it count
  rules: [ygo-2005, ygo-modern]
  players:
    A:
      hand: [Super Rejuvenation, Luster Dragon, Summoned Skull]
      field: [Raigeki Break, Petit Dragon]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Raigeki Break, target: Gemini Elf, choose: [Luster Dragon]}
  - {by: A, activate: Super Rejuvenation, link: 1}
  - {by: A, summon: Summoned Skull}
  until: next_turn
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: A monster made a Dragon counts, for each copy
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Super Rejuvenation, Super Rejuvenation, Summoned Skull]
      field: [Gemini Elf, {card: DNA Surgery, position: face_up, declared: Dragon}]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
  script:
  - {by: A, activate: Super Rejuvenation}
  - {by: A, activate: Super Rejuvenation}
  - {by: A, summon: Summoned Skull}
  until: next_turn
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: Solemn Wishes gains for every card
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Super Rejuvenation, Blue-Eyes White Dragon]
      field: [Petit Dragon, Petit Dragon, {card: Solemn Wishes, position: face_up}]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, activate: Super Rejuvenation}, {by: A, summon: Blue-Eyes White Dragon}]
  until: next_turn
  expect: {A: {life: 9000}}
- title: Kiryu, Tributed as an Equip Card, is no Dragon
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A:
      hand: [Super Rejuvenation]
      field: [Dark Blade, {card: Kiryu, equipped_to: Dark Blade, position: face_up}]
      deck: [Battle Ox]
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Super Rejuvenation}, {by: A, activate: Kiryu, link: 1, effect: 2}]
  until: next_turn
  expect: {A: {hand: [], graveyard: [Super Rejuvenation, Kiryu]}}
- title: Protector of the Sanctuary forbids it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Super Rejuvenation]}, B: {field: [Protector of the Sanctuary]}}
  script: [{by: A, activate: Super Rejuvenation}]
  expect: {illegal: 1}
- title: In 2010 the opponent's Dragon counts if Soul Exchange lends it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Super Rejuvenation, Soul Exchange, Summoned Skull], deck: [Feral Imp, Feral Imp]}
    B: {field: [Luster Dragon]}
  script: [{by: A, activate: Soul Exchange}, {by: A, summon: Summoned Skull}, {by: A, activate: Super Rejuvenation}]
  until: next_turn
  expect: {A: {hand: [Feral Imp]}}
- title: A Dragon Tributed under Zombie World does not count, and a discarded one does
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Super Rejuvenation, Summoned Skull, Trade-In, Blue-Eyes White Dragon]
      field: [Luster Dragon, Cannon Soldier, {card: Zombie World, position: face_up}]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]
  script:
  - {by: A, activate: Cannon Soldier, choose: [Luster Dragon]}
  - {by: A, activate: Trade-In}
  - {by: A, activate: Super Rejuvenation}
  until: next_turn
  expect: {A: {deck: [Feral Imp]}}

Super Solar Nutrient:
- title: It trades a small Plant for one up to 3 Levels higher, which leaves with it
  rules: ygo-2010
  players:
    A:
      field: [Firegrass]
      hand: [Super Solar Nutrient, Mystical Space Typhoon]
      deck: [Bean Soldier, "Tytannial, Princess of Camellias"]
  script:
    - {by: A, activate: Super Solar Nutrient}
    - {by: A, attack: Bean Soldier}
    - {by: A, activate: Mystical Space Typhoon, at: main_phase_2}
  expect:
    B: {life: 6600}
    A: {field: [], graveyard: [Firegrass, Bean Soldier, Super Solar Nutrient, Mystical Space Typhoon]}
- title: It goes when its monster leaves
  rules: ygo-2010
  players: {A: {field: [Firegrass, Compulsory Evacuation Device], hand: [Super Solar Nutrient], deck: [Bean Soldier]}}
  script:
    - {by: A, activate: Super Solar Nutrient}
    - {by: A, activate: Compulsory Evacuation Device, target: Bean Soldier, link: 1}
  expect: {A: {field: []}}
- title: It stays while its monster does
  rules: ygo-2010
  players: {A: {field: [Firegrass], hand: [Super Solar Nutrient], deck: [Bean Soldier]}}
  script: [{by: A, activate: Super Solar Nutrient}]
  expect: {A: {field: [Super Solar Nutrient, Bean Soldier]}}
- title: The Tribute's Level on the field counts
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Bean Soldier, {card: Demotion, position: face_up, equipped_to: Bean Soldier}]
      hand: [Super Solar Nutrient]
      deck: [Bean Soldier, Fairy King Truesdale]
  script: [{by: A, activate: Super Solar Nutrient}]
  expect: {A: {field: [Super Solar Nutrient, Bean Soldier]}}

Supervise:
- title: It wakes its Gemini
  rules: ygo-2010
  players: {A: {field: [Shadow Delver], hand: [Supervise]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Supervise}, {by: A, activate: Shadow Delver}, {by: A, attack: Shadow Delver}]
  expect: {B: {life: 6500}}
- title: It revives the Gemini with which it was destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Shadow Delver, {card: Supervise, position: face_up, equipped_to: Shadow Delver}], hand: [Dark Hole]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Shadow Delver]}}
- title: It does so though it was destroyed before it was equipped
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Shadow Delver], hand: [Supervise], graveyard: [Battle Ox]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Supervise}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {field: [Shadow Delver, Battle Ox]}}

Supremacy Berry:
- title: With fewer LP you gain 2000
  rules: ygo-2010
  players: {A: {hand: [Supremacy Berry], life: 7000}}
  script: [{by: A, activate: Supremacy Berry}]
  expect: {A: {life: 9000}}
- title: With more you take 1000
  rules: ygo-2010
  players: {A: {hand: [Supremacy Berry]}, B: {life: 7500}}
  script: [{by: A, activate: Supremacy Berry}]
  expect: {A: {life: 7000}}
- title: With as many it cannot be activated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Supremacy Berry]}}
  script: [{by: A, activate: Supremacy Berry}]
  expect: {illegal: 1}
