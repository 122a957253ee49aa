Phantom Beast Cross-Wing:
- title: From the Graveyard it helps Phantom Beasts on both sides
  rules: ygo-2010
  players:
    A: {graveyard: [Phantom Beast Cross-Wing], field: [Phantom Beast Cross-Wing, Battle Ox]}
    B: {field: [Phantom Beast Wild-Horn]}
  expect:
    A: {field: [{card: Phantom Beast Cross-Wing, atk: 1600}, {card: Battle Ox, atk: 1700}]}
    B: {field: [{card: Phantom Beast Wild-Horn, atk: 2000}]}

Phantom Beast Rock-Lizard:
- title: One Phantom Beast pays for it, and a victory deals 500
  rules: ygo-2010
  players:
    A: {hand: [Phantom Beast Rock-Lizard], field: [Gazelle the King of Mythical Beasts]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, summon: Phantom Beast Rock-Lizard}, {by: A, attack: Phantom Beast Rock-Lizard, target: Battle Ox}]
  expect: {B: {life: 7500}}
- title: Another monster is not enough
  rules: ygo-2010
  players: {A: {hand: [Phantom Beast Rock-Lizard], field: [Battle Ox]}}
  script: [{by: A, summon: Phantom Beast Rock-Lizard}]
  expect: {illegal: 1}
- title: The opponent's effect that destroys it costs them 2000
  rules: ygo-2010
  players: {A: {hand: [Dark Hole], field: [Phantom Beast Rock-Lizard]}, B: {field: [Phantom Beast Rock-Lizard]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 6000}, B: {life: 8000}}

Phantom Beast Thunder-Pegasus:
- title: It banishes itself to save a Phantom Beast from battle
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Phantom Beast Wild-Horn], graveyard: [Phantom Beast Thunder-Pegasus]}}
  script:
  - {by: A, attack: Gemini Elf, target: Phantom Beast Wild-Horn}
  - {by: B, activate: Phantom Beast Thunder-Pegasus}
  expect: {B: {life: 7800, field: [Phantom Beast Wild-Horn], banished: [Phantom Beast Thunder-Pegasus]}}

Phantom Beast Wild-Horn:
- title: It pierces
  rules: ygo-2010
  players: {A: {field: [Phantom Beast Wild-Horn]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Phantom Beast Wild-Horn, target: Battle Ox}]
  expect: {B: {life: 7300}}

Phantom Cricket:
- title: It puts a face-down monster on top of the Deck
  rules: ygo-2010
  players:
    A: {field: [{card: Phantom Cricket, position: set}]}
    B: {field: [{card: Battle Ox, position: set}, Gemini Elf]}
  script: [{by: A, flip: Phantom Cricket}]
  expect: {B: {deck: [Battle Ox]}}
- title: A target that is flipped in answer stays
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: Phantom Cricket, position: set}]}
    B: {field: [{card: Battle Ox, position: set}, Ceasefire]}
  script: [{by: A, flip: Phantom Cricket}, {by: B, activate: Ceasefire}]
  expect: {B: {field: [Battle Ox]}}

Phantom Dragon:
- title: It answers a Special Summon, and blocks two zones
  rules: ygo-2010
  players:
    A: {hand: [Cyber Dragon]}
    B: {hand: [Phantom Dragon], field: [Battle Ox, Battle Ox, Call of the Haunted], graveyard: [Gemini Elf]}
  script:
  - {by: A, special_summon: Cyber Dragon}
  - {by: B, activate: Phantom Dragon}
  - {by: B, activate: Call of the Haunted, link: 1}
  expect: {B: {field: [Phantom Dragon, Battle Ox, Battle Ox, Call of the Haunted]}, illegal: 3}
- title: It needs two more zones to block
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Cyber Dragon]}, B: {hand: [Phantom Dragon], field: [Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, special_summon: Cyber Dragon}, {by: B, activate: Phantom Dragon}]
  expect: {illegal: 2}
- title: Its Tributes may free those zones
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Phantom Dragon], field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Phantom Dragon, choose: [Battle Ox, Battle Ox]}]
  expect: {A: {field: [Phantom Dragon, Battle Ox, Battle Ox]}}
- title: With a full field it cannot be Tribute Summoned
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Phantom Dragon], field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Phantom Dragon, choose: [Battle Ox, Battle Ox]}]
  expect: {illegal: 1}
- title: It can be Set all the same
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Phantom Dragon], field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, set: Phantom Dragon, choose: [Battle Ox, Battle Ox]}]
  expect: {A: {field: [{card: Phantom Dragon, position: set}, Battle Ox, Battle Ox, Battle Ox]}}
- title: Flipped on a crowded field, it takes any zone that another Tribute would free
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Summoned Skull], field: [{card: Phantom Dragon, position: set}, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, flip: Phantom Dragon}, {by: A, summon: Summoned Skull}]
  expect: {A: {graveyard: [Phantom Dragon]}}

