Gaia Power:
- title: EARTH monsters trade DEF for ATK
  rules: ygo-2005
  players: {A: {hand: [Gaia Power], field: [Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Gaia Power}]
  expect: {A: {field: [Gaia Power, {card: Feral Imp, atk: 1300}]}, B: {field: [{card: Battle Ox, atk: 2200, def: 600}]}}

Garma Sword Oath:
- title: It Ritual Summons Garma Sword
  rules: ygo-2010
  players: {A: {hand: [Garma Sword Oath, Garma Sword, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Garma Sword Oath}]
  expect: {A: {field: [Garma Sword]}}

Gateway of the Six:
- title: A Six Samurai's Summon gives two counters, which buy 500 ATK once
  rules: ygo-2010
  players: {A: {hand: [Gateway of the Six, Chamberlain of the Six Samurai]}}
  script:
    - {by: A, activate: Gateway of the Six}
    - {by: A, summon: Chamberlain of the Six Samurai}
    - {by: A, activate: Gateway of the Six, effect: 1}
    - {by: A, activate: Gateway of the Six, effect: 1}
  expect: {B: {life: 8000}, illegal: 4}
- title: Two counters give 500 ATK
  rules: ygo-2010
  players:
    A: {field: [{card: Gateway of the Six, position: face_up, counters: {bushido: 2}}, Chamberlain of the Six Samurai]}
  script: [{by: A, activate: Gateway of the Six, effect: 1}]
  expect: {A: {field: [Gateway of the Six, {card: Chamberlain of the Six Samurai, atk: 700}]}}
- title: Four fetch a Six Samurai
  rules: ygo-2010
  players:
    A:
      field: [{card: Gateway of the Six, position: face_up, counters: {bushido: 7}}]
      deck: [Chamberlain of the Six Samurai]
      graveyard: [Chamberlain of the Six Samurai]
  script:
    - {by: A, activate: Gateway of the Six, choose: [Chamberlain of the Six Samurai], effect: 2}
    - {by: A, activate: Gateway of the Six, effect: 2}
  expect: {A: {hand: [Chamberlain of the Six Samurai]}, illegal: 2}
- title: Six revive a Shien
  rules: ygo-2010
  players:
    A:
      field: [{card: Gateway of the Six, position: face_up, counters: {bushido: 7}}]
      graveyard: ["Enishi, Shien's Chancellor", Great Shogun Shien]
  script: [{by: A, activate: Gateway of the Six, effect: 3}]
  expect: {A: {field: [{card: Gateway of the Six, counters: {bushido: 1}}, Great Shogun Shien]}}

Gateway to Dark World:
- title: It revives a Dark World monster, and then you may Set but not Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Gateway to Dark World, Feral Imp]
      field: [{card: Battle Ox, position: set}]
      graveyard: ["Gren, Tactician of Dark World"]
  script: [{by: A, activate: Gateway to Dark World}, {by: A, set: Feral Imp}, {by: A, flip: Battle Ox}]
  expect:
    A: {field: ["Gren, Tactician of Dark World", {card: Feral Imp, position: set}, {card: Battle Ox, position: set}]}
    illegal: 3
- title: It cannot follow a Flip Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Gateway to Dark World]
      field: [{card: Battle Ox, position: set}]
      graveyard: ["Gren, Tactician of Dark World"]
  script: [{by: A, flip: Battle Ox}, {by: A, activate: Gateway to Dark World}]
  expect: {illegal: 2}

Gather Your Mind:
- title: The copy that it finds must wait a turn
  rules: ygo-2005
  players: {A: {hand: [Gather Your Mind], deck: [Gather Your Mind, Gather Your Mind]}, B: {}}
  script: [{by: A, activate: Gather Your Mind}, {by: A, activate: Gather Your Mind}]
  expect: {illegal: 2, A: {hand: [Gather Your Mind]}}
- title: It may search in vain
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Gather Your Mind], deck: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Gather Your Mind}]
  expect: {A: {hand: [], graveyard: [Gather Your Mind]}}

Geartown:
- title: Either player Summons a Level 6 Ancient Gear with no Tribute
  rules: ygo-2010
  players: {A: {hand: [Ancient Gear Beast]}, B: {field: [{card: Geartown, position: face_up}]}}
  script: [{by: A, summon: Ancient Gear Beast}]
  expect: {A: {field: [Ancient Gear Beast]}}
