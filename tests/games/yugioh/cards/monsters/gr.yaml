Gradius' Option:
- title: It follows its Gradius, and ignores its own Equip Spell
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Gradius' Option, Axe of Despair, Axe of Despair], field: [Gradius]}}
  script:
  - {by: A, special_summon: Gradius' Option}
  - {by: A, activate: Axe of Despair, target: Gradius}
  - {by: A, activate: Axe of Despair, target: Gradius' Option}
  expect: {A: {field: [Gradius, {card: Gradius' Option, atk: 2200, def: 800}, Axe of Despair, Axe of Despair]}}
- title: It is destroyed when its Gradius is turned down
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Gradius' Option, Book of Moon], field: [Gradius]}}
  script: [{by: A, special_summon: Gradius' Option}, {by: A, activate: Book of Moon, target: Gradius}]
  expect: {A: {field: [Gradius], graveyard: [Gradius' Option, Book of Moon]}}
- title: Skill Drain takes its ATK for good
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Gradius' Option, Mystical Space Typhoon], field: [Gradius, Skill Drain]}}
  script:
  - {by: A, special_summon: Gradius' Option}
  - {by: A, activate: Skill Drain}
  - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, link: 1}
  expect: {A: {field: [Gradius, {card: Gradius' Option, atk: 0, def: 0}]}}
- title: It needs a Gradius
  rules: ygo-2005
  players: {A: {hand: [Gradius' Option]}}
  script: [{by: A, special_summon: Gradius' Option}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Gradius' Option], field: [Gradius]}}
  script: [{by: A, summon: Gradius' Option}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted, Gradius], graveyard: [{card: Gradius' Option, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Back from a trip with no Gradius left, it is destroyed
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Gradius' Option, Dark Hole], field: [Gradius, Interdimensional Matter Transporter]}}
  script:
  - {by: A, special_summon: Gradius' Option}
  - {by: A, activate: Interdimensional Matter Transporter, target: Gradius' Option}
  - {by: A, activate: Dark Hole}
  until: next_turn
  expect: {A: {field: [], banished: []}}

Gragonith, Lightsworn Dragon:
- title: It gains for each buried Lightsworn name, pierces, and mills three
  rules: ygo-2010
  players:
    A:
      field: ["Gragonith, Lightsworn Dragon"]
      graveyard: ["Garoth, Lightsworn Warrior", "Garoth, Lightsworn Warrior", "Ryko, Lightsworn Hunter"]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, attack: "Gragonith, Lightsworn Dragon", target: Battle Ox}]
  until: next_turn
  expect: {A: {deck: [Feral Imp]}, B: {life: 6400}}
- title: Turned face-down in answer, it mills nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: ["Gragonith, Lightsworn Dragon"], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Book of Moon]}
  script: [{by: B, activate: Book of Moon, link: 2}]
  until: next_turn
  expect: {A: {deck: [Feral Imp, Feral Imp, Feral Imp]}}

Granadora:
- title: Its Summon gives 1000 LP
  rules: ygo-2005
  players: {A: {hand: [Granadora]}}
  script: [{by: A, summon: Granadora}]
  expect: {A: {life: 9000}}
- title: A negated Summon costs 2000 LP and gives none
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Granadora]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Granadora}, {by: B, activate: Solemn Judgment}]
  expect: {A: {life: 6000}}
- title: The owner takes the damage
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [{card: Granadora, position: set, owner: B}], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 8000}, B: {life: 6000}}

Grandmaster of the Six Samurai:
- title: Beside a Six Samurai it Summons itself
  rules: ygo-2010
  players: {A: {hand: [Grandmaster of the Six Samurai], field: [Chamberlain of the Six Samurai]}}
  script: [{by: A, special_summon: Grandmaster of the Six Samurai}]
  expect: {A: {field: [Grandmaster of the Six Samurai, Chamberlain of the Six Samurai]}}
- title: Not alone
  rules: ygo-2010
  players: {A: {hand: [Grandmaster of the Six Samurai], field: [Feral Imp]}}
  script: [{by: A, special_summon: Grandmaster of the Six Samurai}]
  expect: {illegal: 1}
- title: Their effect that destroys it lets it take itself back
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Grandmaster of the Six Samurai]}, B: {hand: [Dark Hole]}}
  script: [{by: B, activate: Dark Hole}]
  expect: {A: {hand: [Grandmaster of the Six Samurai]}}
- title: Yours does not
  rules: ygo-2010
  players: {A: {field: [Grandmaster of the Six Samurai], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {hand: []}}
- title: A second cannot be Summoned even under Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Grandmaster of the Six Samurai], hand: [Grandmaster of the Six Samurai]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, special_summon: Grandmaster of the Six Samurai}]
  expect: {illegal: 1}
- title: A second that is flipped up is destroyed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Grandmaster of the Six Samurai, {card: Grandmaster of the Six Samurai, position: set}]
      hand: [Book of Taiyou]
  script: [{by: A, activate: Book of Taiyou}]
  expect:
    A:
      field: [{card: Grandmaster of the Six Samurai, position: attack}]
      graveyard: [Grandmaster of the Six Samurai, Book of Taiyou]

Granmarg the Rock Monarch:
- title: It destroys a Set card
  rules: ygo-2005
  players: {A: {hand: [Granmarg the Rock Monarch], field: [Feral Imp]}, B: {field: [{card: Gemini Elf, position: set}]}}
  script: [{by: A, summon: Granmarg the Rock Monarch}]
  expect: {B: {graveyard: [Gemini Elf]}}
- title: A Trap that is chained is no longer Set, and stays
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {hand: [Granmarg the Rock Monarch], field: [Feral Imp]}
    B: {field: [Call of the Haunted], graveyard: [Gemini Elf]}
  script: [{by: A, summon: Granmarg the Rock Monarch}, {by: B, activate: Call of the Haunted}]
  expect: {B: {field: [Call of the Haunted, Gemini Elf]}}

Grapple Blocker:
- title: The monster that it picks cannot attack
  rules: ygo-2010
  players: {A: {hand: [Grapple Blocker]}, B: {field: [Blue-Eyes White Dragon], deck: [Feral Imp]}}
  script:
    - {by: A, summon: Grapple Blocker}
    - {by: A, activate: Grapple Blocker, choose: [yes]}
    - {by: B, attack: Blue-Eyes White Dragon, target: Grapple Blocker, turn: 4}
  expect: {A: {life: 7500}, illegal: 3}
- title: Nor be Tributed
  rules: ygo-2010
  players: {A: {hand: [Grapple Blocker]}, B: {field: [Battle Ox], hand: [Summoned Skull], deck: [Feral Imp]}}
  script:
    - {by: A, summon: Grapple Blocker}
    - {by: A, activate: Grapple Blocker, choose: [yes]}
    - {by: B, summon: Summoned Skull, turn: 4}
  expect: {illegal: 3}
- title: Unpaid, it is destroyed in your End Phase
  rules: ygo-2010
  players: {A: {field: [Grapple Blocker]}}
  until: next_turn
  expect: {A: {graveyard: [Grapple Blocker]}}

Grass Phantom:
- title: It gains for each buried copy
  rules: ygo-2010
  players: {A: {field: [Grass Phantom], graveyard: [Grass Phantom, Grass Phantom]}, B: {graveyard: [Grass Phantom]}}
  expect: {A: {field: [{card: Grass Phantom, atk: 2000}]}}

Grasschopper:
- title: It is a Normal Monster in the Graveyard
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [Grasschopper, Feral Imp]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [Grasschopper, Feral Imp]}}
- title: Summoned again, it attacks each monster
  rules: ygo-2010
  players: {A: {field: [Grasschopper]}, B: {field: [Feral Imp, Battle Ox]}}
  script:
    - {by: A, summon: Grasschopper}
    - {by: A, attack: Grasschopper, target: Feral Imp}
    - {by: A, attack: Grasschopper, target: Battle Ox}
  expect: {B: {field: []}}
- title: Until then it attacks once
  rules: ygo-2010
  players: {A: {field: [Grasschopper]}, B: {field: [Feral Imp, Battle Ox]}}
  script: [{by: A, attack: Grasschopper, target: Feral Imp}, {by: A, attack: Grasschopper, target: Battle Ox}]
  expect: {illegal: 2}

Grave Ohja:
- title: Beside a Set monster it cannot be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Grave Ohja, {card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Grave Ohja}]
  expect: {illegal: 1}
- title: Each copy burns for a Flip Summon
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Grave Ohja, Grave Ohja, {card: Feral Imp, position: set}]}}
  script: [{by: A, flip: Feral Imp}]
  expect: {B: {life: 7400}, activations: [{card: Grave Ohja}, {card: Grave Ohja}]}
