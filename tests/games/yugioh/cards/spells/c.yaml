Call of the Mummy:
- title: A second copy finds a monster in its way
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Vampire Lord, Skull Servant]
      field: [{card: Call of the Mummy, position: face_up}, {card: Call of the Mummy, position: face_up}]
    B: {}
  script: [{by: A, activate: Call of the Mummy, choose: [Vampire Lord]}, {by: A, activate: Call of the Mummy}]
  expect: {illegal: 2}
- title: Destroyed in the chain, it Summons nothing
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Skull Servant], field: [{card: Call of the Mummy, position: face_up}]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Call of the Mummy}, {by: B, activate: Mystical Space Typhoon, target: Call of the Mummy}]
  expect: {A: {hand: [Skull Servant], field: []}}
- title: Once a turn
  rules: ygo-2005
  players: {A: {hand: [{card: Call of the Mummy, id: it}, Skull Servant, Skull Servant, Dark Hole]}, B: {}}
  script: [{by: A, activate: it}, {by: A, activate: it}, {by: A, activate: Dark Hole}, {by: A, activate: it}]
  expect: {illegal: 4}

Called by the Grave:
- title: It banishes a monster, and negates what that activated
  rules: ygo-modern
  players: {A: {field: [Exiled Force]}, B: {field: [Called by the Grave, Feral Imp]}}
  script: [{by: A, activate: Exiled Force, target: Feral Imp}, {by: B, activate: Called by the Grave}]
  expect: {A: {banished: [Exiled Force]}, B: {field: [Feral Imp]}}
- title: It negates namesakes on both fields, into the next turn
  rules: ygo-modern
  players: {A: {hand: [Called by the Grave], field: [Command Knight]}, B: {graveyard: [Command Knight]}}
  script: [{by: A, activate: Called by the Grave}]
  until: next_turn
  expect: {A: {field: [{card: Command Knight, atk: 1200}]}}
- title: That ends with the next turn
  rules: ygo-modern
  players:
    A: {hand: [Called by the Grave], field: [Command Knight]}
    B: {graveyard: [Command Knight], deck: [Feral Imp]}
  script: [{by: A, activate: Called by the Grave}, {by: B, go: end_phase, turn: 4}]
  until: next_turn
  expect: {A: {field: [{card: Command Knight, atk: 1600}]}}
- title: With its target gone it negates nothing
  rules: ygo-modern
  players: {A: {hand: [Called by the Grave, D.D. Crow], field: [Command Knight]}, B: {graveyard: [Command Knight]}}
  script: [{by: A, activate: Called by the Grave}, {by: A, activate: D.D. Crow, link: 2}]
  expect: {A: {field: [{card: Command Knight, atk: 1600}]}}
- title: It needs a monster in the opponent's Graveyard
  rules: ygo-modern
  players: {A: {hand: [Called by the Grave], graveyard: [Feral Imp]}, B: {graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Called by the Grave}]
  expect: {illegal: 1}

Card Destruction:
- title: You must be able to draw
  rules: ygo-2010
  players: {A: {hand: [Card Destruction, Feral Imp]}, B: {hand: [Feral Imp], deck: [Gemini Elf]}}
  script: [{by: A, activate: Card Destruction}]
  expect: {illegal: 1}
- title: An opponent who cannot draw loses
  rules: [ygo-2005, ygo-2010]
  players: {A: {hand: [Card Destruction, Feral Imp], deck: [Gemini Elf]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Card Destruction}]
  expect: {winner: A}
- title: Cards are drawn although the discards are banished
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Card Destruction, Feral Imp], deck: [Pot of Greed]}
    B: {field: [Banisher of the Light], hand: [Battle Ox], deck: [Pot of Greed]}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {hand: [Pot of Greed]}, B: {hand: [Pot of Greed], banished: [Battle Ox]}}
- title: Protector of the Sanctuary forbids it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Card Destruction, Feral Imp], deck: [Mystical Elf], field: [Protector of the Sanctuary]}
    B: {hand: [Pot of Greed], deck: [Mystical Elf]}
  script: [{by: A, activate: Card Destruction}]
  expect: {illegal: 1}

