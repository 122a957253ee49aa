Machine King - 3000 B.C.:
- title: It becomes a monster, and gains a Tribute's ATK once a turn
  rules: ygo-2010
  players: {A: {field: [Machine King - 3000 B.C., Overdrive, Cycroid]}}
  script:
    - {by: A, activate: Machine King - 3000 B.C.}
    - {by: A, activate: Machine King - 3000 B.C., choose: [Overdrive]}
    - {by: A, attack: Machine King - 3000 B.C.}
    - {by: A, activate: Machine King - 3000 B.C., at: main_phase_2}
  expect: {illegal: 4, B: {life: 5400}}
- title: It cannot Tribute itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Machine King - 3000 B.C.]}}
  script: [{by: A, activate: Machine King - 3000 B.C.}, {by: A, activate: Machine King - 3000 B.C.}]
  expect: {illegal: 2}
- title: No Normal Summon may follow it
  rules: ygo-2010
  players: {A: {field: [Machine King - 3000 B.C.], hand: [Battle Ox]}}
  script: [{by: A, activate: Machine King - 3000 B.C.}, {by: A, summon: Battle Ox}]
  expect: {illegal: 2}
- title: Nor a Special Summon
  rules: ygo-2010
  players: {A: {field: [Machine King - 3000 B.C.], hand: [Monster Reborn], graveyard: [Battle Ox]}}
  script: [{by: A, activate: Machine King - 3000 B.C.}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 2}
- title: Nor may one come before it
  rules: ygo-2010
  players: {A: {field: [Machine King - 3000 B.C.], hand: [Battle Ox]}}
  script: [{by: A, summon: Battle Ox}, {by: A, activate: Machine King - 3000 B.C.}]
  expect: {illegal: 2}
- title: Skill Drain takes its gain away
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Machine King - 3000 B.C., Overdrive]}, B: {field: [Skill Drain]}}
  script:
    - {by: A, activate: Machine King - 3000 B.C.}
    - {by: A, activate: Machine King - 3000 B.C.}
    - {by: A, attack: Machine King - 3000 B.C.}
    - {by: B, activate: Skill Drain, at: attack_response}
  expect: {B: {life: 6000}}

Macro Cosmos:
- title: It may bring Helios, and banishes what would reach the Graveyard
  rules: ygo-2010
  players: {A: {field: [Macro Cosmos], hand: [Red Medicine], deck: [Helios - The Primordial Sun]}}
  script: [{by: A, activate: Macro Cosmos, choose: [Helios - The Primordial Sun]}, {by: A, activate: Red Medicine}]
  expect: {A: {field: [Macro Cosmos, Helios - The Primordial Sun], banished: [Red Medicine]}}
- title: Royal Oppression answers it, with or without Helios
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Macro Cosmos]}, B: {field: [{card: Royal Oppression, position: face_up}]}}
  script: [{by: A, activate: Macro Cosmos}, {by: B, activate: Royal Oppression}]
  expect: {A: {field: [], graveyard: [Macro Cosmos]}}
- title: A Tribute for Jinzo is still banished
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Macro Cosmos, position: face_up}, Battle Ox], hand: [Jinzo]}}
  script: [{by: A, summon: Jinzo}]
  expect: {A: {banished: [Battle Ox]}}
- title: A cost that must reach the Graveyard cannot be paid
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Macro Cosmos, position: face_up}], hand: [Marionette Mite]}
    B: {field: [Summoned Skull]}
  script: [{by: A, activate: Marionette Mite}]
  expect: {illegal: 1}

Magic Cylinder:
- title: The attacker cannot change position afterwards
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Magic Cylinder}, {by: A, change_position: Gemini Elf}]
  expect: {illegal: 3}
- title: Goblin Attack Force stays in Attack Position
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Goblin Attack Force}, {by: B, activate: Magic Cylinder}]
  until: main_phase_2
  expect: {A: {life: 5700, field: [{card: Goblin Attack Force, position: attack}]}}
- title: An attacker that changes sides in answer causes no damage
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Magic Cylinder, Enemy Controller, Feral Imp]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Magic Cylinder}
    - {by: B, activate: Enemy Controller, choose: [Feral Imp, Gemini Elf], effect: 2}
  expect: {A: {life: 8000}, B: {field: [Gemini Elf]}}
- title: An attacker that is turned face-down deals nothing
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Book of Moon]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Magic Cylinder}, {by: A, activate: Book of Moon}]
  expect: {A: {life: 8000}}

Magic Drain:
- title: A discarded Spell saves the activation
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed, Mystical Space Typhoon], deck: [Battle Ox, Battle Ox]}, B: {field: [Magic Drain]}}
  script: [{by: A, activate: Pot of Greed, choose: [yes]}, {by: B, activate: Magic Drain}]
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: The opponent may refuse to discard
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed, Mystical Space Typhoon], deck: [Battle Ox, Battle Ox]}, B: {field: [Magic Drain]}}
  script: [{by: A, activate: Pot of Greed, choose: [no]}, {by: B, activate: Magic Drain}]
  expect: {A: {hand: [Mystical Space Typhoon], graveyard: [Pot of Greed]}}

