Tail Swipe:
- title: It returns a smaller and a face-down monster
  rules: ygo-2010
  players:
    A: {field: [{card: Saurian, monster: {atk: 1000, def: 1000, type: Dinosaur, level: 5}}], hand: [Tail Swipe]}
    B: {field: [Battle Ox, {card: Blue-Eyes White Dragon, position: set}, Summoned Skull]}
  script: [{by: A, activate: Tail Swipe, choose: [Battle Ox, Blue-Eyes White Dragon]}]
  expect: {B: {field: [Summoned Skull]}}

Tailor of the Fickle:
- title: The Equip goes to another monster that it fits
  rules: ygo-2005
  players:
    A: {hand: [Tailor of the Fickle], field: [Kojikocy, Gemini Elf]}
    B: {field: [Armaill, {card: Legendary Sword, position: face_up, equipped_to: Armaill}]}
  script: [{by: A, activate: Tailor of the Fickle}]
  expect:
    A: {field: [{card: Kojikocy, atk: 1800}, Gemini Elf]}
    B: {field: [{card: Armaill, atk: 700}, Legendary Sword]}
- title: It needs another monster that fits
  rules: ygo-2005
  players:
    A: {hand: [Tailor of the Fickle], field: [Gemini Elf]}
    B: {field: [Armaill, {card: Legendary Sword, position: face_up, equipped_to: Armaill}]}
  script: [{by: A, activate: Tailor of the Fickle}]
  expect: {illegal: 1}
- title: A Union cannot be moved
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Tailor of the Fickle]
      field: [{card: X-Head Cannon, id: one}, X-Head Cannon, {card: Y-Dragon Head, position: face_up, equipped_to: one}]
  script: [{by: A, activate: Tailor of the Fickle}]
  expect: {illegal: 1}
- title: Nor can Premature Burial
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Tailor of the Fickle, Premature Burial], field: [Gemini Elf], graveyard: [Battle Ox]}}
  script: [{by: A, activate: Premature Burial}, {by: A, activate: Tailor of the Fickle, link: 1}]
  expect: {illegal: 2}
- title: Moving Snatch Steal trades one stolen monster for another
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Tailor of the Fickle, Snatch Steal]}, B: {field: [Gemini Elf, Battle Ox]}}
  script: [{by: A, activate: Snatch Steal, target: Gemini Elf}, {by: A, activate: Tailor of the Fickle, link: 1}]
  expect: {A: {field: [Battle Ox, Snatch Steal]}, B: {field: [Gemini Elf]}}
- title: Morale Boost pays again
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A:
      hand: [Tailor of the Fickle]
      field:
      - Gemini Elf
      - Battle Ox
      - {card: Mage Power, position: face_up, equipped_to: Gemini Elf}
      - {card: Morale Boost, position: face_up}
  script: [{by: A, activate: Tailor of the Fickle}]
  expect: {A: {life: 9000}}
- title: Amplifier's first Jinzo survives the move
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      hand: [Tailor of the Fickle]
      field: [{card: Jinzo, id: one}, {card: Amplifier, position: face_up, equipped_to: one}]
    B: {field: [Jinzo]}
  script: [{by: A, activate: Tailor of the Fickle}]
  expect: {A: {field: [Jinzo, Amplifier]}, B: {field: [Jinzo]}}

Talisman of Trap Sealing:
- title: Traps are negated and cannot be activated
  rules: ygo-2005
  players:
    A: {hand: [Talisman of Trap Sealing], field: [Sealmaster Meisei, Gemini Elf]}
    B: {field: [{card: Gravity Bind, position: face_up}, Waboku]}
  script: [{by: A, activate: Talisman of Trap Sealing}, {by: A, attack: Gemini Elf}, {by: B, activate: Waboku}]
  expect: {illegal: 3, B: {life: 6100}}
- title: It falls if Meisei is destroyed in answer to it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Talisman of Trap Sealing], field: [Sealmaster Meisei]}, B: {field: [Ring of Destruction]}}
  script: [{by: A, activate: Talisman of Trap Sealing}, {by: B, activate: Ring of Destruction}]
  expect: {A: {field: []}}
- title: It still bars Nutrient Z in the battle that kills Meisei
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon, Big Koala], hand: [Rush Recklessly]}
    B: {field: [{card: Talisman of Trap Sealing, position: face_up}, Sealmaster Meisei, Nutrient Z, Rush Recklessly]}
  script:
  - {by: A, activate: Rush Recklessly, target: Blue-Eyes White Dragon}
  - {by: A, attack: Blue-Eyes White Dragon, target: Sealmaster Meisei}
  - {by: B, activate: Nutrient Z}
  expect: {illegal: 3}
