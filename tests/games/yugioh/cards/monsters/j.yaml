Jade Knight:
- title: In Attack Position it keeps only your small Machines from a Trap
  rules: ygo-2010
  players: {A: {field: [Jade Knight, Gradius, Mechanicalchaser, Silver Fang]}, B: {field: [Mirror Force]}}
  script: [{by: A, attack: Mechanicalchaser}, {by: B, activate: Mirror Force}]
  expect: {A: {field: [Jade Knight, Gradius]}}
- title: In Defense Position it protects nothing
  rules: ygo-2010
  players: {A: {field: [{card: Jade Knight, position: defense}, Gradius]}, B: {field: [Mirror Force]}}
  script: [{by: A, attack: Gradius}, {by: B, activate: Mirror Force}]
  expect: {A: {field: [Jade Knight]}}
- title: It does not stop a Spell, and finds nothing then
  rules: ygo-2010
  players: {A: {field: [Jade Knight], hand: [Dark Hole], deck: [Gradius]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Jade Knight}]
  expect: {illegal: 2, A: {field: []}}
- title: Destroyed by battle, it finds a Level 4 LIGHT Machine
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Jade Knight], deck: [Mechanicalchaser, Gradius]}}
  script: [{by: A, attack: Gemini Elf, target: Jade Knight}, {by: B, activate: Jade Knight}]
  expect: {B: {hand: [Gradius]}}
- title: Attacked face-down, it finds nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Jade Knight, position: set}], deck: [Gradius]}}
  script: [{by: A, attack: Gemini Elf, target: Jade Knight}, {by: B, activate: Jade Knight}]
  expect: {illegal: 2}
- title: Today it may have been attacked face-down
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Jade Knight, position: set}], deck: [Gradius]}}
  script: [{by: A, attack: Gemini Elf, target: Jade Knight}, {by: B, activate: Jade Knight}]
  expect: {B: {hand: [Gradius]}}

Jain, Lightsworn Paladin:
- title: It has no bonus before the Damage Step
  rules: ygo-2010
  players: {A: {field: ['Jain, Lightsworn Paladin']}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: 'Jain, Lightsworn Paladin', target: Gemini Elf}]
  until: before_damage_step
  expect: {A: {field: [{card: 'Jain, Lightsworn Paladin', atk: 1800}]}}
- title: It has no bonus when it is attacked
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: ['Jain, Lightsworn Paladin']}}
  script: [{by: A, attack: Gemini Elf, target: 'Jain, Lightsworn Paladin'}]
  expect: {B: {field: []}}
- title: It has no bonus in a direct attack
  rules: ygo-2010
  players: {A: {field: ['Jain, Lightsworn Paladin']}}
  script: [{by: A, attack: 'Jain, Lightsworn Paladin'}]
  expect: {B: {life: 6200}}

Javelin Beetle:
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp], hand: [Javelin Beetle]}}
  script: [{by: A, summon: Javelin Beetle}]
  expect: {illegal: 1}

"Jenis, Lightsworn Mender":
- title: It activates once, however many Lightsworn have milled
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: ["Jenis, Lightsworn Mender", "Jain, Lightsworn Paladin", "Jain, Lightsworn Paladin"]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
  until: next_turn
  expect: {A: {life: 8500}, B: {life: 7500}}
- title: Another card's mill does not count
  rules: ygo-2010
  players: {A: {field: ["Jenis, Lightsworn Mender"], hand: [Foolish Burial], deck: [Battle Ox]}}
  script: [{by: A, activate: Foolish Burial}]
  until: next_turn
  expect: {A: {life: 8000}, B: {life: 8000}}
- title: A Lightsworn's mill counts though it came later
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: "Ryko, Lightsworn Hunter", position: set}]
      hand: ["Jenis, Lightsworn Mender"]
      deck: [Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, flip: "Ryko, Lightsworn Hunter", choose: [no, done]}, {by: A, summon: "Jenis, Lightsworn Mender"}]
  until: next_turn
  expect: {A: {life: 8500}, B: {life: 7500}}

Jester Confit:
- title: It Summons itself, and leaves with a monster in the opponent's End Phase
  rules: ygo-2010
  players: {A: {hand: [Jester Confit]}, B: {field: [Battle Ox], deck: [Kurama]}}
  script: [{by: A, special_summon: Jester Confit}, {turn: 4, by: A, activate: Jester Confit, at: end_phase}]
  expect: {A: {hand: [Jester Confit]}, B: {hand: [Battle Ox, Kurama], field: []}}
