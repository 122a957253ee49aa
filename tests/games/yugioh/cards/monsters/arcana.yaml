Arcana Force 0 - The Fool:
- title: It survives battle, and cannot be changed to Defense Position
  rules: ygo-2010
  players: {A: {field: [Arcana Force 0 - The Fool], deck: [Petit Moth]}, B: {field: [Gemini Elf], deck: [Petit Moth]}}
  script:
  - {by: A, attack: Arcana Force 0 - The Fool, target: Gemini Elf}
  - {by: B, pass: true, turn: 4}
  - {by: A, change_position: Arcana Force 0 - The Fool, turn: 5}
  expect: {illegal: 3, A: {field: [Arcana Force 0 - The Fool]}}
- title: On heads it negates its own player's targeting
  rules: ygo-2010
  chance: [heads]
  players: {A: {hand: [Arcana Force 0 - The Fool, Book of Moon]}, B: {field: [Compulsory Evacuation Device]}}
  script:
  - {by: A, summon: Arcana Force 0 - The Fool}
  - {by: A, activate: Book of Moon, link: 1}
  - {by: B, activate: Compulsory Evacuation Device, link: 1}
  expect: {A: {hand: [Arcana Force 0 - The Fool], graveyard: [Book of Moon]}}
- title: On heads its player's Spell fails
  rules: ygo-2010
  chance: [heads]
  players: {A: {hand: [Arcana Force 0 - The Fool, Book of Moon]}}
  script: [{by: A, summon: Arcana Force 0 - The Fool}, {by: A, activate: Book of Moon, link: 1}]
  expect: {A: {field: [{card: Arcana Force 0 - The Fool, position: attack}]}}
- title: On tails it negates the opponent's
  rules: ygo-2010
  chance: [tails]
  players: {A: {hand: [Arcana Force 0 - The Fool, Book of Moon]}, B: {field: [Compulsory Evacuation Device]}}
  script:
  - {by: A, summon: Arcana Force 0 - The Fool}
  - {by: B, activate: Compulsory Evacuation Device, link: 1}
  - {by: A, activate: Book of Moon, link: 1}
  expect: {A: {field: [{card: Arcana Force 0 - The Fool, position: set}]}}
- title: A monster that borrows its coin effect may still crouch
  rules: ygo-2010
  chance: [heads]
  players:
    A: {hand: [Arcana Force IV - The Emperor], field: [Arcana Call], graveyard: [Arcana Force 0 - The Fool], deck: [Petit Moth]}
    B: {deck: [Petit Moth]}
  script:
  - {by: A, summon: Arcana Force IV - The Emperor}
  - {by: A, activate: Arcana Call, turn: 5, at: main_phase_1}
  - {by: A, change_position: Arcana Force IV - The Emperor}
  expect: {A: {field: [{card: Arcana Force IV - The Emperor, position: defense}]}}
- title: Double Snare destroys it
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Arcana Force 0 - The Fool]}, B: {hand: [Double Snare]}}
  script: [{by: B, activate: Double Snare}]
  expect: {A: {graveyard: [Arcana Force 0 - The Fool]}}

Arcana Force EX - The Dark Ruler:
- title: On heads it attacks twice, and is then held in Defense Position
  rules: ygo-2010
  chance: [heads]
  players:
    A: {field: [Feral Imp, Feral Imp, Feral Imp], hand: [Arcana Force EX - The Dark Ruler], deck: [Petit Moth]}
    B: {life: 9000, deck: [Petit Moth]}
  script:
  - {by: A, special_summon: Arcana Force EX - The Dark Ruler}
  - {by: A, attack: Arcana Force EX - The Dark Ruler}
  - {by: A, attack: Arcana Force EX - The Dark Ruler}
  - {by: A, change_position: Arcana Force EX - The Dark Ruler, turn: 5}
  expect: {illegal: 4, B: {life: 1000}, A: {field: [{card: Arcana Force EX - The Dark Ruler, position: defense}]}}
- title: After one attack it stays as it is
  rules: ygo-2010
  chance: [heads]
  players: {A: {field: [Feral Imp, Feral Imp, Feral Imp], hand: [Arcana Force EX - The Dark Ruler]}}
  script:
  - {by: A, special_summon: Arcana Force EX - The Dark Ruler}
  - {by: A, attack: Arcana Force EX - The Dark Ruler}
  until: main_phase_2
  expect: {A: {field: [{card: Arcana Force EX - The Dark Ruler, position: attack}]}}
