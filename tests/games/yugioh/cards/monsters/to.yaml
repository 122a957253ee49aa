Tongue Twister:
- title: Tribute Summoned, it draws two and is banished
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Tongue Twister, Dark Hole], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Tongue Twister}, {by: A, activate: Dark Hole}]
  expect: {A: {hand: [Feral Imp, Feral Imp], banished: [Tongue Twister]}}
- title: Skill Drain does not make it forget
  rules: ygo-2010
  players:
    A:
      field: [Battle Ox, {card: Skill Drain, position: face_up}]
      hand: [Tongue Twister, Dark Hole]
      deck: [Feral Imp, Feral Imp]
  script: [{by: A, summon: Tongue Twister}, {by: A, activate: Dark Hole}]
  expect: {A: {hand: [Feral Imp, Feral Imp], banished: [Tongue Twister]}}
- title: Tribute Set, it does not
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Tongue Twister, Dark Hole], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, set: Tongue Twister}, {by: A, activate: Dark Hole}]
  expect: {A: {hand: []}}

Toon Cannon Soldier:
- title: It attacks past a monster and then fires itself
  rules: ygo-2005
  players: {A: {field: [Toon Cannon Soldier, {card: Toon World, position: face_up}]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Toon Cannon Soldier}, {by: A, activate: Toon Cannon Soldier}]
  expect: {B: {life: 6100}, A: {graveyard: [Toon Cannon Soldier]}}
- title: It falls with Toon World
  rules: ygo-2005
  players: {A: {field: [Toon Cannon Soldier, {card: Toon World, position: face_up}], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Mystical Space Typhoon, choose: [Toon World]}]
  expect: {A: {field: []}}

Toon Dark Magician Girl:
- title: She attacks directly at once, stronger for a Dark Magician
  rules: ygo-2010
  players:
    A: {field: [{card: Toon World, position: face_up}, Battle Ox], hand: [Toon Dark Magician Girl]}
    B: {field: [Gemini Elf], graveyard: [Dark Magician]}
  script: [{by: A, special_summon: Toon Dark Magician Girl}, {by: A, attack: Toon Dark Magician Girl}]
  expect: {A: {life: 8000, graveyard: [Battle Ox]}, B: {life: 5700}}
- title: She must attack a Toon if there is one
  rules: ygo-2010
  players:
    A: {field: [Toon Dark Magician Girl, {card: Toon World, position: face_up}]}
    B: {field: [Battle Ox, Toon Mermaid]}
  script: [{by: A, attack: Toon Dark Magician Girl, target: Battle Ox}]
  expect: {illegal: 1}
- title: Nor can she pass it by
  rules: ygo-2010
  players: {A: {field: [Toon Dark Magician Girl, {card: Toon World, position: face_up}]}, B: {field: [Toon Mermaid]}}
  script: [{by: A, attack: Toon Dark Magician Girl}]
  expect: {illegal: 1}
- title: With no Toon she may attack any monster
  rules: ygo-2010
  players: {A: {field: [Toon Dark Magician Girl, {card: Toon World, position: face_up}]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Toon Dark Magician Girl, target: Battle Ox}]
  expect: {B: {field: []}}
- title: She falls with Toon World
  rules: ygo-2010
  players:
    A: {field: [Toon Dark Magician Girl, {card: Toon World, position: face_up}], hand: [Mystical Space Typhoon]}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {field: []}}
- title: She needs Toon World
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Toon Dark Magician Girl]}}
  script: [{by: A, special_summon: Toon Dark Magician Girl}]
  expect: {illegal: 1}
- title: She cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [{card: Toon World, position: face_up}, Battle Ox], hand: [Toon Dark Magician Girl]}}
  script: [{by: A, summon: Toon Dark Magician Girl}]
  expect: {illegal: 1}
- title: She cannot be revived before her own Summon
  rules: ygo-2010
  players:
    A:
      field: [{card: Toon World, position: face_up}]
      hand: [Monster Reborn]
      graveyard: [{card: Toon Dark Magician Girl, proper: false}]
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Toon Gemini Elf:
- title: With Toon World it attacks directly, and makes the opponent discard
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Toon Gemini Elf, {card: Toon World, position: face_up}]}, B: {field: [Jinzo], hand: [Waboku]}}
  script: [{by: A, attack: Toon Gemini Elf}]
  expect: {B: {life: 6100, graveyard: [Waboku]}}
