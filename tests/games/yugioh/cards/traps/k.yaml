Karma Cut:
- title: It banishes a monster and its buried copies
  rules: ygo-2010
  players:
    A: {field: [Karma Cut], hand: [Feral Imp], graveyard: [Battle Ox]}
    B: {field: [Battle Ox], graveyard: [Battle Ox, Gemini Elf]}
  script: [{by: A, activate: Karma Cut}]
  expect: {A: {hand: []}, B: {banished: [Battle Ox, Battle Ox]}}
- title: A target that turns face-down is spared, with its copies
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Karma Cut], hand: [Feral Imp]}, B: {field: [Battle Ox, Book of Moon], graveyard: [Battle Ox]}}
  script: [{by: A, activate: Karma Cut}, {by: B, activate: Book of Moon}]
  expect: {B: {banished: []}}
- title: Proto-Cyber Dragon takes no Cyber Dragon along
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Karma Cut], hand: [Feral Imp]}, B: {field: [Proto-Cyber Dragon], graveyard: [Cyber Dragon]}}
  script: [{by: A, activate: Karma Cut}]
  expect: {B: {graveyard: [Cyber Dragon]}}

Kid Guard:
- title: It Tributes Hero Kid to stop an attack and search
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Kid Guard, Hero Kid, Skull Servant], deck: [Elemental HERO Neos]}}
  script: [{by: A, attack: Battle Ox, target: Skull Servant}, {by: B, activate: Kid Guard}]
  expect: {B: {field: [Skull Servant], hand: [Elemental HERO Neos]}}

Kozaky's Self-Destruct Button:
- title: It hurts its own player, if they destroy it
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm], field: [Kozaky's Self-Destruct Button]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Heavy Storm}]
  expect: {A: {life: 7000}, B: {life: 8000}}
- title: It works when it is banished as well
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon], field: [Banisher of the Light]}
    B: {field: [Kozaky's Self-Destruct Button]}
  script: [{by: A, activate: Mystical Space Typhoon, target: Kozaky's Self-Destruct Button}]
  expect: {A: {life: 7000}, B: {banished: [Kozaky's Self-Destruct Button]}}
- title: It cannot be activated on the field
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Kozaky's Self-Destruct Button]}}
  script: [{by: A, activate: Kozaky's Self-Destruct Button}]
  expect: {illegal: 1}

Kunai with Chain:
- title: It lays the attacker down
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Kunai with Chain]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Kunai with Chain, effect: 1}]
  expect: {A: {field: [{card: Battle Ox, position: defense}]}, B: {life: 8000, graveyard: [Kunai with Chain]}}
- title: It equips, even in the Damage Step
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Kunai with Chain]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Battle Ox, target: Gemini Elf}, {by: A, activate: Kunai with Chain, at: damage_step}]
  expect: {A: {field: [{card: Battle Ox, atk: 2200}, Kunai with Chain]}, B: {life: 7700}}
- title: It does both
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Kunai with Chain, Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}, {by: B, activate: Kunai with Chain, effect: 3}]
  expect:
    A: {field: [{card: Battle Ox, position: defense}]}
    B: {field: [Kunai with Chain, {card: Feral Imp, atk: 1800}]}
- title: Destroyed in answer, it still lays the attacker down
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Mystical Space Typhoon]}, B: {field: [Kunai with Chain]}}
  script:
    - {by: A, attack: Battle Ox}
    - {by: B, activate: Kunai with Chain, effect: 1}
    - {by: A, activate: Mystical Space Typhoon}
  expect: {A: {field: [{card: Battle Ox, position: defense}]}}
