Machine King:
- title: It counts itself and the face-up Machines of both sides
  rules: ygo-2005
  players: {A: {field: [Machine King, {card: Mechanicalchaser, position: set}]}, B: {field: [Mechanicalchaser]}}
  expect: {A: {field: [{card: Machine King, atk: 2400}, Mechanicalchaser]}}

Machine King Prototype:
- title: It counts the other face-up Machines
  rules: ygo-2010
  players: {A: {field: [Machine King Prototype, Cycroid, {card: Overdrive, position: set}]}, B: {field: [Gradius]}}
  expect: {A: {field: [{card: Machine King Prototype, atk: 1800, def: 1700}, Cycroid, Overdrive]}}

Machine Lord Ür:
- title: It attacks each monster, and deals no damage
  rules: ygo-2010
  players: {A: {field: [Machine Lord Ür]}, B: {field: [Cycroid, Gradius]}}
  script: [{by: A, attack: Machine Lord Ür, target: Cycroid}, {by: A, attack: Machine Lord Ür, target: Gradius}]
  expect: {B: {field: [], life: 8000}}
- title: Its attacker's player takes none either, but other battles hurt
  rules: ygo-2010
  players: {A: {field: [Cycroid, Gradius]}, B: {field: [Machine Lord Ür, Battle Ox]}}
  script: [{by: A, attack: Cycroid, target: Machine Lord Ür}, {by: A, attack: Gradius, target: Battle Ox}]
  expect: {A: {life: 7500}}

Mad Archfiend:
- title: It pierces
  rules: ygo-2010
  players: {A: {field: [Mad Archfiend]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Mad Archfiend, target: Battle Ox}]
  expect: {B: {life: 7200}}
- title: Attacked, it goes to Defense Position
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Mad Archfiend]}}
  script: [{by: A, attack: Battle Ox, target: Mad Archfiend}]
  expect: {B: {graveyard: [Mad Archfiend], life: 8000}}

Mad Reloader:
- title: It trades two cards for two
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [Mad Reloader], hand: [Gemini Elf, Gemini Elf], deck: [Pot of Greed, Pot of Greed]}
  script: [{by: A, attack: Battle Ox, target: Mad Reloader}]
  expect: {B: {hand: [Pot of Greed, Pot of Greed], graveyard: [Mad Reloader, Gemini Elf, Gemini Elf]}}
- title: With one card nothing happens
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Mad Reloader], hand: [Gemini Elf], deck: [Pot of Greed, Pot of Greed]}}
  script: [{by: A, attack: Battle Ox, target: Mad Reloader}]
  expect: {B: {hand: [Gemini Elf]}}

Mad Sword Beast:
- title: It pierces
  rules: ygo-2005
  players: {A: {field: [Mad Sword Beast]}, B: {field: [{card: Skull Servant, position: set}]}}
  script: [{by: A, attack: Mad Sword Beast, target: Skull Servant}]
  expect: {B: {life: 6800}}

Magic Hole Golem:
- title: The target attacks directly at half strength, and nothing else may attack
  rules: ygo-2010
  players: {A: {field: [Magic Hole Golem, Gemini Elf, Battle Ox]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
    - {by: A, activate: Magic Hole Golem, target: Gemini Elf}
    - {by: A, attack: Gemini Elf}
    - {by: A, attack: Battle Ox, target: Blue-Eyes White Dragon}
  expect: {illegal: 3, B: {life: 7050}}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Magic Hole Golem, Gemini Elf]}}
  script:
    - {by: A, activate: Magic Hole Golem, target: Gemini Elf}
    - {by: A, activate: Magic Hole Golem, target: Gemini Elf}
  expect: {illegal: 2}
- title: Two Golems with different targets leave no attacker
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Magic Hole Golem, Magic Hole Golem, Gemini Elf, Battle Ox]}}
  script:
    - {by: A, activate: Magic Hole Golem, target: Gemini Elf}
    - {by: A, activate: Magic Hole Golem, target: Battle Ox}
    - {by: A, attack: Gemini Elf}
  expect: {illegal: 3}
- title: Not once the Battle Phase is over
  rules: ygo-2010
  players: {A: {field: [Magic Hole Golem]}}
  script: [{by: A, activate: Magic Hole Golem, at: main_phase_2}]
  expect: {illegal: 1}

Magical Exemplar:
- title: Each Spell gives two counters, which Summon a Spellcaster of that Level
  rules: ygo-2010
  players:
    A:
      field: [{card: Magical Exemplar, counters: {spell: 1}}]
      hand: [Red Medicine, Red Medicine, Dark Magician]
      graveyard: [Gemini Elf]
  script: [{by: A, activate: Red Medicine}, {by: A, activate: Red Medicine}, {by: A, activate: Magical Exemplar}]
  expect: {A: {field: [{card: Magical Exemplar, counters: {spell: 1}}, Gemini Elf]}}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [{card: Magical Exemplar, counters: {spell: 8}}], hand: [Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Magical Exemplar}, {by: A, activate: Magical Exemplar}]
  expect: {illegal: 2}

Magical Marionette:
- title: Its counters have no limit
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Magical Marionette, counters: {spell: 3}}], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Pot of Greed}]
  expect: {A: {field: [{card: Magical Marionette, counters: {spell: 4}, atk: 2800}]}}
- title: It can fire twice, the second time at itself
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [{card: Magical Marionette, counters: {spell: 4}}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Magical Marionette, target: Gemini Elf}, {by: A, activate: Magical Marionette}]
  expect: {A: {graveyard: [Magical Marionette]}, B: {graveyard: [Gemini Elf]}}
- title: Firing costs two counters and their ATK
  rules: ygo-2005
  players: {A: {field: [{card: Magical Marionette, counters: {spell: 3}}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Magical Marionette, target: Gemini Elf}]
  expect: {A: {field: [{card: Magical Marionette, atk: 2200}]}}
- title: Revived in the chain, it gets no counter for that Spell
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: [Call of the Haunted], graveyard: [Magical Marionette]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Call of the Haunted, link: 2}]
  expect: {B: {field: [{card: Magical Marionette, atk: 2000}, Call of the Haunted]}}

Magical Merchant:
- title: Magical Merchant sends nothing when the Deck holds no Spell or Trap
  rules: ygo-2005
  players: {A: {field: [{card: Magical Merchant, position: set}], deck: [Feral Imp, Gemini Elf]}}
  script: [{by: A, flip: Magical Merchant}]
  expect: {A: {deck: [Feral Imp, Gemini Elf], graveyard: []}}
