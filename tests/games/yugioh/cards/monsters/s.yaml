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

Saber Beetle:
- title: It pierces
  rules: ygo-2010
  players: {A: {field: [Saber Beetle]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Saber Beetle, target: Battle Ox}]
  expect: {B: {life: 6600}}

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

Sage of Silence:
- title: After it wins, the opponent activates no Spell in the next turn
  rules: ygo-2010
  players: {A: {field: [Sage of Silence]}, B: {field: [Feral Imp], hand: [Sparks], deck: [Kurama]}}
  script: [{by: A, attack: Sage of Silence, target: Feral Imp}, {turn: 4, by: B, activate: Sparks}]
  expect: {illegal: 2}
- title: A token will do, and the ban waits for that turn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Sage of Silence]}, B: {field: [{card: Sheep Token, position: defense}, Rush Recklessly]}}
  script: [{by: A, attack: Sage of Silence, target: Sheep Token}, {by: B, activate: Rush Recklessly, at: main_phase_2}]
  expect: {activations: [{card: Sage of Silence}, {card: Rush Recklessly}]}
- title: Without a win there is no ban
  rules: ygo-2010
  players:
    A: {field: [Sage of Silence]}
    B: {field: [{card: Mystical Elf, position: defense}], hand: [Sparks], deck: [Kurama]}
  script: [{by: A, attack: Sage of Silence, target: Mystical Elf}, {turn: 4, by: B, activate: Sparks}]
  expect: {A: {life: 7200}}

Sage of Stillness:
- title: It bans Traps for the next turn, even if it falls too
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Sage of Stillness]}, B: {field: [Celtic Guardian, Jar of Greed], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, attack: Sage of Stillness, target: Celtic Guardian}, {turn: 4, by: B, activate: Jar of Greed}]
  expect: {illegal: 2}
- title: The ban ends with that turn
  rules: ygo-2010
  players:
    A: {field: [Sage of Stillness], deck: [Kurama]}
    B: {field: [Feral Imp, Jar of Greed], deck: [Battle Ox, Battle Ox]}
  script: [{by: A, attack: Sage of Stillness, target: Feral Imp}, {turn: 5, by: B, activate: Jar of Greed}]
  expect: {B: {hand: [Battle Ox, Battle Ox]}}

Samsara Kaiser:
- title: Tributed for a Tribute Summon, it returns to the hand
  rules: ygo-2010
  players: {A: {field: [Samsara Kaiser], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {hand: [Samsara Kaiser]}}
- title: Another monster's being Tributed does nothing
  rules: ygo-2010
  players: {A: {field: [Battle Ox], graveyard: [Samsara Kaiser], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {hand: []}}
- title: "A Tribute Set will do, as for Skull Knight #2"
  rules: ygo-2010
  players: {A: {field: [Samsara Kaiser], hand: [Summoned Skull]}}
  script: [{by: A, set: Summoned Skull}]
  expect: {A: {hand: [Samsara Kaiser]}}
- title: Another monster's Tribute Set does nothing
  rules: ygo-2010
  players: {A: {field: [Battle Ox], graveyard: [Samsara Kaiser], hand: [Summoned Skull]}}
  script: [{by: A, set: Summoned Skull}]
  expect: {A: {hand: []}}

Samsara Lotus:
- title: It returns in your End Phase, and costs 1000 in your Standby Phase
  rules: ygo-2010
  players: {A: {graveyard: [Samsara Lotus], deck: [Kurama]}, B: {deck: [Kurama]}}
  script: [{by: A, activate: Samsara Lotus, at: end_phase}, {turn: 5, by: A, activate: Samsara Lotus}]
  expect: {A: {life: 7000, field: [{card: Samsara Lotus, position: attack}]}}
- title: A Quick-Play Spell that is chained to it stops its return
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {graveyard: [Samsara Lotus], hand: [Rush Recklessly]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Samsara Lotus, at: end_phase}, {by: A, activate: Rush Recklessly, link: 2}]
  expect: {A: {field: []}}
- title: Turned face-down in answer, it deals no damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {field: [Samsara Lotus, Book of Moon], deck: [Battle Ox]}}
  script: [{by: A, activate: Samsara Lotus}, {by: A, activate: Book of Moon, link: 2}]
  expect: {A: {life: 8000}}

Samurai Sword Baron:
- title: Once a turn it stands a defender up, whose Flip Effect activates
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: [Samurai Sword Baron]}
    B: {field: [{card: Skelengel, position: set}, {card: Battle Ox, position: defense}], deck: [Feral Imp]}
  script: [{by: A, activate: Samurai Sword Baron, target: Skelengel}, {by: A, activate: Samurai Sword Baron}]
  expect:
    illegal: 2
    B: {field: [{card: Skelengel, position: attack}, {card: Battle Ox, position: defense}], hand: [Feral Imp]}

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

