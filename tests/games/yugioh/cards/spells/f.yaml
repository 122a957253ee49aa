Factory of 100 Machines:
- title: A Machine gains 200 for each Morphtronic banished
  rules: ygo-2010
  players:
    A:
      hand: [Factory of 100 Machines]
      field: [Mechanicalchaser]
      graveyard:
      - {card: Morphtronic Radion, monster: {atk: 1000, def: 900, level: 4, type: Thunder, attribute: LIGHT}}
      - {card: Morphtronic Radion, monster: {atk: 1000, def: 900, level: 4, type: Thunder, attribute: LIGHT}}
      - Feral Imp
  script: [{by: A, activate: Factory of 100 Machines}]
  expect: {A: {field: [{card: Mechanicalchaser, atk: 2250}], graveyard: [Factory of 100 Machines, Feral Imp]}}
- title: They are banished even if the target has left
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Factory of 100 Machines]
      field: [Mechanicalchaser]
      graveyard: [{card: Morphtronic Radion, monster: {atk: 1000, def: 900, level: 4, type: Thunder, attribute: LIGHT}}]
    B: {field: [Compulsory Evacuation Device]}
  script: [{by: A, activate: Factory of 100 Machines}, {by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {banished: [Morphtronic Radion]}}

Fairy Meteor Crush:
- title: Two copies pierce once
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {hand: [Fairy Meteor Crush, Fairy Meteor Crush], field: [Gemini Elf]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script:
  - {by: A, activate: Fairy Meteor Crush, target: Gemini Elf}
  - {by: A, activate: Fairy Meteor Crush, target: Gemini Elf}
  - {by: A, attack: Gemini Elf, target: Battle Ox}
  expect: {B: {life: 7100}}
- title: The opponent of its own controller takes the damage
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - {card: Battle Ox, position: defense}
      - {card: Fairy Meteor Crush, position: face_up, equipped_to: A/Gemini Elf}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {A: {life: 7100}, B: {life: 8000}}

Fairy of the Spring:
- title: The card may be Set, but even then not activated
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fairy of the Spring], field: [Feral Imp], graveyard: [Axe of Despair]}, B: {}}
  script: [{by: A, activate: Fairy of the Spring}, {by: A, set: Axe of Despair}, {by: A, activate: Axe of Despair}]
  expect: {illegal: 3}
- title: Another copy may be
  rules: ygo-2005
  players: {A: {hand: [Fairy of the Spring, Axe of Despair], field: [Feral Imp], graveyard: [Axe of Despair]}, B: {}}
  script: [{by: A, activate: Fairy of the Spring}, {by: A, activate: Axe of Despair}]
  expect: {A: {field: [Axe of Despair, {card: Feral Imp, atk: 2300}]}}

Fake Hero:
- title: The HERO cannot attack
  rules: ygo-2010
  players: {A: {hand: [Fake Hero, Elemental HERO Avian]}}
  script: [{by: A, activate: Fake Hero}, {by: A, attack: Elemental HERO Avian}]
  expect: {illegal: 2}
- title: It returns in the End Phase
  rules: ygo-2010
  players: {A: {hand: [Fake Hero, Elemental HERO Avian]}}
  script: [{by: A, activate: Fake Hero}]
  until: next_turn
  expect: {A: {hand: [Elemental HERO Avian]}}

Falling Down:
- title: An Archfiend Spell keeps it, at 800 a turn
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {hand: [Falling Down], field: [{card: Archfiend's Oath, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon], deck: [Pot of Greed]}
  script: [{by: A, activate: Falling Down}]
  until: main_phase_1
  expect: {A: {field: [Falling Down, Archfiend's Oath, Blue-Eyes White Dragon], life: 7200}}
- title: Without an Archfiend it cannot even take one
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Falling Down]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Falling Down}]
  expect: {A: {graveyard: [Falling Down]}, B: {field: [Summoned Skull]}}
- title: It goes with the last Archfiend
  rules: ygo-2005
  players:
    A: {hand: [Falling Down], field: [Summoned Skull]}
    B: {field: [Blue-Eyes White Dragon, Ring of Destruction]}
  script: [{by: A, activate: Falling Down}, {by: B, activate: Ring of Destruction, target: Summoned Skull, link: 1}]
  expect: {A: {field: []}, B: {field: [Blue-Eyes White Dragon]}}
- title: It needs a free zone
  rules: ygo-2005
  players:
    A: {hand: [Falling Down], field: [Summoned Skull, Summoned Skull, Summoned Skull, Summoned Skull, Summoned Skull]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Falling Down}]
  expect: {illegal: 1}

Faustian Bargain:
- title: A Special Summoned monster goes, and a Normal Monster comes
  rules: ygo-2010
  players: {A: {hand: [Faustian Bargain, Feral Imp]}, B: {field: [Blue-Eyes Ultimate Dragon, Gemini Elf]}}
  script: [{by: A, activate: Faustian Bargain}]
  expect: {A: {field: [Feral Imp]}, B: {graveyard: [Blue-Eyes Ultimate Dragon]}}
- title: It needs the Normal Monster
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Faustian Bargain, Summoned Skull]}, B: {field: [Blue-Eyes Ultimate Dragon]}}
  script: [{by: A, activate: Faustian Bargain}]
  expect: {illegal: 1}
