Obnoxious Celtic Guard:
- title: ATK raised in the Damage Step counts
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox, Rush Recklessly]}, B: {field: [Obnoxious Celtic Guard]}}
  script:
  - {by: A, attack: Battle Ox, target: Obnoxious Celtic Guard}
  - {by: A, activate: Rush Recklessly, target: Battle Ox, at: damage_step}
  expect: {B: {field: [Obnoxious Celtic Guard], life: 7000}}
- title: ATK that lasts only for the calculation counts
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Obnoxious Celtic Guard]}}
  script:
  - {by: A, attack: Injection Fairy Lily, target: Obnoxious Celtic Guard}
  - {by: A, activate: Injection Fairy Lily}
  expect: {B: {field: [Obnoxious Celtic Guard], life: 6000}}
- title: Ha Des cannot destroy it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [Obnoxious Celtic Guard]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Obnoxious Celtic Guard}]
  expect: {B: {field: [Obnoxious Celtic Guard]}}
- title: A weaker monster destroys it
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [Obnoxious Celtic Guard]}}
  script: [{by: A, attack: Battle Ox, target: Obnoxious Celtic Guard}]
  expect: {B: {graveyard: [Obnoxious Celtic Guard]}}
- title: Ryu Kokki's effect still destroys it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Ryu Kokki]}, B: {field: [Obnoxious Celtic Guard]}}
  script: [{by: A, attack: Ryu Kokki, target: Obnoxious Celtic Guard}]
  expect: {B: {graveyard: [Obnoxious Celtic Guard]}}

Ocean Dragon Lord - Neo-Daedalus:
- title: It replaces Daedalus and sweeps hands and field
  rules: ygo-2005
  players:
    A: {hand: [Ocean Dragon Lord - Neo-Daedalus, Feral Imp],
      field: [Levia-Dragon - Daedalus, {card: Umi, position: face_up}]}
    B: {field: [Gemini Elf, Sakuretsu Armor], hand: [Pot of Greed]}
  script:
  - {by: A, special_summon: Ocean Dragon Lord - Neo-Daedalus}
  - {by: A, activate: Ocean Dragon Lord - Neo-Daedalus}
  expect: {A: {field: [Ocean Dragon Lord - Neo-Daedalus], hand: []}, B: {field: [], hand: []}}
- title: Without Umi it sweeps nothing
  rules: ygo-2005
  players: {A: {field: [Ocean Dragon Lord - Neo-Daedalus, Maiden of the Aqua]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ocean Dragon Lord - Neo-Daedalus}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Ocean Dragon Lord - Neo-Daedalus], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Ocean Dragon Lord - Neo-Daedalus}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Ocean Dragon Lord - Neo-Daedalus]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It needs Daedalus
  rules: ygo-2005
  players: {A: {hand: [Ocean Dragon Lord - Neo-Daedalus], field: [7 Colored Fish]}}
  script: [{by: A, special_summon: Ocean Dragon Lord - Neo-Daedalus}]
  expect: {illegal: 1}

Odd-Eyes Pendulum Dragon:
- title: It doubles its battle damage against a monster
  rules: ygo-modern
  players: {A: {field: [Odd-Eyes Pendulum Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Odd-Eyes Pendulum Dragon, target: Gemini Elf}]
  expect: {B: {life: 6800}}
- title: Also when it is attacked
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Odd-Eyes Pendulum Dragon, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Odd-Eyes Pendulum Dragon}]
  expect: {A: {life: 7800}}
- title: But not in a direct attack
  rules: ygo-modern
  players: {A: {field: [Odd-Eyes Pendulum Dragon]}}
  script: [{by: A, attack: Odd-Eyes Pendulum Dragon}]
  expect: {B: {life: 5500}}