- title: With no monster to target it stays, and does not try again
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Jester Confit], deck: [Kurama]}, B: {hand: [Battle Ox], deck: [Kurama, Kurama]}}
  script: [{by: A, special_summon: Jester Confit}, {turn: 6, by: B, summon: Battle Ox}]
  until: next_turn
  expect:
    A: {field: [{card: Jester Confit, position: attack}]}
    B: {field: [Battle Ox]}
    activations: [{card: Jester Confit}]
- title: If the target is turned face-down, neither returns
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Jester Confit]}, B: {field: [Battle Ox, Book of Moon], deck: [Kurama]}}
  script:
    - {by: A, special_summon: Jester Confit}
    - {turn: 4, by: A, activate: Jester Confit, at: end_phase}
    - {by: B, activate: Book of Moon, target: Battle Ox}
  expect: {A: {field: [Jester Confit]}, B: {field: [{card: Battle Ox, position: set}]}}
- title: If it is turned face-down, neither returns
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Jester Confit]}, B: {field: [Battle Ox, Book of Moon], deck: [Kurama]}}
  script:
    - {by: A, special_summon: Jester Confit}
    - {turn: 4, by: A, activate: Jester Confit, at: end_phase}
    - {by: B, activate: Book of Moon, target: Jester Confit}
  expect: {A: {field: [{card: Jester Confit, position: set}]}, B: {field: [Battle Ox]}}
- title: Normal Summoned, it stays
  rules: ygo-2010
  players: {A: {hand: [Jester Confit]}, B: {field: [Battle Ox], deck: [Kurama]}}
  script: [{by: A, summon: Jester Confit}, {turn: 4, by: B, change_position: Battle Ox}]
  until: next_turn
  expect: {A: {field: [Jester Confit]}, B: {field: [Battle Ox]}}
- title: You can control only one
  rules: ygo-2010
  players: {A: {field: [Jester Confit], hand: [Jester Confit]}}
  script: [{by: A, special_summon: Jester Confit}]
  expect: {illegal: 1}

Jester Lord:
- title: Alone, it gains for each card in a Spell & Trap Zone
  rules: ygo-2010
  players: {A: {field: [Jester Lord, Jar of Greed, {card: Sogen, position: face_up}]}, B: {field: [Waboku]}}
  expect: {A: {field: [{card: Jester Lord, atk: 2000}, Jar of Greed, Sogen]}}
- title: It gains nothing beside another monster
  rules: ygo-2010
  players: {A: {field: [Jester Lord, Jar of Greed]}, B: {field: [{card: Battle Ox, position: set}]}}
  expect: {A: {field: [{card: Jester Lord, atk: 0}, Jar of Greed]}}
- title: Shrink leaves its gain alone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Jester Lord, Jar of Greed], hand: [Shrink]}}
  script: [{by: A, activate: Shrink, target: Jester Lord}]
  expect: {A: {field: [{card: Jester Lord, atk: 1000}, Jar of Greed]}}

Jet Synchron:
- title: As Synchro Material it finds a Junk monster
  rules: ygo-modern
  players:
    A:
      field: [Jet Synchron, Feral Imp]
      extra: [Hi-Speedroid Chanbara]
      deck: [{card: Junk Dummy, monster: {atk: 0, def: 0}}, Feral Imp]
  script: [{by: A, special_summon: Hi-Speedroid Chanbara}, {by: A, activate: Jet Synchron}]
  expect: {A: {hand: [Junk Dummy]}}
- title: As Link Material it finds nothing
  rules: ygo-modern
  players: {A: {field: [Jet Synchron], extra: [Linkuriboh], deck: [{card: Junk Dummy, monster: {atk: 0, def: 0}}]}}
  script: [{by: A, special_summon: Linkuriboh}, {by: A, activate: Jet Synchron}]
  expect: {illegal: 2}
- title: It sends a card to come back, and is banished when it leaves
  rules: ygo-modern
  players: {A: {graveyard: [Jet Synchron], hand: [Pot of Greed, Dark Hole]}}
  script: [{by: A, activate: Jet Synchron, choose: [Pot of Greed]}, {by: A, activate: Dark Hole}]
  expect: {A: {graveyard: [Pot of Greed, Dark Hole], banished: [Jet Synchron]}}