- title: It needs Meisei
  rules: ygo-2005
  players: {A: {hand: [Talisman of Trap Sealing]}}
  script: [{by: A, activate: Talisman of Trap Sealing}]
  expect: {illegal: 1}
- title: Under Imperial Order it outlasts Meisei
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Talisman of Trap Sealing], field: [Sealmaster Meisei]}, B: {field: [Imperial Order, Gemini Elf]}}
  script:
  - {by: A, activate: Talisman of Trap Sealing}
  - {by: B, activate: Imperial Order}
  - {by: A, attack: Sealmaster Meisei, target: Gemini Elf}
  expect: {A: {field: [Talisman of Trap Sealing]}}
- title: Today a face-up Trap's effect cannot be activated
  rules: ygo-modern
  players:
    A:
      field: [Sealmaster Meisei, {card: Type Zero Magic Crusher, position: face_up}]
      hand: [Talisman of Trap Sealing, Raigeki]
  script: [{by: A, activate: Talisman of Trap Sealing}, {by: A, activate: Type Zero Magic Crusher, at: main_phase_2}]
  expect: {illegal: 2}
- title: Today the opponent's Meisei does not keep it
  rules: ygo-modern
  players:
    A: {field: [Sealmaster Meisei], hand: [Talisman of Trap Sealing, Thunder Crash]}
    B: {field: [Sealmaster Meisei]}
  script: [{by: A, activate: Talisman of Trap Sealing}, {by: A, activate: Thunder Crash}]
  expect: {A: {field: []}}

Telekinetic Charging Cell:
- title: Its monster pays no LP
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [Krebons, {card: Telekinetic Charging Cell, equipped_to: Krebons, position: face_up}]}
  script: [{by: A, attack: Battle Ox, target: Krebons}, {by: B, activate: Krebons}]
  expect: {B: {life: 8000}}
- title: It returns for 1000 LP when its monster is destroyed
  rules: ygo-2010
  players:
    A:
      field: [{card: Seer, monster: {atk: 1000, def: 1000, type: Psychic}}]
      hand: [Telekinetic Charging Cell, Dark Hole]
  script:
    - {by: A, activate: Telekinetic Charging Cell}
    - {by: A, activate: Dark Hole}
    - {by: A, activate: Telekinetic Charging Cell}
  expect: {A: {life: 7000, hand: [Telekinetic Charging Cell]}}
- title: It does not when its monster is returned
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Seer, monster: {atk: 1000, def: 1000, type: Psychic}}
        - {card: Telekinetic Charging Cell, equipped_to: Seer, position: face_up}
        - Compulsory Evacuation Device
  script: [{by: A, activate: Compulsory Evacuation Device}, {by: A, activate: Telekinetic Charging Cell}]
  expect: {illegal: 2}

Teleport:
- title: For 800 LP it Summons a Psychic
  rules: ygo-2010
  players:
    A: {hand: [Teleport, {card: Seer, monster: {atk: 1000, def: 1000, type: Psychic}}]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Teleport}, {by: A, activate: Teleport}]
  expect: {A: {life: 7200, field: [Teleport, Seer]}}
- title: It works once a turn
  rules: ygo-2010
  players:
    A:
      field: [{card: Teleport, position: face_up}, Compulsory Evacuation Device]
      hand: [{card: Seer, monster: {atk: 1000, def: 1000, type: Psychic}}]
    B: {field: [Battle Ox]}
  script:
    - {by: A, activate: Teleport}
    - {by: A, activate: Compulsory Evacuation Device, choose: [Seer], link: 1}
    - {by: A, activate: Teleport}
  expect: {illegal: 3}
- title: The opponent needs a monster
  rules: ygo-2010
  players:
    A:
      field: [{card: Teleport, position: face_up}]
      hand: [{card: Seer, monster: {atk: 1000, def: 1000, type: Psychic}}]
  script: [{by: A, activate: Teleport}]
  expect: {illegal: 1}
- title: You must have none
  rules: ygo-2010
  players:
    A:
      field: [{card: Teleport, position: face_up}, Battle Ox]
      hand: [{card: Seer, monster: {atk: 1000, def: 1000, type: Psychic}}]
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Teleport}]
  expect: {illegal: 1}

Temple of the Sun:
- title: It strengthens a monster that was revived before it came
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf], hand: [Temple of the Sun, Monster Reborn], graveyard: [Battle Ox]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Temple of the Sun}]
  expect: {A: {field: [Temple of the Sun, {card: Gemini Elf, atk: 1900}, {card: Battle Ox, atk: 2000}]}}
- title: The gain outlasts a stay out of play
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Temple of the Sun, position: face_up}, Interdimensional Matter Transporter]
      hand: [Monster Reborn]
      graveyard: [Battle Ox]
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Interdimensional Matter Transporter, link: 1}]
  until: next_turn
  expect: {A: {field: [Temple of the Sun, {card: Battle Ox, atk: 2000}]}}