- title: As a scale it may spare you the damage of a Pendulum Monster's battle
  rules: ygo-modern
  players: {A: {hand: [Odd-Eyes Pendulum Dragon], field: [Qliphort Scout]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
  - {by: A, activate: Odd-Eyes Pendulum Dragon}
  - {by: A, attack: Qliphort Scout, target: Blue-Eyes White Dragon, choose: [yes]}
  expect: {A: {life: 8000, field: [Odd-Eyes Pendulum Dragon]}, activations: [{card: Odd-Eyes Pendulum Dragon}]}
- title: Two scales spare you once a turn
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Odd-Eyes Pendulum Dragon, position: face_up}
      - {card: Odd-Eyes Pendulum Dragon, position: face_up}
      - Qliphort Scout
      - Qliphort Helix
    B: {field: [Blue-Eyes White Dragon]}
  script:
  - {by: A, attack: Qliphort Scout, target: Blue-Eyes White Dragon, choose: [yes]}
  - {by: A, attack: Qliphort Helix, target: Blue-Eyes White Dragon}
  - {by: A, choose: [yes]}
  expect: {illegal: 3}
- title: Declining keeps it for a later battle
  rules: ygo-modern
  players:
    A: {field: [{card: Odd-Eyes Pendulum Dragon, position: face_up}, Qliphort Scout, Qliphort Helix]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
  - {by: A, attack: Qliphort Helix, target: Blue-Eyes White Dragon, choose: [no]}
  - {by: A, attack: Qliphort Scout, target: Blue-Eyes White Dragon, choose: [yes]}
  expect: {A: {life: 7400}}
- title: It is not offered for a battle that does you no damage
  rules: ygo-modern
  players: {A: {field: [{card: Odd-Eyes Pendulum Dragon, position: face_up}, Qliphort Helix]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Qliphort Helix, target: Feral Imp}, {by: A, choose: [yes]}]
  expect: {illegal: 2}
- title: Nor for another kind of monster
  rules: ygo-modern
  players:
    A: {field: [{card: Odd-Eyes Pendulum Dragon, position: face_up}, Feral Imp]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: Feral Imp, target: Blue-Eyes White Dragon}, {by: A, choose: [yes]}]
  expect: {illegal: 2}
- title: In your End Phase it destroys itself to find a Pendulum Monster with 1500 ATK or less
  rules: ygo-modern
  players:
    A: {field: [{card: Odd-Eyes Pendulum Dragon, position: face_up}], deck: [Qliphort Scout, Qliphort Helix, Feral Imp]}
  script: [{by: A, activate: Odd-Eyes Pendulum Dragon}]
  expect: {A: {hand: [Qliphort Scout], extra: [Odd-Eyes Pendulum Dragon]}, activations: [{at: end_phase}]}
- title: Two scales search once a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Odd-Eyes Pendulum Dragon, position: face_up}, {card: Odd-Eyes Pendulum Dragon, position: face_up}]
      deck: [Qliphort Scout, Qliphort Scout]
  script: [{by: A, activate: Odd-Eyes Pendulum Dragon}, {by: A, activate: Odd-Eyes Pendulum Dragon}]
  expect: {illegal: 2}
- title: As a monster it does not search
  rules: ygo-modern
  players: {A: {field: [Odd-Eyes Pendulum Dragon], deck: [Qliphort Scout]}}
  script: [{by: A, activate: Odd-Eyes Pendulum Dragon}]
  expect: {illegal: 1}

Ojama King:
- title: Ojama King leaves no room for four Sheep
  rules: ygo-2005
  players: {A: {hand: [Scapegoat]}, B: {field: [Ojama King]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {illegal: 1}
- title: Ojama King blocks only zones that were empty, so one that is emptied later can be used
  rules: ygo-2005
  players:
    A: {hand: [Metamorphosis, Smashing Ground], field: [Summoned Skull], extra: [Ojama King]}
    B: {field: [Feral Imp, Gemini Elf, Skull Servant, Call of the Haunted]}
  script:
    - {by: A, activate: Metamorphosis}
    - {by: A, activate: Smashing Ground}
    - {by: B, activate: Call of the Haunted}
  expect: {B: {field: [Feral Imp, Gemini Elf, Skull Servant, Call of the Haunted]}}
- title: Ojama King picks its zones anew when an attack flips it
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, Gemini Elf, Exiled Force, Skull Servant], hand: [Mystical Elf]}
    B: {field: [{card: Ojama King, position: set}]}
  script:
    - {by: A, attack: Gemini Elf, target: Ojama King}
    - {by: A, activate: Exiled Force, choose: [Feral Imp]}
    - {by: A, summon: Mystical Elf}
  expect: {A: {field: [Gemini Elf, Skull Servant, Mystical Elf]}}
