Obelisk the Tormentor:
- title: It takes three Tributes
  rules: ygo-2010
  players: {A: {hand: [Obelisk the Tormentor], field: [Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Obelisk the Tormentor}]
  expect: {illegal: 1}
- title: Its Normal Summon cannot be negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Obelisk the Tormentor], field: [Battle Ox, Battle Ox, Battle Ox]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Obelisk the Tormentor}, {by: B, activate: Solemn Judgment}]
  expect: {illegal: 2}
- title: Nor answered
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Obelisk the Tormentor], field: [Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Torrential Tribute]}
  script: [{by: A, summon: Obelisk the Tormentor}, {by: B, activate: Torrential Tribute}]
  expect: {illegal: 2}
- title: Not even by Sangan, and it stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Obelisk the Tormentor], field: [Battle Ox, Battle Ox, Sangan], deck: [Thousand-Eyes Idol]}}
  script: [{by: A, summon: Obelisk the Tormentor}]
  until: next_turn
  expect: {A: {hand: [], field: [Obelisk the Tormentor]}}
- title: It cannot be targeted
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Obelisk the Tormentor]}, B: {field: [Book of Moon]}}
  script: [{by: B, activate: Book of Moon}]
  expect: {illegal: 1}
- title: Mirror Force destroys it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Obelisk the Tormentor]}, B: {field: [Mirror Force]}}
  script: [{by: A, attack: Obelisk the Tormentor}, {by: B, activate: Mirror Force}]
  expect: {A: {field: []}}
- title: Special Summoned, it goes in the End Phase
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Obelisk the Tormentor]}}
  script: [{by: A, activate: Monster Reborn}]
  until: next_turn
  expect: {A: {field: []}}
- title: Two Tributes destroy their monsters, and it cannot attack
  rules: ygo-2010
  players:
    A: {field: [Obelisk the Tormentor, Battle Ox, Gemini Elf]}
    B: {field: [Blue-Eyes White Dragon, {card: Giant Soldier of Stone, position: set}]}
  script:
    - {by: A, activate: Obelisk the Tormentor, choose: [Battle Ox, Gemini Elf]}
    - {by: A, attack: Obelisk the Tormentor}
  expect: {illegal: 2, A: {field: [Obelisk the Tormentor]}, B: {field: []}}
- title: Not after it has attacked
  rules: ygo-2010
  players:
    A: {field: [Obelisk the Tormentor, Battle Ox, Gemini Elf]}
    B: {field: [Blue-Eyes White Dragon, Giant Soldier of Stone]}
  script:
    - {by: A, attack: Obelisk the Tormentor, target: Giant Soldier of Stone}
    - {by: A, activate: Obelisk the Tormentor, at: main_phase_2}
  expect: {illegal: 2}

Obnoxious Celtic Guard:
- title: ATK raised in the Damage Step counts
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox, Rush Recklessly]}, B: {field: [Obnoxious Celtic Guard]}}
  script:
  - {by: A, attack: Battle Ox, target: Obnoxious Celtic Guard}
  - {by: A, activate: Rush Recklessly, target: Battle Ox, at: damage_step}
  expect: {B: {field: [Obnoxious Celtic Guard], life: 7000}}
- title: ATK that lasts only for the calculation counts
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Obnoxious Celtic Guard]}}
  script:
  - {by: A, attack: Injection Fairy Lily, target: Obnoxious Celtic Guard}
  - {by: A, activate: Injection Fairy Lily}
  expect: {B: {field: [Obnoxious Celtic Guard], life: 6000}}
- title: Ha Des cannot destroy it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [Obnoxious Celtic Guard]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Obnoxious Celtic Guard}]
  expect: {B: {field: [Obnoxious Celtic Guard]}}
- title: A weaker monster destroys it
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [Obnoxious Celtic Guard]}}
  script: [{by: A, attack: Battle Ox, target: Obnoxious Celtic Guard}]
  expect: {B: {graveyard: [Obnoxious Celtic Guard]}}
