X-Saber Airbellum:
- title: Its direct attack takes a card from the hand
  rules: ygo-2010
  players: {A: {field: [X-Saber Airbellum]}, B: {hand: [Battle Ox]}}
  script: [{by: A, attack: X-Saber Airbellum}]
  expect: {B: {graveyard: [Battle Ox]}}

X-Saber Axel:
- title: It draws when another Saber falls in battle
  rules: ygo-2010
  players: {A: {field: [X-Saber Axel, X-Saber Anu Piranha], deck: [Battle Ox]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: X-Saber Anu Piranha, target: Gemini Elf}]
  expect: {A: {hand: [Battle Ox]}}
- title: Not for itself
  rules: ygo-2010
  players: {A: {field: [X-Saber Axel], deck: [Battle Ox]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: X-Saber Axel, target: Gemini Elf}]
  expect: {A: {hand: []}}

X-Saber Galahad:
- title: It gains 300 ATK as it attacks a monster
  rules: ygo-2010
  players: {A: {field: [X-Saber Galahad]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: X-Saber Galahad, target: Gemini Elf}]
  expect: {B: {life: 7800}, A: {field: [{card: X-Saber Galahad, atk: 1800}]}}
- title: It gains nothing in a direct attack
  rules: ygo-2010
  players: {A: {field: [X-Saber Galahad]}}
  script: [{by: A, attack: X-Saber Galahad}]
  expect: {B: {life: 6200}}
- title: It loses 500 ATK when attacked
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [X-Saber Galahad]}}
  script: [{by: A, attack: Battle Ox, target: X-Saber Galahad}]
  expect: {B: {life: 7600}}
- title: Until the Damage Step neither changes
  rules: ygo-2010
  players: {A: {field: [X-Saber Galahad]}, B: {field: [X-Saber Galahad]}}
  script: [{by: A, attack: X-Saber Galahad, target: B/X-Saber Galahad}]
  until: before_damage_step
  expect: {A: {field: [{card: X-Saber Galahad, atk: 1800}]}, B: {field: [{card: X-Saber Galahad, atk: 1800}]}}
- title: Another monster's battle changes nothing
  rules: ygo-2010
  players: {A: {field: [X-Saber Galahad, Battle Ox]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}]
  until: damage_step.end
  expect: {A: {field: [{card: X-Saber Galahad, atk: 1800}, Battle Ox]}}
- title: It Tributes a Saber to negate an attack on it
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [X-Saber Galahad, Sabersaurus]}}
  script: [{by: A, attack: Battle Ox, target: X-Saber Galahad}, {by: B, activate: X-Saber Galahad}]
  expect: {B: {field: [X-Saber Galahad], life: 8000}}

X-Saber Urbellum:
- title: Urbellum puts one of four cards back on the Deck
  rules: ygo-2010
  players: {A: {field: [X-Saber Urbellum]}, B: {hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, attack: X-Saber Urbellum}]
  expect: {B: {hand: [Feral Imp, Feral Imp, Feral Imp], deck: [Feral Imp]}}
- title: It needs four cards in the hand
  rules: ygo-2010
  players: {A: {field: [X-Saber Urbellum]}, B: {hand: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, attack: X-Saber Urbellum}]
  expect: {B: {hand: [Feral Imp, Feral Imp, Feral Imp]}}

X-Saber Uruz:
- title: It is Tributed to put its victim on the Deck
  rules: ygo-2010
  players: {A: {field: [X-Saber Uruz]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: X-Saber Uruz, target: Feral Imp}, {by: A, activate: X-Saber Uruz}]
  expect: {A: {graveyard: [X-Saber Uruz]}, B: {deck: [Feral Imp]}}

XX-Saber Emmersblade:
- title: Destroyed by battle, it calls a small X-Saber
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [XX-Saber Emmersblade], deck: [X-Saber Anu Piranha, Feral Imp, XX-Saber Gardestrike]}
  script: [{by: A, attack: Battle Ox, target: XX-Saber Emmersblade}, {by: B, activate: XX-Saber Emmersblade}]
  expect: {B: {field: [X-Saber Anu Piranha]}}

