T.A.D.P.O.L.E.:
- title: It finds its copies
  rules: ygo-2010
  players: {A: {field: [T.A.D.P.O.L.E.], deck: [T.A.D.P.O.L.E., T.A.D.P.O.L.E.]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, attack: T.A.D.P.O.L.E., target: Battle Ox}
    - {by: A, activate: T.A.D.P.O.L.E., choose: [T.A.D.P.O.L.E., T.A.D.P.O.L.E.]}
  expect: {A: {hand: [T.A.D.P.O.L.E., T.A.D.P.O.L.E.]}}

Tactical Espionage Expert:
- title: Torrential Tribute cannot answer its Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Tactical Espionage Expert]}, B: {field: [Torrential Tribute]}}
  script: [{by: A, summon: Tactical Espionage Expert}, {by: B, activate: Torrential Tribute}]
  expect: {illegal: 2}
- title: Traps work later in the turn
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Tactical Espionage Expert]}, B: {field: [Sakuretsu Armor]}}
  script:
  - {by: A, summon: Tactical Espionage Expert}
  - {by: A, attack: Tactical Espionage Expert}
  - {by: B, activate: Sakuretsu Armor}
  expect: {A: {graveyard: [Tactical Espionage Expert]}}
- title: Solemn Judgment comes before it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Tactical Espionage Expert]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Tactical Espionage Expert}, {by: B, activate: Solemn Judgment}]
  expect: {A: {graveyard: [Tactical Espionage Expert]}}

Tainted Wisdom:
- title: Turning it to defense starts a chain
  rules: ygo-2005
  players: {A: {field: [Tainted Wisdom], deck: [Feral Imp, Battle Ox]}}
  script: [{by: A, change_position: Tainted Wisdom}]
  expect: {activations: [{card: Tainted Wisdom}]}
- title: Turning it to attack does not
  rules: ygo-2005
  players: {A: {field: [{card: Tainted Wisdom, position: defense}], deck: [Feral Imp, Battle Ox]}}
  script: [{by: A, change_position: Tainted Wisdom}]
  expect: {activations: []}

Telekinetic Shocker:
- title: It saves two Psychics of the opponent's at once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Telekinetic Shocker], hand: [Lightning Vortex, Battle Ox]}
    B: {field: [{card: Seer, monster: {atk: 1000, def: 1000, type: Psychic}}, Seer]}
  script: [{by: A, activate: Lightning Vortex}, {by: A, choose: ["yes"]}]
  expect: {A: {life: 7500, field: []}, B: {field: [Seer, Seer]}}
- title: It saves nothing if it is to be destroyed too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Telekinetic Shocker, {card: Seer, monster: {atk: 1000, def: 1000, type: Psychic}}], hand: [Dark Hole]}
  script: [{by: A, activate: Dark Hole}, {by: A, choose: ["yes"]}]
  expect: {illegal: 2}

Tempest Magician:
- title: Tempest Magician arrives with a counter, and spends it
  rules: ygo-2010
  players: {A: {field: [Krebons, Gemini Elf], extra: [Tempest Magician]}}
  script: [{by: A, special_summon: Tempest Magician}, {by: A, activate: Tempest Magician, at: main_phase_1.open}]
  expect: {B: {life: 7500}}
- title: Its non-Tuners must be Spellcasters
  rules: ygo-2010
  players: {A: {field: [Krebons, Feral Imp], extra: [Tempest Magician]}}
  script: [{by: A, special_summon: Tempest Magician}]
  expect: {illegal: 1}
- title: It places counters once a turn
  rules: ygo-2010
  players: {A: {field: [Tempest Magician], hand: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Tempest Magician, choose: [Feral Imp]}, {by: A, activate: Tempest Magician, effect: 1}]
  expect: {A: {field: [{card: Tempest Magician, counters: {}}], hand: [Gemini Elf]}, B: {life: 7500}}

Tenkabito Shien:
- title: A Trap passes it by
  rules: ygo-2010
  players: {A: {field: [Tenkabito Shien]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Tenkabito Shien}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: [Tenkabito Shien]}, B: {life: 6500}}

Terrorking Archfiend:
- title: Skill Drain does not lift its need for an Archfiend
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Terrorking Archfiend], field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, summon: Terrorking Archfiend}]
  expect: {illegal: 1}
- title: An Archfiend that is an Equip Card will not do
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Relinquished], hand: [Terrorking Archfiend]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Relinquished}, {by: A, summon: Terrorking Archfiend}]
  expect: {illegal: 2}
