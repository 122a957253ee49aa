Elemental HERO Absolute Zero:
- title: It is made of a HERO and a WATER monster, and counts the other WATER monsters
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Elemental HERO Avian, 7 Colored Fish], extra: [Elemental HERO Absolute Zero]}
    B: {field: [7 Colored Fish, Elemental HERO Absolute Zero]}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [{card: Elemental HERO Absolute Zero, atk: 3000}]}}
- title: It clears their monsters even from the Extra Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Absolute Zero, Compulsory Evacuation Device, Battle Ox]}
    B: {field: [Feral Imp, {card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Compulsory Evacuation Device, target: Elemental HERO Absolute Zero}]
  expect: {A: {field: [Battle Ox], extra: [Elemental HERO Absolute Zero]}, B: {field: []}}
- title: It does nothing if it leaves face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Elemental HERO Absolute Zero, position: set}, Compulsory Evacuation Device]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Compulsory Evacuation Device, target: Elemental HERO Absolute Zero}]
  expect: {B: {field: [Feral Imp]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Absolute Zero]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Air Neos:
- title: It is made by returning its materials to the Deck
  rules: ygo-2010
  players:
    A:
      field: [Elemental HERO Neos, {card: Neo-Spacian Air Hummingbird, monster: {atk: 0, def: 0}}]
      extra: [Elemental HERO Air Neos]
  script: [{by: A, special_summon: Elemental HERO Air Neos}]
  expect: {A: {field: [Elemental HERO Air Neos], deck: [Elemental HERO Neos, Neo-Spacian Air Hummingbird]}}
- title: No effect Summons it from the Extra Deck
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Elemental HERO Air Neos]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {illegal: 1}
- title: It returns to the Extra Deck in the End Phase
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Air Neos]}}
  until: next_turn
  expect: {A: {field: [], extra: [Elemental HERO Air Neos]}}
- title: Under Neo Space its return is a choice
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Air Neos, {card: Neo Space, position: face_up}]}}
  script: [{by: A, activate: Elemental HERO Air Neos, at: end_phase}]
  until: next_turn
  expect: {A: {extra: [Elemental HERO Air Neos]}}
- title: Under Neo Space it may stay
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Air Neos, {card: Neo Space, position: face_up}]}}
  until: next_turn
  expect: {A: {field: [Elemental HERO Air Neos, Neo Space]}}
- title: If Skill Drain negates its return, it has no second try
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Air Neos]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script:
    - {by: A, activate: Elemental HERO Air Neos, at: end_phase}
    - {by: A, activate: Elemental HERO Air Neos, at: end_phase}
  expect: {A: {field: [Elemental HERO Air Neos]}, illegal: 2}
- title: Its gain follows the Life Points
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Air Neos], life: 5000, hand: [Ookazi]}}
  script: [{by: A, activate: Ookazi}]
  expect: {A: {field: [{card: Elemental HERO Air Neos, atk: 4700}]}}
- title: It loses nothing while you are ahead
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Air Neos]}, B: {life: 5000}}
  expect: {A: {field: [{card: Elemental HERO Air Neos, atk: 2500}]}}

Elemental HERO Aqua Neos:
- title: It is made by returning its materials to the Deck
  rules: ygo-2010
  players:
    A:
      field: [Elemental HERO Neos, {card: Neo-Spacian Aqua Dolphin, monster: {atk: 0, def: 0}}]
      extra: [Elemental HERO Aqua Neos]
  script: [{by: A, special_summon: Elemental HERO Aqua Neos}]
  expect: {A: {field: [Elemental HERO Aqua Neos], deck: [Elemental HERO Neos, Neo-Spacian Aqua Dolphin]}}
- title: No effect Summons it from the Extra Deck
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Elemental HERO Aqua Neos]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {illegal: 1}
- title: It returns to the Extra Deck in the End Phase
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Aqua Neos]}}
  until: next_turn
  expect: {A: {field: [], extra: [Elemental HERO Aqua Neos]}}
- title: Under Neo Space its return is a choice
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Aqua Neos, {card: Neo Space, position: face_up}]}}
  script: [{by: A, activate: Elemental HERO Aqua Neos, at: end_phase}]
  until: next_turn
  expect: {A: {extra: [Elemental HERO Aqua Neos]}}
- title: Once a turn a discard destroys a random card in their hand
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Aqua Neos], hand: [Feral Imp, Feral Imp]}, B: {hand: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Elemental HERO Aqua Neos}, {by: A, activate: Elemental HERO Aqua Neos, at: main_phase_1}]
  expect: {A: {hand: [Feral Imp]}, B: {graveyard: [Battle Ox]}, illegal: 2}
- title: It can be revived, and then returns all the same
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Elemental HERO Aqua Neos]}}
  script: [{by: A, activate: Call of the Haunted}]
  until: next_turn
  expect: {A: {extra: [Elemental HERO Aqua Neos], graveyard: []}}

Elemental HERO Bladedge:
- title: It pierces
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Bladedge]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Elemental HERO Bladedge, target: Battle Ox}]
  expect: {B: {life: 6400}}

Elemental HERO Bubbleman:
- title: As the only card in the hand it Summons itself, and draws two
  rules: ygo-2010
  players: {A: {hand: [Elemental HERO Bubbleman], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, special_summon: Elemental HERO Bubbleman}, {by: A, activate: Elemental HERO Bubbleman}]
  expect: {A: {field: [Elemental HERO Bubbleman], hand: [Feral Imp, Feral Imp]}}
- title: With another card in the hand it does not Summon itself
  rules: ygo-2010
  players: {A: {hand: [Elemental HERO Bubbleman, Pot of Greed]}}
  script: [{by: A, special_summon: Elemental HERO Bubbleman}]
  expect: {illegal: 1}
- title: It does not draw with a card in the hand
  rules: ygo-2010
  players: {A: {hand: [Elemental HERO Bubbleman, Pot of Greed], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Elemental HERO Bubbleman}, {by: A, activate: Elemental HERO Bubbleman}]
  expect: {illegal: 2}
- title: It does not draw beside another card
  rules: ygo-2010
  players: {A: {hand: [Elemental HERO Bubbleman], field: [Jar of Greed], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Elemental HERO Bubbleman}, {by: A, activate: Elemental HERO Bubbleman}]
  expect: {illegal: 2}

Elemental HERO Captain Gold:
- title: It is discarded to find Skyscraper
  rules: ygo-2010
  players: {A: {hand: [Elemental HERO Captain Gold], deck: [Skyscraper]}}
  script: [{by: A, activate: Elemental HERO Captain Gold}]
  expect: {A: {hand: [Skyscraper], graveyard: [Elemental HERO Captain Gold]}}
- title: Without Skyscraper it is destroyed
  rules: ygo-2010
  players: {A: {hand: [Elemental HERO Captain Gold]}}
  script: [{by: A, summon: Elemental HERO Captain Gold}]
  expect: {A: {graveyard: [Elemental HERO Captain Gold]}}
