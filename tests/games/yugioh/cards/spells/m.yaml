Machine Conversion Factory:
- title: Only a Machine can take it, and gains 300
  rules: ygo-2005
  players: {A: {hand: [Machine Conversion Factory, Machine Conversion Factory], field: [Overdrive, Gemini Elf]}}
  script:
  - {by: A, activate: Machine Conversion Factory}
  - {by: A, activate: Machine Conversion Factory, target: Gemini Elf}
  expect: {illegal: 2, A: {field: [Machine Conversion Factory, {card: Overdrive, atk: 1900, def: 1800}, Gemini Elf]}}

Machine Duplication:
- title: The copies come even if the original is destroyed in the chain
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Machine Duplication], field: [Robolady], deck: [Robolady, Robolady, Gemini Elf]}
    B: {field: [Ring of Destruction]}
  script:
  - {by: A, activate: Machine Duplication, choose: [Robolady, Robolady, Robolady]}
  - {by: B, activate: Ring of Destruction}
  expect: {A: {field: [Robolady, Robolady], deck: [Gemini Elf]}}
- title: A monster that was made a Machine will do
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Machine Duplication], field: [Kozaky], deck: [Kozaky]}
    B: {field: [{card: DNA Surgery, position: face_up, declared: Machine}]}
  script: [{by: A, activate: Machine Duplication}]
  expect: {A: {field: [Kozaky, Kozaky]}}
- title: It needs a free zone
  rules: ygo-2005
  players:
    A:
      hand: [Machine Duplication]
      field: [Robolady, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
      deck: [Robolady]
  script: [{by: A, activate: Machine Duplication}]
  expect: {illegal: 1}
- title: It cannot follow Scapegoat
  rules: ygo-2005
  players:
    A: {hand: [Machine Duplication, Scapegoat], deck: [Kozaky]}
    B: {field: [{card: DNA Surgery, position: face_up, declared: Machine}, Compulsory Evacuation Device]}
  script: [{by: A, activate: Scapegoat}, {by: A, activate: Machine Duplication, link: 1}]
  expect: {illegal: 2}
- title: Today the original must stay
  rules: ygo-modern
  players:
    A: {hand: [Machine Duplication], field: [Robolady], deck: [Robolady]}
    B: {field: [Compulsory Evacuation Device]}
  script: [{by: A, activate: Machine Duplication}, {by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {field: [], deck: [Robolady]}}

Mage Power:
- title: It counts itself, Set cards and a Field Spell
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Mage Power], field: [Gemini Elf, Waboku, {card: Necrovalley, position: face_up}]}
    B: {field: [Waboku]}
  script: [{by: A, activate: Mage Power}]
  expect: {A: {field: [Mage Power, {card: Gemini Elf, atk: 3400, def: 2400}, Waboku, Necrovalley]}}
- title: It counts its own player's cards on a monster of the opponent's
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mage Power]}, B: {field: [Gemini Elf, Waboku, Waboku]}}
  script: [{by: A, activate: Mage Power}]
  expect: {B: {field: [{card: Gemini Elf, atk: 2400}, Waboku, Waboku]}}
- title: Limiter Removal counts towards what it doubles
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Limiter Removal], field: [Overdrive, {card: Mage Power, position: face_up, equipped_to: Overdrive}]}
  script: [{by: A, activate: Limiter Removal}]
  expect: {A: {field: [Mage Power, {card: Overdrive, atk: 5200}]}}

Magic Reflector:
- title: Two counters go one at a time
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Magic Reflector, Magic Reflector], field: [{card: Toon World, position: face_up}]}
    B: {field: [Mystical Space Typhoon, Mystical Space Typhoon]}
  script:
  - {by: A, activate: Magic Reflector, target: Toon World}
  - {by: A, activate: Magic Reflector, target: Toon World, link: 1}
  - {by: B, activate: Mystical Space Typhoon, target: Toon World, link: 1}
  expect: {A: {field: [{card: Toon World, counters: {guard: 1}}]}}
- title: Without a counter the card is destroyed
  rules: ygo-2005
  players:
    A: {hand: [Magic Reflector], field: [{card: Toon World, position: face_up}]}
    B: {field: [Mystical Space Typhoon, Mystical Space Typhoon]}
  script:
  - {by: A, activate: Magic Reflector}
  - {by: B, activate: Mystical Space Typhoon, target: Toon World, link: 1}
  - {by: B, activate: Mystical Space Typhoon, target: Toon World, link: 1}
  expect: {A: {field: []}}
- title: Swords of Revealing Light still runs out
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Magic Reflector, Swords of Revealing Light], deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}
    B: {deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}
  script:
  - {by: A, activate: Swords of Revealing Light}
  - {by: A, activate: Magic Reflector}
  - {by: B, go: end_phase, turn: 8}
  until: next_turn
  expect: {A: {field: []}}
- title: A new Field Spell still replaces the guarded one
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Magic Reflector], field: [{card: Necrovalley, position: face_up}]}
    B: {hand: [Necrovalley], deck: [Gemini Elf]}
  script: [{by: A, activate: Magic Reflector}, {by: B, activate: Necrovalley, turn: 4}]
  expect: {A: {field: []}}
- title: A Union that stands in for its monster loses only the counter
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Magic Reflector], field: [X-Head Cannon, Y-Dragon Head]}, B: {field: [Big Koala]}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, activate: Magic Reflector}
  - {by: A, attack: X-Head Cannon, target: Big Koala}
  expect: {A: {field: [X-Head Cannon, Y-Dragon Head], graveyard: [Magic Reflector]}}
- title: The counter works under Imperial Order
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Magic Reflector], field: [{card: Toon World, position: face_up}]}
    B: {field: [Imperial Order, Dust Tornado]}
  script:
  - {by: A, activate: Magic Reflector}
  - {by: B, activate: Imperial Order, link: 1}
  - {by: B, activate: Dust Tornado, link: 1}
  expect: {A: {field: [Toon World]}}

