O - Oversoul:
- title: It revives a Normal Elemental HERO
  rules: ygo-2010
  players: {A: {hand: [O - Oversoul], graveyard: [Elemental HERO Neos, Elemental HERO Stratos, Battle Ox]}}
  script: [{by: A, activate: O - Oversoul}]
  expect: {A: {field: [Elemental HERO Neos]}}

Offerings to the Doomed:
- title: Two of them cost one Draw Phase
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Offerings to the Doomed, Offerings to the Doomed], deck: [Feral Imp, Battle Ox]}
    B: {field: [Gemini Elf, Neo Bug], deck: [Gemini Elf, Gemini Elf]}
  script:
  - {by: A, activate: Offerings to the Doomed, target: Gemini Elf}
  - {by: A, activate: Offerings to the Doomed, target: Neo Bug}
  - {by: A, go: end_phase, turn: 7}
  expect: {A: {hand: [Feral Imp]}, B: {field: []}}
- title: The draw is lost even if the target turns face-down
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Offerings to the Doomed], deck: [Feral Imp]}
    B: {field: [Gemini Elf, Book of Moon], deck: [Gemini Elf]}
  script: [{by: A, activate: Offerings to the Doomed}, {by: B, activate: Book of Moon}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: []}, B: {field: [{card: Gemini Elf, position: set}]}}
- title: Negated, it costs no draw
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Offerings to the Doomed], deck: [Feral Imp]}
    B: {field: [Gemini Elf, Solemn Judgment], deck: [Gemini Elf]}
  script:
  - {by: A, activate: Offerings to the Doomed}
  - {by: B, activate: Solemn Judgment}
  - {by: A, go: end_phase, turn: 5}
  expect: {A: {hand: [Feral Imp]}}

Ojama Country:
- title: It may revive the Ojama that paid, and all original numbers change places
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Ojama Country, Ojama Green, Ojama Black], graveyard: [Ojama Yellow]}
    B: {field: [Battle Ox, {card: Axe of Despair, equipped_to: Battle Ox}]}
  script:
    - {by: A, activate: Ojama Country}
    - {by: A, activate: Ojama Country, target: Ojama Green, choose: [Ojama Green]}
    - {by: A, activate: Ojama Country}
  expect:
    illegal: 3
    A: {field: [Ojama Country, {card: Ojama Green, atk: 1000, def: 0}]}
    B: {field: [{card: Battle Ox, atk: 2000, def: 1700}, Axe of Despair]}
- title: Without an Ojama nothing changes
  rules: ygo-2010
  players: {A: {field: [{card: Ojama Country, position: face_up}, Battle Ox]}}
  expect: {A: {field: [Ojama Country, {card: Battle Ox, atk: 1700}]}}
- title: Curse of Anubis takes the switched DEF
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Ojama Country, position: face_up}, Ojama Green, Curse of Anubis]}, B: {field: [Sangan]}}
  script: [{by: A, activate: Curse of Anubis}]
  expect: {B: {field: [{card: Sangan, atk: 600, def: 0}]}}
- title: After Curse of Anubis it switches the 0
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Ojama Country], field: [Ojama Green, Curse of Anubis]}, B: {field: [Sangan]}}
  script: [{by: A, activate: Curse of Anubis}, {by: A, activate: Ojama Country}]
  expect: {B: {field: [{card: Sangan, atk: 0, def: 1000}]}}

Ojama Delta Hurricane!!:
- title: Losing an Ojama in the chain does not stop it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Ojama Delta Hurricane!!], field: [Ojama Green, Ojama Yellow, Ojama Black]}
    B: {field: [Book of Moon, Gemini Elf, Waboku]}
  script: [{by: A, activate: Ojama Delta Hurricane!!}, {by: B, activate: Book of Moon, target: Ojama Green}]
  expect: {B: {field: []}}
- title: It needs the green one face-up
  rules: ygo-2005
  players:
    A: {hand: [Ojama Delta Hurricane!!], field: [{card: Ojama Green, position: set}, Ojama Yellow, Ojama Black]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Ojama Delta Hurricane!!}]
  expect: {illegal: 1}
- title: It needs the yellow one
  rules: ygo-2005
  players: {A: {hand: [Ojama Delta Hurricane!!], field: [Ojama Green, Ojama Black]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ojama Delta Hurricane!!}]
  expect: {illegal: 1}
