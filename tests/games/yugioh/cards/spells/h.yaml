H - Heated Heart:
- title: It gives 500 and piercing for the turn
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [H - Heated Heart]}
    B: {field: [{card: Giant Soldier of Stone, position: defense}]}
  script: [{by: A, activate: H - Heated Heart}, {by: A, attack: Battle Ox, target: Giant Soldier of Stone}]
  until: next_turn
  expect: {A: {field: [{card: Battle Ox, atk: 1700}]}, B: {life: 7800}}

Hamburger Recipe:
- title: Six Levels make Hungry Burger
  rules: ygo-2005
  players: {A: {hand: [Hamburger Recipe, Hungry Burger, Ushi Oni]}}
  script: [{by: A, activate: Hamburger Recipe}]
  expect: {A: {field: [Hungry Burger], graveyard: [Hamburger Recipe, Ushi Oni]}}
- title: Five Levels are too few
  rules: ygo-2005
  players: {A: {hand: [Hamburger Recipe, Hungry Burger, Trent]}}
  script: [{by: A, activate: Hamburger Recipe}]
  expect: {illegal: 1}

Hammer Shot:
- title: It goes by the ATK at resolution, on either side, and ignores defenders
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [Hammer Shot], field: [Battle Ox]}
    B: {field: [Gemini Elf, {card: Big Koala, position: defense}, Rush Recklessly]}
  script: [{by: A, activate: Hammer Shot}, {by: B, activate: Rush Recklessly, target: Battle Ox}]
  expect: {A: {field: []}, B: {field: [Gemini Elf, Big Koala]}}

Hand Destruction:
- title: It may be activated while cards are banished instead
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Banisher of the Light]
      hand: [Hand Destruction, Battle Ox, Battle Ox]
      deck: [Pot of Greed, Pot of Greed]
    B: {hand: [Gemini Elf, Gemini Elf], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Hand Destruction}]
  expect:
    A: {hand: [Pot of Greed, Pot of Greed]}
    B: {hand: [Feral Imp, Feral Imp], banished: [Gemini Elf, Gemini Elf]}
- title: It does not count itself in your hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Hand Destruction, Battle Ox], deck: [Pot of Greed, Pot of Greed]}
    B: {hand: [Gemini Elf, Gemini Elf], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Hand Destruction}]
  expect: {illegal: 1}
- title: If a hand is too small by then, nothing happens
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Hand Destruction, Battle Ox, Battle Ox], deck: [Pot of Greed, Pot of Greed]}
    B: {hand: [Gemini Elf, Hanewata], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Hand Destruction}, {by: B, activate: Hanewata}]
  expect: {A: {hand: [Battle Ox, Battle Ox]}, B: {hand: [Gemini Elf]}}
- title: Each Deck needs two cards
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Hand Destruction, Battle Ox, Battle Ox], deck: [Pot of Greed, Pot of Greed]}
    B: {hand: [Gemini Elf, Gemini Elf], deck: [Feral Imp]}
  script: [{by: A, activate: Hand Destruction}]
  expect: {illegal: 1}

