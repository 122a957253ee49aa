Question:
- title: A wrong guess revives the lowest monster
  rules: ygo-2005
  players: {A: {hand: [Question], graveyard: [Pot of Greed, Gemini Elf, Battle Ox]}}
  script: [{by: A, activate: Question}, {by: B, choose: [Battle Ox]}]
  expect: {A: {field: [Gemini Elf]}}
- title: A right guess banishes it
  rules: ygo-2005
  players: {A: {hand: [Question], graveyard: [Pot of Greed, Gemini Elf, Battle Ox]}}
  script: [{by: A, activate: Question}, {by: B, choose: [Gemini Elf]}]
  expect: {A: {field: [], banished: [Gemini Elf]}}
- title: One that cannot be revived just stays
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Question], graveyard: [Dark Ruler Ha Des, Battle Ox]}}
  script: [{by: A, activate: Question}, {by: B, choose: [Battle Ox]}]
  expect: {A: {field: [], banished: []}}
- title: Necrovalley negates it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Question], graveyard: [Gemini Elf, Battle Ox]}
    B: {field: [{card: Necrovalley, position: face_up}]}
  script: [{by: A, activate: Question}]
  expect: {A: {field: [], graveyard: [Question, Gemini Elf, Battle Ox]}}
- title: It needs a free zone
  rules: ygo-2005
  players:
    A: {hand: [Question], field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox], graveyard: [Gemini Elf]}
  script: [{by: A, activate: Question}]
  expect: {illegal: 1}
- title: It cannot follow Scapegoat
  rules: ygo-2005
  players: {A: {hand: [Question, Scapegoat], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Scapegoat}, {by: A, activate: Question, link: 1}]
  expect: {illegal: 2}
- title: Tyrant Dragon needs its Tribute
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Question], graveyard: [Tyrant Dragon, Gemini Elf]}}
  script: [{by: A, activate: Question}, {by: B, choose: [Gemini Elf]}]
  expect: {A: {field: []}}

Quick Charger:
- title: If one target is lost, the other still returns
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Quick Charger], graveyard: [Batteryman AA, Batteryman C]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Quick Charger}, {by: B, activate: D.D. Crow, target: Batteryman C}]
  expect: {A: {hand: [Batteryman AA]}}
