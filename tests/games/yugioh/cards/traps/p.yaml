Parry:
- title: It returns a Gladiator Beast to negate a Trap
  rules: ygo-2010
  players: {A: {field: [Jar of Greed], deck: [Battle Ox]}, B: {field: [Parry], hand: [Gladiator Beast Darius]}}
  script: [{by: A, activate: Jar of Greed}, {by: B, activate: Parry}]
  expect: {A: {hand: []}, B: {deck: [Gladiator Beast Darius]}}
- title: It needs one in the hand
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Jar of Greed], deck: [Battle Ox]}, B: {field: [Parry], hand: [Battle Ox]}}
  script: [{by: A, activate: Jar of Greed}, {by: B, activate: Parry}]
  expect: {illegal: 2}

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
- title: Today it cannot miss the timing
  rules: ygo-modern
  shuffle: false
  players: {A: {field: [Pharaoh's Treasure], hand: [Upstart Goblin], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Pharaoh's Treasure}, {by: A, activate: Upstart Goblin, choose: [Feral Imp]}]
  expect: {A: {hand: [Feral Imp], graveyard: [Upstart Goblin, Pharaoh's Treasure]}}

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
- title: It cannot target a Normal Spell that has been activated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Upstart Goblin], deck: [Feral Imp]}, B: {field: [Phoenix Wing Wind Blast], hand: [Battle Ox]}}
  script: [{by: A, activate: Upstart Goblin}, {by: B, activate: Phoenix Wing Wind Blast, link: 2}]
  expect: {illegal: 2}
- title: A Normal Trap that is chained to it is not returned
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Phoenix Wing Wind Blast], hand: [Battle Ox]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Phoenix Wing Wind Blast}, {by: B, activate: Waboku, link: 2}]
  expect: {B: {graveyard: [Waboku], deck: []}}
- title: Ryko that it returns mills itself
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: [{card: "Ryko, Lightsworn Hunter", position: set}], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Phoenix Wing Wind Blast], hand: [Battle Ox]}
  script:
  - {by: A, flip: "Ryko, Lightsworn Hunter", choose: [Phoenix Wing Wind Blast]}
  - {by: B, activate: Phoenix Wing Wind Blast, link: 2}
  expect: {A: {deck: [Feral Imp], graveyard: ["Ryko, Lightsworn Hunter", Feral Imp, Feral Imp]}}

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

Pixie Ring:
- title: The weakest monster is safe even in Defense Position
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Pixie Ring, Battle Ox, Gemini Elf, {card: Basic Insect, position: defense}]}
  script: [{by: B, activate: Pixie Ring}, {by: A, attack: Blue-Eyes White Dragon, target: Basic Insect}]
  expect: {illegal: 2}
- title: Equal monsters leave nothing to attack
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [{card: Pixie Ring, position: face_up}, Battle Ox, Battle Ox]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}]
  expect: {illegal: 1}
- title: It needs two Attack Position monsters
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [{card: Pixie Ring, position: face_up}, Battle Ox, {card: Basic Insect, position: defense}]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Basic Insect}]
  expect: {B: {graveyard: [Basic Insect]}}

Planet Pollutant Virus:
- title: A face-down Alien pays, and monsters without A-Counters go
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Planet Pollutant Virus, {card: Alien Grey, position: set}]}
    B: {field: [Battle Ox, {card: Gemini Elf, counters: {a: 1}}, {card: Feral Imp, position: set}]}
  script: [{by: A, activate: Planet Pollutant Virus}]
  expect: {A: {field: []}, B: {field: [Gemini Elf, Feral Imp]}}
- title: Two copies put two counters on a newcomer
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Battle Ox]}
    B: {field: [Planet Pollutant Virus, Planet Pollutant Virus, Alien Shocktrooper, Alien Shocktrooper]}
  script:
  - {by: B, activate: Planet Pollutant Virus, choose: [Alien Shocktrooper]}
  - {by: B, activate: Planet Pollutant Virus}
  - {by: A, summon: Battle Ox}
  expect: {A: {field: [{card: Battle Ox, counters: {a: 2}}]}}

Plant Food Chain:
- title: It gives a Plant 500 ATK
  rules: ygo-2010
  players: {A: {field: [Plant Food Chain, Firegrass]}}
  script: [{by: A, activate: Plant Food Chain}]
  expect: {A: {field: [Plant Food Chain, {card: Firegrass, atk: 1200}]}}
