Gamble:
- title: A right call fills the hand to five
  rules: ygo-2005
  chance: [heads]
  players:
    A: {field: [Gamble], hand: [Gemini Elf], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Gamble, choose: [heads]}]
  expect: {A: {hand: [Gemini Elf, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}
- title: A wrong call gives the opponent two turns in a row
  rules: ygo-2005
  chance: [tails]
  players:
    A: {field: [Gamble], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B:
      hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      deck: [Battle Ox, Battle Ox, Battle Ox]
  script:
    - {by: A, activate: Gamble, choose: [heads]}
    - {by: B, summon: Battle Ox, turn: 4}
    - {by: B, summon: Battle Ox, turn: 6}
  expect: {A: {hand: []}, B: {field: [Battle Ox, Battle Ox]}}
- title: The opponent needs six cards
  rules: ygo-2005
  players:
    A: {field: [Gamble], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Gamble}]
  expect: {illegal: 1}
- title: Its player may hold only two
  rules: ygo-2005
  players:
    A:
      field: [Gamble]
      hand: [Battle Ox, Battle Ox, Battle Ox]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Gamble}]
  expect: {illegal: 1}

Gem Flash Energy:
- title: In your Standby Phase it deals 300 for each Continuous Spell
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Gem Flash Energy, {card: Card of Safe Return, position: face_up}]}
    B: {field: [{card: Level Limit - Area B, position: face_up}, {card: Forest, position: face_up}]}
  script: [{by: A, activate: Gem Flash Energy}]
  expect: {B: {life: 7400}}

Gemini Booster:
- title: It gives 700 ATK even in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Booster, Gemini Lancer]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Gemini Lancer, target: Gemini Elf}, {by: A, activate: Gemini Booster, at: damage_step}]
  expect: {B: {life: 7400}}
- title: Lost with its monster, it wakes another Gemini
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gemini Lancer, Goggle Golem, {card: Gemini Booster, position: face_up, equipped_to: Gemini Lancer}]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: Gemini Lancer, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [{card: Goggle Golem, atk: 2100}]}}
- title: Destroyed while Set, it does not
  rules: ygo-2010
  players: {A: {field: [Goggle Golem, Gemini Booster], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {field: [{card: Goggle Golem, atk: 1500}]}}

Gemini Counter:
- title: It turns a Gemini face-down to negate a Spell
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Gemini Counter, Gemini Lancer]}, B: {hand: [Ookazi]}}
  script: [{by: B, activate: Ookazi}, {by: A, activate: Gemini Counter}]
  expect: {A: {life: 8000, field: [{card: Gemini Lancer, position: set}]}}
- title: An attack target that it turns down is flipped again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players:
    A: {field: [Gemini Counter, {card: Gemini Lancer, position: set}]}
    B: {field: [Feral Imp, Rush Recklessly]}
  script:
    - {by: B, attack: Feral Imp, target: Gemini Lancer}
    - {by: B, activate: Rush Recklessly, target: Feral Imp, at: before_calculation}
    - {by: A, activate: Gemini Counter}
  expect: {A: {field: [{card: Gemini Lancer, position: defense}]}, B: {life: 7900}}

Gemini Trap Hole:
- title: It avenges an awakened Gemini
  rules: ygo-2010
  players:
    A: {field: [Gemini Trap Hole, Gemini Lancer]}
    B: {field: [Blue-Eyes White Dragon, {card: Feral Imp, position: set}]}
  script:
    - {by: A, summon: Gemini Lancer}
    - {by: A, attack: Gemini Lancer, target: Blue-Eyes White Dragon}
    - {by: A, activate: Gemini Trap Hole}
  expect: {B: {field: []}}
- title: Not one that is a Normal Monster
  rules: ygo-2010
  players: {A: {field: [Gemini Trap Hole, Gemini Lancer]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Gemini Lancer, target: Blue-Eyes White Dragon}, {by: A, activate: Gemini Trap Hole}]
  expect: {illegal: 2}