- title: A target that is banished instead brings nothing
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Faustian Bargain, Feral Imp]}, B: {field: [Blue-Eyes Ultimate Dragon, Banisher of the Light]}}
  script: [{by: A, activate: Faustian Bargain}]
  expect: {A: {hand: [Feral Imp]}, B: {banished: [Blue-Eyes Ultimate Dragon]}}

Feather Shot:
- title: Avian attacks once for each of its player's monsters
  rules: ygo-2010
  players:
    A: {hand: [Feather Shot], field: [Elemental HERO Avian, Feral Imp]}
    B: {field: [Hinotama Soul, Hinotama Soul, Hinotama Soul]}
  script:
  - {by: A, activate: Feather Shot}
  - {by: A, attack: Elemental HERO Avian, target: Hinotama Soul}
  - {by: A, attack: Elemental HERO Avian, target: Hinotama Soul}
  - {by: A, attack: Elemental HERO Avian, target: Hinotama Soul}
  expect: {B: {life: 7200}, illegal: 4}
- title: It cannot attack directly
  rules: ygo-2010
  players: {A: {hand: [Feather Shot], field: [Elemental HERO Avian]}}
  script: [{by: A, activate: Feather Shot}, {by: A, attack: Elemental HERO Avian}]
  expect: {illegal: 2}
- title: A monster Summoned later cannot attack
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Feather Shot, Feral Imp], field: [Elemental HERO Avian]}}
  script: [{by: A, activate: Feather Shot}, {by: A, summon: Feral Imp}, {by: A, attack: Feral Imp}]
  expect: {illegal: 3}

Fengsheng Mirror:
- title: A Spirit is discarded
  rules: ygo-2005
  players: {A: {hand: [Fengsheng Mirror]}, B: {hand: [Tsukuyomi, Feral Imp]}}
  script: [{by: A, activate: Fengsheng Mirror}]
  expect: {B: {hand: [Feral Imp]}}
- title: Any card in the hand allows it
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fengsheng Mirror]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Fengsheng Mirror}]
  expect: {A: {graveyard: [Fengsheng Mirror]}, B: {hand: [Feral Imp]}}

Field Barrier:
- title: A Field Spell outlasts Heavy Storm
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Field Barrier, Heavy Storm]}, B: {field: [{card: Umi, position: face_up}]}}
  script: [{by: A, activate: Field Barrier}, {by: A, activate: Heavy Storm}]
  expect: {B: {field: [Umi]}, A: {field: []}}
- title: No new one can be activated
  rules: ygo-2010
  players: {A: {hand: [Umi]}, B: {field: [{card: Field Barrier, position: face_up}]}}
  script: [{by: A, activate: Umi}]
  expect: {illegal: 1}
- title: One can be Set only in an empty zone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Umi, Forest]}, B: {field: [{card: Field Barrier, position: face_up}]}}
  script: [{by: A, set: Umi}, {by: A, set: Forest}]
  expect: {A: {field: [Umi]}, illegal: 2}
- title: Its own player is bound as well
  rules: ygo-2010
  players: {A: {hand: [Umi, Forest], field: [{card: Field Barrier, position: face_up}]}}
  script: [{by: A, set: Umi}, {by: A, set: Forest}]
  expect: {A: {field: [Field Barrier, Umi]}, illegal: 2}
- title: A player has only one
  rules: ygo-2010
  players: {A: {hand: [Field Barrier], field: [{card: Field Barrier, position: face_up}]}}
  script: [{by: A, activate: Field Barrier}]
  expect: {illegal: 1}
- title: Mystical Space Typhoon cannot target one
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [{card: Field Barrier, position: face_up}, {card: Umi, position: face_up}]}
  script: [{by: A, activate: Mystical Space Typhoon, target: Umi}]
  expect: {illegal: 1}
- title: Clear World still goes for want of upkeep
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [{card: Clear World, position: face_up}, {card: Field Barrier, position: face_up}]}}
  until: next_turn
  expect: {A: {graveyard: [Clear World]}}

