Paladin of the Cursed Dragon:
- title: It takes a Zombie that fell in battle, once a turn
  rules: ygo-2010
  players: {A: {field: [Paladin of the Cursed Dragon, Gemini Elf]}, B: {field: [Skull Servant, Skull Servant]}}
  script:
  - {by: A, attack: Paladin of the Cursed Dragon, target: Skull Servant}
  - {by: A, attack: Gemini Elf, target: Skull Servant}
  - {by: A, activate: Paladin of the Cursed Dragon}
  - {by: A, activate: Paladin of the Cursed Dragon}
  expect: {A: {field: [Paladin of the Cursed Dragon, Gemini Elf, Skull Servant]}, illegal: 4}
- title: One that came there otherwise stays
  rules: ygo-2010
  players: {A: {field: [Paladin of the Cursed Dragon]}, B: {graveyard: [Skull Servant]}}
  script: [{by: A, activate: Paladin of the Cursed Dragon}]
  expect: {illegal: 1}
- title: Zombie World's Zombies count, whatever they were as they fell
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Paladin of the Cursed Dragon], hand: [Zombie World]}, B: {field: [Battle Ox]}}
  script:
  - {by: A, attack: Paladin of the Cursed Dragon, target: Battle Ox}
  - {by: A, activate: Zombie World}
  - {by: A, activate: Paladin of the Cursed Dragon}
  expect: {A: {field: [Paladin of the Cursed Dragon, Battle Ox, Zombie World]}}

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

Pandaborg:
- title: It pays 800 LP for a Level 4 Psychic
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Pandaborg], deck: [Krebons, Psychic Snail]}}
  script: [{by: A, attack: Gemini Elf, target: Pandaborg}, {by: B, activate: Pandaborg}]
  expect: {B: {life: 7000, field: [Psychic Snail]}}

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

Panther Warrior:
- title: It attacks for a Tribute
  rules: ygo-2010
  players: {A: {field: [Panther Warrior, Battle Ox]}}
  script: [{by: A, attack: Panther Warrior}]
  expect: {A: {field: [Panther Warrior]}, B: {life: 6000}}
- title: Alone it cannot
  rules: ygo-2010
  players: {A: {field: [Panther Warrior]}}
  script: [{by: A, attack: Panther Warrior}]
  expect: {illegal: 1}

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

Parasitic Ticky:
- title: It has 500 for each token
  rules: ygo-2010
  players: {A: {field: [Parasitic Ticky, Sheep Token]}, B: {field: [Sheep Token, Sheep Token]}}
  expect: {A: {field: [{card: Parasitic Ticky, atk: 1500, def: 1500}, Sheep Token]}}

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

Patroid:
- title: It looks once a turn
  rules: ygo-2010
  players: {A: {field: [Patroid]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Patroid}, {by: A, activate: Patroid}]
  expect: {B: {field: [{card: Battle Ox, position: set}]}, illegal: 2}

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
- title: Today the gain makes no chain link
  rules: ygo-modern
  players: {A: {field: [Penumbral Soldier Lady]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Penumbral Soldier Lady, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [{card: Penumbral Soldier Lady, atk: 2100}]}, B: {life: 7900}, activations: []}
- title: Today she has no gain before the Damage Step
  rules: ygo-modern
  until: before_damage_step
  players: {A: {field: [Penumbral Soldier Lady]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Penumbral Soldier Lady, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [{card: Penumbral Soldier Lady, atk: 2100}]}}
- title: Today too she gains nothing against another Attribute
  rules: ygo-modern
  players: {A: {field: [Penumbral Soldier Lady]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Penumbral Soldier Lady, target: Gemini Elf}]
  expect: {B: {life: 7800}}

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

Plague Wolf:
- title: It doubles its ATK
  rules: ygo-2010
  players: {A: {field: [Plague Wolf]}}
  script: [{by: A, activate: Plague Wolf}]
  expect: {A: {field: [{card: Plague Wolf, atk: 2000}]}}
