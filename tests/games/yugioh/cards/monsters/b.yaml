B. Skull Dragon:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Summoned Skull, Red-Eyes B. Dragon], extra: [B. Skull Dragon]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [B. Skull Dragon]}}

B.E.S. Big Core:
- title: A direct attack costs a counter too
  rules: ygo-2005
  players: {A: {field: [{card: B.E.S. Big Core, counters: {core: 2}}]}}
  script: [{by: A, attack: B.E.S. Big Core}]
  expect: {A: {field: [{card: B.E.S. Big Core, counters: {core: 1}}]}}
- title: It spends a counter to outlive a battle
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [B.E.S. Big Core]}, B: {field: [Summoned Skull]}}
  script: [{by: A, summon: B.E.S. Big Core}, {by: A, attack: B.E.S. Big Core, target: Summoned Skull}]
  expect: {A: {field: [{card: B.E.S. Big Core, counters: {core: 2}}]}}
- title: With no counter a battle ends it
  rules: ygo-2005
  players: {A: {field: [B.E.S. Big Core]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: B.E.S. Big Core, target: Feral Imp}]
  expect: {A: {graveyard: [B.E.S. Big Core]}, B: {graveyard: [Feral Imp]}}
- title: A battle that ends before calculation costs it nothing
  rules: ygo-2005
  players: {A: {field: [B.E.S. Big Core]}, B: {field: [{card: Blast Sphere, position: set}]}}
  script: [{by: A, attack: B.E.S. Big Core, target: Blast Sphere}]
  expect: {A: {field: [B.E.S. Big Core]}}

B.E.S. Big Core MK-2:
- title: Alone it needs no Tribute, but gets no counters and is wrecked by a battle
  rules: ygo-2010
  players: {A: {hand: [B.E.S. Big Core MK-2]}, B: {field: [Feral Imp]}}
  script: [{by: A, summon: B.E.S. Big Core MK-2}, {by: A, attack: B.E.S. Big Core MK-2, target: Feral Imp}]
  expect: {A: {graveyard: [B.E.S. Big Core MK-2]}, B: {graveyard: [Feral Imp]}}
- title: Special Summoned it has three counters, and a lost battle costs one
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [B.E.S. Big Core MK-2]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, attack: B.E.S. Big Core MK-2, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [{card: B.E.S. Big Core MK-2, counters: {core: 2}}]}}
- title: Beside another monster it needs a Tribute
  rules: ygo-2010
  players: {A: {hand: [B.E.S. Big Core MK-2], field: [Feral Imp]}}
  script: [{by: A, summon: B.E.S. Big Core MK-2, choose: [done]}]
  expect: {A: {graveyard: [Feral Imp]}}
- title: Negating it takes its counters
  rules: ygo-2010
  players: {A: {field: [{card: B.E.S. Big Core MK-2, counters: {core: 3}}, Skill Drain]}}
  script: [{by: A, activate: Skill Drain}]
  expect: {A: {field: [{card: B.E.S. Big Core MK-2, counters: {}}, Skill Drain]}}
- title: A battle without calculation costs nothing
  rules: ygo-2010
  players:
    A: {field: [{card: B.E.S. Big Core MK-2, counters: {core: 3}}]}
    B: {field: [{card: Adhesive Explosive, position: set}]}
  script: [{by: A, attack: B.E.S. Big Core MK-2, target: Adhesive Explosive}]
  expect: {A: {field: [{card: B.E.S. Big Core MK-2, counters: {core: 3}}]}}

B.E.S. Covered Core:
- title: It has two counters, and keeps them on a right call
  rules: ygo-2010
  chance: [heads]
  players: {A: {hand: [B.E.S. Covered Core], field: [Feral Imp, Feral Imp]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
  - {by: A, summon: B.E.S. Covered Core}
  - {by: A, attack: B.E.S. Covered Core, target: Blue-Eyes White Dragon}
  - {by: A, activate: B.E.S. Covered Core, choose: [heads]}
  expect: {A: {field: [{card: B.E.S. Covered Core, counters: {core: 2}}]}}
- title: Losing its last counter does not wreck it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [tails]
  players: {A: {field: [{card: B.E.S. Covered Core, counters: {core: 1}}]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, attack: B.E.S. Covered Core, target: Feral Imp}
  - {by: A, activate: B.E.S. Covered Core, choose: [heads]}
  expect: {A: {field: [{card: B.E.S. Covered Core, counters: {}}]}}
- title: A battle with no counter wrecks it
  rules: ygo-2010
  chance: [heads]
  players: {A: {field: [B.E.S. Covered Core]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: B.E.S. Covered Core, target: Feral Imp}, {by: A, choose: [heads]}]
  expect: {A: {graveyard: [B.E.S. Covered Core]}}
- title: Negating it takes its counters
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: B.E.S. Covered Core, counters: {core: 2}}, Skill Drain]}}
  script: [{by: A, activate: Skill Drain}]
  expect: {A: {field: [{card: B.E.S. Covered Core, counters: {}}, Skill Drain]}}
- title: A battle without calculation triggers nothing
  rules: ygo-2010
  players: {A: {field: [B.E.S. Covered Core]}, B: {field: [{card: Adhesive Explosive, position: set}]}}
  script: [{by: A, attack: B.E.S. Covered Core, target: Adhesive Explosive}]
  expect: {activations: [{card: Adhesive Explosive}]}

B.E.S. Crystal Core:
- title: It has three counters, turns an attacker, and pays a counter for a battle
  rules: ygo-2010
  players: {A: {hand: [B.E.S. Crystal Core], field: [Feral Imp]}, B: {field: [Gemini Elf, Blue-Eyes White Dragon]}}
  script:
  - {by: A, summon: B.E.S. Crystal Core}
  - {by: A, activate: B.E.S. Crystal Core}
  - {by: A, activate: B.E.S. Crystal Core, choose: [Gemini Elf]}
  - {by: A, attack: B.E.S. Crystal Core, target: Blue-Eyes White Dragon}
  expect:
    A: {field: [{card: B.E.S. Crystal Core, counters: {core: 2}}]}
    B: {field: [{card: Gemini Elf, position: defense}, Blue-Eyes White Dragon]}
- title: It turns one a turn
  rules: ygo-2010
  players: {A: {field: [B.E.S. Crystal Core]}, B: {field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: B.E.S. Crystal Core, choose: [Gemini Elf]}, {by: A, activate: B.E.S. Crystal Core}]
  expect: {illegal: 2}
- title: With no counter it is wrecked, and nothing can be chained to that
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [B.E.S. Crystal Core]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: B.E.S. Crystal Core, target: Feral Imp}]
  expect: {A: {graveyard: [B.E.S. Crystal Core]}, activations: []}
- title: A battle without calculation costs no counter
  rules: ygo-2010
  players:
    A: {field: [{card: B.E.S. Crystal Core, counters: {core: 1}}]}
    B: {field: [{card: Adhesive Explosive, position: set}]}
  script: [{by: A, attack: B.E.S. Crystal Core, target: Adhesive Explosive}]
  expect: {A: {field: [{card: B.E.S. Crystal Core, counters: {core: 1}}]}}
- title: Nor does it wreck it
  rules: ygo-2010
  players: {A: {field: [B.E.S. Crystal Core]}, B: {field: [{card: Adhesive Explosive, position: set}]}}
  script: [{by: A, attack: B.E.S. Crystal Core, target: Adhesive Explosive}]
  expect: {A: {field: [B.E.S. Crystal Core]}}
