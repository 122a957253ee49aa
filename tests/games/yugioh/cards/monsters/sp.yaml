Spear Cretin:
- title: Each player revives a monster, in attack or face-down
  rules: ygo-2005
  players:
    A: {field: [Battle Ox], graveyard: [Gemini Elf]}
    B: {field: [{card: Spear Cretin, position: set}], graveyard: [Feral Imp]}
  script: [{by: A, attack: Battle Ox, target: Spear Cretin}, {by: B, activate: Spear Cretin, choose: [set]}]
  expect:
    A: {field: [Battle Ox, {card: Gemini Elf, position: attack}]}
    B: {field: [{card: Feral Imp, position: set}]}
- title: Its player may decline
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Battle Ox], graveyard: [Gemini Elf]}
    B: {field: [{card: Spear Cretin, position: set}], graveyard: [Feral Imp]}
  script: [{by: A, attack: Battle Ox, target: Spear Cretin}]
  expect: {A: {field: [Battle Ox]}, B: {field: []}}
- title: Today they may not
  rules: ygo-modern
  players:
    A: {field: [Battle Ox], graveyard: [Gemini Elf]}
    B: {field: [{card: Spear Cretin, position: set}], graveyard: [Feral Imp]}
  script: [{by: A, attack: Battle Ox, target: Spear Cretin}]
  expect: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [Feral Imp]}}
- title: Flipped under Skill Drain, it does nothing later
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Spear Cretin, position: set}, {card: Skill Drain, position: face_up}]
      hand: [Summoned Skull]
      graveyard: [Battle Ox]
    B: {graveyard: [Feral Imp]}
  script: [{by: A, flip: Spear Cretin}, {by: A, summon: Summoned Skull}, {by: A, activate: Spear Cretin}]
  expect: {illegal: 3}
- title: Blade Knight silences it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Blade Knight], graveyard: [Gemini Elf]}
    B: {field: [{card: Spear Cretin, position: set}], graveyard: [Feral Imp]}
  script: [{by: A, attack: Blade Knight, target: Spear Cretin}, {by: B, activate: Spear Cretin}]
  expect: {illegal: 2}
- title: A target banished in the chain is lost to that player alone
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Spear Cretin, position: set}], hand: [Summoned Skull], graveyard: [Battle Ox]}
    B: {graveyard: [Feral Imp], hand: [D.D. Crow]}
  script:
  - {by: A, flip: Spear Cretin}
  - {by: A, summon: Summoned Skull}
  - {by: A, activate: Spear Cretin}
  - {by: B, activate: D.D. Crow, choose: [Battle Ox]}
  expect: {A: {field: [Summoned Skull]}, B: {field: [Feral Imp]}}
- title: Never flipped, it does nothing
  rules: ygo-2005
  players:
    A: {field: [{card: Spear Cretin, position: set}], hand: [Summoned Skull], graveyard: [Battle Ox]}
    B: {graveyard: [Feral Imp]}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Spear Cretin}]
  expect: {illegal: 2}
- title: It cannot pick itself, or a monster that fell with it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Spear Cretin, position: set}, Battle Ox, Torrential Tribute]}
    B: {graveyard: [Feral Imp]}
  script: [{by: A, flip: Spear Cretin}, {by: A, activate: Torrential Tribute}, {by: A, activate: Spear Cretin}]
  expect: {A: {field: []}, B: {field: [Feral Imp]}}
- title: The End of Anubis matters only when it reaches the Graveyard
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Spear Cretin, position: set}], hand: [Smashing Ground, Summoned Skull], graveyard: [Battle Ox]}
    B: {field: [The End of Anubis]}
  script:
  - {by: A, flip: Spear Cretin}
  - {by: A, activate: Smashing Ground}
  - {by: A, summon: Summoned Skull}
  - {by: A, activate: Spear Cretin}
  expect: {A: {field: [Summoned Skull, Battle Ox]}, B: {field: [The End of Anubis]}}

Spear Dragon:
- title: Waboku does not spare it the change to defense
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Spear Dragon]}, B: {field: [Waboku]}}
  script: [{by: A, attack: Spear Dragon}, {by: B, activate: Waboku}]
  expect: {A: {field: [{card: Spear Dragon, position: defense}]}, B: {life: 8000}}
