Submarine Frog:
- title: It pierces
  rules: ygo-2010
  players: {A: {field: [Submarine Frog]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Submarine Frog, target: Battle Ox}]
  expect: {B: {life: 7800}}

Submarineroid:
- title: It attacks past monsters for its original ATK, and may then crouch
  rules: ygo-2010
  players:
    A: {field: [Submarineroid, {card: Axe of Despair, position: face_up, equipped_to: Submarineroid}]}
    B: {field: [Battle Ox]}
  script: [{by: A, attack: Submarineroid}, {by: A, activate: Submarineroid}]
  expect: {B: {life: 7200}, A: {field: [{card: Submarineroid, position: defense}, Axe of Despair]}}
- title: With no monster in its way it deals all its ATK
  rules: ygo-2010
  players: {A: {field: [Submarineroid, {card: Axe of Despair, position: face_up, equipped_to: Submarineroid}]}}
  script: [{by: A, attack: Submarineroid}]
  expect: {B: {life: 6200}}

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

Summon Reactor・SK:
- title: The opponent's first Summon costs them 800, and it may negate one attack
  rules: ygo-2010
  players:
    A: {hand: [Battle Ox, Monster Reborn], graveyard: [Gemini Elf]}
    B: {field: [{card: Summon Reactor・SK, position: defense}]}
  script:
    - {by: A, summon: Battle Ox}
    - {by: A, activate: Monster Reborn}
    - {by: A, attack: Battle Ox, target: Summon Reactor・SK}
    - {by: B, activate: Summon Reactor・SK}
    - {by: A, attack: Gemini Elf, target: Summon Reactor・SK}
    - {by: B, activate: Summon Reactor・SK}
  expect: {illegal: 6, A: {life: 7200}, B: {field: []}}
- title: Without that it negates no attack
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Summon Reactor・SK]}}
  script: [{by: A, attack: Battle Ox, target: Summon Reactor・SK}, {by: B, activate: Summon Reactor・SK}]
  expect: {illegal: 2}
- title: A Summon together with its own does not count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dimension Fusion], banished: [Summon Reactor・SK]}, B: {banished: [Battle Ox]}}
  script: [{by: A, activate: Dimension Fusion}]
  expect: {B: {life: 8000}}
- title: With the other two Reactors it calls SKY FIRE
  rules: ygo-2010
  players:
    A:
      field:
        - Summon Reactor・SK
        - Spell Reactor・RE
        - {card: Trap Reactor・Y FI, monster: {atk: 800, def: 1800, level: 4, type: Machine, attribute: DARK}}
      deck:
        - {card: Flying Fortress SKY FIRE, monster: {atk: 3000, def: 2500, level: 8, type: Machine, attribute: WIND}}
  script: [{by: A, activate: Summon Reactor・SK}]
  expect: {A: {field: [Flying Fortress SKY FIRE]}}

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

Summoner Monk:
- title: It crouches, and once a turn trades a Spell for a Level 4 monster
  rules: ygo-2010
  players: {A: {hand: [Summoner Monk, Pot of Greed, Pot of Greed], deck: [Battle Ox, Battle Ox, Silver Fang]}}
  script:
    - {by: A, summon: Summoner Monk}
    - {by: A, activate: Summoner Monk}
    - {by: A, activate: Summoner Monk}
    - {by: A, activate: Summoner Monk}
  expect: {illegal: 4, A: {field: [{card: Summoner Monk, position: defense}, Battle Ox], hand: [Pot of Greed]}}
- title: That monster cannot attack this turn
  rules: ygo-2010
  players: {A: {field: [Summoner Monk], hand: [Pot of Greed], deck: [Battle Ox]}}
  script: [{by: A, activate: Summoner Monk}, {by: A, attack: Battle Ox}]
  expect: {illegal: 2}
