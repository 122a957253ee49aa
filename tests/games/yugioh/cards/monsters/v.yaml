Valkyrion the Magna Warrior:
- title: Its parts may come from the hand and the field together
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {hand: [Valkyrion the Magna Warrior, Alpha The Magnet Warrior],
      field: [Beta The Magnet Warrior, {card: Gamma The Magnet Warrior, position: set}]}
  script: [{by: A, special_summon: Valkyrion the Magna Warrior}]
  expect: {A: {field: [Valkyrion the Magna Warrior], hand: []}}
- title: It splits into its parts
  rules: ygo-2005
  players:
    A: {field: [Valkyrion the Magna Warrior],
      graveyard: [Alpha The Magnet Warrior, Beta The Magnet Warrior, Gamma The Magnet Warrior]}
  script: [{by: A, activate: Valkyrion the Magna Warrior}]
  expect: {A: {graveyard: [Valkyrion the Magna Warrior]}}
- title: It cannot split without three zones
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Valkyrion the Magna Warrior, Feral Imp, Feral Imp, Feral Imp],
      graveyard: [Alpha The Magnet Warrior, Beta The Magnet Warrior, Gamma The Magnet Warrior]}
  script: [{by: A, activate: Valkyrion the Magna Warrior}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Valkyrion the Magna Warrior], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Valkyrion the Magna Warrior}]
  expect: {illegal: 1}
- title: It cannot be revived before its own Summon
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Valkyrion the Magna Warrior, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Bottomless Trap Hole catches the two stronger parts
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Valkyrion the Magna Warrior],
      graveyard: [Alpha The Magnet Warrior, Beta The Magnet Warrior, Gamma The Magnet Warrior]}
    B: {field: [Bottomless Trap Hole]}
  script: [{by: A, activate: Valkyrion the Magna Warrior}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {field: [Alpha The Magnet Warrior]}}
- title: Its three parts draw one card from Card of Safe Return
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Valkyrion the Magna Warrior, {card: Card of Safe Return, position: face_up}],
      deck: [Feral Imp, Feral Imp, Feral Imp],
      graveyard: [Alpha The Magnet Warrior, Beta The Magnet Warrior, Gamma The Magnet Warrior]}
  script: [{by: A, activate: Valkyrion the Magna Warrior}, {by: A, activate: Card of Safe Return}]
  expect: {A: {hand: [Feral Imp]}}

Vampire Baby:
- title: It raises its victim as the Battle Phase ends
  rules: ygo-2005
  players: {A: {field: [Vampire Baby]}, B: {field: [Skull Servant], graveyard: [Gemini Elf]}}
  script: [{by: A, attack: Vampire Baby, target: Skull Servant}, {by: A, activate: Vampire Baby, at: end_step}]
  expect: {A: {field: [Vampire Baby, Skull Servant]}}
- title: A victim that has left the Graveyard is lost to it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Vampire Baby]}, B: {field: [Skull Servant, Call of the Haunted]}}
  script:
  - {by: A, attack: Vampire Baby, target: Skull Servant}
  - {by: B, activate: Call of the Haunted}
  - {by: A, activate: Vampire Baby}
  expect: {illegal: 3}
- title: It works under Necrovalley
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Vampire Baby, {card: Necrovalley, position: face_up}]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: Vampire Baby, target: Skull Servant}, {by: A, activate: Vampire Baby}]
  expect: {A: {field: [Vampire Baby, Skull Servant, Necrovalley]}}

Vampire Genesis:
- title: It banishes Vampire Lord to arrive
  rules: ygo-2005
  players: {A: {hand: [Vampire Genesis], field: [Vampire Lord]}}
  script: [{by: A, special_summon: Vampire Genesis}]
  expect: {A: {field: [Vampire Genesis], banished: [Vampire Lord]}}
- title: It trades a Zombie for a smaller one
  rules: ygo-2005
  players: {A: {field: [Vampire Genesis], hand: [Ryu Kokki], graveyard: [Skull Servant]}}
  script: [{by: A, activate: Vampire Genesis}]
  expect: {A: {field: [Vampire Genesis, Skull Servant], graveyard: [Ryu Kokki]}}
- title: It cannot trade for one of the same Level
  rules: ygo-2005
  players: {A: {field: [Vampire Genesis], hand: [Skull Servant], graveyard: [Skull Servant]}}
  script: [{by: A, activate: Vampire Genesis}]
  expect: {illegal: 1}
- title: It trades once a turn
  rules: ygo-2005
  players: {A: {field: [Vampire Genesis], hand: [Ryu Kokki, Ryu Kokki], graveyard: [Skull Servant, Skull Servant]}}
  script: [{by: A, activate: Vampire Genesis}, {by: A, activate: Vampire Genesis}]
  expect: {illegal: 2}
