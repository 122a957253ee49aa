Radian, the Multidimensional Kaiju:
- title: It Tributes a monster of the opponent's and takes its place
  rules: ygo-modern
  players: {A: {hand: ["Radian, the Multidimensional Kaiju"]}, B: {field: [Raidraptor - Ultimate Falcon, Feral Imp]}}
  script: [{by: A, special_summon: "Radian, the Multidimensional Kaiju", choose: [Raidraptor - Ultimate Falcon]}]
  expect:
    A: {field: []}
    B:
      field: [{card: "Radian, the Multidimensional Kaiju", position: attack, owner: A}, Feral Imp]
      graveyard: [Raidraptor - Ultimate Falcon]
- title: It comes to your field while the opponent has a Kaiju
  rules: ygo-modern
  players: {A: {hand: ["Radian, the Multidimensional Kaiju"]}, B: {field: ["Gameciel, the Sea Turtle Kaiju"]}}
  script: [{by: A, special_summon: "Radian, the Multidimensional Kaiju", effect: 2}]
  expect:
    A: {field: [{card: "Radian, the Multidimensional Kaiju", position: attack}]}
    B: {field: ["Gameciel, the Sea Turtle Kaiju"]}
- title: With no monster opposite it has no way in
  rules: ygo-modern
  players: {A: {hand: ["Radian, the Multidimensional Kaiju"]}}
  script: [{by: A, special_summon: "Radian, the Multidimensional Kaiju"}]
  expect: {illegal: 1}
- title: Beside it you can have no second Kaiju
  rules: ygo-modern
  players:
    A:
      field: ["Radian, the Multidimensional Kaiju"]
      graveyard: ["Gameciel, the Sea Turtle Kaiju"]
      hand: [Monster Reborn]
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Two Kaiju Counters make a token
  rules: ygo-modern
  players: {A: {field: [{card: "Radian, the Multidimensional Kaiju", counters: {kaiju: 3}}]}}
  script: [{by: A, activate: "Radian, the Multidimensional Kaiju"}]
  expect:
    A:
      field:
      - {card: "Radian, the Multidimensional Kaiju", counters: {kaiju: 1}}
      - {card: Radian Token, atk: 2800, level: 7, type: Fiend, attribute: DARK, def: 0}
- title: It makes one a turn
  rules: ygo-modern
  players: {A: {field: [{card: "Radian, the Multidimensional Kaiju", counters: {kaiju: 4}}]}}
  script:
  - {by: A, activate: "Radian, the Multidimensional Kaiju"}
  - {by: A, activate: "Radian, the Multidimensional Kaiju"}
  expect: {illegal: 2}

Radiant Jeral:
- title: With the Sanctuary it gains 1000
  rules: ygo-2010
  players: {A: {hand: [Dark Hole], field: [Radiant Jeral, {card: The Sanctuary in the Sky, position: face_up}]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 9000}}
- title: Without it, it does not activate
  rules: ygo-2010
  players: {A: {hand: [Dark Hole], field: [Radiant Jeral]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 8000}, activations: [{card: Dark Hole}]}
- title: After a battle, nothing
  rules: ygo-2010
  players: {A: {field: [Radiant Jeral, {card: The Sanctuary in the Sky, position: face_up}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Radiant Jeral, target: Gemini Elf}]
  expect: {A: {life: 8000}}

Radiant Spirit:
- title: It destroys face-down and non-LIGHT monsters, Doriado too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon, Battle Ox, {card: Mystical Elf, position: set}, Elemental Mistress Doriado]}
    B: {field: [Radiant Spirit]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Radiant Spirit}]
  expect: {A: {field: [Blue-Eyes White Dragon]}}

Rafflesia Seduction:
- title: It borrows a monster for the turn
  rules: ygo-2005
  players: {A: {field: [{card: Rafflesia Seduction, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Rafflesia Seduction}, {by: A, attack: Gemini Elf}]
  until: next_turn
  expect: {B: {life: 6100, field: [Gemini Elf]}}

Raging Earth:
- title: It destroys face-down and non-EARTH monsters
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon, Battle Ox, {card: Battle Ox, position: set}]}
    B: {field: [Raging Earth]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Raging Earth}]
  expect: {A: {field: [{card: Battle Ox, position: attack}]}}

