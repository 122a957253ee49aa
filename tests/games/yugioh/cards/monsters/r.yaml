Reaper of the Cards:
- title: With nothing opposite, it destroys your own Trap
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [{card: Reaper of the Cards, position: set}, Sakuretsu Armor]}}
  script: [{by: A, flip: Reaper of the Cards}]
  expect: {A: {graveyard: [Sakuretsu Armor]}}
- title: A Set Spell is shown and stays
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [{card: Reaper of the Cards, position: set}]}, B: {field: [Mystical Space Typhoon]}}
  script: [{by: A, flip: Reaper of the Cards}]
  expect: {B: {field: [{card: Mystical Space Typhoon, position: set}]}, activations: [{card: Reaper of the Cards}]}

Reaper on the Nightmare:
- title: Reaper on the Nightmare dies of being targeted
  rules: ygo-2005
  players: {A: {hand: [Rush Recklessly], field: [Reaper on the Nightmare]}}
  script: [{by: A, activate: Rush Recklessly}]
  expect: {A: {field: []}}
- title: Gorz is chained to its discard, and comes first
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Reaper on the Nightmare]}, B: {hand: [Gorz the Emissary of Darkness, Feral Imp]}}
  script: [{by: A, attack: Reaper on the Nightmare}, {by: B, activate: Gorz the Emissary of Darkness, link: 2}]
  expect: {B: {hand: [], graveyard: [Feral Imp]}}

Reborn Zombie:
- title: The hand counts as it is at damage calculation
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [The Bistro Butcher]}, B: {field: [Reborn Zombie], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, attack: The Bistro Butcher, target: Reborn Zombie}]
  expect: {B: {field: [Reborn Zombie], hand: [Battle Ox, Battle Ox]}}
- title: It falls with a card in the hand
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Reborn Zombie], hand: [Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Reborn Zombie}]
  expect: {B: {field: []}}
- title: It falls in Defense Position
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Reborn Zombie, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Reborn Zombie}]
  expect: {B: {field: []}}

Red Dragon Archfiend:
- title: Red Dragon Archfiend destroys every defender, the face-down one included
  rules: ygo-2010
  players:
    A: {field: [Red Dragon Archfiend]}
    B: {field: [{card: Labyrinth Wall, position: defense}, {card: Mystical Elf, position: set}, Gemini Elf]}
  script: [{by: A, attack: Red Dragon Archfiend, target: Labyrinth Wall}]
  expect: {B: {field: [Gemini Elf]}}
- title: Turned face-down in the chain, it destroys nothing
  rules: ygo-2010
  players: {A: {field: [Red Dragon Archfiend, Feral Imp]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Red Dragon Archfiend}, {by: B, activate: Book of Moon, target: Red Dragon Archfiend}]
  until: next_turn
  expect: {A: {field: [{card: Red Dragon Archfiend, position: set}, Feral Imp]}}
- title: It destroys nothing where there was no damage calculation
  rules: ygo-2010
  players:
    A: {field: [Red Dragon Archfiend]}
    B: {field: [{card: Kiseitai, position: set}, {card: Feral Imp, position: defense}]}
  script: [{by: A, attack: Red Dragon Archfiend, target: Kiseitai}]
  expect: {B: {field: [Kiseitai, Feral Imp]}}

Red Dragon Archfiend/Assault Mode:
- title: After its attack all other monsters are destroyed
  rules: ygo-2010
  players:
    A: {field: [Red Dragon Archfiend, Assault Mode Activate, Battle Ox], deck: [Red Dragon Archfiend/Assault Mode]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: set}]}
  script:
  - {by: A, activate: Assault Mode Activate}
  - {by: A, attack: Red Dragon Archfiend/Assault Mode, target: Gemini Elf}
  expect: {A: {field: [Red Dragon Archfiend/Assault Mode]}, B: {field: []}}
- title: That holds though it lost, and its former self comes back
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Red Dragon Archfiend/Assault Mode], graveyard: [Red Dragon Archfiend]}
    B: {field: [Blue-Eyes Ultimate Dragon]}
  script:
  - {by: A, attack: Red Dragon Archfiend/Assault Mode, target: Blue-Eyes Ultimate Dragon}
  - {by: A, activate: Red Dragon Archfiend/Assault Mode}
  - {by: A, activate: Red Dragon Archfiend/Assault Mode}
  expect: {A: {field: [Red Dragon Archfiend]}, B: {field: []}}
- title: An attack that is never calculated destroys nothing
  rules: ygo-2010
  players:
    A: {field: [Red Dragon Archfiend/Assault Mode, Battle Ox]}
    B: {field: [{card: Blast Sphere, position: set}]}
  script: [{by: A, attack: Red Dragon Archfiend/Assault Mode, target: Blast Sphere}]
  expect: {A: {field: [Red Dragon Archfiend/Assault Mode, Battle Ox]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Red Dragon Archfiend/Assault Mode], field: [Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Red Dragon Archfiend/Assault Mode}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Red Dragon Archfiend/Assault Mode]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Red-Eyes Black Metal Dragon:
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Red-Eyes Black Metal Dragon], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Red-Eyes Black Metal Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived before its own Summon
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Red-Eyes Black Metal Dragon, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It comes from the Deck for a Red-Eyes in Metalmorph
  rules: ygo-2005
  players:
    A: {field: [Red-Eyes B. Dragon, {card: Metalmorph, position: face_up, equipped_to: Red-Eyes B. Dragon}],
      deck: [Red-Eyes Black Metal Dragon]}
  script: [{by: A, special_summon: Red-Eyes Black Metal Dragon}]
  expect: {A: {field: [Red-Eyes Black Metal Dragon]}}
