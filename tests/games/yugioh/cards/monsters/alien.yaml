Alien Ammonite:
- title: It revives a small Alien
  rules: ygo-2010
  players: {A: {hand: [Alien Ammonite], graveyard: [Alien Shocktrooper, Alien Mother]}}
  script: [{by: A, summon: Alien Ammonite}, {by: A, activate: Alien Ammonite}]
  expect: {A: {field: [Alien Ammonite, Alien Shocktrooper]}}
- title: The Alien is destroyed in the End Phase with no chain, though Ammonite has left
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Alien Ammonite], graveyard: [Alien Shocktrooper], field: [Compulsory Evacuation Device]}}
  script:
  - {by: A, summon: Alien Ammonite}
  - {by: A, activate: Alien Ammonite}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Alien Ammonite], link: 1}
  until: next_turn
  expect: {A: {field: []}, activations: [{card: Alien Ammonite}, {card: Compulsory Evacuation Device}]}

Alien Dog:
- title: It joins a Normal Summoned Alien, and then shares out two counters in a new chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Alien Dog, Alien Shocktrooper]}, B: {field: [Gemini Elf, Feral Imp]}}
  script:
  - {by: A, summon: Alien Shocktrooper}
  - {by: A, activate: Alien Dog}
  - {by: A, activate: Alien Dog, choose: [Gemini Elf, Feral Imp], link: 1}
  expect: {B: {field: [{card: Gemini Elf, counters: {a: 1}}, {card: Feral Imp, counters: {a: 1}}]}}
- title: Only one copy answers a Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Alien Dog, Alien Dog, Alien Shocktrooper]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Alien Shocktrooper}, {by: A, activate: Alien Dog}, {by: A, activate: Alien Dog, link: 2}]
  expect: {illegal: 3}
- title: Revived, it places no counters
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Alien Dog]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {activations: [{card: Monster Reborn}]}

Alien Grey:
- title: Flipped by an attack, it infects a monster and draws as it falls
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Alien Grey, position: set}], deck: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Alien Grey}]
  expect: {A: {field: [{card: Gemini Elf, counters: {a: 1}}]}, B: {hand: [Feral Imp]}}
- title: It draws nothing if it was never flipped, and weakens an infected foe
  rules: ygo-2010
  players: {A: {field: [{card: Gemini Elf, counters: {a: 2}}]}, B: {field: [Alien Grey], deck: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Alien Grey}]
  expect: {B: {hand: [], life: 7000}, A: {field: [{card: Gemini Elf, atk: 1900}]}}
- title: Two of them take twice as much
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Alien Grey, Alien Grey, Alien Shocktrooper]}
    B: {field: [{card: Summoned Skull, counters: {a: 2}}]}
  script: [{by: A, attack: Alien Shocktrooper, target: Summoned Skull}]
  expect: {B: {life: 7400}}
- title: The loss is only for damage calculation
  rules: ygo-2010
  players: {A: {field: [{card: Gemini Elf, counters: {a: 2}}]}, B: {field: [Alien Grey]}}
  script: [{by: A, attack: Gemini Elf, target: Alien Grey}]
  until: damage_step.before_calculation
  expect: {A: {field: [{card: Gemini Elf, atk: 1900}]}}

Alien Hunter:
- title: It goes on attacking for as long as it beats infected monsters
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: [Alien Hunter]}
    B: {field: [{card: Skull Servant, counters: {a: 1}}, {card: Basic Insect, counters: {a: 1}}]}
  script:
  - {by: A, attack: Alien Hunter, target: Skull Servant}
  - {by: A, activate: Alien Hunter}
  - {by: A, attack: Alien Hunter, target: Basic Insect}
  - {by: A, activate: Alien Hunter}
  - {by: A, attack: Alien Hunter}
  expect: {B: {life: 4000}}
- title: Another victim gives no second attack
  rules: ygo-2010
  players: {A: {field: [Alien Hunter]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: Alien Hunter, target: Skull Servant}, {by: A, activate: Alien Hunter}]
  expect: {illegal: 2}