Card of Demise:
- title: It draws up to three cards, and the opponent takes no damage
  rules: ygo-modern
  players: {A: {hand: [Card of Demise, Sparks], field: [Gemini Elf], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Card of Demise}, {by: A, activate: Sparks}, {by: A, attack: Gemini Elf}]
  expect: {A: {hand: [Feral Imp, Feral Imp]}, B: {life: 8000}}
- title: The hand is sent to the Graveyard in the End Phase
  rules: ygo-modern
  players: {A: {hand: [Card of Demise], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Card of Demise}]
  until: next_turn
  expect: {A: {hand: [], graveyard: [Card of Demise, Feral Imp, Feral Imp, Feral Imp]}}
- title: It needs fewer than three other cards in the hand
  rules: ygo-modern
  players: {A: {hand: [Card of Demise, Gemini Elf, Gemini Elf, Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, activate: Card of Demise}]
  expect: {illegal: 1}
- title: With a hand that has grown in response, it draws nothing
  rules: ygo-modern
  players:
    A:
      hand: [Card of Demise, Gemini Elf, Gemini Elf]
      field: [Reckless Greed]
      deck: [Feral Imp, Feral Imp, Battle Ox, Battle Ox]
  script: [{by: A, activate: Card of Demise}, {by: A, activate: Reckless Greed}]
  expect: {A: {deck: [Battle Ox, Battle Ox]}}
- title: It cannot follow a Special Summon
  rules: ygo-modern
  players:
    A: {hand: [Card of Demise, Monster Reborn], graveyard: [Gemini Elf], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Card of Demise}]
  expect: {illegal: 2}
- title: No Special Summon can follow it
  rules: ygo-modern
  players:
    A: {hand: [Card of Demise, Monster Reborn], graveyard: [Gemini Elf], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Card of Demise}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 2}
- title: Only one can be activated in a turn
  rules: ygo-modern
  players: {A: {hand: [Card of Demise, Card of Demise], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Card of Demise}, {by: A, activate: Card of Demise}]
  expect: {illegal: 2}

Card of Safe Return:
- title: You draw for your own revival
  rules: ygo-2005
  players: {A: {hand: [Card of Safe Return, Premature Burial], graveyard: [Feral Imp], deck: [Pot of Greed]}, B: {}}
  script:
  - {by: A, activate: Card of Safe Return}
  - {by: A, activate: Premature Burial}
  - {by: A, activate: Card of Safe Return}
  expect: {A: {hand: [Pot of Greed]}}
- title: You draw when the opponent takes from your Graveyard
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Autonomous Action Unit]}
    B: {field: [{card: Card of Safe Return, position: face_up}], graveyard: [Feral Imp], deck: [Pot of Greed]}
  script: [{by: A, activate: Autonomous Action Unit}, {by: B, activate: Card of Safe Return}]
  expect: {B: {hand: [Pot of Greed]}}
- title: Not for the other Graveyard
  rules: ygo-2005
  players:
    A: {hand: [Premature Burial], graveyard: [Feral Imp]}
    B: {field: [{card: Card of Safe Return, position: face_up}], deck: [Pot of Greed]}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: Card of Safe Return}]
  expect: {illegal: 2}

Card of Sanctity:
- title: Hand and field are banished for two cards
  rules: [ygo-2005, ygo-modern]
  players:
    A: {hand: [Card of Sanctity, Feral Imp], field: [Battle Ox], deck: [Mystical Elf, Mystical Elf, Mystical Elf]}
    B: {}
  script: [{by: A, activate: Card of Sanctity}]
  expect: {A: {hand: [Mystical Elf, Mystical Elf], banished: [Feral Imp, Battle Ox], graveyard: [Card of Sanctity]}}
- title: One other card anywhere is enough
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Card of Sanctity], field: [Waboku], deck: [Mystical Elf, Mystical Elf]}, B: {}}
  script: [{by: A, activate: Card of Sanctity}]
  expect: {A: {hand: [Mystical Elf, Mystical Elf], banished: [Waboku]}}
- title: Alone it cannot be activated
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Card of Sanctity], deck: [Mystical Elf, Mystical Elf]}, B: {}}
  script: [{by: A, activate: Card of Sanctity}]
  expect: {illegal: 1}
