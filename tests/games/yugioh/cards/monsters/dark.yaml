Dark Armed Dragon:
- title: Dark Armed Dragon cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Dark Armed Dragon], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, summon: Dark Armed Dragon}]
  expect: {illegal: 1}
- title: Dark Armed Dragon cannot be revived
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Dark Armed Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Four DARK monsters are too many
  rules: ygo-2010
  players: {A: {hand: [Dark Armed Dragon], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, special_summon: Dark Armed Dragon}]
  expect: {illegal: 1}

Dark Balter the Terrible:
- title: Dark Balter silences the Sangan that it destroys
  rules: ygo-2005
  players: {A: {field: [Dark Balter the Terrible]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Dark Balter the Terrible, target: Sangan}]
  expect: {B: {hand: []}}
- title: Negated Swords stay on the field and stop nothing
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  start: {turn: 4, player: B}
  players:
    A: {field: [Dark Balter the Terrible], deck: [Feral Imp]}
    B: {hand: [Swords of Revealing Light], deck: [Feral Imp]}
  script:
  - {by: B, activate: Swords of Revealing Light}
  - {by: A, activate: Dark Balter the Terrible}
  - {by: A, attack: Dark Balter the Terrible, turn: 5}
  expect: {A: {life: 7000}, B: {life: 6000, field: [Swords of Revealing Light]}}
- title: Negated Swords still leave after three turns
  rules: ygo-2005
  start: {turn: 4, player: B}
  players:
    A: {field: [Dark Balter the Terrible], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {hand: [Swords of Revealing Light], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: B, activate: Swords of Revealing Light}
  - {by: A, activate: Dark Balter the Terrible}
  - {by: B, go: end_phase, turn: 10}
  expect: {B: {graveyard: [Swords of Revealing Light]}}

Dark Cat with White Tail:
- title: It returns two of theirs and one of yours
  rules: ygo-2005
  players:
    A: {field: [{card: Dark Cat with White Tail, position: set}, Celtic Guardian]}
    B: {field: [Feral Imp, Gemini Elf, 7 Colored Fish]}
  script: [{by: A, flip: Dark Cat with White Tail, choose: [Feral Imp, Gemini Elf, Celtic Guardian]}]
  expect: {A: {hand: [Celtic Guardian]}, B: {hand: [Feral Imp, Gemini Elf]}}
- title: One opposing monster is too few for anything to return
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [{card: Dark Cat with White Tail, position: set}]}, B: {field: [Feral Imp]}}
  script: [{by: A, flip: Dark Cat with White Tail}]
  expect: {A: {field: [Dark Cat with White Tail]}, B: {field: [Feral Imp]}}
- title: Beaten and alone, it has no monster of its own to pick
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Feral Imp]}, B: {field: [{card: Dark Cat with White Tail, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Dark Cat with White Tail}]
  expect: {A: {field: [Gemini Elf, Feral Imp]}, B: {graveyard: [Dark Cat with White Tail]}}
- title: Losing one target does not save the others
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Dark Cat with White Tail, position: set}]}
    B: {field: [Feral Imp, Gemini Elf, Ring of Destruction]}
  script:
  - {by: A, flip: Dark Cat with White Tail}
  - {by: B, activate: Ring of Destruction, target: Dark Cat with White Tail}
  expect: {B: {hand: [Feral Imp, Gemini Elf]}}

Dark Driceratops:
- title: It pierces
  rules: ygo-2005
  players: {A: {field: [Dark Driceratops]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, attack: Dark Driceratops, target: Feral Imp}]
  expect: {B: {life: 7000}}

Dark Dust Spirit:
- title: Its Summon clears the other face-up monsters, and it goes home
  rules: ygo-2005
  players:
    A: {hand: [Dark Dust Spirit], field: [Feral Imp, Celtic Guardian]}
    B: {field: [Gemini Elf, {card: 7 Colored Fish, position: set}]}
  script: [{by: A, summon: Dark Dust Spirit, choose: [Feral Imp]}]
  until: next_turn
  expect: {A: {field: [], hand: [Dark Dust Spirit]}, B: {field: [7 Colored Fish]}}
