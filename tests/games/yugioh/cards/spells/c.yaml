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

Calming Magic:
- title: Nobody Summons in the Main Phase
  rules: ygo-2010
  players: {A: {hand: [Calming Magic, Feral Imp], field: [Call of the Haunted], graveyard: [Gemini Elf]}}
  script:
  - {by: A, activate: Calming Magic}
  - {by: A, activate: Call of the Haunted, at: main_phase_1, link: 1}
  expect: {illegal: 2}
- title: A Trap may be Set, but no monster
  rules: ygo-2010
  players: {A: {hand: [Calming Magic, Feral Imp, Waboku]}}
  script: [{by: A, activate: Calming Magic}, {by: A, set: Waboku}, {by: A, set: Feral Imp}]
  expect: {illegal: 3}
- title: Giant Germ deals its damage and Summons nothing
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Calming Magic], field: [Gemini Elf]}
    B: {field: [{card: Giant Germ, position: defense}], deck: [Giant Germ]}
  script: [{by: A, activate: Calming Magic}, {by: A, attack: Gemini Elf, target: Giant Germ}]
  expect: {A: {life: 7500}, B: {field: []}}
- title: The End Phase is free
  rules: ygo-2010
  players: {A: {hand: [Calming Magic], field: [Call of the Haunted], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Calming Magic}, {by: A, activate: Call of the Haunted, at: end_phase}]
  expect: {A: {field: [Call of the Haunted, Gemini Elf]}}
- title: It must come first
  rules: ygo-2010
  players: {A: {hand: [Calming Magic, Feral Imp]}}
  script: [{by: A, summon: Feral Imp}, {by: A, activate: Calming Magic}]
  expect: {illegal: 2}

Canyon:
- title: Attacking a defending Rock costs double
  rules: ygo-2010
  players:
    A: {hand: [Canyon], field: [Feral Imp, Baby Dragon]}
    B: {field: [{card: Giant Soldier of Stone, position: defense}, {card: Feral Imp, position: defense}]}
  script:
  - {by: A, activate: Canyon}
  - {by: A, attack: Feral Imp, target: Giant Soldier of Stone}
  - {by: A, attack: Baby Dragon, target: B/Feral Imp}
  expect: {A: {life: 6400}}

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
- title: Today it does not draw in the Damage Step
  rules: ygo-modern
  players:
    A: {field: [Ghost Knight of Jackal]}
    B: {field: [Feral Imp, {card: Card of Safe Return, position: face_up}], deck: [Gemini Elf]}
  script:
  - {by: A, attack: Ghost Knight of Jackal, target: Feral Imp}
  - {by: A, activate: Ghost Knight of Jackal}
  - {by: B, activate: Card of Safe Return}
  expect: {illegal: 3}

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

Card Rotator:
- title: It turns all the opponent's monsters, and Flip Effects follow
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Card Rotator, Pot of Greed]}
    B: {field: [Feral Imp, {card: Gemini Elf, position: defense}, {card: Man-Eater Bug, position: set}]}
  script: [{by: A, activate: Card Rotator}, {by: B, choose: [Man-Eater Bug]}]
  expect:
    B: {field: [{card: Feral Imp, position: defense}, {card: Gemini Elf, position: attack}]}
    A: {graveyard: [Card Rotator, Pot of Greed]}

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

Card Trader:
- title: In the Standby Phase it trades a card for a draw
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [{card: Card Trader, position: face_up}], hand: [Pot of Greed], deck: [Pot of Greed]}}
  script: [{by: A, activate: Card Trader}, {by: A, activate: Card Trader}]
  expect: {A: {hand: [Pot of Greed], deck: [Pot of Greed]}, illegal: 2}
- title: It needs a card to return
  rules: ygo-2010
  players: {A: {hand: [Card Trader], deck: [Feral Imp, Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Card Trader}, {by: A, set: Feral Imp, turn: 5}]
  expect: {A: {field: [Card Trader, Feral Imp]}}
- title: Protector of the Sanctuary forbids it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [{card: Card Trader, position: face_up}], hand: [Pot of Greed], deck: [Feral Imp]}
    B: {field: [Protector of the Sanctuary]}
  script: [{by: A, activate: Card Trader}]
  expect: {illegal: 1}

