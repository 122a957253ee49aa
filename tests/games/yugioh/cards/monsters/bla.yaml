Black Brutdrago:
- title: It sends a Gemini to destroy a Spell or Trap, once a turn
  rules: ygo-2010
  players:
    A: {field: [Black Brutdrago], hand: [Elemental HERO Neos Alius, Elemental HERO Neos Alius]}
    B: {field: [Jar of Greed, Sakuretsu Armor]}
  script: [{by: A, activate: Black Brutdrago, choose: [Jar of Greed]}, {by: A, activate: Black Brutdrago}]
  expect: {illegal: 2, A: {graveyard: [Elemental HERO Neos Alius]}, B: {graveyard: [Jar of Greed]}}
- title: Destroyed, it revives a Gemini with its effect
  rules: ygo-2010
  players:
    A: {field: [{card: Tune4, monster: {atk: 0, def: 0, level: 4, type: Warrior, attribute: EARTH, tuner: true}}, Elemental HERO Neos Alius], extra: [Black Brutdrago], hand: [Dark Hole]}
  script:
  - {by: A, special_summon: Black Brutdrago}
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Black Brutdrago}
  expect: {A: {field: [{card: Elemental HERO Neos Alius, name: Elemental HERO Neos}]}}
- title: Its non-Tuners must be Geminis
  rules: ygo-2010
  players:
    A: {field: [{card: Tune4, monster: {atk: 0, def: 0, level: 4, type: Warrior, attribute: EARTH, tuner: true}}, Feral Imp], extra: [Black Brutdrago]}
  script: [{by: A, special_summon: Black Brutdrago}]
  expect: {illegal: 1}

Black Dragon's Chick:
- title: A borrowed Chick calls its borrower's dragon
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Brain Control, Red-Eyes B. Dragon]}, B: {field: [Black Dragon's Chick]}}
  script: [{by: A, activate: Brain Control}, {by: A, activate: Black Dragon's Chick}]
  expect: {A: {field: [Red-Eyes B. Dragon]}, B: {graveyard: [Black Dragon's Chick]}}

Black Luster Soldier:
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Black Luster Soldier]}}
  script: [{by: A, summon: Black Luster Soldier}]
  expect: {illegal: 1}

Black Luster Soldier - Envoy of the Beginning:
- title: Black Luster Soldier cannot be revived after a discard
  rules: ygo-2005
  players:
    A: {hand: [Black Luster Soldier - Envoy of the Beginning], field: [Raigeki Break, Call of the Haunted]}
    B: {field: [Waboku]}
  script: [{by: A, activate: Raigeki Break, choose: [Waboku]}, {by: A, activate: Call of the Haunted}]
  expect: {illegal: 2}
- title: Black Luster Soldier cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Black Luster Soldier - Envoy of the Beginning], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, summon: Black Luster Soldier - Envoy of the Beginning}]
  expect: {illegal: 1}
- title: It cannot banish after attacking
  rules: ygo-2005
  players: {A: {field: [Black Luster Soldier - Envoy of the Beginning, Feral Imp]}}
  script:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  expect: {illegal: 2}
- title: It cannot attack after banishing
  rules: ygo-2005
  players: {A: {field: [Black Luster Soldier - Envoy of the Beginning]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning}
  expect: {illegal: 2}
- title: It banishes once a turn
  rules: ygo-2005
  players: {A: {field: [Black Luster Soldier - Envoy of the Beginning]}, B: {field: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Gemini Elf}
  expect: {illegal: 2}
- title: It gets no third attack
  rules: ygo-2005
  players:
    A: {field: [Black Luster Soldier - Envoy of the Beginning]}
    B: {field: [Feral Imp, Gemini Elf, Battle Ox]}
  script:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Gemini Elf}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  expect: {illegal: 4}
- title: Skill Drain negates the banishing and leaves the ban on attacking
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Black Luster Soldier - Envoy of the Beginning]}, B: {field: [Feral Imp, Skill Drain]}}
  script:
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: B, activate: Skill Drain}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  expect: {illegal: 3, B: {field: [Feral Imp, Skill Drain]}}
- title: A second win gives no third attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Black Luster Soldier - Envoy of the Beginning]}, B: {field: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Gemini Elf}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  expect: {illegal: 4}
- title: Tryce does not give it a third attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field:
      - Black Luster Soldier - Envoy of the Beginning
      - {card: Twin Swords of Flashing Light - Tryce, equipped_to: Black Luster Soldier - Envoy of the Beginning}
    B: {field: [Feral Imp]}
  script:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning}
  expect: {illegal: 4}
