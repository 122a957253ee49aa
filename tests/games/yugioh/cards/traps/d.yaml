D - Chain:
- title: It gives a Destiny HERO 500, even in the Damage Step, and a victory burns
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Dunker, D - Chain]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Destiny HERO - Dunker, target: Feral Imp}, {by: A, activate: D - Chain, at: damage_step}]
  expect: {A: {field: [{card: Destiny HERO - Dunker, atk: 1700}, D - Chain]}, B: {life: 7100}}

D - Counter:
- title: It destroys a monster that attacks a Destiny HERO
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Destiny HERO - Dunker, D - Counter]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Destiny HERO - Dunker}, {by: B, activate: D - Counter}]
  expect: {A: {graveyard: [Blue-Eyes White Dragon]}}
- title: Not one that attacks another
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Destiny HERO - Dunker, Battle Ox, D - Counter]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}, {by: B, activate: D - Counter}]
  expect: {illegal: 2}

D - Fortune:
- title: A banished Destiny HERO ends the Battle Phase at a direct attack
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [D - Fortune], graveyard: [Destiny HERO - Dunker]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: D - Fortune}]
  until: main_phase_2
  expect: {B: {life: 8000, banished: [Destiny HERO - Dunker]}}
- title: No other monster attacks after that
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [D - Fortune], graveyard: [Destiny HERO - Dunker]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: D - Fortune}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 3}

D - Shield:
- title: The attacked Destiny HERO defends, and no battle destroys it
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Destiny HERO - Dunker, D - Shield]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Destiny HERO - Dunker}, {by: B, activate: D - Shield}]
  expect:
    B:
      life: 8000
      field: [{card: Destiny HERO - Dunker, position: defense}, {card: D - Shield, equipped_to: Destiny HERO - Dunker}]
- title: Not one that is defending already
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [{card: Destiny HERO - Dunker, position: defense}, D - Shield]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Destiny HERO - Dunker}, {by: B, activate: D - Shield}]
  expect: {illegal: 2}

D - Time:
- title: An Elemental HERO that leaves finds a Destiny HERO of no higher Level
  rules: [ygo-2010, ygo-modern]
  players:
    A:
      field: [Elemental HERO Avian, D - Time]
      hand: [Dark Hole]
      deck: [Destiny HERO - Blade Master, Destiny HERO - Dunker]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: D - Time}]
  expect: {A: {hand: [Destiny HERO - Blade Master]}}

D. Tribe:
- title: It overrides an earlier DNA Surgery
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [D. Tribe, Gemini Elf]}
    B: {field: [{card: DNA Surgery, position: face_up, declared: Fish}, Feral Imp]}
  script: [{by: A, activate: D. Tribe}]
  expect: {A: {field: [{card: Gemini Elf, type: Dragon}]}, B: {field: [DNA Surgery, {card: Feral Imp, type: Fish}]}}
- title: It ends with the turn
  rules: ygo-2005
  players: {A: {field: [D. Tribe, Gemini Elf]}}
  script: [{by: A, activate: D. Tribe}]
  until: next_turn
  expect: {A: {field: [{card: Gemini Elf, type: Spellcaster}]}}

D.D. Dynamite:
- title: It counts on resolution
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [D.D. Dynamite, Disappear]}, B: {banished: [Gemini Elf], graveyard: [Pot of Greed]}}
  script: [{by: A, activate: D.D. Dynamite}, {by: A, activate: Disappear, link: 2}]
  expect: {B: {life: 7400}}
- title: It needs a card to count
  rules: ygo-2005
  players: {A: {field: [D.D. Dynamite], banished: [Gemini Elf]}}
  script: [{by: A, activate: D.D. Dynamite}]
  expect: {illegal: 1}

D.D. Trap Hole:
- title: A Set monster and one of yours are destroyed and banished
  rules: ygo-2010
  players: {A: {hand: [Battle Ox]}, B: {field: [Gemini Elf, D.D. Trap Hole]}}
  script: [{by: A, set: Battle Ox}, {by: B, activate: D.D. Trap Hole}]
  expect: {A: {banished: [Battle Ox]}, B: {banished: [Gemini Elf]}}
- title: It answers a monster that the opponent turns face-down
  rules: ygo-2010
  players: {A: {field: [Des Lacooda]}, B: {field: [Gemini Elf, D.D. Trap Hole]}}
  script: [{by: A, activate: Des Lacooda}, {by: B, activate: D.D. Trap Hole}]
  expect: {A: {banished: [Des Lacooda]}, B: {banished: [Gemini Elf]}}
- title: It answers a face-down Special Summon
  rules: ygo-2010
  players:
    A: {hand: [The Shallow Grave], graveyard: [Battle Ox]}
    B: {field: [Gemini Elf, D.D. Trap Hole], graveyard: [Feral Imp]}
  script: [{by: A, activate: The Shallow Grave}, {by: B, activate: D.D. Trap Hole, choose: [Gemini Elf]}]
  expect: {A: {banished: [Battle Ox]}, B: {banished: [Gemini Elf]}}
- title: Not two that are turned together
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Battle Ox], hand: [Book of Eclipse]}, B: {field: [Gemini Elf, D.D. Trap Hole]}}
  script: [{by: A, activate: Book of Eclipse}, {by: B, activate: D.D. Trap Hole}]
  expect: {illegal: 2}
- title: Not two that are Summoned together
  rules: ygo-2010
  players:
    A:
      field: [{card: Cyber Jar, position: set}]
      deck: [Battle Ox, Battle Ox, Pot of Greed, Pot of Greed, Pot of Greed]
    B: {field: [D.D. Trap Hole], deck: [Gemini Elf, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]}
  script: [{by: A, flip: Cyber Jar, choose: [set, set]}, {by: B, activate: D.D. Trap Hole}]
  expect: {illegal: 2}
