Call of Darkness:
- title: What Monster Reborn brought back is sent away, and no other can be played
  rules: ygo-2010
  players:
    A: {hand: [Monster Reborn, Monster Reborn], graveyard: [Feral Imp, Gemini Elf], field: [Battle Ox]}
    B: {field: [Call of Darkness]}
  script:
  - {by: A, activate: Monster Reborn, target: Feral Imp}
  - {by: B, activate: Call of Darkness, link: 1}
  - {by: A, activate: Monster Reborn}
  expect: {A: {field: [Battle Ox]}, illegal: 3}
- title: Chained to Monster Reborn, it sends the monster away as it comes
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Feral Imp]}, B: {field: [Call of Darkness]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Call of Darkness, link: 2}]
  expect: {A: {field: []}}

Call of the Earthbound:
- title: Its player picks the attack target
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Call of the Earthbound, Feral Imp, {card: Giant Soldier of Stone, position: defense}]}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Call of the Earthbound, choose: [Giant Soldier of Stone]}
  expect: {A: {life: 7900}}
- title: The same monster may be picked
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Call of the Earthbound, Feral Imp, {card: Giant Soldier of Stone, position: defense}]}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Call of the Earthbound, choose: [Feral Imp]}
  expect: {B: {graveyard: [Call of the Earthbound, Feral Imp]}}
- title: A monster that could attack directly may be made to
  rules: ygo-2010
  players: {A: {field: [Crystal Beast Amethyst Cat]}, B: {field: [Call of the Earthbound, Hinotama Soul]}}
  script:
  - {by: A, attack: Crystal Beast Amethyst Cat, target: Hinotama Soul}
  - {by: B, activate: Call of the Earthbound, choose: [2]}
  expect: {B: {field: [Hinotama Soul], life: 7400}}
- title: A direct attack may be turned on a monster
  rules: ygo-2010
  players: {A: {field: [Crystal Beast Amethyst Cat]}, B: {field: [Call of the Earthbound, Gemini Elf]}}
  script: [{by: A, attack: Crystal Beast Amethyst Cat}, {by: B, activate: Call of the Earthbound, choose: [1]}]
  expect: {A: {life: 7300}}

Call of the Grave:
- title: Monster Reborn does nothing
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn], graveyard: [Gemini Elf]}, B: {field: [Call of the Grave]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Call of the Grave}]
  expect: {A: {graveyard: [Gemini Elf, Monster Reborn]}}

Call of the Haunted:
- title: It stays behind when its monster is Tributed
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gemini Elf], hand: [Summoned Skull]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, summon: Summoned Skull}]
  expect: {A: {field: [Call of the Haunted, Summoned Skull]}}
- title: Jinzo outlives it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Jinzo], hand: [Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: A, activate: Mystical Space Typhoon, target: Call of the Haunted, link: 1}
  expect: {A: {field: [Jinzo]}}
- title: It follows a destroyed Jinzo
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Jinzo], hand: [Dark Hole]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}
- title: A monster turned face-down is free of it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gemini Elf], hand: [Book of Moon, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: A, activate: Book of Moon, link: 1}
  - {by: A, activate: Mystical Space Typhoon, target: Call of the Haunted, link: 1}
  expect: {A: {field: [{card: Gemini Elf, position: set}]}}
- title: Tyrant Dragon comes back and destroys it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted, Petit Dragon], graveyard: [Tyrant Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Tyrant Dragon], graveyard: [Call of the Haunted, Petit Dragon]}}
- title: Gearfried does not take it for an Equip Card
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gearfried the Iron Knight]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Call of the Haunted, Gearfried the Iron Knight]}}
- title: It holds its monster again once Royal Decree has gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], graveyard: [Gemini Elf], hand: [Mystical Space Typhoon, Heavy Storm]}
    B: {field: [Royal Decree]}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: B, activate: Royal Decree, link: 1}
  - {by: A, activate: Mystical Space Typhoon, target: Royal Decree, link: 1}
  - {by: A, activate: Heavy Storm}
  expect: {A: {field: []}}

Call of the Reaper:
- title: It follows a Summon from its player's Graveyard
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], field: [Call of the Reaper], graveyard: [Feral Imp, Fire Ant Ascator]}}
  script: [{by: A, activate: Monster Reborn, target: Feral Imp}, {by: A, activate: Call of the Reaper}]
  expect: {A: {field: [Feral Imp, Fire Ant Ascator]}}
- title: Not one from the other Graveyard
  rules: ygo-2010
  players:
    A: {hand: [Monster Reborn], field: [Call of the Reaper], graveyard: [Fire Ant Ascator]}
    B: {graveyard: [Feral Imp]}
  script: [{by: A, activate: Monster Reborn, target: Feral Imp}, {by: A, activate: Call of the Reaper}]
  expect: {illegal: 2}

Castle Walls:
- title: Two of them add up in damage calculation
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Castle Walls, Castle Walls, {card: Feral Imp, position: defense}]}}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Castle Walls, target: Feral Imp, at: damage_step}
  - {by: B, activate: Castle Walls, target: Feral Imp}
  expect: {A: {life: 7500}, B: {field: [{card: Feral Imp, def: 2400}]}}

Ceasefire:
- title: Effect Monsters of both sides count, tokens do not, and no Flip Effect activates
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Ceasefire, Sangan, Sheep Token]}
    B: {field: [{card: Man-Eater Bug, position: set}, {card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Ceasefire}]
  expect:
    B: {life: 7000, field: [{card: Man-Eater Bug, position: defense}, {card: Gemini Elf, position: defense}]}
    activations: [{card: Ceasefire}]
- title: A Jinzo that it flips does not stop the damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Ceasefire]}, B: {field: [{card: Jinzo, position: set}]}}
  script: [{by: A, activate: Ceasefire}]
  expect: {B: {life: 7500}}
