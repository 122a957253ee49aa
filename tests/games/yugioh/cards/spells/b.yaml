Back to Square One:
- title: A Set monster is drawn again next turn
  rules: ygo-2005
  players:
    A: {hand: [Back to Square One, Battle Ox]}
    B: {field: [{card: Feral Imp, position: set}], deck: [Mystical Elf, Mystical Elf, Mystical Elf]}
  script: [{by: A, activate: Back to Square One}]
  until: standby_phase
  expect: {A: {graveyard: [Back to Square One, Battle Ox]}, B: {field: [], hand: [Feral Imp]}}

Bait Doll:
- title: A Trap whose moment it is not is destroyed
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Bait Doll]}, B: {field: [Mirror Force]}}
  script: [{by: A, activate: Bait Doll}]
  expect: {A: {deck: [Bait Doll]}, B: {graveyard: [Mirror Force]}}
- title: A forced Imperial Order stays, and the Doll still goes back
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Bait Doll]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Bait Doll}]
  expect: {A: {deck: [Bait Doll]}, B: {field: [{card: Imperial Order, position: face_up}]}}
- title: A chained Imperial Order keeps it out of the Deck
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Bait Doll]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Bait Doll}, {by: B, activate: Imperial Order}]
  expect: {A: {deck: [], graveyard: [Bait Doll]}}
- title: The owner of a forced Trap pays for it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Bait Doll], field: [Feral Imp]}, B: {field: [Raigeki Break], hand: [Pot of Greed]}}
  script: [{by: A, activate: Bait Doll}, {by: B, choose: [Feral Imp]}]
  expect: {A: {field: []}, B: {graveyard: [Raigeki Break, Pot of Greed]}}
- title: It goes back although its target has gone
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Bait Doll]}, B: {field: [{card: Waboku, id: it}, Mystical Space Typhoon]}}
  script: [{by: A, activate: Bait Doll, target: it}, {by: B, activate: Mystical Space Typhoon, target: it}]
  expect: {A: {deck: [Bait Doll]}}
- title: Under Jinzo a forced Continuous Trap stays face-up
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Bait Doll], field: [Jinzo]}, B: {field: [Gravity Bind]}}
  script: [{by: A, activate: Bait Doll}]
  expect: {B: {field: [{card: Gravity Bind, position: face_up}]}}
- title: A Spell stays Set
  rules: ygo-2005
  players: {A: {hand: [Bait Doll]}, B: {field: [Pot of Greed]}}
  script: [{by: A, activate: Bait Doll}]
  expect: {A: {deck: [Bait Doll]}, B: {field: [{card: Pot of Greed, position: set}]}}
- title: Chain Burst hurts the owner of the forced Trap
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Bait Doll], field: [{card: Chain Burst, position: face_up}]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Bait Doll}]
  expect: {B: {life: 7000}}
- title: Statue of the Wicked leaves no token
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Bait Doll]}, B: {field: [Statue of the Wicked]}}
  script: [{by: A, activate: Bait Doll}]
  expect: {B: {field: []}}
- title: G.B. Hunter forbids it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Bait Doll]}, B: {field: [G.B. Hunter, Mirror Force]}}
  script: [{by: A, activate: Bait Doll}]
  expect: {illegal: 1}

Ballista of Rampart Smashing:
- title: The gain is only for the calculation
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Ballista of Rampart Smashing], field: [Feral Imp]}
    B: {field: [{card: Mystical Elf, position: set}]}
  script: [{by: A, activate: Ballista of Rampart Smashing}, {by: A, attack: Feral Imp, target: Mystical Elf}]
  expect: {A: {field: [Ballista of Rampart Smashing, {card: Feral Imp, atk: 1300}]}, B: {field: []}}
- title: Not against a face-up defender
  rules: ygo-2005
  players:
    A: {hand: [Ballista of Rampart Smashing], field: [Feral Imp]}
    B: {field: [{card: Mystical Elf, position: defense}]}
  script:
  - {by: A, activate: Ballista of Rampart Smashing, target: Feral Imp}
  - {by: A, attack: Feral Imp, target: Mystical Elf}
  expect: {A: {life: 7300}}
- title: The flipped monster does not yet see the gain
  rules: ygo-2005
  players:
    A: {hand: [Ballista of Rampart Smashing], field: [Feral Imp]}
    B: {field: [{card: Reflect Bounder, position: set}]}
  script: [{by: A, activate: Ballista of Rampart Smashing}, {by: A, attack: Feral Imp, target: Reflect Bounder}]
  until: damage_step.before_calculation
  expect: {A: {field: [Ballista of Rampart Smashing, {card: Feral Imp, atk: 1300}]}}
- title: It gives nothing when another monster attacks
  rules: ygo-2005
  players:
    A: {hand: [Ballista of Rampart Smashing], field: [Feral Imp, Battle Ox]}
    B: {field: [{card: Mystical Elf, position: set}]}
  script:
  - {by: A, activate: Ballista of Rampart Smashing, target: Feral Imp}
  - {by: A, attack: Battle Ox, target: Mystical Elf}
  until: damage_step.calculation
  expect: {A: {field: [Ballista of Rampart Smashing, {card: Feral Imp, atk: 1300}, Battle Ox]}}

Banner of Courage:
- title: Two add up, and only for the Battle Phase
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Banner of Courage], field: [{card: Banner of Courage, position: face_up}, Feral Imp]}, B: {}}
  script: [{by: A, activate: Banner of Courage}, {by: A, attack: Feral Imp}]
  until: main_phase_2
  expect: {A: {field: [Banner of Courage, Banner of Courage, {card: Feral Imp, atk: 1300}]}, B: {life: 6300}}
- title: It gives nothing in the opponent's Battle Phase
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Banner of Courage, position: face_up}, Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}]
  expect: {B: {life: 7600}}

Battery Charger:
- title: It revives a Batteryman
  rules: ygo-2005
  players: {A: {hand: [Battery Charger], graveyard: [Batteryman AA, Feral Imp]}, B: {}}
  script: [{by: A, activate: Battery Charger}]
  expect: {A: {field: [Batteryman AA], life: 7500}}

Battle Tuned:
- title: A banished Tuner's ATK is gained for good
  rules: ygo-2010
  players: {A: {hand: [Battle Tuned], field: [Feral Imp], graveyard: [Tune Warrior]}}
  script: [{by: A, activate: Battle Tuned}]
  until: next_turn
  expect: {A: {field: [{card: Feral Imp, atk: 2900}], banished: [Tune Warrior]}}
- title: The Tuner is a target, and nothing is gained if it has gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Battle Tuned], field: [Feral Imp], graveyard: [Tune Warrior]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Battle Tuned}, {by: B, activate: D.D. Crow}]
  expect: {A: {field: [{card: Feral Imp, atk: 1300}]}}

