Gaap the Divine Soldier:
- title: Every monster is turned up, with no Flip Effects
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Gaap the Divine Soldier], field: [Feral Imp]}
    B: {field: [{card: Man-Eater Bug, position: set}, {card: Battle Ox, position: defense}]}
  script: [{by: A, summon: Gaap the Divine Soldier}]
  expect:
    A: {field: [Gaap the Divine Soldier]}
    B: {field: [{card: Man-Eater Bug, position: attack}, {card: Battle Ox, position: attack}]}
- title: A monster that is Set is turned up at once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gaap the Divine Soldier], hand: [Feral Imp]}}
  script: [{by: A, set: Feral Imp}]
  expect: {A: {field: [Gaap the Divine Soldier, {card: Feral Imp, position: attack}]}}
- title: Positions cannot be changed
  rules: ygo-2010
  players: {A: {field: [Gaap the Divine Soldier, Feral Imp]}}
  script: [{by: A, change_position: Feral Imp}]
  expect: {illegal: 1}
- title: It shows Fiends for 300 ATK each
  rules: ygo-2010
  players: {A: {field: [Gaap the Divine Soldier], hand: [Feral Imp, Summoned Skull, Battle Ox]}}
  script: [{by: A, activate: Gaap the Divine Soldier, choose: [Feral Imp, Summoned Skull]}]
  expect: {A: {field: [{card: Gaap the Divine Soldier, atk: 2800}]}}
- title: Once a turn
  rules: ygo-2010
  players: {A: {field: [Gaap the Divine Soldier], hand: [Feral Imp]}}
  script: [{by: A, activate: Gaap the Divine Soldier}, {by: A, activate: Gaap the Divine Soldier}]
  expect: {illegal: 2}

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

Gadget Arms:
- title: It takes back a Morphtronic Spell
  rules: ygo-2010
  players: {A: {field: [{card: Gadget Arms, position: set}], graveyard: [Morphtronic Accelerator, Pot of Greed]}}
  script: [{by: A, flip: Gadget Arms}]
  expect: {A: {hand: [Morphtronic Accelerator]}}

Gadget Driver:
- title: In their turn it turns your Morphtronics
  rules: ygo-2010
  start: {player: B}
  players:
    A:
      hand: [Gadget Driver]
      field:
        - {card: Morphtronic Celfon, monster: {atk: 0, def: 0}}
        - {card: Morphtronic Boomboxen, monster: {atk: 0, def: 0}, position: defense}
        - Feral Imp
  script: [{by: A, activate: Gadget Driver, choose: [Morphtronic Celfon, Morphtronic Boomboxen]}]
  expect:
    A:
      graveyard: [Gadget Driver]
      field:
        - {card: Morphtronic Celfon, position: defense}
        - {card: Morphtronic Boomboxen, position: attack}
        - {card: Feral Imp, position: attack}

Gadget Hauler:
- title: Once a turn it gains 800 for each Morphtronic sent from the hand
  rules: ygo-2010
  players:
    A:
      field: [Gadget Hauler]
      hand: [{card: Morphtronic Celfon, monster: {atk: 0, def: 0}}, Morphtronic Celfon, Morphtronic Celfon]
  script:
    - {by: A, activate: Gadget Hauler, choose: [Morphtronic Celfon, Morphtronic Celfon, done]}
    - {by: A, activate: Gadget Hauler}
  expect: {A: {field: [{card: Gadget Hauler, atk: 2900}]}, illegal: 2}
- title: One that is banished instead gives nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gadget Hauler], hand: [{card: Morphtronic Celfon, monster: {atk: 0, def: 0}}]}
    B: {field: [Banisher of the Light]}
  script: [{by: A, activate: Gadget Hauler}]
  expect: {A: {field: [{card: Gadget Hauler, atk: 1300}], banished: [Morphtronic Celfon]}}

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

