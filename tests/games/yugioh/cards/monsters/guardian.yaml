Guardian Angel Joan:
- title: She gains the printed ATK
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Guardian Angel Joan]}, B: {field: [Feral Imp, {card: Axe of Despair, equipped_to: Feral Imp}]}}
  script: [{by: A, attack: Guardian Angel Joan, target: Feral Imp}]
  expect: {A: {life: 9300}}
- title: Falling with her foe, she gains nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Guardian Angel Joan]}, B: {field: [Guardian Angel Joan]}}
  script: [{by: A, attack: A/Guardian Angel Joan, target: B/Guardian Angel Joan}]
  expect: {A: {life: 8000}, B: {life: 8000}}
- title: Cyber Jar removes her too soon
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Guardian Angel Joan]}, B: {field: [{card: Cyber Jar, position: set}]}}
  script: [{by: A, attack: Guardian Angel Joan, target: Cyber Jar}]
  expect: {A: {life: 8000}}

Guardian Baou:
- title: It needs its sword to be Summoned
  rules: ygo-2005
  players: {A: {hand: [Guardian Baou]}}
  script: [{by: A, summon: Guardian Baou}]
  expect: {illegal: 1}
- title: It grows with a win, and silences the loser
  rules: ygo-2005
  players: {A: {field: [Guardian Baou]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Guardian Baou, target: Man-Eater Bug}]
  expect: {A: {field: [{card: Guardian Baou, atk: 1800}]}}

Guardian Ceal:
- title: It needs its bow to be Summoned
  rules: ygo-2005
  players: {A: {hand: [Guardian Ceal]}}
  script: [{by: A, summon: Guardian Ceal}]
  expect: {illegal: 1}
- title: It spends an Equip Spell to destroy a monster
  rules: ygo-2005
  players: {A: {field: [Guardian Ceal, {card: Axe of Despair, equipped_to: Guardian Ceal}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Guardian Ceal}]
  expect: {A: {field: [Guardian Ceal]}, B: {graveyard: [Gemini Elf]}}
- title: The opponent's Equip Spell cannot pay
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Guardian Ceal]}, B: {field: [Gemini Elf, {card: Axe of Despair, equipped_to: A/Guardian Ceal}]}}
  script: [{by: A, activate: Guardian Ceal}]
  expect: {illegal: 1}
- title: Big Bang Shot banishes it, and its effect still resolves
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  players: {A: {field: [Guardian Ceal, {card: Big Bang Shot, equipped_to: Guardian Ceal}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Guardian Ceal}]
  expect: {A: {banished: [Guardian Ceal]}, B: {graveyard: [Gemini Elf]}}

Guardian Eatos:
- title: With no buried monster it Summons itself
  rules: [ygo-2010, ygo-modern]
  players: {A: {hand: [Guardian Eatos], graveyard: [Pot of Greed]}}
  script: [{by: A, special_summon: Guardian Eatos}]
  expect: {A: {field: [Guardian Eatos]}}
- title: With one it does not
  rules: ygo-2010
  players: {A: {hand: [Guardian Eatos], graveyard: [Feral Imp]}}
  script: [{by: A, special_summon: Guardian Eatos}]
  expect: {illegal: 1}
- title: Its Equip Spell is sent to banish monsters, for 500 ATK each
  rules: [ygo-2010, ygo-modern]
  players:
    A: {field: [Guardian Eatos, {card: Axe of Despair, position: face_up, equipped_to: Guardian Eatos}]}
    B: {graveyard: [Feral Imp, Battle Ox]}
  script: [{by: A, activate: Guardian Eatos, choose: [Feral Imp, Battle Ox]}]
  expect: {A: {field: [{card: Guardian Eatos, atk: 3500}]}, B: {banished: [Feral Imp, Battle Ox]}}
- title: Their Equip Spell will do
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Guardian Eatos]}
    B: {field: [{card: Axe of Despair, position: face_up, equipped_to: Guardian Eatos}], graveyard: [Feral Imp]}
  script: [{by: A, activate: Guardian Eatos}]
  expect: {A: {field: [{card: Guardian Eatos, atk: 3000}]}}
