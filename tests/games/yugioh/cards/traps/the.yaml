The Dragon's Bead:
- title: A discard saves a targeted Dragon
  rules: ygo-2005
  players: {A: {field: [The Dragon's Bead, Luster Dragon], hand: [Battle Ox]}, B: {field: [Sakuretsu Armor]}}
  script:
    - {by: A, activate: The Dragon's Bead}
    - {by: A, attack: Luster Dragon}
    - {by: B, activate: Sakuretsu Armor}
    - {by: A, activate: The Dragon's Bead}
  expect: {A: {hand: []}, B: {life: 6100}}
- title: It cannot be flipped and used in one chain
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [The Dragon's Bead, Luster Dragon], hand: [Battle Ox]}, B: {field: [Sakuretsu Armor]}}
  script:
    - {by: A, attack: Luster Dragon}
    - {by: B, activate: Sakuretsu Armor}
    - {by: A, activate: The Dragon's Bead}
    - {by: A, activate: The Dragon's Bead}
  expect: {illegal: 4}
- title: Mirror Force has no target
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: The Dragon's Bead, position: face_up}, Luster Dragon], hand: [Battle Ox]}
    B: {field: [Mirror Force]}
  script: [{by: A, attack: Luster Dragon}, {by: B, activate: Mirror Force}, {by: A, activate: The Dragon's Bead}]
  expect: {illegal: 3}

The Emperor's Holiday:
- title: Chained to Premature Burial, it keeps the monster buried
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A:
      hand: [Premature Burial]
      graveyard: [Gemini Elf]
      field: [Feral Imp, {card: Axe of Despair, position: face_up, equipped_to: Feral Imp}]
    B: {field: [The Emperor's Holiday]}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: The Emperor's Holiday}]
  expect: {A: {field: [{card: Feral Imp, atk: 1300}, Axe of Despair], graveyard: [Gemini Elf, Premature Burial]}}
- title: Relinquished keeps the ATK of what it absorbed
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Relinquished, {card: Feral Imp, position: face_up, equipped_to: Relinquished, owner: B}]}
    B: {field: [The Emperor's Holiday]}
  script: [{by: B, activate: The Emperor's Holiday}]
  expect: {A: {field: [{card: Relinquished, atk: 1300}, Feral Imp]}}

The Eye of Truth:
- title: A Spell in the hand earns the opponent Life Points
  rules: ygo-2005
  players: {A: {field: [The Eye of Truth]}, B: {deck: [Pot of Greed]}}
  script: [{by: A, activate: The Eye of Truth}, {by: B, pass: true, at: main_phase_1, turn: 4}]
  expect: {B: {life: 9000}}
- title: Without one there is no gain
  rules: ygo-2005
  players: {A: {field: [The Eye of Truth]}, B: {deck: [Battle Ox]}}
  script: [{by: A, activate: The Eye of Truth}, {by: B, pass: true, at: main_phase_1, turn: 4}]
  expect: {B: {life: 8000}}
- title: Only the opponent's hand is shown
  rules: ygo-2005
  players: {A: {field: [The Eye of Truth], hand: [Battle Ox]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: The Eye of Truth}]
  expect: {A: {hand: [{card: Battle Ox, shown: false}]}, B: {hand: [{card: Feral Imp, shown: true}]}}
- title: Today the Spell must still be held on resolution
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {hand: [Poison of the Old Man]}, B: {field: [{card: The Eye of Truth, position: face_up}]}}
  script: [{by: A, activate: Poison of the Old Man, effect: 2, link: 2}]
  expect: {A: {life: 8000}, B: {life: 7200}}
- title: Today one that is kept gives 1000
  rules: ygo-modern
  start: {at: standby_phase}
  until: main_phase_1
  players: {A: {hand: [Raigeki]}, B: {field: [{card: The Eye of Truth, position: face_up}]}}
  expect: {A: {life: 9000}}

The First Sarcophagus:
- title: After two End Phases of the opponent the Pharaoh comes by itself
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {deck: [Battle Ox]}
    B:
      field: [The First Sarcophagus]
      hand: [The Second Sarcophagus, The Third Sarcophagus, Spirit of the Pharaoh]
      deck: [Battle Ox]
  script: [{by: B, activate: The First Sarcophagus}, {by: A, pass: true, at: main_phase_1, turn: 5}]
  until: next_turn
  expect: {B: {field: [Spirit of the Pharaoh]}}
- title: Losing one of them loses the others
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {deck: [Mystical Space Typhoon]}
    B: {field: [{card: The First Sarcophagus, position: face_up}], hand: [The Second Sarcophagus], deck: [Battle Ox]}
  script: [{by: A, activate: Mystical Space Typhoon, target: The Second Sarcophagus, turn: 5}]
  expect: {B: {field: []}}
- title: Losing the first loses the second
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [{card: The First Sarcophagus, position: face_up}, {card: The Second Sarcophagus, position: face_up}]}
  script: [{by: A, activate: Mystical Space Typhoon, target: The First Sarcophagus}]
  expect: {B: {field: []}}
- title: Each copy brings a second of its own
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    B:
      field: [{card: The First Sarcophagus, position: face_up}, {card: The First Sarcophagus, position: face_up}]
      hand: [The Second Sarcophagus, The Second Sarcophagus, The Third Sarcophagus]
  until: next_turn
  expect: {B: {hand: [The Third Sarcophagus]}}
- title: With all three out, it places no more
  rules: ygo-2005
  players:
    B:
      field:
        - {card: The First Sarcophagus, position: face_up}
        - {card: The Second Sarcophagus, position: face_up}
        - {card: The Third Sarcophagus, position: face_up}
      hand: [The Second Sarcophagus, Spirit of the Pharaoh]
  until: next_turn
  expect: {B: {hand: [The Second Sarcophagus]}, activations: [{card: The First Sarcophagus}]}
- title: Today the third comes, and the Pharaoh with it, in one link
  rules: ygo-modern
  until: next_turn
  players:
    A: {deck: [Battle Ox]}
    B:
      field: [{card: The First Sarcophagus, position: face_up}]
      hand: [The Second Sarcophagus, The Third Sarcophagus, Spirit of the Pharaoh]
      deck: [Battle Ox]
  script: [{by: A, pass: true, at: main_phase_1, turn: 5}]
  expect:
    B: {field: [Spirit of the Pharaoh]}
    activations: [{card: The First Sarcophagus}, {card: The First Sarcophagus}]

The Forces of Darkness:
- title: If one target is gone, the other returns
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [The Forces of Darkness], graveyard: ["Kahkki, Guerilla of Dark World", "Goldd, Wu-Lord of Dark World"]}
    B: {hand: [D.D. Crow]}
  script:
    - {by: A, activate: The Forces of Darkness}
    - {by: B, activate: D.D. Crow, choose: ["Goldd, Wu-Lord of Dark World"]}
  expect: {A: {hand: ["Kahkki, Guerilla of Dark World"]}}

The Gift of Greed:
- title: The opponent draws two
  rules: ygo-2010
  players: {A: {field: [The Gift of Greed]}, B: {deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: The Gift of Greed}]
  expect: {B: {hand: [Battle Ox, Battle Ox]}}

The Grave of Enkindling:
- title: Each player revives a monster, which stays in Defense Position
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], graveyard: [Gemini Elf], deck: [Battle Ox]}
    B: {field: [The Grave of Enkindling, Feral Imp], deck: [Battle Ox]}
  script:
    - {by: A, attack: Battle Ox, target: Feral Imp}
    - {by: B, activate: The Grave of Enkindling}
    - {by: A, change_position: Gemini Elf, turn: 5}
  expect: {illegal: 3}
- title: Both come back
  rules: ygo-2010
  players: {A: {field: [Battle Ox], graveyard: [Gemini Elf]}, B: {field: [The Grave of Enkindling, Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}, {by: B, activate: The Grave of Enkindling}]
  expect:
    A: {field: [Battle Ox, {card: Gemini Elf, position: defense}]}
    B: {field: [{card: Feral Imp, position: defense}]}
- title: The opponent needs a free zone
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox], graveyard: [Gemini Elf]}
    B: {field: [The Grave of Enkindling, Feral Imp]}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}, {by: B, activate: The Grave of Enkindling}]
  expect: {illegal: 2}

The Huge Revolution is Over:
- title: It negates and banishes a card that would destroy two
  rules: ygo-modern
  players: {A: {hand: [Dark Hole], field: [Gemini Elf]}, B: {field: [The Huge Revolution is Over, Feral Imp]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: The Huge Revolution is Over}]
  expect: {A: {field: [Gemini Elf], banished: [Dark Hole]}, B: {field: [Feral Imp]}}
- title: It banishes a monster whose effect would
  rules: ygo-modern
  players:
    A:
      field: [{card: Topologic Bomber Dragon, slot: extra_left}, Gemini Elf]
      hand: [Monster Reborn]
      graveyard: [Feral Imp]
    B: {field: [The Huge Revolution is Over]}
  script: [{by: A, activate: Monster Reborn, choose: [zone 2]}, {by: B, activate: The Huge Revolution is Over}]
  expect: {A: {field: [Gemini Elf, Feral Imp], banished: [Topologic Bomber Dragon]}}
- title: It does not answer a card that would destroy one
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [The Huge Revolution is Over, Feral Imp]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: The Huge Revolution is Over}]
  expect: {illegal: 2}
- title: It does not answer the effect of a face-up Spell
  rules: ygo-modern
  players:
    A: {field: [{card: Archfiend Eccentrick, position: face_up}]}
    B: {field: [The Huge Revolution is Over, Waboku]}
  script: [{by: A, activate: Archfiend Eccentrick, target: Waboku}, {by: B, activate: The Huge Revolution is Over}]
  expect: {illegal: 2}

The League of Uniform Nomenclature:
- title: It Summons the copies
  rules: ygo-2010
  players:
    A: {field: [The League of Uniform Nomenclature, Skull Servant], deck: [Skull Servant, Skull Servant, Battle Ox]}
  script: [{by: A, activate: The League of Uniform Nomenclature}]
  expect: {A: {field: [Skull Servant, Skull Servant, Skull Servant]}}
- title: It may be played with none to find
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [The League of Uniform Nomenclature, Skull Servant]}}
  script: [{by: A, activate: The League of Uniform Nomenclature}]
  expect: {A: {field: [Skull Servant]}}