- title: It needs two cards to draw
  rules: ygo-2005
  players: {A: {hand: [Card of Sanctity, Feral Imp], deck: [Mystical Elf]}, B: {}}
  script: [{by: A, activate: Card of Sanctity}]
  expect: {illegal: 1}
- title: Today it needs a card in the hand
  rules: ygo-modern
  players: {A: {hand: [Card of Sanctity], field: [Waboku], deck: [Mystical Elf, Mystical Elf]}, B: {}}
  script: [{by: A, activate: Card of Sanctity}]
  expect: {illegal: 1}
- title: Today it needs a card on the field
  rules: ygo-modern
  players: {A: {hand: [Card of Sanctity, Feral Imp], deck: [Mystical Elf, Mystical Elf]}, B: {}}
  script: [{by: A, activate: Card of Sanctity}]
  expect: {illegal: 1}

Card Shuffle:
- title: It costs 300, once a turn
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Card Shuffle], deck: [Feral Imp, Battle Ox]}, B: {deck: [Feral Imp, Battle Ox]}}
  script:
  - {by: A, activate: Card Shuffle}
  - {by: A, activate: Card Shuffle, choose: [2]}
  - {by: A, activate: Card Shuffle, choose: [1]}
  expect: {illegal: 3, A: {life: 7700}}

Centrifugal Field:
- title: Each owner gets one material back
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Centrifugal Field, Dark Hole]
      field: [Flame Swordsman, Flame Swordsman]
      graveyard: [Flame Manipulator, Masaki the Legendary Swordsman]
    B: {field: [Flame Swordsman], graveyard: [Flame Manipulator, Feral Imp]}
  script: [{by: A, activate: Centrifugal Field}, {by: A, activate: Dark Hole, choose: [Flame Manipulator]}]
  expect: {A: {field: [Centrifugal Field, Flame Manipulator]}, B: {field: [Flame Manipulator]}}
- title: A loss in battle gives nothing
  rules: ygo-2005
  players:
    A: {field: [{card: Centrifugal Field, position: face_up}, Flame Swordsman], graveyard: [Flame Manipulator]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: Flame Swordsman, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [Centrifugal Field]}}

Cestus of Dagla:
- title: Each copy heals the whole damage
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cestus of Dagla, Cestus of Dagla], field: [Petit Angel]}, B: {}}
  script: [{by: A, activate: Cestus of Dagla}, {by: A, activate: Cestus of Dagla}, {by: A, attack: Petit Angel}]
  expect: {A: {life: 11200}, B: {life: 6400}}
- title: On the opponent's monster it heals nobody
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {field: [Petit Angel]}
    B: {field: [{card: Cestus of Dagla, position: face_up, equipped_to: A/Petit Angel}]}
  script: [{by: A, attack: Petit Angel}]
  expect: {A: {life: 8000}, B: {life: 6900}}
- title: It does nothing once Divine Wrath has taken its monster
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      field: [Airknight Parshath, {card: Cestus of Dagla, position: face_up, equipped_to: Airknight Parshath}]
      deck: [Pot of Greed]
    B: {field: [Divine Wrath], hand: [Pot of Greed]}
  script:
  - {by: A, attack: Airknight Parshath}
  - {by: A, activate: Cestus of Dagla}
  - {by: A, activate: Airknight Parshath}
  - {by: B, activate: Divine Wrath}
  expect: {A: {life: 8000, field: []}}

Chain Energy:
- title: Cards from the hand cost 500, and those already Set do not
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Chain Energy, Feral Imp, Waboku, Blue Medicine], field: [Dian Keto the Cure Master]}, B: {}}
  script:
  - {by: A, activate: Chain Energy}
  - {by: A, summon: Feral Imp}
  - {by: A, set: Waboku}
  - {by: A, activate: Blue Medicine}
  - {by: A, activate: Dian Keto the Cure Master}
  expect: {A: {life: 7900}}
- title: A monster that an effect revives is free
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Premature Burial], graveyard: [Feral Imp]}
    B: {field: [{card: Chain Energy, position: face_up}]}
  script: [{by: A, activate: Premature Burial}]
  expect: {A: {life: 6700}}
- title: Kuriboh pays too
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {field: [Feral Imp]}, B: {field: [{card: Chain Energy, position: face_up}], hand: [Kuriboh]}}
  script: [{by: A, attack: Feral Imp}, {by: B, activate: Kuriboh}]
  expect: {B: {life: 7500}}

