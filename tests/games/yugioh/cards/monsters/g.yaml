Gadarla, the Mystery Dust Kaiju:
- title: It Tributes an opponent's monster, and takes its place in Attack Position
  rules: ygo-modern
  players: {A: {hand: ['Gadarla, the Mystery Dust Kaiju']}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, special_summon: 'Gadarla, the Mystery Dust Kaiju'}]
  expect:
    B:
      field: [{card: 'Gadarla, the Mystery Dust Kaiju', position: attack, owner: A}]
      graveyard: [Blue-Eyes White Dragon]
- title: It comes to its own side if the opponent has a Kaiju
  rules: ygo-modern
  players: {A: {hand: ['Gadarla, the Mystery Dust Kaiju']}, B: {field: ['Gameciel, the Sea Turtle Kaiju']}}
  script: [{by: A, special_summon: 'Gadarla, the Mystery Dust Kaiju', effect: 2}]
  expect: {A: {field: [{card: 'Gadarla, the Mystery Dust Kaiju', position: attack}]}}
- title: With no monster on the other side it cannot come
  rules: ygo-modern
  players: {A: {hand: ['Gadarla, the Mystery Dust Kaiju'], field: [Feral Imp]}}
  script: [{by: A, special_summon: 'Gadarla, the Mystery Dust Kaiju'}]
  expect: {illegal: 1}
- title: A player can control only one Kaiju
  rules: ygo-modern
  players:
    A:
      hand: [Monster Reborn]
      field: ['Gadarla, the Mystery Dust Kaiju']
      graveyard: ['Gameciel, the Sea Turtle Kaiju']
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It removes three Kaiju Counters to halve every other monster for good
  rules: ygo-modern
  players:
    A: {field: ['Gadarla, the Mystery Dust Kaiju', {card: Feral Imp, counters: {kaiju: 1}}]}
    B: {field: [{card: Summoned Skull, counters: {kaiju: 2}}]}
  script: [{by: A, activate: 'Gadarla, the Mystery Dust Kaiju'}]
  until: next_turn
  expect:
    A:
      field: [{card: 'Gadarla, the Mystery Dust Kaiju', atk: 2700}, {card: Feral Imp, atk: 650, def: 700, counters: {}}]
    B: {field: [{card: Summoned Skull, atk: 1250, def: 600}]}
- title: Two counters are too few
  rules: ygo-modern
  players: {A: {field: [{card: 'Gadarla, the Mystery Dust Kaiju', counters: {kaiju: 2}}, Feral Imp]}}
  script: [{by: A, activate: 'Gadarla, the Mystery Dust Kaiju'}]
  expect: {illegal: 1}
- title: It halves once a turn
  rules: ygo-modern
  players: {A: {field: [{card: 'Gadarla, the Mystery Dust Kaiju', counters: {kaiju: 6}}, Feral Imp]}}
  script: [{by: A, activate: 'Gadarla, the Mystery Dust Kaiju'}, {by: A, activate: 'Gadarla, the Mystery Dust Kaiju'}]
  expect: {illegal: 2}

Gagaga Cowboy:
- title: In Defense Position it deals 800 damage
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Gemini Elf], extra: [Gagaga Cowboy]}}
  script:
  - {by: A, special_summon: Gagaga Cowboy, choose: [defense]}
  - {by: A, activate: Gagaga Cowboy, choose: [Feral Imp]}
  expect: {A: {graveyard: [Feral Imp]}, B: {life: 7200}}
- title: In Attack Position it gains 1000 ATK and its foe loses 500, for the Damage Step
  rules: ygo-modern
  players: {A: {field: [{card: Gagaga Cowboy, materials: [Feral Imp]}]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Gagaga Cowboy}, {by: A, attack: Gagaga Cowboy, target: Summoned Skull}]
  expect: {A: {field: [{card: Gagaga Cowboy, atk: 1500}]}, B: {life: 7500, field: []}}
- title: Neither changes before the Damage Step
  rules: ygo-modern
  players: {A: {field: [{card: Gagaga Cowboy, materials: [Feral Imp]}]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Gagaga Cowboy}, {by: A, attack: Gagaga Cowboy, target: Summoned Skull}]
  until: before_damage_step
  expect: {A: {field: [{card: Gagaga Cowboy, atk: 1500}]}, B: {field: [{card: Summoned Skull, atk: 2500}]}}
- title: A direct attack gains nothing
  rules: ygo-modern
  players: {A: {field: [{card: Gagaga Cowboy, materials: [Feral Imp]}]}}
  script: [{by: A, activate: Gagaga Cowboy}, {by: A, attack: Gagaga Cowboy}]
  expect: {B: {life: 6500}}
- title: Its position on resolution decides
  rules: ygo-modern
  players: {A: {field: [{card: Gagaga Cowboy, materials: [Feral Imp]}]}, B: {field: [Zero Gravity]}}
  script: [{by: A, activate: Gagaga Cowboy}, {by: B, activate: Zero Gravity}]
  expect: {B: {life: 7200}}
- title: It works once a turn
  rules: ygo-modern
  players: {A: {field: [{card: Gagaga Cowboy, materials: [Feral Imp, Gemini Elf]}]}}
  script: [{by: A, activate: Gagaga Cowboy, choose: [Feral Imp]}, {by: A, activate: Gagaga Cowboy}]
  expect: {illegal: 2}

