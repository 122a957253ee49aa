Painful Choice:
- title: The opponent picks one of five, and Necrovalley does not mind
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Painful Choice], deck: [Gemini Elf, Battle Ox, Feral Imp, Pot of Greed, Neo Bug, Dark Magician]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script:
  - {by: A, activate: Painful Choice, choose: [Gemini Elf, Battle Ox, Feral Imp, Pot of Greed, Dark Magician]}
  - {by: B, choose: [Feral Imp]}
  expect:
    A:
      hand: [Feral Imp]
      deck: [Neo Bug]
      graveyard: [Painful Choice, Gemini Elf, Battle Ox, Pot of Greed, Dark Magician]
- title: It needs five cards
  rules: ygo-2005
  players: {A: {hand: [Painful Choice], deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Painful Choice}]
  expect: {illegal: 1}

Pandemonium:
- title: No upkeep is paid
  rules: ygo-2005
  players: {A: {hand: [Pandemonium], field: [Terrorking Archfiend], deck: [Gemini Elf]}, B: {deck: [Gemini Elf]}}
  script: [{by: A, activate: Pandemonium}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {life: 8000}}
- title: Several destroyed at once fetch one card
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Raigeki], field: [{card: Pandemonium, position: face_up}]}
    B: {field: [Summoned Skull, Archfiend Soldier], deck: [Archfiend Soldier, Archfiend Soldier]}
  script: [{by: A, activate: Raigeki}, {by: B, activate: Pandemonium}, {by: B, activate: Pandemonium}]
  expect: {illegal: 3, B: {hand: [Archfiend Soldier]}}
- title: The owner searches, whoever controlled the monster
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Raigeki], deck: [Archfiend Soldier]}
    B: {field: [{card: Pandemonium, position: face_up}, {card: Summoned Skull, owner: A}]}
  script: [{by: A, activate: Raigeki}, {by: A, activate: Pandemonium}]
  expect: {A: {hand: [Archfiend Soldier]}}
- title: Battle does not count
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [{card: Pandemonium, position: face_up}, Summoned Skull], deck: [Archfiend Soldier]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Summoned Skull}, {by: B, activate: Pandemonium}]
  expect: {illegal: 2}
- title: Today its search misses the timing
  rules: ygo-modern
  players:
    A:
      field: [{card: Pandemonium, position: face_up}, Archfiend Soldier, Raigeki Break, Jar of Greed]
      hand: [Feral Imp]
      deck: [Battle Ox, Vilepawn Archfiend]
  script:
  - {by: A, activate: Jar of Greed}
  - {by: A, activate: Raigeki Break, target: Archfiend Soldier, link: 2}
  - {by: A, activate: Pandemonium}
  expect: {illegal: 3}
- title: Today it searches after the last link
  rules: ygo-modern
  players:
    A:
      field: [{card: Pandemonium, position: face_up}, Archfiend Soldier]
      hand: [Dark Hole]
      deck: [Vilepawn Archfiend]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Pandemonium}]
  expect: {A: {hand: [Vilepawn Archfiend]}}

Paralyzing Chain:
- title: Milling the opponent deals 300 once
  rules: ygo-2010
  players:
    A: {hand: [Paralyzing Chain], field: [{card: Needle Worm, position: set}]}
    B: {deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Paralyzing Chain}, {by: A, flip: Needle Worm}]
  expect: {B: {life: 7700}}
- title: A cost deals nothing
  rules: ygo-2010
  players: {A: {field: [Card Trooper], deck: [Battle Ox]}, B: {field: [{card: Paralyzing Chain, position: face_up}]}}
  script: [{by: A, activate: Card Trooper}]
  expect: {A: {life: 8000}}

Paralyzing Potion:
- title: Its monster cannot attack
  rules: ygo-2005
  players: {A: {hand: [Paralyzing Potion], field: [Gemini Elf, Gradius]}}
  script: [{by: A, activate: Paralyzing Potion}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 2}

Phalanx Pike:
- title: It gives 900 for each namesake in the Graveyards
  rules: ygo-2010
  players:
    A: {hand: [Phalanx Pike], field: [Battle Ox], graveyard: [Battle Ox, Gemini Elf]}
    B: {graveyard: [Battle Ox]}
  script: [{by: A, activate: Phalanx Pike}]
  expect: {A: {field: [Phalanx Pike, {card: Battle Ox, atk: 3500}]}}

Phantasmal Martyrs:
- title: The whole hand buys three tokens
  rules: ygo-2010
  players: {A: {hand: [Phantasmal Martyrs, Battle Ox, Battle Ox], field: ["Hamon, Lord of Striking Thunder"]}}
  script: [{by: A, activate: Phantasmal Martyrs}]
  expect:
    A:
      hand: []
      field: ["Hamon, Lord of Striking Thunder", {card: Phantasmal Martyr Token, position: attack}, {card: Phantasmal Martyr Token, position: attack}, {card: Phantasmal Martyr Token, position: attack}]
- title: It needs two other cards
  rules: ygo-2010
  players: {A: {hand: [Phantasmal Martyrs, Battle Ox], field: ["Hamon, Lord of Striking Thunder"]}}
  script: [{by: A, activate: Phantasmal Martyrs}]
  expect: {illegal: 1}