- title: Alone it can be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Grave Ohja]}}
  script: [{by: A, attack: Gemini Elf, target: Grave Ohja}]
  expect: {B: {graveyard: [Grave Ohja]}}
- title: Turning a neighbour down comes too late to stop the attack
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Grave Ohja, Feral Imp, Book of Moon]}}
  script: [{by: A, attack: Gemini Elf, target: Grave Ohja}, {by: B, activate: Book of Moon, target: Feral Imp}]
  expect: {B: {graveyard: [Grave Ohja, Book of Moon]}}

Grave Protector:
- title: It goes to the Graveyard itself
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [{card: Grave Protector, position: defense}]}}
  script: [{by: A, attack: Summoned Skull, target: Grave Protector}]
  expect: {B: {graveyard: [Grave Protector]}}
- title: It beats Dark Magician of Chaos to the loser
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Dark Magician of Chaos, Grave Protector]}, B: {field: [Mystic Tomato]}}
  script: [{by: A, attack: Dark Magician of Chaos, target: Mystic Tomato}]
  expect: {B: {deck: [Mystic Tomato], banished: []}}
- title: Banisher of the Light beats it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Grave Protector, Gemini Elf, Banisher of the Light]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {banished: [Feral Imp]}}
- title: Turned down by Desertapir, it lets that go to the Graveyard
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Grave Protector, Gemini Elf]}, B: {field: [{card: Desertapir, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Desertapir}, {by: B, activate: Desertapir, target: Grave Protector}]
  expect: {B: {graveyard: [Desertapir]}}

Grave Squirmer:
- title: Beaten, it destroys a card
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Grave Squirmer, position: defense}]}, B: {field: [Battle Ox]}}
  script: [{by: B, attack: Battle Ox, target: Grave Squirmer}]
  expect: {B: {field: []}}

