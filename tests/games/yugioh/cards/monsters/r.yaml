Radian, the Multidimensional Kaiju:
- title: It Tributes a monster of the opponent's and takes its place
  rules: ygo-modern
  players: {A: {hand: ["Radian, the Multidimensional Kaiju"]}, B: {field: [Raidraptor - Ultimate Falcon, Feral Imp]}}
  script: [{by: A, special_summon: "Radian, the Multidimensional Kaiju", choose: [Raidraptor - Ultimate Falcon]}]
  expect:
    A: {field: []}
    B:
      field: [{card: "Radian, the Multidimensional Kaiju", position: attack, owner: A}, Feral Imp]
      graveyard: [Raidraptor - Ultimate Falcon]
- title: It comes to your field while the opponent has a Kaiju
  rules: ygo-modern
  players: {A: {hand: ["Radian, the Multidimensional Kaiju"]}, B: {field: ["Gameciel, the Sea Turtle Kaiju"]}}
  script: [{by: A, special_summon: "Radian, the Multidimensional Kaiju", effect: 2}]
  expect:
    A: {field: [{card: "Radian, the Multidimensional Kaiju", position: attack}]}
    B: {field: ["Gameciel, the Sea Turtle Kaiju"]}
- title: With no monster opposite it has no way in
  rules: ygo-modern
  players: {A: {hand: ["Radian, the Multidimensional Kaiju"]}}
  script: [{by: A, special_summon: "Radian, the Multidimensional Kaiju"}]
  expect: {illegal: 1}
- title: Beside it you can have no second Kaiju
  rules: ygo-modern
  players:
    A:
      field: ["Radian, the Multidimensional Kaiju"]
      graveyard: ["Gameciel, the Sea Turtle Kaiju"]
      hand: [Monster Reborn]
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Two Kaiju Counters make a token
  rules: ygo-modern
  players: {A: {field: [{card: "Radian, the Multidimensional Kaiju", counters: {kaiju: 3}}]}}
  script: [{by: A, activate: "Radian, the Multidimensional Kaiju"}]
  expect:
    A:
      field:
      - {card: "Radian, the Multidimensional Kaiju", counters: {kaiju: 1}}
      - {card: Radian Token, atk: 2800, level: 7, type: Fiend, attribute: DARK, def: 0}
- title: It makes one a turn
  rules: ygo-modern
  players: {A: {field: [{card: "Radian, the Multidimensional Kaiju", counters: {kaiju: 4}}]}}
  script:
  - {by: A, activate: "Radian, the Multidimensional Kaiju"}
  - {by: A, activate: "Radian, the Multidimensional Kaiju"}
  expect: {illegal: 2}

Rafflesia Seduction:
- title: It borrows a monster for the turn
  rules: ygo-2005
  players: {A: {field: [{card: Rafflesia Seduction, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Rafflesia Seduction}, {by: A, attack: Gemini Elf}]
  until: next_turn
  expect: {B: {life: 6100, field: [Gemini Elf]}}

Raging Flame Sprite:
- title: It grows without a chain link
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Raging Flame Sprite]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Raging Flame Sprite}]
  expect: {A: {field: [{card: Raging Flame Sprite, atk: 1100}]}, B: {life: 7900}, activations: []}
- title: Today it grows by a chain link
  rules: ygo-modern
  players: {A: {field: [Raging Flame Sprite]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Raging Flame Sprite}]
  expect: {A: {field: [{card: Raging Flame Sprite, atk: 1100}]}, activations: [{card: Raging Flame Sprite}]}

Raidraptor - Ultimate Falcon:
- title: It is made of three Level 10 Winged Beasts, and no other card affects it
  rules: ygo-modern
  players:
    A:
      field: [{card: Roc, monster: {atk: 0, def: 0, level: 10, type: Winged Beast}}, Roc, Roc]
      extra: [Raidraptor - Ultimate Falcon]
      hand: [Dark Hole]
  script: [{by: A, special_summon: Raidraptor - Ultimate Falcon}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [Raidraptor - Ultimate Falcon]}}