Beast Fangs:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Beast Fangs], field: [Silver Fang, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Beast Fangs}]
  expect: {A: {field: [Beast Fangs, {card: Silver Fang, atk: 1500, def: 1100}, Giant Soldier of Stone]}}

Berserker Crush:
- title: Winged Kuriboh takes a banished monster's ATK and DEF
  rules: ygo-2010
  players: {A: {hand: [Berserker Crush], field: [Winged Kuriboh], graveyard: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Berserker Crush}]
  expect: {A: {field: [{card: Winged Kuriboh, atk: 3000, def: 2500}], banished: [Blue-Eyes White Dragon]}}

Big Bang Shot:
- title: It adds 400 and pierces
  rules: ygo-2005
  players: {A: {hand: [Big Bang Shot], field: [Feral Imp]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, activate: Big Bang Shot, target: Feral Imp}, {by: A, attack: Feral Imp, target: Battle Ox}]
  expect: {B: {life: 7300}}
- title: The monster is banished between two links
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Change of Heart]}
    B: {field: [Feral Imp, {card: Big Bang Shot, position: face_up, equipped_to: Feral Imp}, Mystical Space Typhoon]}
  script: [{by: A, activate: Change of Heart}, {by: B, activate: Mystical Space Typhoon, target: Big Bang Shot}]
  expect: {A: {field: []}, B: {banished: [Feral Imp]}}
- title: A monster that is turned face-down stays
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Book of Moon], field: [Feral Imp, {card: Big Bang Shot, position: face_up, equipped_to: Feral Imp}]}
    B: {}
  script: [{by: A, activate: Book of Moon}]
  expect: {A: {field: [{card: Feral Imp, position: set}], graveyard: [Book of Moon, Big Bang Shot]}}
- title: On the opponent's monster it hurts the attacker's player
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {field: [Dark Magician]}
    B:
      field:
      - {card: Giant Soldier of Stone, position: defense}
      - {card: Big Bang Shot, position: face_up, equipped_to: A/Dark Magician}
  script: [{by: A, attack: Dark Magician, target: Giant Soldier of Stone}]
  expect: {A: {life: 7100}, B: {life: 8000}}
- title: Sent as a cost it takes the monster along
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Emergency Provisions]
      field: [Feral Imp, {card: Big Bang Shot, position: face_up, equipped_to: Feral Imp}]
    B: {}
  script: [{by: A, activate: Emergency Provisions}]
  expect: {A: {banished: [Feral Imp]}}
- title: Under Imperial Order its loss banishes nothing
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {field: [{card: Imperial Order, position: face_up}, Dust Tornado]}
    B: {field: [Feral Imp, {card: Big Bang Shot, position: face_up, equipped_to: Feral Imp}]}
  script: [{by: A, activate: Dust Tornado, target: Big Bang Shot}]
  expect: {B: {field: [Feral Imp]}}
- title: Fiber Jar takes the monster to the Deck with it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      field:
      - {card: Fiber Jar, position: set}
      - Feral Imp
      - {card: Big Bang Shot, position: face_up, equipped_to: Feral Imp}
      deck: [Pot of Greed, Pot of Greed, Pot of Greed]
    B: {deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]}
  script: [{by: A, flip: Fiber Jar}]
  expect: {A: {banished: [], field: []}}
- title: On the opponent's monster it pierces its own player's opponent
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Dark Magician]}
    B:
      field:
      - {card: Giant Soldier of Stone, position: defense}
      - {card: Big Bang Shot, position: face_up, equipped_to: A/Dark Magician}
  script: [{by: A, attack: Dark Magician, target: Giant Soldier of Stone}]
  expect: {A: {life: 7100}, B: {life: 8000}}

Big Evolution Pill:
- title: For a Tributed Dinosaur, big ones need no Tribute
  rules: ygo-2010
  players: {A: {hand: [Big Evolution Pill, Black Tyranno], field: [Sabersaurus]}}
  script: [{by: A, activate: Big Evolution Pill}, {by: A, summon: Black Tyranno}]
  expect: {A: {field: [Big Evolution Pill, Black Tyranno]}}
- title: It lasts into the opponent's third turn
  rules: ygo-2010
  players:
    A: {hand: [Big Evolution Pill], field: [Sabersaurus], deck: [Petit Moth, Petit Moth]}
    B: {deck: [Petit Moth, Petit Moth, Petit Moth]}
  script: [{by: A, activate: Big Evolution Pill}, {by: B, pass: true, turn: 8, at: main_phase_1}]
  expect: {A: {field: [Big Evolution Pill]}}
- title: It is destroyed as that ends
  rules: ygo-2010
  players:
    A: {hand: [Big Evolution Pill], field: [Sabersaurus], deck: [Petit Moth, Petit Moth, Petit Moth]}
    B: {deck: [Petit Moth, Petit Moth, Petit Moth]}
  script: [{by: A, activate: Big Evolution Pill}, {by: A, pass: true, turn: 9, at: main_phase_1}]
  expect: {A: {field: []}}

Big Wave Small Wave:
- title: As many come as went, of any Level
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Big Wave Small Wave, Giga Gagagigo, Giga Gagagigo]
      field: [7 Colored Fish, {card: 7 Colored Fish, position: set}]
    B: {}
  script: [{by: A, activate: Big Wave Small Wave, choose: ['yes', Giga Gagagigo, Giga Gagagigo]}]
  expect: {A: {field: [Giga Gagagigo, {card: 7 Colored Fish, position: set}], hand: [Giga Gagagigo]}}
- title: The Summon may be declined
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Big Wave Small Wave, Giga Gagagigo], field: [7 Colored Fish]}, B: {}}
  script: [{by: A, activate: Big Wave Small Wave, choose: ['no']}]
  expect: {A: {field: [], hand: [Giga Gagagigo]}}
- title: It needs a WATER monster of yours
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Big Wave Small Wave, Giga Gagagigo]}, B: {field: [7 Colored Fish]}}
  script: [{by: A, activate: Big Wave Small Wave}]
  expect: {illegal: 1}

Black Garden:
- title: A Summoned monster is halved, and the other side gets a token
  rules: ygo-2010
  players: {A: {hand: [Black Garden, Gemini Elf]}}
  script: [{by: A, activate: Black Garden}, {by: A, summon: Gemini Elf}]
  expect:
    A: {field: [Black Garden, {card: Gemini Elf, atk: 950}]}
    B: {field: [{card: Rose Token, position: attack}]}
