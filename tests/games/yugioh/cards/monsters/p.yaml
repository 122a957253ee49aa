Paladin of White Dragon:
- title: Another Blue-Eyes may still attack
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Paladin of White Dragon, {card: Blue-Eyes White Dragon, id: old}], hand: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Paladin of White Dragon}, {by: A, attack: old}]
  expect: {B: {life: 5000}}
- title: The Blue-Eyes that it calls cannot attack
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Paladin of White Dragon], hand: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Paladin of White Dragon}, {by: A, attack: Blue-Eyes White Dragon}]
  expect: {illegal: 2}
- title: Today no Blue-Eyes can attack
  rules: ygo-modern
  players:
    A: {field: [Paladin of White Dragon, {card: Blue-Eyes White Dragon, id: old}], hand: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Paladin of White Dragon}, {by: A, attack: old}]
  expect: {illegal: 2}

Pandemonium Watchbear:
- title: The opponent's Spell cannot destroy Pandemonium
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [Pandemonium Watchbear, {card: Pandemonium, position: face_up}]}
  script: [{by: A, activate: Mystical Space Typhoon, target: Pandemonium}]
  expect: {B: {field: [Pandemonium Watchbear, Pandemonium]}}
- title: A new Field Spell still replaces it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Necrovalley]}, B: {field: [Pandemonium Watchbear, {card: Pandemonium, position: face_up}]}}
  script: [{by: A, activate: Necrovalley}]
  expect: {B: {graveyard: [Pandemonium]}}
- title: Flipped in the chain, it is in time
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [{card: Pandemonium Watchbear, position: set}, {card: Pandemonium, position: face_up}, Ceasefire]}
  script: [{by: A, activate: Mystical Space Typhoon, target: Pandemonium}, {by: B, activate: Ceasefire}]
  expect: {B: {field: [Pandemonium Watchbear, Pandemonium]}}
- title: It protects Pandemonium from the effect that destroys them both
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [People Running About, Oppressed People, United Resistance, Huge Revolution]}
    B: {field: [Pandemonium Watchbear, {card: Pandemonium, position: face_up}]}
  script: [{by: A, activate: Huge Revolution}]
  expect: {B: {field: [Pandemonium]}}

Parasite Paracide:
- title: Drawn by the opponent, it hurts them and makes their monsters Insects
  rules: ygo-2005
  shuffle: false
  players: {A: {field: [{card: Parasite Paracide, position: set}]}, B: {field: [Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, flip: Parasite Paracide}, {by: B, change_position: Gemini Elf, turn: 4}]
  expect:
    B: {life: 7000, field: [{card: Gemini Elf, type: Insect}, {card: Parasite Paracide, position: defense, owner: A}]}
- title: Beaten in battle, it stays out of the Deck
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Parasite Paracide, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Parasite Paracide}]
  expect: {A: {deck: []}, B: {graveyard: [Parasite Paracide]}}
- title: With no zone free it is destroyed
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [{card: Parasite Paracide, position: set}]}
    B: {field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, flip: Parasite Paracide}, {by: B, change_position: Feral Imp, turn: 4}]
  expect: {A: {graveyard: [Parasite Paracide]}, B: {life: 8000}}
- title: Drawn and Summoned as usual, it does nothing more
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [Gemini Elf], deck: [Parasite Paracide]}}
  script: [{by: A, summon: Parasite Paracide}]
  expect: {A: {life: 8000, field: [{card: Gemini Elf, type: Spellcaster}, Parasite Paracide]}}
- title: When it cannot be Summoned it is destroyed, and deals nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Parasite Paracide, position: set}, Jowgen the Spiritualist]}, B: {field: [Feral Imp]}}
  script: [{by: A, flip: Parasite Paracide}, {by: B, change_position: Feral Imp, turn: 4}]
  expect: {A: {graveyard: [Parasite Paracide]}, B: {life: 8000}}
