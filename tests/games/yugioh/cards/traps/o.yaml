Offering to the Immortals:
- title: It negates a direct attack, makes two tokens and searches
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B:
      field: [Offering to the Immortals]
      life: 3000
      deck: [{card: Earthbound Immortal Uru, monster: {atk: 3000, def: 3000, level: 10, type: Insect, attribute: DARK}}]
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Offering to the Immortals}]
  expect: {B: {life: 3000, field: [Ceremonial Token, Ceremonial Token], hand: [Earthbound Immortal Uru]}}
- title: Not above 3000 Life Points
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B:
      field: [Offering to the Immortals]
      deck: [{card: Earthbound Immortal Uru, monster: {atk: 3000, def: 3000, level: 10, type: Insect, attribute: DARK}}]
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Offering to the Immortals}]
  expect: {illegal: 2}
- title: It needs a card to search for
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Offering to the Immortals], life: 3000, deck: [Battle Ox]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Offering to the Immortals}]
  expect: {illegal: 2}

Offering to the Snake Deity:
- title: It destroys a Reptile and two of their cards
  rules: ygo-2010
  players: {A: {field: [Offering to the Snake Deity, Alien Shocktrooper]}, B: {field: [Battle Ox, Jar of Greed]}}
  script: [{by: A, activate: Offering to the Snake Deity}]
  expect: {A: {field: []}, B: {field: []}}
- title: If one has left, none is destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Offering to the Snake Deity, Alien Shocktrooper]}
    B: {field: [Battle Ox, Gemini Elf, Compulsory Evacuation Device]}
  script:
    - {by: A, activate: Offering to the Snake Deity, choose: [Battle Ox, Gemini Elf]}
    - {by: B, activate: Compulsory Evacuation Device, target: Battle Ox}
  expect: {A: {field: [Alien Shocktrooper]}, B: {field: [Gemini Elf]}}
- title: One that is unaffected does not save the others
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Offering to the Snake Deity, Alien Shocktrooper]}
    B: {field: [Battle Ox, Gemini Elf, Forbidden Lance]}
  script:
    - {by: A, activate: Offering to the Snake Deity, choose: [Battle Ox, Gemini Elf]}
    - {by: B, activate: Forbidden Lance, target: Gemini Elf}
  expect: {A: {field: []}, B: {field: [Gemini Elf]}}

Ojama Trio:
- title: Each token that is destroyed hurts its controller
  rules: ygo-2005
  players: {A: {field: [Ojama Trio, Gemini Elf]}}
  script: [{by: A, activate: Ojama Trio}, {by: A, attack: Gemini Elf, target: Ojama Token}]
  expect: {B: {life: 7700, field: [{card: Ojama Token, position: defense}, {card: Ojama Token, position: defense}]}}
- title: The tokens are no Tributes for a Summon
  rules: ygo-2005
  players: {A: {hand: [Summoned Skull]}, B: {field: [Ojama Trio]}}
  script: [{by: B, activate: Ojama Trio}, {by: A, summon: Summoned Skull}]
  expect: {illegal: 2}
- title: It needs three free zones
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Ojama Trio]}, B: {field: [Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Ojama Trio}]
  expect: {illegal: 1}
- title: With fewer free zones on resolution it gives no token
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Ojama Trio]}, B: {field: [Battle Ox, Battle Ox, Call of the Haunted], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Ojama Trio}, {by: B, activate: Call of the Haunted}]
  expect: {B: {field: [Battle Ox, Battle Ox, Call of the Haunted, Feral Imp]}}
- title: Your own Scapegoat forbids it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Ojama Trio, Scapegoat]}}
  script: [{by: A, activate: Scapegoat}, {by: A, activate: Ojama Trio, at: battle_phase}]
  expect: {illegal: 2}
- title: A stolen monster that finds the zones full is destroyed
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal], field: [Battle Ox, Battle Ox]}, B: {field: [Ojama Trio, Feral Imp]}}
  script: [{by: A, activate: Snatch Steal, target: Feral Imp}, {by: B, activate: Ojama Trio}]
  expect: {B: {graveyard: [Ojama Trio, Feral Imp]}}
- title: Tokens that leave without being destroyed do no harm
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Ojama Trio, Compulsory Evacuation Device]}}
  script:
    - {by: A, activate: Ojama Trio}
    - {by: A, activate: Compulsory Evacuation Device, target: Ojama Token, at: battle_phase}
  expect: {B: {life: 8000, field: [Ojama Token, Ojama Token]}}

Ominous Fortunetelling:
- title: Each copy has a guess of its own
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [{card: Ominous Fortunetelling, position: face_up}, Ominous Fortunetelling], deck: [Battle Ox]}
    B: {hand: [Pot of Greed]}
  script:
    - {by: A, activate: Ominous Fortunetelling, at: draw_phase}
    - {by: A, activate: Ominous Fortunetelling, choose: [spell]}
    - {by: A, activate: Ominous Fortunetelling, choose: [trap]}
  until: main_phase_1
  expect: {B: {life: 7300}}

Option Hunter:
- title: It heals for the fallen monster's original ATK
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Option Hunter, Battle Ox, {card: Axe of Despair, equipped_to: Battle Ox}]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}, {by: B, activate: Option Hunter}]
  expect: {B: {life: 9400}}

Orbital Bombardment:
- title: An Alien pays to destroy a Spell or Trap
  rules: ygo-2010
  players: {A: {field: [Orbital Bombardment, Alien Shocktrooper]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Orbital Bombardment}]
  expect: {A: {field: []}, B: {field: []}}

