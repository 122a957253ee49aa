St. Joan:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, The Forgiving Maiden, Darklord Marie], extra: [St. Joan]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [St. Joan]}}

Star Boy:
- title: WATER gains and FIRE loses, on both sides
  rules: ygo-2005
  players: {A: {field: [Star Boy]}, B: {field: [7 Colored Fish, "Darkfire Soldier #1"]}}
  expect:
    A: {field: [{card: Star Boy, atk: 1050}]}
    B: {field: [{card: 7 Colored Fish, atk: 2300}, {card: "Darkfire Soldier #1", atk: 1300}]}

Stardust Dragon:
- title: It returns only after its own negation
  rules: ygo-2010
  players: {A: {field: [Stardust Dragon], hand: []}, B: {field: [Sakuretsu Armor]}}
  script:
  - {by: A, attack: Stardust Dragon}
  - {by: B, activate: Sakuretsu Armor}
  - {by: A, activate: Stardust Dragon, at: end_phase}
  expect: {illegal: 3}

Stardust Dragon/Assault Mode:
- title: It is Tributed to negate any activation, and returns in the End Phase
  rules: ygo-2010
  players: {A: {hand: [Sparks]}, B: {field: [Stardust Dragon/Assault Mode]}}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Stardust Dragon/Assault Mode}
    - {by: B, activate: Stardust Dragon/Assault Mode, at: end_phase}
  expect: {B: {life: 8000, field: [Stardust Dragon/Assault Mode]}}
- title: If its return is negated it cannot try again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Sparks, Battle Ox], field: [Divine Wrath]}, B: {field: [Stardust Dragon/Assault Mode]}}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Stardust Dragon/Assault Mode}
    - {by: B, activate: Stardust Dragon/Assault Mode, at: end_phase}
    - {by: A, activate: Divine Wrath}
    - {by: B, activate: Stardust Dragon/Assault Mode}
  expect: {illegal: 5}
- title: If its negation is negated it does not return
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Sparks, Battle Ox], field: [Divine Wrath]}, B: {field: [Stardust Dragon/Assault Mode]}}
  script:
    - {by: A, activate: Sparks}
    - {by: B, activate: Stardust Dragon/Assault Mode}
    - {by: A, activate: Divine Wrath}
    - {by: B, activate: Stardust Dragon/Assault Mode, at: end_phase}
  expect: {illegal: 4}
- title: Destroyed face-down, it revives Stardust Dragon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Dark Hole]}
    B: {field: [{card: Stardust Dragon/Assault Mode, position: set}], graveyard: [Stardust Dragon]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Stardust Dragon/Assault Mode}]
  expect: {B: {field: [Stardust Dragon]}}
- title: Call of the Haunted cannot revive it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Stardust Dragon/Assault Mode]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It cannot be Tribute Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp], hand: [Stardust Dragon/Assault Mode]}}
  script: [{by: A, summon: Stardust Dragon/Assault Mode}]
  expect: {illegal: 1}

Stardust Sifr Divine Dragon:
- title: It is made of a Synchro Tuner and two Synchro Monsters
  rules: ygo-modern
  players: {A: {field: [Formula Synchron, Ally of Justice Catastor, Ally of Justice Catastor], extra: [Stardust Sifr Divine Dragon]}}
  script: [{by: A, special_summon: Stardust Sifr Divine Dragon}]
  expect: {A: {field: [Stardust Sifr Divine Dragon]}}
- title: It cannot be revived
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Stardust Sifr Divine Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Its Tuner must be a Synchro Monster
  rules: ygo-modern
  players:
    A:
      field: [Ash Blossom & Joyous Spring, Armory Arm, Ally of Justice Catastor]
      extra: [Stardust Sifr Divine Dragon]
  script: [{by: A, special_summon: Stardust Sifr Divine Dragon}]
  expect: {illegal: 1}
- title: Each of its player's cards survives the first destruction
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole, Heavy Storm], field: [Feral Imp]}
    B: {field: [Stardust Sifr Divine Dragon, Gemini Elf, Waboku]}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Heavy Storm}]
  expect: {A: {field: []}, B: {field: [Stardust Sifr Divine Dragon, Gemini Elf, Waboku]}}
