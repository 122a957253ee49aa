Neo Space Pathfinder:
- title: It is discarded to recover Neo Space
  rules: ygo-2010
  players: {A: {hand: [Neo Space Pathfinder], graveyard: [Neo Space]}}
  script: [{by: A, activate: Neo Space Pathfinder}]
  expect: {A: {hand: [Neo Space], graveyard: [Neo Space Pathfinder]}}

Neo-Parshath, the Sky Paladin:
- title: It comes for Airknight Parshath, pierces and draws
  rules: ygo-2010
  players:
    A: {hand: ['Neo-Parshath, the Sky Paladin'], field: [Airknight Parshath], deck: [Pot of Greed]}
    B: {field: [{card: Battle Ox, position: defense}], life: 7000}
  script:
    - {by: A, special_summon: 'Neo-Parshath, the Sky Paladin'}
    - {by: A, attack: 'Neo-Parshath, the Sky Paladin', target: Battle Ox}
  expect: {A: {hand: [Pot of Greed], graveyard: [Airknight Parshath]}, B: {life: 5700}}
- title: In the Sanctuary it gains its player's lead
  rules: ygo-2010
  players:
    A: {field: ['Neo-Parshath, the Sky Paladin', {card: The Sanctuary in the Sky, position: face_up}]}
    B: {life: 7000}
  expect: {A: {field: [{card: 'Neo-Parshath, the Sky Paladin', atk: 3300, def: 3000}, The Sanctuary in the Sky]}}
- title: It loses nothing when behind
  rules: ygo-2010
  players:
    A: {field: ['Neo-Parshath, the Sky Paladin', {card: The Sanctuary in the Sky, position: face_up}], life: 7000}
  expect: {A: {field: [{card: 'Neo-Parshath, the Sky Paladin', atk: 2300}, The Sanctuary in the Sky]}}

Neo-Spacian Air Hummingbird:
- title: It heals for each card in their hand, once a turn
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Air Hummingbird]}, B: {hand: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Neo-Spacian Air Hummingbird}, {by: A, activate: Neo-Spacian Air Hummingbird}]
  expect: {illegal: 2, A: {life: 9000}}
- title: It needs a card there
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Air Hummingbird]}}
  script: [{by: A, activate: Neo-Spacian Air Hummingbird}]
  expect: {illegal: 1}

Neo-Spacian Aqua Dolphin:
- title: It destroys a weaker monster in their hand, once a turn
  rules: ygo-2010
  players:
    A: {field: [Neo-Spacian Aqua Dolphin, Gemini Elf], hand: [Pot of Greed, Pot of Greed]}
    B: {hand: [Battle Ox, Blue-Eyes White Dragon]}
  script:
    - {by: A, activate: Neo-Spacian Aqua Dolphin, choose: [Battle Ox]}
    - {by: A, activate: Neo-Spacian Aqua Dolphin}
  expect: {illegal: 2, A: {hand: [Pot of Greed]}, B: {graveyard: [Battle Ox], life: 7500}}
- title: An unknown ATK is never matched
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Aqua Dolphin, Gemini Elf], hand: [Pot of Greed]}, B: {hand: [Montage Dragon]}}
  script: [{by: A, activate: Neo-Spacian Aqua Dolphin}]
  expect: {A: {life: 7500}}
- title: With no monster there, nothing happens
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Aqua Dolphin], hand: [Pot of Greed]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, activate: Neo-Spacian Aqua Dolphin}]
  expect: {A: {life: 8000}, B: {life: 8000}}

Neo-Spacian Dark Panther:
- title: It may use the effect of Exiled Force
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Dark Panther]}, B: {field: [Exiled Force]}}
  script:
    - {by: A, activate: Neo-Spacian Dark Panther}
    - {by: A, activate: Neo-Spacian Dark Panther, target: Exiled Force}
  expect: {A: {graveyard: [Neo-Spacian Dark Panther]}, B: {field: []}}
- title: It takes the name, once a turn
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Dark Panther]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Neo-Spacian Dark Panther}, {by: A, activate: Neo-Spacian Dark Panther}]
  expect: {illegal: 2}
