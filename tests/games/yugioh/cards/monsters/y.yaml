Y-Dragon Head:
- title: Equipped, it adds 400, and cannot come off in that turn
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Y-Dragon Head, X-Head Cannon]}}
  script: [{by: A, activate: Y-Dragon Head}, {by: A, activate: Y-Dragon Head}]
  expect: {illegal: 2, A: {field: [Y-Dragon Head, {card: X-Head Cannon, atk: 2200, def: 1900}]}}
- title: It comes off in a later turn, and cannot go on again then
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Y-Dragon Head, X-Head Cannon], deck: [Waboku]}, B: {deck: [Waboku]}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, activate: Y-Dragon Head, turn: 5}
  - {by: A, activate: Y-Dragon Head}
  expect: {illegal: 3, A: {field: [{card: Y-Dragon Head, position: attack}, {card: X-Head Cannon, atk: 1800}]}}
- title: It is destroyed in its host's place in a battle
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Y-Dragon Head, X-Head Cannon]}, B: {field: [Jinzo]}}
  script: [{by: A, activate: Y-Dragon Head}, {by: A, attack: X-Head Cannon, target: Jinzo}]
  expect: {A: {life: 7800, field: [X-Head Cannon]}}
- title: In the old text it does not save its host from an effect
  rules: ygo-2005
  players: {A: {field: [Y-Dragon Head, X-Head Cannon]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: Y-Dragon Head}, {by: A, attack: X-Head Cannon}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: []}}
- title: Today it does
  rules: ygo-modern
  players: {A: {field: [Y-Dragon Head, X-Head Cannon]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: Y-Dragon Head}, {by: A, attack: X-Head Cannon}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: [X-Head Cannon]}}
- title: Under Skill Drain it stays a monster, and has had its one try
  rules: ygo-2005
  players: {A: {field: [Y-Dragon Head, X-Head Cannon, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Y-Dragon Head}, {by: A, activate: Y-Dragon Head}]
  expect: {illegal: 2, A: {field: [{card: Y-Dragon Head, position: attack}, X-Head Cannon, Skill Drain]}}

Yado Karu:
- title: The cards go under the Deck in the order chosen
  rules: ygo-2005
  players:
    A:
      field: [Yado Karu, Legacy of Yata-Garasu, Legacy of Yata-Garasu]
      hand: [Feral Imp, Battle Ox, Gemini Elf]
      deck: [Celtic Guardian]
  script:
  - {by: A, change_position: Yado Karu}
  - {by: A, activate: Yado Karu, choose: [Battle Ox, Feral Imp, done]}
  - {by: A, activate: Legacy of Yata-Garasu, link: 1}
  - {by: A, activate: Legacy of Yata-Garasu}
  expect: {A: {hand: [Gemini Elf, Celtic Guardian, Battle Ox], deck: [Feral Imp]}}

Yamata Dragon:
- title: It fills the hand to five and then goes home
  rules: ygo-2005
  players:
    A:
      field: [Feral Imp, Feral Imp]
      hand: [Yamata Dragon, Battle Ox, Battle Ox, Battle Ox]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf]
  script: [{by: A, summon: Yamata Dragon}, {by: A, attack: Yamata Dragon}]
  until: next_turn
  expect: {A: {hand: [Yamata Dragon, Battle Ox, Battle Ox, Battle Ox, Gemini Elf, Gemini Elf]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Yamata Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Yamato-no-Kami:
- title: It banishes a Spirit to come, destroys a Trap for a win, and returns
  rules: ygo-2010
  players: {A: {hand: [Yamato-no-Kami], graveyard: [Yata-Garasu]}, B: {field: [Battle Ox, Jar of Greed]}}
  script:
    - {by: A, special_summon: Yamato-no-Kami}
    - {by: A, attack: Yamato-no-Kami, target: Battle Ox}
    - {by: A, activate: Yamato-no-Kami}
  until: next_turn
  expect: {A: {hand: [Yamato-no-Kami], banished: [Yata-Garasu]}, B: {field: []}}
- title: It stays in a later turn
  rules: ygo-2010
  players: {A: {field: [Yamato-no-Kami]}}
  until: next_turn
  expect: {A: {field: [Yamato-no-Kami]}}
- title: Spiritual Energy Settle Machine keeps it
  rules: ygo-2010
  players:
    A:
      hand: [Yamato-no-Kami, Battle Ox]
      graveyard: [Yata-Garasu]
      field: [{card: Spiritual Energy Settle Machine, position: face_up}]
  script: [{by: A, special_summon: Yamato-no-Kami}, {by: A, choose: [yes], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Yamato-no-Kami, Spiritual Energy Settle Machine]}}
- title: It cannot be Tribute Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Yamato-no-Kami]}}
  script: [{by: A, summon: Yamato-no-Kami}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {graveyard: [Yamato-no-Kami], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Yata-Garasu:
- title: Its victim draws nothing next turn, and it goes home
  rules: ygo-2005
  players: {A: {hand: [Yata-Garasu]}, B: {deck: [Feral Imp], hand: [Battle Ox]}}
  script: [{by: A, summon: Yata-Garasu}, {by: A, attack: Yata-Garasu}, {by: B, summon: Battle Ox, turn: 4}]
  expect: {A: {hand: [Yata-Garasu]}, B: {hand: [], deck: [Feral Imp]}}
- title: With Waboku there is no damage, and the opponent draws
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Yata-Garasu]}, B: {field: [Waboku], deck: [Feral Imp]}}
  script: [{by: A, attack: Yata-Garasu}, {by: B, activate: Waboku}, {by: B, summon: Feral Imp, turn: 4}]
  expect: {B: {field: [Feral Imp]}}
