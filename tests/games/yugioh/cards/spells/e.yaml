E - Emergency Call:
- title: It finds an Elemental HERO, and no other HERO
  rules: ygo-2010
  players: {A: {hand: [E - Emergency Call], deck: [Evil HERO Infernal Prodigy, Elemental HERO Avian]}}
  script: [{by: A, activate: E - Emergency Call}]
  expect: {A: {hand: [Elemental HERO Avian]}}

Earth Chant:
- title: It Summons any EARTH Ritual Monster
  rules: ygo-2005
  players: {A: {hand: [Earth Chant, Black Luster Soldier, Blue-Eyes White Dragon]}, B: {}}
  script: [{by: A, activate: Earth Chant}]
  expect: {A: {field: [Black Luster Soldier]}}
- title: The Levels must match
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Earth Chant, Black Luster Soldier, Dark Magician, Feral Imp]}, B: {}}
  script: [{by: A, activate: Earth Chant}]
  expect: {illegal: 1}

Earthbound Immortal Revival:
- title: A discard brings back an Immortal and a Field Spell
  rules: ygo-2010
  players: {A: {hand: [Earthbound Immortal Revival, Feral Imp], graveyard: [Earthbound Immortal Uru, Forest]}}
  script: [{by: A, activate: Earthbound Immortal Revival}]
  expect: {A: {hand: [Earthbound Immortal Uru, Forest], graveyard: [Earthbound Immortal Revival, Feral Imp]}}
- title: The discard cannot supply the Immortal
  rules: ygo-2010
  players: {A: {hand: [Earthbound Immortal Revival, Earthbound Immortal Uru], graveyard: [Forest]}}
  script: [{by: A, activate: Earthbound Immortal Revival}]
  expect: {illegal: 1}
- title: Nor can it supply the Field Spell
  rules: ygo-2010
  players: {A: {hand: [Earthbound Immortal Revival, Forest], graveyard: [Earthbound Immortal Uru]}}
  script: [{by: A, activate: Earthbound Immortal Revival}]
  expect: {illegal: 1}

Earthbound Whirlwind:
- title: It resolves even if the Immortal has gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Earthbound Whirlwind], field: [Earthbound Immortal Uru, {card: Forest, position: face_up}]}
    B: {field: [Compulsory Evacuation Device, Jar of Greed]}
  script:
    - {by: A, activate: Earthbound Whirlwind}
    - {by: B, activate: Compulsory Evacuation Device, target: Earthbound Immortal Uru}
  expect: {A: {hand: [Earthbound Immortal Uru], field: [Forest]}, B: {field: []}}
- title: It needs an Immortal
  rules: ygo-2010
  players: {A: {hand: [Earthbound Whirlwind], field: [Feral Imp]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Earthbound Whirlwind}]
  expect: {illegal: 1}

Earthquake:
- title: Face-up monsters crouch
  rules: ygo-2005
  players: {A: {hand: [Earthquake], field: [Feral Imp]}, B: {field: [Battle Ox, {card: Mystical Elf, position: set}]}}
  script: [{by: A, activate: Earthquake}]
  expect:
    A: {field: [{card: Feral Imp, position: defense}]}
    B: {field: [{card: Battle Ox, position: defense}, {card: Mystical Elf, position: set}]}

Ectoplasmer:
- title: Each player Tributes in their own End Phase
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Ectoplasmer], field: [Battle Ox]}, B: {field: [Blue-Eyes White Dragon], deck: [Pot of Greed]}}
  script: [{by: A, activate: Ectoplasmer}, {by: B, pass: true, turn: 4}]
  until: next_turn
  expect: {A: {field: [Ectoplasmer], life: 6500}, B: {field: [], life: 7150}}
- title: A monster that Spells do not affect cannot be the Tribute
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {field: [{card: Ectoplasmer, position: face_up}, Horus the Black Flame Dragon LV6, Battle Ox]}, B: {}}
  until: next_turn
  expect: {A: {field: [Ectoplasmer, Horus the Black Flame Dragon LV6]}, B: {life: 7150}}
