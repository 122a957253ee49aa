Machine King:
- title: It counts itself and the face-up Machines of both sides
  rules: ygo-2005
  players: {A: {field: [Machine King, {card: Mechanicalchaser, position: set}]}, B: {field: [Mechanicalchaser]}}
  expect: {A: {field: [{card: Machine King, atk: 2400}, Mechanicalchaser]}}

Mad Sword Beast:
- title: It pierces
  rules: ygo-2005
  players: {A: {field: [Mad Sword Beast]}, B: {field: [{card: Skull Servant, position: set}]}}
  script: [{by: A, attack: Mad Sword Beast, target: Skull Servant}]
  expect: {B: {life: 6800}}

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

Magical Plant Mandragola:
- title: The opponent's cards get a counter too
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Magical Plant Mandragola, position: set}, Gemini Elf]}
    B: {field: [Skilled Dark Magician]}
  script: [{by: A, flip: Magical Plant Mandragola}]
  expect: {B: {field: [{card: Skilled Dark Magician, counters: {spell: 1}}]}}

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

Mecha-Dog Marron:
- title: Lost in battle, it hurts both players
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Mecha-Dog Marron, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Mecha-Dog Marron}]
  expect: {A: {life: 7000}, B: {life: 7000}}
- title: Destroyed by an effect, it hurts only the opponent
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Mecha-Dog Marron]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {A: {life: 7000}, B: {life: 8000}}
- title: Destroyed as an Equip Card with no monster, it hurts the opponent
  rules: ygo-2005
  players: {A: {field: [Relinquished, Book of Moon]}, B: {field: [Mecha-Dog Marron]}}
  script: [{by: A, activate: Relinquished}, {by: A, activate: Book of Moon, target: Relinquished, link: 1}]
  expect: {A: {life: 7000}, B: {life: 8000}}
- title: Barrel Behind the Door answers its damage to both
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Barrel Behind the Door]}, B: {field: [{card: Mecha-Dog Marron, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Mecha-Dog Marron}, {by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 6000}}

Medusa Worm:
- title: It turns itself down once a turn, even if it is flipped again
  rules: ygo-2005
  players: {A: {field: [Medusa Worm]}}
  script:
  - {by: A, activate: Medusa Worm}
  - {by: A, flip: Medusa Worm}
  - {by: A, activate: Medusa Worm, at: main_phase_1.open}
  expect: {illegal: 3}

Mefist the Infernal General:
- title: Piercing damage costs a card
  rules: ygo-2005
  players:
    A: {field: [Mefist the Infernal General]}
    B: {field: [{card: Skull Servant, position: defense}], hand: [Pot of Greed]}
  script: [{by: A, attack: Mefist the Infernal General, target: Skull Servant}]
  expect: {B: {life: 6400, hand: []}}

Megarock Dragon:
- title: Two Rocks give it 1400
  rules: ygo-2005
  players:
    A: {hand: [Megarock Dragon], graveyard: [Giant Soldier of Stone, Giant Soldier of Stone, Giant Soldier of Stone]}
  script: [{by: A, special_summon: Megarock Dragon, choose: [Giant Soldier of Stone, Giant Soldier of Stone, done]}]
  expect: {A: {field: [{card: Megarock Dragon, atk: 1400, def: 1400}], graveyard: [Giant Soldier of Stone]}}
- title: Skill Drain wipes its ATK for good
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Megarock Dragon, Mystical Space Typhoon], graveyard: [Giant Soldier of Stone]}
    B: {field: [Skill Drain]}
  script:
  - {by: A, special_summon: Megarock Dragon}
  - {by: B, activate: Skill Drain}
  - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, link: 1}
  expect: {A: {field: [{card: Megarock Dragon, atk: 0}]}}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Megarock Dragon], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Megarock Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Megarock Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Megamorph halves what its effect gives
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Megarock Dragon, Megamorph],
      graveyard: [Giant Soldier of Stone, Giant Soldier of Stone, Giant Soldier of Stone]}
    B: {life: 4000}
  script:
  - {by: A, special_summon: Megarock Dragon, choose: [Giant Soldier of Stone, Giant Soldier of Stone,
      Giant Soldier of Stone]}
  - {by: A, activate: Megamorph}
  expect: {A: {field: [{card: Megarock Dragon, atk: 1050}, Megamorph]}}

