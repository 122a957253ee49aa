Amazoness Archer:
- title: It may be one of its own Tributes
  rules: ygo-2005
  players: {A: {field: [Amazoness Archer, Feral Imp]}}
  script: [{by: A, activate: Amazoness Archer}]
  expect: {A: {field: []}, B: {life: 6800}}

Amazoness Blowpiper:
- title: The loss stays when Blowpiper is turned face-down
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Amazoness Blowpiper], hand: [Book of Moon]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, activate: Amazoness Blowpiper}
  - {by: A, activate: Book of Moon, target: Amazoness Blowpiper, at: main_phase_1}
  expect: {B: {field: [{card: Gemini Elf, atk: 1400}]}}

Amazoness Chain Master:
- title: The monster that it took goes back to its owner's hand from the field
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Amazoness Chain Master]}
    B: {field: [Gemini Elf, Compulsory Evacuation Device], hand: [Feral Imp, Pot of Greed]}
  script:
  - {by: A, attack: Amazoness Chain Master, target: Gemini Elf}
  - {by: A, activate: Amazoness Chain Master}
  - {by: A, summon: Feral Imp}
  - {by: B, activate: Compulsory Evacuation Device, target: Feral Imp}
  expect: {A: {life: 6100, hand: []}, B: {hand: [Feral Imp, Pot of Greed]}}
- title: It cannot be used against an empty hand
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Chain Master]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Amazoness Chain Master, target: Gemini Elf}, {by: A, activate: Amazoness Chain Master}]
  expect: {illegal: 2}
- title: Against a hand with no monster it pays for nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Chain Master]}, B: {field: [Gemini Elf], hand: [Pot of Greed]}}
  script: [{by: A, attack: Amazoness Chain Master, target: Gemini Elf}, {by: A, activate: Amazoness Chain Master}]
  expect: {A: {life: 6100, hand: []}}
- title: Remove Brainwashing returns the monster once it is on the field
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Chain Master]}, B: {field: [Gemini Elf, Remove Brainwashing], hand: [Feral Imp]}}
  script:
  - {by: A, attack: Amazoness Chain Master, target: Gemini Elf}
  - {by: A, activate: Amazoness Chain Master}
  - {by: A, summon: Feral Imp}
  - {by: B, activate: Remove Brainwashing}
  expect: {B: {field: [Gemini Elf, Feral Imp, Remove Brainwashing]}}

Amazoness Fighter:
- title: Dark Ruler Ha Des deals no damage through it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [Amazoness Fighter]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Amazoness Fighter}]
  expect: {B: {life: 8000, graveyard: [Amazoness Fighter]}}
- title: Nobody is hurt when it beats Amazoness Swords Woman
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Fighter], hand: [Rush Recklessly]}, B: {field: [Amazoness Swords Woman]}}
  script:
  - {by: A, activate: Rush Recklessly, target: Amazoness Fighter}
  - {by: A, attack: Amazoness Fighter, target: Amazoness Swords Woman}
  expect: {A: {life: 8000}, B: {life: 8000, field: []}}
- title: Other battles still hurt
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Amazoness Fighter, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {life: 7400}}

Amazoness Paladin:
- title: She counts herself
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Amazoness Paladin, Amazoness Archer, {card: Amazoness Fighter, position: set}]}
    B: {field: [Amazoness Archer]}
  expect: {A: {field: [{card: Amazoness Paladin, atk: 1900}, Amazoness Archer, Amazoness Fighter]}}

Amazoness Swords Woman:
- title: She falls to Dark Ruler Ha Des, whose player takes the damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [Amazoness Swords Woman]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Amazoness Swords Woman}]
  expect: {A: {life: 7050}, B: {life: 8000, graveyard: [Amazoness Swords Woman]}}
- title: Piercing damage goes back as well
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Spear Dragon]}, B: {field: [{card: Amazoness Swords Woman, position: defense}]}}
  script: [{by: A, attack: Spear Dragon, target: Amazoness Swords Woman}]
  expect: {A: {life: 7700}, B: {life: 8000}}
- title: Between two of them the stronger one's player is hurt
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Swords Woman], hand: [Rush Recklessly]}, B: {field: [Amazoness Swords Woman]}}
  script:
  - {by: A, activate: Rush Recklessly, target: A/Amazoness Swords Woman}
  - {by: A, attack: Amazoness Swords Woman, target: B/Amazoness Swords Woman}
  expect: {A: {life: 7300}, B: {life: 8000}}
- title: The damage that she turns does not feed Robbin' Goblin
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Amazoness Swords Woman, {card: Robbin' Goblin, position: face_up}]}
    B: {field: [Gemini Elf], hand: [Feral Imp]}
  script: [{by: A, attack: Amazoness Swords Woman, target: Gemini Elf}]
  expect: {B: {life: 7600, hand: [Feral Imp]}}
- title: Waboku shields the player to whom she turns the damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Swords Woman]}, B: {field: [Gemini Elf, Waboku]}}
  script: [{by: A, attack: Amazoness Swords Woman, target: Gemini Elf}, {by: B, activate: Waboku}]
  expect: {A: {life: 8000}, B: {life: 8000}}
