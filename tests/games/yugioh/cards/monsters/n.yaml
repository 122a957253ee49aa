Nanobreaker:
- title: It destroys a small face-up monster without calculation
  rules: ygo-2010
  players: {A: {field: [Nanobreaker]}, B: {field: [{card: Giant Soldier of Stone, position: defense}]}}
  script: [{by: A, attack: Nanobreaker, target: Giant Soldier of Stone}]
  expect: {A: {life: 8000}, B: {field: []}}
- title: Not a face-down one
  rules: ygo-2010
  players: {A: {field: [Nanobreaker]}, B: {field: [{card: Giant Soldier of Stone, position: set}]}}
  script: [{by: A, attack: Nanobreaker, target: Giant Soldier of Stone}]
  expect: {A: {life: 7600}}

Naturia Exterio:
- title: It is made of its two materials
  rules: ygo-modern
  players:
    A:
      hand: [Polymerization]
      field: [{card: Naturia Beast, monster: {atk: 0, def: 0}}, {card: Naturia Barkion, monster: {atk: 0, def: 0}}]
      extra: [Naturia Exterio]
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Naturia Exterio]}}
- title: No substitute will do
  rules: ygo-modern
  players:
    A:
      hand: [Polymerization, King of the Swamp]
      field: [{card: Naturia Beast, monster: {atk: 0, def: 0}}]
      extra: [Naturia Exterio]
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: It banishes and mills to negate each Spell or Trap Card
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed], field: [Jar of Greed], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Naturia Exterio], graveyard: [Gemini Elf], deck: [Celtic Guardian, Feral Imp]}
  script:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Naturia Exterio}
  - {by: A, activate: Jar of Greed, link: 1}
  - {by: B, activate: Naturia Exterio}
  expect:
    A: {hand: [], graveyard: [Pot of Greed, Jar of Greed]}
    B: {banished: [Gemini Elf, Celtic Guardian], graveyard: [Feral Imp], deck: []}
- title: It must still be face-up on resolution
  rules: ygo-modern
  players:
    A: {hand: [Pot of Greed, Book of Moon], deck: [Feral Imp, Feral Imp]}
    B: {field: [Naturia Exterio], graveyard: [Gemini Elf], deck: [Celtic Guardian]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Naturia Exterio}, {by: A, activate: Book of Moon}]
  expect: {A: {hand: [Feral Imp, Feral Imp]}}
- title: It cannot answer a monster
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier]}
    B: {field: [Naturia Exterio], graveyard: [Gemini Elf], deck: [Celtic Guardian]}
  script: [{by: A, activate: Cannon Soldier}, {by: B, activate: Naturia Exterio}]
  expect: {illegal: 2}

Necro Gardna:
- title: Necro Gardna, used before the attack, negates the next one only
  rules: ygo-2010
  players: {A: {field: [Gemini Elf, Feral Imp]}, B: {graveyard: [Necro Gardna]}}
  script: [{by: B, activate: Necro Gardna}, {by: A, attack: Gemini Elf}, {by: A, attack: Feral Imp}]
  expect: {B: {life: 6700}}
- title: It cannot be used in its own player's turn
  rules: ygo-2010
  players: {A: {graveyard: [Necro Gardna]}}
  script: [{by: A, activate: Necro Gardna}]
  expect: {illegal: 1}
- title: It cannot be used in Main Phase 2
  rules: ygo-2010
  players: {A: {}, B: {graveyard: [Necro Gardna]}}
  script: [{by: B, activate: Necro Gardna, at: main_phase_2}]
  expect: {illegal: 1}
- title: It cannot be used in the End Phase
  rules: ygo-2010
  players: {A: {}, B: {graveyard: [Necro Gardna]}}
  script: [{by: B, activate: Necro Gardna, at: end_phase}]
  expect: {illegal: 1}