Cards of Consonance:
- title: It discards a small Dragon Tuner to draw two
  rules: ygo-2010
  players: {A: {hand: [Cards of Consonance, Flamvell Guard, Baby Dragon], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Cards of Consonance}]
  expect: {A: {hand: [Baby Dragon, Feral Imp, Feral Imp]}}

Celestial Transformation:
- title: The Fairy has half its ATK
  rules: ygo-2010
  players: {A: {hand: [Celestial Transformation, Dunames Dark Witch, Feral Imp]}}
  script: [{by: A, activate: Celestial Transformation}]
  expect: {A: {field: [{card: Dunames Dark Witch, atk: 900}]}}
- title: It is destroyed in the End Phase
  rules: ygo-2010
  players: {A: {hand: [Celestial Transformation, Dunames Dark Witch]}}
  script: [{by: A, activate: Celestial Transformation}]
  until: next_turn
  expect: {A: {graveyard: [Celestial Transformation, Dunames Dark Witch]}}
- title: Turned face-down, it stays
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Celestial Transformation, Dunames Dark Witch, Book of Moon]}}
  script: [{by: A, activate: Celestial Transformation}, {by: A, activate: Book of Moon, link: 1}]
  until: next_turn
  expect: {A: {field: [Dunames Dark Witch]}}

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

Chain Strike:
- title: It deals 400 a link, and a second copy may follow but not a third
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Chain Strike, Chain Strike, Chain Strike], field: [Waboku]}}
  script:
  - {by: A, activate: Waboku}
  - {by: A, activate: Chain Strike, link: 2}
  - {by: A, activate: Chain Strike, link: 3}
  - {by: A, activate: Chain Strike, link: 4}
  expect: {B: {life: 6000}, illegal: 4}
- title: It cannot start a chain
  rules: ygo-2010
  players: {A: {hand: [Chain Strike]}}
  script: [{by: A, activate: Chain Strike}]
  expect: {illegal: 1}

Chain Summoning:
- title: As link 3 it allows three Normal Summons
  rules: ygo-2010
  players:
    A:
      hand: [Chain Summoning, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      field: [Waboku, Jar of Greed]
      deck: [Pot of Greed]
  script:
  - {by: A, activate: Waboku}
  - {by: A, activate: Jar of Greed, link: 2}
  - {by: A, activate: Chain Summoning, link: 3}
  - {by: A, summon: Feral Imp}
  - {by: A, summon: Feral Imp}
  - {by: A, set: Feral Imp}
  - {by: A, summon: Feral Imp}
  expect: {A: {field: [Feral Imp, Feral Imp, Feral Imp]}, illegal: 7}
- title: Not as link 2
  rules: ygo-2010
  players: {A: {hand: [Chain Summoning], field: [Waboku]}}
  script: [{by: A, activate: Waboku}, {by: A, activate: Chain Summoning, link: 2}]
  expect: {illegal: 2}
- title: Nor after two cards of one name
  rules: ygo-2010
  players: {A: {hand: [Chain Summoning], field: [Waboku, Waboku]}}
  script: [{by: A, activate: Waboku}, {by: A, activate: Waboku, link: 2}, {by: A, activate: Chain Summoning, link: 3}]
  expect: {illegal: 3}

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

Chthonian Alliance:
- title: It counts namesakes on both sides, but not its own monster
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Chthonian Alliance], field: [Cyber Harpie Lady, Feral Imp]}
    B: {field: [Harpie Lady, {card: Harpie Lady, position: set}]}
  script: [{by: A, activate: Chthonian Alliance, target: Cyber Harpie Lady}]
  expect: {A: {field: [{card: Cyber Harpie Lady, atk: 2600}, Feral Imp, Chthonian Alliance]}}

Clear World:
- title: While it is Set, it asks nothing of the opponent
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Gemini Elf, {card: Feral Imp, position: defense}]}, B: {field: [Clear World]}}
  until: main_phase_1
  expect: {A: {field: [Gemini Elf, Feral Imp]}}
- title: Unpaid, it is destroyed in its player's End Phase
  rules: ygo-2010
  players: {A: {hand: [Clear World]}}
  script: [{by: A, activate: Clear World}]
  until: next_turn
  expect: {A: {graveyard: [Clear World]}}