Raging Eria:
- title: She trades one WATER monster for another, once a turn
  rules: ygo-2010
  players: {A: {field: [Raging Eria, 7 Colored Fish], hand: [Gagagigo, Gagagigo]}}
  script: [{by: A, activate: Raging Eria}, {by: A, activate: Raging Eria}]
  expect: {A: {field: [Raging Eria, Gagagigo]}, illegal: 2}
- title: That monster goes when she leaves
  rules: ygo-2010
  players: {A: {field: [Raging Eria, 7 Colored Fish, Compulsory Evacuation Device], hand: [Gagagigo]}}
  script:
  - {by: A, activate: Raging Eria}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Raging Eria], link: 1}
  expect: {A: {field: []}}
- title: It stays if it has been turned face-down
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Raging Eria, 7 Colored Fish, Compulsory Evacuation Device, Book of Moon], hand: [Gagagigo]}}
  script:
  - {by: A, activate: Raging Eria}
  - {by: A, activate: Book of Moon, choose: [Gagagigo], link: 1}
  - {by: A, activate: Compulsory Evacuation Device, choose: [Raging Eria], link: 1}
  expect: {A: {field: [Gagagigo]}}

Raging Flame Sprite:
- title: It grows without a chain link
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Raging Flame Sprite]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Raging Flame Sprite}]
  expect: {A: {field: [{card: Raging Flame Sprite, atk: 1100}]}, B: {life: 7900}, activations: []}
- title: Today it grows by a chain link
  rules: ygo-modern
  players: {A: {field: [Raging Flame Sprite]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Raging Flame Sprite}]
  expect: {A: {field: [{card: Raging Flame Sprite, atk: 1100}]}, activations: [{card: Raging Flame Sprite}]}

Rai-Jin:
- title: LIGHT monsters gain 100 for each in the Graveyard
  rules: ygo-2010
  players: {A: {field: [Rai-Jin, Mystical Elf, Battle Ox], graveyard: [Petit Angel, Petit Angel]}}
  expect: {A: {field: [{card: Rai-Jin, atk: 200}, {card: Mystical Elf, atk: 1000}, {card: Battle Ox, atk: 1700}]}}
- title: One of them is destroyed in the End Phase
  rules: ygo-2010
  players: {A: {field: [Rai-Jin, Mystical Elf]}}
  script: [{by: A, activate: Rai-Jin, choose: [Mystical Elf]}]
  until: next_turn
  expect: {A: {field: [Rai-Jin]}}
- title: There can be only one
  rules: ygo-2010
  players: {A: {hand: [Rai-Jin]}, B: {field: [Rai-Jin]}}
  script: [{by: A, summon: Rai-Jin}]
  expect: {illegal: 1}

Rai-Mei:
- title: It finds a small LIGHT monster
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Rai-Mei], deck: [Petit Angel, Watapon]}}
  script: [{by: A, attack: Gemini Elf, target: Rai-Mei}, {by: B, activate: Rai-Mei}]
  expect: {B: {hand: [Watapon]}}

Raidraptor - Ultimate Falcon:
- title: It is made of three Level 10 Winged Beasts, and no other card affects it
  rules: ygo-modern
  players:
    A:
      field: [{card: Roc, monster: {atk: 0, def: 0, level: 10, type: Winged Beast}}, Roc, Roc]
      extra: [Raidraptor - Ultimate Falcon]
      hand: [Dark Hole]
  script: [{by: A, special_summon: Raidraptor - Ultimate Falcon}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [Raidraptor - Ultimate Falcon]}}
- title: Two are too few
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Roc, monster: {atk: 0, def: 0, level: 10, type: Winged Beast}}
      - Roc
      - {card: Titan, monster: {atk: 0, def: 0, level: 10}}
      extra: [Raidraptor - Ultimate Falcon]
  script: [{by: A, special_summon: Raidraptor - Ultimate Falcon}]
  expect: {illegal: 1}