Magical Labyrinth:
- title: The Wall becomes Wall Shadow
  rules: ygo-2005
  players: {A: {hand: [Magical Labyrinth], field: [Labyrinth Wall], deck: [Wall Shadow]}}
  script: [{by: A, activate: Magical Labyrinth}, {by: A, activate: Magical Labyrinth}]
  expect: {A: {field: [Wall Shadow], graveyard: [Magical Labyrinth, Labyrinth Wall]}}

Magical Meltdown:
- title: Its activation may find Aleister
  rules: ygo-modern
  players: {A: {hand: [Magical Meltdown], deck: [Aleister the Invoker, Feral Imp]}}
  script: [{by: A, activate: Magical Meltdown, choose: [yes]}]
  expect: {A: {field: [Magical Meltdown], hand: [Aleister the Invoker]}}
- title: It needs no Aleister, but only one is activated in a turn
  rules: ygo-modern
  players: {A: {hand: [Magical Meltdown, Magical Meltdown]}}
  script: [{by: A, activate: Magical Meltdown}, {by: A, activate: Magical Meltdown}]
  expect: {illegal: 2}
- title: The activation of your Fusion Summon cannot be negated
  rules: ygo-modern
  players:
    A:
      field: [{card: Magical Meltdown, position: face_up}]
      hand: [Polymerization, Aleister the Invoker, Gemini Elf]
      extra: [Invoked Magellanica]
    B: {field: [Solemn Judgment]}
  script: [{by: A, activate: Polymerization}, {by: B, activate: Solemn Judgment}]
  expect: {A: {field: [Magical Meltdown, Invoked Magellanica]}, B: {life: 4000}}
- title: Another Spell still can be
  rules: ygo-modern
  players:
    A: {field: [{card: Magical Meltdown, position: face_up}], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: [Solemn Judgment]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Solemn Judgment}]
  expect: {A: {hand: []}}
- title: So can the opponent's Fusion Summon
  rules: ygo-modern
  players:
    A: {hand: [Polymerization, Aleister the Invoker, Gemini Elf], extra: [Invoked Magellanica]}
    B: {field: [{card: Magical Meltdown, position: face_up}, Solemn Judgment]}
  script: [{by: A, activate: Polymerization}, {by: B, activate: Solemn Judgment}]
  expect: {A: {field: []}}
- title: The opponent cannot answer the Summon with a card
  rules: ygo-modern
  players:
    A:
      field: [{card: Magical Meltdown, position: face_up}]
      hand: [Polymerization, Aleister the Invoker, Gemini Elf]
      extra: [Invoked Magellanica]
    B: {field: [Torrential Tribute]}
  script: [{by: A, activate: Polymerization}, {by: B, activate: Torrential Tribute}]
  expect: {illegal: 2}
- title: Nor with an effect
  rules: ygo-modern
  players:
    A:
      field: [{card: Magical Meltdown, position: face_up}]
      hand: [Polymerization, Aleister the Invoker, Gemini Elf]
      extra: [Invoked Magellanica]
    B: {field: [{card: "Kumongous, the Sticky String Kaiju", counters: {kaiju: 2}}]}
  script: [{by: A, activate: Polymerization}, {by: B, activate: "Kumongous, the Sticky String Kaiju"}]
  expect: {illegal: 2}
- title: They may answer any other Summon
  rules: ygo-modern
  players:
    A: {field: [{card: Magical Meltdown, position: face_up}], hand: [Feral Imp]}
    B: {field: [Torrential Tribute], hand: [Maxx "C"]}
  script: [{by: A, summon: Feral Imp}, {by: B, activate: Torrential Tribute}, {by: B, activate: Maxx "C", link: 2}]
  expect: {A: {field: [Magical Meltdown]}}
- title: Once that moment is over they are free
  rules: ygo-modern
  players:
    A:
      field: [{card: Magical Meltdown, position: face_up}]
      hand: [Polymerization, Aleister the Invoker, Gemini Elf]
      extra: [Invoked Magellanica]
    B: {field: [Mirror Force]}
  script: [{by: A, activate: Polymerization}, {by: A, attack: Invoked Magellanica}, {by: B, activate: Mirror Force}]
  expect: {A: {field: [Magical Meltdown]}}

Malevolent Nuzzler:
- title: It gives ATK, and may be bought back
  rules: [ygo-2005, ygo-modern]
  players:
    A: {hand: [Malevolent Nuzzler], field: [Gemini Elf], deck: [Battle Ox]}
    B: {field: [Mystical Space Typhoon]}
  script:
  - {by: A, activate: Malevolent Nuzzler}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Mystical Space Typhoon, target: Malevolent Nuzzler, at: main_phase_2}
  - {by: A, activate: Malevolent Nuzzler}
  expect: {A: {life: 7500, deck: [Malevolent Nuzzler, Battle Ox]}, B: {life: 5400}}
- title: Woodland Sprite's cost does not let it return
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players: {A: {field: [Woodland Sprite, {card: Malevolent Nuzzler, position: face_up, equipped_to: Woodland Sprite}]}}
  script: [{by: A, activate: Woodland Sprite}, {by: A, activate: Malevolent Nuzzler}]
  expect: {illegal: 2, B: {life: 7500}}

Malice Dispersion:
- title: It destroys face-up Continuous Traps on both sides
  rules: ygo-2005
  players:
    A: {hand: [Malice Dispersion, Gemini Elf], field: [{card: Gravity Bind, position: face_up}]}
    B: {field: [{card: Gravity Bind, position: face_up}, Call of the Haunted, {card: Toon World, position: face_up}]}
  script: [{by: A, activate: Malice Dispersion}]
  expect: {A: {field: [], hand: []}, B: {field: [Call of the Haunted, Toon World]}}

Mask of Brutality:
- title: The Mask's player pays, whoever has the monster
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mask of Brutality], deck: [Battle Ox]}, B: {field: [Neo Bug], deck: [Battle Ox]}}
  script: [{by: A, activate: Mask of Brutality}, {by: A, choose: [yes], turn: 5}]
  expect: {A: {life: 7000}, B: {field: [{card: Neo Bug, atk: 2800, def: 700}]}}
- title: Unpaid, it is destroyed
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Gemini Elf, {card: Mask of Brutality, position: face_up, equipped_to: Gemini Elf}]}}
  until: main_phase_1
  expect: {A: {field: [Gemini Elf]}}

