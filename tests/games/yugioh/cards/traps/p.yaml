Penalty Game!:
- title: The opponent misses a draw, and may draw later in that turn
  rules: ygo-2005
  players:
    A: {field: [Penalty Game!]}
    B: {hand: [Battle Ox, Battle Ox, Battle Ox, Pot of Greed], deck: [Gemini Elf, Feral Imp, Giant Soldier of Stone]}
  script: [{by: A, activate: Penalty Game!, effect: 1}, {by: B, activate: Pot of Greed, turn: 4}]
  expect: {B: {deck: [Giant Soldier of Stone]}}
- title: No effect draws in that Draw Phase either
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Penalty Game!]}
    B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox], field: [Jar of Greed], deck: [Gemini Elf, Feral Imp]}
  script: [{by: A, activate: Penalty Game!, effect: 1}, {by: B, activate: Jar of Greed, at: draw_phase, turn: 4}]
  expect: {illegal: 2}
- title: Face-up cards keep their effects, and no card is activated
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A:
      hand: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
      deck: [Battle Ox, Battle Ox]
      field: [{card: Type Zero Magic Crusher, position: face_up}]
    B: {field: [Penalty Game!]}
  script:
    - {by: B, activate: Penalty Game!, effect: 2}
    - {by: A, activate: Type Zero Magic Crusher, at: battle_phase}
    - {by: A, activate: Pot of Greed}
  expect: {illegal: 3}
- title: The first effect needs exactly four cards
  rules: ygo-2005
  players: {A: {field: [Penalty Game!]}, B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Penalty Game!, effect: 1}]
  expect: {illegal: 1}
- title: So does the second
  rules: ygo-2005
  players: {A: {field: [Penalty Game!]}, B: {hand: [Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Penalty Game!, effect: 2}]
  expect: {illegal: 1}

Personal Spoofing:
- title: It trades an Altergeist card in the hand for an Altergeist monster
  rules: ygo-modern
  players:
    A: {field: [Personal Spoofing], hand: [Altergeist Protocol, Feral Imp], deck: [Altergeist Meluseek, Feral Imp]}
  script: [{by: A, activate: Personal Spoofing, effect: 1}, {by: A, activate: Personal Spoofing, link: 1}]
  expect: {A: {hand: [Altergeist Meluseek, Feral Imp], deck: [Altergeist Protocol, Feral Imp]}}
- title: A face-up one on the field serves, in the opponent's turn too
  rules: ygo-modern
  players:
    B: {field: [{card: Personal Spoofing, position: face_up}, Altergeist Silquitous], deck: [Altergeist Meluseek]}
  script: [{by: B, activate: Personal Spoofing, choose: [Altergeist Meluseek]}]
  expect: {B: {field: [Personal Spoofing], hand: [Altergeist Meluseek], deck: [Altergeist Silquitous]}}
- title: A Set one or a Link Monster does not
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Personal Spoofing, position: face_up}
      - {card: Altergeist Silquitous, position: set}
      - Altergeist Hexstia
      deck: [Altergeist Meluseek]
  script: [{by: A, activate: Personal Spoofing}]
  expect: {illegal: 1}
- title: It works once a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Personal Spoofing, position: face_up}]
      hand: [Altergeist Silquitous]
      deck: [Altergeist Meluseek]
  script: [{by: A, activate: Personal Spoofing, choose: [Altergeist Meluseek]}, {by: A, activate: Personal Spoofing}]
  expect: {illegal: 2}