- title: It does so once a turn
  rules: ygo-2010
  players: {A: {field: [Plague Wolf]}}
  script: [{by: A, activate: Plague Wolf}, {by: A, activate: Plague Wolf, at: main_phase_1}]
  expect: {illegal: 2}
- title: It is destroyed only in a turn in which it did so
  rules: ygo-2010
  players: {A: {field: [Plague Wolf]}, B: {field: [Plague Wolf]}}
  script: [{by: A, activate: Plague Wolf}]
  until: next_turn
  expect: {A: {field: []}, B: {field: [Plague Wolf]}}
- title: Turned down and up again, it survives
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Plague Wolf], hand: [Book of Moon, Book of Taiyou]}}
  script: [{by: A, activate: Plague Wolf}, {by: A, activate: Book of Moon, link: 1}, {by: A, activate: Book of Taiyou}]
  until: next_turn
  expect: {A: {field: [Plague Wolf]}}

Poison Draw Frog:
- title: It draws when it falls face-up
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Poison Draw Frog], deck: [Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Poison Draw Frog}, {by: B, activate: Poison Draw Frog}]
  expect: {B: {hand: [Battle Ox]}}
- title: Not after being attacked face-down
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Poison Draw Frog, position: set}], deck: [Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Poison Draw Frog}, {by: B, activate: Poison Draw Frog}]
  expect: {illegal: 2}
- title: As a Tribute it misses its timing
  source: https://edisonformat.net/card
  rules: ygo-2010
  players: {A: {field: [Poison Draw Frog], hand: [Summoned Skull], deck: [Battle Ox]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Poison Draw Frog}]
  expect: {illegal: 2}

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

Power Injector:
- title: Only the Psychics that are there gain ATK
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Power Injector], hand: [Krebons]}, B: {field: [Psychic Snail]}}
  script: [{by: A, activate: Power Injector}, {by: A, summon: Krebons}]
  expect:
    A: {life: 7400, field: [{card: Power Injector, atk: 1800}, {card: Krebons, atk: 1200}]}
    B: {field: [{card: Psychic Snail, atk: 2400}]}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Power Injector]}}
  script: [{by: A, activate: Power Injector}, {by: A, activate: Power Injector}]
  expect: {illegal: 2}

Power Invader:
- title: Against two monsters it needs no Tribute
  rules: ygo-2010
  players: {A: {hand: [Power Invader]}, B: {field: [Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Power Invader}]
  expect: {A: {field: [Power Invader]}}
- title: Against one it does
  rules: ygo-2010
  players: {A: {hand: [Power Invader]}, B: {field: [Battle Ox]}}
  script: [{by: A, summon: Power Invader}]
  expect: {illegal: 1}

Power Supplier:
- title: It helps one monster a turn
  rules: ygo-2010
  players: {A: {field: [Power Supplier, Battle Ox]}}
  script: [{by: A, activate: Power Supplier, choose: [Battle Ox]}, {by: A, activate: Power Supplier}]
  expect: {A: {field: [Power Supplier, {card: Battle Ox, atk: 2100}]}, illegal: 2}
- title: The gain is back once Skill Drain has gone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Power Supplier, Battle Ox], hand: [Mystical Space Typhoon]}, B: {field: [Skill Drain]}}
  script:
  - {by: A, activate: Power Supplier, choose: [Battle Ox]}
  - {by: B, activate: Skill Drain, link: 1}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: [Power Supplier, {card: Battle Ox, atk: 2100}]}}
- title: It cannot pick the same monster again
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Power Supplier, Battle Ox], deck: [Battle Ox]}, B: {deck: [Battle Ox]}}
  script:
  - {by: A, activate: Power Supplier, choose: [Battle Ox]}
  - {by: A, activate: Power Supplier, target: Battle Ox, turn: 5}
  expect: {illegal: 2}

Power Tool Dragon:
- title: It gets one of three Equip Spells, once a turn
  rules: ygo-2010
  players:
    A:
      field: [Krebons, Cyber Dragon]
      extra: [Power Tool Dragon]
      deck: [Axe of Despair, Axe of Despair, Axe of Despair, Axe of Despair, Axe of Despair, Axe of Despair]
  script:
  - {by: A, special_summon: Power Tool Dragon}
  - {by: A, activate: Power Tool Dragon}
  - {by: A, activate: Power Tool Dragon}
  expect: {A: {hand: [Axe of Despair], graveyard: [Krebons, Cyber Dragon]}, illegal: 3}
