# Positions that between them depend on everything that a Yu-Gi-Oh! chart declares. Each is played in every era, to the
# end of its turn unless it says otherwise. None expects anything: test_switches.py compares two charts' rulings on it.
# A line that an era refuses ends the play, and that is a ruling too.

whole turn:
  start: {at: draw_phase}
  players:
    A:
      field: [Gemini Elf, Goblin Attack Force, {card: Waboku}]
      hand: [Feral Imp, Pot of Greed, Mirror Force, Book of Moon, Sangan, Skull Servant, Celtic Guardian]
      graveyard: [Sinister Serpent]
      deck: [Feral Imp, Feral Imp, Feral Imp]
    B: {field: [{card: Threatening Roar}], deck: [Feral Imp]}
  script: [{by: A, attack: Goblin Attack Force}, {by: A, choose: [Skull Servant, Celtic Guardian]}]
first turn:
  start: {turn: 1, at: draw_phase}
  players: {A: {field: [Gemini Elf], deck: [Feral Imp]}}
quiet moves:
  players: {A: {field: [Gemini Elf, {card: Sangan, position: set}], hand: [Feral Imp, Waboku]}}
  script: [{by: A, set: Waboku}, {by: A, flip: Sangan}, {by: A, go: end_phase}]
full zones:
  players:
    A:
      field: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Waboku, Waboku, Waboku, Waboku, Waboku]
      hand: [Feral Imp, Mirror Force]
full zones and a Fusion:
  players: {A: {field: [Magical Scientist, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf], extra: [Flame Swordsman]}}
upkeep:
  start: {at: standby_phase}
  players:
    A: {field: [{card: Mirror Wall, position: face_up}], hand: [Book of Moon]}
    B: {field: [Gemini Elf]}
delayed effect of the opponent:
  players:
    A: {field: [Mechanicalchaser]}
    B: {field: [Mechanicalchaser, Limiter Removal]}
  script: [{by: B, activate: Limiter Removal}]
mandatory effect passed over:
  start: {at: end_phase}
  players: {A: {field: ["Jain, Lightsworn Paladin"], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, pass: true}, {by: B, pass: true}, {by: A, pass: true}]
negated End Phase trigger:
  start: {at: end_phase}
  players:
    A: {field: ["Jain, Lightsworn Paladin"], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Light and Darkness Dragon]}
discard with an optional trigger:
  start: {at: end_phase}
  players:
    A:
      field: [Waboku, Enraged Battle Ox]
      hand: [Manticore of Darkness, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
  script: [{by: A, choose: [Manticore of Darkness]}]
discard with an optional trigger on moving:
  start: {at: end_phase}
  players:
    A:
      hand: [Jinzo - Returner, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      graveyard: [Jinzo]
  script: [{by: A, choose: [Jinzo - Returner]}]
discard with a mandatory trigger:
  start: {at: end_phase}
  players:
    A: {hand: [Dandylion, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp], field: [Waboku]}
    B: {field: [Divine Wrath, Light and Darkness Dragon], hand: [Feral Imp]}
  script: [{by: A, choose: [Dandylion]}]
discard, and a Trap that negates:
  start: {at: end_phase}
  players:
    A: {hand: [Dandylion, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp], field: [Any Negation, Idle Counter], deck: [Sangan]}
  script: [{by: A, choose: [Dandylion]}]

battle with every modifier:
  players:
    A: {field: [Injection Fairy Lily, Horus the Black Flame Dragon LV8, Waboku], hand: [Rush Recklessly]}
    B:
      field: [{card: Mystical Elf, position: set}, Cross Counter, Spell Shield Type-8]
      hand: [Honest, Pot of Greed]
  script: [{by: A, attack: Injection Fairy Lily, target: Mystical Elf}]
battle with Honest:
  players:
    A: {field: [Mystical Elf], hand: [Honest]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Mystical Elf, target: Gemini Elf}]
negation in the Damage Step:
  players:
    A: {field: [Gemini Elf], hand: [Rush Recklessly, Shrink]}
    B: {field: [Feral Imp, Horus the Black Flame Dragon LV8, Spell Shield Type-8, Any Negation]}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: A, activate: Rush Recklessly, choose: [Gemini Elf], at: damage_step}
second chain before calculation:
  players:
    A: {field: [Gemini Elf], hand: [Rush Recklessly, Shrink]}
    B: {field: [Feral Imp]}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: A, activate: Rush Recklessly, choose: [Gemini Elf], at: damage_step.before_calculation}
second chain in calculation:
  players:
    A: {field: [Injection Fairy Lily]}
    B: {field: [Sanga of the Thunder]}
  script: [{by: A, attack: Injection Fairy Lily, target: Sanga of the Thunder}, {by: A, activate: Injection Fairy Lily}]
