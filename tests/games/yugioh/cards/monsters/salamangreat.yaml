Salamangreat Balelynx:
- title: Its Link Summon finds Sanctuary
  rules: ygo-modern
  players:
    A: {field: [Lady Debug], extra: [Salamangreat Balelynx], deck: [Salamangreat Sanctuary, Salamangreat Circle]}
  script: [{by: A, special_summon: Salamangreat Balelynx}, {by: A, activate: Salamangreat Balelynx}]
  expect: {A: {field: [Salamangreat Balelynx], hand: [Salamangreat Sanctuary], graveyard: [Lady Debug]}}
- title: Its material is a Cyberse of Level 4 or lower
  rules: ygo-modern
  players:
    A:
      field:
      - Gemini Elf
      - {card: Link Spider, slot: extra_left}
      - {card: Big, monster: {atk: 0, def: 0, level: 5, type: Cyberse}}
      extra: [Salamangreat Balelynx]
  script: [{by: A, special_summon: Salamangreat Balelynx}]
  expect: {illegal: 1}
- title: Only one copy searches in a turn
  rules: ygo-modern
  players:
    A:
      field: [Lady Debug]
      extra: [Salamangreat Balelynx, Salamangreat Balelynx]
      hand: [Salamangreat Foxy]
      deck: [Salamangreat Sanctuary, Salamangreat Sanctuary]
  script:
  - {by: A, special_summon: Salamangreat Balelynx}
  - {by: A, activate: Salamangreat Balelynx}
  - {by: A, summon: Salamangreat Foxy}
  - {by: A, special_summon: Salamangreat Balelynx, choose: [Salamangreat Foxy]}
  - {by: A, activate: Salamangreat Balelynx}
  expect: {illegal: 5}
- title: Revived, it does not search
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Salamangreat Balelynx], deck: [Salamangreat Sanctuary]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Salamangreat Balelynx}]
  expect: {illegal: 2}
- title: It is banished in place of all the Salamangreats that an effect would destroy
  rules: ygo-modern
  players:
    A:
      field: [Salamangreat Foxy, Salamangreat Fowl, Gemini Elf]
      graveyard: [Salamangreat Balelynx]
      hand: [Dark Hole]
  script: [{by: A, activate: Dark Hole, choose: [yes]}]
  expect:
    A:
      field: [Salamangreat Foxy, Salamangreat Fowl]
      banished: [Salamangreat Balelynx]
      graveyard: [Dark Hole, Gemini Elf]
- title: It saves a monster from battle, but not its player from the damage
  rules: ygo-modern
  players: {A: {field: [Salamangreat Foxy], graveyard: [Salamangreat Balelynx]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Salamangreat Foxy, target: Gemini Elf, choose: [yes]}]
  expect: {A: {life: 7100, field: [Salamangreat Foxy], banished: [Salamangreat Balelynx]}}
- title: It saves a Spell too
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sanctuary, position: face_up}]
      graveyard: [Salamangreat Balelynx]
      hand: [Mystical Space Typhoon]
  script: [{by: A, activate: Mystical Space Typhoon, choose: [yes]}]
  expect: {A: {field: [Salamangreat Sanctuary], banished: [Salamangreat Balelynx]}}
- title: Its player may decline
  rules: ygo-modern
  players: {A: {field: [Salamangreat Foxy], graveyard: [Salamangreat Balelynx], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole, choose: [no]}]
  expect: {A: {field: [], banished: []}}
- title: It does not save a Set card or the opponent's
  rules: ygo-modern
  players:
    A: {field: [{card: Salamangreat Foxy, position: set}], graveyard: [Salamangreat Balelynx], hand: [Dark Hole]}
    B: {field: [Salamangreat Fowl]}
  script: [{by: A, activate: Dark Hole, choose: [yes]}]
  expect: {A: {field: [], banished: []}, B: {field: []}}
- title: Only one copy saves in a turn
  rules: ygo-modern
  players:
    A:
      field: [Salamangreat Foxy]
      graveyard: [Salamangreat Balelynx, Salamangreat Balelynx]
      hand: [Dark Hole, Dark Hole]
  script: [{by: A, activate: Dark Hole, choose: [yes]}, {by: A, activate: Dark Hole, choose: [yes]}]
  expect: {A: {field: [], banished: [Salamangreat Balelynx]}}

