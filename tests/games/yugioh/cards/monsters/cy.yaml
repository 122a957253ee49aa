Cyber Archfiend:
- title: With no hand, each copy draws one more
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {field: [Cyber Archfiend, Cyber Archfiend], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  until: main_phase_1
  expect: {A: {hand: [Feral Imp, Feral Imp, Feral Imp]}}
- title: With a hand it draws nothing more, and goes in the End Phase
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {field: [Cyber Archfiend], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}}
  until: next_turn
  expect: {A: {hand: [Pot of Greed, Feral Imp], graveyard: [Cyber Archfiend]}}
- title: With no hand it stays
  rules: ygo-2010
  players: {A: {field: [Cyber Archfiend]}}
  until: next_turn
  expect: {A: {field: [Cyber Archfiend]}}

Cyber Barrier Dragon:
- title: It negates the first attack of the turn only
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Cyber Barrier Dragon]}}
  script:
  - {by: A, attack: Gemini Elf, target: Cyber Barrier Dragon}
  - {by: A, attack: Battle Ox, target: Cyber Barrier Dragon}
  expect: {B: {life: 7100}}
- title: Two copies negate one attack
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Mataza the Zapper]}, B: {field: [Cyber Barrier Dragon, Cyber Barrier Dragon]}}
  script:
  - {by: A, attack: Mataza the Zapper, target: Cyber Barrier Dragon}
  - {by: A, attack: Mataza the Zapper, target: Cyber Barrier Dragon}
  expect: {B: {life: 7500}}
- title: In Defense Position it negates nothing
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Cyber Barrier Dragon, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Cyber Barrier Dragon}]
  expect: {A: {life: 7100}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Cyber Barrier Dragon], field: [Feral Imp]}}
  script: [{by: A, summon: Cyber Barrier Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Cyber Barrier Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Cyber Blader:
- title: Against one monster it survives battle
  rules: ygo-2010
  players: {A: {field: [Cyber Blader]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Cyber Blader, target: Summoned Skull}]
  expect: {A: {field: [{card: Cyber Blader, atk: 2100}], life: 7600}}
- title: Against two its whole ATK is doubled
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Cyber Blader, {card: Axe of Despair, equipped_to: Cyber Blader}]}
    B: {field: [Feral Imp, Gemini Elf]}
  script: [{by: A, pass: true}]
  expect: {A: {field: [{card: Cyber Blader, atk: 6200}, Axe of Despair]}}
- title: Against two it can be destroyed
  rules: ygo-2010
  players: {A: {field: [Cyber Blader]}, B: {field: [Blue-Eyes Ultimate Dragon, Feral Imp]}}
  script: [{by: A, attack: Cyber Blader, target: Blue-Eyes Ultimate Dragon}]
  expect: {A: {graveyard: [Cyber Blader]}}
- title: Against three the opponent's cards are negated
  rules: ygo-2010
  players:
    A: {field: [Cyber Blader]}
    B:
      field: [Feral Imp, Feral Imp, Feral Imp, {card: Gravity Bind, position: face_up}, Jar of Greed]
      deck: [Gemini Elf]
  script: [{by: B, activate: Jar of Greed}, {by: A, attack: Cyber Blader, target: Feral Imp}]
  expect: {B: {hand: [], life: 7200}}
- title: Exiled Force leaves two monsters, and so is not negated
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  start: {turn: 4, player: B}
  players: {A: {field: [Cyber Blader]}, B: {field: [Feral Imp, Feral Imp, Exiled Force]}}
  script: [{by: B, activate: Exiled Force, target: Cyber Blader}]
  expect: {A: {graveyard: [Cyber Blader]}}
- title: What activates in the Graveyard is not negated
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cyber Blader]}, B: {field: [Feral Imp, Feral Imp, Feral Imp, Sangan], deck: [Kuriboh]}}
  script: [{by: A, attack: Cyber Blader, target: Sangan}]
  expect: {B: {hand: [Kuriboh]}}
- title: Exiled Force that leaves three is negated
  rules: ygo-2010
  start: {turn: 4, player: B}
  players: {A: {field: [Cyber Blader]}, B: {field: [Feral Imp, Feral Imp, Feral Imp, Exiled Force]}}
  script: [{by: B, activate: Exiled Force, target: Cyber Blader}]
  expect: {A: {field: [Cyber Blader]}}
- title: Against two their cards work
  rules: ygo-2010
  players:
    A: {field: [Cyber Blader]}
    B: {field: [Feral Imp, Feral Imp, {card: Gravity Bind, position: face_up}, Jar of Greed], deck: [Gemini Elf]}
  script: [{by: B, activate: Jar of Greed}, {by: A, attack: Cyber Blader, target: Feral Imp}]
  expect: {B: {hand: [Gemini Elf]}, illegal: 2}
- title: Today only activated effects are negated
  rules: ygo-modern
  players:
    A: {field: [Cyber Blader]}
    B:
      field: [Feral Imp, Feral Imp, Feral Imp, {card: Gravity Bind, position: face_up}, Jar of Greed]
      deck: [Gemini Elf]
  script: [{by: B, activate: Jar of Greed}, {by: A, attack: Cyber Blader, target: Feral Imp}]
  expect: {B: {hand: []}, illegal: 2}
