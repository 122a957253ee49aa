Destiny HERO - Blade Master:
- title: Discarded in the opponent's Battle Phase, it gives your Destiny HEROes 800
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Destiny HERO - Dunker, Battle Ox], hand: [Destiny HERO - Blade Master]}
  script:
    - {by: A, attack: Gemini Elf, target: Destiny HERO - Dunker}
    - {by: B, activate: Destiny HERO - Blade Master, at: damage_step}
  expect:
    A: {life: 7900, graveyard: [Gemini Elf]}
    B:
      field: [{card: Destiny HERO - Dunker, atk: 2000}, {card: Battle Ox, atk: 1700}]
      graveyard: [Destiny HERO - Blade Master]
- title: Not in your own Battle Phase
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Dunker], hand: [Destiny HERO - Blade Master]}}
  script: [{by: A, activate: Destiny HERO - Blade Master, at: battle_phase}]
  expect: {illegal: 1}
- title: Not in their Main Phase
  rules: ygo-2010
  players: {B: {field: [Destiny HERO - Dunker], hand: [Destiny HERO - Blade Master]}}
  script: [{by: B, activate: Destiny HERO - Blade Master, at: main_phase_1}]
  expect: {illegal: 1}

Destiny HERO - Captain Tenacious:
- title: It revives in your Standby Phase, and not as the monster falls
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Destiny HERO - Captain Tenacious, Destiny HERO - Dunker], deck: [Kojikocy]}
  script:
    - {by: A, attack: Gemini Elf, target: Destiny HERO - Dunker}
    - {by: B, activate: Destiny HERO - Captain Tenacious, at: standby_phase, turn: 4}
  expect: {B: {field: [Destiny HERO - Captain Tenacious, Destiny HERO - Dunker]}}
- title: It must have been there when the monster fell
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B:
      field: [Destiny HERO - Dunker, Call of the Haunted]
      graveyard: [Destiny HERO - Captain Tenacious]
      deck: [Kojikocy]
  script:
    - {by: A, attack: Gemini Elf, target: Destiny HERO - Dunker}
    - {by: B, activate: Call of the Haunted, target: Destiny HERO - Captain Tenacious, at: main_phase_2}
    - {by: B, activate: Destiny HERO - Captain Tenacious, turn: 4}
  expect: {illegal: 3}
- title: It revives one monster a turn
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Battle Ox]}
    B: {field: [Destiny HERO - Captain Tenacious, Destiny HERO - Dunker, Destiny HERO - Dunker], deck: [Kojikocy]}
  script:
    - {by: A, attack: Gemini Elf, target: Destiny HERO - Dunker}
    - {by: A, attack: Battle Ox, target: Destiny HERO - Dunker}
    - {by: B, activate: Destiny HERO - Captain Tenacious, turn: 4}
    - {by: B, activate: Destiny HERO - Captain Tenacious}
  expect: {illegal: 4}

Destiny HERO - Dasher:
- title: A Tribute gives it 1000, and it lies down after attacking
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Destiny HERO - Dasher, Battle Ox]}}
  script: [{by: A, activate: Destiny HERO - Dasher}, {by: A, attack: Destiny HERO - Dasher}]
  until: main_phase_2
  expect: {A: {field: [{card: Destiny HERO - Dasher, position: defense}]}, B: {life: 4900}}
- title: It stays up if it did not attack
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Dasher]}}
  until: main_phase_2
  expect: {A: {field: [{card: Destiny HERO - Dasher, position: attack}]}}
- title: It stays up if it was attacked
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Destiny HERO - Dasher]}}
  script: [{by: A, attack: Battle Ox, target: Destiny HERO - Dasher}]
  until: main_phase_2
  expect: {B: {field: [{card: Destiny HERO - Dasher, position: attack}]}}
- title: It Tributes once a turn
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Dasher, Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Destiny HERO - Dasher, choose: [Battle Ox]}, {by: A, activate: Destiny HERO - Dasher}]
  expect: {illegal: 2}
- title: It cannot Tribute itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Dasher]}}
  script: [{by: A, activate: Destiny HERO - Dasher}]
  expect: {illegal: 1}
- title: From the Graveyard it Summons the monster that you draw
  rules: [ygo-2010, ygo-modern]
  start: {at: draw_phase}
  players: {A: {graveyard: [Destiny HERO - Dasher], deck: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Destiny HERO - Dasher}]
  expect: {A: {field: [Blue-Eyes White Dragon]}}