- title: Today it will not
  rules: ygo-modern
  players:
    A: {field: [Guardian Eatos]}
    B: {field: [{card: Axe of Despair, position: face_up, equipped_to: Guardian Eatos}], graveyard: [Feral Imp]}
  script: [{by: A, activate: Guardian Eatos}]
  expect: {illegal: 1}

Guardian Elma:
- title: She pays no cost for the Equip Spell that she recovers
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      hand: [Guardian Elma, Celtic Guardian]
      field: [Feral Imp, {card: Butterfly Dagger - Elma, equipped_to: Feral Imp}]
      graveyard: [Wicked-Breaking Flamberge - Baou]
  script: [{by: A, summon: Guardian Elma}, {by: A, activate: Guardian Elma}]
  expect:
    A:
      hand: [Celtic Guardian]
      field:
      - Feral Imp
      - Butterfly Dagger - Elma
      - {card: Guardian Elma, atk: 1800}
      - {card: Wicked-Breaking Flamberge - Baou, equipped_to: Guardian Elma}
- title: Premature Burial and Snatch Steal do not fit her
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      hand: [Guardian Elma]
      field: [Feral Imp, {card: Butterfly Dagger - Elma, equipped_to: Feral Imp}]
      graveyard: [Premature Burial, Snatch Steal]
  script: [{by: A, summon: Guardian Elma}, {by: A, activate: Guardian Elma}]
  expect: {illegal: 2}
- title: Without the dagger she may be Set, and not Flip Summoned
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Guardian Elma], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, set: Guardian Elma}, {by: A, flip: Guardian Elma, turn: 5}]
  expect: {illegal: 2}
- title: If the dagger goes in the chain, her revival fails
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      field: [Feral Imp, {card: Butterfly Dagger - Elma, equipped_to: Feral Imp}, Call of the Haunted]
      graveyard: [Guardian Elma]
    B: {field: [Mystical Space Typhoon]}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: B, activate: Mystical Space Typhoon, target: Butterfly Dagger - Elma}
  expect: {A: {field: [Feral Imp, Call of the Haunted]}}

Guardian Grarl:
- title: As the last card in hand it Summons itself
  rules: ygo-2005
  players: {A: {hand: [Guardian Grarl], field: [Feral Imp, {card: Gravity Axe - Grarl, equipped_to: Feral Imp}]}}
  script: [{by: A, special_summon: Guardian Grarl}]
  expect: {A: {field: [Guardian Grarl, Feral Imp, Gravity Axe - Grarl]}}
- title: Not beside another card
  rules: ygo-2005
  players:
    A:
      hand: [Guardian Grarl, Celtic Guardian]
      field: [Feral Imp, {card: Gravity Axe - Grarl, equipped_to: Feral Imp}]
  script: [{by: A, special_summon: Guardian Grarl}]
  expect: {illegal: 1}
- title: Even that Summon needs the axe
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Guardian Grarl]}}
  script: [{by: A, special_summon: Guardian Grarl}]
  expect: {illegal: 1}
- title: The axe's only holder cannot be its Tribute
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      hand: [Guardian Grarl, Celtic Guardian]
      field: [Feral Imp, {card: Gravity Axe - Grarl, equipped_to: Feral Imp}]
  script: [{by: A, summon: Guardian Grarl}]
  expect: {illegal: 1}