- title: Not one that you turned yourself
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Gemini Elf, Book of Moon, D.D. Trap Hole]}}
  script: [{by: B, activate: Book of Moon, target: Battle Ox}, {by: B, activate: D.D. Trap Hole}]
  expect: {illegal: 2}

Damage = Reptile:
- title: Damage from a Reptile's battle calls one of no more ATK
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Damage = Reptile, {card: Snake, monster: {atk: 1000, def: 0, type: Reptile}}], deck: [Hydra Viper]}
  script:
    - {by: B, activate: Damage = Reptile}
    - {by: A, attack: Blue-Eyes White Dragon, target: Snake}
    - {by: B, activate: Damage = Reptile}
  expect: {B: {field: [Damage = Reptile, Hydra Viper]}}
- title: Not for a battle with no Reptile
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [{card: Damage = Reptile, position: face_up}], deck: [Hydra Viper]}
  script: [{by: A, attack: Blue-Eyes White Dragon}, {by: B, activate: Damage = Reptile}]
  expect: {illegal: 2}
- title: It works once a turn
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon, Blue-Eyes White Dragon]}
    B:
      field: [{card: Damage = Reptile, position: face_up}, {card: Snake, monster: {atk: 1000, def: 0, type: Reptile}}]
      deck: [Hydra Viper, Snake]
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: Snake}
    - {by: B, activate: Damage = Reptile, choose: [Hydra Viper]}
    - {by: A, attack: Blue-Eyes White Dragon, target: Hydra Viper}
    - {by: B, activate: Damage = Reptile}
  expect: {illegal: 4}
- title: It cannot be flipped in the Damage Step
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Damage = Reptile, {card: Snake, monster: {atk: 1000, def: 0, type: Reptile}}], deck: [Hydra Viper]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Snake}, {by: B, activate: Damage = Reptile, at: damage_step}]
  expect: {illegal: 2}

Damage Condenser:
- title: Battle damage and a discard call a monster of no more ATK
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [Damage Condenser], hand: [Pot of Greed], deck: [Battle Ox, Gemini Elf]}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Damage Condenser}]
  expect: {B: {field: [{card: Battle Ox, position: attack}], hand: []}}

Damage Polarizer:
- title: It negates a burn effect without destroying, and both players draw
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Dunker], hand: [Destiny HERO - Blade Master], deck: [Battle Ox]}
    B: {field: [Damage Polarizer], deck: [Gemini Elf]}
  script: [{by: A, activate: Destiny HERO - Dunker}, {by: B, activate: Damage Polarizer}]
  expect: {A: {field: [Destiny HERO - Dunker], hand: [Battle Ox]}, B: {life: 8000, hand: [Gemini Elf]}}

Damage Translation:
- title: Effect damage is halved, and each hit leaves a token in the End Phase
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Hinotama, Hinotama]}, B: {field: [Damage Translation]}}
  script:
    - {by: A, activate: Hinotama}
    - {by: B, activate: Damage Translation}
    - {by: A, activate: Hinotama}
    - {by: A, attack: Battle Ox}
  until: next_turn
  expect: {B: {life: 5800, field: [{card: Ghost Token, position: defense}, {card: Ghost Token, position: defense}]}}

Dark Bribe:
- title: The Spell is negated, and its player draws
  rules: ygo-2010
  players: {A: {hand: [Dian Keto the Cure Master], deck: [Battle Ox]}, B: {field: [Dark Bribe]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Dark Bribe}]
  expect: {A: {life: 8000, hand: [Battle Ox]}}
- title: It needs a card in their Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {field: [Dark Bribe]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Dark Bribe}]
  expect: {illegal: 2}
- title: It cannot answer the effect of a card that is there already
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Herculean Power, position: face_up}], hand: [Dark Valkyria], deck: [Battle Ox]}
    B: {field: [Dark Bribe, Battle Ox]}
  script: [{by: A, activate: Herculean Power}, {by: B, activate: Dark Bribe}]
  expect: {illegal: 2}

Dark Coffin:
- title: The opponent may give up a card in hand
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon, Battle Ox], field: [Gemini Elf]}, B: {field: [Dark Coffin]}}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: A, choose: [1]}]
  expect: {A: {hand: [], field: [Gemini Elf]}}
- title: With no hand they lose a monster, even Jinzo
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon], field: [Jinzo]}, B: {field: [Dark Coffin]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {field: []}}
- title: It works when its own player destroys it, in the turn that it is Set
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Dark Coffin, Mystical Space Typhoon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, set: Dark Coffin}, {by: A, activate: Mystical Space Typhoon}]
  expect: {B: {graveyard: [Gemini Elf]}}
- title: It cannot be activated where it lies
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Dark Coffin]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Dark Coffin}]
  expect: {illegal: 1}

Dark Cure:
- title: The opponent gains half the ATK of the monster that they Summon
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {hand: [Gemini Elf]}, B: {field: [Dark Cure]}}
  script: [{by: B, activate: Dark Cure, at: standby_phase}, {by: A, summon: Gemini Elf}]
  expect: {A: {life: 8950}}

Dark Deal:
- title: For 1000 the Spell makes you discard instead
  rules: ygo-2010
  players: {A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}, B: {field: [Dark Deal], hand: [Gemini Elf]}}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Dark Deal}]
  expect: {A: {hand: []}, B: {life: 7000, graveyard: [Dark Deal, Gemini Elf]}}