- title: Ryu Kokki's effect still destroys it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Ryu Kokki]}, B: {field: [Obnoxious Celtic Guard]}}
  script: [{by: A, attack: Ryu Kokki, target: Obnoxious Celtic Guard}]
  expect: {B: {graveyard: [Obnoxious Celtic Guard]}}
- title: A gain that ends with the calculation counts in every era
  source: "https://www.edisonformat.com/rulings"
  rules: [ygo-2005, ygo-2010, ygo-modern]
  players:
    A: {field: [Feral Imp, {card: Metalmorph, position: face_up, equipped_to: Feral Imp}]}
    B: {field: [Obnoxious Celtic Guard]}
  script: [{by: A, attack: Feral Imp, target: Obnoxious Celtic Guard}]
  expect: {B: {life: 7100, field: [Obnoxious Celtic Guard]}}
- title: It survives its own attack on a strong monster, but not on a weaker one
  rules: ygo-2010
  players:
    A: {field: [{card: Obnoxious Celtic Guard, id: first}, {card: Obnoxious Celtic Guard, id: second}]}
    B: {field: [Gemini Elf, Battle Ox]}
  script: [{by: A, attack: first, target: Gemini Elf}, {by: A, attack: second, target: Battle Ox}]
  expect: {A: {life: 7200, field: [Obnoxious Celtic Guard]}}

Obsidian Dragon:
- title: A Spell that targets one of its player's DARK monsters is negated
  rules: ygo-2010
  players: {A: {hand: [Book of Moon]}, B: {field: [Obsidian Dragon, Dark Magician]}}
  script: [{by: A, activate: Book of Moon, target: Dark Magician}]
  expect: {B: {field: [Obsidian Dragon, {card: Dark Magician, position: attack}]}}
- title: An Equip Spell from before is destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Obsidian Dragon], field: [Dark Magician, {card: Axe of Despair, equipped_to: Dark Magician}]}}
  script: [{by: A, summon: Obsidian Dragon}]
  expect: {A: {field: [Obsidian Dragon, Dark Magician]}}
- title: One that cannot be destroyed is still negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Magic Reflector, Obsidian Dragon]
      field: [Dark Magician, {card: Mist Body, equipped_to: Dark Magician}, Forbidden Lance]
    B: {field: [Blue-Eyes White Dragon]}
  script:
    - {by: A, activate: Magic Reflector}
    - {by: A, summon: Obsidian Dragon}
    - {by: A, attack: Dark Magician, target: Blue-Eyes White Dragon}
  expect: {A: {graveyard: [Dark Magician, Mist Body, Magic Reflector]}}
- title: One with two targets is not
  rules: ygo-2010
  players: {A: {hand: [Riryoku], field: [Battle Ox]}, B: {field: [Obsidian Dragon]}}
  script: [{by: A, activate: Riryoku, choose: [Obsidian Dragon, Battle Ox, Obsidian Dragon]}]
  expect: {B: {field: [{card: Obsidian Dragon, atk: 400}]}}

Ocean Dragon Lord - Neo-Daedalus:
- title: It replaces Daedalus and sweeps hands and field
  rules: ygo-2005
  players:
    A: {hand: [Ocean Dragon Lord - Neo-Daedalus, Feral Imp],
      field: [Levia-Dragon - Daedalus, {card: Umi, position: face_up}]}
    B: {field: [Gemini Elf, Sakuretsu Armor], hand: [Pot of Greed]}
  script:
  - {by: A, special_summon: Ocean Dragon Lord - Neo-Daedalus}
  - {by: A, activate: Ocean Dragon Lord - Neo-Daedalus}
  expect: {A: {field: [Ocean Dragon Lord - Neo-Daedalus], hand: []}, B: {field: [], hand: []}}
