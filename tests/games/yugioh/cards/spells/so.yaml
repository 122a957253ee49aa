Sogen:
- title: Both sides' Warriors and Beast-Warriors gain 200
  rules: ygo-2005
  players: {A: {hand: [Sogen], field: [Battle Ox, Gemini Elf]}, B: {field: [Celtic Guardian]}}
  script: [{by: A, activate: Sogen}]
  expect:
    A: {field: [Sogen, {card: Battle Ox, atk: 1900, def: 1200}, {card: Gemini Elf, atk: 1900}]}
    B: {field: [{card: Celtic Guardian, atk: 1600, def: 1400}]}

Solar Recharge:
- title: It needs four cards in the Deck
  rules: ygo-2010
  players: {A: {hand: [Solar Recharge, 'Jain, Lightsworn Paladin'], deck: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Solar Recharge}]
  expect: {illegal: 1}

Solidarity:
- title: Only your monsters of the Graveyard's one Type gain 800
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: [Mechanicalchaser, Battle Ox], hand: [Solidarity], graveyard: [Gradius, Pot of Greed]}
    B: {field: [X-Head Cannon]}
  script: [{by: A, activate: Solidarity}]
  expect:
    A: {field: [{card: Mechanicalchaser, atk: 2650}, {card: Battle Ox, atk: 1700}, Solidarity]}
    B: {field: [{card: X-Head Cannon, atk: 1800}]}
- title: Two Types give nothing
  rules: ygo-2010
  players: {A: {field: [Mechanicalchaser, {card: Solidarity, position: face_up}], graveyard: [Gradius, Battle Ox]}}
  expect: {A: {field: [{card: Mechanicalchaser, atk: 1850}, Solidarity]}}
- title: An empty Graveyard gives nothing
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Mechanicalchaser, {card: Solidarity, position: face_up}]}}
  expect: {A: {field: [{card: Mechanicalchaser, atk: 1850}, Solidarity]}}
- title: A Type that DNA Surgery gives on the field counts
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Battle Ox
        - {card: Solidarity, position: face_up}
        - {card: DNA Surgery, position: face_up, declared: Warrior}
      graveyard: [Celtic Guardian]
  expect: {A: {field: [{card: Battle Ox, atk: 2500}, Solidarity, DNA Surgery]}}

Soul Absorption:
- title: Three cards of the opponent's make one link of 1500
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Soul Absorption, Soul Release]}, B: {graveyard: [Gemini Elf, Feral Imp, Pot of Greed]}}
  script:
  - {by: A, activate: Soul Absorption}
  - {by: A, activate: Soul Release, choose: [Gemini Elf, Feral Imp, Pot of Greed]}
  expect: {A: {life: 9500}, activations: [{card: Soul Absorption}, {card: Soul Release}, {card: Soul Absorption}]}
- title: It follows a Summon that banishes
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Soul Absorption, position: face_up}]
      hand: [Chaos Sorcerer]
      graveyard: [Mystical Elf, Feral Imp]
  script: [{by: A, special_summon: Chaos Sorcerer}]
  expect: {A: {life: 9000}}

Soul Devouring Bamboo Sword:
- title: Its monster's damage costs the opponent a Draw Phase
  rules: ygo-2010
  players:
    A:
      field: [Battle Ox, {card: Broken Bamboo Sword, position: face_up, equipped_to: Battle Ox}]
      hand: [Soul Devouring Bamboo Sword]
    B: {hand: [Feral Imp], deck: [Kurama]}
  script:
    - {by: A, activate: Soul Devouring Bamboo Sword}
    - {by: A, attack: Battle Ox}
    - {turn: 4, by: B, summon: Feral Imp}
  expect: {B: {hand: []}}
- title: Not once the sword has gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Battle Ox, {card: Broken Bamboo Sword, position: face_up, equipped_to: Battle Ox}]
      hand: [Soul Devouring Bamboo Sword, Mystical Space Typhoon]
    B: {hand: [Feral Imp], deck: [Kurama]}
  script:
    - {by: A, activate: Soul Devouring Bamboo Sword}
    - {by: A, activate: Mystical Space Typhoon, target: Broken Bamboo Sword, link: 1}
    - {by: A, attack: Battle Ox}
    - {turn: 4, by: B, summon: Feral Imp}
  expect: {B: {hand: [Kurama]}}
- title: It lasts until your second Standby Phase
  rules: ygo-2010
  players:
    A:
      field: [Battle Ox, {card: Broken Bamboo Sword, position: face_up, equipped_to: Battle Ox}]
      hand: [Soul Devouring Bamboo Sword]
      deck: [Kurama, Kurama]
    B: {deck: [Kurama, Kurama]}
  script: [{by: A, activate: Soul Devouring Bamboo Sword}, {turn: 7, by: A, change_position: Battle Ox}]
  expect: {A: {graveyard: [Soul Devouring Bamboo Sword]}}
- title: It is still there after the first
  rules: ygo-2010
  players:
    A:
      field: [Battle Ox, {card: Broken Bamboo Sword, position: face_up, equipped_to: Battle Ox}]
      hand: [Soul Devouring Bamboo Sword]
      deck: [Kurama]
    B: {deck: [Kurama]}
  script: [{by: A, activate: Soul Devouring Bamboo Sword}, {turn: 5, by: A, change_position: Battle Ox}]
  expect: {A: {graveyard: []}}