- title: It detaches to take 1000 ATK from the opponent's monsters
  rules: ygo-modern
  players:
    A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Feral Imp]}, Gemini Elf]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Raidraptor - Ultimate Falcon}]
  expect:
    A: {field: [Raidraptor - Ultimate Falcon, {card: Gemini Elf, atk: 1900}], graveyard: [Feral Imp]}
    B: {field: [{card: Gemini Elf, atk: 900}]}
- title: That ends with the turn
  rules: ygo-modern
  players:
    A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Feral Imp]}]}
    B: {field: [Gemini Elf], deck: [Feral Imp]}
  script:
  - {by: A, activate: Raidraptor - Ultimate Falcon}
  - {by: B, attack: Gemini Elf, target: Raidraptor - Ultimate Falcon, turn: 4}
  expect: {B: {life: 6400}}
- title: The opponent then activates no card
  rules: ygo-modern
  players:
    A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Feral Imp]}, Gemini Elf]}
    B: {field: [Mirror Force]}
  script:
  - {by: A, activate: Raidraptor - Ultimate Falcon}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Mirror Force}
  expect: {illegal: 3}
- title: And no effect
  rules: ygo-modern
  players:
    A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Feral Imp]}, Gemini Elf]}
    B: {hand: [Kuriboh]}
  script: [{by: A, activate: Raidraptor - Ultimate Falcon}, {by: A, attack: Gemini Elf}, {by: B, activate: Kuriboh}]
  expect: {illegal: 3}
- title: With a Raidraptor under it, an End Phase takes 1000 ATK for good
  rules: ygo-modern
  players:
    A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Raidraptor - Ultimate Falcon]}]}
    B: {field: [Gemini Elf], deck: [Feral Imp]}
  script: [{by: A, activate: Raidraptor - Ultimate Falcon, at: end_phase}, {by: B, summon: Feral Imp, turn: 4}]
  expect: {B: {life: 8000, field: [{card: Gemini Elf, atk: 900}, {card: Feral Imp, atk: 1300}]}}
- title: Or deals 1000 damage if no monster is face-up there, in either turn
  rules: ygo-modern
  players:
    A: {field: [{card: Gemini Elf, position: set}]}
    B: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Raidraptor - Ultimate Falcon]}]}
  script: [{by: B, activate: Raidraptor - Ultimate Falcon, at: end_phase}]
  until: next_turn
  expect: {A: {life: 7000}}
- title: Other materials do not give that effect
  rules: ygo-modern
  players: {A: {field: [{card: Raidraptor - Ultimate Falcon, materials: [Feral Imp]}]}}
  script: [{by: A, activate: Raidraptor - Ultimate Falcon, at: end_phase}]
  expect: {illegal: 1}

Rainbow Dark Dragon:
- title: Seven DARK names Summon it, and the rest make it grow
  rules: ygo-2010
  players:
    A:
      hand: [Rainbow Dark Dragon]
      field: [Feral Imp, Battle Ox]
      graveyard: [Feral Imp, Summoned Skull, Skull Servant, Mechanicalchaser, Thousand-Eyes Idol, Krebons, Sangan]
  script: [{by: A, special_summon: Rainbow Dark Dragon}, {by: A, activate: Rainbow Dark Dragon}]
  expect: {A: {field: [{card: Rainbow Dark Dragon, atk: 4500}, Battle Ox], graveyard: []}}
