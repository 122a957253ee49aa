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

Share the Pain:
- title: Each player gives up a monster of their own choice
  rules: ygo-2005
  players: {A: {hand: [Share the Pain], field: [Feral Imp]}, B: {field: [Gemini Elf, {card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Share the Pain}, {by: B, choose: [Battle Ox]}]
  expect: {A: {field: []}, B: {field: [Gemini Elf]}}

Shield & Sword:
- title: A gain of ATK stays with ATK
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Shield & Sword, Rush Recklessly], field: [Gemini Elf]}, B: {field: [Giant Soldier of Stone]}}
  script: [{by: A, activate: Rush Recklessly, target: Gemini Elf}, {by: A, activate: Shield & Sword}]
  expect:
    A: {field: [{card: Gemini Elf, atk: 1600, def: 1900}]}
    B: {field: [{card: Giant Soldier of Stone, atk: 2000, def: 1300}]}

Shifting Shadows:
- title: It costs 300, and the monsters stay Set
  rules: ygo-2005
  players: {A: {hand: [Shifting Shadows], field: [{card: Gemini Elf, position: set}, {card: Feral Imp, position: set}]}}
  script: [{by: A, activate: Shifting Shadows}, {by: A, activate: Shifting Shadows}]
  expect:
    A: {life: 7700, field: [Shifting Shadows, {card: Gemini Elf, position: set}, {card: Feral Imp, position: set}]}
- title: It works once a turn
  rules: ygo-2005
  players:
    A:
      field:
      - {card: Shifting Shadows, position: face_up}
      - {card: Gemini Elf, position: set}
      - {card: Feral Imp, position: set}
  script: [{by: A, activate: Shifting Shadows}, {by: A, activate: Shifting Shadows}]
  expect: {illegal: 2}
- title: One Set monster is too few
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Shifting Shadows, position: face_up}, {card: Gemini Elf, position: set}, Feral Imp]}}
  script: [{by: A, activate: Shifting Shadows}]
  expect: {illegal: 1}

Shinato's Ark:
- title: Eight Levels bring Shinato
  rules: ygo-2005
  players: {A: {hand: [Shinato's Ark, "Shinato, King of a Higher Plane", Gemini Elf], field: [Feral Imp]}}
  script: [{by: A, activate: Shinato's Ark}]
  expect: {A: {field: ["Shinato, King of a Higher Plane"], graveyard: [Shinato's Ark, Gemini Elf, Feral Imp]}}

Shooting Star Bow - Ceal:
- title: Lily's gain is added to what lies below zero
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Shooting Star Bow - Ceal], field: [Injection Fairy Lily]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, activate: Shooting Star Bow - Ceal, target: Injection Fairy Lily}
  - {by: A, attack: Injection Fairy Lily}
  - {by: A, activate: Injection Fairy Lily}
  expect: {B: {life: 5600}}
- title: Losing it during a direct attack causes a replay
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Shooting Star Bow - Ceal, equipped_to: Gemini Elf, position: face_up}]}
    B: {field: [Feral Imp, Mystical Space Typhoon]}
  script:
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Mystical Space Typhoon, target: Shooting Star Bow - Ceal}
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  expect: {B: {life: 7400, field: []}}
- title: It does not free a Fusion Monster of Magical Scientist's
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Shooting Star Bow - Ceal], field: [Magical Scientist], extra: [Ryu Senshi, Dark Balter the Terrible]}
  script:
  - {by: A, activate: Magical Scientist, choose: [Dark Balter the Terrible]}
  - {by: A, activate: Shooting Star Bow - Ceal, target: Dark Balter the Terrible}
  - {by: A, attack: Dark Balter the Terrible}
  expect: {illegal: 3}

Silver Bow and Arrow:
- title: A Fairy gains 300
  rules: ygo-2005
  players: {A: {hand: [Silver Bow and Arrow], field: [Gemini Elf, Petit Angel]}}
  script: [{by: A, activate: Silver Bow and Arrow}]
  expect: {A: {field: [Silver Bow and Arrow, Gemini Elf, {card: Petit Angel, atk: 900, def: 1200}]}}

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