- title: The Spell makes you discard instead, as the opponent's effect
  rules: ygo-2010
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: [Dark Deal], hand: ['Goldd, Wu-Lord of Dark World']}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Dark Deal}]
  expect: {A: {hand: []}, B: {life: 7000, field: ['Goldd, Wu-Lord of Dark World']}}
- title: It does not answer a Quick-Play Spell
  rules: ygo-2010
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Dark Deal], hand: [Feral Imp]}}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: B, activate: Dark Deal}]
  expect: {illegal: 2}
- title: It needs a card to discard
  rules: ygo-2010
  players: {A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}, B: {field: [Dark Deal]}}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Dark Deal}]
  expect: {illegal: 2}

Dark Mirror Force:
- title: Defenders go, Set or not, and the attack lands
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Feral Imp, position: defense}, {card: Battle Ox, position: set}]}
    B: {field: [Dark Mirror Force]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Dark Mirror Force}]
  expect: {A: {banished: [Feral Imp, Battle Ox]}, B: {life: 6100}}
- title: It needs a defender to banish
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Dark Mirror Force]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Dark Mirror Force}]
  expect: {illegal: 2}

Dark Scorpion Combination:
- title: A direct hit deals 400 whatever the ATK
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A:
      field: [Dark Scorpion Combination, Don Zaloog, Dark Scorpion - Cliff the Trap Remover,
        Dark Scorpion - Chick the Yellow, Dark Scorpion - Gorg the Strong, Dark Scorpion - Meanae the Thorn]
      hand: [Rush Recklessly]
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Dark Scorpion Combination}
  - {by: A, activate: Rush Recklessly, target: Don Zaloog}
  - {by: A, attack: Don Zaloog}
  expect: {B: {life: 7600}}
- title: All five must be there
  rules: ygo-2005
  players:
    A:
      field: [Dark Scorpion Combination, Don Zaloog, Don Zaloog, Dark Scorpion - Cliff the Trap Remover,
        Dark Scorpion - Chick the Yellow, Dark Scorpion - Gorg the Strong]
  script: [{by: A, activate: Dark Scorpion Combination}]
  expect: {illegal: 1}
- title: Rod of the Mind's Eye still makes it 1000
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A:
      field:
      - Dark Scorpion Combination
      - Don Zaloog
      - Dark Scorpion - Cliff the Trap Remover
      - Dark Scorpion - Chick the Yellow
      - Dark Scorpion - Gorg the Strong
      - Dark Scorpion - Meanae the Thorn
      - {card: Rod of the Mind's Eye, equipped_to: Don Zaloog, position: face_up}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Dark Scorpion Combination}, {by: A, attack: Don Zaloog}]
  expect: {B: {life: 7000}}

Dark Spirit Art - Greed:
- title: A face-down DARK monster may be Tributed for the two cards
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Dark Spirit Art - Greed, {card: Feral Imp, position: set}], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Dark Spirit Art - Greed}]
  expect: {A: {field: [], hand: [Battle Ox, Battle Ox]}}
- title: A Spell shown as it resolves stops the draw
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Dark Spirit Art - Greed, Feral Imp], deck: [Battle Ox, Battle Ox]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, activate: Dark Spirit Art - Greed}, {by: B, choose: ["yes"]}]
  expect: {A: {hand: []}, B: {hand: [Pot of Greed]}}
- title: It needs two cards in the Deck
  rules: ygo-2010
  players: {A: {field: [Dark Spirit Art - Greed, Feral Imp], deck: [Battle Ox]}}
  script: [{by: A, activate: Dark Spirit Art - Greed}]
  expect: {illegal: 1}

Dark Spirit of the Silent:
- title: A defender stands up and attacks instead
  rules: ygo-2005
  players:
    A: {field: [Summoned Skull, {card: Feral Imp, position: defense}]}
    B: {field: [Dark Spirit of the Silent, Gemini Elf]}
  script: [{by: A, attack: Summoned Skull, target: Gemini Elf}, {by: B, activate: Dark Spirit of the Silent}]
  expect: {A: {life: 7400, field: [Summoned Skull]}, B: {field: [Gemini Elf]}}
- title: It needs a second monster
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [Dark Spirit of the Silent, Gemini Elf]}}
  script: [{by: A, attack: Summoned Skull, target: Gemini Elf}, {by: B, activate: Dark Spirit of the Silent}]
  expect: {illegal: 2}
- title: A monster that has attacked attacks again
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Summoned Skull, Feral Imp]}, B: {field: [Dark Spirit of the Silent]}}
  script: [{by: A, attack: Feral Imp}, {by: A, attack: Summoned Skull}, {by: B, activate: Dark Spirit of the Silent}]
  expect: {B: {life: 5400}}
- title: The forced attack leaves the monster its own
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Summoned Skull, Feral Imp]}, B: {field: [Dark Spirit of the Silent]}}
  script: [{by: A, attack: Summoned Skull}, {by: B, activate: Dark Spirit of the Silent}, {by: A, attack: Feral Imp}]
  expect: {B: {life: 5400}}
- title: A monster under Spellbinding Circle attacks all the same
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Summoned Skull, Feral Imp]}, B: {field: [Dark Spirit of the Silent, Spellbinding Circle]}}
  script:
  - {by: B, activate: Spellbinding Circle, target: Feral Imp}
  - {by: A, attack: Summoned Skull}
  - {by: B, activate: Dark Spirit of the Silent}
  expect: {B: {life: 6700}}
- title: Zombyra may then attack directly
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Zombyra the Dark]}, B: {field: [Dark Spirit of the Silent]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Dark Spirit of the Silent}]
  expect: {B: {life: 5900}}

