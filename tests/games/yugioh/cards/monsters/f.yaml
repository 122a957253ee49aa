Fairy Guardian:
- title: It recovers a Spell that the opponent negated
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A:
      field: [Fairy Guardian]
      hand: [Pot of Greed]
      graveyard: [Mystical Space Typhoon]
      deck: [Feral Imp, Feral Imp]
    B: {field: [Solemn Judgment]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Solemn Judgment}, {by: A, activate: Fairy Guardian}]
  expect: {A: {deck: [Feral Imp, Feral Imp, Pot of Greed], graveyard: [Fairy Guardian, Mystical Space Typhoon]}}
- title: A Spell that was simply used does not qualify
  rules: ygo-2005
  players: {A: {field: [Fairy Guardian], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Fairy Guardian}]
  expect: {illegal: 2}

Fairy King Truesdale:
- title: Flipped by an attack, it has its bonus for the calculation
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Fairy King Truesdale, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Fairy King Truesdale}]
  expect: {A: {life: 7900}}
- title: In Attack Position it gives nothing
  rules: ygo-2005
  players: {A: {field: [Fairy King Truesdale, Darkworld Thorns]}}
  expect: {A: {field: [{card: Fairy King Truesdale, atk: 2200}, {card: Darkworld Thorns, atk: 1200}]}}

Falchionβ:
- title: Its victory may send a small LIGHT Machine from the Deck
  rules: ygo-2010
  players:
    A: {field: [Falchionβ], deck: [Cyber Kirin, Cyber Dragon], graveyard: [Cyber Valley]}
    B: {field: [Hinotama Soul]}
  script: [{by: A, attack: Falchionβ, target: Hinotama Soul}, {by: A, activate: Falchionβ, effect: 1}]
  expect: {A: {graveyard: [Cyber Kirin, Cyber Valley]}}
- title: With none in the Deck it must revive one
  rules: ygo-2010
  players: {A: {field: [Falchionβ], graveyard: [Cyber Valley]}, B: {field: [Hinotama Soul]}}
  script: [{by: A, attack: Falchionβ, target: Hinotama Soul}]
  expect: {A: {field: [Falchionβ, Cyber Valley]}}
- title: With none in the Graveyard it cannot choose to revive
  rules: ygo-2010
  players: {A: {field: [Falchionβ], deck: [Cyber Kirin]}, B: {field: [Hinotama Soul]}}
  script: [{by: A, attack: Falchionβ, target: Hinotama Soul}, {by: A, activate: Falchionβ, effect: 2}]
  expect: {illegal: 2}

Familiar Knight:
- title: Each player may Summon a Level 4 monster
  rules: ygo-2005
  players: {A: {field: [Familiar Knight], hand: [Feral Imp, Silver Fang]}, B: {field: [Gemini Elf], hand: [Battle Ox]}}
  script: [{by: A, attack: Familiar Knight, target: Gemini Elf, choose: [yes]}, {by: B, choose: [yes]}]
  expect: {A: {field: [Feral Imp]}, B: {field: [Gemini Elf, Battle Ox]}}

