Hade-Hane:
- title: It returns up to three
  rules: ygo-2005
  players: {A: {field: [{card: Hade-Hane, position: set}]}, B: {field: [Gemini Elf, Feral Imp, Celtic Guardian]}}
  script: [{by: A, flip: Hade-Hane}, {by: A, activate: Hade-Hane, choose: [Gemini Elf, Feral Imp, Hade-Hane]}]
  expect: {A: {hand: [Hade-Hane]}, B: {field: [Celtic Guardian]}}

Hamon, Lord of Striking Thunder:
- title: It takes three Continuous Spells, and a victory burns for 1000
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Dark Room of Nightmare, position: face_up}
        - {card: Dark Room of Nightmare, position: face_up}
        - {card: Dark Room of Nightmare, position: face_up}
      hand: ["Hamon, Lord of Striking Thunder"]
    B: {field: [Battle Ox]}
  script:
    - {by: A, special_summon: "Hamon, Lord of Striking Thunder"}
    - {by: A, attack: "Hamon, Lord of Striking Thunder", target: Battle Ox}
  expect: {A: {field: ["Hamon, Lord of Striking Thunder"]}, B: {life: 4700}}
- title: In Defense Position it draws the attacks
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: "Hamon, Lord of Striking Thunder", position: defense}, Battle Ox]}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {illegal: 1}
- title: In Attack Position it does not
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: ["Hamon, Lord of Striking Thunder", Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {B: {field: ["Hamon, Lord of Striking Thunder"]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: ["Hamon, Lord of Striking Thunder"]}}
  script: [{by: A, summon: "Hamon, Lord of Striking Thunder"}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: ["Hamon, Lord of Striking Thunder"]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Hand of Nephthys:
- title: A token may be the other Tribute
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Hand of Nephthys, {card: Sheep Token, position: defense}], deck: [Sacred Phoenix of Nephthys]}}
  script: [{by: A, activate: Hand of Nephthys}]
  expect: {A: {field: [Sacred Phoenix of Nephthys], graveyard: [Hand of Nephthys]}}
- title: Alone it cannot pay
  rules: ygo-2005
  players: {A: {field: [Hand of Nephthys], deck: [Sacred Phoenix of Nephthys]}}
  script: [{by: A, activate: Hand of Nephthys}]
  expect: {illegal: 1}

Hand of the Six Samurai:
- title: It may Tribute itself, and destroys a target that has turned face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Hand of the Six Samurai, Chamberlain of the Six Samurai]}
    B: {field: [Blue-Eyes White Dragon, Book of Moon]}
  script:
    - {by: A, activate: Hand of the Six Samurai, target: Blue-Eyes White Dragon, choose: [Hand of the Six Samurai]}
    - {by: B, activate: Book of Moon, target: Blue-Eyes White Dragon}
  expect: {A: {field: [Chamberlain of the Six Samurai]}, B: {field: []}}
- title: It needs another Six Samurai
  rules: ygo-2010
  players: {A: {field: [Hand of the Six Samurai]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Hand of the Six Samurai}]
  expect: {illegal: 1}

Handcuffs Dragon:
- title: It shackles the attacker that destroyed it
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Handcuffs Dragon]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Handcuffs Dragon}, {by: B, activate: Handcuffs Dragon}]
  expect:
    A: {field: [{card: Blue-Eyes White Dragon, atk: 1200}]}
    B: {field: [{card: Handcuffs Dragon, equipped_to: Blue-Eyes White Dragon}]}
- title: It returns when that monster is destroyed
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon], hand: [Dark Hole]}, B: {field: [Handcuffs Dragon]}}
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: Handcuffs Dragon}
    - {by: B, activate: Handcuffs Dragon}
    - {by: A, activate: Dark Hole}
    - {by: B, activate: Handcuffs Dragon}
  expect: {B: {field: [{card: Handcuffs Dragon, position: attack}]}}
- title: Not when that monster leaves in another way
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon, Compulsory Evacuation Device]}, B: {field: [Handcuffs Dragon]}}
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: Handcuffs Dragon}
    - {by: B, activate: Handcuffs Dragon}
    - {by: A, activate: Compulsory Evacuation Device, at: main_phase_2}
    - {by: B, activate: Handcuffs Dragon}
  expect: {illegal: 4}
- title: Not if it was the attacker
  rules: ygo-2010
  players: {A: {field: [Handcuffs Dragon]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Handcuffs Dragon, target: Blue-Eyes White Dragon}, {by: A, activate: Handcuffs Dragon}]
  expect: {illegal: 2}
- title: Not if the attacker fell too
  rules: ygo-2010
  players: {A: {field: [7 Colored Fish]}, B: {field: [Handcuffs Dragon]}}
  script: [{by: A, attack: 7 Colored Fish, target: Handcuffs Dragon}, {by: B, activate: Handcuffs Dragon}]
  expect: {illegal: 2}

Hanewata:
- title: It is discarded to stop the turn's effect damage
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Hinotama, Hinotama]}, B: {hand: [Hanewata]}}
  script:
    - {by: A, activate: Hinotama}
    - {by: B, activate: Hanewata}
    - {by: A, activate: Hinotama}
    - {by: A, attack: Battle Ox}
  expect: {B: {life: 6300, graveyard: [Hanewata]}}

Hannibal Necromancer:
- title: Its counter destroys a face-up Trap
  rules: ygo-2010
  players: {A: {hand: [Hannibal Necromancer]}, B: {field: [{card: Gravity Bind, position: face_up}, Mirror Force]}}
  script:
    - {by: A, summon: Hannibal Necromancer}
    - {by: A, activate: Hannibal Necromancer}
    - {by: A, activate: Hannibal Necromancer}
  expect: {B: {field: [Mirror Force]}}
- title: It has just the one
  rules: ygo-2010
  players:
    A: {hand: [Hannibal Necromancer]}
    B: {field: [{card: Gravity Bind, position: face_up}, {card: Gravity Bind, position: face_up}]}
  script:
    - {by: A, summon: Hannibal Necromancer}
    - {by: A, activate: Hannibal Necromancer}
    - {by: A, activate: Hannibal Necromancer, choose: [Gravity Bind]}
    - {by: A, activate: Hannibal Necromancer}
  expect: {illegal: 4}

Hardened Armed Dragon:
- title: It Summons itself by sending a Level 8 monster
  rules: ygo-2010
  players: {A: {hand: [Hardened Armed Dragon, Blue-Eyes White Dragon, Dark Magician]}}
  script: [{by: A, special_summon: Hardened Armed Dragon}]
  expect: {A: {field: [Hardened Armed Dragon], graveyard: [Blue-Eyes White Dragon]}}
- title: The monster that it is Tributed for survives effects, even under Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Hardened Armed Dragon, Battle Ox, {card: Skill Drain, position: face_up}]
      hand: [Blue-Eyes White Dragon, Dark Hole]
  script: [{by: A, summon: Blue-Eyes White Dragon}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [Blue-Eyes White Dragon, Skill Drain]}}
- title: A Level 6 monster is not protected
  rules: ygo-2010
  players: {A: {field: [Hardened Armed Dragon], hand: [Summoned Skull, Dark Hole]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}
- title: It protects nothing that it was not Tributed for
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Battle Ox], hand: [Blue-Eyes White Dragon, Dark Hole], graveyard: [Hardened Armed Dragon]}
  script: [{by: A, summon: Blue-Eyes White Dragon}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}

