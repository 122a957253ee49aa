Natural Tune:
- title: A Normal Monster becomes a Tuner
  rules: ygo-2010
  players: {A: {hand: [Natural Tune], field: [Battle Ox, Magicat], extra: ['Gaia Knight, the Force of Earth']}}
  script: [{by: A, activate: Natural Tune}, {by: A, special_summon: 'Gaia Knight, the Force of Earth'}]
  expect: {A: {field: ['Gaia Knight, the Force of Earth']}}

Necklace of Command:
- title: A lost battle gives a draw, and not both
  rules: ygo-2005
  players:
    A: {hand: [Necklace of Command], field: [Feral Imp], deck: [Battle Ox]}
    B: {field: [Gemini Elf], hand: [Pot of Greed]}
  script:
  - {by: A, activate: Necklace of Command, target: Feral Imp}
  - {by: A, attack: Feral Imp, target: Gemini Elf}
  - {by: A, activate: Necklace of Command, effect: 1}
  - {by: A, activate: Necklace of Command, effect: 2}
  expect: {illegal: 4, A: {hand: [Battle Ox]}}
- title: Or a discard, and not both
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, {card: Necklace of Command, position: face_up, equipped_to: Feral Imp}], deck: [Battle Ox]}
    B: {field: [Gemini Elf], hand: [Pot of Greed]}
  script:
  - {by: A, attack: Feral Imp, target: Gemini Elf}
  - {by: A, activate: Necklace of Command, effect: 2}
  - {by: A, activate: Necklace of Command, effect: 1}
  expect: {illegal: 3, B: {hand: []}}
- title: An effect's destruction gives no draw
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, {card: Necklace of Command, position: face_up, equipped_to: Feral Imp}], deck: [Battle Ox]}
    B: {field: [Ring of Destruction]}
  script: [{by: B, activate: Ring of Destruction}, {by: A, activate: Necklace of Command, effect: 1}]
  expect: {illegal: 2}
- title: The opponent's monster gives no discard
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Necklace of Command, position: face_up, equipped_to: Feral Imp}]}
    B: {field: [Feral Imp], hand: [Pot of Greed]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: A, activate: Necklace of Command, effect: 2}]
  expect: {illegal: 2}

Necrovalley:
- title: The old Necrovalley lets a card in the Graveyard move itself
  rules: [ygo-2005, ygo-2010]
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent]}, B: {field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, activate: Sinister Serpent}]
  expect: {A: {hand: [Sinister Serpent]}}
- title: The modern Necrovalley stops a card that would move itself
  rules: ygo-modern
  players: {A: {graveyard: [Plaguespreader Zombie], hand: [Waboku]}, B: {field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, activate: Plaguespreader Zombie}]
  expect: {A: {field: [], graveyard: [Plaguespreader Zombie]}}
- title: The Necrovalley of 2010 lets through what does not target
  rules: ygo-2010
  players: {A: {hand: [Telekinetic Power Well], graveyard: [Krebons]}, B: {field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, activate: Telekinetic Power Well}]
  expect: {A: {life: 7400, field: [Krebons]}}
- title: The Necrovalley of 2005 negates it too
  rules: ygo-2005
  players: {A: {hand: [Telekinetic Power Well], graveyard: [Krebons]}, B: {field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, activate: Telekinetic Power Well}]
  expect: {A: {life: 8000, field: []}}
- title: Nothing is banished from a Graveyard, even as a cost
  rules: ygo-2005
  players: {A: {field: [{card: Necrovalley, position: face_up}, Bazoo the Soul-Eater], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Bazoo the Soul-Eater}]
  expect: {illegal: 1}
- title: Later it lets a recovery be activated, and negates it
  rules: [ygo-2010, ygo-modern]
  players:
    A: {hand: [Monster Reincarnation, Waboku], graveyard: [Gemini Elf]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, activate: Monster Reincarnation}]
  expect: {A: {hand: []}}
- title: In 2005 Call of the Haunted cannot be activated
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Jinzo]}, B: {field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Nor can Book of Life
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Book of Life], graveyard: [Skull Servant]}
    B: {field: [{card: Necrovalley, position: face_up}], graveyard: [Gemini Elf]}
  script: [{by: A, activate: Book of Life}]
  expect: {illegal: 1}
- title: Magician of Faith recovers nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, flip: Magician of Faith}]
  expect: {A: {hand: [], graveyard: [Pot of Greed]}}
