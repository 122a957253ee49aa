Sage's Stone:
- title: It brings Dark Magician out of the Deck
  rules: ygo-2005
  players: {A: {hand: [Sage's Stone], field: [Dark Magician Girl], deck: [Dark Magician, Gemini Elf]}}
  script: [{by: A, activate: Sage's Stone}]
  expect: {A: {field: [Dark Magician Girl, Dark Magician], deck: [Gemini Elf]}}
- title: The opponent's Dark Magician Girl does not count
  rules: ygo-2005
  players: {A: {hand: [Sage's Stone, Dark Magician]}, B: {field: [Dark Magician Girl]}}
  script: [{by: A, activate: Sage's Stone}]
  expect: {illegal: 1}
Salvage:
- title: The target that is left still comes back
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Salvage], graveyard: [Star Boy, Mother Grizzly]}, B: {field: [Disappear]}}
  script: [{by: A, activate: Salvage}, {by: B, activate: Disappear, target: Star Boy}]
  expect: {A: {hand: [Mother Grizzly], banished: [Star Boy]}}
Scapegoat:
- title: Scapegoat may be chained to its player's own revival
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Scapegoat], field: [Call of the Haunted], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Scapegoat, link: 2}]
  expect: {activations: [{card: Call of the Haunted}, {card: Scapegoat, link: 2}]}
- title: After Scapegoat a monster may be Set but not Summoned
  rules: [ygo-2005, ygo-2010]
  players: {A: {hand: [Scapegoat, Gemini Elf]}}
  script: [{by: A, activate: Scapegoat}, {by: A, set: Gemini Elf}]
  expect: {A: {field: [Sheep Token, Sheep Token, Sheep Token, Sheep Token, Gemini Elf]}}

- title: After Magic Jammer its player may still Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Scapegoat, Gemini Elf]}, B: {field: [Magic Jammer], hand: [Feral Imp]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Magic Jammer}, {by: A, summon: Gemini Elf}]
  expect: {A: {field: [Gemini Elf]}}
- title: After Imperial Order its player may not Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Scapegoat, Gemini Elf]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Imperial Order}, {by: A, summon: Gemini Elf}]
  expect: {illegal: 3}
- title: Chained to Monster Reborn, it spoils that Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn, Scapegoat], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Scapegoat, link: 2}]
  expect:
    A: {field: [Sheep Token, Sheep Token, Sheep Token, Sheep Token], graveyard: [Gemini Elf, Monster Reborn, Scapegoat]}
- title: A monster with no zone to come home to is destroyed
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Change of Heart]}, B: {field: [Scapegoat, Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Change of Heart, target: Gemini Elf}, {by: B, activate: Scapegoat, link: 1}]
  until: next_turn
  expect:
    B: {field: [Feral Imp, Sheep Token, Sheep Token, Sheep Token, Sheep Token], graveyard: [Scapegoat, Gemini Elf]}
Sebek's Blessing:
- title: It gains what a direct attack dealt
  rules: ygo-2005
  players: {A: {hand: [Sebek's Blessing], field: [Gemini Elf]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, activate: Sebek's Blessing}]
  expect: {A: {life: 9900}, B: {life: 6100}}
- title: Damage through a monster does not allow it
  rules: ygo-2005
  players: {A: {hand: [Sebek's Blessing], field: [Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: A, activate: Sebek's Blessing}]
  expect: {illegal: 2}
Shifting Shadows:
- title: It costs 300, and the monsters stay Set
  rules: ygo-2005
  players: {A: {hand: [Shifting Shadows], field: [{card: Gemini Elf, position: set}, {card: Feral Imp, position: set}]}}
  script: [{by: A, activate: Shifting Shadows}, {by: A, activate: Shifting Shadows}]
  expect:
    A: {life: 7700, field: [Shifting Shadows, {card: Gemini Elf, position: set}, {card: Feral Imp, position: set}]}
- title: It works once a turn
  rules: ygo-2005
  players:
    A:
      field:
      - {card: Shifting Shadows, position: face_up}
      - {card: Gemini Elf, position: set}
      - {card: Feral Imp, position: set}
  script: [{by: A, activate: Shifting Shadows}, {by: A, activate: Shifting Shadows}]
  expect: {illegal: 2}
- title: One Set monster is too few
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Shifting Shadows, position: face_up}, {card: Gemini Elf, position: set}, Feral Imp]}}
  script: [{by: A, activate: Shifting Shadows}]
  expect: {illegal: 1}