- title: On tails it attacks once
  rules: ygo-2010
  chance: [tails]
  players: {A: {field: [Feral Imp, Feral Imp, Feral Imp], hand: [Arcana Force EX - The Dark Ruler]}}
  script:
  - {by: A, special_summon: Arcana Force EX - The Dark Ruler}
  - {by: A, attack: Arcana Force EX - The Dark Ruler}
  - {by: A, attack: Arcana Force EX - The Dark Ruler}
  expect: {illegal: 3}
- title: On tails its destruction takes the field along, with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [tails]
  players:
    A: {field: [Feral Imp, Feral Imp, Feral Imp, Jar of Greed], hand: [Arcana Force EX - The Dark Ruler, Dark Hole]}
    B: {field: [Sakuretsu Armor]}
  script: [{by: A, special_summon: Arcana Force EX - The Dark Ruler}, {by: A, activate: Dark Hole}]
  expect:
    A: {field: []}
    B: {field: []}
    activations: [{card: Arcana Force EX - The Dark Ruler}, {card: Dark Hole}]
- title: On heads it does not
  rules: ygo-2010
  chance: [heads]
  players:
    A: {field: [Feral Imp, Feral Imp, Feral Imp], hand: [Arcana Force EX - The Dark Ruler, Dark Hole]}
    B: {field: [Sakuretsu Armor]}
  script: [{by: A, special_summon: Arcana Force EX - The Dark Ruler}, {by: A, activate: Dark Hole}]
  expect: {B: {field: [Sakuretsu Armor]}}
- title: It cannot be revived
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Arcana Force EX - The Dark Ruler]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Arcana Force EX - The Dark Ruler], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Arcana Force EX - The Dark Ruler}]
  expect: {illegal: 1}
- title: On tails a second attack from another card does not tire it
  rules: ygo-2010
  chance: [tails]
  players:
    A: {field: [Feral Imp, Feral Imp, Feral Imp], hand: [Arcana Force EX - The Dark Ruler, Twin Swords of Flashing Light - Tryce, Pot of Greed]}
  script:
  - {by: A, special_summon: Arcana Force EX - The Dark Ruler}
  - {by: A, activate: Twin Swords of Flashing Light - Tryce}
  - {by: A, attack: Arcana Force EX - The Dark Ruler}
  - {by: A, attack: Arcana Force EX - The Dark Ruler}
  until: main_phase_2
  expect:
    A: {field: [{card: Arcana Force EX - The Dark Ruler, position: attack}, Twin Swords of Flashing Light - Tryce]}

Arcana Force EX - The Light Ruler:
- title: On heads a victory takes back a card
  rules: ygo-2010
  chance: [heads]
  players:
    A: {field: [Feral Imp, Feral Imp, Feral Imp], hand: [Arcana Force EX - The Light Ruler]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, special_summon: Arcana Force EX - The Light Ruler}
  - {by: A, attack: Arcana Force EX - The Light Ruler, target: Gemini Elf}
  - {by: A, activate: Arcana Force EX - The Light Ruler}
  expect: {A: {hand: [Feral Imp]}}
- title: On tails it does not
  rules: ygo-2010
  chance: [tails]
  players:
    A: {field: [Feral Imp, Feral Imp, Feral Imp], hand: [Arcana Force EX - The Light Ruler]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, special_summon: Arcana Force EX - The Light Ruler}
  - {by: A, attack: Arcana Force EX - The Light Ruler, target: Gemini Elf}
  - {by: A, activate: Arcana Force EX - The Light Ruler, at: damage_step}
  expect: {illegal: 3}
- title: On tails it must negate even its own player's Spell, for 1000 ATK
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [tails]
  players: {A: {field: [Feral Imp, Feral Imp, Feral Imp], hand: [Arcana Force EX - The Light Ruler, Book of Moon]}}
  script: [{by: A, special_summon: Arcana Force EX - The Light Ruler}, {by: A, activate: Book of Moon, link: 1}]
  expect: {A: {field: [{card: Arcana Force EX - The Light Ruler, position: attack, atk: 3000}]}}