Sogen:
- title: Both sides' Warriors and Beast-Warriors gain 200
  rules: ygo-2005
  players: {A: {hand: [Sogen], field: [Battle Ox, Gemini Elf]}, B: {field: [Celtic Guardian]}}
  script: [{by: A, activate: Sogen}]
  expect:
    A: {field: [Sogen, {card: Battle Ox, atk: 1900, def: 1200}, {card: Gemini Elf, atk: 1900}]}
    B: {field: [{card: Celtic Guardian, atk: 1600, def: 1400}]}

Solar Recharge:
- title: It needs four cards in the Deck
  rules: ygo-2010
  players: {A: {hand: [Solar Recharge, 'Jain, Lightsworn Paladin'], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Solar Recharge}]
  expect: {illegal: 1}

Soul Absorption:
- title: Three cards of the opponent's make one link of 1500
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Soul Absorption, Soul Release]}, B: {graveyard: [Gemini Elf, Feral Imp, Pot of Greed]}}
  script:
  - {by: A, activate: Soul Absorption}
  - {by: A, activate: Soul Release, choose: [Gemini Elf, Feral Imp, Pot of Greed]}
  expect: {A: {life: 9500}, activations: [{card: Soul Absorption}, {card: Soul Release}, {card: Soul Absorption}]}
- title: It follows a Summon that banishes
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Soul Absorption, position: face_up}]
      hand: [Chaos Sorcerer]
      graveyard: [Mystical Elf, Feral Imp]
  script: [{by: A, special_summon: Chaos Sorcerer}]
  expect: {A: {life: 9000}}

Soul Exchange:
- title: Their monster pays for a Tribute Summon
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange, Summoned Skull], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, summon: Summoned Skull}]
  expect: {A: {field: [Feral Imp, Summoned Skull]}, B: {graveyard: [Gemini Elf]}}
- title: There is no Battle Phase afterwards
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, attack: Feral Imp, target: Gemini Elf}]
  expect: {illegal: 2}
- title: It cannot follow a Battle Phase
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Soul Exchange, at: main_phase_2}]
  expect: {illegal: 1}
- title: A Set target cannot pay for Metamorphosis
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Soul Exchange, Metamorphosis], extra: [Fusionist]}
    B: {field: [{card: Silver Fang, position: set}]}
  script: [{by: A, activate: Soul Exchange}, {by: A, activate: Metamorphosis}]
  expect: {illegal: 2}
- title: It can pay for Ectoplasmer
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange], field: [{card: Ectoplasmer, position: face_up}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Soul Exchange}]
  until: next_turn
  expect: {B: {life: 7050, graveyard: [Gemini Elf]}}
- title: It can pay for a Ritual Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Soul Exchange, Shinato's Ark, "Shinato, King of a Higher Plane"]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Soul Exchange}, {by: A, activate: Shinato's Ark}]
  expect: {B: {graveyard: [Blue-Eyes White Dragon]}}
- title: Spirit Reaper destroys itself first
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange]}, B: {field: [Spirit Reaper]}}
  script: [{by: A, activate: Soul Exchange}]
  expect: {B: {graveyard: [Spirit Reaper]}}

Soul of the Pure:
- title: It gains 800
  rules: ygo-2005
  players: {A: {hand: [Soul of the Pure]}}
  script: [{by: A, activate: Soul of the Pure}]
  expect: {A: {life: 8800}}

Soul Release:
- title: It banishes from both Graveyards at once
  rules: ygo-2005
  players: {A: {hand: [Soul Release], graveyard: [Gemini Elf, Pot of Greed]}, B: {graveyard: [Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Soul Release, choose: [Gemini Elf, Feral Imp]}]
  expect:
    A: {banished: [Gemini Elf], graveyard: [Pot of Greed, Soul Release]}
    B: {banished: [Feral Imp], graveyard: [Battle Ox]}

Soul Reversal:
- title: The Flip monster is the next card drawn
  rules: ygo-2005
  players:
    A:
      hand: [Soul Reversal]
      field: [Jar of Greed]
      graveyard: [Man-Eater Bug, Gemini Elf]
      deck: [Feral Imp, Battle Ox]
  script: [{by: A, activate: Soul Reversal}, {by: A, activate: Jar of Greed, link: 1}]
  expect: {A: {hand: [Man-Eater Bug]}}

Sparks:
- title: It deals 200
  rules: ygo-2005
  players: {A: {hand: [Sparks]}}
  script: [{by: A, activate: Sparks}]
  expect: {B: {life: 7800}}

Special Hurricane:
- title: A revived monster falls even when face-down
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Special Hurricane, Monster Reborn, Book of Moon, Battle Ox], graveyard: [Gemini Elf], field: [Feral Imp]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Book of Moon, target: Gemini Elf}
  - {by: A, activate: Special Hurricane}
  expect: {A: {field: [Feral Imp], hand: []}}
