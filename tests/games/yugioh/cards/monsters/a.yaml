A Cat of Ill Omen:
- title: It stacks a Trap for the next draw
  rules: ygo-2005
  players:
    A:
      field: [{card: A Cat of Ill Omen, position: set}]
      hand: [Pot of Greed]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Sakuretsu Armor]
  script: [{by: A, flip: A Cat of Ill Omen}, {by: A, activate: Pot of Greed}]
  expect: {A: {hand: [Sakuretsu Armor, Feral Imp]}}
- title: Under Necrovalley it may take the Trap at once
  rules: ygo-2005
  players:
    A: {field: [{card: A Cat of Ill Omen, position: set}], deck: [Feral Imp, Sakuretsu Armor]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, flip: A Cat of Ill Omen, choose: [yes]}]
  expect: {A: {hand: [Sakuretsu Armor]}}
- title: Not if Necrovalley is destroyed in response
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: A Cat of Ill Omen, position: set}], deck: [Feral Imp, Sakuretsu Armor]}
    B: {field: [{card: Necrovalley, position: face_up}, Mystical Space Typhoon]}
  script:
  - {by: A, flip: A Cat of Ill Omen, choose: [yes]}
  - {by: B, activate: Mystical Space Typhoon, target: Necrovalley, link: 2}
  expect: {A: {hand: []}}

A Man with Wdjat:
- title: The monster that it looks at is not flipped
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [A Man with Wdjat]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, summon: A Man with Wdjat}]
  expect: {B: {field: [{card: Man-Eater Bug, position: set}]}, activations: [{card: A Man with Wdjat}]}
- title: It looks again in its Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [A Man with Wdjat]}, B: {field: [Waboku]}}
  until: main_phase_1
  expect: {activations: [{card: A Man with Wdjat}]}
- title: Once Flip Summoned it never looks
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: A Man with Wdjat, position: set}], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Waboku], deck: [Feral Imp]}
  script: [{by: A, flip: A Man with Wdjat}, {by: A, activate: Pot of Greed, turn: 5}]
  until: main_phase_1
  expect: {activations: [{card: Pot of Greed}]}

"A-Team: Trap Disposal Unit":
- title: It answers a Trap in another monster's Damage Step
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: ["A-Team: Trap Disposal Unit", Gemini Elf]}, B: {field: [Feral Imp, Mirror Wall]}}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Mirror Wall, at: damage_step}
  - {by: A, activate: "A-Team: Trap Disposal Unit"}
  expect: {A: {graveyard: ["A-Team: Trap Disposal Unit"]}, B: {life: 7400, graveyard: [Feral Imp, Mirror Wall]}}
- title: It cannot in its own Damage Step
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: ["A-Team: Trap Disposal Unit"]}, B: {field: [Mirror Wall]}}
  script:
  - {by: A, attack: "A-Team: Trap Disposal Unit"}
  - {by: B, activate: Mirror Wall, at: damage_step}
  - {by: A, activate: "A-Team: Trap Disposal Unit"}
  expect: {illegal: 3}
- title: Today it can in its own Damage Step
  rules: ygo-modern
  players: {A: {field: ["A-Team: Trap Disposal Unit"]}, B: {field: [Mirror Wall]}}
  script:
  - {by: A, attack: "A-Team: Trap Disposal Unit"}
  - {by: B, activate: Mirror Wall, at: damage_step}
  - {by: A, activate: "A-Team: Trap Disposal Unit"}
  expect: {B: {graveyard: [Mirror Wall]}}
- title: It answers a Trap as it attacks
  rules: ygo-2005
  players: {A: {field: ["A-Team: Trap Disposal Unit"]}, B: {field: [Sakuretsu Armor]}}
  script:
  - {by: A, attack: "A-Team: Trap Disposal Unit"}
  - {by: B, activate: Sakuretsu Armor}
  - {by: A, activate: "A-Team: Trap Disposal Unit"}
  expect: {A: {graveyard: ["A-Team: Trap Disposal Unit"]}, B: {graveyard: [Sakuretsu Armor]}}
- title: In 2010 it can in its own Damage Step
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Reinforcements]}, B: {field: ["A-Team: Trap Disposal Unit"]}}
  script:
  - {by: A, attack: Gemini Elf, target: "A-Team: Trap Disposal Unit"}
  - {by: A, activate: Reinforcements, target: Gemini Elf, at: damage_step}
  - {by: B, activate: "A-Team: Trap Disposal Unit"}
  expect: {A: {graveyard: [Reinforcements]}, B: {life: 8000, field: []}}

Abaki:
- title: Its fall in battle hurts both players
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Abaki]}}
  script: [{by: A, attack: Gemini Elf, target: Abaki}]
  expect: {A: {life: 7500}, B: {life: 7300}}
- title: An effect that destroys it hurts nobody
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Abaki]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 8000}, B: {life: 8000}}

Abare Ushioni:
- title: A right call burns the opponent, once a turn
  rules: ygo-2005
  chance: [heads]
  players: {A: {field: [Abare Ushioni]}}
  script: [{by: A, activate: Abare Ushioni, choose: [heads]}, {by: A, activate: Abare Ushioni}]
  expect: {illegal: 2, B: {life: 7000}}
- title: A wrong call burns its player
  rules: ygo-2005
  chance: [tails]
  players: {A: {field: [Abare Ushioni]}}
  script: [{by: A, activate: Abare Ushioni, choose: [heads]}]
  expect: {A: {life: 7000}, B: {life: 8000}}
- title: Barrel Behind the Door cannot answer a toss
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Abare Ushioni]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, activate: Abare Ushioni, choose: [heads]}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 2}

Absorbing Kid from the Sky:
- title: It gains by the victim's Level
  rules: ygo-2005
  players: {A: {field: [Absorbing Kid from the Sky]}, B: {field: [Silver Fang]}}
  script: [{by: A, attack: Absorbing Kid from the Sky, target: Silver Fang}]
  expect: {A: {life: 8900}}

Abyss Dweller:
- title: With a WATER material, its player's WATER monsters gain 500 ATK
  rules: ygo-modern
  players:
    A: {field: [7 Colored Fish, Feral Imp, 7 Colored Fish, Gemini Elf], extra: [Abyss Dweller]}
    B: {field: [7 Colored Fish]}
  script: [{by: A, special_summon: Abyss Dweller, choose: [7 Colored Fish, Feral Imp]}]
  expect:
    A: {field: [{card: Abyss Dweller, atk: 2200}, {card: 7 Colored Fish, atk: 2300}, {card: Gemini Elf, atk: 1900}]}
    B: {field: [{card: 7 Colored Fish, atk: 1800}]}
- title: The gain ends with the last WATER material
  rules: ygo-modern
  players: {A: {field: [{card: Abyss Dweller, materials: [7 Colored Fish, Feral Imp]}]}}
  script: [{by: A, activate: Abyss Dweller, choose: [7 Colored Fish]}]
  expect: {A: {field: [{card: Abyss Dweller, atk: 1700, materials: [Feral Imp]}], graveyard: [7 Colored Fish]}}
- title: It silences the opponent's Graveyard, and not its own player's
  rules: ygo-modern
  players:
    A: {field: [{card: Abyss Dweller, materials: [Feral Imp]}, Sangan], hand: [Dark Hole], deck: [Kuriboh]}
    B: {field: [Sangan], deck: [Kuriboh]}
  script: [{by: A, activate: Abyss Dweller}, {by: A, activate: Dark Hole}]
  expect: {A: {hand: [Kuriboh]}, B: {hand: [], deck: [Kuriboh]}}
