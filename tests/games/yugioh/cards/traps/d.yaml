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

Disappear:
- title: It takes Monster Reborn's target away
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn], graveyard: [Gemini Elf, Feral Imp]}, B: {field: [Disappear]}}
  script: [{by: A, activate: Monster Reborn, target: Gemini Elf}, {by: B, activate: Disappear, target: Gemini Elf}]
  expect: {A: {field: [], banished: [Gemini Elf]}}

Disarmament:
- title: A Set Equip Spell is spared
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Disarmament]}
    B: {field: [Gemini Elf, {card: Axe of Despair, equipped_to: Gemini Elf, position: face_up}, Snatch Steal]}
  script: [{by: A, activate: Disarmament}]
  expect: {B: {field: [Gemini Elf, Snatch Steal]}}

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