- title: Their Gemini counts too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Gemini Trap Hole, Blue-Eyes White Dragon]}, B: {field: [Gemini Lancer, Feral Imp]}}
  script:
    - {by: B, summon: Gemini Lancer}
    - {by: B, attack: Gemini Lancer, target: Blue-Eyes White Dragon}
    - {by: A, activate: Gemini Trap Hole}
  expect: {B: {field: []}}

Generation Shift:
- title: It finds the printed name of what it destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Generation Shift, Elemental HERO Neo Bubbleman]
      deck: [Elemental HERO Bubbleman, Elemental HERO Neo Bubbleman]
  script: [{by: A, activate: Generation Shift}]
  expect: {A: {hand: [Elemental HERO Neo Bubbleman], field: []}}
- title: It may destroy a token
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Generation Shift, Sheep Token]}}
  script: [{by: A, activate: Generation Shift}]
  expect: {A: {field: []}}

Giant Trap Hole:
- title: It answers several monsters at once
  rules: ygo-2010
  players: {A: {field: [Giant Trap Hole, Battle Ox]}, B: {field: [Scapegoat]}}
  script: [{by: B, activate: Scapegoat}, {by: A, activate: Giant Trap Hole}]
  expect: {A: {field: []}, B: {field: []}}
- title: It does not answer one
  rules: ygo-2010
  players: {A: {field: [Giant Trap Hole]}, B: {field: [Call of the Haunted], graveyard: [Battle Ox]}}
  script: [{by: B, activate: Call of the Haunted}, {by: A, activate: Giant Trap Hole}]
  expect: {illegal: 2}
- title: One on each side is enough
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Giant Trap Hole], hand: [The Shallow Grave], graveyard: [Feral Imp]}
    B: {graveyard: [Battle Ox]}
  script: [{by: A, activate: The Shallow Grave}, {by: A, activate: Giant Trap Hole}]
  expect: {A: {field: []}, B: {field: []}}
- title: Grinder Golem is not
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Grinder Golem]}, B: {field: [Giant Trap Hole]}}
  script: [{by: A, special_summon: Grinder Golem}, {by: B, activate: Giant Trap Hole}]
  expect: {illegal: 2}

Gift Card:
- title: The opponent gains 3000
  rules: ygo-2010
  players: {A: {field: [Gift Card]}}
  script: [{by: A, activate: Gift Card}]
  expect: {B: {life: 11000}}

Gift of The Mystical Elf:
- title: It counts the monsters of both players, Set ones too
  rules: ygo-2005
  players:
    A: {field: [Gift of The Mystical Elf, Gemini Elf]}
    B: {field: [{card: Feral Imp, position: set}, Battle Ox]}
  script: [{by: A, activate: Gift of The Mystical Elf}]
  expect: {A: {life: 8900}}
- title: It needs a monster on the field
  rules: ygo-2005
  players: {A: {field: [Gift of The Mystical Elf]}}
  script: [{by: A, activate: Gift of The Mystical Elf}]
  expect: {illegal: 1}

Give and Take:
- title: They get your monster in Defense Position, and yours gains its Level
  rules: ygo-2010
  players: {A: {field: [Give and Take, Feral Imp], graveyard: [Summoned Skull]}}
  script: [{by: A, activate: Give and Take}]
  expect: {A: {field: [{card: Feral Imp, level: 10}]}, B: {field: [{card: Summoned Skull, position: defense}]}}
- title: The Level is back in the End Phase
  rules: ygo-2010
  players: {A: {field: [Give and Take, Feral Imp], graveyard: [Summoned Skull]}}
  script: [{by: A, activate: Give and Take}]
  until: next_turn
  expect: {A: {field: [{card: Feral Imp, level: 4}]}}

Gladiator Beast War Chariot:
- title: It needs a Gladiator Beast
  rules: ygo-2010
  players: {A: {field: [Exiled Force]}, B: {field: [Gladiator Beast War Chariot, Feral Imp]}}
  script: [{by: A, activate: Exiled Force, target: Feral Imp}, {by: B, activate: Gladiator Beast War Chariot}]
  expect: {illegal: 2}