- title: The opponent's effects on the field still work
  rules: ygo-modern
  players: {A: {field: [{card: Abyss Dweller, materials: [Feral Imp]}]}, B: {field: [Jar of Greed], deck: [Feral Imp]}}
  script: [{by: A, activate: Abyss Dweller}, {by: B, activate: Jar of Greed, link: 1}]
  expect: {B: {hand: [Feral Imp]}}
- title: It works once a turn
  rules: ygo-modern
  players: {A: {field: [{card: Abyss Dweller, materials: [7 Colored Fish, Feral Imp]}]}}
  script: [{by: A, activate: Abyss Dweller, choose: [7 Colored Fish]}, {by: A, activate: Abyss Dweller}]
  expect: {illegal: 2}

Abyss Soldier:
- title: It returns a card once a turn
  rules: ygo-2005
  players: {A: {field: [Abyss Soldier], hand: [Great White, Great White]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Abyss Soldier, target: Feral Imp}, {by: A, activate: Abyss Soldier}]
  expect: {illegal: 2, A: {graveyard: [Great White]}, B: {hand: [Feral Imp]}}
- title: Its discard must reach the Graveyard
  rules: ygo-2005
  players: {A: {field: [Abyss Soldier], hand: [Great White]}, B: {field: [Banisher of the Light]}}
  script: [{by: A, activate: Abyss Soldier}]
  expect: {illegal: 1}

Abyssal Kingshark:
- title: It survives an effect that does not target it
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Abyssal Kingshark, Feral Imp]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {field: [Abyssal Kingshark]}}
- title: It survives only once a turn
  rules: ygo-2010
  players: {A: {hand: [Dark Hole, Raigeki]}, B: {field: [Abyssal Kingshark]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Raigeki}]
  expect: {B: {field: []}}
- title: An effect that targets it destroys it
  rules: ygo-2010
  players: {A: {hand: [Tribute to the Doomed, Feral Imp]}, B: {field: [Abyssal Kingshark]}}
  script: [{by: A, activate: Tribute to the Doomed}]
  expect: {B: {field: []}}

Accesscode Talker:
- title: It gains 1000 ATK for each point of a material's rating
  rules: ygo-modern
  players: {A: {field: [{card: Decode Talker, slot: extra_left}, Kuriboh], extra: [Accesscode Talker]}}
  script: [{by: A, special_summon: Accesscode Talker}, {by: A, activate: Accesscode Talker}]
  until: next_turn
  expect: {A: {field: [{card: Accesscode Talker, atk: 5300}]}}
- title: A Link Monster that was no material cannot be its target
  rules: ygo-modern
  players: {A: {field: [Kuriboh, Kuriboh, Krebons, Krebons], graveyard: [Decode Talker], extra: [Accesscode Talker]}}
  script: [{by: A, special_summon: Accesscode Talker}, {by: A, activate: Accesscode Talker}]
  expect: {illegal: 2}
- title: Its materials must be Effect Monsters
  rules: ygo-modern
  players: {A: {field: [{card: Decode Talker, slot: extra_left}, Feral Imp], extra: [Accesscode Talker]}}
  script: [{by: A, special_summon: Accesscode Talker}]
  expect: {illegal: 1}
- title: It destroys a card for each Attribute that it banishes
  rules: ygo-modern
  players: {A: {field: [Accesscode Talker, Link Spider], graveyard: [Decode Talker]}, B: {field: [Feral Imp, Waboku]}}
  script:
  - {by: A, activate: Accesscode Talker, choose: [Decode Talker, Feral Imp]}
  - {by: A, activate: Accesscode Talker, choose: [Link Spider]}
  expect: {A: {field: [Accesscode Talker], banished: [Decode Talker, Link Spider]}, B: {field: []}}
- title: It cannot banish the same Attribute twice in a turn
  rules: ygo-modern
  players: {A: {field: [Accesscode Talker], graveyard: [Decode Talker, Linkuriboh]}, B: {field: [Feral Imp, Waboku]}}
  script:
  - {by: A, activate: Accesscode Talker, choose: [Decode Talker, Feral Imp]}
  - {by: A, activate: Accesscode Talker}
  expect: {illegal: 2}
- title: It may banish itself
  rules: ygo-modern
  players: {A: {field: [Accesscode Talker]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Accesscode Talker}]
  expect: {A: {banished: [Accesscode Talker]}, B: {graveyard: [Feral Imp]}}
- title: The opponent cannot respond to it
  rules: ygo-modern
  players: {A: {field: [Accesscode Talker], graveyard: [Decode Talker]}, B: {field: [Feral Imp, Waboku]}}
  script: [{by: A, activate: Accesscode Talker, choose: [Decode Talker, Feral Imp]}, {by: B, activate: Waboku, link: 2}]
  expect: {illegal: 2}
- title: The opponent may respond to another card
  rules: ygo-modern
  players: {A: {field: [Accesscode Talker], hand: [Sparks]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Waboku, link: 2}]
  expect: {B: {graveyard: [Waboku]}}

Adhesive Explosive:
- title: It clings to its attacker, and destroys it in that player's next Standby Phase
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], deck: [Petit Moth]}
    B: {field: [{card: Adhesive Explosive, position: set}], deck: [Petit Moth]}
  script: [{by: A, attack: Gemini Elf, target: Adhesive Explosive}, {by: A, pass: true, turn: 5, at: main_phase_1}]
  expect: {A: {field: []}, B: {graveyard: [Adhesive Explosive]}, activations: [{card: Adhesive Explosive}]}
- title: A monster that Spells do not affect carries it unharmed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Horus the Black Flame Dragon LV6], deck: [Petit Moth]}
    B: {field: [{card: Adhesive Explosive, position: set}], deck: [Petit Moth]}
  script:
  - {by: A, attack: Horus the Black Flame Dragon LV6, target: Adhesive Explosive}
  - {by: A, pass: true, turn: 5, at: main_phase_1}
  expect: {A: {field: [Horus the Black Flame Dragon LV6]}, B: {field: [Adhesive Explosive]}}
- title: It has only one Standby Phase in which to go off
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Imperial Order, Mystical Space Typhoon], deck: [Petit Moth, Petit Moth]}
    B: {field: [{card: Adhesive Explosive, position: set}], deck: [Petit Moth, Petit Moth]}
  script:
  - {by: A, attack: Gemini Elf, target: Adhesive Explosive}
  - {by: A, activate: Imperial Order, at: main_phase_2}
  - {by: A, choose: ['yes'], turn: 5}
  - {by: A, choose: ['no'], turn: 7}
  - {by: A, pass: true, at: main_phase_1}
  expect: {A: {field: [Gemini Elf, Mystical Space Typhoon]}}
- title: Mystic Swordsman LV2 destroys it before it can cling
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Mystic Swordsman LV2]}, B: {field: [{card: Adhesive Explosive, position: set}]}}
  script: [{by: A, attack: Mystic Swordsman LV2, target: Adhesive Explosive}]
  expect: {B: {graveyard: [Adhesive Explosive]}, activations: [{card: Mystic Swordsman LV2}]}

Agido:
- title: A four brings Agido itself back
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  chance: [4]
  players: {A: {field: [Agido], graveyard: [Petit Angel]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Agido, target: Gemini Elf, choose: [yes]}]
  expect: {A: {field: [Agido], graveyard: [Petit Angel]}}
