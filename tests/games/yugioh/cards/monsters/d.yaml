Daigusto Emeral:
- title: It shuffles three monsters into the Deck, and draws
  rules: ygo-modern
  players:
    A:
      field: [Feral Imp, Gemini Elf]
      extra: [Daigusto Emeral]
      graveyard: [Battle Ox, Battle Ox, Battle Ox]
      deck: [Battle Ox]
  script:
  - {by: A, special_summon: Daigusto Emeral}
  - {by: A, activate: Daigusto Emeral, effect: 1, choose: [Feral Imp, Battle Ox, Battle Ox, Battle Ox]}
  expect: {A: {hand: [Battle Ox], deck: [Battle Ox, Battle Ox, Battle Ox], graveyard: [Feral Imp]}}
- title: With one of the three gone it does nothing
  rules: ygo-modern
  players:
    A:
      field: [{card: Daigusto Emeral, materials: [Feral Imp]}]
      graveyard: [Battle Ox, Battle Ox, Battle Ox]
      deck: [Gemini Elf]
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, activate: Daigusto Emeral, effect: 1, choose: [Battle Ox, Battle Ox, Battle Ox]}
  - {by: B, activate: D.D. Crow, target: Battle Ox}
  expect: {A: {hand: [], deck: [Gemini Elf]}}
- title: It cannot shuffle with no card to draw
  rules: ygo-modern
  players: {A: {field: [{card: Daigusto Emeral, materials: [Feral Imp]}], graveyard: [Kuriboh, Kuriboh, Kuriboh]}}
  script: [{by: A, activate: Daigusto Emeral, effect: 1}]
  expect: {illegal: 1}
- title: It revives a monster that has no effect
  rules: ygo-modern
  players:
    A: {field: [{card: Daigusto Emeral, materials: [Kuriboh]}], graveyard: ['Gaia Knight, the Force of Earth', Krebons]}
  script: [{by: A, activate: Daigusto Emeral, effect: 2}]
  expect: {A: {field: [Daigusto Emeral, 'Gaia Knight, the Force of Earth'], graveyard: [Kuriboh, Krebons]}}
- title: It cannot shuffle after reviving
  rules: ygo-modern
  players:
    A:
      field: [{card: Daigusto Emeral, materials: [Feral Imp, Gemini Elf]}]
      graveyard: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      deck: [Battle Ox]
  script:
  - {by: A, activate: Daigusto Emeral, effect: 2, target: Battle Ox, choose: [Feral Imp]}
  - {by: A, activate: Daigusto Emeral, effect: 1}
  expect: {illegal: 2}
- title: It cannot revive after shuffling
  rules: ygo-modern
  players:
    A:
      field: [{card: Daigusto Emeral, materials: [Feral Imp, Gemini Elf]}]
      graveyard: [Battle Ox, Battle Ox, Battle Ox]
      deck: [Battle Ox]
  script:
  - {by: A, activate: Daigusto Emeral, effect: 1, choose: [Feral Imp, Battle Ox, Battle Ox, Battle Ox]}
  - {by: A, activate: Daigusto Emeral, effect: 2}
  expect: {illegal: 2}

D.D. Crazy Beast:
- title: What it beats is banished
  rules: ygo-2005
  players: {A: {field: [D.D. Crazy Beast]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: D.D. Crazy Beast, target: Feral Imp}]
  expect: {B: {banished: [Feral Imp]}, activations: [{card: D.D. Crazy Beast}]}
- title: Man-Eater Bug takes it off the field first, and escapes
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [D.D. Crazy Beast]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script:
  - {by: A, attack: D.D. Crazy Beast, target: Man-Eater Bug}
  - {by: B, activate: Man-Eater Bug, choose: [D.D. Crazy Beast]}
  expect: {B: {graveyard: [Man-Eater Bug], banished: []}}

D.D. Scout Plane:
- title: Banished from the Graveyard, it comes back
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {graveyard: [D.D. Scout Plane]}, B: {hand: [D.D. Crow]}}
  script: [{by: B, activate: D.D. Crow}]
  until: next_turn
  expect: {A: {field: [{card: D.D. Scout Plane, position: attack}]}}