- title: Destroyed at chain link 2, it still revives a Plant
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Firegrass, {card: Plant Food Chain, position: face_up, equipped_to: Firegrass}]
      graveyard: [Gigaplant]
      hand: [Ookazi]
    B: {field: [Mystical Space Typhoon]}
  script:
  - {by: A, activate: Ookazi}
  - {by: B, activate: Mystical Space Typhoon, choose: [Plant Food Chain]}
  - {by: A, activate: Plant Food Chain}
  expect: {A: {field: [Firegrass, Gigaplant]}}
- title: It falls off a monster that changes Type
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Firegrass, {card: Plant Food Chain, position: face_up, equipped_to: Firegrass}]}
    B: {field: [DNA Surgery]}
  script: [{by: B, activate: DNA Surgery, choose: [Dragon]}]
  expect: {A: {graveyard: [Plant Food Chain]}}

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
- title: Under Royal Decree it takes no monster with it
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A:
      field: [{card: Pole Position, position: face_up}, {card: Royal Decree, position: face_up}, Gemini Elf]
      hand: [Mystical Space Typhoon]
  script: [{by: A, activate: Mystical Space Typhoon, target: Pole Position}]
  expect: {A: {field: [Royal Decree, Gemini Elf]}}

Pollinosis:
- title: A face-down Plant pays to negate a Summon
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Battle Ox]}, B: {field: [Pollinosis, {card: Firegrass, position: set}]}}
  script: [{by: A, summon: Battle Ox}, {by: B, activate: Pollinosis}]
  expect: {A: {graveyard: [Battle Ox]}, B: {field: []}}
- title: It negates a Spell
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {field: [Pollinosis, Firegrass]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Pollinosis}]
  expect: {B: {life: 8000, field: []}}
- title: It cannot negate a Flip Summon
  rules: ygo-2010
  players: {A: {field: [{card: Battle Ox, position: set}]}, B: {field: [Pollinosis, Firegrass]}}
  script: [{by: A, flip: Battle Ox}, {by: B, activate: Pollinosis}]
  expect: {illegal: 2}

Portable Battery Pack:
- title: Its two monsters go with it
  rules: ygo-2010
  players:
    A: {field: [Portable Battery Pack], graveyard: [Batteryman C, Batteryman C], hand: [Mystical Space Typhoon]}
  script: [{by: A, activate: Portable Battery Pack}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: []}}
- title: It stays while one of them is left
  rules: ygo-2010
  players: {A: {field: [Portable Battery Pack, Compulsory Evacuation Device], graveyard: [Batteryman C, Batteryman C]}}
  script:
  - {by: A, activate: Portable Battery Pack}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Batteryman C], link: 1}
  expect: {A: {field: [Portable Battery Pack, Batteryman C]}}
- title: It goes with the one that stayed face-up
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Portable Battery Pack, Compulsory Evacuation Device, Book of Moon]
      graveyard: [Batteryman C, Batteryman D]
  script:
  - {by: A, activate: Portable Battery Pack}
  - {by: A, activate: Book of Moon, choose: [Batteryman D], link: 1}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Batteryman C], link: 1}
  expect: {A: {field: [{card: Batteryman D, position: set}]}}
- title: One target comes if the other has gone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Portable Battery Pack], graveyard: [Batteryman C, Batteryman D]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Portable Battery Pack}, {by: B, activate: D.D. Crow, choose: [Batteryman D]}]
  expect: {A: {field: [Portable Battery Pack, Batteryman C]}}
- title: It needs two free zones
  rules: ygo-2010
  players:
    A:
      field: [Portable Battery Pack, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      graveyard: [Batteryman C, Batteryman C]
  script: [{by: A, activate: Portable Battery Pack}]
  expect: {illegal: 1}

Prepare to Strike Back:
- title: A right call stands the defender up
  rules: ygo-2010
  chance: [heads]
  players: {A: {field: [Celtic Guardian]}, B: {field: [Prepare to Strike Back, {card: Battle Ox, position: defense}]}}
  script:
  - {by: B, activate: Prepare to Strike Back}
  - {by: A, attack: Celtic Guardian, target: Battle Ox}
  - {by: B, activate: Prepare to Strike Back, choose: [heads]}
  expect: {A: {life: 7700}}
- title: A wrong call deals the difference
  rules: ygo-2010
  chance: [tails]
  players:
    A: {field: [Celtic Guardian]}
    B: {field: [{card: Prepare to Strike Back, position: face_up}, {card: Battle Ox, position: defense}]}
  script:
  - {by: A, attack: Celtic Guardian, target: Battle Ox}
  - {by: B, activate: Prepare to Strike Back, choose: [heads]}
  expect: {B: {life: 7600}}
- title: It does nothing for a monster that is turned face-down
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  chance: [tails]
  players:
    A: {field: [Celtic Guardian]}
    B: {field: [{card: Prepare to Strike Back, position: face_up}, {card: Battle Ox, position: defense}, Book of Moon]}
  script:
  - {by: A, attack: Celtic Guardian, target: Battle Ox}
  - {by: B, activate: Prepare to Strike Back}
  - {by: B, activate: Book of Moon, choose: [Battle Ox]}
  expect: {B: {life: 8000}}

Prideful Roar:
- title: It pays the difference and wins by 300
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Prideful Roar, Celtic Guardian]}}
  script: [{by: A, attack: Gemini Elf, target: Celtic Guardian}, {by: B, activate: Prideful Roar}]
  expect: {A: {life: 7700}, B: {life: 7500, field: [{card: Celtic Guardian, atk: 1400}]}}
