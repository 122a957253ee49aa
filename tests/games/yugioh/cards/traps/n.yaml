Narrow Pass:
- title: A Summon and a Set use up the opponent's two, even if the monsters are lost
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Gemini Elf, Battle Ox, Feral Imp, Dark Hole], deck: [Battle Ox, Battle Ox]}
    B: {field: [Narrow Pass], deck: [Battle Ox, Battle Ox]}
  script:
    - {by: B, activate: Narrow Pass}
    - {by: A, summon: Gemini Elf}
    - {by: A, set: Battle Ox, turn: 5}
    - {by: A, activate: Dark Hole}
    - {by: A, summon: Feral Imp, turn: 7}
  expect: {illegal: 5}
- title: The opponent cannot Set a third
  rules: ygo-2005
  players:
    A: {hand: [Gemini Elf, Battle Ox, Feral Imp], deck: [Battle Ox, Battle Ox]}
    B: {field: [{card: Narrow Pass, position: face_up}], deck: [Battle Ox, Battle Ox]}
  script: [{by: A, summon: Gemini Elf}, {by: A, set: Battle Ox, turn: 5}, {by: A, set: Feral Imp, turn: 7}]
  expect: {illegal: 3}
- title: Its own player cannot Summon a third
  rules: ygo-2005
  players:
    A:
      field: [{card: Narrow Pass, position: face_up}]
      hand: [Gemini Elf, Battle Ox, Feral Imp]
      deck: [Battle Ox, Battle Ox]
    B: {deck: [Battle Ox, Battle Ox]}
  script: [{by: A, summon: Gemini Elf}, {by: A, set: Battle Ox, turn: 5}, {by: A, summon: Feral Imp, turn: 7}]
  expect: {illegal: 3}
- title: Its own player may still Flip Summon, and not Set a third
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A:
      field: [{card: Narrow Pass, position: face_up}]
      hand: [Gemini Elf, Battle Ox, Feral Imp]
      deck: [Battle Ox, Battle Ox]
    B: {deck: [Battle Ox, Battle Ox]}
  script:
    - {by: A, summon: Gemini Elf}
    - {by: A, set: Battle Ox, turn: 5}
    - {by: A, flip: Battle Ox, turn: 7}
    - {by: A, set: Feral Imp}
  expect: {illegal: 4}
- title: Its player may have only two monsters at first
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Narrow Pass, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Narrow Pass}]
  expect: {illegal: 1}