- title: A monster that Spells do not affect keeps its ATK, and still gives a token
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Feral Imp], hand: [Horus the Black Flame Dragon LV6]}
    B: {field: [{card: Black Garden, position: face_up}]}
  script: [{by: A, summon: Horus the Black Flame Dragon LV6}]
  expect: {A: {field: [{card: Horus the Black Flame Dragon LV6, atk: 2300}]}, B: {field: [Black Garden, Rose Token]}}
- title: No token comes if the monster has gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Black Garden, position: face_up}], hand: [Gemini Elf]}
    B: {field: [Torrential Tribute]}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Torrential Tribute}]
  expect: {B: {field: []}}
- title: Its player's Scapegoat gives no token
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Black Garden, position: face_up}], hand: [Scapegoat]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {B: {field: []}}
- title: The opponent's gives just one
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Scapegoat]}, B: {field: [{card: Black Garden, position: face_up}]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {B: {field: [Black Garden, Rose Token]}}
- title: The Shallow Grave gives one to each side
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Black Garden, position: face_up}], hand: [The Shallow Grave], graveyard: [Feral Imp]}
    B: {graveyard: [Gemini Elf]}
  script: [{by: A, activate: The Shallow Grave}]
  expect: {A: {field: [Black Garden, Feral Imp, Rose Token]}, B: {field: [Gemini Elf, Rose Token]}}
- title: A Flip Summon is left alone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Black Garden, position: face_up}, {card: Gemini Elf, position: set}]}}
  script: [{by: A, flip: Gemini Elf}]
  expect: {A: {field: [Black Garden, {card: Gemini Elf, atk: 1900}]}, B: {field: []}}
- title: It goes with all the Plants to revive a monster of their total ATK
  rules: ygo-2010
  players:
    A: {field: [{card: Black Garden, position: face_up}, Rose Token], graveyard: [Tune Warrior, Feral Imp]}
    B: {field: [Rose Token]}
  script: [{by: A, activate: Black Garden}]
  expect: {A: {field: [{card: Tune Warrior, atk: 1600}]}, B: {field: []}}
- title: If the total has changed, they are destroyed for nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Black Garden, position: face_up}, Rose Token], graveyard: [Tune Warrior]}
    B: {field: [Rose Token, Rush Recklessly]}
  script: [{by: A, activate: Black Garden}, {by: B, activate: Rush Recklessly, choose: [B/Rose Token]}]
  expect: {A: {field: []}, B: {field: []}}
- title: If it is destroyed first, the Plants stay
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Black Garden, position: face_up}, Rose Token], graveyard: [Mystical Elf]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Black Garden}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {field: [Rose Token]}}
- title: It needs a Plant
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Black Garden, position: face_up}], graveyard: [Labyrinth Wall]}}
  script: [{by: A, activate: Black Garden}]
  expect: {illegal: 1}
- title: Today the Summoner makes the token, so Scapegoat gives none
  rules: ygo-modern
  players: {A: {hand: [Scapegoat]}, B: {field: [{card: Black Garden, position: face_up}]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {B: {field: [Black Garden]}}
- title: Today too a Normal Summon is halved and gives a token
  rules: ygo-modern
  players: {A: {hand: [Gemini Elf]}, B: {field: [{card: Black Garden, position: face_up}]}}
  script: [{by: A, summon: Gemini Elf}]
  expect: {A: {field: [{card: Gemini Elf, atk: 950}]}, B: {field: [Black Garden, Rose Token]}}
- title: Today a changed total does not matter
  rules: ygo-modern
  players:
    A: {field: [{card: Black Garden, position: face_up}, Rose Token], graveyard: [Tune Warrior]}
    B: {field: [Rose Token, Rush Recklessly]}
  script: [{by: A, activate: Black Garden}, {by: B, activate: Rush Recklessly, choose: [B/Rose Token]}]
  expect: {A: {field: [Tune Warrior]}}
- title: It cannot be used while it cannot be destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Black Garden, position: face_up}, Rose Token, {card: Field Barrier, position: face_up}], graveyard: [Mystical Elf]}
  script: [{by: A, activate: Black Garden}]
  expect: {illegal: 1}

Black Illusion Ritual:
- title: Any Tribute Summons Relinquished
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Black Illusion Ritual, Relinquished, Feral Imp]}}
  script: [{by: A, activate: Black Illusion Ritual}]
  expect: {A: {field: [Relinquished], graveyard: [Feral Imp, Black Illusion Ritual]}}
- title: It needs a Tribute
  rules: ygo-2005
  players: {A: {hand: [Black Illusion Ritual, Relinquished]}}
  script: [{by: A, activate: Black Illusion Ritual}]
  expect: {illegal: 1}

Black Luster Ritual:
- title: Eight Levels Summon the Soldier
  rules: ygo-2005
  players: {A: {hand: [Black Luster Ritual, Black Luster Soldier, Feral Imp], field: [Battle Ox]}, B: {}}
  script: [{by: A, activate: Black Luster Ritual}]
  expect: {A: {field: [Black Luster Soldier], graveyard: [Black Luster Ritual, Feral Imp, Battle Ox]}}

Black Magic Ritual:
- title: It Summons Magician of Black Chaos for eight Levels
  rules: ygo-2010
  players:
    A: {hand: [Black Magic Ritual, {card: Magician of Black Chaos, monster: {atk: 2800, def: 2600, level: 8}}, Gemini Elf, Feral Imp]}
  script: [{by: A, activate: Black Magic Ritual}]
  expect: {A: {field: [Magician of Black Chaos]}}

Black Pendant:
- title: It gives 500 ATK
  rules: ygo-2005
  players: {A: {hand: [Black Pendant], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Black Pendant}]
  expect: {A: {field: [Black Pendant, {card: Feral Imp, atk: 1800}]}}
- title: It burns even from face-down
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Black Pendant]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {life: 7500}}
- title: It does not burn if its activation is negated
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Black Pendant], field: [Feral Imp]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Black Pendant}, {by: B, activate: Solemn Judgment}]
  expect: {B: {life: 4000}}
- title: Barrel Behind the Door cannot turn it back
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon], field: [Barrel Behind the Door]}, B: {field: [Black Pendant]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Black Pendant}, {by: A, activate: Barrel Behind the Door}]
  expect: {illegal: 2}
- title: It burns under Imperial Order
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {field: [{card: Imperial Order, position: face_up}, Dust Tornado]}, B: {field: [Black Pendant]}}
  script: [{by: A, activate: Dust Tornado, target: Black Pendant}]
  expect: {A: {life: 7500}}

Black Whirlwind:
- title: It finds nothing once the monster is face-down
  rules: ygo-2010
  players:
    A: {field: [{card: Black Whirlwind, position: face_up}], hand: [Blackwing - Shura the Blue Flame], deck: [Blackwing - Gale the Whirlwind]}
    B: {field: [Book of Moon]}
  script:
  - {by: A, summon: Blackwing - Shura the Blue Flame}
  - {by: A, activate: Black Whirlwind}
  - {by: B, activate: Book of Moon}
  expect: {A: {hand: []}}