- title: Turned face-down and up again, it may banish again
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Black Luster Soldier - Envoy of the Beginning], hand: [Book of Moon, Book of Taiyou]}
    B: {field: [Feral Imp, Gemini Elf]}
  script:
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, activate: Book of Moon, target: Black Luster Soldier - Envoy of the Beginning, link: 1}
  - {by: A, activate: Book of Taiyou}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Gemini Elf}
  expect: {B: {banished: [Feral Imp, Gemini Elf]}}
- title: Nor does a win in the second attack that Tryce gave
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field:
      - Black Luster Soldier - Envoy of the Beginning
      - {card: Twin Swords of Flashing Light - Tryce, equipped_to: Black Luster Soldier - Envoy of the Beginning}
    B: {field: [Feral Imp, Silver Fang]}
  script:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Silver Fang}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  expect: {illegal: 3}
- title: A second Battle Phase does not renew its effect
  rules: [ygo-2005, ygo-2010]
  players:
    A: {field: [Black Luster Soldier - Envoy of the Beginning, {card: Weather Report, position: set}]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}, Feral Imp, Silver Fang]}
  script:
  - {by: A, flip: Weather Report, choose: [yes]}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, pass: true, at: end_step}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Silver Fang}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  expect: {illegal: 6}
- title: From 2010 the second attack is gained at the end of the Damage Step
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [{card: Black Luster Soldier - Envoy of the Beginning, id: Soldier}]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, attack: Soldier, target: Gemini Elf}
  - {by: A, activate: Soldier, at: damage_step.end}
  - {by: A, attack: Soldier}
  expect: {B: {life: 3900}}

Black Potan:
- title: It survives battle beside a Tuner, and gains 800 LP when that leaves
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Battle Ox]}
    B: {field: [{card: Black Potan, position: defense}, {card: Water Spirit, position: defense}]}
  script: [{by: A, attack: Gemini Elf, target: Black Potan}, {by: A, attack: Battle Ox, target: Water Spirit}]
  expect: {B: {field: [Black Potan], life: 8800}}
- title: Alone it does not
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Black Potan, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Black Potan}]
  expect: {B: {field: []}}

Black Ptera:
- title: Sent from the field, it returns to the hand
  rules: ygo-2010
  players: {A: {field: [Black Ptera], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {hand: [Black Ptera]}}
- title: Not after a battle
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Black Ptera]}}
  script: [{by: A, attack: Gemini Elf, target: Black Ptera}]
  expect: {B: {graveyard: [Black Ptera]}}

Black Rose Dragon:
- title: It turns a monster once a turn
  rules: ygo-2010
  players:
    A: {field: [Black Rose Dragon], graveyard: [Lonefire Blossom, Lonefire Blossom]}
    B: {field: [{card: Feral Imp, position: defense}, {card: Gemini Elf, position: defense}]}
  script: [{by: A, activate: Black Rose Dragon, target: Feral Imp}, {by: A, activate: Black Rose Dragon}]
  expect: {illegal: 2}

Black Salvo:
- title: It revives a Level 4 DARK Machine in Defense Position
  rules: ygo-2010
  players: {A: {hand: [Black Salvo], graveyard: [Mechanicalchaser, Feral Imp]}}
  script: [{by: A, summon: Black Salvo}, {by: A, activate: Black Salvo}]
  expect: {A: {field: [Black Salvo, {card: Mechanicalchaser, position: defense}]}}
- title: A Cannon Soldier that Tributes itself stays negated
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {hand: [Black Salvo], graveyard: [Cannon Soldier]}}
  script:
  - {by: A, summon: Black Salvo}
  - {by: A, activate: Black Salvo}
  - {by: A, activate: Cannon Soldier, choose: [Cannon Soldier]}
  expect: {B: {life: 8000}, A: {field: [Black Salvo]}}

Black Stego:
- title: It crouches when it is attacked
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Black Stego]}}
  script: [{by: A, attack: Gemini Elf, target: Black Stego}]
  expect: {A: {life: 7900}, B: {field: [{card: Black Stego, position: defense}]}}

Black Tyranno:
- title: It goes past defenders, face-down ones too
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Black Tyranno]}
    B: {field: [{card: Feral Imp, position: defense}, {card: Gemini Elf, position: set}]}
  script: [{by: A, attack: Black Tyranno}]
  expect: {B: {life: 5400}}
- title: A Set Trap stops that
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Black Tyranno]}, B: {field: [{card: Feral Imp, position: defense}, Waboku]}}
  script: [{by: A, attack: Black Tyranno}]
  expect: {illegal: 1}