Terraforming:
- title: It finds a newer Field Spell
  rules: ygo-modern
  players: {A: {hand: [Terraforming], deck: [Sky Striker Airspace - Area Zero, Sky Striker Mecha Modules - Multirole]}}
  script: [{by: A, activate: Terraforming}]
  expect: {A: {hand: [Sky Striker Airspace - Area Zero]}}

Thorn of Malice:
- title: It pierces, and weakens a monster that it cannot destroy
  rules: ygo-2010
  players:
    A: {field: [{card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}], hand: [Thorn of Malice]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, activate: Thorn of Malice}, {by: A, attack: Sprout, target: Battle Ox}]
  expect: {B: {life: 7400, field: [{card: Battle Ox, atk: 1100, def: 400}]}}
- title: In a tie only your monster is destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}
        - {card: Thorn of Malice, equipped_to: Sprout, position: face_up}
    B: {field: [Dragon Zombie]}
  script: [{by: A, attack: Sprout, target: Dragon Zombie}]
  expect: {A: {field: []}, B: {field: [Dragon Zombie]}}

Thousand Energy:
- title: A latecomer gains nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Thousand Energy, Man Eater], field: [Firegrass, Gemini Elf]}}
  script: [{by: A, activate: Thousand Energy}, {by: A, summon: Man Eater}]
  expect:
    A: {field: [{card: Firegrass, atk: 1700, def: 1600}, {card: Man Eater, atk: 800}, {card: Gemini Elf, atk: 1900}]}
- title: The latecomer is destroyed, and a face-down monster is not
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Thousand Energy, Man Eater, Book of Moon], field: [Firegrass, Gemini Elf]}}
  script:
  - {by: A, activate: Thousand Energy}
  - {by: A, summon: Man Eater}
  - {by: A, activate: Book of Moon, target: Firegrass}
  until: next_turn
  expect: {A: {field: [Firegrass, Gemini Elf]}}
- title: A monster that gets its Level back loses the gain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Thousand Energy, Mystical Space Typhoon]
      field: [Boneheimer, {card: A Legendary Ocean, position: face_up}]
  script: [{by: A, activate: Thousand Energy}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: [{card: Boneheimer, atk: 850}]}}

Thousand Knives:
- title: An absorbed Dark Magician will do
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Thousand Knives], field: [Relinquished]}
    B: {field: [Dark Magician, {card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Relinquished, target: Dark Magician}, {by: A, activate: Thousand Knives}]
  expect: {B: {field: [], graveyard: [Gemini Elf]}}
- title: The opponent's Dark Magician will not
  rules: ygo-2005
  players: {A: {hand: [Thousand Knives]}, B: {field: [Dark Magician]}}
  script: [{by: A, activate: Thousand Knives}]
  expect: {illegal: 1}

Thunder Crash:
- title: Only monsters that are destroyed count
  rules: ygo-2005
  players:
    A:
      hand: [Thunder Crash]
      field:
      - Gemini Elf
      - {card: Battle Ox, position: set}
      - {card: Sheep Token, position: defense}
      - Horus the Black Flame Dragon LV6
  script: [{by: A, activate: Thunder Crash}]
  expect: {A: {field: [Horus the Black Flame Dragon LV6]}, B: {life: 7100}}

Time Passage:
- title: It adds three Levels
  rules: ygo-2010
  players: {A: {field: [Fortune Lady Dark], hand: [Time Passage]}}
  script: [{by: A, activate: Time Passage}]
  expect: {A: {field: [{card: Fortune Lady Dark, level: 8}]}}
- title: Not in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Fortune Lady Dark], hand: [Time Passage]}}
  script: [{by: A, attack: Fortune Lady Dark}, {by: A, activate: Time Passage, at: damage_step}]
  expect: {illegal: 2}

Timidity:
- title: Heavy Storm takes only the face-up cards in the next turn
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Timidity], field: [Waboku, {card: Toon World, position: face_up}]}
    B: {hand: [Heavy Storm], deck: [Gemini Elf]}
  script: [{by: A, activate: Timidity}, {by: B, activate: Heavy Storm, turn: 4}]
  expect: {A: {field: [Waboku]}}
- title: It is over once the opponent's End Phase begins
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Timidity], field: [Waboku]}, B: {field: [Mystical Space Typhoon], deck: [Gemini Elf]}}
  script:
  - {by: A, activate: Timidity}
  - {by: B, activate: Mystical Space Typhoon, target: Waboku, turn: 4, at: end_phase}
  expect: {A: {field: []}}