Necroface:
- title: It shuffles back every banished card, and gains for each
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Necroface], banished: [Battle Ox, 'Gaia Knight, the Force of Earth']}
    B: {banished: [Pot of Greed]}
  script: [{by: A, summon: Necroface}]
  expect:
    A: {field: [{card: Necroface, atk: 1500}], deck: [Battle Ox], extra: ['Gaia Knight, the Force of Earth']}
    B: {deck: [Pot of Greed]}
- title: Today the Extra Deck does not count
  rules: ygo-modern
  players:
    A: {hand: [Necroface], banished: [Battle Ox, 'Gaia Knight, the Force of Earth']}
    B: {banished: [Pot of Greed]}
  script: [{by: A, summon: Necroface}]
  expect: {A: {field: [{card: Necroface, atk: 1400}]}}
- title: Banished, it banishes five from each Deck, or all there are
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {hand: [Gold Sarcophagus], deck: [Necroface, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {deck: [Pot of Greed, Pot of Greed]}
  script: [{by: A, activate: Gold Sarcophagus, choose: [Necroface]}]
  expect: {A: {deck: [Battle Ox]}, B: {banished: [Pot of Greed, Pot of Greed]}}

Needle Burrower:
- title: It deals 500 for each Level of its victim
  rules: ygo-2005
  players: {A: {field: [Needle Burrower]}, B: {field: [{card: Feral Imp, position: defense}]}}
  script: [{by: A, attack: Needle Burrower, target: Feral Imp}]
  expect: {B: {life: 6000}}

Needle Worm:
- title: It sends five cards
  rules: ygo-2005
  players:
    A: {field: [{card: Needle Worm, position: set}]}
    B: {deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, flip: Needle Worm}]
  expect: {B: {deck: [Feral Imp]}}
- title: A short Deck is emptied without a loss
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [{card: Needle Worm, position: set}]}, B: {deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, flip: Needle Worm}]
  expect: {B: {graveyard: [Feral Imp, Feral Imp]}, winner: null}

Neko Mane King:
- title: Destroyed by the opponent in their turn, it leaves them no Battle Phase
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Smashing Ground]}, B: {field: [Neko Mane King]}}
  script: [{by: A, activate: Smashing Ground}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 2}
- title: Discarded in the Damage Step, it ends the attacks and Main Phase 2
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Spirit Reaper], hand: [Feral Imp]}, B: {hand: [Neko Mane King]}}
  script: [{by: A, attack: Spirit Reaper}, {by: A, set: Feral Imp}]
  expect: {illegal: 2}
- title: The End Phase still takes place
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Otohime, Smashing Ground]}, B: {field: [Neko Mane King]}}
  script: [{by: A, summon: Otohime}, {by: A, activate: Smashing Ground}]
  until: next_turn
  expect: {A: {hand: [Otohime]}}
- title: A loss in battle ends nothing
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Feral Imp]}, B: {field: [{card: Neko Mane King, position: defense}]}}
  script: [{by: A, attack: Gemini Elf, target: Neko Mane King}, {by: A, attack: Feral Imp}]
  expect: {B: {life: 6700}}
- title: In its owner's turn it ends nothing
  rules: ygo-2005
  players: {A: {field: [Neko Mane King, Gemini Elf]}, B: {field: [Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction, target: Neko Mane King}, {by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100}}
- title: Delinquent Duo finishes before the turn is cut short
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Delinquent Duo, Feral Imp]}, B: {hand: [Neko Mane King, Pot of Greed]}}
  script: [{by: A, activate: Delinquent Duo}, {by: A, set: Feral Imp}]
  expect: {B: {hand: []}, illegal: 2}
- title: Prohibition silences it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {hand: [Prohibition, Card Destruction], field: [Gemini Elf]}
    B: {hand: [Neko Mane King], deck: [Feral Imp]}
  script:
  - {by: A, activate: Prohibition, choose: [Neko Mane King]}
  - {by: A, activate: Card Destruction}
  - {by: A, attack: Gemini Elf}
  expect: {B: {life: 6100}}

Nettles:
- title: Another Plant may go in its place
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Nettles, Bean Soldier]}}
  script: [{by: A, attack: Battle Ox, target: Nettles}, {by: B, choose: ["yes"]}]
  expect: {B: {field: [Nettles]}}