chains after the triggers:
  players:
    A: {field: [Gemini Elf, Idle Counter, Early Trap], deck: [Feral Imp]}
    B: {field: [{card: Des Koala, position: set}]}
  script: [{by: A, attack: Gemini Elf, target: Des Koala}]
heavy damage:
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Nutrient Z], hand: [Gorz the Emissary of Darkness], life: 2000}
  script: [{by: A, attack: Blue-Eyes White Dragon}]
Sasuke Samurai:
  players: {A: {field: [Sasuke Samurai]}, B: {field: [{card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Sasuke Samurai, target: Feral Imp}]
Disc Fighter:
  players: {A: {field: [Disc Fighter]}, B: {field: [{card: Labyrinth Wall, position: set}]}}
  script: [{by: A, attack: Disc Fighter, target: Labyrinth Wall}]
Drillroid:
  players: {A: {field: [Drillroid]}, B: {field: [{card: Labyrinth Wall, position: set}]}}
  script: [{by: A, attack: Drillroid, target: Labyrinth Wall}]
Reflect Bounder:
  players: {A: {field: [Feral Imp]}, B: {field: [Reflect Bounder]}}
  script: [{by: A, attack: Feral Imp, target: Reflect Bounder}]
trigger during calculation:
  players: {A: {field: [Calculator], deck: [Feral Imp]}, B: {field: [Feral Imp], deck: [Feral Imp]}}
  script: [{by: A, attack: Calculator, target: Feral Imp}]
Flip Effect:
  players: {A: {field: [D.D. Warrior Lady]}, B: {field: [{card: Des Koala, position: set}]}}
  script: [{by: A, attack: D.D. Warrior Lady, target: Des Koala}]
Flip Effect with no calculation:
  players: {A: {field: [Drillroid]}, B: {field: [{card: Des Koala, position: set}]}}
  script: [{by: A, attack: Drillroid, target: Des Koala}]
Ryu Kokki:
  players: {A: {field: [Ryu Kokki]}, B: {field: [Dark Magician]}}
  script: [{by: A, attack: Ryu Kokki, target: Dark Magician}]
Ha Des:
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Sangan}]
follow-up trigger:
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Mystic Tomato], deck: [Armageddon Knight, Sangan]}
  script:
    - {by: A, attack: Gemini Elf, target: Mystic Tomato}
    - {by: B, activate: Mystic Tomato, choose: [Armageddon Knight]}
optional trigger about another card:
  players:
    A: {field: [Gemini Elf, Onlooker], deck: [Feral Imp]}
    B: {field: [Mystic Tomato], deck: [Sangan]}
  script: [{by: A, attack: Gemini Elf, target: Mystic Tomato}, {by: B, activate: Mystic Tomato}]
Spirit Reaper targeted at once:
  players: {A: {field: [Gemini Elf], hand: [Rush Recklessly]}, B: {field: [Spirit Reaper]}}
  script:
    - {by: A, attack: Gemini Elf, target: Spirit Reaper}
    - {by: A, activate: Rush Recklessly, choose: [Spirit Reaper], at: damage_step}
Berserk Gorilla flipped:
  players: {A: {field: [Skull Servant]}, B: {field: [{card: Berserk Gorilla, position: set}]}}
  script: [{by: A, attack: Skull Servant, target: Berserk Gorilla}]
self-destruction at the start:
  players: {A: {field: [Startler]}, B: {field: [Berserk Gorilla]}}
  script: [{by: A, attack: Startler, target: Berserk Gorilla}]
0 ATK:
  players: {A: {field: [{card: Nought, monster: {atk: 0, def: 0}}]}, B: {field: [Nought]}}
  script: [{by: A, attack: Nought, target: B/Nought}]
attack response:
  players:
    A: {field: [Gemini Elf], hand: [Rush Recklessly]}
    B: {field: [Mirror Force, Waboku]}
  script: [{by: A, attack: Gemini Elf}, {by: A, activate: Rush Recklessly, choose: [Gemini Elf]}]
attacker turned:
  players: {A: {field: [Gemini Elf, Feral Imp]}, B: {field: [Book of Moon]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Book of Moon, choose: [Gemini Elf], at: attack_response}]
attacker turned to defense:
  players: {A: {field: [Gemini Elf, Feral Imp]}, B: {field: [Zero Gravity]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Zero Gravity, at: attack_response}]
replay taken:
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Call of the Haunted, Mirror Force], graveyard: [Feral Imp]}
  script:
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Call of the Haunted, at: attack_response}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
replay declined:
  players: {A: {field: [Gemini Elf, Sangan]}, B: {field: [Call of the Haunted], graveyard: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Call of the Haunted, at: before_damage_step}]
