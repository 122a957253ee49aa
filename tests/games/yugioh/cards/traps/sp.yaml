Spacegate:
- title: It counts their monsters' battles, and is sent to Summon that Level
  rules: ygo-2010
  players:
    A: {field: [Spacegate, Battle Ox, Gemini Elf], hand: [Firegrass, Silver Fang]}
    B: {field: [Feral Imp, Feral Imp]}
  script:
    - {by: A, activate: Spacegate}
    - {by: A, attack: Battle Ox, target: Feral Imp}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: A, activate: Spacegate, at: main_phase_2}
  expect: {A: {field: [Battle Ox, Gemini Elf, Firegrass]}}
- title: Too few counters will not do
  rules: ygo-2010
  players: {A: {field: [{card: Spacegate, position: face_up, counters: {gate: 1}}], hand: [Firegrass]}}
  script: [{by: A, activate: Spacegate}]
  expect: {illegal: 1}
- title: Not in the opponent's turn
  rules: ygo-2010
  players: {B: {field: [{card: Spacegate, position: face_up, counters: {gate: 2}}], hand: [Firegrass]}}
  script: [{by: B, activate: Spacegate}]
  expect: {illegal: 1}
- title: Not outside the Main Phase
  rules: ygo-2010
  players: {A: {field: [{card: Spacegate, position: face_up, counters: {gate: 2}}], hand: [Firegrass]}}
  script: [{by: A, activate: Spacegate, at: end_phase}]
  expect: {illegal: 1}
- title: Royal Decree negates it though it has left
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Spacegate, position: face_up, counters: {gate: 2}}], hand: [Firegrass]}
    B: {field: [Royal Decree]}
  script: [{by: A, activate: Spacegate}, {by: B, activate: Royal Decree}]
  expect: {A: {field: []}}

Spatial Collapse:
- title: Scapegoat counts beside its tokens
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Scapegoat]}, B: {field: [{card: Spatial Collapse, position: face_up}]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {illegal: 1}
- title: With four cards, Change of Heart has no room
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox], hand: [Change of Heart]}
    B: {field: [{card: Spatial Collapse, position: face_up}, Feral Imp]}
  script: [{by: A, activate: Change of Heart}]
  expect: {illegal: 1}
- title: A sixth card cannot be Set
  rules: ygo-2005
  players:
    A: {field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox], hand: [Pot of Greed]}
    B: {field: [{card: Spatial Collapse, position: face_up}]}
  script: [{by: A, set: Pot of Greed}]
  expect: {illegal: 1}
- title: Its player may have five cards at most
  rules: ygo-2005
  players: {A: {field: [Spatial Collapse, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Spatial Collapse}]
  expect: {illegal: 1}
- title: So may the opponent
  rules: ygo-2005
  players:
    A: {field: [Spatial Collapse]}
    B: {field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Pot of Greed]}
  script: [{by: A, activate: Spatial Collapse}]
  expect: {illegal: 1}
- title: Cards that a chain has added are given up
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Scapegoat, Gemini Elf, Waboku]}, B: {field: [Spatial Collapse]}}
  script: [{by: B, activate: Spatial Collapse}, {by: A, activate: Scapegoat}, {by: A, choose: [Waboku]}]
  expect: {A: {field: [Gemini Elf, Sheep Token, Sheep Token, Sheep Token, Sheep Token]}}

Spell Purification:
- title: Only face-up Continuous Spells are destroyed
  rules: ygo-2005
  players:
    A: {field: [Spell Purification, {card: Level Limit - Area B, position: face_up}], hand: [Battle Ox]}
    B:
      field:
        - {card: Level Limit - Area B, position: face_up}
        - Level Limit - Area B
        - {card: Swords of Revealing Light, position: face_up}
  script: [{by: A, activate: Spell Purification}]
  expect:
    A: {field: [], hand: []}
    B: {field: [{card: Level Limit - Area B, position: set}, Swords of Revealing Light]}

Spell Reclamation:
- title: For a discard your Spell comes back
  rules: ygo-2010
  players: {A: {field: [Spell Reclamation], hand: [Sparks, Battle Ox]}}
  script: [{by: A, activate: Sparks}, {by: A, activate: Spell Reclamation}]
  expect: {A: {hand: [Sparks]}, B: {life: 7800}}
