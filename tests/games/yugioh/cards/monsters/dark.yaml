Dark Armed Dragon:
- title: Dark Armed Dragon cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Dark Armed Dragon], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, summon: Dark Armed Dragon}]
  expect: {illegal: 1}
- title: Dark Armed Dragon cannot be revived
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Dark Armed Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Four DARK monsters are too many
  rules: ygo-2010
  players: {A: {hand: [Dark Armed Dragon], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, special_summon: Dark Armed Dragon}]
  expect: {illegal: 1}

Dark Balter the Terrible:
- title: Dark Balter silences the Sangan that it destroys
  rules: ygo-2005
  players: {A: {field: [Dark Balter the Terrible]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Dark Balter the Terrible, target: Sangan}]
  expect: {B: {hand: []}}
- title: Negated Swords stay on the field and stop nothing
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  start: {turn: 4, player: B}
  players:
    A: {field: [Dark Balter the Terrible], deck: [Feral Imp]}
    B: {hand: [Swords of Revealing Light], deck: [Feral Imp]}
  script:
  - {by: B, activate: Swords of Revealing Light}
  - {by: A, activate: Dark Balter the Terrible}
  - {by: A, attack: Dark Balter the Terrible, turn: 5}
  expect: {A: {life: 7000}, B: {life: 6000, field: [Swords of Revealing Light]}}
- title: Negated Swords still leave after three turns
  rules: ygo-2005
  start: {turn: 4, player: B}
  players:
    A: {field: [Dark Balter the Terrible], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {hand: [Swords of Revealing Light], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: B, activate: Swords of Revealing Light}
  - {by: A, activate: Dark Balter the Terrible}
  - {by: B, go: end_phase, turn: 10}
  expect: {B: {graveyard: [Swords of Revealing Light]}}

Dark Bug:
- title: It revives a Level 3 Tuner without its effects
  rules: ygo-2010
  players: {A: {hand: [Dark Bug], graveyard: [Dark Resonator, Plaguespreader Zombie]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Dark Bug}, {by: A, attack: Dark Resonator, target: Gemini Elf}]
  expect: {A: {field: [Dark Bug], life: 7400}}

Dark Cat with White Tail:
- title: It returns two of theirs and one of yours
  rules: ygo-2005
  players:
    A: {field: [{card: Dark Cat with White Tail, position: set}, Celtic Guardian]}
    B: {field: [Feral Imp, Gemini Elf, 7 Colored Fish]}
  script: [{by: A, flip: Dark Cat with White Tail, choose: [Feral Imp, Gemini Elf, Celtic Guardian]}]
  expect: {A: {hand: [Celtic Guardian]}, B: {hand: [Feral Imp, Gemini Elf]}}
- title: One opposing monster is too few for anything to return
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [{card: Dark Cat with White Tail, position: set}]}, B: {field: [Feral Imp]}}
  script: [{by: A, flip: Dark Cat with White Tail}]
  expect: {A: {field: [Dark Cat with White Tail]}, B: {field: [Feral Imp]}}
- title: Beaten and alone, it has no monster of its own to pick
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Feral Imp]}, B: {field: [{card: Dark Cat with White Tail, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Dark Cat with White Tail}]
  expect: {A: {field: [Gemini Elf, Feral Imp]}, B: {graveyard: [Dark Cat with White Tail]}}
- title: Losing one target does not save the others
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Dark Cat with White Tail, position: set}]}
    B: {field: [Feral Imp, Gemini Elf, Ring of Destruction]}
  script:
  - {by: A, flip: Dark Cat with White Tail}
  - {by: B, activate: Ring of Destruction, target: Dark Cat with White Tail}
  expect: {B: {hand: [Feral Imp, Gemini Elf]}}

Dark Catapulter:
- title: In Defense Position it gains a counter in your Standby Phase
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [{card: Dark Catapulter, position: defense}, Dark Catapulter]}}
  until: main_phase_1
  expect:
    A:
      field:
        - {card: Dark Catapulter, position: defense, counters: {catapult: 1}}
        - {card: Dark Catapulter, position: attack}
    activations: [{card: Dark Catapulter}]
- title: Each counter costs a card of the Graveyard and destroys a Spell or Trap
  rules: ygo-2010
  players:
    A: {field: [{card: Dark Catapulter, counters: {catapult: 2}}], graveyard: [Battle Ox, Pot of Greed]}
    B: {field: [Jar of Greed, Mirror Force, Waboku]}
  script: [{by: A, activate: Dark Catapulter, choose: [Jar of Greed, Mirror Force]}]
  expect: {A: {banished: [Battle Ox, Pot of Greed]}, B: {field: [Waboku]}}
- title: The counters are then gone
  rules: ygo-2010
  players:
    A: {field: [{card: Dark Catapulter, counters: {catapult: 1}}], graveyard: [Battle Ox, Pot of Greed]}
    B: {field: [Jar of Greed, Mirror Force]}
  script: [{by: A, activate: Dark Catapulter, choose: [Battle Ox, Jar of Greed]}, {by: A, activate: Dark Catapulter}]
  expect: {illegal: 2}

Dark Crusader:
- title: Each DARK monster from the hand adds 400 for good
  rules: ygo-2010
  players: {A: {field: [Dark Crusader], hand: [Feral Imp, Summoned Skull, Battle Ox]}}
  script: [{by: A, activate: Dark Crusader, choose: [Feral Imp]}, {by: A, activate: Dark Crusader}]
  until: next_turn
  expect: {A: {field: [{card: Dark Crusader, atk: 2400}], hand: [Battle Ox]}}

Dark Driceratops:
- title: It pierces
  rules: ygo-2005
  players: {A: {field: [Dark Driceratops]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, attack: Dark Driceratops, target: Feral Imp}]
  expect: {B: {life: 7000}}

Dark Dust Spirit:
- title: Its Summon clears the other face-up monsters, and it goes home
  rules: ygo-2005
  players:
    A: {hand: [Dark Dust Spirit], field: [Feral Imp, Celtic Guardian]}
    B: {field: [Gemini Elf, {card: 7 Colored Fish, position: set}]}
  script: [{by: A, summon: Dark Dust Spirit, choose: [Feral Imp]}]
  until: next_turn
  expect: {A: {field: [], hand: [Dark Dust Spirit]}, B: {field: [7 Colored Fish]}}
- title: Being flipped by an attack does so too
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian, Gemini Elf]}, B: {field: [{card: Dark Dust Spirit, position: set}]}}
  script: [{by: A, attack: Celtic Guardian, target: Dark Dust Spirit}]
  expect: {A: {field: []}, B: {field: [Dark Dust Spirit]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Dark Dust Spirit]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

Dark Effigy:
- title: It is both Tributes of a DARK Normal Monster
  rules: ygo-2010
  players: {A: {field: [Dark Effigy], hand: [Dark Magician]}}
  script: [{by: A, summon: Dark Magician}]
  expect: {A: {field: [Dark Magician]}}
- title: It is one Tribute for an Effect Monster
  rules: ygo-2010
  players: {A: {field: [Dark Effigy], hand: [Dark Horus]}}
  script: [{by: A, summon: Dark Horus}]
  expect: {illegal: 1}

Dark Elf:
- title: A replay does not refund what she paid
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Dark Elf]}, B: {field: [Call of the Haunted], graveyard: [Feral Imp]}}
  script:
  - {by: A, attack: Dark Elf}
  - {by: B, activate: Call of the Haunted}
  - {by: A, attack: Dark Elf, target: Feral Imp}
  expect: {A: {life: 6000}, B: {life: 7300}}