- title: Without Umi it sweeps nothing
  rules: ygo-2005
  players: {A: {field: [Ocean Dragon Lord - Neo-Daedalus, Maiden of the Aqua]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ocean Dragon Lord - Neo-Daedalus}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Ocean Dragon Lord - Neo-Daedalus], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Ocean Dragon Lord - Neo-Daedalus}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Ocean Dragon Lord - Neo-Daedalus]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It needs Daedalus
  rules: ygo-2005
  players: {A: {hand: [Ocean Dragon Lord - Neo-Daedalus], field: [7 Colored Fish]}}
  script: [{by: A, special_summon: Ocean Dragon Lord - Neo-Daedalus}]
  expect: {illegal: 1}

Ocean's Keeper:
- title: It pierces
  rules: ygo-2010
  players: {A: {field: [Ocean's Keeper]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Ocean's Keeper, target: Battle Ox}]
  expect: {B: {life: 7500}}
- title: Destroyed by battle, it searches
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Ocean's Keeper], deck: [Cranium Fish, 7 Colored Fish]}}
  script: [{by: A, attack: Battle Ox, target: Ocean's Keeper}]
  expect: {B: {hand: [Cranium Fish]}}

Odd-Eyes Pendulum Dragon:
- title: It doubles its battle damage against a monster
  rules: ygo-modern
  players: {A: {field: [Odd-Eyes Pendulum Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Odd-Eyes Pendulum Dragon, target: Gemini Elf}]
  expect: {B: {life: 6800}}
- title: Also when it is attacked
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Odd-Eyes Pendulum Dragon, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Odd-Eyes Pendulum Dragon}]
  expect: {A: {life: 7800}}
- title: But not in a direct attack
  rules: ygo-modern
  players: {A: {field: [Odd-Eyes Pendulum Dragon]}}
  script: [{by: A, attack: Odd-Eyes Pendulum Dragon}]
  expect: {B: {life: 5500}}
- title: As a scale it may spare you the damage of a Pendulum Monster's battle
  rules: ygo-modern
  players: {A: {hand: [Odd-Eyes Pendulum Dragon], field: [Qliphort Scout]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
  - {by: A, activate: Odd-Eyes Pendulum Dragon}
  - {by: A, attack: Qliphort Scout, target: Blue-Eyes White Dragon, choose: [yes]}
  expect: {A: {life: 8000, field: [Odd-Eyes Pendulum Dragon]}, activations: [{card: Odd-Eyes Pendulum Dragon}]}
- title: Two scales spare you once a turn
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Odd-Eyes Pendulum Dragon, position: face_up}
      - {card: Odd-Eyes Pendulum Dragon, position: face_up}
      - Qliphort Scout
      - Qliphort Helix
    B: {field: [Blue-Eyes White Dragon]}
  script:
  - {by: A, attack: Qliphort Scout, target: Blue-Eyes White Dragon, choose: [yes]}
  - {by: A, attack: Qliphort Helix, target: Blue-Eyes White Dragon}
  - {by: A, choose: [yes]}
  expect: {illegal: 3}
- title: Declining keeps it for a later battle
  rules: ygo-modern
  players:
    A: {field: [{card: Odd-Eyes Pendulum Dragon, position: face_up}, Qliphort Scout, Qliphort Helix]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
  - {by: A, attack: Qliphort Helix, target: Blue-Eyes White Dragon, choose: [no]}
  - {by: A, attack: Qliphort Scout, target: Blue-Eyes White Dragon, choose: [yes]}
  expect: {A: {life: 7400}}
- title: It is not offered for a battle that does you no damage
  rules: ygo-modern
  players: {A: {field: [{card: Odd-Eyes Pendulum Dragon, position: face_up}, Qliphort Helix]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Qliphort Helix, target: Feral Imp}, {by: A, choose: [yes]}]
  expect: {illegal: 2}
- title: Nor for another kind of monster
  rules: ygo-modern
  players:
    A: {field: [{card: Odd-Eyes Pendulum Dragon, position: face_up}, Feral Imp]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: Feral Imp, target: Blue-Eyes White Dragon}, {by: A, choose: [yes]}]
  expect: {illegal: 2}
- title: In your End Phase it destroys itself to find a Pendulum Monster with 1500 ATK or less
  rules: ygo-modern
  players:
    A: {field: [{card: Odd-Eyes Pendulum Dragon, position: face_up}], deck: [Qliphort Scout, Qliphort Helix, Feral Imp]}
  script: [{by: A, activate: Odd-Eyes Pendulum Dragon}]
  expect: {A: {hand: [Qliphort Scout], extra: [Odd-Eyes Pendulum Dragon]}, activations: [{at: end_phase}]}
- title: Two scales search once a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Odd-Eyes Pendulum Dragon, position: face_up}, {card: Odd-Eyes Pendulum Dragon, position: face_up}]
      deck: [Qliphort Scout, Qliphort Scout]
  script: [{by: A, activate: Odd-Eyes Pendulum Dragon}, {by: A, activate: Odd-Eyes Pendulum Dragon}]
  expect: {illegal: 2}
- title: As a monster it does not search
  rules: ygo-modern
  players: {A: {field: [Odd-Eyes Pendulum Dragon], deck: [Qliphort Scout]}}
  script: [{by: A, activate: Odd-Eyes Pendulum Dragon}]
  expect: {illegal: 1}

Ogre of the Scarlet Sorrow:
- title: At the second direct attack it comes with the first attacker's numbers
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {hand: [Ogre of the Scarlet Sorrow]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, attack: Battle Ox}, {by: B, activate: Ogre of the Scarlet Sorrow}]
  expect: {B: {field: [{card: Ogre of the Scarlet Sorrow, atk: 1900, def: 900}], life: 6100}}