Familiar-Possessed - Aussa:
- title: Summoned from the Deck by its own effect, it pierces
  rules: ygo-2010
  players:
    A: {field: [Aussa the Earth Charmer, Gemini Elf], deck: [Familiar-Possessed - Aussa]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script:
  - {by: A, special_summon: Familiar-Possessed - Aussa}
  - {by: A, attack: Familiar-Possessed - Aussa, target: Feral Imp}
  expect: {A: {field: [Familiar-Possessed - Aussa]}, B: {life: 7550}}
- title: Summoned otherwise, it does not
  rules: ygo-2010
  players: {A: {hand: [Familiar-Possessed - Aussa]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, summon: Familiar-Possessed - Aussa}, {by: A, attack: Familiar-Possessed - Aussa, target: Feral Imp}]
  expect: {B: {life: 8000}}

Familiar-Possessed - Eria:
- title: Summoned from the Deck by its own effect, it pierces
  rules: ygo-2010
  players:
    A: {field: [Eria the Water Charmer, 7 Colored Fish], deck: [Familiar-Possessed - Eria]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script:
  - {by: A, special_summon: Familiar-Possessed - Eria}
  - {by: A, attack: Familiar-Possessed - Eria, target: Feral Imp}
  expect: {A: {field: [Familiar-Possessed - Eria]}, B: {life: 7550}}

Familiar-Possessed - Hiita:
- title: Summoned from the Deck by its own effect, it pierces
  rules: ygo-2010
  players:
    A: {field: [Hiita the Fire Charmer, Hinotama Soul], deck: [Familiar-Possessed - Hiita]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script:
  - {by: A, special_summon: Familiar-Possessed - Hiita}
  - {by: A, attack: Familiar-Possessed - Hiita, target: Feral Imp}
  expect: {A: {field: [Familiar-Possessed - Hiita]}, B: {life: 7550}}

Familiar-Possessed - Wynn:
- title: Summoned from the Deck by its own effect, it pierces
  rules: ygo-2010
  players:
    A: {field: [Wynn the Wind Charmer, Baby Dragon], deck: [Familiar-Possessed - Wynn]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script:
  - {by: A, special_summon: Familiar-Possessed - Wynn}
  - {by: A, attack: Familiar-Possessed - Wynn, target: Feral Imp}
  expect: {A: {field: [Familiar-Possessed - Wynn]}, B: {life: 7550}}

Fear from the Dark:
- title: The opponent's discard Summons it
  rules: ygo-2005
  players: {A: {field: [Spirit Reaper]}, B: {hand: [Fear from the Dark]}}
  script: [{by: A, attack: Spirit Reaper}]
  expect: {B: {field: [Fear from the Dark]}}
- title: Its own player's effect does not
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Foolish Burial], deck: [Fear from the Dark]}}
  script: [{by: A, activate: Foolish Burial}]
  expect: {A: {field: []}}

Featherizer:
- title: Destroyed by battle, it buries a Gemini and draws
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Featherizer], deck: [Future Samurai, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Featherizer}, {by: B, activate: Featherizer}]
  expect: {B: {graveyard: [Featherizer, Future Samurai], hand: [Feral Imp]}}

Felgrand Dragon:
- title: Sent from the field, it may be revived, and gains 200 for each Level of a target
  rules: ygo-2010
  players: {A: {field: [Felgrand Dragon], hand: [Dark Hole, Monster Reborn], graveyard: [Summoned Skull]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Monster Reborn, target: Felgrand Dragon}]
  expect: {A: {field: [{card: Felgrand Dragon, atk: 4000}]}}
- title: Sent from the Deck, it may not
  rules: ygo-2010
  players: {A: {hand: [Foolish Burial, Monster Reborn], deck: [Felgrand Dragon]}}
  script: [{by: A, activate: Foolish Burial}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 2}
- title: A target that is banished gives nothing
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Felgrand Dragon], hand: [Dark Hole, Monster Reborn], graveyard: [Summoned Skull]}
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Monster Reborn, target: Felgrand Dragon}
  - {by: A, activate: Felgrand Dragon}
  - {by: B, activate: D.D. Crow, target: Summoned Skull}
  expect: {A: {field: [{card: Felgrand Dragon, atk: 2800}]}}

Fenrir:
- title: Its win costs the opponent a draw
  rules: ygo-2005
  players: {A: {hand: [Fenrir], graveyard: [Great White, Great White]}, B: {field: [Feral Imp], deck: [Gemini Elf]}}
  script: [{by: A, special_summon: Fenrir}, {by: A, attack: Fenrir, target: Feral Imp}]
  until: main_phase_1
  expect: {A: {banished: [Great White, Great White]}, B: {hand: []}, turn: 4}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Fenrir]}}
  script: [{by: A, summon: Fenrir}]
  expect: {illegal: 1}
- title: It cannot be revived without its own Summon
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [{card: Fenrir, proper: false}]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: From 2010 its effect comes at the end of the Damage Step
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Fenrir]}, B: {field: [Feral Imp], deck: [Gemini Elf]}}
  script: [{by: A, attack: Fenrir, target: Feral Imp}, {by: B, pass: true, turn: 4, at: main_phase_1}]
  expect: {B: {hand: []}, activations: [{card: Fenrir, at: damage_step.end}]}

