Laser Cannon Armor:
- title: Only an Insect can take it, and gains 300
  rules: ygo-2005
  players: {A: {hand: [Laser Cannon Armor, Laser Cannon Armor], field: [Neo Bug, Gemini Elf]}}
  script: [{by: A, activate: Laser Cannon Armor}, {by: A, activate: Laser Cannon Armor, target: Gemini Elf}]
  expect: {illegal: 2, A: {field: [Laser Cannon Armor, {card: Neo Bug, atk: 2100, def: 2000}, Gemini Elf]}}

Last Day of Witch:
- title: It destroys the face-up Spellcasters of both sides
  rules: ygo-2010
  players:
    A: {hand: [Last Day of Witch], field: [Gemini Elf, Battle Ox]}
    B: {field: [Mystical Elf, {card: Mystical Elf, position: set}]}
  script: [{by: A, activate: Last Day of Witch}]
  expect: {A: {field: [Battle Ox]}, B: {field: [{card: Mystical Elf, position: set}]}}

Last Will:
- title: It Summons once, when the next monster is lost
  rules: ygo-2005
  players:
    A: {hand: [Last Will, Jinzo], field: [Feral Imp, Exiled Force], deck: [Sangan, Sangan]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Last Will}
  - {by: A, summon: Jinzo, choose: [Feral Imp, Sangan]}
  - {by: A, activate: Exiled Force, target: Gemini Elf}
  expect: {A: {field: [Jinzo, Sangan], deck: [Sangan]}}
- title: It does not look back to a monster that was lost before it
  rules: ygo-2005
  players: {A: {hand: [Last Will, Jinzo], field: [Feral Imp], deck: [Sangan]}}
  script: [{by: A, summon: Jinzo}, {by: A, activate: Last Will}, {by: A, activate: Last Will}]
  expect: {illegal: 3, A: {field: [Jinzo]}}
- title: The later text looks back over the whole turn
  rules: [ygo-2010, ygo-modern]
  players: {A: {hand: [Last Will, Jinzo], field: [Feral Imp], deck: [Sangan]}}
  script: [{by: A, summon: Jinzo}, {by: A, activate: Last Will}, {by: A, activate: Last Will}]
  expect: {A: {field: [Jinzo, Sangan]}}
- title: The later text still needs a monster to be lost
  rules: ygo-2010
  players: {A: {hand: [Last Will], deck: [Sangan]}}
  script: [{by: A, activate: Last Will}, {by: A, activate: Last Will}]
  expect: {illegal: 2}
- title: Two copies bring two monsters for one loss
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Last Will, Last Will, Jinzo], field: [Feral Imp], deck: [Sangan, Labyrinth Wall]}}
  script:
  - {by: A, activate: Last Will}
  - {by: A, activate: Last Will}
  - {by: A, summon: Jinzo, choose: [Feral Imp, Sangan, Labyrinth Wall]}
  expect: {A: {field: [Jinzo, Sangan, Labyrinth Wall]}}
- title: What comes in the Battle Phase may attack
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Last Will], field: [Feral Imp], deck: [Kojikocy]}, B: {field: [Gemini Elf, Kozaky]}}
  script:
  - {by: A, activate: Last Will}
  - {by: A, attack: Feral Imp, target: Gemini Elf, choose: [Kojikocy]}
  - {by: A, attack: Kojikocy, target: Kozaky}
  expect: {B: {life: 6900}}
- title: A token's loss does not count
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Last Will, Jinzo], field: [{card: Sheep Token, position: defense}], deck: [Kojikocy]}
    B: {field: [Ring of Destruction]}
  script: [{by: A, activate: Last Will, choose: [Kojikocy]}, {by: B, activate: Ring of Destruction, link: 1}]
  expect: {A: {field: [], deck: [Kojikocy]}}
- title: Nor does a borrowed monster's
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Last Will, Brain Control, Jinzo], deck: [Kojikocy]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, activate: Last Will}
  - {by: A, activate: Brain Control}
  - {by: A, summon: Jinzo, choose: [Gemini Elf, Kojikocy]}
  expect: {A: {field: [Jinzo], deck: [Kojikocy]}}
