Backfire:
- title: Two monsters lost together deal 500
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Dark Hole], field: [Backfire, Flame Manipulator, Flame Manipulator]}}
  script: [{by: A, activate: Backfire}, {by: A, activate: Dark Hole}]
  expect: {B: {life: 7500}}
- title: A monster that was only made FIRE deals nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      hand: [Dark Hole]
      field:
      - {card: Backfire, position: face_up}
      - {card: DNA Transplant, position: face_up, declared: FIRE}
      - Gemini Elf
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {life: 8000}}
- title: A borrowed FIRE monster counts
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Dark Hole], field: [{card: Backfire, position: face_up}, {card: Flame Manipulator, owner: B}]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {life: 7500}}

Backs to the Wall:
- title: It leaves 100 LP, and revives one Samurai of each name
  rules: ygo-2010
  players:
    A: {field: [Backs to the Wall], graveyard: [Chamberlain of the Six Samurai, Chamberlain of the Six Samurai, {card: Six Samurai Scout, monster: {atk: 0, def: 0}}]}
  script: [{by: A, activate: Backs to the Wall}]
  expect: {A: {life: 100, field: [Chamberlain of the Six Samurai, Six Samurai Scout]}}
- title: It needs more than 100 LP
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Backs to the Wall], life: 100, graveyard: [Chamberlain of the Six Samurai]}}
  script: [{by: A, activate: Backs to the Wall}]
  expect: {illegal: 1}
- title: A name on the opponent's field is ruled out
  rules: ygo-2010
  players:
    A: {field: [Backs to the Wall], graveyard: [Chamberlain of the Six Samurai]}
    B: {field: [Chamberlain of the Six Samurai]}
  script: [{by: A, activate: Backs to the Wall}]
  expect: {illegal: 1}
- title: Today it is not
  rules: ygo-modern
  players:
    A: {field: [Backs to the Wall], graveyard: [Chamberlain of the Six Samurai]}
    B: {field: [Chamberlain of the Six Samurai]}
  script: [{by: A, activate: Backs to the Wall}]
  expect: {A: {field: [Chamberlain of the Six Samurai], life: 100}}

Backup Soldier:
- title: Four monsters are too few
  rules: ygo-2005
  players: {A: {field: [Backup Soldier], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Pot of Greed]}}
  script: [{by: A, activate: Backup Soldier}]
  expect: {illegal: 1}
- title: Five are needed only at activation
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field: [Backup Soldier, Backup Soldier]
      graveyard: [Feral Imp, Celtic Guardian, Mystical Elf, Giant Soldier of Stone, Silver Fang]
  script:
  - {by: A, activate: Backup Soldier, choose: [Feral Imp, Celtic Guardian]}
  - {by: A, activate: Backup Soldier, choose: [Mystical Elf, Giant Soldier of Stone, Silver Fang], link: 2}
  expect: {A: {hand: [Feral Imp, Celtic Guardian, Mystical Elf, Giant Soldier of Stone, Silver Fang]}}
- title: A plain Fusion Monster goes back to its own Deck
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Backup Soldier], graveyard: [Man-Eater Bug, Man-Eater Bug, Man-Eater Bug, Man-Eater Bug, Fusionist]}
  script: [{by: A, activate: Backup Soldier}]
  expect: {A: {extra: [Fusionist], hand: []}}

Bad Reaction to Simochi:
- title: Chained to Dian Keto, it turns the gain into damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {field: [Bad Reaction to Simochi]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Bad Reaction to Simochi}]
  expect: {A: {life: 7000}}
- title: Two copies deal it once
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Dian Keto the Cure Master]}
    B: {field: [{card: Bad Reaction to Simochi, position: face_up}, {card: Bad Reaction to Simochi, position: face_up}]}
  script: [{by: A, activate: Dian Keto the Cure Master}]
  expect: {A: {life: 7000}}
- title: Snatch Steal hurts its victim
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Snatch Steal], field: [{card: Bad Reaction to Simochi, position: face_up}]}
    B: {field: [Gemini Elf], deck: [Battle Ox]}
  script: [{by: A, activate: Snatch Steal}, {by: B, summon: Battle Ox, turn: 4}]
  expect: {B: {life: 7000}}
- title: With Prime Material Dragon the gain stays a gain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Bad Reaction to Simochi, position: face_up}], hand: [Upstart Goblin], deck: [Feral Imp]}
    B: {field: [Prime Material Dragon]}
  script: [{by: A, activate: Upstart Goblin}]
  expect: {B: {life: 9000}}

Bamboo Scrap:
- title: A face-down Plant pays for two tokens on the opponent's field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Bamboo Scrap, {card: Firegrass, position: set}]}}
  script: [{by: A, activate: Bamboo Scrap}]
  expect:
    A: {field: []}
    B: {field: [{card: Plant Token, position: defense}, {card: Plant Token, position: defense}]}

Bark of Dark Ruler:
- title: The foe of a Fiend loses what was paid
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Bark of Dark Ruler, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Bark of Dark Ruler, choose: [700]}]
  expect: {A: {life: 7900, graveyard: [Gemini Elf]}, B: {life: 7300}}
- title: It waits for the Damage Step
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Bark of Dark Ruler, Feral Imp]}}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Bark of Dark Ruler, choose: [700], at: attack_response}
  expect: {illegal: 2}
- title: A foe with 1900 ATK does not allow paying 2000
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Bark of Dark Ruler, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Bark of Dark Ruler, choose: [2000, 1900]}]
  expect: {B: {life: 6100}, A: {life: 6700}}

Barrel Behind the Door:
- title: The opponent takes both halves of Ring of Destruction
  rules: ygo-2005
  players: {A: {field: [Ring of Destruction]}, B: {field: [Gemini Elf, Barrel Behind the Door]}}
  script: [{by: A, activate: Ring of Destruction}, {by: B, activate: Barrel Behind the Door}]
  expect: {A: {life: 4200}, B: {life: 8000}}