Mermaid Knight:
- title: Without Umi it attacks once
  rules: ygo-2005
  players: {A: {field: [Mermaid Knight]}}
  script: [{by: A, attack: Mermaid Knight}, {by: A, attack: Mermaid Knight}]
  expect: {illegal: 2}
- title: Umi that comes after its first attack gives it a second
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mermaid Knight, Call of the Haunted], graveyard: [Maiden of the Aqua]}}
  script:
  - {by: A, attack: Mermaid Knight}
  - {by: A, activate: Call of the Haunted, at: battle_step.open}
  - {by: A, attack: Mermaid Knight}
  expect: {B: {life: 5000}}
- title: Losing Umi stops its second attack
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mermaid Knight, Maiden of the Aqua]}, B: {field: [Compulsory Evacuation Device]}}
  script:
  - {by: A, attack: Mermaid Knight}
  - {by: A, attack: Mermaid Knight}
  - {by: B, activate: Compulsory Evacuation Device, target: Maiden of the Aqua}
  expect: {B: {life: 6500}}

Metallizing Parasite - Lunatite:
- title: Its host ignores the opponent's Spells
  rules: ygo-2005
  players: {A: {field: [Metallizing Parasite - Lunatite, Gemini Elf]}, B: {field: [Book of Moon]}}
  script:
  - {by: A, activate: Metallizing Parasite - Lunatite}
  - {by: B, activate: Book of Moon, target: Gemini Elf, link: 1}
  expect: {A: {field: [{card: Gemini Elf, position: attack}, Metallizing Parasite - Lunatite]}}
- title: It does not save its host from Limiter Removal
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Metallizing Parasite - Lunatite, Mechanicalchaser], hand: [Limiter Removal]}}
  script: [{by: A, activate: Limiter Removal}, {by: A, activate: Metallizing Parasite - Lunatite}]
  until: next_turn
  expect: {A: {graveyard: [Metallizing Parasite - Lunatite, Mechanicalchaser, Limiter Removal]}}
- title: It is destroyed in its host's place
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Gemini Elf, {card: Metallizing Parasite - Lunatite, equipped_to: Gemini Elf}]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Gemini Elf}]
  expect: {B: {field: [Gemini Elf], graveyard: [Metallizing Parasite - Lunatite]}}
- title: Having come off, it cannot go back on
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, {card: Metallizing Parasite - Lunatite, equipped_to: Gemini Elf}]}}
  script: [{by: A, activate: Metallizing Parasite - Lunatite}, {by: A, activate: Metallizing Parasite - Lunatite}]
  expect: {illegal: 2}
- title: It tries to equip itself once a turn
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Metallizing Parasite - Lunatite, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Metallizing Parasite - Lunatite}, {by: A, activate: Metallizing Parasite - Lunatite}]
  expect: {illegal: 2}

Metalzoa:
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Metalzoa], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Metalzoa}]
  expect: {illegal: 1}
- title: In 2005 it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Metalzoa]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Today it is revived only after its own Summon
  rules: ygo-modern
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Metalzoa, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It comes from the Deck for a Zoa in Metalmorph
  rules: ygo-2005
  players: {A: {field: [Zoa, {card: Metalmorph, position: face_up, equipped_to: Zoa}], deck: [Metalzoa]}}
  script: [{by: A, special_summon: Metalzoa}]
  expect: {A: {field: [Metalzoa], graveyard: [Zoa, Metalmorph]}}

Mid Shield Gardna:
- title: It turns itself down
  rules: ygo-2005
  players: {A: {field: [Mid Shield Gardna]}}
  script: [{by: A, activate: Mid Shield Gardna}]
  expect: {A: {field: [{card: Mid Shield Gardna, position: set}]}}
