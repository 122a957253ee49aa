S:P Little Knight:
- title: Made of a Link Monster, it banishes a card on the field
  rules: ygo-modern
  players:
    A: {field: [{card: Linkuriboh, slot: extra_left}, Cannon Soldier], extra: ['S:P Little Knight']}
    B: {field: [Waboku]}
  script: [{by: A, special_summon: 'S:P Little Knight'}, {by: A, activate: 'S:P Little Knight', target: Waboku}]
  expect: {B: {banished: [Waboku]}}
- title: It banishes from a Graveyard, and then no monster of its player's attacks directly
  rules: ygo-modern
  players:
    A: {field: ['Number 39: Utopia', Cannon Soldier, Gemini Elf], extra: ['S:P Little Knight']}
    B: {graveyard: [Pot of Greed]}
  script:
  - {by: A, special_summon: 'S:P Little Knight'}
  - {by: A, activate: 'S:P Little Knight', target: Pot of Greed}
  - {by: A, attack: Gemini Elf}
  expect: {illegal: 3, B: {banished: [Pot of Greed]}}
- title: Made of Main Deck monsters, it banishes nothing
  rules: ygo-modern
  players: {A: {field: [Exiled Force, Cannon Soldier], extra: ['S:P Little Knight']}, B: {field: [Gemini Elf]}}
  script: [{by: A, special_summon: 'S:P Little Knight'}, {by: A, activate: 'S:P Little Knight'}]
  expect: {illegal: 2}
- title: Its materials are Effect Monsters
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Cannon Soldier], extra: ['S:P Little Knight']}}
  script: [{by: A, special_summon: 'S:P Little Knight'}]
  expect: {illegal: 1}
- title: Only one copy banishes on its Summon in a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Linkuriboh, slot: extra_left}, Cannon Soldier, Exiled Force]
      extra: ['S:P Little Knight', 'S:P Little Knight']
    B: {field: [Gemini Elf, Feral Imp]}
  script:
  - {by: A, special_summon: 'S:P Little Knight', choose: [Linkuriboh, Cannon Soldier]}
  - {by: A, activate: 'S:P Little Knight', target: Gemini Elf}
  - {by: A, special_summon: 'S:P Little Knight'}
  - {by: A, activate: 'S:P Little Knight'}
  expect: {illegal: 4}
- title: It answers the opponent by banishing two monsters
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole], field: [Gemini Elf]}
    B: {field: [{card: 'S:P Little Knight', slot: extra_left}, Feral Imp]}
  script:
  - {by: A, activate: Dark Hole}
  - {by: B, activate: 'S:P Little Knight', choose: ['S:P Little Knight', Gemini Elf]}
  expect: {A: {banished: [Gemini Elf]}, B: {banished: ['S:P Little Knight'], graveyard: [Feral Imp]}}
- title: They come back in the End Phase, to Main Monster Zones
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole], field: [{card: Gemini Elf, position: defense}]}
    B: {field: [{card: 'S:P Little Knight', slot: extra_left}]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: 'S:P Little Knight'}]
  until: next_turn
  expect: {A: {field: [{card: Gemini Elf, position: defense}]}, B: {field: [{card: 'S:P Little Knight', slot: 1}]}}
- title: One of the two must be its player's
  rules: ygo-modern
  players:
    A: {hand: [Dian Keto the Cure Master], field: [Gemini Elf, Feral Imp]}
    B: {field: [{card: 'S:P Little Knight', slot: extra_left}]}
  script:
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: 'S:P Little Knight', choose: [Gemini Elf, Feral Imp, 'S:P Little Knight']}
  expect: {A: {field: [Feral Imp]}, B: {field: []}}
- title: If one target has gone, the other stays
  rules: ygo-modern
  players:
    A: {hand: [Dian Keto the Cure Master], field: [Gemini Elf, Compulsory Evacuation Device]}
    B: {field: [{card: 'S:P Little Knight', slot: extra_left}]}
  script:
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: 'S:P Little Knight'}
  - {by: A, activate: Compulsory Evacuation Device, target: Gemini Elf}
  expect: {B: {field: ['S:P Little Knight'], banished: []}}
- title: It does not answer its own player
  rules: ygo-modern
  players: {A: {hand: [Dian Keto the Cure Master], field: [{card: 'S:P Little Knight', slot: extra_left}, Gemini Elf]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: A, activate: 'S:P Little Knight'}]
  expect: {illegal: 2}
- title: It answers once a turn
  rules: ygo-modern
  players:
    A: {hand: [Dian Keto the Cure Master, Dian Keto the Cure Master], field: [Gemini Elf, Battle Ox]}
    B: {field: [{card: 'S:P Little Knight', slot: extra_left}, Feral Imp]}
  script:
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: 'S:P Little Knight', choose: [Feral Imp, Gemini Elf]}
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: 'S:P Little Knight'}
  expect: {illegal: 4}

Sacred Crane:
- title: Reviving it draws a card
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Sacred Crane], deck: [Feral Imp]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {A: {hand: [Feral Imp]}}
- title: Cyber Jar putting it down face-down draws nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Cyber Jar, position: set}]
      deck: [Sacred Crane, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Feral Imp]
    B: {deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]}
  script: [{by: A, flip: Cyber Jar, choose: [set]}]
  expect: {A: {field: [{card: Sacred Crane, position: set}], deck: [Feral Imp]}}

Sacred Phoenix of Nephthys:
- title: Destroyed in the Draw Phase, it is back that turn, and its second effect is a new chain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [Sacred Phoenix of Nephthys], deck: [Feral Imp]}
    B: {field: [Ring of Destruction, Mirror Force]}
  script: [{by: B, activate: Ring of Destruction}]
  until: main_phase_1
  expect:
    A: {field: [Sacred Phoenix of Nephthys]}
    B: {field: []}
    activations:
    - {card: Ring of Destruction}
    - {card: Sacred Phoenix of Nephthys, link: 1}
    - {card: Sacred Phoenix of Nephthys, link: 1}
- title: Under Skill Drain it returns and destroys nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [Sacred Phoenix of Nephthys], deck: [Feral Imp]}
    B: {field: [Ring of Destruction, {card: Skill Drain, position: face_up}]}
  script: [{by: B, activate: Ring of Destruction}]
  until: main_phase_1
  expect: {A: {field: [Sacred Phoenix of Nephthys]}, B: {field: [Skill Drain]}}
- title: Divine Wrath keeps it in the Graveyard for good
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [Sacred Phoenix of Nephthys], deck: [Feral Imp]}
    B: {field: [Ring of Destruction, Divine Wrath], hand: [Feral Imp]}
  script: [{by: B, activate: Ring of Destruction}, {by: B, activate: Divine Wrath}]
  until: main_phase_1
  expect: {A: {graveyard: [Sacred Phoenix of Nephthys]}}
- title: Destroyed as an Equip Card, it stays dead
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Relinquished], hand: [Mystical Space Typhoon]}
    B: {field: [Sacred Phoenix of Nephthys], deck: [Feral Imp]}
  script:
  - {by: A, activate: Relinquished}
  - {by: A, activate: Mystical Space Typhoon, choose: [Sacred Phoenix of Nephthys]}
  - {by: B, set: Feral Imp, turn: 4}
  expect: {B: {graveyard: [Sacred Phoenix of Nephthys]}}
- title: Destroyed by a negated Summon, it returns
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, Feral Imp], hand: [Sacred Phoenix of Nephthys], deck: [Feral Imp]}
    B: {field: [Solemn Judgment], deck: [Feral Imp]}
  script:
  - {by: A, summon: Sacred Phoenix of Nephthys}
  - {by: B, activate: Solemn Judgment}
  - {by: A, attack: Sacred Phoenix of Nephthys, turn: 5}
  expect: {B: {life: 1600}}
- title: It returns for its owner, in their Standby Phase
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Sacred Phoenix of Nephthys, owner: B}, Ring of Destruction]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Ring of Destruction}, {by: B, set: Feral Imp, turn: 4}]
  expect: {B: {field: [Sacred Phoenix of Nephthys, Feral Imp]}}