- title: Kuriboh leaves no damage to turn
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Amazoness Swords Woman], hand: [Kuriboh]}}
  script: [{by: A, attack: Gemini Elf, target: Amazoness Swords Woman}, {by: B, activate: Kuriboh}]
  expect: {A: {life: 8000}, B: {life: 8000}}
- title: Susa Soldier does not halve what she turns
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Susa Soldier]}, B: {field: [Amazoness Swords Woman]}}
  script: [{by: A, attack: Susa Soldier, target: Amazoness Swords Woman}]
  expect: {A: {life: 7500}, B: {life: 8000}}
- title: Stone Statue of the Aztecs doubles the damage before she turns it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Swords Woman]}, B: {field: [{card: Stone Statue of the Aztecs, position: defense}]}}
  script: [{by: A, attack: Amazoness Swords Woman, target: Stone Statue of the Aztecs}]
  expect: {A: {life: 8000}, B: {life: 7000}}
- title: Cross Counter's player takes the doubled damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Swords Woman]}, B: {field: [{card: Mystical Elf, position: defense}, Cross Counter]}}
  script: [{by: A, attack: Amazoness Swords Woman, target: Mystical Elf}, {by: B, activate: Cross Counter}]
  expect: {A: {life: 8000, graveyard: [Amazoness Swords Woman]}, B: {life: 7000}}
- title: Tornado Wall stops the damage that she turns
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Umi, position: face_up}, {card: Tornado Wall, position: face_up}]}
    B: {field: [Amazoness Swords Woman]}
  script: [{by: A, attack: Gemini Elf, target: Amazoness Swords Woman}]
  expect: {A: {life: 8000}, B: {life: 8000, graveyard: [Amazoness Swords Woman]}}

Amazoness Tiger:
- title: A second cannot be Summoned
  rules: ygo-2005
  players: {A: {field: [Amazoness Tiger], hand: [Amazoness Tiger]}}
  script: [{by: A, summon: Amazoness Tiger}]
  expect: {illegal: 1}
- title: A second that is attacked face-down is destroyed after the calculation
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Feral Imp]}, B: {field: [Amazoness Tiger, {card: Amazoness Tiger, position: set, id: second}]}}
  script: [{by: A, attack: Feral Imp, target: second}]
  expect: {A: {life: 7800}, B: {field: [{card: Amazoness Tiger, position: attack}]}}
- title: One that Snatch Steal brings to another is destroyed
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Tiger], hand: [Snatch Steal]}, B: {field: [Amazoness Tiger]}}
  script: [{by: A, activate: Snatch Steal}]
  expect: {A: {field: [Amazoness Tiger]}, B: {graveyard: [Amazoness Tiger]}}
- title: One that is given to the opponent's Tiger is destroyed
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Tiger], hand: [Creature Swap]}, B: {field: [Amazoness Tiger, Feral Imp]}}
  script: [{by: A, activate: Creature Swap}, {by: B, choose: [Feral Imp]}]
  expect: {A: {field: [Feral Imp], graveyard: [Amazoness Tiger, Creature Swap]}, B: {field: [Amazoness Tiger]}}
- title: Two that are swapped both live
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Tiger], hand: [Creature Swap]}, B: {field: [Amazoness Tiger]}}
  script: [{by: A, activate: Creature Swap}]
  expect: {A: {field: [{card: Amazoness Tiger, owner: B}]}, B: {field: [{card: Amazoness Tiger, owner: A}]}}
- title: It counts itself, so Bottomless Trap Hole may take it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Amazoness Tiger]}, B: {field: [Bottomless Trap Hole]}}
  script: [{by: A, summon: Amazoness Tiger}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {banished: [Amazoness Tiger]}}
- title: It screens the other Amazons
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Amazoness Tiger, Amazoness Archer]}}
  script: [{by: A, attack: Gemini Elf, target: Amazoness Archer}]
  expect: {illegal: 1}
- title: With Raregold Armor on another Amazon it cannot be attacked either
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Amazoness Tiger, Amazoness Archer, {card: Raregold Armor, equipped_to: Amazoness Archer}]}
  script: [{by: A, attack: Gemini Elf, target: Amazoness Tiger}]
  expect: {illegal: 1}
- title: Ring of Magnetism overrides its screen
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Amazoness Tiger, Amazoness Archer, {card: Ring of Magnetism, equipped_to: Amazoness Archer}]}
  script: [{by: A, attack: Gemini Elf, target: Amazoness Archer}]
  expect: {B: {life: 7000}}
- title: Cyber Jar may bring one face-up and one face-down
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Cyber Jar, position: set}], deck: [Amazoness Tiger, Amazoness Tiger]}}
  script: [{by: A, flip: Cyber Jar, choose: [attack, set]}]
  expect: {A: {field: [{card: Amazoness Tiger, position: attack}, {card: Amazoness Tiger, position: set}]}}
