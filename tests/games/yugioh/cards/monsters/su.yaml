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

Summon Sorceress:
- title: It allows the original Type of the monster from the Deck, whatever that becomes
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Gemini Elf, Gemini Elf, DNA Surgery], extra: [Summon Sorceress], hand: [Feral Imp, Monster Reborn], deck: [Summoned Skull], graveyard: [Kuriboh]}}
  script:
  - {by: A, special_summon: Summon Sorceress}
  - {by: A, activate: Summon Sorceress, choose: [true]}
  - {by: A, activate: DNA Surgery, link: 1, choose: [Warrior]}
  - {by: A, activate: Monster Reborn, link: 1, target: Kuriboh}
  expect: {A: {field: [Summon Sorceress, Summoned Skull, Kuriboh, DNA Surgery]}}
- title: It gives the opponent a negated monster, and Summons a negated one of that Type
  rules: ygo-modern
  players:
    A:
      field: [Gemini Elf, Mystical Elf, Gemini Elf]
      extra: [Summon Sorceress]
      hand: [Cannon Soldier]
      deck: [Jinzo, Feral Imp]
    B: {field: [Waboku]}
  script:
  - {by: A, special_summon: Summon Sorceress}
  - {by: A, activate: Summon Sorceress, choose: [yes]}
  - {by: B, activate: Waboku, at: battle_phase}
  expect:
    A: {field: [Summon Sorceress, {card: Jinzo, position: defense}]}
    B: {field: [{card: Cannon Soldier, position: defense, slot: 4}]}
- title: What it gives is negated
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Gemini Elf, Gemini Elf, Waboku], extra: [Summon Sorceress], hand: [Jinzo]}}
  script:
  - {by: A, special_summon: Summon Sorceress}
  - {by: A, activate: Summon Sorceress}
  - {by: A, activate: Waboku, at: battle_phase}
  expect: {A: {field: [Summon Sorceress]}, B: {field: [Jinzo]}}
- title: After the Deck's monster, no other Type can be Special Summoned
  rules: ygo-modern
  players:
    A:
      field: [Gemini Elf, Gemini Elf, Gemini Elf]
      extra: [Summon Sorceress]
      hand: [Feral Imp, Monster Reborn]
      deck: [Summoned Skull]
  script:
  - {by: A, special_summon: Summon Sorceress}
  - {by: A, activate: Summon Sorceress, choose: [yes]}
  - {by: A, activate: Monster Reborn}
  expect: {illegal: 3}
- title: That Type still can
  rules: ygo-modern
  players:
    A:
      field: [Gemini Elf, Gemini Elf, Gemini Elf]
      extra: [Summon Sorceress]
      hand: [Feral Imp, Monster Reborn]
      deck: [Summoned Skull]
      graveyard: [Kuriboh]
  script:
  - {by: A, special_summon: Summon Sorceress}
  - {by: A, activate: Summon Sorceress, choose: [yes]}
  - {by: A, activate: Monster Reborn}
  expect: {A: {field: [Summon Sorceress, Summoned Skull, Kuriboh]}}
- title: Without the Deck's monster, any Type can
  rules: ygo-modern
  players:
    A:
      field: [Gemini Elf, Gemini Elf, Gemini Elf]
      extra: [Summon Sorceress]
      hand: [Feral Imp, Monster Reborn]
      deck: [Summoned Skull]
  script:
  - {by: A, special_summon: Summon Sorceress}
  - {by: A, activate: Summon Sorceress, choose: [no]}
  - {by: A, activate: Monster Reborn}
  expect: {A: {field: [Summon Sorceress, Gemini Elf]}}
- title: The limit covers the Extra Deck
  rules: ygo-modern
  players:
    A:
      field: [Gemini Elf, Gemini Elf, Gemini Elf]
      extra: [Summon Sorceress, Link Spider]
      hand: [Feral Imp]
      deck: [Summoned Skull]
  script:
  - {by: A, special_summon: Summon Sorceress}
  - {by: A, activate: Summon Sorceress, choose: [yes]}
  - {by: A, special_summon: Link Spider}
  expect: {illegal: 3}
- title: It needs the opponent's zone to be free
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf, Gemini Elf, Gemini Elf], extra: [Summon Sorceress], hand: [Feral Imp]}
    B: {field: [{card: Battle Ox, slot: 4}]}
  script: [{by: A, special_summon: Summon Sorceress, slot: extra_left}, {by: A, activate: Summon Sorceress}]
  expect: {illegal: 2}
