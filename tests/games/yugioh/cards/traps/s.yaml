Sakuretsu Armor:
- title: An attacker that is turned face-down in answer is not destroyed
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Book of Moon]}, B: {field: [Sakuretsu Armor]}}
  script:
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Sakuretsu Armor}
    - {by: A, activate: Book of Moon, target: Gemini Elf}
  expect: {A: {field: [{card: Gemini Elf, position: set}]}}

Salamangreat Rage:
- title: It sends a Salamangreat monster to destroy a card
  rules: ygo-modern
  players:
    A: {field: [Salamangreat Rage], hand: [Salamangreat Foxy, Salamangreat Roar, Gemini Elf]}
    B: {field: [Waboku]}
  script: [{by: A, activate: Salamangreat Rage, effect: 1}]
  expect: {A: {graveyard: [Salamangreat Rage, Salamangreat Foxy]}, B: {field: []}}
- title: It cannot send a Set monster
  rules: ygo-modern
  players: {A: {field: [Salamangreat Rage, {card: Salamangreat Foxy, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Salamangreat Rage, effect: 1}]
  expect: {illegal: 1}
- title: It cannot target itself
  rules: ygo-modern
  players: {A: {field: [Salamangreat Rage], hand: [Salamangreat Foxy]}}
  script: [{by: A, activate: Salamangreat Rage, effect: 1}]
  expect: {illegal: 1}
- title: It destroys as many cards as the Link Rating
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Rage
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
    B: {field: [Gemini Elf, Feral Imp, Waboku]}
  script: [{by: A, activate: Salamangreat Rage, effect: 2, choose: [Gemini Elf, Waboku, Feral Imp]}]
  expect: {B: {field: [Feral Imp]}}
- title: The second choice needs a monster that was made of its namesake
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Rage
      - card: Salamangreat Sunlight Wolf
        slot: extra_left
        summoned: link
        made_of: [Salamangreat Foxy, Salamangreat Fowl]
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Salamangreat Rage, effect: 2}]
  expect: {illegal: 1}
- title: The second choice needs a card to destroy
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Rage
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
  script: [{by: A, activate: Salamangreat Rage, effect: 2}]
  expect: {illegal: 1}
- title: The second choice fails if its target has left
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Rage
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
    B: {field: [Gemini Elf, Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Salamangreat Rage, effect: 2}
  - {by: B, activate: Compulsory Evacuation Device, target: Salamangreat Sunlight Wolf}
  expect: {B: {field: [Gemini Elf]}}
- title: After the first choice, no copy may take the second
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Rage
      - Salamangreat Rage
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
      hand: [Salamangreat Foxy]
    B: {field: [Gemini Elf, Feral Imp]}
  script:
  - {by: A, activate: Salamangreat Rage, effect: 1, target: Gemini Elf, choose: [Salamangreat Foxy]}
  - {by: A, activate: Salamangreat Rage, effect: 2}
  expect: {illegal: 2}
- title: After the second choice, no copy may take the first
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Rage
      - Salamangreat Rage
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
      hand: [Salamangreat Foxy]
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Salamangreat Rage, effect: 2}, {by: A, activate: Salamangreat Rage, effect: 1}]
  expect: {illegal: 2}

Salamangreat Roar:
- title: It negates and destroys a monster
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Gemini Elf]}
    B: {field: [Salamangreat Roar, {card: Salamangreat Balelynx, slot: extra_left}]}
  script: [{by: A, activate: Cannon Soldier, choose: [Gemini Elf]}, {by: B, activate: Salamangreat Roar}]
  expect: {A: {field: []}, B: {life: 8000}}
- title: It negates a Spell Card
  rules: ygo-modern
  players:
    A: {hand: [Dian Keto the Cure Master]}
    B: {field: [Salamangreat Roar, {card: Salamangreat Balelynx, slot: extra_left}]}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Salamangreat Roar}]
  expect: {A: {life: 8000}}
- title: It does not answer the effect of a Spell that is already face-up
  rules: ygo-modern
  players:
    A: {field: [{card: Sky Striker Mecha Modules - Multirole, position: face_up}, Gemini Elf]}
    B: {field: [Salamangreat Roar, {card: Salamangreat Balelynx, slot: extra_left}]}
  script: [{by: A, activate: Sky Striker Mecha Modules - Multirole}, {by: B, activate: Salamangreat Roar}]
  expect: {illegal: 2}
- title: It needs a Salamangreat Link Monster
  rules: ygo-modern
  players:
    A: {hand: [Dian Keto the Cure Master]}
    B: {field: [Salamangreat Roar, Salamangreat Foxy, {card: Link Spider, slot: extra_left}]}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Salamangreat Roar}]
  expect: {illegal: 2}