Gladiator Lash:
- title: Your Gladiator Beast's Special Summon makes them discard
  rules: ygo-2010
  players:
    A: {field: [Gladiator Lash, Call of the Haunted], graveyard: [Gladiator Beast Andal]}
    B: {hand: [Feral Imp, Battle Ox]}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Gladiator Lash}, {by: B, choose: [Battle Ox]}]
  expect: {B: {hand: [Feral Imp]}}

Glorious Illusion:
- title: It revives a Lightsworn, and mills two in your End Phase
  rules: ygo-2010
  players:
    A: {field: [Glorious Illusion], graveyard: ["Garoth, Lightsworn Warrior"], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Glorious Illusion}]
  until: next_turn
  expect: {A: {field: [Glorious Illusion, {card: "Garoth, Lightsworn Warrior", position: attack}], deck: [Feral Imp]}}
- title: Its monster goes with it
  rules: ygo-2010
  players: {A: {field: [Glorious Illusion], graveyard: ["Garoth, Lightsworn Warrior"], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Glorious Illusion}, {by: A, activate: Mystical Space Typhoon, at: battle_phase}]
  expect: {A: {field: []}}
- title: It goes when its monster leaves in any way
  rules: ygo-2010
  players: {A: {field: [Glorious Illusion, Compulsory Evacuation Device], graveyard: ["Garoth, Lightsworn Warrior"]}}
  script: [{by: A, activate: Glorious Illusion}, {by: A, activate: Compulsory Evacuation Device, at: battle_phase}]
  expect: {A: {field: []}}

Goblin Fan:
- title: A small monster that is Flip Summoned dies without its Flip Effect
  rules: ygo-2005
  players:
    A: {field: [{card: Man-Eater Bug, position: set}, {card: Giant Soldier of Stone, position: set}]}
    B: {field: [Goblin Fan, Feral Imp]}
  script: [{by: B, activate: Goblin Fan}, {by: A, flip: Man-Eater Bug}, {by: A, flip: Giant Soldier of Stone}]
  expect:
    A: {field: [Giant Soldier of Stone], graveyard: [Man-Eater Bug]}
    B: {field: [Goblin Fan, Feral Imp]}
    activations: [{card: Goblin Fan}]
- title: A monster that an attack flips keeps its effect
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Goblin Fan, position: face_up}, {card: Man-Eater Bug, position: set}]}
  script: [{by: A, attack: Gemini Elf, target: Man-Eater Bug}, {by: B, activate: Man-Eater Bug, choose: [Gemini Elf]}]
  expect: {A: {field: []}}

Goblin Out of the Frying Pan:
- title: For 500 LP a Spell is negated and goes back to the hand
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Goblin Out of the Frying Pan]}, B: {hand: [Ookazi]}}
  script: [{by: B, activate: Ookazi}, {by: A, activate: Goblin Out of the Frying Pan}]
  expect: {A: {life: 7500}, B: {hand: [Ookazi]}}

Good Goblin Housekeeping:
- title: With no copy in the Graveyard it draws one card and puts one back
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Good Goblin Housekeeping], hand: [Gemini Elf], deck: [Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Good Goblin Housekeeping, choose: [Gemini Elf]}]
  expect: {A: {hand: [Feral Imp], deck: [Battle Ox, Gemini Elf]}}
- title: Sent to the Graveyard in its own chain, it counts itself
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Good Goblin Housekeeping], hand: [Gemini Elf], deck: [Feral Imp, Battle Ox, Giant Soldier of Stone]}
    B: {field: [Mystical Space Typhoon]}
  script:
    - {by: A, activate: Good Goblin Housekeeping, choose: [Gemini Elf]}
    - {by: B, activate: Mystical Space Typhoon, target: Good Goblin Housekeeping}
  expect: {A: {hand: [Feral Imp, Battle Ox], deck: [Giant Soldier of Stone, Gemini Elf]}}