- title: A six reaches the higher Levels
  rules: ygo-2005
  chance: [6]
  players: {A: {field: [Agido], graveyard: [Wingweaver]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Agido, target: Gemini Elf, choose: [yes]}]
  expect: {A: {field: [Wingweaver]}}
- title: Under Necrovalley it activates for nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  chance: [4]
  players: {A: {field: [Agido]}, B: {field: [Gemini Elf, {card: Necrovalley, position: face_up}]}}
  script: [{by: A, attack: Agido, target: Gemini Elf, choose: [yes]}]
  expect: {A: {field: []}, activations: [{card: Agido}]}

Alchemist of Black Spells:
- title: It crouches to give a card a Spell Counter
  rules: ygo-2010
  players: {A: {field: [Alchemist of Black Spells, Royal Magical Library]}}
  script: [{by: A, activate: Alchemist of Black Spells}]
  expect:
    A: {field: [{card: Alchemist of Black Spells, position: defense}, {card: Royal Magical Library, counters: {spell: 1}}]}
- title: It needs to be in Attack Position
  rules: ygo-2010
  players: {A: {field: [{card: Alchemist of Black Spells, position: defense}, Royal Magical Library]}}
  script: [{by: A, activate: Alchemist of Black Spells}]
  expect: {illegal: 1}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Alchemist of Black Spells, Royal Magical Library]}}
  script:
  - {by: A, activate: Alchemist of Black Spells}
  - {by: A, change_position: Alchemist of Black Spells}
  - {by: A, activate: Alchemist of Black Spells}
  expect: {illegal: 3}

Aleister the Invoker:
- title: Its Normal Summon finds Invocation
  rules: ygo-modern
  players: {A: {hand: [Aleister the Invoker], deck: [Invocation, Pot of Greed]}}
  script: [{by: A, summon: Aleister the Invoker}, {by: A, activate: Aleister the Invoker}]
  expect: {A: {hand: [Invocation]}}
- title: Being flipped by an attack finds Invocation
  rules: ygo-modern
  players: {A: {field: [Feral Imp]}, B: {field: [{card: Aleister the Invoker, position: set}], deck: [Invocation]}}
  script: [{by: A, attack: Feral Imp, target: Aleister the Invoker}, {by: B, activate: Aleister the Invoker}]
  expect: {B: {hand: [Invocation]}}
- title: A Special Summon finds nothing
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Aleister the Invoker], deck: [Invocation]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Aleister the Invoker}]
  expect: {illegal: 2}
- title: From the hand it strengthens a Fusion Monster, in the Damage Step too
  rules: ygo-modern
  players: {A: {field: [Flame Swordsman], hand: [Aleister the Invoker]}, B: {field: [Summoned Skull]}}
  script:
  - {by: A, attack: Flame Swordsman, target: Summoned Skull}
  - {by: A, activate: Aleister the Invoker, at: damage_step}
  expect:
    A: {field: [{card: Flame Swordsman, atk: 2800, def: 2600}], graveyard: [Aleister the Invoker]}
    B: {life: 7700}
- title: The gain ends with the turn
  rules: ygo-modern
  players: {A: {field: [Flame Swordsman], hand: [Aleister the Invoker]}}
  script: [{by: A, activate: Aleister the Invoker}]
  until: next_turn
  expect: {A: {field: [{card: Flame Swordsman, atk: 1800}]}}
- title: It needs a Fusion Monster of its own player's
  rules: ygo-modern
  players: {A: {field: [Feral Imp], hand: [Aleister the Invoker]}, B: {field: [Flame Swordsman]}}
  script: [{by: A, activate: Aleister the Invoker}]
  expect: {illegal: 1}

Allure Queen LV3:
- title: It takes a small monster, which is lost in its place with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Allure Queen LV3]}, B: {field: [Skull Servant, Gemini Elf]}}
  script: [{by: A, activate: Allure Queen LV3}, {by: A, attack: Allure Queen LV3, target: Gemini Elf}]
  expect: {A: {field: [Allure Queen LV3]}, B: {graveyard: [Skull Servant]}, activations: [{card: Allure Queen LV3}]}
- title: It holds only one
  rules: ygo-2010
  players:
    A: {field: [Allure Queen LV3, {card: Skull Servant, equipped_to: Allure Queen LV3, position: face_up}]}
    B: {field: [Basic Insect]}
  script: [{by: A, activate: Allure Queen LV3}]
  expect: {illegal: 1}
- title: It equips once a turn
  rules: ygo-2010
  players: {A: {field: [Allure Queen LV3], hand: [Mystical Space Typhoon]}, B: {field: [Skull Servant, Basic Insect]}}
  script:
  - {by: A, activate: Allure Queen LV3, choose: [Skull Servant]}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  - {by: A, activate: Allure Queen LV3}
  expect: {illegal: 3}
- title: If it is turned face-down in answer, the target is lost
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Allure Queen LV3]}, B: {field: [Skull Servant, Book of Moon]}}
  script: [{by: A, activate: Allure Queen LV3}, {by: B, activate: Book of Moon, choose: [Allure Queen LV3]}]
  expect: {B: {graveyard: [Skull Servant, Book of Moon]}}
- title: It cannot level up alone
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Allure Queen LV3], deck: [Allure Queen LV5]}}
  script: [{by: A, activate: Allure Queen LV3}]
  expect: {illegal: 1}

Allure Queen LV5:
- title: Summoned by LV3, it takes a Level 5 monster and levels up in turn
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Allure Queen LV3, {card: Skull Servant, equipped_to: Allure Queen LV3, position: face_up}], deck: [Allure Queen LV5, Feral Imp], hand: [Allure Queen LV7]}
    B: {field: [Labyrinth Wall, Summoned Skull], deck: [Petit Moth]}
  script:
  - {by: A, activate: Allure Queen LV3}
  - {by: A, activate: Allure Queen LV5, at: main_phase_1}
  - {by: A, activate: Allure Queen LV5, turn: 5, at: standby_phase}
  - {by: A, activate: Allure Queen LV7, at: main_phase_1}
  expect:
    A: {field: [Allure Queen LV7, Summoned Skull], graveyard: [Allure Queen LV3, Skull Servant, Allure Queen LV5]}
- title: Its monster is lost in its place
  rules: ygo-2010
  players:
    A: {field: [Allure Queen LV5, {card: Skull Servant, equipped_to: Allure Queen LV5, position: face_up}]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Allure Queen LV5, target: Gemini Elf}]
  expect: {A: {field: [Allure Queen LV5]}}
- title: Once it has been face-down, it can take nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Allure Queen LV3, {card: Skull Servant, equipped_to: Allure Queen LV3, position: face_up}], deck: [Allure Queen LV5], hand: [Book of Moon, Book of Taiyou]}
    B: {field: [Labyrinth Wall]}
  script:
  - {by: A, activate: Allure Queen LV3}
  - {by: A, activate: Book of Moon, choose: [Allure Queen LV5], at: main_phase_1}
  - {by: A, activate: Book of Taiyou}
  - {by: A, activate: Allure Queen LV5}
  expect: {illegal: 4}
- title: It holds only one
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Allure Queen LV3, {card: Skull Servant, equipped_to: Allure Queen LV3, position: face_up}], deck: [Allure Queen LV5, Feral Imp]}
    B: {field: [Labyrinth Wall, Feral Imp], deck: [Petit Moth]}
  script:
  - {by: A, activate: Allure Queen LV3}
  - {by: A, activate: Allure Queen LV5, choose: [Labyrinth Wall], at: main_phase_1}
  - {by: A, activate: Allure Queen LV5, turn: 5, at: main_phase_1}
  expect: {illegal: 3}