- title: A card that survived an effect does not survive a battle in that turn
  rules: ygo-modern
  players:
    A: {hand: [Fissure], field: [Blue-Eyes White Dragon]}
    B: {field: [Stardust Sifr Divine Dragon, Gemini Elf]}
  script: [{by: A, activate: Fissure}, {by: A, attack: Blue-Eyes White Dragon, target: Gemini Elf}]
  expect: {B: {field: [Stardust Sifr Divine Dragon]}}
- title: It negates a monster effect, and destroys any card
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Gemini Elf, Waboku]}, B: {field: [Stardust Sifr Divine Dragon]}}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Gemini Elf]}
  - {by: B, activate: Stardust Sifr Divine Dragon, choose: [Waboku]}
  expect: {A: {field: [Cannon Soldier]}, B: {life: 8000}}
- title: It negates once a turn
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Gemini Elf, Feral Imp, Waboku]}, B: {field: [Stardust Sifr Divine Dragon]}}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Gemini Elf]}
  - {by: B, activate: Stardust Sifr Divine Dragon, choose: [Waboku]}
  - {by: A, activate: Cannon Soldier, choose: [Feral Imp]}
  - {by: B, activate: Stardust Sifr Divine Dragon}
  expect: {illegal: 4}
- title: It does not answer a Spell
  rules: ygo-modern
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {field: [Stardust Sifr Divine Dragon]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Stardust Sifr Divine Dragon}]
  expect: {illegal: 2}
- title: It banishes itself to revive a Stardust of Level 8 or lower
  rules: ygo-modern
  players:
    A:
      graveyard:
      - Stardust Sifr Divine Dragon
      - Stardust Dragon
      - Shooting Star Dragon
      - Blue-Eyes White Dragon
      - {card: Stardust Giant, monster: {atk: 0, def: 0, level: 9}}
  script: [{by: A, activate: Stardust Sifr Divine Dragon}]
  expect: {A: {field: [Stardust Dragon], banished: [Stardust Sifr Divine Dragon]}}

Stardust Xiaolong:
- title: Each copy returns when you Synchro Summon Stardust Dragon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Tune Warrior, Cyber Dragon]
      graveyard: [Stardust Xiaolong, Stardust Xiaolong]
      extra: [Stardust Dragon]
  script:
    - {by: A, special_summon: Stardust Dragon}
    - {by: A, activate: Stardust Xiaolong}
    - {by: A, activate: Stardust Xiaolong}
  expect:
    A:
      field: [Stardust Dragon, {card: Stardust Xiaolong, position: attack}, {card: Stardust Xiaolong, position: attack}]
- title: It survives one battle a turn
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [{card: Stardust Xiaolong, position: defense}]}}
  script:
    - {by: A, attack: Battle Ox, target: Stardust Xiaolong}
    - {by: A, attack: Gemini Elf, target: Stardust Xiaolong}
  expect: {B: {field: []}}

Stargazer Magician:
- title: Its scale is 4 without a Magician or Odd-Eyes beside it
  rules: ygo-modern
  players: {A: {hand: [Stargazer Magician], field: [{card: Archfiend Eccentrick, position: face_up}]}}
  script: [{by: A, activate: Stargazer Magician}]
  expect: {A: {field: [{card: Stargazer Magician, scale: 4}, Archfiend Eccentrick]}}
- title: Beside an Odd-Eyes its scale is 1
  rules: ygo-modern
  players:
    A: {field: [{card: Stargazer Magician, position: face_up}, {card: Odd-Eyes Pendulum Dragon, position: face_up}]}
  expect: {A: {field: [{card: Stargazer Magician, scale: 1}, Odd-Eyes Pendulum Dragon]}}
