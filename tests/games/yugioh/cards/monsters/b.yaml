B.E.S. Big Core:
- title: A direct attack costs a counter too
  rules: ygo-2005
  players: {A: {field: [{card: B.E.S. Big Core, counters: {core: 2}}]}}
  script: [{by: A, attack: B.E.S. Big Core}]
  expect: {A: {field: [{card: B.E.S. Big Core, counters: {core: 1}}]}}
- title: It spends a counter to outlive a battle
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [B.E.S. Big Core]}, B: {field: [Summoned Skull]}}
  script: [{by: A, summon: B.E.S. Big Core}, {by: A, attack: B.E.S. Big Core, target: Summoned Skull}]
  expect: {A: {field: [{card: B.E.S. Big Core, counters: {core: 2}}]}}
- title: With no counter a battle ends it
  rules: ygo-2005
  players: {A: {field: [B.E.S. Big Core]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: B.E.S. Big Core, target: Feral Imp}]
  expect: {A: {graveyard: [B.E.S. Big Core]}, B: {graveyard: [Feral Imp]}}
- title: A battle that ends before calculation costs it nothing
  rules: ygo-2005
  players: {A: {field: [B.E.S. Big Core]}, B: {field: [{card: Blast Sphere, position: set}]}}
  script: [{by: A, attack: B.E.S. Big Core, target: Blast Sphere}]
  expect: {A: {field: [B.E.S. Big Core]}}

B. Skull Dragon:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Summoned Skull, Red-Eyes B. Dragon], extra: [B. Skull Dragon]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [B. Skull Dragon]}}

Balloon Lizard:
- title: It swells, and bursts on whoever destroys it
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [{card: Balloon Lizard, counters: {balloon: 1}}]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Balloon Lizard, target: Summoned Skull}]
  expect: {B: {life: 7200}}
- title: Its own player's card hurts its own player
  rules: ygo-2005
  players: {A: {field: [{card: Balloon Lizard, counters: {balloon: 2}}, Exiled Force]}}
  script: [{by: A, activate: Exiled Force}]
  expect: {A: {life: 7200}}
- title: Skill Drain takes its counters
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Skill Drain], hand: [Smashing Ground]}
    B: {field: [{card: Balloon Lizard, counters: {balloon: 2}}]}
  script: [{by: A, activate: Skill Drain}, {by: A, activate: Smashing Ground}]
  expect: {A: {life: 7000}, B: {graveyard: [Balloon Lizard]}}
- title: Barrel Behind the Door turns its damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Barrel Behind the Door], hand: [Smashing Ground]}
    B: {field: [{card: Balloon Lizard, counters: {balloon: 2}}]}
  script:
  - {by: A, activate: Smashing Ground}
  - {by: B, activate: Balloon Lizard}
  - {by: A, activate: Barrel Behind the Door}
  expect: {A: {life: 8000}, B: {life: 7200}}

Banisher of the Light:
- title: Sangan is banished, and does not search
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Banisher of the Light, Gemini Elf]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Sangan}]
  expect: {B: {banished: [Sangan], hand: []}}
- title: What is destroyed together with it goes to the Graveyard
  rules: ygo-2005
  players: {A: {field: [Banisher of the Light], hand: [Feral Imp]}, B: {field: [Gemini Elf, Torrential Tribute]}}
  script: [{by: A, summon: Feral Imp}, {by: B, activate: Torrential Tribute}]
  expect: {A: {graveyard: [Banisher of the Light, Feral Imp]}, B: {banished: []}}
- title: A card may still be discarded as a cost
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Banisher of the Light], hand: [Thunder Dragon], deck: [Thunder Dragon]}}
  script: [{by: A, activate: Thunder Dragon, choose: [Thunder Dragon]}]
  expect: {A: {banished: [Thunder Dragon], hand: [Thunder Dragon]}}

Barrel Dragon:
- title: Two heads destroy the target, once a turn
  rules: ygo-2005
  chance: [heads, tails, heads]
  players: {A: {field: [Barrel Dragon]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Barrel Dragon, target: Feral Imp}, {by: A, activate: Barrel Dragon}]
  expect: {illegal: 2, B: {graveyard: [Feral Imp]}}
- title: It targets, so Spirit Reaper dies even on a miss
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  chance: [tails, tails, heads]
  players: {A: {field: [Barrel Dragon]}, B: {field: [Spirit Reaper]}}
  script: [{by: A, activate: Barrel Dragon}]
  expect: {B: {graveyard: [Spirit Reaper]}}

Batteryman AA:
- title: Two in Attack Position gain ATK, two in Defense Position DEF
  rules: ygo-2005
  players:
    A: {field: [Batteryman AA, Batteryman AA]}
    B: {field: [{card: Batteryman AA, position: defense}, {card: Batteryman AA, position: defense}]}
  expect:
    A: {field: [{card: Batteryman AA, atk: 2000, def: 0}, {card: Batteryman AA, atk: 2000, def: 0}]}
    B: {field: [{card: Batteryman AA, atk: 0, def: 2000}, {card: Batteryman AA, atk: 0, def: 2000}]}

Bazoo the Soul-Eater:
- title: It feeds once a turn
  rules: ygo-2005
  players: {A: {field: [Bazoo the Soul-Eater], graveyard: [Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Bazoo the Soul-Eater, choose: [Feral Imp]}, {by: A, activate: Bazoo the Soul-Eater}]
  expect: {illegal: 2}

Beastking of the Swamps:
- title: It stands in for one material
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Beastking of the Swamps, Summoned Skull], extra: [B. Skull Dragon]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [B. Skull Dragon]}}
- title: Two cannot stand in together
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Beastking of the Swamps, Beastking of the Swamps], extra: [B. Skull Dragon]}}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}

Behemoth the King of All Animals:
- title: One Tribute gives 2000 ATK and returns one Beast
  rules: ygo-2005
  players: {A: {field: [Silver Fang], hand: [Behemoth the King of All Animals]}}
  script: [{by: A, summon: Behemoth the King of All Animals}, {by: A, activate: Behemoth the King of All Animals}]
  expect: {A: {field: [{card: Behemoth the King of All Animals, atk: 2000}], hand: [Silver Fang]}}
- title: Two Tributes give full ATK and return two
  rules: ygo-2005
  players: {A: {field: [Silver Fang, Silver Fang], hand: [Behemoth the King of All Animals]}}
  script:
  - {by: A, summon: Behemoth the King of All Animals, choose: [Silver Fang, Silver Fang]}
  - {by: A, activate: Behemoth the King of All Animals}
  expect: {A: {field: [{card: Behemoth the King of All Animals, atk: 2700}], hand: [Silver Fang, Silver Fang]}}
- title: Skill Drain gives its ATK back for good
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Skill Drain], hand: [Behemoth the King of All Animals, Mystical Space Typhoon]}}
  script:
  - {by: A, summon: Behemoth the King of All Animals}
  - {by: A, activate: Skill Drain}
  - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, link: 1}
  expect: {A: {field: [{card: Behemoth the King of All Animals, atk: 2700}]}}