- title: Under Skill Drain she attacks for nothing
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Dark Elf, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: Dark Elf}]
  expect: {A: {life: 8000}, B: {life: 6000}}

Dark End Dragon:
- title: Turned face-down in the chain, it sends nothing
  rules: ygo-2010
  players: {A: {field: [Dark End Dragon]}, B: {field: [Feral Imp, Book of Moon]}}
  script: [{by: A, activate: Dark End Dragon}, {by: B, activate: Book of Moon, target: Dark End Dragon}]
  expect: {B: {field: [Feral Imp]}}
- title: It sends once a turn
  rules: ygo-2010
  players: {A: {field: [Dark End Dragon]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Dark End Dragon, target: Feral Imp}, {by: A, activate: Dark End Dragon}]
  expect: {illegal: 2}

Dark Eradicator Warlock:
- title: It takes Dark Magician's place, and burns for Normal Spells alone
  rules: ygo-2010
  players:
    A: {field: [Dark Magician], hand: [Dark Eradicator Warlock, Dian Keto the Cure Master, Mystical Space Typhoon]}
    B: {field: [Jar of Greed]}
  script:
    - {by: A, special_summon: Dark Eradicator Warlock}
    - {by: A, activate: Dian Keto the Cure Master}
    - {by: A, activate: Mystical Space Typhoon, target: Jar of Greed}
  expect:
    A: {graveyard: [Dark Magician, Dian Keto the Cure Master, Mystical Space Typhoon]}
    B: {life: 7000}
    activations: [{card: Dian Keto the Cure Master}, {card: Mystical Space Typhoon}]
- title: A negated activation deals nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Dark Eradicator Warlock], hand: [Dian Keto the Cure Master]}
    B: {field: [Magic Jammer], hand: [Battle Ox]}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Magic Jammer}]
  expect: {A: {life: 8000}, B: {life: 8000}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Dark Eradicator Warlock]}}
  script: [{by: A, summon: Dark Eradicator Warlock}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Dark Eradicator Warlock]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Dark General Freed:
- title: A Spell that targets any DARK monster of yours is negated
  rules: ygo-2010
  players: {A: {field: [Dark General Freed, Feral Imp]}, B: {field: [Book of Moon]}}
  script: [{by: B, activate: Book of Moon, target: Feral Imp}]
  expect: {A: {field: [Dark General Freed, {card: Feral Imp, position: attack}]}, B: {graveyard: [Book of Moon]}}
- title: It searches in place of the draw
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {field: [Dark General Freed], deck: [Battle Ox, Feral Imp, Summoned Skull]}}
  script: [{by: A, activate: Dark General Freed}]
  until: main_phase_1
  expect: {A: {hand: [Feral Imp]}}
- title: Face-down by then, it finds nothing
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {field: [Dark General Freed], deck: [Battle Ox, Feral Imp]}, B: {field: [Compulsory Evacuation Device]}}
  script: [{by: A, activate: Dark General Freed}, {by: B, activate: Compulsory Evacuation Device}]
  until: main_phase_1
  expect: {A: {hand: [Dark General Freed]}}
- title: Two of them replace the one draw only once
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A:
      field: [{card: Dark General Freed, id: one}, {card: Dark General Freed, id: two}]
      deck: [Battle Ox, Feral Imp, Feral Imp]
  script: [{by: A, activate: one}, {by: A, activate: two}]
  expect: {illegal: 2}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Dark General Freed]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Dark Grepher:
- title: It sends once a turn
  rules: ygo-2010
  players: {A: {field: [Dark Grepher], hand: [Feral Imp, Feral Imp], deck: [Sangan, Sangan]}}
  script: [{by: A, activate: Dark Grepher, choose: [Feral Imp]}, {by: A, activate: Dark Grepher}]
  expect: {illegal: 2}

Dark Horus:
- title: It revives in a new chain once the opponent's Spell has resolved
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {field: [Dark Horus], graveyard: [Feral Imp, Summoned Skull]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Dark Horus}]
  expect: {A: {life: 9000}, B: {field: [Dark Horus, Feral Imp]}}
- title: It works once a turn
  rules: ygo-2010
  players:
    A: {hand: [Dian Keto the Cure Master, Dian Keto the Cure Master]}
    B: {field: [Dark Horus], graveyard: [Feral Imp, Feral Imp]}
  script:
    - {by: A, activate: Dian Keto the Cure Master}
    - {by: B, activate: Dark Horus}
    - {by: A, activate: Dian Keto the Cure Master}
    - {by: B, activate: Dark Horus}
  expect: {illegal: 4}
- title: It misses the timing if the Spell was not chain link 1
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Jar of Greed], hand: [Mystical Space Typhoon], deck: [Battle Ox]}
    B: {field: [Dark Horus], graveyard: [Feral Imp]}
  script:
    - {by: A, activate: Jar of Greed}
    - {by: A, activate: Mystical Space Typhoon, target: Jar of Greed}
    - {by: B, activate: Dark Horus}
  expect: {illegal: 3}
- title: Turned face-down in response, it revives nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Book of Moon], hand: [Dian Keto the Cure Master]}
    B: {field: [Dark Horus], graveyard: [Feral Imp]}
  script:
    - {by: A, activate: Dian Keto the Cure Master}
    - {by: B, activate: Dark Horus}
    - {by: A, activate: Book of Moon, target: Dark Horus}
  expect: {B: {field: [{card: Dark Horus, position: set}]}}
- title: Not in its player's own turn
  rules: ygo-2010
  players: {A: {field: [Dark Horus], hand: [Dian Keto the Cure Master], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: A, activate: Dark Horus}]
  expect: {illegal: 2}
- title: Not in the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Book of Moon]}, B: {field: [Dark Horus], graveyard: [Feral Imp]}}
  script: [{by: A, activate: Book of Moon, target: Battle Ox, at: battle_phase}, {by: B, activate: Dark Horus}]
  expect: {illegal: 2}

Dark Hunter:
- title: One DARK monster in the Graveyard weakens it, and two strengthen it
  rules: ygo-2010
  players:
    A: {field: [Dark Hunter], graveyard: [Feral Imp]}
    B: {field: [Dark Hunter], graveyard: [Feral Imp, Feral Imp]}
  expect: {A: {field: [{card: Dark Hunter, atk: 1200}]}, B: {field: [{card: Dark Hunter, atk: 2000}]}}
- title: With five it has neither change
  rules: ygo-2010
  players: {A: {field: [Dark Hunter], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  expect: {A: {field: [{card: Dark Hunter, atk: 1600}]}}
- title: The destruction resolves though the Graveyard shrinks
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Dark Hunter], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [{card: Battle Ox, position: set}, Gemini Elf, Disappear, Disappear]}
  script:
    - {by: A, activate: Dark Hunter}
    - {by: B, activate: Disappear, target: Feral Imp}
    - {by: B, activate: Disappear, target: Feral Imp}
  expect: {A: {field: []}, B: {field: [Gemini Elf]}}
