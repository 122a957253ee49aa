R - Righteous Justice:
- title: It destroys a Spell or Trap for each HERO
  rules: ygo-2010
  players:
    A: {hand: [R - Righteous Justice], field: [Elemental HERO Avian, Elemental HERO Avian]}
    B: {field: [Jar of Greed, Mystical Space Typhoon]}
  script: [{by: A, activate: R - Righteous Justice}]
  expect: {B: {field: []}}
- title: There must be enough besides itself
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [R - Righteous Justice], field: [Elemental HERO Avian, Elemental HERO Avian]}
    B: {field: [Jar of Greed]}
  script: [{by: A, activate: R - Righteous Justice}]
  expect: {illegal: 1}
- title: If too few are left, none is destroyed
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [R - Righteous Justice]
      field: [Elemental HERO Avian, Elemental HERO Avian, Elemental HERO Avian, Jar of Greed]
    B: {field: [Book of Moon, Mystical Space Typhoon]}
  script: [{by: A, activate: R - Righteous Justice}, {by: B, activate: Mystical Space Typhoon, choose: [Jar of Greed]}]
  expect: {B: {field: [Book of Moon]}}
- title: It needs a HERO
  rules: ygo-2010
  players: {A: {hand: [R - Righteous Justice]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: R - Righteous Justice}]
  expect: {illegal: 1}

Raging Mad Plants:
- title: It can be used in the Damage Step
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Raging Mad Plants], field: [Firegrass], graveyard: [Firegrass, Firegrass]}}
  script: [{by: A, attack: Firegrass}, {by: A, activate: Raging Mad Plants, at: damage_step}]
  expect: {B: {life: 6700}}
- title: Plants that come later are destroyed too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Raging Mad Plants, Firegrass], field: [Firegrass, Battle Ox], graveyard: [Firegrass]}}
  script: [{by: A, activate: Raging Mad Plants}, {by: A, summon: Firegrass}]
  until: next_turn
  expect: {A: {field: [Battle Ox]}}
- title: It needs a Plant in the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Raging Mad Plants], field: [Firegrass]}}
  script: [{by: A, activate: Raging Mad Plants}]
  expect: {illegal: 1}

Raigeki:
- title: It destroys the opponent's monsters, face-down too
  rules: ygo-2005
  players: {A: {hand: [Raigeki], field: [Feral Imp]}, B: {field: [Gemini Elf, {card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Raigeki}]
  expect: {A: {field: [Feral Imp]}, B: {field: []}}
- title: It needs a monster to destroy
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Raigeki], field: [Feral Imp]}}
  script: [{by: A, activate: Raigeki}]
  expect: {illegal: 1}

Raimei:
- title: It deals 300
  rules: ygo-2005
  players: {A: {hand: [Raimei]}}
  script: [{by: A, activate: Raimei}]
  expect: {B: {life: 7700}}

Rain of Mercy:
- title: Both players gain
  rules: ygo-2005
  players: {A: {hand: [Rain of Mercy]}}
  script: [{by: A, activate: Rain of Mercy}]
  expect: {A: {life: 9000}, B: {life: 9000}}

Rainbow Veil:
- title: A face-down foe is negated once it is flipped
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Rainbow Veil], field: [Gemini Elf]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, activate: Rainbow Veil}, {by: A, attack: Gemini Elf, target: Man-Eater Bug}]
  expect: {A: {field: [Rainbow Veil, Gemini Elf]}}
- title: The foe stays negated for the Battle Phase
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: Rainbow Veil, position: face_up, equipped_to: Basic Insect}, Basic Insect, Gemini Elf]}
    B: {field: [{card: Marshmallon, position: defense}]}
  script: [{by: A, attack: Basic Insect, target: Marshmallon}, {by: A, attack: Gemini Elf, target: Marshmallon}]
  expect: {B: {graveyard: [Marshmallon]}}
- title: It has its effects back afterwards
  rules: ygo-2010
  players:
    A: {field: [{card: Rainbow Veil, position: face_up, equipped_to: Basic Insect}, Basic Insect, Krebons]}
    B: {field: [{card: Powered Tuner, position: defense}]}
  script: [{by: A, attack: Basic Insect, target: Powered Tuner}]
  until: main_phase_2
  expect: {B: {field: [{card: Powered Tuner, atk: 1900}]}}

Raise Body Heat:
- title: Only a Dinosaur can take it, and gains 300
  rules: ygo-2005
  players: {A: {hand: [Raise Body Heat, Raise Body Heat], field: [Uraby, Gemini Elf]}}
  script: [{by: A, activate: Raise Body Heat}, {by: A, activate: Raise Body Heat, target: Gemini Elf}]
  expect: {illegal: 2, A: {field: [Raise Body Heat, {card: Uraby, atk: 1800, def: 1100}, Gemini Elf]}}

Raptor Wing Strike:
- title: It trades one Blackwing for another
  rules: ygo-2010
  players:
    A: {hand: [Raptor Wing Strike], field: [Blackwing - Bora the Spear], deck: [Blackwing - Gale the Whirlwind]}
  script: [{by: A, activate: Raptor Wing Strike, choose: [Blackwing - Gale the Whirlwind]}]
  expect: {A: {field: [], hand: [Blackwing - Gale the Whirlwind]}}
