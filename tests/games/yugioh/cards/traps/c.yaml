Call of the Grave:
- title: Monster Reborn does nothing
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn], graveyard: [Gemini Elf]}, B: {field: [Call of the Grave]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Call of the Grave}]
  expect: {A: {graveyard: [Gemini Elf, Monster Reborn]}}
Call of the Haunted:
- title: In 2010 it may not, as that activation counts as a Summon
  rules: ygo-2010
  players: {A: {hand: [Scapegoat], field: [Call of the Haunted], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Scapegoat, link: 2}]
  expect: {illegal: 2}

- title: It stays behind when its monster is Tributed
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gemini Elf], hand: [Summoned Skull]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, summon: Summoned Skull}]
  expect: {A: {field: [Call of the Haunted, Summoned Skull]}}
- title: Jinzo outlives it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Jinzo], hand: [Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: A, activate: Mystical Space Typhoon, target: Call of the Haunted, link: 1}
  expect: {A: {field: [Jinzo]}}
- title: It follows a destroyed Jinzo
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Jinzo], hand: [Dark Hole]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}
- title: A monster turned face-down is free of it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gemini Elf], hand: [Book of Moon, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: A, activate: Book of Moon, link: 1}
  - {by: A, activate: Mystical Space Typhoon, target: Call of the Haunted, link: 1}
  expect: {A: {field: [{card: Gemini Elf, position: set}]}}
- title: Tyrant Dragon comes back and destroys it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted, Petit Dragon], graveyard: [Tyrant Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Tyrant Dragon], graveyard: [Call of the Haunted, Petit Dragon]}}
- title: Gearfried does not take it for an Equip Card
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gearfried the Iron Knight]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Call of the Haunted, Gearfried the Iron Knight]}}
Castle Walls:
- title: Two of them add up in damage calculation
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Castle Walls, Castle Walls, {card: Feral Imp, position: defense}]}}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Castle Walls, target: Feral Imp, at: damage_step}
  - {by: B, activate: Castle Walls, target: Feral Imp}
  expect: {A: {life: 7500}, B: {field: [{card: Feral Imp, def: 2400}]}}
Ceasefire:
- title: Effect Monsters of both sides count, tokens do not, and no Flip Effect activates
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Ceasefire, Sangan, Sheep Token]}
    B: {field: [{card: Man-Eater Bug, position: set}, {card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Ceasefire}]
  expect:
    B: {life: 7000, field: [{card: Man-Eater Bug, position: defense}, {card: Gemini Elf, position: defense}]}
    activations: [{card: Ceasefire}]
- title: A Jinzo that it flips does not stop the damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Ceasefire]}, B: {field: [{card: Jinzo, position: set}]}}
  script: [{by: A, activate: Ceasefire}]
  expect: {B: {life: 7500}}
- title: Face-up Normal Monsters alone do not allow it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Ceasefire, Gemini Elf]}}
  script: [{by: A, activate: Ceasefire}]
  expect: {illegal: 1}
- title: Barrel Behind the Door cannot answer while every monster is Set
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Ceasefire]}, B: {field: [{card: Man-Eater Bug, position: set}, Barrel Behind the Door]}}
  script: [{by: A, activate: Ceasefire}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 2}
- title: Barrel Behind the Door can once an Effect Monster is face-up
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Ceasefire]}, B: {field: [{card: Man-Eater Bug, position: set}, Sangan, Barrel Behind the Door]}}
  script: [{by: A, activate: Ceasefire}, {by: B, activate: Barrel Behind the Door}]
  expect: {A: {life: 7000}, B: {life: 8000}}
Cemetary Bomb:
- title: It counts on resolution
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Cemetary Bomb, Disappear]}, B: {graveyard: [Gemini Elf, Feral Imp, Pot of Greed]}}
  script: [{by: A, activate: Cemetary Bomb}, {by: A, activate: Disappear, target: Pot of Greed, link: 2}]
  expect: {B: {life: 7800}}
- title: It needs a card to count
  rules: ygo-2005
  players: {A: {field: [Cemetary Bomb], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Cemetary Bomb}]
  expect: {illegal: 1}
Chain Burst:
- title: A later Trap hurts its player, and this one does not
  rules: ygo-2005
  players: {A: {field: [Chain Burst]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Chain Burst}, {by: B, activate: Waboku, link: 1}]
  expect: {A: {life: 8000}, B: {life: 7000}}
- title: A Trap that it is chained to is free
  rules: ygo-2005
  players: {A: {field: [Waboku]}, B: {field: [Chain Burst]}}
  script: [{by: A, activate: Waboku}, {by: B, activate: Chain Burst}]
  expect: {A: {life: 8000}}