Gaia Soul the Combustible Collective:
- title: It burns two Pyros and pierces
  rules: ygo-2005
  players:
    A: {field: [Gaia Soul the Combustible Collective, "Darkfire Soldier #1", "Darkfire Soldier #1"]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script:
  - {by: A, activate: Gaia Soul the Combustible Collective, choose: ["Darkfire Soldier #1", "Darkfire Soldier #1"]}
  - {by: A, attack: Gaia Soul the Combustible Collective, target: Feral Imp}
  expect: {B: {life: 5400}}
- title: Even in 2005 it Tributes once a turn
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gaia Soul the Combustible Collective, "Darkfire Soldier #1", "Darkfire Soldier #1"]}}
  script:
  - {by: A, activate: Gaia Soul the Combustible Collective, choose: ["Darkfire Soldier #1", done]}
  - {by: A, activate: Gaia Soul the Combustible Collective, at: main_phase_1}
  expect: {illegal: 2}
- title: It dies in the End Phase without using its effect
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gaia Soul the Combustible Collective]}}
  until: next_turn
  expect: {A: {graveyard: [Gaia Soul the Combustible Collective]}}

Gaia the Dragon Champion:
- title: It is fused from its materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Gaia The Fierce Knight, Curse of Dragon], extra: [Gaia the Dragon Champion]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Gaia the Dragon Champion]}}

Gale Lizard:
- title: It returns an opposing monster
  rules: ygo-2005
  players: {A: {field: [{card: Gale Lizard, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Gale Lizard}]
  expect: {B: {hand: [Gemini Elf]}}

Gameciel, the Sea Turtle Kaiju:
- title: It can Tribute a face-down monster on a full field
  rules: ygo-modern
  players:
    A: {hand: ['Gameciel, the Sea Turtle Kaiju']}
    B: {field: [{card: Man-Eater Bug, position: set}, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, special_summon: 'Gameciel, the Sea Turtle Kaiju', choose: [Man-Eater Bug]}]
  expect: {B: {graveyard: [Man-Eater Bug]}}
- title: It comes to its own side only if the opponent has a Kaiju
  rules: ygo-modern
  players: {A: {hand: ['Gameciel, the Sea Turtle Kaiju', 'Gameciel, the Sea Turtle Kaiju']}, B: {field: [Feral Imp]}}
  script:
  - {by: A, special_summon: 'Gameciel, the Sea Turtle Kaiju'}
  - {by: A, special_summon: 'Gameciel, the Sea Turtle Kaiju', effect: 2}
  expect: {A: {field: ['Gameciel, the Sea Turtle Kaiju']}, B: {field: ['Gameciel, the Sea Turtle Kaiju']}}
- title: A player can control only one Kaiju
  rules: ygo-modern
  players:
    A:
      hand: [Monster Reborn]
      field: ['Gameciel, the Sea Turtle Kaiju']
      graveyard: ['Gadarla, the Mystery Dust Kaiju']
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It removes two Kaiju Counters to negate and banish, as often as it can pay
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole], field: [Cannon Soldier, Feral Imp]}
    B: {field: [{card: 'Gameciel, the Sea Turtle Kaiju', counters: {kaiju: 4}}]}
  script:
  - {by: A, activate: Dark Hole}
  - {by: B, activate: 'Gameciel, the Sea Turtle Kaiju'}
  - {by: A, activate: Cannon Soldier, choose: [Feral Imp]}
  - {by: B, activate: 'Gameciel, the Sea Turtle Kaiju'}
  expect:
    A: {banished: [Dark Hole, Cannon Soldier]}
    B: {life: 8000, field: [{card: 'Gameciel, the Sea Turtle Kaiju', counters: {}}]}
- title: It does not answer another of its name
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole], field: [{card: 'Gameciel, the Sea Turtle Kaiju', id: one, counters: {kaiju: 4}}]}
    B: {field: [{card: 'Gameciel, the Sea Turtle Kaiju', id: two}]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: two}, {by: A, activate: one}]
  expect: {illegal: 3}

Garuda the Wind Spirit:
- title: It banishes a WIND monster to come out
  rules: ygo-2005
  players: {A: {hand: [Garuda the Wind Spirit], graveyard: [Luster Dragon, Feral Imp]}}
  script: [{by: A, special_summon: Garuda the Wind Spirit}]
  expect: {A: {field: [Garuda the Wind Spirit], banished: [Luster Dragon]}}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Garuda the Wind Spirit]}}
  script: [{by: A, summon: Garuda the Wind Spirit}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Garuda the Wind Spirit, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It turns a monster in the opponent's End Phase
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Garuda the Wind Spirit]}}
  script: [{by: B, activate: Garuda the Wind Spirit, at: end_phase}]
  until: next_turn
  expect: {A: {field: [{card: Gemini Elf, position: defense}]}}

Gate Guardian:
- title: Face-down pieces will do
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      hand: [Gate Guardian]
      field: [{card: Sanga of the Thunder, position: set}, {card: Kazejin, position: set}, Suijin]
  script: [{by: A, special_summon: Gate Guardian}]
  expect: {A: {field: [Gate Guardian]}}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {hand: [Gate Guardian], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Gate Guardian, choose: [Feral Imp, Gemini Elf]}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Gate Guardian, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Gatling Dragon:
- title: Gatling Dragon tosses its coins once a turn
  rules: ygo-2005
  players: {A: {field: [Gatling Dragon]}, B: {field: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Gatling Dragon, choose: [Feral Imp, Feral Imp, Feral Imp]}, {by: A, activate: Gatling Dragon}]
  expect: {illegal: 2}
- title: With too few others, it must destroy itself
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  chance: [heads, heads, tails]
  players: {A: {field: [Gatling Dragon]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Gatling Dragon}]
  expect: {A: {graveyard: [Gatling Dragon]}, B: {graveyard: [Feral Imp]}}