- title: A later Imperial Order does not undo it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Last Will, Jinzo], field: [Feral Imp], deck: [Kojikocy]}, B: {field: [Imperial Order]}}
  script:
  - {by: A, activate: Last Will}
  - {by: B, activate: Imperial Order, link: 1}
  - {by: A, summon: Jinzo, choose: [Feral Imp, Kojikocy]}
  expect: {A: {field: [Jinzo, Kojikocy]}}

Legendary Black Belt:
- title: The damage is the DEF that the monster has in the Graveyard
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Legendary Black Belt], field: [Chu-Ske the Mouse Fighter]}
    B: {field: [{card: Kozaky, position: defense}, {card: Yellow Luster Shield, position: face_up}]}
  script: [{by: A, activate: Legendary Black Belt}, {by: A, attack: Chu-Ske the Mouse Fighter, target: Kozaky}]
  expect: {B: {life: 7600}}
- title: A tie deals none
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      field:
      - Chu-Ske the Mouse Fighter
      - {card: Legendary Black Belt, position: face_up, equipped_to: Chu-Ske the Mouse Fighter}
    B: {field: [Gradius]}
  script: [{by: A, attack: Chu-Ske the Mouse Fighter, target: Gradius}]
  expect: {B: {life: 8000, field: []}}

Legendary Ebon Steed:
- title: It gives 200 ATK and DEF
  rules: ygo-2010
  players: {A: {hand: [Legendary Ebon Steed], field: [Chamberlain of the Six Samurai]}}
  script: [{by: A, activate: Legendary Ebon Steed}]
  expect: {A: {field: [Legendary Ebon Steed, {card: Chamberlain of the Six Samurai, atk: 400, def: 2200}]}}
- title: All the copies on a monster are destroyed in its place
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Dark Hole]
      field: [Chamberlain of the Six Samurai, {card: Legendary Ebon Steed, position: face_up, equipped_to: Chamberlain of the Six Samurai}, {card: Legendary Ebon Steed, position: face_up, equipped_to: Chamberlain of the Six Samurai}]
  script: [{by: A, activate: Dark Hole}]
  expect:
    A: {field: [Chamberlain of the Six Samurai], graveyard: [Dark Hole, Legendary Ebon Steed, Legendary Ebon Steed]}

Legendary Sword:
- title: Only a Warrior can take it, and gains 300
  rules: ygo-2005
  players: {A: {hand: [Legendary Sword, Legendary Sword], field: [Kojikocy, Gemini Elf]}}
  script: [{by: A, activate: Legendary Sword}, {by: A, activate: Legendary Sword, target: Gemini Elf}]
  expect: {illegal: 2, A: {field: [Legendary Sword, {card: Kojikocy, atk: 1800, def: 1500}, Gemini Elf]}}

Level Down!?:
- title: Armed Dragon LV10 makes way for LV7
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: ["Level Down!?"]
      field: [Armed Dragon LV10]
      graveyard: [Armed Dragon LV7, Horus the Black Flame Dragon LV4]
  script: [{by: A, activate: "Level Down!?"}]
  expect: {A: {field: [Armed Dragon LV7], deck: [Armed Dragon LV10]}}
- title: The opponent's monster is replaced from their Graveyard on their side
  rules: ygo-2010
  players:
    A: {hand: ["Level Down!?"]}
    B: {field: [Horus the Black Flame Dragon LV8], graveyard: [Horus the Black Flame Dragon LV4]}
  script: [{by: A, activate: "Level Down!?"}]
  expect: {A: {field: []}, B: {field: [Horus the Black Flame Dragon LV4], deck: [Horus the Black Flame Dragon LV8]}}
- title: It needs a lower stage of the same monster
  rules: ygo-2010
  players:
    A:
      hand: ["Level Down!?"]
      field: [Horus the Black Flame Dragon LV4]
      graveyard: [Horus the Black Flame Dragon LV6, Armed Dragon LV3]
  script: [{by: A, activate: "Level Down!?"}]
  expect: {illegal: 1}
