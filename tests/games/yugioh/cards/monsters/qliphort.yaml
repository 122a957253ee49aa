Qliphort Carrier:
- title: As a scale it forbids other Special Summons, even while it is negated
  rules: ygo-modern
  players: {A: {hand: [Qliphort Carrier, Photon Thrasher]}, B: {field: [{card: Imperial Order, position: face_up}]}}
  script: [{by: A, activate: Qliphort Carrier}, {by: A, special_summon: Photon Thrasher}]
  expect: {illegal: 2}
- title: As a scale it gives your Qli monsters 300 ATK
  rules: ygo-modern
  players: {A: {hand: [Qliphort Carrier], field: [Qliphort Scout, Feral Imp]}, B: {field: [Qliphort Scout]}}
  script: [{by: A, activate: Qliphort Carrier}]
  expect:
    A: {field: [Qliphort Carrier, {card: Qliphort Scout, atk: 1300}, {card: Feral Imp, atk: 1300}]}
    B: {field: [{card: Qliphort Scout, atk: 1000}]}
- title: With no Tribute it is Level 4 with 1800 ATK
  rules: ygo-modern
  players: {A: {hand: [Qliphort Carrier]}}
  script: [{by: A, summon: Qliphort Carrier}]
  expect: {A: {field: [{card: Qliphort Carrier, level: 4, atk: 1800}]}}
- title: Tribute Summoned, it keeps its numbers and ignores a lower Level's effect
  rules: ygo-modern
  players: {A: {hand: [Qliphort Carrier], field: [Feral Imp, Exiled Force]}}
  script:
  - {by: A, summon: Qliphort Carrier, choose: [Feral Imp]}
  - {by: A, activate: Exiled Force, target: Qliphort Carrier}
  expect: {A: {field: [{card: Qliphort Carrier, level: 6, atk: 2400}]}}
- title: Special Summoned, it is small too
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Qliphort Carrier]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [{card: Qliphort Carrier, level: 4, atk: 1800}]}}
- title: It cannot be Set with no Tribute
  rules: ygo-modern
  players: {A: {hand: [Qliphort Carrier]}}
  script: [{by: A, set: Qliphort Carrier}]
  expect: {illegal: 1}
- title: Negated, it has its printed numbers again
  rules: ygo-modern
  players: {A: {hand: [Qliphort Carrier], field: [Skill Drain]}}
  script: [{by: A, summon: Qliphort Carrier}, {by: A, activate: Skill Drain}]
  expect: {A: {field: [Skill Drain, {card: Qliphort Carrier, level: 6, atk: 2400}]}}
- title: So it has if it is Summoned under Skill Drain
  rules: ygo-modern
  players: {A: {hand: [Qliphort Carrier], field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, summon: Qliphort Carrier}]
  expect: {A: {field: [Skill Drain, {card: Qliphort Carrier, level: 6, atk: 2400}]}}
- title: At Level 4 it is open to a Level 4 monster's effect
  rules: ygo-modern
  players: {A: {hand: [Qliphort Carrier], field: [Exiled Force]}}
  script: [{by: A, summon: Qliphort Carrier}, {by: A, activate: Exiled Force, target: Qliphort Carrier}]
  expect: {A: {field: []}}
- title: Special Summoned, it has no immunity
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn], graveyard: [Qliphort Carrier]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, attack: Qliphort Carrier, target: Man-Eater Bug}
  - {by: B, choose: [Qliphort Carrier]}
  expect: {A: {field: []}}
- title: One that was Set has it
  rules: ygo-modern
  players: {A: {hand: [Qliphort Carrier], field: [Feral Imp, Exiled Force, Desert Sunlight]}}
  script:
  - {by: A, set: Qliphort Carrier, choose: [Feral Imp]}
  - {by: A, activate: Desert Sunlight}
  - {by: A, activate: Exiled Force, target: Qliphort Carrier}
  expect: {A: {field: [Qliphort Carrier]}}
- title: A lower Rank's effect passes it by
  rules: ygo-modern
  players:
    A: {field: [{card: "Castel, the Skyblaster Musketeer", materials: [Feral Imp, Feral Imp]}]}
    B: {field: [{card: Qliphort Carrier, summoned: tribute}]}
  script: [{by: A, activate: "Castel, the Skyblaster Musketeer", effect: 2, target: Qliphort Carrier}]
  expect: {B: {field: [Qliphort Carrier]}}
