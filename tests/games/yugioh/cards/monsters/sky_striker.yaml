Sky Striker Ace - Hayate:
- title: It attacks directly, and then sends a Sky Striker card from the Deck
  rules: ygo-modern
  players:
    A:
      field: [Sky Striker Ace - Raye]
      extra: [Sky Striker Ace - Hayate]
      deck: [Sky Striker Mobilize - Engage!, Gemini Elf]
    B: {field: [Gemini Elf]}
  script:
  - {by: A, special_summon: Sky Striker Ace - Hayate}
  - {by: A, attack: Sky Striker Ace - Hayate}
  - {by: A, activate: Sky Striker Ace - Hayate, at: after_calculation}
  expect: {A: {graveyard: [Sky Striker Ace - Raye, Sky Striker Mobilize - Engage!]}, B: {life: 6500}}
- title: It sends a card after a battle that it loses
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Sky Striker Ace - Hayate, slot: extra_left}], deck: [Sky Striker Ace - Raye]}
  script: [{by: A, attack: Gemini Elf, target: Sky Striker Ace - Hayate}, {by: B, activate: Sky Striker Ace - Hayate}]
  expect: {B: {graveyard: [Sky Striker Ace - Raye, Sky Striker Ace - Hayate]}}
- title: It cannot be made of a WIND monster or an outsider
  rules: ygo-modern
  players:
    A: {field: [{card: Sky Striker Ace - Hayate, slot: extra_left}, Gemini Elf], extra: [Sky Striker Ace - Hayate]}
  script: [{by: A, special_summon: Sky Striker Ace - Hayate}]
  expect: {illegal: 1}
- title: It is Special Summoned once a turn
  rules: ygo-modern
  players:
    A:
      field: [Sky Striker Ace - Raye, Sky Striker Ace - Raye]
      extra: [Sky Striker Ace - Hayate, Sky Striker Ace - Kagari]
      hand: [Monster Reborn]
  script:
  - {by: A, special_summon: Sky Striker Ace - Hayate, choose: [Sky Striker Ace - Raye]}
  - {by: A, special_summon: Sky Striker Ace - Kagari, choose: [Sky Striker Ace - Hayate]}
  - {by: A, activate: Monster Reborn, target: Sky Striker Ace - Hayate}
  expect: {illegal: 3}

Sky Striker Ace - Kagari:
- title: It gains 100 ATK for each Spell in its player's Graveyard
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Ace - Kagari, slot: extra_left}]
      graveyard: [Pot of Greed, Sky Striker Mobilize - Engage!, Waboku, Sky Striker Ace - Raye]
    B: {graveyard: [Pot of Greed]}
  expect: {A: {field: [{card: Sky Striker Ace - Kagari, atk: 1700}]}}
- title: Its Summon takes back a Sky Striker Spell
  rules: ygo-modern
  players:
    A:
      field: [Sky Striker Ace - Raye]
      extra: [Sky Striker Ace - Kagari]
      graveyard: [Sky Striker Mobilize - Engage!, Pot of Greed]
  script: [{by: A, special_summon: Sky Striker Ace - Kagari}, {by: A, activate: Sky Striker Ace - Kagari}]
  expect: {A: {field: [{card: Sky Striker Ace - Kagari, atk: 1600}], hand: [Sky Striker Mobilize - Engage!]}}
- title: It cannot be made of a FIRE monster or an outsider
  rules: ygo-modern
  players:
    A: {field: [{card: Sky Striker Ace - Kagari, slot: extra_left}, Gemini Elf], extra: [Sky Striker Ace - Kagari]}
  script: [{by: A, special_summon: Sky Striker Ace - Kagari}]
  expect: {illegal: 1}
- title: It is Special Summoned once a turn
  rules: ygo-modern
  players:
    A:
      field: [Sky Striker Ace - Raye]
      extra: [Sky Striker Ace - Kagari, Sky Striker Ace - Kagari, Sky Striker Ace - Hayate]
  script:
  - {by: A, special_summon: Sky Striker Ace - Kagari}
  - {by: A, special_summon: Sky Striker Ace - Hayate}
  - {by: A, special_summon: Sky Striker Ace - Kagari}
  expect: {illegal: 3}