- title: Two are too few
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Roc, monster: {atk: 0, def: 0, level: 10, type: Winged Beast}}
      - Roc
      - {card: Titan, monster: {atk: 0, def: 0, level: 10}}
      extra: [Raidraptor - Ultimate Falcon]
  script: [{by: A, special_summon: Raidraptor - Ultimate Falcon}]
  expect: {illegal: 1}
- title: It detaches to take 1000 ATK from the opponent's monsters
  rules: ygo-modern
  players:
    A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Feral Imp]}, Gemini Elf]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Raidraptor - Ultimate Falcon}]
  expect:
    A: {field: [Raidraptor - Ultimate Falcon, {card: Gemini Elf, atk: 1900}], graveyard: [Feral Imp]}
    B: {field: [{card: Gemini Elf, atk: 900}]}
- title: That ends with the turn
  rules: ygo-modern
  players:
    A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Feral Imp]}]}
    B: {field: [Gemini Elf], deck: [Feral Imp]}
  script:
  - {by: A, activate: Raidraptor - Ultimate Falcon}
  - {by: B, attack: Gemini Elf, target: Raidraptor - Ultimate Falcon, turn: 4}
  expect: {B: {life: 6400}}
- title: The opponent then activates no card
  rules: ygo-modern
  players:
    A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Feral Imp]}, Gemini Elf]}
    B: {field: [Mirror Force]}
  script:
  - {by: A, activate: Raidraptor - Ultimate Falcon}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Mirror Force}
  expect: {illegal: 3}
- title: And no effect
  rules: ygo-modern
  players:
    A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Feral Imp]}, Gemini Elf]}
    B: {hand: [Kuriboh]}
  script: [{by: A, activate: Raidraptor - Ultimate Falcon}, {by: A, attack: Gemini Elf}, {by: B, activate: Kuriboh}]
  expect: {illegal: 3}
- title: With a Raidraptor under it, an End Phase takes 1000 ATK for good
  rules: ygo-modern
  players:
    A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Raidraptor - Ultimate Falcon]}]}
    B: {field: [Gemini Elf], deck: [Feral Imp]}
  script: [{by: A, activate: Raidraptor - Ultimate Falcon, at: end_phase}, {by: B, summon: Feral Imp, turn: 4}]
  expect: {B: {life: 8000, field: [{card: Gemini Elf, atk: 900}, {card: Feral Imp, atk: 1300}]}}
- title: Or deals 1000 damage if no monster is face-up there, in either turn
  rules: ygo-modern
  players:
    A: {field: [{card: Gemini Elf, position: set}]}
    B: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Raidraptor - Ultimate Falcon]}]}
  script: [{by: B, activate: Raidraptor - Ultimate Falcon, at: end_phase}]
  until: next_turn
  expect: {A: {life: 7000}}
- title: Other materials do not give that effect
  rules: ygo-modern
  players: {A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Feral Imp]}]}}
  script: [{by: A, activate: Raidraptor - Ultimate Falcon, at: end_phase}]
  expect: {illegal: 1}

Rainbow Flower:
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: [Rainbow Flower]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Rainbow Flower}]
  expect: {B: {life: 7600}}

Rare Metal Dragon:
- title: It cannot be Set
  rules: ygo-2005
  players: {A: {hand: [Rare Metal Dragon]}}
  script: [{by: A, set: Rare Metal Dragon}]
  expect: {illegal: 1}

Reaper of the Cards:
- title: With nothing opposite, it destroys your own Trap
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [{card: Reaper of the Cards, position: set}, Sakuretsu Armor]}}
  script: [{by: A, flip: Reaper of the Cards}]
  expect: {A: {graveyard: [Sakuretsu Armor]}}
- title: A Set Spell is shown and stays
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [{card: Reaper of the Cards, position: set}]}, B: {field: [Mystical Space Typhoon]}}
  script: [{by: A, flip: Reaper of the Cards}]
  expect: {B: {field: [{card: Mystical Space Typhoon, position: set}]}, activations: [{card: Reaper of the Cards}]}