- title: So may the opponent
  rules: ygo-2005
  players: {A: {field: [Narrow Pass]}, B: {field: [Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Narrow Pass}]
  expect: {illegal: 1}
- title: A face-down Special Summon is not held back
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A:
      field: [{card: Narrow Pass, position: face_up}]
      graveyard: [Giant Soldier of Stone]
      hand: [Gemini Elf, Battle Ox, The Shallow Grave]
      deck: [Battle Ox, Battle Ox]
    B: {deck: [Battle Ox, Battle Ox], graveyard: [Feral Imp]}
  script: [{by: A, summon: Gemini Elf}, {by: A, set: Battle Ox, turn: 5}, {by: A, activate: The Shallow Grave}]
  expect: {A: {field: [Narrow Pass, Gemini Elf, Battle Ox, {card: Giant Soldier of Stone, position: set}]}}

Natural Disaster:
- title: A Cloudian's destruction burns, in a chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Natural Disaster, {card: Cloudian - Acid Cloud, counters: {fog: 2}}]}
    B: {field: [Jar of Greed]}
  script: [{by: A, activate: Natural Disaster}, {by: A, activate: Cloudian - Acid Cloud, target: Jar of Greed}]
  expect:
    B: {life: 7500}
    activations: [{card: Natural Disaster}, {card: Cloudian - Acid Cloud}, {card: Natural Disaster}]

Nature's Reflection:
- title: Ring of Destruction hurts its own player twice
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ring of Destruction]}, B: {field: [Nature's Reflection, Battle Ox]}}
  script: [{by: A, activate: Ring of Destruction}, {by: B, activate: Nature's Reflection}]
  expect: {A: {life: 4600}, B: {life: 8000}}
- title: Damage that no activated effect deals is not turned
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Nature's Reflection, Ojama Token]}}
  script: [{by: B, activate: Nature's Reflection}, {by: A, activate: Dark Hole}]
  expect: {B: {life: 7700}}
- title: Nor is that of an attack
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Nature's Reflection]}}
  script: [{by: B, activate: Nature's Reflection}, {by: A, attack: Battle Ox}]
  expect: {B: {life: 6300}}
- title: Upstart Goblin under Bad Reaction to Simochi hurts its own player
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Upstart Goblin], field: [{card: Bad Reaction to Simochi, position: face_up}], deck: [Pot of Greed]}
    B: {field: [Nature's Reflection]}
  script: [{by: A, activate: Upstart Goblin}, {by: B, activate: Nature's Reflection}]
  expect: {A: {life: 7000}, B: {life: 8000}}

Needle Ceiling:
- title: Set monsters and tokens count, and only at activation
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Needle Ceiling, Gemini Elf, {card: Battle Ox, position: set}]}
    B: {field: [{card: Sheep Token, position: defense}, Feral Imp, Compulsory Evacuation Device]}
  script: [{by: A, activate: Needle Ceiling}, {by: B, activate: Compulsory Evacuation Device, target: Feral Imp}]
  expect: {A: {field: [Battle Ox]}, B: {field: [], hand: [Feral Imp]}}
- title: Three monsters are too few
  rules: ygo-2005
  players: {A: {field: [Needle Ceiling, Gemini Elf, Battle Ox]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Needle Ceiling}]
  expect: {illegal: 1}

Needle Wall:
- title: Flipped in the Standby Phase it rolls at once, and again on a six
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  start: {at: standby_phase}
  chance: [6, 2]
  players: {A: {field: [Needle Wall]}, B: {field: [Gemini Elf, Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Needle Wall}]
  until: main_phase_1
  expect: {B: {field: [Gemini Elf, Battle Ox]}}

Needlebug Nest:
- title: It mills five
  rules: ygo-2010
  players: {A: {field: [Needlebug Nest], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Needlebug Nest}]
  expect: {A: {deck: [Battle Ox]}}
- title: It needs five
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Needlebug Nest], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Needlebug Nest}]
  expect: {illegal: 1}
- title: If fewer are left, they all go
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Needlebug Nest, Jar of Greed], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Needlebug Nest}, {by: A, activate: Jar of Greed, link: 2}]
  expect: {A: {deck: [], hand: [Battle Ox]}}

Nega-Ton Corepanel:
- title: It negates a monster's effect
  rules: ygo-2010
  players:
    A: {field: [{card: Man-Eater Bug, position: set}]}
    B:
      field:
        - Nega-Ton Corepanel
        - {card: Koa'ki Meiru Drago, monster: {atk: 1900, def: 1600, level: 4, type: Dragon, attribute: WIND}}
      graveyard: [{card: Iron Core of Koa'ki Meiru, monster: {atk: 0, def: 0}}]
  script: [{by: A, flip: Man-Eater Bug, choose: [Koa'ki Meiru Drago]}, {by: B, activate: Nega-Ton Corepanel}]
  expect: {A: {field: []}, B: {field: [Koa'ki Meiru Drago]}}
- title: It needs the Core
  rules: ygo-2010
  players:
    A: {field: [{card: Man-Eater Bug, position: set}]}
    B:
      field:
        - Nega-Ton Corepanel
        - {card: Koa'ki Meiru Drago, monster: {atk: 1900, def: 1600, level: 4, type: Dragon, attribute: WIND}}
  script: [{by: A, flip: Man-Eater Bug, choose: [Man-Eater Bug]}, {by: B, activate: Nega-Ton Corepanel}]
  expect: {illegal: 2}
- title: And a Koa'ki Meiru
  rules: ygo-2010
  players:
    A: {field: [{card: Man-Eater Bug, position: set}]}
    B: {field: [Nega-Ton Corepanel], graveyard: [{card: Iron Core of Koa'ki Meiru, monster: {atk: 0, def: 0}}]}
  script: [{by: A, flip: Man-Eater Bug}, {by: B, activate: Nega-Ton Corepanel}]
  expect: {illegal: 2}

Negate Attack:
- title: No other monster attacks afterwards
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Negate Attack]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Negate Attack}, {by: A, attack: Battle Ox}]
  expect: {illegal: 3, B: {life: 8000}}
- title: Main Phase 2 follows
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Battle Ox]}, B: {field: [Negate Attack]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Negate Attack}, {by: A, summon: Battle Ox}]
  expect: {at: main_phase_2}

Next to be Lost:
- title: It sends a namesake from the Deck
  rules: ygo-2010
  players: {A: {field: [Next to be Lost, Battle Ox], deck: [Battle Ox, Gemini Elf]}}
  script: [{by: A, activate: Next to be Lost}]
  expect: {A: {graveyard: [Next to be Lost, Battle Ox]}}
- title: Turning the target face-down stops it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Next to be Lost, Battle Ox], deck: [Battle Ox]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Next to be Lost}, {by: B, activate: Book of Moon}]
  expect: {A: {deck: [Battle Ox]}}
- title: A token is no target
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Next to be Lost, Sheep Token], deck: [Battle Ox]}}
  script: [{by: A, activate: Next to be Lost}]
  expect: {illegal: 1}

Nightmare Archfiends:
- title: It gives three tokens, which burn without a chain when destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Nightmare Archfiends, Battle Ox], hand: [Dark Hole]}}
  script: [{by: A, activate: Nightmare Archfiends}, {by: A, activate: Dark Hole, link: 1}]
  expect:
    A: {graveyard: [Nightmare Archfiends, Battle Ox, Dark Hole]}
    B: {life: 5600}
    activations: [{card: Nightmare Archfiends}, {card: Dark Hole}]
- title: It needs a Tribute
  rules: ygo-2010
  players: {A: {field: [Nightmare Archfiends]}}
  script: [{by: A, activate: Nightmare Archfiends}]
  expect: {illegal: 1}

Nightmare Wheel:
- title: It stops an attack, and goes on hurting when the monster is face-down
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Book of Moon]}, B: {field: [Nightmare Wheel], deck: [Battle Ox]}}
  script:
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Nightmare Wheel}
    - {by: A, activate: Book of Moon, target: Gemini Elf, at: main_phase_2}
    - {by: B, pass: true, at: main_phase_1, turn: 4}
  expect: {A: {life: 7500}, B: {life: 8000}}