- title: With no room it goes to the Graveyard
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {graveyard: [D.D. Scout Plane], field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {hand: [D.D. Crow]}
  script: [{by: B, activate: D.D. Crow}]
  until: next_turn
  expect: {A: {graveyard: [D.D. Scout Plane], banished: []}}
- title: It returns once in an End Phase, though it is banished again
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {hand: [Nobleman of Crossout], field: [King Tiger Wanghu, Banisher of the Light]}
    B: {field: [{card: D.D. Scout Plane, position: set}]}
  script: [{by: A, activate: Nobleman of Crossout}]
  until: next_turn
  expect:
    B: {banished: [D.D. Scout Plane]}
    activations: [{card: Nobleman of Crossout}, {card: D.D. Scout Plane}, {card: King Tiger Wanghu}]
- title: Banished in an earlier turn, it stays
  rules: ygo-2005
  players: {A: {banished: [D.D. Scout Plane]}}
  until: next_turn
  expect: {A: {banished: [D.D. Scout Plane]}}
- title: Lesser Fiend banishes it beyond the reach of Ha Des
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Lesser Fiend, Dark Ruler Ha Des]}, B: {field: [D.D. Scout Plane]}}
  script: [{by: A, attack: Lesser Fiend, target: D.D. Scout Plane}]
  until: next_turn
  expect: {B: {field: [D.D. Scout Plane]}}
- title: Banished face-down, it stays
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Lightforce Sword]}, B: {hand: [D.D. Scout Plane]}}
  script: [{by: A, activate: Lightforce Sword}]
  until: next_turn
  expect: {B: {field: []}}

D.D. Survivor:
- title: Skill Drain does not stop its return
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [D.D. Survivor, {card: Skill Drain, position: face_up}]}, B: {field: [Dimensional Prison]}}
  script: [{by: A, attack: D.D. Survivor}, {by: B, activate: Dimensional Prison}]
  until: next_turn
  expect:
    A: {field: [D.D. Survivor, Skill Drain]}
    activations: [{card: Dimensional Prison}, {card: D.D. Survivor, at: end_phase}]
- title: Negated by Divine Wrath, it does not try again
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [D.D. Survivor]}, B: {field: [Dimensional Prison, Divine Wrath], hand: [Feral Imp]}}
  script: [{by: A, attack: D.D. Survivor}, {by: B, activate: Dimensional Prison}, {by: B, activate: Divine Wrath}]
  until: next_turn
  expect: {A: {banished: [D.D. Survivor]}}
- title: Banished while Set, it stays
  rules: ygo-2005
  players: {A: {hand: [Nobleman of Crossout]}, B: {field: [{card: D.D. Survivor, position: set}]}}
  script: [{by: A, activate: Nobleman of Crossout}]
  until: next_turn
  expect: {B: {banished: [D.D. Survivor]}}
- title: It returns each time that it is banished
  rules: ygo-2005
  players: {A: {field: [D.D. Survivor]}, B: {field: [Dimensional Prison, Bottomless Trap Hole]}}
  script:
  - {by: A, attack: D.D. Survivor}
  - {by: B, activate: Dimensional Prison}
  - {by: B, activate: Bottomless Trap Hole}
  until: next_turn
  expect: {A: {field: [D.D. Survivor]}}
- title: Today it returns once a turn
  rules: ygo-modern
  players: {A: {field: [D.D. Survivor]}, B: {field: [Dimensional Prison, Bottomless Trap Hole]}}
  script:
  - {by: A, attack: D.D. Survivor}
  - {by: B, activate: Dimensional Prison}
  - {by: B, activate: Bottomless Trap Hole}
  until: next_turn
  expect: {A: {banished: [D.D. Survivor]}}
- title: Sent away by Interdimensional Matter Transporter, it may come back by its own effect
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [D.D. Survivor, Interdimensional Matter Transporter]}}
  script: [{by: A, activate: Interdimensional Matter Transporter}, {by: A, activate: D.D. Survivor}]
  until: next_turn
  expect:
    A: {field: [D.D. Survivor]}
    activations: [{card: Interdimensional Matter Transporter}, {card: D.D. Survivor}]

D.D. Warrior Lady:
- title: She cannot banish where there was no damage calculation
  rules: [ygo-2005, ygo-2010]
  players: {A: {field: [D.D. Warrior Lady]}, B: {field: [{card: Kiseitai, position: set}]}}
  script: [{by: A, attack: D.D. Warrior Lady, target: Kiseitai}, {by: A, activate: D.D. Warrior Lady}]
  expect: {illegal: 2}
- title: She banishes Wall of Illusion before it can return her
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [D.D. Warrior Lady]}, B: {field: [{card: Wall of Illusion, position: defense}]}}
  script: [{by: A, attack: D.D. Warrior Lady, target: Wall of Illusion}, {by: A, activate: D.D. Warrior Lady}]
  expect:
    A: {banished: [D.D. Warrior Lady]}
    B: {banished: [Wall of Illusion]}
    activations: [{card: Wall of Illusion}, {card: D.D. Warrior Lady}]
- title: Skill Drain negates her
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [D.D. Warrior Lady]}, B: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: D.D. Warrior Lady, target: Gemini Elf}, {by: A, activate: D.D. Warrior Lady}]
  expect: {A: {graveyard: [D.D. Warrior Lady]}, B: {field: [Gemini Elf, Skill Drain]}}

Dancing Fairy:
- title: In Defense Position she gives 1000 LP
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Dancing Fairy, position: defense}]}}
  until: main_phase_1
  expect: {A: {life: 9000}}