Gravi-Crush Dragon:
- title: A Continuous Spell is sent to destroy a monster
  rules: ygo-2010
  players: {A: {field: [Gravi-Crush Dragon, {card: Card of Safe Return, position: face_up}]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Gravi-Crush Dragon}]
  expect: {A: {field: [Gravi-Crush Dragon]}, B: {field: []}}

Gravitic Orb:
- title: It turns their face-up monsters
  rules: ygo-2010
  players:
    A: {field: [{card: Gravitic Orb, position: set}]}
    B: {field: [Battle Ox, {card: Feral Imp, position: defense}, {card: Gemini Elf, position: set}]}
  script: [{by: A, flip: Gravitic Orb}]
  expect:
    B:
      field:
        - {card: Battle Ox, position: defense}
        - {card: Feral Imp, position: attack}
        - {card: Gemini Elf, position: set}

Gravity Behemoth:
- title: On an empty field it needs no Tribute
  rules: ygo-2010
  players: {A: {hand: [Gravity Behemoth]}}
  script: [{by: A, summon: Gravity Behemoth}]
  expect: {A: {field: [Gravity Behemoth]}}
- title: Not with any card there
  rules: ygo-2010
  players: {A: {hand: [Gravity Behemoth]}, B: {field: [Jar of Greed]}}
  script: [{by: A, summon: Gravity Behemoth}]
  expect: {illegal: 1}
