Magic Cylinder:
- title: The attacker cannot change position afterwards
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Magic Cylinder}, {by: A, change_position: Gemini Elf}]
  expect: {illegal: 3}
- title: Goblin Attack Force stays in Attack Position
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Goblin Attack Force}, {by: B, activate: Magic Cylinder}]
  until: main_phase_2
  expect: {A: {life: 5700, field: [{card: Goblin Attack Force, position: attack}]}}
- title: An attacker that changes sides in answer causes no damage
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Magic Cylinder, Enemy Controller, Feral Imp]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Magic Cylinder}
    - {by: B, activate: Enemy Controller, choose: [Feral Imp, Gemini Elf], effect: 2}
  expect: {A: {life: 8000}, B: {field: [Gemini Elf]}}

Magic Drain:
- title: A discarded Spell saves the activation
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed, Mystical Space Typhoon], deck: [Battle Ox, Battle Ox]}, B: {field: [Magic Drain]}}
  script: [{by: A, activate: Pot of Greed, choose: [yes]}, {by: B, activate: Magic Drain}]
  expect: {A: {hand: [Battle Ox, Battle Ox]}}
- title: The opponent may refuse to discard
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed, Mystical Space Typhoon], deck: [Battle Ox, Battle Ox]}, B: {field: [Magic Drain]}}
  script: [{by: A, activate: Pot of Greed, choose: [no]}, {by: B, activate: Magic Drain}]
  expect: {A: {hand: [Mystical Space Typhoon], graveyard: [Pot of Greed]}}

Magic Jammer:
- title: A discard stops a Spell
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}, B: {field: [Magic Jammer], hand: [Feral Imp]}}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Magic Jammer}]
  expect: {A: {hand: [], graveyard: [Pot of Greed]}, B: {graveyard: [Magic Jammer, Feral Imp]}}
- title: It does not answer the effect of a Spell that is already face-up
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Snatch Steal, position: face_up, equipped_to: Feral Imp}], deck: [Battle Ox]}
    B: {field: [Magic Jammer, Feral Imp], hand: [Battle Ox], deck: [Battle Ox]}
  script: [{by: B, activate: Magic Jammer, turn: 4}]
  expect: {illegal: 1}

Magical Hats:
- title: The hats hide a monster, and are destroyed as the Battle Phase ends
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Gemini Elf]}, B: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed]}}
  script: [{by: B, activate: Magical Hats, at: battle_phase}]
  until: main_phase_2
  expect: {B: {field: [{card: Feral Imp, position: set}], graveyard: [Magical Hats, Waboku, Pot of Greed]}}
- title: It cannot be used outside the Battle Phase
  rules: ygo-2005
  players: {A: {}, B: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed]}}
  script: [{by: B, activate: Magical Hats, at: main_phase_1}]
  expect: {illegal: 1}
- title: It cannot be used in its player's own turn
  rules: ygo-2005
  players: {A: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed]}}
  script: [{by: A, activate: Magical Hats, at: battle_phase}]
  expect: {illegal: 1}
- title: It needs two free zones
  rules: ygo-2005
  players: {A: {}, B: {field: [Magical Hats, Feral Imp, Feral Imp, Feral Imp, Feral Imp], deck: [Waboku, Pot of Greed]}}
  script: [{by: B, activate: Magical Hats, at: battle_phase}]
  expect: {illegal: 1}
- title: With no hats in the Deck it hides nothing
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Magical Hats, Feral Imp], deck: [Battle Ox]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Magical Hats}]
  expect: {B: {life: 7400, field: []}}
- title: A hat that is Black Pendant deals its damage
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Magical Hats, Feral Imp], deck: [Black Pendant, Pot of Greed]}}
  script: [{by: B, activate: Magical Hats, at: battle_phase}]
  until: main_phase_2
  expect: {A: {life: 7500}}
- title: Under Light of Intervention the three stay face-up
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Light of Intervention, position: face_up}]}
    B: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed]}
  script: [{by: B, activate: Magical Hats, at: start_step}]
  until: end_step
  expect:
    B:
      field:
        - {card: Feral Imp, position: defense}
        - {card: Waboku, position: defense}
        - {card: Pot of Greed, position: defense}
- title: A card that Prohibition names is no hat
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Prohibition, position: face_up, declared: Pot of Greed}]}
    B: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed, Mystical Space Typhoon]}
  script: [{by: B, activate: Magical Hats, at: start_step}]
  expect: {B: {deck: [Pot of Greed]}}
