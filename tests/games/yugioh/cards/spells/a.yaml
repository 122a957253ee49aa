'"A" Cell Breeding Device':
- title: It infects a monster in each of its player's Standby Phases
  rules: ygo-2010
  players: {A: {hand: ['"A" Cell Breeding Device'], deck: [Petit Moth]}, B: {field: [Gemini Elf], deck: [Petit Moth]}}
  script: [{by: A, activate: '"A" Cell Breeding Device'}, {by: A, pass: true, turn: 5, at: main_phase_1}]
  expect: {B: {field: [{card: Gemini Elf, counters: {a: 1}}]}}
- title: A monster that Spells do not affect may be picked, and gets nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [{card: '"A" Cell Breeding Device', position: face_up}]}
    B: {field: [Horus the Black Flame Dragon LV6, Gemini Elf]}
  script: [{by: A, activate: '"A" Cell Breeding Device', target: Horus the Black Flame Dragon LV6}]
  expect: {B: {field: [{card: Horus the Black Flame Dragon LV6, counters: {}}, {card: Gemini Elf, counters: {}}]}}
- title: With no face-up monster to infect it makes no link
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [{card: '"A" Cell Breeding Device', position: face_up}]}, B: {field: [{card: Gemini Elf, position: set}]}}
  until: main_phase_1
  expect: {activations: []}

'"A" Cell Incubator':
- title: Two counters that pay one cost give it one, with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: ['"A" Cell Incubator', Alien Overlord]}, B: {field: [{card: Gemini Elf, counters: {a: 2}}]}}
  script: [{by: A, activate: '"A" Cell Incubator'}, {by: A, special_summon: Alien Overlord}]
  expect:
    A: {field: [{card: '"A" Cell Incubator', counters: {a: 1}}, Alien Overlord]}
    activations: [{card: '"A" Cell Incubator'}]
- title: Counters that go with their monster give it none
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: '"A" Cell Incubator', position: face_up}], hand: [Book of Moon]}
    B: {field: [{card: Gemini Elf, counters: {a: 2}}]}
  script: [{by: A, activate: Book of Moon}]
  expect: {A: {field: [{card: '"A" Cell Incubator', counters: {}}]}}
- title: Destroyed, it shares its counters among the monsters of either side
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: '"A" Cell Incubator', position: face_up, counters: {a: 2}}, Feral Imp], hand: [Mystical Space Typhoon]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, activate: Mystical Space Typhoon}
  - {by: A, activate: '"A" Cell Incubator', choose: [Feral Imp, Gemini Elf]}
  expect: {A: {field: [{card: Feral Imp, counters: {a: 1}}]}, B: {field: [{card: Gemini Elf, counters: {a: 1}}]}}
- title: Destroyed with no counters, it makes no link
  rules: ygo-2010
  players: {A: {field: [{card: '"A" Cell Incubator', position: face_up}, Feral Imp], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {activations: [{card: Mystical Space Typhoon}]}

'"A" Cell Scatter Burst':
- title: An Alien's Level in counters is shared out at will
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: ['"A" Cell Scatter Burst'], field: [Alien Shocktrooper]}, B: {field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: '"A" Cell Scatter Burst', choose: [Gemini Elf, Feral Imp, Gemini Elf, Gemini Elf]}]
  expect: {A: {field: []}, B: {field: [{card: Gemini Elf, counters: {a: 3}}, {card: Feral Imp, counters: {a: 1}}]}}
- title: It needs a face-up monster to infect
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: ['"A" Cell Scatter Burst'], field: [Alien Shocktrooper]}
    B: {field: [{card: Gemini Elf, position: set}]}
  script: [{by: A, activate: '"A" Cell Scatter Burst'}]
  expect: {illegal: 1}

A Deal with Dark Ruler:
- title: One loss serves two copies
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      hand: [Dark Hole, A Deal with Dark Ruler, A Deal with Dark Ruler, Berserk Dragon]
      field: [Blue-Eyes White Dragon]
      deck: [Berserk Dragon]
    B: {}
  script:
  - {by: A, activate: Dark Hole}
  - {by: A, activate: A Deal with Dark Ruler, choose: [Berserk Dragon], link: 1}
  - {by: A, activate: A Deal with Dark Ruler, link: 1}
  expect: {A: {field: [Berserk Dragon, Berserk Dragon]}}