- title: It needs a free zone
  rules: ygo-2010
  players:
    A:
      field: [The League of Uniform Nomenclature, Skull Servant, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      deck: [Skull Servant]
  script: [{by: A, activate: The League of Uniform Nomenclature}]
  expect: {illegal: 1}
- title: Not while Special Summons are barred
  rules: ygo-2010
  players: {A: {field: [The League of Uniform Nomenclature, Skull Servant, Vanity's Fiend], deck: [Skull Servant]}}
  script: [{by: A, activate: The League of Uniform Nomenclature}]
  expect: {illegal: 1}

The Paths of Destiny:
- title: Heads gains and tails burns
  rules: ygo-2010
  chance: [heads, tails]
  players: {A: {field: [The Paths of Destiny]}}
  script: [{by: A, activate: The Paths of Destiny}]
  expect: {A: {life: 10000}, B: {life: 6000}}
- title: Its own player tosses first, whoever's turn it is
  rules: ygo-2010
  chance: [heads, tails]
  players: {B: {field: [The Paths of Destiny]}}
  script: [{by: B, activate: The Paths of Destiny}]
  expect: {A: {life: 6000}, B: {life: 10000}}

The Selection:
- title: DNA Surgery does not reach a monster whose Summon has yet to succeed
  rules: ygo-2010
  players: {A: {hand: [Gemini Elf]}, B: {field: [The Selection, DNA Surgery, Mystical Elf]}}
  script:
  - {by: B, activate: DNA Surgery, choose: [Reptile]}
  - {by: A, summon: Gemini Elf, at: main_phase_2}
  - {by: B, activate: The Selection}
  expect: {illegal: 3}
- title: It negates a monster of a Type that is there
  rules: ygo-2010
  players: {A: {hand: [Gemini Elf]}, B: {field: [The Selection, Mystical Elf]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: The Selection}]
  expect: {A: {field: []}, B: {life: 7000}}
- title: Not one of a new Type
  rules: ygo-2010
  players: {A: {hand: [Gemini Elf]}, B: {field: [The Selection, Battle Ox]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: The Selection}]
  expect: {illegal: 2}

The Transmigration Prophecy:
- title: It may take a card from each Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [The Transmigration Prophecy], graveyard: [Battle Ox]}, B: {graveyard: [Pot of Greed]}}
  script: [{by: A, activate: The Transmigration Prophecy}]
  expect: {A: {deck: [Battle Ox]}, B: {deck: [Pot of Greed]}}

There Can Be Only One:
- title: A monster that an attack turns face-up beside one of its Type is the one that goes
  rules: ygo-modern
  players:
    A: {field: [Kuriboh]}
    B: {field: [Feral Imp, {card: Summoned Skull, position: set}, {card: There Can Be Only One, position: face_up}]}
  script: [{by: A, attack: Kuriboh, target: Summoned Skull}]
  expect: {B: {graveyard: [Summoned Skull]}}
- title: Each player keeps one face-up monster of each Type
  rules: ygo-modern
  players:
    A: {field: [There Can Be Only One, Gemini Elf, Mystical Elf, Feral Imp]}
    B: {field: [Gemini Elf, {card: Mystical Elf, position: set}]}
  script: [{by: A, activate: There Can Be Only One, choose: [Mystical Elf]}]
  expect: {A: {field: [There Can Be Only One, Gemini Elf, Feral Imp]}, B: {field: [Gemini Elf, Mystical Elf]}}
- title: A second monster of a Type cannot be Summoned
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf], hand: [Mystical Elf]}
    B: {field: [{card: There Can Be Only One, position: face_up}]}
  script: [{by: A, summon: Mystical Elf}]
  expect: {illegal: 1}