- title: Not when it was attacked face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Nettles, position: set}, Bean Soldier]}}
  script: [{by: A, attack: Battle Ox, target: Nettles}, {by: B, choose: ["yes"]}]
  expect: {illegal: 2}
- title: A Plant that is destroyed with it cannot stand in
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Nettles, Bean Soldier]}}
  script: [{by: A, activate: Dark Hole}, {by: B, choose: ["yes"]}]
  expect: {illegal: 2}

Newdoria:
- title: It can take a face-down monster along
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, {card: Feral Imp, position: set}]}, B: {field: [Newdoria]}}
  script: [{by: A, attack: Gemini Elf, target: Newdoria}, {by: B, activate: Newdoria, target: Feral Imp}]
  expect: {A: {graveyard: [Feral Imp]}}

Nibiru, the Primal Being:
- title: Rivalry and the opponent's Spellcaster keep its token out, so it cannot be used
  rules: ygo-modern
  players: {A: {special_summons: 5, field: [Gemini Elf]}, B: {hand: ['Nibiru, the Primal Being'], field: [{card: Rivalry of Warlords, position: face_up}]}}
  script: [{by: B, activate: 'Nibiru, the Primal Being'}]
  expect: {illegal: 1}
- title: It Tributes every face-up monster, and the token has their original ATK and DEF
  rules: ygo-modern
  players:
    A:
      special_summons: 5
      field:
      - Gemini Elf
      - {card: Celtic Guardian, position: set}
      - {card: Axe of Despair, position: face_up, equipped_to: Gemini Elf}
    B: {hand: ["Nibiru, the Primal Being"], field: [Feral Imp]}
  script: [{by: B, activate: "Nibiru, the Primal Being"}]
  expect:
    A: {field: [Celtic Guardian, {card: Primal Being Token, atk: 3200, level: 11, def: 2300}]}
    B: {field: ["Nibiru, the Primal Being"], graveyard: [Feral Imp]}
- title: A Normal Summon may be the fifth
  rules: ygo-modern
  players: {A: {special_summons: 4, hand: [Gemini Elf]}, B: {hand: ["Nibiru, the Primal Being"]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: "Nibiru, the Primal Being"}]
  expect: {A: {field: [Primal Being Token]}, B: {field: ["Nibiru, the Primal Being"]}}
- title: A Flip Summon may not
  rules: ygo-modern
  players:
    A: {special_summons: 4, field: [{card: Gemini Elf, position: set}]}
    B: {hand: ["Nibiru, the Primal Being"]}
  script: [{by: A, flip: Gemini Elf}, {by: B, activate: "Nibiru, the Primal Being"}]
  expect: {illegal: 2}
- title: Monsters are counted, and not Summons
  rules: ygo-modern
  players:
    A:
      special_summons: 3
      hand: [Feral Imp, Gemini Elf]
      field: [{card: Stargazer Magician, position: face_up}, {card: Timegazer Magician, position: face_up}]
    B: {hand: ["Nibiru, the Primal Being"]}
  script:
  - {by: A, special_summon: Stargazer Magician, choose: [Feral Imp, Gemini Elf]}
  - {by: B, activate: "Nibiru, the Primal Being"}
  expect: {A: {field: [Stargazer Magician, Timegazer Magician, {card: Primal Being Token, atk: 3200}]}}
- title: Your own Summons do not count
  rules: ygo-modern
  players: {A: {special_summons: 5, field: [Gemini Elf], hand: ["Nibiru, the Primal Being"]}}
  script: [{by: A, activate: "Nibiru, the Primal Being"}]
  expect: {illegal: 1}
- title: Not in the Battle Phase
  rules: ygo-modern
  players: {A: {special_summons: 5, field: [Gemini Elf]}, B: {hand: ["Nibiru, the Primal Being"]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: "Nibiru, the Primal Being", at: attack_response}]
  expect: {illegal: 2}