- title: From the hand it cannot come
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Red-Eyes B. Dragon, {card: Metalmorph, position: face_up, equipped_to: Red-Eyes B. Dragon}],
      hand: [Red-Eyes Black Metal Dragon]}
  script: [{by: A, special_summon: Red-Eyes Black Metal Dragon}]
  expect: {illegal: 1}

Red-Eyes Darkness Dragon:
- title: It counts the dragon that it Tributes
  rules: ygo-2005
  players: {A: {hand: [Red-Eyes Darkness Dragon], field: [Red-Eyes B. Dragon]}}
  script: [{by: A, special_summon: Red-Eyes Darkness Dragon}]
  expect: {A: {field: [{card: Red-Eyes Darkness Dragon, atk: 2700}]}}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Red-Eyes Darkness Dragon], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Red-Eyes Darkness Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Red-Eyes Darkness Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Red-Eyes Darkness Metal Dragon:
- title: It banishes a Dragon to come, and calls another once a turn
  rules: ygo-2010
  players:
    A:
      hand: [Red-Eyes Darkness Metal Dragon]
      field: [Petit Dragon]
      graveyard: [Blue-Eyes White Dragon, Blue-Eyes White Dragon]
  script:
  - {by: A, special_summon: Red-Eyes Darkness Metal Dragon}
  - {by: A, activate: Red-Eyes Darkness Metal Dragon}
  - {by: A, activate: Red-Eyes Darkness Metal Dragon}
  expect: {A: {field: [Red-Eyes Darkness Metal Dragon, Blue-Eyes White Dragon], banished: [Petit Dragon]}, illegal: 3}
- title: It cannot call its own kind
  rules: ygo-2010
  players: {A: {field: [Red-Eyes Darkness Metal Dragon], graveyard: [Red-Eyes Darkness Metal Dragon]}}
  script: [{by: A, activate: Red-Eyes Darkness Metal Dragon}]
  expect: {illegal: 1}
- title: Today only one a turn comes by banishing a Dragon
  rules: ygo-modern
  players:
    A: {field: [Luster Dragon, Luster Dragon], hand: [Red-Eyes Darkness Metal Dragon, Red-Eyes Darkness Metal Dragon]}
  script:
  - {by: A, special_summon: Red-Eyes Darkness Metal Dragon, choose: [Luster Dragon]}
  - {by: A, special_summon: Red-Eyes Darkness Metal Dragon}
  expect: {illegal: 2, A: {banished: [Luster Dragon]}}
- title: Today one that was revived does not count against that
  rules: ygo-modern
  players:
    A:
      field: [Luster Dragon]
      hand: [Monster Reborn, Red-Eyes Darkness Metal Dragon]
      graveyard: [Red-Eyes Darkness Metal Dragon]
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, special_summon: Red-Eyes Darkness Metal Dragon, choose: [Luster Dragon]}
  expect: {A: {field: [Red-Eyes Darkness Metal Dragon, Red-Eyes Darkness Metal Dragon]}}
- title: Today two copies call only one Dragon a turn
  rules: ygo-modern
  players:
    A: {field: [Red-Eyes Darkness Metal Dragon, Red-Eyes Darkness Metal Dragon], hand: [Luster Dragon, Luster Dragon]}
  script: [{by: A, activate: Red-Eyes Darkness Metal Dragon}, {by: A, activate: Red-Eyes Darkness Metal Dragon}]
  expect: {illegal: 2, A: {hand: [Luster Dragon]}}
- title: In 2010 a second copy comes and calls too
  rules: ygo-2010
  players:
    A:
      field: [Luster Dragon]
      hand: [Red-Eyes Darkness Metal Dragon, Red-Eyes Darkness Metal Dragon]
      graveyard: [Luster Dragon, Luster Dragon]
  script:
  - {by: A, special_summon: Red-Eyes Darkness Metal Dragon}
  - {by: A, activate: Red-Eyes Darkness Metal Dragon}
  - {by: A, special_summon: Red-Eyes Darkness Metal Dragon, choose: [Luster Dragon]}
  - {by: A, activate: Red-Eyes Darkness Metal Dragon}
  expect: {A: {graveyard: [], banished: [Luster Dragon, Luster Dragon]}}

Red-Eyes Wyvern:
- title: It revives a Red-Eyes in the End Phase
  rules: ygo-2010
  players: {A: {graveyard: [Red-Eyes Wyvern, Red-Eyes B. Dragon]}}
  script: [{by: A, activate: Red-Eyes Wyvern}]
  until: next_turn
  expect: {A: {field: [Red-Eyes B. Dragon], banished: [Red-Eyes Wyvern]}}
