Silent Abyss:
- title: It takes face-down and non-WATER monsters with it, Doriado too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon, 7 Colored Fish, Elemental Mistress Doriado]}
    B: {field: [Silent Abyss, {card: Gagagigo, position: set}]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Silent Abyss}]
  expect: {A: {field: [7 Colored Fish]}, B: {field: []}}

Silent Insect:
- title: It crouches when Summoned, and negates Continuous cards
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Yellow Luster Shield, position: face_up}], hand: [Silent Insect]}
    B: {field: [{card: Gravity Bind, position: face_up}]}
  script: [{by: A, summon: Silent Insect}, {by: A, attack: Battle Ox}]
  expect:
    B: {life: 6300}
    A: {field: [{card: Battle Ox, def: 1000}, Yellow Luster Shield, {card: Silent Insect, position: defense}]}
- title: A later Skill Drain is negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Silent Insect, Battle Ox]}, B: {field: [Skill Drain, {card: Gravity Bind, position: face_up}]}}
  script: [{by: B, activate: Skill Drain}, {by: A, attack: Battle Ox}]
  expect: {B: {life: 5300}}
- title: An earlier Skill Drain keeps it in Attack Position
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Silent Insect]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, summon: Silent Insect}]
  expect: {A: {field: [{card: Silent Insect, position: attack}]}}

Silent Magician LV4:
- title: Each draw of the opponent's adds one counter and 500 ATK
  rules: ygo-2010
  players: {A: {hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}, B: {field: [Silent Magician LV4]}}
  script: [{by: A, activate: Pot of Greed}]
  expect: {B: {field: [{card: Silent Magician LV4, atk: 1500, counters: {spell: 1}}]}}
- title: In your next turn after the fifth counter it levels up
  rules: ygo-2010
  players:
    A: {field: [Jar of Greed], deck: [Battle Ox]}
    B: {field: [{card: Silent Magician LV4, counters: {spell: 4}}], deck: [Feral Imp, Silent Magician LV8]}
  script: [{by: A, activate: Jar of Greed}, {turn: 4, by: B, activate: Silent Magician LV4}]
  expect: {B: {field: [Silent Magician LV8], graveyard: [Silent Magician LV4]}}
- title: With four counters it does not
  rules: ygo-2010
  players:
    A: {field: [Jar of Greed], deck: [Battle Ox]}
    B: {field: [{card: Silent Magician LV4, counters: {spell: 3}}], deck: [Feral Imp, Silent Magician LV8]}
  script: [{by: A, activate: Jar of Greed}, {turn: 4, by: B, activate: Silent Magician LV4}]
  expect: {illegal: 2}
- title: Nor if the fifth came earlier
  rules: ygo-2010
  players: {B: {field: [{card: Silent Magician LV4, counters: {spell: 5}}], deck: [Feral Imp, Silent Magician LV8]}}
  script: [{turn: 4, by: B, activate: Silent Magician LV4}]
  expect: {illegal: 1}
- title: Nor if it has lost its counters
  rules: ygo-2010
  players:
    A: {field: [Jar of Greed], hand: [Forbidden Chalice], deck: [Battle Ox]}
    B: {field: [{card: Silent Magician LV4, counters: {spell: 4}}], deck: [Feral Imp, Silent Magician LV8]}
  script:
    - {by: A, activate: Jar of Greed}
    - {by: A, activate: Forbidden Chalice, at: main_phase_2}
    - {turn: 4, by: B, activate: Silent Magician LV4}
  expect: {illegal: 3}

Silent Magician LV8:
- title: The opponent's Spells pass it by
  rules: ygo-2010
  players: {A: {hand: [Dark Hole]}, B: {field: [Silent Magician LV8, Battle Ox]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {field: [Silent Magician LV8]}}
- title: It cannot be Tribute Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp], hand: [Silent Magician LV8]}}
  script: [{by: A, summon: Silent Magician LV8}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {graveyard: [Silent Magician LV8], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Silent Strider:
- title: It is sent from the hand to lower a Level by 1
  rules: ygo-2010
  players: {A: {hand: [Silent Strider]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Silent Strider}]
  expect: {B: {field: [{card: Battle Ox, level: 3}]}, A: {graveyard: [Silent Strider]}}
- title: A Level 1 monster is no target
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Silent Strider]}, B: {field: [Skull Servant]}}
  script: [{by: A, activate: Silent Strider}]
  expect: {illegal: 1}