- title: A face-down absorbed monster is protected too
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Timidity, Mystical Space Typhoon], field: [Relinquished]}
    B: {field: [{card: Gemini Elf, position: set}]}
  script:
  - {by: A, activate: Relinquished}
  - {by: A, activate: Timidity}
  - {by: A, activate: Mystical Space Typhoon, target: Gemini Elf, link: 1}
  expect: {B: {graveyard: []}}

Token Thanksgiving:
- title: An absorbed token is destroyed and counted
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Token Thanksgiving], field: [Relinquished]}
    B: {field: [{card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}]}
  script: [{by: A, activate: Relinquished, choose: [Sheep Token]}, {by: A, activate: Token Thanksgiving}]
  expect: {A: {life: 9600, field: [Relinquished]}, B: {field: []}}

Toll:
- title: Two copies ask 1000 for each attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Toll], field: [Gemini Elf, Battle Ox]}, B: {field: [{card: Toll, position: face_up}]}}
  script: [{by: A, activate: A/Toll}, {by: A, attack: Gemini Elf}, {by: A, attack: Battle Ox}]
  expect: {A: {life: 6000}}
- title: A player who cannot pay cannot attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {life: 400, field: [Gemini Elf]}, B: {field: [{card: Toll, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf}]
  expect: {illegal: 1}
- title: A monster that Spells do not affect attacks for free
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Horus the Black Flame Dragon LV6]}, B: {field: [{card: Toll, position: face_up}]}}
  script: [{by: A, attack: Horus the Black Flame Dragon LV6}]
  expect: {A: {life: 8000}}

Toon Table of Contents:
- title: It finds another copy, and then Toon World
  rules: ygo-2005
  players: {A: {hand: [Toon Table of Contents], deck: [Toon Table of Contents, Toon World, Gemini Elf]}}
  script:
  - {by: A, activate: Toon Table of Contents, choose: [Toon Table of Contents]}
  - {by: A, activate: Toon Table of Contents}
  expect: {A: {hand: [Toon World], deck: [Gemini Elf]}}

Toon World:
- title: It costs 1000 LP
  rules: ygo-2005
  players: {A: {hand: [Toon World]}}
  script: [{by: A, activate: Toon World}]
  expect: {A: {life: 7000, field: [Toon World]}}

Tornado:
- title: It destroys one of three
  rules: ygo-2010
  players: {A: {hand: [Tornado]}, B: {field: [Sakuretsu Armor, Sakuretsu Armor, Sakuretsu Armor]}}
  script: [{by: A, activate: Tornado, choose: [Sakuretsu Armor]}]
  expect: {B: {field: [Sakuretsu Armor, Sakuretsu Armor]}}
- title: A Field Spell does not count
  rules: ygo-2010
  players: {A: {hand: [Tornado]}, B: {field: [Sakuretsu Armor, Sakuretsu Armor, {card: Umi, position: face_up}]}}
  script: [{by: A, activate: Tornado}]
  expect: {illegal: 1}

Trade-In:
- title: It works under Macro Cosmos
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Macro Cosmos, position: face_up}]
      hand: [Trade-In, Blue-Eyes White Dragon]
      deck: [Battle Ox, Battle Ox]
  script: [{by: A, activate: Trade-In}]
  expect: {A: {hand: [Battle Ox, Battle Ox], banished: [Blue-Eyes White Dragon, Trade-In]}}

Transcendent Wings:
- title: A face-down Winged Kuriboh will do
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Winged Kuriboh, position: set}]
      hand: [Transcendent Wings, Battle Ox, Battle Ox]
      deck: [Winged Kuriboh LV10]
  script: [{by: A, activate: Transcendent Wings}]
  expect: {A: {field: [Winged Kuriboh LV10], hand: []}}
- title: It may be played with nothing to find
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Winged Kuriboh], hand: [Transcendent Wings, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Transcendent Wings}]
  expect: {A: {field: []}}
- title: Not while Special Summons are barred
  rules: ygo-2010
  players: {A: {field: [Winged Kuriboh, Vanity's Fiend], hand: [Transcendent Wings, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Transcendent Wings}]
  expect: {illegal: 1}

Tremendous Fire:
- title: It hurts both players
  rules: ygo-2005
  players: {A: {hand: [Tremendous Fire]}}
  script: [{by: A, activate: Tremendous Fire}]
  expect: {A: {life: 7500}, B: {life: 7000}}
- title: Barrel Behind the Door sends all of it to the opponent
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Tremendous Fire], field: [Barrel Behind the Door]}}
  script: [{by: A, activate: Tremendous Fire}, {by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 6500}}

Tri-Blaze Accelerator:
- title: It replaces Blaze Accelerator, and fires any Pyro
  rules: ygo-2010
  players:
    A:
      field: [{card: Blaze Accelerator, position: face_up}]
      hand: [Tri-Blaze Accelerator, {card: Cinder, monster: {atk: 1000, def: 1000, type: Pyro, attribute: FIRE}}]
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Tri-Blaze Accelerator}, {by: A, activate: Tri-Blaze Accelerator}]
  expect: {A: {field: [Tri-Blaze Accelerator]}, B: {field: [], life: 7500}}