Magic Jammer:
- title: A discard stops a Spell
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}, B: {field: [Magic Jammer], hand: [Feral Imp]}}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Magic Jammer}]
  expect: {A: {hand: [], graveyard: [Pot of Greed]}, B: {graveyard: [Magic Jammer, Feral Imp]}}
- title: It does not answer the effect of a Spell that is already face-up
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Snatch Steal, position: face_up, equipped_to: Feral Imp}], deck: [Battle Ox]}
    B: {field: [Magic Jammer, Feral Imp], hand: [Battle Ox], deck: [Battle Ox]}
  script: [{by: B, activate: Magic Jammer, turn: 4}]
  expect: {illegal: 1}

Magical Arm Shield:
- title: The attacker battles its own ally, which goes back after the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon, Gemini Elf]}, B: {field: [Magical Arm Shield, Battle Ox]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}, {by: B, activate: Magical Arm Shield}]
  expect: {A: {field: [Blue-Eyes White Dragon], graveyard: [Gemini Elf]}, B: {field: [Battle Ox], life: 6900}}
- title: A survivor returns
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, {card: Giant Soldier of Stone, position: defense}]}
    B: {field: [Magical Arm Shield, Battle Ox]}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}, {by: B, activate: Magical Arm Shield}]
  until: main_phase_2
  expect: {A: {field: [Gemini Elf, Giant Soldier of Stone], life: 7900}}
- title: Its player needs a monster
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon, Gemini Elf]}, B: {field: [Magical Arm Shield]}}
  script: [{by: A, attack: Blue-Eyes White Dragon}, {by: B, activate: Magical Arm Shield}]
  expect: {illegal: 2}

Magical Explosion:
- title: Spells are counted as it resolves
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Magical Explosion], graveyard: [Pot of Greed, Red Medicine, Dark Hole, Jar of Greed]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Magical Explosion}, {by: B, activate: D.D. Crow, target: Pot of Greed}]
  expect: {B: {life: 7600}}
- title: It needs an empty hand
  rules: ygo-2010
  players: {A: {field: [Magical Explosion], graveyard: [Pot of Greed], hand: [Battle Ox]}}
  script: [{by: A, activate: Magical Explosion}]
  expect: {illegal: 1}
- title: And a Spell to count
  rules: ygo-2010
  players: {A: {field: [Magical Explosion]}}
  script: [{by: A, activate: Magical Explosion}]
  expect: {illegal: 1}

Magical Hats:
- title: The hats hide a monster, and are destroyed as the Battle Phase ends
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Gemini Elf]}, B: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed]}}
  script: [{by: B, activate: Magical Hats, at: battle_phase}]
  until: main_phase_2
  expect: {B: {field: [{card: Feral Imp, position: set}], graveyard: [Magical Hats, Waboku, Pot of Greed]}}
- title: It cannot be used outside the Battle Phase
  rules: ygo-2005
  players: {A: {}, B: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed]}}
  script: [{by: B, activate: Magical Hats, at: main_phase_1}]
  expect: {illegal: 1}
- title: It cannot be used in its player's own turn
  rules: ygo-2005
  players: {A: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed]}}
  script: [{by: A, activate: Magical Hats, at: battle_phase}]
  expect: {illegal: 1}
- title: It needs two free zones
  rules: ygo-2005
  players: {A: {}, B: {field: [Magical Hats, Feral Imp, Feral Imp, Feral Imp, Feral Imp], deck: [Waboku, Pot of Greed]}}
  script: [{by: B, activate: Magical Hats, at: battle_phase}]
  expect: {illegal: 1}
- title: With no hats in the Deck it hides nothing
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Magical Hats, Feral Imp], deck: [Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Magical Hats}]
  expect: {B: {life: 7400, field: []}}
- title: A hat that is Black Pendant deals its damage
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Magical Hats, Feral Imp], deck: [Black Pendant, Pot of Greed]}}
  script: [{by: B, activate: Magical Hats, at: battle_phase}]
  until: main_phase_2
  expect: {A: {life: 7500}}
- title: Under Light of Intervention the three stay face-up
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Light of Intervention, position: face_up}]}
    B: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed]}
  script: [{by: B, activate: Magical Hats, at: start_step}]
  until: end_step
  expect:
    B:
      field:
        - {card: Feral Imp, position: defense}
        - {card: Waboku, position: defense}
        - {card: Pot of Greed, position: defense}
- title: A card that Prohibition names is no hat
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Prohibition, position: face_up, declared: Pot of Greed}]}
    B: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed, Mystical Space Typhoon]}
  script: [{by: B, activate: Magical Hats, at: start_step}]
  expect: {B: {deck: [Pot of Greed]}}
- title: Face-up hats are destroyed all the same
  rules: ygo-2005
  players:
    A: {field: [{card: Light of Intervention, position: face_up}]}
    B: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed]}
  script: [{by: B, activate: Magical Hats, at: start_step}]
  until: main_phase_2
  expect: {B: {field: [Feral Imp]}}
