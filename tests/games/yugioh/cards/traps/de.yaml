Deal of Phantom:
- title: It counts at activation
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Deal of Phantom, Gemini Elf], graveyard: [Feral Imp, Battle Ox, Pot of Greed]}
    B: {field: [Disappear]}
  script: [{by: A, activate: Deal of Phantom}, {by: B, activate: Disappear, target: Battle Ox}]
  expect: {A: {field: [{card: Gemini Elf, atk: 2100}]}}

Deck Devastation Virus:
- title: A Set Tribute will do, and Set monsters and question marks fall
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Deck Devastation Virus, {card: Summoned Skull, position: set}]}
    B:
      field: [Gemini Elf, {card: Feral Imp, position: set}]
      hand: [Battle Ox, Celtic Guardian, Pot of Greed, Tragoedia]
  script: [{by: A, activate: Deck Devastation Virus}]
  expect: {B: {field: [Gemini Elf], hand: [Battle Ox, Pot of Greed]}, A: {field: []}}
- title: In the opponent's turn, that turn is the first of three
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Deck Devastation Virus, Summoned Skull], deck: [Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: B, activate: Deck Devastation Virus}, {by: A, summon: Feral Imp, turn: 9}]
  expect: {A: {field: [Feral Imp], graveyard: [Feral Imp, Feral Imp]}}
- title: In one's own turn, their next three draws are checked
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Deck Devastation Virus, Summoned Skull], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Deck Devastation Virus}, {by: B, summon: Feral Imp, turn: 10}]
  expect: {B: {field: [Feral Imp], graveyard: [Feral Imp, Feral Imp, Feral Imp]}}
- title: Graceful Charity discards before the check
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {hand: [Graceful Charity], deck: [Feral Imp, Celtic Guardian, Silver Fang]}
    B: {field: [Deck Devastation Virus, Summoned Skull]}
  script:
  - {by: B, activate: Deck Devastation Virus}
  - {by: A, activate: Graceful Charity}
  - {by: A, choose: [Feral Imp, Celtic Guardian]}
  expect: {A: {hand: [], graveyard: [Graceful Charity, Feral Imp, Celtic Guardian, Silver Fang]}}
- title: A monster that is returned, and not drawn, is safe
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {hand: [Monster Reincarnation, Pot of Greed], graveyard: [Feral Imp]}
    B: {field: [Deck Devastation Virus, Summoned Skull]}
  script:
  - {by: A, pass: true}
  - {by: B, activate: Deck Devastation Virus}
  - {by: A, activate: Monster Reincarnation, at: main_phase_2}
  expect: {A: {hand: [Feral Imp]}}
- title: Night Assailant in the hand gets its effect
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Deck Devastation Virus, Summoned Skull]}
    B: {hand: [Night Assailant], graveyard: [Man-Eater Bug]}
  script: [{by: A, activate: Deck Devastation Virus}]
  expect: {B: {hand: [Man-Eater Bug]}}
- title: A Fusilier that was Set without Tribute can pay for it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: ["Fusilier Dragon, the Dual-Mode Beast"], field: [Deck Devastation Virus]}
    B: {hand: [Feral Imp]}
  script: [{by: A, set: "Fusilier Dragon, the Dual-Mode Beast"}, {by: A, activate: Deck Devastation Virus}]
  expect: {B: {graveyard: [Feral Imp]}}
- title: Starlight Road cannot answer it for Set monsters
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Summoned Skull, Deck Devastation Virus]}
    B: {field: [{card: Feral Imp, position: set}, {card: Sangan, position: set}, Starlight Road]}
  script: [{by: A, activate: Deck Devastation Virus}, {by: B, activate: Starlight Road}]
  expect: {illegal: 2}
- title: It can for two that are face-up
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Summoned Skull, Deck Devastation Virus]}, B: {field: [Feral Imp, Sangan, Starlight Road]}}
  script: [{by: A, activate: Deck Devastation Virus}, {by: B, activate: Starlight Road}]
  expect: {B: {field: [Feral Imp, Sangan]}}

Defense Draw:
- title: It stops the damage and draws, but saves no monster
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Battle Ox, Defense Draw], deck: [Pot of Greed]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}, {by: B, activate: Defense Draw, at: calculation}]
  expect: {B: {life: 8000, field: [], hand: [Pot of Greed]}}