- title: Without Toon World it cannot
  rules: ygo-2005
  players: {A: {field: [Toon Gemini Elf]}, B: {field: [Jinzo]}}
  script: [{by: A, attack: Toon Gemini Elf}]
  expect: {illegal: 1}
- title: Nor can it past another Toon
  rules: ygo-2005
  players: {A: {field: [Toon Gemini Elf, {card: Toon World, position: face_up}]}, B: {field: [Toon Gemini Elf]}}
  script: [{by: A, attack: Toon Gemini Elf}]
  expect: {illegal: 1}
- title: It cannot attack in the turn of its Summon
  rules: ygo-2005
  players: {A: {hand: [Toon Gemini Elf]}}
  script: [{by: A, summon: Toon Gemini Elf}, {by: A, attack: Toon Gemini Elf}]
  expect: {illegal: 2}
- title: It is destroyed with Toon World
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm]}, B: {field: [Toon Gemini Elf, {card: Toon World, position: face_up}]}}
  script: [{by: A, activate: Heavy Storm}]
  expect: {B: {field: []}}

Toon Goblin Attack Force:
- title: After attacking past a monster it is stuck in defense for its next turn
  rules: ygo-2005
  players:
    A: {field: [Toon Goblin Attack Force, {card: Toon World, position: face_up}], deck: [Feral Imp]}
    B: {field: [Battle Ox], deck: [Feral Imp]}
  script: [{by: A, attack: Toon Goblin Attack Force}, {by: A, change_position: Toon Goblin Attack Force, turn: 5}]
  expect: {illegal: 2, B: {life: 5700}, A: {field: [{card: Toon Goblin Attack Force, position: defense}, Toon World]}}
- title: Being attacked does not tire it
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [Toon Goblin Attack Force]}}
  script: [{by: A, attack: Battle Ox, target: Toon Goblin Attack Force}]
  until: end_phase
  expect: {B: {field: [{card: Toon Goblin Attack Force, position: attack}]}}
- title: Nor does standing by
  rules: ygo-2005
  players: {A: {field: [Battle Ox, Toon Goblin Attack Force]}}
  script: [{by: A, attack: Battle Ox}]
  until: end_phase
  expect: {A: {field: [Battle Ox, {card: Toon Goblin Attack Force, position: attack}]}}
- title: It falls with Toon World
  rules: ygo-2005
  players:
    A: {field: [Toon Goblin Attack Force, {card: Toon World, position: face_up}], hand: [Mystical Space Typhoon]}
  script: [{by: A, activate: Mystical Space Typhoon, choose: [Toon World]}]
  expect: {A: {field: []}}

Toon Masked Sorcerer:
- title: It attacks past a monster and draws
  rules: ygo-2005
  players:
    A: {field: [Toon Masked Sorcerer, {card: Toon World, position: face_up}], deck: [Feral Imp]}
    B: {field: [Battle Ox]}
  script: [{by: A, attack: Toon Masked Sorcerer}]
  expect: {A: {hand: [Feral Imp]}}
- title: It falls with Toon World
  rules: ygo-2005
  players: {A: {field: [Toon Masked Sorcerer, {card: Toon World, position: face_up}], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Mystical Space Typhoon, choose: [Toon World]}]
  expect: {A: {field: []}}

Toon Mermaid:
- title: Last Will can fetch it while Toon World is there
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Last Will], field: [{card: Toon World, position: face_up}, Cannon Soldier], deck: [Toon Mermaid]}
  script: [{by: A, activate: Last Will}, {by: A, activate: Cannon Soldier}, {by: A, choose: [yes]}]
  expect: {A: {field: [Toon World, Toon Mermaid]}}
- title: Chosen One may stake it while Toon World is there
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Chosen One, Toon Mermaid, Waboku, Fissure], field: [{card: Toon World, position: face_up}]}}
  script: [{by: A, activate: Chosen One}]
  expect: {A: {hand: []}}
- title: Today only its own Summon brings it out first
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], field: [{card: Toon World, position: face_up}], graveyard: [{card: Toon Mermaid, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It needs no Tribute, and waits a turn to attack
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}], hand: [Toon Mermaid]}}
  script: [{by: A, special_summon: Toon Mermaid}, {by: A, attack: Toon Mermaid}]
  expect: {illegal: 2}