- title: An Attack Position monster stops that
  rules: ygo-2005
  players: {A: {field: [Black Tyranno]}, B: {field: [{card: Feral Imp, position: defense}, Gemini Elf]}}
  script: [{by: A, attack: Black Tyranno}]
  expect: {illegal: 1}
- title: Ring of Magnetism on a defender forbids the direct attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Black Tyranno, {card: Ring of Magnetism, equipped_to: Feral Imp}]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script: [{by: A, attack: Black Tyranno}]
  expect: {illegal: 1}
- title: A defender that stands up during its direct attack makes a replay
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Black Tyranno, Enemy Controller]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script:
  - {by: A, attack: Black Tyranno}
  - {by: A, activate: Enemy Controller, target: Feral Imp, effect: 1}
  - {by: A, attack: Black Tyranno, target: Feral Imp}
  expect: {B: {life: 6700}}

Black Veloci:
- title: It gains 400 when it attacks a monster, and loses 400 when it is attacked
  rules: ygo-2010
  players: {A: {field: [Black Veloci]}, B: {field: [Black Veloci]}}
  script: [{by: A, attack: Black Veloci, target: B/Black Veloci}]
  expect: {B: {life: 7200}}
- title: It gains nothing in a direct attack
  rules: ygo-2010
  players: {A: {field: [Black Veloci]}}
  script: [{by: A, attack: Black Veloci}]
  expect: {B: {life: 6200}}
- title: Nothing changes before the Damage Step
  rules: ygo-2010
  players: {A: {field: [Black Veloci]}, B: {field: [Black Veloci]}}
  script: [{by: A, attack: Black Veloci, target: B/Black Veloci}]
  until: before_damage_step
  expect: {A: {field: [{card: Black Veloci, atk: 1800}]}, B: {field: [{card: Black Veloci, atk: 1800}]}}

Blade Knight:
- title: Alone, it silences a Flip Effect
  rules: ygo-2005
  players: {A: {field: [Blade Knight]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Blade Knight, target: Man-Eater Bug}]
  expect: {A: {field: [Blade Knight]}}
- title: With company it does not
  rules: ygo-2005
  players: {A: {field: [Blade Knight, Feral Imp]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Blade Knight, target: Man-Eater Bug}, {by: B, choose: [Blade Knight]}]
  expect: {A: {field: [Feral Imp]}}
- title: A face-down ally keeps it from negating
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Blade Knight, {card: Feral Imp, position: set}]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script: [{by: A, attack: Blade Knight, target: Man-Eater Bug}, {by: B, activate: Man-Eater Bug, target: Blade Knight}]
  expect: {A: {graveyard: [Blade Knight]}}

Blade Rabbit:
- title: Crouching destroys a monster
  rules: ygo-2005
  players: {A: {field: [Blade Rabbit]}, B: {field: [Gemini Elf]}}
  script: [{by: A, change_position: Blade Rabbit}]
  expect: {B: {graveyard: [Gemini Elf]}}

Bladefly:
- title: WIND gains and EARTH loses, on both sides
  rules: ygo-2005
  players: {A: {field: [Bladefly, Gemini Elf]}, B: {field: [Baby Dragon]}}
  expect:
    A: {field: [{card: Bladefly, atk: 1100}, {card: Gemini Elf, atk: 1500}]}
    B: {field: [{card: Baby Dragon, atk: 1700}]}

Blast Asmodian:
- title: A chained Spell or Trap costs the opponent 500, once for the chain
  rules: ygo-2010
  players:
    A: {field: [Blast Asmodian, Jar of Greed, Jar of Greed], hand: [Blue Medicine], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Blue Medicine}, {by: A, activate: Jar of Greed}, {by: A, activate: Jar of Greed}]
  expect: {B: {life: 7500}}
- title: One that starts a chain costs nothing
  rules: ygo-2010
  players: {A: {field: [Blast Asmodian], hand: [Blue Medicine]}}
  script: [{by: A, activate: Blue Medicine}]
  expect: {B: {life: 8000}}
- title: A card that is chained to its effect sets it off again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blast Asmodian, Jar of Greed, Jar of Greed], hand: [Blue Medicine], deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Blue Medicine}
  - {by: A, activate: Jar of Greed}
  - {by: A, activate: Blast Asmodian}
  - {by: A, activate: Jar of Greed, link: 2}
  expect: {B: {life: 7000}}