- title: It does so only once
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {graveyard: [Destiny HERO - Dasher], deck: [Blue-Eyes White Dragon, Battle Ox]}, B: {deck: [Kojikocy]}}
  script: [{by: A, activate: Destiny HERO - Dasher}, {by: A, activate: Destiny HERO - Dasher, turn: 5}]
  expect: {illegal: 2}
- title: Not for a draw in the Main Phase
  rules: ygo-2010
  players: {A: {graveyard: [Destiny HERO - Dasher], hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Destiny HERO - Dasher}]
  expect: {illegal: 2}
- title: Not in the opponent's Draw Phase
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {deck: [Kojikocy]}, B: {field: [Jar of Greed], graveyard: [Destiny HERO - Dasher], deck: [Battle Ox]}}
  script: [{by: B, activate: Jar of Greed, at: draw_phase}, {by: B, activate: Destiny HERO - Dasher}]
  expect: {illegal: 2}
- title: It need not stay in the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {graveyard: [Destiny HERO - Dasher], deck: [Blue-Eyes White Dragon]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Destiny HERO - Dasher}, {by: B, activate: D.D. Crow}]
  expect: {A: {field: [Blue-Eyes White Dragon], banished: [Destiny HERO - Dasher]}}
- title: Today it must stay there
  rules: ygo-modern
  start: {at: draw_phase}
  players: {A: {graveyard: [Destiny HERO - Dasher], deck: [Blue-Eyes White Dragon]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Destiny HERO - Dasher}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: [Blue-Eyes White Dragon]}}

Destiny HERO - Defender:
- title: In Defense Position it gives the opponent a card
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {deck: [Battle Ox, Battle Ox]}
    B: {field: [{card: Destiny HERO - Defender, position: defense}, Destiny HERO - Defender]}
  until: main_phase_1
  expect: {A: {hand: [Battle Ox]}}
- title: Turned face-down in response, it gives none
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {deck: [Battle Ox]}, B: {field: [{card: Destiny HERO - Defender, position: defense}, Book of Moon]}}
  script: [{by: B, activate: Destiny HERO - Defender}, {by: B, activate: Book of Moon}]
  until: main_phase_1
  expect: {A: {hand: []}}

Destiny HERO - Departed:
- title: It rises on the opponent's field, and a battle banishes it
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Gemini Elf], graveyard: [Destiny HERO - Departed]}}
  script: [{by: A, attack: Gemini Elf, target: Destiny HERO - Departed}]
  expect: {A: {banished: [Destiny HERO - Departed]}, B: {life: 7100}}
- title: Under Skill Drain a battle sends it to the Graveyard
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}, B: {field: [Destiny HERO - Departed]}}
  script: [{by: A, attack: Gemini Elf, target: Destiny HERO - Departed}]
  expect: {B: {graveyard: [Destiny HERO - Departed]}}
- title: An effect that would send it from the Deck banishes it
  rules: ygo-2010
  players: {A: {hand: [Foolish Burial], deck: [Destiny HERO - Departed]}}
  script: [{by: A, activate: Foolish Burial}]
  expect: {A: {banished: [Destiny HERO - Departed]}}
- title: As a cost it reaches the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Dunker], hand: [Destiny HERO - Departed]}}
  script: [{by: A, activate: Destiny HERO - Dunker}]
  expect: {A: {graveyard: [Destiny HERO - Departed]}}
- title: It stays put while King Tiger Wanghu is face-up
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [King Tiger Wanghu], graveyard: [Destiny HERO - Departed]}}
  until: main_phase_1
  expect: {A: {graveyard: [Destiny HERO - Departed]}, activations: []}

Destiny HERO - Diamond Dude:
- title: A Normal Spell is sent, and next turn its effect is used once, without its cost
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Diamond Dude], deck: [Trade-In, Feral Imp, Gemini Elf, Gemini Elf, Battle Ox, Battle Ox]}
    B: {deck: [Feral Imp]}
  script:
  - {by: A, activate: Destiny HERO - Diamond Dude}
  - {by: A, activate: Trade-In, turn: 5}
  - {by: A, activate: Trade-In}
  expect: {A: {hand: [Feral Imp, Gemini Elf, Gemini Elf], graveyard: [Trade-In]}, illegal: 3}
