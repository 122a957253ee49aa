Radiant Mirror Force:
- title: Three attackers are needed only at activation
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf, Feral Imp, Book of Moon]}, B: {field: [Radiant Mirror Force]}}
  script:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Radiant Mirror Force}
  - {by: A, activate: Book of Moon, choose: [Feral Imp]}
  expect: {A: {field: [Feral Imp]}}
- title: Two are too few
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf, {card: Feral Imp, position: defense}]}
    B: {field: [Radiant Mirror Force]}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Radiant Mirror Force}]
  expect: {illegal: 2}

Raging Cloudian:
- title: A Cloudian that destroyed itself comes back, and effects cannot lay it down
  rules: ygo-2010
  players: {A: {field: [Raging Cloudian, Cloudian - Acid Cloud, Battle Ox]}, B: {field: [Zero Gravity]}}
  script:
  - {by: A, change_position: Cloudian - Acid Cloud}
  - {by: A, activate: Raging Cloudian}
  - {by: B, activate: Zero Gravity, link: 1}
  expect:
    A:
      field: [{card: Cloudian - Acid Cloud, position: attack, counters: {fog: 1}}, {card: Battle Ox, position: defense}]
- title: Book of Moon cannot target it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Raging Cloudian, Cloudian - Acid Cloud]}, B: {field: [Book of Moon]}}
  script:
  - {by: A, change_position: Cloudian - Acid Cloud}
  - {by: A, activate: Raging Cloudian}
  - {by: B, activate: Book of Moon, link: 1}
  expect: {illegal: 3}
- title: Another card's effect does not count
  rules: ygo-2010
  players: {A: {field: [Raging Cloudian, Cloudian - Acid Cloud], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Raging Cloudian}]
  expect: {illegal: 2}

Rain Storm:
- title: 1000 ATK destroys a Spell or Trap
  rules: ygo-2010
  players: {A: {field: [Rain Storm, Cloudian - Altus]}, B: {field: [Jar of Greed, Battle Ox]}}
  script: [{by: A, activate: Rain Storm}]
  expect: {A: {field: [{card: Cloudian - Altus, atk: 300}]}, B: {field: [Battle Ox]}}
- title: 2000 destroys two cards, as is chosen on resolution
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Rain Storm, Cloudian - Eye of the Typhoon]}, B: {field: [Jar of Greed, Battle Ox]}}
  script: [{by: A, activate: Rain Storm, choose: [2]}]
  expect: {A: {field: [{card: Cloudian - Eye of the Typhoon, atk: 1000}]}, B: {field: []}}
- title: It needs that much ATK
  rules: ygo-2010
  players: {A: {field: [Rain Storm, Cloudian - Acid Cloud]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Rain Storm}]
  expect: {illegal: 1}

Rainbow Gravity:
- title: It calls Rainbow Dragon though a Crystal Beast has gone since
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Rainbow Gravity]
      graveyard: [Crystal Beast Ruby Carbuncle, Crystal Beast Amethyst Cat, Crystal Beast Emerald Tortoise, Crystal Beast Topaz Tiger, Crystal Beast Amber Mammoth, Crystal Beast Cobalt Eagle, Crystal Beast Sapphire Pegasus]
      deck: [Rainbow Dragon]
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Rainbow Gravity}, {by: B, activate: D.D. Crow, choose: [Crystal Beast Ruby Carbuncle]}]
  expect: {A: {field: [Rainbow Dragon]}}
- title: One in the Graveyard must have had its own Summon
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Rainbow Gravity]
      graveyard: [Crystal Beast Ruby Carbuncle, Crystal Beast Amethyst Cat, Crystal Beast Emerald Tortoise, Crystal Beast Topaz Tiger, Crystal Beast Amber Mammoth, Crystal Beast Cobalt Eagle, Crystal Beast Sapphire Pegasus, {card: Rainbow Dragon, proper: false}]
  script: [{by: A, activate: Rainbow Gravity}]
  expect: {illegal: 1}
- title: It needs all seven
  rules: ygo-2010
  players: {A: {field: [Rainbow Gravity], graveyard: [Crystal Beast Ruby Carbuncle], deck: [Rainbow Dragon]}}
  script: [{by: A, activate: Rainbow Gravity}]
  expect: {illegal: 1}

Rainbow Life:
- title: Battle and effect damage are gains for its player alone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf], hand: [Tremendous Fire]}, B: {field: [Rainbow Life], hand: [Battle Ox]}}
  script: [{by: A, activate: Tremendous Fire}, {by: B, activate: Rainbow Life}, {by: A, attack: Gemini Elf}]
  expect: {A: {life: 7500}, B: {life: 10900, hand: []}}
- title: Barrel Behind the Door has nothing to answer
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {field: [Rainbow Life, Barrel Behind the Door], hand: [Battle Ox]}}
  script: [{by: B, activate: Rainbow Life}, {by: A, activate: Ookazi}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 3}
- title: Bad Reaction to Simochi makes it damage again
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Ookazi], field: [{card: Bad Reaction to Simochi, position: face_up}]}
    B: {field: [Rainbow Life], hand: [Battle Ox]}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Rainbow Life}]
  expect: {B: {life: 7200}}

Rainbow Path:
- title: A Crystal Beast negates the attack and finds Rainbow Dragon
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B:
      field: [Rainbow Path, {card: Crystal Beast Ruby Carbuncle, as_spell: true, position: face_up}]
      deck: [Rainbow Dragon]
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Rainbow Path, choose: ["yes"]}]
  expect: {B: {life: 8000, field: [], hand: [Rainbow Dragon]}}
- title: If the attack is not negated there is no search
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Wildheart]}
    B:
      field: [Rainbow Path, {card: Crystal Beast Ruby Carbuncle, as_spell: true, position: face_up}]
      deck: [Rainbow Dragon]
  script: [{by: A, attack: Elemental HERO Wildheart}, {by: B, activate: Rainbow Path, choose: ["yes"]}]
  expect: {B: {life: 6500, hand: []}}

Rare Metalmorph:
- title: Snatch Steal that it answers is equipped and negated
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Rare Metalmorph, Mechanicalchaser]}}
  script: [{by: A, activate: Snatch Steal}, {by: B, activate: Rare Metalmorph}]
  expect:
    A: {field: [{card: Snatch Steal, position: face_up, equipped_to: Mechanicalchaser}]}
    B: {field: [Rare Metalmorph, {card: Mechanicalchaser, atk: 2350}]}