- title: Destroyed in the chain, it takes nothing
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {field: [{card: Ectoplasmer, position: face_up}, Battle Ox]}, B: {field: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Ectoplasmer}, {by: B, activate: Mystical Space Typhoon, target: Ectoplasmer, link: 2}]
  until: next_turn
  expect: {A: {field: [Battle Ox]}, B: {life: 8000}}

Ekibyo Drakmord:
- title: The monster cannot attack
  rules: ygo-2005
  players: {A: {hand: [Ekibyo Drakmord], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Ekibyo Drakmord}, {by: A, attack: Feral Imp}]
  expect: {illegal: 2}
- title: It kills at the end of the monster's second turn, and comes back
  rules: ygo-2005
  players:
    A: {hand: [Ekibyo Drakmord], deck: [Pot of Greed]}
    B: {field: [Feral Imp], deck: [Pot of Greed, Pot of Greed]}
  script: [{by: A, activate: Ekibyo Drakmord}, {by: B, pass: true, turn: 6}]
  until: next_turn
  expect: {A: {hand: [Pot of Greed, Ekibyo Drakmord]}, B: {graveyard: [Feral Imp]}}
- title: A change of control starts the count again
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Ekibyo Drakmord], deck: [Change of Heart]}
    B: {field: [Feral Imp], deck: [Pot of Greed, Pot of Greed]}
  script:
  - {by: A, activate: Ekibyo Drakmord}
  - {by: A, activate: Change of Heart, turn: 5}
  - {by: B, pass: true, turn: 6}
  until: next_turn
  expect: {B: {field: [Feral Imp]}}
- title: So does moving it
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Ekibyo Drakmord], deck: [Tailor of the Fickle]}
    B: {field: [Feral Imp, Battle Ox], deck: [Pot of Greed, Pot of Greed]}
  script:
  - {by: A, activate: Ekibyo Drakmord, target: Feral Imp}
  - {by: A, activate: Tailor of the Fickle, turn: 5}
  - {by: B, pass: true, turn: 6}
  until: next_turn
  expect: {B: {field: [Feral Imp, Battle Ox]}}
- title: Under Imperial Order the monster lives
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Ekibyo Drakmord], deck: [Pot of Greed]}
    B: {field: [Feral Imp, Imperial Order], deck: [Pot of Greed, Pot of Greed]}
  script: [{by: A, activate: Ekibyo Drakmord}, {by: B, activate: Imperial Order, turn: 6, at: main_phase_1}]
  until: next_turn
  expect: {A: {field: [Ekibyo Drakmord]}, B: {field: [Feral Imp, Imperial Order]}}
- title: On your own monster this turn is the first
  rules: ygo-2005
  players: {A: {hand: [Ekibyo Drakmord], field: [Feral Imp], deck: [Pot of Greed]}, B: {deck: [Pot of Greed]}}
  script: [{by: A, activate: Ekibyo Drakmord}, {by: A, pass: true, turn: 5}]
  until: next_turn
  expect: {A: {hand: [Pot of Greed, Ekibyo Drakmord], graveyard: [Feral Imp]}}
- title: It does not come back if something else destroys the monster
  rules: ygo-2005
  players: {A: {hand: [Ekibyo Drakmord, Dark Hole], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Ekibyo Drakmord}, {by: A, activate: Dark Hole}]
  expect: {A: {hand: [], graveyard: [Ekibyo Drakmord, Dark Hole, Feral Imp]}}
- title: Once it has missed its turn it stays harmlessly
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Ekibyo Drakmord], deck: [Pot of Greed, Pot of Greed]}
    B: {field: [Feral Imp, Imperial Order], deck: [Pot of Greed, Pot of Greed, Pot of Greed]}
  script:
  - {by: A, activate: Ekibyo Drakmord}
  - {by: B, activate: Imperial Order, turn: 6, at: main_phase_1}
  - {by: B, pass: true, turn: 8}
  until: next_turn
  expect: {A: {field: [Ekibyo Drakmord]}, B: {field: [Feral Imp]}}