- title: Face-down, it negates a Spell that targets it
  rules: ygo-2005
  players: {A: {hand: [Nobleman of Crossout]}, B: {field: [{card: Mid Shield Gardna, position: set}]}}
  script: [{by: A, activate: Nobleman of Crossout}]
  expect: {A: {graveyard: [Nobleman of Crossout]}, B: {field: [{card: Mid Shield Gardna, position: defense}]}}
- title: Divine Wrath can answer its negation
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Nobleman of Crossout, Feral Imp], field: [Divine Wrath]}
    B: {field: [{card: Mid Shield Gardna, position: set}]}
  script: [{by: A, activate: Nobleman of Crossout}, {by: A, activate: Divine Wrath}]
  expect: {B: {graveyard: [Mid Shield Gardna]}}
- title: Face-up, it negates nothing
  rules: ygo-2005
  players: {A: {hand: [Book of Moon]}, B: {field: [Mid Shield Gardna]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {B: {field: [{card: Mid Shield Gardna, position: set}]}}

Millennium Scorpion:
- title: A kill adds 500
  rules: ygo-2005
  players: {A: {field: [Millennium Scorpion]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Millennium Scorpion, target: Feral Imp}]
  expect: {A: {field: [{card: Millennium Scorpion, atk: 2500}]}}
- title: A token adds nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Millennium Scorpion]}, B: {field: [{card: Sheep Token, position: defense}]}}
  script: [{by: A, attack: Millennium Scorpion, target: Sheep Token}]
  expect: {A: {field: [{card: Millennium Scorpion, atk: 2000}]}}

Milus Radiant:
- title: A WIND monster loses 400
  rules: ygo-2005
  players: {A: {field: [Milus Radiant]}, B: {field: [Harpie Lady]}}
  expect: {B: {field: [{card: Harpie Lady, atk: 900}]}}

Minar:
- title: The opponent's discard costs them 1000
  rules: ygo-2005
  players: {A: {hand: [Card Destruction]}, B: {hand: [Minar], deck: [Feral Imp]}}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {life: 7000}}
- title: A negated Summon is no discard
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Minar]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Minar}, {by: B, activate: Solemn Judgment}]
  expect: {B: {life: 4000}, A: {graveyard: [Minar]}}

Mind on Air:
- title: The hand is shown from the moment of its Summon
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mind on Air], field: [Feral Imp]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, summon: Mind on Air}]
  expect: {B: {hand: [{card: Pot of Greed, shown: true}]}}

Mine Golem:
- title: Lost in battle, it deals 500
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [{card: Mine Golem, position: set}]}}
  script: [{by: A, attack: Summoned Skull, target: Mine Golem}]
  expect: {A: {life: 7500}}

Mirage Dragon:
- title: Set Traps stay down in the Battle Phase
  rules: ygo-2005
  players: {A: {field: [Mirage Dragon]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Mirage Dragon}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 2}
- title: Traps work in the Main Phase
  rules: ygo-2005
  players: {A: {field: [Mirage Dragon]}, B: {field: [Waboku]}}
  script: [{by: B, activate: Waboku, at: main_phase_1}, {by: A, attack: Mirage Dragon}]
  expect: {B: {life: 8000}}
- title: A face-up Trap can still be used
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Mirage Dragon]}
    B: {field: [{card: Skull Lair, position: face_up}], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, attack: Mirage Dragon}, {by: B, activate: Skull Lair, at: battle_step}]
  expect: {A: {graveyard: [Mirage Dragon]}}

Mirage Knight:
- title: Dark Flare Knight calls it
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [Dark Flare Knight], deck: [Mirage Knight]}}
  script: [{by: A, attack: Summoned Skull, target: Dark Flare Knight}]
  expect: {B: {field: [Mirage Knight]}}
- title: It adds its foe's original ATK, and is banished that turn
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mirage Knight]}, B: {field: [Blue-Eyes White Dragon, Rush Recklessly]}}
  script:
  - {by: A, attack: Mirage Knight, target: Blue-Eyes White Dragon}
  - {by: B, activate: Rush Recklessly, target: Blue-Eyes White Dragon}
  until: next_turn
  expect: {B: {life: 5900}, A: {banished: [Mirage Knight]}}
