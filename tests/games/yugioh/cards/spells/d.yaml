D - Formation:
- title: Each Destiny HERO destroyed gives a counter, and two fetch copies of the next Summon
  rules: ygo-2010
  players:
    A:
      field: [Destiny HERO - Dunker, Destiny HERO - Dunker]
      hand: [D - Formation, Dark Hole, Battle Ox]
      deck: [Battle Ox, Gemini Elf]
      graveyard: [{card: Battle Ox, id: second}]
  script:
    - {by: A, activate: D - Formation}
    - {by: A, activate: Dark Hole}
    - {by: A, summon: Battle Ox}
    - {by: A, activate: D - Formation, choose: [second, Battle Ox, Battle Ox]}
  expect: {A: {field: [Battle Ox], hand: [Battle Ox, Battle Ox]}}
- title: One counter is too few
  rules: ygo-2010
  players:
    A: {field: [{card: D - Formation, position: face_up, counters: {d: 1}}], hand: [Battle Ox], deck: [Battle Ox]}
  script: [{by: A, summon: Battle Ox}, {by: A, activate: D - Formation}]
  expect: {illegal: 2}
- title: Turned face-down in response, the monster finds nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: D - Formation, position: face_up, counters: {d: 2}}], hand: [Battle Ox], deck: [Battle Ox]}
    B: {field: [Book of Moon]}
  script: [{by: A, summon: Battle Ox}, {by: A, activate: D - Formation}, {by: B, activate: Book of Moon}]
  expect: {A: {hand: []}}
- title: Not in the Battle Phase
  rules: ygo-2010
  players:
    A:
      field: [{card: D - Formation, position: face_up, counters: {d: 2}}, Call of the Haunted]
      graveyard: [Battle Ox]
      deck: [Battle Ox]
  script: [{by: A, activate: Call of the Haunted, at: battle_phase}, {by: A, activate: D - Formation}]
  expect: {illegal: 2}
- title: Not in the opponent's turn
  rules: ygo-2010
  players:
    B:
      field: [{card: D - Formation, position: face_up, counters: {d: 2}}, Call of the Haunted]
      graveyard: [Battle Ox]
      deck: [Battle Ox]
  script: [{by: B, activate: Call of the Haunted}, {by: B, activate: D - Formation}]
  expect: {illegal: 2}

D - Spirit:
- title: It Summons a small Destiny HERO from the hand
  rules: ygo-2010
  players: {A: {hand: [D - Spirit, Destiny HERO - Dunker, Destiny HERO - Dasher]}}
  script: [{by: A, activate: D - Spirit}]
  expect: {A: {field: [Destiny HERO - Dunker]}}
- title: Not while you control one
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Blade Master], hand: [D - Spirit, Destiny HERO - Dunker]}}
  script: [{by: A, activate: D - Spirit}]
  expect: {illegal: 1}

D.D. Borderline:
- title: Only its controller's Graveyard counts
  rules: ygo-2005
  players:
    A: {field: [Feral Imp], graveyard: [Pot of Greed]}
    B: {field: [{card: D.D. Borderline, position: face_up}]}
  script: [{by: A, attack: Feral Imp}]
  expect: {illegal: 1}
- title: A Spell there lifts the ban
  rules: ygo-2005
  players: {A: {hand: [D.D. Borderline], field: [Feral Imp], graveyard: [Pot of Greed]}, B: {}}
  script: [{by: A, activate: D.D. Borderline}, {by: A, attack: Feral Imp}]
  expect: {B: {life: 6700}}

D.D. Designator:
- title: A right guess banishes one copy
  rules: ygo-2005
  players: {A: {hand: [D.D. Designator, Battle Ox]}, B: {hand: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: D.D. Designator, choose: [Feral Imp]}]
  expect: {A: {hand: [Battle Ox]}, B: {hand: [Feral Imp], banished: [Feral Imp]}}
- title: A wrong guess costs a card
  rules: ygo-2005
  players: {A: {hand: [D.D. Designator, Battle Ox]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: D.D. Designator, choose: [Battle Ox]}]
  expect: {A: {banished: [Battle Ox]}, B: {hand: [Feral Imp]}}
- title: It needs another card in your hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [D.D. Designator]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: D.D. Designator, choose: [Feral Imp]}]
  expect: {illegal: 1}
- title: You lose nothing if their hand is empty by then
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [D.D. Designator, Battle Ox], field: [Mystical Elf]}
    B: {hand: [Feral Imp], field: [Raigeki Break]}
  script:
  - {by: A, activate: D.D. Designator, choose: [Feral Imp]}
  - {by: B, activate: Raigeki Break, target: Mystical Elf}
  expect: {A: {hand: [Battle Ox], banished: []}}

D.D.R. - Different Dimension Reincarnation:
- title: A discard brings a banished monster back
  rules: ygo-2010
  players: {A: {hand: [D.D.R. - Different Dimension Reincarnation, Pot of Greed], banished: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: D.D.R. - Different Dimension Reincarnation}]
  expect:
    A:
      field:
        - {card: Blue-Eyes White Dragon, position: attack}
        - {card: D.D.R. - Different Dimension Reincarnation, equipped_to: Blue-Eyes White Dragon}
      graveyard: [Pot of Greed]
- title: The monster falls however this card leaves
  rules: ygo-2010
  players:
    A:
      hand: [D.D.R. - Different Dimension Reincarnation, Pot of Greed, Giant Trunade]
      banished: [Blue-Eyes White Dragon]
  script:
    - {by: A, activate: D.D.R. - Different Dimension Reincarnation, choose: [Pot of Greed]}
    - {by: A, activate: Giant Trunade}
  expect: {A: {field: [], hand: [D.D.R. - Different Dimension Reincarnation]}}

Dangerous Machine Type-6:
- title: A 1 costs you a card, and a 2 the opponent
  rules: ygo-2010
  start: {at: standby_phase}
  chance: [1, 2]
  players:
    A:
      field: [{card: Dangerous Machine Type-6, position: face_up}, {card: Dangerous Machine Type-6, position: face_up}]
      hand: [Battle Ox]
    B: {hand: [Gemini Elf]}
  until: main_phase_1
  expect: {A: {graveyard: [Battle Ox]}, B: {graveyard: [Gemini Elf]}}