- title: Negating it takes its counters
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: B.E.S. Crystal Core, counters: {core: 2}}, Skill Drain]}}
  script: [{by: A, activate: Skill Drain}]
  expect: {A: {field: [{card: B.E.S. Crystal Core, counters: {}}, Skill Drain]}}
- title: With no counter to shed it makes no link, even if it cannot be wrecked
  rules: ygo-2010
  players:
    A: {field: [B.E.S. Crystal Core, Archfiend Zombie-Skull, {card: DNA Surgery, position: face_up, declared: Zombie}]}
    B: {field: [Feral Imp]}
  script: [{by: A, attack: B.E.S. Crystal Core, target: Feral Imp}]
  expect: {activations: []}

B.E.S. Tetran:
- title: It spends one counter on a Spell or Trap, and one on a battle
  rules: ygo-2010
  players: {A: {hand: [B.E.S. Tetran], field: [Feral Imp]}, B: {field: [Jar of Greed, Gemini Elf]}}
  script:
  - {by: A, summon: B.E.S. Tetran}
  - {by: A, activate: B.E.S. Tetran}
  - {by: A, activate: B.E.S. Tetran}
  - {by: A, attack: B.E.S. Tetran, target: Gemini Elf}
  expect: {A: {field: [{card: B.E.S. Tetran, counters: {core: 1}}]}, B: {graveyard: [Jar of Greed]}}
- title: It destroys one a turn
  rules: ygo-2010
  players: {A: {field: [{card: B.E.S. Tetran, counters: {core: 3}}]}, B: {field: [Jar of Greed, Sakuretsu Armor]}}
  script: [{by: A, activate: B.E.S. Tetran, choose: [Jar of Greed]}, {by: A, activate: B.E.S. Tetran}]
  expect: {illegal: 2}
- title: Negating it takes its counters
  rules: ygo-2010
  players: {A: {field: [{card: B.E.S. Tetran, counters: {core: 2}}, Skill Drain]}}
  script: [{by: A, activate: Skill Drain}]
  expect: {A: {field: [{card: B.E.S. Tetran, counters: {}}, Skill Drain]}}

Babycerasaurus:
- title: Destroyed by an effect, it calls a small Dinosaur
  rules: ygo-2010
  players: {A: {field: [Babycerasaurus], hand: [Dark Hole], deck: [Sabersaurus]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Sabersaurus]}}
- title: Destroyed by battle, it does not
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Babycerasaurus], deck: [Sabersaurus]}}
  script: [{by: A, attack: Gemini Elf, target: Babycerasaurus}]
  expect: {B: {field: []}}

Balloon Lizard:
- title: It swells, and bursts on whoever destroys it
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Balloon Lizard, counters: {balloon: 1}}]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Balloon Lizard, target: Summoned Skull}]
  expect: {B: {life: 7200}}
- title: Its own player's card hurts its own player
  rules: ygo-2005
  players: {A: {field: [{card: Balloon Lizard, counters: {balloon: 2}}, Exiled Force]}}
  script: [{by: A, activate: Exiled Force}]
  expect: {A: {life: 7200}}
- title: Skill Drain takes its counters
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Skill Drain], hand: [Smashing Ground]}
    B: {field: [{card: Balloon Lizard, counters: {balloon: 2}}]}
  script: [{by: A, activate: Skill Drain}, {by: A, activate: Smashing Ground}]
  expect: {A: {life: 7000}, B: {graveyard: [Balloon Lizard]}}
- title: Barrel Behind the Door turns its damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Barrel Behind the Door], hand: [Smashing Ground]}
    B: {field: [{card: Balloon Lizard, counters: {balloon: 2}}]}
  script:
  - {by: A, activate: Smashing Ground}
  - {by: B, activate: Balloon Lizard}
  - {by: A, activate: Barrel Behind the Door}
  expect: {A: {life: 8000}, B: {life: 7200}}
- title: From 2010 it bursts even if it is banished
  source: "https://www.edisonformat.com/rulings"
  rules: [ygo-2010, ygo-modern]
  players:
    A: {field: [Banisher of the Light], hand: [Smashing Ground]}
    B: {field: [{card: Balloon Lizard, counters: {balloon: 2}}]}
  script: [{by: A, activate: Smashing Ground}]
  expect: {A: {life: 7200}, B: {banished: [Balloon Lizard]}}

Banisher of the Light:
- title: Sangan is banished, and does not search
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Banisher of the Light, Gemini Elf]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Sangan}]
  expect: {B: {banished: [Sangan], hand: []}}
- title: What is destroyed together with it goes to the Graveyard
  rules: ygo-2005
  players: {A: {field: [Banisher of the Light], hand: [Feral Imp]}, B: {field: [Gemini Elf, Torrential Tribute]}}
  script: [{by: A, summon: Feral Imp}, {by: B, activate: Torrential Tribute}]
  expect: {A: {graveyard: [Banisher of the Light, Feral Imp]}, B: {banished: []}}
- title: A card may still be discarded as a cost
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Banisher of the Light], hand: [Thunder Dragon], deck: [Thunder Dragon]}}
  script: [{by: A, activate: Thunder Dragon, choose: [Thunder Dragon]}]
  expect: {A: {banished: [Thunder Dragon], hand: [Thunder Dragon]}}

Banisher of the Radiance:
- title: Cards are banished on their way to the Graveyard
  rules: ygo-2010
  players: {A: {field: [Banisher of the Radiance], hand: [Blue Medicine]}}
  script: [{by: A, activate: Blue Medicine}]
  expect: {A: {banished: [Blue Medicine]}}
- title: What is destroyed together with it reaches the Graveyard
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Banisher of the Radiance, Feral Imp], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {graveyard: [Banisher of the Radiance, Feral Imp, Dark Hole]}}

Barrel Dragon:
- title: Two heads destroy the target, once a turn
  rules: ygo-2005
  chance: [heads, tails, heads]
  players: {A: {field: [Barrel Dragon]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Barrel Dragon, target: Feral Imp}, {by: A, activate: Barrel Dragon}]
  expect: {illegal: 2, B: {graveyard: [Feral Imp]}}
- title: It targets, so Spirit Reaper dies even on a miss
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  chance: [tails, tails, heads]
  players: {A: {field: [Barrel Dragon]}, B: {field: [Spirit Reaper]}}
  script: [{by: A, activate: Barrel Dragon}]
  expect: {B: {graveyard: [Spirit Reaper]}}

Barrier Statue of the Abyss:
- title: Only DARK monsters can be Special Summoned
  rules: ygo-2010
  players:
    A: {field: [Barrier Statue of the Abyss, Call of the Haunted], hand: [Monster Reborn], graveyard: [Feral Imp, Gemini Elf]}
  script: [{by: A, activate: Monster Reborn, target: Feral Imp}, {by: A, activate: Call of the Haunted, link: 1}]
  expect: {illegal: 2}
- title: Reasoning may be played, and sends a monster that is barred to the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Barrier Statue of the Abyss], hand: [Reasoning], deck: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Reasoning}, {by: B, choose: [1]}]
  expect: {A: {graveyard: [Reasoning, Gemini Elf]}}
- title: Magical Hats cannot be played
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Barrier Statue of the Abyss]}
    B: {field: [Magical Hats, Feral Imp], deck: [Pot of Greed, Jar of Greed]}
  script: [{by: B, activate: Magical Hats, at: battle_phase}]
  expect: {illegal: 1}