- title: Sangan still searches
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Sangan], deck: [Skull Servant]}
    B: {field: [{card: Necrovalley, position: face_up}, Gemini Elf]}
  script: [{by: A, attack: Sangan, target: Gemini Elf}]
  expect: {A: {hand: [Skull Servant]}}
- title: Skilled Dark Magician must Summon from the hand or Deck
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Skilled Dark Magician, counters: {spell: 3}}], graveyard: [Dark Magician], deck: [Dark Magician]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, activate: Skilled Dark Magician}]
  expect: {A: {field: [Dark Magician], deck: [], graveyard: [Dark Magician, Skilled Dark Magician]}}
- title: Gravekeeper's Chief opens his player's Graveyard
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A:
      hand: [Monster Reborn]
      field: [{card: Necrovalley, position: face_up}, Gravekeeper's Chief]
      graveyard: [Gemini Elf]
    B: {graveyard: [Battle Ox]}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Necrovalley, Gravekeeper's Chief, Gemini Elf]}}
- title: Fiber Jar is negated
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Fiber Jar, position: set}]
      graveyard: [Pot of Greed]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
    B:
      field: [{card: Necrovalley, position: face_up}]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
  script: [{by: A, flip: Fiber Jar}]
  expect: {A: {field: [Fiber Jar], hand: []}}
- title: Gilasaurus gives the opponent nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus]}, B: {field: [{card: Necrovalley, position: face_up}], graveyard: [Gemini Elf]}}
  script: [{by: A, special_summon: Gilasaurus}]
  expect: {A: {field: [Gilasaurus]}, B: {field: [Necrovalley]}}
- title: Premature Burial's monster is not touched by a later Necrovalley
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial, Necrovalley], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Premature Burial}, {by: A, activate: Necrovalley}]
  expect: {A: {field: [Premature Burial, Gemini Elf, Necrovalley]}}
- title: In 2010 it negates what targets a card in a Graveyard without moving it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Fake Feather], hand: [Blackwing - Bora the Spear], deck: [Feral Imp]}
    B: {field: [{card: Necrovalley, position: face_up}], graveyard: [Jar of Greed]}
  script: [{by: A, activate: Fake Feather}]
  expect: {A: {hand: [], deck: [Feral Imp]}}
- title: In 2010 Rekindling works under it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Rekindling], field: [{card: Necrovalley, position: face_up}], graveyard: [Flamvell Firedog]}}
  script: [{by: A, activate: Rekindling}]
  expect: {A: {field: [Necrovalley, Flamvell Firedog]}}
- title: Today it keeps Zombie World out of the Graveyards
  rules: ygo-modern
  players:
    A: {field: [Mudora, {card: Zombie World, position: face_up}], graveyard: [Honest]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  expect: {A: {field: [Zombie World, {card: Mudora, atk: 1700}]}}

Neo Space:
- title: Neos and its Fusions gain 500 ATK
  rules: ygo-2010
  players:
    A: {hand: [Neo Space], field: [Elemental HERO Neos, Elemental HERO Aqua Neos, Elemental HERO Flame Wingman]}
  script: [{by: A, activate: Neo Space}]
  expect:
    A:
      field:
        - Neo Space
        - {card: Elemental HERO Neos, atk: 3000}
        - {card: Elemental HERO Aqua Neos, atk: 3000}
        - {card: Elemental HERO Flame Wingman, atk: 2100}
- title: They need not return
  rules: ygo-2010
  players: {A: {field: [{card: Neo Space, position: face_up}, Elemental HERO Aqua Neos]}}
  until: next_turn
  expect: {A: {field: [Neo Space, Elemental HERO Aqua Neos]}}
- title: But they may
  rules: ygo-2010
  players: {A: {field: [{card: Neo Space, position: face_up}, Elemental HERO Aqua Neos]}}
  script: [{by: A, activate: Elemental HERO Aqua Neos, at: end_phase}]
  until: next_turn
  expect: {A: {field: [Neo Space], extra: [Elemental HERO Aqua Neos]}}

Neos Force:
- title: Neos burns for its victim's ATK in the Graveyard, and the card returns to the Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Neos Force], field: [Elemental HERO Neos]}
    B: {field: [Battle Ox, {card: Axe of Despair, equipped_to: Battle Ox}]}
  script: [{by: A, activate: Neos Force}, {by: A, attack: Elemental HERO Neos, target: Battle Ox}]
  until: next_turn
  expect: {A: {deck: [Neos Force]}, B: {life: 5700}}

NEX:
- title: It needs the matching monster in the Extra Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [NEX], field: [Neo-Spacian Glow Moss], extra: [Neo-Spacian Marine Dolphin]}}
  script: [{by: A, activate: NEX}]
  expect: {illegal: 1}