- title: Four are too few
  rules: ygo-2010
  players:
    A: {field: [Dark Hunter], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [{card: Battle Ox, position: set}]}
  script: [{by: A, activate: Dark Hunter}]
  expect: {illegal: 1}
- title: Under Skill Drain it has none of its effects
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Dark Hunter], graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [{card: Battle Ox, position: set}, {card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Dark Hunter}]
  expect: {illegal: 1}

Dark Jeroid:
- title: Alone, it weakens itself
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {hand: [Dark Jeroid]}}
  script: [{by: A, summon: Dark Jeroid}]
  expect: {A: {field: [{card: Dark Jeroid, atk: 400}]}}
- title: The loss is gone once the monster has been face-down
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {hand: [Dark Jeroid, Book of Moon], field: [Celtic Guardian]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, summon: Dark Jeroid, choose: [Gemini Elf]}
  - {by: A, activate: Book of Moon, target: Gemini Elf, link: 1}
  - {by: A, attack: Celtic Guardian, target: Gemini Elf}
  expect: {B: {graveyard: [Gemini Elf], life: 8000}}
- title: An attack that flips it is no Summon
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian]}, B: {field: [{card: Dark Jeroid, position: set}]}}
  script: [{by: A, attack: Celtic Guardian, target: Dark Jeroid}]
  expect: {A: {field: [{card: Celtic Guardian, atk: 1400}]}, activations: []}

Dark Lucius LV4:
- title: Its victim's effect is lost
  rules: ygo-2010
  players: {A: {field: [Dark Lucius LV4]}, B: {field: [{card: Sangan, position: defense}], deck: [Feral Imp]}}
  script: [{by: A, attack: Dark Lucius LV4, target: Sangan}]
  expect: {B: {hand: [], graveyard: [Sangan]}}
- title: It levels up in your next Standby Phase after a victory
  rules: ygo-2010
  players:
    A: {field: [Dark Lucius LV4], deck: [Feral Imp, Dark Lucius LV6]}
    B: {field: [Basic Insect], deck: [Feral Imp]}
  script: [{by: A, attack: Dark Lucius LV4, target: Basic Insect}, {by: A, activate: Dark Lucius LV4, turn: 5}]
  expect: {A: {field: [Dark Lucius LV6], graveyard: [Dark Lucius LV4]}}
- title: Without a victory it stays as it is
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Dark Lucius LV4], deck: [Dark Lucius LV6]}}
  script: [{by: A, activate: Dark Lucius LV4}]
  expect: {illegal: 1}

Dark Lucius LV8:
- title: Summoned in another way, it neither negates nor banishes
  rules: ygo-2010
  players: {A: {field: [Dark Lucius LV8]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Dark Lucius LV8, target: Sangan}]
  expect: {B: {hand: [Feral Imp], graveyard: [Sangan]}}
- title: Grown from LV6, it banishes its victim, whose Flip Effect is lost
  rules: ygo-2010
  players:
    A: {field: [Dark Lucius LV4], hand: [Dark Lucius LV6, Dark Lucius LV8], deck: [Feral Imp, Feral Imp]}
    B: {field: [Basic Insect, Sangan, {card: Man-Eater Bug, position: set}], deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, attack: Dark Lucius LV4, target: Basic Insect}
  - {by: A, activate: Dark Lucius LV4, turn: 5}
  - {by: A, attack: Dark Lucius LV6, target: Sangan}
  - {by: A, activate: Dark Lucius LV6, turn: 7}
  - {by: A, attack: Dark Lucius LV8, target: Man-Eater Bug}
  expect: {A: {field: [Dark Lucius LV8]}, B: {banished: [Man-Eater Bug]}}

Dark Magician Girl:
- title: She counts both Graveyards
  rules: ygo-2005
  players: {A: {field: [Dark Magician Girl], graveyard: [Dark Magician, Gemini Elf]}, B: {graveyard: [Dark Magician]}}
  expect: {A: {field: [{card: Dark Magician Girl, atk: 2600}]}}

Dark Magician Knight:
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {hand: [Dark Magician Knight], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Dark Magician Knight, choose: [Feral Imp, Gemini Elf]}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Dark Magician Knight]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Knight's Title brings it, and it destroys a card
  rules: ygo-2005
  players: {A: {hand: [Knight's Title, Dark Magician Knight], field: [Dark Magician]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Knight's Title, choose: [Dark Magician Knight, Gemini Elf]}]
  expect: {A: {field: [Dark Magician Knight]}, B: {graveyard: [Gemini Elf]}}

Dark Magician of Chaos:
- title: It may take back the Spell that revived it
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {graveyard: [Dark Magician of Chaos], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Dark Magician of Chaos}]
  expect: {A: {hand: [Monster Reborn]}}
- title: Summoned in the middle of a chain, it misses the timing
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {graveyard: [Dark Magician of Chaos, Pot of Greed], field: [Call of the Haunted]}, B: {field: [Waboku]}}
  script:
  - {by: B, activate: Waboku}
  - {by: A, activate: Call of the Haunted, link: 2}
  - {by: A, activate: Dark Magician of Chaos}
  expect: {illegal: 3}
- title: Cyber Jar goes off, and both are banished
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Dark Magician of Chaos]}, B: {field: [{card: Cyber Jar, position: set}]}}
  script: [{by: A, attack: Dark Magician of Chaos, target: Cyber Jar}]
  expect: {A: {banished: [Dark Magician of Chaos]}, B: {banished: [Cyber Jar]}}
- title: An even battle banishes both
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Dark Magician of Chaos]}, B: {field: [Guardian Angel Joan]}}
  script: [{by: A, attack: Dark Magician of Chaos, target: Guardian Angel Joan}]
  expect: {A: {banished: [Dark Magician of Chaos]}, B: {banished: [Guardian Angel Joan]}}
- title: Destroyed while Set, it goes to the Graveyard
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [{card: Dark Magician of Chaos, position: set}], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {graveyard: [Dark Magician of Chaos, Dark Hole]}}
- title: Skill Drain spares only its own banishment
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [Dark Magician of Chaos, {card: Skill Drain, position: face_up}, Compulsory Evacuation Device]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, attack: Dark Magician of Chaos, target: Feral Imp}
  - {by: A, activate: Compulsory Evacuation Device, target: Dark Magician of Chaos, at: main_phase_2}
  expect: {A: {banished: [Dark Magician of Chaos]}, B: {graveyard: [Feral Imp]}}
- title: Destroyed as Relinquished's Equip Card, it is banished
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Relinquished], hand: [Mystical Space Typhoon]}, B: {field: [Dark Magician of Chaos]}}
  script:
  - {by: A, activate: Relinquished}
  - {by: A, activate: Mystical Space Typhoon, target: Dark Magician of Chaos, link: 1}
  expect: {B: {banished: [Dark Magician of Chaos]}}
- title: It and Ryu Kokki banish each other
  source: "https://www.goatformat.com/rulings6.html"
  rules: ygo-2005
  players: {A: {field: [Dark Magician of Chaos]}, B: {field: [Ryu Kokki]}}
  script: [{by: A, attack: Dark Magician of Chaos, target: Ryu Kokki}]
  expect: {A: {banished: [Dark Magician of Chaos]}, B: {banished: [Ryu Kokki]}}
