Raigeki:
- title: It destroys the opponent's monsters, face-down too
  rules: ygo-2005
  players: {A: {hand: [Raigeki], field: [Feral Imp]}, B: {field: [Gemini Elf, {card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Raigeki}]
  expect: {A: {field: [Feral Imp]}, B: {field: []}}
- title: It needs a monster to destroy
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Raigeki], field: [Feral Imp]}}
  script: [{by: A, activate: Raigeki}]
  expect: {illegal: 1}

Raimei:
- title: It deals 300
  rules: ygo-2005
  players: {A: {hand: [Raimei]}}
  script: [{by: A, activate: Raimei}]
  expect: {B: {life: 7700}}

Rain of Mercy:
- title: Both players gain
  rules: ygo-2005
  players: {A: {hand: [Rain of Mercy]}}
  script: [{by: A, activate: Rain of Mercy}]
  expect: {A: {life: 9000}, B: {life: 9000}}

Raise Body Heat:
- title: Only a Dinosaur can take it, and gains 300
  rules: ygo-2005
  players: {A: {hand: [Raise Body Heat, Raise Body Heat], field: [Uraby, Gemini Elf]}}
  script: [{by: A, activate: Raise Body Heat}, {by: A, activate: Raise Body Heat, target: Gemini Elf}]
  expect: {illegal: 2, A: {field: [Raise Body Heat, {card: Uraby, atk: 1800, def: 1100}, Gemini Elf]}}

Raregold Armor:
- title: Only its monster may be attacked
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Battle Ox]}
    B:
      field:
      - {card: Labyrinth Wall, position: defense}
      - Feral Imp
      - {card: Raregold Armor, position: face_up, equipped_to: Labyrinth Wall}
  script: [{by: A, attack: Gemini Elf, target: Labyrinth Wall}, {by: A, attack: Battle Ox, target: Feral Imp}]
  expect: {illegal: 2}
- title: Two of them stop every attack
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - {card: Labyrinth Wall, position: defense}
      - Feral Imp
      - {card: Raregold Armor, position: face_up, equipped_to: Labyrinth Wall}
      - {card: Raregold Armor, position: face_up, equipped_to: Feral Imp}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {illegal: 1}
- title: On the opponent's monster it does nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Raregold Armor], field: [Feral Imp]}, B: {field: [Gemini Elf], deck: [Battle Ox]}}
  script:
  - {by: A, activate: Raregold Armor, target: Gemini Elf}
  - {by: B, attack: Gemini Elf, target: Feral Imp, turn: 4}
  expect: {A: {graveyard: [Feral Imp]}}
- title: Command Knight that wears it can be attacked
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Command Knight, {card: Raregold Armor, position: face_up, equipped_to: Command Knight}]}
  script: [{by: A, attack: Gemini Elf, target: Command Knight}]
  expect: {B: {field: []}}
- title: Beside Marauding Captain it stops every attack
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Marauding Captain, Kojikocy, {card: Raregold Armor, position: face_up, equipped_to: Kojikocy}]}
  script: [{by: A, attack: Gemini Elf, target: Kojikocy}]
  expect: {illegal: 1}

Re-Fusion:
- title: Its destruction banishes the monster with no chain link
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Re-Fusion, Mystical Space Typhoon], graveyard: [Flame Swordsman]}}
  script: [{by: A, activate: Re-Fusion}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect:
    A: {life: 7200, banished: [Flame Swordsman]}
    activations: [{card: Re-Fusion}, {card: Mystical Space Typhoon}]
- title: The Fusion must have been properly Summoned
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Re-Fusion], graveyard: [{card: Flame Swordsman, proper: false}]}}
  script: [{by: A, activate: Re-Fusion}]
  expect: {illegal: 1}

Reasoning:
- title: A wrong guess Summons the monster, past one that cannot be Normal Summoned
  rules: [ygo-2005, ygo-2010]
  players: {A: {hand: [Reasoning], deck: [Waboku, Chaos Sorcerer, Jinzo, Sangan]}}
  script: [{by: A, activate: Reasoning}, {by: B, choose: [4]}]
  expect: {A: {field: [Jinzo], deck: [Sangan], graveyard: [Waboku, Chaos Sorcerer, Reasoning]}}