Salamangreat Falco:
- title: Sent from the Deck, it Sets a Salamangreat Trap from the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Foolish Burial], deck: [Salamangreat Falco], graveyard: [Salamangreat Roar, Waboku]}}
  script: [{by: A, activate: Foolish Burial}, {by: A, activate: Salamangreat Falco}]
  expect:
    A: {field: [{card: Salamangreat Roar, position: set}], graveyard: [Salamangreat Falco, Foolish Burial, Waboku]}
- title: It returns a Salamangreat to the hand to revive itself
  rules: ygo-modern
  players: {A: {field: [Salamangreat Foxy, Gemini Elf], graveyard: [Salamangreat Falco]}}
  script: [{by: A, activate: Salamangreat Falco}]
  expect: {A: {field: [Salamangreat Falco, Gemini Elf], hand: [Salamangreat Foxy]}}
- title: It cannot return another Falco
  rules: ygo-modern
  players: {A: {field: [Salamangreat Falco], graveyard: [Salamangreat Falco]}}
  script: [{by: A, activate: Salamangreat Falco}]
  expect: {illegal: 1}
- title: A monster that goes to the Extra Deck does not bring it back
  rules: ygo-modern
  players: {A: {field: [{card: Salamangreat Balelynx, slot: extra_left}], graveyard: [Salamangreat Falco]}}
  script: [{by: A, activate: Salamangreat Falco}]
  expect: {A: {field: [], extra: [Salamangreat Balelynx], graveyard: [Salamangreat Falco]}}
- title: After Setting a card it cannot revive itself
  rules: ygo-modern
  players:
    A: {field: [Salamangreat Foxy], hand: [Foolish Burial], deck: [Salamangreat Falco], graveyard: [Salamangreat Roar]}
  script:
  - {by: A, activate: Foolish Burial}
  - {by: A, activate: Salamangreat Falco}
  - {by: A, activate: Salamangreat Falco}
  expect: {illegal: 3}
- title: After reviving itself it cannot Set a card
  rules: ygo-modern
  players: {A: {field: [Salamangreat Foxy], hand: [Dark Hole], graveyard: [Salamangreat Falco, Salamangreat Roar]}}
  script: [{by: A, activate: Salamangreat Falco}, {by: A, activate: Dark Hole}, {by: A, activate: Salamangreat Falco}]
  expect: {illegal: 3}