- title: It stops one Spell, and stays when the next turns the monster down
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {hand: [Book of Moon, Book of Moon]}
    B: {field: [{card: Rare Metalmorph, position: face_up, equipped_to: Mechanicalchaser}, Mechanicalchaser]}
  script: [{by: A, activate: Book of Moon}, {by: A, activate: Book of Moon, at: start_step}]
  expect: {B: {field: [Rare Metalmorph, {card: Mechanicalchaser, position: set}]}}
- title: It goes with its monster
  rules: ygo-2005
  players:
    A: {hand: [Smashing Ground]}
    B: {field: [{card: Rare Metalmorph, position: face_up, equipped_to: Mechanicalchaser}, Mechanicalchaser]}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {field: []}}

Ray of Hope:
- title: Two LIGHT monsters go back
  rules: ygo-2005
  players: {A: {field: [Ray of Hope], graveyard: [Blue-Eyes White Dragon, Mystical Elf, Feral Imp]}}
  script: [{by: A, activate: Ray of Hope}]
  expect: {A: {deck: [Blue-Eyes White Dragon, Mystical Elf]}}
- title: One LIGHT monster is not enough
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Ray of Hope], graveyard: [Blue-Eyes White Dragon, Feral Imp]}}
  script: [{by: A, activate: Ray of Hope}]
  expect: {illegal: 1}

Ready for Intercepting:
- title: Turning the attack target down causes no replay
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [Ready for Intercepting, Mystical Elf]}}
  script: [{by: A, attack: Battle Ox, target: Mystical Elf}, {by: B, activate: Ready for Intercepting}]
  expect: {A: {life: 7700}, B: {field: [{card: Mystical Elf, position: defense}]}}
- title: Turning the attacker down ends the attack
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Ready for Intercepting]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Ready for Intercepting}]
  expect: {A: {field: [{card: Gemini Elf, position: set}]}, B: {life: 8000}}

Really Eternal Rest:
- title: Equipped monsters die, and one that is only bound to a Trap does not
  rules: ygo-2005
  players:
    A: {field: [Really Eternal Rest, Gemini Elf, {card: Premature Burial, position: face_up, equipped_to: Gemini Elf}]}
    B:
      field:
        - Feral Imp
        - {card: Call of the Haunted, position: face_up, equipped_to: Feral Imp}
        - Relinquished
        - {card: Battle Ox, position: face_up, equipped_to: Relinquished, owner: A}
  script: [{by: A, activate: Really Eternal Rest}]
  expect: {A: {field: []}, B: {field: [Feral Imp, Call of the Haunted]}}

Reckless Greed:
- title: Two Draw Phases are skipped, and the third is not
  rules: ygo-2005
  players:
    A: {field: [Reckless Greed], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {deck: [Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Reckless Greed}, {by: A, pass: true, at: main_phase_1, turn: 9}]
  expect: {A: {hand: [Battle Ox, Battle Ox, Battle Ox]}}
- title: Two copies skip the same two phases
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A:
      field: [Reckless Greed, Reckless Greed]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B: {deck: [Battle Ox, Battle Ox, Battle Ox]}
  script:
    - {by: A, activate: Reckless Greed}
    - {by: A, activate: Reckless Greed}
    - {by: A, pass: true, at: main_phase_1, turn: 9}
  expect: {A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
- title: Negated, it skips nothing
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Reckless Greed], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Royal Decree], deck: [Battle Ox]}
  script:
    - {by: A, activate: Reckless Greed}
    - {by: B, activate: Royal Decree}
    - {by: A, pass: true, at: main_phase_1, turn: 5}
  expect: {A: {hand: [Battle Ox]}}

Reckoned Power:
- title: It destroys the opponent's Set Spells and Traps
  rules: ygo-2010
  players:
    A: {field: [Reckoned Power], hand: [Iron Core of Koa'ki Meiru]}
    B: {field: [Jar of Greed, {card: Umi, position: face_up}, {card: Battle Ox, position: set}]}
  script: [{by: A, activate: Reckoned Power}]
  expect: {B: {graveyard: [Jar of Greed]}}
- title: It needs the Iron Core
  rules: ygo-2010
  players: {A: {field: [Reckoned Power]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Reckoned Power}]
  expect: {illegal: 1}

Red Reboot:
- title: It negates a Trap and Sets it again, and its player may Set another from the Deck
  rules: ygo-modern
  players: {A: {field: [Jar of Greed], deck: [Waboku, Pot of Greed]}, B: {field: [Red Reboot]}}
  script: [{by: A, activate: Jar of Greed}, {by: B, activate: Red Reboot}, {by: A, choose: [yes]}]
  expect: {A: {field: [{card: Jar of Greed, position: set}, {card: Waboku, position: set}], hand: []}, B: {life: 8000}}
- title: From the hand it costs half your LP
  rules: ygo-modern
  players: {A: {field: [Jar of Greed], deck: [Feral Imp]}, B: {hand: [Red Reboot]}}
  script: [{by: A, activate: Jar of Greed}, {by: B, activate: Red Reboot}]
  expect: {A: {field: [{card: Jar of Greed, position: set}], hand: []}, B: {life: 4000}}
- title: The opponent activates no more Traps in that turn
  rules: ygo-modern
  players: {A: {field: [Jar of Greed, Waboku], deck: [Feral Imp]}, B: {field: [Red Reboot]}}
  script: [{by: A, activate: Jar of Greed}, {by: B, activate: Red Reboot}, {by: A, activate: Waboku, link: 1}]
  expect: {illegal: 3}
- title: They may in the next
  rules: ygo-modern
  players: {A: {field: [Jar of Greed], deck: [Feral Imp]}, B: {field: [Red Reboot], deck: [Feral Imp]}}
  script: [{by: A, activate: Jar of Greed}, {by: B, activate: Red Reboot}, {by: A, activate: Jar of Greed, turn: 4}]
  expect: {A: {hand: [Feral Imp]}}
- title: A Trap from the hand is Set too
  rules: ygo-modern
  players: {A: {hand: [Infinite Impermanence]}, B: {field: [Red Reboot, Cannon Soldier]}}
  script: [{by: A, activate: Infinite Impermanence}, {by: B, activate: Red Reboot}]
  expect: {A: {field: [{card: Infinite Impermanence, position: set}]}}
- title: It cannot answer the effect of a face-up Trap
  rules: ygo-modern
  players:
    A:
      field: [{card: Personal Spoofing, position: face_up}]
      hand: [Altergeist Silquitous]
      deck: [Altergeist Meluseek]
    B: {field: [Red Reboot]}
  script: [{by: A, activate: Personal Spoofing, choose: [Altergeist Meluseek]}, {by: B, activate: Red Reboot}]
  expect: {illegal: 2}
- title: Nor your own Trap
  rules: ygo-modern
  players: {A: {field: [Jar of Greed, Red Reboot], deck: [Feral Imp]}}
  script: [{by: A, activate: Jar of Greed}, {by: A, activate: Red Reboot}]
  expect: {illegal: 2}

Regretful Rebirth:
- title: The monster is back, past the opponent's End Phase
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Regretful Rebirth, Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}, {by: B, activate: Regretful Rebirth}]
  until: next_turn
  expect: {B: {field: [{card: Battle Ox, position: defense}]}}