- title: After the search it cannot come back in that turn
  rules: ygo-modern
  players:
    A:
      field: [Jet Synchron, Feral Imp]
      extra: [Hi-Speedroid Chanbara]
      deck: [{card: Junk Dummy, monster: {atk: 0, def: 0}}]
  script:
  - {by: A, special_summon: Hi-Speedroid Chanbara}
  - {by: A, activate: Jet Synchron}
  - {by: A, activate: Jet Synchron}
  expect: {illegal: 3}
- title: After one has come back, another cannot search
  rules: ygo-modern
  players:
    A:
      field: [{card: Jet Synchron, id: first}, Feral Imp]
      graveyard: [Jet Synchron]
      hand: [Pot of Greed]
      extra: [Hi-Speedroid Chanbara]
      deck: [{card: Junk Dummy, monster: {atk: 0, def: 0}}]
  script:
  - {by: A, activate: Jet Synchron}
  - {by: A, special_summon: Hi-Speedroid Chanbara, choose: [first, Feral Imp]}
  - {by: A, activate: Jet Synchron}
  expect: {illegal: 3}

Jetroid:
- title: When it is attacked, several Traps may come from the hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Jetroid], hand: [Sakuretsu Armor, Jar of Greed], deck: [Feral Imp]}}
  script:
    - {by: A, attack: Battle Ox, target: Jetroid}
    - {by: B, activate: Sakuretsu Armor}
    - {by: B, activate: Jar of Greed, link: 2}
  expect: {A: {field: []}, B: {hand: [Feral Imp]}}
- title: Not when another monster is attacked
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Jetroid, Feral Imp], hand: [Sakuretsu Armor]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 2}
- title: Not against Ancient Gear Golem
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Ancient Gear Golem]}, B: {field: [Jetroid], hand: [Sakuretsu Armor]}}
  script: [{by: A, attack: Ancient Gear Golem, target: Jetroid}, {by: B, activate: Sakuretsu Armor}]
  expect: {illegal: 2}

Jigen Bakudan:
- title: Flipped, it blows up your side in your next Standby Phase
  rules: ygo-2005
  players:
    A: {field: [{card: Jigen Bakudan, position: set}, Gemini Elf, Feral Imp], deck: [Celtic Guardian]}
    B: {deck: [Celtic Guardian]}
  script: [{by: A, flip: Jigen Bakudan}, {by: A, activate: Jigen Bakudan, turn: 5}]
  expect: {A: {field: []}, B: {life: 6400}}
- title: Never flipped, it does nothing
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Jigen Bakudan, Gemini Elf]}}
  until: main_phase_1
  expect: {A: {field: [Jigen Bakudan, Gemini Elf]}}

Jinzo:
- title: The effect of a face-up Trap cannot be activated
  rules: ygo-2005
  players: {A: {field: [Jinzo], hand: [Scapegoat]}, B: {field: [{card: Royal Oppression, position: face_up}]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Royal Oppression}]
  expect: {illegal: 2}
- title: An Amplifier frees only its controller's Traps
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  players: {A: {field: [Jinzo, {card: Amplifier, equipped_to: Jinzo}, Waboku]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Waboku}, {by: B, activate: Waboku}]
  expect: {illegal: 2}
- title: It negates a Trap of the chain that has left the field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Jar of Greed, Emergency Provisions], deck: [Feral Imp]}
    B: {field: [Call of the Haunted], graveyard: [Jinzo]}
  script:
  - {by: A, activate: Jar of Greed}
  - {by: B, activate: Call of the Haunted}
  - {by: A, activate: Emergency Provisions}
  expect: {A: {life: 9000, hand: []}}

"Jinzo #7":
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: ["Jinzo #7"]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: "Jinzo #7"}]
  expect: {B: {life: 7500}}

Jinzo - Lord:
- title: It is Summoned by sending Jinzo, and no Trap can be activated
  rules: ygo-2010
  players: {A: {field: [Jinzo], hand: [Jinzo - Lord]}, B: {field: [Jar of Greed], deck: [Battle Ox]}}
  script: [{by: A, special_summon: Jinzo - Lord}, {by: B, activate: Jar of Greed}]
  expect: {illegal: 2, A: {field: [Jinzo - Lord], graveyard: [Jinzo]}}