- title: It needs Uria or Hamon
  rules: ygo-2010
  players: {A: {hand: [Phantasmal Martyrs, Battle Ox, Battle Ox], field: [Battle Ox]}}
  script: [{by: A, activate: Phantasmal Martyrs}]
  expect: {illegal: 1}

Photon Generator Unit:
- title: Two Cyber Dragons become Cyber Laser Dragon
  rules: ygo-2010
  players: {A: {hand: [Photon Generator Unit], field: [Cyber Dragon, Proto-Cyber Dragon], deck: [Cyber Laser Dragon]}}
  script: [{by: A, activate: Photon Generator Unit}]
  expect: {A: {field: [Cyber Laser Dragon]}}

Poison Chain:
- title: It mills a card for each Iron Chain monster
  rules: ygo-2010
  players:
    A: {hand: [Poison Chain], field: [Iron Chain Snake, Iron Chain Repairman]}
    B: {deck: [Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Poison Chain}, {by: A, activate: Poison Chain}]
  until: next_turn
  expect: {B: {graveyard: [Battle Ox, Battle Ox]}}
- title: Not after an attack
  rules: ygo-2010
  players:
    A: {field: [{card: Poison Chain, position: face_up}, Iron Chain Snake]}
    B: {deck: [Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, attack: Iron Chain Snake}, {by: A, activate: Poison Chain}]
  expect: {illegal: 2}
- title: Not without such a monster
  rules: ygo-2010
  players:
    A: {field: [{card: Poison Chain, position: face_up}, Battle Ox]}
    B: {deck: [Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Poison Chain}]
  expect: {illegal: 1}
- title: Not if the Deck is too short
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: Poison Chain, position: face_up}, Iron Chain Snake, Iron Chain Snake]}
    B: {deck: [Battle Ox]}
  script: [{by: A, activate: Poison Chain}]
  expect: {illegal: 1}

Poison Fangs:
- title: Only a Beast's damage adds 500
  rules: ygo-2005
  players: {A: {hand: [Poison Fangs], field: [Larvas, Gemini Elf]}}
  script: [{by: A, activate: Poison Fangs}, {by: A, attack: Larvas}, {by: A, attack: Gemini Elf}]
  expect: {B: {life: 4800}}
- title: Barrel Behind the Door cannot answer it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [{card: Poison Fangs, position: face_up}, Larvas]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, attack: Larvas}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 2}

Poison of the Old Man:
- title: It heals or it hurts
  rules: ygo-2005
  players: {A: {hand: [Poison of the Old Man, Poison of the Old Man]}}
  script: [{by: A, activate: Poison of the Old Man, effect: 1}, {by: A, activate: Poison of the Old Man, effect: 2}]
  expect: {A: {life: 9200}, B: {life: 7200}}

Polymerization:
- title: Polymerization cannot make Chimeratech Fortress Dragon
  rules: ygo-2010
  players: {A: {hand: [Polymerization, Cyber Dragon, Mechanicalchaser], extra: [Chimeratech Fortress Dragon]}}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}

Pot of Avarice:
- title: It needs two cards in the Deck
  rules: ygo-2010
  players:
    A: {hand: [Pot of Avarice], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp], deck: [Gemini Elf]}
  script: [{by: A, activate: Pot of Avarice}]
  expect: {illegal: 1}

Pot of Benevolence:
- title: It returns a card of each Graveyard and is banished, once a turn
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Pot of Benevolence, Pot of Benevolence], graveyard: [Battle Ox, Feral Imp, Feral Imp]}
    B: {graveyard: [Gemini Elf]}
  script:
  - {by: A, activate: Pot of Benevolence, choose: [Battle Ox, Gemini Elf]}
  - {by: A, activate: Pot of Benevolence}
  expect: {A: {deck: [Battle Ox], banished: [Pot of Benevolence]}, B: {deck: [Gemini Elf]}, illegal: 2}
- title: Destroyed in answer, it stays in the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Pot of Benevolence], graveyard: [Battle Ox, Battle Ox]}, B: {field: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Pot of Benevolence}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {graveyard: [Pot of Benevolence], deck: [Battle Ox, Battle Ox]}}

Pot of Desires:
- title: It banishes ten face-down and draws two
  rules: ygo-modern
  players:
    A:
      hand: [Pot of Desires]
      deck:
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Gemini Elf
      - Celtic Guardian
  script: [{by: A, activate: Pot of Desires}]
  expect:
    A:
      hand: [Gemini Elf, Celtic Guardian]
      banished:
      - {card: Feral Imp, face_up: false}
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
- title: Eleven cards are too few
  rules: ygo-modern
  players:
    A:
      hand: [Pot of Desires]
      deck:
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
  script: [{by: A, activate: Pot of Desires}]
  expect: {illegal: 1}
- title: One is activated in a turn
  rules: ygo-modern
  players:
    A:
      hand: [Pot of Desires, Pot of Desires]
      deck:
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
  script: [{by: A, activate: Pot of Desires}, {by: A, activate: Pot of Desires}]
  expect: {illegal: 2}

