Mecha Bunny:
- title: Flipped in battle it burns, and then Sets another
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Mecha Bunny, position: set}], deck: [Mecha Bunny]}}
  script:
    - {by: A, attack: Battle Ox, target: Mecha Bunny}
    - {by: B, activate: Mecha Bunny}
    - {by: B, activate: Mecha Bunny}
  expect: {A: {life: 7500}, B: {field: [{card: Mecha Bunny, position: set}]}}
- title: Nothing happens if the target has gone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Mecha Bunny, position: set}]}, B: {field: [Battle Ox, Compulsory Evacuation Device]}}
  script:
    - {by: A, flip: Mecha Bunny, choose: [Battle Ox]}
    - {by: B, activate: Compulsory Evacuation Device, target: Battle Ox}
  expect: {B: {life: 8000}}

Mecha-Dog Marron:
- title: Lost in battle, it hurts both players
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Mecha-Dog Marron, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Mecha-Dog Marron}]
  expect: {A: {life: 7000}, B: {life: 7000}}
- title: Destroyed by an effect, it hurts only the opponent
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground]}, B: {field: [Mecha-Dog Marron]}}
  script: [{by: A, activate: Smashing Ground}]
  expect: {A: {life: 7000}, B: {life: 8000}}
- title: Destroyed as an Equip Card with no monster, it hurts the opponent
  rules: ygo-2005
  players: {A: {field: [Relinquished, Book of Moon]}, B: {field: [Mecha-Dog Marron]}}
  script: [{by: A, activate: Relinquished}, {by: A, activate: Book of Moon, target: Relinquished, link: 1}]
  expect: {A: {life: 7000}, B: {life: 8000}}
- title: Barrel Behind the Door answers its damage to both
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Barrel Behind the Door]}, B: {field: [{card: Mecha-Dog Marron, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Mecha-Dog Marron}, {by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 6000}}

Mechanical Hound:
- title: With its player's hand empty, the opponent plays no Spell
  rules: ygo-2010
  players: {A: {hand: [Red Medicine]}, B: {field: [Mechanical Hound]}}
  script: [{by: A, activate: Red Medicine}]
  expect: {illegal: 1}
- title: With a card there, they may
  rules: ygo-2010
  players: {A: {hand: [Red Medicine]}, B: {field: [Mechanical Hound], hand: [Battle Ox]}}
  script: [{by: A, activate: Red Medicine}]
  expect: {A: {life: 8500}}
- title: A face-up Spell can still be used
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Mass Driver, position: face_up}, Battle Ox]}, B: {field: [Mechanical Hound]}}
  script: [{by: A, activate: Mass Driver}]
  expect: {B: {life: 7600}}

Medium Piece Golem:
- title: Beside the big one it brings the small one
  rules: ygo-2010
  players:
    A:
      hand: [Medium Piece Golem]
      field: [Big Piece Golem]
      deck: [{card: Small Piece Golem, monster: {atk: 1100, def: 0, level: 3, type: Rock, attribute: EARTH}}]
  script: [{by: A, summon: Medium Piece Golem}, {by: A, activate: Medium Piece Golem}]
  expect: {A: {field: [Medium Piece Golem, Big Piece Golem, Small Piece Golem]}}
- title: Not alone
  rules: ygo-2010
  players:
    A:
      hand: [Medium Piece Golem]
      deck: [{card: Small Piece Golem, monster: {atk: 1100, def: 0, level: 3, type: Rock, attribute: EARTH}}]
  script: [{by: A, summon: Medium Piece Golem}, {by: A, activate: Medium Piece Golem}]
  expect: {illegal: 2}

Medusa Worm:
- title: It turns itself down once a turn, even if it is flipped again
  rules: ygo-2005
  players: {A: {field: [Medusa Worm]}}
  script:
  - {by: A, activate: Medusa Worm}
  - {by: A, flip: Medusa Worm}
  - {by: A, activate: Medusa Worm, at: main_phase_1.open}
  expect: {illegal: 3}

Mefist the Infernal General:
- title: Piercing damage costs a card
  rules: ygo-2005
  players:
    A: {field: [Mefist the Infernal General]}
    B: {field: [{card: Skull Servant, position: defense}], hand: [Pot of Greed]}
  script: [{by: A, attack: Mefist the Infernal General, target: Skull Servant}]
  expect: {B: {life: 6400, hand: []}}

Megarock Dragon:
- title: Two Rocks give it 1400
  rules: ygo-2005
  players:
    A: {hand: [Megarock Dragon], graveyard: [Giant Soldier of Stone, Giant Soldier of Stone, Giant Soldier of Stone]}
  script: [{by: A, special_summon: Megarock Dragon, choose: [Giant Soldier of Stone, Giant Soldier of Stone, done]}]
  expect: {A: {field: [{card: Megarock Dragon, atk: 1400, def: 1400}], graveyard: [Giant Soldier of Stone]}}
- title: Skill Drain wipes its ATK for good
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Megarock Dragon, Mystical Space Typhoon], graveyard: [Giant Soldier of Stone]}
    B: {field: [Skill Drain]}
  script:
  - {by: A, special_summon: Megarock Dragon}
  - {by: B, activate: Skill Drain}
  - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, link: 1}
  expect: {A: {field: [{card: Megarock Dragon, atk: 0}]}}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Megarock Dragon], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Megarock Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Megarock Dragon]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Megamorph halves what its effect gives
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Megarock Dragon, Megamorph],
      graveyard: [Giant Soldier of Stone, Giant Soldier of Stone, Giant Soldier of Stone]}
    B: {life: 4000}
  script:
  - {by: A, special_summon: Megarock Dragon, choose: [Giant Soldier of Stone, Giant Soldier of Stone,
      Giant Soldier of Stone]}
  - {by: A, activate: Megamorph}
  expect: {A: {field: [{card: Megarock Dragon, atk: 1050}, Megamorph]}}