- title: While its player's Pendulum Monster battles, the opponent plays no Spell
  rules: ygo-modern
  players:
    A: {field: [{card: Stargazer Magician, position: face_up}, Odd-Eyes Pendulum Dragon]}
    B: {field: [Book of Moon]}
  script: [{by: A, attack: Odd-Eyes Pendulum Dragon}, {by: B, activate: Book of Moon, at: attack_response}]
  expect: {illegal: 2}
- title: The opponent may play a Trap then
  rules: ygo-modern
  players:
    A: {field: [{card: Stargazer Magician, position: face_up}, Odd-Eyes Pendulum Dragon]}
    B: {field: [Sakuretsu Armor]}
  script: [{by: A, attack: Odd-Eyes Pendulum Dragon}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: [Stargazer Magician]}}
- title: Another monster's battle forbids nothing
  rules: ygo-modern
  players:
    A: {field: [{card: Stargazer Magician, position: face_up}, Odd-Eyes Pendulum Dragon, Gemini Elf]}
    B: {field: [Book of Moon]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Book of Moon, at: attack_response, target: Gemini Elf}]
  expect: {B: {life: 8000}}
- title: As a monster it brings back a Pendulum Monster that the opponent returns to the hand
  rules: ygo-modern
  players:
    A: {field: [Stargazer Magician, Odd-Eyes Pendulum Dragon], hand: [Gemini Elf]}
    B: {field: [Compulsory Evacuation Device]}
  script:
  - {by: B, activate: Compulsory Evacuation Device, target: Odd-Eyes Pendulum Dragon}
  - {by: A, activate: Stargazer Magician}
  expect: {A: {field: [Stargazer Magician, Odd-Eyes Pendulum Dragon], hand: [Gemini Elf]}}
- title: It does so once a turn
  rules: ygo-modern
  players:
    A: {field: [Stargazer Magician, Odd-Eyes Pendulum Dragon]}
    B: {field: [Compulsory Evacuation Device, Compulsory Evacuation Device]}
  script:
  - {by: B, activate: Compulsory Evacuation Device, target: Odd-Eyes Pendulum Dragon}
  - {by: A, activate: Stargazer Magician}
  - {by: B, activate: Compulsory Evacuation Device, link: 1, target: Odd-Eyes Pendulum Dragon}
  - {by: A, activate: Stargazer Magician}
  expect: {illegal: 4}
- title: It does not answer its own player's effect
  rules: ygo-modern
  players: {A: {field: [Stargazer Magician, Odd-Eyes Pendulum Dragon, Compulsory Evacuation Device]}}
  script:
  - {by: A, activate: Compulsory Evacuation Device, target: Odd-Eyes Pendulum Dragon}
  - {by: A, activate: Stargazer Magician}
  expect: {illegal: 2}
- title: It does not answer a monster of another kind
  rules: ygo-modern
  players: {A: {field: [Stargazer Magician, Gemini Elf]}, B: {field: [Compulsory Evacuation Device]}}
  script: [{by: B, activate: Compulsory Evacuation Device, target: Gemini Elf}, {by: A, activate: Stargazer Magician}]
  expect: {illegal: 2}
- title: It does not answer a scale
  rules: ygo-modern
  start: {player: B}
  players:
    A: {field: [Stargazer Magician, {card: Odd-Eyes Pendulum Dragon, position: face_up}]}
    B: {hand: [Giant Trunade]}
  script: [{by: B, activate: Giant Trunade}, {by: A, activate: Stargazer Magician}]
  expect: {illegal: 2}
- title: It does not answer two Pendulum Monsters
  rules: ygo-modern
  players:
    A: {field: [{card: Penguin Soldier, position: set}]}
    B: {field: [Stargazer Magician, Odd-Eyes Pendulum Dragon, Timegazer Magician]}
  script:
  - {by: A, flip: Penguin Soldier}
  - {by: A, activate: Penguin Soldier, choose: [Odd-Eyes Pendulum Dragon, Timegazer Magician]}
  - {by: B, activate: Stargazer Magician}
  expect: {illegal: 3}
