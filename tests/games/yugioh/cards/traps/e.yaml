Earthbound Wave:
- title: Beside an Immortal it negates their Spell
  rules: ygo-2010
  start: {player: B}
  players:
    A: {field: [Earthbound Wave, Earthbound Immortal Uru, {card: Forest, position: face_up}]}
    B: {hand: [Ookazi]}
  script: [{by: B, activate: Ookazi}, {by: A, activate: Earthbound Wave}]
  expect: {A: {life: 8000}, B: {graveyard: [Ookazi]}}
- title: It needs an Immortal
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Earthbound Wave, Feral Imp]}, B: {hand: [Ookazi]}}
  script: [{by: B, activate: Ookazi}, {by: A, activate: Earthbound Wave}]
  expect: {illegal: 2}

Earthshaker:
- title: The opponent picks which Attribute falls on both sides
  rules: ygo-2005
  players:
    A: {field: [Earthshaker, Feral Imp, Gemini Elf]}
    B: {field: [Summoned Skull, Battle Ox, {card: Feral Imp, position: set}]}
  script: [{by: A, activate: Earthshaker, choose: [EARTH, DARK]}, {by: B, choose: [DARK]}]
  expect: {A: {field: [Gemini Elf]}, B: {field: [Battle Ox, Feral Imp]}}
- title: The two Attributes must differ
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Earthshaker, Feral Imp, Gemini Elf, DNA Transplant]}}
  script:
  - {by: A, activate: Earthshaker, choose: [EARTH, EARTH, DARK]}
  - {by: B, choose: [DARK]}
  - {by: A, activate: DNA Transplant, link: 1}
  expect: {A: {field: [Gemini Elf, DNA Transplant]}}
- title: It needs a face-up monster
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Earthshaker, {card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: Earthshaker, choose: [EARTH, DARK]}]
  expect: {illegal: 1}
- title: My Body as a Shield cannot answer it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Earthshaker]}, B: {field: [Gemini Elf, My Body as a Shield]}}
  script: [{by: A, activate: Earthshaker, choose: [DARK, EARTH]}, {by: B, activate: My Body as a Shield}]
  expect: {illegal: 2}

Eatgaboon:
- title: A Flip Summoned weakling is destroyed
  rules: ygo-2005
  players: {A: {field: [{card: Skull Servant, position: set}]}, B: {field: [Eatgaboon]}}
  script: [{by: A, flip: Skull Servant}, {by: B, activate: Eatgaboon}]
  expect: {A: {graveyard: [Skull Servant]}}
- title: Raising its ATK in answer saves it
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Skull Servant, Rush Recklessly]}, B: {field: [Eatgaboon]}}
  script: [{by: A, summon: Skull Servant}, {by: B, activate: Eatgaboon}, {by: A, activate: Rush Recklessly}]
  expect: {A: {field: [Skull Servant]}}

Ebon Arrow:
- title: The monster loses 500 ATK, pierces, and deals its victim's DEF
  rules: ygo-2010
  players: {A: {field: [Ebon Arrow, Gemini Elf]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, activate: Ebon Arrow}, {by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {A: {field: [{card: Gemini Elf, atk: 1400}]}, B: {life: 6600}}
- title: The damage is dealt though both monsters are destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ebon Arrow, Gemini Elf]}, B: {field: [Celtic Guardian]}}
  script: [{by: A, attack: Gemini Elf, target: Celtic Guardian}, {by: A, activate: Ebon Arrow, at: damage_step}]
  expect: {A: {field: []}, B: {life: 6800, field: []}}
- title: Two of them pierce once, and each deals the DEF
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Ebon Arrow, Ebon Arrow, Blue-Eyes White Dragon]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script:
    - {by: A, activate: Ebon Arrow}
    - {by: A, activate: Ebon Arrow}
    - {by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}
  expect: {B: {life: 5000}}
- title: Wildheart may be targeted, to no effect
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ebon Arrow, Elemental HERO Wildheart]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, activate: Ebon Arrow}, {by: A, attack: Elemental HERO Wildheart, target: Battle Ox}]
  expect: {A: {field: [{card: Elemental HERO Wildheart, atk: 1500}]}, B: {life: 8000}}