- title: It may be Set or revived with no Archfiend
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Terrorking Archfiend, Premature Burial], graveyard: [Terrorking Archfiend]}}
  script: [{by: A, set: Terrorking Archfiend}, {by: A, activate: Premature Burial}]
  expect:
    A:
      field:
      - {card: Terrorking Archfiend, position: set}
      - {card: Terrorking Archfiend, position: attack}
      - Premature Burial
- title: Beside an Archfiend it is Summoned, and silences its victim
  rules: ygo-2005
  players:
    A: {field: [Summoned Skull], hand: [Terrorking Archfiend]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script: [{by: A, summon: Terrorking Archfiend}, {by: A, attack: Terrorking Archfiend, target: Man-Eater Bug}]
  expect: {A: {field: [Summoned Skull, Terrorking Archfiend]}, activations: []}
- title: It costs 800 a turn, and a five turns away a Trap
  rules: ygo-2005
  chance: [5]
  start: {at: standby_phase}
  players: {A: {field: [Terrorking Archfiend]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Terrorking Archfiend}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {life: 7200}, B: {life: 6000}}
- title: Pandemonium spares the upkeep
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Terrorking Archfiend, {card: Pandemonium, position: face_up}]}}
  until: main_phase_1
  expect: {A: {life: 8000}}

Test Ape:
- title: It calls a Gladiator Beast
  rules: ygo-2010
  players: {A: {field: [Test Ape], deck: [Gladiator Beast Laquari]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Test Ape, target: Battle Ox}, {by: A, activate: Test Ape, choose: [defense]}]
  expect: {A: {field: [{card: Gladiator Beast Laquari, position: defense}]}}

Test Tiger:
- title: It needs a Gladiator Beast to Summon itself
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Test Tiger]}}
  script: [{by: A, special_summon: Test Tiger}]
  expect: {illegal: 1}
- title: It needs another in the Deck
  rules: ygo-2010
  players: {A: {field: [Test Tiger, Gladiator Beast Laquari], deck: [Feral Imp]}}
  script: [{by: A, activate: Test Tiger}]
  expect: {illegal: 1}

Tethys, Goddess of Light:
- title: A drawn Fairy draws again
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A:
      field: ["Tethys, Goddess of Light"]
      deck: [{card: Cherub, monster: {atk: 1000, def: 1000, type: Fairy}}, Battle Ox]
  script: [{by: A, activate: "Tethys, Goddess of Light"}]
  expect: {A: {hand: [Cherub, Battle Ox]}}
- title: Today as well
  rules: ygo-modern
  start: {at: draw_phase}
  players:
    A:
      field: ["Tethys, Goddess of Light"]
      deck: [{card: Cherub, monster: {atk: 1000, def: 1000, type: Fairy}}, Battle Ox]
  script: [{by: A, activate: "Tethys, Goddess of Light"}]
  expect: {A: {hand: [Cherub, Battle Ox]}}
- title: It misses the timing after Upstart Goblin
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: ["Tethys, Goddess of Light"]
      hand: [Upstart Goblin]
      deck: [{card: Cherub, monster: {atk: 1000, def: 1000, type: Fairy}}, Battle Ox]
  script: [{by: A, activate: Upstart Goblin}, {by: A, activate: "Tethys, Goddess of Light"}]
  expect: {illegal: 2}
- title: It works in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: ["Tethys, Goddess of Light", Airknight Parshath]
      deck: [{card: Cherub, monster: {atk: 1000, def: 1000, type: Fairy}}, Battle Ox]
  script: [{by: A, attack: Airknight Parshath}, {by: A, activate: "Tethys, Goddess of Light"}]
  expect: {A: {hand: [Cherub, Battle Ox]}}
- title: Today it does not
  rules: ygo-modern
  players:
    A:
      field: ["Tethys, Goddess of Light", Airknight Parshath]
      deck: [{card: Cherub, monster: {atk: 1000, def: 1000, type: Fairy}}, Battle Ox]
  script: [{by: A, attack: Airknight Parshath}, {by: A, activate: "Tethys, Goddess of Light"}]
  expect: {illegal: 2}
- title: It must stay face-up
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A:
      field: ["Tethys, Goddess of Light"]
      deck: [{card: Cherub, monster: {atk: 1000, def: 1000, type: Fairy}}, Battle Ox]
    B: {field: [Book of Moon]}
  script: [{by: A, activate: "Tethys, Goddess of Light"}, {by: B, activate: Book of Moon}]
  expect: {A: {hand: [Cherub]}}
- title: The Fairy must not be on show
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A:
      field: ["Tethys, Goddess of Light"]
      deck: [{card: Cherub, monster: {atk: 1000, def: 1000, type: Fairy}}, Battle Ox]
    B: {field: [{card: The Eye of Truth, position: face_up}]}
  script: [{by: A, activate: "Tethys, Goddess of Light"}]
  expect: {illegal: 1}