- title: Their Skyscraper keeps it
  rules: ygo-2010
  players: {A: {hand: [Elemental HERO Captain Gold]}, B: {field: [{card: Skyscraper, position: face_up}]}}
  script: [{by: A, summon: Elemental HERO Captain Gold}]
  expect: {A: {field: [Elemental HERO Captain Gold]}}
- title: Attacked face-down, it lasts through damage calculation
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Elemental HERO Captain Gold, position: set}]}, B: {field: [Skull Servant]}}
  script: [{by: B, attack: Skull Servant, target: Elemental HERO Captain Gold}]
  expect: {A: {graveyard: [Elemental HERO Captain Gold]}, B: {life: 7500}}

Elemental HERO Chaos Neos:
- title: It is made by returning its materials to the Deck
  rules: ygo-2010
  players:
    A:
      field:
        - Elemental HERO Neos
        - {card: Neo-Spacian Dark Panther, monster: {atk: 0, def: 0}}
        - {card: Neo-Spacian Glow Moss, monster: {atk: 0, def: 0}}
      extra: [Elemental HERO Chaos Neos]
  script: [{by: A, special_summon: Elemental HERO Chaos Neos}]
  expect:
    A:
      field: [Elemental HERO Chaos Neos]
      deck: [Elemental HERO Neos, Neo-Spacian Dark Panther, Neo-Spacian Glow Moss]
- title: No effect Summons it from the Extra Deck
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Elemental HERO Chaos Neos]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {illegal: 1}
- title: It returns to the Extra Deck in the End Phase
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Chaos Neos]}}
  until: next_turn
  expect: {A: {field: [], extra: [Elemental HERO Chaos Neos]}}
- title: Under Neo Space its return is a choice
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Chaos Neos, {card: Neo Space, position: face_up}]}}
  script: [{by: A, activate: Elemental HERO Chaos Neos, at: end_phase}]
  until: next_turn
  expect: {A: {extra: [Elemental HERO Chaos Neos]}}
- title: Under Neo Space it may stay
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Chaos Neos, {card: Neo Space, position: face_up}]}}
  until: next_turn
  expect: {A: {field: [Elemental HERO Chaos Neos, Neo Space]}}
- title: If Skill Drain negates its return, it has no second try
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Chaos Neos]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script:
    - {by: A, activate: Elemental HERO Chaos Neos, at: end_phase}
    - {by: A, activate: Elemental HERO Chaos Neos, at: end_phase}
  expect: {A: {field: [Elemental HERO Chaos Neos]}, illegal: 2}
- title: Three heads destroy their monsters, once a turn
  rules: ygo-2010
  chance: [heads, heads, heads]
  players: {A: {field: [Elemental HERO Chaos Neos]}, B: {field: [Feral Imp, {card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Elemental HERO Chaos Neos}, {by: A, activate: Elemental HERO Chaos Neos, at: main_phase_1}]
  expect: {B: {field: []}, illegal: 2}
- title: Two heads negate their monsters
  rules: ygo-2010
  chance: [heads, tails, heads]
  players: {A: {field: [Elemental HERO Chaos Neos]}, B: {field: [Elemental HERO Heat]}}
  script: [{by: A, activate: Elemental HERO Chaos Neos}]
  expect: {B: {field: [{card: Elemental HERO Heat, atk: 1600}]}}
- title: One head returns your monsters
  rules: ygo-2010
  chance: [heads, tails, tails]
  players: {A: {field: [Elemental HERO Chaos Neos, Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Elemental HERO Chaos Neos}]
  expect: {A: {hand: [Feral Imp], extra: [Elemental HERO Chaos Neos]}, B: {field: [Battle Ox]}}
- title: The coins are for Main Phase 1
  rules: ygo-2010
  start: {at: main_phase_2}
  players: {A: {field: [Elemental HERO Chaos Neos]}}
  script: [{by: A, activate: Elemental HERO Chaos Neos, at: main_phase_2}]
  expect: {illegal: 1}
- title: Its return Sets every monster in Defense Position
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Chaos Neos, Feral Imp]}, B: {field: [Battle Ox]}}
  until: next_turn
  expect: {A: {field: [{card: Feral Imp, position: set}]}, B: {field: [{card: Battle Ox, position: set}]}}
- title: If it is destroyed first, nothing is Set
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Chaos Neos, Feral Imp]}, B: {field: [Raigeki Break], hand: [Battle Ox]}}
  script: [{by: B, activate: Raigeki Break, target: Elemental HERO Chaos Neos, link: 2}]
  until: next_turn
  expect: {A: {field: [{card: Feral Imp, position: attack}], graveyard: [Elemental HERO Chaos Neos]}}

Elemental HERO Dark Neos:
- title: It is made by returning its materials to the Deck
  rules: ygo-2010
  players:
    A:
      field: [Elemental HERO Neos, {card: Neo-Spacian Dark Panther, monster: {atk: 0, def: 0}}]
      extra: [Elemental HERO Dark Neos]
  script: [{by: A, special_summon: Elemental HERO Dark Neos}]
  expect: {A: {field: [Elemental HERO Dark Neos], deck: [Elemental HERO Neos, Neo-Spacian Dark Panther]}}
- title: No effect Summons it from the Extra Deck
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Elemental HERO Dark Neos]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {illegal: 1}
- title: It returns to the Extra Deck in the End Phase
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Dark Neos]}}
  until: next_turn
  expect: {A: {field: [], extra: [Elemental HERO Dark Neos]}}
- title: Under Neo Space its return is a choice
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Dark Neos, {card: Neo Space, position: face_up}]}}
  script: [{by: A, activate: Elemental HERO Dark Neos, at: end_phase}]
  until: next_turn
  expect: {A: {extra: [Elemental HERO Dark Neos]}}
- title: It negates a monster
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Dark Neos]}, B: {field: [Elemental HERO Heat]}}
  script: [{by: A, activate: Elemental HERO Dark Neos}]
  expect: {B: {field: [{card: Elemental HERO Heat, atk: 1600}]}}
- title: It holds one monster at a time, and frees it on leaving
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Dark Neos]}, B: {field: [Elemental HERO Heat, Elemental HERO Bladedge]}}
  script:
    - {by: A, activate: Elemental HERO Dark Neos, target: Elemental HERO Heat}
    - {by: A, activate: Elemental HERO Dark Neos, at: main_phase_1}
  expect: {B: {field: [{card: Elemental HERO Heat, atk: 2000}, Elemental HERO Bladedge]}, illegal: 2}

Elemental HERO Darkbright:
- title: It pierces, and is then changed to Defense Position
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Darkbright]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Elemental HERO Darkbright, target: Battle Ox}]
  expect: {A: {field: [{card: Elemental HERO Darkbright, position: defense}]}, B: {life: 7000}}
