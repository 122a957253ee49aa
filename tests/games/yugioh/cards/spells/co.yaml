Cocoon Party:
- title: It Summons a Chrysalis for each name
  rules: ygo-2010
  players:
    A:
      hand: [Cocoon Party]
      graveyard:
      - {card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}
      - {card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}
      - {card: Neo-Spacian Aqua Dolphin, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: WATER}}
      deck:
      - {card: Chrysalis Mole, monster: {atk: 700, def: 100, level: 2, type: Rock, attribute: EARTH}}
      - {card: Chrysalis Mole, monster: {atk: 700, def: 100, level: 2, type: Rock, attribute: EARTH}}
      - {card: Chrysalis Mole, monster: {atk: 700, def: 100, level: 2, type: Rock, attribute: EARTH}}
  script: [{by: A, activate: Cocoon Party, choose: [Chrysalis Mole, Chrysalis Mole]}]
  expect: {A: {field: [Chrysalis Mole, Chrysalis Mole]}}
- title: It needs enough of them
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Cocoon Party]
      graveyard:
      - {card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}
      - {card: Neo-Spacian Aqua Dolphin, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: WATER}}
      deck: [{card: Chrysalis Mole, monster: {atk: 700, def: 100, level: 2, type: Rock, attribute: EARTH}}]
  script: [{by: A, activate: Cocoon Party}]
  expect: {illegal: 1}
- title: It needs a Neo-Spacian
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Cocoon Party]
      deck: [{card: Chrysalis Mole, monster: {atk: 700, def: 100, level: 2, type: Rock, attribute: EARTH}}]
  script: [{by: A, activate: Cocoon Party}]
  expect: {illegal: 1}

Cocoon Rebirth:
- title: A Chrysalis revives its own Neo-Spacian from either Graveyard, again and again
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Cocoon Rebirth]
      field:
      - {card: Chrysalis Mole, monster: {atk: 700, def: 100, level: 2, type: Rock, attribute: EARTH}}
      - {card: Chrysalis Dolphin, monster: {atk: 400, def: 600, level: 2, type: Fish, attribute: WATER}}
      graveyard:
      - {card: Neo-Spacian Aqua Dolphin, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: WATER}}
    B:
      graveyard: [{card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}]
  script:
  - {by: A, activate: Cocoon Rebirth}
  - {by: A, activate: Cocoon Rebirth, choose: [Chrysalis Mole]}
  - {by: A, activate: Cocoon Rebirth}
  expect: {A: {field: [Cocoon Rebirth, Neo-Spacian Grand Mole, Neo-Spacian Aqua Dolphin]}}
- title: Another's will not do
  rules: ygo-2010
  players:
    A:
      field:
      - {card: Cocoon Rebirth, position: face_up}
      - {card: Chrysalis Mole, monster: {atk: 700, def: 100, level: 2, type: Rock, attribute: EARTH}}
      graveyard:
      - {card: Neo-Spacian Aqua Dolphin, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: WATER}}
  script: [{by: A, activate: Cocoon Rebirth}]
  expect: {illegal: 1}

Code A Ancient Ruins:
- title: Aliens destroyed together give one counter
  rules: ygo-2010
  players: {A: {hand: [Code A Ancient Ruins, Dark Hole], field: [Alien Shocktrooper, Alien Shocktrooper]}}
  script: [{by: A, activate: Code A Ancient Ruins}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [{card: Code A Ancient Ruins, counters: {a: 1}}]}}
- title: One attacked face-down gives none
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Code A Ancient Ruins, position: face_up}, {card: Alien Shocktrooper, position: set}]}
  script: [{by: A, attack: Gemini Elf, target: Alien Shocktrooper}]
  expect: {B: {field: [{card: Code A Ancient Ruins, counters: {}}]}}