Dice Re-Roll:
- title: It rolls again for an Archfiend
  source: https://www.goatformat.com/rulings2.html
  rules: [ygo-2005, ygo-modern]
  chance: [1, 2]
  players: {A: {hand: [Change of Heart]}, B: {field: [Dice Re-Roll, Terrorking Archfiend]}}
  script: [{by: A, activate: Change of Heart}, {by: B, activate: Dice Re-Roll, choose: [yes]}]
  expect: {B: {field: [Terrorking Archfiend]}}
- title: It works only once
  rules: ygo-2005
  start: {at: draw_phase}
  chance: [4, 1, 1, 4]
  players:
    A:
      field:
      - Dice Re-Roll
      - {card: Blind Destruction, position: face_up}
      - {card: Blind Destruction, position: face_up}
      - Gemini Elf
      deck: [Battle Ox]
  script: [{by: A, activate: Dice Re-Roll, choose: [yes, yes], at: draw_phase}]
  until: main_phase_1
  expect: {A: {graveyard: [Dice Re-Roll]}}

Dice Try!:
- title: It negates and destroys a monster whose effect rolls a die
  rules: ygo-2010
  players: {A: {field: [Snipe Hunter], hand: [Pot of Greed]}, B: {field: [Dice Try!]}}
  script: [{by: A, activate: Snipe Hunter, target: Dice Try!}, {by: B, activate: Dice Try!}]
  expect: {A: {field: []}}
- title: And such a Spell
  rules: ygo-2010
  players: {A: {hand: [Graceful Dice], field: [Feral Imp]}, B: {field: [Dice Try!]}}
  script: [{by: A, activate: Graceful Dice}, {by: B, activate: Dice Try!}]
  expect: {A: {field: [{card: Feral Imp, atk: 1300}]}}
- title: But no other
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {field: [Dice Try!]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Dice Try!}]
  expect: {illegal: 2}
- title: Nor the effect of a Continuous Trap
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [{card: Blind Destruction, position: face_up}]}, B: {field: [Dice Try!]}}
  script: [{by: B, activate: Dice Try!}]
  expect: {illegal: 1}

Dimension Wall:
- title: The attacker's player takes the damage, and Don Zaloog gets no effect
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Don Zaloog]}, B: {field: [Dimension Wall], hand: [Pot of Greed]}}
  script: [{by: A, attack: Don Zaloog}, {by: B, activate: Dimension Wall}]
  expect: {A: {life: 6600}, B: {life: 8000, hand: [Pot of Greed]}}
- title: Not once the opponent's Waboku has resolved
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Waboku]}, B: {field: [Dimension Wall]}}
  script: [{by: A, activate: Waboku}, {by: A, attack: Battle Ox}, {by: B, activate: Dimension Wall}]
  expect: {illegal: 3}

Dimensional Barrier:
- title: Monsters of the declared kind cannot be Special Summoned
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {field: [Feral Imp, Gemini Elf], extra: [Abyss Dweller]}, B: {field: [Dimensional Barrier]}}
  script: [{by: B, activate: Dimensional Barrier, choose: [Xyz]}, {by: A, special_summon: Abyss Dweller}]
  expect: {illegal: 2}
- title: That binds its own player too
  rules: ygo-modern
  players: {A: {field: [Dimensional Barrier], hand: [Monster Reborn], graveyard: ['Gaia Knight, the Force of Earth']}}
  script: [{by: A, activate: Dimensional Barrier, choose: [Synchro]}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 2}
- title: Pendulum may be declared
  rules: ygo-modern
  players: {A: {field: [Dimensional Barrier], hand: [Monster Reborn], graveyard: [Archfiend Eccentrick]}}
  script: [{by: A, activate: Dimensional Barrier, choose: [Pendulum]}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 2}
- title: Other kinds can be
  rules: ygo-modern
  players: {A: {field: [Dimensional Barrier, Feral Imp, Gemini Elf], extra: [Abyss Dweller]}}
  script: [{by: A, activate: Dimensional Barrier, choose: [Synchro]}, {by: A, special_summon: Abyss Dweller}]
  expect: {A: {field: [Abyss Dweller]}}
- title: Monsters of that kind are negated
  rules: ygo-modern
  players:
    A: {field: [{card: Gagaga Cowboy, position: defense, materials: [Feral Imp]}]}
    B: {field: [Dimensional Barrier]}
  script: [{by: A, activate: Gagaga Cowboy}, {by: B, activate: Dimensional Barrier, choose: [Xyz]}]
  expect: {B: {life: 8000}}
- title: That ends with the turn
  rules: ygo-modern
  players: {A: {field: [Dimensional Barrier]}, B: {field: [{card: Abyss Dweller, materials: [7 Colored Fish]}]}}
  script: [{by: A, activate: Dimensional Barrier, choose: [Xyz]}]
  until: next_turn
  expect: {B: {field: [{card: Abyss Dweller, atk: 2200}]}}
- title: A scale is no Pendulum Monster, and is not negated
  rules: ygo-modern
  players: {A: {field: [{card: Archfiend Eccentrick, position: face_up}]}, B: {field: [Dimensional Barrier, Waboku]}}
  script:
  - {by: A, activate: Archfiend Eccentrick, target: Waboku}
  - {by: B, activate: Dimensional Barrier, choose: [Pendulum]}
  expect: {B: {graveyard: [Dimensional Barrier, Waboku]}}
- title: Only one can be activated in a turn
  rules: ygo-modern
  players: {A: {field: [Dimensional Barrier, Dimensional Barrier]}}
  script: [{by: A, activate: Dimensional Barrier, choose: [Xyz]}, {by: A, activate: Dimensional Barrier}]
  expect: {illegal: 2}