Guardian Kay'est:
- title: It needs its rod to be Summoned
  rules: ygo-2005
  players: {A: {hand: [Guardian Kay'est]}}
  script: [{by: A, summon: Guardian Kay'est}]
  expect: {illegal: 1}
- title: Two of them still leave the way open
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Guardian Kay'est, Guardian Kay'est]}}
  script: [{by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100}}
- title: It cannot be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Guardian Kay'est]}}
  script: [{by: A, attack: Gemini Elf, target: Guardian Kay'est}]
  expect: {illegal: 1}
- title: Creature Swap exchanges nothing with it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Creature Swap]}, B: {field: [Guardian Kay'est]}}
  script: [{by: A, activate: Creature Swap}]
  expect: {A: {field: [Gemini Elf]}, B: {field: [Guardian Kay'est]}}
- title: Staunch Defender cannot pick it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Guardian Kay'est, Feral Imp, Staunch Defender]}}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Staunch Defender, target: Guardian Kay'est}
  expect: {illegal: 2}

Guardian of Order:
- title: Beside two LIGHT monsters it Summons itself, but a second does not
  rules: ygo-2010
  players: {A: {hand: [Guardian of Order, Guardian of Order], field: [Mystical Elf, Mystical Elf]}}
  script: [{by: A, special_summon: Guardian of Order}, {by: A, special_summon: Guardian of Order}]
  expect: {A: {field: [Guardian of Order, Mystical Elf, Mystical Elf]}, illegal: 2}
- title: One is too few
  rules: ygo-2010
  players: {A: {hand: [Guardian of Order], field: [Mystical Elf, Feral Imp]}}
  script: [{by: A, special_summon: Guardian of Order}]
  expect: {illegal: 1}

Guardian Sphinx:
- title: From face-up defense it may hide and be Flip Summoned at once
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Guardian Sphinx, position: defense}]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: set}]}
  script: [{by: A, activate: Guardian Sphinx}, {by: A, flip: Guardian Sphinx}]
  expect: {B: {hand: [Gemini Elf, Feral Imp]}}

Guardian Statue:
- title: It hides, and its Flip Summon returns a monster
  rules: ygo-2005
  players: {A: {field: [{card: Guardian Statue, position: defense}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Guardian Statue}, {by: A, flip: Guardian Statue}]
  expect: {B: {hand: [Gemini Elf]}}

Guardian Tryce:
- title: It needs its swords to be Summoned
  rules: ygo-2005
  players: {A: {hand: [Guardian Tryce], field: [Feral Imp]}}
  script: [{by: A, summon: Guardian Tryce}]
  expect: {illegal: 1}
- title: Destroyed while Set, it brings back its Tribute
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Guardian Tryce, Dark Hole], field: [Feral Imp], graveyard: [Gemini Elf]}}
  script: [{by: A, set: Guardian Tryce}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [Feral Imp]}}
- title: The Tribute may come from the opponent's Graveyard
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      hand: [Guardian Tryce, Brain Control, Dark Hole]
      field: [Feral Imp, {card: Twin Swords of Flashing Light - Tryce, equipped_to: Feral Imp}]
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Brain Control}
  - {by: A, summon: Guardian Tryce, choose: [Gemini Elf]}
  - {by: A, activate: Dark Hole}
  expect: {A: {field: [Gemini Elf]}}
- title: Revived, it has forgotten its Tribute
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      hand: [Guardian Tryce, Dark Hole]
      field: [Feral Imp, {card: Twin Swords of Flashing Light - Tryce, equipped_to: Feral Imp}, Call of the Haunted]
      graveyard: [Guardian Tryce, Gemini Elf]
  script: [{by: A, activate: Call of the Haunted, target: Guardian Tryce}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}
- title: Destroyed as an Equip Card, it still brings back its Tribute
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      hand: [Guardian Tryce]
      field: [Feral Imp, Celtic Guardian, {card: Twin Swords of Flashing Light - Tryce, equipped_to: Celtic Guardian}]
      deck: [Feral Imp]
    B: {field: [Relinquished, Mystical Space Typhoon], deck: [Feral Imp]}
  script:
  - {by: A, summon: Guardian Tryce, choose: [Feral Imp]}
  - {by: B, activate: Relinquished, target: Guardian Tryce, turn: 4}
  - {by: B, activate: Mystical Space Typhoon, target: Guardian Tryce, link: 1}
  expect: {A: {field: [Feral Imp, Celtic Guardian, Twin Swords of Flashing Light - Tryce]}}