- title: A 3 draws for you, and a 4 for the opponent
  rules: ygo-2010
  start: {at: standby_phase}
  chance: [3, 4]
  players:
    A:
      field: [{card: Dangerous Machine Type-6, position: face_up}, {card: Dangerous Machine Type-6, position: face_up}]
      deck: [Battle Ox]
    B: {deck: [Gemini Elf]}
  until: main_phase_1
  expect: {A: {hand: [Battle Ox]}, B: {hand: [Gemini Elf]}}
- title: A 5 destroys a monster, and a 6 this card
  rules: ygo-2010
  chance: [5, 6]
  players:
    A: {hand: [Dangerous Machine Type-6], deck: [Kojikocy, Kojikocy]}
    B: {field: [Battle Ox], deck: [Kojikocy, Kojikocy, Kojikocy]}
  script: [{by: A, activate: Dangerous Machine Type-6}, {by: A, pass: true, turn: 7}]
  until: main_phase_1
  expect: {A: {graveyard: [Dangerous Machine Type-6]}, B: {graveyard: [Battle Ox]}}

De-Fusion:
- title: The materials may attack in the same Battle Phase
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Polymerization, De-Fusion, Flame Manipulator, Masaki the Legendary Swordsman], extra: [Flame Swordsman]}
    B: {}
  script:
  - {by: A, activate: Polymerization}
  - {by: A, attack: Flame Swordsman}
  - {by: A, activate: De-Fusion, choose: ['yes'], at: battle_step.open}
  - {by: A, attack: Flame Manipulator}
  expect: {A: {extra: [Flame Swordsman]}, B: {life: 5300}}
- title: With one material gone the other stays too
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Polymerization, De-Fusion, Flame Manipulator, Masaki the Legendary Swordsman], extra: [Flame Swordsman]}
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, activate: Polymerization}
  - {by: A, activate: De-Fusion, choose: ['yes'], link: 1}
  - {by: B, activate: D.D. Crow, target: Flame Manipulator}
  expect: {A: {field: [], extra: [Flame Swordsman]}}
- title: A substitute comes back
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A:
      hand: [Polymerization, De-Fusion, Goddess with the Third Eye, Masaki the Legendary Swordsman]
      extra: [Flame Swordsman]
    B: {}
  script: [{by: A, activate: Polymerization}, {by: A, activate: De-Fusion, choose: ['yes'], link: 1}]
  expect: {A: {field: [Goddess with the Third Eye, Masaki the Legendary Swordsman]}}
- title: Nothing comes back after Metamorphosis
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A:
      hand: [Metamorphosis, De-Fusion]
      field: [Giga Gagagigo]
      graveyard: [Flame Manipulator, Masaki the Legendary Swordsman]
      extra: [Flame Swordsman]
    B: {}
  script: [{by: A, activate: Metamorphosis}, {by: A, activate: De-Fusion, choose: ['yes'], link: 1}]
  expect: {A: {field: [], extra: [Flame Swordsman]}}

De-Spell:
- title: A Set Spell is destroyed, and a Set Trap stays
  rules: ygo-2005
  players: {A: {hand: [De-Spell, De-Spell]}, B: {field: [Pot of Greed, Waboku]}}
  script: [{by: A, activate: De-Spell, target: Waboku}, {by: A, activate: De-Spell, target: Pot of Greed}]
  expect: {B: {field: [{card: Waboku, position: set}], graveyard: [Pot of Greed]}}

De-Synchro:
- title: The Synchro Monster returns, and its materials come back
  rules: ygo-2010
  players: {A: {hand: [De-Synchro], field: [Dark Resonator, Cyber Dragon], extra: [Stardust Dragon]}}
  script: [{by: A, special_summon: Stardust Dragon}, {by: A, activate: De-Synchro, choose: ['yes']}]
  expect: {A: {field: [Dark Resonator, Cyber Dragon], extra: [Stardust Dragon]}}
- title: None comes if one has left the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [De-Synchro], field: [Dark Resonator, Cyber Dragon], extra: [Stardust Dragon]}
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, special_summon: Stardust Dragon}
  - {by: A, activate: De-Synchro, choose: ['yes']}
  - {by: B, activate: D.D. Crow, target: Dark Resonator}
  expect: {A: {field: [], extra: [Stardust Dragon]}}

Deck Lockdown:
- title: A search cannot be activated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Deck Lockdown, Reinforcement of the Army], deck: [Celtic Guardian]}}
  script: [{by: A, activate: Deck Lockdown}, {by: A, activate: Reinforcement of the Army}]
  expect: {illegal: 2}
- title: Sangan makes its link and finds nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Deck Lockdown, position: face_up}, Sangan], hand: [Dark Hole], deck: [Feral Imp]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {hand: []}, activations: [{card: Dark Hole}, {card: Sangan}]}
- title: Nothing is Summoned from the Deck
  rules: ygo-2010
  players:
    A: {field: [{card: Deck Lockdown, position: face_up}, Battle Ox]}
    B: {field: [Giant Rat], deck: [Giant Soldier of Stone]}
  script: [{by: A, attack: Battle Ox, target: Giant Rat}, {by: B, activate: Giant Rat}]
  expect: {illegal: 2}
- title: It outlasts your first Standby Phase, and draws go on
  rules: ygo-2010
  players: {A: {hand: [Deck Lockdown], deck: [Kojikocy]}, B: {deck: [Kojikocy, Kojikocy]}}
  script: [{by: A, activate: Deck Lockdown}, {by: A, pass: true, turn: 5}]
  until: main_phase_1
  expect: {A: {field: [Deck Lockdown], hand: [Kojikocy]}}
- title: It goes in the second, with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Deck Lockdown], deck: [Kojikocy, Kojikocy]}, B: {deck: [Kojikocy, Kojikocy, Kojikocy]}}
  script: [{by: A, activate: Deck Lockdown}, {by: A, pass: true, turn: 7}]
  until: main_phase_1
  expect: {A: {graveyard: [Deck Lockdown]}, activations: [{card: Deck Lockdown}]}