Pot of Duality:
- title: It takes one of the top three
  rules: ygo-modern
  players: {A: {hand: [Pot of Duality], deck: [Feral Imp, Gemini Elf, Celtic Guardian, Pot of Greed]}}
  script: [{by: A, activate: Pot of Duality, choose: [Celtic Guardian]}]
  expect: {A: {hand: [Celtic Guardian], deck: [Feral Imp, Gemini Elf, Pot of Greed]}}
- title: It needs three cards
  rules: ygo-modern
  players: {A: {hand: [Pot of Duality], deck: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Pot of Duality}]
  expect: {illegal: 1}
- title: It needs a Deck from which cards can be added
  rules: ygo-modern
  players:
    A: {hand: [Pot of Duality, Reinforcement of the Army], deck: [Celtic Guardian, Feral Imp, Feral Imp, Feral Imp]}
    B: {hand: [Droll & Lock Bird]}
  script:
  - {by: A, activate: Reinforcement of the Army}
  - {by: B, activate: Droll & Lock Bird}
  - {by: A, activate: Pot of Duality}
  expect: {illegal: 3}
- title: You cannot Special Summon afterwards, even if its effect is negated
  rules: ygo-modern
  players:
    A: {hand: [Pot of Duality, Photon Thrasher], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {hand: [Ash Blossom & Joyous Spring]}
  script:
  - {by: A, activate: Pot of Duality}
  - {by: B, activate: Ash Blossom & Joyous Spring}
  - {by: A, special_summon: Photon Thrasher}
  expect: {illegal: 3}
- title: Nor before
  rules: ygo-modern
  players: {A: {hand: [Pot of Duality, Photon Thrasher], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, special_summon: Photon Thrasher}, {by: A, activate: Pot of Duality}]
  expect: {illegal: 2}
- title: One is activated in a turn
  rules: ygo-modern
  players: {A: {hand: [Pot of Duality, Pot of Duality], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Pot of Duality}, {by: A, activate: Pot of Duality}]
  expect: {illegal: 2}

Pot of Extravagance:
- title: Once the opponent has activated a card, it is no longer the start of Main Phase 1
  rules: ygo-modern
  players:
    A: {hand: [Pot of Extravagance], deck: [Feral Imp], extra: [Link Spider, Link Spider, Link Spider]}
    B: {field: [Waboku]}
  script: [{by: B, activate: Waboku}, {by: A, activate: Pot of Extravagance, link: 1}]
  expect: {illegal: 2}
- title: Six cards of the Extra Deck buy two draws
  rules: ygo-modern
  players:
    A:
      hand: [Pot of Extravagance]
      extra: [Linkuriboh, Linkuriboh, Linkuriboh, Linkuriboh, Linkuriboh, Linkuriboh]
      deck: [Feral Imp, Feral Imp, Feral Imp]
  script: [{by: A, activate: Pot of Extravagance, choose: [6]}]
  expect:
    A:
      hand: [Feral Imp, Feral Imp]
      extra: []
      banished: [{card: Linkuriboh, face_up: false}, Linkuriboh, Linkuriboh, Linkuriboh, Linkuriboh, Linkuriboh]
- title: Three buy one, and face-up cards are left alone
  rules: ygo-modern
  players:
    A:
      hand: [Pot of Extravagance]
      extra: [Linkuriboh, Linkuriboh, Linkuriboh, Qliphort Scout, Qliphort Scout, Qliphort Scout]
      deck: [Feral Imp, Feral Imp, Feral Imp]
  script: [{by: A, activate: Pot of Extravagance}]
  expect: {A: {hand: [Feral Imp], extra: [Qliphort Scout, Qliphort Scout, Qliphort Scout]}}
- title: With one card in the Deck only three may go
  rules: ygo-modern
  players:
    A:
      hand: [Pot of Extravagance]
      extra: [Linkuriboh, Linkuriboh, Linkuriboh, Linkuriboh, Linkuriboh, Linkuriboh]
      deck: [Feral Imp]
  script: [{by: A, activate: Pot of Extravagance}]
  expect: {A: {hand: [Feral Imp], extra: [Linkuriboh, Linkuriboh, Linkuriboh]}}
- title: It must open Main Phase 1
  rules: ygo-modern
  players: {A: {hand: [Pot of Extravagance, Feral Imp], extra: [Linkuriboh, Linkuriboh, Linkuriboh], deck: [Feral Imp]}}
  script: [{by: A, summon: Feral Imp}, {by: A, activate: Pot of Extravagance}]
  expect: {illegal: 2}
- title: No effect draws for you afterwards
  rules: ygo-modern
  players:
    A:
      hand: [Pot of Extravagance, Pot of Greed]
      extra: [Linkuriboh, Linkuriboh, Linkuriboh]
      deck: [Feral Imp, Feral Imp, Feral Imp]
  script: [{by: A, activate: Pot of Extravagance}, {by: A, activate: Pot of Greed}]
  expect: {illegal: 2}

Pot of Generosity:
- title: It returns two cards of the hand
  rules: ygo-2010
  players: {A: {hand: [Pot of Generosity, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Pot of Generosity}]
  expect: {A: {deck: [Battle Ox, Battle Ox]}}
- title: One other card is too few
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Pot of Generosity, Battle Ox]}}
  script: [{by: A, activate: Pot of Generosity}]
  expect: {illegal: 1}