- title: Not in the first turn
  rules: ygo-2010
  start: {turn: 1}
  players: {A: {hand: [Gravity Behemoth]}}
  script: [{by: A, summon: Gravity Behemoth}]
  expect: {illegal: 1}
- title: It destroys the Field Spells, and then cannot attack
  rules: ygo-2010
  players: {A: {field: [Gravity Behemoth, {card: Umi, position: set}]}, B: {field: [{card: Forest, position: face_up}]}}
  script: [{by: A, activate: Gravity Behemoth}, {by: A, attack: Gravity Behemoth}]
  expect: {A: {field: [Gravity Behemoth]}, B: {field: []}, illegal: 2}
- title: Having attacked, it cannot
  rules: ygo-2010
  players: {A: {field: [Gravity Behemoth]}, B: {field: [{card: Forest, position: face_up}]}}
  script: [{by: A, attack: Gravity Behemoth}, {by: A, activate: Gravity Behemoth}]
  expect: {illegal: 2}

Gray Wing:
- title: A discard buys a second attack
  rules: ygo-2005
  players: {A: {field: [Gray Wing], hand: [Feral Imp]}}
  script: [{by: A, activate: Gray Wing}, {by: A, attack: Gray Wing}, {by: A, attack: Gray Wing}]
  expect: {A: {graveyard: [Feral Imp]}, B: {life: 5400}}
- title: Not in Main Phase 2
  rules: ygo-2005
  players: {A: {field: [Gray Wing], hand: [Feral Imp]}}
  script: [{by: A, activate: Gray Wing, at: main_phase_2}]
  expect: {illegal: 1}
- title: A second discard would add nothing
  rules: ygo-2005
  players: {A: {field: [Gray Wing], hand: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Gray Wing}, {by: A, activate: Gray Wing}]
  expect: {illegal: 2}

Great Dezard:
- title: Before any win a Ring destroys it
  rules: ygo-2005
  players: {A: {field: [Great Dezard]}, B: {field: [Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction}]
  expect: {A: {graveyard: [Great Dezard]}}
- title: After one win it repels a Ring
  rules: ygo-2005
  players: {A: {field: [Great Dezard]}, B: {field: [Feral Imp, Ring of Destruction]}}
  script: [{by: A, attack: Great Dezard, target: Feral Imp}, {by: B, activate: Ring of Destruction, at: main_phase_2}]
  expect: {A: {field: [Great Dezard], life: 8000}}
- title: One win does not bring Fushioh Richie
  rules: ygo-2005
  players: {A: {field: [Great Dezard], deck: [Fushioh Richie]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Great Dezard, target: Feral Imp}, {by: A, activate: Great Dezard}]
  expect: {illegal: 2}
- title: Two tokens are enough for Fushioh Richie
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Great Dezard], deck: [Fushioh Richie, Fushioh Richie]}
    B: {field: [{card: Sheep Token, position: defense}, {card: Sheep Token, position: defense}], deck: [Feral Imp]}
  script:
  - {by: A, attack: Great Dezard, target: Sheep Token}
  - {by: A, attack: Great Dezard, target: Sheep Token, turn: 5}
  - {by: A, activate: Great Dezard, choose: [Fushioh Richie]}
  expect: {A: {field: [Fushioh Richie], graveyard: [Great Dezard]}}

Great Long Nose:
- title: Its damage takes the opponent's next Battle Phase
  rules: ygo-2005
  players: {A: {field: [Great Long Nose]}, B: {field: [Feral Imp, Celtic Guardian], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Great Long Nose, target: Feral Imp}
  - {by: B, attack: Celtic Guardian, target: Great Long Nose, turn: 4}
  expect: {illegal: 2}
- title: It goes home
  rules: ygo-2005
  players: {A: {hand: [Great Long Nose], field: [Feral Imp]}}
  script: [{by: A, summon: Great Long Nose}]
  until: next_turn
  expect: {A: {hand: [Great Long Nose]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Great Long Nose]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Great Maju Garzett:
- title: It doubles the original ATK of its Tribute
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Great Maju Garzett], field: [Gemini Elf, {card: Axe of Despair, equipped_to: Gemini Elf}]}}
  script: [{by: A, summon: Great Maju Garzett}]
  expect: {A: {field: [{card: Great Maju Garzett, atk: 3800}]}}
