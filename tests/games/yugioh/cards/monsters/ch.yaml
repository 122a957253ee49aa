Chain Thrasher:
- title: It attacks once more for each copy in the Graveyard
  rules: ygo-2010
  players: {A: {field: [Chain Thrasher], graveyard: [Chain Thrasher, Chain Thrasher]}}
  script:
  - {by: A, attack: Chain Thrasher}
  - {by: A, attack: Chain Thrasher}
  - {by: A, attack: Chain Thrasher}
  - {by: A, attack: Chain Thrasher}
  expect: {B: {life: 5000}, illegal: 4}

Chainsaw Insect:
- title: The opponent draws after it battles
  rules: ygo-2010
  players: {A: {field: [Chainsaw Insect]}, B: {deck: [Feral Imp]}}
  script: [{by: A, attack: Chainsaw Insect}]
  expect: {B: {hand: [Feral Imp]}}
- title: They draw even if a Flip Effect has destroyed it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Chainsaw Insect]}, B: {field: [{card: Man-Eater Bug, position: set}], deck: [Feral Imp]}}
  script: [{by: A, attack: Chainsaw Insect, target: Man-Eater Bug}, {by: B, choose: [Chainsaw Insect]}]
  expect: {A: {graveyard: [Chainsaw Insect]}, B: {hand: [Feral Imp]}}
- title: Drillroid leaves no battle to draw for
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Drillroid], deck: [Feral Imp]}, B: {field: [{card: Chainsaw Insect, position: defense}]}}
  script: [{by: A, attack: Drillroid, target: Chainsaw Insect}]
  expect: {A: {hand: []}, B: {graveyard: [Chainsaw Insect]}}
- title: Skill Drain does not stop it from the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon, {card: Skill Drain, position: face_up}], deck: [Feral Imp]}
    B: {field: [Chainsaw Insect]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Chainsaw Insect}]
  expect: {A: {hand: [Feral Imp]}}

Chaos Angel:
- title: A LIGHT or DARK monster may be its Tuner, and it banishes a card
  rules: ygo-modern
  players: {A: {field: [Summoned Skull, Mystical Elf], extra: [Chaos Angel]}, B: {field: [Waboku]}}
  script:
  - {by: A, special_summon: Chaos Angel, choose: [Summoned Skull, Mystical Elf]}
  - {by: A, activate: Chaos Angel, target: Waboku}
  expect: {A: {field: [Chaos Angel]}, B: {banished: [Waboku]}}
- title: Its other materials must be LIGHT or DARK
  rules: ygo-modern
  players: {A: {field: [Summoned Skull, Gemini Elf], extra: [Chaos Angel]}}
  script: [{by: A, special_summon: Chaos Angel}]
  expect: {illegal: 1}
- title: A real Tuner may have any Attribute
  rules: ygo-modern
  players: {A: {field: [Tune Warrior, Dark Magician], extra: [Chaos Angel]}}
  script: [{by: A, special_summon: Chaos Angel}]
  expect: {A: {field: [Chaos Angel]}}
- title: Made with LIGHT, it shields its player's Synchro Monsters from the opponent's monsters
  rules: ygo-modern
  players:
    A: {field: [Exiled Force]}
    B: {field: [{card: Chaos Angel, made_of: [Mystical Elf]}, 'Gaia Knight, the Force of Earth']}
  script: [{by: A, activate: Exiled Force, target: 'Gaia Knight, the Force of Earth'}]
  expect: {B: {field: [Chaos Angel, 'Gaia Knight, the Force of Earth']}}
- title: It does not shield other monsters
  rules: ygo-modern
  players: {A: {field: [Exiled Force]}, B: {field: [{card: Chaos Angel, made_of: [Mystical Elf]}, Feral Imp]}}
  script: [{by: A, activate: Exiled Force, target: Feral Imp}]
  expect: {B: {field: [Chaos Angel]}}