- title: It cannot be used while Special Summons are forbidden
  rules: ygo-modern
  players:
    A: {field: [Salamangreat Foxy], graveyard: [Salamangreat Falco]}
    B: {field: [{card: Vanity's Emptiness, position: face_up}]}
  script: [{by: A, activate: Salamangreat Falco}]
  expect: {illegal: 1}
- title: With a full field, its target makes the room
  rules: ygo-modern
  players:
    A: {field: [Salamangreat Foxy, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf], graveyard: [Salamangreat Falco]}
  script: [{by: A, activate: Salamangreat Falco}]
  expect: {A: {field: [Salamangreat Falco, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: With a full field, a target in the Extra Monster Zone makes no room
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Salamangreat Balelynx, slot: extra_left}
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      - Gemini Elf
      graveyard: [Salamangreat Falco]
  script: [{by: A, activate: Salamangreat Falco}]
  expect: {illegal: 1}

Salamangreat Fowl:
- title: It follows a Salamangreat that is Normal Summoned
  rules: ygo-modern
  players: {A: {hand: [Salamangreat Foxy, Salamangreat Fowl]}}
  script: [{by: A, summon: Salamangreat Foxy}, {by: A, activate: Salamangreat Fowl}]
  expect: {A: {field: [Salamangreat Foxy, Salamangreat Fowl]}}
- title: Only one copy follows in a turn
  rules: ygo-modern
  players:
    A:
      hand: [Monster Reborn, Salamangreat Foxy, Salamangreat Fowl, Salamangreat Fowl]
      graveyard: [Salamangreat Spinny]
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Salamangreat Fowl}
  - {by: A, summon: Salamangreat Foxy}
  - {by: A, activate: Salamangreat Fowl}
  expect: {illegal: 4}
- title: It does not follow another Fowl
  rules: ygo-modern
  players: {A: {hand: [Salamangreat Fowl, Salamangreat Fowl]}}
  script: [{by: A, summon: Salamangreat Fowl}, {by: A, activate: Salamangreat Fowl}]
  expect: {illegal: 2}
- title: It does not follow the opponent's Salamangreat
  rules: ygo-modern
  players: {A: {hand: [Salamangreat Foxy]}, B: {hand: [Salamangreat Fowl]}}
  script: [{by: A, summon: Salamangreat Foxy}, {by: B, activate: Salamangreat Fowl}]
  expect: {illegal: 2}
- title: It sends a Salamangreat card to lock a Set card
  rules: ygo-modern
  players: {A: {field: [Salamangreat Fowl], hand: [Salamangreat Roar]}, B: {field: [Waboku]}}
  script:
  - {by: A, activate: Salamangreat Fowl, choose: [Salamangreat Roar]}
  - {by: B, activate: Waboku, turn: 3, at: battle_phase}
  expect: {illegal: 2, A: {graveyard: [Salamangreat Roar]}}
- title: It may send itself, and the lock ends with the turn
  rules: ygo-modern
  players: {A: {field: [Salamangreat Fowl]}, B: {field: [Waboku], deck: [Feral Imp]}}
  script: [{by: A, activate: Salamangreat Fowl}, {by: B, activate: Waboku, turn: 4}]
  expect: {A: {graveyard: [Salamangreat Fowl]}, B: {graveyard: [Waboku]}}
- title: It cannot send a Set card
  rules: ygo-modern
  players: {A: {field: [Salamangreat Fowl, Salamangreat Roar]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Salamangreat Fowl}]
  expect: {A: {field: [Salamangreat Roar], graveyard: [Salamangreat Fowl]}}
- title: It needs a Set Spell or Trap of the opponent's
  rules: ygo-modern
  players:
    A: {field: [Salamangreat Fowl, Jar of Greed]}
    B: {field: [{card: Feral Imp, position: set}, {card: Umi, position: face_up}]}
  script: [{by: A, activate: Salamangreat Fowl}]
  expect: {illegal: 1}

Salamangreat Foxy:
- title: It takes a Salamangreat card from among the top three
  rules: ygo-modern
  players: {A: {hand: [Salamangreat Foxy], deck: [Gemini Elf, Feral Imp, Salamangreat Roar, Salamangreat Fowl]}}
  script: [{by: A, summon: Salamangreat Foxy}, {by: A, activate: Salamangreat Foxy, choose: [yes]}]
  expect: {A: {hand: [Salamangreat Roar], deck: [Gemini Elf, Feral Imp, Salamangreat Fowl]}}
- title: Its player may take nothing
  rules: ygo-modern
  players: {A: {hand: [Salamangreat Foxy], deck: [Gemini Elf, Feral Imp, Salamangreat Roar]}}
  script: [{by: A, summon: Salamangreat Foxy}, {by: A, activate: Salamangreat Foxy, choose: [no]}]
  expect: {A: {hand: [], deck: [Gemini Elf, Feral Imp, Salamangreat Roar]}}
- title: Its digging adds from the Deck, so Ash Blossom answers it
  rules: ygo-modern
  players:
    A: {hand: [Salamangreat Foxy], deck: [Gemini Elf, Feral Imp, Salamangreat Roar]}
    B: {hand: [Ash Blossom & Joyous Spring]}
  script:
  - {by: A, summon: Salamangreat Foxy}
  - {by: A, activate: Salamangreat Foxy}
  - {by: B, activate: Ash Blossom & Joyous Spring}
  expect: {A: {deck: [Gemini Elf, Feral Imp, Salamangreat Roar]}, B: {graveyard: [Ash Blossom & Joyous Spring]}}
- title: It needs three cards in the Deck
  rules: ygo-modern
  players: {A: {hand: [Salamangreat Foxy], deck: [Gemini Elf, Salamangreat Roar]}}
  script: [{by: A, summon: Salamangreat Foxy}, {by: A, activate: Salamangreat Foxy}]
  expect: {illegal: 2}
- title: It does not dig when Special Summoned
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn], graveyard: [Salamangreat Foxy], deck: [Gemini Elf, Feral Imp, Salamangreat Roar]}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Salamangreat Foxy}]
  expect: {illegal: 2}
- title: It discards to revive itself, and may then destroy a face-up Spell
  rules: ygo-modern
  players:
    A: {graveyard: [Salamangreat Foxy], hand: [Salamangreat Roar, Gemini Elf]}
    B: {field: [{card: Umi, position: face_up}, Waboku]}
  script: [{by: A, activate: Salamangreat Foxy, choose: [yes]}]
  expect: {A: {field: [Salamangreat Foxy], hand: [Gemini Elf], graveyard: [Salamangreat Roar]}, B: {field: [Waboku]}}
- title: It need not destroy
  rules: ygo-modern
  players: {A: {graveyard: [Salamangreat Foxy], hand: [Salamangreat Roar], field: [{card: Umi, position: face_up}]}}
  script: [{by: A, activate: Salamangreat Foxy, choose: [no]}]
  expect: {A: {field: [Salamangreat Foxy, Umi]}}