- title: It does not answer if another card came back with it
  rules: ygo-modern
  players:
    A: {field: [{card: Penguin Soldier, position: set}]}
    B: {field: [Stargazer Magician, Odd-Eyes Pendulum Dragon, Gemini Elf]}
  script:
  - {by: A, flip: Penguin Soldier}
  - {by: A, activate: Penguin Soldier, choose: [Odd-Eyes Pendulum Dragon, Gemini Elf]}
  - {by: B, activate: Stargazer Magician}
  expect: {illegal: 3}

Stealth Bird:
- title: It burns on its Flip Summon and hides again
  rules: ygo-2005
  players: {A: {field: [{card: Stealth Bird, position: set}]}}
  script: [{by: A, flip: Stealth Bird}, {by: A, activate: Stealth Bird}, {by: A, activate: Stealth Bird}]
  expect: {B: {life: 7000}, A: {field: [{card: Stealth Bird, position: set}]}}
- title: An attack that flips it deals no effect damage
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian]}, B: {field: [{card: Stealth Bird, position: set}]}}
  script: [{by: A, attack: Celtic Guardian, target: Stealth Bird}]
  expect: {A: {life: 7700}}

Stealthroid:
- title: Having battled beside another roid, it destroys a Spell or Trap
  rules: ygo-2010
  players: {A: {field: [Stealthroid, Cycroid]}, B: {field: [Jar of Greed]}}
  script: [{by: A, attack: Stealthroid}]
  until: main_phase_2
  expect: {B: {field: []}}
- title: Not without a battle
  rules: ygo-2010
  players: {A: {field: [Stealthroid, Cycroid]}, B: {field: [Jar of Greed]}}
  script: [{by: A, attack: Cycroid}]
  until: main_phase_2
  expect: {B: {field: [Jar of Greed]}}
- title: Not if the other roid leaves in answer
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Stealthroid, Cycroid]}, B: {field: [Jar of Greed, Compulsory Evacuation Device]}}
  script:
    - {by: A, attack: Stealthroid}
    - {by: A, activate: Stealthroid, target: Jar of Greed}
    - {by: B, activate: Compulsory Evacuation Device, target: Cycroid}
  expect: {B: {field: [Jar of Greed]}}

Steamroid:
- title: It gains 500 ATK as it attacks a monster, in the Damage Step only
  rules: ygo-2010
  players: {A: {field: [Steamroid]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Steamroid, target: Gemini Elf}]
  expect: {B: {life: 7600}, A: {field: [{card: Steamroid, atk: 1800}]}}
- title: It gains nothing in a direct attack
  rules: ygo-2010
  players: {A: {field: [Steamroid]}}
  script: [{by: A, attack: Steamroid}]
  expect: {B: {life: 6200}}
- title: It loses 500 ATK when attacked
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Steamroid]}}
  script: [{by: A, attack: Battle Ox, target: Steamroid}]
  expect: {B: {life: 7600}}
- title: Until the Damage Step neither changes
  rules: ygo-2010
  players: {A: {field: [Steamroid]}, B: {field: [Steamroid]}}
  script: [{by: A, attack: Steamroid, target: B/Steamroid}]
  until: before_damage_step
  expect: {A: {field: [{card: Steamroid, atk: 1800}]}, B: {field: [{card: Steamroid, atk: 1800}]}}
- title: Another monster's battle changes nothing
  rules: ygo-2010
  players: {A: {field: [Steamroid, Battle Ox]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}]
  until: damage_step.end
  expect: {A: {field: [{card: Steamroid, atk: 1800}, Battle Ox]}}

Steel Scorpion:
- title: The attacker is still there in its player's second turn after
  rules: ygo-2005
  players:
    A: {field: [Battle Ox], deck: [Feral Imp, Feral Imp]}
    B: {field: [{card: Steel Scorpion, position: set}], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, attack: Battle Ox, target: Steel Scorpion}, {by: A, attack: Battle Ox, turn: 7}]
  expect: {A: {field: [Battle Ox]}, B: {life: 6300}}
