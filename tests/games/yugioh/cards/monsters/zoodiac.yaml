Zoodiac Broadbull:
- title: Made of two monsters, it has the ATK and DEF of the Zoodiac among them
  rules: ygo-modern
  players: {A: {field: [Zoodiac Whiptail, Gemini Elf], extra: [Zoodiac Broadbull]}}
  script: [{by: A, special_summon: Zoodiac Broadbull, choose: [Zoodiac Whiptail, Gemini Elf]}]
  expect: {A: {field: [{card: Zoodiac Broadbull, atk: 1200, def: 400}]}}
- title: It goes on top of another Zoodiac and takes its materials
  rules: ygo-modern
  players:
    A:
      field: [{card: Zoodiac Drident, materials: [Zoodiac Whiptail, Zoodiac Thoroughblade]}]
      extra: [Zoodiac Broadbull]
  script: [{by: A, special_summon: Zoodiac Broadbull}]
  expect:
    A:
      field:
      - card: Zoodiac Broadbull
        atk: 2800
        def: 400
        materials: [Zoodiac Whiptail, Zoodiac Thoroughblade, Zoodiac Drident]
- title: It does not go on top of its namesake or an outsider
  rules: ygo-modern
  players: {A: {field: [Zoodiac Broadbull, Gemini Elf], extra: [Zoodiac Broadbull]}}
  script: [{by: A, special_summon: Zoodiac Broadbull}]
  expect: {illegal: 1}
- title: It goes on top once a turn
  rules: ygo-modern
  players: {A: {field: [Zoodiac Ratpier], extra: [Zoodiac Broadbull, Zoodiac Broadbull, Zoodiac Drident]}}
  script:
  - {by: A, special_summon: Zoodiac Broadbull}
  - {by: A, special_summon: Zoodiac Drident}
  - {by: A, special_summon: Zoodiac Broadbull}
  expect: {illegal: 3}
- title: It detaches to find a Beast-Warrior that can be Normal Summoned
  rules: ygo-modern
  players:
    A:
      field: [{card: Zoodiac Broadbull, materials: [Zoodiac Whiptail]}]
      deck: [Battle Ox, Gemini Elf, 'Wulf, Lightsworn Beast']
  script: [{by: A, activate: Zoodiac Broadbull}]
  expect: {A: {field: [{card: Zoodiac Broadbull, atk: 0}], hand: [Battle Ox], graveyard: [Zoodiac Whiptail]}}
- title: It searches once a turn
  rules: ygo-modern
  players: {A: {field: [{card: Zoodiac Broadbull, materials: [Gemini Elf, Feral Imp]}], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Zoodiac Broadbull, choose: [Gemini Elf]}, {by: A, activate: Zoodiac Broadbull}]
  expect: {illegal: 2}

Zoodiac Chakanine:
- title: It may be made of three monsters
  rules: ygo-modern
  players: {A: {field: [Zoodiac Whiptail, Zoodiac Thoroughblade, Gemini Elf], extra: [Zoodiac Chakanine]}}
  script: [{by: A, special_summon: Zoodiac Chakanine, choose: [Zoodiac Whiptail, Zoodiac Thoroughblade, Gemini Elf]}]
  expect:
    A:
      field:
      - {card: Zoodiac Chakanine, atk: 2800, def: 400, materials: [Zoodiac Whiptail, Zoodiac Thoroughblade, Gemini Elf]}
- title: It goes on top of a Zoodiac, and revives the material that it detaches
  rules: ygo-modern
  players: {A: {field: [Zoodiac Whiptail], extra: [Zoodiac Chakanine], graveyard: [Zoodiac Thoroughblade]}}
  script: [{by: A, special_summon: Zoodiac Chakanine}, {by: A, activate: Zoodiac Chakanine, target: Zoodiac Whiptail}]
  expect: {A: {field: [Zoodiac Chakanine, Zoodiac Whiptail]}}
- title: What it revives is negated
  rules: ygo-modern
  players: {A: {field: [{card: Zoodiac Chakanine, materials: [Gemini Elf]}], graveyard: [Zoodiac Whiptail]}}
  script: [{by: A, activate: Zoodiac Chakanine}, {by: A, activate: Zoodiac Whiptail}]
  expect: {A: {field: [{card: Zoodiac Chakanine, atk: 0}, Zoodiac Whiptail]}}