- title: Once a turn two counters revive an Alien
  rules: ygo-2010
  players:
    A:
      field: [{card: Code A Ancient Ruins, position: face_up, counters: {a: 4}}]
      graveyard: [Alien Shocktrooper, Alien Shocktrooper]
  script: [{by: A, activate: Code A Ancient Ruins}, {by: A, activate: Code A Ancient Ruins}]
  expect: {A: {field: [{card: Code A Ancient Ruins, counters: {a: 2}}, Alien Shocktrooper]}, illegal: 2}

Cold Wave:
- title: It holds through the opponent's turn
  rules: ygo-2005
  players: {A: {hand: [Cold Wave]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Cold Wave}, {by: B, set: Waboku, turn: 4}]
  expect: {illegal: 2}
- title: It is over in your next turn
  rules: ygo-2005
  players: {A: {hand: [Cold Wave], deck: [Blue Medicine]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Cold Wave}, {by: A, activate: Blue Medicine, turn: 5}]
  expect: {A: {life: 8400}}
- title: It stops the effects of cards that are already there
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cold Wave, Skull Servant], field: [{card: Call of the Mummy, position: face_up}]}, B: {}}
  script: [{by: A, activate: Cold Wave}, {by: A, activate: Call of the Mummy}]
  expect: {illegal: 2}
- title: A second copy cannot follow a negated one
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cold Wave, Cold Wave]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Cold Wave}, {by: B, activate: Solemn Judgment}, {by: A, activate: Cold Wave}]
  expect: {illegal: 3}
- title: A Union may still equip itself
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cold Wave], field: [Y-Dragon Head, X-Head Cannon]}, B: {}}
  script: [{by: A, activate: Cold Wave}, {by: A, activate: Y-Dragon Head}]
  expect: {A: {field: [Y-Dragon Head, {card: X-Head Cannon, atk: 2200}]}}
- title: Cocoon of Evolution cannot be equipped
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cold Wave, Cocoon of Evolution], field: [Petit Moth]}, B: {}}
  script: [{by: A, activate: Cold Wave}, {by: A, activate: Cocoon of Evolution}]
  expect: {illegal: 2}
- title: In 2010 it stops a Trap's effect in the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Cold Wave], field: [Feral Imp], graveyard: [Skill Successor]}}
  script: [{by: A, activate: Cold Wave}, {by: A, activate: Skill Successor, link: 1}]
  expect: {illegal: 2}
- title: In 2010 Dark Coffin does not trigger under it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Cold Wave, Breaker the Magical Warrior]}, B: {field: [Dark Coffin]}}
  script:
  - {by: A, activate: Cold Wave}
  - {by: A, summon: Breaker the Magical Warrior}
  - {by: A, activate: Breaker the Magical Warrior, target: Dark Coffin}
  expect: {A: {field: [Breaker the Magical Warrior]}, B: {graveyard: [Dark Coffin]}}
- title: In 2010 it stops the Spell that Diamond Dude has sent
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Diamond Dude], hand: [Cold Wave], deck: [Sparks, Feral Imp]}
    B: {deck: [Feral Imp]}
  script:
  - {by: A, activate: Destiny HERO - Diamond Dude}
  - {by: A, activate: Cold Wave, turn: 5}
  - {by: A, activate: Sparks}
  expect: {illegal: 3}
- title: Toy Magician cannot be Set as a Spell under it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Cold Wave, Toy Magician], normal_summoned: true}}
  script: [{by: A, activate: Cold Wave}, {by: A, set: Toy Magician}]
  expect: {illegal: 2}

Colosseum - Cage of the Gladiator Beasts:
- title: A Summon from a Deck adds a counter, by a chain, which Gladiator Beasts gain from
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Colosseum - Cage of the Gladiator Beasts], field: [Gladiator Beast Laquari]}
    B: {field: [Mystic Tomato], deck: [Sangan]}
  script:
  - {by: A, activate: Colosseum - Cage of the Gladiator Beasts}
  - {by: A, attack: Gladiator Beast Laquari, target: Mystic Tomato}
  - {by: B, activate: Mystic Tomato}
  expect:
    A:
      field:
      - {card: Colosseum - Cage of the Gladiator Beasts, counters: {colosseum: 1}}
      - {card: Gladiator Beast Laquari, atk: 1900, def: 500}
    activations:
    - {card: Colosseum - Cage of the Gladiator Beasts}
    - {card: Mystic Tomato}
    - {card: Colosseum - Cage of the Gladiator Beasts}
