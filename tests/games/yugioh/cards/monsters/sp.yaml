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
- title: In 2010 it may revive a monster that fell with it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Spear Cretin, position: set}, Gemini Elf], hand: [Dark Hole]}}
  script: [{by: A, flip: Spear Cretin}, {by: A, activate: Dark Hole}, {by: A, activate: Spear Cretin}]
  expect: {A: {field: [Gemini Elf]}}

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

Speed Warrior:
- title: In the Battle Phase after its Normal Summon it doubles its ATK, once
  rules: ygo-2010
  players: {A: {hand: [Speed Warrior]}}
  script:
    - {by: A, summon: Speed Warrior}
    - {by: A, activate: Speed Warrior, at: battle_step}
    - {by: A, attack: Speed Warrior}
    - {by: A, activate: Speed Warrior}
  expect: {illegal: 4, B: {life: 6200}}
- title: Not in the Main Phase
  rules: ygo-2010
  players: {A: {hand: [Speed Warrior]}}
  script: [{by: A, summon: Speed Warrior}, {by: A, activate: Speed Warrior, at: main_phase_1}]
  expect: {illegal: 2}
- title: Not in the Damage Step
  rules: ygo-2010
  players: {A: {hand: [Speed Warrior]}}
  script:
    - {by: A, summon: Speed Warrior}
    - {by: A, attack: Speed Warrior}
    - {by: A, activate: Speed Warrior, at: damage_step}
  expect: {illegal: 3}
- title: Not in a later turn
  rules: ygo-2010
  players: {A: {field: [Speed Warrior]}}
  script: [{by: A, activate: Speed Warrior}]
  expect: {illegal: 1}
- title: Not in the Start Step
  rules: ygo-2010
  players: {A: {hand: [Speed Warrior]}}
  script: [{by: A, summon: Speed Warrior}, {by: A, activate: Speed Warrior, at: start_step}]
  expect: {illegal: 2}
- title: It may be chained in the Battle Step, before any attack
  rules: ygo-2010
  players: {A: {hand: [Speed Warrior]}, B: {field: [Waboku]}}
  script:
    - {by: A, summon: Speed Warrior}
    - {by: B, activate: Waboku, at: battle_step.open}
    - {by: A, activate: Speed Warrior, link: 2}
  expect: {A: {field: [{card: Speed Warrior, atk: 1800}]}}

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
- title: From 2010 it stops Spiritualism too
  source: "https://www.edisonformat.com/rulings"
  rules: [ygo-2010, ygo-modern]
  players: {A: {hand: [Spiritualism]}, B: {field: [Spell Canceller, Waboku]}}
  script: [{by: A, activate: Spiritualism}]
  expect: {illegal: 1}
- title: In 2010 a face-up Spell may activate its effect, which is negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Feral Imp, {card: Mass Driver, position: face_up}]}, B: {field: [Spell Canceller]}}
  script: [{by: A, activate: Mass Driver}]
  expect: {A: {graveyard: [Feral Imp]}, B: {life: 8000}}
- title: Today it may not
  rules: ygo-modern
  players: {A: {field: [Feral Imp, {card: Mass Driver, position: face_up}]}, B: {field: [Spell Canceller]}}
  script: [{by: A, activate: Mass Driver}]
  expect: {illegal: 1}

Spell Reactor・RE:
- title: Once a turn it destroys a Spell, which still resolves, for 800 damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Sparks, Sparks]}, B: {field: [Spell Reactor・RE]}}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Spell Reactor・RE}
    - {by: A, activate: Sparks}
    - {by: B, activate: Spell Reactor・RE}
  expect: {illegal: 4, A: {life: 7200}, B: {life: 7600}}
- title: It works in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Rush Recklessly]}, B: {field: [Spell Reactor・RE]}}
  script:
    - {by: A, attack: Battle Ox, target: Spell Reactor・RE}
    - {by: A, activate: Rush Recklessly, target: Battle Ox, at: damage_step}
    - {by: B, activate: Spell Reactor・RE}
  expect: {A: {life: 7200}}
- title: If the Spell has gone already, there is no damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Mystical Space Typhoon], hand: [Sparks]}, B: {field: [Spell Reactor・RE]}}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Spell Reactor・RE}
    - {by: A, activate: Mystical Space Typhoon, target: Sparks}
  expect: {A: {life: 8000}}