Sand Moth:
- title: Destroyed face-down, it returns with ATK and DEF switched, even under Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Sand Moth, position: set}], hand: [Dark Hole]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [{card: Sand Moth, atk: 2000, def: 1000}]}}
- title: Drillroid destroys it face-up, so it stays dead
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Drillroid]}, B: {field: [{card: Sand Moth, position: set}]}}
  script: [{by: A, attack: Drillroid, target: Sand Moth}]
  expect: {B: {field: []}}
- title: Shield & Sword switches them back
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Sand Moth, position: set}], hand: [Dark Hole, Shield & Sword]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Shield & Sword}]
  expect: {A: {field: [{card: Sand Moth, atk: 1000, def: 2000}]}}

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
- title: Its negated Summon finds nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Sangan], deck: [Feral Imp]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Sangan}, {by: B, activate: Solemn Judgment}]
  expect: {A: {hand: [], graveyard: [Sangan]}}
- title: It cannot find a question mark
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Sangan], hand: [Dark Hole], deck: [Tragoedia]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {deck: [Tragoedia]}}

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

Satellite Cannon:
- title: A monster of Level 7 or lower cannot destroy it, but a higher one can
  rules: ygo-2010
  players:
    A: {field: [Summoned Skull, Blue-Eyes White Dragon]}
    B: {field: [{card: Satellite Cannon, position: defense}]}
  script:
    - {by: A, attack: Summoned Skull, target: Satellite Cannon}
    - {by: A, attack: Blue-Eyes White Dragon, target: Satellite Cannon}
  expect: {B: {field: []}}
- title: It gains 1000 ATK in each of your End Phases, until it attacks
  rules: ygo-2010
  players: {A: {field: [Satellite Cannon], deck: [Kurama, Kurama]}, B: {deck: [Kurama, Kurama]}}
  script: [{turn: 7, by: A, attack: Satellite Cannon}]
  expect: {B: {life: 6000}, A: {field: [{card: Satellite Cannon, atk: 0}]}}

Sauropod Brachion:
- title: One face-down Dinosaur is Tribute enough, and it can turn face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Uraby, position: set}], hand: [Sauropod Brachion]}}
  script: [{by: A, summon: Sauropod Brachion}, {by: A, activate: Sauropod Brachion}]
  expect: {A: {field: [{card: Sauropod Brachion, position: set}]}}
- title: Another Type is not
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Sauropod Brachion]}}
  script: [{by: A, summon: Sauropod Brachion}]
  expect: {illegal: 1}
- title: Its Flip Summon turns the others face-down
  rules: ygo-2010
  players: {A: {field: [{card: Sauropod Brachion, position: set}, Battle Ox]}, B: {field: [Feral Imp]}}
  script: [{by: A, flip: Sauropod Brachion}]
  expect:
    A: {field: [{card: Sauropod Brachion, position: attack}, {card: Battle Ox, position: set}]}
    B: {field: [{card: Feral Imp, position: set}]}
- title: Its attacker's player takes double damage
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Sauropod Brachion, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Sauropod Brachion}]
  expect: {A: {life: 5400}}
- title: It cannot come from the Deck
  rules: ygo-2010
  players: {A: {field: [UFO Turtle, Giant Rat], deck: [Sauropod Brachion]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Giant Rat, target: Gemini Elf}, {by: A, activate: Giant Rat}]
  expect: {illegal: 2}

Sea Dragon Lord Gishilnodon:
- title: It is made with a Level 3 non-Tuner
  rules: ygo-2010
  players: {A: {field: [Krebons, Silver Fang], extra: [Sea Dragon Lord Gishilnodon]}}
  script: [{by: A, special_summon: Sea Dragon Lord Gishilnodon}]
  expect: {A: {field: [{card: Sea Dragon Lord Gishilnodon, atk: 2300}]}}
- title: When a small monster is sent, its ATK becomes 3000 whatever it was
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Sea Dragon Lord Gishilnodon, {card: Umi, position: face_up}], hand: [Smashing Ground]}
    B: {field: [Silver Fang]}
  script: [{by: A, activate: Smashing Ground}]
  expect: {A: {field: [{card: Sea Dragon Lord Gishilnodon, atk: 3000}, Umi]}}
- title: That ends with the turn
  rules: ygo-2010
  players: {A: {field: [Sea Dragon Lord Gishilnodon], hand: [Smashing Ground]}, B: {field: [Silver Fang]}}
  script: [{by: A, activate: Smashing Ground}]
  until: next_turn
  expect: {A: {field: [{card: Sea Dragon Lord Gishilnodon, atk: 2300}]}}