Harpie Lady 1:
- title: She is a Harpie Lady, and strengthens the opponent's WIND monsters too
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Harpie Lady 1]}, B: {field: [Harpie's Pet Dragon]}}
  expect:
    A: {field: [{card: Harpie Lady 1, atk: 1600}]}
    B: {field: [{card: Harpie's Pet Dragon, atk: 2600, def: 2800}]}

Harpie Lady 2:
- title: She is a Harpie Lady, and silences a Flip Effect
  rules: ygo-2005
  players: {A: {field: [Harpie Lady 2, Harpie's Pet Dragon]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Harpie Lady 2, target: Man-Eater Bug}]
  expect: {A: {field: [Harpie Lady 2, {card: Harpie's Pet Dragon, atk: 2300}]}}

Harpie Lady 3:
- title: The turn of the attack on her is the first of the two
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], deck: [Feral Imp, Feral Imp]}
    B: {field: [Harpie Lady 3], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Harpie Lady 3}, {by: A, attack: Gemini Elf, turn: 7}]
  expect: {B: {life: 5500}, activations: []}
- title: The next turn is the second
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], deck: [Feral Imp, Feral Imp]}
    B: {field: [Harpie Lady 3], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Harpie Lady 3}, {by: A, attack: Gemini Elf, turn: 5}]
  expect: {illegal: 2}
- title: She is a Harpie Lady
  rules: ygo-2005
  players: {A: {field: [Harpie Lady 3, Harpie's Pet Dragon]}}
  expect: {A: {field: [Harpie Lady 3, {card: Harpie's Pet Dragon, atk: 2300}]}}

Harpie Lady Sisters:
- title: Elegant Egotist brings them, and then they can be revived
  rules: ygo-2005
  players: {A: {field: [Harpie Lady, Call of the Haunted], hand: [Elegant Egotist, Harpie Lady Sisters, Dark Hole]}}
  script:
  - {by: A, activate: Elegant Egotist, choose: [Harpie Lady Sisters]}
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Call of the Haunted, target: Harpie Lady Sisters, link: 1}
  expect: {A: {field: [Harpie Lady Sisters, Call of the Haunted]}}
- title: They cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {hand: [Harpie Lady Sisters], field: [Feral Imp]}}
  script: [{by: A, summon: Harpie Lady Sisters}]
  expect: {illegal: 1}
- title: Never Summoned, they cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Harpie Lady Sisters, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Harpie Queen:
- title: It is discarded for the Hunting Ground, and is Harpie Lady in the Graveyard
  rules: ygo-2010
  players: {A: {field: [Hysteric Party], hand: [Harpie Queen], deck: [Harpies' Hunting Ground]}}
  script: [{by: A, activate: Harpie Queen}, {by: A, activate: Hysteric Party, at: battle_phase}]
  expect: {A: {field: [Hysteric Party, {card: Harpie Queen, name: Harpie Lady}], graveyard: [Harpies' Hunting Ground]}}
- title: Skill Drain gives it its own name back
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Harpie Queen, {card: Skill Drain, position: face_up}]}}
  expect: {A: {field: [{card: Harpie Queen, name: Harpie Queen}, Skill Drain]}}

Harpie's Pet Baby Dragon:
- title: It shields the other Harpies
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Harpie's Pet Baby Dragon, Harpie Lady]}}
  script: [{by: A, attack: Gemini Elf, target: Harpie Lady}]
  expect: {illegal: 1}
- title: One Harpie does not double it, and two do
  rules: ygo-2010
  players:
    A: {field: [Harpie's Pet Baby Dragon, Harpie Lady]}
    B: {field: [Harpie's Pet Baby Dragon, Harpie Lady, Harpie Lady]}
  expect:
    A: {field: [{card: Harpie's Pet Baby Dragon, atk: 1200}, Harpie Lady]}
    B: {field: [{card: Harpie's Pet Baby Dragon, atk: 2400, def: 1200}, Harpie Lady, Harpie Lady]}
- title: With three it destroys a card, even if one is lost in response
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Harpie's Pet Baby Dragon, Harpie Lady, Harpie Lady, Harpie Lady]}
    B: {field: [Battle Ox, Compulsory Evacuation Device]}
  script:
    - {by: A, activate: Harpie's Pet Baby Dragon, target: Battle Ox}
    - {by: B, activate: Compulsory Evacuation Device, target: Harpie Lady}
  expect: {B: {field: []}}
- title: Two are too few for that
  rules: ygo-2010
  players: {A: {field: [Harpie's Pet Baby Dragon, Harpie Lady, Harpie Lady]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Harpie's Pet Baby Dragon}]
  expect: {illegal: 1}
- title: It destroys once a turn
  rules: ygo-2010
  players:
    A: {field: [Harpie's Pet Baby Dragon, Harpie Lady, Harpie Lady, Harpie Lady]}
    B: {field: [Battle Ox, Battle Ox]}
  script:
    - {by: A, activate: Harpie's Pet Baby Dragon, choose: [Battle Ox]}
    - {by: A, activate: Harpie's Pet Baby Dragon}
  expect: {illegal: 2}

Harpie's Pet Dragon:
- title: It counts Harpie Ladies on both sides, and not the Sisters
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Harpie's Pet Dragon, Harpie Lady, Harpie Lady Sisters]}, B: {field: [Harpie Lady]}}
  expect: {A: {field: [{card: Harpie's Pet Dragon, atk: 2600, def: 3100}, Harpie Lady, Harpie Lady Sisters]}}

Harvest Angel of Wisdom:
- title: Destroyed by battle, it takes back a Counter Trap
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Harvest Angel of Wisdom], graveyard: [Magic Jammer, Mirror Force]}}
  script: [{by: A, attack: Gemini Elf, target: Harvest Angel of Wisdom}, {by: B, activate: Harvest Angel of Wisdom}]
  expect: {B: {hand: [Magic Jammer]}}

Hayabusa Knight:
- title: A negated first attack leaves it the second
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Hayabusa Knight]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Hayabusa Knight}, {by: B, activate: Magic Cylinder}, {by: A, attack: Hayabusa Knight}]
  expect: {A: {life: 7000}, B: {life: 7000}}
- title: Skill Drain between the attacks takes the second away
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Hayabusa Knight]}, B: {field: [Skill Drain]}}
  script:
  - {by: A, attack: Hayabusa Knight}
  - {by: B, activate: Skill Drain, at: battle_step.open}
  - {by: A, attack: Hayabusa Knight}
  expect: {illegal: 3}

Healing Wave Generator:
- title: It gains 100 for each Level of another monster
  rules: ygo-2010
  players: {A: {field: [Healing Wave Generator, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Healing Wave Generator}]
  expect: {A: {life: 8800}}
- title: A target turned face-down gives nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Healing Wave Generator, Blue-Eyes White Dragon]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Healing Wave Generator}, {by: B, activate: Book of Moon, target: Blue-Eyes White Dragon}]
  expect: {A: {life: 8000}}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Healing Wave Generator, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Healing Wave Generator}, {by: A, activate: Healing Wave Generator}]
  expect: {illegal: 2}

Heavy Mech Support Platform:
- title: It takes a Ring in its host's place, and no damage is dealt
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Heavy Mech Support Platform, Mechanicalchaser]}, B: {field: [Ring of Destruction]}}
  script: [{by: A, activate: Heavy Mech Support Platform}, {by: B, activate: Ring of Destruction, link: 1}]
  expect: {A: {field: [Mechanicalchaser], life: 8000}}
- title: It adds 500, and falls in its host's place in battle
  rules: ygo-2005
  players:
    A: {field: [{card: Heavy Mech Support Platform, equipped_to: Mechanicalchaser}, Mechanicalchaser]}
    B: {field: [Summoned Skull]}
  script: [{by: A, attack: Mechanicalchaser, target: Summoned Skull}]
  expect: {A: {field: [Mechanicalchaser], life: 7850}}
- title: It comes back, and cannot go on again that turn
  rules: ygo-2005
  players: {A: {field: [{card: Heavy Mech Support Platform, equipped_to: Mechanicalchaser}, Mechanicalchaser]}}
  script: [{by: A, activate: Heavy Mech Support Platform}, {by: A, activate: Heavy Mech Support Platform}]
  expect: {illegal: 2, A: {field: [{card: Heavy Mech Support Platform, position: attack}, Mechanicalchaser]}}
- title: Today two may share a host, and one saves it
  rules: ygo-modern
  players: {A: {field: [Heavy Mech Support Platform, Heavy Mech Support Platform, Mechanicalchaser], hand: [Dark Hole]}}
  script:
  - {by: A, activate: Heavy Mech Support Platform, target: Mechanicalchaser}
  - {by: A, activate: Heavy Mech Support Platform, target: Mechanicalchaser}
  - {by: A, activate: Dark Hole}
  expect: {A: {field: [Heavy Mech Support Platform, {card: Mechanicalchaser, atk: 2350}]}}
- title: Today it may come back in Defense Position, and not go on again
  rules: ygo-modern
  players: {A: {field: [{card: Heavy Mech Support Platform, equipped_to: Mechanicalchaser}, Mechanicalchaser]}}
  script:
  - {by: A, activate: Heavy Mech Support Platform, choose: [defense]}
  - {by: A, activate: Heavy Mech Support Platform}
  expect: {illegal: 2, A: {field: [{card: Heavy Mech Support Platform, position: defense}, Mechanicalchaser]}}
- title: It cannot come back in the turn that it went on
  rules: ygo-2005
  players: {A: {field: [Heavy Mech Support Platform, Mechanicalchaser]}}
  script: [{by: A, activate: Heavy Mech Support Platform}, {by: A, activate: Heavy Mech Support Platform}]
  expect: {illegal: 2}
- title: It is doubled by Limiter Removal, and then destroyed in its host's place
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      field: [{card: Heavy Mech Support Platform, equipped_to: X-Head Cannon}, X-Head Cannon]
      hand: [Limiter Removal]
  script: [{by: A, activate: Limiter Removal}, {by: A, attack: X-Head Cannon}]
  until: next_turn
  expect: {A: {field: [X-Head Cannon]}, B: {life: 3400}}

Heavymetalfoes Electrumite:
- title: Its Link Summon puts a Pendulum Monster of the Deck face-up in the Extra Deck
  rules: ygo-modern
  players:
    A:
      field: [Odd-Eyes Pendulum Dragon, Qliphort Scout]
      extra: [Heavymetalfoes Electrumite]
      deck: [Qliphort Helix, Feral Imp]
  script:
  - {by: A, special_summon: Heavymetalfoes Electrumite, choose: [Odd-Eyes Pendulum Dragon, Qliphort Scout]}
  - {by: A, activate: Heavymetalfoes Electrumite}
  expect:
    A:
      field: [Heavymetalfoes Electrumite]
      deck: [Feral Imp]
      extra: [Odd-Eyes Pendulum Dragon, Qliphort Scout, {card: Qliphort Helix, face_up: true}]
- title: Both materials must be Pendulum Monsters
  rules: ygo-modern
  players: {A: {field: [Odd-Eyes Pendulum Dragon, Feral Imp], extra: [Heavymetalfoes Electrumite]}}
  script: [{by: A, special_summon: Heavymetalfoes Electrumite}]
  expect: {illegal: 1}
- title: It destroys a card of yours and takes a Pendulum Monster back
  rules: ygo-modern
  players: {A: {field: [Heavymetalfoes Electrumite, Feral Imp], extra: [Qliphort Helix]}}
  script: [{by: A, activate: Heavymetalfoes Electrumite}]
  expect: {A: {field: [Heavymetalfoes Electrumite], graveyard: [Feral Imp], hand: [Qliphort Helix]}}
- title: With nothing face-up in the Extra Deck it cannot begin
  rules: ygo-modern
  players: {A: {field: [Heavymetalfoes Electrumite, Odd-Eyes Pendulum Dragon]}}
  script: [{by: A, activate: Heavymetalfoes Electrumite}]
  expect: {illegal: 1}
- title: It cannot target itself or a face-down card
  rules: ygo-modern
  players: {A: {field: [Heavymetalfoes Electrumite, Jar of Greed], extra: [Qliphort Helix]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Heavymetalfoes Electrumite}]
  expect: {illegal: 1}
- title: Nothing is added if the target is gone
  rules: ygo-modern
  players:
    A: {field: [Heavymetalfoes Electrumite, Feral Imp], extra: [Qliphort Helix]}
    B: {field: [Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Heavymetalfoes Electrumite}
  - {by: B, activate: Compulsory Evacuation Device, target: Feral Imp}
  expect: {A: {hand: [Feral Imp], extra: [Qliphort Helix]}}
- title: It destroys once a turn
  rules: ygo-modern
  players: {A: {field: [Heavymetalfoes Electrumite, Feral Imp, Gemini Elf], extra: [Qliphort Helix, Qliphort Scout]}}
  script:
  - {by: A, activate: Heavymetalfoes Electrumite, choose: [Feral Imp, Qliphort Helix]}
  - {by: A, activate: Heavymetalfoes Electrumite}
  expect: {illegal: 2}
- title: A scale that it destroys may be taken back, and draws a card
  rules: ygo-modern
  players:
    A:
      field: [Heavymetalfoes Electrumite, {card: Odd-Eyes Pendulum Dragon, position: face_up}]
      extra: [Qliphort Helix]
      deck: [Feral Imp]
  script: [{by: A, activate: Heavymetalfoes Electrumite, choose: [Odd-Eyes Pendulum Dragon, Odd-Eyes Pendulum Dragon]}]
  expect: {A: {hand: [Odd-Eyes Pendulum Dragon, Feral Imp], extra: [Qliphort Helix]}}
- title: Two copies draw only once a turn
  rules: ygo-modern
  players:
    A:
      field:
      - Heavymetalfoes Electrumite
      - Heavymetalfoes Electrumite
      - {card: Odd-Eyes Pendulum Dragon, position: face_up}
      hand: [Mystical Space Typhoon]
      deck: [Feral Imp, Feral Imp]
  script: [{by: A, activate: Mystical Space Typhoon, target: Odd-Eyes Pendulum Dragon}]
  expect: {A: {hand: [Feral Imp]}}
- title: The opponent's scale and your Pendulum Monster draw nothing
  rules: ygo-modern
  players:
    A:
      field: [Heavymetalfoes Electrumite, Odd-Eyes Pendulum Dragon]
      hand: [Mystical Space Typhoon]
      deck: [Feral Imp]
    B: {field: [{card: Qliphort Helix, position: face_up}, Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Mystical Space Typhoon, target: Qliphort Helix}
  - {by: B, activate: Compulsory Evacuation Device, target: Odd-Eyes Pendulum Dragon}
  expect: {A: {hand: [Odd-Eyes Pendulum Dragon], deck: [Feral Imp]}}

Hecatrice:
- title: It is discarded for Valhalla
  rules: ygo-2010
  players: {A: {hand: [Hecatrice], deck: ['Valhalla, Hall of the Fallen', Pot of Greed]}}
  script: [{by: A, activate: Hecatrice}]
  expect: {A: {hand: ['Valhalla, Hall of the Fallen'], graveyard: [Hecatrice]}}

Hedge Guard:
- title: It halves your battling monster and saves it
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Gemini Elf], hand: [Hedge Guard]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Gemini Elf}, {by: B, activate: Hedge Guard, at: calculation}]
  expect: {B: {life: 5950, field: [{card: Gemini Elf, atk: 950}], graveyard: [Hedge Guard]}}
- title: Not against a direct attack
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {hand: [Hedge Guard]}}
  script: [{by: A, attack: Blue-Eyes White Dragon}, {by: B, activate: Hedge Guard}]
  expect: {illegal: 2}

Helios - The Primordial Sun:
- title: It has 100 for each banished monster
  rules: ygo-2010
  players: {A: {field: [Helios - The Primordial Sun], banished: [Battle Ox, Pot of Greed]}, B: {banished: [Gemini Elf]}}
  expect: {A: {field: [{card: Helios - The Primordial Sun, atk: 200, def: 200}]}}

Helios Duo Megistus:
- title: It takes the first Helios's place, with 200 for each banished monster
  rules: ygo-2010
  players:
    A: {field: [Helios - The Primordial Sun], hand: [Helios Duo Megistus], banished: [Battle Ox]}
    B: {banished: [Gemini Elf]}
  script: [{by: A, special_summon: Helios Duo Megistus}]
  expect: {A: {field: [{card: Helios Duo Megistus, atk: 400, def: 400}]}}
- title: It returns 300 stronger in the End Phase after a lost battle
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [{card: Helios Duo Megistus, position: defense}], banished: [Gemini Elf]}
  script:
    - {by: A, attack: Battle Ox, target: Helios Duo Megistus}
    - {by: B, activate: Helios Duo Megistus, at: end_phase}
  expect: {B: {field: [{card: Helios Duo Megistus, atk: 500, def: 500}]}}
- title: Not after an effect destroyed it
  rules: ygo-2010
  players: {A: {field: [Helios Duo Megistus], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Helios Duo Megistus}]
  expect: {illegal: 2}

Helios Trice Megistus:
- title: It takes the second Helios's place, and attacks again while the opponent has a monster
  rules: ygo-2010
  players:
    A:
      field: [Helios Duo Megistus]
      hand: [Helios Trice Megistus]
      banished: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B: {field: [{card: Battle Ox, position: defense}, {card: Battle Ox, position: defense}]}
  script:
    - {by: A, special_summon: Helios Trice Megistus}
    - {by: A, attack: Helios Trice Megistus, target: Battle Ox}
    - {by: A, attack: Helios Trice Megistus, target: Battle Ox}
  expect: {A: {field: [{card: Helios Trice Megistus, atk: 1200}]}, B: {field: []}}
- title: With no monster left it cannot
  rules: ygo-2010
  players:
    A: {field: [Helios Trice Megistus], banished: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, attack: Helios Trice Megistus, target: Battle Ox}, {by: A, attack: Helios Trice Megistus}]
  expect: {illegal: 2}
- title: It returns 500 stronger in the End Phase after a lost battle
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Helios Trice Megistus, position: defense}]}}
  script:
    - {by: A, attack: Battle Ox, target: Helios Trice Megistus}
    - {by: B, activate: Helios Trice Megistus, at: end_phase}
  expect: {B: {field: [{card: Helios Trice Megistus, atk: 500, def: 500}]}}
- title: Not after an effect destroyed it
  rules: ygo-2010
  players: {A: {field: [Helios Trice Megistus], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Helios Trice Megistus}]
  expect: {illegal: 2}

Helping Robo for Combat:
- title: It draws before the loser is buried
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Helping Robo for Combat], hand: [Celtic Guardian], deck: [Pot of Greed, Gemini Elf]}
    B: {field: [Feral Imp]}
  script: [{by: A, attack: Helping Robo for Combat, target: Feral Imp, choose: [Celtic Guardian]}]
  expect:
    A: {hand: [Pot of Greed], deck: [Gemini Elf, Celtic Guardian]}
    activations: [{card: Helping Robo for Combat, at: resolve_effects}]
- title: Today it draws at the end of the Damage Step
  rules: ygo-modern
  players: {A: {field: [Helping Robo for Combat], hand: [Battle Ox], deck: [Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Helping Robo for Combat, target: Feral Imp, choose: [Battle Ox]}]
  expect: {A: {hand: [Gemini Elf]}, activations: [{card: Helping Robo for Combat, at: damage_step.end}]}

Helpoemer:
- title: Beaten, it takes a card at the end of the Battle Phase
  rules: ygo-2005
  players: {A: {field: [Summoned Skull], hand: [Feral Imp]}, B: {field: [Helpoemer]}}
  script: [{by: A, attack: Summoned Skull, target: Helpoemer}]
  until: main_phase_2
  expect: {A: {graveyard: [Feral Imp]}}
- title: Destroyed by an effect, it takes nothing
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Sasuke Samurai], hand: [Feral Imp]}, B: {field: [{card: Helpoemer, position: set}]}}
  script: [{by: A, attack: Sasuke Samurai, target: Helpoemer}]
  until: main_phase_2
  expect: {A: {hand: [Feral Imp]}}
- title: Divine Wrath stops it for that phase
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Summoned Skull, Divine Wrath], hand: [Feral Imp, Feral Imp]}, B: {field: [Helpoemer]}}
  script: [{by: A, attack: Summoned Skull, target: Helpoemer}, {by: A, activate: Divine Wrath}]
  until: main_phase_2
  expect: {A: {hand: [Feral Imp]}}
- title: It cannot be revived, however it got there
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Helpoemer]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Herald of Creation:
- title: A discard takes back a monster of Level 7 or more
  rules: ygo-2010
  players: {A: {field: [Herald of Creation], hand: [Pot of Greed], graveyard: [Dark Magician, Summoned Skull]}}
  script: [{by: A, activate: Herald of Creation}]
  expect: {A: {hand: [Dark Magician]}}
- title: The discarded card cannot be the only target
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Herald of Creation], hand: [Dark Magician]}}
  script: [{by: A, activate: Herald of Creation}]
  expect: {illegal: 1}
