Saber Slash:
- title: It destroys a face-up card for each X-Saber in Attack Position
  rules: ygo-2010
  players:
    A: {field: [X-Saber Anu Piranha, X-Saber Anu Piranha, {card: X-Saber Axel, position: defense}], hand: [Saber Slash]}
    B: {field: [Battle Ox, {card: Gravity Bind, position: face_up}, Feral Imp]}
  script: [{by: A, activate: Saber Slash, choose: [Battle Ox, Gravity Bind]}]
  expect: {B: {field: [Feral Imp]}}
- title: With nothing else face-up, your X-Saber must go
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [X-Saber Anu Piranha], hand: [Saber Slash]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Saber Slash}]
  expect: {A: {field: []}}
- title: The opponent cannot answer with Starlight Road
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [X-Saber Anu Piranha, X-Saber Anu Piranha], hand: [Saber Slash]}
    B: {field: [Battle Ox, Feral Imp, Starlight Road]}
  script: [{by: A, activate: Saber Slash, choose: [Battle Ox, Feral Imp]}, {by: B, activate: Starlight Road}]
  expect: {illegal: 2}
- title: It needs an X-Saber in Attack Position
  rules: ygo-2010
  players: {A: {field: [{card: X-Saber Anu Piranha, position: defense}], hand: [Saber Slash]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Saber Slash}]
  expect: {illegal: 1}

