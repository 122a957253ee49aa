Evil HERO Dark Gaia:
- title: Its ATK is the printed ATK of its materials
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Dark Fusion, Giant Soldier of Stone]
      field: [Summoned Skull, {card: Axe of Despair, position: face_up, equipped_to: Summoned Skull}]
      extra: [Evil HERO Dark Gaia]
  script: [{by: A, activate: Dark Fusion}]
  expect: {A: {field: [{card: Evil HERO Dark Gaia, atk: 3800}]}}
- title: Polymerization cannot make it
  rules: ygo-2010
  players: {A: {hand: [Polymerization, Giant Soldier of Stone, Summoned Skull], extra: [Evil HERO Dark Gaia]}}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: Its attack must turn their monsters up, with no Flip Effects
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Dark Fusion, Giant Soldier of Stone, Summoned Skull], extra: [Evil HERO Dark Gaia]}
    B: {field: [{card: Man-Eater Bug, position: set}, {card: Battle Ox, position: defense}]}
  script: [{by: A, activate: Dark Fusion}, {by: A, attack: Evil HERO Dark Gaia, target: Battle Ox}]
  expect: {A: {field: [Evil HERO Dark Gaia]}, B: {field: [{card: Man-Eater Bug, position: attack}], life: 5900}}
- title: Today that is a choice
  rules: ygo-modern
  players:
    A: {hand: [Dark Fusion, Giant Soldier of Stone, Summoned Skull], extra: [Evil HERO Dark Gaia]}
    B: {field: [{card: Battle Ox, position: defense}, {card: Feral Imp, position: defense}]}
  script:
    - {by: A, activate: Dark Fusion}
    - {by: A, attack: Evil HERO Dark Gaia, target: Battle Ox}
    - {by: A, activate: Evil HERO Dark Gaia}
  expect: {B: {life: 5900}}
- title: It may be declined
  rules: ygo-modern
  players:
    A: {hand: [Dark Fusion, Giant Soldier of Stone, Summoned Skull], extra: [Evil HERO Dark Gaia]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, activate: Dark Fusion}, {by: A, attack: Evil HERO Dark Gaia, target: Battle Ox}]
  expect: {B: {life: 8000}}

Evil HERO Infernal Gainer:
- title: It is banished to let a Fiend attack twice
  rules: ygo-2010
  players: {A: {field: [Evil HERO Infernal Gainer, Feral Imp]}}
  script: [{by: A, activate: Evil HERO Infernal Gainer}, {by: A, attack: Feral Imp}, {by: A, attack: Feral Imp}]
  expect: {A: {banished: [Evil HERO Infernal Gainer]}, B: {life: 5400}}
- title: It is back in your second Standby Phase
  rules: ygo-2010
  players:
    A: {field: [Evil HERO Infernal Gainer, Feral Imp], deck: [Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Evil HERO Infernal Gainer}, {by: A, pass: true, turn: 7, at: main_phase_1}]
  expect: {A: {field: [{card: Evil HERO Infernal Gainer, position: attack}, Feral Imp]}}
- title: It is not back in your first
  rules: ygo-2010
  players: {A: {field: [Evil HERO Infernal Gainer, Feral Imp], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Evil HERO Infernal Gainer}, {by: A, pass: true, turn: 5, at: main_phase_1}]
  expect: {A: {banished: [Evil HERO Infernal Gainer]}}
- title: With no free zone it goes to the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Evil HERO Infernal Gainer, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      hand: [Battle Ox]
      deck: [Feral Imp, Feral Imp]
    B: {deck: [Feral Imp, Feral Imp]}
  script:
    - {by: A, activate: Evil HERO Infernal Gainer, choose: [Feral Imp]}
    - {by: A, summon: Battle Ox}
    - {by: A, pass: true, turn: 7, at: main_phase_1}
  expect: {A: {graveyard: [Evil HERO Infernal Gainer]}}
- title: It is for Main Phase 1
  rules: ygo-2010
  start: {at: main_phase_2}
  players: {A: {field: [Evil HERO Infernal Gainer, Feral Imp]}}
  script: [{by: A, activate: Evil HERO Infernal Gainer, at: main_phase_2}]
  expect: {illegal: 1}

Evil HERO Infernal Prodigy:
- title: Infernal Prodigy, Tributed for a HERO, draws in the End Phase
  rules: [ygo-2010, ygo-modern]
  players: {A: {hand: [Evil HERO Infernal Prodigy, Destiny HERO - Malicious], deck: [Waboku]}}
  script: [{by: A, special_summon: Evil HERO Infernal Prodigy}, {by: A, summon: Destiny HERO - Malicious}]
  until: next_turn
  expect: {A: {hand: [Waboku]}}