Mei-Kou, Master of Barriers:
- title: It is Tributed to destroy a Continuous card
  rules: ygo-2010
  players:
    A: {field: ['Mei-Kou, Master of Barriers']}
    B: {field: [{card: Toll, position: face_up}, {card: Umi, position: face_up}, Jar of Greed]}
  script: [{by: A, activate: 'Mei-Kou, Master of Barriers'}]
  expect: {A: {graveyard: ['Mei-Kou, Master of Barriers']}, B: {graveyard: [Toll]}}

Meltiel, Sage of the Sky:
- title: A Counter Trap heals, without a chain
  rules: ygo-2010
  players: {A: {hand: [Red Medicine]}, B: {field: ['Meltiel, Sage of the Sky', Solemn Judgment]}}
  script: [{by: A, activate: Red Medicine}, {by: B, activate: Solemn Judgment}]
  expect: {B: {life: 5000}, activations: [{card: Red Medicine}, {card: Solemn Judgment}]}
- title: In the Sanctuary it destroys a card too
  rules: ygo-2010
  players:
    A: {hand: [Red Medicine], field: [Battle Ox, {card: The Sanctuary in the Sky, position: face_up}]}
    B: {field: ['Meltiel, Sage of the Sky', Solemn Judgment]}
  script: [{by: A, activate: Red Medicine}, {by: B, activate: Solemn Judgment, choose: [Battle Ox]}]
  expect: {A: {field: [The Sanctuary in the Sky]}}

Memory Crusher:
- title: A direct hit burns for each card of the Extra Deck
  rules: ygo-2010
  players: {A: {field: [Memory Crusher]}, B: {extra: ['Gaia Knight, the Force of Earth', Red Dragon Archfiend]}}
  script: [{by: A, attack: Memory Crusher}]
  expect: {B: {life: 6800}}

Mermaid Archer:
- title: It wears one small monster, for 800 ATK
  rules: ygo-2010
  players:
    A: {field: [Mermaid Archer, Cycroid, Giant Soldier of Stone], deck: [Pot of Greed]}
    B: {deck: [Pot of Greed]}
  script:
    - {by: A, activate: Mermaid Archer, target: Cycroid}
    - {by: A, attack: Mermaid Archer}
    - {by: A, activate: Mermaid Archer, turn: 5}
  expect: {illegal: 3, B: {life: 6000}}
- title: That monster may be destroyed in its place, and no other follows in that turn
  rules: ygo-2010
  players: {A: {field: [Mermaid Archer, Cycroid, Giant Soldier of Stone]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
    - {by: A, activate: Mermaid Archer, target: Cycroid}
    - {by: A, attack: Mermaid Archer, target: Blue-Eyes White Dragon}
    - {by: A, choose: ["yes"]}
    - {by: A, activate: Mermaid Archer, at: main_phase_2}
  expect: {illegal: 4, A: {field: [{card: Mermaid Archer, atk: 1200}, Giant Soldier of Stone]}}
- title: Not if both are destroyed at once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Mermaid Archer, Cycroid]}, B: {field: [Icarus Attack, Harpie Lady]}}
  script:
    - {by: A, activate: Mermaid Archer}
    - {by: B, activate: Icarus Attack, choose: [Mermaid Archer, Cycroid], link: 1}
    - {by: A, choose: ["yes"]}
  expect: {illegal: 3, A: {field: []}}

Mermaid Knight:
- title: Without Umi it attacks once
  rules: ygo-2005
  players: {A: {field: [Mermaid Knight]}}
  script: [{by: A, attack: Mermaid Knight}, {by: A, attack: Mermaid Knight}]
  expect: {illegal: 2}
- title: Umi that comes after its first attack gives it a second
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mermaid Knight, Call of the Haunted], graveyard: [Maiden of the Aqua]}}
  script:
  - {by: A, attack: Mermaid Knight}
  - {by: A, activate: Call of the Haunted, at: battle_step.open}
  - {by: A, attack: Mermaid Knight}
  expect: {B: {life: 5000}}
- title: Losing Umi stops its second attack
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mermaid Knight, Maiden of the Aqua]}, B: {field: [Compulsory Evacuation Device]}}
  script:
  - {by: A, attack: Mermaid Knight}
  - {by: A, attack: Mermaid Knight}
  - {by: B, activate: Compulsory Evacuation Device, target: Maiden of the Aqua}
  expect: {B: {life: 6500}}

Metabo Globster:
- title: A DARK Tribute Summon leaves three tokens, which are no Tributes for one
  rules: ygo-2010
  players:
    A: {field: [Metabo Globster], hand: [Summoned Skull, Summoned Skull], deck: [Pot of Greed]}
    B: {deck: [Pot of Greed]}
  script: [{by: A, summon: Summoned Skull}, {by: A, summon: Summoned Skull, turn: 5}]
  expect:
    A:
      field:
        - Summoned Skull
        - {card: Metabo Token, position: defense}
        - {card: Metabo Token, position: defense}
        - {card: Metabo Token, position: defense}
- title: It works when banished
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Metabo Globster, {card: Macro Cosmos, position: face_up}], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull, Macro Cosmos, Metabo Token, Metabo Token, Metabo Token]}}
- title: Not when it was face-down
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [{card: Metabo Globster, position: set}], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}}
- title: Today it does
  rules: ygo-modern
  players: {A: {field: [{card: Metabo Globster, position: set}], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull, Metabo Token, Metabo Token, Metabo Token]}}