- title: Magic Cylinder still stops the attack
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Gemini Elf, Barrel Behind the Door]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Magic Cylinder}, {by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 6100}}
- title: It cannot answer damage that is not certain
  rules: [ygo-2005, ygo-2010]
  players: {A: {field: [Time Wizard, Barrel Behind the Door]}}
  script: [{by: A, activate: Time Wizard, choose: [heads]}, {by: A, activate: Barrel Behind the Door}]
  expect: {illegal: 2}
- title: It turns only the damage of the link that it answers
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Barrel Behind the Door], hand: []}
    B: {field: [Magic Cylinder, Ring of Destruction, Feral Imp]}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Magic Cylinder}
  - {by: B, activate: Ring of Destruction, target: Feral Imp}
  - {by: A, activate: Barrel Behind the Door}
  expect: {A: {life: 6100}, B: {life: 5400}}
- title: Both halves of Ring of Destruction go to the opponent
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Ring of Destruction, Barrel Behind the Door]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ring of Destruction}, {by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 4200}}
- title: Magic Cylinder still stops the attack, and hurts its own player
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Barrel Behind the Door]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Magic Cylinder}, {by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 6100}}
- title: A link in between puts the damage out of its reach
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Ring of Destruction, Barrel Behind the Door]}
    B: {field: [Gemini Elf, Jar of Greed], deck: [Battle Ox]}
  script:
  - {by: A, activate: Ring of Destruction}
  - {by: B, activate: Jar of Greed}
  - {by: A, activate: Barrel Behind the Door}
  expect: {illegal: 3}
- title: It cannot answer another copy
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Sparks], field: [Barrel Behind the Door]}, B: {field: [Barrel Behind the Door]}}
  script:
  - {by: A, activate: Sparks}
  - {by: B, activate: Barrel Behind the Door}
  - {by: A, activate: Barrel Behind the Door}
  expect: {illegal: 3}
- title: It cannot answer a Continuous Trap
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Dark Hole], field: [{card: Backfire, position: face_up}, Flame Manipulator]}
    B: {field: [Barrel Behind the Door]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 2}
- title: Dark Room of Nightmare adds to the damage that it turns
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Sparks]}
    B: {field: [Barrel Behind the Door, {card: Dark Room of Nightmare, position: face_up}]}
  script: [{by: A, activate: Sparks}, {by: B, activate: Barrel Behind the Door}]
  expect: {A: {life: 7500}}
- title: It cannot answer Black Pendant
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon], field: [Barrel Behind the Door]}
    B: {field: [Gemini Elf, {card: Black Pendant, equipped_to: Gemini Elf, position: face_up}]}
  script: [{by: A, activate: Mystical Space Typhoon, target: Black Pendant}, {by: A, activate: Barrel Behind the Door}]
  expect: {illegal: 2}
- title: It cannot answer Dice Jar
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Dice Jar, position: set}]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, flip: Dice Jar}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 2}

Battle Mania:
- title: The opponent's monsters stand up, and force a Battle Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [{card: Feral Imp, position: defense}]}, B: {field: [Battle Mania]}}
  script: [{by: B, activate: Battle Mania}, {by: A, go: end_phase}]
  expect: {illegal: 2, A: {field: [{card: Feral Imp, position: attack}]}}
- title: They cannot crouch again
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Feral Imp]}, B: {field: [Battle Mania]}}
  script: [{by: B, activate: Battle Mania}, {by: A, change_position: Feral Imp}]
  expect: {illegal: 2}
- title: It is only for the Standby Phase
  rules: ygo-2010
  players: {A: {field: [Feral Imp]}, B: {field: [Battle Mania]}}
  script: [{by: B, activate: Battle Mania}]
  expect: {illegal: 1}
- title: It is only for the opponent's turn
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Battle Mania]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Battle Mania}]
  expect: {illegal: 1}
- title: It needs a monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players: {B: {field: [Battle Mania]}}
  script: [{by: B, activate: Battle Mania}]
  expect: {illegal: 1}

Battle of the Elements:
- title: Each player keeps one Attribute
  rules: ygo-2010
  players:
    A: {field: [Battle of the Elements, Gemini Elf, Battle Ox, Feral Imp]}
    B: {field: [Feral Imp, Mystical Elf]}
  script: [{by: A, activate: Battle of the Elements, choose: [EARTH]}, {by: B, choose: [LIGHT]}]
  expect: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Mystical Elf]}}
- title: No monster may be face-down
  rules: ygo-2010
  players:
    A: {field: [Battle of the Elements, Gemini Elf, Feral Imp]}
    B: {field: [Feral Imp, {card: Mystical Elf, position: set}]}
  script: [{by: A, activate: Battle of the Elements}]
  expect: {illegal: 1}
- title: The opponent needs a monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle of the Elements, Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Battle of the Elements}]
  expect: {illegal: 1}
- title: So does its player
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle of the Elements]}, B: {field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Battle of the Elements}]
  expect: {illegal: 1}

Battle Teleportation:
- title: A lone Psychic attacks directly, and then changes sides
  rules: ygo-2010
  players: {A: {field: [Battle Teleportation, Krebons]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Battle Teleportation}, {by: A, attack: Krebons}]
  until: main_phase_2
  expect: {B: {life: 6800, field: [Gemini Elf, Krebons]}}
- title: With no zone to go to, it is destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Teleportation, Krebons]}
    B: {field: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}
  script: [{by: A, activate: Battle Teleportation}, {by: A, attack: Krebons}]
  until: main_phase_2
  expect: {A: {graveyard: [Battle Teleportation, Krebons]}}
- title: It cannot be played after the Battle Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Teleportation, Krebons]}}
  script: [{by: A, activate: Battle Teleportation, at: main_phase_2}]
  expect: {illegal: 1}
- title: Nor in the opponent's turn
  rules: ygo-2010
  players: {B: {field: [Battle Teleportation, Krebons]}}
  script: [{by: B, activate: Battle Teleportation}]
  expect: {illegal: 1}