- title: Not in the same turn
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Diamond Dude], deck: [Pot of Greed, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Destiny HERO - Diamond Dude}, {by: A, activate: Pot of Greed}]
  expect: {illegal: 2}
- title: Nor two turns later
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Diamond Dude], deck: [Ookazi, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Destiny HERO - Diamond Dude}, {by: A, activate: Ookazi, turn: 7}]
  expect: {illegal: 2}
- title: Any other card goes to the bottom, once a turn
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Diamond Dude], deck: [Mystical Space Typhoon, Pot of Greed]}}
  script: [{by: A, activate: Destiny HERO - Diamond Dude}, {by: A, activate: Destiny HERO - Diamond Dude}]
  expect: {A: {graveyard: []}, illegal: 2}
- title: It needs a Deck
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Diamond Dude]}}
  script: [{by: A, activate: Destiny HERO - Diamond Dude}]
  expect: {illegal: 1}
- title: The effect picks its target, even after this card has gone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Diamond Dude], hand: [Dark Hole], deck: [Monster Reborn, Feral Imp]}
    B: {deck: [Feral Imp]}
  script:
  - {by: A, activate: Destiny HERO - Diamond Dude}
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Monster Reborn, target: Destiny HERO - Diamond Dude, turn: 5}
  expect: {A: {field: [Destiny HERO - Diamond Dude]}}
- title: A Spell that has left the Graveyard is lost
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Diamond Dude], deck: [Ookazi, Feral Imp]}
    B: {hand: [D.D. Crow], deck: [Feral Imp]}
  script:
  - {by: A, activate: Destiny HERO - Diamond Dude}
  - {by: B, activate: D.D. Crow, link: 1}
  - {by: A, activate: Ookazi, turn: 5}
  expect: {illegal: 3}
- title: The Spell's own requirement is passed over
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Diamond Dude], deck: [Burst Stream of Destruction, Feral Imp]}
    B: {field: [Gemini Elf], deck: [Feral Imp]}
  script: [{by: A, activate: Destiny HERO - Diamond Dude}, {by: A, activate: Burst Stream of Destruction, turn: 5}]
  expect: {B: {field: []}}
- title: Its time is not
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Diamond Dude], deck: [Curse of Fiend, Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Destiny HERO - Diamond Dude}, {by: A, activate: Curse of Fiend, turn: 5}]
  expect: {illegal: 2}
- title: Cold Wave works as the first move
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Diamond Dude], deck: [Cold Wave, Pot of Greed, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp]}
  script:
  - {by: A, activate: Destiny HERO - Diamond Dude}
  - {by: A, activate: Cold Wave, turn: 5}
  - {by: A, activate: Pot of Greed}
  expect: {illegal: 3}
- title: And not as the second
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Diamond Dude], deck: [Cold Wave, Feral Imp]}, B: {deck: [Feral Imp]}}
  script:
  - {by: A, activate: Destiny HERO - Diamond Dude}
  - {by: A, summon: Feral Imp, turn: 5}
  - {by: A, activate: Cold Wave}
  expect: {illegal: 3}
- title: Gold Sarcophagus never gives its card back
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Destiny HERO - Diamond Dude]
      deck: [Gold Sarcophagus, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Gemini Elf]
    B: {deck: [Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Destiny HERO - Diamond Dude}
  - {by: A, activate: Gold Sarcophagus, choose: [Gemini Elf], turn: 5}
  - {by: A, pass: true, turn: 9, at: main_phase_1}
  expect: {A: {banished: [Gemini Elf]}}
- title: The Spell's cost is not paid
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Diamond Dude], hand: [Pot of Greed], deck: [Lightning Vortex, Feral Imp]}
    B: {field: [Gemini Elf], deck: [Feral Imp]}
  script: [{by: A, activate: Destiny HERO - Diamond Dude}, {by: A, activate: Lightning Vortex, turn: 5}]
  expect: {A: {hand: [Pot of Greed, Feral Imp]}, B: {field: []}}