- title: Skill Drain takes that away for good
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Great Maju Garzett, Mystical Space Typhoon], field: [Gemini Elf, Skill Drain]}}
  script:
  - {by: A, summon: Great Maju Garzett}
  - {by: A, activate: Skill Drain}
  - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, link: 1}
  expect: {A: {field: [{card: Great Maju Garzett, atk: 0}]}}
- title: Cat's Ear Tribe leaves it with no ATK
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {hand: [Great Maju Garzett], field: [Gemini Elf]}
    B: {field: [{card: Cat's Ear Tribe, position: defense}]}
  script: [{by: A, summon: Great Maju Garzett}, {by: A, attack: Great Maju Garzett, target: Cat's Ear Tribe}]
  until: main_phase_2
  expect: {A: {field: [{card: Great Maju Garzett, atk: 0}]}}

Great Moth:
- title: It hatches on your fourth turn after the Cocoon
  rules: ygo-2005
  players:
    A:
      field: [Petit Moth]
      hand: [Cocoon of Evolution, Great Moth]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, special_summon: Great Moth, turn: 11}]
  expect: {A: {field: [Great Moth], graveyard: [Petit Moth, Cocoon of Evolution]}}
- title: Not on the third
  rules: ygo-2005
  players:
    A:
      field: [Petit Moth]
      hand: [Cocoon of Evolution, Great Moth]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, special_summon: Great Moth, turn: 9}]
  expect: {illegal: 2}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {hand: [Great Moth], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Great Moth}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Great Moth, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: In 2010 a later turn will do
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A:
      field: [Petit Moth]
      hand: [Cocoon of Evolution, Great Moth]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, special_summon: Great Moth, turn: 13}]
  expect: {A: {field: [Great Moth]}}
- title: By its text it will not
  rules: [ygo-2005, ygo-modern]
  players:
    A:
      field: [Petit Moth]
      hand: [Cocoon of Evolution, Great Moth]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Cocoon of Evolution}, {by: A, special_summon: Great Moth, turn: 13}]
  expect: {illegal: 2}

Great Phantom Thief:
- title: All copies of the named card are discarded
  rules: ygo-2005
  players: {A: {field: [Great Phantom Thief], deck: [Feral Imp]}, B: {hand: [Feral Imp, Feral Imp, Gemini Elf]}}
  script: [{by: A, attack: Great Phantom Thief, choose: [Feral Imp]}]
  expect: {B: {hand: [Gemini Elf]}}

Great Shogun Shien:
- title: Beside two Six Samurai it Summons itself
  rules: ygo-2010
  players: {A: {hand: [Great Shogun Shien], field: [Chamberlain of the Six Samurai, Chamberlain of the Six Samurai]}}
  script: [{by: A, special_summon: Great Shogun Shien}]
  expect: {A: {field: [Great Shogun Shien, Chamberlain of the Six Samurai, Chamberlain of the Six Samurai]}}
- title: One is too few
  rules: ygo-2010
  players: {A: {hand: [Great Shogun Shien], field: [Chamberlain of the Six Samurai]}}
  script: [{by: A, special_summon: Great Shogun Shien}]
  expect: {illegal: 1}
- title: They get one Spell or Trap a turn
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Great Shogun Shien]}, B: {hand: [Ookazi, Ookazi]}}
  script: [{by: B, activate: Ookazi}, {by: B, activate: Ookazi}]
  expect: {illegal: 2}
- title: Nor can they chain a second
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Great Shogun Shien]}, B: {hand: [Ookazi], field: [Jar of Greed], deck: [Feral Imp]}}
  script: [{by: B, activate: Ookazi}, {by: B, activate: Jar of Greed, link: 2}]
  expect: {illegal: 2}
