Morphtronic Boarden:
- title: In attack it opens the way, and shields nobody
  rules: ygo-2010
  players: {A: {field: [Morphtronic Boarden, Morphtronic Videon]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Morphtronic Boarden}, {by: A, attack: Morphtronic Videon, target: Battle Ox}]
  expect: {A: {graveyard: [Morphtronic Videon]}, B: {life: 7500}}
- title: In defense it shields the others, and opens no way
  rules: ygo-2010
  players:
    A: {field: [{card: Morphtronic Boarden, position: defense}, Morphtronic Videon, Morphtronic Magnen]}
    B: {field: [Battle Ox]}
  script: [{by: A, attack: Morphtronic Magnen, target: Battle Ox}, {by: A, attack: Morphtronic Videon}]
  expect: {illegal: 2, A: {graveyard: []}}

Morphtronic Boomboxen:
- title: In attack it attacks twice
  rules: ygo-2010
  players: {A: {field: [Morphtronic Boomboxen]}}
  script: [{by: A, attack: Morphtronic Boomboxen}, {by: A, attack: Morphtronic Boomboxen}]
  expect: {B: {life: 5600}}
- title: In defense it negates one attack a turn
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [{card: Morphtronic Boomboxen, position: defense}]}}
  script:
    - {by: A, attack: Battle Ox, target: Morphtronic Boomboxen}
    - {by: B, activate: Morphtronic Boomboxen}
    - {by: A, attack: Gemini Elf, target: Morphtronic Boomboxen}
    - {by: B, activate: Morphtronic Boomboxen}
  expect: {illegal: 4}
- title: Not in attack
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Morphtronic Boomboxen]}}
  script: [{by: A, attack: Battle Ox, target: Morphtronic Boomboxen}, {by: B, activate: Morphtronic Boomboxen}]
  expect: {illegal: 2}
- title: Under Skill Drain it cannot be activated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Skill Drain, position: face_up}]}
    B: {field: [{card: Morphtronic Boomboxen, position: defense}]}
  script: [{by: A, attack: Battle Ox, target: Morphtronic Boomboxen}, {by: B, activate: Morphtronic Boomboxen}]
  expect: {illegal: 2}

Morphtronic Cameran:
- title: Destroyed in attack, it brings another Morphtronic
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Morphtronic Cameran], graveyard: [Morphtronic Videon]}}
  script: [{by: A, attack: Battle Ox, target: Morphtronic Cameran}, {by: B, activate: Morphtronic Cameran}]
  expect: {B: {field: [Morphtronic Videon]}}
- title: Not under Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Skill Drain, position: face_up}]}
    B: {field: [Morphtronic Cameran], graveyard: [Morphtronic Videon]}
  script: [{by: A, attack: Battle Ox, target: Morphtronic Cameran}, {by: B, activate: Morphtronic Cameran}]
  expect: {illegal: 2}
- title: In defense it keeps Morphtronics on both sides from being targeted
  rules: ygo-2010
  players:
    A: {hand: [Book of Moon], field: [Morphtronic Videon]}
    B: {field: [{card: Morphtronic Cameran, position: defense}]}
  script: [{by: A, activate: Book of Moon}]
  expect: {illegal: 1}
- title: In attack it does not
  rules: ygo-2010
  players: {A: {hand: [Book of Moon]}, B: {field: [Morphtronic Cameran]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {B: {field: [{card: Morphtronic Cameran, position: set}]}}

Morphtronic Celfon:
- title: In attack it Summons from as many cards as it rolls, once a turn
  rules: ygo-2010
  chance: [2]
  players: {A: {field: [Morphtronic Celfon], deck: [Battle Ox, Morphtronic Videon, Morphtronic Radion]}}
  script: [{by: A, activate: Morphtronic Celfon}, {by: A, activate: Morphtronic Celfon}]
  expect: {illegal: 2, A: {field: [Morphtronic Celfon, Morphtronic Videon]}}
- title: It needs a Morphtronic in the Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Morphtronic Celfon], deck: [Battle Ox]}}
  script: [{by: A, activate: Morphtronic Celfon}]
  expect: {illegal: 1}
