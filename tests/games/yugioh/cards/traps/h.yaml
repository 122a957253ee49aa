Half or Nothing:
- title: The opponent may halve their monsters until the Battle Phase ends
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Half or Nothing]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Half or Nothing}, {by: A, choose: [1]}]
  until: next_turn
  expect: {A: {field: [{card: Gemini Elf, atk: 1900}]}, B: {life: 7050}}
- title: Or they may end the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Half or Nothing]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Half or Nothing}, {by: A, choose: [2]}]
  expect: {B: {life: 8000}}
- title: Not in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Half or Nothing]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Half or Nothing, at: damage_step}]
  expect: {illegal: 2}
- title: Not in their Main Phase
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Half or Nothing]}}
  script: [{by: B, activate: Half or Nothing, at: main_phase_1}]
  expect: {illegal: 1}
- title: Not in your own Battle Phase
  rules: ygo-2010
  players: {A: {field: [Half or Nothing]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Half or Nothing, at: battle_phase}]
  expect: {illegal: 1}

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

Hard-sellin' Goblin:
- title: Battle damage returns a card of their Spell & Trap Zone
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Hard-sellin' Goblin]}, B: {field: [Mirror Force, {card: Umi, position: face_up}]}}
  script: [{by: A, activate: Hard-sellin' Goblin}, {by: A, attack: Battle Ox}]
  expect: {B: {hand: [Mirror Force]}}

Hard-sellin' Zombie:
- title: Battle damage puts a card of their Graveyard under their Deck
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Hard-sellin' Zombie], deck: [Kojikocy]}
    B: {graveyard: [Blue-Eyes White Dragon], deck: [Pot of Greed]}
  script: [{by: A, activate: Hard-sellin' Zombie}, {by: A, attack: Battle Ox}, {by: B, pass: true, turn: 4}]
  until: main_phase_1
  expect: {B: {hand: [Pot of Greed], deck: [Blue-Eyes White Dragon]}}

Hate Buster:
- title: Both monsters are destroyed, and the attacker's original ATK is dealt
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Axe of Despair, position: face_up, equipped_to: Battle Ox}]}
    B: {field: [Feral Imp, Hate Buster]}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}, {by: B, activate: Hate Buster}]
  expect: {A: {life: 6300, field: []}, B: {field: []}}
- title: If your Fiend is not destroyed, there is no damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Compulsory Evacuation Device]}, B: {field: [Feral Imp, Hate Buster]}}
  script:
    - {by: A, attack: Battle Ox, target: Feral Imp}
    - {by: B, activate: Hate Buster}
    - {by: A, activate: Compulsory Evacuation Device, target: Feral Imp}
  expect: {A: {life: 8000, field: []}}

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

Hero Barrier:
- title: It negates the attack under way, and no other
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf]}
    B: {field: [{card: Elemental HERO Avian, position: defense}, Hero Barrier]}
  script:
    - {by: A, attack: Battle Ox, target: Elemental HERO Avian}
    - {by: B, activate: Hero Barrier}
    - {by: A, attack: Gemini Elf, target: Elemental HERO Avian}
  expect: {B: {field: [], life: 8000}}
- title: Used early, it negates the first attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Elemental HERO Avian, Hero Barrier]}}
  script: [{by: B, activate: Hero Barrier}, {by: A, attack: Battle Ox, target: Elemental HERO Avian}]
  expect: {B: {field: [Elemental HERO Avian], life: 8000}}
- title: Not in your own turn
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Avian, Hero Barrier]}}
  script: [{by: A, activate: Hero Barrier}]
  expect: {illegal: 1}
- title: Not in their Main Phase 2
  rules: ygo-2010
  players: {B: {field: [Elemental HERO Avian, Hero Barrier]}}
  script: [{by: B, activate: Hero Barrier, at: main_phase_2}]
  expect: {illegal: 1}
- title: Not in their End Phase
  rules: ygo-2010
  players: {B: {field: [Elemental HERO Avian, Hero Barrier]}}
  script: [{by: B, activate: Hero Barrier, at: end_phase}]
  expect: {illegal: 1}
- title: With no HERO it can be activated, and does nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Hero Barrier]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Hero Barrier}]
  expect: {B: {life: 6300}}

Hero Blast:
- title: The HERO returns, and a monster of no more ATK is destroyed
  rules: ygo-2010
  players: {A: {field: [Hero Blast], graveyard: [Elemental HERO Sparkman]}, B: {field: [Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Hero Blast}]
  expect: {A: {hand: [Elemental HERO Sparkman]}, B: {field: [Battle Ox]}}
- title: If the HERO is lost, nothing is destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Hero Blast], graveyard: [Elemental HERO Sparkman]}, B: {field: [Feral Imp], hand: [D.D. Crow]}}
  script: [{by: A, activate: Hero Blast}, {by: B, activate: D.D. Crow}]
  expect: {B: {field: [Feral Imp]}}
- title: It needs no monster to destroy
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Hero Blast], graveyard: [Elemental HERO Sparkman]}}
  script: [{by: A, activate: Hero Blast}]
  expect: {A: {hand: [Elemental HERO Sparkman]}}