- title: It cannot be Tribute Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp], hand: [Jinzo - Lord]}}
  script: [{by: A, summon: Jinzo - Lord}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {graveyard: [Jinzo - Lord], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Face-up Traps are negated
  rules: ygo-2010
  players: {A: {field: [Jinzo - Lord]}, B: {field: [{card: Gravity Bind, position: face_up}]}}
  script: [{by: A, attack: Jinzo - Lord}]
  expect: {B: {life: 5400}}
- title: Their effects cannot be activated
  rules: ygo-2010
  players:
    A: {field: [Jinzo - Lord], hand: [Skull Servant]}
    B: {field: [{card: Skull Lair, position: face_up}], graveyard: [Skull Servant]}
  script: [{by: A, summon: Skull Servant}, {by: B, activate: Skull Lair}]
  expect: {illegal: 2}
- title: It destroys the face-up Traps for 300 each
  rules: ygo-2010
  players:
    A: {field: [Jinzo - Lord, {card: Gravity Bind, position: face_up}]}
    B: {field: [{card: Royal Decree, position: face_up}, Jar of Greed]}
  script: [{by: A, activate: Jinzo - Lord}]
  expect: {A: {field: [Jinzo - Lord]}, B: {field: [Jar of Greed], life: 7400}}
- title: That works once a turn, even if Skill Drain negates it
  rules: ygo-2010
  players: {A: {field: [Jinzo], hand: [Jinzo - Lord]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, special_summon: Jinzo - Lord}, {by: A, activate: Jinzo - Lord}, {by: A, activate: Jinzo - Lord}]
  expect: {illegal: 3, B: {field: [Skill Drain]}}

Jinzo - Returner:
- title: Jinzo - Returner revives Jinzo until its player's End Phase
  rules: ygo-2010
  players: {A: {hand: [Foolish Burial], deck: [Jinzo - Returner], graveyard: [Jinzo]}}
  script: [{by: A, activate: Foolish Burial}, {by: A, activate: Jinzo - Returner}, {by: A, attack: Jinzo}]
  until: next_turn
  expect: {A: {field: []}, B: {life: 5600}}

Jirai Gumo:
- title: A wrong call costs half your LP, with no chain link
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  chance: [tails]
  players: {A: {field: [Jirai Gumo]}}
  script: [{by: A, attack: Jirai Gumo, choose: [heads]}]
  expect: {A: {life: 4000}, B: {life: 5800}, activations: []}
- title: Today it is a trigger
  rules: ygo-modern
  chance: [tails]
  players: {A: {field: [Jirai Gumo]}}
  script: [{by: A, attack: Jirai Gumo, choose: [heads]}]
  expect: {A: {life: 4000}, activations: [{card: Jirai Gumo}]}
- title: Megamorph follows the lost LP before the battle
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  chance: [tails]
  players: {A: {field: [Jirai Gumo, {card: Megamorph, equipped_to: Jirai Gumo}]}, B: {life: 7000}}
  script: [{by: A, attack: Jirai Gumo, choose: [heads]}]
  expect: {B: {life: 2600}}

Jizukiru, the Star Destroying Kaiju:
- title: Rivalry looks at the side that it comes to
  rules: ygo-modern
  players: {A: {hand: ['Jizukiru, the Star Destroying Kaiju'], field: [Feral Imp, {card: Rivalry of Warlords, position: face_up}]}, B: {field: [Cannon Soldier, Cannon Soldier]}}
  script: [{by: A, special_summon: 'Jizukiru, the Star Destroying Kaiju', choose: [Cannon Soldier]}]
  expect: {B: {field: [Cannon Soldier, 'Jizukiru, the Star Destroying Kaiju']}}
- title: It Tributes a monster of the opponent's and takes its place
  rules: ygo-modern
  players: {A: {hand: ["Jizukiru, the Star Destroying Kaiju"]}, B: {field: [Raidraptor - Ultimate Falcon, Feral Imp]}}
  script: [{by: A, special_summon: "Jizukiru, the Star Destroying Kaiju", choose: [Raidraptor - Ultimate Falcon]}]
  expect:
    A: {field: []}
    B:
      field: [{card: "Jizukiru, the Star Destroying Kaiju", position: attack, owner: A}, Feral Imp]
      graveyard: [Raidraptor - Ultimate Falcon]
- title: It comes to your field while the opponent has a Kaiju
  rules: ygo-modern
  players: {A: {hand: ["Jizukiru, the Star Destroying Kaiju"]}, B: {field: ["Gameciel, the Sea Turtle Kaiju"]}}
  script: [{by: A, special_summon: "Jizukiru, the Star Destroying Kaiju", effect: 2}]
  expect:
    A: {field: [{card: "Jizukiru, the Star Destroying Kaiju", position: attack}]}
    B: {field: ["Gameciel, the Sea Turtle Kaiju"]}
- title: With no monster opposite it has no way in
  rules: ygo-modern
  players: {A: {hand: ["Jizukiru, the Star Destroying Kaiju"]}}
  script: [{by: A, special_summon: "Jizukiru, the Star Destroying Kaiju"}]
  expect: {illegal: 1}
- title: Beside it you can have no second Kaiju
  rules: ygo-modern
  players:
    A:
      field: ["Jizukiru, the Star Destroying Kaiju"]
      graveyard: ["Gameciel, the Sea Turtle Kaiju"]
      hand: [Monster Reborn]
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Three Kaiju Counters from anywhere negate an effect with one target, and may destroy a card
  rules: ygo-modern
  players:
    A: {hand: [Book of Moon], field: [{card: Gemini Elf, counters: {kaiju: 1}}]}
    B: {field: [{card: "Jizukiru, the Star Destroying Kaiju", counters: {kaiju: 2}}]}
  script:
  - {by: A, activate: Book of Moon, target: "Jizukiru, the Star Destroying Kaiju"}
  - {by: B, activate: "Jizukiru, the Star Destroying Kaiju", choose: [yes, Gemini Elf]}
  expect: {A: {field: []}, B: {field: [{card: "Jizukiru, the Star Destroying Kaiju", position: attack, counters: {}}]}}
- title: It need not destroy
  rules: ygo-modern
  players:
    A: {hand: [Book of Moon], field: [Gemini Elf]}
    B: {field: [{card: "Jizukiru, the Star Destroying Kaiju", counters: {kaiju: 3}}]}
  script:
  - {by: A, activate: Book of Moon, target: Gemini Elf}
  - {by: B, activate: "Jizukiru, the Star Destroying Kaiju"}
  expect: {A: {field: [{card: Gemini Elf, position: attack}]}}
- title: Two counters are too few
  rules: ygo-modern
  players:
    A: {hand: [Book of Moon]}
    B: {field: [{card: "Jizukiru, the Star Destroying Kaiju", counters: {kaiju: 2}}]}
  script: [{by: A, activate: Book of Moon}, {by: B, activate: "Jizukiru, the Star Destroying Kaiju"}]
  expect: {illegal: 2}
- title: It cannot answer an effect with two targets
  rules: ygo-modern
  players:
    A: {field: [Heavy Storm Duster]}
    B: {field: [{card: "Jizukiru, the Star Destroying Kaiju", counters: {kaiju: 3}}, Jar of Greed, Waboku]}
  script:
  - {by: A, activate: Heavy Storm Duster, choose: [Jar of Greed, Waboku]}
  - {by: B, activate: "Jizukiru, the Star Destroying Kaiju"}
  expect: {illegal: 2}
- title: Nor one with none
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [{card: "Jizukiru, the Star Destroying Kaiju", counters: {kaiju: 3}}]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: "Jizukiru, the Star Destroying Kaiju"}]
  expect: {illegal: 2}