- title: My Body as a Shield cannot answer the tosses
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  chance: [tails, tails, tails]
  players: {A: {field: [Gatling Dragon]}, B: {field: [Feral Imp, My Body as a Shield]}}
  script: [{by: A, activate: Gatling Dragon}, {by: B, activate: My Body as a Shield}]
  expect: {illegal: 2}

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

Ghost Belle & Haunted Mansion:
- title: It negates a Summon from the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Feral Imp]}, B: {hand: [Ghost Belle & Haunted Mansion]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Ghost Belle & Haunted Mansion}]
  expect: {A: {field: [], graveyard: [Feral Imp, Monster Reborn]}, B: {graveyard: [Ghost Belle & Haunted Mansion]}}
- title: It negates banishing from the Graveyard
  rules: ygo-modern
  players: {A: {hand: [D.D. Crow]}, B: {hand: [Ghost Belle & Haunted Mansion], graveyard: [Feral Imp]}}
  script: [{by: A, activate: D.D. Crow}, {by: B, activate: Ghost Belle & Haunted Mansion}]
  expect: {B: {graveyard: [Feral Imp, Ghost Belle & Haunted Mansion]}}
- title: It negates a return to the Deck
  rules: ygo-modern
  players:
    A:
      hand: [Pot of Avarice]
      graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      deck: [Battle Ox, Battle Ox]
    B: {hand: [Ghost Belle & Haunted Mansion]}
  script: [{by: A, activate: Pot of Avarice}, {by: B, activate: Ghost Belle & Haunted Mansion}]
  expect: {A: {hand: [], deck: [Battle Ox, Battle Ox]}}
- title: It negates a return to the hand, in the Damage Step too, and destroys nothing
  rules: ygo-modern
  players:
    A: {field: [Kuriboh], hand: [Ghost Belle & Haunted Mansion]}
    B: {field: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
  script:
  - {by: A, attack: Kuriboh, target: Magician of Faith}
  - {by: B, activate: Magician of Faith}
  - {by: A, activate: Ghost Belle & Haunted Mansion}
  expect: {B: {hand: [], field: [Magician of Faith]}}
- title: It does not answer a cost that banishes from the Graveyard
  rules: ygo-modern
  players: {A: {graveyard: [Breakthrough Skill]}, B: {hand: [Ghost Belle & Haunted Mansion], field: [Command Knight]}}
  script: [{by: A, activate: Breakthrough Skill}, {by: B, activate: Ghost Belle & Haunted Mansion}]
  expect: {illegal: 2}
- title: Nor a search of the Deck
  rules: ygo-modern
  players: {A: {hand: [Reinforcement of the Army], deck: [Dark Blade]}, B: {hand: [Ghost Belle & Haunted Mansion]}}
  script: [{by: A, activate: Reinforcement of the Army}, {by: B, activate: Ghost Belle & Haunted Mansion}]
  expect: {illegal: 2}
- title: Only one copy works in a turn
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn, Monster Reborn], graveyard: [Feral Imp]}
    B: {hand: [Ghost Belle & Haunted Mansion, Ghost Belle & Haunted Mansion]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: B, activate: Ghost Belle & Haunted Mansion}
  - {by: A, activate: Monster Reborn, target: Feral Imp}
  - {by: B, activate: Ghost Belle & Haunted Mansion}
  expect: {illegal: 4}

Ghost Knight of Jackal:
- title: It takes what it beats
  rules: ygo-2005
  players: {A: {field: [Ghost Knight of Jackal]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Ghost Knight of Jackal, target: Feral Imp}, {by: A, activate: Ghost Knight of Jackal}]
  expect: {A: {field: [Ghost Knight of Jackal, {card: Feral Imp, position: defense}]}}
- title: Not a monster that you own
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Ghost Knight of Jackal]}, B: {field: [{card: Feral Imp, owner: A}]}}
  script: [{by: A, attack: Ghost Knight of Jackal, target: Feral Imp}, {by: A, activate: Ghost Knight of Jackal}]
  expect: {illegal: 2}
- title: Two that fall together take nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Ghost Knight of Jackal]}, B: {field: [Ghost Knight of Jackal]}}
  script:
  - {by: A, attack: A/Ghost Knight of Jackal, target: B/Ghost Knight of Jackal}
  - {by: A, activate: Ghost Knight of Jackal}
  expect: {illegal: 2}
- title: Taken by Jowls, it revives nothing for its new controller
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Ghost Knight of Jackal]}, B: {field: [{card: Jowls of Dark Demise, position: set}]}}
  script:
  - {by: A, attack: Ghost Knight of Jackal, target: Jowls of Dark Demise}
  - {by: B, activate: Ghost Knight of Jackal}
  expect: {illegal: 2}
- title: Turned down by Desertapir, it takes nothing
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Ghost Knight of Jackal]}, B: {field: [{card: Desertapir, position: set}]}}
  script: [{by: A, attack: Ghost Knight of Jackal, target: Desertapir}, {by: A, activate: Ghost Knight of Jackal}]
  expect: {illegal: 2}

Ghost Ogre & Snow Rabbit:
- title: It destroys a monster that activates its effect, which still resolves
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {hand: [Ghost Ogre & Snow Rabbit]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Ghost Ogre & Snow Rabbit}]
  expect: {A: {field: []}, B: {life: 7500, graveyard: [Ghost Ogre & Snow Rabbit]}}
- title: From the field it destroys a face-up Trap, whose effect is then lost
  rules: ygo-modern
  players:
    A: {field: [{card: Ultimate Offering, position: face_up}], hand: [Feral Imp]}
    B: {field: [Ghost Ogre & Snow Rabbit]}
  script: [{by: A, activate: Ultimate Offering}, {by: B, activate: Ghost Ogre & Snow Rabbit}]
  expect: {A: {field: [], hand: [Feral Imp]}, B: {graveyard: [Ghost Ogre & Snow Rabbit]}}