- title: Only one copy negates in a turn
  rules: ygo-modern
  players:
    A: {hand: [Dian Keto the Cure Master, Dian Keto the Cure Master]}
    B: {field: [Salamangreat Roar, Salamangreat Roar, {card: Salamangreat Balelynx, slot: extra_left}]}
  script:
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: Salamangreat Roar}
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: Salamangreat Roar}
  expect: {illegal: 4}
- title: A Link Summon from a namesake Sets it, to be banished when it leaves
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sanctuary, position: face_up}, {card: Salamangreat Balelynx, slot: extra_left}]
      extra: [Salamangreat Balelynx]
      graveyard: [Salamangreat Roar]
      hand: [Mystical Space Typhoon]
  script:
  - {by: A, special_summon: Salamangreat Balelynx}
  - {by: A, activate: Salamangreat Roar}
  - {by: A, activate: Mystical Space Typhoon, target: Salamangreat Roar}
  expect: {A: {banished: [Salamangreat Roar]}}
- title: Another Link Summon does not Set it
  rules: ygo-modern
  players: {A: {field: [Salamangreat Foxy], extra: [Salamangreat Balelynx], graveyard: [Salamangreat Roar]}}
  script: [{by: A, special_summon: Salamangreat Balelynx}, {by: A, activate: Salamangreat Roar}]
  expect: {illegal: 2}
- title: After negating, it cannot be Set in that turn
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Roar
      - {card: Salamangreat Sanctuary, position: face_up}
      - {card: Salamangreat Balelynx, slot: extra_left}
      extra: [Salamangreat Balelynx]
    B: {field: [Waboku]}
  script:
  - {by: B, activate: Waboku}
  - {by: A, activate: Salamangreat Roar}
  - {by: A, special_summon: Salamangreat Balelynx}
  - {by: A, activate: Salamangreat Roar}
  expect: {illegal: 4}

Secret Barrel:
- title: A chained card and its tokens are counted
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Battle Ox], field: [Scapegoat]}, B: {field: [Secret Barrel]}}
  script: [{by: B, activate: Secret Barrel}, {by: A, activate: Scapegoat}]
  expect: {A: {life: 6800}}
- title: It needs a card to count
  rules: ygo-2005
  players: {A: {field: [Secret Barrel]}}
  script: [{by: A, activate: Secret Barrel}]
  expect: {illegal: 1}

Self-Destruct Button:
- title: The gap matters only at activation
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Self-Destruct Button], life: 1000}, B: {field: [Skill Drain]}}
  script: [{by: A, activate: Self-Destruct Button}, {by: B, activate: Skill Drain}]
  expect: {winner: draw}
- title: A smaller gap is not enough
  rules: ygo-2005
  players: {A: {field: [Self-Destruct Button], life: 1100}}
  script: [{by: A, activate: Self-Destruct Button}]
  expect: {illegal: 1}

Seven Tools of the Bandit:
- title: It does not answer the effect of a face-up Trap
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Type Zero Magic Crusher, position: face_up}], hand: [Pot of Greed]}
    B: {field: [Seven Tools of the Bandit]}
  script: [{by: A, activate: Type Zero Magic Crusher}, {by: B, activate: Seven Tools of the Bandit}]
  expect: {illegal: 2}

Shadow of Eyes:
- title: A monster that is Set stands up without its Flip Effect
  rules: ygo-2005
  players: {A: {hand: [Man-Eater Bug]}, B: {field: [Shadow of Eyes, Feral Imp]}}
  script: [{by: A, set: Man-Eater Bug}, {by: B, activate: Shadow of Eyes}]
  expect: {A: {field: [{card: Man-Eater Bug, position: attack}]}, activations: [{card: Shadow of Eyes}]}
- title: It answers a monster that is turned face-down
  rules: ygo-2005
  players: {A: {hand: [Book of Moon], field: [Gemini Elf]}, B: {field: [Shadow of Eyes]}}
  script: [{by: A, activate: Book of Moon}, {by: B, activate: Shadow of Eyes}]
  expect: {A: {field: [{card: Gemini Elf, position: attack}]}}
- title: It answers a face-down Special Summon
  rules: ygo-2005
  players:
    A: {hand: [The Shallow Grave], graveyard: [Man-Eater Bug]}
    B: {field: [Shadow of Eyes], graveyard: [Feral Imp]}
  script: [{by: A, activate: The Shallow Grave}, {by: B, activate: Shadow of Eyes}]
  expect: {A: {field: [{card: Man-Eater Bug, position: attack}]}, B: {field: [{card: Feral Imp, position: set}]}}

Shadow Spell:
- title: It weakens the attacker and stops its attack
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Shadow Spell]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Shadow Spell}]
  expect: {A: {field: [{card: Gemini Elf, atk: 1200}]}, B: {life: 8000}}
- title: The monster cannot change position
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Shadow Spell, position: face_up, equipped_to: Gemini Elf}]}}
  script: [{by: A, change_position: Gemini Elf}]
  expect: {illegal: 1}