- title: Being flipped by an attack does so too
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian, Gemini Elf]}, B: {field: [{card: Dark Dust Spirit, position: set}]}}
  script: [{by: A, attack: Celtic Guardian, target: Dark Dust Spirit}]
  expect: {A: {field: []}, B: {field: [Dark Dust Spirit]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Dark Dust Spirit]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Dark Elf:
- title: A replay does not refund what she paid
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Dark Elf]}, B: {field: [Call of the Haunted], graveyard: [Feral Imp]}}
  script:
  - {by: A, attack: Dark Elf}
  - {by: B, activate: Call of the Haunted}
  - {by: A, attack: Dark Elf, target: Feral Imp}
  expect: {A: {life: 6000}, B: {life: 7300}}
- title: Under Skill Drain she attacks for nothing
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Dark Elf, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: Dark Elf}]
  expect: {A: {life: 8000}, B: {life: 6000}}

Dark End Dragon:
- title: Turned face-down in the chain, it sends nothing
  rules: ygo-2010
  players: {A: {field: [Dark End Dragon]}, B: {field: [Feral Imp, Book of Moon]}}
  script: [{by: A, activate: Dark End Dragon}, {by: B, activate: Book of Moon, target: Dark End Dragon}]
  expect: {B: {field: [Feral Imp]}}
- title: It sends once a turn
  rules: ygo-2010
  players: {A: {field: [Dark End Dragon]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Dark End Dragon, target: Feral Imp}, {by: A, activate: Dark End Dragon}]
  expect: {illegal: 2}

Dark Grepher:
- title: It sends once a turn
  rules: ygo-2010
  players: {A: {field: [Dark Grepher], hand: [Feral Imp, Feral Imp], deck: [Sangan, Sangan]}}
  script: [{by: A, activate: Dark Grepher, choose: [Feral Imp]}, {by: A, activate: Dark Grepher}]
  expect: {illegal: 2}

Dark Jeroid:
- title: Alone, it weakens itself
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {hand: [Dark Jeroid]}}
  script: [{by: A, summon: Dark Jeroid}]
  expect: {A: {field: [{card: Dark Jeroid, atk: 400}]}}
- title: The loss is gone once the monster has been face-down
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {hand: [Dark Jeroid, Book of Moon], field: [Celtic Guardian]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, summon: Dark Jeroid, choose: [Gemini Elf]}
  - {by: A, activate: Book of Moon, target: Gemini Elf, link: 1}
  - {by: A, attack: Celtic Guardian, target: Gemini Elf}
  expect: {B: {graveyard: [Gemini Elf], life: 8000}}
- title: An attack that flips it is no Summon
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian]}, B: {field: [{card: Dark Jeroid, position: set}]}}
  script: [{by: A, attack: Celtic Guardian, target: Dark Jeroid}]
  expect: {A: {field: [{card: Celtic Guardian, atk: 1400}]}, activations: []}

Dark Magician Girl:
- title: She counts both Graveyards
  rules: ygo-2005
  players: {A: {field: [Dark Magician Girl], graveyard: [Dark Magician, Gemini Elf]}, B: {graveyard: [Dark Magician]}}
  expect: {A: {field: [{card: Dark Magician Girl, atk: 2600}]}}

Dark Magician Knight:
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {hand: [Dark Magician Knight], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Dark Magician Knight, choose: [Feral Imp, Gemini Elf]}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Dark Magician Knight]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Knight's Title brings it, and it destroys a card
  rules: ygo-2005
  players: {A: {hand: [Knight's Title, Dark Magician Knight], field: [Dark Magician]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Knight's Title, choose: [Dark Magician Knight, Gemini Elf]}]
  expect: {A: {field: [Dark Magician Knight]}, B: {graveyard: [Gemini Elf]}}

Dark Magician of Chaos:
- title: It may take back the Spell that revived it
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {graveyard: [Dark Magician of Chaos], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Dark Magician of Chaos}]
  expect: {A: {hand: [Monster Reborn]}}
- title: Summoned in the middle of a chain, it misses the timing
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {graveyard: [Dark Magician of Chaos, Pot of Greed], field: [Call of the Haunted]}, B: {field: [Waboku]}}
  script:
  - {by: B, activate: Waboku}
  - {by: A, activate: Call of the Haunted, link: 2}
  - {by: A, activate: Dark Magician of Chaos}
  expect: {illegal: 3}
- title: Cyber Jar goes off, and both are banished
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Dark Magician of Chaos]}, B: {field: [{card: Cyber Jar, position: set}]}}
  script: [{by: A, attack: Dark Magician of Chaos, target: Cyber Jar}]
  expect: {A: {banished: [Dark Magician of Chaos]}, B: {banished: [Cyber Jar]}}