- title: Megamorph doubles the lower ATK
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {life: 4000, field: [Feral Imp], hand: [Behemoth the King of All Animals, Megamorph]}}
  script: [{by: A, summon: Behemoth the King of All Animals}, {by: A, activate: Megamorph}]
  expect: {A: {field: [{card: Behemoth the King of All Animals, atk: 4000}, Megamorph]}}
- title: After Cost Down one Tribute is enough for its full ATK
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Feral Imp], hand: [Behemoth the King of All Animals, Cost Down, Pot of Greed]}}
  script: [{by: A, activate: Cost Down, choose: [Pot of Greed]}, {by: A, summon: Behemoth the King of All Animals}]
  expect: {A: {field: [{card: Behemoth the King of All Animals, atk: 2700}]}}
- title: The Trojan Horse pays for it in full, and returns one Beast
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [The Trojan Horse], hand: [Behemoth the King of All Animals], graveyard: [Silver Fang]}}
  script:
  - {by: A, summon: Behemoth the King of All Animals}
  - {by: A, activate: Behemoth the King of All Animals, target: Silver Fang}
  expect:
    A:
      field: [{card: Behemoth the King of All Animals, atk: 2700}]
      hand: [Silver Fang]
      graveyard: [The Trojan Horse]
- title: A token is counted among its Tributes
  rules: ygo-2005
  players:
    A: {field: [Lamb Token, Feral Imp], hand: [Behemoth the King of All Animals], graveyard: [Silver Fang, Silver Fang]}
  script:
  - {by: A, summon: Behemoth the King of All Animals, choose: [Lamb Token, Feral Imp]}
  - {by: A, activate: Behemoth the King of All Animals}
  expect: {A: {hand: [Silver Fang, Silver Fang]}}

Berserk Dragon:
- title: It attacks each monster and wanes in its End Phase
  rules: ygo-2005
  players: {A: {field: [Berserk Dragon]}, B: {field: [Feral Imp, Gemini Elf]}}
  script: [{by: A, attack: Berserk Dragon, target: Feral Imp}, {by: A, attack: Berserk Dragon, target: Gemini Elf}]
  until: next_turn
  expect: {A: {field: [{card: Berserk Dragon, atk: 3000}]}, B: {field: []}}
- title: It cannot be revived even after a proper Summon
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Berserk Dragon]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Berserk Dragon]}}
  script: [{by: A, summon: Berserk Dragon}]
  expect: {illegal: 1}
- title: It has its full ATK again after being face-down
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Berserk Dragon, Book of Moon], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Book of Moon, turn: 4}, {by: A, flip: Berserk Dragon, turn: 5}]
  expect: {A: {field: [{card: Berserk Dragon, atk: 3500}]}}

Berserk Gorilla:
- title: Zero Gravity destroys it in mid-chain, and Ring of Destruction misses
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Berserk Gorilla, Zero Gravity, {card: Final Attack Orders, position: face_up}]}
    B: {field: [Ring of Destruction]}
  script: [{by: B, activate: Ring of Destruction, target: Berserk Gorilla}, {by: A, activate: Zero Gravity}]
  expect: {A: {life: 8000, graveyard: [Berserk Gorilla, Zero Gravity]}, B: {life: 8000}}
- title: Its player must enter the Battle Phase even under Gravity Bind
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Berserk Gorilla]}, B: {field: [{card: Gravity Bind, position: face_up}]}}
  script: [{by: A, go: end_phase}]
  expect: {illegal: 1}

Bickuribox:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Crass Clown, Dream Clown], extra: [Bickuribox]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Bickuribox]}}

Big Eye:
- title: It reorders the top five cards
  rules: ygo-2005
  players:
    A:
      field: [{card: Big Eye, position: set}]
      hand: [Pot of Greed]
      deck: [Feral Imp, Feral Imp, Feral Imp, Gemini Elf, Battle Ox, Summoned Skull]
  script: [{by: A, flip: Big Eye, choose: [Battle Ox, Gemini Elf]}, {by: A, activate: Pot of Greed}]
  expect: {A: {hand: [Battle Ox, Gemini Elf]}}

Big Shield Gardna:
- title: It negates Nobleman of Crossout even under Skill Drain
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Nobleman of Crossout], field: [{card: Skill Drain, position: face_up}]}
    B: {field: [{card: Big Shield Gardna, position: set}]}
  script: [{by: A, activate: Nobleman of Crossout}]
  expect: {B: {field: [{card: Big Shield Gardna, position: defense}]}, activations: [{card: Nobleman of Crossout}]}
- title: Book of Moon in response lets it negate
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Brain Control]}, B: {field: [Big Shield Gardna, Book of Moon]}}
  script: [{by: A, activate: Brain Control}, {by: B, activate: Book of Moon}]
  expect: {B: {field: [{card: Big Shield Gardna, position: defense}]}}
- title: It does not negate Creature Swap
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Creature Swap], field: [Feral Imp]}, B: {field: [{card: Big Shield Gardna, position: set}]}}
  script: [{by: A, activate: Creature Swap}]
  expect: {A: {field: [{card: Big Shield Gardna, position: set}]}}
- title: It stands up after an attack
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Big Shield Gardna, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Big Shield Gardna}]
  expect: {B: {field: [{card: Big Shield Gardna, position: attack}]}}
- title: Prickle Fairy turns it back to defense
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Prickle Fairy]}, B: {field: [{card: Big Shield Gardna, position: set}]}}
  script: [{by: A, attack: Prickle Fairy, target: Big Shield Gardna}]
  expect: {B: {field: [{card: Big Shield Gardna, position: defense}]}}
- title: Today its negation is a chain link
  rules: ygo-modern
  players: {A: {hand: [Nobleman of Crossout]}, B: {field: [{card: Big Shield Gardna, position: set}]}}
  script: [{by: A, activate: Nobleman of Crossout}]
  expect:
    B: {field: [{card: Big Shield Gardna, position: defense}]}
    activations: [{card: Nobleman of Crossout}, {card: Big Shield Gardna}]

Big-Tusked Mammoth:
- title: Revived during an attack, it stops a monster that was Summoned before it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Summoned Skull], field: [Feral Imp]}
    B: {field: [Call of the Haunted], graveyard: [Big-Tusked Mammoth]}
  script:
  - {by: A, summon: Summoned Skull}
  - {by: A, attack: Summoned Skull}
  - {by: B, activate: Call of the Haunted}
  - {by: A, attack: Summoned Skull, target: Big-Tusked Mammoth}
  expect: {illegal: 4}
- title: Flipped by the attack, it does not stop that
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf]}, B: {field: [{card: Big-Tusked Mammoth, position: set}]}}
  script: [{by: A, summon: Gemini Elf}, {by: A, attack: Gemini Elf, target: Big-Tusked Mammoth}]
  expect: {B: {graveyard: [Big-Tusked Mammoth]}}
