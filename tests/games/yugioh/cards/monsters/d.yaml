D.3.S. Frog:
- title: Dupe Frog counts as a Des Frog, and each Treeborn Frog in your Graveyard adds 500
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A:
      field: [Dupe Frog]
      hand: [Polymerization, Des Frog, Des Frog]
      extra: [D.3.S. Frog]
      graveyard: [Treeborn Frog, Treeborn Frog]
    B: {graveyard: [Treeborn Frog]}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [{card: D.3.S. Frog, atk: 3500}]}}
- title: No substitute will do
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {hand: [Polymerization, Des Frog, Des Frog, King of the Swamp], extra: [D.3.S. Frog]}}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}

D.D. Crazy Beast:
- title: What it beats is banished
  rules: ygo-2005
  players: {A: {field: [D.D. Crazy Beast]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: D.D. Crazy Beast, target: Feral Imp}]
  expect: {B: {banished: [Feral Imp]}, activations: [{card: D.D. Crazy Beast}]}
- title: Man-Eater Bug takes it off the field first, and escapes
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [D.D. Crazy Beast]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script:
  - {by: A, attack: D.D. Crazy Beast, target: Man-Eater Bug}
  - {by: B, activate: Man-Eater Bug, choose: [D.D. Crazy Beast]}
  expect: {B: {graveyard: [Man-Eater Bug], banished: []}}
- title: In 2010 its victim is banished in place of going to the Graveyard, with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [D.D. Crazy Beast]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: D.D. Crazy Beast, target: Sangan}]
  expect: {B: {banished: [Sangan]}, activations: []}
- title: In 2010 an even battle banishes nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [D.D. Crazy Beast]}, B: {field: [Celtic Guardian]}}
  script: [{by: A, attack: D.D. Crazy Beast, target: Celtic Guardian}]
  expect: {A: {graveyard: [D.D. Crazy Beast]}, B: {graveyard: [Celtic Guardian]}}
- title: Today it is a trigger again
  rules: ygo-modern
  players: {A: {field: [D.D. Crazy Beast]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: D.D. Crazy Beast, target: Feral Imp}]
  expect: {B: {banished: [Feral Imp]}, activations: [{card: D.D. Crazy Beast}]}

D.D. Guide:
- title: It changes sides, and in the End Phase its former player banishes from the new one's Graveyard
  rules: ygo-2010
  players: {A: {hand: [D.D. Guide], graveyard: [Pot of Greed]}, B: {graveyard: [Battle Ox, Gemini Elf]}}
  script: [{by: A, summon: D.D. Guide}, {by: A, choose: [Gemini Elf]}]
  until: next_turn
  expect:
    A: {field: [], graveyard: [Pot of Greed]}
    B: {field: [D.D. Guide], graveyard: [Battle Ox], banished: [Gemini Elf]}

D.D. Scout Plane:
- title: Banished from the Graveyard, it comes back
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {graveyard: [D.D. Scout Plane]}, B: {hand: [D.D. Crow]}}
  script: [{by: B, activate: D.D. Crow}]
  until: next_turn
  expect: {A: {field: [{card: D.D. Scout Plane, position: attack}]}}
- title: With no room it goes to the Graveyard
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {graveyard: [D.D. Scout Plane], field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {hand: [D.D. Crow]}
  script: [{by: B, activate: D.D. Crow}]
  until: next_turn
  expect: {A: {graveyard: [D.D. Scout Plane], banished: []}}
- title: It returns once in an End Phase, though it is banished again
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {hand: [Nobleman of Crossout], field: [King Tiger Wanghu, Banisher of the Light]}
    B: {field: [{card: D.D. Scout Plane, position: set}]}
  script: [{by: A, activate: Nobleman of Crossout}]
  until: next_turn
  expect:
    B: {banished: [D.D. Scout Plane]}
    activations: [{card: Nobleman of Crossout}, {card: D.D. Scout Plane}, {card: King Tiger Wanghu}]
- title: Banished in an earlier turn, it stays
  rules: ygo-2005
  players: {A: {banished: [D.D. Scout Plane]}}
  until: next_turn
  expect: {A: {banished: [D.D. Scout Plane]}}
- title: Lesser Fiend banishes it beyond the reach of Ha Des
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Lesser Fiend, Dark Ruler Ha Des]}, B: {field: [D.D. Scout Plane]}}
  script: [{by: A, attack: Lesser Fiend, target: D.D. Scout Plane}]
  until: next_turn
  expect: {B: {field: [D.D. Scout Plane]}}
