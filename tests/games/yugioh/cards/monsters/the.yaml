The Agent of Creation - Venus:
- title: It works again and again, but not once the Balls run out
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Agent of Creation - Venus], deck: [Mystical Shine Ball, Mystical Shine Ball, Feral Imp]}}
  script:
  - {by: A, activate: The Agent of Creation - Venus}
  - {by: A, activate: The Agent of Creation - Venus}
  - {by: A, activate: The Agent of Creation - Venus}
  expect:
    illegal: 3
    A: {life: 7000, field: [The Agent of Creation - Venus, Mystical Shine Ball, Mystical Shine Ball]}
- title: Its player may use it before the opponent answers its Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [The Agent of Creation - Venus], deck: [Mystical Shine Ball]}, B: {field: [Bottomless Trap Hole]}}
  script:
  - {by: A, summon: The Agent of Creation - Venus}
  - {by: A, activate: The Agent of Creation - Venus, link: 1}
  - {by: B, activate: Bottomless Trap Hole, link: 2}
  expect: {A: {field: [Mystical Shine Ball], banished: [The Agent of Creation - Venus]}}

The Agent of Force - Mars:
- title: In the Sanctuary it gains your lead in LP
  rules: ygo-2005
  players:
    A: {field: [The Agent of Force - Mars, {card: The Sanctuary in the Sky, monster: {atk: 0, def: 0, level: 1}}]}
    B: {life: 7000}
  expect: {A: {field: [{card: The Agent of Force - Mars, atk: 1000}, The Sanctuary in the Sky]}}
- title: Reverse Trap takes it to 0
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [The Agent of Force - Mars, {card: The Sanctuary in the Sky, position: face_up}, Reverse Trap]}
    B: {life: 5000}
  script: [{by: A, activate: Reverse Trap}]
  expect: {A: {field: [{card: The Agent of Force - Mars, atk: 0}, The Sanctuary in the Sky]}}

The Agent of Judgment - Saturn:
- title: Without the Sanctuary it may be Tributed, in vain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Agent of Judgment - Saturn]}, B: {life: 5000}}
  script: [{by: A, activate: The Agent of Judgment - Saturn}]
  expect: {A: {graveyard: [The Agent of Judgment - Saturn]}, B: {life: 5000}}
- title: It cannot be used in Main Phase 2
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Agent of Judgment - Saturn]}}
  script: [{by: A, attack: The Agent of Judgment - Saturn}, {by: A, activate: The Agent of Judgment - Saturn}]
  expect: {illegal: 2}
- title: Its player must be ahead
  rules: ygo-2005
  players: {A: {field: [The Agent of Judgment - Saturn]}}
  script: [{by: A, activate: The Agent of Judgment - Saturn}]
  expect: {illegal: 1}
- title: There is no Battle Phase after it
  rules: ygo-2005
  players: {A: {field: [The Agent of Judgment - Saturn, Battle Ox]}, B: {life: 5000}}
  script: [{by: A, activate: The Agent of Judgment - Saturn}, {by: A, attack: Battle Ox}]
  expect: {illegal: 2}
- title: It deals the lead as it stands on resolution
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [The Agent of Judgment - Saturn, {card: The Sanctuary in the Sky, position: face_up}]}
    B: {life: 5000, field: [Skill Drain]}
  script: [{by: A, activate: The Agent of Judgment - Saturn}, {by: B, activate: Skill Drain}]
  expect: {B: {life: 0}}
- title: Losing the Sanctuary in the chain costs the damage
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [The Agent of Judgment - Saturn, {card: The Sanctuary in the Sky, position: face_up}]}
    B: {life: 5000, field: [Mystical Space Typhoon]}
  script: [{by: A, activate: The Agent of Judgment - Saturn}, {by: B, activate: Mystical Space Typhoon}]
  expect: {B: {life: 5000}, A: {graveyard: [The Agent of Judgment - Saturn, The Sanctuary in the Sky]}}
- title: Today it cannot be used without the Sanctuary
  rules: ygo-modern
  players: {A: {field: [The Agent of Judgment - Saturn]}, B: {life: 5000}}
  script: [{by: A, activate: The Agent of Judgment - Saturn}]
  expect: {illegal: 1}
- title: Today it deals the difference under the Sanctuary
  rules: ygo-modern
  players:
    A: {field: [The Agent of Judgment - Saturn, {card: The Sanctuary in the Sky, position: face_up}]}
    B: {life: 5000}
  script: [{by: A, activate: The Agent of Judgment - Saturn}]
  expect: {B: {life: 2000}}

The Agent of Wisdom - Mercury:
- title: Two of them draw two more cards
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    B:
      field: [The Agent of Wisdom - Mercury, The Agent of Wisdom - Mercury]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]
  script: [{by: B, set: Feral Imp, turn: 4}]
  expect: {B: {hand: [Feral Imp, Feral Imp]}}
- title: A card drawn in the opponent's End Phase spoils it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    B:
      field: [The Agent of Wisdom - Mercury, Legacy of Yata-Garasu]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]
  script: [{by: B, activate: Legacy of Yata-Garasu, at: end_phase}, {by: B, set: Feral Imp, turn: 4}]
  expect: {B: {hand: [Feral Imp]}}
- title: Skill Drain only matters in the Standby Phase
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Skill Drain, position: face_up}]}
    B: {field: [The Agent of Wisdom - Mercury, Mystical Space Typhoon], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: B, activate: Mystical Space Typhoon, choose: [Skill Drain], turn: 4, at: draw_phase}
  - {by: B, set: Feral Imp}
  expect: {B: {hand: [Feral Imp]}}

The Big Saturn:
- title: A card and 1000 LP give it 1000 ATK
  rules: ygo-2010
  players: {A: {field: [The Big Saturn], hand: [Battle Ox]}}
  script: [{by: A, activate: The Big Saturn}]
  expect: {A: {life: 7000, hand: [], field: [{card: The Big Saturn, atk: 3800}]}}
- title: It does so once a turn
  rules: ygo-2010
  players: {A: {field: [The Big Saturn], hand: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: The Big Saturn}, {by: A, activate: The Big Saturn}]
  expect: {illegal: 2}
- title: Destroyed by the opponent, it hurts both players
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground]}, B: {field: [The Big Saturn]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {A: {life: 5200}, B: {life: 5200}}
- title: It cannot be Special Summoned from the Deck
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Monster Gate], deck: [The Big Saturn]}}
  script: [{by: A, activate: Monster Gate}]
  expect: {A: {field: [], deck: []}}

The Bistro Butcher:
- title: Its victim draws two
  rules: ygo-2005
  players: {A: {field: [The Bistro Butcher]}, B: {deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, attack: The Bistro Butcher}]
  expect: {B: {hand: [Feral Imp, Feral Imp]}}