- title: It works once a turn
  rules: ygo-2010
  players: {A: {field: [Herald of Creation], hand: [Pot of Greed], graveyard: [Dark Magician, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Herald of Creation, choose: [Dark Magician]}, {by: A, activate: Herald of Creation}]
  expect: {illegal: 2}

Herald of Green Light:
- title: It and another Fairy negate a Spell
  rules: ygo-2010
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {hand: [Herald of Green Light, Dunames Dark Witch]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Herald of Green Light}]
  expect: {A: {life: 8000}, B: {graveyard: [Herald of Green Light, Dunames Dark Witch]}}
- title: It cannot be paid for while cards are banished instead
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Banisher of the Light], hand: [Dian Keto the Cure Master]}
    B: {hand: [Herald of Green Light, Dunames Dark Witch]}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Herald of Green Light}]
  expect: {illegal: 2}

Herald of Orange Light:
- title: It negates in the Damage Step too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Herald of Orange Light, Dunames Dark Witch]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script: [{by: A, attack: Battle Ox, target: Man-Eater Bug}, {by: A, activate: Herald of Orange Light}]
  expect: {A: {field: [Battle Ox], hand: []}}
- title: It negates an effect from the hand
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {hand: [Thunder Dragon], deck: [Thunder Dragon]}
    B: {hand: [Herald of Orange Light, Dunames Dark Witch]}
  script: [{by: A, activate: Thunder Dragon}, {by: B, activate: Herald of Orange Light}]
  expect: {A: {hand: []}, B: {graveyard: [Herald of Orange Light, Dunames Dark Witch]}}