- title: The gain does not count before the calculation
  rules: ygo-2005
  players: {A: {field: [Mirage Knight]}, B: {field: [Reflect Bounder]}}
  script: [{by: A, attack: Mirage Knight, target: Reflect Bounder}]
  expect: {A: {life: 5200}}
- title: Without a battle it stays
  rules: ygo-2005
  players: {A: {field: [Mirage Knight]}}
  script: [{by: A, go: end_phase}]
  until: next_turn
  expect: {A: {field: [Mirage Knight]}}
- title: Turned face-down after its battle, it stays
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mirage Knight, Book of Moon]}}
  script: [{by: A, attack: Mirage Knight}, {by: A, activate: Book of Moon, at: main_phase_2}]
  until: next_turn
  expect: {A: {field: [{card: Mirage Knight, position: set}]}}
- title: It cannot be revived
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Mirage Knight]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Mirage Knight], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Mirage Knight}]
  expect: {illegal: 1}

Moai Interceptor Cannons:
- title: It turns itself down
  rules: ygo-2005
  players: {A: {field: [Moai Interceptor Cannons]}}
  script: [{by: A, activate: Moai Interceptor Cannons}]
  expect: {A: {field: [{card: Moai Interceptor Cannons, position: set}]}}

Mobius the Frost Monarch:
- title: With one target gone it destroys the other
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Mobius the Frost Monarch], field: [Feral Imp]}
    B: {field: [Mystical Space Typhoon, Waboku, Sakuretsu Armor]}
  script:
  - {by: A, summon: Mobius the Frost Monarch}
  - {by: A, activate: Mobius the Frost Monarch, choose: [Waboku, Sakuretsu Armor]}
  - {by: B, activate: Mystical Space Typhoon, target: Waboku, link: 2}
  expect: {B: {field: []}}
- title: Level Limit turns it before its effect destroys that
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Mobius the Frost Monarch], field: [Feral Imp]}
    B: {field: [{card: Level Limit - Area B, position: face_up}]}
  script: [{by: A, summon: Mobius the Frost Monarch}, {by: A, activate: Mobius the Frost Monarch}]
  expect: {A: {field: [{card: Mobius the Frost Monarch, position: defense}]}, B: {field: []}}

Moisture Creature:
- title: Three Tributes clear the opponent's Spells and Traps
  rules: ygo-2005
  players:
    A: {hand: [Moisture Creature], field: [Feral Imp, Gemini Elf, Battle Ox, Sakuretsu Armor]}
    B: {field: [Sakuretsu Armor, Waboku]}
  script: [{by: A, summon: Moisture Creature, choose: [Feral Imp, Gemini Elf, Battle Ox]}]
  expect: {A: {field: [Moisture Creature, Sakuretsu Armor]}, B: {field: []}}
- title: Two Tributes destroy nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Moisture Creature], field: [Feral Imp, Gemini Elf]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, summon: Moisture Creature}]
  expect: {B: {field: [Sakuretsu Armor]}}
- title: With nothing to destroy it cannot take a third Tribute
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Moisture Creature], field: [Feral Imp, Gemini Elf, Battle Ox]}}
  script: [{by: A, summon: Moisture Creature, choose: [Feral Imp, Gemini Elf, Battle Ox]}]
  expect: {A: {field: [Moisture Creature, Battle Ox]}}
- title: Book of Moon in the chain does not stop it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Moisture Creature], field: [Feral Imp, Gemini Elf, Battle Ox]}
    B: {field: [Sakuretsu Armor, Book of Moon]}
  script:
  - {by: A, summon: Moisture Creature, choose: [Feral Imp, Gemini Elf, Battle Ox]}
  - {by: B, activate: Book of Moon, link: 2}
  expect: {B: {field: []}}

Mokey Mokey King:
- title: Going back to the Fusion Deck counts as leaving
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Mokey Mokey King], graveyard: [Mokey Mokey, Mokey Mokey]}}
  script: [{by: A, activate: Magical Scientist}, {by: A, activate: Mokey Mokey King, at: end_phase}]
  expect: {A: {field: [Magical Scientist, Mokey Mokey, Mokey Mokey], extra: [Mokey Mokey King]}}