Dedication through Light and Darkness:
- title: A face-down Magician will do
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A:
      hand: [Dedication through Light and Darkness]
      field: [{card: Dark Magician, position: set}]
      deck: [Dark Magician of Chaos]
    B: {}
  script: [{by: A, activate: Dedication through Light and Darkness}]
  expect: {A: {field: [Dark Magician of Chaos], graveyard: [Dark Magician, Dedication through Light and Darkness]}}

Degenerate Circuit:
- title: A monster that would return to the hand is banished, and it costs 500 a turn
  rules: ygo-2010
  players:
    A: {field: [Compulsory Evacuation Device], hand: [Degenerate Circuit], deck: [Kojikocy]}
    B: {field: [Battle Ox], deck: [Kojikocy, Kojikocy]}
  script:
    - {by: A, activate: Degenerate Circuit}
    - {by: A, activate: Compulsory Evacuation Device, at: battle_phase}
    - {by: A, pass: true, turn: 5}
  until: main_phase_1
  expect: {A: {life: 7500}, B: {banished: [Battle Ox]}}

Delinquent Duo:
- title: One card in the hand is enough
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Delinquent Duo]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Delinquent Duo}]
  expect: {A: {life: 7000}, B: {graveyard: [Feral Imp]}}

Delta Attacker:
- title: Two still attack directly when the third is gone
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Delta Attacker], field: [{card: Feral Imp, id: one}, Feral Imp, Feral Imp, Battle Ox]}
    B: {field: [Blue-Eyes White Dragon, Ring of Destruction]}
  script:
  - {by: A, activate: Delta Attacker}
  - {by: B, activate: Ring of Destruction, target: one}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Battle Ox}
  expect: {illegal: 5, B: {life: 4100}}
- title: Two of a name are too few
  rules: ygo-2005
  players: {A: {hand: [Delta Attacker], field: [Feral Imp, Feral Imp, Battle Ox]}, B: {}}
  script: [{by: A, activate: Delta Attacker}]
  expect: {illegal: 1}
- title: A later Non-Spellcasting Area undoes it
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Delta Attacker, Non-Spellcasting Area], field: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Delta Attacker}, {by: A, activate: Non-Spellcasting Area}, {by: A, attack: Feral Imp}]
  expect: {illegal: 3}

Demise of the Land:
- title: A Field Spell comes from the Deck without a link, and ousts the other
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Gilasaurus], field: [{card: Forest, position: face_up}]}
    B: {field: [Demise of the Land], deck: [Umi]}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, activate: Demise of the Land}]
  expect:
    B: {field: [{card: Umi, position: face_up}]}
    A: {graveyard: [Forest]}
    activations: [{card: Demise of the Land}]
- title: It does not answer a Normal Summon
  rules: ygo-2010
  players: {A: {hand: [Feral Imp]}, B: {field: [Demise of the Land], deck: [Umi]}}
  script: [{by: A, summon: Feral Imp}, {by: B, activate: Demise of the Land}]
  expect: {illegal: 2}
- title: Field Barrier forbids it
  rules: ygo-2010
  players:
    A: {hand: [Gilasaurus], field: [{card: Field Barrier, position: face_up}]}
    B: {field: [Demise of the Land], deck: [Umi]}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, activate: Demise of the Land}]
  expect: {illegal: 2}

Demotion:
- title: Two add up, but the Level stops at 1
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Demotion, Demotion, Demotion], field: [Blue-Eyes White Dragon, Skull Servant]}, B: {}}
  script:
  - {by: A, activate: Demotion, target: Blue-Eyes White Dragon}
  - {by: A, activate: Demotion, target: Blue-Eyes White Dragon}
  - {by: A, activate: Demotion, target: Skull Servant}
  expect:
    A:
      field: [Demotion, Demotion, Demotion, {card: Blue-Eyes White Dragon, level: 4}, {card: Skull Servant, level: 1}]

Des Croaking:
- title: Three Des Frogs are needed only to activate it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Des Frog, Des Frog, Des Frog], hand: [Des Croaking]}
    B: {field: [Battle Ox, Mirror Force, Compulsory Evacuation Device]}
  script: [{by: A, activate: Des Croaking}, {by: B, activate: Compulsory Evacuation Device, target: Des Frog}]
  expect: {A: {field: [Des Frog, Des Frog]}, B: {field: []}}
- title: Two are too few
  rules: ygo-2010
  players: {A: {field: [Des Frog, Des Frog], hand: [Des Croaking]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Des Croaking}]
  expect: {illegal: 1}

Destiny Draw:
- title: A Destiny HERO is discarded for two cards
  rules: ygo-2010
  players: {A: {hand: [Destiny Draw, Destiny HERO - Dunker, Battle Ox], deck: [Pot of Greed, Pot of Greed]}}
  script: [{by: A, activate: Destiny Draw}]
  expect: {A: {hand: [Battle Ox, Pot of Greed, Pot of Greed]}}

Detonate:
- title: It destroys as many cards as it did Kuribohs
  rules: ygo-2010
  players:
    A: {field: [Kuriboh, Kuriboh, Battle Ox], hand: [Detonate]}
    B: {field: [Battle Ox, Gemini Elf, Mirror Force]}
  script: [{by: A, activate: Detonate, choose: [B/Battle Ox, Mirror Force]}]
  expect: {A: {field: [Battle Ox]}, B: {field: [Gemini Elf]}}
- title: It needs something to destroy
  rules: ygo-2010
  players: {A: {field: [Kuriboh], hand: [Detonate]}}
  script: [{by: A, activate: Detonate}]
  expect: {illegal: 1}

Diamond-Dust Cyclone:
- title: It draws a card for every four whole Fog Counters
  rules: ygo-2010
  players:
    A: {hand: [Diamond-Dust Cyclone], deck: [Pot of Greed, Pot of Greed, Pot of Greed]}
    B: {field: [{card: Battle Ox, counters: {fog: 11}}]}
  script: [{by: A, activate: Diamond-Dust Cyclone}]
  expect: {A: {hand: [Pot of Greed, Pot of Greed]}, B: {graveyard: [Battle Ox]}}