- title: Another card's revival destroys nothing
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Sacred Phoenix of Nephthys]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Call of the Haunted, Sacred Phoenix of Nephthys]}}
- title: Destroyed by battle, it stays dead
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Sacred Phoenix of Nephthys], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Sacred Phoenix of Nephthys}
  - {by: B, set: Feral Imp, turn: 4}
  expect: {B: {graveyard: [Sacred Phoenix of Nephthys]}}
- title: Card of Safe Return draws before it is destroyed
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A:
      field: [Sacred Phoenix of Nephthys, {card: Card of Safe Return, position: face_up}]
      deck: [Feral Imp, Feral Imp]
    B: {field: [Ring of Destruction]}
  script:
  - {by: B, activate: Ring of Destruction}
  - {by: A, activate: Sacred Phoenix of Nephthys}
  - {by: A, activate: Card of Safe Return}
  until: main_phase_1
  expect: {A: {hand: [Feral Imp, Feral Imp], field: [Sacred Phoenix of Nephthys]}}
- title: Losing Call of the Haunted is an effect that brings it back
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [Call of the Haunted], graveyard: [Sacred Phoenix of Nephthys], deck: [Feral Imp]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Call of the Haunted}, {by: B, activate: Mystical Space Typhoon, link: 1}]
  until: main_phase_1
  expect: {A: {field: [Sacred Phoenix of Nephthys]}}

Sand Gambler:
- title: Three heads clear the other side
  rules: ygo-2005
  chance: [heads, heads, heads]
  players: {A: {field: [Sand Gambler]}, B: {field: [Feral Imp, {card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Sand Gambler}]
  expect: {A: {field: [Sand Gambler]}, B: {field: []}}
- title: Three tails clear its own side
  rules: ygo-2005
  chance: [tails, tails, tails]
  players: {A: {field: [Sand Gambler, Battle Ox]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Sand Gambler}]
  expect: {A: {field: []}, B: {field: [Feral Imp]}}
- title: A mixed result does nothing, and there is no second try
  rules: ygo-2005
  chance: [heads, tails, heads]
  players: {A: {field: [Sand Gambler]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Sand Gambler}, {by: A, activate: Sand Gambler}]
  expect: {illegal: 2, A: {field: [Sand Gambler]}, B: {field: [Feral Imp]}}

Sanga of the Thunder:
- title: A gain does not come back once Sanga has made the ATK 0
  rules: ygo-2010
  players: {A: {field: [Gemini Elf], hand: [Rush Recklessly]}, B: {field: [{card: Sanga of the Thunder, position: defense}]}}
  script:
    - {by: A, activate: Rush Recklessly, choose: [Gemini Elf]}
    - {by: A, attack: Gemini Elf, target: Sanga of the Thunder}
    - {by: B, activate: Sanga of the Thunder}
  expect: {A: {life: 5800, field: [{card: Gemini Elf, atk: 1900}]}}
- title: It works only when it is attacked
  rules: ygo-2005
  players: {A: {field: [Sanga of the Thunder]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
  - {by: A, attack: Sanga of the Thunder, target: Blue-Eyes White Dragon}
  - {by: A, activate: Sanga of the Thunder}
  expect: {illegal: 2}
- title: It works once
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon, Blue-Eyes White Dragon]}, B: {field: [Sanga of the Thunder]}}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Sanga of the Thunder}
  - {by: B, activate: Sanga of the Thunder}
  - {by: A, attack: Blue-Eyes White Dragon, target: Sanga of the Thunder}
  - {by: B, activate: Sanga of the Thunder}
  expect: {illegal: 4}
- title: It may use its effect after the attack has flipped it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [{card: Sanga of the Thunder, position: set}]}}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Sanga of the Thunder}
  - {by: B, activate: Sanga of the Thunder}
  expect: {A: {life: 5800}, B: {field: [Sanga of the Thunder]}}

Sangan:
- title: The old Sangan searches twice in a turn
  rules: ygo-2005
  players: {A: {hand: [Blue-Eyes White Dragon], field: [Sangan, Sangan], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: The modern Sangan searches once in a turn
  rules: ygo-modern
  players: {A: {hand: [Blue-Eyes White Dragon], field: [Sangan, Sangan], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {A: {hand: [Feral Imp]}}
- title: A negated Summon gives no search
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Sangan], deck: [Feral Imp]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Sangan}, {by: B, activate: Solemn Judgment}]
  expect: {A: {hand: [], graveyard: [Sangan]}}
- title: Its owner searches, whoever controlled it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Sangan, owner: B}], hand: [Summoned Skull], deck: [Feral Imp]}
    B: {deck: [Celtic Guardian]}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {hand: []}, B: {hand: [Celtic Guardian]}}

Sanwitch:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Sangan, Witch of the Black Forest], extra: [Sanwitch]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Sanwitch]}}

Sasuke Samurai:
- title: Its victim is not destroyed by battle, so a recruiter gets nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Sasuke Samurai]}, B: {field: [{card: Mystic Tomato, position: set}], deck: [Feral Imp]}}
  script: [{by: A, attack: Sasuke Samurai, target: Mystic Tomato}, {by: B, activate: Mystic Tomato}]
  expect: {illegal: 2, B: {graveyard: [Mystic Tomato]}, A: {life: 8000}}

"Sasuke Samurai #2":
- title: It stops its own player's Spells as well
  rules: ygo-2005
  players: {A: {field: ["Sasuke Samurai #2"], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: "Sasuke Samurai #2"}, {by: A, activate: Pot of Greed}]
  expect: {illegal: 2, A: {life: 7200}}
- title: It is used once a turn
  rules: ygo-2005
  players: {A: {field: ["Sasuke Samurai #2"]}}
  script: [{by: A, activate: "Sasuke Samurai #2"}, {by: A, activate: "Sasuke Samurai #2"}]
  expect: {illegal: 2}
- title: Traps are free again within that End Phase
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: ["Sasuke Samurai #2"]}, B: {field: [Compulsory Evacuation Device]}}
  script: [{by: A, activate: "Sasuke Samurai #2"}, {by: B, activate: Compulsory Evacuation Device, at: end_phase}]
  expect: {A: {hand: ["Sasuke Samurai #2"]}}
- title: Its effect can still be answered by a Trap
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: ["Sasuke Samurai #2"]}, B: {field: [Compulsory Evacuation Device]}}
  script: [{by: A, activate: "Sasuke Samurai #2"}, {by: B, activate: Compulsory Evacuation Device, link: 2}]
  expect: {A: {hand: ["Sasuke Samurai #2"]}}
- title: A face-up Continuous Trap cannot use its effect either
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: ["Sasuke Samurai #2"]}
    B: {field: [{card: Skull Lair, position: face_up}], graveyard: [Feral Imp]}
  script: [{by: A, activate: "Sasuke Samurai #2"}, {by: B, activate: Skull Lair, at: battle_phase}]
  expect: {illegal: 2}
- title: Black Pendant cannot activate in the Graveyard
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: ["Sasuke Samurai #2", {card: Black Pendant, position: face_up, equipped_to: "Sasuke Samurai #2"}]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: "Sasuke Samurai #2"}, {by: A, attack: "Sasuke Samurai #2", target: Gemini Elf}]
  expect: {B: {life: 8000}, A: {graveyard: ["Sasuke Samurai #2", Black Pendant]}}

"Sasuke Samurai #3":
- title: The opponent fills their hand to seven
  rules: ygo-2005
  players:
    A: {field: ["Sasuke Samurai #3"]}
    B: {hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp], deck: [Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, attack: "Sasuke Samurai #3"}]
  expect: {B: {deck: [Battle Ox]}}

"Sasuke Samurai #4":
- title: "Sasuke Samurai #4 calls its coin before the defender is flipped"
  rules: ygo-2005
  players: {A: {field: ["Sasuke Samurai #4"]}, B: {field: [{card: Mystical Elf, position: set}]}}
  script: [{by: A, attack: "Sasuke Samurai #4", target: Mystical Elf, choose: [heads]}]
  expect: {activations: [{card: "Sasuke Samurai #4", at: damage_step.start}]}

Second Goblin:
- title: It turns its host only once in a turn
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Second Goblin, Giant Orc]}}
  script: [{by: A, activate: Second Goblin}, {by: A, activate: Second Goblin}, {by: A, activate: Second Goblin}]
  expect:
    illegal: 3
    A: {field: [{card: Giant Orc, position: defense}, {card: Second Goblin, equipped_to: Giant Orc}]}