Reaper on the Nightmare:
- title: Reaper on the Nightmare dies of being targeted
  rules: ygo-2005
  players: {A: {hand: [Rush Recklessly], field: [Reaper on the Nightmare]}}
  script: [{by: A, activate: Rush Recklessly}]
  expect: {A: {field: []}}

Red Dragon Archfiend:
- title: Red Dragon Archfiend destroys every defender, the face-down one included
  rules: ygo-2010
  players:
    A: {field: [Red Dragon Archfiend]}
    B: {field: [{card: Labyrinth Wall, position: defense}, {card: Mystical Elf, position: set}, Gemini Elf]}
  script: [{by: A, attack: Red Dragon Archfiend, target: Labyrinth Wall}]
  expect: {B: {field: [Gemini Elf]}}
- title: Turned face-down in the chain, it destroys nothing
  rules: ygo-2010
  players: {A: {field: [Red Dragon Archfiend, Feral Imp]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Red Dragon Archfiend}, {by: B, activate: Book of Moon, target: Red Dragon Archfiend}]
  until: next_turn
  expect: {A: {field: [{card: Red Dragon Archfiend, position: set}, Feral Imp]}}
- title: It destroys nothing where there was no damage calculation
  rules: ygo-2010
  players:
    A: {field: [Red Dragon Archfiend]}
    B: {field: [{card: Kiseitai, position: set}, {card: Feral Imp, position: defense}]}
  script: [{by: A, attack: Red Dragon Archfiend, target: Kiseitai}]
  expect: {B: {field: [Kiseitai, Feral Imp]}}

Red-Eyes Black Metal Dragon:
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Red-Eyes Black Metal Dragon], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Red-Eyes Black Metal Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived before its own Summon
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Red-Eyes Black Metal Dragon, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It comes from the Deck for a Red-Eyes in Metalmorph
  rules: ygo-2005
  players:
    A: {field: [Red-Eyes B. Dragon, {card: Metalmorph, position: face_up, equipped_to: Red-Eyes B. Dragon}],
      deck: [Red-Eyes Black Metal Dragon]}
  script: [{by: A, special_summon: Red-Eyes Black Metal Dragon}]
  expect: {A: {field: [Red-Eyes Black Metal Dragon]}}
- title: From the hand it cannot come
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Red-Eyes B. Dragon, {card: Metalmorph, position: face_up, equipped_to: Red-Eyes B. Dragon}],
      hand: [Red-Eyes Black Metal Dragon]}
  script: [{by: A, special_summon: Red-Eyes Black Metal Dragon}]
  expect: {illegal: 1}

Red-Eyes Darkness Dragon:
- title: It counts the dragon that it Tributes
  rules: ygo-2005
  players: {A: {hand: [Red-Eyes Darkness Dragon], field: [Red-Eyes B. Dragon]}}
  script: [{by: A, special_summon: Red-Eyes Darkness Dragon}]
  expect: {A: {field: [{card: Red-Eyes Darkness Dragon, atk: 2700}]}}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Red-Eyes Darkness Dragon], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Red-Eyes Darkness Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Red-Eyes Darkness Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Reflect Bounder:
- title: Waboku does not stop its damage
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Waboku]}, B: {field: [Reflect Bounder]}}
  script: [{by: A, activate: Waboku}, {by: A, attack: Gemini Elf, target: Reflect Bounder}]
  expect: {A: {life: 6100}}
- title: Lily's boost comes too late to be reflected
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Reflect Bounder]}}
  script: [{by: A, attack: Injection Fairy Lily, target: Reflect Bounder}, {by: A, activate: Injection Fairy Lily}]
  expect: {A: {life: 5600}, B: {life: 6300}}
- title: Final Attack Orders stands it up in time
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Reflect Bounder, position: set}, {card: Final Attack Orders, position: face_up}]}
  script: [{by: A, attack: Gemini Elf, target: Reflect Bounder}]
  expect: {A: {life: 6100}}