Fiend's Sanctuary:
- title: Its Token cannot attack
  rules: ygo-2010
  players: {A: {hand: [Fiend's Sanctuary], field: [Metal Fiend Token]}}
  script: [{by: A, activate: Fiend's Sanctuary}, {by: A, attack: Metal Fiend Token}]
  expect: {A: {field: [Metal Fiend Token, Metal Fiend Token]}, illegal: 2}
- title: The opponent takes the Token's battle damage
  rules: ygo-2010
  start: {turn: 4, player: B}
  players: {A: {graveyard: [Fiend's Sanctuary], field: [Metal Fiend Token]}, B: {field: [Gemini Elf]}}
  script: [{by: B, attack: Gemini Elf, target: Metal Fiend Token}]
  expect: {A: {life: 8000}, B: {life: 6100}}
- title: The Token costs 1000 in each Standby Phase
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Fiend's Sanctuary], field: [Metal Fiend Token]}}
  script: [{by: A, choose: ['yes']}]
  expect: {A: {life: 7000, field: [Metal Fiend Token]}}

Fifth Hope:
- title: With nothing else it draws three
  rules: ygo-2010
  players:
    A:
      hand: [Fifth Hope]
      graveyard:
      - Elemental HERO Avian
      - Elemental HERO Avian
      - Elemental HERO Avian
      - Elemental HERO Avian
      - Elemental HERO Avian
  script: [{by: A, activate: Fifth Hope}]
  expect: {A: {hand: [Elemental HERO Avian, Elemental HERO Avian, Elemental HERO Avian]}}
- title: With another card it draws two
  rules: ygo-2010
  players:
    A:
      hand: [Fifth Hope]
      field: [Feral Imp]
      graveyard:
      - Elemental HERO Avian
      - Elemental HERO Avian
      - Elemental HERO Avian
      - Elemental HERO Avian
      - Elemental HERO Avian
  script: [{by: A, activate: Fifth Hope}]
  expect: {A: {hand: [Elemental HERO Avian, Elemental HERO Avian]}}

Fighting Spirit:
- title: It gives 300 for each opposing monster, and may go in its monster's place
  rules: ygo-2010
  players:
    A: {hand: [Fighting Spirit], field: [Feral Imp]}
    B: {field: [Summoned Skull, {card: Gemini Elf, position: set}]}
  script:
  - {by: A, activate: Fighting Spirit, target: Feral Imp}
  - {by: A, attack: Feral Imp, target: Summoned Skull, choose: ['yes']}
  expect: {A: {field: [Feral Imp], graveyard: [Fighting Spirit], life: 7400}}

Final Countdown:
- title: You win as the twentieth turn ends
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A:
      hand: [Final Countdown]
      deck:
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
    B:
      deck:
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
  script:
  - {by: A, activate: Final Countdown, choose: [Pot of Greed, Pot of Greed, Pot of Greed]}
  - {by: B, choose: [Pot of Greed], turn: 16}
  - {by: B, choose: [Pot of Greed], turn: 18}
  - {by: B, choose: [Pot of Greed], turn: 20}
  - {by: B, choose: [Pot of Greed], turn: 22}
  until: standby_phase
  expect: {winner: A, A: {life: 6000, deck: [Pot of Greed]}}
- title: Pyro Clock can make two of them end together
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A:
      hand: [Final Countdown]
      deck:
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
    B:
      hand: [Final Countdown]
      field: [Pyro Clock of Destiny]
      deck:
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
  script:
  - {by: A, activate: Final Countdown, choose: [Pot of Greed, Pot of Greed, Pot of Greed]}
  - {by: B, activate: Final Countdown, turn: 4}
  - {by: B, activate: Pyro Clock of Destiny, choose: [B/Final Countdown], link: 1}
  - {by: B, choose: [Pot of Greed], turn: 16}
  - {by: B, choose: [Pot of Greed], turn: 18}
  - {by: B, choose: [Pot of Greed], turn: 20}
  - {by: B, choose: [Pot of Greed], turn: 22}
  until: standby_phase
  expect: {winner: draw}

Final Destiny:
- title: Five discards clear the field
  rules: ygo-2005
  players:
    A: {hand: [Final Destiny, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp], field: [Battle Ox]}
    B: {field: [Mystical Elf, Waboku]}
  script: [{by: A, activate: Final Destiny}]
  expect: {A: {hand: [], field: []}, B: {field: []}}
- title: Four are too few
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Final Destiny, Feral Imp, Feral Imp, Feral Imp, Feral Imp], field: [Battle Ox]}, B: {}}
  script: [{by: A, activate: Final Destiny}]
  expect: {illegal: 1}

Final Flame:
- title: It burns for 600
  rules: ygo-2005
  players: {A: {hand: [Final Flame]}, B: {}}
  script: [{by: A, activate: Final Flame}]
  expect: {B: {life: 7400}}

Final Ritual of the Ancients:
- title: Eight Levels Summon Reshef
  rules: ygo-2005
  players: {A: {hand: [Final Ritual of the Ancients, Reshef the Dark Being, Blue-Eyes White Dragon]}, B: {}}
  script: [{by: A, activate: Final Ritual of the Ancients}]
  expect: {A: {field: [Reshef the Dark Being], graveyard: [Final Ritual of the Ancients, Blue-Eyes White Dragon]}}

Fire Formation - Tenki:
- title: It finds a Level 4 or lower Beast-Warrior, and its player's gain 100 ATK
  rules: ygo-modern
  players:
    A:
      hand: [Fire Formation - Tenki]
      field: [Battle Ox, Feral Imp]
      deck: [Battle Ox, Feral Imp, Manticore of Darkness]
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Fire Formation - Tenki, choose: [true]}]
  expect:
    A: {hand: [Battle Ox], field: [Fire Formation - Tenki, {card: Battle Ox, atk: 1800}, {card: Feral Imp, atk: 1300}]}
    B: {field: [{card: Battle Ox, atk: 1700}]}
- title: It may be activated with nothing to find
  rules: ygo-modern
  players: {A: {hand: [Fire Formation - Tenki]}}
  script: [{by: A, activate: Fire Formation - Tenki}]
  expect: {A: {field: [Fire Formation - Tenki]}}
- title: Destroyed in response, it finds nothing
  rules: ygo-modern
  players: {A: {hand: [Fire Formation - Tenki], deck: [Battle Ox]}, B: {field: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Fire Formation - Tenki, choose: [true]}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {hand: []}}
- title: Only one can be activated in a turn
  rules: ygo-modern
  players: {A: {hand: [Fire Formation - Tenki, Fire Formation - Tenki]}}
  script: [{by: A, activate: Fire Formation - Tenki}, {by: A, activate: Fire Formation - Tenki}]
  expect: {illegal: 2}
- title: A negated activation does not count
  rules: ygo-modern
  players: {A: {hand: [Fire Formation - Tenki, Fire Formation - Tenki]}, B: {field: [Solemn Judgment]}}
  script:
  - {by: A, activate: Fire Formation - Tenki}
  - {by: B, activate: Solemn Judgment}
  - {by: A, activate: Fire Formation - Tenki}
  expect: {A: {field: [Fire Formation - Tenki]}}

Fires of Doomsday:
- title: It makes two Tokens, and allows a Set but no Summon
  rules: ygo-2010
  players: {A: {hand: [Fires of Doomsday, Feral Imp], field: [{card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: Fires of Doomsday}, {by: A, set: Feral Imp}, {by: A, flip: Gemini Elf}]
  expect:
    A:
      field:
      - {card: Doomsday Token, position: defense}
      - {card: Doomsday Token, position: defense}
      - Feral Imp
      - Gemini Elf
    illegal: 3
- title: Not after a Summon
  rules: ygo-2010
  players: {A: {hand: [Fires of Doomsday, Feral Imp]}}
  script: [{by: A, summon: Feral Imp}, {by: A, activate: Fires of Doomsday}]
  expect: {illegal: 2}
- title: A Token is a Tribute only for a DARK monster
  rules: ygo-2010
  players: {A: {graveyard: [Fires of Doomsday], field: [Doomsday Token], hand: [Cyber Dragon, Summoned Skull]}}
  script: [{by: A, summon: Cyber Dragon}]
  expect: {illegal: 1}
- title: For that it serves
  rules: ygo-2010
  players: {A: {graveyard: [Fires of Doomsday], field: [Doomsday Token], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}}

Fissure:
- title: You break a tie
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {hand: [Fissure]}
    B: {field: [Feral Imp, Harpie Lady, Blue-Eyes White Dragon, {card: Skull Servant, position: set}]}
  script: [{by: A, activate: Fissure, choose: [Harpie Lady]}]
  expect: {B: {graveyard: [Harpie Lady]}}
- title: It fails if the weakest is not affected by Spells
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fissure]}, B: {field: [Horus the Black Flame Dragon LV6, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Fissure}]
  expect: {B: {field: [Horus the Black Flame Dragon LV6, Blue-Eyes White Dragon]}}
- title: It cannot be played on a lone Different Dimension Dragon
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fissure]}, B: {field: [Different Dimension Dragon]}}
  script: [{by: A, activate: Fissure}]
  expect: {illegal: 1}