Blaze Accelerator:
- title: It fires a small Pyro at a monster, and its player cannot attack
  rules: ygo-2010
  players: {A: {hand: [Blaze Accelerator, Charcoal Inpachi], field: [Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Blaze Accelerator}, {by: A, activate: Blaze Accelerator}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 3, B: {graveyard: [Feral Imp]}, A: {graveyard: [Charcoal Inpachi]}}
- title: It cannot follow an attack
  rules: ygo-2010
  players:
    A: {field: [{card: Blaze Accelerator, position: face_up}, Gemini Elf], hand: [Charcoal Inpachi]}
    B: {field: [Feral Imp, Battle Ox]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: A, activate: Blaze Accelerator}]
  expect: {illegal: 2}
- title: The Pyro is sent even if the target has gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Blaze Accelerator, position: face_up}], hand: [Charcoal Inpachi]}
    B: {field: [Feral Imp, Compulsory Evacuation Device]}
  script: [{by: A, activate: Blaze Accelerator}, {by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {graveyard: [Charcoal Inpachi]}}
- title: Even a monster that Spells do not affect cannot attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Blaze Accelerator, position: face_up}, Horus the Black Flame Dragon LV6], hand: [Charcoal Inpachi]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Blaze Accelerator}, {by: A, attack: Horus the Black Flame Dragon LV6}]
  expect: {illegal: 2}

Blessings of the Nile:
- title: Two cards discarded at once give 1000
  rules: ygo-2005
  players:
    A: {hand: [Card Destruction]}
    B:
      field: [{card: Blessings of the Nile, position: face_up}]
      hand: [Feral Imp, Battle Ox]
      deck: [Mystical Elf, Mystical Elf]
  script: [{by: A, activate: Card Destruction}]
  expect: {B: {life: 9000}}
- title: Your own effect gives nothing
  rules: ygo-2005
  players: {A: {hand: [Blessings of the Nile, Graceful Charity], deck: [Feral Imp, Feral Imp, Feral Imp]}, B: {}}
  script: [{by: A, activate: Blessings of the Nile}, {by: A, activate: Graceful Charity}]
  expect: {A: {life: 8000}}

Block Attack:
- title: The target crouches
  rules: ygo-2005
  players: {A: {hand: [Block Attack]}, B: {field: [Feral Imp, {card: Battle Ox, position: defense}]}}
  script: [{by: A, activate: Block Attack}]
  expect: {B: {field: [{card: Feral Imp, position: defense}, {card: Battle Ox, position: defense}]}}

Blue Medicine:
- title: It heals 400
  rules: ygo-2005
  players: {A: {hand: [Blue Medicine]}, B: {}}
  script: [{by: A, activate: Blue Medicine}]
  expect: {A: {life: 8400}}

Bonding - H2O:
- title: Face-down Tributes pay for Water Dragon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Bonding - H2O], field: [{card: Hydrogeddon, monster: {atk: 0, def: 0}, position: set}, Hydrogeddon, {card: Oxygeddon, monster: {atk: 0, def: 0}}], graveyard: [{card: Water Dragon, monster: {atk: 2800, def: 2600}}]}
  script: [{by: A, activate: Bonding - H2O, choose: [Hydrogeddon]}]
  expect: {A: {field: [Water Dragon]}}

Book of Eclipse:
- title: All face-up monsters are turned down
  rules: ygo-2010
  players: {A: {hand: [Book of Eclipse], field: [Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Book of Eclipse}]
  expect: {A: {field: [{card: Gemini Elf, position: set}]}, B: {field: [{card: Feral Imp, position: set}]}}
- title: In the End Phase all the opponent's are flipped, with no chain, for a card each
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Book of Eclipse], field: [Gemini Elf]}
    B: {field: [Feral Imp, {card: Battle Ox, position: set}], deck: [Pot of Greed, Pot of Greed, Pot of Greed]}
  script: [{by: A, activate: Book of Eclipse}]
  until: next_turn
  expect:
    A: {field: [{card: Gemini Elf, position: set}]}
    B: {field: [{card: Feral Imp, position: defense}, {card: Battle Ox, position: defense}], hand: [Pot of Greed, Pot of Greed]}
    activations: [{card: Book of Eclipse}]

Book of Life:
- title: It needs a monster to banish
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Book of Life], graveyard: [Skull Servant]}, B: {}}
  script: [{by: A, activate: Book of Life}]
  expect: {illegal: 1}
- title: Kycoo forbids it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Book of Life], graveyard: [Skull Servant]}
    B: {field: [Kycoo the Ghost Destroyer], graveyard: [Feral Imp]}
  script: [{by: A, activate: Book of Life}]
  expect: {illegal: 1}
- title: A Kycoo that comes in the chain stops only the banishing
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Book of Life], graveyard: [Skull Servant]}
    B: {field: [Call of the Haunted], graveyard: [Feral Imp, Kycoo the Ghost Destroyer]}
  script:
  - {by: A, activate: Book of Life, choose: [Feral Imp]}
  - {by: B, activate: Call of the Haunted, target: Kycoo the Ghost Destroyer}
  expect: {A: {field: [Skull Servant]}, B: {graveyard: [Feral Imp]}}
- title: A target that is no longer a Zombie stays, and the other is still banished
  source: "https://www.edisonformat.com/rulings"
  rules: [ygo-2010, ygo-modern]
  players:
    A: {hand: [Book of Life], field: [{card: Zombie World, position: face_up}], graveyard: [Gemini Elf]}
    B: {field: [Mystical Space Typhoon], graveyard: [Feral Imp]}
  script: [{by: A, activate: Book of Life}, {by: B, activate: Mystical Space Typhoon, target: Zombie World}]
  expect: {A: {field: []}, B: {banished: [Feral Imp]}}
- title: D.D. Crow on the Zombie does not save the other target
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Book of Life], graveyard: [Mezuki]}, B: {hand: [D.D. Crow], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Book of Life}, {by: B, activate: D.D. Crow, target: Mezuki}]
  expect: {A: {field: []}, B: {banished: [Feral Imp]}}
- title: Imperial Iron Wall forbids it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Book of Life], graveyard: [Mezuki]}
    B: {field: [{card: Imperial Iron Wall, position: face_up}], graveyard: [Feral Imp]}
  script: [{by: A, activate: Book of Life}]
  expect: {illegal: 1}

Book of Moon:
- title: The attacker that it stops cannot be Flip Summoned afterwards
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [Book of Moon]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Book of Moon}, {by: A, flip: Battle Ox}]
  expect: {illegal: 3}