Sage's Stone:
- title: It brings Dark Magician out of the Deck
  rules: ygo-2005
  players: {A: {hand: [Sage's Stone], field: [Dark Magician Girl], deck: [Dark Magician, Gemini Elf]}}
  script: [{by: A, activate: Sage's Stone}]
  expect: {A: {field: [Dark Magician Girl, Dark Magician], deck: [Gemini Elf]}}
- title: The opponent's Dark Magician Girl does not count
  rules: ygo-2005
  players: {A: {hand: [Sage's Stone, Dark Magician]}, B: {field: [Dark Magician Girl]}}
  script: [{by: A, activate: Sage's Stone}]
  expect: {illegal: 1}

Salamandra:
- title: A FIRE monster gains 700
  rules: ygo-2005
  players: {A: {hand: [Salamandra], field: [Gemini Elf, Flame Manipulator]}}
  script: [{by: A, activate: Salamandra}]
  expect: {A: {field: [Salamandra, {card: Gemini Elf, atk: 1900}, {card: Flame Manipulator, atk: 1600}]}}

Salamangreat Circle:
- title: It finds a Salamangreat monster, and no Trap
  rules: ygo-modern
  players: {A: {hand: [Salamangreat Circle], deck: [Salamangreat Roar, Gemini Elf, Salamangreat Foxy]}}
  script: [{by: A, activate: Salamangreat Circle, effect: 1}]
  expect: {A: {hand: [Salamangreat Foxy]}}
- title: A second copy cannot search in that turn
  rules: ygo-modern
  players: {A: {hand: [Salamangreat Circle, Salamangreat Circle], deck: [Salamangreat Foxy, Salamangreat Fowl]}}
  script:
  - {by: A, activate: Salamangreat Circle, effect: 1, choose: [Salamangreat Foxy]}
  - {by: A, activate: Salamangreat Circle, effect: 1}
  expect: {illegal: 2}
- title: After a search, a second copy cannot protect
  rules: ygo-modern
  players:
    A:
      hand: [Salamangreat Circle, Salamangreat Circle]
      deck: [Salamangreat Foxy]
      field:
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
  script: [{by: A, activate: Salamangreat Circle, effect: 1}, {by: A, activate: Salamangreat Circle, effect: 2}]
  expect: {illegal: 2}
- title: A negated activation leaves the turn's one unspent
  rules: ygo-modern
  players:
    A: {hand: [Salamangreat Circle, Salamangreat Circle], deck: [Salamangreat Foxy]}
    B: {field: [Solemn Judgment]}
  script:
  - {by: A, activate: Salamangreat Circle, effect: 1}
  - {by: B, activate: Solemn Judgment}
  - {by: A, activate: Salamangreat Circle, effect: 1}
  expect: {A: {hand: [Salamangreat Foxy]}}
- title: Its target is unaffected by another monster, but not by its own effect
  rules: ygo-modern
  players:
    A:
      hand: [Salamangreat Circle]
      field:
      - {card: Salamangreat Heatleo, slot: extra_left, summoned: link, made_of: [Salamangreat Heatleo]}
      - Exiled Force
      graveyard: [Gemini Elf]
  script:
  - {by: A, activate: Salamangreat Circle, effect: 2}
  - {by: A, activate: Exiled Force, target: Salamangreat Heatleo}
  - {by: A, activate: Salamangreat Heatleo, choose: [Gemini Elf]}
  expect: {A: {field: [{card: Salamangreat Heatleo, atk: 1900}]}}
- title: Spells still affect its target
  rules: ygo-modern
  players:
    A:
      hand: [Salamangreat Circle, Dark Hole]
      field:
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
  script: [{by: A, activate: Salamangreat Circle, effect: 2}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}
- title: The protection ends with the turn
  rules: ygo-modern
  players:
    A:
      hand: [Salamangreat Circle]
      field:
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
    B: {field: [Exiled Force], deck: [Feral Imp]}
  script:
  - {by: A, activate: Salamangreat Circle, effect: 2}
  - {by: B, activate: Exiled Force, turn: 4, target: Salamangreat Sunlight Wolf}
  expect: {A: {field: []}}
- title: It protects only a monster that was made of its namesake
  rules: ygo-modern
  players:
    A:
      hand: [Salamangreat Circle]
      field:
      - card: Salamangreat Sunlight Wolf
        slot: extra_left
        summoned: link
        made_of: [Salamangreat Foxy, Salamangreat Fowl]
  script: [{by: A, activate: Salamangreat Circle, effect: 2}]
  expect: {illegal: 1}

Salamangreat Sanctuary:
- title: A Salamangreat Link Monster is the whole material of its namesake
  rules: ygo-modern
  players:
    A:
      hand: [Salamangreat Sanctuary]
      field: [{card: Salamangreat Heatleo, slot: extra_left}]
      extra: [Salamangreat Heatleo]
  script: [{by: A, activate: Salamangreat Sanctuary}, {by: A, special_summon: Salamangreat Heatleo}]
  expect: {A: {field: [Salamangreat Sanctuary, Salamangreat Heatleo], graveyard: [Salamangreat Heatleo], extra: []}}
- title: It is not the whole material of another name
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sanctuary, position: face_up}, {card: Salamangreat Sunlight Wolf, slot: extra_left}]
      extra: [Salamangreat Heatleo]
  script: [{by: A, special_summon: Salamangreat Heatleo}]
  expect: {illegal: 1}
- title: It serves only Salamangreats
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sanctuary, position: face_up}, {card: Decode Talker, slot: extra_left}]
      extra: [Decode Talker]
  script: [{by: A, special_summon: Decode Talker}]
  expect: {illegal: 1}
- title: It does not serve the opponent
  rules: ygo-modern
  players:
    A: {field: [{card: Salamangreat Sunlight Wolf, slot: extra_left}], extra: [Salamangreat Sunlight Wolf]}
    B: {field: [{card: Salamangreat Sanctuary, position: face_up}]}
  script: [{by: A, special_summon: Salamangreat Sunlight Wolf}]
  expect: {illegal: 1}
- title: It serves once a turn, even through a second copy
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sanctuary, position: face_up}, {card: Salamangreat Sunlight Wolf, slot: extra_left}]
      extra: [Salamangreat Sunlight Wolf, Salamangreat Sunlight Wolf]
      hand: [Salamangreat Sanctuary]
  script:
  - {by: A, special_summon: Salamangreat Sunlight Wolf}
  - {by: A, activate: Salamangreat Sanctuary}
  - {by: A, special_summon: Salamangreat Sunlight Wolf}
  expect: {illegal: 3}
- title: In damage calculation it trades a Link Monster's ATK for Life Points
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Salamangreat Sanctuary, position: face_up}
      - {card: Salamangreat Sunlight Wolf, slot: extra_left}
      - Gemini Elf
  script: [{by: A, attack: Gemini Elf}, {by: A, activate: Salamangreat Sanctuary, at: calculation}]
  expect:
    A: {life: 8800, field: [Salamangreat Sanctuary, {card: Salamangreat Sunlight Wolf, atk: 0}, Gemini Elf]}
    B: {life: 6100}
- title: It gains the original ATK, in the opponent's battle too
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - {card: Salamangreat Sanctuary, position: face_up}
      - {card: Salamangreat Sunlight Wolf, slot: extra_left}
      - {card: Axe of Despair, position: face_up, equipped_to: Salamangreat Sunlight Wolf}
  script: [{by: A, attack: Gemini Elf, target: Salamangreat Sunlight Wolf}, {by: B, activate: Salamangreat Sanctuary}]
  expect: {B: {life: 6900, field: [Salamangreat Sanctuary]}}
- title: It cannot target a monster that has no ATK
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Salamangreat Sanctuary, position: face_up}
      - {card: Relinquished Anima, slot: extra_left}
      - Gemini Elf
  script: [{by: A, attack: Gemini Elf}, {by: A, activate: Salamangreat Sanctuary}]
  expect: {illegal: 2}
- title: It gains Life Points once a turn
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Salamangreat Sanctuary, position: face_up}
      - {card: Salamangreat Sunlight Wolf, slot: extra_left}
      - Salamangreat Balelynx
      - Gemini Elf
      - Feral Imp
  script:
  - {by: A, attack: Gemini Elf}
  - {by: A, activate: Salamangreat Sanctuary, target: Salamangreat Sunlight Wolf}
  - {by: A, attack: Feral Imp}
  - {by: A, activate: Salamangreat Sanctuary}
  expect: {illegal: 4}

Salvage:
- title: The target that is left still comes back
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Salvage], graveyard: [Star Boy, Mother Grizzly]}, B: {field: [Disappear]}}
  script: [{by: A, activate: Salvage}, {by: B, activate: Disappear, target: Star Boy}]
  expect: {A: {hand: [Mother Grizzly], banished: [Star Boy]}}
- title: One target that is left still returns
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Salvage], graveyard: [Treeborn Frog, Swap Frog]}, B: {hand: [D.D. Crow]}}
  script:
  - {by: A, activate: Salvage, choose: [Treeborn Frog, Swap Frog]}
  - {by: B, activate: D.D. Crow, target: Treeborn Frog}
  expect: {A: {hand: [Swap Frog]}}

Samsara:
- title: Ritual Tributes go to the Deck, despite Banisher of the Light
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Dark Magician of Chaos], hand: [Samsara, Zera Ritual, Zera the Mant]}
    B: {field: [Banisher of the Light]}
  script: [{by: A, activate: Samsara}, {by: A, activate: Zera Ritual}]
  expect: {A: {deck: [Dark Magician of Chaos], banished: [Zera Ritual]}}