- title: Today as well
  rules: ygo-modern
  players:
    A:
      field: [{card: Blaze Accelerator, position: face_up}]
      hand: [Tri-Blaze Accelerator, {card: Cinder, monster: {atk: 1000, def: 1000, type: Pyro, attribute: FIRE}}]
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Tri-Blaze Accelerator}, {by: A, activate: Tri-Blaze Accelerator}]
  expect: {A: {field: [Tri-Blaze Accelerator]}, B: {field: [], life: 7500}}
- title: It burns though the target survives
  rules: ygo-2010
  players:
    A:
      field: [{card: Tri-Blaze Accelerator, position: face_up}]
      hand: [{card: Cinder, monster: {atk: 1000, def: 1000, type: Pyro, attribute: FIRE}}]
    B: {field: [Infernity Guardian]}
  script: [{by: A, activate: Tri-Blaze Accelerator}]
  expect: {B: {life: 7500}}
- title: Today it does not
  rules: ygo-modern
  players:
    A:
      field: [{card: Tri-Blaze Accelerator, position: face_up}]
      hand: [{card: Cinder, monster: {atk: 1000, def: 1000, type: Pyro, attribute: FIRE}}]
    B: {field: [Infernity Guardian]}
  script: [{by: A, activate: Tri-Blaze Accelerator}]
  expect: {B: {life: 8000}}
- title: Even a monster that Spells pass by cannot attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Tri-Blaze Accelerator, position: face_up}, Horus the Black Flame Dragon LV6]
      hand: [{card: Cinder, monster: {atk: 1000, def: 1000, type: Pyro, attribute: FIRE}}]
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Tri-Blaze Accelerator}, {by: A, attack: Horus the Black Flame Dragon LV6}]
  expect: {illegal: 2}
- title: It cannot follow an attack
  rules: ygo-2010
  players:
    A:
      field: [{card: Tri-Blaze Accelerator, position: face_up}, Gemini Elf]
      hand: [{card: Cinder, monster: {atk: 1000, def: 1000, type: Pyro, attribute: FIRE}}]
    B: {field: [Battle Ox, Battle Ox]}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}, {by: A, activate: Tri-Blaze Accelerator}]
  expect: {illegal: 2}

Trial of the Princesses:
- title: Pikeru is crowned for beating a Level 5 monster
  rules: ygo-2010
  players:
    A: {field: [White Magician Pikeru], hand: [Trial of the Princesses], deck: [Princess Pikeru]}
    B: {field: [{card: Colossus, monster: {atk: 1000, def: 1000, type: Warrior, level: 5}}]}
  script:
    - {by: A, activate: Trial of the Princesses, choose: [White Magician Pikeru]}
    - {by: A, attack: White Magician Pikeru, target: Colossus}
    - {by: A, activate: Trial of the Princesses}
  expect: {A: {field: [Princess Pikeru], graveyard: [Trial of the Princesses, White Magician Pikeru]}, B: {life: 7000}}
- title: So is Curran
  rules: ygo-2010
  players:
    A:
      field:
        - Ebon Magician Curran
        - {card: Trial of the Princesses, equipped_to: Ebon Magician Curran, position: face_up}
      deck: [Princess Curran]
    B: {field: [{card: Colossus, monster: {atk: 1000, def: 1000, type: Warrior, level: 5}}]}
  script: [{by: A, attack: Ebon Magician Curran, target: Colossus}, {by: A, activate: Trial of the Princesses}]
  expect: {A: {field: [Princess Curran]}}
- title: It is Tributed as a cost
  rules: ygo-2010
  players:
    A:
      field:
        - Ebon Magician Curran
        - {card: Trial of the Princesses, equipped_to: Ebon Magician Curran, position: face_up}
      deck: [Princess Curran]
    B: {field: [{card: Colossus, monster: {atk: 1000, def: 1000, type: Warrior, level: 5}}]}
  script: [{by: A, attack: Ebon Magician Curran, target: Colossus}, {by: A, activate: Trial of the Princesses}]
  expect: {A: {graveyard: [Trial of the Princesses, Ebon Magician Curran]}}
- title: Level 4 does not crown Pikeru
  rules: ygo-2010
  players:
    A:
      field:
        - White Magician Pikeru
        - {card: Trial of the Princesses, equipped_to: White Magician Pikeru, position: face_up}
      deck: [Princess Pikeru]
    B: {field: [Battle Ox]}
  script: [{by: A, attack: White Magician Pikeru, target: Battle Ox}, {by: A, activate: Trial of the Princesses}]
  expect: {illegal: 2}