Gaia Plate the Earth Giant:
- title: Two Rocks are banished for it, and it halves its foe for the calculation
  rules: ygo-2010
  players:
    A: {hand: [Gaia Plate the Earth Giant], graveyard: [Giant Soldier of Stone, Giant Soldier of Stone]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
    - {by: A, special_summon: Gaia Plate the Earth Giant}
    - {by: A, attack: Gaia Plate the Earth Giant, target: Blue-Eyes White Dragon}
  expect: {A: {banished: [Giant Soldier of Stone, Giant Soldier of Stone]}, B: {life: 6700}}
- title: Its foe is whole until then
  rules: ygo-2010
  players: {A: {field: [Gaia Plate the Earth Giant]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Gaia Plate the Earth Giant, target: Blue-Eyes White Dragon}]
  until: damage_step.before_calculation
  expect: {B: {field: [{card: Blue-Eyes White Dragon, atk: 3000}]}}
- title: Its upkeep is a Rock
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Gaia Plate the Earth Giant], graveyard: [Giant Soldier of Stone]}}
  script: [{by: A, choose: [yes]}]
  expect: {A: {field: [Gaia Plate the Earth Giant], banished: [Giant Soldier of Stone]}}
- title: Without one it is sent away
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Gaia Plate the Earth Giant]}}
  expect: {A: {graveyard: [Gaia Plate the Earth Giant]}}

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

Gale Dogra:
- title: What it sends for 3000 LP cannot be revived
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gale Dogra, Call of the Haunted], extra: ["Gaia Knight, the Force of Earth"]}}
  script: [{by: A, activate: Gale Dogra}, {by: A, activate: Call of the Haunted, at: battle_phase}]
  expect: {A: {life: 5000, graveyard: ["Gaia Knight, the Force of Earth"]}, illegal: 2}

Gale Lizard:
- title: It returns an opposing monster
  rules: ygo-2005
  players: {A: {field: [{card: Gale Lizard, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Gale Lizard}]
  expect: {B: {hand: [Gemini Elf]}}

Gallis the Star Beast:
- title: A monster on top deals 200 a Level and lets it out
  rules: ygo-2010
  players: {A: {hand: [Gallis the Star Beast], deck: [Summoned Skull]}}
  script: [{by: A, activate: Gallis the Star Beast}]
  expect: {A: {field: [Gallis the Star Beast]}, B: {life: 6800}}
- title: Anything else destroys it
  rules: ygo-2010
  players: {A: {hand: [Gallis the Star Beast], deck: [Pot of Greed]}}
  script: [{by: A, activate: Gallis the Star Beast}]
  expect: {A: {graveyard: [Gallis the Star Beast, Pot of Greed]}, B: {life: 8000}}
- title: Banishing the top card changes nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Gallis the Star Beast], deck: [Summoned Skull]}, B: {field: [Banisher of the Light]}}
  script: [{by: A, activate: Gallis the Star Beast}]
  expect: {A: {field: [Gallis the Star Beast]}, B: {life: 6800}}
- title: It comes out though the damage is stopped
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Gallis the Star Beast], deck: [Summoned Skull]}, B: {field: [Des Wombat]}}
  script: [{by: A, activate: Gallis the Star Beast}]
  expect: {A: {field: [Gallis the Star Beast]}, B: {life: 8000}}
- title: It cannot be used while Special Summons are barred
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Gallis the Star Beast], deck: [Summoned Skull]}, B: {field: [Jowgen the Spiritualist]}}
  script: [{by: A, activate: Gallis the Star Beast}]
  expect: {illegal: 1}