- title: A Barrier Statue forbids it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Barrier Statue of the Abyss]}
    B: {field: [Magical Hats, Feral Imp], deck: [Waboku, Waboku]}
  script: [{by: B, activate: Magical Hats, at: battle_phase}]
  expect: {illegal: 1}
- title: Geartown triggers as its hat is destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {B: {field: [Magical Hats, Feral Imp], deck: [Geartown, Waboku, Ancient Gear Gadjiltron Dragon]}}
  script: [{by: B, activate: Magical Hats, at: battle_phase, choose: [Geartown, Waboku]}, {by: B, activate: Geartown}]
  expect: {B: {field: [Feral Imp, Ancient Gear Gadjiltron Dragon]}}

Magical Thorn:
- title: Each discarded card hurts, without a chain
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Graceful Charity], deck: [Battle Ox, Battle Ox, Battle Ox]}, B: {field: [Magical Thorn]}}
  script: [{by: A, activate: Graceful Charity}, {by: B, activate: Magical Thorn}]
  expect: {A: {life: 7000}, activations: [{card: Graceful Charity}, {card: Magical Thorn}]}
- title: A cost that was paid before it is chained is free
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Battle Ox]}, B: {field: [Magical Thorn, Feral Imp]}}
  script: [{by: A, activate: Raigeki Break, target: Feral Imp}, {by: B, activate: Magical Thorn}]
  expect: {A: {life: 8000}}
- title: The hand limit counts
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [{card: Magical Thorn, position: face_up}]}
  until: next_turn
  expect: {A: {life: 7500}}
- title: Ritual Tributes from the hand do not count
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Black Illusion Ritual, Relinquished, Battle Ox]}
    B: {field: [{card: Magical Thorn, position: face_up}]}
  script: [{by: A, activate: Black Illusion Ritual}]
  expect: {A: {life: 8000, field: [Relinquished]}}
- title: It wins between two links of a chain
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Ookazi, Gemini Elf], life: 100}
    B: {field: [{card: Magical Thorn, position: face_up}, Mind Crush], hand: [Battle Ox], life: 100}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Mind Crush, choose: [Gemini Elf]}]
  expect: {winner: B}
- title: The damage waits for Morphing Jar's draw
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Magical Thorn, position: face_up}, {card: Morphing Jar, position: set}], deck: [Battle Ox]}
    B: {hand: [Battle Ox], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox], life: 100}
  script: [{by: A, flip: Morphing Jar}]
  expect: {winner: B}
- title: Dark Room of Nightmare sees one sum
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Graceful Charity], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [{card: Magical Thorn, position: face_up}, {card: Dark Room of Nightmare, position: face_up}]}
  script: [{by: A, activate: Graceful Charity}]
  expect: {A: {life: 6700}}

Magician's Circle:
- title: It needs a Spellcaster in your Deck
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Magician's Circle], deck: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, activate: Magician's Circle}]
  expect: {illegal: 2}

Major Riot:
- title: Each player Sets as many monsters as went home
  rules: [ygo-2005, ygo-2010]
  players:
    A: {field: [Compulsory Evacuation Device, Gemini Elf, Battle Ox]}
    B: {field: [Major Riot, Feral Imp, Giant Soldier of Stone]}
  script:
    - {by: A, activate: Compulsory Evacuation Device, target: Feral Imp}
    - {by: B, activate: Major Riot, choose: [Feral Imp]}
  expect:
    A: {field: [{card: Gemini Elf, position: set}, {card: Battle Ox, position: set}]}
    B: {field: [{card: Feral Imp, position: set}], hand: [Giant Soldier of Stone]}
- title: A monster that needs a Tribute stays in the hand
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Compulsory Evacuation Device, Summoned Skull]}, B: {field: [Major Riot, Feral Imp]}}
  script: [{by: A, activate: Compulsory Evacuation Device, target: Feral Imp}, {by: B, activate: Major Riot}]
  expect: {A: {field: [], hand: [Summoned Skull]}}
- title: Its player's own effect does not open it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Major Riot, Compulsory Evacuation Device, Feral Imp]}}
  script: [{by: B, activate: Compulsory Evacuation Device, target: Feral Imp}, {by: B, activate: Major Riot}]
  expect: {illegal: 2}
- title: In 2010 a high-Level monster still stays in the hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Compulsory Evacuation Device, Summoned Skull]}, B: {field: [Major Riot, Feral Imp]}}
  script: [{by: A, activate: Compulsory Evacuation Device, target: Feral Imp}, {by: B, activate: Major Riot}]
  expect: {A: {field: [], hand: [Summoned Skull]}}
- title: Today it comes back
  rules: ygo-modern
  players: {A: {field: [Compulsory Evacuation Device, Summoned Skull]}, B: {field: [Major Riot, Feral Imp]}}
  script: [{by: A, activate: Compulsory Evacuation Device, target: Feral Imp}, {by: B, activate: Major Riot}]
  expect: {A: {field: [{card: Summoned Skull, position: set}]}}

Malevolent Catastrophe:
- title: An attack lets it destroy all Spells and Traps
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Jar of Greed]}, B: {field: [Malevolent Catastrophe, {card: Umi, position: face_up}]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Malevolent Catastrophe}]
  expect: {A: {field: [Battle Ox]}, B: {field: []}}