Change of Heart:
- title: A Set monster is taken, Flip Summoned and given back as it then stands
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Change of Heart]}, B: {field: [{card: Feral Imp, position: set}]}}
  script: [{by: A, activate: Change of Heart}, {by: A, flip: Feral Imp}, {by: A, attack: Feral Imp}]
  until: next_turn
  expect: {B: {field: [{card: Feral Imp, position: attack}], life: 6700}}
- title: Book of Moon in the chain does not stop it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Change of Heart]}, B: {field: [Feral Imp, Book of Moon]}}
  script: [{by: A, activate: Change of Heart}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [{card: Feral Imp, position: set}]}}
- title: It needs a free zone
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Change of Heart], field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Change of Heart}]
  expect: {illegal: 1}

Chaos End:
- title: Seven banished cards clear the monsters
  rules: ygo-2005
  players:
    A:
      hand: [Chaos End]
      field: [Feral Imp]
      banished: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
    B: {field: [{card: Battle Ox, position: set}]}
  script: [{by: A, activate: Chaos End}]
  expect: {A: {field: []}, B: {field: []}}
- title: Six are too few
  rules: ygo-2005
  players:
    A:
      hand: [Chaos End]
      field: [Feral Imp]
      banished: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
    B: {banished: [Pot of Greed]}
  script: [{by: A, activate: Chaos End}]
  expect: {illegal: 1}

Chaos Greed:
- title: The first copy draws, and then lies in the Graveyard
  rules: ygo-2005
  players:
    A:
      hand: [Chaos Greed, Chaos Greed]
      banished: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {}
  script: [{by: A, activate: Chaos Greed}, {by: A, activate: Chaos Greed}]
  expect: {illegal: 2, A: {hand: [Chaos Greed, Feral Imp, Feral Imp]}}
- title: Three banished cards are too few
  rules: ygo-2005
  players:
    A: {hand: [Chaos Greed], banished: [Pot of Greed, Pot of Greed, Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {}
  script: [{by: A, activate: Chaos Greed}]
  expect: {illegal: 1}

Checkmate:
- title: The King attacks past a monster
  rules: ygo-2005
  players: {A: {hand: [Checkmate], field: [Terrorking Archfiend, Summoned Skull]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Checkmate}, {by: A, attack: Terrorking Archfiend}]
  expect: {A: {graveyard: [Checkmate, Summoned Skull]}, B: {life: 6000}}
- title: The King cannot pay for himself
  rules: ygo-2005
  players: {A: {hand: [Checkmate], field: [Terrorking Archfiend]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Checkmate}]
  expect: {illegal: 1}

Chorus of Sanctuary:
- title: Only defenders gain
  rules: ygo-2005
  players: {A: {hand: [Chorus of Sanctuary], field: [Feral Imp]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, activate: Chorus of Sanctuary}]
  expect: {A: {field: [Chorus of Sanctuary, {card: Feral Imp, def: 1400}]}, B: {field: [{card: Battle Ox, def: 1500}]}}

Chosen One:
- title: The monster is picked and Summoned
  rules: ygo-2005
  chance: [Blue-Eyes White Dragon]
  players: {A: {hand: [Chosen One, Blue-Eyes White Dragon, Pot of Greed, Waboku]}, B: {}}
  script: [{by: A, activate: Chosen One, choose: [Blue-Eyes White Dragon, Pot of Greed, Waboku]}]
  expect: {A: {field: [Blue-Eyes White Dragon], graveyard: [Chosen One, Pot of Greed, Waboku]}}
- title: Another pick loses all three
  rules: ygo-2005
  chance: [Pot of Greed]
  players: {A: {hand: [Chosen One, Blue-Eyes White Dragon, Pot of Greed, Waboku]}, B: {}}
  script: [{by: A, activate: Chosen One, choose: [Blue-Eyes White Dragon, Pot of Greed, Waboku]}]
  expect: {A: {field: [], graveyard: [Chosen One, Blue-Eyes White Dragon, Pot of Greed, Waboku]}}
- title: A Ritual Monster cannot be the one
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Chosen One, Relinquished, Pot of Greed, Waboku]}, B: {}}
  script: [{by: A, activate: Chosen One}]
  expect: {illegal: 1}