- title: It does not shield from Spells
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [{card: Chaos Angel, made_of: [Mystical Elf]}]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {field: []}}
- title: Made with DARK alone, it shields from battle and not from effects
  rules: ygo-modern
  players:
    A: {field: [Exiled Force, Gemini Elf]}
    B: {field: [{card: Chaos Angel, made_of: [Summoned Skull]}, Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: A, activate: Exiled Force, target: Chaos Angel}]
  expect: {B: {life: 7400, field: [Feral Imp]}}
- title: Made with LIGHT alone, it does not shield from battle
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Chaos Angel, made_of: [Mystical Elf]}, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {field: [Chaos Angel]}}
- title: Revived, it banishes a card but shields nothing
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Chaos Angel], field: [Feral Imp]}, B: {field: [Gemini Elf, Waboku]}}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Chaos Angel, target: Waboku}
  - {by: A, attack: Feral Imp, target: Gemini Elf}
  expect: {A: {field: [Chaos Angel]}, B: {banished: [Waboku]}}

Chaos Command Magician:
- title: It negates a monster's effect that targets it alone
  rules: ygo-2005
  players: {A: {field: [Exiled Force]}, B: {field: [Chaos Command Magician]}}
  script: [{by: A, activate: Exiled Force}]
  expect: {B: {field: [Chaos Command Magician]}}
- title: Face-down it negates nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Exiled Force]}, B: {field: [{card: Chaos Command Magician, position: set}]}}
  script: [{by: A, activate: Exiled Force}]
  expect: {B: {graveyard: [Chaos Command Magician]}}
- title: D.D. Warrior Lady does not target, and banishes it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [D.D. Warrior Lady]}, B: {field: [Chaos Command Magician]}}
  script: [{by: A, attack: D.D. Warrior Lady, target: Chaos Command Magician}, {by: A, activate: D.D. Warrior Lady}]
  expect: {B: {banished: [Chaos Command Magician]}}
- title: It does not stop Penguin Soldier from returning two
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Penguin Soldier, position: set}]}, B: {field: [Chaos Command Magician, Feral Imp]}}
  script:
  - {by: A, flip: Penguin Soldier}
  - {by: A, activate: Penguin Soldier, choose: [Chaos Command Magician, Feral Imp]}
  expect: {B: {hand: [Chaos Command Magician, Feral Imp]}}

Chaos Emperor Dragon - Envoy of the End:
- title: It counts itself and both sides, but no tokens
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Chaos Emperor Dragon - Envoy of the End, Pot of Greed], graveyard: [Feral Imp, Petit Angel]}
    B: {field: [Sheep Token, Sakuretsu Armor], hand: [Gemini Elf]}
  script:
  - {by: A, special_summon: Chaos Emperor Dragon - Envoy of the End}
  - {by: A, activate: Chaos Emperor Dragon - Envoy of the End}
  expect: {A: {life: 7000, hand: [], field: []}, B: {life: 6800, field: [], hand: []}}
- title: Barrel Behind the Door turns the damage and adds to it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Chaos Emperor Dragon - Envoy of the End]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, activate: Chaos Emperor Dragon - Envoy of the End}, {by: B, activate: Barrel Behind the Door}]
  expect: {A: {life: 6400}, B: {life: 8000}}
- title: It sends and does not discard, so Electric Snake draws nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Chaos Emperor Dragon - Envoy of the End]}
    B: {hand: [Electric Snake], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Chaos Emperor Dragon - Envoy of the End}]
  expect: {B: {hand: [], life: 7400}}
- title: It cannot be Tribute Summoned
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Chaos Emperor Dragon - Envoy of the End]}}
  script: [{by: A, summon: Chaos Emperor Dragon - Envoy of the End}]
  expect: {illegal: 1}