- title: So does one that was away for a while
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Monster Reborn], graveyard: [Gemini Elf], field: [Interdimensional Matter Transporter]}
    B: {hand: [Special Hurricane], deck: [Battle Ox]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Interdimensional Matter Transporter, link: 1}
  - {by: B, activate: Special Hurricane, turn: 4}
  expect: {A: {field: []}}

Spell Absorption:
- title: It gains for later Spells, and not for itself
  source: https://www.goatformat.com/rulings7.html
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Spell Absorption, Sparks]}}
  script: [{by: A, activate: Spell Absorption}, {by: A, activate: Sparks}]
  expect: {A: {life: 8500}, activations: [{card: Spell Absorption}, {card: Sparks}]}
- title: A negated activation gains nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Sparks], field: [{card: Spell Absorption, position: face_up}]}
    B: {field: [Magic Jammer], hand: [Battle Ox]}
  script: [{by: A, activate: Sparks}, {by: B, activate: Magic Jammer}]
  expect: {A: {life: 8000}}
- title: The gain comes before the Spell resolves
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [{card: Spell Absorption, position: face_up}]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {B: {life: 8500, field: []}}

Spell Economics:
- title: Premature Burial is free
  rules: ygo-2005
  players: {A: {life: 500, hand: [Spell Economics, Premature Burial], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Spell Economics}, {by: A, activate: Premature Burial}]
  expect: {A: {life: 500, field: [Spell Economics, Premature Burial, Gemini Elf]}}
- title: The opponent still pays
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Premature Burial], graveyard: [Gemini Elf]}
    B: {field: [{card: Spell Economics, position: face_up}]}
  script: [{by: A, activate: Premature Burial}]
  expect: {A: {life: 7200}}
- title: The effect of a face-up Spell is still paid for
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field:
      - {card: Spell Economics, position: face_up}
      - {card: Shifting Shadows, position: face_up}
      - {card: Gemini Elf, position: set}
      - {card: Gemini Elf, position: set}
  script: [{by: A, activate: Shifting Shadows}]
  expect: {A: {life: 7700}}

Spell Reproduction:
- title: Two Spells buy one back
  rules: ygo-2005
  players: {A: {hand: [Spell Reproduction, Sparks, Dark Hole], graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Spell Reproduction, target: Pot of Greed}]
  expect: {A: {hand: [Pot of Greed], graveyard: [Spell Reproduction, Sparks, Dark Hole]}}

Spellbook Organization:
- title: The third card can be put on top
  rules: ygo-2005
  players: {A: {hand: [Spellbook Organization, Pot of Greed], deck: [Gemini Elf, Feral Imp, Battle Ox, 7 Colored Fish]}}
  script:
  - {by: A, activate: Spellbook Organization, choose: [Battle Ox, Feral Imp, Gemini Elf]}
  - {by: A, activate: Pot of Greed}
  expect: {A: {hand: [Battle Ox, Feral Imp]}}
- title: The Deck must hold three cards
  rules: ygo-2005
  players: {A: {hand: [Spellbook Organization], deck: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Spellbook Organization}]
  expect: {illegal: 1}