- title: With one left as it resolves, nothing goes back
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Pot of Generosity, Battle Ox, D.D. Crow]}, B: {graveyard: [Battle Ox]}}
  script: [{by: A, activate: Pot of Generosity}, {by: A, activate: D.D. Crow}]
  expect: {A: {hand: [Battle Ox]}}

Power Bond:
- title: The Machine gains its original ATK
  rules: ygo-2010
  players: {A: {hand: [Power Bond, Cyber Dragon, Cyber Dragon], extra: [Cyber Twin Dragon]}}
  script: [{by: A, activate: Power Bond}]
  expect: {A: {field: [{card: Cyber Twin Dragon, atk: 5600}]}}
- title: The damage comes though the monster has gone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Power Bond, Cyber Dragon, Cyber Dragon, Dark Hole], extra: [Cyber Twin Dragon]}}
  script: [{by: A, activate: Power Bond}, {by: A, activate: Dark Hole}]
  until: next_turn
  expect: {A: {life: 5200}}
- title: Des Wombat prevents it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Power Bond, Cyber Dragon, Cyber Dragon], field: [Des Wombat], extra: [Cyber Twin Dragon]}}
  script: [{by: A, activate: Power Bond}]
  until: next_turn
  expect: {A: {life: 8000}}

Power Capsule:
- title: It gives the Viper 400 ATK, under Skill Drain too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Power Capsule], field: [Victory Viper XX03]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Power Capsule, choose: [1]}]
  expect: {A: {field: [{card: Victory Viper XX03, atk: 1600}]}}
- title: It destroys a face-up Spell or Trap
  rules: ygo-2010
  players:
    A: {hand: [Power Capsule], field: [Victory Viper XX03]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Power Capsule, choose: [2]}]
  expect: {B: {field: []}}
- title: Its token keeps up with the Viper
  rules: ygo-2010
  players: {A: {hand: [Power Capsule, Rush Recklessly], field: [Victory Viper XX03]}}
  script:
  - {by: A, activate: Power Capsule, choose: [3]}
  - {by: A, activate: Rush Recklessly, choose: [Victory Viper XX03], link: 1}
  expect: {A: {field: [Victory Viper XX03, {card: Option Token, atk: 1900}]}}
- title: Nothing happens if the Viper has gone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Power Capsule], field: [Victory Viper XX03]}
    B: {field: [Compulsory Evacuation Device, {card: Umi, position: face_up}]}
  script: [{by: A, activate: Power Capsule, choose: [2]}, {by: B, activate: Compulsory Evacuation Device}]
  expect: {B: {field: [Umi]}}

Power Filter:
- title: A weak monster cannot be Special Summoned
  rules: ygo-2010
  players: {A: {hand: [Power Filter, Monster Reborn], graveyard: [Mystical Elf]}}
  script: [{by: A, activate: Power Filter}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 2}
- title: One with a question mark can
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], field: [{card: Power Filter, position: face_up}], graveyard: [Parasitic Ticky]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Power Filter, Parasitic Ticky]}}

Power of Kaishin:
- title: Only an Aqua can take it, and gains 300
  rules: ygo-2005
  players: {A: {hand: [Power of Kaishin, Power of Kaishin], field: [Hyosube, Gemini Elf]}}
  script: [{by: A, activate: Power of Kaishin}, {by: A, activate: Power of Kaishin, target: Gemini Elf}]
  expect: {illegal: 2, A: {field: [Power of Kaishin, {card: Hyosube, atk: 1800, def: 1200}, Gemini Elf]}}

Power Pickaxe:
- title: It banishes a monster of no higher Level for 500 ATK, once a turn
  rules: ygo-2010
  players: {A: {hand: [Power Pickaxe], field: [Battle Ox]}, B: {graveyard: [Gemini Elf, Gemini Elf, Summoned Skull]}}
  script:
  - {by: A, activate: Power Pickaxe}
  - {by: A, activate: Power Pickaxe}
  - {by: A, attack: Battle Ox}
  - {by: A, activate: Power Pickaxe}
  expect: {B: {life: 5800, banished: [Gemini Elf]}, illegal: 4}
- title: The gain goes with the Pickaxe
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Mystical Space Typhoon]
      field: [Battle Ox, {card: Power Pickaxe, position: face_up, equipped_to: Battle Ox}]
    B: {graveyard: [Gemini Elf]}
  script: [{by: A, activate: Power Pickaxe}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: [{card: Battle Ox, atk: 1700}]}}
- title: The gain ends with the turn
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Power Pickaxe, position: face_up, equipped_to: Battle Ox}]}
    B: {graveyard: [Gemini Elf]}
  script: [{by: A, activate: Power Pickaxe}]
  until: next_turn
  expect: {A: {field: [Power Pickaxe, {card: Battle Ox, atk: 1700}]}}