- title: An even battle banishes both
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Dark Magician of Chaos]}, B: {field: [Guardian Angel Joan]}}
  script: [{by: A, attack: Dark Magician of Chaos, target: Guardian Angel Joan}]
  expect: {A: {banished: [Dark Magician of Chaos]}, B: {banished: [Guardian Angel Joan]}}
- title: Destroyed while Set, it goes to the Graveyard
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [{card: Dark Magician of Chaos, position: set}], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {graveyard: [Dark Magician of Chaos, Dark Hole]}}
- title: Skill Drain spares only its own banishment
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [Dark Magician of Chaos, {card: Skill Drain, position: face_up}, Compulsory Evacuation Device]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, attack: Dark Magician of Chaos, target: Feral Imp}
  - {by: A, activate: Compulsory Evacuation Device, target: Dark Magician of Chaos, at: main_phase_2}
  expect: {A: {banished: [Dark Magician of Chaos]}, B: {graveyard: [Feral Imp]}}
- title: Destroyed as Relinquished's Equip Card, it is banished
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Relinquished], hand: [Mystical Space Typhoon]}, B: {field: [Dark Magician of Chaos]}}
  script:
  - {by: A, activate: Relinquished}
  - {by: A, activate: Mystical Space Typhoon, target: Dark Magician of Chaos, link: 1}
  expect: {B: {banished: [Dark Magician of Chaos]}}
- title: It and Ryu Kokki banish each other
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Dark Magician of Chaos]}, B: {field: [Ryu Kokki]}}
  script: [{by: A, attack: Dark Magician of Chaos, target: Ryu Kokki}]
  expect: {A: {banished: [Dark Magician of Chaos]}, B: {banished: [Ryu Kokki]}}
- title: Today the Spell comes in the End Phase, and the banishing is a trigger
  rules: ygo-modern
  players:
    A: {graveyard: [Dark Magician of Chaos, Pot of Greed], field: [Call of the Haunted]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: A, attack: Dark Magician of Chaos, target: Feral Imp}
  - {by: A, activate: Dark Magician of Chaos, at: end_phase}
  expect:
    A: {hand: [Pot of Greed]}
    B: {banished: [Feral Imp]}
    activations: [{card: Call of the Haunted}, {card: Dark Magician of Chaos}, {card: Dark Magician of Chaos}]
- title: Today it recovers nothing in a later turn
  rules: ygo-modern
  players: {A: {field: [Dark Magician of Chaos], graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Dark Magician of Chaos}]
  expect: {illegal: 1}
- title: Today two of them recover one Spell
  rules: ygo-modern
  players:
    A:
      banished: [Dark Magician of Chaos, Dark Magician of Chaos]
      graveyard: [Pot of Greed, Pot of Greed]
      hand: [Dimension Fusion]
  script:
  - {by: A, activate: Dimension Fusion}
  - {by: A, activate: Dark Magician of Chaos, choose: [Pot of Greed]}
  - {by: A, activate: Dark Magician of Chaos}
  expect: {illegal: 3}

Dark Master - Zorc:
- title: A 2 destroys all their monsters
  rules: ygo-2005
  chance: [2]
  players: {A: {field: [Dark Master - Zorc]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Dark Master - Zorc}]
  expect: {A: {field: [Dark Master - Zorc]}, B: {field: []}}
- title: A 5 destroys one
  rules: ygo-2005
  chance: [5]
  players: {A: {field: [Dark Master - Zorc]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Dark Master - Zorc, choose: [Gemini Elf]}]
  expect: {A: {field: [Dark Master - Zorc]}, B: {field: [Feral Imp]}}
- title: A 6 takes Zorc as well
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  chance: [6]
  players: {A: {field: [Dark Master - Zorc, Celtic Guardian]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Dark Master - Zorc}]
  expect: {A: {field: []}, B: {field: [Feral Imp]}}
- title: It rolls once a turn
  rules: ygo-2005
  chance: [3]
  players: {A: {field: [Dark Master - Zorc]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Dark Master - Zorc, choose: [Gemini Elf]}, {by: A, activate: Dark Master - Zorc}]
  expect: {illegal: 2}

