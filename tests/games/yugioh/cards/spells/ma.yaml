Machina Armored Unit:
- title: A fallen Machine is replaced by a weaker one of its Attribute, once a turn
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Blue-Eyes White Dragon]}
    B:
      field: [{card: Machina Armored Unit, position: face_up}, Overdrive]
      deck: [Cycroid, Unicycular, Gradius, Inpachi]
  script:
    - {by: A, attack: Gemini Elf, target: Overdrive}
    - {by: B, activate: Machina Armored Unit, choose: [Cycroid]}
    - {by: A, attack: Blue-Eyes White Dragon, target: Cycroid}
    - {by: B, activate: Machina Armored Unit}
  expect: {illegal: 4}
- title: Neither equal ATK nor another Attribute will do
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Machina Armored Unit, position: face_up}, Overdrive], deck: [Gradius, Inpachi]}
  script: [{by: A, attack: Gemini Elf, target: Overdrive}, {by: B, activate: Machina Armored Unit}]
  expect: {illegal: 2}
- title: Each copy brings one
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Machina Armored Unit]
      field: [{card: Machina Armored Unit, position: face_up}, Overdrive]
      deck: [Cycroid, Cycroid]
    B: {field: [Gemini Elf]}
  script:
    - {by: A, activate: Machina Armored Unit}
    - {by: A, attack: Overdrive, target: Gemini Elf}
    - {by: A, activate: Machina Armored Unit}
    - {by: A, activate: Machina Armored Unit}
  expect: {A: {field: [Machina Armored Unit, Machina Armored Unit, Cycroid, Cycroid]}}
- title: It must have been a Machine in the Graveyard too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, {card: DNA Surgery, position: face_up, declared: Machine}]}
    B: {field: [{card: Machina Armored Unit, position: face_up}, Battle Ox], deck: [Cycroid]}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}, {by: B, activate: Machina Armored Unit}]
  expect: {illegal: 2}

Machine Assembly Line:
- title: Machines on both sides gain ATK
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Machine Assembly Line], field: [Overdrive, Battle Ox]}, B: {field: [Cycroid]}}
  script: [{by: A, activate: Machine Assembly Line}]
  expect:
    A: {field: [Machine Assembly Line, {card: Overdrive, atk: 1800}, {card: Battle Ox, atk: 1700}]}
    B: {field: [{card: Cycroid, atk: 1000}]}
- title: Machines that go together give only two counters
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Dark Hole], field: [{card: Machine Assembly Line, position: face_up}, Overdrive]}
    B: {field: [Cycroid]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [{card: Machine Assembly Line, counters: {junk: 2}}]}}
- title: A face-down Machine gives none
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Dark Hole], field: [{card: Machine Assembly Line, position: face_up}, {card: Overdrive, position: set}]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [{card: Machine Assembly Line, counters: {}}]}}
- title: It is sent away to revive a Machine that its counters reach
  rules: ygo-2010
  players:
    A:
      field: [{card: Machine Assembly Line, position: face_up, counters: {junk: 4}}]
      graveyard: [Overdrive, Metal Fish]
  script: [{by: A, activate: Machine Assembly Line}]
  expect: {A: {field: [Overdrive], graveyard: [Machine Assembly Line, Metal Fish]}}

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
- title: From 2010 it needs a copy in the Deck
  source: "https://www.edisonformat.com/rulings"
  rules: [ygo-2010, ygo-modern]
  players: {A: {hand: [Machine Duplication], field: [Robolady], deck: [Gemini Elf]}}
  script: [{by: A, activate: Machine Duplication}]
  expect: {illegal: 1}
- title: In 2010 the copies come even if the original is turned face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Machine Duplication], field: [Robolady], deck: [Robolady]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Machine Duplication}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [Robolady, Robolady]}}
- title: On Proto-Cyber Dragon it fetches Cyber Dragons
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Machine Duplication], field: [Proto-Cyber Dragon, Shrink, Shrink], deck: [Cyber Dragon, Cyber Dragon]}
  script:
  - {by: A, activate: Shrink}
  - {by: A, activate: Shrink}
  - {by: A, activate: Machine Duplication, choose: [Cyber Dragon, Cyber Dragon]}
  expect: {A: {deck: []}}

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

Magic Formula:
- title: It strengthens Dark Magician, and heals as it goes
  rules: ygo-2010
  players: {A: {hand: [Magic Formula, Mystical Space Typhoon], field: [Dark Magician, Gemini Elf]}}
  script:
    - {by: A, activate: Magic Formula}
    - {by: A, attack: Dark Magician}
    - {by: A, activate: Mystical Space Typhoon, at: main_phase_2}
  expect: {A: {life: 9000}, B: {life: 4800}}