Dimensional Inversion:
- title: A monster of yours that the opponent's effect banishes comes back
  rules: ygo-2010
  players: {A: {hand: [Soul Release]}, B: {field: [Dimensional Inversion], graveyard: [Blue-Eyes White Dragon]}}
  script:
    - {by: A, activate: Soul Release, choose: [Blue-Eyes White Dragon, done]}
    - {by: B, activate: Dimensional Inversion}
  expect: {B: {field: [Blue-Eyes White Dragon]}}
- title: Not in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [D.D. Warrior]}, B: {field: [Battle Ox, Dimensional Inversion]}}
  script: [{by: A, attack: D.D. Warrior, target: Battle Ox}, {by: B, activate: Dimensional Inversion}]
  expect: {illegal: 2}

Disappear:
- title: It takes Monster Reborn's target away
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn], graveyard: [Gemini Elf, Feral Imp]}, B: {field: [Disappear]}}
  script: [{by: A, activate: Monster Reborn, target: Gemini Elf}, {by: B, activate: Disappear, target: Gemini Elf}]
  expect: {A: {field: [], banished: [Gemini Elf]}}

Disarm:
- title: A Gladiator Beast goes back to the Deck, and the Spell is negated
  rules: ygo-2010
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {field: [Disarm], hand: [Gladiator Beast Laquari]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Disarm}]
  expect: {A: {life: 8000}, B: {deck: [Gladiator Beast Laquari]}}
- title: It needs one in the hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {field: [Disarm], hand: [Battle Ox]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Disarm}]
  expect: {illegal: 2}

Disarmament:
- title: A Set Equip Spell is spared
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Disarmament]}
    B: {field: [Gemini Elf, {card: Axe of Despair, equipped_to: Gemini Elf, position: face_up}, Snatch Steal]}
  script: [{by: A, activate: Disarmament}]
  expect: {B: {field: [Gemini Elf, Snatch Steal]}}

Discord:
- title: Nobody can Synchro Summon
  rules: ygo-2010
  players:
    A: {field: [Dark Resonator, Cyber Dragon], extra: [Stardust Dragon]}
    B: {field: [{card: Discord, position: face_up}]}
  script: [{by: A, special_summon: Stardust Dragon}]
  expect: {illegal: 1}
- title: It outlasts two of your End Phases
  rules: ygo-2010
  players: {A: {field: [Discord], deck: [Kojikocy, Kojikocy]}, B: {deck: [Kojikocy, Kojikocy]}}
  script: [{by: A, activate: Discord}, {by: A, pass: true, turn: 7}]
  expect: {A: {field: [Discord]}}
- title: It goes in the third, with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Discord], deck: [Kojikocy, Kojikocy]}, B: {deck: [Kojikocy, Kojikocy, Kojikocy]}}
  script: [{by: A, activate: Discord}, {by: B, pass: true, turn: 8}]
  expect: {A: {graveyard: [Discord]}, activations: [{card: Discord}]}

Disturbance Strategy:
- title: They draw as many as they put back
  rules: ygo-2005
  players: {A: {field: [Disturbance Strategy]}, B: {hand: [Gemini Elf, Gemini Elf], deck: [Gemini Elf]}}
  script: [{by: A, activate: Disturbance Strategy}]
  expect: {B: {hand: [Gemini Elf, Gemini Elf], deck: [Gemini Elf]}}

Divine Wrath:
- title: It stops Sangan in the Graveyard
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Dark Hole], field: [Sangan], deck: [Feral Imp]}, B: {field: [Divine Wrath], hand: [Battle Ox]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Divine Wrath}]
  expect: {A: {hand: [], deck: [Feral Imp]}}
- title: Sinister Serpent may try again in the same Standby Phase
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent]}, B: {field: [Divine Wrath], hand: [Battle Ox]}}
  script: [{by: A, activate: Sinister Serpent}, {by: B, activate: Divine Wrath}, {by: A, activate: Sinister Serpent}]
  expect: {A: {hand: [Sinister Serpent]}}
- title: A Spirit on its way home is destroyed
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Yata-Garasu]}, B: {field: [Divine Wrath], hand: [Battle Ox]}}
  script: [{by: A, summon: Yata-Garasu}, {by: B, activate: Divine Wrath}]
  until: next_turn
  expect: {A: {graveyard: [Yata-Garasu]}}
- title: Destroying Lily in damage calculation ends the battle
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Divine Wrath, Gemini Elf], hand: [Battle Ox]}}
  script:
  - {by: A, attack: Injection Fairy Lily, target: Gemini Elf}
  - {by: A, activate: Injection Fairy Lily}
  - {by: B, activate: Divine Wrath}
  expect: {A: {life: 6000, graveyard: [Injection Fairy Lily]}, B: {life: 8000, field: [Gemini Elf]}}
- title: It cannot answer a Union that unequips itself
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Aitsu, {card: Koitsu, equipped_to: Aitsu, position: face_up}]}
    B: {field: [Divine Wrath], hand: [Battle Ox]}
  script: [{by: A, activate: Koitsu}, {by: B, activate: Divine Wrath}]
  expect: {illegal: 2}
- title: A Treeborn Frog that it has negated may try again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Treeborn Frog]}, B: {field: [Divine Wrath], hand: [Feral Imp]}}
  script: [{by: A, activate: Treeborn Frog}, {by: B, activate: Divine Wrath}, {by: A, activate: Treeborn Frog}]
  expect: {A: {field: [Treeborn Frog]}}

DNA Checkup:
- title: A right guess draws for the opponent
  rules: ygo-2010
  players:
    A: {field: [DNA Checkup, {card: Battle Ox, position: set}], deck: [Pot of Greed, Pot of Greed]}
    B: {deck: [Gemini Elf, Gemini Elf]}
  script: [{by: A, activate: DNA Checkup}, {by: B, choose: [DARK, EARTH]}]
  expect: {A: {field: [{card: Battle Ox, position: set}], hand: []}, B: {hand: [Gemini Elf, Gemini Elf]}}