- title: A target turned face-down is destroyed for no cards
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Diamond-Dust Cyclone], deck: [Pot of Greed]}
    B: {field: [{card: Battle Ox, counters: {fog: 4}}, Book of Moon]}
  script: [{by: A, activate: Diamond-Dust Cyclone}, {by: B, activate: Book of Moon}]
  expect: {A: {hand: []}, B: {field: []}}
- title: It needs a card in the Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Diamond-Dust Cyclone]}, B: {field: [{card: Battle Ox, counters: {fog: 4}}]}}
  script: [{by: A, activate: Diamond-Dust Cyclone}]
  expect: {illegal: 1}
- title: Three counters are too few
  rules: ygo-2010
  players:
    A: {hand: [Diamond-Dust Cyclone], deck: [Pot of Greed]}
    B: {field: [{card: Battle Ox, counters: {fog: 3}}]}
  script: [{by: A, activate: Diamond-Dust Cyclone}]
  expect: {illegal: 1}

Dian Keto the Cure Master:
- title: It heals 1000
  rules: ygo-2005
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {}}
  script: [{by: A, activate: Dian Keto the Cure Master}]
  expect: {A: {life: 9000}}

Different Dimension Capsule:
- title: It opens in your second Standby Phase
  rules: ygo-2005
  players:
    A: {hand: [Different Dimension Capsule], deck: [Pot of Greed, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Different Dimension Capsule, choose: [Pot of Greed]}
  - {by: A, set: Pot of Greed, turn: 7}
  expect: {A: {hand: [Feral Imp, Feral Imp], graveyard: [Different Dimension Capsule]}}
- title: Destroyed early, it leaves the card banished
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Different Dimension Capsule, Heavy Storm], deck: [Pot of Greed, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Different Dimension Capsule, choose: [Pot of Greed]}
  - {by: A, activate: Heavy Storm}
  - {by: A, pass: true, turn: 7}
  until: main_phase_1
  expect: {A: {banished: [Pot of Greed]}}
- title: With Imperial Order chained it is destroyed
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Different Dimension Capsule], deck: [Pot of Greed]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Different Dimension Capsule}, {by: B, activate: Imperial Order}]
  expect: {A: {graveyard: [Different Dimension Capsule], deck: [Pot of Greed]}}
- title: Dimension Fusion cannot reach the card
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Different Dimension Capsule, Dimension Fusion], deck: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Different Dimension Capsule}, {by: A, activate: Dimension Fusion}]
  expect: {illegal: 2}
- title: Negated in the second Standby Phase it stays shut
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Different Dimension Capsule], deck: [Pot of Greed, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp], field: [Imperial Order]}
  script:
  - {by: A, activate: Different Dimension Capsule, choose: [Pot of Greed]}
  - {by: B, activate: Imperial Order, turn: 6, at: end_phase}
  - {by: A, pass: true, turn: 7}
  until: main_phase_1
  expect: {A: {field: [Different Dimension Capsule], banished: [Pot of Greed]}}

Different Dimension Gate:
- title: Both come back as they stood
  rules: ygo-2005
  players:
    A: {hand: [Different Dimension Gate, Mystical Space Typhoon], field: [{card: Feral Imp, position: defense}]}
    B: {field: [{card: Battle Ox, position: set}]}
  script: [{by: A, activate: Different Dimension Gate}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect:
    A: {field: [{card: Feral Imp, position: defense}]}
    B: {field: [{card: Battle Ox, position: set}]}
    activations: [{card: Different Dimension Gate}, {card: Mystical Space Typhoon}]
- title: They stay away if it is only returned to the hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Different Dimension Gate, Giant Trunade], field: [Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Different Dimension Gate}, {by: A, activate: Giant Trunade}]
  expect: {A: {banished: [Feral Imp]}, B: {banished: [Battle Ox]}}
- title: The survivor alone goes and comes back
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Different Dimension Gate, Mystical Space Typhoon], field: [Feral Imp]}
    B: {field: [Battle Ox, Ring of Destruction]}
  script:
  - {by: A, activate: Different Dimension Gate}
  - {by: B, activate: Ring of Destruction, target: Feral Imp}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: []}, B: {field: [Battle Ox]}}
- title: A monster that Spells do not affect stays
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Different Dimension Gate], field: [Horus the Black Flame Dragon LV6]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Different Dimension Gate}]
  expect: {A: {field: [Different Dimension Gate, Horus the Black Flame Dragon LV6]}, B: {banished: [Battle Ox]}}
- title: A borrowed monster ends up with its owner
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Change of Heart, Different Dimension Gate, Mystical Space Typhoon]}
    B: {field: [Feral Imp, Battle Ox]}
  script:
  - {by: A, activate: Change of Heart, target: Feral Imp}
  - {by: A, activate: Different Dimension Gate}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: []}, B: {field: [Feral Imp, Battle Ox]}}
- title: It needs a monster on each side
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Different Dimension Gate]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Different Dimension Gate}]
  expect: {illegal: 1}
- title: A Spirit that comes back in a later turn stays
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Tsukuyomi, Different Dimension Gate], deck: [Mystical Space Typhoon]}
    B: {field: [Feral Imp], deck: [Pot of Greed]}
  script:
  - {by: A, summon: Tsukuyomi, choose: [Feral Imp]}
  - {by: A, activate: Different Dimension Gate}
  - {by: A, activate: Mystical Space Typhoon, turn: 5}
  until: next_turn
  expect: {A: {field: [Tsukuyomi]}}
- title: Today their return is a chain link
  rules: ygo-modern
  players: {A: {hand: [Different Dimension Gate, Mystical Space Typhoon], field: [Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Different Dimension Gate}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect:
    A: {field: [Feral Imp]}
    activations: [{card: Different Dimension Gate}, {card: Mystical Space Typhoon}, {card: Different Dimension Gate}]

Diffusion Wave-Motion:
- title: It attacks each monster, silences them and cannot then go direct
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Diffusion Wave-Motion], field: [Dark Magician]}
    B: {field: [{card: Man-Eater Bug, position: set}, Sangan], deck: [Feral Imp]}
  script:
  - {by: A, activate: Diffusion Wave-Motion}
  - {by: A, attack: Dark Magician, target: Man-Eater Bug}
  - {by: A, attack: Dark Magician, target: Sangan}
  - {by: A, attack: Dark Magician}
  expect: {illegal: 4, A: {life: 7000, field: [Dark Magician]}, B: {hand: []}}