- title: Attacked in Defense Position, it reflects nothing
  rules: [ygo-2005, ygo-2010]
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Reflect Bounder, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Reflect Bounder}]
  expect: {A: {life: 8000}, activations: []}
- title: Beaten by Ha Des, it does not destroy itself
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [Reflect Bounder]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Reflect Bounder}]
  expect: {A: {life: 5550}, activations: [{card: Reflect Bounder, at: before_calculation}]}

Regenerating Mummy:
- title: It comes back in the Damage Step
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Spirit Reaper]}, B: {hand: [Regenerating Mummy]}}
  script: [{by: A, attack: Spirit Reaper}]
  expect: {B: {hand: [Regenerating Mummy]}, activations: [{card: Spirit Reaper}, {card: Regenerating Mummy}]}
- title: Delinquent Duo cannot take it twice
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  chance: [Regenerating Mummy]
  players: {A: {hand: [Delinquent Duo]}, B: {hand: [Regenerating Mummy, Feral Imp]}}
  script: [{by: A, activate: Delinquent Duo}]
  expect: {B: {hand: [Regenerating Mummy], graveyard: [Feral Imp]}}
- title: Your own discard does not bring it back
  rules: ygo-2005
  players: {A: {hand: [Card Destruction, Regenerating Mummy], deck: [Feral Imp]}}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {graveyard: [Regenerating Mummy, Card Destruction]}}

Relinquished:
- title: It loses the absorbed monster in its place, and passes the damage on
  rules: [ygo-2005, ygo-2010]
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, Jinzo]}}
  script: [{by: A, activate: Relinquished, target: Gemini Elf}, {by: A, attack: Relinquished, target: Jinzo}]
  expect: {A: {life: 7500, field: [Relinquished]}, B: {life: 7500, graveyard: [Gemini Elf]}}
- title: With no monster it passes nothing on
  rules: [ygo-2005, ygo-2010]
  players: {A: {field: [Relinquished]}, B: {field: [Jinzo]}}
  script: [{by: A, attack: Relinquished, target: Jinzo}]
  expect: {A: {life: 5600, field: []}, B: {life: 8000}}
- title: It absorbs once a turn
  rules: ygo-2005
  players: {A: {field: [Relinquished], hand: [Heavy Storm]}, B: {field: [Gemini Elf, Jinzo]}}
  script: [{by: A, activate: Relinquished, target: Jinzo}, {by: A, activate: Heavy Storm}, {by: A, activate: Relinquished}]
  expect: {illegal: 3}
- title: It holds one monster at a time
  rules: ygo-2005
  players: {A: {field: [Relinquished], deck: [Waboku]}, B: {field: [Gemini Elf, Jinzo], deck: [Waboku]}}
  script: [{by: A, activate: Relinquished, target: Jinzo}, {by: A, activate: Relinquished, turn: 5}]
  expect: {illegal: 2}
- title: With no damage to pass on, it makes no link
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Relinquished, target: Gemini Elf}, {by: A, attack: Relinquished, target: Gemini Elf}]
  expect: {A: {field: [Relinquished]}, activations: [{card: Relinquished}]}
- title: It passes on the damage of attacking a stronger defender
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, {card: Labyrinth Wall, position: defense}]}}
  script: [{by: A, activate: Relinquished, target: Gemini Elf}, {by: A, attack: Relinquished, target: Labyrinth Wall}]
  expect: {A: {life: 6900}, B: {life: 6900}}
- title: In 2005 it passes on nothing unless its monster is destroyed
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, {card: Labyrinth Wall, position: defense}]}}
  script: [{by: A, activate: Relinquished, target: Gemini Elf}, {by: A, attack: Relinquished, target: Labyrinth Wall}]
  expect: {A: {life: 6900}, B: {life: 8000}}
- title: Running into a wall reflects nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, {card: Mystical Elf, position: defense}]}}
  script: [{by: A, activate: Relinquished, target: Gemini Elf}, {by: A, attack: Relinquished, target: Mystical Elf}]
  expect: {A: {life: 7900}, B: {life: 8000}}