- title: It stands the Orc up again after its attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Second Goblin, Giant Orc]}}
  script:
  - {by: A, activate: Second Goblin}
  - {by: A, attack: Giant Orc}
  - {by: A, activate: Second Goblin, at: main_phase_2}
  expect: {A: {field: [{card: Giant Orc, position: attack}, Second Goblin]}}
- title: It comes back in a later turn
  rules: ygo-2005
  players: {A: {field: [Giant Orc, {card: Second Goblin, position: face_up, equipped_to: Giant Orc}]}}
  script: [{by: A, activate: Second Goblin, effect: 1}]
  expect: {A: {field: [Giant Orc, {card: Second Goblin, position: attack}]}}
- title: It is lost in place of its host
  rules: ygo-2005
  players:
    A: {field: [Giant Orc, {card: Second Goblin, position: face_up, equipped_to: Giant Orc}]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: Giant Orc, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [Giant Orc], graveyard: [Second Goblin]}}
- title: It cannot go back on in the turn that it came off
  rules: ygo-2005
  players: {A: {field: [Giant Orc, {card: Second Goblin, position: face_up, equipped_to: Giant Orc}]}}
  script: [{by: A, activate: Second Goblin, effect: 1}, {by: A, activate: Second Goblin}]
  expect: {illegal: 2}

Senju of the Thousand Hands:
- title: A Flip Summon fetches a Ritual Monster, and no Ritual Spell
  rules: ygo-2005
  players:
    A:
      field: [{card: Senju of the Thousand Hands, position: set}]
      deck: [Black Illusion Ritual, Relinquished, Feral Imp]
  script: [{by: A, flip: Senju of the Thousand Hands}, {by: A, activate: Senju of the Thousand Hands}]
  expect: {A: {hand: [Relinquished]}}

Serpentine Princess:
- title: Sent to the Deck in a chain, it activates in a new one
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Serpentine Princess], deck: [Giant Soldier of Stone, Battle Ox], hand: [Rush Recklessly]}
    B: {field: [Phoenix Wing Wind Blast], hand: [Feral Imp]}
  script:
  - {by: A, activate: Rush Recklessly}
  - {by: B, activate: Phoenix Wing Wind Blast, choose: [Serpentine Princess]}
  expect:
    A: {field: [Giant Soldier of Stone]}
    activations: [{card: Rush Recklessly}, {card: Phoenix Wing Wind Blast}, {card: Serpentine Princess, link: 1}]
- title: Face-down it brings nothing
  rules: ygo-2005
  players:
    A: {field: [{card: Serpentine Princess, position: set}], deck: [Giant Soldier of Stone]}
    B: {field: [Phoenix Wing Wind Blast], hand: [Feral Imp]}
  script: [{by: B, activate: Phoenix Wing Wind Blast}]
  expect: {A: {field: []}}

Servant of Catabolism:
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: [Servant of Catabolism]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Servant of Catabolism}]
  expect: {B: {life: 7300}}

Shadow Ghoul:
- title: Only its player's dead monsters count
  rules: ygo-2005
  players: {A: {field: [Shadow Ghoul], graveyard: [Feral Imp, Battle Ox, Pot of Greed]}, B: {graveyard: [Feral Imp]}}
  expect: {A: {field: [{card: Shadow Ghoul, atk: 1800}]}}

Shadow Tamer:
- title: It borrows a Fiend for the turn
  rules: ygo-2005
  players:
    A: {field: [{card: Shadow Tamer, position: set}]}
    B: {field: [Feral Imp, {card: Battle Ox, position: defense}]}
  script: [{by: A, flip: Shadow Tamer}, {by: A, attack: Feral Imp, target: Battle Ox}]
  until: next_turn
  expect: {B: {field: [Feral Imp], graveyard: [Battle Ox]}}

Shadowknight Archfiend:
- title: It costs 900 a turn and deals half damage
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Shadowknight Archfiend]}}
  script: [{by: A, attack: Shadowknight Archfiend}]
  expect: {A: {life: 7100}, B: {life: 7000}}
- title: A three turns away a Trap
  rules: ygo-2005
  chance: [3]
  players: {A: {field: [Shadowknight Archfiend]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Shadowknight Archfiend}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: [Shadowknight Archfiend]}}
- title: Pandemonium spares the upkeep
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Shadowknight Archfiend, {card: Pandemonium, position: face_up}]}}
  until: main_phase_1
  expect: {A: {life: 8000}}

Shadowslayer:
- title: Spells and Traps do not keep it from attacking past defenders
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Shadowslayer]}, B: {field: [{card: Battle Ox, position: set}, Mirror Force]}}
  script: [{by: A, attack: Shadowslayer}]
  expect: {B: {life: 6600}}
- title: A monster in Attack Position does
  rules: ygo-2005
  players: {A: {field: [Shadowslayer]}, B: {field: [{card: Battle Ox, position: set}, Feral Imp]}}
  script: [{by: A, attack: Shadowslayer}]
  expect: {illegal: 1}
- title: Book of Moon on its target gives it a replay, and a direct attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Shadowslayer]}, B: {field: [Feral Imp, Book of Moon]}}
  script:
  - {by: A, attack: Shadowslayer, target: Feral Imp}
  - {by: B, activate: Book of Moon, choose: [Feral Imp]}
  - {by: A, attack: Shadowslayer}
  expect: {B: {life: 6600}, A: {life: 8000}}
- title: Ring of Magnetism denies it the direct attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Shadowslayer]}
    B:
      field:
      - {card: Battle Ox, position: defense}
      - {card: Ring of Magnetism, position: face_up, equipped_to: Battle Ox}
  script: [{by: A, attack: Shadowslayer}]
  expect: {illegal: 1}

Shinato, King of a Higher Plane:
- title: A monster in Attack Position costs only battle damage
  rules: ygo-2005
  players: {A: {field: ["Shinato, King of a Higher Plane"]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: "Shinato, King of a Higher Plane", target: Battle Ox}]
  expect: {B: {life: 6400}}
- title: Yomi Ship takes it along, but the damage is still dealt
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: ["Shinato, King of a Higher Plane"]}, B: {field: [{card: Yomi Ship, position: defense}]}}
  script: [{by: A, attack: "Shinato, King of a Higher Plane", target: Yomi Ship}]
  expect: {B: {life: 7200}, A: {field: []}}
- title: Banished by D.D. Warrior Lady, it deals nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: ["Shinato, King of a Higher Plane"]}, B: {field: [{card: D.D. Warrior Lady, position: defense}]}}
  script:
  - {by: A, attack: "Shinato, King of a Higher Plane", target: D.D. Warrior Lady}
  - {by: B, activate: D.D. Warrior Lady}
  expect: {B: {life: 8000}, A: {banished: ["Shinato, King of a Higher Plane"]}}
- title: Barrel Behind the Door turns its damage round
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: ["Shinato, King of a Higher Plane"]}
    B: {field: [{card: Battle Ox, position: set}, Barrel Behind the Door]}
  script:
  - {by: A, attack: "Shinato, King of a Higher Plane", target: Battle Ox}
  - {by: B, activate: Barrel Behind the Door}
  expect: {A: {life: 6300}, B: {life: 8000}}

Shining Angel:
- title: What it brings may attack in the same Battle Phase
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Shining Angel], deck: [Mystical Elf, Dunames Dark Witch, Feral Imp]}
    B: {field: [Battle Ox, Skull Servant]}
  script:
  - {by: A, attack: Shining Angel, target: Battle Ox}
  - {by: A, activate: Shining Angel}
  - {by: A, attack: Mystical Elf, target: Skull Servant}
  expect: {A: {field: [Mystical Elf]}, B: {life: 7500}}
- title: Torrential Tribute cannot answer its Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Shining Angel], deck: [Mystical Elf]}, B: {field: [Battle Ox, Torrential Tribute]}}
  script:
  - {by: A, attack: Shining Angel, target: Battle Ox}
  - {by: A, activate: Shining Angel}
  - {by: B, activate: Torrential Tribute}
  expect: {illegal: 3}