- title: It needs the black one
  rules: ygo-2005
  players: {A: {hand: [Ojama Delta Hurricane!!], field: [Ojama Green, Ojama Yellow]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ojama Delta Hurricane!!}]
  expect: {illegal: 1}

Ojamagic:
- title: Discarded as a cost, it finds all three
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Ojamagic], field: [Raigeki Break], deck: [Ojama Green, Ojama Yellow, Ojama Black]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Raigeki Break}]
  expect: {A: {hand: [Ojama Green, Ojama Yellow, Ojama Black]}}
- title: With one missing it finds none
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ojamagic], hand: [Heavy Storm], deck: [Ojama Green, Ojama Yellow]}}
  script: [{by: A, activate: Heavy Storm}]
  expect: {A: {hand: []}}

Ojamuscle:
- title: The King gains for each other Ojama
  rules: ygo-2010
  players: {A: {hand: [Ojamuscle], field: [Ojama King, Ojama Green]}, B: {field: [Ojama Token, Battle Ox]}}
  script: [{by: A, activate: Ojamuscle}]
  expect: {A: {field: [{card: Ojama King, atk: 2000}]}, B: {field: [Battle Ox]}}
- title: With the King face-down the others still go
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Ojamuscle], field: [Ojama King, Ojama Green]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Ojamuscle}, {by: B, activate: Book of Moon, target: Ojama King}]
  expect: {A: {field: [Ojama King]}}

Omega Goggles:
- title: Its monster cannot attack after it is used
  rules: ygo-2010
  players: {A: {hand: [Omega Goggles], field: [Battle Ox]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, activate: Omega Goggles}, {by: A, activate: Omega Goggles}, {by: A, attack: Battle Ox}]
  expect: {illegal: 3}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Battle Ox, {card: Omega Goggles, equipped_to: Battle Ox}]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, activate: Omega Goggles}, {by: A, activate: Omega Goggles}]
  expect: {illegal: 2}
- title: Not after that monster has attacked
  rules: ygo-2010
  players: {A: {field: [Battle Ox, {card: Omega Goggles, equipped_to: Battle Ox}]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, attack: Battle Ox}, {by: A, activate: Omega Goggles, at: main_phase_2}]
  expect: {illegal: 2}
- title: Once it is gone, the monster may attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Omega Goggles, equipped_to: Battle Ox}], hand: [Mystical Space Typhoon]}
    B: {hand: [Pot of Greed]}
  script:
    - {by: A, activate: Omega Goggles}
    - {by: A, activate: Mystical Space Typhoon, link: 1}
    - {by: A, attack: Battle Ox}
  expect: {B: {life: 6300}}

Ookazi:
- title: It deals 800
  rules: ygo-2005
  players: {A: {hand: [Ookazi]}}
  script: [{by: A, activate: Ookazi}]
  expect: {B: {life: 7200}}

Opti-Camouflage Armor:
- title: A Level 1 monster attacks past a blocker
  rules: ygo-2005
  players: {A: {hand: [Opti-Camouflage Armor], field: [Kozaky]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Opti-Camouflage Armor}, {by: A, attack: Kozaky}]
  expect: {B: {life: 7600}}
- title: Losing it in the attack causes a replay
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Kozaky, {card: Opti-Camouflage Armor, position: face_up, equipped_to: Kozaky}]}
    B: {field: [{card: Sheep Token, position: defense}, Mystical Space Typhoon]}
  script:
  - {by: A, attack: Kozaky}
  - {by: B, activate: Mystical Space Typhoon, target: Opti-Camouflage Armor}
  - {by: A, attack: Kozaky, target: Sheep Token}
  expect: {B: {life: 8000, field: []}}

Orb of Yasaka:
- title: The Spirit's victory heals, and the Orb returns with it
  rules: ygo-2010
  players: {A: {hand: [Orb of Yasaka, Asura Priest]}, B: {field: [Gradius]}}
  script:
    - {by: A, summon: Asura Priest}
    - {by: A, activate: Orb of Yasaka}
    - {by: A, attack: Asura Priest, target: Gradius}
  until: next_turn
  expect: {A: {life: 9200, hand: [Orb of Yasaka, Asura Priest]}}