- title: A face-down target cannot be Flip Summoned
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [{card: Gemini Elf, position: set}]}, B: {field: [Nightmare Wheel]}}
  script: [{by: B, activate: Nightmare Wheel}, {by: A, flip: Gemini Elf}]
  expect: {illegal: 2}
- title: It goes when Relinquished absorbs the monster
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], deck: [Battle Ox]}, B: {field: [Nightmare Wheel, Relinquished], deck: [Battle Ox]}}
  script: [{by: B, activate: Nightmare Wheel}, {by: B, activate: Relinquished, turn: 4}]
  expect: {B: {field: [Relinquished, Gemini Elf]}}
- title: It goes when the monster returns to the hand
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Gemini Elf, position: set}, Compulsory Evacuation Device]}
    B: {field: [Nightmare Wheel]}
  script: [{by: B, activate: Nightmare Wheel}, {by: A, activate: Compulsory Evacuation Device, at: start_step}]
  expect: {B: {field: []}}
- title: If the monster leaves under Royal Decree, it stays and does nothing
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A:
      field: [Gemini Elf, {card: Royal Decree, position: face_up}, Compulsory Evacuation Device]
      hand: [Mystical Space Typhoon, Dark Hole]
    B: {field: [{card: Nightmare Wheel, position: face_up, equipped_to: Gemini Elf}], deck: [Battle Ox]}
  script:
    - {by: A, activate: Dark Hole}
    - {by: A, activate: Mystical Space Typhoon, target: Royal Decree, at: start_step}
    - {by: B, pass: true, at: main_phase_1, turn: 4}
  expect: {A: {life: 8000}, B: {field: [Nightmare Wheel]}}