- title: Its owner recruits when the other player loses it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Shining Angel, owner: B}]}, B: {field: [Battle Ox], deck: [Mystical Elf]}}
  script: [{by: A, attack: Shining Angel, target: Battle Ox}, {by: B, activate: Shining Angel}]
  expect: {B: {field: [Battle Ox, Mystical Elf]}}

Shooting Quasar Dragon:
- title: Returned to the Extra Deck, it activates nothing there
  rules: ygo-modern
  players: {A: {field: [Compulsory Evacuation Device]}, B: {field: [Shooting Quasar Dragon], extra: [Shooting Star Dragon]}}
  script:
  - {by: A, activate: Compulsory Evacuation Device}
  - {by: B, activate: Shooting Quasar Dragon, link: 1}
  expect: {illegal: 2}
- title: With two non-Tuners it may attack twice
  rules: ygo-modern
  players: {A: {field: [Formula Synchron, Ally of Justice Catastor, Ally of Justice Catastor], extra: [Shooting Quasar Dragon]}, B: {life: 20000}}
  script:
  - {by: A, special_summon: Shooting Quasar Dragon}
  - {by: A, attack: Shooting Quasar Dragon}
  - {by: A, attack: Shooting Quasar Dragon}
  - {by: A, attack: Shooting Quasar Dragon}
  expect: {illegal: 4, B: {life: 12000}}
- title: It cannot be revived
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Shooting Quasar Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Its Tuner must be a Synchro Monster
  rules: ygo-modern
  players:
    A: {field: [Ash Blossom & Joyous Spring, Armory Arm, Ally of Justice Catastor], extra: [Shooting Quasar Dragon]}
  script: [{by: A, special_summon: Shooting Quasar Dragon}]
  expect: {illegal: 1}
- title: Made of three non-Tuners, it attacks three times
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Shooting Quasar Dragon, summoned: synchro, made_of: [Jet Synchron, Armory Arm, Armory Arm, Armory Arm]}
    B: {life: 20000}
  script:
  - {by: A, attack: Shooting Quasar Dragon}
  - {by: A, attack: Shooting Quasar Dragon}
  - {by: A, attack: Shooting Quasar Dragon}
  - {by: A, attack: Shooting Quasar Dragon}
  expect: {illegal: 4, B: {life: 8000}}
- title: It negates an activation and destroys the card
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Gemini Elf]}, B: {field: [Shooting Quasar Dragon]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Gemini Elf]}, {by: B, activate: Shooting Quasar Dragon}]
  expect: {A: {field: []}, B: {life: 8000}}
- title: It negates once a turn
  rules: ygo-modern
  players: {A: {hand: [Dian Keto the Cure Master, Dian Keto the Cure Master]}, B: {field: [Shooting Quasar Dragon]}}
  script:
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: Shooting Quasar Dragon}
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: Shooting Quasar Dragon}
  expect: {illegal: 4}
- title: Leaving the field, it Summons Shooting Star Dragon
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B: {field: [Shooting Quasar Dragon], extra: [Shooting Star Dragon, Stardust Dragon]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Shooting Quasar Dragon, link: 1}]
  expect: {B: {field: [Shooting Star Dragon]}}
- title: It Summons nothing if it was face-down
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B: {field: [{card: Shooting Quasar Dragon, position: set}], extra: [Shooting Star Dragon]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Shooting Quasar Dragon}]
  expect: {illegal: 2}
- title: It misses the timing as a Tribute
  rules: ygo-modern
  players: {A: {field: [Shooting Quasar Dragon], hand: [Summoned Skull], extra: [Shooting Star Dragon]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Shooting Quasar Dragon}]
  expect: {illegal: 2}

Shooting Star Dragon:
- title: It is made of a Synchro Tuner and Stardust Dragon
  rules: ygo-modern
  players: {A: {field: [Formula Synchron, Stardust Dragon], extra: [Shooting Star Dragon]}}
  script: [{by: A, special_summon: Shooting Star Dragon}]
  expect: {A: {field: [Shooting Star Dragon]}}
- title: Its Tuner must be a Synchro Monster
  rules: ygo-modern
  players: {A: {field: [Stardust Dragon, PSY-Framegear Gamma], extra: [Shooting Star Dragon]}}
  script: [{by: A, special_summon: Shooting Star Dragon}]
  expect: {illegal: 1}
- title: It attacks once for each Tuner among the top five cards
  rules: ygo-modern
  players:
    A:
      field: [Shooting Star Dragon]
      deck: [Ash Blossom & Joyous Spring, Gemini Elf, Feral Imp, Battle Ox, Effect Veiler, Jet Synchron]
  script:
  - {by: A, activate: Shooting Star Dragon}
  - {by: A, attack: Shooting Star Dragon}
  - {by: A, attack: Shooting Star Dragon}
  - {by: A, attack: Shooting Star Dragon}
  expect: {illegal: 4, B: {life: 1400}}
- title: With no Tuner among them it cannot attack
  rules: ygo-modern
  players:
    A:
      field: [Shooting Star Dragon]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Ash Blossom & Joyous Spring]
  script: [{by: A, activate: Shooting Star Dragon}, {by: A, attack: Shooting Star Dragon}]
  expect: {illegal: 2}
- title: It needs five cards in the Deck
  rules: ygo-modern
  players:
    A:
      field: [Shooting Star Dragon]
      deck:
      - Ash Blossom & Joyous Spring
      - Ash Blossom & Joyous Spring
      - Ash Blossom & Joyous Spring
      - Ash Blossom & Joyous Spring
  script: [{by: A, activate: Shooting Star Dragon}]
  expect: {illegal: 1}
- title: It digs once a turn
  rules: ygo-modern
  players: {A: {field: [Shooting Star Dragon], deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Shooting Star Dragon}, {by: A, activate: Shooting Star Dragon}]
  expect: {illegal: 2}
- title: It negates an effect that would destroy, and destroys its card
  rules: ygo-modern
  players: {A: {field: [{card: Zoodiac Drident, materials: [Gemini Elf]}]}, B: {field: [Shooting Star Dragon]}}
  script: [{by: A, activate: Zoodiac Drident, target: Shooting Star Dragon}, {by: B, activate: Shooting Star Dragon}]
  expect: {A: {field: []}, B: {field: [Shooting Star Dragon]}}
- title: It does not answer other effects
  rules: ygo-modern
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {field: [Shooting Star Dragon]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Shooting Star Dragon}]
  expect: {illegal: 2}
- title: It negates once a turn
  rules: ygo-modern
  players: {A: {hand: [Dark Hole, Dark Hole]}, B: {field: [Shooting Star Dragon]}}
  script:
  - {by: A, activate: Dark Hole}
  - {by: B, activate: Shooting Star Dragon}
  - {by: A, activate: Dark Hole}
  - {by: B, activate: Shooting Star Dragon}
  expect: {illegal: 4}
- title: It banishes itself to negate an attack
  rules: ygo-modern
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Shooting Star Dragon, Feral Imp]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Feral Imp}, {by: B, activate: Shooting Star Dragon}]
  expect: {B: {life: 8000, field: [Feral Imp], banished: [Shooting Star Dragon]}}
- title: Negated, it does not try again at the next attack
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf, Battle Ox, {card: Skill Drain, position: face_up}]}
    B: {field: [Shooting Star Dragon, Skull Servant, Skull Servant]}
  script:
  - {by: A, attack: Gemini Elf, target: Skull Servant}
  - {by: B, activate: Shooting Star Dragon}
  - {by: A, attack: Battle Ox, target: Skull Servant}
  - {by: B, activate: Shooting Star Dragon}
  expect: {illegal: 4}
- title: It comes back in that End Phase
  rules: ygo-modern
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Shooting Star Dragon]}}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Shooting Star Dragon}
  - {by: B, activate: Shooting Star Dragon}
  until: next_turn
  expect: {B: {field: [Shooting Star Dragon], banished: []}}
- title: Banished by another card, it stays away
  rules: ygo-modern
  players:
    A: {field: [{card: Zoodiac Broadbull, materials: [Zoodiac Whiptail]}]}
    B: {field: [{card: Shooting Star Dragon, position: defense}]}
  script: [{by: A, attack: Zoodiac Broadbull, target: Shooting Star Dragon}]
  until: next_turn
  expect: {B: {field: [], banished: [Shooting Star Dragon]}}