- title: A Synchro Monster pays by going to the Extra Deck
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Raptor Wing Strike], field: [Blackwing Armor Master], deck: [Blackwing - Bora the Spear]}}
  script: [{by: A, activate: Raptor Wing Strike}]
  expect: {A: {extra: [Blackwing Armor Master]}}

Rare Value:
- title: The opponent picks a Crystal Beast, and its player draws two
  rules: ygo-2010
  players:
    A:
      hand: [Rare Value]
      field: [{card: Crystal Beast Ruby Carbuncle, as_spell: true, position: face_up}, {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}]
      deck: [Battle Ox, Battle Ox]
  script: [{by: A, activate: Rare Value}, {by: B, choose: [Crystal Beast Amethyst Cat]}]
  expect: {A: {field: [Crystal Beast Ruby Carbuncle], hand: [Battle Ox, Battle Ox]}}
- title: Under Macro Cosmos there is no draw
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Rare Value]
      field: [{card: Crystal Beast Ruby Carbuncle, as_spell: true, position: face_up}, {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}]
      deck: [Battle Ox, Battle Ox]
    B: {field: [{card: Macro Cosmos, position: face_up}]}
  script: [{by: A, activate: Rare Value}, {by: B, choose: [Crystal Beast Amethyst Cat]}]
  expect: {A: {field: [Crystal Beast Ruby Carbuncle], hand: []}}
- title: It needs two of them
  rules: ygo-2010
  players:
    A:
      hand: [Rare Value]
      field: [{card: Crystal Beast Ruby Carbuncle, as_spell: true, position: face_up}, Crystal Beast Amethyst Cat]
      deck: [Battle Ox, Battle Ox]
  script: [{by: A, activate: Rare Value}]
  expect: {illegal: 1}
- title: It needs two cards to draw
  rules: ygo-2010
  players:
    A:
      hand: [Rare Value]
      field: [{card: Crystal Beast Ruby Carbuncle, as_spell: true, position: face_up}, {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}]
      deck: [Battle Ox]
  script: [{by: A, activate: Rare Value}]
  expect: {illegal: 1}

Raregold Armor:
- title: Only its monster may be attacked
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Battle Ox]}
    B:
      field:
      - {card: Labyrinth Wall, position: defense}
      - Feral Imp
      - {card: Raregold Armor, position: face_up, equipped_to: Labyrinth Wall}
  script: [{by: A, attack: Gemini Elf, target: Labyrinth Wall}, {by: A, attack: Battle Ox, target: Feral Imp}]
  expect: {illegal: 2}
- title: Two of them stop every attack
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - {card: Labyrinth Wall, position: defense}
      - Feral Imp
      - {card: Raregold Armor, position: face_up, equipped_to: Labyrinth Wall}
      - {card: Raregold Armor, position: face_up, equipped_to: Feral Imp}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {illegal: 1}
- title: On the opponent's monster it does nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Raregold Armor], field: [Feral Imp]}, B: {field: [Gemini Elf], deck: [Battle Ox]}}
  script:
  - {by: A, activate: Raregold Armor, target: Gemini Elf}
  - {by: B, attack: Gemini Elf, target: Feral Imp, turn: 4}
  expect: {A: {graveyard: [Feral Imp]}}
- title: Command Knight that wears it can be attacked
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Command Knight, {card: Raregold Armor, position: face_up, equipped_to: Command Knight}]}
  script: [{by: A, attack: Gemini Elf, target: Command Knight}]
  expect: {B: {field: []}}
- title: Beside Marauding Captain it stops every attack
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Marauding Captain, Kojikocy, {card: Raregold Armor, position: face_up, equipped_to: Kojikocy}]}
  script: [{by: A, attack: Gemini Elf, target: Kojikocy}]
  expect: {illegal: 1}

Re-Fusion:
- title: Its destruction banishes the monster with no chain link
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Re-Fusion, Mystical Space Typhoon], graveyard: [Flame Swordsman]}}
  script: [{by: A, activate: Re-Fusion}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect:
    A: {life: 7200, banished: [Flame Swordsman]}
    activations: [{card: Re-Fusion}, {card: Mystical Space Typhoon}]
- title: The Fusion must have been properly Summoned
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Re-Fusion], graveyard: [{card: Flame Swordsman, proper: false}]}}
  script: [{by: A, activate: Re-Fusion}]
  expect: {illegal: 1}

Realm of Light:
- title: One milling is one counter, worth 100 ATK
  rules: ygo-2010
  players:
    A: {hand: [Realm of Light], field: ["Lumina, Lightsworn Summoner"], deck: [Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Realm of Light}]
  until: next_turn
  expect: {A: {field: [{card: Realm of Light, counters: {shine: 1}}, {card: "Lumina, Lightsworn Summoner", atk: 1100}]}}
- title: Two counters go in its place
  rules: ygo-2010
  players:
    A: {hand: [Mystical Space Typhoon], field: [{card: Realm of Light, position: face_up, counters: {shine: 3}}]}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {field: [{card: Realm of Light, counters: {shine: 1}}]}}
- title: They do not save it from a new Field Spell
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Umi]}, B: {field: [{card: Realm of Light, position: face_up, counters: {shine: 2}}]}}
  script: [{by: A, activate: Umi}]
  expect: {B: {field: []}}