- title: Royal Oppression answers it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Morphtronic Celfon], deck: [Morphtronic Videon]}
    B: {field: [{card: Royal Oppression, position: face_up}]}
  script: [{by: A, activate: Morphtronic Celfon}, {by: B, activate: Royal Oppression}]
  expect: {A: {graveyard: [Morphtronic Celfon]}}
- title: In defense it only looks, once a turn
  rules: ygo-2010
  chance: [2]
  players: {A: {field: [{card: Morphtronic Celfon, position: defense}], deck: [Morphtronic Videon]}}
  script: [{by: A, activate: Morphtronic Celfon}, {by: A, activate: Morphtronic Celfon}]
  expect: {illegal: 2, A: {field: [Morphtronic Celfon]}}
- title: It needs a card to look at
  rules: ygo-2010
  players: {A: {field: [{card: Morphtronic Celfon, position: defense}]}}
  script: [{by: A, activate: Morphtronic Celfon}]
  expect: {illegal: 1}

Morphtronic Clocken:
- title: In defense it takes a counter a turn, and they give no ATK
  rules: ygo-2010
  players: {A: {field: [{card: Morphtronic Clocken, position: defense}]}}
  script: [{by: A, activate: Morphtronic Clocken, effect: 1}]
  expect: {A: {field: [{card: Morphtronic Clocken, atk: 600, counters: {morph: 1}}]}}
- title: Then it is Tributed to burn
  rules: ygo-2010
  players: {A: {field: [{card: Morphtronic Clocken, position: defense, counters: {morph: 1}}]}}
  script: [{by: A, activate: Morphtronic Clocken, effect: 1}, {by: A, activate: Morphtronic Clocken}]
  expect: {A: {graveyard: [Morphtronic Clocken]}, B: {life: 6000}}
- title: It cannot burn without a counter
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Morphtronic Clocken, position: defense, used: 1}]}}
  script: [{by: A, activate: Morphtronic Clocken}]
  expect: {illegal: 1}
- title: In attack its counters give ATK, and nothing can be activated
  rules: ygo-2010
  players: {A: {field: [{card: Morphtronic Clocken, counters: {morph: 2}}]}}
  script: [{by: A, attack: Morphtronic Clocken}, {by: A, activate: Morphtronic Clocken, at: main_phase_2}]
  expect: {illegal: 2, B: {life: 6400}}
- title: Negation takes the counters off
  rules: ygo-2010
  players:
    A: {field: [{card: Morphtronic Clocken, counters: {morph: 2}}], hand: [Mystical Space Typhoon]}
    B: {field: [Skill Drain]}
  script: [{by: B, activate: Skill Drain}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: [{card: Morphtronic Clocken, atk: 600}]}}

Morphtronic Datatron:
- title: In attack it trades a monster for 600, once a turn
  rules: ygo-2010
  players: {A: {field: [Morphtronic Datatron, Battle Ox, Gemini Elf]}}
  script: [{by: A, activate: Morphtronic Datatron, choose: [Battle Ox]}, {by: A, activate: Morphtronic Datatron}]
  expect: {illegal: 2, A: {graveyard: [Battle Ox]}, B: {life: 7400}}
- title: In defense it burns 300, once a turn
  rules: ygo-2010
  players: {A: {field: [{card: Morphtronic Datatron, position: defense}]}}
  script: [{by: A, activate: Morphtronic Datatron}, {by: A, activate: Morphtronic Datatron}]
  expect: {illegal: 2, B: {life: 7700}}
- title: It may Tribute itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Morphtronic Datatron]}}
  script: [{by: A, activate: Morphtronic Datatron}]
  expect: {B: {life: 7400}}

Morphtronic Magnen:
- title: In attack it can attack only the strongest
  rules: ygo-2010
  players: {A: {field: [Morphtronic Magnen]}, B: {field: [Battle Ox, Thousand-Eyes Idol]}}
  script: [{by: A, attack: Morphtronic Magnen, target: Thousand-Eyes Idol}]
  expect: {illegal: 1}
- title: With no face-up monster it is free
  rules: ygo-2010
  players:
    A: {field: [Morphtronic Magnen, Morphtronic Magnen]}
    B: {field: [{card: Thousand-Eyes Idol, position: set}]}
  script: [{by: A, attack: Morphtronic Magnen, target: Thousand-Eyes Idol}, {by: A, attack: Morphtronic Magnen}]
  expect: {B: {life: 7200}}