- title: Today too it takes three monsters
  rules: ygo-modern
  players: {A: {field: [Cyber Blader]}, B: {field: [Feral Imp, Jar of Greed], deck: [Gemini Elf]}}
  script: [{by: B, activate: Jar of Greed}]
  expect: {B: {hand: [Gemini Elf]}}

Cyber Dinosaur:
- title: It follows a Special Summon from the hand, one copy at a time
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Gilasaurus]}, B: {hand: [Cyber Dinosaur, Cyber Dinosaur]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, activate: Cyber Dinosaur}, {by: B, activate: Cyber Dinosaur}]
  expect: {B: {field: [Cyber Dinosaur]}, illegal: 3}
- title: Not one from the Graveyard
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Feral Imp]}, B: {hand: [Cyber Dinosaur]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Cyber Dinosaur}]
  expect: {illegal: 2}

Cyber Dragon:
- title: It needs an opposing monster
  rules: ygo-2010
  players: {A: {hand: [Cyber Dragon]}}
  script: [{by: A, special_summon: Cyber Dragon}]
  expect: {illegal: 1}
- title: It needs your side to be empty
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Cyber Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, special_summon: Cyber Dragon}]
  expect: {illegal: 1}

Cyber Dragon Infinity:
- title: It is made of three Level 6 LIGHT Machines, and gains 200 ATK for each
  rules: ygo-modern
  players:
    A:
      field: [{card: Robot, monster: {atk: 0, def: 0, level: 6, type: Machine, attribute: LIGHT}}, Robot, Robot]
      extra: [Cyber Dragon Infinity]
  script: [{by: A, special_summon: Cyber Dragon Infinity}]
  expect: {A: {field: [{card: Cyber Dragon Infinity, atk: 2700}]}}
- title: A DARK Machine will not do
  rules: ygo-modern
  players:
    A:
      field: [{card: Robot, monster: {atk: 0, def: 0, level: 6, type: Machine, attribute: LIGHT}}, Robot, Jinzo]
      extra: [Cyber Dragon Infinity]
  script: [{by: A, special_summon: Cyber Dragon Infinity}]
  expect: {illegal: 1}
- title: It goes on top of Cyber Dragon Nova and its materials
  rules: ygo-modern
  players: {A: {field: [{card: Cyber Dragon Nova, materials: [Cyber Dragon]}], extra: [Cyber Dragon Infinity]}}
  script: [{by: A, special_summon: Cyber Dragon Infinity}]
  expect: {A: {field: [{card: Cyber Dragon Infinity, atk: 2500, materials: [Cyber Dragon, Cyber Dragon Nova]}]}}
- title: It does so once a turn
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Nova, Cyber Dragon Nova], extra: [Cyber Dragon Infinity, Cyber Dragon Infinity]}}
  script:
  - {by: A, special_summon: Cyber Dragon Infinity, choose: [Cyber Dragon Nova]}
  - {by: A, special_summon: Cyber Dragon Infinity}
  expect: {illegal: 2}
- title: It takes an Attack Position monster as material
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Infinity]}, B: {field: [Summoned Skull, {card: Feral Imp, position: defense}]}}
  script: [{by: A, activate: Cyber Dragon Infinity}]
  expect: {A: {field: [{card: Cyber Dragon Infinity, atk: 2300, materials: [Summoned Skull]}]}, B: {field: [Feral Imp]}}
- title: It takes one a turn
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Infinity]}, B: {field: [Summoned Skull, Feral Imp]}}
  script: [{by: A, activate: Cyber Dragon Infinity, target: Summoned Skull}, {by: A, activate: Cyber Dragon Infinity}]
  expect: {illegal: 2}
- title: It cannot take a token
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Infinity]}, B: {field: [Sheep Token]}}
  script: [{by: A, activate: Cyber Dragon Infinity}]
  expect: {illegal: 1}
- title: It detaches a material to negate and destroy
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Gemini Elf]}
    B: {field: [{card: Cyber Dragon Infinity, materials: [Feral Imp]}]}
  script: [{by: A, activate: Cannon Soldier, choose: [Gemini Elf]}, {by: B, activate: Cyber Dragon Infinity}]
  expect: {A: {field: []}, B: {life: 8000, graveyard: [Feral Imp]}}
- title: It negates once a turn
  rules: ygo-modern
  players:
    A: {hand: [Sparks, Sparks]}
    B: {field: [{card: Cyber Dragon Infinity, materials: [Feral Imp, Gemini Elf]}]}
  script:
  - {by: A, activate: Sparks}
  - {by: B, activate: Cyber Dragon Infinity, choose: [Feral Imp]}
  - {by: A, activate: Sparks}
  - {by: B, activate: Cyber Dragon Infinity}
  expect: {illegal: 4}

