KA-2 Des Scissors:
- title: Barrel Behind the Door turns its damage back
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [KA-2 Des Scissors]}, B: {field: [Basic Insect, Barrel Behind the Door]}}
  script: [{by: A, attack: KA-2 Des Scissors, target: Basic Insect}, {by: B, activate: Barrel Behind the Door}]
  expect: {A: {life: 7000}, B: {life: 7500}}
- title: A beaten Trap Monster sets nothing off
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [KA-2 Des Scissors]}, B: {field: [Embodiment of Apophis, Micro Ray]}}
  script:
  - {by: B, activate: Embodiment of Apophis, choose: [defense]}
  - {by: B, activate: Micro Ray, target: Embodiment of Apophis, link: 1}
  - {by: A, attack: KA-2 Des Scissors, target: Embodiment of Apophis}
  expect:
    B: {graveyard: [Embodiment of Apophis, Micro Ray]}
    activations: [{card: Embodiment of Apophis}, {card: Micro Ray}]

Kahkki, Guerilla of Dark World:
- title: Discarded by an effect, it destroys a monster
  rules: ygo-2010
  players: {A: {hand: ["Kahkki, Guerilla of Dark World", The Cheerful Coffin]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: The Cheerful Coffin}]
  expect: {B: {field: []}}

Kaibaman:
- title: It gives way to the dragon
  rules: ygo-2005
  players: {A: {field: [Kaibaman], hand: [Blue-Eyes White Dragon, Gemini Elf]}}
  script: [{by: A, activate: Kaibaman}]
  expect: {A: {field: [Blue-Eyes White Dragon], graveyard: [Kaibaman]}}
- title: It cannot be used face-down
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [{card: Kaibaman, position: set}], hand: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Kaibaman}]
  expect: {illegal: 1}

Kaiser Glider:
- title: A tie in present ATK kills only the other monster
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Kaiser Glider]}, B: {field: [Battle Ox, Rush Recklessly]}}
  script: [{by: A, attack: Kaiser Glider, target: Battle Ox}, {by: B, activate: Rush Recklessly, target: Battle Ox}]
  expect: {A: {field: [Kaiser Glider]}, B: {field: []}}
- title: A stronger monster destroys it and is sent home
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Kaiser Glider]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Kaiser Glider}]
  expect: {A: {hand: [Blue-Eyes White Dragon]}, B: {graveyard: [Kaiser Glider]}}
- title: Destroyed as an Equip Card, it still returns a monster
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Relinquished], hand: [Mystical Space Typhoon]}, B: {field: [Kaiser Glider]}}
  script: [{by: A, activate: Relinquished}, {by: A, activate: Mystical Space Typhoon, target: Kaiser Glider, link: 1}]
  expect: {A: {hand: [Relinquished]}}

Kaiser Sea Horse:
- title: Alone it pays for a LIGHT Level 8
  rules: ygo-2005
  players: {A: {field: [Kaiser Sea Horse], hand: [Blue-Eyes White Dragon]}}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {A: {field: [Blue-Eyes White Dragon]}}
- title: It counts once for another Attribute
  rules: ygo-2005
  players: {A: {field: [Kaiser Sea Horse], hand: [Dark Magician]}}
  script: [{by: A, summon: Dark Magician}]
  expect: {illegal: 1}
- title: It counts as two for Precious Cards from Beyond
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {field: [Kaiser Sea Horse, {card: Precious Cards from Beyond, position: face_up}],
      hand: [Blue-Eyes White Dragon], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {A: {hand: [Feral Imp, Feral Imp]}}

Kangaroo Champ:
- title: It is link 1 under the Flip Effect of its target
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Kangaroo Champ]}, B: {field: [{card: Poison Mummy, position: set}]}}
  script: [{by: A, attack: Kangaroo Champ, target: Poison Mummy}]
  expect: {activations: [{card: Kangaroo Champ, at: resolve_effects}, {card: Poison Mummy}]}
- title: Its killer goes to Defense Position
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Kangaroo Champ]}}
  script: [{by: A, attack: Gemini Elf, target: Kangaroo Champ}]
  expect: {A: {field: [{card: Gemini Elf, position: defense}]}}
- title: It does not activate against a monster that it has beaten
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Kangaroo Champ]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: Kangaroo Champ, target: Skull Servant}]
  expect: {activations: []}
- title: Without damage calculation it does not activate
  rules: ygo-2005
  players: {A: {field: [Kangaroo Champ]}, B: {field: [{card: Kiseitai, position: set}]}}
  script: [{by: A, attack: Kangaroo Champ, target: Kiseitai}]
  expect: {activations: [{card: Kiseitai}]}
- title: Berserk Gorilla dies before Final Attack Orders can stand it up
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Berserk Gorilla, {card: Final Attack Orders, position: face_up}]}, B: {field: [Kangaroo Champ]}}
  script: [{by: A, attack: Berserk Gorilla, target: Kangaroo Champ}]
  expect: {A: {graveyard: [Berserk Gorilla]}}

Karate Man:
- title: It hits for 2000 and is then destroyed
  rules: ygo-2005
  players: {A: {field: [Karate Man]}}
  script: [{by: A, activate: Karate Man}, {by: A, attack: Karate Man}]
  until: next_turn
  expect: {A: {graveyard: [Karate Man]}, B: {life: 6000}}
- title: It doubles once a turn
  rules: ygo-2005
  players: {A: {field: [Karate Man]}}
  script: [{by: A, activate: Karate Man}, {by: A, activate: Karate Man, at: main_phase_1}]
  expect: {illegal: 2}
