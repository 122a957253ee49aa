Xing Zhen Hu:
- title: The cards are free once it has gone
  rules: ygo-2005
  players:
    A: {field: [Xing Zhen Hu, Gemini Elf], hand: [Mystical Space Typhoon]}
    B: {field: [Waboku, Sakuretsu Armor]}
  script:
    - {by: A, activate: Xing Zhen Hu}
    - {by: A, activate: Mystical Space Typhoon, target: Xing Zhen Hu, at: start_step}
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Sakuretsu Armor}
  expect: {A: {field: []}}
- title: One target may be chained, and the other is sealed
  source: "https://www.goatformat.com/rulings8.html"
  rules: ygo-2005
  players: {A: {field: [Xing Zhen Hu, Gemini Elf]}, B: {field: [Waboku, Sakuretsu Armor]}}
  script:
    - {by: A, activate: Xing Zhen Hu}
    - {by: B, activate: Waboku}
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Sakuretsu Armor}
  expect: {illegal: 4}