- title: It cannot be revived without its own Summon
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [{card: Chaos Emperor Dragon - Envoy of the End, proper: false}]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: Today it is never revived
  rules: ygo-modern
  players: {A: {hand: [Premature Burial], graveyard: [Chaos Emperor Dragon - Envoy of the End]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: Today only the opponent's cards count, and Sangan stays quiet
  rules: ygo-modern
  players: {A: {field: [Chaos Emperor Dragon - Envoy of the End, Sangan], deck: [Feral Imp]}, B: {hand: [Gemini Elf]}}
  script: [{by: A, activate: Chaos Emperor Dragon - Envoy of the End}]
  expect: {A: {life: 7000, hand: []}, B: {life: 7700}}
- title: Today no card can be chained by its player
  rules: ygo-modern
  players: {A: {field: [Chaos Emperor Dragon - Envoy of the End, Waboku]}}
  script: [{by: A, activate: Chaos Emperor Dragon - Envoy of the End}, {by: A, activate: Waboku}]
  expect: {illegal: 2}
- title: Today it cannot follow another activation
  rules: ygo-modern
  players: {A: {field: [Chaos Emperor Dragon - Envoy of the End, Waboku]}}
  script: [{by: A, activate: Waboku}, {by: A, activate: Chaos Emperor Dragon - Envoy of the End}]
  expect: {illegal: 2}

Chaos-End Master:
- title: Its victory Summons a high Level with low ATK
  rules: ygo-2010
  players: {A: {field: [Chaos-End Master], deck: [Castle Gate, Summoned Skull, Feral Imp]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Chaos-End Master, target: Feral Imp}, {by: A, activate: Chaos-End Master}]
  expect: {A: {field: [Chaos-End Master, Castle Gate]}}

Chaos Necromancer:
- title: An Equip Spell adds to its count
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field: [Chaos Necromancer, {card: Axe of Despair, equipped_to: Chaos Necromancer}]
      graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Pot of Greed]
  expect: {A: {field: [{card: Chaos Necromancer, atk: 2500}, Axe of Despair]}}
- title: Megamorph makes its ATK 0
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {life: 4000, field: [Chaos Necromancer], hand: [Megamorph], graveyard: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Megamorph}]
  expect: {A: {field: [{card: Chaos Necromancer, atk: 0}, Megamorph]}}
- title: Shield & Sword leaves its count
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Chaos Necromancer], hand: ["Shield & Sword"], graveyard: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: "Shield & Sword"}]
  expect: {A: {field: [{card: Chaos Necromancer, atk: 600, def: 0}]}}

Chaos Sorcerer:
- title: Chaos Sorcerer cannot be revived unless it was Summoned its own way first
  rules: ygo-2005
  players: {A: {hand: [Foolish Burial], deck: [Chaos Sorcerer], field: [Call of the Haunted]}}
  script: [{by: A, activate: Foolish Burial}, {by: A, activate: Call of the Haunted}]
  expect: {illegal: 2}
- title: Chaos Sorcerer cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Chaos Sorcerer], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, summon: Chaos Sorcerer}]
  expect: {illegal: 1}
- title: It cannot banish after attacking
  rules: ygo-2005
  players: {A: {field: [Chaos Sorcerer, Feral Imp]}}
  script: [{by: A, attack: Chaos Sorcerer}, {by: A, activate: Chaos Sorcerer, target: Feral Imp}]
  expect: {illegal: 2}
- title: It cannot attack after banishing
  rules: ygo-2005
  players: {A: {field: [Chaos Sorcerer]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Chaos Sorcerer, target: Feral Imp}, {by: A, attack: Chaos Sorcerer}]
  expect: {illegal: 2}
- title: It banishes once a turn
  rules: ygo-2005
  players: {A: {field: [Chaos Sorcerer]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Chaos Sorcerer, target: Feral Imp}, {by: A, activate: Chaos Sorcerer, target: Gemini Elf}]
  expect: {illegal: 2}
- title: Book of Moon saves the target, and it still cannot attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Chaos Sorcerer]}, B: {field: [Feral Imp, Book of Moon]}}
  script:
  - {by: A, activate: Chaos Sorcerer, target: Feral Imp}
  - {by: B, activate: Book of Moon, target: Feral Imp}
  - {by: A, attack: Chaos Sorcerer, target: Feral Imp}
  expect: {illegal: 3, B: {field: [{card: Feral Imp, position: set}]}}