- title: Banished face-down, it stays
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Lightforce Sword]}, B: {hand: [D.D. Scout Plane]}}
  script: [{by: A, activate: Lightforce Sword}]
  until: next_turn
  expect: {B: {field: []}}

D.D. Survivor:
- title: Skill Drain does not stop its return
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [D.D. Survivor, {card: Skill Drain, position: face_up}]}, B: {field: [Dimensional Prison]}}
  script: [{by: A, attack: D.D. Survivor}, {by: B, activate: Dimensional Prison}]
  until: next_turn
  expect:
    A: {field: [D.D. Survivor, Skill Drain]}
    activations: [{card: Dimensional Prison}, {card: D.D. Survivor, at: end_phase}]
- title: Negated by Divine Wrath, it does not try again
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [D.D. Survivor]}, B: {field: [Dimensional Prison, Divine Wrath], hand: [Feral Imp]}}
  script: [{by: A, attack: D.D. Survivor}, {by: B, activate: Dimensional Prison}, {by: B, activate: Divine Wrath}]
  until: next_turn
  expect: {A: {banished: [D.D. Survivor]}}
- title: Banished while Set, it stays
  rules: ygo-2005
  players: {A: {hand: [Nobleman of Crossout]}, B: {field: [{card: D.D. Survivor, position: set}]}}
  script: [{by: A, activate: Nobleman of Crossout}]
  until: next_turn
  expect: {B: {banished: [D.D. Survivor]}}
- title: It returns each time that it is banished
  rules: ygo-2005
  players: {A: {field: [D.D. Survivor]}, B: {field: [Dimensional Prison, Bottomless Trap Hole]}}
  script:
  - {by: A, attack: D.D. Survivor}
  - {by: B, activate: Dimensional Prison}
  - {by: B, activate: Bottomless Trap Hole}
  until: next_turn
  expect: {A: {field: [D.D. Survivor]}}
- title: Today it returns once a turn
  rules: ygo-modern
  players: {A: {field: [D.D. Survivor]}, B: {field: [Dimensional Prison, Bottomless Trap Hole]}}
  script:
  - {by: A, attack: D.D. Survivor}
  - {by: B, activate: Dimensional Prison}
  - {by: B, activate: Bottomless Trap Hole}
  until: next_turn
  expect: {A: {banished: [D.D. Survivor]}}
- title: Sent away by Interdimensional Matter Transporter, it may come back by its own effect
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [D.D. Survivor, Interdimensional Matter Transporter]}}
  script: [{by: A, activate: Interdimensional Matter Transporter}, {by: A, activate: D.D. Survivor}]
  until: next_turn
  expect:
    A: {field: [D.D. Survivor]}
    activations: [{card: Interdimensional Matter Transporter}, {card: D.D. Survivor}]
- title: In 2010, banished again after its return, it waits for the next End Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [D.D. Survivor]}, B: {field: [Dimensional Prison, Bottomless Trap Hole], deck: [Feral Imp]}}
  script:
  - {by: A, attack: D.D. Survivor}
  - {by: B, activate: Dimensional Prison}
  - {by: B, activate: Bottomless Trap Hole}
  - {by: A, activate: D.D. Survivor, turn: 4, at: end_phase}
  expect: {A: {field: [D.D. Survivor]}}