- title: It cannot be chained to what is about to send the monster
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Dark Hole, A Deal with Dark Ruler, Berserk Dragon], field: [Blue-Eyes White Dragon]}, B: {}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: A Deal with Dark Ruler, link: 2}]
  expect: {illegal: 2}
- title: The printed Level counts
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Demotion, Dark Hole, A Deal with Dark Ruler, Berserk Dragon], field: [Blue-Eyes White Dragon]}
    B: {}
  script: [{by: A, activate: Demotion}, {by: A, activate: Dark Hole}, {by: A, activate: A Deal with Dark Ruler}]
  expect: {A: {field: [Berserk Dragon]}}
- title: A negated Summon does not count
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Blue-Eyes White Dragon, A Deal with Dark Ruler, Berserk Dragon], field: [Feral Imp, Feral Imp]}
    B: {field: [Solemn Judgment]}
  script:
  - {by: A, summon: Blue-Eyes White Dragon}
  - {by: B, activate: Solemn Judgment}
  - {by: A, activate: A Deal with Dark Ruler}
  expect: {illegal: 3}

A Feather of the Phoenix:
- title: The discarded card may be the one that goes back
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [A Feather of the Phoenix, Feral Imp], graveyard: [Battle Ox], deck: [Mystical Elf]}, B: {}}
  script: [{by: A, activate: A Feather of the Phoenix, choose: [Feral Imp, Feral Imp]}]
  expect: {A: {hand: [], graveyard: [Battle Ox, A Feather of the Phoenix], deck: [Feral Imp, Mystical Elf]}}
- title: A Fusion Monster goes to the Fusion Deck
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [A Feather of the Phoenix, Feral Imp], graveyard: [Flame Swordsman]}, B: {}}
  script: [{by: A, activate: A Feather of the Phoenix, target: Flame Swordsman}]
  expect: {A: {extra: [Flame Swordsman], deck: []}}

A Legendary Ocean:
- title: A Level 5 needs no Tribute
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [A Legendary Ocean, Giga Gagagigo]}, B: {}}
  script: [{by: A, activate: A Legendary Ocean}, {by: A, summon: Giga Gagagigo}]
  expect: {A: {field: [A Legendary Ocean, {card: Giga Gagagigo, level: 4, atk: 2650, def: 1700}]}}
- title: A Level 4 slips under Gravity Bind
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {field: [{card: A Legendary Ocean, position: face_up}, 7 Colored Fish]}
    B: {field: [{card: Gravity Bind, position: face_up}]}
  script: [{by: A, attack: 7 Colored Fish}]
  expect: {B: {life: 6000}}
- title: Cyber Jar sees the printed Level
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      field: [{card: A Legendary Ocean, position: face_up}, {card: Cyber Jar, position: set}]
      deck: [Giga Gagagigo, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]
    B: {deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]}
  script: [{by: A, flip: Cyber Jar}]
  expect: {A: {hand: [Giga Gagagigo, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]}}
- title: It is Umi under Imperial Order too
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {field: [{card: A Legendary Ocean, position: face_up}, Tornado Wall]}
    B: {field: [{card: Imperial Order, position: face_up}]}
  script: [{by: A, activate: Tornado Wall}]
  expect: {A: {field: [A Legendary Ocean, {card: Tornado Wall, position: face_up}]}}
- title: Prohibition on Umi forbids it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Prohibition, A Legendary Ocean, Umi]}, B: {}}
  script: [{by: A, activate: Prohibition, choose: [Umi]}, {by: A, activate: A Legendary Ocean}]
  expect: {illegal: 2}
- title: The Legendary Fisherman comes without a Tribute, and is then untouched
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [The Legendary Fisherman], field: [{card: A Legendary Ocean, position: face_up}]}, B: {}}
  script: [{by: A, summon: The Legendary Fisherman}]
  expect: {A: {field: [A Legendary Ocean, {card: The Legendary Fisherman, level: 5, atk: 1850}]}}

A Wingbeat of Giant Dragon:
- title: The Dragon goes back and the back row is swept
  rules: [ygo-2005, ygo-modern]
  players:
    A: {hand: [A Wingbeat of Giant Dragon], field: [Blue-Eyes White Dragon, Waboku]}
    B: {field: [Gravity Bind]}
  script: [{by: A, activate: A Wingbeat of Giant Dragon}]
  expect: {A: {hand: [Blue-Eyes White Dragon], field: []}, B: {field: []}}