- title: It does not answer the activation of a Spell Card
  rules: ygo-modern
  players: {A: {hand: [Swords of Revealing Light]}, B: {hand: [Ghost Ogre & Snow Rabbit]}}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, activate: Ghost Ogre & Snow Rabbit}]
  expect: {illegal: 2}
- title: Nor a monster that has left the field as its cost
  rules: ygo-modern
  players: {A: {field: [Exiled Force]}, B: {hand: [Ghost Ogre & Snow Rabbit], field: [Feral Imp]}}
  script: [{by: A, activate: Exiled Force, target: Feral Imp}, {by: B, activate: Ghost Ogre & Snow Rabbit}]
  expect: {illegal: 2}
- title: Nor a monster in the Damage Step
  rules: ygo-modern
  players:
    A: {field: [Feral Imp]}
    B: {field: [{card: Man-Eater Bug, position: set}], hand: [Ghost Ogre & Snow Rabbit]}
  script:
  - {by: A, attack: Feral Imp, target: Man-Eater Bug}
  - {by: B, activate: Man-Eater Bug, target: Feral Imp}
  - {by: B, activate: Ghost Ogre & Snow Rabbit}
  expect: {illegal: 3}
- title: Only one copy works in a turn
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Cannon Soldier, Feral Imp, Feral Imp]}
    B: {hand: [Ghost Ogre & Snow Rabbit, Ghost Ogre & Snow Rabbit]}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Feral Imp]}
  - {by: B, activate: Ghost Ogre & Snow Rabbit}
  - {by: A, activate: Cannon Soldier, choose: [Feral Imp]}
  - {by: B, activate: Ghost Ogre & Snow Rabbit}
  expect: {illegal: 4}

Giant Axe Mummy:
- title: A weak attacker dies by its effect, so Mystic Tomato finds nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Mystic Tomato], deck: [Feral Imp]}, B: {field: [{card: Giant Axe Mummy, position: set}]}}
  script: [{by: A, attack: Mystic Tomato, target: Giant Axe Mummy}, {by: A, activate: Mystic Tomato}]
  expect: {illegal: 2, A: {graveyard: [Mystic Tomato]}}
- title: Face-up it destroys nothing
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian]}, B: {field: [{card: Giant Axe Mummy, position: defense}]}}
  script: [{by: A, attack: Celtic Guardian, target: Giant Axe Mummy}]
  expect: {A: {field: [Celtic Guardian]}}
- title: Without damage calculation it does nothing
  rules: ygo-2005
  players: {A: {field: [Drillroid]}, B: {field: [{card: Giant Axe Mummy, position: set}]}}
  script: [{by: A, attack: Drillroid, target: Giant Axe Mummy}]
  expect: {A: {field: [Drillroid]}}
- title: A stronger attacker is safe
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [{card: Giant Axe Mummy, position: set}]}}
  script: [{by: A, attack: Summoned Skull, target: Giant Axe Mummy}]
  expect: {A: {field: [Summoned Skull]}}
- title: It turns itself down
  rules: ygo-2005
  players: {A: {field: [Giant Axe Mummy]}}
  script: [{by: A, activate: Giant Axe Mummy}]
  expect: {A: {field: [{card: Giant Axe Mummy, position: set}]}}

Giant Germ:
- title: It burns and brings its copies
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Giant Germ, position: defense}], deck: [Giant Germ, Giant Germ]}
  script: [{by: A, attack: Gemini Elf, target: Giant Germ}, {by: B, choose: [yes, Giant Germ, Giant Germ]}]
  expect: {A: {life: 7500}, B: {field: [{card: Giant Germ, position: attack}, {card: Giant Germ, position: attack}]}}
- title: Its owner has the effect, whoever controlled it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [{card: Giant Germ, owner: B}]}, B: {field: [Gemini Elf], deck: [Giant Germ]}}
  script: [{by: A, attack: Giant Germ, target: Gemini Elf}, {by: B, choose: [yes]}]
  expect: {A: {life: 6600}, B: {field: [Gemini Elf, Giant Germ]}}

Giant Orc:
- title: Divine Wrath cannot answer its change of position
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Giant Orc]}, B: {field: [Divine Wrath], hand: [Feral Imp]}}
  script: [{by: A, attack: Giant Orc}, {by: B, activate: Divine Wrath}]
  expect: {illegal: 2}

Gigantes:
- title: It banishes an EARTH monster to come out
  rules: ygo-2005
  players: {A: {hand: [Gigantes], graveyard: [Celtic Guardian, Feral Imp]}}
  script: [{by: A, special_summon: Gigantes}]
  expect: {A: {field: [Gigantes], banished: [Celtic Guardian]}}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Gigantes]}}
  script: [{by: A, summon: Gigantes}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Gigantes, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Its fall sweeps all Spells and Traps away
  rules: ygo-2005
  players: {A: {field: [Summoned Skull, Mirror Force]}, B: {field: [Gigantes, Waboku]}}
  script: [{by: A, attack: Summoned Skull, target: Gigantes}]
  expect: {A: {field: [Summoned Skull]}, B: {field: []}}

Gilasaurus:
- title: Its own Summon lets the opponent revive a monster
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, choose: [yes]}]
  expect: {A: {field: [Gilasaurus]}, B: {field: [Gemini Elf]}}
- title: Today the opponent decides on resolution
  rules: ygo-modern
  players: {A: {hand: [Gilasaurus]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, choose: [yes]}]
  expect: {A: {field: [Gilasaurus]}, B: {field: [Gemini Elf]}}