- title: A negated Summon is not that one
  rules: ygo-modern
  players:
    A:
      field: [Sky Striker Ace - Raye, Sky Striker Ace - Raye]
      extra: [Sky Striker Ace - Kagari, Sky Striker Ace - Kagari]
    B: {field: [Solemn Strike]}
  script:
  - {by: A, special_summon: Sky Striker Ace - Kagari, choose: [Sky Striker Ace - Raye]}
  - {by: B, activate: Solemn Strike}
  - {by: A, special_summon: Sky Striker Ace - Kagari}
  expect: {A: {field: [Sky Striker Ace - Kagari]}}

Sky Striker Ace - Raye:
- title: In the opponent's turn it trades itself for an Ace in the Extra Monster Zone
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Sky Striker Ace - Raye], extra: [Sky Striker Ace - Kagari, Link Spider]}
  script:
  - {by: A, attack: Gemini Elf, target: Sky Striker Ace - Raye}
  - {by: B, activate: Sky Striker Ace - Raye, choose: [extra_right]}
  expect:
    B: {life: 8000, field: [{card: Sky Striker Ace - Kagari, slot: extra_right}], graveyard: [Sky Striker Ace - Raye]}
- title: It cannot be used while its player holds an Extra Monster Zone
  rules: ygo-modern
  players:
    A: {field: [Sky Striker Ace - Raye, {card: Link Spider, slot: extra_left}], extra: [Sky Striker Ace - Kagari]}
  script: [{by: A, activate: Sky Striker Ace - Raye}]
  expect: {illegal: 1}
- title: Only one copy trades itself in a turn
  rules: ygo-modern
  players:
    A:
      field: [Sky Striker Ace - Raye, Sky Striker Ace - Raye, Compulsory Evacuation Device]
      extra: [Sky Striker Ace - Kagari, Sky Striker Ace - Hayate]
  script:
  - {by: A, activate: Sky Striker Ace - Raye, choose: [Sky Striker Ace - Kagari]}
  - {by: A, activate: Compulsory Evacuation Device, link: 1, target: Sky Striker Ace - Kagari}
  - {by: A, activate: Sky Striker Ace - Raye}
  expect: {illegal: 3}
- title: It returns when an Ace is destroyed by battle
  rules: ygo-modern
  players:
    A: {field: [{card: Sky Striker Ace - Kagari, slot: extra_left}], graveyard: [Sky Striker Ace - Raye]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Sky Striker Ace - Kagari, target: Gemini Elf}, {by: A, activate: Sky Striker Ace - Raye}]
  expect: {A: {field: [Sky Striker Ace - Raye]}}
- title: It returns when the opponent's effect removes an Ace
  rules: ygo-modern
  players:
    A: {field: [{card: Sky Striker Ace - Kagari, slot: extra_left}], graveyard: [Sky Striker Ace - Raye]}
    B: {field: [Compulsory Evacuation Device]}
  script: [{by: B, activate: Compulsory Evacuation Device}, {by: A, activate: Sky Striker Ace - Raye}]
  expect: {A: {field: [Sky Striker Ace - Raye], extra: [Sky Striker Ace - Kagari]}}
- title: It does not return for its own player's effect
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Ace - Kagari, slot: extra_left}]
      graveyard: [Sky Striker Ace - Raye]
      hand: [Dark Hole]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Sky Striker Ace - Raye}]
  expect: {illegal: 2}
- title: It does not return for a monster that is not an Ace Link Monster
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B: {field: [{card: Link Spider, slot: extra_left}, Sky Striker Ace - Raye], graveyard: [Sky Striker Ace - Raye]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Sky Striker Ace - Raye}]
  expect: {illegal: 2}
- title: It does not return if it was destroyed along with the Ace
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B: {field: [Sky Striker Ace - Raye, {card: Sky Striker Ace - Kagari, slot: extra_left}]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Sky Striker Ace - Raye}]
  expect: {illegal: 2}
