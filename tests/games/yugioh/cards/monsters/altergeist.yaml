Altergeist Hexstia:
- title: It is made of two Altergeists, and gains the original ATK of those that it points to
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Altergeist Kunquery, slot: 1}
      - {card: Altergeist Marionetter, slot: 2}
      - {card: Altergeist Silquitous, slot: 3}
      - {card: Altergeist Multifaker, slot: 4}
      hand: [Rush Recklessly]
      extra: [Altergeist Hexstia]
  script:
  - {by: A, special_summon: Altergeist Hexstia, slot: extra_left, choose: [Altergeist Kunquery, Altergeist Silquitous]}
  - {by: A, activate: Rush Recklessly, target: Altergeist Marionetter}
  expect:
    A:
      field: [{card: Altergeist Hexstia, atk: 3100}, {card: Altergeist Marionetter, atk: 2300}, Altergeist Multifaker]
- title: Another monster is no material
  rules: ygo-modern
  players: {A: {field: [Altergeist Kunquery, Feral Imp], extra: [Altergeist Hexstia]}}
  script: [{by: A, special_summon: Altergeist Hexstia}]
  expect: {illegal: 1}
- title: It gains nothing from other monsters, or from face-down ones
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Altergeist Hexstia, slot: 1}
      - {card: Feral Imp, slot: 2}
      - {card: Altergeist Hexstia, slot: 3}
      - {card: Altergeist Marionetter, slot: 4, position: set}
  expect:
    A:
      field:
      - {card: Altergeist Hexstia, atk: 1500}
      - {card: Altergeist Hexstia, atk: 1500}
      - Feral Imp
      - Altergeist Marionetter
- title: It Tributes an Altergeist that it points to, to negate a Spell
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B:
      field:
      - {card: Altergeist Hexstia, slot: 1}
      - {card: Altergeist Marionetter, slot: 2}
      - {card: Altergeist Kunquery, slot: 3}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Altergeist Hexstia}]
  expect: {B: {field: [Altergeist Hexstia, Altergeist Kunquery], graveyard: [Altergeist Marionetter]}}
- title: It cannot Tribute one that it does not point to
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B: {field: [{card: Altergeist Hexstia, slot: 1}, {card: Feral Imp, slot: 2}, {card: Altergeist Kunquery, slot: 3}]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Altergeist Hexstia}]
  expect: {illegal: 2}
- title: It answers the effect of a Trap that is face-up already
  rules: ygo-modern
  players:
    A: {field: [{card: Ultimate Offering, position: face_up}], hand: [Feral Imp]}
    B: {field: [{card: Altergeist Hexstia, slot: 1}, {card: Altergeist Marionetter, slot: 2}]}
  script: [{by: A, activate: Ultimate Offering}, {by: B, activate: Altergeist Hexstia}]
  expect: {A: {field: [], hand: [Feral Imp]}}
- title: It does not answer a monster
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier]}
    B: {field: [{card: Altergeist Hexstia, slot: 1}, {card: Altergeist Marionetter, slot: 2}]}
  script: [{by: A, activate: Cannon Soldier}, {by: B, activate: Altergeist Hexstia}]
  expect: {illegal: 2}
- title: Sent from the field, it finds any Altergeist card
  rules: ygo-modern
  players: {A: {field: [Altergeist Hexstia], hand: [Dark Hole], deck: [Altergeist Protocol, Feral Imp]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Altergeist Hexstia}]
  expect: {A: {hand: [Altergeist Protocol]}}
- title: Only one copy searches in a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Altergeist Hexstia, slot: 1}, {card: Altergeist Hexstia, slot: 3}]
      hand: [Dark Hole]
      deck: [Altergeist Protocol, Altergeist Protocol]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Altergeist Hexstia}, {by: A, activate: Altergeist Hexstia}]
  expect: {illegal: 3}

Altergeist Kunquery:
- title: It comes from the hand to stop an attack
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Altergeist Protocol, position: face_up}], hand: [Altergeist Kunquery]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Altergeist Kunquery}]
  expect: {A: {life: 8000}, B: {life: 8000, field: [Altergeist Protocol, Altergeist Kunquery]}}