Spell Striker:
- title: It banishes a Spell to come, and attacks directly
  rules: ygo-2010
  players: {A: {hand: [Spell Striker], graveyard: [Pot of Greed]}, B: {field: [Battle Ox]}}
  script: [{by: A, special_summon: Spell Striker}, {by: A, attack: Spell Striker}]
  expect: {B: {life: 7400}, A: {banished: [Pot of Greed]}}
- title: Its battles cost you nothing
  rules: ygo-2010
  players: {A: {field: [Spell Striker]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Spell Striker, target: Battle Ox}]
  expect: {A: {life: 8000, field: []}}

Sphere of Chaos:
- title: Its Tribute Summon finds a Level 3 monster, and it is LIGHT too
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Sphere of Chaos, Shine Palace], deck: [Feral Imp, Silver Fang]}}
  script: [{by: A, summon: Sphere of Chaos}, {by: A, activate: Sphere of Chaos}, {by: A, activate: Shine Palace}]
  expect: {A: {hand: [Silver Fang], field: [{card: Sphere of Chaos, atk: 2300}, Shine Palace]}}
- title: It survives one battle a turn
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [{card: Sphere of Chaos, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Sphere of Chaos}, {by: A, attack: Gemini Elf, target: Sphere of Chaos}]
  expect: {B: {field: []}}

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
- title: From 2010 its Summon is an Ignition Effect
  source: "https://www.edisonformat.com/rulings"
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [{card: Pyramid of Light, position: face_up}], hand: [Sphinx Teleia]}}
  script: [{by: A, activate: Sphinx Teleia}, {by: A, attack: Sphinx Teleia}]
  expect: {illegal: 2, A: {life: 7500, field: [Sphinx Teleia, Pyramid of Light]}, activations: [{card: Sphinx Teleia}]}
- title: That effect needs the Pyramid too
  rules: ygo-2010
  players: {A: {hand: [Sphinx Teleia]}}
  script: [{by: A, activate: Sphinx Teleia}]
  expect: {illegal: 1}
- title: From 2010 it burns at the end of the Damage Step, as Andro Sphinx does
  rules: ygo-2010
  players: {A: {field: [Sphinx Teleia]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Sphinx Teleia, target: Man-Eater Bug}]
  expect:
    B: {life: 7700}
    activations: [{card: Man-Eater Bug}, {card: Sphinx Teleia, at: damage_step.end}]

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

Spirit of the Six Samurai:
- title: Its host gains 500, and draws for a win
  rules: ygo-2010
  players:
    A: {field: [Spirit of the Six Samurai, Chamberlain of the Six Samurai], deck: [Battle Ox]}
    B: {field: [Skull Servant]}
  script:
    - {by: A, activate: Spirit of the Six Samurai}
    - {by: A, attack: Chamberlain of the Six Samurai, target: Skull Servant}
  expect: {B: {life: 7600}, A: {hand: [Battle Ox]}}
- title: It is destroyed in its host's place, by an effect too
  rules: ygo-2010
  players: {A: {field: [Spirit of the Six Samurai, Chamberlain of the Six Samurai, Raigeki Break], hand: [Battle Ox]}}
  script:
    - {by: A, activate: Spirit of the Six Samurai}
    - {by: A, activate: Raigeki Break, target: Chamberlain of the Six Samurai, link: 1}
  expect: {A: {field: [Chamberlain of the Six Samurai]}}
- title: And by battle
  rules: ygo-2010
  players: {A: {field: [Spirit of the Six Samurai, Chamberlain of the Six Samurai]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, activate: Spirit of the Six Samurai}
    - {by: A, attack: Chamberlain of the Six Samurai, target: Battle Ox}
  expect: {A: {field: [Chamberlain of the Six Samurai]}}
- title: It comes back in Attack Position in a later turn
  rules: ygo-2010
  players:
    A: {field: [Spirit of the Six Samurai, Chamberlain of the Six Samurai], deck: [Kurama]}
    B: {deck: [Kurama]}
  script: [{by: A, activate: Spirit of the Six Samurai}, {turn: 5, by: A, activate: Spirit of the Six Samurai}]
  expect:
    A: {field: [{card: Spirit of the Six Samurai, position: attack}, {card: Chamberlain of the Six Samurai, atk: 200}]}
- title: It cannot be equipped again in the turn in which it came back
  rules: ygo-2010
  players:
    A: {field: [Spirit of the Six Samurai, Chamberlain of the Six Samurai], deck: [Kurama]}
    B: {deck: [Kurama]}
  script:
    - {by: A, activate: Spirit of the Six Samurai}
    - {turn: 5, by: A, activate: Spirit of the Six Samurai}
    - {by: A, activate: Spirit of the Six Samurai}
  expect: {illegal: 3}
- title: It tries to equip itself once a turn
  rules: ygo-2010
  players:
    A: {field: [Spirit of the Six Samurai, Chamberlain of the Six Samurai]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Spirit of the Six Samurai}, {by: A, activate: Spirit of the Six Samurai}]
  expect: {illegal: 2}