- title: A negated Normal Summon rules that out
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Battle Ox], graveyard: [Red-Eyes Wyvern, Red-Eyes B. Dragon]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Battle Ox}, {by: B, activate: Solemn Judgment}, {by: A, activate: Red-Eyes Wyvern}]
  expect: {illegal: 3}

Red-Eyes Zombie Dragon:
- title: One Zombie pays for it, and it takes the Zombie that it destroys
  rules: ygo-2010
  players: {A: {hand: [Red-Eyes Zombie Dragon], field: [Skull Servant]}, B: {field: [Dragon Zombie]}}
  script:
  - {by: A, summon: Red-Eyes Zombie Dragon}
  - {by: A, attack: Red-Eyes Zombie Dragon, target: Dragon Zombie}
  - {by: A, activate: Red-Eyes Zombie Dragon}
  expect: {A: {field: [Red-Eyes Zombie Dragon, Dragon Zombie]}}
- title: The victim must be a Zombie in the Graveyard too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Red-Eyes Zombie Dragon, {card: DNA Surgery, position: face_up, declared: Zombie}]}
    B: {field: [Battle Ox]}
  script: [{by: A, attack: Red-Eyes Zombie Dragon, target: Battle Ox}, {by: A, activate: Red-Eyes Zombie Dragon}]
  expect: {illegal: 2}

Red Gadget:
- title: It finds Yellow Gadget
  rules: ygo-2010
  players: {A: {hand: [Red Gadget], deck: [Yellow Gadget]}}
  script: [{by: A, summon: Red Gadget}, {by: A, activate: Red Gadget}]
  expect: {A: {hand: [Yellow Gadget]}}
- title: Summoned at chain link 2, it misses its timing
  source: https://edisonformat.net/card
  rules: ygo-2010
  players: {A: {hand: [Ookazi], field: [Call of the Haunted], graveyard: [Red Gadget], deck: [Yellow Gadget]}}
  script: [{by: A, activate: Ookazi}, {by: A, activate: Call of the Haunted}, {by: A, activate: Red Gadget}]
  expect: {illegal: 3}

Red Ogre:
- title: It returns as many cards as it sends
  rules: ygo-2010
  players:
    A: {hand: [Red Ogre, Feral Imp, Feral Imp], field: [Battle Ox, Battle Ox]}
    B: {field: [Gemini Elf, Jar of Greed]}
  script:
  - {by: A, summon: Red Ogre}
  - {by: A, activate: Red Ogre, choose: [Feral Imp, Feral Imp, Gemini Elf, Jar of Greed]}
  expect: {A: {hand: []}, B: {hand: [Gemini Elf, Jar of Greed]}}

Reflect Bounder:
- title: Waboku does not stop its damage
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Waboku]}, B: {field: [Reflect Bounder]}}
  script: [{by: A, activate: Waboku}, {by: A, attack: Gemini Elf, target: Reflect Bounder}]
  expect: {A: {life: 6100}}
- title: Lily's boost comes too late to be reflected
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Reflect Bounder]}}
  script: [{by: A, attack: Injection Fairy Lily, target: Reflect Bounder}, {by: A, activate: Injection Fairy Lily}]
  expect: {A: {life: 5600}, B: {life: 6300}}
- title: Final Attack Orders stands it up in time
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Reflect Bounder, position: set}, {card: Final Attack Orders, position: face_up}]}
  script: [{by: A, attack: Gemini Elf, target: Reflect Bounder}]
  expect: {A: {life: 6100}}
- title: Attacked in Defense Position, it reflects nothing
  rules: [ygo-2005, ygo-2010]
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Reflect Bounder, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Reflect Bounder}]
  expect: {A: {life: 8000}, activations: []}
- title: Beaten by Ha Des, it does not destroy itself
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [Reflect Bounder]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Reflect Bounder}]
  expect: {A: {life: 5550}, activations: [{card: Reflect Bounder, at: before_calculation}]}

Regenerating Mummy:
- title: It comes back in the Damage Step
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Spirit Reaper]}, B: {hand: [Regenerating Mummy]}}
  script: [{by: A, attack: Spirit Reaper}]
  expect: {B: {hand: [Regenerating Mummy]}, activations: [{card: Spirit Reaper}, {card: Regenerating Mummy}]}
- title: Delinquent Duo cannot take it twice
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  chance: [Regenerating Mummy]
  players: {A: {hand: [Delinquent Duo]}, B: {hand: [Regenerating Mummy, Feral Imp]}}
  script: [{by: A, activate: Delinquent Duo}]
  expect: {B: {hand: [Regenerating Mummy], graveyard: [Feral Imp]}}
- title: Your own discard does not bring it back
  rules: ygo-2005
  players: {A: {hand: [Card Destruction, Regenerating Mummy], deck: [Feral Imp]}}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {graveyard: [Regenerating Mummy, Card Destruction]}}