- title: Another card's leaving under Royal Decree changes nothing
  rules: ygo-2005
  players:
    A:
      field: [Gemini Elf, {card: Royal Decree, position: face_up}]
      hand: [Mystical Space Typhoon, Pot of Greed, Dark Hole]
      deck: [Battle Ox, Battle Ox]
    B: {field: [{card: Nightmare Wheel, position: face_up, equipped_to: Gemini Elf}]}
  script:
    - {by: A, activate: Pot of Greed}
    - {by: A, activate: Mystical Space Typhoon, target: Royal Decree, at: start_step}
    - {by: A, activate: Dark Hole}
  expect: {B: {field: []}}

Ninjitsu Art of Decoy:
- title: The Ninja survives battle
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Battle Ox]}, B: {field: [Ninjitsu Art of Decoy, White Ninja]}}
  script:
    - {by: B, activate: Ninjitsu Art of Decoy}
    - {by: A, summon: Battle Ox}
    - {by: A, attack: Gemini Elf, target: White Ninja}
  expect: {B: {life: 7600, field: [Ninjitsu Art of Decoy, White Ninja]}}
- title: It does not recover from Royal Decree
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Royal Decree], hand: [Mystical Space Typhoon]}
    B: {field: [{card: Ninjitsu Art of Decoy, position: face_up, equipped_to: White Ninja}, White Ninja]}
  script:
    - {by: A, activate: Royal Decree}
    - {by: A, activate: Mystical Space Typhoon, target: Royal Decree, at: start_step}
    - {by: A, attack: Gemini Elf, target: White Ninja}
  expect: {B: {field: [Ninjitsu Art of Decoy]}}
- title: It does not recover from Jinzo
  rules: ygo-2005
  players:
    A: {field: [Battle Ox, Blue-Eyes White Dragon], hand: [Jinzo, Offerings to the Doomed]}
    B: {field: [{card: Ninjitsu Art of Decoy, position: face_up, equipped_to: White Ninja}, White Ninja]}
  script:
    - {by: A, summon: Jinzo, choose: [Battle Ox]}
    - {by: A, activate: Offerings to the Doomed, target: Jinzo}
    - {by: A, attack: Blue-Eyes White Dragon, target: White Ninja}
  expect: {B: {field: [Ninjitsu Art of Decoy]}}
- title: Other chains and Summons leave it as it is
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Waboku], hand: [Battle Ox]}
    B: {field: [{card: Ninjitsu Art of Decoy, position: face_up, equipped_to: White Ninja}, White Ninja]}
  script: [{by: A, activate: Waboku}, {by: A, summon: Battle Ox}, {by: A, attack: Gemini Elf, target: White Ninja}]
  expect: {B: {field: [Ninjitsu Art of Decoy, White Ninja]}}

Ninjitsu Art of Transformation:
- title: A Ninja becomes a Beast up to three Levels higher, which dies with the Trap
  rules: [ygo-2005, ygo-modern]
  players:
    A: {field: [Ninjitsu Art of Transformation, Armed Ninja], deck: [Silver Fang, Hercules Beetle]}
    B: {field: [Mystical Space Typhoon]}
  script:
    - {by: A, activate: Ninjitsu Art of Transformation}
    - {by: B, activate: Mystical Space Typhoon, target: Ninjitsu Art of Transformation, at: battle_phase}
  expect: {A: {field: [], graveyard: [Ninjitsu Art of Transformation, Armed Ninja, Silver Fang]}}
- title: Today it needs something to Summon
  rules: ygo-modern
  players: {A: {field: [Ninjitsu Art of Transformation, Armed Ninja], deck: [Hercules Beetle]}}
  script: [{by: A, activate: Ninjitsu Art of Transformation}]
  expect: {illegal: 1}
- title: From 2010 it needs a monster to Summon
  rules: ygo-2010
  players: {A: {field: [Ninjitsu Art of Transformation, Armed Ninja], deck: [Gemini Elf]}}
  script: [{by: A, activate: Ninjitsu Art of Transformation}]
  expect: {illegal: 1}

No Entry!!:
- title: Every attacker goes to defense
  rules: ygo-2010
  players:
    A: {field: [No Entry!!, Battle Ox]}
    B: {field: [Gemini Elf, {card: Giant Soldier of Stone, position: defense}]}
  script: [{by: A, activate: No Entry!!}]
  expect:
    A: {field: [{card: Battle Ox, position: defense}]}
    B: {field: [{card: Gemini Elf, position: defense}, {card: Giant Soldier of Stone, position: defense}]}