- title: It goes in its player's End Phase
  rules: ygo-2010
  players: {A: {field: [Regretful Rebirth, Battle Ox]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Battle Ox, target: Gemini Elf}, {by: A, activate: Regretful Rebirth}]
  until: next_turn
  expect: {A: {field: []}}

Reinforce Truth:
- title: It calls a small Warrior, and there is no battle
  rules: ygo-2010
  players: {A: {field: [Reinforce Truth], deck: [Speed Warrior, Celtic Guardian]}}
  script: [{by: A, activate: Reinforce Truth}, {by: A, attack: Speed Warrior}]
  expect: {A: {field: [Speed Warrior]}, illegal: 2}
- title: There is one if its activation is negated
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Reinforce Truth, Battle Ox], deck: [Speed Warrior]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Reinforce Truth}, {by: B, activate: Solemn Judgment}, {by: A, attack: Battle Ox}]
  expect: {B: {life: 2300}}
- title: It cannot follow a battle
  rules: ygo-2010
  players: {A: {field: [Reinforce Truth, Battle Ox], deck: [Speed Warrior]}}
  script: [{by: A, attack: Battle Ox}, {by: A, activate: Reinforce Truth}]
  expect: {illegal: 2}

Reinforcements:
- title: Two copies add up, in the Damage Step too
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Reinforcements, Reinforcements, Feral Imp]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Reinforcements, target: Feral Imp, at: calculation}
    - {by: B, activate: Reinforcements, target: Feral Imp}
  expect: {A: {life: 7600, field: []}}

Release from Stone:
- title: A banished Rock comes, and goes with it
  rules: ygo-2010
  players: {A: {field: [Release from Stone], banished: [Giant Soldier of Stone], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Release from Stone}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {graveyard: [Release from Stone, Giant Soldier of Stone, Mystical Space Typhoon]}}
- title: It goes with its monster
  rules: ygo-2010
  players: {A: {field: [Release from Stone], banished: [Giant Soldier of Stone], hand: [Dark Hole]}}
  script: [{by: A, activate: Release from Stone}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}

Relieve Monster:
- title: It trades a monster for a Level 4 one of the hand
  rules: ygo-2010
  players: {A: {field: [Celtic Guardian]}, B: {field: [Relieve Monster, Basic Insect], hand: [Gemini Elf]}}
  script: [{by: A, attack: Celtic Guardian, target: Basic Insect}, {by: B, activate: Relieve Monster}]
  expect: {B: {field: [Gemini Elf], hand: [Basic Insect]}}
- title: It needs to be able to Summon
  rules: ygo-2010
  players: {A: {field: [Fossil Dyna Pachycephalo]}, B: {field: [Relieve Monster, Basic Insect], hand: [Gemini Elf]}}
  script: [{by: A, attack: Fossil Dyna Pachycephalo, target: Basic Insect}, {by: B, activate: Relieve Monster}]
  expect: {illegal: 2}

Remote Revenge:
- title: It turns destruction on the opponent's monster
  rules: ygo-2010
  players: {A: {field: [Exiled Force, Battle Ox]}, B: {field: [Remote Revenge, Gemini Elf]}}
  script: [{by: A, activate: Exiled Force, choose: [Gemini Elf]}, {by: B, activate: Remote Revenge}]
  expect: {A: {field: []}, B: {field: [Gemini Elf]}}
- title: Icarus Attack keeps its other target
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Icarus Attack, Harpie Lady, Battle Ox]}, B: {field: [Remote Revenge, Gemini Elf, Jar of Greed]}}
  script: [{by: A, activate: Icarus Attack, choose: [Gemini Elf, Jar of Greed]}, {by: B, activate: Remote Revenge}]
  expect: {A: {field: []}, B: {field: [Gemini Elf]}}
- title: It cannot answer an effect on two monsters
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Icarus Attack, Harpie Lady, Battle Ox]}, B: {field: [Remote Revenge, Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Icarus Attack, choose: [Gemini Elf, Feral Imp]}, {by: B, activate: Remote Revenge}]
  expect: {illegal: 2}

Remove Brainwashing:
- title: Snatch Steal still pays, and does not take the monster again
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {hand: [Snatch Steal, Mystical Space Typhoon]}
    B: {field: [Remove Brainwashing, Feral Imp], deck: [Battle Ox]}
  script:
    - {by: A, activate: Snatch Steal}
    - {by: B, activate: Remove Brainwashing}
    - {by: A, activate: Mystical Space Typhoon, target: Remove Brainwashing, at: start_step}
    - {by: B, pass: true, at: main_phase_1, turn: 4}
  expect: {A: {field: [Snatch Steal]}, B: {life: 9000, field: [Feral Imp]}}
- title: A monster with no zone to return to is destroyed
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Feral Imp, owner: B}]}
    B: {field: [Remove Brainwashing, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: B, activate: Remove Brainwashing}]
  expect: {B: {graveyard: [Feral Imp]}}