- title: Not if you would take no damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [{card: Battle Ox, position: defense}, Defense Draw], deck: [Pot of Greed]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}, {by: B, activate: Defense Draw}]
  expect: {illegal: 2}
- title: Not in your own turn
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Defense Draw], deck: [Pot of Greed]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Battle Ox, target: Blue-Eyes White Dragon}, {by: A, activate: Defense Draw}]
  expect: {illegal: 2}

Defensive Tactics:
- title: It stops battle damage and destruction, and goes under the Deck
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Gladiator Beast Laquari, Battle Ox, Defensive Tactics]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}, {by: B, activate: Defensive Tactics}]
  expect: {B: {life: 8000, field: [Gladiator Beast Laquari, Battle Ox], deck: [Defensive Tactics]}}
- title: It needs a Gladiator Beast
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Defensive Tactics]}}
  script: [{by: A, activate: Defensive Tactics}]
  expect: {illegal: 1}

Delta Crow - Anti Reverse:
- title: It destroys only what is still face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blackwing - Bora the Spear, Delta Crow - Anti Reverse]}
    B: {field: [Mirror Force, Gravity Bind, {card: Battle Ox, position: set}]}
  script: [{by: A, activate: Delta Crow - Anti Reverse}, {by: B, activate: Gravity Bind}]
  expect: {B: {field: [Gravity Bind, Battle Ox]}}
- title: It needs a Blackwing
  rules: ygo-2010
  players: {A: {field: [Delta Crow - Anti Reverse]}, B: {field: [Mirror Force]}}
  script: [{by: A, activate: Delta Crow - Anti Reverse}]
  expect: {illegal: 1}
- title: With three it works from the hand, in either turn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Mirror Force]}
    B:
      field: [Blackwing - Bora the Spear, Blackwing - Bora the Spear, Blackwing - Bora the Spear]
      hand: [Delta Crow - Anti Reverse]
  script: [{by: B, activate: Delta Crow - Anti Reverse}]
  expect: {A: {graveyard: [Mirror Force]}}
- title: With four it does not
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Blackwing - Bora the Spear
        - Blackwing - Bora the Spear
        - Blackwing - Bora the Spear
        - Blackwing - Bora the Spear
      hand: [Delta Crow - Anti Reverse]
    B: {field: [Mirror Force]}
  script: [{by: A, activate: Delta Crow - Anti Reverse}]
  expect: {illegal: 1}

Depth Amulet:
- title: It may be flipped and used in one link, and again for the next attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [Depth Amulet], hand: [Pot of Greed, Pot of Greed]}}
  script:
    - {by: A, attack: Battle Ox}
    - {by: B, activate: Depth Amulet, choose: ["yes"]}
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Depth Amulet}
  expect: {B: {life: 8000, hand: []}}
- title: It is used once for an attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [{card: Depth Amulet, position: face_up}], hand: [Pot of Greed, Pot of Greed]}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Depth Amulet}, {by: B, activate: Depth Amulet}]
  expect: {illegal: 3}
- title: It outlasts two of the opponent's End Phases
  rules: ygo-2010
  players: {A: {deck: [Kojikocy, Kojikocy]}, B: {field: [Depth Amulet], deck: [Kojikocy, Kojikocy]}}
  script: [{by: B, activate: Depth Amulet}, {by: A, pass: true, turn: 7}]
  expect: {B: {field: [Depth Amulet]}}
- title: It goes in the third
  rules: ygo-2010
  players: {A: {deck: [Kojikocy, Kojikocy]}, B: {field: [Depth Amulet], deck: [Kojikocy, Kojikocy, Kojikocy]}}
  script: [{by: B, activate: Depth Amulet}, {by: B, pass: true, turn: 8}]
  expect: {B: {graveyard: [Depth Amulet]}}

Des Counterblow:
- title: The direct attacker deals its damage first
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Des Counterblow]}}
  script: [{by: B, activate: Des Counterblow}, {by: A, attack: Gemini Elf}]
  expect: {A: {graveyard: [Gemini Elf]}, B: {life: 6100}}
- title: Damage through a monster is safe
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Des Counterblow, position: face_up}, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {A: {field: [Gemini Elf]}}