- title: Its materials share a Type
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Gemini Elf, Feral Imp], extra: [Summon Sorceress]}}
  script: [{by: A, special_summon: Summon Sorceress}]
  expect: {illegal: 1}
- title: Tokens are not materials
  rules: ygo-modern
  players: {A: {field: [Sheep Token, Sheep Token, Sheep Token], extra: [Summon Sorceress]}}
  script: [{by: A, special_summon: Summon Sorceress}]
  expect: {illegal: 1}
- title: Only one copy gives a monster in a turn
  rules: ygo-modern
  players:
    A:
      field: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
      extra: [Summon Sorceress, Summon Sorceress]
      hand: [Feral Imp, Feral Imp]
  script:
  - {by: A, special_summon: Summon Sorceress, choose: [Gemini Elf, Gemini Elf, Gemini Elf]}
  - {by: A, activate: Summon Sorceress}
  - {by: A, special_summon: Summon Sorceress, slot: extra_right, choose: [Summon Sorceress, Gemini Elf, Gemini Elf]}
  - {by: A, activate: Summon Sorceress}
  expect: {illegal: 4}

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

Super Starslayer TY-PHON - Sky Crisis:
- title: It is made of two Level 12 monsters
  rules: ygo-modern
  players:
    A:
      field: [Shooting Quasar Dragon, Shooting Quasar Dragon]
      extra: [Super Starslayer TY-PHON - Sky Crisis]
      hand: [Gemini Elf]
  script: [{by: A, special_summon: Super Starslayer TY-PHON - Sky Crisis}, {by: A, summon: Gemini Elf}]
  expect: {A: {field: [Super Starslayer TY-PHON - Sky Crisis, Gemini Elf]}}
- title: After two Summons from the opponent's Extra Deck, it goes on top of the strongest monster
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf], extra: [Link Spider, Linkuriboh], hand: [Skull Servant]}
    B:
      field: [Feral Imp, {card: 'Number 39: Utopia', materials: [Battle Ox]}]
      extra: [Super Starslayer TY-PHON - Sky Crisis]
      deck: [Feral Imp]
  script:
  - {by: A, special_summon: Link Spider}
  - {by: A, summon: Skull Servant}
  - {by: A, special_summon: Linkuriboh, choose: [Skull Servant, zone 2]}
  - {by: B, special_summon: Super Starslayer TY-PHON - Sky Crisis, turn: 4}
  expect:
    B: {field: [Feral Imp, {card: Super Starslayer TY-PHON - Sky Crisis, materials: [Battle Ox, 'Number 39: Utopia']}]}
- title: It may do so in the same turn
  rules: ygo-modern
  players:
    A: {field: [Feral Imp], hand: [Mystical Space Typhoon], extra: [Super Starslayer TY-PHON - Sky Crisis]}
    B: {field: [Sky Striker Ace - Raye, Waking the Dragon], extra: [Sky Striker Ace - Kagari, 'Number 39: Utopia']}
  script:
  - {by: B, activate: Sky Striker Ace - Raye, choose: [Sky Striker Ace - Kagari]}
  - {by: A, activate: Mystical Space Typhoon, link: 1, target: Waking the Dragon}
  - {by: B, activate: Waking the Dragon}
  - {by: A, special_summon: Super Starslayer TY-PHON - Sky Crisis}
  expect: {A: {field: [{card: Super Starslayer TY-PHON - Sky Crisis, materials: [Feral Imp]}]}}
- title: One from the Extra Deck and one from elsewhere are too few
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf], extra: [Link Spider], hand: [Monster Reborn]}
    B: {field: [Feral Imp], extra: [Super Starslayer TY-PHON - Sky Crisis], deck: [Feral Imp]}
  script:
  - {by: A, special_summon: Link Spider}
  - {by: A, activate: Monster Reborn}
  - {by: B, special_summon: Super Starslayer TY-PHON - Sky Crisis, turn: 4}
  expect: {illegal: 3}
- title: After going on top, its player cannot Normal Summon
  rules: ygo-modern
  players:
    A: {field: [Sky Striker Ace - Raye], extra: [Sky Striker Ace - Kagari, Sky Striker Ace - Hayate]}
    B: {field: [Feral Imp], extra: [Super Starslayer TY-PHON - Sky Crisis], deck: [Gemini Elf]}
  script:
  - {by: A, special_summon: Sky Striker Ace - Kagari}
  - {by: A, special_summon: Sky Striker Ace - Hayate}
  - {by: B, special_summon: Super Starslayer TY-PHON - Sky Crisis, turn: 4}
  - {by: B, summon: Gemini Elf}
  expect: {illegal: 4}