- title: It needs to be able to Summon
  rules: ygo-2010
  players:
    A: {hand: ["Level Down!?"], field: [Armed Dragon LV5, Fossil Dyna Pachycephalo], graveyard: [Armed Dragon LV3]}
  script: [{by: A, activate: "Level Down!?"}]
  expect: {illegal: 1}

Level Limit - Area B:
- title: A monster turned to attack goes straight back
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Gemini Elf, position: defense}]}
    B: {field: [{card: Level Limit - Area B, position: face_up}]}
  script: [{by: A, change_position: Gemini Elf}]
  expect: {A: {field: [{card: Gemini Elf, position: defense}]}}
- title: It overrules an earlier Final Attack Orders
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Level Limit - Area B], field: [Gemini Elf, Larvas]}
    B: {field: [{card: Final Attack Orders, position: face_up}]}
  script: [{by: A, activate: Level Limit - Area B}]
  expect: {A: {field: [Level Limit - Area B, {card: Gemini Elf, position: defense}, {card: Larvas, position: attack}]}}
- title: Spell Canceller is not turned
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Spell Canceller], field: [Feral Imp]}
    B: {field: [{card: Level Limit - Area B, position: face_up}]}
  script: [{by: A, summon: Spell Canceller}]
  expect: {A: {field: [{card: Spell Canceller, position: attack}]}}
- title: Caius stays in Defense Position after banishing it
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: [Feral Imp], hand: [Caius the Shadow Monarch]}
    B: {field: [{card: Level Limit - Area B, position: face_up}]}
  script: [{by: A, summon: Caius the Shadow Monarch, choose: [Level Limit - Area B]}]
  expect: {A: {field: [{card: Caius the Shadow Monarch, position: defense}]}, B: {field: []}}

Level Modulation:
- title: The opponent draws two, and the monster cannot attack
  rules: ygo-2010
  players:
    A: {hand: [Level Modulation], graveyard: [Horus the Black Flame Dragon LV8]}
    B: {deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Level Modulation}, {by: A, attack: Horus the Black Flame Dragon LV8}]
  expect: {A: {field: [Horus the Black Flame Dragon LV8]}, B: {hand: [Battle Ox, Battle Ox]}, illegal: 2}
- title: Its continuous effects do not apply in that turn
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Level Modulation, Dark Hole], graveyard: [Horus the Black Flame Dragon LV6]}
    B: {deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Level Modulation}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}
- title: Its effects cannot be activated
  rules: ygo-2010
  players:
    A: {hand: [Level Modulation, Ookazi], graveyard: [Horus the Black Flame Dragon LV8]}
    B: {deck: [Battle Ox, Battle Ox]}
  script:
  - {by: A, activate: Level Modulation}
  - {by: A, activate: Ookazi}
  - {by: A, activate: Horus the Black Flame Dragon LV8}
  expect: {illegal: 3}
- title: A monster that never had its own Summon cannot come
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Level Modulation], graveyard: [{card: Horus the Black Flame Dragon LV8, proper: false}]}
    B: {deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Level Modulation}]
  expect: {illegal: 1}
- title: The opponent must have two cards to draw
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Level Modulation], graveyard: [Horus the Black Flame Dragon LV4]}, B: {deck: [Battle Ox]}}
  script: [{by: A, activate: Level Modulation}]
  expect: {illegal: 1}

Level Tuning:
- title: Only the monsters that are there lose a Level
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Level Tuning, Battle Ox], field: [Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Level Tuning}, {by: A, summon: Battle Ox}]
  expect:
    A: {field: [{card: Gemini Elf, level: 3}, {card: Battle Ox, level: 4}]}
    B: {field: [{card: Feral Imp, level: 4}]}
- title: The Level is back after the turn
  rules: ygo-2010
  players: {A: {hand: [Level Tuning], field: [Gemini Elf]}}
  script: [{by: A, activate: Level Tuning}]
  until: next_turn
  expect: {A: {field: [{card: Gemini Elf, level: 4}]}}