- title: Its controller may block fewer than three zones
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Metamorphosis], field: [Summoned Skull], extra: [Ojama King]}, B: {field: [Scapegoat]}}
  script: [{by: A, activate: Metamorphosis, choose: [B 1, done]}, {by: B, activate: Scapegoat, link: 1}]
  expect: {B: {field: [Sheep Token, Sheep Token, Sheep Token, Sheep Token]}}
- title: Face-down, it frees the zones
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Book of Moon, Scapegoat]}, B: {field: [Ojama King]}}
  script: [{by: A, activate: Book of Moon}, {by: A, activate: Scapegoat, link: 1}]
  expect: {A: {field: [Sheep Token, Sheep Token, Sheep Token, Sheep Token]}}
- title: A new controller picks no zones
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Brain Control]}, B: {field: [Ojama King, Scapegoat]}}
  script: [{by: A, activate: Brain Control}, {by: B, activate: Scapegoat, link: 1}]
  expect: {A: {field: [Ojama King]}, B: {field: [Sheep Token, Sheep Token, Sheep Token, Sheep Token]}}
- title: Summoned, it blocks three zones unless told otherwise
  rules: ygo-2005
  players: {A: {hand: [Metamorphosis], field: [Summoned Skull], extra: [Ojama King]}, B: {field: [Scapegoat]}}
  script: [{by: A, activate: Metamorphosis}, {by: B, activate: Scapegoat, link: 1}]
  expect: {illegal: 2}
- title: Flipped, it picks zones anew
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [{card: Ojama King, position: set}]}, B: {field: [Scapegoat]}}
  script: [{by: A, flip: Ojama King, choose: [B 1, B 2, done]}, {by: B, activate: Scapegoat}]
  expect: {illegal: 2}

Ooguchi:
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: [Ooguchi]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Ooguchi}]
  expect: {B: {life: 7700}}

Orca Mega-Fortress of Darkness:
- title: A face-down Torpedo Fish can be fired
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Orca Mega-Fortress of Darkness, {card: Torpedo Fish, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Orca Mega-Fortress of Darkness, target: Gemini Elf}]
  expect: {A: {field: [Orca Mega-Fortress of Darkness]}, B: {graveyard: [Gemini Elf]}}
- title: The Shellfish is fired at a Spell or Trap
  rules: ygo-2005
  players: {A: {field: [Orca Mega-Fortress of Darkness, Cannonball Spear Shellfish]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: Orca Mega-Fortress of Darkness}]
  expect: {A: {field: [Orca Mega-Fortress of Darkness]}, B: {graveyard: [Sakuretsu Armor]}}

Otohime:
- title: It turns a monster and goes home
  rules: ygo-2005
  players: {A: {hand: [Otohime]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Otohime}, {by: A, activate: Otohime}]
  until: next_turn
  expect: {A: {hand: [Otohime]}, B: {field: [{card: Gemini Elf, position: defense}]}}
- title: Flipped, it turns a monster
  rules: ygo-2005
  players: {A: {field: [{card: Otohime, position: set}]}, B: {field: [{card: Gemini Elf, position: defense}]}}
  script: [{by: A, flip: Otohime}, {by: A, activate: Otohime}]
  expect: {B: {field: [{card: Gemini Elf, position: attack}]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Otohime]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Flipped by Amazoness Archers, it still activates
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Otohime, position: set}]}
    B: {field: [Amazoness Archers, Amazoness Fighter]}
  script:
  - {by: A, attack: Gemini Elf, target: Amazoness Fighter}
  - {by: B, activate: Amazoness Archers}
  - {by: A, activate: Otohime}
  expect:
    B: {graveyard: [Amazoness Archers, Amazoness Fighter]}
    activations: [{card: Amazoness Archers}, {card: Otohime, at: before_damage_step}]

Outstanding Dog Marron:
- title: Paid as a cost, it goes back after the chain
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Outstanding Dog Marron]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Raigeki Break, target: Gemini Elf}]
  expect: {A: {deck: [Outstanding Dog Marron]}, activations: [{card: Raigeki Break}, {card: Outstanding Dog Marron}]}
