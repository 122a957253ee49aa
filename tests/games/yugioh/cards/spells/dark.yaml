Dark Calling:
- title: It makes no other Fusion Monster
  rules: ygo-2010
  players:
    A:
      hand: [Dark Calling]
      graveyard: [Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
  script: [{by: A, activate: Dark Calling}]
  expect: {illegal: 1}
- title: It banishes materials from the hand and the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Dark Calling, Feral Imp], graveyard: [Giant Soldier of Stone], extra: [Evil HERO Dark Gaia]}}
  script: [{by: A, activate: Dark Calling}]
  expect: {A: {field: [Evil HERO Dark Gaia], banished: [Feral Imp, Giant Soldier of Stone]}}

Dark City:
- title: A Destiny HERO that attacks a stronger monster has 1000 more in damage calculation
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Dunker], hand: [Dark City]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Dark City}, {by: A, attack: Destiny HERO - Dunker, target: Gemini Elf}]
  expect: {A: {field: [{card: Destiny HERO - Dunker, atk: 1200}, Dark City]}, B: {life: 7700}}
- title: Not against a weaker one
  rules: ygo-2010
  players: {A: {field: [{card: Dark City, position: face_up}, Destiny HERO - Dasher]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Destiny HERO - Dasher, target: Gemini Elf}]
  expect: {B: {life: 7800}}
- title: Not before damage calculation
  rules: ygo-2010
  players:
    A: {field: [{card: Dark City, position: face_up}, Destiny HERO - Dunker]}
    B: {field: [Gemini Elf, Magic Cylinder]}
  script: [{by: A, attack: Destiny HERO - Dunker, target: Gemini Elf}, {by: B, activate: Magic Cylinder}]
  expect: {A: {life: 6800}}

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

Dark Eruption:
- title: It takes back a small DARK monster
  rules: ygo-2010
  players: {A: {hand: [Dark Eruption], graveyard: [Feral Imp, Summoned Skull, Celtic Guardian]}}
  script: [{by: A, activate: Dark Eruption}]
  expect: {A: {hand: [Feral Imp]}}

Dark Factory of Mass Production:
- title: The second still comes back if the first is banished
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dark Factory of Mass Production], graveyard: [Feral Imp, Battle Ox, Sangan]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Dark Factory of Mass Production}, {by: B, activate: D.D. Crow, target: Feral Imp}]
  expect: {A: {hand: [Battle Ox], banished: [Feral Imp]}}

Dark Fusion:
- title: It makes a Fiend
  rules: ygo-2010
  players: {A: {hand: [Dark Fusion, Possessed Dark Soul, Frontier Wiseman], extra: [Dark Balter the Terrible]}}
  script: [{by: A, activate: Dark Fusion}]
  expect: {A: {field: [Dark Balter the Terrible]}}
- title: The opponent cannot target it in that turn
  rules: ygo-2010
  players:
    A: {hand: [Dark Fusion, Possessed Dark Soul, Frontier Wiseman], extra: [Dark Balter the Terrible]}
    B: {field: [Compulsory Evacuation Device]}
  script: [{by: A, activate: Dark Fusion}, {by: B, activate: Compulsory Evacuation Device, at: battle_phase}]
  expect: {illegal: 2}
- title: Turning it face-down ends that
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Dark Fusion, Book of Moon, Possessed Dark Soul, Frontier Wiseman], extra: [Dark Balter the Terrible]}
    B: {field: [Compulsory Evacuation Device]}
  script:
    - {by: A, activate: Dark Fusion}
    - {by: A, activate: Book of Moon, at: battle_phase}
    - {by: B, activate: Compulsory Evacuation Device, at: main_phase_2}
  expect: {A: {field: []}}
- title: It makes no other Type
  rules: ygo-2010
  players:
    A:
      hand: [Dark Fusion, Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
  script: [{by: A, activate: Dark Fusion}]
  expect: {illegal: 1}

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

Dark Magic Curtain:
- title: Half your Life Points fetch Dark Magician, and you may still Set
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dark Magic Curtain, Battle Ox], deck: [Dark Magician]}}
  script: [{by: A, activate: Dark Magic Curtain}, {by: A, set: Battle Ox}]
  expect: {A: {life: 4000, field: [Dark Magician, {card: Battle Ox, position: set}]}}
- title: You cannot Summon afterwards
  rules: ygo-2010
  players: {A: {hand: [Dark Magic Curtain, Battle Ox], deck: [Dark Magician]}}
  script: [{by: A, activate: Dark Magic Curtain}, {by: A, summon: Battle Ox}]
  expect: {illegal: 2}
- title: Even a negated Summon rules it out
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dark Magic Curtain, Battle Ox], deck: [Dark Magician]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Battle Ox}, {by: B, activate: Solemn Judgment}, {by: A, activate: Dark Magic Curtain}]
  expect: {illegal: 3}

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

Dark World Dealings:
- title: Each player picks a discard after drawing
  rules: ygo-2010
  players: {A: {hand: [Dark World Dealings, Battle Ox], deck: [Pot of Greed]}, B: {deck: [Gemini Elf]}}
  script: [{by: A, activate: Dark World Dealings, choose: [Battle Ox]}]
  expect: {A: {hand: [Pot of Greed]}, B: {graveyard: [Gemini Elf]}}

Dark World Lightning:
- title: A target that is chained is not destroyed, and nothing is discarded
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dark World Lightning, Battle Ox]}, B: {field: [Gravity Bind]}}
  script: [{by: A, activate: Dark World Lightning}, {by: B, activate: Gravity Bind}]
  expect: {A: {hand: [Battle Ox]}, B: {field: [Gravity Bind]}}
- title: It needs another card in the hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dark World Lightning]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Dark World Lightning}]
  expect: {illegal: 1}

Dark-Piercing Light:
- title: Flip Effects go off
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Dark-Piercing Light], field: [{card: Feral Imp, position: set}]}
    B: {field: [{card: Man-Eater Bug, position: set}, {card: Battle Ox, position: set}]}
  script: [{by: A, activate: Dark-Piercing Light}, {by: B, choose: [Feral Imp]}]
  expect: {A: {field: []}, B: {field: [{card: Man-Eater Bug, position: defense}, {card: Battle Ox, position: defense}]}}

Dark World Grimoire:
- title: A monster discarded to the hand limit is Summoned, in a chain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand:
      - Dark World Grimoire
      - Summoned Skull
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
  script:
  - {by: A, activate: Dark World Grimoire}
  - {by: A, choose: [Summoned Skull]}
  - {by: A, activate: Dark World Grimoire, at: end_phase}
  until: next_turn
  expect:
    A: {field: [Dark World Grimoire, Summoned Skull]}
    activations: [{card: Dark World Grimoire}, {card: Dark World Grimoire}]
- title: A discard as a cost is not enough
  rules: ygo-2010
  players:
    A: {field: [{card: Dark World Grimoire, position: face_up}, Raigeki Break], hand: [Summoned Skull]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Raigeki Break, target: Feral Imp}, {by: A, activate: Dark World Grimoire}]
  expect: {illegal: 2}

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
