Dark Ruler No More:
- title: It negates the opponent's monsters, who then takes no damage
  rules: ygo-modern
  players: {A: {hand: [Dark Ruler No More], field: [Summoned Skull, Command Knight]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Dark Ruler No More}, {by: A, attack: Summoned Skull, target: B/Command Knight}]
  expect: {A: {field: [Summoned Skull, {card: Command Knight, atk: 1600}]}, B: {life: 8000, field: []}}
- title: The negation ends with the turn
  rules: ygo-modern
  players: {A: {hand: [Dark Ruler No More]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Dark Ruler No More}]
  until: next_turn
  expect: {B: {field: [{card: Command Knight, atk: 1600}]}}
- title: A monster that comes later is not negated
  rules: ygo-modern
  players:
    A: {hand: [Dark Ruler No More]}
    B: {field: [Cannon Soldier, Call of the Haunted], graveyard: [Command Knight]}
  script: [{by: A, activate: Dark Ruler No More}, {by: B, activate: Call of the Haunted, link: 1}]
  expect: {B: {field: [Cannon Soldier, Call of the Haunted, {card: Command Knight, atk: 1600}]}}
- title: No monster can respond to it
  rules: ygo-modern
  players: {A: {hand: [Dark Ruler No More]}, B: {field: [Crystal Wing Synchro Dragon], hand: [Maxx "C"]}}
  script: [{by: A, activate: Dark Ruler No More}, {by: B, activate: Maxx "C", link: 2}]
  expect: {illegal: 2}
- title: A Trap can
  rules: ygo-modern
  players: {A: {hand: [Dark Ruler No More]}, B: {field: [Command Knight, Solemn Judgment]}}
  script: [{by: A, activate: Dark Ruler No More}, {by: B, activate: Solemn Judgment}]
  expect: {B: {field: [{card: Command Knight, atk: 1600}]}}
- title: It needs a monster to negate
  rules: ygo-modern
  players: {A: {hand: [Dark Ruler No More]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Dark Ruler No More}]
  expect: {illegal: 1}

D.D. Borderline:
- title: Only its controller's Graveyard counts
  rules: ygo-2005
  players:
    A: {field: [Feral Imp], graveyard: [Pot of Greed]}
    B: {field: [{card: D.D. Borderline, position: face_up}]}
  script: [{by: A, attack: Feral Imp}]
  expect: {illegal: 1}
- title: A Spell there lifts the ban
  rules: ygo-2005
  players: {A: {hand: [D.D. Borderline], field: [Feral Imp], graveyard: [Pot of Greed]}, B: {}}
  script: [{by: A, activate: D.D. Borderline}, {by: A, attack: Feral Imp}]
  expect: {B: {life: 6700}}

D.D. Designator:
- title: A right guess banishes one copy
  rules: ygo-2005
  players: {A: {hand: [D.D. Designator, Battle Ox]}, B: {hand: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: D.D. Designator, choose: [Feral Imp]}]
  expect: {A: {hand: [Battle Ox]}, B: {hand: [Feral Imp], banished: [Feral Imp]}}
- title: A wrong guess costs a card
  rules: ygo-2005
  players: {A: {hand: [D.D. Designator, Battle Ox]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: D.D. Designator, choose: [Battle Ox]}]
  expect: {A: {banished: [Battle Ox]}, B: {hand: [Feral Imp]}}
- title: It needs another card in your hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [D.D. Designator]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: D.D. Designator, choose: [Feral Imp]}]
  expect: {illegal: 1}
- title: You lose nothing if their hand is empty by then
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [D.D. Designator, Battle Ox], field: [Mystical Elf]}
    B: {hand: [Feral Imp], field: [Raigeki Break]}
  script:
  - {by: A, activate: D.D. Designator, choose: [Feral Imp]}
  - {by: B, activate: Raigeki Break, target: Mystical Elf}
  expect: {A: {hand: [Battle Ox], banished: []}}

Dark Core:
- title: A discard banishes a monster
  rules: ygo-2005
  players: {A: {hand: [Dark Core, Battle Ox]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Dark Core}]
  expect: {A: {graveyard: [Dark Core, Battle Ox]}, B: {banished: [Feral Imp]}}
- title: The discard is spent though the target is destroyed first
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dark Core, Battle Ox]}, B: {field: [Feral Imp, Ring of Destruction]}}
  script: [{by: A, activate: Dark Core}, {by: B, activate: Ring of Destruction}]
  expect: {A: {graveyard: [Dark Core, Battle Ox]}, B: {banished: [], graveyard: [Feral Imp, Ring of Destruction]}}