- title: Face-up hats are destroyed all the same
  rules: ygo-2005
  players:
    A: {field: [{card: Light of Intervention, position: face_up}]}
    B: {field: [Magical Hats, Feral Imp], deck: [Waboku, Pot of Greed]}
  script: [{by: B, activate: Magical Hats, at: start_step}]
  until: main_phase_2
  expect: {B: {field: [Feral Imp]}}

Magical Thorn:
- title: Each discarded card hurts, without a chain
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Graceful Charity], deck: [Battle Ox, Battle Ox, Battle Ox]}, B: {field: [Magical Thorn]}}
  script: [{by: A, activate: Graceful Charity}, {by: B, activate: Magical Thorn}]
  expect: {A: {life: 7000}, activations: [{card: Graceful Charity}, {card: Magical Thorn}]}
- title: A cost that was paid before it is chained is free
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Battle Ox]}, B: {field: [Magical Thorn, Feral Imp]}}
  script: [{by: A, activate: Raigeki Break, target: Feral Imp}, {by: B, activate: Magical Thorn}]
  expect: {A: {life: 8000}}
- title: The hand limit counts
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [{card: Magical Thorn, position: face_up}]}
  until: next_turn
  expect: {A: {life: 7500}}
- title: Ritual Tributes from the hand do not count
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Black Illusion Ritual, Relinquished, Battle Ox]}
    B: {field: [{card: Magical Thorn, position: face_up}]}
  script: [{by: A, activate: Black Illusion Ritual}]
  expect: {A: {life: 8000, field: [Relinquished]}}
- title: It wins between two links of a chain
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Ookazi, Gemini Elf], life: 100}
    B: {field: [{card: Magical Thorn, position: face_up}, Mind Crush], hand: [Battle Ox], life: 100}
  script: [{by: A, activate: Ookazi}, {by: B, activate: Mind Crush, choose: [Gemini Elf]}]
  expect: {winner: B}
- title: The damage waits for Morphing Jar's draw
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Magical Thorn, position: face_up}, {card: Morphing Jar, position: set}], deck: [Battle Ox]}
    B: {hand: [Battle Ox], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox], life: 100}
  script: [{by: A, flip: Morphing Jar}]
  expect: {winner: B}
- title: Dark Room of Nightmare sees one sum
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Graceful Charity], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [{card: Magical Thorn, position: face_up}, {card: Dark Room of Nightmare, position: face_up}]}
  script: [{by: A, activate: Graceful Charity}]
  expect: {A: {life: 6700}}

Magician's Circle:
- title: It needs a Spellcaster in your Deck
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Magician's Circle], deck: [Feral Imp]}}
  script: [{by: A, attack: Gemini Elf}, {by: A, activate: Magician's Circle}]
  expect: {illegal: 2}

Major Riot:
- title: Each player Sets as many monsters as went home
  rules: [ygo-2005, ygo-2010]
  players:
    A: {field: [Compulsory Evacuation Device, Gemini Elf, Battle Ox]}
    B: {field: [Major Riot, Feral Imp, Giant Soldier of Stone]}
  script:
    - {by: A, activate: Compulsory Evacuation Device, target: Feral Imp}
    - {by: B, activate: Major Riot, choose: [Feral Imp]}
  expect:
    A: {field: [{card: Gemini Elf, position: set}, {card: Battle Ox, position: set}]}
    B: {field: [{card: Feral Imp, position: set}], hand: [Giant Soldier of Stone]}
- title: A monster that needs a Tribute stays in the hand
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Compulsory Evacuation Device, Summoned Skull]}, B: {field: [Major Riot, Feral Imp]}}
  script: [{by: A, activate: Compulsory Evacuation Device, target: Feral Imp}, {by: B, activate: Major Riot}]
  expect: {A: {field: [], hand: [Summoned Skull]}}
- title: Its player's own effect does not open it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Major Riot, Compulsory Evacuation Device, Feral Imp]}}
  script: [{by: B, activate: Compulsory Evacuation Device, target: Feral Imp}, {by: B, activate: Major Riot}]
  expect: {illegal: 2}

Mask of Restrict:
- title: It forbids a Tribute Summon
  rules: ygo-2005
  players: {A: {hand: [Summoned Skull], field: [Battle Ox]}, B: {field: [Mask of Restrict]}}
  script: [{by: B, activate: Mask of Restrict}, {by: A, summon: Summoned Skull}]
  expect: {illegal: 2}
- title: Chained to an effect, it does not undo the Tribute that paid for it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Cannon Soldier]}, B: {field: [Mask of Restrict]}}
  script: [{by: A, activate: Cannon Soldier}, {by: B, activate: Mask of Restrict}]
  expect: {B: {life: 7500}}