- title: With no Spell or Trap to find, the Deck stays whole
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [{card: Magical Merchant, position: set}], deck: [Gemini Elf, Feral Imp]}}
  script: [{by: A, flip: Magical Merchant}]
  expect: {A: {deck: [Gemini Elf, Feral Imp], graveyard: []}}
- title: Under Thunder King Rai-Oh the find is sent too
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: [{card: Magical Merchant, position: set}], deck: [Feral Imp, Waboku, Gemini Elf]}
    B: {field: [Thunder King Rai-Oh]}
  script: [{by: A, flip: Magical Merchant}]
  expect: {A: {hand: [], graveyard: [Feral Imp, Waboku]}}

Magical Plant Mandragola:
- title: The opponent's cards get a counter too
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Magical Plant Mandragola, position: set}, Gemini Elf]}
    B: {field: [Skilled Dark Magician]}
  script: [{by: A, flip: Magical Plant Mandragola}]
  expect: {B: {field: [{card: Skilled Dark Magician, counters: {spell: 1}}]}}

Magical Reflect Slime:
- title: Summoned again, it passes its battle damage on
  rules: ygo-2010
  players: {A: {field: [Magical Reflect Slime]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Magical Reflect Slime}, {by: A, attack: Magical Reflect Slime, target: Gemini Elf}]
  expect: {A: {life: 8000}, B: {life: 6800}}
- title: Before that it is a Normal Monster
  rules: ygo-2010
  players:
    A: {field: [Magical Reflect Slime, {card: Non-Spellcasting Area, position: face_up}], hand: [Dark Hole]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Dark Hole}, {by: A, attack: Magical Reflect Slime, target: Gemini Elf}]
  expect: {A: {life: 6800}}
- title: Summoned again, it is not
  rules: ygo-2010
  players: {A: {field: [Magical Reflect Slime, {card: Non-Spellcasting Area, position: face_up}], hand: [Dark Hole]}}
  script: [{by: A, summon: Magical Reflect Slime}, {by: A, activate: Dark Hole}]
  expect: {A: {graveyard: [Magical Reflect Slime, Dark Hole]}}

Magical Scientist:
- title: Magical Scientist's monster stays once it has been face-down
  rules: ygo-2005
  players:
    A: {field: [Magical Scientist], hand: [Book of Moon], extra: [Flame Swordsman]}
  script: [{by: A, activate: Magical Scientist}, {by: A, activate: Book of Moon, link: 1, choose: [Flame Swordsman]}]
  until: next_turn
  expect: {A: {field: [Magical Scientist, Flame Swordsman]}}
- title: Magical Scientist's monster stays even if it is flipped face-up again
  rules: ygo-2005
  players:
    A: {field: [Magical Scientist], hand: [Book of Moon, Creature Swap], extra: [Flame Swordsman]}
    B: {field: [Feral Imp]}
  script:
    - {by: A, activate: Magical Scientist}
    - {by: A, activate: Book of Moon, link: 1, choose: [Flame Swordsman]}
    - {by: A, activate: Creature Swap, choose: [Flame Swordsman]}
    - {by: A, attack: Feral Imp, target: Flame Swordsman}
  until: next_turn
  expect: {B: {field: [{card: Flame Swordsman, position: defense}]}}
- title: Its Reaper on the Nightmare cannot attack directly
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Reaper on the Nightmare]}}
  script: [{by: A, activate: Magical Scientist}, {by: A, attack: Reaper on the Nightmare}]
  expect: {illegal: 2}
- title: A later Skill Drain does not keep the Fusion on the field
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Magical Scientist, Skill Drain], extra: [Kaminari Attack]}}
  script: [{by: A, activate: Magical Scientist}, {by: A, activate: Skill Drain, link: 1}]
  until: next_turn
  expect: {A: {extra: [Kaminari Attack]}}
- title: Under Jowgen it cannot even pay
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Kaminari Attack]}, B: {field: [Jowgen the Spiritualist]}}
  script: [{by: A, activate: Magical Scientist}]
  expect: {illegal: 1}

Magicat:
- title: Used for a Spellcaster, it stacks a Spell
  rules: ygo-2010
  players:
    A: {field: [Magicat, Tune Warrior, Sectarian of Secrets], extra: [Arcanite Magician], graveyard: [Pot of Greed]}
  script: [{by: A, special_summon: Arcanite Magician}, {by: A, activate: Magicat}]
  expect: {A: {deck: [Pot of Greed]}}
- title: DNA Surgery makes any Synchro Monster count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Magicat, Tune Warrior, Thousand-Eyes Idol, {card: DNA Surgery, position: face_up, declared: Spellcaster}]
      extra: ['Gaia Knight, the Force of Earth']
      graveyard: [Pot of Greed]
  script: [{by: A, special_summon: 'Gaia Knight, the Force of Earth'}, {by: A, activate: Magicat}]
  expect: {A: {deck: [Pot of Greed]}}
- title: It must have been a material
  rules: ygo-2010
  players: {A: {field: [Tune Warrior, Gemini Elf], extra: [Arcanite Magician], graveyard: [Pot of Greed, Magicat]}}
  script: [{by: A, special_summon: Arcanite Magician}, {by: A, activate: Magicat}]
  expect: {illegal: 2}

Magician of Black Chaos:
- title: Its Ritual Spell Summons it
  rules: ygo-2010
  players: {A: {hand: [Magician of Black Chaos, Black Magic Ritual, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Black Magic Ritual}]
  expect: {A: {field: [Magician of Black Chaos]}}

Magician's Valkyria:
- title: Other Spellcasters cannot be attacked
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon, Battle Ox]}, B: {field: [Magician's Valkyria, Gemini Elf, Gradius]}}
  script: [{by: A, attack: Battle Ox, target: Gradius}, {by: A, attack: Blue-Eyes White Dragon, target: Gemini Elf}]
  expect: {illegal: 2}

Magna Drago:
- title: It grows when it deals damage
  rules: ygo-2010
  players: {A: {field: [Magna Drago]}}
  script: [{by: A, attack: Magna Drago}]
  expect: {A: {field: [{card: Magna Drago, atk: 1600}]}}

Magna-Slash Dragon:
- title: A Continuous Spell pays to destroy a Spell or Trap
  rules: ygo-2010
  players: {A: {field: [Magna-Slash Dragon, {card: Toll, position: face_up}]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Magna-Slash Dragon}]
  expect: {A: {graveyard: [Toll]}, B: {graveyard: [Jar of Greed]}}

Magnetic Mosquito:
- title: It destroys the face-up Machines
  rules: ygo-2010
  players:
    A: {field: [{card: Magnetic Mosquito, position: set}, Cycroid]}
    B: {field: [Gradius, {card: Overdrive, position: set}, Battle Ox]}
  script: [{by: A, flip: Magnetic Mosquito}]
  expect: {A: {field: [Magnetic Mosquito]}, B: {field: [Overdrive, Battle Ox]}}

Maha Vailo:
- title: An Equip Spell adds 500 more
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Maha Vailo]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {A: {field: [{card: Maha Vailo, atk: 2050}, Premature Burial]}}
- title: Call of the Haunted is no Equip Card
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Maha Vailo]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [{card: Maha Vailo, atk: 1550}, Call of the Haunted]}}