- title: It cannot pass a face-up monster by
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Morphtronic Magnen, Morphtronic Boarden]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Morphtronic Magnen}]
  expect: {illegal: 1}
- title: In defense it draws the attacks
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Morphtronic Magnen, position: defense}, Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {illegal: 1}
- title: In attack it does not
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Morphtronic Magnen, Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {B: {graveyard: [Battle Ox]}}

Morphtronic Magnen Bar:
- title: It takes on the ATK of two, which cannot attack
  rules: ygo-2010
  players: {A: {field: [Morphtronic Magnen Bar, Battle Ox, Gemini Elf]}}
  script:
    - {by: A, activate: Morphtronic Magnen Bar}
    - {by: A, attack: Morphtronic Magnen Bar}
    - {by: A, attack: Battle Ox}
  expect: {illegal: 3, B: {life: 4300}}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Morphtronic Magnen Bar, Battle Ox, Gemini Elf]}}
  script: [{by: A, activate: Morphtronic Magnen Bar}, {by: A, activate: Morphtronic Magnen Bar}]
  expect: {illegal: 2}
- title: One that leaves in answer gives nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Morphtronic Magnen Bar, Battle Ox, Gemini Elf]}, B: {field: [Compulsory Evacuation Device]}}
  script:
    - {by: A, activate: Morphtronic Magnen Bar}
    - {by: B, activate: Compulsory Evacuation Device, target: Battle Ox}
  expect: {A: {field: [{card: Morphtronic Magnen Bar, atk: 2000}, Gemini Elf]}}
- title: Not in Main Phase 2
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Morphtronic Magnen Bar, Battle Ox, Gemini Elf]}}
  script: [{by: A, activate: Morphtronic Magnen Bar, at: main_phase_2}]
  expect: {illegal: 1}
- title: It needs exactly two others
  rules: ygo-2010
  players: {A: {field: [Morphtronic Magnen Bar, Battle Ox]}}
  script: [{by: A, activate: Morphtronic Magnen Bar}]
  expect: {illegal: 1}
- title: Both in Attack Position
  rules: ygo-2010
  players: {A: {field: [Morphtronic Magnen Bar, Battle Ox, {card: Gemini Elf, position: defense}]}}
  script: [{by: A, activate: Morphtronic Magnen Bar}]
  expect: {illegal: 1}
- title: And it must be so itself
  rules: ygo-2010
  players: {A: {field: [{card: Morphtronic Magnen Bar, position: defense}, Battle Ox, Gemini Elf]}}
  script: [{by: A, activate: Morphtronic Magnen Bar}]
  expect: {illegal: 1}
- title: In defense it stops its player's attacks
  rules: ygo-2010
  players: {A: {field: [{card: Morphtronic Magnen Bar, position: defense}, Battle Ox]}}
  script: [{by: A, attack: Battle Ox}]
  expect: {illegal: 1}

Morphtronic Radion:
- title: In attack it gives ATK
  rules: ygo-2010
  players: {A: {field: [Morphtronic Radion, Morphtronic Videon]}}
  expect: {A: {field: [{card: Morphtronic Radion, atk: 1800, def: 900}, {card: Morphtronic Videon, atk: 1800}]}}
- title: In defense it gives DEF
  rules: ygo-2010
  players: {A: {field: [{card: Morphtronic Radion, position: defense}, Morphtronic Videon]}}
  expect: {A: {field: [{card: Morphtronic Radion, atk: 1000, def: 1900}, {card: Morphtronic Videon, def: 2000}]}}

Morphtronic Remoten:
- title: In attack it banishes one to search one of that Level, once a turn
  rules: ygo-2010
  players:
    A:
      field: [Morphtronic Remoten]
      graveyard: [Morphtronic Videon, Morphtronic Videon]
      deck: [Morphtronic Radion, Morphtronic Radion, Morphtronic Celfon]
      hand: [Morphtronic Boomboxen]
  script: [{by: A, activate: Morphtronic Remoten}, {by: A, activate: Morphtronic Remoten}]
  expect: {illegal: 2, A: {hand: [Morphtronic Radion, Morphtronic Boomboxen], banished: [Morphtronic Videon]}}