Precious Cards from Beyond:
- title: Each copy draws for two Tributes
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A:
      hand: [Precious Cards from Beyond, Dark Magician]
      field: [{card: Precious Cards from Beyond, position: face_up}, Feral Imp, Battle Ox]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
  script: [{by: A, activate: Precious Cards from Beyond}, {by: A, summon: Dark Magician}]
  expect: {A: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: A Tribute Set counts
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A:
      hand: [Dark Magician]
      field: [{card: Precious Cards from Beyond, position: face_up}, Feral Imp, Battle Ox]
      deck: [Gemini Elf, Gemini Elf]
  script: [{by: A, set: Dark Magician}]
  expect: {A: {hand: [Gemini Elf, Gemini Elf]}}
- title: Kaiser Sea Horse counts as two
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A:
      hand: [Blue-Eyes White Dragon]
      field: [{card: Precious Cards from Beyond, position: face_up}, Kaiser Sea Horse]
      deck: [Gemini Elf, Gemini Elf]
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {A: {hand: [Gemini Elf, Gemini Elf]}}
- title: One Tribute after Cost Down does not
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A:
      hand: [Cost Down, Pot of Greed, Blue-Eyes White Dragon]
      field: [{card: Precious Cards from Beyond, position: face_up}, Feral Imp]
      deck: [Gemini Elf, Gemini Elf]
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, summon: Blue-Eyes White Dragon}]
  expect: {A: {hand: [], field: [Precious Cards from Beyond, Blue-Eyes White Dragon]}}
- title: Nor does a Set with one
  rules: ygo-2005
  players:
    A:
      hand: [Jinzo]
      field: [{card: Precious Cards from Beyond, position: face_up}, Feral Imp]
      deck: [Gemini Elf, Gemini Elf]
  script: [{by: A, set: Jinzo}]
  expect: {A: {hand: []}}
- title: Nor the opponent's Summon
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Dark Magician], field: [Feral Imp, Battle Ox]}
    B: {field: [{card: Precious Cards from Beyond, position: face_up}], deck: [Gemini Elf, Gemini Elf]}
  script: [{by: A, summon: Dark Magician}]
  expect: {B: {hand: []}}

Premature Burial:
- title: Turned face-down, the monster outlives it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial, Book of Moon], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Premature Burial}, {by: A, activate: Book of Moon, link: 1}]
  expect: {A: {field: [{card: Gemini Elf, position: set}], graveyard: [Premature Burial, Book of Moon]}}
- title: Fairy's Hand Mirror cannot answer it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Gemini Elf, Battle Ox]}, B: {field: [Fairy's Hand Mirror]}}
  script: [{by: A, activate: Premature Burial, target: Gemini Elf}, {by: B, activate: Fairy's Hand Mirror}]
  expect: {illegal: 2}
- title: Destroyed under Imperial Order, it leaves the monster
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Gemini Elf]}, B: {field: [Imperial Order, Dust Tornado]}}
  script:
  - {by: A, activate: Premature Burial}
  - {by: B, activate: Imperial Order, link: 1}
  - {by: B, activate: Dust Tornado, target: Premature Burial, link: 1}
  expect: {A: {field: [Gemini Elf]}}

Preparation of Rites:
- title: It finds a Ritual Monster, and may take back a Ritual Spell
  rules: ygo-2010
  players: {A: {hand: [Preparation of Rites], deck: [Hungry Burger, Crab Turtle], graveyard: [Hamburger Recipe]}}
  script: [{by: A, activate: Preparation of Rites, choose: ["yes"]}]
  expect: {A: {hand: [Hungry Burger, Hamburger Recipe]}}
- title: Necrovalley does not stop it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Preparation of Rites], deck: [Hungry Burger], graveyard: [Hamburger Recipe]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, activate: Preparation of Rites, choose: ["yes"]}]
  expect: {A: {hand: [Hungry Burger, Hamburger Recipe]}}

Prevention Star:
- title: The chosen monster cannot attack
  rules: ygo-2010
  players: {A: {hand: [Prevention Star], field: [Battle Ox]}, B: {field: [Gemini Elf], deck: [Battle Ox]}}
  script:
  - {by: A, change_position: Battle Ox}
  - {by: A, activate: Prevention Star}
  - {by: B, attack: Gemini Elf, target: Battle Ox, turn: 4}
  expect: {illegal: 3}
- title: Nor can it change position
  rules: ygo-2010
  players: {A: {hand: [Prevention Star], field: [Battle Ox]}, B: {field: [Gemini Elf], deck: [Battle Ox]}}
  script:
  - {by: A, change_position: Battle Ox}
  - {by: A, activate: Prevention Star}
  - {by: B, change_position: Gemini Elf, turn: 4}
  expect: {illegal: 3}
- title: It is banished when the equipped monster is destroyed
  rules: ygo-2010
  players: {A: {hand: [Prevention Star, Feral Imp], field: [Battle Ox, Raigeki Break]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, change_position: Battle Ox}
  - {by: A, activate: Prevention Star}
  - {by: A, activate: Raigeki Break, choose: [Battle Ox], link: 1}
  expect: {B: {banished: [Gemini Elf]}}
- title: Not when that monster leaves otherwise
  rules: ygo-2010
  players: {A: {hand: [Prevention Star], field: [Battle Ox, Compulsory Evacuation Device]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, change_position: Battle Ox}
  - {by: A, activate: Prevention Star}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Battle Ox], link: 1}
  expect: {B: {field: [Gemini Elf]}}