Teva:
- title: The opponent cannot attack in their next turn
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [Teva]}, B: {field: [Blue-Eyes White Dragon], deck: [Feral Imp]}}
  script: [{by: A, summon: Teva}, {by: B, attack: Blue-Eyes White Dragon, target: Teva, turn: 4}]
  expect: {illegal: 2}
- title: In the one after, they can
  rules: ygo-2005
  players:
    A: {field: [Feral Imp], hand: [Teva], deck: [Feral Imp]}
    B: {field: [Blue-Eyes White Dragon], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, summon: Teva}, {by: B, attack: Blue-Eyes White Dragon, target: Teva, turn: 6}]
  expect: {A: {life: 7000}}

Thousand Dragon:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Time Wizard, Baby Dragon], extra: [Thousand Dragon]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Thousand Dragon]}}

Thousand-Eyes Jellyfish:
- title: It comes for Ocean's Keeper
  rules: ygo-2010
  players: {A: {field: [Ocean's Keeper], hand: [Thousand-Eyes Jellyfish]}}
  script: [{by: A, special_summon: Thousand-Eyes Jellyfish}]
  expect: {A: {field: [Thousand-Eyes Jellyfish], graveyard: [Ocean's Keeper]}}
- title: The opponent's hand is on show, so that they cannot reveal from it
  rules: ygo-2010
  players:
    A: {field: [Koa'ki Meiru Urnight], hand: [Iron Core of Koa'ki Meiru], deck: [Koa'ki Meiru Drago]}
    B: {field: [Thousand-Eyes Jellyfish]}
  script: [{by: A, activate: Koa'ki Meiru Urnight}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Thousand-Eyes Jellyfish]}}
  script: [{by: A, summon: Thousand-Eyes Jellyfish}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Thousand-Eyes Jellyfish]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Thousand-Eyes Restrict:
- title: Thousand-Eyes Restrict has the ATK of a monster that it holds from the start
  rules: ygo-2005
  players:
    A: {field: [Thousand-Eyes Restrict, {card: Gemini Elf, owner: B, equipped_to: Thousand-Eyes Restrict}]}
  script: [{by: A, attack: Thousand-Eyes Restrict}]
  expect: {B: {life: 6100}}
- title: It loses the absorbed monster in its place
  rules: [ygo-2005, ygo-2010]
  players: {A: {field: [Thousand-Eyes Restrict]}, B: {field: [Gemini Elf, Jinzo]}}
  script:
  - {by: A, activate: Thousand-Eyes Restrict, target: Gemini Elf}
  - {by: A, attack: Thousand-Eyes Restrict, target: Jinzo}
  expect: {A: {field: [Thousand-Eyes Restrict]}, B: {graveyard: [Gemini Elf]}}
- title: Two of them stop each other's attacks
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Thousand-Eyes Restrict]}, B: {field: [Thousand-Eyes Restrict]}}
  script: [{by: A, attack: A/Thousand-Eyes Restrict, target: B/Thousand-Eyes Restrict}]
  expect: {illegal: 1}
- title: An effect may still turn a monster
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Thousand-Eyes Restrict, Zero Gravity]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Zero Gravity}]
  expect: {B: {field: [{card: Battle Ox, position: defense}]}}
- title: Destroyed in the chain, it takes nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Thousand-Eyes Restrict]}, B: {field: [Gemini Elf, Ring of Destruction]}}
  script:
  - {by: A, activate: Thousand-Eyes Restrict}
  - {by: B, activate: Ring of Destruction, choose: [Thousand-Eyes Restrict]}
  expect: {B: {field: [Gemini Elf]}}
- title: Imperial Order does not touch its borrowed ATK
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Thousand-Eyes Restrict]}, B: {field: [Gemini Elf, {card: Imperial Order, position: face_up}]}}
  script: [{by: A, activate: Thousand-Eyes Restrict}]
  expect: {A: {field: [{card: Thousand-Eyes Restrict, atk: 1900}, Gemini Elf]}}

Thousand Needles:
- title: A weaker attacker falls as the Damage Step ends
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Thousand Needles, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Thousand Needles}]
  expect: {A: {graveyard: [Battle Ox], life: 7900}, activations: [{card: Thousand Needles, at: damage_step.end}]}
- title: An attacker that matches its DEF is safe
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [7 Colored Fish]}, B: {field: [{card: Thousand Needles, position: defense}]}}
  script: [{by: A, attack: 7 Colored Fish, target: Thousand Needles}]
  expect: {A: {field: [7 Colored Fish]}}