Ordeal of a Traveler:
- title: Each attack is tested, and a wrong guess sends the attacker home
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Ordeal of a Traveler], hand: [Pot of Greed]}}
  script:
    - {by: B, activate: Ordeal of a Traveler}
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Ordeal of a Traveler}
    - {by: A, choose: [trap]}
    - {by: A, attack: Battle Ox}
    - {by: B, activate: Ordeal of a Traveler}
    - {by: A, choose: [spell]}
  expect: {A: {hand: [Gemini Elf]}, B: {life: 6300}}
- title: It needs a card in the hand
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Ordeal of a Traveler, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Ordeal of a Traveler}]
  expect: {illegal: 2}

Order to Smash:
- title: A small Normal Monster takes two cards with it
  rules: ygo-2005
  players: {A: {field: [Order to Smash, Skull Servant]}, B: {field: [Waboku, Sakuretsu Armor, Pot of Greed]}}
  script: [{by: A, activate: Order to Smash, choose: [Waboku, Sakuretsu Armor]}]
  expect: {A: {graveyard: [Order to Smash, Skull Servant]}, B: {field: [Pot of Greed]}}
- title: The Tribute is no cost, so losing the monster in answer stops it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Order to Smash, Skull Servant]}, B: {field: [Compulsory Evacuation Device, Sakuretsu Armor]}}
  script: [{by: A, activate: Order to Smash}, {by: B, activate: Compulsory Evacuation Device, target: Skull Servant}]
  expect: {A: {hand: [Skull Servant]}, B: {field: [Sakuretsu Armor]}}
- title: It needs a card to destroy
  rules: ygo-2005
  players: {A: {field: [Order to Smash, Skull Servant]}}
  script: [{by: A, activate: Order to Smash}]
  expect: {illegal: 1}

Over Limit:
- title: It revives the small Normal Monsters that fell in this turn, from both sides
  rules: ygo-2010
  players: {A: {field: [Over Limit, Cycroid], graveyard: [Thousand-Eyes Idol]}, B: {field: [Cycroid]}}
  script: [{by: A, attack: A/Cycroid, target: B/Cycroid}, {by: A, activate: Over Limit, at: main_phase_2}]
  expect: {A: {field: [Cycroid, Cycroid], life: 7500}}
- title: It needs one
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Over Limit], graveyard: [Thousand-Eyes Idol]}}
  script: [{by: A, activate: Over Limit}]
  expect: {illegal: 1}

Overdoom Line:
- title: A revived Plant gains 1000, and an earlier one nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Overdoom Line, Call of the Haunted], hand: [Monster Reborn], graveyard: [Bean Soldier, Trent]}}
  script:
    - {by: A, activate: Call of the Haunted, target: Trent}
    - {by: A, activate: Overdoom Line, link: 1}
    - {by: A, activate: Monster Reborn}
  expect: {A: {field: [Overdoom Line, Call of the Haunted, {card: Trent, atk: 1500}, {card: Bean Soldier, atk: 2400}]}}
- title: Royal Decree does not keep it past its second End Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Overdoom Line, {card: Royal Decree, position: face_up}, Battle Ox], deck: [Pot of Greed]}
    B: {deck: [Pot of Greed]}
  script: [{by: A, activate: Overdoom Line}, {by: A, attack: Battle Ox, turn: 5}]
  until: next_turn
  expect: {A: {graveyard: [Overdoom Line]}}
- title: Nor can it be flipped to raise a Plant that has just come
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Overdoom Line], hand: [Monster Reborn], graveyard: [Bean Soldier]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Overdoom Line, choose: ["yes"], link: 1}]
  expect: {A: {field: [Overdoom Line, {card: Bean Soldier, atk: 1400}]}}

Overwhelm:
- title: With a large Tribute Summoned monster it negates a Trap
  rules: ygo-2010
  players:
    A: {hand: [Blue-Eyes White Dragon], field: [Overwhelm, Battle Ox, Battle Ox]}
    B: {field: [Torrential Tribute]}
  script: [{by: A, summon: Blue-Eyes White Dragon}, {by: B, activate: Torrential Tribute}, {by: A, activate: Overwhelm}]
  expect: {A: {field: [Blue-Eyes White Dragon]}}
- title: It negates a monster's effect in the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Blue-Eyes White Dragon], field: [Overwhelm, Battle Ox, Battle Ox]}
    B: {field: [Sangan], deck: [Thousand-Eyes Idol]}
  script:
    - {by: A, summon: Blue-Eyes White Dragon}
    - {by: A, attack: Blue-Eyes White Dragon, target: Sangan}
    - {by: A, activate: Overwhelm}
  expect: {B: {hand: []}}
- title: A revived monster does not count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Monster Reborn], graveyard: [Blue-Eyes White Dragon], field: [Overwhelm]}
    B: {field: [Torrential Tribute]}
  script:
    - {by: A, activate: Monster Reborn}
    - {by: B, activate: Torrential Tribute, link: 1}
    - {by: A, activate: Overwhelm}
  expect: {illegal: 3}

Overworked:
- title: It destroys the monsters above their original ATK
  rules: ygo-2010
  players:
    A: {field: [Overworked, Battle Ox, {card: Axe of Despair, equipped_to: Battle Ox}]}
    B: {field: [Gemini Elf, Machine King]}
  script: [{by: A, activate: Overworked}]
  expect: {A: {field: []}, B: {field: [Gemini Elf]}}
