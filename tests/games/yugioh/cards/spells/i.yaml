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

Indomitable Gladiator Beast:
- title: It gives 500 ATK, and comes back for two other cards
  rules: ygo-2010
  players:
    A:
      field: [Gladiator Beast Laquari]
      hand: [Indomitable Gladiator Beast]
      graveyard: [Gladiator Beast Bestiari, Gladiator Beast Bestiari]
  script:
    - {by: A, activate: Indomitable Gladiator Beast}
    - {by: A, activate: Indomitable Gladiator Beast, choose: [Gladiator Beast Bestiari, Gladiator Beast Bestiari], link: 1}
  expect:
    A:
      field: [{card: Gladiator Beast Laquari, atk: 2300}]
      hand: [Indomitable Gladiator Beast]
      deck: [Gladiator Beast Bestiari, Gladiator Beast Bestiari]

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
- title: Today it deals the original ATK of a dragon that stays
  rules: ygo-modern
  players:
    A: {field: [Red-Eyes B. Dragon, Compulsory Evacuation Device], hand: [Inferno Fire Blast, Inferno Fire Blast]}
  script:
  - {by: A, activate: Inferno Fire Blast}
  - {by: A, activate: Inferno Fire Blast}
  - {by: A, activate: Compulsory Evacuation Device, link: 2}
  expect: {B: {life: 5600}}

Inferno Reckless Summon:
- title: Both players flood the field
  rules: ygo-2010
  players:
    A:
      field: [Call of the Haunted]
      hand: [Inferno Reckless Summon, Feral Imp]
      graveyard: [Feral Imp]
      deck: [Feral Imp]
    B: {field: [Battle Ox], deck: [Battle Ox], graveyard: [Battle Ox]}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Inferno Reckless Summon}]
  expect:
    A: {field: [Call of the Haunted, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Battle Ox, Battle Ox, Battle Ox]}
- title: Copies that find no zone go to the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Call of the Haunted, Gemini Elf, Gemini Elf, Gemini Elf]
      hand: [Inferno Reckless Summon]
      graveyard: [Feral Imp]
      deck: [Feral Imp, Feral Imp]
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Inferno Reckless Summon}]
  expect: {A: {deck: [], graveyard: [Inferno Reckless Summon, Feral Imp]}}
- title: The opponent Summons though your monster has turned face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], hand: [Inferno Reckless Summon], graveyard: [Feral Imp], deck: [Feral Imp]}
    B: {field: [Battle Ox, Book of Moon], deck: [Battle Ox]}
  script:
    - {by: A, activate: Call of the Haunted}
    - {by: A, activate: Inferno Reckless Summon}
    - {by: B, activate: Book of Moon, choose: [Feral Imp]}
  expect: {A: {deck: [Feral Imp]}, B: {field: [Battle Ox, Battle Ox]}}
- title: It cannot answer two monsters at once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Rescue Cat]
      hand: [Inferno Reckless Summon]
      deck: [{card: Hound, monster: {atk: 1000, def: 1000, type: Beast, level: 2}}, Hound, Hound]
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Rescue Cat, choose: [Hound, Hound]}, {by: A, activate: Inferno Reckless Summon}]
  expect: {illegal: 2}
- title: The monster must be small
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], hand: [Inferno Reckless Summon], graveyard: [Gemini Elf], deck: [Gemini Elf]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Inferno Reckless Summon}]
  expect: {illegal: 2}
- title: The opponent needs a face-up monster
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], hand: [Inferno Reckless Summon], graveyard: [Feral Imp], deck: [Feral Imp]}
    B: {field: [{card: Battle Ox, position: set}]}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Inferno Reckless Summon}]
  expect: {illegal: 2}
- title: You need a copy
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], hand: [Inferno Reckless Summon], graveyard: [Feral Imp]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Inferno Reckless Summon}]
  expect: {illegal: 2}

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

Insect Neglect:
- title: It banishes an Insect to negate an attack
  rules: ygo-2010
  players:
    A: {hand: [Insect Neglect], graveyard: [{card: Weevil, monster: {atk: 1000, def: 1000, type: Insect}}]}
    B: {field: [Battle Ox], deck: [Battle Ox]}
  script: [{by: A, activate: Insect Neglect}, {by: B, attack: Battle Ox, turn: 4}, {by: A, activate: Insect Neglect}]
  expect: {A: {life: 8000, banished: [Weevil]}}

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