Edge Hammer:
- title: Bladedge is Tributed to destroy a monster and deal its original ATK
  rules: ygo-2010
  players:
    A: {field: [Edge Hammer, Elemental HERO Bladedge]}
    B: {field: [Battle Ox, {card: Axe of Despair, position: face_up, equipped_to: Battle Ox}]}
  script: [{by: A, activate: Edge Hammer}]
  expect: {A: {field: []}, B: {field: [], life: 6300}}
- title: A question mark deals no damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Edge Hammer, Elemental HERO Bladedge]}
    B: {field: [King of the Skull Servants], graveyard: [Skull Servant]}
  script: [{by: A, activate: Edge Hammer}]
  expect: {B: {field: [], life: 8000}}

Elemental Absorber:
- title: Their monsters of the banished Attribute cannot attack
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Elemental Absorber], hand: [Koumori Dragon]}, B: {field: [Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Elemental Absorber}, {by: B, attack: Battle Ox}, {by: B, attack: Feral Imp}]
  expect: {A: {life: 6300, banished: [Koumori Dragon]}, illegal: 3}
- title: The ban ends with the card
  rules: ygo-2010
  start: {player: B}
  players:
    A: {field: [Elemental Absorber], hand: [Koumori Dragon]}
    B: {field: [Feral Imp], hand: [Mystical Space Typhoon]}
  script:
    - {by: A, activate: Elemental Absorber}
    - {by: B, activate: Mystical Space Typhoon, at: battle_phase}
    - {by: B, attack: Feral Imp}
  expect: {A: {life: 6700}}
- title: A Royal Decree lifts the ban
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Elemental Absorber], hand: [Koumori Dragon]}, B: {field: [Feral Imp, Royal Decree]}}
  script:
    - {by: A, activate: Elemental Absorber}
    - {by: B, activate: Royal Decree, at: battle_phase}
    - {by: B, attack: Feral Imp}
  expect: {A: {life: 6700}}

Elemental Burst:
- title: Four elements clear the other side
  rules: ygo-2005
  players:
    A: {field: [Elemental Burst, Luster Dragon, 7 Colored Fish, Flame Manipulator, Gemini Elf, Feral Imp]}
    B: {field: [Battle Ox, Jar of Greed]}
  script: [{by: A, activate: Elemental Burst}]
  expect: {A: {field: [Feral Imp]}, B: {field: []}}
- title: Doriado is only one of the four Tributes
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Elemental Burst, Elemental Mistress Doriado, 7 Colored Fish, Gemini Elf]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Elemental Burst}]
  expect: {illegal: 1}

Elemental Recharge:
- title: It gains 1000 for each face-up Elemental HERO
  rules: ygo-2010
  players:
    A:
      field:
        - Elemental Recharge
        - Elemental HERO Avian
        - Elemental HERO Clayman
        - {card: Elemental HERO Sparkman, position: set}
  script: [{by: A, activate: Elemental Recharge}]
  expect: {A: {life: 10000}}
- title: It needs one
  rules: ygo-2010
  players: {A: {field: [Elemental Recharge, Feral Imp]}}
  script: [{by: A, activate: Elemental Recharge}]
  expect: {illegal: 1}

Eliminating the League:
- title: A Spell is discarded to destroy a monster and send its copies from the hand
  rules: ygo-2010
  players:
    A: {field: [Eliminating the League], hand: [Pot of Greed]}
    B: {field: [Feral Imp], hand: [Feral Imp, Battle Ox]}
  script: [{by: A, activate: Eliminating the League}]
  expect:
    A: {graveyard: [Eliminating the League, Pot of Greed]}
    B: {graveyard: [Feral Imp, Feral Imp], hand: [Battle Ox]}
- title: If the target survives, the hand is safe
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Eliminating the League], hand: [Pot of Greed]}
    B: {field: [Elemental HERO Wildheart], hand: [Elemental HERO Wildheart]}
  script: [{by: A, activate: Eliminating the League}]
  expect: {B: {hand: [Elemental HERO Wildheart]}}

Embodiment of Apophis:
- title: It becomes a monster that can attack
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Embodiment of Apophis]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, attack: Embodiment of Apophis}]
  expect: {B: {life: 6400}}
