Beast King Barbaros:
- title: With no Tribute it has 1900 ATK
  rules: ygo-2010
  players: {A: {hand: [Beast King Barbaros]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Beast King Barbaros}]
  expect: {A: {field: [{card: Beast King Barbaros, atk: 1900}]}, B: {field: [Gemini Elf]}}
- title: With three it destroys all the opponent's cards
  rules: ygo-2010
  players:
    A: {hand: [Beast King Barbaros], field: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Gemini Elf, Jar of Greed]}
  script: [{by: A, summon: Beast King Barbaros, choose: [Feral Imp, Feral Imp, Feral Imp]}]
  expect: {A: {field: [{card: Beast King Barbaros, atk: 3000}]}, B: {field: []}}
- title: With two it does not
  rules: ygo-2010
  players: {A: {hand: [Beast King Barbaros], field: [Feral Imp, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Beast King Barbaros, choose: [Feral Imp, Feral Imp]}]
  expect: {A: {field: [{card: Beast King Barbaros, atk: 3000}]}, B: {field: [Gemini Elf]}}
- title: Skill Drain gives it 3000
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {hand: [Beast King Barbaros], field: [Skill Drain]}}
  script: [{by: A, summon: Beast King Barbaros}, {by: A, activate: Skill Drain}]
  expect: {A: {field: [{card: Beast King Barbaros, atk: 3000}, Skill Drain]}}

Beast Machine King Barbaros Ür:
- title: It comes for a Machine and a Beast-Warrior, and deals no battle damage
  rules: ygo-2010
  players:
    A: {hand: [Beast Machine King Barbaros Ür, Mechanicalchaser], graveyard: [Battle Ox], field: [Gemini Elf]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, special_summon: Beast Machine King Barbaros Ür}
  - {by: A, attack: Beast Machine King Barbaros Ür, target: Feral Imp}
  - {by: A, attack: Gemini Elf}
  expect: {A: {banished: [Mechanicalchaser, Battle Ox]}, B: {life: 6100}}

Beast of the Pharaoh:
- title: As Synchro Material it revives a small Zombie, itself included
  rules: ygo-2010
  players: {A: {field: [Beast of the Pharaoh, Tune Warrior], extra: [Goyo Guardian]}}
  script: [{by: A, special_summon: Goyo Guardian}, {by: A, activate: Beast of the Pharaoh}]
  expect: {A: {field: [Goyo Guardian, Beast of the Pharaoh]}}

Beast Striker:
- title: It discards to call Moja, once a turn
  rules: ygo-2010
  players:
    A: {field: [Beast Striker], hand: [Pot of Greed, Pot of Greed], deck: [{card: Moja, monster: {atk: 100, def: 100}}, Moja]}
  script: [{by: A, activate: Beast Striker}, {by: A, activate: Beast Striker}]
  expect: {illegal: 2, A: {field: [Beast Striker, Moja], graveyard: [Pot of Greed]}}

Beastking of the Swamps:
- title: It stands in for one material
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Beastking of the Swamps, Summoned Skull], extra: [B. Skull Dragon]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [B. Skull Dragon]}}
- title: Two cannot stand in together
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Beastking of the Swamps, Beastking of the Swamps], extra: [B. Skull Dragon]}}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}

Bee List Soldier:
- title: It and another Insect are Tributed for two cards
  rules: ygo-2010
  players: {A: {field: [Bee List Soldier, Basic Insect], deck: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Bee List Soldier}]
  expect: {A: {field: [], hand: [Feral Imp, Gemini Elf]}}
- title: A second copy is no partner
  rules: ygo-2010
  players: {A: {field: [Bee List Soldier, Bee List Soldier], deck: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Bee List Soldier}]
  expect: {illegal: 1}

Beelze Frog:
- title: It gains 300 for each tadpole in its Graveyard
  rules: ygo-2010
  players:
    A: {field: [Beelze Frog], graveyard: [{card: T.A.D.P.O.L.E., monster: {atk: 0, def: 0}}, T.A.D.P.O.L.E., Feral Imp]}
  expect: {A: {field: [{card: Beelze Frog, atk: 1800}]}}

Behemoth the King of All Animals:
- title: One Tribute gives 2000 ATK and returns one Beast
  rules: ygo-2005
  players: {A: {field: [Silver Fang], hand: [Behemoth the King of All Animals]}}
  script: [{by: A, summon: Behemoth the King of All Animals}, {by: A, activate: Behemoth the King of All Animals}]
  expect: {A: {field: [{card: Behemoth the King of All Animals, atk: 2000}], hand: [Silver Fang]}}
- title: Two Tributes give full ATK and return two
  rules: ygo-2005
  players: {A: {field: [Silver Fang, Silver Fang], hand: [Behemoth the King of All Animals]}}
  script:
  - {by: A, summon: Behemoth the King of All Animals, choose: [Silver Fang, Silver Fang]}
  - {by: A, activate: Behemoth the King of All Animals}
  expect: {A: {field: [{card: Behemoth the King of All Animals, atk: 2700}], hand: [Silver Fang, Silver Fang]}}
- title: Skill Drain gives its ATK back for good
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Skill Drain], hand: [Behemoth the King of All Animals, Mystical Space Typhoon]}}
  script:
  - {by: A, summon: Behemoth the King of All Animals}
  - {by: A, activate: Skill Drain}
  - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, link: 1}
  expect: {A: {field: [{card: Behemoth the King of All Animals, atk: 2700}]}}