- title: Nor with two Psychics
  rules: ygo-2010
  players: {A: {field: [Battle Teleportation, Krebons, Krebons]}}
  script: [{by: A, activate: Battle Teleportation}]
  expect: {illegal: 1}

Battle-Scarred:
- title: The opponent pays the upkeep too
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [Battle-Scarred, Terrorking Archfiend], deck: [Battle Ox]}}
  script: [{by: A, activate: Battle-Scarred, at: draw_phase}]
  until: main_phase_1
  expect: {A: {life: 7200}, B: {life: 7200}}
- title: An opponent who holds the Archfiend pays twice
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [{card: Terrorking Archfiend, owner: B}]}
    B: {field: [{card: Battle-Scarred, equipped_to: Terrorking Archfiend, position: face_up}]}
  until: main_phase_1
  expect: {A: {life: 6400}, B: {life: 8000}}
- title: It may pick Summoned Skull, which falls with it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Battle-Scarred, Summoned Skull], hand: [Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Battle-Scarred}
  - {by: A, activate: Mystical Space Typhoon, target: Battle-Scarred, link: 1}
  expect: {A: {field: []}}
- title: It goes when its monster is returned to the hand
  rules: ygo-2005
  players: {A: {field: [Battle-Scarred, Summoned Skull, Compulsory Evacuation Device]}}
  script: [{by: A, activate: Battle-Scarred}, {by: A, activate: Compulsory Evacuation Device, link: 1}]
  expect: {A: {field: []}}
- title: It lets go of a monster that is turned face-down
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Battle-Scarred, Summoned Skull], hand: [Book of Moon, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Battle-Scarred}
  - {by: A, activate: Book of Moon, link: 1}
  - {by: A, activate: Mystical Space Typhoon, target: Battle-Scarred, link: 1}
  expect: {A: {field: [{card: Summoned Skull, position: set}]}}

Beast Soul Swap:
- title: The same Beast may come straight back
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Beast Soul Swap, {card: Silver Fang, position: defense}]}}
  script: [{by: A, activate: Beast Soul Swap}]
  expect: {A: {field: [{card: Silver Fang, position: attack}]}}
- title: Another Beast of that Level may come instead
  rules: ygo-2005
  players: {A: {field: [Beast Soul Swap, Silver Fang], hand: [Dark Gray]}}
  script: [{by: A, activate: Beast Soul Swap, choose: [Dark Gray]}]
  expect: {A: {field: [Dark Gray], hand: [Silver Fang]}}
- title: It cannot be used once Summons are forbidden
  rules: ygo-2005
  players: {A: {field: [Beast Soul Swap, Silver Fang], hand: [Scapegoat]}}
  script: [{by: A, activate: Scapegoat}, {by: A, activate: Beast Soul Swap, link: 1}]
  expect: {illegal: 2}

Beckoning Light:
- title: What was just discarded may be taken back
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Beckoning Light], hand: [Blue-Eyes White Dragon, Feral Imp], graveyard: [Mystical Elf, Petit Angel]}
  script: [{by: A, activate: Beckoning Light, choose: [Blue-Eyes White Dragon, Mystical Elf]}]
  expect: {A: {hand: [Blue-Eyes White Dragon, Mystical Elf], graveyard: [Beckoning Light, Feral Imp, Petit Angel]}}
- title: The Graveyard must already hold enough
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Beckoning Light], hand: [Blue-Eyes White Dragon, Feral Imp], graveyard: [Mystical Elf]}}
  script: [{by: A, activate: Beckoning Light}]
  expect: {illegal: 1}
- title: With too few left on resolution, nothing is discarded
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Beckoning Light], hand: [Feral Imp], graveyard: [Mystical Elf]}, B: {field: [Disappear]}}
  script: [{by: A, activate: Beckoning Light}, {by: B, activate: Disappear}]
  expect: {A: {hand: [Feral Imp]}}
- title: Under Macro Cosmos it discards, and takes nothing back
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Beckoning Light, {card: Macro Cosmos, position: face_up}], hand: [Feral Imp], graveyard: [Honest]}
  script: [{by: A, activate: Beckoning Light}]
  expect: {A: {hand: [], graveyard: [Honest]}}

Begone, Knave!:
- title: A defender that deals the damage is returned
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: ["Begone, Knave!", {card: Giant Soldier of Stone, position: defense}]}}
  script: [{by: B, activate: "Begone, Knave!"}, {by: A, attack: Gemini Elf, target: Giant Soldier of Stone}]
  expect: {A: {life: 7900, field: [Gemini Elf]}, B: {hand: [Giant Soldier of Stone]}}

Bending Destiny:
- title: It banishes a Spell that it negates, until the End Phase
  rules: ygo-2010
  players:
    A: {hand: [Blue Medicine]}
    B: {field: [Bending Destiny, {card: Fortune Lady Test, monster: {atk: 0, def: 0}}]}
  script: [{by: A, activate: Blue Medicine}, {by: B, activate: Bending Destiny}]
  until: next_turn
  expect: {A: {life: 8000, hand: [Blue Medicine]}}
- title: It banishes a monster whose Normal Summon it negates
  rules: ygo-2010
  players:
    A: {hand: [Gemini Elf]}
    B: {field: [Bending Destiny, {card: Fortune Lady Test, monster: {atk: 0, def: 0}}]}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bending Destiny}]
  expect: {A: {banished: [Gemini Elf]}}
- title: Another face-up monster rules it out against a Spell
  rules: ygo-2010
  players:
    A: {hand: [Blue Medicine]}
    B: {field: [Bending Destiny, {card: Fortune Lady Test, monster: {atk: 0, def: 0}}, Feral Imp]}
  script: [{by: A, activate: Blue Medicine}, {by: B, activate: Bending Destiny}]
  expect: {illegal: 2}
- title: And against a Summon
  rules: ygo-2010
  players:
    A: {hand: [Gemini Elf]}
    B: {field: [Bending Destiny, {card: Fortune Lady Test, monster: {atk: 0, def: 0}}, Feral Imp]}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bending Destiny}]
  expect: {illegal: 2}