- title: In Attack Position she gives nothing
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Dancing Fairy]}}
  until: main_phase_1
  expect: {A: {life: 8000}}
- title: Being turned during the Standby Phase is soon enough
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Dancing Fairy, Zero Gravity]}}
  script: [{by: A, activate: Zero Gravity}]
  until: main_phase_1
  expect: {A: {life: 9000}}

Debris Dragon:
- title: Debris Dragon tunes only for a Dragon
  rules: ygo-2010
  players: {A: {field: [Debris Dragon, Dragon Zombie], extra: [X-Saber Urbellum]}}
  script: [{by: A, special_summon: X-Saber Urbellum}]
  expect: {illegal: 1}
- title: Debris Dragon does not tune with a Level 4 monster
  rules: ygo-2010
  players: {A: {field: [Debris Dragon, Gemini Elf], extra: [Stardust Dragon]}}
  script: [{by: A, special_summon: Stardust Dragon}]
  expect: {illegal: 1}

Decayed Commander:
- title: It brings Zombie Tiger
  rules: ygo-2005
  players: {A: {hand: [Decayed Commander, Zombie Tiger]}}
  script: [{by: A, summon: Decayed Commander}, {by: A, activate: Decayed Commander}]
  expect: {A: {field: [Decayed Commander, Zombie Tiger]}}
- title: A direct hit costs a card
  rules: ygo-2005
  players: {A: {field: [Decayed Commander]}, B: {hand: [Feral Imp]}}
  script: [{by: A, attack: Decayed Commander}]
  expect: {B: {graveyard: [Feral Imp]}}
- title: Waboku saves the card too
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Decayed Commander]}, B: {hand: [Feral Imp], field: [Waboku]}}
  script: [{by: A, attack: Decayed Commander}, {by: B, activate: Waboku}]
  expect: {B: {hand: [Feral Imp]}}

Decode Talker:
- title: It gains 500 ATK for each monster that it points to, on either side
  rules: ygo-modern
  players:
    A:
      field: [{card: Feral Imp, slot: 1}, {card: Gemini Elf, slot: 2}, Kuriboh, Kuriboh, Kuriboh]
      extra: [Decode Talker]
    B: {field: [{card: Battle Ox, slot: 4, position: set}]}
  script: [{by: A, special_summon: Decode Talker, slot: extra_left}]
  expect: {A: {field: [{card: Decode Talker, atk: 3300}, Feral Imp, Gemini Elf]}}
- title: It Tributes a monster that it points to, against targeting
  rules: ygo-modern
  players:
    A: {hand: [Mystical Space Typhoon]}
    B:
      field: [{card: Decode Talker, slot: extra_left}, {card: Feral Imp, slot: 1}, {card: Gemini Elf, slot: 2}, Waboku]
  script: [{by: A, activate: Mystical Space Typhoon}, {by: B, activate: Decode Talker}]
  expect: {B: {field: [Decode Talker, Gemini Elf, Waboku], graveyard: [Feral Imp]}}
- title: It cannot Tribute the opponent's monster
  rules: ygo-modern
  players:
    A: {hand: [Mystical Space Typhoon], field: [{card: Feral Imp, slot: 4}]}
    B: {field: [{card: Decode Talker, slot: extra_left}, Waboku]}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: B, activate: Decode Talker}]
  expect: {illegal: 2}
- title: It does not answer what has no target
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [{card: Decode Talker, slot: extra_left}, {card: Feral Imp, slot: 1}]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Decode Talker}]
  expect: {illegal: 2}
- title: Nor the targeting of a card in the Graveyard
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn]}
    B: {field: [{card: Decode Talker, slot: extra_left}, {card: Feral Imp, slot: 1}], graveyard: [Gemini Elf]}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Decode Talker}]
  expect: {illegal: 2}

Deepsea Shark:
- title: It is fused from its materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Bottom Dweller, Tongyo], extra: [Deepsea Shark]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Deepsea Shark]}}

Deepsea Warrior:
- title: Umi shields it from Spells
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Deepsea Warrior, {card: Umi, position: face_up}]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {field: [Deepsea Warrior, Umi]}}
- title: Without Umi a Spell destroys it
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Deepsea Warrior]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {graveyard: [Deepsea Warrior]}}

Dekoichi the Battlechanted Locomotive:
- title: Bokoichi is counted on resolution
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A:
      field: [{card: Dekoichi the Battlechanted Locomotive, position: set}, Bokoichi the Freightening Car]
      deck: [Feral Imp, Feral Imp]
    B: {field: [Ring of Destruction]}
  script:
  - {by: A, flip: Dekoichi the Battlechanted Locomotive}
  - {by: B, activate: Ring of Destruction, target: Bokoichi the Freightening Car}
  expect: {A: {hand: [Feral Imp]}}