- title: A negated attack leaves it in Attack Position
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Spear Dragon]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Spear Dragon}, {by: B, activate: Magic Cylinder}]
  expect: {A: {field: [{card: Spear Dragon, position: attack}]}}
- title: Divine Wrath cannot answer its change of position
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Spear Dragon]}, B: {field: [Divine Wrath], hand: [Feral Imp]}}
  script: [{by: A, attack: Spear Dragon}, {by: B, activate: Divine Wrath}]
  expect: {illegal: 2}

Spell Canceller:
- title: No Spell can be played
  rules: ygo-2005
  players: {A: {field: [Spell Canceller], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Pot of Greed}]
  expect: {illegal: 1}
- title: A face-up Spell cannot use its effect
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [{card: Wave-Motion Cannon, position: face_up}, Call of the Haunted], graveyard: [Spell Canceller]}
  script: [{by: A, activate: Call of the Haunted, at: main_phase_1}, {by: A, activate: Wave-Motion Cannon}]
  expect: {illegal: 2}
- title: Revived in the chain, it negates the Spell below
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: [Call of the Haunted], graveyard: [Spell Canceller]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Call of the Haunted}]
  expect: {A: {hand: []}}
- title: It outlives the Premature Burial that brought it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Spell Canceller]}, B: {field: [Dust Tornado]}}
  script: [{by: A, activate: Premature Burial}, {by: A, attack: Spell Canceller}, {by: B, activate: Dust Tornado}]
  expect: {A: {field: [Spell Canceller], graveyard: [Premature Burial]}}
- title: A Last Will that has resolved still works
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Last Will, Spell Canceller], field: [Feral Imp], deck: [Celtic Guardian]}}
  script: [{by: A, activate: Last Will}, {by: A, summon: Spell Canceller, choose: [yes]}]
  expect: {A: {field: [Spell Canceller, Celtic Guardian]}}
- title: Spiritualism can be played in spite of it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Spiritualism]}, B: {field: [Spell Canceller, Mirror Force]}}
  script: [{by: A, activate: Spiritualism}]
  expect: {B: {hand: [Mirror Force]}}

Sphinx Teleia:
- title: Without the Pyramid it cannot Summon itself
  rules: ygo-2005
  players: {A: {hand: [Sphinx Teleia]}}
  script: [{by: A, special_summon: Sphinx Teleia}]
  expect: {illegal: 1}
- title: It cannot attack in the turn of its Tribute Summon
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Sphinx Teleia]}}
  script: [{by: A, summon: Sphinx Teleia}, {by: A, attack: Sphinx Teleia}]
  expect: {illegal: 2}
- title: A defender that it destroys costs half its DEF
  rules: ygo-2005
  players: {A: {field: [Sphinx Teleia]}, B: {field: [{card: Mystical Elf, position: set}]}}
  script: [{by: A, attack: Sphinx Teleia, target: Mystical Elf}]
  expect: {B: {life: 7000}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Sphinx Teleia]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Beside the Pyramid it comes for 500, and cannot attack yet
  rules: ygo-2005
  players: {A: {hand: [Sphinx Teleia]}, B: {field: [{card: Pyramid of Light, position: face_up}]}}
  script: [{by: A, special_summon: Sphinx Teleia}, {by: A, attack: Sphinx Teleia}]
  expect: {illegal: 2, A: {life: 7500, field: [Sphinx Teleia]}}

Spirit Caller:
- title: It revives a small Normal Monster
  rules: ygo-2005
  players: {A: {field: [{card: Spirit Caller, position: set}], graveyard: [Giant Soldier of Stone, Battle Ox, Sangan]}}
  script: [{by: A, flip: Spirit Caller}, {by: A, activate: Spirit Caller}]
  expect: {A: {field: [Spirit Caller, Giant Soldier of Stone]}}