- title: What it revives cannot be Xyz Material
  rules: ygo-modern
  players:
    A:
      field: [{card: Zoodiac Chakanine, materials: [Gemini Elf]}]
      graveyard: [Zoodiac Whiptail]
      extra: [Zoodiac Chakanine]
  script: [{by: A, activate: Zoodiac Chakanine}, {by: A, special_summon: Zoodiac Chakanine}]
  expect: {illegal: 2}
- title: In the next turn what it revived has its effects
  rules: ygo-modern
  players:
    A: {field: [{card: Zoodiac Chakanine, materials: [Gemini Elf]}], graveyard: [Zoodiac Whiptail]}
    B: {deck: [Feral Imp]}
  script: [{by: A, activate: Zoodiac Chakanine}, {by: A, activate: Zoodiac Whiptail, turn: 4}]
  expect: {A: {field: [{card: Zoodiac Chakanine, materials: [Zoodiac Whiptail]}]}}
- title: It revives once a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Zoodiac Chakanine, materials: [Gemini Elf, Feral Imp]}]
      graveyard: [Zoodiac Whiptail, Zoodiac Thoroughblade]
  script:
  - {by: A, activate: Zoodiac Chakanine, target: Zoodiac Whiptail, choose: [Gemini Elf]}
  - {by: A, activate: Zoodiac Chakanine}
  expect: {illegal: 2}
- title: It goes on top once a turn
  rules: ygo-modern
  players: {A: {field: [Zoodiac Ratpier], extra: [Zoodiac Chakanine, Zoodiac Chakanine, Zoodiac Broadbull]}}
  script:
  - {by: A, special_summon: Zoodiac Chakanine}
  - {by: A, special_summon: Zoodiac Broadbull}
  - {by: A, special_summon: Zoodiac Chakanine}
  expect: {illegal: 3}

Zoodiac Drident:
- title: It is made of four monsters
  rules: ygo-modern
  players: {A: {field: [Zoodiac Whiptail, Gemini Elf, Feral Imp, Battle Ox], extra: [Zoodiac Drident]}}
  script: [{by: A, special_summon: Zoodiac Drident, choose: [Zoodiac Whiptail, Gemini Elf, Feral Imp, Battle Ox]}]
  expect: {A: {field: [{card: Zoodiac Drident, atk: 1200, def: 400}]}}
- title: Three are too few
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Feral Imp, Battle Ox], extra: [Zoodiac Drident]}}
  script: [{by: A, special_summon: Zoodiac Drident}]
  expect: {illegal: 1}
- title: In the opponent's turn it detaches to destroy a face-up card
  rules: ygo-modern
  players: {A: {hand: [Gemini Elf]}, B: {field: [{card: Zoodiac Drident, materials: [Zoodiac Whiptail]}]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Zoodiac Drident, target: Gemini Elf}]
  expect: {A: {field: []}, B: {graveyard: [Zoodiac Whiptail]}}
- title: It cannot target a Set card
  rules: ygo-modern
  players: {A: {field: [{card: Zoodiac Drident, materials: [Zoodiac Whiptail]}]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Zoodiac Drident, target: Waboku}]
  expect: {illegal: 1}
- title: It destroys once a turn
  rules: ygo-modern
  players:
    A: {field: [{card: Zoodiac Drident, materials: [Gemini Elf, Feral Imp]}]}
    B: {field: [Battle Ox, Mystical Elf]}
  script:
  - {by: A, activate: Zoodiac Drident, target: Battle Ox, choose: [Gemini Elf]}
  - {by: A, activate: Zoodiac Drident}
  expect: {illegal: 2}
- title: Negated, it has no ATK
  rules: ygo-modern
  players:
    A: {field: [{card: Zoodiac Drident, materials: [Zoodiac Whiptail]}, {card: Skill Drain, position: face_up}]}
  expect: {A: {field: [{card: Zoodiac Drident, atk: 0}, Skill Drain]}}
- title: It goes on top once a turn
  rules: ygo-modern
  players: {A: {field: [Zoodiac Ratpier], extra: [Zoodiac Drident, Zoodiac Drident, Zoodiac Broadbull]}}
  script:
  - {by: A, special_summon: Zoodiac Drident}
  - {by: A, special_summon: Zoodiac Broadbull}
  - {by: A, special_summon: Zoodiac Drident}
  expect: {illegal: 3}