Spiral Spear Strike:
- title: Gaia The Fierce Knight pierces, and draws nothing
  rules: ygo-2005
  players:
    A: {hand: [Spiral Spear Strike], field: [Gaia The Fierce Knight], deck: [Battle Ox, 7 Colored Fish]}
    B: {field: [{card: Gemini Elf, position: defense}]}
  script: [{by: A, activate: Spiral Spear Strike}, {by: A, attack: Gaia The Fierce Knight, target: Gemini Elf}]
  expect: {B: {life: 6600}, activations: [{card: Spiral Spear Strike}]}
- title: Two copies pierce once, and each draws
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field:
      - {card: Spiral Spear Strike, position: face_up}
      - {card: Spiral Spear Strike, position: face_up}
      - Gaia the Dragon Champion
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B: {field: [{card: Gemini Elf, position: defense}]}
  script: [{by: A, attack: Gaia the Dragon Champion, target: Gemini Elf}]
  expect: {B: {life: 6300}, A: {hand: [Battle Ox, Battle Ox], graveyard: [Battle Ox, Battle Ox]}}
- title: Beating an Attack Position monster draws nothing
  rules: ygo-2005
  players:
    A: {field: [{card: Spiral Spear Strike, position: face_up}, Gaia the Dragon Champion], deck: [Battle Ox, Battle Ox]}
    B: {field: [Gemini Elf]}
  script: [{by: A, attack: Gaia the Dragon Champion, target: Gemini Elf}]
  expect: {B: {life: 7300}, A: {hand: []}}

Spirit Elimination:
- title: The monsters on the field must fit the cost
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Spirit Elimination, Chaos Sorcerer]
      field: [Mystical Elf, Feral Imp, Gemini Elf]
      graveyard: [Blue-Eyes White Dragon, Summoned Skull]
  script: [{by: A, activate: Spirit Elimination}, {by: A, special_summon: Chaos Sorcerer}]
  expect: {A: {field: [Gemini Elf, Chaos Sorcerer], banished: [Mystical Elf, Feral Imp]}}
- title: The Graveyard can no longer pay
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Spirit Elimination, Chaos Sorcerer]
      field: [Gemini Elf]
      graveyard: [Blue-Eyes White Dragon, Summoned Skull]
  script: [{by: A, activate: Spirit Elimination}, {by: A, special_summon: Chaos Sorcerer}]
  expect: {illegal: 2}

Spirit Message "A":
- title: It cannot be played from the hand
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Spirit Message "A"]}}
  script: [{by: A, activate: Spirit Message "A"}]
  expect: {illegal: 1}
- title: It cannot be Set
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Spirit Message "A"]}}
  script: [{by: A, set: Spirit Message "A"}]
  expect: {illegal: 1}

Spirit Message "I":
- title: It cannot be Set
  rules: ygo-2005
  players: {A: {hand: [Spirit Message "I"]}}
  script: [{by: A, set: Spirit Message "I"}]
  expect: {illegal: 1}

Spirit Message "L":
- title: It cannot be Set
  rules: ygo-2005
  players: {A: {hand: [Spirit Message "L"]}}
  script: [{by: A, set: Spirit Message "L"}]
  expect: {illegal: 1}

Spirit Message "N":
- title: It cannot be Set
  rules: ygo-2005
  players: {A: {hand: [Spirit Message "N"]}}
  script: [{by: A, set: Spirit Message "N"}]
  expect: {illegal: 1}

Spiritual Energy Settle Machine:
- title: A discard keeps it, and the Spirit stays
  rules: ygo-2005
  players: {A: {hand: [Spiritual Energy Settle Machine, Asura Priest, Gemini Elf]}}
  script: [{by: A, activate: Spiritual Energy Settle Machine}, {by: A, summon: Asura Priest}, {by: A, choose: [yes]}]
  until: next_turn
  expect: {A: {field: [Spiritual Energy Settle Machine, Asura Priest], graveyard: [Gemini Elf]}}
- title: Declining the discard destroys it, and sends older Spirits home
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Spiritual Energy Settle Machine, position: face_up}], hand: [Gemini Elf]}
    B: {field: [Asura Priest]}
  until: next_turn
  expect: {A: {graveyard: [Spiritual Energy Settle Machine], hand: [Gemini Elf]}, B: {hand: [Asura Priest]}}