Hero Counterattack:
- title: A HERO picked from your hand destroys a monster and is Summoned
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [Elemental HERO Avian, Hero Counterattack], hand: [Elemental HERO Sparkman]}
  script: [{by: A, attack: Battle Ox, target: Elemental HERO Avian}, {by: B, activate: Hero Counterattack}]
  expect: {A: {graveyard: [Battle Ox]}, B: {field: [Elemental HERO Sparkman]}}
- title: It may be activated with no HERO in hand, and does nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Elemental HERO Avian, Hero Counterattack], hand: [Pot of Greed]}}
  script: [{by: A, attack: Battle Ox, target: Elemental HERO Avian}, {by: B, activate: Hero Counterattack}]
  expect: {A: {field: [Battle Ox]}, B: {hand: [Pot of Greed]}}
- title: With no monster to destroy, the HERO stays in the hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Avian]}
    B: {field: [Elemental HERO Avian, Hero Counterattack], hand: [Elemental HERO Sparkman]}
  script: [{by: A, attack: Elemental HERO Avian, target: B/Elemental HERO Avian}, {by: B, activate: Hero Counterattack}]
  expect: {B: {hand: [Elemental HERO Sparkman]}}
- title: Not while you cannot Special Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Jowgen the Spiritualist]}
    B: {field: [Elemental HERO Avian, Hero Counterattack], hand: [Elemental HERO Sparkman]}
  script: [{by: A, attack: Battle Ox, target: Elemental HERO Avian}, {by: B, activate: Hero Counterattack}]
  expect: {illegal: 2}

Hero Medal:
- title: Destroyed Set by the opponent, it goes into the Deck and you draw
  rules: ygo-2010
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Hero Medal]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {B: {hand: [Hero Medal], graveyard: []}}
- title: Your own effect does not count
  rules: ygo-2010
  players: {A: {field: [Hero Medal], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {graveyard: [Hero Medal, Mystical Space Typhoon]}}

Hero Ring:
- title: A monster with 1900 ATK cannot attack its Warrior
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Celtic Guardian, Hero Ring]}}
  script: [{by: B, activate: Hero Ring}, {by: A, attack: Gemini Elf, target: Celtic Guardian}]
  expect: {illegal: 2}
- title: A weaker one can
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Celtic Guardian, Hero Ring]}}
  script: [{by: B, activate: Hero Ring}, {by: A, attack: Battle Ox, target: Celtic Guardian}]
  expect: {B: {field: []}}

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

Hero Spirit:
- title: After a HERO falls, one battle's damage is 0
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf, Feral Imp]}
    B: {field: [{card: Elemental HERO Avian, position: defense}, Hero Spirit]}
  script:
    - {by: A, attack: Battle Ox, target: Elemental HERO Avian}
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Hero Spirit}
    - {by: A, attack: Feral Imp}
  expect: {B: {life: 6700}}
- title: It needs that fall
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Hero Spirit]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Hero Spirit}]
  expect: {illegal: 2}
- title: Not after the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Elemental HERO Avian, position: defense}, Hero Spirit]}}
  script: [{by: A, attack: Battle Ox, target: Elemental HERO Avian}, {by: B, activate: Hero Spirit, at: main_phase_2}]
  expect: {illegal: 2}

Hero's Rule 2:
- title: It negates what targets a card in a Graveyard
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Battle Ox]}, B: {field: [Hero's Rule 2]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Hero's Rule 2}]
  expect: {A: {field: []}}
- title: Not what targets only the field
  rules: ygo-2010
  players: {A: {hand: [Book of Moon]}, B: {field: [Battle Ox, Hero's Rule 2]}}
  script: [{by: A, activate: Book of Moon}, {by: B, activate: Hero's Rule 2}]
  expect: {illegal: 2}

Hidden Soldiers:
- title: Their Normal Summon lets a small DARK monster in
  rules: ygo-2010
  players: {A: {hand: [Battle Ox]}, B: {field: [Hidden Soldiers], hand: [Feral Imp, Summoned Skull, Gemini Elf]}}
  script: [{by: A, summon: Battle Ox}, {by: B, activate: Hidden Soldiers}]
  expect: {B: {field: [Feral Imp]}}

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

Hunting Instinct:
- title: A Special Summon to their field lets a Dinosaur in
  rules: ygo-2010
  players: {A: {hand: [Cyber Dragon]}, B: {field: [Battle Ox, Hunting Instinct], hand: [Hydrogeddon, Gemini Elf]}}
  script: [{by: A, special_summon: Cyber Dragon}, {by: B, activate: Hunting Instinct}]
  expect: {B: {field: [Battle Ox, Hydrogeddon]}}

Hysteric Party:
- title: A discard revives every Harpie Lady
  rules: ygo-2010
  players: {A: {field: [Hysteric Party], hand: [Pot of Greed], graveyard: [Harpie Lady, Harpie Lady 1, Baby Dragon]}}
  script: [{by: A, activate: Hysteric Party}]
  expect: {A: {field: [Hysteric Party, Harpie Lady, Harpie Lady 1], hand: []}}
- title: They fall when it leaves
  rules: ygo-2010
  players:
    A: {field: [Hysteric Party, Harpie Lady], hand: [Pot of Greed], graveyard: [Harpie Lady, Harpie Lady]}
    B: {field: [Mystical Space Typhoon]}
  script:
    - {by: A, activate: Hysteric Party}
    - {by: B, activate: Mystical Space Typhoon, target: Hysteric Party, at: battle_phase}
  expect: {A: {field: [Harpie Lady]}}