- title: Destroyed and banished, it still destroys a monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Polymerization, Elemental HERO Sparkman, {card: Elemental HERO Necroshade, monster: {atk: 0, def: 0}}]
      extra: [Elemental HERO Darkbright]
    B: {field: [Bottomless Trap Hole, Feral Imp]}
  script: [{by: A, activate: Polymerization}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {banished: [Elemental HERO Darkbright]}, B: {field: []}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Darkbright]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Divine Neos:
- title: It is made of five, with each kind among them
  rules: [ygo-2010, ygo-modern]
  players:
    A:
      hand:
        - Polymerization
        - Elemental HERO Neos
        - {card: Neo-Spacian Grand Mole, monster: {atk: 0, def: 0}}
        - Elemental HERO Avian
        - Elemental HERO Clayman
        - Elemental HERO Sparkman
      extra: [Elemental HERO Divine Neos]
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Elemental HERO Divine Neos]}}
- title: Neos cannot be both the Neos and the HERO
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand:
        - Polymerization
        - Elemental HERO Neos
        - {card: Neo-Spacian Grand Mole, monster: {atk: 0, def: 0}}
        - Neo-Spacian Grand Mole
        - Neo-Spacian Grand Mole
        - Neo-Spacian Grand Mole
      extra: [Elemental HERO Divine Neos]
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: Once a turn it banishes a HERO for 500 ATK and its effects
  rules: [ygo-2010, ygo-modern]
  players:
    A: {field: [Elemental HERO Divine Neos], graveyard: [Elemental HERO Bladedge, Elemental HERO Avian]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script:
    - {by: A, activate: Elemental HERO Divine Neos, choose: [Elemental HERO Bladedge]}
    - {by: A, attack: Elemental HERO Divine Neos, target: Battle Ox}
    - {by: A, activate: Elemental HERO Divine Neos}
  expect:
    A: {field: [{card: Elemental HERO Divine Neos, atk: 3000}], banished: [Elemental HERO Bladedge]}
    B: {life: 6000}
    illegal: 3
- title: Neo Space Pathfinder is not among its kin
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Divine Neos], graveyard: [{card: Neo Space Pathfinder, monster: {atk: 0, def: 0}}]}
  script: [{by: A, activate: Elemental HERO Divine Neos}]
  expect: {illegal: 1}
- title: Today Neo Space Pathfinder is
  rules: ygo-modern
  players:
    A: {field: [Elemental HERO Divine Neos], graveyard: [{card: Neo Space Pathfinder, monster: {atk: 0, def: 0}}]}
  script: [{by: A, activate: Elemental HERO Divine Neos}]
  expect: {A: {field: [{card: Elemental HERO Divine Neos, atk: 3000}]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Divine Neos]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Electrum:
- title: Its Fusion Summon returns all banished cards to the Decks
  rules: ygo-2010
  players:
    A:
      hand:
        - Polymerization
        - Elemental HERO Avian
        - Elemental HERO Burstinatrix
        - Elemental HERO Clayman
        - Elemental HERO Bubbleman
      extra: [Elemental HERO Electrum]
      banished: [Pot of Greed]
    B: {banished: [Feral Imp]}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {deck: [Pot of Greed]}, B: {deck: [Feral Imp]}}
- title: It gains for their monsters of five Attributes
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Electrum]}
    B: {field: [Blue-Eyes White Dragon, Baby Dragon, 7 Colored Fish, Flame Manipulator, Battle Ox]}
  expect: {A: {field: [{card: Elemental HERO Electrum, atk: 4400}]}}
- title: It gains nothing for a DARK or face-down monster
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Electrum]}, B: {field: [Feral Imp, {card: Battle Ox, position: set}]}}
  expect: {A: {field: [{card: Elemental HERO Electrum, atk: 2900}]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Electrum]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Flame Wingman:
- title: A boost does not add to the burn
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A:
      hand: [Polymerization, Elemental HERO Avian, Elemental HERO Burstinatrix, Rush Recklessly]
      extra: [Elemental HERO Flame Wingman]
    B: {field: [Feral Imp]}
  script:
  - {by: A, activate: Polymerization}
  - {by: A, activate: Rush Recklessly, target: Feral Imp}
  - {by: A, attack: Elemental HERO Flame Wingman, target: Feral Imp}
  expect: {B: {life: 6600}}
- title: A Fusilier Dragon that had no Tributes burns for 1400
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: ["Fusilier Dragon, the Dual-Mode Beast"]}, B: {field: [Elemental HERO Flame Wingman]}}
  script:
  - {by: A, summon: "Fusilier Dragon, the Dual-Mode Beast"}
  - {by: A, attack: "Fusilier Dragon, the Dual-Mode Beast", target: Elemental HERO Flame Wingman}
  expect: {A: {life: 5900}}
- title: Later the Graveyard's ATK counts
  rules: ygo-2010
  players: {A: {hand: ["Fusilier Dragon, the Dual-Mode Beast"]}, B: {field: [Elemental HERO Flame Wingman]}}
  script:
  - {by: A, summon: "Fusilier Dragon, the Dual-Mode Beast"}
  - {by: A, attack: "Fusilier Dragon, the Dual-Mode Beast", target: Elemental HERO Flame Wingman}
  expect: {A: {life: 4500}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Elemental HERO Flame Wingman]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}

Elemental HERO Flare Neos:
- title: It is made by returning its materials to the Deck
  rules: ygo-2010
  players:
    A:
      field: [Elemental HERO Neos, {card: Neo-Spacian Flare Scarab, monster: {atk: 0, def: 0}}]
      extra: [Elemental HERO Flare Neos]
  script: [{by: A, special_summon: Elemental HERO Flare Neos}]
  expect: {A: {field: [Elemental HERO Flare Neos], deck: [Elemental HERO Neos, Neo-Spacian Flare Scarab]}}
- title: No effect Summons it from the Extra Deck
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Elemental HERO Flare Neos]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {illegal: 1}
- title: It returns to the Extra Deck in the End Phase
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Flare Neos]}}
  until: next_turn
  expect: {A: {field: [], extra: [Elemental HERO Flare Neos]}}
- title: Under Neo Space its return is a choice
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Flare Neos, {card: Neo Space, position: face_up}]}}
  script: [{by: A, activate: Elemental HERO Flare Neos, at: end_phase}]
  until: next_turn
  expect: {A: {extra: [Elemental HERO Flare Neos]}}
- title: It gains for every Spell and Trap
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Flare Neos, Jar of Greed]}, B: {field: [{card: Forest, position: face_up}]}}
  expect: {A: {field: [{card: Elemental HERO Flare Neos, atk: 3300}, Jar of Greed]}}

Elemental HERO Gaia:
- title: It takes half of a monster's ATK
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Elemental HERO Avian, Battle Ox], extra: [Elemental HERO Gaia]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Polymerization}]
  expect:
    A: {field: [{card: Elemental HERO Gaia, atk: 3700}]}
    B: {field: [{card: Blue-Eyes White Dragon, atk: 1500}]}