Reasoning:
- title: A wrong guess Summons the monster, past one that cannot be Normal Summoned
  rules: [ygo-2005, ygo-2010]
  players: {A: {hand: [Reasoning], deck: [Waboku, Chaos Sorcerer, Jinzo, Sangan]}}
  script: [{by: A, activate: Reasoning}, {by: B, choose: [4]}]
  expect: {A: {field: [Jinzo], deck: [Sangan], graveyard: [Waboku, Chaos Sorcerer, Reasoning]}}
- title: A right guess sends it to the Graveyard
  rules: ygo-2005
  players: {A: {hand: [Reasoning], deck: [Jinzo]}}
  script: [{by: A, activate: Reasoning}, {by: B, choose: [6]}]
  expect: {A: {graveyard: [Jinzo, Reasoning]}}
- title: A Spirit is not Summoned
  rules: ygo-2005
  players: {A: {hand: [Reasoning], deck: [Asura Priest, Sangan]}}
  script: [{by: A, activate: Reasoning}, {by: B, choose: [6]}]
  expect: {A: {graveyard: [Asura Priest, Reasoning]}}
- title: With no monster found, the cards stay in the Deck
  rules: ygo-2005
  players: {A: {hand: [Reasoning], deck: [Waboku]}}
  script: [{by: A, activate: Reasoning}, {by: B, choose: [6]}]
  expect: {A: {deck: [Waboku]}}
- title: It needs a Deck
  rules: ygo-2005
  players: {A: {hand: [Reasoning]}}
  script: [{by: A, activate: Reasoning}]
  expect: {illegal: 1}
- title: Later it needs a monster to find
  rules: ygo-2010
  players: {A: {hand: [Reasoning], deck: [Waboku]}}
  script: [{by: A, activate: Reasoning}]
  expect: {illegal: 1}
- title: It needs a free zone
  rules: ygo-2005
  players: {A: {hand: [Reasoning], deck: [Jinzo], field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Reasoning}]
  expect: {illegal: 1}
- title: It cannot follow Scapegoat
  rules: ygo-2005
  players: {A: {hand: [Reasoning, Scapegoat], deck: [Jinzo]}}
  script: [{by: A, activate: Scapegoat}, {by: A, activate: Reasoning}]
  expect: {illegal: 2}
- title: A Banisher of the Light that it finds does not catch the rest
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Reasoning], deck: [Pot of Greed, Banisher of the Light]}}
  script: [{by: A, activate: Reasoning}, {by: B, choose: [4]}]
  expect: {A: {field: [Banisher of the Light], graveyard: [Pot of Greed]}}

Recurring Nightmare:
- title: One target comes though the other has gone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Recurring Nightmare], graveyard: [Thousand-Eyes Idol, Level Eater, Feral Imp]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Recurring Nightmare}, {by: B, activate: D.D. Crow, choose: [Thousand-Eyes Idol]}]
  expect: {A: {hand: [Level Eater]}}
- title: A question mark is not 0
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Recurring Nightmare], graveyard: [Thousand-Eyes Idol, Tragoedia]}}
  script: [{by: A, activate: Recurring Nightmare}]
  expect: {illegal: 1}

Recycle:
- title: It may be used until no Spell or Trap is left
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Recycle], graveyard: [Pot of Greed, Waboku, Battle Ox], deck: [Gemini Elf]}
    B: {deck: [Gemini Elf]}
  script:
  - {by: A, activate: Recycle}
  - {by: A, activate: Recycle, target: Pot of Greed, turn: 5}
  - {by: A, activate: Recycle}
  - {by: A, activate: Recycle}
  expect: {illegal: 4, A: {life: 7400, deck: [Pot of Greed, Waboku]}}
- title: Today it works once
  rules: ygo-modern
  players: {A: {hand: [Recycle], graveyard: [Pot of Greed, Waboku], deck: [Gemini Elf]}, B: {deck: [Gemini Elf]}}
  script:
  - {by: A, activate: Recycle}
  - {by: A, activate: Recycle, target: Pot of Greed, turn: 5}
  - {by: A, activate: Recycle}
  expect: {illegal: 3, A: {deck: [Pot of Greed]}}

Recycling Batteries:
- title: It takes back two weak Thunder monsters
  rules: ygo-2010
  players: {A: {hand: [Recycling Batteries], graveyard: [Batteryman C, Batteryman C, Thunder Dragon]}}
  script: [{by: A, activate: Recycling Batteries}]
  expect: {A: {hand: [Batteryman C, Batteryman C]}}

Red Medicine:
- title: It heals 500
  rules: ygo-2005
  players: {A: {hand: [Red Medicine]}}
  script: [{by: A, activate: Red Medicine}]
  expect: {A: {life: 8500}}

Reinforcement of the Army:
- title: It may be played with no Warrior left
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Reinforcement of the Army], deck: [Gemini Elf]}}
  script: [{by: A, activate: Reinforcement of the Army}]
  expect: {A: {graveyard: [Reinforcement of the Army], deck: [Gemini Elf]}}

Rekindling:
- title: Necrovalley does not stop it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Rekindling], graveyard: [Flamvell Firedog, Flamvell Firedog, Hinotama Soul]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, activate: Rekindling}]
  expect: {A: {field: [Flamvell Firedog, Flamvell Firedog]}}
- title: One that is turned face-down is not banished
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Rekindling, Book of Moon], graveyard: [Flamvell Firedog, Flamvell Magician]}}
  script: [{by: A, activate: Rekindling}, {by: A, activate: Book of Moon, choose: [Flamvell Magician], link: 1}]
  until: next_turn
  expect: {A: {field: [Flamvell Magician], banished: [Flamvell Firedog]}}

