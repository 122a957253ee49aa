Fairy Meteor Crush:
- title: Two copies pierce once
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {hand: [Fairy Meteor Crush, Fairy Meteor Crush], field: [Gemini Elf]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script:
  - {by: A, activate: Fairy Meteor Crush, target: Gemini Elf}
  - {by: A, activate: Fairy Meteor Crush, target: Gemini Elf}
  - {by: A, attack: Gemini Elf, target: Battle Ox}
  expect: {B: {life: 7100}}
- title: The opponent of its own controller takes the damage
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B:
      field:
      - {card: Battle Ox, position: defense}
      - {card: Fairy Meteor Crush, position: face_up, equipped_to: A/Gemini Elf}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {A: {life: 7100}, B: {life: 8000}}

Fairy of the Spring:
- title: The card may be Set, but even then not activated
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fairy of the Spring], field: [Feral Imp], graveyard: [Axe of Despair]}, B: {}}
  script: [{by: A, activate: Fairy of the Spring}, {by: A, set: Axe of Despair}, {by: A, activate: Axe of Despair}]
  expect: {illegal: 3}
- title: Another copy may be
  rules: ygo-2005
  players: {A: {hand: [Fairy of the Spring, Axe of Despair], field: [Feral Imp], graveyard: [Axe of Despair]}, B: {}}
  script: [{by: A, activate: Fairy of the Spring}, {by: A, activate: Axe of Despair}]
  expect: {A: {field: [Axe of Despair, {card: Feral Imp, atk: 2300}]}}

Falling Down:
- title: An Archfiend Spell keeps it, at 800 a turn
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {hand: [Falling Down], field: [{card: Archfiend's Oath, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon], deck: [Pot of Greed]}
  script: [{by: A, activate: Falling Down}]
  until: main_phase_1
  expect: {A: {field: [Falling Down, Archfiend's Oath, Blue-Eyes White Dragon], life: 7200}}
- title: Without an Archfiend it cannot even take one
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Falling Down]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Falling Down}]
  expect: {A: {graveyard: [Falling Down]}, B: {field: [Summoned Skull]}}
- title: It goes with the last Archfiend
  rules: ygo-2005
  players:
    A: {hand: [Falling Down], field: [Summoned Skull]}
    B: {field: [Blue-Eyes White Dragon, Ring of Destruction]}
  script: [{by: A, activate: Falling Down}, {by: B, activate: Ring of Destruction, target: Summoned Skull, link: 1}]
  expect: {A: {field: []}, B: {field: [Blue-Eyes White Dragon]}}
- title: It needs a free zone
  rules: ygo-2005
  players:
    A: {hand: [Falling Down], field: [Summoned Skull, Summoned Skull, Summoned Skull, Summoned Skull, Summoned Skull]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, activate: Falling Down}]
  expect: {illegal: 1}

Fengsheng Mirror:
- title: A Spirit is discarded
  rules: ygo-2005
  players: {A: {hand: [Fengsheng Mirror]}, B: {hand: [Tsukuyomi, Feral Imp]}}
  script: [{by: A, activate: Fengsheng Mirror}]
  expect: {B: {hand: [Feral Imp]}}
- title: Any card in the hand allows it
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fengsheng Mirror]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Fengsheng Mirror}]
  expect: {A: {graveyard: [Fengsheng Mirror]}, B: {hand: [Feral Imp]}}

Final Countdown:
- title: You win as the twentieth turn ends
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A:
      hand: [Final Countdown]
      deck:
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
    B:
      deck:
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
  script:
  - {by: A, activate: Final Countdown, choose: [Pot of Greed, Pot of Greed, Pot of Greed]}
  - {by: B, choose: [Pot of Greed], turn: 16}
  - {by: B, choose: [Pot of Greed], turn: 18}
  - {by: B, choose: [Pot of Greed], turn: 20}
  - {by: B, choose: [Pot of Greed], turn: 22}
  until: standby_phase
  expect: {winner: A, A: {life: 6000, deck: [Pot of Greed]}}