- title: It must have been the Tribute
  rules: ygo-modern
  players: {A: {field: [Battle Ox], graveyard: [Metabo Globster], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {A: {field: [Summoned Skull]}}

Metabo-Shark:
- title: It shuffles two Fish back
  rules: ygo-2010
  players: {A: {hand: [Metabo-Shark], graveyard: [7 Colored Fish, Great White, Battle Ox]}}
  script: [{by: A, summon: Metabo-Shark}, {by: A, activate: Metabo-Shark}]
  expect: {A: {deck: [7 Colored Fish, Great White]}}

Metal Shooter:
- title: Its counters give ATK, and one goes in place of it
  rules: ygo-2010
  players: {A: {hand: [Metal Shooter, Dark Hole], field: [Battle Ox]}}
  script: [{by: A, summon: Metal Shooter}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [{card: Metal Shooter, atk: 1600, counters: {shooter: 1}}]}}
- title: Negation takes them off
  rules: ygo-2010
  players: {A: {hand: [Metal Shooter, Mystical Space Typhoon], field: [Battle Ox]}, B: {field: [Skill Drain]}}
  script:
    - {by: A, summon: Metal Shooter}
    - {by: B, activate: Skill Drain, link: 1}
    - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: [{card: Metal Shooter, atk: 800}]}}

Metalfoes Adamante:
- title: Metalfoes Fusion makes it of a Metalfoes monster and one with 2500 ATK
  rules: ygo-modern
  players:
    A: {hand: [Metalfoes Fusion, Summoned Skull], field: [Heavymetalfoes Electrumite], extra: [Metalfoes Adamante]}
  script: [{by: A, activate: Metalfoes Fusion}]
  expect: {A: {field: [Metalfoes Adamante], hand: []}}
- title: A monster with more ATK will not do
  rules: ygo-modern
  players:
    A: {hand: [Metalfoes Fusion, Blue-Eyes White Dragon], field: [Heavymetalfoes Electrumite], extra: [Metalfoes Adamante]}
  script: [{by: A, activate: Metalfoes Fusion}]
  expect: {illegal: 1}

Metallizing Parasite - Lunatite:
- title: Its host ignores the opponent's Spells
  rules: ygo-2005
  players: {A: {field: [Metallizing Parasite - Lunatite, Gemini Elf]}, B: {field: [Book of Moon]}}
  script:
  - {by: A, activate: Metallizing Parasite - Lunatite}
  - {by: B, activate: Book of Moon, target: Gemini Elf, link: 1}
  expect: {A: {field: [{card: Gemini Elf, position: attack}, Metallizing Parasite - Lunatite]}}
- title: It does not save its host from Limiter Removal
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Metallizing Parasite - Lunatite, Mechanicalchaser], hand: [Limiter Removal]}}
  script: [{by: A, activate: Limiter Removal}, {by: A, activate: Metallizing Parasite - Lunatite}]
  until: next_turn
  expect: {A: {graveyard: [Metallizing Parasite - Lunatite, Mechanicalchaser, Limiter Removal]}}
- title: It is destroyed in its host's place
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [Gemini Elf, {card: Metallizing Parasite - Lunatite, equipped_to: Gemini Elf}]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Gemini Elf}]
  expect: {B: {field: [Gemini Elf], graveyard: [Metallizing Parasite - Lunatite]}}
- title: Having come off, it cannot go back on
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, {card: Metallizing Parasite - Lunatite, equipped_to: Gemini Elf}]}}
  script: [{by: A, activate: Metallizing Parasite - Lunatite}, {by: A, activate: Metallizing Parasite - Lunatite}]
  expect: {illegal: 2}
- title: It tries to equip itself once a turn
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Metallizing Parasite - Lunatite, {card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Metallizing Parasite - Lunatite}, {by: A, activate: Metallizing Parasite - Lunatite}]
  expect: {illegal: 2}

Metalzoa:
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Metalzoa], field: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Metalzoa}]
  expect: {illegal: 1}
- title: In 2005 it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Metalzoa]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Today it is revived only after its own Summon
  rules: ygo-modern
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Metalzoa, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It comes from the Deck for a Zoa in Metalmorph
  rules: ygo-2005
  players: {A: {field: [Zoa, {card: Metalmorph, position: face_up, equipped_to: Zoa}], deck: [Metalzoa]}}
  script: [{by: A, special_summon: Metalzoa}]
  expect: {A: {field: [Metalzoa], graveyard: [Zoa, Metalmorph]}}

Moai Interceptor Cannons:
- title: It turns itself down
  rules: ygo-2005
  players: {A: {field: [Moai Interceptor Cannons]}}
  script: [{by: A, activate: Moai Interceptor Cannons}]
  expect: {A: {field: [{card: Moai Interceptor Cannons, position: set}]}}

Mobius the Frost Monarch:
- title: With one target gone it destroys the other
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Mobius the Frost Monarch], field: [Feral Imp]}
    B: {field: [Mystical Space Typhoon, Waboku, Sakuretsu Armor]}
  script:
  - {by: A, summon: Mobius the Frost Monarch}
  - {by: A, activate: Mobius the Frost Monarch, choose: [Waboku, Sakuretsu Armor]}
  - {by: B, activate: Mystical Space Typhoon, target: Waboku, link: 2}
  expect: {B: {field: []}}
- title: Level Limit turns it before its effect destroys that
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Mobius the Frost Monarch], field: [Feral Imp]}
    B: {field: [{card: Level Limit - Area B, position: face_up}]}
  script: [{by: A, summon: Mobius the Frost Monarch}, {by: A, activate: Mobius the Frost Monarch}]
  expect: {A: {field: [{card: Mobius the Frost Monarch, position: defense}]}, B: {field: []}}
- title: Mausoleum of the Emperor does not trigger it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Mobius the Frost Monarch], field: [{card: Mausoleum of the Emperor, position: face_up}]}}
  script: [{by: A, activate: Mausoleum of the Emperor, effect: 1}, {by: A, activate: Mobius the Frost Monarch}]
  expect: {illegal: 2}

