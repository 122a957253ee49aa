Valhalla, Hall of the Fallen:
- title: It Summons a Fairy of any Level
  rules: ygo-2010
  players:
    A: {hand: ["Valhalla, Hall of the Fallen", {card: Cherub, monster: {atk: 1000, def: 1000, type: Fairy, level: 8}}]}
  script: [{by: A, activate: "Valhalla, Hall of the Fallen"}, {by: A, activate: "Valhalla, Hall of the Fallen"}]
  expect: {A: {field: ["Valhalla, Hall of the Fallen", Cherub]}}
- title: It works once a turn
  rules: ygo-2010
  players:
    A:
      field: [{card: "Valhalla, Hall of the Fallen", position: face_up}, Compulsory Evacuation Device]
      hand: [{card: Cherub, monster: {atk: 1000, def: 1000, type: Fairy}}]
  script:
    - {by: A, activate: "Valhalla, Hall of the Fallen"}
    - {by: A, activate: Compulsory Evacuation Device, link: 1}
    - {by: A, activate: "Valhalla, Hall of the Fallen"}
  expect: {illegal: 3}
- title: You must have no monster
  rules: ygo-2010
  players:
    A:
      field: [{card: "Valhalla, Hall of the Fallen", position: face_up}, Battle Ox]
      hand: [{card: Cherub, monster: {atk: 1000, def: 1000, type: Fairy}}]
  script: [{by: A, activate: "Valhalla, Hall of the Fallen"}]
  expect: {illegal: 1}

Variety Comes Out:
- title: It breaks a Synchro Monster into Tuners
  rules: ygo-2010
  players:
    A:
      field: [Goyo Guardian]
      hand: [Variety Comes Out]
      graveyard: [{card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}, Piper, Piper]
  script: [{by: A, activate: Variety Comes Out}]
  expect: {A: {field: [Piper, Piper, Piper], extra: [Goyo Guardian]}}
- title: You cannot Synchro Summon afterwards
  rules: ygo-2010
  players:
    A:
      field: [Goyo Guardian, Battle Ox]
      hand: [Variety Comes Out]
      graveyard: [{card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}, Piper, Piper]
  script: [{by: A, activate: Variety Comes Out}, {by: A, special_summon: Goyo Guardian}]
  expect: {illegal: 2}
- title: Nor beforehand
  rules: ygo-2010
  players:
    A:
      field: [{card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}, Battle Ox]
      hand: [Variety Comes Out]
      graveyard: [Piper, Piper, Piper]
      extra: [Goyo Guardian]
  script: [{by: A, special_summon: Goyo Guardian}, {by: A, activate: Variety Comes Out}]
  expect: {illegal: 2}

Vehicroid Connection Zone:
- title: Its monster survives effects, and pierces under Skill Drain
  rules: ygo-2010
  players:
    A:
      field: [{card: Skill Drain, position: face_up}]
      hand: [Vehicroid Connection Zone, Dark Hole, Steamroid, Drillroid, Submarineroid]
      extra: [Super Vehicroid Jumbo Drill]
    B: {field: [Call of the Haunted, Desert Sunlight], graveyard: [Battle Ox]}
  script:
    - {by: A, activate: Vehicroid Connection Zone}
    - {by: A, activate: Dark Hole}
    - {by: B, activate: Call of the Haunted, link: 1}
    - {by: B, activate: Desert Sunlight, link: 1}
    - {by: A, attack: Super Vehicroid Jumbo Drill, target: Battle Ox}
  expect: {B: {life: 6000}}

Veil of Darkness:
- title: It trades a drawn DARK monster, and then the next
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {field: [{card: Veil of Darkness, position: face_up}], deck: [Feral Imp, Summoned Skull, Battle Ox]}}
  script: [{by: A, activate: Veil of Darkness, choose: ["yes"]}, {by: A, activate: Veil of Darkness, choose: ["yes"]}]
  expect: {A: {hand: [Battle Ox], graveyard: [Feral Imp, Summoned Skull]}}