- title: It needs a free zone
  rules: ygo-2005
  players:
    A: {field: [Vampire Genesis, Feral Imp, Feral Imp, Feral Imp, Feral Imp], hand: [Ryu Kokki],
      graveyard: [Skull Servant]}
  script: [{by: A, activate: Vampire Genesis}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Vampire Genesis], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Vampire Genesis}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Vampire Genesis]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Vampire Lady:
- title: The opponent sends a card of the kind named
  rules: ygo-2005
  players: {A: {field: [Vampire Lady]}, B: {deck: [Feral Imp, Pot of Greed, Sakuretsu Armor]}}
  script: [{by: A, attack: Vampire Lady, choose: [trap]}]
  expect: {B: {graveyard: [Sakuretsu Armor]}}

Vampire Lord:
- title: Vampire Lord names a kind of card, and the opponent picks which one to lose
  rules: ygo-2005
  players: {A: {field: [Vampire Lord]}, B: {deck: [Waboku, Pot of Greed, Mirror Force]}}
  script: [{by: A, attack: Vampire Lord, choose: [trap]}, {by: B, choose: [Waboku]}]
  expect: {B: {graveyard: [Waboku]}}
- title: Vampire Lord, destroyed by the opponent's card, returns in its player's next Standby Phase
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Smashing Ground]}, B: {field: [Vampire Lord], deck: [Waboku]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Vampire Lord, turn: 4, at: standby_phase}]
  expect: {B: {field: [Vampire Lord]}}
- title: Vampire Lord, destroyed in its player's Draw Phase, returns that same turn
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [Vampire Lord], deck: [Waboku]}, B: {field: [Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction, at: draw_phase}]
  until: main_phase_1
  expect: {A: {life: 6000, field: [Vampire Lord]}}
- title: Vampire Lord, destroyed on the other side of the field, stays dead
  rules: ygo-2005
  players: {A: {field: [{card: Vampire Lord, owner: B}, Ring of Destruction]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Ring of Destruction}, {by: B, pass: true, turn: 4}]
  until: main_phase_1
  expect: {B: {field: []}}
- title: A negated Summon brings it back
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {hand: [Vampire Lord], field: [Feral Imp], deck: [Feral Imp]}
    B: {field: [Solemn Judgment], deck: [Feral Imp]}
  script: [{by: A, summon: Vampire Lord}, {by: B, activate: Solemn Judgment}, {by: A, set: Feral Imp, turn: 5}]
  expect: {A: {field: [Vampire Lord, Feral Imp]}}
- title: Destroyed while Relinquished holds it, it stays buried
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Relinquished], deck: [Feral Imp]}
    B: {field: [{card: Vampire Lord, owner: A}, Mystical Space Typhoon], deck: [Feral Imp]}
  script:
  - {by: A, activate: Relinquished}
  - {by: B, activate: Mystical Space Typhoon, target: Vampire Lord, link: 1}
  - {by: A, set: Feral Imp, turn: 5}
  expect: {A: {graveyard: [Vampire Lord]}}
- title: Falling with your own Call of the Haunted, it stays buried
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Call of the Haunted], graveyard: [Vampire Lord], deck: [Feral Imp]}
    B: {field: [Mystical Space Typhoon], deck: [Feral Imp]}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: B, activate: Mystical Space Typhoon, target: Call of the Haunted, link: 1}
  - {by: A, set: Feral Imp, turn: 5}
  expect: {A: {graveyard: [Vampire Lord, Call of the Haunted]}}
- title: Necrovalley does not hold it down
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {hand: [Smashing Ground], field: [{card: Necrovalley, position: face_up}]}
    B: {field: [Vampire Lord], deck: [Feral Imp]}
  script: [{by: A, activate: Smashing Ground}, {by: B, set: Feral Imp, turn: 4}]
  expect: {B: {field: [Vampire Lord, Feral Imp]}}
- title: Skill Drain does not stop its return
  rules: ygo-2005
  players:
    A: {hand: [Smashing Ground], field: [{card: Skill Drain, position: face_up}]}
    B: {field: [Vampire Lord], deck: [Feral Imp]}
  script: [{by: A, activate: Smashing Ground}, {by: B, set: Feral Imp, turn: 4}]
  expect: {B: {field: [Vampire Lord, Feral Imp]}}