- title: Face-up Normal Monsters alone do not allow it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Ceasefire, Gemini Elf]}}
  script: [{by: A, activate: Ceasefire}]
  expect: {illegal: 1}
- title: Barrel Behind the Door cannot answer while every monster is Set
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Ceasefire]}, B: {field: [{card: Man-Eater Bug, position: set}, Barrel Behind the Door]}}
  script: [{by: A, activate: Ceasefire}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 2}
- title: Barrel Behind the Door can once an Effect Monster is face-up
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Ceasefire]}, B: {field: [{card: Man-Eater Bug, position: set}, Sangan, Barrel Behind the Door]}}
  script: [{by: A, activate: Ceasefire}, {by: B, activate: Barrel Behind the Door}]
  expect: {A: {life: 7000}, B: {life: 8000}}

Cell Explosion Virus:
- title: An attacker with an A-Counter dooms all in Attack Position
  rules: ygo-2010
  players:
    A: {field: [{card: Feral Imp, counters: {a: 1}}, Gemini Elf, {card: Battle Ox, position: defense}]}
    B: {field: [Cell Explosion Virus]}
  script: [{by: A, attack: Feral Imp}, {by: B, activate: Cell Explosion Virus}]
  expect: {A: {field: [Battle Ox]}}
- title: One without does not
  rules: ygo-2010
  players: {A: {field: [{card: Feral Imp, counters: {a: 1}}, Gemini Elf]}, B: {field: [Cell Explosion Virus]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Cell Explosion Virus}]
  expect: {illegal: 2}

Cemetary Bomb:
- title: It counts on resolution
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Cemetary Bomb, Disappear]}, B: {graveyard: [Gemini Elf, Feral Imp, Pot of Greed]}}
  script: [{by: A, activate: Cemetary Bomb}, {by: A, activate: Disappear, target: Pot of Greed, link: 2}]
  expect: {B: {life: 7800}}
- title: It needs a card to count
  rules: ygo-2005
  players: {A: {field: [Cemetary Bomb], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Cemetary Bomb}]
  expect: {illegal: 1}

Chain Burst:
- title: A later Trap hurts its player, and this one does not
  rules: ygo-2005
  players: {A: {field: [Chain Burst]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Chain Burst}, {by: B, activate: Waboku, link: 1}]
  expect: {A: {life: 8000}, B: {life: 7000}}
- title: A Trap that it is chained to is free
  rules: ygo-2005
  players: {A: {field: [Waboku]}, B: {field: [Chain Burst]}}
  script: [{by: A, activate: Waboku}, {by: B, activate: Chain Burst}]
  expect: {A: {life: 8000}}

Chain Destruction:
- title: Raising the ATK in answer does not save the copies
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Gemini Elf, Gemini Elf, Rush Recklessly], deck: [Gemini Elf, Feral Imp]}
    B: {field: [Chain Destruction], hand: [Gemini Elf]}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Chain Destruction}, {by: A, activate: Rush Recklessly}]
  expect: {A: {field: [Gemini Elf], graveyard: [Gemini Elf, Gemini Elf, Rush Recklessly]}, B: {hand: [Gemini Elf]}}
- title: It may be aimed at one's own monster
  rules: [ygo-2005, ygo-modern]
  players:
    A: {field: [Chain Destruction], hand: [Gemini Elf, Gemini Elf], deck: [Gemini Elf, Feral Imp]}
    B: {hand: [Gemini Elf]}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Chain Destruction}]
  expect: {A: {graveyard: [Gemini Elf, Gemini Elf, Chain Destruction]}, B: {hand: [Gemini Elf]}}
- title: It reaches the Fusion Deck
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Fusionist, Fusionist]}, B: {field: [Chain Destruction]}}
  script: [{by: A, activate: Magical Scientist}, {by: B, activate: Chain Destruction}]
  expect: {A: {extra: [], graveyard: [Fusionist]}}
- title: In 2010 the copies go though the target has left the field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Feral Imp], deck: [Feral Imp], field: [Compulsory Evacuation Device]}, B: {field: [Chain Destruction]}}
  script:
  - {by: A, summon: Feral Imp}
  - {by: B, activate: Chain Destruction}
  - {by: A, activate: Compulsory Evacuation Device}
  expect: {A: {graveyard: [Feral Imp, Feral Imp, Compulsory Evacuation Device]}}
- title: A target that is turned face-down has no name to go by
  rules: [ygo-2005, ygo-2010, ygo-modern]
  players: {A: {hand: [Feral Imp], deck: [Feral Imp], field: [Book of Moon]}, B: {field: [Chain Destruction]}}
  script: [{by: A, summon: Feral Imp}, {by: B, activate: Chain Destruction}, {by: A, activate: Book of Moon}]
  expect: {A: {deck: [Feral Imp]}}

Chain Detonation:
- title: As link 1 it only deals 500
  rules: ygo-2010
  players: {A: {field: [Chain Detonation]}}
  script: [{by: A, activate: Chain Detonation}]
  expect: {B: {life: 7500}, A: {graveyard: [Chain Detonation]}}
- title: As link 3 it goes to the Deck, and as link 4 to the hand
  rules: ygo-2010
  players: {A: {field: [{card: Chain Detonation, id: one}, {card: Chain Detonation, id: two}, Waboku, Waboku]}}
  script:
  - {by: A, activate: Waboku}
  - {by: A, activate: Waboku, link: 2}
  - {by: A, activate: one, link: 3}
  - {by: A, activate: two, link: 4}
  expect: {B: {life: 7000}, A: {deck: [Chain Detonation], hand: [Chain Detonation]}}