- title: It needs a face-up Spell or Trap
  rules: ygo-modern
  players: {A: {graveyard: [Salamangreat Foxy], hand: [Salamangreat Roar]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Salamangreat Foxy}]
  expect: {illegal: 1}
- title: After one copy digs, another cannot revive itself
  rules: ygo-modern
  players:
    A:
      hand: [Salamangreat Foxy, Salamangreat Roar]
      graveyard: [Salamangreat Foxy]
      deck: [Gemini Elf, Feral Imp, Battle Ox]
    B: {field: [{card: Umi, position: face_up}]}
  script:
  - {by: A, summon: Salamangreat Foxy}
  - {by: A, activate: Salamangreat Foxy}
  - {by: A, activate: Salamangreat Foxy}
  expect: {illegal: 3}
- title: After one copy revives itself, another cannot dig
  rules: ygo-modern
  players:
    A:
      hand: [Salamangreat Foxy, Salamangreat Roar]
      graveyard: [Salamangreat Foxy]
      deck: [Gemini Elf, Feral Imp, Battle Ox]
    B: {field: [{card: Umi, position: face_up}]}
  script:
  - {by: A, activate: Salamangreat Foxy, choose: [Salamangreat Roar]}
  - {by: A, summon: Salamangreat Foxy}
  - {by: A, activate: Salamangreat Foxy}
  expect: {illegal: 3}

Salamangreat Gazelle:
- title: It answers a Link Material, and then sends a Salamangreat card from the Deck
  rules: ygo-modern
  players:
    A:
      field: [Salamangreat Foxy]
      hand: [Salamangreat Gazelle]
      extra: [Salamangreat Balelynx]
      deck: [Salamangreat Gazelle, Salamangreat Roar, Gemini Elf]
  script:
  - {by: A, special_summon: Salamangreat Balelynx}
  - {by: A, activate: Salamangreat Gazelle}
  - {by: A, activate: Salamangreat Gazelle}
  expect: {A: {field: [Salamangreat Balelynx, Salamangreat Gazelle], graveyard: [Salamangreat Foxy, Salamangreat Roar]}}
- title: It answers a detached material
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Miragestallio, materials: [Salamangreat Foxy]}]
      hand: [Salamangreat Gazelle]
      deck: [Salamangreat Fowl]
  script: [{by: A, activate: Salamangreat Miragestallio}, {by: A, activate: Salamangreat Gazelle}]
  expect: {A: {field: [Salamangreat Miragestallio, Salamangreat Fowl, Salamangreat Gazelle]}}
- title: It does not answer another Gazelle
  rules: ygo-modern
  players: {A: {hand: [Salamangreat Gazelle, Foolish Burial], deck: [Salamangreat Gazelle]}}
  script: [{by: A, activate: Foolish Burial}, {by: A, activate: Salamangreat Gazelle}]
  expect: {illegal: 2}
- title: It does not answer a Salamangreat Spell
  rules: ygo-modern
  players: {A: {hand: [Salamangreat Gazelle, Salamangreat Circle], deck: [Salamangreat Foxy]}}
  script: [{by: A, activate: Salamangreat Circle}, {by: A, activate: Salamangreat Gazelle}]
  expect: {illegal: 2}
- title: It does not answer the opponent's Graveyard
  rules: ygo-modern
  players: {A: {hand: [Salamangreat Gazelle, Dark Hole]}, B: {field: [Salamangreat Foxy]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Salamangreat Gazelle}]
  expect: {illegal: 2}
- title: It does not answer in the Damage Step
  rules: ygo-modern
  players: {A: {field: [Salamangreat Foxy], hand: [Salamangreat Gazelle]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Salamangreat Foxy, target: Gemini Elf}, {by: A, activate: Salamangreat Gazelle}]
  expect: {illegal: 2}
- title: Only one copy Summons itself in a turn
  rules: ygo-modern
  players:
    A:
      hand: [Salamangreat Gazelle, Salamangreat Gazelle, Foolish Burial, Foolish Burial]
      deck: [Salamangreat Foxy, Salamangreat Fowl]
  script:
  - {by: A, activate: Foolish Burial, choose: [Salamangreat Foxy]}
  - {by: A, activate: Salamangreat Gazelle}
  - {by: A, activate: Foolish Burial}
  - {by: A, activate: Salamangreat Gazelle}
  expect: {illegal: 4}
