Elemental HERO Flame Wingman:
- title: A boost does not add to the burn
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A:
      hand: [Polymerization, Elemental HERO Avian, Elemental HERO Burstinatrix, Rush Recklessly]
      extra: [Elemental HERO Flame Wingman]
    B: {field: [Feral Imp]}
  script:
  - {by: A, activate: Polymerization}
  - {by: A, activate: Rush Recklessly, target: Feral Imp}
  - {by: A, attack: Elemental HERO Flame Wingman, target: Feral Imp}
  expect: {B: {life: 6600}}
- title: A Fusilier Dragon that had no Tributes burns for 1400
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: ["Fusilier Dragon, the Dual-Mode Beast"]}, B: {field: [Elemental HERO Flame Wingman]}}
  script:
  - {by: A, summon: "Fusilier Dragon, the Dual-Mode Beast"}
  - {by: A, attack: "Fusilier Dragon, the Dual-Mode Beast", target: Elemental HERO Flame Wingman}
  expect: {A: {life: 5900}}
- title: Later the Graveyard's ATK counts
  rules: ygo-2010
  players: {A: {hand: ["Fusilier Dragon, the Dual-Mode Beast"]}, B: {field: [Elemental HERO Flame Wingman]}}
  script:
  - {by: A, summon: "Fusilier Dragon, the Dual-Mode Beast"}
  - {by: A, attack: "Fusilier Dragon, the Dual-Mode Beast", target: Elemental HERO Flame Wingman}
  expect: {A: {life: 4500}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Elemental HERO Flame Wingman]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}

Elemental HERO Honest Neos:
- title: It is discarded to give a HERO 2500 ATK, in the Damage Step too
  rules: ygo-modern
  players:
    A: {field: [Elemental HERO Sparkman], hand: [Elemental HERO Honest Neos]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
  - {by: A, attack: Elemental HERO Sparkman, target: Blue-Eyes White Dragon}
  - {by: A, activate: Elemental HERO Honest Neos, at: damage_step}
  expect: {A: {graveyard: [Elemental HERO Honest Neos]}, B: {life: 6900}}
- title: Only one copy is discarded in a turn
  rules: ygo-modern
  players: {A: {field: [Elemental HERO Sparkman], hand: [Elemental HERO Honest Neos, Elemental HERO Honest Neos]}}
  script: [{by: A, activate: Elemental HERO Honest Neos}, {by: A, activate: Elemental HERO Honest Neos}]
  expect: {illegal: 2}
- title: It needs a HERO to target
  rules: ygo-modern
  players: {A: {field: [Feral Imp], hand: [Elemental HERO Honest Neos]}}
  script: [{by: A, activate: Elemental HERO Honest Neos}]
  expect: {illegal: 1}
- title: On the field it discards a HERO for that one's ATK
  rules: ygo-modern
  players: {A: {field: [Elemental HERO Honest Neos], hand: [Elemental HERO Sparkman, Feral Imp]}}
  script: [{by: A, activate: Elemental HERO Honest Neos}]
  expect: {A: {field: [{card: Elemental HERO Honest Neos, atk: 4100}], graveyard: [Elemental HERO Sparkman]}}
- title: It gains though that HERO has left the Graveyard
  rules: ygo-modern
  players: {A: {field: [Elemental HERO Honest Neos], hand: [Elemental HERO Sparkman]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Elemental HERO Honest Neos}, {by: B, activate: D.D. Crow}]
  expect: {A: {field: [{card: Elemental HERO Honest Neos, atk: 4100}], banished: [Elemental HERO Sparkman]}}
- title: Both gains end with the turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Elemental HERO Honest Neos, id: one}]
      hand: [Elemental HERO Sparkman, {card: Elemental HERO Honest Neos, id: two}]
  script: [{by: A, activate: two}, {by: A, activate: one}]
  until: next_turn
  expect: {A: {field: [{card: Elemental HERO Honest Neos, atk: 2500}], hand: []}}
- title: It discards a HERO once a turn
  rules: ygo-modern
  players: {A: {field: [Elemental HERO Honest Neos], hand: [Elemental HERO Sparkman, Elemental HERO Sparkman]}}
  script: [{by: A, activate: Elemental HERO Honest Neos}, {by: A, activate: Elemental HERO Honest Neos}]
  expect: {illegal: 2}

Elemental HERO Neos Alius:
- title: Until its second Summon it is a Normal Monster
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Phantom of Chaos], graveyard: [Elemental HERO Neos Alius]}}
  script: [{by: A, activate: Phantom of Chaos}]
  expect: {illegal: 1}
