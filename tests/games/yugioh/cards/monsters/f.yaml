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

Familiar Knight:
- title: Each player may Summon a Level 4 monster
  rules: ygo-2005
  players: {A: {field: [Familiar Knight], hand: [Feral Imp, Silver Fang]}, B: {field: [Gemini Elf], hand: [Battle Ox]}}
  script: [{by: A, attack: Familiar Knight, target: Gemini Elf, choose: [yes]}, {by: B, choose: [yes]}]
  expect: {A: {field: [Feral Imp]}, B: {field: [Gemini Elf, Battle Ox]}}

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

Flame Ghost:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Skull Servant, Dissolverock], extra: [Flame Ghost]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Flame Ghost]}}

Flame Ruler:
- title: It pays for a Level 7 FIRE monster alone
  rules: ygo-2005
  players: {A: {field: [Flame Ruler], hand: [Tyrant Dragon]}}
  script: [{by: A, summon: Tyrant Dragon}]
  expect: {A: {field: [Tyrant Dragon]}}
- title: It does not for another Attribute
  rules: ygo-2005
  players: {A: {field: [Flame Ruler], hand: [Blue-Eyes White Dragon]}}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {illegal: 1}

Flash Assailant:
- title: Flipped by an attack, it is weakened at once
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Feral Imp]}
    B: {field: [{card: Flash Assailant, position: set}], hand: [Pot of Greed, Pot of Greed]}
  script: [{by: A, attack: Feral Imp, target: Flash Assailant}]
  expect: {B: {graveyard: [Flash Assailant]}}

Flip Flop Frog:
- title: It turns itself down once a turn, even if it is flipped again
  rules: ygo-2005
  players: {A: {field: [Flip Flop Frog]}}
  script:
  - {by: A, activate: Flip Flop Frog}
  - {by: A, flip: Flip Flop Frog}
  - {by: A, activate: Flip Flop Frog, at: main_phase_1.open}
  expect: {illegal: 3}

Flower Wolf:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Silver Fang, Darkworld Thorns], extra: [Flower Wolf]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Flower Wolf]}}

"Flying Kamakiri #1":
- title: Its recruit may attack in the same Battle Phase
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: ["Flying Kamakiri #1"], deck: [Baby Dragon, Luster Dragon]}
    B: {field: [Gemini Elf, Basic Insect]}
  script:
  - {by: A, attack: "Flying Kamakiri #1", target: Gemini Elf}
  - {by: A, activate: "Flying Kamakiri #1"}
  - {by: A, attack: Baby Dragon, target: Basic Insect}
  expect: {B: {graveyard: [Basic Insect]}}

Fox Fire:
- title: It comes back under Skill Drain, and may then be Tributed
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players:
    A: {field: [Fox Fire, {card: Skill Drain, position: face_up}], hand: [Summoned Skull], deck: [Feral Imp]}
    B: {field: [Gemini Elf], deck: [Feral Imp]}
  script: [{by: A, attack: Fox Fire, target: Gemini Elf}, {by: A, summon: Summoned Skull, turn: 5}]
  expect: {A: {field: [Summoned Skull, Skill Drain]}}
- title: It cannot be Tributed for a Summon
  rules: ygo-2005
  players: {A: {field: [Fox Fire], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {illegal: 1}
- title: Attacked face-down, it stays dead
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Fox Fire, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Fox Fire}]
  until: next_turn
  expect: {B: {graveyard: [Fox Fire]}}
- title: It returns to its owner
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {hand: [Brain Control]}, B: {field: [Fox Fire, Gemini Elf]}}
  script: [{by: A, activate: Brain Control, target: Fox Fire}, {by: A, attack: Fox Fire, target: Gemini Elf}]
  until: next_turn
  expect: {B: {field: [Fox Fire, Gemini Elf]}}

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

Fusionist:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Petit Angel, "Mystical Sheep #2"], extra: [Fusionist]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Fusionist]}}
