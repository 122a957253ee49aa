Sky Striker Airspace - Area Zero:
- title: It takes a Sky Striker card from among the top three, and sends its target
  rules: ygo-modern
  players:
    A:
      hand: [Sky Striker Airspace - Area Zero]
      field: [Gemini Elf]
      deck: [Feral Imp, Battle Ox, Sky Striker Ace - Raye, Sky Striker Mobilize - Engage!]
  script:
  - {by: A, activate: Sky Striker Airspace - Area Zero}
  - {by: A, activate: Sky Striker Airspace - Area Zero, choose: [yes]}
  expect: {A: {field: [Sky Striker Airspace - Area Zero], hand: [Sky Striker Ace - Raye], graveyard: [Gemini Elf]}}
- title: The target is sent even if the card is left
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Airspace - Area Zero, position: face_up}, Gemini Elf]
      deck: [Feral Imp, Battle Ox, Sky Striker Ace - Raye]
  script: [{by: A, activate: Sky Striker Airspace - Area Zero, choose: [no]}]
  expect: {A: {hand: [], graveyard: [Gemini Elf]}}
- title: With no Sky Striker card among them, the target stays
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Airspace - Area Zero, position: face_up}, Gemini Elf]
      deck: [Feral Imp, Battle Ox, Mystical Elf, Sky Striker Ace - Raye]
  script: [{by: A, activate: Sky Striker Airspace - Area Zero}]
  expect: {A: {field: [Sky Striker Airspace - Area Zero, Gemini Elf], hand: []}}
- title: It needs three cards in the Deck
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Airspace - Area Zero, position: face_up}, Gemini Elf]
      deck: [Feral Imp, Sky Striker Ace - Raye]
  script: [{by: A, activate: Sky Striker Airspace - Area Zero}]
  expect: {illegal: 1}
- title: It needs another card of its player's
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Airspace - Area Zero, position: face_up}]
      deck: [Feral Imp, Battle Ox, Sky Striker Ace - Raye]
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Sky Striker Airspace - Area Zero}]
  expect: {illegal: 1}
- title: It digs once a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Airspace - Area Zero, position: face_up}, Gemini Elf]
      deck: [Feral Imp, Battle Ox, Mystical Elf]
  script: [{by: A, activate: Sky Striker Airspace - Area Zero}, {by: A, activate: Sky Striker Airspace - Area Zero}]
  expect: {illegal: 2}
- title: Sent by an effect, it Summons an Ace from the Deck
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Sky Striker Airspace - Area Zero, position: face_up}
      - {card: Sky Striker Mecha Modules - Multirole, position: face_up}
      deck: [Sky Striker Ace - Raye, Gemini Elf]
  script:
  - {by: A, activate: Sky Striker Mecha Modules - Multirole}
  - {by: A, activate: Sky Striker Airspace - Area Zero}
  expect: {A: {field: [Sky Striker Mecha Modules - Multirole, Sky Striker Ace - Raye]}}
- title: Replaced by another Field Spell, it Summons nothing
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Airspace - Area Zero, position: face_up}]
      hand: [Umi]
      deck: [Sky Striker Ace - Raye]
  script: [{by: A, activate: Umi}, {by: A, activate: Sky Striker Airspace - Area Zero}]
  expect: {illegal: 2}
- title: Only one copy Summons in a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Airspace - Area Zero, position: face_up}]
      hand: [Mystical Space Typhoon, Mystical Space Typhoon, Sky Striker Airspace - Area Zero]
      deck: [Sky Striker Ace - Raye, Sky Striker Ace - Raye]
  script:
  - {by: A, activate: Mystical Space Typhoon}
  - {by: A, activate: Sky Striker Airspace - Area Zero, link: 1}
  - {by: A, set: Sky Striker Airspace - Area Zero}
  - {by: A, activate: Mystical Space Typhoon}
  - {by: A, activate: Sky Striker Airspace - Area Zero, link: 1}
  expect: {illegal: 5}

Sky Striker Maneuver - Afterburners!:
- title: It destroys a face-up monster; it is not itself the third Spell
  rules: ygo-modern
  players:
    A:
      hand: [Sky Striker Maneuver - Afterburners!]
      field: [{card: Sky Striker Ace - Kagari, slot: extra_left}]
      graveyard: [Pot of Greed, Pot of Greed]
    B: {field: [Gemini Elf, Waboku]}
  script: [{by: A, activate: Sky Striker Maneuver - Afterburners!, target: Gemini Elf, choose: [yes]}]
  expect: {B: {field: [Waboku]}}