Spiritualism:
- title: It returns even Imperial Order
  rules: ygo-2005
  players: {A: {hand: [Spiritualism]}, B: {field: [{card: Imperial Order, position: face_up}]}}
  script: [{by: A, activate: Spiritualism}]
  expect: {B: {hand: [Imperial Order]}}
- title: Solemn Judgment cannot answer it
  rules: ygo-2005
  players: {A: {hand: [Spiritualism]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Spiritualism}, {by: B, activate: Solemn Judgment}]
  expect: {illegal: 2}
- title: Spell Canceller does not stop it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Spiritualism]}, B: {field: [Spell Canceller, Jar of Greed]}}
  script: [{by: A, activate: Spiritualism}]
  expect: {B: {hand: [Jar of Greed]}}

Spring of Rebirth:
- title: Two of the opponent's monsters returned together give 500
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Spring of Rebirth], field: [{card: Penguin Soldier, position: set}]}
    B: {field: [Gemini Elf, Feral Imp]}
  script:
  - {by: A, activate: Spring of Rebirth}
  - {by: A, flip: Penguin Soldier}
  - {by: A, activate: Penguin Soldier, choose: [Gemini Elf, Feral Imp]}
  expect: {A: {life: 8500}, B: {life: 8000, hand: [Gemini Elf, Feral Imp]}}
- title: Spirits go home one at a time
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Spring of Rebirth, position: face_up}, {card: Asura Priest, position: set}]
      hand: [Inaba White Rabbit]
  script: [{by: A, flip: Asura Priest}, {by: A, summon: Inaba White Rabbit}]
  until: next_turn
  expect: {A: {life: 9000}}

Stamping Destruction:
- title: It needs a face-up Dragon
  rules: ygo-2005
  players:
    A: {hand: [Stamping Destruction], field: [{card: Luster Dragon, position: set}]}
    B: {field: [Jar of Greed]}
  script: [{by: A, activate: Stamping Destruction}]
  expect: {illegal: 1}
- title: One's own card costs oneself 500
  rules: ygo-2005
  players: {A: {hand: [Stamping Destruction], field: [Luster Dragon, Jar of Greed]}}
  script: [{by: A, activate: Stamping Destruction}]
  expect: {A: {life: 7500, field: [Luster Dragon]}, B: {life: 8000}}
- title: A target that is chained, and kills the Dragon, is still stamped on
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Stamping Destruction], field: [Luster Dragon]}, B: {field: [Ring of Destruction]}}
  script: [{by: A, activate: Stamping Destruction}, {by: B, activate: Ring of Destruction}]
  expect: {A: {life: 6100}, B: {life: 5600}}
- title: A target that is gone by then deals nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Stamping Destruction], field: [Luster Dragon]}
    B: {field: [Jar of Greed, Mystical Space Typhoon]}
  script:
  - {by: A, activate: Stamping Destruction, target: Jar of Greed}
  - {by: B, activate: Mystical Space Typhoon, target: Jar of Greed}
  expect: {B: {life: 8000, field: []}}

Steel Shell:
- title: A WATER monster trades DEF for ATK
  rules: ygo-2005
  players: {A: {hand: [Steel Shell], field: [Gemini Elf, 7 Colored Fish]}}
  script: [{by: A, activate: Steel Shell}]
  expect: {A: {field: [Steel Shell, Gemini Elf, {card: 7 Colored Fish, atk: 2200, def: 600}]}}

Stim-Pack:
- title: The gain wears off by 200 in each of its player's turns
  rules: ygo-2005
  players:
    A: {hand: [Stim-Pack], field: [Gemini Elf], deck: [Battle Ox, Battle Ox]}
    B: {deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Stim-Pack}, {by: A, summon: Battle Ox, turn: 7}]
  expect: {A: {field: [Stim-Pack, {card: Gemini Elf, atk: 2200}, Battle Ox]}}

Stop Defense:
- title: A Set monster stands up, and its Flip Effect activates
  rules: ygo-2005
  players: {A: {hand: [Stop Defense], field: [Gemini Elf]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, activate: Stop Defense}, {by: B, activate: Man-Eater Bug, choose: [Gemini Elf]}]
  expect: {A: {field: []}, B: {field: [{card: Man-Eater Bug, position: attack}]}}
