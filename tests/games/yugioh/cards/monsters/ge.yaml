Gear Golem the Moving Fortress:
- title: Skill Drain comes too late once the effect has resolved
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gear Golem the Moving Fortress]}, B: {field: [Gemini Elf, Skill Drain]}}
  script:
  - {by: A, activate: Gear Golem the Moving Fortress}
  - {by: B, activate: Skill Drain, link: 1, at: battle_phase}
  - {by: A, attack: Gear Golem the Moving Fortress}
  expect: {A: {life: 7200}, B: {life: 6200}}
- title: It pays once a turn
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gear Golem the Moving Fortress]}}
  script: [{by: A, activate: Gear Golem the Moving Fortress}, {by: A, activate: Gear Golem the Moving Fortress}]
  expect: {illegal: 2}
- title: Main Phase 2 is too late
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gear Golem the Moving Fortress]}}
  script: [{by: A, activate: Gear Golem the Moving Fortress, at: main_phase_2}]
  expect: {illegal: 1}

Gearfried the Iron Knight:
- title: Snatch Steal is destroyed before control changes, and no chain starts
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Gearfried the Iron Knight]}}
  script: [{by: A, activate: Snatch Steal}]
  expect: {A: {field: [], graveyard: [Snatch Steal]}, activations: [{card: Snatch Steal}]}
- title: Later the effect is a trigger
  rules: [ygo-2010, ygo-modern]
  players: {A: {hand: [Snatch Steal]}, B: {field: [Gearfried the Iron Knight]}}
  script: [{by: A, activate: Snatch Steal}]
  expect: {A: {field: []}, activations: [{card: Snatch Steal}, {card: Gearfried the Iron Knight}]}
- title: Call of the Haunted is not equipped to it
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gearfried the Iron Knight]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Call of the Haunted, Gearfried the Iron Knight]}}
- title: Blast with Chain goes off in a new chain, after Trap Hole
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Gearfried the Iron Knight], field: [Blast with Chain]}, B: {field: [Trap Hole, Gemini Elf]}}
  script:
  - {by: A, summon: Gearfried the Iron Knight}
  - {by: B, activate: Trap Hole}
  - {by: A, activate: Blast with Chain, target: Gearfried the Iron Knight}
  expect:
    B: {field: []}
    activations: [{card: Trap Hole}, {card: Blast with Chain}, {card: Blast with Chain, link: 1}]

Gearfried the Swordmaster:
- title: Snatch Steal hands its effect to the thief
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal], field: [Celtic Guardian]}, B: {field: [Gearfried the Swordmaster, Feral Imp]}}
  script: [{by: A, activate: Snatch Steal, target: Gearfried the Swordmaster}]
  expect: {A: {field: [Celtic Guardian, Gearfried the Swordmaster, Snatch Steal]}, B: {graveyard: [Feral Imp]}}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {hand: [Gearfried the Swordmaster], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Gearfried the Swordmaster, choose: [Feral Imp, Gemini Elf]}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gearfried the Swordmaster]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Gellenduo:
- title: It survives a battle that deals no damage
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Gellenduo, position: defense}]}, B: {field: [Battle Ox]}}
  script: [{by: B, attack: Battle Ox, target: Gellenduo}]
  expect: {A: {field: [Gellenduo]}}
- title: Any damage destroys it
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Gellenduo]}, B: {hand: [Ookazi]}}
  script: [{by: B, activate: Ookazi}]
  expect: {A: {graveyard: [Gellenduo]}}
- title: It is two Tributes for a LIGHT Fairy
  rules: ygo-2010
  players: {A: {field: [Gellenduo], hand: [Guardian Angel Joan]}}
  script: [{by: A, summon: Guardian Angel Joan}]
  expect: {A: {field: [Guardian Angel Joan]}}

Gemini Imps:
- title: It negates and destroys Thestalos, and you draw
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players:
    A: {hand: [Gemini Imps, Battle Ox], deck: [Gemini Elf]}
    B: {field: [Feral Imp], hand: [Thestalos the Firestorm Monarch]}
  script: [{by: B, summon: Thestalos the Firestorm Monarch}, {by: A, activate: Gemini Imps}]
  expect: {A: {hand: [Battle Ox, Gemini Elf]}, B: {field: []}}
- title: It answers Card Destruction
  rules: ygo-2010
  start: {player: B}
  players: {A: {hand: [Gemini Imps, Battle Ox], deck: [Gemini Elf, Gemini Elf]}, B: {hand: [Card Destruction]}}
  script: [{by: B, activate: Card Destruction}, {by: A, activate: Gemini Imps}]
  expect: {A: {hand: [Battle Ox, Gemini Elf]}}
- title: Not in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {hand: [Gemini Imps, Battle Ox], deck: [Gemini Elf]}, B: {field: [Spirit Reaper]}}
  script: [{by: B, attack: Spirit Reaper}, {by: A, activate: Gemini Imps}]
  expect: {illegal: 2}
- title: If there is nothing to destroy, there is no draw
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Gemini Imps, Mystical Space Typhoon, Battle Ox], deck: [Gemini Elf]}, B: {field: [Dark Coffin]}}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: A, activate: Gemini Imps}]
  expect: {A: {hand: [Battle Ox]}}
- title: It cannot be used while you cannot draw
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players:
    A: {hand: [Gemini Imps, Battle Ox], deck: [Gemini Elf]}
    B: {field: [Feral Imp, Protector of the Sanctuary], hand: [Thestalos the Firestorm Monarch]}
  script: [{by: B, summon: Thestalos the Firestorm Monarch, choose: [Feral Imp]}, {by: A, activate: Gemini Imps}]
  expect: {illegal: 2}