- title: My Body as a Shield can answer it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Fissure]}, B: {field: [Feral Imp, My Body as a Shield]}}
  script: [{by: A, activate: Fissure}, {by: B, activate: My Body as a Shield}]
  expect: {B: {field: [Feral Imp]}}

Flash of the Forbidden Spell:
- title: It destroys five monsters
  rules: ygo-2010
  players:
    A: {hand: [Flash of the Forbidden Spell], field: [Gemini Elf]}
    B: {field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Flash of the Forbidden Spell}]
  expect: {B: {field: []}, A: {field: [Gemini Elf]}}
- title: Four are too few
  rules: ygo-2010
  players: {A: {hand: [Flash of the Forbidden Spell]}, B: {field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Flash of the Forbidden Spell}]
  expect: {illegal: 1}

Flint:
- title: It moves on through the chain when its monster is destroyed
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Flint], field: [Gemini Elf]}, B: {field: [Feral Imp, Battle Ox]}}
  script:
  - {by: A, activate: Flint, target: Feral Imp}
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: A, activate: Flint, target: Battle Ox}
  expect: {B: {field: [{card: Battle Ox, atk: 1400}], life: 7100}}
- title: It stays in the Graveyard if its monster is only returned
  rules: ygo-2005
  players: {A: {hand: [Flint], field: [Gemini Elf, Compulsory Evacuation Device]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, activate: Flint, target: Feral Imp}
  - {by: A, activate: Compulsory Evacuation Device, target: Feral Imp, link: 1}
  expect: {A: {field: [Gemini Elf], graveyard: [Flint, Compulsory Evacuation Device]}}
- title: The monster cannot attack
  rules: ygo-2005
  players: {A: {hand: [Flint], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Flint}, {by: A, attack: Feral Imp}]
  expect: {illegal: 2}
- title: The monster cannot change position
  rules: ygo-2005
  players: {A: {hand: [Flint], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Flint}, {by: A, change_position: Feral Imp}]
  expect: {illegal: 2}

Flint Missile:
- title: It destroys Flint's monster, and may return to the Deck
  rules: ygo-2010
  players: {A: {hand: [Flint Missile]}, B: {field: [Feral Imp, {card: Flint, equipped_to: Feral Imp}]}}
  script: [{by: A, activate: Flint Missile, choose: ['yes']}]
  expect: {A: {deck: [Flint Missile]}, B: {field: []}}
- title: Destroyed in the chain, it cannot return
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Flint Missile]}
    B: {field: [Feral Imp, {card: Flint, equipped_to: Feral Imp}, Mystical Space Typhoon]}
  script: [{by: A, activate: Flint Missile}, {by: B, activate: Mystical Space Typhoon, target: Flint Missile}]
  expect: {A: {graveyard: [Flint Missile]}, B: {field: []}}
- title: It needs a monster with Flint
  rules: ygo-2010
  players: {A: {hand: [Flint Missile]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Flint Missile}]
  expect: {illegal: 1}