- title: Today the Spell comes in the End Phase, and the banishing is a trigger
  rules: ygo-modern
  players:
    A: {graveyard: [Dark Magician of Chaos, Pot of Greed], field: [Call of the Haunted]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: A, attack: Dark Magician of Chaos, target: Feral Imp}
  - {by: A, activate: Dark Magician of Chaos, at: end_phase}
  expect:
    A: {hand: [Pot of Greed]}
    B: {banished: [Feral Imp]}
    activations: [{card: Call of the Haunted}, {card: Dark Magician of Chaos}, {card: Dark Magician of Chaos}]
- title: Today it recovers nothing in a later turn
  rules: ygo-modern
  players: {A: {field: [Dark Magician of Chaos], graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Dark Magician of Chaos}]
  expect: {illegal: 1}
- title: Today two of them recover one Spell
  rules: ygo-modern
  players:
    A:
      banished: [Dark Magician of Chaos, Dark Magician of Chaos]
      graveyard: [Pot of Greed, Pot of Greed]
      hand: [Dimension Fusion]
  script:
  - {by: A, activate: Dimension Fusion}
  - {by: A, activate: Dark Magician of Chaos, choose: [Pot of Greed]}
  - {by: A, activate: Dark Magician of Chaos}
  expect: {illegal: 3}

Dark Master - Zorc:
- title: A 2 destroys all their monsters
  rules: ygo-2005
  chance: [2]
  players: {A: {field: [Dark Master - Zorc]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Dark Master - Zorc}]
  expect: {A: {field: [Dark Master - Zorc]}, B: {field: []}}
- title: A 5 destroys one
  rules: ygo-2005
  chance: [5]
  players: {A: {field: [Dark Master - Zorc]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Dark Master - Zorc, choose: [Gemini Elf]}]
  expect: {A: {field: [Dark Master - Zorc]}, B: {field: [Feral Imp]}}
- title: A 6 takes Zorc as well
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  chance: [6]
  players: {A: {field: [Dark Master - Zorc, Celtic Guardian]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Dark Master - Zorc}]
  expect: {A: {field: []}, B: {field: [Feral Imp]}}
- title: It rolls once a turn
  rules: ygo-2005
  chance: [3]
  players: {A: {field: [Dark Master - Zorc]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Dark Master - Zorc, choose: [Gemini Elf]}, {by: A, activate: Dark Master - Zorc}]
  expect: {illegal: 2}

Dark Mimic LV1:
- title: Dark Mimic LV1 levels up in the Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Dark Mimic LV1], deck: [{card: Dark Mimic LV3, monster: {atk: 1000, def: 1000, level: 3}}]}}
  script: [{by: A, activate: Dark Mimic LV1}]
  expect: {A: {field: [Dark Mimic LV3], graveyard: [Dark Mimic LV1]}}

Dark Mimic LV3:
- title: Its fall draws a card
  rules: ygo-2005
  players: {A: {field: [Dark Mimic LV3], deck: [Feral Imp, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Dark Mimic LV3, target: Gemini Elf}]
  expect: {A: {hand: [Feral Imp]}}
- title: Brought out by LV1, it draws two
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Dark Mimic LV1], hand: [Dark Mimic LV3], deck: [Feral Imp, Feral Imp]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Dark Mimic LV1}, {by: A, attack: Dark Mimic LV3, target: Gemini Elf}]
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: Once it has been face-down, it draws only one
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A: {field: [Dark Mimic LV1], hand: [Dark Mimic LV3, Book of Moon, Book of Taiyou], deck: [Feral Imp, Feral Imp]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Dark Mimic LV1}
  - {by: A, activate: Book of Moon, target: Dark Mimic LV3, at: main_phase_1}
  - {by: A, activate: Book of Taiyou}
  - {by: A, attack: Dark Mimic LV3, target: Gemini Elf}
  expect: {A: {hand: [Feral Imp]}}

Dark Necrofear:
- title: Destroyed by the opponent, it takes a monster
  rules: ygo-2005
  players: {A: {field: [Dark Necrofear]}, B: {field: [Gemini Elf, Sakuretsu Armor]}}
  script: [{by: A, attack: Dark Necrofear, target: Gemini Elf}, {by: B, activate: Sakuretsu Armor}]
  until: next_turn
  expect: {A: {field: [{card: Dark Necrofear, equipped_to: Gemini Elf}, Gemini Elf]}}
- title: A negated Summon counts as its destruction
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {hand: [Dark Necrofear], graveyard: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Gemini Elf, Solemn Judgment]}
  script: [{by: A, special_summon: Dark Necrofear}, {by: B, activate: Solemn Judgment}]
  until: next_turn
  expect: {A: {field: [Dark Necrofear, Gemini Elf], banished: [Feral Imp, Feral Imp, Feral Imp]}}
- title: Your own card does not count
  rules: ygo-2005
  players: {A: {field: [Dark Necrofear, Ring of Destruction]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ring of Destruction, target: Dark Necrofear}]
  until: next_turn
  expect: {A: {graveyard: [Dark Necrofear, Ring of Destruction]}, B: {field: [Gemini Elf]}}
- title: Imperial Order leaves it equipped and without control
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [Dark Necrofear]}
    B: {field: [Gemini Elf, Sakuretsu Armor, {card: Imperial Order, position: face_up}]}
  script: [{by: A, attack: Dark Necrofear, target: Gemini Elf}, {by: B, activate: Sakuretsu Armor}]
  until: next_turn
  expect: {A: {field: [{card: Dark Necrofear, equipped_to: Gemini Elf}]}, B: {field: [Gemini Elf, Imperial Order]}}
- title: It needs a free Spell & Trap Zone
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [Dark Necrofear, Mirror Force, Mirror Force, Mirror Force, Mirror Force, Mirror Force]}
    B: {field: [Gemini Elf, Sakuretsu Armor]}
  script: [{by: A, attack: Dark Necrofear, target: Gemini Elf}, {by: B, activate: Sakuretsu Armor}]
  until: next_turn
  expect: {A: {graveyard: [Dark Necrofear]}, activations: [{card: Sakuretsu Armor}]}
- title: It needs a free Monster Zone
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A:
      field: [Dark Necrofear, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Call of the Haunted]
      graveyard: [Celtic Guardian]
    B: {field: [Gemini Elf, Sakuretsu Armor]}
  script:
  - {by: A, attack: Dark Necrofear, target: Gemini Elf}
  - {by: B, activate: Sakuretsu Armor}
  - {by: A, activate: Call of the Haunted, target: Celtic Guardian, at: main_phase_2}
  until: next_turn
  expect: {A: {graveyard: [Dark Necrofear]}, activations: [{card: Sakuretsu Armor}, {card: Call of the Haunted}]}
- title: Destroyed as an Equip Card, it does not come again
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Dark Necrofear, equipped_to: Gemini Elf}, {card: Gemini Elf, owner: B}]}
    B: {field: [Mystical Space Typhoon, Feral Imp]}
  script: [{by: B, activate: Mystical Space Typhoon}]
  until: next_turn
  expect: {A: {graveyard: [Dark Necrofear]}, activations: [{card: Mystical Space Typhoon}]}
