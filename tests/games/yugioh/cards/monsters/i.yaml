I:P Masquerena:
- title: She Link Summons in the opponent's Main Phase, and their effects cannot destroy that monster
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: "I:P Masquerena", choose: ["I:P Masquerena", Feral Imp]}]
  expect: {B: {field: [Knightmare Phoenix], graveyard: ["I:P Masquerena", Feral Imp]}}
- title: She is made of two monsters
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Gemini Elf], extra: ["I:P Masquerena"]}}
  script: [{by: A, special_summon: "I:P Masquerena"}]
  expect: {A: {field: ["I:P Masquerena"]}}
- title: A Link Monster is no material for her
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Link Spider], extra: ["I:P Masquerena"]}}
  script: [{by: A, special_summon: "I:P Masquerena"}]
  expect: {illegal: 1}
- title: Not in your own turn
  rules: ygo-modern
  players: {A: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix]}}
  script: [{by: A, activate: "I:P Masquerena"}]
  expect: {illegal: 1}
- title: Not in the Battle Phase
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix]}}
  script:
  - {by: A, attack: Gemini Elf, target: "I:P Masquerena"}
  - {by: B, activate: "I:P Masquerena", at: attack_response}
  expect: {illegal: 2}
- title: She must be among the materials
  rules: ygo-modern
  players: {B: {field: ["I:P Masquerena", Feral Imp], extra: [Link Spider]}}
  script: [{by: B, activate: "I:P Masquerena"}]
  expect: {illegal: 1}
- title: She uses that effect once a turn
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: "I:P Masquerena"}
  - {by: B, activate: "I:P Masquerena", link: 3}
  expect: {illegal: 3}
- title: Your own effect still destroys that monster
  rules: ygo-modern
  players: {A: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix], hand: [Dark Hole]}}
  script:
  - {by: A, special_summon: Knightmare Phoenix, choose: ["I:P Masquerena", Feral Imp]}
  - {by: A, activate: Dark Hole}
  expect: {A: {field: []}}
- title: From the Graveyard she protects no other Link Monster
  rules: ygo-modern
  players:
    A: {field: [Feral Imp], graveyard: ["I:P Masquerena"], extra: [Link Spider]}
    B: {field: [Torrential Tribute]}
  script: [{by: A, special_summon: Link Spider}, {by: B, activate: Torrential Tribute}]
  expect: {A: {field: []}}
- title: She protects even if she is banished as material
  rules: ygo-modern
  players:
    A: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix]}
    B: {field: [Torrential Tribute, Banisher of the Light]}
  script:
  - {by: A, special_summon: Knightmare Phoenix, choose: ["I:P Masquerena", Feral Imp]}
  - {by: B, activate: Torrential Tribute}
  expect: {A: {field: [Knightmare Phoenix], banished: ["I:P Masquerena", Feral Imp]}}
- title: Skill Drain does not stop the protection
  rules: ygo-modern
  players:
    A: {field: ["I:P Masquerena", Feral Imp], extra: [Knightmare Phoenix]}
    B: {field: [Torrential Tribute, {card: Skill Drain, position: face_up}]}
  script:
  - {by: A, special_summon: Knightmare Phoenix, choose: ["I:P Masquerena", Feral Imp]}
  - {by: B, activate: Torrential Tribute}
  expect: {A: {field: [Knightmare Phoenix]}}
- title: Used by the other player, she protects against her owner
  rules: ygo-modern
  players:
    A: {field: [{card: "I:P Masquerena", owner: B}, Feral Imp], extra: [Knightmare Phoenix]}
    B: {field: [Torrential Tribute]}
  script:
  - {by: A, special_summon: Knightmare Phoenix, choose: ["I:P Masquerena", Feral Imp]}
  - {by: B, activate: Torrential Tribute}
  expect: {A: {field: [Knightmare Phoenix]}}

Ice Master:
- title: It comes for two WATER monsters, and shatters what it has iced
  rules: ygo-2010
  players: {A: {field: [7 Colored Fish, 7 Colored Fish], hand: [Ice Master]}, B: {field: [Battle Ox, Gemini Elf]}}
  script:
    - {by: A, special_summon: Ice Master}
    - {by: A, activate: Ice Master, choose: [Battle Ox], effect: 1}
    - {by: A, activate: Ice Master}
  expect: {A: {field: [], graveyard: [7 Colored Fish, 7 Colored Fish, Ice Master]}, B: {field: [Gemini Elf]}}
- title: It places one counter a turn, and needs one to Tribute itself for
  rules: ygo-2010
  players: {A: {field: [Ice Master]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Ice Master, choose: [Ice Master], effect: 1}, {by: A, activate: Ice Master}]
  expect: {illegal: 2}

Ice Queen:
- title: It counts itself among the three Spellcasters
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ice Queen], hand: [Dark Hole], graveyard: [Gemini Elf, Mystical Elf, Pot of Greed]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Ice Queen, choose: [Pot of Greed]}]
  expect: {A: {hand: [Pot of Greed]}}
- title: Two Spellcasters are too few
  rules: ygo-2010
  players: {A: {field: [Ice Queen], hand: [Dark Hole], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Ice Queen}]
  expect: {illegal: 2}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Ice Queen]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Ido the Supreme Magical Force:
- title: It returns in the next turn, clears your field, and Bottomless Trap Hole may answer
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Ido the Supreme Magical Force, Battle Ox], hand: [Tribute to The Doomed, Feral Imp]}
    B: {field: [Bottomless Trap Hole], deck: [Battle Ox]}
  script:
    - {by: A, activate: Tribute to The Doomed, choose: [Ido the Supreme Magical Force]}
    - {by: B, activate: Bottomless Trap Hole, turn: 4, at: standby_phase}
  expect:
    A: {field: [], banished: [Ido the Supreme Magical Force], graveyard: [Battle Ox, Feral Imp, Tribute to The Doomed]}
- title: It does not return if it was already buried
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Ido the Supreme Magical Force]}}
  expect: {A: {field: []}}