- title: Turning the defender down causes no replay
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Book of Moon, Mystical Elf]}}
  script: [{by: A, attack: Gemini Elf, target: Mystical Elf}, {by: B, activate: Book of Moon, target: Mystical Elf}]
  expect: {A: {life: 7900}}
- title: It saves a monster from Bottomless Trap Hole
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf, Book of Moon]}, B: {field: [Bottomless Trap Hole]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bottomless Trap Hole}, {by: A, activate: Book of Moon}]
  expect: {A: {field: [{card: Gemini Elf, position: set}]}}
- title: Light of Intervention forbids it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Book of Moon], field: [Feral Imp]}
    B: {field: [{card: Light of Intervention, position: face_up}]}
  script: [{by: A, activate: Book of Moon}]
  expect: {illegal: 1}
- title: It does not set off Dream Clown
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Book of Moon], field: [Dream Clown]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Book of Moon, target: Dream Clown}]
  expect: {activations: [{card: Book of Moon}], B: {field: [Feral Imp]}}
- title: A monster taken by Snatch Steal stays where it is
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal, Book of Moon]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Snatch Steal}, {by: A, activate: Book of Moon, link: 1}]
  expect: {A: {field: [{card: Feral Imp, position: set}]}}
- title: Plaguespreader Zombie forgets that it is to be banished
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {hand: [Book of Moon, Dark Hole, Feral Imp], graveyard: [Plaguespreader Zombie]}}
  script:
  - {by: A, activate: Plaguespreader Zombie, choose: [Feral Imp]}
  - {by: A, activate: Book of Moon, link: 1}
  - {by: A, activate: Dark Hole}
  expect: {A: {field: [], banished: []}}
- title: It saves the target of Karma Cut
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Karma Cut], hand: [Feral Imp]}, B: {field: [Gemini Elf, Book of Moon]}}
  script: [{by: A, activate: Karma Cut}, {by: B, activate: Book of Moon}]
  expect: {B: {field: [{card: Gemini Elf, position: set}]}}

Book of Secret Arts:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Book of Secret Arts], field: [Mystical Elf, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Book of Secret Arts}]
  expect: {A: {field: [Book of Secret Arts, {card: Mystical Elf, atk: 1100, def: 2300}, Giant Soldier of Stone]}}

Book of Taiyou:
- title: A monster Set this turn gets its Flip Effect
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Book of Taiyou, Man-Eater Bug]}, B: {field: [Battle Ox]}}
  script: [{by: A, set: Man-Eater Bug}, {by: A, activate: Book of Taiyou, choose: [Man-Eater Bug, Battle Ox]}]
  expect: {A: {field: [{card: Man-Eater Bug, position: attack}]}, B: {field: []}}
- title: It is no Flip Summon
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Book of Taiyou], field: [{card: Gemini Elf, position: set}]}, B: {field: [Bottomless Trap Hole]}}
  script: [{by: A, activate: Book of Taiyou}, {by: B, activate: Bottomless Trap Hole}]
  expect: {illegal: 2}
- title: A Toon that it flips may attack
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Book of Taiyou], field: [{card: Toon Gemini Elf, position: set}]}, B: {}}
  script: [{by: A, activate: Book of Taiyou}, {by: A, attack: Toon Gemini Elf}]
  expect: {B: {life: 6100}}

Boss Rush:
- title: Two fallen ships bring only one more in the End Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Boss Rush, Dark Hole], field: [B.E.S. Tetran, B.E.S. Big Core], deck: [B.E.S. Tetran, B.E.S. Tetran]}
  script:
  - {by: A, activate: Boss Rush}
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Boss Rush, at: end_phase}
  - {by: A, activate: Boss Rush, at: end_phase}
  expect: {illegal: 4, A: {field: [Boss Rush, B.E.S. Tetran]}}
- title: A ship that fell before it was played brings none
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Boss Rush, Dark Hole], field: [B.E.S. Tetran], deck: [B.E.S. Tetran]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Boss Rush}, {by: A, activate: Boss Rush, at: end_phase}]
  expect: {illegal: 3}
- title: It cannot follow a Normal Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Boss Rush], normal_summoned: true}}
  script: [{by: A, activate: Boss Rush}]
  expect: {illegal: 1}
- title: Its player cannot Normal Summon
  rules: ygo-2010
  players: {A: {field: [{card: Boss Rush, position: face_up}], hand: [Feral Imp]}}
  script: [{by: A, summon: Feral Imp}]
  expect: {illegal: 1}
- title: Nor Set a monster
  rules: ygo-2010
  players: {A: {field: [{card: Boss Rush, position: face_up}], hand: [Feral Imp]}}
  script: [{by: A, set: Feral Imp}]
  expect: {illegal: 1}
- title: The opponent's ship counts
  rules: ygo-2010
  players:
    A: {field: [{card: Boss Rush, position: face_up}], hand: [Dark Hole], deck: [B.E.S. Tetran]}
    B: {field: [B.E.S. Tetran]}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Boss Rush, at: end_phase}]
  expect: {A: {field: [Boss Rush, B.E.S. Tetran]}}
- title: Today it does not
  rules: ygo-modern
  players:
    A: {field: [{card: Boss Rush, position: face_up}], hand: [Dark Hole], deck: [B.E.S. Tetran]}
    B: {field: [B.E.S. Tetran]}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Boss Rush, at: end_phase}]
  expect: {illegal: 2}
- title: Today its player's own still does
  rules: ygo-modern
  players:
    A: {field: [{card: Boss Rush, position: face_up}, B.E.S. Tetran], hand: [Dark Hole], deck: [B.E.S. Tetran]}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Boss Rush, at: end_phase}]
  expect: {A: {field: [Boss Rush, B.E.S. Tetran]}}

Brain Control:
- title: The old Brain Control takes a Fusion Monster
  rules: ygo-2010
  players: {A: {hand: [Brain Control]}, B: {field: [Flame Swordsman]}}
  script: [{by: A, activate: Brain Control}]
  expect: {A: {life: 7200, field: [Flame Swordsman]}}
- title: The modern Brain Control takes only a monster that can be Normal Summoned
  rules: ygo-modern
  players: {A: {hand: [Brain Control]}, B: {field: [Flame Swordsman, Chaos Sorcerer, Gemini Elf]}}
  script: [{by: A, activate: Brain Control}]
  expect: {A: {life: 7200, field: [Gemini Elf]}}
- title: Book of Moon in the chain stops it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Brain Control]}, B: {field: [Feral Imp, Book of Moon]}}
  script: [{by: A, activate: Brain Control}, {by: B, activate: Book of Moon}]
  expect: {A: {life: 7200}, B: {field: [{card: Feral Imp, position: set}]}}