- title: Barrel Behind the Door answers its damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Parasite Paracide, position: set}]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, flip: Parasite Paracide}, {by: B, activate: Barrel Behind the Door, turn: 4}]
  expect: {A: {life: 7000}, B: {life: 8000}}

Patrician of Darkness:
- title: Its controller picks what is attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Patrician of Darkness, Feral Imp, Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, choose: [Blue-Eyes White Dragon]}]
  expect: {A: {graveyard: [Gemini Elf]}}
- title: It cannot pick what Marauding Captain shields
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [Patrician of Darkness, Marauding Captain, Celtic Guardian]}}
  script:
  - {by: A, attack: Summoned Skull, target: Patrician of Darkness}
  - {by: B, choose: [Celtic Guardian, Marauding Captain]}
  expect: {B: {graveyard: [Marauding Captain]}}
- title: It may send a direct attacker into a monster
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Rainbow Flower]}, B: {field: [Patrician of Darkness]}}
  script: [{by: A, attack: Rainbow Flower}, {by: B, choose: [Patrician of Darkness]}]
  expect: {A: {graveyard: [Rainbow Flower]}}
- title: Ring of Magnetism leaves it no choice
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Patrician of Darkness, Feral Imp, {card: Ring of Magnetism, position: face_up, equipped_to: Feral Imp}]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Feral Imp}]
  expect: {B: {field: [Patrician of Darkness]}}

Patrol Robo:
- title: It looks at a Set card, which stays Set
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Patrol Robo]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: Patrol Robo}]
  expect: {B: {field: [{card: Sakuretsu Armor, position: set}]}, activations: [{card: Patrol Robo}]}

Penguin Knight:
- title: Milled by the opponent, it restores the Deck
  rules: ygo-2005
  players:
    A: {field: [{card: Needle Worm, position: set}]}
    B: {deck: [Penguin Knight, Feral Imp], graveyard: [Pot of Greed]}
  script: [{by: A, flip: Needle Worm}]
  expect: {B: {deck: [Penguin Knight, Feral Imp, Pot of Greed]}}
- title: Your own effect does not set it off
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Foolish Burial], deck: [Penguin Knight]}}
  script: [{by: A, activate: Foolish Burial}]
  expect: {A: {graveyard: [Penguin Knight, Foolish Burial]}}
- title: Necrovalley negates it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Needle Worm, position: set}, {card: Necrovalley, position: face_up}]}
    B: {deck: [Penguin Knight], graveyard: [Pot of Greed]}
  script: [{by: A, flip: Needle Worm}]
  expect: {B: {graveyard: [Penguin Knight, Pot of Greed]}}

Penguin Soldier:
- title: A token that it returns vanishes
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [{card: Penguin Soldier, position: set}]}
    B: {field: [{card: Sheep Token, position: defense}, Gemini Elf]}
  script: [{by: A, flip: Penguin Soldier}, {by: A, activate: Penguin Soldier, choose: [Sheep Token, Gemini Elf]}]
  expect: {B: {field: [], hand: [Gemini Elf]}}

Penumbral Soldier Lady:
- title: Attacked by a LIGHT monster, it gains 1000 for the Damage Step
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Penumbral Soldier Lady]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Penumbral Soldier Lady}]
  expect:
    A: {life: 7900}
    B: {field: [{card: Penumbral Soldier Lady, atk: 2100}]}
    activations: [{card: Penumbral Soldier Lady}]
- title: It gains nothing against another Attribute
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [Penumbral Soldier Lady]}}
  script: [{by: A, attack: Summoned Skull, target: Penumbral Soldier Lady}]
  expect: {B: {graveyard: [Penumbral Soldier Lady]}}
- title: It sees a LIGHT monster that it flips
  rules: ygo-2005
  players: {A: {field: [Penumbral Soldier Lady]}, B: {field: [{card: Blue-Eyes White Dragon, position: set}]}}
  script: [{by: A, attack: Penumbral Soldier Lady, target: Blue-Eyes White Dragon}]
  expect: {B: {graveyard: [Blue-Eyes White Dragon]}}