- title: Divine Wrath stops it for good
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Dark Necrofear]}, B: {field: [Gemini Elf, Sakuretsu Armor, Divine Wrath], hand: [Feral Imp]}}
  script:
  - {by: A, attack: Dark Necrofear, target: Gemini Elf}
  - {by: B, activate: Sakuretsu Armor}
  - {by: B, activate: Divine Wrath}
  until: next_turn
  expect: {A: {graveyard: [Dark Necrofear]}, B: {field: [Gemini Elf]}}
- title: Destroyed on the opponent's field, it does nothing
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {hand: [Change of Heart, Smashing Ground], field: [Ring of Destruction, Feral Imp]}
    B: {field: [Dark Necrofear]}
  script: [{by: A, activate: Change of Heart}, {by: A, activate: Ring of Destruction, target: Dark Necrofear, link: 1}]
  until: next_turn
  expect: {B: {graveyard: [Dark Necrofear]}, A: {field: [Feral Imp]}}
- title: After a proper Summon it is revived with no cost
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {graveyard: [Dark Necrofear], field: [Call of the Haunted]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Dark Necrofear, Call of the Haunted]}}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Dark Necrofear, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {hand: [Dark Necrofear], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Dark Necrofear}]
  expect: {illegal: 1}
- title: Today it still takes a monster
  rules: ygo-modern
  players: {A: {field: [Dark Necrofear]}, B: {field: [Gemini Elf, Sakuretsu Armor]}}
  script: [{by: A, attack: Dark Necrofear, target: Gemini Elf}, {by: B, activate: Sakuretsu Armor}]
  until: next_turn
  expect: {A: {field: [{card: Dark Necrofear, equipped_to: Gemini Elf}, Gemini Elf]}}
- title: Today too it must have been destroyed this turn
  rules: ygo-modern
  players: {A: {graveyard: [Dark Necrofear]}, B: {field: [Gemini Elf]}}
  until: next_turn
  expect: {B: {field: [Gemini Elf]}}
- title: Tailor of the Fickle moves it to another monster
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [Dark Necrofear, Tailor of the Fickle]}
    B: {field: [Gemini Elf, Feral Imp, Sakuretsu Armor], deck: [Feral Imp]}
  script:
  - {by: A, attack: Dark Necrofear, target: Gemini Elf}
  - {by: B, activate: Sakuretsu Armor}
  - {by: A, activate: Dark Necrofear, target: Gemini Elf}
  - {by: A, activate: Tailor of the Fickle, choose: [Feral Imp], turn: 4, at: main_phase_1}
  expect: {A: {field: [{card: Dark Necrofear, equipped_to: Feral Imp}, Feral Imp]}, B: {field: [Gemini Elf]}}
- title: Chaos Command Magician negates it
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  players: {A: {field: [Dark Necrofear]}, B: {field: [Chaos Command Magician, Sakuretsu Armor]}}
  script: [{by: A, attack: Dark Necrofear, target: Chaos Command Magician}, {by: B, activate: Sakuretsu Armor}]
  until: next_turn
  expect: {A: {graveyard: [Dark Necrofear]}}
- title: Necrovalley does not stop it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Dark Necrofear]}
    B: {field: [Gemini Elf, Sakuretsu Armor, {card: Necrovalley, position: face_up}]}
  script: [{by: A, attack: Dark Necrofear, target: Gemini Elf}, {by: B, activate: Sakuretsu Armor}]
  until: next_turn
  expect: {A: {field: [Dark Necrofear, Gemini Elf]}}

Dark Nephthys:
- title: Sent from the hand, it rises in your next Standby Phase and must destroy a Spell or Trap
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Dark Nephthys], graveyard: [Feral Imp, Feral Imp, Feral Imp], deck: [Kojikocy]}
    B: {field: [Mirror Force], deck: [Kojikocy, Kojikocy]}
  script: [{by: A, activate: Dark Nephthys}, {by: A, pass: true, turn: 5}]
  until: main_phase_1
  expect: {A: {field: [Dark Nephthys], banished: [Feral Imp, Feral Imp]}, B: {graveyard: [Mirror Force]}}
- title: Two DARK monsters are too few
  rules: ygo-2010
  players: {A: {hand: [Dark Nephthys], graveyard: [Feral Imp, Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Dark Nephthys}]
  expect: {illegal: 1}
- title: It destroys after any Special Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Dark Nephthys]}, B: {field: [Mirror Force]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Dark Nephthys]}, B: {graveyard: [Mirror Force]}}
- title: In the Graveyard for another reason, it stays there
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Dark Nephthys]}}
  until: main_phase_1
  expect: {A: {field: []}}

Dark Paladin:
- title: It gains for Dragons on the field and in Graveyards
  rules: ygo-2005
  players:
    A: {field: [Dark Paladin], graveyard: [Blue-Eyes White Dragon]}
    B: {field: [Luster Dragon, {card: Luster Dragon, position: set}]}
  expect: {A: {field: [{card: Dark Paladin, atk: 3900}]}}
- title: Its negation works though it is turned face-down in answer
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp], field: [Book of Moon]}
    B: {field: [Dark Paladin], hand: [Celtic Guardian]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Dark Paladin}
  - {by: A, activate: Book of Moon, target: Dark Paladin}
  expect: {A: {hand: []}, B: {graveyard: [Celtic Guardian]}}
- title: Today it must stay face-up
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp], field: [Book of Moon]}
    B: {field: [Dark Paladin], hand: [Celtic Guardian]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Dark Paladin}
  - {by: A, activate: Book of Moon, target: Dark Paladin}
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: It cannot be revived even after a Fusion Summon
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Dark Paladin]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It may negate twice in one chain
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed, Mystical Space Typhoon], deck: [Feral Imp, Feral Imp]}
    B: {field: [Dark Paladin, Mirror Force], hand: [Celtic Guardian, Celtic Guardian]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Dark Paladin}
  - {by: A, activate: Mystical Space Typhoon, target: Mirror Force}
  - {by: B, activate: Dark Paladin}
  expect: {A: {hand: []}, B: {field: [Dark Paladin, Mirror Force], hand: []}}
- title: It is fused from its two magicians
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Dark Magician, Buster Blader], extra: [Dark Paladin]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Dark Paladin]}}

Dark Red Enchanter:
- title: It has two counters from its Summon and one from each Spell, each worth 300
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Dark Red Enchanter, Dian Keto the Cure Master]}}
  script: [{by: A, summon: Dark Red Enchanter}, {by: A, activate: Dian Keto the Cure Master}]
  expect: {A: {field: [{card: Dark Red Enchanter, atk: 2600, counters: {spell: 3}}]}}
- title: Two counters take a card from the opponent's hand
  rules: ygo-2010
  players: {A: {field: [{card: Dark Red Enchanter, counters: {spell: 2}}]}, B: {hand: [Battle Ox]}}
  script: [{by: A, activate: Dark Red Enchanter}]
  expect: {A: {field: [{card: Dark Red Enchanter, atk: 1700}]}, B: {graveyard: [Battle Ox]}}