- title: Not at the first
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {hand: [Ogre of the Scarlet Sorrow]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Ogre of the Scarlet Sorrow}]
  expect: {illegal: 2}
- title: In that turn only it can be attacked
  rules: ygo-2010
  players:
    A: {field: [Inaba White Rabbit, Leghul, Battle Ox]}
    B: {hand: [Ogre of the Scarlet Sorrow], field: [Gradius]}
  script:
    - {by: A, attack: Inaba White Rabbit}
    - {by: A, attack: Leghul}
    - {by: B, activate: Ogre of the Scarlet Sorrow}
    - {by: A, attack: Battle Ox, target: Gradius}
  expect: {illegal: 4}
- title: If the first attacker has gone, it has no ATK, and once it has gone others can be attacked
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Inaba White Rabbit, Leghul, Battle Ox, Gemini Elf, Compulsory Evacuation Device]}
    B: {hand: [Ogre of the Scarlet Sorrow], field: [Gradius]}
  script:
    - {by: A, attack: Inaba White Rabbit}
    - {by: A, activate: Compulsory Evacuation Device, target: Inaba White Rabbit, at: battle_step.open}
    - {by: A, attack: Leghul}
    - {by: B, activate: Ogre of the Scarlet Sorrow}
    - {by: A, attack: Battle Ox, target: Ogre of the Scarlet Sorrow}
    - {by: A, attack: Gemini Elf, target: Gradius}
  expect: {B: {life: 4900}}

Oilman:
- title: Its monster's victory draws, in a chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Oilman, Overdrive], deck: [Pot of Greed]}, B: {field: [Gradius]}}
  script: [{by: A, activate: Oilman}, {by: A, attack: Overdrive, target: Gradius}]
  expect: {A: {hand: [Pot of Greed]}, activations: [{card: Oilman}, {card: Oilman}]}
- title: It stands in against an effect
  rules: ygo-2010
  players: {A: {field: [{card: Oilman, equipped_to: Overdrive}, Overdrive], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Overdrive]}}
- title: It comes back
  rules: ygo-2010
  players: {A: {field: [{card: Oilman, equipped_to: Overdrive}, Overdrive]}}
  script: [{by: A, activate: Oilman}]
  expect: {A: {field: [{card: Oilman, position: attack}, Overdrive]}}