Barrier Statue of the Drought:
- title: Only EARTH monsters can be Special Summoned
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], hand: [Monster Reborn], graveyard: [Feral Imp, Gemini Elf]}
    B: {field: [Barrier Statue of the Drought]}
  script: [{by: A, activate: Monster Reborn, target: Gemini Elf}, {by: A, activate: Call of the Haunted, link: 1}]
  expect: {illegal: 2}

Barrier Statue of the Heavens:
- title: Only LIGHT monsters can be Special Summoned
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], hand: [Monster Reborn], graveyard: [Feral Imp, Mystical Elf]}
    B: {field: [Barrier Statue of the Heavens]}
  script: [{by: A, activate: Monster Reborn, target: Mystical Elf}, {by: A, activate: Call of the Haunted, link: 1}]
  expect: {illegal: 2}

Barrier Statue of the Inferno:
- title: Only FIRE monsters can be Special Summoned
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], hand: [Monster Reborn], graveyard: [Feral Imp, Charcoal Inpachi]}
    B: {field: [Barrier Statue of the Inferno]}
  script:
  - {by: A, activate: Monster Reborn, target: Charcoal Inpachi}
  - {by: A, activate: Call of the Haunted, link: 1}
  expect: {illegal: 2}

Barrier Statue of the Stormwinds:
- title: Only WIND monsters can be Special Summoned
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], hand: [Monster Reborn], graveyard: [Feral Imp, Harpie Lady]}
    B: {field: [Barrier Statue of the Stormwinds]}
  script: [{by: A, activate: Monster Reborn, target: Harpie Lady}, {by: A, activate: Call of the Haunted, link: 1}]
  expect: {illegal: 2}

Barrier Statue of the Torrent:
- title: Only WATER monsters can be Special Summoned
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], hand: [Monster Reborn], graveyard: [Feral Imp, 7 Colored Fish]}
    B: {field: [Barrier Statue of the Torrent]}
  script:
  - {by: A, activate: Monster Reborn, target: 7 Colored Fish}
  - {by: A, activate: Call of the Haunted, link: 1}
  expect: {illegal: 2}

Bazoo the Soul-Eater:
- title: It feeds once a turn
  rules: ygo-2005
  players: {A: {field: [Bazoo the Soul-Eater], graveyard: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Bazoo the Soul-Eater, choose: [Feral Imp]}, {by: A, activate: Bazoo the Soul-Eater}]
  expect: {illegal: 2}

Bickuribox:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Crass Clown, Dream Clown], extra: [Bickuribox]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Bickuribox]}}

Bicular:
- title: Destroyed by battle, it calls Unicycular
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Bicular], deck: [{card: Unicycular, monster: {atk: 100, def: 100}}]}
  script: [{by: A, attack: Gemini Elf, target: Bicular}, {by: B, activate: Bicular}]
  expect: {B: {field: [Unicycular]}}

Big Eye:
- title: It reorders the top five cards
  rules: ygo-2005
  players:
    A:
      field: [{card: Big Eye, position: set}]
      hand: [Pot of Greed]
      deck: [Feral Imp, Feral Imp, Feral Imp, Gemini Elf, Battle Ox, Summoned Skull]
  script: [{by: A, flip: Big Eye, choose: [Battle Ox, Gemini Elf]}, {by: A, activate: Pot of Greed}]
  expect: {A: {hand: [Battle Ox, Gemini Elf]}}

Big Piece Golem:
- title: Alone against a monster it needs no Tribute
  rules: ygo-2010
  players: {A: {hand: [Big Piece Golem]}, B: {field: [Feral Imp]}}
  script: [{by: A, summon: Big Piece Golem}]
  expect: {A: {field: [Big Piece Golem]}}
- title: Against an empty field it does
  rules: ygo-2010
  players: {A: {hand: [Big Piece Golem]}}
  script: [{by: A, summon: Big Piece Golem}]
  expect: {illegal: 1}
- title: Beside another monster it does
  rules: ygo-2010
  players: {A: {hand: [Big Piece Golem], field: [Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, summon: Big Piece Golem, choose: [done]}]
  expect: {A: {graveyard: [Gemini Elf]}}

Big Shield Gardna:
- title: It negates Nobleman of Crossout even under Skill Drain
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Nobleman of Crossout], field: [{card: Skill Drain, position: face_up}]}
    B: {field: [{card: Big Shield Gardna, position: set}]}
  script: [{by: A, activate: Nobleman of Crossout}]
  expect: {B: {field: [{card: Big Shield Gardna, position: defense}]}, activations: [{card: Nobleman of Crossout}]}
- title: Book of Moon in response lets it negate
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Brain Control]}, B: {field: [Big Shield Gardna, Book of Moon]}}
  script: [{by: A, activate: Brain Control}, {by: B, activate: Book of Moon}]
  expect: {B: {field: [{card: Big Shield Gardna, position: defense}]}}
- title: It does not negate Creature Swap
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Creature Swap], field: [Feral Imp]}, B: {field: [{card: Big Shield Gardna, position: set}]}}
  script: [{by: A, activate: Creature Swap}]
  expect: {A: {field: [{card: Big Shield Gardna, position: set}]}}
- title: It stands up after an attack
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Big Shield Gardna, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Big Shield Gardna}]
  expect: {B: {field: [{card: Big Shield Gardna, position: attack}]}}
- title: Prickle Fairy turns it back to defense
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Prickle Fairy]}, B: {field: [{card: Big Shield Gardna, position: set}]}}
  script: [{by: A, attack: Prickle Fairy, target: Big Shield Gardna}]
  expect: {B: {field: [{card: Big Shield Gardna, position: defense}]}}
- title: Today its negation is a chain link
  rules: ygo-modern
  players: {A: {hand: [Nobleman of Crossout]}, B: {field: [{card: Big Shield Gardna, position: set}]}}
  script: [{by: A, activate: Nobleman of Crossout}]
  expect:
    B: {field: [{card: Big Shield Gardna, position: defense}]}
    activations: [{card: Nobleman of Crossout}, {card: Big Shield Gardna}]

Big-Tusked Mammoth:
- title: Revived during an attack, it stops a monster that was Summoned before it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Summoned Skull], field: [Feral Imp]}
    B: {field: [Call of the Haunted], graveyard: [Big-Tusked Mammoth]}
  script:
  - {by: A, summon: Summoned Skull}
  - {by: A, attack: Summoned Skull}
  - {by: B, activate: Call of the Haunted}
  - {by: A, attack: Summoned Skull, target: Big-Tusked Mammoth}
  expect: {illegal: 4}
- title: Flipped by the attack, it does not stop that
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf]}, B: {field: [{card: Big-Tusked Mammoth, position: set}]}}
  script: [{by: A, summon: Gemini Elf}, {by: A, attack: Gemini Elf, target: Big-Tusked Mammoth}]
  expect: {B: {graveyard: [Big-Tusked Mammoth]}}
- title: A monster that Book of Taiyou flips may attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Summoned Skull, position: set}], hand: [Book of Taiyou]}
    B: {field: [Big-Tusked Mammoth]}
  script: [{by: A, activate: Book of Taiyou}, {by: A, attack: Summoned Skull, target: Big-Tusked Mammoth}]
  expect: {B: {graveyard: [Big-Tusked Mammoth]}}