- title: A monster that Book of Taiyou flips may attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Summoned Skull, position: set}], hand: [Book of Taiyou]}
    B: {field: [Big-Tusked Mammoth]}
  script: [{by: A, activate: Book of Taiyou}, {by: A, attack: Summoned Skull, target: Big-Tusked Mammoth}]
  expect: {B: {graveyard: [Big-Tusked Mammoth]}}

Birdface:
- title: It leaves a Harpie Lady
  rules: ygo-2005
  players: {A: {field: [Birdface], deck: [Harpie Lady, Harpie Girl]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Birdface, target: Gemini Elf}, {by: A, activate: Birdface}]
  expect: {A: {hand: [Harpie Lady]}}

Bite Shoes:
- title: It may turn its own player's monster
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Bite Shoes, position: set}, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Bite Shoes, choose: [Feral Imp]}]
  expect: {A: {field: [Bite Shoes, {card: Feral Imp, position: defense}]}}

Black Dragon's Chick:
- title: A borrowed Chick calls its borrower's dragon
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {hand: [Brain Control, Red-Eyes B. Dragon]}, B: {field: [Black Dragon's Chick]}}
  script: [{by: A, activate: Brain Control}, {by: A, activate: Black Dragon's Chick}]
  expect: {A: {field: [Red-Eyes B. Dragon]}, B: {graveyard: [Black Dragon's Chick]}}

Black Luster Soldier:
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Black Luster Soldier]}}
  script: [{by: A, summon: Black Luster Soldier}]
  expect: {illegal: 1}

Black Luster Soldier - Envoy of the Beginning:
- title: Black Luster Soldier cannot be revived after a discard
  rules: ygo-2005
  players:
    A: {hand: [Black Luster Soldier - Envoy of the Beginning], field: [Raigeki Break, Call of the Haunted]}
    B: {field: [Waboku]}
  script: [{by: A, activate: Raigeki Break, choose: [Waboku]}, {by: A, activate: Call of the Haunted}]
  expect: {illegal: 2}
- title: Black Luster Soldier cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Black Luster Soldier - Envoy of the Beginning], field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, summon: Black Luster Soldier - Envoy of the Beginning}]
  expect: {illegal: 1}
- title: It cannot banish after attacking
  rules: ygo-2005
  players: {A: {field: [Black Luster Soldier - Envoy of the Beginning, Feral Imp]}}
  script:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  expect: {illegal: 2}
- title: It cannot attack after banishing
  rules: ygo-2005
  players: {A: {field: [Black Luster Soldier - Envoy of the Beginning]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning}
  expect: {illegal: 2}
- title: It banishes once a turn
  rules: ygo-2005
  players: {A: {field: [Black Luster Soldier - Envoy of the Beginning]}, B: {field: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Gemini Elf}
  expect: {illegal: 2}
- title: It gets no third attack
  rules: ygo-2005
  players:
    A: {field: [Black Luster Soldier - Envoy of the Beginning]}
    B: {field: [Feral Imp, Gemini Elf, Battle Ox]}
  script:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Gemini Elf}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  expect: {illegal: 4}
- title: Skill Drain negates the banishing and leaves the ban on attacking
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Black Luster Soldier - Envoy of the Beginning]}, B: {field: [Feral Imp, Skill Drain]}}
  script:
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: B, activate: Skill Drain}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  expect: {illegal: 3, B: {field: [Feral Imp, Skill Drain]}}
- title: A second win gives no third attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Black Luster Soldier - Envoy of the Beginning]}, B: {field: [Feral Imp, Gemini Elf]}}
  script:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Gemini Elf}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  expect: {illegal: 4}
- title: Tryce does not give it a third attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field:
      - Black Luster Soldier - Envoy of the Beginning
      - {card: Twin Swords of Flashing Light - Tryce, equipped_to: Black Luster Soldier - Envoy of the Beginning}
    B: {field: [Feral Imp]}
  script:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning}
  expect: {illegal: 4}
- title: Turned face-down and up again, it may banish again
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Black Luster Soldier - Envoy of the Beginning], hand: [Book of Moon, Book of Taiyou]}
    B: {field: [Feral Imp, Gemini Elf]}
  script:
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, activate: Book of Moon, target: Black Luster Soldier - Envoy of the Beginning, link: 1}
  - {by: A, activate: Book of Taiyou}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Gemini Elf}
  expect: {B: {banished: [Feral Imp, Gemini Elf]}}
- title: Nor does a win in the second attack that Tryce gave
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      field:
      - Black Luster Soldier - Envoy of the Beginning
      - {card: Twin Swords of Flashing Light - Tryce, equipped_to: Black Luster Soldier - Envoy of the Beginning}
    B: {field: [Feral Imp, Silver Fang]}
  script:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Silver Fang}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  expect: {illegal: 3}
- title: A second Battle Phase does not renew its effect
  rules: ygo-2005
  players:
    A: {field: [Black Luster Soldier - Envoy of the Beginning, {card: Weather Report, position: set}]}
    B: {field: [{card: Swords of Revealing Light, position: face_up}, Feral Imp, Silver Fang]}
  script:
  - {by: A, flip: Weather Report, choose: [yes]}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, pass: true, at: end_step}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Silver Fang}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning}
  expect: {illegal: 6}

Black Rose Dragon:
- title: It turns a monster once a turn
  rules: ygo-2010
  players:
    A: {field: [Black Rose Dragon], graveyard: [Lonefire Blossom, Lonefire Blossom]}
    B: {field: [{card: Feral Imp, position: defense}, {card: Gemini Elf, position: defense}]}
  script: [{by: A, activate: Black Rose Dragon, target: Feral Imp}, {by: A, activate: Black Rose Dragon}]
  expect: {illegal: 2}

Black Tyranno:
- title: It goes past defenders, face-down ones too
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Black Tyranno]}
    B: {field: [{card: Feral Imp, position: defense}, {card: Gemini Elf, position: set}]}
  script: [{by: A, attack: Black Tyranno}]
  expect: {B: {life: 5400}}
- title: A Set Trap stops that
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Black Tyranno]}, B: {field: [{card: Feral Imp, position: defense}, Waboku]}}
  script: [{by: A, attack: Black Tyranno}]
  expect: {illegal: 1}
- title: An Attack Position monster stops that
  rules: ygo-2005
  players: {A: {field: [Black Tyranno]}, B: {field: [{card: Feral Imp, position: defense}, Gemini Elf]}}
  script: [{by: A, attack: Black Tyranno}]
  expect: {illegal: 1}
- title: Ring of Magnetism on a defender forbids the direct attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Black Tyranno, {card: Ring of Magnetism, equipped_to: Feral Imp}]}
    B: {field: [{card: Feral Imp, position: defense}]}
  script: [{by: A, attack: Black Tyranno}]
  expect: {illegal: 1}