Dark Designator:
- title: The opponent gets one copy
  rules: ygo-2005
  players: {A: {hand: [Dark Designator, Feral Imp]}, B: {deck: [Battle Ox, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Dark Designator, choose: [Feral Imp]}]
  expect: {B: {hand: [Feral Imp]}}
- title: It needs a Deck to look in
  rules: ygo-2005
  players: {A: {hand: [Dark Designator, Feral Imp]}, B: {}}
  script: [{by: A, activate: Dark Designator, choose: [Feral Imp]}]
  expect: {illegal: 1}

Dark Energy:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Dark Energy], field: [Feral Imp, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Dark Energy}]
  expect: {A: {field: [Dark Energy, {card: Feral Imp, atk: 1600, def: 1700}, Giant Soldier of Stone]}}

Dark Factory of Mass Production:
- title: The second still comes back if the first is banished
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dark Factory of Mass Production], graveyard: [Feral Imp, Battle Ox, Sangan]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Dark Factory of Mass Production}, {by: B, activate: D.D. Crow, target: Feral Imp}]
  expect: {A: {hand: [Battle Ox], banished: [Feral Imp]}}

Dark Hole:
- title: Every monster goes
  rules: ygo-2005
  players: {A: {hand: [Dark Hole], field: [Feral Imp]}, B: {field: [{card: Battle Ox, position: set}, Waboku]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: []}, B: {field: [Waboku]}}

Dark Magic Attack:
- title: It resolves though the Magician is turned down
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dark Magic Attack], field: [Dark Magician, Waboku]}, B: {field: [Book of Moon, Gravity Bind]}}
  script: [{by: A, activate: Dark Magic Attack}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [{card: Dark Magician, position: set}, Waboku]}, B: {field: []}}
- title: It needs him face-up
  rules: ygo-2005
  players: {A: {hand: [Dark Magic Attack], field: [{card: Dark Magician, position: set}]}, B: {field: [Gravity Bind]}}
  script: [{by: A, activate: Dark Magic Attack}]
  expect: {illegal: 1}

Dark Room of Nightmare:
- title: Two copies do not feed each other
  rules: ygo-2005
  players:
    A: {hand: [Dark Room of Nightmare, Final Flame], field: [{card: Dark Room of Nightmare, position: face_up}]}
    B: {}
  script: [{by: A, activate: Dark Room of Nightmare}, {by: A, activate: Final Flame}]
  expect: {B: {life: 6800}}
- title: A payment is not damage
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Toon World]}, B: {field: [{card: Dark Room of Nightmare, position: face_up}]}}
  script: [{by: A, activate: Toon World}]
  expect: {A: {life: 7000}}

Dark Snake Syndrome:
- title: Both take 200, 400 and 800, in its controller's turns only
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dark Snake Syndrome], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Dark Snake Syndrome}, {by: A, pass: true, turn: 9}]
  until: main_phase_1
  expect: {A: {life: 6600}, B: {life: 6600}}
- title: The damage doubles also while it is negated
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dark Snake Syndrome], deck: [Feral Imp, Feral Imp]}
    B: {field: [Imperial Order], deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Dark Snake Syndrome}
  - {by: B, activate: Imperial Order, turn: 4, at: end_phase}
  - {by: A, pass: true, turn: 7}
  until: main_phase_1
  expect: {A: {life: 7600}, B: {life: 7600}}

Dark-Piercing Light:
- title: Flip Effects go off
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dark-Piercing Light], field: [{card: Feral Imp, position: set}]}
    B: {field: [{card: Man-Eater Bug, position: set}, {card: Battle Ox, position: set}]}
  script: [{by: A, activate: Dark-Piercing Light}, {by: B, choose: [Feral Imp]}]
  expect: {A: {field: []}, B: {field: [{card: Man-Eater Bug, position: defense}, {card: Battle Ox, position: defense}]}}

Darkness Approaches:
- title: The monster still battles with its ATK
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Darkness Approaches, Pot of Greed, Pot of Greed], field: [Battle Ox]}
    B: {field: [Mystical Elf]}
  script:
  - {by: A, activate: Darkness Approaches, target: Mystical Elf}
  - {by: A, attack: Battle Ox, target: Mystical Elf}
  expect: {A: {hand: []}, B: {field: [], life: 7100}}