Shinato's Ark:
- title: Eight Levels bring Shinato
  rules: ygo-2005
  players: {A: {hand: [Shinato's Ark, "Shinato, King of a Higher Plane", Gemini Elf], field: [Feral Imp]}}
  script: [{by: A, activate: Shinato's Ark}]
  expect: {A: {field: ["Shinato, King of a Higher Plane"], graveyard: [Shinato's Ark, Gemini Elf, Feral Imp]}}
Snatch Steal:
- title: Snatch Steal pays its victim in their Standby Phase
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Gemini Elf], deck: [Waboku]}}
  script: [{by: A, activate: Snatch Steal}, {by: A, activate: Snatch Steal, turn: 4, at: standby_phase}]
  expect: {A: {field: [Snatch Steal, Gemini Elf]}, B: {life: 9000}}
- title: It needs a free zone
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp], hand: [Snatch Steal]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Snatch Steal}]
  expect: {illegal: 1}

- title: The stolen monster goes home when it is destroyed
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal, Mystical Space Typhoon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Snatch Steal}, {by: A, activate: Mystical Space Typhoon, target: Snatch Steal, link: 1}]
  expect: {B: {field: [Gemini Elf]}}
- title: A monster turned face-down stays with the thief
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal, Book of Moon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Snatch Steal}, {by: A, activate: Book of Moon, link: 1}]
  expect: {A: {field: [{card: Gemini Elf, position: set}], graveyard: [Snatch Steal, Book of Moon]}}
Solar Recharge:
- title: It needs four cards in the Deck
  rules: ygo-2010
  players: {A: {hand: [Solar Recharge, 'Jain, Lightsworn Paladin'], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Solar Recharge}]
  expect: {illegal: 1}

Soul of the Pure:
- title: It gains 800
  rules: ygo-2005
  players: {A: {hand: [Soul of the Pure]}}
  script: [{by: A, activate: Soul of the Pure}]
  expect: {A: {life: 8800}}
Soul Release:
- title: It banishes from both Graveyards at once
  rules: ygo-2005
  players: {A: {hand: [Soul Release], graveyard: [Gemini Elf, Pot of Greed]}, B: {graveyard: [Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Soul Release, choose: [Gemini Elf, Feral Imp]}]
  expect:
    A: {banished: [Gemini Elf], graveyard: [Pot of Greed, Soul Release]}
    B: {banished: [Feral Imp], graveyard: [Battle Ox]}
Soul Reversal:
- title: The Flip monster is the next card drawn
  rules: ygo-2005
  players:
    A:
      hand: [Soul Reversal]
      field: [Jar of Greed]
      graveyard: [Man-Eater Bug, Gemini Elf]
      deck: [Feral Imp, Battle Ox]
  script: [{by: A, activate: Soul Reversal}, {by: A, activate: Jar of Greed, link: 1}]
  expect: {A: {hand: [Man-Eater Bug]}}
Sparks:
- title: It deals 200
  rules: ygo-2005
  players: {A: {hand: [Sparks]}}
  script: [{by: A, activate: Sparks}]
  expect: {B: {life: 7800}}
Spell Reproduction:
- title: Two Spells buy one back
  rules: ygo-2005
  players: {A: {hand: [Spell Reproduction, Sparks, Dark Hole], graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Spell Reproduction, target: Pot of Greed}]
  expect: {A: {hand: [Pot of Greed], graveyard: [Spell Reproduction, Sparks, Dark Hole]}}
Spiral Spear Strike:
- title: Gaia The Fierce Knight pierces, and draws nothing
  rules: ygo-2005
  players:
    A: {hand: [Spiral Spear Strike], field: [Gaia The Fierce Knight], deck: [Battle Ox, 7 Colored Fish]}
    B: {field: [{card: Gemini Elf, position: defense}]}
  script: [{by: A, activate: Spiral Spear Strike}, {by: A, attack: Gaia The Fierce Knight, target: Gemini Elf}]
  expect: {B: {life: 6600}, activations: [{card: Spiral Spear Strike}]}
- title: Two copies pierce once, and each draws
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field:
      - {card: Spiral Spear Strike, position: face_up}
      - {card: Spiral Spear Strike, position: face_up}
      - Gaia the Dragon Champion
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B: {field: [{card: Gemini Elf, position: defense}]}
  script: [{by: A, attack: Gaia the Dragon Champion, target: Gemini Elf}]
  expect: {B: {life: 6300}, A: {hand: [Battle Ox, Battle Ox], graveyard: [Battle Ox, Battle Ox]}}
- title: Beating an Attack Position monster draws nothing
  rules: ygo-2005
  players:
    A: {field: [{card: Spiral Spear Strike, position: face_up}, Gaia the Dragon Champion], deck: [Battle Ox, Battle Ox]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Gaia the Dragon Champion, target: Gemini Elf}]
  expect: {B: {life: 7300}, A: {hand: []}}