- title: It goes when the monster is Tributed
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], hand: [Summoned Skull]}
    B: {field: [{card: Shadow Spell, position: face_up, equipped_to: Gemini Elf}]}
  script: [{by: A, summon: Summoned Skull}]
  expect: {B: {field: []}}
- title: Negated, it leaves the monster free
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Royal Decree, position: face_up}]}
    B: {field: [{card: Shadow Spell, position: face_up, equipped_to: Gemini Elf}]}
  script: [{by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100}}

Shift:
- title: It turns an attack on another monster
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Shift, Feral Imp, {card: Giant Soldier of Stone, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Shift}]
  expect: {A: {life: 7900}, B: {field: [Feral Imp, {card: Giant Soldier of Stone, position: defense}]}}
- title: It turns a Spell on another monster
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Shift, Blue-Eyes White Dragon, Skull Servant]}}
  script: [{by: A, activate: Snatch Steal, target: Blue-Eyes White Dragon}, {by: B, activate: Shift}]
  expect: {A: {field: [Snatch Steal, Skull Servant]}}
- title: A Warrior that Marauding Captain shields cannot be picked
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Shift, Marauding Captain, Celtic Guardian]}}
  script: [{by: A, attack: Gemini Elf, target: Marauding Captain}, {by: B, activate: Shift}]
  expect: {illegal: 2}
- title: A shielded Command Knight can be picked
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Shift, Command Knight, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Shift}]
  expect: {B: {field: [Feral Imp]}}

Skill Drain:
- title: It costs 1000 LP, and takes away a monster's bonus
  rules: ygo-2005
  players: {A: {field: [Skill Drain, Milus Radiant]}}
  script: [{by: A, activate: Skill Drain}]
  expect: {A: {life: 7000, field: [Skill Drain, {card: Milus Radiant, atk: 300}]}}
- title: An effect that resolves off the field is not negated
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Exiled Force]}, B: {field: [{card: Skill Drain, position: face_up}, Gemini Elf]}}
  script: [{by: A, activate: Exiled Force, target: Gemini Elf}]
  expect: {B: {graveyard: [Gemini Elf]}}
- title: A cost is paid for an effect that is then negated
  rules: ygo-2005
  players:
    A: {field: [Bazoo the Soul-Eater], graveyard: [Feral Imp]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Bazoo the Soul-Eater}]
  expect: {A: {field: [{card: Bazoo the Soul-Eater, atk: 1600}], banished: [Feral Imp]}}
- title: A gain from a monster's own effect does not come back when the Trap is gone
  rules: ygo-2005
  players:
    A: {field: [Bazoo the Soul-Eater, Skill Drain], graveyard: [Feral Imp], hand: [Heavy Storm]}
  script:
  - {by: A, activate: Bazoo the Soul-Eater}
  - {by: A, activate: Skill Drain, link: 1}
  - {by: A, activate: Heavy Storm}
  expect: {A: {field: [{card: Bazoo the Soul-Eater, atk: 1600}]}}
- title: A Jinzo that comes later is negated
  rules: ygo-2005
  players:
    A: {field: [Feral Imp], hand: [Jinzo]}
    B: {field: [{card: Skill Drain, position: face_up}, Sakuretsu Armor]}
  script: [{by: A, summon: Jinzo}, {by: A, attack: Jinzo}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: []}}
- title: A Spirit stays on the field
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Asura Priest]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, summon: Asura Priest}]
  until: next_turn
  expect: {A: {field: [Asura Priest]}}
- title: Spell Counters are lost
  rules: ygo-2005
  players: {A: {field: [Skill Drain], hand: [Breaker the Magical Warrior, Heavy Storm]}}
  script:
  - {by: A, summon: Breaker the Magical Warrior}
  - {by: A, activate: Skill Drain, link: 1}
  - {by: A, activate: Heavy Storm}
  expect: {A: {field: [{card: Breaker the Magical Warrior, atk: 1600}]}}
- title: Cannon Soldier that Tributes itself still deals damage
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Cannon Soldier, Battle Ox]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Battle Ox]}, {by: A, activate: Cannon Soldier, at: main_phase_2}]
  expect: {B: {life: 7500}}
- title: An effect resolves if its monster is face-down by then
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Tribe-Infecting Virus], hand: [Battle Ox, Book of Moon]}
    B: {field: [{card: Skill Drain, position: face_up}, Feral Imp]}
  script:
    - {by: A, activate: Tribe-Infecting Virus, choose: [Battle Ox, Fiend]}
    - {by: A, activate: Book of Moon, target: Tribe-Infecting Virus}
  expect: {B: {field: [Skill Drain]}}
- title: Goblin Attack Force stays in Attack Position
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: Goblin Attack Force}]
  until: main_phase_2
  expect: {A: {field: [{card: Goblin Attack Force, position: attack}]}}