- title: It can be Flip Summoned
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Darkness Approaches, Pot of Greed, Pot of Greed], field: [Man-Eater Bug]}
    B: {field: [{card: Mystical Elf, position: set}]}
  script: [{by: A, activate: Darkness Approaches}, {by: A, flip: Man-Eater Bug, choose: [Mystical Elf]}]
  expect: {B: {field: []}}
- title: Today it goes to defense
  rules: ygo-modern
  players:
    A: {hand: [Darkness Approaches, Pot of Greed, Pot of Greed], field: [Battle Ox]}
    B: {field: [Mystical Elf]}
  script:
  - {by: A, activate: Darkness Approaches, target: Mystical Elf}
  - {by: A, attack: Battle Ox, target: Mystical Elf}
  expect: {A: {life: 7700}}
- title: Reflect Bounder strikes back from face-down Attack Position
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Darkness Approaches, Pot of Greed, Pot of Greed], field: [Gemini Elf]}
    B: {field: [Reflect Bounder]}
  script:
  - {by: A, activate: Darkness Approaches, target: Reflect Bounder}
  - {by: A, attack: Gemini Elf, target: Reflect Bounder}
  expect: {A: {life: 6100}, B: {life: 7800}}

De-Fusion:
- title: The materials may attack in the same Battle Phase
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Polymerization, De-Fusion, Flame Manipulator, Masaki the Legendary Swordsman], extra: [Flame Swordsman]}
    B: {}
  script:
  - {by: A, activate: Polymerization}
  - {by: A, attack: Flame Swordsman}
  - {by: A, activate: De-Fusion, choose: ['yes'], at: battle_step.open}
  - {by: A, attack: Flame Manipulator}
  expect: {A: {extra: [Flame Swordsman]}, B: {life: 5300}}
- title: With one material gone the other stays too
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Polymerization, De-Fusion, Flame Manipulator, Masaki the Legendary Swordsman], extra: [Flame Swordsman]}
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, activate: Polymerization}
  - {by: A, activate: De-Fusion, choose: ['yes'], link: 1}
  - {by: B, activate: D.D. Crow, target: Flame Manipulator}
  expect: {A: {field: [], extra: [Flame Swordsman]}}
- title: A substitute comes back
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A:
      hand: [Polymerization, De-Fusion, Goddess with the Third Eye, Masaki the Legendary Swordsman]
      extra: [Flame Swordsman]
    B: {}
  script: [{by: A, activate: Polymerization}, {by: A, activate: De-Fusion, choose: ['yes'], link: 1}]
  expect: {A: {field: [Goddess with the Third Eye, Masaki the Legendary Swordsman]}}
- title: Nothing comes back after Metamorphosis
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A:
      hand: [Metamorphosis, De-Fusion]
      field: [Giga Gagagigo]
      graveyard: [Flame Manipulator, Masaki the Legendary Swordsman]
      extra: [Flame Swordsman]
    B: {}
  script: [{by: A, activate: Metamorphosis}, {by: A, activate: De-Fusion, choose: ['yes'], link: 1}]
  expect: {A: {field: [], extra: [Flame Swordsman]}}

De-Spell:
- title: A Set Spell is destroyed, and a Set Trap stays
  rules: ygo-2005
  players: {A: {hand: [De-Spell, De-Spell]}, B: {field: [Pot of Greed, Waboku]}}
  script: [{by: A, activate: De-Spell, target: Waboku}, {by: A, activate: De-Spell, target: Pot of Greed}]
  expect: {B: {field: [{card: Waboku, position: set}], graveyard: [Pot of Greed]}}

Dedication through Light and Darkness:
- title: A face-down Magician will do
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A:
      hand: [Dedication through Light and Darkness]
      field: [{card: Dark Magician, position: set}]
      deck: [Dark Magician of Chaos]
    B: {}
  script: [{by: A, activate: Dedication through Light and Darkness}]
  expect: {A: {field: [Dark Magician of Chaos], graveyard: [Dark Magician, Dedication through Light and Darkness]}}

Delinquent Duo:
- title: One card in the hand is enough
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Delinquent Duo]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Delinquent Duo}]
  expect: {A: {life: 7000}, B: {graveyard: [Feral Imp]}}

Delta Attacker:
- title: Two still attack directly when the third is gone
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Delta Attacker], field: [{card: Feral Imp, id: one}, Feral Imp, Feral Imp, Battle Ox]}
    B: {field: [Blue-Eyes White Dragon, Ring of Destruction]}
  script:
  - {by: A, activate: Delta Attacker}
  - {by: B, activate: Ring of Destruction, target: one}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Battle Ox}
  expect: {illegal: 5, B: {life: 4100}}