Perfect Machine King:
- title: It counts the other Machines
  rules: ygo-2005
  players: {A: {field: [Perfect Machine King]}, B: {field: [Mechanicalchaser]}}
  expect: {A: {field: [{card: Perfect Machine King, atk: 3200}]}}

Perfectly Ultimate Great Moth:
- title: It hatches in your sixth turn after the Cocoon
  rules: ygo-2005
  players:
    A: {field: [Petit Moth], hand: [Cocoon of Evolution, Perfectly Ultimate Great Moth],
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Cocoon of Evolution}
  - {by: A, set: Feral Imp, turn: 13}
  - {by: A, special_summon: Perfectly Ultimate Great Moth, turn: 15}
  expect: {A: {field: [Perfectly Ultimate Great Moth, Feral Imp]}}
- title: The fifth turn is too early
  rules: ygo-2005
  players:
    A: {field: [Petit Moth], hand: [Cocoon of Evolution, Perfectly Ultimate Great Moth],
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, special_summon: Perfectly Ultimate Great Moth, turn: 13}]
  expect: {illegal: 2}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Perfectly Ultimate Great Moth], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Perfectly Ultimate Great Moth}]
  expect: {illegal: 1}
- title: It cannot be revived before its own Summon
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Perfectly Ultimate Great Moth, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Peten the Dark Clown:
- title: After a battle it calls its twin
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Peten the Dark Clown], deck: [Peten the Dark Clown]}}
  script: [{by: A, attack: Gemini Elf, target: Peten the Dark Clown}, {by: B, activate: Peten the Dark Clown}]
  expect: {B: {field: [Peten the Dark Clown], banished: [Peten the Dark Clown]}}
- title: As a cost it misses the timing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Raigeki Break], hand: [Peten the Dark Clown], deck: [Peten the Dark Clown]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Raigeki Break, target: Gemini Elf}, {by: A, activate: Peten the Dark Clown}]
  expect: {illegal: 2}
- title: Card Destruction makes it miss the timing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Card Destruction, Peten the Dark Clown], deck: [Feral Imp, Peten the Dark Clown]}}
  script: [{by: A, activate: Card Destruction}, {by: A, activate: Peten the Dark Clown}]
  expect: {illegal: 2}
- title: Cyber Jar makes it miss the timing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [{card: Cyber Jar, position: set}, Peten the Dark Clown],
      deck: [Summoned Skull, Summoned Skull, Summoned Skull, Summoned Skull, Summoned Skull, Peten the Dark Clown]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, flip: Cyber Jar}, {by: A, activate: Peten the Dark Clown}]
  expect: {illegal: 2}
- title: Painful Choice does not make it miss the timing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Painful Choice],
      deck: [Peten the Dark Clown, Peten the Dark Clown, Feral Imp, Gemini Elf, Battle Ox, Pot of Greed]}
  script:
  - {by: A, activate: Painful Choice, choose: [Peten the Dark Clown, Feral Imp, Gemini Elf, Battle Ox, Pot of Greed]}
  - {by: B, choose: [Feral Imp]}
  - {by: A, activate: Peten the Dark Clown}
  expect: {A: {field: [Peten the Dark Clown]}}

Phantom of Chaos:
- title: It deals no battle damage
  rules: ygo-2010
  players: {A: {field: [Phantom of Chaos], graveyard: [Jinzo]}}
  script: [{by: A, activate: Phantom of Chaos}, {by: A, attack: Phantom of Chaos}]
  expect: {A: {field: [{card: Phantom of Chaos, atk: 2400}]}, B: {life: 8000}}
- title: It copies once a turn
  rules: ygo-2010
  players: {A: {field: [Phantom of Chaos], graveyard: [Jinzo, Sangan]}}
  script: [{by: A, activate: Phantom of Chaos, target: Jinzo}, {by: A, activate: Phantom of Chaos}]
  expect: {illegal: 2}