- title: An Equip Spell comes back when it is lost, and only once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Spell Reclamation, Battle Ox, Feral Imp]
      hand: [Black Pendant, Gemini Elf, Mystical Space Typhoon, Mystical Space Typhoon]
  script:
    - {by: A, activate: Black Pendant, target: Battle Ox}
    - {by: A, activate: Spell Reclamation, choose: [Gemini Elf]}
    - {by: A, activate: Mystical Space Typhoon, target: Black Pendant, at: main_phase_2}
    - {by: A, activate: Black Pendant, target: Feral Imp}
    - {by: A, activate: Mystical Space Typhoon, target: Black Pendant, at: end_phase}
  expect: {A: {hand: []}, B: {life: 7000}}
- title: A Spell that was destroyed first does not
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Spell Reclamation], hand: [Sparks, Battle Ox]}, B: {field: [Mystical Space Typhoon]}}
  script:
    - {by: A, activate: Sparks}
    - {by: A, activate: Spell Reclamation}
    - {by: B, activate: Mystical Space Typhoon, target: Sparks}
  expect: {A: {hand: []}}

Spell Vanishing:
- title: Every copy in the hand and Deck is lost
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed, Pot of Greed, Battle Ox], deck: [Pot of Greed, Feral Imp]}
    B: {field: [Spell Vanishing], hand: [Battle Ox, Battle Ox]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Spell Vanishing}]
  expect:
    A: {hand: [Battle Ox], deck: [Feral Imp], graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]}
    B: {hand: []}

Spell-Stopping Statute:
- title: It stops a Continuous Spell
  rules: ygo-2005
  players: {A: {hand: [Level Limit - Area B]}, B: {field: [Spell-Stopping Statute]}}
  script: [{by: A, activate: Level Limit - Area B}, {by: B, activate: Spell-Stopping Statute}]
  expect: {A: {graveyard: [Level Limit - Area B]}}
- title: A Normal Spell is not answered
  rules: ygo-2005
  players: {A: {hand: [Swords of Revealing Light]}, B: {field: [Spell-Stopping Statute]}}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, activate: Spell-Stopping Statute}]
  expect: {illegal: 2}

Spellbinding Circle:
- title: It stops an attack, and stays when the monster is Tributed
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Summoned Skull]}, B: {field: [Spellbinding Circle]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Spellbinding Circle}, {by: A, summon: Summoned Skull}]
  expect: {B: {life: 8000, field: [Spellbinding Circle]}}
- title: A face-down target cannot be Flip Summoned
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [{card: Gemini Elf, position: set}]}, B: {field: [Spellbinding Circle]}}
  script: [{by: B, activate: Spellbinding Circle}, {by: A, flip: Gemini Elf}]
  expect: {illegal: 2}
- title: It goes when its face-down monster is destroyed
  rules: ygo-2005
  players: {A: {field: [{card: Gemini Elf, position: set}], hand: [Dark Hole]}, B: {field: [Spellbinding Circle]}}
  script: [{by: B, activate: Spellbinding Circle}, {by: A, activate: Dark Hole}]
  expect: {B: {field: []}}
- title: Another card's destruction leaves it
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], hand: [Smashing Ground]}
    B: {field: [{card: Spellbinding Circle, position: face_up, equipped_to: Gemini Elf}, Feral Imp]}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {field: [Spellbinding Circle]}}

Spider Egg:
- title: It negates a direct attack and makes three Spiders
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Spider Egg], graveyard: [Neo Bug, Neo Bug, Neo Bug]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Spider Egg}]
  expect:
    B:
      life: 8000
      field:
        - {card: Spider Token, position: attack}
        - {card: Spider Token, position: attack}
        - {card: Spider Token, position: attack}
- title: Two Insects are too few
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Spider Egg], graveyard: [Neo Bug, Neo Bug]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Spider Egg}]
  expect: {illegal: 2}
- title: With the zones gone, the attack is not negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: ["Jinzo #7", Ojama Trio]}, B: {field: [Spider Egg], graveyard: [Neo Bug, Neo Bug, Neo Bug]}}
  script:
    - {by: A, attack: "Jinzo #7"}
    - {by: B, activate: Spider Egg}
    - {by: A, activate: Ojama Trio}
    - {by: A, attack: "Jinzo #7"}
  expect: {B: {life: 7500}}

Spirit Barrier:
- title: The last monster shields its player in the battle that it loses
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Airknight Parshath, Gemini Elf], deck: [Battle Ox]}
    B: {field: [Spirit Barrier, {card: Skull Servant, position: defense}]}
  script:
    - {by: B, activate: Spirit Barrier}
    - {by: A, attack: Airknight Parshath, target: Skull Servant}
    - {by: A, attack: Gemini Elf}
  expect: {A: {hand: []}, B: {life: 6100}}