- title: A monster turned down later still goes back
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Brain Control, Book of Moon]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Brain Control}, {by: A, activate: Book of Moon, link: 1}]
  until: next_turn
  expect: {B: {field: [{card: Feral Imp, position: set}]}}
- title: A full field forbids it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Brain Control], field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Stardust Dragon]}
  script: [{by: A, activate: Brain Control}]
  expect: {illegal: 1}

Brain Research Lab:
- title: It allows one more Psychic, for a counter and with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Brain Research Lab, Krebons, Feral Imp]}}
  script: [{by: A, activate: Brain Research Lab}, {by: A, summon: Feral Imp}, {by: A, summon: Krebons}]
  expect:
    A: {field: [{card: Brain Research Lab, counters: {psychic: 1}}, Feral Imp, Krebons]}
    activations: [{card: Brain Research Lab}]
- title: It allows no further Set
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Brain Research Lab, position: face_up}], hand: [Krebons], normal_summoned: true}}
  script: [{by: A, set: Krebons}]
  expect: {illegal: 1}
- title: A counter may stand in for a Psychic's LP
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Brain Research Lab, position: face_up}, Krebons]}}
  script: [{by: A, attack: Gemini Elf, target: Krebons}, {by: B, activate: Krebons, choose: ['yes']}]
  expect: {B: {life: 8000, field: [{card: Brain Research Lab, counters: {psychic: 1}}, Krebons]}}
- title: Each counter costs 1000 LP when it leaves, even for the hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Brain Research Lab, position: face_up, counters: {psychic: 2}}], hand: [Giant Trunade]}
  script: [{by: A, activate: Giant Trunade}]
  expect: {A: {life: 6000}, activations: [{card: Giant Trunade}]}
- title: The extra Summon may come first
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Brain Research Lab, position: face_up}], hand: [Krebons, Feral Imp]}}
  script: [{by: A, summon: Krebons, choose: ['yes']}, {by: A, summon: Feral Imp}]
  expect: {A: {field: [{card: Brain Research Lab, counters: {psychic: 1}}, Feral Imp, Krebons]}}
- title: Two Psychics give just one counter
  rules: ygo-2010
  players: {A: {field: [{card: Brain Research Lab, position: face_up}], hand: [Krebons, Krebons]}}
  script: [{by: A, summon: Krebons, choose: ['yes']}, {by: A, summon: Krebons}]
  expect: {A: {field: [{card: Brain Research Lab, counters: {psychic: 1}}, Krebons, Krebons]}}
- title: A Summon in the opponent's turn is no use of it
  rules: ygo-2010
  players:
    A: {field: [Feral Imp]}
    B: {field: [{card: Brain Research Lab, position: face_up}, {card: Ultimate Offering, position: face_up}], hand: [Krebons]}
  script: [{by: A, attack: Feral Imp}, {by: B, activate: Ultimate Offering, choose: [Krebons, 'yes']}]
  expect: {B: {field: [{card: Brain Research Lab, counters: {}}, Ultimate Offering, Krebons]}}
- title: Negating it takes its counters
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Spell Canceller], field: [Feral Imp]}
    B: {field: [{card: Brain Research Lab, position: face_up, counters: {psychic: 2}}]}
  script: [{by: A, summon: Spell Canceller}]
  expect: {B: {field: [{card: Brain Research Lab, counters: {}}]}}

Branch!:
- title: A destroyed Fusion Monster's material comes back
  rules: ygo-2010
  players:
    A: {hand: [Branch!, Polymerization, Dark Hole, Elemental HERO Avian, Elemental HERO Burstinatrix], extra: [Elemental HERO Flame Wingman], graveyard: [Feral Imp]}
  script:
  - {by: A, activate: Branch!}
  - {by: A, activate: Polymerization}
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Branch!, choose: [Elemental HERO Avian]}
  expect: {A: {field: [Branch!, Elemental HERO Avian]}}
- title: Even one that has been revived and buried again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Branch!, position: face_up}], hand: [Polymerization, Dark Hole, Monster Reborn, Elemental HERO Avian, Elemental HERO Burstinatrix], extra: [Elemental HERO Flame Wingman]}
  script:
  - {by: A, activate: Polymerization}
  - {by: A, activate: Monster Reborn, choose: [Elemental HERO Avian]}
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Branch!, target: Elemental HERO Avian}
  expect: {A: {field: [Branch!, Elemental HERO Avian]}}

Break! Draw!:
- title: Its Machine's victory draws a card
  rules: ygo-2010
  players: {A: {hand: [Break! Draw!], field: [Mechanicalchaser], deck: [Pot of Greed]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Break! Draw!}, {by: A, attack: Mechanicalchaser, target: Feral Imp}]
  expect: {A: {hand: [Pot of Greed]}}
- title: It lasts through its player's second End Phase
  rules: ygo-2010
  players:
    A: {hand: [Break! Draw!], field: [Mechanicalchaser], deck: [Petit Moth, Petit Moth]}
    B: {deck: [Petit Moth, Petit Moth]}
  script: [{by: A, activate: Break! Draw!}, {by: A, pass: true, turn: 7, at: main_phase_1}]
  expect: {A: {field: [Break! Draw!, Mechanicalchaser]}}
- title: The third destroys it, even if it is negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Break! Draw!], field: [Mechanicalchaser], deck: [Petit Moth, Petit Moth]}
    B: {field: [{card: Spell Canceller, position: set}], deck: [Petit Moth, Petit Moth]}
  script:
  - {by: A, activate: Break! Draw!}
  - {by: B, flip: Spell Canceller, turn: 4}
  - {by: A, pass: true, turn: 7, at: main_phase_1}
  until: next_turn
  expect: {A: {field: [Mechanicalchaser]}}

Breath of Light:
- title: It destroys face-up Rocks
  rules: ygo-2010
  players:
    A: {hand: [Breath of Light], field: [Labyrinth Wall]}
    B: {field: [{card: Labyrinth Wall, position: set}, Feral Imp]}
  script: [{by: A, activate: Breath of Light}]
  expect: {A: {field: []}, B: {field: [Labyrinth Wall, Feral Imp]}}

Broken Bamboo Sword:
- title: It is equipped, and changes nothing
  rules: ygo-2010
  players: {A: {hand: [Broken Bamboo Sword]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Broken Bamboo Sword}]
  expect:
    A: {field: [{card: Broken Bamboo Sword, equipped_to: Feral Imp, position: face_up}]}
    B: {field: [{card: Feral Imp, atk: 1300}]}

Bubble Blaster:
- title: It gives Bubbleman 800 ATK
  rules: ygo-2010
  players: {A: {hand: [Bubble Blaster], field: [{card: Elemental HERO Bubbleman, monster: {atk: 800, def: 1200}}]}}
  script: [{by: A, activate: Bubble Blaster}]
  expect: {A: {field: [Bubble Blaster, {card: Elemental HERO Bubbleman, atk: 1600}]}}