- title: A negated attempt to equip it is its move for the turn
  rules: ygo-2010
  players: {A: {field: [Oilman, Overdrive]}, B: {field: [Light and Darkness Dragon]}}
  script: [{by: A, activate: Oilman}, {by: A, activate: Oilman}]
  expect: {illegal: 2}

Ojama Blue:
- title: It finds two Ojama cards
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Ojama Blue], deck: [Ojama Green, Ojamagic, Battle Ox]}}
  script: [{by: A, attack: Battle Ox, target: Ojama Blue}, {by: B, activate: Ojama Blue}]
  expect: {B: {hand: [Ojama Green, Ojamagic]}}
- title: It needs two
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Ojama Blue], deck: [Ojama Green, Battle Ox]}}
  script: [{by: A, attack: Battle Ox, target: Ojama Blue}, {by: B, activate: Ojama Blue}]
  expect: {illegal: 2}

Ojama King:
- title: Ojama King leaves no room for four Sheep
  rules: ygo-2005
  players: {A: {hand: [Scapegoat]}, B: {field: [Ojama King]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {illegal: 1}
- title: Ojama King blocks only zones that were empty, so one that is emptied later can be used
  rules: ygo-2005
  players:
    A: {hand: [Metamorphosis, Smashing Ground], field: [Summoned Skull], extra: [Ojama King]}
    B: {field: [Feral Imp, Gemini Elf, Skull Servant, Call of the Haunted]}
  script:
    - {by: A, activate: Metamorphosis}
    - {by: A, activate: Smashing Ground}
    - {by: B, activate: Call of the Haunted}
  expect: {B: {field: [Feral Imp, Gemini Elf, Skull Servant, Call of the Haunted]}}
- title: Ojama King picks its zones anew when an attack flips it
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, Gemini Elf, Exiled Force, Skull Servant], hand: [Mystical Elf]}
    B: {field: [{card: Ojama King, position: set}]}
  script:
    - {by: A, attack: Gemini Elf, target: Ojama King}
    - {by: A, activate: Exiled Force, choose: [Feral Imp]}
    - {by: A, summon: Mystical Elf}
  expect: {A: {field: [Gemini Elf, Skull Servant, Mystical Elf]}}
- title: Its controller may block fewer than three zones
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Metamorphosis], field: [Summoned Skull], extra: [Ojama King]}, B: {field: [Scapegoat]}}
  script: [{by: A, activate: Metamorphosis, choose: [B 1, done]}, {by: B, activate: Scapegoat, link: 1}]
  expect: {B: {field: [Sheep Token, Sheep Token, Sheep Token, Sheep Token]}}
- title: Face-down, it frees the zones
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Book of Moon, Scapegoat]}, B: {field: [Ojama King]}}
  script: [{by: A, activate: Book of Moon}, {by: A, activate: Scapegoat, link: 1}]
  expect: {A: {field: [Sheep Token, Sheep Token, Sheep Token, Sheep Token]}}
- title: A new controller picks no zones
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Brain Control]}, B: {field: [Ojama King, Scapegoat]}}
  script: [{by: A, activate: Brain Control}, {by: B, activate: Scapegoat, link: 1}]
  expect: {A: {field: [Ojama King]}, B: {field: [Sheep Token, Sheep Token, Sheep Token, Sheep Token]}}
- title: Summoned, it blocks three zones unless told otherwise
  rules: ygo-2005
  players: {A: {hand: [Metamorphosis], field: [Summoned Skull], extra: [Ojama King]}, B: {field: [Scapegoat]}}
  script: [{by: A, activate: Metamorphosis}, {by: B, activate: Scapegoat, link: 1}]
  expect: {illegal: 2}
- title: Flipped, it picks zones anew
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [{card: Ojama King, position: set}]}, B: {field: [Scapegoat]}}
  script: [{by: A, flip: Ojama King, choose: [B 1, B 2, done]}, {by: B, activate: Scapegoat}]
  expect: {illegal: 2}