- title: Turned face-down in the chain, it banishes nothing
  rules: ygo-2010
  players: {A: {field: [Phantom of Chaos], graveyard: [Jinzo]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Phantom of Chaos}, {by: B, activate: Book of Moon}]
  expect: {A: {graveyard: [Jinzo]}}
- title: It takes a monster's effect
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Phantom of Chaos], graveyard: [Jinzo]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Phantom of Chaos}, {by: B, activate: Waboku, at: main_phase_1, link: 1}]
  expect: {illegal: 2, A: {banished: [Jinzo]}}

Photon Thrasher:
- title: It comes to an empty field, and attacks alone
  rules: ygo-modern
  players: {A: {hand: [Photon Thrasher]}}
  script: [{by: A, special_summon: Photon Thrasher}, {by: A, attack: Photon Thrasher}]
  expect: {B: {life: 5900}}
- title: Not beside another monster
  rules: ygo-modern
  players: {A: {hand: [Photon Thrasher], field: [{card: Feral Imp, position: set}]}}
  script: [{by: A, special_summon: Photon Thrasher}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-modern
  players: {A: {hand: [Photon Thrasher]}}
  script: [{by: A, summon: Photon Thrasher}]
  expect: {illegal: 1}
- title: It cannot attack beside another monster
  rules: ygo-modern
  players: {A: {field: [Photon Thrasher, {card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Photon Thrasher}]
  expect: {illegal: 1}
- title: It can be revived after its own Summon
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Photon Thrasher]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Photon Thrasher]}}
- title: And not before
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [{card: Photon Thrasher, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Pinch Hopper:
- title: It calls an Insect of any size
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Pinch Hopper], hand: [Hercules Beetle, Feral Imp]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Pinch Hopper}]
  expect: {B: {field: [Hercules Beetle]}}
- title: Lost under the opponent's control, it does nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Hercules Beetle]}, B: {field: [{card: Pinch Hopper, owner: A}]}}
  script: [{by: A, attack: Gemini Elf, target: Pinch Hopper}, {by: A, activate: Pinch Hopper}]
  expect: {illegal: 2}
- title: As a Tribute it misses the timing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Pinch Hopper], hand: [Summoned Skull, Hercules Beetle]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Pinch Hopper}]
  expect: {illegal: 2}
- title: Tributed for Insect Queen's attack, it is in time
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Insect Queen, Pinch Hopper], hand: [Hercules Beetle]}}
  script: [{by: A, attack: Insect Queen}, {by: A, activate: Pinch Hopper}]
  expect: {A: {field: [Insect Queen, Hercules Beetle]}}

Piranha Army:
- title: The doubled damage is battle damage
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Piranha Army, {card: Robbin' Goblin, position: face_up}]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, attack: Piranha Army}]
  expect: {B: {life: 6400, hand: []}}
- title: Damage through a monster is not doubled
  rules: ygo-2005
  players: {A: {field: [Piranha Army]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: Piranha Army, target: Skull Servant}]
  expect: {B: {life: 7500}}

Pitch-Dark Dragon:
- title: Dark Blade gains 400 and pierces
  rules: ygo-2005
  players: {A: {field: [Pitch-Dark Dragon, Dark Blade]}, B: {field: [{card: Mystical Elf, position: defense}]}}
  script: [{by: A, activate: Pitch-Dark Dragon}, {by: A, attack: Dark Blade, target: Mystical Elf}]
  expect: {B: {life: 7800}}
- title: It is destroyed in Dark Blade's place
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Dark Blade, {card: Pitch-Dark Dragon, equipped_to: Dark Blade}]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Dark Blade}]
  expect: {B: {field: [Dark Blade], graveyard: [Pitch-Dark Dragon]}}
- title: It comes off in Attack Position
  rules: ygo-2005
  players: {A: {field: [Dark Blade, {card: Pitch-Dark Dragon, equipped_to: Dark Blade}]}}
  script: [{by: A, activate: Pitch-Dark Dragon}]
  expect: {A: {field: [{card: Dark Blade, atk: 1800}, {card: Pitch-Dark Dragon, position: attack}]}}