Spirit of Flames:
- title: It comes for a FIRE monster, and is stronger only in its Battle Phase
  rules: ygo-2005
  players: {A: {hand: [Spirit of Flames], graveyard: ["Darkfire Soldier #1", Feral Imp]}}
  script: [{by: A, special_summon: Spirit of Flames}, {by: A, attack: Spirit of Flames}]
  until: end_phase
  expect: {A: {banished: ["Darkfire Soldier #1"], field: [{card: Spirit of Flames, atk: 1700}]}, B: {life: 6000}}
- title: It gains nothing in the opponent's
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Spirit of Flames]}}
  script: [{by: A, attack: Gemini Elf, target: Spirit of Flames}]
  expect: {B: {life: 7800}}
- title: It has no Normal Summon
  rules: ygo-2005
  players: {A: {hand: [Spirit of Flames]}}
  script: [{by: A, summon: Spirit of Flames}]
  expect: {illegal: 1}
- title: A discarded one cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Spirit of Flames, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Spirit of the Breeze:
- title: Only the one in Attack Position gains Life Points
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Spirit of the Breeze, {card: Spirit of the Breeze, position: defense}]}}
  until: main_phase_1
  expect: {A: {life: 9000}}

Spirit of the Pharaoh:
- title: Even after a proper Summon it cannot be revived
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Spirit of the Pharaoh]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It has no Tribute Summon
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [Spirit of the Pharaoh]}}
  script: [{by: A, summon: Spirit of the Pharaoh}]
  expect: {illegal: 1}
- title: Its Zombies are targets, so one banished in the chain stays away
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {player: B}
  players:
    A:
      field:
      - {card: The First Sarcophagus, position: face_up}
      - {card: The Second Sarcophagus, position: face_up}
      - {card: The Third Sarcophagus, position: face_up}
      hand: [Spirit of the Pharaoh]
      graveyard: [Skull Servant, Skull Servant]
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, activate: The First Sarcophagus}
  - {by: A, activate: Spirit of the Pharaoh, choose: [Skull Servant, Skull Servant]}
  - {by: B, activate: D.D. Crow, choose: [Skull Servant]}
  expect: {A: {field: [Spirit of the Pharaoh, Skull Servant]}}

Spirit of the Pot of Greed:
- title: It starts a chain of its own after the opponent's Pot of Greed
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Spirit of the Pot of Greed]}
  script: [{by: A, activate: Pot of Greed, choose: [yes]}]
  expect:
    A: {hand: [Feral Imp, Feral Imp, Feral Imp]}
    activations: [{card: Pot of Greed}, {card: Spirit of the Pot of Greed, link: 1}]
- title: Book of Moon in answer to it costs the extra card
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Spirit of the Pot of Greed], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Book of Moon]}
  script:
  - {by: A, activate: Pot of Greed, choose: [yes]}
  - {by: A, activate: Spirit of the Pot of Greed}
  - {by: B, activate: Book of Moon}
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: A Pot of Greed whose effect is negated still gives the one card
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [Spirit of the Pot of Greed, Silent Swordsman LV7]
      hand: [Pot of Greed]
      deck: [Feral Imp, Feral Imp, Feral Imp]
  script: [{by: A, activate: Pot of Greed, choose: [yes]}]
  expect: {A: {hand: [Feral Imp]}}

Spirit Reaper:
- title: Magic Cylinder resolves in full before it destroys itself
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Spirit Reaper]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Spirit Reaper}, {by: B, activate: Magic Cylinder}]
  expect: {A: {life: 7700, graveyard: [Spirit Reaper]}}
- title: Book of Moon does not destroy it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Spirit Reaper], hand: [Book of Moon]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {A: {field: [{card: Spirit Reaper, position: set}]}}
- title: A Spell whose activation is negated does not destroy it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Spirit Reaper], hand: [Rush Recklessly]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Rush Recklessly}, {by: B, activate: Solemn Judgment}]
  expect: {A: {field: [Spirit Reaper]}}
- title: Call of the Haunted brings it back only to lose it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Spirit Reaper]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {graveyard: [Spirit Reaper, Call of the Haunted]}}
- title: Rush Recklessly in the Damage Step destroys it after the calculation
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Spirit Reaper], hand: [Rush Recklessly]}, B: {field: [Mystical Elf]}}
  script:
  - {by: A, attack: Spirit Reaper, target: Mystical Elf}
  - {by: A, activate: Rush Recklessly, choose: [Spirit Reaper], at: calculation}
  expect: {B: {life: 7800, graveyard: [Mystical Elf]}, A: {graveyard: [Spirit Reaper, Rush Recklessly]}}