Gorgon's Eye:
- title: An attacked Flip monster stays in defense and is negated
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gorgon's Eye, Gemini Elf]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script:
    - {by: A, activate: Gorgon's Eye}
    - {by: A, attack: Gemini Elf, target: Man-Eater Bug}
    - {by: B, activate: Man-Eater Bug, choose: [Gemini Elf]}
  expect: {A: {field: [Gemini Elf]}}
- title: A Flip Summoned monster is in Attack Position and works
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [{card: Man-Eater Bug, position: set}]}, B: {field: [Gorgon's Eye, Feral Imp]}}
  script:
    - {by: B, activate: Gorgon's Eye}
    - {by: A, flip: Man-Eater Bug}
    - {by: A, activate: Man-Eater Bug, choose: [Feral Imp]}
  expect: {B: {field: []}}
- title: It does not reach an effect in the Graveyard
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gorgon's Eye, Gemini Elf]}, B: {field: [{card: Sangan, position: defense}], deck: [Feral Imp]}}
  script: [{by: A, activate: Gorgon's Eye}, {by: A, attack: Gemini Elf, target: Sangan}]
  expect: {B: {hand: [Feral Imp]}}
- title: A defending D.D. Warrior Lady banishes nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gorgon's Eye, Gemini Elf]}, B: {field: [{card: D.D. Warrior Lady, position: defense}]}}
  script:
    - {by: A, activate: Gorgon's Eye}
    - {by: A, attack: Gemini Elf, target: D.D. Warrior Lady}
    - {by: B, activate: D.D. Warrior Lady}
  expect: {A: {field: [Gemini Elf]}, B: {graveyard: [D.D. Warrior Lady]}}
- title: A defender loses its Spell Counters
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Gorgon's Eye]}
    B: {field: [{card: Breaker the Magical Warrior, position: defense, counters: {spell: 1}}]}
  script: [{by: A, activate: Gorgon's Eye}]
  expect: {B: {field: [{card: Breaker the Magical Warrior, counters: {}}]}}
- title: A defending Relinquished loses its monster
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      field:
        - Gorgon's Eye
        - {card: Relinquished, position: defense}
        - {card: Feral Imp, position: face_up, equipped_to: Relinquished, owner: B}
  script: [{by: A, activate: Gorgon's Eye}]
  expect: {A: {field: [Relinquished]}, B: {graveyard: [Feral Imp]}}

Gottoms' Emergency Call:
- title: Their X-Saber allows it, and either Graveyard serves
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gottoms' Emergency Call], graveyard: [X-Saber Anu Piranha]}
    B: {field: [X-Saber Anu Piranha], graveyard: [X-Saber Anu Piranha]}
  script: [{by: A, activate: Gottoms' Emergency Call}]
  expect: {A: {field: [X-Saber Anu Piranha, X-Saber Anu Piranha]}}
- title: If one target has gone, neither comes
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gottoms' Emergency Call, X-Saber Anu Piranha], graveyard: [X-Saber Anu Piranha, X-Saber Anu Piranha]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Gottoms' Emergency Call}, {by: B, activate: D.D. Crow}]
  expect: {A: {field: [X-Saber Anu Piranha]}}
- title: It needs an X-Saber on the field
  rules: ygo-2010
  players: {A: {field: [Gottoms' Emergency Call], graveyard: [X-Saber Anu Piranha, X-Saber Anu Piranha]}}
  script: [{by: A, activate: Gottoms' Emergency Call}]
  expect: {illegal: 1}
- title: It needs two free zones
  rules: ygo-2010
  players:
    A:
      field:
        - Gottoms' Emergency Call
        - X-Saber Anu Piranha
        - X-Saber Anu Piranha
        - X-Saber Anu Piranha
        - X-Saber Anu Piranha
      graveyard: [X-Saber Anu Piranha, X-Saber Anu Piranha]
  script: [{by: A, activate: Gottoms' Emergency Call}]
  expect: {illegal: 1}

Gozen Match:
- title: Each player keeps one Attribute
  rules: ygo-2010
  players: {A: {field: [Gozen Match, Feral Imp, Battle Ox, Gemini Elf]}}
  script: [{by: A, activate: Gozen Match, choose: [EARTH]}]
  expect: {A: {field: [Gozen Match, Battle Ox, Gemini Elf]}}
- title: Another Attribute can be Set but not Summoned
  rules: ygo-2010
  players:
    A:
      field: [{card: Gozen Match, position: face_up}, Battle Ox]
      hand: [Feral Imp, Monster Reborn]
      graveyard: [Koumori Dragon]
  script: [{by: A, set: Feral Imp}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 2}
- title: Your only monster may be Tributed for another Attribute
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Gozen Match, position: face_up}, Battle Ox], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Gozen Match, Summoned Skull]}}
- title: A monster of another Attribute that you take is lost
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Gozen Match, position: face_up}, Battle Ox], hand: [Change of Heart]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Change of Heart}]
  expect: {A: {field: [Gozen Match, Battle Ox]}, B: {graveyard: [Feral Imp]}}

Graceful Revival:
- title: It revives a Level 2, which goes with it
  rules: ygo-2010
  players: {A: {field: [Graceful Revival], graveyard: [Basic Insect, Feral Imp], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Graceful Revival}, {by: A, activate: Mystical Space Typhoon, at: battle_phase}]
  expect: {A: {field: [], graveyard: [Graceful Revival, Basic Insect, Feral Imp, Mystical Space Typhoon]}}
- title: It goes when its monster leaves in any way
  rules: ygo-2010
  players: {A: {field: [Graceful Revival, Compulsory Evacuation Device], graveyard: [Basic Insect]}}
  script: [{by: A, activate: Graceful Revival}, {by: A, activate: Compulsory Evacuation Device, at: battle_phase}]
  expect: {A: {field: [], hand: [Basic Insect]}}
- title: It stays when another leaves
  rules: ygo-2010
  players: {A: {field: [Graceful Revival, Compulsory Evacuation Device, Feral Imp], graveyard: [Basic Insect]}}
  script:
    - {by: A, activate: Graceful Revival}
    - {by: A, activate: Compulsory Evacuation Device, target: Feral Imp, at: battle_phase}
  expect: {A: {field: [Graceful Revival, {card: Basic Insect, position: attack}]}}

Grave Lure:
- title: The face-up card is lost as it is drawn
  rules: ygo-2005
  shuffle: false
  players: {A: {field: [Grave Lure]}, B: {deck: [Gemini Elf, Battle Ox], hand: [Pot of Greed]}}
  script: [{by: A, activate: Grave Lure}, {by: B, pass: true, at: main_phase_1, turn: 4}]
  expect: {B: {hand: [Pot of Greed], graveyard: [Gemini Elf], deck: [Battle Ox]}}

Grave of the Super Ancient Organism:
- title: A big Special Summoned monster cannot attack, but a Tribute Summoned one can
  rules: ygo-2010
  players:
    A:
      field: [Grave of the Super Ancient Organism, Feral Imp]
      hand: [Monster Reborn, Summoned Skull]
      graveyard: [Blue-Eyes White Dragon]
  script:
    - {by: A, activate: Monster Reborn}
    - {by: A, summon: Summoned Skull, choose: [Feral Imp]}
    - {by: A, activate: Grave of the Super Ancient Organism}
    - {by: A, attack: Summoned Skull}
    - {by: A, attack: Blue-Eyes White Dragon}
  expect: {B: {life: 5500}, illegal: 5}
- title: Even a mandatory effect does not activate
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Grave of the Super Ancient Organism, position: face_up}, Elemental HERO Flare Neos]}}
  until: next_turn
  expect: {A: {field: [Grave of the Super Ancient Organism, Elemental HERO Flare Neos]}}
- title: An effect that it is chained to resolves
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Evil HERO Lightning Golem]}, B: {field: [Grave of the Super Ancient Organism, Battle Ox]}}
  script:
    - {by: A, activate: Evil HERO Lightning Golem, target: Battle Ox}
    - {by: B, activate: Grave of the Super Ancient Organism}
  expect: {B: {field: [Grave of the Super Ancient Organism]}}

Graverobber:
- title: Using the Spell costs 2000 damage
  rules: ygo-2005
  players: {A: {field: [Graverobber], deck: [Battle Ox, Battle Ox]}, B: {graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Graverobber}, {by: A, activate: Pot of Greed}]
  expect: {A: {life: 6000, hand: [Battle Ox, Battle Ox]}, B: {graveyard: [Pot of Greed]}}
- title: A Spell that is only Set costs nothing, and goes back
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Graverobber]}, B: {graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Graverobber}, {by: A, set: Pot of Greed}]
  until: next_turn
  expect: {A: {life: 8000, field: []}, B: {graveyard: [Pot of Greed]}}