Magic Planter:
- title: A Trap Monster pays for it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Magic Planter], field: [Embodiment of Apophis], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, activate: Magic Planter}]
  expect: {A: {hand: [Battle Ox, Battle Ox], graveyard: [Magic Planter, Embodiment of Apophis]}}
- title: Macro Cosmos cannot
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Magic Planter], field: [{card: Macro Cosmos, position: face_up}], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Magic Planter}]
  expect: {illegal: 1}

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

Magical Blast:
- title: Spellcasters are counted as it resolves
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Magical Blast], field: [Gemini Elf, Dark Magician, Battle Ox]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Magical Blast}, {by: B, activate: Book of Moon, target: Dark Magician}]
  expect: {B: {life: 7800}}
- title: It needs a Spellcaster
  rules: ygo-2010
  players: {A: {hand: [Magical Blast], field: [Battle Ox]}}
  script: [{by: A, activate: Magical Blast}]
  expect: {illegal: 1}
- title: Of two copies, only one replaces the draw
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {graveyard: [Magical Blast, Magical Blast], deck: [Battle Ox]}}
  script: [{by: A, activate: Magical Blast}, {by: A, activate: Magical Blast}]
  until: main_phase_1
  expect: {A: {hand: [Magical Blast], graveyard: [Magical Blast], deck: [Battle Ox]}}
- title: With no Deck there is no draw to give up
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {graveyard: [Magical Blast]}}
  script: [{by: A, activate: Magical Blast}]
  expect: {illegal: 1}

Magical Citadel of Endymion:
- title: It gathers a counter for a Spell, and those of a destroyed card
  rules: ygo-2010
  players:
    A: {hand: [Magical Citadel of Endymion, Dark Hole]}
    B: {field: [{card: Royal Magical Library, counters: {spell: 2}}]}
  script: [{by: A, activate: Magical Citadel of Endymion}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [{card: Magical Citadel of Endymion, counters: {spell: 4}}]}}
- title: A Spell whose activation is negated gives none
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: [{card: Magical Citadel of Endymion, position: face_up}], hand: [Red Medicine]}
    B: {field: [Solemn Judgment]}
  script: [{by: A, activate: Red Medicine}, {by: B, activate: Solemn Judgment}]
  expect: {A: {field: [{card: Magical Citadel of Endymion, counters: {}}]}}
- title: It may give a counter in place of itself
  rules: ygo-2010
  players:
    A: {field: [{card: Magical Citadel of Endymion, position: face_up, counters: {spell: 2}}]}
    B: {field: [Dust Tornado]}
  script: [{by: B, activate: Dust Tornado}, {by: A, choose: ["yes"]}]
  expect: {A: {field: [{card: Magical Citadel of Endymion, counters: {spell: 1}}]}}
- title: That does not help against a new Field Spell
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {hand: [Umi]}
    B: {field: [{card: Magical Citadel of Endymion, position: face_up, counters: {spell: 2}}]}
  script: [{by: A, activate: Umi}]
  expect: {B: {field: []}}
- title: It pays for a card that has no counters, once a turn
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A:
      field: [{card: Magical Citadel of Endymion, position: face_up, counters: {spell: 2}}, Breaker the Magical Warrior]
    B: {field: [Jar of Greed, Waboku]}
  script:
    - {by: A, activate: Breaker the Magical Warrior, target: Jar of Greed}
    - {by: A, activate: Breaker the Magical Warrior, target: Waboku}
  expect: {illegal: 2, B: {graveyard: [Jar of Greed]}}

Magical Dimension:
- title: It swaps a monster for a Spellcaster, and may destroy a monster
  rules: ygo-2010
  players: {A: {hand: [Magical Dimension, Dark Magician], field: [Gemini Elf]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Magical Dimension, choose: [Battle Ox]}]
  expect: {A: {field: [Dark Magician], graveyard: [Magical Dimension, Gemini Elf]}, B: {field: []}}
- title: It needs a Spellcaster on the field
  rules: ygo-2010
  players: {A: {hand: [Magical Dimension, Dark Magician], field: [Battle Ox]}}
  script: [{by: A, activate: Magical Dimension}]
  expect: {illegal: 1}
- title: And one in the hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Magical Dimension, Battle Ox], field: [Gemini Elf]}}
  script: [{by: A, activate: Magical Dimension}]
  expect: {illegal: 1}
- title: It does not target, so another monster is Tributed if the Spellcaster has gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Magical Dimension, Dark Magician], field: [Gemini Elf, Battle Ox]}
    B: {field: [Raigeki Break], hand: [Battle Ox]}
  script: [{by: A, activate: Magical Dimension}, {by: B, activate: Raigeki Break, target: Gemini Elf}]
  expect: {A: {field: [Dark Magician]}}