- title: Under Macro Cosmos there is no draw
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A:
      field: [{card: Veil of Darkness, position: face_up}, {card: Macro Cosmos, position: face_up}]
      deck: [Feral Imp, Battle Ox]
  script: [{by: A, activate: Veil of Darkness, choose: ["yes"]}]
  expect: {A: {hand: [], banished: [Feral Imp]}}
- title: Not in the Main Phase
  rules: ygo-2010
  players: {A: {hand: [Veil of Darkness, Pot of Greed], deck: [Feral Imp, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Veil of Darkness}, {by: A, activate: Pot of Greed}, {by: A, activate: Veil of Darkness}]
  expect: {illegal: 3}
- title: Not in the opponent's Draw Phase
  rules: ygo-2010
  start: {turn: 4, player: B, at: draw_phase}
  players:
    A: {field: [{card: Veil of Darkness, position: face_up}, Jar of Greed], deck: [Feral Imp, Battle Ox]}
    B: {deck: [Battle Ox]}
  script: [{by: A, activate: Jar of Greed, at: draw_phase}, {by: A, activate: Veil of Darkness}]
  expect: {illegal: 2}

Vengeful Bog Spirit:
- title: It stops a monster that was Summoned before it came
  rules: ygo-2005
  players: {A: {hand: [Vengeful Bog Spirit, Battle Ox], field: [Gemini Elf]}}
  script:
  - {by: A, summon: Battle Ox}
  - {by: A, activate: Vengeful Bog Spirit}
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Battle Ox}
  expect: {illegal: 4}
- title: A Flip Summon counts
  rules: ygo-2005
  players:
    A: {field: [{card: Battle Ox, position: set}]}
    B: {field: [{card: Vengeful Bog Spirit, position: face_up}]}
  script: [{by: A, flip: Battle Ox}, {by: A, attack: Battle Ox}]
  expect: {illegal: 2}
- title: Once it is gone the newcomer may attack
  source: https://www.goatformat.com/rulings8.html
  rules: ygo-2005
  players:
    A: {hand: [Battle Ox, Mystical Space Typhoon]}
    B: {field: [{card: Vengeful Bog Spirit, position: face_up}]}
  script: [{by: A, summon: Battle Ox}, {by: A, activate: Mystical Space Typhoon}, {by: A, attack: Battle Ox}]
  expect: {B: {life: 6300}}

Vengeful Servant:
- title: The new controller takes the original ATK
  rules: ygo-2010
  players:
    A: {hand: [Vengeful Servant, Change of Heart]}
    B: {field: [Battle Ox, {card: Axe of Despair, equipped_to: Battle Ox, position: face_up}]}
  script: [{by: A, activate: Vengeful Servant}, {by: A, activate: Change of Heart}]
  expect: {A: {life: 6300}}
- title: Sent straight back by Remove Brainwashing, it burns the owner once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Vengeful Servant, Change of Heart]}
    B: {field: [Battle Ox, {card: Remove Brainwashing, position: face_up}]}
  script: [{by: A, activate: Vengeful Servant}, {by: A, activate: Change of Heart}]
  expect: {A: {life: 8000}, B: {life: 6300}}

Venom Shot:
- title: It buries a Reptile and places two counters
  rules: ygo-2010
  players:
    A: {field: [Venom Snake], hand: [Venom Shot], deck: [{card: Adder, monster: {atk: 1000, def: 1000, type: Reptile}}]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Venom Shot}]
  expect: {A: {graveyard: [Venom Shot, Adder]}, B: {field: [{card: Battle Ox, counters: {venom: 2}}]}}
- title: It needs a Venom monster
  rules: ygo-2010
  players:
    A: {field: [{card: Adder, monster: {atk: 1000, def: 1000, type: Reptile}}], hand: [Venom Shot], deck: [Adder]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Venom Shot}]
  expect: {illegal: 1}

Venom Swamp:
- title: It wears monsters down, and destroys those that it brings to 0
  rules: ygo-2010
  players: {A: {field: [Venom Snake], hand: [Venom Swamp]}, B: {field: [Battle Ox, Skull Servant]}}
  script: [{by: A, activate: Venom Swamp}]
  until: next_turn
  expect: {A: {field: [Venom Swamp, {card: Venom Snake, atk: 1200}]}, B: {field: [{card: Battle Ox, atk: 1200}]}}