- title: The names must differ
  rules: ygo-2010
  players:
    A:
      hand: [Rainbow Dark Dragon]
      graveyard: [Feral Imp, Feral Imp, Summoned Skull, Skull Servant, Mechanicalchaser, Thousand-Eyes Idol, Krebons]
  script: [{by: A, special_summon: Rainbow Dark Dragon}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Rainbow Dark Dragon], field: [Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Rainbow Dark Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Rainbow Dark Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Rainbow Dragon:
- title: Seven Crystal Beasts Summon it, and it cannot grow in that turn
  rules: ygo-2010
  players:
    A:
      hand: [Rainbow Dragon]
      field: [Crystal Beast Ruby Carbuncle]
      graveyard: [Crystal Beast Amethyst Cat, Crystal Beast Emerald Tortoise, Crystal Beast Topaz Tiger, Crystal Beast Amber Mammoth, Crystal Beast Cobalt Eagle, Crystal Beast Sapphire Pegasus]
  script: [{by: A, special_summon: Rainbow Dragon}, {by: A, activate: Rainbow Dragon, effect: 1}]
  expect: {A: {field: [Rainbow Dragon, Crystal Beast Ruby Carbuncle]}, illegal: 2}
- title: Six are too few
  rules: ygo-2010
  players:
    A:
      hand: [Rainbow Dragon]
      graveyard: [Crystal Beast Amethyst Cat, Crystal Beast Amethyst Cat, Crystal Beast Emerald Tortoise, Crystal Beast Topaz Tiger, Crystal Beast Amber Mammoth, Crystal Beast Cobalt Eagle, Crystal Beast Sapphire Pegasus]
  script: [{by: A, special_summon: Rainbow Dragon}]
  expect: {illegal: 1}
- title: It grows in the Damage Step
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Rainbow Dragon, Crystal Beast Ruby Carbuncle, Crystal Beast Amethyst Cat]}}
  script: [{by: A, attack: Rainbow Dragon}, {by: A, activate: Rainbow Dragon, at: damage_step}]
  expect: {A: {field: [{card: Rainbow Dragon, atk: 6000}]}, B: {life: 2000}}
- title: It sends the whole field to the Decks
  rules: ygo-2010
  players:
    A: {field: [Rainbow Dragon], graveyard: [Crystal Beast Ruby Carbuncle]}
    B: {field: [Battle Ox, Jar of Greed]}
  script: [{by: A, activate: Rainbow Dragon}]
  expect: {A: {deck: [Rainbow Dragon], banished: [Crystal Beast Ruby Carbuncle]}, B: {field: []}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Rainbow Dragon], field: [Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Rainbow Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Rainbow Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Rainbow Flower:
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: [Rainbow Flower]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Rainbow Flower}]
  expect: {B: {life: 7600}}

Rainbow Neos:
- title: It is Fusion Summoned, and trades a monster for all of the opponent's
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Elemental HERO Neos, Rainbow Dragon], field: [Battle Ox], extra: [Rainbow Neos]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: set}]}
  script: [{by: A, activate: Polymerization}, {by: A, activate: Rainbow Neos, choose: [Battle Ox], effect: 1}]
  expect: {A: {field: [Rainbow Neos]}, B: {deck: [Gemini Elf, Feral Imp]}}
- title: A Spell or Trap is traded for theirs, and then nothing more
  rules: ygo-2010
  players:
    A: {field: [Rainbow Neos, Jar of Greed], deck: [Battle Ox]}
    B: {field: [Mystical Space Typhoon, Battle Ox], graveyard: [Battle Ox]}
  script: [{by: A, activate: Rainbow Neos, effect: 2}, {by: A, activate: Rainbow Neos, effect: 3}]
  expect: {A: {graveyard: [Jar of Greed]}, B: {deck: [Mystical Space Typhoon]}, illegal: 2}
- title: A card of the Deck is traded for their Graveyard, and then nothing more
  rules: ygo-2010
  players: {A: {field: [Rainbow Neos], deck: [Battle Ox]}, B: {field: [Battle Ox], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Rainbow Neos, effect: 3}, {by: A, activate: Rainbow Neos, effect: 1}]
  expect: {A: {graveyard: [Battle Ox]}, B: {deck: [Gemini Elf]}, illegal: 2}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Rainbow Neos]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Raiza the Storm Monarch:
- title: It puts a card on top of the Deck
  rules: ygo-2010
  players: {A: {hand: [Raiza the Storm Monarch], field: [Battle Ox]}, B: {field: [Gemini Elf], deck: [Battle Ox]}}
  script: [{by: A, summon: Raiza the Storm Monarch}, {by: A, activate: Raiza the Storm Monarch, choose: [Gemini Elf]}]
  expect: {B: {deck: [Gemini Elf, Battle Ox]}}