Regenerating Rose:
- title: It leaves two tokens
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Regenerating Rose, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Regenerating Rose}, {by: B, activate: Regenerating Rose}]
  expect: {B: {field: [Regenerating Rose Token, Regenerating Rose Token]}}
- title: It needs two free zones
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Regenerating Rose, position: defense}, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, attack: Gemini Elf, target: Regenerating Rose}, {by: B, activate: Regenerating Rose}]
  expect: {illegal: 2}

Regulus:
- title: It returns a Field Spell once a turn
  rules: ygo-2010
  players: {A: {field: [Regulus], graveyard: [Umi, Umi]}}
  script: [{by: A, activate: Regulus}, {by: A, activate: Regulus}]
  expect: {A: {deck: [Umi]}, illegal: 2}

Reign-Beaux, Overlord of Dark World:
- title: It comes and destroys in two chains
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Dark World Dealings], deck: [Battle Ox], field: [Battle Ox, Jar of Greed]}
    B: {deck: ["Reign-Beaux, Overlord of Dark World"]}
  script: [{by: A, activate: Dark World Dealings}, {by: B, choose: [2]}]
  expect:
    A: {field: [Battle Ox]}
    B: {field: ["Reign-Beaux, Overlord of Dark World"]}
    activations: [{card: Dark World Dealings}, {card: "Reign-Beaux, Overlord of Dark World"}, {card: "Reign-Beaux, Overlord of Dark World"}]
- title: Its own player's effect does not call it
  rules: ygo-2010
  players: {A: {hand: [Dark World Dealings], deck: ["Reign-Beaux, Overlord of Dark World"]}, B: {deck: [Battle Ox]}}
  script: [{by: A, activate: Dark World Dealings}]
  expect: {A: {field: []}}
- title: Revived otherwise, it destroys nothing
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: ["Reign-Beaux, Overlord of Dark World"]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {B: {field: [Battle Ox]}}

Reinforced Human Psychic Borg:
- title: It grows twice a turn
  rules: ygo-2010
  players: {A: {field: [Reinforced Human Psychic Borg], graveyard: [Krebons, Krebons, Krebons]}}
  script:
  - {by: A, activate: Reinforced Human Psychic Borg}
  - {by: A, activate: Reinforced Human Psychic Borg}
  - {by: A, activate: Reinforced Human Psychic Borg}
  expect: {A: {field: [{card: Reinforced Human Psychic Borg, atk: 2500}], graveyard: [Krebons]}, illegal: 3}

Relinquished:
- title: It loses the absorbed monster in its place, and passes the damage on
  rules: [ygo-2005, ygo-2010]
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, Jinzo]}}
  script: [{by: A, activate: Relinquished, target: Gemini Elf}, {by: A, attack: Relinquished, target: Jinzo}]
  expect: {A: {life: 7500, field: [Relinquished]}, B: {life: 7500, graveyard: [Gemini Elf]}}
- title: With no monster it passes nothing on
  rules: [ygo-2005, ygo-2010]
  players: {A: {field: [Relinquished]}, B: {field: [Jinzo]}}
  script: [{by: A, attack: Relinquished, target: Jinzo}]
  expect: {A: {life: 5600, field: []}, B: {life: 8000}}
- title: It absorbs once a turn
  rules: ygo-2005
  players: {A: {field: [Relinquished], hand: [Heavy Storm]}, B: {field: [Gemini Elf, Jinzo]}}
  script: [{by: A, activate: Relinquished, target: Jinzo}, {by: A, activate: Heavy Storm}, {by: A, activate: Relinquished}]
  expect: {illegal: 3}
- title: It holds one monster at a time
  rules: ygo-2005
  players: {A: {field: [Relinquished], deck: [Waboku]}, B: {field: [Gemini Elf, Jinzo], deck: [Waboku]}}
  script: [{by: A, activate: Relinquished, target: Jinzo}, {by: A, activate: Relinquished, turn: 5}]
  expect: {illegal: 2}
- title: With no damage to pass on, it makes no link
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Relinquished, target: Gemini Elf}, {by: A, attack: Relinquished, target: Gemini Elf}]
  expect: {A: {field: [Relinquished]}, activations: [{card: Relinquished}]}
- title: It passes on the damage of attacking a stronger defender
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, {card: Labyrinth Wall, position: defense}]}}
  script: [{by: A, activate: Relinquished, target: Gemini Elf}, {by: A, attack: Relinquished, target: Labyrinth Wall}]
  expect: {A: {life: 6900}, B: {life: 6900}}
- title: In 2005 it passes on nothing unless its monster is destroyed
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, {card: Labyrinth Wall, position: defense}]}}
  script: [{by: A, activate: Relinquished, target: Gemini Elf}, {by: A, attack: Relinquished, target: Labyrinth Wall}]
  expect: {A: {life: 6900}, B: {life: 8000}}
- title: Running into a wall reflects nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, {card: Mystical Elf, position: defense}]}}
  script: [{by: A, activate: Relinquished, target: Gemini Elf}, {by: A, attack: Relinquished, target: Mystical Elf}]
  expect: {A: {life: 7900}, B: {life: 8000}}