- title: Nor Curran
  rules: ygo-2010
  players:
    A:
      field:
        - Ebon Magician Curran
        - {card: Trial of the Princesses, equipped_to: Ebon Magician Curran, position: face_up}
      deck: [Princess Curran]
    B: {field: [Battle Ox]}
  script: [{by: A, attack: Ebon Magician Curran, target: Battle Ox}, {by: A, activate: Trial of the Princesses}]
  expect: {illegal: 2}

Triangle Ecstasy Spark:
- title: The opponent's own Sisters serve, and their Traps are shut off
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Triangle Ecstasy Spark], field: [Blue-Eyes White Dragon]}
    B: {field: [Harpie Lady Sisters, {card: Gravity Bind, position: face_up}, Waboku]}
  script:
  - {by: A, activate: Triangle Ecstasy Spark}
  - {by: A, attack: Blue-Eyes White Dragon, target: Harpie Lady Sisters}
  - {by: B, activate: Waboku}
  expect: {illegal: 3, B: {life: 7700}}
- title: A chained Waboku holds
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Triangle Ecstasy Spark], field: [Harpie Lady Sisters]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Triangle Ecstasy Spark}, {by: B, activate: Waboku}, {by: A, attack: Harpie Lady Sisters}]
  expect: {B: {life: 8000}}

Triangle Power:
- title: Tokens gain nothing
  rules: ygo-2005
  players: {A: {hand: [Triangle Power], field: [Kozaky, {card: Sheep Token, position: defense}]}}
  script: [{by: A, activate: Triangle Power}]
  expect: {A: {field: [{card: Kozaky, atk: 2400, def: 2400}, {card: Sheep Token, atk: 0}]}}
- title: Level 1 Normal Monsters are destroyed in the End Phase
  rules: ygo-2005
  players: {A: {hand: [Triangle Power], field: [Kozaky, Gemini Elf]}}
  script: [{by: A, activate: Triangle Power}]
  until: next_turn
  expect: {A: {field: [Gemini Elf]}}

Tribute Doll:
- title: A token pays for it, and the newcomer cannot attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Tribute Doll, Dark Magician], field: [{card: Sheep Token, position: defense}]}}
  script: [{by: A, activate: Tribute Doll}, {by: A, attack: Dark Magician}]
  expect: {illegal: 2, A: {field: [Dark Magician]}}

Tribute to The Doomed:
- title: A discard destroys a face-down monster
  rules: ygo-2005
  players: {A: {hand: [Tribute to The Doomed, Pot of Greed]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, activate: Tribute to The Doomed}]
  expect: {A: {hand: []}, B: {graveyard: [Man-Eater Bug]}}

Tricky Spell 4:
- title: It makes a token for each opposing monster
  rules: ygo-2010
  players: {A: {field: [The Tricky], hand: [Tricky Spell 4]}, B: {field: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Tricky Spell 4}]
  expect: {A: {field: [{card: Tricky Token, position: defense}, {card: Tricky Token, position: defense}]}}
- title: It needs one
  rules: ygo-2010
  players: {A: {field: [The Tricky], hand: [Tricky Spell 4]}}
  script: [{by: A, activate: Tricky Spell 4}]
  expect: {illegal: 1}

Triple Tactics Talent:
- title: After the opponent's monster effect in the Main Phase it draws two
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Talent], deck: [Gemini Elf, Feral Imp]}, B: {hand: [Maxx "C"]}}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Talent, effect: 1}]
  expect: {A: {hand: [Gemini Elf, Feral Imp]}}
- title: It takes a monster, even one that cannot be targeted
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Talent]}, B: {hand: [Maxx "C"], field: [Supreme King Z-ARC]}}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Talent, effect: 2}]
  expect: {A: {field: [Supreme King Z-ARC]}}
- title: The monster goes back in the End Phase
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Talent]}, B: {hand: [Maxx "C"], field: [Gemini Elf]}}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Talent, effect: 2}]
  until: next_turn
  expect: {B: {field: [Gemini Elf]}}
- title: It shuffles away a card that its player picks from the opponent's hand
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Talent]}, B: {hand: [Maxx "C", Gemini Elf, Feral Imp]}}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Talent, effect: 3, choose: [Feral Imp]}]
  expect: {B: {hand: [Gemini Elf], deck: [Feral Imp]}}
- title: Its own player's monster and the opponent's Trap allow no draw
  rules: ygo-modern
  players:
    A: {hand: [Triple Tactics Talent], field: [Cannon Soldier], deck: [Gemini Elf, Feral Imp]}
    B: {field: [Waboku]}
  script:
  - {by: A, activate: Cannon Soldier}
  - {by: B, activate: Waboku}
  - {by: A, activate: Triple Tactics Talent, effect: 1}
  expect: {illegal: 3}