- title: An Archfiend is still paid for
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [Terrorking Archfiend], deck: [Battle Ox]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  until: main_phase_1
  expect: {A: {life: 7200}}
- title: Dark Elf attacks for free
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Dark Elf]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: Dark Elf}]
  expect: {A: {life: 8000}, B: {life: 6000}}
- title: Bazoo's gain does not come back
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Bazoo the Soul-Eater], graveyard: [Battle Ox], hand: [Mystical Space Typhoon]}
    B: {field: [Skill Drain]}
  script:
    - {by: A, activate: Bazoo the Soul-Eater}
    - {by: B, activate: Skill Drain, at: start_step}
    - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, at: battle_step}
  expect: {A: {field: [{card: Bazoo the Soul-Eater, atk: 1600}]}}
- title: Hayabusa Knight loses its second attack
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Hayabusa Knight]}, B: {field: [Skill Drain]}}
  script:
    - {by: A, attack: Hayabusa Knight}
    - {by: B, activate: Skill Drain, at: battle_step.open}
    - {by: A, attack: Hayabusa Knight}
  expect: {illegal: 3}
- title: Twin-Headed Behemoth still returns
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}, B: {field: [Twin-Headed Behemoth]}}
  script:
    - {by: A, attack: Gemini Elf, target: Twin-Headed Behemoth}
    - {by: B, activate: Twin-Headed Behemoth, at: end_phase}
  until: next_turn
  expect: {B: {field: [Twin-Headed Behemoth]}}
- title: A Flip Summoned Spear Cretin revives nothing
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Spear Cretin, position: set}], graveyard: [Battle Ox], hand: [Smashing Ground, Dark Hole]}
    B: {field: [{card: Skill Drain, position: face_up}], graveyard: [Feral Imp]}
  script: [{by: A, flip: Spear Cretin}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}, B: {field: [Skill Drain]}}
- title: Only a face-down Kaiser Seahorse counts twice
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Kaiser Seahorse], hand: [Blue-Eyes White Dragon]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {illegal: 1}
- title: A Fusion Monster of Magical Scientist still goes back
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Flame Swordsman]}, B: {field: [Skill Drain]}}
  script: [{by: A, activate: Magical Scientist}, {by: B, activate: Skill Drain, at: start_step}]
  until: next_turn
  expect: {A: {field: [Magical Scientist]}}
- title: A Union monster fails to equip itself
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [X-Head Cannon, Y-Dragon Head]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Y-Dragon Head}]
  expect: {A: {field: [{card: X-Head Cannon, atk: 1800}, {card: Y-Dragon Head, position: attack}]}}
- title: Gilasaurus is Summoned, and the opponent revives nothing
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus]}, B: {field: [{card: Skill Drain, position: face_up}], graveyard: [Feral Imp]}}
  script: [{by: A, special_summon: Gilasaurus}]
  expect: {B: {field: [Skill Drain]}}
- title: Zombyra attacks directly
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Zombyra the Dark]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: Zombyra the Dark}]
  expect: {B: {life: 5900}}
- title: It negates a monster that stays, but not one that has left as a cost
  rules: ygo-modern
  players: {A: {field: [Skill Drain, Cannon Soldier, Exiled Force, Gemini Elf]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, activate: Skill Drain}
  - {by: A, activate: Cannon Soldier, link: 1, choose: [Gemini Elf]}
  - {by: A, activate: Exiled Force, target: Feral Imp}
  expect: {A: {life: 7000}, B: {life: 8000, field: []}}

Skull Dice:
- title: The opponent's monsters lose 100 a pip
  rules: [ygo-2005, ygo-modern]
  chance: [6]
  players: {A: {field: [Feral Imp, Skull Dice]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Feral Imp, target: Battle Ox}, {by: A, activate: Skull Dice, at: damage_step}]
  expect: {B: {life: 7800, field: []}}
- title: It needs a face-up monster to weaken
  rules: ygo-2005
  players: {A: {field: [Skull Dice]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Skull Dice}]
  expect: {illegal: 1}

Skull Invitation:
- title: Each card hurts its owner, a spent Spell too
  rules: ygo-2005
  players:
    A: {hand: [Dark Hole], field: [Gemini Elf, {card: Feral Imp, owner: B}, {card: Sheep Token, position: defense}]}
    B: {field: [Skull Invitation, Battle Ox]}
  script: [{by: B, activate: Skull Invitation}, {by: A, activate: Dark Hole}]
  expect: {A: {life: 7400}, B: {life: 7400}}

Skull Lair:
- title: It is used once in a chain
  rules: [ygo-2005, ygo-modern]
  players:
    A: {field: [{card: Skull Lair, position: face_up}], graveyard: [Feral Imp, Feral Imp]}
    B: {field: [Treeborn Frog]}
  script: [{by: A, activate: Skull Lair, choose: [Feral Imp]}, {by: A, activate: Skull Lair, link: 2}]
  expect: {illegal: 2}

Snake Fang:
- title: It lowers DEF in damage calculation
  rules: ygo-2005
  players: {A: {field: [Snake Fang, Gemini Elf]}, B: {field: [{card: Giant Soldier of Stone, position: set}]}}
  script:
    - {by: A, attack: Gemini Elf, target: Giant Soldier of Stone}
    - {by: A, activate: Snake Fang, target: Giant Soldier of Stone, at: calculation}
  expect: {B: {field: []}}

Solar Ray:
- title: It counts your face-up LIGHT monsters
  rules: ygo-2005
  players:
    A: {field: [Solar Ray, Blue-Eyes White Dragon, Mystical Elf, {card: Mystical Elf, position: set}, Feral Imp]}
    B: {field: [Mystical Elf]}
  script: [{by: A, activate: Solar Ray}]
  expect: {B: {life: 6800}}
- title: It needs one
  rules: ygo-2005
  players: {A: {field: [Solar Ray, Feral Imp]}}
  script: [{by: A, activate: Solar Ray}]
  expect: {illegal: 1}

Solemn Judgment:
- title: Solemn Judgment leaves the larger half of odd Life Points
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf]}, B: {life: 125, field: [Solemn Judgment]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Solemn Judgment}]
  expect: {A: {graveyard: [Gemini Elf]}, B: {life: 63}}