Pixie Knight:
- title: The opponent picks the Spell
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Pixie Knight], graveyard: [Pot of Greed, Mystical Space Typhoon]}}
  script: [{by: A, attack: Gemini Elf, target: Pixie Knight, choose: [Mystical Space Typhoon]}]
  expect: {B: {deck: [Mystical Space Typhoon]}}

Poison Mummy:
- title: It deals 500
  rules: ygo-2005
  players: {A: {field: [{card: Poison Mummy, position: set}]}}
  script: [{by: A, flip: Poison Mummy}]
  expect: {B: {life: 7500}}

Possessed Dark Soul:
- title: With too few zones you pick, and the rest are destroyed
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Possessed Dark Soul, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}
    B: {field: [Skull Servant, Silver Fang, Feral Imp]}
  script: [{by: A, activate: Possessed Dark Soul, choose: [Silver Fang]}]
  expect:
    A: {field: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Silver Fang]}
    B: {field: [Feral Imp], graveyard: [Skull Servant]}
- title: Book of Moon in the chain keeps a monster home
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Possessed Dark Soul]}, B: {field: [Skull Servant, Silver Fang, Book of Moon]}}
  script: [{by: A, activate: Possessed Dark Soul}, {by: B, activate: Book of Moon, target: Silver Fang}]
  expect: {A: {field: [Skull Servant]}, B: {field: [{card: Silver Fang, position: set}]}}

Prickle Fairy:
- title: Face-up Insects cannot be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Prickle Fairy, Hercules Beetle]}}
  script: [{by: A, attack: Gemini Elf, target: Hercules Beetle}]
  expect: {illegal: 1}
- title: A face-down Insect can be attacked
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Prickle Fairy, {card: Basic Insect, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Basic Insect}]
  expect: {B: {graveyard: [Basic Insect]}}
- title: Its attacker ends in Defense Position
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Prickle Fairy, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Prickle Fairy}]
  expect:
    A: {field: [{card: Gemini Elf, position: defense}]}
    activations: [{card: Prickle Fairy, at: damage_step.end}]
- title: It does not activate once its foe is gone
  rules: ygo-2005
  players: {A: {field: [Prickle Fairy]}, B: {field: [{card: Sheep Token, position: defense}]}}
  script: [{by: A, attack: Prickle Fairy, target: Sheep Token}]
  expect: {activations: []}
- title: Without damage calculation it turns nothing
  rules: ygo-2005
  players: {A: {field: [Ninja Grandmaster Sasuke]}, B: {field: [{card: Prickle Fairy, position: defense}]}}
  script: [{by: A, attack: Ninja Grandmaster Sasuke, target: Prickle Fairy}]
  expect: {A: {field: [{card: Ninja Grandmaster Sasuke, position: attack}]}}
- title: It turns Big Shield Gardna back to Defense Position
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Prickle Fairy]}, B: {field: [{card: Big Shield Gardna, position: set}]}}
  script: [{by: A, attack: Prickle Fairy, target: Big Shield Gardna}]
  expect:
    B: {field: [{card: Big Shield Gardna, position: defense}]}
    activations: [{card: Prickle Fairy}, {card: Big Shield Gardna}]

Princess of Tsurugi:
- title: It counts the opponent's Spells and Traps
  rules: ygo-2005
  players:
    A: {field: [{card: Princess of Tsurugi, position: set}, Sakuretsu Armor]}
    B: {field: [Sakuretsu Armor, {card: Necrovalley, position: face_up}, Feral Imp]}
  script: [{by: A, flip: Princess of Tsurugi}]
  expect: {B: {life: 7000}}

Protector of the Sanctuary:
- title: The opponent cannot use Pot of Greed
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}, B: {field: [Protector of the Sanctuary]}}
  script: [{by: A, activate: Pot of Greed}]
  expect: {illegal: 1}