Chain Destruction:
- title: Raising the ATK in answer does not save the copies
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Gemini Elf, Gemini Elf, Rush Recklessly], deck: [Gemini Elf, Feral Imp]}
    B: {field: [Chain Destruction], hand: [Gemini Elf]}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Chain Destruction}, {by: A, activate: Rush Recklessly}]
  expect: {A: {field: [Gemini Elf], graveyard: [Gemini Elf, Gemini Elf, Rush Recklessly]}, B: {hand: [Gemini Elf]}}
- title: It may be aimed at one's own monster
  rules: [ygo-2005, ygo-modern]
  players:
    A: {field: [Chain Destruction], hand: [Gemini Elf, Gemini Elf], deck: [Gemini Elf, Feral Imp]}
    B: {hand: [Gemini Elf]}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Chain Destruction}]
  expect: {A: {graveyard: [Gemini Elf, Gemini Elf, Chain Destruction]}, B: {hand: [Gemini Elf]}}
- title: It reaches the Fusion Deck
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Fusionist, Fusionist]}, B: {field: [Chain Destruction]}}
  script: [{by: A, activate: Magical Scientist}, {by: B, activate: Chain Destruction}]
  expect: {A: {extra: [], graveyard: [Fusionist]}}
Chain Disappearance:
- title: On one's own Summon, it is the opponent's copies that go
  source: https://www.goatformat.com/rulings1.html
  rules: [ygo-2005, ygo-modern]
  players:
    A: {field: [Chain Disappearance], hand: [Mystical Elf, Mystical Elf]}
    B: {hand: [Mystical Elf], deck: [Mystical Elf, Gemini Elf]}
  script: [{by: A, summon: Mystical Elf}, {by: A, activate: Chain Disappearance}]
  expect: {A: {banished: [Mystical Elf], hand: [Mystical Elf]}, B: {banished: [Mystical Elf, Mystical Elf]}}
- title: It takes all four Sheep
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Scapegoat]}, B: {field: [Chain Disappearance]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Chain Disappearance}]
  expect: {A: {field: []}}
- title: The copies stay if the monster is gone first
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Mystical Elf, Mystical Elf], field: [Ring of Destruction]}, B: {field: [Chain Disappearance]}}
  script:
  - {by: A, summon: Mystical Elf}
  - {by: B, activate: Chain Disappearance}
  - {by: A, activate: Ring of Destruction}
  expect: {A: {hand: [Mystical Elf], banished: []}}
- title: It reaches the Fusion Deck
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Fusionist, Fusionist]}, B: {field: [Chain Disappearance]}}
  script: [{by: A, activate: Magical Scientist}, {by: B, activate: Chain Disappearance}]
  expect: {A: {banished: [Fusionist, Fusionist]}}
Coffin Seller:
- title: Several monsters at once deal 300
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Coffin Seller, Battle Ox], hand: [Dark Hole]}, B: {field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Coffin Seller}, {by: A, activate: Dark Hole}]
  expect: {B: {life: 7700}, A: {life: 8000}}
Collected Power:
- title: What fits moves but stays on its side, and the rest is destroyed
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Collected Power, Gemini Elf]}
    B:
      field:
      - Flame Manipulator
      - {card: Axe of Despair, equipped_to: Flame Manipulator, position: face_up}
      - {card: Salamandra, equipped_to: Flame Manipulator, position: face_up}
  script: [{by: A, activate: Collected Power, target: Gemini Elf}]
  expect:
    A: {field: [{card: Gemini Elf, atk: 2900}]}
    B: {field: [{card: Flame Manipulator, atk: 900}, Axe of Despair]}
- title: It needs an Equip Card
  rules: ygo-2005
  players: {A: {field: [Collected Power, Gemini Elf]}}
  script: [{by: A, activate: Collected Power}]
  expect: {illegal: 1}
- title: Snatch Steal lets one monster go and takes the other
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Collected Power], hand: [Snatch Steal]}, B: {field: [Gemini Elf, Battle Ox]}}
  script:
  - {by: A, activate: Snatch Steal, target: Gemini Elf}
  - {by: A, activate: Collected Power, target: Battle Ox, link: 1}
  expect: {A: {field: [Snatch Steal, Battle Ox]}, B: {field: [Gemini Elf]}}
- title: Premature Burial is destroyed with its old monster
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Gemini Elf]}, B: {field: [Collected Power, Feral Imp]}}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: Collected Power, target: Feral Imp, link: 1}]
  expect: {A: {field: []}, B: {field: [Feral Imp]}}