Zoodiac Ratpier:
- title: Two of them lend two effects, each once a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Zoodiac Tigermortar, materials: [Zoodiac Ratpier, Zoodiac Ratpier, Gemini Elf, Feral Imp]}]
      deck: [Zoodiac Ratpier, Zoodiac Ratpier]
  script:
  - {by: A, activate: Zoodiac Tigermortar, choose: [Gemini Elf]}
  - {by: A, activate: Zoodiac Tigermortar, choose: [Feral Imp]}
  expect: {A: {field: [Zoodiac Tigermortar, Zoodiac Ratpier, Zoodiac Ratpier]}}
- title: Its Normal Summon sends a Zoodiac card from the Deck
  rules: ygo-modern
  players: {A: {hand: [Zoodiac Ratpier], deck: [Zoodiac Combo, Battle Ox]}}
  script: [{by: A, summon: Zoodiac Ratpier}, {by: A, activate: Zoodiac Ratpier}]
  expect: {A: {graveyard: [Zoodiac Combo]}}
- title: Its Special Summon does not
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Zoodiac Ratpier], deck: [Zoodiac Combo]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Zoodiac Ratpier}]
  expect: {illegal: 2}
- title: A Beast-Warrior that holds it detaches it to Summon another from the Deck
  rules: ygo-modern
  players: {A: {field: [{card: Zoodiac Drident, materials: [Zoodiac Ratpier]}], deck: [Zoodiac Ratpier]}}
  script: [{by: A, activate: Zoodiac Drident, effect: 2}]
  expect: {A: {field: [Zoodiac Drident, Zoodiac Ratpier], graveyard: [Zoodiac Ratpier]}}
- title: The lent effect Summons from the hand too
  rules: ygo-modern
  players:
    A: {field: [{card: Zoodiac Tigermortar, materials: [Zoodiac Ratpier, Gemini Elf]}], hand: [Zoodiac Ratpier]}
  script: [{by: A, activate: Zoodiac Tigermortar, choose: [Gemini Elf]}]
  expect: {A: {field: [Zoodiac Tigermortar, Zoodiac Ratpier], hand: []}}
- title: One copy lends it only once
  rules: ygo-modern
  players:
    A:
      field: [{card: Zoodiac Tigermortar, materials: [Zoodiac Ratpier, Gemini Elf, Feral Imp]}]
      deck: [Zoodiac Ratpier, Zoodiac Ratpier]
  script: [{by: A, activate: Zoodiac Tigermortar, choose: [Gemini Elf]}, {by: A, activate: Zoodiac Tigermortar}]
  expect: {illegal: 2}
- title: An Xyz Monster of another Type gains nothing
  rules: ygo-modern
  players: {A: {field: [{card: 'Number 39: Utopia', materials: [Zoodiac Ratpier]}], deck: [Zoodiac Ratpier]}}
  script: [{by: A, activate: 'Number 39: Utopia'}]
  expect: {illegal: 1}

Zoodiac Thoroughblade:
- title: Its Summon trades a Zoodiac card for a draw
  rules: ygo-modern
  players: {A: {hand: [Zoodiac Thoroughblade, Zoodiac Combo, Battle Ox], deck: [Gemini Elf]}}
  script: [{by: A, summon: Zoodiac Thoroughblade}, {by: A, activate: Zoodiac Thoroughblade}]
  expect: {A: {hand: [Battle Ox, Gemini Elf], graveyard: [Zoodiac Combo]}}
- title: Its Special Summon does too
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn, Zoodiac Ratpier], graveyard: [Zoodiac Thoroughblade], deck: [Gemini Elf]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Zoodiac Thoroughblade}]
  expect: {A: {hand: [Gemini Elf]}}
- title: It needs a card to draw
  rules: ygo-modern
  players: {A: {hand: [Zoodiac Thoroughblade, Zoodiac Combo]}}
  script: [{by: A, summon: Zoodiac Thoroughblade}, {by: A, activate: Zoodiac Thoroughblade}]
  expect: {illegal: 2}