Descending Lost Star:
- title: The Synchro Monster returns a Level lower, with no DEF
  rules: ygo-2010
  players: {A: {field: [Descending Lost Star], graveyard: [Stardust Dragon]}}
  script: [{by: A, activate: Descending Lost Star}]
  expect: {A: {field: [{card: Stardust Dragon, position: defense, level: 7, def: 0}]}}
- title: Its position cannot be changed
  rules: ygo-2010
  players: {A: {field: [Descending Lost Star], graveyard: [Stardust Dragon], deck: [Kojikocy]}, B: {deck: [Kojikocy]}}
  script: [{by: A, activate: Descending Lost Star}, {by: A, change_position: Stardust Dragon, turn: 5}]
  expect: {illegal: 2}
- title: Its effects are negated
  rules: ygo-2010
  players: {A: {field: [Descending Lost Star], graveyard: [Dark Strike Fighter]}}
  script: [{by: A, activate: Descending Lost Star}, {by: A, activate: Dark Strike Fighter}]
  expect: {B: {life: 8000}}
- title: Chorus of Sanctuary still adds to its DEF
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Descending Lost Star, {card: Chorus of Sanctuary, position: face_up}], graveyard: [Stardust Dragon]}
  script: [{by: A, activate: Descending Lost Star}]
  expect: {A: {field: [{card: Stardust Dragon, def: 500}, Chorus of Sanctuary]}}

Desert Sunlight:
- title: Set and attacking monsters end up in face-up defense
  rules: ygo-2005
  players: {A: {field: [Desert Sunlight, Gemini Elf, {card: Feral Imp, position: set}]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Desert Sunlight}]
  expect:
    A: {field: [{card: Gemini Elf, position: defense}, {card: Feral Imp, position: defense}]}
    B: {field: [{card: Battle Ox, position: attack}]}
- title: A monster flipped twice in a chain has its Flip Effect twice
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Desert Sunlight, Desert Sunlight, Man-Eater Bug], hand: [Book of Moon, Book of Moon]}
    B: {field: [Gemini Elf, Feral Imp]}
  script:
  - {by: A, activate: Desert Sunlight}
  - {by: A, activate: Book of Moon, target: Man-Eater Bug, link: 2}
  - {by: A, activate: Desert Sunlight, link: 3}
  - {by: A, activate: Book of Moon, target: Man-Eater Bug, link: 4}
  - {by: A, activate: Man-Eater Bug, choose: [Gemini Elf]}
  - {by: A, activate: Man-Eater Bug, choose: [Feral Imp]}
  expect: {B: {graveyard: [Gemini Elf, Feral Imp]}}

Destiny Board:
- title: The letters come in order
  rules: ygo-2005
  players: {B: {field: [Destiny Board], hand: [Spirit Message "N"], deck: [Spirit Message "A", Spirit Message "I"]}}
  script: [{by: B, activate: Destiny Board}]
  until: next_turn
  expect: {B: {field: [Destiny Board, Spirit Message "I"]}, winner: null}
- title: Imperial Order stops neither the last letter nor the win
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [{card: Imperial Order, position: face_up}]}
    B:
      field:
      - {card: Destiny Board, position: face_up}
      - {card: Spirit Message "I", position: face_up}
      - {card: Spirit Message "N", position: face_up}
      - {card: Spirit Message "A", position: face_up}
      hand: [Spirit Message "L"]
  until: next_turn
  expect: {winner: B}
- title: Two Boards place two letters
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    B:
      field: [{card: Destiny Board, position: face_up}, {card: Destiny Board, position: face_up}]
      hand: [Spirit Message "N", Spirit Message "I"]
  until: next_turn
  expect: {B: {hand: []}}
- title: Losing a letter loses all
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B:
      field:
      - {card: Destiny Board, position: face_up}
      - {card: Spirit Message "I", position: face_up}
      - {card: Spirit Message "N", position: face_up}
  script: [{by: A, activate: Mystical Space Typhoon, target: Spirit Message "N"}]
  expect: {B: {field: []}}
- title: Losing the Board loses all
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [{card: Destiny Board, position: face_up}, {card: Spirit Message "I", position: face_up}]}
  script: [{by: A, activate: Mystical Space Typhoon, target: Destiny Board}]
  expect: {B: {field: []}}