Instant Fusion:
- title: Its monster is destroyed in the End Phase, and may be revived
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], hand: [Instant Fusion], extra: [Karbonala Warrior]}
    B: {deck: [Battle Ox]}
  script: [{by: A, activate: Instant Fusion}, {by: A, activate: Call of the Haunted, turn: 4}]
  expect: {A: {life: 7000, field: [Call of the Haunted, Karbonala Warrior]}}
- title: Its monster cannot attack
  rules: ygo-2010
  players: {A: {hand: [Instant Fusion], extra: [Karbonala Warrior]}}
  script: [{by: A, activate: Instant Fusion}, {by: A, attack: Karbonala Warrior}]
  expect: {illegal: 2}
- title: Turned face-down, the monster stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Instant Fusion, Book of Moon], extra: [Karbonala Warrior]}}
  script: [{by: A, activate: Instant Fusion}, {by: A, activate: Book of Moon, link: 1}]
  until: next_turn
  expect: {A: {field: [Karbonala Warrior]}}
- title: After Royal Oppression no second copy can be played
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Instant Fusion, Instant Fusion], extra: [Karbonala Warrior]}
    B: {field: [{card: Royal Oppression, position: face_up}]}
  script: [{by: A, activate: Instant Fusion}, {by: B, activate: Royal Oppression}, {by: A, activate: Instant Fusion}]
  expect: {illegal: 3}
- title: After Dark Bribe one can
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Instant Fusion, Instant Fusion], extra: [Karbonala Warrior], deck: [Battle Ox]}
    B: {field: [Dark Bribe]}
  script: [{by: A, activate: Instant Fusion}, {by: B, activate: Dark Bribe}, {by: A, activate: Instant Fusion}]
  expect: {A: {life: 6000, field: [Karbonala Warrior]}}

Instant Neo Space:
- title: Its monster need not return, and Neos follows when it leaves
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Air Neos], hand: [Instant Neo Space], deck: [Elemental HERO Neos]}
    B: {hand: [Smashing Ground], deck: [Battle Ox]}
  script:
    - {by: A, activate: Instant Neo Space}
    - {by: B, activate: Smashing Ground, turn: 4}
    - {by: A, activate: Instant Neo Space}
  expect: {A: {field: [Elemental HERO Neos]}}
- title: Destroyed with its monster, it brings nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Elemental HERO Air Neos
        - {card: Instant Neo Space, equipped_to: Elemental HERO Air Neos, position: face_up}
        - The Wicked Eraser
      deck: [Elemental HERO Neos]
  script: [{by: A, activate: The Wicked Eraser}, {by: A, activate: Instant Neo Space}]
  expect: {illegal: 2}
- title: Its monster turning face-down brings nothing
  rules: ygo-2010
  players:
    A:
      field:
        - Elemental HERO Air Neos
        - {card: Instant Neo Space, equipped_to: Elemental HERO Air Neos, position: face_up}
      hand: [Book of Moon]
      deck: [Elemental HERO Neos]
  script: [{by: A, activate: Book of Moon}, {by: A, activate: Instant Neo Space}]
  expect: {illegal: 2}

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

Invigoration:
- title: Only an EARTH monster can take it
  rules: ygo-2005
  players: {A: {hand: [Invigoration, Invigoration], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Invigoration}, {by: A, activate: Invigoration, target: Feral Imp}]
  expect: {illegal: 2, A: {field: [Invigoration, {card: Gemini Elf, atk: 2300, def: 700}, Feral Imp]}}

