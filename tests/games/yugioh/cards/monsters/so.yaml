Solar Flare Dragon:
- title: Two of them leave nothing to attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Solar Flare Dragon, Solar Flare Dragon]}}
  script: [{by: A, attack: Gemini Elf, target: Solar Flare Dragon}]
  expect: {illegal: 1}
- title: Beside a face-down Pyro it can be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Solar Flare Dragon, {card: "Darkfire Soldier #1", position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Solar Flare Dragon}]
  expect: {B: {graveyard: [Solar Flare Dragon]}}
- title: Its End Phase damage can be sent back
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Solar Flare Dragon]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: B, activate: Barrel Behind the Door}]
  until: next_turn
  expect: {A: {life: 7500}, B: {life: 8000}}
- title: With Raregold Armor and another Pyro, nothing can be attacked
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - Solar Flare Dragon
      - "Darkfire Soldier #1"
      - {card: Raregold Armor, position: face_up, equipped_to: Solar Flare Dragon}
  script: [{by: A, attack: Gemini Elf, target: "Darkfire Soldier #1"}]
  expect: {illegal: 1}

Solitaire Magician:
- title: Once a turn it lowers a Fortune Lady by 3 Levels to destroy a monster
  rules: ygo-2010
  players:
    A:
      field:
        - Solitaire Magician
        - {card: Fortune Lady Dark, monster: {atk: 0, def: 0, level: 5, type: Spellcaster, attribute: DARK}}
        - {card: Fortune Lady Earth, monster: {atk: 0, def: 0, level: 6, type: Spellcaster, attribute: EARTH}}
    B: {field: [Battle Ox, Feral Imp]}
  script:
    - {by: A, activate: Solitaire Magician, choose: [Fortune Lady Dark, Battle Ox]}
    - {by: A, activate: Solitaire Magician}
  expect:
    illegal: 2
    A: {field: [Solitaire Magician, {card: Fortune Lady Dark, level: 2}, Fortune Lady Earth]}
    B: {field: [Feral Imp]}
- title: If the Lady is turned face-down, nothing is destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Solitaire Magician
        - {card: Fortune Lady Dark, monster: {atk: 0, def: 0, level: 5, type: Spellcaster, attribute: DARK}}
    B: {field: [Battle Ox, Book of Moon]}
  script:
    - {by: A, activate: Solitaire Magician, choose: [Battle Ox]}
    - {by: B, activate: Book of Moon, target: Fortune Lady Dark}
  expect: {B: {field: [Battle Ox]}}
- title: If the victim is, it is still destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Solitaire Magician
        - {card: Fortune Lady Dark, monster: {atk: 0, def: 0, level: 5, type: Spellcaster, attribute: DARK}}
    B: {field: [Battle Ox, Book of Moon]}
  script:
    - {by: A, activate: Solitaire Magician, choose: [Battle Ox]}
    - {by: B, activate: Book of Moon, target: Battle Ox}
  expect: {B: {field: []}}

Sonic Bird:
- title: It fetches a Ritual Spell, and no Ritual Monster
  rules: ygo-2005
  players: {A: {hand: [Sonic Bird], deck: [Black Illusion Ritual, Relinquished, Pot of Greed]}}
  script: [{by: A, summon: Sonic Bird}, {by: A, activate: Sonic Bird}]
  expect: {A: {hand: [Black Illusion Ritual]}}

Sonic Chick:
- title: A monster with 1900 ATK cannot destroy it, and one with less can
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [{card: Sonic Chick, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Sonic Chick}, {by: A, attack: Battle Ox, target: Sonic Chick}]
  expect: {B: {field: []}}

Sonic Jammer:
- title: A later Skill Drain does not lift the ban in the next turn
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [{card: Sonic Jammer, position: set}]}
    B: {field: [Skill Drain], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, flip: Sonic Jammer}, {by: B, activate: Skill Drain, turn: 4}, {by: B, activate: Pot of Greed}]
  expect: {illegal: 3}
- title: Flipped in the opponent's turn, it has worn off by their next
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Battle Ox], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [{card: Sonic Jammer, position: set}], deck: [Feral Imp]}
  script: [{by: A, attack: Battle Ox, target: Sonic Jammer}, {by: A, activate: Pot of Greed, turn: 5}]
  expect: {A: {hand: [Feral Imp, Feral Imp, Feral Imp]}}
- title: A face-up Wave-Motion Cannon can still be fired
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Battle Ox, {card: Wave-Motion Cannon, position: face_up}]}
    B: {field: [{card: Sonic Jammer, position: set}]}
  script: [{by: A, attack: Battle Ox, target: Sonic Jammer}, {by: A, activate: Wave-Motion Cannon}]
  expect: {B: {life: 7000}}

Sonic Shooter:
- title: It attacks past monsters for its original ATK
  rules: ygo-2010
  players:
    A: {field: [Sonic Shooter, {card: Axe of Despair, position: face_up, equipped_to: Sonic Shooter}]}
    B: {field: [Battle Ox]}
  script: [{by: A, attack: Sonic Shooter}]
  expect: {B: {life: 6700}}