- title: Skill Drain destroys what it holds
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, Skill Drain]}}
  script: [{by: A, activate: Relinquished}, {by: B, activate: Skill Drain, link: 1}]
  expect: {A: {field: [{card: Relinquished, atk: 0}]}, B: {graveyard: [Gemini Elf]}}
- title: It cannot take Blindly Loyal Goblin
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Blindly Loyal Goblin]}}
  script: [{by: A, activate: Relinquished}]
  expect: {illegal: 1}
- title: A target that goes back to your side is not taken
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [{card: Gemini Elf, owner: A}, Remove Brainwashing]}}
  script: [{by: A, activate: Relinquished}, {by: B, activate: Remove Brainwashing, link: 2}]
  expect: {A: {field: [{card: Relinquished, atk: 0}, {card: Gemini Elf, position: attack}]}}
- title: Token Thanksgiving destroys a token that it holds
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Relinquished], hand: [Token Thanksgiving]}
    B: {field: [{card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}]}
  script: [{by: A, activate: Relinquished, target: Sheep Token}, {by: A, activate: Token Thanksgiving}]
  expect: {A: {field: [Relinquished]}}
- title: Nobleman of Extermination can hit a face-down monster that it holds
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Relinquished], hand: [Nobleman of Extermination]}
    B: {field: [{card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Relinquished}, {by: A, activate: Nobleman of Extermination}]
  expect: {B: {banished: [Gemini Elf]}}
- title: Later it passes the damage on with no chain link
  source: "https://www.edisonformat.com/rulings"
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, Jinzo]}}
  script: [{by: A, activate: Relinquished, target: Gemini Elf}, {by: A, attack: Relinquished, target: Jinzo}]
  expect: {A: {life: 7500}, B: {life: 7500}, activations: [{card: Relinquished}]}
- title: Turned face-down in answer, it sends its target to the Graveyard
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, Book of Moon]}}
  script: [{by: A, activate: Relinquished}, {by: B, activate: Book of Moon, target: Relinquished, link: 2}]
  expect: {B: {field: [], graveyard: [Book of Moon, Gemini Elf]}}
- title: Shield & Sword leaves it as it is
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Relinquished], hand: [Shield & Sword]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Relinquished}, {by: A, activate: Shield & Sword}, {by: A, attack: Relinquished}]
  expect: {B: {life: 6100}}

Relinquished Anima:
- title: It equips the monster that it points to, and gains that ATK
  rules: ygo-modern
  players:
    A: {field: [Kuriboh], extra: [Relinquished Anima]}
    B: {field: [{card: Gemini Elf, slot: 4}, {card: Summoned Skull, slot: 2}]}
  script: [{by: A, special_summon: Relinquished Anima}, {by: A, activate: Relinquished Anima}]
  expect:
    A: {field: [{card: Relinquished Anima, atk: 1900}, {card: Gemini Elf, equipped_to: Relinquished Anima}]}
    B: {field: [Summoned Skull]}
- title: A token is no material
  rules: ygo-modern
  players: {A: {field: [{card: Sheep Token, position: defense}], extra: [Relinquished Anima]}}
  script: [{by: A, special_summon: Relinquished Anima}]
  expect: {illegal: 1}
- title: The monster must be face-up
  rules: ygo-modern
  players:
    A: {field: [{card: Relinquished Anima, slot: extra_left}]}
    B: {field: [{card: Gemini Elf, position: set, slot: 4}]}
  script: [{by: A, activate: Relinquished Anima}]
  expect: {illegal: 1}
- title: And still be so on resolution
  rules: ygo-modern
  players:
    A: {field: [{card: Relinquished Anima, slot: extra_left}]}
    B: {field: [{card: Gemini Elf, slot: 4}, Book of Moon]}
  script: [{by: A, activate: Relinquished Anima}, {by: B, activate: Book of Moon, target: Gemini Elf}]
  expect: {B: {field: [{card: Gemini Elf, position: set}]}}
- title: It holds only one
  rules: ygo-modern
  players:
    A: {field: [{card: Relinquished Anima, slot: extra_left}], deck: [Feral Imp]}
    B: {field: [{card: Gemini Elf, slot: 4}], deck: [Feral Imp]}
  script:
  - {by: A, activate: Relinquished Anima}
  - {by: B, summon: Feral Imp, turn: 4, slot: 4}
  - {by: A, activate: Relinquished Anima, turn: 5}
  expect: {illegal: 3}
- title: It tries once a turn
  rules: ygo-modern
  players:
    A: {field: [{card: Relinquished Anima, slot: extra_left}]}
    B: {field: [{card: Gemini Elf, slot: 4}], hand: [Effect Veiler]}
  script:
  - {by: A, activate: Relinquished Anima}
  - {by: B, activate: Effect Veiler}
  - {by: A, activate: Relinquished Anima}
  expect: {illegal: 3}