- title: As a Tribute it misses the timing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mokey Mokey King], hand: [Summoned Skull], graveyard: [Mokey Mokey]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Mokey Mokey King}]
  expect: {illegal: 2}

Molten Zombie:
- title: Revived, it draws a card
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Molten Zombie], deck: [Pot of Greed]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {hand: [Pot of Greed]}}
- title: Revived face-down, it draws nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [The Shallow Grave], graveyard: [Molten Zombie], deck: [Pot of Greed]}
    B: {graveyard: [Feral Imp]}
  script: [{by: A, activate: The Shallow Grave}]
  expect: {A: {field: [{card: Molten Zombie, position: set}], hand: []}}
- title: From the hand it draws nothing
  rules: ygo-2005
  players: {A: {hand: [Marauding Captain, Molten Zombie], deck: [Pot of Greed]}}
  script: [{by: A, summon: Marauding Captain}, {by: A, activate: Marauding Captain}]
  expect: {A: {hand: [], deck: [Pot of Greed]}}

Monk Fighter:
- title: Its battles cost its controller nothing
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Monk Fighter]}}
  script: [{by: A, attack: Gemini Elf, target: Monk Fighter}]
  expect: {B: {life: 8000, graveyard: [Monk Fighter]}}

Morphing Jar:
- title: A player with four cards left loses
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Morphing Jar, position: set}], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, flip: Morphing Jar}]
  expect: {winner: A}

"Morphing Jar #2":
- title: Each player digs for as many monsters as they shuffled in
  rules: ygo-2005
  shuffle: false
  players:
    A: {field: [{card: "Morphing Jar #2", position: set}], deck: [Feral Imp]}
    B: {field: [Summoned Skull, Gemini Elf], deck: [Feral Imp]}
  script: [{by: A, flip: "Morphing Jar #2"}]
  expect:
    A: {field: [{card: "Morphing Jar #2", position: set}]}
    B: {field: [{card: Gemini Elf, position: set}], graveyard: [Summoned Skull], deck: [Feral Imp]}
- title: Beaten in battle, it is neither shuffled in nor counted
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  shuffle: false
  players:
    A: {field: [Gemini Elf], deck: [Pot of Greed]}
    B: {field: [{card: "Morphing Jar #2", position: set}], deck: [Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: "Morphing Jar #2"}]
  expect:
    A: {field: [{card: Gemini Elf, position: set}]}
    B: {field: [], graveyard: ["Morphing Jar #2"], deck: [Feral Imp]}
- title: Tokens and Fusion Monsters are not counted
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: "Morphing Jar #2", position: set}]}
    B: {field: [{card: Sheep Token, position: defense}, Kaminari Attack], deck: [Feral Imp]}
  script: [{by: A, flip: "Morphing Jar #2"}]
  expect: {B: {field: [], deck: [Feral Imp], extra: [Kaminari Attack]}}
- title: A Trap Monster is not counted
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [{card: "Morphing Jar #2", position: set}]}
    B: {field: [Embodiment of Apophis], deck: [Feral Imp]}
  script: [{by: B, activate: Embodiment of Apophis}, {by: A, flip: "Morphing Jar #2"}]
  expect: {B: {field: [], deck: [Feral Imp, Embodiment of Apophis]}}

Mother Grizzly:
- title: What it calls after its own attack may attack
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mother Grizzly], deck: [Great White, Root Water]}, B: {field: [Gemini Elf, Skull Servant]}}
  script:
  - {by: A, attack: Mother Grizzly, target: Gemini Elf}
  - {by: A, activate: Mother Grizzly}
  - {by: A, attack: Root Water, target: Skull Servant}
  expect: {B: {graveyard: [Skull Servant]}}

Mucus Yolk:
- title: It grows in the Standby Phase after a hit
  rules: ygo-2005
  players:
    A: {field: [Mucus Yolk], hand: [Rush Recklessly], deck: [Feral Imp]}
    B: {field: [Gemini Elf], deck: [Feral Imp]}
  script:
  - {by: A, activate: Rush Recklessly, target: Mucus Yolk}
  - {by: A, attack: Mucus Yolk}
  - {by: A, set: Feral Imp, turn: 5}
  expect: {A: {field: [{card: Mucus Yolk, atk: 1000}, Feral Imp]}, B: {life: 7300}}