- title: It does not search as Sangan
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Dark Panther], hand: [Dark Hole], deck: [Thousand-Eyes Idol]}, B: {field: [Sangan]}}
  script: [{by: A, activate: Neo-Spacian Dark Panther}, {by: A, activate: Dark Hole}]
  expect: {A: {hand: []}}
- title: Skill Drain leaves it the name
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Dark Panther]}, B: {field: [Battle Ox, Skill Drain]}}
  script: [{by: A, activate: Neo-Spacian Dark Panther}, {by: B, activate: Skill Drain, link: 1}]
  expect: {A: {field: [{card: Neo-Spacian Dark Panther, name: Battle Ox}]}}

Neo-Spacian Flare Scarab:
- title: A Trap Monster counts too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Neo-Spacian Flare Scarab, Jar of Greed]}
    B: {field: [Embodiment of Apophis, {card: Umi, position: face_up}]}
  script: [{by: B, activate: Embodiment of Apophis}]
  expect: {A: {field: [{card: Neo-Spacian Flare Scarab, atk: 1300}, Jar of Greed]}}

Neo-Spacian Glow Moss:
- title: A monster ends the Battle Phase
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf], deck: [Dark Magician, Pot of Greed]}
    B: {field: [Neo-Spacian Glow Moss]}
  script: [{by: A, attack: Battle Ox, target: Neo-Spacian Glow Moss}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 2, B: {field: [Neo-Spacian Glow Moss]}}
- title: A Spell lets it attack directly, by a replay
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Glow Moss]}, B: {field: [Battle Ox], deck: [Pot of Greed]}}
  script:
    - {by: A, attack: Neo-Spacian Glow Moss, target: Battle Ox}
    - {by: A, choose: ["yes"]}
    - {by: A, attack: Neo-Spacian Glow Moss}
  expect: {B: {hand: [Pot of Greed], life: 7700}}
- title: Today there is no replay
  rules: ygo-modern
  players: {A: {field: [Neo-Spacian Glow Moss]}, B: {field: [Battle Ox], deck: [Pot of Greed]}}
  script: [{by: A, attack: Neo-Spacian Glow Moss, target: Battle Ox}, {by: A, choose: ["yes"]}]
  expect: {B: {life: 7700}}
- title: A Trap turns it as it is attacked
  rules: ygo-modern
  players: {A: {field: [Battle Ox], deck: [Jar of Greed]}, B: {field: [Neo-Spacian Glow Moss]}}
  script: [{by: A, attack: Battle Ox, target: Neo-Spacian Glow Moss}]
  expect: {A: {hand: [Jar of Greed]}, B: {life: 8000}}
- title: A Trap ends its attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Glow Moss]}, B: {field: [Battle Ox], deck: [Jar of Greed]}}
  script: [{by: A, attack: Neo-Spacian Glow Moss, target: Battle Ox}]
  expect: {A: {field: [{card: Neo-Spacian Glow Moss, position: defense}], life: 8000}}
- title: Attacked face-down, it does nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox], deck: [Pot of Greed]}, B: {field: [{card: Neo-Spacian Glow Moss, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Neo-Spacian Glow Moss}]
  expect: {A: {hand: []}}

Neo-Spacian Grand Mole:
- title: It returns with a Flip Monster that is never flipped
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Grand Mole]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Neo-Spacian Grand Mole, target: Man-Eater Bug}, {by: A, activate: Neo-Spacian Grand Mole}]
  expect: {A: {hand: [Neo-Spacian Grand Mole]}, B: {hand: [Man-Eater Bug]}}
- title: Attacked face-down, it cannot
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Neo-Spacian Grand Mole, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Neo-Spacian Grand Mole}, {by: B, activate: Neo-Spacian Grand Mole}]
  expect: {illegal: 2}