- title: Other Tributes do not
  rules: ygo-2010
  players: {A: {field: [{card: Samsara, position: face_up}, Battle Ox], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {graveyard: [Battle Ox]}}

Saqlifice:
- title: Its monster gains 300 ATK and survives battle
  rules: ygo-modern
  players: {A: {field: [Qliphort Scout], hand: [Saqlifice]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Saqlifice}, {by: A, attack: Qliphort Scout, target: Gemini Elf}]
  expect: {A: {life: 7400, field: [{card: Qliphort Scout, atk: 1300}, Saqlifice]}}
- title: It equips only a Qli monster
  rules: ygo-modern
  players: {A: {field: [Gemini Elf], hand: [Saqlifice]}}
  script: [{by: A, activate: Saqlifice}]
  expect: {illegal: 1}
- title: Its monster is both Tributes for a Qli, and it then finds a Qli monster
  rules: ygo-modern
  players:
    A:
      field: [Qliphort Scout, {card: Saqlifice, position: face_up, equipped_to: Qliphort Scout}]
      hand: [Qliphort Shell]
      deck: [Qliphort Helix, Saqlifice, Gemini Elf]
  script: [{by: A, summon: Qliphort Shell, choose: [Qliphort Scout]}, {by: A, activate: Saqlifice}]
  expect: {A: {field: [{card: Qliphort Shell, atk: 2800}], hand: [Qliphort Helix]}}
- title: Its monster is one Tribute for any other
  rules: ygo-modern
  players:
    A:
      field: [Qliphort Scout, {card: Saqlifice, position: face_up, equipped_to: Qliphort Scout}]
      hand: [Blue-Eyes White Dragon]
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {illegal: 1}
- title: Discarded, it finds nothing
  rules: ygo-modern
  players: {A: {hand: [Saqlifice, Twin Twisters], deck: [Qliphort Helix]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Twin Twisters}, {by: A, activate: Saqlifice}]
  expect: {illegal: 2}

Savage Colosseum:
- title: Each attack gains its player 300 LP, and an idle attacker is destroyed
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Savage Colosseum, Feral Imp]}, B: {field: [Gemini Elf]}}
  script:
    - {by: A, activate: Savage Colosseum}
    - {by: A, attack: Battle Ox, target: Gemini Elf}
    - {by: A, summon: Feral Imp}
  until: next_turn
  expect: {A: {life: 7800, field: [Savage Colosseum]}, B: {field: [Gemini Elf]}}
- title: A monster that can attack must do so
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Feral Imp]}, B: {field: [{card: Savage Colosseum, position: face_up}]}}
  script: [{by: A, summon: Feral Imp, at: main_phase_2}]
  expect: {illegal: 1}
- title: The opponent's surviving attacker gains for them, and stays
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Feral Imp]}, B: {field: [{card: Savage Colosseum, position: face_up}]}}
  script: [{by: A, attack: Battle Ox}, {by: A, summon: Feral Imp}]
  until: next_turn
  expect: {A: {life: 8300, field: [Battle Ox]}}
- title: A negated attack does not count
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Savage Colosseum, position: face_up}, Negate Attack]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Negate Attack}]
  until: next_turn
  expect: {A: {field: []}}
- title: An attack that Gravity Bind stopped does
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Savage Colosseum, position: face_up}, Gravity Bind]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Gravity Bind}]
  until: next_turn
  expect: {A: {field: [Battle Ox]}}

Scapegoat:
- title: Scapegoat may be chained to its player's own revival
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Scapegoat], field: [Call of the Haunted], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Scapegoat, link: 2}]
  expect: {activations: [{card: Call of the Haunted}, {card: Scapegoat, link: 2}]}
- title: After Scapegoat a monster may be Set but not Summoned
  rules: [ygo-2005, ygo-2010]
  players: {A: {hand: [Scapegoat, Gemini Elf]}}
  script: [{by: A, activate: Scapegoat}, {by: A, set: Gemini Elf}]
  expect: {A: {field: [Sheep Token, Sheep Token, Sheep Token, Sheep Token, Gemini Elf]}}

- title: After Magic Jammer its player may still Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Scapegoat, Gemini Elf]}, B: {field: [Magic Jammer], hand: [Feral Imp]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Magic Jammer}, {by: A, summon: Gemini Elf}]
  expect: {A: {field: [Gemini Elf]}}
- title: After Imperial Order its player may not Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Scapegoat, Gemini Elf]}, B: {field: [Imperial Order]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Imperial Order}, {by: A, summon: Gemini Elf}]
  expect: {illegal: 3}
- title: Chained to Monster Reborn, it spoils that Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn, Scapegoat], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Scapegoat, link: 2}]
  expect:
    A: {field: [Sheep Token, Sheep Token, Sheep Token, Sheep Token], graveyard: [Gemini Elf, Monster Reborn, Scapegoat]}
- title: A monster with no zone to come home to is destroyed
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Change of Heart]}, B: {field: [Scapegoat, Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Change of Heart, target: Gemini Elf}, {by: B, activate: Scapegoat, link: 1}]
  until: next_turn
  expect:
    B: {field: [Feral Imp, Sheep Token, Sheep Token, Sheep Token, Sheep Token], graveyard: [Scapegoat, Gemini Elf]}
- title: In 2010 too it may be chained to Monster Reborn, and spoils that Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn, Scapegoat], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Scapegoat, link: 2}]
  expect: {A: {graveyard: [Gemini Elf, Monster Reborn, Scapegoat]}}

Scroll of Bewitchment:
- title: The monster has the declared Attribute
  rules: ygo-2005
  players: {A: {hand: [Scroll of Bewitchment], field: [Gemini Elf]}}
  script: [{by: A, activate: Scroll of Bewitchment, choose: [WATER]}]
  expect: {A: {field: [Scroll of Bewitchment, {card: Gemini Elf, attribute: WATER}]}}

Seal of the Ancients:
- title: Looking costs 1000 and flips nothing
  rules: ygo-2005
  players: {A: {hand: [Seal of the Ancients]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, activate: Seal of the Ancients}]
  expect: {A: {life: 7000}, B: {field: [{card: Man-Eater Bug, position: set}]}}
