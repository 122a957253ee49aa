Armed Dragon LV10:
- title: It takes the place of LV7, and sends a card to destroy the face-up foes
  rules: ygo-2010
  players:
    A: {field: [Armed Dragon LV7], hand: [Armed Dragon LV10, Pot of Greed]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: set}]}
  script: [{by: A, special_summon: Armed Dragon LV10}, {by: A, activate: Armed Dragon LV10}]
  expect: {B: {field: [Feral Imp]}, A: {graveyard: [Armed Dragon LV7, Pot of Greed]}}
- title: It cannot be revived
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Armed Dragon LV10]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Armed Dragon LV10], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Armed Dragon LV10}]
  expect: {illegal: 1}

Armed Dragon LV3:
- title: It grows in the Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Armed Dragon LV3], deck: [Armed Dragon LV5]}}
  script: [{by: A, activate: Armed Dragon LV3}]
  expect: {A: {field: [Armed Dragon LV5], graveyard: [Armed Dragon LV3]}}

Armed Dragon LV5:
- title: It destroys a monster no stronger than the one sent
  rules: ygo-2005
  players: {A: {field: [Armed Dragon LV5], hand: [Battle Ox]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Armed Dragon LV5}]
  expect: {A: {graveyard: [Battle Ox]}, B: {graveyard: [Feral Imp]}}
- title: It goes by present ATK
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Armed Dragon LV5], hand: [Battle Ox, Rush Recklessly]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Rush Recklessly, target: Feral Imp}, {by: A, activate: Armed Dragon LV5}]
  expect: {illegal: 2}
- title: It grows after winning a battle
  rules: ygo-2005
  players: {A: {field: [Armed Dragon LV5], deck: [Armed Dragon LV7]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Armed Dragon LV5, target: Feral Imp}, {by: A, activate: Armed Dragon LV5, at: end_phase}]
  expect: {A: {field: [Armed Dragon LV7], graveyard: [Armed Dragon LV5]}}
- title: Being turned face-down makes it forget its win
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Armed Dragon LV5], hand: [Book of Moon], deck: [Armed Dragon LV7]}
    B: {field: [Feral Imp, Ceasefire]}
  script:
  - {by: A, attack: Armed Dragon LV5, target: Feral Imp}
  - {by: A, activate: Book of Moon, target: Armed Dragon LV5, at: main_phase_2}
  - {by: B, activate: Ceasefire, at: end_phase}
  - {by: A, activate: Armed Dragon LV5, at: end_phase}
  expect: {illegal: 4}

Armed Dragon LV7:
- title: It may fire twice in a turn
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Armed Dragon LV7], hand: [Feral Imp, Gemini Elf]}
    B: {field: [Silver Fang, Feral Imp, Battle Ox, Summoned Skull]}
  script: [{by: A, activate: Armed Dragon LV7, choose: [Feral Imp]}, {by: A, activate: Armed Dragon LV7}]
  expect: {A: {hand: []}, B: {field: [Summoned Skull]}}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Armed Dragon LV7]}}
  script: [{by: A, summon: Armed Dragon LV7}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Armed Dragon LV7]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}

Armed Ninja:
- title: It must destroy even its own player's Spell
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Armed Ninja, position: set}, Pot of Greed]}}
  script: [{by: A, flip: Armed Ninja}]
  expect: {A: {graveyard: [Pot of Greed]}}
- title: A Set Trap is only shown
  rules: ygo-2005
  players: {A: {field: [{card: Armed Ninja, position: set}]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, flip: Armed Ninja}]
  expect: {B: {field: [{card: Sakuretsu Armor, position: set}]}}

Armed Samurai - Ben Kei:
- title: Its attacks need not be in a row
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Armed Samurai - Ben Kei, {card: Axe of Despair, equipped_to: Armed Samurai - Ben Kei}, Feral Imp]}
  script:
  - {by: A, attack: Armed Samurai - Ben Kei}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Armed Samurai - Ben Kei}
  - {by: A, attack: Armed Samurai - Ben Kei}
  expect: {illegal: 4, B: {life: 3700}}
- title: Tryce does not add to its own extra attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field:
      - Armed Samurai - Ben Kei
      - {card: Twin Swords of Flashing Light - Tryce, equipped_to: Armed Samurai - Ben Kei}
  script:
  - {by: A, attack: Armed Samurai - Ben Kei}
  - {by: A, attack: Armed Samurai - Ben Kei}
  - {by: A, attack: Armed Samurai - Ben Kei}
  expect: {illegal: 3}

Armed Sea Hunter:
- title: Its victim's effect activates in the Graveyard, and is negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Armed Sea Hunter, 7 Colored Fish]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Armed Sea Hunter, target: Sangan}]
  expect: {activations: [{card: Armed Sea Hunter}, {card: Sangan}], B: {hand: []}}