Cyber Dragon Nova:
- title: It is made of two Level 5 Machines
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon, Cyber Dragon], extra: [Cyber Dragon Nova]}}
  script: [{by: A, special_summon: Cyber Dragon Nova}]
  expect: {A: {field: [{card: Cyber Dragon Nova, materials: [Cyber Dragon, Cyber Dragon]}]}}
- title: Another Type will not do
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon, Flame Swordsman], extra: [Cyber Dragon Nova]}}
  script: [{by: A, special_summon: Cyber Dragon Nova}]
  expect: {illegal: 1}
- title: It detaches a material to revive a Cyber Dragon
  rules: ygo-modern
  players:
    A: {field: [{card: Cyber Dragon Nova, materials: [Feral Imp]}], graveyard: [Cyber Dragon, Mechanicalchaser]}
  script: [{by: A, activate: Cyber Dragon Nova}]
  expect: {A: {field: [Cyber Dragon Nova, Cyber Dragon], graveyard: [Feral Imp, Mechanicalchaser]}}
- title: It revives once a turn
  rules: ygo-modern
  players:
    A:
      field: [{card: Cyber Dragon Nova, materials: [Feral Imp, Gemini Elf], used: [2]}]
      graveyard: [Cyber Dragon, Cyber Dragon]
  script: [{by: A, activate: Cyber Dragon Nova, choose: [Feral Imp]}, {by: A, activate: Cyber Dragon Nova}]
  expect: {illegal: 2}
- title: It banishes a Cyber Dragon from the hand for 2100 ATK, in the Damage Step too
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Nova], hand: [Cyber Dragon]}}
  script: [{by: A, attack: Cyber Dragon Nova}, {by: A, activate: Cyber Dragon Nova, at: damage_step}]
  expect: {A: {banished: [Cyber Dragon]}, B: {life: 3800}}
- title: It may banish one from the field, and the gain ends with the turn
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Nova, Cyber Dragon]}}
  script: [{by: A, activate: Cyber Dragon Nova}]
  until: next_turn
  expect: {A: {field: [{card: Cyber Dragon Nova, atk: 2100}], banished: [Cyber Dragon]}}
- title: It gains once a turn
  rules: ygo-modern
  players: {A: {field: [Cyber Dragon Nova], hand: [Cyber Dragon, Cyber Dragon]}}
  script: [{by: A, activate: Cyber Dragon Nova}, {by: A, activate: Cyber Dragon Nova}]
  expect: {illegal: 2}
- title: Sent to the Graveyard by the opponent's effect, it brings a Machine Fusion Monster
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [Cyber Dragon Nova], extra: [Metal Dragon, Flame Swordsman]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Cyber Dragon Nova}]
  expect: {B: {field: [Metal Dragon]}}
- title: Its own player's effect brings nothing
  rules: ygo-modern
  players: {A: {hand: [Dark Hole], field: [Cyber Dragon Nova], extra: [Metal Dragon]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Cyber Dragon Nova}]
  expect: {illegal: 2}
- title: Nor does a battle
  rules: ygo-modern
  players: {A: {field: [Summoned Skull]}, B: {field: [Cyber Dragon Nova], extra: [Metal Dragon]}}
  script: [{by: A, attack: Summoned Skull, target: Cyber Dragon Nova}, {by: B, activate: Cyber Dragon Nova}]
  expect: {illegal: 2}

Cyber Dragon Zwei:
- title: It renames itself once a turn
  rules: ygo-2010
  players: {A: {field: [Cyber Dragon Zwei], hand: [Pot of Greed]}}
  script: [{by: A, activate: Cyber Dragon Zwei}, {by: A, activate: Cyber Dragon Zwei}]
  expect: {illegal: 2}
- title: It shows a Spell to be Cyber Dragon
  rules: ygo-2010
  players: {A: {field: [Cyber Dragon Zwei], hand: [Pot of Greed]}}
  script: [{by: A, activate: Cyber Dragon Zwei}]
  expect: {A: {field: [{card: Cyber Dragon Zwei, name: Cyber Dragon}]}}
- title: It needs a Spell to show
  rules: ygo-2010
  players: {A: {field: [Cyber Dragon Zwei], hand: [Waboku]}}
  script: [{by: A, activate: Cyber Dragon Zwei}]
  expect: {illegal: 1}
- title: A later Skill Drain leaves it the name
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cyber Dragon Zwei, Skill Drain], hand: [Pot of Greed]}}
  script: [{by: A, activate: Cyber Dragon Zwei}, {by: A, activate: Skill Drain, link: 1}]
  expect: {A: {field: [{card: Cyber Dragon Zwei, name: Cyber Dragon}, Skill Drain]}}
- title: It gains 300 only when it attacks a monster
  rules: ygo-2010
  players:
    A: {field: [{card: Cyber Dragon Zwei, id: one}, {card: Cyber Dragon Zwei, id: two}]}
    B: {field: [Feral Imp]}
  script: [{by: A, attack: one, target: Feral Imp}, {by: A, attack: two}]
  expect: {B: {life: 6000}}
- title: It gains nothing when attacked
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Cyber Dragon Zwei]}}
  script: [{by: A, attack: Gemini Elf, target: Cyber Dragon Zwei}]
  expect: {B: {life: 7600}}