Fiber Jar:
- title: It goes into the Deck though it lost the battle, and banished cards stay out
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A:
      field: [Gemini Elf, Flame Swordsman]
      hand: [Gemini Elf]
      graveyard: [Gemini Elf]
      deck: [Gemini Elf, Gemini Elf]
      banished: [Feral Imp]
    B: {field: [{card: Fiber Jar, position: set}], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Fiber Jar}]
  expect:
    A:
      hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
      extra: [Flame Swordsman]
      banished: [Feral Imp]
    B: {hand: [Fiber Jar, Feral Imp, Feral Imp, Feral Imp, Feral Imp], graveyard: []}
- title: Necrovalley negates it
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Fiber Jar, position: set}]
      graveyard: [Feral Imp]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {field: [{card: Necrovalley, position: face_up}], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, flip: Fiber Jar}]
  expect: {A: {field: [Fiber Jar], hand: []}}
- title: Lesser Fiend goes with the rest, and does not banish it
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Lesser Fiend], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [{card: Fiber Jar, position: set}], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, attack: Lesser Fiend, target: Fiber Jar}]
  expect: {B: {hand: [Fiber Jar, Feral Imp, Feral Imp, Feral Imp, Feral Imp], banished: []}}

Field-Commander Rahz:
- title: Its Summon puts another small Warrior on the Deck
  rules: ygo-2010
  players:
    A:
      hand: [Field-Commander Rahz, Upstart Goblin]
      deck: [Feral Imp, Field-Commander Rahz, Celtic Guardian, Gemini Elf]
  script: [{by: A, summon: Field-Commander Rahz}, {by: A, activate: Upstart Goblin}]
  expect: {A: {hand: [Celtic Guardian]}}

Fiend Skull Dragon:
- title: Fiend Skull Dragon negates a Flip Effect
  rules: ygo-2005
  players: {A: {field: [Fiend Skull Dragon]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Fiend Skull Dragon, target: Man-Eater Bug}]
  expect: {A: {field: [Fiend Skull Dragon]}}
- title: Fiend Skull Dragon negates a Flip monster's effect in the Graveyard
  rules: ygo-2005
  players: {A: {field: [Fiend Skull Dragon, Raigeki Break], hand: [Night Assailant], graveyard: [Hane-Hane]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Raigeki Break, choose: [Waboku]}]
  expect: {A: {hand: []}}
- title: No substitute will do for it
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Beastking of the Swamps, Cave Dragon], extra: [Fiend Skull Dragon]}}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: Destroyed in response, it no longer negates a Flip Effect
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [{card: Magician of Faith, position: set}], hand: [Offerings to the Doomed], graveyard: [Pot of Greed]}
    B: {field: [Fiend Skull Dragon]}
  script:
  - {by: A, flip: Magician of Faith}
  - {by: A, activate: Offerings to the Doomed, target: Fiend Skull Dragon, link: 2}
  expect: {A: {hand: [Pot of Greed]}}
- title: It destroys the Call of the Haunted that revived it, and stays
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Fiend Skull Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Fiend Skull Dragon], graveyard: [Call of the Haunted]}}
- title: Summoner of Illusions does not destroy it in the End Phase
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [{card: Summoner of Illusions, position: set}, Feral Imp], extra: [Fiend Skull Dragon]}}
  script: [{by: A, flip: Summoner of Illusions, choose: [Feral Imp]}]
  until: next_turn
  expect: {A: {field: [Summoner of Illusions, Fiend Skull Dragon]}}
- title: Bottomless Trap Hole does not target, and takes it
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {hand: [Polymerization, Cave Dragon, Lesser Fiend], extra: [Fiend Skull Dragon]}
    B: {field: [Bottomless Trap Hole]}
  script: [{by: A, activate: Polymerization}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {banished: [Fiend Skull Dragon]}}

Fiendish Engine Ω:
- title: It makes a Token in its player's End Phase
  rules: ygo-2010
  players: {A: {field: [Fiendish Engine Ω]}}
  until: next_turn
  expect: {A: {field: [Fiendish Engine Ω, {card: Engine Token, position: attack}]}}
- title: It does so once a turn
  rules: ygo-2010
  players: {A: {field: [Fiendish Engine Ω]}}
  script: [{by: A, activate: Fiendish Engine Ω}, {by: A, activate: Fiendish Engine Ω, at: main_phase_1}]
  expect: {illegal: 2}