- title: It is used once a turn
  rules: ygo-modern
  players:
    A: {special_summons: 5, field: [Gemini Elf]}
    B: {hand: ["Nibiru, the Primal Being", "Nibiru, the Primal Being"]}
  script: [{by: B, activate: "Nibiru, the Primal Being"}, {by: B, activate: "Nibiru, the Primal Being"}]
  expect: {illegal: 2}
- title: An unaffected monster stays, and adds nothing
  rules: ygo-modern
  players:
    A: {special_summons: 5, field: [Gemini Elf, Raidraptor - Ultimate Falcon]}
    B: {hand: ["Nibiru, the Primal Being"]}
  script: [{by: B, activate: "Nibiru, the Primal Being"}]
  expect: {A: {field: [Raidraptor - Ultimate Falcon, {card: Primal Being Token, atk: 1900}]}}
- title: With nothing Tributed it stays in the hand
  rules: ygo-modern
  players: {A: {special_summons: 5, field: [Gemini Elf, Book of Moon]}, B: {hand: ["Nibiru, the Primal Being"]}}
  script: [{by: B, activate: "Nibiru, the Primal Being"}, {by: A, activate: Book of Moon}]
  expect: {A: {field: [Gemini Elf]}, B: {hand: ["Nibiru, the Primal Being"]}}
- title: The Tributes make room on full fields
  rules: ygo-modern
  players:
    A: {special_summons: 5, field: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}
    B: {hand: ["Nibiru, the Primal Being"], field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: B, activate: "Nibiru, the Primal Being"}]
  expect: {A: {field: [Primal Being Token]}, B: {field: ["Nibiru, the Primal Being"]}}
- title: Five face-down monsters leave it no zone
  rules: ygo-modern
  players:
    A: {special_summons: 5, field: [Gemini Elf]}
    B:
      hand: ["Nibiru, the Primal Being"]
      field:
      - {card: Feral Imp, position: set}
      - {card: Feral Imp, position: set}
      - {card: Feral Imp, position: set}
      - {card: Feral Imp, position: set}
      - {card: Feral Imp, position: set}
  script: [{by: B, activate: "Nibiru, the Primal Being"}]
  expect: {illegal: 1}
- title: Or none for the token
  rules: ygo-modern
  players:
    A:
      special_summons: 5
      field:
      - {card: Feral Imp, position: set}
      - {card: Feral Imp, position: set}
      - {card: Feral Imp, position: set}
      - {card: Feral Imp, position: set}
      - {card: Feral Imp, position: set}
    B: {hand: ["Nibiru, the Primal Being"], field: [Gemini Elf]}
  script: [{by: B, activate: "Nibiru, the Primal Being"}]
  expect: {illegal: 1}
- title: It Summons twice, which El Shaddoll Winda forbids
  rules: ygo-modern
  players: {A: {special_summons: 5, field: [El Shaddoll Winda]}, B: {hand: ["Nibiru, the Primal Being"]}}
  script: [{by: B, activate: "Nibiru, the Primal Being"}]
  expect: {illegal: 1}
- title: You must be able to Summon it before the Tributes go
  rules: ygo-modern
  players:
    A: {special_summons: 5, field: [{card: Gemini Elf, position: set}]}
    B: {hand: ["Nibiru, the Primal Being"], field: [Feral Imp, {card: Rivalry of Warlords, position: face_up}]}
  script: [{by: B, activate: "Nibiru, the Primal Being"}]
  expect: {illegal: 1}
- title: A Qliphort scale of yours forbids it
  rules: ygo-modern
  players:
    A: {special_summons: 5, field: [Gemini Elf]}
    B: {hand: ["Nibiru, the Primal Being"], field: [{card: Qliphort Scout, position: face_up}]}
  script: [{by: B, activate: "Nibiru, the Primal Being"}]
  expect: {illegal: 1}

Night Assailant:
- title: The old Night Assailant takes back another copy
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Night Assailant], graveyard: [Night Assailant]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Raigeki Break}]
  expect: {A: {hand: [Night Assailant]}}