- title: It gains nothing before the Damage Step
  rules: ygo-2010
  players: {A: {field: [Cyber Dragon Zwei]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Cyber Dragon Zwei, target: Feral Imp}]
  until: before_damage_step
  expect: {A: {field: [{card: Cyber Dragon Zwei, atk: 1500}]}}
- title: In the Graveyard it is Cyber Dragon
  rules: ygo-modern
  players: {A: {field: [{card: Cyber Dragon Nova, materials: [Feral Imp]}], graveyard: [Cyber Dragon Zwei]}}
  script: [{by: A, activate: Cyber Dragon Nova, target: Cyber Dragon Zwei}]
  expect: {A: {field: [Cyber Dragon Nova, Cyber Dragon Zwei]}}

Cyber Eltanin:
- title: It banishes all face-up LIGHT Machines, and sends the other face-up monsters away
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      hand: [Cyber Eltanin]
      field: [Cyber Dragon, {card: Cyber Kirin, position: set}, Feral Imp]
      graveyard: [Cyber Dragon, Mechanicalchaser]
    B: {field: [Gemini Elf, {card: Battle Ox, position: set}]}
  script: [{by: A, special_summon: Cyber Eltanin}]
  expect:
    A: {field: [{card: Cyber Eltanin, atk: 1000, def: 1000}, Cyber Kirin], banished: [Cyber Dragon, Cyber Dragon]}
    B: {field: [Battle Ox]}
- title: Megamorph leaves it no ATK
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Cyber Eltanin, Megamorph], graveyard: [Cyber Dragon], life: 100}}
  script: [{by: A, special_summon: Cyber Eltanin}, {by: A, activate: Megamorph}]
  expect: {A: {field: [{card: Cyber Eltanin, atk: 0}, Megamorph]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Cyber Eltanin], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Cyber Eltanin}]
  expect: {illegal: 1}
- title: It cannot be revived
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Cyber Eltanin]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Cyber End Dragon:
- title: It pierces
  rules: ygo-2010
  players: {A: {field: [Cyber End Dragon]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, attack: Cyber End Dragon, target: Feral Imp}]
  expect: {B: {life: 5400}}

Cyber Esper:
- title: It looks at a draw, in the Damage Step too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Cyber Esper]}, B: {field: [Cyber Phoenix], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Gemini Elf, target: Cyber Phoenix}
  - {by: B, activate: Cyber Phoenix}
  - {by: A, activate: Cyber Esper}
  expect: {activations: [{card: Cyber Phoenix}, {card: Cyber Esper}]}
- title: Not in Defense Position
  rules: ygo-2010
  players: {A: {field: [{card: Cyber Esper, position: defense}]}, B: {field: [Jar of Greed], deck: [Feral Imp]}}
  script: [{by: B, activate: Jar of Greed}, {by: A, activate: Cyber Esper}]
  expect: {illegal: 2}

Cyber Gymnast:
- title: Once a turn it discards to destroy an Attack Position monster
  rules: ygo-2010
  players: {A: {field: [Cyber Gymnast], hand: [Pot of Greed, Pot of Greed]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Cyber Gymnast, target: Feral Imp}, {by: A, activate: Cyber Gymnast}]
  expect: {A: {graveyard: [Pot of Greed]}, B: {graveyard: [Feral Imp]}, illegal: 2}
- title: A target that changes position is spared
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cyber Gymnast], hand: [Pot of Greed]}, B: {field: [Feral Imp, Zero Gravity]}}
  script: [{by: A, activate: Cyber Gymnast}, {by: B, activate: Zero Gravity}]
  expect: {B: {field: [{card: Feral Imp, position: defense}]}}

Cyber Harpie Lady:
- title: Birdface finds it in the Deck
  rules: ygo-2005
  players: {A: {field: [Birdface], deck: [Cyber Harpie Lady, Harpie Girl]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Birdface, target: Gemini Elf}, {by: A, activate: Birdface}]
  expect: {A: {hand: [Cyber Harpie Lady]}}

Cyber Jar:
- title: Cyber Jar Summons the small monsters, and puts a Spirit and the rest in the hand
  rules: ygo-2005
  players:
    A:
      field: [{card: Cyber Jar, position: set}]
      deck: [Gemini Elf, Tsukuyomi, Summoned Skull, Waboku, Hane-Hane, Pot of Greed]
    B: {field: [Mystical Elf], deck: [Feral Imp, Waboku]}
  script: [{by: A, flip: Cyber Jar, choose: [attack, set]}]
  expect:
    A:
      field: [{card: Gemini Elf, position: attack}, {card: Hane-Hane, position: set}]
      hand: [Tsukuyomi, Summoned Skull, Waboku]
      deck: [Pot of Greed]
    B: {field: [Feral Imp], hand: [Waboku], graveyard: [Mystical Elf]}
- title: Monsters that cannot be Special Summoned go to the hand
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Cyber Jar, position: set}], deck: [Asura Priest, Relinquished, Toon Mermaid, Feral Imp]}}
  script: [{by: A, flip: Cyber Jar}]
  expect: {A: {field: [Feral Imp], hand: [Asura Priest, Relinquished, Toon Mermaid]}, winner: null}