- title: It gains 1000
  rules: ygo-2010
  players: {A: {field: [Fiendish Engine Ω]}}
  script: [{by: A, activate: Fiendish Engine Ω}]
  expect: {A: {field: [{card: Fiendish Engine Ω, atk: 3800}]}}
- title: The gain destroys it in the End Phase
  rules: ygo-2010
  players: {A: {field: [Fiendish Engine Ω]}}
  script: [{by: A, activate: Fiendish Engine Ω}, {by: A, activate: Fiendish Engine Ω, effect: 1, at: end_phase}]
  until: next_turn
  expect: {A: {field: [Engine Token], graveyard: [Fiendish Engine Ω]}}

Fire Ant Ascator:
- title: It revives a Level 5 monster without its effects
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Fire Ant Ascator], graveyard: [Fortune Lady Dark, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Fire Ant Ascator}, {by: B, activate: Fire Ant Ascator}]
  expect: {B: {field: [{card: Fortune Lady Dark, atk: 0}]}}
- title: The monster goes in the End Phase without a chain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Fire Ant Ascator], graveyard: [Cyber Dragon]}}
  script: [{by: A, attack: Gemini Elf, target: Fire Ant Ascator}, {by: B, activate: Fire Ant Ascator}]
  until: next_turn
  expect: {B: {field: []}, activations: [{card: Fire Ant Ascator}]}

Fire Princess:
- title: She burns in mid-chain, before she is destroyed
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Fire Princess, Poison of the Old Man]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Poison of the Old Man, effect: 1}]
  expect: {A: {life: 7500}, B: {field: []}}
- title: Today her burn is a chain link
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {field: [Fire Princess, Cure Mermaid]}}
  until: main_phase_1
  expect: {B: {life: 7500}, activations: [{card: Cure Mermaid}, {card: Fire Princess}]}
- title: Two gains in one phase burn twice
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A:
      field: [Fire Princess, {card: Solemn Wishes, position: face_up}, {card: Solemn Wishes, position: face_up}]
      deck: [Feral Imp]
  until: standby_phase
  expect: {B: {life: 7000}}
- title: She burns for the gain that her own Summon brings
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Fire Princess], field: [Mysterious Puppeteer]}}
  script: [{by: A, summon: Fire Princess}]
  expect: {B: {life: 7500}}

Fire Sorcerer:
- title: It burns for two cards
  rules: ygo-2005
  players: {A: {field: [{card: Fire Sorcerer, position: set}], hand: [Feral Imp, Feral Imp]}}
  script: [{by: A, flip: Fire Sorcerer}]
  expect: {A: {banished: [Feral Imp, Feral Imp]}, B: {life: 7200}}
- title: With one card in hand it does not activate
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [{card: Fire Sorcerer, position: set}], hand: [Feral Imp]}}
  script: [{by: A, flip: Fire Sorcerer}]
  expect: {A: {hand: [Feral Imp]}, activations: []}
- title: Barrel Behind the Door turns its damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Fire Sorcerer, position: set}], hand: [Feral Imp, Feral Imp]}
    B: {field: [Barrel Behind the Door]}
  script: [{by: A, flip: Fire Sorcerer}, {by: B, activate: Barrel Behind the Door}]
  expect: {A: {life: 7200}, B: {life: 8000}}
- title: Today the two cards are a cost
  rules: ygo-modern
  players: {A: {field: [{card: Fire Sorcerer, position: set}, {card: Skill Drain, position: face_up}], hand: [Feral Imp, Gemini Elf]}}
  script: [{by: A, flip: Fire Sorcerer}]
  expect: {A: {banished: [Feral Imp, Gemini Elf]}, B: {life: 8000}}
- title: Paid for, it burns
  rules: ygo-modern
  players: {A: {field: [{card: Fire Sorcerer, position: set}], hand: [Feral Imp, Gemini Elf]}}
  script: [{by: A, flip: Fire Sorcerer}]
  expect: {B: {life: 7200}}
- title: Today too one card is not enough
  rules: ygo-modern
  players: {A: {field: [{card: Fire Sorcerer, position: set}], hand: [Feral Imp]}}
  script: [{by: A, flip: Fire Sorcerer}]
  expect: {activations: []}