- title: A defender that stands up during its direct attack makes a replay
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Black Tyranno, Enemy Controller]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script:
  - {by: A, attack: Black Tyranno}
  - {by: A, activate: Enemy Controller, target: Feral Imp, effect: 1}
  - {by: A, attack: Black Tyranno, target: Feral Imp}
  expect: {B: {life: 6700}}

Blade Knight:
- title: Alone, it silences a Flip Effect
  rules: ygo-2005
  players: {A: {field: [Blade Knight]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Blade Knight, target: Man-Eater Bug}]
  expect: {A: {field: [Blade Knight]}}
- title: With company it does not
  rules: ygo-2005
  players: {A: {field: [Blade Knight, Feral Imp]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, attack: Blade Knight, target: Man-Eater Bug}, {by: B, choose: [Blade Knight]}]
  expect: {A: {field: [Feral Imp]}}
- title: A face-down ally keeps it from negating
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Blade Knight, {card: Feral Imp, position: set}]}
    B: {field: [{card: Man-Eater Bug, position: set}]}
  script: [{by: A, attack: Blade Knight, target: Man-Eater Bug}, {by: B, activate: Man-Eater Bug, target: Blade Knight}]
  expect: {A: {graveyard: [Blade Knight]}}

Blade Rabbit:
- title: Crouching destroys a monster
  rules: ygo-2005
  players: {A: {field: [Blade Rabbit]}, B: {field: [Gemini Elf]}}
  script: [{by: A, change_position: Blade Rabbit}]
  expect: {B: {graveyard: [Gemini Elf]}}

Bladefly:
- title: WIND gains and EARTH loses, on both sides
  rules: ygo-2005
  players: {A: {field: [Bladefly, Gemini Elf]}, B: {field: [Baby Dragon]}}
  expect:
    A: {field: [{card: Bladefly, atk: 1100}, {card: Gemini Elf, atk: 1500}]}
    B: {field: [{card: Baby Dragon, atk: 1700}]}

Blast Juggler:
- title: It destroys two weak monsters
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Blast Juggler]}, B: {field: [Basic Insect, Mystical Elf, Feral Imp]}}
  script: [{by: A, activate: Blast Juggler}]
  expect: {A: {graveyard: [Blast Juggler]}, B: {field: [Feral Imp]}}
- title: It is not one of the two
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Blast Juggler]}, B: {field: [Basic Insect]}}
  script: [{by: A, activate: Blast Juggler}]
  expect: {illegal: 1}

Blast Magician:
- title: It spends the counters of two Spells
  rules: ygo-2005
  players:
    A: {field: [Blast Magician], hand: [Pot of Greed, Pot of Greed], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: A, activate: Pot of Greed, link: 1}
  - {by: A, activate: Blast Magician, target: Feral Imp}
  - {by: A, activate: Blast Magician}
  expect: {illegal: 4, B: {graveyard: [Feral Imp]}}
- title: A boost in response puts the target out of reach
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Blast Magician, counters: {spell: 2}}]}, B: {field: [Feral Imp, Rush Recklessly]}}
  script: [{by: A, activate: Blast Magician, target: Feral Imp}, {by: B, activate: Rush Recklessly, target: Feral Imp}]
  expect: {B: {field: [Feral Imp]}}
- title: It gets no counter from a Spell that was activated before it came
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Call of the Haunted], hand: [Pot of Greed], graveyard: [Blast Magician], deck: [Feral Imp, Feral Imp]}
    B: {field: [Basic Insect]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: A, activate: Call of the Haunted, link: 2}
  - {by: A, activate: Blast Magician}
  expect: {illegal: 3}

Blast Sphere:
- title: Blast Sphere blows up its attacker in that player's next Standby Phase
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Blast Sphere, equipped_to: Gemini Elf}]}}
  until: main_phase_1
  expect: {A: {life: 6100, field: []}, B: {graveyard: [Blast Sphere]}}
- title: An absorbed Blast Sphere does not go off
  rules: ygo-2005
  players: {A: {field: [Thousand-Eyes Restrict]}, B: {field: [Blast Sphere], deck: [Waboku]}}
  script: [{by: A, activate: Thousand-Eyes Restrict}, {by: B, pass: true, turn: 4, at: main_phase_1}]
  expect: {A: {field: [{card: Thousand-Eyes Restrict, atk: 1400}, Blast Sphere]}, B: {life: 8000}}

Blindly Loyal Goblin:
- title: Snatch Steal cannot be aimed at it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Blindly Loyal Goblin]}}
  script: [{by: A, activate: Snatch Steal}]
  expect: {illegal: 1}
- title: Relinquished cannot be aimed at it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Relinquished]}, B: {field: [Blindly Loyal Goblin]}}
  script: [{by: A, activate: Relinquished}]
  expect: {illegal: 1}
- title: Creature Swap must give the other monster
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Creature Swap], field: [Feral Imp]}, B: {field: [Blindly Loyal Goblin, Gemini Elf]}}
  script: [{by: A, activate: Creature Swap}]
  expect: {A: {field: [Gemini Elf]}, B: {field: [Blindly Loyal Goblin, Feral Imp]}}
- title: Flipped while borrowed, it does not go home
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Mind Control]}, B: {field: [{card: Blindly Loyal Goblin, position: set}]}}
  script: [{by: A, activate: Mind Control}, {by: A, flip: Blindly Loyal Goblin}]
  until: next_turn
  expect: {A: {field: [Blindly Loyal Goblin]}}
- title: Flipped in response, it foils Change of Heart
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Change of Heart]}, B: {field: [{card: Blindly Loyal Goblin, position: set}, Ceasefire]}}
  script: [{by: A, activate: Change of Heart}, {by: B, activate: Ceasefire}]
  expect: {B: {field: [Blindly Loyal Goblin]}}

Blowback Dragon:
- title: It shoots any card, once a turn
  rules: ygo-2005
  chance: [heads, heads, tails]
  players: {A: {field: [Blowback Dragon]}, B: {field: [Sakuretsu Armor, Gemini Elf]}}
  script: [{by: A, activate: Blowback Dragon, target: Sakuretsu Armor}, {by: A, activate: Blowback Dragon}]
  expect: {illegal: 2, B: {graveyard: [Sakuretsu Armor]}}
- title: One head is a miss
  rules: ygo-2005
  chance: [tails, heads, tails]
  players: {A: {field: [Blowback Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Blowback Dragon}]
  expect: {B: {field: [Gemini Elf]}}

Blue-Eyes Shining Dragon:
- title: It comes for the Ultimate Dragon, and counts it
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes Ultimate Dragon], hand: [Blue-Eyes Shining Dragon], graveyard: [Baby Dragon]}}
  script: [{by: A, special_summon: Blue-Eyes Shining Dragon}]
  expect: {A: {field: [{card: Blue-Eyes Shining Dragon, atk: 3600}]}}