Mask of Dispel:
- title: The Spell's controller is hurt in the Mask's player's turns
  rules: ygo-2005
  players:
    A: {hand: [Mask of Dispel], deck: [Gemini Elf]}
    B: {field: [{card: Toon World, position: face_up}], deck: [Gemini Elf]}
  script: [{by: A, activate: Mask of Dispel}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {life: 8000}, B: {life: 7500}}
- title: It goes with the Spell, and with no other card
  rules: ygo-2005
  players:
    A: {hand: [Mask of Dispel, Mystical Space Typhoon, Mystical Space Typhoon]}
    B: {field: [{card: Toon World, position: face_up}, Waboku]}
  script:
  - {by: A, activate: Mask of Dispel}
  - {by: A, activate: Mystical Space Typhoon, target: Waboku, link: 1}
  - {by: A, activate: Mystical Space Typhoon, target: Toon World, link: 1}
  expect: {A: {field: []}, B: {field: []}}
- title: It outlasts another card
  rules: ygo-2005
  players:
    A: {hand: [Mask of Dispel, Mystical Space Typhoon]}
    B: {field: [{card: Toon World, position: face_up}, Waboku]}
  script: [{by: A, activate: Mask of Dispel}, {by: A, activate: Mystical Space Typhoon, target: Waboku, link: 1}]
  expect: {A: {field: [Mask of Dispel]}}
- title: With its Spell gone before it resolves, it does nothing
  rules: ygo-2005
  players:
    A: {hand: [Mask of Dispel, Mystical Space Typhoon], deck: [Gemini Elf]}
    B: {field: [{card: Toon World, position: face_up}], deck: [Gemini Elf]}
  script:
  - {by: A, activate: Mask of Dispel}
  - {by: A, activate: Mystical Space Typhoon, target: Toon World}
  - {by: A, go: end_phase, turn: 5}
  expect: {B: {life: 8000}, activations: [{card: Mask of Dispel}, {card: Mystical Space Typhoon}]}

Mask of the Accursed:
- title: The monster cannot attack
  rules: ygo-2005
  players: {A: {hand: [Mask of the Accursed]}, B: {field: [Gemini Elf], deck: [Battle Ox]}}
  script: [{by: A, activate: Mask of the Accursed}, {by: B, attack: Gemini Elf, turn: 4}]
  expect: {illegal: 2}
- title: Its controller is hurt in the Mask's player's turns
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Mask of the Accursed], deck: [Battle Ox]}, B: {field: [Gemini Elf], deck: [Battle Ox]}}
  script: [{by: A, activate: Mask of the Accursed}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {life: 8000}, B: {life: 7500}}
- title: In 2005 a monster that Spells do not affect brings no damage
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [{card: Mask of the Accursed, position: face_up, equipped_to: Horus the Black Flame Dragon LV6}]}
    B: {field: [Horus the Black Flame Dragon LV6]}
  until: main_phase_1
  expect: {B: {life: 8000}}

Mass Driver:
- title: It fires as often as there are Tributes
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mass Driver], field: [Gemini Elf, {card: Battle Ox, position: set}]}}
  script:
  - {by: A, activate: Mass Driver}
  - {by: A, activate: Mass Driver, choose: [Gemini Elf]}
  - {by: A, activate: Mass Driver}
  - {by: A, activate: Mass Driver}
  expect: {illegal: 4, B: {life: 7200}}

Mega Ton Magical Cannon:
- title: Ten counters from several cards clear the opponent's field
  rules: ygo-2005
  players:
    A:
      hand: [Mega Ton Magical Cannon]
      field:
      - {card: Skilled Dark Magician, counters: {spell: 3}}
      - {card: Skilled Dark Magician, counters: {spell: 3}}
      - {card: Skilled Dark Magician, counters: {spell: 3}}
      - {card: Breaker the Magical Warrior, counters: {spell: 1}}
    B: {field: [Gemini Elf, Waboku]}
  script: [{by: A, activate: Mega Ton Magical Cannon}]
  expect: {B: {field: []}}
- title: Nine are too few, though its own activation would add more
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Mega Ton Magical Cannon]
      field:
      - {card: Skilled Dark Magician, counters: {spell: 3}}
      - {card: Skilled Dark Magician, counters: {spell: 3}}
      - {card: Skilled Dark Magician, counters: {spell: 3}}
      - Skilled White Magician
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Mega Ton Magical Cannon}]
  expect: {illegal: 1}

Megamorph:
- title: Two copies do no more than one
  source: https://www.goatformat.com/rulings5.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {life: 100, hand: [Megamorph, Megamorph], field: [Gemini Elf]}}
  script: [{by: A, activate: Megamorph}, {by: A, activate: Megamorph}]
  expect: {A: {field: [Megamorph, Megamorph, {card: Gemini Elf, atk: 3800}]}}
- title: It goes by its own player's LP on the opponent's monster
  source: https://www.goatformat.com/rulings5.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Megamorph]}, B: {life: 100, field: [Gemini Elf]}}
  script: [{by: A, activate: Megamorph}]
  expect: {B: {field: [{card: Gemini Elf, atk: 950}]}}
- title: Equal LP change nothing
  source: https://www.goatformat.com/rulings5.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Megamorph], field: [Gemini Elf]}}
  script: [{by: A, activate: Megamorph}]
  expect: {A: {field: [Megamorph, {card: Gemini Elf, atk: 1900}]}}
- title: Jirai Gumo's lost toss turns halving into doubling
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  chance: [tails]
  players: {A: {field: [Jirai Gumo, {card: Megamorph, position: face_up, equipped_to: Jirai Gumo}]}, B: {life: 7000}}
  script: [{by: A, attack: Jirai Gumo, choose: [heads]}]
  expect: {A: {life: 4000}, B: {life: 2600}}
- title: It doubles what Fusilier Dragon was Summoned with
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {life: 100, hand: [Megamorph, "Fusilier Dragon, the Dual-Mode Beast"]}}
  script: [{by: A, summon: "Fusilier Dragon, the Dual-Mode Beast"}, {by: A, activate: Megamorph}]
  expect: {A: {field: [Megamorph, {card: "Fusilier Dragon, the Dual-Mode Beast", atk: 2800}]}}