- title: Two of a name are too few
  rules: ygo-2005
  players: {A: {hand: [Delta Attacker], field: [Feral Imp, Feral Imp, Battle Ox]}, B: {}}
  script: [{by: A, activate: Delta Attacker}]
  expect: {illegal: 1}
- title: A later Non-Spellcasting Area undoes it
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Delta Attacker, Non-Spellcasting Area], field: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Delta Attacker}, {by: A, activate: Non-Spellcasting Area}, {by: A, attack: Feral Imp}]
  expect: {illegal: 3}

Demotion:
- title: Two add up, but the Level stops at 1
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Demotion, Demotion, Demotion], field: [Blue-Eyes White Dragon, Skull Servant]}, B: {}}
  script:
  - {by: A, activate: Demotion, target: Blue-Eyes White Dragon}
  - {by: A, activate: Demotion, target: Blue-Eyes White Dragon}
  - {by: A, activate: Demotion, target: Skull Servant}
  expect:
    A:
      field: [Demotion, Demotion, Demotion, {card: Blue-Eyes White Dragon, level: 4}, {card: Skull Servant, level: 1}]

Dian Keto the Cure Master:
- title: It heals 1000
  rules: ygo-2005
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {}}
  script: [{by: A, activate: Dian Keto the Cure Master}]
  expect: {A: {life: 9000}}

Different Dimension Capsule:
- title: It opens in your second Standby Phase
  rules: ygo-2005
  players:
    A: {hand: [Different Dimension Capsule], deck: [Pot of Greed, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Different Dimension Capsule, choose: [Pot of Greed]}
  - {by: A, set: Pot of Greed, turn: 7}
  expect: {A: {hand: [Feral Imp, Feral Imp], graveyard: [Different Dimension Capsule]}}
- title: Destroyed early, it leaves the card banished
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Different Dimension Capsule, Heavy Storm], deck: [Pot of Greed, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Different Dimension Capsule, choose: [Pot of Greed]}
  - {by: A, activate: Heavy Storm}
  - {by: A, pass: true, turn: 7}
  until: main_phase_1
  expect: {A: {banished: [Pot of Greed]}}
- title: With Imperial Order chained it is destroyed
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Different Dimension Capsule], deck: [Pot of Greed]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Different Dimension Capsule}, {by: B, activate: Imperial Order}]
  expect: {A: {graveyard: [Different Dimension Capsule], deck: [Pot of Greed]}}
- title: Dimension Fusion cannot reach the card
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Different Dimension Capsule, Dimension Fusion], deck: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Different Dimension Capsule}, {by: A, activate: Dimension Fusion}]
  expect: {illegal: 2}
- title: Negated in the second Standby Phase it stays shut
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Different Dimension Capsule], deck: [Pot of Greed, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp], field: [Imperial Order]}
  script:
  - {by: A, activate: Different Dimension Capsule, choose: [Pot of Greed]}
  - {by: B, activate: Imperial Order, turn: 6, at: end_phase}
  - {by: A, pass: true, turn: 7}
  until: main_phase_1
  expect: {A: {field: [Different Dimension Capsule], banished: [Pot of Greed]}}

Different Dimension Gate:
- title: Both come back as they stood
  rules: ygo-2005
  players:
    A: {hand: [Different Dimension Gate, Mystical Space Typhoon], field: [{card: Feral Imp, position: defense}]}
    B: {field: [{card: Battle Ox, position: set}]}
  script: [{by: A, activate: Different Dimension Gate}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect:
    A: {field: [{card: Feral Imp, position: defense}]}
    B: {field: [{card: Battle Ox, position: set}]}
    activations: [{card: Different Dimension Gate}, {card: Mystical Space Typhoon}]
- title: They stay away if it is only returned to the hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Different Dimension Gate, Giant Trunade], field: [Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Different Dimension Gate}, {by: A, activate: Giant Trunade}]
  expect: {A: {banished: [Feral Imp]}, B: {banished: [Battle Ox]}}
- title: The survivor alone goes and comes back
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Different Dimension Gate, Mystical Space Typhoon], field: [Feral Imp]}
    B: {field: [Battle Ox, Ring of Destruction]}
  script:
  - {by: A, activate: Different Dimension Gate}
  - {by: B, activate: Ring of Destruction, target: Feral Imp}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: []}, B: {field: [Battle Ox]}}
- title: A monster that Spells do not affect stays
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Different Dimension Gate], field: [Horus the Black Flame Dragon LV6]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Different Dimension Gate}]
  expect: {A: {field: [Different Dimension Gate, Horus the Black Flame Dragon LV6]}, B: {banished: [Battle Ox]}}