- title: Unused, it survives the turn
  rules: ygo-2005
  players: {A: {field: [Karate Man]}}
  script: [{by: A, attack: Karate Man}]
  until: next_turn
  expect: {A: {field: [Karate Man]}, B: {life: 7000}}
- title: A trip out of play saves it
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Karate Man, Interdimensional Matter Transporter]}}
  script: [{by: A, activate: Karate Man}, {by: A, activate: Interdimensional Matter Transporter, link: 1}]
  until: next_turn
  expect: {A: {field: [Karate Man]}}
- title: Its effect overrides an earlier halving by Megamorph
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Karate Man], hand: [Megamorph]}, B: {life: 4000}}
  script: [{by: A, activate: Megamorph}, {by: A, activate: Karate Man}]
  expect: {A: {field: [{card: Karate Man, atk: 2000}, Megamorph]}}
- title: A later Megamorph halves the printed ATK
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Karate Man], hand: [Megamorph]}, B: {life: 4000}}
  script: [{by: A, activate: Karate Man}, {by: A, activate: Megamorph}]
  expect: {A: {field: [{card: Karate Man, atk: 500}, Megamorph]}}
- title: The two doublings do not add up
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {life: 4000, field: [Karate Man], hand: [Megamorph]}}
  script: [{by: A, activate: Karate Man}, {by: A, activate: Megamorph}]
  expect: {A: {field: [{card: Karate Man, atk: 2000}, Megamorph]}}

Kasha:
- title: Face-down Zombies do not count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Dragon Zombie, Skull Servant], hand: [Kasha]}
    B: {field: [Battle Ox, {card: Dragon Zombie, position: set}]}
  script: [{by: A, special_summon: Kasha}]
  expect: {A: {field: [{card: Kasha, atk: 2000}]}, B: {field: []}}
- title: It needs two Zombies
  rules: ygo-2010
  players: {A: {field: [Dragon Zombie], hand: [Kasha]}}
  script: [{by: A, special_summon: Kasha}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Kasha]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Kasha]}}
  script: [{by: A, summon: Kasha}]
  expect: {illegal: 1}

Kashtira Fenrir:
- title: It comes to an empty field and finds a Kashtira monster
  rules: ygo-modern
  players: {A: {hand: [Kashtira Fenrir], deck: [Kashtira Fenrir, Feral Imp]}}
  script: [{by: A, special_summon: Kashtira Fenrir}, {by: A, activate: Kashtira Fenrir}]
  expect: {A: {field: [Kashtira Fenrir], hand: [Kashtira Fenrir]}}
- title: Not beside another monster
  rules: ygo-modern
  players: {A: {hand: [Kashtira Fenrir], field: [Feral Imp]}}
  script: [{by: A, special_summon: Kashtira Fenrir}]
  expect: {illegal: 1}
- title: Two copies search once a turn
  rules: ygo-modern
  players: {A: {field: [Kashtira Fenrir, Kashtira Fenrir], deck: [Kashtira Fenrir, Kashtira Fenrir]}}
  script: [{by: A, activate: Kashtira Fenrir}, {by: A, activate: Kashtira Fenrir}]
  expect: {illegal: 2}
- title: As it attacks it banishes a face-up card face-down
  rules: ygo-modern
  players: {A: {field: [Kashtira Fenrir]}, B: {field: [Feral Imp, {card: Gemini Elf, position: set}, Jar of Greed]}}
  script: [{by: A, attack: Kashtira Fenrir, target: Gemini Elf}, {by: A, activate: Kashtira Fenrir}]
  expect: {B: {banished: [{card: Feral Imp, face_up: false}]}}
- title: It answers the opponent's monster effect in a new chain
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {field: [Kashtira Fenrir]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Kashtira Fenrir}]
  expect:
    A: {banished: [Cannon Soldier]}
    B: {life: 7500}
    activations: [{card: Cannon Soldier, link: 1}, {card: Kashtira Fenrir, link: 1}]
- title: Your own monster effect does not count
  rules: ygo-modern
  players: {A: {field: [Kashtira Fenrir, Cannon Soldier, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: A, activate: Kashtira Fenrir}]
  expect: {illegal: 2}
- title: A scale's effect is no monster effect
  rules: ygo-modern
  players:
    A: {field: [{card: Qliphort Scout, position: face_up}], deck: [Qliphort Helix]}
    B: {field: [Kashtira Fenrir]}
  script: [{by: A, activate: Qliphort Scout}, {by: B, activate: Kashtira Fenrir}]
  expect: {illegal: 2}
- title: An effect in the Damage Step does not count
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Sangan], deck: [Feral Imp]}, B: {field: [Kashtira Fenrir]}}
  script: [{by: A, attack: Sangan, target: Kashtira Fenrir}, {by: B, activate: Kashtira Fenrir}]
  expect: {illegal: 2}
- title: After banishing for an effect it cannot banish for an attack
  rules: ygo-modern
  players: {A: {field: [Kashtira Fenrir]}, B: {hand: [Maxx "C"], field: [Feral Imp, Gemini Elf]}}
  script:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Kashtira Fenrir, choose: [Feral Imp]}
  - {by: A, attack: Kashtira Fenrir, target: Gemini Elf}
  - {by: A, activate: Kashtira Fenrir}
  expect: {illegal: 4}
- title: Nor the other way round
  rules: ygo-modern
  players:
    A: {field: [Kashtira Fenrir]}
    B: {hand: [Maxx "C"], field: [Feral Imp, {card: Big Shield Gardna, position: defense}]}
  script:
  - {by: A, attack: Kashtira Fenrir, target: Feral Imp}
  - {by: A, activate: Kashtira Fenrir, choose: [Feral Imp]}
  - {by: B, activate: Maxx "C", at: main_phase_2}
  - {by: A, activate: Kashtira Fenrir}
  expect: {illegal: 4}
