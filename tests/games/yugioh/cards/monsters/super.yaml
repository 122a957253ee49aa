Super Conductor Tyranno:
- title: Once a turn a Tribute deals 1000
  rules: ygo-2010
  players: {A: {field: [Super Conductor Tyranno, Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Super Conductor Tyranno, choose: [Battle Ox]}, {by: A, activate: Super Conductor Tyranno}]
  expect: {illegal: 2, B: {life: 7000}, A: {graveyard: [Battle Ox]}}
- title: It cannot attack after that
  rules: ygo-2010
  players: {A: {field: [Super Conductor Tyranno, Battle Ox]}}
  script: [{by: A, activate: Super Conductor Tyranno, choose: [Battle Ox]}, {by: A, attack: Super Conductor Tyranno}]
  expect: {illegal: 2}
- title: Nor use the effect after an attack
  rules: ygo-2010
  players: {A: {field: [Super Conductor Tyranno, Battle Ox]}}
  script: [{by: A, attack: Super Conductor Tyranno}, {by: A, activate: Super Conductor Tyranno}]
  expect: {illegal: 2}

Super Robolady:
- title: Fused this turn, it cannot change places
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Robolady, Roboyarou], extra: [Super Robolady, Super Roboyarou]}}
  script: [{by: A, activate: Polymerization, choose: [Super Robolady]}, {by: A, activate: Super Robolady}]
  expect: {illegal: 2}
- title: The partner that it brings cannot be revived
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Super Robolady, Ring of Destruction, Call of the Haunted], extra: [Super Roboyarou]}}
  script:
  - {by: A, activate: Super Robolady}
  - {by: A, activate: Ring of Destruction, link: 1}
  - {by: A, activate: Call of the Haunted, link: 1}
  expect: {illegal: 3, A: {extra: [Super Robolady], graveyard: [Ring of Destruction, Super Roboyarou]}}
- title: A direct attack gains 1000
  rules: ygo-2005
  players: {A: {field: [Super Robolady]}}
  script: [{by: A, attack: Super Robolady}]
  expect: {B: {life: 5800}}
- title: An attack on a monster does not
  rules: ygo-2005
  players: {A: {field: [Super Robolady]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: Super Robolady, target: Skull Servant}]
  expect: {B: {life: 7100}}
- title: The gain waits for the Damage Step
  rules: ygo-2005
  players: {A: {field: [Super Robolady]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Super Robolady}, {by: B, activate: Magic Cylinder}]
  expect: {A: {life: 6800}}
- title: Another monster's direct attack gives it nothing
  rules: ygo-2005
  players: {A: {field: [Super Robolady, Battle Ox]}}
  script: [{by: A, attack: Battle Ox}]
  until: damage_step.end
  expect: {A: {field: [{card: Super Robolady, atk: 1200}, Battle Ox]}}

Super Roboyarou:
- title: Fused this turn, it cannot change places
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Robolady, Roboyarou], extra: [Super Roboyarou, Super Robolady]}}
  script: [{by: A, activate: Polymerization, choose: [Super Roboyarou]}, {by: A, activate: Super Roboyarou}]
  expect: {illegal: 2}
- title: It changes places with its partner
  rules: ygo-2005
  players: {A: {field: [Super Roboyarou], extra: [Super Robolady]}}
  script: [{by: A, activate: Super Roboyarou}]
  expect: {A: {field: [Super Robolady], extra: [Super Roboyarou]}}
- title: Attacked, it gains 1000
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Super Roboyarou]}}
  script: [{by: A, attack: Gemini Elf, target: Super Roboyarou}]
  expect: {A: {life: 7700}}
- title: A direct attack gains nothing
  rules: ygo-2005
  players: {A: {field: [Super Roboyarou]}}
  script: [{by: A, attack: Super Roboyarou}]
  expect: {B: {life: 6800}}