- title: A higher Rank's does not
  rules: ygo-modern
  players:
    A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Feral Imp]}]}
    B: {field: [{card: Qliphort Carrier, summoned: tribute}]}
  script: [{by: A, activate: Raidraptor - Ultimate Falcon}]
  expect: {B: {field: [{card: Qliphort Carrier, atk: 1400}]}}
- title: Nor does a Link Monster's
  rules: ygo-modern
  players: {A: {field: [{card: Qliphort Carrier, summoned: tribute}]}, B: {field: [Linkuriboh, Feral Imp]}}
  script: [{by: A, attack: Qliphort Carrier, target: Feral Imp}, {by: B, activate: Linkuriboh}]
  expect: {A: {field: [{card: Qliphort Carrier, atk: 0}]}}
- title: Tributed, it returns a monster to the hand
  rules: ygo-modern
  players: {A: {hand: [Summoned Skull], field: [Qliphort Carrier]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Qliphort Carrier, target: Gemini Elf}]
  expect: {A: {extra: [Qliphort Carrier]}, B: {hand: [Gemini Elf]}}

Qliphort Helix:
- title: As a scale it forbids other Special Summons, even while it is negated
  rules: ygo-modern
  players: {A: {hand: [Qliphort Helix, Photon Thrasher]}, B: {field: [{card: Imperial Order, position: face_up}]}}
  script: [{by: A, activate: Qliphort Helix}, {by: A, special_summon: Photon Thrasher}]
  expect: {illegal: 2}
- title: As a scale it takes 300 ATK from the opponent's monsters
  rules: ygo-modern
  players: {A: {hand: [Qliphort Helix], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Qliphort Helix}]
  expect: {A: {field: [Qliphort Helix, {card: Feral Imp, atk: 1300}]}, B: {field: [{card: Gemini Elf, atk: 1600}]}}
- title: With no Tribute it is Level 4 with 1800 ATK
  rules: ygo-modern
  players: {A: {hand: [Qliphort Helix]}}
  script: [{by: A, summon: Qliphort Helix}]
  expect: {A: {field: [{card: Qliphort Helix, level: 4, atk: 1800}]}}
- title: Tribute Summoned, it keeps its numbers and ignores a lower Level's effect
  rules: ygo-modern
  players: {A: {hand: [Qliphort Helix], field: [Feral Imp, Exiled Force]}}
  script:
  - {by: A, summon: Qliphort Helix, choose: [Feral Imp]}
  - {by: A, activate: Exiled Force, target: Qliphort Helix}
  expect: {A: {field: [{card: Qliphort Helix, level: 6, atk: 2400}]}}
- title: Tributed as a cost, it destroys a Spell or Trap
  rules: ygo-modern
  players: {A: {field: [Qliphort Helix, Cannon Soldier]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Qliphort Helix]}, {by: A, activate: Qliphort Helix}]
  expect: {B: {graveyard: [Jar of Greed]}}
- title: Link Material is not Tributed
  rules: ygo-modern
  players: {A: {field: [Qliphort Helix, Feral Imp], extra: [Knightmare Phoenix]}, B: {field: [Jar of Greed]}}
  script: [{by: A, special_summon: Knightmare Phoenix}, {by: A, activate: Qliphort Helix}]
  expect: {illegal: 2}

Qliphort Scout:
- title: As a scale it forbids other Special Summons, even while it is negated
  rules: ygo-modern
  players: {A: {hand: [Qliphort Scout, Photon Thrasher]}, B: {field: [{card: Imperial Order, position: face_up}]}}
  script: [{by: A, activate: Qliphort Scout}, {by: A, special_summon: Photon Thrasher}]
  expect: {illegal: 2}
- title: Qli monsters and the opponent's Summons are allowed
  rules: ygo-modern
  players:
    A: {field: [{card: Qliphort Scout, position: face_up}], hand: [Monster Reborn], graveyard: [Qliphort Helix]}
    B: {field: [Call of the Haunted], graveyard: [Gemini Elf]}
  script: [{by: A, activate: Monster Reborn, target: Qliphort Helix}, {by: B, activate: Call of the Haunted}]
  expect: {A: {field: [Qliphort Scout, Qliphort Helix]}, B: {field: [Call of the Haunted, Gemini Elf]}}