- title: A wrong one draws for you
  rules: ygo-2010
  players:
    A: {field: [DNA Checkup, {card: Battle Ox, position: set}], deck: [Pot of Greed, Pot of Greed]}
    B: {deck: [Gemini Elf, Gemini Elf]}
  script: [{by: A, activate: DNA Checkup}, {by: B, choose: [DARK, LIGHT]}]
  expect: {A: {hand: [Pot of Greed, Pot of Greed]}, B: {hand: []}}
- title: Your own Deck needs two cards
  rules: ygo-2010
  players:
    A: {field: [DNA Checkup, {card: Battle Ox, position: set}], deck: [Pot of Greed]}
    B: {deck: [Gemini Elf, Gemini Elf]}
  script: [{by: A, activate: DNA Checkup}]
  expect: {illegal: 1}
- title: Both players must be free to draw
  rules: ygo-2010
  players:
    A: {field: [DNA Checkup, {card: Battle Ox, position: set}], deck: [Pot of Greed, Pot of Greed]}
    B: {field: [Protector of the Sanctuary], deck: [Gemini Elf, Gemini Elf]}
  script: [{by: A, activate: DNA Checkup}]
  expect: {illegal: 1}
- title: The opponent's Deck needs two cards
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [DNA Checkup, {card: Battle Ox, position: set}], deck: [Pot of Greed, Pot of Greed]}
    B: {deck: [Gemini Elf]}
  script: [{by: A, activate: DNA Checkup}]
  expect: {illegal: 1}

DNA Surgery:
- title: Every face-up monster has the declared Type
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [DNA Surgery, Gemini Elf], hand: [Limiter Removal]}}
  script: [{by: A, activate: DNA Surgery, choose: [Machine]}, {by: A, activate: Limiter Removal, link: 1}]
  expect: {A: {field: [DNA Surgery, {card: Gemini Elf, atk: 3800}]}}
- title: Of two, the later one counts
  rules: ygo-2005
  players: {A: {field: [DNA Surgery, DNA Surgery, Gemini Elf], hand: [Limiter Removal]}}
  script:
  - {by: A, activate: DNA Surgery, choose: [Machine]}
  - {by: A, activate: DNA Surgery, choose: [Fish], link: 1}
  - {by: A, activate: Limiter Removal, link: 1}
  expect: {illegal: 3}

DNA Transplant:
- title: The later of two decides
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [DNA Transplant, DNA Transplant, Gemini Elf]}}
  script:
  - {by: A, activate: DNA Transplant, choose: [FIRE]}
  - {by: A, activate: DNA Transplant, choose: [WIND], link: 1}
  expect: {A: {field: [DNA Transplant, DNA Transplant, {card: Gemini Elf, attribute: WIND}]}}

Dominus Impulse:
- title: It negates an effect that Special Summons, and with no Trap in the Graveyard destroys nothing
  rules: ygo-modern
  players:
    A: {field: [Lonefire Blossom, {card: Weed, monster: {atk: 0, def: 0, type: Plant}}], deck: [Weed]}
    B: {field: [Dominus Impulse]}
  script: [{by: A, activate: Lonefire Blossom, choose: [Weed]}, {by: B, activate: Dominus Impulse}]
  expect: {A: {field: [Lonefire Blossom]}}
- title: With a Trap there it destroys that card
  rules: ygo-modern
  players:
    A: {field: [Lonefire Blossom, {card: Weed, monster: {atk: 0, def: 0, type: Plant}}], deck: [Weed]}
    B: {field: [Dominus Impulse], graveyard: [Waboku]}
  script: [{by: A, activate: Lonefire Blossom, choose: [Weed]}, {by: B, activate: Dominus Impulse}]
  expect: {A: {field: []}}
- title: It answers a Summon of tokens
  rules: ygo-modern
  players: {A: {hand: [Scapegoat]}, B: {field: [Dominus Impulse]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Dominus Impulse}]
  expect: {A: {field: []}}
- title: It does not answer a change of control
  rules: ygo-modern
  players: {A: {hand: [Change of Heart]}, B: {field: [Dominus Impulse, Feral Imp]}}
  script: [{by: A, activate: Change of Heart}, {by: B, activate: Dominus Impulse}]
  expect: {illegal: 2}
- title: Nor an effect that Normal Summons
  rules: ygo-modern
  players:
    A: {field: [{card: Ultimate Offering, position: face_up}], hand: [Feral Imp]}
    B: {field: [Dominus Impulse]}
  script: [{by: A, activate: Ultimate Offering}, {by: B, activate: Dominus Impulse}]
  expect: {illegal: 2}
- title: From the hand it needs the opponent to control a card
  rules: ygo-modern
  players: {A: {hand: [Bystial Magnamhut], graveyard: [Feral Imp]}, B: {hand: [Dominus Impulse]}}
  script: [{by: A, activate: Bystial Magnamhut}, {by: B, activate: Dominus Impulse}]
  expect: {illegal: 2}
- title: From the hand, it bars LIGHT, EARTH and WIND monsters' effects for good
  rules: ygo-modern
  players:
    A: {hand: [Scapegoat], field: [Feral Imp]}
    B: {hand: [Dominus Impulse], field: [Exiled Force], deck: [Feral Imp]}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Dominus Impulse}, {by: B, activate: Exiled Force, turn: 4}]
  expect: {illegal: 3}