- title: Under Jinzo the rest stay, and no letter comes
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon], field: [Jinzo]}
    B:
      field:
      - {card: Destiny Board, position: face_up}
      - {card: Spirit Message "I", position: face_up}
      - {card: Spirit Message "N", position: face_up}
      hand: [Spirit Message "N"]
  script: [{by: A, activate: Mystical Space Typhoon, target: B/Spirit Message "N"}]
  until: next_turn
  expect: {B: {field: [Destiny Board, Spirit Message "I"]}}
- title: Cold Wave holds the letter back
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Cold Wave]}, B: {field: [{card: Destiny Board, position: face_up}], hand: [Spirit Message "I"]}}
  script: [{by: A, activate: Cold Wave}]
  until: next_turn
  expect: {B: {field: [Destiny Board]}}

Destiny Mirage:
- title: Every Destiny HERO destroyed this turn comes to your field
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Blade Master], hand: [Dark Hole]}
    B: {field: [Destiny HERO - Dunker, Destiny Mirage], graveyard: [Destiny HERO - Dasher]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Destiny Mirage}]
  expect: {B: {field: [Destiny HERO - Dunker, Destiny HERO - Blade Master]}}
- title: Your own effect does not count
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Dunker, Destiny Mirage], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Destiny Mirage}]
  expect: {illegal: 2}

Destiny Signal:
- title: A lost battle calls a small Destiny HERO
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Battle Ox, Destiny Signal], deck: [Destiny HERO - Dunker, Destiny HERO - Dasher]}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}, {by: B, activate: Destiny Signal}]
  expect: {B: {field: [Destiny HERO - Dunker]}}

Destruct Potion:
- title: You gain the ATK that it had on the field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox, {card: Axe of Despair, position: face_up, equipped_to: Battle Ox}, Destruct Potion]}}
  script: [{by: A, activate: Destruct Potion}]
  expect: {A: {life: 10700, field: []}}
- title: A face-down monster gives nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Battle Ox, position: set}, Destruct Potion]}}
  script: [{by: A, activate: Destruct Potion}]
  expect: {A: {life: 8000, field: []}}

Destruction Jammer:
- title: A discard negates what would destroy a monster
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Battle Ox, Destruction Jammer], hand: [Pot of Greed]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Destruction Jammer}]
  expect: {B: {field: [Battle Ox], hand: []}}
- title: It cannot answer what only may destroy
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Blowback Dragon]}, B: {field: [Battle Ox, Destruction Jammer], hand: [Pot of Greed]}}
  script: [{by: A, activate: Blowback Dragon, target: Battle Ox}, {by: B, activate: Destruction Jammer}]
  expect: {illegal: 2}

Destruction of Destiny:
- title: Each Spell or Trap among your top three costs 1000
  rules: ygo-2010
  players: {A: {field: [Destruction of Destiny], deck: [Pot of Greed, Battle Ox, Mirror Force, Pot of Greed]}}
  script: [{by: A, activate: Destruction of Destiny}]
  expect: {A: {life: 6000, deck: [Pot of Greed]}}
- title: Cards that are banished instead still count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Destruction of Destiny, Banisher of the Light], deck: [Pot of Greed, Battle Ox, Mirror Force]}}
  script: [{by: A, activate: Destruction of Destiny}]
  expect: {A: {life: 6000}}
- title: It needs three cards
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Destruction of Destiny], deck: [Pot of Greed, Battle Ox]}}
  script: [{by: A, activate: Destruction of Destiny}]
  expect: {illegal: 1}

Destruction Punch:
- title: It is no use to a monster in Attack Position
  rules: ygo-2005
  players: {A: {field: [Feral Imp]}, B: {field: [Destruction Punch, Giant Soldier of Stone]}}
  script:
  - {by: A, attack: Feral Imp, target: Giant Soldier of Stone}
  - {by: B, activate: Destruction Punch, at: battle_step.attack_response}
  expect: {illegal: 2}
- title: It cannot answer an attack that would break through
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Destruction Punch, {card: Feral Imp, position: set}]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Destruction Punch, at: battle_step.attack_response}
  expect: {illegal: 2}
- title: The attacker falls once the damage is dealt
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Gemini Elf]}, B: {field: [Destruction Punch, {card: Giant Soldier of Stone, position: set}]}}
  script:
  - {by: A, attack: Gemini Elf, target: Giant Soldier of Stone}
  - {by: B, activate: Destruction Punch, at: damage_step.end}
  expect: {A: {life: 7900, graveyard: [Gemini Elf]}}