- title: Thunder King Rai-Oh forbids that
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Power Tool Dragon], deck: [Axe of Despair, Axe of Despair, Axe of Despair]}
    B: {field: [Thunder King Rai-Oh]}
  script: [{by: A, activate: Power Tool Dragon}]
  expect: {illegal: 1}
- title: If Rai-Oh comes in answer, the card goes to the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Power Tool Dragon], deck: [Axe of Despair, Axe of Despair, Axe of Despair]}
    B: {field: [Call of the Haunted], graveyard: [Thunder King Rai-Oh]}
  script: [{by: A, activate: Power Tool Dragon}, {by: B, activate: Call of the Haunted}]
  expect: {A: {graveyard: [Axe of Despair], hand: []}}
- title: The opponent's Equip Spell may go in its place
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Power Tool Dragon], hand: [Dark Hole]}
    B: {field: [{card: Demotion, position: face_up, equipped_to: Power Tool Dragon}]}
  script: [{by: A, activate: Dark Hole, choose: ["yes"]}]
  expect: {A: {field: [Power Tool Dragon]}, B: {graveyard: [Demotion]}}
- title: One that is destroyed with it cannot
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Judgment Dragon, Power Tool Dragon, {card: Demotion, position: face_up, equipped_to: Power Tool Dragon}]
  script: [{by: A, activate: Judgment Dragon, choose: ["yes"]}]
  expect: {A: {field: [Judgment Dragon]}}

Powered Tuner:
- title: It gains 500 for each face-up Tuner
  rules: ygo-2010
  players: {A: {field: [Powered Tuner, Krebons]}, B: {field: [Krebons, {card: Krebons, position: set}]}}
  expect: {A: {field: [{card: Powered Tuner, atk: 2400}, Krebons]}}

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

Prime Material Dragon:
- title: Effect damage to either player is a gain, and two copies gain it once
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Tremendous Fire], field: [Prime Material Dragon, Prime Material Dragon]}}
  script: [{by: A, activate: Tremendous Fire}]
  expect: {A: {life: 8500}, B: {life: 9000}}
- title: With Bad Reaction to Simochi a gain is a gain and damage is damage
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Ookazi, Upstart Goblin]
      field: [Prime Material Dragon, {card: Bad Reaction to Simochi, position: face_up}]
      deck: [Battle Ox]
  script: [{by: A, activate: Ookazi}, {by: A, activate: Upstart Goblin}]
  expect: {B: {life: 8200}}
- title: A card of the hand negates destruction
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Prime Material Dragon], hand: [Battle Ox]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Prime Material Dragon}]
  expect: {B: {field: [Prime Material Dragon], graveyard: [Battle Ox]}}
- title: It cannot answer what only might destroy
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Barrel Dragon]}, B: {field: [Prime Material Dragon], hand: [Battle Ox]}}
  script: [{by: A, activate: Barrel Dragon}, {by: B, activate: Prime Material Dragon}]
  expect: {illegal: 2}

Prime Material Falcon:
- title: It negates a monster that would destroy a Spell or Trap
  rules: ygo-2010
  players:
    A: {field: [Chiron the Mage], hand: [Pot of Greed]}
    B: {field: [Prime Material Falcon, Jar of Greed], hand: [Battle Ox]}
  script: [{by: A, activate: Chiron the Mage}, {by: B, activate: Prime Material Falcon}]
  expect: {A: {field: []}, B: {field: [Prime Material Falcon, Jar of Greed], hand: []}}
- title: It cannot answer a Spell
  rules: ygo-2010
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Prime Material Falcon, Jar of Greed], hand: [Battle Ox]}}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: B, activate: Prime Material Falcon}]
  expect: {illegal: 2}