- title: A Continuous Spell that was played stays
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Graverobber]}, B: {graveyard: [Level Limit - Area B]}}
  script: [{by: A, activate: Graverobber}, {by: A, activate: Level Limit - Area B}]
  until: next_turn
  expect: {A: {life: 6000, field: [Level Limit - Area B]}}
- title: Discarding it costs nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Graverobber], hand: [Graceful Charity], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {graveyard: [Pot of Greed]}
  script: [{by: A, activate: Graverobber}, {by: A, activate: Graceful Charity, choose: [Pot of Greed, Battle Ox]}]
  expect: {A: {life: 8000}, B: {graveyard: [Pot of Greed]}}
- title: Feeding it to Avatar of The Pot is using it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Graverobber, Avatar of The Pot], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {graveyard: [Pot of Greed]}
  script: [{by: A, activate: Graverobber}, {by: A, activate: Avatar of The Pot}]
  expect: {A: {life: 6000}}

Graverobber's Retribution:
- title: Only the opponent's banished monsters count
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [Graverobber's Retribution], banished: [Battle Ox], deck: [Battle Ox]}
    B: {banished: [Gemini Elf, Feral Imp, Pot of Greed]}
  script: [{by: A, activate: Graverobber's Retribution, at: draw_phase}]
  until: main_phase_1
  expect: {B: {life: 7800}}

Gravity Bind:
- title: Chained to an attack, it stops that attack
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Gravity Bind]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Gravity Bind}]
  expect: {B: {life: 8000}}