- title: A token cannot be banished face-down
  rules: ygo-modern
  players: {A: {field: [Kashtira Fenrir]}, B: {field: [{card: Sheep Token, position: defense}]}}
  script: [{by: A, attack: Kashtira Fenrir, target: Sheep Token}, {by: A, activate: Kashtira Fenrir}]
  expect: {illegal: 2}

Kazejin:
- title: It works when attacked face-down
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [{card: Kazejin, position: set}]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Kazejin}, {by: B, activate: Kazejin}]
  expect: {A: {life: 5800, field: [{card: Blue-Eyes White Dragon, atk: 3000}]}}
- title: It works once while face-up
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon, Summoned Skull]}, B: {field: [Kazejin]}}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Kazejin}
  - {by: B, activate: Kazejin}
  - {by: A, attack: Summoned Skull, target: Kazejin}
  - {by: B, activate: Kazejin}
  expect: {illegal: 4}
- title: It does not work on its own attack
  rules: ygo-2005
  players: {A: {field: [Kazejin]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Kazejin, target: Blue-Eyes White Dragon}, {by: A, activate: Kazejin}]
  expect: {illegal: 2}

Kelbek:
- title: Its killer returns to the hand
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Kelbek]}}
  script: [{by: A, attack: Gemini Elf, target: Kelbek}]
  expect: {A: {hand: [Gemini Elf]}, B: {life: 7600}}
- title: Without damage calculation it does not activate
  rules: ygo-2005
  players: {A: {field: ["Sasuke Samurai #4"]}, B: {field: [Kelbek, Divine Wrath], hand: [Feral Imp]}}
  script: [{by: A, attack: "Sasuke Samurai #4", target: Kelbek}, {by: B, activate: Divine Wrath}]
  expect: {activations: [{card: "Sasuke Samurai #4"}, {card: Divine Wrath}]}

Keldo:
- title: It shuffles two of the opponent's cards back
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], graveyard: [Pot of Greed, Feral Imp, Battle Ox]}, B: {field: [Keldo]}}
  script: [{by: A, attack: Gemini Elf, target: Keldo}, {by: B, activate: Keldo, choose: [Pot of Greed, Battle Ox]}]
  expect: {A: {deck: [Pot of Greed, Battle Ox]}}
- title: One card in that Graveyard is too few to activate it
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], graveyard: [Pot of Greed]}, B: {field: [Keldo]}}
  script: [{by: A, attack: Gemini Elf, target: Keldo}]
  expect: {A: {graveyard: [Pot of Greed]}, activations: []}

King Dragun:
- title: King Dragun Summons a Dragon from the hand
  rules: ygo-2005
  players: {A: {field: [King Dragun], hand: [Blue-Eyes White Dragon, Gemini Elf]}}
  script: [{by: A, activate: King Dragun}]
  expect: {A: {field: [King Dragun, Blue-Eyes White Dragon]}}
- title: It Summons once a turn
  rules: ygo-2005
  players: {A: {field: [King Dragun], hand: [Blue-Eyes White Dragon, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: King Dragun}, {by: A, activate: King Dragun}]
  expect: {illegal: 2}
- title: Divine Wrath gets past its protection
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [King Dragun], hand: [Blue-Eyes White Dragon]}, B: {field: [Divine Wrath], hand: [Feral Imp]}}
  script: [{by: A, activate: King Dragun}, {by: B, activate: Divine Wrath}]
  expect: {A: {graveyard: [King Dragun], hand: [Blue-Eyes White Dragon]}}
- title: De-Fusion cannot target it
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [De-Fusion]}, B: {field: [King Dragun]}}
  script: [{by: A, activate: De-Fusion}]
  expect: {illegal: 1}

King of the Beasts:
- title: It comes from the Graveyard for Moja
  rules: ygo-2010
  players: {A: {field: [Moja], graveyard: [King of the Beasts]}}
  script: [{by: A, activate: King of the Beasts}]
  expect: {A: {field: [King of the Beasts], graveyard: [Moja]}}
- title: There can be only one on the field
  rules: ygo-2010
  players: {A: {field: [Moja], hand: [King of the Beasts]}, B: {field: [King of the Beasts]}}
  script: [{by: A, activate: King of the Beasts}]
  expect: {illegal: 1}

King of the Skull Servants:
- title: It banishes a Servant to come back
  rules: ygo-2005
  players:
    A: {field: [Summoned Skull]}
    B: {field: [King of the Skull Servants], graveyard: [Skull Servant, Skull Servant]}
  script:
  - {by: A, attack: Summoned Skull, target: King of the Skull Servants}
  - {by: B, activate: King of the Skull Servants}
  expect: {B: {life: 7500, field: [{card: King of the Skull Servants, atk: 1000}], banished: [Skull Servant]}}
- title: Mystic Tomato cannot find it
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Mystic Tomato], deck: [King of the Skull Servants]}}
  script: [{by: A, attack: Gemini Elf, target: Mystic Tomato}, {by: B, activate: Mystic Tomato}]
  expect: {B: {field: [], deck: [King of the Skull Servants]}}
- title: Megamorph doubles what its effect gives
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {life: 4000, field: [King of the Skull Servants], hand: [Megamorph], graveyard: [Skull Servant, Skull Servant]}
  script: [{by: A, activate: Megamorph}]
  expect: {A: {field: [{card: King of the Skull Servants, atk: 4000}, Megamorph]}}