- title: One whose activation is negated does not count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Great Shogun Shien, Solemn Judgment]}, B: {hand: [Ookazi, Ookazi]}}
  script: [{by: B, activate: Ookazi}, {by: A, activate: Solemn Judgment}, {by: B, activate: Ookazi}]
  expect: {A: {life: 3200}}
- title: Nor does one from before it came
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Call of the Haunted], graveyard: [Great Shogun Shien]}, B: {hand: [Ookazi, Ookazi]}}
  script:
    - {by: B, activate: Ookazi}
    - {by: A, activate: Call of the Haunted, at: battle_phase}
    - {by: B, activate: Ookazi}
  expect: {A: {life: 6400}}
- title: A Six Samurai is destroyed in its place
  rules: ygo-2010
  players: {A: {field: [Great Shogun Shien, Chamberlain of the Six Samurai]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Great Shogun Shien, target: Blue-Eyes White Dragon, choose: [yes]}]
  expect: {A: {field: [Great Shogun Shien], graveyard: [Chamberlain of the Six Samurai]}}
- title: It must be one that is not being destroyed too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - Great Shogun Shien
        - Chamberlain of the Six Samurai
        - {card: Chamberlain of the Six Samurai, position: defense}
    B: {field: [Mirror Force]}
  script: [{by: A, attack: Great Shogun Shien}, {by: B, activate: Mirror Force}, {by: A, choose: [yes]}]
  expect: {A: {field: [Great Shogun Shien]}}

Great Spirit:
- title: Its Flip Summon switches an EARTH monster's original ATK and DEF
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Great Spirit, position: set}
        - Giant Soldier of Stone
        - {card: Axe of Despair, position: face_up, equipped_to: Giant Soldier of Stone}
  script: [{by: A, flip: Great Spirit}, {by: A, activate: Great Spirit, target: Giant Soldier of Stone}]
  expect: {A: {field: [Great Spirit, {card: Giant Soldier of Stone, atk: 3000, def: 1300}, Axe of Despair]}}
- title: It turns itself face-down
  rules: ygo-2010
  players: {A: {field: [Great Spirit]}}
  script: [{by: A, activate: Great Spirit}]
  expect: {A: {field: [{card: Great Spirit, position: set}]}}

Greed Quasar:
- title: It adds its victim's Level, and has 300 for each
  rules: ygo-2010
  players: {A: {field: [Greed Quasar]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Greed Quasar, target: Battle Ox}]
  expect: {A: {field: [{card: Greed Quasar, level: 11, atk: 3300, def: 3300}]}}
- title: Skill Drain takes the Levels for good
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Greed Quasar], hand: [Mystical Space Typhoon]}, B: {field: [Battle Ox, Skill Drain]}}
  script:
    - {by: A, attack: Greed Quasar, target: Battle Ox}
    - {by: B, activate: Skill Drain, at: end_step}
    - {by: A, activate: Mystical Space Typhoon, at: main_phase_2}
  expect: {A: {field: [{card: Greed Quasar, level: 7, atk: 2100}]}}

Green Baboon, Defender of the Forest:
- title: When your Beast is destroyed it comes out for 1000 LP
  rules: ygo-2010
  players: {A: {hand: ["Green Baboon, Defender of the Forest", Dark Hole], field: [Silver Fang]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: "Green Baboon, Defender of the Forest"}]
  expect: {A: {field: ["Green Baboon, Defender of the Forest"], life: 7000}}
- title: Only one of two may
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: ["Green Baboon, Defender of the Forest", Dark Hole]
      graveyard: ["Green Baboon, Defender of the Forest"]
      field: [Silver Fang]
  script:
    - {by: A, activate: Dark Hole}
    - {by: A, activate: "Green Baboon, Defender of the Forest"}
    - {by: A, activate: "Green Baboon, Defender of the Forest"}
  expect: {illegal: 3}