Fog Control:
- title: A Cloudian is Tributed for three counters
  rules: ygo-2010
  players: {A: {hand: [Fog Control], field: [Cloudian - Smoke Ball]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Fog Control}]
  expect: {B: {field: [{card: Feral Imp, counters: {fog: 3}}]}, A: {field: []}}

Follow Wind:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Follow Wind], field: [Harpie Lady, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Follow Wind}]
  expect: {A: {field: [Follow Wind, {card: Harpie Lady, atk: 1600, def: 1700}, Giant Soldier of Stone]}}

Foolish Burial Goods:
- title: It sends a Spell or Trap from the Deck to the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Foolish Burial Goods], deck: [Waboku, Feral Imp]}}
  script: [{by: A, activate: Foolish Burial Goods}]
  expect: {A: {graveyard: [Foolish Burial Goods, Waboku]}}
- title: Only one can be activated in a turn
  rules: ygo-modern
  players: {A: {hand: [Foolish Burial Goods, Foolish Burial Goods], deck: [Pot of Greed, Pot of Greed]}}
  script: [{by: A, activate: Foolish Burial Goods}, {by: A, activate: Foolish Burial Goods}]
  expect: {illegal: 2}

Forbidden Chalice:
- title: Its target gains 400 ATK and is negated, in the Damage Step too
  rules: ygo-modern
  players: {A: {hand: [Forbidden Chalice], field: [Jinzo]}, B: {field: [Gemini Elf, Reinforcements]}}
  script:
  - {by: A, attack: Jinzo, target: Gemini Elf}
  - {by: A, activate: Forbidden Chalice, target: Jinzo, at: damage_step}
  - {by: B, activate: Reinforcements, target: Gemini Elf, link: 1}
  expect: {B: {life: 7600}}
- title: Both end with the turn
  rules: ygo-modern
  players: {A: {hand: [Forbidden Chalice]}, B: {field: [Jinzo, Command Knight]}}
  script: [{by: A, activate: Forbidden Chalice, target: Jinzo}]
  until: next_turn
  expect: {B: {field: [{card: Jinzo, atk: 2400}, Command Knight]}}
- title: A Normal Monster may be its target
  rules: ygo-modern
  players: {A: {hand: [Forbidden Chalice], field: [Feral Imp]}}
  script: [{by: A, activate: Forbidden Chalice}]
  expect: {A: {field: [{card: Feral Imp, atk: 1700}]}}

Forbidden Droplet:
- title: For each card sent from the hand or field, a monster is halved and negated
  rules: ygo-modern
  players:
    A: {hand: [Forbidden Droplet, Pot of Greed], field: [Feral Imp]}
    B: {field: [Jinzo, Cannon Soldier, Exiled Force, Jar of Greed], deck: [Feral Imp]}
  script:
  - {by: A, activate: Forbidden Droplet, choose: [Pot of Greed, Feral Imp, Jinzo, Cannon Soldier]}
  - {by: B, activate: Jar of Greed, link: 1}
  expect:
    A: {graveyard: [Forbidden Droplet, Pot of Greed, Feral Imp]}
    B:
      hand: [Feral Imp]
      field: [{card: Jinzo, atk: 1200}, {card: Cannon Soldier, atk: 700}, {card: Exiled Force, atk: 1000}]
- title: Both end with the turn
  rules: ygo-modern
  players: {A: {hand: [Forbidden Droplet, Pot of Greed]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Forbidden Droplet}]
  until: next_turn
  expect: {B: {field: [{card: Command Knight, atk: 1600}]}}
- title: The opponent cannot respond with a kind that was sent
  rules: ygo-modern
  players: {A: {hand: [Forbidden Droplet, Waboku]}, B: {field: [Cannon Soldier, Solemn Judgment]}}
  script: [{by: A, activate: Forbidden Droplet}, {by: B, activate: Solemn Judgment}]
  expect: {illegal: 2}
- title: Another kind may respond
  rules: ygo-modern
  players: {A: {hand: [Forbidden Droplet, Pot of Greed]}, B: {field: [Cannon Soldier, Solemn Judgment]}}
  script: [{by: A, activate: Forbidden Droplet}, {by: B, activate: Solemn Judgment}]
  expect: {B: {field: [{card: Cannon Soldier, atk: 1400}]}}
- title: With fewer monsters left than cards sent, it does nothing
  rules: ygo-modern
  players:
    A: {hand: [Forbidden Droplet, Pot of Greed, Pot of Greed]}
    B: {field: [Cannon Soldier, Exiled Force, Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Forbidden Droplet, choose: [Pot of Greed, Pot of Greed]}
  - {by: B, activate: Compulsory Evacuation Device, target: Exiled Force}
  expect: {B: {field: [{card: Cannon Soldier, atk: 1400}]}}
- title: It can choose a negated monster that has no ATK
  rules: ygo-modern
  players:
    A: {hand: [Forbidden Droplet, Pot of Greed], field: [{card: Skill Drain, position: face_up}]}
    B: {field: [Altergeist Kunquery]}
  script: [{by: A, activate: Forbidden Droplet, choose: [Pot of Greed]}]
  expect: {A: {graveyard: [Forbidden Droplet, Pot of Greed]}}
- title: It needs an Effect Monster to choose
  rules: ygo-modern
  players: {A: {hand: [Forbidden Droplet, Pot of Greed]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Forbidden Droplet}]
  expect: {illegal: 1}
- title: Only one can be activated in a turn
  rules: ygo-modern
  players:
    A: {hand: [Forbidden Droplet, Forbidden Droplet, Pot of Greed, Pot of Greed]}
    B: {field: [Cannon Soldier, Exiled Force]}
  script:
  - {by: A, activate: Forbidden Droplet, choose: [Pot of Greed, done, Cannon Soldier]}
  - {by: A, activate: Forbidden Droplet}
  expect: {illegal: 2}

Forbidden Lance:
- title: Its target loses 800 ATK, and other Spells and Traps pass it by
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [Forbidden Lance, Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Forbidden Lance, target: Gemini Elf}]
  expect: {B: {field: [{card: Gemini Elf, atk: 1100}]}}