Maharaghi:
- title: Summoned, it lets you pass over your next draw
  rules: ygo-2005
  players: {A: {hand: [Maharaghi], deck: [Feral Imp, Pot of Greed]}, B: {deck: [Feral Imp]}}
  script: [{by: A, summon: Maharaghi}, {by: A, choose: [yes], turn: 5}]
  expect: {A: {hand: [Maharaghi, Pot of Greed], deck: [Feral Imp]}}
- title: Two uses look at the top card one after the other
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Maharaghi], field: [{card: Maharaghi, position: set}], deck: [Feral Imp, Gemini Elf, Pot of Greed]}
    B: {deck: [Feral Imp]}
  script: [{by: A, summon: Maharaghi}, {by: A, flip: Maharaghi}, {by: A, choose: [yes, yes], turn: 5}]
  expect: {A: {hand: [Maharaghi, Maharaghi, Pot of Greed]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Maharaghi]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It looks before one draw only
  rules: ygo-2005
  players: {A: {hand: [Maharaghi], deck: [Feral Imp, Gemini Elf, Pot of Greed]}, B: {deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Maharaghi}, {by: A, choose: [no, yes], turn: 5}, {by: A, set: Feral Imp, turn: 7}]
  expect: {A: {hand: [Maharaghi, Gemini Elf]}}
- title: Flipped, it looks before one draw only
  rules: ygo-2005
  players:
    A: {field: [{card: Maharaghi, position: set}], deck: [Feral Imp, Gemini Elf, Pot of Greed]}
    B: {deck: [Feral Imp, Feral Imp]}
  script: [{by: A, flip: Maharaghi}, {by: A, choose: [no, yes], turn: 5}, {by: A, set: Feral Imp, turn: 7}]
  expect: {A: {hand: [Maharaghi, Gemini Elf]}}

Maiden of Macabre:
- title: A victory gives a counter and ATK, even if the victim is banished
  rules: ygo-2010
  players: {A: {field: [Maiden of Macabre, Banisher of the Light]}, B: {field: [Gradius]}}
  script: [{by: A, attack: Maiden of Macabre, target: Gradius}]
  expect: {A: {field: [{card: Maiden of Macabre, counters: {spell: 1}, atk: 1900}, Banisher of the Light]}}
- title: A battle without a victim gives none
  rules: ygo-2010
  players: {A: {field: [Maiden of Macabre]}, B: {field: [{card: Giant Soldier of Stone, position: defense}]}}
  script: [{by: A, attack: Maiden of Macabre, target: Giant Soldier of Stone}]
  expect: {A: {field: [{card: Maiden of Macabre, atk: 1700}]}}

Maiden of the Aqua:
- title: It gives Mermaid Knight its second attack
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Maiden of the Aqua, Mermaid Knight]}}
  script: [{by: A, attack: Mermaid Knight}, {by: A, attack: Mermaid Knight}]
  expect: {B: {life: 5000}}
- title: Any face-up Field Spell switches it off
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Maiden of the Aqua, Mermaid Knight]}, B: {field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, attack: Mermaid Knight}, {by: A, attack: Mermaid Knight}]
  expect: {illegal: 2}
- title: A Set Field Spell does not
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Maiden of the Aqua, Mermaid Knight]}, B: {field: [Necrovalley]}}
  script: [{by: A, attack: Mermaid Knight}, {by: A, attack: Mermaid Knight}]
  expect: {B: {life: 5000}}
- title: It keeps Tornado Wall up when Umi goes
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [Maiden of the Aqua, {card: Umi, position: face_up}, {card: Tornado Wall, position: face_up}]}
  script: [{by: A, activate: Mystical Space Typhoon, target: Umi}]
  expect: {B: {field: [Maiden of the Aqua, Tornado Wall]}}
- title: The Legendary Fisherman survives the Dark Hole that takes it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Dark Hole]}, B: {field: [Maiden of the Aqua, The Legendary Fisherman]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {field: [The Legendary Fisherman]}}
- title: Tornado Wall holds in the battle that destroys it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Dark Driceratops]}
    B: {field: [{card: Maiden of the Aqua, position: defense}, {card: Tornado Wall, position: face_up}]}
  script: [{by: A, attack: Dark Driceratops, target: Maiden of the Aqua}]
  expect: {B: {life: 8000, field: []}}

Maji-Gire Panda:
- title: Beasts destroyed together give a single gain
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  start: {player: B}
  players: {A: {field: [Maji-Gire Panda, Mirror Force]}, B: {field: [Silver Fang, Silver Fang]}}
  script: [{by: B, attack: Silver Fang, target: Maji-Gire Panda}, {by: A, activate: Mirror Force}]
  expect: {A: {field: [{card: Maji-Gire Panda, atk: 1500}]}}
- title: A token lost in battle counts, as the Damage Step ends
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Maji-Gire Panda]}, B: {field: [{card: Sheep Token, position: defense}]}}
  script: [{by: A, attack: Maji-Gire Panda, target: Sheep Token}]
  expect:
    A: {field: [{card: Maji-Gire Panda, atk: 1500}]}
    activations: [{card: Maji-Gire Panda, at: damage_step.end}]
- title: A face-down Beast does not count
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Maji-Gire Panda, Raigeki Break], hand: [Feral Imp]}
    B: {field: [{card: Silver Fang, position: set}]}
  script: [{by: A, activate: Raigeki Break, target: Silver Fang}]
  expect: {A: {field: [{card: Maji-Gire Panda, atk: 1000}]}}

Maju Garzett:
- title: A face-down Tribute counts
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Maju Garzett], field: [{card: Gemini Elf, position: set}, Feral Imp]}}
  script: [{by: A, summon: Maju Garzett}]
  expect: {A: {field: [{card: Maju Garzett, atk: 3200}]}}
- title: Bottomless Trap Hole sees its new ATK
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Maju Garzett], field: [Gemini Elf, Feral Imp]}, B: {field: [Bottomless Trap Hole]}}
  script: [{by: A, summon: Maju Garzett}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {banished: [Maju Garzett]}}