XX-Saber Faultroll:
- title: Beside two X-Sabers it comes, and revives one a turn
  rules: ygo-2010
  players:
    A:
      field: [X-Saber Anu Piranha, X-Saber Anu Piranha]
      hand: [XX-Saber Faultroll]
      graveyard: [X-Saber Axel, X-Saber Axel]
  script:
    - {by: A, special_summon: XX-Saber Faultroll}
    - {by: A, activate: XX-Saber Faultroll}
    - {by: A, activate: XX-Saber Faultroll}
  expect: {illegal: 3, A: {graveyard: [X-Saber Axel]}}
- title: One X-Saber is too few
  rules: ygo-2010
  players: {A: {field: [X-Saber Anu Piranha], hand: [XX-Saber Faultroll]}}
  script: [{by: A, special_summon: XX-Saber Faultroll}]
  expect: {illegal: 1}
- title: It cannot be Tribute Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [XX-Saber Faultroll]}}
  script: [{by: A, summon: XX-Saber Faultroll}]
  expect: {illegal: 1}
- title: No effect can Summon it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {graveyard: [XX-Saber Faultroll], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

XX-Saber Fulhelmknight:
- title: It negates one attack while it is face-up
  rules: ygo-2010
  players: {A: {field: [Battle Ox], deck: [Kurama]}, B: {field: [XX-Saber Fulhelmknight], deck: [Kurama]}}
  script:
    - {by: A, attack: Battle Ox, target: XX-Saber Fulhelmknight}
    - {by: B, activate: XX-Saber Fulhelmknight}
    - {turn: 5, by: A, attack: Battle Ox, target: XX-Saber Fulhelmknight}
    - {by: B, activate: XX-Saber Fulhelmknight}
  expect: {illegal: 4}
- title: Destroying a defender revives an X-Saber, though Ryko has destroyed it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [XX-Saber Fulhelmknight], graveyard: [X-Saber Anu Piranha]}
    B: {field: [{card: "Ryko, Lightsworn Hunter", position: set}], deck: [Battle Ox, Battle Ox, Battle Ox]}
  script:
    - {by: A, attack: XX-Saber Fulhelmknight, target: "Ryko, Lightsworn Hunter"}
    - {by: B, activate: "Ryko, Lightsworn Hunter", choose: [yes, A/XX-Saber Fulhelmknight]}
    - {by: A, activate: XX-Saber Fulhelmknight, target: X-Saber Anu Piranha}
  expect: {A: {field: [X-Saber Anu Piranha]}}
- title: An Attack Position victim does not count
  rules: ygo-2010
  players: {A: {field: [XX-Saber Fulhelmknight], graveyard: [X-Saber Anu Piranha]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: XX-Saber Fulhelmknight, target: Skull Servant}, {by: A, activate: XX-Saber Fulhelmknight}]
  expect: {illegal: 2}

XX-Saber Gardestrike:
- title: It comes to an empty field with two X-Sabers in the Graveyard
  rules: ygo-2010
  players: {A: {hand: [XX-Saber Gardestrike], graveyard: [X-Saber Anu Piranha, X-Saber Anu Piranha]}}
  script: [{by: A, special_summon: XX-Saber Gardestrike}]
  expect: {A: {field: [XX-Saber Gardestrike]}}
- title: One is too few
  rules: ygo-2010
  players: {A: {hand: [XX-Saber Gardestrike], graveyard: [X-Saber Anu Piranha]}}
  script: [{by: A, special_summon: XX-Saber Gardestrike}]
  expect: {illegal: 1}
- title: Not beside a monster
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [XX-Saber Gardestrike], graveyard: [X-Saber Anu Piranha, X-Saber Anu Piranha]}
  script: [{by: A, special_summon: XX-Saber Gardestrike}]
  expect: {illegal: 1}

XX-Saber Garsem:
- title: It gains 200 ATK for each of your X-Sabers
  rules: ygo-2010
  players: {A: {field: [XX-Saber Garsem, X-Saber Anu Piranha, Battle Ox]}}
  expect: {A: {field: [{card: XX-Saber Garsem, atk: 1800}, X-Saber Anu Piranha, Battle Ox]}}
- title: Destroyed by an effect in the Damage Step, it finds an X-Saber
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [XX-Saber Garsem], deck: [X-Saber Anu Piranha, Battle Ox]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script: [{by: A, attack: XX-Saber Garsem, target: Man-Eater Bug}]
  expect: {A: {hand: [X-Saber Anu Piranha]}}