- title: After Imperial Order it does not strike in the next turn either
  rules: ygo-2005
  players:
    A: {hand: [Ekibyo Drakmord], deck: [Pot of Greed, Pot of Greed], field: [Imperial Order]}
    B: {field: [Feral Imp], deck: [Pot of Greed, Pot of Greed]}
  script:
  - {by: A, activate: Ekibyo Drakmord}
  - {by: A, activate: Imperial Order, turn: 6, at: main_phase_1}
  - {by: A, pass: true, turn: 7}
  until: next_turn
  expect: {A: {field: [Ekibyo Drakmord]}, B: {field: [Feral Imp]}}

El Shaddoll Fusion:
- title: It makes a Shaddoll monster of cards from the hand and the field, once a turn
  rules: ygo-modern
  players:
    A:
      hand: [El Shaddoll Fusion, El Shaddoll Fusion, Feral Imp, Feral Imp]
      field: [El Shaddoll Winda]
      extra: [El Shaddoll Winda, El Shaddoll Winda]
  script:
  - {by: A, activate: El Shaddoll Fusion, choose: [Feral Imp]}
  - {by: A, activate: El Shaddoll Fusion, link: 1}
  expect: {illegal: 2, A: {field: [El Shaddoll Winda], hand: [El Shaddoll Fusion, Feral Imp]}}
- title: Winda takes it back from the Graveyard
  rules: ygo-modern
  players: {A: {field: [El Shaddoll Winda], hand: [Dark Hole], graveyard: [El Shaddoll Fusion]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: El Shaddoll Winda}]
  expect: {A: {hand: [El Shaddoll Fusion]}}

Electro-Whip:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Electro-Whip], field: [Thunder Dragon, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Electro-Whip}]
  expect: {A: {field: [Electro-Whip, {card: Thunder Dragon, atk: 1900, def: 1800}, Giant Soldier of Stone]}}

Elegant Egotist:
- title: The opponent's Harpie Lady is enough
  rules: ygo-2005
  players: {A: {hand: [Elegant Egotist], deck: [Harpie Lady]}, B: {field: [Harpie Lady]}}
  script: [{by: A, activate: Elegant Egotist}]
  expect: {A: {field: [Harpie Lady]}}
- title: A face-down one is not
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Elegant Egotist], deck: [Harpie Lady], field: [{card: Harpie Lady, position: set}]}, B: {}}
  script: [{by: A, activate: Elegant Egotist}]
  expect: {illegal: 1}

Elf's Light:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Elf's Light], field: [Mystical Elf, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Elf's Light}]
  expect: {A: {field: [Elf's Light, {card: Mystical Elf, atk: 1200, def: 1800}, Giant Soldier of Stone]}}

Emblem of Dragon Destroyer:
- title: It reaches into the Graveyard
  rules: ygo-2005
  players: {A: {hand: [Emblem of Dragon Destroyer], graveyard: [Buster Blader]}, B: {}}
  script: [{by: A, activate: Emblem of Dragon Destroyer}]
  expect: {A: {hand: [Buster Blader]}}

Emblem of the Awakening:
- title: It Ritual Summons Cú Chulainn
  rules: ygo-2010
  players: {A: {hand: [Emblem of the Awakening, Feral Imp, Cú Chulainn the Awakened]}}
  script: [{by: A, activate: Emblem of the Awakening}]
  expect: {A: {field: [Cú Chulainn the Awakened]}}

Emergency Assistance:
- title: In Main Phase 2 it revives a Level 4 that an effect destroyed this turn
  rules: ygo-2010
  players: {A: {hand: [Emergency Assistance, Dark Hole], field: [Feral Imp, Summoned Skull], graveyard: [Battle Ox]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Emergency Assistance, at: main_phase_2}]
  expect: {A: {field: [Feral Imp]}}
- title: It waits for Main Phase 2
  rules: ygo-2010
  players: {A: {hand: [Emergency Assistance, Dark Hole], field: [Feral Imp]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Emergency Assistance, at: main_phase_1}]
  expect: {illegal: 2}
- title: Destruction by battle does not count
  rules: ygo-2010
  players: {A: {hand: [Emergency Assistance], field: [Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Feral Imp, target: Battle Ox}, {by: A, activate: Emergency Assistance}]
  expect: {illegal: 2}

Emergency Provisions:
- title: A Spell that is sent from the chain still resolves
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed, Emergency Provisions], field: [Waboku], deck: [Feral Imp, Feral Imp]}, B: {}}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: A, activate: Emergency Provisions, choose: [Pot of Greed, Waboku], link: 2}
  expect: {A: {life: 10000, hand: [Feral Imp, Feral Imp]}}
- title: Premature Burial is not destroyed, so its monster stays
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A:
      hand: [Emergency Provisions]
      field: [Feral Imp, {card: Premature Burial, position: face_up, equipped_to: Feral Imp}]
    B: {}
  script: [{by: A, activate: Emergency Provisions}]
  expect: {A: {life: 9000, field: [Feral Imp]}}
- title: Banisher of the Light leaves no way to pay
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Emergency Provisions], field: [Waboku]}, B: {field: [Banisher of the Light]}}
  script: [{by: A, activate: Emergency Provisions}]
  expect: {illegal: 1}
