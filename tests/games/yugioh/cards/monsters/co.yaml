Coach Goblin:
- title: It swaps a Normal Monster for the top card
  rules: ygo-2005
  players: {A: {field: [Coach Goblin], hand: [Feral Imp, Sangan], deck: [Pot of Greed]}}
  script: [{by: A, activate: Coach Goblin}]
  expect: {A: {hand: [Pot of Greed, Sangan], deck: [Feral Imp]}}

Cobra Jar:
- title: Its token hurts the maker's opponent, whoever controls it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Cobra Jar, position: set}, Summoned Skull]}
    B: {hand: [Brain Control], deck: [Pot of Greed]}
  script:
  - {by: A, flip: Cobra Jar}
  - {by: B, activate: Brain Control, target: Poisonous Snake Token, turn: 4}
  - {by: B, attack: Poisonous Snake Token, target: Summoned Skull}
  expect: {A: {life: 8000}, B: {life: 5400}}

Cobraman Sakuzy:
- title: It looks when flipped, and hides again
  rules: ygo-2005
  players: {A: {field: [{card: Cobraman Sakuzy, position: set}]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, flip: Cobraman Sakuzy}, {by: A, activate: Cobraman Sakuzy}, {by: A, activate: Cobraman Sakuzy}]
  expect:
    A: {field: [{card: Cobraman Sakuzy, position: set}]}
    activations: [{card: Cobraman Sakuzy}, {card: Cobraman Sakuzy}]

Cockroach Knight:
- title: It has to go back to the Deck
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Cockroach Knight]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Cockroach Knight, target: Gemini Elf}]
  expect: {A: {deck: [Cockroach Knight], graveyard: []}}

Cocoon of Evolution:
- title: Equipping it takes the turn's Normal Summon
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Petit Moth], hand: [Cocoon of Evolution, Feral Imp]}}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, summon: Feral Imp}]
  expect: {illegal: 2, A: {field: [{card: Petit Moth, atk: 0, def: 2000}, Cocoon of Evolution]}}
- title: Today it does not
  rules: ygo-modern
  players: {A: {field: [Petit Moth], hand: [Cocoon of Evolution, Feral Imp]}}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, summon: Feral Imp}]
  expect: {A: {field: [{card: Petit Moth, def: 2000}, Cocoon of Evolution, Feral Imp]}}
- title: Imperial Order gives the Moth its own numbers back
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Petit Moth], hand: [Cocoon of Evolution]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Cocoon of Evolution}, {by: B, activate: Imperial Order, link: 1}]
  expect: {A: {field: [{card: Petit Moth, atk: 300}, Cocoon of Evolution]}}

Codarus:
- title: It sends Umi to send two cards
  rules: ygo-2010
  players: {A: {field: [Codarus, {card: Umi, position: face_up}]}, B: {field: [Feral Imp, Waboku, Gemini Elf]}}
  script: [{by: A, activate: Codarus, choose: [Feral Imp, Waboku]}]
  expect: {A: {graveyard: [Umi]}, B: {field: [Gemini Elf]}}