Moisture Creature:
- title: Three Tributes clear the opponent's Spells and Traps
  rules: ygo-2005
  players:
    A: {hand: [Moisture Creature], field: [Feral Imp, Gemini Elf, Battle Ox, Sakuretsu Armor]}
    B: {field: [Sakuretsu Armor, Waboku]}
  script: [{by: A, summon: Moisture Creature, choose: [Feral Imp, Gemini Elf, Battle Ox]}]
  expect: {A: {field: [Moisture Creature, Sakuretsu Armor]}, B: {field: []}}
- title: Two Tributes destroy nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Moisture Creature], field: [Feral Imp, Gemini Elf]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, summon: Moisture Creature}]
  expect: {B: {field: [Sakuretsu Armor]}}
- title: With nothing to destroy it cannot take a third Tribute
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Moisture Creature], field: [Feral Imp, Gemini Elf, Battle Ox]}}
  script: [{by: A, summon: Moisture Creature, choose: [Feral Imp, Gemini Elf, Battle Ox]}]
  expect: {A: {field: [Moisture Creature, Battle Ox]}}
- title: Book of Moon in the chain does not stop it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Moisture Creature], field: [Feral Imp, Gemini Elf, Battle Ox]}
    B: {field: [Sakuretsu Armor, Book of Moon]}
  script:
  - {by: A, summon: Moisture Creature, choose: [Feral Imp, Gemini Elf, Battle Ox]}
  - {by: B, activate: Book of Moon, link: 2}
  expect: {B: {field: []}}
- title: Today it may take three Tributes with nothing to destroy
  rules: ygo-modern
  players: {A: {hand: [Moisture Creature], field: [Feral Imp, Gemini Elf, Battle Ox]}}
  script: [{by: A, summon: Moisture Creature, choose: [Feral Imp, Gemini Elf, Battle Ox]}]
  expect: {A: {field: [Moisture Creature]}}

Moja:
- title: It recovers a Level 4 Beast
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Moja], graveyard: [Dark Rabbit, Big Koala]}}
  script: [{by: A, attack: Battle Ox, target: Moja}, {by: B, activate: Moja}]
  expect: {B: {hand: [Dark Rabbit]}}

Mokey Mokey King:
- title: Going back to the Fusion Deck counts as leaving
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Mokey Mokey King], graveyard: [Mokey Mokey, Mokey Mokey]}}
  script: [{by: A, activate: Magical Scientist}, {by: A, activate: Mokey Mokey King, at: end_phase}]
  expect: {A: {field: [Magical Scientist, Mokey Mokey, Mokey Mokey], extra: [Mokey Mokey King]}}
- title: As a Tribute it misses the timing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mokey Mokey King], hand: [Summoned Skull], graveyard: [Mokey Mokey]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Mokey Mokey King}]
  expect: {illegal: 2}

Molten Zombie:
- title: Revived, it draws a card
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Molten Zombie], deck: [Pot of Greed]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {hand: [Pot of Greed]}}
- title: Revived face-down, it draws nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [The Shallow Grave], graveyard: [Molten Zombie], deck: [Pot of Greed]}
    B: {graveyard: [Feral Imp]}
  script: [{by: A, activate: The Shallow Grave}]
  expect: {A: {field: [{card: Molten Zombie, position: set}], hand: []}}
- title: From the hand it draws nothing
  rules: ygo-2005
  players: {A: {hand: [Marauding Captain, Molten Zombie], deck: [Pot of Greed]}}
  script: [{by: A, summon: Marauding Captain}, {by: A, activate: Marauding Captain}]
  expect: {A: {hand: [], deck: [Pot of Greed]}}

Monk Fighter:
- title: Its battles cost its controller nothing
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Monk Fighter]}}
  script: [{by: A, attack: Gemini Elf, target: Monk Fighter}]
  expect: {B: {life: 8000, graveyard: [Monk Fighter]}}

Montage Dragon:
- title: Its ATK goes by the printed Levels that were sent
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Montage Dragon, 7 Colored Fish, Battle Ox, Blue-Eyes White Dragon]
      field: [{card: A Legendary Ocean, position: face_up}]
  script: [{by: A, special_summon: Montage Dragon}]
  expect: {A: {field: [{card: Montage Dragon, atk: 4800}, A Legendary Ocean]}}
- title: After Skill Drain it stays at 0
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Montage Dragon, 7 Colored Fish, Battle Ox, Blue-Eyes White Dragon, Mystical Space Typhoon]}
    B: {field: [Skill Drain]}
  script:
    - {by: A, special_summon: Montage Dragon}
    - {by: B, activate: Skill Drain}
    - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: [{card: Montage Dragon, atk: 0}]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Montage Dragon], field: [Battle Ox, Battle Ox]}}
  script: [{by: A, summon: Montage Dragon}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Montage Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Moon Dragon Quilla:
- title: Supay tunes it
  rules: ygo-2010
  players:
    A:
      field: [{card: Supay, monster: {atk: 300, def: 100, level: 1, type: Fiend, attribute: EARTH, tuner: true}}, Trent]
      extra: [Moon Dragon Quilla]
  script: [{by: A, special_summon: Moon Dragon Quilla}]
  expect: {A: {field: [Moon Dragon Quilla]}}
- title: Attacked, it heals; destroyed, it revives Inti in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B:
      field: [Moon Dragon Quilla]
      graveyard: [{card: Sun Dragon Inti, monster: {atk: 3000, def: 2800, level: 8, type: Dragon, attribute: LIGHT}}]
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: Moon Dragon Quilla}
    - {by: B, activate: Moon Dragon Quilla, at: damage_step}
  expect: {B: {life: 9000, field: [Sun Dragon Inti]}}
