Koa'ki Meiru Beetle:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players:
    A:
      field: [Koa'ki Meiru Beetle, Koa'ki Meiru Beetle]
      hand: [{card: Weevil, monster: {atk: 1000, def: 1000, type: Insect}}]
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Beetle], graveyard: [Koa'ki Meiru Beetle]}}
- title: A DARK monster that is Special Summoned lies down
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Beetle], hand: [Monster Reborn], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Koa'ki Meiru Beetle, {card: Feral Imp, position: defense}]}}

Koa'ki Meiru Boulder:
- title: It finds an Iron Core
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Boulder], deck: [Iron Core of Koa'ki Meiru]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Koa'ki Meiru Boulder, target: Battle Ox}, {by: A, activate: Koa'ki Meiru Boulder}]
  expect: {A: {hand: [Iron Core of Koa'ki Meiru]}}

Koa'ki Meiru Crusader:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Crusader, Koa'ki Meiru Crusader], hand: [Battle Ox]}}
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Crusader], graveyard: [Koa'ki Meiru Crusader]}}
- title: It takes a card back though both monsters fall
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Crusader], graveyard: [Iron Core of Koa'ki Meiru]}, B: {field: [Gemini Elf]}}
  script:
    - {by: A, attack: Koa'ki Meiru Crusader, target: Gemini Elf}
    - {by: A, activate: Koa'ki Meiru Crusader, choose: [Iron Core of Koa'ki Meiru]}
  expect: {A: {hand: [Iron Core of Koa'ki Meiru]}}

Koa'ki Meiru Doom:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Doom, Koa'ki Meiru Doom], hand: [Feral Imp]}}
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Doom], graveyard: [Koa'ki Meiru Doom]}}
- title: It negates a DARK monster in the Graveyard too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Doom, Sangan], hand: [Tribute to The Doomed, Battle Ox], deck: [Feral Imp]}}
  script: [{by: A, activate: Tribute to The Doomed, choose: [Sangan]}]
  expect: {A: {hand: []}}
- title: It negates nothing in the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Doom, Sangan], deck: [Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Sangan, target: Battle Ox}]
  expect: {A: {hand: [Feral Imp]}}