- title: After the destruction the Summon cannot be answered
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Magical Dimension, Dark Magician], field: [Gemini Elf]}
    B: {field: [Battle Ox, Torrential Tribute]}
  script: [{by: A, activate: Magical Dimension, choose: [Battle Ox]}, {by: B, activate: Torrential Tribute}]
  expect: {illegal: 2}
- title: Today the Tribute is a target
  rules: ygo-modern
  players:
    A: {hand: [Magical Dimension, Dark Magician], field: [Gemini Elf, Battle Ox]}
    B: {field: [Raigeki Break], hand: [Battle Ox]}
  script:
    - {by: A, activate: Magical Dimension, target: Gemini Elf}
    - {by: B, activate: Raigeki Break, target: Gemini Elf}
  expect: {A: {field: [Battle Ox], hand: [Dark Magician]}}

Magical Labyrinth:
- title: The Wall becomes Wall Shadow
  rules: ygo-2005
  players: {A: {hand: [Magical Labyrinth], field: [Labyrinth Wall], deck: [Wall Shadow]}}
  script: [{by: A, activate: Magical Labyrinth}, {by: A, activate: Magical Labyrinth}]
  expect: {A: {field: [Wall Shadow], graveyard: [Magical Labyrinth, Labyrinth Wall]}}

Magical Mallet:
- title: It redraws the cards that were picked
  rules: ygo-2010
  shuffle: false
  players: {A: {hand: [Magical Mallet, Battle Ox, Gemini Elf, Dark Magician], deck: [Pot of Greed]}}
  script: [{by: A, activate: Magical Mallet, choose: [Battle Ox, Gemini Elf, done]}]
  expect: {A: {hand: [Battle Ox, Gemini Elf, Dark Magician], deck: [Pot of Greed], graveyard: [Magical Mallet]}}
- title: It needs another card in the hand
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {hand: [Magical Mallet], deck: [Pot of Greed]}}
  script: [{by: A, activate: Magical Mallet}]
  expect: {illegal: 1}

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

Magical Stone Excavation:
- title: Two cards buy a Spell back
  rules: ygo-2010
  players: {A: {hand: [Magical Stone Excavation, Battle Ox, Gemini Elf], graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Magical Stone Excavation}]
  expect: {A: {hand: [Pot of Greed], graveyard: [Magical Stone Excavation, Battle Ox, Gemini Elf]}}

Magicians Unite:
- title: One has 3000 ATK, and the others may not attack
  rules: ygo-2010
  players: {A: {hand: [Magicians Unite], field: [Gemini Elf, Dark Magician, Battle Ox]}}
  script:
    - {by: A, activate: Magicians Unite, target: Gemini Elf}
    - {by: A, attack: Gemini Elf}
    - {by: A, attack: Battle Ox}
    - {by: A, attack: Dark Magician}
  expect: {illegal: 4, B: {life: 3300}}
- title: It needs two in Attack Position
  rules: ygo-2010
  players: {A: {hand: [Magicians Unite], field: [Gemini Elf, {card: Dark Magician, position: defense}]}}
  script: [{by: A, activate: Magicians Unite}]
  expect: {illegal: 1}

Magnet Circle LV2:
- title: It Summons a small Machine
  rules: ygo-2010
  players: {A: {hand: [Magnet Circle LV2, Dharma Cannon, Cycroid]}}
  script: [{by: A, activate: Magnet Circle LV2}]
  expect: {A: {field: [Dharma Cannon]}}

Makiu, the Magical Mist:
- title: It destroys face-up monsters up to that DEF, and there is no battle
  rules: ygo-2010
  players:
    A: {hand: ['Makiu, the Magical Mist'], field: [Summoned Skull]}
    B: {field: [Battle Ox, Labyrinth Wall, {card: Gemini Elf, position: set}]}
  script: [{by: A, activate: 'Makiu, the Magical Mist'}, {by: A, attack: Summoned Skull, target: Gemini Elf}]
  expect: {illegal: 2, B: {graveyard: [Battle Ox]}}
- title: Not in Main Phase 2
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: ['Makiu, the Magical Mist'], field: [Summoned Skull]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: 'Makiu, the Magical Mist', at: main_phase_2}]
  expect: {illegal: 1}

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

Mark of the Rose:
- title: It takes a monster for a banished Plant
  rules: ygo-2010
  players: {A: {hand: [Mark of the Rose], graveyard: [Bean Soldier]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Mark of the Rose}]
  expect: {A: {field: [Mark of the Rose, Battle Ox], banished: [Bean Soldier]}}