Chain Disappearance:
- title: On one's own Summon, it is the opponent's copies that go
  source: https://www.goatformat.com/rulings1.html
  rules: [ygo-2005, ygo-modern]
  players:
    A: {field: [Chain Disappearance], hand: [Mystical Elf, Mystical Elf]}
    B: {hand: [Mystical Elf], deck: [Mystical Elf, Gemini Elf]}
  script: [{by: A, summon: Mystical Elf}, {by: A, activate: Chain Disappearance}]
  expect: {A: {banished: [Mystical Elf], hand: [Mystical Elf]}, B: {banished: [Mystical Elf, Mystical Elf]}}
- title: It takes all four Sheep
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Scapegoat]}, B: {field: [Chain Disappearance]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Chain Disappearance}]
  expect: {A: {field: []}}
- title: The copies stay if the monster is gone first
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Mystical Elf, Mystical Elf], field: [Ring of Destruction]}, B: {field: [Chain Disappearance]}}
  script:
  - {by: A, summon: Mystical Elf}
  - {by: B, activate: Chain Disappearance}
  - {by: A, activate: Ring of Destruction}
  expect: {A: {hand: [Mystical Elf], banished: []}}
- title: It reaches the Fusion Deck
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Fusionist, Fusionist]}, B: {field: [Chain Disappearance]}}
  script: [{by: A, activate: Magical Scientist}, {by: B, activate: Chain Disappearance}]
  expect: {A: {banished: [Fusionist, Fusionist]}}
- title: It takes all four Sheep Tokens
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Scapegoat]}, B: {field: [Chain Disappearance]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Chain Disappearance}]
  expect: {A: {field: []}}
- title: Against its player's own monster, it still purges the opponent's Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Sangan], deck: [Sangan], field: [Chain Disappearance]}, B: {deck: [Sangan]}}
  script: [{by: A, summon: Sangan}, {by: A, activate: Chain Disappearance}]
  expect: {A: {deck: [Sangan], banished: [Sangan]}, B: {banished: [Sangan]}}

Chain Healing:
- title: It gains 500, and goes by its place in the chain
  rules: ygo-2010
  players: {A: {field: [Chain Healing, Chain Healing, Chain Healing, Chain Healing]}}
  script:
  - {by: A, activate: Chain Healing}
  - {by: A, activate: Chain Healing, link: 2}
  - {by: A, activate: Chain Healing, link: 3}
  - {by: A, activate: Chain Healing, link: 4}
  expect: {A: {life: 10000, graveyard: [Chain Healing], deck: [Chain Healing, Chain Healing], hand: [Chain Healing]}}

Chain Material:
- title: Materials are banished from the Deck, and nothing attacks
  rules: ygo-2010
  players:
    A:
      field: [Chain Material]
      hand: [Polymerization]
      deck: [Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
  script:
  - {by: A, activate: Chain Material}
  - {by: A, activate: Polymerization}
  - {by: A, attack: Blue-Eyes Ultimate Dragon}
  expect: {A: {banished: [Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]}, illegal: 3}
- title: The monster is destroyed in the End Phase
  rules: ygo-2010
  players:
    A:
      field: [Chain Material]
      hand: [Polymerization]
      deck: [Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
  script: [{by: A, activate: Chain Material}, {by: A, activate: Polymerization}]
  until: next_turn
  expect: {A: {field: []}}
- title: It need not be used
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Chain Material]
      hand: [Polymerization, Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
  script: [{by: A, activate: Chain Material}, {by: A, activate: Polymerization, choose: ['no']}]
  until: next_turn
  expect: {A: {field: [Blue-Eyes Ultimate Dragon], banished: []}}
- title: Not after an attack
  rules: ygo-2010
  players: {A: {field: [Chain Material, Feral Imp]}}
  script: [{by: A, attack: Feral Imp}, {by: A, activate: Chain Material, at: main_phase_2}]
  expect: {illegal: 2}
- title: Materials from the hand may be banished too, and the monster then goes
  rules: ygo-2010
  players:
    A:
      field: [Chain Material]
      hand: [Polymerization, Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
  script: [{by: A, activate: Chain Material}, {by: A, activate: Polymerization, choose: ['yes']}]
  until: next_turn
  expect: {A: {field: [], banished: [Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]}}
- title: If one material comes from the Deck, all are banished
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Chain Material]
      hand: [Polymerization, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      deck: [Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
  script: [{by: A, activate: Chain Material}, {by: A, activate: Polymerization}]
  expect: {A: {banished: [Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]}}
- title: Future Fusion still sends to the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Chain Material]
      hand: [Future Fusion]
      deck: [Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
  script: [{by: A, activate: Chain Material}, {by: A, activate: Future Fusion}]
  expect: {A: {graveyard: [Chain Material, Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]}}
- title: With its effect negated, nothing may attack all the same
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Chain Material, Feral Imp]}, B: {field: [{card: Royal Decree, position: face_up}]}}
  script: [{by: A, activate: Chain Material}, {by: A, attack: Feral Imp}]
  expect: {illegal: 2}
- title: With Super Polymerization it cannot be used on the opponent's monster
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Chain Material, Blue-Eyes White Dragon]
      hand: [Super Polymerization, Pot of Greed]
      deck: [Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Chain Material}, {by: A, activate: Super Polymerization}]
  expect: {illegal: 2}

Change of Hero - Reflector Ray:
- title: A fallen Fusion HERO deals 300 for each Level
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Elemental HERO Flame Wingman, Change of Hero - Reflector Ray]}}
  script:
  - {by: A, attack: Summoned Skull, target: Elemental HERO Flame Wingman}
  - {by: B, activate: Change of Hero - Reflector Ray}
  expect: {A: {life: 6200}}