The Calculator:
- title: It has 300 ATK for each Level that you control
  rules: ygo-2010
  players: {A: {field: [The Calculator, Battle Ox, {card: Gemini Elf, position: set}]}, B: {field: [Feral Imp]}}
  expect: {A: {field: [{card: The Calculator, atk: 1800}, Battle Ox, Gemini Elf]}}

The Creator:
- title: A card from the hand buys one revival a turn
  rules: ygo-2005
  players: {A: {field: [The Creator], hand: [Pot of Greed, Pot of Greed], graveyard: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: The Creator}, {by: A, activate: The Creator}]
  expect: {illegal: 2, A: {field: [The Creator, Battle Ox], hand: [Pot of Greed]}}
- title: With its target gone, the hand is left alone and the use is spent
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Creator], hand: [Pot of Greed], graveyard: [Battle Ox, Battle Ox]}, B: {hand: [D.D. Crow]}}
  script:
  - {by: A, activate: The Creator, choose: [Battle Ox]}
  - {by: B, activate: D.D. Crow, choose: [Battle Ox]}
  - {by: A, activate: The Creator}
  expect: {illegal: 3, A: {hand: [Pot of Greed]}}
- title: Flipped down and up again, it works a second time
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [The Creator], hand: [Pot of Greed, Pot of Greed, Book of Moon], graveyard: [Battle Ox, Battle Ox]}
  script:
  - {by: A, activate: The Creator, choose: [Pot of Greed]}
  - {by: A, activate: Book of Moon, choose: [The Creator], link: 1}
  - {by: A, flip: The Creator}
  - {by: A, activate: The Creator, choose: [Battle Ox]}
  expect: {A: {field: [The Creator, Battle Ox, Battle Ox]}}
- title: It needs a card in the hand
  rules: ygo-2005
  players: {A: {field: [The Creator], graveyard: [Battle Ox]}}
  script: [{by: A, activate: The Creator}]
  expect: {illegal: 1}
- title: It needs a free zone
  rules: ygo-2005
  players:
    A: {field: [The Creator, Feral Imp, Feral Imp, Feral Imp, Feral Imp], hand: [Pot of Greed], graveyard: [Battle Ox]}
  script: [{by: A, activate: The Creator}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [The Creator]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

The Creator Incarnate:
- title: It gives way to The Creator
  rules: ygo-2005
  players: {A: {field: [The Creator Incarnate], hand: [The Creator]}}
  script: [{by: A, activate: The Creator Incarnate}]
  expect: {A: {field: [The Creator]}}
- title: Face-down it cannot
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: The Creator Incarnate, position: set}], hand: [The Creator]}}
  script: [{by: A, activate: The Creator Incarnate}]
  expect: {illegal: 1}

The Dark Creator:
- title: With five DARK monsters it comes, and banishes one to revive another
  rules: ygo-2010
  players: {A: {hand: [The Dark Creator], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Summoned Skull]}}
  script:
    - {by: A, special_summon: The Dark Creator}
    - {by: A, activate: The Dark Creator, choose: [Feral Imp, Summoned Skull]}
  expect: {A: {field: [The Dark Creator, Summoned Skull], banished: [Feral Imp]}}
- title: Four are too few
  rules: ygo-2010
  players: {A: {hand: [The Dark Creator], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, special_summon: The Dark Creator}]
  expect: {illegal: 1}
- title: It needs an empty field
  rules: ygo-2010
  players:
    A:
      field: [Battle Ox]
      hand: [The Dark Creator]
      graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
  script: [{by: A, special_summon: The Dark Creator}]
  expect: {illegal: 1}
- title: It revives once a turn
  rules: ygo-2010
  players: {A: {field: [The Dark Creator], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: The Dark Creator}, {by: A, activate: The Dark Creator}]
  expect: {illegal: 2}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [The Dark Creator]}}
  script: [{by: A, summon: The Dark Creator}]
  expect: {illegal: 1}
- title: It cannot be revived before its own Summon
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [{card: The Dark Creator, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

The Dark - Hex-Sealed Fusion:
- title: It stands in for one material of its own Summon, which is not a proper one
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [The Dark - Hex-Sealed Fusion, Sangan, Ring of Destruction, Call of the Haunted]
      extra: [Sanwitch, Thousand Dragon]
  script:
  - {by: A, activate: The Dark - Hex-Sealed Fusion}
  - {by: A, activate: Ring of Destruction, link: 1}
  - {by: A, activate: Call of the Haunted, target: Sanwitch}
  expect: {illegal: 3, A: {graveyard: [The Dark - Hex-Sealed Fusion, Sangan, Ring of Destruction, Sanwitch]}}
- title: With Polymerization it makes a monster that can be revived
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Polymerization, The Dark - Hex-Sealed Fusion, Baby Dragon]
      field: [Ring of Destruction, Call of the Haunted]
      extra: [Thousand Dragon]
  script:
  - {by: A, activate: Polymerization}
  - {by: A, activate: Ring of Destruction, link: 1}
  - {by: A, activate: Call of the Haunted, target: Thousand Dragon, link: 1}
  expect: {A: {field: [Thousand Dragon, Call of the Haunted]}}
- title: Its own effect brings only a DARK monster
  rules: ygo-2005
  players: {A: {field: [The Dark - Hex-Sealed Fusion, Baby Dragon], extra: [Thousand Dragon]}}
  script: [{by: A, activate: The Dark - Hex-Sealed Fusion}]
  expect: {illegal: 1}

The Dragon Dwelling in the Deep:
- title: Its counters go to your Fish when it leaves
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A:
      field:
        - {card: The Dragon Dwelling in the Deep, counters: {ocean: 1}}
        - 7 Colored Fish
        - Compulsory Evacuation Device
  script: [{by: A, activate: Compulsory Evacuation Device, choose: [The Dragon Dwelling in the Deep], at: main_phase_1}]
  expect: {A: {field: [{card: 7 Colored Fish, atk: 2200}]}}

The Earth - Hex-Sealed Fusion:
- title: It brings an EARTH monster with one right material
  rules: ygo-2005
  players:
    A: {field: [The Earth - Hex-Sealed Fusion, {card: Sonic Maid, position: set}], extra: [Warrior of Tradition]}
  script: [{by: A, activate: The Earth - Hex-Sealed Fusion}]
  expect: {A: {field: [Warrior of Tradition], graveyard: [The Earth - Hex-Sealed Fusion, Sonic Maid]}}
- title: The other material must be a listed one
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Earth - Hex-Sealed Fusion, The Earth - Hex-Sealed Fusion], extra: [Warrior of Tradition]}}
  script: [{by: A, activate: The Earth - Hex-Sealed Fusion}]
  expect: {illegal: 1}

The End of Anubis:
- title: It negates the Sangan that was Tributed for it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Sangan], hand: [The End of Anubis], deck: [Feral Imp]}}
  script: [{by: A, summon: The End of Anubis}]
  expect: {A: {hand: []}}
