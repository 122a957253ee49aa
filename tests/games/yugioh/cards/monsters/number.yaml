"Number 101: Silent Honor ARK":
- title: It is made of two Level 4 monsters
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Gemini Elf, Summoned Skull], extra: ["Number 101: Silent Honor ARK"]}}
  script: [{by: A, special_summon: "Number 101: Silent Honor ARK"}]
  expect: {A: {field: [{card: "Number 101: Silent Honor ARK", materials: [Feral Imp, Gemini Elf]}, Summoned Skull]}}
- title: It detaches two to attach a Special Summoned attacker
  rules: ygo-modern
  players:
    A: {field: [{card: "Number 101: Silent Honor ARK", materials: [Feral Imp, Gemini Elf]}]}
    B:
      field:
      - {card: Summoned Skull, summoned: special}
      - Blue-Eyes White Dragon
      - {card: Celtic Guardian, position: defense, summoned: special}
  script: [{by: A, activate: "Number 101: Silent Honor ARK"}]
  expect:
    A:
      field: [{card: "Number 101: Silent Honor ARK", materials: [Summoned Skull]}]
      graveyard: [Feral Imp, Gemini Elf]
    B: {field: [Blue-Eyes White Dragon, Celtic Guardian]}
- title: One material is too few
  rules: ygo-modern
  players:
    A: {field: [{card: "Number 101: Silent Honor ARK", materials: [Feral Imp]}]}
    B: {field: [{card: Summoned Skull, summoned: special}]}
  script: [{by: A, activate: "Number 101: Silent Honor ARK"}]
  expect: {illegal: 1}
- title: A token cannot be attached
  rules: ygo-modern
  players:
    A: {field: [{card: "Number 101: Silent Honor ARK", materials: [Feral Imp, Gemini Elf]}]}
    B: {field: [{card: Radian Token, summoned: special}]}
  script: [{by: A, activate: "Number 101: Silent Honor ARK"}]
  expect: {illegal: 1}
- title: Two copies attach once a turn
  rules: ygo-modern
  players:
    A:
      field:
      - {card: "Number 101: Silent Honor ARK", materials: [Feral Imp, Gemini Elf]}
      - {card: "Number 101: Silent Honor ARK", materials: [Feral Imp, Gemini Elf]}
    B: {field: [{card: Summoned Skull, summoned: special}, {card: Summoned Skull, summoned: special}]}
  script:
  - {by: A, activate: "Number 101: Silent Honor ARK", choose: [Summoned Skull]}
  - {by: A, activate: "Number 101: Silent Honor ARK"}
  expect: {illegal: 2}
- title: It may detach instead of being destroyed, by an effect or by battle
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole], field: [{card: "Number 101: Silent Honor ARK", materials: [Feral Imp, Feral Imp]}]}
    B: {field: [{card: Raidraptor - Ultimate Falcon}]}
  script:
  - {by: A, activate: Dark Hole, choose: [yes]}
  - {by: A, attack: "Number 101: Silent Honor ARK", target: Raidraptor - Ultimate Falcon, choose: [yes]}
  expect: {A: {field: ["Number 101: Silent Honor ARK"], graveyard: [Dark Hole, Feral Imp, Feral Imp], life: 6600}}
- title: It need not
  rules: ygo-modern
  players: {A: {hand: [Dark Hole], field: [{card: "Number 101: Silent Honor ARK", materials: [Feral Imp]}]}}
  script: [{by: A, activate: Dark Hole, choose: [no]}]
  expect: {A: {field: []}}

"Number 39: Utopia":
- title: It is made of two Level 4 monsters
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Gemini Elf, Summoned Skull], extra: ["Number 39: Utopia"]}}
  script: [{by: A, special_summon: "Number 39: Utopia"}]
  expect: {A: {field: [{card: "Number 39: Utopia", materials: [Feral Imp, Gemini Elf]}, Summoned Skull]}}
- title: It detaches to negate an attack
  rules: ygo-modern
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [{card: "Number 39: Utopia", materials: [Feral Imp]}]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: "Number 39: Utopia"}, {by: B, activate: "Number 39: Utopia"}]
  expect: {B: {field: ["Number 39: Utopia"], life: 8000, graveyard: [Feral Imp]}}
- title: Even your own
  rules: ygo-modern
  players: {A: {field: [{card: "Number 39: Utopia", materials: [Feral Imp]}, Gemini Elf]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, activate: "Number 39: Utopia"}]
  expect: {A: {graveyard: [Feral Imp]}, B: {life: 8000}}
- title: Attacked with no material, it destroys itself
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: ["Number 39: Utopia"]}}
  script: [{by: A, attack: Gemini Elf, target: "Number 39: Utopia"}]
  expect: {A: {field: [Gemini Elf]}, B: {graveyard: ["Number 39: Utopia"]}}

