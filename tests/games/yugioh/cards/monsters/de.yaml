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

Decoy Dragon:
- title: The attacker battles the revived Dragon, with no replay
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Decoy Dragon], graveyard: [Blue-Eyes White Dragon, Baby Dragon]}}
  script: [{by: A, attack: Gemini Elf, target: Decoy Dragon}]
  expect: {A: {life: 6900, graveyard: [Gemini Elf]}, B: {field: [Decoy Dragon, Blue-Eyes White Dragon]}}
- title: Face-down it does nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Decoy Dragon, position: set}], graveyard: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: Gemini Elf, target: Decoy Dragon}]
  expect: {B: {graveyard: [Blue-Eyes White Dragon, Decoy Dragon]}}

Decoyroid:
- title: Your other face-up monsters cannot be attacked
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Decoyroid, Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {illegal: 1}
- title: A face-down one can
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Decoyroid, {card: Battle Ox, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {B: {field: [Decoyroid]}}

Deep Diver:
- title: At the end of the Battle Phase in which it fell, a monster goes on top
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf], deck: [Kojikocy]}
    B: {field: [Deep Diver], deck: [Pot of Greed, Pot of Greed, Blue-Eyes White Dragon, Pot of Greed]}
  script: [{by: A, attack: Gemini Elf, target: Deep Diver}, {by: B, pass: true, turn: 4}]
  until: main_phase_1
  expect: {B: {hand: [Blue-Eyes White Dragon]}}
- title: Destroyed by an effect, it does nothing
  rules: ygo-2010
  players: {A: {field: [Deep Diver], hand: [Dark Hole], deck: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Dark Hole}]
  until: next_turn
  expect: {A: {graveyard: [Deep Diver, Dark Hole]}, activations: [{card: Dark Hole}]}

Deepsea Macrotrema:
- title: Sent from the field, it gives your WATER monsters 500
  rules: ygo-2010
  players:
    A: {field: [Deepsea Macrotrema, 7 Colored Fish, Battle Ox], hand: [Mystik Wok]}
    B: {field: [7 Colored Fish]}
  script: [{by: A, activate: Mystik Wok, choose: [Deepsea Macrotrema]}]
  expect:
    A: {field: [{card: 7 Colored Fish, atk: 2300}, {card: Battle Ox, atk: 1700}]}
    B: {field: [{card: 7 Colored Fish, atk: 1800}]}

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

Defender, the Magical Knight:
- title: Its Summon gives it a counter, which saves a Spellcaster
  rules: ygo-2010
  players: {A: {hand: ['Defender, the Magical Knight', Dark Hole], field: [Battle Ox]}}
  script: [{by: A, summon: 'Defender, the Magical Knight'}, {by: A, activate: Dark Hole, choose: ['yes']}]
  expect: {A: {field: [{card: 'Defender, the Magical Knight', counters: {}}]}}
- title: It takes a counter for each
  rules: ygo-2010
  players:
    A:
      hand: [Dark Hole]
      field:
      - {card: 'Defender, the Magical Knight', counters: {spell: 1}}
      - {card: Breaker the Magical Warrior, counters: {spell: 1}}
  script: [{by: A, activate: Dark Hole, choose: ['yes']}]
  expect:
    A:
      field: [{card: 'Defender, the Magical Knight', counters: {}}, {card: Breaker the Magical Warrior, counters: {}}]
- title: With too few it saves none
  rules: ygo-2010
  players: {A: {hand: [Dark Hole], field: [{card: 'Defender, the Magical Knight', counters: {spell: 1}}, Gemini Elf]}}
  script: [{by: A, activate: Dark Hole, choose: ['yes']}]
  expect: {A: {field: []}}
- title: It does so once a turn
  rules: ygo-2010
  players:
    A: {hand: [Smashing Ground, Smashing Ground]}
    B:
      field:
      - {card: 'Defender, the Magical Knight', counters: {spell: 1}}
      - {card: Breaker the Magical Warrior, counters: {spell: 1}}
  script:
  - {by: A, activate: Smashing Ground}
  - {by: B, choose: ['yes', Breaker the Magical Warrior]}
  - {by: A, activate: Smashing Ground}
  - {by: B, choose: ['yes']}
  expect: {B: {field: [Breaker the Magical Warrior]}, illegal: 4}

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