Ojama Knight:
- title: Tokens make it, and it blocks two zones
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Polymerization], field: [Ojama Token, Ojama Token], extra: [Ojama Knight]}
    B: {field: [Battle Ox, Battle Ox, Battle Ox], hand: [Gemini Elf], deck: [Pot of Greed]}
  script: [{by: A, activate: Polymerization}, {by: B, summon: Gemini Elf, turn: 4}]
  expect: {illegal: 2}
- title: Flipped, it blocks them anew
  rules: ygo-2010
  players:
    A: {field: [{card: Ojama Knight, position: set}]}
    B: {field: [Battle Ox, Battle Ox, Battle Ox], hand: [Gemini Elf], deck: [Pot of Greed]}
  script: [{by: A, flip: Ojama Knight}, {by: B, summon: Gemini Elf, turn: 4}]
  expect: {illegal: 2}

Ojama Red:
- title: It brings the Ojamas of the hand
  rules: ygo-2010
  players: {A: {hand: [Ojama Red, Ojama Green, Ojama Black, Battle Ox]}}
  script: [{by: A, summon: Ojama Red}, {by: A, activate: Ojama Red, choose: [Ojama Green, Ojama Black]}]
  expect: {A: {field: [Ojama Red, {card: Ojama Green, position: attack}, {card: Ojama Black, position: attack}]}}

Ooguchi:
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: [Ooguchi]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Ooguchi}]
  expect: {B: {life: 7700}}

Oracle of the Sun:
- title: It Summons itself against a monster, and searches when destroyed
  rules: ygo-2010
  players: {A: {hand: [Oracle of the Sun, Dark Hole], deck: [Fire Ant Ascator, Battle Ox]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, special_summon: Oracle of the Sun}
    - {by: A, activate: Dark Hole}
    - {by: A, activate: Oracle of the Sun}
  expect: {A: {hand: [Fire Ant Ascator]}}
- title: The opponent needs a monster
  rules: ygo-2010
  players: {A: {hand: [Oracle of the Sun]}}
  script: [{by: A, special_summon: Oracle of the Sun}]
  expect: {illegal: 1}
- title: And its player may have none
  rules: ygo-2010
  players: {A: {hand: [Oracle of the Sun], field: [Battle Ox]}, B: {field: [Battle Ox]}}
  script: [{by: A, special_summon: Oracle of the Sun}]
  expect: {illegal: 1}

Orca Mega-Fortress of Darkness:
- title: A face-down Torpedo Fish can be fired
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Orca Mega-Fortress of Darkness, {card: Torpedo Fish, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Orca Mega-Fortress of Darkness, target: Gemini Elf}]
  expect: {A: {field: [Orca Mega-Fortress of Darkness]}, B: {graveyard: [Gemini Elf]}}
- title: The Shellfish is fired at a Spell or Trap
  rules: ygo-2005
  players: {A: {field: [Orca Mega-Fortress of Darkness, Cannonball Spear Shellfish]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: Orca Mega-Fortress of Darkness}]
  expect: {A: {field: [Orca Mega-Fortress of Darkness]}, B: {graveyard: [Sakuretsu Armor]}}

Orichalcos Shunoros:
- title: It comes when a Normal Monster falls, with 1000 ATK for each of theirs
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Giant Soldier of Stone]}, B: {field: [Battle Ox], hand: [Orichalcos Shunoros]}}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}, {by: B, activate: Orichalcos Shunoros}]
  expect: {B: {field: [{card: Orichalcos Shunoros, atk: 2000}]}}
- title: Level 4 Normal Monsters survive effects
  rules: ygo-2010
  players:
    A: {field: [Orichalcos Shunoros, Battle Ox, Giant Soldier of Stone], hand: [Dark Hole]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [Battle Ox]}, B: {field: [Gemini Elf]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Orichalcos Shunoros], field: [Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Orichalcos Shunoros}]
  expect: {illegal: 1}