- title: The others cannot attack once it has resolved
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Diffusion Wave-Motion], field: [Dark Magician, Battle Ox]}
    B: {field: [Feral Imp, Ring of Destruction]}
  script:
  - {by: A, activate: Diffusion Wave-Motion}
  - {by: B, activate: Ring of Destruction, target: Dark Magician, link: 1}
  - {by: A, attack: Battle Ox, target: Feral Imp}
  expect: {illegal: 3}
- title: They can if the Spellcaster is destroyed in the chain
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Diffusion Wave-Motion], field: [Dark Magician, Battle Ox]}
    B: {field: [Feral Imp, Ring of Destruction]}
  script:
  - {by: A, activate: Diffusion Wave-Motion}
  - {by: B, activate: Ring of Destruction, target: Dark Magician}
  - {by: A, attack: Battle Ox, target: Feral Imp}
  expect: {B: {field: []}}
- title: It may attack directly if the field is cleared first
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Diffusion Wave-Motion, Fissure], field: [Dark Magician]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Diffusion Wave-Motion}, {by: A, activate: Fissure}, {by: A, attack: Dark Magician}]
  expect: {B: {life: 5500}}
- title: Not in Main Phase 2
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  start: {at: main_phase_2}
  players: {A: {hand: [Diffusion Wave-Motion], field: [Dark Magician]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Diffusion Wave-Motion}]
  expect: {illegal: 1}
- title: Not against an empty field
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Diffusion Wave-Motion], field: [Dark Magician]}, B: {}}
  script: [{by: A, activate: Diffusion Wave-Motion}]
  expect: {illegal: 1}
- title: Not under Swords of Revealing Light
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Diffusion Wave-Motion], field: [Dark Magician]}
    B: {field: [Feral Imp, {card: Swords of Revealing Light, position: face_up}]}
  script: [{by: A, activate: Diffusion Wave-Motion}]
  expect: {illegal: 1}
- title: Not against two Marauding Captains
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Diffusion Wave-Motion], field: [Dark Magician]}
    B: {field: [Marauding Captain, Marauding Captain]}
  script: [{by: A, activate: Diffusion Wave-Motion}]
  expect: {illegal: 1}
- title: A negated attack does not stop the others
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Diffusion Wave-Motion], field: [Dark Magician]}
    B: {field: [Feral Imp, Battle Ox, Magic Cylinder]}
  script:
  - {by: A, activate: Diffusion Wave-Motion}
  - {by: A, attack: Dark Magician, target: Feral Imp}
  - {by: B, activate: Magic Cylinder}
  - {by: A, attack: Dark Magician, target: Battle Ox}
  expect: {B: {field: [Feral Imp]}}

Dimension Distortion:
- title: The Graveyard need be empty only at first
  source: 'https://www.goatformat.com/rulings2.html'
  rules: [ygo-2005, ygo-modern]
  players:
    A: {hand: [Dimension Distortion], field: [Feral Imp], banished: [Blue-Eyes White Dragon]}
    B: {field: [Ring of Destruction]}
  script: [{by: A, activate: Dimension Distortion}, {by: B, activate: Ring of Destruction}]
  expect: {A: {field: [Blue-Eyes White Dragon]}}
- title: A card in the Graveyard forbids it
  rules: ygo-2005
  players: {A: {hand: [Dimension Distortion], banished: [Blue-Eyes White Dragon], graveyard: [Pot of Greed]}, B: {}}
  script: [{by: A, activate: Dimension Distortion}]
  expect: {illegal: 1}

Dimension Explosion:
- title: A Fusion Monster goes back, and each player Summons up to two banished monsters
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes Ultimate Dragon], hand: [Dimension Explosion], banished: [Battle Ox, Gemini Elf]}
    B: {banished: [Feral Imp]}
  script: [{by: A, activate: Dimension Explosion, choose: [Battle Ox, Gemini Elf]}]
  expect: {A: {field: [Battle Ox, Gemini Elf], extra: [Blue-Eyes Ultimate Dragon]}, B: {field: [Feral Imp]}}
- title: Both players need a banished monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes Ultimate Dragon], hand: [Dimension Explosion], banished: [Battle Ox]}}
  script: [{by: A, activate: Dimension Explosion}]
  expect: {illegal: 1}
- title: The opponent needs a free zone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes Ultimate Dragon], hand: [Dimension Explosion], banished: [Battle Ox]}
    B: {field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox], banished: [Feral Imp]}
  script: [{by: A, activate: Dimension Explosion}]
  expect: {illegal: 1}
- title: So do you, before the cost
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Blue-Eyes Ultimate Dragon, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      hand: [Dimension Explosion]
      banished: [Battle Ox]
    B: {banished: [Feral Imp]}
  script: [{by: A, activate: Dimension Explosion}]
  expect: {illegal: 1}

Dimension Fusion:
- title: Each fills the zones that they have
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A:
      hand: [Dimension Fusion]
      field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      banished: [Feral Imp, Blue-Eyes White Dragon]
    B: {banished: [Mystical Elf, Gemini Elf]}
  script: [{by: A, activate: Dimension Fusion, choose: [Blue-Eyes White Dragon]}]
  expect: {A: {life: 6000, banished: [Feral Imp]}, B: {field: [Mystical Elf, Gemini Elf]}}
- title: The opponent's monster alone allows it
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dimension Fusion]}, B: {banished: [Mystical Elf]}}
  script: [{by: A, activate: Dimension Fusion}]
  expect: {B: {field: [Mystical Elf]}}
- title: Somebody must have a monster to bring back
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dimension Fusion], banished: [Pot of Greed]}, B: {}}
  script: [{by: A, activate: Dimension Fusion}]
  expect: {illegal: 1}