- title: Chained to Premature Burial, it keeps the monster buried
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Gemini Elf]}, B: {field: [Collected Power, Feral Imp]}}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: Collected Power, link: 2}]
  expect: {A: {graveyard: [Gemini Elf, Premature Burial]}}
- title: An absorbed monster can move to another Relinquished
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Collected Power, Relinquished, Thousand-Eyes Restrict]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Thousand-Eyes Restrict}, {by: A, activate: Collected Power, target: Relinquished, link: 1}]
  expect: {A: {field: [{card: Relinquished, atk: 1900}, {card: Thousand-Eyes Restrict, atk: 0}, Gemini Elf]}}
- title: On any other monster it is destroyed
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Collected Power, Relinquished, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Relinquished}, {by: A, activate: Collected Power, target: Feral Imp, link: 1}]
  expect: {B: {graveyard: [Gemini Elf]}}
- title: Scroll of Bewitchment keeps its Attribute
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Collected Power, Gemini Elf, Feral Imp], hand: [Scroll of Bewitchment]}}
  script:
  - {by: A, activate: Scroll of Bewitchment, target: Gemini Elf, choose: [WIND]}
  - {by: A, activate: Collected Power, target: Feral Imp, link: 1}
  expect:
    A: {field: [Scroll of Bewitchment, {card: Gemini Elf, attribute: EARTH}, {card: Feral Imp, attribute: WIND}]}
- title: Dark Necrofear can be moved once it is equipped
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Collected Power, {card: Dark Necrofear, equipped_to: Gemini Elf, position: face_up}, Gemini Elf]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Collected Power, target: Battle Ox}]
  expect: {A: {field: [{card: Dark Necrofear, equipped_to: Battle Ox}, Gemini Elf, Battle Ox]}}
Compulsory Evacuation Device:
- title: Returning a flipped monster lets its effect past Skill Drain
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Man-Eater Bug, position: set}, Compulsory Evacuation Device]}
    B: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}
  script:
  - {by: A, flip: Man-Eater Bug}
  - {by: A, activate: Man-Eater Bug, choose: [Gemini Elf]}
  - {by: A, activate: Compulsory Evacuation Device, target: Man-Eater Bug, link: 2}
  expect: {B: {graveyard: [Gemini Elf]}}
Covering Fire:
- title: The attacked monster borrows another's ATK for the battle
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Covering Fire, Feral Imp, Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Covering Fire}]
  expect: {A: {life: 6900}, B: {field: [{card: Feral Imp, atk: 1300}, Battle Ox]}}
- title: The attacker's player cannot use it
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox, Covering Fire]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: A, activate: Covering Fire, target: Battle Ox}]
  expect: {illegal: 2}
- title: It waits for the Damage Step
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Covering Fire, Feral Imp, Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Covering Fire, at: attack_response}]
  expect: {illegal: 2}
Cross Counter:
- title: It needs an attack on a Defense Position monster
  rules: ygo-2005
  players: {A: {field: [Feral Imp]}, B: {field: [Labyrinth Wall, Cross Counter]}}
  script: [{by: A, attack: Feral Imp, target: Labyrinth Wall}, {by: B, activate: Cross Counter}]
  expect: {illegal: 2}
- title: It needs the DEF to be the higher
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Feral Imp, position: defense}, Cross Counter]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Cross Counter}]
  expect: {illegal: 2}
- title: Stone Statue of the Aztecs does not double the damage again
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Cross Counter, {card: Stone Statue of the Aztecs, position: defense}]}
  script: [{by: A, attack: Gemini Elf, target: Stone Statue of the Aztecs}, {by: B, activate: Cross Counter}]
  expect: {A: {life: 7800, graveyard: [Gemini Elf]}}
- title: Amazoness Swords Woman hands the doubled damage back
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Swords Woman]}, B: {field: [Cross Counter, {card: Mystical Elf, position: defense}]}}
  script: [{by: A, attack: Amazoness Swords Woman, target: Mystical Elf}, {by: B, activate: Cross Counter}]
  expect: {A: {life: 8000, field: []}, B: {life: 7000}}
Curse of Aging:
- title: A monster flipped later is spared
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Curse of Aging, Battle Ox], hand: [7 Colored Fish]}
    B: {field: [Gemini Elf, {card: Giant Soldier of Stone, position: set}]}
  script: [{by: A, activate: Curse of Aging}, {by: A, attack: Battle Ox, target: Giant Soldier of Stone}]
  expect:
    A: {life: 7700, graveyard: [Curse of Aging, 7 Colored Fish]}
    B: {field: [{card: Gemini Elf, atk: 1400, def: 400}, {card: Giant Soldier of Stone, def: 2000}]}
