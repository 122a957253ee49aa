Impenetrable Formation:
- title: The chosen one of two defenders gains DEF
  rules: ygo-2005
  players:
    A:
      hand: [Impenetrable Formation]
      field: [{card: Gemini Elf, position: defense}, {card: Battle Ox, position: defense}]
  script: [{by: A, activate: Impenetrable Formation, target: Gemini Elf}]
  expect: {A: {field: [{card: Gemini Elf, def: 1600}, {card: Battle Ox, def: 1000}, Impenetrable Formation]}}
- title: A lone defender gains nothing, and its partner's loss spares the card
  rules: ygo-2005
  players:
    A:
      hand: [Impenetrable Formation]
      field: [{card: Gemini Elf, position: defense}, {card: Battle Ox, position: defense}]
    B: {field: [Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Impenetrable Formation, target: Gemini Elf}
  - {by: B, activate: Compulsory Evacuation Device, target: Battle Ox, link: 1}
  expect: {A: {field: [{card: Gemini Elf, def: 900}, Impenetrable Formation]}}
- title: An Attack Position monster spoils it
  rules: ygo-2005
  players: {A: {hand: [Impenetrable Formation], field: [{card: Gemini Elf, position: defense}, Battle Ox]}}
  script: [{by: A, activate: Impenetrable Formation, target: Gemini Elf}]
  expect: {A: {field: [{card: Gemini Elf, def: 900}, Battle Ox, Impenetrable Formation]}}
- title: It goes when its monster does
  rules: ygo-2005
  players:
    A: {hand: [Impenetrable Formation], field: [{card: Gemini Elf, position: defense}]}
    B: {field: [Compulsory Evacuation Device]}
  script: [{by: A, activate: Impenetrable Formation}, {by: B, activate: Compulsory Evacuation Device, link: 1}]
  expect: {A: {field: [], graveyard: [Impenetrable Formation]}}

Incandescent Ordeal:
- title: Seven Levels make Legendary Flame Lord
  rules: ygo-2005
  players: {A: {hand: [Incandescent Ordeal, Legendary Flame Lord, Dark Magician]}}
  script: [{by: A, activate: Incandescent Ordeal}]
  expect: {A: {field: [Legendary Flame Lord]}}
- title: Six Levels are too few
  rules: ygo-2005
  players: {A: {hand: [Incandescent Ordeal, Legendary Flame Lord, Ushi Oni]}}
  script: [{by: A, activate: Incandescent Ordeal}]
  expect: {illegal: 1}

Inferno Fire Blast:
- title: One dragon may fire twice, and no copy may attack
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A:
      hand: [Inferno Fire Blast, Inferno Fire Blast]
      field: [{card: Red-Eyes B. Dragon, id: one}, {card: Red-Eyes B. Dragon, id: two}]
  script:
  - {by: A, activate: Inferno Fire Blast, target: one}
  - {by: A, activate: Inferno Fire Blast, target: one}
  - {by: A, attack: two}
  expect: {illegal: 3, B: {life: 3200}}
- title: It cannot follow the dragon's attack
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Inferno Fire Blast], field: [Red-Eyes B. Dragon]}}
  script: [{by: A, attack: Red-Eyes B. Dragon}, {by: A, activate: Inferno Fire Blast}]
  expect: {illegal: 2}
- title: The dragon need not stay for it
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Inferno Fire Blast], field: [Red-Eyes B. Dragon]}, B: {field: [Compulsory Evacuation Device]}}
  script: [{by: A, activate: Inferno Fire Blast}, {by: B, activate: Compulsory Evacuation Device}]
  expect: {B: {life: 5600}}
- title: Megamorph does not change the damage
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A:
      life: 100
      hand: [Inferno Fire Blast]
      field: [Red-Eyes B. Dragon, {card: Megamorph, position: face_up, equipped_to: Red-Eyes B. Dragon}]
  script: [{by: A, activate: Inferno Fire Blast}]
  expect: {B: {life: 5600}}
- title: Non-Spellcasting Area stops the damage but not the ban
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Inferno Fire Blast], field: [Red-Eyes B. Dragon]}
    B: {field: [{card: Non-Spellcasting Area, position: face_up}]}
  script: [{by: A, activate: Inferno Fire Blast}, {by: A, attack: Red-Eyes B. Dragon}]
  expect: {illegal: 2, B: {life: 8000}}
- title: With its activation negated the dragon may attack
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Inferno Fire Blast], field: [Red-Eyes B. Dragon]}
    B: {hand: [Pot of Greed], field: [Magic Jammer]}
  script: [{by: A, activate: Inferno Fire Blast}, {by: B, activate: Magic Jammer}, {by: A, attack: Red-Eyes B. Dragon}]
  expect: {B: {life: 5600}}