- title: Not if the Spirit is destroyed
  rules: ygo-2010
  players: {A: {field: [Asura Priest, {card: Orb of Yasaka, equipped_to: Asura Priest}], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {hand: []}}

Order to Charge:
- title: A Normal Monster takes any monster with it
  rules: ygo-2005
  players:
    A: {hand: [Order to Charge], field: [Feral Imp]}
    B: {field: [Gemini Elf, {card: Big Koala, position: set}]}
  script: [{by: A, activate: Order to Charge, choose: [Big Koala]}]
  expect: {A: {field: []}, B: {field: [Gemini Elf]}}
- title: With the target gone nothing is destroyed
  rules: ygo-2005
  players: {A: {hand: [Order to Charge], field: [Feral Imp]}, B: {field: [Gemini Elf, Compulsory Evacuation Device]}}
  script: [{by: A, activate: Order to Charge}, {by: B, activate: Compulsory Evacuation Device, target: Feral Imp}]
  expect: {B: {field: [Gemini Elf]}}
- title: It needs a monster to destroy
  rules: ygo-2005
  players: {A: {hand: [Order to Charge], field: [Feral Imp]}}
  script: [{by: A, activate: Order to Charge}]
  expect: {illegal: 1}

Otherworld - The "A" Zone:
- title: An Alien's foe loses 300 in damage calculation
  rules: ygo-2010
  players: {A: {hand: [Otherworld - The "A" Zone], field: [Alien Shocktrooper]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Otherworld - The "A" Zone}, {by: A, attack: Alien Shocktrooper, target: Gemini Elf}]
  expect: {A: {field: [Otherworld - The "A" Zone, Alien Shocktrooper]}, B: {life: 7700}}
- title: And not before
  rules: ygo-2010
  players:
    A: {field: [{card: Otherworld - The "A" Zone, position: face_up}, Alien Shocktrooper]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Alien Shocktrooper, target: Gemini Elf}]
  until: before_damage_step
  expect: {B: {field: [{card: Gemini Elf, atk: 1900}]}}

Over Destiny:
- title: It lends a Destiny HERO of half the Level until the End Phase
  rules: ygo-2010
  players:
    A:
      hand: [Over Destiny]
      graveyard: [Destiny HERO - Malicious]
      deck:
        - {card: Destiny HERO - Doom Lord, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: DARK}}
        - {card: Destiny HERO - Dunker, monster: {atk: 1200, def: 1700, level: 4, type: Warrior, attribute: DARK}}
  script: [{by: A, activate: Over Destiny}]
  until: next_turn
  expect: {A: {deck: [Destiny HERO - Dunker], field: []}}
- title: It fails if the target is banished in answer
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Over Destiny]
      graveyard: [Destiny HERO - Malicious]
      deck: [{card: Destiny HERO - Doom Lord, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: DARK}}]
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Over Destiny}, {by: B, activate: D.D. Crow}]
  expect: {A: {field: []}}

Overload Fusion:
- title: It banishes the materials of a DARK Machine
  rules: ygo-2010
  players: {A: {hand: [Overload Fusion], field: [Barrel Dragon], graveyard: [Blowback Dragon], extra: [Gatling Dragon]}}
  script: [{by: A, activate: Overload Fusion}]
  expect: {A: {field: [Gatling Dragon], banished: [Barrel Dragon, Blowback Dragon]}}
- title: Other Fusion Monsters are out
  rules: ygo-2010
  players:
    A:
      hand: [Overload Fusion]
      graveyard: [Elemental HERO Avian, Elemental HERO Burstinatrix]
      extra: [Elemental HERO Flame Wingman]
  script: [{by: A, activate: Overload Fusion}]
  expect: {illegal: 1}

Owner's Seal:
- title: Monsters on both sides go home
  rules: ygo-2010
  players: {A: {hand: [Owner's Seal], field: [{card: Battle Ox, owner: B}]}, B: {field: [{card: Gemini Elf, owner: A}]}}
  script: [{by: A, activate: Owner's Seal}]
  expect: {A: {field: [Gemini Elf]}, B: {field: [Battle Ox]}}
- title: It needs one that is away
  rules: ygo-2010
  players: {A: {hand: [Owner's Seal], field: [Battle Ox]}}
  script: [{by: A, activate: Owner's Seal}]
  expect: {illegal: 1}