- title: It leaves Goblin King at 0
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {life: 100, hand: [Megamorph], field: [Goblin King, Feral Imp]}}
  script: [{by: A, activate: Megamorph, target: Goblin King}]
  expect: {A: {field: [Megamorph, Feral Imp, {card: Goblin King, atk: 0}]}}
- title: It overrules Adhesion Trap Hole
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {life: 100, hand: [Megamorph, Gemini Elf]}, B: {field: [Adhesion Trap Hole]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Adhesion Trap Hole}, {by: A, activate: Megamorph}]
  expect: {A: {field: [Megamorph, {card: Gemini Elf, atk: 3800}]}}
- title: Other gains come on top
  rules: ygo-2005
  players:
    A:
      life: 100
      hand: [Megamorph]
      field: [Gemini Elf, {card: Horn of the Unicorn, position: face_up, equipped_to: Gemini Elf}]
  script: [{by: A, activate: Megamorph}]
  expect: {A: {field: [Megamorph, {card: Gemini Elf, atk: 4500}, Horn of the Unicorn]}}

Messenger of Peace:
- title: It stops its own player's 1500 ATK too
  rules: ygo-2005
  players: {A: {hand: [Messenger of Peace], field: [Kojikocy]}}
  script: [{by: A, activate: Messenger of Peace}, {by: A, attack: Kojikocy}]
  expect: {illegal: 2}
- title: An attack that has been declared may grow past 1500
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Rush Recklessly], field: [Feral Imp]}
    B: {field: [{card: Messenger of Peace, position: face_up}]}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Rush Recklessly}]
  expect: {B: {life: 6000}}
- title: Its player may pay, or let it go
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Messenger of Peace, position: face_up}, {card: Messenger of Peace, position: face_up}]}}
  script: [{by: A, choose: [yes]}]
  until: main_phase_1
  expect: {A: {life: 7900, field: [Messenger of Peace]}}
- title: Magic Reflector does not excuse the payment
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Magic Reflector], field: [{card: Messenger of Peace, position: face_up}], deck: [Gemini Elf]}
    B: {deck: [Gemini Elf]}
  script: [{by: A, activate: Magic Reflector}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {field: []}}

Metalfoes Fusion:
- title: It makes no Fusion Monster but a Metalfoes
  rules: ygo-modern
  players: {A: {hand: [Metalfoes Fusion, Aleister the Invoker, Gemini Elf], extra: [Invoked Magellanica]}}
  script: [{by: A, activate: Metalfoes Fusion}]
  expect: {illegal: 1}
- title: From the Graveyard it is shuffled into the Deck for a draw
  rules: ygo-modern
  shuffle: false
  players: {A: {graveyard: [Metalfoes Fusion], deck: [Feral Imp]}}
  script: [{by: A, activate: Metalfoes Fusion}]
  expect: {A: {graveyard: [], hand: [Metalfoes Fusion], deck: [Feral Imp]}}
- title: If it has left the Graveyard there is no draw
  rules: ygo-modern
  players: {A: {graveyard: [Metalfoes Fusion], deck: [Feral Imp]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Metalfoes Fusion}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: []}}
- title: That works once a turn
  rules: ygo-modern
  players: {A: {graveyard: [Metalfoes Fusion, Metalfoes Fusion], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Metalfoes Fusion}, {by: A, activate: Metalfoes Fusion}]
  expect: {illegal: 2}

Metalsilver Armor:
- title: Magic Cylinder cannot aim at another attacker
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Metalsilver Armor], field: [Gemini Elf, Battle Ox]}, B: {field: [Magic Cylinder]}}
  script:
  - {by: A, activate: Metalsilver Armor, target: Battle Ox}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Magic Cylinder}
  expect: {illegal: 3}
- title: Mirror Force does not target
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Battle Ox, {card: Metalsilver Armor, position: face_up, equipped_to: Battle Ox}]}
    B: {field: [Mirror Force]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Mirror Force}]
  expect: {A: {field: []}}
- title: The opponent cannot even target their own Graveyard
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Premature Burial], graveyard: [Gemini Elf]}
    B: {field: [Battle Ox, {card: Metalsilver Armor, position: face_up, equipped_to: Battle Ox}]}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: Two of them leave no target
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Book of Moon]}
    B:
      field:
      - Battle Ox
      - Gemini Elf
      - {card: Metalsilver Armor, position: face_up, equipped_to: Battle Ox}
      - {card: Metalsilver Armor, position: face_up, equipped_to: Gemini Elf}
  script: [{by: A, activate: Book of Moon}]
  expect: {illegal: 1}
- title: On the opponent's monster it does nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Metalsilver Armor, position: face_up, equipped_to: Battle Ox}]}
    B: {field: [Battle Ox, Book of Moon]}
  script: [{by: B, activate: Book of Moon, target: Gemini Elf}]
  expect: {A: {field: [Metalsilver Armor, {card: Gemini Elf, position: set}]}}
- title: Penguin Soldier may still take two monsters
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [{card: Penguin Soldier, position: set}]}
    B: {field: [Gemini Elf, Feral Imp, Battle Ox, {card: Metalsilver Armor, position: face_up, equipped_to: Battle Ox}]}
  script: [{by: A, flip: Penguin Soldier}, {by: A, activate: Penguin Soldier, choose: [Gemini Elf, Feral Imp]}]
  expect: {B: {hand: [Gemini Elf, Feral Imp]}}

Metamorphosis:
- title: Its Fusion cannot be revived
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Metamorphosis, Monster Reborn]
      field: [{card: Sheep Token, position: defense}]
      extra: [Thousand-Eyes Restrict]
    B: {field: [Ring of Destruction]}
  script:
  - {by: A, activate: Metamorphosis}
  - {by: B, activate: Ring of Destruction, link: 1}
  - {by: A, activate: Monster Reborn}
  expect: {illegal: 3}
- title: It needs a Fusion of that Level
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Metamorphosis], field: [{card: Gemini Elf, position: set}], extra: [Thousand-Eyes Restrict]}}
  script: [{by: A, activate: Metamorphosis}]
  expect: {illegal: 1}