- title: Revived by another card, it gives the opponent nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {graveyard: [Gilasaurus], field: [Call of the Haunted]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Gilasaurus, Call of the Haunted]}, activations: [{card: Call of the Haunted}]}
- title: The chosen monster can be banished in answer
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus], field: [Disappear]}, B: {graveyard: [Gemini Elf, Feral Imp]}}
  script:
  - {by: A, special_summon: Gilasaurus}
  - {by: B, choose: [yes, Gemini Elf]}
  - {by: A, activate: Disappear, target: Gemini Elf}
  expect: {B: {field: [], banished: [Gemini Elf]}}
- title: Necrovalley stops the revival and not the Summon
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus], field: [{card: Necrovalley, position: face_up}]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, choose: [yes]}]
  expect: {illegal: 2, A: {field: [Gilasaurus, Necrovalley]}, B: {field: []}}
- title: If the opponent declines, there is no chain link
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, special_summon: Gilasaurus}]
  expect: {B: {field: []}, activations: []}
- title: The revival survives its destruction in the chain
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus]}, B: {graveyard: [Gemini Elf], field: [Torrential Tribute]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, choose: [yes]}, {by: B, activate: Torrential Tribute}]
  expect: {B: {field: [Gemini Elf]}}

Goblin Attack Force:
- title: Being attacked does not turn it
  rules: ygo-2005
  players: {A: {field: [Feral Imp]}, B: {field: [Goblin Attack Force]}}
  script: [{by: A, attack: Feral Imp, target: Goblin Attack Force}]
  until: main_phase_2
  expect: {B: {field: [{card: Goblin Attack Force, position: attack}]}}
- title: A negated attack leaves it standing
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Goblin Attack Force}, {by: B, activate: Magic Cylinder}]
  until: main_phase_2
  expect: {A: {field: [{card: Goblin Attack Force, position: attack}]}}
- title: It turns if Skill Drain is gone before the Battle Phase ends
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Goblin Attack Force, Mystical Space Typhoon]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, attack: Goblin Attack Force}, {by: A, activate: Mystical Space Typhoon, at: battle_step.open}]
  until: main_phase_2
  expect: {A: {field: [{card: Goblin Attack Force, position: defense}]}}
- title: Divine Wrath cannot answer its change of position
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {field: [Divine Wrath], hand: [Feral Imp]}}
  script: [{by: A, attack: Goblin Attack Force}, {by: B, activate: Divine Wrath}]
  expect: {illegal: 2}
- title: Skill Drain lets it stand up in the next turn
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force, Skill Drain], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script:
  - {by: A, attack: Goblin Attack Force}
  - {by: A, activate: Skill Drain, turn: 5}
  - {by: A, change_position: Goblin Attack Force}
  expect: {A: {field: [{card: Goblin Attack Force, position: attack}, Skill Drain]}}
- title: A thief cannot stand it up in the very next turn
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {hand: [Change of Heart], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Goblin Attack Force}
  - {by: B, activate: Change of Heart, turn: 4}
  - {by: B, change_position: Goblin Attack Force}
  expect: {illegal: 3}

Goblin King:
- title: Beside another Fiend it cannot be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Goblin King, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Goblin King}]
  expect: {illegal: 1}
- title: Alone it can
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Goblin King]}}
  script: [{by: A, attack: Gemini Elf, target: Goblin King}]
  expect: {B: {field: []}}
- title: Flipped by an attack, it has its DEF in time
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian, Feral Imp]}, B: {field: [{card: Goblin King, position: set}, Feral Imp]}}
  script: [{by: A, attack: Celtic Guardian, target: Goblin King}]
  expect: {A: {life: 7400}}
- title: Megamorph leaves it with no ATK
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Goblin King, Feral Imp], hand: [Megamorph], life: 4000}}
  script: [{by: A, activate: Megamorph, target: Goblin King}]
  expect: {A: {field: [{card: Goblin King, atk: 0}, Feral Imp, Megamorph]}}

Goblin of Greed:
- title: A discard that is a cost is forbidden
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Feral Imp]}, B: {field: [Goblin of Greed]}}
  script: [{by: A, activate: Raigeki Break}]
  expect: {illegal: 1}
- title: One that is an effect is not
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Graceful Charity], deck: [Feral Imp, Feral Imp, Feral Imp]}, B: {field: [Goblin of Greed]}}
  script: [{by: A, activate: Graceful Charity}]
  expect: {A: {hand: [Feral Imp]}}

Goddess of Whim:
- title: A right call doubles her ATK
  rules: ygo-2005
  chance: [heads]
  players: {A: {field: [Goddess of Whim]}}
  script: [{by: A, activate: Goddess of Whim, choose: [heads]}]
  expect: {A: {field: [{card: Goddess of Whim, atk: 1900}]}}
- title: A wrong call halves it
  rules: ygo-2005
  chance: [tails]
  players: {A: {field: [Goddess of Whim]}}
  script: [{by: A, activate: Goddess of Whim, choose: [heads]}]
  expect: {A: {field: [{card: Goddess of Whim, atk: 475}]}}
- title: She tosses once a turn
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Goddess of Whim]}}
  script: [{by: A, activate: Goddess of Whim, choose: [heads]}, {by: A, activate: Goddess of Whim}]
  expect: {illegal: 2}

Goddess with the Third Eye:
- title: She stands in for Buster Blader
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Dark Magician, Goddess with the Third Eye], extra: [Dark Paladin]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Dark Paladin]}}
- title: Dark Balter takes no substitute
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {hand: [Polymerization, Frontier Wiseman, Goddess with the Third Eye], extra: [Dark Balter the Terrible]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}