- title: An effect in the Battle Phase takes no monster
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Talent]}, B: {hand: [Maxx "C"], field: [Gemini Elf]}}
  script: [{by: B, activate: Maxx "C", at: battle_phase}, {by: A, activate: Triple Tactics Talent, effect: 2}]
  expect: {illegal: 2}
- title: A negated activation allows no look at the hand
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Talent], field: [Solemn Strike]}, B: {hand: [Maxx "C", Gemini Elf]}}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Solemn Strike}
  - {by: A, activate: Triple Tactics Talent, effect: 3}
  expect: {illegal: 3}
- title: A second copy cannot draw
  rules: ygo-modern
  players:
    A: {hand: [Triple Tactics Talent, Triple Tactics Talent], deck: [Gemini Elf, Feral Imp]}
    B: {hand: [Maxx "C", Gemini Elf]}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Talent, effect: 3}
  - {by: A, activate: Triple Tactics Talent, effect: 1}
  expect: {illegal: 3}
- title: A second copy cannot take a monster
  rules: ygo-modern
  players:
    A: {hand: [Triple Tactics Talent, Triple Tactics Talent], deck: [Gemini Elf, Feral Imp]}
    B: {hand: [Maxx "C"], field: [Gemini Elf]}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Talent, effect: 1}
  - {by: A, activate: Triple Tactics Talent, effect: 2}
  expect: {illegal: 3}

Triple Tactics Thrust:
- title: After the opponent's monster effect it Sets another Normal Spell or Trap
  rules: ygo-modern
  players:
    A:
      hand: [Triple Tactics Thrust]
      deck: [Triple Tactics Thrust, Dian Keto the Cure Master, Mystical Space Typhoon, Skill Drain, Gemini Elf]
    B: {hand: [Maxx "C"]}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Thrust}]
  expect: {A: {field: [{card: Dian Keto the Cure Master, position: set}]}}
- title: What it Sets cannot be activated in that turn
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Thrust], deck: [Dian Keto the Cure Master]}, B: {hand: [Maxx "C"]}}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Thrust}
  - {by: A, activate: Dian Keto the Cure Master}
  expect: {illegal: 3}
- title: If the opponent has a monster, the card may go to the hand and be used
  rules: ygo-modern
  players:
    A: {hand: [Triple Tactics Thrust], deck: [Dian Keto the Cure Master]}
    B: {hand: [Maxx "C"], field: [Gemini Elf]}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Thrust, choose: [2]}
  - {by: A, activate: Dian Keto the Cure Master}
  expect: {A: {life: 9000}}
- title: It may still be Set then, and an effect in any phase counts
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Thrust], deck: [Waboku]}, B: {hand: [Maxx "C"], field: [Gemini Elf]}}
  script: [{by: B, activate: Maxx "C", at: battle_phase}, {by: A, activate: Triple Tactics Thrust, choose: [1]}]
  expect: {A: {field: [{card: Waboku, position: set}]}}
- title: Ash Blossom answers it even when it could only Set
  rules: ygo-modern
  players:
    A: {hand: [Triple Tactics Thrust], deck: [Dian Keto the Cure Master]}
    B: {hand: [Maxx "C", Ash Blossom & Joyous Spring]}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Thrust}
  - {by: B, activate: Ash Blossom & Joyous Spring}
  expect: {A: {field: [], deck: [Dian Keto the Cure Master]}}
- title: It needs that monster effect
  rules: ygo-modern
  players: {A: {hand: [Triple Tactics Thrust], deck: [Dian Keto the Cure Master]}}
  script: [{by: A, activate: Triple Tactics Thrust}]
  expect: {illegal: 1}
- title: It needs a zone for the card, if the opponent has no monster
  rules: ygo-modern
  players:
    A:
      hand: [Triple Tactics Thrust]
      field: [Jar of Greed, Jar of Greed, Jar of Greed, Jar of Greed]
      deck: [Dian Keto the Cure Master]
    B: {hand: [Maxx "C"]}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Thrust}]
  expect: {illegal: 2}
- title: It needs a card to find
  rules: ygo-modern
  players:
    A: {hand: [Triple Tactics Thrust], deck: [Mystical Space Typhoon]}
    B: {hand: [Maxx "C"], field: [Gemini Elf]}
  script: [{by: B, activate: Maxx "C"}, {by: A, activate: Triple Tactics Thrust}]
  expect: {illegal: 2}
- title: One copy is activated in a turn
  rules: ygo-modern
  players:
    A:
      hand: [Triple Tactics Thrust, Triple Tactics Thrust]
      deck: [Dian Keto the Cure Master, Dian Keto the Cure Master]
    B: {hand: [Maxx "C"]}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Thrust}
  - {by: A, activate: Triple Tactics Thrust}
  expect: {illegal: 3}