- title: It does not save the attacker from Dimensional Prison
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Gravity Bind]}, B: {field: [Dimensional Prison]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Dimensional Prison}, {by: A, activate: Gravity Bind}]
  expect: {A: {banished: [Gemini Elf]}}

Greed:
- title: It counts the draw that it is chained to, and not one chained to it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}
    B: {field: [Greed, Jar of Greed], deck: [Battle Ox]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Greed}, {by: B, activate: Jar of Greed}]
  until: next_turn
  expect: {A: {life: 7000}, B: {life: 8000}}
- title: Its own player pays too
  rules: ygo-2005
  players: {A: {field: [{card: Greed, position: face_up}, Jar of Greed], deck: [Battle Ox]}}
  script: [{by: A, activate: Jar of Greed}]
  until: next_turn
  expect: {A: {life: 7500}}
- title: The draw for the turn is free
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [{card: Greed, position: face_up}], deck: [Battle Ox]}}
  until: next_turn
  expect: {A: {life: 8000}, activations: []}

Gryphon Wing:
- title: The Duster sweeps its own player's cards away
  rules: ygo-2005
  players: {A: {hand: [Harpie's Feather Duster], field: [Waboku]}, B: {field: [Gryphon Wing, Sakuretsu Armor]}}
  script: [{by: A, activate: Harpie's Feather Duster}, {by: B, activate: Gryphon Wing}]
  expect: {A: {field: []}, B: {field: [Sakuretsu Armor]}}
- title: It does not answer Heavy Storm
  rules: ygo-2005
  players: {A: {hand: [Heavy Storm]}, B: {field: [Gryphon Wing]}}
  script: [{by: A, activate: Heavy Storm}, {by: B, activate: Gryphon Wing}]
  expect: {illegal: 2}

Gust:
- title: It avenges a Spell that the opponent destroyed
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon], field: [Waboku]}, B: {field: [Gust, Pot of Greed]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Pot of Greed}, {by: B, activate: Gust, target: Waboku}]
  expect: {A: {field: []}}
- title: A destroyed Trap does not count
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon], field: [Waboku]}, B: {field: [Gust, Sakuretsu Armor]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Sakuretsu Armor}, {by: B, activate: Gust}]
  expect: {illegal: 2}