- title: A gain from an Equip Spell is lost too
  rules: ygo-modern
  players:
    A:
      hand: [Forbidden Lance]
      field: [Gemini Elf, {card: Axe of Despair, position: face_up, equipped_to: Gemini Elf}]
  script: [{by: A, activate: Forbidden Lance}]
  expect: {A: {field: [{card: Gemini Elf, atk: 1100}, Axe of Despair]}}
- title: A monster's effect still reaches it
  rules: ygo-modern
  players: {A: {hand: [Forbidden Lance], field: [Exiled Force]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Forbidden Lance, target: Gemini Elf}, {by: A, activate: Exiled Force}]
  expect: {B: {field: []}}
- title: Both end with the turn
  rules: ygo-modern
  players:
    A:
      hand: [Forbidden Lance]
      field: [Gemini Elf, {card: Axe of Despair, position: face_up, equipped_to: Gemini Elf}]
  script: [{by: A, activate: Forbidden Lance}]
  until: next_turn
  expect: {A: {field: [{card: Gemini Elf, atk: 2900}, Axe of Despair]}}

Forest:
- title: Its Types gain on both sides
  rules: ygo-2005
  players: {A: {hand: [Forest], field: [Silver Fang, Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Forest}]
  expect:
    A: {field: [Forest, {card: Silver Fang, atk: 1400, def: 1000}, {card: Feral Imp, atk: 1300}]}
    B: {field: [{card: Battle Ox, atk: 1900}]}

Fortress Whale's Oath:
- title: It Summons Fortress Whale
  rules: ygo-2010
  players: {A: {hand: [Fortress Whale's Oath, Fortress Whale, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Fortress Whale's Oath}]
  expect: {A: {field: [Fortress Whale]}}

Fortune's Future:
- title: A banished Lady returns for two draws
  rules: ygo-2010
  players: {A: {hand: [Fortune's Future], banished: [Fortune Lady Light], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Fortune's Future}]
  expect: {A: {graveyard: [Fortune's Future, Fortune Lady Light], hand: [Feral Imp, Feral Imp]}}

Fossil Dig:
- title: It fetches a Dinosaur of Level 6 or lower
  rules: ygo-2010
  players: {A: {hand: [Fossil Dig], deck: [Uraby, Black Tyranno, Feral Imp]}}
  script: [{by: A, activate: Fossil Dig}]
  expect: {A: {hand: [Uraby]}}

Fragrance Storm:
- title: A drawn Plant may be shown for one more draw, and only one
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Fragrance Storm], deck: [Darkworld Thorns, Darkworld Thorns, Feral Imp]}
    B: {field: [Darkworld Thorns]}
  script: [{by: A, activate: Fragrance Storm, choose: ['yes']}]
  expect: {A: {hand: [Darkworld Thorns, Darkworld Thorns]}, B: {graveyard: [Darkworld Thorns]}}
- title: Another card ends it
  rules: ygo-2010
  players: {A: {hand: [Fragrance Storm], field: [Darkworld Thorns], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Fragrance Storm}]
  expect: {A: {hand: [Feral Imp]}}

Frontline Base:
- title: Each copy Summons once
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A:
      hand: [Frontline Base, Y-Dragon Head, Y-Dragon Head, Y-Dragon Head]
      field: [{card: Frontline Base, position: face_up}]
    B: {}
  script:
  - {by: A, activate: Frontline Base}
  - {by: A, activate: Frontline Base}
  - {by: A, activate: Frontline Base}
  - {by: A, activate: Frontline Base}
  expect: {illegal: 4, A: {hand: [Y-Dragon Head]}}

Fuhma Shuriken:
- title: It burns when it follows its Ninja
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fuhma Shuriken], field: [Armed Ninja]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Fuhma Shuriken}, {by: A, attack: Armed Ninja, target: Blue-Eyes White Dragon}]
  expect: {A: {life: 6000}, B: {life: 7300}}

Fulfillment of the Contract:
- title: Its loss banishes the monster with no chain link
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fulfillment of the Contract, Mystical Space Typhoon], graveyard: [Relinquished]}, B: {}}
  script: [{by: A, activate: Fulfillment of the Contract}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect:
    A: {life: 7200, banished: [Relinquished]}
    activations: [{card: Fulfillment of the Contract}, {card: Mystical Space Typhoon}]
- title: The monster must have been Ritual Summoned
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fulfillment of the Contract], graveyard: [{card: Relinquished, proper: false}]}, B: {}}
  script: [{by: A, activate: Fulfillment of the Contract}]
  expect: {illegal: 1}