- title: Morphing Jar takes the opponent's hand and gives none back
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Protector of the Sanctuary, {card: Morphing Jar, position: set}],
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, flip: Morphing Jar}]
  expect: {A: {hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}, B: {hand: [], graveyard: [Pot of Greed]}}
- title: Draws in either Draw Phase are allowed
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [Protector of the Sanctuary], deck: [Feral Imp]}
    B: {field: [Legacy of Yata-Garasu], deck: [Pot of Greed]}
  script: [{by: B, activate: Legacy of Yata-Garasu, at: draw_phase}]
  expect: {B: {hand: [Pot of Greed]}}
- title: Revived against Graceful Charity, it stops the draw and the discard
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Graceful Charity, Gemini Elf, Battle Ox], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Call of the Haunted], graveyard: [Protector of the Sanctuary]}
  script: [{by: A, activate: Graceful Charity}, {by: B, activate: Call of the Haunted, link: 2}]
  expect: {A: {hand: [Gemini Elf, Battle Ox]}}
- title: Revived against Upstart Goblin, it stops the gain too
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Upstart Goblin], deck: [Feral Imp]}
    B: {field: [Call of the Haunted], graveyard: [Protector of the Sanctuary]}
  script: [{by: A, activate: Upstart Goblin}, {by: B, activate: Call of the Haunted, link: 2}]
  expect: {A: {hand: []}, B: {life: 8000}}
- title: Revived against Reckless Greed, it spares the Draw Phases
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Reckless Greed], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Call of the Haunted], graveyard: [Protector of the Sanctuary], deck: [Feral Imp]}
  script:
  - {by: A, activate: Reckless Greed}
  - {by: B, activate: Call of the Haunted, link: 2}
  - {by: A, set: Feral Imp, turn: 5}
  expect: {A: {deck: [Feral Imp, Feral Imp]}}
- title: Even its controller cannot use Card Destruction
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Protector of the Sanctuary], hand: [Card Destruction, Feral Imp], deck: [Feral Imp]}
    B: {hand: [Feral Imp], deck: [Feral Imp]}
  script: [{by: A, activate: Card Destruction}]
  expect: {illegal: 1}
- title: Airknight Parshath draws nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Airknight Parshath], deck: [Pot of Greed]}, B: {field: [Protector of the Sanctuary]}}
  script: [{by: A, attack: Airknight Parshath, target: Protector of the Sanctuary}]
  expect: {A: {hand: []}, B: {life: 7200}}
- title: Gamble may be used, and draws nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  chance: [heads]
  players:
    A: {field: [Gamble], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Protector of the Sanctuary], hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Gamble, choose: [heads]}]
  expect: {A: {hand: [], graveyard: [Gamble]}}
- title: Revived against Reload, it leaves the hand empty
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {hand: [Reload, Feral Imp], deck: [Pot of Greed]}
    B: {field: [Call of the Haunted], graveyard: [Protector of the Sanctuary]}
  script: [{by: A, activate: Reload}, {by: B, activate: Call of the Haunted, link: 2}]
  expect: {A: {hand: [], deck: [Pot of Greed, Feral Imp]}}

PSY-Framegear Gamma:
- title: It comes with Driver, negates a monster effect and destroys that monster
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {hand: [PSY-Framegear Gamma], deck: [PSY-Frame Driver]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: PSY-Framegear Gamma}]
  expect: {A: {field: []}, B: {life: 8000, field: [PSY-Framegear Gamma, PSY-Frame Driver]}}
- title: Both are banished in the End Phase, unless turned face-down
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier], hand: [Book of Moon]}
    B: {hand: [PSY-Framegear Gamma], graveyard: [PSY-Frame Driver]}
  script:
  - {by: A, activate: Cannon Soldier}
  - {by: B, activate: PSY-Framegear Gamma}
  - {by: A, activate: Book of Moon, target: PSY-Frame Driver, link: 1}
  until: next_turn
  expect: {B: {field: [PSY-Frame Driver], banished: [PSY-Framegear Gamma]}}