- title: It negates what targets it
  rules: ygo-2005
  players: {A: {field: [Blue-Eyes Shining Dragon]}, B: {field: [Sakuretsu Armor]}}
  script:
  - {by: A, attack: Blue-Eyes Shining Dragon}
  - {by: B, activate: Sakuretsu Armor}
  - {by: A, activate: Blue-Eyes Shining Dragon}
  expect: {B: {life: 5000}}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Blue-Eyes Shining Dragon]}}
  script: [{by: A, summon: Blue-Eyes Shining Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Blue-Eyes Shining Dragon]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}

Blue-Eyes Toon Dragon:
- title: Today only its own Summon brings it out first
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], field: [{card: Toon World, position: face_up}], graveyard: [{card: Blue-Eyes Toon Dragon, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It comes for two Tributes and must wait to attack
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Feral Imp, Feral Imp], hand: [Blue-Eyes Toon Dragon]}}
  script: [{by: A, special_summon: Blue-Eyes Toon Dragon}, {by: A, attack: Blue-Eyes Toon Dragon}]
  expect: {illegal: 2, A: {graveyard: [Feral Imp, Feral Imp]}}
- title: It pays to attack past a monster
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Blue-Eyes Toon Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Blue-Eyes Toon Dragon}]
  expect: {A: {life: 7500}, B: {life: 5000}}
- title: It must pick a Toon if there is one
  rules: ygo-2005
  players:
    A: {field: [{card: Toon World, position: face_up}, Blue-Eyes Toon Dragon]}
    B: {field: [Gemini Elf, Toon Gemini Elf]}
  script: [{by: A, attack: Blue-Eyes Toon Dragon, target: Gemini Elf}]
  expect: {illegal: 1}
- title: It cannot go past a Toon
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Blue-Eyes Toon Dragon]}, B: {field: [Toon Gemini Elf]}}
  script: [{by: A, attack: Blue-Eyes Toon Dragon}]
  expect: {illegal: 1}
- title: With no Toon opposite it may attack any monster
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Blue-Eyes Toon Dragon]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Blue-Eyes Toon Dragon, target: Gemini Elf}]
  expect: {B: {graveyard: [Gemini Elf]}}
- title: It cannot be Flip Summoned without Toon World
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [{card: Blue-Eyes Toon Dragon, position: set}]}}
  script: [{by: A, flip: Blue-Eyes Toon Dragon}]
  expect: {illegal: 1}
- title: The opponent's Toon World takes it along too
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [{card: Toon World, position: face_up}, Blue-Eyes Toon Dragon], hand: [Mystical Space Typhoon]}
    B: {field: [{card: Toon World, position: face_up}]}
  script: [{by: A, activate: Mystical Space Typhoon, target: B/Toon World}]
  expect: {A: {field: [Toon World]}}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [{card: Toon World, position: face_up}, Feral Imp, Feral Imp], hand: [Blue-Eyes Toon Dragon]}}
  script: [{by: A, summon: Blue-Eyes Toon Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived without its own Summon
  rules: ygo-2005
  players:
    A:
      field: [{card: Toon World, position: face_up}]
      hand: [Premature Burial]
      graveyard: [{card: Blue-Eyes Toon Dragon, proper: false}]
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}

Blue-Eyes Ultimate Dragon:
- title: It is fused from three dragons
  rules: ygo-2005
  players:
    A:
      hand: [Polymerization, Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
      extra: [Blue-Eyes Ultimate Dragon]
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Blue-Eyes Ultimate Dragon], hand: []}}

Boar Soldier:
- title: A Normal Summon destroys it
  rules: ygo-2005
  players: {A: {hand: [Boar Soldier]}}
  script: [{by: A, summon: Boar Soldier}]
  expect: {A: {graveyard: [Boar Soldier]}}
- title: It may be Special Summoned
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Boar Soldier]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {A: {field: [{card: Boar Soldier, atk: 2000}, Premature Burial]}}
- title: A monster opposite weakens it
  rules: ygo-2005
  players: {A: {field: [Boar Soldier]}, B: {field: [{card: Feral Imp, position: set}]}}
  expect: {A: {field: [{card: Boar Soldier, atk: 1000}]}}

Bombardment Beetle:
- title: It destroys an Effect Monster unflipped
  rules: ygo-2005
  players: {A: {field: [{card: Bombardment Beetle, position: set}]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, flip: Bombardment Beetle}]
  expect: {A: {field: [Bombardment Beetle]}, B: {graveyard: [Man-Eater Bug]}}
- title: A Normal Monster stays face-down
  rules: ygo-2005
  players: {A: {field: [{card: Bombardment Beetle, position: set}]}, B: {field: [{card: Feral Imp, position: set}]}}
  script: [{by: A, flip: Bombardment Beetle}]
  expect: {B: {field: [{card: Feral Imp, position: set}]}}

Borreload Dragon:
- title: It is made of three or more Effect Monsters
  rules: ygo-modern
  players: {A: {field: [{card: Knightmare Phoenix, slot: extra_left}, Kuriboh, Krebons], extra: [Borreload Dragon]}}
  script: [{by: A, special_summon: Borreload Dragon}]
  expect: {A: {field: [Borreload Dragon]}}
- title: Two are too few
  rules: ygo-modern
  players: {A: {field: [{card: Decode Talker, slot: extra_left}, Kuriboh], extra: [Borreload Dragon]}}
  script: [{by: A, special_summon: Borreload Dragon}]
  expect: {illegal: 1}
- title: No monster can target it, not even itself
  rules: ygo-modern
  players: {A: {field: [Borreload Dragon]}}
  script: [{by: A, activate: Borreload Dragon}]
  expect: {illegal: 1}
- title: A Trap can target it
  rules: ygo-modern
  players: {A: {field: [Borreload Dragon]}, B: {field: [Compulsory Evacuation Device]}}
  script: [{by: B, activate: Compulsory Evacuation Device}]
  expect: {A: {extra: [Borreload Dragon]}}
- title: It takes 500 ATK and DEF for good
  rules: ygo-modern
  players: {A: {field: [Borreload Dragon]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Borreload Dragon}]
  until: next_turn
  expect: {B: {field: [{card: Feral Imp, atk: 800, def: 900}]}}
- title: It does so once a turn
  rules: ygo-modern
  players: {A: {field: [Borreload Dragon]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Borreload Dragon}, {by: A, activate: Borreload Dragon}]
  expect: {illegal: 2}
- title: The opponent cannot respond to that
  rules: ygo-modern
  players: {A: {field: [Borreload Dragon]}, B: {field: [Feral Imp, Waboku]}}
  script: [{by: A, activate: Borreload Dragon}, {by: B, activate: Waboku, link: 2}]
  expect: {illegal: 2}