- title: It falls as that turn ends
  rules: ygo-2005
  players:
    A: {field: [Battle Ox], deck: [Feral Imp, Feral Imp]}
    B: {field: [{card: Steel Scorpion, position: set}], deck: [Feral Imp, Feral Imp]}
  script: [{by: A, attack: Battle Ox, target: Steel Scorpion}, {by: A, attack: Battle Ox, turn: 7}]
  until: next_turn
  expect: {A: {graveyard: [Battle Ox]}}
- title: A Machine is safe
  rules: ygo-2005
  players: {A: {field: [Mechanicalchaser]}, B: {field: [{card: Steel Scorpion, position: set}]}}
  script: [{by: A, attack: Mechanicalchaser, target: Steel Scorpion}]
  expect: {activations: []}

Stone Statue of the Aztecs:
- title: Attacking it while it is Set costs double
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Stone Statue of the Aztecs, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Stone Statue of the Aztecs}]
  expect: {A: {life: 7400}}
- title: Its own attack is not doubled
  rules: ygo-2005
  players: {A: {field: [Stone Statue of the Aztecs]}}
  script: [{by: A, attack: Stone Statue of the Aztecs}]
  expect: {B: {life: 7700}}
- title: With Cross Counter the damage is still doubled only once
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Stone Statue of the Aztecs, position: defense}, Cross Counter]}}
  script: [{by: A, attack: Battle Ox, target: Stone Statue of the Aztecs}, {by: B, activate: Cross Counter}]
  expect: {A: {life: 7400}}
- title: Amazoness Swords Woman sends the doubled damage back
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Amazoness Swords Woman]}, B: {field: [{card: Stone Statue of the Aztecs, position: defense}]}}
  script: [{by: A, attack: Amazoness Swords Woman, target: Stone Statue of the Aztecs}]
  expect: {B: {life: 7000}, A: {life: 8000}}
- title: Rod of the Mind's Eye has the last word
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Battle Ox]}
    B:
      field:
      - {card: Stone Statue of the Aztecs, position: defense}
      - {card: Rod of the Mind's Eye, position: face_up, equipped_to: Stone Statue of the Aztecs}
  script: [{by: A, attack: Battle Ox, target: Stone Statue of the Aztecs}]
  expect: {A: {life: 7000}}

Storm Caller:
- title: Another Psychic's victim may go on top of the Deck, despite Banisher of the Light
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Storm Caller, Krebons, Banisher of the Light]}, B: {field: [Skull Servant], deck: [Battle Ox]}}
  script: [{by: A, attack: Krebons, target: Skull Servant}, {by: A, choose: [yes]}]
  expect: {B: {deck: [Skull Servant, Battle Ox]}}
- title: Not Dark Magician of Chaos
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Storm Caller, Thought Ruler Archfiend]}
    B: {field: [{card: Dark Magician of Chaos, position: defense}]}
  script: [{by: A, attack: Thought Ruler Archfiend, target: Dark Magician of Chaos}, {by: A, choose: [yes]}]
  expect: {B: {banished: [Dark Magician of Chaos]}}
- title: If it has gone by then, the victim goes to the Graveyard
  rules: ygo-2010
  players: {A: {field: [Storm Caller, Krebons]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script:
    - {by: A, attack: Krebons, target: Man-Eater Bug}
    - {by: A, choose: [yes]}
    - {by: B, activate: Man-Eater Bug, target: Storm Caller}
  expect: {B: {graveyard: [Man-Eater Bug]}}
- title: Destroyed face-down by an effect, it deals its controller 2300
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Storm Caller, position: set}], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 5700}}
- title: Its own victim goes to the Graveyard
  rules: ygo-2010
  players: {A: {field: [Storm Caller, Jar of Greed], deck: [Battle Ox]}, B: {field: [Skull Servant]}}
  script: [{by: A, activate: Jar of Greed, choose: [yes]}, {by: A, attack: Storm Caller, target: Skull Servant}]
  expect: {B: {graveyard: [Skull Servant]}}