- title: Half of an odd total rounds in its player's favour
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf]}, B: {field: [Solemn Judgment], life: 1001}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Solemn Judgment}]
  expect: {B: {life: 501}}
- title: It cannot negate a Summon that an effect makes
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Flame Swordsman]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Magical Scientist}, {by: B, activate: Solemn Judgment}]
  expect: {illegal: 2}
- title: It negates a Link Summon
  rules: ygo-modern
  players: {A: {field: [Gemini Elf], extra: [Link Spider]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, special_summon: Link Spider}, {by: B, activate: Solemn Judgment}]
  expect: {A: {field: [], graveyard: [Gemini Elf, Link Spider]}, B: {life: 4000}}
- title: It negates a Pendulum Scale, which goes to the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Qliphort Scout]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, activate: Qliphort Scout}, {by: B, activate: Solemn Judgment}]
  expect: {A: {graveyard: [Qliphort Scout], extra: []}}

Solemn Strike:
- title: It negates a Special Summon for 1500
  rules: ygo-modern
  players: {A: {hand: [Cyber Dragon]}, B: {field: [Solemn Strike, Feral Imp]}}
  script: [{by: A, special_summon: Cyber Dragon}, {by: B, activate: Solemn Strike}]
  expect: {A: {graveyard: [Cyber Dragon]}, B: {life: 6500}}
- title: It negates a whole Pendulum Summon
  rules: ygo-modern
  players:
    A:
      field: [{card: Qliphort Scout, position: face_up}, {card: Qliphort Carrier, position: face_up}]
      hand: [Qliphort Helix, Qliphort Shell]
    B: {field: [Solemn Strike]}
  script:
  - {by: A, special_summon: Qliphort Scout, choose: [Qliphort Helix, Qliphort Shell]}
  - {by: B, activate: Solemn Strike}
  expect: {A: {field: [Qliphort Scout, Qliphort Carrier], graveyard: [Qliphort Helix, Qliphort Shell]}}
- title: It negates a monster effect for 1500, and destroys the monster
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Gemini Elf]}, B: {field: [Solemn Strike]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Gemini Elf]}, {by: B, activate: Solemn Strike}]
  expect: {A: {field: []}, B: {life: 6500}}
- title: It does not answer a Normal Summon
  rules: ygo-modern
  players: {A: {hand: [Gemini Elf]}, B: {field: [Solemn Strike]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Solemn Strike}]
  expect: {illegal: 2}
- title: It does not answer a Spell, or the Summon that it makes
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Gemini Elf]}, B: {field: [Solemn Strike]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Solemn Strike}]
  expect: {illegal: 2}
- title: It does not answer the effect of a Pendulum Scale
  rules: ygo-modern
  players:
    A: {field: [{card: Qliphort Scout, position: face_up}], deck: [Qliphort Helix]}
    B: {field: [Solemn Strike]}
  script: [{by: A, activate: Qliphort Scout}, {by: B, activate: Solemn Strike}]
  expect: {illegal: 2}

Solemn Warning:
- title: It negates a Normal Summon for 2000
  rules: ygo-modern
  players: {A: {hand: [Gemini Elf]}, B: {field: [Solemn Warning]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Solemn Warning}]
  expect: {A: {graveyard: [Gemini Elf]}, B: {life: 6000}}
- title: It negates a Spell that Special Summons for 2000
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Gemini Elf]}, B: {field: [Solemn Warning]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Solemn Warning}]
  expect: {A: {field: []}, B: {life: 6000}}