Level Up!:
- title: Horus LV6 may pay for it, and LV8 needs no proper Summon
  source: https://www.goatformat.com/rulings3.html
  rules: [ygo-2005, ygo-modern]
  players:
    A:
      hand: [Level Up!]
      field: [Horus the Black Flame Dragon LV6]
      deck: [Horus the Black Flame Dragon LV8, Horus the Black Flame Dragon LV4]
  script: [{by: A, activate: Level Up!}]
  expect: {A: {field: [Horus the Black Flame Dragon LV8]}}
- title: Dark Mimic may go down a stage
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Level Up!, Dark Mimic LV1], field: [Dark Mimic LV3]}}
  script: [{by: A, activate: Level Up!}]
  expect: {A: {field: [Dark Mimic LV1]}}
- title: The last Mystic Swordsman names nobody
  rules: ygo-2005
  players: {A: {hand: [Level Up!, Mystic Swordsman LV4], field: [Mystic Swordsman LV6]}}
  script: [{by: A, activate: Level Up!}]
  expect: {illegal: 1}
- title: Later the next stage must be there
  rules: [ygo-2010, ygo-modern]
  players: {A: {hand: [Level Up!], field: [Horus the Black Flame Dragon LV6], deck: [Gemini Elf]}}
  script: [{by: A, activate: Level Up!}]
  expect: {illegal: 1}
- title: Nothing may forbid the Summon
  rules: ygo-2005
  players:
    A: {hand: [Level Up!, Dark Mimic LV1], field: [Dark Mimic LV3]}
    B: {field: [The Last Warrior from Another Planet]}
  script: [{by: A, activate: Level Up!}]
  expect: {illegal: 1}

Light Barrier:
- title: An Arcana Force that falls with its foe still gains LP
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Light Barrier], field: [Arcana Force I - The Magician]}, B: {field: [Proto-Cyber Dragon]}}
  script: [{by: A, activate: Light Barrier}, {by: A, attack: Arcana Force I - The Magician, target: Proto-Cyber Dragon}]
  expect: {A: {life: 9100, field: [Light Barrier]}}
- title: After heads its player picks the side of the coin
  rules: ygo-2010
  start: {at: standby_phase}
  chance: [heads, heads]
  players: {A: {field: [{card: Light Barrier, position: face_up}], hand: [Arcana Force I - The Magician, Ookazi]}}
  script: [{by: A, summon: Arcana Force I - The Magician, choose: [tails]}, {by: A, activate: Ookazi}]
  expect: {B: {life: 7700}}
- title: After tails the coin is tossed, and no LP are gained
  rules: ygo-2010
  start: {at: standby_phase}
  chance: [tails, heads]
  players:
    A: {field: [{card: Light Barrier, position: face_up}], hand: [Arcana Force I - The Magician, Ookazi]}
    B: {field: [{card: Basic Insect, position: defense}]}
  script:
  - {by: A, summon: Arcana Force I - The Magician, choose: [tails]}
  - {by: A, activate: Ookazi}
  - {by: A, attack: Arcana Force I - The Magician, target: Basic Insect}
  expect: {A: {life: 8000}, B: {life: 7200}}
- title: Reversal of Fate cannot change a side that was picked
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: Light Barrier, position: face_up}, Reversal of Fate], hand: [Arcana Force I - The Magician]}
  script:
  - {by: A, summon: Arcana Force I - The Magician, choose: [tails]}
  - {by: A, activate: Reversal of Fate, link: 1}
  expect: {illegal: 2}

Light Laser:
- title: What its monster battles is banished
  rules: ygo-2010
  players:
    A: {hand: [Light Laser], field: [Elemental HERO Sparkman]}
    B: {field: [{card: Mystical Elf, position: defense}]}
  script: [{by: A, activate: Light Laser}, {by: A, attack: Elemental HERO Sparkman, target: Mystical Elf}]
  expect: {B: {banished: [Mystical Elf]}}