- title: Ojama Tokens go to the player who made them
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Ojama Trio]}, B: {field: [{card: Remove Brainwashing, position: face_up}]}}
  script: [{by: A, activate: Ojama Trio}]
  expect: {A: {field: [Ojama Token, Ojama Token, Ojama Token]}}
- title: Blindly Loyal Goblin stays where it is
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [{card: Blindly Loyal Goblin, owner: B}]}, B: {field: [Remove Brainwashing]}}
  script: [{by: B, activate: Remove Brainwashing}]
  expect: {A: {field: [Blindly Loyal Goblin]}}
- title: A Rose Token goes to the player who Summoned
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Black Garden, position: face_up}, {card: Remove Brainwashing, position: face_up}]
      hand: [Gemini Elf]
  script: [{by: A, summon: Gemini Elf}]
  expect: {A: {field: [Black Garden, Remove Brainwashing, Gemini Elf, Rose Token]}, B: {field: []}}

Respect Play:
- title: In its player's turn only their hand is shown
  rules: ygo-2005
  players: {A: {field: [Respect Play], hand: [Battle Ox]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Respect Play}]
  expect: {A: {hand: [{card: Battle Ox, shown: true}]}, B: {hand: [{card: Feral Imp, shown: false}]}}
- title: In the opponent's turn only theirs is
  rules: ygo-2005
  players: {A: {hand: [Battle Ox]}, B: {field: [Respect Play], hand: [Feral Imp]}}
  script: [{by: B, activate: Respect Play}]
  expect: {A: {hand: [{card: Battle Ox, shown: true}]}, B: {hand: [{card: Feral Imp, shown: false}]}}

Return from the Different Dimension:
- title: A monster that is turned face-down stays
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Return from the Different Dimension], hand: [Book of Moon], banished: [Gemini Elf, Battle Ox]}}
  script:
    - {by: A, activate: Return from the Different Dimension}
    - {by: A, activate: Book of Moon, target: Gemini Elf, at: battle_phase}
  until: next_turn
  expect: {A: {life: 4000, field: [Gemini Elf], banished: [Battle Ox]}}
- title: Wildheart is not banished again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  until: next_turn
  players: {A: {field: [Return from the Different Dimension], banished: [Elemental HERO Wildheart, Feral Imp]}}
  script: [{by: A, activate: Return from the Different Dimension}]
  expect: {A: {field: [Elemental HERO Wildheart], banished: [Feral Imp]}}

Return of the Six Samurai:
- title: The monster is destroyed in the End Phase
  rules: ygo-2010
  players: {A: {field: [Return of the Six Samurai], graveyard: [Chamberlain of the Six Samurai]}}
  script: [{by: A, activate: Return of the Six Samurai}, {by: A, attack: Chamberlain of the Six Samurai}]
  until: next_turn
  expect: {A: {field: []}, B: {life: 7800}}
- title: Not if it was turned face-down
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Return of the Six Samurai, Book of Moon], graveyard: [Chamberlain of the Six Samurai]}}
  script: [{by: A, activate: Return of the Six Samurai}, {by: A, activate: Book of Moon, link: 1}]
  until: next_turn
  expect: {A: {field: [Chamberlain of the Six Samurai]}}

Return Soul:
- title: It returns this turn's destroyed monsters of both players
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Return Soul, Battle Ox], hand: [Dark Hole], graveyard: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Return Soul, choose: [Battle Ox, Gemini Elf], at: end_phase}]
  expect: {A: {deck: [Battle Ox]}, B: {deck: [Gemini Elf]}}
- title: It waits for the End Phase
  rules: ygo-2010
  players: {A: {field: [Return Soul, Battle Ox], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Return Soul, at: main_phase_1}]
  expect: {illegal: 2}

Reversal of Fate:
- title: Heads becomes tails
  rules: ygo-2010
  chance: [heads]
  players: {A: {hand: [Arcana Force I - The Magician, Ookazi], field: [Reversal of Fate]}}
  script:
  - {by: A, summon: Arcana Force I - The Magician}
  - {by: A, activate: Reversal of Fate, link: 1}
  - {by: A, activate: Ookazi}
  expect: {A: {field: [{card: Arcana Force I - The Magician, atk: 1100}]}, B: {life: 7700}}

Reverse Trap:
- title: A second copy does not turn the gain back
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A:
      field:
        - Reverse Trap
        - Reverse Trap
        - Gemini Elf
        - {card: Axe of Despair, position: face_up, equipped_to: Gemini Elf}
  script: [{by: A, activate: Reverse Trap}, {by: A, activate: Reverse Trap}]
  expect: {A: {field: [{card: Gemini Elf, atk: 900}, Axe of Despair]}}
- title: It is not for the Damage Step
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Reverse Trap, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Reverse Trap, at: damage_step}]
  expect: {illegal: 2}

Revival Gift:
- title: A Tuner comes without its effects, and the opponent gets two tokens
  rules: ygo-2010
  players: {A: {field: [Revival Gift], graveyard: ["Rose, Warrior of Revenge"]}}
  script: [{by: A, activate: Revival Gift}, {by: A, attack: "Rose, Warrior of Revenge", target: Gift Fiend Token}]
  expect: {B: {life: 7900, field: [Gift Fiend Token]}}
- title: The tokens come though the Tuner has gone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Revival Gift], graveyard: [Krebons]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Revival Gift}, {by: B, activate: D.D. Crow}]
  expect: {A: {field: []}, B: {field: [Gift Fiend Token, Gift Fiend Token]}}
- title: The opponent must have two free zones
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Revival Gift], graveyard: [Krebons]}, B: {field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Revival Gift}]
  expect: {illegal: 1}

Revival of the Immortals:
- title: The Immortal cannot attack in that turn
  rules: ygo-2010
  players:
    A: {field: [Revival of the Immortals, {card: Umi, position: face_up}], graveyard: [Earthbound Immortal Ccapac Apu]}
  script: [{by: A, activate: Revival of the Immortals}, {by: A, attack: Earthbound Immortal Ccapac Apu}]
  expect: {A: {field: [Earthbound Immortal Ccapac Apu, Umi]}, illegal: 2}
