Swallow's Nest:
- title: The Level that the Tribute had on the field counts
  rules: ygo-2010
  players:
    A:
      field: [Kurama, {card: Synchro Boost, position: face_up, equipped_to: Kurama}]
      hand: [Swallow's Nest]
      deck: [Harpie Lady, Kurama]
  script: [{by: A, activate: Swallow's Nest}]
  expect: {A: {field: [Harpie Lady]}}
- title: It Summons one of the same Level
  rules: ygo-2010
  players: {A: {field: [Harpie Lady], hand: [Swallow's Nest], deck: [Birdface, Kurama]}}
  script: [{by: A, activate: Swallow's Nest}]
  expect: {A: {field: [Birdface]}}

Swing of Memories:
- title: It revives a Normal Monster until the End Phase
  rules: ygo-2010
  players: {A: {hand: [Swing of Memories], graveyard: [Battle Ox, Sangan]}}
  script: [{by: A, activate: Swing of Memories}, {by: A, attack: Battle Ox}]
  until: next_turn
  expect: {B: {life: 6300}, A: {field: []}}
- title: One that has been face-down stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Swing of Memories, Book of Moon, Book of Taiyou], graveyard: [Battle Ox]}}
  script:
    - {by: A, activate: Swing of Memories}
    - {by: A, activate: Book of Moon, link: 1}
    - {by: A, activate: Book of Taiyou}
  until: next_turn
  expect: {A: {field: [Battle Ox]}}

Sword of Dark Destruction:
- title: A DARK monster trades DEF for ATK
  rules: ygo-2005
  players: {A: {hand: [Sword of Dark Destruction], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Sword of Dark Destruction}]
  expect: {A: {field: [Sword of Dark Destruction, Gemini Elf, {card: Feral Imp, atk: 1700, def: 1200}]}}

Sword of Dark Rites:
- title: A DARK monster gains 400 ATK, and its Tribute returns this card
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Sword of Dark Rites, Summoned Skull]}}
  script: [{by: A, activate: Sword of Dark Rites}, {by: A, attack: Feral Imp}, {by: A, summon: Summoned Skull}]
  expect: {B: {life: 6300}, A: {hand: [Sword of Dark Rites]}}
- title: Its destruction does not
  rules: ygo-2010
  players:
    A: {field: [Feral Imp, {card: Sword of Dark Rites, position: face_up, equipped_to: Feral Imp}], hand: [Dark Hole]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {hand: []}}

Sword of Deep-Seated:
- title: The monster gains 500
  rules: ygo-2005
  players: {A: {hand: [Sword of Deep-Seated], field: [Gemini Elf]}}
  script: [{by: A, activate: Sword of Deep-Seated}]
  expect: {A: {field: [Sword of Deep-Seated, {card: Gemini Elf, atk: 2400, def: 1400}]}}
- title: It returns only after the chain, too late for a draw in it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [Gemini Elf, {card: Sword of Deep-Seated, equipped_to: Gemini Elf, position: face_up}, Jar of Greed]
      hand: [Mystical Space Typhoon]
      deck: [Battle Ox]
  script:
  - {by: A, activate: Jar of Greed}
  - {by: A, activate: Mystical Space Typhoon, target: Sword of Deep-Seated, link: 2}
  expect: {A: {hand: [Battle Ox], deck: [Sword of Deep-Seated]}}

Sword of Dragon's Soul:
- title: A Dragon that survives the battle falls as the Battle Phase ends
  rules: ygo-2005
  players:
    A: {hand: [Sword of Dragon's Soul], field: [Celtic Guardian]}
    B: {field: [{card: Blue-Eyes White Dragon, position: defense}]}
  script: [{by: A, activate: Sword of Dragon's Soul}, {by: A, attack: Celtic Guardian, target: Blue-Eyes White Dragon}]
  until: main_phase_2
  expect: {A: {life: 7600}, B: {graveyard: [Blue-Eyes White Dragon]}}
- title: It falls though it has beaten the Warrior
  rules: ygo-2005
  players:
    A: {field: [Celtic Guardian, {card: Sword of Dragon's Soul, equipped_to: Celtic Guardian, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: Celtic Guardian, target: Blue-Eyes White Dragon}]
  until: main_phase_2
  expect: {A: {field: []}, B: {graveyard: [Blue-Eyes White Dragon]}}

Sword of Kusanagi:
- title: Its Spirit pierces, and takes it back to the hand
  rules: ygo-2010
  players: {A: {hand: [Asura Priest, Sword of Kusanagi]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script:
    - {by: A, summon: Asura Priest}
    - {by: A, activate: Sword of Kusanagi}
    - {by: A, attack: Asura Priest, target: Battle Ox}
  until: next_turn
  expect: {B: {life: 7300}, A: {hand: [Asura Priest, Sword of Kusanagi]}}
- title: The opponent's Spirit under your control will do
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Asura Priest, owner: B}
        - {card: Sword of Kusanagi, position: face_up, equipped_to: Asura Priest}
        - Compulsory Evacuation Device
  script: [{by: A, activate: Compulsory Evacuation Device}]
  expect: {A: {hand: [Sword of Kusanagi]}}
- title: Its destruction returns nothing
  rules: ygo-2010
  players:
    A:
      field: [Asura Priest, {card: Sword of Kusanagi, position: face_up, equipped_to: Asura Priest}]
      hand: [Dark Hole]
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {hand: []}}

Sword of Sparkles:
- title: Its X-Saber's win destroys a card
  rules: ygo-2010
  players: {A: {field: [X-Saber Anu Piranha], hand: [Sword of Sparkles]}, B: {field: [Feral Imp, Jar of Greed]}}
  script:
    - {by: A, activate: Sword of Sparkles}
    - {by: A, attack: X-Saber Anu Piranha, target: Feral Imp}
    - {by: A, activate: Sword of Sparkles}
  expect: {B: {field: []}}
- title: A Tribute puts it back on the Deck
  rules: ygo-2010
  players: {A: {field: [Battle Ox], graveyard: [Sword of Sparkles]}}
  script: [{by: A, activate: Sword of Sparkles}]
  expect: {A: {deck: [Sword of Sparkles], graveyard: [Battle Ox]}}

Sword of the Soul-Eater:
- title: It eats the other Normal Monsters, but no token
  rules: ygo-2005
  players:
    A: {hand: [Sword of the Soul-Eater], field: [Silver Fang, Gemini Elf, Battle Ox, Sheep Token, Man-Eater Bug]}
  script: [{by: A, activate: Sword of the Soul-Eater, target: Silver Fang}]
  expect: {A: {field: [Sword of the Soul-Eater, {card: Silver Fang, atk: 3200}, Sheep Token, Man-Eater Bug]}}
- title: It needs nothing to eat
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Sword of the Soul-Eater], field: [Silver Fang]}}
  script: [{by: A, activate: Sword of the Soul-Eater}]
  expect: {A: {field: [Sword of the Soul-Eater, {card: Silver Fang, atk: 1200}]}}

Swords of Concealing Light:
- title: Tokens go to face-up defense, the others face-down
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Swords of Concealing Light]}, B: {field: [Gemini Elf, {card: Sheep Token, position: attack}]}}
  script: [{by: A, activate: Swords of Concealing Light}]
  expect: {B: {field: [{card: Gemini Elf, position: set}, {card: Sheep Token, position: defense}]}}
- title: Today a token is left alone
  rules: ygo-modern
  players: {A: {hand: [Swords of Concealing Light]}, B: {field: [Gemini Elf, {card: Sheep Token, position: attack}]}}
  script: [{by: A, activate: Swords of Concealing Light}]
  expect: {B: {field: [{card: Gemini Elf, position: set}, {card: Sheep Token, position: attack}]}}
- title: It lasts through the opponent's second turn, and forbids a Flip Summon
  rules: [ygo-2005, ygo-modern]
  players:
    A: {hand: [Swords of Concealing Light], deck: [Battle Ox, Battle Ox]}
    B: {field: [Gemini Elf], deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Swords of Concealing Light}, {by: B, flip: Gemini Elf, turn: 6}]
  expect: {illegal: 2}
- title: It goes in the second Standby Phase, without a chain
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Concealing Light], deck: [Battle Ox, Battle Ox]}
    B: {field: [Gemini Elf], deck: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Swords of Concealing Light}, {by: A, summon: Battle Ox, turn: 7}]
  expect: {A: {graveyard: [Swords of Concealing Light]}, activations: [{card: Swords of Concealing Light}]}