- title: Turned face-down, it halves nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Elemental HERO Avian, Battle Ox], extra: [Elemental HERO Gaia]}
    B: {field: [Blue-Eyes White Dragon, Book of Moon]}
  script: [{by: A, activate: Polymerization}, {by: B, activate: Book of Moon, target: Elemental HERO Gaia}]
  expect: {B: {field: [{card: Blue-Eyes White Dragon, atk: 3000}]}}
- title: Both changes end in the End Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Elemental HERO Avian, Battle Ox], extra: [Elemental HERO Gaia]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Polymerization}]
  until: next_turn
  expect:
    A: {field: [{card: Elemental HERO Gaia, atk: 2200}]}
    B: {field: [{card: Blue-Eyes White Dragon, atk: 3000}]}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Gaia]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Glow Neos:
- title: It is made by returning its materials to the Deck
  rules: ygo-2010
  players:
    A:
      field: [Elemental HERO Neos, {card: Neo-Spacian Glow Moss, monster: {atk: 0, def: 0}}]
      extra: [Elemental HERO Glow Neos]
  script: [{by: A, special_summon: Elemental HERO Glow Neos}]
  expect: {A: {field: [Elemental HERO Glow Neos], deck: [Elemental HERO Neos, Neo-Spacian Glow Moss]}}
- title: No effect Summons it from the Extra Deck
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Elemental HERO Glow Neos]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {illegal: 1}
- title: It returns to the Extra Deck in the End Phase
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Glow Neos]}}
  until: next_turn
  expect: {A: {field: [], extra: [Elemental HERO Glow Neos]}}
- title: Under Neo Space its return is a choice
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Glow Neos, {card: Neo Space, position: face_up}]}}
  script: [{by: A, activate: Elemental HERO Glow Neos, at: end_phase}]
  until: next_turn
  expect: {A: {extra: [Elemental HERO Glow Neos]}}
- title: After destroying a monster it cannot attack
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Glow Neos]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Elemental HERO Glow Neos}, {by: A, attack: Elemental HERO Glow Neos}]
  expect: {B: {graveyard: [Feral Imp]}, illegal: 2}
- title: After destroying a Spell it attacks directly
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Glow Neos]}, B: {field: [Feral Imp, {card: Forest, position: face_up}]}}
  script: [{by: A, activate: Elemental HERO Glow Neos, target: Forest}, {by: A, attack: Elemental HERO Glow Neos}]
  expect: {B: {life: 5500}}
- title: After destroying a Trap it defends
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Glow Neos]}, B: {field: [{card: Gravity Bind, position: face_up}]}}
  script: [{by: A, activate: Elemental HERO Glow Neos}]
  expect: {A: {field: [{card: Elemental HERO Glow Neos, position: defense}]}, B: {field: []}}
- title: A token is no monster once destroyed, so it may attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Glow Neos]}, B: {field: [Sheep Token]}}
  script: [{by: A, activate: Elemental HERO Glow Neos}, {by: A, attack: Elemental HERO Glow Neos}]
  expect: {B: {life: 5500}}
- title: It destroys once a turn
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Glow Neos]}, B: {field: [Feral Imp, Battle Ox]}}
  script:
    - {by: A, activate: Elemental HERO Glow Neos, target: Feral Imp}
    - {by: A, activate: Elemental HERO Glow Neos, at: main_phase_1}
  expect: {illegal: 2}
- title: It destroys only in Main Phase 1
  rules: ygo-2010
  start: {at: main_phase_2}
  players: {A: {field: [Elemental HERO Glow Neos]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Elemental HERO Glow Neos, at: main_phase_2}]
  expect: {illegal: 1}

Elemental HERO Grand Neos:
- title: It is made by returning its materials to the Deck
  rules: ygo-2010
  players:
    A:
      field: [Elemental HERO Neos, {card: Neo-Spacian Grand Mole, monster: {atk: 0, def: 0}}]
      extra: [Elemental HERO Grand Neos]
  script: [{by: A, special_summon: Elemental HERO Grand Neos}]
  expect: {A: {field: [Elemental HERO Grand Neos], deck: [Elemental HERO Neos, Neo-Spacian Grand Mole]}}
- title: No effect Summons it from the Extra Deck
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Elemental HERO Grand Neos]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {illegal: 1}
- title: It returns to the Extra Deck in the End Phase
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Grand Neos]}}
  until: next_turn
  expect: {A: {field: [], extra: [Elemental HERO Grand Neos]}}
- title: Under Neo Space its return is a choice
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Grand Neos, {card: Neo Space, position: face_up}]}}
  script: [{by: A, activate: Elemental HERO Grand Neos, at: end_phase}]
  until: next_turn
  expect: {A: {extra: [Elemental HERO Grand Neos]}}
- title: Once a turn it returns a monster of theirs
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Grand Neos]}, B: {field: [{card: Feral Imp, position: set}, Battle Ox]}}
  script:
    - {by: A, activate: Elemental HERO Grand Neos, target: Feral Imp}
    - {by: A, activate: Elemental HERO Grand Neos, at: main_phase_1}
  expect: {B: {hand: [Feral Imp]}, illegal: 2}

Elemental HERO Heat:
- title: It counts your face-up Elemental HEROes, itself too
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Heat, Elemental HERO Avian, {card: Elemental HERO Clayman, position: set}]}
    B: {field: [Elemental HERO Sparkman]}
  expect: {A: {field: [{card: Elemental HERO Heat, atk: 2000}, Elemental HERO Avian, Elemental HERO Clayman]}}

Elemental HERO Honest Neos:
- title: It is discarded to give a HERO 2500 ATK, in the Damage Step too
  rules: ygo-modern
  players:
    A: {field: [Elemental HERO Sparkman], hand: [Elemental HERO Honest Neos]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
  - {by: A, attack: Elemental HERO Sparkman, target: Blue-Eyes White Dragon}
  - {by: A, activate: Elemental HERO Honest Neos, at: damage_step}
  expect: {A: {graveyard: [Elemental HERO Honest Neos]}, B: {life: 6900}}
- title: Only one copy is discarded in a turn
  rules: ygo-modern
  players: {A: {field: [Elemental HERO Sparkman], hand: [Elemental HERO Honest Neos, Elemental HERO Honest Neos]}}
  script: [{by: A, activate: Elemental HERO Honest Neos}, {by: A, activate: Elemental HERO Honest Neos}]
  expect: {illegal: 2}
- title: It needs a HERO to target
  rules: ygo-modern
  players: {A: {field: [Feral Imp], hand: [Elemental HERO Honest Neos]}}
  script: [{by: A, activate: Elemental HERO Honest Neos}]
  expect: {illegal: 1}
- title: On the field it discards a HERO for that one's ATK
  rules: ygo-modern
  players: {A: {field: [Elemental HERO Honest Neos], hand: [Elemental HERO Sparkman, Feral Imp]}}
  script: [{by: A, activate: Elemental HERO Honest Neos}]
  expect: {A: {field: [{card: Elemental HERO Honest Neos, atk: 4100}], graveyard: [Elemental HERO Sparkman]}}
- title: It gains though that HERO has left the Graveyard
  rules: ygo-modern
  players: {A: {field: [Elemental HERO Honest Neos], hand: [Elemental HERO Sparkman]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Elemental HERO Honest Neos}, {by: B, activate: D.D. Crow}]
  expect: {A: {field: [{card: Elemental HERO Honest Neos, atk: 4100}], banished: [Elemental HERO Sparkman]}}
- title: Both gains end with the turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Elemental HERO Honest Neos, id: one}]
      hand: [Elemental HERO Sparkman, {card: Elemental HERO Honest Neos, id: two}]
  script: [{by: A, activate: two}, {by: A, activate: one}]
  until: next_turn
  expect: {A: {field: [{card: Elemental HERO Honest Neos, atk: 2500}], hand: []}}