- title: A right guess sends it to the Graveyard
  rules: ygo-2005
  players: {A: {hand: [Reasoning], deck: [Jinzo]}}
  script: [{by: A, activate: Reasoning}, {by: B, choose: [6]}]
  expect: {A: {graveyard: [Jinzo, Reasoning]}}
- title: A Spirit is not Summoned
  rules: ygo-2005
  players: {A: {hand: [Reasoning], deck: [Asura Priest, Sangan]}}
  script: [{by: A, activate: Reasoning}, {by: B, choose: [6]}]
  expect: {A: {graveyard: [Asura Priest, Reasoning]}}
- title: With no monster found, the cards stay in the Deck
  rules: ygo-2005
  players: {A: {hand: [Reasoning], deck: [Waboku]}}
  script: [{by: A, activate: Reasoning}, {by: B, choose: [6]}]
  expect: {A: {deck: [Waboku]}}
- title: It needs a Deck
  rules: ygo-2005
  players: {A: {hand: [Reasoning]}}
  script: [{by: A, activate: Reasoning}]
  expect: {illegal: 1}
- title: Later it needs a monster to find
  rules: ygo-2010
  players: {A: {hand: [Reasoning], deck: [Waboku]}}
  script: [{by: A, activate: Reasoning}]
  expect: {illegal: 1}
- title: It needs a free zone
  rules: ygo-2005
  players: {A: {hand: [Reasoning], deck: [Jinzo], field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Reasoning}]
  expect: {illegal: 1}
- title: It cannot follow Scapegoat
  rules: ygo-2005
  players: {A: {hand: [Reasoning, Scapegoat], deck: [Jinzo]}}
  script: [{by: A, activate: Scapegoat}, {by: A, activate: Reasoning}]
  expect: {illegal: 2}
- title: A Banisher of the Light that it finds does not catch the rest
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Reasoning], deck: [Pot of Greed, Banisher of the Light]}}
  script: [{by: A, activate: Reasoning}, {by: B, choose: [4]}]
  expect: {A: {field: [Banisher of the Light], graveyard: [Pot of Greed]}}

Recycle:
- title: It may be used until no Spell or Trap is left
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Recycle], graveyard: [Pot of Greed, Waboku, Battle Ox], deck: [Gemini Elf]}
    B: {deck: [Gemini Elf]}
  script:
  - {by: A, activate: Recycle}
  - {by: A, activate: Recycle, target: Pot of Greed, turn: 5}
  - {by: A, activate: Recycle}
  - {by: A, activate: Recycle}
  expect: {illegal: 4, A: {life: 7400, deck: [Pot of Greed, Waboku]}}
- title: Today it works once
  rules: ygo-modern
  players: {A: {hand: [Recycle], graveyard: [Pot of Greed, Waboku], deck: [Gemini Elf]}, B: {deck: [Gemini Elf]}}
  script:
  - {by: A, activate: Recycle}
  - {by: A, activate: Recycle, target: Pot of Greed, turn: 5}
  - {by: A, activate: Recycle}
  expect: {illegal: 3, A: {deck: [Pot of Greed]}}

Red Medicine:
- title: It heals 500
  rules: ygo-2005
  players: {A: {hand: [Red Medicine]}}
  script: [{by: A, activate: Red Medicine}]
  expect: {A: {life: 8500}}

Reinforcement of the Army:
- title: It may be played with no Warrior left
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Reinforcement of the Army], deck: [Gemini Elf]}}
  script: [{by: A, activate: Reinforcement of the Army}]
  expect: {A: {graveyard: [Reinforcement of the Army], deck: [Gemini Elf]}}

Release Restraint:
- title: The Iron Knight becomes the Swordmaster
  rules: ygo-2005
  players: {A: {hand: [Release Restraint], field: [Gearfried the Iron Knight], deck: [Gearfried the Swordmaster]}}
  script: [{by: A, activate: Release Restraint}]
  expect: {A: {field: [Gearfried the Swordmaster]}}