- title: It needs another WATER monster
  rules: ygo-2010
  players: {A: {field: [Armed Sea Hunter]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Armed Sea Hunter, target: Sangan}]
  expect: {B: {hand: [Feral Imp]}}
- title: It negates even a monster that beats it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Armed Sea Hunter, 7 Colored Fish, Jar of Greed], deck: [Feral Imp]}, B: {field: [Jinzo]}}
  script: [{by: A, attack: Armed Sea Hunter, target: Jinzo}, {by: A, activate: Jar of Greed}]
  expect: {A: {hand: [Feral Imp]}}
- title: A small WATER monster may be destroyed in its place
  rules: ygo-2010
  players: {A: {field: [Armed Sea Hunter, Water Spirit]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Armed Sea Hunter, target: Gemini Elf}, {by: A, choose: ['yes']}]
  expect: {A: {field: [Armed Sea Hunter]}}

Armityle the Chaos Phantom:
- title: It is made by banishing the three, and has 10000 ATK in its own turn
  rules: ygo-2010
  players:
    A: {field: [{card: 'Uria, Lord of Searing Flames', monster: {atk: 0, def: 0}}, {card: 'Hamon, Lord of Striking Thunder', monster: {atk: 0, def: 0}}, {card: 'Raviel, Lord of Phantasms', monster: {atk: 0, def: 0}}], extra: [Armityle the Chaos Phantom]}
  script: [{by: A, special_summon: Armityle the Chaos Phantom}]
  expect: {A: {field: [{card: Armityle the Chaos Phantom, atk: 10000}], graveyard: []}}
- title: In the other turn it has none, but survives
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Armityle the Chaos Phantom]}}
  script: [{by: A, attack: Gemini Elf, target: Armityle the Chaos Phantom}]
  expect: {B: {life: 6100, field: [Armityle the Chaos Phantom]}}
- title: Polymerization cannot make it
  rules: ygo-2010
  players:
    A: {field: [{card: 'Uria, Lord of Searing Flames', monster: {atk: 0, def: 0}}, {card: 'Hamon, Lord of Striking Thunder', monster: {atk: 0, def: 0}}, {card: 'Raviel, Lord of Phantasms', monster: {atk: 0, def: 0}}], extra: [Armityle the Chaos Phantom], hand: [Polymerization]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: It names its materials, as Elemental HERO Prisma shows
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Prisma], extra: [Armityle the Chaos Phantom], deck: [{card: 'Uria, Lord of Searing Flames', monster: {atk: 0, def: 0}}]}
  script: [{by: A, activate: Elemental HERO Prisma}]
  expect: {A: {graveyard: ['Uria, Lord of Searing Flames']}}

Armor Breaker:
- title: Its Warrior's battle damage destroys a card
  rules: ygo-2010
  players: {A: {field: [Armor Breaker, Celtic Guardian]}, B: {field: [Jar of Greed]}}
  script:
  - {by: A, activate: Armor Breaker}
  - {by: A, attack: Celtic Guardian}
  - {by: A, activate: Armor Breaker, choose: [Jar of Greed]}
  expect: {B: {graveyard: [Jar of Greed]}}
- title: It cannot come off in the turn that it went on
  rules: ygo-2010
  players: {A: {field: [Armor Breaker, Celtic Guardian]}}
  script: [{by: A, activate: Armor Breaker}, {by: A, activate: Armor Breaker}]
  expect: {illegal: 2}
- title: It cannot go back on in the turn that it came off
  rules: ygo-2010
  players: {A: {field: [Celtic Guardian, {card: Armor Breaker, equipped_to: Celtic Guardian, position: face_up}]}}
  script: [{by: A, activate: Armor Breaker}, {by: A, activate: Armor Breaker}]
  expect: {illegal: 2, A: {field: [Celtic Guardian, {card: Armor Breaker, position: attack}]}}
- title: It is lost in place of its Warrior
  rules: ygo-2010
  players:
    A: {field: [Celtic Guardian, {card: Armor Breaker, equipped_to: Celtic Guardian, position: face_up}]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Celtic Guardian, target: Gemini Elf}]
  expect: {A: {field: [Celtic Guardian]}}
- title: A negated try is its one for the turn
  rules: ygo-2010
  players: {A: {field: [Armor Breaker, Celtic Guardian]}, B: {field: [Light and Darkness Dragon]}}
  script: [{by: A, activate: Armor Breaker}, {by: A, activate: Armor Breaker}]
  expect: {illegal: 2}

Armor Exe:
- title: It cannot attack as it arrives
  rules: ygo-2005
  players: {A: {hand: [Armor Exe]}}
  script: [{by: A, summon: Armor Exe}, {by: A, attack: Armor Exe}]
  expect: {illegal: 2}