- title: You must control no monsters
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier]}
    B: {hand: [PSY-Framegear Gamma, PSY-Frame Driver], field: [{card: Feral Imp, position: set}]}
  script: [{by: A, activate: Cannon Soldier}, {by: B, activate: PSY-Framegear Gamma}]
  expect: {illegal: 2}
- title: It needs Driver
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier]}, B: {hand: [PSY-Framegear Gamma], banished: [PSY-Frame Driver]}}
  script: [{by: A, activate: Cannon Soldier}, {by: B, activate: PSY-Framegear Gamma}]
  expect: {illegal: 2}
- title: If Driver is gone, nothing is Summoned or negated
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Feral Imp], hand: [D.D. Crow]}
    B: {hand: [PSY-Framegear Gamma], graveyard: [PSY-Frame Driver]}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Feral Imp]}
  - {by: B, activate: PSY-Framegear Gamma}
  - {by: A, activate: D.D. Crow}
  expect: {A: {field: [Cannon Soldier]}, B: {life: 7500, hand: [PSY-Framegear Gamma]}}
- title: Only once in a chain
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier], hand: [Maxx "C"]}, B: {hand: [PSY-Framegear Gamma, PSY-Frame Driver]}}
  script:
  - {by: A, activate: Cannon Soldier}
  - {by: B, activate: PSY-Framegear Gamma}
  - {by: A, activate: Maxx "C"}
  - {by: B, activate: PSY-Framegear Gamma}
  expect: {illegal: 4}
- title: It cannot be Normal Summoned
  rules: ygo-modern
  players: {A: {hand: [PSY-Framegear Gamma]}}
  script: [{by: A, summon: PSY-Framegear Gamma}]
  expect: {illegal: 1}
- title: Nor Pendulum Summoned
  rules: ygo-modern
  players:
    A:
      hand: [PSY-Framegear Gamma]
      field: [{card: Stargazer Magician, position: face_up}, {card: Timegazer Magician, position: face_up}]
  script: [{by: A, special_summon: Stargazer Magician, choose: [PSY-Framegear Gamma]}]
  expect: {illegal: 1}
- title: Any effect may revive it
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [{card: PSY-Framegear Gamma, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [PSY-Framegear Gamma]}}

Psychic Lifetrancer:
- title: Psychic Lifetrancer banishes the Psychic that it was made of
  rules: ygo-2010
  players: {A: {field: [Krebons, Labyrinth Wall], extra: [Psychic Lifetrancer]}}
  script: [{by: A, special_summon: Psychic Lifetrancer}, {by: A, activate: Psychic Lifetrancer}]
  expect: {A: {life: 9200, banished: [Krebons]}}
- title: It gains once a turn
  rules: ygo-2010
  players: {A: {field: [Psychic Lifetrancer], graveyard: [Krebons, Krebons]}}
  script: [{by: A, activate: Psychic Lifetrancer, choose: [Krebons]}, {by: A, activate: Psychic Lifetrancer}]
  expect: {illegal: 2}

Pumpking the King of Ghosts:
- title: Beside the Castle it gains 100, and 100 in each of four Standby Phases
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Pumpking the King of Ghosts], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Castle of Dark Illusions], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, set: Feral Imp, turn: 11}]
  expect: {A: {field: [{card: Pumpking the King of Ghosts, atk: 2300, def: 2500}, Feral Imp]}}
- title: Without the Castle it gains nothing
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Pumpking the King of Ghosts]}}
  expect: {A: {field: [{card: Pumpking the King of Ghosts, atk: 1800}]}}

Pyramid Turtle:
- title: It can call a high-Level Zombie
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Pyramid Turtle], deck: [Ryu Kokki]}}
  script: [{by: A, attack: Gemini Elf, target: Pyramid Turtle}, {by: B, activate: Pyramid Turtle}]
  expect: {B: {field: [Ryu Kokki]}}