- title: A Trap that is chained goes to the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Raiza the Storm Monarch], field: [Battle Ox]}, B: {field: [Jar of Greed], deck: [Battle Ox]}}
  script:
  - {by: A, summon: Raiza the Storm Monarch}
  - {by: A, activate: Raiza the Storm Monarch, choose: [Jar of Greed]}
  - {by: B, activate: Jar of Greed}
  expect: {B: {graveyard: [Jar of Greed]}}

Rallis the Star Bird:
- title: It gains 200 a Level, and is banished after attacking
  rules: ygo-2010
  players: {A: {field: [Rallis the Star Bird]}, B: {field: [Celtic Guardian]}}
  script: [{by: A, attack: Rallis the Star Bird, target: Celtic Guardian}]
  expect: {A: {banished: [Rallis the Star Bird]}, B: {life: 7800}}
- title: It gains nothing before the Damage Step
  rules: ygo-2010
  players: {A: {field: [Rallis the Star Bird]}, B: {field: [Celtic Guardian, Deck Devastation Virus, Summoned Skull]}}
  script: [{by: A, attack: Rallis the Star Bird, target: Celtic Guardian}, {by: B, activate: Deck Devastation Virus}]
  expect: {A: {graveyard: [Rallis the Star Bird]}}
- title: It is back as its player's next Battle Phase begins
  rules: ygo-2010
  players: {A: {field: [Rallis the Star Bird], deck: [Battle Ox]}, B: {deck: [Battle Ox]}}
  script: [{by: A, attack: Rallis the Star Bird}, {by: A, attack: Rallis the Star Bird, turn: 5}]
  expect: {B: {life: 6400}}
- title: It is not back before that
  rules: ygo-2010
  players: {A: {field: [Rallis the Star Bird], deck: [Battle Ox]}, B: {deck: [Battle Ox]}}
  script: [{by: A, attack: Rallis the Star Bird}, {by: A, pass: true, turn: 5}]
  until: main_phase_1
  expect: {A: {banished: [Rallis the Star Bird]}}

Rampaging Rhynos:
- title: It gains 500 against the monster opposite
  rules: ygo-2010
  players: {A: {field: [{card: Rampaging Rhynos, slot: 1}]}, B: {field: [{card: Gemini Elf, slot: 5}]}}
  script: [{by: A, attack: Rampaging Rhynos, target: Gemini Elf}]
  expect: {A: {field: [{card: Rampaging Rhynos, atk: 1500}]}, B: {life: 7900}}
- title: It gains nothing against another
  rules: ygo-2010
  players: {A: {field: [{card: Rampaging Rhynos, slot: 1}]}, B: {field: [{card: Gemini Elf, slot: 1}]}}
  script: [{by: A, attack: Rampaging Rhynos, target: Gemini Elf}]
  expect: {A: {field: []}}
- title: It moves one zone, once a turn
  rules: ygo-2010
  players: {A: {field: [{card: Rampaging Rhynos, slot: 1}]}, B: {field: [{card: Gemini Elf, slot: 4}]}}
  script:
  - {by: A, activate: Rampaging Rhynos}
  - {by: A, attack: Rampaging Rhynos, target: Gemini Elf}
  - {by: A, activate: Rampaging Rhynos}
  expect: {B: {field: []}, illegal: 3}
- title: It gains nothing when it is attacked
  rules: ygo-2010
  players: {A: {field: [{card: Gemini Elf, slot: 5}]}, B: {field: [{card: Rampaging Rhynos, slot: 1}]}}
  script: [{by: A, attack: Gemini Elf, target: Rampaging Rhynos}]
  expect: {B: {field: []}}
- title: It gains nothing before the Damage Step
  rules: ygo-2010
  players:
    A: {field: [{card: Rampaging Rhynos, slot: 1}]}
    B: {field: [{card: Celtic Guardian, slot: 5}, Deck Devastation Virus, Summoned Skull]}
  script: [{by: A, attack: Rampaging Rhynos, target: Celtic Guardian}, {by: B, activate: Deck Devastation Virus}]
  expect: {A: {graveyard: [Rampaging Rhynos]}}