Koa'ki Meiru Drago:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Drago, Koa'ki Meiru Drago], hand: [Luster Dragon]}}
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Drago], graveyard: [Koa'ki Meiru Drago]}}
- title: An Iron Core keeps it
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Drago], hand: [Iron Core of Koa'ki Meiru]}}
  script: [{by: A, choose: ["yes"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Drago], graveyard: [Iron Core of Koa'ki Meiru]}}
- title: Under Macro Cosmos an Iron Core cannot keep it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Koa'ki Meiru Drago, {card: Macro Cosmos, position: face_up}], hand: [Iron Core of Koa'ki Meiru]}
  until: next_turn
  expect: {A: {field: [Macro Cosmos], hand: [Iron Core of Koa'ki Meiru]}}
- title: A DARK monster cannot be revived
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Drago], hand: [Monster Reborn], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Koa'ki Meiru Ghoulungulate:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Ghoulungulate, Koa'ki Meiru Ghoulungulate], hand: [Dragon Zombie]}}
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Ghoulungulate], graveyard: [Koa'ki Meiru Ghoulungulate]}}
- title: It banishes a fallen kin in place of a destruction
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Ghoulungulate], hand: [Dark Hole], graveyard: [Koa'ki Meiru Drago]}}
  script: [{by: A, activate: Dark Hole}, {by: A, choose: ["yes"]}]
  expect: {A: {field: [Koa'ki Meiru Ghoulungulate], banished: [Koa'ki Meiru Drago]}}
- title: It cannot stand in for an upkeep
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Ghoulungulate], graveyard: [Koa'ki Meiru Drago]}}
  script: [{by: A, choose: ["yes"], at: end_phase}]
  until: next_turn
  expect: {illegal: 1}

Koa'ki Meiru Gravirose:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players:
    A:
      field: [Koa'ki Meiru Gravirose, Koa'ki Meiru Gravirose]
      hand: [{card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}]
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Gravirose], graveyard: [Koa'ki Meiru Gravirose]}}
- title: It buries a small monster in your Standby Phase
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Koa'ki Meiru Gravirose], deck: [Skull Servant, Battle Ox]}}
  script: [{by: A, activate: Koa'ki Meiru Gravirose}]
  expect: {A: {graveyard: [Skull Servant]}}

Koa'ki Meiru Guardian:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Guardian, Koa'ki Meiru Guardian], hand: [Giant Soldier of Stone]}}
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Guardian], graveyard: [Koa'ki Meiru Guardian]}}
- title: It is Tributed to negate a monster
  rules: ygo-2010
  players: {A: {field: [Cannon Soldier, Battle Ox]}, B: {field: [Koa'ki Meiru Guardian]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Battle Ox]}, {by: B, activate: Koa'ki Meiru Guardian}]
  expect: {A: {field: []}, B: {field: [], life: 8000}}

Koa'ki Meiru Hydro Barrier:
- title: Its negation outlasts it, and spares its kin
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Koa'ki Meiru Hydro Barrier, Koa'ki Meiru Drago], hand: [Iron Core of Koa'ki Meiru, Book of Moon]}
    B: {field: [Jinzo, Jar of Greed], deck: [Battle Ox]}
  script:
    - {by: A, activate: Koa'ki Meiru Hydro Barrier}
    - {by: A, activate: Book of Moon, choose: [Koa'ki Meiru Hydro Barrier], link: 1}
    - {by: B, activate: Jar of Greed, link: 1}
  expect: {A: {deck: [Iron Core of Koa'ki Meiru]}, B: {hand: [Battle Ox]}}

Koa'ki Meiru Ice:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Ice, Koa'ki Meiru Ice], hand: [Toll]}}
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Ice], graveyard: [Koa'ki Meiru Ice]}}
- title: It destroys a Special Summoned monster that has turned face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Koa'ki Meiru Ice], hand: [Book of Moon, Battle Ox]}
    B: {field: [Call of the Haunted], graveyard: [Gemini Elf]}
  script:
    - {by: B, activate: Call of the Haunted}
    - {by: A, activate: Book of Moon, choose: [Gemini Elf], link: 1}
    - {by: A, activate: Koa'ki Meiru Ice, link: 1}
  expect: {A: {hand: []}, B: {graveyard: [Gemini Elf]}}
- title: A monster that was not Special Summoned is safe
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Ice], hand: [Battle Ox]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Koa'ki Meiru Ice}]
  expect: {illegal: 1}

Koa'ki Meiru Maximus:
- title: A kin from the hand keeps it, and a second copy falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Maximus, Koa'ki Meiru Maximus], hand: [Koa'ki Meiru Drago]}}
  script: [{by: A, choose: ["yes"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Maximus], graveyard: [Koa'ki Meiru Maximus, Koa'ki Meiru Drago]}}
- title: It comes for an Iron Core, and destroys a card
  rules: ygo-2010
  players: {A: {hand: [Koa'ki Meiru Maximus, Iron Core of Koa'ki Meiru]}, B: {field: [Battle Ox]}}
  script: [{by: A, special_summon: Koa'ki Meiru Maximus}, {by: A, activate: Koa'ki Meiru Maximus}]
  expect: {A: {banished: [Iron Core of Koa'ki Meiru]}, B: {field: []}}
- title: It destroys once a turn
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Maximus]}, B: {field: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Koa'ki Meiru Maximus, choose: [Battle Ox]}, {by: A, activate: Koa'ki Meiru Maximus}]
  expect: {illegal: 2}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Koa'ki Meiru Maximus]}}
  script: [{by: A, summon: Koa'ki Meiru Maximus}]
  expect: {illegal: 1}
- title: It cannot be revived before its own Summon
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [{card: Koa'ki Meiru Maximus, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Koa'ki Meiru Powerhand:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Powerhand, Koa'ki Meiru Powerhand], hand: [Jar of Greed]}}
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Powerhand], graveyard: [Koa'ki Meiru Powerhand]}}
- title: It negates the DARK monster that it attacks
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Powerhand]}, B: {field: [{card: Spirit Reaper, position: defense}]}}
  script: [{by: A, attack: Koa'ki Meiru Powerhand, target: Spirit Reaper}]
  expect: {B: {field: []}}
- title: It negates one that it flips
  rules: ygo-2010
  players:
    A: {field: [Koa'ki Meiru Powerhand]}
    B:
      field: [{card: Man-Eater Bug, position: set}, {card: Magician of Faith, position: set}]
      graveyard: [Pot of Greed]
  script: [{by: A, attack: Koa'ki Meiru Powerhand, target: Magician of Faith}]
  expect: {B: {hand: []}}
- title: Once it has lost its battle, it negates nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Powerhand]}, B: {field: [Divine Knight Ishzark]}}
  script: [{by: A, attack: Koa'ki Meiru Powerhand, target: Divine Knight Ishzark}]
  expect: {A: {banished: [Koa'ki Meiru Powerhand]}}
- title: Cyber Valley is negated though it has banished itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Powerhand]}, B: {field: [Cyber Valley], deck: [Battle Ox]}}
  script: [{by: A, attack: Koa'ki Meiru Powerhand, target: Cyber Valley}, {by: B, activate: Cyber Valley}]
  expect: {B: {hand: [], banished: [Cyber Valley]}}
- title: A monster that it flipped has its effect back once it has left
  rules: ygo-2010
  players:
    A: {field: [Koa'ki Meiru Powerhand, Gemini Elf, Compulsory Evacuation Device]}
    B: {field: [{card: The Lady in Wight, position: set}, Dragon Zombie]}
  script:
    - {by: A, attack: Koa'ki Meiru Powerhand, target: The Lady in Wight}
    - {by: A, activate: Compulsory Evacuation Device, choose: [Koa'ki Meiru Powerhand], at: battle_step.open}
    - {by: A, attack: Gemini Elf, target: Dragon Zombie}
  expect: {B: {field: [The Lady in Wight, Dragon Zombie]}}

Koa'ki Meiru Rooklord:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Rooklord, Koa'ki Meiru Rooklord], hand: [Celtic Guardian]}}
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Rooklord], graveyard: [Koa'ki Meiru Rooklord]}}
- title: One kin is Tribute enough, and it banishes that to destroy two cards
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Drago], hand: [Koa'ki Meiru Rooklord]}, B: {field: [Battle Ox, Jar of Greed]}}
  script:
    - {by: A, summon: Koa'ki Meiru Rooklord}
    - {by: A, activate: Koa'ki Meiru Rooklord, choose: [Battle Ox, Jar of Greed]}
  expect: {A: {field: [Koa'ki Meiru Rooklord], banished: [Koa'ki Meiru Drago]}, B: {field: []}}

Koa'ki Meiru Sea Panther:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Sea Panther, Koa'ki Meiru Sea Panther], hand: [7 Colored Fish]}}
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Sea Panther], graveyard: [Koa'ki Meiru Sea Panther]}}
- title: It trades an Iron Core for a Spell on top of the Deck
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Sea Panther], hand: [Iron Core of Koa'ki Meiru], graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Koa'ki Meiru Sea Panther, choose: [Pot of Greed]}]
  expect: {A: {deck: [Pot of Greed], graveyard: [Iron Core of Koa'ki Meiru]}}
- title: It works once a turn
  rules: ygo-2010
  players:
    A:
      field: [Koa'ki Meiru Sea Panther]
      hand: [Iron Core of Koa'ki Meiru, Iron Core of Koa'ki Meiru]
      graveyard: [Pot of Greed]
  script:
    - {by: A, activate: Koa'ki Meiru Sea Panther, choose: [Pot of Greed]}
    - {by: A, activate: Koa'ki Meiru Sea Panther}
  expect: {illegal: 2}

Koa'ki Meiru Speeder:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players:
    A:
      field: [Koa'ki Meiru Speeder, Koa'ki Meiru Speeder]
      hand: [{card: Automaton, monster: {atk: 1000, def: 1000, type: Machine}}]
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Speeder], graveyard: [Koa'ki Meiru Speeder]}}
- title: Two copies each draw for one Iron Core
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A: {field: [Koa'ki Meiru Speeder, Koa'ki Meiru Speeder], deck: [Iron Core of Koa'ki Meiru, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Koa'ki Meiru Speeder}, {by: A, activate: Koa'ki Meiru Speeder}]
  expect: {A: {hand: [Iron Core of Koa'ki Meiru, Battle Ox, Battle Ox]}}
- title: It does not work in the Main Phase
  rules: ygo-2010
  players:
    A: {field: [Koa'ki Meiru Speeder], hand: [Pot of Greed], deck: [Iron Core of Koa'ki Meiru, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Koa'ki Meiru Speeder}]
  expect: {illegal: 2}
- title: It does not work in the opponent's Draw Phase
  rules: ygo-2010
  start: {turn: 4, player: B, at: draw_phase}
  players:
    A: {field: [Koa'ki Meiru Speeder, Jar of Greed], deck: [Iron Core of Koa'ki Meiru, Battle Ox]}
    B: {deck: [Battle Ox]}
  script: [{by: A, activate: Jar of Greed, at: draw_phase}, {by: A, activate: Koa'ki Meiru Speeder}]
  expect: {illegal: 2}
- title: The Iron Core must not be on show
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A: {field: [Koa'ki Meiru Speeder], deck: [Iron Core of Koa'ki Meiru, Battle Ox]}
    B: {field: [{card: The Eye of Truth, position: face_up}]}
  script: [{by: A, activate: Koa'ki Meiru Speeder}]
  expect: {illegal: 1}

Koa'ki Meiru Tornado:
- title: A monster that turns face-down in answer is destroyed all the same
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Koa'ki Meiru Tornado], hand: [Iron Core of Koa'ki Meiru]}
    B: {field: [Call of the Haunted, Battle Ox, Book of Moon], graveyard: [Gemini Elf]}
  script:
    - {by: B, activate: Call of the Haunted}
    - {by: A, activate: Koa'ki Meiru Tornado, link: 1}
    - {by: B, activate: Book of Moon, choose: [Gemini Elf]}
  expect: {A: {deck: [Iron Core of Koa'ki Meiru]}, B: {field: [Battle Ox, Call of the Haunted]}}

Koa'ki Meiru Urnight:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Urnight, Koa'ki Meiru Urnight], hand: [Battle Ox]}}
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Urnight], graveyard: [Koa'ki Meiru Urnight]}}
- title: It shows an Iron Core to call its kin, once a turn
  rules: ygo-2010
  players:
    A:
      field: [Koa'ki Meiru Urnight]
      hand: [Iron Core of Koa'ki Meiru]
      deck: [Koa'ki Meiru Drago, Koa'ki Meiru Drago]
  script: [{by: A, activate: Koa'ki Meiru Urnight}, {by: A, activate: Koa'ki Meiru Urnight}]
  expect: {illegal: 2}
- title: It needs an Iron Core
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Urnight], deck: [Koa'ki Meiru Drago]}}
  script: [{by: A, activate: Koa'ki Meiru Urnight}]
  expect: {illegal: 1}

Koa'ki Meiru Valafar:
- title: An Iron Core keeps it, and a second copy falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Valafar, Koa'ki Meiru Valafar], hand: [Iron Core of Koa'ki Meiru]}}
  script: [{by: A, choose: ["yes"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Valafar], graveyard: [Koa'ki Meiru Valafar, Iron Core of Koa'ki Meiru]}}
- title: A face-down kin is Tribute enough; it pierces, and survives a Trap
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Koa'ki Meiru Drago, position: set}], hand: [Koa'ki Meiru Valafar]}
    B: {field: [{card: Battle Ox, position: defense}, Sakuretsu Armor]}
  script:
    - {by: A, summon: Koa'ki Meiru Valafar}
    - {by: A, attack: Koa'ki Meiru Valafar, target: Battle Ox}
    - {by: B, activate: Sakuretsu Armor}
  expect: {A: {field: [Koa'ki Meiru Valafar]}, B: {life: 6000}}

Koa'ki Meiru War Arms:
- title: A fitting card in the hand keeps it, and a copy that is not paid for falls
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru War Arms, Koa'ki Meiru War Arms], hand: [Celtic Guardian]}}
  script: [{by: A, choose: ["yes", "no"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru War Arms], graveyard: [Koa'ki Meiru War Arms]}}
- title: It gains half its Warrior's ATK, and loses that in place of a battle
  rules: ygo-2010
  players:
    A:
      field: [Koa'ki Meiru War Arms]
      graveyard: [{card: Dummy, monster: {atk: 1000, def: 1000, type: Warrior, level: 3}}]
    B: {field: [Summoned Skull]}
  script: [{by: A, activate: Koa'ki Meiru War Arms}, {by: A, attack: Koa'ki Meiru War Arms, target: Summoned Skull}]
  expect: {A: {life: 7400, field: [{card: Koa'ki Meiru War Arms, atk: 1400}]}}
- title: It equips once a turn
  rules: ygo-2010
  players:
    A:
      field: [Koa'ki Meiru War Arms]
      graveyard: [{card: Dummy, monster: {atk: 1000, def: 1000, type: Warrior, level: 3}}, Dummy]
  script: [{by: A, activate: Koa'ki Meiru War Arms}, {by: A, activate: Koa'ki Meiru War Arms}]
  expect: {illegal: 2}
