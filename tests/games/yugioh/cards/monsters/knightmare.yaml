Knightmare Cerberus:
- title: Its Link Summon discards a card to remove one, with no draw if it is not co-linked
  rules: ygo-modern
  players:
    A: {field: [Feral Imp, Celtic Guardian], extra: [Knightmare Cerberus], hand: [Pot of Greed], deck: [Feral Imp]}
    B: {field: [{card: Gemini Elf, summoned: special}, Summoned Skull]}
  script: [{by: A, special_summon: Knightmare Cerberus}, {by: A, activate: Knightmare Cerberus, choose: [Gemini Elf]}]
  expect:
    A: {hand: [], deck: [Feral Imp], graveyard: [Feral Imp, Celtic Guardian, Pot of Greed]}
    B: {field: [Summoned Skull], graveyard: [Gemini Elf]}
- title: Co-linked, it may then draw
  rules: ygo-modern
  players:
    A:
      field: [{card: Feral Imp, slot: 3}, {card: Celtic Guardian, slot: 4}, {card: Link Spider, slot: extra_left}]
      extra: [Knightmare Cerberus]
      hand: [Pot of Greed]
      deck: [Feral Imp]
    B: {field: [{card: Gemini Elf, summoned: special}, Summoned Skull]}
  script:
  - {by: A, special_summon: Knightmare Cerberus, choose: [Feral Imp, Celtic Guardian], slot: 2}
  - {by: A, activate: Knightmare Cerberus, choose: [Gemini Elf, yes]}
  expect: {A: {hand: [Feral Imp]}, B: {field: [Summoned Skull], graveyard: [Gemini Elf]}}
- title: Its materials need different names
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Feral Imp], extra: [Knightmare Cerberus]}}
  script: [{by: A, special_summon: Knightmare Cerberus}]
  expect: {illegal: 1}
- title: That effect works once a turn
  rules: ygo-modern
  players:
    A:
      field: [Feral Imp, Celtic Guardian, {card: Knightmare Cerberus, used: true, slot: 5}]
      extra: [Knightmare Cerberus]
      hand: [Pot of Greed]
    B: {field: [{card: Gemini Elf, summoned: special}, Summoned Skull]}
  script:
  - {by: A, special_summon: Knightmare Cerberus, choose: [Feral Imp, Celtic Guardian]}
  - {by: A, activate: Knightmare Cerberus}
  expect: {illegal: 2}
- title: It draws even if the co-link is broken in response
  rules: ygo-modern
  players:
    A:
      field: [{card: Feral Imp, slot: 3}, {card: Celtic Guardian, slot: 4}, {card: Link Spider, slot: extra_left}]
      extra: [Knightmare Cerberus]
      hand: [Pot of Greed]
      deck: [Feral Imp]
    B: {field: [{card: Gemini Elf, summoned: special}, Compulsory Evacuation Device]}
  script:
  - {by: A, special_summon: Knightmare Cerberus, choose: [Feral Imp, Celtic Guardian], slot: 2}
  - {by: A, activate: Knightmare Cerberus, choose: [yes]}
  - {by: B, activate: Compulsory Evacuation Device, target: Link Spider}
  expect: {A: {hand: [Feral Imp]}}
- title: It does not draw if nothing is destroyed
  rules: ygo-modern
  players:
    A:
      field: [{card: Feral Imp, slot: 3}, {card: Celtic Guardian, slot: 4}, {card: Link Spider, slot: extra_left}]
      extra: [Knightmare Cerberus]
      hand: [Pot of Greed]
      deck: [Feral Imp]
    B: {field: [{card: Gemini Elf, summoned: special}, Compulsory Evacuation Device]}
  script:
  - {by: A, special_summon: Knightmare Cerberus, choose: [Feral Imp, Celtic Guardian], slot: 2}
  - {by: A, activate: Knightmare Cerberus}
  - {by: B, activate: Compulsory Evacuation Device, target: Gemini Elf}
  - {by: A, choose: [yes]}
  expect: {illegal: 4}