- title: Pyro Clock can make two of them end together
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A:
      hand: [Final Countdown]
      deck:
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
    B:
      hand: [Final Countdown]
      field: [Pyro Clock of Destiny]
      deck:
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
      - Pot of Greed
  script:
  - {by: A, activate: Final Countdown, choose: [Pot of Greed, Pot of Greed, Pot of Greed]}
  - {by: B, activate: Final Countdown, turn: 4}
  - {by: B, activate: Pyro Clock of Destiny, choose: [B/Final Countdown], link: 1}
  - {by: B, choose: [Pot of Greed], turn: 16}
  - {by: B, choose: [Pot of Greed], turn: 18}
  - {by: B, choose: [Pot of Greed], turn: 20}
  - {by: B, choose: [Pot of Greed], turn: 22}
  until: standby_phase
  expect: {winner: draw}

Final Destiny:
- title: Five discards clear the field
  rules: ygo-2005
  players:
    A: {hand: [Final Destiny, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp], field: [Battle Ox]}
    B: {field: [Mystical Elf, Waboku]}
  script: [{by: A, activate: Final Destiny}]
  expect: {A: {hand: [], field: []}, B: {field: []}}
- title: Four are too few
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Final Destiny, Feral Imp, Feral Imp, Feral Imp, Feral Imp], field: [Battle Ox]}, B: {}}
  script: [{by: A, activate: Final Destiny}]
  expect: {illegal: 1}

Final Flame:
- title: It burns for 600
  rules: ygo-2005
  players: {A: {hand: [Final Flame]}, B: {}}
  script: [{by: A, activate: Final Flame}]
  expect: {B: {life: 7400}}

Final Ritual of the Ancients:
- title: Eight Levels Summon Reshef
  rules: ygo-2005
  players: {A: {hand: [Final Ritual of the Ancients, Reshef the Dark Being, Blue-Eyes White Dragon]}, B: {}}
  script: [{by: A, activate: Final Ritual of the Ancients}]
  expect: {A: {field: [Reshef the Dark Being], graveyard: [Final Ritual of the Ancients, Blue-Eyes White Dragon]}}

Fissure:
- title: You break a tie
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {hand: [Fissure]}
    B: {field: [Feral Imp, Harpie Lady, Blue-Eyes White Dragon, {card: Skull Servant, position: set}]}
  script: [{by: A, activate: Fissure, choose: [Harpie Lady]}]
  expect: {B: {graveyard: [Harpie Lady]}}
- title: It fails if the weakest is not affected by Spells
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fissure]}, B: {field: [Horus the Black Flame Dragon LV6, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Fissure}]
  expect: {B: {field: [Horus the Black Flame Dragon LV6, Blue-Eyes White Dragon]}}
- title: It cannot be played on a lone Different Dimension Dragon
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fissure]}, B: {field: [Different Dimension Dragon]}}
  script: [{by: A, activate: Fissure}]
  expect: {illegal: 1}

Flint:
- title: It moves on through the chain when its monster is destroyed
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Flint], field: [Gemini Elf]}, B: {field: [Feral Imp, Battle Ox]}}
  script:
  - {by: A, activate: Flint, target: Feral Imp}
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: A, activate: Flint, target: Battle Ox}
  expect: {B: {field: [{card: Battle Ox, atk: 1400}], life: 7100}}
- title: It stays in the Graveyard if its monster is only returned
  rules: ygo-2005
  players: {A: {hand: [Flint], field: [Gemini Elf, Compulsory Evacuation Device]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, activate: Flint, target: Feral Imp}
  - {by: A, activate: Compulsory Evacuation Device, target: Feral Imp, link: 1}
  expect: {A: {field: [Gemini Elf], graveyard: [Flint, Compulsory Evacuation Device]}}
- title: The monster cannot attack
  rules: ygo-2005
  players: {A: {hand: [Flint], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Flint}, {by: A, attack: Feral Imp}]
  expect: {illegal: 2}
- title: The monster cannot change position
  rules: ygo-2005
  players: {A: {hand: [Flint], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Flint}, {by: A, change_position: Feral Imp}]
  expect: {illegal: 2}

Follow Wind:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Follow Wind], field: [Harpie Lady, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Follow Wind}]
  expect: {A: {field: [Follow Wind, {card: Harpie Lady, atk: 1600, def: 1700}, Giant Soldier of Stone]}}