- title: A monster that had 0 ATK is not destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Venom Swamp, position: face_up}]}, B: {field: [{card: Sheep Token, position: defense}]}}
  until: next_turn
  expect: {B: {field: [{card: Sheep Token, counters: {venom: 1}}]}}

Verdant Sanctuary:
- title: The opponent's Insect finds another in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Verdant Sanctuary]}
    B: {field: [{card: Weevil, monster: {atk: 1000, def: 1000, type: Insect}}], deck: [Weevil]}
  script:
    - {by: A, activate: Verdant Sanctuary}
    - {by: A, attack: Battle Ox, target: Weevil}
    - {by: B, activate: Verdant Sanctuary}
  expect: {B: {hand: [Weevil]}}
- title: One that was attacked face-down does not
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Verdant Sanctuary, position: face_up}]}
    B: {field: [{card: Weevil, monster: {atk: 1000, def: 1000, type: Insect}, position: set}], deck: [Weevil]}
  script: [{by: A, attack: Battle Ox, target: Weevil}, {by: B, activate: Verdant Sanctuary}]
  expect: {illegal: 2}
- title: It needs one of that Level
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Verdant Sanctuary, position: face_up}
        - {card: Weevil, monster: {atk: 1000, def: 1000, type: Insect}}
      hand: [Dark Hole]
      deck: [Man-Eater Bug]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Verdant Sanctuary}]
  expect: {illegal: 2}

Vicious Claw:
- title: It returns in place of its monster, destroys another and leaves a token
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Vicious Claw]}, B: {field: [Summoned Skull, Gemini Elf]}}
  script:
    - {by: A, activate: Vicious Claw, choose: [Battle Ox]}
    - {by: A, attack: Battle Ox, target: Summoned Skull}
    - {by: A, choose: [Gemini Elf]}
  expect:
    A: {life: 7500, hand: [Vicious Claw], field: [Battle Ox]}
    B: {life: 7400, field: [Summoned Skull, Evil Token]}
- title: It cannot be Set in that turn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Vicious Claw, equipped_to: Battle Ox, position: face_up}]}
    B: {field: [Summoned Skull]}
  script: [{by: A, attack: Battle Ox, target: Summoned Skull}, {by: A, set: Vicious Claw}]
  expect: {illegal: 2}

Vile Germs:
- title: Only a Plant can take it, and gains 300
  rules: ygo-2005
  players: {A: {hand: [Vile Germs, Vile Germs], field: [Trent, Gemini Elf]}}
  script: [{by: A, activate: Vile Germs}, {by: A, activate: Vile Germs, target: Gemini Elf}]
  expect: {illegal: 2, A: {field: [Vile Germs, {card: Trent, atk: 1800, def: 2100}, Gemini Elf]}}

Violet Crystal:
- title: Only a Zombie can take it, and gains 300
  rules: ygo-2005
  players: {A: {hand: [Violet Crystal, Violet Crystal], field: [Yaranzo, Gemini Elf]}}
  script: [{by: A, activate: Violet Crystal}, {by: A, activate: Violet Crystal, target: Gemini Elf}]
  expect: {illegal: 2, A: {field: [Violet Crystal, {card: Yaranzo, atk: 1600, def: 1800}, Gemini Elf]}}

Viper's Rebirth:
- title: It revives a Reptile until the End Phase
  rules: ygo-2010
  players: {A: {hand: [Viper's Rebirth], graveyard: [{card: Adder, monster: {atk: 1000, def: 1000, type: Reptile}}]}}
  script: [{by: A, activate: Viper's Rebirth}, {by: A, attack: Adder}]
  until: next_turn
  expect: {A: {field: []}, B: {life: 7000}}
- title: Another Type forbids it
  rules: ygo-2010
  players:
    A: {hand: [Viper's Rebirth], graveyard: [{card: Adder, monster: {atk: 1000, def: 1000, type: Reptile}}, Battle Ox]}
  script: [{by: A, activate: Viper's Rebirth}]
  expect: {illegal: 1}
