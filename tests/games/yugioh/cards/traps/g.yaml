Gamble:
- title: A right call fills the hand to five
  rules: ygo-2005
  chance: [heads]
  players:
    A: {field: [Gamble], hand: [Gemini Elf], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Gamble, choose: [heads]}]
  expect: {A: {hand: [Gemini Elf, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
- title: A wrong call gives the opponent two turns in a row
  rules: ygo-2005
  chance: [tails]
  players:
    A: {field: [Gamble], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B:
      hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      deck: [Battle Ox, Battle Ox, Battle Ox]
  script:
    - {by: A, activate: Gamble, choose: [heads]}
    - {by: B, summon: Battle Ox, turn: 4}
    - {by: B, summon: Battle Ox, turn: 6}
  expect: {A: {hand: []}, B: {field: [Battle Ox, Battle Ox]}}
- title: The opponent needs six cards
  rules: ygo-2005
  players:
    A: {field: [Gamble], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Gamble}]
  expect: {illegal: 1}
- title: Its player may hold only two
  rules: ygo-2005
  players:
    A:
      field: [Gamble]
      hand: [Battle Ox, Battle Ox, Battle Ox]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Gamble}]
  expect: {illegal: 1}

Gift of The Mystical Elf:
- title: It counts the monsters of both players, Set ones too
  rules: ygo-2005
  players:
    A: {field: [Gift of The Mystical Elf, Gemini Elf]}
    B: {field: [{card: Feral Imp, position: set}, Battle Ox]}
  script: [{by: A, activate: Gift of The Mystical Elf}]
  expect: {A: {life: 8900}}
- title: It needs a monster on the field
  rules: ygo-2005
  players: {A: {field: [Gift of The Mystical Elf]}}
  script: [{by: A, activate: Gift of The Mystical Elf}]
  expect: {illegal: 1}

Gladiator Beast War Chariot:
- title: It needs a Gladiator Beast
  rules: ygo-2010
  players: {A: {field: [Exiled Force]}, B: {field: [Gladiator Beast War Chariot, Feral Imp]}}
  script: [{by: A, activate: Exiled Force, target: Feral Imp}, {by: B, activate: Gladiator Beast War Chariot}]
  expect: {illegal: 2}

Goblin Fan:
- title: A small monster that is Flip Summoned dies without its Flip Effect
  rules: ygo-2005
  players:
    A: {field: [{card: Man-Eater Bug, position: set}, {card: Giant Soldier of Stone, position: set}]}
    B: {field: [Goblin Fan, Feral Imp]}
  script: [{by: B, activate: Goblin Fan}, {by: A, flip: Man-Eater Bug}, {by: A, flip: Giant Soldier of Stone}]
  expect:
    A: {field: [Giant Soldier of Stone], graveyard: [Man-Eater Bug]}
    B: {field: [Goblin Fan, Feral Imp]}
    activations: [{card: Goblin Fan}]
- title: A monster that an attack flips keeps its effect
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Goblin Fan, position: face_up}, {card: Man-Eater Bug, position: set}]}
  script: [{by: A, attack: Gemini Elf, target: Man-Eater Bug}, {by: B, activate: Man-Eater Bug, choose: [Gemini Elf]}]
  expect: {A: {field: []}}

Good Goblin Housekeeping:
- title: With no copy in the Graveyard it draws one card and puts one back
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Good Goblin Housekeeping], hand: [Gemini Elf], deck: [Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Good Goblin Housekeeping, choose: [Gemini Elf]}]
  expect: {A: {hand: [Feral Imp], deck: [Battle Ox, Gemini Elf]}}
- title: Sent to the Graveyard in its own chain, it counts itself
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Good Goblin Housekeeping], hand: [Gemini Elf], deck: [Feral Imp, Battle Ox, Giant Soldier of Stone]}
    B: {field: [Mystical Space Typhoon]}
  script:
    - {by: A, activate: Good Goblin Housekeeping, choose: [Gemini Elf]}
    - {by: B, activate: Mystical Space Typhoon, target: Good Goblin Housekeeping}
  expect: {A: {hand: [Feral Imp, Battle Ox], deck: [Giant Soldier of Stone, Gemini Elf]}}