- title: The gain waits for the Damage Step
  rules: ygo-2005
  players: {A: {field: [Super Roboyarou]}, B: {field: [Magic Cylinder, Feral Imp]}}
  script: [{by: A, attack: Super Roboyarou, target: Feral Imp}, {by: B, activate: Magic Cylinder}]
  expect: {A: {life: 6800}}
- title: Another monster's battle gives it nothing
  rules: ygo-2005
  players: {A: {field: [Super Roboyarou, Battle Ox]}, B: {field: [{card: Mystical Elf, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Mystical Elf}]
  until: damage_step.end
  expect: {A: {field: [{card: Super Roboyarou, atk: 1200}, Battle Ox]}}

Super Starslayer TY-PHON - Sky Crisis:
- title: It is made of two Level 12 monsters
  rules: ygo-modern
  players:
    A:
      field: [Shooting Quasar Dragon, Shooting Quasar Dragon]
      extra: [Super Starslayer TY-PHON - Sky Crisis]
      hand: [Gemini Elf]
  script: [{by: A, special_summon: Super Starslayer TY-PHON - Sky Crisis}, {by: A, summon: Gemini Elf}]
  expect: {A: {field: [Super Starslayer TY-PHON - Sky Crisis, Gemini Elf]}}
- title: After two Summons from the opponent's Extra Deck, it goes on top of the strongest monster
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf], extra: [Link Spider, Linkuriboh], hand: [Skull Servant]}
    B:
      field: [Feral Imp, {card: 'Number 39: Utopia', materials: [Battle Ox]}]
      extra: [Super Starslayer TY-PHON - Sky Crisis]
      deck: [Feral Imp]
  script:
  - {by: A, special_summon: Link Spider}
  - {by: A, summon: Skull Servant}
  - {by: A, special_summon: Linkuriboh, choose: [Skull Servant, zone 2]}
  - {by: B, special_summon: Super Starslayer TY-PHON - Sky Crisis, turn: 4}
  expect:
    B: {field: [Feral Imp, {card: Super Starslayer TY-PHON - Sky Crisis, materials: [Battle Ox, 'Number 39: Utopia']}]}
- title: It may do so in the same turn
  rules: ygo-modern
  players:
    A: {field: [Feral Imp], hand: [Mystical Space Typhoon], extra: [Super Starslayer TY-PHON - Sky Crisis]}
    B: {field: [Sky Striker Ace - Raye, Waking the Dragon], extra: [Sky Striker Ace - Kagari, 'Number 39: Utopia']}
  script:
  - {by: B, activate: Sky Striker Ace - Raye, choose: [Sky Striker Ace - Kagari]}
  - {by: A, activate: Mystical Space Typhoon, link: 1, target: Waking the Dragon}
  - {by: B, activate: Waking the Dragon}
  - {by: A, special_summon: Super Starslayer TY-PHON - Sky Crisis}
  expect: {A: {field: [{card: Super Starslayer TY-PHON - Sky Crisis, materials: [Feral Imp]}]}}
- title: One from the Extra Deck and one from elsewhere are too few
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf], extra: [Link Spider], hand: [Monster Reborn]}
    B: {field: [Feral Imp], extra: [Super Starslayer TY-PHON - Sky Crisis], deck: [Feral Imp]}
  script:
  - {by: A, special_summon: Link Spider}
  - {by: A, activate: Monster Reborn}
  - {by: B, special_summon: Super Starslayer TY-PHON - Sky Crisis, turn: 4}
  expect: {illegal: 3}
- title: After going on top, its player cannot Normal Summon
  rules: ygo-modern
  players:
    A: {field: [Sky Striker Ace - Raye], extra: [Sky Striker Ace - Kagari, Sky Striker Ace - Hayate]}
    B: {field: [Feral Imp], extra: [Super Starslayer TY-PHON - Sky Crisis], deck: [Gemini Elf]}
  script:
  - {by: A, special_summon: Sky Striker Ace - Kagari}
  - {by: A, special_summon: Sky Striker Ace - Hayate}
  - {by: B, special_summon: Super Starslayer TY-PHON - Sky Crisis, turn: 4}
  - {by: B, summon: Gemini Elf}
  expect: {illegal: 4}