Dark Mimic LV1:
- title: Dark Mimic LV1 levels up in the Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Dark Mimic LV1], deck: [{card: Dark Mimic LV3, monster: {atk: 1000, def: 1000, level: 3}}]}}
  script: [{by: A, activate: Dark Mimic LV1}]
  expect: {A: {field: [Dark Mimic LV3], graveyard: [Dark Mimic LV1]}}

Dark Mimic LV3:
- title: Its fall draws a card
  rules: ygo-2005
  players: {A: {field: [Dark Mimic LV3], deck: [Feral Imp, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Dark Mimic LV3, target: Gemini Elf}]
  expect: {A: {hand: [Feral Imp]}}
- title: Brought out by LV1, it draws two
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Dark Mimic LV1], hand: [Dark Mimic LV3], deck: [Feral Imp, Feral Imp]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Dark Mimic LV1}, {by: A, attack: Dark Mimic LV3, target: Gemini Elf}]
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: Once it has been face-down, it draws only one
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Dark Mimic LV1], hand: [Dark Mimic LV3, Book of Moon, Book of Taiyou], deck: [Feral Imp, Feral Imp]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Dark Mimic LV1}
  - {by: A, activate: Book of Moon, target: Dark Mimic LV3, at: main_phase_1}
  - {by: A, activate: Book of Taiyou}
  - {by: A, attack: Dark Mimic LV3, target: Gemini Elf}
  expect: {A: {hand: [Feral Imp]}}

Dark Necrofear:
- title: Destroyed by the opponent, it takes a monster
  rules: ygo-2005
  players: {A: {field: [Dark Necrofear]}, B: {field: [Gemini Elf, Sakuretsu Armor]}}
  script: [{by: A, attack: Dark Necrofear, target: Gemini Elf}, {by: B, activate: Sakuretsu Armor}]
  until: next_turn
  expect: {A: {field: [{card: Dark Necrofear, equipped_to: Gemini Elf}, Gemini Elf]}}
- title: A negated Summon counts as its destruction
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {hand: [Dark Necrofear], graveyard: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Gemini Elf, Solemn Judgment]}
  script: [{by: A, special_summon: Dark Necrofear}, {by: B, activate: Solemn Judgment}]
  until: next_turn
  expect: {A: {field: [Dark Necrofear, Gemini Elf], banished: [Feral Imp, Feral Imp, Feral Imp]}}
- title: Your own card does not count
  rules: ygo-2005
  players: {A: {field: [Dark Necrofear, Ring of Destruction]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ring of Destruction, target: Dark Necrofear}]
  until: next_turn
  expect: {A: {graveyard: [Dark Necrofear, Ring of Destruction]}, B: {field: [Gemini Elf]}}
- title: Imperial Order leaves it equipped and without control
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [Dark Necrofear]}
    B: {field: [Gemini Elf, Sakuretsu Armor, {card: Imperial Order, position: face_up}]}
  script: [{by: A, attack: Dark Necrofear, target: Gemini Elf}, {by: B, activate: Sakuretsu Armor}]
  until: next_turn
  expect: {A: {field: [{card: Dark Necrofear, equipped_to: Gemini Elf}]}, B: {field: [Gemini Elf, Imperial Order]}}
- title: It needs a free Spell & Trap Zone
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [Dark Necrofear, Mirror Force, Mirror Force, Mirror Force, Mirror Force, Mirror Force]}
    B: {field: [Gemini Elf, Sakuretsu Armor]}
  script: [{by: A, attack: Dark Necrofear, target: Gemini Elf}, {by: B, activate: Sakuretsu Armor}]
  until: next_turn
  expect: {A: {graveyard: [Dark Necrofear]}, activations: [{card: Sakuretsu Armor}]}
- title: It needs a free Monster Zone
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A:
      field: [Dark Necrofear, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Call of the Haunted]
      graveyard: [Celtic Guardian]
    B: {field: [Gemini Elf, Sakuretsu Armor]}
  script:
  - {by: A, attack: Dark Necrofear, target: Gemini Elf}
  - {by: B, activate: Sakuretsu Armor}
  - {by: A, activate: Call of the Haunted, target: Celtic Guardian, at: main_phase_2}
  until: next_turn
  expect: {A: {graveyard: [Dark Necrofear]}, activations: [{card: Sakuretsu Armor}, {card: Call of the Haunted}]}