Malfunction:
- title: The Trap is negated and Set again
  rules: ygo-2010
  players: {A: {field: [Jar of Greed], deck: [Battle Ox]}, B: {field: [Malfunction]}}
  script: [{by: A, activate: Jar of Greed}, {by: B, activate: Malfunction}]
  expect: {A: {field: [{card: Jar of Greed, position: set}], hand: []}, B: {life: 7500}}

Mask of Restrict:
- title: It forbids a Tribute Summon
  rules: ygo-2005
  players: {A: {hand: [Summoned Skull], field: [Battle Ox]}, B: {field: [Mask of Restrict]}}
  script: [{by: B, activate: Mask of Restrict}, {by: A, summon: Summoned Skull}]
  expect: {illegal: 2}
- title: Chained to an effect, it does not undo the Tribute that paid for it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Cannon Soldier]}, B: {field: [Mask of Restrict]}}
  script: [{by: A, activate: Cannon Soldier}, {by: B, activate: Mask of Restrict}]
  expect: {B: {life: 7500}}
- title: Chained to a Ritual Spell, it keeps the Tributes in the hand
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Black Illusion Ritual, Relinquished, Battle Ox]}, B: {field: [Mask of Restrict]}}
  script: [{by: A, activate: Black Illusion Ritual}, {by: B, activate: Mask of Restrict}]
  expect: {A: {field: [], hand: [Relinquished, Battle Ox]}}
- title: Fusion Materials are no Tributes
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Polymerization, Flame Manipulator, Masaki the Legendary Swordsman], extra: [Flame Swordsman]}
    B: {field: [{card: Mask of Restrict, position: face_up}]}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Flame Swordsman]}}
- title: A Toon that needs Tributes cannot be Summoned
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Toon Summoned Skull], field: [Battle Ox, {card: Toon World, position: face_up}]}
    B: {field: [{card: Mask of Restrict, position: face_up}]}
  script: [{by: A, special_summon: Toon Summoned Skull}]
  expect: {illegal: 1}
- title: It allows a Synchro Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Krebons, Feral Imp, {card: Mask of Restrict, position: face_up}], extra: [Goyo Guardian]}}
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {A: {field: [Goyo Guardian, Mask of Restrict]}}

Mask of Weakness:
- title: It weakens the attacker in damage calculation
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Mask of Weakness, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Mask of Weakness, at: calculation}]
  expect: {A: {life: 7900, field: []}}
- title: It needs an attack
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Mask of Weakness]}}
  script: [{by: B, activate: Mask of Weakness}]
  expect: {illegal: 1}

Mass Hypnosis:
- title: It takes infected monsters until it is destroyed in the End Phase
  rules: ygo-2010
  players:
    A: {field: [Mass Hypnosis, Alien Shocktrooper]}
    B: {field: [{card: Battle Ox, counters: {a: 1}}, {card: Gemini Elf, counters: {a: 1}}, Gradius]}
  script:
    - {by: A, activate: Mass Hypnosis, choose: [Battle Ox, Gemini Elf]}
    - {by: A, attack: Gemini Elf, target: Gradius}
  until: next_turn
  expect: {A: {graveyard: [Mass Hypnosis]}, B: {field: [Battle Ox, Gemini Elf]}}
- title: It needs an Alien
  rules: ygo-2010
  players: {A: {field: [Mass Hypnosis]}, B: {field: [{card: Battle Ox, counters: {a: 1}}]}}
  script: [{by: A, activate: Mass Hypnosis}]
  expect: {illegal: 1}
- title: One that is turned face-down stays for good
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Mass Hypnosis, Alien Shocktrooper], hand: [Book of Moon]}
    B: {field: [{card: Battle Ox, counters: {a: 1}}]}
  script: [{by: A, activate: Mass Hypnosis}, {by: A, activate: Book of Moon, target: Battle Ox, link: 1}]
  until: next_turn
  expect: {A: {field: [Alien Shocktrooper, Battle Ox]}}

Metal Detector:
- title: Every Continuous Trap is negated for the turn
  rules: ygo-2005
  players:
    A: {field: [Metal Detector, Gemini Elf]}
    B: {field: [{card: Gravity Bind, position: face_up}, Call of the Haunted], graveyard: [Feral Imp]}
  script:
    - {by: A, pass: true}
    - {by: B, activate: Call of the Haunted}
    - {by: A, activate: Metal Detector}
    - {by: A, attack: Gemini Elf}
  expect: {B: {life: 6100, graveyard: [Feral Imp]}}

Metal Reflect Slime:
- title: It is a wall that cannot attack
  rules: ygo-2010
  players: {A: {field: [Metal Reflect Slime], deck: [Pot of Greed]}, B: {deck: [Pot of Greed]}}
  script:
    - {by: A, activate: Metal Reflect Slime}
    - {by: A, change_position: Metal Reflect Slime, turn: 5}
    - {by: A, attack: Metal Reflect Slime}
  expect: {illegal: 3, A: {field: [{card: Metal Reflect Slime, def: 3000, level: 10}]}}