Des Dendle:
- title: Each win of its host makes a token
  rules: ygo-2005
  players: {A: {field: [Des Dendle, Vampiric Orchis]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Des Dendle}, {by: A, attack: Vampiric Orchis, target: Feral Imp}]
  expect: {A: {field: [Des Dendle, Vampiric Orchis, Wicked Plant Token]}}
- title: It falls in its host's place
  rules: ygo-2005
  players: {A: {field: [{card: Des Dendle, equipped_to: Vampiric Orchis}, Vampiric Orchis]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Vampiric Orchis, target: Gemini Elf}]
  expect: {A: {field: [Vampiric Orchis], graveyard: [Des Dendle]}}
- title: It comes back in Attack Position
  rules: ygo-2005
  players: {A: {field: [{card: Des Dendle, equipped_to: Vampiric Orchis}, Vampiric Orchis]}}
  script: [{by: A, activate: Des Dendle}]
  expect: {A: {field: [{card: Des Dendle, position: attack}, Vampiric Orchis]}}
- title: It cannot go back on in the turn that it came off
  rules: ygo-2005
  players: {A: {field: [{card: Des Dendle, equipped_to: Vampiric Orchis}, Vampiric Orchis]}}
  script: [{by: A, activate: Des Dendle}, {by: A, activate: Des Dendle}]
  expect: {illegal: 2}

Des Feral Imp:
- title: It shuffles a card back
  rules: ygo-2005
  players: {A: {field: [{card: Des Feral Imp, position: set}], graveyard: [Pot of Greed]}}
  script: [{by: A, flip: Des Feral Imp}]
  expect: {A: {deck: [Pot of Greed], graveyard: []}}
- title: A Fusion Monster goes to the Fusion Deck
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [{card: Des Feral Imp, position: set}], graveyard: [Darkfire Dragon]}}
  script: [{by: A, flip: Des Feral Imp}]
  expect: {A: {deck: [], extra: [Darkfire Dragon]}}

Des Frog:
- title: Des Frog brings one more for each tadpole
  rules: ygo-2010
  players:
    A:
      hand: [Des Frog]
      field: [{card: T.A.D.P.O.L.E., monster: {atk: 0, def: 0, level: 1}}]
      deck: [Des Frog, Des Frog]
  script: [{by: A, summon: Des Frog}, {by: A, activate: Des Frog, choose: [Des Frog, Des Frog]}]
  expect: {A: {field: [Des Frog, Des Frog], deck: [Des Frog]}}

Des Kangaroo:
- title: It and Hyper Hammerhead remove each other in one chain
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Hyper Hammerhead]}, B: {field: [{card: Des Kangaroo, position: defense}]}}
  script: [{by: A, attack: Hyper Hammerhead, target: Des Kangaroo}]
  expect:
    A: {graveyard: [Hyper Hammerhead]}
    B: {hand: [Des Kangaroo]}
    activations: [{card: Hyper Hammerhead}, {card: Des Kangaroo}]
- title: It works in Attack Position, even when it loses
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Blade Knight], hand: [Feral Imp, Feral Imp]}, B: {field: [Des Kangaroo]}}
  script: [{by: A, attack: Blade Knight, target: Des Kangaroo}]
  expect: {A: {graveyard: [Blade Knight]}, B: {graveyard: [Des Kangaroo]}}
- title: A stronger attacker is safe
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Des Kangaroo, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Des Kangaroo}]
  expect: {A: {field: [Gemini Elf]}}
- title: Without damage calculation it does nothing
  rules: ygo-2005
  players: {A: {field: [Drillroid]}, B: {field: [{card: Des Kangaroo, position: defense}]}}
  script: [{by: A, attack: Drillroid, target: Des Kangaroo}]
  expect: {A: {field: [Drillroid]}}

Des Koala:
- title: Barrel Behind the Door turns its damage back
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Des Koala, position: set}]}
    B: {hand: [Feral Imp, Feral Imp], field: [Barrel Behind the Door]}
  script: [{by: A, flip: Des Koala}, {by: B, activate: Barrel Behind the Door}]
  expect: {A: {life: 7200}, B: {life: 8000}}

Des Lacooda:
- title: It turns itself down once a turn, even if it is flipped again
  rules: ygo-2005
  players: {A: {field: [Des Lacooda]}}
  script:
  - {by: A, activate: Des Lacooda}
  - {by: A, flip: Des Lacooda}
  - {by: A, activate: Des Lacooda, at: main_phase_1.open}
  expect: {illegal: 3}

Des Wombat:
- title: It stops your own Ring's damage to you
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Des Wombat, Ring of Destruction]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ring of Destruction, target: Gemini Elf}]
  expect: {A: {life: 8000}, B: {life: 6100}}