- title: With only its effect negated it may not
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Inferno Fire Blast], field: [Red-Eyes B. Dragon]}, B: {field: [Imperial Order]}}
  script:
  - {by: A, activate: Inferno Fire Blast}
  - {by: B, activate: Imperial Order}
  - {by: A, attack: Red-Eyes B. Dragon}
  expect: {illegal: 3, B: {life: 8000}}

Inferno Tempest:
- title: The beaten attacker reaches the Graveyard only afterwards
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {field: [Ojama Green, Inferno Tempest], deck: [Gemini Elf, Pot of Greed]}
    B: {field: [Blue-Eyes White Dragon], graveyard: [Battle Ox]}
  script: [{by: A, attack: Ojama Green, target: Blue-Eyes White Dragon}, {by: A, activate: Inferno Tempest}]
  expect:
    A: {graveyard: [Inferno Tempest, Ojama Green], banished: [Gemini Elf], deck: [Pot of Greed]}
    B: {banished: [Battle Ox]}
- title: Less than 3000 damage is not enough
  rules: ygo-2005
  players: {A: {field: [Cosmo Queen], deck: [Gemini Elf]}, B: {field: [Inferno Tempest]}}
  script: [{by: A, attack: Cosmo Queen}, {by: B, activate: Inferno Tempest}]
  expect: {illegal: 2}

Infinite Cards:
- title: Nothing is discarded
  rules: ygo-2005
  players:
    A:
      hand:
      - Infinite Cards
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
  script: [{by: A, activate: Infinite Cards}]
  until: next_turn
  expect: {A: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}

Insect Barrier:
- title: It stops the opponent's Insects only
  rules: ygo-2005
  players: {A: {field: [Neo Bug, Gemini Elf]}, B: {field: [{card: Insect Barrier, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, attack: Neo Bug}]
  expect: {illegal: 2, B: {life: 6100}}
- title: Its own player's Insects attack freely
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Insect Barrier], field: [Neo Bug]}}
  script: [{by: A, activate: Insect Barrier}, {by: A, attack: Neo Bug}]
  expect: {B: {life: 6200}}

Insect Imitation:
- title: The old text may Set the Insect
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Insect Imitation], field: [Larvas], deck: [Neo Bug, Petit Moth]}}
  script: [{by: A, activate: Insect Imitation, choose: [set]}]
  expect: {A: {field: [{card: Neo Bug, position: set}], graveyard: [Insect Imitation, Larvas]}}
- title: The later text Summons it face-up
  rules: ygo-2010
  players: {A: {hand: [Insect Imitation], field: [Larvas], deck: [Neo Bug]}}
  script: [{by: A, activate: Insect Imitation, choose: [defense]}]
  expect: {A: {field: [{card: Neo Bug, position: defense}], graveyard: [Insect Imitation, Larvas]}}
- title: The later text needs an Insect of the next Level
  rules: ygo-2010
  players: {A: {hand: [Insect Imitation], field: [Gemini Elf], deck: [Neo Bug]}}
  script: [{by: A, activate: Insect Imitation}]
  expect: {illegal: 1}
- title: It cannot follow Scapegoat
  rules: ygo-2005
  players: {A: {hand: [Insect Imitation, Scapegoat], deck: [Neo Bug]}}
  script: [{by: A, activate: Scapegoat}, {by: A, activate: Insect Imitation, link: 1}]
  expect: {illegal: 2}

Inspection:
- title: It may be used again and again in one phase
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Inspection]}, B: {deck: [Gemini Elf]}}
  script: [{by: A, activate: Inspection}, {by: A, activate: Inspection, turn: 4}, {by: A, activate: Inspection}]
  expect: {A: {life: 7000}}
- title: Today it works once
  rules: ygo-modern
  players: {A: {hand: [Inspection]}, B: {deck: [Gemini Elf]}}
  script: [{by: A, activate: Inspection}, {by: A, activate: Inspection, turn: 4}, {by: A, activate: Inspection}]
  expect: {illegal: 3, A: {life: 7500}}

Interrupted Kaiju Slumber:
- title: It cannot be used if Rivalry keeps every Kaiju from the opponent's field
  rules: ygo-modern
  players: {A: {hand: [Interrupted Kaiju Slumber], deck: ['Gadarla, the Mystery Dust Kaiju', 'Gameciel, the Sea Turtle Kaiju']}, B: {field: [Feral Imp, {card: Rivalry of Warlords, position: face_up}]}}
  script: [{by: A, activate: Interrupted Kaiju Slumber, choose: ['Gadarla, the Mystery Dust Kaiju']}]
  expect: {illegal: 1}