- title: You cannot Summon
  rules: ygo-2010
  players: {A: {field: [Ido the Supreme Magical Force], hand: [Battle Ox]}}
  script: [{by: A, summon: Battle Ox}]
  expect: {illegal: 1}
- title: You may Set
  rules: ygo-2010
  players: {A: {field: [Ido the Supreme Magical Force], hand: [Battle Ox]}}
  script: [{by: A, set: Battle Ox}]
  expect: {A: {field: [Ido the Supreme Magical Force, {card: Battle Ox, position: set}]}}
- title: Today you may not Set
  rules: ygo-modern
  players: {A: {field: [Ido the Supreme Magical Force], hand: [Battle Ox]}}
  script: [{by: A, set: Battle Ox}]
  expect: {illegal: 1}
- title: Today it returns as well
  rules: ygo-modern
  players: {A: {field: [Ido the Supreme Magical Force], hand: [Dark Hole]}, B: {deck: [Battle Ox]}}
  script: [{by: A, activate: Dark Hole}, {by: B, pass: true, turn: 4, at: main_phase_1}]
  expect: {A: {field: [Ido the Supreme Magical Force]}}
- title: A second one that comes to your side is destroyed
  rules: ygo-2010
  players:
    A: {field: [Ido the Supreme Magical Force], hand: [Change of Heart]}
    B: {field: [Ido the Supreme Magical Force]}
  script: [{by: A, activate: Change of Heart}]
  expect: {A: {field: [Ido the Supreme Magical Force]}, B: {field: [], graveyard: [Ido the Supreme Magical Force]}}

Il Blud:
- title: In the Graveyard it is a Normal Monster
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [Il Blud, Battle Ox]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [Il Blud, Battle Ox]}}
- title: It revives from either Graveyard, and takes its Zombie along
  rules: ygo-2010
  players: {A: {field: [Il Blud], hand: [Tribute to The Doomed, Battle Ox]}, B: {graveyard: [Dragon Zombie]}}
  script:
    - {by: A, summon: Il Blud}
    - {by: A, activate: Il Blud}
    - {by: A, activate: Tribute to The Doomed, choose: [Il Blud]}
  expect: {A: {field: []}, B: {graveyard: [Dragon Zombie]}}
- title: It revives once a turn
  rules: ygo-2010
  players: {A: {field: [Il Blud], graveyard: [Dragon Zombie, Skull Servant]}}
  script: [{by: A, summon: Il Blud}, {by: A, activate: Il Blud, choose: [Dragon Zombie]}, {by: A, activate: Il Blud}]
  expect: {illegal: 3}
- title: It needs its second Summon
  rules: ygo-2010
  players: {A: {field: [Il Blud], graveyard: [Dragon Zombie]}}
  script: [{by: A, activate: Il Blud}]
  expect: {illegal: 1}
- title: Under Skill Drain its Zombie stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Il Blud, Skill Drain], hand: [Tribute to The Doomed, Battle Ox], graveyard: [Dragon Zombie]}}
  script:
    - {by: A, summon: Il Blud}
    - {by: A, activate: Il Blud}
    - {by: A, activate: Skill Drain, link: 1}
    - {by: A, activate: Tribute to The Doomed, choose: [Il Blud], link: 1}
  expect: {A: {field: [Dragon Zombie, Skill Drain]}}

Immortal Ruler:
- title: It is Tributed for Zombie World
  rules: ygo-2010
  players: {A: {field: [Immortal Ruler], graveyard: [Zombie World]}}
  script: [{by: A, activate: Immortal Ruler}]
  expect: {A: {field: [], hand: [Zombie World]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Immortal Ruler]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Imprisoned Queen Archfiend:
- title: Its upkeep is 1000
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Imprisoned Queen Archfiend]}}
  until: main_phase_1
  expect: {A: {life: 7000, field: [Imprisoned Queen Archfiend]}}
- title: With just 1000 LP it is destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {life: 1000, field: [Imprisoned Queen Archfiend]}}
  until: main_phase_1
  expect: {A: {life: 1000, field: []}}
- title: From the Graveyard it strengthens a Fiend in Pandemonium
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Feral Imp, {card: Pandemonium, position: face_up}], graveyard: [Imprisoned Queen Archfiend]}}
  until: main_phase_1
  expect: {A: {field: [{card: Feral Imp, atk: 2300}, Pandemonium]}}
- title: It needs Pandemonium
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Feral Imp], graveyard: [Imprisoned Queen Archfiend]}}
  until: main_phase_1
  expect: {A: {field: [{card: Feral Imp, atk: 1300}]}}
- title: It must stay in the Graveyard
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Feral Imp, {card: Pandemonium, position: face_up}], graveyard: [Imprisoned Queen Archfiend]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Imprisoned Queen Archfiend}, {by: B, activate: D.D. Crow}]
  until: main_phase_1
  expect: {A: {field: [{card: Feral Imp, atk: 1300}, Pandemonium]}}
- title: Pandemonium waives its upkeep
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Imprisoned Queen Archfiend, {card: Pandemonium, position: face_up}]}}
  until: main_phase_1
  expect: {A: {life: 8000}}

Inaba White Rabbit:
- title: It attacks past a monster, and goes home
  rules: ygo-2005
  players: {A: {hand: [Inaba White Rabbit]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Inaba White Rabbit}, {by: A, attack: Inaba White Rabbit}]
  until: next_turn
  expect: {A: {hand: [Inaba White Rabbit]}, B: {life: 7300}}
- title: It cannot attack a monster
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Inaba White Rabbit]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Inaba White Rabbit, target: Feral Imp}]
  expect: {illegal: 1}
- title: Except the wearer of Ring of Magnetism
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [Inaba White Rabbit]}
    B: {field: [Hoshiningen, {card: Ring of Magnetism, equipped_to: Hoshiningen}]}
  script: [{by: A, attack: Inaba White Rabbit, target: Hoshiningen}]
  expect: {B: {life: 7800}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Inaba White Rabbit]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Indomitable Fighter Lei Lei:
- title: After attacking it stays down through your next turn
  rules: ygo-2010
  players: {A: {field: [Indomitable Fighter Lei Lei], deck: [Battle Ox]}, B: {deck: [Battle Ox]}}
  script: [{by: A, attack: Indomitable Fighter Lei Lei}, {by: A, change_position: Indomitable Fighter Lei Lei, turn: 5}]
  expect: {illegal: 2}
- title: It crouches after attacking, and only then
  rules: ygo-2010
  players: {A: {field: [Indomitable Fighter Lei Lei, Indomitable Fighter Lei Lei]}}
  script: [{by: A, attack: Indomitable Fighter Lei Lei}]
  until: main_phase_2
  expect:
    A:
      field:
        - {card: Indomitable Fighter Lei Lei, position: defense}
        - {card: Indomitable Fighter Lei Lei, position: attack}
- title: Being attacked does not tire it
  rules: ygo-2010
  start: {turn: 4, player: B}
  players: {A: {field: [Indomitable Fighter Lei Lei]}, B: {field: [Battle Ox]}}
  script: [{by: B, attack: Battle Ox, target: Indomitable Fighter Lei Lei}]
  until: main_phase_2
  expect: {A: {field: [{card: Indomitable Fighter Lei Lei, position: attack}]}}
- title: It lies down without a chain link
  rules: ygo-2010
  players: {A: {field: [Indomitable Fighter Lei Lei]}}
  script: [{by: A, attack: Indomitable Fighter Lei Lei}]
  until: main_phase_2
  expect: {A: {field: [{card: Indomitable Fighter Lei Lei, position: defense}]}, activations: []}

Infernal Dragon:
- title: Even a negated attack dooms it, and a Tribute brings it back
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Infernal Dragon, Battle Ox]}, B: {field: [Magic Cylinder]}}
  script:
    - {by: A, attack: Infernal Dragon}
    - {by: B, activate: Magic Cylinder}
    - {by: A, activate: Infernal Dragon, at: end_phase, link: 1}
    - {by: A, activate: Infernal Dragon, at: end_phase}
  until: next_turn
  expect: {A: {life: 6000, field: [Infernal Dragon], graveyard: [Battle Ox]}}
- title: Turned face-down after attacking, it is spared even if flipped again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Infernal Dragon, Desert Sunlight], hand: [Book of Moon]}}
  script:
    - {by: A, attack: Infernal Dragon}
    - {by: A, activate: Book of Moon, at: main_phase_2}
    - {by: A, activate: Desert Sunlight, link: 1}
  until: next_turn
  expect: {A: {field: [{card: Infernal Dragon, position: defense}]}}
- title: Skill Drain that has gone by the End Phase does not spare it
  rules: ygo-2010
  players:
    A: {field: [Infernal Dragon], hand: [Mystical Space Typhoon]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, attack: Infernal Dragon}, {by: A, activate: Mystical Space Typhoon, at: main_phase_2}]
  until: next_turn
  expect: {A: {field: []}}

Infernal Flame Emperor:
- title: It destroys a Spell or Trap for each FIRE monster banished
  rules: ygo-2005
  players:
    A: {hand: [Infernal Flame Emperor], field: [Flame Manipulator, Flame Manipulator]}
    B: {field: [Mirror Force, Waboku, Magic Cylinder]}
  script:
  - {by: A, summon: Infernal Flame Emperor}
  - {by: A, activate: Infernal Flame Emperor, choose: [Flame Manipulator, Flame Manipulator, Mirror Force, Magic Cylinder]}
  expect: {A: {banished: [Flame Manipulator, Flame Manipulator]}, B: {field: [Waboku]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Infernal Flame Emperor]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Today the banishing is a cost, which negation does not undo
  rules: ygo-modern
  players:
    A: {field: [Feral Imp, Battle Ox], hand: [Infernal Flame Emperor], graveyard: [UFO Turtle]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, summon: Infernal Flame Emperor}, {by: A, activate: Infernal Flame Emperor, choose: [UFO Turtle]}]
  expect: {A: {banished: [UFO Turtle]}, B: {field: [Skill Drain]}}

Infernal Incinerator:
- title: Its cost takes the hand, and wakes no Goldd
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Summoned Skull, Battle Ox], hand: [Infernal Incinerator, "Goldd, Wu-Lord of Dark World"]}
    B: {field: [Gemini Elf, Feral Imp]}
  script: [{by: A, summon: Infernal Incinerator}]
  expect:
    A:
      field: [{card: Infernal Incinerator, atk: 2700}, Battle Ox]
      hand: []
      graveyard: [Summoned Skull, "Goldd, Wu-Lord of Dark World"]
- title: It needs a card to discard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Summoned Skull], hand: [Infernal Incinerator]}}
  script: [{by: A, set: Infernal Incinerator}]
  expect: {illegal: 1}
- title: Its Tribute needs 2000 ATK
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Infernal Incinerator, Feral Imp]}}
  script: [{by: A, summon: Infernal Incinerator}]
  expect: {illegal: 1}
- title: A lower Level does not waive the Tribute
  rules: ygo-2010
  players: {A: {hand: [Infernal Incinerator, Feral Imp, Battle Ox, Cost Down]}}
  script: [{by: A, activate: Cost Down, choose: [Battle Ox]}, {by: A, summon: Infernal Incinerator}]
  expect: {illegal: 2}

Infernalqueen Archfiend:
- title: She boosts an Archfiend in the opponent's Standby Phase too
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  start: {at: standby_phase}
  players: {B: {field: [Infernalqueen Archfiend]}}
  until: main_phase_1
  expect: {B: {life: 8000, field: [{card: Infernalqueen Archfiend, atk: 1900}]}}
- title: Without the 500 LP she is destroyed
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Infernalqueen Archfiend], life: 400}}
  until: main_phase_1
  expect: {A: {life: 400, graveyard: [Infernalqueen Archfiend]}}
- title: A 5 negates what targets her
  rules: ygo-2005
  chance: [5]
  players: {A: {field: [Ring of Destruction]}, B: {field: [Infernalqueen Archfiend]}}
  script: [{by: A, activate: Ring of Destruction}]
  expect: {B: {field: [Infernalqueen Archfiend]}}