- title: Destroyed by the Ring, it protects no more
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Des Wombat, Ring of Destruction]}}
  script: [{by: A, activate: Ring of Destruction}]
  expect: {A: {life: 6400}}

Desertapir:
- title: It turns a monster down
  rules: ygo-2005
  players: {A: {field: [{card: Desertapir, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Desertapir}]
  expect: {B: {field: [{card: Gemini Elf, position: set}]}}
- title: Another Desertapir cannot be picked
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [{card: Desertapir, position: set}]}, B: {field: [Desertapir]}}
  script: [{by: A, flip: Desertapir}]
  expect: {A: {field: [{card: Desertapir, position: attack}]}, B: {field: [{card: Desertapir, position: attack}]}}

Despair from the Dark:
- title: The opponent's discard brings it out
  rules: ygo-2005
  players: {A: {hand: [Card Destruction]}, B: {hand: [Despair from the Dark], deck: [Feral Imp]}}
  script: [{by: A, activate: Card Destruction}]
  expect: {B: {field: [Despair from the Dark]}}
- title: Your own does not
  rules: ygo-2005
  players: {A: {hand: [Card Destruction, Despair from the Dark], deck: [Feral Imp]}}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {field: []}}

Desrook Archfiend:
- title: It brings Terrorking back in the Damage Step
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [Terrorking Archfiend], hand: [Desrook Archfiend]}}
  script: [{by: A, attack: Summoned Skull, target: Terrorking Archfiend}, {by: B, activate: Desrook Archfiend}]
  expect: {B: {field: [Terrorking Archfiend], graveyard: [Desrook Archfiend]}}
- title: A destruction in the middle of a chain is missed
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  chance: [1]
  players:
    A: {hand: [Pot of Greed], deck: [Feral Imp, Feral Imp], field: [Ring of Destruction]}
    B: {field: [{card: Terrorking Archfiend, position: attack}], hand: [Desrook Archfiend]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: A, activate: Ring of Destruction, target: Terrorking Archfiend, link: 2}
  - {by: B, activate: Desrook Archfiend}
  expect: {illegal: 3}
- title: A borrowed Terrorking comes back to your side
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [{card: Terrorking Archfiend, owner: B}], hand: [Desrook Archfiend, Dark Hole]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Desrook Archfiend}]
  expect: {A: {field: [Terrorking Archfiend]}}
- title: Two fallen Terrorkings allow one Desrook
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [Terrorking Archfiend, Terrorking Archfiend], hand: [Desrook Archfiend, Desrook Archfiend, Dark Hole]}
  script:
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Desrook Archfiend, choose: [Terrorking Archfiend]}
  - {by: A, activate: Desrook Archfiend, link: 2}
  expect: {illegal: 3}
- title: It costs 500 LP a turn, and a 3 shields it
  rules: ygo-2005
  start: {at: standby_phase}
  chance: [3]
  players: {A: {field: [Desrook Archfiend]}, B: {field: [Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction, at: main_phase_1}]
  expect: {A: {life: 7500, field: [Desrook Archfiend]}}

Destiny HERO - Malicious:
- title: Malicious banishes itself for another
  rules: ygo-2010
  players: {A: {graveyard: [Destiny HERO - Malicious], deck: [Destiny HERO - Malicious]}}
  script: [{by: A, activate: Destiny HERO - Malicious}]
  expect: {A: {field: [Destiny HERO - Malicious], banished: [Destiny HERO - Malicious]}}

Dice Jar:
- title: A tie is rolled again, and the lower roll takes the damage
  rules: ygo-2005
  chance: [3, 3, 2, 5]
  players: {A: {field: [{card: Dice Jar, position: set}]}}
  script: [{by: A, flip: Dice Jar}]
  expect: {A: {life: 5500}, B: {life: 8000}}
- title: A winning 6 deals 6000
  rules: ygo-2005
  chance: [6, 1]
  players: {A: {field: [{card: Dice Jar, position: set}]}}
  script: [{by: A, flip: Dice Jar}]
  expect: {A: {life: 8000}, B: {life: 2000}}
- title: Barrel Behind the Door cannot answer it
  source: "https://www.goatformat.com/rulings1.html"
  rules: ygo-2005
  chance: [2, 1]
  players: {A: {field: [{card: Dice Jar, position: set}]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, flip: Dice Jar}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 2}

Different Dimension Dragon:
- title: Dark Hole spares it
  rules: ygo-2005
  players: {A: {hand: [Dark Hole], field: [Feral Imp]}, B: {field: [Different Dimension Dragon]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {field: [Different Dimension Dragon]}}
- title: A Trap that targets destroys it
  rules: ygo-2005
  players: {A: {field: [Ring of Destruction]}, B: {field: [Different Dimension Dragon]}}
  script: [{by: A, activate: Ring of Destruction}]
  expect: {B: {graveyard: [Different Dimension Dragon]}}
- title: Set, it falls to Dark Hole
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {hand: [Dark Hole]}, B: {field: [{card: Different Dimension Dragon, position: set}]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {graveyard: [Different Dimension Dragon]}}
- title: Alone, it gives Smashing Ground nothing to be activated for
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Different Dimension Dragon]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {illegal: 1}
- title: It survives 1900 ATK and no more
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Summoned Skull]}, B: {field: [Different Dimension Dragon]}}
  script:
  - {by: A, attack: Gemini Elf, target: Different Dimension Dragon}
  - {by: A, attack: Summoned Skull, target: Different Dimension Dragon}
  expect: {B: {graveyard: [Different Dimension Dragon], life: 6000}}