- title: It needs a monster that has just been laid down
  rules: ygo-2010
  players: {A: {hand: [Prevention Star], field: [{card: Battle Ox, position: defense}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Prevention Star}]
  expect: {illegal: 1}
- title: It needs a monster of the opponent's
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Prevention Star], field: [Battle Ox]}}
  script: [{by: A, change_position: Battle Ox}, {by: A, activate: Prevention Star}]
  expect: {illegal: 2}

Pride of the Weak:
- title: A small victor draws two for an empty hand
  rules: ygo-2010
  players:
    A: {hand: [Pride of the Weak], field: [Hinotama Soul], deck: [Battle Ox, Battle Ox]}
    B: {field: [Basic Insect]}
  script: [{by: A, activate: Pride of the Weak}, {by: A, attack: Hinotama Soul, target: Basic Insect}]
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: Not with a card in the hand
  rules: ygo-2010
  players:
    A:
      hand: [Battle Ox]
      field: [{card: Pride of the Weak, position: face_up}, Hinotama Soul]
      deck: [Battle Ox, Battle Ox]
    B: {field: [Basic Insect]}
  script: [{by: A, attack: Hinotama Soul, target: Basic Insect}]
  expect: {A: {hand: [Battle Ox]}}
- title: Not for a larger victor
  rules: ygo-2010
  players:
    A: {field: [{card: Pride of the Weak, position: face_up}, Gemini Elf], deck: [Battle Ox, Battle Ox]}
    B: {field: [Basic Insect]}
  script: [{by: A, attack: Gemini Elf, target: Basic Insect}]
  expect: {A: {hand: []}}

Primal Seed:
- title: An absorbed Envoy will do, and a Fusion goes home
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Primal Seed], field: [Relinquished], banished: [Pot of Greed, Flame Swordsman]}
    B: {field: [Black Luster Soldier - Envoy of the Beginning]}
  script: [{by: A, activate: Relinquished}, {by: A, activate: Primal Seed}]
  expect: {A: {hand: [Pot of Greed], extra: [Flame Swordsman]}}
- title: One banished card is too few
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Primal Seed], field: [Black Luster Soldier - Envoy of the Beginning], banished: [Pot of Greed]}}
  script: [{by: A, activate: Primal Seed}]
  expect: {illegal: 1}
- title: It needs an Envoy
  rules: ygo-2005
  players: {A: {hand: [Primal Seed], banished: [Pot of Greed, Gemini Elf]}}
  script: [{by: A, activate: Primal Seed}]
  expect: {illegal: 1}
- title: Today it needs both targets on resolution
  rules: ygo-modern
  players:
    A:
      field: [Black Luster Soldier - Envoy of the Beginning, Escape from the Dark Dimension]
      hand: [Primal Seed]
      banished: [Feral Imp, Battle Ox]
  script: [{by: A, activate: Primal Seed}, {by: A, activate: Escape from the Dark Dimension, link: 2}]
  expect: {A: {hand: [], banished: [Battle Ox]}}
- title: Today it still returns two
  rules: ygo-modern
  players:
    A: {field: [Black Luster Soldier - Envoy of the Beginning], hand: [Primal Seed], banished: [Feral Imp, Battle Ox]}
  script: [{by: A, activate: Primal Seed}]
  expect: {A: {hand: [Feral Imp, Battle Ox]}}

Prohibition:
- title: The declared card cannot be activated
  rules: [ygo-2005, ygo-2010, ygo-modern]
  players: {A: {hand: [Prohibition, Pot of Greed], deck: [Waboku, Waboku]}}
  script: [{by: A, activate: Prohibition, choose: [Pot of Greed]}, {by: A, activate: Pot of Greed}]
  expect: {illegal: 2}
- title: It cannot be Normal Summoned
  rules: [ygo-2005, ygo-2010, ygo-modern]
  players: {A: {hand: [Prohibition, Sangan]}}
  script: [{by: A, activate: Prohibition, choose: [Sangan]}, {by: A, summon: Sangan}]
  expect: {illegal: 2}
- title: It cannot Summon itself
  rules: [ygo-2005, ygo-2010]
  players: {A: {hand: [Prohibition, Cyber Dragon]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Prohibition, choose: [Cyber Dragon]}, {by: A, special_summon: Cyber Dragon}]
  expect: {illegal: 2}
- title: One that was Set before may be activated
  rules: [ygo-2005, ygo-2010]
  players: {A: {hand: [Prohibition], field: [Waboku]}}
  script: [{by: A, activate: Prohibition, choose: [Waboku]}, {by: A, activate: Waboku, link: 1}]
  expect: {A: {graveyard: [Waboku]}}