- title: It trades a Neo-Spacian for its other form
  rules: ygo-2010
  players:
    A: {hand: [NEX], field: [Neo-Spacian Glow Moss], extra: [Neo-Spacian Marine Dolphin, Neo-Spacian Twinkle Moss]}
  script: [{by: A, activate: NEX}]
  expect: {A: {field: [Neo-Spacian Twinkle Moss], graveyard: [NEX, Neo-Spacian Glow Moss]}}

Nightmare's Steelcage:
- title: Its own player cannot attack either
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Nightmare's Steelcage], field: [Battle Ox]}}
  script: [{by: A, activate: Nightmare's Steelcage}, {by: A, attack: Battle Ox}]
  expect: {illegal: 2}
- title: It lasts into the opponent's second turn
  rules: ygo-2010
  players:
    A: {hand: [Nightmare's Steelcage], deck: [Pot of Greed]}
    B: {field: [Battle Ox], deck: [Pot of Greed, Pot of Greed]}
  script: [{by: A, activate: Nightmare's Steelcage}, {by: B, attack: Battle Ox, turn: 6}]
  expect: {illegal: 2}
- title: And is then destroyed
  rules: ygo-2010
  players:
    A: {hand: [Nightmare's Steelcage], field: [Battle Ox], deck: [Pot of Greed, Pot of Greed]}
    B: {deck: [Pot of Greed, Pot of Greed]}
  script: [{by: A, activate: Nightmare's Steelcage}, {by: A, attack: Battle Ox, turn: 7}]
  expect: {A: {graveyard: [Nightmare's Steelcage]}}

Nitro Unit:
- title: The damage is the ATK in the Graveyard, and makes a link
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Nitro Unit], field: [Blue-Eyes White Dragon]}
    B: {field: [{card: Gemini Elf, position: defense}, {card: Mage Power, position: face_up, equipped_to: Gemini Elf}]}
  script: [{by: A, activate: Nitro Unit}, {by: A, attack: Blue-Eyes White Dragon, target: Gemini Elf}]
  expect: {B: {life: 6100}, activations: [{card: Nitro Unit}, {card: Nitro Unit}]}
- title: Taking the monster destroys it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Nitro Unit, Brain Control]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Nitro Unit}, {by: A, activate: Brain Control}]
  expect: {A: {field: [Gemini Elf]}, B: {life: 8000}}
- title: An effect's destruction deals nothing
  rules: ygo-2005
  players:
    A: {hand: [Raigeki], field: [{card: Nitro Unit, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Raigeki}]
  expect: {B: {life: 8000}}

Nobleman of Crossout:
- title: Copies in the hand and on the field stay
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Nobleman of Crossout, Magician of Faith], deck: [Magician of Faith]}
    B: {field: [{card: Magician of Faith, position: set}, Magician of Faith], deck: [Magician of Faith]}
  script: [{by: A, activate: Nobleman of Crossout}]
  expect:
    A: {hand: [Magician of Faith], banished: [Magician of Faith]}
    B: {field: [Magician of Faith], banished: [Magician of Faith, Magician of Faith]}
- title: In 2010 the Decks lose their copies too
  rules: ygo-2010
  players:
    A: {hand: [Nobleman of Crossout], deck: [Man-Eater Bug, Feral Imp]}
    B: {field: [{card: Man-Eater Bug, position: set}], deck: [Man-Eater Bug]}
  script: [{by: A, activate: Nobleman of Crossout}]
  expect: {A: {banished: [Man-Eater Bug]}, B: {banished: [Man-Eater Bug, Man-Eater Bug]}}
- title: Imperial Iron Wall forbids it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Nobleman of Crossout]}
    B: {field: [{card: Man-Eater Bug, position: set}, {card: Imperial Iron Wall, position: face_up}]}
  script: [{by: A, activate: Nobleman of Crossout}]
  expect: {illegal: 1}
- title: With Imperial Iron Wall in the chain it only destroys
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Nobleman of Crossout]}
    B: {field: [{card: Man-Eater Bug, position: set}, Imperial Iron Wall], deck: [Man-Eater Bug]}
  script: [{by: A, activate: Nobleman of Crossout}, {by: B, activate: Imperial Iron Wall}]
  expect: {B: {graveyard: [Man-Eater Bug], deck: [Man-Eater Bug]}}

Nobleman of Extermination:
- title: A Trap takes its copies from both Decks
  rules: ygo-2005
  players: {A: {hand: [Nobleman of Extermination], deck: [Waboku, Gemini Elf]}, B: {field: [Waboku], deck: [Waboku]}}
  script: [{by: A, activate: Nobleman of Extermination}]
  expect: {A: {banished: [Waboku]}, B: {banished: [Waboku, Waboku]}}
- title: A Spell goes alone
  rules: ygo-2005
  players: {A: {hand: [Nobleman of Extermination]}, B: {field: [Pot of Greed], deck: [Pot of Greed]}}
  script: [{by: A, activate: Nobleman of Extermination}]
  expect: {B: {banished: [Pot of Greed], deck: [Pot of Greed]}}
- title: A Trap that is chained escapes
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Nobleman of Extermination]}, B: {field: [Waboku], deck: [Waboku]}}
  script: [{by: A, activate: Nobleman of Extermination}, {by: B, activate: Waboku}]
  expect: {B: {graveyard: [Waboku], banished: [], deck: [Waboku]}}