- title: A Level 8 takes one
  rules: ygo-2010
  players: {A: {hand: [Geartown, Ancient Gear Golem], field: [Feral Imp]}}
  script: [{by: A, activate: Geartown}, {by: A, summon: Ancient Gear Golem}]
  expect: {A: {field: [Geartown, Ancient Gear Golem]}}
- title: It does not help a Set
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Ancient Gear Beast], field: [{card: Geartown, position: face_up}]}}
  script: [{by: A, set: Ancient Gear Beast}]
  expect: {illegal: 1}
- title: Setting a Field Spell over it lets it Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Forest], field: [{card: Geartown, position: face_up}], deck: [Ancient Gear Soldier]}}
  script: [{by: A, set: Forest}, {by: A, activate: Geartown}]
  expect: {A: {field: [Forest, Ancient Gear Soldier]}}
- title: Activating one over it misses the timing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Forest], field: [{card: Geartown, position: face_up}], deck: [Ancient Gear Soldier]}}
  script: [{by: A, activate: Forest}, {by: A, activate: Geartown}]
  expect: {illegal: 2}
- title: Their Field Spell does not
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Geartown, position: face_up}], deck: [Ancient Gear Soldier]}, B: {hand: [Forest]}}
  script: [{by: B, activate: Forest}, {by: A, activate: Geartown}]
  expect: {A: {field: [Ancient Gear Soldier]}}
- title: It Summons when its activation is negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Geartown], deck: [Ancient Gear Soldier]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Geartown}, {by: B, activate: Solemn Judgment}, {by: A, activate: Geartown}]
  expect: {A: {field: [Ancient Gear Soldier]}}

Gemini Spark:
- title: A Level 4 Gemini is Tributed to destroy a card and draw
  rules: ygo-2010
  players: {A: {hand: [Gemini Spark], field: [Gemini Lancer], deck: [Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Gemini Spark}]
  expect: {A: {hand: [Feral Imp], field: []}, B: {field: []}}
- title: If the target is not destroyed, there is no draw
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Gemini Spark], field: [Gemini Lancer], deck: [Feral Imp]}
    B: {field: [Battle Ox, Compulsory Evacuation Device]}
  script: [{by: A, activate: Gemini Spark, target: Battle Ox}, {by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {hand: []}}
- title: It needs a card in the Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Gemini Spark], field: [Gemini Lancer]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Gemini Spark}]
  expect: {illegal: 1}

Germ Infection:
- title: The loss goes on growing below 0
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {hand: [Germ Infection, Axe of Despair], deck: [Pot of Greed, Pot of Greed]}
    B: {field: [Skull Servant], deck: [Pot of Greed, Pot of Greed]}
  script: [{by: A, activate: Germ Infection}, {by: A, activate: Axe of Despair, turn: 7}]
  expect: {B: {field: [{card: Skull Servant, atk: 700}]}}

Giant Trunade:
- title: Spent cards of the chain do not come back
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Giant Trunade]}, B: {field: [Waboku, Gravity Bind, Pot of Greed]}}
  script: [{by: A, activate: Giant Trunade}, {by: B, activate: Waboku}]
  expect: {A: {hand: [], graveyard: [Giant Trunade]}, B: {hand: [Gravity Bind, Pot of Greed], graveyard: [Waboku]}}
- title: Nothing is destroyed, so a revived monster stays
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {hand: [Giant Trunade], field: [Feral Imp, {card: Premature Burial, position: face_up, equipped_to: Feral Imp}]}
    B: {}
  script: [{by: A, activate: Giant Trunade}]
  expect: {A: {hand: [Premature Burial], field: [Feral Imp]}}
- title: A Normal Trap in its chain does not return
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {hand: [Giant Trunade]}, B: {field: [Waboku, Mirror Force]}}
  script: [{by: A, activate: Giant Trunade}, {by: B, activate: Waboku}]
  expect: {B: {hand: [Mirror Force], graveyard: [Waboku]}}

Gift of the Martyr:
- title: The gain is the original ATK
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Gift of the Martyr, Rush Recklessly], field: [Feral Imp, Battle Ox]}, B: {}}
  script:
  - {by: A, activate: Rush Recklessly, target: Battle Ox}
  - {by: A, activate: Gift of the Martyr, choose: [Battle Ox]}
  expect: {A: {field: [{card: Feral Imp, atk: 3000}]}}
