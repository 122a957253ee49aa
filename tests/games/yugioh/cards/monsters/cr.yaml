Crab Turtle:
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Crab Turtle]}}
  script: [{by: A, summon: Crab Turtle}]
  expect: {illegal: 1}

Cranium Fish:
- title: It Tributes Ocean's Keeper to come
  rules: ygo-2010
  players:
    A:
      field: [{card: Ocean's Keeper, monster: {atk: 1500, def: 1200, level: 3, type: Fish, attribute: WATER}}]
      hand: [Cranium Fish]
  script: [{by: A, special_summon: Cranium Fish}]
  expect: {A: {field: [Cranium Fish], graveyard: [Ocean's Keeper]}}
- title: It discards WATER monsters to destroy face-down cards
  rules: ygo-2010
  players:
    A: {field: [Cranium Fish], hand: [7 Colored Fish, Feral Imp]}
    B: {field: [Waboku, {card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Cranium Fish, target: Waboku}, {by: A, activate: Cranium Fish}]
  expect: {A: {graveyard: [7 Colored Fish]}, B: {graveyard: [Waboku]}, illegal: 2}

Crass Clown:
- title: A Flip Summon sets it off
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Crass Clown, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Crass Clown}]
  expect: {B: {hand: [Gemini Elf]}}
- title: Stood up by Final Attack Orders, it waits for the damage
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Final Attack Orders, position: face_up}]}
    B: {field: [{card: Crass Clown, position: set}]}
  script: [{by: A, attack: Gemini Elf, target: Crass Clown}]
  expect:
    A: {hand: [Gemini Elf]}
    B: {life: 7450, graveyard: [Crass Clown]}
    activations: [{card: Crass Clown, at: damage_step.resolve_effects}]

Creeping Doom Manta:
- title: Torrential Tribute cannot answer its Summon
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Creeping Doom Manta]}, B: {field: [Torrential Tribute]}}
  script: [{by: A, summon: Creeping Doom Manta}, {by: B, activate: Torrential Tribute}]
  expect: {illegal: 2}
- title: Traps work later in the turn
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Creeping Doom Manta]}, B: {field: [Sakuretsu Armor]}}
  script:
  - {by: A, summon: Creeping Doom Manta}
  - {by: A, attack: Creeping Doom Manta}
  - {by: B, activate: Sakuretsu Armor}
  expect: {A: {graveyard: [Creeping Doom Manta]}}

Crimson Ninja:
- title: It destroys a Set Trap
  rules: ygo-2005
  players: {A: {field: [{card: Crimson Ninja, position: set}]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, flip: Crimson Ninja}]
  expect: {B: {graveyard: [Sakuretsu Armor]}}
- title: A Set Spell is only shown
  rules: ygo-2005
  players: {A: {field: [{card: Crimson Ninja, position: set}]}, B: {field: [Pot of Greed]}}
  script: [{by: A, flip: Crimson Ninja}]
  expect: {B: {field: [{card: Pot of Greed, position: set}]}}

Crimson Sentry:
- title: It may be Tributed before the battle
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Crimson Sentry, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Crimson Sentry}, {by: A, attack: Feral Imp, target: Gemini Elf, choose: [yes]}]
  expect: {A: {deck: [Feral Imp], graveyard: [Crimson Sentry]}}
- title: It may be Tributed after the battle
  source: https://www.goatformat.com/rulings1.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Crimson Sentry, Feral Imp], graveyard: [Battle Ox]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Feral Imp, target: Gemini Elf}, {by: A, activate: Crimson Sentry}]
  expect: {A: {deck: [Feral Imp], graveyard: [Crimson Sentry, Battle Ox]}}
- title: Today it needs a monster that has fallen
  rules: ygo-modern
  players: {A: {field: [Crimson Sentry], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Crimson Sentry}]
  expect: {illegal: 1}

Criosphinx:
- title: Two monsters that go back together cost one card
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Criosphinx, {card: Penguin Soldier, position: set}]}, B: {field: [Feral Imp, Feral Imp]}}
  script: [{by: A, flip: Penguin Soldier}, {by: A, activate: Penguin Soldier, choose: [Feral Imp, Feral Imp]}]
  expect: {B: {hand: [Feral Imp], graveyard: [Feral Imp]}}