Gemini Lancer:
- title: It is a Normal Monster in the Graveyard
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [Gemini Lancer, Feral Imp]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [Gemini Lancer, Feral Imp]}}
- title: Summoned again, it pierces
  rules: ygo-2010
  players: {A: {field: [Gemini Lancer]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, summon: Gemini Lancer}, {by: A, attack: Gemini Lancer, target: Battle Ox}]
  expect: {B: {life: 7200}}
- title: Until then it does not
  rules: ygo-2010
  players: {A: {field: [Gemini Lancer]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Gemini Lancer, target: Battle Ox}]
  expect: {B: {life: 8000}}

Gemini Scorpion:
- title: Its Summon brings a small Gemini from the hand
  rules: ygo-2010
  players: {A: {hand: [Gemini Scorpion, Gemini Lancer, Gigaplant]}}
  script: [{by: A, summon: Gemini Scorpion}, {by: A, activate: Gemini Scorpion}]
  expect: {A: {field: [Gemini Scorpion, Gemini Lancer]}}

Gemini Soldier:
- title: It is a Normal Monster in the Graveyard
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [Gemini Soldier, Feral Imp]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [Gemini Soldier, Feral Imp]}}
- title: Summoned again, it survives a battle and brings another Gemini
  rules: ygo-2010
  players: {A: {field: [Gemini Soldier], deck: [Gemini Soldier, Gemini Lancer]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, summon: Gemini Soldier}
    - {by: A, attack: Gemini Soldier, target: Battle Ox}
    - {by: A, activate: Gemini Soldier}
  expect: {A: {field: [Gemini Soldier, Gemini Lancer]}}
- title: A direct attack counts
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Gemini Soldier], deck: [Gemini Lancer]}}
  script: [{by: A, summon: Gemini Soldier}, {by: A, attack: Gemini Soldier}, {by: A, activate: Gemini Soldier}]
  expect: {A: {field: [Gemini Soldier, Gemini Lancer]}}
- title: Until then it does neither
  rules: ygo-2010
  players: {A: {field: [Gemini Soldier], deck: [Gemini Lancer]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Gemini Soldier, target: Battle Ox}, {by: A, activate: Gemini Soldier}]
  expect: {A: {graveyard: [Gemini Soldier]}, illegal: 2}

Gemini Summoner:
- title: In their End Phase 500 LP Summon a Gemini again
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Gemini Summoner, Goggle Golem]}}
  script: [{by: A, activate: Gemini Summoner}]
  expect: {A: {field: [Gemini Summoner, {card: Goggle Golem, atk: 2100}], life: 7500}}
- title: Or one from the hand
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Gemini Summoner], hand: [Gemini Lancer]}}
  script: [{by: A, activate: Gemini Summoner}]
  expect: {A: {field: [Gemini Summoner, Gemini Lancer]}}
- title: It survives a battle
  rules: ygo-2010
  players: {A: {field: [Gemini Summoner]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Gemini Summoner, target: Battle Ox}]
  expect: {A: {field: [Gemini Summoner]}}

Genesis Dragon:
- title: Once a turn it trades a Dragon in the hand for a buried one
  rules: ygo-2010
  players: {A: {field: [Genesis Dragon], hand: [Koumori Dragon], graveyard: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Genesis Dragon, target: Blue-Eyes White Dragon}, {by: A, activate: Genesis Dragon}]
  expect: {A: {hand: [Blue-Eyes White Dragon], graveyard: [Koumori Dragon]}, illegal: 2}
- title: It needs a Dragon in the Graveyard beforehand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Genesis Dragon], hand: [Koumori Dragon]}}
  script: [{by: A, activate: Genesis Dragon}]
  expect: {illegal: 1}
- title: Sent from the field, it returns all your Dragons, itself too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Genesis Dragon], hand: [Dark Hole], graveyard: [Koumori Dragon]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Genesis Dragon}]
  expect: {A: {deck: [Genesis Dragon, Koumori Dragon]}}

Genetic Woman:
- title: Once a turn 1000 LP fetch a banished Psychic
  rules: ygo-2010
  players: {A: {field: [Genetic Woman], banished: [Krebons, Krebons]}}
  script: [{by: A, activate: Genetic Woman}, {by: A, activate: Genetic Woman}]
  expect: {A: {hand: [Krebons], life: 7000}, illegal: 2}

Gernia:
- title: Destroyed by their effect, it is back in your next Standby Phase
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Gernia], deck: [Feral Imp]}, B: {hand: [Dark Hole]}}
  script: [{by: B, activate: Dark Hole}, {by: A, pass: true, turn: 4, at: main_phase_1}]
  expect: {A: {field: [Gernia]}}
- title: Destroyed by yours, it is not
  rules: ygo-2010
  players: {A: {field: [Gernia], hand: [Dark Hole], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Dark Hole}, {by: A, pass: true, turn: 5, at: main_phase_1}]
  expect: {A: {field: []}}

Getsu Fuhma:
- title: Destroyed before damage calculation, it destroys nothing
  rules: [ygo-2005, ygo-2010]
  chance: [heads]
  players:
    A: {field: ['Sasuke Samurai #4', {card: DNA Surgery, position: face_up, declared: Fiend}]}
    B: {field: [Getsu Fuhma]}
  script: [{by: A, attack: 'Sasuke Samurai #4', target: Getsu Fuhma, choose: [heads]}]
  expect: {A: {field: ['Sasuke Samurai #4', DNA Surgery]}}
- title: Beaten by Ha Des, it destroys nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Getsu Fuhma]}, B: {field: [Dark Ruler Ha Des]}}
  script: [{by: A, attack: Getsu Fuhma, target: Dark Ruler Ha Des}]
  expect: {B: {field: [Dark Ruler Ha Des]}}