- title: It is lost in his place, and his player takes no damage
  rules: ygo-2010
  players:
    A: {field: [{card: Elemental HERO Bubbleman, monster: {atk: 800, def: 1200}}, {card: Bubble Blaster, equipped_to: Elemental HERO Bubbleman, position: face_up}]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Elemental HERO Bubbleman, target: Gemini Elf}]
  expect: {A: {field: [Elemental HERO Bubbleman], life: 8000}}
- title: Bouncing off a defender still hurts
  rules: ygo-2010
  players:
    A: {field: [{card: Elemental HERO Bubbleman, monster: {atk: 800, def: 1200}}, {card: Bubble Blaster, equipped_to: Elemental HERO Bubbleman, position: face_up}]}
    B: {field: [{card: Mystical Elf, position: defense}]}
  script: [{by: A, attack: Elemental HERO Bubbleman, target: Mystical Elf}]
  expect: {A: {life: 7600}}

Bubble Illusion:
- title: It lets one Trap be played from the hand
  rules: ygo-2010
  players:
    A: {hand: [Bubble Illusion, Jar of Greed, Jar of Greed], field: [{card: Elemental HERO Bubbleman, monster: {atk: 800, def: 1200}}], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Bubble Illusion}, {by: A, activate: Jar of Greed}, {by: A, activate: Jar of Greed}]
  expect: {illegal: 3}
- title: It needs Bubbleman
  rules: ygo-2010
  players: {A: {hand: [Bubble Illusion]}}
  script: [{by: A, activate: Bubble Illusion}]
  expect: {illegal: 1}

Bubble Shuffle:
- title: Bubbleman and a foe crouch, and he gives way to a HERO
  rules: ygo-2010
  players:
    A: {hand: [Bubble Shuffle, Elemental HERO Neos], field: [{card: Elemental HERO Bubbleman, monster: {atk: 800, def: 1200}}]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Bubble Shuffle}]
  expect: {A: {field: [Elemental HERO Neos]}, B: {field: [{card: Gemini Elf, position: defense}]}}
- title: If either target has changed, nothing happens
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Bubble Shuffle, Elemental HERO Neos], field: [{card: Elemental HERO Bubbleman, monster: {atk: 800, def: 1200}}]}
    B: {field: [Gemini Elf, Book of Moon]}
  script: [{by: A, activate: Bubble Shuffle}, {by: B, activate: Book of Moon, choose: [Gemini Elf]}]
  expect: {A: {field: [{card: Elemental HERO Bubbleman, position: attack}]}}
- title: It needs a HERO in the hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Bubble Shuffle], field: [{card: Elemental HERO Bubbleman, monster: {atk: 800, def: 1200}}]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Bubble Shuffle}]
  expect: {illegal: 1}

Burden of the Mighty:
- title: The opponent's monsters lose 100 for each Level
  rules: ygo-2010
  players:
    A: {hand: [Burden of the Mighty], field: [Gemini Elf]}
    B: {field: [Blue-Eyes White Dragon, Skull Servant]}
  script: [{by: A, activate: Burden of the Mighty}]
  expect:
    A: {field: [Burden of the Mighty, {card: Gemini Elf, atk: 1900}]}
    B: {field: [{card: Blue-Eyes White Dragon, atk: 2200}, {card: Skull Servant, atk: 200}]}

Burial from a Different Dimension:
- title: Monsters of either player go back to their owners' Graveyards
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Burial from a Different Dimension], banished: [Feral Imp, Pot of Greed]}
    B: {banished: [Gemini Elf, Battle Ox]}
  script: [{by: A, activate: Burial from a Different Dimension, choose: [Feral Imp, Gemini Elf, Battle Ox]}]
  expect: {A: {graveyard: [Burial from a Different Dimension, Feral Imp]}, B: {graveyard: [Gemini Elf, Battle Ox]}}

Burning Land:
- title: It destroys a Set Field Spell, and burns each player in their own turn
  source: 'https://www.goatformat.com/rulings1.html'
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Burning Land], deck: [Feral Imp]}, B: {field: [Necrovalley], deck: [Feral Imp]}}
  script: [{by: A, activate: Burning Land}, {by: A, pass: true, turn: 5}]
  until: main_phase_1
  expect: {A: {life: 7500}, B: {field: [], life: 7500}}
- title: It needed a Field Spell
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Burning Land]}, B: {}}
  script: [{by: A, activate: Burning Land}]
  expect: {illegal: 1}
- title: A later Field Spell is safe
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Necrovalley], field: [{card: Burning Land, position: face_up}]}, B: {}}
  script: [{by: A, activate: Necrovalley}]
  expect: {A: {field: [Burning Land, Necrovalley]}}

Burning Spear:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Burning Spear], field: ['Darkfire Soldier #1', Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Burning Spear}]
  expect: {A: {field: [Burning Spear, {card: 'Darkfire Soldier #1', atk: 2100, def: 950}, Giant Soldier of Stone]}}

Burst Return:
- title: Every Elemental HERO but Burstinatrix returns to the hand
  rules: ygo-2010
  players:
    A: {hand: [Burst Return], field: [Elemental HERO Burstinatrix, Elemental HERO Avian]}
    B: {field: [Elemental HERO Neos, Feral Imp]}
  script: [{by: A, activate: Burst Return}]
  expect: {A: {hand: [Elemental HERO Avian]}, B: {hand: [Elemental HERO Neos]}}
- title: It needs her
  rules: ygo-2010
  players: {A: {hand: [Burst Return], field: [Elemental HERO Avian]}}
  script: [{by: A, activate: Burst Return}]
  expect: {illegal: 1}

Burst Stream of Destruction:
- title: A copy that comes later cannot attack either
  source: 'https://www.goatformat.com/rulings1.html'
  rules: [ygo-2005, ygo-modern]
  players:
    A:
      hand: [Burst Stream of Destruction, Premature Burial]
      field: [Blue-Eyes White Dragon]
      graveyard: [{card: Blue-Eyes White Dragon, id: late}]
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Burst Stream of Destruction}, {by: A, activate: Premature Burial}, {by: A, attack: late}]
  expect: {illegal: 3, B: {field: []}}
- title: Once it is negated the Dragon may attack
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Burst Stream of Destruction], field: [Blue-Eyes White Dragon]}
    B: {field: [Feral Imp, Solemn Judgment]}
  script:
  - {by: A, activate: Burst Stream of Destruction}
  - {by: B, activate: Solemn Judgment}
  - {by: A, attack: Blue-Eyes White Dragon, target: Feral Imp}
  expect: {B: {life: 2300}}