a monster that cannot be attacked arrives:
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Feral Imp, Call of the Haunted], graveyard: [Goblin King]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Call of the Haunted, at: attack_response}]

ignition after a Summon:
  players: {A: {hand: [Exiled Force]}, B: {field: [Gemini Elf, Torrential Tribute, Solemn Judgment]}}
  script: [{by: A, summon: Exiled Force}, {by: B, activate: Torrential Tribute}]
ignition after a chain:
  players: {A: {field: [Exiled Force], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Pot of Greed}]
ignition after a trigger:
  players: {A: {field: [Exiled Force], hand: [Breaker the Magical Warrior]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Breaker the Magical Warrior}]
negated Summon:
  players: {A: {hand: [Gemini Elf, Scapegoat]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Solemn Judgment}]
triggers of two events:
  players:
    A: {hand: [Brain Control, Thestalos the Firestorm Monarch]}
    B: {field: [Sangan], hand: [Pot of Greed], deck: [Feral Imp]}
  script:
    - {by: A, activate: Brain Control, choose: [Sangan]}
    - {by: A, summon: Thestalos the Firestorm Monarch, choose: [Sangan]}
own triggers of two events:
  players: {A: {field: [Sangan], hand: [Thestalos the Firestorm Monarch], deck: [Feral Imp]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, summon: Thestalos the Firestorm Monarch, choose: [Sangan]}]
optional and mandatory triggers:
  players:
    A: {field: [Jinzo - Returner, Sangan, Torrential Tribute], hand: [Gemini Elf], deck: [Feral Imp], graveyard: [Jinzo]}
    B: {field: [Sangan], deck: [Feral Imp]}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Torrential Tribute}]
trigger in the hand:
  players:
    A: {field: [Gemini Elf]}
    B: {hand: [Tragoedia, Feral Imp], field: [Bystander], deck: [Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Bystander}]
two Summons from the hand:
  players: {A: {field: [Gemini Elf]}, B: {hand: [Gorz the Emissary of Darkness, Tragoedia]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Gorz the Emissary of Darkness}]
missed timing:
  players: {A: {field: [Jinzo - Returner], hand: [Summoned Skull], graveyard: [Jinzo]}}
  script: [{by: A, summon: Summoned Skull, choose: [Jinzo - Returner]}]
moved before its trigger:
  players: {A: {field: [Raigeki Break], hand: [Dandylion]}, B: {field: [Gemini Elf], hand: [D.D. Crow]}}
  script: [{by: A, activate: Raigeki Break, choose: [Dandylion, Gemini Elf]}, {by: B, activate: D.D. Crow}]
moved to the Deck before its trigger:
  players: {A: {field: [Sangan, Sweeper, Raigeki Break], hand: [Feral Imp], deck: [Feral Imp], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Sweeper}, {by: A, activate: Raigeki Break, choose: [Sangan, Gemini Elf]}]
self-destruction:
  players: {A: {field: [Berserk Gorilla, Zero Gravity]}}
  script: [{by: A, activate: Zero Gravity}]
last Life Points:
  players: {A: {life: 800, hand: [Brain Control]}, B: {field: [Gemini Elf]}}
empty search:
  players: {A: {hand: [Reinforcement of the Army], deck: [Feral Imp]}}
Skull Lair:
  players: {A: {field: [Skull Lair], graveyard: [Feral Imp]}, B: {field: [Skull Servant]}}
  script: [{by: A, activate: Skull Lair}]
taken monster:
  players: {A: {hand: [Brain Control]}, B: {field: [Call of the Haunted], graveyard: [Gemini Elf]}}
  script: [{by: B, activate: Call of the Haunted}, {by: A, activate: Brain Control}]
Trap Monster and full zones:
  players: {A: {field: [Embodiment of Apophis, Waboku, Waboku, Waboku, Waboku], hand: [Mirror Force]}}
  script: [{by: A, activate: Embodiment of Apophis}]
two Field Spells:
  players: {A: {hand: [Necrovalley]}, B: {field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, activate: A/Necrovalley}]

loose Equip Card:
  players:
    A: {field: [Gemini Elf, {card: Snatch Steal, position: face_up, equipped_to: Gemini Elf}], hand: [Book of Moon]}
  script: [{by: A, activate: Book of Moon}]
negated monster:
  players: {A: {field: [{card: Breaker the Magical Warrior, counters: {spell: 1}}]}, B: {field: [Skill Drain]}}
  script: [{by: B, activate: Skill Drain}]
nothing to equip to:
  players: {A: {field: [Thousand-Eyes Restrict]}, B: {field: [Gemini Elf, Book of Moon]}}
  script: [{by: A, activate: Thousand-Eyes Restrict}, {by: B, activate: Book of Moon, choose: [Thousand-Eyes Restrict]}]