- title: It clears the field and gives each side a Kaiju
  rules: ygo-modern
  players:
    A:
      hand: [Interrupted Kaiju Slumber]
      field: [Feral Imp]
      deck: ["Gadarla, the Mystery Dust Kaiju", "Gameciel, the Sea Turtle Kaiju"]
    B: {field: [{card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Interrupted Kaiju Slumber, choose: ["Gadarla, the Mystery Dust Kaiju"]}]
  expect:
    A: {field: [{card: "Gadarla, the Mystery Dust Kaiju", position: attack}]}
    B: {field: [{card: "Gameciel, the Sea Turtle Kaiju", position: attack, owner: A}], graveyard: [Gemini Elf]}
- title: Yours must attack before Main Phase 2
  rules: ygo-modern
  players:
    A:
      hand: [Interrupted Kaiju Slumber, Jar of Greed]
      field: [Feral Imp]
      deck: ["Gadarla, the Mystery Dust Kaiju", "Gameciel, the Sea Turtle Kaiju"]
  script:
  - {by: A, activate: Interrupted Kaiju Slumber, choose: ["Gadarla, the Mystery Dust Kaiju"]}
  - {by: A, set: Jar of Greed, at: main_phase_2}
  expect: {illegal: 2}
- title: The opponent's cannot change position in their turn
  rules: ygo-modern
  players:
    A:
      hand: [Interrupted Kaiju Slumber, Book of Moon]
      field: [Feral Imp]
      deck: ["Gadarla, the Mystery Dust Kaiju", "Gameciel, the Sea Turtle Kaiju"]
    B: {deck: [Feral Imp]}
  script:
  - {by: A, activate: Interrupted Kaiju Slumber, choose: ["Gadarla, the Mystery Dust Kaiju"]}
  - {by: A, activate: Book of Moon, target: "Gadarla, the Mystery Dust Kaiju", link: 1}
  - {by: B, change_position: "Gameciel, the Sea Turtle Kaiju", turn: 4}
  expect: {illegal: 3}
- title: It needs two names in the Deck
  rules: ygo-modern
  players:
    A:
      hand: [Interrupted Kaiju Slumber]
      field: [Feral Imp]
      deck: ["Gadarla, the Mystery Dust Kaiju", "Gadarla, the Mystery Dust Kaiju"]
  script: [{by: A, activate: Interrupted Kaiju Slumber}]
  expect: {illegal: 1}
- title: It needs a monster to destroy
  rules: ygo-modern
  players:
    A: {hand: [Interrupted Kaiju Slumber], deck: ["Gadarla, the Mystery Dust Kaiju", "Gameciel, the Sea Turtle Kaiju"]}
  script: [{by: A, activate: Interrupted Kaiju Slumber}]
  expect: {illegal: 1}
- title: If nothing is destroyed, nothing is Summoned
  rules: ygo-modern
  players:
    A: {hand: [Interrupted Kaiju Slumber], deck: ["Gadarla, the Mystery Dust Kaiju", "Gameciel, the Sea Turtle Kaiju"]}
    B: {field: [Feral Imp, Compulsory Evacuation Device]}
  script: [{by: A, activate: Interrupted Kaiju Slumber}, {by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {field: [], deck: ["Gadarla, the Mystery Dust Kaiju", "Gameciel, the Sea Turtle Kaiju"]}}
- title: The Kaiju that are there make way for the new ones
  rules: ygo-modern
  players:
    A:
      hand: [Interrupted Kaiju Slumber]
      field: ["Gameciel, the Sea Turtle Kaiju"]
      deck: ["Gadarla, the Mystery Dust Kaiju", "Gameciel, the Sea Turtle Kaiju"]
    B: {field: ["Gadarla, the Mystery Dust Kaiju"]}
  script: [{by: A, activate: Interrupted Kaiju Slumber, choose: ["Gadarla, the Mystery Dust Kaiju"]}]
  expect: {A: {field: ["Gadarla, the Mystery Dust Kaiju"]}, B: {field: ["Gameciel, the Sea Turtle Kaiju"]}}
- title: A second copy cannot be activated in that turn
  rules: ygo-modern
  players:
    A:
      hand: [Interrupted Kaiju Slumber, Interrupted Kaiju Slumber]
      field: [Feral Imp]
      deck:
      - "Gadarla, the Mystery Dust Kaiju"
      - "Gameciel, the Sea Turtle Kaiju"
      - "Gadarla, the Mystery Dust Kaiju"
      - "Gameciel, the Sea Turtle Kaiju"
  script:
  - {by: A, activate: Interrupted Kaiju Slumber, choose: ["Gadarla, the Mystery Dust Kaiju"]}
  - {by: A, activate: Interrupted Kaiju Slumber}
  expect: {illegal: 2}
- title: It cannot be activated while Special Summons are forbidden
  rules: ygo-modern
  players:
    A:
      hand: [Interrupted Kaiju Slumber]
      field: [Feral Imp]
      deck: ["Gadarla, the Mystery Dust Kaiju", "Gameciel, the Sea Turtle Kaiju"]
    B: {field: [{card: Vanity's Emptiness, position: face_up}]}
  script: [{by: A, activate: Interrupted Kaiju Slumber}]
  expect: {illegal: 1}
- title: From the Graveyard it banishes itself to find a Kaiju monster
  rules: ygo-modern
  players:
    A:
      graveyard: [Interrupted Kaiju Slumber]
      deck: ["Gadarla, the Mystery Dust Kaiju", Interrupted Kaiju Slumber, Feral Imp]
  script: [{by: A, activate: Interrupted Kaiju Slumber}]
  expect: {A: {banished: [Interrupted Kaiju Slumber], hand: ["Gadarla, the Mystery Dust Kaiju"]}}
- title: Not in the turn in which it was sent there
  rules: ygo-modern
  players:
    A:
      hand: [Interrupted Kaiju Slumber]
      field: [Feral Imp]
      deck: ["Gadarla, the Mystery Dust Kaiju", "Gameciel, the Sea Turtle Kaiju", "Gameciel, the Sea Turtle Kaiju"]
  script:
  - {by: A, activate: Interrupted Kaiju Slumber, choose: ["Gadarla, the Mystery Dust Kaiju"]}
  - {by: A, activate: Interrupted Kaiju Slumber}
  expect: {illegal: 2}

Invigoration:
- title: Only an EARTH monster can take it
  rules: ygo-2005
  players: {A: {hand: [Invigoration, Invigoration], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Invigoration}, {by: A, activate: Invigoration, target: Feral Imp}]
  expect: {illegal: 2, A: {field: [Invigoration, {card: Gemini Elf, atk: 2300, def: 700}, Feral Imp]}}

Invocation:
- title: Materials from the hand go to the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Invocation, Aleister the Invoker, Gemini Elf], extra: [Invoked Magellanica]}}
  script: [{by: A, activate: Invocation}]
  expect: {A: {field: [Invoked Magellanica], graveyard: [Invocation, Aleister the Invoker, Gemini Elf]}}
- title: For an Invoked monster it banishes from your field and either Graveyard
  rules: ygo-modern
  players:
    A: {hand: [Invocation], field: [Aleister the Invoker], extra: [Invoked Magellanica]}
    B: {graveyard: [Gemini Elf]}
  script: [{by: A, activate: Invocation}]
  expect: {A: {field: [Invoked Magellanica], banished: [Aleister the Invoker]}, B: {banished: [Gemini Elf]}}
- title: The opponent's field does not serve
  rules: ygo-modern
  players: {A: {hand: [Invocation, Aleister the Invoker], extra: [Invoked Magellanica]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Invocation}]
  expect: {illegal: 1}
- title: Any other Fusion Monster is made from the hand
  rules: ygo-modern
  players: {A: {hand: [Invocation, Gaia The Fierce Knight, Curse of Dragon], extra: [Gaia the Dragon Champion]}}
  script: [{by: A, activate: Invocation}]
  expect: {A: {field: [Gaia the Dragon Champion]}}
- title: And from nowhere else
  rules: ygo-modern
  players:
    A:
      hand: [Invocation, Gaia The Fierce Knight]
      field: [Curse of Dragon]
      graveyard: [Curse of Dragon]
      extra: [Gaia the Dragon Champion]
  script: [{by: A, activate: Invocation}]
  expect: {illegal: 1}
- title: From the Graveyard it goes back to the Deck and recovers Aleister
  rules: ygo-modern
  players: {A: {graveyard: [Invocation], banished: [Aleister the Invoker, Feral Imp]}}
  script: [{by: A, activate: Invocation}]
  expect: {A: {deck: [Invocation], hand: [Aleister the Invoker]}}
- title: If it has left the Graveyard, Aleister stays banished
  rules: ygo-modern
  players: {A: {graveyard: [Invocation], banished: [Aleister the Invoker]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Invocation}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: [], banished: [Invocation, Aleister the Invoker]}}
- title: It recovers once a turn
  rules: ygo-modern
  players: {A: {graveyard: [Invocation, Invocation], banished: [Aleister the Invoker, Aleister the Invoker]}}
  script: [{by: A, activate: Invocation}, {by: A, activate: Invocation}]
  expect: {illegal: 2}