- title: It may be played with no Swordmaster to find
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Release Restraint], field: [Gearfried the Iron Knight], deck: [Gemini Elf]}}
  script: [{by: A, activate: Release Restraint}]
  expect: {A: {field: [], graveyard: [Release Restraint, Gearfried the Iron Knight]}}

Reload:
- title: It draws as many as went back
  rules: ygo-2005
  seed: 1
  players:
    A:
      hand: [Reload, Battle Ox, Feral Imp]
      deck:
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
  script: [{by: A, activate: Reload}]
  expect: {A: {hand: [Gemini Elf, Gemini Elf]}}
- title: It needs another card in the hand
  rules: ygo-2005
  players: {A: {hand: [Reload], deck: [Gemini Elf]}}
  script: [{by: A, activate: Reload}]
  expect: {illegal: 1}
- title: Protector of the Sanctuary forbids it outside the Draw Phase
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Reload, Gemini Elf], deck: [Battle Ox]}, B: {field: [Protector of the Sanctuary]}}
  script: [{by: A, activate: Reload}]
  expect: {illegal: 1}
- title: Chained to Drop Off, it leaves nothing to drop
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  start: {at: draw_phase}
  seed: 1
  players:
    A:
      hand: [Reload]
      deck:
      - Battle Ox
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
    B: {field: [Drop Off]}
  script: [{by: B, activate: Drop Off}, {by: A, activate: Reload}]
  expect: {A: {hand: [Gemini Elf], graveyard: [Reload]}}

Remove Trap:
- title: It destroys a face-up Trap only
  rules: ygo-2005
  players: {A: {hand: [Remove Trap, Remove Trap]}, B: {field: [{card: Gravity Bind, position: face_up}, Waboku]}}
  script: [{by: A, activate: Remove Trap}, {by: A, activate: Remove Trap}]
  expect: {illegal: 2, B: {field: [Waboku]}}

Restructer Revolution:
- title: It deals 200 a card
  rules: ygo-2005
  players: {A: {hand: [Restructer Revolution]}, B: {hand: [Gemini Elf, Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Restructer Revolution}]
  expect: {B: {life: 7400}}
- title: It needs a card to count
  rules: ygo-2005
  players: {A: {hand: [Restructer Revolution]}}
  script: [{by: A, activate: Restructer Revolution}]
  expect: {illegal: 1}

Return of the Doomed:
- title: Played before the battle, it returns the loser at the end of the turn
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Return of the Doomed, Battle Ox], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Return of the Doomed}, {by: A, attack: Feral Imp, target: Gemini Elf}]
  until: next_turn
  expect: {A: {hand: [Feral Imp], graveyard: [Return of the Doomed, Battle Ox]}}

Reversal Quiz:
- title: Black Pendant's damage comes after the exchange
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A:
      life: 400
      hand: [Reversal Quiz, Pot of Greed]
      field: [Gemini Elf, {card: Black Pendant, position: face_up, equipped_to: Gemini Elf}]
      deck: [Waboku]
  script: [{by: A, activate: Reversal Quiz, choose: [trap]}]
  expect: {A: {life: 8000}, B: {life: 0}, winner: A}
- title: A wrong call only costs the cards
  rules: ygo-2005
  players: {A: {life: 400, hand: [Reversal Quiz, Pot of Greed], field: [Gemini Elf], deck: [Waboku]}}
  script: [{by: A, activate: Reversal Quiz, choose: [spell]}]
  expect: {A: {life: 400, graveyard: [Reversal Quiz, Pot of Greed, Gemini Elf], deck: [Waboku]}}
- title: It needs another card to give up
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Reversal Quiz], deck: [Waboku]}}
  script: [{by: A, activate: Reversal Quiz}]
  expect: {illegal: 1}
- title: It needs a Deck
  rules: ygo-2005
  players: {A: {hand: [Reversal Quiz, Pot of Greed]}}
  script: [{by: A, activate: Reversal Quiz}]
  expect: {illegal: 1}

Revival of Dokurorider:
- title: Six Levels make Dokurorider
  rules: ygo-2005
  players: {A: {hand: [Revival of Dokurorider, Dokurorider, Ushi Oni]}}
  script: [{by: A, activate: Revival of Dokurorider}]
  expect: {A: {field: [Dokurorider]}}