- title: It goes by the Level on the field
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Metamorphosis]
      field: [Gigobyte, Slime Toad, {card: A Legendary Ocean, position: face_up}]
      extra: [Thousand-Eyes Restrict]
  script: [{by: A, activate: Metamorphosis, choose: [Slime Toad]}]
  expect: {A: {field: [Gigobyte, A Legendary Ocean, Thousand-Eyes Restrict]}}
- title: Soul Exchange's face-down monster cannot pay for it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Metamorphosis, Soul Exchange], extra: [Thousand-Eyes Restrict]}
    B: {field: [{card: Kozaky, position: set}]}
  script: [{by: A, activate: Soul Exchange}, {by: A, activate: Metamorphosis}]
  expect: {illegal: 2}

Meteor of Destruction:
- title: The 3000 LP matter only at activation
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Meteor of Destruction]}, B: {life: 3500, field: [Ring of Destruction, Gemini Elf]}}
  script: [{by: A, activate: Meteor of Destruction}, {by: B, activate: Ring of Destruction}]
  expect: {B: {life: 600}}
- title: Exactly 3000 LP are too few
  rules: ygo-2005
  players: {A: {hand: [Meteor of Destruction]}, B: {life: 3000}}
  script: [{by: A, activate: Meteor of Destruction}]
  expect: {illegal: 1}

Mind Control:
- title: Mind Control's monster cannot be Tributed even after it is turned face-down
  rules: ygo-2010
  players: {A: {hand: [Mind Control, Book of Moon, Summoned Skull]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Mind Control}, {by: A, activate: Book of Moon}, {by: A, summon: Summoned Skull}]
  expect: {illegal: 3}
- title: Its monster cannot pay for Metamorphosis
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mind Control, Metamorphosis], extra: [Thousand-Eyes Restrict]}, B: {field: [Kozaky]}}
  script: [{by: A, activate: Mind Control}, {by: A, activate: Metamorphosis}]
  expect: {illegal: 2}

Mind Wipe:
- title: The opponent draws as many as went back
  rules: ygo-2005
  seed: 1
  players:
    A: {hand: [Mind Wipe]}
    B:
      hand: [Battle Ox, Feral Imp]
      deck:
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
  script: [{by: A, activate: Mind Wipe}]
  expect: {B: {hand: [Gemini Elf, Gemini Elf]}}
- title: Four cards are too many
  rules: ygo-2005
  players: {A: {hand: [Mind Wipe]}, B: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Mind Wipe}]
  expect: {illegal: 1}

Miracle Dig:
- title: Three of five come back
  rules: ygo-2005
  players: {A: {hand: [Miracle Dig], banished: [Gemini Elf, Gemini Elf, Gemini Elf, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Miracle Dig, choose: [Gemini Elf, Gemini Elf, Battle Ox]}]
  expect: {A: {graveyard: [Miracle Dig, Gemini Elf, Gemini Elf, Battle Ox], banished: [Gemini Elf, Battle Ox]}}
- title: Four monsters and a Spell are too few
  rules: ygo-2005
  players: {A: {hand: [Miracle Dig], banished: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Pot of Greed]}}
  script: [{by: A, activate: Miracle Dig}]
  expect: {illegal: 1}

Mirage of Nightmare:
- title: It fills the hand to four, and takes as many back
  rules: ygo-2005
  players:
    A: {hand: [Mirage of Nightmare, Gemini Elf], deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}
    B: {deck: [Battle Ox]}
  script: [{by: A, activate: Mirage of Nightmare}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: [Gemini Elf, Gemini Elf], graveyard: [Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: Destroyed in the Draw Phase, it takes nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Mirage of Nightmare]
      field: [Mystical Space Typhoon]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {deck: [Battle Ox]}
  script:
  - {by: A, activate: Mirage of Nightmare}
  - {by: A, activate: Mystical Space Typhoon, target: Mirage of Nightmare, turn: 5, at: draw_phase}
  expect: {A: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: With a full hand it neither gives nor takes
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}]
      hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
      deck: [Gemini Elf, Gemini Elf]
    B: {deck: [Battle Ox]}
  script: [{by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}, activations: []}
- title: A second copy draws nothing, and so discards nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}, {card: Mirage of Nightmare, position: face_up}]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {deck: [Battle Ox]}
  script: [{by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: [Gemini Elf], graveyard: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: A hand that has shrunk is discarded whole
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {hand: [Delinquent Duo], deck: [Battle Ox]}
  script: [{by: B, activate: Delinquent Duo, turn: 4}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: [], graveyard: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: A discarded Sinister Serpent returns in the same phase
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}]
      deck: [Sinister Serpent, Sinister Serpent, Sinister Serpent, Sinister Serpent, Sinister Serpent]
    B: {deck: [Battle Ox]}
  script: [{by: A, activate: Mirage of Nightmare, turn: 5}, {by: A, activate: Sinister Serpent}]
  expect: {A: {hand: [Sinister Serpent, Sinister Serpent]}}
- title: Under Imperial Order the discard may be got over with first
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}, Imperial Order]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {deck: [Battle Ox]}
  script:
  - {by: A, activate: Imperial Order, turn: 4, at: main_phase_1}
  - {by: A, activate: Mirage of Nightmare, turn: 5}
  - {by: A, go: end_phase}
  expect: {A: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf], graveyard: [Imperial Order]}}
- title: A skipped Standby Phase takes nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}, Solomon's Lawbook]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {deck: [Battle Ox]}
  script: [{by: A, activate: Solomon's Lawbook, turn: 4, at: main_phase_1}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: Its draw counts once for Solemn Wishes
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Mirage of Nightmare, position: face_up}, {card: Solemn Wishes, position: face_up}]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {deck: [Battle Ox]}
  script: [{by: B, go: end_phase, turn: 4}]
  expect: {A: {life: 8500}}