Jowgen the Spiritualist:
- title: A Special Summoned monster is destroyed even face-down
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {hand: [Jowgen the Spiritualist, Celtic Guardian]}
    B: {field: [Call of the Haunted, Book of Moon, Feral Imp], graveyard: [Gemini Elf]}
  script:
  - {by: B, activate: Call of the Haunted}
  - {by: B, activate: Book of Moon, target: Gemini Elf, link: 1}
  - {by: A, summon: Jowgen the Spiritualist}
  - {by: A, activate: Jowgen the Spiritualist}
  expect: {A: {graveyard: [Celtic Guardian]}, B: {field: [Call of the Haunted, Feral Imp]}}
- title: Scapegoat cannot be activated
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {hand: [Scapegoat]}, B: {field: [Jowgen the Spiritualist]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {illegal: 1}

Jowls of Dark Demise:
- title: It takes a Set monster, which may be Tributed
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Jowls of Dark Demise, position: set}], hand: [Summoned Skull]}
    B: {field: [{card: Gemini Elf, position: set}]}
  script: [{by: A, flip: Jowls of Dark Demise}, {by: A, summon: Summoned Skull, choose: [Gemini Elf]}]
  expect: {A: {field: [Jowls of Dark Demise, Summoned Skull]}, B: {graveyard: [Gemini Elf]}}