Golem Sentry:
- title: It turns itself down once a turn, even if it is flipped again
  rules: ygo-2005
  players: {A: {field: [Golem Sentry]}}
  script:
  - {by: A, activate: Golem Sentry}
  - {by: A, flip: Golem Sentry}
  - {by: A, activate: Golem Sentry, at: main_phase_1.open}
  expect: {illegal: 3}

Gora Turtle:
- title: 1900 ATK cannot attack
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Gora Turtle]}}
  script: [{by: A, attack: Gemini Elf, target: Gora Turtle}]
  expect: {illegal: 1}
- title: A boost after the declaration is allowed
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian, Rush Recklessly]}, B: {field: [Gora Turtle]}}
  script:
  - {by: A, attack: Celtic Guardian, target: Gora Turtle}
  - {by: A, activate: Rush Recklessly, target: Celtic Guardian}
  expect: {B: {life: 7000}}

Gora Turtle of Illusion:
- title: Snatch Steal stays on it and does nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Gora Turtle of Illusion]}}
  script: [{by: A, activate: Snatch Steal}]
  expect:
    A: {field: [{card: Snatch Steal, equipped_to: Gora Turtle of Illusion}]}
    B: {field: [Gora Turtle of Illusion]}
- title: The opponent's Ring does nothing
  rules: ygo-2005
  players: {A: {field: [Ring of Destruction]}, B: {field: [Gora Turtle of Illusion]}}
  script: [{by: A, activate: Ring of Destruction}]
  expect: {B: {field: [Gora Turtle of Illusion], life: 8000}}
- title: Your own Book of Moon works
  rules: ygo-2005
  players: {A: {field: [Gora Turtle of Illusion], hand: [Book of Moon]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {A: {field: [{card: Gora Turtle of Illusion, position: set}]}}
- title: Skill Drain frees the Snatch Steal on it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal], field: [Skill Drain]}, B: {field: [Gora Turtle of Illusion]}}
  script: [{by: A, activate: Snatch Steal}, {by: A, activate: Skill Drain, link: 1}]
  expect: {A: {field: [Gora Turtle of Illusion, Snatch Steal, Skill Drain]}}

Gorz the Emissary of Darkness:
- title: Gorz answers effect damage with as much again
  rules: ygo-2010
  players:
    A: {field: [Reflect Bounder, {card: Blast Sphere, equipped_to: Gemini Elf}]}
    B: {hand: [Gorz the Emissary of Darkness], field: [Gemini Elf]}
  start: {player: B, at: standby_phase}
  script: [{by: A, activate: Blast Sphere}, {by: B, activate: Gorz the Emissary of Darkness}]
  expect: {A: {life: 6100}, B: {life: 6100, field: [Gorz the Emissary of Darkness]}}
- title: It needs an empty field
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Gemini Elf]}, B: {field: [Waboku], hand: [Gorz the Emissary of Darkness]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Gorz the Emissary of Darkness}]
  expect: {illegal: 2}

Goyo Guardian:
- title: The old Goyo Guardian takes any Tuner
  rules: ygo-2010
  players: {A: {field: [Krebons, Gemini Elf], extra: [Goyo Guardian]}}
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {A: {field: [Goyo Guardian]}}
- title: The modern Goyo Guardian refuses a DARK Tuner
  rules: ygo-modern
  players: {A: {field: [Krebons, Gemini Elf], extra: [Goyo Guardian]}}
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {illegal: 1}
- title: The modern Goyo Guardian takes an EARTH Tuner
  rules: ygo-modern
  players:
    A:
      field: [{card: Earth Tuner, monster: {atk: 0, def: 0, level: 2, tuner: true}}, Gemini Elf]
      extra: [Goyo Guardian]
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {A: {field: [Goyo Guardian]}}