"Number 41: Bagooska the Terribly Tired Tapir":
- title: It is made of two Level 4 monsters
  rules: ygo-modern
  players:
    A: {field: [Feral Imp, Gemini Elf, Summoned Skull], extra: ["Number 41: Bagooska the Terribly Tired Tapir"]}
  script: [{by: A, special_summon: "Number 41: Bagooska the Terribly Tired Tapir"}]
  expect:
    A:
      field:
      - {card: "Number 41: Bagooska the Terribly Tired Tapir", materials: [Feral Imp, Gemini Elf]}
      - Summoned Skull
- title: It detaches in your Standby Phase, with no chain
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {field: [{card: "Number 41: Bagooska the Terribly Tired Tapir", materials: [Feral Imp]}]}}
  expect: {A: {field: ["Number 41: Bagooska the Terribly Tired Tapir"], graveyard: [Feral Imp]}, activations: []}
- title: With no material it is destroyed, even while it is negated
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {field: ["Number 41: Bagooska the Terribly Tired Tapir", {card: Skill Drain, position: face_up}]}}
  expect: {A: {graveyard: ["Number 41: Bagooska the Terribly Tired Tapir"]}}
- title: The opponent's Standby Phase costs nothing
  rules: ygo-modern
  start: {at: standby_phase}
  players: {B: {field: ["Number 41: Bagooska the Terribly Tired Tapir"]}}
  expect: {B: {field: ["Number 41: Bagooska the Terribly Tired Tapir"]}}
- title: In Attack Position the opponent's effects cannot destroy it
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: ["Number 41: Bagooska the Terribly Tired Tapir"]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {field: ["Number 41: Bagooska the Terribly Tired Tapir"]}}
- title: Nor target it
  rules: ygo-modern
  players: {A: {hand: [Book of Moon]}, B: {field: ["Number 41: Bagooska the Terribly Tired Tapir"]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {illegal: 1}
- title: Your own can do both
  rules: ygo-modern
  players: {A: {hand: [Tribute to the Doomed, Feral Imp], field: ["Number 41: Bagooska the Terribly Tired Tapir"]}}
  script: [{by: A, activate: Tribute to the Doomed}]
  expect: {A: {field: []}}
- title: In Defense Position it has neither protection
  rules: ygo-modern
  players:
    A: {hand: [Tribute to the Doomed, Feral Imp]}
    B: {field: [{card: "Number 41: Bagooska the Terribly Tired Tapir", position: defense}]}
  script: [{by: A, activate: Tribute to the Doomed}]
  expect: {B: {field: []}}
- title: In Attack Position it turns and negates nothing
  rules: ygo-modern
  players:
    A: {field: [{card: Cannon Soldier, position: defense}, Gemini Elf, Feral Imp]}
    B: {field: ["Number 41: Bagooska the Terribly Tired Tapir"]}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}]
  expect: {A: {field: [Cannon Soldier, {card: Gemini Elf, position: attack}]}, B: {life: 7500}}
- title: In Defense Position it turns every monster, and negates what they activate
  rules: ygo-modern
  players:
    A: {hand: [Cannon Soldier], field: [Feral Imp]}
    B: {field: [{card: "Number 41: Bagooska the Terribly Tired Tapir", position: defense}]}
  script: [{by: A, summon: Cannon Soldier}, {by: A, activate: Cannon Soldier, choose: [Feral Imp]}]
  expect: {A: {field: [{card: Cannon Soldier, position: defense}]}, B: {life: 8000}}
- title: One that Tributed itself is negated too
  rules: ygo-modern
  players:
    A: {field: [{card: Exiled Force, position: defense}]}
    B: {field: [{card: "Number 41: Bagooska the Terribly Tired Tapir", position: defense}]}
  script: [{by: A, activate: Exiled Force, target: "Number 41: Bagooska the Terribly Tired Tapir"}]
  expect: {B: {field: ["Number 41: Bagooska the Terribly Tired Tapir"]}}
- title: A Link Monster stays upright, and its effect works
  rules: ygo-modern
  players:
    A: {field: [{card: Link Spider, slot: extra_left}], hand: [Gemini Elf]}
    B: {field: [{card: "Number 41: Bagooska the Terribly Tired Tapir", position: defense}]}
  script: [{by: A, activate: Link Spider}]
  expect: {A: {field: [{card: Link Spider, position: attack}, {card: Gemini Elf, position: defense}]}}

"Number 93: Utopia Kaiser":
- title: It is made of Numbers of one Rank that have material
  rules: ygo-modern
  players:
    A:
      field:
      - {card: "Number 39: Utopia", materials: [Feral Imp]}
      - {card: "Number 101: Silent Honor ARK", materials: [Gemini Elf]}
      extra: ["Number 93: Utopia Kaiser"]
  script: [{by: A, special_summon: "Number 93: Utopia Kaiser"}]
  expect:
    A:
      field: [{card: "Number 93: Utopia Kaiser", materials: ["Number 39: Utopia", "Number 101: Silent Honor ARK"]}]
      graveyard: [Feral Imp, Gemini Elf]