- title: A borrowed monster ends up with its owner
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Change of Heart, Different Dimension Gate, Mystical Space Typhoon]}
    B: {field: [Feral Imp, Battle Ox]}
  script:
  - {by: A, activate: Change of Heart, target: Feral Imp}
  - {by: A, activate: Different Dimension Gate}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: []}, B: {field: [Feral Imp, Battle Ox]}}
- title: It needs a monster on each side
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Different Dimension Gate]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Different Dimension Gate}]
  expect: {illegal: 1}
- title: A Spirit that comes back in a later turn stays
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Tsukuyomi, Different Dimension Gate], deck: [Mystical Space Typhoon]}
    B: {field: [Feral Imp], deck: [Pot of Greed]}
  script:
  - {by: A, summon: Tsukuyomi, choose: [Feral Imp]}
  - {by: A, activate: Different Dimension Gate}
  - {by: A, activate: Mystical Space Typhoon, turn: 5}
  until: next_turn
  expect: {A: {field: [Tsukuyomi]}}
- title: Today their return is a chain link
  rules: ygo-modern
  players: {A: {hand: [Different Dimension Gate, Mystical Space Typhoon], field: [Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Different Dimension Gate}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect:
    A: {field: [Feral Imp]}
    activations: [{card: Different Dimension Gate}, {card: Mystical Space Typhoon}, {card: Different Dimension Gate}]

Diffusion Wave-Motion:
- title: It attacks each monster, silences them and cannot then go direct
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Diffusion Wave-Motion], field: [Dark Magician]}
    B: {field: [{card: Man-Eater Bug, position: set}, Sangan], deck: [Feral Imp]}
  script:
  - {by: A, activate: Diffusion Wave-Motion}
  - {by: A, attack: Dark Magician, target: Man-Eater Bug}
  - {by: A, attack: Dark Magician, target: Sangan}
  - {by: A, attack: Dark Magician}
  expect: {illegal: 4, A: {life: 7000, field: [Dark Magician]}, B: {hand: []}}
- title: The others cannot attack once it has resolved
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Diffusion Wave-Motion], field: [Dark Magician, Battle Ox]}
    B: {field: [Feral Imp, Ring of Destruction]}
  script:
  - {by: A, activate: Diffusion Wave-Motion}
  - {by: B, activate: Ring of Destruction, target: Dark Magician, link: 1}
  - {by: A, attack: Battle Ox, target: Feral Imp}
  expect: {illegal: 3}
- title: They can if the Spellcaster is destroyed in the chain
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Diffusion Wave-Motion], field: [Dark Magician, Battle Ox]}
    B: {field: [Feral Imp, Ring of Destruction]}
  script:
  - {by: A, activate: Diffusion Wave-Motion}
  - {by: B, activate: Ring of Destruction, target: Dark Magician}
  - {by: A, attack: Battle Ox, target: Feral Imp}
  expect: {B: {field: []}}
- title: It may attack directly if the field is cleared first
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Diffusion Wave-Motion, Fissure], field: [Dark Magician]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Diffusion Wave-Motion}, {by: A, activate: Fissure}, {by: A, attack: Dark Magician}]
  expect: {B: {life: 5500}}
- title: Not in Main Phase 2
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  start: {at: main_phase_2}
  players: {A: {hand: [Diffusion Wave-Motion], field: [Dark Magician]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Diffusion Wave-Motion}]
  expect: {illegal: 1}
- title: Not against an empty field
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Diffusion Wave-Motion], field: [Dark Magician]}, B: {}}
  script: [{by: A, activate: Diffusion Wave-Motion}]
  expect: {illegal: 1}
- title: Not under Swords of Revealing Light
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Diffusion Wave-Motion], field: [Dark Magician]}
    B: {field: [Feral Imp, {card: Swords of Revealing Light, position: face_up}]}
  script: [{by: A, activate: Diffusion Wave-Motion}]
  expect: {illegal: 1}
- title: Not against two Marauding Captains
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Diffusion Wave-Motion], field: [Dark Magician]}
    B: {field: [Marauding Captain, Marauding Captain]}
  script: [{by: A, activate: Diffusion Wave-Motion}]
  expect: {illegal: 1}