- title: Negated by Skill Drain, its effect still costs it the attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Chaos Sorcerer]}, B: {field: [Feral Imp, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Chaos Sorcerer, target: Feral Imp}, {by: A, attack: Chaos Sorcerer, target: Feral Imp}]
  expect: {illegal: 2}

Chaosrider Gustaph:
- title: It feeds on two Spells, once a turn
  rules: ygo-2005
  players: {A: {field: [Chaosrider Gustaph], graveyard: [Pot of Greed, Mystical Space Typhoon, Book of Moon]}}
  script:
  - {by: A, activate: Chaosrider Gustaph, choose: [Pot of Greed, Mystical Space Typhoon]}
  - {by: A, activate: Chaosrider Gustaph}
  expect: {illegal: 2, A: {field: [{card: Chaosrider Gustaph, atk: 2000}]}}

Charm of Shabti:
- title: It saves a Gravekeeper that the attack has just flipped
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Summoned Skull]}
    B: {field: [{card: Gravekeeper's Spear Soldier, position: set}], hand: [Charm of Shabti]}
  script:
  - {by: A, attack: Summoned Skull, target: Gravekeeper's Spear Soldier}
  - {by: B, activate: Charm of Shabti, at: damage_step.before_calculation}
  expect: {B: {field: [Gravekeeper's Spear Soldier], graveyard: [Charm of Shabti]}}
- title: The battle damage is still taken
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [Gravekeeper's Spear Soldier], hand: [Charm of Shabti]}}
  script:
  - {by: A, attack: Summoned Skull, target: Gravekeeper's Spear Soldier}
  - {by: B, activate: Charm of Shabti, at: damage_step.calculation}
  expect: {B: {life: 7000, field: [Gravekeeper's Spear Soldier]}}

Charubin the Fire Knight:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Monster Egg, Hinotama Soul], extra: [Charubin the Fire Knight]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Charubin the Fire Knight]}}

Chimera the Flying Mythical Beast:
- title: Destroyed, it revives a material
  rules: ygo-2010
  players:
    A:
      field: [Chimera the Flying Mythical Beast]
      hand: [Dark Hole]
      graveyard: [Gazelle the King of Mythical Beasts, Feral Imp]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Chimera the Flying Mythical Beast}]
  expect: {A: {field: [Gazelle the King of Mythical Beasts]}}
- title: Its owner has the effect when the opponent controlled it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Smashing Ground]
      graveyard: [{card: Berfomet, monster: {atk: 1400, def: 1800, level: 5, type: Fiend, attribute: DARK}}]
    B: {field: [{card: Chimera the Flying Mythical Beast, owner: A}]}
  script: [{by: A, activate: Smashing Ground}, {by: A, activate: Chimera the Flying Mythical Beast}]
  expect: {A: {field: [Berfomet]}}

Chimeratech Fortress Dragon:
- title: Chimeratech Fortress Dragon is no Fusion Material
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Cyber Dragon], field: [Chimeratech Fortress Dragon], extra: [Chimeratech Overdragon]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: It takes Machines from both fields, and has 1000 ATK for each material
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Cyber Dragon], extra: [Chimeratech Fortress Dragon]}, B: {field: [Jinzo, Mechanicalchaser]}}
  script: [{by: A, special_summon: Chimeratech Fortress Dragon, choose: [Cyber Dragon, Jinzo, Mechanicalchaser]}]
  expect: {A: {field: [{card: Chimeratech Fortress Dragon, atk: 3000}]}, B: {field: []}}
- title: Its materials must reach the Graveyard
  rules: ygo-modern
  players:
    A: {field: [Cyber Dragon, Mechanicalchaser], extra: [Chimeratech Fortress Dragon]}
    B: {field: [Banisher of the Light]}
  script: [{by: A, special_summon: Chimeratech Fortress Dragon}]
  expect: {illegal: 1}

Chimeratech Overdragon:
- title: Chimeratech Overdragon cannot be revived
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Chimeratech Overdragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Chimeratech Overdragon of three materials clears its own side, and attacks monsters more than once
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Cyber Dragon, Mechanicalchaser, Jinzo], field: [Waboku], extra: [Chimeratech Overdragon]}
    B: {field: [Gemini Elf, Feral Imp]}
  script:
    - {by: A, activate: Polymerization, choose: [Cyber Dragon, Mechanicalchaser, Jinzo]}
    - {by: A, attack: Chimeratech Overdragon, target: Gemini Elf}
    - {by: A, attack: Chimeratech Overdragon, target: Feral Imp}
  expect: {A: {field: [{card: Chimeratech Overdragon, atk: 2400, def: 2400}]}, B: {life: 6400, field: []}}