King of the Swamp:
- title: It finds a single Polymerization
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [King of the Swamp], deck: [Polymerization, Polymerization]}}
  script: [{by: A, activate: King of the Swamp}]
  expect: {A: {hand: [Polymerization], graveyard: [King of the Swamp]}}
- title: It may be discarded with none left to find
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [King of the Swamp], deck: [Feral Imp], graveyard: [Polymerization, Polymerization, Polymerization]}
  script: [{by: A, activate: King of the Swamp}]
  expect: {A: {hand: [], deck: [Feral Imp]}}
- title: As a material it searches for nothing
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [King of the Swamp, Polymerization, Ocubeam], deck: [Polymerization], extra: [Kaminari Attack]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Kaminari Attack], deck: [Polymerization]}}
- title: Prohibition stops its search
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [King of the Swamp, Prohibition], deck: [Polymerization]}}
  script: [{by: A, activate: Prohibition, choose: [King of the Swamp]}, {by: A, activate: King of the Swamp}]
  expect: {illegal: 2}
- title: Prohibition stops it from standing in
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [King of the Swamp, Prohibition, Polymerization, Ocubeam], extra: [Kaminari Attack]}}
  script: [{by: A, activate: Prohibition, choose: [King of the Swamp]}, {by: A, activate: Polymerization}]
  expect: {illegal: 2}
- title: Under Prohibition it cannot search
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Prohibition, King of the Swamp], deck: [Polymerization]}}
  script: [{by: A, activate: Prohibition, choose: [King of the Swamp]}, {by: A, activate: King of the Swamp}]
  expect: {illegal: 2}

King Pyron:
- title: In the Graveyard it is a Normal Monster
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [King Pyron, Battle Ox]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [King Pyron, Battle Ox]}}
- title: Awake, it burns once a turn
  rules: ygo-2010
  players: {A: {field: [King Pyron]}}
  script: [{by: A, summon: King Pyron}, {by: A, activate: King Pyron}, {by: A, activate: King Pyron}]
  expect: {illegal: 3}
- title: Asleep, it does not burn
  rules: ygo-2010
  players: {A: {field: [King Pyron]}}
  script: [{by: A, activate: King Pyron}]
  expect: {illegal: 1}

King Tiger Wanghu:
- title: King Tiger Wanghu destroys a small monster as it is Summoned
  rules: [ygo-2005, ygo-2010]
  players: {A: {hand: [Feral Imp]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, summon: Feral Imp}]
  expect: {A: {graveyard: [Feral Imp]}}
- title: In 2005 King Tiger Wanghu destroys a small monster that arrives with it
  rules: ygo-2005
  players: {A: {field: [Return from the Different Dimension], banished: [King Tiger Wanghu, Feral Imp]}}
  script: [{by: A, activate: Return from the Different Dimension}]
  expect: {A: {field: [King Tiger Wanghu]}}
- title: Today King Tiger Wanghu spares a small monster that arrives with it
  rules: ygo-modern
  players: {A: {field: [Return from the Different Dimension], banished: [King Tiger Wanghu, Feral Imp]}}
  script: [{by: A, activate: Return from the Different Dimension}]
  expect: {A: {field: [King Tiger Wanghu, Feral Imp]}}
- title: Turned face-down in the chain, it destroys nothing
  rules: ygo-2005
  players: {A: {field: [Book of Moon], hand: [Feral Imp]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, summon: Feral Imp}, {by: A, activate: Book of Moon, target: King Tiger Wanghu, link: 2}]
  expect: {A: {field: [Feral Imp]}}
- title: A Flip Summon is safe from it
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [{card: Feral Imp, position: set}]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, flip: Feral Imp}]
  expect: {A: {field: [Feral Imp]}}
- title: Tokens are destroyed too
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Scapegoat]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {A: {field: []}}
- title: Marauding Captain still brings its follower
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Marauding Captain, Gemini Elf]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, summon: Marauding Captain}, {by: A, activate: Marauding Captain}]
  expect: {A: {field: [Gemini Elf], graveyard: [Marauding Captain]}}
- title: Exiled Force gets no chance to be used
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Exiled Force]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, summon: Exiled Force}, {by: A, activate: Exiled Force, target: King Tiger Wanghu}]
  expect: {illegal: 2}
- title: Command Knight lifts itself out of reach first
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Command Knight]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, summon: Command Knight}]
  expect: {A: {field: [Command Knight]}}
- title: Weakened as it arrives, it destroys itself
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [King Tiger Wanghu]}, B: {field: [Bladefly]}}
  script: [{by: A, summon: King Tiger Wanghu}]
  expect: {A: {graveyard: [King Tiger Wanghu]}, B: {field: [Bladefly]}}
- title: In 2010 it still destroys a small monster that arrives with it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Return from the Different Dimension], banished: [King Tiger Wanghu, Feral Imp]}}
  script: [{by: A, activate: Return from the Different Dimension}]
  expect: {A: {field: [King Tiger Wanghu]}}
- title: In 2010 a face-down Summon sets it off in vain, whatever the ATK
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [King Tiger Wanghu], hand: [The Shallow Grave], graveyard: [Gemini Elf]}
    B: {graveyard: [Battle Ox]}
  script: [{by: A, activate: The Shallow Grave}]
  expect: {B: {field: [Battle Ox]}, activations: [{card: The Shallow Grave}, {card: King Tiger Wanghu}]}