- title: It takes the monster that it attacks to a zone that it points to
  rules: ygo-modern
  players:
    A: {field: [{card: Borreload Dragon, slot: extra_left}, {card: Gemini Elf, slot: 1}]}
    B: {field: [Summoned Skull]}
  script:
  - {by: A, attack: Borreload Dragon, target: Summoned Skull}
  - {by: A, activate: Borreload Dragon, effect: 1, at: damage_step.start}
  until: next_turn
  expect: {A: {field: [Borreload Dragon, Gemini Elf, {card: Summoned Skull, slot: 3}]}, B: {life: 8000}}
- title: That monster is sent to the Graveyard in the next turn's End Phase
  rules: ygo-modern
  players: {A: {field: [{card: Borreload Dragon, slot: 1}]}, B: {field: [Summoned Skull], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Borreload Dragon, target: Summoned Skull}
  - {by: A, activate: Borreload Dragon, at: damage_step.start}
  - {by: B, go: end_phase, turn: 4}
  until: next_turn
  expect: {A: {field: [Borreload Dragon]}, B: {graveyard: [Summoned Skull]}}
- title: So is one that it took face-down
  rules: ygo-modern
  players:
    A: {field: [{card: Borreload Dragon, slot: 1}]}
    B: {field: [{card: Summoned Skull, position: set}], deck: [Feral Imp]}
  script:
  - {by: A, attack: Borreload Dragon, target: Summoned Skull}
  - {by: A, activate: Borreload Dragon, at: damage_step.start}
  - {by: B, go: end_phase, turn: 4}
  until: next_turn
  expect: {A: {field: [Borreload Dragon]}, B: {graveyard: [Summoned Skull]}}
- title: One that has been turned face-down since stays
  rules: ygo-modern
  players:
    A: {field: [{card: Borreload Dragon, slot: 1}], hand: [Book of Moon]}
    B: {field: [Summoned Skull], deck: [Feral Imp]}
  script:
  - {by: A, attack: Borreload Dragon, target: Summoned Skull}
  - {by: A, activate: Borreload Dragon, at: damage_step.start}
  - {by: A, activate: Book of Moon, target: Summoned Skull, at: main_phase_2}
  - {by: B, go: end_phase, turn: 4}
  until: next_turn
  expect: {A: {field: [Borreload Dragon, Summoned Skull]}}
- title: With those zones taken it takes nothing
  rules: ygo-modern
  players:
    A: {field: [{card: Borreload Dragon, slot: 1, used: true}, {card: Gemini Elf, slot: 2}]}
    B: {field: [Summoned Skull]}
  script: [{by: A, attack: Borreload Dragon, target: Summoned Skull}, {by: A, activate: Borreload Dragon}]
  expect: {illegal: 2}

Borreload Savage Dragon:
- title: It equips a Link Monster, for half its ATK and a counter for each point of its rating
  rules: ygo-modern
  players:
    A: {field: [Krebons, Summoned Skull], extra: [Borreload Savage Dragon], graveyard: [Decode Talker, Feral Imp]}
  script: [{by: A, special_summon: Borreload Savage Dragon}, {by: A, activate: Borreload Savage Dragon}]
  expect:
    A:
      field:
      - {card: Borreload Savage Dragon, atk: 4150, counters: {borrel: 3}}
      - {card: Decode Talker, equipped_to: Borreload Savage Dragon}
- title: Turned face-down in response, it chooses and equips nothing
  rules: ygo-modern
  players:
    A: {field: [Krebons, Summoned Skull], extra: [Borreload Savage Dragon], graveyard: [Decode Talker, Link Spider]}
    B: {field: [Book of Moon]}
  script:
  - {by: A, special_summon: Borreload Savage Dragon}
  - {by: A, activate: Borreload Savage Dragon}
  - {by: B, activate: Book of Moon}
  expect: {A: {field: [Borreload Savage Dragon], graveyard: [Krebons, Summoned Skull, Decode Talker, Link Spider]}}
- title: Revived, it equips nothing
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Borreload Savage Dragon, Decode Talker]}}
  script:
  - {by: A, activate: Monster Reborn, target: Borreload Savage Dragon}
  - {by: A, activate: Borreload Savage Dragon}
  expect: {illegal: 2}
- title: It spends a counter to negate an activation, and destroys nothing
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Feral Imp]}
    B: {field: [{card: Borreload Savage Dragon, counters: {borrel: 2}}]}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Borreload Savage Dragon}]
  expect:
    A: {field: [Cannon Soldier]}
    B: {life: 8000, field: [{card: Borreload Savage Dragon, counters: {borrel: 1}}]}
- title: It negates once a turn
  rules: ygo-modern
  players: {A: {hand: [Sparks, Sparks]}, B: {field: [{card: Borreload Savage Dragon, counters: {borrel: 2}}]}}
  script:
  - {by: A, activate: Sparks}
  - {by: B, activate: Borreload Savage Dragon}
  - {by: A, activate: Sparks}
  - {by: B, activate: Borreload Savage Dragon}
  expect: {illegal: 4}
- title: Negating it takes its counters
  rules: ygo-modern
  players: {A: {hand: [Forbidden Chalice]}, B: {field: [{card: Borreload Savage Dragon, counters: {borrel: 2}}]}}
  script: [{by: A, activate: Forbidden Chalice}]
  expect: {B: {field: [{card: Borreload Savage Dragon, counters: {}}]}}

Borrelsword Dragon:
- title: It is made of three or more Effect Monsters
  rules: ygo-modern
  players: {A: {field: [{card: Knightmare Phoenix, slot: extra_left}, Kuriboh, Krebons], extra: [Borrelsword Dragon]}}
  script: [{by: A, special_summon: Borrelsword Dragon}]
  expect: {A: {field: [Borrelsword Dragon]}}
- title: It is not destroyed by battle
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Borrelsword Dragon, target: Blue-Eyes White Dragon}]
  expect: {A: {field: [Borrelsword Dragon]}, B: {field: []}}
- title: It turns a monster to Defense Position, and attacks twice
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon, Feral Imp]}}
  script:
  - {by: A, activate: Borrelsword Dragon}
  - {by: A, attack: Borrelsword Dragon}
  - {by: A, attack: Borrelsword Dragon}
  expect: {A: {field: [Borrelsword Dragon, {card: Feral Imp, position: defense}]}, B: {life: 2000}}
- title: A Link Monster is no target for that
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon, Link Spider]}}
  script: [{by: A, activate: Borrelsword Dragon}]
  expect: {illegal: 1}
- title: It does so once a turn
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon, Feral Imp, Gemini Elf]}}
  script: [{by: A, activate: Borrelsword Dragon, target: Feral Imp}, {by: A, activate: Borrelsword Dragon}]
  expect: {illegal: 2}
- title: The opponent cannot respond to that
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon, Feral Imp]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Borrelsword Dragon}, {by: B, activate: Waboku, link: 2}]
  expect: {illegal: 2}
- title: It takes half the ATK of the monster that it attacks
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Borrelsword Dragon, target: Summoned Skull}, {by: A, activate: Borrelsword Dragon}]
  expect: {A: {field: [{card: Borrelsword Dragon, atk: 4250}]}, B: {life: 5000}}