- title: A Beast-Warrior that holds it pierces
  rules: ygo-modern
  players:
    A: {field: [Zoodiac Thoroughblade], extra: [Zoodiac Drident]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script: [{by: A, special_summon: Zoodiac Drident}, {by: A, attack: Zoodiac Drident, target: Feral Imp}]
  expect: {B: {life: 7800}}
- title: An Xyz Monster of another Type does not
  rules: ygo-modern
  players:
    A: {field: [Zoodiac Thoroughblade, Gemini Elf], extra: [Tornado Dragon]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script: [{by: A, special_summon: Tornado Dragon}, {by: A, attack: Tornado Dragon, target: Feral Imp}]
  expect: {B: {life: 8000, field: []}}

Zoodiac Tigermortar:
- title: It is made of three monsters
  rules: ygo-modern
  players: {A: {field: [Zoodiac Whiptail, Gemini Elf, Feral Imp], extra: [Zoodiac Tigermortar]}}
  script: [{by: A, special_summon: Zoodiac Tigermortar, choose: [Zoodiac Whiptail, Gemini Elf, Feral Imp]}]
  expect: {A: {field: [{card: Zoodiac Tigermortar, atk: 1200, def: 400}]}}
- title: It detaches to put a Zoodiac from the Graveyard under any Xyz Monster of its player's
  rules: ygo-modern
  players:
    A:
      field: [{card: Zoodiac Tigermortar, materials: [Gemini Elf]}, 'Number 39: Utopia']
      graveyard: [Zoodiac Thoroughblade, Zoodiac Combo]
  script: [{by: A, activate: Zoodiac Tigermortar, choose: ['Number 39: Utopia']}]
  expect:
    A:
      field: [Zoodiac Tigermortar, {card: 'Number 39: Utopia', materials: [Zoodiac Thoroughblade]}]
      graveyard: [Gemini Elf, Zoodiac Combo]
- title: It attaches once a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Zoodiac Tigermortar, materials: [Gemini Elf]}]
      graveyard: [Zoodiac Thoroughblade, Zoodiac Whiptail]
  script:
  - {by: A, activate: Zoodiac Tigermortar, choose: [Zoodiac Thoroughblade]}
  - {by: A, activate: Zoodiac Tigermortar}
  expect: {illegal: 2}
- title: It goes on top once a turn
  rules: ygo-modern
  players: {A: {field: [Zoodiac Ratpier], extra: [Zoodiac Tigermortar, Zoodiac Tigermortar, Zoodiac Broadbull]}}
  script:
  - {by: A, special_summon: Zoodiac Tigermortar}
  - {by: A, special_summon: Zoodiac Broadbull}
  - {by: A, special_summon: Zoodiac Tigermortar}
  expect: {illegal: 3}

Zoodiac Whiptail:
- title: From the hand it goes under a Beast-Warrior Xyz Monster, in the opponent's turn too
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [Zoodiac Broadbull], hand: [Zoodiac Whiptail]}}
  script: [{by: A, attack: Gemini Elf, target: Zoodiac Broadbull}, {by: B, activate: Zoodiac Whiptail}]
  expect: {A: {banished: [Gemini Elf]}, B: {life: 7300, graveyard: [Zoodiac Broadbull, Zoodiac Whiptail]}}
- title: It goes under one from the field
  rules: ygo-modern
  players: {A: {field: [Zoodiac Whiptail, Zoodiac Broadbull, 'Number 39: Utopia']}}
  script: [{by: A, activate: Zoodiac Whiptail}]
  expect: {A: {field: [{card: Zoodiac Broadbull, atk: 1200, materials: [Zoodiac Whiptail]}, 'Number 39: Utopia']}}
- title: It cannot be used in the Damage Step
  rules: ygo-modern
  players: {A: {field: [Zoodiac Broadbull], hand: [Zoodiac Whiptail]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Zoodiac Broadbull, target: Gemini Elf}, {by: A, activate: Zoodiac Whiptail, at: damage_step}]
  expect: {illegal: 2}
- title: A monster that its holder destroys is banished instead
  rules: ygo-modern
  players: {A: {field: [Zoodiac Whiptail], extra: [Zoodiac Broadbull]}, B: {field: [Skull Servant]}}
  script: [{by: A, special_summon: Zoodiac Broadbull}, {by: A, attack: Zoodiac Broadbull, target: Skull Servant}]
  expect: {B: {banished: [Skull Servant], graveyard: []}}
- title: A direct attack triggers nothing
  rules: ygo-modern
  players: {A: {field: [Zoodiac Whiptail], extra: [Zoodiac Broadbull]}}
  script: [{by: A, special_summon: Zoodiac Broadbull}, {by: A, attack: Zoodiac Broadbull}]
  expect: {B: {life: 6800}, activations: []}
- title: An Xyz Monster of another Type banishes nothing
  rules: ygo-modern
  players: {A: {field: [Zoodiac Whiptail, Gemini Elf], extra: [Tornado Dragon]}, B: {field: [Skull Servant]}}
  script: [{by: A, special_summon: Tornado Dragon}, {by: A, attack: Tornado Dragon, target: Skull Servant}]
  expect: {B: {graveyard: [Skull Servant]}}