Phantom Dragonray Bronto:
- title: Summoned again it has 2300 ATK, and lies down after attacking
  rules: ygo-2010
  players: {A: {field: [Phantom Dragonray Bronto], deck: [Battle Ox]}, B: {deck: [Battle Ox]}}
  script:
  - {by: A, summon: Phantom Dragonray Bronto}
  - {by: A, attack: Phantom Dragonray Bronto}
  - {by: A, change_position: Phantom Dragonray Bronto, turn: 5}
  expect: {A: {field: [{card: Phantom Dragonray Bronto, position: defense}]}, B: {life: 5700}, illegal: 3}
- title: As a Normal Monster it stays standing
  rules: ygo-2010
  players: {A: {field: [Phantom Dragonray Bronto]}}
  script: [{by: A, attack: Phantom Dragonray Bronto}]
  until: main_phase_2
  expect: {A: {field: [{card: Phantom Dragonray Bronto, position: attack}]}, B: {life: 6500}}
- title: It stays standing if it has not attacked
  rules: ygo-2010
  players: {A: {field: [Phantom Dragonray Bronto]}}
  script: [{by: A, summon: Phantom Dragonray Bronto}]
  until: main_phase_2
  expect: {A: {field: [{card: Phantom Dragonray Bronto, position: attack}]}}
- title: Being attacked does not lay it down
  rules: ygo-2010
  players: {A: {field: [Phantom Dragonray Bronto]}, B: {field: [Battle Ox], deck: [Battle Ox]}}
  script:
  - {by: A, summon: Phantom Dragonray Bronto}
  - {by: B, attack: Battle Ox, target: Phantom Dragonray Bronto, turn: 4}
  until: main_phase_2
  expect: {A: {field: [{card: Phantom Dragonray Bronto, position: attack}]}}

Phantom of Chaos:
- title: It deals no battle damage
  rules: ygo-2010
  players: {A: {field: [Phantom of Chaos], graveyard: [Jinzo]}}
  script: [{by: A, activate: Phantom of Chaos}, {by: A, attack: Phantom of Chaos}]
  expect: {A: {field: [{card: Phantom of Chaos, atk: 2400}]}, B: {life: 8000}}
- title: It copies once a turn
  rules: ygo-2010
  players: {A: {field: [Phantom of Chaos], graveyard: [Jinzo, Sangan]}}
  script: [{by: A, activate: Phantom of Chaos, target: Jinzo}, {by: A, activate: Phantom of Chaos}]
  expect: {illegal: 2}
- title: Turned face-down in the chain, it banishes nothing
  rules: ygo-2010
  players: {A: {field: [Phantom of Chaos], graveyard: [Jinzo]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Phantom of Chaos}, {by: B, activate: Book of Moon}]
  expect: {A: {graveyard: [Jinzo]}}
- title: It takes a monster's effect
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Phantom of Chaos], graveyard: [Jinzo]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Phantom of Chaos}, {by: B, activate: Waboku, at: main_phase_1, link: 1}]
  expect: {illegal: 2, A: {banished: [Jinzo]}}

Phantom Skyblaster:
- title: It brings up to a token for each monster
  rules: ygo-2010
  players: {A: {hand: [Phantom Skyblaster], field: [Battle Ox]}}
  script: [{by: A, summon: Phantom Skyblaster}, {by: A, activate: Phantom Skyblaster, choose: [2]}]
  expect: {A: {field: [Phantom Skyblaster, Battle Ox, Skyblaster Token, Skyblaster Token]}}
- title: With no monster left there is no token
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Phantom Skyblaster]}, B: {field: [Compulsory Evacuation Device]}}
  script:
  - {by: A, summon: Phantom Skyblaster}
  - {by: A, activate: Phantom Skyblaster}
  - {by: B, activate: Compulsory Evacuation Device}
  expect: {A: {field: []}}
- title: Power Filter keeps it from activating
  rules: ygo-2010
  players: {A: {hand: [Phantom Skyblaster]}, B: {field: [{card: Power Filter, position: face_up}]}}
  script: [{by: A, summon: Phantom Skyblaster}, {by: A, activate: Phantom Skyblaster}]
  expect: {illegal: 2}
- title: Its damage keeps the Skyblasters from attacking
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Phantom Skyblaster, Skyblaster Token, Battle Ox]}}
  script: [{by: A, activate: Phantom Skyblaster}, {by: A, attack: Skyblaster Token}]
  expect: {B: {life: 7400}, illegal: 2}
- title: They cannot attack though the effect is negated
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Phantom Skyblaster]}, B: {field: [Skill Drain]}}
  script: [{by: A, activate: Phantom Skyblaster}, {by: B, activate: Skill Drain}, {by: A, attack: Phantom Skyblaster}]
  expect: {B: {life: 7000}, illegal: 3}
- title: They can if the activation is negated
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Phantom Skyblaster, Skyblaster Token]}, B: {field: [Divine Wrath], hand: [Battle Ox]}}
  script: [{by: A, activate: Phantom Skyblaster}, {by: B, activate: Divine Wrath}, {by: A, attack: Skyblaster Token}]
  expect: {B: {life: 7500}}