- title: It discards a HERO once a turn
  rules: ygo-modern
  players: {A: {field: [Elemental HERO Honest Neos], hand: [Elemental HERO Sparkman, Elemental HERO Sparkman]}}
  script: [{by: A, activate: Elemental HERO Honest Neos}, {by: A, activate: Elemental HERO Honest Neos}]
  expect: {illegal: 2}

Elemental HERO Inferno:
- title: It gains 1000 ATK against WATER, for the Damage Step
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Inferno]}, B: {field: [7 Colored Fish]}}
  script: [{by: A, attack: Elemental HERO Inferno, target: 7 Colored Fish}]
  expect: {A: {field: [{card: Elemental HERO Inferno, atk: 2300}]}, B: {life: 6500}}
- title: It gains nothing against another Attribute
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Inferno]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Elemental HERO Inferno, target: Battle Ox}]
  expect: {B: {life: 7400}}
- title: It has no gain while the attack is declared
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Inferno]}, B: {field: [7 Colored Fish]}}
  script: [{by: A, attack: Elemental HERO Inferno, target: 7 Colored Fish}]
  until: before_damage_step
  expect: {A: {field: [{card: Elemental HERO Inferno, atk: 2300}]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Inferno]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Knospe:
- title: Beside a HERO it attacks directly, and grows
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Knospe, Elemental HERO Avian]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Elemental HERO Knospe}]
  expect: {A: {field: [{card: Elemental HERO Knospe, atk: 700, def: 900}, Elemental HERO Avian]}, B: {life: 7400}}
- title: Alone it cannot attack directly
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Knospe]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Elemental HERO Knospe}]
  expect: {illegal: 1}
- title: Beside a HERO it cannot be attacked
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Elemental HERO Knospe, Elemental HERO Avian]}, B: {field: [Battle Ox]}}
  script: [{by: B, attack: Battle Ox, target: Elemental HERO Knospe}]
  expect: {illegal: 1}
- title: Alone it can
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Elemental HERO Knospe]}, B: {field: [Battle Ox]}}
  script: [{by: B, attack: Battle Ox, target: Elemental HERO Knospe}]
  expect: {A: {graveyard: [Elemental HERO Knospe]}}

Elemental HERO Lady Heat:
- title: In your End Phase it deals 200 for each Elemental HERO
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Lady Heat, Elemental HERO Avian, Feral Imp]}}
  until: next_turn
  expect: {B: {life: 7600}}

Elemental HERO Magma Neos:
- title: It is made by returning its materials to the Deck
  rules: ygo-2010
  players:
    A:
      field:
        - Elemental HERO Neos
        - {card: Neo-Spacian Flare Scarab, monster: {atk: 0, def: 0}}
        - {card: Neo-Spacian Grand Mole, monster: {atk: 0, def: 0}}
      extra: [Elemental HERO Magma Neos]
  script: [{by: A, special_summon: Elemental HERO Magma Neos}]
  expect:
    A:
      field: [Elemental HERO Magma Neos]
      deck: [Elemental HERO Neos, Neo-Spacian Flare Scarab, Neo-Spacian Grand Mole]
- title: No effect Summons it from the Extra Deck
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Elemental HERO Magma Neos]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {illegal: 1}
- title: It returns to the Extra Deck in the End Phase
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Magma Neos]}}
  until: next_turn
  expect: {A: {field: [], extra: [Elemental HERO Magma Neos]}}
- title: Under Neo Space its return is a choice
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Magma Neos, {card: Neo Space, position: face_up}]}}
  script: [{by: A, activate: Elemental HERO Magma Neos, at: end_phase}]
  until: next_turn
  expect: {A: {extra: [Elemental HERO Magma Neos]}}
- title: It gains for every card on the field
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Magma Neos, Jar of Greed]}, B: {field: [Feral Imp]}}
  expect: {A: {field: [{card: Elemental HERO Magma Neos, atk: 4200}, Jar of Greed]}}
- title: Its own return sends every card to the hand
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Magma Neos, Jar of Greed]}, B: {field: [Feral Imp]}}
  until: next_turn
  expect: {A: {hand: [Jar of Greed]}, B: {hand: [Feral Imp]}}
- title: Another card's return of it does not
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Magma Neos, Compulsory Evacuation Device]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Compulsory Evacuation Device, target: Elemental HERO Magma Neos}]
  expect: {B: {field: [Feral Imp]}}

Elemental HERO Marine Neos:
- title: It is made by returning its materials to the Deck
  rules: ygo-2010
  players:
    A:
      field: [Elemental HERO Neos, {card: Neo-Spacian Marine Dolphin, monster: {atk: 0, def: 0}}]
      extra: [Elemental HERO Marine Neos]
  script: [{by: A, special_summon: Elemental HERO Marine Neos}]
  expect: {A: {field: [Elemental HERO Marine Neos], deck: [Elemental HERO Neos, Neo-Spacian Marine Dolphin]}}
- title: No effect Summons it from the Extra Deck
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Elemental HERO Marine Neos]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {illegal: 1}
- title: Once a turn it destroys a random card in their hand, and it stays
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Marine Neos]}, B: {hand: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Elemental HERO Marine Neos}, {by: A, activate: Elemental HERO Marine Neos}]
  expect: {A: {field: [Elemental HERO Marine Neos]}, B: {graveyard: [Feral Imp]}, illegal: 2}

Elemental HERO Mariner:
- title: With a Set Spell or Trap it attacks directly
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Mariner, Jar of Greed]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Elemental HERO Mariner}]
  expect: {B: {life: 6600}}
- title: A Set Field Spell is not enough
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Mariner, {card: Forest, position: set}]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Elemental HERO Mariner}]
  expect: {illegal: 1}