Forest:
- title: Its Types gain on both sides
  rules: ygo-2005
  players: {A: {hand: [Forest], field: [Silver Fang, Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Forest}]
  expect:
    A: {field: [Forest, {card: Silver Fang, atk: 1400, def: 1000}, {card: Feral Imp, atk: 1300}]}
    B: {field: [{card: Battle Ox, atk: 1900}]}

Frontline Base:
- title: Each copy Summons once
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A:
      hand: [Frontline Base, Y-Dragon Head, Y-Dragon Head, Y-Dragon Head]
      field: [{card: Frontline Base, position: face_up}]
    B: {}
  script:
  - {by: A, activate: Frontline Base}
  - {by: A, activate: Frontline Base}
  - {by: A, activate: Frontline Base}
  - {by: A, activate: Frontline Base}
  expect: {illegal: 4, A: {hand: [Y-Dragon Head]}}

Fuhma Shuriken:
- title: It burns when it follows its Ninja
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fuhma Shuriken], field: [Armed Ninja]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Fuhma Shuriken}, {by: A, attack: Armed Ninja, target: Blue-Eyes White Dragon}]
  expect: {A: {life: 6000}, B: {life: 7300}}

Fulfillment of the Contract:
- title: Its loss banishes the monster with no chain link
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fulfillment of the Contract, Mystical Space Typhoon], graveyard: [Relinquished]}, B: {}}
  script: [{by: A, activate: Fulfillment of the Contract}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect:
    A: {life: 7200, banished: [Relinquished]}
    activations: [{card: Fulfillment of the Contract}, {card: Mystical Space Typhoon}]
- title: The monster must have been Ritual Summoned
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fulfillment of the Contract], graveyard: [{card: Relinquished, proper: false}]}, B: {}}
  script: [{by: A, activate: Fulfillment of the Contract}]
  expect: {illegal: 1}

Fusion Gate:
- title: Its Fusion Summon is a proper one
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A:
      hand: [Fusion Gate, Flame Manipulator, Dark Hole, Premature Burial]
      field: [Masaki the Legendary Swordsman]
      extra: [Flame Swordsman]
    B: {}
  script:
  - {by: A, activate: Fusion Gate}
  - {by: A, activate: Fusion Gate}
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Premature Burial}
  expect:
    A:
      field: [Fusion Gate, Premature Burial, Flame Swordsman]
      banished: [Flame Manipulator, Masaki the Legendary Swordsman]
- title: The opponent may use it in their turn
  rules: ygo-2005
  players:
    A: {hand: [Flame Manipulator, Masaki the Legendary Swordsman], extra: [Flame Swordsman]}
    B: {field: [{card: Fusion Gate, position: face_up}]}
  script: [{by: A, activate: Fusion Gate}]
  expect: {A: {field: [Flame Swordsman]}}

Fusion Sage:
- title: It finds Polymerization
  rules: ygo-2005
  players: {A: {hand: [Fusion Sage], deck: [Feral Imp, Polymerization]}, B: {}}
  script: [{by: A, activate: Fusion Sage}]
  expect: {A: {hand: [Polymerization]}}

Fusion Sword Murasame Blade:
- title: Heavy Storm leaves it
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fusion Sword Murasame Blade, Heavy Storm], field: [Celtic Guardian]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Fusion Sword Murasame Blade}, {by: A, activate: Heavy Storm}]
  expect: {A: {field: [Fusion Sword Murasame Blade, {card: Celtic Guardian, atk: 2200}]}}
- title: Gearfried cannot destroy it
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fusion Sword Murasame Blade], field: [Gearfried the Iron Knight]}, B: {}}
  script: [{by: A, activate: Fusion Sword Murasame Blade}]
  expect: {A: {field: [Fusion Sword Murasame Blade, {card: Gearfried the Iron Knight, atk: 2600}]}}