Throwstone Unit:
- title: It may Tribute itself
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Throwstone Unit]}, B: {field: [Gemini Elf, Battle Ox]}}
  script: [{by: A, activate: Throwstone Unit}]
  expect: {A: {field: []}, B: {field: [Battle Ox]}}
- title: Its present ATK counts
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Throwstone Unit, Celtic Guardian], hand: [Rush Recklessly]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, activate: Rush Recklessly, choose: [Throwstone Unit]}
  - {by: A, activate: Throwstone Unit, choose: [Celtic Guardian]}
  expect: {B: {field: []}, A: {field: [Throwstone Unit]}}
- title: It needs a monster with low enough DEF
  rules: ygo-2005
  players: {A: {field: [Throwstone Unit, Celtic Guardian]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Throwstone Unit}]
  expect: {illegal: 1}

Thunder Dragon:
- title: Thunder Dragon finds two more
  rules: ygo-2005
  players: {A: {hand: [Thunder Dragon], deck: [Thunder Dragon, Waboku, Thunder Dragon]}}
  script: [{by: A, activate: Thunder Dragon, choose: [Thunder Dragon, Thunder Dragon]}]
  expect: {A: {hand: [Thunder Dragon, Thunder Dragon], deck: [Waboku]}}
- title: Its player may take no copy at all
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Thunder Dragon], deck: [Thunder Dragon, Thunder Dragon]}}
  script: [{by: A, activate: Thunder Dragon, choose: [done]}]
  expect: {A: {hand: [], deck: [Thunder Dragon, Thunder Dragon]}}
- title: It works though Banisher of the Light removes it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Thunder Dragon], deck: [Thunder Dragon, Thunder Dragon]}, B: {field: [Banisher of the Light]}}
  script: [{by: A, activate: Thunder Dragon, choose: [Thunder Dragon, Thunder Dragon]}]
  expect: {A: {hand: [Thunder Dragon, Thunder Dragon], banished: [Thunder Dragon]}}
- title: Later it takes at least one
  rules: ygo-2010
  players: {A: {hand: [Thunder Dragon], deck: [Thunder Dragon, Feral Imp]}}
  script: [{by: A, activate: Thunder Dragon}]
  expect: {A: {hand: [Thunder Dragon], graveyard: [Thunder Dragon]}}

Thunder King Rai-Oh:
- title: It negates a Summon that starts no chain
  rules: ygo-2010
  players: {A: {hand: [Cyber Dragon]}, B: {field: [Thunder King Rai-Oh]}}
  script: [{by: A, special_summon: Cyber Dragon}, {by: B, activate: Thunder King Rai-Oh}]
  expect: {A: {field: []}, B: {graveyard: [Thunder King Rai-Oh]}}
- title: A search cannot be activated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Thunder King Rai-Oh], hand: [Reinforcement of the Army], deck: [Celtic Guardian]}}
  script: [{by: A, activate: Reinforcement of the Army}]
  expect: {illegal: 1}
- title: Under Macro Cosmos it cannot pay
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Cyber Dragon]}, B: {field: [Thunder King Rai-Oh, {card: Macro Cosmos, position: face_up}]}}
  script: [{by: A, special_summon: Cyber Dragon}, {by: B, activate: Thunder King Rai-Oh}]
  expect: {illegal: 2}
- title: Magical Merchant's Spell goes to the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Thunder King Rai-Oh, {card: Magical Merchant, position: set}], deck: [Pot of Greed]}}
  script: [{by: A, flip: Magical Merchant}]
  expect: {A: {hand: [], graveyard: [Pot of Greed]}}

Thunder Nyan Nyan:
- title: A Set monster is harmless until it is flipped
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Thunder Nyan Nyan, {card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Thunder Nyan Nyan}, {by: A, flip: Feral Imp}]
  expect: {B: {life: 6100}, A: {graveyard: [Thunder Nyan Nyan]}}
- title: It goes between two chain links, before Snatch Steal can take it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Thunder Nyan Nyan, Call of the Haunted], graveyard: [Dark Magician]}}
  script: [{by: A, activate: Snatch Steal}, {by: B, activate: Call of the Haunted}]
  expect: {A: {field: []}, B: {graveyard: [Thunder Nyan Nyan]}}
- title: It is gone before an attacked Penguin Soldier could save it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [Thunder Nyan Nyan, {card: Penguin Soldier, position: set}]}}
  script:
  - {by: A, attack: Battle Ox, target: Penguin Soldier}
  - {by: B, activate: Penguin Soldier, target: Thunder Nyan Nyan}
  expect: {illegal: 2}