- title: Nothing is destroyed once the chosen Dragon has gone
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [A Wingbeat of Giant Dragon], field: [{card: Blue-Eyes White Dragon, id: one}, Blue-Eyes White Dragon]}
    B: {field: [Ring of Destruction, Waboku]}
  script:
  - {by: A, activate: A Wingbeat of Giant Dragon, target: one}
  - {by: B, activate: Ring of Destruction, target: one}
  expect: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Waboku]}}
- title: It needs a card to destroy
  rules: [ygo-2005, ygo-modern]
  players: {A: {hand: [A Wingbeat of Giant Dragon], field: [Blue-Eyes White Dragon]}, B: {}}
  script: [{by: A, activate: A Wingbeat of Giant Dragon}]
  expect: {illegal: 1}

Abyssal Designator:
- title: The opponent picks a monster that has both
  rules: ygo-2005
  players: {A: {hand: [Abyssal Designator]}, B: {hand: [Summoned Skull, Dark Magician], deck: [Feral Imp]}}
  script: [{by: A, activate: Abyssal Designator, choose: [Fiend, DARK]}, {by: B, choose: [Feral Imp]}]
  expect: {A: {life: 7000}, B: {graveyard: [Feral Imp]}}
- title: It needs a hand or Deck to look in
  rules: ygo-2005
  players: {A: {hand: [Abyssal Designator]}, B: {}}
  script: [{by: A, activate: Abyssal Designator, choose: [Fiend, DARK]}]
  expect: {illegal: 1}

Acid Rain:
- title: Only face-up Machines go
  rules: ygo-2005
  players:
    A: {hand: [Acid Rain], field: [Mechanicalchaser, Feral Imp]}
    B: {field: [Mechanicalchaser, {card: Mechanicalchaser, position: set}]}
  script: [{by: A, activate: Acid Rain}]
  expect: {A: {field: [Feral Imp]}, B: {field: [{card: Mechanicalchaser, position: set}]}}

Acidic Downpour:
- title: EARTH monsters lose ATK and gain DEF
  rules: ygo-2010
  players: {A: {hand: [Acidic Downpour], field: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Acidic Downpour}]
  expect:
    B: {field: [{card: Gemini Elf, atk: 1400, def: 1300}]}
    A: {field: [Acidic Downpour, {card: Feral Imp, atk: 1300}]}

Advance Draw:
- title: A Level 8 monster is Tributed for two cards
  rules: ygo-2010
  players: {A: {hand: [Advance Draw], field: [Blue-Eyes White Dragon, Summoned Skull], deck: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Advance Draw}]
  expect: {A: {field: [Summoned Skull], hand: [Feral Imp, Gemini Elf]}}

Advance Force:
- title: One Level 5 monster pays for a Level 7 one
  rules: ygo-2010
  players: {A: {hand: [Advance Force, Blue-Eyes White Dragon], field: [Labyrinth Wall]}}
  script: [{by: A, activate: Advance Force}, {by: A, summon: Blue-Eyes White Dragon}]
  expect: {A: {field: [Advance Force, Blue-Eyes White Dragon]}}
- title: A smaller one does not
  rules: ygo-2010
  players: {A: {field: [{card: Advance Force, position: face_up}, Feral Imp], hand: [Blue-Eyes White Dragon]}}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {illegal: 1}
- title: The opponent gets nothing from it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Labyrinth Wall], hand: [Blue-Eyes White Dragon]}
    B: {field: [{card: Advance Force, position: face_up}]}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {illegal: 1}
- title: Two Tributes may still be given
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Advance Force, position: face_up}, Labyrinth Wall, Feral Imp], hand: [Blue-Eyes White Dragon]}
  script: [{by: A, summon: Blue-Eyes White Dragon, choose: [Labyrinth Wall, Feral Imp]}]
  expect: {A: {field: [Advance Force, Blue-Eyes White Dragon]}}

Advanced Ritual Art:
- title: Normal Monsters of the Deck pay the exact Level
  rules: ygo-2010
  players:
    A: {hand: [Advanced Ritual Art, Black Luster Soldier], deck: [Gemini Elf, Feral Imp, Summoned Skull, Sangan]}
  script: [{by: A, activate: Advanced Ritual Art}]
  expect: {A: {field: [Black Luster Soldier], graveyard: [Advanced Ritual Art, Gemini Elf, Feral Imp]}}