- title: It negates a monster effect that Special Summons, and destroys the monster
  rules: ygo-modern
  players:
    A: {field: [{card: Salamangreat Miragestallio, materials: [Gemini Elf]}], deck: [Salamangreat Foxy]}
    B: {field: [Solemn Warning]}
  script: [{by: A, activate: Salamangreat Miragestallio}, {by: B, activate: Solemn Warning}]
  expect: {A: {field: [], deck: [Salamangreat Foxy]}}
- title: It negates a card that makes tokens
  rules: ygo-modern
  players: {A: {hand: [Sky Striker Mecha - Hornet Drones]}, B: {field: [Solemn Warning]}}
  script: [{by: A, activate: Sky Striker Mecha - Hornet Drones}, {by: B, activate: Solemn Warning}]
  expect: {A: {field: []}}
- title: It does not answer a change of control
  rules: ygo-modern
  players: {A: {hand: [Mind Control]}, B: {field: [Solemn Warning, Feral Imp]}}
  script: [{by: A, activate: Mind Control}, {by: B, activate: Solemn Warning}]
  expect: {illegal: 2}
- title: It does not answer a banishment from which monsters return
  rules: ygo-modern
  players:
    A: {field: [{card: 'S:P Little Knight', slot: extra_left}, Gemini Elf]}
    B: {field: [Solemn Warning, Waboku]}
  script:
  - {by: B, activate: Waboku}
  - {by: A, activate: 'S:P Little Knight', choose: ['S:P Little Knight', Gemini Elf]}
  - {by: B, activate: Solemn Warning}
  expect: {illegal: 3}
- title: It does not answer the effect of a face-up Spell
  rules: ygo-modern
  players:
    A: {field: [{card: Zoodiac Barrage, position: face_up}], deck: [Zoodiac Ratpier]}
    B: {field: [Solemn Warning]}
  script: [{by: A, activate: Zoodiac Barrage}, {by: B, activate: Solemn Warning}]
  expect: {illegal: 2}

Solemn Wishes:
- title: Two cards at once are one draw
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Solemn Wishes], hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}
    B: {field: [Jar of Greed], deck: [Battle Ox]}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Solemn Wishes}, {by: B, activate: Jar of Greed}]
  expect: {A: {life: 8500}}
- title: The gain comes before Skull Invitation's damage
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      field: [{card: Solemn Wishes, position: face_up}, {card: Skull Invitation, position: face_up}]
      hand: [Graceful Charity]
      deck: [Battle Ox, Battle Ox, Battle Ox]
      life: 500
  script: [{by: A, activate: Graceful Charity}]
  expect: {A: {life: 100}}

Solomon's Lawbook:
- title: No upkeep falls due in the skipped phase
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Solomon's Lawbook, {card: Mirror Wall, position: face_up}], deck: [Battle Ox]}
    B: {deck: [Battle Ox]}
  script: [{by: A, activate: Solomon's Lawbook}, {by: A, pass: true, at: main_phase_1, turn: 5}]
  expect: {A: {life: 8000, field: [Mirror Wall]}}

Soul Demolition:
- title: It resolves although the Fiend has gone
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Soul Demolition, Feral Imp], graveyard: [Battle Ox, Gemini Elf]}
    B: {field: [Compulsory Evacuation Device], graveyard: [Giant Soldier of Stone, Mystical Elf]}
  script:
    - {by: A, activate: Soul Demolition}
    - {by: A, activate: Soul Demolition, choose: [Giant Soldier of Stone], at: start_step}
    - {by: B, choose: [Gemini Elf]}
    - {by: B, activate: Compulsory Evacuation Device}
  expect: {A: {life: 7500, banished: [Gemini Elf]}, B: {banished: [Giant Soldier of Stone]}}
- title: Both Graveyards need a monster
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Soul Demolition, position: face_up}, Feral Imp]}
    B: {graveyard: [Giant Soldier of Stone]}
  script: [{by: A, activate: Soul Demolition}]
  expect: {illegal: 1}
- title: Your own Kycoo forbids it
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A:
      field: [{card: Soul Demolition, position: face_up}, Feral Imp, Kycoo the Ghost Destroyer]
      graveyard: [Battle Ox]
    B: {graveyard: [Giant Soldier of Stone]}
  script: [{by: A, activate: Soul Demolition}]
  expect: {illegal: 1}
- title: The opponent's Kycoo forbids it
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Soul Demolition, position: face_up}, Feral Imp], graveyard: [Battle Ox]}
    B: {field: [Kycoo the Ghost Destroyer], graveyard: [Giant Soldier of Stone]}
  script: [{by: A, activate: Soul Demolition}]
  expect: {illegal: 1}
- title: It needs a Fiend
  rules: ygo-2005
  players:
    A: {field: [{card: Soul Demolition, position: face_up}, Gemini Elf], graveyard: [Battle Ox]}
    B: {graveyard: [Giant Soldier of Stone]}
  script: [{by: A, activate: Soul Demolition}]
  expect: {illegal: 1}