Spring of Rebirth:
- title: Two of the opponent's monsters returned together give 500
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Spring of Rebirth], field: [{card: Penguin Soldier, position: set}]}
    B: {field: [Gemini Elf, Feral Imp]}
  script:
  - {by: A, activate: Spring of Rebirth}
  - {by: A, flip: Penguin Soldier}
  - {by: A, activate: Penguin Soldier, choose: [Gemini Elf, Feral Imp]}
  expect: {A: {life: 8500}, B: {life: 8000, hand: [Gemini Elf, Feral Imp]}}
Stamping Destruction:
- title: It needs a face-up Dragon
  rules: ygo-2005
  players:
    A: {hand: [Stamping Destruction], field: [{card: Luster Dragon, position: set}]}
    B: {field: [Jar of Greed]}
  script: [{by: A, activate: Stamping Destruction}]
  expect: {illegal: 1}
- title: One's own card costs oneself 500
  rules: ygo-2005
  players: {A: {hand: [Stamping Destruction], field: [Luster Dragon, Jar of Greed]}}
  script: [{by: A, activate: Stamping Destruction}]
  expect: {A: {life: 7500, field: [Luster Dragon]}, B: {life: 8000}}
- title: A target that is chained, and kills the Dragon, is still stamped on
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Stamping Destruction], field: [Luster Dragon]}, B: {field: [Ring of Destruction]}}
  script: [{by: A, activate: Stamping Destruction}, {by: B, activate: Ring of Destruction}]
  expect: {A: {life: 6100}, B: {life: 5600}}
- title: A target that is gone by then deals nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Stamping Destruction], field: [Luster Dragon]}
    B: {field: [Jar of Greed, Mystical Space Typhoon]}
  script:
  - {by: A, activate: Stamping Destruction, target: Jar of Greed}
  - {by: B, activate: Mystical Space Typhoon, target: Jar of Greed}
  expect: {B: {life: 8000, field: []}}
Stop Defense:
- title: A Set monster stands up, and its Flip Effect activates
  rules: ygo-2005
  players: {A: {hand: [Stop Defense], field: [Gemini Elf]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, activate: Stop Defense}, {by: B, activate: Man-Eater Bug, choose: [Gemini Elf]}]
  expect: {A: {field: []}, B: {field: [{card: Man-Eater Bug, position: attack}]}}