- title: Infernal Prodigy, Tributed for another monster, draws nothing
  rules: ygo-2010
  players: {A: {hand: [Summoned Skull], field: [Evil HERO Infernal Prodigy], deck: [Waboku]}}
  script: [{by: A, summon: Summoned Skull}]
  until: next_turn
  expect: {A: {hand: []}}
- title: The old Infernal Prodigy activates again when it is negated
  rules: ygo-2010
  players:
    A: {hand: [Destiny HERO - Malicious], field: [Evil HERO Infernal Prodigy], deck: [Waboku]}
    B: {field: [Divine Wrath], hand: [Feral Imp]}
  script: [{by: A, summon: Destiny HERO - Malicious}, {by: B, activate: Divine Wrath}]
  until: next_turn
  expect: {A: {hand: [Waboku]}}
- title: The modern Infernal Prodigy does not
  rules: ygo-modern
  players:
    A: {hand: [Destiny HERO - Malicious], field: [Evil HERO Infernal Prodigy], deck: [Waboku]}
    B: {field: [Divine Wrath], hand: [Feral Imp]}
  script: [{by: A, summon: Destiny HERO - Malicious}, {by: B, activate: Divine Wrath}]
  until: next_turn
  expect: {A: {hand: []}}
- title: It needs your side to be empty
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Evil HERO Infernal Prodigy]}}
  script: [{by: A, special_summon: Evil HERO Infernal Prodigy}]
  expect: {illegal: 1}

Evil HERO Infernal Sniper:
- title: Dark Fusion makes it
  rules: ygo-2010
  players:
    A: {hand: [Dark Fusion, Elemental HERO Clayman, Elemental HERO Burstinatrix], extra: [Evil HERO Infernal Sniper]}
  script: [{by: A, activate: Dark Fusion}]
  expect: {A: {field: [Evil HERO Infernal Sniper]}}
- title: Polymerization does not
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Elemental HERO Clayman, Elemental HERO Burstinatrix], extra: [Evil HERO Infernal Sniper]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: Spells do not destroy it
  rules: ygo-2010
  players: {A: {field: [Evil HERO Infernal Sniper], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Evil HERO Infernal Sniper]}}
- title: In Defense Position it deals 1000 in your Standby Phase
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [{card: Evil HERO Infernal Sniper, position: defense}, Evil HERO Infernal Sniper]}}
  expect: {B: {life: 7000}}

Evil HERO Inferno Wing:
- title: Dark Fusion makes it
  rules: ygo-2010
  players:
    A: {hand: [Dark Fusion, Elemental HERO Avian, Elemental HERO Burstinatrix], extra: [Evil HERO Inferno Wing]}
  script: [{by: A, activate: Dark Fusion}]
  expect: {A: {field: [Evil HERO Inferno Wing]}}
- title: Polymerization does not
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Elemental HERO Avian, Elemental HERO Burstinatrix], extra: [Evil HERO Inferno Wing]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: It pierces, and deals its victim's DEF if that is higher
  rules: ygo-2010
  players: {A: {field: [Evil HERO Inferno Wing]}, B: {field: [{card: Mystical Elf, position: defense}]}}
  script: [{by: A, attack: Evil HERO Inferno Wing, target: Mystical Elf}]
  expect: {B: {life: 5900}}
- title: Or its ATK
  rules: ygo-2010
  players: {A: {field: [Evil HERO Inferno Wing]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Evil HERO Inferno Wing, target: Battle Ox}]
  expect: {B: {life: 5900}}

Evil HERO Lightning Golem:
- title: Dark Fusion makes it
  rules: ygo-2010
  players:
    A: {hand: [Dark Fusion, Elemental HERO Sparkman, Elemental HERO Clayman], extra: [Evil HERO Lightning Golem]}
  script: [{by: A, activate: Dark Fusion}]
  expect: {A: {field: [Evil HERO Lightning Golem]}}
- title: Polymerization does not
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Elemental HERO Sparkman, Elemental HERO Clayman], extra: [Evil HERO Lightning Golem]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: Once a turn it destroys a monster
  rules: ygo-2010
  players: {A: {field: [Evil HERO Lightning Golem]}, B: {field: [{card: Feral Imp, position: set}, Battle Ox]}}
  script:
    - {by: A, activate: Evil HERO Lightning Golem, target: Feral Imp}
    - {by: A, activate: Evil HERO Lightning Golem, at: main_phase_1}
  expect: {B: {field: [Battle Ox]}, illegal: 2}