- title: Skill Drain wipes its ATK for good
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Maju Garzett, Mystical Space Typhoon], field: [Gemini Elf, Feral Imp]}
    B: {field: [Skill Drain]}
  script:
  - {by: A, summon: Maju Garzett}
  - {by: B, activate: Skill Drain}
  - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, link: 1}
  expect: {A: {field: [{card: Maju Garzett, atk: 0}]}}
- title: An older Field Spell still adds to it
  rules: ygo-2005
  players: {A: {hand: [Maju Garzett], field: [Gemini Elf, Feral Imp, {card: Yami, position: face_up}]}}
  script: [{by: A, summon: Maju Garzett}]
  expect: {A: {field: [{card: Maju Garzett, atk: 3400}, Yami]}}
- title: One Tribute under Cost Down leaves it at 0
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Maju Garzett, Cost Down, Pot of Greed], field: [Gemini Elf]}}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, summon: Maju Garzett}]
  expect: {A: {field: [{card: Maju Garzett, atk: 0}]}}
- title: Cat's Ear Tribe leaves it at 0
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Maju Garzett], field: [Gemini Elf, Feral Imp]}
    B: {field: [{card: Cat's Ear Tribe, position: defense}]}
  script: [{by: A, summon: Maju Garzett}, {by: A, attack: Maju Garzett, target: Cat's Ear Tribe}]
  expect: {A: {field: [{card: Maju Garzett, atk: 0}]}}
- title: Megamorph leaves it at 0
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {life: 4000, hand: [Maju Garzett, Megamorph], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, summon: Maju Garzett}, {by: A, activate: Megamorph}]
  expect: {A: {field: [{card: Maju Garzett, atk: 0}, Megamorph]}}

Makyura the Destructor:
- title: It frees any number of Traps, without a chain link
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Foolish Burial, Legacy of Yata-Garasu, Legacy of Yata-Garasu],
      deck: [Makyura the Destructor, Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Foolish Burial, choose: [Makyura the Destructor]}
  - {by: A, activate: Legacy of Yata-Garasu}
  - {by: A, activate: Legacy of Yata-Garasu}
  expect:
    A: {hand: [Feral Imp, Feral Imp]}
    activations: [{card: Foolish Burial}, {card: Legacy of Yata-Garasu}, {card: Legacy of Yata-Garasu}]
- title: Its owner gets the effect, in the opponent's turn too
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Feral Imp]}, B: {field: [Makyura the Destructor], hand: [Sakuretsu Armor]}}
  script:
  - {by: A, attack: Gemini Elf, target: Makyura the Destructor}
  - {by: A, attack: Feral Imp}
  - {by: B, activate: Sakuretsu Armor}
  expect: {A: {graveyard: [Feral Imp]}}
- title: It cannot be the discard for a Raigeki Break in the hand
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Makyura the Destructor, Raigeki Break]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Raigeki Break}]
  expect: {illegal: 1}
- title: Today it frees one Trap, after leaving the field
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf, Feral Imp, Battle Ox]}
    B: {field: [Makyura the Destructor], hand: [Sakuretsu Armor, Sakuretsu Armor]}
  script:
  - {by: A, attack: Gemini Elf, target: Makyura the Destructor}
  - {by: B, activate: Makyura the Destructor}
  - {by: A, attack: Feral Imp}
  - {by: B, activate: Sakuretsu Armor}
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Sakuretsu Armor}
  expect: {illegal: 6}
- title: Today one copy works in a turn
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Makyura the Destructor, Makyura the Destructor]}}
  script:
  - {by: A, attack: Gemini Elf, target: Makyura the Destructor}
  - {by: B, activate: Makyura the Destructor}
  - {by: A, attack: Battle Ox, target: Makyura the Destructor}
  - {by: B, activate: Makyura the Destructor}
  expect: {illegal: 4}

Malefic Blue-Eyes White Dragon:
- title: It comes by banishing its original, and others may not attack
  rules: ygo-2010
  players:
    A:
      hand: [Malefic Blue-Eyes White Dragon]
      deck: [Blue-Eyes White Dragon]
      field: [{card: Umi, position: face_up}, Battle Ox]
  script:
    - {by: A, special_summon: Malefic Blue-Eyes White Dragon}
    - {by: A, attack: Malefic Blue-Eyes White Dragon}
    - {by: A, attack: Battle Ox}
  expect: {illegal: 3, A: {banished: [Blue-Eyes White Dragon]}}
- title: Without a Field Spell it is destroyed
  rules: ygo-2010
  players: {A: {hand: [Malefic Blue-Eyes White Dragon], deck: [Blue-Eyes White Dragon]}}
  script: [{by: A, special_summon: Malefic Blue-Eyes White Dragon}]
  expect: {A: {graveyard: [Malefic Blue-Eyes White Dragon]}}
- title: A second cannot be Summoned, on either side
  rules: ygo-2010
  players:
    A: {hand: [Malefic Blue-Eyes White Dragon], deck: [Blue-Eyes White Dragon], field: [{card: Umi, position: face_up}]}
    B: {field: [Malefic Blue-Eyes White Dragon]}
  script: [{by: A, special_summon: Malefic Blue-Eyes White Dragon}]
  expect: {illegal: 1}
- title: A second that is flipped is destroyed
  rules: ygo-2010
  players:
    A:
      hand: [Book of Taiyou]
      field: [{card: Umi, position: face_up}, {card: Malefic Blue-Eyes White Dragon, position: set}]
    B: {field: [Malefic Blue-Eyes White Dragon]}
  script: [{by: A, activate: Book of Taiyou}]
  expect: {A: {field: [Umi]}, B: {field: [Malefic Blue-Eyes White Dragon]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Malefic Blue-Eyes White Dragon], field: [Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Malefic Blue-Eyes White Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Malefic Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Today it can
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn], graveyard: [Malefic Blue-Eyes White Dragon], field: [{card: Umi, position: face_up}]}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Malefic Blue-Eyes White Dragon, Umi]}}
- title: But only after its own Summon
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [{card: Malefic Blue-Eyes White Dragon, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Malevolent Mech - Goku En:
- title: Without a Tribute it goes, and hurts its player
  rules: ygo-2010
  players: {A: {hand: [Malevolent Mech - Goku En]}}
  script: [{by: A, summon: Malevolent Mech - Goku En}]
  until: next_turn
  expect: {A: {field: [], life: 5600}}
- title: With a Tribute it stays
  rules: ygo-2010
  players: {A: {hand: [Malevolent Mech - Goku En], field: [Battle Ox]}}
  script: [{by: A, summon: Malevolent Mech - Goku En, choose: [Battle Ox]}]
  until: next_turn
  expect: {A: {field: [Malevolent Mech - Goku En]}}
- title: A Zombie that is Summoned in answer saves it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Malevolent Mech - Goku En], field: [Call of the Haunted], graveyard: [Master Kyonshee]}}
  script:
    - {by: A, summon: Malevolent Mech - Goku En}
    - {by: A, activate: Malevolent Mech - Goku En, at: end_phase}
    - {by: A, activate: Call of the Haunted, link: 2}
  until: next_turn
  expect: {A: {field: [Malevolent Mech - Goku En, Call of the Haunted, Master Kyonshee], life: 8000}}