- title: As an Equip Card it forbids nothing
  rules: ygo-modern
  players: {A: {field: [Relinquished], hand: [Monster Reborn], graveyard: [Gemini Elf]}, B: {field: [Qliphort Scout]}}
  script: [{by: A, activate: Relinquished}, {by: A, activate: Monster Reborn}]
  expect: {A: {field: [Relinquished, Qliphort Scout, Gemini Elf]}}
- title: It pays 800 LP to find another Qli card
  rules: ygo-modern
  players: {A: {field: [{card: Qliphort Scout, position: face_up}], deck: [Qliphort Scout, Saqlifice, Feral Imp]}}
  script: [{by: A, activate: Qliphort Scout}]
  expect: {A: {life: 7200, hand: [Saqlifice]}}
- title: It searches once a turn
  rules: ygo-modern
  players: {A: {field: [{card: Qliphort Scout, position: face_up}], deck: [Qliphort Helix, Qliphort Helix]}}
  script: [{by: A, activate: Qliphort Scout}, {by: A, activate: Qliphort Scout, effect: 1}]
  expect: {illegal: 2}

Qliphort Shell:
- title: As a scale it forbids other Special Summons, even while it is negated
  rules: ygo-modern
  players: {A: {hand: [Qliphort Shell, Photon Thrasher]}, B: {field: [{card: Imperial Order, position: face_up}]}}
  script: [{by: A, activate: Qliphort Shell}, {by: A, special_summon: Photon Thrasher}]
  expect: {illegal: 2}
- title: As a scale it takes 300 ATK from the opponent's monsters
  rules: ygo-modern
  players: {A: {hand: [Qliphort Shell], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Qliphort Shell}]
  expect: {A: {field: [Qliphort Shell, {card: Feral Imp, atk: 1300}]}, B: {field: [{card: Gemini Elf, atk: 1600}]}}
- title: With no Tribute it is Level 4 with 1800 ATK
  rules: ygo-modern
  players: {A: {hand: [Qliphort Shell]}}
  script: [{by: A, summon: Qliphort Shell}]
  expect: {A: {field: [{card: Qliphort Shell, level: 4, atk: 1800}]}}
- title: Tribute Summoned, it keeps its numbers and ignores a lower Level's effect
  rules: ygo-modern
  players: {A: {hand: [Qliphort Shell], field: [Feral Imp, Feral Imp, Exiled Force]}}
  script:
  - {by: A, summon: Qliphort Shell, choose: [Feral Imp, Feral Imp]}
  - {by: A, activate: Exiled Force, target: Qliphort Shell}
  expect: {A: {field: [{card: Qliphort Shell, level: 8, atk: 2800}]}}