Tiger Dragon:
- title: Of its two targets, one that is chained escapes
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Luster Dragon], hand: [Tiger Dragon]}, B: {field: [Royal Decree, Sakuretsu Armor]}}
  script:
    - {by: A, summon: Tiger Dragon}
    - {by: A, activate: Tiger Dragon, choose: [Royal Decree, Sakuretsu Armor]}
    - {by: B, activate: Royal Decree}
  expect: {B: {field: [Royal Decree]}}
- title: It needs a Dragon as its Tribute
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Tiger Dragon]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, summon: Tiger Dragon}, {by: A, activate: Tiger Dragon}]
  expect: {illegal: 2}

Time Wizard:
- title: A right call destroys the opponent's monsters, once a turn
  rules: [ygo-2005, ygo-2010]
  chance: [heads]
  players: {A: {field: [Time Wizard]}, B: {field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Time Wizard, choose: [heads]}, {by: A, activate: Time Wizard}]
  expect: {illegal: 2, B: {field: []}}
- title: A wrong call destroys your own, and costs half the ATK of the face-up ones
  rules: [ygo-2005, ygo-2010]
  chance: [tails]
  players: {A: {field: [Time Wizard, Gemini Elf, {card: Feral Imp, position: set}]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Time Wizard, choose: [heads]}]
  expect: {A: {life: 6800, field: []}}

Timeater:
- title: Falling together with its victim, it still takes their Main Phase 1
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Timeater]}, B: {field: [Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, attack: Timeater, target: Gemini Elf}, {by: B, summon: Feral Imp, turn: 4, at: main_phase_1}]
  expect: {illegal: 2}
- title: The opponent can reach Main Phase 2 by way of an empty Battle Phase
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Timeater]}, B: {field: [Battle Ox], deck: [Feral Imp]}}
  script: [{by: A, attack: Timeater, target: Battle Ox}, {by: B, choose: [yes], turn: 4}, {by: B, summon: Feral Imp}]
  expect: {B: {field: [Feral Imp]}, at: main_phase_2}
- title: A battle that destroys nothing skips nothing
  rules: ygo-2005
  players: {A: {field: [Timeater]}, B: {field: [{card: Mystical Elf, position: defense}]}}
  script: [{by: A, attack: Timeater, target: Mystical Elf}]
  expect: {activations: []}

Timegazer Magician:
- title: It becomes a scale of 4 on its own
  rules: ygo-modern
  players: {A: {hand: [Timegazer Magician]}}
  script: [{by: A, activate: Timegazer Magician}]
  expect: {A: {field: [{card: Timegazer Magician, scale: 4}]}}
- title: Beside a Magician its scale is 8
  rules: ygo-modern
  players: {A: {field: [{card: Timegazer Magician, position: face_up}, {card: Stargazer Magician, position: face_up}]}}
  expect: {A: {field: [{card: Timegazer Magician, scale: 8}, {card: Stargazer Magician, scale: 1}]}}
- title: It cannot become a scale while its player has a monster
  rules: ygo-modern
  players: {A: {hand: [Timegazer Magician], field: [{card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: Timegazer Magician}]
  expect: {illegal: 1}
- title: While its player's Pendulum Monster battles, the opponent plays no Trap
  rules: ygo-modern
  players:
    A: {field: [{card: Timegazer Magician, position: face_up}, Odd-Eyes Pendulum Dragon]}
    B: {field: [Sakuretsu Armor]}
  script: [{by: A, attack: Odd-Eyes Pendulum Dragon}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 2}
- title: Another monster's battle forbids nothing
  rules: ygo-modern
  players:
    A: {field: [{card: Timegazer Magician, position: face_up}, Odd-Eyes Pendulum Dragon, Gemini Elf]}
    B: {field: [Sakuretsu Armor]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {graveyard: [Gemini Elf]}}
- title: As a monster it saves both scales from one effect of the opponent's
  rules: ygo-modern
  players:
    A: {hand: [Heavy Storm]}
    B:
      field:
      - Timegazer Magician
      - {card: Stargazer Magician, position: face_up}
      - {card: Odd-Eyes Pendulum Dragon, position: face_up}
      - Waboku
  script: [{by: A, activate: Heavy Storm}]
  expect: {B: {field: [Timegazer Magician, Stargazer Magician, Odd-Eyes Pendulum Dragon]}}
- title: It saves scales once a turn
  rules: ygo-modern
  players:
    A: {hand: [Mystical Space Typhoon, Mystical Space Typhoon]}
    B:
      field:
      - Timegazer Magician
      - {card: Stargazer Magician, position: face_up}
      - {card: Odd-Eyes Pendulum Dragon, position: face_up}
  script:
  - {by: A, activate: Mystical Space Typhoon, target: Stargazer Magician}
  - {by: A, activate: Mystical Space Typhoon, link: 1, target: Odd-Eyes Pendulum Dragon}
  expect: {B: {field: [Timegazer Magician, Stargazer Magician]}}
- title: It does not save them from its own player
  rules: ygo-modern
  players: {A: {hand: [Heavy Storm], field: [Timegazer Magician, {card: Stargazer Magician, position: face_up}]}}
  script: [{by: A, activate: Heavy Storm}]
  expect: {A: {field: [Timegazer Magician]}}

Tsukuyomi:
- title: Beaten by the attack that flipped it, it must turn another monster
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Tsukuyomi, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Tsukuyomi}]
  expect: {A: {field: [{card: Battle Ox, position: set}]}, B: {graveyard: [Tsukuyomi]}}