Harpie's Feather Duster:
- title: It clears only the opponent's back row
  rules: ygo-2005
  players:
    A: {hand: [Harpie's Feather Duster], field: [Waboku]}
    B: {field: [Gemini Elf, Waboku, {card: Toon World, position: face_up}]}
  script: [{by: A, activate: Harpie's Feather Duster}]
  expect: {A: {field: [Waboku]}, B: {field: [Gemini Elf]}}

Harpies' Hunting Ground:
- title: The Harpie's player picks, and gains from the opponent's field
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Harpie Lady]}, B: {field: [{card: Harpies' Hunting Ground, position: face_up}, Waboku]}}
  script: [{by: A, summon: Harpie Lady, choose: [Waboku]}]
  expect: {A: {field: [{card: Harpie Lady, atk: 1500, def: 1600}]}, B: {field: [Harpies' Hunting Ground]}}
- title: With nothing else there it destroys itself
  rules: ygo-2005
  players: {A: {hand: [Harpies' Hunting Ground, Harpie Lady]}}
  script: [{by: A, activate: Harpies' Hunting Ground}, {by: A, summon: Harpie Lady}]
  expect: {A: {field: [{card: Harpie Lady, atk: 1300}]}}
- title: A Flip Summon does not set it off
  rules: ygo-2005
  players: {A: {field: [{card: Harpies' Hunting Ground, position: face_up}, {card: Harpie Lady, position: set}]}}
  script: [{by: A, flip: Harpie Lady}]
  expect: {A: {field: [Harpies' Hunting Ground, Harpie Lady]}}

Heart of Clear Water:
- title: It may be put on a strong monster, and falls off
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Heart of Clear Water], field: [Gemini Elf]}}
  script: [{by: A, activate: Heart of Clear Water}]
  expect: {A: {field: [Gemini Elf], graveyard: [Heart of Clear Water]}}
- title: The monster survives a battle, and its player takes the damage
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Kozaky, {card: Heart of Clear Water, position: face_up, equipped_to: Kozaky}]}
  script: [{by: A, attack: Gemini Elf, target: Kozaky}]
  expect: {B: {life: 6500, field: [Kozaky, Heart of Clear Water]}}
- title: It stops Tribute to The Doomed
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [Tribute to The Doomed, Pot of Greed]}
    B: {field: [Kozaky, {card: Heart of Clear Water, position: face_up, equipped_to: Kozaky}]}
  script: [{by: A, activate: Tribute to The Doomed}]
  expect: {B: {field: [Kozaky, Heart of Clear Water]}}
- title: It does not stop Smashing Ground
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [Smashing Ground]}
    B: {field: [Kozaky, {card: Heart of Clear Water, position: face_up, equipped_to: Kozaky}]}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {field: []}}
- title: The monster outlives Premature Burial
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial, Heart of Clear Water, Mystical Space Typhoon], graveyard: [Kozaky]}}
  script:
  - {by: A, activate: Premature Burial}
  - {by: A, activate: Heart of Clear Water}
  - {by: A, activate: Mystical Space Typhoon, target: Premature Burial, link: 1}
  expect: {A: {field: [Kozaky, Heart of Clear Water]}}
- title: And Call of the Haunted
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [Heart of Clear Water, Mystical Space Typhoon], field: [Call of the Haunted], graveyard: [Kozaky]}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: A, activate: Heart of Clear Water}
  - {by: A, activate: Mystical Space Typhoon, target: Call of the Haunted, link: 1}
  expect: {A: {field: [Kozaky, Heart of Clear Water]}}
- title: Spirit Reaper still destroys itself
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Heart of Clear Water], field: [Spirit Reaper]}}
  script: [{by: A, activate: Heart of Clear Water}]
  expect: {A: {field: []}}
- title: Injection Fairy Lily's gain destroys it at once
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A:
      field: [Injection Fairy Lily, {card: Heart of Clear Water, position: face_up, equipped_to: Injection Fairy Lily}]
    B: {field: [{card: Big, monster: {atk: 4000, def: 0}}]}
  script: [{by: A, attack: Injection Fairy Lily, target: Big}, {by: A, activate: Injection Fairy Lily}]
  expect: {A: {field: []}}

Heart of the Underdog:
- title: Its own draw sets it off again, until something else comes
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [{card: Heart of the Underdog, position: face_up}], deck: [Gemini Elf, Battle Ox, Sangan, Feral Imp]}
  script:
  - {by: A, activate: Heart of the Underdog}
  - {by: A, activate: Heart of the Underdog}
  - {by: A, activate: Heart of the Underdog}
  expect: {illegal: 3, A: {hand: [Gemini Elf, Battle Ox, Sangan]}}
- title: A Normal Monster drawn above link 1 misses the timing
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A:
      field: [{card: Heart of the Underdog, position: face_up}, {card: Heart of the Underdog, position: face_up}]
      deck: [Gemini Elf, Battle Ox, Sangan, Feral Imp]
  script:
  - {by: A, activate: Heart of the Underdog}
  - {by: A, activate: Heart of the Underdog}
  - {by: A, activate: Heart of the Underdog}
  expect: {illegal: 3, A: {hand: [Gemini Elf, Battle Ox, Sangan]}}
- title: A draw in the Main Phase does not count
  rules: ygo-2005
  players: {A: {hand: [Heart of the Underdog, Pot of Greed], deck: [Gemini Elf, Battle Ox, Feral Imp]}}
  script:
  - {by: A, activate: Heart of the Underdog}
  - {by: A, activate: Pot of Greed}
  - {by: A, activate: Heart of the Underdog}
  expect: {illegal: 3, A: {hand: [Gemini Elf, Battle Ox]}}
- title: Nor does one in the opponent's Draw Phase
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {deck: [Gemini Elf]}
    B: {field: [{card: Heart of the Underdog, position: face_up}, Legacy of Yata-Garasu], deck: [Gemini Elf, Battle Ox]}
  script: [{by: B, activate: Legacy of Yata-Garasu, at: draw_phase}, {by: B, activate: Heart of the Underdog}]
  expect: {illegal: 2, B: {hand: [Gemini Elf]}}
- title: Several Normal Monsters drawn at once give one draw
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  start: {at: draw_phase}
  shuffle: false
  players:
    A:
      field: [{card: Heart of the Underdog, position: face_up}, Reload]
      hand: [Gemini Elf]
      deck: [Battle Ox, Sangan, Feral Imp]
  script:
  - {by: A, activate: Reload}
  - {by: A, activate: Heart of the Underdog}
  - {by: A, activate: Heart of the Underdog}
  expect: {illegal: 3, A: {hand: [Gemini Elf, Battle Ox, Sangan]}}
- title: Drop Off takes the shown monster but not the extra draw
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [{card: Heart of the Underdog, position: face_up}], deck: [Gemini Elf, Pot of Greed]}
    B: {field: [Drop Off]}
  script: [{by: A, activate: Heart of the Underdog}, {by: B, activate: Drop Off}]
  expect: {A: {hand: [Pot of Greed], graveyard: [Gemini Elf]}}

Heavy Storm:
- title: A Field Spell goes with the rest
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm], field: [Waboku]}, B: {field: [{card: Necrovalley, position: face_up}, Gemini Elf]}}
  script: [{by: A, activate: Heavy Storm}]
  expect: {A: {field: []}, B: {field: [Gemini Elf]}}