- title: The Set card may be used in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Mariner, Rush Recklessly]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, attack: Elemental HERO Mariner}
    - {by: A, activate: Rush Recklessly, target: Elemental HERO Mariner, at: damage_step}
  expect: {B: {life: 5900}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Mariner]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Mudballman:
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Mudballman]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Necroid Shaman:
- title: You pick their replacement and its position
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Polymerization, Elemental HERO Wildheart, {card: Elemental HERO Necroshade, monster: {atk: 0, def: 0}}]
      extra: [Elemental HERO Necroid Shaman]
    B: {field: [Blue-Eyes White Dragon], graveyard: [Feral Imp]}
  script: [{by: A, activate: Polymerization, choose: [attack, Feral Imp, defense]}]
  expect: {B: {field: [{card: Feral Imp, position: defense}], graveyard: [Blue-Eyes White Dragon]}}
- title: If nothing is destroyed, nothing is Summoned
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Polymerization, Elemental HERO Wildheart, {card: Elemental HERO Necroshade, monster: {atk: 0, def: 0}}]
      extra: [Elemental HERO Necroid Shaman]
    B: {field: [Blue-Eyes White Dragon, Compulsory Evacuation Device], graveyard: [Feral Imp]}
  script:
    - {by: A, activate: Polymerization}
    - {by: B, activate: Compulsory Evacuation Device, target: Blue-Eyes White Dragon, link: 2}
  expect: {B: {field: [], graveyard: [Feral Imp, Compulsory Evacuation Device]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Necroid Shaman]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Necroshade:
- title: From the Graveyard it spares a big HERO its Tributes, once
  rules: ygo-2010
  players:
    A: {graveyard: [Elemental HERO Necroshade], hand: [Elemental HERO Bladedge, Elemental HERO Neos], deck: [Feral Imp]}
    B: {deck: [Feral Imp]}
  script: [{by: A, summon: Elemental HERO Bladedge}, {by: A, summon: Elemental HERO Neos, turn: 5}]
  expect: {A: {field: [Elemental HERO Bladedge]}, illegal: 2}
- title: Not for a Set
  rules: ygo-2010
  players: {A: {graveyard: [Elemental HERO Necroshade], hand: [Elemental HERO Neos]}}
  script: [{by: A, set: Elemental HERO Neos}]
  expect: {illegal: 1}
- title: It works with Ultimate Offering
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      graveyard: [Elemental HERO Necroshade]
      hand: [Elemental HERO Neos, Feral Imp]
      field: [{card: Ultimate Offering, position: face_up}]
  script: [{by: A, summon: Feral Imp}, {by: A, activate: Ultimate Offering, choose: [Elemental HERO Neos]}]
  expect: {A: {field: [Feral Imp, Elemental HERO Neos, Ultimate Offering]}}

Elemental HERO Neo Bubbleman:
- title: It takes the place and name of Bubbleman, for a Metamorphosis
  rules: ygo-2010
  players: {A: {hand: [Elemental HERO Neo Bubbleman, Metamorphosis], field: [Elemental HERO Bubbleman]}}
  script: [{by: A, special_summon: Elemental HERO Neo Bubbleman}]
  expect:
    A:
      field: [{card: Elemental HERO Neo Bubbleman, name: Elemental HERO Bubbleman}]
      graveyard: [Metamorphosis, Elemental HERO Bubbleman]
- title: It destroys the monster that it battled
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Elemental HERO Neo Bubbleman, position: defense}]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: B, attack: Blue-Eyes White Dragon, target: Elemental HERO Neo Bubbleman}]
  expect: {A: {field: []}, B: {field: []}}
- title: Without damage calculation it destroys nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Elemental HERO Neo Bubbleman, position: defense}]}, B: {field: [Drillroid]}}
  script: [{by: B, attack: Drillroid, target: Elemental HERO Neo Bubbleman}]
  expect: {A: {field: []}, B: {field: [Drillroid]}}
- title: It makes no link if that monster has gone
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Neo Bubbleman]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: Elemental HERO Neo Bubbleman, target: Skull Servant}]
  expect: {activations: []}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Elemental HERO Neo Bubbleman], field: [Feral Imp, Battle Ox]}}
  script: [{by: A, summon: Elemental HERO Neo Bubbleman, choose: [Feral Imp, Battle Ox]}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Neo Bubbleman]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Neos Alius:
- title: Until its second Summon it is a Normal Monster
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Phantom of Chaos], graveyard: [Elemental HERO Neos Alius]}}
  script: [{by: A, activate: Phantom of Chaos}]
  expect: {illegal: 1}
- title: The second Summon is the turn's Normal Summon
  rules: ygo-2010
  players: {A: {hand: [Feral Imp], field: [Elemental HERO Neos Alius]}}
  script: [{by: A, summon: Elemental HERO Neos Alius}, {by: A, summon: Feral Imp}]
  expect: {illegal: 2}
- title: Summoned again, it has another name
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Elemental HERO Neos Alius]}}
  script: [{by: A, summon: Elemental HERO Neos Alius}]
  expect: {A: {field: [{card: Elemental HERO Neos Alius, name: Elemental HERO Neos}]}}
- title: Summoned again, it is an Effect Monster, which Skill Drain negates
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Elemental HERO Neos Alius]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, summon: Elemental HERO Neos Alius}]
  expect: {A: {field: [{card: Elemental HERO Neos Alius, name: Elemental HERO Neos Alius}]}}
- title: Summoned once, it keeps its name
  rules: [ygo-2010, ygo-modern]
  players: {A: {hand: [Elemental HERO Neos Alius]}}
  script: [{by: A, summon: Elemental HERO Neos Alius}]
  expect: {A: {field: [{card: Elemental HERO Neos Alius, name: Elemental HERO Neos Alius}]}}
- title: Before its second Summon it has its own name
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Neos Alius, {card: Dupe Frog, position: set}], hand: [Prohibition, Premature Burial], graveyard: [Elemental HERO Neos Alius]}
  script:
  - {by: A, activate: Prohibition, choose: [Elemental HERO Neos]}
  - {by: A, activate: Premature Burial}
  - {by: A, attack: Elemental HERO Neos Alius}
  - {by: A, attack: Elemental HERO Neos Alius}
  expect: {B: {life: 4200}}

Elemental HERO Ocean:
- title: In your Standby Phase it takes back a HERO from the Graveyard
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Elemental HERO Ocean], graveyard: [Evil HERO Infernal Prodigy]}}
  script: [{by: A, activate: Elemental HERO Ocean, target: Evil HERO Infernal Prodigy}]
  expect: {A: {hand: [Evil HERO Infernal Prodigy]}}
- title: It may return itself
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Elemental HERO Ocean]}}
  script: [{by: A, activate: Elemental HERO Ocean}]
  expect: {A: {hand: [Elemental HERO Ocean]}}