- title: A hit for nothing does not feed it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mucus Yolk], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, attack: Mucus Yolk}, {by: A, set: Feral Imp, turn: 5}]
  expect: {A: {field: [{card: Mucus Yolk, atk: 0}, Feral Imp]}}
- title: Two hits in a turn feed it once
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Mucus Yolk, {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Mucus Yolk}],
      hand: [Rush Recklessly], deck: [Feral Imp]}
    B: {deck: [Feral Imp]}
  script:
  - {by: A, activate: Rush Recklessly}
  - {by: A, attack: Mucus Yolk}
  - {by: A, attack: Mucus Yolk}
  - {by: A, set: Feral Imp, turn: 5}
  expect:
    A: {field: [{card: Mucus Yolk, atk: 500}, Feral Imp, Twin Swords of Flashing Light - Tryce]}
    B: {life: 7600}

Mudora:
- title: It counts its controller's Fairies
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Mudora, owner: B}], graveyard: [Mokey Mokey, Feral Imp]}
    B: {graveyard: [Mokey Mokey, Mokey Mokey]}
  expect: {A: {field: [{card: Mudora, atk: 1700}]}}

Muka Muka:
- title: It grows with the hand
  rules: ygo-2005
  players: {A: {field: [Muka Muka], hand: [Feral Imp, Pot of Greed]}, B: {hand: [Feral Imp]}}
  expect: {A: {field: [{card: Muka Muka, atk: 1200, def: 900}]}}

Mulcharmy Fuwalos:
- title: You draw for Summons from the Deck and Extra Deck, and not from the hand
  rules: ygo-modern
  start: {at: standby_phase}
  players:
    A: {hand: [Photon Thrasher, One for One, Feral Imp], deck: [Kuriboh], extra: [Linkuriboh]}
    B: {hand: [Mulcharmy Fuwalos], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: B, activate: Mulcharmy Fuwalos, at: standby_phase}
  - {by: A, special_summon: Photon Thrasher}
  - {by: A, activate: One for One}
  - {by: A, special_summon: Linkuriboh}
  expect: {B: {hand: [Feral Imp, Feral Imp], graveyard: [Mulcharmy Fuwalos]}}
- title: You must control no cards
  rules: ygo-modern
  players: {B: {hand: [Mulcharmy Fuwalos], field: [Jar of Greed]}}
  script: [{by: B, activate: Mulcharmy Fuwalos}]
  expect: {illegal: 1}
- title: It may be the second Mulcharmy of the turn, but not the third
  rules: ygo-modern
  players: {B: {hand: [Mulcharmy Purulia, Mulcharmy Fuwalos, Mulcharmy Fuwalos]}}
  script:
  - {by: B, activate: Mulcharmy Purulia}
  - {by: B, activate: Mulcharmy Fuwalos}
  - {by: B, activate: Mulcharmy Fuwalos}
  expect: {illegal: 3}
- title: In the End Phase your hand is cut to six more than the opponent's cards
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B:
      hand:
      - Mulcharmy Fuwalos
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
  script: [{by: B, activate: Mulcharmy Fuwalos}]
  until: next_turn
  expect:
    B:
      hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      deck: [Feral Imp, Feral Imp]

Mulcharmy Purulia:
- title: You draw for Normal and Special Summons from the hand, and not from elsewhere
  rules: ygo-modern
  start: {at: standby_phase}
  players:
    A: {hand: [Photon Thrasher, Gemini Elf], extra: [Link Spider]}
    B: {hand: [Mulcharmy Purulia], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: B, activate: Mulcharmy Purulia}
  - {by: A, special_summon: Photon Thrasher}
  - {by: A, summon: Gemini Elf}
  - {by: A, special_summon: Link Spider}
  expect: {B: {hand: [Feral Imp, Feral Imp], graveyard: [Mulcharmy Purulia]}}