- title: That works once a turn
  rules: ygo-2010
  players: {A: {field: [{card: Dark Red Enchanter, counters: {spell: 4}}]}, B: {hand: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Dark Red Enchanter}, {by: A, activate: Dark Red Enchanter}]
  expect: {illegal: 2}

Dark Resonator:
- title: It survives its first lost battle of a turn
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Dark Resonator]}}
  script: [{by: A, attack: Gemini Elf, target: Dark Resonator}]
  expect: {B: {life: 7400, field: [Dark Resonator]}}
- title: The second destroys it
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Dark Resonator]}}
  script: [{by: A, attack: Gemini Elf, target: Dark Resonator}, {by: A, attack: Battle Ox, target: Dark Resonator}]
  expect: {B: {graveyard: [Dark Resonator]}}

Dark Ruler Ha Des:
- title: Dark Ruler Ha Des cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Dark Ruler Ha Des]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It may come back from banishment
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Return from the Different Dimension], banished: [Dark Ruler Ha Des]}}
  script: [{by: A, activate: Return from the Different Dimension}]
  expect: {A: {field: [Dark Ruler Ha Des]}}
- title: What another Fiend beats loses its effect too
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Dark Ruler Ha Des, Summoned Skull]}, B: {field: [D.D. Warrior Lady]}}
  script: [{by: A, attack: Summoned Skull, target: D.D. Warrior Lady}, {by: B, activate: D.D. Warrior Lady}]
  expect: {illegal: 2}
- title: Plaguespreader Zombie that it has beaten cannot come back
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Plaguespreader Zombie], hand: [Feral Imp]}
    B: {field: [Dark Ruler Ha Des]}
  script: [{by: A, attack: Plaguespreader Zombie, target: Dark Ruler Ha Des}, {by: A, activate: Plaguespreader Zombie}]
  expect: {illegal: 2}
- title: Under Zombie World it is no Fiend, and silences nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Dark Ruler Ha Des, {card: Zombie World, position: face_up}]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Sangan}]
  expect: {B: {hand: [Feral Imp]}}

Dark Tinker:
- title: Sent from your field, it may put your top card on the bottom
  rules: ygo-2010
  players: {A: {field: [Dark Tinker], hand: [Dark Hole, Pot of Greed], deck: [Battle Ox, Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Dark Hole}, {by: A, choose: ["yes"]}, {by: A, activate: Pot of Greed}]
  expect: {A: {hand: [Gemini Elf, Feral Imp]}}
- title: Under the opponent's control it does nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Dark Hole], deck: [Battle Ox]}, B: {field: [{card: Dark Tinker, owner: A}]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {graveyard: [Dark Hole, Dark Tinker]}, activations: [{card: Dark Hole}]}

Dark Valkyria:
- title: Summoned again, it gives itself a counter worth 300
  rules: ygo-2010
  players: {A: {field: [Dark Valkyria]}}
  script: [{by: A, summon: Dark Valkyria}, {by: A, activate: Dark Valkyria}]
  expect: {A: {field: [{card: Dark Valkyria, atk: 2100}]}}
- title: The counter destroys a monster
  rules: ygo-2010
  players: {A: {field: [Dark Valkyria]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
    - {by: A, summon: Dark Valkyria}
    - {by: A, activate: Dark Valkyria}
    - {by: A, activate: Dark Valkyria, target: Blue-Eyes White Dragon}
  expect: {A: {field: [{card: Dark Valkyria, atk: 1800}]}, B: {graveyard: [Blue-Eyes White Dragon]}}
- title: It makes only one counter
  rules: ygo-2010
  players: {A: {field: [Dark Valkyria]}}
  script:
    - {by: A, summon: Dark Valkyria}
    - {by: A, activate: Dark Valkyria}
    - {by: A, activate: Dark Valkyria, effect: 2}
  expect: {illegal: 3}
- title: As a Normal Monster it makes none
  rules: ygo-2010
  players: {A: {field: [Dark Valkyria]}}
  script: [{by: A, activate: Dark Valkyria}]
  expect: {illegal: 1}
- title: As a Normal Monster it has no use for a counter
  rules: ygo-2010
  players: {A: {field: [{card: Dark Valkyria, counters: {spell: 1}}]}}
  expect: {A: {field: [{card: Dark Valkyria, atk: 1800}]}}
- title: Nor can it then spend one
  rules: ygo-2010
  players: {A: {field: [{card: Dark Valkyria, counters: {spell: 1}}]}}
  script: [{by: A, activate: Dark Valkyria}]
  expect: {illegal: 1}
- title: It takes no counter before that
  rules: ygo-2010
  players: {A: {field: [Dark Valkyria, Pitch-Black Power Stone]}}
  script:
    - {by: A, activate: Pitch-Black Power Stone, choose: ["no"]}
    - {by: A, activate: Pitch-Black Power Stone}
    - {by: A, summon: Dark Valkyria}
  expect: {A: {field: [{card: Dark Valkyria, atk: 1800}, Pitch-Black Power Stone]}}
- title: In the Graveyard it is a Normal Monster
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [Dark Valkyria, Battle Ox]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [Dark Valkyria, Battle Ox]}}

Dark Verger:
- title: Several rise for one Normal Summon of a Plant Tuner
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [{card: Sprout, monster: {atk: 0, def: 0, type: Plant, level: 1, tuner: true}}]
      graveyard: [Dark Verger, Dark Verger]
  script: [{by: A, summon: Sprout}, {by: A, activate: Dark Verger}, {by: A, activate: Dark Verger}]
  expect: {A: {field: [Sprout, {card: Dark Verger, position: attack}, {card: Dark Verger, position: attack}]}}
- title: Another Tuner does not wake it
  rules: ygo-2010
  players: {A: {hand: [Dark Resonator], graveyard: [Dark Verger]}}
  script: [{by: A, summon: Dark Resonator}, {by: A, activate: Dark Verger}]
  expect: {illegal: 2}

Dark Voltanis:
- title: After your Counter Trap it replaces a DARK monster and destroys a card
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], hand: [Dian Keto the Cure Master]}
    B: {field: [Magic Jammer, Feral Imp], hand: [Dark Voltanis, Gemini Elf]}
  script:
    - {by: A, activate: Dian Keto the Cure Master}
    - {by: B, activate: Magic Jammer, choose: [Gemini Elf]}
    - {by: B, activate: Dark Voltanis}
    - {by: B, choose: [Battle Ox]}
  expect: {A: {field: []}, B: {field: [Dark Voltanis]}}
- title: The opponent's Counter Trap does not call it
  rules: ygo-2010
  players:
    A: {field: [Feral Imp], hand: [Dian Keto the Cure Master, Dark Voltanis]}
    B: {field: [Magic Jammer], hand: [Gemini Elf]}
  script:
    - {by: A, activate: Dian Keto the Cure Master}
    - {by: B, activate: Magic Jammer}
    - {by: A, activate: Dark Voltanis}
  expect: {illegal: 3}
- title: Revived, it destroys nothing
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Dark Voltanis]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Dark Voltanis]}, B: {field: [Battle Ox]}}

Dark Zebra:
- title: Alone, it lies down for the turn
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Dark Zebra]}}
  script: [{by: A, change_position: Dark Zebra}]
  expect: {illegal: 1, A: {field: [{card: Dark Zebra, position: defense}]}}