- title: In 2010 it stays banished if it was attacked face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, {card: Macro Cosmos, position: face_up}]}, B: {field: [{card: D.D. Survivor, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: D.D. Survivor}]
  until: next_turn
  expect: {B: {banished: [D.D. Survivor]}}
- title: In 2010 Divine Wrath stops it for the next turn too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [D.D. Survivor]}
    B: {field: [Dimensional Prison, Divine Wrath], hand: [Feral Imp], deck: [Feral Imp]}
  script:
  - {by: A, attack: D.D. Survivor}
  - {by: B, activate: Dimensional Prison}
  - {by: B, activate: Divine Wrath}
  - {by: B, pass: true, turn: 4}
  until: next_turn
  expect: {turn: 5, A: {banished: [D.D. Survivor]}}
- title: Banished by Return from the Different Dimension, it is back in that End Phase, Skill Drain or not
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Return from the Different Dimension, {card: Skill Drain, position: face_up}], banished: [D.D. Survivor]}}
  script: [{by: A, activate: Return from the Different Dimension}]
  until: next_turn
  expect: {A: {field: [D.D. Survivor, Skill Drain]}}
- title: In 2010 too it stays if it is banished from the Graveyard
  rules: ygo-2010
  players: {A: {hand: [Soul Release], graveyard: [D.D. Survivor]}}
  script: [{by: A, activate: Soul Release}]
  until: next_turn
  expect: {A: {banished: [D.D. Survivor]}}

D.D. Warrior:
- title: It must banish itself and the monster that it battled
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [D.D. Warrior]}}
  script: [{by: A, attack: Gemini Elf, target: D.D. Warrior}]
  expect: {A: {banished: [Gemini Elf]}, B: {life: 7300, banished: [D.D. Warrior]}}
- title: A monster that left before damage calculation was not battled
  rules: ygo-2010
  players: {A: {field: [D.D. Warrior]}, B: {field: [{card: Blast Sphere, position: set}]}}
  script: [{by: A, attack: D.D. Warrior, target: Blast Sphere}]
  expect: {A: {banished: []}, B: {banished: []}}

D.D. Warrior Lady:
- title: She cannot banish where there was no damage calculation
  rules: [ygo-2005, ygo-2010]
  players: {A: {field: [D.D. Warrior Lady]}, B: {field: [{card: Kiseitai, position: set}]}}
  script: [{by: A, attack: D.D. Warrior Lady, target: Kiseitai}, {by: A, activate: D.D. Warrior Lady}]
  expect: {illegal: 2}
- title: She banishes Wall of Illusion before it can return her
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [D.D. Warrior Lady]}, B: {field: [{card: Wall of Illusion, position: defense}]}}
  script: [{by: A, attack: D.D. Warrior Lady, target: Wall of Illusion}, {by: A, activate: D.D. Warrior Lady}]
  expect:
    A: {banished: [D.D. Warrior Lady]}
    B: {banished: [Wall of Illusion]}
    activations: [{card: Wall of Illusion}, {card: D.D. Warrior Lady}]
- title: Skill Drain negates her
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [D.D. Warrior Lady]}, B: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: D.D. Warrior Lady, target: Gemini Elf}, {by: A, activate: D.D. Warrior Lady}]
  expect: {A: {graveyard: [D.D. Warrior Lady]}, B: {field: [Gemini Elf, Skill Drain]}}
- title: Ehren takes her away before she can banish
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: ["Ehren, Lightsworn Monk"]}, B: {field: [{card: D.D. Warrior Lady, position: set}]}}
  script: [{by: A, attack: "Ehren, Lightsworn Monk", target: D.D. Warrior Lady}, {by: B, activate: D.D. Warrior Lady}]
  expect: {illegal: 2}

D.D.M. - Different Dimension Master:
- title: A discarded Spell brings back a banished monster
  rules: ygo-2010
  players:
    A:
      field: [D.D.M. - Different Dimension Master]
      hand: [Pot of Greed, Battle Ox]
      banished: [Blue-Eyes White Dragon]
    B: {banished: [Gemini Elf]}
  script: [{by: A, activate: D.D.M. - Different Dimension Master}]
  expect: {A: {field: [D.D.M. - Different Dimension Master, Blue-Eyes White Dragon], graveyard: [Pot of Greed]}}