- title: It needs a Set card to look at
  rules: ygo-2005
  players: {A: {hand: [Seal of the Ancients]}, B: {field: [Man-Eater Bug]}}
  script: [{by: A, activate: Seal of the Ancients}]
  expect: {illegal: 1}

Sebek's Blessing:
- title: It gains what a direct attack dealt
  rules: ygo-2005
  players: {A: {hand: [Sebek's Blessing], field: [Gemini Elf]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, activate: Sebek's Blessing}]
  expect: {A: {life: 9900}, B: {life: 6100}}
- title: Damage through a monster does not allow it
  rules: ygo-2005
  players: {A: {hand: [Sebek's Blessing], field: [Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: A, activate: Sebek's Blessing}]
  expect: {illegal: 2}

Second Coin Toss:
- title: All three coins are tossed again, even good ones
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  chance: [heads, heads, tails, tails, tails, heads]
  players: {A: {hand: [Second Coin Toss], field: [Barrel Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Second Coin Toss}, {by: A, activate: Barrel Dragon, target: Gemini Elf, choose: [yes]}]
  expect: {B: {field: [Gemini Elf]}}
- title: The opponent's toss is not redone
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  chance: [heads, tails]
  players:
    A: {field: [Fiend Comedian], deck: [Battle Ox]}
    B: {field: [{card: Second Coin Toss, position: face_up}], graveyard: [Gemini Elf]}
  script: [{by: A, activate: Fiend Comedian, choose: [heads, yes]}]
  expect: {B: {banished: [Gemini Elf]}}
- title: Two copies redo one toss only once
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  chance: [tails, tails, heads]
  players:
    A:
      field: [{card: Second Coin Toss, position: face_up}, {card: Second Coin Toss, position: face_up}, Fiend Comedian]
      deck: [Battle Ox]
    B: {graveyard: [Gemini Elf]}
  script: [{by: A, activate: Fiend Comedian, choose: [heads, yes, yes]}]
  expect: {B: {graveyard: [Gemini Elf]}}
- title: A copy works once a turn
  rules: ygo-2005
  chance: [tails, tails, tails, heads]
  players:
    A:
      field: [{card: Second Coin Toss, position: face_up}, Fiend Comedian, Fiend Comedian]
      deck: [Battle Ox, Battle Ox]
    B: {graveyard: [Gemini Elf]}
  script:
  - {by: A, activate: Fiend Comedian, choose: [heads, yes]}
  - {by: A, activate: Fiend Comedian, choose: [heads, yes], link: 1}
  expect: {B: {graveyard: [Gemini Elf]}}
- title: A second copy redoes a second toss
  rules: ygo-2005
  chance: [tails, tails, tails, heads]
  players:
    A:
      field:
      - {card: Second Coin Toss, position: face_up}
      - {card: Second Coin Toss, position: face_up}
      - Fiend Comedian
      - Fiend Comedian
      deck: [Battle Ox, Battle Ox]
    B: {graveyard: [Gemini Elf]}
  script:
  - {by: A, activate: Fiend Comedian, choose: [heads, yes]}
  - {by: A, activate: Fiend Comedian, choose: [heads, yes], link: 1}
  expect: {B: {banished: [Gemini Elf]}}
- title: Today it does not
  rules: ygo-modern
  chance: [tails, tails, tails, heads]
  players:
    A:
      field:
      - {card: Second Coin Toss, position: face_up}
      - {card: Second Coin Toss, position: face_up}
      - Fiend Comedian
      - Fiend Comedian
      deck: [Battle Ox, Battle Ox]
    B: {graveyard: [Gemini Elf]}
  script:
  - {by: A, activate: Fiend Comedian, choose: [heads, yes]}
  - {by: A, activate: Fiend Comedian, choose: [heads, yes], link: 1}
  expect: {B: {graveyard: [Gemini Elf]}}
- title: Today one toss is still redone
  rules: ygo-modern
  chance: [tails, heads]
  players: {A: {hand: [Second Coin Toss], field: [Fiend Comedian], deck: [Battle Ox]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Second Coin Toss}, {by: A, activate: Fiend Comedian, choose: [heads, yes], link: 1}]
  expect: {B: {banished: [Gemini Elf]}}

Secret Pass to the Treasures:
- title: A weak monster slips past
  rules: ygo-2005
  players: {A: {hand: [Secret Pass to the Treasures], field: [Mystical Elf]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Secret Pass to the Treasures}, {by: A, attack: Mystical Elf}]
  expect: {B: {life: 7200}}
- title: Raised above 1000 beforehand, it cannot
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Secret Pass to the Treasures, Rush Recklessly], field: [Mystical Elf]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, activate: Secret Pass to the Treasures}
  - {by: A, activate: Rush Recklessly, target: Mystical Elf}
  - {by: A, attack: Mystical Elf}
  expect: {illegal: 3}
- title: Lily cannot use her effect in that attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Secret Pass to the Treasures], field: [Injection Fairy Lily]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, activate: Secret Pass to the Treasures}
  - {by: A, attack: Injection Fairy Lily}
  - {by: A, activate: Injection Fairy Lily}
  expect: {illegal: 3}
- title: A gain in the Damage Step stops at 1000
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Secret Pass to the Treasures], field: [Mystical Elf, Reinforcements]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, activate: Secret Pass to the Treasures}
  - {by: A, attack: Mystical Elf}
  - {by: A, activate: Reinforcements, target: Mystical Elf, at: damage_step}
  expect: {B: {life: 7000}}
