Dragon Ice:
- title: It answers a Special Summon from the Graveyard, for a discard
  rules: ygo-2010
  players: {A: {hand: [Cyber Dragon]}, B: {field: [Battle Ox], graveyard: [Dragon Ice], hand: [Pot of Greed]}}
  script: [{by: A, special_summon: Cyber Dragon}, {by: B, activate: Dragon Ice}]
  expect: {B: {field: [Battle Ox, Dragon Ice], graveyard: [Pot of Greed]}}
- title: It may discard itself and then rise
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Cyber Dragon]}, B: {field: [Battle Ox], hand: [Dragon Ice]}}
  script: [{by: A, special_summon: Cyber Dragon}, {by: B, activate: Dragon Ice}]
  expect: {B: {field: [Battle Ox, Dragon Ice]}}
- title: Not in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Giant Rat], deck: [Feral Imp, Battle Ox, Giant Soldier of Stone]}
    B: {field: [Blue-Eyes White Dragon], hand: [Dragon Ice]}
  script:
    - {by: A, attack: Giant Rat, target: Blue-Eyes White Dragon}
    - {by: A, activate: Giant Rat}
    - {by: B, activate: Dragon Ice}
  expect: {illegal: 3}
- title: It cannot join another on either field
  rules: ygo-2010
  players: {A: {field: [Dragon Ice], hand: [Monster Reborn], graveyard: [Battle Ox]}, B: {hand: [Dragon Ice]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Dragon Ice}]
  expect: {illegal: 2}
- title: Tributing the first does not make room
  rules: ygo-2010
  players: {A: {field: [Dragon Ice], hand: [Dragon Ice]}}
  script: [{by: A, summon: Dragon Ice}]
  expect: {illegal: 1}
- title: A second that is flipped on the other field is destroyed
  rules: ygo-2010
  players: {A: {field: [Dragon Ice]}, B: {field: [{card: Dragon Ice, position: set}]}}
  script: [{by: A, attack: Dragon Ice, target: B/Dragon Ice}]
  expect: {A: {field: [Dragon Ice]}, B: {graveyard: [Dragon Ice]}}
- title: Nor can a second be Tribute Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Dragon Ice]}, B: {field: [Dragon Ice]}}
  script: [{by: A, summon: Dragon Ice}]
  expect: {illegal: 1}
- title: Of two that come together, one is destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Return from the Different Dimension], banished: [Dragon Ice, Dragon Ice]}}
  script: [{by: A, activate: Return from the Different Dimension}]
  expect: {A: {field: [Dragon Ice], graveyard: [Dragon Ice, Return from the Different Dimension]}}

Dragon Manipulator:
- title: It borrows a Dragon
  rules: ygo-2005
  players: {A: {field: [{card: Dragon Manipulator, position: set}]}, B: {field: [Luster Dragon, Gemini Elf]}}
  script: [{by: A, flip: Dragon Manipulator}, {by: A, attack: Luster Dragon, target: Gemini Elf}]
  expect: {B: {graveyard: [Gemini Elf, Luster Dragon]}}
- title: The Dragon goes back
  rules: ygo-2005
  players: {A: {field: [{card: Dragon Manipulator, position: set}]}, B: {field: [Luster Dragon]}}
  script: [{by: A, flip: Dragon Manipulator}]
  until: next_turn
  expect: {B: {field: [Luster Dragon]}, activations: [{card: Dragon Manipulator}]}
- title: A change of Type in answer does not save the target
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [{card: Dragon Manipulator, position: set}]}, B: {field: [Luster Dragon, DNA Surgery]}}
  script: [{by: A, flip: Dragon Manipulator}, {by: B, activate: DNA Surgery, choose: [Fiend]}]
  expect: {A: {field: [Dragon Manipulator, Luster Dragon]}}

Dragon Master Knight:
- title: It gains 500 for each other Dragon of yours
  rules: ygo-2010
  players:
    A:
      field: [Baby Dragon]
      hand: [Polymerization, Black Luster Soldier, King of the Swamp]
      extra: [Dragon Master Knight]
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [{card: Dragon Master Knight, atk: 5500}, Baby Dragon]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Dragon Master Knight]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Dragon Piper:
- title: It breaks the Jar and stands the Dragons up
  rules: ygo-2005
  players:
    A: {field: [{card: Dragon Piper, position: set}]}
    B: {field: [{card: Luster Dragon, position: defense}, {card: Dragon Capture Jar, position: face_up}]}
  script: [{by: A, flip: Dragon Piper}]
  expect: {B: {field: [{card: Luster Dragon, position: attack}]}}
- title: With no Jar the Dragons stay down
  rules: ygo-2005
  players: {A: {field: [{card: Dragon Piper, position: set}]}, B: {field: [{card: Luster Dragon, position: defense}]}}
  script: [{by: A, flip: Dragon Piper}]
  expect: {B: {field: [{card: Luster Dragon, position: defense}]}}