- title: After going on top, its player cannot Special Summon
  rules: ygo-modern
  players:
    A: {field: [Sky Striker Ace - Raye], extra: [Sky Striker Ace - Kagari, Sky Striker Ace - Hayate]}
    B: {field: [Feral Imp], extra: [Super Starslayer TY-PHON - Sky Crisis], deck: [Monster Reborn]}
  script:
  - {by: A, special_summon: Sky Striker Ace - Kagari}
  - {by: A, special_summon: Sky Striker Ace - Hayate}
  - {by: B, special_summon: Super Starslayer TY-PHON - Sky Crisis, turn: 4}
  - {by: B, activate: Monster Reborn}
  expect: {illegal: 4}
- title: After going on top, its player may Set a monster
  rules: ygo-modern
  players:
    A: {field: [Sky Striker Ace - Raye], extra: [Sky Striker Ace - Kagari, Sky Striker Ace - Hayate]}
    B: {field: [Feral Imp], extra: [Super Starslayer TY-PHON - Sky Crisis], deck: [Gemini Elf]}
  script:
  - {by: A, special_summon: Sky Striker Ace - Kagari}
  - {by: A, special_summon: Sky Striker Ace - Hayate}
  - {by: B, special_summon: Super Starslayer TY-PHON - Sky Crisis, turn: 4}
  - {by: B, set: Gemini Elf}
  expect: {B: {field: [Super Starslayer TY-PHON - Sky Crisis, {card: Gemini Elf, position: set}]}}
- title: No monster with 3000 ATK can use its effects, its own player's included
  rules: ygo-modern
  players: {A: {field: [Super Starslayer TY-PHON - Sky Crisis, {card: Borreload Dragon, slot: extra_left}]}}
  script: [{by: A, activate: Borreload Dragon}]
  expect: {illegal: 1}
- title: That holds in the hand too
  rules: ygo-modern
  players:
    A: {field: [Super Starslayer TY-PHON - Sky Crisis], special_summons: 5}
    B: {hand: ['Nibiru, the Primal Being']}
  script: [{by: B, activate: 'Nibiru, the Primal Being'}]
  expect: {illegal: 1}
- title: Revived, it forbids nothing
  rules: ygo-modern
  players:
    A:
      field: [{card: Borreload Dragon, slot: extra_left}]
      graveyard: [Super Starslayer TY-PHON - Sky Crisis]
      hand: [Monster Reborn]
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Borreload Dragon, target: Super Starslayer TY-PHON - Sky Crisis}
  expect: {A: {field: [Borreload Dragon, {card: Super Starslayer TY-PHON - Sky Crisis, atk: 2400}]}}
- title: It detaches to return a monster, without targeting it
  rules: ygo-modern
  players:
    A: {field: [{card: Super Starslayer TY-PHON - Sky Crisis, materials: [Gemini Elf]}]}
    B: {field: [{card: Borreload Dragon, slot: extra_left}]}
  script: [{by: A, activate: Super Starslayer TY-PHON - Sky Crisis, choose: [Borreload Dragon]}]
  expect: {A: {graveyard: [Gemini Elf]}, B: {field: []}}
- title: It returns a monster once a turn
  rules: ygo-modern
  players:
    A: {field: [{card: Super Starslayer TY-PHON - Sky Crisis, materials: [Gemini Elf, Feral Imp]}]}
    B: {field: [Battle Ox, Mystical Elf]}
  script:
  - {by: A, activate: Super Starslayer TY-PHON - Sky Crisis, choose: [Gemini Elf, Battle Ox]}
  - {by: A, activate: Super Starslayer TY-PHON - Sky Crisis}
  expect: {illegal: 2}