- title: With no monster in its way it deals all its ATK
  rules: ygo-2010
  players: {A: {field: [Sonic Shooter, {card: Axe of Despair, position: face_up, equipped_to: Sonic Shooter}]}}
  script: [{by: A, attack: Sonic Shooter}]
  expect: {B: {life: 5700}}
- title: A card in their Spell & Trap Zone stops that
  rules: ygo-2010
  players: {A: {field: [Sonic Shooter]}, B: {field: [Battle Ox, Jar of Greed]}}
  script: [{by: A, attack: Sonic Shooter}]
  expect: {illegal: 1}

Sorcerer of Dark Magic:
- title: Two great Spellcasters bring it, and it stops a Trap
  rules: ygo-2005
  players:
    A: {field: [Dark Magician, Dark Magician, Gemini Elf], hand: [Sorcerer of Dark Magic]}
    B: {field: [Torrential Tribute]}
  script:
  - {by: A, special_summon: Sorcerer of Dark Magic}
  - {by: B, activate: Torrential Tribute}
  - {by: A, activate: Sorcerer of Dark Magic}
  expect: {A: {field: [Sorcerer of Dark Magic, Gemini Elf]}, B: {graveyard: [Torrential Tribute]}}
- title: It must still be face-up to negate
  rules: ygo-2005
  players: {A: {field: [Sorcerer of Dark Magic, Battle Ox]}, B: {field: [Mirror Force, Book of Moon]}}
  script:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Mirror Force}
  - {by: A, activate: Sorcerer of Dark Magic}
  - {by: B, activate: Book of Moon, choose: [Sorcerer of Dark Magic]}
  expect: {A: {field: [{card: Sorcerer of Dark Magic, position: set}]}}
- title: It has no Tribute Summon
  rules: ygo-2005
  players: {A: {field: [Dark Magician, Dark Magician], hand: [Sorcerer of Dark Magic]}}
  script: [{by: A, summon: Sorcerer of Dark Magic}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Sorcerer of Dark Magic]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Soul of Purity and Light:
- title: It comes for two LIGHT monsters, and weakens nothing in its own turn
  rules: ygo-2005
  players:
    A: {hand: [Soul of Purity and Light], graveyard: [Mystical Elf, Dunames Dark Witch, Feral Imp]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, special_summon: Soul of Purity and Light}
  - {by: A, attack: Soul of Purity and Light, target: Gemini Elf}
  expect: {A: {banished: [Mystical Elf, Dunames Dark Witch]}, B: {life: 7900}}
- title: The opponent's monsters are weaker only in their Battle Phase
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Soul of Purity and Light]}}
  script: [{by: A, attack: Gemini Elf, target: Soul of Purity and Light}]
  until: main_phase_2
  expect: {A: {life: 7600, field: [{card: Battle Ox, atk: 1700}]}}
- title: It has no Tribute Summon
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [Soul of Purity and Light]}}
  script: [{by: A, summon: Soul of Purity and Light}]
  expect: {illegal: 1}
- title: A discarded one cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Soul of Purity and Light, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Soul-Absorbing Bone Tower:
- title: Two Towers shield each other
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Soul-Absorbing Bone Tower, Soul-Absorbing Bone Tower]}}
  script: [{by: A, attack: Gemini Elf, target: Soul-Absorbing Bone Tower}]
  expect: {illegal: 1}
- title: A Zombie revived during the attack on it causes a replay, and a loss of two cards
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Soul-Absorbing Bone Tower, Call of the Haunted], graveyard: [Skull Servant]}
  script: [{by: A, attack: Gemini Elf, target: Soul-Absorbing Bone Tower}, {by: B, activate: Call of the Haunted}]
  expect:
    A: {deck: [Feral Imp]}
    B: {field: [Soul-Absorbing Bone Tower, Call of the Haunted, Skull Servant], life: 8000}
- title: Alone it can be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Soul-Absorbing Bone Tower]}}
  script: [{by: A, attack: Gemini Elf, target: Soul-Absorbing Bone Tower}]
  expect: {B: {field: []}}
- title: The opponent's Zombies count, and several at once count once
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [Return from the Different Dimension]
      banished: [Skull Servant, Skull Servant]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {field: [Soul-Absorbing Bone Tower]}
  script: [{by: A, activate: Return from the Different Dimension}]
  expect: {A: {deck: [Feral Imp, Feral Imp, Feral Imp]}}
- title: Arriving together with other Zombies, it does nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Return from the Different Dimension], banished: [Skull Servant, Soul-Absorbing Bone Tower]}
    B: {deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Return from the Different Dimension}]
  expect: {B: {deck: [Feral Imp, Feral Imp]}}
- title: A monster that DNA Surgery makes a Zombie counts
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [Soul-Absorbing Bone Tower, {card: DNA Surgery, position: face_up, declared: Zombie}, Call of the Haunted]
      graveyard: [Battle Ox]
    B: {deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {B: {deck: [Feral Imp]}}
- title: Ring of Magnetism exposes it in spite of another Zombie
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - Soul-Absorbing Bone Tower
      - Skull Servant
      - {card: Ring of Magnetism, position: face_up, equipped_to: Soul-Absorbing Bone Tower}
  script: [{by: A, attack: Gemini Elf, target: Soul-Absorbing Bone Tower}]
  expect: {B: {field: [Skull Servant]}}