- title: Later it deals no battle damage
  rules: ygo-2010
  start: {player: B}
  players:
    A:
      field: [Revival of the Immortals, {card: Umi, position: face_up}]
      graveyard: [Earthbound Immortal Ccapac Apu]
      deck: [Battle Ox]
  script: [{by: A, activate: Revival of the Immortals}, {by: A, attack: Earthbound Immortal Ccapac Apu, turn: 4}]
  expect: {B: {life: 8000}}

Ring of Destruction:
- title: The old Ring of Destruction can draw the duel, in its player's own turn
  rules: ygo-2005
  players: {A: {life: 1900, field: [Ring of Destruction, Gemini Elf]}, B: {life: 1000}}
  script: [{by: A, activate: Ring of Destruction}]
  expect: {winner: draw}
- title: The modern Ring of Destruction deals the original ATK
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Milus Radiant]}, B: {field: [Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction, choose: [Gemini Elf]}]
  expect: {A: {life: 6100}, B: {life: 6100}}
- title: The modern Ring of Destruction hurts its user first
  rules: ygo-modern
  players: {A: {life: 1900, field: [Gemini Elf]}, B: {life: 1900, field: [Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction}]
  expect: {winner: A}
- title: Today it needs the opponent's turn
  rules: ygo-modern
  players: {A: {field: [Ring of Destruction]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ring of Destruction}]
  expect: {illegal: 1}
- title: Today only one is used a turn
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Feral Imp]}, B: {field: [Ring of Destruction, Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction, target: Feral Imp}, {by: B, activate: Ring of Destruction}]
  expect: {illegal: 2}
- title: Chained to Magic Cylinder, it leaves the Cylinder no damage
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Ring of Destruction]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Magic Cylinder}, {by: A, activate: Ring of Destruction}]
  expect: {A: {life: 6100}, B: {life: 6100}}

Riryoku Field:
- title: It stops a Spell that targets one monster
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Riryoku Field, Feral Imp]}}
  script: [{by: A, activate: Snatch Steal}, {by: B, activate: Riryoku Field}]
  expect: {A: {graveyard: [Snatch Steal]}, B: {field: [Feral Imp]}}
- title: A target in the Graveyard does not count
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Gemini Elf]}, B: {field: [Riryoku Field]}}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: Riryoku Field}]
  expect: {illegal: 2}
- title: Smashing Ground has no target
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Riryoku Field, Feral Imp]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Riryoku Field}]
  expect: {illegal: 2}

Rise of the Snake Deity:
- title: Two copies answer one fall
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Rise of the Snake Deity, Rise of the Snake Deity, Vennominon the King of Poisonous Snakes]
      graveyard: [Gagagigo]
      hand: [Dark Hole]
      deck: [Vennominaga the Deity of Poisonous Snakes, Vennominaga the Deity of Poisonous Snakes]
  script:
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Rise of the Snake Deity}
  - {by: A, activate: Rise of the Snake Deity}
  expect: {A: {field: [Vennominaga the Deity of Poisonous Snakes, Vennominaga the Deity of Poisonous Snakes]}}
- title: A fall in battle counts
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B:
      field: [Rise of the Snake Deity, Vennominon the King of Poisonous Snakes]
      deck: [Vennominaga the Deity of Poisonous Snakes]
  script:
  - {by: A, attack: Gemini Elf, target: Vennominon the King of Poisonous Snakes}
  - {by: B, activate: Rise of the Snake Deity}
  expect: {B: {field: [Vennominaga the Deity of Poisonous Snakes]}}
- title: Today it does not
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B:
      field: [Rise of the Snake Deity, Vennominon the King of Poisonous Snakes]
      deck: [Vennominaga the Deity of Poisonous Snakes]
  script:
  - {by: A, attack: Gemini Elf, target: Vennominon the King of Poisonous Snakes}
  - {by: B, activate: Rise of the Snake Deity}
  expect: {illegal: 2}
- title: Today an effect still does
  rules: ygo-modern
  players:
    A:
      field: [Rise of the Snake Deity, Vennominon the King of Poisonous Snakes]
      hand: [Dark Hole]
      deck: [Vennominaga the Deity of Poisonous Snakes]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Rise of the Snake Deity}]
  expect: {A: {field: [Vennominaga the Deity of Poisonous Snakes]}}

Rising Energy:
- title: It gives 1500 in the Damage Step for a discard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Rising Energy, Battle Ox], hand: [Feral Imp]}}
  script: [{by: A, attack: Battle Ox}, {by: A, activate: Rising Energy, at: damage_step}]
  expect: {A: {hand: []}, B: {life: 4800}}

Rite of Spirit:
- title: Rite of Spirit works under Necrovalley
  rules: ygo-2005
  players: {A: {field: [Rite of Spirit, {card: Necrovalley, position: face_up}], graveyard: [Gravekeeper's Spy]}}
  script: [{by: A, activate: Rite of Spirit}]
  expect: {A: {field: [Necrovalley, {card: Gravekeeper's Spy, atk: 1700}]}}

Ritual Buster:
- title: The opponent cannot play Spells in their turn
  rules: ygo-2010
  players: {A: {field: [Ritual Buster], hand: [Hamburger Recipe, Hungry Burger, Summoned Skull]}, B: {deck: [Ookazi]}}
  script: [{by: A, activate: Hamburger Recipe}, {by: A, activate: Ritual Buster}, {by: B, activate: Ookazi, turn: 4}]
  expect: {illegal: 3}
- title: Their continuous effects go on
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Ritual Buster], hand: [Hamburger Recipe, Hungry Burger, Summoned Skull]}
    B: {field: [{card: Gravity Bind, position: face_up}]}
  script: [{by: A, activate: Hamburger Recipe}, {by: A, activate: Ritual Buster}, {by: A, attack: Hungry Burger}]
  expect: {illegal: 3}

Ritual Sealing:
- title: It destroys a Ritual Monster
  rules: ygo-2010
  players: {A: {field: [Ritual Sealing]}, B: {field: [Crab Turtle, Battle Ox]}}
  script: [{by: A, activate: Ritual Sealing}]
  expect: {B: {field: [Battle Ox]}}

Rivalry of Warlords:
- title: Each player keeps one Type, and Set monsters are left alone
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Mystical Elf, Feral Imp, {card: Battle Ox, position: set}]}
    B: {field: [Rivalry of Warlords, Feral Imp]}
  script: [{by: B, activate: Rivalry of Warlords}, {by: A, choose: [Feral Imp]}]
  expect: {A: {field: [Gemini Elf, Mystical Elf, Battle Ox]}}
- title: Another Type may be Set, and not Flip Summoned
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Battle Ox, position: set}], hand: [Feral Imp]}
    B: {field: [{card: Rivalry of Warlords, position: face_up}]}
  script: [{by: A, set: Feral Imp}, {by: A, flip: Battle Ox}]
  expect: {illegal: 2}