Super Vehicroid - Stealth Union:
- title: With a monster equipped it attacks all, at half ATK and piercing
  rules: ygo-2010
  players:
    A: {field: [Super Vehicroid - Stealth Union, Battle Ox]}
    B: {field: [Feral Imp, {card: Celtic Guardian, position: defense}]}
  script:
    - {by: A, activate: Super Vehicroid - Stealth Union}
    - {by: A, attack: Super Vehicroid - Stealth Union, target: Feral Imp}
    - {by: A, attack: Super Vehicroid - Stealth Union, target: Celtic Guardian}
  expect: {B: {life: 6900}, A: {field: [{card: Super Vehicroid - Stealth Union, atk: 3600}, Battle Ox]}}
- title: Without one it attacks once
  rules: ygo-2010
  players: {A: {field: [Super Vehicroid - Stealth Union]}, B: {field: [Feral Imp, Celtic Guardian]}}
  script:
    - {by: A, attack: Super Vehicroid - Stealth Union, target: Feral Imp}
    - {by: A, attack: Super Vehicroid - Stealth Union, target: Celtic Guardian}
  expect: {illegal: 2}
- title: It equips once a turn
  rules: ygo-2010
  players: {A: {field: [Super Vehicroid - Stealth Union, Battle Ox, Feral Imp]}}
  script:
    - {by: A, activate: Super Vehicroid - Stealth Union, target: Battle Ox}
    - {by: A, activate: Super Vehicroid - Stealth Union}
  expect: {illegal: 2}
- title: Losing its equipped monster stops the second attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Super Vehicroid - Stealth Union, Battle Ox]}
    B: {field: [Feral Imp, Celtic Guardian, Mystical Space Typhoon]}
  script:
    - {by: A, activate: Super Vehicroid - Stealth Union}
    - {by: A, attack: Super Vehicroid - Stealth Union, target: Feral Imp}
    - {by: A, attack: Super Vehicroid - Stealth Union, target: Celtic Guardian}
    - {by: B, activate: Mystical Space Typhoon, target: Battle Ox}
  expect: {B: {field: [Celtic Guardian]}}
- title: It cannot take the opponent's monster
  rules: ygo-2010
  players: {A: {field: [Super Vehicroid - Stealth Union]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Super Vehicroid - Stealth Union}]
  expect: {illegal: 1}
- title: Today it can
  rules: ygo-modern
  players: {A: {field: [Super Vehicroid - Stealth Union]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Super Vehicroid - Stealth Union}]
  expect: {B: {field: []}}
- title: Today too it is made of its four
  rules: ygo-modern
  players:
    A:
      field:
        - {card: Truckroid, monster: {atk: 1000, def: 2000, level: 4, type: Machine, attribute: EARTH}}
        - {card: Expressroid, monster: {atk: 400, def: 1600, level: 4, type: Machine, attribute: EARTH}}
        - Drillroid
        - Stealthroid
      hand: [Polymerization]
      extra: [Super Vehicroid - Stealth Union]
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, activate: Polymerization}, {by: A, attack: Super Vehicroid - Stealth Union, target: Battle Ox}]
  expect: {B: {life: 7200}}

Super Vehicroid Jumbo Drill:
- title: It pierces
  rules: ygo-2010
  players: {A: {field: [Super Vehicroid Jumbo Drill]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Super Vehicroid Jumbo Drill, target: Battle Ox}]
  expect: {B: {life: 6000}}
- title: It takes no substitute
  rules: ygo-2010
  players:
    A: {field: [Steamroid, Drillroid, King of the Swamp], hand: [Polymerization], extra: [Super Vehicroid Jumbo Drill]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}

Super War-Lion:
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp], hand: [Super War-Lion]}}
  script: [{by: A, summon: Super War-Lion}]
  expect: {illegal: 1}