Fire Trooper:
- title: Summoned, it may go for 1000
  rules: ygo-2010
  players: {A: {hand: [Fire Trooper]}}
  script: [{by: A, summon: Fire Trooper}, {by: A, activate: Fire Trooper}]
  expect: {A: {graveyard: [Fire Trooper]}, B: {life: 7000}}

Firebird:
- title: Two destroyed together give one gain
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [{card: Firebird, position: defense}, Harpie Girl, Harpie Girl]}, B: {field: [Mirror Force]}}
  script: [{by: A, attack: Harpie Girl}, {by: B, activate: Mirror Force}]
  expect: {A: {field: [{card: Firebird, atk: 1500}]}}
- title: A face-down Winged Beast gives none
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Exiled Force]}, B: {field: [Firebird, {card: Harpie Girl, position: set}]}}
  script: [{by: A, activate: Exiled Force, target: Harpie Girl}]
  expect: {B: {field: [{card: Firebird, atk: 1000}]}}
- title: After a battle it activates as the Damage Step ends
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Firebird, Harpie Girl]}}
  script: [{by: A, attack: Gemini Elf, target: Harpie Girl}]
  expect: {B: {field: [{card: Firebird, atk: 1500}]}, activations: [{card: Firebird, at: damage_step.end}]}

Firestorm Prominence:
- title: It takes along all but face-up FIRE monsters, Doriado too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Summoned Skull, Hinotama Soul, Elemental Mistress Doriado]}
    B: {field: [Firestorm Prominence, {card: Hinotama Soul, position: set}]}
  script: [{by: A, attack: Summoned Skull, target: Firestorm Prominence}]
  expect: {A: {field: [Hinotama Soul]}, B: {field: []}}

Fishborg Blaster:
- title: Fishborg Blaster tunes only with WATER monsters
  rules: ygo-2010
  players: {A: {field: [Fishborg Blaster, Gemini Elf], extra: [Magical Android]}}
  script: [{by: A, special_summon: Magical Android}]
  expect: {illegal: 1}
- title: It needs a small WATER monster
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Waboku], graveyard: [Fishborg Blaster]}}
  script: [{by: A, activate: Fishborg Blaster}]
  expect: {illegal: 1}

Five-Headed Dragon:
- title: Five Dragons make it
  rules: ygo-2010
  players:
    A:
      hand: [Polymerization, Baby Dragon, Baby Dragon, Baby Dragon, Baby Dragon, Baby Dragon]
      extra: [Five-Headed Dragon]
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Five-Headed Dragon]}}
- title: It survives a DARK monster but not a LIGHT one
  rules: ygo-2010
  players:
    A:
      field:
      - {card: Night, monster: {atk: 6000, def: 0, level: 4, type: Fiend, attribute: DARK}}
      - {card: Day, monster: {atk: 6000, def: 0, level: 4, type: Fairy, attribute: LIGHT}}
    B: {field: [Five-Headed Dragon]}
  script: [{by: A, attack: Night, target: Five-Headed Dragon}, {by: A, attack: Day, target: Five-Headed Dragon}]
  expect: {B: {graveyard: [Five-Headed Dragon], life: 6000}}
- title: It cannot be revived
  source: https://edisonformat.net/card
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Five-Headed Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Freed the Brave Wanderer:
- title: It destroys a stronger monster, once a turn
  rules: ygo-2005
  players:
    A: {field: [Freed the Brave Wanderer], graveyard: [Petit Angel, Petit Angel, Petit Angel, Petit Angel]}
    B: {field: [Gemini Elf, Summoned Skull]}
  script:
  - {by: A, activate: Freed the Brave Wanderer, target: Gemini Elf, choose: [Petit Angel, Petit Angel]}
  - {by: A, activate: Freed the Brave Wanderer}
  expect: {illegal: 2, A: {banished: [Petit Angel, Petit Angel]}, B: {graveyard: [Gemini Elf]}}
- title: A boost to Freed saves the target
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Freed the Brave Wanderer], graveyard: [Petit Angel, Petit Angel]}
    B: {field: [Gemini Elf, Rush Recklessly]}
  script:
  - {by: A, activate: Freed the Brave Wanderer}
  - {by: B, activate: Rush Recklessly, target: Freed the Brave Wanderer}
  expect: {B: {field: [Gemini Elf]}}