- title: Pulling the Rug negates it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Pulling the Rug], hand: [Feral Imp]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, summon: Feral Imp}, {by: A, activate: Pulling the Rug}]
  expect: {A: {field: [Feral Imp]}, B: {field: []}}
- title: Swallow Flip negates it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Swallow Flip], hand: [Monster Reborn], graveyard: [Feral Imp]}
    B: {field: [King Tiger Wanghu]}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Swallow Flip}]
  expect: {A: {field: [Feral Imp]}, B: {field: []}}
- title: Treeborn Frog that it destroys may come again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Treeborn Frog]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, activate: Treeborn Frog}, {by: A, activate: Treeborn Frog}]
  expect:
    activations: [{card: Treeborn Frog}, {card: King Tiger Wanghu}, {card: Treeborn Frog}, {card: King Tiger Wanghu}]
- title: Today it destroys one that comes after it
  rules: ygo-modern
  players: {A: {hand: [Feral Imp]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, summon: Feral Imp}]
  expect: {A: {graveyard: [Feral Imp]}}

King's Knight:
- title: Jack's Knight comes though Torrential Tribute is chained
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Queen's Knight], hand: [King's Knight], deck: [Jack's Knight]}
    B: {field: [Torrential Tribute]}
  script: [{by: A, summon: King's Knight}, {by: A, activate: King's Knight}, {by: B, activate: Torrential Tribute}]
  expect: {A: {field: [Jack's Knight]}}
- title: It needs Queen's Knight
  rules: ygo-2010
  players: {A: {hand: [King's Knight], deck: [Jack's Knight]}}
  script: [{by: A, summon: King's Knight}, {by: A, activate: King's Knight}]
  expect: {illegal: 2}

Kinka-byo:
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Kinka-byo]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It returns in the End Phase
  rules: ygo-2010
  players: {A: {hand: [Kinka-byo]}}
  script: [{by: A, summon: Kinka-byo}]
  until: next_turn
  expect: {A: {field: [], hand: [Kinka-byo]}}
- title: What it revives is banished when it leaves
  rules: ygo-2010
  players: {A: {hand: [Kinka-byo], graveyard: [Skull Servant]}}
  script: [{by: A, summon: Kinka-byo}, {by: A, activate: Kinka-byo}]
  until: next_turn
  expect: {A: {field: [], hand: [Kinka-byo], banished: [Skull Servant]}}
- title: Turned face-down, it lets go
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Kinka-byo, position: set}], hand: [Book of Moon, Dark Hole], graveyard: [Skull Servant]}}
  script:
    - {by: A, flip: Kinka-byo}
    - {by: A, activate: Kinka-byo}
    - {by: A, activate: Book of Moon, choose: [Kinka-byo], link: 1}
    - {by: A, activate: Dark Hole}
  expect: {A: {banished: [], graveyard: [Skull Servant, Kinka-byo, Book of Moon, Dark Hole]}}

Kiryu:
- title: It adds 900 to Dark Blade
  rules: ygo-2005
  players: {A: {field: [Kiryu, Dark Blade]}}
  script: [{by: A, activate: Kiryu}]
  expect: {A: {field: [{card: Dark Blade, atk: 2700, def: 2400}, Kiryu]}}
- title: Tributed, it opens a direct attack but takes its bonus along
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Dark Blade, {card: Kiryu, equipped_to: Dark Blade}]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Kiryu, effect: 2}, {by: A, attack: Dark Blade}]
  expect: {A: {graveyard: [Kiryu]}, B: {life: 6200}}
- title: It is destroyed in Dark Blade's place
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Dark Blade, {card: Kiryu, equipped_to: Dark Blade}]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Dark Blade}]
  expect: {B: {field: [Dark Blade], graveyard: [Kiryu]}}
- title: Having come off, it cannot go back on
  rules: ygo-2005
  players: {A: {field: [Dark Blade, {card: Kiryu, equipped_to: Dark Blade}]}}
  script: [{by: A, activate: Kiryu, effect: 1}, {by: A, activate: Kiryu}]
  expect: {illegal: 2}
- title: It tries to equip itself once a turn
  rules: ygo-2005
  players: {A: {field: [Dark Blade, Kiryu, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Kiryu}, {by: A, activate: Kiryu}]
  expect: {illegal: 2}
- title: Mask of Restrict forbids Tributing it
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {field: [Dark Blade, {card: Kiryu, equipped_to: Dark Blade}]}
    B: {field: [{card: Mask of Restrict, position: face_up}]}
  script: [{by: A, activate: Kiryu, effect: 2}]
  expect: {illegal: 1}
- title: Once its return has been negated, only its Tribute is left that turn
  rules: ygo-2005
  players:
    A: {field: [Dark Blade, {card: Kiryu, equipped_to: Dark Blade}]}
    B: {field: [{card: Imperial Order, position: face_up}]}
  script: [{by: A, activate: Kiryu, effect: 1}, {by: A, activate: Kiryu, effect: 1}]
  expect: {A: {graveyard: [Kiryu], field: [Dark Blade]}}

Kiseitai:
- title: Kiseitai gains half its host's ATK in the opponent's Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Kiseitai, equipped_to: Gemini Elf}]}}
  until: main_phase_1
  expect: {B: {life: 8950}}
- title: Under Skill Drain it is just destroyed
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}
    B: {field: [{card: Kiseitai, position: set}]}
  script: [{by: A, attack: Gemini Elf, target: Kiseitai}]
  expect: {B: {graveyard: [Kiseitai]}}