- title: Damage that it deals while defending counts
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [Sheep Token], deck: [Feral Imp]}
    B: {field: [{card: Yata-Garasu, position: set}], deck: [Battle Ox]}
  script: [{by: A, attack: Sheep Token, target: Yata-Garasu}, {by: A, summon: Feral Imp, turn: 5}]
  expect: {illegal: 2, A: {life: 7900, deck: [Feral Imp]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Yata-Garasu]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

"Yellow Baboon, Archer of the Forest":
- title: When your Beast falls in battle, it banishes two Beasts to come
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [Silver Fang], graveyard: [Silver Fang], hand: ["Yellow Baboon, Archer of the Forest"]}
  script: [{by: A, attack: Battle Ox, target: Silver Fang}, {by: B, activate: "Yellow Baboon, Archer of the Forest"}]
  expect: {B: {field: ["Yellow Baboon, Archer of the Forest"], banished: [Silver Fang, Silver Fang]}}
- title: Only one copy comes in a chain
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B:
      field: [Silver Fang]
      graveyard: [Silver Fang, Silver Fang, Silver Fang]
      hand: ["Yellow Baboon, Archer of the Forest", "Yellow Baboon, Archer of the Forest"]
  script:
    - {by: A, attack: Battle Ox, target: Silver Fang}
    - {by: B, activate: "Yellow Baboon, Archer of the Forest"}
    - {by: B, activate: "Yellow Baboon, Archer of the Forest"}
  expect: {illegal: 3}
- title: Your Beast under the opponent's control does not count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Silver Fang, owner: B}]}
    B: {field: [Battle Ox], graveyard: [Silver Fang, Silver Fang], hand: ["Yellow Baboon, Archer of the Forest"]}
  script: [{by: A, attack: Silver Fang, target: Battle Ox}, {by: B, activate: "Yellow Baboon, Archer of the Forest"}]
  expect: {illegal: 2}

Yellow Gadget:
- title: Its Summon finds Green Gadget
  rules: ygo-2010
  players:
    A:
      hand: [Yellow Gadget]
      deck: [Battle Ox, {card: Green Gadget, monster: {atk: 1400, def: 600, level: 4, type: Machine, attribute: EARTH}}]
  script: [{by: A, summon: Yellow Gadget}, {by: A, activate: Yellow Gadget}]
  expect: {A: {hand: [Green Gadget]}}
- title: Summoned at chain link 2, it misses the timing
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A:
      field: [Jar of Greed, Call of the Haunted]
      graveyard: [Yellow Gadget]
      deck: [Battle Ox, {card: Green Gadget, monster: {atk: 1400, def: 600, level: 4, type: Machine, attribute: EARTH}}]
  script:
    - {by: A, activate: Jar of Greed}
    - {by: A, activate: Call of the Haunted, link: 2}
    - {by: A, activate: Yellow Gadget}
  expect: {illegal: 3}

Yomi Ship:
- title: It does not target, so King Dragun is no protection
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [King Dragun]}, B: {field: [{card: Yomi Ship, position: set}]}}
  script: [{by: A, attack: King Dragun, target: Yomi Ship}]
  expect: {A: {field: []}}
- title: Ha Des is safe from it
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [{card: Yomi Ship, position: set}]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Yomi Ship}]
  expect: {A: {field: [Dark Ruler Ha Des]}}

Yubel:
- title: Its attacker's player takes the damage, and it survives
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Yubel]}}
  script: [{by: A, attack: Battle Ox, target: Yubel}]
  expect: {A: {life: 6300}, B: {life: 8000, field: [Yubel]}}
- title: In your End Phase a Tribute keeps it
  rules: ygo-2010
  players: {A: {field: [Yubel, Battle Ox]}}
  script: [{by: A, activate: Yubel, choose: [yes], at: end_phase}]
  expect: {A: {field: [Yubel]}}
- title: Destroyed by its own effect, it calls nothing
  rules: ygo-2010
  players: {A: {field: [Yubel], hand: [Yubel - Terror Incarnate]}}
  script: [{by: A, activate: Yubel, at: end_phase}, {by: A, activate: Yubel}]
  expect: {illegal: 2, A: {field: []}}
- title: Turned face-down in answer, it asks for nothing
  rules: ygo-2010
  players: {A: {field: [Yubel, Book of Moon]}}
  script: [{by: A, activate: Yubel, at: end_phase}, {by: A, activate: Book of Moon, link: 2}]
  expect: {A: {field: [{card: Yubel, position: set}]}}