Silent Swordsman LV3:
- title: It shrugs off the opponent's Book of Moon, but not its own player's Spell
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV3], hand: [Rush Recklessly]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Rush Recklessly}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [{card: Silent Swordsman LV3, position: attack, atk: 1700}]}}
- title: An opposing Equip Spell that is already on it does nothing
  rules: ygo-2005
  players:
    A: {field: [Silent Swordsman LV3]}
    B: {field: [{card: Snatch Steal, position: face_up, equipped_to: Silent Swordsman LV3}]}
  expect: {A: {field: [Silent Swordsman LV3]}}
- title: It grows up in its player's Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Silent Swordsman LV3], deck: [Silent Swordsman LV5]}}
  script: [{by: A, activate: Silent Swordsman LV3}]
  expect: {A: {field: [Silent Swordsman LV5], graveyard: [Silent Swordsman LV3]}}
- title: It cannot grow in the turn of its Summon
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Call of the Haunted], graveyard: [Silent Swordsman LV3], deck: [Silent Swordsman LV5]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Silent Swordsman LV3}]
  expect: {illegal: 2}

Silent Swordsman LV5:
- title: It attacks under the opponent's Swords of Revealing Light
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV5]}, B: {field: [{card: Swords of Revealing Light, position: face_up}]}}
  script: [{by: A, attack: Silent Swordsman LV5}]
  expect: {B: {life: 5700}}
- title: Its own player's Spell works on it
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV5], hand: [Rush Recklessly]}}
  script: [{by: A, activate: Rush Recklessly}]
  expect: {A: {field: [{card: Silent Swordsman LV5, atk: 3000}]}}
- title: A direct hit lets it grow in the next Standby Phase
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV5], deck: [Feral Imp, Silent Swordsman LV7]}, B: {deck: [Feral Imp]}}
  script: [{by: A, attack: Silent Swordsman LV5}, {by: A, activate: Silent Swordsman LV5, turn: 5}]
  expect: {A: {field: [Silent Swordsman LV7], graveyard: [Silent Swordsman LV5]}}
- title: Without one it cannot
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Silent Swordsman LV5], deck: [Silent Swordsman LV7]}}
  script: [{by: A, activate: Silent Swordsman LV5}]
  expect: {illegal: 1}
- title: Fissure picks it and so destroys nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Fissure]}, B: {field: [Silent Swordsman LV5, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Fissure}]
  expect: {B: {field: [Silent Swordsman LV5, Blue-Eyes White Dragon]}}
- title: It pays no Toll of the opponent's
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV5]}, B: {field: [{card: Toll, position: face_up}]}}
  script: [{by: A, attack: Silent Swordsman LV5}]
  expect: {A: {life: 8000}, B: {life: 5700}}

Silent Swordsman LV7:
- title: A Spell can be played, and does nothing
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV7], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Pot of Greed}]
  expect: {A: {hand: [], graveyard: [Pot of Greed]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Silent Swordsman LV7]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Silent Swordsman LV7]}}
  script: [{by: A, summon: Silent Swordsman LV7}]
  expect: {illegal: 1}

Silpheed:
- title: It comes for a WIND monster, and its defeat costs the opponent a card
  rules: ygo-2005
  players: {A: {hand: [Silpheed], graveyard: [Harpie Lady, Feral Imp]}, B: {field: [Gemini Elf], hand: [Battle Ox]}}
  script: [{by: A, special_summon: Silpheed}, {by: A, attack: Silpheed, target: Gemini Elf}]
  expect: {A: {banished: [Harpie Lady]}, B: {graveyard: [Battle Ox]}}
- title: It has no Normal Summon
  rules: ygo-2005
  players: {A: {hand: [Silpheed]}}
  script: [{by: A, summon: Silpheed}]
  expect: {illegal: 1}
- title: A discarded one cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Silpheed, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Sinister Serpent:
- title: The old Sinister Serpent stays in the Graveyard for next time
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent, Sinister Serpent]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Sinister Serpent}, {by: B, pass: true, turn: 4}]
  until: next_turn
  expect: {A: {hand: [Sinister Serpent], graveyard: [Sinister Serpent]}}
- title: The modern Sinister Serpent banishes a copy in the opponent's End Phase
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent, Sinister Serpent]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Sinister Serpent}, {by: B, pass: true, turn: 4}]
  until: next_turn
  expect: {A: {hand: [Sinister Serpent], banished: [Sinister Serpent]}}
- title: Today only one returns a turn
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent, Sinister Serpent]}}
  script: [{by: A, activate: Sinister Serpent}, {by: A, activate: Sinister Serpent}]
  expect: {illegal: 2}
- title: Destroyed in the Standby Phase, it may return in that same phase
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Sinister Serpent]}, B: {field: [Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction}, {by: A, activate: Sinister Serpent}]
  expect: {A: {hand: [Sinister Serpent]}}
- title: Once Ha Des has destroyed it, it stays buried
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Dark Ruler Ha Des]}
    B: {field: [{card: Sinister Serpent, position: defense}], deck: [Feral Imp]}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Sinister Serpent}, {by: B, activate: Sinister Serpent, turn: 4}]
  expect: {illegal: 2}
- title: Necrovalley does not hold it back
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent]}, B: {field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, activate: Sinister Serpent}]
  expect: {A: {hand: [Sinister Serpent]}}

Slate Warrior:
- title: Blade Knight escapes the loss
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Blade Knight]}, B: {field: [{card: Slate Warrior, position: defense}]}}
  script: [{by: A, attack: Blade Knight, target: Slate Warrior}]
  expect: {A: {field: [{card: Blade Knight, atk: 2000}]}}
- title: What Skill Drain took from it does not come back
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Slate Warrior, position: set}], hand: [Mystical Space Typhoon]}
    B: {field: [Skill Drain]}
  script:
  - {by: A, flip: Slate Warrior}
  - {by: B, activate: Skill Drain, link: 1}
  - {by: A, activate: Mystical Space Typhoon, choose: [Skill Drain], link: 1}
  expect: {A: {field: [{card: Slate Warrior, atk: 1900}]}}
- title: In 2010 the loss comes while it is still on the field
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Slate Warrior, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Slate Warrior}]
  expect: {A: {field: [{card: Gemini Elf, atk: 1400}]}, activations: [{card: Slate Warrior, at: resolve_effects}]}
- title: Gorgon's Eye does not reach the loss that it causes
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Gorgon's Eye]}, B: {field: [{card: Slate Warrior, position: defense}]}}
  script: [{by: A, activate: Gorgon's Eye}, {by: A, attack: Gemini Elf, target: Slate Warrior}]
  expect:
    A: {field: [{card: Gemini Elf, atk: 1400, def: 400}]}
    activations: [{card: Gorgon's Eye}, {card: Slate Warrior}]
- title: Shuffled away by Grave Protector, it still weakens its destroyer
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Grave Protector]}, B: {field: [{card: Slate Warrior, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Slate Warrior}]
  expect: {A: {field: [{card: Gemini Elf, atk: 1400}, Grave Protector]}, B: {deck: [Slate Warrior]}}

Solar Flare Dragon:
- title: Two of them leave nothing to attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Solar Flare Dragon, Solar Flare Dragon]}}
  script: [{by: A, attack: Gemini Elf, target: Solar Flare Dragon}]
  expect: {illegal: 1}
- title: Beside a face-down Pyro it can be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Solar Flare Dragon, {card: "Darkfire Soldier #1", position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Solar Flare Dragon}]
  expect: {B: {graveyard: [Solar Flare Dragon]}}
- title: Its End Phase damage can be sent back
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Solar Flare Dragon]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: B, activate: Barrel Behind the Door}]
  until: next_turn
  expect: {A: {life: 7500}, B: {life: 8000}}
- title: With Raregold Armor and another Pyro, nothing can be attacked
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - Solar Flare Dragon
      - "Darkfire Soldier #1"
      - {card: Raregold Armor, position: face_up, equipped_to: Solar Flare Dragon}
  script: [{by: A, attack: Gemini Elf, target: "Darkfire Soldier #1"}]
  expect: {illegal: 1}