Mokey Mokey Smackdown:
- title: A Mokey Mokey that comes later in the turn has 3000 ATK too
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Mokey Mokey Smackdown, Mokey Mokey], field: [Mokey Mokey, Ocubeam]}
    B: {field: [Ring of Destruction]}
  script:
  - {by: A, activate: Mokey Mokey Smackdown}
  - {by: B, activate: Ring of Destruction, target: Ocubeam, link: 1}
  - {by: A, summon: Mokey Mokey}
  expect: {A: {field: [Mokey Mokey Smackdown, {card: Mokey Mokey, atk: 3000}, {card: Mokey Mokey, atk: 3000}]}}
- title: No Mokey Mokey was there to see it
  rules: ygo-2005
  players:
    A: {hand: [Mokey Mokey], field: [{card: Mokey Mokey Smackdown, position: face_up}, Ocubeam]}
    B: {field: [Ring of Destruction]}
  script: [{by: B, activate: Ring of Destruction}, {by: A, summon: Mokey Mokey}]
  expect: {A: {field: [Mokey Mokey Smackdown, {card: Mokey Mokey, atk: 300}]}}

Molten Destruction:
- title: It changes FIRE monsters, whoever has them
  rules: ygo-2005
  players: {A: {hand: [Molten Destruction]}, B: {field: [Fireyarou, Gemini Elf]}}
  script: [{by: A, activate: Molten Destruction}]
  expect: {B: {field: [{card: Fireyarou, atk: 1800, def: 600}, {card: Gemini Elf, atk: 1900}]}}

Monster Gate:
- title: It digs past a Spell and a Ritual Monster
  rules: [ygo-2005, ygo-2010]
  players:
    A: {hand: [Monster Gate], field: [Feral Imp], deck: [Pot of Greed, Relinquished, Dark Magician, Gemini Elf]}
  script: [{by: A, activate: Monster Gate}]
  expect:
    A: {field: [Dark Magician], graveyard: [Monster Gate, Feral Imp, Pot of Greed, Relinquished], deck: [Gemini Elf]}
- title: A Spirit ends the digging and is not Summoned
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Monster Gate], field: [Feral Imp], deck: [Tsukuyomi, Gemini Elf]}}
  script: [{by: A, activate: Monster Gate}]
  expect: {A: {field: [], graveyard: [Monster Gate, Feral Imp, Tsukuyomi]}}
- title: With no monster found the cards go back
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Monster Gate], field: [Feral Imp], deck: [Pot of Greed, Waboku]}}
  script: [{by: A, activate: Monster Gate}]
  expect: {A: {deck: [Pot of Greed, Waboku], graveyard: [Monster Gate, Feral Imp]}}
- title: Royal Oppression answers it, and the Tribute stays paid
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Monster Gate], field: [Feral Imp], deck: [Pot of Greed, Gemini Elf]}
    B: {field: [{card: Royal Oppression, position: face_up}]}
  script: [{by: A, activate: Monster Gate}, {by: B, activate: Royal Oppression}]
  expect: {A: {field: [], deck: [Pot of Greed, Gemini Elf]}}
- title: It needs a Deck
  rules: ygo-2005
  players: {A: {hand: [Monster Gate], field: [Feral Imp]}}
  script: [{by: A, activate: Monster Gate}]
  expect: {illegal: 1}
- title: Later it needs a monster to find
  rules: ygo-2010
  players: {A: {hand: [Monster Gate], field: [Feral Imp], deck: [Pot of Greed]}}
  script: [{by: A, activate: Monster Gate}]
  expect: {illegal: 1}
- title: It cannot follow Scapegoat
  rules: ygo-2005
  players: {A: {hand: [Monster Gate, Scapegoat], deck: [Gemini Elf]}}
  script: [{by: A, activate: Scapegoat}, {by: A, activate: Monster Gate, link: 1}]
  expect: {illegal: 2}
- title: Dark Magician of Chaos may take a Spell that was dug past
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Monster Gate], field: [Feral Imp], deck: [Pot of Greed, Dark Magician of Chaos]}}
  script: [{by: A, activate: Monster Gate}, {by: A, activate: Dark Magician of Chaos, target: Pot of Greed}]
  expect: {A: {hand: [Pot of Greed]}}

Monster Reborn:
- title: It takes from the opponent's Graveyard
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Monster Reborn, choose: [defense]}]
  expect: {A: {field: [{card: Gemini Elf, position: defense}]}, B: {graveyard: []}}
- title: A target that has left is not replaced
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn], graveyard: [Gemini Elf, Battle Ox]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Monster Reborn, target: Gemini Elf}, {by: B, activate: D.D. Crow, target: Gemini Elf}]
  expect: {A: {field: [], graveyard: [Monster Reborn, Battle Ox]}}

Monster Recovery:
- title: It needs another card in the hand, as it would otherwise do nothing
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Monster Recovery], field: [Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, activate: Monster Recovery}]
  expect: {illegal: 1}
- title: A borrowed monster goes to its owner's Deck
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  seed: 1
  players:
    A:
      hand: [Monster Recovery, Feral Imp]
      field: [{card: Battle Ox, owner: B}]
      deck:
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
  script: [{by: A, activate: Monster Recovery}]
  expect: {A: {hand: [Gemini Elf]}, B: {deck: [Battle Ox]}}
- title: A token will do
  source: https://www.goatformat.com/rulings5.html
  rules: [ygo-2005, ygo-modern]
  seed: 1
  players:
    A:
      hand: [Monster Recovery, Feral Imp]
      field: [{card: Sheep Token, position: defense}]
      deck:
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
  script: [{by: A, activate: Monster Recovery}]
  expect: {A: {hand: [Gemini Elf], field: []}}
- title: With the monster gone the hand stays
  rules: ygo-2005
  players:
    A:
      hand: [Monster Recovery, Feral Imp]
      field: [Battle Ox]
      deck:
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
    B: {field: [Ring of Destruction]}
  script: [{by: A, activate: Monster Recovery}, {by: B, activate: Ring of Destruction}]
  expect: {A: {hand: [Feral Imp]}}
- title: A card of the opponent's in the hand forbids it
  rules: ygo-2005
  players: {A: {hand: [Monster Recovery, Exchange, Feral Imp], field: [Battle Ox]}, B: {hand: [Gemini Elf]}}
  script: [{by: A, activate: Exchange}, {by: B, choose: [Feral Imp]}, {by: A, activate: Monster Recovery, link: 1}]
  expect: {illegal: 3}