- title: It equips once a turn
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Allure Queen LV3, {card: Skull Servant, equipped_to: Allure Queen LV3, position: face_up}], deck: [Allure Queen LV5], hand: [Mystical Space Typhoon]}
    B: {field: [Labyrinth Wall, Feral Imp]}
  script:
  - {by: A, activate: Allure Queen LV3}
  - {by: A, activate: Allure Queen LV5, choose: [Labyrinth Wall], at: main_phase_1}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  - {by: A, activate: Allure Queen LV5}
  expect: {illegal: 4}
- title: It cannot level up alone
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Allure Queen LV5], deck: [Allure Queen LV7]}}
  script: [{by: A, activate: Allure Queen LV5}]
  expect: {illegal: 1}
- title: Banished for a while, it still knows who Summoned it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Allure Queen LV3, {card: Skull Servant, equipped_to: Allure Queen LV3, position: face_up}, Interdimensional Matter Transporter], deck: [Allure Queen LV5, Feral Imp]}
    B: {field: [Labyrinth Wall], deck: [Petit Moth]}
  script:
  - {by: A, activate: Allure Queen LV3}
  - {by: A, activate: Interdimensional Matter Transporter, at: main_phase_1}
  - {by: A, activate: Allure Queen LV5, turn: 5, at: main_phase_1}
  expect: {A: {field: [Allure Queen LV5, Labyrinth Wall]}}

Allure Queen LV7:
- title: It takes nothing unless LV5 Summoned it
  rules: ygo-2010
  players: {A: {field: [Allure Queen LV7]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Allure Queen LV7}]
  expect: {illegal: 1}
- title: It holds only one
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Allure Queen LV5, {card: Skull Servant, equipped_to: Allure Queen LV5, position: face_up}], deck: [Allure Queen LV7, Feral Imp]}
    B: {field: [Labyrinth Wall, Feral Imp], deck: [Petit Moth]}
  script:
  - {by: A, activate: Allure Queen LV5}
  - {by: A, activate: Allure Queen LV7, choose: [Labyrinth Wall], at: main_phase_1}
  - {by: A, activate: Allure Queen LV7, turn: 5, at: main_phase_1}
  expect: {illegal: 3}
- title: It equips once a turn
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Allure Queen LV5, {card: Skull Servant, equipped_to: Allure Queen LV5, position: face_up}], deck: [Allure Queen LV7], hand: [Mystical Space Typhoon]}
    B: {field: [Labyrinth Wall, Feral Imp]}
  script:
  - {by: A, activate: Allure Queen LV5}
  - {by: A, activate: Allure Queen LV7, choose: [Labyrinth Wall], at: main_phase_1}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  - {by: A, activate: Allure Queen LV7}
  expect: {illegal: 4}
- title: It cannot take a face-down monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Allure Queen LV5, {card: Skull Servant, equipped_to: Allure Queen LV5, position: face_up}], deck: [Allure Queen LV7]}
    B: {field: [{card: Labyrinth Wall, position: set}]}
  script: [{by: A, activate: Allure Queen LV5}, {by: A, activate: Allure Queen LV7, at: main_phase_1}]
  expect: {illegal: 2}
- title: Today it can
  rules: ygo-modern
  start: {at: standby_phase}
  players:
    A: {field: [Allure Queen LV5, {card: Skull Servant, equipped_to: Allure Queen LV5, position: face_up}], deck: [Allure Queen LV7]}
    B: {field: [{card: Labyrinth Wall, position: set}]}
  script: [{by: A, activate: Allure Queen LV5}, {by: A, activate: Allure Queen LV7, at: main_phase_1}]
  expect: {A: {field: [Allure Queen LV7, Labyrinth Wall]}}
- title: Its monster is lost in its place
  rules: ygo-2010
  players:
    A: {field: [Allure Queen LV7, {card: Skull Servant, equipped_to: Allure Queen LV7, position: face_up}]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Allure Queen LV7, target: Gemini Elf}]
  expect: {A: {field: [Allure Queen LV7]}}

Ally of Justice Catastor:
- title: Catastor is made of a Level 2 Tuner and a Level 3 monster
  rules: ygo-2010
  players: {A: {field: [Krebons, Dragon Zombie], extra: [Ally of Justice Catastor]}}
  script: [{by: A, special_summon: Ally of Justice Catastor}]
  expect: {A: {field: [Ally of Justice Catastor], graveyard: [Krebons, Dragon Zombie]}}

Ally of Justice Garadholg:
- title: It gains 200 against a LIGHT monster
  rules: ygo-2010
  players: {A: {field: [Ally of Justice Garadholg]}, B: {field: [Mystical Elf]}}
  script: [{by: A, attack: Ally of Justice Garadholg, target: Mystical Elf}]
  expect: {B: {life: 7000}}
- title: It gains nothing against another
  rules: ygo-2010
  players: {A: {field: [Ally of Justice Garadholg]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Ally of Justice Garadholg, target: Feral Imp}]
  expect: {B: {life: 7700}}
- title: It gains nothing before the Damage Step
  rules: ygo-2010
  players: {A: {field: [Ally of Justice Garadholg]}, B: {field: [Mystical Elf]}}
  script: [{by: A, attack: Ally of Justice Garadholg, target: Mystical Elf}]
  until: before_damage_step
  expect: {A: {field: [{card: Ally of Justice Garadholg, atk: 1600}]}}

Ally of Justice Rudra:
- title: It gains 700 against a LIGHT monster
  rules: ygo-2010
  players: {A: {field: [Ally of Justice Rudra]}, B: {field: [Mystical Elf]}}
  script: [{by: A, attack: Ally of Justice Rudra, target: Mystical Elf}]
  expect: {B: {life: 6200}}
- title: It gains nothing against another
  rules: ygo-2010
  players: {A: {field: [Ally of Justice Rudra]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Ally of Justice Rudra, target: Feral Imp}]
  expect: {B: {life: 7400}}
- title: It gains nothing before the Damage Step
  rules: ygo-2010
  players: {A: {field: [Ally of Justice Rudra]}, B: {field: [Mystical Elf]}}
  script: [{by: A, attack: Ally of Justice Rudra, target: Mystical Elf}]
  until: before_damage_step
  expect: {A: {field: [{card: Ally of Justice Rudra, atk: 1900}]}}

Ambulance Rescueroid:
- title: It brings back a fallen ally in Defense Position, once a turn
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Ambulance Rescueroid, Feral Imp, Celtic Guardian]}}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Ambulance Rescueroid}
  - {by: A, attack: Battle Ox, target: Celtic Guardian}
  - {by: B, activate: Ambulance Rescueroid}
  expect: {illegal: 4, B: {field: [Ambulance Rescueroid, {card: Feral Imp, position: defense}]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Ambulance Rescueroid]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Ambulanceroid:
- title: It Summons Dark Jeroid as that returns from the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ambulanceroid], hand: [Monster Reincarnation, Pot of Greed], graveyard: [Dark Jeroid]}}
  script:
  - {by: A, activate: Monster Reincarnation}
  - {by: A, activate: Ambulanceroid}
  - {by: A, activate: Dark Jeroid, choose: [Ambulanceroid]}
  expect: {A: {field: [Ambulanceroid, Dark Jeroid]}}