- title: It needs a free zone
  rules: ygo-2005
  players:
    A:
      hand: [Chosen One, Blue-Eyes White Dragon, Pot of Greed, Waboku]
      field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {}
  script: [{by: A, activate: Chosen One, choose: [Blue-Eyes White Dragon, Pot of Greed, Waboku]}]
  expect: {illegal: 1}
- title: It fails if one of the three leaves the hand in the chain
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  chance: [Pot of Greed]
  players: {A: {hand: [Chosen One, Blue-Eyes White Dragon, Pot of Greed, Waboku]}, B: {field: [Lightforce Sword]}}
  script: [{by: A, activate: Chosen One}, {by: B, activate: Lightforce Sword}]
  expect: {A: {field: [], hand: [Blue-Eyes White Dragon, Waboku]}}

Cold Wave:
- title: It holds through the opponent's turn
  rules: ygo-2005
  players: {A: {hand: [Cold Wave]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Cold Wave}, {by: B, set: Waboku, turn: 4}]
  expect: {illegal: 2}
- title: It is over in your next turn
  rules: ygo-2005
  players: {A: {hand: [Cold Wave], deck: [Blue Medicine]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Cold Wave}, {by: A, activate: Blue Medicine, turn: 5}]
  expect: {A: {life: 8400}}
- title: It stops the effects of cards that are already there
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cold Wave, Skull Servant], field: [{card: Call of the Mummy, position: face_up}]}, B: {}}
  script: [{by: A, activate: Cold Wave}, {by: A, activate: Call of the Mummy}]
  expect: {illegal: 2}
- title: A second copy cannot follow a negated one
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cold Wave, Cold Wave]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Cold Wave}, {by: B, activate: Solemn Judgment}, {by: A, activate: Cold Wave}]
  expect: {illegal: 3}
- title: A Union may still equip itself
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cold Wave], field: [Y-Dragon Head, X-Head Cannon]}, B: {}}
  script: [{by: A, activate: Cold Wave}, {by: A, activate: Y-Dragon Head}]
  expect: {A: {field: [Y-Dragon Head, {card: X-Head Cannon, atk: 2200}]}}
- title: Cocoon of Evolution cannot be equipped
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cold Wave, Cocoon of Evolution], field: [Petit Moth]}, B: {}}
  script: [{by: A, activate: Cold Wave}, {by: A, activate: Cocoon of Evolution}]
  expect: {illegal: 2}

Combination Attack:
- title: Both may attack afterwards, once
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Combination Attack], field: [Y-Dragon Head, X-Head Cannon]}, B: {}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, attack: X-Head Cannon}
  - {by: A, activate: Combination Attack}
  - {by: A, attack: X-Head Cannon}
  - {by: A, attack: Y-Dragon Head}
  - {by: A, attack: X-Head Cannon}
  expect: {illegal: 6, B: {life: 2500}}
- title: It needs a zone for the Union
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Combination Attack]
      field:
      - X-Head Cannon
      - {card: Y-Dragon Head, position: face_up, equipped_to: X-Head Cannon}
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
    B: {}
  script: [{by: A, attack: X-Head Cannon}, {by: A, activate: Combination Attack}]
  expect: {illegal: 2}
- title: Not after the Battle Phase
  rules: ygo-2005
  players: {A: {hand: [Combination Attack], field: [Y-Dragon Head, X-Head Cannon]}, B: {}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, attack: X-Head Cannon}
  - {by: A, activate: Combination Attack, at: main_phase_2}
  expect: {illegal: 3}
- title: On the opponent's monster it gives them the Union and the attack
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {field: [Y-Dragon Head, X-Head Cannon]}, B: {field: [Combination Attack]}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, attack: X-Head Cannon}
  - {by: B, activate: Combination Attack}
  - {by: A, attack: X-Head Cannon}
  expect: {A: {field: [Y-Dragon Head, X-Head Cannon]}, B: {life: 4000}}
- title: An attack that ended in a replay does not count
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Combination Attack], field: [Y-Dragon Head, X-Head Cannon]}, B: {field: [Scapegoat]}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, attack: X-Head Cannon}
  - {by: B, activate: Scapegoat}
  - {by: A, activate: Combination Attack}
  expect: {illegal: 4}