- title: A negated attack does not stop the others
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Diffusion Wave-Motion], field: [Dark Magician]}
    B: {field: [Feral Imp, Battle Ox, Magic Cylinder]}
  script:
  - {by: A, activate: Diffusion Wave-Motion}
  - {by: A, attack: Dark Magician, target: Feral Imp}
  - {by: B, activate: Magic Cylinder}
  - {by: A, attack: Dark Magician, target: Battle Ox}
  expect: {B: {field: [Feral Imp]}}

Dimension Distortion:
- title: The Graveyard need be empty only at first
  source: 'https://www.goatformat.com/rulings2.html'
  rules: [ygo-2005, ygo-modern]
  players:
    A: {hand: [Dimension Distortion], field: [Feral Imp], banished: [Blue-Eyes White Dragon]}
    B: {field: [Ring of Destruction]}
  script: [{by: A, activate: Dimension Distortion}, {by: B, activate: Ring of Destruction}]
  expect: {A: {field: [Blue-Eyes White Dragon]}}
- title: A card in the Graveyard forbids it
  rules: ygo-2005
  players: {A: {hand: [Dimension Distortion], banished: [Blue-Eyes White Dragon], graveyard: [Pot of Greed]}, B: {}}
  script: [{by: A, activate: Dimension Distortion}]
  expect: {illegal: 1}

Dimension Fusion:
- title: Each fills the zones that they have
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A:
      hand: [Dimension Fusion]
      field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      banished: [Feral Imp, Blue-Eyes White Dragon]
    B: {banished: [Mystical Elf, Gemini Elf]}
  script: [{by: A, activate: Dimension Fusion, choose: [Blue-Eyes White Dragon]}]
  expect: {A: {life: 6000, banished: [Feral Imp]}, B: {field: [Mystical Elf, Gemini Elf]}}
- title: The opponent's monster alone allows it
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dimension Fusion]}, B: {banished: [Mystical Elf]}}
  script: [{by: A, activate: Dimension Fusion}]
  expect: {B: {field: [Mystical Elf]}}
- title: Somebody must have a monster to bring back
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dimension Fusion], banished: [Pot of Greed]}, B: {}}
  script: [{by: A, activate: Dimension Fusion}]
  expect: {illegal: 1}
- title: Bottomless Trap Hole takes only the other side's monsters
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dimension Fusion], banished: [Gemini Elf, Battle Ox]}
    B: {banished: [Blue-Eyes White Dragon], field: [Bottomless Trap Hole]}
  script: [{by: A, activate: Dimension Fusion}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {field: []}, B: {field: [Blue-Eyes White Dragon]}}