Curse of Anubis:
- title: It spares Normal Monsters, and what is Summoned later
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Sangan, Gemini Elf], hand: [Man-Eater Bug]}, B: {field: [Curse of Anubis]}}
  script: [{by: B, activate: Curse of Anubis}, {by: A, summon: Man-Eater Bug}]
  expect:
    A:
      field:
      - {card: Sangan, position: defense, def: 0}
      - {card: Gemini Elf, position: attack}
      - {card: Man-Eater Bug, position: attack, def: 600}
- title: The monsters cannot stand up again
  rules: ygo-2005
  players: {A: {field: [Sangan]}, B: {field: [Curse of Anubis]}}
  script: [{by: B, activate: Curse of Anubis}, {by: A, change_position: Sangan}]
  expect: {illegal: 2}
- title: It is not for the Damage Step
  rules: ygo-2005
  players: {A: {field: [Sangan]}, B: {field: [Curse of Anubis]}}
  script: [{by: A, attack: Sangan}, {by: B, activate: Curse of Anubis, at: damage_step}]
  expect: {illegal: 2}
Curse of Darkness:
- title: Destroying it with a Spell still costs 1000
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [{card: Curse of Darkness, position: face_up}]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {life: 7000}, activations: [{card: Mystical Space Typhoon}]}
- title: Chained to a Spell it deals nothing, but the next Spell hurts
  source: https://www.goatformat.com/rulings1.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Sparks, Sparks]}, B: {field: [Curse of Darkness]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Curse of Darkness}, {by: A, activate: Sparks}]
  expect: {A: {life: 7000}}
- title: A negated activation deals nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Sparks]}
    B: {field: [{card: Curse of Darkness, position: face_up}, Magic Jammer], hand: [Battle Ox]}
  script: [{by: A, activate: Sparks}, {by: B, activate: Magic Jammer}]
  expect: {A: {life: 8000}}
- title: Two copies hurt their own player twice
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      hand: [Sparks]
      field: [{card: Curse of Darkness, position: face_up}, {card: Curse of Darkness, position: face_up}]
  script: [{by: A, activate: Sparks}]
  expect: {A: {life: 6000}}
- title: Spent on Emergency Provisions, it deals nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Emergency Provisions], field: [{card: Curse of Darkness, position: face_up}]}}
  script: [{by: A, activate: Emergency Provisions}]
  expect: {A: {life: 9000}}
Curse of Royal:
- title: It stops Mystical Space Typhoon
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Curse of Royal, Jar of Greed]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Jar of Greed}, {by: B, activate: Curse of Royal}]
  expect: {B: {field: [Jar of Greed]}}
- title: It stops Magic Jammer
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Sparks], field: [Curse of Royal]}, B: {field: [Magic Jammer], hand: [Battle Ox]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Magic Jammer}, {by: A, activate: Curse of Royal}]
  expect: {B: {life: 7800}}
- title: It cannot answer Heavy Storm, even with one card to lose
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm]}, B: {field: [Curse of Royal]}}
  script: [{by: A, activate: Heavy Storm}, {by: B, activate: Curse of Royal}]
  expect: {illegal: 2}
- title: It cannot answer Raigeki Break on a monster
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Battle Ox]}, B: {field: [Curse of Royal, Gemini Elf]}}
  script: [{by: A, activate: Raigeki Break, target: Gemini Elf}, {by: B, activate: Curse of Royal}]
  expect: {illegal: 2}
Cursed Seal of the Forbidden Spell:
- title: It negates a Spell for a Spell
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Sparks]}, B: {field: [Cursed Seal of the Forbidden Spell], hand: [Pot of Greed]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Cursed Seal of the Forbidden Spell}]
  expect: {B: {life: 8000, graveyard: [Cursed Seal of the Forbidden Spell, Pot of Greed]}}
- title: Used on one's own Spell, it binds the opponent in later turns
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Sparks, Pot of Greed], field: [Cursed Seal of the Forbidden Spell]}
    B: {hand: [Sparks], deck: [Battle Ox]}
  script:
  - {by: A, activate: Sparks}
  - {by: A, activate: Cursed Seal of the Forbidden Spell}
  - {by: B, activate: Sparks, turn: 4}
  expect: {illegal: 3}
- title: A second Black Pendant deals nothing from the Graveyard
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [{card: Black Pendant, id: first}, Mystical Space Typhoon], field: [Gemini Elf, Black Pendant]}
    B: {field: [Cursed Seal of the Forbidden Spell], hand: [Pot of Greed]}
  script:
  - {by: A, activate: first}
  - {by: B, activate: Cursed Seal of the Forbidden Spell}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {B: {life: 8000}}