- title: A battle that is never calculated does not set it off
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Sparkman, {card: Light Laser, position: face_up, equipped_to: Elemental HERO Sparkman}]}
    B: {field: [{card: Blast Sphere, position: set}]}
  script: [{by: A, attack: Elemental HERO Sparkman, target: Blast Sphere}]
  expect: {activations: [{card: Blast Sphere}]}

Light of Redemption:
- title: For 800 LP a banished LIGHT monster goes to the hand
  rules: ygo-2010
  players: {A: {hand: [Light of Redemption], banished: [Mystical Elf, Battle Ox]}}
  script: [{by: A, activate: Light of Redemption}]
  expect: {A: {life: 7200, hand: [Mystical Elf]}}

Lighten the Load:
- title: It trades one big monster a turn
  rules: ygo-2005
  seed: 1
  players:
    A:
      hand: [Lighten the Load, Dark Magician, Dark Magician]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
  script:
  - {by: A, activate: Lighten the Load}
  - {by: A, activate: Lighten the Load}
  - {by: A, activate: Lighten the Load}
  expect: {illegal: 3, A: {hand: [Dark Magician, Gemini Elf]}}

Lightning Blade:
- title: Two copies add up both ways
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Lightning Blade, Lightning Blade], field: [Kojikocy]}, B: {field: [Hyosube]}}
  script: [{by: A, activate: Lightning Blade}, {by: A, activate: Lightning Blade}]
  expect:
    A: {field: [Lightning Blade, Lightning Blade, {card: Kojikocy, atk: 3100}]}
    B: {field: [{card: Hyosube, atk: 500}]}
- title: A change of Type destroys it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Kojikocy, {card: Lightning Blade, position: face_up, equipped_to: Kojikocy}]}
    B: {field: [DNA Surgery]}
  script: [{by: B, activate: DNA Surgery, choose: [Fiend]}]
  expect: {A: {field: [{card: Kojikocy, atk: 1500}]}}

Lightning Storm:
- title: It destroys the opponent's Attack Position monsters
  rules: ygo-modern
  players:
    A: {hand: [Lightning Storm], field: [{card: Celtic Guardian, position: set}]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: defense}, Jar of Greed]}
  script: [{by: A, activate: Lightning Storm, effect: 1}]
  expect: {A: {field: [Celtic Guardian]}, B: {field: [Feral Imp, Jar of Greed]}}
- title: Or their Spells and Traps
  rules: ygo-modern
  players:
    A: {field: [Lightning Storm, Waboku]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: defense}, Jar of Greed]}
  script: [{by: A, activate: Lightning Storm, effect: 2}]
  expect: {A: {field: [Waboku]}, B: {field: [Gemini Elf, Feral Imp]}}
- title: A face-up card of yours forbids both
  rules: ygo-modern
  players:
    A: {hand: [Lightning Storm], field: [{card: Skill Drain, position: face_up}]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: defense}, Jar of Greed]}
  script: [{by: A, activate: Lightning Storm}]
  expect: {illegal: 1}
- title: One is activated in a turn
  rules: ygo-modern
  players:
    A: {hand: [Lightning Storm, Lightning Storm]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: defense}, Jar of Greed]}
  script: [{by: A, activate: Lightning Storm, effect: 1}, {by: A, activate: Lightning Storm, effect: 2}]
  expect: {illegal: 2}
- title: Whichever choice came first
  rules: ygo-modern
  players:
    A: {hand: [Lightning Storm, Lightning Storm]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: defense}, Jar of Greed]}
  script: [{by: A, activate: Lightning Storm, effect: 2}, {by: A, activate: Lightning Storm, effect: 1}]
  expect: {illegal: 2}
- title: A negated activation does not count
  rules: ygo-modern
  players: {A: {hand: [Lightning Storm, Lightning Storm]}, B: {field: [Gemini Elf, Solemn Judgment]}}
  script:
  - {by: A, activate: Lightning Storm, effect: 1}
  - {by: B, activate: Solemn Judgment}
  - {by: A, activate: Lightning Storm, effect: 1}
  expect: {B: {field: []}}