Spirit Force:
- title: It needs a battle that could hurt its player
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Spirit Force, Gemini Elf]}}
  script: [{by: A, attack: Battle Ox, target: Gemini Elf}, {by: B, activate: Spirit Force}]
  expect: {illegal: 2}
- title: It may be chained to a gain that will turn the battle
  rules: ygo-2010
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [Spirit Force, Feral Imp]}}
  script:
  - {by: A, attack: Injection Fairy Lily, target: Feral Imp}
  - {by: A, activate: Injection Fairy Lily}
  - {by: B, activate: Spirit Force, link: 2}
  expect: {B: {life: 8000, field: []}}
- title: It stops the battle damage, and may take back a Warrior Tuner
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Spirit Force], graveyard: [Tune Warrior, Celtic Guardian]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Spirit Force, choose: [yes]}]
  expect: {B: {life: 8000, hand: [Tune Warrior]}}
- title: It needs no Tuner
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Spirit Force]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Spirit Force}]
  expect: {B: {life: 8000}}
- title: Not in your own turn
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Spirit Force]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Battle Ox, target: Gemini Elf}, {by: A, activate: Spirit Force}]
  expect: {illegal: 2}

Spirit's Invitation:
- title: The opponent picks which monster goes home
  rules: ygo-2005
  players:
    A: {field: [{card: Spirit's Invitation, position: face_up}, Tsukuyomi, Compulsory Evacuation Device]}
    B: {field: [Feral Imp, Gemini Elf]}
  script:
    - {by: A, activate: Compulsory Evacuation Device, target: Tsukuyomi}
    - {by: B, choose: [Feral Imp]}
  expect: {B: {hand: [Feral Imp], field: [Gemini Elf]}}
- title: A Spirit that another card sends home counts
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Spirit's Invitation, Tsukuyomi, Compulsory Evacuation Device]}, B: {field: [Feral Imp]}}
  script:
    - {by: A, activate: Spirit's Invitation}
    - {by: A, activate: Compulsory Evacuation Device, target: Tsukuyomi, at: battle_phase}
  expect: {B: {hand: [Feral Imp]}}
- title: Its player may let it go
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [{card: Spirit's Invitation, position: face_up}], deck: [Battle Ox]}}
  script: [{by: A, choose: [no]}]
  until: main_phase_1
  expect: {A: {life: 8000, graveyard: [Spirit's Invitation]}}

Spiritual Earth Art - Kurogane:
- title: It trades a face-down EARTH monster for another from the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Spiritual Earth Art - Kurogane, {card: Battle Ox, position: set}], graveyard: [Gemini Elf, Feral Imp]}
  script: [{by: A, activate: Spiritual Earth Art - Kurogane}]
  expect: {A: {field: [Gemini Elf]}}
- title: The Tribute is no target
  rules: ygo-2010
  players: {A: {field: [Spiritual Earth Art - Kurogane, Battle Ox]}}
  script: [{by: A, activate: Spiritual Earth Art - Kurogane}]
  expect: {illegal: 1}

Spiritual Fire Art - Kurenai:
- title: It deals the Tribute's original ATK
  rules: ygo-2010
  players:
    A:
      field:
        - Spiritual Fire Art - Kurenai
        - Blazing Inpachi
        - {card: Axe of Despair, position: face_up, equipped_to: Blazing Inpachi}
        - Battle Ox
  script: [{by: A, activate: Spiritual Fire Art - Kurenai}]
  expect: {B: {life: 6150}, A: {field: [Battle Ox]}}

Spiritual Wind Art - Miyabi:
- title: A WIND Tribute puts their card under the Deck
  rules: ygo-2010
  players:
    A: {field: [Spiritual Wind Art - Miyabi, Harpie Lady]}
    B: {field: [Battle Ox], deck: [Feral Imp], hand: [Pot of Greed]}
  script: [{by: A, activate: Spiritual Wind Art - Miyabi}, {turn: 4, by: B, set: Pot of Greed}]
  expect: {A: {field: []}, B: {hand: [Feral Imp], deck: [Battle Ox]}}
- title: A Synchro Monster goes to the Extra Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Spiritual Wind Art - Miyabi, Harpie Lady]}, B: {field: ["Gaia Knight, the Force of Earth"]}}
  script: [{by: A, activate: Spiritual Wind Art - Miyabi}]
  expect: {B: {extra: ["Gaia Knight, the Force of Earth"]}}