- title: Lily may use it against a monster
  rules: ygo-2005
  players: {A: {hand: [Secret Pass to the Treasures], field: [Injection Fairy Lily]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, activate: Secret Pass to the Treasures}
  - {by: A, attack: Injection Fairy Lily, target: Gemini Elf}
  - {by: A, activate: Injection Fairy Lily}
  expect: {B: {life: 6500}}
- title: With no monster to pass, nothing holds it back
  rules: ygo-2005
  players: {A: {hand: [Secret Pass to the Treasures], field: [Injection Fairy Lily]}}
  script:
  - {by: A, activate: Secret Pass to the Treasures}
  - {by: A, attack: Injection Fairy Lily}
  - {by: A, activate: Injection Fairy Lily}
  expect: {B: {life: 4600}}
- title: It gains freely before the Damage Step, and its attack is replayed
  rules: ygo-2005
  players: {A: {hand: [Secret Pass to the Treasures, Rush Recklessly], field: [Mystical Elf]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, activate: Secret Pass to the Treasures}
  - {by: A, attack: Mystical Elf}
  - {by: A, activate: Rush Recklessly, target: Mystical Elf, at: attack_response}
  expect: {B: {life: 8000}}
- title: Its own effects work once the damage is dealt
  rules: ygo-2005
  players:
    A: {hand: [Secret Pass to the Treasures], field: [White Magical Hat]}
    B: {field: [Gemini Elf], hand: [Battle Ox]}
  script: [{by: A, activate: Secret Pass to the Treasures}, {by: A, attack: White Magical Hat}]
  expect: {B: {life: 7000, hand: []}}
- title: It is not for Main Phase 2
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Secret Pass to the Treasures], field: [Mystical Elf]}}
  script: [{by: A, activate: Secret Pass to the Treasures, at: main_phase_2}]
  expect: {illegal: 1}
- title: It cannot pick a Fusion Monster of Magical Scientist's
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Secret Pass to the Treasures], field: [Magical Scientist], extra: [Fusionist]}}
  script: [{by: A, activate: Magical Scientist}, {by: A, activate: Secret Pass to the Treasures, target: Fusionist}]
  expect: {illegal: 2}

Secret Village of the Spellcasters:
- title: With the only Spellcaster, its player may play Spells and the opponent may not
  rules: ygo-modern
  players:
    A: {hand: [Secret Village of the Spellcasters, Dian Keto the Cure Master], field: [Gemini Elf]}
    B: {field: [Mystical Space Typhoon, {card: Mystical Elf, position: set}]}
  script:
  - {by: A, activate: Secret Village of the Spellcasters}
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: Mystical Space Typhoon, at: battle_phase}
  expect: {illegal: 3, A: {life: 9000}}
- title: The opponent's own Spellcaster frees them
  rules: ygo-modern
  players:
    A: {hand: [Dian Keto the Cure Master], field: [Mystical Elf]}
    B: {field: [{card: Secret Village of the Spellcasters, position: face_up}, Gemini Elf]}
  script: [{by: A, activate: Dian Keto the Cure Master}]
  expect: {A: {life: 9000}}
- title: With no Spellcaster its player cannot play Spells
  rules: ygo-modern
  players:
    A:
      hand: [Dian Keto the Cure Master]
      field: [{card: Secret Village of the Spellcasters, position: face_up}, {card: Gemini Elf, position: set}]
  script: [{by: A, activate: Dian Keto the Cure Master}]
  expect: {illegal: 1}
- title: With no Spellcaster anywhere, the opponent may
  rules: ygo-modern
  players:
    A: {hand: [Dian Keto the Cure Master]}
    B: {field: [{card: Secret Village of the Spellcasters, position: face_up}]}
  script: [{by: A, activate: Dian Keto the Cure Master}]
  expect: {A: {life: 9000}}
- title: It forbids a Pendulum Scale
  rules: ygo-modern
  players:
    A: {hand: [Qliphort Scout]}
    B: {field: [{card: Secret Village of the Spellcasters, position: face_up}, Gemini Elf]}
  script: [{by: A, activate: Qliphort Scout}]
  expect: {illegal: 1}
- title: It does not forbid the effect of a face-up Spell
  rules: ygo-modern
  players:
    A: {field: [{card: Sky Striker Mecha Modules - Multirole, position: face_up}, Feral Imp]}
    B: {field: [{card: Secret Village of the Spellcasters, position: face_up}, Gemini Elf]}
  script: [{by: A, activate: Sky Striker Mecha Modules - Multirole}]
  expect: {A: {graveyard: [Feral Imp]}}

Seed Cannon:
- title: It counts Summoned Plants, and is sent for 500 each
  rules: ygo-2010
  players: {A: {hand: [Seed Cannon, Bean Soldier, Seed of Deception, Firegrass]}}
  script:
    - {by: A, activate: Seed Cannon}
    - {by: A, summon: Bean Soldier}
    - {by: A, activate: Seed of Deception}
    - {by: A, activate: Seed Cannon}
  expect: {B: {life: 7000}, A: {field: [Bean Soldier, Firegrass]}}
- title: It holds five at most
  rules: ygo-2010
  players: {A: {field: [{card: Seed Cannon, position: face_up, counters: {plant: 5}}], hand: [Bean Soldier]}}
  script: [{by: A, summon: Bean Soldier}, {by: A, activate: Seed Cannon}]
  expect: {B: {life: 5500}}
- title: Without a counter it cannot be sent
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Seed Cannon, position: face_up}]}}
  script: [{by: A, activate: Seed Cannon}]
  expect: {illegal: 1}

Seed of Deception:
- title: It Summons a Plant of Level 2 or lower from the hand
  rules: ygo-2010
  players: {A: {hand: [Seed of Deception, Firegrass, Bean Soldier, Skull Servant]}}
  script: [{by: A, activate: Seed of Deception}]
  expect: {A: {field: [Firegrass]}}