- title: It cannot be activated in the Battle Phase
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Embodiment of Apophis]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Embodiment of Apophis, at: battle_phase}]
  expect: {illegal: 2}
- title: As a monster it is still a Trap
  rules: ygo-2005
  players: {A: {field: [Embodiment of Apophis], hand: [Heavy Storm]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, activate: Heavy Storm}]
  expect: {A: {field: []}}
- title: Jinzo sends it back to its Spell & Trap Zone
  rules: ygo-2005
  players: {A: {field: [Embodiment of Apophis, Feral Imp], hand: [Jinzo]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, summon: Jinzo, choose: [Feral Imp]}]
  expect: {A: {field: [Jinzo, {card: Embodiment of Apophis, position: face_up}]}}
- title: Turned face-down, it is a Trap that was just Set
  rules: ygo-2005
  players: {A: {field: [Embodiment of Apophis], hand: [Book of Moon]}}
  script:
  - {by: A, activate: Embodiment of Apophis}
  - {by: A, activate: Book of Moon}
  - {by: A, activate: Embodiment of Apophis}
  expect: {illegal: 3}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Embodiment of Apophis, Torrential Tribute], hand: [Premature Burial]}}
  script:
  - {by: A, activate: Embodiment of Apophis}
  - {by: A, activate: Torrential Tribute}
  - {by: A, activate: Premature Burial}
  expect: {illegal: 3, A: {graveyard: [Embodiment of Apophis, Torrential Tribute]}}
- title: Chain Destruction reaches its copies, though they are Traps
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Embodiment of Apophis], hand: [Embodiment of Apophis], deck: [Embodiment of Apophis, Battle Ox]}
    B: {field: [Chain Destruction]}
  script: [{by: A, activate: Embodiment of Apophis}, {by: B, activate: Chain Destruction}]
  expect: {A: {graveyard: [Embodiment of Apophis, Embodiment of Apophis], field: [Embodiment of Apophis]}}
- title: It does not count for Ceasefire
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Embodiment of Apophis, Ceasefire, Sangan]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, activate: Ceasefire, link: 1}]
  expect: {B: {life: 7500}}
- title: Fake Trap does not save it from Raigeki
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Raigeki]}, B: {field: [Embodiment of Apophis, Fake Trap]}}
  script: [{by: B, activate: Embodiment of Apophis}, {by: A, activate: Raigeki}, {by: B, activate: Fake Trap}]
  expect: {illegal: 3}
- title: Sword of the Soul-Eater eats it
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Embodiment of Apophis, Silver Fang], hand: [Sword of the Soul-Eater]}}
  script: [{by: A, activate: Embodiment of Apophis}, {by: A, activate: Sword of the Soul-Eater}]
  expect: {A: {field: [{card: Silver Fang, atk: 2200}, Sword of the Soul-Eater]}}

Enchanted Javelin:
- title: It gains the attacker's ATK, and the attack goes on
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Enchanted Javelin, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Enchanted Javelin}]
  expect: {B: {life: 9300, field: []}}

Energy-Absorbing Monolith:
- title: Their damage becomes your gain, in that chain only
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Energy-Absorbing Monolith]}, B: {hand: [Ookazi, Ookazi]}}
  script: [{by: B, activate: Ookazi}, {by: A, activate: Energy-Absorbing Monolith}, {by: B, activate: Ookazi}]
  expect: {A: {life: 8000}}
- title: Ring of Destruction still hurts its player
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Energy-Absorbing Monolith, Battle Ox]}, B: {field: [Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction}, {by: A, activate: Energy-Absorbing Monolith}]
  expect: {A: {life: 9700}, B: {life: 6300}}
- title: Bad Reaction to Simochi turns it back into damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players:
    A: {field: [Energy-Absorbing Monolith]}
    B: {hand: [Ookazi], field: [{card: Bad Reaction to Simochi, position: face_up}]}
  script: [{by: B, activate: Ookazi}, {by: A, activate: Energy-Absorbing Monolith}]
  expect: {A: {life: 7200}}

Energy Drain:
- title: The gain stays when their hand shrinks
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Energy Drain, Gemini Elf], hand: [Delinquent Duo]}, B: {hand: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Energy Drain}, {by: A, activate: Delinquent Duo}]
  expect: {A: {field: [{card: Gemini Elf, atk: 2300, def: 1300}]}, B: {hand: []}}