Herald of Purple Light:
- title: It and another Fairy negate a Trap
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Herald of Purple Light, Dunames Dark Witch]}, B: {field: [Mirror Force]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Mirror Force}, {by: A, activate: Herald of Purple Light}]
  expect: {A: {field: [Battle Ox], hand: []}, B: {life: 6300}}
- title: Not your own
  rules: ygo-2010
  players: {A: {field: [Jar of Greed], hand: [Herald of Purple Light, Dunames Dark Witch], deck: [Battle Ox]}}
  script: [{by: A, activate: Jar of Greed}, {by: A, activate: Herald of Purple Light}]
  expect: {illegal: 2}

Herald of the Arc Light:
- title: It is Synchro Summoned at Level 4
  rules: ygo-modern
  players: {A: {field: [Jet Synchron, Sangan], extra: [Herald of the Arc Light]}}
  script: [{by: A, special_summon: Herald of the Arc Light}]
  expect: {A: {field: [Herald of the Arc Light]}}
- title: Monsters from the hand or Deck are banished, and Spells are not
  rules: ygo-modern
  players:
    A:
      field: [Herald of the Arc Light]
      hand: [Card Destruction, Feral Imp, Pot of Greed]
      deck: [Gemini Elf, Gemini Elf]
    B: {field: [], deck: [Celtic Guardian]}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {banished: [Feral Imp], graveyard: [Card Destruction, Pot of Greed]}}