- title: It works once a turn
  rules: ygo-2010
  players:
    A:
      field: [D.D.M. - Different Dimension Master]
      hand: [Pot of Greed, Pot of Greed]
      banished: [Blue-Eyes White Dragon, Battle Ox]
  script:
    - {by: A, activate: D.D.M. - Different Dimension Master, choose: [Pot of Greed, Blue-Eyes White Dragon]}
    - {by: A, activate: D.D.M. - Different Dimension Master}
  expect: {illegal: 2}

Daigusto Emeral:
- title: It shuffles three monsters into the Deck, and draws
  rules: ygo-modern
  players:
    A:
      field: [Feral Imp, Gemini Elf]
      extra: [Daigusto Emeral]
      graveyard: [Battle Ox, Battle Ox, Battle Ox]
      deck: [Battle Ox]
  script:
  - {by: A, special_summon: Daigusto Emeral}
  - {by: A, activate: Daigusto Emeral, effect: 1, choose: [Feral Imp, Battle Ox, Battle Ox, Battle Ox]}
  expect: {A: {hand: [Battle Ox], deck: [Battle Ox, Battle Ox, Battle Ox], graveyard: [Feral Imp]}}
- title: With one of the three gone it does nothing
  rules: ygo-modern
  players:
    A:
      field: [{card: Daigusto Emeral, materials: [Feral Imp]}]
      graveyard: [Battle Ox, Battle Ox, Battle Ox]
      deck: [Gemini Elf]
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, activate: Daigusto Emeral, effect: 1, choose: [Battle Ox, Battle Ox, Battle Ox]}
  - {by: B, activate: D.D. Crow, target: Battle Ox}
  expect: {A: {hand: [], deck: [Gemini Elf]}}
- title: It cannot shuffle with no card to draw
  rules: ygo-modern
  players: {A: {field: [{card: Daigusto Emeral, materials: [Feral Imp]}], graveyard: [Kuriboh, Kuriboh, Kuriboh]}}
  script: [{by: A, activate: Daigusto Emeral, effect: 1}]
  expect: {illegal: 1}
- title: It revives a monster that has no effect
  rules: ygo-modern
  players:
    A: {field: [{card: Daigusto Emeral, materials: [Kuriboh]}], graveyard: ['Gaia Knight, the Force of Earth', Krebons]}
  script: [{by: A, activate: Daigusto Emeral, effect: 2}]
  expect: {A: {field: [Daigusto Emeral, 'Gaia Knight, the Force of Earth'], graveyard: [Kuriboh, Krebons]}}
- title: It cannot shuffle after reviving
  rules: ygo-modern
  players:
    A:
      field: [{card: Daigusto Emeral, materials: [Feral Imp, Gemini Elf]}]
      graveyard: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      deck: [Battle Ox]
  script:
  - {by: A, activate: Daigusto Emeral, effect: 2, target: Battle Ox, choose: [Feral Imp]}
  - {by: A, activate: Daigusto Emeral, effect: 1}
  expect: {illegal: 2}
- title: It cannot revive after shuffling
  rules: ygo-modern
  players:
    A:
      field: [{card: Daigusto Emeral, materials: [Feral Imp, Gemini Elf]}]
      graveyard: [Battle Ox, Battle Ox, Battle Ox]
      deck: [Battle Ox]
  script:
  - {by: A, activate: Daigusto Emeral, effect: 1, choose: [Feral Imp, Battle Ox, Battle Ox, Battle Ox]}
  - {by: A, activate: Daigusto Emeral, effect: 2}
  expect: {illegal: 2}

Dancing Fairy:
- title: In Defense Position she gives 1000 LP
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Dancing Fairy, position: defense}]}}
  until: main_phase_1
  expect: {A: {life: 9000}}