- title: Chained to a Ritual Spell, it keeps the Tributes in the hand
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Black Illusion Ritual, Relinquished, Battle Ox]}, B: {field: [Mask of Restrict]}}
  script: [{by: A, activate: Black Illusion Ritual}, {by: B, activate: Mask of Restrict}]
  expect: {A: {field: [], hand: [Relinquished, Battle Ox]}}
- title: Fusion Materials are no Tributes
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Polymerization, Flame Manipulator, Masaki the Legendary Swordsman], extra: [Flame Swordsman]}
    B: {field: [{card: Mask of Restrict, position: face_up}]}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Flame Swordsman]}}
- title: A Toon that needs Tributes cannot be Summoned
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Toon Summoned Skull], field: [Battle Ox, {card: Toon World, position: face_up}]}
    B: {field: [{card: Mask of Restrict, position: face_up}]}
  script: [{by: A, special_summon: Toon Summoned Skull}]
  expect: {illegal: 1}

Mask of Weakness:
- title: It weakens the attacker in damage calculation
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Mask of Weakness, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Mask of Weakness, at: calculation}]
  expect: {A: {life: 7900, field: []}}
- title: It needs an attack
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Mask of Weakness]}}
  script: [{by: B, activate: Mask of Weakness}]
  expect: {illegal: 1}

Metal Detector:
- title: Every Continuous Trap is negated for the turn
  rules: ygo-2005
  players:
    A: {field: [Metal Detector, Gemini Elf]}
    B: {field: [{card: Gravity Bind, position: face_up}, Call of the Haunted], graveyard: [Feral Imp]}
  script:
    - {by: A, pass: true}
    - {by: B, activate: Call of the Haunted}
    - {by: A, activate: Metal Detector}
    - {by: A, attack: Gemini Elf}
  expect: {B: {life: 6100, graveyard: [Feral Imp]}}

Metalmorph:
- title: Two copies add up, in the Damage Step too
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Metalmorph, Metalmorph, Feral Imp]}, B: {field: [Gemini Elf]}}
  script:
    - {by: A, attack: Feral Imp, target: Gemini Elf}
    - {by: A, activate: Metalmorph, target: Feral Imp, at: calculation}
    - {by: A, activate: Metalmorph, target: Feral Imp}
  expect: {B: {life: 6100}, A: {field: [Metalmorph, Metalmorph, {card: Feral Imp, atk: 1900}]}}
- title: A monster that is attacked gains only the 300
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Metalmorph, position: face_up, equipped_to: Feral Imp}, Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {life: 7700, field: []}}
- title: Before damage calculation the attacker has only the 300
  rules: ygo-2005
  players:
    A: {field: [{card: Metalmorph, position: face_up, equipped_to: Feral Imp}, Feral Imp]}
    B: {field: [Gemini Elf, Magic Cylinder]}
  script: [{by: A, attack: Feral Imp, target: Gemini Elf}, {by: B, activate: Magic Cylinder}]
  expect: {A: {life: 6400}}
- title: Reverse Trap turns only the 300
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Metalmorph, position: face_up, equipped_to: Feral Imp}, Feral Imp, Reverse Trap]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Reverse Trap}, {by: A, attack: Feral Imp, target: Gemini Elf}]
  expect: {B: {life: 7950}}

Meteorain:
- title: A monster that is Summoned later pierces too
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Meteorain], hand: [Gemini Elf]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, activate: Meteorain}, {by: A, summon: Gemini Elf}, {by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {life: 7500}}
- title: It is too late in Main Phase 2
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Meteorain, Gemini Elf]}}
  script: [{by: A, activate: Meteorain, at: main_phase_2}]
  expect: {illegal: 1}
- title: It is too late in the End Phase
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Meteorain, Gemini Elf]}}
  script: [{by: A, activate: Meteorain, at: end_phase}]
  expect: {illegal: 1}
- title: It is not for the opponent's turn
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {B: {field: [Meteorain, Gemini Elf]}}
  script: [{by: B, activate: Meteorain}]
  expect: {illegal: 1}

Michizure:
- title: A monster lost to an effect takes another along
  rules: ygo-2005
  players: {A: {hand: [Smashing Ground], field: [Gemini Elf]}, B: {field: [Michizure, Feral Imp]}}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Michizure}]
  expect: {A: {field: []}}
- title: It cannot answer a battle
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Michizure, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Michizure}]
  expect: {illegal: 2}
- title: From 2010 it can
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Michizure, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Michizure}]
  expect: {A: {field: []}}
- title: It cannot answer a Tribute for a Summon
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Michizure, Battle Ox], hand: [Summoned Skull]}, B: {field: [Feral Imp]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Michizure}]
  expect: {illegal: 2}