- title: An attack that was replayed counts once
  rules: ygo-2005
  players: {A: {hand: [Combination Attack], field: [Y-Dragon Head, X-Head Cannon]}, B: {field: [Scapegoat]}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, attack: X-Head Cannon}
  - {by: B, activate: Scapegoat}
  - {by: A, attack: X-Head Cannon, target: Sheep Token}
  - {by: A, activate: Combination Attack}
  - {by: A, attack: X-Head Cannon, target: Sheep Token}
  - {by: A, attack: X-Head Cannon, target: Sheep Token}
  expect: {illegal: 7}

Commencement Dance:
- title: Six Levels Summon the dancer
  rules: ygo-2005
  players: {A: {hand: [Commencement Dance, Performance of Sword, Summoned Skull]}, B: {}}
  script: [{by: A, activate: Commencement Dance}]
  expect: {A: {field: [Performance of Sword], graveyard: [Commencement Dance, Summoned Skull]}}

Confiscation:
- title: You pick the discard
  rules: ygo-2005
  players: {A: {hand: [Confiscation]}, B: {hand: [Feral Imp, Pot of Greed]}}
  script: [{by: A, activate: Confiscation, choose: [Pot of Greed]}]
  expect: {A: {life: 7000}, B: {hand: [Feral Imp], graveyard: [Pot of Greed]}}
- title: Not against an empty hand
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Confiscation]}, B: {}}
  script: [{by: A, activate: Confiscation}]
  expect: {illegal: 1}

Continuous Destruction Punch:
- title: Your own attacker is safe
  rules: ygo-2005
  players:
    A: {hand: [Continuous Destruction Punch], field: [Feral Imp]}
    B: {field: [{card: Mystical Elf, position: defense}]}
  script: [{by: A, activate: Continuous Destruction Punch}, {by: A, attack: Feral Imp, target: Mystical Elf}]
  expect: {A: {field: [Continuous Destruction Punch, Feral Imp]}}
- title: The attacker is destroyed by an effect, and not by battle
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {field: [Giant Rat], deck: [Battle Ox, Celtic Guardian]}
    B: {field: [{card: Continuous Destruction Punch, position: face_up}, {card: Mystical Elf, position: set}]}
  script: [{by: A, attack: Giant Rat, target: Mystical Elf}, {by: A, activate: Giant Rat}]
  expect: {illegal: 2, A: {field: [], life: 7400}}
- title: The numbers are those of the calculation
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {field: [Injection Fairy Lily]}
    B: {field: [{card: Continuous Destruction Punch, position: face_up}, {card: Mystical Elf, position: defense}]}
  script: [{by: A, attack: Injection Fairy Lily, target: Mystical Elf}, {by: A, activate: Injection Fairy Lily}]
  expect: {A: {field: [Injection Fairy Lily]}}

Contract with Exodia:
- title: With a piece banished in the chain Necross comes, and is destroyed
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Contract with Exodia, Exodia Necross]
      graveyard:
      - Exodia the Forbidden One
      - Right Arm of the Forbidden One
      - Left Arm of the Forbidden One
      - Right Leg of the Forbidden One
      - Left Leg of the Forbidden One
    B: {field: [Disappear]}
  script: [{by: A, activate: Contract with Exodia}, {by: B, activate: Disappear, target: Exodia the Forbidden One}]
  expect: {A: {hand: [], field: [], banished: [Exodia the Forbidden One]}}
- title: It needs five different pieces
  rules: ygo-2005
  players:
    A:
      hand: [Contract with Exodia, Exodia Necross]
      graveyard:
      - Exodia the Forbidden One
      - Right Arm of the Forbidden One
      - Right Arm of the Forbidden One
      - Right Arm of the Forbidden One
      - Right Arm of the Forbidden One
    B: {}
  script: [{by: A, activate: Contract with Exodia}]
  expect: {illegal: 1}

Contract with the Abyss:
- title: It Summons any DARK Ritual Monster
  rules: ygo-2005
  players: {A: {hand: [Contract with the Abyss, Relinquished, Skull Servant]}, B: {}}
  script: [{by: A, activate: Contract with the Abyss}]
  expect: {A: {field: [Relinquished]}}