- title: In Attack Position she gives nothing
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Dancing Fairy]}}
  until: main_phase_1
  expect: {A: {life: 8000}}
- title: Being turned during the Standby Phase is soon enough
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Dancing Fairy, Zero Gravity]}}
  script: [{by: A, activate: Zero Gravity}]
  until: main_phase_1
  expect: {A: {life: 9000}}

Dawnbreak Gardna:
- title: A gain is added to its new original DEF
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Dawnbreak Gardna], hand: [The Reliable Guardian]}}
  script: [{by: A, activate: The Reliable Guardian}, {by: A, summon: Dawnbreak Gardna}]
  expect: {A: {field: [{card: Dawnbreak Gardna, def: 3000}]}}
- title: Until then it is a Normal Monster, in the Graveyard too
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [Dawnbreak Gardna, Battle Ox]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [Dawnbreak Gardna, Battle Ox]}}
- title: Before its second Summon it has its printed DEF
  rules: ygo-2010
  players: {A: {field: [Dawnbreak Gardna]}}
  expect: {A: {field: [{card: Dawnbreak Gardna, def: 500}]}}

Dharc the Dark Charmer:
- title: It controls a DARK monster
  rules: ygo-2010
  players: {A: {field: [{card: Dharc the Dark Charmer, position: set}]}, B: {field: [Feral Imp, Battle Ox]}}
  script: [{by: A, flip: Dharc the Dark Charmer}]
  expect: {A: {field: [Dharc the Dark Charmer, Feral Imp]}}

Djinn Cursenchanter of Rituals:
- title: Banished for a Ritual Summon, it negates Synchro Monsters
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger, Feral Imp], graveyard: [Djinn Cursenchanter of Rituals]}
    B: {field: [Colossal Fighter], graveyard: [Celtic Guardian]}
  script: [{by: A, activate: Hamburger Recipe}]
  expect:
    A: {field: [Hungry Burger], banished: [Djinn Cursenchanter of Rituals]}
    B: {field: [{card: Colossal Fighter, atk: 2800}]}
- title: It negates one in the Graveyard too
  rules: ygo-2010
  players:
    A:
      hand: [Hamburger Recipe, Hungry Burger, Feral Imp, Smashing Ground]
      graveyard: [Djinn Cursenchanter of Rituals]
    B: {field: [Stardust Dragon]}
  script: [{by: A, activate: Hamburger Recipe}, {by: A, activate: Smashing Ground}, {by: B, activate: Stardust Dragon}]
  expect: {B: {field: [], graveyard: [Stardust Dragon]}, A: {graveyard: [Hamburger Recipe, Feral Imp, Smashing Ground]}}
- title: Unused, it negates nothing
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger, Summoned Skull], graveyard: [Djinn Cursenchanter of Rituals]}
    B: {field: [Colossal Fighter], graveyard: [Celtic Guardian]}
  script: [{by: A, activate: Hamburger Recipe, choose: [Summoned Skull]}]
  expect: {B: {field: [{card: Colossal Fighter, atk: 2900}]}}
- title: That ends when the Ritual Monster leaves
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger, Feral Imp], graveyard: [Djinn Cursenchanter of Rituals]}
    B: {field: [Colossal Fighter, Compulsory Evacuation Device], graveyard: [Celtic Guardian]}
  script:
  - {by: A, activate: Hamburger Recipe}
  - {by: B, activate: Compulsory Evacuation Device, target: Hungry Burger, link: 1}
  expect: {B: {field: [{card: Colossal Fighter, atk: 2900}]}}

Djinn Disserere of Rituals:
- title: Traps pass its Ritual Monster by
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger, Cyber Dragon], graveyard: [Djinn Disserere of Rituals]}
    B: {field: [Mirror Force]}
  script: [{by: A, activate: Hamburger Recipe}, {by: A, attack: Hungry Burger}, {by: B, activate: Mirror Force}]
  expect: {B: {life: 6000}, A: {banished: [Djinn Disserere of Rituals]}}