Changing Destiny:
- title: The attacker is stopped for good, and its player may gain half its ATK
  rules: ygo-2010
  players: {A: {field: [Summoned Skull], deck: [Feral Imp]}, B: {field: [Changing Destiny], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Summoned Skull}
  - {by: B, activate: Changing Destiny}
  - {by: A, choose: [1]}
  - {by: A, change_position: Summoned Skull, turn: 5}
  expect: {A: {field: [{card: Summoned Skull, position: defense}], life: 9250}, B: {life: 8000}, illegal: 4}
- title: Or deal that much
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Changing Destiny]}}
  script: [{by: A, attack: Summoned Skull}, {by: B, activate: Changing Destiny}, {by: A, choose: [2]}]
  expect: {B: {life: 6750}}
- title: An attacker in Defense Position is only stopped
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [{card: Total Defense Shogun, position: defense}]}, B: {field: [Changing Destiny]}}
  script: [{by: A, attack: Total Defense Shogun}, {by: B, activate: Changing Destiny}]
  expect: {A: {life: 8000}, B: {life: 8000}}

Chaos Burst:
- title: A Tribute destroys the attacker for 1000
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Chaos Burst, Feral Imp]}}
  script: [{by: A, attack: Summoned Skull, target: Feral Imp}, {by: B, activate: Chaos Burst}]
  expect: {A: {graveyard: [Summoned Skull], life: 7000}, B: {field: []}}

Chthonian Blast:
- title: After a battle it destroys the weakest monster, and both take half its ATK
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Chthonian Blast, {card: Feral Imp, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Chthonian Blast}]
  expect: {A: {field: [Gemini Elf], life: 7150}, B: {life: 7150}}
- title: Two copies take the two weakest
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {hand: [Smashing Ground], field: [Gemini Elf, Battle Ox]}
    B: {field: [Chthonian Blast, Chthonian Blast, Feral Imp]}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Chthonian Blast}, {by: B, activate: Chthonian Blast}]
  expect: {A: {field: [], life: 6200}}
- title: An effect in the Damage Step does not allow it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Ally of Justice Catastor]}, B: {field: [Chthonian Blast, Gemini Elf]}}
  script: [{by: A, attack: Ally of Justice Catastor, target: Gemini Elf}, {by: B, activate: Chthonian Blast}]
  expect: {illegal: 2}

Chthonian Polymer:
- title: A Tribute takes a monster that is Fusion Summoned
  rules: ygo-2010
  players:
    A:
      hand: [Polymerization, Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
    B: {field: [Chthonian Polymer, Feral Imp]}
  script: [{by: A, activate: Polymerization}, {by: B, activate: Chthonian Polymer}]
  expect: {B: {field: [Blue-Eyes Ultimate Dragon]}}
- title: Cyber-Stein makes no Fusion Summon
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Blue-Eyes Ultimate Dragon]}, B: {field: [Chthonian Polymer, Feral Imp]}}
  script: [{by: A, activate: Cyber-Stein}, {by: B, activate: Chthonian Polymer}]
  expect: {illegal: 2}

Clay Charge:
- title: Clayman, even face-down, takes its attacker along for 800
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Clay Charge, {card: Elemental HERO Clayman, position: set}]}}
  script: [{by: A, attack: Summoned Skull, target: Elemental HERO Clayman}, {by: B, activate: Clay Charge}]
  expect: {A: {field: [], life: 7200}, B: {field: []}}

Cloak and Dagger:
- title: The declared monster and this card are banished, but not an older copy
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Feral Imp], field: [{card: Feral Imp, id: old}]}, B: {field: [Cloak and Dagger]}}
  script: [{by: B, activate: Cloak and Dagger, choose: [Feral Imp]}, {by: A, summon: Feral Imp}]
  expect: {A: {field: [Feral Imp], banished: [Feral Imp]}, B: {banished: [Cloak and Dagger]}}
- title: A flip by battle is answered after calculation
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cloak and Dagger, Hinotama Soul]}, B: {field: [{card: Feral Imp, position: set}]}}
  script: [{by: A, activate: Cloak and Dagger, choose: [Feral Imp]}, {by: A, attack: Hinotama Soul, target: Feral Imp}]
  expect: {A: {life: 7200, banished: [Cloak and Dagger]}, B: {banished: [Feral Imp]}}
- title: Other monsters pass
  rules: ygo-2010
  players: {A: {hand: [Gemini Elf], field: [Feral Imp]}, B: {field: [Cloak and Dagger]}}
  script: [{by: B, activate: Cloak and Dagger, choose: [Feral Imp]}, {by: A, summon: Gemini Elf}]
  expect: {A: {field: [Feral Imp, Gemini Elf]}}

Cloning:
- title: The Token has the original values
  rules: ygo-2010
  players: {A: {hand: [Gemini Elf], field: [{card: Gaia Power, position: face_up}]}, B: {field: [Cloning]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Cloning}]
  expect: {B: {field: [{card: Clone Token, atk: 2400, level: 4, type: Spellcaster}]}}
- title: It is destroyed with its model
  rules: ygo-2010
  players: {A: {hand: [Gemini Elf, Fissure]}, B: {field: [Cloning, Sakuretsu Armor]}}
  script:
  - {by: A, summon: Gemini Elf}
  - {by: B, activate: Cloning}
  - {by: A, attack: Gemini Elf, target: Clone Token}
  - {by: B, activate: Sakuretsu Armor}
  expect: {B: {field: []}}

Cocoon Veil:
- title: A Chrysalis becomes its Neo-Spacian, and no effect deals damage
  rules: ygo-2010
  players:
    A: {hand: [Tremendous Fire]}
    B:
      field:
      - Cocoon Veil
      - {card: Chrysalis Mole, monster: {atk: 700, def: 100, level: 2, type: Rock, attribute: EARTH}}
      deck:
      - {card: Neo-Spacian Grand Mole, monster: {atk: 900, def: 300, level: 3, type: Rock, attribute: EARTH}}
      - {card: Neo-Spacian Aqua Dolphin, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: WATER}}
  script: [{by: A, activate: Tremendous Fire}, {by: B, activate: Cocoon Veil}]
  expect: {B: {field: [Neo-Spacian Grand Mole], life: 8000}, A: {life: 8000}}