- title: An effect may revive it, and then it has no effect and cannot attack
  rules: [ygo-2005, ygo-2010]
  players: {A: {hand: [Prohibition, Premature Burial], graveyard: [Milus Radiant]}}
  script:
  - {by: A, activate: Prohibition, choose: [Milus Radiant]}
  - {by: A, activate: Premature Burial}
  - {by: A, attack: Milus Radiant}
  expect: {illegal: 3, A: {field: [Prohibition, Premature Burial, {card: Milus Radiant, atk: 300}]}}
- title: Nor can the revived monster change its position
  rules: [ygo-2005, ygo-2010]
  players:
    A: {hand: [Prohibition, Premature Burial], graveyard: [Feral Imp], deck: [Waboku]}
    B: {deck: [Waboku]}
  script:
  - {by: A, activate: Prohibition, choose: [Feral Imp]}
  - {by: A, activate: Premature Burial}
  - {by: A, change_position: Feral Imp, turn: 5}
  expect: {illegal: 3}
- title: Today no effect may Summon it
  rules: ygo-modern
  players: {A: {hand: [Prohibition, Premature Burial], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Prohibition, choose: [Feral Imp]}, {by: A, activate: Premature Burial}]
  expect: {illegal: 2}
- title: The declared card cannot be a Magical Hat
  rules: [ygo-2005, ygo-2010, ygo-modern]
  players:
    A: {hand: [Prohibition]}
    B: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed, Smashing Ground]}
  script: [{by: A, activate: Prohibition, choose: [Waboku]}, {by: B, activate: Magical Hats}]
  expect: {B: {deck: [Waboku]}}
- title: It cannot be Set
  rules: [ygo-2005, ygo-2010, ygo-modern]
  players: {A: {hand: [Prohibition, Waboku]}}
  script: [{by: A, activate: Prohibition, choose: [Waboku]}, {by: A, set: Waboku}]
  expect: {illegal: 2}
- title: Its effect cannot be used from the hand
  rules: [ygo-2005, ygo-2010, ygo-modern]
  players: {A: {hand: [Prohibition, Thunder Dragon], deck: [Thunder Dragon]}}
  script: [{by: A, activate: Prohibition, choose: [Thunder Dragon]}, {by: A, activate: Thunder Dragon}]
  expect: {illegal: 2}
- title: Under Imperial Order the name is still declared, for later
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Prohibition, Pot of Greed], field: [Dust Tornado], deck: [Gemini Elf, Gemini Elf]}
    B: {field: [Imperial Order]}
  script:
  - {by: A, activate: Prohibition, choose: [Pot of Greed]}
  - {by: B, activate: Imperial Order}
  - {by: A, activate: Dust Tornado, target: Imperial Order, link: 1}
  - {by: A, activate: Pot of Greed}
  expect: {illegal: 4}
- title: In 2010 a card that was in the Graveyard cannot activate there
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf], hand: [Prohibition]}, B: {graveyard: [Necro Gardna]}}
  script:
  - {by: A, activate: Prohibition, choose: [Necro Gardna]}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Necro Gardna}
  expect: {illegal: 3}
- title: In 2010 one that was on the field can
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf], hand: [Prohibition, Raigeki]}, B: {field: [Necro Gardna]}}
  script:
  - {by: A, activate: Prohibition, choose: [Necro Gardna]}
  - {by: A, activate: Raigeki}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Necro Gardna}
  expect: {B: {life: 8000, banished: [Necro Gardna]}}
- title: In 2010 the card is no Fusion Material
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Prohibition, Polymerization, Baby Dragon, Time Wizard], extra: [Thousand Dragon]}}
  script: [{by: A, activate: Prohibition, choose: [Time Wizard]}, {by: A, activate: Polymerization}]
  expect: {illegal: 2}
- title: In 2010 it may be revived, but is no Synchro Material
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], hand: [Prohibition, Monster Reborn], graveyard: [Krebons], extra: [Goyo Guardian]}
  script:
  - {by: A, activate: Prohibition, choose: [Krebons]}
  - {by: A, activate: Monster Reborn}
  - {by: A, special_summon: Goyo Guardian}
  expect: {illegal: 3}
- title: In 2010 it cannot be Ritual Summoned
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Prohibition, Black Illusion Ritual, Relinquished, Feral Imp]}}
  script: [{by: A, activate: Prohibition, choose: [Relinquished]}, {by: A, activate: Black Illusion Ritual}]
  expect: {illegal: 2}
- title: In 2010 a second copy spares only what was on the field for it
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], hand: [Prohibition, Prohibition, Dark Hole, Mystical Space Typhoon, Battle Ox]}
    B: {field: [Necro Gardna]}
  script:
  - {by: A, activate: Prohibition, choose: [Necro Gardna]}
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Mystical Space Typhoon, target: Prohibition, link: 1}
  - {by: A, activate: Prohibition, choose: [Necro Gardna]}
  - {by: A, summon: Battle Ox}
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Necro Gardna}
  expect: {illegal: 7}
- title: In 2010 it cannot Summon itself from the Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Zoa, Metalmorph], hand: [Prohibition], deck: [Metalzoa]}}
  script:
  - {by: A, activate: Metalmorph}
  - {by: A, activate: Prohibition, choose: [Metalzoa]}
  - {by: A, special_summon: Metalzoa}
  expect: {illegal: 3}