Release Restraint:
- title: The Iron Knight becomes the Swordmaster
  rules: ygo-2005
  players: {A: {hand: [Release Restraint], field: [Gearfried the Iron Knight], deck: [Gearfried the Swordmaster]}}
  script: [{by: A, activate: Release Restraint}]
  expect: {A: {field: [Gearfried the Swordmaster]}}
- title: It may be played with no Swordmaster to find
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Release Restraint], field: [Gearfried the Iron Knight], deck: [Gemini Elf]}}
  script: [{by: A, activate: Release Restraint}]
  expect: {A: {field: [], graveyard: [Release Restraint, Gearfried the Iron Knight]}}
- title: In 2010 too it may be played in vain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gearfried the Iron Knight], hand: [Release Restraint], deck: [Feral Imp]}}
  script: [{by: A, activate: Release Restraint}]
  expect: {A: {field: []}}
- title: Today it may not
  rules: ygo-modern
  players: {A: {field: [Gearfried the Iron Knight], hand: [Release Restraint], deck: [Feral Imp]}}
  script: [{by: A, activate: Release Restraint}]
  expect: {illegal: 1}
- title: Later it still brings the Swordmaster
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Gearfried the Iron Knight], hand: [Release Restraint], deck: [Gearfried the Swordmaster]}}
  script: [{by: A, activate: Release Restraint}]
  expect: {A: {field: [Gearfried the Swordmaster]}}
- title: Nothing may forbid the Summon
  rules: ygo-2010
  players:
    A:
      field: [Gearfried the Iron Knight, Jowgen the Spiritualist]
      hand: [Release Restraint]
      deck: [Gearfried the Swordmaster]
  script: [{by: A, activate: Release Restraint}]
  expect: {illegal: 1}

Release Restraint Wave:
- title: It destroys an Equip Spell and the opponent's Set cards
  rules: ygo-2010
  players:
    A:
      hand: [Release Restraint Wave]
      field: [Celtic Guardian, {card: Legendary Sword, position: face_up, equipped_to: Celtic Guardian}]
    B: {field: [Jar of Greed, {card: Umi, position: face_up}]}
  script: [{by: A, activate: Release Restraint Wave}]
  expect: {A: {field: [Celtic Guardian]}, B: {field: [Umi]}}
- title: That works with an Equip Spell that cannot be destroyed
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Release Restraint Wave]
      field: [Celtic Guardian, {card: Fusion Sword Murasame Blade, position: face_up, equipped_to: Celtic Guardian}]
    B: {field: [Jar of Greed]}
  script: [{by: A, activate: Release Restraint Wave}]
  expect: {A: {graveyard: [Release Restraint Wave]}, B: {field: []}}
- title: Nothing happens if the target has gone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Release Restraint Wave]
      field: [Celtic Guardian, {card: Legendary Sword, position: face_up, equipped_to: Celtic Guardian}]
    B: {field: [Jar of Greed, Mystical Space Typhoon]}
  script:
  - {by: A, activate: Release Restraint Wave}
  - {by: B, activate: Mystical Space Typhoon, choose: [Legendary Sword]}
  expect: {B: {field: [Jar of Greed]}}
- title: It needs a Set card
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Release Restraint Wave]
      field: [Celtic Guardian, {card: Legendary Sword, position: face_up, equipped_to: Celtic Guardian}]
  script: [{by: A, activate: Release Restraint Wave}]
  expect: {illegal: 1}

Reload:
- title: It draws as many as went back
  rules: ygo-2005
  seed: 1
  players:
    A:
      hand: [Reload, Battle Ox, Feral Imp]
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
  script: [{by: A, activate: Reload}]
  expect: {A: {hand: [Gemini Elf, Gemini Elf]}}
- title: It needs another card in the hand
  rules: ygo-2005
  players: {A: {hand: [Reload], deck: [Gemini Elf]}}
  script: [{by: A, activate: Reload}]
  expect: {illegal: 1}
- title: Protector of the Sanctuary forbids it outside the Draw Phase
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Reload, Gemini Elf], deck: [Battle Ox]}, B: {field: [Protector of the Sanctuary]}}
  script: [{by: A, activate: Reload}]
  expect: {illegal: 1}
- title: Chained to Drop Off, it leaves nothing to drop
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  start: {at: draw_phase}
  seed: 1
  players:
    A:
      hand: [Reload]
      deck:
      - Battle Ox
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
    B: {field: [Drop Off]}
  script: [{by: B, activate: Drop Off}, {by: A, activate: Reload}]
  expect: {A: {hand: [Gemini Elf], graveyard: [Reload]}}

Remove Trap:
- title: It destroys a face-up Trap only
  rules: ygo-2005
  players: {A: {hand: [Remove Trap, Remove Trap]}, B: {field: [{card: Gravity Bind, position: face_up}, Waboku]}}
  script: [{by: A, activate: Remove Trap}, {by: A, activate: Remove Trap}]
  expect: {illegal: 2, B: {field: [Waboku]}}

Reptilianne Poison:
- title: A defender is stood up with no ATK
  rules: ygo-2010
  players: {A: {hand: [Reptilianne Poison], field: [Reptilianne Viper]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Reptilianne Poison}]
  expect: {B: {field: [{card: Battle Ox, position: attack, atk: 0}]}}