- title: Other Attributes are not barred
  rules: ygo-modern
  players: {A: {hand: [Scapegoat], graveyard: [Feral Imp]}, B: {hand: [Dominus Impulse, D.D. Crow]}}
  script:
  - {by: A, activate: Scapegoat}
  - {by: B, activate: Dominus Impulse}
  - {by: B, activate: D.D. Crow, target: Feral Imp, link: 1}
  expect: {A: {field: [], banished: [Feral Imp]}}
- title: A Set one bars nothing
  rules: ygo-modern
  players: {A: {hand: [Scapegoat], field: [Command Knight]}, B: {field: [Dominus Impulse], hand: [Effect Veiler]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Dominus Impulse}, {by: B, activate: Effect Veiler, link: 1}]
  expect: {A: {field: [{card: Command Knight, atk: 1200}]}}
- title: Only one can be activated in a turn
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn, Monster Reborn], graveyard: [Feral Imp]}
    B: {field: [Dominus Impulse, Dominus Impulse]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: B, activate: Dominus Impulse}
  - {by: A, activate: Monster Reborn}
  - {by: B, activate: Dominus Impulse}
  expect: {illegal: 4}

Doppelganger:
- title: It answers a monster that Tributed itself to burn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Cannon Soldier]}, B: {field: [{card: Doppelganger, position: face_up}]}}
  script: [{by: A, activate: Cannon Soldier}]
  expect: {A: {life: 7500}, B: {life: 7500}}
- title: It may be flipped and used in one link
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Dunker], hand: [Destiny HERO - Blade Master]}, B: {field: [Doppelganger]}}
  script:
    - {by: A, activate: Destiny HERO - Dunker}
    - {by: B, pass: true}
    - {by: B, activate: Doppelganger, choose: ["yes"]}
  expect: {A: {life: 7500}, B: {life: 7500}}
- title: A Spell's damage is not returned
  rules: ygo-2010
  players: {A: {hand: [Hinotama]}, B: {field: [{card: Doppelganger, position: face_up}]}}
  script: [{by: A, activate: Hinotama}]
  expect: {A: {life: 8000}}
- title: It cannot be flipped in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Doppelganger], hand: [Pot of Greed]}, B: {field: [{card: Des Koala, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Des Koala}, {by: A, activate: Doppelganger, at: damage_step}]
  expect: {illegal: 2}

Dora of Fate:
- title: The damage comes though the target has been destroyed
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Dora of Fate], hand: [Dark Hole, Silver Fang], deck: [Battle Ox]}}
  script: [{by: B, activate: Dora of Fate}, {by: B, activate: Dark Hole, turn: 4}, {by: B, summon: Silver Fang}]
  expect: {A: {life: 6000}, activations: [{card: Dora of Fate}, {card: Dark Hole}]}
- title: A monster of the same Level deals nothing
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Dora of Fate], deck: [Battle Ox]}}
  script: [{by: B, activate: Dora of Fate}, {by: B, summon: Battle Ox, turn: 4}]
  expect: {A: {life: 8000}}
- title: It is only for the opponent's turn
  rules: ygo-2005
  players: {A: {field: [Dora of Fate]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Dora of Fate}]
  expect: {illegal: 1}

Double Tag Team:
- title: One Special Summoned Gladiator Beast calls another
  rules: ygo-2010
  players:
    A:
      field: [Double Tag Team]
      hand: [Monster Reborn]
      graveyard: [Gladiator Beast Laquari]
      deck: [Gladiator Beast Laquari]
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Double Tag Team}]
  expect: {A: {field: [Gladiator Beast Laquari, Gladiator Beast Laquari]}}

Double-Edged Sword Technique:
- title: Two Six Samurai return until the End Phase, when you take their ATK
  rules: ygo-2010
  players: {A: {field: [Double-Edged Sword Technique], graveyard: [Hand of the Six Samurai, Hand of the Six Samurai]}}
  script: [{by: A, activate: Double-Edged Sword Technique}, {by: A, attack: Hand of the Six Samurai}]
  until: next_turn
  expect: {A: {life: 4800, field: []}, B: {life: 6400}}
- title: If one target is lost, the other comes alone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Double-Edged Sword Technique], graveyard: [Hand of the Six Samurai, Hand of the Six Samurai]}
    B: {hand: [D.D. Crow]}
  script:
    - {by: A, activate: Double-Edged Sword Technique}
    - {by: B, activate: D.D. Crow, target: Hand of the Six Samurai}
  until: next_turn
  expect: {A: {life: 6400}}
- title: It needs two free zones
  rules: ygo-2010
  players:
    A:
      field: [Double-Edged Sword Technique, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      graveyard: [Hand of the Six Samurai, Hand of the Six Samurai]
  script: [{by: A, activate: Double-Edged Sword Technique}]
  expect: {illegal: 1}

Dragon Capture Jar:
- title: Dragons on both sides lie down, and Stop Defense does not last
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Dragon Capture Jar, Luster Dragon, Gemini Elf], hand: [Stop Defense]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Dragon Capture Jar}, {by: A, activate: Stop Defense}]
  expect:
    A: {field: [Dragon Capture Jar, {card: Luster Dragon, position: defense}, {card: Gemini Elf, position: attack}]}
    B: {field: [{card: Blue-Eyes White Dragon, position: defense}]}
- title: A Dragon cannot be stood up by hand
  rules: ygo-2005
  players: {A: {field: [{card: Dragon Capture Jar, position: face_up}, {card: Luster Dragon, position: defense}]}}
  script: [{by: A, change_position: Luster Dragon}]
  expect: {illegal: 1}