Evil HERO Malicious Edge:
- title: Against a monster it takes one Tribute, and it pierces
  rules: ygo-2010
  players:
    A: {hand: [Evil HERO Malicious Edge], field: [Feral Imp]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, summon: Evil HERO Malicious Edge}, {by: A, attack: Evil HERO Malicious Edge, target: Battle Ox}]
  expect: {B: {life: 6400}}
- title: Against an empty field it takes two
  rules: ygo-2010
  players: {A: {hand: [Evil HERO Malicious Edge], field: [Feral Imp]}}
  script: [{by: A, summon: Evil HERO Malicious Edge}]
  expect: {illegal: 1}
- title: The monster that Soul Exchange lends is enough
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Evil HERO Malicious Edge, Soul Exchange]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, summon: Evil HERO Malicious Edge}]
  expect: {A: {field: [Evil HERO Malicious Edge]}, B: {field: []}}

Evil HERO Malicious Fiend:
- title: Dark Fusion makes it
  rules: ygo-2010
  players: {A: {hand: [Dark Fusion, Evil HERO Malicious Edge, Summoned Skull], extra: [Evil HERO Malicious Fiend]}}
  script: [{by: A, activate: Dark Fusion}]
  expect: {A: {field: [Evil HERO Malicious Fiend]}}
- title: Polymerization does not
  rules: ygo-2010
  players: {A: {hand: [Polymerization, Evil HERO Malicious Edge, Summoned Skull], extra: [Evil HERO Malicious Fiend]}}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: Their monsters are turned up in their Battle Phase, with Flip Effects
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Evil HERO Malicious Fiend]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: B, activate: Man-Eater Bug, target: Evil HERO Malicious Fiend}]
  expect: {A: {graveyard: [Evil HERO Malicious Fiend]}, B: {field: [{card: Man-Eater Bug, position: attack}]}}
- title: They cannot attack another monster
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Evil HERO Malicious Fiend, Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: B, attack: Battle Ox, target: Feral Imp}]
  expect: {illegal: 1}
- title: They cannot leave the Battle Phase without attacking
  rules: ygo-2010
  start: {player: B}
  players:
    A: {field: [Evil HERO Malicious Fiend]}
    B: {field: [{card: Battle Ox, position: defense}, Feral Imp], hand: [Pot of Greed]}
  script: [{by: B, attack: Feral Imp, target: Evil HERO Malicious Fiend}, {by: B, set: Pot of Greed}]
  expect: {illegal: 2}
- title: They may skip the Battle Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Evil HERO Malicious Fiend]}, B: {field: [Battle Ox, {card: Feral Imp, position: defense}]}}
  script: [{by: B, go: end_phase}]
  until: next_turn
  expect: {B: {field: [Battle Ox, {card: Feral Imp, position: defense}]}}
- title: In your Battle Phase they stay as they are
  rules: ygo-2010
  players: {A: {field: [Evil HERO Malicious Fiend]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Evil HERO Malicious Fiend, target: Battle Ox}]
  expect: {B: {life: 8000}}
- title: Of two, you pick which is attacked
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players:
    A:
      field:
        - {card: Evil HERO Malicious Fiend, id: first}
        - {card: Evil HERO Malicious Fiend, id: second}
        - {card: Axe of Despair, position: face_up, equipped_to: second}
    B: {field: [Battle Ox]}
  script: [{by: B, attack: Battle Ox, target: first}, {by: A, choose: [second]}]
  expect: {B: {life: 5200}}

Evil HERO Wild Cyclone:
- title: Dark Fusion makes it
  rules: ygo-2010
  players: {A: {hand: [Dark Fusion, Elemental HERO Avian, Elemental HERO Wildheart], extra: [Evil HERO Wild Cyclone]}}
  script: [{by: A, activate: Dark Fusion}]
  expect: {A: {field: [Evil HERO Wild Cyclone]}}
- title: Polymerization does not
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Elemental HERO Avian, Elemental HERO Wildheart], extra: [Evil HERO Wild Cyclone]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: They cannot answer its attack, and its damage destroys their Set cards
  rules: ygo-2010
  players: {A: {field: [Evil HERO Wild Cyclone]}, B: {field: [Mirror Force, {card: Forest, position: face_up}]}}
  script: [{by: A, attack: Evil HERO Wild Cyclone}, {by: B, activate: Mirror Force}]
  expect: {B: {field: [Forest], life: 6100}, illegal: 2}
- title: They can answer another's
  rules: ygo-2010
  players: {A: {field: [Evil HERO Wild Cyclone, Feral Imp]}, B: {field: [Mirror Force]}}
  script: [{by: A, attack: Feral Imp}, {by: B, activate: Mirror Force}]
  expect: {A: {field: []}}