Alien Hypno:
- title: Summoned again, it takes several infected monsters in a turn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Alien Hypno]}
    B: {field: [{card: Gemini Elf, counters: {a: 1}}, {card: Feral Imp, counters: {a: 2}}, Battle Ox]}
  script:
  - {by: A, summon: Alien Hypno}
  - {by: A, activate: Alien Hypno, choose: [Gemini Elf]}
  - {by: A, activate: Alien Hypno}
  expect: {A: {field: [Alien Hypno, Gemini Elf, Feral Imp]}}
- title: Its captives lose a counter in its End Phase, and die with the last, with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Alien Hypno]}
    B: {field: [{card: Gemini Elf, counters: {a: 1}}, {card: Feral Imp, counters: {a: 2}}]}
  script:
  - {by: A, summon: Alien Hypno}
  - {by: A, activate: Alien Hypno, choose: [Gemini Elf]}
  - {by: A, activate: Alien Hypno}
  until: next_turn
  expect:
    A: {field: [Alien Hypno, {card: Feral Imp, counters: {a: 1}}]}
    B: {graveyard: [Gemini Elf]}
    activations: [{card: Alien Hypno}, {card: Alien Hypno}]
- title: Skill Drain sends the captive home, and it comes back once that is gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Alien Hypno], hand: [Mystical Space Typhoon]}
    B: {field: [{card: Gemini Elf, counters: {a: 1}}, Skill Drain]}
  script:
  - {by: A, summon: Alien Hypno}
  - {by: A, activate: Alien Hypno}
  - {by: B, activate: Skill Drain, link: 1}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: [Alien Hypno, Gemini Elf]}}
- title: Turning it face-down frees its captives
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Alien Hypno], hand: [Book of Moon]}, B: {field: [{card: Gemini Elf, counters: {a: 1}}]}}
  script:
  - {by: A, summon: Alien Hypno}
  - {by: A, activate: Alien Hypno}
  - {by: A, activate: Book of Moon, choose: [Alien Hypno], link: 1}
  expect: {B: {field: [Gemini Elf]}}
- title: It does nothing as a Normal Monster
  rules: ygo-2010
  players: {A: {field: [Alien Hypno]}, B: {field: [{card: Gemini Elf, counters: {a: 1}}]}}
  script: [{by: A, activate: Alien Hypno}]
  expect: {illegal: 1}
- title: It needs a free zone
  rules: ygo-2010
  players:
    A: {field: [Alien Hypno, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [{card: Gemini Elf, counters: {a: 1}}]}
  script: [{by: A, summon: Alien Hypno}, {by: A, activate: Alien Hypno}]
  expect: {illegal: 2}

Alien Infiltrator:
- title: It attacks directly from an empty column
  rules: ygo-2010
  players: {A: {field: [{card: Alien Infiltrator, slot: 1}]}, B: {field: [{card: Gemini Elf, slot: 1}]}}
  script: [{by: A, attack: Alien Infiltrator}]
  expect: {B: {life: 7200}}
- title: A Spell or Trap in its column stops that
  rules: ygo-2010
  players:
    A: {field: [{card: Alien Infiltrator, slot: 1}]}
    B: {field: [{card: Gemini Elf, slot: 1}, {card: Jar of Greed, slot: 5}]}
  script: [{by: A, attack: Alien Infiltrator}]
  expect: {illegal: 1}
- title: It steps aside into an empty column
  rules: ygo-2010
  players: {A: {field: [{card: Alien Infiltrator, slot: 1}]}, B: {field: [{card: Gemini Elf, slot: 5}]}}
  script: [{by: A, activate: Alien Infiltrator}, {by: A, attack: Alien Infiltrator}]
  expect: {B: {life: 7200}}
- title: It moves once a turn
  rules: ygo-2010
  players: {A: {field: [{card: Alien Infiltrator, slot: 1}]}}
  script: [{by: A, activate: Alien Infiltrator}, {by: A, activate: Alien Infiltrator}]
  expect: {illegal: 2}
- title: It needs a free zone beside it
  rules: ygo-2010
  players: {A: {field: [{card: Alien Infiltrator, slot: 1}, {card: Feral Imp, slot: 2}]}}
  script: [{by: A, activate: Alien Infiltrator}]
  expect: {illegal: 1}

Alien Kid:
- title: Each of several monsters that the opponent Special Summons gets a counter, with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Scapegoat]}, B: {field: [Alien Kid]}}
  script: [{by: A, activate: Scapegoat}]
  expect:
    A: {field: [{card: Sheep Token, counters: {a: 1}}, {card: Sheep Token, counters: {a: 1}}, {card: Sheep Token, counters: {a: 1}}, {card: Sheep Token, counters: {a: 1}}]}
    activations: [{card: Scapegoat}]