- title: The opponent's Deck is covered too, but not the field
  rules: ygo-modern
  players:
    A: {field: [Feral Imp], hand: [Foolish Burial, Summoned Skull], deck: [Gemini Elf]}
    B: {field: [Herald of the Arc Light]}
  script: [{by: A, activate: Foolish Burial}, {by: A, summon: Summoned Skull}]
  expect: {A: {banished: [Gemini Elf], graveyard: [Foolish Burial, Feral Imp]}}
- title: It Tributes itself to negate a Spell, and then finds a Ritual Spell
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: [Herald of the Arc Light], deck: [Black Illusion Ritual, Feral Imp]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Herald of the Arc Light}
  - {by: B, activate: Herald of the Arc Light}
  expect: {A: {hand: []}, B: {graveyard: [Herald of the Arc Light], hand: [Black Illusion Ritual]}}
- title: It negates and destroys a monster, and finds a Ritual Monster
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Feral Imp]}
    B: {field: [Herald of the Arc Light], deck: [Relinquished, Feral Imp]}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Feral Imp]}
  - {by: B, activate: Herald of the Arc Light}
  - {by: B, activate: Herald of the Arc Light}
  expect: {A: {field: []}, B: {life: 8000, hand: [Relinquished]}}
- title: It cannot answer the effect of a Spell that is there already
  rules: ygo-modern
  players:
    A: {field: [{card: Qliphort Scout, position: face_up}], deck: [Qliphort Helix]}
    B: {field: [Herald of the Arc Light]}
  script: [{by: A, activate: Qliphort Scout}, {by: B, activate: Herald of the Arc Light}]
  expect: {illegal: 2}

Hero Kid:
- title: It calls its copies in the Damage Step too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Giant Rat], deck: [Hero Kid, Hero Kid, Hero Kid]}, B: {field: [Gemini Elf]}}
  script:
    - {by: A, attack: Giant Rat, target: Gemini Elf}
    - {by: A, activate: Giant Rat}
    - {by: A, activate: Hero Kid, choose: [Hero Kid, Hero Kid]}
  expect: {A: {field: [Hero Kid, Hero Kid, Hero Kid]}}

Hi-Speedroid Chanbara:
- title: It attacks twice, and keeps 200 ATK from each battle
  rules: ygo-modern
  players: {A: {field: [Jet Synchron, Feral Imp], extra: [Hi-Speedroid Chanbara]}}
  script:
  - {by: A, special_summon: Hi-Speedroid Chanbara}
  - {by: A, attack: Hi-Speedroid Chanbara}
  - {by: A, attack: Hi-Speedroid Chanbara}
  expect: {A: {field: [{card: Hi-Speedroid Chanbara, atk: 2400}]}, B: {life: 3400}}
- title: It gains ATK when it is attacked too
  rules: ygo-modern
  players: {A: {field: [{card: Brute, monster: {atk: 2100, def: 0}}]}, B: {field: [Hi-Speedroid Chanbara]}}
  script: [{by: A, attack: Brute, target: Hi-Speedroid Chanbara}]
  expect: {A: {field: [], life: 7900}}
- title: Only one is Special Summoned in a turn
  rules: ygo-modern
  players:
    A:
      field: [Jet Synchron, Feral Imp]
      extra: [Hi-Speedroid Chanbara]
      graveyard: [Hi-Speedroid Chanbara]
      hand: [Monster Reborn]
  script: [{by: A, activate: Monster Reborn}, {by: A, special_summon: Hi-Speedroid Chanbara}]
  expect: {illegal: 2}
- title: In the Graveyard it recovers a banished Speedroid
  rules: ygo-modern
  players:
    A:
      field: [Hi-Speedroid Chanbara]
      hand: [Dark Hole]
      banished: [{card: Speedroid Dummy, monster: {atk: 0, def: 0}}, Feral Imp]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Hi-Speedroid Chanbara}]
  expect: {A: {hand: [Speedroid Dummy]}}
- title: One that is banished face-down is no Speedroid
  rules: ygo-modern
  players:
    A:
      field: [Hi-Speedroid Chanbara]
      hand: [Dark Hole]
      banished: [{card: Speedroid Dummy, monster: {atk: 0, def: 0}, position: set}]
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Hi-Speedroid Chanbara}]
  expect: {illegal: 2}

Hieracosphinx:
- title: A Set monster cannot be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Hieracosphinx, {card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {illegal: 1}

Hiita the Fire Charmer:
- title: She takes a FIRE monster
  rules: ygo-2005
  players: {A: {field: [{card: Hiita the Fire Charmer, position: set}]}, B: {field: [Flame Manipulator, Gemini Elf]}}
  script: [{by: A, flip: Hiita the Fire Charmer}]
  expect: {A: {field: [Hiita the Fire Charmer, Flame Manipulator]}}
- title: It goes back when she leaves
  rules: ygo-2005
  players:
    A: {field: [{card: Hiita the Fire Charmer, position: set}]}
    B: {field: [Flame Manipulator, Ring of Destruction]}
  script:
  - {by: A, flip: Hiita the Fire Charmer}
  - {by: B, activate: Ring of Destruction, target: Hiita the Fire Charmer, link: 1}
  expect: {B: {field: [Flame Manipulator]}}
- title: Taken by Enemy Controller in answer, she takes nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Hiita the Fire Charmer, position: set}]}
    B: {field: [Flame Manipulator, Feral Imp, Enemy Controller]}
  script:
  - {by: A, flip: Hiita the Fire Charmer}
  - {by: B, activate: Enemy Controller, choose: [Feral Imp, Hiita the Fire Charmer], effect: 2}
  until: next_turn
  expect: {A: {field: [Hiita the Fire Charmer]}, B: {field: [Flame Manipulator]}}