Phoenix Gearfried:
- title: The opponent's Spell lets it revive a Gemini
  rules: ygo-2010
  players: {A: {field: [Phoenix Gearfried], graveyard: [Lucky Pied Piper]}, B: {field: [Poison of the Old Man]}}
  script:
  - {by: A, summon: Phoenix Gearfried}
  - {by: B, activate: Poison of the Old Man, effect: 1}
  - {by: A, activate: Phoenix Gearfried}
  expect: {A: {field: [Phoenix Gearfried, Lucky Pied Piper]}}
- title: An Equip Card pays to negate what targets a monster
  rules: ygo-2010
  players:
    A: {field: [Phoenix Gearfried, {card: Axe of Despair, position: face_up, equipped_to: Phoenix Gearfried}]}
    B: {field: [Compulsory Evacuation Device]}
  script:
  - {by: A, summon: Phoenix Gearfried}
  - {by: B, activate: Compulsory Evacuation Device}
  - {by: A, activate: Phoenix Gearfried}
  expect: {A: {field: [{card: Phoenix Gearfried, atk: 2800}]}}
- title: As a Normal Monster it revives nothing
  rules: ygo-2010
  players: {A: {field: [Phoenix Gearfried], graveyard: [Lucky Pied Piper]}, B: {field: [Poison of the Old Man]}}
  script: [{by: B, activate: Poison of the Old Man, effect: 1}, {by: A, activate: Phoenix Gearfried}]
  expect: {illegal: 2}
- title: As a Normal Monster it negates nothing
  rules: ygo-2010
  players:
    A: {field: [Phoenix Gearfried, {card: Axe of Despair, position: face_up, equipped_to: Phoenix Gearfried}]}
    B: {field: [Compulsory Evacuation Device]}
  script: [{by: B, activate: Compulsory Evacuation Device}, {by: A, activate: Phoenix Gearfried}]
  expect: {illegal: 2}

Phoenixian Cluster Amaryllis:
- title: After its attack it is destroyed with no link, and deals 800
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Phoenixian Cluster Amaryllis]}}
  script: [{by: A, attack: Phoenixian Cluster Amaryllis}]
  expect:
    A: {graveyard: [Phoenixian Cluster Amaryllis]}
    B: {life: 5000}
    activations: [{card: Phoenixian Cluster Amaryllis}]
- title: It comes back for another Plant
  rules: ygo-2010
  players: {A: {graveyard: [Phoenixian Cluster Amaryllis, Firegrass]}}
  script: [{by: A, activate: Phoenixian Cluster Amaryllis}]
  until: next_turn
  expect: {A: {field: [{card: Phoenixian Cluster Amaryllis, position: defense}], banished: [Firegrass]}}
- title: It may try again in the same End Phase
  source: https://edisonformat.net/card
  rules: ygo-2010
  players:
    A: {graveyard: [Phoenixian Cluster Amaryllis, Firegrass, Firegrass]}
    B: {field: [{card: Royal Oppression, position: face_up}]}
  script:
  - {by: A, activate: Phoenixian Cluster Amaryllis}
  - {by: B, activate: Royal Oppression}
  - {by: A, activate: Phoenixian Cluster Amaryllis}
  until: next_turn
  expect: {A: {field: [{card: Phoenixian Cluster Amaryllis, position: defense}], banished: [Firegrass, Firegrass]}}
- title: Monster Reborn cannot Summon it
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Phoenixian Cluster Amaryllis]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Phoenixian Seed:
- title: It makes way for Amaryllis
  rules: ygo-2010
  players: {A: {field: [Phoenixian Seed], hand: [Phoenixian Cluster Amaryllis]}}
  script: [{by: A, activate: Phoenixian Seed}]
  expect: {A: {field: [Phoenixian Cluster Amaryllis], graveyard: [Phoenixian Seed]}}

Photon Thrasher:
- title: It comes to an empty field, and attacks alone
  rules: ygo-modern
  players: {A: {hand: [Photon Thrasher]}}
  script: [{by: A, special_summon: Photon Thrasher}, {by: A, attack: Photon Thrasher}]
  expect: {B: {life: 5900}}
- title: Not beside another monster
  rules: ygo-modern
  players: {A: {hand: [Photon Thrasher], field: [{card: Feral Imp, position: set}]}}
  script: [{by: A, special_summon: Photon Thrasher}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-modern
  players: {A: {hand: [Photon Thrasher]}}
  script: [{by: A, summon: Photon Thrasher}]
  expect: {illegal: 1}
- title: It cannot attack beside another monster
  rules: ygo-modern
  players: {A: {field: [Photon Thrasher, {card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Photon Thrasher}]
  expect: {illegal: 1}
- title: It can be revived after its own Summon
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Photon Thrasher]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Photon Thrasher]}}
- title: And not before
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [{card: Photon Thrasher, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
