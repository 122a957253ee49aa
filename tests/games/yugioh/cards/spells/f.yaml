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

Fusion Sage:
- title: It finds Polymerization
  rules: ygo-2005
  players: {A: {hand: [Fusion Sage], deck: [Feral Imp, Polymerization]}, B: {}}
  script: [{by: A, activate: Fusion Sage}]
  expect: {A: {hand: [Polymerization]}}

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