- title: When the monster is no longer FIRE, it goes back
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      field: [{card: Hiita the Fire Charmer, position: set}, {card: DNA Transplant, position: face_up, declared: FIRE}]
    B: {field: [Gemini Elf, Mystical Space Typhoon]}
  script: [{by: A, flip: Hiita the Fire Charmer}, {by: B, activate: Mystical Space Typhoon, link: 1}]
  expect: {B: {field: [Gemini Elf]}}

Hiita the Fire Charmer, Ablaze:
- title: It Summons the opponent's FIRE monster to a zone that it points to
  rules: ygo-modern
  players:
    A: {field: [Jet Synchron, Feral Imp], extra: ["Hiita the Fire Charmer, Ablaze"]}
    B: {graveyard: [Jet Synchron, Gemini Elf]}
  script:
  - {by: A, special_summon: "Hiita the Fire Charmer, Ablaze"}
  - {by: A, activate: "Hiita the Fire Charmer, Ablaze", choose: [zone 3]}
  expect:
    A: {field: [{card: "Hiita the Fire Charmer, Ablaze", slot: extra_left}, {card: Jet Synchron, slot: 3, owner: B}]}
- title: One material must be FIRE
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Feral Imp], extra: ["Hiita the Fire Charmer, Ablaze"]}}
  script: [{by: A, special_summon: "Hiita the Fire Charmer, Ablaze"}]
  expect: {illegal: 1}
- title: It needs a free zone that it points to
  rules: ygo-modern
  players:
    A:
      field:
      - {card: "Hiita the Fire Charmer, Ablaze", slot: extra_left}
      - {card: Feral Imp, slot: 1}
      - {card: Gemini Elf, slot: 3}
    B: {graveyard: [Jet Synchron]}
  script: [{by: A, activate: "Hiita the Fire Charmer, Ablaze"}]
  expect: {illegal: 1}
- title: Your own Graveyard does not serve
  rules: ygo-modern
  players:
    A: {field: [{card: "Hiita the Fire Charmer, Ablaze", slot: extra_left}], graveyard: [Jet Synchron]}
    B: {graveyard: [Gemini Elf]}
  script: [{by: A, activate: "Hiita the Fire Charmer, Ablaze"}]
  expect: {illegal: 1}
- title: It Summons once a turn
  rules: ygo-modern
  players:
    A: {field: [{card: "Hiita the Fire Charmer, Ablaze", slot: extra_left}]}
    B: {graveyard: [Jet Synchron, Jet Synchron]}
  script: [{by: A, activate: "Hiita the Fire Charmer, Ablaze"}, {by: A, activate: "Hiita the Fire Charmer, Ablaze"}]
  expect: {illegal: 2}
- title: Destroyed by battle, it finds a FIRE monster with 1500 DEF or less
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B:
      field: ["Hiita the Fire Charmer, Ablaze"]
      deck:
      - {card: Ember, monster: {atk: 0, def: 1500, attribute: FIRE}}
      - {card: Blaze, monster: {atk: 0, def: 1600, attribute: FIRE}}
      - Feral Imp
  script:
  - {by: A, attack: Gemini Elf, target: "Hiita the Fire Charmer, Ablaze"}
  - {by: B, activate: "Hiita the Fire Charmer, Ablaze"}
  expect: {B: {hand: [Ember]}}
- title: The opponent's effect sets it off too, but a second copy does not search
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B: {field: ["Hiita the Fire Charmer, Ablaze", "Hiita the Fire Charmer, Ablaze"], deck: [Jet Synchron, Jet Synchron]}
  script:
  - {by: A, activate: Dark Hole}
  - {by: B, activate: "Hiita the Fire Charmer, Ablaze"}
  - {by: B, activate: "Hiita the Fire Charmer, Ablaze"}
  expect: {illegal: 3}
- title: Nor does a second that is destroyed by battle
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf, Gemini Elf]}
    B: {field: ["Hiita the Fire Charmer, Ablaze", "Hiita the Fire Charmer, Ablaze"], deck: [Jet Synchron, Jet Synchron]}
  script:
  - {by: A, attack: Gemini Elf, target: "Hiita the Fire Charmer, Ablaze"}
  - {by: B, activate: "Hiita the Fire Charmer, Ablaze"}
  - {by: A, attack: Gemini Elf, target: "Hiita the Fire Charmer, Ablaze"}
  - {by: B, activate: "Hiita the Fire Charmer, Ablaze"}
  expect: {illegal: 4}
- title: Your own effect does not set it off
  rules: ygo-modern
  players: {A: {field: ["Hiita the Fire Charmer, Ablaze"], hand: [Dark Hole], deck: [Jet Synchron]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: "Hiita the Fire Charmer, Ablaze"}]
  expect: {illegal: 2}
- title: It must have been Link Summoned
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B: {field: [{card: "Hiita the Fire Charmer, Ablaze", summoned: special}], deck: [Jet Synchron]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: "Hiita the Fire Charmer, Ablaze"}]
  expect: {illegal: 2}
- title: An effect must destroy it on its owner's field
  rules: ygo-modern
  players:
    A: {field: [{card: "Hiita the Fire Charmer, Ablaze", owner: B}], hand: [Dark Hole]}
    B: {deck: [Jet Synchron]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: "Hiita the Fire Charmer, Ablaze"}]
  expect: {illegal: 2}
- title: A battle may destroy it on either field
  rules: ygo-modern
  players:
    A: {field: [{card: "Hiita the Fire Charmer, Ablaze", owner: B}]}
    B: {field: [Gemini Elf], deck: [Jet Synchron]}
  script:
  - {by: A, attack: "Hiita the Fire Charmer, Ablaze", target: Gemini Elf}
  - {by: B, activate: "Hiita the Fire Charmer, Ablaze"}
  expect: {B: {hand: [Jet Synchron]}}

Hino-Kagu-Tsuchi:
- title: The opponent's hand goes before the next draw
  rules: ygo-2005
  players: {A: {field: [Hino-Kagu-Tsuchi]}, B: {hand: [Feral Imp, Gemini Elf], deck: [Celtic Guardian]}}
  script: [{by: A, attack: Hino-Kagu-Tsuchi}]
  until: standby_phase
  expect: {B: {hand: [Celtic Guardian], graveyard: [Feral Imp, Gemini Elf]}}
- title: It goes even if the Draw Phase is skipped
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Hino-Kagu-Tsuchi, Time Seal]}, B: {hand: [Feral Imp, Gemini Elf], deck: [Celtic Guardian]}}
  script: [{by: A, activate: Time Seal}, {by: A, attack: Hino-Kagu-Tsuchi}]
  until: main_phase_1
  expect: {B: {hand: [], graveyard: [Feral Imp, Gemini Elf]}}