- title: It must be a Zombie itself
  rules: ygo-2010
  players: {A: {hand: [Malevolent Mech - Goku En], field: [{card: DNA Surgery, position: face_up, declared: Fairy}]}}
  script: [{by: A, summon: Malevolent Mech - Goku En}]
  until: next_turn
  expect: {A: {field: [Malevolent Mech - Goku En, DNA Surgery]}}
- title: Under Skill Drain it activates once, in vain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Malevolent Mech - Goku En], field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, summon: Malevolent Mech - Goku En}]
  until: next_turn
  expect: {A: {field: [Malevolent Mech - Goku En, Skill Drain]}, activations: [{card: Malevolent Mech - Goku En}]}
- title: Whoever controls it takes the damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Malevolent Mech - Goku En, Creature Swap]}, B: {field: [Battle Ox]}}
  script: [{by: A, summon: Malevolent Mech - Goku En}, {by: A, activate: Creature Swap}]
  until: next_turn
  expect: {A: {life: 8000}, B: {life: 5600}}

Malice Ascendant:
- title: Copies in the Graveyard are counted as it resolves
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {hand: [D.D. Crow], deck: [Battle Ox, Gemini Elf, Dark Magician]}
    B: {field: [Malice Ascendant], graveyard: [Malice Ascendant, Malice Ascendant]}
  script: [{by: B, activate: Malice Ascendant}, {by: A, activate: D.D. Crow, link: 2}]
  until: main_phase_1
  expect: {A: {deck: [Gemini Elf, Dark Magician]}}

Malice Doll of Demise:
- title: It stays buried after a Normal Spell
  rules: ygo-2005
  start: {player: B}
  players: {A: {field: [Malice Doll of Demise], deck: [Feral Imp]}, B: {hand: [Smashing Ground]}}
  script: [{by: B, activate: Smashing Ground}, {by: A, set: Feral Imp, turn: 4}]
  expect: {A: {graveyard: [Malice Doll of Demise]}}
- title: Ectoplasmer's Tribute brings it back
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Malice Doll of Demise, {card: Ectoplasmer, position: face_up}], deck: [Feral Imp]}
    B: {deck: [Feral Imp]}
  script: [{by: A, set: Feral Imp, turn: 5}]
  expect: {A: {field: [Malice Doll of Demise, Feral Imp, Ectoplasmer]}}
- title: Paid to Mass Driver, it stays buried
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Malice Doll of Demise, {card: Mass Driver, position: face_up}], deck: [Feral Imp]}
    B: {deck: [Feral Imp]}
  script: [{by: A, activate: Mass Driver}, {by: A, set: Feral Imp, turn: 5}]
  expect: {A: {graveyard: [Malice Doll of Demise]}}

Man Beast of Ares:
- title: A chain of two or more links gives 500 ATK, and a single link nothing
  rules: ygo-2010
  players:
    A:
      field: [Man Beast of Ares, Jar of Greed, Jar of Greed]
      hand: [Red Medicine, Red Medicine]
      deck: [Battle Ox, Battle Ox]
  script:
    - {by: A, activate: Red Medicine}
    - {by: A, activate: Red Medicine, link: 1}
    - {by: A, activate: Jar of Greed, link: 2}
    - {by: A, activate: Jar of Greed, link: 3}
  expect: {A: {field: [{card: Man Beast of Ares, atk: 1000}]}}
- title: Skill Drain wipes the gain for good
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Man Beast of Ares, Jar of Greed], hand: [Red Medicine, Mystical Space Typhoon], deck: [Battle Ox]}
    B: {field: [Skill Drain]}
  script:
    - {by: A, activate: Red Medicine}
    - {by: A, activate: Jar of Greed, link: 2}
    - {by: B, activate: Skill Drain, link: 1}
    - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: [{card: Man Beast of Ares, atk: 500}]}}

Man-Thro' Tro':
- title: It throws a Normal Monster
  rules: ygo-2005
  players: {A: {field: [Man-Thro' Tro', {card: Feral Imp, position: set}, Sheep Token]}}
  script: [{by: A, activate: Man-Thro' Tro'}]
  expect: {A: {graveyard: [Feral Imp]}, B: {life: 7200}}

Manga Ryu-Ran:
- title: Today only its own Summon brings it out first
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], field: [{card: Toon World, position: face_up}], graveyard: [{card: Manga Ryu-Ran, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It takes two Tributes, and pays to attack directly a turn later
  rules: ygo-2005
  players:
    A: {hand: [Manga Ryu-Ran], field: [{card: Toon World, position: face_up}, Feral Imp, Feral Imp], deck: [Feral Imp]}
    B: {field: [Gemini Elf], deck: [Feral Imp]}
  script: [{by: A, special_summon: Manga Ryu-Ran}, {by: A, attack: Manga Ryu-Ran, turn: 5}]
  expect: {A: {life: 7500, graveyard: [Feral Imp, Feral Imp]}, B: {life: 5800}}
- title: It needs Toon World
  rules: ygo-2005
  players: {A: {hand: [Manga Ryu-Ran], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, special_summon: Manga Ryu-Ran}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Manga Ryu-Ran], field: [{card: Toon World, position: face_up}, Feral Imp, Feral Imp]}}
  script: [{by: A, set: Manga Ryu-Ran}]
  expect: {illegal: 1}
- title: It cannot be revived before its own Summon
  rules: ygo-2005
  players:
    A: {field: [Call of the Haunted, {card: Toon World, position: face_up}],
      graveyard: [{card: Manga Ryu-Ran, proper: false}]}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It cannot attack on arrival
  rules: ygo-2005
  players: {A: {field: [{card: Manga Ryu-Ran, new: true}, {card: Toon World, position: face_up}]}}
  script: [{by: A, attack: Manga Ryu-Ran}]
  expect: {illegal: 1}