- title: Divine Wrath can answer it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Criosphinx, Compulsory Evacuation Device]}
    B: {field: [Feral Imp, Divine Wrath], hand: [Pot of Greed]}
  script:
  - {by: A, activate: Compulsory Evacuation Device, target: Feral Imp}
  - {by: B, activate: Divine Wrath, choose: [Pot of Greed]}
  expect: {A: {graveyard: [Criosphinx, Compulsory Evacuation Device]}, B: {hand: [Feral Imp]}}
- title: Each owner sends a card
  rules: ygo-2005
  players: {A: {field: [Criosphinx, {card: Penguin Soldier, position: set}]}, B: {field: [Feral Imp]}}
  script: [{by: A, flip: Penguin Soldier}, {by: A, activate: Penguin Soldier, choose: [Feral Imp, Penguin Soldier]}]
  expect: {A: {graveyard: [Penguin Soldier]}, B: {graveyard: [Feral Imp]}}

Cross Porter:
- title: It trades a monster for a Neo-Spacian, and misses its timing if that is itself
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Cross Porter]
      hand: [{card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}]
      deck: [{card: Neo-Spacian Aqua Dolphin, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: WATER}}]
  script: [{by: A, activate: Cross Porter}, {by: A, activate: Cross Porter}]
  expect: {A: {field: [Neo-Spacian Grand Mole], graveyard: [Cross Porter]}, illegal: 2}
- title: It needs a Neo-Spacian in the hand
  rules: ygo-2010
  players: {A: {field: [Cross Porter]}}
  script: [{by: A, activate: Cross Porter}]
  expect: {illegal: 1}
- title: Another target that is turned face-down is spared
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Cross Porter, Feral Imp]
      hand: [{card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}]
    B: {field: [Book of Moon]}
  script: [{by: A, activate: Cross Porter, choose: [Feral Imp]}, {by: B, activate: Book of Moon, target: Feral Imp}]
  expect: {A: {field: [Cross Porter, {card: Feral Imp, position: set}], hand: [Neo-Spacian Grand Mole]}}
- title: Turned face-down itself, it still goes
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Cross Porter]
      hand: [{card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}]
    B: {field: [Book of Moon]}
  script: [{by: A, activate: Cross Porter}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [Neo-Spacian Grand Mole]}}
- title: A target that was face-down all along goes
  rules: ygo-2010
  players:
    A:
      field: [Cross Porter, {card: Feral Imp, position: set}]
      hand: [{card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}]
  script: [{by: A, activate: Cross Porter, choose: [Feral Imp]}]
  expect: {A: {field: [Cross Porter, Neo-Spacian Grand Mole]}}
- title: Sent to the Graveyard, it searches
  rules: ygo-2010
  players:
    A:
      hand: [Foolish Burial]
      deck:
      - Cross Porter
      - {card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}
  script: [{by: A, activate: Foolish Burial, choose: [Cross Porter]}, {by: A, activate: Cross Porter}]
  expect: {A: {hand: [Neo-Spacian Grand Mole]}}

Cross-Sword Beetle:
- title: With another Insect, your Insects pierce
  rules: ygo-2010
  players:
    A: {field: [Cross-Sword Beetle, Neo Bug]}
    B: {field: [{card: Feral Imp, position: defense}, {card: Feral Imp, position: defense}]}
  script: [{by: A, attack: Cross-Sword Beetle, target: Feral Imp}, {by: A, attack: Neo Bug, target: Feral Imp}]
  expect: {B: {life: 7200}}
- title: Alone it does not
  rules: ygo-2010
  players: {A: {field: [Cross-Sword Beetle]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, attack: Cross-Sword Beetle, target: Feral Imp}]
  expect: {B: {life: 8000}}

Crusader of Endymion:
- title: It does so once a turn
  rules: ygo-2010
  players: {A: {field: [Crusader of Endymion, Royal Magical Library]}}
  script:
  - {by: A, summon: Crusader of Endymion}
  - {by: A, activate: Crusader of Endymion}
  - {by: A, activate: Crusader of Endymion}
  expect: {illegal: 3}