Fusion Gate:
- title: Its Fusion Summon is a proper one
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A:
      hand: [Fusion Gate, Flame Manipulator, Dark Hole, Premature Burial]
      field: [Masaki the Legendary Swordsman]
      extra: [Flame Swordsman]
    B: {}
  script:
  - {by: A, activate: Fusion Gate}
  - {by: A, activate: Fusion Gate}
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Premature Burial}
  expect:
    A:
      field: [Fusion Gate, Premature Burial, Flame Swordsman]
      banished: [Flame Manipulator, Masaki the Legendary Swordsman]
- title: The opponent may use it in their turn
  rules: ygo-2005
  players:
    A: {hand: [Flame Manipulator, Masaki the Legendary Swordsman], extra: [Flame Swordsman]}
    B: {field: [{card: Fusion Gate, position: face_up}]}
  script: [{by: A, activate: Fusion Gate}]
  expect: {A: {field: [Flame Swordsman]}}
- title: Royal Oppression negates its effect and destroys it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Fusion Gate, position: face_up}], hand: [Robolady, Roboyarou], extra: [Super Robolady]}
    B: {field: [{card: Royal Oppression, position: face_up}]}
  script: [{by: A, activate: Fusion Gate}, {by: B, activate: Royal Oppression}]
  expect: {A: {field: [], hand: [Robolady, Roboyarou], graveyard: [Fusion Gate]}}

Fusion Recovery:
- title: It takes back Polymerization and a substitute that was used
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Fusion Recovery, Polymerization, Elemental HERO Avian, King of the Swamp]
      extra: [Elemental HERO Flame Wingman]
      graveyard: [Feral Imp]
  script: [{by: A, activate: Polymerization}, {by: A, activate: Fusion Recovery, choose: [King of the Swamp]}]
  expect: {A: {hand: [Polymerization, King of the Swamp]}}
- title: A monster that was no material will not do
  rules: ygo-2010
  players: {A: {hand: [Fusion Recovery], graveyard: [Polymerization, Elemental HERO Avian]}}
  script: [{by: A, activate: Fusion Recovery}]
  expect: {illegal: 1}

Fusion Sage:
- title: It finds Polymerization
  rules: ygo-2005
  players: {A: {hand: [Fusion Sage], deck: [Feral Imp, Polymerization]}, B: {}}
  script: [{by: A, activate: Fusion Sage}]
  expect: {A: {hand: [Polymerization]}}

Fusion Sword Murasame Blade:
- title: Heavy Storm leaves it
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fusion Sword Murasame Blade, Heavy Storm], field: [Celtic Guardian]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Fusion Sword Murasame Blade}, {by: A, activate: Heavy Storm}]
  expect: {A: {field: [Fusion Sword Murasame Blade, {card: Celtic Guardian, atk: 2200}]}}
- title: Gearfried cannot destroy it
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fusion Sword Murasame Blade], field: [Gearfried the Iron Knight]}, B: {}}
  script: [{by: A, activate: Fusion Sword Murasame Blade}]
  expect: {A: {field: [Fusion Sword Murasame Blade, {card: Gearfried the Iron Knight, atk: 2600}]}}
- title: It can be destroyed before it has resolved
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fusion Sword Murasame Blade], field: [Celtic Guardian]}, B: {field: [Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Fusion Sword Murasame Blade}
  - {by: B, activate: Mystical Space Typhoon, target: Fusion Sword Murasame Blade}
  expect: {A: {graveyard: [Fusion Sword Murasame Blade]}}
- title: It goes when its monster stops being a Warrior
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A:
      field:
      - Celtic Guardian
      - {card: Fusion Sword Murasame Blade, position: face_up, equipped_to: Celtic Guardian}
      - DNA Surgery
    B: {}
  script: [{by: A, activate: DNA Surgery, choose: [Beast]}]
  expect: {A: {graveyard: [Fusion Sword Murasame Blade]}}
- title: Under Imperial Order it can be destroyed
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {field: [{card: Imperial Order, position: face_up}, Dust Tornado]}
    B: {field: [Celtic Guardian, {card: Fusion Sword Murasame Blade, position: face_up, equipped_to: Celtic Guardian}]}
  script: [{by: A, activate: Dust Tornado, target: Fusion Sword Murasame Blade}]
  expect: {B: {graveyard: [Fusion Sword Murasame Blade]}}

Fusion Weapon:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Fusion Weapon], field: [Flame Swordsman, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Fusion Weapon}]
  expect: {A: {field: [Fusion Weapon, {card: Flame Swordsman, atk: 3300, def: 3100}, Giant Soldier of Stone]}}

Future Fusion:
- title: The old Future Fusion sends the materials at once
  rules: ygo-2010
  players: {A: {hand: [Future Fusion], deck: [Dark Magician, Cyber Dragon, Jinzo], extra: [Chimeratech Overdragon]}}
  script: [{by: A, activate: Future Fusion}]
  expect: {A: {graveyard: [Cyber Dragon, Jinzo]}}
- title: Future Fusion cannot show a monster that only its own procedure Summons
  rules: ygo-2010
  players: {A: {hand: [Future Fusion], deck: [Cyber Dragon, Jinzo], extra: [Chimeratech Fortress Dragon]}}
  script: [{by: A, activate: Future Fusion}]
  expect: {illegal: 1}
- title: The modern Future Fusion sends nothing at once
  rules: ygo-modern
  players: {A: {hand: [Future Fusion], deck: [Dark Magician, Cyber Dragon, Jinzo], extra: [Chimeratech Overdragon]}}
  script: [{by: A, activate: Future Fusion}]
  expect: {A: {graveyard: [], field: [Future Fusion]}}