- title: It needs a Reptilianne
  rules: ygo-2010
  players: {A: {hand: [Reptilianne Poison], field: [Gagagigo]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Reptilianne Poison}]
  expect: {illegal: 1}

Reptilianne Rage:
- title: Its monster is a Reptile with 800 more
  rules: ygo-2010
  players: {A: {hand: [Reptilianne Rage], field: [Battle Ox]}}
  script: [{by: A, activate: Reptilianne Rage}]
  expect: {A: {field: [Reptilianne Rage, {card: Battle Ox, atk: 2500, type: Reptile}]}}
- title: Destroyed, it takes 800 from a monster
  rules: ygo-2010
  players:
    A:
      hand: [Mystical Space Typhoon]
      field: [Battle Ox, {card: Reptilianne Rage, position: face_up, equipped_to: Battle Ox}]
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {B: {field: [{card: Gemini Elf, atk: 1100}]}}

Reptilianne Spawn:
- title: A banished Reptilianne makes two tokens
  rules: ygo-2010
  players: {A: {hand: [Reptilianne Spawn], graveyard: [Reptilianne Viper]}}
  script: [{by: A, activate: Reptilianne Spawn}]
  expect: {A: {field: [Reptilianne Token, Reptilianne Token], banished: [Reptilianne Viper]}}

Restructer Revolution:
- title: It deals 200 a card
  rules: ygo-2005
  players: {A: {hand: [Restructer Revolution]}, B: {hand: [Gemini Elf, Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Restructer Revolution}]
  expect: {B: {life: 7400}}
- title: It needs a card to count
  rules: ygo-2005
  players: {A: {hand: [Restructer Revolution]}}
  script: [{by: A, activate: Restructer Revolution}]
  expect: {illegal: 1}

Return of the Doomed:
- title: Played before the battle, it returns the loser at the end of the turn
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Return of the Doomed, Battle Ox], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Return of the Doomed}, {by: A, attack: Feral Imp, target: Gemini Elf}]
  until: next_turn
  expect: {A: {hand: [Feral Imp], graveyard: [Return of the Doomed, Battle Ox]}}

Reversal Quiz:
- title: Black Pendant's damage comes after the exchange
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A:
      life: 400
      hand: [Reversal Quiz, Pot of Greed]
      field: [Gemini Elf, {card: Black Pendant, position: face_up, equipped_to: Gemini Elf}]
      deck: [Waboku]
  script: [{by: A, activate: Reversal Quiz, choose: [trap]}]
  expect: {A: {life: 8000}, B: {life: 0}, winner: A}
- title: A wrong call only costs the cards
  rules: ygo-2005
  players: {A: {life: 400, hand: [Reversal Quiz, Pot of Greed], field: [Gemini Elf], deck: [Waboku]}}
  script: [{by: A, activate: Reversal Quiz, choose: [spell]}]
  expect: {A: {life: 400, graveyard: [Reversal Quiz, Pot of Greed, Gemini Elf], deck: [Waboku]}}
- title: It needs another card to give up
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Reversal Quiz], deck: [Waboku]}}
  script: [{by: A, activate: Reversal Quiz}]
  expect: {illegal: 1}
- title: It needs a Deck
  rules: ygo-2005
  players: {A: {hand: [Reversal Quiz, Pot of Greed]}}
  script: [{by: A, activate: Reversal Quiz}]
  expect: {illegal: 1}

Reverse of Neos:
- title: A fallen Neos Fusion calls Neos with 1000 more, for the turn
  rules: ygo-2010
  players: {A: {hand: [Reverse of Neos, Dark Hole], field: [Rainbow Neos], deck: [Elemental HERO Neos]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Reverse of Neos}, {by: A, attack: Elemental HERO Neos}]
  until: next_turn
  expect: {A: {field: []}, B: {life: 4500}}

Revival of Dokurorider:
- title: Six Levels make Dokurorider
  rules: ygo-2005
  players: {A: {hand: [Revival of Dokurorider, Dokurorider, Ushi Oni]}}
  script: [{by: A, activate: Revival of Dokurorider}]
  expect: {A: {field: [Dokurorider]}}
- title: Five Levels are too few
  rules: ygo-2005
  players: {A: {hand: [Revival of Dokurorider, Dokurorider, Trent]}}
  script: [{by: A, activate: Revival of Dokurorider}]
  expect: {illegal: 1}

Revoke Fusion:
- title: It calls a named material for the turn
  rules: ygo-2010
  players: {A: {hand: [Revoke Fusion, Polymerization, Cyber Dragon], extra: [Cyber Twin Dragon]}}
  script: [{by: A, activate: Revoke Fusion}, {by: A, attack: Cyber Dragon}]
  until: next_turn
  expect: {A: {graveyard: [Revoke Fusion, Polymerization, Cyber Dragon, Cyber Twin Dragon]}, B: {life: 5900}}
- title: A material that is not named will not do
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Revoke Fusion, Polymerization, Mechanicalchaser], extra: [Chimeratech Overdragon]}}
  script: [{by: A, activate: Revoke Fusion}]
  expect: {illegal: 1}