- title: Not after the Dragon has attacked
  rules: ygo-2005
  players:
    A: {hand: [Burst Stream of Destruction], field: [Blue-Eyes White Dragon]}
    B: {field: [Feral Imp, Feral Imp]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Feral Imp}, {by: A, activate: Burst Stream of Destruction}]
  expect: {illegal: 2}
- title: It needs the Dragon
  rules: ygo-2005
  players: {A: {hand: [Burst Stream of Destruction]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Burst Stream of Destruction}]
  expect: {illegal: 1}

Buster Rancher:
- title: It lifts a weakling over a giant, for the calculation
  rules: ygo-2005
  players: {A: {hand: [Buster Rancher], field: [Mystical Elf]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Buster Rancher}, {by: A, attack: Mystical Elf, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [Buster Rancher, {card: Mystical Elf, atk: 800}]}, B: {life: 7700}}
- title: It gives nothing against a smaller monster
  rules: ygo-2005
  players: {A: {hand: [Buster Rancher], field: [Mystical Elf]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Buster Rancher}, {by: A, attack: Mystical Elf, target: Battle Ox}]
  expect: {A: {life: 7100}}
- title: It gives nothing before the calculation
  rules: ygo-2005
  players: {A: {hand: [Buster Rancher], field: [Mystical Elf]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Buster Rancher}, {by: A, attack: Mystical Elf, target: Blue-Eyes White Dragon}]
  until: damage_step
  expect: {A: {field: [Buster Rancher, {card: Mystical Elf, atk: 800}]}}
- title: Another gain destroys it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Buster Rancher, Rush Recklessly], field: [Mystical Elf]}, B: {}}
  script: [{by: A, activate: Buster Rancher}, {by: A, activate: Rush Recklessly, link: 1}]
  expect: {A: {graveyard: [Buster Rancher, Rush Recklessly]}}
- title: One of two copies destroys the other
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Buster Rancher, Buster Rancher], field: [Mystical Elf]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
  - {by: A, activate: Buster Rancher}
  - {by: A, activate: Buster Rancher}
  - {by: A, attack: Mystical Elf, target: Blue-Eyes White Dragon}
  expect: {A: {field: [Buster Rancher, Mystical Elf]}, B: {life: 7700}}
- title: Two copies both stay through a lesser battle
  rules: ygo-2005
  players: {A: {hand: [Buster Rancher, Buster Rancher], field: [Mystical Elf]}, B: {field: [Skull Servant]}}
  script:
  - {by: A, activate: Buster Rancher, target: Mystical Elf}
  - {by: A, activate: Buster Rancher, target: Mystical Elf}
  - {by: A, attack: Mystical Elf, target: Skull Servant}
  expect: {A: {field: [Buster Rancher, Buster Rancher, Mystical Elf]}}
- title: Injection Fairy Lily's own gain destroys it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Buster Rancher], field: [Injection Fairy Lily]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
  - {by: A, activate: Buster Rancher}
  - {by: A, attack: Injection Fairy Lily, target: Blue-Eyes White Dragon}
  - {by: A, activate: Injection Fairy Lily}
  expect: {A: {graveyard: [Buster Rancher]}, B: {life: 7600}}
- title: It answers an opposing Lily's gain
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {field: [Injection Fairy Lily]}
    B: {field: [Mystical Elf, {card: Buster Rancher, position: face_up, equipped_to: Mystical Elf}]}
  script: [{by: A, attack: Injection Fairy Lily, target: Mystical Elf}, {by: A, activate: Injection Fairy Lily}]
  expect: {B: {life: 7900}}

Butterfly Dagger - Elma:
- title: It gives 300 ATK
  rules: ygo-2005
  players: {A: {hand: [Butterfly Dagger - Elma], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Butterfly Dagger - Elma}]
  expect: {A: {field: [Butterfly Dagger - Elma, {card: Feral Imp, atk: 1600}]}}
- title: It comes back from Gearfried
  rules: ygo-2005
  players: {A: {hand: [Butterfly Dagger - Elma], field: [Gearfried the Iron Knight]}, B: {}}
  script: [{by: A, activate: Butterfly Dagger - Elma}, {by: A, activate: Butterfly Dagger - Elma}]
  expect: {A: {hand: [Butterfly Dagger - Elma]}}
- title: Destroyed as link 2 it misses the timing
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Blue Medicine]
      field: [Feral Imp, {card: Butterfly Dagger - Elma, position: face_up, equipped_to: Feral Imp}]
    B: {field: [Mystical Space Typhoon]}
  script:
  - {by: A, activate: Blue Medicine}
  - {by: B, activate: Mystical Space Typhoon, target: Butterfly Dagger - Elma}
  - {by: A, activate: Butterfly Dagger - Elma}
  expect: {illegal: 3}
- title: It stays away if only its monster was destroyed
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Dark Hole]
      field: [Feral Imp, {card: Butterfly Dagger - Elma, position: face_up, equipped_to: Feral Imp}]
    B: {}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Butterfly Dagger - Elma}]
  expect: {illegal: 2}
- title: It comes back if both are destroyed at once
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Final Destiny, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      field: [Feral Imp, {card: Butterfly Dagger - Elma, position: face_up, equipped_to: Feral Imp}]
    B: {}
  script: [{by: A, activate: Final Destiny}, {by: A, activate: Butterfly Dagger - Elma}]
  expect: {A: {hand: [Butterfly Dagger - Elma]}}
- title: It stays away if destroyed in the Damage Step
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {field: [Cliff the Trap Remover]}
    B: {field: [Skull Servant, Battle Ox, {card: Butterfly Dagger - Elma, position: face_up, equipped_to: Battle Ox}]}
  script:
  - {by: A, attack: Cliff the Trap Remover, target: Skull Servant}
  - {by: A, activate: Cliff the Trap Remover, effect: 1}
  - {by: B, activate: Butterfly Dagger - Elma}
  expect: {illegal: 3}
- title: It stays away when Rod of Silence destroys it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Rod of Silence - Kay'est]
      field: [Feral Imp, {card: Butterfly Dagger - Elma, position: face_up, equipped_to: Feral Imp}]
    B: {}
  script: [{by: A, activate: Rod of Silence - Kay'est}, {by: A, activate: Butterfly Dagger - Elma}]
  expect: {illegal: 2}
- title: Today it returns in the Damage Step too
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf, Feral Imp, {card: Butterfly Dagger - Elma, position: face_up, equipped_to: Feral Imp}]}
    B: {field: [{card: Armed Ninja, position: set}]}
  script: [{by: A, attack: Gemini Elf, target: Armed Ninja}, {by: A, activate: Butterfly Dagger - Elma}]
  expect: {A: {hand: [Butterfly Dagger - Elma]}}