- title: With company it stands
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Dark Zebra, Feral Imp]}}
  until: main_phase_1
  expect: {A: {field: [{card: Dark Zebra, position: attack}, Feral Imp]}}

Dark-Eyes Illusionist:
- title: Its target cannot attack
  rules: ygo-2010
  players: {A: {field: [{card: Dark-Eyes Illusionist, position: set}, Battle Ox]}}
  script: [{by: A, flip: Dark-Eyes Illusionist, choose: [Battle Ox]}, {by: A, attack: Battle Ox}]
  expect: {illegal: 2}
- title: Once it has left, the target may attack
  rules: ygo-2010
  players: {A: {field: [{card: Dark-Eyes Illusionist, position: set}, Battle Ox, Compulsory Evacuation Device]}}
  script:
    - {by: A, flip: Dark-Eyes Illusionist, choose: [Battle Ox]}
    - {by: A, activate: Compulsory Evacuation Device, target: Dark-Eyes Illusionist}
    - {by: A, attack: Battle Ox}
  expect: {B: {life: 6300}}
- title: Destroyed by the attack that flips it, it does not activate
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Dark-Eyes Illusionist, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Dark-Eyes Illusionist}]
  expect: {B: {graveyard: [Dark-Eyes Illusionist]}, activations: []}
- title: A later Royal Command frees the target
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Dark-Eyes Illusionist, position: set}, Battle Ox, Royal Command]}}
  script:
    - {by: A, flip: Dark-Eyes Illusionist, choose: [Battle Ox]}
    - {by: A, pass: true}
    - {by: A, activate: Royal Command, at: battle_phase}
    - {by: A, attack: Battle Ox}
  expect: {B: {life: 6300}}

Dark Lucius LV6:
- title: Grown from LV4, it negates its victim and then levels up
  rules: ygo-2010
  players:
    A: {field: [Dark Lucius LV4], hand: [Dark Lucius LV6, Dark Lucius LV8], deck: [Feral Imp, Feral Imp]}
    B: {field: [Basic Insect, Sangan], deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, attack: Dark Lucius LV4, target: Basic Insect}
  - {by: A, activate: Dark Lucius LV4, turn: 5}
  - {by: A, attack: Dark Lucius LV6, target: Sangan}
  - {by: A, activate: Dark Lucius LV6, turn: 7}
  expect: {A: {field: [Dark Lucius LV8], graveyard: [Dark Lucius LV4, Dark Lucius LV6]}}
- title: A Flip Effect counts as negated
  rules: ygo-2010
  players:
    A: {field: [Dark Lucius LV4], hand: [Dark Lucius LV6, Dark Lucius LV8], deck: [Feral Imp, Feral Imp]}
    B: {field: [Basic Insect, {card: Man-Eater Bug, position: set}], deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, attack: Dark Lucius LV4, target: Basic Insect}
  - {by: A, activate: Dark Lucius LV4, turn: 5}
  - {by: A, attack: Dark Lucius LV6, target: Man-Eater Bug}
  - {by: A, activate: Dark Lucius LV6, turn: 7}
  expect: {A: {field: [Dark Lucius LV8]}}
- title: An Ignition Effect is not one that it has negated
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Dark Lucius LV4], hand: [Dark Lucius LV6, Dark Lucius LV8], deck: [Feral Imp, Feral Imp]}
    B: {field: [Basic Insect, Exiled Force], deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, attack: Dark Lucius LV4, target: Basic Insect}
  - {by: A, activate: Dark Lucius LV4, turn: 5}
  - {by: A, attack: Dark Lucius LV6, target: Exiled Force}
  - {by: A, activate: Dark Lucius LV6, turn: 7}
  expect: {illegal: 4}
- title: Nor is that of a Sangan that is banished
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Dark Lucius LV4]
      hand: [Dark Lucius LV6, Dark Lucius LV8, Mystical Space Typhoon, Dimensional Fissure]
      deck: [Feral Imp, Feral Imp]
    B: {field: [Basic Insect, Sangan], deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, attack: Dark Lucius LV4, target: Basic Insect}
  - {by: A, activate: Dark Lucius LV4, turn: 5}
  - {by: A, activate: Dimensional Fissure}
  - {by: A, attack: Dark Lucius LV6, target: Sangan}
  - {by: A, activate: Mystical Space Typhoon, target: Dimensional Fissure, at: main_phase_2}
  - {by: A, activate: Dark Lucius LV6, turn: 7}
  expect: {illegal: 6}
- title: Summoned in another way, it negates nothing
  rules: ygo-2010
  players: {A: {field: [Dark Lucius LV6]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Dark Lucius LV6, target: Sangan}]
  expect: {B: {hand: [Feral Imp]}}
- title: What Dark Ruler Ha Des negates does not count
  rules: ygo-2010
  players:
    A: {field: [Dark Lucius LV6, Dark Ruler Ha Des], hand: [Dark Lucius LV8], deck: [Feral Imp]}
    B: {field: [Sangan], deck: [Feral Imp]}
  script: [{by: A, attack: Dark Lucius LV6, target: Sangan}, {by: A, activate: Dark Lucius LV6, turn: 5}]
  expect: {illegal: 2}

Darkbishop Archfiend:
- title: It costs 500 LP a turn
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Darkbishop Archfiend]}}
  until: main_phase_1
  expect: {A: {life: 7500}}
- title: An Archfiend with a die of its own has two chances
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  chance: [2, 2]
  players: {A: {field: [Ring of Destruction]}, B: {field: [Darkbishop Archfiend, Infernalqueen Archfiend]}}
  script: [{by: A, activate: Ring of Destruction, target: Infernalqueen Archfiend}]
  expect: {B: {field: [Darkbishop Archfiend, Infernalqueen Archfiend], life: 8000}}
- title: It shields any Archfiend of yours
  rules: ygo-2005
  chance: [6]
  players: {A: {field: [Ring of Destruction]}, B: {field: [Darkbishop Archfiend, Archfiend Soldier]}}
  script: [{by: A, activate: Ring of Destruction, target: Archfiend Soldier}]
  expect: {B: {field: [Darkbishop Archfiend, Archfiend Soldier]}}

Darkblaze Dragon:
- title: Revived, it doubles, and burns for its victim's ATK
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Darkblaze Dragon]}, B: {field: [Battle Ox]}}
  script:
    - {by: A, activate: Monster Reborn, target: Darkblaze Dragon}
    - {by: A, attack: Darkblaze Dragon, target: Battle Ox}
  expect: {A: {field: [{card: Darkblaze Dragon, atk: 2400, def: 2000}]}, B: {life: 5600}}
- title: Shrink then leaves half its original ATK
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn, Shrink], graveyard: [Darkblaze Dragon]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Shrink, at: battle_phase}]
  expect: {A: {field: [{card: Darkblaze Dragon, atk: 600, def: 2000}]}}
- title: Skill Drain ends the doubling for good
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Skill Drain], hand: [Monster Reborn, Mystical Space Typhoon], graveyard: [Darkblaze Dragon]}}
  script:
    - {by: A, activate: Monster Reborn}
    - {by: A, activate: Skill Drain, at: battle_phase}
    - {by: A, activate: Mystical Space Typhoon, at: main_phase_2}
  expect: {A: {field: [{card: Darkblaze Dragon, atk: 1200}]}}