- title: Bottomless Trap Hole takes only the other side's monsters
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dimension Fusion], banished: [Gemini Elf, Battle Ox]}
    B: {banished: [Blue-Eyes White Dragon], field: [Bottomless Trap Hole]}
  script: [{by: A, activate: Dimension Fusion}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {field: []}, B: {field: [Blue-Eyes White Dragon]}}

Dimensional Fissure:
- title: Monsters are banished, face-down ones too, and Spells are not
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Dimensional Fissure, Dark Hole]}
    B: {field: [{card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Dimensional Fissure}, {by: A, activate: Dark Hole}]
  expect: {A: {banished: [Battle Ox], graveyard: [Dark Hole]}, B: {banished: [Gemini Elf]}}
- title: A monster may still be discarded as a cost
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Dimensional Fissure, position: face_up}], hand: [Dian Keto the Cure Master]}
    B: {field: [Magic Jammer], hand: [Battle Ox]}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Magic Jammer}]
  expect: {B: {banished: [Battle Ox], graveyard: [Magic Jammer]}}
- title: It cannot be sent to the Graveyard as one
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Dimensional Fissure, position: face_up}, Destiny HERO - Dunker]
      hand: [Destiny HERO - Blade Master]
  script: [{by: A, activate: Destiny HERO - Dunker}]
  expect: {illegal: 1}
- title: Card Trooper cannot pay while a monster of the Deck would be banished
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [{card: Dimensional Fissure, position: face_up}, Card Trooper]
      deck: [Pot of Greed, Pot of Greed, Pot of Greed, Feral Imp]
  script: [{by: A, activate: Card Trooper}]
  expect: {illegal: 1}

Dimensionhole:
- title: Its zone stays taken
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dimensionhole, Battle Ox], field: [Blue-Eyes White Dragon, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {}
  script: [{by: A, activate: Dimensionhole, target: Blue-Eyes White Dragon}, {by: A, summon: Battle Ox}]
  expect: {illegal: 2}
- title: It comes back into that zone
  rules: ygo-2005
  players:
    A:
      hand: [Dimensionhole]
      field: [{card: Blue-Eyes White Dragon, position: defense}, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      deck: [Pot of Greed]
    B: {deck: [Pot of Greed]}
  script: [{by: A, activate: Dimensionhole, target: Blue-Eyes White Dragon}, {by: A, pass: true, turn: 5}]
  until: main_phase_1
  expect: {A: {field: [{card: Blue-Eyes White Dragon, position: defense}, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
- title: A skipped Standby Phase leaves it away for good
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dimensionhole], field: [Blue-Eyes White Dragon, Solomon's Lawbook], deck: [Pot of Greed, Pot of Greed]}
    B: {deck: [Pot of Greed, Pot of Greed]}
  script: [{by: A, activate: Dimensionhole}, {by: A, activate: Solomon's Lawbook}, {by: A, pass: true, turn: 7}]
  until: main_phase_1
  expect: {A: {banished: [Blue-Eyes White Dragon]}}

Divine Sword - Phoenix Blade:
- title: It returns for two Warriors, and gives a Warrior 300
  rules: ygo-2010
  players: {A: {field: [Celtic Guardian], graveyard: [Divine Sword - Phoenix Blade, Celtic Guardian, Celtic Guardian]}}
  script: [{by: A, activate: Divine Sword - Phoenix Blade}, {by: A, activate: Divine Sword - Phoenix Blade}]
  expect:
    A:
      field: [{card: Celtic Guardian, atk: 1700}, Divine Sword - Phoenix Blade]
      banished: [Celtic Guardian, Celtic Guardian]

Domino Effect:
- title: After a victory, a monster of yours buys another of theirs
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Feral Imp], hand: [Domino Effect]}, B: {field: [Battle Ox, Blue-Eyes White Dragon]}}
  script:
    - {by: A, activate: Domino Effect}
    - {by: A, attack: Gemini Elf, target: Battle Ox}
    - {by: A, activate: Domino Effect, choose: [Feral Imp]}
  expect: {A: {field: [Gemini Elf, Domino Effect]}, B: {field: []}}
- title: Your own loss does not count
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Feral Imp, {card: Domino Effect, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: Battle Ox, target: Blue-Eyes White Dragon}, {by: A, activate: Domino Effect}]
  expect: {illegal: 2}

Doriado's Blessing:
- title: Three Levels Summon Doriado
  rules: ygo-2005
  players: {A: {hand: [Doriado's Blessing, Elemental Mistress Doriado, Silver Fang]}, B: {}}
  script: [{by: A, activate: Doriado's Blessing}]
  expect: {A: {field: [Elemental Mistress Doriado], graveyard: [Doriado's Blessing, Silver Fang]}}

Double Attack:
- title: Two copies still give only two attacks
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Double Attack, Double Attack, Blue-Eyes White Dragon, Blue-Eyes White Dragon], field: [Feral Imp]}
    B: {}
  script:
  - {by: A, activate: Double Attack}
  - {by: A, activate: Double Attack}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Feral Imp}
  expect: {illegal: 5, B: {life: 5400}, A: {hand: []}}
- title: The discard must have the higher Level
  rules: ygo-2005
  players: {A: {hand: [Double Attack, Battle Ox], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Double Attack}]
  expect: {illegal: 1}
- title: The Level that counts is the one in the hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Attack, Cost Down, Pot of Greed, Blue-Eyes White Dragon], field: [Dark Magician]}, B: {}}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, activate: Double Attack}]
  expect: {illegal: 2}
- title: Not in Main Phase 2
  rules: ygo-2005
  start: {at: main_phase_2}
  players: {A: {hand: [Double Attack, Blue-Eyes White Dragon], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Double Attack}]
  expect: {illegal: 1}

Double Snare:
- title: Jinzo and Royal Decree are fair game
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Snare, Double Snare]}, B: {field: [Jinzo, {card: Royal Decree, position: face_up}]}}
  script: [{by: A, activate: Double Snare, target: Jinzo}, {by: A, activate: Double Snare}]
  expect: {B: {field: []}}
