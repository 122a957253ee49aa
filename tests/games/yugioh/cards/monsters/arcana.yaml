Arcana Knight Joker:
- title: It discards a card of the same kind to negate what targets it, once a turn
  rules: ygo-2010
  players:
    A: {field: [Arcana Knight Joker], hand: [Pot of Greed, Blue Medicine]}
    B: {field: [Book of Moon, Book of Moon]}
  script:
  - {by: B, activate: Book of Moon}
  - {by: A, activate: Arcana Knight Joker, choose: [Pot of Greed]}
  - {by: B, activate: Book of Moon, link: 1}
  - {by: A, activate: Arcana Knight Joker}
  expect: {illegal: 4, A: {hand: [Blue Medicine]}}
- title: A card of another kind will not do
  rules: ygo-2010
  players: {A: {field: [Arcana Knight Joker], hand: [Jar of Greed]}, B: {field: [Book of Moon]}}
  script: [{by: B, activate: Book of Moon}, {by: A, activate: Arcana Knight Joker}]
  expect: {illegal: 2}
- title: It works in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Arcana Knight Joker], hand: [Pot of Greed]}, B: {field: [Shrink]}}
  script:
  - {by: A, attack: Arcana Knight Joker}
  - {by: B, activate: Shrink, at: damage_step}
  - {by: A, activate: Arcana Knight Joker}
  expect: {B: {life: 4200}}
- title: No substitute makes it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Beastking of the Swamps], field: [Queen's Knight, Jack's Knight], extra: [Arcana Knight Joker]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