- title: Sending Imperial Order frees it
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Emergency Provisions], field: [{card: Imperial Order, position: face_up}]}, B: {}}
  script: [{by: A, activate: Emergency Provisions}]
  expect: {A: {life: 9000}}

Enchanting Fitting Room:
- title: Those for which there is no room go to the Graveyard
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A:
      hand: [Enchanting Fitting Room]
      field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      deck: [Silver Fang, Skull Servant, Feral Imp, Sangan, Baby Dragon]
    B: {}
  script: [{by: A, activate: Enchanting Fitting Room, choose: [Skull Servant]}]
  expect:
    A:
      field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Skull Servant]
      graveyard: [Enchanting Fitting Room, Silver Fang]
      deck: [Feral Imp, Sangan, Baby Dragon]
      life: 7200
- title: It needs four cards
  rules: ygo-2005
  players: {A: {hand: [Enchanting Fitting Room], deck: [Silver Fang, Silver Fang, Silver Fang]}, B: {}}
  script: [{by: A, activate: Enchanting Fitting Room}]
  expect: {illegal: 1}
- title: It needs the right to Summon
  rules: ygo-2005
  players:
    A: {hand: [Enchanting Fitting Room], deck: [Silver Fang, Silver Fang, Silver Fang, Silver Fang]}
    B: {field: [The Last Warrior from Another Planet]}
  script: [{by: A, activate: Enchanting Fitting Room}]
  expect: {illegal: 1}

End of the World:
- title: It takes exactly eight Levels
  rules: ygo-2010
  players: {A: {hand: [End of the World, Feral Imp, Battle Ox, "Demise, King of Armageddon"]}}
  script: [{by: A, activate: End of the World}]
  expect: {A: {field: ["Demise, King of Armageddon"]}}
- title: Ten will not do
  rules: ygo-2010
  players: {A: {hand: [End of the World, Feral Imp, Summoned Skull, "Demise, King of Armageddon"]}}
  script: [{by: A, activate: End of the World}]
  expect: {illegal: 1}

Enemy Controller:
- title: Taking the monster does not take its effect
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {field: [Enemy Controller, Battle Ox]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Enemy Controller, effect: 2}]
  expect: {A: {life: 8000}, B: {life: 7500, field: [Cannon Soldier]}}
- title: A Breaker that is taken in the chain still gets its counter
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Breaker the Magical Warrior]}, B: {field: [Enemy Controller, Battle Ox]}}
  script: [{by: A, summon: Breaker the Magical Warrior}, {by: B, activate: Enemy Controller, effect: 2, link: 2}]
  expect: {B: {field: [{card: Breaker the Magical Warrior, atk: 1900}]}}
- title: From 2010 a target that has changed sides is left alone
  source: "https://edisonformat.net/card"
  rules: [ygo-2010, ygo-modern]
  players:
    A: {hand: [Enemy Controller], field: [Remove Brainwashing]}
    B: {field: [{card: Gemini Elf, owner: A}]}
  script: [{by: A, activate: Enemy Controller, effect: 1}, {by: A, activate: Remove Brainwashing, link: 2}]
  expect: {A: {field: [Remove Brainwashing, {card: Gemini Elf, position: attack}]}}