- title: It does not return for an Ace that is Tributed for a Kaiju
  rules: ygo-modern
  players:
    A: {hand: ['Gameciel, the Sea Turtle Kaiju']}
    B: {field: [{card: Sky Striker Ace - Kagari, slot: extra_left}], graveyard: [Sky Striker Ace - Raye]}
  script: [{by: A, special_summon: 'Gameciel, the Sea Turtle Kaiju'}, {by: B, activate: Sky Striker Ace - Raye}]
  expect: {illegal: 2}
- title: Only one copy returns in a turn
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf, Battle Ox]}
    B:
      field: [{card: Sky Striker Ace - Kagari, slot: extra_left}, Sky Striker Ace - Hayate]
      graveyard: [Sky Striker Ace - Raye, Sky Striker Ace - Raye]
  script:
  - {by: A, attack: Gemini Elf, target: Sky Striker Ace - Kagari}
  - {by: B, activate: Sky Striker Ace - Raye}
  - {by: A, attack: Battle Ox, target: Sky Striker Ace - Hayate}
  - {by: B, activate: Sky Striker Ace - Raye}
  expect: {illegal: 4}

Sky Striker Ace - Shizuku:
- title: The opponent's monsters lose 100 ATK and DEF for each Spell in its player's Graveyard
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Ace - Shizuku, slot: extra_left}]
      graveyard: [Pot of Greed, Sky Striker Mobilize - Engage!, Waboku]
    B: {field: [Gemini Elf], graveyard: [Pot of Greed]}
  expect:
    A: {field: [{card: Sky Striker Ace - Shizuku, atk: 1500}]}
    B: {field: [{card: Gemini Elf, atk: 1700, def: 700}]}
- title: In the End Phase it finds a Sky Striker Spell whose name is not in the Graveyard
  rules: ygo-modern
  players:
    A:
      field: [Sky Striker Ace - Raye]
      extra: [Sky Striker Ace - Shizuku]
      graveyard: [Sky Striker Mobilize - Engage!]
      deck: [Sky Striker Mobilize - Engage!, Sky Striker Mecha - Widow Anchor, Sky Striker Ace - Raye, Pot of Greed]
  script:
  - {by: A, special_summon: Sky Striker Ace - Shizuku}
  - {by: A, activate: Sky Striker Ace - Shizuku, at: end_phase}
  until: next_turn
  expect: {A: {hand: [Sky Striker Mecha - Widow Anchor]}}
- title: It searches once
  rules: ygo-modern
  players:
    A:
      field: [Sky Striker Ace - Raye]
      extra: [Sky Striker Ace - Shizuku]
      deck: [Sky Striker Mobilize - Engage!, Sky Striker Mecha - Widow Anchor]
  script:
  - {by: A, special_summon: Sky Striker Ace - Shizuku}
  - {by: A, activate: Sky Striker Ace - Shizuku, choose: [Sky Striker Mobilize - Engage!]}
  - {by: A, activate: Sky Striker Ace - Shizuku}
  expect: {illegal: 3}
- title: It searches only in the turn of its Summon
  rules: ygo-modern
  players: {A: {field: [{card: Sky Striker Ace - Shizuku, slot: extra_left}], deck: [Sky Striker Mobilize - Engage!]}}
  script: [{by: A, activate: Sky Striker Ace - Shizuku}]
  expect: {illegal: 1}
- title: It cannot be made of a WATER monster or an outsider
  rules: ygo-modern
  players:
    A: {field: [{card: Sky Striker Ace - Shizuku, slot: extra_left}, Gemini Elf], extra: [Sky Striker Ace - Shizuku]}
  script: [{by: A, special_summon: Sky Striker Ace - Shizuku}]
  expect: {illegal: 1}
- title: It is Special Summoned once a turn
  rules: ygo-modern
  players:
    A:
      field: [Sky Striker Ace - Raye]
      extra: [Sky Striker Ace - Shizuku, Sky Striker Ace - Shizuku, Sky Striker Ace - Hayate]
  script:
  - {by: A, special_summon: Sky Striker Ace - Shizuku}
  - {by: A, special_summon: Sky Striker Ace - Hayate}
  - {by: A, special_summon: Sky Striker Ace - Shizuku}
  expect: {illegal: 3}