- title: With three Spells it may then destroy a Spell or Trap other than itself
  rules: ygo-modern
  players:
    A: {hand: [Sky Striker Maneuver - Afterburners!], graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: set}, Waboku]}
  script: [{by: A, activate: Sky Striker Maneuver - Afterburners!, choose: [yes]}]
  expect: {B: {field: [Feral Imp]}}
- title: If its target has gone, it destroys nothing
  rules: ygo-modern
  players:
    A: {hand: [Sky Striker Maneuver - Afterburners!], graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]}
    B: {field: [Gemini Elf, Compulsory Evacuation Device, Waboku]}
  script:
  - {by: A, activate: Sky Striker Maneuver - Afterburners!, choose: [yes]}
  - {by: B, activate: Compulsory Evacuation Device}
  expect: {B: {field: [Waboku]}}
- title: It needs empty Main Monster Zones
  rules: ygo-modern
  players:
    A: {hand: [Sky Striker Maneuver - Afterburners!], field: [{card: Feral Imp, position: set}]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Sky Striker Maneuver - Afterburners!}]
  expect: {illegal: 1}

Sky Striker Maneuver - Jamming Waves!:
- title: It destroys a Set Spell or Trap
  rules: ygo-modern
  players:
    A: {hand: [Sky Striker Maneuver - Jamming Waves!], graveyard: [Pot of Greed, Pot of Greed]}
    B: {field: [Gemini Elf, Waboku, {card: Umi, position: face_up}]}
  script: [{by: A, activate: Sky Striker Maneuver - Jamming Waves!, choose: [yes]}]
  expect: {B: {field: [Gemini Elf, Umi]}}
- title: With three Spells it may then destroy a monster
  rules: ygo-modern
  players:
    A: {hand: [Sky Striker Maneuver - Jamming Waves!], graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]}
    B: {field: [{card: Gemini Elf, position: set}, Waboku]}
  script: [{by: A, activate: Sky Striker Maneuver - Jamming Waves!, choose: [yes]}]
  expect: {B: {field: []}}
- title: Its own player's Set Spell may be the third
  rules: ygo-modern
  players:
    A: {hand: [Sky Striker Maneuver - Jamming Waves!], field: [Pot of Greed], graveyard: [Pot of Greed, Pot of Greed]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Sky Striker Maneuver - Jamming Waves!, choose: [yes]}]
  expect: {B: {field: []}}
- title: It needs empty Main Monster Zones
  rules: ygo-modern
  players: {A: {hand: [Sky Striker Maneuver - Jamming Waves!], field: [Feral Imp]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Sky Striker Maneuver - Jamming Waves!}]
  expect: {illegal: 1}

Sky Striker Mecha - Hornet Drones:
- title: It makes a token in Defense Position
  rules: ygo-modern
  players: {A: {hand: [Sky Striker Mecha - Hornet Drones], graveyard: [Pot of Greed, Pot of Greed]}}
  script: [{by: A, activate: Sky Striker Mecha - Hornet Drones}]
  expect: {A: {field: [{card: Sky Striker Ace Token, position: defense, atk: 0, def: 0}]}}
- title: With three Spells the token has 1500 ATK and DEF
  rules: ygo-modern
  players: {A: {hand: [Sky Striker Mecha - Hornet Drones], graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]}}
  script: [{by: A, activate: Sky Striker Mecha - Hornet Drones}]
  expect: {A: {field: [{card: Sky Striker Ace Token, atk: 1500, def: 1500}]}}
- title: The token is an Ace for a Link Summon
  rules: ygo-modern
  players: {A: {hand: [Sky Striker Mecha - Hornet Drones], extra: [Sky Striker Ace - Kagari]}}
  script: [{by: A, activate: Sky Striker Mecha - Hornet Drones}, {by: A, special_summon: Sky Striker Ace - Kagari}]
  expect: {A: {field: [Sky Striker Ace - Kagari]}}
- title: The token cannot be Tributed
  rules: ygo-modern
  players: {A: {hand: [Sky Striker Mecha - Hornet Drones, Summoned Skull]}}
  script: [{by: A, activate: Sky Striker Mecha - Hornet Drones}, {by: A, summon: Summoned Skull}]
  expect: {illegal: 2}
- title: It needs empty Main Monster Zones
  rules: ygo-modern
  players: {A: {hand: [Sky Striker Mecha - Hornet Drones], field: [Feral Imp]}}
  script: [{by: A, activate: Sky Striker Mecha - Hornet Drones}]
  expect: {illegal: 1}