- title: It is no Flip Summon for Trap Hole
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Stop Defense], field: [Trap Hole]}, B: {field: [{card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: Stop Defense}, {by: A, activate: Trap Hole}]
  expect: {illegal: 2}

Stray Lambs:
- title: A Lamb may be Tributed for a Set
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Stray Lambs, Labyrinth Wall]}}
  script: [{by: A, activate: Stray Lambs}, {by: A, set: Labyrinth Wall, choose: [Lamb Token]}]
  expect: {A: {field: [{card: Lamb Token, position: defense}, {card: Labyrinth Wall, position: set}]}}
- title: No Summon may follow
  rules: ygo-2005
  players: {A: {hand: [Stray Lambs, Gemini Elf]}}
  script: [{by: A, activate: Stray Lambs}, {by: A, summon: Gemini Elf}]
  expect: {illegal: 2}
- title: No Summon may come before
  rules: ygo-2005
  players: {A: {hand: [Stray Lambs, Gemini Elf]}}
  script: [{by: A, summon: Gemini Elf}, {by: A, activate: Stray Lambs}]
  expect: {illegal: 2}
- title: It needs two free zones
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Stray Lambs], field: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Stray Lambs}]
  expect: {illegal: 1}

Stumbling:
- title: A Summoned monster goes to defense
  rules: ygo-2005
  players: {A: {hand: [Stumbling, Gemini Elf]}}
  script: [{by: A, activate: Stumbling}, {by: A, summon: Gemini Elf}]
  expect: {A: {field: [Stumbling, {card: Gemini Elf, position: defense}]}}
- title: Its link leaves Exiled Force no time before Trap Hole
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Exiled Force]}, B: {field: [{card: Stumbling, position: face_up}, Trap Hole, Gemini Elf]}}
  script: [{by: A, summon: Exiled Force}, {by: B, activate: Trap Hole, link: 2}]
  expect: {A: {graveyard: [Exiled Force]}, activations: [{card: Stumbling}, {card: Trap Hole}]}
- title: Final Attack Orders stands the monster up again
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Gemini Elf]}
    B: {field: [{card: Stumbling, position: face_up}, {card: Final Attack Orders, position: face_up}]}
  script: [{by: A, summon: Gemini Elf}]
  expect: {A: {field: [{card: Gemini Elf, position: attack}]}, activations: [{card: Stumbling}]}

Summoner's Art:
- title: It finds a Normal Monster of Level 5 or higher
  rules: ygo-modern
  players: {A: {hand: [Summoner's Art], deck: [Qliphort Scout, Gemini Elf, Jinzo]}}
  script: [{by: A, activate: Summoner's Art}]
  expect: {A: {hand: [Qliphort Scout]}}

Super Rejuvenation:
- title: Dragons discarded before it and Tributed after it count
  rules: [ygo-2005, ygo-modern]
  players:
    A:
      hand: [Super Rejuvenation, Luster Dragon, Summoned Skull]
      field: [Raigeki Break, Petit Dragon]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Raigeki Break, target: Gemini Elf, choose: [Luster Dragon]}
  - {by: A, activate: Super Rejuvenation, link: 1}
  - {by: A, summon: Summoned Skull}
  until: next_turn
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: A monster made a Dragon counts, for each copy
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Super Rejuvenation, Super Rejuvenation, Summoned Skull]
      field: [Gemini Elf, {card: DNA Surgery, position: face_up, declared: Dragon}]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
  script:
  - {by: A, activate: Super Rejuvenation}
  - {by: A, activate: Super Rejuvenation}
  - {by: A, summon: Summoned Skull}
  until: next_turn
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: Solemn Wishes gains for every card
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      hand: [Super Rejuvenation, Blue-Eyes White Dragon]
      field: [Petit Dragon, Petit Dragon, {card: Solemn Wishes, position: face_up}]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, activate: Super Rejuvenation}, {by: A, summon: Blue-Eyes White Dragon}]
  until: next_turn
  expect: {A: {life: 9000}}
- title: Kiryu, Tributed as an Equip Card, is no Dragon
  source: https://www.goatformat.com/rulings4.html
  rules: ygo-2005
  players:
    A:
      hand: [Super Rejuvenation]
      field: [Dark Blade, {card: Kiryu, equipped_to: Dark Blade, position: face_up}]
      deck: [Battle Ox]
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Super Rejuvenation}, {by: A, activate: Kiryu, link: 1, effect: 2}]
  until: next_turn
  expect: {A: {hand: [], graveyard: [Super Rejuvenation, Kiryu]}}