- title: It pays 500 to attack past a monster
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Toon Mermaid]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Toon Mermaid}]
  expect: {A: {life: 7500}, B: {life: 6600}}
- title: It must attack a Toon if there is one
  rules: ygo-2005
  players:
    A: {field: [{card: Toon World, position: face_up}, Toon Mermaid]}
    B: {field: [Skull Servant, Toon Masked Sorcerer]}
  script: [{by: A, attack: Toon Mermaid, target: Skull Servant}]
  expect: {illegal: 1}
- title: A Toon also bars its direct attack
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Toon Mermaid]}, B: {field: [Toon Masked Sorcerer]}}
  script: [{by: A, attack: Toon Mermaid}]
  expect: {illegal: 1}
- title: It cannot be Flip Summoned without Toon World
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Toon Mermaid, position: set}]}}
  script: [{by: A, flip: Toon Mermaid}]
  expect: {illegal: 1}
- title: The opponent's Toon World takes it along, even when Set
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Toon Mermaid, {card: Toon World, position: face_up}], hand: [Mystical Space Typhoon]}
    B: {field: [{card: Toon World, position: set}]}
  script: [{by: A, activate: Mystical Space Typhoon, choose: [B/Toon World]}]
  expect: {A: {field: [Toon World]}}
- title: It has no Normal Summon
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}], hand: [Toon Mermaid]}}
  script: [{by: A, summon: Toon Mermaid}]
  expect: {illegal: 1}
- title: A discarded one cannot be revived
  rules: ygo-2005
  players:
    A:
      field: [{card: Toon World, position: face_up}, Call of the Haunted]
      graveyard: [{card: Toon Mermaid, proper: false}]
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: With no Toon opposite it may attack any monster
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Toon Mermaid]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: Toon Mermaid, target: Skull Servant}]
  expect: {B: {graveyard: [Skull Servant]}}
- title: Today it comes without a Tribute, and must then wait to attack
  rules: ygo-modern
  players: {A: {hand: [Toon Mermaid], field: [{card: Toon World, position: face_up}]}}
  script: [{by: A, special_summon: Toon Mermaid}, {by: A, attack: Toon Mermaid}]
  expect: {illegal: 2}
- title: Today only its own Summon needs Toon World
  rules: ygo-modern
  players: {A: {hand: [Toon Mermaid, Monster Reborn], graveyard: [Toon Mermaid]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, special_summon: Toon Mermaid}]
  expect: {illegal: 2}

Toon Summoned Skull:
- title: Today only its own Summon brings it out first
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], field: [{card: Toon World, position: face_up}], graveyard: [{card: Toon Summoned Skull, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: A Sheep Token may be its Tribute
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Toon World, position: face_up}, {card: Sheep Token, position: defense}]
      hand: [Toon Summoned Skull]
  script: [{by: A, special_summon: Toon Summoned Skull}]
  expect: {A: {field: [Toon World, Toon Summoned Skull]}}
- title: Revived, it cannot attack that turn
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Call of the Haunted], graveyard: [Toon Summoned Skull]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, attack: Toon Summoned Skull}]
  expect: {illegal: 2}
- title: It cannot be revived without Toon World
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Toon Summoned Skull]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It has no Tribute Summon
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Feral Imp], hand: [Toon Summoned Skull]}}
  script: [{by: A, summon: Toon Summoned Skull}]
  expect: {illegal: 1}
- title: A discarded one cannot be revived
  rules: ygo-2005
  players:
    A:
      field: [{card: Toon World, position: face_up}, Call of the Haunted]
      graveyard: [{card: Toon Summoned Skull, proper: false}]
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It falls with Toon World
  rules: ygo-2005
  players: {A: {field: [Toon Summoned Skull, {card: Toon World, position: face_up}], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Mystical Space Typhoon, choose: [Toon World]}]
  expect: {A: {field: []}}
- title: Today it takes a Tribute whatever its Level, and must then wait to attack
  rules: ygo-modern
  players: {A: {hand: [Toon Summoned Skull, Cost Down, Battle Ox], field: [Feral Imp, {card: Toon World, position: face_up}]}}
  script:
  - {by: A, activate: Cost Down, choose: [Battle Ox]}
  - {by: A, special_summon: Toon Summoned Skull}
  - {by: A, attack: Toon Summoned Skull}
  expect: {illegal: 3, A: {field: [Toon Summoned Skull, Toon World]}}