Birdface:
- title: It leaves a Harpie Lady
  rules: ygo-2005
  players: {A: {field: [Birdface], deck: [Harpie Lady, Harpie Girl]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Birdface, target: Gemini Elf}, {by: A, activate: Birdface}]
  expect: {A: {hand: [Harpie Lady]}}

Bite Shoes:
- title: It may turn its own player's monster
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Bite Shoes, position: set}, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Bite Shoes, choose: [Feral Imp]}]
  expect: {A: {field: [Bite Shoes, {card: Feral Imp, position: defense}]}}

Bitelon:
- title: It pierces
  rules: ygo-2010
  players: {A: {field: [Bitelon]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, attack: Bitelon, target: Feral Imp}]
  expect: {B: {life: 7000}}

Blindly Loyal Goblin:
- title: Snatch Steal cannot be aimed at it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Blindly Loyal Goblin]}}
  script: [{by: A, activate: Snatch Steal}]
  expect: {illegal: 1}
- title: Relinquished cannot be aimed at it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Blindly Loyal Goblin]}}
  script: [{by: A, activate: Relinquished}]
  expect: {illegal: 1}
- title: Creature Swap must give the other monster
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Creature Swap], field: [Feral Imp]}, B: {field: [Blindly Loyal Goblin, Gemini Elf]}}
  script: [{by: A, activate: Creature Swap}]
  expect: {A: {field: [Gemini Elf]}, B: {field: [Blindly Loyal Goblin, Feral Imp]}}
- title: Flipped while borrowed, it does not go home
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Mind Control]}, B: {field: [{card: Blindly Loyal Goblin, position: set}]}}
  script: [{by: A, activate: Mind Control}, {by: A, flip: Blindly Loyal Goblin}]
  until: next_turn
  expect: {A: {field: [Blindly Loyal Goblin]}}
- title: Flipped in response, it foils Change of Heart
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Change of Heart]}, B: {field: [{card: Blindly Loyal Goblin, position: set}, Ceasefire]}}
  script: [{by: A, activate: Change of Heart}, {by: B, activate: Ceasefire}]
  expect: {B: {field: [Blindly Loyal Goblin]}}

Blizzard Dragon:
- title: Its target cannot attack in the next turn
  rules: ygo-2010
  players: {A: {field: [Blizzard Dragon]}, B: {field: [Gemini Elf], deck: [Petit Moth]}}
  script: [{by: A, activate: Blizzard Dragon}, {by: B, attack: Gemini Elf, target: Blizzard Dragon, turn: 4}]
  expect: {illegal: 2}
- title: Nor change its position
  rules: ygo-2010
  players: {A: {field: [Blizzard Dragon]}, B: {field: [Gemini Elf], deck: [Petit Moth]}}
  script: [{by: A, activate: Blizzard Dragon}, {by: B, change_position: Gemini Elf, turn: 4}]
  expect: {illegal: 2}
- title: It is free in the turn after
  rules: ygo-2010
  players:
    A: {field: [Blizzard Dragon], deck: [Petit Moth]}
    B: {field: [Gemini Elf], deck: [Petit Moth, Petit Moth]}
  script: [{by: A, activate: Blizzard Dragon}, {by: B, attack: Gemini Elf, target: Blizzard Dragon, turn: 6}]
  expect: {A: {graveyard: [Blizzard Dragon]}}
- title: It freezes one a turn
  rules: ygo-2010
  players: {A: {field: [Blizzard Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Blizzard Dragon}, {by: A, activate: Blizzard Dragon}]
  expect: {illegal: 2}

Blizzard Warrior:
- title: After a victory it may bury the opponent's top card
  rules: ygo-2010
  players: {A: {field: [Blizzard Warrior]}, B: {field: [Feral Imp], deck: [Pot of Greed, Gemini Elf]}}
  script:
  - {by: A, attack: Blizzard Warrior, target: Feral Imp}
  - {by: A, activate: Blizzard Warrior, choose: ['yes']}
  - {by: B, pass: true, turn: 4, at: main_phase_1}
  expect: {B: {hand: [Gemini Elf]}}

Blizzed, Defender of the Ice Barrier:
- title: It draws when it falls in battle
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: ['Blizzed, Defender of the Ice Barrier'], deck: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: 'Blizzed, Defender of the Ice Barrier'}]
  expect: {B: {hand: [Feral Imp]}}

Blockman:
- title: The turn of its Summon counts as one
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Blockman]}}
  script: [{by: A, summon: Blockman}, {by: A, activate: Blockman}]
  expect: {A: {field: [{card: Block Token, position: defense}]}}
- title: Only its player's turns count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Blockman], deck: [Petit Moth]}, B: {deck: [Petit Moth]}}
  script: [{by: A, summon: Blockman}, {by: A, activate: Blockman, turn: 5, at: main_phase_1}]
  expect: {A: {field: [Block Token, Block Token]}}
- title: Turns under the other player do not count
  rules: ygo-2010
  players: {A: {hand: [Blockman]}, B: {hand: [Change of Heart], deck: [Petit Moth]}}
  script: [{by: A, summon: Blockman}, {by: B, activate: Change of Heart, turn: 4}, {by: B, activate: Blockman}]
  expect: {B: {field: [Block Token]}}
- title: It needs a zone for each token
  rules: ygo-2010
  players:
    A: {hand: [Blockman], field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp], deck: [Petit Moth]}
    B: {deck: [Petit Moth]}
  script: [{by: A, summon: Blockman}, {by: A, activate: Blockman, turn: 5, at: main_phase_1}]
  expect: {illegal: 2}
- title: It cannot be used while Special Summons are barred
  rules: ygo-2010
  players: {A: {field: [Blockman]}, B: {field: [Jowgen the Spiritualist]}}
  script: [{by: A, activate: Blockman}]
  expect: {illegal: 1}

Blowback Dragon:
- title: It shoots any card, once a turn
  rules: ygo-2005
  chance: [heads, heads, tails]
  players: {A: {field: [Blowback Dragon]}, B: {field: [Sakuretsu Armor, Gemini Elf]}}
  script: [{by: A, activate: Blowback Dragon, target: Sakuretsu Armor}, {by: A, activate: Blowback Dragon}]
  expect: {illegal: 2, B: {graveyard: [Sakuretsu Armor]}}
- title: One head is a miss
  rules: ygo-2005
  chance: [tails, heads, tails]
  players: {A: {field: [Blowback Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Blowback Dragon}]
  expect: {B: {field: [Gemini Elf]}}

Blue Thunder T-45:
- title: Its token comes even if the victim is banished
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Blue Thunder T-45, Banisher of the Light]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Blue Thunder T-45, target: Feral Imp}]
  expect: {A: {field: [Blue Thunder T-45, Banisher of the Light, Thunder Option Token]}}
- title: And even if an effect destroys it after damage calculation
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Blue Thunder T-45]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Blue Thunder T-45, target: Man-Eater Bug}]
  expect: {A: {field: [Thunder Option Token]}}
- title: No token comes without a victory
  rules: ygo-2010
  players: {A: {field: [Blue Thunder T-45]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Blue Thunder T-45, target: Gemini Elf}]
  expect: {A: {field: []}}

Blue-Eyes Shining Dragon:
- title: It comes for the Ultimate Dragon, and counts it
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes Ultimate Dragon], hand: [Blue-Eyes Shining Dragon], graveyard: [Baby Dragon]}}
  script: [{by: A, special_summon: Blue-Eyes Shining Dragon}]
  expect: {A: {field: [{card: Blue-Eyes Shining Dragon, atk: 3600}]}}