- title: Future Fusion Summons in the second Standby Phase, and takes its monster with it
  rules: [ygo-2010, ygo-modern]
  players:
    A:
      hand: [Future Fusion, Heavy Storm]
      deck: [Waboku, Waboku, Maryokutai, {card: Zombyra the Dark, monster: {atk: 2100, def: 500}}]
      extra: [The Last Warrior from Another Planet]
    B: {deck: [Waboku, Waboku]}
  script:
    - {by: A, activate: Future Fusion}
    - {by: A, activate: Future Fusion, turn: 7, at: standby_phase}
    - {by: A, activate: Heavy Storm}
  expect:
    A:
      field: []
      graveyard: [Maryokutai, Zombyra the Dark, Future Fusion, Heavy Storm, The Last Warrior from Another Planet]
- title: Future Fusion goes when its monster is destroyed
  rules: ygo-2010
  players:
    A: {hand: [Smashing Ground]}
    B: {field: [Gatling Dragon, {card: Future Fusion, equipped_to: Gatling Dragon}]}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {graveyard: [Gatling Dragon, Future Fusion]}}
- title: Future Fusion Summons another copy if the one that it showed has gone
  rules: ygo-2010
  players:
    A:
      hand: [Future Fusion, Metamorphosis]
      field: [Dark Magician]
      deck: [Waboku, Waboku, Maryokutai, {card: Zombyra the Dark, monster: {atk: 2100, def: 500}}]
      extra: [{card: The Last Warrior from Another Planet, id: shown}, The Last Warrior from Another Planet]
    B: {hand: [Smashing Ground], deck: [Waboku, Waboku]}
  script:
    - {by: A, activate: Future Fusion, choose: [shown]}
    - {by: A, activate: Metamorphosis, choose: [shown]}
    - {by: B, activate: Smashing Ground, turn: 4}
    - {by: A, activate: Future Fusion, turn: 7}
  expect: {A: {field: [Future Fusion, The Last Warrior from Another Planet], extra: []}}
- title: Today it sends in the first Standby Phase, and Summons in the second
  rules: ygo-modern
  shuffle: false
  players:
    A: {hand: [Future Fusion], extra: [Flame Swordsman], deck: [Feral Imp, Feral Imp, Feral Imp, Flame Manipulator, Masaki the Legendary Swordsman]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Future Fusion}, {by: A, summon: Feral Imp, turn: 7}]
  expect:
    A: {graveyard: [Flame Manipulator, Masaki the Legendary Swordsman], field: [Future Fusion, Flame Swordsman, Feral Imp]}
    activations: [{card: Future Fusion}, {card: Future Fusion}, {card: Future Fusion}]

Future Visions:
- title: A Normal Summoned monster is banished until its player's next Standby Phase
  rules: ygo-2010
  players: {A: {hand: [Future Visions, Feral Imp]}, B: {deck: [Feral Imp]}}
  script:
  - {by: A, activate: Future Visions}
  - {by: A, summon: Feral Imp}
  - {by: B, pass: true, turn: 4, at: main_phase_1}
  expect: {A: {banished: [Feral Imp]}}
- title: It returns in Attack Position, and that is no Summon
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Feral Imp], deck: [Feral Imp]}
    B: {field: [{card: Future Visions, position: face_up}, Torrential Tribute], deck: [Feral Imp]}
  script: [{by: A, summon: Feral Imp}, {by: B, activate: Torrential Tribute, turn: 5, at: standby_phase}]
  expect: {A: {field: [{card: Feral Imp, position: attack}]}, illegal: 2}
- title: One turned face-down is banished all the same
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Feral Imp, Book of Moon]}, B: {field: [{card: Future Visions, position: face_up}]}}
  script: [{by: A, summon: Feral Imp}, {by: A, activate: Book of Moon, link: 2}]
  expect: {A: {banished: [Feral Imp]}}
- title: It does not return once this card has gone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Feral Imp, Mystical Space Typhoon], deck: [Feral Imp]}
    B: {field: [{card: Future Visions, position: face_up}], deck: [Feral Imp]}
  script:
  - {by: A, summon: Feral Imp}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  - {by: A, pass: true, turn: 5, at: main_phase_1}
  expect: {A: {banished: [Feral Imp]}}
- title: With nothing to return it makes no link
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [{card: Future Visions, position: face_up}]}}
  until: main_phase_1
  expect: {activations: []}
- title: The opponent's monster waits for the opponent's Standby Phase
  rules: ygo-2010
  players:
    A: {field: [{card: Future Visions, position: face_up}], deck: [Feral Imp]}
    B: {hand: [Feral Imp], deck: [Feral Imp]}
  script: [{by: B, summon: Feral Imp, turn: 4}, {by: A, pass: true, turn: 5, at: main_phase_1}]
  expect: {B: {banished: [Feral Imp]}}
- title: With too few zones the monster goes to the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [{card: Future Visions, position: face_up}, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
      hand: [Feral Imp, Gilasaurus]
      deck: [Feral Imp]
    B: {deck: [Feral Imp]}
  script:
  - {by: A, summon: Feral Imp}
  - {by: A, special_summon: Gilasaurus}
  - {by: A, pass: true, turn: 5, at: main_phase_1}
  expect: {A: {graveyard: [Feral Imp]}}