- title: A target that is banished in answer finds nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Morphtronic Remoten], graveyard: [Morphtronic Videon], deck: [Morphtronic Radion]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Morphtronic Remoten}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: []}}
- title: In defense it trades one with the Graveyard, once a turn
  rules: ygo-2010
  players:
    A:
      field: [{card: Morphtronic Remoten, position: defense}]
      hand: [Morphtronic Videon]
      graveyard: [Morphtronic Radion]
      deck: [Morphtronic Boomboxen]
  script: [{by: A, activate: Morphtronic Remoten}, {by: A, activate: Morphtronic Remoten}]
  expect: {illegal: 2, A: {hand: [Morphtronic Radion]}}
- title: Under Macro Cosmos nothing comes back
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Morphtronic Remoten, position: defense}, {card: Macro Cosmos, position: face_up}]
      hand: [Morphtronic Videon]
      graveyard: [Morphtronic Radion]
  script: [{by: A, activate: Morphtronic Remoten}]
  expect: {A: {hand: [], banished: [Morphtronic Videon]}}

Morphtronic Scopen:
- title: In attack it lends one Level 4 Morphtronic until the End Phase
  rules: ygo-2010
  players: {A: {field: [Morphtronic Scopen], hand: [Morphtronic Videon, Morphtronic Videon]}}
  script: [{by: A, activate: Morphtronic Scopen}, {by: A, activate: Morphtronic Scopen}]
  expect: {illegal: 2}
- title: That monster is then destroyed
  rules: ygo-2010
  players: {A: {field: [Morphtronic Scopen], hand: [Morphtronic Videon]}}
  script: [{by: A, activate: Morphtronic Scopen}]
  until: next_turn
  expect: {A: {field: [{card: Morphtronic Scopen, level: 3}], graveyard: [Morphtronic Videon]}}
- title: In defense it is Level 4, and lends none
  rules: ygo-2010
  players: {A: {field: [{card: Morphtronic Scopen, position: defense}], hand: [Morphtronic Videon]}}
  script: [{by: A, activate: Morphtronic Scopen}]
  expect: {illegal: 1, A: {field: [{card: Morphtronic Scopen, level: 4}]}}

Morphtronic Slingen:
- title: In attack it trades a Morphtronic for a card, once a turn
  rules: ygo-2010
  players:
    A: {field: [Morphtronic Slingen, Morphtronic Videon, Morphtronic Radion]}
    B: {field: [Battle Ox, Gemini Elf]}
  script:
    - {by: A, activate: Morphtronic Slingen, target: Battle Ox, choose: [Morphtronic Videon]}
    - {by: A, activate: Morphtronic Slingen}
  expect: {illegal: 2, A: {graveyard: [Morphtronic Videon]}, B: {graveyard: [Battle Ox]}}
- title: Not in defense
  rules: ygo-2010
  players: {A: {field: [{card: Morphtronic Slingen, position: defense}, Morphtronic Videon]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Morphtronic Slingen}]
  expect: {illegal: 1}
- title: In defense another may go in its place
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Morphtronic Slingen, position: defense}, Morphtronic Videon]}}
  script: [{by: A, attack: Battle Ox, target: Morphtronic Slingen}, {by: B, choose: ["yes"]}]
  expect: {B: {field: [Morphtronic Slingen]}}
- title: In attack none may
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Morphtronic Slingen, Morphtronic Videon]}}
  script: [{by: A, attack: Battle Ox, target: Morphtronic Slingen}, {by: B, choose: ["yes"]}]
  expect: {illegal: 2}

Morphtronic Videon:
- title: In attack an Equip Card gives ATK
  rules: ygo-2010
  players: {A: {field: [Morphtronic Videon, {card: Mist Body, equipped_to: Morphtronic Videon}]}}
  expect: {A: {field: [{card: Morphtronic Videon, atk: 1800, def: 1000}, Mist Body]}}
- title: In defense it gives DEF
  rules: ygo-2010
  players:
    A: {field: [{card: Morphtronic Videon, position: defense}, {card: Mist Body, equipped_to: Morphtronic Videon}]}
  expect: {A: {field: [{card: Morphtronic Videon, atk: 1000, def: 1800}, Mist Body]}}