- title: The modern Night Assailant takes back only a Flip monster of another name
  rules: ygo-modern
  players:
    A: {field: [Raigeki Break], hand: [Night Assailant], graveyard: [Night Assailant, Hane-Hane]}
    B: {field: [Waboku]}
  script: [{by: A, activate: Raigeki Break}]
  expect: {A: {hand: [Hane-Hane]}}
- title: Two that are discarded together fetch each other
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Card Destruction, Night Assailant, Night Assailant], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {hand: [Night Assailant, Night Assailant, Feral Imp, Feral Imp]}}
- title: Necrovalley stops its recovery
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Necrovalley, position: face_up}, Raigeki Break], hand: [Night Assailant],
      graveyard: [Man-Eater Bug]}
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Raigeki Break, target: Gemini Elf}]
  expect: {A: {hand: []}}
- title: A Ritual Tribute from the hand sets it off
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {hand: [Black Illusion Ritual, Relinquished, Night Assailant], graveyard: [Man-Eater Bug]}}
  script: [{by: A, activate: Black Illusion Ritual}]
  expect: {A: {hand: [Man-Eater Bug]}}
- title: It cannot fetch itself
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Night Assailant]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Raigeki Break, target: Gemini Elf}]
  expect: {A: {hand: []}}

Night Wing Sorceress:
- title: Assault Mode Activate may be used in the turn that it is Set
  rules: ygo-2010
  players:
    A:
      field: [Night Wing Sorceress, Arcanite Magician]
      hand: [Assault Mode Activate]
      deck: [Arcanite Magician/Assault Mode]
  script: [{by: A, set: Assault Mode Activate}, {by: A, activate: Assault Mode Activate}]
  expect: {A: {field: [Night Wing Sorceress, Arcanite Magician/Assault Mode]}}
- title: Other Traps may not
  rules: ygo-2010
  players: {A: {field: [Night Wing Sorceress], hand: [Jar of Greed], deck: [Battle Ox]}}
  script: [{by: A, set: Jar of Greed}, {by: A, activate: Jar of Greed}]
  expect: {illegal: 2}

Night's End Sorcerer:
- title: Special Summoned in the Damage Step, it banishes two cards
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], graveyard: [Pot of Greed, Gemini Elf]}
    B: {field: [Mystic Tomato], deck: [Night's End Sorcerer]}
  script:
    - {by: A, attack: Battle Ox, target: Mystic Tomato}
    - {by: B, activate: Mystic Tomato}
    - {by: B, activate: Night's End Sorcerer, choose: [Pot of Greed, Gemini Elf]}
  expect: {A: {banished: [Pot of Greed, Gemini Elf]}}

Nightmare Horse:
- title: It attacks past a monster
  rules: ygo-2005
  players: {A: {field: [Nightmare Horse]}, B: {field: [Gemini Elf]}}
  script: [{by: A, attack: Nightmare Horse}]
  expect: {B: {life: 7500}}

Nightmare Penguin:
- title: It returns a card and strengthens its side's WATER monsters
  rules: ygo-2005
  players: {A: {field: [{card: Nightmare Penguin, position: set}]}, B: {field: [7 Colored Fish, Sakuretsu Armor]}}
  script: [{by: A, flip: Nightmare Penguin, choose: [Sakuretsu Armor]}]
  expect:
    A: {field: [{card: Nightmare Penguin, atk: 1100}]}
    B: {field: [{card: 7 Colored Fish, atk: 1800}], hand: [Sakuretsu Armor]}
- title: It activates even when Drillroid destroys it
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Drillroid]}, B: {field: [{card: Nightmare Penguin, position: set}]}}
  script: [{by: A, attack: Drillroid, target: Nightmare Penguin}]
  expect: {A: {hand: [Drillroid]}, B: {graveyard: [Nightmare Penguin]}}