XX-Saber Gottoms:
- title: It may be made of Tuners alone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Tune Warrior, Tune Warrior, Tune Warrior], extra: [XX-Saber Gottoms]}}
  script: [{by: A, special_summon: XX-Saber Gottoms, choose: [Tune Warrior, Tune Warrior, Tune Warrior]}]
  expect: {A: {field: [XX-Saber Gottoms]}}
- title: Each X-Saber Tribute takes a card from the hand
  rules: ygo-2010
  players: {A: {field: [XX-Saber Gottoms, X-Saber Anu Piranha]}, B: {hand: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: XX-Saber Gottoms, choose: [X-Saber Anu Piranha]}, {by: A, activate: XX-Saber Gottoms}]
  expect: {A: {field: []}, B: {hand: []}}
- title: Not against an empty hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [XX-Saber Gottoms]}}
  script: [{by: A, activate: XX-Saber Gottoms}]
  expect: {illegal: 1}

XX-Saber Hyunlei:
- title: It destroys up to three Spells and Traps, though one of them has left
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: [Tune Warrior, X-Saber Airbellum, XX-Saber Emmersblade], extra: [XX-Saber Hyunlei]}
    B: {field: [{card: Gravity Bind, position: face_up}, Waboku, Mystical Space Typhoon, Jar of Greed]}
  script:
    - {by: A, special_summon: XX-Saber Hyunlei, choose: [Tune Warrior]}
    - {by: A, activate: XX-Saber Hyunlei, choose: [Gravity Bind, Waboku, Jar of Greed]}
    - {by: B, activate: Mystical Space Typhoon, target: Gravity Bind}
  expect: {B: {field: []}}
- title: Its non-Tuners are X-Sabers
  rules: ygo-2010
  players: {A: {field: [Tune Warrior, Silver Fang], extra: [XX-Saber Hyunlei]}}
  script: [{by: A, special_summon: XX-Saber Hyunlei}]
  expect: {illegal: 1}

XX-Saber Ragigura:
- title: Its Summon takes back an X-Saber, an XX-Saber too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [XX-Saber Ragigura], graveyard: [Battle Ox, XX-Saber Faultroll]}}
  script: [{by: A, summon: XX-Saber Ragigura}, {by: A, activate: XX-Saber Ragigura}]
  expect: {A: {hand: [XX-Saber Faultroll]}}

XY-Dragon Cannon:
- title: Face-down parts build it, and it shoots a face-up card
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {field: [{card: X-Head Cannon, position: set}, Y-Dragon Head], extra: [XY-Dragon Cannon], hand: [Pot of Greed]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}, Mirror Force]}
  script: [{by: A, special_summon: XY-Dragon Cannon}, {by: A, activate: XY-Dragon Cannon}]
  expect:
    A: {field: [XY-Dragon Cannon], banished: [X-Head Cannon, Y-Dragon Head], graveyard: [Pot of Greed]}
    B: {field: [Mirror Force]}
- title: Magical Scientist cannot bring it out
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [XY-Dragon Cannon]}}
  script: [{by: A, activate: Magical Scientist}]
  expect: {illegal: 1}
- title: Today an equipped part will do
  rules: ygo-modern
  players:
    A:
      field: [X-Head Cannon, {card: Y-Dragon Head, position: face_up, equipped_to: X-Head Cannon}]
      extra: [XY-Dragon Cannon]
  script: [{by: A, special_summon: XY-Dragon Cannon}]
  expect: {A: {field: [XY-Dragon Cannon], banished: [X-Head Cannon, Y-Dragon Head]}}