Gradius' Option:
- title: It follows its Gradius, and ignores its own Equip Spell
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Gradius' Option, Axe of Despair, Axe of Despair], field: [Gradius]}}
  script:
  - {by: A, special_summon: Gradius' Option}
  - {by: A, activate: Axe of Despair, target: Gradius}
  - {by: A, activate: Axe of Despair, target: Gradius' Option}
  expect: {A: {field: [Gradius, {card: Gradius' Option, atk: 2200, def: 800}, Axe of Despair, Axe of Despair]}}
- title: It is destroyed when its Gradius is turned down
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Gradius' Option, Book of Moon], field: [Gradius]}}
  script: [{by: A, special_summon: Gradius' Option}, {by: A, activate: Book of Moon, target: Gradius}]
  expect: {A: {field: [Gradius], graveyard: [Gradius' Option, Book of Moon]}}
- title: Skill Drain takes its ATK for good
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Gradius' Option, Mystical Space Typhoon], field: [Gradius, Skill Drain]}}
  script:
  - {by: A, special_summon: Gradius' Option}
  - {by: A, activate: Skill Drain}
  - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, link: 1}
  expect: {A: {field: [Gradius, {card: Gradius' Option, atk: 0, def: 0}]}}
- title: It needs a Gradius
  rules: ygo-2005
  players: {A: {hand: [Gradius' Option]}}
  script: [{by: A, special_summon: Gradius' Option}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Gradius' Option], field: [Gradius]}}
  script: [{by: A, summon: Gradius' Option}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted, Gradius], graveyard: [{card: Gradius' Option, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Back from a trip with no Gradius left, it is destroyed
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Gradius' Option, Dark Hole], field: [Gradius, Interdimensional Matter Transporter]}}
  script:
  - {by: A, special_summon: Gradius' Option}
  - {by: A, activate: Interdimensional Matter Transporter, target: Gradius' Option}
  - {by: A, activate: Dark Hole}
  until: next_turn
  expect: {A: {field: [], banished: []}}

Granadora:
- title: Its Summon gives 1000 LP
  rules: ygo-2005
  players: {A: {hand: [Granadora]}}
  script: [{by: A, summon: Granadora}]
  expect: {A: {life: 9000}}
- title: A negated Summon costs 2000 LP and gives none
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Granadora]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Granadora}, {by: B, activate: Solemn Judgment}]
  expect: {A: {life: 6000}}
- title: The owner takes the damage
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [{card: Granadora, position: set, owner: B}], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 8000}, B: {life: 6000}}

Granmarg the Rock Monarch:
- title: It destroys a Set card
  rules: ygo-2005
  players: {A: {hand: [Granmarg the Rock Monarch], field: [Feral Imp]}, B: {field: [{card: Gemini Elf, position: set}]}}
  script: [{by: A, summon: Granmarg the Rock Monarch}]
  expect: {B: {graveyard: [Gemini Elf]}}
- title: A Trap that is chained is no longer Set, and stays
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {hand: [Granmarg the Rock Monarch], field: [Feral Imp]}
    B: {field: [Call of the Haunted], graveyard: [Gemini Elf]}
  script: [{by: A, summon: Granmarg the Rock Monarch}, {by: B, activate: Call of the Haunted}]
  expect: {B: {field: [Call of the Haunted, Gemini Elf]}}

Grave Ohja:
- title: Beside a Set monster it cannot be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Grave Ohja, {card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Grave Ohja}]
  expect: {illegal: 1}
- title: Each copy burns for a Flip Summon
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Grave Ohja, Grave Ohja, {card: Feral Imp, position: set}]}}
  script: [{by: A, flip: Feral Imp}]
  expect: {B: {life: 7400}, activations: [{card: Grave Ohja}, {card: Grave Ohja}]}
- title: Alone it can be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Grave Ohja]}}
  script: [{by: A, attack: Gemini Elf, target: Grave Ohja}]
  expect: {B: {graveyard: [Grave Ohja]}}
- title: Turning a neighbour down comes too late to stop the attack
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Grave Ohja, Feral Imp, Book of Moon]}}
  script: [{by: A, attack: Gemini Elf, target: Grave Ohja}, {by: B, activate: Book of Moon, target: Feral Imp}]
  expect: {B: {graveyard: [Grave Ohja, Book of Moon]}}

Grave Protector:
- title: It goes to the Graveyard itself
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [{card: Grave Protector, position: defense}]}}
  script: [{by: A, attack: Summoned Skull, target: Grave Protector}]
  expect: {B: {graveyard: [Grave Protector]}}
- title: It beats Dark Magician of Chaos to the loser
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Dark Magician of Chaos, Grave Protector]}, B: {field: [Mystic Tomato]}}
  script: [{by: A, attack: Dark Magician of Chaos, target: Mystic Tomato}]
  expect: {B: {deck: [Mystic Tomato], banished: []}}
- title: Banisher of the Light beats it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Grave Protector, Gemini Elf, Banisher of the Light]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {banished: [Feral Imp]}}
- title: Turned down by Desertapir, it lets that go to the Graveyard
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Grave Protector, Gemini Elf]}, B: {field: [{card: Desertapir, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Desertapir}, {by: B, activate: Desertapir, target: Grave Protector}]
  expect: {B: {graveyard: [Desertapir]}}

Gray Wing:
- title: A discard buys a second attack
  rules: ygo-2005
  players: {A: {field: [Gray Wing], hand: [Feral Imp]}}
  script: [{by: A, activate: Gray Wing}, {by: A, attack: Gray Wing}, {by: A, attack: Gray Wing}]
  expect: {A: {graveyard: [Feral Imp]}, B: {life: 5400}}
- title: Not in Main Phase 2
  rules: ygo-2005
  players: {A: {field: [Gray Wing], hand: [Feral Imp]}}
  script: [{by: A, activate: Gray Wing, at: main_phase_2}]
  expect: {illegal: 1}
- title: A second discard would add nothing
  rules: ygo-2005
  players: {A: {field: [Gray Wing], hand: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Gray Wing}, {by: A, activate: Gray Wing}]
  expect: {illegal: 2}

Great Dezard:
- title: Before any win a Ring destroys it
  rules: ygo-2005
  players: {A: {field: [Great Dezard]}, B: {field: [Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction}]
  expect: {A: {graveyard: [Great Dezard]}}
- title: After one win it repels a Ring
  rules: ygo-2005
  players: {A: {field: [Great Dezard]}, B: {field: [Feral Imp, Ring of Destruction]}}
  script: [{by: A, attack: Great Dezard, target: Feral Imp}, {by: B, activate: Ring of Destruction, at: main_phase_2}]
  expect: {A: {field: [Great Dezard], life: 8000}}
- title: One win does not bring Fushioh Richie
  rules: ygo-2005
  players: {A: {field: [Great Dezard], deck: [Fushioh Richie]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Great Dezard, target: Feral Imp}, {by: A, activate: Great Dezard}]
  expect: {illegal: 2}
- title: Two tokens are enough for Fushioh Richie
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Great Dezard], deck: [Fushioh Richie, Fushioh Richie]}
    B: {field: [{card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}], deck: [Feral Imp]}
  script:
  - {by: A, attack: Great Dezard, target: Sheep Token}
  - {by: A, attack: Great Dezard, target: Sheep Token, turn: 5}
  - {by: A, activate: Great Dezard, choose: [Fushioh Richie]}
  expect: {A: {field: [Fushioh Richie], graveyard: [Great Dezard]}}