- title: After going on top, its player cannot Special Summon
  rules: ygo-modern
  players:
    A: {field: [Sky Striker Ace - Raye], extra: [Sky Striker Ace - Kagari, Sky Striker Ace - Hayate]}
    B: {field: [Feral Imp], extra: [Super Starslayer TY-PHON - Sky Crisis], deck: [Monster Reborn]}
  script:
  - {by: A, special_summon: Sky Striker Ace - Kagari}
  - {by: A, special_summon: Sky Striker Ace - Hayate}
  - {by: B, special_summon: Super Starslayer TY-PHON - Sky Crisis, turn: 4}
  - {by: B, activate: Monster Reborn}
  expect: {illegal: 4}
- title: After going on top, its player may Set a monster
  rules: ygo-modern
  players:
    A: {field: [Sky Striker Ace - Raye], extra: [Sky Striker Ace - Kagari, Sky Striker Ace - Hayate]}
    B: {field: [Feral Imp], extra: [Super Starslayer TY-PHON - Sky Crisis], deck: [Gemini Elf]}
  script:
  - {by: A, special_summon: Sky Striker Ace - Kagari}
  - {by: A, special_summon: Sky Striker Ace - Hayate}
  - {by: B, special_summon: Super Starslayer TY-PHON - Sky Crisis, turn: 4}
  - {by: B, set: Gemini Elf}
  expect: {B: {field: [Super Starslayer TY-PHON - Sky Crisis, {card: Gemini Elf, position: set}]}}
- title: No monster with 3000 ATK can use its effects, its own player's included
  rules: ygo-modern
  players: {A: {field: [Super Starslayer TY-PHON - Sky Crisis, {card: Borreload Dragon, slot: extra_left}]}}
  script: [{by: A, activate: Borreload Dragon}]
  expect: {illegal: 1}
- title: That holds in the hand too
  rules: ygo-modern
  players:
    A: {field: [Super Starslayer TY-PHON - Sky Crisis], special_summons: 5}
    B: {hand: ['Nibiru, the Primal Being']}
  script: [{by: B, activate: 'Nibiru, the Primal Being'}]
  expect: {illegal: 1}
- title: Revived, it forbids nothing
  rules: ygo-modern
  players:
    A:
      field: [{card: Borreload Dragon, slot: extra_left}]
      graveyard: [Super Starslayer TY-PHON - Sky Crisis]
      hand: [Monster Reborn]
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Borreload Dragon, target: Super Starslayer TY-PHON - Sky Crisis}
  expect: {A: {field: [Borreload Dragon, {card: Super Starslayer TY-PHON - Sky Crisis, atk: 2400}]}}
- title: It detaches to return a monster, without targeting it
  rules: ygo-modern
  players:
    A: {field: [{card: Super Starslayer TY-PHON - Sky Crisis, materials: [Gemini Elf]}]}
    B: {field: [{card: Borreload Dragon, slot: extra_left}]}
  script: [{by: A, activate: Super Starslayer TY-PHON - Sky Crisis, choose: [Borreload Dragon]}]
  expect: {A: {graveyard: [Gemini Elf]}, B: {field: []}}
- title: It returns a monster once a turn
  rules: ygo-modern
  players:
    A: {field: [{card: Super Starslayer TY-PHON - Sky Crisis, materials: [Gemini Elf, Feral Imp]}]}
    B: {field: [Battle Ox, Mystical Elf]}
  script:
  - {by: A, activate: Super Starslayer TY-PHON - Sky Crisis, choose: [Gemini Elf, Battle Ox]}
  - {by: A, activate: Super Starslayer TY-PHON - Sky Crisis}
  expect: {illegal: 2}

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

Supreme King Z-ARC:
- title: Its Fusion Summon from four kinds of Dragon destroys all the opponent's cards
  rules: ygo-modern
  players:
    A:
      hand: [Polymerization, Odd-Eyes Pendulum Dragon]
      field:
      - Darkfire Dragon
      - Stardust Dragon
      - Tornado Dragon
      - {card: DNA Surgery, position: face_up, declared: Dragon}
      extra: [Supreme King Z-ARC]
    B: {field: [Gemini Elf, Waboku]}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Supreme King Z-ARC, DNA Surgery]}, B: {field: []}}