- title: Protector of the Sanctuary forbids it
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Super Rejuvenation]}, B: {field: [Protector of the Sanctuary]}}
  script: [{by: A, activate: Super Rejuvenation}]
  expect: {illegal: 1}

Sword of Dark Destruction:
- title: A DARK monster trades DEF for ATK
  rules: ygo-2005
  players: {A: {hand: [Sword of Dark Destruction], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Sword of Dark Destruction}]
  expect: {A: {field: [Sword of Dark Destruction, Gemini Elf, {card: Feral Imp, atk: 1700, def: 1200}]}}

Sword of Deep-Seated:
- title: The monster gains 500
  rules: ygo-2005
  players: {A: {hand: [Sword of Deep-Seated], field: [Gemini Elf]}}
  script: [{by: A, activate: Sword of Deep-Seated}]
  expect: {A: {field: [Sword of Deep-Seated, {card: Gemini Elf, atk: 2400, def: 1400}]}}
- title: It returns only after the chain, too late for a draw in it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [Gemini Elf, {card: Sword of Deep-Seated, equipped_to: Gemini Elf, position: face_up}, Jar of Greed]
      hand: [Mystical Space Typhoon]
      deck: [Battle Ox]
  script:
  - {by: A, activate: Jar of Greed}
  - {by: A, activate: Mystical Space Typhoon, target: Sword of Deep-Seated, link: 2}
  expect: {A: {hand: [Battle Ox], deck: [Sword of Deep-Seated]}}

Sword of Dragon's Soul:
- title: A Dragon that survives the battle falls as the Battle Phase ends
  rules: ygo-2005
  players:
    A: {hand: [Sword of Dragon's Soul], field: [Celtic Guardian]}
    B: {field: [{card: Blue-Eyes White Dragon, position: defense}]}
  script: [{by: A, activate: Sword of Dragon's Soul}, {by: A, attack: Celtic Guardian, target: Blue-Eyes White Dragon}]
  until: main_phase_2
  expect: {A: {life: 7600}, B: {graveyard: [Blue-Eyes White Dragon]}}
- title: It falls though it has beaten the Warrior
  rules: ygo-2005
  players:
    A: {field: [Celtic Guardian, {card: Sword of Dragon's Soul, equipped_to: Celtic Guardian, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: Celtic Guardian, target: Blue-Eyes White Dragon}]
  until: main_phase_2
  expect: {A: {field: []}, B: {graveyard: [Blue-Eyes White Dragon]}}

Sword of the Soul-Eater:
- title: It eats the other Normal Monsters, but no token
  rules: ygo-2005
  players:
    A: {hand: [Sword of the Soul-Eater], field: [Silver Fang, Gemini Elf, Battle Ox, Sheep Token, Man-Eater Bug]}
  script: [{by: A, activate: Sword of the Soul-Eater, target: Silver Fang}]
  expect: {A: {field: [Sword of the Soul-Eater, {card: Silver Fang, atk: 3200}, Sheep Token, Man-Eater Bug]}}
- title: It needs nothing to eat
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Sword of the Soul-Eater], field: [Silver Fang]}}
  script: [{by: A, activate: Sword of the Soul-Eater}]
  expect: {A: {field: [Sword of the Soul-Eater, {card: Silver Fang, atk: 1200}]}}

Swords of Concealing Light:
- title: Tokens go to face-up defense, the others face-down
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Swords of Concealing Light]}, B: {field: [Gemini Elf, {card: Sheep Token, position: attack}]}}
  script: [{by: A, activate: Swords of Concealing Light}]
  expect: {B: {field: [{card: Gemini Elf, position: set}, {card: Sheep Token, position: defense}]}}
- title: Today a token is left alone
  rules: ygo-modern
  players: {A: {hand: [Swords of Concealing Light]}, B: {field: [Gemini Elf, {card: Sheep Token, position: attack}]}}
  script: [{by: A, activate: Swords of Concealing Light}]
  expect: {B: {field: [{card: Gemini Elf, position: set}, {card: Sheep Token, position: attack}]}}
- title: It lasts through the opponent's second turn, and forbids a Flip Summon
  rules: [ygo-2005, ygo-modern]
  players:
    A: {hand: [Swords of Concealing Light], deck: [Battle Ox, Battle Ox]}
    B: {field: [Gemini Elf], deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Swords of Concealing Light}, {by: B, flip: Gemini Elf, turn: 6}]
  expect: {illegal: 2}