- title: One without material does not serve
  rules: ygo-modern
  players:
    A:
      field: [{card: "Number 39: Utopia", materials: [Feral Imp]}, "Number 101: Silent Honor ARK"]
      extra: ["Number 93: Utopia Kaiser"]
  script: [{by: A, special_summon: "Number 93: Utopia Kaiser"}]
  expect: {illegal: 1}
- title: Nor do two Ranks
  rules: ygo-modern
  players:
    A:
      field:
      - {card: "Number 39: Utopia", materials: [Feral Imp]}
      - {card: "Number S39: Utopia the Lightning", materials: [Gemini Elf]}
      extra: ["Number 93: Utopia Kaiser"]
  script: [{by: A, special_summon: "Number 93: Utopia Kaiser"}]
  expect: {illegal: 1}
- title: It Summons Numbers of different Ranks, and then detaches
  rules: ygo-modern
  players:
    A:
      field: [{card: "Number 93: Utopia Kaiser", materials: [Feral Imp, Gemini Elf, Celtic Guardian]}]
      extra:
      - "Number 39: Utopia"
      - "Number 101: Silent Honor ARK"
      - "Number S39: Utopia the Lightning"
      - "Number 93: Utopia Kaiser"
      - Abyss Dweller
  script:
  - by: A
    activate: "Number 93: Utopia Kaiser"
    choose: ["Number 39: Utopia", "Number S39: Utopia the Lightning", Feral Imp]
  expect:
    A:
      field:
      - {card: "Number 93: Utopia Kaiser", materials: [Gemini Elf, Celtic Guardian]}
      - "Number 39: Utopia"
      - "Number S39: Utopia the Lightning"
      graveyard: [Feral Imp]
- title: Materials of one name allow one, and its effects are negated
  rules: ygo-modern
  players:
    A:
      field: [{card: "Number 93: Utopia Kaiser", materials: [Feral Imp, Feral Imp]}]
      extra: ["Number 41: Bagooska the Terribly Tired Tapir", "Number S39: Utopia the Lightning"]
  script:
  - {by: A, activate: "Number 93: Utopia Kaiser", choose: ["Number 41: Bagooska the Terribly Tired Tapir", defense]}
  expect:
    A:
      field:
      - {card: "Number 93: Utopia Kaiser", position: attack}
      - {card: "Number 41: Bagooska the Terribly Tired Tapir", position: defense}
- title: With no material it cannot begin
  rules: ygo-modern
  players: {A: {field: ["Number 93: Utopia Kaiser"], extra: ["Number 39: Utopia"]}}
  script: [{by: A, activate: "Number 93: Utopia Kaiser"}]
  expect: {illegal: 1}
- title: Afterwards you cannot Special Summon
  rules: ygo-modern
  players:
    A:
      field: [{card: "Number 93: Utopia Kaiser", materials: [Feral Imp]}, Gemini Elf]
      extra: ["Number 39: Utopia", Link Spider]
  script: [{by: A, activate: "Number 93: Utopia Kaiser"}, {by: A, special_summon: Link Spider}]
  expect: {illegal: 2}
- title: And the opponent's battle damage is halved
  rules: ygo-modern
  players: {A: {field: [{card: "Number 93: Utopia Kaiser", materials: [Feral Imp]}], extra: ["Number 39: Utopia"]}}
  script: [{by: A, activate: "Number 93: Utopia Kaiser"}, {by: A, attack: "Number 93: Utopia Kaiser"}]
  expect: {B: {life: 6750}}
- title: If it is negated, it cannot try again in that turn
  rules: ygo-modern
  players:
    A: {field: [{card: "Number 93: Utopia Kaiser", materials: [Feral Imp]}], extra: ["Number 39: Utopia"]}
    B: {hand: [Effect Veiler]}
  script:
  - {by: A, activate: "Number 93: Utopia Kaiser"}
  - {by: B, activate: Effect Veiler}
  - {by: A, activate: "Number 93: Utopia Kaiser"}
  expect: {illegal: 3}
- title: Beside another Number it survives battle and effects
  rules: ygo-modern
  players:
    A: {field: ["Number 93: Utopia Kaiser", "Number 39: Utopia"], hand: [Dark Hole]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: "Number 93: Utopia Kaiser", target: Blue-Eyes White Dragon}, {by: A, activate: Dark Hole}]
  expect: {A: {field: ["Number 93: Utopia Kaiser"], life: 7500}}