- title: Skill Drain destroys what it holds
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Gemini Elf, Skill Drain]}}
  script: [{by: A, activate: Relinquished}, {by: B, activate: Skill Drain, link: 1}]
  expect: {A: {field: [{card: Relinquished, atk: 0}]}, B: {graveyard: [Gemini Elf]}}
- title: It cannot take Blindly Loyal Goblin
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Blindly Loyal Goblin]}}
  script: [{by: A, activate: Relinquished}]
  expect: {illegal: 1}
- title: A target that goes back to your side is not taken
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [{card: Gemini Elf, owner: A}, Remove Brainwashing]}}
  script: [{by: A, activate: Relinquished}, {by: B, activate: Remove Brainwashing, link: 2}]
  expect: {A: {field: [{card: Relinquished, atk: 0}, {card: Gemini Elf, position: attack}]}}
- title: Token Thanksgiving destroys a token that it holds
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Relinquished], hand: [Token Thanksgiving]}
    B: {field: [{card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}]}
  script: [{by: A, activate: Relinquished, target: Sheep Token}, {by: A, activate: Token Thanksgiving}]
  expect: {A: {field: [Relinquished]}}
- title: Nobleman of Extermination can hit a face-down monster that it holds
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Relinquished], hand: [Nobleman of Extermination]}
    B: {field: [{card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Relinquished}, {by: A, activate: Nobleman of Extermination}]
  expect: {B: {banished: [Gemini Elf]}}

Relinquished Anima:
- title: It equips the monster that it points to, and gains that ATK
  rules: ygo-modern
  players:
    A: {field: [Kuriboh], extra: [Relinquished Anima]}
    B: {field: [{card: Gemini Elf, slot: 4}, {card: Summoned Skull, slot: 2}]}
  script: [{by: A, special_summon: Relinquished Anima}, {by: A, activate: Relinquished Anima}]
  expect:
    A: {field: [{card: Relinquished Anima, atk: 1900}, {card: Gemini Elf, equipped_to: Relinquished Anima}]}
    B: {field: [Summoned Skull]}
- title: A token is no material
  rules: ygo-modern
  players: {A: {field: [{card: Sheep Token, position: defense}], extra: [Relinquished Anima]}}
  script: [{by: A, special_summon: Relinquished Anima}]
  expect: {illegal: 1}
- title: The monster must be face-up
  rules: ygo-modern
  players:
    A: {field: [{card: Relinquished Anima, slot: extra_left}]}
    B: {field: [{card: Gemini Elf, position: set, slot: 4}]}
  script: [{by: A, activate: Relinquished Anima}]
  expect: {illegal: 1}
- title: And still be so on resolution
  rules: ygo-modern
  players:
    A: {field: [{card: Relinquished Anima, slot: extra_left}]}
    B: {field: [{card: Gemini Elf, slot: 4}, Book of Moon]}
  script: [{by: A, activate: Relinquished Anima}, {by: B, activate: Book of Moon, target: Gemini Elf}]
  expect: {B: {field: [{card: Gemini Elf, position: set}]}}
- title: It holds only one
  rules: ygo-modern
  players:
    A: {field: [{card: Relinquished Anima, slot: extra_left}], deck: [Feral Imp]}
    B: {field: [{card: Gemini Elf, slot: 4}], deck: [Feral Imp]}
  script:
  - {by: A, activate: Relinquished Anima}
  - {by: B, summon: Feral Imp, turn: 4, slot: 4}
  - {by: A, activate: Relinquished Anima, turn: 5}
  expect: {illegal: 3}
- title: It tries once a turn
  rules: ygo-modern
  players:
    A: {field: [{card: Relinquished Anima, slot: extra_left}]}
    B: {field: [{card: Gemini Elf, slot: 4}], hand: [Effect Veiler]}
  script:
  - {by: A, activate: Relinquished Anima}
  - {by: B, activate: Effect Veiler}
  - {by: A, activate: Relinquished Anima}
  expect: {illegal: 3}

Rescue Cat:
- title: The old Rescue Cat's Beasts keep their effects
  rules: ygo-2005
  players: {A: {field: [Rescue Cat], deck: [Milus Radiant, Milus Radiant]}}
  script: [{by: A, activate: Rescue Cat, choose: [Milus Radiant, Milus Radiant]}]
  expect: {A: {field: [{atk: 1300}, {atk: 1300}]}}
- title: The modern Rescue Cat's Beasts have no effects, and go in the End Phase
  rules: ygo-modern
  players: {A: {field: [Rescue Cat], deck: [Milus Radiant, Milus Radiant]}}
  script: [{by: A, activate: Rescue Cat, choose: [Milus Radiant, Milus Radiant]}, {by: A, attack: Milus Radiant}]
  until: next_turn
  expect: {A: {field: []}, B: {life: 7700}}
- title: A Beast of Rescue Cat's that was turned face-down stays
  rules: ygo-2005
  start: {player: B}
  players:
    A: {field: [Book of Moon]}
    B: {field: [Rescue Cat], deck: [Milus Radiant, Test Tiger]}
  script: [{by: B, activate: Rescue Cat}, {by: A, activate: Book of Moon, choose: [Test Tiger]}]
  until: next_turn
  expect: {B: {field: [Test Tiger]}}
- title: Today only one is used a turn
  rules: ygo-modern
  players: {A: {field: [Rescue Cat, Rescue Cat], deck: [Milus Radiant, Milus Radiant, Milus Radiant, Milus Radiant]}}
  script: [{by: A, activate: Rescue Cat, choose: [Milus Radiant, Milus Radiant]}, {by: A, activate: Rescue Cat}]
  expect: {illegal: 2}
- title: With one Beast in the Deck it Summons none
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Rescue Cat], deck: [Silver Fang, Feral Imp]}}
  script: [{by: A, activate: Rescue Cat}]
  expect: {A: {field: [], graveyard: [Rescue Cat]}}