Dimension Jar:
- title: Each player banishes from the other's Graveyard
  rules: ygo-2005
  players:
    A: {field: [{card: Dimension Jar, position: set}], graveyard: [Celtic Guardian, Pot of Greed]}
    B: {graveyard: [Feral Imp, Gemini Elf]}
  script: [{by: A, flip: Dimension Jar, choose: [yes, Feral Imp, Gemini Elf]}, {by: B, choose: [yes]}]
  expect: {A: {banished: [Celtic Guardian]}, B: {banished: [Feral Imp, Gemini Elf]}}
- title: Kycoo's player may still banish
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Dimension Jar, position: set}, Kycoo the Ghost Destroyer], graveyard: [Celtic Guardian]}
    B: {graveyard: [Feral Imp]}
  script: [{by: A, flip: Dimension Jar, choose: [yes]}]
  expect: {A: {graveyard: [Celtic Guardian]}, B: {banished: [Feral Imp]}}

Dimension Shifter:
- title: It reaches the Graveyard itself, and then every card is banished instead
  rules: ygo-modern
  players: {A: {hand: [Dark Hole], field: [Feral Imp]}, B: {hand: [Dimension Shifter], field: [Gemini Elf]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Dimension Shifter}]
  expect: {A: {banished: [Dark Hole, Feral Imp]}, B: {graveyard: [Dimension Shifter], banished: [Gemini Elf]}}
- title: It needs an empty Graveyard
  rules: ygo-modern
  players: {A: {hand: [Dimension Shifter], graveyard: [Pot of Greed]}}
  script: [{by: A, activate: Dimension Shifter}]
  expect: {illegal: 1}
- title: It lasts through the next turn
  rules: ygo-modern
  players: {A: {hand: [Dimension Shifter]}, B: {deck: [Sparks]}}
  script: [{by: A, activate: Dimension Shifter}, {by: B, activate: Sparks, turn: 4}]
  expect: {B: {banished: [Sparks]}}
- title: It lasts no longer
  rules: ygo-modern
  players: {A: {hand: [Dimension Shifter], deck: [Sparks]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Dimension Shifter}, {by: A, activate: Sparks, turn: 5}]
  expect: {A: {graveyard: [Dimension Shifter, Sparks]}}

Dinowrestler Pankratops:
- title: It comes from the hand if the opponent has more monsters
  rules: ygo-modern
  players: {A: {hand: [Dinowrestler Pankratops]}, B: {field: [Feral Imp]}}
  script: [{by: A, special_summon: Dinowrestler Pankratops}]
  expect: {A: {field: [Dinowrestler Pankratops]}}
- title: As many are too few
  rules: ygo-modern
  players: {A: {hand: [Dinowrestler Pankratops], field: [Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, special_summon: Dinowrestler Pankratops}]
  expect: {illegal: 1}
- title: Only one comes this way in a turn, though the first has left
  rules: ygo-modern
  players: {A: {hand: [Dinowrestler Pankratops, Dinowrestler Pankratops]}, B: {field: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, special_summon: Dinowrestler Pankratops}
  - {by: A, activate: Dinowrestler Pankratops, target: Feral Imp}
  - {by: A, special_summon: Dinowrestler Pankratops}
  expect: {illegal: 3}
- title: One that was revived does not count
  rules: ygo-modern
  players:
    A: {hand: [Dinowrestler Pankratops, Monster Reborn], graveyard: [Dinowrestler Pankratops]}
    B: {field: [Feral Imp, Gemini Elf]}
  script: [{by: A, activate: Monster Reborn}, {by: A, special_summon: Dinowrestler Pankratops}]
  expect: {A: {field: [Dinowrestler Pankratops, Dinowrestler Pankratops]}}
- title: It Tributes a Dinowrestler to destroy a card, in either turn
  rules: ygo-modern
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Dinowrestler Pankratops, Feral Imp]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Feral Imp}, {by: B, activate: Dinowrestler Pankratops}]
  expect: {A: {graveyard: [Blue-Eyes White Dragon]}, B: {field: [Feral Imp], graveyard: [Dinowrestler Pankratops]}}
