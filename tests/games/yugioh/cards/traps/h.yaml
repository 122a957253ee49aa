Hallowed Life Barrier:
- title: Its player's own card still hurts
  rules: ygo-2005
  players: {A: {field: [Hallowed Life Barrier, Ring of Destruction, Battle Ox], hand: [Pot of Greed]}}
  script: [{by: A, activate: Hallowed Life Barrier}, {by: A, activate: Ring of Destruction, target: Battle Ox}]
  expect: {A: {life: 6300}}
- title: Today it saves monsters from battle as well
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [Hallowed Life Barrier, Feral Imp], hand: [Pot of Greed]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Hallowed Life Barrier}]
  expect: {B: {life: 8000, field: [Feral Imp], hand: []}}
- title: It stops both kinds of damage and saves no monster
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Ring of Destruction, Battle Ox]}
    B: {field: [Hallowed Life Barrier, Feral Imp], hand: [Pot of Greed]}
  script:
    - {by: A, activate: Ring of Destruction, target: Battle Ox}
    - {by: B, activate: Hallowed Life Barrier}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
  expect: {A: {life: 6300}, B: {life: 8000, field: [], hand: []}}

Heavy Slump:
- title: A hand of eight becomes a hand of two
  rules: ygo-2005
  players:
    A: {field: [Heavy Slump]}
    B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Heavy Slump}]
  expect: {B: {hand: [Battle Ox, Battle Ox], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
- title: Seven cards are too few
  rules: ygo-2005
  players:
    A: {field: [Heavy Slump]}
    B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Heavy Slump}]
  expect: {illegal: 1}

Heavy Storm Duster:
- title: It destroys two Spells or Traps of either side
  rules: ygo-modern
  players: {A: {field: [Heavy Storm Duster, Jar of Greed]}, B: {field: [Waboku, Mirror Force]}}
  script: [{by: A, activate: Heavy Storm Duster, choose: [Jar of Greed, Waboku]}]
  expect: {A: {field: []}, B: {field: [Mirror Force]}}
- title: One target is enough, and then there is no Battle Phase
  rules: ygo-modern
  players: {A: {field: [Heavy Storm Duster, Gemini Elf]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Heavy Storm Duster}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 2}
- title: It is too late after your Battle Phase
  rules: ygo-modern
  players: {A: {field: [Heavy Storm Duster, Gemini Elf]}, B: {field: [Waboku]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, activate: Heavy Storm Duster, at: main_phase_2}]
  expect: {illegal: 2}
- title: The opponent's Battle Phase does not matter
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Waboku]}, B: {field: [Heavy Storm Duster]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Heavy Storm Duster}]
  expect: {A: {field: [Gemini Elf]}, B: {life: 6100}}
- title: It cannot target itself
  rules: ygo-modern
  players: {A: {field: [Heavy Storm Duster]}}
  script: [{by: A, activate: Heavy Storm Duster}]
  expect: {illegal: 1}

Hero Signal:
- title: A lost battle calls a HERO in the Damage Step
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Hero Signal, Feral Imp], deck: [Elemental HERO Avian, Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Hero Signal, at: damage_step.end}]
  expect: {B: {field: [Elemental HERO Avian]}}
- title: The opponent's loss calls none
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Hero Signal], deck: [Elemental HERO Avian]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: A, activate: Hero Signal}]
  expect: {illegal: 2}

Hidden Spellbook:
- title: Two Spells go back into the Deck
  rules: ygo-2005
  players: {A: {field: [Hidden Spellbook], graveyard: [Pot of Greed, Mystical Space Typhoon, Battle Ox]}}
  script: [{by: A, activate: Hidden Spellbook}]
  expect: {A: {deck: [Pot of Greed, Mystical Space Typhoon]}}
- title: It waits for its player's own turn
  rules: ygo-2005
  players: {B: {field: [Hidden Spellbook], graveyard: [Pot of Greed, Mystical Space Typhoon]}}
  script: [{by: B, activate: Hidden Spellbook}]
  expect: {illegal: 1}
- title: One Spell is not enough
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Hidden Spellbook], graveyard: [Pot of Greed, Battle Ox]}}
  script: [{by: A, activate: Hidden Spellbook}]
  expect: {illegal: 1}

Horn of Heaven:
- title: Sangan whose Summon is negated searches for nothing
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Sangan], deck: [Feral Imp]}, B: {field: [Horn of Heaven, Battle Ox]}}
  script: [{by: A, summon: Sangan}, {by: B, activate: Horn of Heaven}]
  expect: {A: {hand: [], graveyard: [Sangan]}, B: {field: [], graveyard: [Horn of Heaven, Battle Ox]}}