- title: Megamorph doubles the lower ATK
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {life: 4000, field: [Feral Imp], hand: [Behemoth the King of All Animals, Megamorph]}}
  script: [{by: A, summon: Behemoth the King of All Animals}, {by: A, activate: Megamorph}]
  expect: {A: {field: [{card: Behemoth the King of All Animals, atk: 4000}, Megamorph]}}
- title: After Cost Down one Tribute is enough for its full ATK
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [Behemoth the King of All Animals, Cost Down, Pot of Greed]}}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, summon: Behemoth the King of All Animals}]
  expect: {A: {field: [{card: Behemoth the King of All Animals, atk: 2700}]}}
- title: The Trojan Horse pays for it in full, and returns one Beast
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [The Trojan Horse], hand: [Behemoth the King of All Animals], graveyard: [Silver Fang]}}
  script:
  - {by: A, summon: Behemoth the King of All Animals}
  - {by: A, activate: Behemoth the King of All Animals, target: Silver Fang}
  expect:
    A:
      field: [{card: Behemoth the King of All Animals, atk: 2700}]
      hand: [Silver Fang]
      graveyard: [The Trojan Horse]
- title: A token is counted among its Tributes
  rules: ygo-2005
  players:
    A: {field: [Lamb Token, Feral Imp], hand: [Behemoth the King of All Animals], graveyard: [Silver Fang, Silver Fang]}
  script:
  - {by: A, summon: Behemoth the King of All Animals, choose: [Lamb Token, Feral Imp]}
  - {by: A, activate: Behemoth the King of All Animals}
  expect: {A: {hand: [Silver Fang, Silver Fang]}}

Beiige, Vanguard of Dark World:
- title: Discarded by an effect, it comes back
  rules: ygo-2010
  players:
    A: {hand: ['Beiige, Vanguard of Dark World', Card Destruction], deck: [Feral Imp]}
    B: {hand: [Pot of Greed], deck: [Feral Imp]}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {field: ['Beiige, Vanguard of Dark World']}}
- title: Discarded as a cost, it does not
  rules: ygo-2010
  players: {A: {hand: ['Beiige, Vanguard of Dark World', Lightning Vortex]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Lightning Vortex}]
  expect: {A: {field: []}}

Belial - Marquis of Darkness:
- title: Its face-up allies cannot be attacked
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Belial - Marquis of Darkness, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {illegal: 1}
- title: The opponent's Spells cannot target them
  rules: ygo-2010
  players: {A: {hand: [Book of Moon]}, B: {field: [Belial - Marquis of Darkness, Feral Imp]}}
  script: [{by: A, activate: Book of Moon, target: Feral Imp}]
  expect: {illegal: 1}
- title: Monster effects can, and face-down allies can be attacked
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Exiled Force, Gemini Elf]}
    B: {field: [Belial - Marquis of Darkness, Feral Imp, {card: Celtic Guardian, position: set}]}
  script: [{by: A, activate: Exiled Force, target: Feral Imp}, {by: A, attack: Gemini Elf, target: Celtic Guardian}]
  expect: {B: {field: [Belial - Marquis of Darkness]}}

Berfomet:
- title: It fetches Gazelle even if it has left by then
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Feral Imp], hand: [Berfomet], deck: [Gazelle the King of Mythical Beasts]}
    B: {field: [Torrential Tribute]}
  script: [{by: A, summon: Berfomet}, {by: A, activate: Berfomet}, {by: B, activate: Torrential Tribute}]
  expect: {A: {hand: [Gazelle the King of Mythical Beasts]}}

Berserk Dragon:
- title: It attacks each monster and wanes in its End Phase
  rules: ygo-2005
  players: {A: {field: [Berserk Dragon]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, attack: Berserk Dragon, target: Feral Imp}, {by: A, attack: Berserk Dragon, target: Gemini Elf}]
  until: next_turn
  expect: {A: {field: [{card: Berserk Dragon, atk: 3000}]}, B: {field: []}}
- title: It cannot be revived even after a proper Summon
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Berserk Dragon]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Berserk Dragon]}}
  script: [{by: A, summon: Berserk Dragon}]
  expect: {illegal: 1}
- title: It has its full ATK again after being face-down
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Berserk Dragon, Book of Moon], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Book of Moon, turn: 4}, {by: A, flip: Berserk Dragon, turn: 5}]
  expect: {A: {field: [{card: Berserk Dragon, atk: 3500}]}}

Berserk Gorilla:
- title: Zero Gravity destroys it in mid-chain, and Ring of Destruction misses
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Berserk Gorilla, Zero Gravity, {card: Final Attack Orders, position: face_up}]}
    B: {field: [Ring of Destruction]}
  script: [{by: B, activate: Ring of Destruction, target: Berserk Gorilla}, {by: A, activate: Zero Gravity}]
  expect: {A: {life: 8000, graveyard: [Berserk Gorilla, Zero Gravity]}, B: {life: 8000}}
- title: Its player must enter the Battle Phase even under Gravity Bind
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Berserk Gorilla]}, B: {field: [{card: Gravity Bind, position: face_up}]}}
  script: [{by: A, go: end_phase}]
  expect: {illegal: 1}