- title: Summoned again, it places a Spell Counter for 600 ATK
  rules: ygo-2010
  players: {A: {field: [Crusader of Endymion, Royal Magical Library]}}
  script: [{by: A, summon: Crusader of Endymion}, {by: A, activate: Crusader of Endymion}]
  expect: {A: {field: [{card: Crusader of Endymion, atk: 2500}, {card: Royal Magical Library, counters: {spell: 1}}]}}
- title: Until then it is a Normal Monster
  rules: ygo-2010
  players:
    A:
      field: [Crusader of Endymion, Royal Magical Library, {card: Non-Spellcasting Area, position: face_up}]
      hand: [Rush Recklessly]
  script: [{by: A, activate: Rush Recklessly, target: Crusader of Endymion}, {by: A, activate: Crusader of Endymion}]
  expect:
    A: {field: [{card: Crusader of Endymion, atk: 1900}, Royal Magical Library, Non-Spellcasting Area]}
    illegal: 2
- title: A target turned face-down gives no ATK
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Crusader of Endymion, Royal Magical Library]}, B: {field: [Book of Moon]}}
  script:
  - {by: A, summon: Crusader of Endymion}
  - {by: A, activate: Crusader of Endymion}
  - {by: B, activate: Book of Moon, target: Royal Magical Library}
  expect: {A: {field: [{card: Crusader of Endymion, atk: 1900}, Royal Magical Library]}}

Cryomancer of the Ice Barrier:
- title: With another of its kind, Level 4 cannot attack
  rules: ygo-2010
  players:
    A: {field: [Baby Dragon, Gemini Elf]}
    B:
      field:
      - {card: Cryomancer of the Ice Barrier, position: defense}
      - {card: Cryomancer of the Ice Barrier, position: defense}
      - {card: Cryomancer of the Ice Barrier, position: defense}
  script:
  - {by: A, attack: Baby Dragon, target: Cryomancer of the Ice Barrier}
  - {by: A, attack: Gemini Elf, target: Cryomancer of the Ice Barrier}
  expect: {illegal: 2}
- title: Alone it stops nothing
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Cryomancer of the Ice Barrier]}}
  script: [{by: A, attack: Gemini Elf, target: Cryomancer of the Ice Barrier}]
  expect: {B: {graveyard: [Cryomancer of the Ice Barrier]}}

Crystal Beast Amber Mammoth:
- title: It draws an attack from another Crystal Beast
  rules: ygo-2010
  players: {A: {field: [Feral Imp]}, B: {field: [Crystal Beast Amethyst Cat, Crystal Beast Amber Mammoth]}}
  script:
  - {by: A, attack: Feral Imp, target: Crystal Beast Amethyst Cat}
  - {by: B, activate: Crystal Beast Amber Mammoth}
  expect: {A: {graveyard: [Feral Imp], life: 7600}}
- title: Copies may chain, and the first link decides
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Feral Imp]}
    B:
      field:
      - Crystal Beast Amethyst Cat
      - {card: Crystal Beast Amber Mammoth, id: one}
      - {card: Crystal Beast Amber Mammoth, position: defense, id: two}
  script:
  - {by: A, attack: Feral Imp, target: Crystal Beast Amethyst Cat}
  - {by: B, activate: one}
  - {by: B, activate: two}
  expect: {A: {life: 7600}}
- title: Once the attack is drawn, no copy draws it again
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Feral Imp]}
    B:
      field:
      - Crystal Beast Amethyst Cat
      - {card: Crystal Beast Amber Mammoth, id: one}
      - {card: Crystal Beast Amber Mammoth, position: defense, id: two}
  script:
  - {by: A, attack: Feral Imp, target: Crystal Beast Amethyst Cat}
  - {by: B, activate: one}
  - {by: B, activate: two, link: 1}
  expect: {illegal: 3}