Storm Shooter:
- title: It returns a card in its column, and does nothing more that turn
  rules: ygo-2010
  players:
    A: {field: [{card: Storm Shooter, slot: 1}]}
    B: {field: [{card: Battle Ox, slot: 5}, {card: Feral Imp, slot: 1}]}
  script: [{by: A, activate: Storm Shooter, effect: 2}, {by: A, activate: Storm Shooter, effect: 1}]
  expect: {illegal: 2, B: {hand: [Battle Ox]}}
- title: Or it moves to the next zone
  rules: ygo-2010
  players:
    A: {field: [{card: Storm Shooter, slot: 1}], deck: [Kurama]}
    B: {field: [{card: Battle Ox, slot: 4}], deck: [Kurama]}
  script: [{by: A, activate: Storm Shooter, effect: 1}, {turn: 5, by: A, activate: Storm Shooter, effect: 2}]
  expect: {B: {hand: [Battle Ox, Kurama]}}
- title: Then it returns nothing that turn
  rules: ygo-2010
  players: {A: {field: [{card: Storm Shooter, slot: 1}]}, B: {field: [{card: Battle Ox, slot: 4}]}}
  script: [{by: A, activate: Storm Shooter, effect: 1}, {by: A, activate: Storm Shooter, effect: 2}]
  expect: {illegal: 2}

Storming Wynn:
- title: Once a turn it trades a WIND monster for one from the hand
  rules: ygo-2010
  players: {A: {field: [Storming Wynn, Harpie Lady], hand: [Luster Dragon, Elemental HERO Avian]}}
  script: [{by: A, activate: Storming Wynn, choose: [Luster Dragon]}, {by: A, activate: Storming Wynn}]
  expect: {illegal: 2, A: {field: [Storming Wynn, Luster Dragon], graveyard: [Harpie Lady]}}
- title: That monster is destroyed when it leaves
  rules: ygo-2010
  players: {A: {field: [Storming Wynn, Harpie Lady, Compulsory Evacuation Device], hand: [Luster Dragon]}}
  script:
    - {by: A, activate: Storming Wynn}
    - {by: A, activate: Compulsory Evacuation Device, target: Storming Wynn, link: 1}
  expect: {A: {field: [], graveyard: [Harpie Lady, Luster Dragon, Compulsory Evacuation Device]}}
- title: Once it has been face-down, the monster is free
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Storming Wynn, Harpie Lady, Compulsory Evacuation Device, Book of Moon]
      hand: [Luster Dragon, Book of Taiyou]
  script:
    - {by: A, activate: Storming Wynn, choose: [Luster Dragon]}
    - {by: A, activate: Book of Moon, target: Storming Wynn, link: 1}
    - {by: A, activate: Book of Taiyou}
    - {by: A, activate: Compulsory Evacuation Device, target: Storming Wynn, link: 1}
  expect: {A: {field: [Luster Dragon]}}
- title: Today any copy's leaving destroys it
  rules: ygo-modern
  players:
    A:
      field: [{card: Storming Wynn, id: one}, {card: Storming Wynn, id: two}, Harpie Lady, Compulsory Evacuation Device]
      hand: [Luster Dragon]
  script:
    - {by: A, activate: one, choose: [Harpie Lady]}
    - {by: A, activate: Compulsory Evacuation Device, target: two, link: 1}
  expect: {A: {field: [Storming Wynn]}}

Stray Asmodian:
- title: Destroyed by battle, it gives both players 800 LP
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Stray Asmodian, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Stray Asmodian}]
  expect: {A: {life: 8800}, B: {life: 8800}}

Strike Ninja:
- title: It dodges a Spell in the opponent's turn, and its return is no Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {hand: [Smashing Ground], field: [Torrential Tribute]}
    B: {field: [Strike Ninja], graveyard: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Strike Ninja}, {by: A, activate: Torrential Tribute}]
  expect: {illegal: 3, B: {field: [Strike Ninja], banished: [Feral Imp, Feral Imp]}}
- title: It cannot leave in the Damage Step
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Strike Ninja], graveyard: [Feral Imp, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Strike Ninja}, {by: B, activate: Strike Ninja, at: damage_step}]
  expect: {illegal: 2}
