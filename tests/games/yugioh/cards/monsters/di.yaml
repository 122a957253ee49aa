Diabolos, King of the Abyss:
- title: Two DARK Tributes Summon it
  rules: ygo-2010
  players: {A: {hand: ['Diabolos, King of the Abyss'], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: 'Diabolos, King of the Abyss'}]
  expect: {A: {field: ['Diabolos, King of the Abyss']}}
- title: Even a Set needs them both DARK
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: ['Diabolos, King of the Abyss'], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, set: 'Diabolos, King of the Abyss'}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: ['Diabolos, King of the Abyss']}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: An effect cannot Tribute it
  rules: ygo-2010
  players: {A: {field: ['Diabolos, King of the Abyss', Enemy Controller]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Enemy Controller, effect: 2}]
  expect: {illegal: 1}
- title: A Tribute Summon can
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: ['Diabolos, King of the Abyss'], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}}
- title: Before the opponent's draw, in a chain, it may put their top card at the bottom
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {deck: [Pot of Greed, Feral Imp]}, B: {field: ['Diabolos, King of the Abyss']}}
  script: [{by: B, choose: ['yes']}]
  until: main_phase_1
  expect: {A: {hand: [Feral Imp]}, activations: [{card: 'Diabolos, King of the Abyss'}]}

Dice Jar:
- title: A tie is rolled again, and the lower roll takes the damage
  rules: ygo-2005
  chance: [3, 3, 2, 5]
  players: {A: {field: [{card: Dice Jar, position: set}]}}
  script: [{by: A, flip: Dice Jar}]
  expect: {A: {life: 5500}, B: {life: 8000}}
- title: A winning 6 deals 6000
  rules: ygo-2005
  chance: [6, 1]
  players: {A: {field: [{card: Dice Jar, position: set}]}}
  script: [{by: A, flip: Dice Jar}]
  expect: {A: {life: 8000}, B: {life: 2000}}
- title: Barrel Behind the Door cannot answer it
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  chance: [2, 1]
  players: {A: {field: [{card: Dice Jar, position: set}]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, flip: Dice Jar}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 2}

Different Dimension Dragon:
- title: Dark Hole spares it
  rules: ygo-2005
  players: {A: {hand: [Dark Hole], field: [Feral Imp]}, B: {field: [Different Dimension Dragon]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {field: [Different Dimension Dragon]}}
- title: A Trap that targets destroys it
  rules: ygo-2005
  players: {A: {field: [Ring of Destruction]}, B: {field: [Different Dimension Dragon]}}
  script: [{by: A, activate: Ring of Destruction}]
  expect: {B: {graveyard: [Different Dimension Dragon]}}
- title: Set, it falls to Dark Hole
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {hand: [Dark Hole]}, B: {field: [{card: Different Dimension Dragon, position: set}]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {graveyard: [Different Dimension Dragon]}}
- title: Alone, it gives Smashing Ground nothing to be activated for
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Different Dimension Dragon]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {illegal: 1}
- title: It survives 1900 ATK and no more
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Summoned Skull]}, B: {field: [Different Dimension Dragon]}}
  script:
  - {by: A, attack: Gemini Elf, target: Different Dimension Dragon}
  - {by: A, attack: Summoned Skull, target: Different Dimension Dragon}
  expect: {B: {graveyard: [Different Dimension Dragon], life: 6000}}
- title: Today Smashing Ground may be played against it, in vain
  rules: ygo-modern
  players: {A: {hand: [Smashing Ground]}, B: {field: [Different Dimension Dragon]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {field: [Different Dimension Dragon]}}

Dimension Fortress Weapon:
- title: A cost cannot send from the Deck
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Card Trooper], deck: [Feral Imp]}, B: {field: [Dimension Fortress Weapon]}}
  script: [{by: A, activate: Card Trooper}]
  expect: {illegal: 1}
- title: Ryko destroys a card, and sends none
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: 'Ryko, Lightsworn Hunter', position: set}], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Dimension Fortress Weapon, Gemini Elf]}
  script: [{by: A, flip: 'Ryko, Lightsworn Hunter', choose: ['yes', Gemini Elf]}]
  expect: {A: {graveyard: []}, B: {graveyard: [Gemini Elf]}}