- title: It may be played as the attack is declared
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Destruction Punch, {card: Giant Soldier of Stone, position: set}]}}
  script:
  - {by: A, attack: Gemini Elf, target: Giant Soldier of Stone}
  - {by: B, activate: Destruction Punch, at: attack_response}
  expect: {A: {life: 7900, graveyard: [Gemini Elf]}}
- title: Wall of Illusion returns the attacker first
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [Destruction Punch, {card: Wall of Illusion, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Wall of Illusion}, {by: B, activate: Destruction Punch}]
  expect: {A: {hand: [Battle Ox]}}
- title: An attacker that ties is safe
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian]}, B: {field: [Destruction Punch, {card: Feral Imp, position: defense}]}}
  script:
  - {by: A, attack: Celtic Guardian, target: Feral Imp}
  - {by: B, activate: Destruction Punch, at: damage_step.end}
  expect: {illegal: 2}
- title: An Attack Position monster's DEF does not count
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian]}, B: {field: [Destruction Punch, Mystical Elf, Waboku]}}
  script:
  - {by: B, activate: Waboku}
  - {by: A, attack: Celtic Guardian, target: Mystical Elf}
  - {by: B, activate: Destruction Punch, at: damage_step.end}
  expect: {illegal: 3}
- title: An attacker that Desertapir turns face-down is still destroyed
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [{card: Skull Servant, id: servant}, Kuriboh]}
    B: {field: [Destruction Punch, {card: Desertapir, position: set}, Castle Walls]}
  script:
  - {by: A, attack: servant, target: Desertapir}
  - {by: B, activate: Castle Walls, target: Desertapir, at: damage_step}
  - {by: B, activate: Desertapir, choose: [servant]}
  - {by: B, activate: Destruction Punch}
  expect: {A: {graveyard: [Skull Servant]}}

Destruction Ring:
- title: One's own monster goes, and both take 1000
  rules: ygo-2005
  players: {A: {field: [Destruction Ring, Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Destruction Ring}]
  expect: {A: {life: 7000, field: []}, B: {life: 7000}}
- title: No damage if the monster is destroyed first
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Destruction Ring, Gemini Elf]}, B: {field: [Raigeki Break], hand: [Battle Ox]}}
  script: [{by: A, activate: Destruction Ring}, {by: B, activate: Raigeki Break, target: Gemini Elf}]
  expect: {A: {life: 8000}, B: {life: 8000}}

Destructive Draw:
- title: The loss of 700 starts no chain
  rules: ygo-2010
  players: {A: {field: [{card: Destructive Draw, position: face_up}]}, B: {hand: [Battle Ox]}}
  until: next_turn
  expect: {A: {life: 7300}, activations: []}
- title: A player who begins with no hand may draw again, and its controller loses 700
  rules: ygo-2010
  players: {A: {field: [Destructive Draw]}, B: {deck: [Battle Ox, Gemini Elf]}}
  script: [{by: A, activate: Destructive Draw}, {by: B, activate: Destructive Draw, turn: 4}]
  expect: {A: {life: 7300}, B: {hand: [Battle Ox, Gemini Elf]}}
- title: Not with a card in hand
  rules: ygo-2010
  players:
    A: {field: [{card: Destructive Draw, position: face_up}]}
    B: {hand: [Pot of Greed], deck: [Battle Ox, Gemini Elf]}
  script: [{by: B, activate: Destructive Draw, turn: 4}]
  expect: {illegal: 1}
- title: Its leaving deals 3000 with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [{card: Destructive Draw, position: face_up}]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {life: 8000}, B: {life: 5000}, activations: [{card: Mystical Space Typhoon}]}

"Detonator Circle \"A\"":
- title: It destroys a monster with an A-Counter, and burns both players
  rules: ygo-2010
  players: {A: {field: ["Detonator Circle \"A\""]}, B: {field: [{card: Battle Ox, counters: {a: 1}}, Gemini Elf]}}
  script: [{by: A, activate: "Detonator Circle \"A\""}]
  expect: {A: {life: 7000}, B: {life: 7000, field: [Gemini Elf]}}