- title: An attacker that is turned face-down gives nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon], hand: [Book of Moon]}, B: {field: [Moon Dragon Quilla]}}
  script:
    - {by: A, attack: Blue-Eyes White Dragon, target: Moon Dragon Quilla}
    - {by: A, activate: Book of Moon, target: Blue-Eyes White Dragon, link: 2}
  expect: {B: {life: 8000}}

Mormolith:
- title: The Tribute's ATK on the field sets the limit
  rules: ygo-2010
  players:
    A: {field: [Mormolith, Battle Ox, {card: Axe of Despair, equipped_to: Battle Ox}]}
    B: {field: [Blue-Eyes White Dragon, Labyrinth Wall, {card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Mormolith, choose: [Battle Ox]}]
  expect: {A: {field: []}, B: {field: [Labyrinth Wall, Gemini Elf]}}

Morphing Jar:
- title: A player with four cards left loses
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Morphing Jar, position: set}], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, flip: Morphing Jar}]
  expect: {winner: A}

"Morphing Jar #2":
- title: Each player digs for as many monsters as they shuffled in
  rules: ygo-2005
  shuffle: false
  players:
    A: {field: [{card: "Morphing Jar #2", position: set}], deck: [Feral Imp]}
    B: {field: [Summoned Skull, Gemini Elf], deck: [Feral Imp]}
  script: [{by: A, flip: "Morphing Jar #2"}]
  expect:
    A: {field: [{card: "Morphing Jar #2", position: set}]}
    B: {field: [{card: Gemini Elf, position: set}], graveyard: [Summoned Skull], deck: [Feral Imp]}
- title: Beaten in battle, it is neither shuffled in nor counted
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  shuffle: false
  players:
    A: {field: [Gemini Elf], deck: [Pot of Greed]}
    B: {field: [{card: "Morphing Jar #2", position: set}], deck: [Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: "Morphing Jar #2"}]
  expect:
    A: {field: [{card: Gemini Elf, position: set}]}
    B: {field: [], graveyard: ["Morphing Jar #2"], deck: [Feral Imp]}
- title: Tokens and Fusion Monsters are not counted
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: "Morphing Jar #2", position: set}]}
    B: {field: [{card: Sheep Token, position: defense}, Kaminari Attack], deck: [Feral Imp]}
  script: [{by: A, flip: "Morphing Jar #2"}]
  expect: {B: {field: [], deck: [Feral Imp], extra: [Kaminari Attack]}}
- title: A Trap Monster is not counted
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [{card: "Morphing Jar #2", position: set}]}
    B: {field: [Embodiment of Apophis], deck: [Feral Imp]}
  script: [{by: B, activate: Embodiment of Apophis}, {by: A, flip: "Morphing Jar #2"}]
  expect: {B: {field: [], deck: [Feral Imp, Embodiment of Apophis]}}
- title: Under G.B. Hunter nothing is excavated
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [{card: "Morphing Jar #2", position: set}], deck: [Feral Imp]}, B: {field: [G.B. Hunter]}}
  script: [{by: A, flip: "Morphing Jar #2"}]
  expect: {A: {field: ["Morphing Jar #2"], deck: [Feral Imp]}}

Mosaic Manticore:
- title: Its Tributes return in its next turn, and cannot attack
  rules: ygo-2010
  players:
    A: {hand: [Mosaic Manticore], field: [Battle Ox, Jinzo], deck: [Pot of Greed]}
    B: {deck: [Pot of Greed], field: [Waboku]}
  script:
    - {by: A, summon: Mosaic Manticore}
    - {by: B, activate: Waboku, turn: 5, at: main_phase_1}
    - {by: A, attack: Battle Ox}
  expect: {illegal: 3, A: {field: [Mosaic Manticore, Battle Ox, Jinzo]}}
- title: A Tribute Set counts, once it is flipped
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Mosaic Manticore, Book of Taiyou], field: [Battle Ox, Gemini Elf], deck: [Pot of Greed]}
    B: {deck: [Pot of Greed]}
  script:
    - {by: A, set: Mosaic Manticore}
    - {by: A, activate: Book of Taiyou}
    - {by: A, attack: Mosaic Manticore, turn: 5}
  expect: {A: {field: [Mosaic Manticore, Battle Ox, Gemini Elf]}}
- title: A Tribute that has left the Graveyard stays away
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Mosaic Manticore], field: [Battle Ox, Gemini Elf], deck: [Pot of Greed]}
    B: {hand: [D.D. Crow], deck: [Pot of Greed]}
  script:
    - {by: A, summon: Mosaic Manticore}
    - {by: B, activate: D.D. Crow, target: Battle Ox}
    - {by: A, attack: Mosaic Manticore, turn: 5}
  expect: {A: {field: [Mosaic Manticore, Gemini Elf]}}
- title: One that has been there longer does nothing
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: [Mosaic Manticore]}}
  until: main_phase_1
  expect: {activations: []}
- title: It does nothing for an opponent who has taken it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Mosaic Manticore, Creature Swap], field: [Battle Ox, Gemini Elf]}
    B: {field: [Giant Soldier of Stone], deck: [Pot of Greed]}
  script:
    - {by: A, summon: Mosaic Manticore}
    - {by: A, activate: Creature Swap}
    - {by: B, change_position: Mosaic Manticore, turn: 4}
  expect: {B: {field: [Mosaic Manticore]}}

Mother Grizzly:
- title: What it calls after its own attack may attack
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mother Grizzly], deck: [Great White, Root Water]}, B: {field: [Gemini Elf, Skull Servant]}}
  script:
  - {by: A, attack: Mother Grizzly, target: Gemini Elf}
  - {by: A, activate: Mother Grizzly}
  - {by: A, attack: Root Water, target: Skull Servant}
  expect: {B: {graveyard: [Skull Servant]}}