- title: A monster that is Level 3 only on the field does not count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Sea Dragon Lord Gishilnodon, {card: A Legendary Ocean, position: face_up}], hand: [Smashing Ground]}
    B: {field: [7 Colored Fish]}
  script: [{by: A, activate: Smashing Ground}]
  expect: {A: {field: [{card: Sea Dragon Lord Gishilnodon, atk: 2500}, A Legendary Ocean]}}

Sea Koala:
- title: Beside another Beast it makes an ATK 0, once a turn
  rules: ygo-2010
  players: {A: {field: [Sea Koala, Silver Fang]}, B: {field: [Battle Ox, Gemini Elf]}}
  script:
    - {by: A, activate: Sea Koala, target: Battle Ox}
    - {by: A, attack: Silver Fang, target: Battle Ox}
    - {by: A, activate: Sea Koala}
  expect: {illegal: 3, B: {life: 6800}}
- title: If the other Beast has gone, it does nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Sea Koala, Silver Fang]}, B: {field: [Battle Ox, Compulsory Evacuation Device]}}
  script: [{by: A, activate: Sea Koala}, {by: B, activate: Compulsory Evacuation Device, target: Silver Fang}]
  expect: {B: {field: [{card: Battle Ox, atk: 1700}]}}

Search Striker:
- title: It destroys a Set monster unflipped, and turns to Defense Position
  rules: ygo-2010
  players: {A: {field: [Search Striker]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Search Striker, target: Man-Eater Bug}, {by: A, activate: Search Striker}]
  until: main_phase_2
  expect: {A: {field: [{card: Search Striker, position: defense}]}, B: {field: []}}
- title: It cannot stand up in your next turn
  rules: ygo-2010
  players:
    A: {field: [Search Striker], deck: [Kurama]}
    B: {field: [{card: Battle Ox, position: set}], deck: [Kurama]}
  script:
    - {by: A, attack: Search Striker, target: Battle Ox}
    - {by: A, activate: Search Striker}
    - {turn: 5, by: A, change_position: Search Striker}
  expect: {illegal: 3}
- title: If it does not use that effect, it stays as it is
  rules: ygo-2010
  players: {A: {field: [Search Striker]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, attack: Search Striker, target: Battle Ox}]
  until: main_phase_2
  expect: {A: {field: [{card: Search Striker, position: attack}]}}

Searchlightman:
- title: The opponent can Set nothing more this turn
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Jar of Greed]}, B: {field: [{card: Searchlightman, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Searchlightman}, {by: A, set: Jar of Greed}]
  expect: {illegal: 2}
- title: Nor turn a monster face-down
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Book of Moon]}, B: {field: [{card: Searchlightman, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Searchlightman}, {by: A, activate: Book of Moon, at: main_phase_2}]
  expect: {illegal: 2}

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

Seed of Flame:
- title: Destroyed by an effect, it revives a Plant and gives the opponent a token
  rules: ygo-2010
  players: {A: {field: [Seed of Flame], graveyard: [Bean Soldier, Seed of Flame], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Seed of Flame}]
  expect: {A: {field: [Bean Soldier]}, B: {field: [{card: Seed Token, position: defense}]}}
- title: The token is no Tribute
  rules: ygo-2010
  players:
    A: {field: [Seed of Flame], graveyard: [Bean Soldier], hand: [Dark Hole]}
    B: {hand: [Summoned Skull], deck: [Kurama]}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Seed of Flame}, {turn: 4, by: B, summon: Summoned Skull}]
  expect: {illegal: 3}
- title: Battle does not set it off
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Seed of Flame], graveyard: [Bean Soldier]}}
  script: [{by: A, attack: Battle Ox, target: Seed of Flame}, {by: B, activate: Seed of Flame}]
  expect: {illegal: 2}

Seismic Crasher:
- title: Twice a turn it trades a Continuous card for 500 damage
  rules: ygo-2010
  players:
    A:
      field:
        - Seismic Crasher
        - {card: Gravity Bind, position: face_up}
        - {card: Yellow Luster Shield, position: face_up}
        - {card: Royal Decree, position: face_up}
  script:
    - {by: A, activate: Seismic Crasher, choose: [Gravity Bind]}
    - {by: A, activate: Seismic Crasher, choose: [Yellow Luster Shield]}
    - {by: A, activate: Seismic Crasher}
  expect: {illegal: 3, B: {life: 7000}, A: {field: [Seismic Crasher, Royal Decree]}}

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
- title: In 2010 too, Gorgon's Eye does not reach that loss
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Gorgon's Eye]}, B: {field: [{card: Slate Warrior, position: defense}]}}
  script: [{by: A, activate: Gorgon's Eye}, {by: A, attack: Gemini Elf, target: Slate Warrior}]
  expect: {A: {field: [{card: Gemini Elf, atk: 1400}]}}

Small Piece Golem:
- title: It calls Medium Piece Golem, even if the big one leaves in answer
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Big Piece Golem, monster: {atk: 2100, def: 0, level: 5, type: Rock, attribute: EARTH}}]
      hand: [Small Piece Golem]
      deck: [{card: Medium Piece Golem, monster: {atk: 1600, def: 0, level: 4, type: Rock, attribute: EARTH}}]
    B: {field: [Compulsory Evacuation Device]}
  script:
    - {by: A, summon: Small Piece Golem}
    - {by: A, activate: Small Piece Golem}
    - {by: B, activate: Compulsory Evacuation Device, target: Big Piece Golem}
  expect: {A: {field: [Small Piece Golem, Medium Piece Golem]}}