- title: It can be revived only after its own Summon
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [{card: Orichalcos Shunoros, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Oshaleon:
- title: In attack it draws the attacks
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Oshaleon, Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {illegal: 1}
- title: In defense it does not, and it searches when it falls
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Blue-Eyes White Dragon]}
    B: {field: [{card: Oshaleon, position: defense}, Battle Ox], deck: [Gigobyte, Alien Shocktrooper]}
  script:
    - {by: A, attack: Gemini Elf, target: Battle Ox}
    - {by: A, attack: Blue-Eyes White Dragon, target: Oshaleon}
    - {by: B, activate: Oshaleon}
  expect: {B: {hand: [Gigobyte]}}

Otohime:
- title: It turns a monster and goes home
  rules: ygo-2005
  players: {A: {hand: [Otohime]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Otohime}, {by: A, activate: Otohime}]
  until: next_turn
  expect: {A: {hand: [Otohime]}, B: {field: [{card: Gemini Elf, position: defense}]}}
- title: Flipped, it turns a monster
  rules: ygo-2005
  players: {A: {field: [{card: Otohime, position: set}]}, B: {field: [{card: Gemini Elf, position: defense}]}}
  script: [{by: A, flip: Otohime}, {by: A, activate: Otohime}]
  expect: {B: {field: [{card: Gemini Elf, position: attack}]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Otohime]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Flipped by Amazoness Archers, it still activates
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Otohime, position: set}]}
    B: {field: [Amazoness Archers, Amazoness Fighter]}
  script:
  - {by: A, attack: Gemini Elf, target: Amazoness Fighter}
  - {by: B, activate: Amazoness Archers}
  - {by: A, activate: Otohime}
  expect:
    B: {graveyard: [Amazoness Archers, Amazoness Fighter]}
    activations: [{card: Amazoness Archers}, {card: Otohime, at: before_damage_step}]

Outstanding Dog Marron:
- title: Paid as a cost, it goes back after the chain
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Outstanding Dog Marron]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Raigeki Break, target: Gemini Elf}]
  expect: {A: {deck: [Outstanding Dog Marron]}, activations: [{card: Raigeki Break}, {card: Outstanding Dog Marron}]}

Overdrive Teleporter:
- title: It pays for two Level 3 Psychics, once
  rules: ygo-2010
  players: {A: {field: [Overdrive Teleporter], deck: [Mind Protector, Mind Protector, Mind Protector, Mind Protector]}}
  script: [{by: A, activate: Overdrive Teleporter}, {by: A, activate: Overdrive Teleporter}]
  expect: {illegal: 2, A: {life: 6000, field: [Overdrive Teleporter, Mind Protector, Mind Protector]}}
- title: It needs two
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Overdrive Teleporter], deck: [Mind Protector]}}
  script: [{by: A, activate: Overdrive Teleporter}]
  expect: {illegal: 1}
- title: It cannot be Special Summoned
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Overdrive Teleporter]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Oxygeddon:
- title: Destroyed by a Pyro, it burns both players
  rules: ygo-2010
  players: {A: {field: [Blazing Inpachi]}, B: {field: [{card: Oxygeddon, position: defense}]}}
  script: [{by: A, attack: Blazing Inpachi, target: Oxygeddon}]
  expect: {A: {life: 7200}, B: {life: 7200}}
- title: Not by another monster
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Oxygeddon, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Oxygeddon}]
  expect: {A: {life: 8000}}

Oyster Meister:
- title: As a Tribute it leaves a token, as link 1
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Oyster Meister], hand: [Mobius the Frost Monarch]}, B: {field: [Jar of Greed]}}
  script: [{by: A, summon: Mobius the Frost Monarch}, {by: A, activate: Mobius the Frost Monarch, link: 2}]
  expect: {A: {field: [Mobius the Frost Monarch, Oyster Token]}}
- title: Not after a lost battle
  rules: ygo-2010
  players: {A: {field: [Oyster Meister]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Oyster Meister, target: Gemini Elf}]
  expect: {A: {field: []}}