- title: Stopped by Royal Oppression, it tries again a turn later
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {hand: [Smashing Ground], field: [{card: Royal Oppression, position: face_up}], deck: [Feral Imp]}
    B: {field: [Vampire Lord], deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Smashing Ground}
  - {by: A, activate: Royal Oppression, turn: 4}
  - {by: B, set: Feral Imp, turn: 6}
  expect: {B: {field: [Vampire Lord, Feral Imp]}}
- title: Destroyed in the Deck by Chain Destruction, it comes out
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {hand: [Vampire Lord], field: [Feral Imp], deck: [Feral Imp, Vampire Lord]}
    B: {field: [Chain Destruction], deck: [Feral Imp]}
  script: [{by: A, summon: Vampire Lord}, {by: B, activate: Chain Destruction}, {by: A, set: Feral Imp, turn: 5}]
  expect: {A: {field: [Vampire Lord, Vampire Lord, Feral Imp]}}
- title: A skipped Standby Phase loses it for good
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Vampire Lord, Solomon's Lawbook], deck: [Feral Imp, Feral Imp]}
    B: {field: [Ring of Destruction], deck: [Feral Imp, Feral Imp]}
  script:
  - {by: B, activate: Ring of Destruction}
  - {by: A, activate: Solomon's Lawbook}
  - {by: A, set: Feral Imp, turn: 7}
  expect: {A: {graveyard: [Vampire Lord, Solomon's Lawbook]}}

Vampire's Curse:
- title: For 500 LP it returns in the next turn, stronger
  rules: ygo-2010
  players: {A: {field: [Vampire's Curse]}, B: {field: [Summoned Skull], deck: [Battle Ox]}}
  script:
    - {by: A, attack: Vampire's Curse, target: Summoned Skull}
    - {by: A, activate: Vampire's Curse}
    - {by: B, pass: true, turn: 4, at: main_phase_1}
  expect: {A: {life: 7000, field: [{card: Vampire's Curse, atk: 2500}]}}
- title: Revived otherwise, it gains nothing
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Vampire's Curse]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [{card: Vampire's Curse, atk: 2000}]}}

Vampiric Orchis:
- title: It brings Des Dendle along
  rules: ygo-2005
  players: {A: {hand: [Vampiric Orchis, Des Dendle]}}
  script: [{by: A, summon: Vampiric Orchis}, {by: A, activate: Vampiric Orchis}]
  expect: {A: {field: [Vampiric Orchis, Des Dendle]}}

Van'Dalgyon the Dark Dragon Lord:
- title: A negated Spell burns for 1500
  rules: ygo-2010
  players: {A: {hand: [Sparks]}, B: {field: [Magic Jammer], hand: [Van'Dalgyon the Dark Dragon Lord, Battle Ox]}}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Magic Jammer, choose: [Battle Ox]}
    - {by: B, activate: Van'Dalgyon the Dark Dragon Lord}
  expect: {A: {life: 6500}, B: {field: [Van'Dalgyon the Dark Dragon Lord], graveyard: [Magic Jammer, Battle Ox]}}
- title: A negated Trap destroys a card
  rules: ygo-2010
  players:
    A: {field: [Waboku, Battle Ox]}
    B: {field: [Seven Tools of the Bandit], hand: [Van'Dalgyon the Dark Dragon Lord]}
  script:
    - {by: A, activate: Waboku}
    - {by: B, activate: Seven Tools of the Bandit}
    - {by: B, activate: Van'Dalgyon the Dark Dragon Lord}
  expect: {A: {life: 8000, field: []}}
- title: A negated monster revives one
  rules: ygo-2010
  players:
    A: {field: [Cannon Soldier, Gemini Elf]}
    B: {field: [Divine Wrath], hand: [Van'Dalgyon the Dark Dragon Lord, Battle Ox]}
  script:
    - {by: A, activate: Cannon Soldier, choose: [Gemini Elf]}
    - {by: B, activate: Divine Wrath, choose: [Battle Ox]}
    - {by: B, activate: Van'Dalgyon the Dark Dragon Lord}
  expect: {B: {field: [Van'Dalgyon the Dark Dragon Lord, Battle Ox]}}
- title: It may have been drawn during that chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Sparks]}
    B: {field: [Magic Jammer, Bountiful Artemis], hand: [Battle Ox], deck: [Van'Dalgyon the Dark Dragon Lord]}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Magic Jammer}
    - {by: B, activate: Van'Dalgyon the Dark Dragon Lord}
  expect: {A: {life: 6500}}
- title: Only one copy comes
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Sparks]}
    B: {field: [Magic Jammer], hand: [Van'Dalgyon the Dark Dragon Lord, Van'Dalgyon the Dark Dragon Lord, Battle Ox]}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Magic Jammer, choose: [Battle Ox]}
    - {by: B, activate: Van'Dalgyon the Dark Dragon Lord}
    - {by: B, activate: Van'Dalgyon the Dark Dragon Lord, link: 2}
  expect: {illegal: 4}
- title: Of two Counter Traps, the last to resolve counts
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Seven Tools of the Bandit, Battle Ox], hand: [Sparks]}
    B: {field: [Magic Jammer, Solemn Judgment], hand: [Van'Dalgyon the Dark Dragon Lord, Battle Ox]}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Magic Jammer, choose: [Battle Ox]}
    - {by: A, activate: Seven Tools of the Bandit}
    - {by: B, activate: Solemn Judgment}
    - {by: B, activate: Van'Dalgyon the Dark Dragon Lord}
  expect: {A: {life: 5500, field: [Battle Ox]}}
- title: A chain that negates nothing does not call it
  rules: ygo-2010
  players: {A: {hand: [Sparks]}, B: {hand: [Van'Dalgyon the Dark Dragon Lord]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Van'Dalgyon the Dark Dragon Lord}]
  expect: {illegal: 2}

Vanguard of the Dragon:
- title: It gains 300 ATK for each Dragon sent
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Vanguard of the Dragon], hand: [Luster Dragon, Luster Dragon]}}
  script: [{by: A, activate: Vanguard of the Dragon}, {by: A, activate: Vanguard of the Dragon}]
  expect: {A: {field: [{card: Vanguard of the Dragon, atk: 2300}], graveyard: [Luster Dragon, Luster Dragon]}}
- title: Destroyed by the opponent, it revives a Normal Dragon
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground], graveyard: [Blue-Eyes White Dragon]}, B: {field: [Vanguard of the Dragon]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Vanguard of the Dragon}]
  expect: {B: {field: [Blue-Eyes White Dragon]}}

Vanity's Fiend:
- title: Nobody can Special Summon
  rules: ygo-2010
  players: {A: {field: [Vanity's Fiend], hand: [Scapegoat]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {illegal: 1}
- title: It cannot be Tributed for Lava Golem
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Lava Golem]}, B: {field: [Vanity's Fiend, Battle Ox]}}
  script: [{by: A, special_summon: Lava Golem}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Vanity's Fiend]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Vanity's Ruler:
- title: You can Special Summon
  rules: ygo-2010
  players: {A: {field: [Vanity's Ruler], hand: [Monster Reborn], graveyard: [Battle Ox]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Vanity's Ruler, Battle Ox]}}
- title: The Shallow Grave cannot be activated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Vanity's Ruler], hand: [The Shallow Grave], graveyard: [Battle Ox]}
    B: {graveyard: [Battle Ox]}
  script: [{by: A, activate: The Shallow Grave}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Vanity's Ruler]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Vengeful Shinobi:
- title: It draws though it has turned face-down in answer
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Vengeful Shinobi, Book of Moon], deck: [Feral Imp]}}
  script:
    - {by: A, attack: Battle Ox, target: Vengeful Shinobi}
    - {by: B, activate: Vengeful Shinobi}
    - {by: B, activate: Book of Moon, choose: [Vengeful Shinobi]}
  expect: {B: {hand: [Feral Imp]}}

Vennominaga the Deity of Poisonous Snakes:
- title: Its third counter wins
  rules: ygo-2010
  players:
    A:
      field: [{card: Vennominaga the Deity of Poisonous Snakes, counters: {hyper-venom: 2}}]
      graveyard: [{card: Adder, monster: {atk: 1000, def: 1000, type: Reptile}}]
  script: [{by: A, attack: Vennominaga the Deity of Poisonous Snakes}]
  expect: {B: {life: 7500}, winner: A}
- title: Dark Hole passes it by
  rules: ygo-2010
  players: {A: {field: [Vennominaga the Deity of Poisonous Snakes], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Vennominaga the Deity of Poisonous Snakes]}}
- title: It cannot be targeted
  rules: ygo-2010
  players: {A: {field: [Vennominaga the Deity of Poisonous Snakes], hand: [Book of Moon]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {illegal: 1}
- title: It returns for a Reptile
  rules: ygo-2010
  players:
    A:
      field: [Vennominaga the Deity of Poisonous Snakes]
      graveyard: [{card: Adder, monster: {atk: 1000, def: 1000, type: Reptile}}]
    B: {field: [Battle Ox]}
  script:
    - {by: A, attack: Vennominaga the Deity of Poisonous Snakes, target: Battle Ox}
    - {by: A, activate: Vennominaga the Deity of Poisonous Snakes}
  expect: {A: {field: [Vennominaga the Deity of Poisonous Snakes], banished: [Adder]}}
- title: Under an earlier Skill Drain it is negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Vennominaga the Deity of Poisonous Snakes, {card: Skill Drain, position: face_up}]
      graveyard: [{card: Adder, monster: {atk: 1000, def: 1000, type: Reptile}}, Adder]
    B: {field: [Battle Ox]}
  script:
    - {by: A, attack: Vennominaga the Deity of Poisonous Snakes, target: Battle Ox}
    - {by: A, activate: Vennominaga the Deity of Poisonous Snakes}
  expect: {A: {field: [{card: Vennominaga the Deity of Poisonous Snakes, atk: 0}, Skill Drain]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Vennominaga the Deity of Poisonous Snakes]}}
  script: [{by: A, summon: Vennominaga the Deity of Poisonous Snakes}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Vennominaga the Deity of Poisonous Snakes]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: A later Skill Drain passes it by
  rules: ygo-2010
  players:
    A:
      field: [Vennominaga the Deity of Poisonous Snakes, Skill Drain]
      graveyard: [{card: Adder, monster: {atk: 1000, def: 1000, type: Reptile}}, Adder]
  script: [{by: A, activate: Skill Drain}]
  expect: {A: {field: [{card: Vennominaga the Deity of Poisonous Snakes, atk: 1000}, Skill Drain]}}

Vennominon the King of Poisonous Snakes:
- title: Venom Swamp passes it by
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Vennominon the King of Poisonous Snakes, counters: {venom: 1}}
        - {card: Venom Swamp, position: face_up}
      graveyard: [{card: Adder, monster: {atk: 1000, def: 1000, type: Reptile}}, Adder]
  expect: {A: {field: [{card: Vennominon the King of Poisonous Snakes, atk: 1000}, Venom Swamp]}}
- title: It returns for a Reptile
  rules: ygo-2010
  players:
    A:
      field: [Vennominon the King of Poisonous Snakes]
      graveyard: [{card: Adder, monster: {atk: 1000, def: 1000, type: Reptile}}]
    B: {field: [Battle Ox]}
  script:
    - {by: A, attack: Vennominon the King of Poisonous Snakes, target: Battle Ox}
    - {by: A, activate: Vennominon the King of Poisonous Snakes}
  expect: {A: {field: [Vennominon the King of Poisonous Snakes], banished: [Adder]}}
- title: A monster cannot Summon it
  rules: ygo-2010
  players: {A: {field: [The Dark Creator], graveyard: [Vennominon the King of Poisonous Snakes, Skull Servant]}}
  script:
    - {by: A, activate: The Dark Creator, target: Vennominon the King of Poisonous Snakes, choose: [Skull Servant]}
  expect: {illegal: 1}
- title: A Spell can
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Vennominon the King of Poisonous Snakes]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Vennominon the King of Poisonous Snakes]}}

Venom Boa:
- title: It places two counters
  rules: ygo-2010
  players: {A: {field: [Venom Boa]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Venom Boa}]
  expect: {B: {field: [{card: Battle Ox, counters: {venom: 2}}]}}
- title: Then it cannot attack
  rules: ygo-2010
  players: {A: {field: [Venom Boa]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Venom Boa}, {by: A, attack: Venom Boa, target: Feral Imp}]
  expect: {illegal: 2}
- title: It cannot follow its attack
  rules: ygo-2010
  players: {A: {field: [Venom Boa]}, B: {field: [Feral Imp, Battle Ox]}}
  script: [{by: A, attack: Venom Boa, target: Feral Imp}, {by: A, activate: Venom Boa}]
  expect: {illegal: 2}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Venom Boa]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Venom Boa}, {by: A, activate: Venom Boa}]
  expect: {illegal: 2}

Venom Serpent:
- title: It places a counter, and may attack
  rules: ygo-2010
  players: {A: {field: [Venom Serpent]}, B: {field: [Skull Servant, Battle Ox]}}
  script: [{by: A, activate: Venom Serpent, choose: [Battle Ox]}, {by: A, attack: Venom Serpent, target: Skull Servant}]
  expect: {B: {field: [{card: Battle Ox, counters: {venom: 1}}]}}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Venom Serpent]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Venom Serpent}, {by: A, activate: Venom Serpent}]
  expect: {illegal: 2}

Venom Snake:
- title: It places a counter
  rules: ygo-2010
  players: {A: {field: [Venom Snake]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Venom Snake}]
  expect: {B: {field: [{card: Battle Ox, counters: {venom: 1}}]}}
- title: Then it cannot attack
  rules: ygo-2010
  players: {A: {field: [Venom Snake]}, B: {field: [Skull Servant]}}
  script: [{by: A, activate: Venom Snake}, {by: A, attack: Venom Snake, target: Skull Servant}]
  expect: {illegal: 2}
- title: It cannot follow its attack
  rules: ygo-2010
  players: {A: {field: [Venom Snake]}, B: {field: [Skull Servant, Battle Ox]}}
  script: [{by: A, attack: Venom Snake, target: Skull Servant}, {by: A, activate: Venom Snake}]
  expect: {illegal: 2}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Venom Snake]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Venom Snake}, {by: A, activate: Venom Snake}]
  expect: {illegal: 2}

Versago the Destroyer:
- title: It stands in for one material
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Ocubeam], field: [Versago the Destroyer], extra: [Kaminari Attack]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Kaminari Attack]}}
- title: Two substitutes make nothing
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Versago the Destroyer, Versago the Destroyer], extra: [Kaminari Attack]}}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}