- title: Nor may two in the Graveyard
  rules: ygo-2010
  players:
    A:
      hand: [Dark Hole]
      graveyard: ["Green Baboon, Defender of the Forest", "Green Baboon, Defender of the Forest"]
      field: [Silver Fang]
  script:
    - {by: A, activate: Dark Hole}
    - {by: A, activate: "Green Baboon, Defender of the Forest"}
    - {by: A, activate: "Green Baboon, Defender of the Forest"}
  expect: {illegal: 3}
- title: Not in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: ["Green Baboon, Defender of the Forest"], field: [Silver Fang]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Silver Fang, target: Battle Ox}, {by: A, activate: "Green Baboon, Defender of the Forest"}]
  expect: {illegal: 2}
- title: Not for a face-down Beast
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: ["Green Baboon, Defender of the Forest", Dark Hole], field: [{card: Silver Fang, position: set}]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: "Green Baboon, Defender of the Forest"}]
  expect: {illegal: 2}
- title: Not if it was destroyed along with the Beast
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dark Hole], field: ["Green Baboon, Defender of the Forest", Silver Fang]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: "Green Baboon, Defender of the Forest"}]
  expect: {illegal: 2}

Green Gadget:
- title: Its Summon finds Red Gadget
  rules: ygo-2010
  players: {A: {hand: [Green Gadget], deck: [{card: Red Gadget, monster: {atk: 0, def: 0}}]}}
  script: [{by: A, summon: Green Gadget}, {by: A, activate: Green Gadget}]
  expect: {A: {hand: [Red Gadget]}}
- title: Summoned as chain link 2, it misses the timing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Ookazi]
      field: [Call of the Haunted]
      graveyard: [Green Gadget]
      deck: [{card: Red Gadget, monster: {atk: 0, def: 0}}]
  script: [{by: A, activate: Ookazi}, {by: A, activate: Call of the Haunted, link: 2}, {by: A, activate: Green Gadget}]
  expect: {illegal: 3}

Greenkappa:
- title: A single Set card is too few
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [{card: Greenkappa, position: set}]}, B: {field: [Mirror Force]}}
  script: [{by: A, flip: Greenkappa}]
  expect: {B: {field: [Mirror Force]}}
- title: If one target is chained, the other is still destroyed
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Greenkappa, position: set}]}
    B: {field: [Mirror Force, Call of the Haunted], graveyard: [Feral Imp]}
  script: [{by: A, flip: Greenkappa}, {by: B, activate: Call of the Haunted}]
  expect: {B: {field: [Call of the Haunted, Feral Imp], graveyard: [Mirror Force]}}

Gren Maju Da Eiza:
- title: An Equip Spell adds to what it counts
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      field: [Gren Maju Da Eiza, {card: Axe of Despair, equipped_to: Gren Maju Da Eiza}]
      banished: [Feral Imp, Pot of Greed]
    B: {banished: [Gemini Elf]}
  expect: {A: {field: [{card: Gren Maju Da Eiza, atk: 1800, def: 800}, Axe of Despair]}}
- title: Megamorph leaves it with no ATK
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gren Maju Da Eiza], banished: [Feral Imp], hand: [Megamorph], life: 4000}}
  script: [{by: A, activate: Megamorph, target: Gren Maju Da Eiza}]
  expect: {A: {field: [{card: Gren Maju Da Eiza, atk: 0, def: 400}, Megamorph]}}

Gren, Tactician of Dark World:
- title: Discarded by an effect, it destroys a Spell or Trap
  rules: ygo-2010
  players:
    A: {hand: [Card Destruction, "Gren, Tactician of Dark World"], deck: [Feral Imp]}
    B: {field: [Jar of Greed]}
  script: [{by: A, activate: Card Destruction}]
  expect: {B: {field: []}}

Griggle:
- title: The player who loses it gains 3000 LP, and only once
  rules: ygo-2005
  players: {A: {hand: [Brain Control]}, B: {field: [Griggle]}}
  script: [{by: A, activate: Brain Control}]
  until: next_turn
  expect: {A: {life: 7200}, B: {life: 11000, field: [Griggle]}}