- title: Today the gain lasts through the End Phase, too much for Ring of Destruction
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {life: 2000, field: [Infernalqueen Archfiend]}, B: {field: [Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction, at: end_phase}]
  expect: {illegal: 1}
- title: In 2010 it may end before that
  rules: ygo-2010
  start: {at: standby_phase}
  chance: [1]
  players: {A: {field: [Infernalqueen Archfiend]}, B: {field: [Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction, at: end_phase}]
  expect: {B: {life: 7100}}

Infernity Archfiend:
- title: Drawn to an empty hand, it Summons itself and searches
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {deck: [Infernity Archfiend, Infernity Beast]}}
  script: [{by: A, activate: Infernity Archfiend}, {by: A, activate: Infernity Archfiend}]
  expect: {A: {field: [Infernity Archfiend], hand: [Infernity Beast]}}
- title: It needs an empty hand
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {hand: [Battle Ox], deck: [Infernity Archfiend]}}
  script: [{by: A, activate: Infernity Archfiend}]
  expect: {illegal: 1}
- title: It may be one of several cards drawn, but then cannot search
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {hand: [Pot of Greed], deck: [Infernity Archfiend, Battle Ox, Infernity Beast]}}
  script:
    - {by: A, activate: Pot of Greed}
    - {by: A, activate: Infernity Archfiend}
    - {by: A, activate: Infernity Archfiend}
  expect: {illegal: 3}
- title: Today it must be the only card
  rules: ygo-modern
  players: {A: {hand: [Pot of Greed], deck: [Infernity Archfiend, Battle Ox]}}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Infernity Archfiend}]
  expect: {illegal: 2}
- title: Today it still Summons itself and searches
  rules: ygo-modern
  start: {at: draw_phase}
  players: {A: {deck: [Infernity Archfiend, Infernity Beast]}}
  script: [{by: A, activate: Infernity Archfiend}, {by: A, activate: Infernity Archfiend}]
  expect: {A: {field: [Infernity Archfiend], hand: [Infernity Beast]}}
- title: It cannot be revealed if it is on show
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {deck: [Infernity Archfiend]}, B: {field: [{card: The Eye of Truth, position: face_up}]}}
  script: [{by: A, activate: Infernity Archfiend}]
  expect: {illegal: 1}
- title: Two copies drawn together may both activate
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {hand: [Pot of Greed], deck: [Infernity Archfiend, Infernity Archfiend]}}
  script:
    - {by: A, activate: Pot of Greed}
    - {by: A, activate: Infernity Archfiend}
    - {by: A, activate: Infernity Archfiend, link: 2}
  expect: {A: {field: [Infernity Archfiend, Infernity Archfiend]}}

Infernity Beast:
- title: With no hand, its attack cannot be answered
  rules: ygo-2010
  players: {A: {field: [Infernity Beast]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Infernity Beast}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 2}
- title: With a hand it can
  rules: ygo-2010
  players: {A: {field: [Infernity Beast], hand: [Battle Ox]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Infernity Beast}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: []}}
- title: It bans nothing until it attacks
  rules: ygo-2010
  players: {A: {field: [Infernity Beast]}, B: {field: [Jar of Greed], deck: [Battle Ox]}}
  script: [{by: B, activate: Jar of Greed}]
  expect: {B: {hand: [Battle Ox]}}

Infernity Dwarf:
- title: With no hand your monsters pierce
  rules: ygo-2010
  players: {A: {field: [Infernity Dwarf, Gemini Elf]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {B: {life: 7100}}
- title: With a hand they do not
  rules: ygo-2010
  players:
    A: {field: [Infernity Dwarf, Gemini Elf], hand: [Feral Imp]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {B: {life: 8000}}

Infernity Guardian:
- title: With no hand it survives effects and battle
  rules: ygo-2010
  players:
    A: {field: [Infernity Guardian], hand: [Dark Hole]}
    B: {field: [Call of the Haunted], graveyard: [Gemini Elf]}
  script:
    - {by: A, activate: Dark Hole}
    - {by: B, activate: Call of the Haunted, link: 1}
    - {by: A, attack: Infernity Guardian, target: Gemini Elf}
  expect: {A: {field: [Infernity Guardian], life: 7300}}
- title: With a hand it does not
  rules: ygo-2010
  players: {A: {field: [Infernity Guardian], hand: [Dark Hole, Battle Ox]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: []}}

Infernity Necromancer:
- title: It crouches when Summoned, and revives with no hand
  rules: ygo-2010
  players: {A: {hand: [Infernity Necromancer], graveyard: [Infernity Beast]}}
  script:
    - {by: A, summon: Infernity Necromancer}
    - {by: A, activate: Infernity Necromancer, link: 1}
    - {by: A, activate: Infernity Necromancer, link: 1}
  expect: {A: {field: [{card: Infernity Necromancer, position: defense}, Infernity Beast]}}
- title: It revives once a turn
  rules: ygo-2010
  players: {A: {field: [Infernity Necromancer], graveyard: [Infernity Beast, Infernity Dwarf]}}
  script:
    - {by: A, activate: Infernity Necromancer, choose: [Infernity Beast]}
    - {by: A, activate: Infernity Necromancer}
  expect: {illegal: 2}
- title: It needs an empty hand
  rules: ygo-2010
  players: {A: {field: [Infernity Necromancer], hand: [Battle Ox], graveyard: [Infernity Beast]}}
  script: [{by: A, activate: Infernity Necromancer}]
  expect: {illegal: 1}
- title: Under Skill Drain it has no effect to activate
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Infernity Necromancer, {card: Skill Drain, position: face_up}], graveyard: [Infernity Beast]}}
  script: [{by: A, activate: Infernity Necromancer}]
  expect: {illegal: 1}

Inferno:
- title: It banishes a FIRE monster to come out, and burns for a win
  rules: ygo-2005
  players: {A: {hand: [Inferno], graveyard: [Flame Manipulator]}, B: {field: [{card: Hoshiningen, position: defense}]}}
  script: [{by: A, special_summon: Inferno}, {by: A, attack: Inferno, target: Hoshiningen}]
  expect: {A: {banished: [Flame Manipulator]}, B: {life: 6500}}