Nimble Momonga:
- title: It gains 1000 and Sets its kin
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Nimble Momonga, position: set}], deck: [Nimble Momonga, Nimble Momonga]}
  script:
  - {by: A, attack: Gemini Elf, target: Nimble Momonga}
  - {by: B, activate: Nimble Momonga, choose: [Nimble Momonga, Nimble Momonga]}
  expect: {B: {life: 9000, field: [{card: Nimble Momonga, position: set}, {card: Nimble Momonga, position: set}]}}
- title: Its owner gains the Life Points
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [{card: Nimble Momonga, position: defense, owner: A}]}}
  script: [{by: A, attack: Gemini Elf, target: Nimble Momonga}]
  expect: {A: {life: 9000}, B: {life: 8000}}

Nimble Musasabi:
- title: It burns, and may give the opponent two more
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [{card: Nimble Musasabi, position: defense}], deck: [Nimble Musasabi, Nimble Musasabi]}
  script:
    - {by: A, attack: Battle Ox, target: Nimble Musasabi}
    - {by: B, choose: ["yes", Nimble Musasabi, Nimble Musasabi]}
  expect:
    A:
      life: 7500
      field: [Battle Ox, {card: Nimble Musasabi, position: attack}, {card: Nimble Musasabi, position: attack}]
- title: It is no Tribute for a Summon
  rules: ygo-2010
  players: {A: {field: [Nimble Musasabi], hand: [Summoned Skull]}}
  script: [{by: A, summon: Summoned Skull}]
  expect: {illegal: 1}

Ninja Grandmaster Sasuke:
- title: A face-down defender is battled as usual
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Ninja Grandmaster Sasuke]}, B: {field: [{card: Mystical Elf, position: set}]}}
  script: [{by: A, attack: Ninja Grandmaster Sasuke, target: Mystical Elf}]
  expect: {A: {life: 7800}, B: {field: [Mystical Elf]}}
- title: D.D. Warrior Lady in defense gets no effect
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Ninja Grandmaster Sasuke]}, B: {field: [{card: D.D. Warrior Lady, position: defense}]}}
  script: [{by: A, attack: Ninja Grandmaster Sasuke, target: D.D. Warrior Lady}, {by: B, activate: D.D. Warrior Lady}]
  expect: {illegal: 2}
- title: Spirit Reaper in defense is destroyed
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Ninja Grandmaster Sasuke]}, B: {field: [{card: Spirit Reaper, position: defense}]}}
  script: [{by: A, attack: Ninja Grandmaster Sasuke, target: Spirit Reaper}]
  expect: {B: {graveyard: [Spirit Reaper]}}

Nitro Synchron:
- title: Used for Nitro Warrior, it draws
  rules: ygo-2010
  players:
    A:
      field: [Nitro Synchron, Trent]
      extra: [Nitro Warrior]
      graveyard: [Nitro Synchron]
      deck: [Pot of Greed, Pot of Greed]
  script: [{by: A, special_summon: Nitro Warrior}]
  expect: {A: {hand: [Pot of Greed]}}
- title: Used for another monster, it does not
  rules: ygo-2010
  players: {A: {field: [Nitro Synchron, Battle Ox], extra: ['Gaia Knight, the Force of Earth'], deck: [Pot of Greed]}}
  script: [{by: A, special_summon: 'Gaia Knight, the Force of Earth'}]
  expect: {A: {hand: []}}

Nitro Warrior:
- title: Nitro Warrior gains 1000 ATK for one battle after a Spell
  rules: ygo-2010
  players:
    A: {field: [Quickdraw Synchron, Unifrog], extra: [Nitro Warrior], hand: [Foolish Burial], deck: [Feral Imp]}
    B: {field: [Blue-Eyes White Dragon]}
  script:
    - {by: A, special_summon: Nitro Warrior}
    - {by: A, activate: Foolish Burial}
    - {by: A, attack: Nitro Warrior, target: Blue-Eyes White Dragon}
  expect: {A: {field: [{card: Nitro Warrior, atk: 2800}]}, B: {life: 7200, field: []}}