- title: It cannot answer a Tribute for a cost
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Michizure, Cannon Soldier]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Cannon Soldier}, {by: A, activate: Michizure}]
  expect: {illegal: 2}

Micro Ray:
- title: A later gain is added to the zero
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Micro Ray], hand: [Necrovalley]}, B: {field: [{card: Gravekeeper's Spy, position: defense}]}}
  script: [{by: A, activate: Micro Ray, target: Gravekeeper's Spy}, {by: A, activate: Necrovalley}]
  expect: {B: {field: [{card: Gravekeeper's Spy, def: 500}]}}

Mind Crush:
- title: Every copy of the named card is discarded
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Mind Crush], hand: [Battle Ox]}, B: {hand: [Gemini Elf, Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Mind Crush, choose: [Gemini Elf]}]
  expect: {A: {hand: [Battle Ox]}, B: {hand: [Feral Imp]}}
- title: The name is given first, so the card can be played in answer
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon, Feral Imp]}, B: {field: [Mind Crush, Waboku], hand: [Battle Ox]}}
  script:
    - {by: B, activate: Mind Crush, choose: [Mystical Space Typhoon]}
    - {by: A, activate: Mystical Space Typhoon, target: Waboku}
  expect: {A: {hand: [Feral Imp]}, B: {hand: []}}
- title: Its player needs a hand
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Mind Crush]}, B: {hand: [Gemini Elf]}}
  script: [{by: A, activate: Mind Crush}]
  expect: {illegal: 1}
- title: The opponent needs a hand
  rules: ygo-modern
  players: {A: {field: [Mind Crush], hand: [Gemini Elf]}}
  script: [{by: A, activate: Mind Crush}]
  expect: {illegal: 1}

Mind Haxorz:
- title: Set cards are seen and stay Set
  rules: ygo-2005
  players: {A: {field: [Mind Haxorz]}, B: {field: [{card: Man-Eater Bug, position: set}], hand: [Battle Ox]}}
  script: [{by: A, activate: Mind Haxorz}]
  expect: {A: {life: 7500}, B: {field: [{card: Man-Eater Bug, position: set}]}}
- title: It needs something to see
  rules: ygo-2005
  players: {A: {field: [Mind Haxorz]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Mind Haxorz}]
  expect: {illegal: 1}

Minefield Eruption:
- title: It needs a face-up Golem
  rules: ygo-2005
  players: {A: {field: [Minefield Eruption, {card: Mine Golem, position: set}]}}
  script: [{by: A, activate: Minefield Eruption}]
  expect: {illegal: 1}
- title: The Golems are counted as it resolves
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Minefield Eruption, Mine Golem, Mine Golem]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Minefield Eruption}, {by: B, activate: Book of Moon, target: Mine Golem}]
  expect: {A: {field: [{card: Mine Golem, position: set}]}, B: {life: 7000}}
- title: The damage is not the last thing, so it cannot be answered
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Minefield Eruption, Mine Golem]}, B: {field: [Numinous Healer]}}
  script: [{by: A, activate: Minefield Eruption}, {by: B, activate: Numinous Healer}]
  expect: {illegal: 2}

Minor Goblin Official:
- title: It taxes the opponent's Standby Phase
  rules: ygo-2005
  players: {A: {field: [Minor Goblin Official]}, B: {life: 3000, deck: [Battle Ox]}}
  script: [{by: A, activate: Minor Goblin Official}, {by: B, pass: true, at: main_phase_1, turn: 4}]
  expect: {B: {life: 2500}}
- title: The opponent must be down to 3000
  rules: ygo-2005
  players: {A: {field: [Minor Goblin Official]}, B: {life: 3100}}
  script: [{by: A, activate: Minor Goblin Official}]
  expect: {illegal: 1}

Miracle Restoring:
- title: The counters may come from two cards
  rules: ygo-2005
  players:
    A:
      field:
        - Miracle Restoring
        - {card: Breaker the Magical Warrior, counters: {spell: 1}}
        - {card: Breaker the Magical Warrior, counters: {spell: 1}}
      graveyard: [Dark Magician]
  script: [{by: A, activate: Miracle Restoring}]
  expect:
    A:
      field:
        - Dark Magician
        - {card: Breaker the Magical Warrior, atk: 1600}
        - {card: Breaker the Magical Warrior, atk: 1600}

Mirror Force:
- title: An attacker that is turned face-down in answer survives
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox], hand: [Book of Moon]}, B: {field: [Mirror Force]}}
  script:
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Mirror Force}
    - {by: A, activate: Book of Moon, target: Gemini Elf}
  expect: {A: {field: [{card: Gemini Elf, position: set}]}}