- title: Destroyed as an Equip Card, it does not come again
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Dark Necrofear, equipped_to: Gemini Elf}, {card: Gemini Elf, owner: B}]}
    B: {field: [Mystical Space Typhoon, Feral Imp]}
  script: [{by: B, activate: Mystical Space Typhoon}]
  until: next_turn
  expect: {A: {graveyard: [Dark Necrofear]}, activations: [{card: Mystical Space Typhoon}]}
- title: Divine Wrath stops it for good
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Dark Necrofear]}, B: {field: [Gemini Elf, Sakuretsu Armor, Divine Wrath], hand: [Feral Imp]}}
  script:
  - {by: A, attack: Dark Necrofear, target: Gemini Elf}
  - {by: B, activate: Sakuretsu Armor}
  - {by: B, activate: Divine Wrath}
  until: next_turn
  expect: {A: {graveyard: [Dark Necrofear]}, B: {field: [Gemini Elf]}}
- title: Destroyed on the opponent's field, it does nothing
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {hand: [Change of Heart, Smashing Ground], field: [Ring of Destruction, Feral Imp]}
    B: {field: [Dark Necrofear]}
  script: [{by: A, activate: Change of Heart}, {by: A, activate: Ring of Destruction, target: Dark Necrofear, link: 1}]
  until: next_turn
  expect: {B: {graveyard: [Dark Necrofear]}, A: {field: [Feral Imp]}}
- title: After a proper Summon it is revived with no cost
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {graveyard: [Dark Necrofear], field: [Call of the Haunted]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Dark Necrofear, Call of the Haunted]}}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Dark Necrofear, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {hand: [Dark Necrofear], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Dark Necrofear}]
  expect: {illegal: 1}
- title: Today it still takes a monster
  rules: ygo-modern
  players: {A: {field: [Dark Necrofear]}, B: {field: [Gemini Elf, Sakuretsu Armor]}}
  script: [{by: A, attack: Dark Necrofear, target: Gemini Elf}, {by: B, activate: Sakuretsu Armor}]
  until: next_turn
  expect: {A: {field: [{card: Dark Necrofear, equipped_to: Gemini Elf}, Gemini Elf]}}
- title: Today too it must have been destroyed this turn
  rules: ygo-modern
  players: {A: {graveyard: [Dark Necrofear]}, B: {field: [Gemini Elf]}}
  until: next_turn
  expect: {B: {field: [Gemini Elf]}}
- title: Tailor of the Fickle moves it to another monster
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [Dark Necrofear, Tailor of the Fickle]}
    B: {field: [Gemini Elf, Feral Imp, Sakuretsu Armor], deck: [Feral Imp]}
  script:
  - {by: A, attack: Dark Necrofear, target: Gemini Elf}
  - {by: B, activate: Sakuretsu Armor}
  - {by: A, activate: Dark Necrofear, target: Gemini Elf}
  - {by: A, activate: Tailor of the Fickle, choose: [Feral Imp], turn: 4, at: main_phase_1}
  expect: {A: {field: [{card: Dark Necrofear, equipped_to: Feral Imp}, Feral Imp]}, B: {field: [Gemini Elf]}}
- title: Chaos Command Magician negates it
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  players: {A: {field: [Dark Necrofear]}, B: {field: [Chaos Command Magician, Sakuretsu Armor]}}
  script: [{by: A, attack: Dark Necrofear, target: Chaos Command Magician}, {by: B, activate: Sakuretsu Armor}]
  until: next_turn
  expect: {A: {graveyard: [Dark Necrofear]}}
- title: Necrovalley does not stop it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Dark Necrofear]}
    B: {field: [Gemini Elf, Sakuretsu Armor, {card: Necrovalley, position: face_up}]}
  script: [{by: A, attack: Dark Necrofear, target: Gemini Elf}, {by: B, activate: Sakuretsu Armor}]
  until: next_turn
  expect: {A: {field: [Dark Necrofear, Gemini Elf]}}

Dark Paladin:
- title: It gains for Dragons on the field and in Graveyards
  rules: ygo-2005
  players:
    A: {field: [Dark Paladin], graveyard: [Blue-Eyes White Dragon]}
    B: {field: [Luster Dragon, {card: Luster Dragon, position: set}]}
  expect: {A: {field: [{card: Dark Paladin, atk: 3900}]}}