- title: A target that has left does not save the other
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Codarus, {card: A Legendary Ocean, position: face_up}]}
    B: {field: [Feral Imp, Gemini Elf, Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Codarus, choose: [Feral Imp, Gemini Elf]}
  - {by: B, activate: Compulsory Evacuation Device, target: Feral Imp}
  expect: {B: {hand: [Feral Imp], graveyard: [Gemini Elf, Compulsory Evacuation Device]}}

Cold Enchanter:
- title: Each discard places a counter, and each counter gives it 300
  rules: ygo-2010
  players: {A: {field: [Cold Enchanter], hand: [Pot of Greed, Pot of Greed]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, activate: Cold Enchanter, target: Feral Imp}
  - {by: A, activate: Cold Enchanter, target: Cold Enchanter}
  expect:
    A: {field: [{card: Cold Enchanter, atk: 2200}], hand: []}
    B: {field: [{card: Feral Imp, counters: {ice: 1}}]}

Colossal Fighter:
- title: Colossal Fighter counts the Warrior that it was made of
  rules: ygo-2010
  players: {A: {field: [Krebons, Destiny HERO - Malicious], extra: [Colossal Fighter]}}
  script: [{by: A, special_summon: Colossal Fighter}]
  expect: {A: {field: [{card: Colossal Fighter, atk: 2900}]}}

Colossal Fighter/Assault Mode:
- title: Assault Mode Activate Summons it, and it buries Warriors to weaken the opponent
  rules: ygo-2010
  players:
    A:
      field: [Colossal Fighter, Assault Mode Activate]
      deck: [Colossal Fighter/Assault Mode, Celtic Guardian, Celtic Guardian]
    B: {field: [Summoned Skull]}
  script:
  - {by: A, activate: Assault Mode Activate}
  - {by: A, activate: Colossal Fighter/Assault Mode, choose: [Celtic Guardian, Celtic Guardian]}
  expect: {B: {field: [{card: Summoned Skull, atk: 2200}]}}
- title: Destroyed, it revives Colossal Fighter
  rules: ygo-2010
  players: {A: {field: [Colossal Fighter/Assault Mode], graveyard: [Colossal Fighter], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Colossal Fighter/Assault Mode}]
  expect: {A: {field: [Colossal Fighter]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Colossal Fighter/Assault Mode], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Colossal Fighter/Assault Mode}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Colossal Fighter/Assault Mode]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Combo Fighter:
- title: A chain of two in Main Phase 1 gives it a second attack
  rules: ygo-2010
  players: {A: {field: [Combo Fighter, Jar of Greed, Jar of Greed], deck: [Feral Imp, Feral Imp]}}
  script:
  - {by: A, activate: Jar of Greed}
  - {by: A, activate: Jar of Greed, link: 2}
  - {by: A, attack: Combo Fighter}
  - {by: A, attack: Combo Fighter}
  expect: {B: {life: 4800}}
- title: Single links do not
  rules: ygo-2010
  players: {A: {field: [Combo Fighter, Jar of Greed, Jar of Greed], deck: [Feral Imp, Feral Imp]}}
  script:
  - {by: A, activate: Jar of Greed}
  - {by: A, activate: Jar of Greed, link: 1}
  - {by: A, attack: Combo Fighter}
  - {by: A, attack: Combo Fighter}
  expect: {illegal: 4}
- title: Nor does a chain in the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Combo Fighter, Jar of Greed, Jar of Greed], deck: [Feral Imp, Feral Imp]}}
  script:
  - {by: A, activate: Jar of Greed, at: battle_phase}
  - {by: A, activate: Jar of Greed, link: 2}
  - {by: A, attack: Combo Fighter}
  - {by: A, attack: Combo Fighter}
  expect: {illegal: 4}
- title: It must have been face-up for the chain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Jar of Greed, Jar of Greed], hand: [Combo Fighter], deck: [Feral Imp, Feral Imp]}}
  script:
  - {by: A, activate: Jar of Greed}
  - {by: A, activate: Jar of Greed, link: 2}
  - {by: A, summon: Combo Fighter}
  - {by: A, attack: Combo Fighter}
  - {by: A, attack: Combo Fighter}
  expect: {illegal: 5}
- title: Skill Drain does not keep it from noticing
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Combo Fighter, Jar of Greed, {card: Skill Drain, position: face_up}]
      hand: [Mystical Space Typhoon]
      deck: [Feral Imp]
  script:
  - {by: A, activate: Jar of Greed}
  - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, link: 2}
  - {by: A, attack: Combo Fighter}
  - {by: A, attack: Combo Fighter}
  expect: {B: {life: 4800}}
- title: A chain while the opponent controlled it does not count
  rules: ygo-2010
  players: {A: {field: [Jar of Greed], hand: [Change of Heart], deck: [Feral Imp]}, B: {field: [Combo Fighter]}}
  script:
  - {by: A, activate: Change of Heart}
  - {by: A, activate: Jar of Greed, link: 2}
  - {by: A, attack: Combo Fighter}
  - {by: A, attack: Combo Fighter}
  expect: {illegal: 4}

Combo Master:
- title: A chain of two gives it a second attack
  rules: ygo-2010
  players: {A: {field: [Combo Master, Jar of Greed, Jar of Greed], deck: [Feral Imp, Feral Imp]}}
  script:
  - {by: A, activate: Jar of Greed}
  - {by: A, activate: Jar of Greed, link: 2}
  - {by: A, attack: Combo Master}
  - {by: A, attack: Combo Master}
  expect: {B: {life: 3600}}