- title: Whoever controls it calls from their own Deck
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [{card: Rescue Cat, owner: B}], deck: [Silver Fang, Silver Fang]}}
  script: [{by: A, activate: Rescue Cat}]
  expect: {A: {field: [Silver Fang, Silver Fang]}, B: {graveyard: [Rescue Cat]}}

Reshef the Dark Being:
- title: What it borrows goes back even face-down
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Reshef the Dark Being, Book of Moon], hand: [Pot of Greed]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Reshef the Dark Being}, {by: A, activate: Book of Moon, target: Gemini Elf, link: 1}]
  until: next_turn
  expect: {A: {graveyard: [Pot of Greed, Book of Moon]}, B: {field: [{card: Gemini Elf, position: set}]}}
- title: It borrows a monster for a Spell
  rules: ygo-2005
  players:
    A: {field: [Reshef the Dark Being], hand: [Pot of Greed, Feral Imp]}
    B: {field: [{card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Reshef the Dark Being}]
  expect: {A: {field: [Reshef the Dark Being, Gemini Elf], hand: [Feral Imp]}}
- title: It borrows once a turn
  rules: ygo-2005
  players:
    A: {field: [Reshef the Dark Being], hand: [Pot of Greed, Pot of Greed]}
    B: {field: [Gemini Elf, Feral Imp]}
  script: [{by: A, activate: Reshef the Dark Being, target: Gemini Elf}, {by: A, activate: Reshef the Dark Being}]
  expect: {illegal: 2}

Revival Jam:
- title: It is paid for at once and returns in your next Standby Phase
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Revival Jam, position: defense}], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Gemini Elf, target: Revival Jam}
  - {by: B, activate: Revival Jam}
  - {by: B, set: Feral Imp, turn: 4}
  expect: {B: {life: 7000, field: [{card: Revival Jam, position: defense}, Feral Imp]}}