Non Aggression Area:
- title: The opponent may still Special Summon in this turn, and not Normal Summon in the next
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Non Aggression Area], hand: [Battle Ox]}
    B: {field: [Call of the Haunted], graveyard: [Feral Imp], hand: [Gemini Elf], deck: [Battle Ox]}
  script:
    - {by: A, activate: Non Aggression Area}
    - {by: B, activate: Call of the Haunted}
    - {by: B, summon: Gemini Elf, turn: 4}
  expect: {illegal: 3, A: {hand: []}}
- title: A Spell may be Set, and a monster not
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Non Aggression Area], hand: [Battle Ox]}
    B: {hand: [Gemini Elf, Pot of Greed], deck: [Battle Ox]}
  script: [{by: A, activate: Non Aggression Area}, {by: B, set: Pot of Greed, turn: 4}, {by: B, set: Gemini Elf}]
  expect: {illegal: 3}
- title: A Flip Summon is allowed, and a Special Summon not
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Non Aggression Area], hand: [Battle Ox]}
    B: {field: [Call of the Haunted, {card: Gemini Elf, position: set}], graveyard: [Feral Imp], deck: [Battle Ox]}
  script:
    - {by: A, activate: Non Aggression Area}
    - {by: B, flip: Gemini Elf, turn: 4}
    - {by: B, activate: Call of the Haunted}
  expect: {illegal: 3}
- title: It needs the Standby Phase
  rules: ygo-2005
  players: {A: {field: [Non Aggression Area], hand: [Battle Ox]}}
  script: [{by: A, activate: Non Aggression Area}]
  expect: {illegal: 1}
- title: It needs its player's own turn
  rules: ygo-2005
  start: {at: standby_phase}
  players: {B: {field: [Non Aggression Area], hand: [Battle Ox]}}
  script: [{by: B, activate: Non Aggression Area}]
  expect: {illegal: 1}

Non-Fusion Area:
- title: Miracle Fusion cannot be activated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Miracle Fusion]
      graveyard: [Elemental HERO Avian, Elemental HERO Burstinatrix]
      extra: [Elemental HERO Flame Wingman]
    B: {field: [Non-Fusion Area]}
  script: [{by: B, activate: Non-Fusion Area}, {by: A, activate: Miracle Fusion}]
  expect: {illegal: 2}
- title: Cyber-Stein still works
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Cyber-Stein], extra: [Master of Oz]}, B: {field: [{card: Non-Fusion Area, position: face_up}]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {A: {field: [Cyber-Stein, Master of Oz]}}

Numinous Healer:
- title: It answers battle damage in the Damage Step
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Numinous Healer], graveyard: [Numinous Healer]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Numinous Healer, at: damage_step}]
  expect: {B: {life: 7600}}
- title: A payment is no damage
  rules: ygo-2005
  players: {A: {field: [Numinous Healer, Skill Drain]}}
  script: [{by: A, activate: Skill Drain}, {by: A, activate: Numinous Healer}]
  expect: {illegal: 2}

Nutrient Z:
- title: It needs 2000 damage
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Nutrient Z]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Nutrient Z}]
  expect: {illegal: 2}
- title: It is only for the opponent's attacks
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Skull Servant, Nutrient Z]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Skull Servant, target: Blue-Eyes White Dragon}, {by: A, activate: Nutrient Z}]
  expect: {illegal: 2}
- title: Today it also answers its player's own attack
  rules: ygo-modern
  players: {A: {field: [Skull Servant, Nutrient Z]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Skull Servant, target: Blue-Eyes White Dragon}, {by: A, activate: Nutrient Z}]
  expect: {A: {life: 9300}}
- title: Two copies both give Life Points
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Nutrient Z, Nutrient Z]}}
  script: [{by: A, attack: Blue-Eyes White Dragon}, {by: B, activate: Nutrient Z}, {by: B, activate: Nutrient Z}]
  expect: {B: {life: 13000}}