- title: It is a Trap in the Graveyard, so Inferno does not burn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Inferno, {card: Axe of Despair, equipped_to: Inferno}, {card: Axe of Despair, equipped_to: Inferno}]}
    B: {field: [Metal Reflect Slime]}
  script: [{by: B, activate: Metal Reflect Slime}, {by: A, attack: Inferno, target: Metal Reflect Slime}]
  expect: {B: {graveyard: [Metal Reflect Slime], life: 8000}}
- title: Skill Drain leaves it a monster
  rules: ygo-2010
  players: {A: {field: [Metal Reflect Slime, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Metal Reflect Slime}]
  expect: {A: {field: [{card: Metal Reflect Slime, position: defense}, Skill Drain]}}

Metalmorph:
- title: Two copies add up, in the Damage Step too
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Metalmorph, Metalmorph, Feral Imp]}, B: {field: [Gemini Elf]}}
  script:
    - {by: A, attack: Feral Imp, target: Gemini Elf}
    - {by: A, activate: Metalmorph, target: Feral Imp, at: calculation}
    - {by: A, activate: Metalmorph, target: Feral Imp}
  expect: {B: {life: 6100}, A: {field: [Metalmorph, Metalmorph, {card: Feral Imp, atk: 1900}]}}
- title: A monster that is attacked gains only the 300
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Metalmorph, position: face_up, equipped_to: Feral Imp}, Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {life: 7700, field: []}}
- title: Before damage calculation the attacker has only the 300
  rules: ygo-2005
  players:
    A: {field: [{card: Metalmorph, position: face_up, equipped_to: Feral Imp}, Feral Imp]}
    B: {field: [Gemini Elf, Magic Cylinder]}
  script: [{by: A, attack: Feral Imp, target: Gemini Elf}, {by: B, activate: Magic Cylinder}]
  expect: {A: {life: 6400}}
- title: Reverse Trap turns only the 300
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Metalmorph, position: face_up, equipped_to: Feral Imp}, Feral Imp, Reverse Trap]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Reverse Trap}, {by: A, attack: Feral Imp, target: Gemini Elf}]
  expect: {B: {life: 7950}}

Meteor Flare:
- title: It still burns if the opponent's Life Points fall in answer
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Meteor Flare], hand: [Battle Ox, Battle Ox]}
    B: {field: [Just Desserts, Skill Drain], life: 3500}
  script: [{by: A, activate: Meteor Flare}, {by: B, activate: Skill Drain}]
  expect: {A: {graveyard: [Meteor Flare, Battle Ox, Battle Ox]}, B: {life: 500}}
- title: The opponent needs more than 3000
  rules: ygo-2010
  players: {A: {field: [Meteor Flare], hand: [Battle Ox, Battle Ox]}, B: {life: 3000}}
  script: [{by: A, activate: Meteor Flare}]
  expect: {illegal: 1}
- title: One copy may replace the draw
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {graveyard: [Meteor Flare, Meteor Flare], deck: [Battle Ox]}}
  script: [{by: A, activate: Meteor Flare}, {by: A, activate: Meteor Flare}]
  until: main_phase_1
  expect: {A: {hand: [Meteor Flare], deck: [Battle Ox]}}
- title: With no Deck there is no draw to give up
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {graveyard: [Meteor Flare]}}
  script: [{by: A, activate: Meteor Flare}]
  expect: {illegal: 1}

Meteorain:
- title: A monster that is Summoned later pierces too
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Meteorain], hand: [Gemini Elf]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, activate: Meteorain}, {by: A, summon: Gemini Elf}, {by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {life: 7500}}
- title: It is too late in Main Phase 2
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Meteorain, Gemini Elf]}}
  script: [{by: A, activate: Meteorain, at: main_phase_2}]
  expect: {illegal: 1}
- title: It is too late in the End Phase
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Meteorain, Gemini Elf]}}
  script: [{by: A, activate: Meteorain, at: end_phase}]
  expect: {illegal: 1}
- title: It is not for the opponent's turn
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {B: {field: [Meteorain, Gemini Elf]}}
  script: [{by: B, activate: Meteorain}]
  expect: {illegal: 1}

Michizure:
- title: A monster lost to an effect takes another along
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground], field: [Gemini Elf]}, B: {field: [Michizure, Feral Imp]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Michizure}]
  expect: {A: {field: []}}
- title: It cannot answer a battle
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Michizure, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Michizure}]
  expect: {illegal: 2}
- title: From 2010 it can
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Michizure, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Michizure}]
  expect: {A: {field: []}}
- title: It cannot answer a Tribute for a Summon
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Michizure, Battle Ox], hand: [Summoned Skull]}, B: {field: [Feral Imp]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Michizure}]
  expect: {illegal: 2}
- title: It cannot answer a Tribute for a cost
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Michizure, Cannon Soldier]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Cannon Soldier}, {by: A, activate: Michizure}]
  expect: {illegal: 2}