- title: Solar Recharge cannot be activated
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Solar Recharge, 'Ryko, Lightsworn Hunter'], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Dimension Fortress Weapon]}
  script: [{by: A, activate: Solar Recharge}]
  expect: {illegal: 1}
- title: Nor can Reasoning
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Reasoning], deck: [Pot of Greed, Feral Imp]}, B: {field: [Dimension Fortress Weapon]}}
  script: [{by: A, activate: Reasoning}]
  expect: {illegal: 1}
- title: Nor Diamond Dude
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Diamond Dude], deck: [Pot of Greed]}, B: {field: [Dimension Fortress Weapon]}}
  script: [{by: A, activate: Destiny HERO - Diamond Dude}]
  expect: {illegal: 1}
- title: Nor Future Fusion
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Future Fusion]
      deck: [Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
    B: {field: [Dimension Fortress Weapon]}
  script: [{by: A, activate: Future Fusion}]
  expect: {illegal: 1}
- title: Magical Merchant does nothing
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: Magical Merchant, position: set}], deck: [Feral Imp, Pot of Greed]}
    B: {field: [Dimension Fortress Weapon]}
  script: [{by: A, flip: Magical Merchant}]
  expect: {A: {hand: [], graveyard: []}}
- title: Nor Monster Gate
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Monster Gate], field: [Gemini Elf], deck: [Pot of Greed, Feral Imp]}
    B: {field: [Dimension Fortress Weapon]}
  script: [{by: A, activate: Monster Gate}]
  expect: {illegal: 1}
- title: What Enchanting Fitting Room has no zone for is sent all the same
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Enchanting Fitting Room]
      field: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
      deck: [Baby Dragon, Pot of Greed, Pot of Greed, Pot of Greed]
    B: {field: [Dimension Fortress Weapon]}
  script: [{by: A, activate: Enchanting Fitting Room}]
  expect: {A: {graveyard: [Enchanting Fitting Room, Baby Dragon]}}
- title: So is what Conscription has no zone for
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Conscription, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}
    B: {deck: [Feral Imp], field: [Dimension Fortress Weapon]}
  script: [{by: A, activate: Conscription}]
  expect: {B: {graveyard: [Feral Imp]}}
- title: And what Crystal Seer cannot add
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [{card: Crystal Seer, position: set}], deck: [Pot of Greed, Feral Imp]}
    B: {field: [Dimension Fortress Weapon, {card: Deck Lockdown, position: face_up}]}
  script: [{by: A, flip: Crystal Seer, choose: [Pot of Greed]}]
  expect: {A: {graveyard: [Pot of Greed]}}

Dimension Jar:
- title: Each player banishes from the other's Graveyard
  rules: ygo-2005
  players:
    A: {field: [{card: Dimension Jar, position: set}], graveyard: [Celtic Guardian, Pot of Greed]}
    B: {graveyard: [Feral Imp, Gemini Elf]}
  script: [{by: A, flip: Dimension Jar, choose: [yes, Feral Imp, Gemini Elf]}, {by: B, choose: [yes]}]
  expect: {A: {banished: [Celtic Guardian]}, B: {banished: [Feral Imp, Gemini Elf]}}
- title: Kycoo's player may still banish
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Dimension Jar, position: set}, Kycoo the Ghost Destroyer], graveyard: [Celtic Guardian]}
    B: {graveyard: [Feral Imp]}
  script: [{by: A, flip: Dimension Jar, choose: [yes]}]
  expect: {A: {graveyard: [Celtic Guardian]}, B: {banished: [Feral Imp]}}
- title: In 2010 it banishes any cards
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Dimension Jar, position: set}]}, B: {graveyard: [Feral Imp, Raigeki]}}
  script: [{by: A, flip: Dimension Jar, choose: [Raigeki, Feral Imp]}]
  expect: {B: {banished: [Feral Imp, Raigeki]}}
- title: Today it banishes only monsters
  rules: ygo-modern
  players: {A: {field: [{card: Dimension Jar, position: set}]}, B: {graveyard: [Feral Imp, Raigeki]}}
  script: [{by: A, flip: Dimension Jar, choose: ["yes"]}]
  expect: {B: {graveyard: [Raigeki]}}