- title: Destroyed, it may stay as a Spell, without a chain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground]}, B: {field: [Crystal Beast Amber Mammoth]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, choose: ['yes']}]
  expect: {B: {field: [{card: Crystal Beast Amber Mammoth, position: face_up}]}, activations: [{card: Smashing Ground}]}
- title: Destroyed face-down, it may not
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [{card: Crystal Beast Amber Mammoth, position: set}]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {graveyard: [Crystal Beast Amber Mammoth]}}
- title: Skill Drain sends it to the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Smashing Ground]}
    B: {field: [Crystal Beast Amber Mammoth, {card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Smashing Ground}, {by: B, choose: ['yes']}]
  expect: {B: {graveyard: [Crystal Beast Amber Mammoth]}, illegal: 2}
- title: It stays even under Banisher of the Light
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground], field: [Banisher of the Light]}, B: {field: [Crystal Beast Amber Mammoth]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, choose: ['yes']}]
  expect: {B: {field: [{card: Crystal Beast Amber Mammoth, position: face_up}]}}
- title: Bottomless Trap Hole banishes it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Crystal Beast Amber Mammoth]}, B: {field: [Bottomless Trap Hole]}}
  script:
  - {by: A, summon: Crystal Beast Amber Mammoth}
  - {by: B, activate: Bottomless Trap Hole}
  - {by: A, choose: ['yes']}
  expect: {A: {banished: [Crystal Beast Amber Mammoth]}, illegal: 3}
- title: Its controller keeps it, and not its owner
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground]}, B: {field: [{card: Crystal Beast Amber Mammoth, owner: A}]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, choose: ['yes']}]
  expect: {B: {field: [{card: Crystal Beast Amber Mammoth, position: face_up}]}}
- title: It cannot draw an attack on itself
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Feral Imp]}, B: {field: [Crystal Beast Amber Mammoth]}}
  script:
  - {by: A, attack: Feral Imp, target: Crystal Beast Amber Mammoth}
  - {by: B, activate: Crystal Beast Amber Mammoth}
  expect: {illegal: 2}

Crystal Beast Amethyst Cat:
- title: It attacks past monsters for half its whole ATK
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Crystal Beast Amethyst Cat, {card: Axe of Despair, equipped_to: Crystal Beast Amethyst Cat}]}
    B: {field: [Feral Imp]}
  script: [{by: A, attack: Crystal Beast Amethyst Cat}]
  expect: {B: {life: 6900}}
- title: With no monster to pass the damage is whole
  rules: ygo-2010
  players: {A: {field: [Crystal Beast Amethyst Cat]}}
  script: [{by: A, attack: Crystal Beast Amethyst Cat}]
  expect: {B: {life: 6800}}
- title: Against a monster the damage is whole
  rules: ygo-2010
  players: {A: {field: [Crystal Beast Amethyst Cat]}, B: {field: [Hinotama Soul]}}
  script: [{by: A, attack: Crystal Beast Amethyst Cat, target: Hinotama Soul}]
  expect: {B: {life: 7400}}
- title: Destroyed by battle, it may stay as a Spell
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Crystal Beast Amethyst Cat]}}
  script: [{by: A, attack: Gemini Elf, target: Crystal Beast Amethyst Cat}, {by: B, choose: ['yes']}]
  expect: {B: {field: [{card: Crystal Beast Amethyst Cat, position: face_up}]}}

Crystal Beast Cobalt Eagle:
- title: It cannot stay as a Spell when the last free zone is blocked
  rules: ygo-2010
  players:
    A:
      field: [Crystal Beast Cobalt Eagle, {card: Mystical Cards of Light, position: face_up}, Waboku, Waboku, Waboku]
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Crystal Beast Cobalt Eagle, target: Gemini Elf}]
  expect: {A: {graveyard: [Crystal Beast Cobalt Eagle]}}
- title: Once a turn it puts a Crystal Beast card on the Deck
  rules: ygo-2010
  players: {A: {field: [Crystal Beast Cobalt Eagle, Crystal Beast Amethyst Cat]}}
  script:
  - {by: A, activate: Crystal Beast Cobalt Eagle, target: Crystal Beast Amethyst Cat}
  - {by: A, activate: Crystal Beast Cobalt Eagle}
  expect: {A: {deck: [Crystal Beast Amethyst Cat]}, illegal: 2}