- title: Destroying Freed does not
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Freed the Brave Wanderer], graveyard: [Petit Angel, Petit Angel]}
    B: {field: [Gemini Elf, Ring of Destruction]}
  script:
  - {by: A, activate: Freed the Brave Wanderer}
  - {by: B, activate: Ring of Destruction, target: Freed the Brave Wanderer}
  expect: {B: {field: []}}
- title: Turned face-down in the chain, it still destroys
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Freed the Brave Wanderer], graveyard: [Shining Angel, Shining Angel]}
    B: {field: [Gemini Elf, Book of Moon]}
  script:
  - {by: A, activate: Freed the Brave Wanderer}
  - {by: B, activate: Book of Moon, target: Freed the Brave Wanderer}
  expect: {B: {field: []}}

Freed the Matchless General:
- title: It destroys the Premature Burial that revived it, and stays
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Freed the Matchless General]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {A: {field: [Freed the Matchless General], graveyard: [Premature Burial]}}
- title: Smashing Ground does not target, and takes it
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Freed the Matchless General]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {graveyard: [Freed the Matchless General]}}
- title: Blast with Chain is a Trap, and stays on it
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Freed the Matchless General, Blast with Chain]}}
  script: [{by: A, activate: Blast with Chain}]
  expect: {A: {field: [{card: Freed the Matchless General, atk: 2800}, Blast with Chain]}}
- title: It fetches a Warrior in place of the draw
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [Freed the Matchless General], deck: [Feral Imp, Celtic Guardian]}}
  script: [{by: A, activate: Freed the Matchless General}]
  until: main_phase_1
  expect: {A: {hand: [Celtic Guardian]}}
- title: The draw is lost even with no Warrior to find
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [Freed the Matchless General], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Freed the Matchless General}]
  until: main_phase_1
  expect: {A: {hand: []}}
- title: Two of them fetch only one
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A:
      field: [Freed the Matchless General, Freed the Matchless General]
      deck: [Feral Imp, Celtic Guardian, Celtic Guardian]
  script: [{by: A, activate: Freed the Matchless General}, {by: A, activate: Freed the Matchless General}]
  expect: {illegal: 2}
- title: It must still be face-up
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [Freed the Matchless General], deck: [Feral Imp, Celtic Guardian]}
    B: {field: [Ring of Destruction]}
  script: [{by: A, activate: Freed the Matchless General}, {by: B, activate: Ring of Destruction}]
  until: main_phase_1
  expect: {A: {hand: []}}
- title: Butterfly Dagger - Elma is lost on it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Freed the Matchless General], hand: [Butterfly Dagger - Elma]}}
  script: [{by: A, activate: Butterfly Dagger - Elma}, {by: A, activate: Butterfly Dagger - Elma}]
  expect: {illegal: 2, A: {graveyard: [Butterfly Dagger - Elma]}}

Freezing Beast:
- title: It must destroy even its own player's Set card
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Freezing Beast, Burning Beast, Sakuretsu Armor]}}
  script: [{by: A, activate: Freezing Beast}, {by: A, attack: Burning Beast}]
  expect: {A: {graveyard: [Sakuretsu Armor]}}
- title: It falls in its partner's place
  rules: ygo-2005
  players: {A: {field: [{card: Freezing Beast, equipped_to: Burning Beast}, Burning Beast]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Burning Beast, target: Gemini Elf}]
  expect: {A: {field: [Burning Beast]}}
- title: It comes off again
  rules: ygo-2005
  players: {A: {field: [{card: Freezing Beast, equipped_to: Burning Beast}, Burning Beast]}}
  script: [{by: A, activate: Freezing Beast}, {by: A, attack: Freezing Beast}]
  expect: {B: {life: 6500}}
- title: It cannot go back on in the turn that it comes off
  rules: ygo-2005
  players: {A: {field: [{card: Freezing Beast, equipped_to: Burning Beast}, Burning Beast]}}
  script: [{by: A, activate: Freezing Beast}, {by: A, activate: Freezing Beast}]
  expect: {illegal: 2}