Demise, King of Armageddon:
- title: Turned face-down in response, it still spares itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: ["Demise, King of Armageddon", Battle Ox, Jar of Greed]}, B: {field: [Gemini Elf, Book of Moon]}}
  script:
    - {by: A, activate: "Demise, King of Armageddon"}
    - {by: B, activate: Book of Moon, target: "Demise, King of Armageddon"}
  expect: {A: {life: 6000, field: [{card: "Demise, King of Armageddon", position: set}]}, B: {field: []}}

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

Des Mosquito:
- title: It is Summoned with two counters, and spends one to survive a battle
  rules: ygo-2010
  players: {A: {hand: [Des Mosquito]}, B: {field: [Gemini Elf]}}
  script: [{by: A, summon: Des Mosquito}, {by: A, attack: Des Mosquito, target: Gemini Elf}]
  expect: {A: {life: 7600, field: [{card: Des Mosquito, atk: 1000}]}}
- title: With none it is destroyed
  rules: ygo-2010
  players: {A: {field: [Des Mosquito]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Des Mosquito, target: Gemini Elf}]
  expect: {A: {graveyard: [Des Mosquito]}}

Des Volstgalph:
- title: Normal and Quick-Play Spells add 200, and a victory burns for 500
  rules: ygo-2010
  players:
    A: {field: [Des Volstgalph], hand: [Dian Keto the Cure Master, Book of Moon, Dark Room of Nightmare]}
    B: {field: [Battle Ox]}
  script:
    - {by: A, activate: Dian Keto the Cure Master}
    - {by: A, activate: Book of Moon, target: Battle Ox}
    - {by: A, activate: Dark Room of Nightmare}
    - {by: A, attack: Des Volstgalph, target: Battle Ox}
  expect: {A: {field: [{card: Des Volstgalph, atk: 2600}, Dark Room of Nightmare]}, B: {life: 7200}}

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

Desert Protector:
- title: It has 300 DEF for each Spell and Trap
  rules: ygo-2010
  players: {A: {field: [Desert Protector, Waboku]}, B: {field: [{card: Umi, position: face_up}]}}
  expect: {A: {field: [{card: Desert Protector, def: 1600}, Waboku]}}
- title: It goes in place of an Insect that loses a battle
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Desert Protector, {card: Basic Insect, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Basic Insect}, {by: B, choose: ['yes']}]
  expect: {B: {field: [Basic Insect]}}
- title: One saves several, and no other stands in for it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A:
      field:
      - Basic Insect
      - Basic Insect
      - {card: Desert Protector, position: defense, id: one}
      - {card: Desert Protector, position: defense, id: two}
    B: {field: [Mirror Force]}
  script:
  - {by: A, attack: Basic Insect}
  - {by: B, activate: Mirror Force}
  - {by: A, choose: ['yes']}
  - {by: A, choose: ['yes']}
  expect: {A: {field: [Basic Insect, Basic Insect, Desert Protector]}, illegal: 4}
- title: It saves nothing if it would go too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Desert Protector, Basic Insect]}}
  script: [{by: A, activate: Dark Hole}, {by: B, choose: ['yes']}]
  expect: {B: {field: []}, illegal: 2}

Desert Twister:
- title: It banishes two WIND and an EARTH, and discards to destroy
  rules: ygo-2010
  players:
    A: {hand: [Desert Twister, Pot of Greed], graveyard: [Baby Dragon, Harpie Lady, Battle Ox]}
    B: {field: [Mirror Force]}
  script: [{by: A, special_summon: Desert Twister, choose: [Baby Dragon]}, {by: A, activate: Desert Twister}]
  expect:
    A: {field: [Desert Twister], banished: [Baby Dragon, Harpie Lady, Battle Ox], graveyard: [Pot of Greed]}
    B: {graveyard: [Mirror Force]}
- title: It destroys once a turn
  rules: ygo-2010
  players: {A: {field: [Desert Twister], hand: [Pot of Greed, Pot of Greed]}, B: {field: [Mirror Force, Mirror Force]}}
  script: [{by: A, activate: Desert Twister, choose: [Mirror Force]}, {by: A, activate: Desert Twister}]
  expect: {illegal: 2}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Desert Twister]}}
  script: [{by: A, summon: Desert Twister}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Desert Twister]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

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

Destiny End Dragoon:
- title: It destroys a monster and burns for its ATK on the field
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Destiny HERO - Plasma, Destiny HERO - Dogma], extra: [Destiny End Dragoon]}
    B: {field: [Battle Ox, {card: Axe of Despair, position: face_up, equipped_to: Battle Ox}]}
  script: [{by: A, activate: Polymerization}, {by: A, activate: Destiny End Dragoon}]
  expect: {A: {field: [Destiny End Dragoon]}, B: {life: 5300, field: []}}