Herculean Power:
- title: Facing a monster with none of yours, you Summon a small Gemini
  rules: ygo-2010
  players: {A: {hand: [Herculean Power, Dark Valkyria, Doom Shaman]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Herculean Power}, {by: A, activate: Herculean Power}]
  expect: {A: {field: [Herculean Power, Dark Valkyria]}}
- title: It fails if the opponent's monster has gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Herculean Power, position: face_up}], hand: [Dark Valkyria]}
    B: {field: [Battle Ox, Compulsory Evacuation Device]}
  script: [{by: A, activate: Herculean Power}, {by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {hand: [Dark Valkyria]}}
- title: Not while you control a monster
  rules: ygo-2010
  players:
    A: {field: [{card: Herculean Power, position: face_up}, Battle Ox], hand: [Dark Valkyria]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Herculean Power}]
  expect: {illegal: 1}
- title: It works once a turn
  rules: ygo-2010
  players:
    A: {field: [{card: Herculean Power, position: face_up}, Compulsory Evacuation Device], hand: [Dark Valkyria]}
    B: {field: [Battle Ox]}
  script:
    - {by: A, activate: Herculean Power}
    - {by: A, activate: Compulsory Evacuation Device, target: Dark Valkyria, at: battle_phase}
    - {by: A, activate: Herculean Power}
  expect: {illegal: 3}