- title: In 2010 the Decks lose their copies too
  rules: ygo-2010
  players: {A: {hand: [Nobleman of Extermination], deck: [Mirror Force]}, B: {field: [Mirror Force]}}
  script: [{by: A, activate: Nobleman of Extermination}]
  expect: {A: {banished: [Mirror Force]}, B: {banished: [Mirror Force]}}
- title: Imperial Iron Wall forbids it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Nobleman of Extermination]}, B: {field: [Waboku, {card: Imperial Iron Wall, position: face_up}]}}
  script: [{by: A, activate: Nobleman of Extermination}]
  expect: {illegal: 1}

Non-Spellcasting Area:
- title: Raigeki takes only Effect Monsters and face-down ones
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Non-Spellcasting Area, Raigeki]}
    B:
      field:
      - Gemini Elf
      - {card: Sheep Token, position: defense}
      - Giltia the D. Knight
      - Mystic Tomato
      - {card: Battle Ox, position: set}
  script: [{by: A, activate: Non-Spellcasting Area}, {by: A, activate: Raigeki}]
  expect: {B: {field: [Gemini Elf, Sheep Token, Giltia the D. Knight]}}
- title: Creature Swap fails against a Normal Monster
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Creature Swap], field: [Mystic Tomato]}
    B: {field: [{card: Non-Spellcasting Area, position: face_up}, Gemini Elf]}
  script: [{by: A, activate: Creature Swap}]
  expect: {A: {field: [Mystic Tomato]}, B: {field: [Non-Spellcasting Area, Gemini Elf]}}
- title: A revived Normal Monster outlives Premature Burial
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Premature Burial, Mystical Space Typhoon], graveyard: [Gemini Elf]}
    B: {field: [{card: Non-Spellcasting Area, position: face_up}]}
  script:
  - {by: A, activate: Premature Burial}
  - {by: A, activate: Mystical Space Typhoon, target: Premature Burial, link: 1}
  expect: {A: {field: [Gemini Elf]}}
- title: A Normal Monster on the field is no Ritual Tribute
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Hamburger Recipe, Hungry Burger], field: [Ushi Oni]}
    B: {field: [{card: Non-Spellcasting Area, position: face_up}]}
  script: [{by: A, activate: Hamburger Recipe}]
  expect: {illegal: 1}

Novox's Prayer:
- title: Seven Levels make Skull Guardian
  rules: ygo-2005
  players: {A: {hand: [Novox's Prayer, Skull Guardian, Larvas], field: [Gemini Elf]}}
  script: [{by: A, activate: Novox's Prayer}]
  expect: {A: {field: [Skull Guardian]}}
- title: Six Levels are too few
  rules: ygo-2005
  players: {A: {hand: [Novox's Prayer, Skull Guardian, Ushi Oni]}}
  script: [{by: A, activate: Novox's Prayer}]
  expect: {illegal: 1}