Command Knight:
- title: Two of them add up
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Command Knight, Command Knight, Celtic Guardian]}, B: {field: [Celtic Guardian]}}
  expect:
    A:
      field: [{card: Command Knight, atk: 2000}, {card: Command Knight, atk: 2000}, {card: Celtic Guardian, atk: 2200}]
    B: {field: [{card: Celtic Guardian, atk: 1400}]}
- title: It is strong enough for Bottomless Trap Hole as it arrives
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Command Knight]}, B: {field: [Bottomless Trap Hole]}}
  script: [{by: A, summon: Command Knight}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {banished: [Command Knight]}}
- title: An ally shields it
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Command Knight, {card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Command Knight}]
  expect: {illegal: 1}
- title: Alone it can be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Command Knight]}}
  script: [{by: A, attack: Gemini Elf, target: Command Knight}]
  expect: {B: {life: 7700}}
- title: Ring of Magnetism makes it the target after all
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Command Knight, Feral Imp, {card: Ring of Magnetism, equipped_to: Command Knight}]}
  script: [{by: A, attack: Gemini Elf, target: Command Knight}]
  expect: {B: {life: 7200}}
- title: Two of them leave nothing to attack, even with Ring of Magnetism
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Command Knight, id: ringed}, Command Knight, {card: Ring of Magnetism, equipped_to: ringed}]}
  script: [{by: A, attack: Gemini Elf, target: ringed}]
  expect: {illegal: 1}
- title: Raregold Armor lets it be attacked
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Command Knight, Feral Imp, {card: Raregold Armor, equipped_to: Command Knight}]}
  script: [{by: A, attack: Gemini Elf, target: Command Knight}]
  expect: {B: {life: 7700}}
- title: Beside The Legendary Fisherman it stops a direct attack too
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Command Knight, The Legendary Fisherman, {card: Umi, position: face_up}]}
  script: [{by: A, attack: Gemini Elf}]
  expect: {illegal: 1}
- title: Shift may turn an attack on to it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Command Knight, Feral Imp, Shift]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Shift}]
  expect: {B: {graveyard: [Command Knight, Shift]}}
- title: King Tiger Wanghu sees it with its own bonus
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Command Knight]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, summon: Command Knight}]
  expect: {A: {field: [Command Knight]}}

Commander Covington:
- title: It sends the three for Machina Force
  rules: ygo-2010
  players:
    A:
      field:
      - Commander Covington
      - {card: Machina Soldier, monster: {atk: 1600, def: 1500, level: 4, type: Machine, attribute: EARTH}}
      - {card: Machina Sniper, monster: {atk: 1800, def: 800, level: 4, type: Machine, attribute: EARTH}}
      - {card: Machina Defender, monster: {atk: 1200, def: 1800, level: 4, type: Machine, attribute: EARTH}}
      deck: [{card: Machina Force, monster: {atk: 4600, def: 4100, level: 10, type: Machine, attribute: EARTH}}]
  script: [{by: A, activate: Commander Covington}]
  expect: {A: {field: [Commander Covington, Machina Force]}}
- title: It needs a Machina Force to Summon
  source: https://edisonformat.net/card
  rules: ygo-2010
  players:
    A:
      field:
      - Commander Covington
      - {card: Machina Soldier, monster: {atk: 1600, def: 1500, level: 4, type: Machine, attribute: EARTH}}
      - {card: Machina Sniper, monster: {atk: 1800, def: 800, level: 4, type: Machine, attribute: EARTH}}
      - {card: Machina Defender, monster: {atk: 1200, def: 1800, level: 4, type: Machine, attribute: EARTH}}
  script: [{by: A, activate: Commander Covington}]
  expect: {illegal: 1}

Commander Gottoms, Swordmaster:
- title: Your Sabers gain 400
  rules: ygo-2010
  players:
    A:
      field:
      - Commander Gottoms, Swordmaster
      - {card: X-Saber Airbellum, monster: {atk: 1600, def: 200, level: 3, type: Beast, attribute: EARTH, tuner: true}}
      - Feral Imp
    B:
      field:
      - {card: X-Saber Airbellum, monster: {atk: 1600, def: 200, level: 3, type: Beast, attribute: EARTH, tuner: true}}
  script: [{by: A, pass: true}]
  expect:
    A:
      field:
      - {card: 'Commander Gottoms, Swordmaster', atk: 2100}
      - {card: X-Saber Airbellum, atk: 2000}
      - {card: Feral Imp, atk: 1300}
    B: {field: [{card: X-Saber Airbellum, atk: 1600}]}