Super-Ancient Dinobeast:
- title: One Dinosaur is Tribute enough, and a revived one draws a card
  rules: ygo-2010
  players: {A: {field: [Uraby], hand: [Super-Ancient Dinobeast, Monster Reborn], deck: [Battle Ox]}}
  script:
    - {by: A, summon: Super-Ancient Dinobeast}
    - {by: A, activate: Monster Reborn}
    - {by: A, activate: Super-Ancient Dinobeast}
  expect: {A: {hand: [Battle Ox]}}
- title: Its own revival does not
  rules: ygo-2010
  players: {A: {graveyard: [Super-Ancient Dinobeast], hand: [Monster Reborn], deck: [Battle Ox]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Super-Ancient Dinobeast}]
  expect: {illegal: 2}

Super-Electromagnetic Voltech Dragon:
- title: Batteryman AA gives it 1000 ATK, and Spells still reach it
  rules: ygo-2010
  players: {A: {field: [Batteryman AA], hand: [Super-Electromagnetic Voltech Dragon, Axe of Despair, Rush Recklessly]}}
  script:
    - {by: A, summon: Super-Electromagnetic Voltech Dragon}
    - {by: A, activate: Axe of Despair}
    - {by: A, activate: Rush Recklessly, link: 1}
  expect: {A: {field: [{card: Super-Electromagnetic Voltech Dragon, atk: 5100}, Axe of Despair]}}
- title: Batteryman C makes it pierce
  rules: ygo-2010
  players:
    A:
      field: [{card: Batteryman C, monster: {atk: 0, def: 0, level: 2, type: Thunder, attribute: LIGHT}}]
      hand: [Super-Electromagnetic Voltech Dragon]
    B: {field: [{card: Battle Ox, position: defense}]}
  script:
    - {by: A, summon: Super-Electromagnetic Voltech Dragon}
    - {by: A, attack: Super-Electromagnetic Voltech Dragon, target: Battle Ox}
  expect: {B: {life: 6600}}
- title: Batteryman D negates the Spells that target it
  rules: ygo-2010
  players:
    A:
      field: [{card: Batteryman D, monster: {atk: 0, def: 1900, level: 1, type: Thunder, attribute: LIGHT}}]
      hand: [Super-Electromagnetic Voltech Dragon, Axe of Despair, Rush Recklessly]
  script:
    - {by: A, summon: Super-Electromagnetic Voltech Dragon}
    - {by: A, activate: Super-Electromagnetic Voltech Dragon}
    - {by: A, activate: Axe of Despair}
    - {by: A, activate: Rush Recklessly, link: 1}
  expect: {A: {field: [{card: Super-Electromagnetic Voltech Dragon, atk: 2400}, Axe of Despair]}}
- title: Trap Hole can be chained before that applies
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Batteryman D, monster: {atk: 0, def: 1900, level: 1, type: Thunder, attribute: LIGHT}}]
      hand: [Super-Electromagnetic Voltech Dragon]
    B: {field: [Trap Hole]}
  script: [{by: A, summon: Super-Electromagnetic Voltech Dragon}, {by: B, activate: Trap Hole, link: 2}]
  expect: {A: {field: []}}

Superalloy Beast Raptinus:
- title: Made of two Geminis, it wakes the others
  rules: ygo-2010
  players:
    A:
      field: [Shadow Delver, Shadow Delver, Shadow Delver]
      hand: [Polymerization]
      extra: [Superalloy Beast Raptinus]
    B: {field: [Battle Ox]}
  script:
    - {by: A, activate: Polymerization, choose: [Shadow Delver, Shadow Delver]}
    - {by: A, activate: Shadow Delver}
    - {by: A, attack: Shadow Delver}
  expect: {B: {life: 6500}}