Princess Curran:
- title: She deals 600 for each monster of the opponent's
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Princess Curran]}, B: {field: [Battle Ox, Battle Ox]}}
  until: main_phase_1
  expect: {B: {life: 6800}}
- title: She cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Princess Curran]}}
  script: [{by: A, summon: Princess Curran}]
  expect: {illegal: 1}
- title: Monster Reborn cannot Summon her
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Princess Curran]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Princess of Tsurugi:
- title: It counts the opponent's Spells and Traps
  rules: ygo-2005
  players:
    A: {field: [{card: Princess of Tsurugi, position: set}, Sakuretsu Armor]}
    B: {field: [Sakuretsu Armor, {card: Necrovalley, position: face_up}, Feral Imp]}
  script: [{by: A, flip: Princess of Tsurugi}]
  expect: {B: {life: 7000}}

Princess Pikeru:
- title: She gains 800 for each monster on her side
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Princess Pikeru, Battle Ox]}, B: {field: [Battle Ox]}}
  until: main_phase_1
  expect: {A: {life: 9600}}
- title: She cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Princess Pikeru]}}
  script: [{by: A, summon: Princess Pikeru}]
  expect: {illegal: 1}
- title: Monster Reborn cannot Summon her
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Princess Pikeru]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Prometheus, King of the Shadows:
- title: It gains 400 for each DARK monster that it banishes
  rules: ygo-2010
  players: {A: {hand: ["Prometheus, King of the Shadows"], graveyard: [Feral Imp, Feral Imp, Battle Ox]}}
  script: [{by: A, summon: "Prometheus, King of the Shadows", choose: [Feral Imp, Feral Imp]}]
  expect: {A: {field: [{card: "Prometheus, King of the Shadows", atk: 2000}], graveyard: [Battle Ox]}}

Protective Soul Ailin:
- title: Equipped, it turns its monster once a turn
  rules: ygo-2010
  players: {A: {field: [Protective Soul Ailin, Indomitable Fighter Lei Lei]}}
  script:
  - {by: A, activate: Protective Soul Ailin}
  - {by: A, activate: Protective Soul Ailin}
  - {by: A, activate: Protective Soul Ailin}
  expect: {A: {field: [Protective Soul Ailin, {card: Indomitable Fighter Lei Lei, position: defense}]}, illegal: 3}
- title: It is destroyed in place of its monster
  rules: ygo-2010
  players: {A: {field: [Protective Soul Ailin, Indomitable Fighter Lei Lei]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
  - {by: A, activate: Protective Soul Ailin}
  - {by: A, attack: Indomitable Fighter Lei Lei, target: Blue-Eyes White Dragon}
  expect: {A: {field: [Indomitable Fighter Lei Lei]}}
- title: It tries to equip itself once a turn
  rules: ygo-2010
  players: {A: {field: [Protective Soul Ailin, Indomitable Fighter Lei Lei]}, B: {field: [Skill Drain]}}
  script:
  - {by: A, activate: Protective Soul Ailin}
  - {by: B, activate: Skill Drain}
  - {by: A, activate: Protective Soul Ailin}
  expect: {illegal: 3}
- title: It comes back in a later turn, and stays
  rules: ygo-2010
  players:
    A:
      field: [{card: Protective Soul Ailin, position: face_up, equipped_to: Indomitable Fighter Lei Lei}, Indomitable Fighter Lei Lei]
  script: [{by: A, activate: Protective Soul Ailin, effect: 1}, {by: A, activate: Protective Soul Ailin}]
  expect: {A: {field: [{card: Protective Soul Ailin, position: attack}, Indomitable Fighter Lei Lei]}, illegal: 2}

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

Proto-Cyber Dragon:
- title: It is Fusion Material as Cyber Dragon
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Proto-Cyber Dragon], hand: [Cyber Dragon, Polymerization], extra: [Cyber Twin Dragon]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Cyber Twin Dragon]}}
- title: Skill Drain gives it its own name back
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Proto-Cyber Dragon], hand: [Cyber Dragon, Polymerization], extra: [Cyber Twin Dragon]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}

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