- title: It negates what targets it
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes Shining Dragon]}, B: {field: [Sakuretsu Armor]}}
  script:
  - {by: A, attack: Blue-Eyes Shining Dragon}
  - {by: B, activate: Sakuretsu Armor}
  - {by: A, activate: Blue-Eyes Shining Dragon}
  expect: {B: {life: 5000}}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Blue-Eyes Shining Dragon]}}
  script: [{by: A, summon: Blue-Eyes Shining Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Blue-Eyes Shining Dragon]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}

Blue-Eyes Toon Dragon:
- title: Today only its own Summon brings it out first
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], field: [{card: Toon World, position: face_up}], graveyard: [{card: Blue-Eyes Toon Dragon, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It comes for two Tributes and must wait to attack
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Feral Imp, Feral Imp], hand: [Blue-Eyes Toon Dragon]}}
  script: [{by: A, special_summon: Blue-Eyes Toon Dragon}, {by: A, attack: Blue-Eyes Toon Dragon}]
  expect: {illegal: 2, A: {graveyard: [Feral Imp, Feral Imp]}}
- title: It pays to attack past a monster
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Blue-Eyes Toon Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Blue-Eyes Toon Dragon}]
  expect: {A: {life: 7500}, B: {life: 5000}}
- title: It must pick a Toon if there is one
  rules: ygo-2005
  players:
    A: {field: [{card: Toon World, position: face_up}, Blue-Eyes Toon Dragon]}
    B: {field: [Gemini Elf, Toon Gemini Elf]}
  script: [{by: A, attack: Blue-Eyes Toon Dragon, target: Gemini Elf}]
  expect: {illegal: 1}
- title: It cannot go past a Toon
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Blue-Eyes Toon Dragon]}, B: {field: [Toon Gemini Elf]}}
  script: [{by: A, attack: Blue-Eyes Toon Dragon}]
  expect: {illegal: 1}
- title: With no Toon opposite it may attack any monster
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Blue-Eyes Toon Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Blue-Eyes Toon Dragon, target: Gemini Elf}]
  expect: {B: {graveyard: [Gemini Elf]}}
- title: It cannot be Flip Summoned without Toon World
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Blue-Eyes Toon Dragon, position: set}]}}
  script: [{by: A, flip: Blue-Eyes Toon Dragon}]
  expect: {illegal: 1}
- title: The opponent's Toon World takes it along too
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Toon World, position: face_up}, Blue-Eyes Toon Dragon], hand: [Mystical Space Typhoon]}
    B: {field: [{card: Toon World, position: face_up}]}
  script: [{by: A, activate: Mystical Space Typhoon, target: B/Toon World}]
  expect: {A: {field: [Toon World]}}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Feral Imp, Feral Imp], hand: [Blue-Eyes Toon Dragon]}}
  script: [{by: A, summon: Blue-Eyes Toon Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived without its own Summon
  rules: ygo-2005
  players:
    A:
      field: [{card: Toon World, position: face_up}]
      hand: [Premature Burial]
      graveyard: [{card: Blue-Eyes Toon Dragon, proper: false}]
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: Today it takes two Tributes whatever its Level
  rules: ygo-modern
  players:
    A:
      hand: [Blue-Eyes Toon Dragon, Cost Down, Battle Ox]
      field: [Feral Imp, Gemini Elf, {card: Toon World, position: face_up}]
  script: [{by: A, activate: Cost Down, choose: [Battle Ox]}, {by: A, special_summon: Blue-Eyes Toon Dragon}]
  expect: {A: {field: [Blue-Eyes Toon Dragon, Toon World]}}
- title: Today it may attack in the turn of its Flip Summon
  rules: ygo-modern
  players: {A: {field: [{card: Blue-Eyes Toon Dragon, position: set}]}}
  script: [{by: A, flip: Blue-Eyes Toon Dragon}, {by: A, attack: Blue-Eyes Toon Dragon}]
  expect: {A: {life: 7500}, B: {life: 5000}}

Blue-Eyes Ultimate Dragon:
- title: It is fused from three dragons
  rules: ygo-2005
  players:
    A:
      hand: [Polymerization, Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Blue-Eyes Ultimate Dragon], hand: []}}

Boar Soldier:
- title: A Normal Summon destroys it
  rules: ygo-2005
  players: {A: {hand: [Boar Soldier]}}
  script: [{by: A, summon: Boar Soldier}]
  expect: {A: {graveyard: [Boar Soldier]}}
- title: It may be Special Summoned
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Boar Soldier]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {A: {field: [{card: Boar Soldier, atk: 2000}, Premature Burial]}}
- title: A monster opposite weakens it
  rules: ygo-2005
  players: {A: {field: [Boar Soldier]}, B: {field: [{card: Feral Imp, position: set}]}}
  expect: {A: {field: [{card: Boar Soldier, atk: 1000}]}}

Bombardment Beetle:
- title: It destroys an Effect Monster unflipped
  rules: ygo-2005
  players: {A: {field: [{card: Bombardment Beetle, position: set}]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, flip: Bombardment Beetle}]
  expect: {A: {field: [Bombardment Beetle]}, B: {graveyard: [Man-Eater Bug]}}
- title: A Normal Monster stays face-down
  rules: ygo-2005
  players: {A: {field: [{card: Bombardment Beetle, position: set}]}, B: {field: [{card: Feral Imp, position: set}]}}
  script: [{by: A, flip: Bombardment Beetle}]
  expect: {B: {field: [{card: Feral Imp, position: set}]}}

Bone Crusher:
- title: Revived by a Zombie, it destroys a Spell or Trap
  rules: ygo-2010
  players: {A: {graveyard: [Bone Crusher, Mezuki]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Mezuki, choose: [Bone Crusher]}, {by: A, activate: Bone Crusher}]
  expect: {B: {graveyard: [Jar of Greed]}}
- title: Revived by a Spell it does not
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Bone Crusher]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Bone Crusher, at: main_phase_1}]
  expect: {illegal: 2}
- title: It is destroyed at the end of the turn of its Special Summon
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn, Bone Crusher], graveyard: [Bone Crusher]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, summon: Bone Crusher}]
  until: next_turn
  expect: {A: {field: [Bone Crusher], graveyard: [Bone Crusher, Monster Reborn]}}

Boot-Up Soldier - Dread Dynamo:
- title: It has 2000 ATK beside a Gadget
  rules: ygo-2010
  players:
    A: {field: [Boot-Up Soldier - Dread Dynamo, Gadget Soldier]}
    B: {field: [Boot-Up Soldier - Dread Dynamo]}
  expect:
    A: {field: [{card: Boot-Up Soldier - Dread Dynamo, atk: 2000}, Gadget Soldier]}
    B: {field: [{card: Boot-Up Soldier - Dread Dynamo, atk: 0}]}

Borreload Dragon:
- title: It is made of three or more Effect Monsters
  rules: ygo-modern
  players: {A: {field: [{card: Knightmare Phoenix, slot: extra_left}, Kuriboh, Krebons], extra: [Borreload Dragon]}}
  script: [{by: A, special_summon: Borreload Dragon}]
  expect: {A: {field: [Borreload Dragon]}}
- title: Two are too few
  rules: ygo-modern
  players: {A: {field: [{card: Decode Talker, slot: extra_left}, Kuriboh], extra: [Borreload Dragon]}}
  script: [{by: A, special_summon: Borreload Dragon}]
  expect: {illegal: 1}