Ribbon of Rebirth:
- title: The opponent's monster comes to its player's side
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Ribbon of Rebirth], field: [Gemini Elf]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Ribbon of Rebirth, choose: [Battle Ox]}, {by: A, attack: Gemini Elf, target: Battle Ox}]
  until: next_turn
  expect: {A: {field: [Gemini Elf, Battle Ox]}}
- title: A monster that an effect destroyed stays away, and nothing activates
  rules: ygo-2010
  players:
    A: {hand: [Dark Hole], field: [Battle Ox, {card: Ribbon of Rebirth, position: face_up, equipped_to: Battle Ox}]}
  script: [{by: A, activate: Dark Hole}]
  until: next_turn
  expect: {A: {field: []}, activations: [{card: Dark Hole}]}

Ring of Defense:
- title: A Trap deals nothing
  rules: ygo-2010
  players: {A: {field: [Ring of Destruction, Battle Ox]}, B: {field: [Ring of Defense]}}
  script: [{by: A, activate: Ring of Destruction}, {by: B, activate: Ring of Defense}]
  expect: {A: {life: 8000, field: []}, B: {life: 8000}}
- title: It cannot answer a Spell
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {field: [Ring of Defense]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Ring of Defense}]
  expect: {illegal: 2}

Ring of Magnetism:
- title: The weakened monster must be the target
  rules: ygo-2005
  players:
    A: {hand: [Ring of Magnetism], field: [Big Koala, Feral Imp]}
    B: {field: [Gemini Elf], deck: [Pot of Greed]}
  script:
  - {by: A, activate: Ring of Magnetism, target: Big Koala}
  - {by: B, attack: Gemini Elf, target: Feral Imp, turn: 4}
  expect: {illegal: 2, A: {field: [Ring of Magnetism, {card: Big Koala, atk: 2200, def: 1500}, Feral Imp]}}
- title: A direct attacker must attack it too
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Queen's Double]}
    B: {field: [Gemini Elf, {card: Ring of Magnetism, position: face_up, equipped_to: Gemini Elf}]}
  script: [{by: A, attack: Queen's Double}]
  expect: {illegal: 1}
- title: It beats Raregold Armor
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - Feral Imp
      - Battle Ox
      - {card: Ring of Magnetism, position: face_up, equipped_to: Feral Imp}
      - {card: Raregold Armor, position: face_up, equipped_to: Battle Ox}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {graveyard: [Feral Imp, Ring of Magnetism]}}
- title: It beats one Marauding Captain
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Marauding Captain, Kojikocy, {card: Ring of Magnetism, position: face_up, equipped_to: Kojikocy}]}
  script: [{by: A, attack: Gemini Elf, target: Kojikocy}]
  expect: {B: {graveyard: [Kojikocy, Ring of Magnetism]}}
- title: Two Captains still allow no attack
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - {card: Marauding Captain, id: one}
      - Marauding Captain
      - {card: Ring of Magnetism, position: face_up, equipped_to: one}
  script: [{by: A, attack: Gemini Elf, target: one}]
  expect: {illegal: 1}
- title: With two Rings the defender picks
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - Feral Imp
      - Big Koala
      - {card: Ring of Magnetism, position: face_up, equipped_to: Feral Imp}
      - {card: Ring of Magnetism, position: face_up, equipped_to: Big Koala}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, choose: [Big Koala]}]
  expect: {A: {graveyard: [Gemini Elf]}}
- title: It goes on working for a new controller
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Snatch Steal], field: [Battle Ox]}
    B:
      field: [Feral Imp, Gemini Elf, {card: Ring of Magnetism, position: face_up, equipped_to: Feral Imp}]
      deck: [Pot of Greed]
  script: [{by: A, activate: Snatch Steal, target: Feral Imp}, {by: B, attack: Gemini Elf, target: Battle Ox, turn: 4}]
  expect: {illegal: 2}
- title: With one Ring the defender is not asked
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Feral Imp, Big Koala, {card: Ring of Magnetism, position: face_up, equipped_to: Feral Imp}]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, choose: [Feral Imp]}]
  expect: {illegal: 2}

Riryoku:
- title: Half of one monster's ATK goes to the other
  rules: ygo-2005
  players: {A: {hand: [Riryoku], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Riryoku, choose: [Gemini Elf, Feral Imp, Gemini Elf]}]
  expect: {A: {field: [{card: Feral Imp, atk: 2250}]}, B: {field: [{card: Gemini Elf, atk: 950}]}}
- title: Spirit Reaper dies, and the other keeps the gain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Riryoku], field: [Feral Imp]}, B: {field: [Spirit Reaper]}}
  script: [{by: A, activate: Riryoku, choose: [Spirit Reaper, Feral Imp, Spirit Reaper]}]
  expect: {A: {field: [{card: Feral Imp, atk: 1450}]}, B: {field: []}}
- title: It needs two monsters
  rules: ygo-2005
  players: {A: {hand: [Riryoku]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Riryoku}]
  expect: {illegal: 1}