- title: Nitro Warrior's second attack has no bonus left
  rules: ygo-2010
  players:
    A: {field: [Nitro Warrior], hand: [Foolish Burial], deck: [Feral Imp]}
    B: {field: [Gemini Elf, {card: Mystical Elf, position: defense}]}
  script:
    - {by: A, activate: Foolish Burial}
    - {by: A, attack: Nitro Warrior, target: Gemini Elf}
    - {by: A, activate: Nitro Warrior}
    - {by: A, attack: Nitro Warrior, target: Mystical Elf}
  expect: {B: {life: 4100, field: []}}
- title: A Spell in the opponent's turn gives no bonus
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon, Waboku]}, B: {field: [Nitro Warrior, Mystical Space Typhoon]}}
  script:
  - {by: B, activate: Mystical Space Typhoon, target: Waboku}
  - {by: A, attack: Blue-Eyes White Dragon, target: Nitro Warrior}
  expect: {B: {field: []}}

Nobleman-Eater Bug:
- title: Alone, it destroys itself
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [{card: Nobleman-Eater Bug, position: set}]}}
  script: [{by: A, flip: Nobleman-Eater Bug}]
  expect: {A: {graveyard: [Nobleman-Eater Bug]}}
- title: With one target gone it destroys the other
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players:
    A: {field: [{card: Nobleman-Eater Bug, position: set}]}
    B: {field: [Gemini Elf, Feral Imp, Ring of Destruction]}
  script:
  - {by: A, flip: Nobleman-Eater Bug, choose: [Gemini Elf, Feral Imp]}
  - {by: B, activate: Ring of Destruction, target: Feral Imp}
  expect: {B: {graveyard: [Gemini Elf, Feral Imp, Ring of Destruction]}}

Noisy Gnat:
- title: It is sent from the hand to add a Level
  rules: ygo-2010
  players: {A: {hand: [Noisy Gnat], field: [Battle Ox]}}
  script: [{by: A, activate: Noisy Gnat}]
  expect: {A: {field: [{card: Battle Ox, level: 5}], graveyard: [Noisy Gnat]}}

Nova Summoner:
- title: It recruits a small LIGHT Fairy
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Nova Summoner], deck: [Happy Lover, Dancing Elf, Airknight Parshath]}}
  script: [{by: A, attack: Battle Ox, target: Nova Summoner}, {by: B, activate: Nova Summoner}]
  expect: {B: {field: [Happy Lover]}}
- title: In the Sanctuary it may bring Airknight Parshath
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: The Sanctuary in the Sky, position: face_up}]}
    B: {field: [Nova Summoner], deck: [Airknight Parshath]}
  script: [{by: A, attack: Battle Ox, target: Nova Summoner}, {by: B, activate: Nova Summoner}]
  expect: {B: {field: [Airknight Parshath]}}

Nubian Guard:
- title: A hit puts a Continuous Spell back on the Deck
  rules: ygo-2005
  players: {A: {field: [Nubian Guard], graveyard: [Pot of Greed, Toon World]}}
  script: [{by: A, attack: Nubian Guard}, {by: A, activate: Nubian Guard}]
  expect: {A: {deck: [Toon World]}}
- title: The End of Anubis negates it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Nubian Guard, The End of Anubis], graveyard: [Toon World]}}
  script: [{by: A, attack: Nubian Guard}, {by: A, activate: Nubian Guard}]
  expect: {A: {graveyard: [Toon World]}}

Nuvia the Wicked:
- title: A Normal Summon destroys it
  rules: ygo-2005
  players: {A: {hand: [Nuvia the Wicked]}}
  script: [{by: A, summon: Nuvia the Wicked}]
  expect: {A: {graveyard: [Nuvia the Wicked]}}
- title: Flip Summoned, it stays and loses 200 for each enemy
  rules: ygo-2005
  players:
    A: {field: [{card: Nuvia the Wicked, position: set}]}
    B: {field: [Feral Imp, {card: Gemini Elf, position: set}]}
  script: [{by: A, flip: Nuvia the Wicked}]
  expect: {A: {field: [{card: Nuvia the Wicked, atk: 1600}]}}