- title: It negates Exiled Force
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Exiled Force]}, B: {field: [The End of Anubis]}}
  script: [{by: A, activate: Exiled Force}]
  expect: {B: {field: [The End of Anubis]}}
- title: It does not negate Wave-Motion Cannon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Wave-Motion Cannon, position: face_up}]}, B: {field: [The End of Anubis]}}
  script: [{by: A, activate: Wave-Motion Cannon}]
  expect: {B: {life: 7000}}
- title: Revived in the chain, it negates Magician of Faith
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
    B: {field: [Call of the Haunted], graveyard: [The End of Anubis]}
  script: [{by: A, flip: Magician of Faith}, {by: B, activate: Call of the Haunted}]
  expect: {A: {hand: []}}
- title: Costs in the Graveyard are still paid
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Strike Ninja], graveyard: [Feral Imp, Feral Imp]}, B: {field: [The End of Anubis]}}
  script: [{by: A, activate: Strike Ninja}]
  expect: {A: {banished: [Strike Ninja, Feral Imp, Feral Imp]}}
- title: Sinister Serpent cannot be activated
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent]}, B: {field: [The End of Anubis]}}
  script: [{by: A, activate: Sinister Serpent}]
  expect: {illegal: 1}
- title: Night Assailant works once the Virus that discarded it has destroyed Anubis
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Tribe-Infecting Virus], hand: [Night Assailant], graveyard: [Man-Eater Bug]}
    B: {field: [The End of Anubis]}
  script: [{by: A, activate: Tribe-Infecting Virus, choose: [Fiend]}]
  expect: {A: {hand: [Man-Eater Bug]}}
- title: Today Sinister Serpent may activate, and is negated
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent]}, B: {field: [The End of Anubis]}}
  script: [{by: A, activate: Sinister Serpent}]
  expect: {A: {graveyard: [Sinister Serpent]}}

The Fiend Megacyber:
- title: Its Summon leaves the Normal Summon unused
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [The Fiend Megacyber, Feral Imp]}, B: {field: [Battle Ox, Battle Ox]}}
  script: [{by: A, special_summon: The Fiend Megacyber}, {by: A, summon: Feral Imp}]
  expect: {A: {field: [The Fiend Megacyber, Feral Imp]}}
- title: One more monster is not enough
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [The Fiend Megacyber]}, B: {field: [Battle Ox, Battle Ox]}}
  script: [{by: A, special_summon: The Fiend Megacyber}]
  expect: {illegal: 1}

The Forgiving Maiden:
- title: It waits for Main Phase 2, and takes back only what fell in battle
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Forgiving Maiden, Feral Imp], graveyard: [Battle Ox]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Feral Imp, target: Gemini Elf}, {by: A, activate: The Forgiving Maiden}]
  expect:
    A: {hand: [Feral Imp], graveyard: [Battle Ox, The Forgiving Maiden]}
    activations: [{card: The Forgiving Maiden, at: main_phase_2}]

The Hunter with 7 Weapons:
- title: It gains 1000 against the declared Type, and only for the calculation
  rules: ygo-2005
  players: {A: {hand: [The Hunter with 7 Weapons]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, summon: The Hunter with 7 Weapons, choose: [Spellcaster]}
  - {by: A, attack: The Hunter with 7 Weapons, target: Gemini Elf}
  until: resolve_effects
  expect: {B: {life: 7900}, A: {field: [{card: The Hunter with 7 Weapons, atk: 1000}]}}
- title: Against another Type it gains nothing
  rules: ygo-2005
  players: {A: {hand: [The Hunter with 7 Weapons]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, summon: The Hunter with 7 Weapons, choose: [Fiend]}
  - {by: A, attack: The Hunter with 7 Weapons, target: Gemini Elf}
  expect: {A: {life: 7100}}
- title: Mirror Wall halves it before the gain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [The Hunter with 7 Weapons]}, B: {field: [Feral Imp, {card: Mirror Wall, position: face_up}]}}
  script:
  - {by: A, summon: The Hunter with 7 Weapons, choose: [Fiend]}
  - {by: A, attack: The Hunter with 7 Weapons, target: Feral Imp}
  expect: {B: {life: 7800}}

The Immortal Bushi:
- title: It returns among Warriors
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [The Immortal Bushi, Celtic Guardian]}}
  script: [{by: A, activate: The Immortal Bushi}]
  expect: {A: {field: [The Immortal Bushi]}}
- title: Another Type keeps it buried
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [The Immortal Bushi, Battle Ox]}}
  script: [{by: A, activate: The Immortal Bushi}]
  expect: {illegal: 1}
- title: A monster that arrives in answer stops it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Call of the Haunted], graveyard: [The Immortal Bushi, Celtic Guardian]}}
  script: [{by: A, activate: The Immortal Bushi}, {by: A, activate: Call of the Haunted, choose: [Celtic Guardian]}]
  expect: {A: {field: [Call of the Haunted, Celtic Guardian]}}
- title: It cannot be Tributed for a Fiend
  rules: ygo-2010
  players: {A: {field: [The Immortal Bushi], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {illegal: 1}
- title: It can be for a Warrior
  rules: ygo-2010
  players:
    A: {field: [The Immortal Bushi], hand: [{card: Colossus, monster: {atk: 1000, def: 1000, type: Warrior, level: 5}}]}
  script: [{by: A, summon: Colossus}]
  expect: {A: {field: [Colossus]}}
- title: It cannot be Tributed for a cost
  rules: ygo-2010
  players: {A: {field: [The Immortal Bushi], hand: [Enemy Controller]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Enemy Controller, effect: 2}]
  expect: {illegal: 1}

The Immortal of Thunder:
- title: Flipped and destroyed, it gives 3000 and takes 5000
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [{card: The Immortal of Thunder, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: The Immortal of Thunder}]
  expect: {B: {life: 6000}}
- title: A later Skill Drain does not prevent the loss
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: The Immortal of Thunder, position: set}, Skill Drain], hand: [Summoned Skull]}}
  script:
  - {by: A, flip: The Immortal of Thunder}
  - {by: A, activate: Skill Drain, link: 1}
  - {by: A, summon: Summoned Skull}
  expect: {A: {life: 5000}}
- title: Blade Knight destroying it face-up prevents the loss
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: The Immortal of Thunder, position: set}]}, B: {field: [Blade Knight], deck: [Feral Imp]}}
  script:
  - {by: A, flip: The Immortal of Thunder}
  - {by: B, attack: Blade Knight, target: The Immortal of Thunder, turn: 4}
  expect: {A: {life: 10500}}
- title: Never flipped, it takes nothing
  rules: ygo-2005
  players: {A: {field: [{card: The Immortal of Thunder, position: set}], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {life: 8000}}

The Kick Man:
- title: It puts on an Equip Spell that fits it
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [The Kick Man, Axe of Despair, Book of Secret Arts]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: The Kick Man}]
  expect: {A: {field: [Call of the Haunted, {card: The Kick Man, atk: 2300}, Axe of Despair]}}