Dragon Queen of Tragic Endings:
- title: Three Continuous Spells call it, and its attack trades the opponent's card for yours
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Dark Room of Nightmare, position: face_up}
        - {card: Dark Room of Nightmare, position: face_up}
        - {card: Dark Room of Nightmare, position: face_up}
      hand: [Dragon Queen of Tragic Endings]
      deck: [Pot of Greed]
    B: {hand: [Battle Ox]}
  script: [{by: A, special_summon: Dragon Queen of Tragic Endings}, {by: A, attack: Dragon Queen of Tragic Endings}]
  expect: {A: {hand: [Pot of Greed]}, B: {graveyard: [Battle Ox]}}
- title: Two are too few
  rules: ygo-2010
  players:
    A:
      field: [{card: Dark Room of Nightmare, position: face_up}, {card: Dark Room of Nightmare, position: face_up}]
      hand: [Dragon Queen of Tragic Endings]
  script: [{by: A, special_summon: Dragon Queen of Tragic Endings}]
  expect: {illegal: 1}
- title: With no card to send, there is no draw
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Dragon Queen of Tragic Endings], deck: [Pot of Greed]}}
  script: [{by: A, attack: Dragon Queen of Tragic Endings}]
  expect: {A: {hand: []}}
- title: Damage as the defender does nothing
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Pot of Greed]}
    B: {field: [Dragon Queen of Tragic Endings], deck: [Pot of Greed]}
  script: [{by: A, attack: Battle Ox, target: Dragon Queen of Tragic Endings}]
  expect: {A: {hand: [Pot of Greed]}}
- title: It may wait for a later Standby Phase to return
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Dragon Queen of Tragic Endings, {card: Dark Room of Nightmare, position: face_up}]
      hand: [Dark Hole]
      deck: [Kojikocy, Kojikocy]
    B: {deck: [Kojikocy, Kojikocy]}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Dragon Queen of Tragic Endings, turn: 7}]
  expect: {A: {field: [Dragon Queen of Tragic Endings], graveyard: [Dark Hole, Dark Room of Nightmare]}}
- title: Not if it did not come from the field
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [{card: Dark Room of Nightmare, position: face_up}], graveyard: [Dragon Queen of Tragic Endings]}
  script: [{by: A, activate: Dragon Queen of Tragic Endings}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Dragon Queen of Tragic Endings]}}
  script: [{by: A, summon: Dragon Queen of Tragic Endings}]
  expect: {illegal: 1}
- title: It must have been properly Summoned to be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [{card: Dragon Queen of Tragic Endings, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Dragon Seeker:
- title: Its Flip Summon destroys a Dragon
  rules: ygo-2005
  players: {A: {field: [{card: Dragon Seeker, position: set}]}, B: {field: [Blue-Eyes White Dragon, Gemini Elf]}}
  script: [{by: A, flip: Dragon Seeker}]
  expect: {B: {graveyard: [Blue-Eyes White Dragon]}}

Dragoness the Wicked Knight:
- title: It is fused from its materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Armaill, One-Eyed Shield Dragon], extra: [Dragoness the Wicked Knight]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Dragoness the Wicked Knight]}}

Dragonic Guard:
- title: Each Normal Summon or Set gives it a counter
  rules: ygo-2010
  players: {A: {field: [Dragonic Guard], hand: [Battle Ox]}, B: {hand: [Gemini Elf], deck: [Kojikocy]}}
  script: [{by: A, summon: Battle Ox}, {by: B, set: Gemini Elf, turn: 4}]
  expect: {A: {field: [{card: Dragonic Guard, counters: {dragonic: 2}}, Battle Ox]}}
- title: It is traded for a Dragon of no higher Level
  rules: ygo-2010
  players: {A: {field: [{card: Dragonic Guard, counters: {dragonic: 3}}], deck: [Baby Dragon, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Dragonic Guard}]
  expect: {A: {field: [Baby Dragon], graveyard: [Dragonic Guard]}}
- title: Too few counters find none
  rules: ygo-2010
  players: {A: {field: [{card: Dragonic Guard, counters: {dragonic: 2}}], deck: [Baby Dragon]}}
  script: [{by: A, activate: Dragonic Guard}]
  expect: {illegal: 1}

Dragonic Knight:
- title: The targeted card pays for its Summon
  rules: ygo-2010
  players: {A: {field: [Destiny End Dragoon]}, B: {field: [Battle Ox], hand: [Dragonic Knight]}}
  script: [{by: A, activate: Destiny End Dragoon}, {by: B, activate: Dragonic Knight}]
  expect: {B: {life: 8000, field: [Dragonic Knight], graveyard: [Battle Ox]}}
- title: An effect that does not target gives no chance
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: ["Demise, King of Armageddon"]}, B: {field: [Battle Ox], hand: [Dragonic Knight]}}
  script: [{by: A, activate: "Demise, King of Armageddon"}, {by: B, activate: Dragonic Knight}]
  expect: {illegal: 2}