- title: A later Skill Drain frees it to attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Armor Exe], field: [Skill Drain]}}
  script: [{by: A, summon: Armor Exe}, {by: A, activate: Skill Drain}, {by: A, attack: Armor Exe}]
  expect: {B: {life: 5600}}
- title: It eats a Spell Counter in the opponent's Standby Phase too
  rules: ygo-2005
  start: {player: B, at: standby_phase}
  players: {A: {field: [Armor Exe, {card: Breaker the Magical Warrior, counters: {spell: 1}}]}}
  script: [{by: A, choose: [yes]}]
  until: main_phase_1
  expect: {A: {field: [Armor Exe, {card: Breaker the Magical Warrior, atk: 1600}]}}
- title: Without a counter it is destroyed
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Armor Exe]}}
  until: main_phase_1
  expect: {A: {graveyard: [Armor Exe]}}
- title: Skill Drain does not lift its upkeep
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Armor Exe, {card: Skill Drain, position: face_up}]}}
  until: main_phase_1
  expect: {A: {graveyard: [Armor Exe]}}
- title: Skill Drain lets it attack at once, even if it comes after the Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Armor Exe], field: [Skill Drain]}}
  script: [{by: A, summon: Armor Exe}, {by: A, activate: Skill Drain}, {by: A, attack: Armor Exe}]
  expect: {B: {life: 5600}}

Armored Axon Kicker:
- title: Beside a Psychic it needs no Tribute; its victory hurts, and revives without targeting
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Krebons, {card: Necrovalley, position: face_up}], hand: [Armored Axon Kicker], graveyard: [Mystical Elf, Feral Imp]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, summon: Armored Axon Kicker, choose: [done]}
  - {by: A, attack: Armored Axon Kicker, target: Gemini Elf}
  - {by: A, activate: Armored Axon Kicker, choose: ['yes']}
  expect: {A: {life: 7050, field: [Krebons, Necrovalley, Armored Axon Kicker, Mystical Elf]}}
- title: A victim with no ATK revives nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Armored Axon Kicker], graveyard: [Labyrinth Wall]}
    B: {field: [{card: Nothing, monster: {atk: 0, def: 0}}]}
  script:
  - {by: A, attack: Armored Axon Kicker, target: Nothing}
  - {by: A, activate: Armored Axon Kicker, choose: ['yes']}
  expect: {A: {field: [Armored Axon Kicker]}}
- title: Without a Psychic it needs a Tribute
  rules: ygo-2010
  players: {A: {hand: [Armored Axon Kicker]}}
  script: [{by: A, summon: Armored Axon Kicker}]
  expect: {illegal: 1}

Armored Cybern:
- title: It rides Cyber Dragon, which gives 1000 ATK to destroy a monster, once a turn
  rules: ygo-2010
  players: {A: {field: [Armored Cybern, Cyber Dragon]}, B: {field: [Gemini Elf, Feral Imp]}}
  script:
  - {by: A, activate: Armored Cybern}
  - {by: A, activate: Armored Cybern, choose: [Gemini Elf]}
  - {by: A, activate: Armored Cybern}
  expect: {illegal: 3, A: {field: [Armored Cybern, {card: Cyber Dragon, atk: 1100}]}, B: {field: [Feral Imp]}}
- title: The ATK is back once it has left
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Cyber Dragon, {card: Armored Cybern, equipped_to: Cyber Dragon, position: face_up}], hand: [Mystical Space Typhoon]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Armored Cybern, choose: [Gemini Elf], effect: 2}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: [{card: Cyber Dragon, atk: 2100}]}}
- title: Today it is not
  rules: ygo-modern
  players:
    A: {field: [Cyber Dragon, {card: Armored Cybern, equipped_to: Cyber Dragon, position: face_up}], hand: [Mystical Space Typhoon]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Armored Cybern, choose: [Gemini Elf], effect: 2}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: [{card: Cyber Dragon, atk: 1100}]}}
- title: Today too it destroys once a turn
  rules: ygo-modern
  players:
    A: {field: [Cyber Dragon, {card: Armored Cybern, equipped_to: Cyber Dragon, position: face_up}]}
    B: {field: [Gemini Elf, Feral Imp]}
  script:
  - {by: A, activate: Armored Cybern, choose: [Gemini Elf], effect: 2}
  - {by: A, activate: Armored Cybern, effect: 2}
  expect: {illegal: 2}
- title: It is lost in place of its monster to an effect
  rules: ygo-2010
  players:
    A: {field: [Cyber Dragon, {card: Armored Cybern, equipped_to: Cyber Dragon, position: face_up}], hand: [Dark Hole]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Cyber Dragon]}}