- title: The Spell is a target, and can be banished in the chain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Call of the Haunted], graveyard: [The Kick Man, Axe of Despair, Axe of Despair]}
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: A, activate: The Kick Man, choose: [Axe of Despair]}
  - {by: B, activate: D.D. Crow, choose: [Axe of Despair]}
  expect: {A: {field: [Call of the Haunted, The Kick Man]}}

The Lady in Wight:
- title: Small Zombies survive Spells and battle
  rules: ygo-2010
  players: {A: {field: [The Lady in Wight, Dragon Zombie], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Dragon Zombie]}}
- title: They survive battle
  rules: ygo-2010
  players: {A: {field: [The Lady in Wight, Dragon Zombie]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Dragon Zombie, target: Gemini Elf}]
  expect: {A: {field: [The Lady in Wight, Dragon Zombie]}}
- title: In the Graveyard it is a Skull Servant
  rules: ygo-2010
  players: {A: {field: [King of the Skull Servants], graveyard: [The Lady in Wight]}}
  expect: {A: {field: [{card: King of the Skull Servants, atk: 1000}]}}
- title: A Type that DNA Surgery gave stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [The Lady in Wight, {card: DNA Surgery, position: face_up, declared: Zombie}, Giant Soldier of Stone]}
  expect: {A: {field: [The Lady in Wight, DNA Surgery, {card: Giant Soldier of Stone, type: Zombie}]}}

The Last Warrior from Another Planet:
- title: The Last Warrior destroys its player's other monsters
  rules: ygo-2005
  players: {A: {hand: [Metamorphosis], field: [Dark Magician, Feral Imp], extra: [The Last Warrior from Another Planet]}}
  script: [{by: A, activate: Metamorphosis}]
  expect: {A: {field: [The Last Warrior from Another Planet]}}
- title: A monster may still be Set, and Scapegoat cannot be played
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Last Warrior from Another Planet], hand: [Feral Imp]}, B: {field: [Scapegoat]}}
  script: [{by: A, set: Feral Imp}, {by: B, activate: Scapegoat}]
  expect: {illegal: 2}
- title: It may itself be the Tribute of a Tribute Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [The Last Warrior from Another Planet], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}}
- title: A drawn Parasite Paracide is lost, and deals no damage
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  shuffle: false
  players:
    A:
      field: [{card: Parasite Paracide, position: set}, Call of the Haunted]
      graveyard: [The Last Warrior from Another Planet]
    B: {deck: [Feral Imp]}
  script:
  - {by: A, flip: Parasite Paracide}
  - {by: A, activate: Call of the Haunted, link: 1}
  - {by: B, set: Feral Imp, turn: 4}
  expect: {illegal: 3, B: {life: 8000}, A: {graveyard: [Parasite Paracide]}}

The Legendary Fisherman:
- title: Alone in Umi, it lets the opponent attack directly
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [The Legendary Fisherman, {card: Umi, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100}}
- title: In Umi it cannot be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [The Legendary Fisherman, {card: Umi, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf, target: The Legendary Fisherman}]
  expect: {illegal: 1}
- title: In Umi a Spell passes it by
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [The Legendary Fisherman, {card: Umi, position: face_up}]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {field: [The Legendary Fisherman, Umi]}}
- title: On land it can be hit by a Spell and attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Book of Moon]}, B: {field: [The Legendary Fisherman]}}
  script:
  - {by: A, activate: Book of Moon, choose: [The Legendary Fisherman]}
  - {by: A, attack: Gemini Elf, target: The Legendary Fisherman}
  expect: {B: {graveyard: [The Legendary Fisherman], life: 8000}}
- title: On land it blocks
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [The Legendary Fisherman]}}
  script: [{by: A, attack: Gemini Elf}]
  expect: {illegal: 1}

The Light - Hex-Sealed Fusion:
- title: It works on a full field
  rules: ygo-2005
  players:
    A:
      field: [The Light - Hex-Sealed Fusion, Thunder Dragon, Feral Imp, Feral Imp, Feral Imp]
      extra: [Twin-Headed Thunder Dragon]
  script: [{by: A, activate: The Light - Hex-Sealed Fusion}]
  expect: {A: {field: [Twin-Headed Thunder Dragon, Feral Imp, Feral Imp, Feral Imp]}}

The Little Swordsman of Aile:
- title: Each Tribute adds 700 for the turn
  rules: ygo-2005
  players: {A: {field: [The Little Swordsman of Aile, Feral Imp, Feral Imp]}}
  script:
  - {by: A, activate: The Little Swordsman of Aile, choose: [Feral Imp]}
  - {by: A, activate: The Little Swordsman of Aile}
  - {by: A, attack: The Little Swordsman of Aile}
  until: next_turn
  expect: {B: {life: 5800}, A: {field: [{card: The Little Swordsman of Aile, atk: 800}]}}

The Rock Spirit:
- title: It comes for an EARTH monster, and gains nothing in its own Battle Phase
  rules: ygo-2005
  players: {A: {hand: [The Rock Spirit], graveyard: [Battle Ox, Feral Imp]}}
  script: [{by: A, special_summon: The Rock Spirit}, {by: A, attack: The Rock Spirit}]
  expect: {A: {banished: [Battle Ox]}, B: {life: 6300}}
- title: It is stronger only during the opponent's
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [The Rock Spirit]}}
  script: [{by: A, attack: Gemini Elf, target: The Rock Spirit}]
  until: end_phase
  expect: {A: {life: 7900}, B: {field: [{card: The Rock Spirit, atk: 1700}]}}
- title: It has no Normal Summon
  rules: ygo-2005
  players: {A: {hand: [The Rock Spirit]}}
  script: [{by: A, summon: The Rock Spirit}]
  expect: {illegal: 1}
- title: A discarded one cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: The Rock Spirit, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

The Six Samurai - Irou:
- title: A comrade may be destroyed in its place
  rules: ygo-2010
  start: {turn: 4, player: B}
  players:
    A: {field: [The Six Samurai - Irou, Hand of the Six Samurai]}
    B: {hand: [Tribute to The Doomed, Battle Ox]}
  script: [{by: B, activate: Tribute to The Doomed, choose: [The Six Samurai - Irou]}, {by: A, choose: ["yes"]}]
  expect: {A: {field: [The Six Samurai - Irou]}}