Twin Twisters:
- title: It discards a card to destroy up to two Spells or Traps
  rules: ygo-modern
  players: {A: {hand: [Twin Twisters, Gemini Elf]}, B: {field: [Waboku, Jar of Greed, {card: Umi, position: face_up}]}}
  script: [{by: A, activate: Twin Twisters, choose: [Waboku, Umi, Jar of Greed]}]
  expect: {A: {graveyard: [Twin Twisters, Gemini Elf]}, B: {field: [Jar of Greed]}}
- title: One target is enough, and it is not its own
  rules: ygo-modern
  players: {A: {hand: [Twin Twisters, Gemini Elf]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Twin Twisters}]
  expect: {B: {field: []}}
- title: It needs another card to discard
  rules: ygo-modern
  players: {A: {hand: [Twin Twisters]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Twin Twisters}]
  expect: {illegal: 1}

Turtle Oath:
- title: Eight Levels make Crab Turtle
  rules: ygo-2005
  players: {A: {hand: [Turtle Oath, Crab Turtle, Gemini Elf, Battle Ox]}}
  script: [{by: A, activate: Turtle Oath}]
  expect: {A: {field: [Crab Turtle]}}
- title: Seven Levels are too few
  rules: ygo-2005
  players: {A: {hand: [Turtle Oath, Crab Turtle, Dark Magician]}}
  script: [{by: A, activate: Turtle Oath}]
  expect: {illegal: 1}

Twin Swords of Flashing Light - Tryce:
- title: It costs a card and gives a second, weaker attack
  rules: ygo-2005
  players: {A: {hand: [Twin Swords of Flashing Light - Tryce, Pot of Greed], field: [Gemini Elf]}}
  script:
  - {by: A, activate: Twin Swords of Flashing Light - Tryce}
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Gemini Elf}
  expect: {illegal: 4, A: {hand: []}, B: {life: 5200}}
- title: A negated attack leaves the second
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [Magic Cylinder]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Magic Cylinder}, {by: A, attack: Gemini Elf}]
  expect: {B: {life: 6600}}
- title: Two copies give no third attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field:
      - Gemini Elf
      - {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Gemini Elf}
      - {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Gemini Elf}
  script: [{by: A, attack: Gemini Elf}, {by: A, attack: Gemini Elf}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 3}
- title: Destroyed during the second attack, it ends that attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Gemini Elf}]}
    B: {field: [Mystical Space Typhoon]}
  script:
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Mystical Space Typhoon, target: Twin Swords of Flashing Light - Tryce}
  expect: {B: {life: 6600}}
- title: Goblin Attack Force attacks twice before it rests
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field:
      - Goblin Attack Force
      - {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Goblin Attack Force}
  script: [{by: A, attack: Goblin Attack Force}, {by: A, attack: Goblin Attack Force}]
  until: next_turn
  expect:
    A: {field: [Twin Swords of Flashing Light - Tryce, {card: Goblin Attack Force, position: defense}]}
    B: {life: 4400}
- title: The Envoy gets no third attack from it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field:
      - Black Luster Soldier - Envoy of the Beginning
      - {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Black Luster Soldier - Envoy of the Beginning}
    B:
      field:
      - {card: Sheep Token, position: defense}
      - {card: Sheep Token, position: defense}
      - {card: Sheep Token, position: defense}
  script:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Sheep Token}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Sheep Token}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Sheep Token}
  expect: {illegal: 4, B: {field: [Sheep Token]}}

Twister:
- title: It destroys a face-up card for 500 LP
  rules: ygo-2010
  players: {A: {hand: [Twister]}, B: {field: [{card: Royal Decree, position: face_up}, Sakuretsu Armor]}}
  script: [{by: A, activate: Twister}]
  expect: {A: {life: 7500}, B: {field: [Sakuretsu Armor]}}

Two-Man Cell Battle:
- title: Each player may use it in their own End Phase
  rules: ygo-2005
  players: {A: {hand: [Two-Man Cell Battle, Gemini Elf]}, B: {hand: [Battle Ox], deck: [Pot of Greed]}}
  script:
  - {by: A, activate: Two-Man Cell Battle}
  - {by: A, activate: Two-Man Cell Battle, at: end_phase}
  - {by: B, activate: Two-Man Cell Battle, turn: 4, at: end_phase}
  expect: {A: {field: [Two-Man Cell Battle, Gemini Elf]}, B: {field: [Battle Ox]}}
- title: Not in the opponent's
  rules: ygo-2005
  players: {A: {field: [{card: Two-Man Cell Battle, position: face_up}]}, B: {hand: [Battle Ox]}}
  script: [{by: B, activate: Two-Man Cell Battle, at: end_phase}]
  expect: {illegal: 1}