Cyber Kirin:
- title: Its Tribute stops effect damage for the turn
  rules: ygo-2010
  players: {A: {field: [Cyber Kirin], hand: [Tremendous Fire]}}
  script: [{by: A, activate: Cyber Kirin}, {by: A, activate: Tremendous Fire}]
  expect: {A: {life: 8000, field: []}, B: {life: 7000}}
- title: It is not for the opponent's turn
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Ookazi]}, B: {field: [Cyber Kirin]}}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Cyber Kirin}]
  expect: {illegal: 2}

Cyber Laser Dragon:
- title: Once a turn it destroys a monster whose ATK or DEF reaches its ATK
  rules: ygo-2010
  players: {A: {field: [Cyber Laser Dragon]}, B: {field: [Labyrinth Wall, Summoned Skull]}}
  script: [{by: A, activate: Cyber Laser Dragon, target: Labyrinth Wall}, {by: A, activate: Cyber Laser Dragon}]
  expect: {B: {field: [Summoned Skull]}, illegal: 2}
- title: If it outgrows the target, that is spared
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cyber Laser Dragon]}, B: {field: [Summoned Skull, Rush Recklessly]}}
  script:
  - {by: A, activate: Cyber Laser Dragon, target: Summoned Skull}
  - {by: B, activate: Rush Recklessly, target: Cyber Laser Dragon}
  expect: {B: {field: [Summoned Skull]}}
- title: Turned face-down, it destroys nothing
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cyber Laser Dragon]}, B: {field: [Summoned Skull, Book of Moon]}}
  script:
  - {by: A, activate: Cyber Laser Dragon, target: Summoned Skull}
  - {by: B, activate: Book of Moon, target: Cyber Laser Dragon}
  expect: {B: {field: [Summoned Skull]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Cyber Laser Dragon], field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, summon: Cyber Laser Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Cyber Laser Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Cyber Ogre:
- title: A discarded copy stops its battle, for 2000 ATK through its next
  rules: ygo-2010
  players:
    A: {field: [Summoned Skull, Blue-Eyes White Dragon, Blue-Eyes Ultimate Dragon]}
    B: {field: [Cyber Ogre], hand: [Cyber Ogre]}
  script:
  - {by: A, attack: Summoned Skull, target: Cyber Ogre}
  - {by: B, activate: Cyber Ogre}
  - {by: A, attack: Blue-Eyes White Dragon, target: Cyber Ogre}
  expect:
    A: {field: [Summoned Skull, Blue-Eyes Ultimate Dragon], life: 7100}
    B: {field: [{card: Cyber Ogre, atk: 1900}], graveyard: [Cyber Ogre]}
- title: It needs a battle of a copy
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Cyber Ogre, Feral Imp], hand: [Cyber Ogre]}}
  script: [{by: A, attack: Summoned Skull, target: Feral Imp}, {by: B, activate: Cyber Ogre}]
  expect: {illegal: 2}
- title: It cannot be used in the Damage Step
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Cyber Ogre], hand: [Cyber Ogre]}}
  script: [{by: A, attack: Summoned Skull, target: Cyber Ogre}, {by: B, activate: Cyber Ogre, at: damage_step}]
  expect: {illegal: 2}

Cyber Ogre 2:
- title: It attacks with half its target's ATK added
  rules: ygo-2010
  players: {A: {field: [Cyber Ogre 2]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Cyber Ogre 2, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [{card: Cyber Ogre 2, atk: 2600}]}, B: {life: 6900}}
- title: It gains nothing before calculation
  rules: ygo-2010
  players: {A: {field: [Cyber Ogre 2]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Cyber Ogre 2, target: Blue-Eyes White Dragon}]
  until: before_calculation
  expect: {A: {field: [{card: Cyber Ogre 2, atk: 2600}]}}
- title: Attacked, it gains nothing
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Cyber Ogre 2]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Cyber Ogre 2}]
  expect: {B: {life: 7600}}

Cyber Ouroboros:
- title: Banished in the Damage Step, it trades a card for a draw
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [D.D. Warrior Lady]}, B: {field: [Cyber Ouroboros], hand: [Pot of Greed], deck: [Feral Imp]}}
  script:
  - {by: A, attack: D.D. Warrior Lady, target: Cyber Ouroboros}
  - {by: A, activate: D.D. Warrior Lady}
  - {by: B, activate: Cyber Ouroboros}
  expect: {B: {hand: [Feral Imp], graveyard: [Pot of Greed]}}

Cyber Phoenix:
- title: It negates a Spell that targets one of your Machines
  rules: ygo-2010
  players: {A: {hand: [Book of Moon]}, B: {field: [Cyber Phoenix, Mechanicalchaser]}}
  script: [{by: A, activate: Book of Moon, target: Mechanicalchaser}]
  expect: {B: {field: [Cyber Phoenix, {card: Mechanicalchaser, position: attack}]}}