Mirror Wall:
- title: A second attack does not halve again
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], deck: [Battle Ox]}
    B: {field: [{card: Mirror Wall, position: face_up}], deck: [Battle Ox]}
  script: [{by: A, attack: Gemini Elf}, {by: B, choose: [yes], turn: 4}, {by: A, attack: Gemini Elf, turn: 5}]
  expect: {B: {life: 4100}}
- title: Two copies leave a quarter, and one of them a half
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Blue-Eyes White Dragon], hand: [Mystical Space Typhoon]}
    B: {field: [{card: Mirror Wall, position: face_up}, {card: Mirror Wall, position: face_up}]}
  script:
    - {by: A, attack: Blue-Eyes White Dragon}
    - {by: A, activate: Mystical Space Typhoon, target: Mirror Wall, at: main_phase_2}
  expect: {A: {field: [{card: Blue-Eyes White Dragon, atk: 1500}]}, B: {life: 7250}}
- title: Injection Fairy Lily's gain comes after the halving
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [{card: Mirror Wall, position: face_up}]}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {B: {life: 4800}}
- title: Two copies quarter only her own 400
  source: "https://www.goatformat.com/rulings4.html"
  rules: ygo-2005
  players:
    A: {field: [Injection Fairy Lily]}
    B: {field: [{card: Mirror Wall, position: face_up}, {card: Mirror Wall, position: face_up}]}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {B: {life: 4900}}
- title: Today her gain is halved too
  rules: ygo-modern
  players: {A: {field: [Injection Fairy Lily]}, B: {field: [{card: Mirror Wall, position: face_up}]}}
  script: [{by: A, attack: Injection Fairy Lily}, {by: A, activate: Injection Fairy Lily}]
  expect: {B: {life: 6300}}
- title: Negated, it gives the ATK back
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Royal Decree]}, B: {field: [Mirror Wall]}}
  script:
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Mirror Wall, at: calculation}
    - {by: A, activate: Royal Decree, at: main_phase_2}
  expect: {A: {field: [{card: Gemini Elf, atk: 1900}, Royal Decree]}, B: {life: 7050}}
- title: Reverse Trap does not touch it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Reverse Trap]}, B: {field: [{card: Mirror Wall, position: face_up}]}}
  script: [{by: A, activate: Reverse Trap}, {by: A, attack: Gemini Elf}]
  expect: {B: {life: 7050}}

Mispolymerization:
- title: Every face-up Fusion Monster goes back
  rules: ygo-2005
  players:
    A: {field: [Magical Scientist], extra: [Flame Swordsman]}
    B: {field: [Mispolymerization, Flame Swordsman, {card: Flame Swordsman, position: set}]}
  script: [{by: A, activate: Magical Scientist}, {by: B, activate: Mispolymerization}]
  expect: {A: {field: [Magical Scientist]}, B: {field: [{card: Flame Swordsman, position: set}]}}

Muko:
- title: The cards are sent from the Deck and never drawn
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed], deck: [Battle Ox, Battle Ox], field: [{card: Solemn Wishes, position: face_up}]}
    B: {field: [Muko]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Muko}]
  expect: {A: {life: 8000, hand: [], graveyard: [Pot of Greed, Battle Ox, Battle Ox]}}
- title: It cannot answer Graceful Charity
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Graceful Charity], deck: [Battle Ox, Battle Ox, Battle Ox]}, B: {field: [Muko]}}
  script: [{by: A, activate: Graceful Charity}, {by: B, activate: Muko}]
  expect: {illegal: 2}
- title: It answers Airknight Parshath in the Damage Step
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Airknight Parshath], deck: [Battle Ox]}, B: {field: [Muko]}}
  script: [{by: A, attack: Airknight Parshath}, {by: B, activate: Muko}]
  expect: {A: {graveyard: [Battle Ox]}}
- title: Reckless Greed then skips no Draw Phase
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Reckless Greed], deck: [Battle Ox, Battle Ox, Gemini Elf]}
    B: {field: [Muko], deck: [Battle Ox]}
  script: [{by: A, activate: Reckless Greed}, {by: B, activate: Muko}, {by: A, pass: true, at: main_phase_1, turn: 5}]
  expect: {A: {hand: [Gemini Elf]}}

Mystic Probe:
- title: Continuous Spells are negated for the turn
  rules: ygo-2005
  players: {A: {hand: [Level Limit - Area B], field: [Gemini Elf]}, B: {field: [Mystic Probe]}}
  script: [{by: A, activate: Level Limit - Area B}, {by: B, activate: Mystic Probe}, {by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100}}