- title: With Gradius' Option it does nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Riryoku, Gradius' Option], field: [Gradius]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, special_summon: Gradius' Option}
  - {by: A, activate: Riryoku, choose: [Gemini Elf, Gradius' Option, Gemini Elf]}
  expect: {B: {field: [{card: Gemini Elf, atk: 1900}]}}
- title: Today it lasts through the End Phase, too much for Ring of Destruction
  rules: ygo-modern
  players: {A: {life: 2000, field: [Feral Imp], hand: [Riryoku]}, B: {field: [Gemini Elf, Ring of Destruction]}}
  script:
  - {by: A, activate: Riryoku, choose: [Feral Imp, Gemini Elf, Gemini Elf]}
  - {by: B, activate: Ring of Destruction, at: end_phase}
  expect: {illegal: 2}

Rising Air Current:
- title: It changes WIND monsters, whoever has them
  rules: ygo-2005
  players: {A: {hand: [Rising Air Current]}, B: {field: [Tyhone, Gemini Elf]}}
  script: [{by: A, activate: Rising Air Current}]
  expect: {B: {field: [{card: Tyhone, atk: 1700, def: 1000}, {card: Gemini Elf, atk: 1900}]}}

Ritual Cage:
- title: A Ritual Monster's battle deals its player nothing
  rules: ygo-2010
  players: {A: {hand: [Ritual Cage], field: [Crab Turtle]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Ritual Cage}, {by: A, attack: Crab Turtle, target: Blue-Eyes White Dragon}]
  expect: {A: {life: 8000, field: [Ritual Cage]}}
- title: Monsters cannot target it
  rules: ygo-2010
  players: {A: {field: [Exiled Force, Battle Ox]}, B: {field: [{card: Ritual Cage, position: face_up}, Crab Turtle]}}
  script: [{by: A, activate: Exiled Force, target: Crab Turtle}]
  expect: {illegal: 1}
- title: Monsters cannot destroy it
  rules: ygo-2010
  players:
    A: {field: [{card: Legendary Flame Lord, counters: {spell: 3}}]}
    B: {field: [{card: Ritual Cage, position: face_up}, Crab Turtle, Battle Ox]}
  script: [{by: A, activate: Legendary Flame Lord}]
  expect: {B: {field: [Ritual Cage, Crab Turtle]}}

Ritual Foregone:
- title: The monster cannot attack
  rules: ygo-2010
  players: {A: {hand: [Ritual Foregone, Crab Turtle]}}
  script: [{by: A, activate: Ritual Foregone}, {by: A, attack: Crab Turtle}]
  expect: {A: {life: 7000}, illegal: 2}
- title: It is destroyed in the End Phase
  rules: ygo-2010
  players: {A: {hand: [Ritual Foregone, Crab Turtle]}}
  script: [{by: A, activate: Ritual Foregone}]
  until: next_turn
  expect: {A: {graveyard: [Ritual Foregone, Crab Turtle]}}
- title: Turned face-down, it stays
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Ritual Foregone, Crab Turtle, Book of Moon]}}
  script: [{by: A, activate: Ritual Foregone}, {by: A, activate: Book of Moon, link: 1}]
  until: next_turn
  expect: {A: {field: [Crab Turtle]}}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {hand: [Ritual Foregone, Ritual Foregone, Crab Turtle, Crab Turtle]}}
  script: [{by: A, activate: Ritual Foregone}, {by: A, activate: Ritual Foregone}]
  expect: {illegal: 2}

Ritual of Destruction:
- title: It Summons Garlandolf
  rules: ygo-2010
  players: {A: {hand: [Ritual of Destruction, "Garlandolf, King of Destruction", Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Ritual of Destruction}]
  expect: {A: {field: ["Garlandolf, King of Destruction"]}}
- title: Even Horus LV6 goes on top of the Deck
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Crab Turtle], graveyard: [Ritual of Destruction]}
    B: {field: [Horus the Black Flame Dragon LV6], deck: [Battle Ox]}
  script:
  - {by: A, activate: Ritual of Destruction}
  - {by: A, attack: Crab Turtle, target: Horus the Black Flame Dragon LV6}
  expect: {A: {banished: [Ritual of Destruction]}, B: {deck: [Horus the Black Flame Dragon LV6, Battle Ox]}}
- title: Its Graveyard effect needs a Battle Phase to come
  rules: ygo-2010
  players: {A: {graveyard: [Ritual of Destruction]}}
  script: [{by: A, activate: Ritual of Destruction, at: main_phase_2}]
  expect: {illegal: 1}

Ritual of Grace:
- title: It Summons Northwemko
  rules: ygo-2010
  players: {A: {hand: [Ritual of Grace, Divine Grace - Northwemko, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Ritual of Grace}]
  expect: {A: {field: [Divine Grace - Northwemko]}}
- title: From the Graveyard it keeps a Ritual Monster from being targeted
  rules: ygo-2010
  players: {A: {field: [Crab Turtle], graveyard: [Ritual of Grace]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Ritual of Grace}, {by: B, activate: Book of Moon, link: 1}]
  expect: {A: {banished: [Ritual of Grace]}, illegal: 2}

Ritual Weapon:
- title: A small Ritual Monster gains 1500
  rules: ygo-2005
  players: {A: {hand: [Ritual Weapon], field: [Paladin of White Dragon, Gemini Elf]}}
  script: [{by: A, activate: Ritual Weapon}]
  expect: {A: {field: [Ritual Weapon, {card: Paladin of White Dragon, atk: 3400, def: 2700}, Gemini Elf]}}

Rocket Pilder:
- title: Its monster survives attacking, and the target loses that ATK
  rules: ygo-2010
  players: {A: {hand: [Rocket Pilder], field: [Battle Ox]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Rocket Pilder, choose: [Battle Ox]}, {by: A, attack: Battle Ox, target: Summoned Skull}]
  expect: {A: {life: 7200, field: [Rocket Pilder, Battle Ox]}, B: {field: [{card: Summoned Skull, atk: 800}]}}
- title: It makes its link over a destroyed target too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Rocket Pilder, position: face_up, equipped_to: Battle Ox}]}
    B: {field: [Basic Insect]}
  script: [{by: A, attack: Battle Ox, target: Basic Insect}]
  expect: {activations: [{card: Rocket Pilder}]}