- title: Judgment Dragon comes home in time to mill
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Judgment Dragon], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Enemy Controller, Gemini Elf]}
  script: [{by: B, activate: Enemy Controller, effect: 2}]
  until: next_turn
  expect: {A: {field: [Judgment Dragon], deck: []}}

Eternal Rest:
- title: An equipped monster counts as an Equip Card, and Call of the Haunted does not
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Eternal Rest], field: [X-Head Cannon, Y-Dragon Head, Call of the Haunted], graveyard: [Feral Imp]}
    B: {}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Y-Dragon Head}, {by: A, activate: Eternal Rest}]
  expect: {A: {field: [Call of the Haunted, Feral Imp]}}

Everliving Underworld Cannon:
- title: The first Zombie that is Special Summoned in a turn deals 800
  rules: ygo-2010
  players:
    A: {hand: [Everliving Underworld Cannon, Monster Reborn, Monster Reborn], graveyard: [Skull Servant, Skull Servant]}
  script:
    - {by: A, activate: Everliving Underworld Cannon}
    - {by: A, activate: Monster Reborn}
    - {by: A, activate: Monster Reborn}
  expect: {B: {life: 7200}}

Evolution Burst:
- title: It destroys a card, and Cyber Dragon cannot attack
  rules: ygo-2010
  players: {A: {hand: [Evolution Burst], field: [Cyber Dragon]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Evolution Burst}, {by: A, attack: Cyber Dragon}]
  expect: {B: {field: []}, illegal: 2}
- title: It cannot follow Cyber Dragon's attack
  rules: ygo-2010
  players: {A: {hand: [Evolution Burst], field: [Cyber Dragon]}, B: {field: [Jar of Greed]}}
  script: [{by: A, attack: Cyber Dragon}, {by: A, activate: Evolution Burst}]
  expect: {illegal: 2}
- title: It needs Cyber Dragon
  rules: ygo-2010
  players: {A: {hand: [Evolution Burst], field: [Feral Imp]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Evolution Burst}]
  expect: {illegal: 1}

Exchange:
- title: A taken card still goes to its owner's Graveyard
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Exchange, Feral Imp]}, B: {hand: [Blue Medicine]}}
  script: [{by: A, activate: Exchange}, {by: A, activate: Blue Medicine}]
  expect: {A: {life: 8400, graveyard: [Exchange]}, B: {hand: [Feral Imp], graveyard: [Blue Medicine]}}
- title: It needs another card in your hand
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players: {A: {hand: [Exchange]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Exchange}]
  expect: {illegal: 1}
- title: Nothing is given if their hand has been emptied in the chain
  rules: ygo-2005
  players: {A: {hand: [Exchange, Feral Imp], field: [Battle Ox]}, B: {hand: [Pot of Greed], field: [Raigeki Break]}}
  script: [{by: A, activate: Exchange}, {by: B, activate: Raigeki Break, target: Battle Ox}]
  expect: {A: {hand: [Feral Imp]}, B: {hand: []}}
- title: Nothing is taken if your hand has been emptied in the chain
  rules: ygo-2005
  players: {A: {hand: [Exchange, Feral Imp], field: [Raigeki Break]}, B: {hand: [Pot of Greed], field: [Battle Ox]}}
  script: [{by: A, activate: Exchange}, {by: A, activate: Raigeki Break, target: Battle Ox, link: 2}]
  expect: {A: {hand: []}, B: {hand: [Pot of Greed]}}

Exile of the Wicked:
- title: A monster made a Fiend in the chain goes too
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Exile of the Wicked], field: [DNA Surgery]}
    B: {field: [Feral Imp, Battle Ox, {card: Feral Imp, position: set}]}
  script: [{by: A, activate: Exile of the Wicked}, {by: A, activate: DNA Surgery, choose: [Fiend], link: 2}]
  expect: {B: {field: [{card: Feral Imp, position: set}]}}