Soul Resurrection:
- title: A Normal Monster returns in defense, and takes the Trap with it
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Soul Resurrection], graveyard: [Feral Imp, Sangan]}}
  script: [{by: B, activate: Soul Resurrection}, {by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {life: 8000, field: [], graveyard: [Soul Resurrection, Feral Imp, Sangan]}}
- title: The monster dies with the Trap
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B:
      field:
        - {card: Soul Resurrection, position: face_up, equipped_to: Feral Imp}
        - {card: Feral Imp, position: defense}
  script: [{by: A, activate: Mystical Space Typhoon, target: Soul Resurrection}]
  expect: {B: {field: []}}

Spatial Collapse:
- title: Scapegoat counts beside its tokens
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Scapegoat]}, B: {field: [{card: Spatial Collapse, position: face_up}]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {illegal: 1}
- title: With four cards, Change of Heart has no room
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox], hand: [Change of Heart]}
    B: {field: [{card: Spatial Collapse, position: face_up}, Feral Imp]}
  script: [{by: A, activate: Change of Heart}]
  expect: {illegal: 1}
- title: A sixth card cannot be Set
  rules: ygo-2005
  players:
    A: {field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox], hand: [Pot of Greed]}
    B: {field: [{card: Spatial Collapse, position: face_up}]}
  script: [{by: A, set: Pot of Greed}]
  expect: {illegal: 1}
- title: Its player may have five cards at most
  rules: ygo-2005
  players: {A: {field: [Spatial Collapse, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Spatial Collapse}]
  expect: {illegal: 1}
- title: So may the opponent
  rules: ygo-2005
  players:
    A: {field: [Spatial Collapse]}
    B: {field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Pot of Greed]}
  script: [{by: A, activate: Spatial Collapse}]
  expect: {illegal: 1}
- title: Cards that a chain has added are given up
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Scapegoat, Gemini Elf, Waboku]}, B: {field: [Spatial Collapse]}}
  script: [{by: B, activate: Spatial Collapse}, {by: A, activate: Scapegoat}, {by: A, choose: [Waboku]}]
  expect: {A: {field: [Gemini Elf, Sheep Token, Sheep Token, Sheep Token, Sheep Token]}}

Spell Purification:
- title: Only face-up Continuous Spells are destroyed
  rules: ygo-2005
  players:
    A: {field: [Spell Purification, {card: Level Limit - Area B, position: face_up}], hand: [Battle Ox]}
    B:
      field:
        - {card: Level Limit - Area B, position: face_up}
        - Level Limit - Area B
        - {card: Swords of Revealing Light, position: face_up}
  script: [{by: A, activate: Spell Purification}]
  expect:
    A: {field: [], hand: []}
    B: {field: [{card: Level Limit - Area B, position: set}, Swords of Revealing Light]}

Spell Vanishing:
- title: Every copy in the hand and Deck is lost
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed, Pot of Greed, Battle Ox], deck: [Pot of Greed, Feral Imp]}
    B: {field: [Spell Vanishing], hand: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Spell Vanishing}]
  expect:
    A: {hand: [Battle Ox], deck: [Feral Imp], graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]}
    B: {hand: []}

Spell-Stopping Statute:
- title: It stops a Continuous Spell
  rules: ygo-2005
  players: {A: {hand: [Level Limit - Area B]}, B: {field: [Spell-Stopping Statute]}}
  script: [{by: A, activate: Level Limit - Area B}, {by: B, activate: Spell-Stopping Statute}]
  expect: {A: {graveyard: [Level Limit - Area B]}}
- title: A Normal Spell is not answered
  rules: ygo-2005
  players: {A: {hand: [Swords of Revealing Light]}, B: {field: [Spell-Stopping Statute]}}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, activate: Spell-Stopping Statute}]
  expect: {illegal: 2}

Spellbinding Circle:
- title: It stops an attack, and stays when the monster is Tributed
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Summoned Skull]}, B: {field: [Spellbinding Circle]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Spellbinding Circle}, {by: A, summon: Summoned Skull}]
  expect: {B: {life: 8000, field: [Spellbinding Circle]}}
- title: A face-down target cannot be Flip Summoned
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [{card: Gemini Elf, position: set}]}, B: {field: [Spellbinding Circle]}}
  script: [{by: B, activate: Spellbinding Circle}, {by: A, flip: Gemini Elf}]
  expect: {illegal: 2}
- title: It goes when its face-down monster is destroyed
  rules: ygo-2005
  players: {A: {field: [{card: Gemini Elf, position: set}], hand: [Dark Hole]}, B: {field: [Spellbinding Circle]}}
  script: [{by: B, activate: Spellbinding Circle}, {by: A, activate: Dark Hole}]
  expect: {B: {field: []}}