Lightning Vortex:
- title: It spares face-down monsters and its player's
  rules: ygo-2005
  players:
    A: {hand: [Lightning Vortex, Feral Imp], field: [Battle Ox]}
    B: {field: [Gemini Elf, {card: Big Koala, position: defense}, {card: Neo Bug, position: set}]}
  script: [{by: A, activate: Lightning Vortex}]
  expect: {A: {field: [Battle Ox], graveyard: [Lightning Vortex, Feral Imp]}, B: {field: [Neo Bug]}}

Lightsworn Sabre:
- title: It gives a Lightsworn 700 ATK
  rules: ygo-2010
  players: {A: {hand: [Lightsworn Sabre], field: ["Lumina, Lightsworn Summoner"]}}
  script: [{by: A, activate: Lightsworn Sabre}]
  expect: {A: {field: [Lightsworn Sabre, {card: "Lumina, Lightsworn Summoner", atk: 1700}]}}
- title: Milled by an effect, it equips itself
  rules: ygo-2010
  players: {A: {field: ["Lumina, Lightsworn Summoner"], deck: [Battle Ox, Lightsworn Sabre, Battle Ox]}}
  script: [{by: A, activate: "Lumina, Lightsworn Summoner", at: end_phase}, {by: A, activate: Lightsworn Sabre}]
  until: next_turn
  expect: {A: {field: [Lightsworn Sabre, {card: "Lumina, Lightsworn Summoner", atk: 1700}]}}
- title: Milled as a cost, it misses its timing
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: ["Lumina, Lightsworn Summoner", Card Trooper], deck: [Lightsworn Sabre]}}
  script: [{by: A, activate: Card Trooper}, {by: A, activate: Lightsworn Sabre}]
  expect: {illegal: 2}

Lightwave Tuning:
- title: A Level 4 LIGHT monster becomes a Tuner
  rules: ygo-2010
  players: {A: {hand: [Lightwave Tuning], field: [Mystical Elf, Battle Ox], extra: [Stardust Dragon]}}
  script: [{by: A, activate: Lightwave Tuning}, {by: A, special_summon: Stardust Dragon}]
  expect: {A: {field: [Stardust Dragon]}}

Limiter Removal:
- title: It needs a Machine
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Limiter Removal], field: [Gemini Elf]}}
  script: [{by: A, activate: Limiter Removal}]
  expect: {illegal: 1}
- title: A second one doubles again
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Limiter Removal, Limiter Removal], field: [Overdrive]}}
  script: [{by: A, activate: Limiter Removal}, {by: A, activate: Limiter Removal, link: 1}]
  expect: {A: {field: [{card: Overdrive, atk: 6400}]}}
- title: A change of Type does not save the Machine
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Limiter Removal], field: [Overdrive]}, B: {field: [DNA Surgery]}}
  script: [{by: A, activate: Limiter Removal}, {by: B, activate: DNA Surgery, choose: [Fiend], link: 1}]
  until: next_turn
  expect: {A: {field: []}}
- title: Turning it face-down does
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Limiter Removal, Book of Moon], field: [Overdrive]}}
  script: [{by: A, activate: Limiter Removal}, {by: A, activate: Book of Moon, link: 1}]
  until: next_turn
  expect: {A: {field: [{card: Overdrive, position: set}]}}
- title: The doubled ATK outlasts an Equip that was part of it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Limiter Removal, Mystical Space Typhoon]
      field: [Overdrive, {card: Machine Conversion Factory, position: face_up, equipped_to: Overdrive}]
  script: [{by: A, activate: Limiter Removal}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: [{card: Overdrive, atk: 3800}]}}
- title: In 2010 a change of Type saves the Machine
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  until: next_turn
  players: {A: {field: [Mechanicalchaser, DNA Surgery], hand: [Limiter Removal]}}
  script: [{by: A, activate: Limiter Removal}, {by: A, activate: DNA Surgery, choose: [Warrior], at: main_phase_2}]
  expect: {A: {field: [Mechanicalchaser, DNA Surgery]}}