Mother Spider:
- title: With only Insects buried, it comes for two of their defenders
  rules: ygo-2010
  players:
    A: {hand: [Mother Spider], graveyard: [Basic Insect, Pot of Greed]}
    B: {field: [{card: Battle Ox, position: defense}, {card: Gemini Elf, position: defense}, Giant Soldier of Stone]}
  script: [{by: A, special_summon: Mother Spider}]
  expect: {A: {field: [Mother Spider]}, B: {field: [Giant Soldier of Stone]}}
- title: Not with another monster there
  rules: ygo-2010
  players:
    A: {hand: [Mother Spider], graveyard: [Basic Insect, Battle Ox]}
    B: {field: [{card: Battle Ox, position: defense}, {card: Gemini Elf, position: defense}]}
  script: [{by: A, special_summon: Mother Spider}]
  expect: {illegal: 1}
- title: Nor with none
  rules: ygo-2010
  players:
    A: {hand: [Mother Spider]}
    B: {field: [{card: Battle Ox, position: defense}, {card: Gemini Elf, position: defense}]}
  script: [{by: A, special_summon: Mother Spider}]
  expect: {illegal: 1}

Mucus Yolk:
- title: It grows in the Standby Phase after a hit
  rules: ygo-2005
  players:
    A: {field: [Mucus Yolk], hand: [Rush Recklessly], deck: [Feral Imp]}
    B: {field: [Gemini Elf], deck: [Feral Imp]}
  script:
  - {by: A, activate: Rush Recklessly, target: Mucus Yolk}
  - {by: A, attack: Mucus Yolk}
  - {by: A, set: Feral Imp, turn: 5}
  expect: {A: {field: [{card: Mucus Yolk, atk: 1000}, Feral Imp]}, B: {life: 7300}}
- title: A hit for nothing does not feed it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mucus Yolk], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, attack: Mucus Yolk}, {by: A, set: Feral Imp, turn: 5}]
  expect: {A: {field: [{card: Mucus Yolk, atk: 0}, Feral Imp]}}
- title: Two hits in a turn feed it once
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Mucus Yolk, {card: Twin Swords of Flashing Light - Tryce, position: face_up, equipped_to: Mucus Yolk}],
      hand: [Rush Recklessly], deck: [Feral Imp]}
    B: {deck: [Feral Imp]}
  script:
  - {by: A, activate: Rush Recklessly}
  - {by: A, attack: Mucus Yolk}
  - {by: A, attack: Mucus Yolk}
  - {by: A, set: Feral Imp, turn: 5}
  expect:
    A: {field: [{card: Mucus Yolk, atk: 500}, Feral Imp, Twin Swords of Flashing Light - Tryce]}
    B: {life: 7600}

Mudora:
- title: It counts its controller's Fairies
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Mudora, owner: B}], graveyard: [Mokey Mokey, Feral Imp]}
    B: {graveyard: [Mokey Mokey, Mokey Mokey]}
  expect: {A: {field: [{card: Mudora, atk: 1700}]}}

Muka Muka:
- title: It grows with the hand
  rules: ygo-2005
  players: {A: {field: [Muka Muka], hand: [Feral Imp, Pot of Greed]}, B: {hand: [Feral Imp]}}
  expect: {A: {field: [{card: Muka Muka, atk: 1200, def: 900}]}}

Mulcharmy Fuwalos:
- title: You draw for Summons from the Deck and Extra Deck, and not from the hand
  rules: ygo-modern
  start: {at: standby_phase}
  players:
    A: {hand: [Photon Thrasher, One for One, Feral Imp], deck: [Kuriboh], extra: [Linkuriboh]}
    B: {hand: [Mulcharmy Fuwalos], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: B, activate: Mulcharmy Fuwalos, at: standby_phase}
  - {by: A, special_summon: Photon Thrasher}
  - {by: A, activate: One for One}
  - {by: A, special_summon: Linkuriboh}
  expect: {B: {hand: [Feral Imp, Feral Imp], graveyard: [Mulcharmy Fuwalos]}}
- title: You must control no cards
  rules: ygo-modern
  players: {B: {hand: [Mulcharmy Fuwalos], field: [Jar of Greed]}}
  script: [{by: B, activate: Mulcharmy Fuwalos}]
  expect: {illegal: 1}
- title: It may be the second Mulcharmy of the turn, but not the third
  rules: ygo-modern
  players: {B: {hand: [Mulcharmy Purulia, Mulcharmy Fuwalos, Mulcharmy Fuwalos]}}
  script:
  - {by: B, activate: Mulcharmy Purulia}
  - {by: B, activate: Mulcharmy Fuwalos}
  - {by: B, activate: Mulcharmy Fuwalos}
  expect: {illegal: 3}
- title: In the End Phase your hand is cut to six more than the opponent's cards
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B:
      hand:
      - Mulcharmy Fuwalos
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
  script: [{by: B, activate: Mulcharmy Fuwalos}]
  until: next_turn
  expect:
    B:
      hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      deck: [Feral Imp, Feral Imp]

Mulcharmy Purulia:
- title: You draw for Normal and Special Summons from the hand, and not from elsewhere
  rules: ygo-modern
  start: {at: standby_phase}
  players:
    A: {hand: [Photon Thrasher, Gemini Elf], extra: [Link Spider]}
    B: {hand: [Mulcharmy Purulia], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: B, activate: Mulcharmy Purulia}
  - {by: A, special_summon: Photon Thrasher}
  - {by: A, summon: Gemini Elf}
  - {by: A, special_summon: Link Spider}
  expect: {B: {hand: [Feral Imp, Feral Imp], graveyard: [Mulcharmy Purulia]}}
- title: A Set draws nothing
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {hand: [Gemini Elf]}, B: {hand: [Mulcharmy Purulia], deck: [Feral Imp]}}
  script: [{by: B, activate: Mulcharmy Purulia}, {by: A, set: Gemini Elf}]
  expect: {B: {hand: []}}