Relinquished Spider:
- title: Four Insects are needed only at activation
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Relinquished Spider], graveyard: [Basic Insect, Basic Insect, Basic Insect, Basic Insect]}
    B:
      field: [{card: Battle Ox, position: defense}, Gemini Elf, {card: Feral Imp, position: set}]
      hand: [D.D. Crow, D.D. Crow]
  script:
  - {by: A, activate: Relinquished Spider}
  - {by: B, activate: D.D. Crow, choose: [Basic Insect]}
  - {by: B, activate: D.D. Crow, choose: [Basic Insect]}
  expect: {A: {field: []}, B: {field: [Gemini Elf, Feral Imp]}}
- title: Three are too few
  rules: ygo-2010
  players:
    A: {field: [Relinquished Spider], graveyard: [Basic Insect, Basic Insect, Basic Insect]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, activate: Relinquished Spider}]
  expect: {illegal: 1}

Rescue Cat:
- title: The old Rescue Cat's Beasts keep their effects
  rules: ygo-2005
  players: {A: {field: [Rescue Cat], deck: [Milus Radiant, Milus Radiant]}}
  script: [{by: A, activate: Rescue Cat, choose: [Milus Radiant, Milus Radiant]}]
  expect: {A: {field: [{atk: 1300}, {atk: 1300}]}}
- title: The modern Rescue Cat's Beasts have no effects, and go in the End Phase
  rules: ygo-modern
  players: {A: {field: [Rescue Cat], deck: [Milus Radiant, Milus Radiant]}}
  script: [{by: A, activate: Rescue Cat, choose: [Milus Radiant, Milus Radiant]}, {by: A, attack: Milus Radiant}]
  until: next_turn
  expect: {A: {field: []}, B: {life: 7700}}
- title: A Beast of Rescue Cat's that was turned face-down stays
  rules: ygo-2005
  start: {player: B}
  players:
    A: {field: [Book of Moon]}
    B: {field: [Rescue Cat], deck: [Milus Radiant, Test Tiger]}
  script: [{by: B, activate: Rescue Cat}, {by: A, activate: Book of Moon, choose: [Test Tiger]}]
  until: next_turn
  expect: {B: {field: [Test Tiger]}}
- title: Today only one is used a turn
  rules: ygo-modern
  players: {A: {field: [Rescue Cat, Rescue Cat], deck: [Milus Radiant, Milus Radiant, Milus Radiant, Milus Radiant]}}
  script: [{by: A, activate: Rescue Cat, choose: [Milus Radiant, Milus Radiant]}, {by: A, activate: Rescue Cat}]
  expect: {illegal: 2}
- title: With one Beast in the Deck it Summons none
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Rescue Cat], deck: [Silver Fang, Feral Imp]}}
  script: [{by: A, activate: Rescue Cat}]
  expect: {A: {field: [], graveyard: [Rescue Cat]}}
- title: Whoever controls it calls from their own Deck
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [{card: Rescue Cat, owner: B}], deck: [Silver Fang, Silver Fang]}}
  script: [{by: A, activate: Rescue Cat}]
  expect: {A: {field: [Silver Fang, Silver Fang]}, B: {graveyard: [Rescue Cat]}}
- title: Under Macro Cosmos it cannot be used
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Rescue Cat, {card: Macro Cosmos, position: face_up}], deck: [Silver Fang, Silver Fang]}}
  script: [{by: A, activate: Rescue Cat}]
  expect: {illegal: 1}
- title: In 2010 one Beast is too few
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Rescue Cat], deck: [Silver Fang]}}
  script: [{by: A, activate: Rescue Cat}]
  expect: {illegal: 1}

Rescueroid:
- title: Dark Jeroid counts as a roid
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Rescueroid, Dark Jeroid]}}
  script: [{by: A, attack: Gemini Elf, target: Dark Jeroid}, {by: B, activate: Rescueroid}]
  expect: {B: {hand: [Dark Jeroid]}}
- title: It must still be there
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Rescueroid, Dark Jeroid, Michizure]}}
  script:
  - {by: A, attack: Gemini Elf, target: Dark Jeroid}
  - {by: B, activate: Rescueroid}
  - {by: B, activate: Michizure, choose: [Rescueroid]}
  expect: {B: {hand: [], field: []}}

Reshef the Dark Being:
- title: What it borrows goes back even face-down
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Reshef the Dark Being, Book of Moon], hand: [Pot of Greed]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Reshef the Dark Being}, {by: A, activate: Book of Moon, target: Gemini Elf, link: 1}]
  until: next_turn
  expect: {A: {graveyard: [Pot of Greed, Book of Moon]}, B: {field: [{card: Gemini Elf, position: set}]}}
- title: It borrows a monster for a Spell
  rules: ygo-2005
  players:
    A: {field: [Reshef the Dark Being], hand: [Pot of Greed, Feral Imp]}
    B: {field: [{card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Reshef the Dark Being}]
  expect: {A: {field: [Reshef the Dark Being, Gemini Elf], hand: [Feral Imp]}}
- title: It borrows once a turn
  rules: ygo-2005
  players:
    A: {field: [Reshef the Dark Being], hand: [Pot of Greed, Pot of Greed]}
    B: {field: [Gemini Elf, Feral Imp]}
  script: [{by: A, activate: Reshef the Dark Being, target: Gemini Elf}, {by: A, activate: Reshef the Dark Being}]
  expect: {illegal: 2}

Return Zombie:
- title: With an empty hand it pays 500 to come back
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Return Zombie]}}
  script: [{by: A, activate: Return Zombie}]
  expect: {A: {life: 7500, hand: [Return Zombie]}}