Destiny HERO - Disk Commander:
- title: Each revival draws two cards, even in the turn in which it fell
  rules: ygo-2010
  players:
    A:
      field: [Call of the Haunted]
      hand: [Monster Reborn, Dark Hole]
      graveyard: [Destiny HERO - Disk Commander]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
  script:
    - {by: A, activate: Monster Reborn}
    - {by: A, activate: Dark Hole}
    - {by: A, activate: Call of the Haunted, at: battle_phase}
  expect: {A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
- title: Today it draws once a duel
  rules: ygo-modern
  players:
    A:
      field: [Call of the Haunted]
      hand: [Monster Reborn]
      graveyard: [Destiny HERO - Disk Commander, Destiny HERO - Disk Commander]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
  script:
    - {by: A, activate: Monster Reborn}
    - {by: A, activate: Destiny HERO - Disk Commander}
    - {by: A, activate: Call of the Haunted, at: battle_phase}
    - {by: A, activate: Destiny HERO - Disk Commander}
  expect: {illegal: 4}
- title: Today it cannot come back in the turn in which it fell
  rules: ygo-modern
  players: {A: {field: [Destiny HERO - Disk Commander], hand: [Dark Hole, Monster Reborn]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 2}

Destiny HERO - Dogma:
- title: It halves the opponent's Life Points in their next Standby Phase, and not again
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Dunker, Battle Ox, Gemini Elf], hand: [Destiny HERO - Dogma], deck: [Kojikocy, Kojikocy]}
    B: {deck: [Kojikocy, Kojikocy]}
  script: [{by: A, special_summon: Destiny HERO - Dogma, choose: [Battle Ox]}, {by: B, pass: true, turn: 6}]
  until: main_phase_1
  expect: {A: {field: [Destiny HERO - Dogma]}, B: {life: 4000}}
- title: It must still be on the field then
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Dunker, Battle Ox, Gemini Elf], hand: [Destiny HERO - Dogma], deck: [Kojikocy]}
    B: {field: [Compulsory Evacuation Device], deck: [Kojikocy]}
  script:
    - {by: A, special_summon: Destiny HERO - Dogma, choose: [Battle Ox]}
    - {by: B, activate: Compulsory Evacuation Device}
    - {by: B, pass: true, turn: 4}
  until: main_phase_1
  expect: {B: {life: 8000}}
- title: One Tribute must be a Destiny HERO
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Battle Ox, Battle Ox], hand: [Destiny HERO - Dogma]}}
  script: [{by: A, special_summon: Destiny HERO - Dogma}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Destiny HERO - Dogma]}}
  script: [{by: A, summon: Destiny HERO - Dogma}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Destiny HERO - Dogma]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Destiny HERO - Doom Lord:
- title: The monster comes back as it was in your second Standby Phase, though Doom Lord has gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Doom Lord], hand: [Dark Hole], deck: [Kojikocy, Kojikocy]}
    B: {field: [{card: Man-Eater Bug, position: set}], deck: [Kojikocy, Kojikocy, Kojikocy]}
  script: [{by: A, activate: Destiny HERO - Doom Lord}, {by: A, activate: Dark Hole}, {by: A, pass: true, turn: 7}]
  until: main_phase_1
  expect: {B: {field: [{card: Man-Eater Bug, position: set}], banished: []}}
- title: It is still away in the first
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Doom Lord], deck: [Kojikocy]}
    B: {field: [Battle Ox], deck: [Kojikocy, Kojikocy]}
  script: [{by: A, activate: Destiny HERO - Doom Lord}, {by: A, pass: true, turn: 5}]
  until: main_phase_1
  expect: {B: {banished: [Battle Ox]}}
- title: It must stay in Attack Position
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Doom Lord]}, B: {field: [Battle Ox, Book of Moon]}}
  script:
    - {by: A, activate: Destiny HERO - Doom Lord}
    - {by: B, activate: Book of Moon, target: Destiny HERO - Doom Lord}
  expect: {B: {field: [Battle Ox]}}
- title: No monster of yours can attack afterwards
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Doom Lord, Gemini Elf]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Destiny HERO - Doom Lord}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 2}
- title: Even a negated attack rules it out
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Doom Lord, Gemini Elf]}, B: {field: [Battle Ox, Negate Attack]}}
  script:
    - {by: A, attack: Gemini Elf, target: Battle Ox}
    - {by: B, activate: Negate Attack}
    - {by: A, activate: Destiny HERO - Doom Lord}
  expect: {illegal: 3}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Doom Lord]}, B: {field: [Battle Ox, Battle Ox]}}
  script:
    - {by: A, activate: Destiny HERO - Doom Lord, choose: [Battle Ox]}
    - {by: A, activate: Destiny HERO - Doom Lord}
  expect: {illegal: 2}

