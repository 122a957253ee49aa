Zoma the Spirit:
- title: Destroyed by battle, it deals its destroyer's present ATK, even under Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Battle Ox
        - {card: Axe of Despair, position: face_up, equipped_to: Battle Ox}
        - {card: Skill Drain, position: face_up}
    B: {field: [Zoma the Spirit]}
  script: [{by: B, activate: Zoma the Spirit}, {by: A, attack: Battle Ox, target: Zoma the Spirit}]
  expect: {A: {life: 5300}}
- title: Dark Ruler Ha Des stops that
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Dark Ruler Ha Des]}, B: {field: [Zoma the Spirit]}}
  script: [{by: B, activate: Zoma the Spirit}, {by: A, attack: Dark Ruler Ha Des, target: Zoma the Spirit}]
  expect: {A: {life: 8000}}
- title: Divine Wrath cannot answer it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Divine Wrath], hand: [Feral Imp]}, B: {field: [Zoma the Spirit]}}
  script:
    - {by: B, activate: Zoma the Spirit}
    - {by: A, attack: Battle Ox, target: Zoma the Spirit}
    - {by: A, activate: Divine Wrath}
  expect: {illegal: 3}

Zoodiac Combo:
- title: It puts a Zoodiac monster from the Deck under a Zoodiac Xyz Monster
  rules: ygo-modern
  players:
    A:
      field: [Zoodiac Combo, Zoodiac Drident, 'Number 39: Utopia']
      deck: [Zoodiac Thoroughblade, Zoodiac Barrage, Battle Ox]
  script: [{by: A, activate: Zoodiac Combo}]
  expect: {A: {field: [{card: Zoodiac Drident, atk: 1600, materials: [Zoodiac Thoroughblade]}, 'Number 39: Utopia']}}
- title: It banishes itself to shuffle five Zoodiac cards back and draw
  rules: ygo-modern
  players:
    A:
      graveyard:
      - Zoodiac Combo
      - Zoodiac Ratpier
      - Zoodiac Whiptail
      - Zoodiac Thoroughblade
      - Zoodiac Barrage
      - Zoodiac Drident
      deck: [Gemini Elf]
  script: [{by: A, activate: Zoodiac Combo}]
  expect: {A: {banished: [Zoodiac Combo], graveyard: [], extra: [Zoodiac Drident]}}
- title: The draw follows the shuffle
  rules: ygo-modern
  players:
    A:
      graveyard:
      - Zoodiac Combo
      - Zoodiac Broadbull
      - Zoodiac Chakanine
      - Zoodiac Tigermortar
      - Zoodiac Drident
      - Zoodiac Ratpier
      deck: [Zoodiac Ratpier]
  script: [{by: A, activate: Zoodiac Combo}]
  expect: {A: {hand: [Zoodiac Ratpier], deck: [Zoodiac Ratpier]}}
- title: The five must have different names
  rules: ygo-modern
  players:
    A:
      graveyard:
      - Zoodiac Combo
      - Zoodiac Ratpier
      - Zoodiac Ratpier
      - Zoodiac Whiptail
      - Zoodiac Thoroughblade
      - Zoodiac Barrage
      deck: [Gemini Elf]
  script: [{by: A, activate: Zoodiac Combo}]
  expect: {illegal: 1}
- title: If one of the five has gone, nothing happens
  rules: ygo-modern
  players:
    A:
      graveyard:
      - Zoodiac Combo
      - Zoodiac Ratpier
      - Zoodiac Whiptail
      - Zoodiac Thoroughblade
      - Zoodiac Barrage
      - Zoodiac Drident
      deck: [Gemini Elf]
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Zoodiac Combo}, {by: B, activate: D.D. Crow, target: Zoodiac Ratpier}]
  expect: {A: {hand: [], graveyard: [Zoodiac Whiptail, Zoodiac Thoroughblade, Zoodiac Barrage, Zoodiac Drident]}}
- title: It cannot be banished in the turn it was sent
  rules: ygo-modern
  players:
    A:
      field: [Zoodiac Combo, Zoodiac Broadbull]
      graveyard: [Zoodiac Ratpier, Zoodiac Whiptail, Zoodiac Thoroughblade, Zoodiac Barrage, Zoodiac Drident]
      deck: [Zoodiac Ratpier, Gemini Elf]
  script: [{by: A, activate: Zoodiac Combo}, {by: A, activate: Zoodiac Combo}]
  expect: {illegal: 2}
- title: It cannot be banished while its player may not draw
  rules: ygo-modern
  players:
    A:
      graveyard:
      - Zoodiac Combo
      - Zoodiac Ratpier
      - Zoodiac Whiptail
      - Zoodiac Thoroughblade
      - Zoodiac Barrage
      - Zoodiac Drident
      deck: [Gemini Elf]
    B: {field: [Protector of the Sanctuary]}
  script: [{by: A, activate: Zoodiac Combo}]
  expect: {illegal: 1}