- title: It does not with a card in the hand
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Return Zombie], hand: [Battle Ox]}}
  script: [{by: A, activate: Return Zombie}]
  expect: {illegal: 1}
- title: It may come back twice in one phase
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Return Zombie], field: [Rising Energy, Battle Ox]}}
  script:
  - {by: A, activate: Return Zombie}
  - {by: A, activate: Rising Energy, link: 1}
  - {by: A, activate: Return Zombie}
  expect: {A: {life: 7000, hand: [Return Zombie]}}

Revival Jam:
- title: It is paid for at once and returns in your next Standby Phase
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Revival Jam, position: defense}], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Gemini Elf, target: Revival Jam}
  - {by: B, activate: Revival Jam}
  - {by: B, set: Feral Imp, turn: 4}
  expect: {B: {life: 7000, field: [{card: Revival Jam, position: defense}, Feral Imp]}}
- title: Revived and destroyed again, it must be paid for again
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Summoned Skull]}
    B: {field: [{card: Revival Jam, position: defense}, Call of the Haunted], deck: [Feral Imp]}
  script:
  - {by: A, attack: Gemini Elf, target: Revival Jam}
  - {by: B, activate: Revival Jam}
  - {by: B, activate: Call of the Haunted}
  - {by: A, attack: Summoned Skull, target: Revival Jam}
  - {by: B, set: Feral Imp, turn: 4}
  expect: {B: {field: [Feral Imp], graveyard: [Revival Jam, Call of the Haunted]}}
- title: Necrovalley does not hold it down
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Necrovalley, position: face_up}]}
    B: {field: [{card: Revival Jam, position: defense}], deck: [Feral Imp]}
  script:
  - {by: A, attack: Gemini Elf, target: Revival Jam}
  - {by: B, activate: Revival Jam}
  - {by: B, set: Feral Imp, turn: 4}
  expect: {B: {field: [Revival Jam, Feral Imp]}}

Revived King Ha Des:
- title: What a Zombie destroys loses its effects
  rules: ygo-2010
  players:
    A: {field: [Plaguespreader Zombie, Dragon Zombie, Skull Servant, Armored Zombie], extra: [Revived King Ha Des]}
    B: {field: [Sangan], deck: [Basic Insect]}
  script:
  - {by: A, special_summon: Revived King Ha Des, choose: [Dragon Zombie, Skull Servant]}
  - {by: A, attack: Armored Zombie, target: Sangan}
  expect: {B: {hand: []}}
- title: They stay lost in the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Revived King Ha Des]}, B: {field: [Plaguespreader Zombie], deck: [Battle Ox]}}
  script:
  - {by: A, attack: Revived King Ha Des, target: Plaguespreader Zombie}
  - {by: B, activate: Plaguespreader Zombie, turn: 4}
  expect: {illegal: 2}
- title: It needs Plaguespreader Zombie
  rules: ygo-2010
  players: {A: {field: [Krebons, Dragon Zombie, Skull Servant], extra: [Revived King Ha Des]}}
  script: [{by: A, special_summon: Revived King Ha Des}]
  expect: {illegal: 1}

Rigorous Reaver:
- title: Each player discards, and its destroyer loses 500
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], hand: [Battle Ox]}
    B: {field: [{card: Rigorous Reaver, position: set}], hand: [Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Rigorous Reaver}]
  expect: {A: {field: [{card: Gemini Elf, atk: 1400, def: 400}], hand: []}, B: {hand: []}}

Rinyan, Lightsworn Rogue:
- title: It returns a Lightsworn and draws
  rules: ygo-2010
  players: {A: {field: [{card: "Rinyan, Lightsworn Rogue", position: set}], graveyard: ["Lumina, Lightsworn Summoner"]}}
  script: [{by: A, flip: "Rinyan, Lightsworn Rogue"}]
  expect: {A: {hand: ["Lumina, Lightsworn Summoner"]}}

Ritual Raven:
- title: It is the whole Tribute even where the Level must be exact
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Ritual Raven, Contract with the Abyss, Hungry Burger]}}
  script: [{by: A, activate: Contract with the Abyss}]
  expect: {A: {field: [Hungry Burger]}}
- title: Not for a monster of another Attribute
  rules: ygo-2010
  players: {A: {hand: [Ritual Raven, Turtle Oath, Crab Turtle]}}
  script: [{by: A, activate: Turtle Oath}]
  expect: {illegal: 1}