- title: Levels that do not add up exactly will not do
  rules: ygo-2010
  players: {A: {hand: [Advanced Ritual Art, Black Luster Soldier], deck: [Gemini Elf, Summoned Skull]}}
  script: [{by: A, activate: Advanced Ritual Art}]
  expect: {illegal: 1}

After the Struggle:
- title: Both monsters go in the End Step although Waboku stopped the damage
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [After the Struggle], field: [Gemini Elf, Battle Ox]}, B: {field: [Feral Imp, Waboku]}}
  script:
  - {by: A, activate: After the Struggle}
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Waboku}
  until: main_phase_2
  expect: {A: {field: [Battle Ox]}, B: {field: [], life: 8000}}
- title: A direct attacker goes too
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [After the Struggle], field: [Gemini Elf]}, B: {}}
  script: [{by: A, activate: After the Struggle}, {by: A, attack: Gemini Elf}]
  until: main_phase_2
  expect: {A: {field: []}, B: {life: 6100}}
- title: A monster whose attack was negated stays
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [After the Struggle], field: [Gemini Elf]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, activate: After the Struggle}, {by: A, attack: Gemini Elf}, {by: B, activate: Magic Cylinder}]
  until: main_phase_2
  expect: {A: {field: [Gemini Elf]}}
- title: A battle that ends before calculation does not count
  rules: ygo-2005
  players: {A: {hand: [After the Struggle], field: [Sasuke Samurai]}, B: {field: [{card: Feral Imp, position: set}]}}
  script: [{by: A, activate: After the Struggle}, {by: A, attack: Sasuke Samurai, target: Feral Imp}]
  until: main_phase_2
  expect: {A: {field: [Sasuke Samurai]}, B: {field: []}}
- title: Not in Main Phase 2
  rules: ygo-2005
  start: {at: main_phase_2}
  players: {A: {hand: [After the Struggle]}, B: {}}
  script: [{by: A, activate: After the Struggle}]
  expect: {illegal: 1}

Against the Wind:
- title: Its player takes a Blackwing's ATK to get it back
  rules: ygo-2010
  players: {A: {hand: [Against the Wind], graveyard: [Blackwing - Bora the Spear]}}
  script: [{by: A, activate: Against the Wind}]
  expect: {A: {life: 6300, hand: [Blackwing - Bora the Spear]}}
- title: Without the damage there is no card
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Against the Wind], graveyard: [Blackwing - Bora the Spear], field: [Des Wombat]}}
  script: [{by: A, activate: Against the Wind}]
  expect: {A: {life: 8000, hand: []}}
- title: If the target has gone there is no damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Against the Wind], graveyard: [Blackwing - Bora the Spear]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Against the Wind}, {by: B, activate: D.D. Crow}]
  expect: {A: {life: 8000}}

Allure of Darkness:
- title: It cannot be activated while its player may not banish
  rules: ygo-modern
  players: {A: {hand: [Allure of Darkness], deck: [Gemini Elf, Gemini Elf]}, B: {hand: [Artifact Lancea]}}
  script: [{by: B, activate: Artifact Lancea}, {by: A, activate: Allure of Darkness, link: 1}]
  expect: {illegal: 2}

Amazoness Spellcaster:
- title: The original ATK are exchanged for the turn
  rules: ygo-2005
  players: {A: {hand: [Amazoness Spellcaster], field: [Amazoness Paladin]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Amazoness Spellcaster}]
  expect: {A: {field: [{card: Amazoness Paladin, atk: 3100}]}, B: {field: [{card: Blue-Eyes White Dragon, atk: 1700}]}}
- title: Nothing changes if one of the two has left
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Amazoness Spellcaster], field: [Amazoness Paladin]}
    B: {field: [Blue-Eyes White Dragon, Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Amazoness Spellcaster}
  - {by: B, activate: Compulsory Evacuation Device, target: Amazoness Paladin}
  expect: {B: {field: [{card: Blue-Eyes White Dragon, atk: 3000}]}}

Amplifier:
- title: It frees the Traps of whoever controls Jinzo
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Amplifier], field: [Waboku]}, B: {field: [Jinzo, Waboku]}}
  script: [{by: A, activate: Amplifier}, {by: B, activate: Waboku, link: 1}, {by: A, activate: Waboku}]
  expect: {illegal: 3}
- title: A second Jinzo still forbids them
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {field: [{card: Jinzo, id: one}, Jinzo, {card: Amplifier, position: face_up, equipped_to: one}, Waboku]}
    B: {}
  script: [{by: A, activate: Waboku}]
  expect: {illegal: 1}