- title: It does not see the chain that revives it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted, Jar of Greed], graveyard: [Blast Asmodian], deck: [Feral Imp]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Jar of Greed}]
  expect: {B: {life: 8000}}

Blast Juggler:
- title: It destroys two weak monsters
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Blast Juggler]}, B: {field: [Basic Insect, Mystical Elf, Feral Imp]}}
  script: [{by: A, activate: Blast Juggler}]
  expect: {A: {graveyard: [Blast Juggler]}, B: {field: [Feral Imp]}}
- title: It is not one of the two
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Blast Juggler]}, B: {field: [Basic Insect]}}
  script: [{by: A, activate: Blast Juggler}]
  expect: {illegal: 1}

Blast Magician:
- title: It spends the counters of two Spells
  rules: ygo-2005
  players:
    A: {field: [Blast Magician], hand: [Pot of Greed, Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: A, activate: Pot of Greed, link: 1}
  - {by: A, activate: Blast Magician, target: Feral Imp}
  - {by: A, activate: Blast Magician}
  expect: {illegal: 4, B: {graveyard: [Feral Imp]}}
- title: A boost in response puts the target out of reach
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Blast Magician, counters: {spell: 2}}]}, B: {field: [Feral Imp, Rush Recklessly]}}
  script: [{by: A, activate: Blast Magician, target: Feral Imp}, {by: B, activate: Rush Recklessly, target: Feral Imp}]
  expect: {B: {field: [Feral Imp]}}
- title: It gets no counter from a Spell that was activated before it came
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Call of the Haunted], hand: [Pot of Greed], graveyard: [Blast Magician], deck: [Feral Imp, Feral Imp]}
    B: {field: [Basic Insect]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: A, activate: Call of the Haunted, link: 2}
  - {by: A, activate: Blast Magician}
  expect: {illegal: 3}

Blast Sphere:
- title: Blast Sphere blows up its attacker in that player's next Standby Phase
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Blast Sphere, equipped_to: Gemini Elf}]}}
  until: main_phase_1
  expect: {A: {life: 6100, field: []}, B: {graveyard: [Blast Sphere]}}
- title: An absorbed Blast Sphere does not go off
  rules: ygo-2005
  players: {A: {field: [Thousand-Eyes Restrict]}, B: {field: [Blast Sphere], deck: [Waboku]}}
  script: [{by: A, activate: Thousand-Eyes Restrict}, {by: B, pass: true, turn: 4, at: main_phase_1}]
  expect: {A: {field: [{card: Thousand-Eyes Restrict, atk: 1400}, Blast Sphere]}, B: {life: 8000}}

Blazewing Butterfly:
- title: Summoned again, it is Tributed to revive a Gemini with its effect
  rules: ygo-2010
  players: {A: {field: [Blazewing Butterfly], graveyard: [Elemental HERO Neos Alius]}}
  script: [{by: A, summon: Blazewing Butterfly}, {by: A, activate: Blazewing Butterfly}]
  expect: {A: {field: [{card: Elemental HERO Neos Alius, name: Elemental HERO Neos}]}}
- title: As a Normal Monster it cannot
  rules: ygo-2010
  players: {A: {field: [Blazewing Butterfly], graveyard: [Elemental HERO Neos Alius]}}
  script: [{by: A, activate: Blazewing Butterfly}]
  expect: {illegal: 1}

Blazing Hiita:
- title: It trades a FIRE monster for one in the hand, once a turn
  rules: ygo-2010
  players: {A: {field: [Blazing Hiita, Charcoal Inpachi], hand: [Flamvell Guard, Charcoal Inpachi]}}
  script: [{by: A, activate: Blazing Hiita, choose: [Flamvell Guard]}, {by: A, activate: Blazing Hiita}]
  expect: {illegal: 2, A: {field: [Blazing Hiita, Flamvell Guard]}}
- title: That monster is destroyed when Hiita leaves
  rules: ygo-2010
  players: {A: {field: [Blazing Hiita, Charcoal Inpachi, Compulsory Evacuation Device], hand: [Flamvell Guard]}}
  script:
  - {by: A, activate: Blazing Hiita}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Blazing Hiita], link: 1}
  expect: {A: {field: []}}
- title: Not if Hiita is face-down then
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blazing Hiita, Charcoal Inpachi, Compulsory Evacuation Device], hand: [Flamvell Guard, Book of Moon]}
  script:
  - {by: A, activate: Blazing Hiita}
  - {by: A, activate: Book of Moon, choose: [Blazing Hiita], link: 1}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Blazing Hiita], link: 1}
  expect: {A: {field: [Flamvell Guard]}}