- title: Today too it needs Toon World
  rules: ygo-modern
  players: {A: {hand: [Toon Summoned Skull], field: [Feral Imp]}}
  script: [{by: A, special_summon: Toon Summoned Skull}]
  expect: {illegal: 1}

Topologic Bomber Dragon:
- title: Two Summons in one chain trigger it once
  rules: ygo-modern
  players:
    A:
      field: [{card: Topologic Bomber Dragon, slot: extra_left}, Call of the Haunted, Call of the Haunted]
      graveyard: [Gemini Elf, Battle Ox]
  script:
  - {by: A, activate: Call of the Haunted, target: Gemini Elf, choose: [zone 1]}
  - {by: A, activate: Call of the Haunted, target: Battle Ox, choose: [zone 2], link: 2}
  expect: {activations: [{card: Call of the Haunted}, {card: Call of the Haunted}, {card: Topologic Bomber Dragon}]}
- title: It is made of Effect Monsters
  rules: ygo-modern
  players:
    A: {field: [{card: Decode Talker, slot: extra_left}, Cannon Soldier, Gemini Elf], extra: [Topologic Bomber Dragon]}
  script: [{by: A, special_summon: Topologic Bomber Dragon}]
  expect: {A: {field: [Topologic Bomber Dragon, Gemini Elf]}, activations: []}
- title: A Special Summon where it points clears the Main Monster Zones
  rules: ygo-modern
  players:
    A:
      field: [{card: Topologic Bomber Dragon, slot: extra_left}, {card: Gemini Elf, slot: 5}]
      hand: [Monster Reborn]
      graveyard: [Feral Imp]
    B: {field: [{card: Battle Ox, position: set}, {card: Link Spider, slot: extra_left}]}
  script: [{by: A, activate: Monster Reborn, choose: [zone 2]}]
  expect: {A: {field: [Topologic Bomber Dragon]}, B: {field: [Link Spider]}}
- title: Another Link Monster's arrow counts, and it destroys itself in a Main Monster Zone
  rules: ygo-modern
  players:
    A:
      field: [{card: Topologic Bomber Dragon, slot: 5}, {card: Link Spider, slot: extra_left}]
      hand: [Monster Reborn]
      graveyard: [Feral Imp]
  script: [{by: A, activate: Monster Reborn, choose: [zone 2]}]
  expect: {A: {field: [Link Spider]}}
- title: Afterwards only it can attack
  rules: ygo-modern
  players:
    A:
      field: [{card: Topologic Bomber Dragon, slot: extra_left}]
      hand: [Monster Reborn, Gemini Elf]
      graveyard: [Feral Imp]
  script:
  - {by: A, activate: Monster Reborn, choose: [zone 2]}
  - {by: A, summon: Gemini Elf}
  - {by: A, attack: Topologic Bomber Dragon}
  - {by: A, attack: Gemini Elf}
  expect: {illegal: 4, B: {life: 5000}}
- title: A Normal Summon there, or a Special Summon elsewhere, does nothing
  rules: ygo-modern
  players:
    A:
      field: [{card: Topologic Bomber Dragon, slot: extra_left}]
      hand: [Gemini Elf, Monster Reborn]
      graveyard: [Feral Imp]
  script: [{by: A, summon: Gemini Elf, slot: 2}, {by: A, activate: Monster Reborn, choose: [zone 1, zone 5]}]
  expect: {A: {field: [Topologic Bomber Dragon, Gemini Elf, Feral Imp]}}
- title: A monster that is Summoned along with it does nothing
  rules: ygo-modern
  players:
    A:
      field: [{card: Link Spider, slot: extra_left}, Return from the Different Dimension]
      banished: [Topologic Bomber Dragon, Feral Imp]
  script: [{by: A, activate: Return from the Different Dimension, choose: [zone 5, zone 2]}]
  expect: {A: {field: [Link Spider, {card: Topologic Bomber Dragon, slot: 5}, {card: Feral Imp, slot: 2}]}}
- title: After attacking a monster it deals that monster's original ATK
  rules: ygo-modern
  players:
    A: {field: [{card: Topologic Bomber Dragon, slot: extra_left}]}
    B:
      field: [{card: Gemini Elf, position: defense}, {card: Axe of Despair, position: face_up, equipped_to: Gemini Elf}]
  script: [{by: A, attack: Topologic Bomber Dragon, target: Gemini Elf}]
  expect: {B: {life: 6100}}