Great Long Nose:
- title: Its damage takes the opponent's next Battle Phase
  rules: ygo-2005
  players: {A: {field: [Great Long Nose]}, B: {field: [Feral Imp, Celtic Guardian], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Great Long Nose, target: Feral Imp}
  - {by: B, attack: Celtic Guardian, target: Great Long Nose, turn: 4}
  expect: {illegal: 2}
- title: It goes home
  rules: ygo-2005
  players: {A: {hand: [Great Long Nose], field: [Feral Imp]}}
  script: [{by: A, summon: Great Long Nose}]
  until: next_turn
  expect: {A: {hand: [Great Long Nose]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Great Long Nose]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Great Maju Garzett:
- title: It doubles the original ATK of its Tribute
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Great Maju Garzett], field: [Gemini Elf, {card: Axe of Despair, equipped_to: Gemini Elf}]}}
  script: [{by: A, summon: Great Maju Garzett}]
  expect: {A: {field: [{card: Great Maju Garzett, atk: 3800}]}}
- title: Skill Drain takes that away for good
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Great Maju Garzett, Mystical Space Typhoon], field: [Gemini Elf, Skill Drain]}}
  script:
  - {by: A, summon: Great Maju Garzett}
  - {by: A, activate: Skill Drain}
  - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, link: 1}
  expect: {A: {field: [{card: Great Maju Garzett, atk: 0}]}}
- title: Cat's Ear Tribe leaves it with no ATK
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {hand: [Great Maju Garzett], field: [Gemini Elf]}
    B: {field: [{card: Cat's Ear Tribe, position: defense}]}
  script: [{by: A, summon: Great Maju Garzett}, {by: A, attack: Great Maju Garzett, target: Cat's Ear Tribe}]
  until: main_phase_2
  expect: {A: {field: [{card: Great Maju Garzett, atk: 0}]}}

Great Moth:
- title: It hatches on your fourth turn after the Cocoon
  rules: ygo-2005
  players:
    A:
      field: [Petit Moth]
      hand: [Cocoon of Evolution, Great Moth]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, special_summon: Great Moth, turn: 11}]
  expect: {A: {field: [Great Moth], graveyard: [Petit Moth, Cocoon of Evolution]}}
- title: Not on the third
  rules: ygo-2005
  players:
    A:
      field: [Petit Moth]
      hand: [Cocoon of Evolution, Great Moth]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, special_summon: Great Moth, turn: 9}]
  expect: {illegal: 2}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {hand: [Great Moth], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Great Moth}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Great Moth, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Great Phantom Thief:
- title: All copies of the named card are discarded
  rules: ygo-2005
  players: {A: {field: [Great Phantom Thief], deck: [Feral Imp]}, B: {hand: [Feral Imp, Feral Imp, Gemini Elf]}}
  script: [{by: A, attack: Great Phantom Thief, choose: [Feral Imp]}]
  expect: {B: {hand: [Gemini Elf]}}

Greenkappa:
- title: A single Set card is too few
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [{card: Greenkappa, position: set}]}, B: {field: [Mirror Force]}}
  script: [{by: A, flip: Greenkappa}]
  expect: {B: {field: [Mirror Force]}}
- title: If one target is chained, the other is still destroyed
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Greenkappa, position: set}]}
    B: {field: [Mirror Force, Call of the Haunted], graveyard: [Feral Imp]}
  script: [{by: A, flip: Greenkappa}, {by: B, activate: Call of the Haunted}]
  expect: {B: {field: [Call of the Haunted, Feral Imp], graveyard: [Mirror Force]}}

Gren Maju Da Eiza:
- title: An Equip Spell adds to what it counts
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      field: [Gren Maju Da Eiza, {card: Axe of Despair, equipped_to: Gren Maju Da Eiza}]
      banished: [Feral Imp, Pot of Greed]
    B: {banished: [Gemini Elf]}
  expect: {A: {field: [{card: Gren Maju Da Eiza, atk: 1800, def: 800}, Axe of Despair]}}
- title: Megamorph leaves it with no ATK
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gren Maju Da Eiza], banished: [Feral Imp], hand: [Megamorph], life: 4000}}
  script: [{by: A, activate: Megamorph, target: Gren Maju Da Eiza}]
  expect: {A: {field: [{card: Gren Maju Da Eiza, atk: 0, def: 400}, Megamorph]}}

Griggle:
- title: The player who loses it gains 3000 LP, and only once
  rules: ygo-2005
  players: {A: {hand: [Brain Control]}, B: {field: [Griggle]}}
  script: [{by: A, activate: Brain Control}]
  until: next_turn
  expect: {A: {life: 7200}, B: {life: 11000, field: [Griggle]}}
- title: Borrowed face-down and flipped, it pays the borrower on its return
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Change of Heart]}, B: {field: [{card: Griggle, position: set}]}}
  script: [{by: A, activate: Change of Heart}, {by: A, flip: Griggle}]
  until: next_turn
  expect: {A: {life: 11000}, B: {life: 8000}}
- title: Remove Brainwashing brings it back too late to stop the gain
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Griggle, {card: Remove Brainwashing, position: face_up}], hand: [Creature Swap]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Creature Swap}]
  expect: {A: {life: 11000, field: [Griggle, Remove Brainwashing]}}
- title: It does not work again in a later turn
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Griggle], deck: [Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Snatch Steal}
  - {by: B, activate: Mystical Space Typhoon, target: Snatch Steal, turn: 4, at: main_phase_1}
  expect: {A: {life: 8000}, B: {life: 12000, field: [Griggle]}}