- title: With a comrade it destroys a face-down monster unflipped
  rules: ygo-2010
  players:
    A: {field: [The Six Samurai - Irou, The Six Samurai - Yariza]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script: [{by: A, attack: The Six Samurai - Irou, target: Man-Eater Bug}]
  expect: {A: {field: [The Six Samurai - Irou, The Six Samurai - Yariza]}, B: {field: []}}
- title: A copy of itself is no comrade
  rules: ygo-2010
  players:
    A: {field: [The Six Samurai - Irou, The Six Samurai - Irou]}
    B: {field: [{card: Mystical Elf, position: set}]}
  script: [{by: A, attack: The Six Samurai - Irou, target: Mystical Elf}]
  expect: {B: {field: [Mystical Elf]}}
- title: Mirror Force leaves no comrade to stand in
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [The Six Samurai - Irou, The Six Samurai - Yariza]}, B: {field: [Mirror Force]}}
  script: [{by: A, attack: The Six Samurai - Irou}, {by: B, activate: Mirror Force}, {by: A, choose: ["yes"]}]
  expect: {illegal: 3}
- title: One comrade saves only one
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [The Six Samurai - Irou, The Six Samurai - Zanji, {card: The Six Samurai - Yariza, position: defense}]}
    B: {field: [Mirror Force]}
  script: [{by: A, attack: The Six Samurai - Irou}, {by: B, activate: Mirror Force}, {by: A, choose: ["yes", "yes"]}]
  expect: {A: {field: [The Six Samurai - Zanji]}}
- title: A comrade stands in for a battle
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [The Six Samurai - Irou, The Six Samurai - Yariza]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: The Six Samurai - Irou, target: Gemini Elf}, {by: A, choose: ["yes", "yes"]}]
  expect: {A: {field: [The Six Samurai - Irou], life: 7800}}

The Six Samurai - Kamon:
- title: A comrade may be destroyed in its place
  rules: ygo-2010
  start: {turn: 4, player: B}
  players:
    A: {field: [The Six Samurai - Kamon, Hand of the Six Samurai]}
    B: {hand: [Tribute to The Doomed, Battle Ox]}
  script: [{by: B, activate: Tribute to The Doomed, choose: [The Six Samurai - Kamon]}, {by: A, choose: ["yes"]}]
  expect: {A: {field: [The Six Samurai - Kamon]}}
- title: It destroys a face-up Spell, and then cannot attack
  rules: ygo-2010
  players:
    A: {field: [The Six Samurai - Kamon, The Six Samurai - Yariza]}
    B: {field: [{card: Toll, position: face_up}]}
  script: [{by: A, activate: The Six Samurai - Kamon}, {by: A, attack: The Six Samurai - Kamon}]
  expect: {illegal: 2}
- title: It works once a turn
  rules: ygo-2010
  players:
    A: {field: [The Six Samurai - Kamon, The Six Samurai - Yariza]}
    B: {field: [{card: Toll, position: face_up}, {card: Toll, position: face_up}]}
  script: [{by: A, activate: The Six Samurai - Kamon, choose: [Toll]}, {by: A, activate: The Six Samurai - Kamon}]
  expect: {illegal: 2}
- title: It cannot follow its attack
  rules: ygo-2010
  players:
    A: {field: [The Six Samurai - Kamon, The Six Samurai - Yariza]}
    B: {field: [{card: Royal Decree, position: face_up}]}
  script: [{by: A, attack: The Six Samurai - Kamon}, {by: A, activate: The Six Samurai - Kamon, at: main_phase_2}]
  expect: {illegal: 2}
- title: Its comrade must still be face-up
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [The Six Samurai - Kamon, The Six Samurai - Yariza]}
    B: {field: [{card: Toll, position: face_up}, Book of Moon]}
  script:
    - {by: A, activate: The Six Samurai - Kamon}
    - {by: B, activate: Book of Moon, choose: [The Six Samurai - Yariza]}
  expect: {B: {field: [Toll]}}

The Six Samurai - Nisashi:
- title: A comrade may be destroyed in its place
  rules: ygo-2010
  start: {turn: 4, player: B}
  players:
    A: {field: [The Six Samurai - Nisashi, Hand of the Six Samurai]}
    B: {hand: [Tribute to The Doomed, Battle Ox]}
  script: [{by: B, activate: Tribute to The Doomed, choose: [The Six Samurai - Nisashi]}, {by: A, choose: ["yes"]}]
  expect: {A: {field: [The Six Samurai - Nisashi]}}
- title: With a comrade it attacks twice
  rules: ygo-2010
  players: {A: {field: [The Six Samurai - Nisashi, The Six Samurai - Yariza]}}
  script: [{by: A, attack: The Six Samurai - Nisashi}, {by: A, attack: The Six Samurai - Nisashi}]
  expect: {B: {life: 5200}}
- title: Alone it does not
  rules: ygo-2010
  players: {A: {field: [The Six Samurai - Nisashi]}}
  script: [{by: A, attack: The Six Samurai - Nisashi}, {by: A, attack: The Six Samurai - Nisashi}]
  expect: {illegal: 2}
- title: Its second attack stops if the comrade turns face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [The Six Samurai - Nisashi, The Six Samurai - Yariza]}, B: {field: [Book of Moon]}}
  script:
    - {by: A, attack: The Six Samurai - Nisashi}
    - {by: A, attack: The Six Samurai - Nisashi}
    - {by: B, activate: Book of Moon, choose: [The Six Samurai - Yariza]}
  expect: {B: {life: 6600}}

The Six Samurai - Yaichi:
- title: A comrade may be destroyed in its place
  rules: ygo-2010
  start: {turn: 4, player: B}
  players:
    A: {field: [The Six Samurai - Yaichi, Hand of the Six Samurai]}
    B: {hand: [Tribute to The Doomed, Battle Ox]}
  script: [{by: B, activate: Tribute to The Doomed, choose: [The Six Samurai - Yaichi]}, {by: A, choose: ["yes"]}]
  expect: {A: {field: [The Six Samurai - Yaichi]}}
- title: It destroys a Set card, and then cannot attack
  rules: ygo-2010
  players: {A: {field: [The Six Samurai - Yaichi, The Six Samurai - Yariza]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: The Six Samurai - Yaichi}, {by: A, attack: The Six Samurai - Yaichi}]
  expect: {illegal: 2}
- title: It works once a turn
  rules: ygo-2010
  players:
    A: {field: [The Six Samurai - Yaichi, The Six Samurai - Yariza]}
    B: {field: [Sakuretsu Armor, Sakuretsu Armor]}
  script:
    - {by: A, activate: The Six Samurai - Yaichi, choose: [Sakuretsu Armor]}
    - {by: A, activate: The Six Samurai - Yaichi}
  expect: {illegal: 2}
- title: It cannot follow its attack
  rules: ygo-2010
  players: {A: {field: [The Six Samurai - Yaichi, The Six Samurai - Yariza]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: The Six Samurai - Yaichi}, {by: A, activate: The Six Samurai - Yaichi, at: main_phase_2}]
  expect: {illegal: 2}
- title: It needs a comrade
  rules: ygo-2010
  players: {A: {field: [The Six Samurai - Yaichi]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: The Six Samurai - Yaichi}]
  expect: {illegal: 1}