- title: A discarded copy saves it
  rules: ygo-2010
  players:
    A: {hand: [Mystical Space Typhoon]}
    B:
      field: [{card: Colosseum - Cage of the Gladiator Beasts, position: face_up}]
      hand: [Colosseum - Cage of the Gladiator Beasts]
  script: [{by: A, activate: Mystical Space Typhoon}, {by: B, choose: ['yes']}]
  expect:
    B: {field: [Colosseum - Cage of the Gladiator Beasts], graveyard: [Colosseum - Cage of the Gladiator Beasts]}

Combination Attack:
- title: Both may attack afterwards, once
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Combination Attack], field: [Y-Dragon Head, X-Head Cannon]}, B: {}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, attack: X-Head Cannon}
  - {by: A, activate: Combination Attack}
  - {by: A, attack: X-Head Cannon}
  - {by: A, attack: Y-Dragon Head}
  - {by: A, attack: X-Head Cannon}
  expect: {illegal: 6, B: {life: 2500}}
- title: It needs a zone for the Union
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Combination Attack]
      field:
      - X-Head Cannon
      - {card: Y-Dragon Head, position: face_up, equipped_to: X-Head Cannon}
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
    B: {}
  script: [{by: A, attack: X-Head Cannon}, {by: A, activate: Combination Attack}]
  expect: {illegal: 2}
- title: Not after the Battle Phase
  rules: ygo-2005
  players: {A: {hand: [Combination Attack], field: [Y-Dragon Head, X-Head Cannon]}, B: {}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, attack: X-Head Cannon}
  - {by: A, activate: Combination Attack, at: main_phase_2}
  expect: {illegal: 3}
- title: On the opponent's monster it gives them the Union and the attack
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {field: [Y-Dragon Head, X-Head Cannon]}, B: {field: [Combination Attack]}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, attack: X-Head Cannon}
  - {by: B, activate: Combination Attack}
  - {by: A, attack: X-Head Cannon}
  expect: {A: {field: [Y-Dragon Head, X-Head Cannon]}, B: {life: 4000}}
- title: An attack that ended in a replay does not count
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Combination Attack], field: [Y-Dragon Head, X-Head Cannon]}, B: {field: [Scapegoat]}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, attack: X-Head Cannon}
  - {by: B, activate: Scapegoat}
  - {by: A, activate: Combination Attack}
  expect: {illegal: 4}
- title: An attack that was replayed counts once
  rules: ygo-2005
  players: {A: {hand: [Combination Attack], field: [Y-Dragon Head, X-Head Cannon]}, B: {field: [Scapegoat]}}
  script:
  - {by: A, activate: Y-Dragon Head}
  - {by: A, attack: X-Head Cannon}
  - {by: B, activate: Scapegoat}
  - {by: A, attack: X-Head Cannon, target: Sheep Token}
  - {by: A, activate: Combination Attack}
  - {by: A, attack: X-Head Cannon, target: Sheep Token}
  - {by: A, attack: X-Head Cannon, target: Sheep Token}
  expect: {illegal: 7}

Commencement Dance:
- title: Six Levels Summon the dancer
  rules: ygo-2005
  players: {A: {hand: [Commencement Dance, Performance of Sword, Summoned Skull]}, B: {}}
  script: [{by: A, activate: Commencement Dance}]
  expect: {A: {field: [Performance of Sword], graveyard: [Commencement Dance, Summoned Skull]}}