Silent Swordsman LV3:
- title: It shrugs off the opponent's Book of Moon, but not its own player's Spell
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV3], hand: [Rush Recklessly]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: Rush Recklessly}, {by: B, activate: Book of Moon}]
  expect: {A: {field: [{card: Silent Swordsman LV3, position: attack, atk: 1700}]}}
- title: An opposing Equip Spell that is already on it does nothing
  rules: ygo-2005
  players:
    A: {field: [Silent Swordsman LV3]}
    B: {field: [{card: Snatch Steal, position: face_up, equipped_to: Silent Swordsman LV3}]}
  expect: {A: {field: [Silent Swordsman LV3]}}
- title: It grows up in its player's Standby Phase
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Silent Swordsman LV3], deck: [Silent Swordsman LV5]}}
  script: [{by: A, activate: Silent Swordsman LV3}]
  expect: {A: {field: [Silent Swordsman LV5], graveyard: [Silent Swordsman LV3]}}
- title: It cannot grow in the turn of its Summon
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Call of the Haunted], graveyard: [Silent Swordsman LV3], deck: [Silent Swordsman LV5]}}
  script: [{by: A, activate: Call of the Haunted}, {by: A, activate: Silent Swordsman LV3}]
  expect: {illegal: 2}

Silent Swordsman LV5:
- title: It attacks under the opponent's Swords of Revealing Light
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV5]}, B: {field: [{card: Swords of Revealing Light, position: face_up}]}}
  script: [{by: A, attack: Silent Swordsman LV5}]
  expect: {B: {life: 5700}}
- title: Its own player's Spell works on it
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV5], hand: [Rush Recklessly]}}
  script: [{by: A, activate: Rush Recklessly}]
  expect: {A: {field: [{card: Silent Swordsman LV5, atk: 3000}]}}
- title: A direct hit lets it grow in the next Standby Phase
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV5], deck: [Feral Imp, Silent Swordsman LV7]}, B: {deck: [Feral Imp]}}
  script: [{by: A, attack: Silent Swordsman LV5}, {by: A, activate: Silent Swordsman LV5, turn: 5}]
  expect: {A: {field: [Silent Swordsman LV7], graveyard: [Silent Swordsman LV5]}}
- title: Without one it cannot
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Silent Swordsman LV5], deck: [Silent Swordsman LV7]}}
  script: [{by: A, activate: Silent Swordsman LV5}]
  expect: {illegal: 1}
- title: Fissure picks it and so destroys nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {hand: [Fissure]}, B: {field: [Silent Swordsman LV5, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Fissure}]
  expect: {B: {field: [Silent Swordsman LV5, Blue-Eyes White Dragon]}}
- title: It pays no Toll of the opponent's
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV5]}, B: {field: [{card: Toll, position: face_up}]}}
  script: [{by: A, attack: Silent Swordsman LV5}]
  expect: {A: {life: 8000}, B: {life: 5700}}

Silent Swordsman LV7:
- title: A Spell can be played, and does nothing
  rules: ygo-2005
  players: {A: {field: [Silent Swordsman LV7], hand: [Pot of Greed], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Pot of Greed}]
  expect: {A: {hand: [], graveyard: [Pot of Greed]}}
- title: It cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Silent Swordsman LV7]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It cannot be Tribute Summoned
  rules: ygo-2005
  players: {A: {field: [Feral Imp, Feral Imp], hand: [Silent Swordsman LV7]}}
  script: [{by: A, summon: Silent Swordsman LV7}]
  expect: {illegal: 1}

"Sillva, Warlord of Dark World":
- title: Discarded by your own effect, it only Summons itself
  rules: ygo-2010
  players:
    A: {hand: [Card Destruction, "Sillva, Warlord of Dark World"], deck: [Battle Ox]}
    B: {hand: [Feral Imp, Feral Imp], deck: [Gemini Elf, Gemini Elf]}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {field: ["Sillva, Warlord of Dark World"]}, B: {hand: [Gemini Elf, Gemini Elf]}}
- title: Discarded by the opponent's, it buries two of their cards, and the Summon cannot be answered
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Confiscation, Battle Ox, Feral Imp], field: [Torrential Tribute]}
    B: {hand: ["Sillva, Warlord of Dark World"]}
  script: [{by: A, activate: Confiscation}, {by: A, activate: Torrential Tribute}]
  expect: {illegal: 2, B: {field: ["Sillva, Warlord of Dark World"]}, A: {hand: [], deck: [Battle Ox, Feral Imp]}}