- title: In Defense Position it negates nothing
  rules: ygo-2010
  players:
    A: {hand: [Book of Moon]}
    B:
      field:
      - {card: Cyber Phoenix, position: defense}
      - {card: Mechanicalchaser, id: one}
      - {card: Mechanicalchaser, id: two}
      - {card: Axe of Despair, equipped_to: two}
  script: [{by: A, activate: Book of Moon, target: one}]
  expect:
    B:
      field:
      - Cyber Phoenix
      - {card: Mechanicalchaser, position: set}
      - {card: Mechanicalchaser, atk: 2850}
      - Axe of Despair
- title: A Machine outlasts its Call of the Haunted
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], hand: [Cyber Phoenix, Mystical Space Typhoon], graveyard: [Mechanicalchaser]}
  script:
  - {by: A, activate: Call of the Haunted}
  - {by: A, summon: Cyber Phoenix}
  - {by: A, activate: Mystical Space Typhoon, target: Call of the Haunted, link: 1}
  expect: {A: {field: [Cyber Phoenix, Mechanicalchaser]}}
- title: Destroyed face-up, it draws
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Cyber Phoenix], deck: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Cyber Phoenix}, {by: B, activate: Cyber Phoenix}]
  expect: {B: {hand: [Feral Imp]}}
- title: Attacked face-down, it does not
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Cyber Phoenix, position: set}], deck: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Cyber Phoenix}, {by: B, activate: Cyber Phoenix}]
  expect: {illegal: 2}
- title: Today it draws even so
  rules: ygo-modern
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Cyber Phoenix, position: set}], deck: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Cyber Phoenix}, {by: B, activate: Cyber Phoenix}]
  expect: {B: {hand: [Feral Imp]}}

Cyber Prima:
- title: Its Tribute Summon destroys face-up Spells
  rules: ygo-2010
  players:
    A: {field: [Feral Imp, {card: Umi, position: face_up}, Pot of Greed], hand: [Cyber Prima]}
    B: {field: [{card: Gravity Bind, position: face_up}]}
  script: [{by: A, summon: Cyber Prima}]
  expect: {A: {graveyard: [Feral Imp, Umi]}, B: {field: [Gravity Bind]}}

Cyber Raider:
- title: It destroys an Equip Card
  rules: ygo-2005
  players: {A: {hand: [Cyber Raider]}, B: {field: [Gemini Elf, {card: Axe of Despair, equipped_to: Gemini Elf}]}}
  script: [{by: A, summon: Cyber Raider}, {by: A, activate: Cyber Raider, effect: 1}]
  expect: {B: {graveyard: [Axe of Despair]}}
- title: It wears an Equip Card
  rules: ygo-2005
  players: {A: {hand: [Cyber Raider]}, B: {field: [Gemini Elf, {card: Axe of Despair, equipped_to: Gemini Elf}]}}
  script: [{by: A, summon: Cyber Raider}, {by: A, activate: Cyber Raider, effect: 2}]
  expect: {A: {field: [{card: Cyber Raider, atk: 2400}]}}
- title: It cannot wear Snatch Steal
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Cyber Raider]}
    B: {field: [{card: Gemini Elf, owner: A}, {card: Snatch Steal, equipped_to: Gemini Elf}]}
  script: [{by: A, summon: Cyber Raider}]
  expect: {A: {field: [Cyber Raider, Gemini Elf]}, B: {graveyard: [Snatch Steal]}}
- title: With no Equip Card it does not activate
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Cyber Raider]}}
  script: [{by: A, summon: Cyber Raider}]
  expect: {activations: []}

Cyber Saurus:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Blast Juggler, Two-Headed King Rex], extra: [Cyber Saurus]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Cyber Saurus]}}

Cyber Shark:
- title: With a WATER monster it needs no Tribute
  rules: ygo-2010
  players: {A: {field: [7 Colored Fish], hand: [Cyber Shark]}}
  script: [{by: A, summon: Cyber Shark, choose: [done]}]
  expect: {A: {field: [7 Colored Fish, Cyber Shark]}}
- title: Without one it does
  rules: ygo-2010
  players: {A: {hand: [Cyber Shark]}}
  script: [{by: A, summon: Cyber Shark}]
  expect: {illegal: 1}

Cyber-Stein:
- title: It buys a Fusion Monster
  rules: ygo-2005
  players: {A: {field: [Cyber-Stein], extra: [Flame Swordsman]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {A: {life: 3000, field: [Cyber-Stein, {card: Flame Swordsman, position: attack}]}}

Cyber Tutu:
- title: It attacks past stronger monsters
  rules: ygo-2010
  players: {A: {field: [Cyber Tutu]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, attack: Cyber Tutu}]
  expect: {B: {life: 7000}}
- title: Not past a face-down one
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cyber Tutu]}, B: {field: [Feral Imp, {card: Gemini Elf, position: set}]}}
  script: [{by: A, attack: Cyber Tutu}]
  expect: {illegal: 1}
- title: A gain in the Damage Step brings no replay
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cyber Tutu], hand: [Rush Recklessly]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Cyber Tutu}, {by: A, activate: Rush Recklessly, target: Cyber Tutu, at: before_calculation}]
  expect: {B: {life: 6300}}