- title: It can be used for a Defense Position monster
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Prideful Roar, {card: Mystical Elf, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Mystical Elf}, {by: B, activate: Prideful Roar}]
  expect: {B: {life: 6900}}
- title: Not for the stronger monster
  rules: ygo-2010
  players: {A: {field: [Celtic Guardian]}, B: {field: [Prideful Roar, Gemini Elf]}}
  script: [{by: A, attack: Celtic Guardian, target: Gemini Elf}, {by: B, activate: Prideful Roar}]
  expect: {illegal: 2}
- title: Not against a direct attack
  rules: ygo-2010
  players: {A: {field: [Celtic Guardian]}, B: {field: [Prideful Roar]}}
  script: [{by: A, attack: Celtic Guardian}, {by: B, activate: Prideful Roar}]
  expect: {illegal: 2}

Proof of Powerlessness:
- title: It destroys small monsters, and its player's cannot attack
  rules: ygo-2010
  players:
    A: {field: [Proof of Powerlessness, Blue-Eyes White Dragon]}
    B: {field: [Battle Ox, Summoned Skull, {card: Battle Ox, position: set}]}
  script: [{by: A, activate: Proof of Powerlessness}, {by: A, attack: Blue-Eyes White Dragon, target: Summoned Skull}]
  expect: {B: {graveyard: [Battle Ox]}, illegal: 2}
- title: Elemental HERO Wildheart attacks all the same
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Proof of Powerlessness, Blue-Eyes White Dragon, Elemental HERO Wildheart]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Proof of Powerlessness}, {by: A, attack: Elemental HERO Wildheart}]
  expect: {B: {life: 6500}}
- title: It needs a monster of Level 7 or more
  rules: ygo-2010
  players: {A: {field: [Proof of Powerlessness, Summoned Skull]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Proof of Powerlessness}]
  expect: {illegal: 1}
- title: It cannot follow an attack
  rules: ygo-2010
  players: {A: {field: [Proof of Powerlessness, Blue-Eyes White Dragon]}, B: {field: [Battle Ox, Battle Ox]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}, {by: A, activate: Proof of Powerlessness}]
  expect: {illegal: 2}

Psi-Curse:
- title: It destroys the attacker and deals 300 a Level
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Psi-Curse, Psychic Snail]}}
  script: [{by: A, attack: Summoned Skull, target: Psychic Snail}, {by: B, activate: Psi-Curse}]
  expect: {A: {life: 6800, field: []}}
- title: Not after the Psychic's own attack
  rules: ygo-2010
  players: {A: {field: [Psi-Curse, Psychic Snail]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Psychic Snail, target: Summoned Skull}, {by: A, activate: Psi-Curse}]
  expect: {illegal: 2}

Psychic Overload:
- title: Three Psychics go back for two cards
  rules: ygo-2010
  players: {A: {field: [Psychic Overload], graveyard: [Krebons, Krebons, Krebons], deck: [Krebons, Krebons]}}
  script: [{by: A, activate: Psychic Overload}]
  expect: {A: {hand: [Krebons, Krebons], deck: [Krebons, Krebons, Krebons]}}
- title: Nothing happens if one has gone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Psychic Overload], graveyard: [Krebons, Krebons, Krebons], deck: [Battle Ox, Battle Ox]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Psychic Overload}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: [], deck: [Battle Ox, Battle Ox]}}
- title: It needs two cards to draw
  rules: ygo-2010
  players: {A: {field: [Psychic Overload], graveyard: [Krebons, Krebons, Krebons], deck: [Battle Ox]}}
  script: [{by: A, activate: Psychic Overload}]
  expect: {illegal: 1}

Psychic Rejuvenation:
- title: It counts the Psychics as it resolves
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Psychic Rejuvenation, Krebons, Psychic Snail]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Psychic Rejuvenation}, {by: B, activate: Book of Moon, choose: [Krebons]}]
  expect: {A: {life: 9000}}