- title: It cannot be negated
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Amplifier], field: [Jinzo]}, B: {field: [Maryokutai]}}
  script: [{by: A, activate: Amplifier}, {by: B, activate: Maryokutai}]
  expect: {illegal: 2}
- title: Jinzo goes when it leaves
  rules: ygo-2005
  players: {A: {hand: [Giant Trunade], field: [Jinzo, {card: Amplifier, position: face_up, equipped_to: Jinzo}]}, B: {}}
  script: [{by: A, activate: Giant Trunade}]
  expect: {A: {field: [], hand: [Amplifier]}}
- title: Moving it destroys no Jinzo
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Tailor of the Fickle], field: [Jinzo, {card: Amplifier, position: face_up, equipped_to: Jinzo}]}
    B: {field: [Jinzo]}
  script: [{by: A, activate: Tailor of the Fickle}]
  expect: {A: {field: [Jinzo, Amplifier]}, B: {field: [Jinzo]}}

Amulet of Ambition:
- title: Its Normal Monster gains 500 for each Level that it is behind
  rules: ygo-2010
  players: {A: {hand: [Amulet of Ambition], field: [Skull Servant]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, activate: Amulet of Ambition, choose: [Skull Servant]}
  - {by: A, attack: Skull Servant, target: Feral Imp}
  expect: {B: {life: 7500}}
- title: It loses nothing for being ahead
  rules: ygo-2010
  players:
    A: {field: [Feral Imp, {card: Amulet of Ambition, equipped_to: Feral Imp, position: face_up}]}
    B: {field: [Skull Servant]}
  script: [{by: A, attack: Feral Imp, target: Skull Servant}]
  expect: {B: {life: 7000}}
- title: The gain is only for damage calculation
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Skull Servant, {card: Amulet of Ambition, equipped_to: Skull Servant, position: face_up}]}
    B: {field: [Feral Imp]}
  script: [{by: A, attack: Skull Servant, target: Feral Imp}]
  until: damage_step.before_calculation
  expect: {A: {field: [{card: Skull Servant, atk: 300}, Amulet of Ambition]}}
- title: It may go on top of the Deck
  rules: ygo-2010
  players:
    A: {field: [Skull Servant, {card: Amulet of Ambition, equipped_to: Skull Servant, position: face_up}], hand: [Mystical Space Typhoon]}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: A, activate: Amulet of Ambition}]
  expect: {A: {deck: [Amulet of Ambition]}}

Ante:
- title: The lower Level loses its card and 1000
  rules: ygo-2005
  players: {A: {hand: [Ante, Blue-Eyes White Dragon]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Ante}]
  expect: {A: {hand: [Blue-Eyes White Dragon], life: 8000}, B: {graveyard: [Feral Imp], life: 7000}}
- title: A Spell counts as Level 0
  rules: ygo-2005
  players: {A: {hand: [Ante, Pot of Greed]}, B: {hand: [Skull Servant]}}
  script: [{by: A, activate: Ante}]
  expect: {A: {hand: [], life: 7000}, B: {hand: [Skull Servant], life: 8000}}
- title: A tie does nothing
  rules: ygo-2005
  players: {A: {hand: [Ante, Battle Ox]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Ante}]
  expect: {A: {hand: [Battle Ox], life: 8000}, B: {hand: [Feral Imp], life: 8000}}
- title: It needs another card in your hand
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Ante]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Ante}]
  expect: {illegal: 1}
- title: Nothing happens if a hand has been emptied in the chain
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Ante, Blue-Eyes White Dragon], field: [Feral Imp]}
    B: {hand: [Battle Ox], field: [Raigeki Break]}
  script: [{by: A, activate: Ante}, {by: B, activate: Raigeki Break, target: Feral Imp}]
  expect: {A: {hand: [Blue-Eyes White Dragon]}, B: {life: 8000}}
- title: Barrel Behind the Door cannot answer it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Ante, Blue-Eyes White Dragon]}, B: {hand: [Feral Imp], field: [Barrel Behind the Door]}}
  script: [{by: A, activate: Ante}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 2}

Arcane Barrier:
- title: Spellcasters that are destroyed together give one counter, with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Arcane Barrier, Dark Hole], field: [Gemini Elf]}, B: {field: [Mystical Elf]}}
  script: [{by: A, activate: Arcane Barrier}, {by: A, activate: Dark Hole}]
  expect:
    A: {field: [{card: Arcane Barrier, counters: {spell: 1}}]}
    activations: [{card: Arcane Barrier}, {card: Dark Hole}]