- title: It can be destroyed before it has resolved
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players: {A: {hand: [Fusion Sword Murasame Blade], field: [Celtic Guardian]}, B: {field: [Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Fusion Sword Murasame Blade}
  - {by: B, activate: Mystical Space Typhoon, target: Fusion Sword Murasame Blade}
  expect: {A: {graveyard: [Fusion Sword Murasame Blade]}}
- title: It goes when its monster stops being a Warrior
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A:
      field:
      - Celtic Guardian
      - {card: Fusion Sword Murasame Blade, position: face_up, equipped_to: Celtic Guardian}
      - DNA Surgery
    B: {}
  script: [{by: A, activate: DNA Surgery, choose: [Beast]}]
  expect: {A: {graveyard: [Fusion Sword Murasame Blade]}}
- title: Under Imperial Order it can be destroyed
  source: 'https://www.goatformat.com/rulings3.html'
  rules: ygo-2005
  players:
    A: {field: [{card: Imperial Order, position: face_up}, Dust Tornado]}
    B: {field: [Celtic Guardian, {card: Fusion Sword Murasame Blade, position: face_up, equipped_to: Celtic Guardian}]}
  script: [{by: A, activate: Dust Tornado, target: Fusion Sword Murasame Blade}]
  expect: {B: {graveyard: [Fusion Sword Murasame Blade]}}

Fusion Weapon:
- title: It changes the numbers of a monster that fits
  rules: ygo-2005
  players: {A: {hand: [Fusion Weapon], field: [Flame Swordsman, Giant Soldier of Stone]}, B: {}}
  script: [{by: A, activate: Fusion Weapon}]
  expect: {A: {field: [Fusion Weapon, {card: Flame Swordsman, atk: 3300, def: 3100}, Giant Soldier of Stone]}}

Future Fusion:
- title: The old Future Fusion sends the materials at once
  rules: ygo-2010
  players: {A: {hand: [Future Fusion], deck: [Dark Magician, Cyber Dragon, Jinzo], extra: [Chimeratech Overdragon]}}
  script: [{by: A, activate: Future Fusion}]
  expect: {A: {graveyard: [Cyber Dragon, Jinzo]}}
- title: Future Fusion cannot show a monster that only its own procedure Summons
  rules: ygo-2010
  players: {A: {hand: [Future Fusion], deck: [Cyber Dragon, Jinzo], extra: [Chimeratech Fortress Dragon]}}
  script: [{by: A, activate: Future Fusion}]
  expect: {illegal: 1}
- title: The modern Future Fusion sends nothing at once
  rules: ygo-modern
  players: {A: {hand: [Future Fusion], deck: [Dark Magician, Cyber Dragon, Jinzo], extra: [Chimeratech Overdragon]}}
  script: [{by: A, activate: Future Fusion}]
  expect: {A: {graveyard: [], field: [Future Fusion]}}
- title: Future Fusion Summons in the second Standby Phase, and takes its monster with it
  rules: [ygo-2010, ygo-modern]
  players:
    A:
      hand: [Future Fusion, Heavy Storm]
      deck: [Waboku, Waboku, Maryokutai, {card: Zombyra the Dark, monster: {atk: 2100, def: 500}}]
      extra: [The Last Warrior from Another Planet]
    B: {deck: [Waboku, Waboku]}
  script:
    - {by: A, activate: Future Fusion}
    - {by: A, activate: Future Fusion, turn: 7, at: standby_phase}
    - {by: A, activate: Heavy Storm}
  expect:
    A:
      field: []
      graveyard: [Maryokutai, Zombyra the Dark, Future Fusion, Heavy Storm, The Last Warrior from Another Planet]
- title: Future Fusion goes when its monster is destroyed
  rules: ygo-2010
  players:
    A: {hand: [Smashing Ground]}
    B: {field: [Gatling Dragon, {card: Future Fusion, equipped_to: Gatling Dragon}]}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {graveyard: [Gatling Dragon, Future Fusion]}}
- title: Future Fusion Summons another copy if the one that it showed has gone
  rules: ygo-2010
  players:
    A:
      hand: [Future Fusion, Metamorphosis]
      field: [Dark Magician]
      deck: [Waboku, Waboku, Maryokutai, {card: Zombyra the Dark, monster: {atk: 2100, def: 500}}]
      extra: [{card: The Last Warrior from Another Planet, id: shown}, The Last Warrior from Another Planet]
    B: {hand: [Smashing Ground], deck: [Waboku, Waboku]}
  script:
    - {by: A, activate: Future Fusion, choose: [shown]}
    - {by: A, activate: Metamorphosis, choose: [shown]}
    - {by: B, activate: Smashing Ground, turn: 4}
    - {by: A, activate: Future Fusion, turn: 7}
  expect: {A: {field: [Future Fusion, The Last Warrior from Another Planet], extra: []}}
- title: Today it sends in the first Standby Phase, and Summons in the second
  rules: ygo-modern
  shuffle: false
  players:
    A: {hand: [Future Fusion], extra: [Flame Swordsman], deck: [Feral Imp, Feral Imp, Feral Imp, Flame Manipulator, Masaki the Legendary Swordsman]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Future Fusion}, {by: A, summon: Feral Imp, turn: 7}]
  expect:
    A: {graveyard: [Flame Manipulator, Masaki the Legendary Swordsman], field: [Future Fusion, Flame Swordsman, Feral Imp]}
    activations: [{card: Future Fusion}, {card: Future Fusion}, {card: Future Fusion}]