- title: The target must be Special Summoned and in a Main Monster Zone
  rules: ygo-modern
  players:
    A: {field: [Feral Imp, Celtic Guardian], extra: [Knightmare Cerberus], hand: [Pot of Greed]}
    B: {field: [Gemini Elf, {card: Link Spider, slot: extra_left}]}
  script: [{by: A, special_summon: Knightmare Cerberus}, {by: A, activate: Knightmare Cerberus}]
  expect: {illegal: 2}
- title: Effects destroy none of your co-linked monsters
  rules: ygo-modern
  players:
    A:
      field: [{card: Knightmare Cerberus, slot: 2}, {card: Link Spider, slot: extra_left}, {card: Feral Imp, slot: 1}]
      hand: [Dark Hole]
    B: {field: [{card: Linkuriboh, slot: extra_left}, {card: Relinquished Anima, slot: 2}]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Knightmare Cerberus, Link Spider]}, B: {field: []}}
- title: A battle still does
  rules: ygo-modern
  players:
    A: {field: [{card: Knightmare Cerberus, slot: 2}, {card: Link Spider, slot: extra_left}]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Knightmare Cerberus, target: Gemini Elf}]
  expect: {A: {field: [Link Spider]}}

Knightmare Phoenix:
- title: Its Link Summon discards a card to remove one, with no draw if it is not co-linked
  rules: ygo-modern
  players:
    A: {field: [Feral Imp, Celtic Guardian], extra: [Knightmare Phoenix], hand: [Pot of Greed], deck: [Feral Imp]}
    B: {field: [Jar of Greed, Gemini Elf]}
  script: [{by: A, special_summon: Knightmare Phoenix}, {by: A, activate: Knightmare Phoenix, choose: [Jar of Greed]}]
  expect:
    A: {hand: [], deck: [Feral Imp], graveyard: [Feral Imp, Celtic Guardian, Pot of Greed]}
    B: {field: [Gemini Elf], graveyard: [Jar of Greed]}
- title: Co-linked, it may then draw
  rules: ygo-modern
  players:
    A:
      field: [{card: Feral Imp, slot: 3}, {card: Celtic Guardian, slot: 4}, {card: Link Spider, slot: extra_left}]
      extra: [Knightmare Phoenix]
      hand: [Pot of Greed]
      deck: [Feral Imp]
    B: {field: [Jar of Greed, Gemini Elf]}
  script:
  - {by: A, special_summon: Knightmare Phoenix, choose: [Feral Imp, Celtic Guardian], slot: 2}
  - {by: A, activate: Knightmare Phoenix, choose: [Jar of Greed, yes]}
  expect: {A: {hand: [Feral Imp]}, B: {field: [Gemini Elf], graveyard: [Jar of Greed]}}
- title: Its materials need different names
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Feral Imp], extra: [Knightmare Phoenix]}}
  script: [{by: A, special_summon: Knightmare Phoenix}]
  expect: {illegal: 1}
- title: That effect works once a turn
  rules: ygo-modern
  players:
    A:
      field: [Feral Imp, Celtic Guardian, {card: Knightmare Phoenix, used: true, slot: 5}]
      extra: [Knightmare Phoenix]
      hand: [Pot of Greed]
    B: {field: [Jar of Greed, Gemini Elf]}
  script:
  - {by: A, special_summon: Knightmare Phoenix, choose: [Feral Imp, Celtic Guardian]}
  - {by: A, activate: Knightmare Phoenix}
  expect: {illegal: 2}
- title: Battle destroys none of your co-linked monsters
  rules: ygo-modern
  players:
    A: {field: [{card: Knightmare Phoenix, slot: 2}, {card: Link Spider, slot: extra_left}, {card: Feral Imp, slot: 1}]}
    B: {field: [Summoned Skull]}
  script:
  - {by: A, attack: Knightmare Phoenix, target: Summoned Skull}
  - {by: A, attack: Link Spider, target: Summoned Skull}
  - {by: A, attack: Feral Imp, target: Summoned Skull}
  expect: {A: {field: [Knightmare Phoenix, Link Spider], life: 4700}}