- title: A face-down one gives none
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Arcane Barrier, position: face_up}, {card: Gemini Elf, position: set}], hand: [Dark Hole]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: [{card: Arcane Barrier, counters: {}}]}}
- title: It goes with a Spellcaster for a card a counter
  rules: ygo-2010
  players:
    A: {field: [{card: Arcane Barrier, position: face_up, counters: {spell: 2}}, Gemini Elf], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Arcane Barrier}]
  expect: {A: {field: [], hand: [Feral Imp, Feral Imp]}}
- title: It needs a counter
  rules: ygo-2010
  players: {A: {field: [{card: Arcane Barrier, position: face_up}, Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, activate: Arcane Barrier}]
  expect: {illegal: 1}
- title: It needs that many cards in the Deck
  rules: ygo-2010
  players:
    A: {field: [{card: Arcane Barrier, position: face_up, counters: {spell: 2}}, Gemini Elf], deck: [Feral Imp]}
  script: [{by: A, activate: Arcane Barrier}]
  expect: {illegal: 1}

Archfiend's Oath:
- title: A right guess takes the card, once a turn
  rules: ygo-2005
  players: {A: {hand: [Archfiend's Oath], deck: [Feral Imp, Battle Ox]}, B: {}}
  script:
  - {by: A, activate: Archfiend's Oath}
  - {by: A, activate: Archfiend's Oath, choose: [Feral Imp]}
  - {by: A, activate: Archfiend's Oath, choose: [Battle Ox]}
  expect: {illegal: 3, A: {hand: [Feral Imp], life: 7500}}
- title: Each copy has its own guess
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      field: [{card: Archfiend's Oath, position: face_up}, {card: Archfiend's Oath, position: face_up}]
      deck: [Feral Imp, Battle Ox]
    B: {}
  script:
  - {by: A, activate: Archfiend's Oath, choose: [Battle Ox]}
  - {by: A, activate: Archfiend's Oath, choose: [Battle Ox]}
  expect: {A: {hand: [Battle Ox], graveyard: [Feral Imp], life: 7000}}
- title: It needs a Deck
  rules: ygo-2005
  players: {A: {field: [{card: Archfiend's Oath, position: face_up}]}, B: {}}
  script: [{by: A, activate: Archfiend's Oath}]
  expect: {illegal: 1}

Armed Changer:
- title: It costs an Equip Spell, and a victory takes back a weaker monster
  rules: ygo-2010
  players:
    A: {hand: [Armed Changer, Axe of Despair], field: [Battle Ox], graveyard: [Gemini Elf, Celtic Guardian]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, activate: Armed Changer, choose: [Battle Ox]}
  - {by: A, attack: Battle Ox, target: Feral Imp}
  - {by: A, activate: Armed Changer}
  expect: {A: {hand: [Celtic Guardian], graveyard: [Gemini Elf, Axe of Despair]}}
- title: It does nothing if its monster falls too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Armed Changer, equipped_to: Battle Ox, position: face_up}], graveyard: [Celtic Guardian]}
    B: {field: [Battle Ox]}
  script: [{by: A, attack: Battle Ox, target: B/Battle Ox}, {by: A, activate: Armed Changer}]
  expect: {illegal: 2}

Array of Revealing Light:
- title: Only a newcomer of that Type is held back
  rules: ygo-2005
  players:
    A: {hand: [Array of Revealing Light, {card: Feral Imp, id: new}], field: [{card: Feral Imp, id: old}]}
    B: {}
  script:
  - {by: A, activate: Array of Revealing Light, choose: [Fiend]}
  - {by: A, summon: new}
  - {by: A, attack: old}
  - {by: A, attack: new}
  expect: {illegal: 4}
- title: A change of Type frees it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Array of Revealing Light, Feral Imp], field: [DNA Surgery]}, B: {}}
  script:
  - {by: A, activate: Array of Revealing Light, choose: [Fiend]}
  - {by: A, summon: Feral Imp}
  - {by: A, activate: DNA Surgery, choose: [Beast]}
  - {by: A, attack: Feral Imp}
  expect: {B: {life: 6700}}

Ascending Soul:
- title: It takes back a Tribute of a Ritual Summon, once a turn
  rules: ygo-2010
  players:
    A: {hand: [Ascending Soul, Black Illusion Ritual, Black Illusion Ritual, Relinquished, Relinquished, Skull Servant], graveyard: [Feral Imp]}
  script:
  - {by: A, activate: Ascending Soul}
  - {by: A, activate: Black Illusion Ritual, choose: [Skull Servant]}
  - {by: A, activate: Ascending Soul}
  - {by: A, activate: Black Illusion Ritual, choose: [Skull Servant]}
  - {by: A, activate: Ascending Soul}
  expect: {illegal: 5, A: {field: [Ascending Soul, Relinquished, Relinquished]}}
- title: Monsters that were only sent were not Tributed
  rules: ygo-2010
  players:
    A: {field: [{card: Ascending Soul, position: face_up}], hand: [Advanced Ritual Art, Relinquished], deck: [Skull Servant]}
  script: [{by: A, activate: Advanced Ritual Art}, {by: A, activate: Ascending Soul}]
  expect: {illegal: 2}

Assault Armor:
- title: It gives a lone Warrior 300 ATK
  rules: ygo-2010
  players: {A: {hand: [Assault Armor], field: [Celtic Guardian]}}
  script: [{by: A, activate: Assault Armor}]
  expect: {A: {field: [Assault Armor, {card: Celtic Guardian, atk: 1700}]}}
- title: It needs the Warrior to be alone
  rules: ygo-2010
  players: {A: {hand: [Assault Armor], field: [Celtic Guardian, Feral Imp]}}
  script: [{by: A, activate: Assault Armor}]
  expect: {illegal: 1}
- title: It stays when another monster comes, and is given up for a second attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Celtic Guardian, {card: Assault Armor, equipped_to: Celtic Guardian, position: face_up}], hand: [Feral Imp]}
  script:
  - {by: A, summon: Feral Imp}
  - {by: A, activate: Assault Armor}
  - {by: A, attack: Celtic Guardian}
  - {by: A, attack: Celtic Guardian}
  expect: {B: {life: 5200}, A: {graveyard: [Assault Armor]}}
- title: It cannot be given up in Main Phase 2
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Celtic Guardian, {card: Assault Armor, equipped_to: Celtic Guardian, position: face_up}]}}
  script: [{by: A, activate: Assault Armor, at: main_phase_2}]
  expect: {illegal: 1}

Assault Overload:
- title: Both players take 200 for each Level that the Tribute had on the field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Assault Overload], field: [Arcanite Magician/Assault Mode, {card: Demotion, equipped_to: Arcanite Magician/Assault Mode, position: face_up}]}
  script: [{by: A, activate: Assault Overload}]
  expect: {A: {life: 6600}, B: {life: 6600}}

Assault Revival:
- title: It needs a monster that was properly Summoned
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Assault Revival], field: [Feral Imp], graveyard: [Assault Mode Activate, {card: Arcanite Magician/Assault Mode, proper: false}]}
  script: [{by: A, activate: Assault Revival}]
  expect: {illegal: 1}