Common Soul:
- title: The target gains the ATK of the Neo-Spacian
  rules: ygo-2010
  players:
    A:
      hand:
      - Common Soul
      - {card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}
      field: [Feral Imp]
  script: [{by: A, activate: Common Soul}]
  expect: {A: {field: [Common Soul, Neo-Spacian Grand Mole, {card: Feral Imp, atk: 2200}]}}
- title: The Neo-Spacian joins the target's side, and returns when this leaves
  rules: ygo-2010
  players:
    A:
      hand:
      - Common Soul
      - {card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}
      - Mystical Space Typhoon
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Common Soul}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {hand: [Neo-Spacian Grand Mole]}, B: {field: [{card: Feral Imp, atk: 1300}]}}
- title: It goes to the opponent's side for their monster
  rules: ygo-2010
  players:
    A:
      hand:
      - Common Soul
      - {card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Common Soul}]
  expect: {B: {field: [Feral Imp, Neo-Spacian Grand Mole]}}
- title: It needs a Neo-Spacian
  rules: ygo-2010
  players: {A: {hand: [Common Soul], field: [Feral Imp]}}
  script: [{by: A, activate: Common Soul}]
  expect: {illegal: 1}

Confiscation:
- title: You pick the discard
  rules: ygo-2005
  players: {A: {hand: [Confiscation]}, B: {hand: [Feral Imp, Pot of Greed]}}
  script: [{by: A, activate: Confiscation, choose: [Pot of Greed]}]
  expect: {A: {life: 7000}, B: {hand: [Feral Imp], graveyard: [Pot of Greed]}}
- title: Not against an empty hand
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Confiscation]}, B: {}}
  script: [{by: A, activate: Confiscation}]
  expect: {illegal: 1}

Contact:
- title: All Chrysalises go, and one of their Neo-Spacians comes
  rules: ygo-2010
  players:
    A:
      hand:
      - Contact
      - {card: Neo-Spacian Glow Moss, monster: {atk: 300, def: 900, level: 3, type: Plant, attribute: LIGHT}}
      field:
      - {card: Chrysalis Mole, monster: {atk: 700, def: 100, level: 2, type: Rock, attribute: EARTH}}
      - {card: Chrysalis Pantail, monster: {atk: 800, def: 300, level: 2, type: Beast, attribute: DARK}}
      deck: [{card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}]
  script: [{by: A, activate: Contact}]
  expect: {A: {field: [Neo-Spacian Grand Mole]}}
- title: It needs one that they name
  rules: ygo-2010
  players:
    A:
      hand:
      - Contact
      - {card: Neo-Spacian Aqua Dolphin, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: WATER}}
      field: [{card: Chrysalis Mole, monster: {atk: 700, def: 100, level: 2, type: Rock, attribute: EARTH}}]
  script: [{by: A, activate: Contact}]
  expect: {illegal: 1}

Contact Out:
- title: The Fusion Monster returns, and its materials come from the Deck
  rules: ygo-2010
  players:
    A: {hand: [Contact Out], field: [Elemental HERO Grand Neos], deck: [Elemental HERO Neos, Neo-Spacian Grand Mole]}
  script: [{by: A, activate: Contact Out, choose: ['yes', Elemental HERO Neos, Neo-Spacian Grand Mole]}]
  expect: {A: {field: [Elemental HERO Neos, Neo-Spacian Grand Mole], extra: [Elemental HERO Grand Neos]}}
- title: Without all of them it only returns
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Contact Out], field: [Elemental HERO Grand Neos], deck: [Elemental HERO Neos]}}
  script: [{by: A, activate: Contact Out}]
  expect: {A: {field: [], extra: [Elemental HERO Grand Neos]}}

Continuous Destruction Punch:
- title: Your own attacker is safe
  rules: ygo-2005
  players:
    A: {hand: [Continuous Destruction Punch], field: [Feral Imp]}
    B: {field: [{card: Mystical Elf, position: defense}]}
  script: [{by: A, activate: Continuous Destruction Punch}, {by: A, attack: Feral Imp, target: Mystical Elf}]
  expect: {A: {field: [Continuous Destruction Punch, Feral Imp]}}