- title: Borrowed face-down and flipped, it pays the borrower on its return
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Change of Heart]}, B: {field: [{card: Griggle, position: set}]}}
  script: [{by: A, activate: Change of Heart}, {by: A, flip: Griggle}]
  until: next_turn
  expect: {A: {life: 11000}, B: {life: 8000}}
- title: Remove Brainwashing brings it back too late to stop the gain
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players:
    A: {field: [Griggle, {card: Remove Brainwashing, position: face_up}], hand: [Creature Swap]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Creature Swap}]
  expect: {A: {life: 11000, field: [Griggle, Remove Brainwashing]}}
- title: It does not work again in a later turn
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Griggle], deck: [Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Snatch Steal}
  - {by: B, activate: Mystical Space Typhoon, target: Snatch Steal, turn: 4, at: main_phase_1}
  expect: {A: {life: 8000}, B: {life: 12000, field: [Griggle]}}

Grinder Golem:
- title: They get it, you get two tokens, and you cannot Normal Summon
  rules: ygo-2010
  players: {A: {hand: [Grinder Golem, Feral Imp]}}
  script: [{by: A, special_summon: Grinder Golem}, {by: A, summon: Feral Imp}]
  expect:
    A: {field: [{card: Grinder Token, position: attack}, {card: Grinder Token, position: attack}]}
    B: {field: [Grinder Golem]}
    illegal: 2
- title: Nor Set
  rules: ygo-2010
  players: {A: {hand: [Grinder Golem, Feral Imp]}}
  script: [{by: A, special_summon: Grinder Golem}, {by: A, set: Feral Imp}]
  expect: {illegal: 2}
- title: It cannot follow a Normal Summon
  rules: ygo-2010
  players: {A: {hand: [Grinder Golem, Feral Imp]}}
  script: [{by: A, summon: Feral Imp}, {by: A, special_summon: Grinder Golem}]
  expect: {illegal: 2}
- title: It needs two free zones
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Grinder Golem], field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, special_summon: Grinder Golem}]
  expect: {illegal: 1}
- title: If its Summon is negated, the tokens stay
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Grinder Golem]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, special_summon: Grinder Golem}, {by: B, activate: Solemn Judgment}]
  expect: {A: {field: [Grinder Token, Grinder Token], graveyard: [Grinder Golem]}}
- title: King Tiger Wanghu destroys the tokens afterwards
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Grinder Golem]}, B: {field: [King Tiger Wanghu]}}
  script: [{by: A, special_summon: Grinder Golem}]
  expect: {A: {field: []}, B: {field: [King Tiger Wanghu, Grinder Golem]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Grinder Golem], field: [Feral Imp, Battle Ox]}}
  script: [{by: A, summon: Grinder Golem, choose: [Feral Imp, Battle Ox]}]
  expect: {illegal: 1}
- title: It cannot be revived without its own Summon
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [{card: Grinder Golem, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Ground Spider:
- title: Once a turn it makes a Summoned monster defend
  rules: ygo-2010
  start: {player: B}
  players:
    A: {field: [{card: Ground Spider, position: defense}]}
    B: {hand: [Battle Ox, Monster Reborn], graveyard: [Feral Imp]}
  script:
    - {by: B, summon: Battle Ox}
    - {by: A, activate: Ground Spider}
    - {by: B, activate: Monster Reborn}
    - {by: A, activate: Ground Spider}
  expect: {B: {field: [{card: Battle Ox, position: defense}, {card: Feral Imp, position: attack}]}, illegal: 4}
- title: Not from Attack Position
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Ground Spider]}, B: {hand: [Battle Ox]}}
  script: [{by: B, summon: Battle Ox}, {by: A, activate: Ground Spider}]
  expect: {illegal: 2}
- title: Not in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Ground Spider, position: defense}, Blue-Eyes White Dragon]}
    B: {field: [Giant Rat], deck: [Celtic Guardian]}
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: Giant Rat}
    - {by: B, activate: Giant Rat}
    - {by: A, activate: Ground Spider}
  expect: {illegal: 3}
