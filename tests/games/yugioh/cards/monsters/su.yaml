Suijin:
- title: It works after the attack has flipped it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [{card: Suijin, position: set}]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Suijin}, {by: B, activate: Suijin}]
  expect: {A: {life: 5600, field: [{card: Blue-Eyes White Dragon, atk: 3000}]}}
- title: Book of Moon gives it its one use back
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon, Blue-Eyes White Dragon]}, B: {field: [Suijin, Book of Moon]}}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Suijin}
  - {by: B, activate: Suijin}
  - {by: B, activate: Book of Moon, choose: [Suijin], at: battle_step.open}
  - {by: A, attack: Blue-Eyes White Dragon, target: Suijin}
  - {by: B, activate: Suijin}
  expect: {A: {life: 3100}}

Summoner of Illusions:
- title: The Fusion Monster lasts for the turn
  rules: ygo-2005
  players: {A: {field: [{card: Summoner of Illusions, position: set}, Feral Imp], extra: [Flame Swordsman]}}
  script: [{by: A, flip: Summoner of Illusions}, {by: A, attack: Flame Swordsman}]
  until: next_turn
  expect: {B: {life: 6200}, A: {graveyard: [Feral Imp, Flame Swordsman]}}
- title: The Tribute is a cost, lost even to Divine Wrath
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Summoner of Illusions, position: set}, Feral Imp], extra: [Flame Swordsman]}
    B: {field: [Divine Wrath], hand: [Battle Ox]}
  script: [{by: A, flip: Summoner of Illusions}, {by: B, activate: Divine Wrath}]
  expect: {A: {field: [], graveyard: [Summoner of Illusions, Feral Imp]}}
- title: Today the Tribute waits for the resolution
  rules: ygo-modern
  players:
    A: {field: [{card: Summoner of Illusions, position: set}, Feral Imp], extra: [Flame Swordsman]}
    B: {field: [Divine Wrath], hand: [Battle Ox]}
  script: [{by: A, flip: Summoner of Illusions}, {by: B, activate: Divine Wrath}]
  expect: {A: {field: [Feral Imp]}}
- title: Today it still brings a Fusion Monster
  rules: ygo-modern
  players: {A: {field: [{card: Summoner of Illusions, position: set}, Feral Imp], extra: [Flame Swordsman]}}
  script: [{by: A, flip: Summoner of Illusions}]
  expect: {A: {field: [Summoner of Illusions, Flame Swordsman]}}
- title: With no Fusion Monster to bring, nothing is Tributed
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Summoner of Illusions, position: set}, Feral Imp]}}
  script: [{by: A, flip: Summoner of Illusions}]
  expect: {A: {field: [Summoner of Illusions, Feral Imp]}, activations: []}
- title: With nothing to Tribute it does not activate
  rules: ygo-2005
  players: {A: {field: [{card: Summoner of Illusions, position: set}], extra: [Flame Swordsman]}}
  script: [{by: A, flip: Summoner of Illusions}]
  expect: {A: {field: [Summoner of Illusions]}, activations: []}
- title: Turned face-down, the Fusion Monster stays
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Summoner of Illusions, position: set}, Feral Imp]
      hand: [Book of Moon]
      extra: [Flame Swordsman]
  script: [{by: A, flip: Summoner of Illusions}, {by: A, activate: Book of Moon, choose: [Flame Swordsman], link: 1}]
  until: next_turn
  expect: {A: {field: [Summoner of Illusions, {card: Flame Swordsman, position: set}]}}
- title: Fiend Skull Dragon stays too
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Summoner of Illusions, position: set}, Feral Imp], extra: [Fiend Skull Dragon]}}
  script: [{by: A, flip: Summoner of Illusions}]
  until: next_turn
  expect: {A: {field: [Summoner of Illusions, Fiend Skull Dragon]}}

Super Robolady:
- title: Fused this turn, it cannot change places
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Robolady, Roboyarou], extra: [Super Robolady, Super Roboyarou]}}
  script: [{by: A, activate: Polymerization, choose: [Super Robolady]}, {by: A, activate: Super Robolady}]
  expect: {illegal: 2}