- title: It needs a card in their hand
  rules: ygo-2005
  players: {A: {field: [Energy Drain, Gemini Elf]}}
  script: [{by: A, activate: Energy Drain}]
  expect: {illegal: 1}

Enervating Mist:
- title: The opponent keeps five cards
  rules: ygo-2005
  players:
    A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Enervating Mist]}
  script: [{by: B, activate: Enervating Mist}]
  until: next_turn
  expect: {A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
- title: A later Infinite Cards wins
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Infinite Cards]}
    B: {field: [{card: Enervating Mist, position: face_up}]}
  script: [{by: A, activate: Infinite Cards}]
  until: next_turn
  expect: {A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}

Enlightenment:
- title: A Spellcaster that won its attack attacks again, and you cannot Summon
  rules: ygo-2010
  players: {A: {field: [Enlightenment, Dark Magician], hand: [Feral Imp]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, attack: Dark Magician, target: Battle Ox}
    - {by: A, activate: Enlightenment}
    - {by: A, attack: Dark Magician}
    - {by: A, summon: Feral Imp}
  expect: {B: {life: 4700}, illegal: 4}
- title: It cannot follow a Summon
  rules: ygo-2010
  players: {A: {field: [Enlightenment, Dark Magician], hand: [Feral Imp]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, summon: Feral Imp}
    - {by: A, attack: Dark Magician, target: Battle Ox}
    - {by: A, activate: Enlightenment}
  expect: {illegal: 3}
- title: The Spellcaster must survive
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Enlightenment, Dark Magician]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Dark Magician, target: Summoned Skull}, {by: A, activate: Enlightenment}]
  expect: {illegal: 2}

Eradicator Epidemic Virus:
- title: It destroys the declared kind on their field, in their hand and as they draw
  rules: ygo-2010
  players:
    A: {field: [Eradicator Epidemic Virus, Summoned Skull]}
    B:
      field: [{card: Forest, position: face_up}, Mystical Space Typhoon, Jar of Greed]
      hand: [Pot of Greed, Call of the Haunted]
      deck: [Dark Hole, Feral Imp]
  script:
    - {by: A, activate: Eradicator Epidemic Virus, choose: [spell]}
    - {by: B, pass: true, turn: 4, at: main_phase_1}
  expect:
    A: {field: []}
    B:
      field: [Jar of Greed]
      hand: [Call of the Haunted]
      graveyard: [Forest, Mystical Space Typhoon, Pot of Greed, Dark Hole]
- title: It watches three of their turns
  rules: ygo-2010
  players:
    A: {field: [Eradicator Epidemic Virus, Summoned Skull], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Jar of Greed, Jar of Greed, Jar of Greed, Jar of Greed]}
  script:
    - {by: A, activate: Eradicator Epidemic Virus, choose: [trap]}
    - {by: B, pass: true, turn: 10, at: main_phase_1}
  expect: {B: {graveyard: [Jar of Greed, Jar of Greed, Jar of Greed], hand: [Jar of Greed]}}
- title: A card that is searched for is safe
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players:
    A: {field: [Eradicator Epidemic Virus, Summoned Skull]}
    B: {hand: [King of the Swamp], deck: [Polymerization]}
  script: [{by: A, activate: Eradicator Epidemic Virus, choose: [spell]}, {by: B, activate: King of the Swamp}]
  expect: {B: {hand: [Polymerization]}}
- title: Starlight Road cannot count face-down cards
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Eradicator Epidemic Virus, Summoned Skull]}
    B: {field: [Starlight Road, Mystical Space Typhoon, Pot of Greed]}
  script: [{by: A, activate: Eradicator Epidemic Virus, choose: [spell]}, {by: B, activate: Starlight Road}]
  expect: {illegal: 2}
- title: It can count two face-up ones
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Eradicator Epidemic Virus, Summoned Skull]}
    B: {field: [Starlight Road, {card: Forest, position: face_up}, {card: Level Limit - Area B, position: face_up}]}
  script: [{by: A, activate: Eradicator Epidemic Virus, choose: [spell]}, {by: B, activate: Starlight Road}]
  expect: {B: {field: [Forest, Level Limit - Area B]}}