- title: So are monsters that only guard against targeting
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Double Snare, Double Snare, Double Snare, Double Snare]}
    B:
      field: [Tyrant Dragon, Fiend Skull Dragon, Sorcerer of Dark Magic, {card: The Dragon's Bead, position: face_up}]
  script:
  - {by: A, activate: Double Snare, target: Tyrant Dragon}
  - {by: A, activate: Double Snare, target: Fiend Skull Dragon}
  - {by: A, activate: Double Snare, target: Sorcerer of Dark Magic}
  - {by: A, activate: Double Snare}
  expect: {B: {field: []}}
- title: Destroying Traps is not negating them
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Snare]}, B: {field: [Trap Master]}}
  script: [{by: A, activate: Double Snare}]
  expect: {illegal: 1}

Double Spell:
- title: You pay for the Spell, and it stays in their Graveyard
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Spell, Pot of Greed]}, B: {graveyard: [Confiscation], hand: [Feral Imp]}}
  script: [{by: A, activate: Double Spell}]
  expect: {A: {life: 7000, graveyard: [Double Spell, Pot of Greed]}, B: {graveyard: [Confiscation, Feral Imp]}}
- title: An Equip Spell comes to your field
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Spell, Pot of Greed], field: [Feral Imp]}, B: {graveyard: [Axe of Despair]}}
  script: [{by: A, activate: Double Spell}]
  expect: {A: {field: [Axe of Despair, {card: Feral Imp, atk: 2300}]}}
- title: The Spell must be one that you could play
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Spell, Pot of Greed]}, B: {graveyard: [Axe of Despair]}}
  script: [{by: A, activate: Double Spell}]
  expect: {illegal: 1}
- title: It counts as one activation
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Spell, Pot of Greed], field: [Skilled Dark Magician]}, B: {graveyard: [Blue Medicine]}}
  script: [{by: A, activate: Double Spell}]
  expect: {A: {life: 8400, field: [{card: Skilled Dark Magician, counters: {spell: 1}}]}}
- title: Necrovalley forbids it
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Double Spell, Pot of Greed]}
    B: {graveyard: [Blue Medicine], field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, activate: Double Spell}]
  expect: {illegal: 1}

Double Summon:
- title: It gives one more Summon or Set, however many are played
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Double Summon, Double Summon, Feral Imp, Feral Imp, Feral Imp]}}
  script:
  - {by: A, summon: Feral Imp}
  - {by: A, activate: Double Summon}
  - {by: A, activate: Double Summon}
  - {by: A, set: Feral Imp}
  - {by: A, summon: Feral Imp}
  expect: {A: {field: [Feral Imp, Feral Imp]}, illegal: 5}
- title: With Chain Summoning there are three in all
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Double Summon, Chain Summoning, Feral Imp, Feral Imp, Feral Imp, Feral Imp], field: [Waboku]}}
  script:
  - {by: A, activate: Double Summon}
  - {by: A, activate: Waboku, link: 2}
  - {by: A, activate: Chain Summoning, link: 3}
  - {by: A, summon: Feral Imp}
  - {by: A, summon: Feral Imp}
  - {by: A, summon: Feral Imp}
  - {by: A, summon: Feral Imp}
  expect: {A: {field: [Feral Imp, Feral Imp, Feral Imp]}, illegal: 7}

Double Tool C&D:
- title: In your turn it adds 1000, and negates the attacked monster's Flip Effect
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Morphtronic Drone, monster: {atk: 2300, def: 2500, type: Machine}}], hand: [Double Tool C&D]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script: [{by: A, activate: Double Tool C&D}, {by: A, attack: Morphtronic Drone, target: Man-Eater Bug}]
  expect: {A: {field: [{card: Morphtronic Drone, atk: 3300}, Double Tool C&D]}}
- title: An effect in the Graveyard is not negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Morphtronic Drone, monster: {atk: 2300, def: 2500, type: Machine}}
        - {card: Double Tool C&D, position: face_up, equipped_to: Morphtronic Drone}
    B: {field: [Sangan], deck: [Feral Imp]}
  script: [{by: A, attack: Morphtronic Drone, target: Sangan}]
  expect: {B: {hand: [Feral Imp]}}
- title: Another attacker negates nothing
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Morphtronic Drone, monster: {atk: 2300, def: 2500, type: Machine}}
        - {card: Double Tool C&D, position: face_up, equipped_to: Morphtronic Drone}
        - Battle Ox
    B: {field: [Dark Resonator]}
  script: [{by: A, attack: Battle Ox, target: Dark Resonator}]
  expect: {B: {field: [Dark Resonator]}}
- title: In their turn it adds nothing, and destroys the attacker after the battle
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B:
      field:
        - {card: Morphtronic Drone, monster: {atk: 2300, def: 2500, type: Machine}, position: defense}
        - {card: Double Tool C&D, position: face_up, equipped_to: Morphtronic Drone}
  script: [{by: A, attack: Battle Ox, target: Morphtronic Drone}]
  expect: {A: {graveyard: [Battle Ox]}, B: {field: [{card: Morphtronic Drone, atk: 2300}, Double Tool C&D]}}
- title: No other monster can be attacked
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
        - {card: Morphtronic Drone, monster: {atk: 2300, def: 2500, type: Machine}}
        - {card: Double Tool C&D, position: face_up, equipped_to: Morphtronic Drone}
        - Battle Ox
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {illegal: 1}
- title: It fits no other Machine
  rules: ygo-2010
  players: {A: {field: [Cyber Dragon], hand: [Double Tool C&D]}}
  script: [{by: A, activate: Double Tool C&D}]
  expect: {illegal: 1}

Dragged Down into the Grave:
- title: Each picks the other's discard, and both draw
  rules: ygo-2005
  players:
    A: {hand: [Dragged Down into the Grave, Feral Imp, Battle Ox], deck: [Mystical Elf]}
    B: {hand: [Pot of Greed, Waboku], deck: [Mystical Elf]}
  script: [{by: A, activate: Dragged Down into the Grave, choose: [Pot of Greed]}, {by: B, choose: [Battle Ox]}]
  expect: {A: {hand: [Feral Imp, Mystical Elf]}, B: {hand: [Waboku, Mystical Elf]}}