- title: It needs that Neo-Spacian
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field:
      - Cocoon Veil
      - {card: Chrysalis Mole, monster: {atk: 700, def: 100, level: 2, type: Rock, attribute: EARTH}}
      deck: [{card: Neo-Spacian Aqua Dolphin, monster: {atk: 600, def: 800, level: 3, type: Warrior, attribute: WATER}}]
  script: [{by: A, activate: Cocoon Veil}]
  expect: {illegal: 1}

Coffin Seller:
- title: Several monsters at once deal 300
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Coffin Seller, Battle Ox], hand: [Dark Hole]}, B: {field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Coffin Seller}, {by: A, activate: Dark Hole}]
  expect: {B: {life: 7700}, A: {life: 8000}}

Collected Power:
- title: What fits moves but stays on its side, and the rest is destroyed
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Collected Power, Gemini Elf]}
    B:
      field:
      - Flame Manipulator
      - {card: Axe of Despair, equipped_to: Flame Manipulator, position: face_up}
      - {card: Salamandra, equipped_to: Flame Manipulator, position: face_up}
  script: [{by: A, activate: Collected Power, target: Gemini Elf}]
  expect:
    A: {field: [{card: Gemini Elf, atk: 2900}]}
    B: {field: [{card: Flame Manipulator, atk: 900}, Axe of Despair]}
- title: It needs an Equip Card
  rules: ygo-2005
  players: {A: {field: [Collected Power, Gemini Elf]}}
  script: [{by: A, activate: Collected Power}]
  expect: {illegal: 1}
- title: Snatch Steal lets one monster go and takes the other
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Collected Power], hand: [Snatch Steal]}, B: {field: [Gemini Elf, Battle Ox]}}
  script:
  - {by: A, activate: Snatch Steal, target: Gemini Elf}
  - {by: A, activate: Collected Power, target: Battle Ox, link: 1}
  expect: {A: {field: [Snatch Steal, Battle Ox]}, B: {field: [Gemini Elf]}}
- title: Premature Burial is destroyed with its old monster
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Gemini Elf]}, B: {field: [Collected Power, Feral Imp]}}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: Collected Power, target: Feral Imp, link: 1}]
  expect: {A: {field: []}, B: {field: [Feral Imp]}}
- title: Chained to Premature Burial, it keeps the monster buried
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Gemini Elf]}, B: {field: [Collected Power, Feral Imp]}}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: Collected Power, link: 2}]
  expect: {A: {graveyard: [Gemini Elf, Premature Burial]}}
- title: An absorbed monster can move to another Relinquished
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Collected Power, Relinquished, Thousand-Eyes Restrict]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Thousand-Eyes Restrict}, {by: A, activate: Collected Power, target: Relinquished, link: 1}]
  expect: {A: {field: [{card: Relinquished, atk: 1900}, {card: Thousand-Eyes Restrict, atk: 0}, Gemini Elf]}}
- title: On any other monster it is destroyed
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Collected Power, Relinquished, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Relinquished}, {by: A, activate: Collected Power, target: Feral Imp, link: 1}]
  expect: {B: {graveyard: [Gemini Elf]}}
- title: Scroll of Bewitchment keeps its Attribute
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Collected Power, Gemini Elf, Feral Imp], hand: [Scroll of Bewitchment]}}
  script:
  - {by: A, activate: Scroll of Bewitchment, target: Gemini Elf, choose: [WIND]}
  - {by: A, activate: Collected Power, target: Feral Imp, link: 1}
  expect:
    A: {field: [Scroll of Bewitchment, {card: Gemini Elf, attribute: EARTH}, {card: Feral Imp, attribute: WIND}]}
- title: Dark Necrofear can be moved once it is equipped
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Collected Power, {card: Dark Necrofear, equipped_to: Gemini Elf, position: face_up}, Gemini Elf]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Collected Power, target: Battle Ox}]
  expect: {A: {field: [{card: Dark Necrofear, equipped_to: Battle Ox}, Gemini Elf, Battle Ox]}}

Common Charity:
- title: It draws two and banishes a Normal Monster
  rules: ygo-2010
  players: {A: {field: [Common Charity], deck: [Feral Imp, Pot of Greed]}}
  script: [{by: A, activate: Common Charity}]
  expect: {A: {hand: [Pot of Greed], banished: [Feral Imp]}}
- title: Without one the hand goes
  rules: ygo-2010
  players: {A: {field: [Common Charity], hand: [Sangan], deck: [Pot of Greed, Pot of Greed]}}
  script: [{by: A, activate: Common Charity}]
  expect: {A: {hand: [], banished: []}}

Compulsory Evacuation Device:
- title: Returning a flipped monster lets its effect past Skill Drain
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Man-Eater Bug, position: set}, Compulsory Evacuation Device]}
    B: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}
  script:
  - {by: A, flip: Man-Eater Bug}
  - {by: A, activate: Man-Eater Bug, choose: [Gemini Elf]}
  - {by: A, activate: Compulsory Evacuation Device, target: Man-Eater Bug, link: 2}
  expect: {B: {graveyard: [Gemini Elf]}}

Confusion Chaff:
- title: The second direct attacker battles the first
  rules: ygo-2010
  players: {A: {field: [Feral Imp, Gemini Elf]}, B: {field: [Confusion Chaff]}}
  script: [{by: A, attack: Feral Imp}, {by: A, attack: Gemini Elf}, {by: B, activate: Confusion Chaff}]
  expect: {A: {field: [Gemini Elf], life: 7400}, B: {life: 6700}}
