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