Vice Dragon:
- title: It comes at half strength
  rules: ygo-2010
  players: {A: {hand: [Vice Dragon]}, B: {field: [Battle Ox]}}
  script: [{by: A, special_summon: Vice Dragon}]
  expect: {A: {field: [{card: Vice Dragon, atk: 1000, def: 1200}]}}
- title: Otherwise it has its full strength
  rules: ygo-2010
  players: {A: {field: [Vice Dragon]}}
  expect: {A: {field: [{card: Vice Dragon, atk: 2000}]}}
- title: The opponent needs a monster
  rules: ygo-2010
  players: {A: {hand: [Vice Dragon]}}
  script: [{by: A, special_summon: Vice Dragon}]
  expect: {illegal: 1}
- title: You must have none
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Vice Dragon]}, B: {field: [Battle Ox]}}
  script: [{by: A, special_summon: Vice Dragon}]
  expect: {illegal: 1}

Victoria:
- title: It takes a Dragon, once a turn
  rules: ygo-2010
  players: {A: {field: [Victoria]}, B: {graveyard: [Blue-Eyes White Dragon, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Victoria}, {by: A, activate: Victoria}]
  expect: {illegal: 2}
- title: Two shield each other
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Victoria, Victoria]}}
  script: [{by: A, attack: Summoned Skull, target: Victoria}]
  expect: {illegal: 1}

