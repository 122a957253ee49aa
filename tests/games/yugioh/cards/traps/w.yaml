Waboku:
- title: Of two equal attackers only the unprotected one dies
  source: "https://www.goatformat.com/rulings8.html"
  rules: ygo-2005
  players: {A: {field: [Waboku, Battle Ox]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Waboku}, {by: A, attack: Battle Ox, target: B/Battle Ox}]
  expect: {A: {field: [Battle Ox]}, B: {field: []}}

Waking the Dragon:
- title: Destroyed by the opponent while Set, it Summons from the Extra Deck
  rules: ygo-modern
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Waking the Dragon], extra: ['Number 39: Utopia']}}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: B, activate: Waking the Dragon}]
  expect: {B: {field: ['Number 39: Utopia']}}
- title: Banished by the opponent, it Summons from the Deck
  rules: ygo-modern
  players: {A: {hand: [Cosmic Cyclone]}, B: {field: [Waking the Dragon], deck: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Cosmic Cyclone}, {by: B, activate: Waking the Dragon}]
  expect: {B: {field: [Blue-Eyes White Dragon]}}
- title: Its own player's effect does not wake it
  rules: ygo-modern
  players: {A: {hand: [Mystical Space Typhoon], field: [Waking the Dragon], deck: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: A, activate: Waking the Dragon}]
  expect: {illegal: 2}
- title: Returned to the hand, it does nothing
  rules: ygo-modern
  players: {A: {hand: [Giant Trunade]}, B: {field: [Waking the Dragon], deck: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Giant Trunade}, {by: B, activate: Waking the Dragon}]
  expect: {illegal: 2}
- title: Banished face-down, it does nothing
  rules: ygo-modern
  players:
    A: {hand: [Evenly Matched]}
    B: {field: [Waking the Dragon, Gemini Elf, Feral Imp], deck: [Blue-Eyes White Dragon]}
  script:
  - {by: A, activate: Evenly Matched}
  - {by: B, choose: [Waking the Dragon, Feral Imp]}
  - {by: B, activate: Waking the Dragon}
  expect: {illegal: 3}
- title: It cannot be activated on the field
  rules: ygo-modern
  players: {A: {field: [Waking the Dragon], deck: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Waking the Dragon}]
  expect: {illegal: 1}

Wall of Revealing Light:
- title: It stops an attack that has been declared
  source: "https://www.goatformat.com/rulings8.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Wall of Revealing Light]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Wall of Revealing Light, choose: [2000]}]
  expect: {B: {life: 6000}}
- title: It applies again once Royal Decree has gone
  source: "https://www.goatformat.com/rulings8.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Royal Decree], hand: [Mystical Space Typhoon]}
    B: {field: [Wall of Revealing Light]}
  script:
    - {by: B, activate: Wall of Revealing Light, choose: [2000]}
    - {by: A, activate: Royal Decree}
    - {by: A, activate: Mystical Space Typhoon, target: Royal Decree, at: start_step}
    - {by: A, attack: Gemini Elf}
  expect: {illegal: 4}

Wall of Thorns:
- title: An attack on a Plant destroys their attackers
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf, {card: Feral Imp, position: defense}]}
    B: {field: [Wall of Thorns, {card: Sprout, monster: {atk: 1000, def: 1000, type: Plant}}]}
  script: [{by: A, attack: Battle Ox, target: Sprout}, {by: B, activate: Wall of Thorns}]
  expect: {A: {field: [Feral Imp]}}

Weed Out:
- title: It destroys Level 3 attackers
  rules: ygo-2010
  players:
    A: {field: [Weed Out, Dragon Zombie]}
    B: {field: [{card: Giant Soldier of Stone, position: defense}, Battle Ox]}
  script: [{by: A, activate: Weed Out}]
  expect: {A: {life: 7500, field: []}, B: {field: [Giant Soldier of Stone, Battle Ox]}}

White Hole:
- title: Dark Hole takes only its own player's monsters
  rules: ygo-2005
  players:
    A: {hand: [Dark Hole], field: [Gemini Elf]}
    B: {field: [White Hole, Feral Imp, {card: Battle Ox, position: set}]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: White Hole}]
  expect: {A: {field: []}, B: {field: [Feral Imp, Battle Ox]}}

Wicked Rebirth:
- title: Its monster cannot attack in that turn
  rules: ygo-2010
  players: {A: {field: [Wicked Rebirth], graveyard: [Goyo Guardian]}}
  script: [{by: A, activate: Wicked Rebirth}, {by: A, attack: Goyo Guardian}]
  expect: {illegal: 2}
- title: Later it can, without its effect
  rules: ygo-2010
  players:
    A: {field: [Wicked Rebirth], graveyard: [Goyo Guardian], deck: [Battle Ox]}
    B: {field: [Battle Ox], deck: [Battle Ox]}
  script:
    - {by: A, activate: Wicked Rebirth}
    - {by: A, attack: Goyo Guardian, target: Battle Ox, turn: 5}
    - {by: A, activate: Goyo Guardian}
  expect: {A: {life: 7200, field: [Wicked Rebirth, Goyo Guardian]}}