- title: It goes home
  rules: ygo-2005
  players: {A: {hand: [Hino-Kagu-Tsuchi], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Hino-Kagu-Tsuchi}]
  until: next_turn
  expect: {A: {hand: [Hino-Kagu-Tsuchi]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Hino-Kagu-Tsuchi]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Today the hand goes before the next turn's draw, whoever makes it
  rules: ygo-modern
  players: {A: {field: [Feral Imp], hand: [Gemini Elf]}, B: {field: [Hino-Kagu-Tsuchi], deck: [Battle Ox]}}
  script: [{by: A, attack: Feral Imp, target: Hino-Kagu-Tsuchi}, {by: B, pass: true, turn: 4, at: main_phase_1}]
  expect: {A: {hand: []}, B: {hand: [Battle Ox]}}
- title: Today the opponent keeps the card that they then draw
  rules: ygo-modern
  players: {A: {field: [Hino-Kagu-Tsuchi]}, B: {hand: [Gemini Elf], deck: [Battle Ox]}}
  script: [{by: A, attack: Hino-Kagu-Tsuchi}, {by: B, pass: true, turn: 4, at: main_phase_1}]
  expect: {B: {hand: [Battle Ox]}}

Hiro's Shadow Scout:
- title: They draw three and lose the Spells among them
  rules: ygo-2005
  players:
    A: {field: [{card: Hiro's Shadow Scout, position: set}]}
    B: {hand: [Mystical Space Typhoon], deck: [Pot of Greed, Feral Imp, Mirror Force, Gemini Elf]}
  script: [{by: A, flip: Hiro's Shadow Scout}]
  expect: {B: {hand: [Mystical Space Typhoon, Feral Imp, Mirror Force], graveyard: [Pot of Greed]}}

Homunculus the Alchemic Being:
- title: The new Attribute outlasts the turn
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Homunculus the Alchemic Being]}}
  script: [{by: A, activate: Homunculus the Alchemic Being, choose: [DARK]}]
  until: next_turn
  expect: {A: {field: [{card: Homunculus the Alchemic Being, attribute: DARK}]}}
- title: It changes once a turn
  rules: ygo-2005
  players: {A: {field: [Homunculus the Alchemic Being]}}
  script:
  - {by: A, activate: Homunculus the Alchemic Being, choose: [DARK]}
  - {by: A, activate: Homunculus the Alchemic Being}
  expect: {illegal: 2}

Honest:
- title: Honest returns to the hand and then wins a battle
  rules: ygo-2010
  players: {A: {field: [Honest, Mystical Elf]}, B: {field: [Gemini Elf]}}
  script:
    - {by: A, activate: Honest}
    - {by: A, attack: Mystical Elf, target: Gemini Elf}
    - {by: A, activate: Honest, at: damage_step.calculation}
  expect: {A: {graveyard: [Honest]}, B: {life: 7200, field: []}}
- title: It cannot be used before the Damage Step
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon], hand: [Honest]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Gemini Elf}, {by: A, activate: Honest, at: battle_step}]
  expect: {illegal: 2}
- title: It needs a LIGHT monster in the battle
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Honest]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Feral Imp, target: Gemini Elf}, {by: A, activate: Honest}]
  expect: {illegal: 2}

Horseytail:
- title: Its token goes to the opponent, and costs a card with no chain when a Plant destroys it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Horseytail, {card: Weed, monster: {atk: 1000, def: 0, type: Plant}}]}
    B: {field: [Battle Ox], hand: [Pot of Greed]}
  script: [{by: A, attack: Horseytail, target: Battle Ox}, {by: A, attack: Weed, target: Horseytail Token}]
  expect: {B: {field: [Battle Ox], graveyard: [Pot of Greed]}, activations: [{card: Horseytail}]}
- title: Another Type destroys the token for nothing
  rules: ygo-2010
  players: {A: {field: [Horseytail, Gemini Elf]}, B: {field: [Battle Ox], hand: [Pot of Greed]}}
  script: [{by: A, attack: Horseytail, target: Battle Ox}, {by: A, attack: Gemini Elf, target: Horseytail Token}]
  expect: {B: {field: [Battle Ox], hand: [Pot of Greed]}}

Horus the Black Flame Dragon LV4:
- title: It levels up only after winning a battle
  rules: ygo-2005
  players: {A: {field: [Horus the Black Flame Dragon LV4], deck: [Horus the Black Flame Dragon LV6]}}
  script: [{by: A, activate: Horus the Black Flame Dragon LV4}]
  expect: {illegal: 1}
- title: Under Banisher of the Light it cannot level up
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Horus the Black Flame Dragon LV4, Banisher of the Light], deck: [Horus the Black Flame Dragon LV6]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, attack: Horus the Black Flame Dragon LV4, target: Feral Imp}
  - {by: A, activate: Horus the Black Flame Dragon LV4}
  expect: {illegal: 2}
- title: A trip by Interdimensional Matter Transporter does not make it forget its win
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      field: [Horus the Black Flame Dragon LV4, Interdimensional Matter Transporter]
      deck: [Horus the Black Flame Dragon LV6]
    B: {field: [Feral Imp]}
  script:
  - {by: A, attack: Horus the Black Flame Dragon LV4, target: Feral Imp}
  - {by: A, activate: Interdimensional Matter Transporter, at: main_phase_2}
  - {by: A, activate: Horus the Black Flame Dragon LV4}
  expect: {A: {field: [Horus the Black Flame Dragon LV6]}}
- title: It may level up in the opponent's End Phase
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Celtic Guardian]}
    B: {field: [Horus the Black Flame Dragon LV4], deck: [Horus the Black Flame Dragon LV6]}
  script:
  - {by: A, attack: Celtic Guardian, target: Horus the Black Flame Dragon LV4}
  - {by: B, activate: Horus the Black Flame Dragon LV4}
  expect: {B: {field: [Horus the Black Flame Dragon LV6]}}

Horus the Black Flame Dragon LV6:
- title: It levels up only after winning a battle
  rules: ygo-2005
  players: {A: {field: [Horus the Black Flame Dragon LV6], deck: [Horus the Black Flame Dragon LV8]}}
  script: [{by: A, activate: Horus the Black Flame Dragon LV6}]
  expect: {illegal: 1}
- title: Level Up! may send it, for that is a cost
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Horus the Black Flame Dragon LV6], hand: ["Level Up!"], deck: [Horus the Black Flame Dragon LV8]}
  script: [{by: A, activate: "Level Up!"}]
  expect: {A: {field: [Horus the Black Flame Dragon LV8]}}

Horus the Black Flame Dragon LV8:
- title: Horus LV8 cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Horus the Black Flame Dragon LV8]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Horus LV8 cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {hand: [Horus the Black Flame Dragon LV8], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, summon: Horus the Black Flame Dragon LV8}]
  expect: {illegal: 1}
- title: Gone from the field, it negates nothing
  rules: ygo-2005
  players:
    A: {field: [Compulsory Evacuation Device], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}
    B: {field: [Horus the Black Flame Dragon LV8]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Horus the Black Flame Dragon LV8}
  - {by: A, activate: Compulsory Evacuation Device}
  expect: {A: {hand: [Feral Imp, Feral Imp]}}

Horus' Servant:
- title: The opponent cannot aim at Horus
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Ring of Destruction]}, B: {field: [Horus' Servant, Horus the Black Flame Dragon LV4]}}
  script: [{by: A, activate: Ring of Destruction, target: Horus the Black Flame Dragon LV4}]
  expect: {illegal: 1}
- title: Arriving after the target is picked, it saves nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Ring of Destruction]}
    B: {field: [Horus the Black Flame Dragon LV4, Call of the Haunted], graveyard: [Horus' Servant]}
  script: [{by: A, activate: Ring of Destruction}, {by: B, activate: Call of the Haunted}]
  expect: {B: {graveyard: [Horus the Black Flame Dragon LV4]}}

Hoshiningen:
- title: LIGHT gains and DARK loses
  rules: ygo-2005
  players: {A: {field: [Hoshiningen]}, B: {field: [Feral Imp]}}
  expect: {A: {field: [{card: Hoshiningen, atk: 1000}]}, B: {field: [{card: Feral Imp, atk: 900}]}}

Howling Insect:
- title: It brings an Insect in either position
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Howling Insect], deck: [Howling Insect, Neo Bug]}}
  script: [{by: A, attack: Gemini Elf, target: Howling Insect}, {by: B, activate: Howling Insect, choose: [defense]}]
  expect: {B: {field: [{card: Howling Insect, position: defense}]}}