- title: Only one copy sends a card in a turn
  rules: ygo-modern
  players:
    A:
      hand: [Salamangreat Gazelle, Monster Reborn]
      graveyard: [Salamangreat Gazelle]
      deck: [Salamangreat Roar, Salamangreat Rage]
  script:
  - {by: A, summon: Salamangreat Gazelle}
  - {by: A, activate: Salamangreat Gazelle, choose: [Salamangreat Roar]}
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Salamangreat Gazelle}
  expect: {illegal: 4}

Salamangreat Heatleo:
- title: Its Link Summon shuffles away a card in a Spell & Trap Zone
  rules: ygo-modern
  players:
    A: {field: [Salamangreat Foxy, Salamangreat Fowl, Ash Blossom & Joyous Spring], extra: [Salamangreat Heatleo]}
    B: {field: [Waboku, {card: Umi, position: face_up}, Feral Imp]}
  script: [{by: A, special_summon: Salamangreat Heatleo}, {by: A, activate: Salamangreat Heatleo}]
  expect: {A: {field: [Salamangreat Heatleo]}, B: {field: [Umi, Feral Imp], deck: [Waboku]}}
- title: Its materials are FIRE Effect Monsters
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sunlight Wolf, slot: extra_left}, Lady Debug, Flame Manipulator]
      extra: [Salamangreat Heatleo]
  script: [{by: A, special_summon: Salamangreat Heatleo}]
  expect: {illegal: 1}
- title: Made of its namesake, it gives a monster the ATK of one in the Graveyard
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Heatleo, slot: extra_left, summoned: link, made_of: [Salamangreat Heatleo]}]
      graveyard: [Skull Servant]
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Salamangreat Heatleo, choose: [Blue-Eyes White Dragon]}]
  expect: {B: {field: [{card: Blue-Eyes White Dragon, atk: 300}]}}
- title: The ATK returns at the end of the turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Heatleo, slot: extra_left, summoned: link, made_of: [Salamangreat Heatleo]}]
      graveyard: [Skull Servant]
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Salamangreat Heatleo, choose: [Blue-Eyes White Dragon]}]
  until: next_turn
  expect: {B: {field: [{card: Blue-Eyes White Dragon, atk: 3000}]}}
- title: Nothing changes if the monster in the Graveyard has gone
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Heatleo, slot: extra_left, summoned: link, made_of: [Salamangreat Heatleo]}]
      graveyard: [Skull Servant]
    B: {field: [Blue-Eyes White Dragon], hand: [D.D. Crow]}
  script: [{by: A, activate: Salamangreat Heatleo, choose: [Blue-Eyes White Dragon]}, {by: B, activate: D.D. Crow}]
  expect: {B: {field: [{card: Blue-Eyes White Dragon, atk: 3000}]}}
- title: It changes ATK once a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Heatleo, slot: extra_left, summoned: link, made_of: [Salamangreat Heatleo]}]
      graveyard: [Skull Servant]
  script: [{by: A, activate: Salamangreat Heatleo}, {by: A, activate: Salamangreat Heatleo}]
  expect: {illegal: 2}
- title: Made of other monsters, it changes no ATK
  rules: ygo-modern
  players:
    A:
      field:
      - card: Salamangreat Heatleo
        slot: extra_left
        summoned: link
        made_of: [Salamangreat Sunlight Wolf, Salamangreat Foxy]
      graveyard: [Skull Servant]
  script: [{by: A, activate: Salamangreat Heatleo}]
  expect: {illegal: 1}

Salamangreat Jack Jaguar:
- title: It pierces
  rules: ygo-modern
  players: {A: {field: [Salamangreat Jack Jaguar]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, attack: Salamangreat Jack Jaguar, target: Feral Imp}]
  expect: {B: {life: 7600}}
- title: It shuffles a Salamangreat back to revive itself where a Salamangreat points
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Balelynx, slot: extra_right}]
      graveyard: [Salamangreat Jack Jaguar, Salamangreat Foxy, Salamangreat Roar, Gemini Elf]
  script: [{by: A, activate: Salamangreat Jack Jaguar}]
  expect: {A: {field: [Salamangreat Balelynx, {card: Salamangreat Jack Jaguar, slot: 4}], deck: [Salamangreat Foxy]}}
- title: It cannot shuffle back another Jack Jaguar
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Balelynx, slot: extra_left}]
      graveyard: [Salamangreat Jack Jaguar, Salamangreat Jack Jaguar]
  script: [{by: A, activate: Salamangreat Jack Jaguar}]
  expect: {illegal: 1}
- title: The arrow must be a Salamangreat's
  rules: ygo-modern
  players:
    A: {field: [{card: Link Spider, slot: extra_left}], graveyard: [Salamangreat Jack Jaguar, Salamangreat Foxy]}
  script: [{by: A, activate: Salamangreat Jack Jaguar}]
  expect: {illegal: 1}