Senet Switch:
- title: Once a turn it moves a monster to the next zone
  rules: ygo-2010
  players:
    A: {field: [{card: Storm Shooter, slot: 1}], hand: [Senet Switch]}
    B: {field: [{card: Battle Ox, slot: 4}]}
  script:
    - {by: A, activate: Senet Switch}
    - {by: A, activate: Senet Switch, choose: [2]}
    - {by: A, activate: Storm Shooter, effect: 2}
    - {by: A, activate: Senet Switch}
  expect: {illegal: 4, B: {hand: [Battle Ox]}}
- title: If Ojama Trio takes that zone, the monster stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Senet Switch, position: face_up}, {card: Storm Shooter, slot: 4}]}
    B: {field: [Ojama Trio, {card: Battle Ox, slot: 2}]}
  script:
    - {by: A, activate: Senet Switch, choose: [3]}
    - {by: B, activate: Ojama Trio, choose: [A 1, A 2, A 3]}
    - {by: A, activate: Storm Shooter, target: Battle Ox, effect: 2}
  expect: {B: {hand: [Battle Ox]}}

Senri Eye:
- title: A look costs 100
  rules: ygo-2005
  players: {A: {hand: [Senri Eye], deck: [Battle Ox]}, B: {deck: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Senri Eye}, {by: A, activate: Senri Eye, turn: 5}]
  expect: {A: {life: 7900}, B: {deck: [Feral Imp]}}
- title: It works once in a Standby Phase
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Senri Eye, position: face_up}]}, B: {deck: [Gemini Elf]}}
  script: [{by: A, activate: Senri Eye}, {by: A, activate: Senri Eye}]
  expect: {illegal: 2}

Serial Spell:
- title: With the hand gone, neither it nor Dragged Down into the Grave does anything
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Dragged Down into the Grave, Serial Spell, Feral Imp], deck: [Battle Ox]}
    B: {hand: [Gemini Elf], deck: [Battle Ox]}
  script: [{by: A, activate: Dragged Down into the Grave}, {by: A, activate: Serial Spell}]
  expect: {A: {hand: []}, B: {hand: [Gemini Elf]}}
- title: It can revive a monster that paid for it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Monster Reborn, Serial Spell, Summoned Skull], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Serial Spell, choose: [Summoned Skull]}]
  expect: {A: {field: [Gemini Elf, Summoned Skull]}}
- title: It does not pay the first Spell's cost again
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Delinquent Duo, Serial Spell, Battle Ox]}
    B: {hand: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}
  script: [{by: A, activate: Delinquent Duo}, {by: A, activate: Serial Spell}]
  expect: {A: {life: 7000, hand: []}, B: {hand: []}}
- title: It needs a card to discard
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Sparks, Serial Spell]}}
  script: [{by: A, activate: Sparks}, {by: A, activate: Serial Spell}]
  expect: {illegal: 2}
- title: A link in between rules it out
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Sparks, Serial Spell, Battle Ox]}, B: {field: [Jar of Greed], deck: [Battle Ox]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Jar of Greed}, {by: A, activate: Serial Spell}]
  expect: {illegal: 3}
- title: A copy of Metamorphosis has no Level to go by
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Metamorphosis, Serial Spell, Battle Ox], field: [Silver Fang], extra: [Fusionist, Fusionist]}}
  script: [{by: A, activate: Metamorphosis}, {by: A, activate: Serial Spell}]
  expect: {A: {field: [Fusionist]}}
- title: It does not stay as Swords of Revealing Light
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light, Serial Spell, Battle Ox]}
    B: {field: [{card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Swords of Revealing Light}, {by: A, activate: Serial Spell}]
  expect: {A: {field: [Swords of Revealing Light], graveyard: [Serial Spell, Battle Ox]}}
- title: Monster Gate resolves twice for one Tribute
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  shuffle: false
  players:
    A:
      hand: [Monster Gate, Serial Spell, Pot of Greed]
      field: [Silver Fang]
      deck: [Gemini Elf, Feral Imp, Battle Ox]
  script: [{by: A, activate: Monster Gate}, {by: A, activate: Serial Spell}]
  expect: {A: {field: [Gemini Elf, Feral Imp]}}
- title: After Bait Doll it is shuffled into the Deck too
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Bait Doll, Serial Spell, Battle Ox]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, activate: Bait Doll}, {by: A, activate: Serial Spell}]
  expect: {A: {deck: [Bait Doll, Serial Spell]}}
- title: A copy of The Shallow Grave gives only its player a second monster
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [The Shallow Grave, Serial Spell, Pot of Greed], graveyard: [Gemini Elf, Feral Imp]}
    B: {graveyard: [Battle Ox]}
  script:
  - {by: A, activate: The Shallow Grave, choose: [Gemini Elf]}
  - {by: A, activate: Serial Spell, choose: [Feral Imp]}
  expect: {A: {field: [Gemini Elf, Feral Imp]}, B: {field: [Battle Ox]}}
- title: A card taken by its copy of the Capsule never comes back
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Different Dimension Capsule, Serial Spell, Pot of Greed]
      deck: [Gemini Elf, Gemini Elf, Battle Ox, Battle Ox, Battle Ox]
    B: {deck: [Battle Ox, Battle Ox, Battle Ox]}
  script:
  - {by: A, activate: Different Dimension Capsule}
  - {by: A, activate: Serial Spell, choose: [Gemini Elf, Gemini Elf]}
  - {by: A, summon: Gemini Elf, turn: 7}
  expect: {A: {banished: [Gemini Elf]}}

Silent Doom:
- title: It revives a Normal Monster in Defense Position, which never attacks
  rules: ygo-2010
  players: {A: {hand: [Silent Doom], graveyard: [Battle Ox, Sangan], deck: [Kurama]}, B: {deck: [Kurama]}}
  script: [{by: A, activate: Silent Doom}, {turn: 5, by: A, change_position: Battle Ox}, {by: A, attack: Battle Ox}]
  expect: {illegal: 3}