- title: Its negation works though it is turned face-down in answer
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp], field: [Book of Moon]}
    B: {field: [Dark Paladin], hand: [Celtic Guardian]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Dark Paladin}
  - {by: A, activate: Book of Moon, target: Dark Paladin}
  expect: {A: {hand: []}, B: {graveyard: [Celtic Guardian]}}
- title: Today it must stay face-up
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp], field: [Book of Moon]}
    B: {field: [Dark Paladin], hand: [Celtic Guardian]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Dark Paladin}
  - {by: A, activate: Book of Moon, target: Dark Paladin}
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: It cannot be revived even after a Fusion Summon
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Dark Paladin]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It may negate twice in one chain
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed, Mystical Space Typhoon], deck: [Feral Imp, Feral Imp]}
    B: {field: [Dark Paladin, Mirror Force], hand: [Celtic Guardian, Celtic Guardian]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Dark Paladin}
  - {by: A, activate: Mystical Space Typhoon, target: Mirror Force}
  - {by: B, activate: Dark Paladin}
  expect: {A: {hand: []}, B: {field: [Dark Paladin, Mirror Force], hand: []}}
- title: It is fused from its two magicians
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Dark Magician, Buster Blader], extra: [Dark Paladin]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Dark Paladin]}}

Dark Ruler Ha Des:
- title: Dark Ruler Ha Des cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Dark Ruler Ha Des]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It may come back from banishment
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Return from the Different Dimension], banished: [Dark Ruler Ha Des]}}
  script: [{by: A, activate: Return from the Different Dimension}]
  expect: {A: {field: [Dark Ruler Ha Des]}}
- title: What another Fiend beats loses its effect too
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des, Summoned Skull]}, B: {field: [D.D. Warrior Lady]}}
  script: [{by: A, attack: Summoned Skull, target: D.D. Warrior Lady}, {by: B, activate: D.D. Warrior Lady}]
  expect: {illegal: 2}

Dark Sage:
- title: Time Wizard's right call lets it replace Dark Magician, and it finds a Spell
  rules: ygo-2005
  chance: [heads]
  players:
    A: {field: [Time Wizard, Dark Magician], deck: [Dark Sage, Pot of Greed, Feral Imp]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Time Wizard, choose: [heads]}, {by: A, activate: Dark Sage}]
  expect: {A: {field: [Time Wizard, Dark Sage], hand: [Pot of Greed], graveyard: [Dark Magician]}}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {hand: [Dark Sage], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Dark Sage}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Dark Sage, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Dark Scorpion - Chick the Yellow:
- title: It returns a card
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Chick the Yellow]}, B: {field: [Mirror Force]}}
  script:
  - {by: A, attack: Dark Scorpion - Chick the Yellow}
  - {by: A, activate: Dark Scorpion - Chick the Yellow, target: Mirror Force, effect: 1}
  expect: {B: {hand: [Mirror Force]}}
- title: Or it may bury their top card in the Deck
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Chick the Yellow]}, B: {deck: [Pot of Greed, Feral Imp]}}
  script:
  - {by: A, attack: Dark Scorpion - Chick the Yellow}
  - {by: A, activate: Dark Scorpion - Chick the Yellow, choose: [yes], effect: 2}
  until: standby_phase
  expect: {B: {hand: [Feral Imp]}}

Dark Scorpion - Cliff the Trap Remover:
- title: It destroys a Set card
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Cliff the Trap Remover]}, B: {field: [Mirror Force]}}
  script:
  - {by: A, attack: Dark Scorpion - Cliff the Trap Remover}
  - {by: A, activate: Dark Scorpion - Cliff the Trap Remover, effect: 1}
  expect: {B: {graveyard: [Mirror Force]}}
- title: Or it mills two
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Cliff the Trap Remover]}, B: {deck: [Feral Imp, Gemini Elf, Celtic Guardian]}}
  script:
  - {by: A, attack: Dark Scorpion - Cliff the Trap Remover}
  - {by: A, activate: Dark Scorpion - Cliff the Trap Remover, effect: 2}
  expect: {B: {graveyard: [Feral Imp, Gemini Elf]}}
- title: With no Spell or Trap about, that choice is closed
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Cliff the Trap Remover]}, B: {deck: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, attack: Dark Scorpion - Cliff the Trap Remover}
  - {by: A, activate: Dark Scorpion - Cliff the Trap Remover, effect: 1}
  expect: {illegal: 2}