Micro Ray:
- title: A later gain is added to the zero
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Micro Ray], hand: [Necrovalley]}, B: {field: [{card: Gravekeeper's Spy, position: defense}]}}
  script: [{by: A, activate: Micro Ray, target: Gravekeeper's Spy}, {by: A, activate: Necrovalley}]
  expect: {B: {field: [{card: Gravekeeper's Spy, def: 500}]}}

Mind Crush:
- title: Every copy of the named card is discarded
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Mind Crush], hand: [Battle Ox]}, B: {hand: [Gemini Elf, Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Mind Crush, choose: [Gemini Elf]}]
  expect: {A: {hand: [Battle Ox]}, B: {hand: [Feral Imp]}}
- title: The name is given first, so the card can be played in answer
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon, Feral Imp]}, B: {field: [Mind Crush, Waboku], hand: [Battle Ox]}}
  script:
    - {by: B, activate: Mind Crush, choose: [Mystical Space Typhoon]}
    - {by: A, activate: Mystical Space Typhoon, target: Waboku}
  expect: {A: {hand: [Feral Imp]}, B: {hand: []}}
- title: Its player needs a hand
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Mind Crush]}, B: {hand: [Gemini Elf]}}
  script: [{by: A, activate: Mind Crush}]
  expect: {illegal: 1}
- title: The opponent needs a hand
  rules: ygo-modern
  players: {A: {field: [Mind Crush], hand: [Gemini Elf]}}
  script: [{by: A, activate: Mind Crush}]
  expect: {illegal: 1}
- title: In 2010 a miss costs a card
  rules: ygo-2010
  players: {A: {field: [Mind Crush], hand: [Battle Ox]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Mind Crush, choose: [Gemini Elf]}]
  expect: {A: {hand: []}, B: {hand: [Feral Imp]}}

Mind Haxorz:
- title: Set cards are seen and stay Set
  rules: ygo-2005
  players: {A: {field: [Mind Haxorz]}, B: {field: [{card: Man-Eater Bug, position: set}], hand: [Battle Ox]}}
  script: [{by: A, activate: Mind Haxorz}]
  expect: {A: {life: 7500}, B: {field: [{card: Man-Eater Bug, position: set}]}}
- title: It needs something to see
  rules: ygo-2005
  players: {A: {field: [Mind Haxorz]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Mind Haxorz}]
  expect: {illegal: 1}

Mind Over Matter:
- title: A face-down Psychic pays to negate a Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Battle Ox]}, B: {field: [Mind Over Matter, {card: Krebons, position: set}]}}
  script: [{by: A, summon: Battle Ox}, {by: B, activate: Mind Over Matter}]
  expect: {A: {graveyard: [Battle Ox]}, B: {field: []}}
- title: It negates a Spell
  rules: ygo-2010
  players: {A: {hand: [Red Medicine]}, B: {field: [Mind Over Matter, Krebons]}}
  script: [{by: A, activate: Red Medicine}, {by: B, activate: Mind Over Matter}]
  expect: {A: {life: 8000}, B: {field: []}}
- title: Not a Flip Summon
  rules: ygo-2010
  players: {A: {field: [{card: Battle Ox, position: set}]}, B: {field: [Mind Over Matter, Krebons]}}
  script: [{by: A, flip: Battle Ox}, {by: B, activate: Mind Over Matter}]
  expect: {illegal: 2}

Minefield Eruption:
- title: It needs a face-up Golem
  rules: ygo-2005
  players: {A: {field: [Minefield Eruption, {card: Mine Golem, position: set}]}}
  script: [{by: A, activate: Minefield Eruption}]
  expect: {illegal: 1}
- title: The Golems are counted as it resolves
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Minefield Eruption, Mine Golem, Mine Golem]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Minefield Eruption}, {by: B, activate: Book of Moon, target: Mine Golem}]
  expect: {A: {field: [{card: Mine Golem, position: set}]}, B: {life: 7000}}
- title: The damage is not the last thing, so it cannot be answered
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Minefield Eruption, Mine Golem]}, B: {field: [Numinous Healer]}}
  script: [{by: A, activate: Minefield Eruption}, {by: B, activate: Numinous Healer}]
  expect: {illegal: 2}

Miniaturize:
- title: It takes 1000 ATK and a Level
  rules: ygo-2010
  players: {A: {field: [Miniaturize, Cycroid]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Miniaturize}]
  expect: {B: {field: [{card: Battle Ox, atk: 700, level: 3}]}, A: {field: [Miniaturize, Cycroid]}}
- title: It goes with its monster
  rules: ygo-2010
  players: {A: {field: [Miniaturize, Compulsory Evacuation Device]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Miniaturize}, {by: A, activate: Compulsory Evacuation Device, link: 1}]
  expect: {A: {field: []}}

Minor Goblin Official:
- title: It taxes the opponent's Standby Phase
  rules: ygo-2005
  players: {A: {field: [Minor Goblin Official]}, B: {life: 3000, deck: [Battle Ox]}}
  script: [{by: A, activate: Minor Goblin Official}, {by: B, pass: true, at: main_phase_1, turn: 4}]
  expect: {B: {life: 2500}}