Sky Striker Mecha - Widow Anchor:
- title: It negates a monster, and takes nothing with two Spells
  rules: ygo-modern
  players:
    A: {hand: [Sky Striker Mecha - Widow Anchor], graveyard: [Pot of Greed, Pot of Greed]}
    B: {field: [{card: Sky Striker Ace - Kagari, slot: extra_left}], graveyard: [Pot of Greed]}
  script: [{by: A, activate: Sky Striker Mecha - Widow Anchor, choose: [yes]}]
  expect: {B: {field: [{card: Sky Striker Ace - Kagari, atk: 1500}]}}
- title: With three Spells it may take the monster
  rules: ygo-modern
  players:
    A: {hand: [Sky Striker Mecha - Widow Anchor], graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]}
    B: {field: [{card: Sky Striker Ace - Kagari, slot: extra_left}]}
  script: [{by: A, activate: Sky Striker Mecha - Widow Anchor, choose: [yes]}]
  expect: {A: {field: [{card: Sky Striker Ace - Kagari, atk: 1500}]}}
- title: The monster and its effects are back by the next turn
  rules: ygo-modern
  players:
    A: {hand: [Sky Striker Mecha - Widow Anchor], graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]}
    B: {field: [{card: Sky Striker Ace - Kagari, slot: extra_left}], graveyard: [Pot of Greed]}
  script: [{by: A, activate: Sky Striker Mecha - Widow Anchor, choose: [yes]}]
  until: next_turn
  expect: {B: {field: [{card: Sky Striker Ace - Kagari, atk: 1600}]}}
- title: A monster that it fails to negate is not taken
  rules: ygo-modern
  players:
    A: {hand: [Sky Striker Mecha - Widow Anchor], graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]}
    B: {field: [Cannon Soldier, Book of Moon]}
  script: [{by: A, activate: Sky Striker Mecha - Widow Anchor, choose: [yes]}, {by: B, activate: Book of Moon}]
  expect: {B: {field: [{card: Cannon Soldier, position: set}]}}
- title: It cannot target a Normal Monster
  rules: ygo-modern
  players: {A: {hand: [Sky Striker Mecha - Widow Anchor]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Sky Striker Mecha - Widow Anchor}]
  expect: {illegal: 1}
- title: It cannot target a monster that is negated already
  rules: ygo-modern
  players:
    A: {hand: [Sky Striker Mecha - Widow Anchor]}
    B: {field: [Cannon Soldier, {card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Sky Striker Mecha - Widow Anchor}]
  expect: {illegal: 1}
- title: It needs empty Main Monster Zones
  rules: ygo-modern
  players: {A: {hand: [Sky Striker Mecha - Widow Anchor], field: [Feral Imp]}, B: {field: [Cannon Soldier]}}
  script: [{by: A, activate: Sky Striker Mecha - Widow Anchor}]
  expect: {illegal: 1}

Sky Striker Mecha Modules - Multirole:
- title: It sends a card, and then the opponent cannot answer Spells
  rules: ygo-modern
  players:
    A: {hand: [Sky Striker Mecha Modules - Multirole, Dian Keto the Cure Master], field: [Gemini Elf]}
    B: {field: [Solemn Judgment]}
  script:
  - {by: A, activate: Sky Striker Mecha Modules - Multirole}
  - {by: A, activate: Sky Striker Mecha Modules - Multirole}
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: Solemn Judgment, link: 2}
  expect: {illegal: 4, A: {graveyard: [Gemini Elf, Dian Keto the Cure Master]}}
- title: The opponent may still answer a Trap
  rules: ygo-modern
  players:
    A: {field: [{card: Sky Striker Mecha Modules - Multirole, position: face_up}, Gemini Elf, Waboku]}
    B: {field: [Solemn Judgment]}
  script:
  - {by: A, activate: Sky Striker Mecha Modules - Multirole, target: Gemini Elf}
  - {by: A, activate: Waboku, link: 1}
  - {by: B, activate: Solemn Judgment}
  expect: {B: {life: 4000}}
- title: It sends once a turn
  rules: ygo-modern
  players: {A: {field: [{card: Sky Striker Mecha Modules - Multirole, position: face_up}, Gemini Elf, Feral Imp]}}
  script:
  - {by: A, activate: Sky Striker Mecha Modules - Multirole, target: Gemini Elf}
  - {by: A, activate: Sky Striker Mecha Modules - Multirole}
  expect: {illegal: 2}