- title: It needs a Fortune Lady against a Spell
  rules: ygo-2010
  players: {A: {hand: [Blue Medicine]}, B: {field: [Bending Destiny]}}
  script: [{by: A, activate: Blue Medicine}, {by: B, activate: Bending Destiny}]
  expect: {illegal: 2}
- title: And needs one against a Summon
  rules: ygo-2010
  players: {A: {hand: [Gemini Elf]}, B: {field: [Bending Destiny]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bending Destiny}]
  expect: {illegal: 2}

Berserking:
- title: One Beast gives half its ATK to another
  rules: ygo-2010
  players: {A: {field: [Berserking, Silver Fang]}, B: {field: [Berserk Gorilla]}}
  script: [{by: A, activate: Berserking, choose: ['yes', Silver Fang, Berserk Gorilla, Berserk Gorilla]}]
  expect:
    A: {field: [Berserking, {card: Silver Fang, atk: 2200}]}
    B: {field: [{card: Berserk Gorilla, atk: 1000}]}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [{card: Berserking, position: face_up}, Silver Fang]}, B: {field: [Berserk Gorilla]}}
  script: [{by: A, activate: Berserking, choose: [Silver Fang, Silver Fang]}, {by: A, activate: Berserking}]
  expect: {illegal: 2}
- title: It does not work in its player's Battle Phase
  rules: ygo-2010
  players: {A: {field: [{card: Berserking, position: face_up}, Silver Fang, Silver Fang]}}
  script: [{by: A, activate: Berserking, at: battle_phase}]
  expect: {illegal: 1}
- title: It works in the opponent's
  rules: ygo-2010
  players: {A: {field: [Berserk Gorilla]}, B: {field: [{card: Berserking, position: face_up}, Silver Fang]}}
  script:
  - {by: A, attack: Berserk Gorilla, target: Silver Fang}
  - {by: B, activate: Berserking, choose: [Silver Fang, Berserk Gorilla, Berserk Gorilla]}
  expect: {A: {life: 6800}}
- title: It needs two Beasts
  rules: ygo-2010
  players: {A: {field: [{card: Berserking, position: face_up}, Silver Fang]}}
  script: [{by: A, activate: Berserking}]
  expect: {illegal: 1}

Big Burn:
- title: It empties both Graveyards of monsters under Monster Reborn
  rules: ygo-2005
  players:
    A: {hand: [Monster Reborn], graveyard: [Gemini Elf, Pot of Greed]}
    B: {field: [Big Burn], graveyard: [Feral Imp]}
  script: [{by: A, activate: Monster Reborn, target: Gemini Elf}, {by: B, activate: Big Burn}]
  expect:
    A: {field: [], banished: [Gemini Elf], graveyard: [Pot of Greed, Monster Reborn]}
    B: {banished: [Feral Imp]}
- title: Sinister Serpent does not target
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent]}, B: {field: [Big Burn]}}
  script: [{by: A, activate: Sinister Serpent}, {by: B, activate: Big Burn}]
  expect: {illegal: 2}
- title: Under Spirit Elimination its player's field pays instead
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Big Burn, Battle Ox], graveyard: [Feral Imp], hand: [Spirit Elimination]}
    B: {field: [Call of the Haunted], graveyard: [Gemini Elf]}
  script:
  - {by: A, activate: Spirit Elimination}
  - {by: B, activate: Call of the Haunted, link: 1}
  - {by: A, activate: Big Burn}
  expect: {A: {banished: [Battle Ox], field: []}, B: {banished: [Gemini Elf]}}

Birthright:
- title: It revives a Normal Monster, which dies with it
  rules: ygo-2010
  players: {A: {field: [Birthright], graveyard: [Gemini Elf, Sangan], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Birthright}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect:
    A: {field: [], graveyard: [Birthright, Mystical Space Typhoon, Gemini Elf, Sangan]}
    activations: [{card: Birthright}, {card: Mystical Space Typhoon}]
- title: It is destroyed however its monster leaves
  rules: ygo-2010
  players: {A: {field: [Birthright, Compulsory Evacuation Device], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Birthright}, {by: A, activate: Compulsory Evacuation Device, link: 1}]
  expect: {A: {field: [], hand: [Gemini Elf]}}
- title: It stays when another card leaves
  rules: ygo-2010
  players: {A: {field: [Birthright], graveyard: [Gemini Elf], hand: [Blue Medicine]}}
  script: [{by: A, activate: Birthright}, {by: A, activate: Blue Medicine}]
  expect: {A: {field: [Birthright, Gemini Elf]}}

Black Horn of Heaven:
- title: It negates the opponent's Special Summon that starts no chain
  rules: ygo-2010
  players: {A: {hand: [Cyber Dragon]}, B: {field: [Black Horn of Heaven, Feral Imp]}}
  script: [{by: A, special_summon: Cyber Dragon}, {by: B, activate: Black Horn of Heaven}]
  expect: {A: {graveyard: [Cyber Dragon]}}
- title: It cannot stop a revival
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Feral Imp]}, B: {field: [Black Horn of Heaven]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Black Horn of Heaven}]
  expect: {illegal: 2}
- title: Nor its own player's Lava Golem
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Lava Golem], field: [Black Horn of Heaven]}, B: {field: [Feral Imp, Feral Imp]}}
  script: [{by: A, special_summon: Lava Golem}, {by: A, activate: Black Horn of Heaven}]
  expect: {illegal: 2}

Blast Held by a Tribute:
- title: Every attacker goes, and their player takes 1000
  rules: [ygo-2005, ygo-modern]
  players:
    A: {hand: [Summoned Skull], field: [Feral Imp, Gemini Elf, {card: Battle Ox, position: defense}]}
    B: {field: [Blast Held by a Tribute]}
  script:
  - {by: A, summon: Summoned Skull, choose: [Feral Imp]}
  - {by: A, attack: Summoned Skull}
  - {by: B, activate: Blast Held by a Tribute}
  expect: {A: {life: 7000, field: [Battle Ox]}}