- title: A player with two monsters, one DARK, cannot attack
  rules: ygo-2010
  players: {A: {field: [Feral Imp, Gemini Elf]}, B: {field: [{card: Clear World, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf}]
  expect: {illegal: 1}
- title: Its own player is bound alike
  rules: ygo-2010
  players: {A: {field: [{card: Clear World, position: face_up}, Feral Imp, Gemini Elf]}}
  script: [{by: A, attack: Gemini Elf}]
  expect: {illegal: 1}
- title: One DARK monster may
  rules: ygo-2010
  players: {A: {field: [{card: Clear World, position: face_up}, Feral Imp]}}
  script: [{by: A, attack: Feral Imp}]
  expect: {B: {life: 6700}}
- title: Two others may
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [{card: Clear World, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100}}
- title: EARTH destroys a defender in its player's Standby Phase
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Gemini Elf, {card: Feral Imp, position: defense}]}
    B: {field: [{card: Clear World, position: face_up}]}
  until: main_phase_1
  expect: {A: {graveyard: [Feral Imp]}}
- title: WATER discards and FIRE burns, in chains of their own
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [7 Colored Fish, Hinotama Soul], hand: [Pot of Greed]}
    B: {field: [{card: Clear World, position: face_up}]}
  script: [{by: A, activate: Clear World, at: end_phase}]
  until: next_turn
  expect: {A: {life: 7000, graveyard: [Pot of Greed]}, activations: [{card: Clear World}, {card: Clear World}]}
- title: Without those Attributes nothing activates
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [{card: Dunames Dark Witch, position: defense}], hand: [Pot of Greed]}
    B: {field: [{card: Clear World, position: face_up}]}
  until: next_turn
  expect: {activations: [], A: {life: 8000}}
- title: WIND pays 500 for a Spell Card, even with Spell Economics
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Baby Dragon, {card: Spell Economics, position: face_up}, Ookazi]}
    B: {field: [{card: Clear World, position: face_up}]}
  script: [{by: A, activate: Ookazi}]
  expect: {A: {life: 7500}}
- title: Without WIND a Spell is free
  rules: ygo-2010
  players: {A: {hand: [Ookazi], field: [{card: Clear World, position: face_up}]}, B: {field: [Baby Dragon]}}
  script: [{by: A, activate: Ookazi}]
  expect: {A: {life: 8000}}
- title: Clear Vice Dragon's player has the link, but no damage
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Clear Vice Dragon, Hinotama Soul]}, B: {field: [{card: Clear World, position: face_up}]}}
  until: next_turn
  expect: {A: {life: 8000}, activations: [{card: Clear World}]}
- title: Nor is that player kept from attacking
  rules: ygo-2010
  players: {A: {field: [Clear Vice Dragon, Gemini Elf]}, B: {field: [{card: Clear World, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100}}
- title: Its player may pay 500 to keep it
  rules: ygo-2010
  players: {A: {hand: [Clear World]}}
  script: [{by: A, activate: Clear World}, {by: A, choose: ['yes']}]
  until: next_turn
  expect: {A: {life: 7500, field: [Clear World]}}
- title: Its own player pays for a Spell Card with a WIND monster
  rules: ygo-2010
  players: {A: {field: [Baby Dragon, {card: Clear World, position: face_up}], hand: [Ookazi]}}
  script: [{by: A, activate: Ookazi}]
  expect: {A: {life: 7500}}
- title: An opponent without WIND does not
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Ookazi]}, B: {field: [{card: Clear World, position: face_up}]}}
  script: [{by: A, activate: Ookazi}]
  expect: {A: {life: 8000}}
- title: Clear Vice Dragon frees the other player from paying
  rules: ygo-2010
  players:
    A: {field: [Baby Dragon, Clear Vice Dragon], hand: [Ookazi]}
    B: {field: [{card: Clear World, position: face_up}]}
  script: [{by: A, activate: Ookazi}]
  expect: {A: {life: 8000}}
- title: And its own player from paying and from the ban on attacks
  rules: ygo-2010
  players: {A: {field: [Baby Dragon, Clear Vice Dragon, {card: Clear World, position: face_up}], hand: [Ookazi]}}
  script: [{by: A, activate: Ookazi}, {by: A, attack: Baby Dragon}]
  expect: {A: {life: 8000}, B: {life: 6000}}