Comrade Swordsman of Landstar:
- title: Your Warriors gain 400
  rules: ygo-2010
  players: {A: {field: [Comrade Swordsman of Landstar, Feral Imp]}, B: {field: [Celtic Guardian]}}
  script: [{by: A, pass: true}]
  expect:
    A: {field: [{card: Comrade Swordsman of Landstar, atk: 900}, {card: Feral Imp, atk: 1300}]}
    B: {field: [{card: Celtic Guardian, atk: 1400}]}

Consecrated Light:
- title: DARK monsters cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Feral Imp]}, B: {field: [Consecrated Light]}}
  script: [{by: A, summon: Feral Imp}]
  expect: {illegal: 1}
- title: Nor Special Summoned
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Feral Imp]}, B: {field: [Consecrated Light]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Nor declare an attack
  rules: ygo-2010
  players: {A: {field: [Feral Imp]}, B: {field: [Consecrated Light]}}
  script: [{by: A, attack: Feral Imp, target: Consecrated Light}]
  expect: {illegal: 1}
- title: It loses nothing by attacking a DARK monster
  rules: ygo-2010
  players: {A: {field: [Consecrated Light]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Consecrated Light, target: Summoned Skull}]
  expect: {A: {field: [Consecrated Light], life: 8000}}
- title: It may be Tributed for a DARK monster
  source: https://edisonformat.net/card
  rules: ygo-2010
  players: {A: {field: [Consecrated Light], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}}
- title: Light and Darkness Dragon may be Summoned, but cannot attack
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox], hand: [Light and Darkness Dragon]}, B: {field: [Consecrated Light]}}
  script:
  - {by: A, summon: Light and Darkness Dragon}
  - {by: A, attack: Light and Darkness Dragon, target: Consecrated Light}
  expect: {illegal: 2}

Copy Plant:
- title: It takes another Plant's Level
  rules: ygo-2010
  players: {A: {field: [Copy Plant]}, B: {field: [Darkworld Thorns]}}
  script: [{by: A, activate: Copy Plant}]
  expect: {A: {field: [{card: Copy Plant, level: 3}]}}
- title: It does so once a turn
  rules: ygo-2010
  players: {A: {field: [Copy Plant]}, B: {field: [Darkworld Thorns]}}
  script: [{by: A, activate: Copy Plant}, {by: A, activate: Copy Plant}]
  expect: {illegal: 2}
- title: The Level lasts for the turn
  rules: ygo-2010
  players: {A: {field: [Copy Plant]}, B: {field: [Darkworld Thorns], deck: [Feral Imp]}}
  script: [{by: A, activate: Copy Plant}, {by: B, pass: true, turn: 4}]
  expect: {A: {field: [{card: Copy Plant, level: 1}]}}
- title: It may target a Plant of its own Level
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [{card: Copy Plant, id: one}, Copy Plant]}}
  script: [{by: A, activate: one}]
  expect: {activations: [{card: Copy Plant}]}

Copycat:
- title: It takes the original ATK and DEF of a monster
  rules: ygo-2010
  players: {A: {hand: [Copycat]}, B: {field: [Summoned Skull, {card: Axe of Despair, equipped_to: Summoned Skull}]}}
  script: [{by: A, summon: Copycat}]
  expect: {A: {field: [{card: Copycat, atk: 2500, def: 1200}]}}