- title: The attack is negated, and not replayed
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [Altergeist Silquitous], hand: [Altergeist Kunquery]}}
  script:
  - {by: A, attack: Gemini Elf, target: Altergeist Silquitous}
  - {by: B, activate: Altergeist Kunquery}
  - {by: A, attack: Gemini Elf, target: Altergeist Silquitous}
  expect: {illegal: 3}
- title: It needs a face-up Altergeist card
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [Altergeist Protocol], hand: [Altergeist Kunquery]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Altergeist Kunquery}]
  expect: {illegal: 2}
- title: Once Special Summoned it negates a card, beyond the turn
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Altergeist Kunquery]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Altergeist Kunquery}]
  until: next_turn
  expect: {B: {field: [{card: Command Knight, atk: 1200}]}}
- title: The negation ends when it leaves the field
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn], field: [Compulsory Evacuation Device], graveyard: [Altergeist Kunquery]}
    B: {field: [Command Knight]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Altergeist Kunquery}
  - {by: A, activate: Compulsory Evacuation Device, target: Altergeist Kunquery, link: 1}
  expect: {B: {field: [{card: Command Knight, atk: 1600}]}}
- title: The negation does not return when it is turned face-down and up again
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn, Book of Moon, Book of Taiyou], graveyard: [Altergeist Kunquery]}
    B: {field: [Command Knight]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Altergeist Kunquery}
  - {by: A, activate: Book of Moon, target: Altergeist Kunquery, link: 1}
  - {by: A, activate: Book of Taiyou}
  expect: {B: {field: [{card: Command Knight, atk: 1600}]}}
- title: Turned face-down in response, it negates nothing
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn, Book of Moon, Book of Taiyou], graveyard: [Altergeist Kunquery]}
    B: {field: [Command Knight]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Altergeist Kunquery}
  - {by: A, activate: Book of Moon, target: Altergeist Kunquery, link: 2}
  - {by: A, activate: Book of Taiyou}
  expect: {B: {field: [{card: Command Knight, atk: 1600}]}}
- title: The negation outlasts its own effects being negated
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn, Forbidden Chalice], graveyard: [Altergeist Kunquery]}
    B: {field: [Command Knight]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Altergeist Kunquery}
  - {by: A, activate: Forbidden Chalice, target: Altergeist Kunquery, link: 1}
  expect: {B: {field: [{card: Command Knight, atk: 1200}]}}
- title: It can negate a Normal Spell that stays on the field
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn], field: [Gemini Elf], graveyard: [Altergeist Kunquery]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}]}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Altergeist Kunquery}, {by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100}}
- title: A monster with no effect is no target
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Altergeist Kunquery]}, B: {field: [Feral Imp, Flame Swordsman]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Altergeist Kunquery}]
  expect: {illegal: 2}

Altergeist Marionetter:
- title: Its Normal Summon Sets an Altergeist Trap from the Deck
  rules: ygo-modern
  players: {A: {hand: [Altergeist Marionetter], deck: [Altergeist Protocol, Waboku, Altergeist Silquitous]}}
  script: [{by: A, summon: Altergeist Marionetter}, {by: A, activate: Altergeist Marionetter}]
  expect: {A: {field: [Altergeist Marionetter, {card: Altergeist Protocol, position: set}]}}
- title: It trades an Altergeist card for one in the Graveyard
  rules: ygo-modern
  players:
    A:
      field: [Altergeist Marionetter, {card: Altergeist Protocol, position: face_up}]
      graveyard: [Altergeist Silquitous, Feral Imp]
  script: [{by: A, activate: Altergeist Marionetter, choose: [Altergeist Protocol]}]
  expect: {A: {field: [Altergeist Marionetter, Altergeist Silquitous], graveyard: [Altergeist Protocol, Feral Imp]}}
- title: With no free zone it can trade a monster
  rules: ygo-modern
  players:
    A:
      field:
      - Altergeist Marionetter
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - {card: Altergeist Protocol, position: face_up}
      graveyard: [Altergeist Silquitous]
  script: [{by: A, activate: Altergeist Marionetter}]
  expect: {A: {graveyard: [Altergeist Marionetter]}}