- title: The other player may attack with one DARK monster
  rules: ygo-2010
  players: {A: {field: [Feral Imp]}, B: {field: [{card: Clear World, position: face_up}]}}
  script: [{by: A, attack: Feral Imp}]
  expect: {B: {life: 6700}}
- title: Its own player may attack with two that are not DARK
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf, {card: Clear World, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100}}
- title: LIGHT shows the other player's hand
  rules: ygo-2010
  players:
    A:
      field: [Dunames Dark Witch]
      hand: [Core Compression, Iron Core of Koa'ki Meiru, Koa'ki Meiru Powerhand]
      deck: [Feral Imp, Feral Imp]
    B: {field: [{card: Clear World, position: face_up}]}
  script: [{by: A, activate: Core Compression}]
  expect: {illegal: 1}
- title: LIGHT shows its own player's hand
  rules: ygo-2010
  players:
    A:
      field: [Dunames Dark Witch, {card: Clear World, position: face_up}]
      hand: [Core Compression, Iron Core of Koa'ki Meiru, Koa'ki Meiru Powerhand]
      deck: [Feral Imp, Feral Imp]
  script: [{by: A, activate: Core Compression}]
  expect: {illegal: 1}
- title: Without LIGHT the other player's hand is hidden
  rules: ygo-2010
  players:
    A: {hand: [Core Compression, Iron Core of Koa'ki Meiru, Koa'ki Meiru Powerhand], deck: [Feral Imp, Feral Imp]}
    B: {field: [{card: Clear World, position: face_up}]}
  script: [{by: A, activate: Core Compression}]
  expect: {A: {hand: [Iron Core of Koa'ki Meiru, Feral Imp, Feral Imp]}}
- title: Without LIGHT its own player's hand is hidden
  rules: ygo-2010
  players:
    A:
      field: [{card: Clear World, position: face_up}]
      hand: [Core Compression, Iron Core of Koa'ki Meiru, Koa'ki Meiru Powerhand]
      deck: [Feral Imp, Feral Imp]
  script: [{by: A, activate: Core Compression}]
  expect: {A: {hand: [Iron Core of Koa'ki Meiru, Feral Imp, Feral Imp]}}
- title: Clear Vice Dragon hides the other player's hand
  rules: ygo-2010
  players:
    A:
      field: [Dunames Dark Witch, Clear Vice Dragon]
      hand: [Core Compression, Iron Core of Koa'ki Meiru, Koa'ki Meiru Powerhand]
      deck: [Feral Imp, Feral Imp]
    B: {field: [{card: Clear World, position: face_up}]}
  script: [{by: A, activate: Core Compression}]
  expect: {A: {hand: [Iron Core of Koa'ki Meiru, Feral Imp, Feral Imp]}}
- title: Clear Vice Dragon hides its own player's hand
  rules: ygo-2010
  players:
    A:
      field: [Dunames Dark Witch, Clear Vice Dragon, {card: Clear World, position: face_up}]
      hand: [Core Compression, Iron Core of Koa'ki Meiru, Koa'ki Meiru Powerhand]
      deck: [Feral Imp, Feral Imp]
  script: [{by: A, activate: Core Compression}]
  expect: {A: {hand: [Iron Core of Koa'ki Meiru, Feral Imp, Feral Imp]}}
- title: Today EARTH, WATER and FIRE start no chain
  rules: ygo-modern
  start: {at: standby_phase}
  players:
    A: {field: [Gemini Elf, {card: Feral Imp, position: defense}, 7 Colored Fish, Hinotama Soul], hand: [Pot of Greed]}
    B: {field: [{card: Clear World, position: face_up}]}
  until: next_turn
  expect: {A: {life: 7000, graveyard: [Feral Imp, Pot of Greed]}, activations: []}

Clock Tower Prison:
- title: It gains a counter in the opponent's Standby Phase, and with fewer than four stops nothing
  rules: ygo-2010
  players: {A: {hand: [Clock Tower Prison]}, B: {field: [Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, activate: Clock Tower Prison}, {by: B, attack: Gemini Elf, turn: 4}]
  expect: {A: {field: [{card: Clock Tower Prison, counters: {clock: 1}}], life: 6100}}
- title: With four its player takes no battle damage
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Clock Tower Prison, position: face_up, counters: {clock: 4}}]}}
  script: [{by: A, attack: Gemini Elf}]
  expect: {B: {life: 8000}}
- title: Replaced with four counters, it Summons Dreadmaster
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Umi]}
    B:
      field: [{card: Clock Tower Prison, position: face_up, counters: {clock: 4}}]
      deck: [Destiny HERO - Dreadmaster]
  script: [{by: A, activate: Umi}]
  expect: {B: {field: [Destiny HERO - Dreadmaster]}}
- title: With three it does not
  rules: ygo-2010
  players:
    A: {hand: [Mystical Space Typhoon]}
    B:
      field: [{card: Clock Tower Prison, position: face_up, counters: {clock: 3}}]
      deck: [Destiny HERO - Dreadmaster]
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {B: {field: []}}
- title: Imperial Order takes its counters off
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: Clock Tower Prison, position: face_up, counters: {clock: 2}}]}
    B: {field: [Imperial Order]}
  script: [{by: B, activate: Imperial Order}]
  expect: {A: {field: [{card: Clock Tower Prison, counters: {}}]}}

Cloudian Squall:
- title: Every face-up monster gets a counter in its player's Standby Phase
  rules: ygo-2010
  players:
    A: {hand: [Cloudian Squall], field: [Feral Imp], deck: [Feral Imp]}
    B: {field: [Gemini Elf, {card: Battle Ox, position: set}], deck: [Feral Imp]}
  script: [{by: A, activate: Cloudian Squall}, {by: A, pass: true, turn: 5, at: main_phase_1}]
  expect:
    A: {field: [Cloudian Squall, {card: Feral Imp, counters: {fog: 1}}]}
    B: {field: [{card: Gemini Elf, counters: {fog: 1}}, {card: Battle Ox, counters: {}}]}
- title: It activates even with no monster
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [{card: Cloudian Squall, position: face_up}]}}
  until: main_phase_1
  expect: {activations: [{card: Cloudian Squall}]}

Cunning of the Six Samurai:
- title: It may revive the monster that it sent
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Cunning of the Six Samurai], field: [{card: Chamberlain of the Six Samurai, id: one}]}
    B: {graveyard: [Chamberlain of the Six Samurai]}
  script: [{by: A, activate: Cunning of the Six Samurai, choose: [one, one]}]
  expect: {A: {field: [Chamberlain of the Six Samurai]}, B: {graveyard: [Chamberlain of the Six Samurai]}}