Chiron the Mage:
- title: It trades a Spell for a Set card
  rules: ygo-2005
  players: {A: {field: [Chiron the Mage], hand: [Pot of Greed]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: Chiron the Mage}]
  expect: {A: {graveyard: [Pot of Greed]}, B: {graveyard: [Sakuretsu Armor]}}
- title: Under Skill Drain it still pays only once a turn
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Chiron the Mage], hand: [Pot of Greed, Pot of Greed]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Chiron the Mage}, {by: A, activate: Chiron the Mage}]
  expect: {illegal: 2, B: {field: [Skill Drain]}}

Chopman the Desperate Outlaw:
- title: It takes up only an Equip Spell that suits it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Chopman the Desperate Outlaw, position: set}]
      graveyard: [Axe of Despair, Fuhma Shuriken, Premature Burial]
  script: [{by: A, flip: Chopman the Desperate Outlaw}, {by: A, activate: Chopman the Desperate Outlaw}]
  expect: {A: {field: [{card: Chopman the Desperate Outlaw, atk: 2100}, Axe of Despair]}}

Chrysalis Chicky:
- title: In Neo Space it is Tributed for its Neo-Spacian
  rules: ygo-2010
  players:
    A: {field: [Chrysalis Chicky], deck: [Neo-Spacian Air Hummingbird]}
    B: {field: [{card: Neo Space, position: face_up}]}
  script: [{by: A, activate: Chrysalis Chicky}]
  expect: {A: {field: [Neo-Spacian Air Hummingbird], graveyard: [Chrysalis Chicky]}}
- title: Nothing comes if Neo Space is destroyed in the chain
  rules: ygo-2010
  players:
    A: {field: [Chrysalis Chicky, {card: Neo Space, position: face_up}], hand: [Neo-Spacian Air Hummingbird]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Chrysalis Chicky}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {field: []}}

Chrysalis Dolphin:
- title: In Neo Space it is Tributed for its Neo-Spacian
  rules: ygo-2010
  players:
    A: {field: [Chrysalis Dolphin], deck: [Neo-Spacian Aqua Dolphin]}
    B: {field: [{card: Neo Space, position: face_up}]}
  script: [{by: A, activate: Chrysalis Dolphin}]
  expect: {A: {field: [Neo-Spacian Aqua Dolphin], graveyard: [Chrysalis Dolphin]}}
- title: Nothing comes if Neo Space is destroyed in the chain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Chrysalis Dolphin, {card: Neo Space, position: face_up}], hand: [Neo-Spacian Aqua Dolphin]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Chrysalis Dolphin}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {field: []}}

Chrysalis Larva:
- title: In Neo Space it is Tributed for its Neo-Spacian
  rules: ygo-2010
  players:
    A: {field: [Chrysalis Larva], deck: [Neo-Spacian Flare Scarab]}
    B: {field: [{card: Neo Space, position: face_up}]}
  script: [{by: A, activate: Chrysalis Larva}]
  expect: {A: {field: [Neo-Spacian Flare Scarab], graveyard: [Chrysalis Larva]}}
- title: Nothing comes if Neo Space is destroyed in the chain
  rules: ygo-2010
  players:
    A: {field: [Chrysalis Larva, {card: Neo Space, position: face_up}], hand: [Neo-Spacian Flare Scarab]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Chrysalis Larva}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {field: []}}