- title: It needs Big Piece Golem
  rules: ygo-2010
  players:
    A:
      hand: [Small Piece Golem]
      deck: [{card: Medium Piece Golem, monster: {atk: 1600, def: 0, level: 4, type: Rock, attribute: EARTH}}]
  script: [{by: A, summon: Small Piece Golem}, {by: A, activate: Small Piece Golem}]
  expect: {illegal: 2}

Snipe Hunter:
- title: A 1 or a 6 misses, and any other roll destroys
  rules: ygo-2010
  chance: [1, 6, 2]
  players: {A: {field: [Snipe Hunter], hand: [Battle Ox, Battle Ox, Battle Ox]}, B: {field: [Feral Imp, Gemini Elf]}}
  script:
    - {by: A, activate: Snipe Hunter, target: Feral Imp}
    - {by: A, activate: Snipe Hunter, target: Feral Imp}
    - {by: A, activate: Snipe Hunter, target: Gemini Elf}
  expect: {B: {field: [Feral Imp]}, A: {hand: []}}
- title: Stardust Dragon cannot answer it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [1]
  players: {A: {field: [Snipe Hunter], hand: [Battle Ox]}, B: {field: [Stardust Dragon]}}
  script: [{by: A, activate: Snipe Hunter, target: Stardust Dragon}, {by: B, activate: Stardust Dragon}]
  expect: {illegal: 2}

Snowman Eater:
- title: Flipped alone, it must destroy itself
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [{card: Snowman Eater, position: set}]}}
  script: [{by: A, flip: Snowman Eater}]
  expect: {A: {field: []}}
- title: Attacked, it destroys a face-up monster
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Snowman Eater, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Snowman Eater}, {by: B, activate: Snowman Eater, target: Battle Ox}]
  expect: {A: {field: []}, B: {field: [Snowman Eater]}}
- title: A target that is turned face-down survives
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Snowman Eater, position: set}]}, B: {field: [Battle Ox, Book of Moon]}}
  script:
    - {by: A, flip: Snowman Eater}
    - {by: A, activate: Snowman Eater, target: Battle Ox}
    - {by: B, activate: Book of Moon, target: Battle Ox}
  expect: {B: {field: [{card: Battle Ox, position: set}]}}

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

Swift Birdman Joe:
- title: A Tribute that was made WIND returns all Spells and Traps
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Homunculus the Alchemic Being, Jar of Greed], hand: [Swift Birdman Joe]}
    B: {field: [{card: Gravity Bind, position: face_up}]}
  script: [{by: A, activate: Homunculus the Alchemic Being, choose: [WIND]}, {by: A, summon: Swift Birdman Joe}]
  expect: {A: {hand: [Jar of Greed]}, B: {hand: [Gravity Bind]}}
- title: Another Tribute returns nothing
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Jar of Greed], hand: [Swift Birdman Joe]}}
  script: [{by: A, summon: Swift Birdman Joe}]
  expect: {A: {hand: []}}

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

Sword Master:
- title: It comes when a Warrior's attack destroys nothing, and pierces
  rules: ygo-2010
  players:
    A: {field: [Celtic Guardian], hand: [Sword Master]}
    B: {field: [{card: Mystical Elf, position: defense}, {card: Battle Ox, position: defense}]}
  script:
    - {by: A, attack: Celtic Guardian, target: Mystical Elf}
    - {by: A, activate: Sword Master}
    - {by: A, attack: Sword Master, target: Battle Ox}
  expect: {B: {life: 7800}}
- title: Not if the monster was destroyed
  rules: ygo-2010
  players: {A: {field: [Celtic Guardian], hand: [Sword Master]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Celtic Guardian, target: Feral Imp}, {by: A, activate: Sword Master}]
  expect: {illegal: 2}
- title: Not for another Type
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Sword Master]}, B: {field: [{card: Mystical Elf, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Mystical Elf}, {by: A, activate: Sword Master}]
  expect: {illegal: 2}
- title: A monster that an effect destroyed was not destroyed by battle
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Sasuke Samurai], hand: [Sword Master]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, attack: Sasuke Samurai, target: Battle Ox}, {by: A, activate: Sword Master}]
  expect: {A: {field: [Sasuke Samurai, Sword Master]}}