Twilight Rose Knight:
- title: It brings a Plant
  rules: ygo-2010
  players: {A: {hand: [Twilight Rose Knight, {card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}]}}
  script: [{by: A, summon: Twilight Rose Knight}, {by: A, activate: Twilight Rose Knight}]
  expect: {A: {field: [Twilight Rose Knight, Sprout]}}
- title: Plants cannot be attacked
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [Twilight Rose Knight, {card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}]}
  script: [{by: A, attack: Battle Ox, target: Sprout}]
  expect: {illegal: 1}

Twin-Barrel Dragon:
- title: Two heads destroy the target
  rules: ygo-2010
  chance: [heads, heads]
  players: {A: {hand: [Twin-Barrel Dragon]}, B: {field: [Battle Ox]}}
  script: [{by: A, summon: Twin-Barrel Dragon}]
  expect: {B: {field: []}}
- title: One does not
  rules: ygo-2010
  chance: [heads, tails]
  players: {A: {hand: [Twin-Barrel Dragon]}, B: {field: [Battle Ox]}}
  script: [{by: A, summon: Twin-Barrel Dragon}]
  expect: {B: {field: [Battle Ox]}}

Twin-Headed Behemoth:
- title: It returns too weak for Bottomless Trap Hole
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Bottomless Trap Hole]}, B: {field: [Twin-Headed Behemoth]}}
  script: [{by: A, attack: Gemini Elf, target: Twin-Headed Behemoth}, {by: A, activate: Bottomless Trap Hole}]
  expect: {illegal: 2, B: {field: [{card: Twin-Headed Behemoth, atk: 1000, def: 1000}]}}
- title: It returns only once, even after a revival
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], deck: [Feral Imp]}
    B: {field: [Twin-Headed Behemoth, Ring of Destruction, Ring of Destruction, Call of the Haunted], deck: [Feral Imp]}
  script:
  - {by: A, attack: Gemini Elf, target: Twin-Headed Behemoth}
  - {by: B, activate: Ring of Destruction, choose: [Twin-Headed Behemoth], turn: 4}
  - {by: B, activate: Call of the Haunted, link: 1}
  - {by: B, activate: Ring of Destruction, choose: [Twin-Headed Behemoth], link: 1}
  until: next_turn
  expect: {B: {graveyard: [Twin-Headed Behemoth, Ring of Destruction, Ring of Destruction, Call of the Haunted]}}
- title: A Tribute does not bring it back
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Twin-Headed Behemoth], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  until: next_turn
  expect: {A: {graveyard: [Twin-Headed Behemoth]}}
- title: Scapegoat's ban uses up its one return
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Twin-Headed Behemoth, Scapegoat, Call of the Haunted, Ring of Destruction], deck: [Feral Imp]}
  script:
  - {by: A, attack: Gemini Elf, target: Twin-Headed Behemoth}
  - {by: B, activate: Scapegoat, at: main_phase_2}
  - {by: B, activate: Call of the Haunted, turn: 4}
  - {by: B, activate: Ring of Destruction, choose: [Twin-Headed Behemoth], link: 1}
  until: next_turn
  expect: {B: {graveyard: [Twin-Headed Behemoth, Scapegoat, Call of the Haunted, Ring of Destruction]}}
- title: Destroyed as an Equip Card, it returns to its owner
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Relinquished], hand: [Mystical Space Typhoon]}, B: {field: [Twin-Headed Behemoth]}}
  script: [{by: A, activate: Relinquished}, {by: A, activate: Mystical Space Typhoon, choose: [Twin-Headed Behemoth]}]
  until: next_turn
  expect: {B: {field: [Twin-Headed Behemoth]}}