Ruin, Queen of Oblivion:
- title: She attacks again for as long as she wins
  source: https://edisonformat.net/card
  rules: ygo-2010
  players:
    A: {field: ["Ruin, Queen of Oblivion"]}
    B: {field: [{card: Basic Insect, position: defense}, {card: Basic Insect, position: defense}]}
  script:
  - {by: A, attack: "Ruin, Queen of Oblivion", target: Basic Insect}
  - {by: A, activate: "Ruin, Queen of Oblivion"}
  - {by: A, attack: "Ruin, Queen of Oblivion", target: Basic Insect}
  - {by: A, activate: "Ruin, Queen of Oblivion"}
  - {by: A, attack: "Ruin, Queen of Oblivion"}
  expect: {B: {life: 5700}}
- title: Today she has only a second attack
  rules: ygo-modern
  players:
    A: {field: ["Ruin, Queen of Oblivion"]}
    B: {field: [{card: Basic Insect, position: defense}, {card: Basic Insect, position: defense}]}
  script:
  - {by: A, attack: "Ruin, Queen of Oblivion", target: Basic Insect}
  - {by: A, activate: "Ruin, Queen of Oblivion"}
  - {by: A, attack: "Ruin, Queen of Oblivion", target: Basic Insect}
  - {by: A, activate: "Ruin, Queen of Oblivion"}
  expect: {illegal: 4}

Ryko, Lightsworn Hunter:
- title: The old Ryko targets, so Tytannial can answer it
  rules: ygo-2010
  players:
    A: {field: [{card: "Ryko, Lightsworn Hunter", position: set}], deck: [Waboku, Waboku, Waboku]}
    B: {field: ["Tytannial, Princess of Camellias"]}
  script:
    - {by: A, flip: "Ryko, Lightsworn Hunter", choose: ["yes", "Tytannial, Princess of Camellias"]}
    - {by: B, activate: "Tytannial, Princess of Camellias"}
  expect: {A: {graveyard: ["Ryko, Lightsworn Hunter"]}}
- title: The modern Ryko destroys and mills at once, so Dupe Frog keeps its timing
  rules: ygo-modern
  players:
    A: {field: [{card: "Ryko, Lightsworn Hunter", position: set}], deck: [Waboku, Waboku, Waboku]}
    B: {field: [Dupe Frog], deck: [Swap Frog]}
  script: [{by: A, flip: "Ryko, Lightsworn Hunter", choose: ["yes", Dupe Frog]}, {by: B, activate: Dupe Frog}]
  expect: {A: {deck: []}, B: {hand: [Swap Frog]}}

Ryu-Kishin Clown:
- title: Its Summon turns a monster
  rules: ygo-2005
  players: {A: {hand: [Ryu-Kishin Clown]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Ryu-Kishin Clown, choose: [Gemini Elf]}]
  expect: {B: {field: [{card: Gemini Elf, position: defense}]}}
- title: Final Attack Orders undoes the turn at once
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Ryu-Kishin Clown]}, B: {field: [Gemini Elf, {card: Final Attack Orders, position: face_up}]}}
  script: [{by: A, summon: Ryu-Kishin Clown, choose: [Gemini Elf]}]
  expect:
    B: {field: [{card: Gemini Elf, position: attack}, Final Attack Orders]}
    activations: [{card: Ryu-Kishin Clown}]

Ryu Kokki:
- title: Destroyed before damage calculation, it destroys nothing
  rules: [ygo-2005, ygo-2010]
  chance: [heads]
  players: {A: {field: ['Sasuke Samurai #4']}, B: {field: [Ryu Kokki]}}
  script: [{by: A, attack: 'Sasuke Samurai #4', target: Ryu Kokki, choose: [heads]}]
  expect: {A: {field: ['Sasuke Samurai #4']}}
- title: It takes Dark Magician of Chaos along though it is banished
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Dark Magician of Chaos]}, B: {field: [Ryu Kokki]}}
  script: [{by: A, attack: Dark Magician of Chaos, target: Ryu Kokki}]
  expect: {A: {banished: [Dark Magician of Chaos]}, B: {banished: [Ryu Kokki]}}
- title: It is the first link, and Goyo Guardian the second
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Goyo Guardian]}, B: {field: [Ryu Kokki]}}
  script: [{by: A, attack: Goyo Guardian, target: Ryu Kokki}, {by: A, activate: Goyo Guardian}]
  expect: {A: {field: [Ryu Kokki]}, activations: [{card: Ryu Kokki, link: 1}, {card: Goyo Guardian, link: 2}]}

Ryu Senshi:
- title: Gone from the field, it negates nothing
  rules: ygo-2005
  players: {A: {field: [Ryu Senshi, Gemini Elf]}, B: {field: [Waboku, Compulsory Evacuation Device]}}
  script:
  - {by: B, activate: Waboku}
  - {by: A, activate: Ryu Senshi}
  - {by: B, activate: Compulsory Evacuation Device, target: Ryu Senshi}
  - {by: A, attack: Gemini Elf}
  expect: {B: {life: 8000}}
- title: Smashing Ground does not target, and destroys it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Ryu Senshi]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {graveyard: [Ryu Senshi]}}
- title: No substitute will do for it
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Warrior Dai Grepher, Versago the Destroyer], extra: [Ryu Senshi]}}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: Monster Reborn can revive it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn], graveyard: [Ryu Senshi]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Ryu Senshi]}}