- title: A negated try is its one try of the turn
  rules: ygo-2005
  players: {A: {field: [Freezing Beast, Burning Beast, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Freezing Beast}, {by: A, activate: Freezing Beast}]
  expect: {illegal: 2}

Frequency Magician:
- title: It spends its one counter on 500 ATK
  rules: ygo-2010
  players: {A: {hand: [Frequency Magician], field: [Feral Imp]}}
  script:
  - {by: A, summon: Frequency Magician}
  - {by: A, activate: Frequency Magician}
  - {by: A, activate: Frequency Magician, target: Feral Imp}
  expect: {A: {field: [{card: Frequency Magician, counters: {}}, {card: Feral Imp, atk: 1800}]}}

Freya, Spirit of Victory:
- title: It strengthens Fairies, and another Fairy shields it
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: ['Freya, Spirit of Victory', Dunames Dark Witch]}}
  script: [{by: A, attack: Summoned Skull, target: 'Freya, Spirit of Victory'}]
  expect:
    B: {field: [{card: 'Freya, Spirit of Victory', atk: 500}, {card: Dunames Dark Witch, atk: 2200, def: 1450}]}
    illegal: 1
- title: A copy does not shield it
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: ['Freya, Spirit of Victory', 'Freya, Spirit of Victory']}}
  script: [{by: A, attack: Summoned Skull, target: 'Freya, Spirit of Victory'}]
  expect: {B: {life: 6400}}

Frontier Wiseman:
- title: It shields a Warrior from a Spell, and not itself
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal, Book of Moon]}, B: {field: [Frontier Wiseman, Celtic Guardian]}}
  script:
  - {by: A, activate: Snatch Steal, target: Celtic Guardian}
  - {by: A, activate: Book of Moon, target: Frontier Wiseman, link: 1}
  expect:
    A: {graveyard: [Snatch Steal, Book of Moon]}
    B: {field: [{card: Frontier Wiseman, position: set}, Celtic Guardian]}

Frost and Flame Dragon:
- title: It banishes a FIRE and two WATER monsters, and discards to destroy once a turn
  rules: ygo-2010
  players:
    A:
      hand: [Frost and Flame Dragon, Pot of Greed, Pot of Greed]
      graveyard: [Hinotama Soul, 7 Colored Fish, 7 Colored Fish]
    B: {field: [Feral Imp, Gemini Elf]}
  script:
  - {by: A, special_summon: Frost and Flame Dragon}
  - {by: A, activate: Frost and Flame Dragon, target: Feral Imp}
  - {by: A, activate: Frost and Flame Dragon}
  expect:
    A: {banished: [Hinotama Soul, 7 Colored Fish, 7 Colored Fish], graveyard: [Pot of Greed]}
    B: {field: [Gemini Elf]}
    illegal: 3
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Frost and Flame Dragon], field: [Feral Imp]}}
  script: [{by: A, summon: Frost and Flame Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Frost and Flame Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Fushi No Tori:
- title: It drains life and goes home
  rules: ygo-2005
  players: {A: {hand: [Fushi No Tori]}}
  script: [{by: A, summon: Fushi No Tori}, {by: A, attack: Fushi No Tori}]
  until: next_turn
  expect: {A: {life: 9200, hand: [Fushi No Tori]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Fushi No Tori]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}

Fushioh Richie:
- title: Once properly Summoned it may be revived
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Fushioh Richie]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Fushioh Richie], graveyard: [Call of the Haunted]}}
- title: It cannot be revived without that Summon
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [{card: Fushioh Richie, proper: false}]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Fushioh Richie]}}
  script: [{by: A, summon: Fushioh Richie}]
  expect: {illegal: 1}
- title: It shrugs off a Trap that targets it, and hides
  rules: ygo-2005
  players: {A: {field: [Fushioh Richie]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Fushioh Richie}, {by: B, activate: Sakuretsu Armor}, {by: A, activate: Fushioh Richie}]
  expect: {A: {field: [{card: Fushioh Richie, position: set}]}, B: {life: 5400}}
- title: An attack that flips it raises a Zombie
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Fushioh Richie, position: set}], graveyard: [Skull Servant]}}
  script: [{by: A, attack: Gemini Elf, target: Fushioh Richie}, {by: B, activate: Fushioh Richie}]
  expect: {B: {field: [Fushioh Richie, Skull Servant]}}