- title: A Set draws nothing
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {hand: [Gemini Elf]}, B: {hand: [Mulcharmy Purulia], deck: [Feral Imp]}}
  script: [{by: B, activate: Mulcharmy Purulia}, {by: A, set: Gemini Elf}]
  expect: {B: {hand: []}}
- title: You must control no cards
  rules: ygo-modern
  players: {B: {hand: [Mulcharmy Purulia], field: [Jar of Greed]}}
  script: [{by: B, activate: Mulcharmy Purulia}]
  expect: {illegal: 1}
- title: It may be the second Mulcharmy of the turn, but not the third
  rules: ygo-modern
  players: {B: {hand: [Mulcharmy Fuwalos, Mulcharmy Purulia, Mulcharmy Purulia]}}
  script:
  - {by: B, activate: Mulcharmy Fuwalos}
  - {by: B, activate: Mulcharmy Purulia}
  - {by: B, activate: Mulcharmy Purulia}
  expect: {illegal: 3}
- title: In the End Phase your hand is cut to six more than the opponent's cards
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B:
      hand:
      - Mulcharmy Purulia
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
  script: [{by: B, activate: Mulcharmy Purulia}]
  until: next_turn
  expect:
    B:
      hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      deck: [Feral Imp, Feral Imp]

"Mushroom Man #2":
- title: It is handed over and back, and hurts its holder
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: ["Mushroom Man #2"]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: "Mushroom Man #2"}, {by: B, activate: "Mushroom Man #2", turn: 4, at: end_phase}]
  expect: {A: {life: 7500, field: ["Mushroom Man #2"]}, B: {life: 7200}}
- title: Barrel Behind the Door answers its damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: ["Mushroom Man #2", Barrel Behind the Door]}}
  script: [{by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 7700}}

Mysterious Guard:
- title: It puts a monster on top of the Deck
  rules: ygo-2005
  players: {A: {field: [{card: Mysterious Guard, position: set}]}, B: {field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, flip: Mysterious Guard, choose: [Gemini Elf, yes, Feral Imp]}]
  expect: {B: {deck: [Gemini Elf], field: [Feral Imp]}}
- title: With a Warrior it returns a second to the hand
  rules: ygo-2005
  players: {A: {field: [{card: Mysterious Guard, position: set}, Celtic Guardian]}, B: {field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, flip: Mysterious Guard, choose: [Gemini Elf, yes, Feral Imp]}]
  expect: {B: {deck: [Gemini Elf], hand: [Feral Imp]}}

Mysterious Puppeteer:
- title: In 2005 its own Summon counts
  rules: ygo-2005
  players: {A: {hand: [Mysterious Puppeteer]}}
  script: [{by: A, summon: Mysterious Puppeteer}]
  expect: {A: {life: 8500}}
- title: Today only another's Summon counts
  rules: ygo-modern
  players: {A: {hand: [Mysterious Puppeteer], field: [{card: Feral Imp, position: set}]}}
  script: [{by: A, summon: Mysterious Puppeteer}, {by: A, flip: Feral Imp}]
  expect: {A: {life: 8500}}
- title: The gain stands though the monster is destroyed at once
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf]}, B: {field: [Mysterious Puppeteer, Bottomless Trap Hole]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {banished: [Gemini Elf]}, B: {life: 8500}}

Mystic Lamp:
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: [Mystic Lamp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Mystic Lamp}]
  expect: {B: {life: 7600}}

Mystic Swordsman LV2:
- title: It levels up only after winning a battle
  rules: ygo-2005
  players: {A: {field: [Mystic Swordsman LV2], deck: [Mystic Swordsman LV4]}}
  script: [{by: A, activate: Mystic Swordsman LV2}]
  expect: {illegal: 1}
- title: A kill by its effect does not let it level up
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Mystic Swordsman LV2], deck: [Mystic Swordsman LV4]}
    B: {field: [{card: Feral Imp, position: set}]}
  script:
  - {by: A, attack: Mystic Swordsman LV2, target: Feral Imp}
  - {by: A, activate: Mystic Swordsman LV2, at: end_phase}
  expect: {illegal: 2}