- title: It weakens an infected foe, and spares its own side's Summons
  rules: ygo-2010
  players:
    A: {field: [Alien Kid], hand: [Monster Reborn], graveyard: [Feral Imp]}
    B: {field: [{card: Battle Ox, counters: {a: 1}}]}
  script: [{by: A, activate: Monster Reborn}, {by: A, attack: Alien Kid, target: Battle Ox}]
  expect: {B: {life: 7800}, A: {field: [Alien Kid, {card: Feral Imp, counters: {}}]}}

Alien Mars:
- title: It negates infected monsters, but not itself
  rules: ygo-2010
  players:
    A: {field: [{card: Alien Mars, counters: {a: 1}}, Jar of Greed], deck: [Feral Imp]}
    B: {field: [{card: Jinzo, counters: {a: 1}}]}
  script: [{by: A, activate: Jar of Greed}]
  expect: {A: {hand: [Feral Imp]}}
- title: It does not reach an effect in the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Alien Mars, Gemini Elf]}
    B: {field: [{card: Mystic Tomato, counters: {a: 1}}], deck: [Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Mystic Tomato}, {by: B, activate: Mystic Tomato}]
  expect: {B: {field: [Feral Imp]}}

Alien Mother:
- title: Its infected victim comes over at the end of the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Alien Mother]}, B: {field: [{card: Gemini Elf, counters: {a: 1}}]}}
  script: [{by: A, attack: Alien Mother, target: Gemini Elf}]
  until: main_phase_2
  expect: {A: {field: [Alien Mother, Gemini Elf]}}
- title: Another victim does not
  rules: ygo-2010
  players: {A: {field: [Alien Mother]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Alien Mother, target: Gemini Elf}]
  until: main_phase_2
  expect: {A: {field: [Alien Mother]}}
- title: Its brood is destroyed when it leaves
  rules: ygo-2010
  players:
    A: {field: [Alien Mother, Compulsory Evacuation Device]}
    B: {field: [{card: Gemini Elf, counters: {a: 1}}]}
  script:
  - {by: A, attack: Alien Mother, target: Gemini Elf}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Alien Mother], at: main_phase_2}
  expect: {A: {field: []}, B: {graveyard: [Gemini Elf]}}
- title: Once it has been face-down, its brood outlives it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Alien Mother, Compulsory Evacuation Device], hand: [Book of Moon, Book of Taiyou]}
    B: {field: [{card: Gemini Elf, counters: {a: 1}}]}
  script:
  - {by: A, attack: Alien Mother, target: Gemini Elf}
  - {by: A, activate: Book of Moon, choose: [Alien Mother], at: main_phase_2}
  - {by: A, activate: Book of Taiyou}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Alien Mother], link: 1}
  expect: {A: {field: [Gemini Elf]}}

Alien Overlord:
- title: It comes for two counters from anywhere, and infects every face-up foe
  rules: ygo-2010
  players:
    A: {hand: [Alien Overlord], field: [{card: Feral Imp, counters: {a: 1}}]}
    B: {field: [{card: Gemini Elf, counters: {a: 1}}, Battle Ox]}
  script: [{by: A, special_summon: Alien Overlord}, {by: A, activate: Alien Overlord}]
  expect:
    A: {field: [Alien Overlord, {card: Feral Imp, counters: {}}]}
    B: {field: [{card: Gemini Elf, counters: {a: 1}}, {card: Battle Ox, counters: {a: 1}}]}
- title: It infects once a turn
  rules: ygo-2010
  players: {A: {field: [Alien Overlord]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Alien Overlord}, {by: A, activate: Alien Overlord}]
  expect: {illegal: 2}
- title: It weakens an infected foe
  rules: ygo-2010
  players: {A: {field: [Alien Overlord]}, B: {field: [{card: Summoned Skull, counters: {a: 2}}]}}
  script: [{by: A, attack: Alien Overlord, target: Summoned Skull}]
  expect: {B: {life: 7700}}