- title: It may stay as a Spell
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground]}, B: {field: [Crystal Beast Cobalt Eagle]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, choose: ['yes']}]
  expect: {B: {field: [{card: Crystal Beast Cobalt Eagle, position: face_up}]}}

Crystal Beast Emerald Tortoise:
- title: Once a turn it turns a monster that has attacked
  rules: ygo-2010
  players: {A: {field: [Crystal Beast Emerald Tortoise, Feral Imp, Gemini Elf]}}
  script:
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Gemini Elf}
  - {by: A, activate: Crystal Beast Emerald Tortoise, target: Feral Imp}
  - {by: A, activate: Crystal Beast Emerald Tortoise}
  expect:
    A:
      field:
      - Crystal Beast Emerald Tortoise
      - {card: Feral Imp, position: defense}
      - {card: Gemini Elf, position: attack}
    illegal: 4
- title: It needs one that has attacked
  rules: ygo-2010
  players: {A: {field: [Crystal Beast Emerald Tortoise, Feral Imp]}}
  script: [{by: A, activate: Crystal Beast Emerald Tortoise}]
  expect: {illegal: 1}
- title: It may stay as a Spell
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground]}, B: {field: [Crystal Beast Emerald Tortoise]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, choose: ['yes']}]
  expect: {B: {field: [{card: Crystal Beast Emerald Tortoise, position: face_up}]}}

Crystal Beast Ruby Carbuncle:
- title: Special Summoned, it Summons as many as there are zones for
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Monster Reborn]
      graveyard: [Crystal Beast Ruby Carbuncle]
      field:
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - {card: Crystal Beast Amethyst Cat, as_spell: true, position: face_up}
      - {card: Crystal Beast Topaz Tiger, as_spell: true, position: face_up}
  script:
  - {by: A, activate: Monster Reborn, target: Crystal Beast Ruby Carbuncle}
  - {by: A, activate: Crystal Beast Ruby Carbuncle, choose: [Crystal Beast Topaz Tiger]}
  expect:
    A:
      field:
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Crystal Beast Ruby Carbuncle
      - {card: Crystal Beast Topaz Tiger, position: attack}
      - {card: Crystal Beast Amethyst Cat, position: face_up}
- title: With none there it cannot activate
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Crystal Beast Ruby Carbuncle]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Crystal Beast Ruby Carbuncle}]
  expect: {illegal: 2}
- title: It may stay as a Spell
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground]}, B: {field: [Crystal Beast Ruby Carbuncle]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, choose: ['yes']}]
  expect: {B: {field: [{card: Crystal Beast Ruby Carbuncle, position: face_up}]}}

Crystal Beast Sapphire Pegasus:
- title: Its Summon places a Crystal Beast as a Spell
  rules: ygo-2010
  players: {A: {hand: [Crystal Beast Sapphire Pegasus], deck: [Crystal Beast Amethyst Cat]}}
  script: [{by: A, summon: Crystal Beast Sapphire Pegasus}, {by: A, activate: Crystal Beast Sapphire Pegasus}]
  expect: {A: {field: [Crystal Beast Sapphire Pegasus, {card: Crystal Beast Amethyst Cat, position: face_up}]}}
- title: It needs a free zone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Crystal Beast Sapphire Pegasus]
      deck: [Crystal Beast Amethyst Cat]
      field: [Waboku, Waboku, Waboku, Waboku, Waboku]
  script: [{by: A, summon: Crystal Beast Sapphire Pegasus}, {by: A, activate: Crystal Beast Sapphire Pegasus}]
  expect: {illegal: 2}
- title: It may stay as a Spell
  rules: ygo-2010
  players: {A: {hand: [Smashing Ground]}, B: {field: [Crystal Beast Sapphire Pegasus]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, choose: ['yes']}]
  expect: {B: {field: [{card: Crystal Beast Sapphire Pegasus, position: face_up}]}}