- title: It ignores other monsters
  rules: ygo-2010
  players: {A: {field: [Ambulanceroid], hand: [Monster Reincarnation, Pot of Greed], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Monster Reincarnation}, {by: A, activate: Ambulanceroid}]
  expect: {illegal: 2}

Ameba:
- title: Only its first change of sides hurts
  rules: ygo-2005
  players: {A: {hand: [Brain Control]}, B: {field: [Ameba]}}
  script: [{by: A, activate: Brain Control}]
  until: next_turn
  expect: {A: {life: 5200}, B: {life: 8000, field: [Ameba]}}
- title: Taken face-down and flipped, it hurts its owner on returning
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Mind Control]}, B: {field: [{card: Ameba, position: set}]}}
  script: [{by: A, activate: Mind Control}, {by: A, flip: Ameba}]
  until: next_turn
  expect: {A: {life: 8000}, B: {life: 6000}}
- title: Being absorbed is no change of control
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Ameba]}}
  script: [{by: A, activate: Relinquished}]
  expect: {A: {life: 8000}, B: {field: []}}
- title: Barrel Behind the Door turns its damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Mind Control], field: [Barrel Behind the Door]}, B: {field: [Ameba]}}
  script: [{by: A, activate: Mind Control}, {by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 6000}}

Amphibious Bugroth MK-3:
- title: Without Umi it cannot go past a monster
  rules: ygo-2005
  players: {A: {field: [Amphibious Bugroth MK-3]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Amphibious Bugroth MK-3}]
  expect: {illegal: 1}
- title: The opponent's Umi will do
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amphibious Bugroth MK-3]}, B: {field: [Gemini Elf, {card: Umi, position: face_up}]}}
  script: [{by: A, attack: Amphibious Bugroth MK-3}]
  expect: {B: {life: 6700}}
- title: Losing Umi in the attack makes a replay
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Amphibious Bugroth MK-3, {card: Umi, position: face_up}]}
    B: {field: [Silver Fang, Mystical Space Typhoon]}
  script:
  - {by: A, attack: Amphibious Bugroth MK-3}
  - {by: B, activate: Mystical Space Typhoon, target: Umi}
  - {by: A, attack: Amphibious Bugroth MK-3, target: Silver Fang}
  expect: {B: {life: 7700, graveyard: [Mystical Space Typhoon, Silver Fang]}}

An Owl of Luck:
- title: A negated Necrovalley still lets it take the card
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: An Owl of Luck, position: set}], deck: [Pot of Greed, Necrovalley]}
    B: {field: [{card: Necrovalley, position: face_up}, {card: Imperial Order, position: face_up}]}
  script: [{by: A, flip: An Owl of Luck, choose: [yes]}]
  expect: {A: {hand: [Necrovalley]}}

Andro Sphinx:
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Andro Sphinx]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: A defender that it destroys burns for half its ATK
  rules: ygo-2005
  players: {A: {field: [Andro Sphinx]}, B: {field: [{card: Gemini Elf, position: defense}]}}
  script: [{by: A, attack: Andro Sphinx, target: Gemini Elf}]
  expect: {B: {life: 7050}}
- title: It comes for 500 LP, and must then wait to attack
  rules: ygo-2005
  players: {A: {field: [{card: Pyramid of Light, position: face_up}], hand: [Andro Sphinx]}}
  script: [{by: A, special_summon: Andro Sphinx}, {by: A, attack: Andro Sphinx}]
  expect: {illegal: 2, A: {life: 7500, field: [Andro Sphinx, Pyramid of Light]}}
- title: It comes only in a Main Phase
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Pyramid of Light, position: face_up}], hand: [Andro Sphinx]}}
  script: [{by: A, special_summon: Andro Sphinx, at: battle_phase}]
  expect: {illegal: 1}
- title: It needs the Pyramid
  rules: ygo-2005
  players: {A: {hand: [Andro Sphinx]}}
  script: [{by: A, special_summon: Andro Sphinx}]
  expect: {illegal: 1}
- title: From 2010 its Summon is an Ignition Effect
  source: "https://www.edisonformat.com/rulings"
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [{card: Pyramid of Light, position: face_up}], hand: [Andro Sphinx]}}
  script: [{by: A, activate: Andro Sphinx}, {by: A, attack: Andro Sphinx}]
  expect: {illegal: 2, A: {life: 7500, field: [Andro Sphinx, Pyramid of Light]}, activations: [{card: Andro Sphinx}]}
- title: That effect needs the Pyramid too
  rules: ygo-2010
  players: {A: {hand: [Andro Sphinx]}}
  script: [{by: A, activate: Andro Sphinx}]
  expect: {illegal: 1}
- title: From 2010 it burns at the end of the Damage Step, even if it has left the field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Andro Sphinx]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Andro Sphinx, target: Man-Eater Bug}]
  expect:
    B: {life: 7775}
    activations: [{card: Man-Eater Bug}, {card: Andro Sphinx, at: damage_step.end}]
- title: Skill Drain lets it attack at once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Andro Sphinx], field: [Skill Drain, Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Andro Sphinx}, {by: A, activate: Skill Drain}, {by: A, attack: Andro Sphinx}]
  expect: {B: {life: 5000}}

Angel O7:
- title: Tribute Summoned, it stops every monster effect, its player's too
  rules: ygo-2010
  players: {A: {field: [Feral Imp, Feral Imp, Exiled Force], hand: [Angel O7]}}
  script: [{by: A, summon: Angel O7, choose: [Feral Imp, Feral Imp]}, {by: A, activate: Exiled Force}]
  expect: {illegal: 2}
- title: Revived, it stops nothing
  rules: ygo-2010
  players: {A: {field: [Exiled Force], hand: [Monster Reborn], graveyard: [Angel O7]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Exiled Force, choose: [Angel O7]}]
  expect: {A: {field: []}}
- title: Flipped by an effect, it keeps its power
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Feral Imp, Feral Imp, Exiled Force], hand: [Angel O7, Book of Moon, Book of Taiyou]}}
  script:
  - {by: A, summon: Angel O7, choose: [Feral Imp, Feral Imp]}
  - {by: A, activate: Book of Moon, choose: [Angel O7]}
  - {by: A, activate: Book of Taiyou}
  - {by: A, activate: Exiled Force}
  expect: {illegal: 4}
- title: Flip Summoned, it has lost it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Feral Imp, Feral Imp, Exiled Force], hand: [Angel O7, Book of Moon], deck: [Petit Moth]}
    B: {deck: [Petit Moth]}
  script:
  - {by: A, summon: Angel O7, choose: [Feral Imp, Feral Imp]}
  - {by: A, activate: Book of Moon, choose: [Angel O7]}
  - {by: A, flip: Angel O7, turn: 5}
  - {by: A, activate: Exiled Force, choose: [Angel O7]}
  expect: {A: {field: []}}

Anteatereatingant:
- title: It comes for two Spells or Traps, and destroys one in place of attacking
  rules: ygo-2010
  players:
    A: {field: [Jar of Greed, {card: Necrovalley, position: face_up}], hand: [Anteatereatingant]}
    B: {field: [Sakuretsu Armor]}
  script:
  - {by: A, special_summon: Anteatereatingant}
  - {by: A, activate: Anteatereatingant}
  - {by: A, attack: Anteatereatingant}
  expect: {illegal: 3, A: {graveyard: [Jar of Greed, Necrovalley]}, B: {graveyard: [Sakuretsu Armor]}}