- title: It revives from the opponent's Graveyard
  rules: ygo-2010
  players:
    A: {hand: [Cunning of the Six Samurai], field: [Chamberlain of the Six Samurai]}
    B: {graveyard: [{card: Chamberlain of the Six Samurai, id: two}]}
  script: [{by: A, activate: Cunning of the Six Samurai, target: two}]
  expect: {A: {graveyard: [Cunning of the Six Samurai, Chamberlain of the Six Samurai]}, B: {graveyard: []}}
- title: It needs one in a Graveyard beforehand
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Cunning of the Six Samurai], field: [Chamberlain of the Six Samurai]}}
  script: [{by: A, activate: Cunning of the Six Samurai}]
  expect: {illegal: 1}

Cup of Ace:
- title: Heads draws two
  rules: ygo-2010
  chance: [heads]
  players: {A: {hand: [Cup of Ace], deck: [Feral Imp, Feral Imp]}, B: {deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Cup of Ace}]
  expect: {A: {hand: [Feral Imp, Feral Imp]}, B: {hand: []}}
- title: Tails has the opponent draw
  rules: ygo-2010
  chance: [tails]
  players: {A: {hand: [Cup of Ace], deck: [Feral Imp, Feral Imp]}, B: {deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Cup of Ace}]
  expect: {B: {hand: [Feral Imp, Feral Imp]}, A: {hand: []}}
- title: Its own Deck needs two cards
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Cup of Ace], deck: [Feral Imp]}, B: {deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Cup of Ace}]
  expect: {illegal: 1}
- title: The opponent's needs two as well
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Cup of Ace], deck: [Feral Imp, Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Cup of Ace}]
  expect: {illegal: 1}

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