- title: Protector of the Sanctuary forbids it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Monster Recovery, Gemini Elf], field: [Feral Imp], deck: [Battle Ox]}
    B: {field: [Protector of the Sanctuary]}
  script: [{by: A, activate: Monster Recovery}]
  expect: {illegal: 1}

Monster Reincarnation:
- title: The discarded monster may itself be taken back
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Monster Reincarnation, Gemini Elf], graveyard: [Battle Ox]}}
  script: [{by: A, activate: Monster Reincarnation, target: Gemini Elf}]
  expect: {A: {hand: [Gemini Elf], graveyard: [Monster Reincarnation, Battle Ox]}}

Moon Mirror Shield:
- title: Its monster beats the foe's ATK by 100, for the calculation only
  rules: ygo-modern
  players: {A: {hand: [Moon Mirror Shield], field: [Feral Imp]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
  - {by: A, activate: Moon Mirror Shield, target: Feral Imp}
  - {by: A, attack: Feral Imp, target: Blue-Eyes White Dragon}
  expect: {A: {field: [Moon Mirror Shield, {card: Feral Imp, atk: 1300}]}, B: {field: [], life: 7900}}
- title: It goes by DEF if that is higher
  rules: ygo-modern
  players:
    A: {field: [Feral Imp, {card: Moon Mirror Shield, position: face_up, equipped_to: Feral Imp}]}
    B: {field: [{card: Wall, monster: {atk: 500, def: 2000}}]}
  script: [{by: A, attack: Feral Imp, target: Wall}]
  expect: {B: {life: 6400}}
- title: It sets DEF too
  rules: ygo-modern
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B:
      field:
      - {card: Feral Imp, position: defense}
      - {card: Moon Mirror Shield, position: face_up, equipped_to: Feral Imp}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Feral Imp}]
  expect: {A: {life: 7900}, B: {field: [Feral Imp, Moon Mirror Shield]}}
- title: A direct attack changes nothing
  rules: ygo-modern
  players: {A: {field: [Feral Imp, {card: Moon Mirror Shield, position: face_up, equipped_to: Feral Imp}]}}
  script: [{by: A, attack: Feral Imp}]
  expect: {B: {life: 6700}, activations: []}
- title: Sent from the field, it costs 500 LP and goes on top of the Deck
  rules: ygo-modern
  players:
    A:
      field: [Feral Imp, {card: Moon Mirror Shield, position: face_up, equipped_to: Feral Imp}]
      hand: [Dark Hole, Upstart Goblin]
      deck: [Gemini Elf]
  script: [{by: A, activate: Dark Hole, choose: [1]}, {by: A, activate: Upstart Goblin}]
  expect: {A: {life: 7500, hand: [Moon Mirror Shield]}}
- title: Or to the bottom
  rules: ygo-modern
  players:
    A:
      field: [Feral Imp, {card: Moon Mirror Shield, position: face_up, equipped_to: Feral Imp}]
      hand: [Dark Hole, Upstart Goblin]
      deck: [Gemini Elf]
  script: [{by: A, activate: Dark Hole, choose: [2]}, {by: A, activate: Upstart Goblin}]
  expect: {A: {life: 7500, hand: [Gemini Elf], deck: [Moon Mirror Shield]}}
- title: With too few LP it stays in the Graveyard
  rules: ygo-modern
  players:
    A:
      life: 400
      field: [Feral Imp, {card: Moon Mirror Shield, position: face_up, equipped_to: Feral Imp}]
      hand: [Dark Hole]
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 400, graveyard: [Dark Hole, Feral Imp, Moon Mirror Shield]}, activations: [{card: Dark Hole}]}
- title: So does one that was Set
  rules: ygo-modern
  players: {A: {field: [Moon Mirror Shield], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {life: 8000, graveyard: [Mystical Space Typhoon, Moon Mirror Shield]}}

Morale Boost:
- title: The Equip's player gains, whoever has the monster
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Morale Boost, Mage Power]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Morale Boost}, {by: A, activate: Mage Power}]
  expect: {A: {life: 9000}, B: {life: 8000}}
- title: An absorbed monster counts, coming and going
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Relinquished]}
    B: {field: [{card: Morale Boost, position: face_up}, Gemini Elf, Mystical Space Typhoon]}
  script: [{by: A, activate: Relinquished}, {by: B, activate: Mystical Space Typhoon, target: Gemini Elf, link: 1}]
  expect: {A: {life: 8000}, B: {graveyard: [Mystical Space Typhoon, Gemini Elf]}}
- title: Each Equip that leaves costs 1000
  rules: ygo-2005
  players:
    A:
      field:
      - Gemini Elf
      - {card: Mage Power, position: face_up, equipped_to: Gemini Elf}
      - {card: Mage Power, position: face_up, equipped_to: Gemini Elf}
    B: {field: [{card: Morale Boost, position: face_up}, Compulsory Evacuation Device]}
  script: [{by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {life: 6000}}
- title: Destroyed along with the Equip, it deals nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Heavy Storm], field: [Gemini Elf, {card: Mage Power, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [{card: Morale Boost, position: face_up}]}
  script: [{by: A, activate: Heavy Storm}]
  expect: {A: {life: 8000}}
- title: On Gearfried the gain comes before the loss, with no link of its own
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      life: 1000
      hand: [Butterfly Dagger - Elma]
      field: [{card: Morale Boost, position: face_up}, Gearfried the Iron Knight]
  script: [{by: A, activate: Butterfly Dagger - Elma}]
  expect: {A: {life: 1000}, winner: null, activations: [{card: Butterfly Dagger - Elma}]}

Mountain:
- title: Three Types gain 200
  rules: ygo-2005
  players: {A: {hand: [Mountain]}, B: {field: [Blue-Eyes White Dragon, Tyhone, Wattkid, Gemini Elf]}}
  script: [{by: A, activate: Mountain}]
  expect:
    B:
      field:
      - {card: Blue-Eyes White Dragon, atk: 3200, def: 2700}
      - {card: Tyhone, atk: 1400}
      - {card: Wattkid, atk: 1200}
      - {card: Gemini Elf, atk: 1900}

Multiplication of Ants:
- title: A face-down Insect becomes two tokens, which are no Tributes for a Summon
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Multiplication of Ants, Jinzo], field: [{card: Neo Bug, position: set}]}}
  script: [{by: A, activate: Multiplication of Ants}, {by: A, summon: Jinzo}]
  expect:
    illegal: 2
    A: {field: [{card: Army Ant Token, atk: 500, def: 1200}, {card: Army Ant Token, atk: 500, def: 1200}]}