- title: Revived and destroyed again, it must be paid for again
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Summoned Skull]}
    B: {field: [{card: Revival Jam, position: defense}, Call of the Haunted], deck: [Feral Imp]}
  script:
  - {by: A, attack: Gemini Elf, target: Revival Jam}
  - {by: B, activate: Revival Jam}
  - {by: B, activate: Call of the Haunted}
  - {by: A, attack: Summoned Skull, target: Revival Jam}
  - {by: B, set: Feral Imp, turn: 4}
  expect: {B: {field: [Feral Imp], graveyard: [Revival Jam, Call of the Haunted]}}
- title: Necrovalley does not hold it down
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Necrovalley, position: face_up}]}
    B: {field: [{card: Revival Jam, position: defense}], deck: [Feral Imp]}
  script:
  - {by: A, attack: Gemini Elf, target: Revival Jam}
  - {by: B, activate: Revival Jam}
  - {by: B, set: Feral Imp, turn: 4}
  expect: {B: {field: [Revival Jam, Feral Imp]}}

Roc from the Valley of Haze:
- title: As a cost it does not miss the timing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Roc from the Valley of Haze]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Raigeki Break, target: Gemini Elf}]
  expect: {A: {deck: [Roc from the Valley of Haze]}}

Rocket Jumper:
- title: It jumps over defenders
  rules: ygo-2005
  players:
    A: {field: [Rocket Jumper]}
    B: {field: [{card: Gemini Elf, position: defense}, {card: Feral Imp, position: set}]}
  script: [{by: A, attack: Rocket Jumper}]
  expect: {B: {life: 7000}}
- title: A Set Trap keeps it from jumping
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Rocket Jumper]}, B: {field: [{card: Gemini Elf, position: defense}, Sakuretsu Armor]}}
  script: [{by: A, attack: Rocket Jumper}]
  expect: {illegal: 1}
- title: It cannot jump an Attack Position monster
  rules: ygo-2005
  players: {A: {field: [Rocket Jumper]}, B: {field: [{card: Gemini Elf, position: defense}, Feral Imp]}}
  script: [{by: A, attack: Rocket Jumper}]
  expect: {illegal: 1}

Roulette Barrel:
- title: The result that it picks must destroy, even itself
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  chance: [6, 4]
  players: {A: {field: [Roulette Barrel]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Roulette Barrel, choose: [4]}]
  expect: {A: {graveyard: [Roulette Barrel]}, B: {field: [Summoned Skull]}}
- title: It may pick a result that fits nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  chance: [2, 4]
  players: {A: {field: [Roulette Barrel]}}
  script: [{by: A, activate: Roulette Barrel, choose: [2]}]
  expect: {A: {field: [Roulette Barrel]}}
- title: It rolls once a turn
  rules: ygo-2005
  chance: [1, 1]
  players: {A: {field: [Roulette Barrel]}}
  script: [{by: A, activate: Roulette Barrel}, {by: A, activate: Roulette Barrel}]
  expect: {illegal: 2}
- title: Dice Re-Roll repeats both rolls
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  chance: [1, 2, 3, 6]
  players: {A: {field: [Roulette Barrel, Dice Re-Roll]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Dice Re-Roll}, {by: A, activate: Roulette Barrel, choose: [yes, 6]}]
  expect: {B: {graveyard: [Summoned Skull]}}

Royal Keeper:
- title: It turns itself down once a turn, even if it is flipped again
  rules: ygo-2005
  players: {A: {field: [Royal Keeper]}}
  script:
  - {by: A, activate: Royal Keeper}
  - {by: A, flip: Royal Keeper}
  - {by: A, activate: Royal Keeper, at: main_phase_1.open}
  expect: {illegal: 3}

Royal Magical Library:
- title: It trades three counters for a card
  rules: ygo-2005
  players:
    A: {field: [{card: Royal Magical Library, counters: {spell: 2}}], hand: [Pot of Greed],
      deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Royal Magical Library}]
  expect: {A: {hand: [Feral Imp, Feral Imp, Feral Imp], field: [{card: Royal Magical Library, counters: {}}]}}