- title: Another Type can
  rules: ygo-modern
  players: {A: {field: [Gemini Elf], hand: [Feral Imp]}, B: {field: [{card: There Can Be Only One, position: face_up}]}}
  script: [{by: A, summon: Feral Imp}]
  expect: {A: {field: [Gemini Elf, Feral Imp]}}

The Regulation of Tribe:
- title: Only the declared Type is held back
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Feral Imp]}, B: {field: [The Regulation of Tribe]}}
  script:
    - {by: B, activate: The Regulation of Tribe, choose: [Fiend]}
    - {by: A, attack: Gemini Elf}
    - {by: A, attack: Feral Imp}
  expect: {illegal: 3}
- title: Its player need not Tribute for it
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [{card: The Regulation of Tribe, position: face_up, declared: Fiend}, Battle Ox], deck: [Battle Ox]}
  script: [{by: A, choose: [no]}]
  until: main_phase_1
  expect: {A: {field: [Battle Ox]}}
- title: A Tribute keeps it
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [{card: The Regulation of Tribe, position: face_up, declared: Fiend}, Battle Ox], deck: [Battle Ox]}
  script: [{by: A, choose: [yes]}]
  until: main_phase_1
  expect: {A: {field: [The Regulation of Tribe]}}
- title: Today an attack that has been declared goes on
  rules: ygo-modern
  players: {A: {field: [Feral Imp]}, B: {field: [The Regulation of Tribe]}}
  script: [{by: A, attack: Feral Imp}, {by: B, activate: The Regulation of Tribe, choose: [Fiend], at: attack_response}]
  expect: {B: {life: 6700}}
- title: Today none can be declared
  rules: ygo-modern
  players: {A: {field: [Feral Imp]}, B: {field: [The Regulation of Tribe]}}
  script: [{by: B, activate: The Regulation of Tribe, choose: [Fiend]}, {by: A, attack: Feral Imp}]
  expect: {illegal: 2}

The Spell Absorbing Life:
- title: It flips monsters quietly and counts those with effects
  rules: ygo-2005
  players:
    A: {field: [The Spell Absorbing Life, Sangan]}
    B: {field: [{card: Man-Eater Bug, position: set}, {card: Battle Ox, position: set}]}
  script: [{by: A, activate: The Spell Absorbing Life}]
  expect:
    A: {life: 8800}
    B: {field: [{card: Man-Eater Bug, position: defense}, {card: Battle Ox, position: defense}]}
    activations: [{card: The Spell Absorbing Life}]
- title: It needs a face-down monster or an Effect Monster
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [The Spell Absorbing Life, Battle Ox]}}
  script: [{by: A, activate: The Spell Absorbing Life}]
  expect: {illegal: 1}