- title: It trades the field for a negated Assault Mode monster that cannot be Tributed
  rules: ygo-2010
  players:
    A: {hand: [Assault Revival, Summoned Skull], field: [Feral Imp], graveyard: [Assault Mode Activate, Arcanite Magician/Assault Mode]}
  script: [{by: A, activate: Assault Revival}, {by: A, summon: Summoned Skull}]
  expect:
    illegal: 2
    A: {field: [{card: Arcanite Magician/Assault Mode, counters: {}}], banished: [Assault Mode Activate]}
- title: That is banished when it is destroyed, and still brings back its Synchro Monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Assault Revival, Dark Hole], field: [Feral Imp], graveyard: [Assault Mode Activate, Arcanite Magician/Assault Mode, Arcanite Magician]}
  script:
  - {by: A, activate: Assault Revival}
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Arcanite Magician/Assault Mode}
  expect: {A: {field: [Arcanite Magician], banished: [Assault Mode Activate, Arcanite Magician/Assault Mode]}}
- title: If a monster survives, nothing is Summoned
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Assault Revival], field: [Feral Imp, Horus the Black Flame Dragon LV6], graveyard: [Assault Mode Activate, Arcanite Magician/Assault Mode]}
  script: [{by: A, activate: Assault Revival}]
  expect: {A: {field: [Horus the Black Flame Dragon LV6]}}