Destiny HERO - Double Dude:
- title: It attacks twice
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Double Dude]}}
  script: [{by: A, attack: Destiny HERO - Double Dude}, {by: A, attack: Destiny HERO - Double Dude}]
  expect: {B: {life: 6000}}
- title: It leaves two tokens in the Standby Phase after its destruction
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Destiny HERO - Double Dude], deck: [Kojikocy]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Destiny HERO - Double Dude, turn: 4}]
  expect: {B: {field: [Double Dude Token, Double Dude Token]}}
- title: Banished in response, it leaves none
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dark Hole, D.D. Crow]}, B: {field: [Destiny HERO - Double Dude], deck: [Kojikocy]}}
  script:
    - {by: A, activate: Dark Hole}
    - {by: B, activate: Destiny HERO - Double Dude, turn: 4}
    - {by: A, activate: D.D. Crow}
  expect: {B: {field: []}}
- title: Not if it was never destroyed
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Destiny HERO - Double Dude]}}
  script: [{by: A, activate: Destiny HERO - Double Dude}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Destiny HERO - Double Dude]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Destiny HERO - Dread Servant:
- title: Its Normal Summon activates its effect even with no tower
  rules: ygo-2010
  players: {A: {hand: [Destiny HERO - Dread Servant]}}
  script: [{by: A, summon: Destiny HERO - Dread Servant}]
  expect: {A: {field: [Destiny HERO - Dread Servant]}, activations: [{card: Destiny HERO - Dread Servant}]}
- title: Destroyed by battle, it may destroy a Spell or Trap of yours
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Jar of Greed]}, B: {field: [Destiny HERO - Dread Servant, Waboku]}}
  script:
    - {by: A, attack: Gemini Elf, target: Destiny HERO - Dread Servant}
    - {by: B, activate: Destiny HERO - Dread Servant}
  expect: {A: {field: [Gemini Elf, Jar of Greed]}, B: {field: []}}

Destiny HERO - Dreadmaster:
- title: It has the original ATK of your other Destiny HEROes
  rules: ygo-2010
  players:
    A:
      field:
        - Destiny HERO - Dreadmaster
        - Destiny HERO - Dunker
        - {card: Axe of Despair, position: face_up, equipped_to: Destiny HERO - Dunker}
        - Destiny HERO - Blade Master
        - Battle Ox
    B: {field: [Destiny HERO - Dunker]}
  expect:
    A:
      field:
        - {card: Destiny HERO - Dreadmaster, atk: 1500, def: 1500}
        - Destiny HERO - Dunker
        - Axe of Despair
        - Destiny HERO - Blade Master
        - Battle Ox
- title: After any Special Summon your Destiny HEROes are safe for the turn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Destiny HERO - Dunker, Battle Ox]
      hand: [Monster Reborn, Dark Hole]
      graveyard: [Destiny HERO - Dreadmaster]
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [Destiny HERO - Dreadmaster, Destiny HERO - Dunker]}}
- title: Their battles then cost you nothing
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Dunker], hand: [Monster Reborn], graveyard: [Destiny HERO - Dreadmaster]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Monster Reborn}, {by: A, attack: Destiny HERO - Dunker, target: Blue-Eyes White Dragon}]
  expect: {A: {life: 8000, field: [Destiny HERO - Dreadmaster, Destiny HERO - Dunker]}}
- title: In a later turn they are not safe
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Dreadmaster, Destiny HERO - Dunker]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Destiny HERO - Dunker, target: Blue-Eyes White Dragon}]
  expect: {A: {life: 6200, field: [{card: Destiny HERO - Dreadmaster, atk: 0}]}}
- title: Out of Clock Tower Prison it destroys all but your face-up Destiny HEROes, and revives two
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field:
      - {card: Clock Tower Prison, position: face_up, counters: {clock: 4}}
      - Battle Ox
      - {card: Destiny HERO - Blade Master, position: set}
      - Destiny HERO - Dunker
      hand: [Mystical Space Typhoon]
      deck: [Destiny HERO - Dreadmaster]
      graveyard: [Destiny HERO - Dasher]
  script:
  - {by: A, activate: Mystical Space Typhoon}
  - {by: A, choose: ['yes', Destiny HERO - Dasher, Destiny HERO - Blade Master]}
  expect:
    A: {field: [Destiny HERO - Dreadmaster, Destiny HERO - Dunker, Destiny HERO - Dasher, Destiny HERO - Blade Master]}