- title: It may be played into an empty Deck
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dragged Down into the Grave, Feral Imp], deck: [Mystical Elf]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, activate: Dragged Down into the Grave}]
  expect: {winner: A}
- title: It needs another card in your hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dragged Down into the Grave], deck: [Mystical Elf]}
    B: {hand: [Pot of Greed], deck: [Mystical Elf]}
  script: [{by: A, activate: Dragged Down into the Grave}]
  expect: {illegal: 1}
- title: It needs a card in their hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dragged Down into the Grave, Feral Imp], deck: [Mystical Elf]}, B: {deck: [Mystical Elf]}}
  script: [{by: A, activate: Dragged Down into the Grave}]
  expect: {illegal: 1}
- title: Nothing happens if their hand has been emptied in the chain
  rules: ygo-2005
  players:
    A: {hand: [Dragged Down into the Grave, Feral Imp], field: [Battle Ox], deck: [Mystical Elf]}
    B: {hand: [Pot of Greed], field: [Raigeki Break], deck: [Mystical Elf]}
  script: [{by: A, activate: Dragged Down into the Grave}, {by: B, activate: Raigeki Break, target: Battle Ox}]
  expect: {A: {hand: [Feral Imp]}, B: {hand: []}}
- title: Protector of the Sanctuary forbids it
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dragged Down into the Grave, Feral Imp], deck: [Mystical Elf], field: [Protector of the Sanctuary]}
    B: {hand: [Pot of Greed], deck: [Mystical Elf]}
  script: [{by: A, activate: Dragged Down into the Grave}]
  expect: {illegal: 1}

Dragon Treasure:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Dragon Treasure], field: [Blue-Eyes White Dragon, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Dragon Treasure}]
  expect: {A: {field: [Dragon Treasure, {card: Blue-Eyes White Dragon, atk: 3300, def: 2800}, Giant Soldier of Stone]}}

Dragon's Gunfire:
- title: It burns or destroys
  rules: ygo-2005
  players:
    A: {hand: [Dragon's Gunfire, Dragon's Gunfire], field: [Blue-Eyes White Dragon]}
    B: {field: [7 Colored Fish, Gemini Elf]}
  script: [{by: A, activate: Dragon's Gunfire, effect: 1}, {by: A, activate: Dragon's Gunfire, effect: 2}]
  expect: {B: {life: 7200, field: [Gemini Elf]}}
- title: No burn without a Dragon
  rules: ygo-2005
  players: {A: {hand: [Dragon's Gunfire], field: [7 Colored Fish]}, B: {}}
  script: [{by: A, activate: Dragon's Gunfire, effect: 1}]
  expect: {illegal: 1}
- title: No destruction without a Dragon
  rules: ygo-2005
  players: {A: {hand: [Dragon's Gunfire], field: [7 Colored Fish]}, B: {}}
  script: [{by: A, activate: Dragon's Gunfire, effect: 2}]
  expect: {illegal: 1}

Dragon's Mirror:
- title: It banishes from the field and the Graveyard, a substitute too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Blue-Eyes White Dragon]
      hand: [Dragon's Mirror]
      graveyard: [Blue-Eyes White Dragon, King of the Swamp]
      extra: [Blue-Eyes Ultimate Dragon]
  script: [{by: A, activate: Dragon's Mirror}]
  expect:
    A:
      field: [Blue-Eyes Ultimate Dragon]
      banished: [Blue-Eyes White Dragon, Blue-Eyes White Dragon, King of the Swamp]
- title: Kycoo keeps it from the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Dragon's Mirror]
      graveyard: [Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
    B: {field: [Kycoo the Ghost Destroyer]}
  script: [{by: A, activate: Dragon's Mirror}]
  expect: {illegal: 1}

Dragonic Attack:
- title: The Warrior becomes a stronger Dragon
  rules: ygo-2005
  players: {A: {hand: [Dragonic Attack], field: [Celtic Guardian, Feral Imp]}, B: {}}
  script: [{by: A, activate: Dragonic Attack}]
  expect: {A: {field: [Dragonic Attack, Feral Imp, {card: Celtic Guardian, type: Dragon, atk: 1900, def: 1700}]}}
- title: It overrides an earlier DNA Surgery
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dragonic Attack], field: [Feral Imp, {card: DNA Surgery, position: face_up, declared: Warrior}]}
    B: {}
  script: [{by: A, activate: Dragonic Attack}]
  expect: {A: {field: [Dragonic Attack, DNA Surgery, {card: Feral Imp, type: Dragon}]}}
- title: Lord of D. does not undo it
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dragonic Attack], field: [Celtic Guardian, Lord of D.]}, B: {}}
  script: [{by: A, activate: Dragonic Attack}]
  expect: {A: {field: [Dragonic Attack, Lord of D., {card: Celtic Guardian, atk: 1900}]}}

Dust Barrier:
- title: Normal Monsters on both sides shrug off the opponent's Spell
  rules: ygo-2005
  players:
    A: {hand: [Dark Hole], field: [Feral Imp, Man-Eater Bug]}
    B: {field: [{card: Dust Barrier, position: face_up}, Battle Ox]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Feral Imp]}, B: {field: [Dust Barrier, Battle Ox]}}
- title: It outlasts your first Standby Phase
  rules: ygo-2005
  players: {A: {hand: [Dust Barrier], deck: [Pot of Greed]}, B: {deck: [Pot of Greed]}}
  script: [{by: A, activate: Dust Barrier}, {by: A, pass: true, turn: 5}]
  until: main_phase_1
  expect: {A: {field: [Dust Barrier]}}
- title: It goes in the second, even under Imperial Order
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dust Barrier], deck: [Pot of Greed, Pot of Greed]}
    B: {deck: [Pot of Greed, Pot of Greed], field: [Imperial Order]}
  script:
  - {by: A, activate: Dust Barrier}
  - {by: B, activate: Imperial Order, turn: 6, at: end_phase}
  - {by: A, pass: true, turn: 7}
  until: main_phase_1
  expect: {A: {field: []}}