- title: Today it moves to the zone that was named, once a turn
  rules: ygo-modern
  players: {A: {field: [{card: Rampaging Rhynos, slot: 3}]}, B: {field: [{card: Gemini Elf, slot: 2}]}}
  script:
  - {by: A, activate: Rampaging Rhynos, choose: [4]}
  - {by: A, attack: Rampaging Rhynos, target: Gemini Elf}
  - {by: A, activate: Rampaging Rhynos}
  expect: {B: {field: []}, illegal: 3}
- title: Today it stays if that zone has been filled
  rules: ygo-modern
  players:
    A: {field: [{card: Rampaging Rhynos, slot: 2}, Call of the Haunted], graveyard: [Feral Imp]}
    B: {field: [{card: Gemini Elf, slot: 4}]}
  script:
  - {by: A, activate: Rampaging Rhynos, choose: [1]}
  - {by: A, activate: Call of the Haunted, link: 2, slot: 1}
  - {by: A, attack: Rampaging Rhynos, target: Gemini Elf}
  expect: {B: {field: []}}

Rapid-Fire Magician:
- title: Its damage follows the Spell, with no link
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Rapid-Fire Magician], hand: [Rain of Mercy]}, B: {life: 300}}
  script: [{by: A, activate: Rain of Mercy}]
  expect: {B: {life: 900}, activations: [{card: Rain of Mercy}]}
- title: Other Spells deal nothing
  rules: ygo-2010
  players: {A: {field: [Rapid-Fire Magician], hand: [Rush Recklessly]}}
  script: [{by: A, activate: Rush Recklessly}]
  expect: {B: {life: 8000}}

Rare Metal Dragon:
- title: It cannot be Set
  rules: ygo-2005
  players: {A: {hand: [Rare Metal Dragon]}}
  script: [{by: A, set: Rare Metal Dragon}]
  expect: {illegal: 1}

Raviel, Lord of Phantasms:
- title: Face-down Fiends Summon it, and it feeds once a turn
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: ["Raviel, Lord of Phantasms"]
      field: [{card: Feral Imp, position: set}, {card: Feral Imp, position: set}, {card: Feral Imp, position: set}, Battle Ox, Battle Ox]
  script:
  - {by: A, special_summon: "Raviel, Lord of Phantasms"}
  - {by: A, activate: "Raviel, Lord of Phantasms", choose: [Battle Ox]}
  - {by: A, attack: "Raviel, Lord of Phantasms"}
  - {by: A, activate: "Raviel, Lord of Phantasms"}
  expect: {A: {field: ["Raviel, Lord of Phantasms", Battle Ox]}, B: {life: 2300}, illegal: 4}
- title: A Normal Summon makes a token that cannot attack
  rules: ygo-2010
  players: {A: {hand: [Battle Ox]}, B: {field: ["Raviel, Lord of Phantasms"], deck: [Battle Ox]}}
  script: [{by: A, summon: Battle Ox}, {by: B, attack: Phantasm Token, target: Battle Ox, turn: 4}]
  expect: {B: {field: ["Raviel, Lord of Phantasms", Phantasm Token]}, illegal: 2}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: ["Raviel, Lord of Phantasms"], field: [Battle Ox, Battle Ox]}}
  script: [{by: A, summon: "Raviel, Lord of Phantasms"}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: ["Raviel, Lord of Phantasms"]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Razor Lizard:
- title: With another Reptile it destroys a face-down monster
  rules: ygo-2010
  players: {A: {field: [Razor Lizard, Gagagigo]}, B: {field: [{card: Mystical Elf, position: set}]}}
  script: [{by: A, attack: Razor Lizard, target: Mystical Elf}]
  expect: {B: {graveyard: [Mystical Elf]}}
- title: Alone it battles
  rules: ygo-2010
  players: {A: {field: [Razor Lizard]}, B: {field: [{card: Mystical Elf, position: set}]}}
  script: [{by: A, attack: Razor Lizard, target: Mystical Elf}]
  expect: {A: {life: 7500}}