- title: The zone must be free
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Balelynx, slot: extra_left}, {card: Gemini Elf, slot: 2}]
      graveyard: [Salamangreat Jack Jaguar, Salamangreat Foxy]
  script: [{by: A, activate: Salamangreat Jack Jaguar}]
  expect: {illegal: 1}
- title: Only one copy is revived in a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Heatleo, slot: extra_left}]
      graveyard: [Salamangreat Jack Jaguar, Salamangreat Jack Jaguar, Salamangreat Foxy, Salamangreat Fowl]
  script:
  - {by: A, activate: Salamangreat Jack Jaguar, choose: [Salamangreat Foxy]}
  - {by: A, activate: Salamangreat Jack Jaguar}
  expect: {illegal: 2}

Salamangreat Miragestallio:
- title: It detaches to Summon a Salamangreat from the Deck in Defense Position
  rules: ygo-modern
  players:
    A:
      field: [Salamangreat Foxy, Salamangreat Spinny]
      extra: [Salamangreat Miragestallio]
      deck: [Salamangreat Fowl, Salamangreat Roar, Gemini Elf]
  script:
  - {by: A, special_summon: Salamangreat Miragestallio}
  - {by: A, activate: Salamangreat Miragestallio, choose: [Salamangreat Foxy]}
  expect:
    A:
      field:
      - {card: Salamangreat Miragestallio, materials: [Salamangreat Spinny]}
      - {card: Salamangreat Fowl, position: defense}
      graveyard: [Salamangreat Foxy]
- title: Afterwards its player cannot use a monster that is not FIRE
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Miragestallio, materials: [Salamangreat Foxy]}, Exiled Force]
      deck: [Salamangreat Fowl]
  script: [{by: A, activate: Salamangreat Miragestallio}, {by: A, activate: Exiled Force}]
  expect: {illegal: 2}
- title: FIRE monsters and the opponent are not bound
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Miragestallio, materials: [Salamangreat Foxy]}]
      deck: [Salamangreat Gazelle, Salamangreat Roar]
    B: {hand: [Maxx "C"]}
  script:
  - {by: A, activate: Salamangreat Miragestallio}
  - {by: A, activate: Salamangreat Gazelle}
  - {by: B, activate: Maxx "C"}
  expect: {activations: [{card: Salamangreat Miragestallio}, {card: Salamangreat Gazelle}, {card: Maxx "C"}]}
- title: Only one copy Summons in a turn
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Salamangreat Miragestallio, materials: [Salamangreat Foxy]}
      - {card: Salamangreat Miragestallio, materials: [Salamangreat Foxy]}
      deck: [Salamangreat Fowl, Salamangreat Fowl]
  script: [{by: A, activate: Salamangreat Miragestallio}, {by: A, activate: Salamangreat Miragestallio}]
  expect: {illegal: 2}
- title: As the material of a Salamangreat, it returns a monster to the hand
  rules: ygo-modern
  players:
    A: {field: [Salamangreat Miragestallio, Salamangreat Foxy], extra: [Salamangreat Sunlight Wolf]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, special_summon: Salamangreat Sunlight Wolf}
  - {by: A, activate: Salamangreat Miragestallio, target: Gemini Elf}
  expect: {B: {field: [], hand: [Gemini Elf]}}
- title: As another Link Monster's material it does nothing
  rules: ygo-modern
  players:
    A: {field: [Salamangreat Miragestallio, Salamangreat Foxy], extra: ['S:P Little Knight']}
    B: {field: [Gemini Elf]}
  script: [{by: A, special_summon: 'S:P Little Knight'}, {by: A, activate: Salamangreat Miragestallio}]
  expect: {illegal: 2}
- title: Revived, it does nothing as a material
  rules: ygo-modern
  players:
    A:
      field: [Salamangreat Foxy]
      graveyard: [Salamangreat Miragestallio]
      hand: [Monster Reborn]
      extra: [Salamangreat Sunlight Wolf]
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, special_summon: Salamangreat Sunlight Wolf}
  - {by: A, activate: Salamangreat Miragestallio}
  expect: {illegal: 3}
- title: Of two copies that are materials, only one returns a monster
  rules: ygo-modern
  players:
    A: {field: [Salamangreat Miragestallio, Salamangreat Miragestallio], extra: [Salamangreat Sunlight Wolf]}
    B: {field: [Gemini Elf, Feral Imp]}
  script:
  - {by: A, special_summon: Salamangreat Sunlight Wolf}
  - {by: A, activate: Salamangreat Miragestallio, target: Gemini Elf}
  - {by: A, activate: Salamangreat Miragestallio}
  expect: {illegal: 3}