Hero Flash!!:
- title: The four letters call a Normal HERO, and those on the field attack directly
  rules: ygo-2010
  players:
    A:
      field: [Elemental HERO Avian]
      hand: [Hero Flash!!]
      graveyard: [H - Heated Heart, E - Emergency Call, R - Righteous Justice, O - Oversoul]
      deck: [Elemental HERO Sparkman]
    B: {field: [Blue-Eyes White Dragon]}
  script:
  - {by: A, activate: Hero Flash!!}
  - {by: A, attack: Elemental HERO Avian}
  - {by: A, attack: Elemental HERO Sparkman}
  expect: {A: {graveyard: [Hero Flash!!]}, B: {life: 5400}}
- title: A HERO that comes later cannot
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Hero Flash!!, Elemental HERO Avian]
      graveyard: [H - Heated Heart, E - Emergency Call, R - Righteous Justice, O - Oversoul]
      deck: [Elemental HERO Sparkman]
    B: {field: [Blue-Eyes White Dragon]}
  script:
  - {by: A, activate: Hero Flash!!}
  - {by: A, summon: Elemental HERO Avian}
  - {by: A, attack: Elemental HERO Avian}
  expect: {illegal: 3}

Hero Heart:
- title: It halves only the ATK of the moment, and gives two attacks
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Sparkman], hand: [Hero Heart, Axe of Despair]}}
  script:
    - {by: A, activate: Hero Heart}
    - {by: A, activate: Axe of Despair}
    - {by: A, attack: Elemental HERO Sparkman}
    - {by: A, attack: Elemental HERO Sparkman}
  expect: {B: {life: 4400}}

Hero Mask:
- title: Your monster takes the name of the HERO that is sent
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Hero Mask], deck: [Elemental HERO Avian]}}
  script: [{by: A, activate: Hero Mask}]
  expect: {A: {field: [{card: Battle Ox, name: Elemental HERO Avian}], graveyard: [Hero Mask, Elemental HERO Avian]}}