Dark Scorpion - Gorg the Strong:
- title: It puts a monster on the Deck
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Gorg the Strong]}, B: {field: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, attack: Dark Scorpion - Gorg the Strong, target: Feral Imp}
  - {by: A, activate: Dark Scorpion - Gorg the Strong, target: Gemini Elf, effect: 1}
  expect: {B: {deck: [Gemini Elf], graveyard: [Feral Imp]}}
- title: Or it mills one
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Gorg the Strong]}, B: {deck: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, attack: Dark Scorpion - Gorg the Strong}
  - {by: A, activate: Dark Scorpion - Gorg the Strong, effect: 2}
  expect: {B: {graveyard: [Feral Imp]}}
- title: The monster that it has just beaten cannot be picked
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Gorg the Strong]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, attack: Dark Scorpion - Gorg the Strong, target: Feral Imp}
  - {by: A, activate: Dark Scorpion - Gorg the Strong, effect: 1}
  expect: {illegal: 2}

Dark Scorpion - Meanae the Thorn:
- title: She searches the Deck
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Meanae the Thorn], deck: [Dark Scorpion Burglars, Feral Imp]}}
  script:
  - {by: A, attack: Dark Scorpion - Meanae the Thorn}
  - {by: A, activate: Dark Scorpion - Meanae the Thorn, effect: 1}
  expect: {A: {hand: [Dark Scorpion Burglars]}}
- title: Or the Graveyard
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Meanae the Thorn], graveyard: [Dark Scorpion Burglars]}}
  script:
  - {by: A, attack: Dark Scorpion - Meanae the Thorn}
  - {by: A, activate: Dark Scorpion - Meanae the Thorn, effect: 2}
  expect: {A: {hand: [Dark Scorpion Burglars]}}
- title: Don Zaloog is not one of her cards
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion - Meanae the Thorn], graveyard: [Don Zaloog]}}
  script:
  - {by: A, attack: Dark Scorpion - Meanae the Thorn}
  - {by: A, activate: Dark Scorpion - Meanae the Thorn, effect: 2}
  expect: {illegal: 2}

Dark Scorpion Burglars:
- title: The opponent picks a Spell to lose from the Deck
  rules: ygo-2005
  players: {A: {field: [Dark Scorpion Burglars]}, B: {deck: [Feral Imp, Pot of Greed, Mystical Space Typhoon]}}
  script: [{by: A, attack: Dark Scorpion Burglars}, {by: B, choose: [Mystical Space Typhoon]}]
  expect: {B: {graveyard: [Mystical Space Typhoon]}}

Dark Zebra:
- title: Alone, it lies down for the turn
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Dark Zebra]}}
  script: [{by: A, change_position: Dark Zebra}]
  expect: {illegal: 1, A: {field: [{card: Dark Zebra, position: defense}]}}
- title: With company it stands
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Dark Zebra, Feral Imp]}}
  until: main_phase_1
  expect: {A: {field: [{card: Dark Zebra, position: attack}, Feral Imp]}}

Darkbishop Archfiend:
- title: It costs 500 LP a turn
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Darkbishop Archfiend]}}
  until: main_phase_1
  expect: {A: {life: 7500}}
- title: An Archfiend with a die of its own has two chances
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  chance: [2, 2]
  players: {A: {field: [Ring of Destruction]}, B: {field: [Darkbishop Archfiend, Infernalqueen Archfiend]}}
  script: [{by: A, activate: Ring of Destruction, target: Infernalqueen Archfiend}]
  expect: {B: {field: [Darkbishop Archfiend, Infernalqueen Archfiend], life: 8000}}
- title: It shields any Archfiend of yours
  rules: ygo-2005
  chance: [6]
  players: {A: {field: [Ring of Destruction]}, B: {field: [Darkbishop Archfiend, Archfiend Soldier]}}
  script: [{by: A, activate: Ring of Destruction, target: Archfiend Soldier}]
  expect: {B: {field: [Darkbishop Archfiend, Archfiend Soldier]}}

Darklord Marie:
- title: She gives 200 LP from the Graveyard
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {graveyard: [Darklord Marie]}}
  until: main_phase_1
  expect: {A: {life: 8200}}
- title: Revived in answer, she gives nothing
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {graveyard: [Darklord Marie], field: [Call of the Haunted]}}
  script: [{by: A, activate: Darklord Marie}, {by: A, activate: Call of the Haunted}]
  until: main_phase_1
  expect: {A: {life: 8000}}