Sonic Bird:
- title: It fetches a Ritual Spell, and no Ritual Monster
  rules: ygo-2005
  players: {A: {hand: [Sonic Bird], deck: [Black Illusion Ritual, Relinquished, Pot of Greed]}}
  script: [{by: A, summon: Sonic Bird}, {by: A, activate: Sonic Bird}]
  expect: {A: {hand: [Black Illusion Ritual]}}

Sonic Jammer:
- title: A later Skill Drain does not lift the ban in the next turn
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Sonic Jammer, position: set}]}
    B: {field: [Skill Drain], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, flip: Sonic Jammer}, {by: B, activate: Skill Drain, turn: 4}, {by: B, activate: Pot of Greed}]
  expect: {illegal: 3}
- title: Flipped in the opponent's turn, it has worn off by their next
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Battle Ox], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [{card: Sonic Jammer, position: set}], deck: [Feral Imp]}
  script: [{by: A, attack: Battle Ox, target: Sonic Jammer}, {by: A, activate: Pot of Greed, turn: 5}]
  expect: {A: {hand: [Feral Imp, Feral Imp, Feral Imp]}}
- title: A face-up Wave-Motion Cannon can still be fired
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Battle Ox, {card: Wave-Motion Cannon, position: face_up}]}
    B: {field: [{card: Sonic Jammer, position: set}]}
  script: [{by: A, attack: Battle Ox, target: Sonic Jammer}, {by: A, activate: Wave-Motion Cannon}]
  expect: {B: {life: 7000}}

Sorcerer of Dark Magic:
- title: Two great Spellcasters bring it, and it stops a Trap
  rules: ygo-2005
  players:
    A: {field: [Dark Magician, Dark Magician, Gemini Elf], hand: [Sorcerer of Dark Magic]}
    B: {field: [Torrential Tribute]}
  script:
  - {by: A, special_summon: Sorcerer of Dark Magic}
  - {by: B, activate: Torrential Tribute}
  - {by: A, activate: Sorcerer of Dark Magic}
  expect: {A: {field: [Sorcerer of Dark Magic, Gemini Elf]}, B: {graveyard: [Torrential Tribute]}}
- title: It must still be face-up to negate
  rules: ygo-2005
  players: {A: {field: [Sorcerer of Dark Magic, Battle Ox]}, B: {field: [Mirror Force, Book of Moon]}}
  script:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Mirror Force}
  - {by: A, activate: Sorcerer of Dark Magic}
  - {by: B, activate: Book of Moon, choose: [Sorcerer of Dark Magic]}
  expect: {A: {field: [{card: Sorcerer of Dark Magic, position: set}]}}
- title: It has no Tribute Summon
  rules: ygo-2005
  players: {A: {field: [Dark Magician, Dark Magician], hand: [Sorcerer of Dark Magic]}}
  script: [{by: A, summon: Sorcerer of Dark Magic}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Sorcerer of Dark Magic]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Soul-Absorbing Bone Tower:
- title: Two Towers shield each other
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Soul-Absorbing Bone Tower, Soul-Absorbing Bone Tower]}}
  script: [{by: A, attack: Gemini Elf, target: Soul-Absorbing Bone Tower}]
  expect: {illegal: 1}
- title: A Zombie revived during the attack on it causes a replay, and a loss of two cards
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Soul-Absorbing Bone Tower, Call of the Haunted], graveyard: [Skull Servant]}
  script: [{by: A, attack: Gemini Elf, target: Soul-Absorbing Bone Tower}, {by: B, activate: Call of the Haunted}]
  expect:
    A: {deck: [Feral Imp]}
    B: {field: [Soul-Absorbing Bone Tower, Call of the Haunted, Skull Servant], life: 8000}
- title: Alone it can be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Soul-Absorbing Bone Tower]}}
  script: [{by: A, attack: Gemini Elf, target: Soul-Absorbing Bone Tower}]
  expect: {B: {field: []}}
- title: The opponent's Zombies count, and several at once count once
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [Return from the Different Dimension]
      banished: [Skull Servant, Skull Servant]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {field: [Soul-Absorbing Bone Tower]}
  script: [{by: A, activate: Return from the Different Dimension}]
  expect: {A: {deck: [Feral Imp, Feral Imp, Feral Imp]}}
- title: Arriving together with other Zombies, it does nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Return from the Different Dimension], banished: [Skull Servant, Soul-Absorbing Bone Tower]}
    B: {deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Return from the Different Dimension}]
  expect: {B: {deck: [Feral Imp, Feral Imp]}}
- title: A monster that DNA Surgery makes a Zombie counts
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [Soul-Absorbing Bone Tower, {card: DNA Surgery, position: face_up, declared: Zombie}, Call of the Haunted]
      graveyard: [Battle Ox]
    B: {deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {B: {deck: [Feral Imp]}}
- title: Ring of Magnetism exposes it in spite of another Zombie
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - Soul-Absorbing Bone Tower
      - Skull Servant
      - {card: Ring of Magnetism, position: face_up, equipped_to: Soul-Absorbing Bone Tower}
  script: [{by: A, attack: Gemini Elf, target: Soul-Absorbing Bone Tower}]
  expect: {B: {field: [Skull Servant]}}

Soul of Purity and Light:
- title: It comes for two LIGHT monsters, and weakens nothing in its own turn
  rules: ygo-2005
  players:
    A: {hand: [Soul of Purity and Light], graveyard: [Mystical Elf, Dunames Dark Witch, Feral Imp]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, special_summon: Soul of Purity and Light}
  - {by: A, attack: Soul of Purity and Light, target: Gemini Elf}
  expect: {A: {banished: [Mystical Elf, Dunames Dark Witch]}, B: {life: 7900}}
- title: The opponent's monsters are weaker only in their Battle Phase
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Soul of Purity and Light]}}
  script: [{by: A, attack: Gemini Elf, target: Soul of Purity and Light}]
  until: main_phase_2
  expect: {A: {life: 7600, field: [{card: Battle Ox, atk: 1700}]}}
- title: It has no Tribute Summon
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [Soul of Purity and Light]}}
  script: [{by: A, summon: Soul of Purity and Light}]
  expect: {illegal: 1}
- title: A discarded one cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Soul of Purity and Light, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

St. Joan:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, The Forgiving Maiden, Darklord Marie], extra: [St. Joan]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [St. Joan]}}

Star Boy:
- title: WATER gains and FIRE loses, on both sides
  rules: ygo-2005
  players: {A: {field: [Star Boy]}, B: {field: [7 Colored Fish, "Darkfire Soldier #1"]}}
  expect:
    A: {field: [{card: Star Boy, atk: 1050}]}
    B: {field: [{card: 7 Colored Fish, atk: 2300}, {card: "Darkfire Soldier #1", atk: 1300}]}

Stardust Dragon:
- title: It returns only after its own negation
  rules: ygo-2010
  players: {A: {field: [Stardust Dragon], hand: []}, B: {field: [Sakuretsu Armor]}}
  script:
  - {by: A, attack: Stardust Dragon}
  - {by: B, activate: Sakuretsu Armor}
  - {by: A, activate: Stardust Dragon, at: end_phase}
  expect: {illegal: 3}

Stardust Sifr Divine Dragon:
- title: It is made of a Synchro Tuner and two Synchro Monsters
  rules: ygo-modern
  players: {A: {field: [Formula Synchron, Ally of Justice Catastor, Ally of Justice Catastor], extra: [Stardust Sifr Divine Dragon]}}
  script: [{by: A, special_summon: Stardust Sifr Divine Dragon}]
  expect: {A: {field: [Stardust Sifr Divine Dragon]}}
- title: It cannot be revived
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Stardust Sifr Divine Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Its Tuner must be a Synchro Monster
  rules: ygo-modern
  players:
    A:
      field: [Ash Blossom & Joyous Spring, Armory Arm, Ally of Justice Catastor]
      extra: [Stardust Sifr Divine Dragon]
  script: [{by: A, special_summon: Stardust Sifr Divine Dragon}]
  expect: {illegal: 1}
- title: Each of its player's cards survives the first destruction
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole, Heavy Storm], field: [Feral Imp]}
    B: {field: [Stardust Sifr Divine Dragon, Gemini Elf, Waboku]}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Heavy Storm}]
  expect: {A: {field: []}, B: {field: [Stardust Sifr Divine Dragon, Gemini Elf, Waboku]}}