- title: Falling with its foe, it burns nothing
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Inferno]}, B: {field: [Des Koala]}}
  script: [{by: A, attack: Inferno, target: Des Koala}]
  expect: {B: {life: 8000, graveyard: [Des Koala]}}
- title: Embodiment of Apophis is no monster in the Graveyard, so it burns nothing
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Inferno, Rush Recklessly]}, B: {field: [Embodiment of Apophis]}}
  script:
  - {by: B, activate: Embodiment of Apophis}
  - {by: A, attack: Inferno, target: Embodiment of Apophis}
  - {by: A, activate: Rush Recklessly, target: Inferno}
  expect: {B: {life: 7800, graveyard: [Embodiment of Apophis]}}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Inferno]}}
  script: [{by: A, summon: Inferno}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Inferno, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Inferno Hammer:
- title: A win turns another monster down
  rules: ygo-2005
  players: {A: {field: [Inferno Hammer]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, attack: Inferno Hammer, target: Feral Imp}, {by: A, activate: Inferno Hammer}]
  expect: {B: {field: [{card: Gemini Elf, position: set}]}}

Infinity Dark:
- title: In the Graveyard it is a Normal Monster
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [Infinity Dark, Battle Ox]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [Infinity Dark, Battle Ox]}}
- title: Awake, its attack turns a monster
  rules: ygo-2010
  players: {A: {field: [Infinity Dark]}, B: {field: [Gemini Elf]}}
  script:
    - {by: A, summon: Infinity Dark}
    - {by: A, attack: Infinity Dark, target: Gemini Elf}
    - {by: A, activate: Infinity Dark}
  expect: {B: {field: [], life: 8000}}
- title: Asleep, it does not
  rules: ygo-2010
  players: {A: {field: [Infinity Dark]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Infinity Dark, target: Gemini Elf}, {by: A, activate: Infinity Dark}]
  expect: {illegal: 2}

Informer Spider:
- title: Sent by an effect, it takes a defender
  rules: ygo-2010
  players:
    A: {field: [Informer Spider], hand: [Tribute to The Doomed, Feral Imp]}
    B: {field: [{card: Battle Ox, position: set}]}
  script: [{by: A, activate: Tribute to The Doomed, choose: [Informer Spider]}]
  expect: {A: {field: [Battle Ox]}}
- title: As a cost it takes nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Informer Spider, Cannon Soldier]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Informer Spider]}]
  expect: {B: {field: [Battle Ox]}}

Injection Fairy Lily:
- title: The Lily of 2005 keeps its gain to the end of the Damage Step
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Injection Fairy Lily, target: Gemini Elf}, {by: A, activate: Injection Fairy Lily}]
  until: damage_step.end
  expect: {A: {life: 6000, field: [{atk: 3400}]}, B: {life: 6500}}
- title: The later Lily has it for damage calculation only
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Injection Fairy Lily, target: Gemini Elf}, {by: A, activate: Injection Fairy Lily}]
  until: damage_step.end
  expect: {A: {life: 6000, field: [{atk: 400}]}, B: {life: 6500}}
- title: It must be in the battle
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Feral Imp, target: Gemini Elf}, {by: A, activate: Injection Fairy Lily}]
  expect: {illegal: 2}
- title: It pays once a battle
  rules: ygo-modern
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, attack: Injection Fairy Lily, target: Gemini Elf}
  - {by: A, activate: Injection Fairy Lily}
  - {by: A, activate: Injection Fairy Lily}
  expect: {illegal: 3}
- title: With exactly 2000 LP she cannot pay
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily], life: 2000}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {illegal: 2}
- title: Mirror Wall halves her before she pays
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [{card: Mirror Wall, position: face_up}]}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {B: {life: 4800}}
- title: Her gain destroys Heart of Clear Water at once
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily, {card: Heart of Clear Water, equipped_to: Injection Fairy Lily}]}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {A: {graveyard: [Heart of Clear Water]}, B: {life: 4600}}
- title: The bow's loss comes off her whole total
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily, {card: Shooting Star Bow - Ceal, equipped_to: Injection Fairy Lily}]}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {B: {life: 5600}}

Inmato:
- title: It answers a Spell that targets another Plant
  rules: ygo-2010
  start: {turn: 4, player: B}
  players:
    A: {field: [Inmato, {card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}], deck: [Battle Ox, Battle Ox]}
    B: {hand: [Book of Moon]}
  script: [{by: B, activate: Book of Moon, choose: [Sprout]}, {by: A, activate: Inmato}]
  expect: {A: {field: [{card: Sprout, position: set}], hand: [Battle Ox, Battle Ox]}}
- title: It does not answer one that targets itself
  rules: ygo-2010
  start: {turn: 4, player: B}
  players:
    A: {field: [Inmato, {card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}], deck: [Battle Ox, Battle Ox]}
    B: {hand: [Book of Moon]}
  script: [{by: B, activate: Book of Moon, choose: [Inmato]}, {by: A, activate: Inmato}]
  expect: {illegal: 2}

Insect Princess:
- title: A Set Insect stands up before damage is calculated
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Insect Princess]}, B: {field: [{card: Neo Bug, position: set}]}}
  script: [{by: A, attack: Insect Princess, target: Neo Bug}]
  expect: {A: {field: [{card: Insect Princess, atk: 2400}]}, B: {life: 7900}}
- title: An Insect that lies down is stood up again
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Neo Bug]}, B: {field: [Insect Princess]}}
  script: [{by: A, change_position: Neo Bug}]
  expect: {A: {field: [{card: Neo Bug, position: attack}]}}
- title: Later her gain waits for the end of the Damage Step
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Insect Princess]}, B: {field: [Basic Insect]}}
  script: [{by: A, attack: Insect Princess, target: Basic Insect}]
  expect:
    A: {field: [{card: Insect Princess, atk: 2400}]}
    activations: [{card: Insect Princess, at: damage_step.end}]