Neo-Spacian Marine Dolphin:
- title: NEX Summons it, and it destroys a weaker monster in their hand, once a turn
  rules: ygo-2010
  players:
    A: {hand: [NEX, Pot of Greed, Pot of Greed], field: [Neo-Spacian Aqua Dolphin], extra: [Neo-Spacian Marine Dolphin]}
    B: {hand: [Thousand-Eyes Idol, Battle Ox]}
  script:
    - {by: A, activate: NEX}
    - {by: A, activate: Neo-Spacian Marine Dolphin, choose: [Thousand-Eyes Idol]}
    - {by: A, activate: Neo-Spacian Marine Dolphin}
  expect: {illegal: 3, A: {hand: [Pot of Greed]}, B: {graveyard: [Thousand-Eyes Idol], life: 7500}}
- title: A miss costs nothing
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Marine Dolphin], hand: [Pot of Greed]}, B: {hand: [Battle Ox]}}
  script: [{by: A, activate: Neo-Spacian Marine Dolphin}]
  expect: {A: {life: 8000}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Neo-Spacian Marine Dolphin]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It has both its names, and so makes Aqua Neos
  rules: ygo-2010
  players: {A: {field: [Neo-Spacian Marine Dolphin, Elemental HERO Neos], extra: [Elemental HERO Aqua Neos]}}
  script: [{by: A, special_summon: Elemental HERO Aqua Neos}]
  expect: {A: {field: [Elemental HERO Aqua Neos]}}

Neo-Spacian Twinkle Moss:
- title: NEX Summons it, and a Spell that its player draws lets it attack directly
  rules: ygo-2010
  players:
    A: {hand: [NEX], field: [Neo-Spacian Glow Moss], extra: [Neo-Spacian Twinkle Moss], deck: [Pot of Greed]}
    B: {field: [Battle Ox]}
  script:
    - {by: A, activate: NEX}
    - {by: A, attack: Neo-Spacian Twinkle Moss, target: Battle Ox}
    - {by: A, choose: ["yes"]}
  expect: {A: {hand: [Pot of Greed]}, B: {life: 7500}}
- title: A Trap turns it as it is attacked
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Neo-Spacian Twinkle Moss], deck: [Jar of Greed]}}
  script: [{by: A, attack: Battle Ox, target: Neo-Spacian Twinkle Moss}]
  expect: {B: {hand: [Jar of Greed], life: 8000}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Neo-Spacian Twinkle Moss]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Neos Wiseman:
- title: It comes for Neos and Yubel, and effects do not destroy it
  rules: ygo-2010
  players:
    A:
      hand: [Neos Wiseman, Dark Hole]
      field: [Elemental HERO Neos, {card: Yubel, monster: {atk: 0, def: 0, level: 10, type: Fiend, attribute: DARK}}]
  script: [{by: A, special_summon: Neos Wiseman}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [Neos Wiseman]}}
- title: A destroyed foe counts as printed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Neos Wiseman]}, B: {field: [Battle Ox, {card: Axe of Despair, equipped_to: Battle Ox}]}}
  script: [{by: A, attack: Neos Wiseman, target: Battle Ox}]
  expect: {A: {life: 9000}, B: {life: 6000}}
- title: A surviving foe counts as it is
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Neos Wiseman]}
    B: {field: [{card: Labyrinth Wall, position: defense}, {card: Axe of Despair, equipped_to: Labyrinth Wall}]}
  script: [{by: A, attack: Neos Wiseman, target: Labyrinth Wall}]
  expect: {A: {life: 11000}, B: {life: 7000}}
- title: Without damage calculation it does not activate
  rules: ygo-2010
  players: {A: {field: [Neos Wiseman]}, B: {field: [{card: Blast Sphere, position: set}]}}
  script: [{by: A, attack: Neos Wiseman, target: Blast Sphere}]
  expect: {activations: [{card: Blast Sphere}]}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Neos Wiseman], field: [Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Neos Wiseman}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Neos Wiseman]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Neos alone is not enough
  rules: ygo-2010
  players: {A: {hand: [Neos Wiseman], field: [Elemental HERO Neos]}}
  script: [{by: A, special_summon: Neos Wiseman}]
  expect: {illegal: 1}