- title: In the End Phase it Sets as many Sky Striker Spells as were played
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Mecha Modules - Multirole, position: face_up}]
      hand: [Sky Striker Mecha - Hornet Drones, Dian Keto the Cure Master]
      graveyard: [Sky Striker Mecha - Widow Anchor, Sky Striker Mobilize - Engage!]
  script:
  - {by: A, activate: Sky Striker Mecha - Hornet Drones}
  - {by: A, activate: Dian Keto the Cure Master}
  - by: A
    activate: Sky Striker Mecha Modules - Multirole
    at: end_phase
    choose: [Sky Striker Mecha - Widow Anchor, Sky Striker Mobilize - Engage!]
  until: next_turn
  expect:
    A:
      field:
      - Sky Striker Mecha Modules - Multirole
      - Sky Striker Ace Token
      - {card: Sky Striker Mecha - Widow Anchor, position: set}
- title: What it Sets has different names
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Mecha Modules - Multirole, position: face_up}]
      hand: [Sky Striker Mobilize - Engage!, Sky Striker Mobilize - Engage!]
      deck: [Sky Striker Ace - Raye, Sky Striker Ace - Raye]
      graveyard: [Sky Striker Mecha - Widow Anchor]
  script:
  - {by: A, activate: Sky Striker Mobilize - Engage!}
  - {by: A, activate: Sky Striker Mobilize - Engage!}
  - by: A
    activate: Sky Striker Mecha Modules - Multirole
    at: end_phase
    choose: [Sky Striker Mobilize - Engage!, Sky Striker Mobilize - Engage!, Sky Striker Mecha - Widow Anchor]
  until: next_turn
  expect:
    A:
      field: [Sky Striker Mecha Modules - Multirole, Sky Striker Mobilize - Engage!, Sky Striker Mecha - Widow Anchor]
- title: What it Sets is banished when it leaves
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Mecha Modules - Multirole, position: face_up}]
      hand: [Sky Striker Mecha - Hornet Drones]
    B: {hand: [Mystical Space Typhoon], deck: [Feral Imp]}
  script:
  - {by: A, activate: Sky Striker Mecha - Hornet Drones}
  - {by: A, activate: Sky Striker Mecha Modules - Multirole, at: end_phase}
  - {by: B, activate: Mystical Space Typhoon, turn: 4, target: Sky Striker Mecha - Hornet Drones}
  expect: {A: {banished: [Sky Striker Mecha - Hornet Drones]}}
- title: Neither its own activation nor an earlier one counts
  rules: ygo-modern
  players: {A: {hand: [Sky Striker Mecha - Hornet Drones, Sky Striker Mecha Modules - Multirole]}}
  script:
  - {by: A, activate: Sky Striker Mecha - Hornet Drones}
  - {by: A, activate: Sky Striker Mecha Modules - Multirole}
  - {by: A, activate: Sky Striker Mecha Modules - Multirole, at: end_phase}
  expect: {illegal: 3}
- title: A negated activation does not count
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Mecha Modules - Multirole, position: face_up}]
      hand: [Sky Striker Mecha - Hornet Drones]
    B: {field: [Solemn Judgment]}
  script:
  - {by: A, activate: Sky Striker Mecha - Hornet Drones}
  - {by: B, activate: Solemn Judgment}
  - {by: A, activate: Sky Striker Mecha Modules - Multirole, at: end_phase}
  expect: {illegal: 3}

Sky Striker Mecharmory - Hercules Base:
- title: Its monster attacks two monsters, and with three Spells draws for each
  rules: ygo-modern
  players:
    A:
      field: [{card: Sky Striker Ace - Kagari, slot: extra_left}]
      hand: [Sky Striker Mecharmory - Hercules Base]
      graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf]
    B: {field: [Feral Imp, Skull Servant]}
  script:
  - {by: A, activate: Sky Striker Mecharmory - Hercules Base, target: Sky Striker Ace - Kagari}
  - {by: A, attack: Sky Striker Ace - Kagari, target: Feral Imp}
  - {by: A, attack: Sky Striker Ace - Kagari, target: Skull Servant}
  expect: {A: {hand: [Gemini Elf, Gemini Elf]}, B: {field: []}}
- title: With two Spells it does not draw
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Sky Striker Ace - Kagari, slot: extra_left}
      - {card: Sky Striker Mecharmory - Hercules Base, position: face_up, equipped_to: Sky Striker Ace - Kagari}
      graveyard: [Pot of Greed, Pot of Greed]
      deck: [Gemini Elf]
    B: {field: [Feral Imp]}
  script: [{by: A, attack: Sky Striker Ace - Kagari, target: Feral Imp}]
  expect: {A: {hand: []}, B: {field: []}}