- title: Coming back to a full field, it is destroyed
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A:
      field: [Strike Ninja, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      hand: [Battle Ox]
      graveyard: [Feral Imp, Feral Imp]
  script: [{by: A, activate: Strike Ninja}, {by: A, summon: Battle Ox}]
  until: next_turn
  expect: {A: {graveyard: [Strike Ninja]}}
- title: Turned face-down in the chain, it stays
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Strike Ninja], graveyard: [Feral Imp, Feral Imp]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Strike Ninja}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [{card: Strike Ninja, position: set}], banished: [Feral Imp, Feral Imp]}}
- title: Back in the End Phase, it cannot leave again
  rules: ygo-2005
  players: {A: {field: [Strike Ninja], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Strike Ninja}, {by: A, activate: Strike Ninja}]
  expect: {illegal: 2}
- title: Each of two may leave
  rules: ygo-2005
  players: {A: {field: [Strike Ninja, Strike Ninja], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Strike Ninja}, {by: A, activate: Strike Ninja, link: 1}]
  expect: {A: {field: []}}
- title: Today only one may
  rules: ygo-modern
  players: {A: {field: [Strike Ninja, Strike Ninja], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Strike Ninja}, {by: A, activate: Strike Ninja, link: 1}]
  expect: {illegal: 2}

Strong Wind Dragon:
- title: It gains half a face-down Dragon's ATK, and pierces
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Luster Dragon, position: set}], hand: [Strong Wind Dragon]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, summon: Strong Wind Dragon}, {by: A, attack: Strong Wind Dragon, target: Battle Ox}]
  expect: {A: {field: [{card: Strong Wind Dragon, atk: 3350}]}, B: {life: 5650}}
- title: Another Tribute gives nothing, and it survives an equal
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Strong Wind Dragon]}, B: {field: [Jinzo]}}
  script: [{by: A, summon: Strong Wind Dragon}, {by: A, attack: Strong Wind Dragon, target: Jinzo}]
  expect: {A: {field: [{card: Strong Wind Dragon, atk: 2400}]}, B: {field: []}}
- title: A stronger monster destroys it
  rules: ygo-2010
  players: {A: {field: [Strong Wind Dragon]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Strong Wind Dragon, target: Summoned Skull}]
  expect: {A: {field: []}}

Stygian Security:
- title: Destroyed by battle, it calls a Level 1 Fiend
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Stygian Security], deck: [Feral Imp, Kuriboh]}}
  script: [{by: A, attack: Battle Ox, target: Stygian Security}]
  expect: {B: {field: [Kuriboh]}}

Stygian Sergeants:
- title: It needs a Fiend Tuner
  rules: ygo-2010
  players: {A: {field: [Stygian Security, Battle Ox], extra: [Stygian Sergeants]}}
  script: [{by: A, special_summon: Stygian Sergeants}]
  expect: {A: {field: [Stygian Sergeants]}}
- title: Each win gains 800 ATK and another attack
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Stygian Sergeants]}, B: {field: [Battle Ox, Feral Imp]}}
  script:
    - {by: A, attack: Stygian Sergeants, target: Battle Ox}
    - {by: A, activate: Stygian Sergeants}
    - {by: A, attack: Stygian Sergeants, target: Feral Imp}
    - {by: A, activate: Stygian Sergeants}
    - {by: A, attack: Stygian Sergeants}
  expect: {B: {life: 2000}}
- title: Today it attacks twice at most
  rules: ygo-modern
  players: {A: {field: [Stygian Sergeants]}, B: {field: [Battle Ox, Feral Imp]}}
  script:
    - {by: A, attack: Stygian Sergeants, target: Battle Ox}
    - {by: A, activate: Stygian Sergeants}
    - {by: A, attack: Stygian Sergeants, target: Feral Imp}
    - {by: A, activate: Stygian Sergeants}
    - {by: A, attack: Stygian Sergeants}
  expect: {illegal: 5}