Victory Dragon:
- title: It takes three Dragons
  rules: ygo-2010
  players: {A: {field: [Luster Dragon, Luster Dragon, Luster Dragon, Battle Ox], hand: [Victory Dragon]}}
  script: [{by: A, summon: Victory Dragon}]
  expect: {A: {field: [Victory Dragon, Battle Ox]}}
- title: Two Dragons and another will not do
  rules: ygo-2010
  players: {A: {field: [Luster Dragon, Luster Dragon, Battle Ox], hand: [Victory Dragon]}}
  script: [{by: A, summon: Victory Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Victory Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Victory Viper XX03:
- title: A victory may give it 400 ATK
  rules: ygo-2010
  players: {A: {field: [Victory Viper XX03]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: Victory Viper XX03, target: Skull Servant}, {by: A, activate: Victory Viper XX03, effect: 1}]
  expect: {A: {field: [{card: Victory Viper XX03, atk: 1600}]}}
- title: Or destroy a face-up Spell
  rules: ygo-2010
  players: {A: {field: [Victory Viper XX03]}, B: {field: [Skull Servant, {card: Royal Decree, position: face_up}]}}
  script: [{by: A, attack: Victory Viper XX03, target: Skull Servant}, {by: A, activate: Victory Viper XX03, effect: 2}]
  expect: {B: {field: []}}

Vilepawn Archfiend:
- title: It costs 500 in your Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Vilepawn Archfiend]}}
  expect: {A: {life: 7500}}