Insect Queen:
- title: She Tributes to attack, and lays an egg for the win
  rules: ygo-2005
  players: {A: {field: [Insect Queen, Celtic Guardian]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Insect Queen, target: Feral Imp}]
  until: next_turn
  expect:
    A:
      field: [{card: Insect Queen, atk: 2600}, {card: Insect Monster Token, position: attack}]
      graveyard: [Celtic Guardian]
- title: Alone she cannot attack
  rules: ygo-2005
  players: {A: {field: [Insect Queen]}}
  script: [{by: A, attack: Insect Queen}]
  expect: {illegal: 1}
- title: With no win she lays nothing
  rules: ygo-2005
  players: {A: {field: [Insect Queen]}}
  until: next_turn
  expect: {A: {field: [Insect Queen]}, activations: []}
- title: Today too a win is needed
  rules: ygo-modern
  players: {A: {field: [Insect Queen]}}
  until: next_turn
  expect: {A: {field: [Insect Queen]}, activations: []}
- title: Two wins are two tokens
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A:
      field:
      - Insect Queen
      - Celtic Guardian
      - Celtic Guardian
      - {card: Twin Swords of Flashing Light - Tryce, equipped_to: Insect Queen}
    B: {field: [Feral Imp, Feral Imp]}
  script:
  - {by: A, attack: Insect Queen, target: Feral Imp, choose: [Celtic Guardian]}
  - {by: A, attack: Insect Queen, target: Feral Imp}
  until: next_turn
  expect:
    A: {field: [Insect Queen, Insect Monster Token, Insect Monster Token, Twin Swords of Flashing Light - Tryce]}
- title: Today she lays one
  rules: ygo-modern
  players: {A: {field: [Insect Queen, Celtic Guardian]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Insect Queen, target: Feral Imp}]
  until: next_turn
  expect: {A: {field: [Insect Queen, Insect Monster Token]}}
- title: Pinch Hopper may use its effect as her Tribute
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Insect Queen, Pinch Hopper], hand: [Neo Bug]}}
  script: [{by: A, attack: Insect Queen}, {by: A, activate: Pinch Hopper}]
  expect: {A: {field: [Insect Queen, Neo Bug]}}

Insect Soldiers of the Sky:
- title: They gain against a WIND monster
  rules: ygo-2005
  players: {A: {field: [Insect Soldiers of the Sky]}, B: {field: [Luster Dragon]}}
  script: [{by: A, attack: Insect Soldiers of the Sky, target: Luster Dragon}]
  expect: {A: {field: [{card: Insect Soldiers of the Sky, atk: 1000}]}, B: {life: 7900}}
- title: Not against another
  rules: ygo-2005
  players: {A: {field: [Insect Soldiers of the Sky]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Insect Soldiers of the Sky, target: Gemini Elf}]
  expect: {A: {life: 7100}}
- title: Not when attacked
  rules: ygo-2005
  players: {A: {field: [Luster Dragon]}, B: {field: [Insect Soldiers of the Sky]}}
  script: [{by: A, attack: Luster Dragon, target: Insect Soldiers of the Sky}]
  expect: {B: {life: 7100}}
- title: Not before the Damage Step
  rules: ygo-2005
  players: {A: {field: [Insect Soldiers of the Sky]}, B: {field: [Luster Dragon, Ring of Destruction]}}
  script:
  - {by: A, attack: Insect Soldiers of the Sky, target: Luster Dragon}
  - {by: B, activate: Ring of Destruction, target: Insect Soldiers of the Sky}
  expect: {A: {life: 7000}}

"Interplanetary Invader \"A\"":
- title: It takes its attacker at the end of the Battle Phase, though it has fallen
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: ["Interplanetary Invader \"A\""]}}
  script: [{by: A, attack: Battle Ox, target: "Interplanetary Invader \"A\""}]
  until: main_phase_2
  expect: {A: {field: []}, B: {field: [Battle Ox], life: 6300}}
- title: In Defense Position it takes nothing
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: "Interplanetary Invader \"A\"", position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: "Interplanetary Invader \"A\""}]
  until: main_phase_2
  expect: {A: {field: [Battle Ox]}}
- title: Destroyed without damage calculation, it takes nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [heads]
  players: {A: {field: ["Sasuke Samurai #4"]}, B: {field: ["Interplanetary Invader \"A\""]}}
  script: [{by: A, attack: "Sasuke Samurai #4", target: "Interplanetary Invader \"A\""}, {by: A, choose: [heads]}]
  until: main_phase_2
  expect: {A: {field: ["Sasuke Samurai #4"]}}
- title: An attacker that has fallen sets nothing off
  rules: ygo-2010
  players: {A: {field: [Sheep Token]}, B: {field: ["Interplanetary Invader \"A\""]}}
  script: [{by: A, attack: Sheep Token, target: "Interplanetary Invader \"A\""}]
  expect: {activations: []}

Invader of Darkness:
- title: The opponent cannot play a Quick-Play Spell
  rules: ygo-2005
  players: {A: {hand: [Book of Moon]}, B: {field: [Invader of Darkness]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {illegal: 1}
- title: One that is already on the chain resolves
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Book of Moon]}, B: {field: [Gemini Elf, Call of the Haunted], graveyard: [Invader of Darkness]}}
  script: [{by: A, activate: Book of Moon}, {by: B, activate: Call of the Haunted}]
  expect: {B: {field: [{card: Gemini Elf, position: set}, Call of the Haunted, Invader of Darkness]}}

Invader of the Throne:
- title: It trades places with a monster
  rules: ygo-2005
  players: {A: {field: [{card: Invader of the Throne, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Invader of the Throne}]
  expect: {A: {field: [Gemini Elf]}, B: {field: [Invader of the Throne]}}
- title: Not in the Battle Phase
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian]}, B: {field: [{card: Invader of the Throne, position: set}]}}
  script: [{by: A, attack: Celtic Guardian, target: Invader of the Throne}]
  expect: {A: {field: [Celtic Guardian]}, activations: []}