- title: It needs one
  rules: ygo-2010
  players: {A: {field: [Psychic Rejuvenation, Battle Ox]}}
  script: [{by: A, activate: Psychic Rejuvenation}]
  expect: {illegal: 1}

Psychic Soul:
- title: A face-down Psychic gains 300 a Level
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Psychic Soul, {card: Psychic Snail, position: set}]}}
  script: [{by: A, activate: Psychic Soul}]
  expect: {A: {life: 9200, field: []}}

Psychic Trigger:
- title: Behind in LP, it banishes two Psychics for two cards
  rules: ygo-2010
  players: {A: {field: [Psychic Trigger], graveyard: [Krebons, Krebons], deck: [Battle Ox, Battle Ox], life: 7000}}
  script: [{by: A, activate: Psychic Trigger}]
  expect: {A: {hand: [Battle Ox, Battle Ox], banished: [Krebons, Krebons]}}
- title: Nothing happens if one has gone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Psychic Trigger], graveyard: [Krebons, Krebons], deck: [Battle Ox, Battle Ox], life: 7000}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Psychic Trigger}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: [], banished: [Krebons]}}
- title: Not with equal LP
  rules: ygo-2010
  players: {A: {field: [Psychic Trigger], graveyard: [Krebons, Krebons], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Psychic Trigger}]
  expect: {illegal: 1}
- title: It needs two cards to draw
  rules: ygo-2010
  players: {A: {field: [Psychic Trigger], graveyard: [Krebons, Krebons], deck: [Battle Ox], life: 7000}}
  script: [{by: A, activate: Psychic Trigger}]
  expect: {illegal: 1}

Psychic Tuning:
- title: Its monster is a Tuner, and using it costs 400 a Level
  rules: ygo-2010
  players: {A: {field: [Psychic Tuning, Battle Ox], graveyard: [Psychic Snail], extra: [Stardust Dragon]}}
  script: [{by: A, activate: Psychic Tuning}, {by: A, special_summon: Stardust Dragon}]
  expect: {A: {life: 6400, field: [Stardust Dragon]}}
- title: The monster goes with it
  rules: ygo-2010
  players: {A: {field: [Psychic Tuning], graveyard: [Psychic Snail], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Psychic Tuning}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {life: 6400, field: []}}
- title: It stays when another monster leaves
  rules: ygo-2010
  players: {A: {field: [Psychic Tuning, Battle Ox, Compulsory Evacuation Device], graveyard: [Psychic Snail]}}
  script:
  - {by: A, activate: Psychic Tuning}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Battle Ox], link: 1}
  expect: {A: {field: [Psychic Tuning, Psychic Snail]}}
- title: It deals nothing if it Summoned nothing
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Psychic Tuning], graveyard: [Psychic Snail]}, B: {field: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Psychic Tuning}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {life: 8000}, activations: [{card: Psychic Tuning}, {card: Mystical Space Typhoon}]}
- title: It goes by the printed Level
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Psychic Tuning, {card: A Legendary Ocean, position: face_up}]
      graveyard: [Pandaborg]
      hand: [Dark Hole]
  script: [{by: A, activate: Psychic Tuning}, {by: A, activate: Dark Hole}]
  expect: {A: {life: 6400}}

Pulling the Rug:
- title: It negates a Monarch
  rules: ygo-2010
  players: {A: {hand: [Caius the Shadow Monarch], field: [Battle Ox]}, B: {field: [Pulling the Rug, Battle Ox]}}
  script:
  - {by: A, summon: Caius the Shadow Monarch}
  - {by: A, activate: Caius the Shadow Monarch, choose: [Battle Ox]}
  - {by: B, activate: Pulling the Rug}
  expect: {A: {field: []}, B: {field: [Battle Ox]}}
- title: It negates another monster's answer to a Normal Summon
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Basic Insect], field: [Pulling the Rug]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, summon: Basic Insect}, {by: A, activate: Pulling the Rug}]
  expect: {A: {field: [Basic Insect]}, B: {field: []}}
- title: It cannot answer an Ignition Effect used with priority
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Exiled Force]}, B: {field: [Pulling the Rug, Battle Ox]}}
  script:
  - {by: A, summon: Exiled Force}
  - {by: A, activate: Exiled Force, choose: [Battle Ox]}
  - {by: B, activate: Pulling the Rug}
  expect: {illegal: 3}
- title: It cannot answer a trigger of a Special Summon
  source: https://edisonformat.net/card
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Red Gadget], deck: [Yellow Gadget]}, B: {field: [Pulling the Rug]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Red Gadget}, {by: B, activate: Pulling the Rug}]
  expect: {illegal: 3}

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