Silver Bow and Arrow:
- title: A Fairy gains 300
  rules: ygo-2005
  players: {A: {hand: [Silver Bow and Arrow], field: [Gemini Elf, Petit Angel]}}
  script: [{by: A, activate: Silver Bow and Arrow}]
  expect: {A: {field: [Silver Bow and Arrow, Gemini Elf, {card: Petit Angel, atk: 900, def: 1200}]}}

Silver Wing:
- title: Its Dragon survives two battles
  rules: ygo-2010
  players:
    A: {field: [Stardust Dragon], hand: [Silver Wing]}
    B: {field: [Blue-Eyes White Dragon, Blue-Eyes White Dragon], deck: [Kurama]}
  script:
    - {by: A, activate: Silver Wing}
    - {turn: 4, by: B, attack: Blue-Eyes White Dragon, target: Stardust Dragon}
    - {by: B, attack: Blue-Eyes White Dragon, target: Stardust Dragon}
  expect: {A: {field: [Stardust Dragon, Silver Wing]}}
- title: A second copy does not save it from a third
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]}
    B:
      field:
        - Stardust Dragon
        - {card: Silver Wing, position: face_up, equipped_to: Stardust Dragon}
        - {card: Silver Wing, position: face_up, equipped_to: Stardust Dragon}
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: Stardust Dragon}
    - {by: A, attack: Blue-Eyes White Dragon, target: Stardust Dragon}
    - {by: A, attack: Blue-Eyes White Dragon, target: Stardust Dragon}
  expect: {B: {field: []}}
- title: It may be destroyed in its monster's place
  rules: ygo-2010
  players:
    A: {hand: [Smashing Ground]}
    B: {field: [Stardust Dragon, {card: Silver Wing, position: face_up, equipped_to: Stardust Dragon}]}
  script: [{by: A, activate: Smashing Ground}, {by: B, choose: [yes]}]
  expect: {B: {field: [Stardust Dragon]}}
- title: Not when it is destroyed at the same time
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Judgment Dragon]}
    B:
      field: [Stardust Dragon, {card: Silver Wing, position: face_up, equipped_to: Stardust Dragon}, Jar of Greed]
      deck: [Battle Ox]
  script: [{by: A, activate: Judgment Dragon}, {by: B, activate: Jar of Greed, choose: [yes]}]
  expect: {B: {field: []}}

Six Samurai United:
- title: It counts either player's Six Samurai, and is sent to draw
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Six Samurai United, Chamberlain of the Six Samurai], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Call of the Haunted], graveyard: [Chamberlain of the Six Samurai]}
  script:
    - {by: A, activate: Six Samurai United}
    - {by: A, summon: Chamberlain of the Six Samurai}
    - {by: B, activate: Call of the Haunted}
    - {by: A, activate: Six Samurai United}
  expect: {A: {hand: [Battle Ox, Battle Ox], graveyard: [Six Samurai United]}}
- title: It holds two at most
  rules: ygo-2010
  players:
    A:
      field: [{card: Six Samurai United, position: face_up, counters: {bushido: 2}}]
      hand: [Chamberlain of the Six Samurai]
      deck: [Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, summon: Chamberlain of the Six Samurai}, {by: A, activate: Six Samurai United}]
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: Without a counter it cannot be sent
  rules: ygo-2010
  players: {A: {field: [{card: Six Samurai United, position: face_up}], deck: [Battle Ox]}}
  script: [{by: A, activate: Six Samurai United}]
  expect: {illegal: 1}
- title: The Deck must hold the cards
  rules: ygo-2010
  players: {A: {field: [{card: Six Samurai United, position: face_up, counters: {bushido: 2}}], deck: [Battle Ox]}}
  script: [{by: A, activate: Six Samurai United}]
  expect: {illegal: 1}

Six Scrolls of the Samurai:
- title: Two Six Samurai are Tributed for Great Shogun Shien
  rules: ygo-2010
  players:
    A:
      field: [Chamberlain of the Six Samurai, Chamberlain of the Six Samurai]
      hand: [Six Scrolls of the Samurai]
      deck: [{card: Great Shogun Shien, monster: {atk: 2500, def: 2400, level: 7, type: Warrior, attribute: FIRE}}]
  script: [{by: A, activate: Six Scrolls of the Samurai}]
  expect: {A: {field: [Great Shogun Shien]}}

Skyscraper:
- title: A HERO gains 1000 against a higher ATK, even a defender's
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Avian], hand: [Skyscraper]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, activate: Skyscraper}, {by: A, attack: Elemental HERO Avian, target: Feral Imp}]
  expect: {B: {field: []}}
- title: Not against a lower one
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Sparkman, {card: Skyscraper, position: face_up}]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Elemental HERO Sparkman, target: Feral Imp}]
  expect: {B: {life: 7700}}
- title: Not before damage calculation
  rules: ygo-2010
  players: {A: {field: [Elemental HERO Avian, {card: Skyscraper, position: face_up}]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Elemental HERO Avian, target: Feral Imp}]
  until: damage_step.before_calculation
  expect: {A: {field: [{card: Elemental HERO Avian, atk: 1000}, Skyscraper]}}
- title: It applies once Injection Fairy Lily has grown
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Sparkman, {card: Skyscraper, position: face_up}]}
    B: {field: [Injection Fairy Lily]}
  script:
    - {by: A, attack: Elemental HERO Sparkman, target: Injection Fairy Lily}
    - {by: B, activate: Injection Fairy Lily}
  expect: {A: {life: 7200}}