Knight of the Red Lotus:
- title: It banishes two of three Normal Monsters, and revives the third
  rules: ygo-2010
  players: {A: {hand: [Knight of the Red Lotus], graveyard: [Battle Ox, Battle Ox, Battle Ox]}}
  script:
    - {by: A, special_summon: Knight of the Red Lotus, choose: [Battle Ox, Battle Ox]}
    - {by: A, activate: Knight of the Red Lotus}
  expect: {A: {field: [Knight of the Red Lotus, Battle Ox], banished: [Battle Ox, Battle Ox]}}
- title: Four are too many
  rules: ygo-2010
  players: {A: {hand: [Knight of the Red Lotus], graveyard: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, special_summon: Knight of the Red Lotus}]
  expect: {illegal: 1}
- title: It revives once a turn
  rules: ygo-2010
  players: {A: {field: [Knight of the Red Lotus], graveyard: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Knight of the Red Lotus}, {by: A, activate: Knight of the Red Lotus}]
  expect: {illegal: 2}

Koitsu:
- title: Aitsu gains 3000 and pierces
  rules: ygo-2005
  players: {A: {field: [Koitsu, Aitsu]}, B: {field: [{card: Mystical Elf, position: defense}]}}
  script: [{by: A, activate: Koitsu}, {by: A, attack: Aitsu, target: Mystical Elf}]
  expect: {B: {life: 6900}}
- title: As a monster it does not pierce
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Koitsu]}, B: {field: [{card: Sheep Token, position: defense}]}}
  script: [{by: A, attack: Koitsu, target: Sheep Token}]
  expect: {B: {life: 8000, field: []}}
- title: It is destroyed in Aitsu's place
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon, Rush Recklessly]}
    B: {field: [Aitsu, {card: Koitsu, equipped_to: Aitsu}]}
  script:
  - {by: A, activate: Rush Recklessly, target: Blue-Eyes White Dragon}
  - {by: A, attack: Blue-Eyes White Dragon, target: Aitsu}
  expect: {B: {field: [Aitsu], graveyard: [Koitsu]}}
- title: Having come off, it cannot go back on
  rules: ygo-2005
  players: {A: {field: [Aitsu, {card: Koitsu, equipped_to: Aitsu}]}}
  script: [{by: A, activate: Koitsu}, {by: A, activate: Koitsu}]
  expect: {illegal: 2}
- title: It tries to equip itself once a turn
  rules: ygo-2005
  players: {A: {field: [Aitsu, Koitsu, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Koitsu}, {by: A, activate: Koitsu}]
  expect: {illegal: 2}

Kotodama:
- title: A newcomer with a name that is already face-up is destroyed
  rules: ygo-2005
  players: {A: {hand: [Feral Imp]}, B: {field: [Kotodama, Feral Imp]}}
  script: [{by: A, summon: Feral Imp}]
  expect: {A: {graveyard: [Feral Imp]}, B: {field: [Kotodama, Feral Imp]}}
- title: Its own Summon destroys all the doubles
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Kotodama], field: [Feral Imp, Gemini Elf]}
    B: {field: [Feral Imp, {card: Gemini Elf, position: set}]}
  script: [{by: A, summon: Kotodama}]
  expect: {A: {graveyard: [Feral Imp]}, B: {graveyard: [Feral Imp]}}
- title: All four Sheep are destroyed
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {hand: [Scapegoat]}, B: {field: [Kotodama]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {A: {field: []}}
- title: Two Flip monsters that turn up together die without their effects
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light], field: [Kotodama]}
    B: {field: [{card: Poison Mummy, position: set}, {card: Poison Mummy, position: set}]}
  script: [{by: A, activate: Swords of Revealing Light}]
  expect: {A: {life: 8000}, B: {graveyard: [Poison Mummy, Poison Mummy]}}
- title: Flipped by an attack, only the flipped double is destroyed
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Kotodama]}, B: {field: [{card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Feral Imp, target: Feral Imp}]
  expect: {A: {life: 7900, field: [Feral Imp, Kotodama]}, B: {graveyard: [Feral Imp]}}
- title: Other monsters come and go unharmed
  rules: ygo-2005
  players: {A: {hand: [Feral Imp], field: [{card: Poison Mummy, position: set}]}, B: {field: [Kotodama]}}
  script: [{by: A, summon: Feral Imp}, {by: A, flip: Poison Mummy}]
  expect: {A: {field: [Feral Imp, Poison Mummy]}, B: {life: 7500}}

Krebons:
- title: A replayed attack that picks it may be negated
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Gemini Elf]}, B: {field: [Call of the Haunted], graveyard: [Krebons]}}
  script:
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Call of the Haunted}
  - {by: A, attack: Gemini Elf, target: Krebons}
  - {by: B, activate: Krebons}
  expect: {B: {life: 7200, field: [Krebons, Call of the Haunted]}}

Kryuel:
- title: A right call destroys a monster
  rules: ygo-2005
  chance: [tails]
  players: {A: {field: [Gemini Elf]}, B: {field: [Kryuel]}}
  script: [{by: A, attack: Gemini Elf, target: Kryuel}, {by: B, activate: Kryuel, choose: [tails]}]
  expect: {A: {graveyard: [Gemini Elf]}}
- title: A wrong call does nothing
  rules: ygo-2005
  chance: [heads]
  players: {A: {field: [Gemini Elf]}, B: {field: [Kryuel]}}
  script: [{by: A, attack: Gemini Elf, target: Kryuel}, {by: B, activate: Kryuel, choose: [tails]}]
  expect: {A: {field: [Gemini Elf]}}