- title: Alone it does not
  rules: ygo-modern
  players: {A: {field: ["Number 93: Utopia Kaiser"], hand: [Dark Hole]}, B: {field: ["Number 39: Utopia"]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: []}}

"Number S39: Utopia the Lightning":
- title: It is made of three Level 5 LIGHT monsters
  rules: ygo-modern
  players:
    A:
      field: [{card: Lamp, monster: {atk: 0, def: 0, level: 5, attribute: LIGHT}}, Lamp, Cyber Dragon]
      extra: ["Number S39: Utopia the Lightning"]
  script: [{by: A, special_summon: "Number S39: Utopia the Lightning"}]
  expect: {A: {field: [{card: "Number S39: Utopia the Lightning", materials: [Lamp, Lamp, Cyber Dragon]}]}}
- title: Or goes on top of a Rank 4 Utopia and takes its materials
  rules: ygo-modern
  players:
    A:
      field:
      - {card: "Number 39: Utopia", materials: [Feral Imp]}
      - {card: "Number 101: Silent Honor ARK", materials: [Gemini Elf]}
      extra: ["Number S39: Utopia the Lightning"]
  script: [{by: A, special_summon: "Number S39: Utopia the Lightning"}]
  expect:
    A:
      field:
      - {card: "Number S39: Utopia the Lightning", materials: [Feral Imp, "Number 39: Utopia"]}
      - "Number 101: Silent Honor ARK"
- title: It is no Xyz Material
  rules: ygo-modern
  players:
    A:
      field:
      - {card: "Number S39: Utopia the Lightning", materials: [Feral Imp]}
      - {card: "Number S39: Utopia the Lightning", materials: [Gemini Elf]}
      extra: ["Number 93: Utopia Kaiser"]
  script: [{by: A, special_summon: "Number 93: Utopia Kaiser"}]
  expect: {illegal: 1}
- title: While it battles the opponent can activate no card
  rules: ygo-modern
  players: {A: {field: ["Number S39: Utopia the Lightning"]}, B: {field: [Mirror Force]}}
  script: [{by: A, attack: "Number S39: Utopia the Lightning"}, {by: B, activate: Mirror Force}]
  expect: {illegal: 2}
- title: And no effect, even when it is the one attacked
  rules: ygo-modern
  players:
    A: {field: [Blue-Eyes White Dragon, {card: "Number 39: Utopia", materials: [Feral Imp]}]}
    B: {field: ["Number S39: Utopia the Lightning"]}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: "Number S39: Utopia the Lightning"}
  - {by: A, activate: "Number 39: Utopia"}
  expect: {illegal: 2}
- title: Another monster's battle is open to both
  rules: ygo-modern
  players: {A: {field: ["Number S39: Utopia the Lightning", Gemini Elf]}, B: {field: [Mirror Force], hand: [Maxx "C"]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Mirror Force}, {by: B, activate: Maxx "C", link: 2}]
  expect: {A: {field: []}}
- title: It detaches two for 5000 ATK in that calculation
  rules: ygo-modern
  players:
    A: {field: [{card: "Number S39: Utopia the Lightning", materials: ["Number 39: Utopia", Feral Imp]}]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
  - {by: A, attack: "Number S39: Utopia the Lightning", target: Blue-Eyes White Dragon}
  - {by: A, activate: "Number S39: Utopia the Lightning"}
  expect:
    A: {field: [{card: "Number S39: Utopia the Lightning", atk: 2500}], graveyard: ["Number 39: Utopia", Feral Imp]}
    B: {life: 6000}
- title: It needs a Utopia as material
  rules: ygo-modern
  players:
    A: {field: [{card: "Number S39: Utopia the Lightning", materials: [Gemini Elf, Feral Imp]}]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
  - {by: A, attack: "Number S39: Utopia the Lightning", target: Blue-Eyes White Dragon}
  - {by: A, activate: "Number S39: Utopia the Lightning"}
  expect: {illegal: 2}
- title: Not in a direct attack
  rules: ygo-modern
  players: {A: {field: [{card: "Number S39: Utopia the Lightning", materials: ["Number 39: Utopia", Feral Imp]}]}}
  script: [{by: A, attack: "Number S39: Utopia the Lightning"}, {by: A, activate: "Number S39: Utopia the Lightning"}]
  expect: {illegal: 2}
- title: Only once in a chain
  rules: ygo-modern
  players:
    A:
      field:
      - {card: "Number S39: Utopia the Lightning", materials: ["Number 39: Utopia", Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
  - {by: A, attack: "Number S39: Utopia the Lightning", target: Blue-Eyes White Dragon}
  - {by: A, activate: "Number S39: Utopia the Lightning", choose: [Feral Imp, Feral Imp]}
  - {by: A, activate: "Number S39: Utopia the Lightning", link: 2}
  expect: {illegal: 3}