Salamangreat Spinny:
- title: Discarded, it gives 500 ATK
  rules: ygo-modern
  players: {A: {field: [{card: Salamangreat Sanctuary, position: face_up}, Gemini Elf], hand: [Salamangreat Spinny]}}
  script: [{by: A, activate: Salamangreat Spinny}]
  expect: {A: {field: [Salamangreat Sanctuary, {card: Gemini Elf, atk: 2400}], graveyard: [Salamangreat Spinny]}}
- title: The gain ends with the turn
  rules: ygo-modern
  players: {A: {field: [Salamangreat Foxy], hand: [Salamangreat Spinny]}}
  script: [{by: A, activate: Salamangreat Spinny}]
  until: next_turn
  expect: {A: {field: [{card: Salamangreat Foxy, atk: 1000}]}}
- title: The gain needs a face-up Salamangreat card
  rules: ygo-modern
  players: {A: {field: [Salamangreat Roar, Gemini Elf], hand: [Salamangreat Spinny]}}
  script: [{by: A, activate: Salamangreat Spinny}]
  expect: {illegal: 1}
- title: Only one copy gives ATK in a turn
  rules: ygo-modern
  players: {A: {field: [Salamangreat Spinny], hand: [Salamangreat Spinny, Salamangreat Spinny]}}
  script: [{by: A, activate: Salamangreat Spinny}, {by: A, activate: Salamangreat Spinny}]
  expect: {illegal: 2}
- title: It revives itself after its discard, and is banished when it leaves
  rules: ygo-modern
  players: {A: {field: [Salamangreat Foxy], hand: [Salamangreat Spinny, Dark Hole]}}
  script: [{by: A, activate: Salamangreat Spinny}, {by: A, activate: Salamangreat Spinny}, {by: A, activate: Dark Hole}]
  expect: {A: {graveyard: [Salamangreat Foxy, Dark Hole], banished: [Salamangreat Spinny]}}
- title: As an Xyz Material it escapes being banished
  rules: ygo-modern
  players:
    A:
      field: [Salamangreat Foxy]
      graveyard: [Salamangreat Spinny]
      extra: [Salamangreat Miragestallio]
      deck: [Salamangreat Fowl]
  script:
  - {by: A, activate: Salamangreat Spinny}
  - {by: A, special_summon: Salamangreat Miragestallio}
  - {by: A, activate: Salamangreat Miragestallio, choose: [Salamangreat Spinny]}
  expect: {A: {graveyard: [Salamangreat Spinny], banished: []}}
- title: Another Spinny or a Spell does not let it revive itself
  rules: ygo-modern
  players:
    A:
      field: [Salamangreat Spinny, {card: Salamangreat Sanctuary, position: face_up}]
      graveyard: [Salamangreat Spinny]
  script: [{by: A, activate: Salamangreat Spinny}]
  expect: {illegal: 1}
- title: Only one copy is revived in a turn
  rules: ygo-modern
  players: {A: {field: [Salamangreat Foxy], graveyard: [Salamangreat Spinny, Salamangreat Spinny]}}
  script: [{by: A, activate: Salamangreat Spinny}, {by: A, activate: Salamangreat Spinny}]
  expect: {illegal: 2}

Salamangreat Sunlight Wolf:
- title: A Summon where it points takes back a FIRE monster
  rules: ygo-modern
  players:
    A:
      field: [Salamangreat Foxy, Ash Blossom & Joyous Spring]
      extra: [Salamangreat Sunlight Wolf]
      hand: [Gemini Elf]
      graveyard: [Feral Imp]
  script:
  - {by: A, special_summon: Salamangreat Sunlight Wolf}
  - {by: A, summon: Gemini Elf, slot: 2}
  - {by: A, activate: Salamangreat Sunlight Wolf, choose: [Ash Blossom & Joyous Spring]}
  expect: {A: {hand: [Ash Blossom & Joyous Spring], graveyard: [Salamangreat Foxy, Feral Imp]}}
- title: Its materials are FIRE Effect Monsters
  rules: ygo-modern
  players: {A: {field: [Salamangreat Foxy, Lady Debug, Flame Manipulator], extra: [Salamangreat Sunlight Wolf]}}
  script: [{by: A, special_summon: Salamangreat Sunlight Wolf}]
  expect: {illegal: 1}