- title: No monster can target it, not even itself
  rules: ygo-modern
  players: {A: {field: [Borreload Dragon]}}
  script: [{by: A, activate: Borreload Dragon}]
  expect: {illegal: 1}
- title: A Trap can target it
  rules: ygo-modern
  players: {A: {field: [Borreload Dragon]}, B: {field: [Compulsory Evacuation Device]}}
  script: [{by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {extra: [Borreload Dragon]}}
- title: It takes 500 ATK and DEF for good
  rules: ygo-modern
  players: {A: {field: [Borreload Dragon]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Borreload Dragon}]
  until: next_turn
  expect: {B: {field: [{card: Feral Imp, atk: 800, def: 900}]}}
- title: It does so once a turn
  rules: ygo-modern
  players: {A: {field: [Borreload Dragon]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Borreload Dragon}, {by: A, activate: Borreload Dragon}]
  expect: {illegal: 2}
- title: The opponent cannot respond to that
  rules: ygo-modern
  players: {A: {field: [Borreload Dragon]}, B: {field: [Feral Imp, Waboku]}}
  script: [{by: A, activate: Borreload Dragon}, {by: B, activate: Waboku, link: 2}]
  expect: {illegal: 2}
- title: It takes the monster that it attacks to a zone that it points to
  rules: ygo-modern
  players:
    A: {field: [{card: Borreload Dragon, slot: extra_left}, {card: Gemini Elf, slot: 1}]}
    B: {field: [Summoned Skull]}
  script:
  - {by: A, attack: Borreload Dragon, target: Summoned Skull}
  - {by: A, activate: Borreload Dragon, effect: 1, at: damage_step.start}
  until: next_turn
  expect: {A: {field: [Borreload Dragon, Gemini Elf, {card: Summoned Skull, slot: 3}]}, B: {life: 8000}}
- title: That monster is sent to the Graveyard in the next turn's End Phase
  rules: ygo-modern
  players: {A: {field: [{card: Borreload Dragon, slot: 1}]}, B: {field: [Summoned Skull], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Borreload Dragon, target: Summoned Skull}
  - {by: A, activate: Borreload Dragon, at: damage_step.start}
  - {by: B, go: end_phase, turn: 4}
  until: next_turn
  expect: {A: {field: [Borreload Dragon]}, B: {graveyard: [Summoned Skull]}}
- title: So is one that it took face-down
  rules: ygo-modern
  players:
    A: {field: [{card: Borreload Dragon, slot: 1}]}
    B: {field: [{card: Summoned Skull, position: set}], deck: [Feral Imp]}
  script:
  - {by: A, attack: Borreload Dragon, target: Summoned Skull}
  - {by: A, activate: Borreload Dragon, at: damage_step.start}
  - {by: B, go: end_phase, turn: 4}
  until: next_turn
  expect: {A: {field: [Borreload Dragon]}, B: {graveyard: [Summoned Skull]}}
- title: One that has been turned face-down since stays
  rules: ygo-modern
  players:
    A: {field: [{card: Borreload Dragon, slot: 1}], hand: [Book of Moon]}
    B: {field: [Summoned Skull], deck: [Feral Imp]}
  script:
  - {by: A, attack: Borreload Dragon, target: Summoned Skull}
  - {by: A, activate: Borreload Dragon, at: damage_step.start}
  - {by: A, activate: Book of Moon, target: Summoned Skull, at: main_phase_2}
  - {by: B, go: end_phase, turn: 4}
  until: next_turn
  expect: {A: {field: [Borreload Dragon, Summoned Skull]}}
- title: With those zones taken it takes nothing
  rules: ygo-modern
  players:
    A: {field: [{card: Borreload Dragon, slot: 1, used: true}, {card: Gemini Elf, slot: 2}]}
    B: {field: [Summoned Skull]}
  script: [{by: A, attack: Borreload Dragon, target: Summoned Skull}, {by: A, activate: Borreload Dragon}]
  expect: {illegal: 2}

Borreload Savage Dragon:
- title: It equips a Link Monster, for half its ATK and a counter for each point of its rating
  rules: ygo-modern
  players:
    A: {field: [Krebons, Summoned Skull], extra: [Borreload Savage Dragon], graveyard: [Decode Talker, Feral Imp]}
  script: [{by: A, special_summon: Borreload Savage Dragon}, {by: A, activate: Borreload Savage Dragon}]
  expect:
    A:
      field:
      - {card: Borreload Savage Dragon, atk: 4150, counters: {borrel: 3}}
      - {card: Decode Talker, equipped_to: Borreload Savage Dragon}
- title: Turned face-down in response, it chooses and equips nothing
  rules: ygo-modern
  players:
    A: {field: [Krebons, Summoned Skull], extra: [Borreload Savage Dragon], graveyard: [Decode Talker, Link Spider]}
    B: {field: [Book of Moon]}
  script:
  - {by: A, special_summon: Borreload Savage Dragon}
  - {by: A, activate: Borreload Savage Dragon}
  - {by: B, activate: Book of Moon}
  expect: {A: {field: [Borreload Savage Dragon], graveyard: [Krebons, Summoned Skull, Decode Talker, Link Spider]}}
- title: Revived, it equips nothing
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Borreload Savage Dragon, Decode Talker]}}
  script:
  - {by: A, activate: Monster Reborn, target: Borreload Savage Dragon}
  - {by: A, activate: Borreload Savage Dragon}
  expect: {illegal: 2}
- title: It spends a counter to negate an activation, and destroys nothing
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Feral Imp]}
    B: {field: [{card: Borreload Savage Dragon, counters: {borrel: 2}}]}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Borreload Savage Dragon}]
  expect:
    A: {field: [Cannon Soldier]}
    B: {life: 8000, field: [{card: Borreload Savage Dragon, counters: {borrel: 1}}]}
- title: It negates once a turn
  rules: ygo-modern
  players: {A: {hand: [Sparks, Sparks]}, B: {field: [{card: Borreload Savage Dragon, counters: {borrel: 2}}]}}
  script:
  - {by: A, activate: Sparks}
  - {by: B, activate: Borreload Savage Dragon}
  - {by: A, activate: Sparks}
  - {by: B, activate: Borreload Savage Dragon}
  expect: {illegal: 4}
- title: Negating it takes its counters
  rules: ygo-modern
  players: {A: {hand: [Forbidden Chalice]}, B: {field: [{card: Borreload Savage Dragon, counters: {borrel: 2}}]}}
  script: [{by: A, activate: Forbidden Chalice}]
  expect: {B: {field: [{card: Borreload Savage Dragon, counters: {}}]}}

Borrelsword Dragon:
- title: It is made of three or more Effect Monsters
  rules: ygo-modern
  players: {A: {field: [{card: Knightmare Phoenix, slot: extra_left}, Kuriboh, Krebons], extra: [Borrelsword Dragon]}}
  script: [{by: A, special_summon: Borrelsword Dragon}]
  expect: {A: {field: [Borrelsword Dragon]}}
- title: It is not destroyed by battle
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Borrelsword Dragon, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [Borrelsword Dragon]}, B: {field: []}}
- title: It turns a monster to Defense Position, and attacks twice
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon, Feral Imp]}}
  script:
  - {by: A, activate: Borrelsword Dragon}
  - {by: A, attack: Borrelsword Dragon}
  - {by: A, attack: Borrelsword Dragon}
  expect: {A: {field: [Borrelsword Dragon, {card: Feral Imp, position: defense}]}, B: {life: 2000}}