Crystal Beast Topaz Tiger:
- title: It gains 400 only when it attacks a monster
  rules: ygo-2010
  players:
    A: {field: [{card: Crystal Beast Topaz Tiger, id: one}, {card: Crystal Beast Topaz Tiger, id: two}]}
    B: {field: [Feral Imp]}
  script: [{by: A, attack: one, target: Feral Imp}, {by: A, attack: two}]
  expect: {B: {life: 5700}}
- title: It gains nothing when attacked, and may stay as a Spell
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Crystal Beast Topaz Tiger]}}
  script: [{by: A, attack: Gemini Elf, target: Crystal Beast Topaz Tiger}, {by: B, choose: ['yes']}]
  expect: {B: {life: 7700, field: [{card: Crystal Beast Topaz Tiger, position: face_up}]}}
- title: It gains nothing before the Damage Step
  rules: ygo-2010
  players: {A: {field: [Crystal Beast Topaz Tiger]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Crystal Beast Topaz Tiger, target: Feral Imp}]
  until: before_damage_step
  expect: {A: {field: [{card: Crystal Beast Topaz Tiger, atk: 1600}]}}

Crystal Seer:
- title: It adds one of the top two, and puts the other on the bottom
  rules: ygo-2010
  players:
    A: {field: [{card: Crystal Seer, position: set}], deck: [Feral Imp, Gemini Elf, Battle Ox], hand: [Upstart Goblin]}
  script: [{by: A, flip: Crystal Seer, choose: [Gemini Elf]}, {by: A, activate: Upstart Goblin}]
  expect: {A: {hand: [Gemini Elf, Battle Ox], deck: [Feral Imp]}}
- title: With one card in the Deck it does nothing
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [{card: Crystal Seer, position: set}], deck: [Feral Imp]}}
  script: [{by: A, flip: Crystal Seer}]
  expect: {A: {deck: [Feral Imp], hand: []}}
- title: Today it does the same in the open
  rules: ygo-modern
  players: {A: {field: [{card: Crystal Seer, position: set}], deck: [Feral Imp, Gemini Elf]}}
  script: [{by: A, flip: Crystal Seer, choose: [Gemini Elf]}]
  expect: {A: {hand: [Gemini Elf]}}

Crystal Wing Synchro Dragon:
- title: It is made of a Tuner and a Synchro Monster
  rules: ygo-modern
  players: {A: {field: [Krebons, 'Gaia Knight, the Force of Earth'], extra: [Crystal Wing Synchro Dragon]}}
  script: [{by: A, special_summon: Crystal Wing Synchro Dragon}]
  expect: {A: {field: [Crystal Wing Synchro Dragon]}}
- title: Another non-Tuner will not do
  rules: ygo-modern
  players: {A: {field: [Krebons, Summoned Skull], extra: [Crystal Wing Synchro Dragon]}}
  script: [{by: A, special_summon: Crystal Wing Synchro Dragon}]
  expect: {illegal: 1}
- title: It negates a monster, destroys it and gains its original ATK
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {field: [Crystal Wing Synchro Dragon]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Crystal Wing Synchro Dragon}]
  expect: {A: {field: []}, B: {life: 8000, field: [{card: Crystal Wing Synchro Dragon, atk: 4400}]}}
- title: It negates once a turn
  rules: ygo-modern
  players: {A: {field: [Exiled Force, Exiled Force]}, B: {field: [Crystal Wing Synchro Dragon]}}
  script:
  - {by: A, activate: Exiled Force, target: Crystal Wing Synchro Dragon}
  - {by: B, activate: Crystal Wing Synchro Dragon}
  - {by: A, activate: Exiled Force, target: Crystal Wing Synchro Dragon}
  - {by: B, activate: Crystal Wing Synchro Dragon}
  expect: {illegal: 4}
- title: For one damage calculation it gains the ATK of a Level 5 or higher foe
  rules: ygo-modern
  players: {A: {field: [Crystal Wing Synchro Dragon]}, B: {field: [Cyber Dragon]}}
  script: [{by: A, attack: Crystal Wing Synchro Dragon, target: Cyber Dragon}]
  expect: {A: {field: [{card: Crystal Wing Synchro Dragon, atk: 3000}]}, B: {life: 5000}}