forced position:
  players: {A: {field: [Gemini Elf], hand: [Level Limit - Area B]}}
  script: [{by: A, activate: Level Limit - Area B}]
effect negated:
  players:
    A: {hand: [Heavy Storm]}
    B: {field: [Starlight Road, Waboku, Waboku]}
  script: [{by: A, activate: Heavy Storm}, {by: B, activate: Starlight Road}]
card gone:
  players: {A: {field: [Call of the Haunted], graveyard: [Gemini Elf]}, B: {field: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Call of the Haunted}, {by: B, activate: Mystical Space Typhoon, choose: [Call of the Haunted]}]
card negated:
  players: {A: {field: [Zero Gravity, Gemini Elf]}, B: {field: [Trap Stun]}}
  script: [{by: A, activate: Zero Gravity}, {by: B, activate: Trap Stun}]
condition lost:
  players: {A: {field: [Book of Moon], hand: [Skull Servant]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, summon: Skull Servant}, {by: A, activate: Book of Moon, choose: [King Tiger Wanghu]}]
negating target:
  players: {A: {field: [Compulsory Evacuation Device]}, B: {field: [Fiend Skull Dragon]}}
  script: [{by: A, activate: Compulsory Evacuation Device}]
sealed Graveyard:
  players:
    A: {field: [Call of the Haunted], graveyard: [Gemini Elf]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, activate: Call of the Haunted}]

no Draw Phase:
  start: {at: draw_phase}
  players: {A: {field: [{card: Seal of draw_phase, position: face_up}], deck: [Feral Imp]}}
no Standby Phase:
  start: {at: draw_phase}
  players: {A: {field: [{card: Seal of standby_phase, position: face_up}], deck: [Feral Imp]}}
no Main Phase 1:
  players: {A: {field: [{card: Seal of main_phase_1, position: face_up}, Gemini Elf]}}
no Main Phase 2:
  players: {A: {field: [{card: Seal of main_phase_2, position: face_up}]}}
second Battle Phase:
  players: {A: {field: [{card: Long Day, position: face_up}, Gemini Elf]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, choose: ["yes"]}]

Summon after a chain:
  players: {A: {field: [{card: Ultimate Offering, position: face_up}], hand: [Gemini Elf]}}
  script: [{by: A, activate: Ultimate Offering}]
Summon after a chain, in 2010 too:
  players: {A: {field: [{card: Cry Havoc!, position: face_up}], hand: [Gemini Elf], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Cry Havoc!}]
hand too large again:
  players:
    A:
      hand: [Night Assailant, Feral Imp, Feral Imp, Feral Imp, Gemini Elf, Gemini Elf, Gemini Elf]
      graveyard: [Man-Eater Bug]
    B: {deck: [Feral Imp]}
  script: [{by: A, choose: [Night Assailant]}, {by: A, choose: [Feral Imp]}]
special battle before the Main Phase:
  start: {at: standby_phase}
  players: {A: {deck: [Gemini Elf]}, B: {field: [Last Turn, Feral Imp], life: 500}}
  script: [{by: B, activate: Last Turn}, {by: A, attack: Gemini Elf, target: Feral Imp}]

# An era that lacks a monster refuses the whole position.
Xyz Summon:
  players: {A: {field: [Gemini Elf, Gemini Elf], extra: ["Number 39: Utopia"]}}
  script: [{by: A, special_summon: "Number 39: Utopia"}]
Extra Monster Zone taken:
  players:
    A:
      field: [{card: Relinquished Anima, slot: extra_left}, Magical Scientist, Gemini Elf, Gemini Elf]
      extra: [Flame Swordsman, "Number 39: Utopia"]
Synchro Summon among Link Monsters:
  players: {A: {field: [Gemini Elf, Effect Veiler], extra: [Magical Android, Link Spider]}}
  script: [{by: A, special_summon: Magical Android}]
Link Summon:
  players: {A: {field: [Gemini Elf], extra: [Link Spider]}}
  script: [{by: A, special_summon: Link Spider}]
Extra Link:
  players:
    A:
      field:
        - {card: Link Spider, slot: extra_left}
        - {card: Knightmare Phoenix, slot: 2}
        - {card: "S:P Little Knight", slot: 3}
        - {card: Knightmare Cerberus, slot: 4}
        - {card: Effect Veiler, slot: 1}
      extra: [Linkuriboh]
two Pendulum Summons:
  players:
    A:
      field: [{card: Qliphort Scout, position: face_up}, {card: Qliphort Carrier, position: face_up}]
      hand: [Qliphort Helix]
      extra: [Qliphort Shell]
  script: [{by: A, special_summon: Qliphort Scout, choose: [Qliphort Shell]}]
Pendulum Monster destroyed:
  players: {A: {field: [Stargazer Magician], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