- title: A monster that was Tribute Set counts
  rules: ygo-2005
  players: {A: {hand: [Summoned Skull, Book of Taiyou], field: [Feral Imp]}, B: {field: [Blast Held by a Tribute]}}
  script:
  - {by: A, set: Summoned Skull}
  - {by: A, activate: Book of Taiyou}
  - {by: A, attack: Summoned Skull}
  - {by: B, activate: Blast Held by a Tribute}
  expect: {A: {life: 7000}}
- title: A revived one does not
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn], graveyard: [Summoned Skull]}, B: {field: [Blast Held by a Tribute]}}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, attack: Summoned Skull}
  - {by: B, activate: Blast Held by a Tribute}
  expect: {illegal: 3}
- title: With nothing left to destroy it deals nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Summoned Skull], field: [Feral Imp, Compulsory Evacuation Device]}
    B: {field: [Blast Held by a Tribute]}
  script:
  - {by: A, summon: Summoned Skull}
  - {by: A, attack: Summoned Skull}
  - {by: B, activate: Blast Held by a Tribute}
  - {by: A, activate: Compulsory Evacuation Device}
  expect: {A: {life: 8000}}

Blast with Chain:
- title: It may be played in damage calculation
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox, Blast with Chain]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Battle Ox, target: Gemini Elf}, {by: A, activate: Blast with Chain, at: damage_step}]
  expect: {B: {life: 7700}, A: {field: [{card: Battle Ox, atk: 2200}, Blast with Chain]}}
- title: Destroyed by an effect, it takes a card with it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox, Blast with Chain], hand: [Mystical Space Typhoon]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, activate: Blast with Chain}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  - {by: A, activate: Blast with Chain, choose: [Gemini Elf]}
  expect: {B: {graveyard: [Gemini Elf]}}
- title: Losing its monster does not set it off
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox, Blast with Chain], hand: [Dark Hole]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Blast with Chain}, {by: A, activate: Dark Hole}]
  expect: {B: {field: [Jar of Greed]}, A: {field: []}}
- title: An attacked Gearfried turns it on the attacker
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Blast with Chain, {card: Gearfried the Iron Knight, position: set}]}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Gearfried the Iron Knight}
  - {by: B, activate: Blast with Chain}
  - {by: B, choose: [Blue-Eyes White Dragon]}
  expect: {A: {graveyard: [Blue-Eyes White Dragon]}, B: {field: [Gearfried the Iron Knight]}}

Blasting Fuse:
- title: It destroys its full column
  rules: ygo-2010
  players:
    A: {field: [{card: Blasting Fuse, slot: 1}, {card: Feral Imp, slot: 1}, {card: Battle Ox, slot: 2}]}
    B: {field: [{card: Gemini Elf, slot: 5}, {card: Jar of Greed, slot: 5}, {card: Sakuretsu Armor, slot: 1}]}
  script: [{by: A, activate: Blasting Fuse}]
  expect: {A: {field: [Battle Ox]}, B: {field: [Sakuretsu Armor]}}
- title: It needs all four zones filled
  rules: ygo-2010
  players:
    A: {field: [{card: Blasting Fuse, slot: 1}, {card: Feral Imp, slot: 1}]}
    B: {field: [{card: Gemini Elf, slot: 5}, {card: Jar of Greed, slot: 1}]}
  script: [{by: A, activate: Blasting Fuse}]
  expect: {illegal: 1}
- title: A card that leaves in answer saves no other
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Blasting Fuse, slot: 1}, {card: Feral Imp, slot: 1}]}
    B: {field: [{card: Gemini Elf, slot: 5}, {card: Compulsory Evacuation Device, slot: 5}]}
  script: [{by: A, activate: Blasting Fuse}, {by: B, activate: Compulsory Evacuation Device, choose: [Gemini Elf]}]
  expect: {A: {field: []}, B: {hand: [Gemini Elf]}}
- title: Today a column with an Extra Monster Zone has five to fill
  rules: ygo-modern
  players:
    A: {field: [{card: Blasting Fuse, slot: 2}, {card: Feral Imp, slot: 2}]}
    B: {field: [{card: Gemini Elf, slot: 4}, {card: Jar of Greed, slot: 4}]}
  script: [{by: A, activate: Blasting Fuse}]
  expect: {illegal: 1}
- title: The others have four
  rules: ygo-modern
  players:
    A: {field: [{card: Blasting Fuse, slot: 1}, {card: Feral Imp, slot: 1}]}
    B: {field: [{card: Gemini Elf, slot: 5}, {card: Jar of Greed, slot: 5}]}
  script: [{by: A, activate: Blasting Fuse}]
  expect: {B: {field: []}}

Blasting the Ruins:
- title: Thirty cards are needed only at activation
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field: [Blasting the Ruins]
      graveyard: [Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang,
        Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang,
        Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang,
        Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang]
    B: {field: [Disappear]}
  script: [{by: A, activate: Blasting the Ruins}, {by: B, activate: Disappear}]
  expect: {B: {life: 5000}}
- title: Twenty-nine are too few
  rules: ygo-2005
  players:
    A:
      field: [Blasting the Ruins]
      graveyard: [Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang,
        Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang,
        Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang,
        Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang, Silver Fang]
  script: [{by: A, activate: Blasting the Ruins}]
  expect: {illegal: 1}

Blind Destruction:
- title: A four spares Set monsters
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  start: {at: draw_phase}
  chance: [4]
  players:
    A: {field: [Blind Destruction, Gemini Elf, Summoned Skull], deck: [Battle Ox]}
    B: {field: [Feral Imp, {card: Battle Ox, position: set}]}
  script: [{by: A, activate: Blind Destruction, at: draw_phase}]
  until: main_phase_1
  expect: {A: {graveyard: [Gemini Elf]}, B: {graveyard: [Feral Imp]}}