Humanoid Worm Drake:
- title: It is fused from its materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Worm Drake, Humanoid Slime], extra: [Humanoid Worm Drake]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Humanoid Worm Drake]}}

Hunter Owl:
- title: It counts itself among your WIND monsters, and alone it can be attacked
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Baby Dragon]}, B: {field: [Hunter Owl]}}
  script: [{by: A, attack: Gemini Elf, target: Hunter Owl}]
  expect: {B: {life: 7600}}
- title: Another WIND monster shields it
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Hunter Owl, Baby Dragon]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Hunter Owl}]
  expect: {illegal: 1}

Hydra Viper:
- title: It attacks three times, for an Aqua each
  rules: ygo-2010
  players: {A: {field: [Hydra Viper, Treeborn Frog, Treeborn Frog, Treeborn Frog]}}
  script:
    - {by: A, attack: Hydra Viper, choose: [Treeborn Frog]}
    - {by: A, attack: Hydra Viper, choose: [Treeborn Frog]}
    - {by: A, attack: Hydra Viper}
  expect: {A: {field: [Hydra Viper]}, B: {life: 2600}}
- title: With no Aqua it cannot attack
  rules: ygo-2010
  players: {A: {field: [Hydra Viper, Battle Ox]}}
  script: [{by: A, attack: Hydra Viper}]
  expect: {illegal: 1}

Hydrogeddon:
- title: A victory calls another
  rules: ygo-2010
  players: {A: {field: [Hydrogeddon], deck: [Hydrogeddon]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Hydrogeddon, target: Feral Imp}, {by: A, activate: Hydrogeddon}]
  expect: {A: {field: [Hydrogeddon, Hydrogeddon]}}
- title: Not if both monsters are destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Hydrogeddon], deck: [Hydrogeddon]}, B: {field: [Dragon Zombie]}}
  script: [{by: A, attack: Hydrogeddon, target: Dragon Zombie}, {by: A, activate: Hydrogeddon}]
  expect: {illegal: 2}

Hyena:
- title: It may bring both copies
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Hyena], deck: [Hyena, Hyena]}}
  script: [{by: A, attack: Gemini Elf, target: Hyena}, {by: B, activate: Hyena, choose: [Hyena, Hyena]}]
  expect: {B: {field: [Hyena, Hyena]}}

Hyper Hammerhead:
- title: Destroyed, it still returns its foe
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Hyper Hammerhead]}}
  script: [{by: A, attack: Gemini Elf, target: Hyper Hammerhead}]
  expect: {A: {hand: [Gemini Elf]}, B: {graveyard: [Hyper Hammerhead]}}
- title: What it destroys is not returned
  rules: ygo-2005
  players: {A: {field: [Hyper Hammerhead]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Hyper Hammerhead, target: Feral Imp}]
  expect: {B: {graveyard: [Feral Imp]}, activations: []}
- title: Without damage calculation it returns nothing
  rules: ygo-2005
  players: {A: {field: [Sasuke Samurai]}, B: {field: [{card: Hyper Hammerhead, position: set}]}}
  script: [{by: A, attack: Sasuke Samurai, target: Hyper Hammerhead}]
  expect: {A: {field: [Sasuke Samurai]}}

Hyper Psychic Blaster:
- title: It pierces, and gains as much
  rules: ygo-2010
  players:
    A:
      field: [Dark Resonator, {card: Mind, monster: {atk: 0, def: 0, type: Psychic, level: 6}}]
      extra: [Hyper Psychic Blaster]
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, special_summon: Hyper Psychic Blaster}, {by: A, attack: Hyper Psychic Blaster, target: Battle Ox}]
  expect: {A: {field: [Hyper Psychic Blaster], life: 10000}, B: {life: 6000}}
- title: A destroyed monster counts with its printed DEF
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Hyper Psychic Blaster]}
    B: {field: [{card: Battle Ox, position: defense}, {card: Horn of Light, position: face_up, equipped_to: Battle Ox}]}
  script: [{by: A, attack: Hyper Psychic Blaster, target: Battle Ox}]
  expect: {A: {life: 10000}, B: {life: 6800}}
- title: A higher DEF gives nothing
  rules: ygo-2010
  players:
    A: {field: [Hyper Psychic Blaster]}
    B: {field: [{card: Fort, position: defense, monster: {atk: 0, def: 3500}}]}
  script: [{by: A, attack: Hyper Psychic Blaster, target: Fort}]
  expect: {A: {life: 7500}, activations: []}
- title: A monster that left before damage calculation gives nothing
  rules: ygo-2010
  players: {A: {field: [Hyper Psychic Blaster]}, B: {field: [{card: Blast Sphere, position: set}]}}
  script: [{by: A, attack: Hyper Psychic Blaster, target: Blast Sphere}]
  expect: {A: {life: 8000}}

Hyper Psychic Blaster/Assault Mode:
- title: After a battle it burns for the other monster's DEF and gains its ATK
  rules: ygo-2010
  players: {A: {field: [Hyper Psychic Blaster/Assault Mode]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Hyper Psychic Blaster/Assault Mode, target: Battle Ox}]
  expect: {A: {life: 9700}, B: {life: 5200}}
- title: A monster that left before damage calculation gives nothing
  rules: ygo-2010
  players: {A: {field: [Hyper Psychic Blaster/Assault Mode]}, B: {field: [{card: Blast Sphere, position: set}]}}
  script: [{by: A, attack: Hyper Psychic Blaster/Assault Mode, target: Blast Sphere}]
  expect: {A: {life: 8000}}
- title: Destroyed, it brings Hyper Psychic Blaster back
  rules: ygo-2010
  players: {A: {field: [Hyper Psychic Blaster/Assault Mode], hand: [Dark Hole], graveyard: [Hyper Psychic Blaster]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Hyper Psychic Blaster/Assault Mode}]
  expect: {A: {field: [Hyper Psychic Blaster]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Hyper Psychic Blaster/Assault Mode]}}
  script: [{by: A, summon: Hyper Psychic Blaster/Assault Mode}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Hyper Psychic Blaster/Assault Mode]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Hyper Synchron:
- title: The Dragon gains 800, and is banished in the End Phase with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Hyper Synchron, Battle Ox], extra: [Stardust Dragon]}}
  script: [{by: A, special_summon: Stardust Dragon}, {by: A, attack: Stardust Dragon}]
  until: next_turn
  expect: {A: {banished: [Stardust Dragon]}, B: {life: 4700}, activations: [{card: Hyper Synchron}]}
- title: Turning the Dragon face-down wipes both
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Hyper Synchron, Battle Ox, Book of Moon], extra: [Stardust Dragon]}}
  script: [{by: A, special_summon: Stardust Dragon}, {by: A, activate: Book of Moon, at: battle_phase}]
  until: next_turn
  expect: {A: {field: [{card: Stardust Dragon, position: set}]}}
- title: It does nothing for a Dragon that it did not make
  rules: ygo-2010
  players: {A: {field: [Dark Resonator, Cyber Dragon], extra: [Stardust Dragon], graveyard: [Hyper Synchron]}}
  script: [{by: A, special_summon: Stardust Dragon}]
  expect: {A: {field: [{card: Stardust Dragon, atk: 2500}]}}

Hysteric Fairy:
- title: She may be one of her own Tributes
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Hysteric Fairy, Feral Imp]}}
  script: [{by: A, activate: Hysteric Fairy}]
  expect: {A: {life: 9000, field: []}}