Pharaoh's Treasure:
- title: Drawn face-up, it fetches a card, even under Jinzo
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Pharaoh's Treasure, Battle Ox], hand: [Jinzo, Pot of Greed], graveyard: [Gemini Elf], deck: [Feral Imp]}
  script:
    - {by: A, activate: Pharaoh's Treasure}
    - {by: A, summon: Jinzo}
    - {by: A, activate: Pot of Greed, choose: [Gemini Elf]}
  expect: {A: {hand: [Feral Imp, Gemini Elf], graveyard: [Battle Ox, Pot of Greed, Pharaoh's Treasure]}}
- title: Graceful Charity's discard makes it miss the timing
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Pharaoh's Treasure], hand: [Graceful Charity], graveyard: [Gemini Elf], deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Pharaoh's Treasure}, {by: A, activate: Graceful Charity, choose: [Battle Ox, Battle Ox]}]
  expect: {A: {hand: [Pharaoh's Treasure]}}
- title: Discarded in answer, it fetches nothing
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Pharaoh's Treasure], graveyard: [Gemini Elf]}, B: {field: [Drop Off], deck: [Battle Ox]}}
  script: [{by: A, activate: Pharaoh's Treasure}, {by: B, activate: Drop Off, turn: 5}]
  expect: {A: {hand: [], graveyard: [Gemini Elf, Pharaoh's Treasure]}}
- title: Banished on its way, it fetches nothing
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Pharaoh's Treasure], graveyard: [Gemini Elf], hand: [Banisher of the Light]}
    B: {deck: [Battle Ox]}
  script:
    - {by: A, activate: Pharaoh's Treasure}
    - {by: A, summon: Banisher of the Light}
    - {by: A, pass: true, at: main_phase_1, turn: 5}
  expect: {A: {hand: [], banished: [Pharaoh's Treasure]}}
- title: Seven Tools of the Bandit cannot answer the draw
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Pharaoh's Treasure], graveyard: [Gemini Elf]}
    B: {field: [Seven Tools of the Bandit], deck: [Battle Ox]}
  script: [{by: A, activate: Pharaoh's Treasure}, {by: B, activate: Seven Tools of the Bandit, turn: 5}]
  expect: {illegal: 2}
- title: A copy that was never face-up is just drawn
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed], deck: [Pharaoh's Treasure, Battle Ox], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Pot of Greed}]
  expect: {A: {hand: [Pharaoh's Treasure, Battle Ox]}}

Phoenix Wing Wind Blast:
- title: A Normal Spell that is being activated is no target
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}
    B: {field: [Phoenix Wing Wind Blast], hand: [Battle Ox]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Phoenix Wing Wind Blast, target: Pot of Greed}]
  expect: {illegal: 2}
- title: A Set Trap that is chained goes to the Graveyard
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Phoenix Wing Wind Blast], hand: [Battle Ox]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Phoenix Wing Wind Blast, target: Waboku}, {by: B, activate: Waboku}]
  expect: {B: {deck: [], graveyard: [Waboku]}}
- title: Swords of Revealing Light can be sent back as they are activated
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {hand: [Swords of Revealing Light]}, B: {field: [Phoenix Wing Wind Blast], hand: [Battle Ox]}}
  script:
    - {by: A, activate: Swords of Revealing Light}
    - {by: B, activate: Phoenix Wing Wind Blast, target: Swords of Revealing Light}
  expect: {A: {deck: [Swords of Revealing Light]}}

Physical Double:
- title: It needs a zone for the token
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Physical Double, Feral Imp, Feral Imp, Feral Imp, Battle Ox, Battle Ox]}}
  script: [{by: B, activate: Physical Double}]
  expect: {illegal: 1}
- title: A Field Spell counts twice for the token
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Spy, Feral Imp, {card: Yami, position: face_up}]}, B: {field: [Physical Double]}}
  script: [{by: B, activate: Physical Double, target: Feral Imp}]
  expect: {B: {field: [{card: Mirage Token, atk: 1700, level: 4, type: Fiend}]}}
- title: The token lasts until the End Phase
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Physical Double]}}
  script: [{by: B, activate: Physical Double}]
  until: next_turn
  expect: {B: {field: []}}
- title: With its model destroyed in answer there is no token
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Ring of Destruction]}, B: {field: [Physical Double]}}
  script: [{by: B, activate: Physical Double}, {by: A, activate: Ring of Destruction}]
  expect: {B: {field: []}}
- title: It needs the opponent's turn
  rules: ygo-2005
  players: {A: {field: [Physical Double]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Physical Double}]
  expect: {illegal: 1}

Pikeru's Circle of Enchantment:
- title: It stops effect damage and no battle damage
  rules: ygo-2005
  players: {A: {field: [Ring of Destruction, Battle Ox, Gemini Elf]}, B: {field: [Pikeru's Circle of Enchantment]}}
  script:
    - {by: A, activate: Ring of Destruction, target: Battle Ox}
    - {by: B, activate: Pikeru's Circle of Enchantment}
    - {by: A, attack: Gemini Elf}
  expect: {A: {life: 6300}, B: {life: 6100}}

Pikeru's Second Sight:
- title: The opponent keeps what is shown
  rules: ygo-2005
  players: {A: {field: [Pikeru's Second Sight]}, B: {deck: [Pot of Greed]}}
  script: [{by: A, activate: Pikeru's Second Sight}, {by: B, pass: true, at: main_phase_1, turn: 4}]
  expect: {A: {graveyard: [Pikeru's Second Sight]}, B: {hand: [Pot of Greed]}}

Pineapple Blast:
- title: The opponent picks which monsters go
  rules: ygo-2005
  players:
    A: {field: [Pineapple Blast], hand: [Gemini Elf]}
    B: {field: [Feral Imp, Battle Ox, Giant Soldier of Stone]}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Pineapple Blast}, {by: B, choose: [Feral Imp, Battle Ox]}]
  expect: {B: {field: [Giant Soldier of Stone]}}
- title: With the Summoned monster gone, every monster goes
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Pineapple Blast], hand: [Gemini Elf]}, B: {field: [Feral Imp, Battle Ox, Trap Hole]}}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Pineapple Blast}, {by: B, activate: Trap Hole}]
  expect: {A: {field: []}, B: {field: []}}
- title: It needs the opponent to have more
  rules: ygo-2005
  players: {A: {field: [Pineapple Blast], hand: [Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Pineapple Blast}]
  expect: {illegal: 2}

Pitch-Black Power Stone:
- title: It refills Breaker, once a turn
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Pitch-Black Power Stone, Breaker the Magical Warrior]}, B: {field: [Waboku]}}
  script:
    - {by: A, activate: Pitch-Black Power Stone}
    - {by: A, activate: Pitch-Black Power Stone, at: main_phase_2}
    - {by: A, activate: Breaker the Magical Warrior, target: Waboku}
    - {by: A, activate: Pitch-Black Power Stone}
  expect:
    illegal: 4
    A: {field: [{card: Pitch-Black Power Stone, counters: {spell: 2}}, Breaker the Magical Warrior]}
    B: {field: []}
- title: It has its counters under Royal Decree
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Pitch-Black Power Stone]}, B: {field: [Royal Decree]}}
  script: [{by: A, activate: Pitch-Black Power Stone}, {by: B, activate: Royal Decree}]
  expect: {A: {field: [{card: Pitch-Black Power Stone, counters: {spell: 3}}]}}
- title: It goes with its last counter
  rules: ygo-2005
  players:
    A: {field: [{card: Pitch-Black Power Stone, position: face_up, counters: {spell: 1}}, Breaker the Magical Warrior]}
  script: [{by: A, activate: Pitch-Black Power Stone}]
  expect: {A: {field: [{card: Breaker the Magical Warrior, counters: {spell: 1}}]}}
- title: It moves none in the opponent's turn
  rules: ygo-2005
  players:
    B: {field: [{card: Pitch-Black Power Stone, position: face_up, counters: {spell: 1}}, Breaker the Magical Warrior]}
  script: [{by: B, activate: Pitch-Black Power Stone}]
  expect: {illegal: 1}

Pole Position:
- title: Smashing Ground fails against the strongest monster
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Pole Position, Blue-Eyes White Dragon, Skull Servant]}}
  script: [{by: B, activate: Pole Position}, {by: A, activate: Smashing Ground}]
  expect: {B: {field: [Pole Position, Blue-Eyes White Dragon, Skull Servant]}}