- title: You must control no cards
  rules: ygo-modern
  players: {B: {hand: [Mulcharmy Purulia], field: [Jar of Greed]}}
  script: [{by: B, activate: Mulcharmy Purulia}]
  expect: {illegal: 1}
- title: It may be the second Mulcharmy of the turn, but not the third
  rules: ygo-modern
  players: {B: {hand: [Mulcharmy Fuwalos, Mulcharmy Purulia, Mulcharmy Purulia]}}
  script:
  - {by: B, activate: Mulcharmy Fuwalos}
  - {by: B, activate: Mulcharmy Purulia}
  - {by: B, activate: Mulcharmy Purulia}
  expect: {illegal: 3}
- title: In the End Phase your hand is cut to six more than the opponent's cards
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf]}
    B:
      hand:
      - Mulcharmy Purulia
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
      - Feral Imp
  script: [{by: B, activate: Mulcharmy Purulia}]
  until: next_turn
  expect:
    B:
      hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      deck: [Feral Imp, Feral Imp]

Multiple Piece Golem:
- title: After a battle it may split into its materials
  rules: ygo-2010
  players: {A: {hand: [Polymerization, Big Piece Golem, Medium Piece Golem], extra: [Multiple Piece Golem]}}
  script:
    - {by: A, activate: Polymerization}
    - {by: A, attack: Multiple Piece Golem}
    - {by: A, activate: Multiple Piece Golem, choose: ["yes"]}
  expect: {A: {field: [Big Piece Golem, Medium Piece Golem], extra: [Multiple Piece Golem]}}
- title: Not without one
  rules: ygo-2010
  players: {A: {field: [Multiple Piece Golem, Battle Ox]}}
  script: [{by: A, attack: Battle Ox}, {by: A, activate: Multiple Piece Golem}]
  expect: {illegal: 2}

"Mushroom Man #2":
- title: It is handed over and back, and hurts its holder
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: ["Mushroom Man #2"]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: "Mushroom Man #2"}, {by: B, activate: "Mushroom Man #2", turn: 4, at: end_phase}]
  expect: {A: {life: 7500, field: ["Mushroom Man #2"]}, B: {life: 7200}}
- title: Barrel Behind the Door answers its damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: ["Mushroom Man #2", Barrel Behind the Door]}}
  script: [{by: A, activate: Barrel Behind the Door}]
  expect: {A: {life: 8000}, B: {life: 7700}}

Mutant Mindmaster:
- title: Their monster attacks in its place, and goes back afterwards
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Mutant Mindmaster]}
    B:
      field:
        - Blue-Eyes White Dragon
        - {card: Battle Ox, position: defense}
        - {card: Giant Soldier of Stone, position: defense}
  script:
    - {by: A, attack: Mutant Mindmaster, target: Giant Soldier of Stone}
    - {by: A, activate: Mutant Mindmaster, choose: [Battle Ox]}
  until: main_phase_2
  expect: {A: {field: [Mutant Mindmaster], life: 8000}, B: {field: [Blue-Eyes White Dragon, Giant Soldier of Stone]}}
- title: That monster cannot attack directly
  rules: ygo-2010
  players: {A: {field: [Mutant Mindmaster]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
    - {by: A, attack: Mutant Mindmaster, target: Blue-Eyes White Dragon}
    - {by: A, activate: Mutant Mindmaster}
    - {by: A, attack: Blue-Eyes White Dragon}
  expect: {illegal: 3, B: {life: 8000}}
- title: Magic Cylinder does not stop the other monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Mutant Mindmaster]}
    B: {field: [Blue-Eyes White Dragon, {card: Battle Ox, position: defense}, Magic Cylinder]}
  script:
    - {by: A, attack: Mutant Mindmaster, target: Battle Ox}
    - {by: A, activate: Mutant Mindmaster}
    - {by: B, activate: Magic Cylinder}
  expect: {B: {graveyard: [Battle Ox, Magic Cylinder]}}
- title: It keeps its own attack when another monster makes it
  rules: ygo-2010
  players: {A: {field: [Mutant Mindmaster]}, B: {field: [Blue-Eyes White Dragon, {card: Battle Ox, position: defense}]}}
  script:
    - {by: A, attack: Mutant Mindmaster, target: Battle Ox}
    - {by: A, activate: Mutant Mindmaster}
    - {by: A, attack: Mutant Mindmaster}
    - {by: A, attack: Mutant Mindmaster}
  expect: {illegal: 4}

Mysterious Guard:
- title: It puts a monster on top of the Deck
  rules: ygo-2005
  players: {A: {field: [{card: Mysterious Guard, position: set}]}, B: {field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, flip: Mysterious Guard, choose: [Gemini Elf, yes, Feral Imp]}]
  expect: {B: {deck: [Gemini Elf], field: [Feral Imp]}}
- title: With a Warrior it returns a second to the hand
  rules: ygo-2005
  players: {A: {field: [{card: Mysterious Guard, position: set}, Celtic Guardian]}, B: {field: [Gemini Elf, Feral Imp]}}
  script: [{by: A, flip: Mysterious Guard, choose: [Gemini Elf, yes, Feral Imp]}]
  expect: {B: {deck: [Gemini Elf], hand: [Feral Imp]}}

Mysterious Puppeteer:
- title: In 2005 its own Summon counts
  rules: ygo-2005
  players: {A: {hand: [Mysterious Puppeteer]}}
  script: [{by: A, summon: Mysterious Puppeteer}]
  expect: {A: {life: 8500}}
- title: Today only another's Summon counts
  rules: ygo-modern
  players: {A: {hand: [Mysterious Puppeteer], field: [{card: Feral Imp, position: set}]}}
  script: [{by: A, summon: Mysterious Puppeteer}, {by: A, flip: Feral Imp}]
  expect: {A: {life: 8500}}