- title: Only one copy destroys in a turn
  rules: ygo-modern
  players:
    A: {field: [{card: Dinowrestler Pankratops, id: one}, {card: Dinowrestler Pankratops, id: two}]}
    B: {field: [Feral Imp, Gemini Elf]}
  script: [{by: A, activate: one, target: Feral Imp, choose: [one]}, {by: A, activate: two}]
  expect: {illegal: 2}

Disc Fighter:
- title: A DEF that is raised to 2000 in the Damage Step makes a victim
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Disc Fighter, The Reliable Guardian]}, B: {field: [{card: Feral Imp, position: set}]}}
  script:
  - {by: A, attack: Disc Fighter, target: Feral Imp}
  - {by: A, activate: The Reliable Guardian, target: Feral Imp, at: damage_step.calculation}
  expect: {A: {life: 8000}, B: {graveyard: [Feral Imp]}}
- title: Micro Ray takes a wall below the line, and the battle goes on
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [Disc Fighter, {card: Big Bang Shot, equipped_to: Disc Fighter}]}
    B: {field: [{card: Giant Soldier of Stone, position: set}, Micro Ray]}
  script:
  - {by: A, attack: Disc Fighter, target: Giant Soldier of Stone}
  - {by: B, activate: Micro Ray, target: Giant Soldier of Stone, at: damage_step.calculation}
  expect: {B: {life: 6600}}
- title: A Trap that leaves the DEF low makes no victim
  rules: ygo-2005
  players: {A: {field: [Disc Fighter]}, B: {field: [{card: Feral Imp, position: defense}, Rush Recklessly]}}
  script:
  - {by: A, attack: Disc Fighter, target: Feral Imp}
  - {by: B, activate: Rush Recklessly, target: Feral Imp, at: damage_step.calculation}
  expect: {A: {life: 7600}, activations: [{card: Rush Recklessly}]}
- title: A chain before the Damage Step does not set it off early
  rules: ygo-2005
  players: {A: {field: [Disc Fighter]}, B: {field: [{card: Giant Soldier of Stone, position: defense}, Waboku]}}
  script: [{by: A, attack: Disc Fighter, target: Giant Soldier of Stone}, {by: B, activate: Waboku}]
  expect: {activations: [{card: Waboku}, {card: Disc Fighter, at: damage_step.calculation}]}
- title: It destroys nothing when it is attacked
  rules: ygo-2005
  players: {A: {field: [{card: Total Defense Shogun, position: defense}, Rush Recklessly]}, B: {field: [Disc Fighter]}}
  script:
  - {by: A, attack: Total Defense Shogun, target: Disc Fighter}
  - {by: A, activate: Rush Recklessly, target: Total Defense Shogun, at: damage_step.calculation}
  expect: {A: {field: [Total Defense Shogun]}, B: {graveyard: [Disc Fighter]}}

Divine Arsenal AA-ZEUS - Sky Thunder:
- title: It is made of two Level 12 monsters
  rules: ygo-modern
  players:
    A:
      field: [{card: Giant, monster: {atk: 0, def: 0, level: 12}}, Giant]
      extra: [Divine Arsenal AA-ZEUS - Sky Thunder]
  script: [{by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder}]
  expect: {A: {field: [{card: Divine Arsenal AA-ZEUS - Sky Thunder, materials: [Giant, Giant]}]}}
- title: After an Xyz Monster has battled, it goes on top of any
  rules: ygo-modern
  players:
    A:
      field: [Gagaga Cowboy, {card: Abyss Dweller, materials: [Feral Imp]}]
      extra: [Divine Arsenal AA-ZEUS - Sky Thunder]
  script:
  - {by: A, attack: Gagaga Cowboy}
  - {by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder, choose: [Abyss Dweller]}
  expect:
    A: {field: [Gagaga Cowboy, {card: Divine Arsenal AA-ZEUS - Sky Thunder, materials: [Feral Imp, Abyss Dweller]}]}
- title: The opponent's Xyz Monster counts, even if it lost
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf, Abyss Dweller], extra: [Divine Arsenal AA-ZEUS - Sky Thunder]}
    B: {field: [Gagaga Cowboy]}
  script:
  - {by: A, attack: Gemini Elf, target: Gagaga Cowboy}
  - {by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder}
  expect: {A: {field: [Gemini Elf, Divine Arsenal AA-ZEUS - Sky Thunder]}}
- title: Another monster's battle does not count
  rules: ygo-modern
  players: {A: {field: [Gemini Elf, Abyss Dweller], extra: [Divine Arsenal AA-ZEUS - Sky Thunder]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder}]
  expect: {illegal: 2}
- title: Nor does an attack that was stopped
  rules: ygo-modern
  players: {A: {field: [Abyss Dweller], extra: [Divine Arsenal AA-ZEUS - Sky Thunder]}, B: {field: [Negate Attack]}}
  script:
  - {by: A, attack: Abyss Dweller}
  - {by: B, activate: Negate Attack}
  - {by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder}
  expect: {illegal: 3}