- title: The only monster may be Tributed for another Type
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Jinzo]}, B: {field: [{card: Rivalry of Warlords, position: face_up}]}}
  script: [{by: A, summon: Jinzo}]
  expect: {A: {field: [Jinzo]}}
- title: One of two may not
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Mystical Elf], hand: [Jinzo]}
    B: {field: [{card: Rivalry of Warlords, position: face_up}]}
  script: [{by: A, summon: Jinzo}]
  expect: {illegal: 1}
- title: An attacked Flip monster of another Type has its effect, and is lost
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Skull Servant]}
    B: {field: [{card: Rivalry of Warlords, position: face_up}, Gemini Elf, {card: Man-Eater Bug, position: set}]}
  script:
    - {by: A, attack: Skull Servant, target: Man-Eater Bug}
    - {by: B, activate: Man-Eater Bug, choose: [Skull Servant]}
  expect: {A: {field: []}, B: {field: [Rivalry of Warlords, Gemini Elf]}}
- title: A stolen monster of another Type is lost
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], hand: [Snatch Steal]}
    B: {field: [{card: Rivalry of Warlords, position: face_up}, Feral Imp]}
  script: [{by: A, activate: Snatch Steal}]
  expect: {A: {field: [Gemini Elf]}, B: {graveyard: [Feral Imp]}}
- title: Under DNA Surgery every monster may be Summoned
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: DNA Surgery, position: face_up, declared: Dragon}], hand: [Feral Imp]}
    B: {field: [{card: Rivalry of Warlords, position: face_up}]}
  script: [{by: A, summon: Feral Imp}]
  expect: {A: {field: [Gemini Elf, Feral Imp, DNA Surgery]}}
- title: Chained to a revival of another Type, it stops that
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], hand: [Premature Burial], graveyard: [Feral Imp]}
    B: {field: [Rivalry of Warlords]}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: Rivalry of Warlords}]
  expect: {A: {field: [Gemini Elf]}}
- title: No Synchro Summon of another Type, even with every monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Rivalry of Warlords, position: face_up}, Krebons, Psychic Snail], extra: [Goyo Guardian]}
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {illegal: 1}

Roar of the Earthbound Immortal:
- title: It destroys the first weaker attacker of a turn by itself
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Battle Ox]}
    B:
      field: [Roar of the Earthbound Immortal, Earthbound Immortal Ccapac Apu, {card: Umi, position: face_up}, Feral Imp]
  script:
  - {by: B, activate: Roar of the Earthbound Immortal}
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: A, attack: Battle Ox, target: Feral Imp}
  expect: {A: {life: 7050, field: [Battle Ox]}}
- title: An attacker that has grown stronger survives
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Summoned Skull, Rush Recklessly]}
    B:
      field: [{card: Roar of the Earthbound Immortal, position: face_up}, Earthbound Immortal Ccapac Apu, {card: Umi, position: face_up}, Feral Imp]
  script:
  - {by: A, attack: Summoned Skull, target: Feral Imp}
  - {by: A, activate: Rush Recklessly, choose: [Summoned Skull]}
  expect: {A: {field: [Summoned Skull]}}

Robbin' Goblin:
- title: It may be flipped in answer to the battle damage
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Robbin' Goblin]}, B: {hand: [Waboku]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, activate: Robbin' Goblin, at: after_calculation}]
  expect: {B: {graveyard: [Waboku]}}

Robbin' Zombie:
- title: Battle damage costs the opponent their top card
  rules: ygo-2005
  players: {A: {field: [Robbin' Zombie, Gemini Elf]}, B: {deck: [Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Robbin' Zombie}, {by: A, attack: Gemini Elf}]
  expect: {B: {graveyard: [Battle Ox]}}

Rock Bombardment:
- title: A Rock from the Deck deals 500 damage
  rules: ygo-2005
  players: {A: {field: [Rock Bombardment], deck: [Giant Soldier of Stone, Battle Ox]}}
  script: [{by: A, activate: Rock Bombardment}]
  expect: {A: {deck: [Battle Ox]}, B: {life: 7500}}

Roll Out!:
- title: A Union goes from the Graveyard onto a monster that suits it
  rules: ygo-2010
  players: {A: {field: ["Roll Out!", X-Head Cannon, Battle Ox], graveyard: [Y-Dragon Head]}}
  script: [{by: A, activate: "Roll Out!"}]
  expect: {A: {field: [{card: X-Head Cannon, atk: 2200}, Battle Ox, Y-Dragon Head]}}
- title: It needs such a monster
  rules: ygo-2010
  players: {A: {field: ["Roll Out!", Battle Ox], graveyard: [Y-Dragon Head]}}
  script: [{by: A, activate: "Roll Out!"}]
  expect: {illegal: 1}

Rope of Life:
- title: Jinzo comes back with the gain
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Rope of Life, Jinzo], hand: [Battle Ox, Pot of Greed]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Jinzo}, {by: B, activate: Rope of Life}]
  expect: {B: {hand: [], field: [{card: Jinzo, atk: 3200}]}}
- title: An empty hand cannot pay
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Rope of Life, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Rope of Life}]
  expect: {illegal: 2}
- title: It saves your monster that died on the opponent's side
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [{card: Feral Imp, owner: B}]}, B: {field: [Rope of Life, Gemini Elf], hand: [Battle Ox]}}
  script: [{by: A, attack: Feral Imp, target: Gemini Elf}, {by: B, activate: Rope of Life}]
  expect: {B: {field: [Gemini Elf, {card: Feral Imp, atk: 2100}]}}
- title: It does not save a borrowed monster
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Rope of Life, {card: Feral Imp, owner: A}], hand: [Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Rope of Life}]
  expect: {illegal: 2}