- title: It goes in the second Standby Phase, without a chain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Concealing Light], deck: [Battle Ox, Battle Ox]}
    B: {field: [Gemini Elf], deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Swords of Concealing Light}, {by: A, summon: Battle Ox, turn: 7}]
  expect: {A: {graveyard: [Swords of Concealing Light]}, activations: [{card: Swords of Concealing Light}]}
- title: Destroyed in its own chain, it turns nothing down
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Swords of Concealing Light]}, B: {field: [Gemini Elf, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Swords of Concealing Light}
  - {by: B, activate: Mystical Space Typhoon, target: Swords of Concealing Light}
  expect: {B: {field: [{card: Gemini Elf, position: attack}]}}
- title: With that Standby Phase skipped, it stays for good
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Concealing Light], field: [Solomon's Lawbook], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {deck: [Battle Ox, Battle Ox, Battle Ox]}
  script:
  - {by: A, activate: Swords of Concealing Light}
  - {by: A, activate: Solomon's Lawbook, turn: 6}
  - {by: A, summon: Battle Ox, turn: 9}
  expect: {A: {field: [Swords of Concealing Light, Battle Ox]}}

Swords of Revealing Light:
- title: Swords of Revealing Light still holds in the opponent's third turn
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light], deck: [Waboku, Waboku]}
    B: {field: [Gemini Elf], deck: [Waboku, Waboku, Waboku]}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, attack: Gemini Elf, turn: 8}]
  expect: {illegal: 2}
- title: Swords of Revealing Light goes at the end of that turn
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light], deck: [Waboku, Waboku]}
    B: {deck: [Waboku, Waboku, Waboku]}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, pass: true, turn: 8}]
  until: next_turn
  expect: {A: {graveyard: [Swords of Revealing Light]}}
- title: Swords of Revealing Light flips monsters even if it is destroyed in its chain
  rules: ygo-2005
  players: {A: {hand: [Swords of Revealing Light]}, B: {field: [{card: Mystical Elf, position: set}, Dust Tornado]}}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, activate: Dust Tornado, link: 2}]
  expect: {B: {field: [{card: Mystical Elf, position: defense}]}}
- title: Destroyed in its own chain, it still flips their monsters
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light]}
    B: {field: [{card: Gemini Elf, position: set}, Mystical Space Typhoon]}
  script:
  - {by: A, activate: Swords of Revealing Light}
  - {by: B, activate: Mystical Space Typhoon, target: Swords of Revealing Light}
  expect: {B: {field: [{card: Gemini Elf, position: defense}]}}
- title: It leaves on time under Imperial Order
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [{card: Imperial Order, position: face_up}], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script:
  - {by: A, activate: Swords of Revealing Light}
  - {by: B, choose: [yes], turn: 4}
  - {by: B, choose: [yes], turn: 6}
  - {by: B, choose: [yes], turn: 8}
  - {by: A, summon: Battle Ox, turn: 9}
  expect: {A: {graveyard: [Swords of Revealing Light], field: [Battle Ox]}}
- title: Magic Reflector does not prolong it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light, Magic Reflector], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script:
  - {by: A, activate: Swords of Revealing Light}
  - {by: A, activate: Magic Reflector}
  - {by: A, summon: Battle Ox, turn: 9}
  expect: {A: {field: [Battle Ox]}}