Soul Exchange:
- title: Their monster pays for a Tribute Summon
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange, Summoned Skull], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, summon: Summoned Skull}]
  expect: {A: {field: [Feral Imp, Summoned Skull]}, B: {graveyard: [Gemini Elf]}}
- title: There is no Battle Phase afterwards
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, attack: Feral Imp, target: Gemini Elf}]
  expect: {illegal: 2}
- title: It cannot follow a Battle Phase
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Soul Exchange, at: main_phase_2}]
  expect: {illegal: 1}
- title: A Set target cannot pay for Metamorphosis
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Soul Exchange, Metamorphosis], extra: [Fusionist]}
    B: {field: [{card: Silver Fang, position: set}]}
  script: [{by: A, activate: Soul Exchange}, {by: A, activate: Metamorphosis}]
  expect: {illegal: 2}
- title: It can pay for Ectoplasmer
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange], field: [{card: Ectoplasmer, position: face_up}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Soul Exchange}]
  until: next_turn
  expect: {B: {life: 7050, graveyard: [Gemini Elf]}}
- title: It can pay for a Ritual Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Soul Exchange, Shinato's Ark, "Shinato, King of a Higher Plane"]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Soul Exchange}, {by: A, activate: Shinato's Ark}]
  expect: {B: {graveyard: [Blue-Eyes White Dragon]}}
- title: Spirit Reaper destroys itself first
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Soul Exchange]}, B: {field: [Spirit Reaper]}}
  script: [{by: A, activate: Soul Exchange}]
  expect: {B: {graveyard: [Spirit Reaper]}}
- title: In 2010 another monster may be Tributed in its place
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Soul Exchange, Summoned Skull], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, summon: Summoned Skull, choose: [Feral Imp]}]
  expect: {A: {field: [Summoned Skull]}, B: {field: [Gemini Elf]}}
- title: In 2005 and today it may not
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [Soul Exchange, Summoned Skull], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, summon: Summoned Skull}]
  expect: {A: {field: [Feral Imp, Summoned Skull]}, B: {field: []}}
- title: In 2010 a target that is turned face-down later can still be Tributed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Soul Exchange, Summoned Skull]}, B: {field: [Gemini Elf, Book of Moon]}}
  script: [{by: A, activate: Soul Exchange}, {by: B, activate: Book of Moon, link: 1}, {by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}, B: {field: []}}
- title: Their Plant pays for Lonefire Blossom
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Soul Exchange], field: [Lonefire Blossom], deck: [Dandylion]}, B: {field: [Darkworld Thorns]}}
  script: [{by: A, activate: Soul Exchange}, {by: A, activate: Lonefire Blossom, choose: [Darkworld Thorns]}]
  expect: {A: {field: [Lonefire Blossom, Dandylion]}, B: {field: []}}

Soul of Fire:
- title: The opponent draws, and takes half a banished Pyro's ATK; you cannot attack
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Soul of Fire], deck: [Blazing Inpachi]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Soul of Fire}, {by: A, attack: Battle Ox}]
  expect: {illegal: 2, B: {life: 7075, hand: [Feral Imp]}, A: {banished: [Blazing Inpachi]}}
- title: It needs a Pyro in the Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Soul of Fire], deck: [Battle Ox]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Soul of Fire}]
  expect: {illegal: 1}
- title: Not after an attack
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Soul of Fire], deck: [Blazing Inpachi]}, B: {deck: [Feral Imp]}}
  script: [{by: A, attack: Battle Ox}, {by: A, activate: Soul of Fire}]
  expect: {illegal: 2}

Soul of the Pure:
- title: It gains 800
  rules: ygo-2005
  players: {A: {hand: [Soul of the Pure]}}
  script: [{by: A, activate: Soul of the Pure}]
  expect: {A: {life: 8800}}

Soul Release:
- title: It banishes from both Graveyards at once
  rules: ygo-2005
  players: {A: {hand: [Soul Release], graveyard: [Gemini Elf, Pot of Greed]}, B: {graveyard: [Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Soul Release, choose: [Gemini Elf, Feral Imp]}]
  expect:
    A: {banished: [Gemini Elf], graveyard: [Pot of Greed, Soul Release]}
    B: {banished: [Feral Imp], graveyard: [Battle Ox]}

Soul Reversal:
- title: The Flip monster is the next card drawn
  rules: ygo-2005
  players:
    A:
      hand: [Soul Reversal]
      field: [Jar of Greed]
      graveyard: [Man-Eater Bug, Gemini Elf]
      deck: [Feral Imp, Battle Ox]
  script: [{by: A, activate: Soul Reversal}, {by: A, activate: Jar of Greed, link: 1}]
  expect: {A: {hand: [Man-Eater Bug]}}

Soul Taker:
- title: It destroys a monster and then gives 1000 LP, so a "when" trigger misses
  rules: ygo-2010
  players: {A: {hand: [Soul Taker]}, B: {field: [Pinch Hopper], hand: [Neo Bug]}}
  script: [{by: A, activate: Soul Taker}, {by: B, activate: Pinch Hopper}]
  expect: {illegal: 2, B: {life: 9000, field: []}}