Chrysalis Mole:
- title: In Neo Space it is Tributed for its Neo-Spacian
  rules: ygo-2010
  players:
    A: {field: [Chrysalis Mole], deck: [Neo-Spacian Grand Mole]}
    B: {field: [{card: Neo Space, position: face_up}]}
  script: [{by: A, activate: Chrysalis Mole}]
  expect: {A: {field: [Neo-Spacian Grand Mole], graveyard: [Chrysalis Mole]}}
- title: Nothing comes if Neo Space is destroyed in the chain
  rules: ygo-2010
  players:
    A: {field: [Chrysalis Mole, {card: Neo Space, position: face_up}], hand: [Neo-Spacian Grand Mole]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Chrysalis Mole}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {field: []}}

Chrysalis Pantail:
- title: In Neo Space it is Tributed for its Neo-Spacian
  rules: ygo-2010
  players:
    A: {field: [Chrysalis Pantail], deck: [Neo-Spacian Dark Panther]}
    B: {field: [{card: Neo Space, position: face_up}]}
  script: [{by: A, activate: Chrysalis Pantail}]
  expect: {A: {field: [Neo-Spacian Dark Panther], graveyard: [Chrysalis Pantail]}}
- title: Nothing comes if Neo Space is destroyed in the chain
  rules: ygo-2010
  players:
    A: {field: [Chrysalis Pantail, {card: Neo Space, position: face_up}], hand: [Neo-Spacian Dark Panther]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Chrysalis Pantail}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {field: []}}

Chrysalis Pinny:
- title: In Neo Space it is Tributed for its Neo-Spacian
  rules: ygo-2010
  players:
    A: {field: [Chrysalis Pinny], deck: [Neo-Spacian Glow Moss]}
    B: {field: [{card: Neo Space, position: face_up}]}
  script: [{by: A, activate: Chrysalis Pinny}]
  expect: {A: {field: [Neo-Spacian Glow Moss], graveyard: [Chrysalis Pinny]}}
- title: Nothing comes if Neo Space is destroyed in the chain
  rules: ygo-2010
  players:
    A: {field: [Chrysalis Pinny, {card: Neo Space, position: face_up}], hand: [Neo-Spacian Glow Moss]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Chrysalis Pinny}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {field: []}}

Chthonian Emperor Dragon:
- title: Summoned again it attacks twice
  rules: ygo-2010
  players: {A: {field: [Chthonian Emperor Dragon]}}
  script:
  - {by: A, summon: Chthonian Emperor Dragon}
  - {by: A, attack: Chthonian Emperor Dragon}
  - {by: A, attack: Chthonian Emperor Dragon}
  expect: {B: {life: 3200}}
- title: Until then it is a Normal Monster with one attack
  rules: ygo-2010
  players: {A: {field: [Chthonian Emperor Dragon, {card: Non-Spellcasting Area, position: face_up}], hand: [Dark Hole]}}
  script:
  - {by: A, activate: Dark Hole}
  - {by: A, attack: Chthonian Emperor Dragon}
  - {by: A, attack: Chthonian Emperor Dragon}
  expect: {B: {life: 5600}, illegal: 3}

Chthonian Soldier:
- title: Its attacker's player takes the same damage
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Chthonian Soldier]}}
  script: [{by: A, attack: Gemini Elf, target: Chthonian Soldier}]
  expect: {A: {life: 7300}, B: {life: 7300}}
- title: Not when it was the attacker
  rules: ygo-2010
  players: {A: {field: [Chthonian Soldier]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Chthonian Soldier, target: Gemini Elf}]
  expect: {A: {life: 7300}, B: {life: 8000}}
- title: Not when its owner attacked it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Chthonian Soldier, owner: A}]}}
  script: [{by: A, attack: Gemini Elf, target: Chthonian Soldier}]
  expect: {A: {life: 8000}, B: {life: 7300}}