Pseudo Space:
- title: It becomes the banished Field Spell, once a turn
  rules: ygo-2010
  players: {A: {hand: [Pseudo Space], field: [7 Colored Fish], graveyard: [Umi, Umi]}}
  script:
  - {by: A, activate: Pseudo Space}
  - {by: A, activate: Pseudo Space}
  - {by: A, attack: 7 Colored Fish}
  - {by: A, activate: Pseudo Space}
  expect: {A: {banished: [Umi]}, B: {life: 6000}, illegal: 4}
- title: It has that card's activated effects
  rules: ygo-2010
  players:
    A:
      field: [{card: Pseudo Space, position: face_up}]
      graveyard: [Fusion Gate]
      hand: [Cyber Dragon, Cyber Dragon]
      extra: [Cyber Twin Dragon]
  script: [{by: A, activate: Pseudo Space}, {by: A, activate: Pseudo Space}]
  expect: {A: {field: [Pseudo Space, Cyber Twin Dragon]}}
- title: That ends in the End Phase
  rules: ygo-2010
  players: {A: {field: [{card: Pseudo Space, position: face_up}, 7 Colored Fish], graveyard: [Umi]}}
  script: [{by: A, activate: Pseudo Space}]
  until: next_turn
  expect: {A: {field: [Pseudo Space, {card: 7 Colored Fish, atk: 1800}]}}

Psi-Impulse:
- title: The opponent trades their hand for three cards
  rules: ygo-2010
  players: {A: {hand: [Psi-Impulse], field: [Krebons]}, B: {hand: [Battle Ox], deck: [Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Psi-Impulse}]
  expect: {A: {field: []}, B: {hand: [Battle Ox, Battle Ox, Battle Ox]}}
- title: They must have three cards in the Deck
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Psi-Impulse], field: [Krebons]}, B: {hand: [Battle Ox], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Psi-Impulse}]
  expect: {illegal: 1}

Psi-Station:
- title: What it gave outlasts it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Psi-Station, Krebons, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Psi-Station}
  - {by: A, summon: Krebons}
  - {by: A, activate: Psi-Station}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {life: 7500, field: [{card: Krebons, atk: 1500, level: 3}]}}

Psychic Path:
- title: For 800 LP two banished Psychics go to the hand
  rules: ygo-2010
  players: {A: {hand: [Psychic Path], banished: [Krebons, Psychic Snail]}}
  script: [{by: A, activate: Psychic Path, choose: [Krebons, Psychic Snail]}]
  expect: {A: {life: 7200, hand: [Krebons, Psychic Snail]}}

Psychic Sword:
- title: It gives the difference in LP
  rules: ygo-2010
  players: {A: {hand: [Psychic Sword], field: [Krebons], life: 7300}}
  script: [{by: A, activate: Psychic Sword}]
  expect: {A: {field: [Psychic Sword, {card: Krebons, atk: 1900}]}}
- title: That is at most 2000, and nothing for the player ahead
  rules: ygo-2010
  players:
    A: {field: [Krebons, {card: Psychic Sword, position: face_up, equipped_to: Krebons}], life: 1000}
    B: {field: [Psychic Snail, {card: Psychic Sword, position: face_up, equipped_to: Psychic Snail}]}
  expect:
    A: {field: [Psychic Sword, {card: Krebons, atk: 3200}]}
    B: {field: [Psychic Sword, {card: Psychic Snail, atk: 1900}]}

Psychokinesis:
- title: It destroys a card for 1000 damage, though the Psychic has gone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Psychokinesis], field: [Krebons]}, B: {field: [Battle Ox, Compulsory Evacuation Device]}}
  script:
  - {by: A, activate: Psychokinesis, choose: [Battle Ox]}
  - {by: B, activate: Compulsory Evacuation Device, choose: [Krebons]}
  expect: {A: {life: 7000}, B: {field: []}}
- title: If the target has gone there is no damage
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Psychokinesis], field: [Krebons]}, B: {field: [Battle Ox, Compulsory Evacuation Device]}}
  script:
  - {by: A, activate: Psychokinesis, choose: [Battle Ox]}
  - {by: B, activate: Compulsory Evacuation Device, choose: [Battle Ox]}
  expect: {A: {life: 8000}}
- title: It needs a Psychic
  rules: ygo-2010
  players: {A: {hand: [Psychokinesis]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Psychokinesis}]
  expect: {illegal: 1}

Pyramid Energy:
- title: A monster that comes later gains nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Pyramid Energy, Battle Ox], field: [Gemini Elf]}}
  script: [{by: A, activate: Pyramid Energy, effect: 1}, {by: A, summon: Battle Ox}]
  expect: {A: {field: [{card: Gemini Elf, atk: 2100}, {card: Battle Ox, atk: 1700}]}}
- title: It may be used in the Damage Step
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Feral Imp]}, B: {field: [{card: Battle Ox, position: defense}, Pyramid Energy]}}
  script: [{by: A, attack: Feral Imp, target: Battle Ox}, {by: B, activate: Pyramid Energy, effect: 2, at: damage_step}]
  expect: {A: {life: 7800}, B: {field: [Battle Ox]}}