- title: It cannot go back on in the turn that it came off
  rules: ygo-2010
  players: {A: {field: [Cyber Dragon, {card: Armored Cybern, equipped_to: Cyber Dragon, position: face_up}]}}
  script: [{by: A, activate: Armored Cybern, effect: 1}, {by: A, activate: Armored Cybern}]
  expect: {illegal: 2}
- title: It rides no other monster
  rules: ygo-2010
  players: {A: {field: [Armored Cybern, Mechanicalchaser]}}
  script: [{by: A, activate: Armored Cybern}]
  expect: {illegal: 1}
- title: A negated try is its one for the turn
  rules: ygo-2010
  players: {A: {field: [Armored Cybern, Cyber Dragon]}, B: {field: [Light and Darkness Dragon]}}
  script: [{by: A, activate: Armored Cybern}, {by: A, activate: Armored Cybern}]
  expect: {illegal: 2}
- title: Its monster needs 1000 ATK to give
  rules: ygo-2010
  players:
    A: {field: [Cyber Dragon, {card: Armored Cybern, equipped_to: Cyber Dragon, position: face_up}], hand: [Shrink, Shrink]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Shrink, choose: [Cyber Dragon]}
  - {by: A, activate: Shrink, choose: [Cyber Dragon], link: 1}
  - {by: A, activate: Armored Cybern, effect: 2}
  expect: {illegal: 3}
- title: Today too it is lost in place of its monster
  rules: ygo-modern
  players:
    A: {field: [Cyber Dragon, {card: Armored Cybern, equipped_to: Cyber Dragon, position: face_up}], hand: [Dark Hole]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Cyber Dragon]}}

Armoroid:
- title: A face-down roid as a Tribute banishes all Spells and Traps
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Cycroid, position: set}, Feral Imp, Jar of Greed], hand: [Armoroid]}
    B: {field: [Sakuretsu Armor]}
  script: [{by: A, summon: Armoroid}]
  expect: {A: {banished: [Jar of Greed]}, B: {banished: [Sakuretsu Armor]}}
- title: Other Tributes do not
  rules: ygo-2010
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Armoroid]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, summon: Armoroid}]
  expect: {B: {field: [Sakuretsu Armor]}}

Armory Arm:
- title: An absorbed Armory Arm gives no bonus
  rules: ygo-2010
  players: {A: {field: [Thousand-Eyes Restrict]}, B: {field: [Armory Arm]}}
  script: [{by: A, activate: Thousand-Eyes Restrict}]
  expect: {A: {field: [{card: Thousand-Eyes Restrict, atk: 1800}, Armory Arm]}}
- title: Armory Arm adds 1000 ATK, and burns for the ATK of the victim
  rules: ygo-2010
  players:
    A: {field: [Krebons, Treeborn Frog, Skull Servant, Gemini Elf], extra: [Armory Arm]}
    B: {field: [Summoned Skull]}
  script:
    - {by: A, special_summon: Armory Arm}
    - {by: A, activate: Armory Arm, choose: [Gemini Elf]}
    - {by: A, attack: Gemini Elf, target: Summoned Skull}
  expect: {B: {life: 5100, field: []}}
- title: Armory Arm, equipped since an earlier turn, comes off but cannot go back on
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, {card: Armory Arm, equipped_to: Gemini Elf}]}}
  script: [{by: A, activate: Armory Arm}, {by: A, activate: Armory Arm}]
  expect: {illegal: 2}
- title: Armory Arm cannot come off in the turn that it went on
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Armory Arm]}}
  script: [{by: A, activate: Armory Arm}, {by: A, activate: Armory Arm}]
  expect: {illegal: 2}
- title: Its host deals the ATK of what it destroys
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Armory Arm, Gemini Elf]}, B: {field: [Jinzo]}}
  script: [{by: A, activate: Armory Arm, target: Gemini Elf}, {by: A, attack: Gemini Elf, target: Jinzo}]
  expect: {B: {life: 5100}}
- title: It cannot come off in the turn that it went on
  rules: ygo-2010
  players: {A: {field: [Armory Arm, Gemini Elf]}}
  script: [{by: A, activate: Armory Arm}, {by: A, activate: Armory Arm}]
  expect: {illegal: 2}
- title: It comes off later, and cannot go on again in that turn
  rules: ygo-2010
  players: {A: {field: [Armory Arm, Gemini Elf], deck: [Waboku]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Armory Arm}, {by: A, activate: Armory Arm, turn: 5}, {by: A, activate: Armory Arm}]
  expect: {illegal: 3, A: {field: [{card: Armory Arm, position: attack}, {card: Gemini Elf, atk: 1900}]}}
- title: Negated, it has had its one try
  rules: ygo-2010
  players: {A: {field: [Armory Arm, Gemini Elf, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Armory Arm}, {by: A, activate: Armory Arm}]
  expect: {illegal: 2}