Dimensionhole:
- title: Its zone stays taken
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dimensionhole, Battle Ox], field: [Blue-Eyes White Dragon, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {}
  script: [{by: A, activate: Dimensionhole, target: Blue-Eyes White Dragon}, {by: A, summon: Battle Ox}]
  expect: {illegal: 2}
- title: It comes back into that zone
  rules: ygo-2005
  players:
    A:
      hand: [Dimensionhole]
      field: [{card: Blue-Eyes White Dragon, position: defense}, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      deck: [Pot of Greed]
    B: {deck: [Pot of Greed]}
  script: [{by: A, activate: Dimensionhole, target: Blue-Eyes White Dragon}, {by: A, pass: true, turn: 5}]
  until: main_phase_1
  expect: {A: {field: [{card: Blue-Eyes White Dragon, position: defense}, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
- title: A skipped Standby Phase leaves it away for good
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dimensionhole], field: [Blue-Eyes White Dragon, Solomon's Lawbook], deck: [Pot of Greed, Pot of Greed]}
    B: {deck: [Pot of Greed, Pot of Greed]}
  script: [{by: A, activate: Dimensionhole}, {by: A, activate: Solomon's Lawbook}, {by: A, pass: true, turn: 7}]
  until: main_phase_1
  expect: {A: {banished: [Blue-Eyes White Dragon]}}

Doriado's Blessing:
- title: Three Levels Summon Doriado
  rules: ygo-2005
  players: {A: {hand: [Doriado's Blessing, Elemental Mistress Doriado, Silver Fang]}, B: {}}
  script: [{by: A, activate: Doriado's Blessing}]
  expect: {A: {field: [Elemental Mistress Doriado], graveyard: [Doriado's Blessing, Silver Fang]}}

Double Attack:
- title: Two copies still give only two attacks
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Double Attack, Double Attack, Blue-Eyes White Dragon, Blue-Eyes White Dragon], field: [Feral Imp]}
    B: {}
  script:
  - {by: A, activate: Double Attack}
  - {by: A, activate: Double Attack}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Feral Imp}
  expect: {illegal: 5, B: {life: 5400}, A: {hand: []}}
- title: The discard must have the higher Level
  rules: ygo-2005
  players: {A: {hand: [Double Attack, Battle Ox], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Double Attack}]
  expect: {illegal: 1}
- title: The Level that counts is the one in the hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Attack, Cost Down, Pot of Greed, Blue-Eyes White Dragon], field: [Dark Magician]}, B: {}}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, activate: Double Attack}]
  expect: {illegal: 2}
- title: Not in Main Phase 2
  rules: ygo-2005
  start: {at: main_phase_2}
  players: {A: {hand: [Double Attack, Blue-Eyes White Dragon], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Double Attack}]
  expect: {illegal: 1}

Double Snare:
- title: Jinzo and Royal Decree are fair game
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Snare, Double Snare]}, B: {field: [Jinzo, {card: Royal Decree, position: face_up}]}}
  script: [{by: A, activate: Double Snare, target: Jinzo}, {by: A, activate: Double Snare}]
  expect: {B: {field: []}}
- title: So are monsters that only guard against targeting
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Double Snare, Double Snare, Double Snare, Double Snare]}
    B:
      field: [Tyrant Dragon, Fiend Skull Dragon, Sorcerer of Dark Magic, {card: The Dragon's Bead, position: face_up}]
  script:
  - {by: A, activate: Double Snare, target: Tyrant Dragon}
  - {by: A, activate: Double Snare, target: Fiend Skull Dragon}
  - {by: A, activate: Double Snare, target: Sorcerer of Dark Magic}
  - {by: A, activate: Double Snare}
  expect: {B: {field: []}}
- title: Destroying Traps is not negating them
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Snare]}, B: {field: [Trap Master]}}
  script: [{by: A, activate: Double Snare}]
  expect: {illegal: 1}

Double Spell:
- title: You pay for the Spell, and it stays in their Graveyard
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Spell, Pot of Greed]}, B: {graveyard: [Confiscation], hand: [Feral Imp]}}
  script: [{by: A, activate: Double Spell}]
  expect: {A: {life: 7000, graveyard: [Double Spell, Pot of Greed]}, B: {graveyard: [Confiscation, Feral Imp]}}
- title: An Equip Spell comes to your field
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Spell, Pot of Greed], field: [Feral Imp]}, B: {graveyard: [Axe of Despair]}}
  script: [{by: A, activate: Double Spell}]
  expect: {A: {field: [Axe of Despair, {card: Feral Imp, atk: 2300}]}}
- title: The Spell must be one that you could play
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Spell, Pot of Greed]}, B: {graveyard: [Axe of Despair]}}
  script: [{by: A, activate: Double Spell}]
  expect: {illegal: 1}
- title: It counts as one activation
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Double Spell, Pot of Greed], field: [Skilled Dark Magician]}, B: {graveyard: [Blue Medicine]}}
  script: [{by: A, activate: Double Spell}]
  expect: {A: {life: 8400, field: [{card: Skilled Dark Magician, counters: {spell: 1}}]}}
- title: Necrovalley forbids it
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Double Spell, Pot of Greed]}
    B: {graveyard: [Blue Medicine], field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, activate: Double Spell}]
  expect: {illegal: 1}

Dragged Down into the Grave:
- title: Each picks the other's discard, and both draw
  rules: ygo-2005
  players:
    A: {hand: [Dragged Down into the Grave, Feral Imp, Battle Ox], deck: [Mystical Elf]}
    B: {hand: [Pot of Greed, Waboku], deck: [Mystical Elf]}
  script: [{by: A, activate: Dragged Down into the Grave, choose: [Pot of Greed]}, {by: B, choose: [Battle Ox]}]
  expect: {A: {hand: [Feral Imp, Mystical Elf]}, B: {hand: [Waboku, Mystical Elf]}}
- title: It may be played into an empty Deck
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dragged Down into the Grave, Feral Imp], deck: [Mystical Elf]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, activate: Dragged Down into the Grave}]
  expect: {winner: A}
- title: It needs another card in your hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dragged Down into the Grave], deck: [Mystical Elf]}
    B: {hand: [Pot of Greed], deck: [Mystical Elf]}
  script: [{by: A, activate: Dragged Down into the Grave}]
  expect: {illegal: 1}
- title: It needs a card in their hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dragged Down into the Grave, Feral Imp], deck: [Mystical Elf]}, B: {deck: [Mystical Elf]}}
  script: [{by: A, activate: Dragged Down into the Grave}]
  expect: {illegal: 1}