- title: A 3 negates what targets it
  rules: ygo-2005
  chance: [3]
  players: {A: {hand: [Book of Moon]}, B: {field: [Vilepawn Archfiend]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {B: {field: [{card: Vilepawn Archfiend, position: attack}]}}
- title: Another number does not
  rules: ygo-2005
  chance: [2]
  players: {A: {hand: [Book of Moon]}, B: {field: [Vilepawn Archfiend]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {B: {field: [{card: Vilepawn Archfiend, position: set}]}}
- title: Other Archfiends cannot be attacked
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Vilepawn Archfiend, Archfiend Soldier]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Archfiend Soldier}]
  expect: {illegal: 1}
- title: Two of them shield each other
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Vilepawn Archfiend, Vilepawn Archfiend]}}
  script: [{by: A, attack: Gemini Elf, target: Vilepawn Archfiend}]
  expect: {illegal: 1}
- title: Pandemonium waives its upkeep
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Vilepawn Archfiend, {card: Pandemonium, position: face_up}]}}
  expect: {A: {life: 8000}}
- title: Today two of them do not shield each other
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [Vilepawn Archfiend, Vilepawn Archfiend]}}
  script: [{by: A, attack: Gemini Elf, target: Vilepawn Archfiend}]
  expect: {B: {graveyard: [Vilepawn Archfiend]}}
