Element Doom:
- title: With EARTH and WIND it silences and strikes again
  rules: ygo-2005
  players: {A: {field: [Element Doom, Silver Fang, Baby Dragon]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Element Doom, target: Sangan}
  - {by: A, activate: Element Doom}
  - {by: A, attack: Element Doom}
  expect: {B: {life: 6000, hand: []}}
- title: From 2010 the second attack is gained at the end of the Damage Step
  rules: ygo-2010
  players: {A: {field: [Element Doom, Harpie Lady]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, attack: Element Doom, target: Feral Imp}
  - {by: A, activate: Element Doom, at: damage_step.end}
  - {by: A, attack: Element Doom}
  expect: {B: {life: 6300}}

Element Dragon:
- title: It flips a FIRE monster and has its bonus at once
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Element Dragon]}, B: {field: [{card: Fire Princess, position: set}]}}
  script: [{by: A, attack: Element Dragon, target: Fire Princess}]
  expect: {B: {graveyard: [Fire Princess]}}
- title: Destroying the only WIND monster gives no second attack
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Element Dragon]}, B: {field: [Baby Dragon]}}
  script: [{by: A, attack: Element Dragon, target: Baby Dragon}, {by: A, activate: Element Dragon}]
  expect: {illegal: 2, A: {field: [{card: Element Dragon, atk: 1500}]}}
- title: It strikes again only once
  rules: ygo-2005
  players: {A: {field: [Element Dragon, Baby Dragon]}, B: {field: [Feral Imp, Silver Fang]}}
  script:
  - {by: A, attack: Element Dragon, target: Feral Imp}
  - {by: A, activate: Element Dragon}
  - {by: A, attack: Element Dragon, target: Silver Fang}
  - {by: A, activate: Element Dragon}
  expect: {illegal: 4}
- title: From 2010 the second attack is gained at the end of the Damage Step
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Element Dragon, Harpie Lady]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, attack: Element Dragon, target: Feral Imp}
  - {by: A, activate: Element Dragon, at: damage_step.end}
  - {by: A, attack: Element Dragon}
  expect: {B: {life: 6300}}
- title: In 2010 too, its victim cannot be the only WIND monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Element Dragon]}, B: {field: [Harpie Lady]}}
  script: [{by: A, attack: Element Dragon, target: Harpie Lady}, {by: A, activate: Element Dragon}]
  expect: {illegal: 2}

Element Magician:
- title: With WATER it cannot be taken
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal], field: [Great White]}, B: {field: [Element Magician]}}
  script: [{by: A, activate: Snatch Steal}]
  expect: {illegal: 1}
- title: Without WATER it can
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Element Magician]}}
  script: [{by: A, activate: Snatch Steal}]
  expect: {A: {field: [Element Magician, Snatch Steal]}}
- title: With WIND it strikes again
  rules: ygo-2005
  players: {A: {field: [Element Magician, Baby Dragon]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, attack: Element Magician, target: Feral Imp}
  - {by: A, activate: Element Magician}
  - {by: A, attack: Element Magician}
  expect: {B: {life: 6300}}
- title: Harpie Lady 3 denies it the second attack
  source: https://www.goatformat.com/rulings3.html
  rules: ygo-2005
  players: {A: {field: [Element Magician, Baby Dragon]}, B: {field: [Harpie Lady 3]}}
  script:
  - {by: A, attack: Element Magician, target: Harpie Lady 3}
  - {by: A, activate: Element Magician}
  - {by: A, attack: Element Magician}
  expect: {illegal: 3}
- title: From 2010 the second attack is gained at the end of the Damage Step
  rules: ygo-2010
  players: {A: {field: [Element Magician, Harpie Lady]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, attack: Element Magician, target: Feral Imp}
  - {by: A, activate: Element Magician, at: damage_step.end}
  - {by: A, attack: Element Magician}
  expect: {B: {life: 6300}}

Element Saurus:
- title: With FIRE and EARTH it is stronger and silences
  rules: ygo-2005
  players: {A: {field: [Element Saurus, Hinotama Soul, Silver Fang]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Element Saurus, target: Sangan}]
  expect: {B: {life: 7000, hand: []}}

Element Soldier:
- title: Giant Rat as the only EARTH monster still recruits
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Element Soldier]}, B: {field: [Giant Rat], deck: [Silver Fang]}}
  script: [{by: A, attack: Element Soldier, target: Giant Rat}, {by: B, activate: Giant Rat}]
  expect: {B: {field: [Silver Fang]}}