- title: A face-down monster may be sent
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Gift of the Martyr], field: [Feral Imp, {card: Battle Ox, position: set}]}, B: {}}
  script: [{by: A, activate: Gift of the Martyr}]
  expect: {A: {field: [{card: Feral Imp, atk: 3000}]}}

Gladiator Beast's Battle Archfiend Shield:
- title: It returns to the hand when its monster tags out
  rules: ygo-2010
  players:
    A:
      field:
        - Test Tiger
        - Gladiator Beast Andal
        - {card: Gladiator Beast's Battle Archfiend Shield, position: face_up, equipped_to: Gladiator Beast Andal}
      deck: [Gladiator Beast Laquari]
  script: [{by: A, activate: Test Tiger, choose: [Gladiator Beast Laquari]}]
  expect: {A: {hand: [Gladiator Beast's Battle Archfiend Shield], field: [Gladiator Beast Laquari]}}
- title: It is played on a Gladiator Beast, and is lost if that goes to the hand
  rules: ygo-2010
  players:
    A:
      hand: [Gladiator Beast's Battle Archfiend Shield]
      field: [Gladiator Beast Andal, Feral Imp, Compulsory Evacuation Device]
  script:
    - {by: A, activate: Gladiator Beast's Battle Archfiend Shield}
    - {by: A, activate: Compulsory Evacuation Device, target: Gladiator Beast Andal, at: battle_phase}
  expect:
    A:
      hand: [Gladiator Beast Andal]
      graveyard: [Gladiator Beast's Battle Archfiend Shield, Compulsory Evacuation Device]
- title: It is destroyed in its monster's place
  rules: ygo-2010
  players:
    A:
      field:
        - Gladiator Beast Andal
        - {card: Gladiator Beast's Battle Archfiend Shield, position: face_up, equipped_to: Gladiator Beast Andal}
      hand: [Dark Hole]
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Gladiator Beast Andal], graveyard: [Gladiator Beast's Battle Archfiend Shield, Dark Hole]}}

Gladiator Beast's Battle Gladius:
- title: It returns to the hand when its monster tags out
  rules: ygo-2010
  players:
    A:
      field:
        - Test Tiger
        - Gladiator Beast Andal
        - {card: Gladiator Beast's Battle Gladius, position: face_up, equipped_to: Gladiator Beast Andal}
      deck: [Gladiator Beast Laquari]
  script: [{by: A, activate: Test Tiger, choose: [Gladiator Beast Laquari]}]
  expect: {A: {hand: [Gladiator Beast's Battle Gladius], field: [Gladiator Beast Laquari]}}
- title: It is played on a Gladiator Beast, and is lost if that goes to the hand
  rules: ygo-2010
  players:
    A:
      hand: [Gladiator Beast's Battle Gladius]
      field: [Gladiator Beast Andal, Feral Imp, Compulsory Evacuation Device]
  script:
    - {by: A, activate: Gladiator Beast's Battle Gladius}
    - {by: A, activate: Compulsory Evacuation Device, target: Gladiator Beast Andal, at: battle_phase}
  expect:
    A: {hand: [Gladiator Beast Andal], graveyard: [Gladiator Beast's Battle Gladius, Compulsory Evacuation Device]}
- title: It gives 300 ATK
  rules: ygo-2010
  players:
    A:
      field:
        - Gladiator Beast Andal
        - {card: Gladiator Beast's Battle Gladius, position: face_up, equipped_to: Gladiator Beast Andal}
  expect: {A: {field: [{card: Gladiator Beast Andal, atk: 2200}, Gladiator Beast's Battle Gladius]}}

Gladiator Beast's Battle Halberd:
- title: It returns to the hand when its monster tags out
  rules: ygo-2010
  players:
    A:
      field:
        - Test Tiger
        - Gladiator Beast Andal
        - {card: Gladiator Beast's Battle Halberd, position: face_up, equipped_to: Gladiator Beast Andal}
      deck: [Gladiator Beast Laquari]
  script: [{by: A, activate: Test Tiger, choose: [Gladiator Beast Laquari]}]
  expect: {A: {hand: [Gladiator Beast's Battle Halberd], field: [Gladiator Beast Laquari]}}
- title: It is played on a Gladiator Beast, and is lost if that goes to the hand
  rules: ygo-2010
  players:
    A:
      hand: [Gladiator Beast's Battle Halberd]
      field: [Gladiator Beast Andal, Feral Imp, Compulsory Evacuation Device]
  script:
    - {by: A, activate: Gladiator Beast's Battle Halberd}
    - {by: A, activate: Compulsory Evacuation Device, target: Gladiator Beast Andal, at: battle_phase}
  expect:
    A: {hand: [Gladiator Beast Andal], graveyard: [Gladiator Beast's Battle Halberd, Compulsory Evacuation Device]}
- title: After its monster attacks it destroys a Spell or Trap
  rules: ygo-2010
  players:
    A:
      field:
        - Gladiator Beast Andal
        - {card: Gladiator Beast's Battle Halberd, position: face_up, equipped_to: Gladiator Beast Andal}
    B: {field: [Jar of Greed]}
  script: [{by: A, attack: Gladiator Beast Andal, choose: [Jar of Greed]}]
  expect: {B: {field: []}}

Gladiator Beast's Battle Manica:
- title: It returns to the hand when its monster tags out
  rules: ygo-2010
  players:
    A:
      field:
        - Test Tiger
        - Gladiator Beast Andal
        - {card: Gladiator Beast's Battle Manica, position: face_up, equipped_to: Gladiator Beast Andal}
      deck: [Gladiator Beast Laquari]
  script: [{by: A, activate: Test Tiger, choose: [Gladiator Beast Laquari]}]
  expect: {A: {hand: [Gladiator Beast's Battle Manica], field: [Gladiator Beast Laquari]}}
- title: It is played on a Gladiator Beast, and is lost if that goes to the hand
  rules: ygo-2010
  players:
    A:
      hand: [Gladiator Beast's Battle Manica]
      field: [Gladiator Beast Andal, Feral Imp, Compulsory Evacuation Device]
  script:
    - {by: A, activate: Gladiator Beast's Battle Manica}
    - {by: A, activate: Compulsory Evacuation Device, target: Gladiator Beast Andal, at: battle_phase}
  expect:
    A: {hand: [Gladiator Beast Andal], graveyard: [Gladiator Beast's Battle Manica, Compulsory Evacuation Device]}
- title: Its monster survives battle
  rules: ygo-2010
  players:
    A:
      field:
        - Gladiator Beast Andal
        - {card: Gladiator Beast's Battle Manica, position: face_up, equipped_to: Gladiator Beast Andal}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: Gladiator Beast Andal, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [Gladiator Beast Andal, Gladiator Beast's Battle Manica], life: 6900}}

Gladiator Beast's Respite:
- title: Any two Gladiator Beast cards go back for three draws
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Gladiator Beast's Respite, Gladiator Beast Andal, Gladiator Beast's Battle Gladius], deck: [Feral Imp]}
  script: [{by: A, activate: Gladiator Beast's Respite}]
  expect: {A: {hand: [Gladiator Beast Andal, Gladiator Beast's Battle Gladius, Feral Imp]}}
- title: The Deck must be able to give three
  rules: ygo-2010
  players: {A: {hand: [Gladiator Beast's Respite, Gladiator Beast Andal, Gladiator Beast Andal]}}
  script: [{by: A, activate: Gladiator Beast's Respite}]
  expect: {illegal: 1}
- title: With one left in the hand, nothing happens
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Gladiator Beast's Respite, Gladiator Beast Andal, Gladiator Beast Torax], deck: [Feral Imp]}
    B: {field: [Mind Crush], hand: [Battle Ox]}
  script: [{by: A, activate: Gladiator Beast's Respite}, {by: B, activate: Mind Crush, choose: [Gladiator Beast Andal]}]
  expect: {A: {hand: [Gladiator Beast Torax], deck: [Feral Imp]}}

Gladiator Proving Ground:
- title: It finds a small Gladiator Beast
  rules: ygo-2010
  players: {A: {hand: [Gladiator Proving Ground], deck: [Gladiator Beast Andal, Gladiator Beast Octavius]}}
  script: [{by: A, activate: Gladiator Proving Ground}]
  expect: {A: {hand: [Gladiator Beast Andal]}}

Gladiator's Return:
- title: Three go back for a draw
  rules: ygo-2010
  players:
    A: {hand: [Gladiator's Return], graveyard: [Gladiator Beast Andal, Gladiator Beast Andal, Gladiator Beast Andal]}
  script: [{by: A, activate: Gladiator's Return}]
  expect: {A: {hand: [Gladiator Beast Andal], deck: [Gladiator Beast Andal, Gladiator Beast Andal]}}
- title: If one has gone, nothing happens
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Gladiator's Return], graveyard: [Gladiator Beast Andal, Gladiator Beast Andal, Gladiator Beast Andal]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Gladiator's Return}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: [], deck: []}}

Goblin Thief:
- title: Barrel Behind the Door turns the damage back, and the gain stands
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Goblin Thief]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, activate: Goblin Thief}, {by: B, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000, graveyard: [Goblin Thief]}, B: {life: 8000}}
- title: It takes 500 and gives 500
  rules: ygo-2005
  players: {A: {hand: [Goblin Thief]}, B: {}}
  script: [{by: A, activate: Goblin Thief}]
  expect: {A: {life: 8500}, B: {life: 7500}}

Goblin's Secret Remedy:
- title: It heals 600
  rules: ygo-2005
  players: {A: {hand: [Goblin's Secret Remedy]}, B: {}}
  script: [{by: A, activate: Goblin's Secret Remedy}]
  expect: {A: {life: 8600}}

Gold Sarcophagus:
- title: Gold Sarcophagus has not delivered after one Standby Phase
  rules: ygo-2010
  players: {A: {hand: [Gold Sarcophagus], deck: [Waboku, Pot of Greed]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Gold Sarcophagus, choose: [Pot of Greed]}, {by: A, pass: true, turn: 5}]
  until: main_phase_1
  expect: {A: {banished: [Pot of Greed]}}
- title: Gold Sarcophagus delivers in the second Standby Phase
  rules: ygo-2010
  players: {A: {hand: [Gold Sarcophagus], deck: [Waboku, Waboku, Pot of Greed]}, B: {deck: [Waboku, Waboku]}}
  script: [{by: A, activate: Gold Sarcophagus, choose: [Pot of Greed]}, {by: A, pass: true, turn: 7}]
  until: main_phase_1
  expect: {A: {hand: [Waboku, Waboku, Pot of Greed]}}

Golden Bamboo Sword:
- title: It draws two even if the sword is destroyed first
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Golden Bamboo Sword]
      field: [Feral Imp, {card: Broken Bamboo Sword, position: face_up, equipped_to: Feral Imp}]
      deck: [Battle Ox, Battle Ox]
    B: {field: [Mystical Space Typhoon]}
  script:
    - {by: A, activate: Golden Bamboo Sword}
    - {by: B, activate: Mystical Space Typhoon, target: Broken Bamboo Sword}
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: It needs a Bamboo Sword
  rules: ygo-2010
  players: {A: {hand: [Golden Bamboo Sword], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Golden Bamboo Sword}]
  expect: {illegal: 1}

Graceful Charity:
- title: Exodia cannot win before the discard
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A:
      hand: [Graceful Charity, Exodia the Forbidden One, Right Arm of the Forbidden One, Left Arm of the Forbidden One]
      deck: [Right Leg of the Forbidden One, Left Leg of the Forbidden One, Feral Imp]
    B: {}
  script: [{by: A, activate: Graceful Charity, choose: [Feral Imp, Exodia the Forbidden One]}]
  expect: {winner: null}
- title: Appropriate misses its moment
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Graceful Charity], deck: [Feral Imp, Feral Imp, Feral Imp]}, B: {field: [Appropriate]}}
  script: [{by: A, activate: Graceful Charity}, {by: B, activate: Appropriate}]
  expect: {illegal: 2}

Graceful Dice:
- title: A later monster gains nothing
  rules: ygo-2005
  chance: [4]
  players: {A: {hand: [Graceful Dice, Battle Ox], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Graceful Dice}, {by: A, summon: Battle Ox}]
  expect: {A: {field: [{card: Feral Imp, atk: 1700, def: 1800}, {card: Battle Ox, atk: 1700}]}}
- title: It may be used in damage calculation
  rules: ygo-2005
  chance: [6]
  players: {A: {hand: [Graceful Dice], field: [Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Feral Imp, target: Battle Ox}, {by: A, activate: Graceful Dice, at: damage_step}]
  expect: {B: {life: 7800}}
- title: It needs a face-up monster
  rules: ygo-2005
  players: {A: {hand: [Graceful Dice], field: [{card: Feral Imp, position: set}]}, B: {}}
  script: [{by: A, activate: Graceful Dice}]
  expect: {illegal: 1}

Grand Convergence:
- title: Under Macro Cosmos it deals 300 and destroys every monster
  rules: ygo-2010
  players:
    A: {hand: [Grand Convergence], field: [{card: Macro Cosmos, position: face_up}, Feral Imp]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Grand Convergence}]
  expect: {A: {field: [Macro Cosmos]}, B: {life: 7700, banished: [Battle Ox]}}
- title: The monsters go even if the damage is stopped
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Grand Convergence], field: [{card: Macro Cosmos, position: face_up}]}, B: {field: [Des Wombat]}}
  script: [{by: A, activate: Grand Convergence}]
  expect: {B: {life: 8000, field: []}}
- title: It needs Macro Cosmos
  rules: ygo-2010
  players: {A: {hand: [Grand Convergence]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Grand Convergence}]
  expect: {illegal: 1}

Gravedigger Ghoul:
- title: Two monsters are banished
  rules: ygo-2005
  players: {A: {hand: [Gravedigger Ghoul]}, B: {graveyard: [Feral Imp, Battle Ox, Mystical Elf]}}
  script: [{by: A, activate: Gravedigger Ghoul, choose: [Feral Imp, Battle Ox, Mystical Elf]}]
  expect: {B: {banished: [Feral Imp, Battle Ox]}}

Gravekeeper's Servant:
- title: Its controller attacks for free
  rules: ygo-2005
  players: {A: {hand: [Gravekeeper's Servant], field: [Feral Imp], deck: [Pot of Greed]}, B: {}}
  script: [{by: A, activate: Gravekeeper's Servant}, {by: A, attack: Feral Imp}]
  expect: {A: {deck: [Pot of Greed]}, B: {life: 6700}}
- title: Two copies take two cards, though the attack is negated
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {field: [Feral Imp], deck: [Pot of Greed, Pot of Greed, Pot of Greed]}
    B:
      field:
      - {card: Gravekeeper's Servant, position: face_up}
      - {card: Gravekeeper's Servant, position: face_up}
      - Magic Cylinder
  script: [{by: A, attack: Feral Imp}, {by: B, activate: Magic Cylinder}]
  expect: {A: {deck: [Pot of Greed]}}
- title: With no Deck there is no attack
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {field: [Feral Imp]}, B: {field: [{card: Gravekeeper's Servant, position: face_up}]}}
  script: [{by: A, attack: Feral Imp}]
  expect: {illegal: 1}
- title: A monster that Spells do not affect pays nothing
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {field: [Horus the Black Flame Dragon LV6]}
    B: {field: [{card: Gravekeeper's Servant, position: face_up}]}
  script: [{by: A, attack: Horus the Black Flame Dragon LV6}]
  expect: {B: {life: 5700}}

Gravekeeper's Stele:
- title: It takes back two, even under Necrovalley
  rules: ygo-2010
  players:
    A:
      hand: [Gravekeeper's Stele]
      field: [{card: Necrovalley, position: face_up}]
      graveyard: [Gravekeeper's Spy, Gravekeeper's Spy]
  script: [{by: A, activate: Gravekeeper's Stele}]
  expect: {A: {hand: [Gravekeeper's Spy, Gravekeeper's Spy]}}

Gravity Axe - Grarl:
- title: It gives 500 ATK
  rules: ygo-2005
  players: {A: {hand: [Gravity Axe - Grarl], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Gravity Axe - Grarl}]
  expect: {A: {field: [Gravity Axe - Grarl, {card: Feral Imp, atk: 1800}]}}
- title: It stops Flip Summons too
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {field: [{card: Battle Ox, position: set}]}
    B: {field: [Feral Imp, {card: Gravity Axe - Grarl, position: face_up, equipped_to: Feral Imp}]}
  script: [{by: A, flip: Battle Ox}]
  expect: {illegal: 1}
- title: On the opponent's monster it holds nobody
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {field: [{card: Battle Ox, position: set}, Feral Imp]}
    B: {field: [{card: Gravity Axe - Grarl, position: face_up, equipped_to: A/Feral Imp}]}
  script: [{by: A, flip: Battle Ox}]
  expect: {A: {field: [{card: Battle Ox, position: attack}, Feral Imp]}}
- title: Today it holds the opponent's monsters whoever carries it
  rules: ygo-modern
  players:
    A: {field: [{card: Battle Ox, position: set}, Feral Imp]}
    B: {field: [{card: Gravity Axe - Grarl, position: face_up, equipped_to: A/Feral Imp}]}
  script: [{by: A, flip: Battle Ox}]
  expect: {illegal: 1, A: {field: [Battle Ox, {card: Feral Imp, atk: 1800}]}}

Greed Grado:
- title: It draws two after you beat a Synchro Monster
  rules: ygo-2010
  players:
    A: {hand: [Greed Grado], field: [Blue-Eyes White Dragon], deck: [Feral Imp, Feral Imp]}
    B: {field: ["Gaia Knight, the Force of Earth"]}
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: "Gaia Knight, the Force of Earth"}
    - {by: A, activate: Greed Grado, at: main_phase_2}
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: Or destroy one by an effect
  rules: ygo-2010
  players:
    A: {hand: [Greed Grado, Dark Hole], deck: [Feral Imp, Feral Imp]}
    B: {field: ["Gaia Knight, the Force of Earth"]}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Greed Grado, at: battle_phase}]
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: Another monster does not count
  rules: ygo-2010
  players: {A: {hand: [Greed Grado, Dark Hole], deck: [Feral Imp, Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Greed Grado}]
  expect: {illegal: 2}

Ground Collapse:
- title: With its two zones gone, Scapegoat has no room
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Ground Collapse]}, B: {field: [Scapegoat]}}
  script: [{by: A, activate: Ground Collapse, choose: [B1, B2]}, {by: B, activate: Scapegoat, link: 1}]
  expect: {illegal: 2}
- title: A monster takes the first zone that is left
  rules: ygo-2005
  players: {A: {hand: [Ground Collapse, Feral Imp]}}
  script: [{by: A, activate: Ground Collapse, choose: [A1, A2]}, {by: A, summon: Feral Imp}]
  expect: {A: {field: [Ground Collapse, {card: Feral Imp, slot: 3}]}}
- title: Under Imperial Order its zones can be used
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {hand: [Ground Collapse, Feral Imp], field: [Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Imperial Order]}
  script:
  - {by: A, activate: Ground Collapse, choose: [A4, A5]}
  - {by: B, activate: Imperial Order, link: 1}
  - {by: A, summon: Feral Imp}
  expect: {A: {field: [Ground Collapse, Battle Ox, Battle Ox, Battle Ox, Feral Imp]}}

Gryphon's Feather Duster:
- title: It does not count itself
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {hand: [Gryphon's Feather Duster], field: [Waboku, {card: Gravity Bind, position: face_up}]}
    B: {field: [Waboku]}
  script: [{by: A, activate: Gryphon's Feather Duster}]
  expect: {A: {life: 9000, field: []}, B: {field: [Waboku]}}

Guard Penalty:
- title: It draws once, even for a change to face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Guard Penalty, Book of Moon, Book of Taiyou, Block Attack], deck: [Feral Imp, Feral Imp]}
    B: {field: [Battle Ox]}
  script:
    - {by: A, activate: Guard Penalty}
    - {by: A, activate: Book of Moon, at: battle_phase}
    - {by: A, activate: Book of Taiyou}
    - {by: A, activate: Block Attack}
  expect: {A: {hand: [Feral Imp]}}
- title: A change that is chained to it comes too early
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Guard Penalty], deck: [Feral Imp], field: [Battle Ox]}, B: {field: [Enemy Controller]}}
  script: [{by: A, activate: Guard Penalty}, {by: B, activate: Enemy Controller, effect: 1}]
  expect: {A: {hand: []}}

Gust Fan:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Gust Fan], field: [Harpie Lady, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Gust Fan}]
  expect: {A: {field: [Gust Fan, {card: Harpie Lady, atk: 1700, def: 1200}, Giant Soldier of Stone]}}