- title: It cannot be Tributed
  rules: ygo-2010
  players: {A: {field: [Summoner Monk], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {illegal: 1}
- title: Under Skill Drain it can
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Summoner Monk], hand: [Summoned Skull]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}}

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

Sun Dragon Inti:
- title: It needs Fire Ant Ascator
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Fire Ant Ascator, monster: {atk: 700, def: 1300, level: 3, type: Insect, attribute: EARTH, tuner: true}}
        - Cyber Dragon
      extra: [Sun Dragon Inti]
  script: [{by: A, special_summon: Sun Dragon Inti}]
  expect: {A: {field: [Sun Dragon Inti]}}
- title: It destroys its destroyer, for half the ATK that it had on the field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon, {card: Axe of Despair, position: face_up, equipped_to: Blue-Eyes White Dragon}]}
    B: {field: [Sun Dragon Inti]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Sun Dragon Inti}]
  expect: {A: {field: [], life: 6000}}
- title: Quilla returns in the next turn, though this card has left the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Dark Hole, D.D. Crow]}
    B:
      field: [Sun Dragon Inti]
      graveyard: [{card: Moon Dragon Quilla, monster: {atk: 2500, def: 2000, level: 6, type: Dragon, attribute: DARK}}]
      deck: [Kurama]
  script:
    - {by: A, activate: Dark Hole}
    - {by: A, activate: D.D. Crow, target: Sun Dragon Inti}
    - {turn: 4, by: B, activate: Sun Dragon Inti, at: standby_phase}
  expect: {B: {field: [Moon Dragon Quilla]}}

Sunlight Unicorn:
- title: Once a turn it takes an Equip Spell from the top of the Deck
  rules: ygo-2010
  players: {A: {field: [Sunlight Unicorn], deck: [Axe of Despair, Axe of Despair]}}
  script: [{by: A, activate: Sunlight Unicorn}, {by: A, activate: Sunlight Unicorn}]
  expect: {illegal: 2, A: {hand: [Axe of Despair]}}
- title: Another card goes to the bottom
  rules: ygo-2010
  players: {A: {field: [Sunlight Unicorn, Jar of Greed], deck: [Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Sunlight Unicorn}, {by: A, activate: Jar of Greed, link: 1}]
  expect: {A: {hand: [Feral Imp]}}
- title: It needs a Deck
  rules: ygo-2010
  players: {A: {field: [Sunlight Unicorn]}}
  script: [{by: A, activate: Sunlight Unicorn}]
  expect: {illegal: 1}

Sunny Pixie:
- title: Used for a LIGHT Synchro Monster, it gains 1000 LP
  rules: ygo-2010
  players: {A: {field: [Sunny Pixie, Battle Ox], extra: [Magical Android]}}
  script: [{by: A, special_summon: Magical Android}]
  expect: {A: {life: 9000}}
- title: Not if it was no material
  rules: ygo-2010
  players: {A: {field: [Krebons, Silver Fang], graveyard: [Sunny Pixie], extra: [Magical Android]}}
  script: [{by: A, special_summon: Magical Android}]
  expect: {A: {life: 8000}}

Supay:
- title: Sent by an effect, it calls Oracle of the Sun with double ATK
  rules: ygo-2010
  players:
    A:
      field: [Supay]
      hand: [Dark Hole]
      deck: [{card: Oracle of the Sun, monster: {atk: 1000, def: 2000, level: 5, type: Spellcaster, attribute: LIGHT}}]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Supay}]
  expect: {A: {field: [{card: Oracle of the Sun, atk: 2000}]}}
- title: That returns to the hand in the End Phase
  rules: ygo-2010
  players:
    A:
      field: [Supay]
      hand: [Dark Hole]
      deck: [{card: Oracle of the Sun, monster: {atk: 1000, def: 2000, level: 5, type: Spellcaster, attribute: LIGHT}}]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Supay}]
  until: next_turn
  expect: {A: {hand: [Oracle of the Sun]}}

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