- title: The attacker is destroyed by an effect, and not by battle
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {field: [Giant Rat], deck: [Battle Ox, Celtic Guardian]}
    B: {field: [{card: Continuous Destruction Punch, position: face_up}, {card: Mystical Elf, position: set}]}
  script: [{by: A, attack: Giant Rat, target: Mystical Elf}, {by: A, activate: Giant Rat}]
  expect: {illegal: 2, A: {field: [], life: 7400}}
- title: The numbers are those of the calculation
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {field: [Injection Fairy Lily]}
    B: {field: [{card: Continuous Destruction Punch, position: face_up}, {card: Mystical Elf, position: defense}]}
  script: [{by: A, attack: Injection Fairy Lily, target: Mystical Elf}, {by: A, activate: Injection Fairy Lily}]
  expect: {A: {field: [Injection Fairy Lily]}}

Contract with Exodia:
- title: With a piece banished in the chain Necross comes, and is destroyed
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Contract with Exodia, Exodia Necross]
      graveyard:
      - Exodia the Forbidden One
      - Right Arm of the Forbidden One
      - Left Arm of the Forbidden One
      - Right Leg of the Forbidden One
      - Left Leg of the Forbidden One
    B: {field: [Disappear]}
  script: [{by: A, activate: Contract with Exodia}, {by: B, activate: Disappear, target: Exodia the Forbidden One}]
  expect: {A: {hand: [], field: [], banished: [Exodia the Forbidden One]}}
- title: It needs five different pieces
  rules: ygo-2005
  players:
    A:
      hand: [Contract with Exodia, Exodia Necross]
      graveyard:
      - Exodia the Forbidden One
      - Right Arm of the Forbidden One
      - Right Arm of the Forbidden One
      - Right Arm of the Forbidden One
      - Right Arm of the Forbidden One
    B: {}
  script: [{by: A, activate: Contract with Exodia}]
  expect: {illegal: 1}

Contract with the Abyss:
- title: It Summons any DARK Ritual Monster
  rules: ygo-2005
  players: {A: {hand: [Contract with the Abyss, Relinquished, Skull Servant]}, B: {}}
  script: [{by: A, activate: Contract with the Abyss}]
  expect: {A: {field: [Relinquished]}}
- title: The Levels may not be over
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Contract with the Abyss, Relinquished, Feral Imp]}, B: {}}
  script: [{by: A, activate: Contract with the Abyss}]
  expect: {illegal: 1}

Contract with the Dark Master:
- title: Eight Levels Summon Zorc
  rules: ygo-2005
  players: {A: {hand: [Contract with the Dark Master, Dark Master - Zorc, Blue-Eyes White Dragon]}, B: {}}
  script: [{by: A, activate: Contract with the Dark Master}]
  expect: {A: {field: [Dark Master - Zorc], graveyard: [Contract with the Dark Master, Blue-Eyes White Dragon]}}

Convert Contact:
- title: Two Neo-Spacians go for two draws
  rules: ygo-2010
  players:
    A:
      hand:
      - Convert Contact
      - {card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}
      deck:
      - {card: Neo-Spacian Aqua Dolphin, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: WATER}}
      - Feral Imp
      - Feral Imp
  script: [{by: A, activate: Convert Contact}]
  expect:
    A: {graveyard: [Convert Contact, Neo-Spacian Grand Mole, Neo-Spacian Aqua Dolphin], hand: [Feral Imp, Feral Imp]}
- title: It needs three cards in the Deck
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand:
      - Convert Contact
      - {card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}
      deck:
      - {card: Neo-Spacian Aqua Dolphin, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: WATER}}
      - Feral Imp
  script: [{by: A, activate: Convert Contact}]
  expect: {illegal: 1}