- title: It gains nothing from a Level 4 foe
  rules: ygo-modern
  players: {A: {field: [Crystal Wing Synchro Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Crystal Wing Synchro Dragon, target: Gemini Elf}]
  expect: {B: {life: 6900}}
- title: Nor from one that has a Rank
  rules: ygo-modern
  players: {A: {field: [Crystal Wing Synchro Dragon]}, B: {field: [Cyber Dragon Nova]}}
  script: [{by: A, attack: Crystal Wing Synchro Dragon, target: Cyber Dragon Nova}]
  expect: {B: {life: 7100}}

Crystron Halqifibrax:
- title: In the opponent's turn it banishes itself for a Tuner Synchro Monster, once a turn
  rules: ygo-modern
  players: {B: {field: [Crystron Halqifibrax, Crystron Halqifibrax], extra: [Formula Synchron, Formula Synchron]}}
  script: [{by: B, activate: Crystron Halqifibrax, at: battle_phase}, {by: B, activate: Crystron Halqifibrax, link: 1}]
  expect: {illegal: 2, B: {field: [Crystron Halqifibrax, Formula Synchron], banished: [Crystron Halqifibrax]}}
- title: It does not do so in its own player's turn
  rules: ygo-modern
  players: {A: {field: [Crystron Halqifibrax], extra: [Formula Synchron]}}
  script: [{by: A, activate: Crystron Halqifibrax}]
  expect: {illegal: 1}
- title: It does not do so in the End Phase
  rules: ygo-modern
  players: {B: {field: [Crystron Halqifibrax], extra: [Formula Synchron]}}
  script: [{by: B, activate: Crystron Halqifibrax, at: end_phase}]
  expect: {illegal: 1}
- title: What it brings is properly Summoned
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B: {field: [Crystron Halqifibrax, Call of the Haunted], extra: [Formula Synchron]}
  script:
  - {by: B, activate: Crystron Halqifibrax}
  - {by: A, activate: Dark Hole}
  - {by: B, activate: Call of the Haunted, target: Formula Synchron, link: 1}
  expect: {B: {field: [Call of the Haunted, Formula Synchron]}}
- title: Its Link Summon brings a small Tuner in Defense Position
  rules: ygo-modern
  players:
    A:
      field: [Krebons, Feral Imp]
      extra: [Crystron Halqifibrax]
      deck: [Tune Warrior, Kuriboh, {card: Big Tuner, monster: {atk: 0, def: 0, level: 4, tuner: true}}]
  script: [{by: A, special_summon: Crystron Halqifibrax}, {by: A, activate: Crystron Halqifibrax}]
  expect: {A: {field: [Crystron Halqifibrax, {card: Tune Warrior, position: defense}]}}
- title: It needs a Tuner among its materials
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Feral Imp], extra: [Crystron Halqifibrax]}}
  script: [{by: A, special_summon: Crystron Halqifibrax}]
  expect: {illegal: 1}
- title: The Tuner cannot activate its effects in that turn
  rules: ygo-modern
  players:
    A: {field: [Krebons, Feral Imp, Cannon Soldier], extra: [Crystron Halqifibrax], hand: [Ghost Ogre & Snow Rabbit]}
  script:
  - {by: A, special_summon: Crystron Halqifibrax, choose: [Krebons, Feral Imp]}
  - {by: A, activate: Crystron Halqifibrax}
  - {by: A, activate: Cannon Soldier, choose: [Crystron Halqifibrax]}
  - {by: A, activate: Ghost Ogre & Snow Rabbit}
  expect: {illegal: 4}
- title: Only one copy brings a Tuner in a turn
  rules: ygo-modern
  players:
    A: {field: [Krebons, Feral Imp], extra: [Crystron Halqifibrax, Crystron Halqifibrax], deck: [Krebons, Krebons]}
  script:
  - {by: A, special_summon: Crystron Halqifibrax}
  - {by: A, activate: Crystron Halqifibrax}
  - {by: A, special_summon: Crystron Halqifibrax}
  - {by: A, activate: Crystron Halqifibrax}
  expect: {illegal: 4}