- title: It destroys only once a turn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Anteatereatingant]}, B: {field: [Sakuretsu Armor, Jar of Greed]}}
  script: [{by: A, activate: Anteatereatingant, choose: [Jar of Greed]}, {by: A, activate: Anteatereatingant}]
  expect: {illegal: 2}
- title: After a negated attack it cannot destroy
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Anteatereatingant]}, B: {field: [Negate Attack, Jar of Greed]}}
  script:
  - {by: A, attack: Anteatereatingant}
  - {by: B, activate: Negate Attack}
  - {by: A, activate: Anteatereatingant}
  expect: {illegal: 3}
- title: It has no attack to give up in the first turn
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  start: {turn: 1}
  players: {A: {field: [Anteatereatingant]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Anteatereatingant}]
  expect: {illegal: 1}
- title: It cannot be revived
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Anteatereatingant]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Anteatereatingant], field: [Feral Imp]}}
  script: [{by: A, summon: Anteatereatingant}]
  expect: {illegal: 1}

Anti-Aircraft Flower:
- title: A face-down Insect may be its Tribute
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Anti-Aircraft Flower, {card: Basic Insect, position: set}, Feral Imp]}}
  script: [{by: A, activate: Anti-Aircraft Flower}]
  expect: {A: {graveyard: [Basic Insect]}, B: {life: 7200}}

Apocatequil:
- title: It is Level 5 beside a Tuner
  rules: ygo-2010
  players: {A: {field: [Apocatequil, Tune Warrior]}, B: {field: [Apocatequil]}}
  expect: {A: {field: [{card: Apocatequil, level: 5}, Tune Warrior]}, B: {field: [{card: Apocatequil, level: 4}]}}
- title: Destroyed by battle, it revives Oracle of the Sun
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Apocatequil], graveyard: [{card: Oracle of the Sun, monster: {atk: 1000, def: 2000}}]}
  script: [{by: A, attack: Gemini Elf, target: Apocatequil}, {by: B, activate: Apocatequil}]
  expect: {B: {field: [Oracle of the Sun]}}

Apollousa, Bow of the Goddess:
- title: It has 800 ATK for each material
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Gemini Elf, Battle Ox, 7 Colored Fish], extra: ['Apollousa, Bow of the Goddess']}}
  script: [{by: A, special_summon: 'Apollousa, Bow of the Goddess'}]
  expect: {A: {field: [{card: 'Apollousa, Bow of the Goddess', atk: 3200}]}}
- title: A Link Monster is one material
  rules: ygo-modern
  players: {A: {field: [{card: Decode Talker, slot: extra_left}, Gemini Elf], extra: ['Apollousa, Bow of the Goddess']}}
  script: [{by: A, special_summon: 'Apollousa, Bow of the Goddess'}]
  expect: {A: {field: [{card: 'Apollousa, Bow of the Goddess', atk: 1600}]}}
- title: Its materials must have different names
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Feral Imp, Battle Ox, 7 Colored Fish], extra: ['Apollousa, Bow of the Goddess']}}
  script: [{by: A, special_summon: 'Apollousa, Bow of the Goddess'}]
  expect: {illegal: 1}
- title: A token is no material
  rules: ygo-modern
  players:
    A: {field: [{card: Decode Talker, slot: extra_left}, Sheep Token], extra: ['Apollousa, Bow of the Goddess']}
  script: [{by: A, special_summon: 'Apollousa, Bow of the Goddess'}]
  expect: {illegal: 1}
- title: A player can control only one
  rules: ygo-modern
  players:
    A:
      field: [{card: 'Apollousa, Bow of the Goddess', slot: 1}, {card: Decode Talker, slot: extra_left}, Gemini Elf]
      extra: ['Apollousa, Bow of the Goddess']
  script: [{by: A, special_summon: 'Apollousa, Bow of the Goddess'}]
  expect: {illegal: 1}
- title: It loses 800 ATK for each negation, and destroys nothing
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Feral Imp, Gemini Elf]}
    B: {field: [{card: 'Apollousa, Bow of the Goddess', made_of: [Feral Imp, Gemini Elf, Battle Ox]}]}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Feral Imp]}
  - {by: B, activate: 'Apollousa, Bow of the Goddess'}
  - {by: A, activate: Cannon Soldier, choose: [Gemini Elf]}
  - {by: B, activate: 'Apollousa, Bow of the Goddess'}
  until: next_turn
  expect: {A: {field: [Cannon Soldier]}, B: {life: 8000, field: [{card: 'Apollousa, Bow of the Goddess', atk: 800}]}}
- title: It needs 800 ATK to lose
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier], hand: [Forbidden Lance]}
    B: {field: [{card: 'Apollousa, Bow of the Goddess', made_of: [Feral Imp]}]}
  script:
  - {by: A, activate: Forbidden Lance, target: 'Apollousa, Bow of the Goddess'}
  - {by: A, activate: Cannon Soldier}
  - {by: B, activate: 'Apollousa, Bow of the Goddess'}
  expect: {illegal: 3}
- title: Left with too little ATK in response, it negates nothing
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier], hand: [Shrink]}
    B: {field: [{card: 'Apollousa, Bow of the Goddess', made_of: [Feral Imp]}]}
  script:
  - {by: A, activate: Cannon Soldier}
  - {by: B, activate: 'Apollousa, Bow of the Goddess'}
  - {by: A, activate: Shrink, target: 'Apollousa, Bow of the Goddess'}
  expect: {B: {life: 7500, field: [{card: 'Apollousa, Bow of the Goddess', atk: 400}]}}
- title: It works once in a chain
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier], hand: [D.D. Crow]}
    B:
      field: [{card: 'Apollousa, Bow of the Goddess', made_of: [Feral Imp, Gemini Elf, Battle Ox]}]
      graveyard: [Feral Imp]
  script:
  - {by: A, activate: Cannon Soldier}
  - {by: B, activate: 'Apollousa, Bow of the Goddess'}
  - {by: A, activate: D.D. Crow}
  - {by: B, activate: 'Apollousa, Bow of the Goddess'}
  expect: {illegal: 4}
- title: It does not answer a Spell
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B: {field: [{card: 'Apollousa, Bow of the Goddess', made_of: [Feral Imp, Gemini Elf]}]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: 'Apollousa, Bow of the Goddess'}]
  expect: {illegal: 2}

Apprentice Magician:
- title: It calls for help although Banisher of the Light is there
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Banisher of the Light]}
    B: {field: [Apprentice Magician], deck: [Apprentice Magician]}
  script: [{by: A, attack: Gemini Elf, target: Apprentice Magician}, {by: B, activate: Apprentice Magician}]
  expect: {B: {field: [{card: Apprentice Magician, position: set}], banished: [Apprentice Magician]}}
- title: With four other monsters there is no zone for the new one
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Apprentice Magician, Feral Imp, Feral Imp, Feral Imp, Feral Imp], deck: [Apprentice Magician]}
  script: [{by: A, attack: Gemini Elf, target: Apprentice Magician}, {by: B, activate: Apprentice Magician}]
  expect: {illegal: 2}
- title: Skill Drain negates its call
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}
    B: {field: [Apprentice Magician], deck: [Apprentice Magician]}
  script: [{by: A, attack: Gemini Elf, target: Apprentice Magician}, {by: B, activate: Apprentice Magician}]
  expect: {B: {field: [], deck: [Apprentice Magician]}}