Elemental HERO Phoenix Enforcer:
- title: It survives battle
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Phoenix Enforcer]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Elemental HERO Phoenix Enforcer, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [Elemental HERO Phoenix Enforcer], life: 7100}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Phoenix Enforcer]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Plasma Vice:
- title: Each discard destroys an Attack Position monster, and it pierces
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Plasma Vice], hand: [Pot of Greed, Pot of Greed]}
    B: {field: [Feral Imp, Gemini Elf, {card: Battle Ox, position: defense}]}
  script:
    - {by: A, activate: Elemental HERO Plasma Vice, target: Feral Imp}
    - {by: A, activate: Elemental HERO Plasma Vice}
    - {by: A, attack: Elemental HERO Plasma Vice, target: Battle Ox}
  expect: {A: {hand: []}, B: {field: [], life: 6400}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Plasma Vice]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Poison Rose:
- title: Its battle damage moves 200 from DEF to ATK
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Poison Rose]}}
  script: [{by: A, attack: Elemental HERO Poison Rose}]
  expect: {A: {field: [{card: Elemental HERO Poison Rose, atk: 2100, def: 1800}]}}
- title: Only it can be attacked
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Elemental HERO Poison Rose, Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: B, attack: Battle Ox, target: Feral Imp}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Elemental HERO Poison Rose], field: [Feral Imp, Battle Ox]}}
  script: [{by: A, summon: Elemental HERO Poison Rose, choose: [Feral Imp, Battle Ox]}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Poison Rose]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Prisma:
- title: The old Prisma sends nothing if it is negated
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Prisma], deck: [Cyber Dragon], extra: [Chimeratech Overdragon]}
    B: {field: [Divine Wrath], hand: [Feral Imp]}
  script: [{by: A, activate: Elemental HERO Prisma}, {by: B, activate: Divine Wrath}]
  expect: {A: {deck: [Cyber Dragon]}}
- title: The modern Prisma has sent its material as a cost
  rules: ygo-modern
  players:
    A: {field: [Elemental HERO Prisma], deck: [Cyber Dragon], extra: [Chimeratech Overdragon]}
    B: {field: [Divine Wrath], hand: [Feral Imp]}
  script: [{by: A, activate: Elemental HERO Prisma}, {by: B, activate: Divine Wrath}]
  expect: {A: {graveyard: [Cyber Dragon, Elemental HERO Prisma]}}
- title: Prisma, named Bestiari, is material for Gyzarus
  rules: [ygo-2010, ygo-modern]
  players:
    A:
      field: [Elemental HERO Prisma, Gladiator Beast Laquari]
      deck: [Gladiator Beast Bestiari]
      extra: [Gladiator Beast Gyzarus]
  script: [{by: A, activate: Elemental HERO Prisma}, {by: A, special_summon: Gladiator Beast Gyzarus}]
  expect: {A: {field: [Gladiator Beast Gyzarus]}}
- title: It takes a name once a turn
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Prisma], extra: [Flame Swordsman], deck: [Flame Manipulator, Masaki the Legendary Swordsman]}
  script:
  - {by: A, activate: Elemental HERO Prisma, choose: [Flame Manipulator]}
  - {by: A, activate: Elemental HERO Prisma}
  expect: {illegal: 2}

Elemental HERO Rampart Blaster:
- title: From Defense Position it attacks directly with half its present ATK
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Elemental HERO Rampart Blaster, position: defense}
        - {card: Axe of Despair, position: face_up, equipped_to: Elemental HERO Rampart Blaster}
    B: {field: [Battle Ox]}
  script: [{by: A, attack: Elemental HERO Rampart Blaster}]
  expect: {B: {life: 6500}}
- title: From Defense Position it cannot attack a monster
  rules: ygo-2010
  players: {A: {field: [{card: Elemental HERO Rampart Blaster, position: defense}]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Elemental HERO Rampart Blaster, target: Battle Ox}]
  expect: {illegal: 1}
- title: In Attack Position it cannot pass a monster
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Rampart Blaster]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Elemental HERO Rampart Blaster}]
  expect: {illegal: 1}
- title: In Attack Position it battles in full
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Rampart Blaster]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Elemental HERO Rampart Blaster, target: Battle Ox}]
  expect: {B: {life: 7700}}
- title: Its ATK is halved only for the calculation
  rules: ygo-2010
  players: {A: {field: [{card: Elemental HERO Rampart Blaster, position: defense}]}}
  script: [{by: A, attack: Elemental HERO Rampart Blaster}]
  until: before_damage_step
  expect: {A: {field: [{card: Elemental HERO Rampart Blaster, atk: 2000}]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Rampart Blaster]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Shining Flare Wingman:
- title: It gains for buried Elemental HEROes, and deals its victim's ATK
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Shining Flare Wingman], graveyard: [Elemental HERO Avian, Feral Imp]}
    B: {field: [Battle Ox]}
  script: [{by: A, attack: Elemental HERO Shining Flare Wingman, target: Battle Ox}]
  expect: {B: {life: 5200}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Shining Flare Wingman]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Shining Phoenix Enforcer:
- title: It gains for buried Elemental HEROes, and survives battle
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Shining Phoenix Enforcer], graveyard: [Elemental HERO Avian]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: Elemental HERO Shining Phoenix Enforcer, target: Blue-Eyes White Dragon}]
  expect: {A: {life: 7800, field: [Elemental HERO Shining Phoenix Enforcer]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Shining Phoenix Enforcer]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Steam Healer:
- title: It gains you its victim's ATK
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Steam Healer]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Elemental HERO Steam Healer, target: Battle Ox}]
  expect: {A: {life: 9700}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Steam Healer]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Storm Neos:
- title: It is made by returning its materials to the Deck
  rules: ygo-2010
  players:
    A:
      field:
        - Elemental HERO Neos
        - {card: Neo-Spacian Air Hummingbird, monster: {atk: 0, def: 0}}
        - {card: Neo-Spacian Aqua Dolphin, monster: {atk: 0, def: 0}}
      extra: [Elemental HERO Storm Neos]
  script: [{by: A, special_summon: Elemental HERO Storm Neos}]
  expect:
    A:
      field: [Elemental HERO Storm Neos]
      deck: [Elemental HERO Neos, Neo-Spacian Air Hummingbird, Neo-Spacian Aqua Dolphin]
- title: No effect Summons it from the Extra Deck
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Elemental HERO Storm Neos]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {illegal: 1}
- title: It returns to the Extra Deck in the End Phase
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Storm Neos]}}
  until: next_turn
  expect: {A: {field: [], extra: [Elemental HERO Storm Neos]}}
- title: Under Neo Space its return is a choice
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Storm Neos, {card: Neo Space, position: face_up}]}}
  script: [{by: A, activate: Elemental HERO Storm Neos, at: end_phase}]
  until: next_turn
  expect: {A: {extra: [Elemental HERO Storm Neos]}}