- title: There can be only one
  rules: ygo-2010
  players: {A: {field: [Alien Overlord], hand: [Alien Overlord]}, B: {field: [{card: Gemini Elf, counters: {a: 2}}]}}
  script: [{by: A, special_summon: Alien Overlord}]
  expect: {illegal: 1}
- title: Under Skill Drain there may be two
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Alien Overlord, {card: Skill Drain, position: face_up}], hand: [Alien Overlord]}
    B: {field: [{card: Gemini Elf, counters: {a: 2}}]}
  script: [{by: A, special_summon: Alien Overlord}]
  expect: {A: {field: [Alien Overlord, Alien Overlord, Skill Drain]}}
- title: Its foe loses nothing before damage calculation
  rules: ygo-2010
  players: {A: {field: [Alien Overlord]}, B: {field: [{card: Summoned Skull, counters: {a: 2}}]}}
  script: [{by: A, attack: Alien Overlord, target: Summoned Skull}]
  until: damage_step.before_calculation
  expect: {B: {field: [{card: Summoned Skull, atk: 2500}]}}

Alien Psychic:
- title: It crouches when it is Summoned, and infected monsters cannot attack
  rules: ygo-2010
  players: {A: {hand: [Alien Psychic], field: [{card: Gemini Elf, counters: {a: 1}}]}}
  script: [{by: A, summon: Alien Psychic}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 2, A: {field: [{card: Alien Psychic, position: defense}, Gemini Elf]}}

Alien Skull:
- title: It replaces a small monster of the opponent's, with a counter that weakens it against an Alien
  rules: ygo-2010
  players: {A: {hand: [Alien Skull], field: [Alien Shocktrooper]}, B: {field: [Skull Servant, Gemini Elf]}}
  script: [{by: A, special_summon: Alien Skull}, {by: A, attack: Alien Shocktrooper, target: Alien Skull}]
  expect: {B: {life: 7400, graveyard: [Skull Servant]}}
- title: It arrives on a full field, with no chain
  rules: ygo-2010
  players: {A: {hand: [Alien Skull]}, B: {field: [Skull Servant, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
  script: [{by: A, special_summon: Alien Skull}]
  expect:
    B: {field: [{card: Alien Skull, counters: {a: 1}}, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}
    activations: []
- title: It cannot follow a Normal Summon
  rules: ygo-2010
  players: {A: {hand: [Alien Skull], normal_summoned: true}, B: {field: [Skull Servant]}}
  script: [{by: A, special_summon: Alien Skull}]
  expect: {illegal: 1}
- title: No Normal Summon follows it
  rules: ygo-2010
  players: {A: {hand: [Alien Skull, Feral Imp]}, B: {field: [Skull Servant]}}
  script: [{by: A, special_summon: Alien Skull}, {by: A, summon: Feral Imp}]
  expect: {illegal: 2}
- title: No Set follows it
  rules: ygo-2010
  players: {A: {hand: [Alien Skull, Feral Imp]}, B: {field: [Skull Servant]}}
  script: [{by: A, special_summon: Alien Skull}, {by: A, set: Feral Imp}]
  expect: {illegal: 2}

Alien Telepath:
- title: It spends a counter to destroy a Spell or Trap, and weakens an infected foe
  rules: ygo-2010
  players: {A: {field: [Alien Telepath]}, B: {field: [{card: Battle Ox, counters: {a: 2}}, Jar of Greed]}}
  script: [{by: A, activate: Alien Telepath}, {by: A, attack: Alien Telepath, target: Battle Ox}]
  expect: {B: {graveyard: [Jar of Greed, Battle Ox], life: 7800}}
- title: It works once a turn
  rules: ygo-2010
  players:
    A: {field: [Alien Telepath]}
    B: {field: [{card: Battle Ox, counters: {a: 2}}, Jar of Greed, Jar of Greed]}
  script: [{by: A, activate: Alien Telepath, choose: [Jar of Greed]}, {by: A, activate: Alien Telepath}]
  expect: {illegal: 2}

Alien Warrior:
- title: Its destroyer gets two counters
  rules: ygo-2010
  players: {A: {field: [{card: Summoned Skull, counters: {a: 1}}]}, B: {field: [Alien Warrior]}}
  script: [{by: A, attack: Summoned Skull, target: Alien Warrior}]
  expect: {A: {field: [{card: Summoned Skull, counters: {a: 3}}]}, B: {life: 7600}}