- title: It cannot come back in the turn in which it was equipped
  rules: ygo-2010
  players: {A: {field: [Spirit of the Six Samurai, Chamberlain of the Six Samurai]}}
  script: [{by: A, activate: Spirit of the Six Samurai}, {by: A, activate: Spirit of the Six Samurai}]
  expect: {illegal: 2}
- title: It tries to come back once a turn
  rules: ygo-2010
  players:
    A: {field: [Spirit of the Six Samurai, Chamberlain of the Six Samurai], deck: [Kurama]}
    B: {field: [Imperial Order], deck: [Kurama]}
  script:
    - {by: A, activate: Spirit of the Six Samurai}
    - {turn: 5, by: A, activate: Spirit of the Six Samurai}
    - {by: B, activate: Imperial Order}
    - {by: A, activate: Spirit of the Six Samurai}
  expect: {illegal: 4}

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
- title: Relinquished absorbs it before it can destroy itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Relinquished]}, B: {field: [Spirit Reaper]}}
  script: [{by: A, activate: Relinquished}]
  expect: {A: {field: [{card: Relinquished, atk: 300}, Spirit Reaper]}}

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

Splendid Venus:
- title: All but Fairies lose 500
  rules: ygo-2010
  players: {A: {field: [Splendid Venus, Battle Ox]}, B: {field: [Shining Friendship]}}
  expect:
    A: {field: [{card: Splendid Venus, atk: 2800}, {card: Battle Ox, atk: 1200, def: 500}]}
    B: {field: [{card: Shining Friendship, atk: 1300}]}
- title: Your Spell cannot be negated
  rules: ygo-2010
  players: {A: {field: [Splendid Venus], hand: [Sparks]}, B: {field: [Magic Jammer], hand: [Battle Ox]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Magic Jammer}]
  expect: {B: {life: 7800}}
- title: Under Jinzo your Continuous Trap still applies
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Jinzo]}, B: {field: [Splendid Venus, {card: Gravity Bind, position: face_up}]}}
  script: [{by: A, attack: Jinzo, target: Splendid Venus}]
  expect: {illegal: 1}
- title: But no Trap can be activated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Jinzo]}, B: {field: [Splendid Venus, Jar of Greed], deck: [Battle Ox]}}
  script: [{by: B, activate: Jar of Greed}]
  expect: {illegal: 1}
- title: Today only what is activated is protected
  rules: ygo-modern
  players:
    A: {field: [Jinzo, Battle Ox], hand: [Magic Jammer]}
    B: {field: [Splendid Venus, {card: Gravity Bind, position: face_up}]}
  script: [{by: A, attack: Jinzo, target: Splendid Venus}]
  expect: {A: {life: 7100}}
- title: Today your Spell still cannot be negated
  rules: ygo-modern
  players: {A: {field: [Splendid Venus], hand: [Sparks]}, B: {field: [Magic Jammer], hand: [Battle Ox]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Magic Jammer}]
  expect: {B: {life: 7800}}

Spyder Spider:
- title: Destroying a defender revives a small Insect
  rules: ygo-2010
  players: {A: {field: [Spyder Spider], graveyard: [Neo Bug]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, attack: Spyder Spider, target: Battle Ox}, {by: A, activate: Spyder Spider}]
  expect: {A: {field: [Spyder Spider, Neo Bug]}}
- title: An Attack Position victim does not count
  rules: ygo-2010
  players: {A: {field: [Spyder Spider], graveyard: [Neo Bug]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Spyder Spider, target: Feral Imp}, {by: A, activate: Spyder Spider}]
  expect: {illegal: 2}