- title: Once a turn it destroys every Spell and Trap
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Storm Neos, Jar of Greed], hand: [Pot of Greed]}
    B: {field: [{card: Forest, position: face_up}]}
  script:
    - {by: A, activate: Elemental HERO Storm Neos}
    - {by: A, set: Pot of Greed}
    - {by: A, activate: Elemental HERO Storm Neos, at: main_phase_1}
  expect: {A: {graveyard: [Jar of Greed]}, B: {graveyard: [Forest]}, illegal: 3}
- title: Its return shuffles the field into the Decks
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Storm Neos, Jar of Greed]}, B: {field: [Feral Imp]}}
  until: next_turn
  expect: {A: {deck: [Jar of Greed]}, B: {deck: [Feral Imp]}}

Elemental HERO Tempest:
- title: A card is sent to keep a monster from destruction by battle
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Tempest, Jar of Greed, Feral Imp]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
    - {by: A, activate: Elemental HERO Tempest, target: Feral Imp, choose: [Jar of Greed]}
    - {by: A, attack: Feral Imp, target: Blue-Eyes White Dragon}
  expect: {A: {field: [Elemental HERO Tempest, Feral Imp], graveyard: [Jar of Greed], life: 6300}}
- title: The shelter ends when Tempest leaves
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Tempest, Jar of Greed, Feral Imp, Compulsory Evacuation Device]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
    - {by: A, activate: Elemental HERO Tempest, target: Feral Imp, choose: [Jar of Greed]}
    - {by: A, activate: Compulsory Evacuation Device, target: Elemental HERO Tempest, at: battle_phase}
    - {by: A, attack: Feral Imp, target: Blue-Eyes White Dragon}
  expect: {A: {field: []}}
- title: The same monster cannot be picked twice
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Tempest, Jar of Greed, Jar of Greed]}}
  script: [{by: A, activate: Elemental HERO Tempest, choose: [Jar of Greed]}, {by: A, activate: Elemental HERO Tempest}]
  expect: {illegal: 2}
- title: A token cannot be the cost
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Tempest, Sheep Token]}}
  script: [{by: A, activate: Elemental HERO Tempest}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Tempest]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Terra Firma:
- title: It gains the ATK that the Tribute had on the field
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Terra Firma, Elemental HERO Heat]}}
  script: [{by: A, activate: Elemental HERO Terra Firma}]
  expect: {A: {field: [{card: Elemental HERO Terra Firma, atk: 4500}]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Terra Firma]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Thunder Giant:
- title: It goes by original ATK, once a turn
  rules: ygo-2005
  players:
    A:
      hand: [Polymerization, Elemental HERO Sparkman, Elemental HERO Clayman, Pot of Greed, Pot of Greed]
      extra: [Elemental HERO Thunder Giant]
    B: {field: [Gemini Elf, Feral Imp, Rush Recklessly]}
  script:
  - {by: A, activate: Polymerization}
  - {by: A, activate: Elemental HERO Thunder Giant, target: Gemini Elf}
  - {by: B, activate: Rush Recklessly, target: Gemini Elf}
  - {by: A, activate: Elemental HERO Thunder Giant}
  expect: {illegal: 4, A: {hand: [Pot of Greed]}, B: {field: [Feral Imp]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Elemental HERO Thunder Giant]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: A target whose original ATK comes back is spared
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A:
      life: 8000
      field: [Elemental HERO Thunder Giant, {card: Megamorph, equipped_to: Blue-Eyes White Dragon}]
      hand: [Pot of Greed]
    B: {life: 4000, field: [Blue-Eyes White Dragon, Mystical Space Typhoon]}
  script:
  - {by: A, activate: Elemental HERO Thunder Giant, target: Blue-Eyes White Dragon}
  - {by: B, activate: Mystical Space Typhoon}
  expect: {B: {field: [Blue-Eyes White Dragon]}}

Elemental HERO Voltic:
- title: Its battle damage Summons a banished Elemental HERO
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Voltic], banished: [Elemental HERO Neos]}}
  script: [{by: A, attack: Elemental HERO Voltic}, {by: A, activate: Elemental HERO Voltic}]
  expect: {A: {field: [Elemental HERO Voltic, Elemental HERO Neos]}}
- title: Not one that must be Fusion Summoned
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Voltic], banished: [Elemental HERO Mudballman]}}
  script: [{by: A, attack: Elemental HERO Voltic}, {by: A, activate: Elemental HERO Voltic}]
  expect: {illegal: 2}

Elemental HERO Wild Wingman:
- title: A discard destroys a Spell or Trap
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Wild Wingman], hand: [Feral Imp]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Elemental HERO Wild Wingman}]
  expect: {A: {graveyard: [Feral Imp]}, B: {graveyard: [Jar of Greed]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Wild Wingman]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Wildedge:
- title: It attacks each monster, and then not directly
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Wildedge]}, B: {field: [Feral Imp, Battle Ox]}}
  script:
    - {by: A, attack: Elemental HERO Wildedge, target: Feral Imp}
    - {by: A, attack: Elemental HERO Wildedge, target: Battle Ox}
    - {by: A, attack: Elemental HERO Wildedge}
  expect: {B: {life: 5800}, illegal: 3}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Elemental HERO Wildedge]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Elemental HERO Wildheart:
- title: Traps pass it by
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Wildheart]}, B: {field: [Mirror Force]}}
  script: [{by: A, attack: Elemental HERO Wildheart}, {by: B, activate: Mirror Force}]
  expect: {A: {field: [Elemental HERO Wildheart]}, B: {life: 6500}}
- title: It outlasts the Call of the Haunted that revived it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], hand: [Mystical Space Typhoon], graveyard: [Elemental HERO Wildheart]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Mystical Space Typhoon, at: battle_phase}]
  expect: {A: {field: [Elemental HERO Wildheart]}}
- title: Waboku still stops its damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Wildheart]}, B: {field: [Waboku]}}
  script: [{by: A, attack: Elemental HERO Wildheart}, {by: B, activate: Waboku}]
  expect: {B: {life: 8000}}
- title: A Skill Drain that was there first negates it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], graveyard: [Elemental HERO Wildheart]}
    B: {field: [{card: Skill Drain, position: face_up}, Mirror Force]}
  script:
    - {by: A, activate: Call of the Haunted}
    - {by: A, attack: Elemental HERO Wildheart}
    - {by: B, activate: Mirror Force}
  expect: {A: {graveyard: [Elemental HERO Wildheart, Call of the Haunted]}}

Elemental HERO Woodsman:
- title: In your Standby Phase it fetches Polymerization, once
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Elemental HERO Woodsman], graveyard: [Polymerization, Polymerization]}}
  script: [{by: A, activate: Elemental HERO Woodsman}, {by: A, activate: Elemental HERO Woodsman}]
  expect: {A: {hand: [Polymerization]}, illegal: 2}