- title: A six takes every higher Level too
  rules: ygo-2005
  start: {at: standby_phase}
  chance: [6]
  players:
    A: {field: [{card: Blind Destruction, position: face_up}, Gemini Elf, Summoned Skull]}
    B: {field: [Blue-Eyes White Dragon]}
  until: main_phase_1
  expect: {A: {graveyard: [Summoned Skull]}, B: {graveyard: [Blue-Eyes White Dragon]}}

Bone Temple Block:
- title: Each player revives a monster of the other's, which lasts into the next turn
  rules: ygo-2010
  players:
    A: {field: [Bone Temple Block], hand: [Pot of Greed], graveyard: [Feral Imp]}
    B: {graveyard: [Gemini Elf], deck: [Petit Moth]}
  script: [{by: A, activate: Bone Temple Block}, {by: B, pass: true, turn: 4, at: main_phase_1}]
  expect: {A: {field: [Gemini Elf], graveyard: [Bone Temple Block, Pot of Greed]}, B: {field: [Feral Imp]}}
- title: They are destroyed in that turn's End Phase
  rules: ygo-2010
  players:
    A: {field: [Bone Temple Block], hand: [Pot of Greed], graveyard: [Feral Imp], deck: [Petit Moth]}
    B: {graveyard: [Gemini Elf], deck: [Petit Moth]}
  script: [{by: A, activate: Bone Temple Block}, {by: A, pass: true, turn: 5, at: main_phase_1}]
  expect: {A: {field: []}, B: {field: []}}
- title: An opponent who cannot Summon gets nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Bone Temple Block], hand: [Pot of Greed], graveyard: [Feral Imp]}
    B: {graveyard: [Gemini Elf], field: [Scapegoat]}
  script: [{by: B, activate: Scapegoat}, {by: A, activate: Bone Temple Block, link: 1}]
  expect: {A: {field: [Gemini Elf], graveyard: [Bone Temple Block, Pot of Greed, Feral Imp]}}
- title: It needs a monster in the opponent's Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Bone Temple Block], hand: [Pot of Greed], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Bone Temple Block}]
  expect: {illegal: 1}
- title: And one in its player's
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Bone Temple Block], hand: [Pot of Greed]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Bone Temple Block}]
  expect: {illegal: 1}

Bottomless Shifting Sand:
- title: All that tie for the highest ATK go
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Feral Imp, {card: Blue-Eyes White Dragon, position: set}]}
    B: {field: [Bottomless Shifting Sand, Luster Dragon]}
  script: [{by: B, activate: Bottomless Shifting Sand}]
  until: next_turn
  expect: {A: {graveyard: [Gemini Elf]}, B: {graveyard: [Luster Dragon]}}
- title: Four cards in hand lose it in its player's Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A:
      field: [{card: Bottomless Shifting Sand, position: face_up}]
      hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B: {field: [{card: Bottomless Shifting Sand, position: face_up}]}
  expect: {A: {graveyard: [Bottomless Shifting Sand]}, B: {field: [Bottomless Shifting Sand]}}
- title: Five keep it, and four do outside that phase
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A:
      field: [{card: Bottomless Shifting Sand, position: face_up}]
      hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, summon: Battle Ox}]
  expect: {A: {field: [Bottomless Shifting Sand, Battle Ox]}}

Bottomless Trap Hole:
- title: Book of Moon saves the monster
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf, Book of Moon]}, B: {field: [Bottomless Trap Hole]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bottomless Trap Hole}, {by: A, activate: Book of Moon}]
  expect: {A: {field: [{card: Gemini Elf, position: set}]}}
- title: Of two monsters revived in one chain, only the last is caught
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Monster Reborn], field: [Call of the Haunted], graveyard: [Gemini Elf, Battle Ox]}
    B: {field: [Bottomless Trap Hole]}
  script:
  - {by: A, activate: Monster Reborn, target: Gemini Elf}
  - {by: A, activate: Call of the Haunted, target: Battle Ox, link: 2}
  - {by: B, activate: Bottomless Trap Hole, link: 1}
  expect: {A: {field: [Call of the Haunted, Battle Ox], banished: [Gemini Elf]}}
- title: It takes both Dragons from the Flute, despite Lord of D.
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [The Flute of Summoning Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon], field: [Lord of D.]}
    B: {field: [Bottomless Trap Hole]}
  script:
  - {by: A, activate: The Flute of Summoning Dragon, choose: [Blue-Eyes White Dragon, Blue-Eyes White Dragon]}
  - {by: B, activate: Bottomless Trap Hole, link: 1}
  expect: {A: {banished: [Blue-Eyes White Dragon, Blue-Eyes White Dragon]}}
- title: It takes Lava Golem from its own player's side
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Lava Golem]}, B: {field: [Bottomless Trap Hole, Gemini Elf, Feral Imp]}}
  script: [{by: A, special_summon: Lava Golem}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {banished: [Lava Golem]}}
- title: It also takes a monster that Ultimate Offering brings in its chain
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Gemini Elf, Summoned Skull], field: [{card: Ultimate Offering, position: face_up}]}
    B: {field: [Bottomless Trap Hole]}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bottomless Trap Hole}, {by: A, activate: Ultimate Offering}]
  expect: {A: {banished: [Summoned Skull], graveyard: [Gemini Elf]}}
- title: A monster revived in answer is caught too
  rules: ygo-2005
  players:
    A: {hand: [Gemini Elf], field: [Call of the Haunted], graveyard: [Battle Ox]}
    B: {field: [Bottomless Trap Hole]}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bottomless Trap Hole}, {by: A, activate: Call of the Haunted}]
  expect: {A: {banished: [Gemini Elf, Battle Ox]}}
- title: Later that one is safe
  rules: ygo-2010
  players:
    A: {hand: [Gemini Elf], field: [Call of the Haunted], graveyard: [Battle Ox]}
    B: {field: [Bottomless Trap Hole]}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bottomless Trap Hole}, {by: A, activate: Call of the Haunted}]
  expect: {A: {banished: [Gemini Elf]}}
- title: It cannot answer one's own Summon on one's own side
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf], field: [Bottomless Trap Hole]}}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Bottomless Trap Hole}]
  expect: {illegal: 2}