- title: Second Coin Toss gives another try
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  chance: [tails, heads]
  players: {A: {field: [Gemini Elf]}, B: {field: [Kryuel, {card: Second Coin Toss, position: face_up}]}}
  script: [{by: A, attack: Gemini Elf, target: Kryuel}, {by: B, activate: Kryuel, choose: [heads, yes, heads]}]
  expect: {A: {graveyard: [Gemini Elf]}}

Kumongous, the Sticky String Kaiju:
- title: It Tributes a monster of the opponent's and takes its place
  rules: ygo-modern
  players: {A: {hand: ["Kumongous, the Sticky String Kaiju"]}, B: {field: [Raidraptor - Ultimate Falcon, Feral Imp]}}
  script: [{by: A, special_summon: "Kumongous, the Sticky String Kaiju", choose: [Raidraptor - Ultimate Falcon]}]
  expect:
    A: {field: []}
    B:
      field: [{card: "Kumongous, the Sticky String Kaiju", position: attack, owner: A}, Feral Imp]
      graveyard: [Raidraptor - Ultimate Falcon]
- title: It comes to your field while the opponent has a Kaiju
  rules: ygo-modern
  players: {A: {hand: ["Kumongous, the Sticky String Kaiju"]}, B: {field: ["Gameciel, the Sea Turtle Kaiju"]}}
  script: [{by: A, special_summon: "Kumongous, the Sticky String Kaiju", effect: 2}]
  expect:
    A: {field: [{card: "Kumongous, the Sticky String Kaiju", position: attack}]}
    B: {field: ["Gameciel, the Sea Turtle Kaiju"]}
- title: With no monster opposite it has no way in
  rules: ygo-modern
  players: {A: {hand: ["Kumongous, the Sticky String Kaiju"]}}
  script: [{by: A, special_summon: "Kumongous, the Sticky String Kaiju"}]
  expect: {illegal: 1}
- title: Beside it you can have no second Kaiju
  rules: ygo-modern
  players:
    A:
      field: ["Kumongous, the Sticky String Kaiju"]
      graveyard: ["Gameciel, the Sea Turtle Kaiju"]
      hand: [Monster Reborn]
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Two Kaiju Counters negate a monster that the opponent Summons
  rules: ygo-modern
  players:
    A: {hand: [Cannon Soldier]}
    B: {field: [{card: "Kumongous, the Sticky String Kaiju", counters: {kaiju: 3}}]}
  script:
  - {by: A, summon: Cannon Soldier}
  - {by: B, activate: "Kumongous, the Sticky String Kaiju"}
  - {by: A, activate: Cannon Soldier}
  expect: {B: {life: 8000, field: [{card: "Kumongous, the Sticky String Kaiju", counters: {kaiju: 1}}]}}
- title: That monster cannot attack
  rules: ygo-modern
  players: {A: {hand: [Cyber Dragon]}, B: {field: [{card: "Kumongous, the Sticky String Kaiju", counters: {kaiju: 2}}]}}
  script:
  - {by: A, special_summon: Cyber Dragon}
  - {by: B, activate: "Kumongous, the Sticky String Kaiju"}
  - {by: A, attack: Cyber Dragon, target: "Kumongous, the Sticky String Kaiju"}
  expect: {illegal: 3}
- title: It is still negated in the next turn
  rules: ygo-modern
  players:
    A: {hand: [Command Knight]}
    B: {field: [{card: "Kumongous, the Sticky String Kaiju", counters: {kaiju: 2}}], deck: [Feral Imp]}
  script:
  - {by: A, summon: Command Knight}
  - {by: B, activate: "Kumongous, the Sticky String Kaiju"}
  - {by: B, summon: Feral Imp, turn: 4}
  expect: {A: {field: [{card: Command Knight, atk: 1200}]}}
- title: It is free in the turn after that
  rules: ygo-modern
  players:
    A: {hand: [Cannon Soldier], deck: [Feral Imp]}
    B: {field: [{card: "Kumongous, the Sticky String Kaiju", counters: {kaiju: 2}}], deck: [Feral Imp]}
  script:
  - {by: A, summon: Cannon Soldier}
  - {by: B, activate: "Kumongous, the Sticky String Kaiju"}
  - {by: A, activate: Cannon Soldier, turn: 5}
  expect: {B: {life: 7500}}
- title: A Flip Summon does not count
  rules: ygo-modern
  players:
    A: {field: [{card: Feral Imp, position: set}]}
    B: {field: [{card: "Kumongous, the Sticky String Kaiju", counters: {kaiju: 2}}]}
  script: [{by: A, flip: Feral Imp}, {by: B, activate: "Kumongous, the Sticky String Kaiju"}]
  expect: {illegal: 2}
- title: Nor does your own Summon
  rules: ygo-modern
  players: {A: {field: [{card: "Kumongous, the Sticky String Kaiju", counters: {kaiju: 2}}], hand: [Feral Imp]}}
  script: [{by: A, summon: Feral Imp}, {by: A, activate: "Kumongous, the Sticky String Kaiju"}]
  expect: {illegal: 2}

Kunoichi:
- title: Its new controller discards
  rules: ygo-2010
  players: {A: {hand: [Change of Heart, Battle Ox]}, B: {field: [Kunoichi], hand: [Feral Imp]}}
  script: [{by: A, activate: Change of Heart}]
  expect: {A: {hand: []}, B: {hand: [Feral Imp]}}
- title: Sent straight back by Remove Brainwashing, it costs its owner one card
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Change of Heart, Battle Ox]}
    B: {field: [Kunoichi, {card: Remove Brainwashing, position: face_up}], hand: [Feral Imp]}
  script: [{by: A, activate: Change of Heart}]
  expect: {A: {hand: [Battle Ox]}, B: {hand: []}}