- title: The opponent must be down to 3000
  rules: ygo-2005
  players: {A: {field: [Minor Goblin Official]}, B: {life: 3100}}
  script: [{by: A, activate: Minor Goblin Official}]
  expect: {illegal: 1}

Miracle Kids:
- title: The loss is settled as it resolves
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Miracle Kids]
      graveyard:
        - {card: Hero Kid, monster: {atk: 300, def: 600, level: 2, type: Warrior, attribute: EARTH}}
        - {card: Hero Kid, monster: {atk: 300, def: 600, level: 2, type: Warrior, attribute: EARTH}}
    B: {field: [Battle Ox], hand: [D.D. Crow]}
  script: [{by: A, activate: Miracle Kids}, {by: B, activate: D.D. Crow, choose: [Hero Kid], link: 1}]
  expect: {B: {field: [{card: Battle Ox, atk: 900}]}}
- title: It needs a Hero Kid
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Miracle Kids]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Miracle Kids}]
  expect: {illegal: 1}

Miracle Locus:
- title: The monster attacks two monsters harder, without damage, but others deal theirs
  rules: ygo-2010
  players:
    A: {field: [Miracle Locus, Battle Ox, Gemini Elf]}
    B: {field: [Summoned Skull, Gradius], deck: [Pot of Greed]}
  script:
    - {by: A, activate: Miracle Locus, target: Battle Ox}
    - {by: A, attack: Battle Ox, target: Summoned Skull}
    - {by: A, attack: Battle Ox, target: Gradius}
    - {by: A, attack: Gemini Elf}
  expect: {B: {field: [], hand: [Pot of Greed], life: 6100}}
- title: Its second attack cannot be direct
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Miracle Locus, Battle Ox]}, B: {field: [Gradius], deck: [Pot of Greed]}}
  script: [{by: A, activate: Miracle Locus}, {by: A, attack: Battle Ox, target: Gradius}, {by: A, attack: Battle Ox}]
  expect: {illegal: 3}

Miracle Restoring:
- title: The counters may come from two cards
  rules: ygo-2005
  players:
    A:
      field:
        - Miracle Restoring
        - {card: Breaker the Magical Warrior, counters: {spell: 1}}
        - {card: Breaker the Magical Warrior, counters: {spell: 1}}
      graveyard: [Dark Magician]
  script: [{by: A, activate: Miracle Restoring}]
  expect:
    A:
      field:
        - Dark Magician
        - {card: Breaker the Magical Warrior, atk: 1600}
        - {card: Breaker the Magical Warrior, atk: 1600}

Miraculous Descent:
- title: It brings a banished Fairy back, which goes with it
  rules: ygo-2010
  players: {A: {field: [Miraculous Descent], banished: [Dunames Dark Witch, Battle Ox], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Miraculous Descent}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {graveyard: [Miraculous Descent, Dunames Dark Witch, Mystical Space Typhoon]}}
- title: It goes with that Fairy
  rules: ygo-2010
  players: {A: {field: [Miraculous Descent], banished: [Dunames Dark Witch], hand: [Dark Hole]}}
  script: [{by: A, activate: Miraculous Descent}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}

Mirror Force:
- title: An attacker that is turned face-down in answer survives
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox], hand: [Book of Moon]}, B: {field: [Mirror Force]}}
  script:
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Mirror Force}
    - {by: A, activate: Book of Moon, target: Gemini Elf}
  expect: {A: {field: [{card: Gemini Elf, position: set}]}}

Mirror Gate:
- title: The battlers change sides and fight, and the survivor returns in the End Phase
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Mirror Gate, Elemental HERO Avian]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Elemental HERO Avian}, {by: B, activate: Mirror Gate}]
  until: next_turn
  expect: {A: {field: [Blue-Eyes White Dragon], life: 6000}, B: {graveyard: [Mirror Gate, Elemental HERO Avian]}}
- title: A HERO in Defense Position uses its DEF
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Mirror Gate, {card: Elemental HERO Clayman, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Elemental HERO Clayman}, {by: B, activate: Mirror Gate}]
  expect: {A: {field: [Elemental HERO Clayman]}, B: {field: [Battle Ox], life: 7700}}
- title: Both must be able to change sides
  rules: ygo-2010
  players: {A: {field: [Mataza the Zapper]}, B: {field: [Mirror Gate, Elemental HERO Avian]}}
  script: [{by: A, attack: Mataza the Zapper, target: Elemental HERO Avian}, {by: B, activate: Mirror Gate}]
  expect: {illegal: 2}

Mirror of Oaths:
- title: It destroys all that came from the Deck, for one draw
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Minoan Centaur], deck: [Battle Ox, Battle Ox]}
    B: {field: [Mirror of Oaths], deck: [Pot of Greed, Pot of Greed]}
  script: [{by: A, activate: Minoan Centaur}, {by: B, activate: Mirror of Oaths, link: 1}]
  expect: {A: {field: []}, B: {hand: [Pot of Greed]}}
- title: The Extra Deck does not count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Tune Warrior, Giant Soldier of Stone], extra: ['Gaia Knight, the Force of Earth']}
    B: {field: [Mirror of Oaths], deck: [Pot of Greed]}
  script: [{by: A, special_summon: 'Gaia Knight, the Force of Earth'}, {by: B, activate: Mirror of Oaths}]
  expect: {illegal: 2}