- title: It cannot pass an enemy Toon
  rules: ygo-2005
  players: {A: {field: [Manga Ryu-Ran, {card: Toon World, position: face_up}]}, B: {field: [Toon Gemini Elf]}}
  script: [{by: A, attack: Manga Ryu-Ran}]
  expect: {illegal: 1}
- title: It must pick the enemy Toon
  rules: ygo-2005
  players:
    A: {field: [Manga Ryu-Ran, {card: Toon World, position: face_up}]}
    B: {field: [Toon Gemini Elf, Feral Imp]}
  script: [{by: A, attack: Manga Ryu-Ran, target: Feral Imp}]
  expect: {illegal: 1}
- title: With no enemy Toon it may attack a monster, and falls with Toon World
  rules: ygo-2005
  players:
    A: {field: [Manga Ryu-Ran, {card: Toon World, position: face_up}]}
    B: {field: [Feral Imp, Mystical Space Typhoon]}
  script:
  - {by: A, attack: Manga Ryu-Ran, target: Feral Imp}
  - {by: B, activate: Mystical Space Typhoon, at: main_phase_2}
  expect: {A: {field: []}, B: {life: 7100}}
- title: Today it takes two Tributes whatever its Level, and must then wait to attack
  rules: ygo-modern
  players:
    A: {hand: [Manga Ryu-Ran, Cost Down, Battle Ox], field: [Feral Imp, Gemini Elf, {card: Toon World, position: face_up}]}
  script:
  - {by: A, activate: Cost Down, choose: [Battle Ox]}
  - {by: A, special_summon: Manga Ryu-Ran}
  - {by: A, attack: Manga Ryu-Ran}
  expect: {illegal: 3, A: {field: [Manga Ryu-Ran, Toon World]}}
- title: Today too it needs Toon World
  rules: ygo-modern
  players: {A: {hand: [Manga Ryu-Ran], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, special_summon: Manga Ryu-Ran}]
  expect: {illegal: 1}

Maniacal Servant:
- title: It gains DEF for each DARK monster
  rules: ygo-2010
  start: {at: standby_phase}
  players: {B: {field: [Maniacal Servant], graveyard: [Dark Magician, Skull Servant, Battle Ox]}}
  script: [{by: B, activate: Maniacal Servant, choose: [Dark Magician, Skull Servant]}]
  until: main_phase_1
  expect: {B: {field: [{card: Maniacal Servant, def: 2000}], graveyard: [Battle Ox]}}
- title: Negated, it has had its use
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Light and Darkness Dragon]}
    B: {field: [Maniacal Servant], graveyard: [Dark Magician, Skull Servant]}
  script: [{by: B, activate: Maniacal Servant, choose: [Dark Magician, done]}, {by: B, activate: Maniacal Servant}]
  expect: {illegal: 2}

Manju of the Ten Thousand Hands:
- title: A Flip Summon finds a Ritual Spell
  rules: ygo-2005
  players:
    A: {field: [{card: Manju of the Ten Thousand Hands, position: set}], deck: [Pot of Greed, White Dragon Ritual]}
  script: [{by: A, flip: Manju of the Ten Thousand Hands}, {by: A, activate: Manju of the Ten Thousand Hands}]
  expect: {A: {hand: [White Dragon Ritual]}}
- title: A Normal Summon finds a Ritual Monster
  rules: ygo-2005
  players: {A: {hand: [Manju of the Ten Thousand Hands], deck: [Gemini Elf, Relinquished]}}
  script: [{by: A, summon: Manju of the Ten Thousand Hands}, {by: A, activate: Manju of the Ten Thousand Hands}]
  expect: {A: {hand: [Relinquished]}}

Manticore of Darkness:
- title: It returns only in the turn that it was sent
  rules: ygo-2005
  players: {A: {hand: [Battle Ox], graveyard: [Manticore of Darkness]}}
  script: [{by: A, activate: Manticore of Darkness}]
  expect: {illegal: 1}
- title: A face-down Beast can pay for it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [{card: Silver Fang, position: set}], hand: [Foolish Burial], deck: [Manticore of Darkness]}}
  script: [{by: A, activate: Foolish Burial}, {by: A, activate: Manticore of Darkness}]
  expect: {A: {field: [Manticore of Darkness], graveyard: [Foolish Burial, Silver Fang]}}
- title: Today a face-down Beast cannot pay for it
  rules: ygo-modern
  players:
    A: {field: [{card: Silver Fang, position: set}], hand: [Foolish Burial, Battle Ox], deck: [Manticore of Darkness]}
  script: [{by: A, activate: Foolish Burial}, {by: A, activate: Manticore of Darkness}]
  expect: {A: {field: [Manticore of Darkness, Silver Fang], hand: []}}
- title: A token cannot pay for it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Sheep Token], hand: [Foolish Burial], deck: [Manticore of Darkness]}}
  script: [{by: A, activate: Foolish Burial}, {by: A, activate: Manticore of Darkness}]
  expect: {illegal: 2}
- title: Necrovalley does not hold it down
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Necrovalley, position: face_up}], hand: [Foolish Burial, Battle Ox],
      deck: [Manticore of Darkness]}
  script: [{by: A, activate: Foolish Burial}, {by: A, activate: Manticore of Darkness}]
  expect: {A: {field: [Manticore of Darkness, Necrovalley]}}
- title: Two of them loop, and Card of Safe Return draws each time
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Card of Safe Return, position: face_up}], hand: [Foolish Burial, Manticore of Darkness],
      deck: [Manticore of Darkness, Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Foolish Burial, choose: [Manticore of Darkness]}
  - {by: A, activate: Manticore of Darkness}
  - {by: A, activate: Card of Safe Return}
  - {by: A, activate: Manticore of Darkness}
  - {by: A, activate: Card of Safe Return}
  expect: {A: {hand: [Feral Imp, Feral Imp]}}

Marauding Captain:
- title: Two of them shield each other
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Marauding Captain, Marauding Captain]}}
  script: [{by: A, attack: Gemini Elf, target: Marauding Captain}]
  expect: {illegal: 1}
- title: A face-down Warrior may be attacked
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Marauding Captain, {card: Celtic Guardian, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Celtic Guardian}]
  expect: {B: {graveyard: [Celtic Guardian]}}
- title: Torrential Tribute in the chain misses the follower
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Marauding Captain, Gemini Elf]}, B: {field: [Torrential Tribute]}}
  script:
  - {by: A, summon: Marauding Captain}
  - {by: A, activate: Marauding Captain}
  - {by: B, activate: Torrential Tribute, link: 2}
  expect: {A: {field: [Gemini Elf], graveyard: [Marauding Captain]}}