- title: Megamorph doubles its printed ATK
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Twin-Headed Behemoth], deck: [Megamorph]}}
  script:
  - {by: A, attack: Gemini Elf, target: Twin-Headed Behemoth}
  - {by: B, activate: Megamorph, choose: [Twin-Headed Behemoth], turn: 4}
  expect: {B: {field: [{card: Twin-Headed Behemoth, atk: 3000}, Megamorph]}}
- title: Each copy returns once
  rules: ygo-2005
  players: {A: {field: [Twin-Headed Behemoth, Twin-Headed Behemoth, Torrential Tribute], hand: [Feral Imp]}}
  script: [{by: A, summon: Feral Imp}, {by: A, activate: Torrential Tribute}]
  until: next_turn
  expect: {A: {field: [Twin-Headed Behemoth, Twin-Headed Behemoth]}}
- title: Today only one of them may
  rules: ygo-modern
  players: {A: {field: [Twin-Headed Behemoth, Twin-Headed Behemoth, Torrential Tribute], hand: [Feral Imp]}}
  script:
  - {by: A, summon: Feral Imp}
  - {by: A, activate: Torrential Tribute}
  - {by: A, activate: Twin-Headed Behemoth}
  - {by: A, activate: Twin-Headed Behemoth}
  expect: {illegal: 4, A: {field: [Twin-Headed Behemoth]}}

Twin-Headed Thunder Dragon:
- title: It is fused from two Thunder Dragons
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Thunder Dragon, Thunder Dragon], extra: [Twin-Headed Thunder Dragon]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Twin-Headed Thunder Dragon]}}

Twin-Headed Wolf:
- title: Beside another Fiend it silences a Flip Effect
  rules: ygo-2005
  players: {A: {field: [Twin-Headed Wolf, Feral Imp]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Twin-Headed Wolf, target: Man-Eater Bug}]
  expect: {activations: []}
- title: Alone it does not
  rules: ygo-2005
  players: {A: {field: [Twin-Headed Wolf]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Twin-Headed Wolf, target: Man-Eater Bug}]
  expect: {A: {graveyard: [Twin-Headed Wolf]}}

Twin-Shield Defender:
- title: It halves ATK with its gains, and not a later one
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Twin-Shield Defender], hand: [Rush Recklessly]}
    B: {field: [Battle Ox, {card: Axe of Despair, equipped_to: Battle Ox, position: face_up}]}
  script:
    - {by: A, attack: Twin-Shield Defender, target: Battle Ox}
    - {by: A, activate: Twin-Shield Defender}
    - {by: A, activate: Rush Recklessly, at: main_phase_2}
  expect: {B: {field: [{card: Battle Ox, atk: 2050}, Axe of Despair]}}

Twin-Sword Marauder:
- title: It pierces a defender and attacks again
  rules: ygo-2010
  players: {A: {field: [Twin-Sword Marauder]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Twin-Sword Marauder, target: Battle Ox}, {by: A, attack: Twin-Sword Marauder}]
  expect: {B: {life: 5800}}
- title: It does so once
  rules: ygo-2010
  players:
    A: {field: [Twin-Sword Marauder]}
    B: {field: [{card: Battle Ox, position: defense}, {card: Battle Ox, position: defense}]}
  script:
    - {by: A, attack: Twin-Sword Marauder, target: Battle Ox}
    - {by: A, attack: Twin-Sword Marauder, target: Battle Ox}
  expect: {activations: [{card: Twin-Sword Marauder}]}
- title: An attacker gives no second attack
  rules: ygo-2010
  players: {A: {field: [Twin-Sword Marauder]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Twin-Sword Marauder, target: Feral Imp}, {by: A, attack: Twin-Sword Marauder}]
  expect: {illegal: 2}

Twinheaded Beast:
- title: It attacks twice, and no more
  rules: ygo-2005
  players: {A: {field: [Twinheaded Beast]}}
  script: [{by: A, attack: Twinheaded Beast}, {by: A, attack: Twinheaded Beast}, {by: A, attack: Twinheaded Beast}]
  expect: {illegal: 3, B: {life: 4600}}

Two Thousand Needles:
- title: The weaker attacker is destroyed in the last sub-step
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Two Thousand Needles, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Two Thousand Needles}]
  expect: {A: {graveyard: [Battle Ox]}, activations: [{card: Two Thousand Needles, at: damage_step.end}]}

Tyranno Infinity:
- title: It counts your banished Dinosaurs
  rules: ygo-2010
  players:
    A:
      field: [Tyranno Infinity]
      banished: [{card: Saurian, monster: {atk: 1000, def: 1000, type: Dinosaur}}, Saurian, Battle Ox]
    B: {banished: [Saurian]}
  expect: {A: {field: [{card: Tyranno Infinity, atk: 2000}]}}