- title: A first attacker that is face-down is flipped
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Feral Imp, Gemini Elf], hand: [Book of Moon]}, B: {field: [Confusion Chaff]}}
  script:
  - {by: A, attack: Feral Imp}
  - {by: A, activate: Book of Moon, target: Feral Imp, at: battle_step.open}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Confusion Chaff}
  expect: {A: {field: [Gemini Elf], life: 8000}, B: {life: 6700}}
- title: One monster's second attack will not do
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Hayabusa Knight]}, B: {field: [Confusion Chaff]}}
  script: [{by: A, attack: Hayabusa Knight}, {by: A, attack: Hayabusa Knight}, {by: B, activate: Confusion Chaff}]
  expect: {illegal: 3}
- title: A negated attack is not the first
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Feral Imp, Gemini Elf]}, B: {field: [Confusion Chaff, Magic Cylinder]}}
  script:
  - {by: A, attack: Feral Imp}
  - {by: B, activate: Magic Cylinder}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Confusion Chaff}
  expect: {illegal: 4}
- title: Nor will a third direct attack
  rules: ygo-2010
  players: {A: {field: [Hayabusa Knight, Gemini Elf]}, B: {field: [Confusion Chaff]}}
  script:
  - {by: A, attack: Hayabusa Knight}
  - {by: A, attack: Hayabusa Knight}
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Confusion Chaff}
  expect: {illegal: 4}
- title: Nothing can be activated in that battle
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Feral Imp, Rush Recklessly]}, B: {field: [Confusion Chaff]}}
  script:
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Feral Imp}
  - {by: B, activate: Confusion Chaff}
  - {by: A, activate: Rush Recklessly, target: Feral Imp, at: damage_step}
  expect: {illegal: 4}
- title: Amazoness Swords Woman turns the damage on the Trap's player
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Amazoness Swords Woman]}, B: {field: [Confusion Chaff]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, attack: Amazoness Swords Woman}, {by: B, activate: Confusion Chaff}]
  expect: {A: {life: 8000}, B: {life: 5700}}

Conscription:
- title: It takes a monster from the top of the opponent's Deck
  rules: ygo-2010
  players: {A: {field: [Conscription]}, B: {deck: [Summoned Skull]}}
  script: [{by: A, activate: Conscription}]
  expect: {A: {field: [Summoned Skull]}}
- title: A Spirit goes to their hand
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Conscription]}, B: {deck: [Asura Priest]}}
  script: [{by: A, activate: Conscription}]
  expect: {B: {hand: [Asura Priest]}}
- title: With no zone the monster is destroyed
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Conscription, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Summoned Skull]}
  script: [{by: A, activate: Conscription}]
  expect: {B: {graveyard: [Summoned Skull]}}
- title: Scapegoat rules it out
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Conscription], hand: [Scapegoat]}, B: {deck: [Summoned Skull]}}
  script: [{by: A, activate: Scapegoat}, {by: A, activate: Conscription, link: 1}]
  expect: {illegal: 2}

Core Blast:
- title: In the chain that flips it, it cuts the opponent's cards down to its player's monsters
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A:
      field:
      - Core Blast
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
    B: {field: [Feral Imp, Gemini Elf, Pot of Greed]}
  script: [{by: A, activate: Core Blast, choose: ['yes', Feral Imp, Pot of Greed]}]
  expect: {B: {field: [Gemini Elf]}}
- title: It works once a turn
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A:
      field:
      - {card: Core Blast, position: face_up}
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
    B: {field: [Feral Imp, Gemini Elf, Jar of Greed], deck: [Feral Imp]}
  script:
  - {by: A, activate: Core Blast, choose: [Feral Imp, Jar of Greed]}
  - {by: B, activate: Jar of Greed}
  - {by: A, activate: Core Blast, link: 3}
  expect: {illegal: 3}
- title: It needs a Koa'ki Meiru
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [{card: Core Blast, position: face_up}, Battle Ox]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Core Blast}]
  expect: {illegal: 1}
- title: It needs to be outnumbered
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A:
      field:
      - {card: Core Blast, position: face_up}
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
    B: {field: [Feral Imp, Pot of Greed]}
  script: [{by: A, activate: Core Blast}]
  expect: {illegal: 1}
- title: It is not for the Main Phase
  rules: ygo-2010
  players:
    A:
      field:
      - {card: Core Blast, position: face_up}
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
    B: {field: [Feral Imp, Gemini Elf]}
  script: [{by: A, activate: Core Blast, at: main_phase_1}]
  expect: {illegal: 1}
- title: Nor for the opponent's turn
  rules: ygo-2010
  start: {turn: 4, player: B, at: standby_phase}
  players:
    A:
      field:
      - {card: Core Blast, position: face_up}
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
    B: {field: [Feral Imp, Gemini Elf]}
  script: [{by: A, activate: Core Blast}]
  expect: {illegal: 1}