- title: A Link Monster is no target for that
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon, Link Spider]}}
  script: [{by: A, activate: Borrelsword Dragon}]
  expect: {illegal: 1}
- title: It does so once a turn
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon, Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Borrelsword Dragon, target: Feral Imp}, {by: A, activate: Borrelsword Dragon}]
  expect: {illegal: 2}
- title: The opponent cannot respond to that
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon, Feral Imp]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Borrelsword Dragon}, {by: B, activate: Waboku, link: 2}]
  expect: {illegal: 2}
- title: It takes half the ATK of the monster that it attacks
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Borrelsword Dragon, target: Summoned Skull}, {by: A, activate: Borrelsword Dragon}]
  expect: {A: {field: [{card: Borrelsword Dragon, atk: 4250}]}, B: {life: 5000}}
- title: Both changes end with the turn
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon]}, B: {field: [Summoned Skull, Waboku]}}
  script:
  - {by: A, attack: Borrelsword Dragon, target: Summoned Skull}
  - {by: A, activate: Borrelsword Dragon}
  - {by: B, activate: Waboku}
  until: next_turn
  expect: {A: {field: [{card: Borrelsword Dragon, atk: 3000}]}, B: {field: [{card: Summoned Skull, atk: 2500}]}}
- title: It takes ATK once a turn
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon]}, B: {field: [Summoned Skull, {card: Feral Imp, position: defense}]}}
  script:
  - {by: A, activate: Borrelsword Dragon, target: Summoned Skull}
  - {by: A, attack: Borrelsword Dragon, target: Summoned Skull}
  - {by: A, activate: Borrelsword Dragon}
  - {by: A, attack: Borrelsword Dragon, target: Feral Imp}
  - {by: A, activate: Borrelsword Dragon}
  expect: {illegal: 5}
- title: It takes nothing from a monster that is turned face-down in response
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon]}, B: {field: [Summoned Skull, Book of Moon]}}
  script:
  - {by: A, attack: Borrelsword Dragon, target: Summoned Skull}
  - {by: A, activate: Borrelsword Dragon}
  - {by: B, activate: Book of Moon}
  expect: {A: {field: [{card: Borrelsword Dragon, atk: 3000}]}}

Botanical Girl:
- title: Sent from the field, it fetches a Plant with little DEF
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Botanical Girl], deck: [Firegrass]}}
  script: [{by: A, attack: Gemini Elf, target: Botanical Girl}, {by: B, activate: Botanical Girl}]
  expect: {B: {hand: [Firegrass]}}
- title: As a Tribute it misses the timing
  rules: ygo-2010
  players: {A: {field: [Botanical Girl], hand: [Summoned Skull], deck: [Firegrass]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Botanical Girl}]
  expect: {illegal: 2}

Botanical Lion:
- title: It gains for each Plant, and cannot be taken
  rules: ygo-2010
  players: {A: {hand: [Change of Heart]}, B: {field: [Botanical Lion, Firegrass]}}
  script: [{by: A, activate: Change of Heart, target: Botanical Lion}]
  expect: {illegal: 1, B: {field: [{card: Botanical Lion, atk: 2200}, Firegrass]}}
- title: Taken face-down and then flipped, it does not go back
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Mind Control, Book of Taiyou]}, B: {field: [{card: Botanical Lion, position: set}]}}
  script: [{by: A, activate: Mind Control}, {by: A, activate: Book of Taiyou}]
  until: next_turn
  expect: {A: {field: [Botanical Lion]}}

Bountiful Artemis:
- title: Only the Counter Trap that resolves draws a card, whoever played it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Blue Medicine], field: [Seven Tools of the Bandit]}
    B: {field: [Bountiful Artemis, Magic Jammer], hand: [Pot of Greed], deck: [Feral Imp, Gemini Elf]}
  script:
  - {by: A, activate: Blue Medicine}
  - {by: B, activate: Magic Jammer}
  - {by: A, activate: Seven Tools of the Bandit}
  expect:
    B: {hand: [Feral Imp]}
    activations: [{card: Blue Medicine}, {card: Magic Jammer}, {card: Seven Tools of the Bandit}]

Bowganian:
- title: Barrel Behind the Door turns its damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Bowganian]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, activate: Bowganian}, {by: B, activate: Barrel Behind the Door}]
  expect: {A: {life: 7400}, B: {life: 8000}}

Bubonic Vermin:
- title: It Sets another from the Deck
  rules: ygo-2005
  players: {A: {field: [{card: Bubonic Vermin, position: set}], deck: [Bubonic Vermin, Feral Imp]}}
  script: [{by: A, flip: Bubonic Vermin}, {by: A, activate: Bubonic Vermin}]
  expect: {A: {field: [{card: Bubonic Vermin, position: attack}, {card: Bubonic Vermin, position: set}]}}

Burning Algae:
- title: Skill Drain does not stop its gift
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Burning Algae, {card: Skill Drain, position: face_up}], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {B: {life: 9000}}
- title: Its link comes before that of the monster that it was Tributed for
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Burning Algae, Feral Imp], hand: [Dark Magician of Chaos], graveyard: [Pot of Greed]}}
  script: [{by: A, summon: Dark Magician of Chaos}, {by: A, activate: Dark Magician of Chaos}]
  expect: {activations: [{card: Burning Algae}, {card: Dark Magician of Chaos}]}

Burning Beast:
- title: With no other face-up Spell or Trap it destroys itself
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Burning Beast, Freezing Beast]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: Burning Beast}, {by: A, attack: Freezing Beast}]
  expect: {A: {graveyard: [Burning Beast]}, B: {life: 6500, field: [Sakuretsu Armor]}}
- title: It falls in its partner's place
  rules: ygo-2005
  players: {A: {field: [{card: Burning Beast, equipped_to: Freezing Beast}, Freezing Beast]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Freezing Beast, target: Gemini Elf}]
  expect: {A: {field: [Freezing Beast]}}
- title: It comes off again
  rules: ygo-2005
  players: {A: {field: [{card: Burning Beast, equipped_to: Freezing Beast}, Freezing Beast]}}
  script: [{by: A, activate: Burning Beast}, {by: A, attack: Burning Beast}]
  expect: {B: {life: 6500}}
- title: It cannot go back on in the turn that it comes off
  rules: ygo-2005
  players: {A: {field: [{card: Burning Beast, equipped_to: Freezing Beast}, Freezing Beast]}}
  script: [{by: A, activate: Burning Beast}, {by: A, activate: Burning Beast}]
  expect: {illegal: 2}
- title: A negated try is its one try of the turn
  rules: ygo-2005
  players: {A: {field: [Burning Beast, Freezing Beast, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Burning Beast}, {by: A, activate: Burning Beast}]
  expect: {illegal: 2}

Burning Skull Head:
- title: Special Summoned from the hand, it burns
  rules: ygo-2010
  players: {A: {hand: [Burning Skull Head, Marauding Captain]}}
  script: [{by: A, summon: Marauding Captain}, {by: A, activate: Marauding Captain}]
  expect: {B: {life: 7000}}
- title: Revived it does not; it banishes itself to bury Skull Flame
  rules: ygo-2010
  players:
    A: {hand: [Monster Reborn], graveyard: [Burning Skull Head], banished: [{card: Skull Flame, monster: {atk: 2600, def: 2000}}]}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Burning Skull Head}]
  expect: {B: {life: 8000}, A: {banished: [Burning Skull Head], graveyard: [Monster Reborn, Skull Flame]}}