- title: Destroyed in answer, it takes nothing
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [{card: Invader of the Throne, position: set}]}, B: {field: [Gemini Elf, Ring of Destruction]}}
  script: [{by: A, flip: Invader of the Throne}, {by: B, activate: Ring of Destruction, target: Invader of the Throne}]
  expect: {B: {field: [Gemini Elf]}}

Invasion of Flames:
- title: Torrential Tribute cannot answer its Summon
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Invasion of Flames]}, B: {field: [Torrential Tribute]}}
  script: [{by: A, summon: Invasion of Flames}, {by: B, activate: Torrential Tribute}]
  expect: {illegal: 2}
- title: Traps work again later in the turn
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Invasion of Flames]}, B: {field: [Mirror Force]}}
  script: [{by: A, summon: Invasion of Flames}, {by: A, attack: Invasion of Flames}, {by: B, activate: Mirror Force}]
  expect: {A: {graveyard: [Invasion of Flames]}}
- title: Solemn Judgment comes before its effect
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Invasion of Flames]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Invasion of Flames}, {by: B, activate: Solemn Judgment}]
  expect: {A: {graveyard: [Invasion of Flames]}}
- title: A Flip Summon may be answered
  rules: ygo-2005
  players: {A: {field: [{card: Invasion of Flames, position: set}]}, B: {field: [Torrential Tribute]}}
  script: [{by: A, flip: Invasion of Flames}, {by: B, activate: Torrential Tribute}]
  expect: {A: {graveyard: [Invasion of Flames]}}

Invitation to a Dark Sleep:
- title: The chosen monster cannot attack
  rules: ygo-2005
  players: {A: {hand: [Invitation to a Dark Sleep], field: [Feral Imp]}, B: {field: [Gemini Elf], deck: [Feral Imp]}}
  script:
  - {by: A, summon: Invitation to a Dark Sleep}
  - {by: B, attack: Gemini Elf, target: Invitation to a Dark Sleep, turn: 4}
  expect: {illegal: 2}
- title: It wakes when this card leaves
  rules: ygo-2005
  players:
    A: {hand: [Invitation to a Dark Sleep], field: [Feral Imp]}
    B: {field: [Gemini Elf], deck: [Smashing Ground]}
  script:
  - {by: A, summon: Invitation to a Dark Sleep}
  - {by: B, activate: Smashing Ground, turn: 4}
  - {by: B, attack: Gemini Elf}
  expect: {A: {life: 6100}}

Invoked Magellanica:
- title: It is Aleister and an EARTH monster
  rules: ygo-modern
  players: {A: {hand: [Polymerization, Aleister the Invoker, Gemini Elf, Feral Imp], extra: [Invoked Magellanica]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Invoked Magellanica], hand: [Feral Imp]}}

Invoked Mechaba:
- title: It is Aleister and a LIGHT monster
  rules: ygo-modern
  players:
    A: {hand: [Polymerization, Aleister the Invoker, Blue-Eyes White Dragon, Feral Imp], extra: [Invoked Mechaba]}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Invoked Mechaba], hand: [Feral Imp]}}
- title: It sends a Spell to negate and banish a Spell
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: [Invoked Mechaba], hand: [Dark Hole, Feral Imp, Jar of Greed]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Invoked Mechaba}]
  expect: {A: {hand: [], banished: [Pot of Greed]}, B: {graveyard: [Dark Hole]}}
- title: It sends a monster against a monster
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {field: [Invoked Mechaba], hand: [Dark Hole, Feral Imp]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Invoked Mechaba}]
  expect: {A: {banished: [Cannon Soldier]}, B: {graveyard: [Feral Imp], life: 8000}}
- title: A scale is a Spell
  rules: ygo-modern
  players: {A: {hand: [Odd-Eyes Pendulum Dragon]}, B: {field: [Invoked Mechaba], hand: [Dark Hole, Feral Imp]}}
  script: [{by: A, activate: Odd-Eyes Pendulum Dragon}, {by: B, activate: Invoked Mechaba}]
  expect: {A: {banished: [Odd-Eyes Pendulum Dragon]}, B: {graveyard: [Dark Hole]}}
- title: Without a card of that kind it cannot answer
  rules: ygo-modern
  players: {A: {field: [Jar of Greed], deck: [Feral Imp]}, B: {field: [Invoked Mechaba], hand: [Dark Hole, Feral Imp]}}
  script: [{by: A, activate: Jar of Greed}, {by: B, activate: Invoked Mechaba}]
  expect: {illegal: 2}
- title: It negates once a turn
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed, Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: [Invoked Mechaba], hand: [Dark Hole, Dark Hole]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Invoked Mechaba}
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Invoked Mechaba}
  expect: {illegal: 4}

Iris, the Earth Mother:
- title: A chain of three draws a card, though a link was negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: ["Iris, the Earth Mother", Jar of Greed], hand: [Sparks], deck: [Battle Ox, Battle Ox]}
    B: {field: [Waboku, Seven Tools of the Bandit]}
  script: [{by: A, activate: Sparks}, {by: A, activate: Jar of Greed}, {by: B, activate: Seven Tools of the Bandit}]
  expect:
    A: {hand: [Battle Ox]}
    activations:
      - {card: Sparks}
      - {card: Jar of Greed}
      - {card: Seven Tools of the Bandit}
      - {card: "Iris, the Earth Mother"}
- title: Two links of one name draw nothing
  rules: ygo-2010
  players: {A: {field: ["Iris, the Earth Mother", Waboku, Waboku], hand: [Sparks], deck: [Battle Ox]}}
  script: [{by: A, activate: Sparks}, {by: A, activate: Waboku}, {by: A, activate: Waboku}]
  expect: {A: {hand: []}}
- title: It must see the chain begin
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Waboku, Call of the Haunted], hand: [Sparks], graveyard: ["Iris, the Earth Mother"], deck: [Battle Ox]}
  script: [{by: A, activate: Sparks}, {by: A, activate: Waboku}, {by: A, activate: Call of the Haunted}]
  expect: {A: {hand: []}}