- title: As it leaves, the strongest monster dies without a chain
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon], field: [Gemini Elf]}
    B: {field: [{card: Pole Position, position: face_up}, Blue-Eyes White Dragon]}
  script: [{by: A, activate: Mystical Space Typhoon, target: Pole Position}]
  expect: {A: {field: [Gemini Elf]}, B: {field: []}, activations: [{card: Mystical Space Typhoon}]}
- title: A loop that nobody chose destroys only this card
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Skull Servant]}
    B:
      field:
        - {card: Pole Position, position: face_up}
        - Gemini Elf
        - {card: Mystic Plasma Zone, position: face_up}
        - {card: Opticlops, position: set}
  script: [{by: A, attack: Skull Servant, target: Opticlops}]
  expect: {B: {field: [Gemini Elf, Mystic Plasma Zone, Opticlops]}}
- title: An attacker that stops being the strongest falls under Level Limit
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Level Limit - Area B, position: face_up}]}
    B: {field: [{card: Pole Position, position: face_up}, {card: Battle Ox, position: defense}, Mask of Weakness]}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}, {by: B, activate: Mask of Weakness, at: calculation}]
  expect:
    A: {field: [{card: Gemini Elf, position: defense}, Level Limit - Area B]}
    B: {field: [Pole Position, Battle Ox]}