- title: Destroyed face-down, it calls Terror Incarnate for its owner
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Yubel, position: set, owner: B}], hand: [Dark Hole]}
    B: {deck: [Yubel - Terror Incarnate]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Yubel}]
  expect: {B: {field: [Yubel - Terror Incarnate]}}

Yubel - Terror Incarnate:
- title: Its attacker's player takes the damage, and it survives
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Yubel - Terror Incarnate]}}
  script: [{by: A, attack: Battle Ox, target: Yubel - Terror Incarnate}]
  expect: {A: {life: 6300}, B: {life: 8000, field: [Yubel - Terror Incarnate]}}
- title: In your End Phase it destroys all other monsters
  rules: ygo-2010
  players: {A: {field: [Yubel - Terror Incarnate, Battle Ox]}, B: {field: [{card: Feral Imp, position: set}]}}
  until: next_turn
  expect: {A: {field: [Yubel - Terror Incarnate]}, B: {field: []}}
- title: Returned to the hand, it calls the Ultimate Nightmare
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Yubel - Terror Incarnate, Compulsory Evacuation Device], graveyard: [Yubel - The Ultimate Nightmare]}
  script: [{by: A, activate: Compulsory Evacuation Device}, {by: A, activate: Yubel - Terror Incarnate}]
  expect: {A: {field: [Yubel - The Ultimate Nightmare]}}
- title: Returned to the Deck, it does not
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Phoenix Wing Wind Blast], hand: [Battle Ox]}
    B: {field: [Yubel - Terror Incarnate], graveyard: [Yubel - The Ultimate Nightmare]}
  script: [{by: A, activate: Phoenix Wing Wind Blast}, {by: B, activate: Yubel - Terror Incarnate}]
  expect: {illegal: 2}
- title: It cannot be Tribute Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp], hand: [Yubel - Terror Incarnate]}}
  script: [{by: A, summon: Yubel - Terror Incarnate}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {graveyard: [Yubel - Terror Incarnate], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Yubel - The Ultimate Nightmare:
- title: It deals the ATK of the monster that it battles, and destroys that
  rules: ygo-2010
  players: {A: {field: [Yubel - The Ultimate Nightmare]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Yubel - The Ultimate Nightmare, target: Battle Ox}]
  expect: {A: {life: 8000, field: [Yubel - The Ultimate Nightmare]}, B: {life: 6300, field: []}}
- title: It deals that damage for a monster that the battle destroyed too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Yubel - The Ultimate Nightmare
        - {card: Axe of Despair, position: face_up, equipped_to: Yubel - The Ultimate Nightmare}
    B: {field: [Skull Servant]}
  script: [{by: A, attack: Yubel - The Ultimate Nightmare, target: Skull Servant}]
  expect: {B: {life: 7000}}
- title: In Defense Position it does nothing
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Yubel - The Ultimate Nightmare, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Yubel - The Ultimate Nightmare}]
  expect: {A: {field: [Battle Ox], life: 8000}}
- title: Without damage calculation there was no battle
  rules: ygo-2010
  players: {A: {field: [Yubel - The Ultimate Nightmare]}, B: {field: [{card: Blast Sphere, position: set}]}}
  script: [{by: A, attack: Yubel - The Ultimate Nightmare, target: Blast Sphere}]
  expect: {activations: [{card: Blast Sphere}]}
- title: It cannot be Tribute Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp], hand: [Yubel - The Ultimate Nightmare]}}
  script: [{by: A, summon: Yubel - The Ultimate Nightmare}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {graveyard: [Yubel - The Ultimate Nightmare], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

YZ-Tank Dragon:
- title: Its parts build it, and it shoots a Set monster
  rules: ygo-2005
  players:
    A: {field: [Y-Dragon Head, Z-Metal Tank], extra: [YZ-Tank Dragon], hand: [Pot of Greed]}
    B: {field: [Battle Ox, {card: Feral Imp, position: set}]}
  script: [{by: A, special_summon: YZ-Tank Dragon}, {by: A, activate: YZ-Tank Dragon}]
  expect:
    A: {field: [YZ-Tank Dragon], banished: [Y-Dragon Head, Z-Metal Tank], graveyard: [Pot of Greed]}
    B: {field: [Battle Ox]}
- title: It cannot be revived
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [YZ-Tank Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Today an equipped part will do
  rules: ygo-modern
  players:
    A:
      field: [Y-Dragon Head, {card: Z-Metal Tank, position: face_up, equipped_to: Y-Dragon Head}]
      extra: [YZ-Tank Dragon]
  script: [{by: A, special_summon: YZ-Tank Dragon}]
  expect: {A: {field: [YZ-Tank Dragon]}}
- title: Today it cannot be revived
  rules: ygo-modern
  players: {A: {field: [Call of the Haunted], graveyard: [YZ-Tank Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Its parts count as listed materials
  rules: ygo-2005
  players: {A: {field: [Elemental HERO Prisma], extra: [YZ-Tank Dragon], deck: [X-Head Cannon, Z-Metal Tank]}}
  script: [{by: A, activate: Elemental HERO Prisma}]
  expect: {A: {graveyard: [Z-Metal Tank]}}