- title: It negates and destroys Double Snare
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Double Snare]}, B: {field: [Fushioh Richie]}}
  script: [{by: A, activate: Double Snare}]
  expect: {A: {graveyard: [Double Snare]}, B: {field: [Fushioh Richie]}}

Fusilier Dragon, the Dual-Mode Beast:
- title: Fusilier, Set without Tribute, is still halved when it is flipped
  rules: ygo-2005
  players: {A: {hand: ["Fusilier Dragon, the Dual-Mode Beast"], deck: [Waboku]}, B: {deck: [Waboku]}}
  script:
    - {by: A, set: "Fusilier Dragon, the Dual-Mode Beast"}
    - {by: A, flip: "Fusilier Dragon, the Dual-Mode Beast", turn: 5}
  expect: {A: {field: [{atk: 1400, def: 1000}]}}
- title: Fusilier is whole again once it has been turned face-down
  rules: ygo-2005
  players: {A: {hand: ["Fusilier Dragon, the Dual-Mode Beast", Book of Moon], deck: [Waboku]}, B: {deck: [Waboku]}}
  script:
    - {by: A, summon: "Fusilier Dragon, the Dual-Mode Beast"}
    - {by: A, activate: Book of Moon}
    - {by: A, flip: "Fusilier Dragon, the Dual-Mode Beast", turn: 5}
  expect: {A: {field: [{atk: 2800, def: 2000}]}}
- title: It keeps its full ATK after Skill Drain has gone
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: ["Fusilier Dragon, the Dual-Mode Beast", Mystical Space Typhoon], field: [Skill Drain]}}
  script:
  - {by: A, summon: "Fusilier Dragon, the Dual-Mode Beast"}
  - {by: A, activate: Skill Drain}
  - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, link: 1}
  expect: {A: {field: [{card: "Fusilier Dragon, the Dual-Mode Beast", atk: 2800}]}}
- title: Megamorph doubles its halved ATK
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {life: 4000, hand: [{card: "Fusilier Dragon, the Dual-Mode Beast", id: Fusilier}, Megamorph]}}
  script: [{by: A, summon: Fusilier}, {by: A, activate: Megamorph}, {by: A, attack: Fusilier}]
  expect: {B: {life: 5200}}

Fusion Devourer:
- title: A Fusion Monster has no ATK against it, whatever it wears
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Fusion Devourer]}
    B: {field: [Blue-Eyes Ultimate Dragon, {card: Axe of Despair, equipped_to: Blue-Eyes Ultimate Dragon}]}
  script: [{by: A, attack: Fusion Devourer, target: Blue-Eyes Ultimate Dragon}]
  expect: {B: {field: [], life: 6600}}
- title: Before the Damage Step it has
  rules: ygo-2010
  players: {A: {field: [Fusion Devourer]}, B: {field: [Blue-Eyes Ultimate Dragon]}}
  script: [{by: A, attack: Fusion Devourer, target: Blue-Eyes Ultimate Dragon}]
  until: before_damage_step
  expect: {B: {field: [{card: Blue-Eyes Ultimate Dragon, atk: 4500}]}}

Fusionist:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Petit Angel, "Mystical Sheep #2"], extra: [Fusionist]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Fusionist]}}

Future Samurai:
- title: Summoned again, it banishes a monster to destroy once a turn
  rules: ygo-2010
  players: {A: {field: [Future Samurai], graveyard: [Battle Ox, Battle Ox]}, B: {field: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, summon: Future Samurai}
  - {by: A, activate: Future Samurai, target: Feral Imp}
  - {by: A, activate: Future Samurai}
  expect: {A: {banished: [Battle Ox]}, B: {field: [Gemini Elf]}, illegal: 3}
- title: Until then it is a Normal Monster
  rules: ygo-2010
  players:
    A:
      field: [Future Samurai, {card: Non-Spellcasting Area, position: face_up}]
      graveyard: [Battle Ox]
      hand: [Rush Recklessly]
  script: [{by: A, activate: Rush Recklessly, target: Future Samurai}, {by: A, activate: Future Samurai}]
  expect: {A: {field: [{card: Future Samurai, atk: 1600}, Non-Spellcasting Area]}, illegal: 2}