- title: Today it still shields an Archfiend of another name
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [Vilepawn Archfiend, Archfiend Soldier]}}
  script: [{by: A, attack: Gemini Elf, target: Archfiend Soldier}]
  expect: {illegal: 1}

Violet Witch:
- title: It finds a Plant
  rules: ygo-2010
  players:
    A: {field: [Violet Witch], deck: [{card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}]}
    B: {field: [Battle Ox]}
  script: [{by: A, attack: Violet Witch, target: Battle Ox}]
  expect: {A: {hand: [Sprout]}}

Viser Des:
- title: It survives battle, and destroys its target in your third Standby Phase
  rules: ygo-2010
  players:
    A: {hand: [Viser Des], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Battle Ox], deck: [Battle Ox, Battle Ox, Battle Ox]}
  script:
    - {by: A, summon: Viser Des}
    - {by: A, attack: Viser Des, target: Battle Ox}
    - {by: A, pass: true, turn: 9, at: main_phase_1}
  expect: {A: {field: [Viser Des]}, B: {field: []}}
- title: Two Standby Phases are too few
  rules: ygo-2010
  players: {A: {hand: [Viser Des], deck: [Battle Ox, Battle Ox]}, B: {field: [Battle Ox], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Viser Des}, {by: A, pass: true, turn: 7, at: main_phase_1}]
  expect: {B: {field: [Battle Ox]}}
- title: If it is destroyed first, its target is spared
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Viser Des], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Battle Ox], hand: [Smashing Ground], deck: [Battle Ox, Battle Ox, Battle Ox]}
  script:
    - {by: A, summon: Viser Des}
    - {by: B, activate: Smashing Ground, turn: 4}
    - {by: A, pass: true, turn: 9, at: main_phase_1}
  expect: {B: {field: [Battle Ox]}}
- title: Without its target it can be destroyed
  rules: ygo-2010
  players: {A: {field: [Compulsory Evacuation Device], hand: [Viser Des]}, B: {field: [Battle Ox, Gemini Elf]}}
  script:
    - {by: A, summon: Viser Des}
    - {by: A, activate: Viser Des, choose: [Battle Ox]}
    - {by: A, activate: Compulsory Evacuation Device, choose: [Battle Ox], link: 1}
    - {by: A, attack: Viser Des, target: Gemini Elf}
  expect: {A: {field: []}}
- title: Under the opponent's control it can be destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], hand: [Viser Des]}
    B: {field: [Battle Ox], hand: [Change of Heart], deck: [Battle Ox]}
  script:
    - {by: A, summon: Viser Des}
    - {by: B, activate: Change of Heart, choose: [Viser Des], turn: 4}
    - {by: B, attack: Viser Des, target: Gemini Elf}
  expect: {A: {graveyard: [Viser Des]}}

Voltanis the Adjudicator:
- title: After a Counter Trap it takes all your monsters, and destroys a card for each Fairy
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf, Feral Imp], hand: [Sparks]}
    B:
      field: [Magic Jammer, {card: Cherub, monster: {atk: 1000, def: 1000, type: Fairy}}, Cherub, Celtic Guardian]
      hand: [Voltanis the Adjudicator, Skull Servant]
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Magic Jammer, choose: [Skull Servant]}
    - {by: B, activate: Voltanis the Adjudicator}
    - {by: B, activate: Voltanis the Adjudicator, choose: [Battle Ox, Gemini Elf]}
  expect: {A: {field: [Feral Imp]}, B: {field: [Voltanis the Adjudicator]}}
- title: With no Fairy it destroys nothing
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Sparks]}
    B: {field: [Magic Jammer, Celtic Guardian], hand: [Voltanis the Adjudicator, Skull Servant]}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Magic Jammer, choose: [Skull Servant]}
    - {by: B, activate: Voltanis the Adjudicator}
    - {by: B, activate: Voltanis the Adjudicator}
  expect: {illegal: 4}
- title: It needs a monster to Tribute
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Sparks]}, B: {field: [Magic Jammer], hand: [Voltanis the Adjudicator, Skull Servant]}}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Magic Jammer, choose: [Skull Servant]}
    - {by: B, activate: Voltanis the Adjudicator}
  expect: {illegal: 3}