- title: It deals nothing when it is attacked
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Topologic Bomber Dragon, slot: extra_left}]}}
  script: [{by: A, attack: Gemini Elf, target: Topologic Bomber Dragon}]
  expect: {A: {life: 6900}}

Torapart:
- title: Under Skill Drain its Synchro Monster's attack still seals Traps
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Torapart, Battle Ox, {card: Skill Drain, position: face_up}], extra: [Goyo Guardian]}
    B: {field: [Sakuretsu Armor]}
  script: [{by: A, special_summon: Goyo Guardian}, {by: A, attack: Goyo Guardian}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 3}
- title: Turned face-down, that monster loses it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Torapart, Battle Ox, Book of Taiyou], hand: [Book of Moon], extra: [Goyo Guardian]}
    B: {field: [Sakuretsu Armor]}
  script:
    - {by: A, special_summon: Goyo Guardian}
    - {by: A, activate: Book of Moon}
    - {by: A, activate: Book of Taiyou, link: 1}
    - {by: A, attack: Goyo Guardian}
    - {by: B, activate: Sakuretsu Armor}
  expect: {A: {field: []}}
- title: It makes only Warriors
  rules: ygo-2010
  players: {A: {field: [Torapart, Summoned Skull], extra: [Stardust Dragon]}}
  script: [{by: A, special_summon: Stardust Dragon}]
  expect: {illegal: 1}
- title: A Synchro Monster made without it seals nothing
  rules: ygo-2010
  players:
    A:
      field: [{card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}, Battle Ox]
      graveyard: [Torapart]
      extra: [Goyo Guardian]
    B: {field: [Sakuretsu Armor]}
  script: [{by: A, special_summon: Goyo Guardian}, {by: A, attack: Goyo Guardian}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: []}}

Tornado Dragon:
- title: It detaches to destroy a Spell or Trap
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Feral Imp], extra: [Tornado Dragon]}, B: {field: [Waboku]}}
  script: [{by: A, special_summon: Tornado Dragon}, {by: A, activate: Tornado Dragon, choose: [Gemini Elf]}]
  expect: {A: {field: [{card: Tornado Dragon, materials: [Feral Imp]}], graveyard: [Gemini Elf]}, B: {field: []}}
- title: It works in the opponent's turn, once
  rules: ygo-modern
  players:
    A: {field: [Waboku, Jar of Greed]}
    B: {field: [{card: Tornado Dragon, materials: [Gemini Elf, Feral Imp]}]}
  script:
  - {by: B, activate: Tornado Dragon, target: Jar of Greed, choose: [Gemini Elf]}
  - {by: B, activate: Tornado Dragon}
  expect: {illegal: 2}

Tornado Bird:
- title: It returns two, from either side
  rules: ygo-2005
  players: {A: {field: [{card: Tornado Bird, position: set}, Mirror Force]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, flip: Tornado Bird}]
  expect: {A: {hand: [Mirror Force]}, B: {hand: [Sakuretsu Armor]}}
- title: A single one stays
  rules: ygo-2005
  players: {A: {field: [{card: Tornado Bird, position: set}]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, flip: Tornado Bird}]
  expect: {B: {field: [Sakuretsu Armor]}}

Torpedo Fish:
- title: Umi itself does not raise it
  rules: ygo-2005
  players: {A: {field: [Torpedo Fish, {card: Umi, position: face_up}]}}
  script: [{by: A, attack: Torpedo Fish}]
  expect: {B: {life: 7000}}
- title: Without Umi a Spell works
  rules: ygo-2005
  players: {A: {field: [Torpedo Fish], hand: [Rush Recklessly]}}
  script: [{by: A, activate: Rush Recklessly}]
  expect: {A: {field: [{card: Torpedo Fish, atk: 1700}]}}

Total Defense Shogun:
- title: It turns to defense without a chain, and attacks from there
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [Total Defense Shogun]}}
  script: [{by: A, summon: Total Defense Shogun}, {by: A, attack: Total Defense Shogun}]
  expect: {A: {field: [{card: Total Defense Shogun, position: defense}]}, B: {life: 6450}, activations: []}
- title: Attacking from defense it fights with its ATK, and can be destroyed
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Total Defense Shogun, position: defense}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Total Defense Shogun, target: Gemini Elf}]
  expect: {A: {graveyard: [Total Defense Shogun], life: 7650}}