- title: A card that survived an effect does not survive a battle in that turn
  rules: ygo-modern
  players:
    A: {hand: [Fissure], field: [Blue-Eyes White Dragon]}
    B: {field: [Stardust Sifr Divine Dragon, Gemini Elf]}
  script: [{by: A, activate: Fissure}, {by: A, attack: Blue-Eyes White Dragon, target: Gemini Elf}]
  expect: {B: {field: [Stardust Sifr Divine Dragon]}}
- title: It negates a monster effect, and destroys any card
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Gemini Elf, Waboku]}, B: {field: [Stardust Sifr Divine Dragon]}}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Gemini Elf]}
  - {by: B, activate: Stardust Sifr Divine Dragon, choose: [Waboku]}
  expect: {A: {field: [Cannon Soldier]}, B: {life: 8000}}
- title: It negates once a turn
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Gemini Elf, Feral Imp, Waboku]}, B: {field: [Stardust Sifr Divine Dragon]}}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Gemini Elf]}
  - {by: B, activate: Stardust Sifr Divine Dragon, choose: [Waboku]}
  - {by: A, activate: Cannon Soldier, choose: [Feral Imp]}
  - {by: B, activate: Stardust Sifr Divine Dragon}
  expect: {illegal: 4}
- title: It does not answer a Spell
  rules: ygo-modern
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {field: [Stardust Sifr Divine Dragon]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Stardust Sifr Divine Dragon}]
  expect: {illegal: 2}
- title: It banishes itself to revive a Stardust of Level 8 or lower
  rules: ygo-modern
  players:
    A:
      graveyard:
      - Stardust Sifr Divine Dragon
      - Stardust Dragon
      - Shooting Star Dragon
      - Blue-Eyes White Dragon
      - {card: Stardust Giant, monster: {atk: 0, def: 0, level: 9}}
  script: [{by: A, activate: Stardust Sifr Divine Dragon}]
  expect: {A: {field: [Stardust Dragon], banished: [Stardust Sifr Divine Dragon]}}

Stargazer Magician:
- title: Its scale is 4 without a Magician or Odd-Eyes beside it
  rules: ygo-modern
  players: {A: {hand: [Stargazer Magician], field: [{card: Archfiend Eccentrick, position: face_up}]}}
  script: [{by: A, activate: Stargazer Magician}]
  expect: {A: {field: [{card: Stargazer Magician, scale: 4}, Archfiend Eccentrick]}}
- title: Beside an Odd-Eyes its scale is 1
  rules: ygo-modern
  players:
    A: {field: [{card: Stargazer Magician, position: face_up}, {card: Odd-Eyes Pendulum Dragon, position: face_up}]}
  expect: {A: {field: [{card: Stargazer Magician, scale: 1}, Odd-Eyes Pendulum Dragon]}}
- title: While its player's Pendulum Monster battles, the opponent plays no Spell
  rules: ygo-modern
  players:
    A: {field: [{card: Stargazer Magician, position: face_up}, Odd-Eyes Pendulum Dragon]}
    B: {field: [Book of Moon]}
  script: [{by: A, attack: Odd-Eyes Pendulum Dragon}, {by: B, activate: Book of Moon, at: attack_response}]
  expect: {illegal: 2}
- title: The opponent may play a Trap then
  rules: ygo-modern
  players:
    A: {field: [{card: Stargazer Magician, position: face_up}, Odd-Eyes Pendulum Dragon]}
    B: {field: [Sakuretsu Armor]}
  script: [{by: A, attack: Odd-Eyes Pendulum Dragon}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: [Stargazer Magician]}}
- title: Another monster's battle forbids nothing
  rules: ygo-modern
  players:
    A: {field: [{card: Stargazer Magician, position: face_up}, Odd-Eyes Pendulum Dragon, Gemini Elf]}
    B: {field: [Book of Moon]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Book of Moon, at: attack_response, target: Gemini Elf}]
  expect: {B: {life: 8000}}
- title: As a monster it brings back a Pendulum Monster that the opponent returns to the hand
  rules: ygo-modern
  players:
    A: {field: [Stargazer Magician, Odd-Eyes Pendulum Dragon], hand: [Gemini Elf]}
    B: {field: [Compulsory Evacuation Device]}
  script:
  - {by: B, activate: Compulsory Evacuation Device, target: Odd-Eyes Pendulum Dragon}
  - {by: A, activate: Stargazer Magician}
  expect: {A: {field: [Stargazer Magician, Odd-Eyes Pendulum Dragon], hand: [Gemini Elf]}}
- title: It does so once a turn
  rules: ygo-modern
  players:
    A: {field: [Stargazer Magician, Odd-Eyes Pendulum Dragon]}
    B: {field: [Compulsory Evacuation Device, Compulsory Evacuation Device]}
  script:
  - {by: B, activate: Compulsory Evacuation Device, target: Odd-Eyes Pendulum Dragon}
  - {by: A, activate: Stargazer Magician}
  - {by: B, activate: Compulsory Evacuation Device, link: 1, target: Odd-Eyes Pendulum Dragon}
  - {by: A, activate: Stargazer Magician}
  expect: {illegal: 4}
- title: It does not answer its own player's effect
  rules: ygo-modern
  players: {A: {field: [Stargazer Magician, Odd-Eyes Pendulum Dragon, Compulsory Evacuation Device]}}
  script:
  - {by: A, activate: Compulsory Evacuation Device, target: Odd-Eyes Pendulum Dragon}
  - {by: A, activate: Stargazer Magician}
  expect: {illegal: 2}
- title: It does not answer a monster of another kind
  rules: ygo-modern
  players: {A: {field: [Stargazer Magician, Gemini Elf]}, B: {field: [Compulsory Evacuation Device]}}
  script: [{by: B, activate: Compulsory Evacuation Device, target: Gemini Elf}, {by: A, activate: Stargazer Magician}]
  expect: {illegal: 2}
- title: It does not answer a scale
  rules: ygo-modern
  start: {player: B}
  players:
    A: {field: [Stargazer Magician, {card: Odd-Eyes Pendulum Dragon, position: face_up}]}
    B: {hand: [Giant Trunade]}
  script: [{by: B, activate: Giant Trunade}, {by: A, activate: Stargazer Magician}]
  expect: {illegal: 2}
- title: It does not answer two Pendulum Monsters
  rules: ygo-modern
  players:
    A: {field: [{card: Penguin Soldier, position: set}]}
    B: {field: [Stargazer Magician, Odd-Eyes Pendulum Dragon, Timegazer Magician]}
  script:
  - {by: A, flip: Penguin Soldier}
  - {by: A, activate: Penguin Soldier, choose: [Odd-Eyes Pendulum Dragon, Timegazer Magician]}
  - {by: B, activate: Stargazer Magician}
  expect: {illegal: 3}
- title: It does not answer if another card came back with it
  rules: ygo-modern
  players:
    A: {field: [{card: Penguin Soldier, position: set}]}
    B: {field: [Stargazer Magician, Odd-Eyes Pendulum Dragon, Gemini Elf]}
  script:
  - {by: A, flip: Penguin Soldier}
  - {by: A, activate: Penguin Soldier, choose: [Odd-Eyes Pendulum Dragon, Gemini Elf]}
  - {by: B, activate: Stargazer Magician}
  expect: {illegal: 3}

Stealth Bird:
- title: It burns on its Flip Summon and hides again
  rules: ygo-2005
  players: {A: {field: [{card: Stealth Bird, position: set}]}}
  script: [{by: A, flip: Stealth Bird}, {by: A, activate: Stealth Bird}, {by: A, activate: Stealth Bird}]
  expect: {B: {life: 7000}, A: {field: [{card: Stealth Bird, position: set}]}}
- title: An attack that flips it deals no effect damage
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian]}, B: {field: [{card: Stealth Bird, position: set}]}}
  script: [{by: A, attack: Celtic Guardian, target: Stealth Bird}]
  expect: {A: {life: 7700}}

Steel Scorpion:
- title: The attacker is still there in its player's second turn after
  rules: ygo-2005
  players:
    A: {field: [Battle Ox], deck: [Feral Imp, Feral Imp]}
    B: {field: [{card: Steel Scorpion, position: set}], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, attack: Battle Ox, target: Steel Scorpion}, {by: A, attack: Battle Ox, turn: 7}]
  expect: {A: {field: [Battle Ox]}, B: {life: 6300}}