- title: It and Van'Dalgyon cannot both come
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Sparks]}
    B:
      field: [Magic Jammer, Celtic Guardian]
      hand: [Voltanis the Adjudicator, Skull Servant, Van'Dalgyon the Dark Dragon Lord]
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Magic Jammer, choose: [Skull Servant]}
    - {by: B, activate: Voltanis the Adjudicator}
    - {by: B, activate: Van'Dalgyon the Dark Dragon Lord}
  expect: {illegal: 4}

Voltic Kong:
- title: It mills a card for each LIGHT monster
  rules: ygo-2010
  players: {A: {field: [Voltic Kong, Mystical Elf]}, B: {deck: [Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, attack: Voltic Kong}]
  expect: {B: {deck: [Battle Ox]}}

Vortex Trooper:
- title: It trades two cards, and draws when destroyed
  rules: ygo-2010
  players: {A: {hand: [Vortex Trooper, Battle Ox, Battle Ox], deck: [Battle Ox]}, B: {field: [Torrential Tribute]}}
  script: [{by: A, summon: Vortex Trooper}, {by: A, activate: Vortex Trooper}, {by: B, activate: Torrential Tribute}]
  expect: {A: {hand: [Battle Ox, Battle Ox, Battle Ox], deck: []}}

VW-Tiger Catapult:
- title: It is built of its parts, and turns a monster without its Flip Effect
  rules: ygo-2010
  players:
    A: {field: [V-Tiger Jet, W-Wing Catapult], hand: [Battle Ox], extra: [VW-Tiger Catapult]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script: [{by: A, special_summon: VW-Tiger Catapult}, {by: A, activate: VW-Tiger Catapult, choose: [Man-Eater Bug]}]
  expect:
    A: {field: [VW-Tiger Catapult], graveyard: [Battle Ox], banished: [V-Tiger Jet, W-Wing Catapult]}
    B: {field: [{card: Man-Eater Bug, position: attack}]}
- title: Polymerization cannot make it
  rules: ygo-2010
  players: {A: {field: [V-Tiger Jet, W-Wing Catapult], hand: [Polymerization], extra: [VW-Tiger Catapult]}}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: It names its materials, for Prisma
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Prisma], deck: [V-Tiger Jet], extra: [VW-Tiger Catapult]}}
  script: [{by: A, activate: Elemental HERO Prisma}]
  expect: {A: {graveyard: [V-Tiger Jet]}}
- title: A part may be an Equip Card
  rules: ygo-2010
  players: {A: {field: [V-Tiger Jet, W-Wing Catapult], extra: [VW-Tiger Catapult]}}
  script: [{by: A, activate: W-Wing Catapult}, {by: A, special_summon: VW-Tiger Catapult}]
  expect: {A: {field: [VW-Tiger Catapult]}}

VWXYZ-Dragon Catapult Cannon:
- title: It is built of its parts, and banishes a card
  rules: ygo-2010
  players:
    A: {field: [VW-Tiger Catapult, XYZ-Dragon Cannon], extra: [VWXYZ-Dragon Catapult Cannon]}
    B: {field: [Battle Ox]}
  script:
    - {by: A, special_summon: VWXYZ-Dragon Catapult Cannon}
    - {by: A, activate: VWXYZ-Dragon Catapult Cannon, choose: [Battle Ox]}
  expect: {A: {field: [VWXYZ-Dragon Catapult Cannon]}, B: {banished: [Battle Ox]}}
- title: It banishes once a turn
  rules: ygo-2010
  players: {A: {field: [VWXYZ-Dragon Catapult Cannon]}, B: {field: [Battle Ox, Battle Ox]}}
  script:
    - {by: A, activate: VWXYZ-Dragon Catapult Cannon, choose: [Battle Ox]}
    - {by: A, activate: VWXYZ-Dragon Catapult Cannon}
  expect: {illegal: 2}
- title: Its attack stands a face-down monster up, without its Flip Effect
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [VWXYZ-Dragon Catapult Cannon]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script:
    - {by: A, attack: VWXYZ-Dragon Catapult Cannon, target: Man-Eater Bug}
    - {by: A, activate: VWXYZ-Dragon Catapult Cannon}
  expect: {A: {field: [VWXYZ-Dragon Catapult Cannon]}, B: {life: 5450}}
- title: Polymerization cannot make it
  rules: ygo-2010
  players:
    A: {field: [VW-Tiger Catapult, XYZ-Dragon Cannon], hand: [Polymerization], extra: [VWXYZ-Dragon Catapult Cannon]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