- title: Unused, it gives nothing
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger, Summoned Skull], graveyard: [Djinn Disserere of Rituals]}
    B: {field: [Mirror Force]}
  script:
  - {by: A, activate: Hamburger Recipe, choose: [Summoned Skull]}
  - {by: A, attack: Hungry Burger}
  - {by: B, activate: Mirror Force}
  expect: {A: {field: []}}

Djinn Presider of Rituals:
- title: Two copies draw one card, without a chain and under Skill Drain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Hamburger Recipe, Hungry Burger]
      graveyard: [Djinn Presider of Rituals, Djinn Presider of Rituals]
      deck: [Pot of Greed, Pot of Greed]
    B: {field: [Feral Imp, {card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Hamburger Recipe}, {by: A, attack: Hungry Burger, target: Feral Imp}]
  expect: {A: {hand: [Pot of Greed]}, activations: [{card: Hamburger Recipe}]}
- title: Nothing is drawn if both monsters are destroyed
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Hamburger Recipe, Hungry Burger]
      graveyard: [Djinn Presider of Rituals, Djinn Presider of Rituals]
      deck: [Pot of Greed]
    B: {field: [Hungry Burger]}
  script: [{by: A, activate: Hamburger Recipe}, {by: A, attack: A/Hungry Burger, target: B/Hungry Burger}]
  expect: {A: {hand: []}}
- title: Unused, it draws nothing
  rules: ygo-2010
  players:
    A:
      hand: [Hamburger Recipe, Hungry Burger, Summoned Skull]
      graveyard: [Djinn Presider of Rituals]
      deck: [Pot of Greed]
    B: {field: [Feral Imp]}
  script:
  - {by: A, activate: Hamburger Recipe, choose: [Summoned Skull]}
  - {by: A, attack: Hungry Burger, target: Feral Imp}
  expect: {A: {hand: []}}

Djinn Prognosticator of Rituals:
- title: Battle damage has the opponent pick a discard, without a chain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger, Feral Imp], graveyard: [Djinn Prognosticator of Rituals]}
    B: {hand: [Pot of Greed, Gemini Elf]}
  script: [{by: A, activate: Hamburger Recipe}, {by: A, attack: Hungry Burger}, {by: B, choose: [Gemini Elf]}]
  expect: {B: {hand: [Pot of Greed]}, activations: [{card: Hamburger Recipe}]}
- title: Unused, it takes nothing
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger, Summoned Skull], graveyard: [Djinn Prognosticator of Rituals]}
    B: {hand: [Pot of Greed]}
  script: [{by: A, activate: Hamburger Recipe, choose: [Summoned Skull]}, {by: A, attack: Hungry Burger}]
  expect: {B: {hand: [Pot of Greed]}}

Djinn Releaser of Rituals:
- title: Two from the Graveyard pay for it all, even under Mask of Restrict
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger], graveyard: [Djinn Releaser of Rituals, Djinn Releaser of Rituals]}
    B: {field: [{card: Mask of Restrict, position: face_up}, Call of the Haunted], graveyard: [Feral Imp]}
  script: [{by: A, activate: Hamburger Recipe}, {by: B, activate: Call of the Haunted, link: 1}]
  expect: {A: {field: [Hungry Burger], banished: [Djinn Releaser of Rituals, Djinn Releaser of Rituals]}, illegal: 2}
- title: Tributed from the hand, it binds the opponent alone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger, Djinn Releaser of Rituals, Feral Imp, Gilasaurus]}
    B: {field: [Call of the Haunted], graveyard: [Feral Imp]}
  script:
  - {by: A, activate: Hamburger Recipe, choose: [Djinn Releaser of Rituals, Feral Imp]}
  - {by: A, special_summon: Gilasaurus}
  - {by: B, activate: Call of the Haunted, link: 1}
  expect: {A: {field: [Hungry Burger, Gilasaurus]}, illegal: 3}