- title: Destroyed in its own chain, it turns nothing down
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Swords of Concealing Light]}, B: {field: [Gemini Elf, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Swords of Concealing Light}
  - {by: B, activate: Mystical Space Typhoon, target: Swords of Concealing Light}
  expect: {B: {field: [{card: Gemini Elf, position: attack}]}}
- title: With that Standby Phase skipped, it stays for good
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Concealing Light], field: [Solomon's Lawbook], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {deck: [Battle Ox, Battle Ox, Battle Ox]}
  script:
  - {by: A, activate: Swords of Concealing Light}
  - {by: A, activate: Solomon's Lawbook, turn: 6}
  - {by: A, summon: Battle Ox, turn: 9}
  expect: {A: {field: [Swords of Concealing Light, Battle Ox]}}

Swords of Revealing Light:
- title: Swords of Revealing Light still holds in the opponent's third turn
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light], deck: [Waboku, Waboku]}
    B: {field: [Gemini Elf], deck: [Waboku, Waboku, Waboku]}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, attack: Gemini Elf, turn: 8}]
  expect: {illegal: 2}
- title: Swords of Revealing Light goes at the end of that turn
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light], deck: [Waboku, Waboku]}
    B: {deck: [Waboku, Waboku, Waboku]}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, pass: true, turn: 8}]
  until: next_turn
  expect: {A: {graveyard: [Swords of Revealing Light]}}
- title: Swords of Revealing Light flips monsters even if it is destroyed in its chain
  rules: ygo-2005
  players: {A: {hand: [Swords of Revealing Light]}, B: {field: [{card: Mystical Elf, position: set}, Dust Tornado]}}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, activate: Dust Tornado, link: 2}]
  expect: {B: {field: [{card: Mystical Elf, position: defense}]}}
- title: Destroyed in its own chain, it still flips their monsters
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light]}
    B: {field: [{card: Gemini Elf, position: set}, Mystical Space Typhoon]}
  script:
  - {by: A, activate: Swords of Revealing Light}
  - {by: B, activate: Mystical Space Typhoon, target: Swords of Revealing Light}
  expect: {B: {field: [{card: Gemini Elf, position: defense}]}}
- title: It leaves on time under Imperial Order
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [{card: Imperial Order, position: face_up}], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script:
  - {by: A, activate: Swords of Revealing Light}
  - {by: B, choose: [yes], turn: 4}
  - {by: B, choose: [yes], turn: 6}
  - {by: B, choose: [yes], turn: 8}
  - {by: A, summon: Battle Ox, turn: 9}
  expect: {A: {graveyard: [Swords of Revealing Light], field: [Battle Ox]}}
- title: Magic Reflector does not prolong it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Swords of Revealing Light, Magic Reflector], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script:
  - {by: A, activate: Swords of Revealing Light}
  - {by: A, activate: Magic Reflector}
  - {by: A, summon: Battle Ox, turn: 9}
  expect: {A: {field: [Battle Ox]}}