- title: Five Levels are too few
  rules: ygo-2005
  players: {A: {hand: [Revival of Dokurorider, Dokurorider, Trent]}}
  script: [{by: A, activate: Revival of Dokurorider}]
  expect: {illegal: 1}

Ring of Magnetism:
- title: The weakened monster must be the target
  rules: ygo-2005
  players:
    A: {hand: [Ring of Magnetism], field: [Big Koala, Feral Imp]}
    B: {field: [Gemini Elf], deck: [Pot of Greed]}
  script:
  - {by: A, activate: Ring of Magnetism, target: Big Koala}
  - {by: B, attack: Gemini Elf, target: Feral Imp, turn: 4}
  expect: {illegal: 2, A: {field: [Ring of Magnetism, {card: Big Koala, atk: 2200, def: 1500}, Feral Imp]}}
- title: A direct attacker must attack it too
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Queen's Double]}
    B: {field: [Gemini Elf, {card: Ring of Magnetism, position: face_up, equipped_to: Gemini Elf}]}
  script: [{by: A, attack: Queen's Double}]
  expect: {illegal: 1}
- title: It beats Raregold Armor
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - Feral Imp
      - Battle Ox
      - {card: Ring of Magnetism, position: face_up, equipped_to: Feral Imp}
      - {card: Raregold Armor, position: face_up, equipped_to: Battle Ox}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {graveyard: [Feral Imp, Ring of Magnetism]}}
- title: It beats one Marauding Captain
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Marauding Captain, Kojikocy, {card: Ring of Magnetism, position: face_up, equipped_to: Kojikocy}]}
  script: [{by: A, attack: Gemini Elf, target: Kojikocy}]
  expect: {B: {graveyard: [Kojikocy, Ring of Magnetism]}}
- title: Two Captains still allow no attack
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - {card: Marauding Captain, id: one}
      - Marauding Captain
      - {card: Ring of Magnetism, position: face_up, equipped_to: one}
  script: [{by: A, attack: Gemini Elf, target: one}]
  expect: {illegal: 1}
- title: With two Rings the defender picks
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - Feral Imp
      - Big Koala
      - {card: Ring of Magnetism, position: face_up, equipped_to: Feral Imp}
      - {card: Ring of Magnetism, position: face_up, equipped_to: Big Koala}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, choose: [Big Koala]}]
  expect: {A: {graveyard: [Gemini Elf]}}
- title: It goes on working for a new controller
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Snatch Steal], field: [Battle Ox]}
    B:
      field: [Feral Imp, Gemini Elf, {card: Ring of Magnetism, position: face_up, equipped_to: Feral Imp}]
      deck: [Pot of Greed]
  script: [{by: A, activate: Snatch Steal, target: Feral Imp}, {by: B, attack: Gemini Elf, target: Battle Ox, turn: 4}]
  expect: {illegal: 2}
- title: With one Ring the defender is not asked
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Feral Imp, Big Koala, {card: Ring of Magnetism, position: face_up, equipped_to: Feral Imp}]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, choose: [Feral Imp]}]
  expect: {illegal: 2}

Riryoku:
- title: Half of one monster's ATK goes to the other
  rules: ygo-2005
  players: {A: {hand: [Riryoku], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Riryoku, choose: [Gemini Elf, Feral Imp, Gemini Elf]}]
  expect: {A: {field: [{card: Feral Imp, atk: 2250}]}, B: {field: [{card: Gemini Elf, atk: 950}]}}
- title: Spirit Reaper dies, and the other keeps the gain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Riryoku], field: [Feral Imp]}, B: {field: [Spirit Reaper]}}
  script: [{by: A, activate: Riryoku, choose: [Spirit Reaper, Feral Imp, Spirit Reaper]}]
  expect: {A: {field: [{card: Feral Imp, atk: 1450}]}, B: {field: []}}
- title: It needs two monsters
  rules: ygo-2005
  players: {A: {hand: [Riryoku]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Riryoku}]
  expect: {illegal: 1}