Mirror Wall:
- title: A second attack does not halve again
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], deck: [Battle Ox]}
    B: {field: [{card: Mirror Wall, position: face_up}], deck: [Battle Ox]}
  script: [{by: A, attack: Gemini Elf}, {by: B, choose: [yes], turn: 4}, {by: A, attack: Gemini Elf, turn: 5}]
  expect: {B: {life: 4100}}
- title: Two copies leave a quarter, and one of them a half
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon], hand: [Mystical Space Typhoon]}
    B: {field: [{card: Mirror Wall, position: face_up}, {card: Mirror Wall, position: face_up}]}
  script:
    - {by: A, attack: Blue-Eyes White Dragon}
    - {by: A, activate: Mystical Space Typhoon, target: Mirror Wall, at: main_phase_2}
  expect: {A: {field: [{card: Blue-Eyes White Dragon, atk: 1500}]}, B: {life: 7250}}
- title: Injection Fairy Lily's gain comes after the halving
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [{card: Mirror Wall, position: face_up}]}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {B: {life: 4800}}
- title: Two copies quarter only her own 400
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [Injection Fairy Lily]}
    B: {field: [{card: Mirror Wall, position: face_up}, {card: Mirror Wall, position: face_up}]}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {B: {life: 4900}}
- title: Today her gain is halved too
  rules: ygo-modern
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [{card: Mirror Wall, position: face_up}]}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {B: {life: 6300}}
- title: Negated, it gives the ATK back
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Royal Decree]}, B: {field: [Mirror Wall]}}
  script:
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Mirror Wall, at: calculation}
    - {by: A, activate: Royal Decree, at: main_phase_2}
  expect: {A: {field: [{card: Gemini Elf, atk: 1900}, Royal Decree]}, B: {life: 7050}}
- title: Reverse Trap does not touch it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Reverse Trap]}, B: {field: [{card: Mirror Wall, position: face_up}]}}
  script: [{by: A, activate: Reverse Trap}, {by: A, attack: Gemini Elf}]
  expect: {B: {life: 7050}}

Mispolymerization:
- title: Every face-up Fusion Monster goes back
  rules: ygo-2005
  players:
    A: {field: [Magical Scientist], extra: [Flame Swordsman]}
    B: {field: [Mispolymerization, Flame Swordsman, {card: Flame Swordsman, position: set}]}
  script: [{by: A, activate: Magical Scientist}, {by: B, activate: Mispolymerization}]
  expect: {A: {field: [Magical Scientist]}, B: {field: [{card: Flame Swordsman, position: set}]}}

Morphtransition:
- title: The attack is negated, and its target turns
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Morphtransition, Morphtronic Videon]}}
  script: [{by: A, attack: Battle Ox, target: Morphtronic Videon}, {by: B, activate: Morphtransition}]
  expect: {B: {field: [{card: Morphtronic Videon, position: defense}]}}
- title: Without the attacker, it does not turn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Compulsory Evacuation Device]}, B: {field: [Morphtransition, Morphtronic Videon]}}
  script:
    - {by: A, attack: Battle Ox, target: Morphtronic Videon}
    - {by: B, activate: Morphtransition}
    - {by: A, activate: Compulsory Evacuation Device, target: Battle Ox}
  expect: {B: {field: [{card: Morphtronic Videon, position: attack}]}}

Muko:
- title: The cards are sent from the Deck and never drawn
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Battle Ox, Battle Ox], field: [{card: Solemn Wishes, position: face_up}]}
    B: {field: [Muko]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Muko}]
  expect: {A: {life: 8000, hand: [], graveyard: [Pot of Greed, Battle Ox, Battle Ox]}}
- title: It cannot answer Graceful Charity
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Graceful Charity], deck: [Battle Ox, Battle Ox, Battle Ox]}, B: {field: [Muko]}}
  script: [{by: A, activate: Graceful Charity}, {by: B, activate: Muko}]
  expect: {illegal: 2}
- title: It answers Airknight Parshath in the Damage Step
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Airknight Parshath], deck: [Battle Ox]}, B: {field: [Muko]}}
  script: [{by: A, attack: Airknight Parshath}, {by: B, activate: Muko}]
  expect: {A: {graveyard: [Battle Ox]}}
- title: Reckless Greed then skips no Draw Phase
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Reckless Greed], deck: [Battle Ox, Battle Ox, Gemini Elf]}
    B: {field: [Muko], deck: [Battle Ox]}
  script: [{by: A, activate: Reckless Greed}, {by: B, activate: Muko}, {by: A, pass: true, at: main_phase_1, turn: 5}]
  expect: {A: {hand: [Gemini Elf]}}

Mystic Probe:
- title: Continuous Spells are negated for the turn
  rules: ygo-2005
  players: {A: {hand: [Level Limit - Area B], field: [Gemini Elf]}, B: {field: [Mystic Probe]}}
  script: [{by: A, activate: Level Limit - Area B}, {by: B, activate: Mystic Probe}, {by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100}}
