Majestic Dragon:
- title: It is no material for another monster, even under Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Majestic Dragon, Trent, {card: Skill Drain, position: face_up}]
      extra: ['Gaia Knight, the Force of Earth']
  script: [{by: A, special_summon: 'Gaia Knight, the Force of Earth'}]
  expect: {illegal: 1}

Majestic Mech - Goryu:
- title: With one Tribute it pierces, and goes in the End Phase
  rules: ygo-2010
  players: {A: {hand: [Majestic Mech - Goryu], field: [Battle Ox]}, B: {field: [{card: Gemini Elf, position: defense}]}}
  script: [{by: A, summon: Majestic Mech - Goryu}, {by: A, attack: Majestic Mech - Goryu, target: Gemini Elf}]
  until: next_turn
  expect: {A: {field: []}, B: {life: 6000}}
- title: With two it stays
  rules: ygo-2010
  players: {A: {hand: [Majestic Mech - Goryu], field: [Battle Ox, Gemini Elf]}}
  script: [{by: A, summon: Majestic Mech - Goryu, choose: [Battle Ox, Gemini Elf]}]
  until: next_turn
  expect: {A: {field: [Majestic Mech - Goryu]}}
- title: Kaiser Sea Horse is still one Tribute
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Majestic Mech - Goryu], field: [Kaiser Sea Horse]}}
  script: [{by: A, summon: Majestic Mech - Goryu}]
  until: next_turn
  expect: {A: {field: []}}
- title: Being turned face-down does not make it forget
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Majestic Mech - Goryu, Book of Moon, Book of Taiyou], field: [Battle Ox]}}
  script: [{by: A, summon: Majestic Mech - Goryu}, {by: A, activate: Book of Moon}, {by: A, activate: Book of Taiyou}]
  until: next_turn
  expect: {A: {field: []}}

Majestic Mech - Ohka:
- title: Without a Tribute it goes, though it was face-down meanwhile
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Majestic Mech - Ohka, Book of Moon, Book of Taiyou]}}
  script: [{by: A, summon: Majestic Mech - Ohka}, {by: A, activate: Book of Moon}, {by: A, activate: Book of Taiyou}]
  until: next_turn
  expect: {A: {field: []}}
- title: With a Tribute it stays
  rules: ygo-2010
  players: {A: {hand: [Majestic Mech - Ohka], field: [Battle Ox]}}
  script: [{by: A, summon: Majestic Mech - Ohka, choose: [Battle Ox]}]
  until: next_turn
  expect: {A: {field: [Majestic Mech - Ohka]}}
- title: Cost Down does not save it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Majestic Mech - Ohka, Cost Down, Battle Ox]}}
  script: [{by: A, activate: Cost Down, choose: [Battle Ox]}, {by: A, summon: Majestic Mech - Ohka}]
  until: next_turn
  expect: {A: {field: []}}
- title: Skill Drain does
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Majestic Mech - Ohka], field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, summon: Majestic Mech - Ohka}]
  until: next_turn
  expect: {A: {field: [Majestic Mech - Ohka, Skill Drain]}}

Majestic Mech - Senku:
- title: A direct hit draws, and it goes in the turn of its Summon
  rules: ygo-2010
  players: {A: {hand: [Majestic Mech - Senku], deck: [Battle Ox]}}
  script: [{by: A, summon: Majestic Mech - Senku}, {by: A, attack: Majestic Mech - Senku}]
  until: next_turn
  expect: {A: {hand: [Battle Ox], field: []}}
- title: It remembers its Summon though it was face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Majestic Mech - Senku, Book of Moon, Book of Taiyou]}}
  script: [{by: A, summon: Majestic Mech - Senku}, {by: A, activate: Book of Moon}, {by: A, activate: Book of Taiyou}]
  until: next_turn
  expect: {A: {field: []}}
- title: In a later turn it stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Majestic Mech - Senku]}}
  until: next_turn
  expect: {A: {field: [Majestic Mech - Senku]}}