- title: Both changes end with the turn
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon]}, B: {field: [Summoned Skull, Waboku]}}
  script:
  - {by: A, attack: Borrelsword Dragon, target: Summoned Skull}
  - {by: A, activate: Borrelsword Dragon}
  - {by: B, activate: Waboku}
  until: next_turn
  expect: {A: {field: [{card: Borrelsword Dragon, atk: 3000}]}, B: {field: [{card: Summoned Skull, atk: 2500}]}}
- title: It takes ATK once a turn
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon]}, B: {field: [Summoned Skull, {card: Feral Imp, position: defense}]}}
  script:
  - {by: A, activate: Borrelsword Dragon, target: Summoned Skull}
  - {by: A, attack: Borrelsword Dragon, target: Summoned Skull}
  - {by: A, activate: Borrelsword Dragon}
  - {by: A, attack: Borrelsword Dragon, target: Feral Imp}
  - {by: A, activate: Borrelsword Dragon}
  expect: {illegal: 5}
- title: It takes nothing from a monster that is turned face-down in response
  rules: ygo-modern
  players: {A: {field: [Borrelsword Dragon]}, B: {field: [Summoned Skull, Book of Moon]}}
  script:
  - {by: A, attack: Borrelsword Dragon, target: Summoned Skull}
  - {by: A, activate: Borrelsword Dragon}
  - {by: B, activate: Book of Moon}
  expect: {A: {field: [{card: Borrelsword Dragon, atk: 3000}]}}

Bowganian:
- title: Barrel Behind the Door turns its damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Bowganian]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, activate: Bowganian}, {by: B, activate: Barrel Behind the Door}]
  expect: {A: {life: 7400}, B: {life: 8000}}

Brain Jacker:
- title: It takes a monster, and pays for it in the opponent's Standby Phase
  rules: ygo-2005
  players: {A: {field: [{card: Brain Jacker, position: set}]}, B: {field: [Gemini Elf], deck: [Feral Imp]}}
  script: [{by: A, flip: Brain Jacker}, {by: A, activate: Brain Jacker, turn: 4}]
  until: main_phase_1
  expect: {A: {field: [Gemini Elf, {card: Brain Jacker, equipped_to: Gemini Elf}]}, B: {life: 8500}}
- title: Destroyed by the attack that flips it, it does not activate
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Brain Jacker, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Brain Jacker}]
  expect: {A: {field: [Gemini Elf]}, activations: []}

Breaker the Magical Warrior:
- title: Ring of Destruction chained to its counter deals 1600
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Breaker the Magical Warrior]}, B: {field: [Ring of Destruction]}}
  script: [{by: A, summon: Breaker the Magical Warrior}, {by: B, activate: Ring of Destruction, link: 2}]
  expect: {A: {life: 6400}, B: {life: 6400}}

Brionac, Dragon of the Ice Barrier:
- title: The old Brionac returns its own player's cards, again and again
  rules: ygo-2010
  players:
    A: {field: ["Brionac, Dragon of the Ice Barrier", Waboku], hand: [Feral Imp]}
    B: {field: [Gemini Elf]}
  script:
    - {by: A, activate: "Brionac, Dragon of the Ice Barrier", choose: [Waboku]}
    - {by: A, activate: "Brionac, Dragon of the Ice Barrier", choose: [Gemini Elf]}
  expect: {A: {graveyard: [Feral Imp, Waboku]}, B: {hand: [Gemini Elf]}}
- title: The modern Brionac works once a turn
  rules: ygo-modern
  players:
    A: {field: ["Brionac, Dragon of the Ice Barrier"], hand: [Feral Imp, Waboku]}
    B: {field: [Gemini Elf, Mystical Elf]}
  script:
    - {by: A, activate: "Brionac, Dragon of the Ice Barrier", choose: [Feral Imp, Gemini Elf]}
    - {by: A, activate: "Brionac, Dragon of the Ice Barrier"}
  expect: {illegal: 2}

Bubonic Vermin:
- title: It Sets another from the Deck
  rules: ygo-2005
  players: {A: {field: [{card: Bubonic Vermin, position: set}], deck: [Bubonic Vermin, Feral Imp]}}
  script: [{by: A, flip: Bubonic Vermin}, {by: A, activate: Bubonic Vermin}]
  expect: {A: {field: [{card: Bubonic Vermin, position: attack}, {card: Bubonic Vermin, position: set}]}}

Burning Algae:
- title: Skill Drain does not stop its gift
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Burning Algae, {card: Skill Drain, position: face_up}], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {B: {life: 9000}}
- title: Its link comes before that of the monster that it was Tributed for
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Burning Algae, Feral Imp], hand: [Dark Magician of Chaos], graveyard: [Pot of Greed]}}
  script: [{by: A, summon: Dark Magician of Chaos}, {by: A, activate: Dark Magician of Chaos}]
  expect: {activations: [{card: Burning Algae}, {card: Dark Magician of Chaos}]}

Burning Beast:
- title: With no other face-up Spell or Trap it destroys itself
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Burning Beast, Freezing Beast]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, activate: Burning Beast}, {by: A, attack: Freezing Beast}]
  expect: {A: {graveyard: [Burning Beast]}, B: {life: 6500, field: [Sakuretsu Armor]}}
- title: It falls in its partner's place
  rules: ygo-2005
  players: {A: {field: [{card: Burning Beast, equipped_to: Freezing Beast}, Freezing Beast]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Freezing Beast, target: Gemini Elf}]
  expect: {A: {field: [Freezing Beast]}}
- title: It comes off again
  rules: ygo-2005
  players: {A: {field: [{card: Burning Beast, equipped_to: Freezing Beast}, Freezing Beast]}}
  script: [{by: A, activate: Burning Beast}, {by: A, attack: Burning Beast}]
  expect: {B: {life: 6500}}
- title: It cannot go back on in the turn that it comes off
  rules: ygo-2005
  players: {A: {field: [{card: Burning Beast, equipped_to: Freezing Beast}, Freezing Beast]}}
  script: [{by: A, activate: Burning Beast}, {by: A, activate: Burning Beast}]
  expect: {illegal: 2}
- title: A negated try is its one try of the turn
  rules: ygo-2005
  players: {A: {field: [Burning Beast, Freezing Beast, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Burning Beast}, {by: A, activate: Burning Beast}]
  expect: {illegal: 2}

Buster Blader:
- title: It counts the opponent's visible Dragons
  rules: ygo-2005
  players:
    A: {field: [Buster Blader], graveyard: [Baby Dragon]}
    B: {field: [Baby Dragon, {card: Luster Dragon, position: set}], graveyard: [Blue-Eyes White Dragon]}
  expect: {A: {field: [{card: Buster Blader, atk: 3600}]}}
- title: Monsters made into Dragons count
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Buster Blader, {card: DNA Surgery, position: face_up, declared: Dragon}]}
    B: {field: [Feral Imp], graveyard: [Gemini Elf]}
  expect: {A: {field: [{card: Buster Blader, atk: 3100}, DNA Surgery]}}