- title: Another card's destruction leaves it
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], hand: [Smashing Ground]}
    B: {field: [{card: Spellbinding Circle, position: face_up, equipped_to: Gemini Elf}, Feral Imp]}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {field: [Spellbinding Circle]}}

Spirit Barrier:
- title: The last monster shields its player in the battle that it loses
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Airknight Parshath, Gemini Elf], deck: [Battle Ox]}
    B: {field: [Spirit Barrier, {card: Skull Servant, position: defense}]}
  script:
    - {by: B, activate: Spirit Barrier}
    - {by: A, attack: Airknight Parshath, target: Skull Servant}
    - {by: A, attack: Gemini Elf}
  expect: {A: {hand: []}, B: {life: 6100}}

Spirit's Invitation:
- title: The opponent picks which monster goes home
  rules: ygo-2005
  players:
    A: {field: [{card: Spirit's Invitation, position: face_up}, Tsukuyomi, Compulsory Evacuation Device]}
    B: {field: [Feral Imp, Gemini Elf]}
  script:
    - {by: A, activate: Compulsory Evacuation Device, target: Tsukuyomi}
    - {by: B, choose: [Feral Imp]}
  expect: {B: {hand: [Feral Imp], field: [Gemini Elf]}}
- title: A Spirit that another card sends home counts
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Spirit's Invitation, Tsukuyomi, Compulsory Evacuation Device]}, B: {field: [Feral Imp]}}
  script:
    - {by: A, activate: Spirit's Invitation}
    - {by: A, activate: Compulsory Evacuation Device, target: Tsukuyomi, at: battle_phase}
  expect: {B: {hand: [Feral Imp]}}
- title: Its player may let it go
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [{card: Spirit's Invitation, position: face_up}], deck: [Battle Ox]}}
  script: [{by: A, choose: [no]}]
  until: main_phase_1
  expect: {A: {life: 8000, graveyard: [Spirit's Invitation]}}

Statue of the Wicked:
- title: It works under Jinzo, in the turn that it was Set, by your own hand
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Statue of the Wicked, Mystical Space Typhoon]}, B: {field: [Jinzo]}}
  script: [{by: A, set: Statue of the Wicked}, {by: A, activate: Mystical Space Typhoon, target: Statue of the Wicked}]
  expect: {A: {field: [{card: Wicked Token, atk: 1000}]}}
- title: Banished, it gives no token
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon], field: [Banisher of the Light]}, B: {field: [Statue of the Wicked]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Statue of the Wicked}]
  expect: {B: {field: []}}

Staunch Defender:
- title: The attack is replayed, and every monster must attack the defender
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Staunch Defender, Feral Imp, Blue-Eyes White Dragon]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Blue-Eyes White Dragon}
    - {by: A, attack: Gemini Elf, target: Blue-Eyes White Dragon}
    - {by: A, attack: Battle Ox, target: Blue-Eyes White Dragon}
  expect: {A: {field: []}, B: {field: [Feral Imp, Blue-Eyes White Dragon]}}
- title: No other monster may be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Staunch Defender, Feral Imp, Blue-Eyes White Dragon]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Blue-Eyes White Dragon}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
  expect: {illegal: 3}
- title: The opponent cannot stop attacking
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Battle Ox], hand: [Feral Imp]}
    B: {field: [Staunch Defender, Feral Imp, Blue-Eyes White Dragon]}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Blue-Eyes White Dragon}
    - {by: A, attack: Gemini Elf, target: Blue-Eyes White Dragon}
    - {by: A, summon: Feral Imp}
  expect: {illegal: 4}
- title: Once the defender is destroyed nobody attacks
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Staunch Defender, Feral Imp, Skull Servant]}}
  script:
    - {by: A, attack: Gemini Elf, target: Skull Servant}
    - {by: B, activate: Staunch Defender, target: Feral Imp}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: A, attack: Battle Ox, target: Skull Servant}
  expect: {illegal: 4}
- title: A monster that cannot be attacked cannot be picked
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Staunch Defender, Feral Imp, Guardian Kay'est]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Guardian Kay'est}
  expect: {illegal: 2}
- title: Spirit Reaper dies of it, and the attacks end
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Staunch Defender, Feral Imp, Spirit Reaper]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Spirit Reaper}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
  expect: {illegal: 3}
- title: Losing the defender in answer leaves the opponent free
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Ring of Destruction]}, B: {field: [Staunch Defender, Feral Imp, Skull Servant]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Skull Servant}
    - {by: A, activate: Ring of Destruction, target: Skull Servant}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
  expect: {B: {field: []}}
- title: Of two copies the last to resolve decides
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Staunch Defender, Staunch Defender, Feral Imp, Skull Servant]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Skull Servant}
    - {by: B, activate: Staunch Defender, target: Feral Imp}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
  expect: {illegal: 4}