Pyramid of Light:
- title: Its Sphinxes are banished when it leaves
  rules: ygo-2005
  players:
    A: {field: [Pyramid of Light, Andro Sphinx, Sphinx Teleia, Battle Ox]}
    B: {field: [Mystical Space Typhoon]}
  script:
    - {by: A, activate: Pyramid of Light}
    - {by: B, activate: Mystical Space Typhoon, target: Pyramid of Light, at: battle_phase}
  expect: {A: {field: [Battle Ox], banished: [Andro Sphinx, Sphinx Teleia]}}

Pyro Clock of Destiny:
- title: Swords of Revealing Light end a turn sooner
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Pyro Clock of Destiny], deck: [Battle Ox]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}], deck: [Battle Ox]}
  script: [{by: A, activate: Pyro Clock of Destiny}, {by: A, pass: true, at: main_phase_1, turn: 5}]
  until: next_turn
  expect: {B: {graveyard: [Swords of Revealing Light]}}
- title: Lightforce Sword gives its card back a turn sooner
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Pyro Clock of Destiny, Lightforce Sword], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {hand: [Gemini Elf], deck: [Battle Ox, Battle Ox, Battle Ox]}
  script:
    - {by: A, activate: Lightforce Sword}
    - {by: A, activate: Pyro Clock of Destiny, at: start_step}
    - {by: B, pass: true, at: main_phase_1, turn: 8}
  expect: {B: {banished: []}}
- title: It needs a count to advance
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Pyro Clock of Destiny]}}
  script: [{by: A, activate: Pyro Clock of Destiny}]
  expect: {illegal: 1}
- title: Deck Devastation Virus misses the third draw
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Pyro Clock of Destiny, Deck Devastation Virus, Summoned Skull], deck: [Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp, Baby Dragon]}
  script:
  - {by: A, activate: Deck Devastation Virus}
  - {by: A, activate: Pyro Clock of Destiny, link: 1}
  - {by: B, pass: true, turn: 8, at: main_phase_1}
  expect: {B: {hand: [Baby Dragon], graveyard: [Feral Imp, Feral Imp]}}
- title: So does Crush Card Virus
  rules: ygo-2010
  players:
    A: {field: [Pyro Clock of Destiny, Crush Card Virus, Kuriboh], deck: [Feral Imp, Feral Imp]}
    B: {deck: [Gemini Elf, Gemini Elf, Battle Ox]}
  script:
  - {by: A, activate: Crush Card Virus}
  - {by: A, activate: Pyro Clock of Destiny, link: 1}
  - {by: B, pass: true, turn: 8, at: main_phase_1}
  expect: {B: {hand: [Battle Ox], graveyard: [Gemini Elf, Gemini Elf]}}
- title: In a Virus's last turn it ends it
  rules: ygo-2010
  players:
    A: {field: [Pyro Clock of Destiny, Deck Devastation Virus, Summoned Skull], deck: [Feral Imp, Feral Imp]}
    B: {field: [Jar of Greed], deck: [Gemini Elf, Gemini Elf, Gemini Elf, Baby Dragon]}
  script:
  - {by: A, activate: Deck Devastation Virus}
  - {by: A, activate: Pyro Clock of Destiny, turn: 8, at: standby_phase}
  - {by: B, activate: Jar of Greed, at: main_phase_1}
  expect: {B: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Baby Dragon]}}