- title: A Summon elsewhere does nothing
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sunlight Wolf, slot: extra_left}]
      hand: [Gemini Elf]
      graveyard: [Salamangreat Foxy]
  script: [{by: A, summon: Gemini Elf, slot: 1}, {by: A, activate: Salamangreat Sunlight Wolf}]
  expect: {illegal: 2}
- title: The opponent's Summon where it points counts
  rules: ygo-modern
  players:
    A: {hand: [Gemini Elf]}
    B: {field: [{card: Salamangreat Sunlight Wolf, slot: extra_left}], graveyard: [Salamangreat Foxy]}
  script: [{by: A, summon: Gemini Elf, slot: 4}, {by: B, activate: Salamangreat Sunlight Wolf}]
  expect: {B: {hand: [Salamangreat Foxy]}}
- title: What it took back cannot be Normal Summoned
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sunlight Wolf, slot: extra_left}]
      hand: [Monster Reborn]
      graveyard: [Gemini Elf, Salamangreat Foxy]
  script:
  - {by: A, activate: Monster Reborn, target: Gemini Elf, choose: [zone 2]}
  - {by: A, activate: Salamangreat Sunlight Wolf}
  - {by: A, summon: Salamangreat Foxy}
  expect: {illegal: 3}
- title: What it took back cannot be Set
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sunlight Wolf, slot: extra_left}]
      hand: [Monster Reborn]
      graveyard: [Gemini Elf, Salamangreat Foxy]
  script:
  - {by: A, activate: Monster Reborn, target: Gemini Elf, choose: [zone 2]}
  - {by: A, activate: Salamangreat Sunlight Wolf}
  - {by: A, set: Salamangreat Foxy}
  expect: {illegal: 3}
- title: No monster of that name can be Special Summoned
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sunlight Wolf, slot: extra_left}]
      hand: [Gemini Elf, Monster Reborn]
      graveyard: [Salamangreat Spinny, Salamangreat Spinny]
  script:
  - {by: A, summon: Gemini Elf, slot: 2}
  - {by: A, activate: Salamangreat Sunlight Wolf}
  - {by: A, activate: Monster Reborn}
  expect: {illegal: 3}
- title: Other names are free
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sunlight Wolf, slot: extra_left}]
      hand: [Gemini Elf, Monster Reborn]
      graveyard: [Salamangreat Foxy, Feral Imp]
  script:
  - {by: A, summon: Gemini Elf, slot: 2}
  - {by: A, activate: Salamangreat Sunlight Wolf}
  - {by: A, activate: Monster Reborn}
  expect: {A: {field: [Salamangreat Sunlight Wolf, Gemini Elf, Feral Imp]}}
- title: It takes back a monster once a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sunlight Wolf, slot: extra_left}]
      hand: [Gemini Elf, Monster Reborn]
      graveyard: [Salamangreat Foxy, Salamangreat Fowl, Feral Imp]
    B: {field: [Compulsory Evacuation Device]}
  script:
  - {by: A, summon: Gemini Elf, slot: 2}
  - {by: A, activate: Salamangreat Sunlight Wolf, choose: [Salamangreat Foxy]}
  - {by: B, activate: Compulsory Evacuation Device, target: Gemini Elf}
  - {by: A, activate: Monster Reborn, link: 1, target: Feral Imp, choose: [zone 1, zone 2]}
  - {by: A, activate: Salamangreat Sunlight Wolf}
  expect: {illegal: 5}
- title: Made of its namesake, it takes back a Salamangreat Spell or Trap
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
      graveyard: [Salamangreat Roar, Salamangreat Foxy, Waboku]
  script: [{by: A, activate: Salamangreat Sunlight Wolf}]
  expect: {A: {hand: [Salamangreat Roar]}}
- title: Made of other monsters, it does not
  rules: ygo-modern
  players:
    A:
      field:
      - card: Salamangreat Sunlight Wolf
        slot: extra_left
        summoned: link
        made_of: [Salamangreat Foxy, Salamangreat Fowl]
      graveyard: [Salamangreat Roar]
  script: [{by: A, activate: Salamangreat Sunlight Wolf}]
  expect: {illegal: 1}
- title: Only one copy takes back a Spell or Trap in a turn
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
      - {card: Salamangreat Sunlight Wolf, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
      graveyard: [Salamangreat Roar, Salamangreat Rage]
  script:
  - {by: A, activate: Salamangreat Sunlight Wolf, choose: [Salamangreat Roar]}
  - {by: A, activate: Salamangreat Sunlight Wolf}
  expect: {illegal: 2}