Dimension Shifter:
- title: It reaches the Graveyard itself, and then every card is banished instead
  rules: ygo-modern
  players: {A: {hand: [Dark Hole], field: [Feral Imp]}, B: {hand: [Dimension Shifter], field: [Gemini Elf]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Dimension Shifter}]
  expect: {A: {banished: [Dark Hole, Feral Imp]}, B: {graveyard: [Dimension Shifter], banished: [Gemini Elf]}}
- title: It needs an empty Graveyard
  rules: ygo-modern
  players: {A: {hand: [Dimension Shifter], graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Dimension Shifter}]
  expect: {illegal: 1}
- title: It lasts through the next turn
  rules: ygo-modern
  players: {A: {hand: [Dimension Shifter]}, B: {deck: [Sparks]}}
  script: [{by: A, activate: Dimension Shifter}, {by: B, activate: Sparks, turn: 4}]
  expect: {B: {banished: [Sparks]}}
- title: It lasts no longer
  rules: ygo-modern
  players: {A: {hand: [Dimension Shifter], deck: [Sparks]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Dimension Shifter}, {by: A, activate: Sparks, turn: 5}]
  expect: {A: {graveyard: [Dimension Shifter, Sparks]}}

Dimensional Alchemist:
- title: It banishes your top card for 500, and takes a banished monster back when destroyed
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Dimensional Alchemist], deck: [Blue-Eyes White Dragon]}, B: {field: [Gemini Elf]}}
  script:
    - {by: A, activate: Dimensional Alchemist}
    - {by: A, attack: Dimensional Alchemist, target: Gemini Elf}
    - {by: A, activate: Dimensional Alchemist}
  expect: {A: {life: 7900, hand: [Blue-Eyes White Dragon]}}
- title: The card is banished though it has been turned face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Dimensional Alchemist], deck: [Blue-Eyes White Dragon]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Dimensional Alchemist}, {by: B, activate: Book of Moon}]
  expect: {A: {banished: [Blue-Eyes White Dragon]}}
- title: Destroyed at chain link 2, it misses the timing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Dimensional Alchemist, Jar of Greed, Ring of Destruction]
      banished: [Blue-Eyes White Dragon]
      deck: [Battle Ox]
  script:
    - {by: A, activate: Jar of Greed}
    - {by: A, activate: Ring of Destruction}
    - {by: A, activate: Dimensional Alchemist}
  expect: {illegal: 3}
- title: It banishes once a turn
  rules: ygo-2010
  players: {A: {field: [Dimensional Alchemist], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Dimensional Alchemist}, {by: A, activate: Dimensional Alchemist}]
  expect: {illegal: 2}

Dinowrestler Pankratops:
- title: It comes from the hand if the opponent has more monsters
  rules: ygo-modern
  players: {A: {hand: [Dinowrestler Pankratops]}, B: {field: [Feral Imp]}}
  script: [{by: A, special_summon: Dinowrestler Pankratops}]
  expect: {A: {field: [Dinowrestler Pankratops]}}
- title: As many are too few
  rules: ygo-modern
  players: {A: {hand: [Dinowrestler Pankratops], field: [Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, special_summon: Dinowrestler Pankratops}]
  expect: {illegal: 1}
- title: Only one comes this way in a turn, though the first has left
  rules: ygo-modern
  players: {A: {hand: [Dinowrestler Pankratops, Dinowrestler Pankratops]}, B: {field: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, special_summon: Dinowrestler Pankratops}
  - {by: A, activate: Dinowrestler Pankratops, target: Feral Imp}
  - {by: A, special_summon: Dinowrestler Pankratops}
  expect: {illegal: 3}
- title: One that was revived does not count
  rules: ygo-modern
  players:
    A: {hand: [Dinowrestler Pankratops, Monster Reborn], graveyard: [Dinowrestler Pankratops]}
    B: {field: [Feral Imp, Gemini Elf]}
  script: [{by: A, activate: Monster Reborn}, {by: A, special_summon: Dinowrestler Pankratops}]
  expect: {A: {field: [Dinowrestler Pankratops, Dinowrestler Pankratops]}}
- title: It Tributes a Dinowrestler to destroy a card, in either turn
  rules: ygo-modern
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Dinowrestler Pankratops, Feral Imp]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Feral Imp}, {by: B, activate: Dinowrestler Pankratops}]
  expect: {A: {graveyard: [Blue-Eyes White Dragon]}, B: {field: [Feral Imp], graveyard: [Dinowrestler Pankratops]}}