- title: Shift cannot move the attack to a shielded Warrior
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Marauding Captain, Celtic Guardian, Shift]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Marauding Captain}, {by: B, activate: Shift}]
  expect: {illegal: 2}
- title: Ring of Magnetism draws the attack to a shielded Warrior
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Marauding Captain, Celtic Guardian, {card: Ring of Magnetism, position: face_up,
      equipped_to: Celtic Guardian}]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Celtic Guardian}]
  expect: {B: {graveyard: [Celtic Guardian, Ring of Magnetism]}}
- title: Ring of Magnetism on one of two still leaves no target
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [{card: Marauding Captain, id: one},
      Marauding Captain, {card: Ring of Magnetism, position: face_up, equipped_to: one}]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Marauding Captain}]
  expect: {illegal: 1}

Marionette Mite:
- title: It borrows a Fiend for the turn
  rules: ygo-2010
  players: {A: {hand: [Marionette Mite]}, B: {field: [Summoned Skull, Battle Ox]}}
  script: [{by: A, activate: Marionette Mite}, {by: A, attack: Summoned Skull, target: Battle Ox}]
  until: next_turn
  expect: {A: {graveyard: [Marionette Mite]}, B: {field: [Summoned Skull], life: 7200}}
- title: A change of Type in answer stops it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Marionette Mite]}, B: {field: [Summoned Skull, DNA Surgery]}}
  script: [{by: A, activate: Marionette Mite}, {by: B, activate: DNA Surgery, choose: [Fairy]}]
  expect: {A: {field: []}}

Marshmallon:
- title: Attacked face-down, it hurts the attacker's player and survives
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [{card: Marshmallon, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Marshmallon}, {by: A, attack: Gemini Elf, target: Marshmallon}]
  expect: {A: {life: 7000}, B: {field: [Marshmallon]}}
- title: It shares a chain with the draw of Airknight Parshath
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Airknight Parshath], deck: [Battle Ox]}, B: {field: [{card: Marshmallon, position: set}]}}
  script: [{by: A, attack: Airknight Parshath, target: Marshmallon}, {by: B, activate: Marshmallon, link: 2}]
  expect: {A: {life: 7000, hand: [Battle Ox]}}

Maryokutai:
- title: It negates only in the opponent's turn
  rules: ygo-2005
  players: {A: {field: [Maryokutai]}, B: {field: [Scapegoat]}}
  script: [{by: B, activate: Scapegoat}, {by: A, activate: Maryokutai}]
  expect: {illegal: 2}
- title: It cannot be used while it is attacked
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Rush Recklessly]}, B: {field: [Maryokutai]}}
  script:
  - {by: A, attack: Gemini Elf, target: Maryokutai}
  - {by: A, activate: Rush Recklessly, target: Gemini Elf}
  - {by: B, activate: Maryokutai}
  expect: {illegal: 3}
- title: Later it can be used while it is attacked
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Rush Recklessly]}, B: {field: [Maryokutai]}}
  script:
  - {by: A, attack: Gemini Elf, target: Maryokutai}
  - {by: A, activate: Rush Recklessly, target: Gemini Elf}
  - {by: B, activate: Maryokutai}
  expect: {A: {field: [{card: Gemini Elf, atk: 1900}]}, B: {graveyard: [Maryokutai]}}

Mask of Darkness:
- title: It takes back a Trap
  rules: ygo-2005
  players: {A: {field: [{card: Mask of Darkness, position: set}], graveyard: [Pot of Greed, Waboku]}}
  script: [{by: A, flip: Mask of Darkness}]
  expect: {A: {hand: [Waboku]}}

Masked Beast Des Gardius:
- title: It comes for two Tributes, one of them masked
  rules: ygo-2010
  players: {A: {hand: [Masked Beast Des Gardius], field: [Grand Tiki Elder, Battle Ox]}}
  script: [{by: A, special_summon: Masked Beast Des Gardius}]
  expect: {A: {field: [Masked Beast Des Gardius]}}
- title: Two others will not do
  rules: ygo-2010
  players: {A: {hand: [Masked Beast Des Gardius], field: [Gemini Elf, Battle Ox]}}
  script: [{by: A, special_summon: Masked Beast Des Gardius}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Masked Beast Des Gardius], field: [Gemini Elf, Battle Ox]}}
  script: [{by: A, summon: Masked Beast Des Gardius}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Masked Beast Des Gardius]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Today it can
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Masked Beast Des Gardius]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Masked Beast Des Gardius]}}
- title: But only after its own Summon
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [{card: Masked Beast Des Gardius, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Sent from the field, it activates
  rules: ygo-2010
  players: {A: {field: [Masked Beast Des Gardius, {card: Mass Driver, position: face_up}]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Mass Driver}]
  expect: {activations: [{card: Mass Driver}, {card: Masked Beast Des Gardius}]}

Masked Chopper:
- title: It burns though it is destroyed too
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Masked Chopper]}, B: {field: [Unicycular]}}
  script: [{by: A, attack: Masked Chopper, target: Unicycular}]
  expect: {B: {life: 6000}}

Masked Dragon:
- title: It calls a small Dragon, in either position
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Masked Dragon], deck: [Blue-Eyes White Dragon, Baby Dragon, Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Masked Dragon}, {by: B, activate: Masked Dragon, choose: [defense]}]
  expect: {B: {field: [{card: Baby Dragon, position: defense}]}}

Masked Sorcerer:
- title: Damage dealt in defense draws too
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Skull Servant]}, B: {field: [{card: Masked Sorcerer, position: set}], deck: [Pot of Greed]}}
  script: [{by: A, attack: Skull Servant, target: Masked Sorcerer}]
  expect: {A: {life: 6900}, B: {hand: [Pot of Greed]}}

Master Gig:
- title: It destroys a monster for each Psychic, once a turn
  rules: ygo-2010
  players: {A: {field: [Master Gig, Krebons]}, B: {field: [Battle Ox, Battle Ox, Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Master Gig, choose: [Battle Ox, Battle Ox]}, {by: A, activate: Master Gig}]
  expect: {illegal: 2, A: {life: 7000}, B: {field: [Gemini Elf, Gemini Elf]}}
- title: It needs that many monsters
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Master Gig, Krebons]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Master Gig}]
  expect: {illegal: 1}

Master Monk:
- title: It replaces Monk Fighter and attacks twice
  rules: ygo-2005
  players: {A: {hand: [Master Monk], field: [Monk Fighter]}}
  script: [{by: A, special_summon: Master Monk}, {by: A, attack: Master Monk}, {by: A, attack: Master Monk}]
  expect: {A: {graveyard: [Monk Fighter]}, B: {life: 4200}}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Master Monk], field: [Feral Imp]}}
  script: [{by: A, summon: Master Monk}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Master Monk]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Mataza the Zapper:
- title: It attacks twice
  rules: ygo-2005
  players: {A: {field: [Mataza the Zapper]}}
  script: [{by: A, attack: Mataza the Zapper}, {by: A, attack: Mataza the Zapper}]
  expect: {B: {life: 5400}}
- title: It cannot be taken while face-up
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Brain Control]}, B: {field: [Mataza the Zapper]}}
  script: [{by: A, activate: Brain Control}]
  expect: {illegal: 1}
- title: Under Skill Drain it can be taken
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Brain Control], field: [{card: Skill Drain, position: face_up}]}
    B: {field: [Mataza the Zapper]}
  script: [{by: A, activate: Brain Control}]
  expect: {A: {field: [Mataza the Zapper, Skill Drain]}}
- title: Taken face-down and then flipped, it stays
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mind Control]}, B: {field: [{card: Mataza the Zapper, position: set}]}}
  script: [{by: A, activate: Mind Control}, {by: A, flip: Mataza the Zapper}]
  until: next_turn
  expect: {A: {field: [Mataza the Zapper]}}
- title: Remove Brainwashing does not send it home
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Monster Reborn]}
    B: {field: [{card: Remove Brainwashing, position: face_up}], graveyard: [Mataza the Zapper]}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Mataza the Zapper]}}

Max Warrior:
- title: It attacks with 400 more, and a victory halves it
  rules: ygo-2010
  players: {A: {field: [Max Warrior]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Max Warrior, target: Gemini Elf}]
  expect: {A: {field: [{card: Max Warrior, atk: 900, def: 400, level: 2}]}, B: {life: 7700}}
- title: The halving ends in its next Standby Phase, and a direct attack has no bonus
  rules: ygo-2010
  players: {A: {field: [Max Warrior], deck: [Pot of Greed]}, B: {field: [Battle Ox], deck: [Pot of Greed]}}
  script: [{by: A, attack: Max Warrior, target: Battle Ox}, {by: A, attack: Max Warrior, turn: 5}]
  expect: {A: {field: [{card: Max Warrior, atk: 1800, level: 4}]}, B: {life: 5700}}
- title: Two victories leave a quarter
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Max Warrior], hand: [Double Attack, Blue-Eyes White Dragon]}
    B: {field: [{card: Gradius, position: defense}, {card: Cycroid, position: defense}]}
  script:
    - {by: A, activate: Double Attack}
    - {by: A, attack: Max Warrior, target: Gradius}
    - {by: A, attack: Max Warrior, target: Cycroid}
  expect: {A: {field: [{card: Max Warrior, atk: 450, def: 200}]}}
- title: The bonus waits for the Damage Step
  rules: ygo-2010
  players: {A: {field: [Max Warrior]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Max Warrior, target: Battle Ox}]
  until: before_damage_step
  expect: {A: {field: [{card: Max Warrior, atk: 1800}]}}
- title: Attacked, it gains nothing
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Max Warrior]}}
  script: [{by: A, attack: Gemini Elf, target: Max Warrior}]
  expect: {B: {graveyard: [Max Warrior]}}

Maximum Six:
- title: It gains 200 ATK for each pip
  rules: ygo-2010
  chance: [4]
  players: {A: {hand: [Maximum Six], field: [Battle Ox]}}
  script: [{by: A, summon: Maximum Six}]
  expect: {A: {field: [{card: Maximum Six, atk: 2700}]}}

Maxx "C":
- title: You draw for each Special Summon of the opponent's, and not for a Normal Summon
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn, Celtic Guardian], graveyard: [Gemini Elf], extra: [Link Spider]}
    B: {hand: [Maxx "C"], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: B, activate: Maxx "C"}
  - {by: A, summon: Celtic Guardian}
  - {by: A, special_summon: Link Spider, choose: [Gemini Elf]}
  expect: {B: {hand: [Feral Imp, Feral Imp], graveyard: [Maxx "C"]}}
- title: Four tokens at once are one draw
  rules: ygo-modern
  players: {A: {hand: [Scapegoat]}, B: {hand: [Maxx "C"], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Maxx "C"}]
  expect: {B: {hand: [Feral Imp]}}
- title: Your own Summon draws nothing
  rules: ygo-modern
  players: {A: {hand: [Maxx "C", Monster Reborn], graveyard: [Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, activate: Maxx "C"}, {by: A, activate: Monster Reborn, target: Gemini Elf, link: 1}]
  expect: {A: {hand: []}}
- title: It ends with the turn
  rules: ygo-modern
  players:
    A: {hand: [Maxx "C"], deck: [Feral Imp]}
    B: {hand: [Monster Reborn], graveyard: [Gemini Elf], deck: [Feral Imp]}
  script: [{by: A, activate: Maxx "C"}, {by: B, activate: Monster Reborn, target: Gemini Elf, turn: 4}]
  expect: {A: {hand: []}}
- title: It is used once a turn
  rules: ygo-modern
  players: {B: {hand: [Maxx "C", Maxx "C"]}}
  script: [{by: B, activate: Maxx "C"}, {by: B, activate: Maxx "C"}]
  expect: {illegal: 2}
- title: It must reach the Graveyard
  rules: ygo-modern
  players: {A: {field: [Banisher of the Light]}, B: {hand: [Maxx "C"]}}
  script: [{by: B, activate: Maxx "C"}]
  expect: {illegal: 1}

Mazera DeVille:
- title: A hand of two is discarded whole
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Mazera DeVille], field: [Warrior of Zera, {card: Pandemonium, position: face_up}]}
    B: {hand: [Pot of Greed, Feral Imp]}
  script: [{by: A, special_summon: Mazera DeVille}]
  expect: {A: {field: [Mazera DeVille, Pandemonium]}, B: {hand: []}}
- title: Losing Pandemonium in the chain stops the discard
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Mazera DeVille], field: [Warrior of Zera, {card: Pandemonium, position: face_up}]}
    B: {hand: [Pot of Greed], field: [Mystical Space Typhoon]}
  script:
  - {by: A, special_summon: Mazera DeVille}
  - {by: B, activate: Mystical Space Typhoon, target: Pandemonium, link: 2}
  expect: {B: {hand: [Pot of Greed]}}
- title: It needs Pandemonium
  rules: ygo-2005
  players: {A: {hand: [Mazera DeVille], field: [Warrior of Zera]}}
  script: [{by: A, special_summon: Mazera DeVille}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Mazera DeVille], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Mazera DeVille}]
  expect: {illegal: 1}
- title: It cannot be revived
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Mazera DeVille]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