- title: With Gradius' Option it does nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Riryoku, Gradius' Option], field: [Gradius]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, special_summon: Gradius' Option}
  - {by: A, activate: Riryoku, choose: [Gemini Elf, Gradius' Option, Gemini Elf]}
  expect: {B: {field: [{card: Gemini Elf, atk: 1900}]}}

Rising Air Current:
- title: It changes WIND monsters, whoever has them
  rules: ygo-2005
  players: {A: {hand: [Rising Air Current]}, B: {field: [Tyhone, Gemini Elf]}}
  script: [{by: A, activate: Rising Air Current}]
  expect: {B: {field: [{card: Tyhone, atk: 1700, def: 1000}, {card: Gemini Elf, atk: 1900}]}}

Ritual Weapon:
- title: A small Ritual Monster gains 1500
  rules: ygo-2005
  players: {A: {hand: [Ritual Weapon], field: [Paladin of White Dragon, Gemini Elf]}}
  script: [{by: A, activate: Ritual Weapon}]
  expect: {A: {field: [Ritual Weapon, {card: Paladin of White Dragon, atk: 3400, def: 2700}, Gemini Elf]}}

Rod of Silence - Kay'est:
- title: The Equip Spells that were there are destroyed
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A:
      hand: [Rod of Silence - Kay'est]
      field: [Gemini Elf, {card: Mage Power, position: face_up, equipped_to: Gemini Elf}]
  script: [{by: A, activate: Rod of Silence - Kay'est}]
  expect: {A: {field: [Rod of Silence - Kay'est, {card: Gemini Elf, atk: 1900, def: 1400}]}}
- title: A Spell that targets its monster is negated
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Rod of Silence - Kay'est, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [Book of Moon]}
  script: [{by: B, activate: Book of Moon}]
  expect: {A: {field: [Rod of Silence - Kay'est, {card: Gemini Elf, position: attack}]}}

Rod of the Mind's Eye:
- title: Small or large, the damage is 1000
  rules: ygo-2005
  players: {A: {hand: [Rod of the Mind's Eye, Rod of the Mind's Eye], field: [Kozaky, Blue-Eyes White Dragon]}}
  script:
  - {by: A, activate: Rod of the Mind's Eye, target: Kozaky}
  - {by: A, activate: Rod of the Mind's Eye, target: Blue-Eyes White Dragon}
  - {by: A, attack: Kozaky}
  - {by: A, attack: Blue-Eyes White Dragon}
  expect: {B: {life: 6000}}
- title: Waboku still stops it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Rod of the Mind's Eye, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [Waboku]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Waboku}]
  expect: {B: {life: 8000}}
- title: It overrules Susa Soldier's halving
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Susa Soldier, {card: Rod of the Mind's Eye, position: face_up, equipped_to: Susa Soldier}]}}
  script: [{by: A, attack: Susa Soldier}]
  expect: {B: {life: 7000}}
- title: It overrules the doubling of Stone Statue of the Aztecs
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Kojikocy]}
    B:
      field:
      - {card: Rod of the Mind's Eye, position: face_up, equipped_to: Stone Statue of the Aztecs}
      - {card: Stone Statue of the Aztecs, position: defense}
  script: [{by: A, attack: Kojikocy, target: Stone Statue of the Aztecs}]
  expect: {A: {life: 7000}}
- title: Gravekeeper's Vassal's damage is not changed
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A:
      field: [Gravekeeper's Vassal, {card: Rod of the Mind's Eye, position: face_up, equipped_to: Gravekeeper's Vassal}]
  script: [{by: A, attack: Gravekeeper's Vassal}]
  expect: {B: {life: 7300}}

Royal Tribute:
- title: Necrovalley is needed only at activation
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Royal Tribute, Gemini Elf, Pot of Greed], field: [{card: Necrovalley, position: face_up}]}
    B: {hand: [Battle Ox, Waboku], field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Royal Tribute}, {by: B, activate: Mystical Space Typhoon, target: Necrovalley}]
  expect: {A: {hand: [Pot of Greed]}, B: {hand: [Waboku]}}
- title: The opponent's Necrovalley will not do
  rules: ygo-2005
  players: {A: {hand: [Royal Tribute]}, B: {hand: [Battle Ox], field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, activate: Royal Tribute}]
  expect: {illegal: 1}