- title: Only one copy destroys in a turn
  rules: ygo-modern
  players:
    A: {field: [{card: Dinowrestler Pankratops, id: one}, {card: Dinowrestler Pankratops, id: two}]}
    B: {field: [Feral Imp, Gemini Elf]}
  script: [{by: A, activate: one, target: Feral Imp, choose: [one]}, {by: A, activate: two}]
  expect: {illegal: 2}

Disc Fighter:
- title: A DEF that is raised to 2000 in the Damage Step makes a victim
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Disc Fighter, The Reliable Guardian]}, B: {field: [{card: Feral Imp, position: set}]}}
  script:
  - {by: A, attack: Disc Fighter, target: Feral Imp}
  - {by: A, activate: The Reliable Guardian, target: Feral Imp, at: damage_step.calculation}
  expect: {A: {life: 8000}, B: {graveyard: [Feral Imp]}}
- title: Micro Ray takes a wall below the line, and the battle goes on
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [Disc Fighter, {card: Big Bang Shot, equipped_to: Disc Fighter}]}
    B: {field: [{card: Giant Soldier of Stone, position: set}, Micro Ray]}
  script:
  - {by: A, attack: Disc Fighter, target: Giant Soldier of Stone}
  - {by: B, activate: Micro Ray, target: Giant Soldier of Stone, at: damage_step.calculation}
  expect: {B: {life: 6600}}
- title: A Trap that leaves the DEF low makes no victim
  rules: ygo-2005
  players: {A: {field: [Disc Fighter]}, B: {field: [{card: Feral Imp, position: defense}, Rush Recklessly]}}
  script:
  - {by: A, attack: Disc Fighter, target: Feral Imp}
  - {by: B, activate: Rush Recklessly, target: Feral Imp, at: damage_step.calculation}
  expect: {A: {life: 7600}, activations: [{card: Rush Recklessly}]}
- title: A chain before the Damage Step does not set it off early
  rules: ygo-2005
  players: {A: {field: [Disc Fighter]}, B: {field: [{card: Giant Soldier of Stone, position: defense}, Waboku]}}
  script: [{by: A, attack: Disc Fighter, target: Giant Soldier of Stone}, {by: B, activate: Waboku}]
  expect: {activations: [{card: Waboku}, {card: Disc Fighter, at: damage_step.calculation}]}
- title: It destroys nothing when it is attacked
  rules: ygo-2005
  players: {A: {field: [{card: Total Defense Shogun, position: defense}, Rush Recklessly]}, B: {field: [Disc Fighter]}}
  script:
  - {by: A, attack: Total Defense Shogun, target: Disc Fighter}
  - {by: A, activate: Rush Recklessly, target: Total Defense Shogun, at: damage_step.calculation}
  expect: {A: {field: [Total Defense Shogun]}, B: {graveyard: [Disc Fighter]}}

Disciple of the Forbidden Spell:
- title: It destroys a monster of the declared Attribute without a battle
  rules: ygo-2010
  players:
    A: {hand: [Disciple of the Forbidden Spell], graveyard: [Disciple of the Forbidden Spell]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
    - {by: A, summon: Disciple of the Forbidden Spell, choose: [LIGHT]}
    - {by: A, attack: Disciple of the Forbidden Spell, target: Blue-Eyes White Dragon}
  expect: {A: {life: 8000, field: [Disciple of the Forbidden Spell]}, B: {graveyard: [Blue-Eyes White Dragon]}}
- title: Two copies in the Graveyard declare two Attributes
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Disciple of the Forbidden Spell]
      graveyard: [Disciple of the Forbidden Spell, Disciple of the Forbidden Spell]
    B: {field: [Blue-Eyes White Dragon]}
  script:
    - {by: A, summon: Disciple of the Forbidden Spell, choose: [DARK, LIGHT]}
    - {by: A, attack: Disciple of the Forbidden Spell, target: Blue-Eyes White Dragon}
  expect: {A: {field: [Disciple of the Forbidden Spell]}, B: {graveyard: [Blue-Eyes White Dragon]}}