Royal Command:
- title: In 2005 a Flip Effect still makes its chain link
  rules: ygo-2005
  players: {A: {field: [{card: Man-Eater Bug, position: set}]}, B: {field: [{card: Royal Command, position: face_up}, Gemini Elf]}}
  script: [{by: A, flip: Man-Eater Bug}, {by: A, activate: Man-Eater Bug, choose: [Gemini Elf]}]
  expect: {B: {field: [Royal Command, Gemini Elf]}}
- title: Today it makes none
  rules: ygo-modern
  players: {A: {field: [{card: Man-Eater Bug, position: set}]}, B: {field: [{card: Royal Command, position: face_up}, Gemini Elf]}}
  script: [{by: A, flip: Man-Eater Bug}, {by: A, activate: Man-Eater Bug, choose: [Gemini Elf]}]
  expect: {illegal: 2}
- title: Chained today, it still negates
  rules: ygo-modern
  players: {A: {field: [{card: Man-Eater Bug, position: set}]}, B: {field: [Royal Command, Gemini Elf]}}
  script:
    - {by: A, flip: Man-Eater Bug}
    - {by: A, activate: Man-Eater Bug, choose: [Gemini Elf]}
    - {by: B, activate: Royal Command, link: 2}
  expect: {B: {field: [Royal Command, Gemini Elf]}}
- title: Chained to a Flip Effect, it negates it
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [{card: Man-Eater Bug, position: set}]}, B: {field: [Royal Command, Feral Imp]}}
  script:
    - {by: A, flip: Man-Eater Bug}
    - {by: A, activate: Man-Eater Bug, choose: [Feral Imp]}
    - {by: B, activate: Royal Command}
  expect: {B: {field: [Royal Command, Feral Imp]}}
- title: A Flip Summon is allowed, and brings no effect
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Man-Eater Bug, position: set}]}
    B: {field: [{card: Royal Command, position: face_up}, Feral Imp]}
  script: [{by: A, flip: Man-Eater Bug, choose: [Feral Imp]}]
  expect: {A: {field: [{card: Man-Eater Bug, position: attack}]}, B: {field: [Royal Command, Feral Imp]}}
- title: It cannot be chained in the Damage Step
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Royal Command, Gemini Elf]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script:
    - {by: A, attack: Gemini Elf, target: Man-Eater Bug}
    - {by: B, activate: Man-Eater Bug, choose: [Gemini Elf]}
    - {by: A, activate: Royal Command, at: damage_step}
  expect: {illegal: 3}

Royal Decree:
- title: A Trap may be activated, and does nothing
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Gemini Elf, Royal Decree]}, B: {field: [Mirror Force]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Mirror Force}, {by: A, activate: Royal Decree}]
  expect: {B: {life: 6100, graveyard: [Mirror Force]}}
- title: It frees Jinzo from Skill Drain, and Jinzo then stops all Traps
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, Royal Decree], hand: [Jinzo]}
    B: {field: [{card: Skill Drain, position: face_up}, Waboku]}
  script: [{by: A, summon: Jinzo}, {by: A, activate: Royal Decree}, {by: B, activate: Waboku, link: 1}]
  expect: {illegal: 3}
- title: A Trap that Emergency Provisions sends away is still negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Jar of Greed], hand: [Emergency Provisions], deck: [Feral Imp]}
    B: {field: [{card: Royal Decree, position: face_up}]}
  script: [{by: A, activate: Jar of Greed}, {by: A, activate: Emergency Provisions, link: 2}]
  expect: {A: {life: 9000, hand: []}}

Royal Oppression:
- title: For 800 LP it negates a Summon that starts no chain
  rules: [ygo-2005, ygo-2010]
  players: {A: {hand: [Cyber Dragon]}, B: {field: [Feral Imp, {card: Royal Oppression, position: face_up}]}}
  script: [{by: A, special_summon: Cyber Dragon}, {by: B, activate: Royal Oppression}]
  expect: {A: {graveyard: [Cyber Dragon]}, B: {life: 7200}}
- title: The other player may use it too, against an effect that Summons
  rules: ygo-2005
  players: {A: {hand: [Scapegoat], field: [{card: Royal Oppression, position: face_up}]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Royal Oppression}]
  expect: {A: {life: 8000, field: [Royal Oppression]}, B: {life: 7200}}
- title: It destroys the monster whose Flip Effect would Summon
  rules: ygo-2005
  players:
    A: {field: [{card: Cyber Jar, position: set}]}
    B: {field: [Feral Imp, {card: Royal Oppression, position: face_up}]}
  script: [{by: A, flip: Cyber Jar}, {by: B, activate: Royal Oppression}]
  expect: {A: {field: []}, B: {field: [Feral Imp, Royal Oppression]}}
- title: It cannot be used in the Damage Step
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Royal Oppression, position: face_up}]}
    B: {field: [Mystic Tomato], deck: [Sangan]}
  script:
  - {by: A, attack: Gemini Elf, target: Mystic Tomato}
  - {by: B, activate: Mystic Tomato}
  - {by: A, activate: Royal Oppression}
  expect: {illegal: 3}
- title: Destroyed in the chain, it negates nothing
  rules: ygo-2005
  players:
    A: {hand: [Premature Burial, Mystical Space Typhoon], graveyard: [Feral Imp]}
    B: {field: [{card: Royal Oppression, position: face_up}]}
  script:
  - {by: A, activate: Premature Burial}
  - {by: B, activate: Royal Oppression}
  - {by: A, activate: Mystical Space Typhoon, target: Royal Oppression}
  expect: {A: {field: [Feral Imp, Premature Burial]}}
- title: It is put face-up with nothing to negate
  rules: ygo-2005
  players: {A: {field: [Royal Oppression]}}
  script: [{by: A, activate: Royal Oppression}]
  expect: {A: {life: 8000, field: [{card: Royal Oppression, position: face_up}]}}
- title: It negates a Flip Summoned Cyber Jar whole
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Cyber Jar, position: set}], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B:
      field: [{card: Royal Oppression, position: face_up}, Feral Imp]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, flip: Cyber Jar}, {by: B, activate: Royal Oppression}]
  expect: {A: {graveyard: [Cyber Jar], hand: []}, B: {life: 7200, field: [Royal Oppression, Feral Imp]}}