- title: Man-Eater Bug as the only EARTH monster is negated
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Element Soldier]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Element Soldier, target: Man-Eater Bug}]
  expect: {A: {field: [Element Soldier]}}
- title: Without EARTH a Flip Effect works
  rules: ygo-2005
  players:
    A: {field: [Element Soldier]}
    B: {field: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
  script: [{by: A, attack: Element Soldier, target: Magician of Faith}]
  expect: {B: {hand: [Pot of Greed]}}
- title: With WATER it cannot be taken
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal], field: [Great White]}, B: {field: [Element Soldier]}}
  script: [{by: A, activate: Snatch Steal}]
  expect: {illegal: 1}
- title: Sinister Serpent stays negated after the EARTH monster has gone
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Element Soldier, Exiled Force]}, B: {field: [Sinister Serpent], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Element Soldier, target: Sinister Serpent}
  - {by: A, activate: Exiled Force, target: Element Soldier}
  - {by: B, activate: Sinister Serpent, turn: 4}
  expect: {illegal: 3}

Element Valkyrie:
- title: With FIRE and WATER it is stronger and cannot be taken
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal], field: [Great White, Hinotama Soul]}, B: {field: [Element Valkyrie]}}
  script: [{by: A, activate: Snatch Steal}]
  expect: {illegal: 1, B: {field: [{card: Element Valkyrie, atk: 2000}]}}

Elemental Mistress Doriado:
- title: In the hand she is WATER enough for Abyss Soldier
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Abyss Soldier], hand: [Elemental Mistress Doriado]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Abyss Soldier, target: Feral Imp}]
  expect: {A: {graveyard: [Elemental Mistress Doriado]}}
- title: Later she is not
  rules: ygo-2010
  players: {A: {field: [Abyss Soldier], hand: [Elemental Mistress Doriado]}}
  script: [{by: A, activate: Abyss Soldier}]
  expect: {illegal: 1}
- title: On the field she is WIND and EARTH
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Elemental Mistress Doriado, Bladefly]}}
  expect: {A: {field: [{card: Elemental Mistress Doriado, atk: 1300}, Bladefly]}}
- title: She is FIRE and WATER too
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Snatch Steal], field: [Elemental Mistress Doriado]}, B: {field: [Element Valkyrie]}}
  script: [{by: A, activate: Snatch Steal}]
  expect: {illegal: 1, B: {field: [{card: Element Valkyrie, atk: 2000}]}}
- title: DNA Transplant leaves her only its Attribute
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A:
      field: [{card: DNA Transplant, position: face_up, declared: DARK}, Bladefly]
      hand: [Premature Burial]
      graveyard: [Elemental Mistress Doriado]
  script: [{by: A, activate: Premature Burial}]
  expect: {A: {field: [DNA Transplant, Bladefly, Premature Burial, {card: Elemental Mistress Doriado, atk: 1200}]}}
- title: She is still EARTH in the Graveyard after Dark Ruler Ha Des
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Elemental Mistress Doriado], hand: [Gigantes]}, B: {field: [Dark Ruler Ha Des]}}
  script: [{by: A, attack: Elemental Mistress Doriado, target: Dark Ruler Ha Des}, {by: A, special_summon: Gigantes}]
  expect: {A: {banished: [Elemental Mistress Doriado]}}
- title: In 2010 too, an earlier DNA Transplant leaves her only its Attribute
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: DNA Transplant, position: face_up, declared: DARK}, Bladefly]
      hand: [Monster Reborn]
      graveyard: [Elemental Mistress Doriado]
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [DNA Transplant, Bladefly, {card: Elemental Mistress Doriado, atk: 1200}]}}