Mystic Swordsman LV4:
- title: It levels up only after winning a battle
  rules: ygo-2005
  players: {A: {field: [Mystic Swordsman LV4], deck: [Mystic Swordsman LV6]}}
  script: [{by: A, activate: Mystic Swordsman LV4}]
  expect: {illegal: 1}
- title: Light of Intervention leaves no way to play it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mystic Swordsman LV4]}, B: {field: [{card: Light of Intervention, position: face_up}]}}
  script: [{by: A, set: Mystic Swordsman LV4, choose: [defense]}]
  expect: {illegal: 1}

Mystic Swordsman LV6:
- title: Mystic Swordsman LV6 cannot be Summoned face-up
  rules: ygo-2005
  players: {A: {hand: [Mystic Swordsman LV6], field: [Gemini Elf]}}
  script: [{by: A, summon: Mystic Swordsman LV6}]
  expect: {illegal: 1}
- title: A monster of your own goes to the Graveyard
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mystic Swordsman LV6]}, B: {field: [{card: Feral Imp, position: set, owner: A}]}}
  script: [{by: A, attack: Mystic Swordsman LV6, target: Feral Imp, choose: [yes]}]
  expect: {A: {graveyard: [Feral Imp]}}

Mystic Tomato:
- title: Its owner gets the effect
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], deck: [Feral Imp]}, B: {field: [{card: Mystic Tomato, owner: A}]}}
  script: [{by: A, attack: Gemini Elf, target: Mystic Tomato}, {by: A, activate: Mystic Tomato}]
  expect: {A: {field: [Gemini Elf, Feral Imp]}}
- title: Torrential Tribute cannot answer its Summon
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Torrential Tribute]}, B: {field: [Mystic Tomato], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Gemini Elf, target: Mystic Tomato}
  - {by: B, activate: Mystic Tomato}
  - {by: A, activate: Torrential Tribute}
  expect: {illegal: 3}

Mystical Knight of Jackal:
- title: It works under Necrovalley
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mystical Knight of Jackal, {card: Necrovalley, position: face_up}]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Mystical Knight of Jackal, target: Feral Imp}, {by: A, activate: Mystical Knight of Jackal}]
  expect: {B: {deck: [Feral Imp]}}
- title: It cannot return a monster of your own
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mystical Knight of Jackal]}, B: {field: [{card: Feral Imp, owner: A}]}}
  script: [{by: A, attack: Mystical Knight of Jackal, target: Feral Imp}, {by: A, activate: Mystical Knight of Jackal}]
  expect: {illegal: 2}
- title: Sangan still searches
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mystical Knight of Jackal]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Mystical Knight of Jackal, target: Sangan}
  - {by: A, activate: Mystical Knight of Jackal}
  - {by: B, choose: [Feral Imp]}
  expect: {B: {hand: [Feral Imp], deck: [Sangan]}}
- title: Destroyed by Man-Eater Bug, it returns nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mystical Knight of Jackal]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script:
  - {by: A, attack: Mystical Knight of Jackal, target: Man-Eater Bug}
  - {by: A, activate: Mystical Knight of Jackal}
  expect: {illegal: 2}

"Mystical Sheep #1":
- title: It stands in for one material
  rules: ygo-2005
  players: {A: {hand: ["Mystical Sheep #1", Polymerization, Ocubeam], extra: [Kaminari Attack]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Kaminari Attack]}}
Metalfoes Adamante:
- title: Metalfoes Fusion makes it of a Metalfoes monster and one with 2500 ATK
  rules: ygo-modern
  players:
    A: {hand: [Metalfoes Fusion, Summoned Skull], field: [Heavymetalfoes Electrumite], extra: [Metalfoes Adamante]}
  script: [{by: A, activate: Metalfoes Fusion}]
  expect: {A: {field: [Metalfoes Adamante], hand: []}}
- title: A monster with more ATK will not do
  rules: ygo-modern
  players:
    A: {hand: [Metalfoes Fusion, Blue-Eyes White Dragon], field: [Heavymetalfoes Electrumite], extra: [Metalfoes Adamante]}
  script: [{by: A, activate: Metalfoes Fusion}]
  expect: {illegal: 1}