Core Reinforcement:
- title: Its monster's destruction in its player's End Phase deals its ATK, by a chain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Core Reinforcement]
      graveyard:
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
    B: {field: [Raigeki Break], hand: [Feral Imp]}
  script:
  - {by: A, activate: Core Reinforcement}
  - {by: B, activate: Raigeki Break, target: Koa'ki Meiru Powerhand, at: end_phase}
  until: next_turn
  expect:
    A: {life: 5900, field: []}
    activations: [{card: Core Reinforcement}, {card: Raigeki Break}, {card: Core Reinforcement}]
- title: So too if both are destroyed together
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Core Reinforcement]
      graveyard:
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
    B: {field: [Icarus Attack, Harpie Lady]}
  script:
  - {by: A, activate: Core Reinforcement}
  - {by: B, activate: Icarus Attack, choose: [Harpie Lady, Koa'ki Meiru Powerhand, Core Reinforcement], at: end_phase}
  until: next_turn
  expect: {A: {life: 5900, field: []}}
- title: Its monster goes with it, for no damage
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Core Reinforcement]
      graveyard:
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
    B: {field: [Mystical Space Typhoon]}
  script:
  - {by: A, activate: Core Reinforcement}
  - {by: B, activate: Mystical Space Typhoon, target: Core Reinforcement, at: end_phase}
  until: next_turn
  expect: {A: {life: 8000, field: []}}
- title: Destroyed at another time, the monster deals none
  rules: ygo-2010
  players:
    A:
      field: [Core Reinforcement]
      graveyard:
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
      hand: [Dark Hole]
  script: [{by: A, activate: Core Reinforcement}, {by: A, activate: Dark Hole}]
  expect: {A: {life: 8000, field: []}}
- title: Nor in the opponent's End Phase
  rules: ygo-2010
  start: {turn: 4, player: B}
  players:
    A:
      field: [Core Reinforcement]
      graveyard:
      - {card: Koa'ki Meiru Powerhand, monster: {atk: 2100, def: 1600, level: 4, type: Machine, attribute: EARTH}}
    B: {field: [Raigeki Break], hand: [Feral Imp]}
  script:
  - {by: A, activate: Core Reinforcement}
  - {by: B, activate: Raigeki Break, target: Koa'ki Meiru Powerhand, at: end_phase}
  expect: {A: {life: 8000, field: []}}

Counter Counter:
- title: It negates a Counter Trap
  rules: ygo-2010
  players: {A: {hand: [Ookazi], field: [Counter Counter]}, B: {field: [Magic Jammer], hand: [Feral Imp]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Magic Jammer}, {by: A, activate: Counter Counter}]
  expect: {B: {life: 7200}}

Counter Gem:
- title: Your Spells and Traps make way for Crystals
  rules: ygo-2010
  players: {A: {field: [Counter Gem, Waboku], graveyard: [Crystal Beast Amethyst Cat, Crystal Beast Topaz Tiger]}}
  script: [{by: A, activate: Counter Gem}]
  expect:
    A:
      field:
      - {card: Crystal Beast Amethyst Cat, position: face_up}
      - {card: Crystal Beast Topaz Tiger, position: face_up}
- title: All your Crystal Beasts are destroyed in the End Phase
  rules: ygo-2010
  players: {A: {field: [Counter Gem, Waboku], graveyard: [Crystal Beast Amethyst Cat]}}
  script: [{by: A, activate: Counter Gem}]
  until: next_turn
  expect: {A: {field: []}}
- title: It needs another card in the zone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Counter Gem], graveyard: [Crystal Beast Amethyst Cat]}}
  script: [{by: A, activate: Counter Gem}]
  expect: {illegal: 1}
- title: It needs a Crystal Beast in the Graveyard
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Counter Gem, Waboku]}}
  script: [{by: A, activate: Counter Gem}]
  expect: {illegal: 1}

Covering Fire:
- title: The attacked monster borrows another's ATK for the battle
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Covering Fire, Feral Imp, Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Covering Fire}]
  expect: {A: {life: 6900}, B: {field: [{card: Feral Imp, atk: 1300}, Battle Ox]}}
- title: The attacker's player cannot use it
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox, Covering Fire]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: A, activate: Covering Fire, target: Battle Ox}]
  expect: {illegal: 2}
- title: It waits for the Damage Step
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Covering Fire, Feral Imp, Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Covering Fire, at: attack_response}]
  expect: {illegal: 2}

Curse of Aging:
- title: A monster flipped later is spared
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Curse of Aging, Battle Ox], hand: [7 Colored Fish]}
    B: {field: [Gemini Elf, {card: Giant Soldier of Stone, position: set}]}
  script: [{by: A, activate: Curse of Aging}, {by: A, attack: Battle Ox, target: Giant Soldier of Stone}]
  expect:
    A: {life: 7700, graveyard: [Curse of Aging, 7 Colored Fish]}
    B: {field: [{card: Gemini Elf, atk: 1400, def: 400}, {card: Giant Soldier of Stone, def: 2000}]}

Curse of Anubis:
- title: It spares Normal Monsters, and what is Summoned later
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Sangan, Gemini Elf], hand: [Man-Eater Bug]}, B: {field: [Curse of Anubis]}}
  script: [{by: B, activate: Curse of Anubis}, {by: A, summon: Man-Eater Bug}]
  expect:
    A:
      field:
      - {card: Sangan, position: defense, def: 0}
      - {card: Gemini Elf, position: attack}
      - {card: Man-Eater Bug, position: attack, def: 600}
- title: The monsters cannot stand up again
  rules: ygo-2005
  players: {A: {field: [Sangan]}, B: {field: [Curse of Anubis]}}
  script: [{by: B, activate: Curse of Anubis}, {by: A, change_position: Sangan}]
  expect: {illegal: 2}
- title: It is not for the Damage Step
  rules: ygo-2005
  players: {A: {field: [Sangan]}, B: {field: [Curse of Anubis]}}
  script: [{by: A, attack: Sangan}, {by: B, activate: Curse of Anubis, at: damage_step}]
  expect: {illegal: 2}

Curse of Darkness:
- title: Destroying it with a Spell still costs 1000
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [{card: Curse of Darkness, position: face_up}]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {life: 7000}, activations: [{card: Mystical Space Typhoon}]}
- title: Chained to a Spell it deals nothing, but the next Spell hurts
  source: https://www.goatformat.com/rulings1.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Sparks, Sparks]}, B: {field: [Curse of Darkness]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Curse of Darkness}, {by: A, activate: Sparks}]
  expect: {A: {life: 7000}}
- title: A negated activation deals nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Sparks]}
    B: {field: [{card: Curse of Darkness, position: face_up}, Magic Jammer], hand: [Battle Ox]}
  script: [{by: A, activate: Sparks}, {by: B, activate: Magic Jammer}]
  expect: {A: {life: 8000}}