- title: It cannot be played while Special Summons are barred
  rules: ygo-2010
  players:
    A: {hand: [Assault Revival], field: [Feral Imp], graveyard: [Assault Mode Activate, Arcanite Magician/Assault Mode]}
    B: {field: [Jowgen the Spiritualist]}
  script: [{by: A, activate: Assault Revival}]
  expect: {illegal: 1}

Assault Teleport:
- title: An Assault Mode monster goes back for two cards
  rules: ygo-2010
  shuffle: false
  players: {A: {hand: [Assault Teleport, Arcanite Magician/Assault Mode], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Assault Teleport}]
  expect: {A: {hand: [Arcanite Magician/Assault Mode, Feral Imp], deck: [Feral Imp]}}

Attack Pheromones:
- title: A defender that a Reptile attacks stands up
  rules: ygo-2010
  players:
    A: {hand: [Attack Pheromones], field: [Alien Shocktrooper, Gemini Elf]}
    B: {field: [{card: Labyrinth Wall, position: defense}, {card: Mystical Elf, position: set}]}
  script:
  - {by: A, activate: Attack Pheromones}
  - {by: A, attack: Alien Shocktrooper, target: Mystical Elf}
  - {by: A, attack: Gemini Elf, target: Labyrinth Wall}
  expect: {B: {field: [{card: Labyrinth Wall, position: defense}, {card: Mystical Elf, position: attack}]}}
- title: The Reptile must reach damage calculation
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Attack Pheromones, position: face_up}, Alien Shocktrooper]}
    B: {field: [{card: Ally of Justice Catastor, position: defense}]}
  script: [{by: A, attack: Alien Shocktrooper, target: Ally of Justice Catastor}]
  expect: {B: {field: [{card: Ally of Justice Catastor, position: defense}]}}

Autonomous Action Unit:
- title: It raises the opponent's monster
  rules: ygo-2005
  players: {A: {hand: [Autonomous Action Unit]}, B: {graveyard: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Autonomous Action Unit}]
  expect: {A: {field: [Autonomous Action Unit, {card: Blue-Eyes White Dragon, position: attack}], life: 6500}}
- title: Returning it to the hand destroys the monster
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players: {A: {hand: [Autonomous Action Unit, Giant Trunade]}, B: {graveyard: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Autonomous Action Unit}, {by: A, activate: Giant Trunade}]
  expect: {A: {hand: [Autonomous Action Unit], field: []}, B: {graveyard: [Blue-Eyes White Dragon]}}
- title: After Dimensionhole the monster comes back to its owner
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Autonomous Action Unit, Dimensionhole], deck: [Pot of Greed]}
    B: {graveyard: [Blue-Eyes White Dragon], deck: [Pot of Greed]}
  script: [{by: A, activate: Autonomous Action Unit}, {by: A, activate: Dimensionhole}, {by: A, pass: true, turn: 5}]
  until: main_phase_1
  expect: {A: {field: []}, B: {field: [Blue-Eyes White Dragon]}}

Axe of Despair:
- title: It gives 1000 ATK
  rules: ygo-2005
  players: {A: {hand: [Axe of Despair], field: [Feral Imp]}, B: {}}
  script: [{by: A, activate: Axe of Despair}]
  expect: {A: {field: [Axe of Despair, {card: Feral Imp, atk: 2300}]}}
- title: A Tribute brings it back in the opponent's turn
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [Feral Imp, {card: Axe of Despair, position: face_up, equipped_to: Feral Imp}]}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: B, activate: Axe of Despair}]
  expect: {B: {deck: [Axe of Despair], field: [], graveyard: [Feral Imp]}}
- title: What Cyber Jar Summons comes too late to pay for it
  source: 'https://www.goatformat.com/rulings1.html'
  rules: ygo-2005
  players:
    A:
      field:
      - {card: Cyber Jar, position: set}
      - Feral Imp
      - {card: Axe of Despair, position: face_up, equipped_to: Feral Imp}
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B: {deck: [Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed, Pot of Greed]}
  script: [{by: A, flip: Cyber Jar}, {by: A, activate: Axe of Despair, choose: [Battle Ox]}]
  expect: {illegal: 2}
- title: It misses the timing when its monster is Tributed for a Set
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Battle Ox, {card: Axe of Despair, position: face_up, equipped_to: Battle Ox}], hand: [Summoned Skull]}}
  script: [{by: A, set: Summoned Skull}, {by: A, activate: Axe of Despair}]
  expect: {illegal: 2}
