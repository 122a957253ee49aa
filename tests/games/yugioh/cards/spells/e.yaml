Earthquake:
- title: Face-up monsters crouch
  rules: ygo-2005
  players: {A: {hand: [Earthquake], field: [Feral Imp]}, B: {field: [Battle Ox, {card: Mystical Elf, position: set}]}}
  script: [{by: A, activate: Earthquake}]
  expect:
    A: {field: [{card: Feral Imp, position: defense}]}
    B: {field: [{card: Battle Ox, position: defense}, {card: Mystical Elf, position: set}]}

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

Emblem of Dragon Destroyer:
- title: It reaches into the Graveyard
  rules: ygo-2005
  players: {A: {hand: [Emblem of Dragon Destroyer], graveyard: [Buster Blader]}, B: {}}
  script: [{by: A, activate: Emblem of Dragon Destroyer}]
  expect: {A: {hand: [Buster Blader]}}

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

Exile of the Wicked:
- title: A monster made a Fiend in the chain goes too
  source: 'https://www.goatformat.com/rulings2.html'
  rules: ygo-2005
  players:
    A: {hand: [Exile of the Wicked], field: [DNA Surgery]}
    B: {field: [Feral Imp, Battle Ox, {card: Feral Imp, position: set}]}
  script: [{by: A, activate: Exile of the Wicked}, {by: A, activate: DNA Surgery, choose: [Fiend], link: 2}]
  expect: {B: {field: [{card: Feral Imp, position: set}]}}