- title: Today it cannot be revived
  rules: ygo-modern
  players: {A: {field: [Call of the Haunted], graveyard: [XY-Dragon Cannon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Its parts count as listed materials
  rules: ygo-2005
  players: {A: {field: [Elemental HERO Prisma], extra: [XY-Dragon Cannon], deck: [X-Head Cannon, Z-Metal Tank]}}
  script: [{by: A, activate: Elemental HERO Prisma}]
  expect: {A: {graveyard: [X-Head Cannon]}}

XYZ-Dragon Cannon:
- title: Three parts build it, and it shoots any card
  rules: ygo-2005
  players:
    A: {field: [X-Head Cannon, Y-Dragon Head, Z-Metal Tank], extra: [XYZ-Dragon Cannon], hand: [Pot of Greed]}
    B: {field: [Battle Ox]}
  script: [{by: A, special_summon: XYZ-Dragon Cannon}, {by: A, activate: XYZ-Dragon Cannon}]
  expect:
    A: {field: [XYZ-Dragon Cannon], banished: [X-Head Cannon, Y-Dragon Head, Z-Metal Tank], graveyard: [Pot of Greed]}
    B: {field: []}
- title: A part that is equipped is no monster, and will not do
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A:
      field: [X-Head Cannon, {card: Y-Dragon Head, position: face_up, equipped_to: X-Head Cannon}, Z-Metal Tank]
      extra: [XYZ-Dragon Cannon]
  script: [{by: A, special_summon: XYZ-Dragon Cannon}]
  expect: {illegal: 1}
- title: It cannot be revived
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [XYZ-Dragon Cannon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Today an equipped part will do
  rules: ygo-modern
  players:
    A:
      field: [X-Head Cannon, {card: Y-Dragon Head, position: face_up, equipped_to: X-Head Cannon}, Z-Metal Tank]
      extra: [XYZ-Dragon Cannon]
  script: [{by: A, special_summon: XYZ-Dragon Cannon}]
  expect: {A: {field: [XYZ-Dragon Cannon]}}
- title: Today it returns from banishment, and not from the Graveyard
  rules: ygo-modern
  players:
    A:
      field: [Return from the Different Dimension, Call of the Haunted]
      banished: [XYZ-Dragon Cannon]
      graveyard: [XYZ-Dragon Cannon]
  script:
  - {by: A, activate: Return from the Different Dimension}
  - {by: A, attack: XYZ-Dragon Cannon}
  - {by: A, activate: Call of the Haunted}
  expect: {illegal: 3, B: {life: 5200}}
- title: Its parts count as listed materials
  rules: ygo-2005
  players: {A: {field: [Elemental HERO Prisma], extra: [XYZ-Dragon Cannon], deck: [Z-Metal Tank, Feral Imp]}}
  script: [{by: A, activate: Elemental HERO Prisma}]
  expect: {A: {graveyard: [Z-Metal Tank]}}
- title: A Fusion substitute will not do
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [X-Head Cannon, Y-Dragon Head, The Light - Hex-Sealed Fusion], extra: [XYZ-Dragon Cannon]}}
  script: [{by: A, special_summon: XYZ-Dragon Cannon}]
  expect: {illegal: 1}

XZ-Tank Cannon:
- title: Its parts build it, and it shoots a Set card
  rules: ygo-2005
  players:
    A: {field: [X-Head Cannon, Z-Metal Tank], extra: [XZ-Tank Cannon], hand: [Pot of Greed]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}, Mirror Force]}
  script: [{by: A, special_summon: XZ-Tank Cannon}, {by: A, activate: XZ-Tank Cannon}]
  expect:
    A: {field: [XZ-Tank Cannon], banished: [X-Head Cannon, Z-Metal Tank], graveyard: [Pot of Greed]}
    B: {field: [Swords of Revealing Light]}
- title: It cannot be revived
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [XZ-Tank Cannon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Today an equipped part will do
  rules: ygo-modern
  players:
    A:
      field: [X-Head Cannon, {card: Z-Metal Tank, position: face_up, equipped_to: X-Head Cannon}]
      extra: [XZ-Tank Cannon]
  script: [{by: A, special_summon: XZ-Tank Cannon}]
  expect: {A: {field: [XZ-Tank Cannon]}}
- title: Today it cannot be revived
  rules: ygo-modern
  players: {A: {field: [Call of the Haunted], graveyard: [XZ-Tank Cannon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Its parts count as listed materials
  rules: ygo-2005
  players: {A: {field: [Elemental HERO Prisma], extra: [XZ-Tank Cannon], deck: [X-Head Cannon, Y-Dragon Head]}}
  script: [{by: A, activate: Elemental HERO Prisma}]
  expect: {A: {graveyard: [X-Head Cannon]}}