HERO's Bond:
- title: Any face-up HERO lets two small Elemental HEROes in
  rules: ygo-2010
  players:
    A: {hand: [HERO's Bond, Elemental HERO Avian, Elemental HERO Sparkman]}
    B: {field: [Destiny HERO - Dunker]}
  script: [{by: A, activate: HERO's Bond}]
  expect: {A: {field: [Elemental HERO Avian, Elemental HERO Sparkman]}}
- title: It needs that HERO
  rules: ygo-2010
  players: {A: {hand: [HERO's Bond, Elemental HERO Avian, Elemental HERO Sparkman]}}
  script: [{by: A, activate: HERO's Bond}]
  expect: {illegal: 1}

Hidden Armory:
- title: Your top card pays for an Equip Spell, which may be that card
  rules: ygo-2010
  players: {A: {hand: [Hidden Armory], deck: [Axe of Despair, Horn of Light]}}
  script: [{by: A, activate: Hidden Armory, choose: [Horn of Light]}]
  expect: {A: {hand: [Horn of Light], graveyard: [Axe of Despair, Hidden Armory]}}
- title: You cannot Normal Summon afterwards
  rules: ygo-2010
  players: {A: {hand: [Hidden Armory, Battle Ox], deck: [Pot of Greed, Axe of Despair]}}
  script: [{by: A, activate: Hidden Armory}, {by: A, summon: Battle Ox}]
  expect: {illegal: 2}
- title: Nor Set a monster
  rules: ygo-2010
  players: {A: {hand: [Hidden Armory, Battle Ox], deck: [Pot of Greed, Axe of Despair]}}
  script: [{by: A, activate: Hidden Armory}, {by: A, set: Battle Ox}]
  expect: {illegal: 2}
- title: It is too late after a Set
  rules: ygo-2010
  players: {A: {hand: [Hidden Armory, Battle Ox], deck: [Pot of Greed, Axe of Despair]}}
  script: [{by: A, set: Battle Ox}, {by: A, activate: Hidden Armory}]
  expect: {illegal: 2}

Hieroglyph Lithograph:
- title: It leaves the field, and its player keeps seven cards
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A:
      hand:
      - Hieroglyph Lithograph
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
  script: [{by: A, activate: Hieroglyph Lithograph}]
  until: next_turn
  expect:
    A:
      life: 7000
      field: []
      hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
- title: It does not undo an earlier Infinite Cards
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A:
      hand:
      - Hieroglyph Lithograph
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
    B: {field: [{card: Infinite Cards, position: face_up}]}
  script: [{by: A, activate: Hieroglyph Lithograph}]
  until: next_turn
  expect: {A: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}

Hinotama:
- title: It deals 500
  rules: ygo-2005
  players: {A: {hand: [Hinotama]}}
  script: [{by: A, activate: Hinotama}]
  expect: {B: {life: 7500}}

Horn of Light:
- title: It gives DEF
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Horn of Light], field: [Gemini Elf]}}
  script: [{by: A, activate: Horn of Light}]
  expect: {A: {field: [Horn of Light, {card: Gemini Elf, atk: 1900, def: 1700}]}}
- title: It may be bought back
  rules: [ygo-2005, ygo-modern]
  players:
    A: {field: [Gemini Elf, {card: Horn of Light, position: face_up, equipped_to: Gemini Elf}], deck: [Battle Ox]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: B, activate: Mystical Space Typhoon, target: Horn of Light}, {by: A, activate: Horn of Light}]
  expect: {A: {life: 7500, deck: [Horn of Light, Battle Ox]}}
- title: After a Tribute it resolves before Sangan
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [Jinzo], field: [Sangan, {card: Horn of Light, position: face_up, equipped_to: Sangan}], deck: [Kozaky]}
  script: [{by: A, summon: Jinzo}, {by: A, activate: Sangan, link: 1}, {by: A, activate: Horn of Light, link: 2}]
  expect: {A: {hand: [Kozaky], deck: [Horn of Light]}}

Horn of the Unicorn:
- title: It gives 700
  rules: ygo-2005
  players: {A: {hand: [Horn of the Unicorn], field: [Gemini Elf]}}
  script: [{by: A, activate: Horn of the Unicorn}]
  expect: {A: {field: [Horn of the Unicorn, {card: Gemini Elf, atk: 2600, def: 1600}]}}
- title: It is the next draw after its monster dies
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, {card: Horn of the Unicorn, position: face_up, equipped_to: Feral Imp}], deck: [Battle Ox]}
    B: {field: [Big Koala], deck: [Gemini Elf]}
  script: [{by: A, attack: Feral Imp, target: Big Koala}, {by: A, go: end_phase, turn: 5}]
  expect: {A: {hand: [Horn of the Unicorn]}}

Hydro Pressure Cannon:
- title: Its monster's victory costs the opponent a card
  rules: ygo-2010
  players:
    A: {field: [{card: Drop, monster: {atk: 1500, def: 0, attribute: WATER, level: 3}}], hand: [Hydro Pressure Cannon]}
    B: {field: [Feral Imp], hand: [Pot of Greed]}
  script: [{by: A, activate: Hydro Pressure Cannon}, {by: A, attack: Drop, target: Feral Imp}]
  expect: {B: {graveyard: [Feral Imp, Pot of Greed]}}
- title: Level 4 is too high
  rules: ygo-2010
  players: {A: {field: [7 Colored Fish], hand: [Hydro Pressure Cannon]}}
  script: [{by: A, activate: Hydro Pressure Cannon}]
  expect: {illegal: 1}