- title: The Levels may not be over
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Contract with the Abyss, Relinquished, Feral Imp]}, B: {}}
  script: [{by: A, activate: Contract with the Abyss}]
  expect: {illegal: 1}

Contract with the Dark Master:
- title: Eight Levels Summon Zorc
  rules: ygo-2005
  players: {A: {hand: [Contract with the Dark Master, Dark Master - Zorc, Blue-Eyes White Dragon]}, B: {}}
  script: [{by: A, activate: Contract with the Dark Master}]
  expect: {A: {field: [Dark Master - Zorc], graveyard: [Contract with the Dark Master, Blue-Eyes White Dragon]}}

Convulsion of Nature:
- title: The bottom card is drawn
  rules: ygo-2005
  players: {A: {hand: [Convulsion of Nature, Pot of Greed], deck: [Feral Imp, Battle Ox, Mystical Elf]}, B: {}}
  script: [{by: A, activate: Convulsion of Nature}, {by: A, activate: Pot of Greed}]
  expect: {A: {hand: [Battle Ox, Mystical Elf]}}
- title: A second copy does not turn them back
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Convulsion of Nature, Convulsion of Nature, Pot of Greed], deck: [Feral Imp, Battle Ox, Mystical Elf]}
    B: {}
  script:
  - {by: A, activate: Convulsion of Nature}
  - {by: A, activate: Convulsion of Nature}
  - {by: A, activate: Pot of Greed}
  expect: {A: {hand: [Battle Ox, Mystical Elf]}}

Cosmic Cyclone:
- title: It pays 1000 LP to banish a Spell or Trap
  rules: ygo-modern
  players: {A: {hand: [Cosmic Cyclone]}, B: {field: [Waboku, Feral Imp]}}
  script: [{by: A, activate: Cosmic Cyclone}]
  expect: {A: {life: 7000}, B: {banished: [Waboku]}}

Cost Down:
- title: The Level stays low after the Summon
  source: 'https://www.goatformat.com/rulings1.html'
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Cost Down, Summoned Skull, Pot of Greed]}, B: {}}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, summon: Summoned Skull}]
  expect: {A: {field: [{card: Summoned Skull, level: 4}], graveyard: [Cost Down, Pot of Greed]}}
- title: It is back after the turn
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cost Down, Summoned Skull, Pot of Greed]}, B: {}}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, summon: Summoned Skull}]
  until: next_turn
  expect: {A: {field: [{card: Summoned Skull, level: 6}]}}
- title: Two copies add up
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cost Down, Cost Down, Blue-Eyes White Dragon, Pot of Greed, Pot of Greed]}, B: {}}
  script:
  - {by: A, activate: Cost Down, choose: [Pot of Greed]}
  - {by: A, activate: Cost Down, choose: [Pot of Greed]}
  - {by: A, summon: Blue-Eyes White Dragon}
  expect: {A: {field: [{card: Blue-Eyes White Dragon, level: 4}]}}
- title: A Ritual needs its full Levels from cheapened Tributes
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Cost Down, Pot of Greed, Black Luster Ritual, Black Luster Soldier, Blue-Eyes White Dragon]}
    B: {}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, activate: Black Luster Ritual}]
  expect: {illegal: 2}
- title: A monster that is drawn afterwards is cheaper too
  rules: ygo-2005
  players: {A: {hand: [Cost Down, Pot of Greed, Waboku], deck: [Summoned Skull, Feral Imp]}, B: {}}
  script:
  - {by: A, activate: Cost Down, choose: [Waboku]}
  - {by: A, activate: Pot of Greed}
  - {by: A, summon: Summoned Skull}
  expect: {A: {field: [{card: Summoned Skull, level: 4}]}}

Creature Swap:
- title: A borrowed monster that is given back stays there
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Change of Heart, Creature Swap]}, B: {field: [Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Change of Heart, target: Feral Imp}, {by: A, activate: Creature Swap}]
  until: next_turn
  expect: {A: {field: [Battle Ox]}, B: {field: [Feral Imp]}}