- title: Stardust Dragon answers it
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Stardust Dragon], hand: [Gemini Elf]}, B: {field: [Bottomless Trap Hole]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bottomless Trap Hole}, {by: A, activate: Stardust Dragon}]
  expect: {A: {field: [Gemini Elf]}}
- title: Of two monsters that one chain Summons, it takes that of link 1
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Monster Reborn], field: [Call of the Haunted], graveyard: [Gemini Elf, Battle Ox]}
    B: {field: [Bottomless Trap Hole]}
  script:
  - {by: A, activate: Monster Reborn, target: Gemini Elf}
  - {by: A, activate: Call of the Haunted, target: Battle Ox, link: 2}
  - {by: B, activate: Bottomless Trap Hole}
  expect: {A: {field: [Call of the Haunted, Battle Ox], banished: [Gemini Elf]}}
- title: Imperial Iron Wall forbids it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Gemini Elf]}, B: {field: [Bottomless Trap Hole, {card: Imperial Iron Wall, position: face_up}]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bottomless Trap Hole}]
  expect: {illegal: 2}

Brainwashing Beam:
- title: It takes an infected monster, and a counter in each End Phase
  rules: ygo-2010
  players: {A: {field: [Brainwashing Beam]}, B: {field: [{card: Gemini Elf, counters: {a: 2}}, Feral Imp]}}
  script: [{by: A, activate: Brainwashing Beam}]
  until: next_turn
  expect: {A: {field: [Brainwashing Beam, {card: Gemini Elf, counters: {a: 1}}]}}
- title: With the last counter it is destroyed, and the monster goes home
  rules: ygo-2010
  players: {A: {field: [Brainwashing Beam]}, B: {field: [{card: Gemini Elf, counters: {a: 1}}]}}
  script: [{by: A, activate: Brainwashing Beam}]
  until: next_turn
  expect: {A: {graveyard: [Brainwashing Beam]}, B: {field: [Gemini Elf]}}
- title: It is destroyed with its monster
  rules: ygo-2010
  players: {A: {field: [Brainwashing Beam], hand: [Dark Hole]}, B: {field: [{card: Gemini Elf, counters: {a: 1}}]}}
  script: [{by: A, activate: Brainwashing Beam}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}
- title: It stays when another is destroyed
  rules: ygo-2010
  players:
    A: {field: [Brainwashing Beam], hand: [Raigeki]}
    B: {field: [{card: Gemini Elf, counters: {a: 1}}, Feral Imp]}
  script: [{by: A, activate: Brainwashing Beam}, {by: A, activate: Raigeki}]
  expect: {A: {field: [Brainwashing Beam, Gemini Elf]}}
- title: Without its monster it does nothing
  rules: ygo-2010
  players:
    A: {field: [Brainwashing Beam, Compulsory Evacuation Device]}
    B: {field: [{card: Gemini Elf, counters: {a: 1}}]}
  script: [{by: A, activate: Brainwashing Beam}, {by: A, activate: Compulsory Evacuation Device, link: 1}]
  until: next_turn
  expect: {activations: [{card: Brainwashing Beam}, {card: Compulsory Evacuation Device}]}
- title: It needs a free zone
  rules: ygo-2010
  players:
    A: {field: [Brainwashing Beam, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [{card: Gemini Elf, counters: {a: 1}}]}
  script: [{by: A, activate: Brainwashing Beam}]
  expect: {illegal: 1}

Breakthrough Skill:
- title: It negates an opponent's Effect Monster
  rules: ygo-modern
  players: {A: {field: [Breakthrough Skill]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Breakthrough Skill}]
  expect: {B: {field: [{card: Command Knight, atk: 1200}]}}
- title: The negation ends with the turn
  rules: ygo-modern
  players: {A: {field: [Breakthrough Skill]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Breakthrough Skill}]
  until: next_turn
  expect: {B: {field: [{card: Command Knight, atk: 1600}]}}
- title: It needs an Effect Monster of the opponent's
  rules: ygo-modern
  players: {A: {field: [Breakthrough Skill, Command Knight]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Breakthrough Skill}]
  expect: {illegal: 1}
- title: It banishes itself from the Graveyard to negate again
  rules: ygo-modern
  players: {A: {graveyard: [Breakthrough Skill]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Breakthrough Skill}]
  expect: {A: {banished: [Breakthrough Skill]}, B: {field: [{card: Command Knight, atk: 1200}]}}
- title: It cannot do that in the opponent's turn
  rules: ygo-modern
  players: {A: {field: [Command Knight]}, B: {graveyard: [Breakthrough Skill]}}
  script: [{by: B, activate: Breakthrough Skill}]
  expect: {illegal: 1}
- title: Nor in the turn in which it was sent there
  rules: ygo-modern
  players: {A: {field: [Breakthrough Skill]}, B: {field: [Command Knight, Cannon Soldier]}}
  script: [{by: A, activate: Breakthrough Skill, target: Command Knight}, {by: A, activate: Breakthrough Skill}]
  expect: {illegal: 2}

Breakthrough!:
- title: The target's victory lets the Samurai attack directly
  rules: ygo-2010
  players:
    A: {field: [Breakthrough!, {card: Six Samurai Scout, monster: {atk: 1500, def: 0}}, Chamberlain of the Six Samurai]}
    B: {field: [Feral Imp, Gemini Elf]}
  script:
  - {by: A, activate: Breakthrough!, choose: [Six Samurai Scout]}
  - {by: A, attack: Six Samurai Scout, target: Feral Imp}
  - {by: A, attack: Chamberlain of the Six Samurai}
  expect: {B: {life: 7600}}
- title: A Samurai that came later cannot
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Breakthrough!, {card: Six Samurai Scout, monster: {atk: 1500, def: 0}}], hand: [Chamberlain of the Six Samurai]}
    B: {field: [Feral Imp, Gemini Elf]}
  script:
  - {by: A, activate: Breakthrough!}
  - {by: A, summon: Chamberlain of the Six Samurai}
  - {by: A, attack: Six Samurai Scout, target: Feral Imp}
  - {by: A, attack: Chamberlain of the Six Samurai}
  expect: {illegal: 4}