- title: It needs a free zone
  rules: ygo-2010
  players:
    A:
      hand: [Mark of the Rose]
      graveyard: [Bean Soldier]
      field: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Mark of the Rose}]
  expect: {illegal: 1}
- title: The monster goes back in the End Phase, and comes again in the Standby Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Mark of the Rose], graveyard: [Bean Soldier], deck: [Pot of Greed]}
    B: {field: [Battle Ox], deck: [Pot of Greed]}
  script:
    - {by: A, activate: Mark of the Rose}
    - {by: B, attack: Battle Ox, turn: 4}
    - {by: A, attack: Battle Ox, turn: 5}
  expect:
    A: {life: 6300}
    B: {life: 6300}
    activations: [{card: Mark of the Rose}, {card: Mark of the Rose}, {card: Mark of the Rose}]
- title: Turned face-down, the monster stays
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {hand: [Mark of the Rose, Book of Moon], graveyard: [Bean Soldier]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Mark of the Rose}, {by: A, activate: Book of Moon, link: 1}]
  until: next_turn
  expect: {A: {field: [Battle Ox]}}
- title: Today it comes again without a chain
  rules: ygo-modern
  players:
    A: {hand: [Mark of the Rose], graveyard: [Bean Soldier], deck: [Pot of Greed]}
    B: {field: [Battle Ox], deck: [Pot of Greed]}
  script:
    - {by: A, activate: Mark of the Rose}
    - {by: B, attack: Battle Ox, turn: 4}
    - {by: A, attack: Battle Ox, turn: 5}
  expect: {A: {life: 6300}, B: {life: 6300}, activations: [{card: Mark of the Rose}, {card: Mark of the Rose}]}

Marshmallon Glasses:
- title: Only Marshmallon can be attacked
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Marshmallon Glasses, position: face_up}, Marshmallon, Battle Ox]}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {illegal: 1}
- title: There is no direct attack either
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Inaba White Rabbit]}, B: {field: [{card: Marshmallon Glasses, position: face_up}, Marshmallon]}}
  script: [{by: A, attack: Inaba White Rabbit}]
  expect: {illegal: 1}
- title: It can be activated without one
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Marshmallon Glasses]}}
  script: [{by: A, activate: Marshmallon Glasses}]
  expect: {A: {field: [Marshmallon Glasses]}}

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

Mausoleum of the Emperor:
- title: It pays for two Tributes, and that is the turn's Normal Summon
  rules: ygo-2010
  players: {A: {hand: [Mausoleum of the Emperor, Blue-Eyes White Dragon, Battle Ox]}}
  script:
    - {by: A, activate: Mausoleum of the Emperor}
    - {by: A, activate: Mausoleum of the Emperor}
    - {by: A, summon: Battle Ox}
  expect: {illegal: 3, A: {field: [Mausoleum of the Emperor, Blue-Eyes White Dragon], life: 6000}}
- title: The opponent may use it too, and it is no Tribute Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Caius the Shadow Monarch]}, B: {field: [{card: Mausoleum of the Emperor, position: face_up}]}}
  script: [{by: A, activate: Mausoleum of the Emperor}]
  expect: {A: {field: [Caius the Shadow Monarch], life: 7000}, activations: [{card: Mausoleum of the Emperor}]}
- title: The Summon cannot be negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Summoned Skull], field: [{card: Mausoleum of the Emperor, position: face_up}]}
    B: {field: [Horn of Heaven, Battle Ox]}
  script: [{by: A, activate: Mausoleum of the Emperor}, {by: B, activate: Horn of Heaven}]
  expect: {illegal: 2}
- title: It does not pay for three
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Obelisk the Tormentor], field: [{card: Mausoleum of the Emperor, position: face_up}]}}
  script: [{by: A, activate: Mausoleum of the Emperor}]
  expect: {illegal: 1}
- title: It cannot follow a Normal Summon
  rules: ygo-2010
  players: {A: {hand: [Summoned Skull, Battle Ox], field: [{card: Mausoleum of the Emperor, position: face_up}]}}
  script: [{by: A, summon: Battle Ox}, {by: A, activate: Mausoleum of the Emperor}]
  expect: {illegal: 2}
- title: It may Set
  rules: ygo-2010
  players: {A: {hand: [Summoned Skull], field: [{card: Mausoleum of the Emperor, position: face_up}]}}
  script: [{by: A, activate: Mausoleum of the Emperor, choose: [set]}]
  expect: {A: {field: [Mausoleum of the Emperor, {card: Summoned Skull, position: set}]}}