- title: On heads it negates nothing
  rules: ygo-2010
  chance: [heads]
  players: {A: {field: [Feral Imp, Feral Imp, Feral Imp], hand: [Arcana Force EX - The Light Ruler, Book of Moon]}}
  script: [{by: A, special_summon: Arcana Force EX - The Light Ruler}, {by: A, activate: Book of Moon, link: 1}]
  expect: {A: {field: [{card: Arcana Force EX - The Light Ruler, position: set}]}}
- title: Turned face-down in answer, it tosses no coin
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [tails]
  players:
    A: {field: [Feral Imp, Feral Imp, Feral Imp], hand: [Arcana Force EX - The Light Ruler, Book of Moon, Book of Taiyou, Rush Recklessly]}
  script:
  - {by: A, special_summon: Arcana Force EX - The Light Ruler}
  - {by: A, activate: Book of Moon, link: 2}
  - {by: A, activate: Book of Taiyou}
  - {by: A, activate: Rush Recklessly}
  expect: {A: {field: [{card: Arcana Force EX - The Light Ruler, atk: 4700}]}}
- title: It cannot be revived
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Arcana Force EX - The Light Ruler]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Arcana Force EX - The Light Ruler], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Arcana Force EX - The Light Ruler}]
  expect: {illegal: 1}

Arcana Force I - The Magician:
- title: On heads a Spell makes its ATK 2200, whatever that Spell gave it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [heads]
  players: {A: {hand: [Arcana Force I - The Magician, Rush Recklessly]}}
  script: [{by: A, summon: Arcana Force I - The Magician}, {by: A, activate: Rush Recklessly, link: 1}]
  expect: {A: {field: [{card: Arcana Force I - The Magician, atk: 2200}]}, B: {life: 8000}}
- title: An Equip Card's gain comes on top
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [heads]
  players: {A: {hand: [Arcana Force I - The Magician, Axe of Despair]}}
  script: [{by: A, summon: Arcana Force I - The Magician}, {by: A, activate: Axe of Despair}]
  expect: {A: {field: [{card: Arcana Force I - The Magician, atk: 3200}, Axe of Despair]}}
- title: On tails a Spell gives the opponent 500 LP, with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [tails]
  players: {A: {hand: [Arcana Force I - The Magician, Blue Medicine]}}
  script: [{by: A, summon: Arcana Force I - The Magician}, {by: A, activate: Blue Medicine}]
  expect:
    B: {life: 8500}
    A: {field: [{card: Arcana Force I - The Magician, atk: 1100}]}
    activations: [{card: Arcana Force I - The Magician}, {card: Blue Medicine}]

Arcana Force III - The Empress:
- title: On heads the opponent's Normal Summon lets an Arcana Force come
  rules: ygo-2010
  chance: [heads, heads]
  players:
    A: {hand: [Arcana Force III - The Empress, Arcana Force 0 - The Fool]}
    B: {hand: [Gemini Elf], deck: [Petit Moth]}
  script:
  - {by: A, summon: Arcana Force III - The Empress}
  - {by: B, summon: Gemini Elf, turn: 4}
  - {by: A, activate: Arcana Force III - The Empress}
  expect: {A: {field: [Arcana Force III - The Empress, Arcana Force 0 - The Fool], graveyard: []}}
- title: So does a Set
  rules: ygo-2010
  chance: [heads, heads]
  players:
    A: {hand: [Arcana Force III - The Empress, Arcana Force 0 - The Fool]}
    B: {hand: [Gemini Elf], deck: [Petit Moth]}
  script:
  - {by: A, summon: Arcana Force III - The Empress}
  - {by: B, set: Gemini Elf, turn: 4}
  - {by: A, activate: Arcana Force III - The Empress}
  expect: {A: {field: [Arcana Force III - The Empress, Arcana Force 0 - The Fool], graveyard: []}}
- title: On tails a Normal Summon costs its player a card
  rules: ygo-2010
  chance: [tails]
  players: {A: {hand: [Arcana Force III - The Empress, Pot of Greed]}, B: {hand: [Gemini Elf], deck: [Petit Moth]}}
  script: [{by: A, summon: Arcana Force III - The Empress}, {by: B, summon: Gemini Elf, turn: 4}]
  expect: {A: {graveyard: [Pot of Greed]}}