- title: It needs a Battle Phase to come
  rules: ygo-2010
  players: {A: {field: [Breakthrough!, Chamberlain of the Six Samurai]}}
  script: [{by: A, activate: Breakthrough!, at: main_phase_2}]
  expect: {illegal: 1}
- title: It may be played in the opponent's turn
  rules: ygo-2010
  players: {B: {field: [Breakthrough!, Chamberlain of the Six Samurai]}}
  script: [{by: B, activate: Breakthrough!}]
  expect: {B: {graveyard: [Breakthrough!]}}

Broken Blocker:
- title: A fallen defender with more DEF than ATK is replaced by two copies
  rules: ygo-2010
  players:
    A: {field: [Summoned Skull]}
    B: {field: [Broken Blocker, {card: Mystical Elf, position: defense}], deck: [Mystical Elf, Mystical Elf, Feral Imp]}
  script:
  - {by: A, attack: Summoned Skull, target: Mystical Elf}
  - {by: B, activate: Broken Blocker, choose: [Mystical Elf, Mystical Elf]}
  expect: {B: {field: [{card: Mystical Elf, position: defense}, {card: Mystical Elf, position: defense}]}}
- title: What counts is its ATK on the field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Summoned Skull]}
    B: {field: [Broken Blocker, {card: Feral Imp, position: defense}, {card: Axe of Despair, equipped_to: Feral Imp, position: face_up}], deck: [Feral Imp]}
  script: [{by: A, attack: Summoned Skull, target: Feral Imp}, {by: B, activate: Broken Blocker}]
  expect: {illegal: 2}

Brutal Potion:
- title: Its monster gains 1000 ATK for effect damage, once a turn
  rules: ygo-2010
  players: {A: {field: [Brutal Potion, Feral Imp], hand: [Sparks, Sparks]}}
  script: [{by: A, activate: Brutal Potion}, {by: A, activate: Sparks}, {by: A, activate: Sparks}]
  expect: {A: {field: [Brutal Potion, {card: Feral Imp, atk: 2300}]}}

Bubble Crash:
- title: Tokens count, and may be given up
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Sheep Token, Sheep Token, Sheep Token, Sheep Token], hand: [Gemini Elf, Feral Imp, Battle Ox]}
    B: {field: [Bubble Crash]}
  script: [{by: B, activate: Bubble Crash}, {by: A, choose: [Sheep Token, Gemini Elf]}]
  expect: {A: {field: [Sheep Token, Sheep Token, Sheep Token], hand: [Feral Imp, Battle Ox]}}
- title: Premature Burial is not destroyed, so its monster stays
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field: [Gemini Elf, {card: Premature Burial, equipped_to: Gemini Elf, position: face_up}]
      hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B: {field: [Bubble Crash]}
  script: [{by: B, activate: Bubble Crash}, {by: A, choose: [Premature Burial]}]
  expect: {A: {field: [Gemini Elf], graveyard: [Premature Burial]}}
- title: It counts itself among its player's six
  rules: ygo-2005
  players: {A: {field: [Bubble Crash], hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Bubble Crash}]
  expect: {A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
- title: Five cards each are too few
  rules: ygo-2005
  players:
    A: {field: [Bubble Crash], hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Bubble Crash}]
  expect: {illegal: 1}

Burst Breath:
- title: It uses the ATK that the Dragon had on the field
  rules: ygo-2005
  players:
    A: {field: [Burst Breath, Luster Dragon, Feral Imp], hand: [Rush Recklessly]}
    B: {field: [Giant Soldier of Stone, {card: Gemini Elf, position: set}, Labyrinth Wall]}
  script: [{by: A, activate: Rush Recklessly, target: Luster Dragon}, {by: A, activate: Burst Breath, link: 1}]
  expect: {A: {field: []}, B: {field: [Gemini Elf, Labyrinth Wall]}}
- title: It can Tribute a Dragon that Soul Exchange has lent
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange], field: [Burst Breath]}, B: {field: [Blue-Eyes White Dragon, Gemini Elf]}}
  script: [{by: A, activate: Soul Exchange, target: Blue-Eyes White Dragon}, {by: A, activate: Burst Breath, link: 1}]
  expect: {B: {field: []}}

By Order of the Emperor:
- title: It negates a Normal Summon's trigger, whose player draws
  rules: ygo-2010
  players: {A: {hand: [Breaker the Magical Warrior], deck: [Pot of Greed]}, B: {field: [By Order of the Emperor]}}
  script: [{by: A, summon: Breaker the Magical Warrior}, {by: B, activate: By Order of the Emperor, choose: ['yes']}]
  expect: {A: {field: [{card: Breaker the Magical Warrior, counters: {}}], hand: [Pot of Greed]}}
- title: It negates King Tiger Wanghu
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Skull Servant], field: [{card: By Order of the Emperor, position: face_up}]}
    B: {field: [King Tiger Wanghu], deck: [Pot of Greed]}
  script: [{by: A, summon: Skull Servant}, {by: A, activate: By Order of the Emperor}]
  expect: {A: {field: [By Order of the Emperor, Skull Servant]}, B: {hand: [Pot of Greed]}}
- title: It does not answer an Ignition Effect after a Summon
  rules: ygo-2010
  players:
    A: {hand: [Exiled Force], deck: [Pot of Greed]}
    B: {field: [{card: By Order of the Emperor, position: face_up}, Feral Imp]}
  script:
  - {by: A, summon: Exiled Force}
  - {by: A, activate: Exiled Force}
  - {by: B, activate: By Order of the Emperor}
  expect: {illegal: 3}

Byroad Sacrifice:
- title: A fallen monster is replaced by Cyber Ogre
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Byroad Sacrifice, Feral Imp], hand: [{card: Cyber Ogre, monster: {atk: 1900, def: 1200}}]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Byroad Sacrifice}]
  expect: {B: {field: [Cyber Ogre]}}