- title: Mirror Force cannot answer it alone in defense
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Total Defense Shogun, position: defense}]}, B: {field: [Mirror Force]}}
  script: [{by: A, attack: Total Defense Shogun}, {by: B, activate: Mirror Force}]
  expect: {illegal: 2}
- title: Turned to defense in mid-attack, it goes on
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Total Defense Shogun]}, B: {field: [Zero Gravity]}}
  script: [{by: A, attack: Total Defense Shogun}, {by: B, activate: Zero Gravity}]
  expect: {B: {life: 6450}}
- title: Revived, it stays in Attack Position
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Total Defense Shogun]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Call of the Haunted, {card: Total Defense Shogun, position: attack}]}}
- title: Dark Spirit of the Silent stands it up
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Battle Ox, {card: Total Defense Shogun, position: defense}]}
    B: {field: [Dark Spirit of the Silent]}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Dark Spirit of the Silent}]
  expect: {A: {field: [Battle Ox, {card: Total Defense Shogun, position: attack}]}, B: {life: 6450}}
- title: Today its change of position makes a chain link
  rules: ygo-modern
  players: {A: {field: [Feral Imp], hand: [Total Defense Shogun]}}
  script: [{by: A, summon: Total Defense Shogun}, {by: A, attack: Total Defense Shogun}]
  expect:
    A: {field: [{card: Total Defense Shogun, position: defense}]}
    B: {life: 6450}
    activations: [{card: Total Defense Shogun}]

Totem Dragon:
- title: It returns, counts as two Tributes, and is then banished
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {hand: [Blue-Eyes White Dragon], graveyard: [Totem Dragon]}}
  script: [{by: A, activate: Totem Dragon}, {by: A, summon: Blue-Eyes White Dragon}]
  expect: {A: {field: [Blue-Eyes White Dragon], banished: [Totem Dragon]}}
- title: Today as well
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {hand: [Blue-Eyes White Dragon], graveyard: [Totem Dragon]}}
  script: [{by: A, activate: Totem Dragon}, {by: A, summon: Blue-Eyes White Dragon}]
  expect: {A: {field: [Blue-Eyes White Dragon], banished: [Totem Dragon]}}
- title: Negated by Royal Oppression, it tries again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Totem Dragon]}, B: {field: [{card: Royal Oppression, position: face_up}]}}
  script:
    - {by: A, activate: Totem Dragon}
    - {by: B, activate: Royal Oppression}
    - {by: A, activate: Totem Dragon, link: 1}
  expect: {A: {field: [Totem Dragon]}}
- title: Another Type keeps it buried
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Totem Dragon, Battle Ox]}}
  script: [{by: A, activate: Totem Dragon}]
  expect: {illegal: 1}
- title: It needs an empty field
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Battle Ox], graveyard: [Totem Dragon]}}
  script: [{by: A, activate: Totem Dragon}]
  expect: {illegal: 1}
- title: Today it has one try
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {graveyard: [Totem Dragon]}, B: {field: [{card: Royal Oppression, position: face_up}]}}
  script:
    - {by: A, activate: Totem Dragon}
    - {by: B, activate: Royal Oppression}
    - {by: A, activate: Totem Dragon, link: 1}
  expect: {illegal: 3}

Toy Magician:
- title: Set as a Spell and destroyed, it returns in the End Phase
  rules: ygo-2010
  players: {A: {hand: [Toy Magician]}, B: {field: [Mystical Space Typhoon]}}
  script: [{by: A, set: Toy Magician, effect: 2}, {by: B, activate: Mystical Space Typhoon}]
  until: next_turn
  expect: {A: {field: [Toy Magician]}}
- title: Otherwise it stays buried
  rules: ygo-2010
  players: {A: {graveyard: [Toy Magician]}}
  until: next_turn
  expect: {A: {field: []}}
- title: Flip Summoned, it destroys a card for each copy
  rules: ygo-2010
  players:
    A: {field: [{card: Toy Magician, position: set}, Toy Magician]}
    B: {field: [Sakuretsu Armor, Sakuretsu Armor, Sakuretsu Armor]}
  script: [{by: A, flip: Toy Magician}, {by: A, activate: Toy Magician, choose: [Sakuretsu Armor, Sakuretsu Armor]}]
  expect: {B: {field: [Sakuretsu Armor]}}