- title: A face-down monster is not destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Disciple of the Forbidden Spell], graveyard: [Disciple of the Forbidden Spell]}
    B: {field: [{card: Blue-Eyes White Dragon, position: set}]}
  script:
    - {by: A, summon: Disciple of the Forbidden Spell, choose: [LIGHT]}
    - {by: A, attack: Disciple of the Forbidden Spell, target: Blue-Eyes White Dragon}
  expect: {A: {life: 7200}, B: {field: [Blue-Eyes White Dragon]}}
- title: Another Attribute is battled as usual
  rules: ygo-2010
  players:
    A: {hand: [Disciple of the Forbidden Spell], graveyard: [Disciple of the Forbidden Spell]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
    - {by: A, summon: Disciple of the Forbidden Spell, choose: [DARK]}
    - {by: A, attack: Disciple of the Forbidden Spell, target: Blue-Eyes White Dragon}
  expect: {A: {graveyard: [Disciple of the Forbidden Spell, Disciple of the Forbidden Spell]}}

Disenchanter:
- title: A Spell Counter from either field returns a face-up Spell
  rules: ygo-2010
  players:
    A: {field: [Disenchanter]}
    B: {field: [{card: Dark Room of Nightmare, position: face_up}, {card: Hannibal Necromancer, counters: {spell: 1}}]}
  script: [{by: A, activate: Disenchanter}, {by: A, pass: true, at: main_phase_2}]
  expect: {B: {hand: [Dark Room of Nightmare]}}
- title: With no counter it cannot
  rules: ygo-2010
  players: {A: {field: [Disenchanter]}, B: {field: [{card: Dark Room of Nightmare, position: face_up}]}}
  script: [{by: A, activate: Disenchanter}]
  expect: {illegal: 1}
- title: It works once a turn
  rules: ygo-2010
  players:
    A: {field: [Disenchanter]}
    B:
      field:
        - {card: Dark Room of Nightmare, position: face_up}
        - {card: Dark Room of Nightmare, position: face_up}
        - {card: Dark Red Enchanter, counters: {spell: 2}}
  script: [{by: A, activate: Disenchanter, choose: [Dark Room of Nightmare]}, {by: A, activate: Disenchanter}]
  expect: {illegal: 2}

Diskblade Rider:
- title: A banished Normal Trap gives it 500 through the opponent's turn
  rules: ygo-2010
  players: {A: {field: [Diskblade Rider], graveyard: [Mirror Force, Call of the Haunted]}, B: {deck: [Kojikocy]}}
  script: [{by: A, activate: Diskblade Rider}, {by: B, pass: true, turn: 4}]
  expect: {A: {field: [{card: Diskblade Rider, atk: 2200}], banished: [Mirror Force]}}
- title: The banishing is no cost, so a lost target gives nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Diskblade Rider], graveyard: [Mirror Force]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Diskblade Rider}, {by: B, activate: D.D. Crow}]
  expect: {A: {field: [{card: Diskblade Rider, atk: 1700}]}}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Diskblade Rider], graveyard: [Mirror Force, Mirror Force]}}
  script: [{by: A, activate: Diskblade Rider}, {by: A, activate: Diskblade Rider}]
  expect: {illegal: 2}

Divine Arsenal AA-ZEUS - Sky Thunder:
- title: It is made of two Level 12 monsters
  rules: ygo-modern
  players:
    A:
      field: [{card: Giant, monster: {atk: 0, def: 0, level: 12}}, Giant]
      extra: [Divine Arsenal AA-ZEUS - Sky Thunder]
  script: [{by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder}]
  expect: {A: {field: [{card: Divine Arsenal AA-ZEUS - Sky Thunder, materials: [Giant, Giant]}]}}