- title: With one card in their hand, that stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Confiscation, Battle Ox]}, B: {hand: ["Sillva, Warlord of Dark World"]}}
  script: [{by: A, activate: Confiscation}]
  expect: {B: {field: ["Sillva, Warlord of Dark World"]}, A: {hand: [Battle Ox]}}
- title: A cost does not set it off
  rules: ygo-2010
  players: {A: {field: [Raigeki Break], hand: ["Sillva, Warlord of Dark World"]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Raigeki Break}]
  expect: {A: {field: []}}

Silpheed:
- title: It comes for a WIND monster, and its defeat costs the opponent a card
  rules: ygo-2005
  players: {A: {hand: [Silpheed], graveyard: [Harpie Lady, Feral Imp]}, B: {field: [Gemini Elf], hand: [Battle Ox]}}
  script: [{by: A, special_summon: Silpheed}, {by: A, attack: Silpheed, target: Gemini Elf}]
  expect: {A: {banished: [Harpie Lady]}, B: {graveyard: [Battle Ox]}}
- title: It has no Normal Summon
  rules: ygo-2005
  players: {A: {hand: [Silpheed]}}
  script: [{by: A, summon: Silpheed}]
  expect: {illegal: 1}
- title: A discarded one cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Silpheed, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}

"Simorgh, Bird of Ancestry":
- title: For two WIND Tributes it returns up to two cards
  rules: ygo-2010
  players:
    A: {field: [Harpie Lady, Harpie Lady], hand: ["Simorgh, Bird of Ancestry"]}
    B: {field: [Battle Ox, Jar of Greed]}
  script:
    - {by: A, summon: "Simorgh, Bird of Ancestry"}
    - {by: A, activate: "Simorgh, Bird of Ancestry", choose: [Battle Ox, Jar of Greed]}
  expect: {B: {field: []}}
- title: Another Tribute among them returns nothing
  rules: ygo-2010
  players: {A: {field: [Harpie Lady, Feral Imp], hand: ["Simorgh, Bird of Ancestry"]}, B: {field: [Battle Ox]}}
  script: [{by: A, summon: "Simorgh, Bird of Ancestry"}]
  expect: {B: {field: [Battle Ox]}}
- title: A Level 6 WIND monster needs no Tribute, and is not Tribute Summoned
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: ["Simorgh, Bird of Ancestry", Jar of Greed], hand: [Swift Birdman Joe]}}
  script: [{by: A, summon: Swift Birdman Joe}]
  expect: {A: {field: ["Simorgh, Bird of Ancestry", Jar of Greed, Swift Birdman Joe]}}
- title: It can be the one Tribute of a Level 7 WIND monster
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: ["Simorgh, Bird of Ancestry"], hand: [Storm Shooter]}}
  script: [{by: A, summon: Storm Shooter}]
  expect: {A: {field: [Storm Shooter]}}
- title: It counts for Heart of the Underdog
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A: {field: [{card: Heart of the Underdog, position: face_up}], deck: ["Simorgh, Bird of Ancestry", Battle Ox]}
  script: [{by: A, activate: Heart of the Underdog}]
  expect: {A: {hand: ["Simorgh, Bird of Ancestry", Battle Ox]}}
- title: A Set takes one Tribute less too, for either player
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Storm Shooter]}, B: {field: ["Simorgh, Bird of Ancestry"], deck: [Swift Birdman Joe]}}
  script: [{by: A, set: Storm Shooter}, {by: B, set: Swift Birdman Joe, turn: 4}]
  expect: {A: {field: [Storm Shooter]}, B: {field: ["Simorgh, Bird of Ancestry", Swift Birdman Joe]}}

"Simorgh, Bird of Divinity":
- title: In every End Phase each player takes 1000, less 500 for each Spell or Trap
  rules: ygo-2010
  players:
    A: {field: [Harpie Lady, Harpie Lady, Jar of Greed], hand: ["Simorgh, Bird of Divinity"]}
    B: {hand: [Jar of Greed], deck: [Kurama]}
  script: [{by: A, summon: "Simorgh, Bird of Divinity"}, {turn: 4, by: B, set: Jar of Greed}]
  until: next_turn
  expect: {A: {life: 7000}, B: {life: 6500}}