- title: The negated Summon was the turn's Normal Summon
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf, Feral Imp]}, B: {field: [Horn of Heaven, Battle Ox]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Horn of Heaven}, {by: A, summon: Feral Imp}]
  expect: {illegal: 3}

House of Adhesive Tape:
- title: It destroys a Summoned monster of little DEF
  rules: ygo-2005
  players: {A: {hand: [Skull Servant]}, B: {field: [House of Adhesive Tape]}}
  script: [{by: A, summon: Skull Servant}, {by: B, activate: House of Adhesive Tape}]
  expect: {A: {graveyard: [Skull Servant]}}
- title: More than 500 DEF is safe
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf]}, B: {field: [House of Adhesive Tape]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: House of Adhesive Tape}]
  expect: {illegal: 2}

Huge Revolution:
- title: It needs People Running About
  rules: ygo-2005
  players:
    A: {field: [Huge Revolution, {card: People Running About, position: set}, Oppressed People, United Resistance]}
    B: {hand: [Battle Ox]}
  script: [{by: A, activate: Huge Revolution}]
  expect: {illegal: 1}
- title: It needs Oppressed People
  rules: ygo-2005
  players: {A: {field: [Huge Revolution, People Running About, United Resistance]}, B: {hand: [Battle Ox]}}
  script: [{by: A, activate: Huge Revolution}]
  expect: {illegal: 1}
- title: It needs United Resistance
  rules: ygo-2005
  players: {A: {field: [Huge Revolution, People Running About, Oppressed People]}, B: {hand: [Battle Ox]}}
  script: [{by: A, activate: Huge Revolution}]
  expect: {illegal: 1}
- title: It needs something to take
  rules: ygo-2005
  players: {A: {field: [Huge Revolution, People Running About, Oppressed People, United Resistance]}}
  script: [{by: A, activate: Huge Revolution}]
  expect: {illegal: 1}
- title: It is not for the Battle Phase
  rules: ygo-2005
  players:
    A: {field: [Huge Revolution, People Running About, Oppressed People, United Resistance]}
    B: {hand: [Battle Ox]}
  script: [{by: A, activate: Huge Revolution, at: battle_phase}]
  expect: {illegal: 1}
- title: It is not for the opponent's turn
  rules: ygo-2005
  players:
    A: {hand: [Battle Ox]}
    B: {field: [Huge Revolution, People Running About, Oppressed People, United Resistance]}
  script: [{by: B, activate: Huge Revolution}]
  expect: {illegal: 1}
- title: It resolves although one of the three is turned down in answer
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Huge Revolution, People Running About, Oppressed People, United Resistance]}
    B: {field: [Book of Moon, {card: Feral Imp, position: set}, Waboku], hand: [Battle Ox]}
  script: [{by: A, activate: Huge Revolution}, {by: B, activate: Book of Moon, target: Oppressed People}]
  expect: {B: {field: [], hand: []}}

Human-Wave Tactics:
- title: A token counts among the fallen
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Battle Ox]}
    B:
      field: [Human-Wave Tactics, {card: Sheep Token, position: defense}, {card: Skull Servant, position: defense}]
      deck: [Skull Servant, Skull Servant, Skull Servant]
  script:
    - {by: B, activate: Human-Wave Tactics}
    - {by: A, attack: Gemini Elf, target: Sheep Token}
    - {by: A, attack: Battle Ox, target: Skull Servant}
  until: next_turn
  expect: {B: {field: [Human-Wave Tactics, Skull Servant, Skull Servant]}}
- title: Each copy Summons, and what finds no zone is destroyed
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
        - {card: Human-Wave Tactics, position: face_up}
        - {card: Human-Wave Tactics, position: face_up}
        - {card: Skull Servant, position: defense}
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
      deck: [Skull Servant, Skull Servant]
  script: [{by: A, attack: Gemini Elf, target: Skull Servant}]
  until: next_turn
  expect: {B: {deck: [], graveyard: [Skull Servant, Skull Servant]}}
- title: A monster that fell on the other side does not count
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Skull Servant, owner: B}]}
    B: {field: [{card: Human-Wave Tactics, position: face_up}, Battle Ox], deck: [Skull Servant]}
  script: [{by: A, attack: Skull Servant, target: Battle Ox}]
  until: next_turn
  expect: {activations: []}