- title: If the first target has gone, nothing is Summoned
  rules: ygo-modern
  players:
    A: {field: [Altergeist Marionetter], graveyard: [Altergeist Silquitous]}
    B: {field: [Compulsory Evacuation Device]}
  script: [{by: A, activate: Altergeist Marionetter}, {by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {field: [], graveyard: [Altergeist Silquitous]}}
- title: If the first target is banished instead, nothing is Summoned
  rules: ygo-modern
  players:
    A: {field: [Altergeist Marionetter], graveyard: [Altergeist Silquitous]}
    B: {field: [{card: Banisher of the Light, position: attack}]}
  script: [{by: A, activate: Altergeist Marionetter}]
  expect: {A: {field: [], graveyard: [Altergeist Silquitous], banished: [Altergeist Marionetter]}}
- title: It trades once a turn
  rules: ygo-modern
  players: {A: {field: [Altergeist Marionetter, Altergeist Kunquery], graveyard: [Altergeist Silquitous]}}
  script:
  - {by: A, activate: Altergeist Marionetter, choose: [Altergeist Kunquery]}
  - {by: A, activate: Altergeist Marionetter}
  expect: {illegal: 2}

Altergeist Meluseek:
- title: It attacks directly, and then sends a card to the Graveyard
  rules: ygo-modern
  players: {A: {field: [Altergeist Meluseek]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Altergeist Meluseek}, {by: A, activate: Altergeist Meluseek}]
  expect: {B: {life: 7500, graveyard: [Summoned Skull]}}
- title: Sent from the field, it finds another Altergeist monster
  rules: ygo-modern
  players:
    A:
      field: [Altergeist Meluseek]
      hand: [Dark Hole]
      deck: [Altergeist Meluseek, Altergeist Protocol, Altergeist Silquitous]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Altergeist Meluseek}]
  expect: {A: {hand: [Altergeist Silquitous]}}
- title: Sent from the Deck, it finds nothing
  rules: ygo-modern
  players: {A: {hand: [Foolish Burial], deck: [Altergeist Meluseek, Altergeist Silquitous]}}
  script: [{by: A, activate: Foolish Burial, choose: [Altergeist Meluseek]}, {by: A, activate: Altergeist Meluseek}]
  expect: {illegal: 2}
- title: Only one copy searches in a turn
  rules: ygo-modern
  players:
    A:
      field: [Altergeist Meluseek, Altergeist Meluseek]
      hand: [Dark Hole]
      deck: [Altergeist Silquitous, Altergeist Silquitous]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Altergeist Meluseek}, {by: A, activate: Altergeist Meluseek}]
  expect: {illegal: 3}

Altergeist Multifaker:
- title: After its player's Trap it comes from the hand, and brings another Altergeist
  rules: ygo-modern
  players:
    A:
      field: [Waboku]
      hand: [Altergeist Multifaker]
      deck: [Altergeist Multifaker, Altergeist Silquitous, Altergeist Protocol, Feral Imp]
  script:
  - {by: A, activate: Waboku}
  - {by: A, activate: Altergeist Multifaker}
  - {by: A, activate: Altergeist Multifaker}
  expect: {A: {field: [Altergeist Multifaker, {card: Altergeist Silquitous, position: defense}]}}
- title: The opponent's Trap does not bring it
  rules: ygo-modern
  players: {A: {hand: [Altergeist Multifaker]}, B: {field: [Waboku]}}
  script: [{by: B, activate: Waboku}, {by: A, activate: Altergeist Multifaker}]
  expect: {illegal: 2}
- title: A Trap whose activation is negated does not bring it
  rules: ygo-modern
  players: {A: {field: [Waboku], hand: [Altergeist Multifaker]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Waboku}, {by: B, activate: Solemn Judgment}, {by: A, activate: Altergeist Multifaker}]
  expect: {illegal: 3}
- title: A Trap in the Damage Step does not bring it
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Reinforcements], hand: [Altergeist Multifaker]}}
  script:
  - {by: A, attack: Feral Imp}
  - {by: A, activate: Reinforcements, at: damage_step}
  - {by: A, activate: Altergeist Multifaker}
  expect: {illegal: 3}