Iron Core Armor:
- title: The foe loses ATK in damage calculation only
  rules: ygo-2010
  players: {A: {field: [Koa'ki Meiru Drago], hand: [Iron Core Armor]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Iron Core Armor}, {by: A, attack: Koa'ki Meiru Drago, target: Summoned Skull}]
  expect: {A: {life: 7800, field: []}, B: {field: [{card: Summoned Skull, atk: 2500}]}}
- title: It does not weaken the foe before that
  rules: ygo-2010
  players:
    A: {field: [Koa'ki Meiru Drago, {card: Iron Core Armor, equipped_to: Koa'ki Meiru Drago, position: face_up}]}
    B: {field: [Summoned Skull]}
  script: [{by: A, attack: Koa'ki Meiru Drago, target: Summoned Skull}]
  until: before_calculation
  expect: {B: {field: [{card: Summoned Skull, atk: 2500}]}}
- title: It saves its monster from an unpaid upkeep
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Koa'ki Meiru Drago, {card: Iron Core Armor, equipped_to: Koa'ki Meiru Drago, position: face_up}]}
  script: [{by: A, choose: ["yes"], at: end_phase}]
  until: next_turn
  expect: {A: {field: [Koa'ki Meiru Drago]}}
- title: It does not save it in the Main Phase
  rules: ygo-2010
  players:
    A:
      field: [Koa'ki Meiru Drago, {card: Iron Core Armor, equipped_to: Koa'ki Meiru Drago, position: face_up}]
      hand: [Dark Hole]
  script: [{by: A, activate: Dark Hole}, {by: A, choose: ["yes"]}]
  expect: {illegal: 2}

Iron Core Immediate Disposal:
- title: It buries an Iron Core
  rules: ygo-2010
  players: {A: {hand: [Iron Core Immediate Disposal], deck: [Iron Core of Koa'ki Meiru]}}
  script: [{by: A, activate: Iron Core Immediate Disposal}]
  expect: {A: {graveyard: [Iron Core Immediate Disposal, Iron Core of Koa'ki Meiru]}}

Iron Core of Koa'ki Meiru:
- title: It returns in place of the draw
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {graveyard: [Iron Core of Koa'ki Meiru], deck: [Battle Ox]}}
  script: [{by: A, activate: Iron Core of Koa'ki Meiru, effect: 1}]
  expect: {A: {hand: [Iron Core of Koa'ki Meiru], deck: [Battle Ox]}}
- title: Only one returns for one draw
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {graveyard: [Iron Core of Koa'ki Meiru, Iron Core of Koa'ki Meiru], deck: [Battle Ox]}}
  script: [{by: A, activate: Iron Core of Koa'ki Meiru}, {by: A, activate: Iron Core of Koa'ki Meiru, link: 2}]
  expect: {illegal: 2}
- title: It returns for a monster from the hand
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {graveyard: [Iron Core of Koa'ki Meiru], deck: [Koa'ki Meiru Drago]}}
  script: [{by: A, pass: true}, {by: A, activate: Iron Core of Koa'ki Meiru}]
  expect: {A: {hand: [Iron Core of Koa'ki Meiru], graveyard: [Koa'ki Meiru Drago]}}
- title: Not in the Main Phase
  rules: ygo-2010
  players: {A: {hand: [Koa'ki Meiru Drago], graveyard: [Iron Core of Koa'ki Meiru]}}
  script: [{by: A, activate: Iron Core of Koa'ki Meiru}]
  expect: {illegal: 1}
- title: Not in the opponent's Draw Phase
  rules: ygo-2010
  start: {turn: 4, player: B, at: draw_phase}
  players: {A: {hand: [Koa'ki Meiru Drago], graveyard: [Iron Core of Koa'ki Meiru]}, B: {deck: [Battle Ox]}}
  script: [{by: A, activate: Iron Core of Koa'ki Meiru, at: draw_phase}]
  expect: {illegal: 1}
- title: Not in a chain
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {field: [Waboku], graveyard: [Iron Core of Koa'ki Meiru], deck: [Koa'ki Meiru Drago]}}
  script: [{by: A, activate: Waboku, at: draw_phase}, {by: A, activate: Iron Core of Koa'ki Meiru, link: 2}]
  expect: {illegal: 2}

Iron Core Specimen Lab:
- title: An Iron Core keeps it, and a monster lost in the End Phase is replaced
  rules: ygo-2010
  players:
    A:
      field: [Koa'ki Meiru Maximus]
      hand: [Iron Core Specimen Lab, Iron Core of Koa'ki Meiru]
      deck: [Koa'ki Meiru Drago]
  script:
    - {by: A, activate: Iron Core Specimen Lab}
    - {by: A, choose: ["no", "yes"], at: end_phase}
    - {by: A, activate: Iron Core Specimen Lab}
  until: next_turn
  expect: {A: {field: [Iron Core Specimen Lab], hand: [Iron Core of Koa'ki Meiru, Koa'ki Meiru Drago]}}
- title: Without one it is destroyed
  rules: ygo-2010
  players: {A: {field: [{card: Iron Core Specimen Lab, position: face_up}]}}
  until: next_turn
  expect: {A: {field: []}}
- title: The opponent may use it too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Koa'ki Meiru Drago], deck: [Koa'ki Meiru Boulder]}
    B: {field: [{card: Iron Core Specimen Lab, position: face_up}]}
  script: [{by: A, activate: Iron Core Specimen Lab}]
  until: next_turn
  expect: {A: {hand: [Koa'ki Meiru Boulder]}}
- title: It does nothing in the Main Phase
  rules: ygo-2010
  players:
    A:
      field: [{card: Iron Core Specimen Lab, position: face_up}, Koa'ki Meiru Drago]
      hand: [Dark Hole]
      deck: [Koa'ki Meiru Boulder]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Iron Core Specimen Lab}]
  expect: {illegal: 2}