- title: It holds three counters at most
  rules: ygo-2005
  players:
    A: {field: [{card: Royal Magical Library, counters: {spell: 3}}], hand: [Pot of Greed],
      deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Pot of Greed}]
  expect: {A: {field: [{card: Royal Magical Library, counters: {spell: 3}}]}}

Ryko, Lightsworn Hunter:
- title: The old Ryko targets, so Tytannial can answer it
  rules: ygo-2010
  players:
    A: {field: [{card: "Ryko, Lightsworn Hunter", position: set}], deck: [Waboku, Waboku, Waboku]}
    B: {field: ["Tytannial, Princess of Camellias"]}
  script:
    - {by: A, flip: "Ryko, Lightsworn Hunter", choose: ["yes", "Tytannial, Princess of Camellias"]}
    - {by: B, activate: "Tytannial, Princess of Camellias"}
  expect: {A: {graveyard: ["Ryko, Lightsworn Hunter"]}}
- title: The modern Ryko destroys and mills at once, so Dupe Frog keeps its timing
  rules: ygo-modern
  players:
    A: {field: [{card: "Ryko, Lightsworn Hunter", position: set}], deck: [Waboku, Waboku, Waboku]}
    B: {field: [Dupe Frog], deck: [Swap Frog]}
  script: [{by: A, flip: "Ryko, Lightsworn Hunter", choose: ["yes", Dupe Frog]}, {by: B, activate: Dupe Frog}]
  expect: {A: {deck: []}, B: {hand: [Swap Frog]}}

Ryu-Kishin Clown:
- title: Its Summon turns a monster
  rules: ygo-2005
  players: {A: {hand: [Ryu-Kishin Clown]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Ryu-Kishin Clown, choose: [Gemini Elf]}]
  expect: {B: {field: [{card: Gemini Elf, position: defense}]}}
- title: Final Attack Orders undoes the turn at once
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Ryu-Kishin Clown]}, B: {field: [Gemini Elf, {card: Final Attack Orders, position: face_up}]}}
  script: [{by: A, summon: Ryu-Kishin Clown, choose: [Gemini Elf]}]
  expect:
    B: {field: [{card: Gemini Elf, position: attack}, Final Attack Orders]}
    activations: [{card: Ryu-Kishin Clown}]

Ryu Kokki:
- title: Destroyed before damage calculation, it destroys nothing
  rules: [ygo-2005, ygo-2010]
  chance: [heads]
  players: {A: {field: ['Sasuke Samurai #4']}, B: {field: [Ryu Kokki]}}
  script: [{by: A, attack: 'Sasuke Samurai #4', target: Ryu Kokki, choose: [heads]}]
  expect: {A: {field: ['Sasuke Samurai #4']}}
- title: It takes Dark Magician of Chaos along though it is banished
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Dark Magician of Chaos]}, B: {field: [Ryu Kokki]}}
  script: [{by: A, attack: Dark Magician of Chaos, target: Ryu Kokki}]
  expect: {A: {banished: [Dark Magician of Chaos]}, B: {banished: [Ryu Kokki]}}

Ryu Senshi:
- title: Gone from the field, it negates nothing
  rules: ygo-2005
  players: {A: {field: [Ryu Senshi, Gemini Elf]}, B: {field: [Waboku, Compulsory Evacuation Device]}}
  script:
  - {by: B, activate: Waboku}
  - {by: A, activate: Ryu Senshi}
  - {by: B, activate: Compulsory Evacuation Device, target: Ryu Senshi}
  - {by: A, attack: Gemini Elf}
  expect: {B: {life: 8000}}
- title: Smashing Ground does not target, and destroys it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Ryu Senshi]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {graveyard: [Ryu Senshi]}}
- title: No substitute will do for it
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Warrior Dai Grepher, Versago the Destroyer], extra: [Ryu Senshi]}}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: Monster Reborn can revive it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn], graveyard: [Ryu Senshi]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Ryu Senshi]}}