- title: It falls as that turn ends
  rules: ygo-2005
  players:
    A: {field: [Battle Ox], deck: [Feral Imp, Feral Imp]}
    B: {field: [{card: Steel Scorpion, position: set}], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, attack: Battle Ox, target: Steel Scorpion}, {by: A, attack: Battle Ox, turn: 7}]
  until: next_turn
  expect: {A: {graveyard: [Battle Ox]}}
- title: A Machine is safe
  rules: ygo-2005
  players: {A: {field: [Mechanicalchaser]}, B: {field: [{card: Steel Scorpion, position: set}]}}
  script: [{by: A, attack: Mechanicalchaser, target: Steel Scorpion}]
  expect: {activations: []}

Stone Statue of the Aztecs:
- title: Attacking it while it is Set costs double
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Stone Statue of the Aztecs, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Stone Statue of the Aztecs}]
  expect: {A: {life: 7400}}
- title: Its own attack is not doubled
  rules: ygo-2005
  players: {A: {field: [Stone Statue of the Aztecs]}}
  script: [{by: A, attack: Stone Statue of the Aztecs}]
  expect: {B: {life: 7700}}
- title: With Cross Counter the damage is still doubled only once
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Stone Statue of the Aztecs, position: defense}, Cross Counter]}}
  script: [{by: A, attack: Battle Ox, target: Stone Statue of the Aztecs}, {by: B, activate: Cross Counter}]
  expect: {A: {life: 7400}}
- title: Amazoness Swords Woman sends the doubled damage back
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Swords Woman]}, B: {field: [{card: Stone Statue of the Aztecs, position: defense}]}}
  script: [{by: A, attack: Amazoness Swords Woman, target: Stone Statue of the Aztecs}]
  expect: {B: {life: 7000}, A: {life: 8000}}
- title: Rod of the Mind's Eye has the last word
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Battle Ox]}
    B:
      field:
      - {card: Stone Statue of the Aztecs, position: defense}
      - {card: Rod of the Mind's Eye, position: face_up, equipped_to: Stone Statue of the Aztecs}
  script: [{by: A, attack: Battle Ox, target: Stone Statue of the Aztecs}]
  expect: {A: {life: 7000}}

Strike Ninja:
- title: It dodges a Spell in the opponent's turn, and its return is no Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Smashing Ground], field: [Torrential Tribute]}
    B: {field: [Strike Ninja], graveyard: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Strike Ninja}, {by: A, activate: Torrential Tribute}]
  expect: {illegal: 3, B: {field: [Strike Ninja], banished: [Feral Imp, Feral Imp]}}
- title: It cannot leave in the Damage Step
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Strike Ninja], graveyard: [Feral Imp, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Strike Ninja}, {by: B, activate: Strike Ninja, at: damage_step}]
  expect: {illegal: 2}
- title: Coming back to a full field, it is destroyed
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [Strike Ninja, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      hand: [Battle Ox]
      graveyard: [Feral Imp, Feral Imp]
  script: [{by: A, activate: Strike Ninja}, {by: A, summon: Battle Ox}]
  until: next_turn
  expect: {A: {graveyard: [Strike Ninja]}}
- title: Turned face-down in the chain, it stays
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Strike Ninja], graveyard: [Feral Imp, Feral Imp]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Strike Ninja}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [{card: Strike Ninja, position: set}], banished: [Feral Imp, Feral Imp]}}
- title: Back in the End Phase, it cannot leave again
  rules: ygo-2005
  players: {A: {field: [Strike Ninja], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Strike Ninja}, {by: A, activate: Strike Ninja}]
  expect: {illegal: 2}
- title: Each of two may leave
  rules: ygo-2005
  players: {A: {field: [Strike Ninja, Strike Ninja], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Strike Ninja}, {by: A, activate: Strike Ninja, link: 1}]
  expect: {A: {field: []}}
- title: Today only one may
  rules: ygo-modern
  players: {A: {field: [Strike Ninja, Strike Ninja], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Strike Ninja}, {by: A, activate: Strike Ninja, link: 1}]
  expect: {illegal: 2}

Swamp Battleguard:
- title: Each face-up partner on its side adds 500
  rules: ygo-2005
  players:
    A: {field: [Swamp Battleguard, Lava Battleguard, Lava Battleguard, {card: Lava Battleguard, position: set}]}
    B: {field: [{card: Lava Battleguard, position: defense}]}
  script: [{by: A, attack: Swamp Battleguard, target: B/Lava Battleguard}]
  expect: {A: {field: [{card: Swamp Battleguard, atk: 2800}, Lava Battleguard, Lava Battleguard, Lava Battleguard]}}

Swap Frog:
- title: Swap Frog Summons itself by discarding a WATER monster
  rules: ygo-2010
  players: {A: {hand: [Swap Frog, Treeborn Frog]}}
  script: [{by: A, special_summon: Swap Frog}]
  expect: {A: {field: [Swap Frog], graveyard: [Treeborn Frog]}}
- title: It returns a monster once a turn
  rules: ygo-2010
  players: {A: {field: [Swap Frog, Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Swap Frog, choose: [Feral Imp]}, {by: A, activate: Swap Frog}]
  expect: {illegal: 2}

Swarm of Locusts:
- title: It turns itself down once a turn, even if it is flipped again
  rules: ygo-2005
  players: {A: {field: [Swarm of Locusts]}}
  script:
  - {by: A, activate: Swarm of Locusts}
  - {by: A, flip: Swarm of Locusts}
  - {by: A, activate: Swarm of Locusts, at: main_phase_1.open}
  expect: {illegal: 3}

Swarm of Scarabs:
- title: It turns itself down once a turn, even if it is flipped again
  rules: ygo-2005
  players: {A: {field: [Swarm of Scarabs]}}
  script:
  - {by: A, activate: Swarm of Scarabs}
  - {by: A, flip: Swarm of Scarabs}
  - {by: A, activate: Swarm of Scarabs, at: main_phase_1.open}
  expect: {illegal: 3}

Swift Gaia the Fierce Knight:
- title: Alone in the hand it comes as a Normal Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Swift Gaia the Fierce Knight, Feral Imp], field: [Raigeki Break]}, B: {field: [Battle Ox]}}
  script:
  - {by: A, activate: Raigeki Break, choose: [Feral Imp, Battle Ox]}
  - {by: A, summon: Swift Gaia the Fierce Knight}
  - {by: A, attack: Swift Gaia the Fierce Knight}
  expect: {B: {life: 5700}}
- title: Beside another card it needs its Tributes
  rules: ygo-2005
  players: {A: {hand: [Swift Gaia the Fierce Knight, Feral Imp]}}
  script: [{by: A, summon: Swift Gaia the Fierce Knight}]
  expect: {illegal: 1}
- title: It cannot be Set so
  rules: ygo-2005
  players: {A: {hand: [Swift Gaia the Fierce Knight]}}
  script: [{by: A, set: Swift Gaia the Fierce Knight}]
  expect: {illegal: 1}

Sword Hunter:
- title: Its victim goes to the Graveyard first, and is equipped when the Battle Phase ends
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Sword Hunter]}, B: {field: [Sangan], deck: [Feral Imp], graveyard: [Battle Ox]}}
  script: [{by: A, attack: Sword Hunter, target: Sangan}]
  until: main_phase_2
  expect: {A: {field: [{card: Sword Hunter, atk: 2650}, Sangan]}, B: {hand: [Feral Imp], graveyard: [Battle Ox]}}
- title: With no victim nothing activates
  rules: ygo-2005
  players: {A: {field: [Sword Hunter]}, B: {graveyard: [Battle Ox]}}
  script: [{by: A, attack: Sword Hunter}]
  until: main_phase_2
  expect: {activations: []}
- title: Armored Glass takes the gain away
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Sword Hunter], hand: [Axe of Despair]}, B: {field: [Feral Imp, Armored Glass]}}
  script:
  - {by: A, attack: Sword Hunter, target: Feral Imp}
  - {by: A, activate: Axe of Despair}
  - {by: B, activate: Armored Glass}
  expect: {A: {field: [{card: Sword Hunter, atk: 2450}, Feral Imp, Axe of Despair]}}
