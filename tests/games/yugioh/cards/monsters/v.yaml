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

Vampiric Orchis:
- title: It brings Des Dendle along
  rules: ygo-2005
  players: {A: {hand: [Vampiric Orchis, Des Dendle]}}
  script: [{by: A, summon: Vampiric Orchis}, {by: A, activate: Vampiric Orchis}]
  expect: {A: {field: [Vampiric Orchis, Des Dendle]}}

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