Dragon's Rage:
- title: Dragons pierce, and Spear Dragon only once
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Dragon's Rage, Luster Dragon, Spear Dragon, Battle Ox]}
    B:
      field:
      - {card: Gemini Elf, position: defense}
      - {card: Gemini Elf, position: defense}
      - {card: Gemini Elf, position: defense}
  script:
  - {by: A, activate: Dragon's Rage}
  - {by: A, attack: Luster Dragon, target: Gemini Elf}
  - {by: A, attack: Spear Dragon, target: Gemini Elf}
  - {by: A, attack: Battle Ox, target: Gemini Elf}
  expect: {B: {life: 6000, field: []}}

Draining Shield:
- title: It gains the ATK as it is on resolution
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Rush Recklessly]}, B: {field: [Draining Shield]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Draining Shield}, {by: A, activate: Rush Recklessly}]
  expect: {B: {life: 10600}}

Dramatic Rescue:
- title: Snatch Steal misses, and a big monster comes out
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Dramatic Rescue, Amazoness Paladin], hand: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Snatch Steal}, {by: B, activate: Dramatic Rescue}]
  expect: {B: {field: [Blue-Eyes White Dragon], hand: [Amazoness Paladin]}, A: {field: []}}
- title: It needs another monster in hand
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Dramatic Rescue, Amazoness Paladin], hand: [Pot of Greed]}}
  script: [{by: A, activate: Snatch Steal}, {by: B, activate: Dramatic Rescue}]
  expect: {illegal: 2}
- title: Nothing is Summoned if the Amazoness is destroyed first
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {hand: [Snatch Steal], field: [Ring of Destruction]}
    B: {field: [Dramatic Rescue, Amazoness Paladin], hand: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Snatch Steal}, {by: B, activate: Dramatic Rescue}, {by: A, activate: Ring of Destruction}]
  expect: {B: {field: [], hand: [Blue-Eyes White Dragon]}}
- title: A Set Amazoness cannot be rescued
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {hand: [Nobleman of Crossout]}
    B: {field: [Dramatic Rescue, {card: Amazoness Paladin, position: set}], hand: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Nobleman of Crossout}, {by: B, activate: Dramatic Rescue}]
  expect: {illegal: 2}
- title: A second copy of the rescued monster may come out
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {hand: [Snatch Steal]}
    B: {field: [Dramatic Rescue, {card: Amazoness Paladin, position: defense}], hand: [Amazoness Paladin]}
  script: [{by: A, activate: Snatch Steal}, {by: B, activate: Dramatic Rescue}]
  expect: {B: {field: [{card: Amazoness Paladin, position: attack}], hand: [Amazoness Paladin]}}

Drastic Drop Off:
- title: The opponent discards the card that they searched
  rules: ygo-2010
  players: {A: {hand: [Reinforcement of the Army, Battle Ox], deck: [Celtic Guardian]}, B: {field: [Drastic Drop Off]}}
  script: [{by: A, activate: Reinforcement of the Army}, {by: B, activate: Drastic Drop Off}]
  expect: {A: {hand: [Battle Ox]}}
- title: It answers the draw for the turn
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {deck: [Battle Ox]}, B: {field: [Drastic Drop Off]}}
  script: [{by: B, activate: Drastic Drop Off}]
  expect: {A: {graveyard: [Battle Ox]}}
- title: Not after Graceful Charity
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Graceful Charity], deck: [Battle Ox, Battle Ox, Battle Ox]}, B: {field: [Drastic Drop Off]}}
  script: [{by: A, activate: Graceful Charity}, {by: B, activate: Drastic Drop Off}]
  expect: {illegal: 2}

Driving Snow:
- title: It comes after the Trap is destroyed
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon], field: [Magic Cylinder]}, B: {field: [Driving Snow, Waboku]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Waboku}, {by: B, activate: Driving Snow}]
  expect: {A: {field: []}, activations: [{card: Mystical Space Typhoon}, {card: Driving Snow, link: 1}]}
- title: A destroyed Spell does not allow it
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon], field: [Magic Cylinder]}, B: {field: [Driving Snow, Pot of Greed]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Pot of Greed}, {by: B, activate: Driving Snow}]
  expect: {illegal: 2}

Drop Off:
- title: The drawn card is discarded
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {hand: [Feral Imp], deck: [Gemini Elf]}, B: {field: [Drop Off]}}
  script: [{by: B, activate: Drop Off}]
  expect: {A: {hand: [Feral Imp], graveyard: [Gemini Elf]}}
- title: A drawn Quick-Play Spell can be chained
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {hand: [Feral Imp], deck: [Rush Recklessly], field: [Gemini Elf]}, B: {field: [Drop Off]}}
  script: [{by: B, activate: Drop Off}, {by: A, activate: Rush Recklessly}]
  expect: {A: {hand: [Feral Imp], field: [{card: Gemini Elf, atk: 2600}]}}
- title: A draw by an effect does not allow it
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed], deck: [Gemini Elf, Feral Imp]}, B: {field: [Drop Off]}}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Drop Off}]
  expect: {illegal: 2}

Dust Tornado:
- title: Nothing may be Set if the target was destroyed first
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Dust Tornado], hand: [Pot of Greed]}, B: {field: [Jar of Greed, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Dust Tornado, target: Jar of Greed, choose: [yes, Pot of Greed]}
  - {by: B, activate: Mystical Space Typhoon, target: Jar of Greed}
  expect: {A: {hand: [Pot of Greed]}}
- title: A target that is chained is still destroyed, so a card may be Set
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Dust Tornado], hand: [Pot of Greed]}, B: {field: [Jar of Greed], deck: [Battle Ox]}}
  script: [{by: A, activate: Dust Tornado, choose: [yes]}, {by: B, activate: Jar of Greed}]
  expect: {A: {field: [{card: Pot of Greed, position: set}]}, B: {hand: [Battle Ox]}}