Cosmic Fortress Gol'gar:
- title: Once a turn it returns face-up cards for as many counters
  rules: ygo-2010
  players:
    A: {field: [Cosmic Fortress Gol'gar, {card: Umi, position: face_up}, {card: Gravity Bind, position: face_up}]}
    B: {field: [{card: Gravity Bind, position: face_up}]}
  script:
  - {by: A, activate: Cosmic Fortress Gol'gar, choose: [Umi, B/Gravity Bind, done], effect: 1}
  - {by: A, activate: Cosmic Fortress Gol'gar, target: Gravity Bind}
  expect:
    A: {hand: [Umi], field: [{card: Cosmic Fortress Gol'gar, counters: {a: 2}}, Gravity Bind]}
    B: {hand: [Gravity Bind]}
    illegal: 2
- title: A target that was destroyed gives no counter
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Cosmic Fortress Gol'gar, {card: Umi, position: face_up}, {card: Gravity Bind, position: face_up}]}
    B: {field: [Mystical Space Typhoon]}
  script:
  - {by: A, activate: Cosmic Fortress Gol'gar, choose: [Umi, Gravity Bind]}
  - {by: B, activate: Mystical Space Typhoon, target: Umi}
  expect: {A: {field: [{card: Cosmic Fortress Gol'gar, counters: {a: 1}}], hand: [Gravity Bind]}}
- title: Once a turn it spends two counters to destroy
  rules: ygo-2010
  players: {A: {field: [{card: Cosmic Fortress Gol'gar, counters: {a: 4}}]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Cosmic Fortress Gol'gar, target: Feral Imp}, {by: A, activate: Cosmic Fortress Gol'gar}]
  expect: {A: {field: [{card: Cosmic Fortress Gol'gar, counters: {a: 2}}]}, B: {graveyard: [Feral Imp]}, illegal: 2}
- title: Its Tuner is Alien Ammonite
  rules: ygo-2010
  players:
    A:
      field:
      - {card: Alien Ammonite, monster: {atk: 500, def: 200, level: 1, type: Reptile, attribute: LIGHT, tuner: true}}
      - Alien Shocktrooper
      extra: [Cosmic Fortress Gol'gar]
  script: [{by: A, special_summon: Cosmic Fortress Gol'gar}]
  expect: {A: {field: [Cosmic Fortress Gol'gar]}}
- title: Another Tuner will not do
  rules: ygo-2010
  players: {A: {field: [Flamvell Guard, Alien Shocktrooper], extra: [Cosmic Fortress Gol'gar]}}
  script: [{by: A, special_summon: Cosmic Fortress Gol'gar}]
  expect: {illegal: 1}

Cosmic Horror Gangi'el:
- title: One Tribute will do if the opponent owns it
  rules: ygo-2010
  players: {A: {hand: [Cosmic Horror Gangi'el], field: [{card: Feral Imp, owner: B}]}}
  script: [{by: A, summon: Cosmic Horror Gangi'el}]
  expect: {A: {field: [Cosmic Horror Gangi'el]}}
- title: Not one that Soul Exchange lends
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Cosmic Horror Gangi'el, Soul Exchange]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, summon: Cosmic Horror Gangi'el}]
  expect: {illegal: 2}
- title: Its counter costs 300 against an Alien
  rules: ygo-2010
  players: {A: {field: [Cosmic Horror Gangi'el, Alien Shocktrooper]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Cosmic Horror Gangi'el}, {by: A, attack: Alien Shocktrooper, target: Gemini Elf}]
  expect: {B: {life: 7700}}
- title: It does so once a turn
  rules: ygo-2010
  players: {A: {field: [Cosmic Horror Gangi'el]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Cosmic Horror Gangi'el}, {by: A, activate: Cosmic Horror Gangi'el}]
  expect: {illegal: 2}
- title: Outside calculation the counter costs nothing
  rules: ygo-2010
  players:
    A: {field: [Cosmic Horror Gangi'el, Alien Shocktrooper]}
    B: {field: [{card: Summoned Skull, counters: {a: 1}}]}
  script: [{by: A, attack: Alien Shocktrooper, target: Summoned Skull}]
  until: before_calculation
  expect: {B: {field: [{card: Summoned Skull, atk: 2500}]}}

Counselor Lily:
- title: It pays 500 to give its Synchro Monster 1000
  rules: ygo-2010
  players: {A: {field: [Counselor Lily, Baby Dragon], extra: ['Gaia Knight, the Force of Earth']}}
  script: [{by: A, special_summon: 'Gaia Knight, the Force of Earth'}, {by: A, activate: Counselor Lily}]
  expect: {A: {field: [{card: 'Gaia Knight, the Force of Earth', atk: 3600}], life: 7500}}
- title: Not for a Summon that did not use it
  rules: ygo-2010
  players:
    A:
      field: [Comrade Swordsman of Landstar, Baby Dragon]
      graveyard: [Counselor Lily]
      extra: ['Gaia Knight, the Force of Earth']
  script: [{by: A, special_summon: 'Gaia Knight, the Force of Earth'}, {by: A, activate: Counselor Lily}]
  expect: {illegal: 2}