Dreadscythe Harvester:
- title: It cannot Tribute itself
  rules: ygo-2010
  players: {A: {field: [Dreadscythe Harvester]}}
  script: [{by: A, activate: Dreadscythe Harvester}]
  expect: {illegal: 1}
- title: Each Insect Tributed gives it 500
  rules: ygo-2010
  players: {A: {field: [Dreadscythe Harvester, Basic Insect, Basic Insect]}}
  script:
    - {by: A, activate: Dreadscythe Harvester, choose: [Basic Insect]}
    - {by: A, activate: Dreadscythe Harvester, choose: [Basic Insect]}
  expect: {A: {field: [{card: Dreadscythe Harvester, atk: 3300}]}}

Dream Clown:
- title: Lying down destroys a monster
  rules: ygo-2005
  players: {A: {field: [Dream Clown]}, B: {field: [Gemini Elf]}}
  script: [{by: A, change_position: Dream Clown}]
  expect: {B: {graveyard: [Gemini Elf]}}
- title: Being turned face-down does not
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  players: {A: {field: [Dream Clown], hand: [Book of Moon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Book of Moon, target: Dream Clown}]
  expect: {B: {field: [Gemini Elf]}}

Dreamsprite:
- title: Even Set, it must pass the attack on
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian]}, B: {field: [{card: Dreamsprite, position: set}, Gemini Elf]}}
  script: [{by: A, attack: Celtic Guardian, target: Dreamsprite}]
  expect: {A: {graveyard: [Celtic Guardian]}, B: {field: [{card: Dreamsprite, position: defense}, Gemini Elf]}}
- title: A second Dreamsprite cannot pass it back
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian]}, B: {field: [{card: Dreamsprite, position: defense}, Dreamsprite]}}
  script: [{by: A, attack: Celtic Guardian, target: Dreamsprite}]
  expect: {B: {life: 6900, field: [{card: Dreamsprite, position: defense}]}}
- title: Spirit Reaper takes the battle before it destroys itself
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Dreamsprite, position: defense}, Spirit Reaper]}}
  script: [{by: A, attack: Gemini Elf, target: Dreamsprite}]
  expect: {B: {life: 6400, graveyard: [Spirit Reaper]}}
- title: A Flip Effect of the new target waits for damage calculation
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Dreamsprite, position: defense}, {card: Man-Eater Bug, position: set}]}
  script: [{by: A, attack: Gemini Elf, target: Dreamsprite}, {by: B, activate: Man-Eater Bug, choose: [Gemini Elf]}]
  expect:
    B: {graveyard: [Man-Eater Bug]}
    activations: [{card: Dreamsprite}, {card: Man-Eater Bug, at: resolve_effects}]

Drill Bug:
- title: It puts Parasite Paracide on top
  rules: ygo-2005
  players:
    A: {field: [Drill Bug], deck: [Feral Imp, Gemini Elf, Celtic Guardian, Parasite Paracide], hand: [Upstart Goblin]}
  script: [{by: A, attack: Drill Bug}, {by: A, activate: Drill Bug}, {by: A, activate: Upstart Goblin}]
  expect: {A: {hand: [Parasite Paracide]}}

Drill Synchron:
- title: Your Warriors pierce, and that may draw a card
  rules: ygo-2010
  players:
    A: {field: [Drill Synchron, Celtic Guardian], deck: [Pot of Greed]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, attack: Celtic Guardian, target: Battle Ox}, {by: A, activate: Drill Synchron}]
  expect: {A: {hand: [Pot of Greed]}, B: {life: 7600}}
- title: It draws once a turn
  rules: ygo-2010
  players:
    A: {field: [Drill Synchron, Celtic Guardian, Celtic Guardian], deck: [Pot of Greed, Pot of Greed]}
    B: {field: [{card: Battle Ox, position: defense}, {card: Battle Ox, position: defense}]}
  script:
    - {by: A, attack: Celtic Guardian, target: Battle Ox}
    - {by: A, activate: Drill Synchron}
    - {by: A, attack: Celtic Guardian, target: Battle Ox}
    - {by: A, activate: Drill Synchron}
  expect: {illegal: 4}
- title: A direct attack draws nothing
  rules: ygo-2010
  players: {A: {field: [Drill Synchron, Celtic Guardian], deck: [Pot of Greed]}}
  script: [{by: A, attack: Celtic Guardian}, {by: A, activate: Drill Synchron}]
  expect: {illegal: 2}