- title: A gain in the Battle Step does
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cyber Tutu], hand: [Rush Recklessly]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Cyber Tutu}, {by: A, activate: Rush Recklessly, target: Cyber Tutu, at: attack_response}]
  expect: {B: {life: 8000}}

Cyber Twin Dragon:
- title: It attacks twice
  rules: ygo-2010
  players: {A: {field: [Cyber Twin Dragon]}}
  script: [{by: A, attack: Cyber Twin Dragon}, {by: A, attack: Cyber Twin Dragon}, {by: A, attack: Cyber Twin Dragon}]
  expect: {B: {life: 2400}, illegal: 3}

Cyber Valley:
- title: Attacked, it goes for a draw and ends the Battle Phase, even under Skill Drain
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, Battle Ox, {card: Skill Drain, position: face_up}]}
    B: {field: [Cyber Valley], deck: [Feral Imp]}
  script:
  - {by: A, attack: Gemini Elf, target: Cyber Valley}
  - {by: B, activate: Cyber Valley}
  - {by: A, attack: Battle Ox}
  expect: {B: {hand: [Feral Imp], banished: [Cyber Valley], life: 8000}, illegal: 3}
- title: It goes with a Token for two draws
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cyber Valley, Sheep Token], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Cyber Valley, effect: 2}]
  expect: {A: {field: [], hand: [Feral Imp, Feral Imp]}}
- title: It needs two cards to draw
  rules: ygo-2010
  players: {A: {field: [Cyber Valley, Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, activate: Cyber Valley}]
  expect: {illegal: 1}
- title: Turned face-down, it still goes
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cyber Valley, Gemini Elf], deck: [Feral Imp, Feral Imp]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Cyber Valley, effect: 2}, {by: B, activate: Book of Moon, target: Cyber Valley}]
  expect: {A: {banished: [Cyber Valley, Gemini Elf], hand: [Feral Imp, Feral Imp]}}
- title: If the other is turned face-down, nothing happens
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cyber Valley, Gemini Elf], deck: [Feral Imp, Feral Imp]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Cyber Valley, effect: 2}, {by: B, activate: Book of Moon, target: Gemini Elf}]
  expect: {A: {field: [Cyber Valley, Gemini Elf], hand: []}}
- title: If it leaves, the other stays
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Cyber Valley, Gemini Elf], deck: [Feral Imp, Feral Imp]}
    B: {field: [Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Cyber Valley, effect: 2}
  - {by: B, activate: Compulsory Evacuation Device, target: Cyber Valley}
  expect: {A: {field: [Gemini Elf], hand: [Cyber Valley]}}
- title: It goes with a card from the hand to put one on the Deck
  rules: ygo-2010
  players: {A: {field: [Cyber Valley], hand: [Pot of Greed], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Cyber Valley, effect: 3}]
  expect: {A: {banished: [Cyber Valley, Pot of Greed], deck: [Gemini Elf]}}
- title: If it leaves, the hand and the Graveyard stay
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Cyber Valley], hand: [Pot of Greed], graveyard: [Gemini Elf]}
    B: {field: [Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Cyber Valley, effect: 3}
  - {by: B, activate: Compulsory Evacuation Device, target: Cyber Valley}
  expect: {A: {hand: [Cyber Valley, Pot of Greed], graveyard: [Gemini Elf]}}
- title: Its third effect needs a hand
  rules: ygo-2010
  players: {A: {field: [Cyber Valley], graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Cyber Valley}]
  expect: {illegal: 1}

Cyberdark Dragon:
- title: It wears any Dragon, and gains 100 for each monster in the Graveyard
  rules: ygo-2010
  players:
    A:
      hand: [Polymerization, Cyberdark Horn, Cyberdark Edge, Cyberdark Keel]
      graveyard: [Blue-Eyes White Dragon]
      extra: [Cyberdark Dragon]
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [{card: Cyberdark Dragon, atk: 4300}, Blue-Eyes White Dragon]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Cyberdark Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Cyberdark Edge:
- title: It wears a small Dragon, and attacks past monsters with half its ATK
  rules: ygo-2010
  players: {A: {hand: [Cyberdark Edge], graveyard: [Baby Dragon, Blue-Eyes White Dragon]}, B: {field: [Feral Imp]}}
  script: [{by: A, summon: Cyberdark Edge}, {by: A, attack: Cyberdark Edge}]
  expect: {A: {field: [{card: Cyberdark Edge, atk: 2000}, Baby Dragon]}, B: {life: 7000}}
- title: With no monster to pass its ATK is whole
  rules: ygo-2010
  players: {A: {field: [Cyberdark Edge]}}
  script: [{by: A, attack: Cyberdark Edge}]
  expect: {B: {life: 7200}}
- title: Against a monster its ATK is whole
  rules: ygo-2010
  players: {A: {field: [Cyberdark Edge]}, B: {field: [Hinotama Soul]}}
  script: [{by: A, attack: Cyberdark Edge, target: Hinotama Soul}]
  expect: {B: {life: 7800}}
- title: Its ATK is whole before calculation
  rules: ygo-2010
  players: {A: {field: [Cyberdark Edge]}, B: {field: [Hinotama Soul]}}
  script: [{by: A, attack: Cyberdark Edge}]
  until: before_calculation
  expect: {A: {field: [{card: Cyberdark Edge, atk: 800}]}}
- title: Another monster's direct attack leaves its ATK whole
  rules: ygo-2010
  players: {A: {field: [Cyberdark Edge, Leghul]}, B: {field: [Hinotama Soul]}}
  script: [{by: A, attack: Leghul}]
  until: calculation.open
  expect: {A: {field: [{card: Cyberdark Edge, atk: 800}, Leghul]}}

Cyberdark Horn:
- title: It pierces with its Dragon's ATK
  rules: ygo-2010
  players: {A: {hand: [Cyberdark Horn], graveyard: [Baby Dragon]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, summon: Cyberdark Horn}, {by: A, attack: Cyberdark Horn, target: Feral Imp}]
  expect: {B: {life: 7400}}
- title: Its Dragon is destroyed in its place
  rules: ygo-2010
  players: {A: {hand: [Cyberdark Horn], graveyard: [Baby Dragon]}, B: {field: [Summoned Skull]}}
  script: [{by: A, summon: Cyberdark Horn}, {by: A, attack: Cyberdark Horn, target: Summoned Skull}]
  expect: {A: {field: [{card: Cyberdark Horn, atk: 800}], graveyard: [Baby Dragon]}}
- title: The Dragon stays until the end of the Damage Step
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Cyberdark Horn], graveyard: [Baby Dragon]}, B: {field: [Summoned Skull]}}
  script: [{by: A, summon: Cyberdark Horn}, {by: A, attack: Cyberdark Horn, target: Summoned Skull}]
  until: resolve_effects
  expect: {A: {field: [Cyberdark Horn, Baby Dragon]}}