Kuraz the Light Monarch:
- title: Each player may draw for their own card
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Waboku], hand: [Kuraz the Light Monarch], deck: [Feral Imp]}
    B: {field: [Gemini Elf], deck: [Feral Imp]}
  script:
    - {by: A, summon: Kuraz the Light Monarch}
    - {by: A, activate: Kuraz the Light Monarch, choose: [Waboku, Gemini Elf, "yes"]}
    - {by: B, choose: ["yes"]}
  expect: {A: {field: [Kuraz the Light Monarch], hand: [Feral Imp]}, B: {field: [], hand: [Feral Imp]}}
- title: No card is drawn for a target that survives
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Kuraz the Light Monarch]}
    B: {field: [Gemini Elf, Infernity Guardian], deck: [Feral Imp, Feral Imp]}
  script:
    - {by: A, summon: Kuraz the Light Monarch}
    - {by: A, activate: Kuraz the Light Monarch, choose: [Gemini Elf, Infernity Guardian]}
    - {by: B, choose: ["yes"]}
  expect: {B: {hand: [Feral Imp]}}
- title: It cannot attack in the turn of its Summon
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Kuraz the Light Monarch]}}
  script: [{by: A, summon: Kuraz the Light Monarch}, {by: A, attack: Kuraz the Light Monarch}]
  expect: {illegal: 2}
- title: It can attack later
  rules: ygo-2010
  players: {A: {field: [Kuraz the Light Monarch]}}
  script: [{by: A, attack: Kuraz the Light Monarch}]
  expect: {B: {life: 5600}}
- title: For two cards of one player it is two draws
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Kuraz the Light Monarch]}
    B: {field: [Gemini Elf, {card: Sheep Token, position: defense}], deck: [Feral Imp, Feral Imp]}
  script:
    - {by: A, summon: Kuraz the Light Monarch}
    - {by: A, activate: Kuraz the Light Monarch, choose: [Gemini Elf, Sheep Token]}
    - {by: B, choose: ["yes"]}
  expect: {B: {hand: [Feral Imp, Feral Imp]}}

Kuriboh:
- title: It needs a battle that could hurt its player
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Feral Imp, position: defense}], hand: [Kuriboh]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Kuriboh}]
  expect: {illegal: 2}
- title: It stops the damage and not the destruction
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Feral Imp], hand: [Kuriboh]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Kuriboh}]
  expect: {B: {life: 8000, graveyard: [Feral Imp, Kuriboh]}}
- title: It is chained to Lily's boost
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Feral Imp], hand: [Kuriboh]}}
  script:
  - {by: A, attack: Injection Fairy Lily, target: Feral Imp}
  - {by: A, activate: Injection Fairy Lily}
  - {by: B, activate: Kuriboh, link: 2}
  expect: {A: {life: 6000}, B: {life: 8000}}
- title: It is no help when you attack
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [Kuriboh]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Feral Imp, target: Gemini Elf}, {by: A, activate: Kuriboh}]
  expect: {illegal: 2}

Kuribon:
- title: It spares you the damage, pays the opponent and goes home
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Kuribon]}}
  script: [{by: A, attack: Battle Ox, target: Kuribon}, {by: B, activate: Kuribon}]
  expect: {A: {life: 9700}, B: {life: 8000, hand: [Kuribon]}}
- title: It works once in a battle
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Kuribon]}}
  script: [{by: A, attack: Battle Ox, target: Kuribon}, {by: B, activate: Kuribon}, {by: B, activate: Kuribon}]
  expect: {illegal: 3}
- title: It works when attacked face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Kuribon, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Kuribon}, {by: B, activate: Kuribon}]
  expect: {A: {life: 9700}, B: {hand: [Kuribon]}}
- title: It cannot be used under Waboku
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Kuribon, Waboku]}}
  script: [{by: A, attack: Battle Ox, target: Kuribon}, {by: B, activate: Waboku}, {by: B, activate: Kuribon}]
  expect: {illegal: 3}
- title: It cannot be used as it attacks
  rules: ygo-2010
  players: {A: {field: [Kuribon]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Kuribon, target: Battle Ox}, {by: A, activate: Kuribon}]
  expect: {illegal: 2}

Kycoo the Ghost Destroyer:
- title: The monster that it has just beaten is not yet there to banish
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players: {A: {field: [Kycoo the Ghost Destroyer]}, B: {field: [Feral Imp], graveyard: [Battle Ox]}}
  script: [{by: A, attack: Kycoo the Ghost Destroyer, target: Feral Imp}, {by: A, activate: Kycoo the Ghost Destroyer}]
  expect: {B: {graveyard: [Feral Imp], banished: [Battle Ox]}}
- title: Revived against Book of Life, it stops only the banishing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Book of Life], graveyard: [Skull Servant]}
    B: {field: [Call of the Haunted], graveyard: [Kycoo the Ghost Destroyer, Feral Imp]}
  script:
  - {by: A, activate: Book of Life, choose: [Skull Servant, Feral Imp]}
  - {by: B, activate: Call of the Haunted, target: Kycoo the Ghost Destroyer, link: 2}
  expect: {A: {field: [Skull Servant]}, B: {graveyard: [Feral Imp]}}
- title: Under Necrovalley it cannot activate
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Kycoo the Ghost Destroyer, {card: Necrovalley, position: face_up}]}
    B: {graveyard: [Feral Imp]}
  script: [{by: A, attack: Kycoo the Ghost Destroyer}, {by: A, activate: Kycoo the Ghost Destroyer}]
  expect: {illegal: 2}