- title: A face-down target deals no damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Destiny End Dragoon]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Destiny End Dragoon}]
  expect: {B: {life: 8000, graveyard: [Battle Ox]}}
- title: It destroys once a turn
  rules: ygo-2010
  players: {A: {field: [Destiny End Dragoon]}, B: {field: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Destiny End Dragoon, choose: [Battle Ox]}, {by: A, activate: Destiny End Dragoon}]
  expect: {illegal: 2}
- title: There is no Battle Phase afterwards
  rules: ygo-2010
  players: {A: {field: [Destiny End Dragoon]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Destiny End Dragoon}, {by: A, attack: Destiny End Dragoon}]
  expect: {illegal: 2}
- title: It is too late after the Battle Phase
  rules: ygo-2010
  players: {A: {field: [Destiny End Dragoon]}, B: {field: [Battle Ox, Battle Ox]}}
  script:
    - {by: A, attack: Destiny End Dragoon, target: Battle Ox}
    - {by: A, activate: Destiny End Dragoon, at: main_phase_2}
  expect: {illegal: 2}
- title: Negated, its return may be tried again in the same Standby Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {graveyard: [Destiny End Dragoon, Destiny HERO - Dunker, Destiny HERO - Dunker]}
    B: {field: [Divine Wrath], hand: [Battle Ox]}
  script:
    - {by: A, activate: Destiny End Dragoon}
    - {by: B, activate: Divine Wrath}
    - {by: A, activate: Destiny End Dragoon}
  expect: {A: {field: [Destiny End Dragoon], banished: [Destiny HERO - Dunker, Destiny HERO - Dunker]}}
- title: It returns for a Destiny HERO
  rules: [ygo-2010, ygo-modern]
  start: {at: standby_phase}
  players: {A: {graveyard: [Destiny End Dragoon, Destiny HERO - Dunker]}}
  script: [{by: A, activate: Destiny End Dragoon}]
  expect: {A: {field: [Destiny End Dragoon], banished: [Destiny HERO - Dunker]}}
- title: So too after Royal Oppression
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {graveyard: [Destiny End Dragoon, Destiny HERO - Dunker, Destiny HERO - Dunker]}
    B: {field: [{card: Royal Oppression, position: face_up}]}
  script:
    - {by: A, activate: Destiny End Dragoon}
    - {by: B, activate: Royal Oppression}
    - {by: A, activate: Destiny End Dragoon}
  expect: {A: {field: [Destiny End Dragoon]}}
- title: Today it has one try
  rules: ygo-modern
  start: {at: standby_phase}
  players:
    A: {graveyard: [Destiny End Dragoon, Destiny HERO - Dunker, Destiny HERO - Dunker]}
    B: {field: [Divine Wrath], hand: [Battle Ox]}
  script:
    - {by: A, activate: Destiny End Dragoon}
    - {by: B, activate: Divine Wrath}
    - {by: A, activate: Destiny End Dragoon}
  expect: {illegal: 3}

Destroyersaurus:
- title: It is discarded for Jurassic World
  rules: ygo-2010
  players: {A: {hand: [Destroyersaurus], deck: [Jurassic World, Pot of Greed]}}
  script: [{by: A, activate: Destroyersaurus}]
  expect: {A: {hand: [Jurassic World], graveyard: [Destroyersaurus]}}

Destruction Cyclone:
- title: Of the face-up monsters, only those that are nothing but WIND are spared
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon, Baby Dragon, Elemental Mistress Doriado]}
    B: {field: [Destruction Cyclone, {card: Harpie Lady, position: set}]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Destruction Cyclone}]
  expect: {A: {field: [Baby Dragon]}, B: {field: []}}

Destructotron:
- title: It pays 1000 for each Set Spell or Trap, and alone it dies in the End Phase
  rules: ygo-2010
  players: {A: {field: [Destructotron]}, B: {field: [Mirror Force, Sakuretsu Armor]}}
  script: [{by: A, activate: Destructotron, choose: [Mirror Force]}, {by: A, activate: Destructotron}]
  until: next_turn
  expect: {A: {life: 6000, graveyard: [Destructotron]}, B: {field: []}}
- title: Another Psychic keeps it alive
  rules: ygo-2010
  players: {A: {field: [Destructotron, Doctor Cranium]}}
  until: next_turn
  expect: {A: {field: [Destructotron, Doctor Cranium]}}