- title: The second Summon is the turn's Normal Summon
  rules: ygo-2010
  players: {A: {hand: [Feral Imp], field: [Elemental HERO Neos Alius]}}
  script: [{by: A, summon: Elemental HERO Neos Alius}, {by: A, summon: Feral Imp}]
  expect: {illegal: 2}
- title: Summoned again, it has another name
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Elemental HERO Neos Alius]}}
  script: [{by: A, summon: Elemental HERO Neos Alius}]
  expect: {A: {field: [{card: Elemental HERO Neos Alius, name: Elemental HERO Neos}]}}
- title: Summoned again, it is an Effect Monster, which Skill Drain negates
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Elemental HERO Neos Alius]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, summon: Elemental HERO Neos Alius}]
  expect: {A: {field: [{card: Elemental HERO Neos Alius, name: Elemental HERO Neos Alius}]}}
- title: Summoned once, it keeps its name
  rules: [ygo-2010, ygo-modern]
  players: {A: {hand: [Elemental HERO Neos Alius]}}
  script: [{by: A, summon: Elemental HERO Neos Alius}]
  expect: {A: {field: [{card: Elemental HERO Neos Alius, name: Elemental HERO Neos Alius}]}}
- title: Before its second Summon it has its own name
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Neos Alius, {card: Dupe Frog, position: set}], hand: [Prohibition, Premature Burial], graveyard: [Elemental HERO Neos Alius]}
  script:
  - {by: A, activate: Prohibition, choose: [Elemental HERO Neos]}
  - {by: A, activate: Premature Burial}
  - {by: A, attack: Elemental HERO Neos Alius}
  - {by: A, attack: Elemental HERO Neos Alius}
  expect: {B: {life: 4200}}

Elemental HERO Prisma:
- title: The old Prisma sends nothing if it is negated
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Prisma], deck: [Cyber Dragon], extra: [Chimeratech Overdragon]}
    B: {field: [Divine Wrath], hand: [Feral Imp]}
  script: [{by: A, activate: Elemental HERO Prisma}, {by: B, activate: Divine Wrath}]
  expect: {A: {deck: [Cyber Dragon]}}
- title: The modern Prisma has sent its material as a cost
  rules: ygo-modern
  players:
    A: {field: [Elemental HERO Prisma], deck: [Cyber Dragon], extra: [Chimeratech Overdragon]}
    B: {field: [Divine Wrath], hand: [Feral Imp]}
  script: [{by: A, activate: Elemental HERO Prisma}, {by: B, activate: Divine Wrath}]
  expect: {A: {graveyard: [Cyber Dragon, Elemental HERO Prisma]}}
- title: Prisma, named Bestiari, is material for Gyzarus
  rules: [ygo-2010, ygo-modern]
  players:
    A:
      field: [Elemental HERO Prisma, Gladiator Beast Laquari]
      deck: [Gladiator Beast Bestiari]
      extra: [Gladiator Beast Gyzarus]
  script: [{by: A, activate: Elemental HERO Prisma}, {by: A, special_summon: Gladiator Beast Gyzarus}]
  expect: {A: {field: [Gladiator Beast Gyzarus]}}
- title: It takes a name once a turn
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Prisma], extra: [Flame Swordsman], deck: [Flame Manipulator, Masaki the Legendary Swordsman]}
  script:
  - {by: A, activate: Elemental HERO Prisma, choose: [Flame Manipulator]}
  - {by: A, activate: Elemental HERO Prisma}
  expect: {illegal: 2}

Elemental HERO Thunder Giant:
- title: It goes by original ATK, once a turn
  rules: ygo-2005
  players:
    A:
      hand: [Polymerization, Elemental HERO Sparkman, Elemental HERO Clayman, Pot of Greed, Pot of Greed]
      extra: [Elemental HERO Thunder Giant]
    B: {field: [Gemini Elf, Feral Imp, Rush Recklessly]}
  script:
  - {by: A, activate: Polymerization}
  - {by: A, activate: Elemental HERO Thunder Giant, target: Gemini Elf}
  - {by: B, activate: Rush Recklessly, target: Gemini Elf}
  - {by: A, activate: Elemental HERO Thunder Giant}
  expect: {illegal: 4, A: {hand: [Pot of Greed]}, B: {field: [Feral Imp]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Elemental HERO Thunder Giant]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: A target whose original ATK comes back is spared
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A:
      life: 8000
      field: [Elemental HERO Thunder Giant, {card: Megamorph, equipped_to: Blue-Eyes White Dragon}]
      hand: [Pot of Greed]
    B: {life: 4000, field: [Blue-Eyes White Dragon, Mystical Space Typhoon]}
  script:
  - {by: A, activate: Elemental HERO Thunder Giant, target: Blue-Eyes White Dragon}
  - {by: B, activate: Mystical Space Typhoon}
  expect: {B: {field: [Blue-Eyes White Dragon]}}