Drill Warrior:
- title: Drill Warrior comes back in its player's next Standby Phase, and recovers a monster
  rules: ygo-2010
  players: {A: {field: [Drill Warrior], hand: [Gemini Elf], deck: [Waboku]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Drill Warrior, effect: 2}, {by: A, activate: Drill Warrior, turn: 5, at: standby_phase}]
  expect: {A: {field: [Drill Warrior], hand: [Waboku, Gemini Elf], banished: []}}
- title: It needs its own Tuner
  rules: ygo-2010
  players: {A: {field: [Blackwing - Gale the Whirlwind, Sangan], extra: [Drill Warrior]}}
  script: [{by: A, special_summon: Drill Warrior}]
  expect: {illegal: 1}
- title: It halves itself once a turn
  rules: ygo-2010
  players: {A: {field: [Drill Warrior]}}
  script: [{by: A, activate: Drill Warrior}, {by: A, activate: Drill Warrior}]
  expect: {illegal: 2}
- title: Banished by another card, it does not return
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {banished: [Drill Warrior]}}
  until: main_phase_1
  expect: {A: {field: []}}

Drillago:
- title: It passes strong monsters
  rules: ygo-2005
  players: {A: {field: [Drillago]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Drillago}]
  expect: {B: {life: 6400}}
- title: A Set Trap bars the way
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Drillago]}, B: {field: [Gemini Elf, Mirror Force]}}
  script: [{by: A, attack: Drillago}]
  expect: {illegal: 1}
- title: A weak monster bars the way
  rules: ygo-2005
  players: {A: {field: [Drillago]}, B: {field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, attack: Drillago}]
  expect: {illegal: 1}
- title: A blocker that weakens causes a replay
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Drillago], hand: [Shrink]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, attack: Drillago}
  - {by: A, activate: Shrink, target: Gemini Elf}
  - {by: A, attack: Drillago, target: Gemini Elf}
  expect: {B: {life: 7350}}

Drillroid:
- title: It spares a monster that is turned to Attack Position in time
  rules: ygo-2005
  players:
    A: {field: [Drillroid, {card: Final Attack Orders, position: face_up}]}
    B: {field: [{card: Labyrinth Wall, position: set}]}
  script: [{by: A, attack: Drillroid, target: Labyrinth Wall}]
  expect: {activations: []}

Droll & Lock Bird:
- title: After the opponent's search, nobody can draw
  rules: ygo-modern
  players:
    A: {hand: [Reinforcement of the Army], deck: [Dark Blade]}
    B: {hand: [Droll & Lock Bird], field: [Jar of Greed], deck: [Feral Imp]}
  script:
  - {by: A, activate: Reinforcement of the Army}
  - {by: B, activate: Droll & Lock Bird}
  - {by: B, activate: Jar of Greed, link: 1}
  expect: {illegal: 3}
- title: After the opponent's draw, nobody can search
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed, Reinforcement of the Army], deck: [Feral Imp, Feral Imp, Dark Blade]}
    B: {hand: [Droll & Lock Bird]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Droll & Lock Bird}
  - {by: A, activate: Reinforcement of the Army}
  expect: {illegal: 3}
- title: It is sent to the Graveyard, and the next turn's draw is made
  rules: ygo-modern
  players:
    A: {hand: [Reinforcement of the Army], deck: [Dark Blade]}
    B: {hand: [Droll & Lock Bird], deck: [Feral Imp]}
  script: [{by: A, activate: Reinforcement of the Army}, {by: B, activate: Droll & Lock Bird}]
  until: standby_phase
  expect: {B: {graveyard: [Droll & Lock Bird], hand: [Feral Imp]}}
- title: It answers a draw that was not the last thing to happen
  rules: ygo-modern
  players: {A: {hand: [Graceful Charity], deck: [Feral Imp, Feral Imp, Feral Imp]}, B: {hand: [Droll & Lock Bird]}}
  script: [{by: A, activate: Graceful Charity}, {by: B, activate: Droll & Lock Bird}]
  expect: {B: {graveyard: [Droll & Lock Bird]}}
- title: It does not answer the Draw Phase
  rules: ygo-modern
  start: {at: draw_phase}
  players: {A: {deck: [Feral Imp]}, B: {hand: [Droll & Lock Bird]}}
  script: [{by: B, activate: Droll & Lock Bird}]
  expect: {illegal: 1}
- title: Nor its own player's draw
  rules: ygo-modern
  players: {A: {hand: [Pot of Greed, Droll & Lock Bird], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Droll & Lock Bird}]
  expect: {illegal: 2}
- title: Nor a search in the Damage Step
  rules: ygo-modern
  players: {A: {field: [Sangan], deck: [Kuriboh]}, B: {hand: [Droll & Lock Bird], field: [Gemini Elf]}}
  script: [{by: A, attack: Sangan, target: Gemini Elf}, {by: B, activate: Droll & Lock Bird}]
  expect: {illegal: 2}