- title: Nothing happens if their hand has been emptied in the chain
  rules: ygo-2005
  players:
    A: {hand: [Dragged Down into the Grave, Feral Imp], field: [Battle Ox], deck: [Mystical Elf]}
    B: {hand: [Pot of Greed], field: [Raigeki Break], deck: [Mystical Elf]}
  script: [{by: A, activate: Dragged Down into the Grave}, {by: B, activate: Raigeki Break, target: Battle Ox}]
  expect: {A: {hand: [Feral Imp]}, B: {hand: []}}
- title: Protector of the Sanctuary forbids it
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dragged Down into the Grave, Feral Imp], deck: [Mystical Elf], field: [Protector of the Sanctuary]}
    B: {hand: [Pot of Greed], deck: [Mystical Elf]}
  script: [{by: A, activate: Dragged Down into the Grave}]
  expect: {illegal: 1}

Dragon Treasure:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Dragon Treasure], field: [Blue-Eyes White Dragon, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Dragon Treasure}]
  expect: {A: {field: [Dragon Treasure, {card: Blue-Eyes White Dragon, atk: 3300, def: 2800}, Giant Soldier of Stone]}}

Dragon's Gunfire:
- title: It burns or destroys
  rules: ygo-2005
  players:
    A: {hand: [Dragon's Gunfire, Dragon's Gunfire], field: [Blue-Eyes White Dragon]}
    B: {field: [7 Colored Fish, Gemini Elf]}
  script: [{by: A, activate: Dragon's Gunfire, effect: 1}, {by: A, activate: Dragon's Gunfire, effect: 2}]
  expect: {B: {life: 7200, field: [Gemini Elf]}}
- title: No burn without a Dragon
  rules: ygo-2005
  players: {A: {hand: [Dragon's Gunfire], field: [7 Colored Fish]}, B: {}}
  script: [{by: A, activate: Dragon's Gunfire, effect: 1}]
  expect: {illegal: 1}
- title: No destruction without a Dragon
  rules: ygo-2005
  players: {A: {hand: [Dragon's Gunfire], field: [7 Colored Fish]}, B: {}}
  script: [{by: A, activate: Dragon's Gunfire, effect: 2}]
  expect: {illegal: 1}

Dragonic Attack:
- title: The Warrior becomes a stronger Dragon
  rules: ygo-2005
  players: {A: {hand: [Dragonic Attack], field: [Celtic Guardian, Feral Imp]}, B: {}}
  script: [{by: A, activate: Dragonic Attack}]
  expect: {A: {field: [Dragonic Attack, Feral Imp, {card: Celtic Guardian, type: Dragon, atk: 1900, def: 1700}]}}
- title: It overrides an earlier DNA Surgery
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dragonic Attack], field: [Feral Imp, {card: DNA Surgery, position: face_up, declared: Warrior}]}
    B: {}
  script: [{by: A, activate: Dragonic Attack}]
  expect: {A: {field: [Dragonic Attack, DNA Surgery, {card: Feral Imp, type: Dragon}]}}
- title: Lord of D. does not undo it
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Dragonic Attack], field: [Celtic Guardian, Lord of D.]}, B: {}}
  script: [{by: A, activate: Dragonic Attack}]
  expect: {A: {field: [Dragonic Attack, Lord of D., {card: Celtic Guardian, atk: 1900}]}}

Dust Barrier:
- title: Normal Monsters on both sides shrug off the opponent's Spell
  rules: ygo-2005
  players:
    A: {hand: [Dark Hole], field: [Feral Imp, Man-Eater Bug]}
    B: {field: [{card: Dust Barrier, position: face_up}, Battle Ox]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Feral Imp]}, B: {field: [Dust Barrier, Battle Ox]}}
- title: It outlasts your first Standby Phase
  rules: ygo-2005
  players: {A: {hand: [Dust Barrier], deck: [Pot of Greed]}, B: {deck: [Pot of Greed]}}
  script: [{by: A, activate: Dust Barrier}, {by: A, pass: true, turn: 5}]
  until: main_phase_1
  expect: {A: {field: [Dust Barrier]}}
- title: It goes in the second, even under Imperial Order
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dust Barrier], deck: [Pot of Greed, Pot of Greed]}
    B: {deck: [Pot of Greed, Pot of Greed], field: [Imperial Order]}
  script:
  - {by: A, activate: Dust Barrier}
  - {by: B, activate: Imperial Order, turn: 6, at: end_phase}
  - {by: A, pass: true, turn: 7}
  until: main_phase_1
  expect: {A: {field: []}}