Majestic Red Dragon:
- title: It is made of its three, survives effects, and clears the defenders after attacking
  rules: ygo-2010
  players:
    A:
      field: [Majestic Dragon, Red Dragon Archfiend, Thousand-Eyes Idol]
      extra: [Majestic Red Dragon]
      hand: [Smashing Ground]
    B: {field: [Battle Ox, {card: Giant Soldier of Stone, position: defense}, Raigeki Break], hand: [Battle Ox]}
  script:
    - {by: A, special_summon: Majestic Red Dragon}
    - {by: B, activate: Raigeki Break, target: Majestic Red Dragon}
    - {by: A, attack: Majestic Red Dragon, target: B/Battle Ox}
  expect: {A: {field: [Majestic Red Dragon]}, B: {field: []}}
- title: It needs Red Dragon Archfiend
  rules: ygo-2010
  players: {A: {field: [Majestic Dragon, Blue-Eyes White Dragon, Thousand-Eyes Idol], extra: [Majestic Red Dragon]}}
  script: [{by: A, special_summon: Majestic Red Dragon}]
  expect: {illegal: 1}
- title: It gains the ATK with its bonuses, once a turn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Majestic Red Dragon]}
    B: {field: [Jinzo, Sangan, {card: Axe of Despair, equipped_to: Sangan}, Exiled Force]}
  script:
    - {by: A, activate: Majestic Red Dragon, target: Sangan}
    - {by: A, attack: Majestic Red Dragon, target: Jinzo}
    - {by: A, activate: Majestic Red Dragon, at: main_phase_2}
  expect: {illegal: 3, B: {life: 4400}}
- title: It cannot target a Normal Monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Majestic Red Dragon]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Majestic Red Dragon, at: main_phase_1}]
  expect: {illegal: 1}
- title: In the End Phase it gives way to the Archfiend
  rules: ygo-2010
  players: {A: {field: [Majestic Red Dragon], graveyard: [Red Dragon Archfiend]}}
  until: next_turn
  expect: {A: {field: [Red Dragon Archfiend], extra: [Majestic Red Dragon]}}
- title: It returns even without one
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Majestic Red Dragon]}}
  until: next_turn
  expect: {A: {extra: [Majestic Red Dragon]}}

Majestic Star Dragon:
- title: It is Tributed to negate a card and clear the opponent's field
  rules: ygo-2010
  players:
    A: {field: [Majestic Dragon, Stardust Dragon, Thousand-Eyes Idol], extra: [Majestic Star Dragon]}
    B: {field: [Battle Ox, Jar of Greed], deck: [Battle Ox]}
  script:
    - {by: A, special_summon: Majestic Star Dragon}
    - {by: B, activate: Jar of Greed}
    - {by: A, activate: Majestic Star Dragon, link: 2}
  expect: {A: {field: []}, B: {field: [], hand: []}}
- title: It uses a negated monster's Ignition Effect
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Majestic Star Dragon]}, B: {field: [Exiled Force, Battle Ox]}}
  script:
    - {by: A, activate: Majestic Star Dragon, target: Exiled Force}
    - {by: A, activate: Majestic Star Dragon, target: Battle Ox}
  expect: {A: {graveyard: [Majestic Star Dragon]}, B: {field: [Exiled Force]}}
- title: But only once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Majestic Star Dragon, Battle Ox, Battle Ox]}, B: {field: [Cannon Soldier]}}
  script:
    - {by: A, activate: Majestic Star Dragon}
    - {by: A, activate: Majestic Star Dragon, choose: [Battle Ox]}
    - {by: A, activate: Majestic Star Dragon, choose: [Battle Ox], at: main_phase_1}
  expect: {illegal: 3}
- title: It negates one monster a turn
  rules: ygo-2010
  players: {A: {field: [Majestic Star Dragon]}, B: {field: [Jinzo, Sangan]}}
  script:
    - {by: A, activate: Majestic Star Dragon, target: Sangan}
    - {by: A, activate: Majestic Star Dragon, target: Jinzo, at: main_phase_1}
  expect: {illegal: 2}
- title: In the End Phase it gives way to Stardust Dragon
  rules: ygo-2010
  players: {A: {field: [Majestic Star Dragon], graveyard: [Stardust Dragon]}}
  until: next_turn
  expect: {A: {field: [Stardust Dragon], extra: [Majestic Star Dragon]}}
- title: It returns even if nothing can be Special Summoned
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Majestic Star Dragon], graveyard: [Stardust Dragon]}, B: {field: [Jowgen the Spiritualist]}}
  until: next_turn
  expect: {A: {field: [], extra: [Majestic Star Dragon]}}