Escape from the Dark Dimension:
- title: Its monster is banished when it leaves
  rules: ygo-2010
  players: {A: {field: [Escape from the Dark Dimension], hand: [Mystical Space Typhoon], banished: [Feral Imp]}}
  script:
    - {by: A, activate: Escape from the Dark Dimension}
    - {by: A, activate: Mystical Space Typhoon, at: battle_phase}
  expect: {A: {banished: [Feral Imp], field: [], graveyard: [Escape from the Dark Dimension, Mystical Space Typhoon]}}
- title: It is destroyed with its monster
  rules: ygo-2010
  players: {A: {field: [Escape from the Dark Dimension], hand: [Dark Hole], banished: [Feral Imp]}}
  script: [{by: A, activate: Escape from the Dark Dimension}, {by: A, activate: Dark Hole}]
  expect: {A: {graveyard: [Escape from the Dark Dimension, Dark Hole, Feral Imp]}}
- title: It stays when another monster is destroyed
  rules: ygo-2010
  players:
    A: {field: [Escape from the Dark Dimension], hand: [Fissure], banished: [Feral Imp]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Escape from the Dark Dimension}, {by: A, activate: Fissure}]
  expect: {A: {field: [Escape from the Dark Dimension, Feral Imp]}}

Eternal Dread:
- title: Each card named Clock Tower Prison gets two counters
  rules: ygo-2010
  players: {A: {field: [Eternal Dread, {card: Clock Tower Prison, monster: {atk: 0, def: 0}}, Feral Imp]}}
  script: [{by: A, activate: Eternal Dread}]
  expect: {A: {field: [{card: Clock Tower Prison, counters: {clock: 2}}, Feral Imp]}}

Evenly Matched:
- title: From the hand it counts itself, and the opponent banishes all but one card face-down
  rules: ygo-modern
  players: {A: {hand: [Evenly Matched]}, B: {field: [Feral Imp, Gemini Elf, Waboku]}}
  script: [{by: A, activate: Evenly Matched}, {by: B, choose: [Feral Imp, Waboku]}]
  expect:
    A: {graveyard: [Evenly Matched]}
    B: {field: [Gemini Elf], banished: [{card: Feral Imp, face_up: false}, {card: Waboku, face_up: false}]}
- title: From the hand it cannot be used against one card
  rules: ygo-modern
  players: {A: {hand: [Evenly Matched]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Evenly Matched}]
  expect: {illegal: 1}
- title: From the hand it needs an empty field
  rules: ygo-modern
  players: {A: {hand: [Evenly Matched], field: [Battle Ox]}, B: {field: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Evenly Matched}]
  expect: {illegal: 1}
- title: A Set one leaves the opponent as many cards as its player has
  rules: ygo-modern
  players: {A: {field: [Feral Imp, Feral Imp, Feral Imp]}, B: {field: [Evenly Matched, Battle Ox]}}
  script: [{by: B, activate: Evenly Matched, at: end_step}, {by: A, choose: [Feral Imp]}]
  expect: {A: {field: [Feral Imp, Feral Imp]}}
- title: It waits for the end of the Battle Phase
  rules: ygo-modern
  players: {A: {field: [Evenly Matched]}, B: {field: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Evenly Matched, at: battle_step}]
  expect: {illegal: 1}
- title: A token cannot be banished, so the other cards go
  rules: ygo-modern
  players: {A: {field: [Evenly Matched]}, B: {field: [Sheep Token, Sheep Token, Feral Imp]}}
  script: [{by: A, activate: Evenly Matched}]
  expect: {B: {field: [Sheep Token, Sheep Token], banished: [Feral Imp]}}
- title: It cannot be used against tokens alone
  rules: ygo-modern
  players: {A: {field: [Evenly Matched]}, B: {field: [Sheep Token, Sheep Token]}}
  script: [{by: A, activate: Evenly Matched}]
  expect: {illegal: 1}

Evil Blast:
- title: It gives a Special Summoned monster 500 ATK, and deals 500 in their Standby Phase
  rules: ygo-2010
  players: {A: {field: [Evil Blast]}, B: {field: [Call of the Haunted], graveyard: [Battle Ox], deck: [Feral Imp]}}
  script:
    - {by: B, activate: Call of the Haunted}
    - {by: A, activate: Evil Blast}
    - {by: B, pass: true, turn: 4, at: main_phase_1}
  expect: {B: {field: [Call of the Haunted, {card: Battle Ox, atk: 2200}], life: 7500}}