Skyscraper 2 - Hero City:
- title: Once a turn it revives a HERO that fell in battle, in an earlier turn too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Elemental HERO Avian, Elemental HERO Avian], hand: [Skyscraper 2 - Hero City], deck: [Kurama]}
    B: {field: [Battle Ox], deck: [Kurama]}
  script:
    - {by: A, activate: Skyscraper 2 - Hero City}
    - {by: A, attack: Elemental HERO Avian, target: Battle Ox}
    - {by: A, attack: Elemental HERO Avian, target: Battle Ox}
    - {turn: 5, by: A, activate: Skyscraper 2 - Hero City}
    - {by: A, activate: Skyscraper 2 - Hero City}
  expect: {illegal: 5, A: {field: [Skyscraper 2 - Hero City, Elemental HERO Avian]}}
- title: One that came there otherwise is no target
  rules: ygo-2010
  players: {A: {field: [{card: Skyscraper 2 - Hero City, position: face_up}], graveyard: [Elemental HERO Avian]}}
  script: [{by: A, activate: Skyscraper 2 - Hero City}]
  expect: {illegal: 1}

Smoke Grenade of the Thief:
- title: Destroyed by an effect, it picks a card from their hand
  rules: ygo-2005
  players:
    A: {hand: [Smoke Grenade of the Thief, Mystical Space Typhoon], field: [Gemini Elf]}
    B: {hand: [Battle Ox, Pot of Greed]}
  script:
  - {by: A, activate: Smoke Grenade of the Thief}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  - {by: A, choose: [Pot of Greed]}
  expect: {B: {hand: [Battle Ox]}}
- title: Losing its monster does not set it off
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Dark Hole]
      field: [Gemini Elf, {card: Smoke Grenade of the Thief, equipped_to: Gemini Elf, position: face_up}]
    B: {hand: [Battle Ox]}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {hand: [Battle Ox]}}
- title: Nor does being destroyed in its own chain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Smoke Grenade of the Thief], field: [Gemini Elf]}
    B: {field: [Mystical Space Typhoon], hand: [Battle Ox]}
  script:
  - {by: A, activate: Smoke Grenade of the Thief}
  - {by: B, activate: Mystical Space Typhoon, target: Smoke Grenade of the Thief}
  expect: {B: {hand: [Battle Ox]}}
- title: Nor anything under Imperial Order
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [Gemini Elf, {card: Smoke Grenade of the Thief, equipped_to: Gemini Elf, position: face_up}, Raigeki Break]
      hand: [Feral Imp]
    B: {field: [{card: Imperial Order, position: face_up}], hand: [Battle Ox]}
  script: [{by: A, activate: Raigeki Break, target: Smoke Grenade of the Thief}]
  expect: {B: {hand: [Battle Ox]}}
- title: Gearfried sets it off
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Smoke Grenade of the Thief], field: [Gearfried the Iron Knight]}, B: {hand: [Battle Ox]}}
  script: [{by: A, activate: Smoke Grenade of the Thief}]
  expect: {B: {graveyard: [Battle Ox]}}
- title: Under Imperial Order it does nothing as it is destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Feral Imp, {card: Smoke Grenade of the Thief, position: face_up, equipped_to: Feral Imp}]}
    B: {field: [{card: Imperial Order, position: face_up}, Dust Tornado], hand: [Gemini Elf]}
  script: [{by: B, activate: Dust Tornado}]
  expect: {B: {hand: [Gemini Elf]}}

Snake Rain:
- title: A discard sends four Reptiles from the Deck
  rules: ygo-2010
  players: {A: {hand: [Snake Rain, Battle Ox], deck: [Gagagigo, Gagagigo, Gagagigo, Gagagigo, Feral Imp]}}
  script: [{by: A, activate: Snake Rain}]
  expect: {A: {graveyard: [Snake Rain, Battle Ox, Gagagigo, Gagagigo, Gagagigo, Gagagigo]}}
- title: If only three are left, none is sent
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Jar of Greed], hand: [Snake Rain, Battle Ox], deck: [Gagagigo, Gagagigo, Gagagigo, Gagagigo]}}
  script: [{by: A, activate: Snake Rain}, {by: A, activate: Jar of Greed, link: 2}]
  expect: {A: {deck: [Gagagigo, Gagagigo, Gagagigo]}}

Snatch Steal:
- title: Snatch Steal pays its victim in their Standby Phase
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Gemini Elf], deck: [Waboku]}}
  script: [{by: A, activate: Snatch Steal}, {by: A, activate: Snatch Steal, turn: 4, at: standby_phase}]
  expect: {A: {field: [Snatch Steal, Gemini Elf]}, B: {life: 9000}}
- title: It needs a free zone
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp], hand: [Snatch Steal]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Snatch Steal}]
  expect: {illegal: 1}

- title: The stolen monster goes home when it is destroyed
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal, Mystical Space Typhoon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Snatch Steal}, {by: A, activate: Mystical Space Typhoon, target: Snatch Steal, link: 1}]
  expect: {B: {field: [Gemini Elf]}}
- title: A monster turned face-down stays with the thief
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal, Book of Moon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Snatch Steal}, {by: A, activate: Book of Moon, link: 1}]
  expect: {A: {field: [{card: Gemini Elf, position: set}], graveyard: [Snatch Steal, Book of Moon]}}
- title: A monster that Brain Control took back returns to the thief
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Snatch Steal]}
    B: {field: [Gemini Elf], hand: [Brain Control], deck: [Feral Imp]}
  script: [{by: A, activate: Snatch Steal}, {by: B, activate: Brain Control, turn: 4}]
  until: next_turn
  expect: {A: {field: [Gemini Elf, Snatch Steal]}}
- title: In 2010 the thief keeps a monster that is turned face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Snatch Steal, Book of Moon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Snatch Steal}, {by: A, activate: Book of Moon, link: 1}]
  expect: {A: {field: [{card: Gemini Elf, position: set}]}}