- title: An Xyz Monster of another Type is not a material
  rules: ygo-modern
  players:
    A:
      hand: [Polymerization, Odd-Eyes Pendulum Dragon]
      field: [Darkfire Dragon, Stardust Dragon, Tornado Dragon]
      extra: [Supreme King Z-ARC]
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: No other effect Summons it
  rules: ygo-modern
  players: {A: {field: [Waking the Dragon], extra: [Supreme King Z-ARC]}, B: {field: [Mystical Space Typhoon]}}
  script: [{by: B, activate: Mystical Space Typhoon}, {by: A, activate: Waking the Dragon, link: 1}]
  expect: {illegal: 2}
- title: The opponent's effects do not destroy it
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [Supreme King Z-ARC]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {field: [Supreme King Z-ARC]}}
- title: The opponent cannot target it
  rules: ygo-modern
  players: {A: {hand: [Book of Moon]}, B: {field: [Supreme King Z-ARC]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {illegal: 1}
- title: Winning a battle, it Summons a Supreme King Dragon
  rules: ygo-modern
  players:
    A:
      field: [Supreme King Z-ARC]
      deck: [Gemini Elf, {card: Supreme King Dragon Darkwurm, monster: {atk: 1800, def: 1200, type: Dragon}}]
    B: {field: [Feral Imp]}
  script: [{by: A, attack: Supreme King Z-ARC, target: Feral Imp}, {by: A, activate: Supreme King Z-ARC}]
  expect: {A: {field: [Supreme King Z-ARC, Supreme King Dragon Darkwurm]}}
- title: Destroyed by its own player, it becomes a scale
  rules: ygo-modern
  players: {A: {field: [Supreme King Z-ARC], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Supreme King Z-ARC}]
  expect: {A: {field: [{card: Supreme King Z-ARC, position: face_up, scale: 1}]}}
- title: Destroyed face-down, it does too
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [{card: Supreme King Z-ARC, position: set}]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Supreme King Z-ARC}]
  expect: {B: {field: [{card: Supreme King Z-ARC, position: face_up}]}}
- title: Destroyed by battle, it does too
  rules: ygo-modern
  players: {A: {field: [Supreme King Z-ARC]}, B: {field: [Shooting Quasar Dragon]}}
  script: [{by: A, attack: Supreme King Z-ARC, target: Shooting Quasar Dragon}, {by: A, activate: Supreme King Z-ARC}]
  expect: {A: {field: [{card: Supreme King Z-ARC, position: face_up}]}}
- title: Destroyed as a scale, it stays in the Extra Deck
  rules: ygo-modern
  players: {A: {field: [{card: Supreme King Z-ARC, position: face_up}], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: A, activate: Supreme King Z-ARC}]
  expect: {illegal: 2}
- title: As a scale it stops the opponent's Xyz Monsters
  rules: ygo-modern
  players:
    A: {field: [{card: Tornado Dragon, materials: [Gemini Elf]}]}
    B: {field: [{card: Supreme King Z-ARC, position: face_up}]}
  script: [{by: A, activate: Tornado Dragon}]
  expect: {illegal: 1}
- title: It stops neither other monsters nor its own player's
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Waboku]}
    B: {field: [{card: Supreme King Z-ARC, position: face_up}, {card: Tornado Dragon, materials: [Gemini Elf]}]}
  script: [{by: A, activate: Cannon Soldier}, {by: B, activate: Tornado Dragon, target: Waboku}]
  expect: {A: {field: []}, B: {life: 7500}}
- title: As a scale it destroys what the opponent draws by an effect
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed], deck: [Gemini Elf, Feral Imp]}
    B: {field: [{card: Supreme King Z-ARC, position: face_up}]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Supreme King Z-ARC}]
  expect: {A: {hand: [], graveyard: [Pot of Greed, Gemini Elf, Feral Imp]}}
- title: It destroys what is searched for, once a turn
  rules: ygo-modern
  players:
    A: {hand: [Reinforcement of the Army, Reinforcement of the Army], deck: [Celtic Guardian, Celtic Guardian]}
    B: {field: [{card: Supreme King Z-ARC, position: face_up}]}
  script:
  - {by: A, activate: Reinforcement of the Army}
  - {by: B, activate: Supreme King Z-ARC}
  - {by: A, activate: Reinforcement of the Army}
  - {by: B, activate: Supreme King Z-ARC}
  expect: {illegal: 4}
- title: It does not answer the Draw Phase
  rules: ygo-modern
  players: {A: {field: [{card: Supreme King Z-ARC, position: face_up}]}, B: {deck: [Gemini Elf]}}
  script: [{by: A, activate: Supreme King Z-ARC, turn: 4}]
  expect: {illegal: 1}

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