- title: It destroys Marauding Captain, and the other monster stays in the hand
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {hand: [Marauding Captain, Battle Ox]}, B: {field: [{card: Royal Oppression, position: face_up}]}}
  script:
    - {by: A, summon: Marauding Captain}
    - {by: A, activate: Marauding Captain}
    - {by: B, activate: Royal Oppression}
  expect: {A: {field: [], hand: [Battle Ox]}}
- title: It cannot answer a recruiter in the Damage Step
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Royal Oppression, position: face_up}]}
    B: {field: [Mystic Tomato], deck: [Feral Imp]}
  script:
    - {by: A, attack: Gemini Elf, target: Mystic Tomato}
    - {by: B, activate: Mystic Tomato}
    - {by: A, activate: Royal Oppression}
  expect: {illegal: 3}
- title: Destroyed in answer, it negates nothing
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Call of the Haunted], graveyard: [Gemini Elf], hand: [Mystical Space Typhoon]}
    B: {field: [{card: Royal Oppression, position: face_up}]}
  script:
    - {by: A, activate: Call of the Haunted}
    - {by: B, activate: Royal Oppression}
    - {by: A, activate: Mystical Space Typhoon, target: Royal Oppression}
  expect: {A: {field: [Call of the Haunted, Gemini Elf]}}
- title: It cannot be flipped and used in one chain
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gemini Elf]}, B: {field: [Royal Oppression]}}
  script:
    - {by: A, activate: Call of the Haunted}
    - {by: B, activate: Royal Oppression}
    - {by: B, activate: Royal Oppression}
  expect: {illegal: 3}
- title: Vampire Lord that the opponent's copy destroys comes back, whoever paid
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Vampire Lord], hand: [Dark Hole], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B:
      field: [{card: Royal Oppression, position: face_up}, Ring of Destruction]
      deck: [Battle Ox, Battle Ox, Battle Ox]
  script:
    - {by: B, activate: Ring of Destruction}
    - {by: A, activate: Vampire Lord, turn: 5}
    - {by: A, activate: Royal Oppression}
    - {by: A, pass: true, at: main_phase_1, turn: 7}
  expect: {A: {field: [Vampire Lord]}}
- title: In 2010 it is flipped and used at once against a Synchro Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Krebons, Gemini Elf], extra: [Goyo Guardian]}, B: {field: [Royal Oppression]}}
  script: [{by: A, special_summon: Goyo Guardian}, {by: B, activate: Royal Oppression}]
  expect: {A: {field: []}, B: {life: 7200}}
- title: It answers Macro Cosmos, which only might Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Macro Cosmos]}, B: {field: [{card: Royal Oppression, position: face_up}]}}
  script: [{by: A, activate: Macro Cosmos}, {by: B, activate: Royal Oppression, link: 2}]
  expect: {A: {graveyard: [Macro Cosmos]}}
- title: It answers Future Fusion
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Future Fusion], deck: [Baby Dragon, Time Wizard], extra: [Thousand Dragon]}
    B: {field: [{card: Royal Oppression, position: face_up}]}
  script: [{by: A, activate: Future Fusion}, {by: B, activate: Royal Oppression, link: 2}]
  expect: {A: {graveyard: [Future Fusion]}, B: {life: 7200}}
- title: The other player may use it against Future Fusion too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Royal Oppression, position: face_up}]
      hand: [Future Fusion]
      deck: [Baby Dragon, Time Wizard]
      extra: [Thousand Dragon]
  script: [{by: A, activate: Future Fusion}, {by: B, activate: Royal Oppression, link: 2}]
  expect: {A: {graveyard: [Future Fusion]}, B: {life: 7200}}

Royal Surrender:
- title: It stops a Continuous Trap
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gemini Elf]}, B: {field: [Royal Surrender]}}
  script: [{by: A, activate: Call of the Haunted}, {by: B, activate: Royal Surrender}]
  expect: {A: {field: [], graveyard: [Gemini Elf, Call of the Haunted]}}
- title: A Normal Trap is not answered
  rules: ygo-2005
  players: {A: {field: [Waboku]}, B: {field: [Royal Surrender]}}
  script: [{by: A, activate: Waboku}, {by: B, activate: Royal Surrender}]
  expect: {illegal: 2}

Royal Writ of Taxation:
- title: The opponent pays for a card that they keep
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {hand: [Battle Ox]}, B: {field: [Royal Writ of Taxation], deck: [Battle Ox]}}
  script: [{by: B, activate: Royal Writ of Taxation}, {by: B, pass: true, turn: 4}]
  until: next_turn
  expect: {A: {life: 7000}, B: {life: 8000}}
- title: Its player pays if it is Normal Summoned
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {hand: [Battle Ox]}, B: {field: [Royal Writ of Taxation], deck: [Battle Ox]}}
  script: [{by: B, activate: Royal Writ of Taxation}, {by: A, summon: Battle Ox}, {by: B, pass: true, turn: 4}]
  until: next_turn
  expect: {A: {life: 8000}, B: {life: 7000}}
- title: The Flip Effect of a namesake counts
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {hand: [Poison Mummy], field: [{card: Poison Mummy, position: set}]}
    B: {field: [Royal Writ of Taxation], deck: [Battle Ox]}
  script: [{by: B, activate: Royal Writ of Taxation}, {by: A, flip: Poison Mummy}, {by: B, pass: true, turn: 4}]
  until: next_turn
  expect: {A: {life: 8000}, B: {life: 6500}}
- title: A Set does not count
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {hand: [Battle Ox]}, B: {field: [Royal Writ of Taxation], deck: [Battle Ox]}}
  script: [{by: B, activate: Royal Writ of Taxation}, {by: A, set: Battle Ox}, {by: B, pass: true, turn: 4}]
  until: next_turn
  expect: {A: {life: 7000}}
- title: It waits for the opponent's turn
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Royal Writ of Taxation]}, B: {hand: [Battle Ox]}}
  script: [{by: A, activate: Royal Writ of Taxation}]
  expect: {illegal: 1}
- title: It needs the Standby Phase
  rules: ygo-2010
  players: {A: {hand: [Battle Ox]}, B: {field: [Royal Writ of Taxation]}}
  script: [{by: B, activate: Royal Writ of Taxation}]
  expect: {illegal: 1}