- title: Tailor of the Fickle can move it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Evil Blast, Feral Imp], hand: [Tailor of the Fickle]}
    B: {field: [Call of the Haunted], graveyard: [Battle Ox]}
  script:
    - {by: B, activate: Call of the Haunted}
    - {by: A, activate: Evil Blast}
    - {by: A, activate: Tailor of the Fickle, at: battle_phase}
  expect: {A: {field: [Evil Blast, {card: Feral Imp, atk: 1800}]}}

Exchange of the Spirit:
- title: The piles change places with nothing sent, and a Synchro Monster goes to the Extra Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Exchange of the Spirit]
      graveyard:
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - "Gaia Knight, the Force of Earth"
      deck: [Battle Ox]
    B: {deck: [Penguin Knight, Gemini Elf]}
  script: [{by: A, activate: Exchange of the Spirit}]
  expect:
    A:
      life: 7000
      deck:
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
      extra: ["Gaia Knight, the Force of Earth"]
      graveyard: [Battle Ox, Exchange of the Spirit]
    B: {graveyard: [Penguin Knight, Gemini Elf], deck: []}
- title: Fourteen cards are too few
  rules: [ygo-2010, ygo-modern]
  players:
    A:
      field: [Exchange of the Spirit]
      graveyard:
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
    B:
      graveyard:
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
  script: [{by: A, activate: Exchange of the Spirit}]
  expect: {illegal: 1}
- title: Today they need fifteen too
  rules: ygo-modern
  players:
    A:
      field: [Exchange of the Spirit]
      graveyard:
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
  script: [{by: A, activate: Exchange of the Spirit}]
  expect: {illegal: 1}
- title: Today it works once a duel
  rules: ygo-modern
  players:
    A:
      field: [Exchange of the Spirit, Exchange of the Spirit]
      graveyard:
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
      deck:
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
    B:
      graveyard:
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
      deck:
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
        - Battle Ox
  script: [{by: A, activate: Exchange of the Spirit}, {by: A, activate: Exchange of the Spirit, at: battle_phase}]
  expect: {A: {life: 7000}, illegal: 2}

Exhausting Spell:
- title: Both sides lose their Spell Counters
  rules: ygo-2005
  players:
    A: {field: [Exhausting Spell, {card: Breaker the Magical Warrior, counters: {spell: 1}}]}
    B: {field: [{card: Breaker the Magical Warrior, counters: {spell: 1}}]}
  script: [{by: A, activate: Exhausting Spell}]
  expect:
    A: {field: [{card: Breaker the Magical Warrior, atk: 1600}]}
    B: {field: [{card: Breaker the Magical Warrior, atk: 1600}]}
Equip Shot:
- title: The card moves and the two battle at once, and the attacker keeps its own attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Summoned Skull, {card: Axe of Despair, equipped_to: Summoned Skull}, Equip Shot]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Equip Shot, at: start_step}, {by: A, attack: Summoned Skull}]
  expect: {B: {life: 5300, field: []}}
- title: In the opponent's turn their monster is the attacker, and the attack under way is spent
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Feral Imp, Battle Ox]}
    B: {field: [Blue-Eyes White Dragon, {card: Axe of Despair, equipped_to: Blue-Eyes White Dragon}, Equip Shot]}
  script:
  - {by: A, attack: Battle Ox, target: Blue-Eyes White Dragon}
  - {by: B, activate: Equip Shot, choose: [Feral Imp]}
  - {by: A, attack: Battle Ox, target: Blue-Eyes White Dragon}
  expect: {illegal: 3, A: {life: 7300, field: [Battle Ox]}}
- title: It cannot be activated outside the Battle Phase
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, {card: Axe of Despair, equipped_to: Gemini Elf}, Equip Shot]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Equip Shot, at: main_phase_1}]
  expect: {illegal: 1}
- title: It cannot be activated in the End Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, {card: Axe of Despair, equipped_to: Gemini Elf}, Equip Shot]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Equip Shot, at: end_step}]
  expect: {illegal: 1}