Tyrant Dragon:
- title: It attacks a second monster, and never a third
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Tyrant Dragon]}
    B:
      field:
      - {card: Skull Servant, position: defense}
      - {card: Skull Servant, position: defense}
      - {card: Skull Servant, position: defense}
  script:
  - {by: A, attack: Tyrant Dragon, target: Skull Servant}
  - {by: A, attack: Tyrant Dragon, target: Skull Servant}
  - {by: A, attack: Tyrant Dragon, target: Skull Servant}
  expect: {illegal: 3, B: {field: [Skull Servant]}}
- title: With no monster left it has no second attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Tyrant Dragon]}, B: {field: [{card: Skull Servant, position: defense}]}}
  script: [{by: A, attack: Tyrant Dragon, target: Skull Servant}, {by: A, attack: Tyrant Dragon}]
  expect: {illegal: 2}
- title: Another monster's attack in between ends its chance
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Tyrant Dragon, Battle Ox]}
    B:
      field:
      - {card: Skull Servant, position: defense}
      - {card: Skull Servant, position: defense}
      - {card: Skull Servant, position: defense}
  script:
  - {by: A, attack: Tyrant Dragon, target: Skull Servant}
  - {by: A, attack: Battle Ox, target: Skull Servant}
  - {by: A, attack: Tyrant Dragon, target: Skull Servant}
  expect: {illegal: 3}
- title: A replayed attack in between does not
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Tyrant Dragon, Dark Magician]}
    B: {field: [{card: Skull Servant, position: defense}, Scapegoat]}
  script:
  - {by: A, attack: Tyrant Dragon, target: Skull Servant}
  - {by: A, attack: Dark Magician}
  - {by: B, activate: Scapegoat}
  - {by: A, attack: Tyrant Dragon, target: Sheep Token}
  - {by: A, attack: Dark Magician, target: Sheep Token}
  expect: {B: {field: [Sheep Token, Sheep Token]}}
- title: A Trap that targets it is wasted, and Mirror Force is not
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Tyrant Dragon]}
    B:
      field:
      - Sakuretsu Armor
      - Mirror Force
      - {card: Skull Servant, position: defense}
      - {card: Skull Servant, position: defense}
  script:
  - {by: A, attack: Tyrant Dragon, target: Skull Servant}
  - {by: B, activate: Sakuretsu Armor}
  - {by: A, attack: Tyrant Dragon, target: Skull Servant}
  - {by: B, activate: Mirror Force}
  expect: {A: {graveyard: [Tyrant Dragon]}, B: {field: [Skull Servant]}}
- title: Call of the Haunted takes a Set Dragon, and is then destroyed alone
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted, {card: Luster Dragon, position: set}], graveyard: [Tyrant Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Tyrant Dragon], graveyard: [Call of the Haunted, Luster Dragon]}}
- title: With no Dragon it is no target for a revival
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted, Battle Ox], graveyard: [Tyrant Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Losing the Dragon in the chain leaves it in the Graveyard
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Luster Dragon], hand: [Premature Burial], graveyard: [Tyrant Dragon]}
    B: {field: [Ring of Destruction]}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: Ring of Destruction}]
  expect: {A: {field: [], graveyard: [Tyrant Dragon, Luster Dragon, Premature Burial]}}
- title: From the banished pile it needs no Dragon
  rules: ygo-2005
  players: {A: {field: [Return from the Different Dimension], banished: [Tyrant Dragon]}}
  script: [{by: A, activate: Return from the Different Dimension}]
  expect: {A: {field: [Tyrant Dragon]}}
- title: After a direct attack it has no second
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Tyrant Dragon, {card: Shooting Star Bow - Ceal, position: face_up, equipped_to: Tyrant Dragon}]}
    B: {field: [{card: Skull Servant, position: defense}]}
  script: [{by: A, attack: Tyrant Dragon}, {by: A, attack: Tyrant Dragon, target: Skull Servant}]
  expect: {illegal: 2}
- title: Today another monster may attack in between
  rules: ygo-modern
  players: {A: {field: [Tyrant Dragon, Gemini Elf]}, B: {field: [Feral Imp, Battle Ox, Mystical Elf]}}
  script:
  - {by: A, attack: Tyrant Dragon, target: Feral Imp}
  - {by: A, attack: Gemini Elf, target: Battle Ox}
  - {by: A, attack: Tyrant Dragon, target: Mystical Elf}
  expect: {B: {field: []}}
- title: Today too it needs a monster for its second attack
  rules: ygo-modern
  players: {A: {field: [Tyrant Dragon]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Tyrant Dragon, target: Feral Imp}, {by: A, attack: Tyrant Dragon}]
  expect: {illegal: 2}