The Six Samurai - Yariza:
- title: A comrade may be destroyed in its place
  rules: ygo-2010
  start: {turn: 4, player: B}
  players:
    A: {field: [The Six Samurai - Yariza, Hand of the Six Samurai]}
    B: {hand: [Tribute to The Doomed, Battle Ox]}
  script: [{by: B, activate: Tribute to The Doomed, choose: [The Six Samurai - Yariza]}, {by: A, choose: ["yes"]}]
  expect: {A: {field: [The Six Samurai - Yariza]}}
- title: With a comrade it attacks directly
  rules: ygo-2010
  players: {A: {field: [The Six Samurai - Yariza, The Six Samurai - Zanji]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: The Six Samurai - Yariza}]
  expect: {B: {life: 7000}}
- title: Alone it does not
  rules: ygo-2010
  players: {A: {field: [The Six Samurai - Yariza]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: The Six Samurai - Yariza}]
  expect: {illegal: 1}

The Six Samurai - Zanji:
- title: A comrade may be destroyed in its place
  rules: ygo-2010
  start: {turn: 4, player: B}
  players:
    A: {field: [The Six Samurai - Zanji, Hand of the Six Samurai]}
    B: {hand: [Tribute to The Doomed, Battle Ox]}
  script: [{by: B, activate: Tribute to The Doomed, choose: [The Six Samurai - Zanji]}, {by: A, choose: ["yes"]}]
  expect: {A: {field: [The Six Samurai - Zanji]}}
- title: With a comrade it destroys what it attacked
  rules: ygo-2010
  players:
    A: {field: [The Six Samurai - Zanji, The Six Samurai - Yariza]}
    B: {field: [{card: Mystical Elf, position: defense}]}
  script: [{by: A, attack: The Six Samurai - Zanji, target: Mystical Elf}]
  expect: {B: {field: []}}
- title: Alone it does not
  rules: ygo-2010
  players: {A: {field: [The Six Samurai - Zanji]}, B: {field: [{card: Mystical Elf, position: defense}]}}
  script: [{by: A, attack: The Six Samurai - Zanji, target: Mystical Elf}]
  expect: {B: {field: [Mystical Elf]}}

The Stern Mystic:
- title: What it shows stays face-down, and sets off nothing
  rules: ygo-2005
  players:
    A: {field: [{card: The Stern Mystic, position: set}]}
    B: {field: [{card: Man-Eater Bug, position: set}, Mirror Force]}
  script: [{by: A, flip: The Stern Mystic}]
  expect:
    activations: [{card: The Stern Mystic}]
    B: {field: [{card: Man-Eater Bug, position: set}, {card: Mirror Force, position: set}]}

The Thing in the Crater:
- title: Destroyed face-down, it still brings a Pyro
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Heavy Storm], field: [Sasuke Samurai]}
    B: {field: [{card: The Thing in the Crater, position: set}], hand: ["Darkfire Soldier #1", Battle Ox]}
  script: [{by: A, attack: Sasuke Samurai, target: The Thing in the Crater}, {by: B, activate: The Thing in the Crater}]
  expect: {B: {field: ["Darkfire Soldier #1"]}}

The Tricky:
- title: It comes for a discard
  rules: ygo-2010
  players: {A: {hand: [The Tricky, Battle Ox]}}
  script: [{by: A, special_summon: The Tricky}]
  expect: {A: {field: [The Tricky], graveyard: [Battle Ox]}}

The Trojan Horse:
- title: Alone it pays for a Level 7 EARTH monster
  rules: ygo-2005
  players: {A: {field: [The Trojan Horse], hand: [Sword Hunter]}}
  script: [{by: A, summon: Sword Hunter}]
  expect: {A: {field: [Sword Hunter]}}
- title: It does not for another Attribute
  rules: ygo-2005
  players: {A: {field: [The Trojan Horse], hand: [Dark Magician]}}
  script: [{by: A, summon: Dark Magician}]
  expect: {illegal: 1}

The Unfriendly Amazon:
- title: One may be the upkeep of another
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [The Unfriendly Amazon, The Unfriendly Amazon]}}
  script: [{by: A, choose: [yes]}]
  until: main_phase_1
  expect: {A: {field: [The Unfriendly Amazon], graveyard: [The Unfriendly Amazon]}}
- title: Skill Drain does not waive the upkeep
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [The Unfriendly Amazon, {card: Skill Drain, position: face_up}]}}
  until: main_phase_1
  expect: {A: {graveyard: [The Unfriendly Amazon]}}

The Unhappy Girl:
- title: A monster with two attacks loses the second to her
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Twinheaded Beast]}, B: {field: [The Unhappy Girl]}}
  script:
  - {by: A, attack: Twinheaded Beast, target: The Unhappy Girl}
  - {by: A, attack: Twinheaded Beast, target: The Unhappy Girl}
  expect: {illegal: 2, B: {field: [The Unhappy Girl], life: 6700}}
- title: Waboku does not free her attacker to change position
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox], deck: [Feral Imp]}, B: {field: [The Unhappy Girl, Waboku], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Battle Ox, target: The Unhappy Girl}
  - {by: B, activate: Waboku}
  - {by: A, change_position: Battle Ox, turn: 5}
  expect: {illegal: 3}
- title: A negated attack binds nobody
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Battle Ox], deck: [Feral Imp]}
    B: {field: [The Unhappy Girl, Magic Cylinder], deck: [Feral Imp]}
  script:
  - {by: A, attack: Battle Ox, target: The Unhappy Girl}
  - {by: B, activate: Magic Cylinder}
  - {by: A, change_position: Battle Ox, turn: 5}
  expect: {A: {field: [{card: Battle Ox, position: defense}]}}
- title: Turned face-down and up again, she has forgotten
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox], deck: [Feral Imp]}, B: {field: [The Unhappy Girl, Book of Moon], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Battle Ox, target: The Unhappy Girl}
  - {by: B, activate: Book of Moon, choose: [The Unhappy Girl], at: main_phase_2}
  - {by: B, flip: The Unhappy Girl, turn: 4}
  - {by: A, change_position: Battle Ox, turn: 5}
  expect: {A: {field: [{card: Battle Ox, position: defense}]}}