Gambler of Legend:
- title: Three heads destroy their monsters, once a turn
  rules: ygo-2010
  chance: [heads, heads, heads]
  players: {A: {field: [Gambler of Legend]}, B: {field: [Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Gambler of Legend}, {by: A, activate: Gambler of Legend, at: main_phase_1}]
  expect: {B: {field: []}, illegal: 2}
- title: Two heads take a card from their hand
  rules: ygo-2010
  chance: [heads, heads, tails]
  players: {A: {field: [Gambler of Legend]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Gambler of Legend}]
  expect: {B: {graveyard: [Feral Imp]}}
- title: One head destroys a card of yours
  rules: ygo-2010
  chance: [heads, tails, tails]
  players: {A: {field: [Gambler of Legend, Jar of Greed]}}
  script: [{by: A, activate: Gambler of Legend, choose: [Jar of Greed]}]
  expect: {A: {field: [Gambler of Legend]}}
- title: No heads cost your hand
  rules: ygo-2010
  chance: [tails, tails, tails]
  players: {A: {field: [Gambler of Legend], hand: [Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Gambler of Legend}]
  expect: {A: {hand: []}}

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

Gandora the Dragon of Destruction:
- title: It cannot be activated while nothing can be banished
  rules: ygo-2010
  players: {A: {field: [Gandora the Dragon of Destruction]}, B: {field: [{card: Imperial Iron Wall, position: face_up}]}}
  script: [{by: A, activate: Gandora the Dragon of Destruction}]
  expect: {illegal: 1}
- title: For half your LP it banishes all else and gains 300 for each, tokens too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gandora the Dragon of Destruction, Jar of Greed]}, B: {field: [Feral Imp, Sheep Token]}}
  script: [{by: A, activate: Gandora the Dragon of Destruction}]
  expect:
    A: {life: 4000, field: [{card: Gandora the Dragon of Destruction, atk: 900}], banished: [Jar of Greed]}
    B: {banished: [Feral Imp]}
- title: It is sent away in the turn of its Summon
  rules: ygo-2010
  players: {A: {hand: [Gandora the Dragon of Destruction], field: [Feral Imp, Battle Ox]}}
  script: [{by: A, summon: Gandora the Dragon of Destruction}]
  until: next_turn
  expect: {A: {graveyard: [Gandora the Dragon of Destruction, Feral Imp, Battle Ox]}}
- title: It stays in a later one
  rules: ygo-2010
  players: {A: {field: [Gandora the Dragon of Destruction]}}
  until: next_turn
  expect: {A: {field: [Gandora the Dragon of Destruction]}}
- title: It cannot activate while nothing can be banished
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Gandora the Dragon of Destruction]}, B: {field: [Feral Imp], hand: [Artifact Lancea]}}
  script: [{by: B, activate: Artifact Lancea}, {by: A, activate: Gandora the Dragon of Destruction}]
  expect: {illegal: 2}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Gandora the Dragon of Destruction]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Garlandolf, King of Destruction:
- title: Its Ritual Summon destroys your monsters too, for 100 ATK each
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: ["Garlandolf, King of Destruction", Contract with the Abyss, Dark Magician], field: [Feral Imp]}
    B: {field: [Blue-Eyes White Dragon, Labyrinth Wall, {card: Battle Ox, position: set}]}
  script: [{by: A, activate: Contract with the Abyss, choose: [Dark Magician]}]
  expect: {A: {field: [{card: "Garlandolf, King of Destruction", atk: 2700}]}, B: {field: [Labyrinth Wall, Battle Ox]}}
- title: Turned face-down, it destroys nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: ["Garlandolf, King of Destruction", Contract with the Abyss, Dark Magician]}
    B: {field: [Skull Servant, Book of Moon]}
  script:
    - {by: A, activate: Contract with the Abyss}
    - {by: B, activate: Book of Moon, target: "Garlandolf, King of Destruction"}
  expect: {B: {field: [Skull Servant]}}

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

Gauntlet Warrior:
- title: It is Tributed to give your Warriors 500 until each has battled
  rules: ygo-2010
  players: {A: {field: [Gauntlet Warrior, Celtic Guardian, Elemental HERO Wildheart, Feral Imp]}}
  script: [{by: A, activate: Gauntlet Warrior}, {by: A, attack: Celtic Guardian}]
  expect:
    A:
      field:
        - {card: Celtic Guardian, atk: 1400}
        - {card: Elemental HERO Wildheart, atk: 2000, def: 2100}
        - {card: Feral Imp, atk: 1300}
    B: {life: 6100}