- title: What it takes may attack directly, and goes back
  rules: ygo-2005
  players: {A: {field: [{card: Jowls of Dark Demise, position: set}]}, B: {field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, flip: Jowls of Dark Demise, choose: [Gemini Elf]}, {by: A, attack: Gemini Elf}]
  until: next_turn
  expect: {B: {life: 6100, field: [Gemini Elf, Feral Imp]}}

Judgment Dragon:
- title: Judgment Dragon needs four different Lightsworn
  rules: ygo-2010
  players:
    A:
      hand: [Judgment Dragon]
      graveyard:
        ["Wulf, Lightsworn Beast", "Jain, Lightsworn Paladin", "Ehren, Lightsworn Monk", "Ryko, Lightsworn Hunter"]
  script: [{by: A, special_summon: Judgment Dragon}]
  expect: {A: {field: [Judgment Dragon]}}
- title: Two copies of a Lightsworn count once for Judgment Dragon
  rules: ygo-2010
  players:
    A:
      hand: [Judgment Dragon]
      graveyard:
        ["Wulf, Lightsworn Beast", "Wulf, Lightsworn Beast", "Ehren, Lightsworn Monk", "Ryko, Lightsworn Hunter"]
  script: [{by: A, special_summon: Judgment Dragon}]
  expect: {illegal: 1}
- title: Judgment Dragon cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Judgment Dragon], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, summon: Judgment Dragon}]
  expect: {illegal: 1}
- title: Judgment Dragon cannot be revived
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Judgment Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Junk Archer:
- title: It banishes once a turn
  rules: ygo-2010
  players: {A: {field: [Junk Archer]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Junk Archer, target: Feral Imp}, {by: A, activate: Junk Archer}]
  expect: {illegal: 2}

Junk Synchron:
- title: It revives a small monster in Defense Position, negated
  rules: ygo-2010
  players: {A: {hand: [Junk Synchron], graveyard: [Battle Ox, Milus Radiant]}}
  script: [{by: A, summon: Junk Synchron}, {by: A, activate: Junk Synchron}]
  expect: {A: {field: [{card: Junk Synchron, atk: 1300}, {card: Milus Radiant, atk: 300, position: defense}]}}
- title: What that monster does from the Graveyard is not negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Junk Synchron, Dark Hole], graveyard: [Dandylion, Skull-Mark Ladybug, Winged Kuriboh]}
    B: {field: [Gemini Elf]}
  script:
    - {by: A, summon: Junk Synchron}
    - {by: A, activate: Junk Synchron, target: Winged Kuriboh}
    - {by: A, activate: Dark Hole}
  expect: {activations: [{card: Junk Synchron}, {card: Dark Hole}, {card: Winged Kuriboh}]}
- title: Summoned at chain link 2, it misses the timing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Ultimate Offering, position: face_up}, Jar of Greed]
      hand: [Junk Synchron]
      graveyard: [Skull Servant]
      deck: [Battle Ox]
  script:
    - {by: A, activate: Jar of Greed}
    - {by: A, activate: Ultimate Offering, link: 2}
    - {by: A, activate: Junk Synchron}
  expect: {illegal: 3}

Junk Warrior:
- title: It gains the ATK of your monsters of Level 2 or lower
  rules: ygo-2010
  players:
    A: {field: [Junk Synchron, Firegrass, Skull Servant, Battle Ox], extra: [Junk Warrior]}
    B: {field: [Petit Moth]}
  script: [{by: A, special_summon: Junk Warrior, choose: [Junk Synchron, Firegrass]}]
  expect: {A: {field: [{card: Junk Warrior, atk: 2600}, Skull Servant, Battle Ox]}}
- title: It needs Junk Synchron
  rules: ygo-2010
  players: {A: {field: [Tune Warrior, Firegrass], extra: [Junk Warrior]}}
  script: [{by: A, special_summon: Junk Warrior}]
  expect: {illegal: 1}

Jutte Fighter:
- title: Once a turn it turns an attacker to Defense Position
  rules: ygo-2010
  players: {A: {field: [Jutte Fighter]}, B: {field: [Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Jutte Fighter, target: Battle Ox}, {by: A, activate: Jutte Fighter}]
  expect: {illegal: 2, B: {field: [{card: Battle Ox, position: defense}, {card: Feral Imp, position: attack}]}}