- title: The gain stands though the monster is destroyed at once
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf]}, B: {field: [Mysterious Puppeteer, Bottomless Trap Hole]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Bottomless Trap Hole}]
  expect: {A: {banished: [Gemini Elf]}, B: {life: 8500}}

Mystic Lamp:
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: [Mystic Lamp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Mystic Lamp}]
  expect: {B: {life: 7600}}

Mystic Swordsman LV2:
- title: It levels up only after winning a battle
  rules: ygo-2005
  players: {A: {field: [Mystic Swordsman LV2], deck: [Mystic Swordsman LV4]}}
  script: [{by: A, activate: Mystic Swordsman LV2}]
  expect: {illegal: 1}
- title: A kill by its effect does not let it level up
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [Mystic Swordsman LV2], deck: [Mystic Swordsman LV4]}
    B: {field: [{card: Feral Imp, position: set}]}
  script:
  - {by: A, attack: Mystic Swordsman LV2, target: Feral Imp}
  - {by: A, activate: Mystic Swordsman LV2, at: end_phase}
  expect: {illegal: 2}

Mystic Swordsman LV4:
- title: It levels up only after winning a battle
  rules: ygo-2005
  players: {A: {field: [Mystic Swordsman LV4], deck: [Mystic Swordsman LV6]}}
  script: [{by: A, activate: Mystic Swordsman LV4}]
  expect: {illegal: 1}
- title: Light of Intervention leaves no way to play it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Mystic Swordsman LV4]}, B: {field: [{card: Light of Intervention, position: face_up}]}}
  script: [{by: A, set: Mystic Swordsman LV4, choose: [defense]}]
  expect: {illegal: 1}

Mystic Swordsman LV6:
- title: Mystic Swordsman LV6 cannot be Summoned face-up
  rules: ygo-2005
  players: {A: {hand: [Mystic Swordsman LV6], field: [Gemini Elf]}}
  script: [{by: A, summon: Mystic Swordsman LV6}]
  expect: {illegal: 1}
- title: A monster of your own goes to the Graveyard
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mystic Swordsman LV6]}, B: {field: [{card: Feral Imp, position: set, owner: A}]}}
  script: [{by: A, attack: Mystic Swordsman LV6, target: Feral Imp, choose: [yes]}]
  expect: {A: {graveyard: [Feral Imp]}}

Mystic Tomato:
- title: Its owner gets the effect
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], deck: [Feral Imp]}, B: {field: [{card: Mystic Tomato, owner: A}]}}
  script: [{by: A, attack: Gemini Elf, target: Mystic Tomato}, {by: A, activate: Mystic Tomato}]
  expect: {A: {field: [Gemini Elf, Feral Imp]}}
- title: Torrential Tribute cannot answer its Summon
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Torrential Tribute]}, B: {field: [Mystic Tomato], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Gemini Elf, target: Mystic Tomato}
  - {by: B, activate: Mystic Tomato}
  - {by: A, activate: Torrential Tribute}
  expect: {illegal: 3}

Mystical Knight of Jackal:
- title: It works under Necrovalley
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mystical Knight of Jackal, {card: Necrovalley, position: face_up}]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Mystical Knight of Jackal, target: Feral Imp}, {by: A, activate: Mystical Knight of Jackal}]
  expect: {B: {deck: [Feral Imp]}}
- title: It cannot return a monster of your own
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mystical Knight of Jackal]}, B: {field: [{card: Feral Imp, owner: A}]}}
  script: [{by: A, attack: Mystical Knight of Jackal, target: Feral Imp}, {by: A, activate: Mystical Knight of Jackal}]
  expect: {illegal: 2}
- title: Sangan still searches
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mystical Knight of Jackal]}, B: {field: [Sangan], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Mystical Knight of Jackal, target: Sangan}
  - {by: A, activate: Mystical Knight of Jackal}
  - {by: B, choose: [Feral Imp]}
  expect: {B: {hand: [Feral Imp], deck: [Sangan]}}
- title: Destroyed by Man-Eater Bug, it returns nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Mystical Knight of Jackal]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script:
  - {by: A, attack: Mystical Knight of Jackal, target: Man-Eater Bug}
  - {by: A, activate: Mystical Knight of Jackal}
  expect: {illegal: 2}

"Mystical Sheep #1":
- title: It stands in for one material
  rules: ygo-2005
  players: {A: {hand: ["Mystical Sheep #1", Polymerization, Ocubeam], extra: [Kaminari Attack]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Kaminari Attack]}}

Mythical Beast Cerberus:
- title: Its counters give ATK, and go without a chain after it battles
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Mythical Beast Cerberus], hand: [Red Medicine]}}
  script: [{by: A, activate: Red Medicine}, {by: A, attack: Mythical Beast Cerberus}]
  until: main_phase_2
  expect:
    A: {field: [{card: Mythical Beast Cerberus, atk: 1400}]}
    B: {life: 6100}
    activations: [{card: Red Medicine}]
- title: Without a battle they stay
  rules: ygo-2010
  players: {A: {field: [{card: Mythical Beast Cerberus, counters: {spell: 1}}, Battle Ox]}}
  script: [{by: A, attack: Battle Ox}]
  until: main_phase_2
  expect: {A: {field: [{card: Mythical Beast Cerberus, atk: 1900}, Battle Ox]}}
- title: So they do if its foe leaves before damage calculation
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [{card: Mythical Beast Cerberus, counters: {spell: 1}}]}
    B: {field: [{card: Blast Sphere, position: set}]}
  script: [{by: A, attack: Mythical Beast Cerberus, target: Blast Sphere}]
  until: main_phase_2
  expect: {A: {field: [{card: Mythical Beast Cerberus, atk: 1900}]}}