- title: It goes on top once a turn
  rules: ygo-modern
  players:
    A: {field: [Abyss Dweller], extra: [Divine Arsenal AA-ZEUS - Sky Thunder, Divine Arsenal AA-ZEUS - Sky Thunder]}
  script:
  - {by: A, attack: Abyss Dweller}
  - {by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder}
  - {by: A, special_summon: Divine Arsenal AA-ZEUS - Sky Thunder}
  expect: {illegal: 3}
- title: It detaches two materials to send every other card to the Graveyard
  rules: ygo-modern
  players:
    A: {field: [{card: Divine Arsenal AA-ZEUS - Sky Thunder, materials: [Feral Imp, Gemini Elf]}, Battle Ox]}
    B: {field: [Summoned Skull, Waboku]}
  script: [{by: A, activate: Divine Arsenal AA-ZEUS - Sky Thunder}]
  expect:
    A: {field: [Divine Arsenal AA-ZEUS - Sky Thunder], graveyard: [Feral Imp, Gemini Elf, Battle Ox]}
    B: {field: []}
- title: It takes a material when the opponent's effect destroys another card, even a Set one
  rules: ygo-modern
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [Divine Arsenal AA-ZEUS - Sky Thunder, Waboku], deck: [Feral Imp]}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: B, activate: Divine Arsenal AA-ZEUS - Sky Thunder}]
  expect: {B: {field: [{card: Divine Arsenal AA-ZEUS - Sky Thunder, materials: [Feral Imp]}]}}
- title: So it does when one is destroyed by battle
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Divine Arsenal AA-ZEUS - Sky Thunder, Feral Imp], extra: ['Gaia Knight, the Force of Earth']}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Divine Arsenal AA-ZEUS - Sky Thunder}]
  expect: {B: {field: [{card: Divine Arsenal AA-ZEUS - Sky Thunder, materials: ['Gaia Knight, the Force of Earth']}]}}
- title: Its own player's effect gives it none
  rules: ygo-modern
  players: {A: {hand: [Mystical Space Typhoon, Feral Imp], field: [Divine Arsenal AA-ZEUS - Sky Thunder, Waboku]}}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: A, activate: Divine Arsenal AA-ZEUS - Sky Thunder}]
  expect: {illegal: 2}
- title: It takes one a turn
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf, Summoned Skull]}
    B: {field: [Divine Arsenal AA-ZEUS - Sky Thunder, Feral Imp, Battle Ox], hand: [Pot of Greed, Pot of Greed]}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Divine Arsenal AA-ZEUS - Sky Thunder}
  - {by: A, attack: Summoned Skull, target: Battle Ox}
  - {by: B, activate: Divine Arsenal AA-ZEUS - Sky Thunder}
  expect: {illegal: 4}

Don Turtle:
- title: It brings its copies
  rules: ygo-2005
  players: {A: {hand: [Don Turtle, Don Turtle, Don Turtle]}}
  script: [{by: A, summon: Don Turtle}, {by: A, activate: Don Turtle, choose: [Don Turtle, Don Turtle]}]
  expect: {A: {field: [Don Turtle, Don Turtle, Don Turtle]}}

Double Coston:
- title: It is two Tributes for a DARK monster
  rules: ygo-2005
  players: {A: {field: [Double Coston], hand: [Dark Magician]}}
  script: [{by: A, summon: Dark Magician}]
  expect: {A: {field: [Dark Magician]}}
- title: And one for any other
  rules: ygo-2005
  players: {A: {field: [Double Coston], hand: [Blue-Eyes White Dragon]}}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {illegal: 1}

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

Dummy Golem:
- title: The opponent must give a monster that can change sides
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Dummy Golem, position: set}]}
    B: {field: [Horus the Black Flame Dragon LV4, Gemini Elf]}
  script: [{by: A, flip: Dummy Golem}]
  expect: {A: {field: [Gemini Elf]}, B: {field: [Dummy Golem, Horus the Black Flame Dragon LV4]}}
- title: Beaten in battle, it swaps nothing
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Dummy Golem, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Dummy Golem}]
  expect: {A: {field: [Gemini Elf]}, B: {field: []}}

Dupe Frog:
- title: Dupe Frog draws every attack
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Dupe Frog, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {illegal: 1}
- title: Two Dupe Frogs shield each other
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Dupe Frog, Dupe Frog]}}
  script: [{by: A, attack: Gemini Elf, target: Dupe Frog}]
  expect: {illegal: 1}
- title: On the field it has another name
  rules: ygo-2010
  players: {A: {field: [Dupe Frog]}}
  expect: {A: {field: [{card: Dupe Frog, name: Des Frog}]}}