- title: It needs an empty field
  rules: ygo-2010
  players:
    A:
      hand:
      - Convert Contact
      - {card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}
      field: [Feral Imp]
      deck:
      - {card: Neo-Spacian Aqua Dolphin, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: WATER}}
      - Feral Imp
      - Feral Imp
  script: [{by: A, activate: Convert Contact}]
  expect: {illegal: 1}

Convulsion of Nature:
- title: The bottom card is drawn
  rules: ygo-2005
  players: {A: {hand: [Convulsion of Nature, Pot of Greed], deck: [Feral Imp, Battle Ox, Mystical Elf]}, B: {}}
  script: [{by: A, activate: Convulsion of Nature}, {by: A, activate: Pot of Greed}]
  expect: {A: {hand: [Battle Ox, Mystical Elf]}}
- title: A second copy does not turn them back
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Convulsion of Nature, Convulsion of Nature, Pot of Greed], deck: [Feral Imp, Battle Ox, Mystical Elf]}
    B: {}
  script:
  - {by: A, activate: Convulsion of Nature}
  - {by: A, activate: Convulsion of Nature}
  - {by: A, activate: Pot of Greed}
  expect: {A: {hand: [Battle Ox, Mystical Elf]}}

Core Blaster:
- title: A LIGHT or DARK opponent is destroyed before calculation
  rules: ygo-2010
  players:
    A:
      hand: [Core Blaster]
      field:
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Core Blaster}, {by: A, attack: Koa'ki Meiru Powerhand, target: Blue-Eyes White Dragon}]
  expect: {B: {graveyard: [Blue-Eyes White Dragon]}, A: {life: 8000}}
- title: It returns when its monster leaves
  rules: ygo-2010
  players:
    A:
      field:
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
      - {card: Core Blaster, equipped_to: Koa'ki Meiru Powerhand}
      - Compulsory Evacuation Device
  script: [{by: A, activate: Compulsory Evacuation Device}, {by: A, activate: Core Blaster}]
  expect: {A: {hand: [Koa'ki Meiru Powerhand, Core Blaster]}}
- title: It misses the timing in the middle of a chain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field:
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
      - {card: Core Blaster, equipped_to: Koa'ki Meiru Powerhand}
      - Jar of Greed
      - Compulsory Evacuation Device
      deck: [Feral Imp]
  script:
  - {by: A, activate: Jar of Greed}
  - {by: A, activate: Compulsory Evacuation Device, link: 2}
  - {by: A, activate: Core Blaster, link: 1}
  expect: {A: {hand: [Koa'ki Meiru Powerhand, Feral Imp]}, illegal: 3}
- title: Not when its monster is turned face-down
  rules: ygo-2010
  players:
    A:
      field:
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
      - {card: Core Blaster, equipped_to: Koa'ki Meiru Powerhand}
      - Book of Moon
  script: [{by: A, activate: Book of Moon}, {by: A, activate: Core Blaster}]
  expect: {illegal: 2}

Core Compression:
- title: It shows the Core and discards a Koa'ki Meiru to draw two
  rules: ygo-2010
  players:
    A: {hand: [Core Compression, Iron Core of Koa'ki Meiru, Koa'ki Meiru Powerhand], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Core Compression}]
  expect: {A: {hand: [Iron Core of Koa'ki Meiru, Feral Imp, Feral Imp]}}
- title: It needs the Core
  rules: ygo-2010
  players: {A: {hand: [Core Compression, Koa'ki Meiru Powerhand], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Core Compression}]
  expect: {illegal: 1}
- title: A hand that is on show cannot reveal the Core
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Core Compression, Iron Core of Koa'ki Meiru, Koa'ki Meiru Powerhand], deck: [Feral Imp, Feral Imp]}
    B: {field: [{card: Respect Play, position: face_up}]}
  script: [{by: A, activate: Core Compression}]
  expect: {illegal: 1}
- title: It needs a monster to discard
  rules: ygo-2010
  players: {A: {hand: [Core Compression, Iron Core of Koa'ki Meiru], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Core Compression}]
  expect: {illegal: 1}

Core Transport Unit:
- title: Once a turn it discards to fetch the Core
  rules: ygo-2010
  players: {A: {hand: [Core Transport Unit, Feral Imp], deck: [Iron Core of Koa'ki Meiru, Iron Core of Koa'ki Meiru]}}
  script:
  - {by: A, activate: Core Transport Unit}
  - {by: A, activate: Core Transport Unit}
  - {by: A, activate: Core Transport Unit}
  expect: {A: {hand: [Iron Core of Koa'ki Meiru], graveyard: [Feral Imp]}, illegal: 3}

Corruption Cell "A":
- title: It places an A-Counter
  rules: ygo-2010
  players: {A: {hand: [Corruption Cell "A"]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Corruption Cell "A"}]
  expect: {B: {field: [{card: Feral Imp, counters: {a: 1}}]}}
- title: A target that changes sides gets none
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Corruption Cell "A", Enemy Controller], field: [Gemini Elf]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, activate: Corruption Cell "A"}
  - {by: A, activate: Enemy Controller, target: Feral Imp, link: 2, effect: 2}
  expect: {A: {field: [{card: Feral Imp, counters: {}}]}}

Cosmic Cyclone:
- title: It pays 1000 LP to banish a Spell or Trap
  rules: ygo-modern
  players: {A: {hand: [Cosmic Cyclone]}, B: {field: [Waboku, Feral Imp]}}
  script: [{by: A, activate: Cosmic Cyclone}]
  expect: {A: {life: 7000}, B: {banished: [Waboku]}}

Cost Down:
- title: The Level stays low after the Summon
  source: 'https://www.goatformat.com/rulings1.html'
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Cost Down, Summoned Skull, Pot of Greed]}, B: {}}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, summon: Summoned Skull}]
  expect: {A: {field: [{card: Summoned Skull, level: 4}], graveyard: [Cost Down, Pot of Greed]}}
- title: It is back after the turn
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cost Down, Summoned Skull, Pot of Greed]}, B: {}}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, summon: Summoned Skull}]
  until: next_turn
  expect: {A: {field: [{card: Summoned Skull, level: 6}]}}
- title: Two copies add up
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Cost Down, Cost Down, Blue-Eyes White Dragon, Pot of Greed, Pot of Greed]}, B: {}}
  script:
  - {by: A, activate: Cost Down, choose: [Pot of Greed]}
  - {by: A, activate: Cost Down, choose: [Pot of Greed]}
  - {by: A, summon: Blue-Eyes White Dragon}
  expect: {A: {field: [{card: Blue-Eyes White Dragon, level: 4}]}}
- title: A Ritual needs its full Levels from cheapened Tributes
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Cost Down, Pot of Greed, Black Luster Ritual, Black Luster Soldier, Blue-Eyes White Dragon]}
    B: {}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, activate: Black Luster Ritual}]
  expect: {illegal: 2}
- title: A monster that is drawn afterwards is cheaper too
  rules: ygo-2005
  players: {A: {hand: [Cost Down, Pot of Greed, Waboku], deck: [Summoned Skull, Feral Imp]}, B: {}}
  script:
  - {by: A, activate: Cost Down, choose: [Waboku]}
  - {by: A, activate: Pot of Greed}
  - {by: A, summon: Summoned Skull}
  expect: {A: {field: [{card: Summoned Skull, level: 4}]}}

Counter Cleaner:
- title: It pays 500 to clear every counter
  rules: ygo-2010
  players:
    A: {hand: [Counter Cleaner], field: [{card: Feral Imp, counters: {fog: 2}}]}
    B: {field: [{card: Breaker the Magical Warrior, counters: {spell: 1}}, {card: Gemini Elf, counters: {ice: 1}}]}
  script: [{by: A, activate: Counter Cleaner}]
  expect:
    A: {life: 7500, field: [{card: Feral Imp, counters: {}}]}
    B: {field: [{card: Breaker the Magical Warrior, counters: {}}, {card: Gemini Elf, counters: {}}]}