Gorgon's Eye:
- title: An attacked Flip monster stays in defense and is negated
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gorgon's Eye, Gemini Elf]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script:
    - {by: A, activate: Gorgon's Eye}
    - {by: A, attack: Gemini Elf, target: Man-Eater Bug}
    - {by: B, activate: Man-Eater Bug, choose: [Gemini Elf]}
  expect: {A: {field: [Gemini Elf]}}
- title: A Flip Summoned monster is in Attack Position and works
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [{card: Man-Eater Bug, position: set}]}, B: {field: [Gorgon's Eye, Feral Imp]}}
  script:
    - {by: B, activate: Gorgon's Eye}
    - {by: A, flip: Man-Eater Bug}
    - {by: A, activate: Man-Eater Bug, choose: [Feral Imp]}
  expect: {B: {field: []}}
- title: It does not reach an effect in the Graveyard
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gorgon's Eye, Gemini Elf]}, B: {field: [{card: Sangan, position: defense}], deck: [Feral Imp]}}
  script: [{by: A, activate: Gorgon's Eye}, {by: A, attack: Gemini Elf, target: Sangan}]
  expect: {B: {hand: [Feral Imp]}}
- title: A defending D.D. Warrior Lady banishes nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gorgon's Eye, Gemini Elf]}, B: {field: [{card: D.D. Warrior Lady, position: defense}]}}
  script:
    - {by: A, activate: Gorgon's Eye}
    - {by: A, attack: Gemini Elf, target: D.D. Warrior Lady}
    - {by: B, activate: D.D. Warrior Lady}
  expect: {A: {field: [Gemini Elf]}, B: {graveyard: [D.D. Warrior Lady]}}
- title: A defender loses its Spell Counters
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Gorgon's Eye]}
    B: {field: [{card: Breaker the Magical Warrior, position: defense, counters: {spell: 1}}]}
  script: [{by: A, activate: Gorgon's Eye}]
  expect: {B: {field: [{card: Breaker the Magical Warrior, counters: {}}]}}
- title: A defending Relinquished loses its monster
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      field:
        - Gorgon's Eye
        - {card: Relinquished, position: defense}
        - {card: Feral Imp, position: face_up, equipped_to: Relinquished, owner: B}
  script: [{by: A, activate: Gorgon's Eye}]
  expect: {A: {field: [Relinquished]}, B: {graveyard: [Feral Imp]}}

Grave Lure:
- title: The face-up card is lost as it is drawn
  rules: ygo-2005
  shuffle: false
  players: {A: {field: [Grave Lure]}, B: {deck: [Gemini Elf, Battle Ox], hand: [Pot of Greed]}}
  script: [{by: A, activate: Grave Lure}, {by: B, pass: true, at: main_phase_1, turn: 4}]
  expect: {B: {hand: [Pot of Greed], graveyard: [Gemini Elf], deck: [Battle Ox]}}

Graverobber:
- title: Using the Spell costs 2000 damage
  rules: ygo-2005
  players: {A: {field: [Graverobber], deck: [Battle Ox, Battle Ox]}, B: {graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Graverobber}, {by: A, activate: Pot of Greed}]
  expect: {A: {life: 6000, hand: [Battle Ox, Battle Ox]}, B: {graveyard: [Pot of Greed]}}
- title: A Spell that is only Set costs nothing, and goes back
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Graverobber]}, B: {graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Graverobber}, {by: A, set: Pot of Greed}]
  until: next_turn
  expect: {A: {life: 8000, field: []}, B: {graveyard: [Pot of Greed]}}
- title: A Continuous Spell that was played stays
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Graverobber]}, B: {graveyard: [Level Limit - Area B]}}
  script: [{by: A, activate: Graverobber}, {by: A, activate: Level Limit - Area B}]
  until: next_turn
  expect: {A: {life: 6000, field: [Level Limit - Area B]}}
- title: Discarding it costs nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Graverobber], hand: [Graceful Charity], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {graveyard: [Pot of Greed]}
  script: [{by: A, activate: Graverobber}, {by: A, activate: Graceful Charity, choose: [Pot of Greed, Battle Ox]}]
  expect: {A: {life: 8000}, B: {graveyard: [Pot of Greed]}}
- title: Feeding it to Avatar of The Pot is using it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Graverobber, Avatar of The Pot], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {graveyard: [Pot of Greed]}
  script: [{by: A, activate: Graverobber}, {by: A, activate: Avatar of The Pot}]
  expect: {A: {life: 6000}}

Graverobber's Retribution:
- title: Only the opponent's banished monsters count
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [Graverobber's Retribution], banished: [Battle Ox], deck: [Battle Ox]}
    B: {banished: [Gemini Elf, Feral Imp, Pot of Greed]}
  script: [{by: A, activate: Graverobber's Retribution, at: draw_phase}]
  until: main_phase_1
  expect: {B: {life: 7800}}

Gravity Bind:
- title: Chained to an attack, it stops that attack
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Gravity Bind]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Gravity Bind}]
  expect: {B: {life: 8000}}

Greed:
- title: It counts the draw that it is chained to, and not one chained to it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}
    B: {field: [Greed, Jar of Greed], deck: [Battle Ox]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Greed}, {by: B, activate: Jar of Greed}]
  until: next_turn
  expect: {A: {life: 7000}, B: {life: 8000}}
- title: Its own player pays too
  rules: ygo-2005
  players: {A: {field: [{card: Greed, position: face_up}, Jar of Greed], deck: [Battle Ox]}}
  script: [{by: A, activate: Jar of Greed}]
  until: next_turn
  expect: {A: {life: 7500}}
- title: The draw for the turn is free
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [{card: Greed, position: face_up}], deck: [Battle Ox]}}
  until: next_turn
  expect: {A: {life: 8000}, activations: []}

Gryphon Wing:
- title: The Duster sweeps its own player's cards away
  rules: ygo-2005
  players: {A: {hand: [Harpie's Feather Duster], field: [Waboku]}, B: {field: [Gryphon Wing, Sakuretsu Armor]}}
  script: [{by: A, activate: Harpie's Feather Duster}, {by: B, activate: Gryphon Wing}]
  expect: {A: {field: []}, B: {field: [Sakuretsu Armor]}}
- title: It does not answer Heavy Storm
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm]}, B: {field: [Gryphon Wing]}}
  script: [{by: A, activate: Heavy Storm}, {by: B, activate: Gryphon Wing}]
  expect: {illegal: 2}

Gust:
- title: It avenges a Spell that the opponent destroyed
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon], field: [Waboku]}, B: {field: [Gust, Pot of Greed]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Pot of Greed}, {by: B, activate: Gust, target: Waboku}]
  expect: {A: {field: []}}
- title: A destroyed Trap does not count
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon], field: [Waboku]}, B: {field: [Gust, Sakuretsu Armor]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Sakuretsu Armor}, {by: B, activate: Gust}]
  expect: {illegal: 2}