Buster Blader:
- title: It counts the opponent's visible Dragons
  rules: ygo-2005
  players:
    A: {field: [Buster Blader], graveyard: [Baby Dragon]}
    B: {field: [Baby Dragon, {card: Luster Dragon, position: set}], graveyard: [Blue-Eyes White Dragon]}
  expect: {A: {field: [{card: Buster Blader, atk: 3600}]}}
- title: Monsters made into Dragons count
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Buster Blader, {card: DNA Surgery, position: face_up, declared: Dragon}]}
    B: {field: [Feral Imp], graveyard: [Gemini Elf]}
  expect: {A: {field: [{card: Buster Blader, atk: 3100}, DNA Surgery]}}

Byser Shock:
- title: A Trap that is chained to it is not returned
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, {card: Gemini Elf, position: set}], hand: [Byser Shock]}
    B: {field: [Waboku, Sakuretsu Armor]}
  script: [{by: A, summon: Byser Shock, choose: [Feral Imp]}, {by: B, activate: Waboku, link: 2}]
  expect: {A: {hand: [Gemini Elf]}, B: {hand: [Sakuretsu Armor], graveyard: [Waboku]}}
- title: It returns a face-down monster that Relinquished holds
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Relinquished, Feral Imp], hand: [Byser Shock]}, B: {field: [{card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: Relinquished}, {by: A, summon: Byser Shock, choose: [Feral Imp]}]
  expect: {B: {hand: [Gemini Elf]}}

Bystial Druiswurm:
- title: It banishes a LIGHT or DARK monster from either Graveyard to come from the hand
  rules: ygo-modern
  players: {A: {hand: [Bystial Druiswurm], graveyard: [Gemini Elf]}, B: {graveyard: [Mystical Elf]}}
  script: [{by: A, activate: Bystial Druiswurm}]
  expect: {A: {field: [Bystial Druiswurm]}, B: {banished: [Mystical Elf]}}
- title: It is a Quick Effect if the opponent controls a monster
  rules: ygo-modern
  players: {A: {field: [Gemini Elf], hand: [Monster Reborn], graveyard: [Feral Imp]}, B: {hand: [Bystial Druiswurm]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Bystial Druiswurm}]
  expect: {A: {field: [Gemini Elf], banished: [Feral Imp]}, B: {field: [Bystial Druiswurm]}}
- title: It is then no Ignition Effect as well
  rules: ygo-modern
  players: {A: {hand: [Bystial Druiswurm], graveyard: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Bystial Druiswurm, effect: 2}]
  expect: {illegal: 1}
- title: With no monster there it cannot be chained
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Feral Imp]}, B: {hand: [Bystial Druiswurm]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Bystial Druiswurm}]
  expect: {illegal: 2}
- title: With its target gone it stays in the hand
  rules: ygo-modern
  players: {A: {hand: [Bystial Druiswurm], graveyard: [Feral Imp]}, B: {hand: [D.D. Crow], field: [Gemini Elf]}}
  script: [{by: A, activate: Bystial Druiswurm}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: [Bystial Druiswurm]}}
- title: It needs a free zone
  rules: ygo-modern
  players:
    A:
      hand: [Bystial Druiswurm]
      graveyard: [Feral Imp]
      field: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
  script: [{by: A, activate: Bystial Druiswurm}]
  expect: {illegal: 1}
- title: Only one copy comes in a turn
  rules: ygo-modern
  players: {A: {hand: [Bystial Druiswurm, Bystial Druiswurm], graveyard: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Bystial Druiswurm}, {by: A, activate: Bystial Druiswurm}]
  expect: {illegal: 2}
- title: Sent from the field, it sends a Special Summoned monster to the Graveyard
  rules: ygo-modern
  players:
    A: {field: [Bystial Druiswurm, Cannon Soldier]}
    B: {field: [Feral Imp, {card: Gemini Elf, summoned: special}]}
  script: [{by: A, activate: Cannon Soldier, choose: [Bystial Druiswurm]}, {by: A, activate: Bystial Druiswurm}]
  expect: {B: {field: [Feral Imp], graveyard: [Gemini Elf]}}
- title: Only one copy does so in a turn
  rules: ygo-modern
  players:
    A: {field: [Bystial Druiswurm, Bystial Druiswurm, Cannon Soldier]}
    B: {field: ['Gaia Knight, the Force of Earth', Flame Swordsman]}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Bystial Druiswurm]}
  - {by: A, activate: Bystial Druiswurm, target: 'Gaia Knight, the Force of Earth'}
  - {by: A, activate: Cannon Soldier, choose: [Bystial Druiswurm]}
  - {by: A, activate: Bystial Druiswurm}
  expect: {illegal: 4}

Bystial Magnamhut:
- title: Once Summoned, it finds another Dragon in the End Phase
  rules: ygo-modern
  players:
    A: {hand: [Bystial Magnamhut], graveyard: [Feral Imp], deck: [Bystial Magnamhut, Luster Dragon, Gemini Elf]}
  script: [{by: A, activate: Bystial Magnamhut}, {by: A, activate: Bystial Magnamhut}]
  until: next_turn
  expect: {A: {field: [Bystial Magnamhut], hand: [Luster Dragon], banished: [Feral Imp]}}
- title: It finds nothing before then
  rules: ygo-modern
  players: {A: {hand: [Bystial Magnamhut], graveyard: [Feral Imp], deck: [Luster Dragon]}}
  script: [{by: A, activate: Bystial Magnamhut}, {by: A, activate: Bystial Magnamhut}]
  until: end_phase
  expect: {A: {hand: []}}
- title: The Dragon may come from the Graveyard, though this card has left the field
  rules: ygo-modern
  players: {A: {hand: [Bystial Magnamhut, Dark Hole], graveyard: [Feral Imp, Luster Dragon]}}
  script: [{by: A, activate: Bystial Magnamhut}, {by: A, activate: Bystial Magnamhut}, {by: A, activate: Dark Hole}]
  until: next_turn
  expect: {A: {hand: [Luster Dragon]}}
- title: Only one copy searches in a turn
  rules: ygo-modern
  players:
    A:
      hand: [Monster Reborn, Monster Reborn]
      graveyard: [Bystial Magnamhut, Bystial Magnamhut]
      deck: [Luster Dragon]
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Bystial Magnamhut}
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Bystial Magnamhut}
  expect: {illegal: 4}
- title: Under Droll & Lock Bird it takes nothing from the Deck
  rules: ygo-modern
  players:
    A: {hand: [Bystial Magnamhut, Pot of Greed], graveyard: [Feral Imp], deck: [Gemini Elf, Gemini Elf, Luster Dragon]}
    B: {hand: [Droll & Lock Bird]}
  script:
  - {by: A, activate: Bystial Magnamhut}
  - {by: A, activate: Bystial Magnamhut}
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Droll & Lock Bird}
  until: next_turn
  expect: {A: {deck: [Luster Dragon]}}
- title: Only one copy comes in a turn, as a Quick Effect too
  rules: ygo-modern
  players:
    A: {hand: [Bystial Magnamhut, Bystial Magnamhut], graveyard: [Feral Imp, Feral Imp]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Bystial Magnamhut}, {by: A, activate: Bystial Magnamhut, link: 2}]
  expect: {illegal: 2}