Destiny HERO - Dunker:
- title: Each Destiny HERO from the hand deals 500
  rules: ygo-2010
  players:
    A: {field: [Destiny HERO - Dunker], hand: [Destiny HERO - Blade Master, Destiny HERO - Blade Master, Battle Ox]}
  script: [{by: A, activate: Destiny HERO - Dunker}, {by: A, activate: Destiny HERO - Dunker}]
  expect: {A: {hand: [Battle Ox]}, B: {life: 7000}}

Destiny HERO - Fear Monger:
- title: In the Standby Phase after it lost a battle, it revives another Destiny HERO
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], deck: [Kojikocy]}
    B:
      field: [Destiny HERO - Fear Monger]
      graveyard: [Destiny HERO - Dunker, Destiny HERO - Fear Monger]
      deck: [Kojikocy]
  script: [{by: A, attack: Gemini Elf, target: Destiny HERO - Fear Monger}, {by: B, pass: true, turn: 4}]
  until: main_phase_1
  expect: {B: {field: [Destiny HERO - Dunker]}}
- title: An effect's destruction does not count
  rules: ygo-2010
  players:
    A: {hand: [Dark Hole], deck: [Kojikocy]}
    B: {field: [Destiny HERO - Fear Monger], graveyard: [Destiny HERO - Dunker], deck: [Kojikocy]}
  script: [{by: A, activate: Dark Hole}, {by: B, pass: true, turn: 4}]
  until: main_phase_1
  expect: {B: {field: []}}

Destiny HERO - Malicious:
- title: Malicious banishes itself for another
  rules: ygo-2010
  players: {A: {graveyard: [Destiny HERO - Malicious], deck: [Destiny HERO - Malicious]}}
  script: [{by: A, activate: Destiny HERO - Malicious}]
  expect: {A: {field: [Destiny HERO - Malicious], banished: [Destiny HERO - Malicious]}}

Destiny HERO - Plasma:
- title: For three Tributes it takes a monster and half its ATK
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Battle Ox, Battle Ox], hand: [Destiny HERO - Plasma]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, special_summon: Destiny HERO - Plasma}, {by: A, activate: Destiny HERO - Plasma}]
  expect: {A: {field: [{card: Destiny HERO - Plasma, atk: 3400}, Blue-Eyes White Dragon]}, B: {field: []}}
- title: A face-down monster adds nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Plasma]}, B: {field: [{card: Blue-Eyes White Dragon, position: set}]}}
  script: [{by: A, activate: Destiny HERO - Plasma}]
  expect: {A: {field: [{card: Destiny HERO - Plasma, atk: 1900}, Blue-Eyes White Dragon]}}
- title: Turned face-down in response, it sends the target to the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Plasma]}, B: {field: [Blue-Eyes White Dragon, Book of Moon]}}
  script: [{by: A, activate: Destiny HERO - Plasma}, {by: B, activate: Book of Moon, target: Destiny HERO - Plasma}]
  expect:
    A: {field: [{card: Destiny HERO - Plasma, position: set}]}
    B: {graveyard: [Blue-Eyes White Dragon, Book of Moon]}
- title: The opponent's face-up monsters lose their effects
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Plasma]}, B: {field: [Dark Resonator]}}
  script: [{by: A, attack: Destiny HERO - Plasma, target: Dark Resonator}]
  expect: {B: {graveyard: [Dark Resonator]}}
- title: It holds one monster
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Plasma], deck: [Kojikocy]}, B: {field: [Battle Ox, Battle Ox], deck: [Kojikocy]}}
  script:
    - {by: A, activate: Destiny HERO - Plasma, choose: [Battle Ox]}
    - {by: A, activate: Destiny HERO - Plasma, turn: 5}
  expect: {illegal: 2}
- title: It takes one a turn
  rules: ygo-2010
  players: {A: {field: [Destiny HERO - Plasma], hand: [Mystical Space Typhoon]}, B: {field: [Battle Ox, Gemini Elf]}}
  script:
    - {by: A, activate: Destiny HERO - Plasma, choose: [Battle Ox]}
    - {by: A, activate: Mystical Space Typhoon, target: Battle Ox, at: battle_phase}
    - {by: A, activate: Destiny HERO - Plasma}
  expect: {illegal: 3}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Destiny HERO - Plasma]}}
  script: [{by: A, summon: Destiny HERO - Plasma}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Destiny HERO - Plasma]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