- title: Today it does not
  rules: ygo-modern
  until: next_turn
  players: {A: {field: [Mechanicalchaser, DNA Surgery], hand: [Limiter Removal]}}
  script: [{by: A, activate: Limiter Removal}, {by: A, activate: DNA Surgery, choose: [Warrior], at: main_phase_2}]
  expect: {A: {field: [DNA Surgery]}}
- title: In 2010 a Machine that stays one is destroyed, but not a later one
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  until: next_turn
  players: {A: {field: [Mechanicalchaser], hand: [Limiter Removal, X-Head Cannon]}}
  script: [{by: A, activate: Limiter Removal}, {by: A, summon: X-Head Cannon}]
  expect: {A: {field: [X-Head Cannon]}}

Linear Accelerator Cannon:
- title: It deals half the original ATK, and no Spell may follow
  rules: ygo-2010
  players:
    A:
      hand: [Linear Accelerator Cannon, Ookazi]
      field: [Gemini Elf, {card: Axe of Despair, position: face_up, equipped_to: Gemini Elf}]
  script: [{by: A, activate: Linear Accelerator Cannon}, {by: A, activate: Ookazi}]
  expect: {B: {life: 7050}, illegal: 2}
- title: No Spell may have come before it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Linear Accelerator Cannon, Ookazi], field: [Gemini Elf]}}
  script: [{by: A, activate: Ookazi}, {by: A, activate: Linear Accelerator Cannon}]
  expect: {illegal: 2}

Lucky Cloud:
- title: Summons from before its activation count
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Lucky Cloud, Monster Reborn, Cloudian - Acid Cloud]
      graveyard: [Cloudian - Acid Cloud]
      deck: [Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, summon: Cloudian - Acid Cloud}, {by: A, activate: Monster Reborn}, {by: A, activate: Lucky Cloud}]
  until: next_turn
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: Two Cloudian Tokens count
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Lucky Cloud], field: [Cloudian - Sheep Cloud], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Lucky Cloud}, {by: A, attack: Cloudian - Sheep Cloud, target: Battle Ox}]
  until: next_turn
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: Two Cloudians of different names draw nothing
  rules: ygo-2010
  players:
    A:
      hand: [Lucky Cloud, Monster Reborn, Cloudian - Acid Cloud]
      graveyard: [Cloudian - Altus]
      deck: [Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, summon: Cloudian - Acid Cloud}, {by: A, activate: Monster Reborn}, {by: A, activate: Lucky Cloud}]
  until: next_turn
  expect: {A: {hand: []}}
- title: Protector of the Sanctuary forbids it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Lucky Cloud], deck: [Battle Ox, Battle Ox]}, B: {field: [Protector of the Sanctuary]}}
  script: [{by: A, activate: Lucky Cloud}]
  expect: {illegal: 1}

Lucky Iron Axe:
- title: It gives 500 ATK
  rules: ygo-2010
  players: {A: {hand: [Lucky Iron Axe], field: [Battle Ox]}}
  script: [{by: A, activate: Lucky Iron Axe}]
  expect: {A: {field: [Lucky Iron Axe, {card: Battle Ox, atk: 2200}]}}
- title: It draws when it is destroyed in answer to its activation
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Lucky Iron Axe], field: [Battle Ox], deck: [Gemini Elf]}, B: {field: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Lucky Iron Axe}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {hand: [Gemini Elf]}}
- title: Its own player's effect draws nothing
  rules: ygo-2010
  players:
    A:
      hand: [Mystical Space Typhoon]
      field: [Battle Ox, {card: Lucky Iron Axe, position: face_up, equipped_to: Battle Ox}]
      deck: [Gemini Elf]
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {hand: []}}

Luminous Spark:
- title: It changes LIGHT monsters, whoever has them
  rules: ygo-2005
  players: {A: {hand: [Luminous Spark]}, B: {field: [Gradius, Gemini Elf]}}
  script: [{by: A, activate: Luminous Spark}]
  expect: {B: {field: [{card: Gradius, atk: 1700, def: 400}, {card: Gemini Elf, atk: 1900}]}}