- title: Skill Drain lets it wear an Equip Spell until Skill Drain goes
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Skill Drain, position: face_up}], hand: [Snatch Steal, Mystical Space Typhoon]}
    B: {field: [Spirit Reaper]}
  script:
  - {by: A, activate: Snatch Steal}
  - {by: A, attack: Spirit Reaper}
  - {by: A, activate: Mystical Space Typhoon, choose: [Skill Drain], at: main_phase_2}
  expect: {B: {life: 7700, graveyard: [Spirit Reaper]}}
- title: Snatch Steal destroyed in the chain leaves it alive
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Spirit Reaper, Mystical Space Typhoon]}}
  script: [{by: A, activate: Snatch Steal}, {by: B, activate: Mystical Space Typhoon, choose: [Snatch Steal]}]
  expect: {B: {field: [Spirit Reaper]}}
- title: A Spell whose effect alone is negated still destroys it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV7], hand: [Book of Moon]}, B: {field: [Spirit Reaper]}}
  script: [{by: A, activate: Book of Moon, choose: [Spirit Reaper]}]
  expect: {B: {graveyard: [Spirit Reaper]}}
- title: Book of Taiyou does not destroy it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Book of Taiyou]}, B: {field: [{card: Spirit Reaper, position: set}]}}
  script: [{by: A, activate: Book of Taiyou}]
  expect: {B: {field: [{card: Spirit Reaper, position: attack}]}}
- title: Soul Exchange destroys it before it can be Tributed
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange, Summoned Skull]}, B: {field: [Spirit Reaper]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, summon: Summoned Skull}]
  expect: {illegal: 2, B: {graveyard: [Spirit Reaper]}}

Spirit Ryu:
- title: It feeds on one Dragon in each of several chains, until the Battle Phase ends
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Spirit Ryu], hand: [Luster Dragon, Luster Dragon]}}
  script: [{by: A, attack: Spirit Ryu}, {by: A, activate: Spirit Ryu}, {by: A, activate: Spirit Ryu}]
  until: end_phase
  expect:
    B: {life: 5000}
    A: {field: [{card: Spirit Ryu, atk: 1000}]}
    activations: [{card: Spirit Ryu, link: 1}, {card: Spirit Ryu, link: 1}]
- title: It cannot be chained
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Spirit Ryu], hand: [Luster Dragon]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Spirit Ryu}, {by: B, activate: Magic Cylinder}, {by: A, activate: Spirit Ryu, link: 2}]
  expect: {illegal: 3}
- title: Today it can
  rules: ygo-modern
  players: {A: {field: [Spirit Ryu], hand: [Luster Dragon]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Spirit Ryu}, {by: B, activate: Magic Cylinder}, {by: A, activate: Spirit Ryu, link: 2}]
  expect: {A: {life: 6000}}
- title: It is too late in the Damage Step
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Spirit Ryu], hand: [Luster Dragon]}}
  script: [{by: A, attack: Spirit Ryu}, {by: A, activate: Spirit Ryu, at: damage_step}]
  expect: {illegal: 2}
- title: It must be in the battle
  rules: ygo-2005
  players: {A: {field: [Spirit Ryu, Battle Ox], hand: [Luster Dragon]}}
  script: [{by: A, attack: Battle Ox}, {by: A, activate: Spirit Ryu}]
  expect: {illegal: 2}
- title: It cannot defend itself so
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [Spirit Ryu], hand: [Luster Dragon]}}
  script: [{by: A, attack: Battle Ox, target: Spirit Ryu}, {by: B, activate: Spirit Ryu}]
  expect: {illegal: 2}
- title: Only a Dragon will do
  rules: ygo-2005
  players: {A: {field: [Spirit Ryu], hand: [Feral Imp]}}
  script: [{by: A, attack: Spirit Ryu}, {by: A, activate: Spirit Ryu}]
  expect: {illegal: 2}