- title: In Defense Position she holds nobody and can be destroyed
  rules: ygo-2005
  players: {A: {field: [Battle Ox], deck: [Feral Imp]}, B: {field: [The Unhappy Girl], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Battle Ox, target: The Unhappy Girl}
  - {by: B, change_position: The Unhappy Girl, turn: 4}
  - {by: A, attack: Battle Ox, target: The Unhappy Girl, turn: 5}
  expect: {B: {graveyard: [The Unhappy Girl]}}
- title: Nor does she hold a position then
  rules: ygo-2005
  players: {A: {field: [Battle Ox], deck: [Feral Imp]}, B: {field: [The Unhappy Girl], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Battle Ox, target: The Unhappy Girl}
  - {by: B, change_position: The Unhappy Girl, turn: 4}
  - {by: A, change_position: Battle Ox, turn: 5}
  expect: {A: {field: [{card: Battle Ox, position: defense}]}}

The Unhappy Maiden:
- title: No attack follows its defeat
  rules: ygo-2005
  players: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [{card: The Unhappy Maiden, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: The Unhappy Maiden}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 2}

The White Stone of Legend:
- title: It searches when discarded to the hand limit, and its player then discards again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [The White Stone of Legend, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      deck: [Blue-Eyes White Dragon]
  script: [{by: A, choose: [The White Stone of Legend, Battle Ox], at: end_phase}]
  until: next_turn
  expect: {A: {graveyard: [The White Stone of Legend, Battle Ox], deck: []}}

The Wicked Avatar:
- title: It takes three Tributes, outdoes every monster, and seals Spells for two turns
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Battle Ox, Battle Ox], hand: [The Wicked Avatar], deck: [Battle Ox]}
    B: {hand: [Sparks], deck: [Battle Ox, Battle Ox]}
  script: [{by: A, summon: The Wicked Avatar}, {by: B, activate: Sparks, turn: 6}]
  expect: {illegal: 2}
- title: The third turn is free
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Battle Ox, Battle Ox], hand: [The Wicked Avatar], deck: [Battle Ox, Battle Ox]}
    B: {field: [Summoned Skull], hand: [Sparks], deck: [Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, summon: The Wicked Avatar}, {by: B, activate: Sparks, turn: 8}]
  expect: {A: {field: [{card: The Wicked Avatar, atk: 2600, def: 2600}], life: 7800}}
- title: Alone it has 100 ATK
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [The Wicked Avatar]}}
  expect: {A: {field: [{card: The Wicked Avatar, atk: 100}]}}
- title: Two Tributes are too few
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Battle Ox], hand: [The Wicked Avatar]}}
  script: [{by: A, set: The Wicked Avatar}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [The Wicked Avatar]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Pyro Clock of Destiny shortens the seal
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Battle Ox, Battle Ox, Pyro Clock of Destiny], hand: [The Wicked Avatar], deck: [Battle Ox]}
    B: {hand: [Sparks], deck: [Battle Ox, Battle Ox]}
  script:
    - {by: A, summon: The Wicked Avatar}
    - {by: A, activate: The Wicked Avatar, link: 1}
    - {by: A, activate: Pyro Clock of Destiny, link: 1}
    - {by: B, activate: Sparks, turn: 6}
  expect: {A: {life: 7800}}

The Wicked Dreadroot:
- title: It may be Set for three Tributes
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Battle Ox, Battle Ox], hand: [The Wicked Dreadroot]}}
  script: [{by: A, set: The Wicked Dreadroot}]
  expect: {A: {field: [{card: The Wicked Dreadroot, position: set}]}}
- title: It halves all others
  rules: ygo-2010
  players: {A: {field: [The Wicked Dreadroot, Battle Ox]}, B: {field: [Blue-Eyes White Dragon]}}
  expect:
    A: {field: [{card: The Wicked Dreadroot, atk: 4000}, {card: Battle Ox, atk: 850}]}
    B: {field: [{card: Blue-Eyes White Dragon, atk: 1500, def: 1250}]}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [The Wicked Dreadroot]}}
  script: [{by: A, summon: The Wicked Dreadroot}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [The Wicked Dreadroot]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

The Wicked Eraser:
- title: It counts the opponent's cards
  rules: ygo-2010
  players: {A: {field: [The Wicked Eraser]}, B: {field: [Battle Ox, Jar of Greed]}}
  expect: {A: {field: [{card: The Wicked Eraser, atk: 2000, def: 2000}]}}
- title: It destroys itself, and then everything
  rules: ygo-2010
  players: {A: {field: [The Wicked Eraser, Jar of Greed]}, B: {field: [Battle Ox, Jar of Greed]}}
  script: [{by: A, activate: The Wicked Eraser}]
  expect: {A: {field: []}, B: {field: []}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [The Wicked Eraser]}}
  script: [{by: A, summon: The Wicked Eraser}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [The Wicked Eraser]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

The Wicked Worm Beast:
- title: Face-down it stays on the field
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: The Wicked Worm Beast, position: set}]}}
  until: next_turn
  expect: {A: {field: [The Wicked Worm Beast]}}

The Winged Dragon of Ra - Sphere Mode:
- title: It Tributes three of the opponent's monsters, and goes to that field
  rules: ygo-modern
  players: {A: {hand: [The Winged Dragon of Ra - Sphere Mode]}, B: {field: [Gemini Elf, Feral Imp, Battle Ox]}}
  script: [{by: A, summon: The Winged Dragon of Ra - Sphere Mode}]
  expect:
    A: {field: []}
    B: {field: [The Winged Dragon of Ra - Sphere Mode], graveyard: [Gemini Elf, Feral Imp, Battle Ox]}
- title: It may be Summoned with its own player's three
  rules: ygo-modern
  players: {A: {hand: [The Winged Dragon of Ra - Sphere Mode], field: [Gemini Elf, Feral Imp, Battle Ox]}}
  script: [{by: A, summon: The Winged Dragon of Ra - Sphere Mode}]
  expect: {A: {field: [The Winged Dragon of Ra - Sphere Mode]}}
- title: The three cannot come from both fields
  rules: ygo-modern
  players:
    A: {hand: [The Winged Dragon of Ra - Sphere Mode], field: [Gemini Elf, Feral Imp]}
    B: {field: [Battle Ox, Mystical Elf]}
  script: [{by: A, summon: The Winged Dragon of Ra - Sphere Mode}]
  expect: {illegal: 1}
- title: It cannot be Set
  rules: ygo-modern
  players: {A: {hand: [The Winged Dragon of Ra - Sphere Mode], field: [Gemini Elf, Feral Imp, Battle Ox]}}
  script: [{by: A, set: The Winged Dragon of Ra - Sphere Mode}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [The Winged Dragon of Ra - Sphere Mode]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It stays with the opponent through the next turn
  rules: ygo-modern
  players:
    A: {hand: [The Winged Dragon of Ra - Sphere Mode]}
    B: {field: [Gemini Elf, Feral Imp, Battle Ox], deck: [Dian Keto the Cure Master]}
  script:
  - {by: A, summon: The Winged Dragon of Ra - Sphere Mode}
  - {by: B, activate: Dian Keto the Cure Master, turn: 4}
  expect: {B: {field: [The Winged Dragon of Ra - Sphere Mode]}}
- title: It returns to its owner in the next turn's End Phase
  rules: ygo-modern
  players:
    A: {hand: [The Winged Dragon of Ra - Sphere Mode]}
    B: {field: [Gemini Elf, Feral Imp, Battle Ox], deck: [Dian Keto the Cure Master]}
  script:
  - {by: A, summon: The Winged Dragon of Ra - Sphere Mode}
  - {by: B, activate: Dian Keto the Cure Master, turn: 4}
  until: next_turn
  expect: {A: {field: [The Winged Dragon of Ra - Sphere Mode]}}
- title: It returns even if it is face-down
  rules: ygo-modern
  players:
    A: {hand: [The Winged Dragon of Ra - Sphere Mode]}
    B: {field: [Gemini Elf, Feral Imp, Battle Ox], deck: [Book of Moon]}
  script: [{by: A, summon: The Winged Dragon of Ra - Sphere Mode}, {by: B, activate: Book of Moon, turn: 4}]
  until: next_turn
  expect: {A: {field: [{card: The Winged Dragon of Ra - Sphere Mode, position: set}]}}
- title: It cannot attack
  rules: ygo-modern
  players: {A: {field: [The Winged Dragon of Ra - Sphere Mode]}}
  script: [{by: A, attack: The Winged Dragon of Ra - Sphere Mode}]
  expect: {illegal: 1}
- title: It cannot be attacked
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [The Winged Dragon of Ra - Sphere Mode]}}
  script: [{by: A, attack: Gemini Elf, target: The Winged Dragon of Ra - Sphere Mode}]
  expect: {illegal: 1}