- title: Only one copy comes from the hand in a turn
  rules: ygo-modern
  players: {A: {field: [Waboku, Jar of Greed], hand: [Altergeist Multifaker, Altergeist Multifaker], deck: [Feral Imp]}}
  script:
  - {by: A, activate: Waboku}
  - {by: A, activate: Altergeist Multifaker}
  - {by: A, activate: Jar of Greed, link: 1}
  - {by: A, activate: Altergeist Multifaker}
  expect: {illegal: 4}
- title: It brings another only once a turn
  rules: ygo-modern
  players:
    A:
      hand: [Monster Reborn, Monster Reborn]
      graveyard: [Altergeist Multifaker, Altergeist Multifaker]
      deck: [Altergeist Silquitous, Altergeist Silquitous]
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Altergeist Multifaker}
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Altergeist Multifaker}
  expect: {illegal: 4}
- title: Afterwards only Altergeists can be Special Summoned
  rules: ygo-modern
  players:
    A:
      hand: [Monster Reborn, Monster Reborn]
      graveyard: [Altergeist Multifaker, Feral Imp]
      deck: [Altergeist Silquitous]
  script:
  - {by: A, activate: Monster Reborn, target: Altergeist Multifaker}
  - {by: A, activate: Altergeist Multifaker}
  - {by: A, activate: Monster Reborn}
  expect: {illegal: 3}
- title: It brings none after another Special Summon
  rules: ygo-modern
  players:
    A:
      hand: [Monster Reborn, Monster Reborn]
      graveyard: [Altergeist Multifaker, Feral Imp]
      deck: [Altergeist Silquitous]
  script:
  - {by: A, activate: Monster Reborn, target: Feral Imp}
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Altergeist Multifaker}
  expect: {illegal: 3}
- title: It may come though it reached the hand as the Trap resolved
  rules: ygo-modern
  players: {A: {field: [Compulsory Evacuation Device, Altergeist Multifaker]}}
  script: [{by: A, activate: Compulsory Evacuation Device}, {by: A, activate: Altergeist Multifaker}]
  expect: {A: {field: [Altergeist Multifaker], hand: []}}
- title: It may come after the Trap that found it
  rules: ygo-modern
  players: {A: {field: [Personal Spoofing], hand: [Altergeist Silquitous], deck: [Altergeist Multifaker]}}
  script:
  - {by: A, activate: Personal Spoofing, choose: [true, Altergeist Multifaker]}
  - {by: A, activate: Altergeist Multifaker}
  expect: {A: {field: [Personal Spoofing, Altergeist Multifaker]}}

Altergeist Silquitous:
- title: It returns another Altergeist card to return one of the opponent's
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Altergeist Silquitous, {card: Altergeist Protocol, position: face_up}]}
  script: [{by: A, attack: Gemini Elf, target: Altergeist Silquitous}, {by: B, activate: Altergeist Silquitous}]
  expect: {A: {hand: [Gemini Elf]}, B: {field: [Altergeist Silquitous], hand: [Altergeist Protocol]}}
- title: It cannot return itself, or a monster that would go to the Extra Deck
  rules: ygo-modern
  players: {A: {field: [Altergeist Silquitous, Altergeist Hexstia]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Altergeist Silquitous}]
  expect: {illegal: 1}
- title: It returns a card once a turn
  rules: ygo-modern
  players:
    A: {field: [Altergeist Silquitous, Altergeist Kunquery, Altergeist Kunquery]}
    B: {field: [Feral Imp, Gemini Elf]}
  script:
  - {by: A, activate: Altergeist Silquitous, choose: [Altergeist Kunquery, Feral Imp]}
  - {by: A, activate: Altergeist Silquitous}
  expect: {illegal: 2}
- title: Sent from the field, it takes back an Altergeist Trap
  rules: ygo-modern
  players:
    A:
      field: [Altergeist Silquitous]
      hand: [Dark Hole]
      graveyard: [Altergeist Protocol, Waboku, Altergeist Kunquery]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Altergeist Silquitous}]
  expect: {A: {hand: [Altergeist Protocol]}}
- title: Only one copy does so in a turn
  rules: ygo-modern
  players:
    A:
      field: [Altergeist Silquitous, Altergeist Silquitous]
      hand: [Dark Hole]
      graveyard: [Altergeist Protocol, Altergeist Protocol]
  script:
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Altergeist Silquitous}
  - {by: A, activate: Altergeist Silquitous}
  expect: {illegal: 3}