Superancient Deepsea King Coelacanth:
- title: It fills the field with small Fish, which cannot attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Superancient Deepsea King Coelacanth, Battle Ox, Feral Imp]
      hand: [Pot of Greed]
      deck: [7 Colored Fish, 7 Colored Fish, 7 Colored Fish]
  script: [{by: A, activate: Superancient Deepsea King Coelacanth}, {by: A, attack: 7 Colored Fish}]
  expect: {illegal: 2, A: {deck: [7 Colored Fish], graveyard: [Pot of Greed]}}
- title: That works once a turn
  rules: ygo-2010
  players:
    A:
      field: [Superancient Deepsea King Coelacanth, Battle Ox, Feral Imp, Gemini Elf, Compulsory Evacuation Device]
      hand: [Pot of Greed, Pot of Greed]
      deck: [7 Colored Fish, 7 Colored Fish, 7 Colored Fish]
  script:
    - {by: A, activate: Superancient Deepsea King Coelacanth}
    - {by: A, activate: Compulsory Evacuation Device, target: Battle Ox, link: 1}
    - {by: A, activate: Superancient Deepsea King Coelacanth, choose: [Pot of Greed]}
  expect: {illegal: 3}
- title: It Tributes another Fish against what targets it
  rules: ygo-2010
  players: {A: {hand: [Soul Taker]}, B: {field: [Superancient Deepsea King Coelacanth, 7 Colored Fish]}}
  script:
    - {by: A, activate: Soul Taker, target: Superancient Deepsea King Coelacanth}
    - {by: B, activate: Superancient Deepsea King Coelacanth}
  expect: {B: {field: [Superancient Deepsea King Coelacanth], life: 8000}}
- title: It cannot Tribute itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Soul Taker]}, B: {field: [Superancient Deepsea King Coelacanth]}}
  script:
    - {by: A, activate: Soul Taker, target: Superancient Deepsea King Coelacanth}
    - {by: B, activate: Superancient Deepsea King Coelacanth}
  expect: {illegal: 2}
- title: Today it negates the effect
  rules: ygo-modern
  players: {A: {hand: [Soul Taker]}, B: {field: [Superancient Deepsea King Coelacanth, 7 Colored Fish]}}
  script:
    - {by: A, activate: Soul Taker, target: Superancient Deepsea King Coelacanth}
    - {by: B, activate: Superancient Deepsea King Coelacanth}
  expect: {B: {field: [Superancient Deepsea King Coelacanth]}}

Supersonic Skull Flame:
- title: It banishes Skull Flame to come, and burns once a turn
  rules: ygo-2010
  players:
    A:
      hand: [Supersonic Skull Flame]
      graveyard:
        - Skull Flame
        - {card: Burning Skull Head, monster: {atk: 1000, def: 800, level: 3, type: Zombie, attribute: FIRE}}
        - Burning Skull Head
  script:
    - {by: A, special_summon: Supersonic Skull Flame}
    - {by: A, activate: Supersonic Skull Flame}
    - {by: A, activate: Supersonic Skull Flame}
  expect: {illegal: 3, B: {life: 7200}, A: {banished: [Skull Flame]}}
- title: It needs a Burning Skull Head for that
  rules: ygo-2010
  players: {A: {field: [Supersonic Skull Flame]}}
  script: [{by: A, activate: Supersonic Skull Flame}]
  expect: {illegal: 1}
- title: Sent from the field, it revives Skull Flame, and can be revived itself
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Supersonic Skull Flame], graveyard: [Skull Flame], hand: [Dark Hole, Monster Reborn]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Supersonic Skull Flame}, {by: A, activate: Monster Reborn}]
  expect: {A: {field: [Supersonic Skull Flame, Skull Flame]}}
- title: Not without its own Summon first
  rules: ygo-2010
  players: {A: {graveyard: [{card: Supersonic Skull Flame, proper: false}], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It cannot be Tribute Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp], hand: [Supersonic Skull Flame]}}
  script: [{by: A, summon: Supersonic Skull Flame}]
  expect: {illegal: 1}