Darklord Marie:
- title: She gives 200 LP from the Graveyard
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {graveyard: [Darklord Marie]}}
  until: main_phase_1
  expect: {A: {life: 8200}}
- title: Revived in answer, she gives nothing
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {graveyard: [Darklord Marie], field: [Call of the Haunted]}}
  script: [{by: A, activate: Darklord Marie}, {by: A, activate: Call of the Haunted}]
  until: main_phase_1
  expect: {A: {life: 8000}}

Darklord Nurse Reficule:
- title: The opponent's gain is damage, and yours is not
  rules: ygo-2010
  players: {A: {field: [Darklord Nurse Reficule], hand: [Dian Keto the Cure Master, Upstart Goblin], deck: [Battle Ox]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: A, activate: Upstart Goblin}]
  expect: {A: {life: 9000}, B: {life: 7000}}

Darklord Zerato:
- title: With four DARK names in the Graveyard, one DARK Tribute will do
  rules: ygo-2010
  players:
    A: {hand: [Darklord Zerato], field: [Feral Imp], graveyard: [Feral Imp, Summoned Skull, Dark Magician, Sangan]}
  script: [{by: A, summon: Darklord Zerato}]
  expect: {A: {field: [Darklord Zerato]}}
- title: Another Tribute will not
  rules: ygo-2010
  players:
    A: {hand: [Darklord Zerato], field: [Gemini Elf], graveyard: [Feral Imp, Summoned Skull, Dark Magician, Sangan]}
  script: [{by: A, summon: Darklord Zerato}]
  expect: {illegal: 1}
- title: Nor will three names
  rules: ygo-2010
  players:
    A:
      hand: [Darklord Zerato]
      field: [Feral Imp]
      graveyard: [Feral Imp, Summoned Skull, Dark Magician, Dark Magician]
  script: [{by: A, summon: Darklord Zerato}]
  expect: {illegal: 1}
- title: It sends a DARK monster to clear the opponent's, and goes in the End Phase
  rules: ygo-2010
  players:
    A: {field: [Darklord Zerato], hand: [Feral Imp]}
    B: {field: [Gemini Elf, {card: Battle Ox, position: set}]}
  script: [{by: A, activate: Darklord Zerato}]
  until: next_turn
  expect: {A: {graveyard: [Feral Imp, Darklord Zerato]}, B: {field: []}}
- title: Unused, it stays
  rules: ygo-2010
  players: {A: {field: [Darklord Zerato]}}
  until: next_turn
  expect: {A: {field: [Darklord Zerato]}}

Darkness Destroyer:
- title: It attacks twice and pierces
  rules: ygo-2010
  players: {A: {field: [Darkness Destroyer]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Darkness Destroyer, target: Battle Ox}, {by: A, attack: Darkness Destroyer}]
  expect: {B: {life: 4400}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Darkness Destroyer]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Darkness Neosphere:
- title: It answers an attack at the price of two Fiends
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Feral Imp], hand: [Darkness Neosphere, Summoned Skull]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Feral Imp}, {by: B, activate: Darkness Neosphere}]
  expect: {B: {field: [Darkness Neosphere], graveyard: [Feral Imp, Summoned Skull], life: 8000}}
- title: No battle destroys it
  rules: ygo-2010
  players: {A: {field: [{card: Giant, monster: {atk: 5000, def: 0}}]}, B: {field: [Darkness Neosphere]}}
  script: [{by: A, attack: Giant, target: Darkness Neosphere}]
  expect: {B: {field: [Darkness Neosphere], life: 7000}}
- title: It takes back your face-up Traps
  rules: ygo-2010
  players:
    A: {field: [Darkness Neosphere, {card: Spirit Barrier, position: face_up}, Jar of Greed]}
    B: {field: [{card: Spirit Barrier, position: face_up}]}
  script: [{by: A, activate: Darkness Neosphere}]
  expect: {A: {hand: [Spirit Barrier]}, B: {hand: []}}
- title: That works once a turn
  rules: ygo-2010
  players: {A: {field: [Darkness Neosphere, {card: Spirit Barrier, position: face_up}, Gravity Bind]}}
  script:
    - {by: A, activate: Darkness Neosphere}
    - {by: A, activate: Gravity Bind, at: battle_phase}
    - {by: A, activate: Darkness Neosphere}
  expect: {illegal: 3}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Darkness Neosphere]}}
  script: [{by: A, summon: Darkness Neosphere}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Darkness Neosphere]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Darknight Parshath:
- title: It grows with your DARK dead, and trades one for a card after a victory
  rules: ygo-2010
  players:
    A: {field: [Darknight Parshath], graveyard: [Feral Imp, Feral Imp], deck: [Pot of Greed]}
    B: {field: [Battle Ox]}
  script:
    - {by: A, attack: Darknight Parshath, target: Battle Ox}
    - {by: A, activate: Darknight Parshath, at: damage_step.end}
  expect:
    A: {field: [{card: Darknight Parshath, atk: 2000}], hand: [Pot of Greed], banished: [Feral Imp]}
    B: {life: 7600}
- title: It draws even if it is destroyed too
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: [Darknight Parshath], graveyard: [Feral Imp], deck: [Pot of Greed]}
    B: {field: [{card: Rival, monster: {atk: 2000, def: 0}}]}
  script:
    - {by: A, attack: Darknight Parshath, target: Rival}
    - {by: A, activate: Darknight Parshath, choose: [Feral Imp]}
  expect: {A: {hand: [Pot of Greed], graveyard: [Darknight Parshath]}}
- title: A monster that survives gives no card
  rules: ygo-2010
  players:
    A: {field: [Darknight Parshath], graveyard: [Feral Imp], deck: [Pot of Greed]}
    B: {field: [Dark Resonator]}
  script: [{by: A, attack: Darknight Parshath, target: Dark Resonator}, {by: A, activate: Darknight Parshath}]
  expect: {illegal: 2}

Darksea Float:
- title: It draws even when destroyed face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Darksea Float, position: set}], hand: [Dark Hole], deck: [Battle Ox]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {hand: [Battle Ox]}}
- title: A battle gives no card
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Darksea Float], deck: [Battle Ox]}}
  script: [{by: A, attack: Battle Ox, target: Darksea Float}]
  expect: {B: {hand: []}}

Darksea Rescue:
- title: It draws as Synchro Material, and a copy that was not used does not
  rules: ygo-2010
  players:
    A:
      field: [Darksea Rescue, Dark Resonator, Battle Ox]
      extra: [Stardust Dragon]
      graveyard: [Darksea Rescue]
      deck: [Pot of Greed, Pot of Greed]
  script: [{by: A, special_summon: Stardust Dragon}]
  expect: {A: {hand: [Pot of Greed]}}
- title: A negated Synchro Summon gives no card
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Darksea Rescue, Dark Resonator, Battle Ox], extra: [Stardust Dragon], deck: [Pot of Greed]}
    B: {field: [Solemn Judgment]}
  script: [{by: A, special_summon: Stardust Dragon}, {by: B, activate: Solemn Judgment}]
  expect: {A: {hand: [], field: []}}