- title: That ends once the monster is face-down
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger], graveyard: [Djinn Releaser of Rituals, Djinn Releaser of Rituals]}
    B: {field: [Call of the Haunted, Book of Moon], graveyard: [Feral Imp]}
  script:
  - {by: A, activate: Hamburger Recipe}
  - {by: B, activate: Book of Moon, link: 1}
  - {by: B, activate: Call of the Haunted, link: 1}
  expect: {B: {field: [Call of the Haunted, Feral Imp]}}
- title: Taking the monster does not free the opponent
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger], graveyard: [Djinn Releaser of Rituals, Djinn Releaser of Rituals]}
    B: {hand: [Change of Heart, Gilasaurus], deck: [Feral Imp]}
  script:
  - {by: A, activate: Hamburger Recipe}
  - {by: B, activate: Change of Heart, turn: 4}
  - {by: B, special_summon: Gilasaurus}
  expect: {illegal: 3}
- title: Necrovalley keeps it in the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger], graveyard: [Djinn Releaser of Rituals, Djinn Releaser of Rituals]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, activate: Hamburger Recipe}]
  expect: {illegal: 1}
- title: Advanced Ritual Art cannot use it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Advanced Ritual Art, Hungry Burger], graveyard: [Djinn Releaser of Rituals, Djinn Releaser of Rituals]}
  script: [{by: A, activate: Advanced Ritual Art}]
  expect: {illegal: 1}
- title: Unused, it binds nobody
  rules: ygo-2010
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger, Summoned Skull], graveyard: [Djinn Releaser of Rituals]}
    B: {field: [Call of the Haunted], graveyard: [Feral Imp]}
  script:
  - {by: A, activate: Hamburger Recipe, choose: [Summoned Skull]}
  - {by: B, activate: Call of the Haunted, link: 1}
  expect: {B: {field: [Call of the Haunted, Feral Imp]}}

DUCKER Mobile Cannon:
- title: It takes back a Level 4 monster
  rules: ygo-2010
  players: {A: {field: [{card: DUCKER Mobile Cannon, position: set}], graveyard: [Battle Ox, Giant Soldier of Stone]}}
  script: [{by: A, flip: DUCKER Mobile Cannon}]
  expect: {A: {hand: [Battle Ox]}}

Dummy Golem:
- title: The opponent must give a monster that can change sides
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Dummy Golem, position: set}]}
    B: {field: [Horus the Black Flame Dragon LV4, Gemini Elf]}
  script: [{by: A, flip: Dummy Golem}]
  expect: {A: {field: [Gemini Elf]}, B: {field: [Dummy Golem, Horus the Black Flame Dragon LV4]}}
- title: Beaten in battle, it swaps nothing
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Dummy Golem, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Dummy Golem}]
  expect: {A: {field: [Gemini Elf]}, B: {field: []}}

Dupe Frog:
- title: Dupe Frog draws every attack
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Dupe Frog, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {illegal: 1}
- title: Two Dupe Frogs shield each other
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Dupe Frog, Dupe Frog]}}
  script: [{by: A, attack: Gemini Elf, target: Dupe Frog}]
  expect: {illegal: 1}
- title: On the field it has another name
  rules: ygo-2010
  players: {A: {field: [Dupe Frog]}}
  expect: {A: {field: [{card: Dupe Frog, name: Des Frog}]}}

Dweller in the Depths:
- title: It gains 300 for each Continuous Spell of yours
  rules: ygo-2010
  players:
    A:
      field:
        - Dweller in the Depths
        - {card: Dark Room of Nightmare, position: face_up}
        - {card: Dark Room of Nightmare, position: face_up}
        - Dark Room of Nightmare
    B: {field: [{card: Dark Room of Nightmare, position: face_up}]}
  expect:
    A:
      field:
        - {card: Dweller in the Depths, atk: 2100}
        - Dark Room of Nightmare
        - Dark Room of Nightmare
        - Dark Room of Nightmare