- title: Without a Dragon it is destroyed
  rules: ygo-2010
  players: {A: {field: [Cyberdark Horn]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Cyberdark Horn, target: Summoned Skull}]
  expect: {A: {graveyard: [Cyberdark Horn]}}

Cyberdark Keel:
- title: Its victory deals 300
  rules: ygo-2010
  players: {A: {hand: [Cyberdark Keel], graveyard: [Baby Dragon]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, summon: Cyberdark Keel}, {by: A, attack: Cyberdark Keel, target: Feral Imp}]
  expect: {B: {life: 7700}}

Cybernetic Cyclopean:
- title: It gains 1000 while its player has no hand
  rules: ygo-2010
  players: {A: {field: [Cybernetic Cyclopean]}, B: {field: [Cybernetic Cyclopean], hand: [Pot of Greed]}}
  script: [{by: A, pass: true}]
  expect: {A: {field: [{card: Cybernetic Cyclopean, atk: 2400}]}, B: {field: [{card: Cybernetic Cyclopean, atk: 1400}]}}

Cybernetic Magician:
- title: A monster with 2000 ATK is no target
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Cybernetic Magician], hand: [Pot of Greed, Pot of Greed]}, B: {field: [Summoned Skull]}}
  script:
  - {by: A, activate: Cybernetic Magician, target: Summoned Skull}
  - {by: A, activate: Cybernetic Magician, target: Summoned Skull}
  expect: {illegal: 2}
- title: ATK becomes 2000 whatever was equipped
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Cybernetic Magician], hand: [Pot of Greed]}
    B: {field: [Summoned Skull, {card: Axe of Despair, equipped_to: Summoned Skull}]}
  script: [{by: A, activate: Cybernetic Magician, target: Summoned Skull}]
  expect: {B: {field: [{card: Summoned Skull, atk: 2000}, Axe of Despair]}, A: {graveyard: [Pot of Greed]}}
- title: It ends with the turn
  rules: ygo-2010
  players: {A: {field: [Cybernetic Magician], hand: [Pot of Greed]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Cybernetic Magician, target: Summoned Skull}]
  until: next_turn
  expect: {B: {field: [{card: Summoned Skull, atk: 2500}]}}

Cyborg Doctor:
- title: Once a turn a Tuner, even face-down, revives its like
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field: [Cyborg Doctor, {card: Counselor Lily, position: set, id: one}, Counselor Lily]
      graveyard: [Giant Soldier of Stone, Darkworld Thorns, Gemini Elf, Baby Dragon]
  script:
  - {by: A, activate: Cyborg Doctor, target: Giant Soldier of Stone, choose: [one]}
  - {by: A, activate: Cyborg Doctor}
  expect: {A: {field: [Cyborg Doctor, Counselor Lily, Giant Soldier of Stone]}, illegal: 2}
- title: Another Level or Attribute will not do
  rules: ygo-2010
  players: {A: {field: [Cyborg Doctor, Counselor Lily], graveyard: [Gemini Elf, Baby Dragon]}}
  script: [{by: A, activate: Cyborg Doctor}]
  expect: {illegal: 1}