- title: It does not draw for a monster that attacked its own
  rules: ygo-modern
  players:
    A: {field: [Feral Imp]}
    B:
      field:
      - {card: Sky Striker Ace - Kagari, slot: extra_left}
      - {card: Sky Striker Mecharmory - Hercules Base, position: face_up, equipped_to: Sky Striker Ace - Kagari}
      graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]
      deck: [Gemini Elf]
  script: [{by: A, attack: Feral Imp, target: Sky Striker Ace - Kagari}]
  expect: {A: {field: []}, B: {hand: []}}
- title: It does not draw if both monsters are destroyed
  rules: ygo-modern
  players:
    A:
      field: [Gemini Elf, {card: Sky Striker Mecharmory - Hercules Base, position: face_up, equipped_to: Gemini Elf}]
      graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]
      deck: [Feral Imp]
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Gemini Elf, target: Gemini Elf}]
  expect: {A: {hand: []}, B: {field: []}}
- title: Its monster cannot attack directly
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Sky Striker Ace - Kagari, slot: extra_left}
      - {card: Sky Striker Mecharmory - Hercules Base, position: face_up, equipped_to: Sky Striker Ace - Kagari}
  script: [{by: A, attack: Sky Striker Ace - Kagari}]
  expect: {illegal: 1}
- title: It needs empty Main Monster Zones
  rules: ygo-modern
  players: {A: {field: [Gemini Elf], hand: [Sky Striker Mecharmory - Hercules Base]}}
  script: [{by: A, activate: Sky Striker Mecharmory - Hercules Base}]
  expect: {illegal: 1}
- title: Sent by an effect, it shuffles up to three other Sky Striker cards back
  rules: ygo-modern
  players:
    A:
      field: [Sky Striker Mecharmory - Hercules Base]
      hand: [Mystical Space Typhoon]
      graveyard:
      - Sky Striker Mecharmory - Hercules Base
      - Sky Striker Ace - Raye
      - Sky Striker Mobilize - Engage!
      - Sky Striker Mecha - Widow Anchor
      - Sky Striker Mecha - Hornet Drones
  script:
  - {by: A, activate: Mystical Space Typhoon}
  - by: A
    activate: Sky Striker Mecharmory - Hercules Base
    link: 1
    choose:
    - Sky Striker Mecharmory - Hercules Base
    - Sky Striker Ace - Raye
    - Sky Striker Mobilize - Engage!
    - Sky Striker Mecha - Widow Anchor
    - Sky Striker Mecha - Hornet Drones
  expect: {A: {deck: [Sky Striker Ace - Raye, Sky Striker Mobilize - Engage!, Sky Striker Mecha - Widow Anchor]}}
- title: Lost with its monster, it shuffles nothing
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Sky Striker Ace - Kagari, slot: extra_left}
      - {card: Sky Striker Mecharmory - Hercules Base, position: face_up, equipped_to: Sky Striker Ace - Kagari}
      hand: [Dark Hole]
      graveyard: [Sky Striker Mobilize - Engage!]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Sky Striker Mecharmory - Hercules Base}]
  expect: {illegal: 2}

Sky Striker Mobilize - Engage!:
- title: It finds another Sky Striker card
  rules: ygo-modern
  players:
    A:
      hand: [Sky Striker Mobilize - Engage!]
      deck: [Sky Striker Mobilize - Engage!, Gemini Elf, Sky Striker Ace - Raye]
      graveyard: [Pot of Greed, Pot of Greed]
  script: [{by: A, activate: Sky Striker Mobilize - Engage!, choose: [yes]}]
  expect: {A: {hand: [Sky Striker Ace - Raye]}}
- title: With three Spells it may then draw
  rules: ygo-modern
  players:
    A:
      hand: [Sky Striker Mobilize - Engage!]
      deck: [Gemini Elf, Sky Striker Ace - Raye]
      graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]
  script: [{by: A, activate: Sky Striker Mobilize - Engage!, choose: [yes]}]
  expect: {A: {hand: [Sky Striker Ace - Raye, Gemini Elf]}}
- title: The draw is optional
  rules: ygo-modern
  players:
    A:
      hand: [Sky Striker Mobilize - Engage!]
      deck: [Gemini Elf, Sky Striker Ace - Raye]
      graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]
  script: [{by: A, activate: Sky Striker Mobilize - Engage!, choose: [no]}]
  expect: {A: {hand: [Sky Striker Ace - Raye]}}
- title: It needs empty Main Monster Zones
  rules: ygo-modern
  players: {A: {hand: [Sky Striker Mobilize - Engage!], deck: [Sky Striker Ace - Raye], field: [Feral Imp]}}
  script: [{by: A, activate: Sky Striker Mobilize - Engage!}]
  expect: {illegal: 1}