- title: It fails if only a monster that cannot change sides is left
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Creature Swap], field: [Feral Imp, Ring of Destruction]}
    B: {field: [Battle Ox, Mataza the Zapper]}
  script: [{by: A, activate: Creature Swap}, {by: A, activate: Ring of Destruction, target: Battle Ox, link: 2}]
  expect: {A: {field: [Feral Imp]}, B: {field: [Mataza the Zapper]}}
- title: A stolen monster may be handed back, and Snatch Steal goes on healing
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal, Creature Swap]}, B: {field: [Feral Imp, Battle Ox], deck: [Pot of Greed]}}
  script: [{by: A, activate: Snatch Steal, target: Feral Imp}, {by: A, activate: Creature Swap}]
  until: main_phase_1
  expect: {A: {field: [Snatch Steal, Battle Ox]}, B: {field: [Feral Imp], life: 9000}}

Crossout Designator:
- title: It banishes the declared card from the Deck, and negates that card's activation effect
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [Crossout Designator, Feral Imp], deck: [Dark Hole, Pot of Greed]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Crossout Designator, choose: [Dark Hole]}]
  expect: {B: {field: [Feral Imp], banished: [Dark Hole]}}
- title: It negates namesakes on the field
  rules: ygo-modern
  players: {A: {hand: [Crossout Designator], deck: [Command Knight]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Crossout Designator}]
  expect: {B: {field: [{card: Command Knight, atk: 1200}]}}
- title: That ends with the turn
  rules: ygo-modern
  players: {A: {hand: [Crossout Designator], deck: [Command Knight]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Crossout Designator}]
  until: next_turn
  expect: {B: {field: [{card: Command Knight, atk: 1600}]}}
- title: If the card has left the Deck, it negates nothing
  rules: ygo-modern
  players:
    A: {hand: [Crossout Designator], field: [Jar of Greed], deck: [Command Knight]}
    B: {field: [Command Knight]}
  script: [{by: A, activate: Crossout Designator}, {by: A, activate: Jar of Greed}]
  expect: {B: {field: [{card: Command Knight, atk: 1600}]}}
- title: Only one can be activated in a turn
  rules: ygo-modern
  players: {A: {hand: [Crossout Designator, Crossout Designator], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Crossout Designator}, {by: A, activate: Crossout Designator}]
  expect: {illegal: 2}

Curse of Fiend:
- title: It must have been Set
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {hand: [Curse of Fiend], field: [Gemini Elf]}}
  script: [{by: A, activate: Curse of Fiend, at: standby_phase}]
  expect: {illegal: 1}
- title: A Set monster turns to attack, and its Flip Effect goes off
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Curse of Fiend, Feral Imp]}, B: {field: [{card: Man-Eater Bug, position: set}, Battle Ox]}}
  script: [{by: A, activate: Curse of Fiend}, {by: B, choose: [Feral Imp]}]
  expect: {A: {field: []}, B: {field: [{card: Man-Eater Bug, position: attack}, {card: Battle Ox, position: defense}]}}
- title: They cannot be changed back by hand
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Curse of Fiend, Feral Imp]}, B: {}}
  script: [{by: A, activate: Curse of Fiend}, {by: A, change_position: Feral Imp}]
  expect: {illegal: 2}
- title: Not in the Main Phase
  rules: ygo-2005
  players: {A: {field: [Curse of Fiend, Feral Imp]}, B: {}}
  script: [{by: A, activate: Curse of Fiend}]
  expect: {illegal: 1}
- title: Not in the opponent's Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {}, B: {field: [Curse of Fiend, Feral Imp]}}
  script: [{by: B, activate: Curse of Fiend}]
  expect: {illegal: 1}

Curse of the Masked Beast:
- title: Eight Levels Summon the Beast
  rules: ygo-2005
  players: {A: {hand: [Curse of the Masked Beast, The Masked Beast, Blue-Eyes White Dragon]}, B: {}}
  script: [{by: A, activate: Curse of the Masked Beast}]
  expect: {A: {field: [The Masked Beast], graveyard: [Curse of the Masked Beast, Blue-Eyes White Dragon]}}

Cyclon Laser:
- title: Gradius gains 300 and pierces
  rules: ygo-2005
  players: {A: {hand: [Cyclon Laser], field: [Gradius]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, activate: Cyclon Laser}, {by: A, attack: Gradius, target: Battle Ox}]
  expect: {B: {life: 7500}}