Cyberdark Impact!:
- title: It shuffles the three back from hand, field and Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Cyberdark Impact!, Cyberdark Horn]
      field: [{card: Cyberdark Edge, position: set}]
      graveyard: [Cyberdark Keel]
      extra: [Cyberdark Dragon]
  script: [{by: A, activate: Cyberdark Impact!}]
  expect: {A: {field: [Cyberdark Dragon], deck: [Cyberdark Horn, Cyberdark Edge, Cyberdark Keel]}}
- title: A substitute will not do
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Cyberdark Impact!, Cyberdark Horn, Cyberdark Edge, Goddess with the Third Eye]
      extra: [Cyberdark Dragon]
  script: [{by: A, activate: Cyberdark Impact!}]
  expect: {illegal: 1}
- title: It needs the Dragon
  rules: ygo-2010
  players: {A: {hand: [Cyberdark Impact!, Cyberdark Horn, Cyberdark Edge, Cyberdark Keel]}}
  script: [{by: A, activate: Cyberdark Impact!}]
  expect: {illegal: 1}
- title: It needs a zone
  rules: ygo-2010
  players:
    A:
      hand: [Cyberdark Impact!, Cyberdark Horn, Cyberdark Edge, Cyberdark Keel]
      field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      extra: [Cyberdark Dragon]
  script: [{by: A, activate: Cyberdark Impact!}]
  expect: {illegal: 1}

Cybernetic Zone:
- title: The monster returns in the End Phase, without a chain, with double ATK
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Cybernetic Zone], field: [Cyber Twin Dragon]}}
  script: [{by: A, activate: Cybernetic Zone}]
  until: next_turn
  expect: {A: {field: [{card: Cyber Twin Dragon, atk: 5600}]}, activations: [{card: Cybernetic Zone}]}
- title: It is destroyed in its player's next Standby Phase
  rules: ygo-2010
  players: {A: {hand: [Cybernetic Zone], field: [Cyber Twin Dragon], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Cybernetic Zone}, {by: A, pass: true, turn: 5, at: main_phase_1}]
  expect: {A: {graveyard: [Cybernetic Zone, Cyber Twin Dragon]}}

Cyclon Laser:
- title: Gradius gains 300 and pierces
  rules: ygo-2005
  players: {A: {hand: [Cyclon Laser], field: [Gradius]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, activate: Cyclon Laser}, {by: A, attack: Gradius, target: Battle Ox}]
  expect: {B: {life: 7500}}

Cyclone Blade:
- title: Its monster's attack destroys a Spell or Trap
  rules: ygo-2010
  players: {A: {hand: [Cyclone Blade], field: [Destiny HERO - Malicious]}, B: {field: [Pot of Greed]}}
  script:
  - {by: A, activate: Cyclone Blade}
  - {by: A, attack: Destiny HERO - Malicious}
  - {by: A, activate: Cyclone Blade, target: Pot of Greed}
  expect: {B: {graveyard: [Pot of Greed]}}

Cyclone Boomerang:
- title: Wildheart gains 500, and its destruction by an effect clears Spells and Traps
  rules: ygo-2010
  players:
    A:
      hand: [Cyclone Boomerang, Dark Hole]
      field:
      - {card: Elemental HERO Wildheart, monster: {atk: 1500, def: 1600, level: 4, type: Warrior, attribute: EARTH}}
      - Jar of Greed
    B: {field: [Pot of Greed]}
  script:
  - {by: A, activate: Cyclone Boomerang}
  - {by: A, attack: Elemental HERO Wildheart}
  - {by: A, activate: Dark Hole, at: main_phase_2}
  expect: {A: {field: []}, B: {field: [], life: 5800}}
- title: Battle does not set it off
  rules: ygo-2010
  players:
    A:
      field:
      - {card: Elemental HERO Wildheart, monster: {atk: 1500, def: 1600, level: 4, type: Warrior, attribute: EARTH}}
      - {card: Cyclone Boomerang, equipped_to: Elemental HERO Wildheart}
    B: {field: [Summoned Skull, Pot of Greed]}
  script: [{by: A, attack: Elemental HERO Wildheart, target: Summoned Skull}]
  expect: {B: {field: [Summoned Skull, Pot of Greed]}}