Psychic Commander:
- title: It weakens the foe of a Psychic
  rules: ygo-2010
  players: {A: {field: [Psychic Commander]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Psychic Commander, target: Battle Ox}, {by: A, activate: Psychic Commander, choose: [500]}]
  expect: {A: {life: 7500}, B: {life: 7800, field: []}}
- title: It works once in a Damage Step
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Psychic Commander]}, B: {field: [Battle Ox]}}
  script:
  - {by: A, attack: Psychic Commander, target: Battle Ox}
  - {by: A, activate: Psychic Commander, choose: [100]}
  - {by: A, activate: Psychic Commander, choose: [100]}
  expect: {illegal: 3}
- title: Not during damage calculation
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Psychic Commander]}, B: {field: [Battle Ox]}}
  script:
  - {by: A, attack: Psychic Commander, target: Battle Ox}
  - {by: A, activate: Psychic Commander, choose: [500], at: damage_step.calculation}
  expect: {illegal: 2}
- title: Not before the Damage Step
  rules: ygo-2010
  players: {A: {field: [Psychic Commander]}, B: {field: [Battle Ox]}}
  script:
  - {by: A, attack: Psychic Commander, target: Battle Ox}
  - {by: A, activate: Psychic Commander, choose: [500], at: attack_response}
  expect: {illegal: 2}

Psychic Emperor:
- title: It gains 500 for each Psychic in the Graveyard, its Tribute too
  rules: ygo-2010
  players: {A: {hand: [Psychic Emperor], field: [Krebons], graveyard: [Psychic Snail, Battle Ox]}}
  script: [{by: A, summon: Psychic Emperor}]
  expect: {A: {life: 9000}}

Psychic Jumper:
- title: It swaps two monsters, which cannot change position
  rules: ygo-2010
  players: {A: {field: [Psychic Jumper, Krebons]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Psychic Jumper}, {by: A, change_position: Battle Ox}]
  expect: {A: {life: 7000, field: [Psychic Jumper, Battle Ox]}, B: {field: [Krebons]}, illegal: 2}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Psychic Jumper, Krebons, Krebons]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Psychic Jumper, choose: [Krebons]}, {by: A, activate: Psychic Jumper}]
  expect: {illegal: 2}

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

Psychic Snail:
- title: Another Psychic attacks twice, and the Snail not at all
  rules: ygo-2010
  players: {A: {field: [Psychic Snail, Krebons]}}
  script:
  - {by: A, activate: Psychic Snail}
  - {by: A, attack: Krebons}
  - {by: A, attack: Krebons}
  - {by: A, attack: Psychic Snail}
  expect: {A: {life: 7200}, B: {life: 5600}, illegal: 4}
- title: It may be used again
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Psychic Snail, Krebons, Pandaborg]}}
  script: [{by: A, activate: Psychic Snail, choose: [Krebons]}, {by: A, activate: Psychic Snail}]
  expect: {A: {life: 6400}}
- title: Not after it has attacked
  rules: ygo-2010
  players: {A: {field: [Psychic Snail, Krebons]}}
  script: [{by: A, attack: Psychic Snail}, {by: A, activate: Psychic Snail}]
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
- title: Today it grows four times as well
  rules: ygo-modern
  start: {at: standby_phase}
  players:
    A: {field: [Pumpking the King of Ghosts], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Castle of Dark Illusions], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, set: Feral Imp, turn: 11}]
  expect: {A: {field: [{card: Pumpking the King of Ghosts, atk: 2300, def: 2500}, Feral Imp]}}
- title: Today its growth is lost with the Castle
  rules: ygo-modern
  start: {at: standby_phase}
  players:
    A: {field: [Pumpking the King of Ghosts], hand: [Raigeki, Castle of Dark Illusions]}
    B: {field: [Castle of Dark Illusions]}
  script: [{by: A, activate: Raigeki}, {by: A, summon: Castle of Dark Illusions}]
  expect: {A: {field: [{card: Pumpking the King of Ghosts, atk: 1900}, Castle of Dark Illusions]}}