Iron Blacksmith Kotetsu:
- title: It finds an Equip Spell
  rules: ygo-2005
  players: {A: {field: [{card: Iron Blacksmith Kotetsu, position: set}], deck: [Pot of Greed, Snatch Steal]}}
  script: [{by: A, flip: Iron Blacksmith Kotetsu}]
  expect: {A: {hand: [Snatch Steal]}}

Iron Chain Blaster:
- title: It may send itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Iron Chain Blaster]}}
  script: [{by: A, activate: Iron Chain Blaster}]
  expect: {A: {field: []}, B: {life: 7200}}
- title: It fires once a turn
  rules: ygo-2010
  players: {A: {field: [Iron Chain Blaster, Iron Chain Coil]}}
  script: [{by: A, activate: Iron Chain Blaster, choose: [Iron Chain Coil]}, {by: A, activate: Iron Chain Blaster}]
  expect: {illegal: 2}

Iron Chain Coil:
- title: It gives 300 ATK and DEF
  rules: ygo-2010
  players: {A: {field: [Iron Chain Coil, Iron Chain Blaster]}}
  script: [{by: A, activate: Iron Chain Coil, choose: [Iron Chain Blaster]}]
  expect: {A: {field: [Iron Chain Coil, {card: Iron Chain Blaster, atk: 1400, def: 300}]}}
- title: The gain ends when it turns face-down
  rules: ygo-2010
  players: {A: {field: [Iron Chain Coil, Iron Chain Blaster], hand: [Book of Moon]}}
  script:
    - {by: A, activate: Iron Chain Coil, choose: [Iron Chain Blaster]}
    - {by: A, activate: Book of Moon, choose: [Iron Chain Coil], link: 1}
  expect: {A: {field: [Iron Chain Coil, {card: Iron Chain Blaster, atk: 1100}]}}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Iron Chain Coil]}}
  script: [{by: A, activate: Iron Chain Coil}, {by: A, activate: Iron Chain Coil}]
  expect: {illegal: 2}

Iron Chain Dragon:
- title: Iron Chain Dragon banishes all its kin for 200 ATK each
  rules: ygo-2010
  players:
    A:
      field: [Iron Chain Dragon]
      graveyard: [Iron Chain Dragon, {card: Iron Chain Snake, monster: {atk: 800, def: 1200}}, Feral Imp]
  script: [{by: A, activate: Iron Chain Dragon}]
  expect: {A: {field: [{card: Iron Chain Dragon, atk: 2900}], graveyard: [Feral Imp]}}

Iron Chain Repairman:
- title: A victory burns for 300
  rules: ygo-2010
  players: {A: {field: [Iron Chain Repairman]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Iron Chain Repairman, target: Feral Imp}]
  expect: {B: {life: 7400}}
- title: Having revived, it cannot attack
  rules: ygo-2010
  players: {A: {field: [Iron Chain Repairman], graveyard: [Iron Chain Coil]}}
  script: [{by: A, activate: Iron Chain Repairman}, {by: A, attack: Iron Chain Repairman}]
  expect: {illegal: 2}
- title: It revives once a turn
  rules: ygo-2010
  players: {A: {field: [Iron Chain Repairman], graveyard: [Iron Chain Coil, Iron Chain Coil]}}
  script: [{by: A, activate: Iron Chain Repairman}, {by: A, activate: Iron Chain Repairman}]
  expect: {illegal: 2}
- title: After a negated attack it cannot revive
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Iron Chain Repairman], graveyard: [Iron Chain Coil]}, B: {field: [Magic Cylinder]}}
  script:
    - {by: A, attack: Iron Chain Repairman}
    - {by: B, activate: Magic Cylinder}
    - {by: A, activate: Iron Chain Repairman, at: main_phase_2}
  expect: {illegal: 3}

Iron Chain Snake:
- title: It weakens its host, whose fall mills its Level
  rules: ygo-2010
  players:
    A: {field: [Iron Chain Snake, Battle Ox]}
    B: {field: [Gemini Elf], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Iron Chain Snake}, {by: A, attack: Battle Ox, target: Gemini Elf}]
  expect: {B: {life: 7400, deck: [Feral Imp]}}
- title: Destruction by an effect mills nothing
  rules: ygo-2010
  players:
    A: {field: [Iron Chain Snake], hand: [Smashing Ground]}
    B: {field: [Gemini Elf], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Iron Chain Snake}, {by: A, activate: Smashing Ground}]
  expect:
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    activations: [{card: Iron Chain Snake}, {card: Smashing Ground}]

Izanagi:
- title: It comes for a Spirit, and lets another stay
  rules: ygo-2010
  players: {A: {hand: [Izanagi, Asura Priest, Izanami]}}
  script: [{by: A, special_summon: Izanagi, choose: [Izanami]}, {by: A, summon: Asura Priest}]
  until: next_turn
  expect: {A: {field: [Izanagi, Asura Priest], banished: [Izanami]}}
- title: A Spirit may still return
  rules: ygo-2010
  players: {A: {field: [Izanagi], hand: [Asura Priest]}}
  script: [{by: A, summon: Asura Priest}, {by: A, activate: Asura Priest, at: end_phase}]
  until: next_turn
  expect: {A: {field: [Izanagi], hand: [Asura Priest]}}

Izanami:
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Izanami]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It returns in the End Phase
  rules: ygo-2010
  players: {A: {hand: [Izanami]}}
  script: [{by: A, summon: Izanami}]
  until: next_turn
  expect: {A: {field: [], hand: [Izanami]}}
- title: Summoned, it trades a card for a Spirit
  rules: ygo-2010
  players: {A: {hand: [Izanami, Battle Ox], graveyard: [Asura Priest]}}
  script: [{by: A, summon: Izanami}, {by: A, activate: Izanami}]
  expect: {A: {hand: [Asura Priest], graveyard: [Battle Ox]}}
- title: Flipped, it does the same
  rules: ygo-2010
  players: {A: {field: [{card: Izanami, position: set}], hand: [Battle Ox], graveyard: [Asura Priest]}}
  script: [{by: A, flip: Izanami}, {by: A, activate: Izanami}]
  expect: {A: {hand: [Asura Priest], graveyard: [Battle Ox]}}