Byser Shock:
- title: A Trap that is chained to it is not returned
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Feral Imp, {card: Gemini Elf, position: set}], hand: [Byser Shock]}
    B: {field: [Waboku, Sakuretsu Armor]}
  script: [{by: A, summon: Byser Shock, choose: [Feral Imp]}, {by: B, activate: Waboku, link: 2}]
  expect: {A: {hand: [Gemini Elf]}, B: {hand: [Sakuretsu Armor], graveyard: [Waboku]}}
- title: It returns a face-down monster that Relinquished holds
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Relinquished, Feral Imp], hand: [Byser Shock]}, B: {field: [{card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: Relinquished}, {by: A, summon: Byser Shock, choose: [Feral Imp]}]
  expect: {B: {hand: [Gemini Elf]}}

Bystial Druiswurm:
- title: It banishes a LIGHT or DARK monster from either Graveyard to come from the hand
  rules: ygo-modern
  players: {A: {hand: [Bystial Druiswurm], graveyard: [Gemini Elf]}, B: {graveyard: [Mystical Elf]}}
  script: [{by: A, activate: Bystial Druiswurm}]
  expect: {A: {field: [Bystial Druiswurm]}, B: {banished: [Mystical Elf]}}
- title: It is a Quick Effect if the opponent controls a monster
  rules: ygo-modern
  players: {A: {field: [Gemini Elf], hand: [Monster Reborn], graveyard: [Feral Imp]}, B: {hand: [Bystial Druiswurm]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Bystial Druiswurm}]
  expect: {A: {field: [Gemini Elf], banished: [Feral Imp]}, B: {field: [Bystial Druiswurm]}}
- title: It is then no Ignition Effect as well
  rules: ygo-modern
  players: {A: {hand: [Bystial Druiswurm], graveyard: [Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Bystial Druiswurm, effect: 2}]
  expect: {illegal: 1}
- title: With no monster there it cannot be chained
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Feral Imp]}, B: {hand: [Bystial Druiswurm]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Bystial Druiswurm}]
  expect: {illegal: 2}
- title: With its target gone it stays in the hand
  rules: ygo-modern
  players: {A: {hand: [Bystial Druiswurm], graveyard: [Feral Imp]}, B: {hand: [D.D. Crow], field: [Gemini Elf]}}
  script: [{by: A, activate: Bystial Druiswurm}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: [Bystial Druiswurm]}}
- title: It needs a free zone
  rules: ygo-modern
  players:
    A:
      hand: [Bystial Druiswurm]
      graveyard: [Feral Imp]
      field: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
  script: [{by: A, activate: Bystial Druiswurm}]
  expect: {illegal: 1}
- title: Only one copy comes in a turn
  rules: ygo-modern
  players: {A: {hand: [Bystial Druiswurm, Bystial Druiswurm], graveyard: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Bystial Druiswurm}, {by: A, activate: Bystial Druiswurm}]
  expect: {illegal: 2}
- title: Sent from the field, it sends a Special Summoned monster to the Graveyard
  rules: ygo-modern
  players:
    A: {field: [Bystial Druiswurm, Cannon Soldier]}
    B: {field: [Feral Imp, {card: Gemini Elf, summoned: special}]}
  script: [{by: A, activate: Cannon Soldier, choose: [Bystial Druiswurm]}, {by: A, activate: Bystial Druiswurm}]
  expect: {B: {field: [Feral Imp], graveyard: [Gemini Elf]}}
- title: Only one copy does so in a turn
  rules: ygo-modern
  players:
    A: {field: [Bystial Druiswurm, Bystial Druiswurm, Cannon Soldier]}
    B: {field: ['Gaia Knight, the Force of Earth', Flame Swordsman]}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Bystial Druiswurm]}
  - {by: A, activate: Bystial Druiswurm, target: 'Gaia Knight, the Force of Earth'}
  - {by: A, activate: Cannon Soldier, choose: [Bystial Druiswurm]}
  - {by: A, activate: Bystial Druiswurm}
  expect: {illegal: 4}

Bystial Magnamhut:
- title: Once Summoned, it finds another Dragon in the End Phase
  rules: ygo-modern
  players:
    A: {hand: [Bystial Magnamhut], graveyard: [Feral Imp], deck: [Bystial Magnamhut, Luster Dragon, Gemini Elf]}
  script: [{by: A, activate: Bystial Magnamhut}, {by: A, activate: Bystial Magnamhut}]
  until: next_turn
  expect: {A: {field: [Bystial Magnamhut], hand: [Luster Dragon], banished: [Feral Imp]}}
- title: It finds nothing before then
  rules: ygo-modern
  players: {A: {hand: [Bystial Magnamhut], graveyard: [Feral Imp], deck: [Luster Dragon]}}
  script: [{by: A, activate: Bystial Magnamhut}, {by: A, activate: Bystial Magnamhut}]
  until: end_phase
  expect: {A: {hand: []}}
- title: The Dragon may come from the Graveyard, though this card has left the field
  rules: ygo-modern
  players: {A: {hand: [Bystial Magnamhut, Dark Hole], graveyard: [Feral Imp, Luster Dragon]}}
  script: [{by: A, activate: Bystial Magnamhut}, {by: A, activate: Bystial Magnamhut}, {by: A, activate: Dark Hole}]
  until: next_turn
  expect: {A: {hand: [Luster Dragon]}}
- title: Only one copy searches in a turn
  rules: ygo-modern
  players:
    A:
      hand: [Monster Reborn, Monster Reborn]
      graveyard: [Bystial Magnamhut, Bystial Magnamhut]
      deck: [Luster Dragon]
  script:
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Bystial Magnamhut}
  - {by: A, activate: Monster Reborn}
  - {by: A, activate: Bystial Magnamhut}
  expect: {illegal: 4}
- title: Under Droll & Lock Bird it takes nothing from the Deck
  rules: ygo-modern
  players:
    A: {hand: [Bystial Magnamhut, Pot of Greed], graveyard: [Feral Imp], deck: [Gemini Elf, Gemini Elf, Luster Dragon]}
    B: {hand: [Droll & Lock Bird]}
  script:
  - {by: A, activate: Bystial Magnamhut}
  - {by: A, activate: Bystial Magnamhut}
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Droll & Lock Bird}
  until: next_turn
  expect: {A: {deck: [Luster Dragon]}}
- title: Only one copy comes in a turn, as a Quick Effect too
  rules: ygo-modern
  players:
    A: {hand: [Bystial Magnamhut, Bystial Magnamhut], graveyard: [Feral Imp, Feral Imp]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Bystial Magnamhut}, {by: A, activate: Bystial Magnamhut, link: 2}]
  expect: {illegal: 2}