- title: From 2010 it calls from the Graveyard, past Skill Drain and into its own zone
  source: "https://www.edisonformat.com/rulings"
  rules: [ygo-2010, ygo-modern]
  players:
    A: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}
    B: {field: [Apprentice Magician, Feral Imp, Feral Imp, Feral Imp, Feral Imp], deck: [Old Vindictive Magician]}
  script: [{by: A, attack: Gemini Elf, target: Apprentice Magician}, {by: B, activate: Apprentice Magician}]
  expect: {B: {deck: []}, activations: [{card: Apprentice Magician, at: damage_step.end}]}
- title: In 2010 its owner gets the call, even if it is banished
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Banisher of the Light], deck: [Old Vindictive Magician]}
    B: {field: [{card: Apprentice Magician, owner: A}]}
  script: [{by: A, attack: Gemini Elf, target: Apprentice Magician}, {by: A, activate: Apprentice Magician}]
  expect: {A: {deck: [], banished: [Apprentice Magician]}}

Aqua Spirit:
- title: It comes for a WATER monster
  rules: ygo-2005
  players: {A: {hand: [Aqua Spirit], graveyard: [Great White, Feral Imp]}}
  script: [{by: A, special_summon: Aqua Spirit}]
  expect: {A: {field: [Aqua Spirit], banished: [Great White]}}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Aqua Spirit]}}
  script: [{by: A, summon: Aqua Spirit}]
  expect: {illegal: 1}
- title: It cannot be revived without that Summon
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [{card: Aqua Spirit, proper: false}]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: What it turns stays turned
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Gemini Elf]}, B: {field: [Aqua Spirit]}}
  script: [{by: B, activate: Aqua Spirit}, {by: A, change_position: Gemini Elf}]
  expect: {illegal: 2, A: {field: [{card: Gemini Elf, position: defense}]}}

Aquarian Alessa:
- title: Summoned again, it makes its victim's player discard
  rules: ygo-2010
  players: {A: {field: [Aquarian Alessa]}, B: {field: [Feral Imp], hand: [Pot of Greed]}}
  script: [{by: A, summon: Aquarian Alessa}, {by: A, attack: Aquarian Alessa, target: Feral Imp}]
  expect: {B: {graveyard: [Feral Imp, Pot of Greed]}}
- title: As a Normal Monster it does not
  rules: ygo-2010
  players: {A: {field: [Aquarian Alessa]}, B: {field: [Feral Imp], hand: [Pot of Greed]}}
  script: [{by: A, attack: Aquarian Alessa, target: Feral Imp}]
  expect: {B: {hand: [Pot of Greed]}}

Ash Blossom & Joyous Spring:
- title: It negates a draw, once a turn
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed, Pot of Greed], deck: [Waboku, Waboku]}
    B: {hand: [Ash Blossom & Joyous Spring, Ash Blossom & Joyous Spring]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Ash Blossom & Joyous Spring}
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Ash Blossom & Joyous Spring}
  expect: {illegal: 4, A: {hand: [Waboku, Waboku]}, B: {graveyard: [Ash Blossom & Joyous Spring]}}
- title: It negates sending from the Deck
  rules: ygo-modern
  players: {A: {hand: [Foolish Burial], deck: [Sangan]}, B: {hand: [Ash Blossom & Joyous Spring]}}
  script: [{by: A, activate: Foolish Burial}, {by: B, activate: Ash Blossom & Joyous Spring}]
  expect: {A: {deck: [Sangan]}}
- title: It does not answer a cost that sends from the Deck
  rules: ygo-modern
  players: {A: {field: [Card Trooper], deck: [Sangan]}, B: {hand: [Ash Blossom & Joyous Spring]}}
  script: [{by: A, activate: Card Trooper}, {by: B, activate: Ash Blossom & Joyous Spring}]
  expect: {illegal: 2}
- title: It does not answer a Summon from the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Premature Burial], graveyard: [Sangan]}, B: {hand: [Ash Blossom & Joyous Spring]}}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: Ash Blossom & Joyous Spring}]
  expect: {illegal: 2}

Assault Beast:
- title: It is discarded to fetch Assault Mode Activate
  rules: ygo-2010
  players: {A: {hand: [Assault Beast], deck: [Assault Mode Activate]}}
  script: [{by: A, activate: Assault Beast}]
  expect: {A: {hand: [Assault Mode Activate], graveyard: [Assault Beast]}}

Assault Mercenary:
- title: It returns Assault Mode Activate to destroy a Spell or Trap, once a turn
  rules: ygo-2010
  players:
    A: {field: [Assault Mercenary], graveyard: [Assault Mode Activate], hand: [Assault Mode Activate]}
    B: {field: [Jar of Greed, Sakuretsu Armor]}
  script:
  - {by: A, activate: Assault Mercenary, choose: [Assault Mode Activate, Jar of Greed]}
  - {by: A, activate: Assault Mercenary}
  expect: {illegal: 2, A: {deck: [Assault Mode Activate]}, B: {graveyard: [Jar of Greed]}}

Asura Priest:
- title: It goes on to the monster that its victim recruits
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Asura Priest]}, B: {field: [Mystic Tomato], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Asura Priest, target: Mystic Tomato}
  - {by: B, activate: Mystic Tomato}
  - {by: A, attack: Asura Priest, target: Feral Imp}
  expect: {B: {life: 7300, field: []}}
- title: It cannot attack a survivor again
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Asura Priest]}, B: {field: [Spirit Reaper]}}
  script: [{by: A, attack: Asura Priest, target: Spirit Reaper}, {by: A, attack: Asura Priest, target: Spirit Reaper}]
  expect: {illegal: 2}
- title: After a direct attack it cannot attack tokens
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Asura Priest]}, B: {field: [Scapegoat]}}
  script:
  - {by: A, attack: Asura Priest}
  - {by: B, activate: Scapegoat, at: battle_step.open}
  - {by: A, attack: Asura Priest, target: Sheep Token}
  expect: {illegal: 3, B: {life: 6300}}
- title: Its return activates again until Light and Darkness Dragon can no longer negate it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Asura Priest]}, B: {field: [Light and Darkness Dragon]}}
  script: [{by: A, summon: Asura Priest}]
  until: next_turn
  expect: {A: {hand: [Asura Priest]}, B: {field: [{card: Light and Darkness Dragon, atk: 800, def: 400}]}}

Aswan Apparition:
- title: Its damage puts a Trap back on the Deck
  rules: ygo-2005
  players: {A: {field: [Aswan Apparition], graveyard: [Sakuretsu Armor, Pot of Greed]}}
  script: [{by: A, attack: Aswan Apparition}, {by: A, activate: Aswan Apparition}]
  expect: {A: {deck: [Sakuretsu Armor], graveyard: [Pot of Greed]}}
- title: It targets, so The End of Anubis negates it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Aswan Apparition, The End of Anubis], graveyard: [Sakuretsu Armor]}}
  script: [{by: A, attack: Aswan Apparition}, {by: A, activate: Aswan Apparition}]
  expect: {A: {graveyard: [Sakuretsu Armor]}}

Athena:
- title: It swaps a Fairy for one in the Graveyard, and that Summon burns
  rules: ygo-2010
  players: {A: {field: [Athena, Dunames Dark Witch], graveyard: [Shining Abyss]}}
  script: [{by: A, activate: Athena, choose: [Shining Abyss]}]
  expect: {A: {field: [Athena, Shining Abyss]}, B: {life: 7400}}
- title: It swaps once a turn
  rules: ygo-2010
  players: {A: {field: [Athena, Dunames Dark Witch], graveyard: [Shining Abyss]}}
  script: [{by: A, activate: Athena, choose: [Shining Abyss]}, {by: A, activate: Athena, at: main_phase_2}]
  expect: {illegal: 2}