- title: The partner that it brings cannot be revived
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Super Robolady, Ring of Destruction, Call of the Haunted], extra: [Super Roboyarou]}}
  script:
  - {by: A, activate: Super Robolady}
  - {by: A, activate: Ring of Destruction, link: 1}
  - {by: A, activate: Call of the Haunted, link: 1}
  expect: {illegal: 3, A: {extra: [Super Robolady], graveyard: [Ring of Destruction, Super Roboyarou]}}
- title: A direct attack gains 1000
  rules: ygo-2005
  players: {A: {field: [Super Robolady]}}
  script: [{by: A, attack: Super Robolady}]
  expect: {B: {life: 5800}}
- title: An attack on a monster does not
  rules: ygo-2005
  players: {A: {field: [Super Robolady]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: Super Robolady, target: Skull Servant}]
  expect: {B: {life: 7100}}
- title: The gain waits for the Damage Step
  rules: ygo-2005
  players: {A: {field: [Super Robolady]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Super Robolady}, {by: B, activate: Magic Cylinder}]
  expect: {A: {life: 6800}}
- title: Another monster's direct attack gives it nothing
  rules: ygo-2005
  players: {A: {field: [Super Robolady, Battle Ox]}}
  script: [{by: A, attack: Battle Ox}]
  until: damage_step.end
  expect: {A: {field: [{card: Super Robolady, atk: 1200}, Battle Ox]}}

Super Roboyarou:
- title: Fused this turn, it cannot change places
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Robolady, Roboyarou], extra: [Super Roboyarou, Super Robolady]}}
  script: [{by: A, activate: Polymerization, choose: [Super Roboyarou]}, {by: A, activate: Super Roboyarou}]
  expect: {illegal: 2}
- title: It changes places with its partner
  rules: ygo-2005
  players: {A: {field: [Super Roboyarou], extra: [Super Robolady]}}
  script: [{by: A, activate: Super Roboyarou}]
  expect: {A: {field: [Super Robolady], extra: [Super Roboyarou]}}
- title: Attacked, it gains 1000
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Super Roboyarou]}}
  script: [{by: A, attack: Gemini Elf, target: Super Roboyarou}]
  expect: {A: {life: 7700}}
- title: A direct attack gains nothing
  rules: ygo-2005
  players: {A: {field: [Super Roboyarou]}}
  script: [{by: A, attack: Super Roboyarou}]
  expect: {B: {life: 6800}}
- title: The gain waits for the Damage Step
  rules: ygo-2005
  players: {A: {field: [Super Roboyarou]}, B: {field: [Magic Cylinder, Feral Imp]}}
  script: [{by: A, attack: Super Roboyarou, target: Feral Imp}, {by: B, activate: Magic Cylinder}]
  expect: {A: {life: 6800}}
- title: Another monster's battle gives it nothing
  rules: ygo-2005
  players: {A: {field: [Super Roboyarou, Battle Ox]}, B: {field: [{card: Mystical Elf, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Mystical Elf}]
  until: damage_step.end
  expect: {A: {field: [{card: Super Roboyarou, atk: 1200}, Battle Ox]}}

Supply:
- title: A substitute comes back as well, and no other monster
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Supply, position: set}]
      hand: [Polymerization, The Dark - Hex-Sealed Fusion, Baby Dragon]
      graveyard: [Feral Imp]
      extra: [Thousand Dragon]
  script: [{by: A, activate: Polymerization}, {by: A, flip: Supply}]
  expect: {A: {hand: [The Dark - Hex-Sealed Fusion, Baby Dragon]}}
- title: With only one material left it returns nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Supply, position: set}]
      hand: [Polymerization, Time Wizard, Baby Dragon]
      extra: [Thousand Dragon]
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, activate: Polymerization}
  - {by: B, activate: D.D. Crow, choose: [Time Wizard], link: 1}
  - {by: A, flip: Supply}
  expect: {A: {hand: []}}

Susa Soldier:
- title: Damage through a monster is halved too, and it goes home
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Susa Soldier]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Susa Soldier}, {by: A, attack: Susa Soldier, target: Gemini Elf}]
  until: next_turn
  expect: {B: {life: 7950}, A: {hand: [Susa Soldier]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Susa Soldier]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: What Amazoness Swords Woman sends back is not halved
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Susa Soldier]}, B: {field: [Amazoness Swords Woman]}}
  script: [{by: A, attack: Susa Soldier, target: Amazoness Swords Woman}]
  expect: {A: {life: 7500}}