- title: So does a Set
  rules: ygo-2010
  chance: [tails]
  players: {A: {hand: [Arcana Force III - The Empress, Pot of Greed]}, B: {hand: [Gemini Elf], deck: [Petit Moth]}}
  script: [{by: A, summon: Arcana Force III - The Empress}, {by: B, set: Gemini Elf, turn: 4}]
  expect: {A: {graveyard: [Pot of Greed]}}
- title: On tails nothing comes for a Summon
  rules: ygo-2010
  chance: [tails]
  players:
    A: {hand: [Arcana Force III - The Empress, Arcana Force 0 - The Fool, Arcana Force 0 - The Fool]}
    B: {hand: [Gemini Elf], deck: [Petit Moth]}
  script:
  - {by: A, summon: Arcana Force III - The Empress}
  - {by: B, summon: Gemini Elf, turn: 4}
  - {by: A, activate: Arcana Force III - The Empress, link: 2}
  expect: {illegal: 3}
- title: Nor for a Set
  rules: ygo-2010
  chance: [tails]
  players:
    A: {hand: [Arcana Force III - The Empress, Arcana Force 0 - The Fool, Arcana Force 0 - The Fool]}
    B: {hand: [Gemini Elf], deck: [Petit Moth]}
  script:
  - {by: A, summon: Arcana Force III - The Empress}
  - {by: B, set: Gemini Elf, turn: 4}
  - {by: A, activate: Arcana Force III - The Empress, link: 2}
  expect: {illegal: 3}

Arcana Force IV - The Emperor:
- title: On heads its player's Arcana Force gain 500
  rules: ygo-2010
  chance: [heads]
  players:
    A: {hand: [Arcana Force IV - The Emperor], field: [Arcana Force 0 - The Fool]}
    B: {field: [Arcana Force 0 - The Fool]}
  script: [{by: A, summon: Arcana Force IV - The Emperor}]
  expect:
    A: {field: [{card: Arcana Force IV - The Emperor, atk: 1900}, {card: Arcana Force 0 - The Fool, atk: 500}]}
    B: {field: [{card: Arcana Force 0 - The Fool, atk: 0}]}
- title: On tails they lose 500
  rules: ygo-2010
  chance: [tails]
  players: {A: {hand: [Arcana Force IV - The Emperor]}}
  script: [{by: A, summon: Arcana Force IV - The Emperor}]
  expect: {A: {field: [{card: Arcana Force IV - The Emperor, atk: 900}]}}
- title: Skill Drain does not make it forget its coin
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [heads]
  players: {A: {hand: [Arcana Force IV - The Emperor, Mystical Space Typhoon]}, B: {field: [Skill Drain]}}
  script:
  - {by: A, summon: Arcana Force IV - The Emperor}
  - {by: B, activate: Skill Drain, link: 1}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: [{card: Arcana Force IV - The Emperor, atk: 1900}]}}

Arcana Force VI - The Lovers:
- title: On heads it is two Tributes for an Arcana Force
  rules: ygo-2010
  chance: [heads, heads]
  players: {A: {hand: [Monster Reborn, Arcana Force XVIII - The Moon], graveyard: [Arcana Force VI - The Lovers]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, summon: Arcana Force XVIII - The Moon}]
  expect: {A: {field: [Arcana Force XVIII - The Moon]}}
- title: With no coin it is one
  rules: ygo-2010
  players: {A: {field: [Arcana Force VI - The Lovers], hand: [Arcana Force XVIII - The Moon]}}
  script: [{by: A, summon: Arcana Force XVIII - The Moon}]
  expect: {illegal: 1}
- title: On tails no Arcana Force can be Tribute Summoned
  rules: ygo-2010
  chance: [tails]
  players:
    A: {hand: [Monster Reborn, Arcana Force XVIII - The Moon], graveyard: [Arcana Force VI - The Lovers], field: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Monster Reborn}, {by: A, summon: Arcana Force XVIII - The Moon}]
  expect: {illegal: 2}