- title: After an Xyz Monster has battled, it goes on top of any
  rules: ygo-modern
  players:
    A:
      field: [Gagaga Cowboy, {card: Abyss Dweller, materials: [Feral Imp]}]
      extra: [Divine Arsenal AA-ZEUS - Sky Thunder]
  script:
  - {by: A, attack: Gagaga Cowboy}
  - {by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder, choose: [Abyss Dweller]}
  expect:
    A: {field: [Gagaga Cowboy, {card: Divine Arsenal AA-ZEUS - Sky Thunder, materials: [Feral Imp, Abyss Dweller]}]}
- title: The opponent's Xyz Monster counts, even if it lost
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf, Abyss Dweller], extra: [Divine Arsenal AA-ZEUS - Sky Thunder]}
    B: {field: [Gagaga Cowboy]}
  script:
  - {by: A, attack: Gemini Elf, target: Gagaga Cowboy}
  - {by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder}
  expect: {A: {field: [Gemini Elf, Divine Arsenal AA-ZEUS - Sky Thunder]}}
- title: Another monster's battle does not count
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Abyss Dweller], extra: [Divine Arsenal AA-ZEUS - Sky Thunder]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder}]
  expect: {illegal: 2}
- title: Nor does an attack that was stopped
  rules: ygo-modern
  players: {A: {field: [Abyss Dweller], extra: [Divine Arsenal AA-ZEUS - Sky Thunder]}, B: {field: [Negate Attack]}}
  script:
  - {by: A, attack: Abyss Dweller}
  - {by: B, activate: Negate Attack}
  - {by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder}
  expect: {illegal: 3}
- title: It goes on top once a turn
  rules: ygo-modern
  players:
    A: {field: [Abyss Dweller], extra: [Divine Arsenal AA-ZEUS - Sky Thunder, Divine Arsenal AA-ZEUS - Sky Thunder]}
  script:
  - {by: A, attack: Abyss Dweller}
  - {by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder}
  - {by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder}
  expect: {illegal: 3}
- title: It detaches two materials to send every other card to the Graveyard
  rules: ygo-modern
  players:
    A: {field: [{card: Divine Arsenal AA-ZEUS - Sky Thunder, materials: [Feral Imp, Gemini Elf]}, Battle Ox]}
    B: {field: [Summoned Skull, Waboku]}
  script: [{by: A, activate: Divine Arsenal AA-ZEUS - Sky Thunder}]
  expect:
    A: {field: [Divine Arsenal AA-ZEUS - Sky Thunder], graveyard: [Feral Imp, Gemini Elf, Battle Ox]}
    B: {field: []}
- title: It takes a material when the opponent's effect destroys another card, even a Set one
  rules: ygo-modern
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [Divine Arsenal AA-ZEUS - Sky Thunder, Waboku], deck: [Feral Imp]}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: B, activate: Divine Arsenal AA-ZEUS - Sky Thunder}]
  expect: {B: {field: [{card: Divine Arsenal AA-ZEUS - Sky Thunder, materials: [Feral Imp]}]}}
- title: So it does when one is destroyed by battle
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Divine Arsenal AA-ZEUS - Sky Thunder, Feral Imp], extra: ['Gaia Knight, the Force of Earth']}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Divine Arsenal AA-ZEUS - Sky Thunder}]
  expect: {B: {field: [{card: Divine Arsenal AA-ZEUS - Sky Thunder, materials: ['Gaia Knight, the Force of Earth']}]}}
- title: Its own player's effect gives it none
  rules: ygo-modern
  players: {A: {hand: [Mystical Space Typhoon, Feral Imp], field: [Divine Arsenal AA-ZEUS - Sky Thunder, Waboku]}}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: A, activate: Divine Arsenal AA-ZEUS - Sky Thunder}]
  expect: {illegal: 2}
- title: It takes one a turn
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf, Summoned Skull]}
    B: {field: [Divine Arsenal AA-ZEUS - Sky Thunder, Feral Imp, Battle Ox], hand: [Pot of Greed, Pot of Greed]}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Divine Arsenal AA-ZEUS - Sky Thunder}
  - {by: A, attack: Summoned Skull, target: Battle Ox}
  - {by: B, activate: Divine Arsenal AA-ZEUS - Sky Thunder}
  expect: {illegal: 4}