- title: Your own Spell or Trap is no target
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Celtic Guardian, Jar of Greed], extra: [Knightmare Phoenix], hand: [Pot of Greed]}}
  script: [{by: A, special_summon: Knightmare Phoenix}, {by: A, activate: Knightmare Phoenix}]
  expect: {illegal: 2}

Knightmare Unicorn:
- title: Its Link Summon discards a card to remove one, with no draw if it is not co-linked
  rules: ygo-modern
  players:
    A:
      field: [Feral Imp, Celtic Guardian, Summoned Skull]
      extra: [Knightmare Unicorn]
      hand: [Pot of Greed]
      deck: [Feral Imp]
    B: {field: [Jar of Greed]}
  script: [{by: A, special_summon: Knightmare Unicorn}, {by: A, activate: Knightmare Unicorn, choose: [Jar of Greed]}]
  expect:
    A: {hand: [], deck: [Feral Imp], graveyard: [Feral Imp, Celtic Guardian, Summoned Skull, Pot of Greed]}
    B: {field: [], deck: [Jar of Greed]}
- title: Co-linked, it may then draw
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Feral Imp, slot: 3}
      - {card: Celtic Guardian, slot: 4}
      - {card: Summoned Skull, slot: 5}
      - {card: Knightmare Cerberus, slot: 2}
      extra: [Knightmare Unicorn]
      hand: [Pot of Greed]
      deck: [Feral Imp]
    B: {field: [Jar of Greed]}
  script:
  - {by: A, special_summon: Knightmare Unicorn, choose: [Feral Imp, Celtic Guardian, Summoned Skull], slot: extra_left}
  - {by: A, activate: Knightmare Unicorn, choose: [Jar of Greed, yes]}
  expect: {A: {hand: [Feral Imp]}, B: {field: [], deck: [Jar of Greed]}}
- title: Its materials need different names
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Feral Imp, Feral Imp], extra: [Knightmare Unicorn]}}
  script: [{by: A, special_summon: Knightmare Unicorn}]
  expect: {illegal: 1}
- title: That effect works once a turn
  rules: ygo-modern
  players:
    A:
      field: [Feral Imp, Celtic Guardian, Summoned Skull, {card: Knightmare Unicorn, used: true, slot: 5}]
      extra: [Knightmare Unicorn]
      hand: [Pot of Greed]
    B: {field: [Jar of Greed]}
  script:
  - {by: A, special_summon: Knightmare Unicorn, choose: [Feral Imp, Celtic Guardian, Summoned Skull]}
  - {by: A, activate: Knightmare Unicorn}
  expect: {illegal: 2}
- title: A Link-2 and one more monster make it
  rules: ygo-modern
  players: {A: {field: [Knightmare Phoenix, Feral Imp], extra: [Knightmare Unicorn]}}
  script: [{by: A, special_summon: Knightmare Unicorn}]
  expect: {A: {field: [Knightmare Unicorn]}}
- title: You draw one card for each name among the co-linked Knightmares
  rules: ygo-modern
  start: {at: draw_phase}
  players:
    A:
      field:
      - {card: Knightmare Phoenix, slot: 1}
      - {card: Knightmare Unicorn, slot: 2}
      - {card: Knightmare Unicorn, slot: 3}
      - {card: Knightmare Cerberus, slot: 5}
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: The opponent draws as usual
  rules: ygo-modern
  start: {at: draw_phase}
  players:
    A: {deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [{card: Knightmare Phoenix, slot: 1}, {card: Knightmare Unicorn, slot: 2}]}
  expect: {A: {hand: [Feral Imp]}}
- title: With none co-linked you draw as usual
  rules: ygo-modern
  start: {at: draw_phase}
  players: {A: {field: [Knightmare Unicorn], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  expect: {A: {hand: [Feral Imp]}}