Arcana Force VII - The Chariot:
- title: On heads it takes its victim
  rules: ygo-2010
  chance: [heads]
  players: {A: {hand: [Arcana Force VII - The Chariot]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, summon: Arcana Force VII - The Chariot}
  - {by: A, attack: Arcana Force VII - The Chariot, target: Feral Imp}
  - {by: A, activate: Arcana Force VII - The Chariot}
  expect: {A: {field: [Arcana Force VII - The Chariot, Feral Imp]}}
- title: With no coin it does not
  rules: ygo-2010
  players: {A: {field: [Arcana Force VII - The Chariot]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, attack: Arcana Force VII - The Chariot, target: Feral Imp}
  - {by: A, activate: Arcana Force VII - The Chariot}
  expect: {illegal: 2}
- title: On tails it changes sides
  rules: ygo-2010
  chance: [tails]
  players: {A: {hand: [Arcana Force VII - The Chariot]}}
  script: [{by: A, summon: Arcana Force VII - The Chariot}]
  expect: {B: {field: [Arcana Force VII - The Chariot]}}
- title: Lent to a monster on tails, its effect makes that one change sides
  rules: ygo-2010
  chance: [tails]
  players:
    A: {hand: [Arcana Force IV - The Emperor], field: [Arcana Call], graveyard: [Arcana Force VII - The Chariot]}
  script: [{by: A, summon: Arcana Force IV - The Emperor}, {by: A, activate: Arcana Call, link: 1}]
  expect: {B: {field: [Arcana Force IV - The Emperor]}}
- title: On heads it does not
  rules: ygo-2010
  chance: [heads]
  players:
    A: {hand: [Arcana Force IV - The Emperor], field: [Arcana Call], graveyard: [Arcana Force VII - The Chariot]}
  script: [{by: A, summon: Arcana Force IV - The Emperor}, {by: A, activate: Arcana Call, link: 1}]
  expect: {A: {field: [Arcana Force IV - The Emperor]}}
- title: Turned face-down in answer, it tosses no coin and stays
  rules: ygo-2010
  chance: [tails]
  players: {A: {hand: [Arcana Force VII - The Chariot], field: [Book of Moon]}}
  script: [{by: A, summon: Arcana Force VII - The Chariot}, {by: A, activate: Book of Moon, link: 2}]
  expect: {A: {field: [{card: Arcana Force VII - The Chariot, position: set}]}}

Arcana Force XIV - Temperance:
- title: It is discarded to spare its player a battle's damage
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {hand: [Arcana Force XIV - Temperance]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Arcana Force XIV - Temperance}]
  expect: {B: {life: 8000, graveyard: [Arcana Force XIV - Temperance]}}
- title: On heads its player's battle damage is halved, even as it falls
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [heads]
  players: {A: {field: [Feral Imp], hand: [Arcana Force XIV - Temperance]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
  - {by: A, summon: Arcana Force XIV - Temperance}
  - {by: A, attack: Arcana Force XIV - Temperance, target: Blue-Eyes White Dragon}
  expect: {A: {life: 7700}}
- title: On heads the opponent's is whole
  rules: ygo-2010
  chance: [heads]
  players: {A: {field: [Feral Imp], hand: [Arcana Force XIV - Temperance]}}
  script: [{by: A, summon: Arcana Force XIV - Temperance}, {by: A, attack: Arcana Force XIV - Temperance}]
  expect: {B: {life: 5600}}
- title: On tails the opponent's is halved, and its player's whole
  rules: ygo-2010
  chance: [tails]
  players:
    A: {field: [Feral Imp, Gemini Elf], hand: [Arcana Force XIV - Temperance]}
    B: {field: [Blue-Eyes White Dragon, Skull Servant]}
  script:
  - {by: A, summon: Arcana Force XIV - Temperance, choose: [Feral Imp]}
  - {by: A, attack: Arcana Force XIV - Temperance, target: Skull Servant}
  - {by: A, attack: Gemini Elf, target: Blue-Eyes White Dragon}
  expect: {B: {life: 6950}, A: {life: 6900}}
- title: There must be damage to spare
  rules: ygo-2010
  players: {A: {field: [Gemini Elf], hand: [Arcana Force XIV - Temperance]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, activate: Arcana Force XIV - Temperance}]
  expect: {illegal: 2}

Arcana Force XVIII - The Moon:
- title: On heads it makes a token in its player's Standby Phase
  rules: ygo-2010
  chance: [heads]
  players:
    A: {field: [Feral Imp, Feral Imp], hand: [Arcana Force XVIII - The Moon], deck: [Petit Moth]}
    B: {deck: [Petit Moth]}
  script: [{by: A, summon: Arcana Force XVIII - The Moon}, {by: A, activate: Arcana Force XVIII - The Moon, turn: 5}]
  expect: {A: {field: [Arcana Force XVIII - The Moon, Moon Token]}}
- title: With no coin it makes none
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Arcana Force XVIII - The Moon]}}
  script: [{by: A, activate: Arcana Force XVIII - The Moon}]
  expect: {illegal: 1}