- title: Royal Decree lets it attack at once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Wicked Rebirth, Royal Decree], graveyard: [Goyo Guardian]}}
  script: [{by: A, activate: Wicked Rebirth}, {by: A, activate: Royal Decree, link: 1}, {by: A, attack: Goyo Guardian}]
  expect: {B: {life: 5200}}
- title: Stardust Dragon escapes the negation by Tributing itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {turn: 4, player: B}
  players: {A: {field: [Wicked Rebirth, Battle Ox], graveyard: [Stardust Dragon]}, B: {hand: [Dark Hole]}}
  script: [{by: A, activate: Wicked Rebirth}, {by: B, activate: Dark Hole}, {by: A, activate: Stardust Dragon}]
  expect: {A: {field: [Wicked Rebirth, Battle Ox]}}
- title: The monster goes with it
  rules: ygo-2010
  players: {A: {field: [Wicked Rebirth], hand: [Mystical Space Typhoon], graveyard: [Goyo Guardian]}}
  script: [{by: A, activate: Wicked Rebirth}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: []}}
- title: And it with the monster
  rules: ygo-2010
  players: {A: {field: [Wicked Rebirth], hand: [Dark Hole], graveyard: [Goyo Guardian]}}
  script: [{by: A, activate: Wicked Rebirth}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}

Widespread Dud:
- title: When one monster leaves, the other is destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Widespread Dud, Compulsory Evacuation Device]}, B: {field: [Battle Ox, Gemini Elf]}}
  script:
    - {by: A, activate: Widespread Dud}
    - {by: A, activate: Compulsory Evacuation Device, choose: [Battle Ox], link: 1}
  expect: {A: {field: []}, B: {field: [], graveyard: [Gemini Elf]}}
- title: One that is turned face-down in answer is spared
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Widespread Dud], hand: [Mystical Space Typhoon]}
    B: {field: [Battle Ox, Gemini Elf, Book of Moon]}
  script:
    - {by: A, activate: Widespread Dud}
    - {by: B, activate: Book of Moon, choose: [Battle Ox]}
    - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {B: {field: [Battle Ox]}}

Widespread Ruin:
- title: The strongest monster dies, and a weaker one's attack goes on
  source: "https://www.goatformat.com/rulings8.html"
  rules: ygo-2005
  players:
    A: {field: [Battle Ox, Gemini Elf, {card: Blue-Eyes White Dragon, position: defense}]}
    B: {field: [Widespread Ruin]}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Widespread Ruin}]
  expect: {A: {field: [Battle Ox, Blue-Eyes White Dragon]}, B: {life: 6300}}

Windstorm of Etaqua:
- title: The opponent's face-up monsters turn
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Battle Ox, position: defense}, {card: Giant Soldier of Stone, position: set}]}
    B: {field: [Windstorm of Etaqua, Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Windstorm of Etaqua}]
  expect:
    A:
      field:
        - {card: Gemini Elf, position: defense}
        - {card: Battle Ox, position: attack}
        - {card: Giant Soldier of Stone, position: set}
    B: {field: [{card: Feral Imp, position: attack}]}

Wolf in Sheep's Clothing:
- title: A direct hit brings a Level 1 monster and its twin
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [Wolf in Sheep's Clothing], hand: [Skull Servant], deck: [Skull Servant]}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Wolf in Sheep's Clothing}]
  expect: {B: {field: [Skull Servant, Skull Servant], life: 6300}}
- title: It needs the twin
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Wolf in Sheep's Clothing], hand: [Skull Servant], deck: [Battle Ox]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Wolf in Sheep's Clothing}]
  expect: {illegal: 2}
- title: It needs two free zones
  rules: ygo-2010
  players:
    A: {field: [Inaba White Rabbit]}
    B:
      field: [Wolf in Sheep's Clothing, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      hand: [Skull Servant]
      deck: [Skull Servant]
  script: [{by: A, attack: Inaba White Rabbit}, {by: B, activate: Wolf in Sheep's Clothing}]
  expect: {illegal: 2}

Wonder Garage:
- title: Destroyed while Set, it Summons a roid
  rules: ygo-2010
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Wonder Garage], hand: [Truckroid]}}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: B, activate: Wonder Garage}]
  expect: {B: {field: [Truckroid]}}

World Suppression:
- title: The Field Spell does nothing in this turn
  rules: ygo-2005
  players: {A: {hand: [Necrovalley], field: [Gravekeeper's Spy]}, B: {field: [World Suppression]}}
  script: [{by: A, activate: Necrovalley}, {by: B, activate: World Suppression}]
  expect: {A: {field: [Necrovalley, {card: Gravekeeper's Spy, atk: 1200}]}}
- title: It works again in the next turn
  rules: ygo-2005
  players: {A: {hand: [Necrovalley], field: [Gravekeeper's Spy]}, B: {field: [World Suppression]}}
  script: [{by: A, activate: Necrovalley}, {by: B, activate: World Suppression}]
  until: next_turn
  expect: {A: {field: [Necrovalley, {card: Gravekeeper's Spy, atk: 1700}]}}