- title: Two copies hurt their own player twice
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      hand: [Sparks]
      field: [{card: Curse of Darkness, position: face_up}, {card: Curse of Darkness, position: face_up}]
  script: [{by: A, activate: Sparks}]
  expect: {A: {life: 6000}}
- title: Spent on Emergency Provisions, it deals nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Emergency Provisions], field: [{card: Curse of Darkness, position: face_up}]}}
  script: [{by: A, activate: Emergency Provisions}]
  expect: {A: {life: 9000}}

Curse of Royal:
- title: It stops Mystical Space Typhoon
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Curse of Royal, Jar of Greed]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Jar of Greed}, {by: B, activate: Curse of Royal}]
  expect: {B: {field: [Jar of Greed]}}
- title: It stops Magic Jammer
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Sparks], field: [Curse of Royal]}, B: {field: [Magic Jammer], hand: [Battle Ox]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Magic Jammer}, {by: A, activate: Curse of Royal}]
  expect: {B: {life: 7800}}
- title: It cannot answer Heavy Storm, even with one card to lose
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm]}, B: {field: [Curse of Royal]}}
  script: [{by: A, activate: Heavy Storm}, {by: B, activate: Curse of Royal}]
  expect: {illegal: 2}
- title: It cannot answer Raigeki Break on a monster
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Battle Ox]}, B: {field: [Curse of Royal, Gemini Elf]}}
  script: [{by: A, activate: Raigeki Break, target: Gemini Elf}, {by: B, activate: Curse of Royal}]
  expect: {illegal: 2}

Cursed Seal of the Forbidden Spell:
- title: It negates a Spell for a Spell
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Sparks]}, B: {field: [Cursed Seal of the Forbidden Spell], hand: [Pot of Greed]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Cursed Seal of the Forbidden Spell}]
  expect: {B: {life: 8000, graveyard: [Cursed Seal of the Forbidden Spell, Pot of Greed]}}
- title: Used on one's own Spell, it binds the opponent in later turns
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Sparks, Pot of Greed], field: [Cursed Seal of the Forbidden Spell]}
    B: {hand: [Sparks], deck: [Battle Ox]}
  script:
  - {by: A, activate: Sparks}
  - {by: A, activate: Cursed Seal of the Forbidden Spell}
  - {by: B, activate: Sparks, turn: 4}
  expect: {illegal: 3}
- title: A second Black Pendant deals nothing from the Graveyard
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [{card: Black Pendant, id: first}, Mystical Space Typhoon], field: [Gemini Elf, Black Pendant]}
    B: {field: [Cursed Seal of the Forbidden Spell], hand: [Pot of Greed]}
  script:
  - {by: A, activate: first}
  - {by: B, activate: Cursed Seal of the Forbidden Spell}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {B: {life: 8000}}

Cyber Shadow Gardna:
- title: It matches its attacker without a chain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Cyber Shadow Gardna]}}
  script: [{by: B, activate: Cyber Shadow Gardna}, {by: A, attack: Gemini Elf, target: Cyber Shadow Gardna}]
  expect: {A: {field: []}, B: {field: []}, activations: [{card: Cyber Shadow Gardna}]}
- title: It is Set again in the End Phase, even under Light of Intervention
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [{card: Light of Intervention, position: face_up}]}, B: {field: [Cyber Shadow Gardna]}}
  script: [{by: B, activate: Cyber Shadow Gardna}]
  until: next_turn
  expect: {B: {field: [{card: Cyber Shadow Gardna, position: set}]}}
- title: It is not for its player's turn
  rules: ygo-2010
  players: {A: {field: [Cyber Shadow Gardna]}}
  script: [{by: A, activate: Cyber Shadow Gardna}]
  expect: {illegal: 1}
- title: Nor for the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Cyber Shadow Gardna]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Cyber Shadow Gardna, at: battle_phase}]
  expect: {illegal: 2}

Cyber Summon Blaster:
- title: Each Special Summon of a Machine deals 300
  rules: ygo-2010
  players: {A: {field: [Cyber Summon Blaster], hand: [Cyber Dragon, Gilasaurus]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, activate: Cyber Summon Blaster}
  - {by: A, special_summon: Cyber Dragon}
  - {by: A, special_summon: Gilasaurus}
  expect: {B: {life: 7700}}
- title: It must be face-up already
  rules: ygo-2010
  players: {A: {field: [Cyber Summon Blaster], hand: [Cyber Dragon]}, B: {field: [Feral Imp]}}
  script: [{by: A, special_summon: Cyber Dragon}, {by: A, activate: Cyber Summon Blaster}]
  expect: {B: {life: 8000}}

Cybernetic Hidden Technology:
- title: As it is flipped it may send a Cyber Dragon to destroy the attacker
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Cybernetic Hidden Technology, Cyber Dragon]}}
  script:
  - {by: A, attack: Summoned Skull, target: Cyber Dragon}
  - {by: B, activate: Cybernetic Hidden Technology, choose: ['yes']}
  expect: {A: {graveyard: [Summoned Skull]}, B: {graveyard: [Cyber Dragon]}}
- title: A Fusion Monster that lists it will do
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [{card: Cybernetic Hidden Technology, position: face_up}, Cyber Twin Dragon]}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Cyber Twin Dragon}
  - {by: B, activate: Cybernetic Hidden Technology}
  expect: {A: {graveyard: [Blue-Eyes White Dragon]}}
- title: Another will not
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [{card: Cybernetic Hidden Technology, position: face_up}, Elemental HERO Flame Wingman]}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Elemental HERO Flame Wingman}
  - {by: B, activate: Cybernetic Hidden Technology}
  expect: {illegal: 2}