- title: It is no Flip Summon for Trap Hole
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Stop Defense], field: [Trap Hole]}, B: {field: [{card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: Stop Defense}, {by: A, activate: Trap Hole}]
  expect: {illegal: 2}
Stumbling:
- title: A Summoned monster goes to defense
  rules: ygo-2005
  players: {A: {hand: [Stumbling, Gemini Elf]}}
  script: [{by: A, activate: Stumbling}, {by: A, summon: Gemini Elf}]
  expect: {A: {field: [Stumbling, {card: Gemini Elf, position: defense}]}}
- title: Its link leaves Exiled Force no time before Trap Hole
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Exiled Force]}, B: {field: [{card: Stumbling, position: face_up}, Trap Hole, Gemini Elf]}}
  script: [{by: A, summon: Exiled Force}, {by: B, activate: Trap Hole, link: 2}]
  expect: {A: {graveyard: [Exiled Force]}, activations: [{card: Stumbling}, {card: Trap Hole}]}
- title: Final Attack Orders stands the monster up again
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Gemini Elf]}
    B: {field: [{card: Stumbling, position: face_up}, {card: Final Attack Orders, position: face_up}]}
  script: [{by: A, summon: Gemini Elf}]
  expect: {A: {field: [{card: Gemini Elf, position: attack}]}, activations: [{card: Stumbling}]}
Swords of Concealing Light:
- title: Tokens go to face-up defense, the others face-down
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Swords of Concealing Light]}, B: {field: [Gemini Elf, {card: Sheep Token, position: attack}]}}
  script: [{by: A, activate: Swords of Concealing Light}]
  expect: {B: {field: [{card: Gemini Elf, position: set}, {card: Sheep Token, position: defense}]}}
- title: Today a token is left alone
  rules: ygo-modern
  players: {A: {hand: [Swords of Concealing Light]}, B: {field: [Gemini Elf, {card: Sheep Token, position: attack}]}}
  script: [{by: A, activate: Swords of Concealing Light}]
  expect: {B: {field: [{card: Gemini Elf, position: set}, {card: Sheep Token, position: attack}]}}
- title: It lasts through the opponent's second turn, and forbids a Flip Summon
  rules: [ygo-2005, ygo-modern]
  players:
    A: {hand: [Swords of Concealing Light], deck: [Battle Ox, Battle Ox]}
    B: {field: [Gemini Elf], deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Swords of Concealing Light}, {by: B, flip: Gemini Elf, turn: 6}]
  expect: {illegal: 2}
- title: It goes in the second Standby Phase, without a chain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Concealing Light], deck: [Battle Ox, Battle Ox]}
    B: {field: [Gemini Elf], deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Swords of Concealing Light}, {by: A, summon: Battle Ox, turn: 7}]
  expect: {A: {graveyard: [Swords of Concealing Light]}, activations: [{card: Swords of Concealing Light}]}
- title: Destroyed in its own chain, it turns nothing down
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Swords of Concealing Light]}, B: {field: [Gemini Elf, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Swords of Concealing Light}
  - {by: B, activate: Mystical Space Typhoon, target: Swords of Concealing Light}
  expect: {B: {field: [{card: Gemini Elf, position: attack}]}}
Swords of Revealing Light:
- title: Swords of Revealing Light still holds in the opponent's third turn
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light], deck: [Waboku, Waboku]}
    B: {field: [Gemini Elf], deck: [Waboku, Waboku, Waboku]}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, attack: Gemini Elf, turn: 8}]
  expect: {illegal: 2}
- title: Swords of Revealing Light goes at the end of that turn
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light], deck: [Waboku, Waboku]}
    B: {deck: [Waboku, Waboku, Waboku]}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, pass: true, turn: 8}]
  until: next_turn
  expect: {A: {graveyard: [Swords of Revealing Light]}}
- title: Swords of Revealing Light flips monsters even if it is destroyed in its chain
  rules: ygo-2005
  players: {A: {hand: [Swords of Revealing Light]}, B: {field: [{card: Mystical Elf, position: set}, Dust Tornado]}}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, activate: Dust Tornado, link: 2}]
  expect: {B: {field: [{card: Mystical Elf, position: defense}]}}