- title: Its own Summon burns nobody
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Athena]}}
  script: [{by: A, summon: Athena}]
  expect: {B: {life: 8000}}
- title: Two Fairies Summoned in one chain burn twice
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Athena, Call of the Haunted, Call of the Haunted], graveyard: [Dunames Dark Witch, Shining Abyss]}
  script:
  - {by: A, activate: Call of the Haunted, choose: [Dunames Dark Witch]}
  - {by: A, activate: Call of the Haunted, choose: [Shining Abyss], link: 2}
  expect: {B: {life: 6800}}

Atomic Firefly:
- title: It works from the Graveyard, under Skill Drain too
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}
    B: {field: [{card: Atomic Firefly, position: defense}]}
  script: [{by: A, attack: Gemini Elf, target: Atomic Firefly}]
  expect: {A: {life: 7000}, activations: [{card: Atomic Firefly, at: damage_step.end}]}
- title: Flipped only after the declaration, it does nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Atomic Firefly, position: set}, Ceasefire]}}
  script: [{by: A, attack: Gemini Elf, target: Atomic Firefly}, {by: B, activate: Ceasefire}]
  expect: {A: {life: 7500}}
- title: Barrel Behind the Door turns its damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Barrel Behind the Door]}, B: {field: [{card: Atomic Firefly, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Atomic Firefly}, {by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 7000}}
- title: From 2010 it works while banished
  source: "https://www.edisonformat.com/rulings"
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Gemini Elf, Banisher of the Light]}, B: {field: [Atomic Firefly]}}
  script: [{by: A, attack: Gemini Elf, target: Atomic Firefly}]
  expect: {A: {life: 7000}, B: {banished: [Atomic Firefly]}}

Aussa the Earth Charmer:
- title: It holds an EARTH monster while it is face-up
  rules: ygo-2005
  players:
    A: {field: [{card: Aussa the Earth Charmer, position: set}]}
    B: {field: [Gemini Elf, Feral Imp, Book of Moon]}
  script:
  - {by: A, flip: Aussa the Earth Charmer}
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Book of Moon, target: Aussa the Earth Charmer, at: main_phase_2}
  expect: {B: {life: 7400, field: [Gemini Elf]}}
- title: Taken by Enemy Controller in response, it charms nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Aussa the Earth Charmer, position: set}]}
    B: {field: [Gemini Elf, Feral Imp, Enemy Controller]}
  script:
  - {by: A, flip: Aussa the Earth Charmer}
  - {by: B, activate: Enemy Controller, target: Aussa the Earth Charmer, choose: [Feral Imp], effect: 2, link: 2}
  expect: {A: {field: []}, B: {field: [Gemini Elf, Aussa the Earth Charmer]}}
- title: It wins a monster back from Snatch Steal
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Aussa the Earth Charmer, position: set}]}
    B: {field: [{card: Gemini Elf, owner: A}, {card: Snatch Steal, equipped_to: Gemini Elf}]}
  script: [{by: A, flip: Aussa the Earth Charmer}]
  expect: {A: {field: [Aussa the Earth Charmer, Gemini Elf]}}
- title: The monster comes back to it after Change of Heart
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Aussa the Earth Charmer, position: set}]}
    B: {field: [Gemini Elf], hand: [Change of Heart], deck: [Pot of Greed]}
  script: [{by: A, flip: Aussa the Earth Charmer}, {by: B, activate: Change of Heart, target: Gemini Elf, turn: 4}]
  until: next_turn
  expect: {A: {field: [Aussa the Earth Charmer, Gemini Elf]}}

Avalanching Aussa:
- title: It trades an EARTH monster for one in the hand, once a turn
  rules: ygo-2010
  players: {A: {field: [Avalanching Aussa, Battle Ox], hand: [Labyrinth Wall, Gemini Elf]}}
  script: [{by: A, activate: Avalanching Aussa, choose: [Labyrinth Wall]}, {by: A, activate: Avalanching Aussa}]
  expect: {illegal: 2, A: {field: [Avalanching Aussa, Labyrinth Wall]}}
- title: That monster is destroyed when Aussa leaves
  rules: ygo-2010
  players: {A: {field: [Avalanching Aussa, Battle Ox, Compulsory Evacuation Device], hand: [Labyrinth Wall]}}
  script:
  - {by: A, activate: Avalanching Aussa}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Avalanching Aussa], link: 1}
  expect: {A: {field: []}}
- title: Not if it has been turned face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Avalanching Aussa, Battle Ox, Compulsory Evacuation Device], hand: [Labyrinth Wall, Book of Moon]}
  script:
  - {by: A, activate: Avalanching Aussa}
  - {by: A, activate: Book of Moon, choose: [Labyrinth Wall], link: 1}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Avalanching Aussa], link: 1}
  expect: {A: {field: [Labyrinth Wall]}}

Avatar of The Pot:
- title: It trades Pot of Greed for three cards
  rules: ygo-2005
  players: {A: {field: [Avatar of The Pot], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Avatar of The Pot}]
  expect: {A: {hand: [Feral Imp, Feral Imp, Feral Imp], graveyard: [Pot of Greed]}}
- title: Banisher of the Light rules out its cost
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field: [Avatar of The Pot, Banisher of the Light]
      hand: [Pot of Greed]
      deck: [Feral Imp, Feral Imp, Feral Imp]
  script: [{by: A, activate: Avatar of The Pot}]
  expect: {illegal: 1}

Avenging Knight Parshath:
- title: It turns a monster and pierces it
  rules: ygo-2010
  players:
    A: {field: [{card: Tune4, monster: {atk: 0, def: 0, level: 4, type: Warrior, attribute: EARTH, tuner: true}}, Mystical Elf], extra: [Avenging Knight Parshath]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, special_summon: Avenging Knight Parshath}
  - {by: A, activate: Avenging Knight Parshath}
  - {by: A, attack: Avenging Knight Parshath, target: Gemini Elf}
  expect: {B: {life: 6300}}
- title: It turns one a turn
  rules: ygo-2010
  players: {A: {field: [Avenging Knight Parshath]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Avenging Knight Parshath}, {by: A, activate: Avenging Knight Parshath}]
  expect: {illegal: 2}
- title: Its non-Tuners must be LIGHT
  rules: ygo-2010
  players:
    A: {field: [{card: Tune4, monster: {atk: 0, def: 0, level: 4, type: Warrior, attribute: EARTH, tuner: true}}, Feral Imp], extra: [Avenging Knight Parshath]}
  script: [{by: A, special_summon: Avenging Knight Parshath}]
  expect: {illegal: 1}

Aztekipede, the Worm Warrior:
- title: It comes for a banished Insect, and its damage mills a card
  rules: ygo-2010
  players:
    A: {hand: ['Aztekipede, the Worm Warrior'], graveyard: [Basic Insect]}
    B: {deck: [Feral Imp, Gemini Elf]}
  script: [{by: A, special_summon: 'Aztekipede, the Worm Warrior'}, {by: A, attack: 'Aztekipede, the Worm Warrior'}]
  expect: {A: {banished: [Basic Insect]}, B: {graveyard: [Feral Imp]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: ['Aztekipede, the Worm Warrior']}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: ['Aztekipede, the Worm Warrior']}}
  script: [{by: A, summon: 'Aztekipede, the Worm Warrior'}]
  expect: {illegal: 1}
