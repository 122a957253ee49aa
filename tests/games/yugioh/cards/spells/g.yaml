Gaia Power:
- title: EARTH monsters trade DEF for ATK
  rules: ygo-2005
  players: {A: {hand: [Gaia Power], field: [Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Gaia Power}]
  expect: {A: {field: [Gaia Power, {card: Feral Imp, atk: 1300}]}, B: {field: [{card: Battle Ox, atk: 2200, def: 600}]}}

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

Gust Fan:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Gust Fan], field: [Harpie Lady, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Gust Fan}]
  expect: {A: {field: [Gust Fan, {card: Harpie Lady, atk: 1700, def: 1200}, Giant Soldier of Stone]}}