- title: With a Qli among its Tributes it attacks twice and pierces
  rules: ygo-modern
  players:
    A: {hand: [Qliphort Shell], field: [Qliphort Scout, Feral Imp]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script:
  - {by: A, summon: Qliphort Shell, choose: [Qliphort Scout, Feral Imp]}
  - {by: A, attack: Qliphort Shell, target: Feral Imp}
  - {by: A, attack: Qliphort Shell}
  expect: {B: {life: 3800}}
- title: With other Tributes it does not pierce
  rules: ygo-modern
  players:
    A: {hand: [Qliphort Shell], field: [Gemini Elf, Feral Imp]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script:
  - {by: A, summon: Qliphort Shell, choose: [Gemini Elf, Feral Imp]}
  - {by: A, attack: Qliphort Shell, target: Feral Imp}
  expect: {B: {life: 8000}}
- title: Nor attack twice
  rules: ygo-modern
  players: {A: {hand: [Qliphort Shell], field: [Gemini Elf, Feral Imp]}}
  script:
  - {by: A, summon: Qliphort Shell, choose: [Gemini Elf, Feral Imp]}
  - {by: A, attack: Qliphort Shell}
  - {by: A, attack: Qliphort Shell}
  expect: {illegal: 3}
- title: A Set with Qli Tributes does not count
  rules: ygo-modern
  players: {A: {hand: [Qliphort Shell], field: [Qliphort Scout, Feral Imp], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script:
  - {by: A, set: Qliphort Shell, choose: [Qliphort Scout, Feral Imp]}
  - {by: A, flip: Qliphort Shell, turn: 5}
  - {by: A, attack: Qliphort Shell}
  - {by: A, attack: Qliphort Shell}
  expect: {illegal: 4}
- title: Nor does one that is turned face-up by an effect
  rules: ygo-modern
  players:
    A: {hand: [Qliphort Shell], field: [Qliphort Scout, Feral Imp, Desert Sunlight], deck: [Feral Imp]}
    B: {deck: [Feral Imp]}
  script:
  - {by: A, set: Qliphort Shell, choose: [Qliphort Scout, Feral Imp]}
  - {by: A, activate: Desert Sunlight}
  - {by: A, change_position: Qliphort Shell, turn: 5}
  - {by: A, attack: Qliphort Shell}
  - {by: A, attack: Qliphort Shell}
  expect: {illegal: 5}
- title: A position may say that it was Summoned so
  rules: ygo-modern
  players: {A: {field: [{card: Qliphort Shell, summoned: tribute, made_of: [Qliphort Scout, Feral Imp]}]}}
  script: [{by: A, attack: Qliphort Shell}, {by: A, attack: Qliphort Shell}]
  expect: {B: {life: 2400}}

Qliphort Stealth:
- title: As a scale it forbids other Special Summons, even while it is negated
  rules: ygo-modern
  players: {A: {hand: [Qliphort Stealth, Photon Thrasher]}, B: {field: [{card: Imperial Order, position: face_up}]}}
  script: [{by: A, activate: Qliphort Stealth}, {by: A, special_summon: Photon Thrasher}]
  expect: {illegal: 2}
- title: As a scale it gives your Qli monsters 300 ATK
  rules: ygo-modern
  players: {A: {hand: [Qliphort Stealth], field: [Qliphort Scout, Feral Imp]}, B: {field: [Qliphort Scout]}}
  script: [{by: A, activate: Qliphort Stealth}]
  expect:
    A: {field: [Qliphort Stealth, {card: Qliphort Scout, atk: 1300}, {card: Feral Imp, atk: 1300}]}
    B: {field: [{card: Qliphort Scout, atk: 1000}]}
- title: With no Tribute it is Level 4 with 1800 ATK
  rules: ygo-modern
  players: {A: {hand: [Qliphort Stealth]}}
  script: [{by: A, summon: Qliphort Stealth}]
  expect: {A: {field: [{card: Qliphort Stealth, level: 4, atk: 1800}]}}
- title: Tribute Summoned, it keeps its numbers and ignores a lower Level's effect
  rules: ygo-modern
  players: {A: {hand: [Qliphort Stealth], field: [Feral Imp, Feral Imp, Exiled Force]}}
  script:
  - {by: A, summon: Qliphort Stealth, choose: [Feral Imp, Feral Imp]}
  - {by: A, activate: Exiled Force, target: Qliphort Stealth}
  expect: {A: {field: [{card: Qliphort Stealth, level: 8, atk: 2800}]}}
- title: With a Qli among its Tributes it returns a card to the hand
  rules: ygo-modern
  players: {A: {hand: [Qliphort Stealth], field: [Qliphort Scout, Feral Imp]}, B: {field: [Jar of Greed]}}
  script:
  - {by: A, summon: Qliphort Stealth, choose: [Qliphort Scout, Feral Imp]}
  - {by: A, activate: Qliphort Stealth, target: Jar of Greed}
  expect: {B: {hand: [Jar of Greed]}}
- title: The opponent cannot respond
  rules: ygo-modern
  players:
    A: {hand: [Qliphort Stealth], field: [Qliphort Scout, Feral Imp]}
    B: {field: [Jar of Greed], deck: [Feral Imp]}
  script:
  - {by: A, summon: Qliphort Stealth, choose: [Qliphort Scout, Feral Imp]}
  - {by: A, activate: Qliphort Stealth, target: Jar of Greed}
  - {by: B, activate: Jar of Greed, link: 2}
  expect: {illegal: 3}
- title: Other Tributes do not serve
  rules: ygo-modern
  players: {A: {hand: [Qliphort Stealth], field: [Gemini Elf, Feral Imp]}, B: {field: [Jar of Greed]}}
  script: [{by: A, summon: Qliphort Stealth, choose: [Gemini Elf, Feral Imp]}, {by: A, activate: Qliphort Stealth}]
  expect: {illegal: 2}