- title: Today turning the Castle face-down does that too
  rules: ygo-modern
  start: {at: standby_phase}
  players:
    A: {field: [Pumpking the King of Ghosts], hand: [Book of Moon, Castle of Dark Illusions]}
    B: {field: [Castle of Dark Illusions]}
  script:
  - {by: A, activate: Book of Moon, target: Castle of Dark Illusions, at: main_phase_1}
  - {by: A, summon: Castle of Dark Illusions}
  expect: {A: {field: [{card: Pumpking the King of Ghosts, atk: 1900}, Castle of Dark Illusions]}}
- title: Today it does not activate without the Castle
  rules: ygo-modern
  start: {at: standby_phase}
  until: battle_phase
  players: {A: {field: [Pumpking the King of Ghosts]}}
  expect: {A: {field: [{card: Pumpking the King of Ghosts, atk: 1800}]}, activations: []}

Puppet King:
- title: It comes after Sangan's search, and goes in its player's next End Phase
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Dark Hole], field: [Sangan], deck: [Basic Insect]}, B: {hand: [Puppet King], deck: [Battle Ox]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Puppet King}, {by: B, pass: true, turn: 4}]
  until: next_turn
  expect: {B: {graveyard: [Puppet King]}}
- title: It survives the End Phase of its player's turn in which it came
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Puppet King, Dark Hole]}, B: {field: [Sangan], deck: [Basic Insect]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Puppet King}]
  until: next_turn
  expect: {A: {field: [Puppet King]}}
- title: A draw does not call it
  rules: ygo-2010
  players: {A: {hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}, B: {hand: [Puppet King]}}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Puppet King}]
  expect: {illegal: 2}

Puppet Master:
- title: It revives two Fiends, which cannot attack under Skill Drain either
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Puppet Master], field: [Battle Ox], graveyard: [Feral Imp, Feral Imp]}
    B: {field: [Skill Drain]}
  script:
  - {by: A, summon: Puppet Master}
  - {by: A, activate: Puppet Master}
  - {by: B, activate: Skill Drain, link: 1}
  - {by: A, attack: Feral Imp}
  expect: {A: {life: 6000, field: [Puppet Master, Feral Imp, Feral Imp]}, illegal: 4}
- title: It needs two free zones
  rules: ygo-2010
  players:
    A: {hand: [Puppet Master], field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox], graveyard: [Feral Imp, Feral Imp]}
  script: [{by: A, summon: Puppet Master, choose: [Battle Ox]}, {by: A, activate: Puppet Master}]
  expect: {illegal: 2}

Puppet Plant:
- title: It borrows a Warrior
  rules: ygo-2010
  players: {A: {hand: [Puppet Plant]}, B: {field: [Celtic Guardian, Battle Ox]}}
  script: [{by: A, activate: Puppet Plant}, {by: A, attack: Celtic Guardian, target: Battle Ox}]
  expect: {A: {graveyard: [Puppet Plant]}, B: {graveyard: [Celtic Guardian]}}
- title: A target that is turned face-down stays
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Puppet Plant]}, B: {field: [Gemini Elf, Book of Moon]}}
  script: [{by: A, activate: Puppet Plant}, {by: B, activate: Book of Moon}]
  expect: {B: {field: [{card: Gemini Elf, position: set}]}}

Pursuit Chaser:
- title: A defender's fall deals 500, and an attacker's nothing
  rules: ygo-2010
  players: {A: {field: [Pursuit Chaser, Gemini Elf]}, B: {field: [{card: Basic Insect, position: set}, Hinotama Soul]}}
  script: [{by: A, attack: Pursuit Chaser, target: Basic Insect}, {by: A, attack: Gemini Elf, target: Hinotama Soul}]
  expect: {B: {life: 6200}}
- title: Its own fall does not count
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Pursuit Chaser, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Pursuit Chaser}]
  expect: {A: {life: 8000}}

Pyramid Turtle:
- title: It can call a high-Level Zombie
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Pyramid Turtle], deck: [Ryu Kokki]}}
  script: [{by: A, attack: Gemini Elf, target: Pyramid Turtle}, {by: B, activate: Pyramid Turtle}]
  expect: {B: {field: [Ryu Kokki]}}