Mustering of the Dark Scorpions:
- title: One of each name comes, even if Don Zaloog has gone
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand:
      - Mustering of the Dark Scorpions
      - Dark Scorpion Burglars
      - Dark Scorpion Burglars
      - Dark Scorpion - Chick the Yellow
      field: [Don Zaloog]
    B: {field: [Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Mustering of the Dark Scorpions, choose: [Dark Scorpion Burglars, Dark Scorpion Burglars, Dark Scorpion - Chick the Yellow]}
  - {by: B, activate: Compulsory Evacuation Device}
  expect: {A: {field: [Dark Scorpion Burglars, Dark Scorpion - Chick the Yellow]}}
- title: It needs Don Zaloog
  rules: ygo-2005
  players: {A: {hand: [Mustering of the Dark Scorpions, Dark Scorpion Burglars]}}
  script: [{by: A, activate: Mustering of the Dark Scorpions}]
  expect: {illegal: 1}

My Body as a Shield:
- title: It answers Exiled Force
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Exiled Force]}, B: {field: [Gemini Elf, My Body as a Shield]}}
  script: [{by: A, activate: Exiled Force, target: Gemini Elf}, {by: B, activate: My Body as a Shield}]
  expect: {B: {life: 6500, field: [Gemini Elf]}}
- title: It negates all of Offerings to the Doomed
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Offerings to the Doomed], deck: [Feral Imp]}
    B: {field: [Gemini Elf, My Body as a Shield], deck: [Battle Ox]}
  script:
  - {by: A, activate: Offerings to the Doomed}
  - {by: B, activate: My Body as a Shield}
  - {by: A, go: end_phase, turn: 5}
  expect: {A: {hand: [Feral Imp]}, B: {field: [Gemini Elf]}}
- title: It cannot answer Time Wizard's gamble
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  chance: [heads]
  players: {A: {field: [Time Wizard]}, B: {field: [Gemini Elf, My Body as a Shield]}}
  script: [{by: A, activate: Time Wizard, choose: [heads]}, {by: B, activate: My Body as a Shield}]
  expect: {illegal: 2}
- title: Nor Limiter Removal, which destroys later
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Limiter Removal], field: [Overdrive]}, B: {field: [My Body as a Shield]}}
  script: [{by: A, activate: Limiter Removal}, {by: B, activate: My Body as a Shield}]
  expect: {illegal: 2}
- title: Nor a Man-Eater Bug that is flipped by an attack
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, My Body as a Shield]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script:
  - {by: A, attack: Gemini Elf, target: Man-Eater Bug}
  - {by: B, activate: Man-Eater Bug, target: Gemini Elf}
  - {by: A, activate: My Body as a Shield}
  expect: {illegal: 3}
- title: It answers Cyber Jar's Flip Summon
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Cyber Jar, position: set}]
      deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
    B:
      field: [Gemini Elf, My Body as a Shield]
      deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
  script: [{by: A, flip: Cyber Jar}, {by: B, activate: My Body as a Shield}]
  expect: {A: {field: []}, B: {field: [Gemini Elf], hand: []}}
- title: It cannot save Embodiment of Apophis from Heavy Storm
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm]}, B: {field: [Embodiment of Apophis, My Body as a Shield]}}
  script:
  - {by: B, activate: Embodiment of Apophis}
  - {by: A, activate: Heavy Storm}
  - {by: B, activate: My Body as a Shield}
  expect: {illegal: 3}

Mystic Plasma Zone:
- title: It changes DARK monsters, whoever has them
  rules: ygo-2005
  players: {A: {hand: [Mystic Plasma Zone]}, B: {field: [Yaranzo, Gemini Elf]}}
  script: [{by: A, activate: Mystic Plasma Zone}]
  expect: {B: {field: [{card: Yaranzo, atk: 1800, def: 1100}, {card: Gemini Elf, atk: 1900}]}}

Mystical Moon:
- title: Only a Beast-Warrior can take it, and gains 300
  rules: ygo-2005
  players: {A: {hand: [Mystical Moon, Mystical Moon], field: [Battle Ox, Gemini Elf]}}
  script: [{by: A, activate: Mystical Moon}, {by: A, activate: Mystical Moon, target: Gemini Elf}]
  expect: {illegal: 2, A: {field: [Mystical Moon, {card: Battle Ox, atk: 2000, def: 1300}, Gemini Elf]}}

Mystical Space Typhoon:
- title: Chained to Call of the Haunted, it stops the revival
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gemini Elf]}, B: {field: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Call of the Haunted}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {field: [], graveyard: [Call of the Haunted, Gemini Elf]}}

Mystik Wok:
- title: It takes the present ATK
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Mystik Wok]
      field:
      - Gemini Elf
      - {card: Horn of Light, position: face_up, equipped_to: Gemini Elf}
      - {card: Mage Power, position: face_up, equipped_to: Gemini Elf}
  script: [{by: A, activate: Mystik Wok, choose: [ATK]}]
  expect: {A: {life: 11400}}
- title: Or the DEF, of a face-down monster too
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mystik Wok], field: [{card: Labyrinth Wall, position: set}]}}
  script: [{by: A, activate: Mystik Wok, choose: [DEF]}]
  expect: {A: {life: 11000}}
- title: A monster that Spells do not affect may be the Tribute
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mystik Wok], field: [Horus the Black Flame Dragon LV6]}}
  script: [{by: A, activate: Mystik Wok}]
  expect: {A: {life: 10300}}
- title: Soul Exchange's face-down monster may be the Tribute
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mystik Wok, Soul Exchange]}, B: {field: [{card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, activate: Mystik Wok, link: 1}]
  expect: {A: {life: 9900}, B: {field: []}}