- title: It does not save a monster that is attacked
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Battle Ox, {card: Rocket Pilder, position: face_up, equipped_to: Battle Ox}]}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {B: {field: []}}

Rod of Silence - Kay'est:
- title: The Equip Spells that were there are destroyed
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A:
      hand: [Rod of Silence - Kay'est]
      field: [Gemini Elf, {card: Mage Power, position: face_up, equipped_to: Gemini Elf}]
  script: [{by: A, activate: Rod of Silence - Kay'est}]
  expect: {A: {field: [Rod of Silence - Kay'est, {card: Gemini Elf, atk: 1900, def: 1400}]}}
- title: A Spell that targets its monster is negated
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Rod of Silence - Kay'est, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [Book of Moon]}
  script: [{by: B, activate: Book of Moon}]
  expect: {A: {field: [Rod of Silence - Kay'est, {card: Gemini Elf, position: attack}]}}

Rod of the Mind's Eye:
- title: Small or large, the damage is 1000
  rules: ygo-2005
  players: {A: {hand: [Rod of the Mind's Eye, Rod of the Mind's Eye], field: [Kozaky, Blue-Eyes White Dragon]}}
  script:
  - {by: A, activate: Rod of the Mind's Eye, target: Kozaky}
  - {by: A, activate: Rod of the Mind's Eye, target: Blue-Eyes White Dragon}
  - {by: A, attack: Kozaky}
  - {by: A, attack: Blue-Eyes White Dragon}
  expect: {B: {life: 6000}}
- title: Waboku still stops it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Rod of the Mind's Eye, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [Waboku]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Waboku}]
  expect: {B: {life: 8000}}
- title: It overrules Susa Soldier's halving
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Susa Soldier, {card: Rod of the Mind's Eye, position: face_up, equipped_to: Susa Soldier}]}}
  script: [{by: A, attack: Susa Soldier}]
  expect: {B: {life: 7000}}
- title: It overrules the doubling of Stone Statue of the Aztecs
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Kojikocy]}
    B:
      field:
      - {card: Rod of the Mind's Eye, position: face_up, equipped_to: Stone Statue of the Aztecs}
      - {card: Stone Statue of the Aztecs, position: defense}
  script: [{by: A, attack: Kojikocy, target: Stone Statue of the Aztecs}]
  expect: {A: {life: 7000}}
- title: Gravekeeper's Vassal's damage is not changed
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A:
      field: [Gravekeeper's Vassal, {card: Rod of the Mind's Eye, position: face_up, equipped_to: Gravekeeper's Vassal}]
  script: [{by: A, attack: Gravekeeper's Vassal}]
  expect: {B: {life: 7300}}

Rose Bud:
- title: Knospe becomes Poison Rose
  rules: ygo-2010
  players: {A: {hand: [Rose Bud], field: [Elemental HERO Knospe], deck: [Elemental HERO Poison Rose]}}
  script: [{by: A, activate: Rose Bud}]
  expect: {A: {field: [Elemental HERO Poison Rose]}}

Royal Tribute:
- title: Necrovalley is needed only at activation
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Royal Tribute, Gemini Elf, Pot of Greed], field: [{card: Necrovalley, position: face_up}]}
    B: {hand: [Battle Ox, Waboku], field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Royal Tribute}, {by: B, activate: Mystical Space Typhoon, target: Necrovalley}]
  expect: {A: {hand: [Pot of Greed]}, B: {hand: [Waboku]}}
- title: The opponent's Necrovalley will not do
  rules: ygo-2005
  players: {A: {hand: [Royal Tribute]}, B: {hand: [Battle Ox], field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, activate: Royal Tribute}]
  expect: {illegal: 1}
- title: Today a card in either hand is enough, and only monsters go
  rules: ygo-modern
  players:
    A: {field: [{card: Necrovalley, position: face_up}], hand: [Royal Tribute]}
    B: {hand: [Feral Imp, Waboku]}
  script: [{by: A, activate: Royal Tribute}]
  expect: {B: {hand: [Waboku]}}
- title: Today two empty hands rule it out
  rules: ygo-modern
  players: {A: {field: [{card: Necrovalley, position: face_up}], hand: [Royal Tribute]}}
  script: [{by: A, activate: Royal Tribute}]
  expect: {illegal: 1}

Ruthless Denial:
- title: A monster and a card of the opponent's hand go together
  rules: ygo-2010
  players: {A: {hand: [Ruthless Denial], field: [Battle Ox]}, B: {hand: [Gemini Elf]}}
  script: [{by: A, activate: Ruthless Denial}]
  expect: {A: {field: []}, B: {graveyard: [Gemini Elf]}}
- title: The monster stays if that hand is empty by then
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Ruthless Denial], field: [Battle Ox], graveyard: [Feral Imp]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Ruthless Denial}, {by: B, activate: D.D. Crow}]
  expect: {A: {field: [Battle Ox]}}