- title: It still blocks a direct attack
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [The Winged Dragon of Ra - Sphere Mode]}}
  script: [{by: A, attack: Gemini Elf}]
  expect: {illegal: 1}
- title: The opponent cannot target it
  rules: ygo-modern
  players: {A: {hand: [Book of Moon]}, B: {field: [The Winged Dragon of Ra - Sphere Mode]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {illegal: 1}
- title: It Tributes itself for Ra, with 4000 ATK and DEF
  rules: ygo-modern
  players:
    A:
      field: [The Winged Dragon of Ra - Sphere Mode]
      deck: [Gemini Elf, {card: The Winged Dragon of Ra, monster: {atk: 0, def: 0, level: 10}}]
  script: [{by: A, activate: The Winged Dragon of Ra - Sphere Mode}]
  expect:
    A:
      field: [{card: The Winged Dragon of Ra, atk: 4000, def: 4000}]
      graveyard: [The Winged Dragon of Ra - Sphere Mode]

Theban Nightmare:
- title: With an empty hand and back row it has 3000, whatever the Field Spell
  rules: ygo-2005
  players: {A: {field: [Theban Nightmare, {card: Necrovalley, position: face_up}]}}
  script: [{by: A, attack: Theban Nightmare}]
  expect: {B: {life: 5000}}
- title: A card in the hand takes the gain away
  rules: ygo-2005
  players: {A: {field: [Theban Nightmare], hand: [Feral Imp]}}
  script: [{by: A, attack: Theban Nightmare}]
  expect: {B: {life: 6500}}
- title: Embodiment of Apophis takes it away too
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Theban Nightmare, Embodiment of Apophis]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, attack: Theban Nightmare}]
  expect: {B: {life: 6500}}

Theinen the Great Sphinx:
- title: It comes from the Deck in the opponent's turn, and need not pay for more ATK
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Feral Imp], field: [Torrential Tribute]}
    B: {field: [Andro Sphinx, Sphinx Teleia], deck: [Theinen the Great Sphinx]}
  script:
  - {by: A, summon: Feral Imp}
  - {by: A, activate: Torrential Tribute}
  - {by: B, activate: Theinen the Great Sphinx}
  expect: {B: {field: [{card: Theinen the Great Sphinx, atk: 3500}], life: 7500}}
- title: A second 500 buys 3000 ATK
  rules: ygo-2005
  players: {A: {field: [Andro Sphinx, Sphinx Teleia, Torrential Tribute], hand: [Feral Imp, Theinen the Great Sphinx]}}
  script:
  - {by: A, summon: Feral Imp}
  - {by: A, activate: Torrential Tribute}
  - {by: A, activate: Theinen the Great Sphinx}
  - {by: A, activate: Theinen the Great Sphinx}
  expect: {A: {field: [{card: Theinen the Great Sphinx, atk: 6500}], life: 7000}}
- title: Only one copy may come
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [Andro Sphinx, Sphinx Teleia, Torrential Tribute]
      hand: [Feral Imp, Theinen the Great Sphinx, Theinen the Great Sphinx]
  script:
  - {by: A, summon: Feral Imp}
  - {by: A, activate: Torrential Tribute}
  - {by: A, activate: Theinen the Great Sphinx}
  - {by: A, activate: Theinen the Great Sphinx, link: 2}
  expect: {illegal: 4}
- title: Andro Sphinx alone is not enough
  rules: ygo-2005
  players: {A: {field: [Andro Sphinx, Torrential Tribute], hand: [Feral Imp, Theinen the Great Sphinx]}}
  script:
  - {by: A, summon: Feral Imp}
  - {by: A, activate: Torrential Tribute}
  - {by: A, activate: Theinen the Great Sphinx}
  expect: {illegal: 3}
- title: Nor is Sphinx Teleia
  rules: ygo-2005
  players: {A: {field: [Sphinx Teleia, Torrential Tribute], hand: [Feral Imp, Theinen the Great Sphinx]}}
  script:
  - {by: A, summon: Feral Imp}
  - {by: A, activate: Torrential Tribute}
  - {by: A, activate: Theinen the Great Sphinx}
  expect: {illegal: 3}
- title: It has no Tribute Summon
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Theinen the Great Sphinx]}}
  script: [{by: A, summon: Theinen the Great Sphinx}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Theinen the Great Sphinx]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Thestalos the Firestorm Monarch:
- title: A discard that Banisher of the Light removes deals no damage
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Feral Imp], hand: [Thestalos the Firestorm Monarch]}
    B: {field: [Banisher of the Light], hand: [Battle Ox]}
  script: [{by: A, summon: Thestalos the Firestorm Monarch}]
  expect: {B: {banished: [Battle Ox], life: 8000}}
- title: A discarded monster deals 100 a Level
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [Thestalos the Firestorm Monarch]}, B: {hand: [Battle Ox]}}
  script: [{by: A, summon: Thestalos the Firestorm Monarch}]
  expect: {B: {life: 7600}}
- title: Today the discarded monster need not reach the Graveyard
  rules: ygo-modern
  players:
    A: {field: [Feral Imp], hand: [Thestalos the Firestorm Monarch]}
    B: {field: [Banisher of the Light], hand: [Gemini Elf]}
  script: [{by: A, summon: Thestalos the Firestorm Monarch}]
  expect: {B: {life: 7600, banished: [Gemini Elf]}}
- title: In 2010 it must
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Feral Imp], hand: [Thestalos the Firestorm Monarch]}
    B: {field: [Banisher of the Light], hand: [Gemini Elf]}
  script: [{by: A, summon: Thestalos the Firestorm Monarch}]
  expect: {B: {life: 8000, banished: [Gemini Elf]}}