Divine Dragon - Excelion:
- title: With two copies in the Graveyard it may take 1000 ATK and a second attack
  rules: ygo-2010
  players:
    A:
      field: [Battle Ox]
      hand: [Divine Dragon - Excelion]
      graveyard: [Divine Dragon - Excelion, Divine Dragon - Excelion]
    B: {field: [Gemini Elf]}
  script:
    - {by: A, summon: Divine Dragon - Excelion, choose: [1, 2]}
    - {by: A, attack: Divine Dragon - Excelion, target: Gemini Elf}
    - {by: A, activate: Divine Dragon - Excelion}
    - {by: A, attack: Divine Dragon - Excelion}
  expect: {B: {life: 4900}}
- title: With one it may burn for its victim's ATK
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Divine Dragon - Excelion], graveyard: [Divine Dragon - Excelion]}
    B: {field: [Feral Imp]}
  script:
    - {by: A, summon: Divine Dragon - Excelion, choose: [3]}
    - {by: A, attack: Divine Dragon - Excelion, target: Feral Imp}
  expect: {A: {field: [{card: Divine Dragon - Excelion, atk: 1500}]}, B: {life: 6500}}
- title: A copy banished in response gives nothing, and so no second attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Divine Dragon - Excelion], graveyard: [Divine Dragon - Excelion]}
    B: {field: [Feral Imp, Disappear]}
  script:
    - {by: A, summon: Divine Dragon - Excelion}
    - {by: B, activate: Disappear, target: Divine Dragon - Excelion}
    - {by: A, attack: Divine Dragon - Excelion, target: Feral Imp}
    - {by: A, activate: Divine Dragon - Excelion}
  expect: {illegal: 4}

Divine Dragon Aquabizarre:
- title: A WATER Tribute puts a Field Spell on top of the Deck
  rules: ygo-2010
  players:
    A:
      field: [Divine Dragon Aquabizarre, 7 Colored Fish, Jar of Greed]
      graveyard: [Umi, Pot of Greed]
      deck: [Battle Ox]
  script: [{by: A, activate: Divine Dragon Aquabizarre}, {by: A, activate: Jar of Greed, at: battle_phase}]
  expect: {A: {hand: [Umi], graveyard: [7 Colored Fish, Pot of Greed, Jar of Greed]}}
- title: It works once a turn
  rules: ygo-2010
  players:
    A: {field: [Divine Dragon Aquabizarre, 7 Colored Fish, 7 Colored Fish], graveyard: [Umi, Dark Room of Nightmare]}
  script:
    - {by: A, activate: Divine Dragon Aquabizarre, choose: [7 Colored Fish, Umi]}
    - {by: A, activate: Divine Dragon Aquabizarre}
  expect: {illegal: 2}

Divine Grace - Northwemko:
- title: It survives effects while the card that it picked is face-up
  rules: ygo-2010
  players:
    A:
      field: [{card: Dark Room of Nightmare, position: face_up}]
      hand: [Divine Grace - Northwemko, Advanced Ritual Art, Dark Hole]
      deck: [Dark Magician]
  script: [{by: A, activate: Advanced Ritual Art}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [Divine Grace - Northwemko, Dark Room of Nightmare]}}
- title: Not once that card has gone
  rules: ygo-2010
  players:
    A:
      field: [{card: Dark Room of Nightmare, position: face_up}]
      hand: [Divine Grace - Northwemko, Advanced Ritual Art, Mystical Space Typhoon, Dark Hole]
      deck: [Dark Magician]
  script:
    - {by: A, activate: Advanced Ritual Art}
    - {by: A, activate: Mystical Space Typhoon, target: Dark Room of Nightmare}
    - {by: A, activate: Dark Hole}
  expect: {A: {field: []}}

Divine Knight Ishzark:
- title: Its victim is banished
  rules: ygo-2010
  players: {A: {field: [Divine Knight Ishzark]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Divine Knight Ishzark, target: Sangan}]
  expect: {B: {banished: [Sangan], hand: []}}