- title: On tails it gives a monster away, for good
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [tails]
  players:
    A: {field: [Feral Imp, Feral Imp, Gemini Elf], hand: [Arcana Force XVIII - The Moon]}
    B: {field: [Compulsory Evacuation Device], deck: [Petit Moth]}
  script:
  - {by: A, summon: Arcana Force XVIII - The Moon, choose: [Feral Imp, Feral Imp]}
  - {by: A, activate: Arcana Force XVIII - The Moon, choose: [Gemini Elf], at: end_phase}
  - {by: B, activate: Compulsory Evacuation Device, choose: [Arcana Force XVIII - The Moon], turn: 4}
  expect: {B: {field: [Gemini Elf]}}

Arcana Force XXI - The World:
- title: On heads it and another monster pay to skip the opponent's turn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [heads]
  players:
    A: {field: [Feral Imp, Feral Imp, Gemini Elf], hand: [Arcana Force XXI - The World], deck: [Pot of Greed]}
    B: {deck: [Pot of Greed]}
  script:
  - {by: A, summon: Arcana Force XXI - The World, choose: [Feral Imp, Feral Imp]}
  - {by: A, activate: Arcana Force XXI - The World, at: end_phase}
  - {by: A, set: Pot of Greed, turn: 5}
  expect: {A: {field: [Pot of Greed]}, B: {hand: []}}
- title: With no coin it cannot
  rules: ygo-2010
  players: {A: {field: [Arcana Force XXI - The World, Gemini Elf]}}
  script: [{by: A, activate: Arcana Force XXI - The World, at: end_phase}]
  expect: {illegal: 1}
- title: On tails the opponent takes back the top card of their Graveyard
  rules: ygo-2010
  chance: [tails]
  players:
    A: {field: [Feral Imp, Feral Imp], hand: [Arcana Force XXI - The World, Mystical Space Typhoon]}
    B: {field: [Jar of Greed], graveyard: [Gemini Elf], deck: [Pot of Greed]}
  script:
  - {by: A, summon: Arcana Force XXI - The World}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  - {by: B, pass: true, turn: 4, at: main_phase_1}
  expect: {B: {hand: [Pot of Greed, Jar of Greed]}}
- title: On heads they do not
  rules: ygo-2010
  chance: [heads]
  players:
    A: {field: [Feral Imp, Feral Imp], hand: [Arcana Force XXI - The World]}
    B: {graveyard: [Gemini Elf], deck: [Pot of Greed]}
  script: [{by: A, summon: Arcana Force XXI - The World}, {by: B, pass: true, turn: 4, at: main_phase_1}]
  expect: {B: {hand: [Pot of Greed]}}

Arcana Knight Joker:
- title: It discards a card of the same kind to negate what targets it, once a turn
  rules: ygo-2010
  players:
    A: {field: [Arcana Knight Joker], hand: [Pot of Greed, Blue Medicine]}
    B: {field: [Book of Moon, Book of Moon]}
  script:
  - {by: B, activate: Book of Moon}
  - {by: A, activate: Arcana Knight Joker, choose: [Pot of Greed]}
  - {by: B, activate: Book of Moon, link: 1}
  - {by: A, activate: Arcana Knight Joker}
  expect: {illegal: 4, A: {hand: [Blue Medicine]}}
- title: A card of another kind will not do
  rules: ygo-2010
  players: {A: {field: [Arcana Knight Joker], hand: [Jar of Greed]}, B: {field: [Book of Moon]}}
  script: [{by: B, activate: Book of Moon}, {by: A, activate: Arcana Knight Joker}]
  expect: {illegal: 2}
- title: It works in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Arcana Knight Joker], hand: [Pot of Greed]}, B: {field: [Shrink]}}
  script:
  - {by: A, attack: Arcana Knight Joker}
  - {by: B, activate: Shrink, at: damage_step}
  - {by: A, activate: Arcana Knight Joker}
  expect: {B: {life: 4200}}
- title: No substitute makes it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Beastking of the Swamps], field: [Queen's Knight, Jack's Knight], extra: [Arcana Knight Joker]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