- title: Its Tributes must be WIND
  rules: ygo-2010
  players: {A: {field: [Harpie Lady, Battle Ox], hand: ["Simorgh, Bird of Divinity"]}}
  script: [{by: A, summon: "Simorgh, Bird of Divinity"}]
  expect: {illegal: 1}
- title: Turned face-down in answer, it deals nothing
  rules: ygo-2010
  players: {A: {field: ["Simorgh, Bird of Divinity"]}, B: {field: [Book of Moon]}}
  script: [{by: A, activate: "Simorgh, Bird of Divinity", at: end_phase}, {by: B, activate: Book of Moon}]
  expect: {A: {life: 8000}}
- title: It cannot be Special Summoned
  rules: ygo-2010
  players: {A: {graveyard: ["Simorgh, Bird of Divinity"], hand: [Monster Reborn]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: The Tributes for its Set must be WIND too
  rules: ygo-2010
  players: {A: {field: [Harpie Lady, Battle Ox], hand: ["Simorgh, Bird of Divinity"]}}
  script: [{by: A, set: "Simorgh, Bird of Divinity"}]
  expect: {illegal: 1}

Sinister Serpent:
- title: The old Sinister Serpent stays in the Graveyard for next time
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent, Sinister Serpent]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Sinister Serpent}, {by: B, pass: true, turn: 4}]
  until: next_turn
  expect: {A: {hand: [Sinister Serpent], graveyard: [Sinister Serpent]}}
- title: The modern Sinister Serpent banishes a copy in the opponent's End Phase
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent, Sinister Serpent]}, B: {deck: [Waboku]}}
  script: [{by: A, activate: Sinister Serpent}, {by: B, pass: true, turn: 4}]
  until: next_turn
  expect: {A: {hand: [Sinister Serpent], banished: [Sinister Serpent]}}
- title: Today only one returns a turn
  rules: ygo-modern
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent, Sinister Serpent]}}
  script: [{by: A, activate: Sinister Serpent}, {by: A, activate: Sinister Serpent}]
  expect: {illegal: 2}
- title: Destroyed in the Standby Phase, it may return in that same phase
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Sinister Serpent]}, B: {field: [Ring of Destruction]}}
  script: [{by: B, activate: Ring of Destruction}, {by: A, activate: Sinister Serpent}]
  expect: {A: {hand: [Sinister Serpent]}}
- title: Once Ha Des has destroyed it, it stays buried
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Dark Ruler Ha Des]}
    B: {field: [{card: Sinister Serpent, position: defense}], deck: [Feral Imp]}
  script: [{by: A, attack: Dark Ruler Ha Des, target: Sinister Serpent}, {by: B, activate: Sinister Serpent, turn: 4}]
  expect: {illegal: 2}
- title: Necrovalley does not hold it back
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent]}, B: {field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, activate: Sinister Serpent}]
  expect: {A: {hand: [Sinister Serpent]}}
- title: Necrovalley does not hold it in 2010
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {graveyard: [Sinister Serpent]}, B: {field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, activate: Sinister Serpent}]
  expect: {A: {hand: [Sinister Serpent]}}

Sinister Sprocket:
- title: Used for a monster that DNA Transplant makes DARK, it destroys a face-up Trap
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Sinister Sprocket, Cyber Dragon], extra: ["Gaia Knight, the Force of Earth"]}
    B: {field: [{card: DNA Transplant, position: face_up, declared: DARK}]}
  script: [{by: A, special_summon: "Gaia Knight, the Force of Earth"}, {by: A, activate: Sinister Sprocket}]
  expect: {B: {field: []}}
- title: Not for an EARTH monster
  rules: ygo-2010
  players:
    A: {field: [Sinister Sprocket, Cyber Dragon], extra: ["Gaia Knight, the Force of Earth"]}
    B: {field: [{card: Gravity Bind, position: face_up}]}
  script: [{by: A, special_summon: "Gaia Knight, the Force of Earth"}, {by: A, activate: Sinister Sprocket}]
  expect: {illegal: 2}
- title: Not if it was no material
  rules: ygo-2010
  players:
    A: {field: [Junk Synchron, Firegrass], graveyard: [Sinister Sprocket], extra: [Junk Warrior]}
    B: {field: [{card: Gravity Bind, position: face_up}]}
  script: [{by: A, special_summon: Junk Warrior}, {by: A, activate: Sinister Sprocket}]
  expect: {illegal: 2}
