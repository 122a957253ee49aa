Eagle Eye:
- title: Its own player's Traps cannot answer its Summon either
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Eagle Eye], field: [Torrential Tribute]}}
  script: [{by: A, summon: Eagle Eye}, {by: A, activate: Torrential Tribute}]
  expect: {illegal: 2}
- title: Solemn Judgment may negate the Summon
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Eagle Eye]}, B: {field: [Solemn Judgment]}}
  script: [{by: A, summon: Eagle Eye}, {by: B, activate: Solemn Judgment}]
  expect: {A: {graveyard: [Eagle Eye]}}

Earth Effigy:
- title: It is both Tributes for an EARTH Normal Monster
  rules: ygo-2010
  players: {A: {hand: [{card: Giant, monster: {atk: 0, def: 0, level: 8}}], field: [Earth Effigy]}}
  script: [{by: A, summon: Giant, choose: [Earth Effigy]}]
  expect: {A: {field: [Giant]}}
- title: It is one Tribute for an EARTH Effect Monster
  rules: ygo-2010
  players: {A: {hand: [Elemental HERO Bladedge], field: [Earth Effigy]}}
  script: [{by: A, summon: Elemental HERO Bladedge}]
  expect: {illegal: 1}

Ebon Magician Curran:
- title: It counts their monsters as it resolves
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players:
    A: {field: [Ebon Magician Curran]}
    B: {field: [Feral Imp, {card: Battle Ox, position: set}, Call of the Haunted], graveyard: [Gemini Elf]}
  script: [{by: B, activate: Call of the Haunted, link: 2}]
  expect: {B: {life: 7100}}

Eccentric Boy:
- title: Its partner comes from the hand, and the Synchro Monster is banished on leaving
  rules: ygo-2010
  players:
    A: {field: [Eccentric Boy], hand: [Giant Soldier of Stone, Dark Hole], extra: ["Gaia Knight, the Force of Earth"]}
  script: [{by: A, special_summon: "Gaia Knight, the Force of Earth"}, {by: A, activate: Dark Hole}]
  expect:
    A: {banished: ["Gaia Knight, the Force of Earth"], graveyard: [Eccentric Boy, Giant Soldier of Stone, Dark Hole]}
- title: A partner on the field will not do
  rules: ygo-2010
  players: {A: {field: [Eccentric Boy, Giant Soldier of Stone], extra: ["Gaia Knight, the Force of Earth"]}}
  script: [{by: A, special_summon: "Gaia Knight, the Force of Earth"}]
  expect: {illegal: 1}
- title: The Synchro Monster cannot use its effect
  rules: ygo-2010
  players:
    A:
      field: [Eccentric Boy]
      hand: [Giant Soldier of Stone, Pot of Greed]
      extra: ["Brionac, Dragon of the Ice Barrier"]
    B: {field: [Feral Imp]}
  script:
    - {by: A, special_summon: "Brionac, Dragon of the Ice Barrier"}
    - {by: A, activate: "Brionac, Dragon of the Ice Barrier"}
  expect: {illegal: 2}
- title: Turning that monster face-down frees it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Eccentric Boy, Book of Moon]
      hand: [Giant Soldier of Stone, Dark Hole]
      extra: ["Gaia Knight, the Force of Earth"]
  script:
    - {by: A, special_summon: "Gaia Knight, the Force of Earth"}
    - {by: A, activate: Book of Moon}
    - {by: A, activate: Dark Hole}
  expect: {A: {banished: []}}
- title: From the Graveyard it does nothing to another Synchro Summon
  rules: ygo-2010
  players:
    A:
      field: [Giant Soldier of Stone, {card: Tuner, monster: {atk: 0, def: 0, level: 3, tuner: true}}]
      graveyard: [Eccentric Boy]
      hand: [Dark Hole]
      extra: ["Gaia Knight, the Force of Earth"]
  script: [{by: A, special_summon: "Gaia Knight, the Force of Earth"}, {by: A, activate: Dark Hole}]
  expect: {A: {banished: []}}

Effect Veiler:
- title: It negates an Effect Monster in the opponent's Main Phase
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {hand: [Effect Veiler]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Effect Veiler}]
  expect: {B: {life: 8000, graveyard: [Effect Veiler]}}
- title: The negation ends with the turn
  rules: ygo-modern
  players: {A: {field: [Command Knight]}, B: {hand: [Effect Veiler]}}
  script: [{by: B, activate: Effect Veiler}]
  until: next_turn
  expect: {A: {field: [{card: Command Knight, atk: 1600}]}}
- title: A monster that Tributes itself afterwards is still negated
  rules: ygo-modern
  players: {A: {field: [Exiled Force]}, B: {hand: [Effect Veiler], field: [Feral Imp]}}
  script: [{by: B, activate: Effect Veiler}, {by: A, activate: Exiled Force, target: Feral Imp}]
  expect: {B: {field: [Feral Imp]}}
- title: It cannot be used in the Battle Phase
  rules: ygo-modern
  players: {A: {field: [Command Knight]}, B: {hand: [Effect Veiler]}}
  script: [{by: B, activate: Effect Veiler, at: battle_phase}]
  expect: {illegal: 1}
- title: Nor in its own player's turn
  rules: ygo-modern
  players: {A: {hand: [Effect Veiler]}, B: {field: [Command Knight]}}
  script: [{by: A, activate: Effect Veiler}]
  expect: {illegal: 1}

Ehren, Lightsworn Monk:
- title: Ehren does not activate against a monster that Final Attack Orders has turned
  rules: ygo-modern
  players:
    A: {field: ["Ehren, Lightsworn Monk"]}
    B: {field: [{card: Mystical Elf, position: set}, {card: Final Attack Orders, position: face_up}]}
  script: [{by: A, attack: "Ehren, Lightsworn Monk", target: Mystical Elf}]
  expect: {B: {life: 7200}, activations: []}

El Shaddoll Winda:
- title: It is fused from a Shaddoll and a DARK monster, and one more Special Summon may follow
  rules: ygo-modern
  players:
    A:
      hand: [Polymerization, {card: Shaddoll Puppet, monster: {atk: 0, def: 0}}, Feral Imp, Monster Reborn]
      extra: [El Shaddoll Winda]
  script: [{by: A, activate: Polymerization}, {by: A, activate: Monster Reborn, target: Feral Imp}]
  expect: {A: {field: [El Shaddoll Winda, Feral Imp]}}
- title: An effect cannot Summon one that was never Fusion Summoned
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [{card: El Shaddoll Winda, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Nor can one bring it from the Extra Deck in another way
  rules: ygo-modern
  players: {A: {field: [Cyber-Stein], extra: [El Shaddoll Winda]}}
  script: [{by: A, activate: Cyber-Stein}]
  expect: {illegal: 1}
- title: The opponent's effect does not destroy it
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [El Shaddoll Winda]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {B: {field: [El Shaddoll Winda]}}
- title: Its own player's does
  rules: ygo-modern
  players: {A: {hand: [Dark Hole], field: [El Shaddoll Winda]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: []}}
- title: Its player Special Summons once a turn
  rules: ygo-modern
  players: {A: {field: [El Shaddoll Winda], hand: [Monster Reborn, Monster Reborn], graveyard: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 2}
- title: So does the opponent, though the first monster has gone
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn, Monster Reborn, Dark Hole], graveyard: [Feral Imp, Feral Imp]}
    B: {field: [El Shaddoll Winda]}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Dark Hole}, {by: A, activate: Monster Reborn}]
  expect: {illegal: 3}
- title: Several monsters at once are one Special Summon
  rules: ygo-modern
  players: {A: {field: [El Shaddoll Winda], hand: [Scapegoat]}}
  script: [{by: A, activate: Scapegoat}]
  expect: {A: {field: [El Shaddoll Winda, Sheep Token, Sheep Token, Sheep Token, Sheep Token]}}
- title: Each player has one
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn], graveyard: [Feral Imp]}
    B: {field: [El Shaddoll Winda, Call of the Haunted], graveyard: [Gemini Elf]}
  script: [{by: A, activate: Monster Reborn, target: Feral Imp}, {by: B, activate: Call of the Haunted, link: 1}]
  expect: {A: {field: [Feral Imp]}, B: {field: [El Shaddoll Winda, Call of the Haunted, Gemini Elf]}}
- title: A Special Summon before it came does not count
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn, Monster Reborn, Monster Reborn], graveyard: [El Shaddoll Winda, Feral Imp, Gemini Elf]}
  script:
  - {by: A, activate: Monster Reborn, target: Feral Imp}
  - {by: A, activate: Monster Reborn, target: El Shaddoll Winda}
  - {by: A, activate: Monster Reborn}
  expect: {A: {field: [El Shaddoll Winda, Feral Imp, Gemini Elf]}}
- title: An effect that must Summon twice cannot be activated
  rules: ygo-modern
  players: {A: {field: [El Shaddoll Winda], hand: ['Nibiru, the Primal Being']}, B: {special_summons: 5}}
  script: [{by: A, activate: 'Nibiru, the Primal Being'}]
  expect: {illegal: 1}

Elder Entity N'tss:
- title: It comes by sending a Synchro and an Xyz Monster to the Graveyard
  rules: ygo-modern
  players: {A: {field: ['Gaia Knight, the Force of Earth', Gagaga Cowboy], extra: [Elder Entity N'tss]}}
  script: [{by: A, special_summon: Elder Entity N'tss}]
  expect: {A: {field: [Elder Entity N'tss], graveyard: ['Gaia Knight, the Force of Earth', Gagaga Cowboy]}}
- title: Two Synchro Monsters will not do
  rules: ygo-modern
  players:
    A: {field: ['Gaia Knight, the Force of Earth', 'Gaia Knight, the Force of Earth'], extra: [Elder Entity N'tss]}
  script: [{by: A, special_summon: Elder Entity N'tss}]
  expect: {illegal: 1}
- title: Only one is Special Summoned in a turn
  rules: ygo-modern
  players:
    A:
      field: ['Gaia Knight, the Force of Earth', Gagaga Cowboy, 'Gaia Knight, the Force of Earth', Gagaga Cowboy]
      extra: [Elder Entity N'tss, Elder Entity N'tss]
  script:
  - {by: A, special_summon: Elder Entity N'tss, choose: ['Gaia Knight, the Force of Earth', Gagaga Cowboy]}
  - {by: A, special_summon: Elder Entity N'tss}
  expect: {illegal: 2}
- title: Polymerization cannot make it
  rules: ygo-modern
  players:
    A: {field: ['Gaia Knight, the Force of Earth', Gagaga Cowboy], hand: [Polymerization], extra: [Elder Entity N'tss]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: Its materials must reach the Graveyard
  rules: ygo-modern
  players:
    A: {field: ['Gaia Knight, the Force of Earth', Gagaga Cowboy], extra: [Elder Entity N'tss]}
    B: {field: [Banisher of the Light]}
  script: [{by: A, special_summon: Elder Entity N'tss}]
  expect: {illegal: 1}
- title: Its materials leave it a zone
  rules: ygo-modern
  players:
    A:
      field: ['Gaia Knight, the Force of Earth', Gagaga Cowboy, Feral Imp, Feral Imp, Feral Imp]
      extra: [Elder Entity N'tss]
  script: [{by: A, special_summon: Elder Entity N'tss, slot: 1}]
  expect: {A: {field: [{card: Elder Entity N'tss, slot: 1}, Feral Imp, Feral Imp, Feral Imp]}}
- title: It cannot be revived
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Elder Entity N'tss]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: It Summons a Level 4 monster from the hand
  rules: ygo-modern
  players: {A: {field: [Elder Entity N'tss], hand: [Feral Imp, Summoned Skull, Kuriboh]}}
  script: [{by: A, activate: Elder Entity N'tss}]
  expect: {A: {field: [Elder Entity N'tss, Feral Imp]}}
- title: It does so once a turn
  rules: ygo-modern
  players: {A: {field: [Elder Entity N'tss], hand: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Elder Entity N'tss}, {by: A, activate: Elder Entity N'tss}]
  expect: {illegal: 2}
- title: Sent to the Graveyard, it destroys a card
  rules: ygo-modern
  players: {A: {field: [Elder Entity N'tss], hand: [Dark Hole]}, B: {field: [Waboku]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Elder Entity N'tss}]
  expect: {B: {graveyard: [Waboku]}}

Electric Lizard:
- title: Its attacker sits out its next turn
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], deck: [Feral Imp]}
    B: {field: [{card: Electric Lizard, position: set}], deck: [Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Electric Lizard}, {by: A, attack: Gemini Elf, turn: 5}]
  expect: {illegal: 2}
- title: A Zombie does not
  rules: ygo-2005
  players:
    A: {field: [Dragon Zombie], deck: [Feral Imp]}
    B: {field: [{card: Electric Lizard, position: defense}], deck: [Feral Imp]}
  script: [{by: A, attack: Dragon Zombie, target: Electric Lizard}, {by: A, attack: Dragon Zombie, turn: 5}]
  expect: {B: {life: 6400}}
- title: Being turned face-down frees the attacker
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], hand: [Book of Moon], deck: [Feral Imp]}
    B: {field: [{card: Electric Lizard, position: defense}], deck: [Feral Imp]}
  script:
  - {by: A, attack: Gemini Elf, target: Electric Lizard}
  - {by: A, activate: Book of Moon, at: main_phase_2}
  - {by: A, flip: Gemini Elf, turn: 5}
  - {by: A, attack: Gemini Elf}
  expect: {B: {life: 6100}}

Electric Snake:
- title: The opponent's discard draws two
  rules: ygo-2005
  players:
    A: {hand: [Card Destruction, Feral Imp], deck: [Feral Imp]}
    B: {hand: [Electric Snake], deck: [Gemini Elf, Gemini Elf, Gemini Elf]}
  script: [{by: A, activate: Card Destruction}]
  expect: {B: {hand: [Gemini Elf, Gemini Elf, Gemini Elf]}}
- title: Its own player's discard does not
  rules: ygo-2005
  players:
    A: {hand: [Card Destruction, Electric Snake], deck: [Feral Imp, Feral Imp, Feral Imp]}
    B: {hand: [Gemini Elf], deck: [Gemini Elf]}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {hand: [Feral Imp]}}

Electric Virus:
- title: It is discarded to borrow a Dragon for the turn
  rules: ygo-2010
  players: {A: {hand: [Electric Virus]}, B: {field: [Koumori Dragon, Feral Imp]}}
  script: [{by: A, activate: Electric Virus}, {by: A, attack: Koumori Dragon, target: Feral Imp}]
  until: next_turn
  expect: {A: {graveyard: [Electric Virus]}, B: {field: [Koumori Dragon], life: 7800}}
- title: A target that is turned face-down stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Electric Virus]}, B: {field: [Mechanicalchaser, Book of Moon]}}
  script: [{by: A, activate: Electric Virus}, {by: B, activate: Book of Moon}]
  expect: {A: {field: []}, B: {field: [{card: Mechanicalchaser, position: set}]}}

Elephant Statue of Blessing:
- title: Being sent by Chaos Emperor Dragon is enough
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Chaos Emperor Dragon - Envoy of the End]}, B: {hand: [Elephant Statue of Blessing]}}
  script: [{by: A, activate: Chaos Emperor Dragon - Envoy of the End}]
  expect: {B: {life: 9400}}

Elephant Statue of Disaster:
- title: It activates in the Damage Step
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Spirit Reaper]}, B: {hand: [Elephant Statue of Disaster]}}
  script: [{by: A, attack: Spirit Reaper}]
  expect: {A: {life: 6000}}

Emes the Infinity:
- title: It grows with a win
  rules: ygo-2005
  players: {A: {field: [Emes the Infinity]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Emes the Infinity, target: Feral Imp}]
  expect: {A: {field: [{card: Emes the Infinity, atk: 3200}]}}
- title: Embodiment of Apophis does not feed it
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Emes the Infinity]}, B: {field: [Embodiment of Apophis]}}
  script: [{by: B, activate: Embodiment of Apophis}, {by: A, attack: Emes the Infinity, target: Embodiment of Apophis}]
  expect: {A: {field: [{card: Emes the Infinity, atk: 2500}]}, B: {field: []}}

Emissary from Pandemonium:
- title: With one Tribute it is Level 5 and halved
  rules: ygo-2010
  players: {A: {hand: [Emissary from Pandemonium], field: [Feral Imp]}}
  script: [{by: A, summon: Emissary from Pandemonium}]
  expect: {A: {field: [{card: Emissary from Pandemonium, atk: 1300, def: 900, level: 5}]}}
- title: With two it is whole
  rules: ygo-2010
  players: {A: {hand: [Emissary from Pandemonium], field: [Feral Imp, Battle Ox]}}
  script: [{by: A, summon: Emissary from Pandemonium, choose: [Feral Imp, Battle Ox]}]
  expect: {A: {field: [{card: Emissary from Pandemonium, atk: 2600, level: 7}]}}
- title: It cannot be Set with one
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Emissary from Pandemonium], field: [Feral Imp]}}
  script: [{by: A, set: Emissary from Pandemonium}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Emissary from Pandemonium]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Emissary of the Afterlife:
- title: One player searches although the other finds nothing
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Emissary of the Afterlife], deck: [Feral Imp]}
    B: {field: [Gemini Elf], deck: [Silver Fang, Sangan]}
  script: [{by: A, attack: Emissary of the Afterlife, target: Gemini Elf}]
  expect: {A: {hand: []}, B: {hand: [Silver Fang]}}

Emissary of the Oasis:
- title: A token counts as a Normal Monster that shields it
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Emissary of the Oasis, Sheep Token]}}
  script: [{by: A, attack: Gemini Elf, target: Emissary of the Oasis}]
  expect: {illegal: 1}
- title: The opponent's small Normal Monster deals no damage
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Silver Fang]}, B: {field: [Emissary of the Oasis]}}
  script: [{by: A, attack: Silver Fang, target: Emissary of the Oasis}]
  expect: {B: {life: 8000, graveyard: [Emissary of the Oasis]}}
- title: A larger one does
  rules: ygo-2005
  players: {A: {field: [Feral Imp]}, B: {field: [Emissary of the Oasis]}}
  script: [{by: A, attack: Feral Imp, target: Emissary of the Oasis}]
  expect: {B: {life: 7300}}
- title: With Raregold Armor on it, nothing can be attacked
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Emissary of the Oasis, Silver Fang, {card: Raregold Armor, equipped_to: Emissary of the Oasis}]}
  script: [{by: A, attack: Gemini Elf, target: Emissary of the Oasis}]
  expect: {illegal: 1}

Emperor Sem:
- title: After your Tribute Summon each player may put a card on top of their Deck
  rules: ygo-2010
  players: {A: {field: [Emperor Sem, Feral Imp], hand: [Summoned Skull]}, B: {graveyard: [Pot of Greed]}}
  script:
    - {by: A, summon: Summoned Skull, choose: [Feral Imp]}
    - {by: A, activate: Emperor Sem}
    - {by: B, choose: [Pot of Greed]}
  expect: {A: {deck: [Feral Imp]}, B: {deck: [Pot of Greed]}}
- title: The opponent may decline
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Emperor Sem, Feral Imp], hand: [Summoned Skull]}, B: {graveyard: [Pot of Greed]}}
  script: [{by: A, summon: Summoned Skull, choose: [Feral Imp]}, {by: A, activate: Emperor Sem}]
  expect: {A: {deck: [Feral Imp]}, B: {graveyard: [Pot of Greed]}}
- title: Nothing happens if they take Emperor Sem
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Emperor Sem, Feral Imp], hand: [Summoned Skull]}, B: {field: [Enemy Controller, Battle Ox]}}
  script:
    - {by: A, summon: Summoned Skull, choose: [Feral Imp]}
    - {by: A, activate: Emperor Sem}
    - {by: B, activate: Enemy Controller, target: Emperor Sem, effect: 2}
  expect: {A: {graveyard: [Feral Imp]}}

Empress Judge:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Queen's Double, Hibikime], extra: [Empress Judge]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Empress Judge]}}

Endymion, the Master Magician:
- title: Six counters from the Citadel raise it, and it takes back a Spell
  rules: ygo-2010
  players:
    A:
      field: [{card: Magical Citadel of Endymion, position: face_up, counters: {spell: 6}}]
      graveyard: ["Endymion, the Master Magician", Pot of Greed]
  script: [{by: A, special_summon: "Endymion, the Master Magician"}]
  expect: {A: {field: ["Endymion, the Master Magician", Magical Citadel of Endymion], hand: [Pot of Greed]}}
- title: Five are too few
  rules: ygo-2010
  players:
    A:
      field: [{card: Magical Citadel of Endymion, position: face_up, counters: {spell: 5}}]
      hand: ["Endymion, the Master Magician"]
  script: [{by: A, special_summon: "Endymion, the Master Magician"}]
  expect: {illegal: 1}
- title: Revived otherwise, it takes back nothing
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: ["Endymion, the Master Magician", Pot of Greed]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {hand: []}}
- title: Once a turn a discarded Spell destroys a card
  rules: ygo-2010
  players:
    A: {field: ["Endymion, the Master Magician"], hand: [Pot of Greed, Pot of Greed]}
    B: {field: [Feral Imp, Battle Ox]}
  script:
    - {by: A, activate: "Endymion, the Master Magician", target: Feral Imp}
    - {by: A, activate: "Endymion, the Master Magician", at: main_phase_1}
  expect: {A: {hand: [Pot of Greed]}, B: {field: [Battle Ox]}, illegal: 2}

Energy Bravery:
- title: It saves an awakened Gemini even as it goes itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Energy Bravery, Gemini Lancer, Goggle Golem], hand: [Dark Hole]}}
  script: [{by: A, summon: Gemini Lancer}, {by: A, activate: Dark Hole}]
  expect: {A: {field: [Gemini Lancer]}}

Enishi, Shien's Chancellor:
- title: Two Six Samurai are banished for it, and it destroys once a turn
  rules: ygo-2010
  players:
    A:
      hand: ["Enishi, Shien's Chancellor"]
      graveyard: [Chamberlain of the Six Samurai, Chamberlain of the Six Samurai]
    B: {field: [Feral Imp, Battle Ox]}
  script:
    - {by: A, special_summon: "Enishi, Shien's Chancellor"}
    - {by: A, activate: "Enishi, Shien's Chancellor", target: Feral Imp}
    - {by: A, activate: "Enishi, Shien's Chancellor"}
  expect:
    A: {banished: [Chamberlain of the Six Samurai, Chamberlain of the Six Samurai]}
    B: {field: [Battle Ox]}
    illegal: 3
- title: Having destroyed, it cannot attack
  rules: ygo-2010
  players: {A: {field: ["Enishi, Shien's Chancellor"]}, B: {field: [Feral Imp]}}
  script:
    - {by: A, activate: "Enishi, Shien's Chancellor", target: Feral Imp}
    - {by: A, attack: "Enishi, Shien's Chancellor"}
  expect: {illegal: 2}
- title: Having attacked, it cannot destroy
  rules: ygo-2010
  players: {A: {field: ["Enishi, Shien's Chancellor"]}, B: {field: [Feral Imp, Battle Ox]}}
  script:
    - {by: A, attack: "Enishi, Shien's Chancellor", target: Feral Imp}
    - {by: A, activate: "Enishi, Shien's Chancellor"}
  expect: {illegal: 2}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: ["Enishi, Shien's Chancellor"], field: [Feral Imp, Battle Ox]}}
  script: [{by: A, summon: "Enishi, Shien's Chancellor", choose: [Feral Imp, Battle Ox]}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: ["Enishi, Shien's Chancellor"]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Enraged Muka Muka:
- title: It grows with the hand
  rules: ygo-2005
  players: {A: {field: [Enraged Muka Muka], hand: [Pot of Greed, Pot of Greed]}}
  expect: {A: {field: [{card: Enraged Muka Muka, atk: 2000, def: 1400}]}}

Eria the Water Charmer:
- title: Book of Moon on the target foils it
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [{card: Eria the Water Charmer, position: set}]}, B: {field: [Great White, Book of Moon]}}
  script: [{by: A, flip: Eria the Water Charmer}, {by: B, activate: Book of Moon, target: Great White, link: 2}]
  expect: {B: {field: [{card: Great White, position: set}]}}
- title: It loses a monster that stops being WATER
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A:
      field: [{card: Eria the Water Charmer, position: set}, {card: DNA Transplant, position: face_up, declared: WATER}]
      hand: [Mystical Space Typhoon]
    B: {field: [Feral Imp]}
  script:
  - {by: A, flip: Eria the Water Charmer}
  - {by: A, attack: Feral Imp}
  - {by: A, activate: Mystical Space Typhoon, at: main_phase_2}
  expect: {B: {life: 6700, field: [Feral Imp]}}

Etoile Cyber:
- title: It gains 500 ATK in a direct attack
  rules: ygo-2010
  players: {A: {field: [Etoile Cyber]}}
  script: [{by: A, attack: Etoile Cyber}]
  expect: {A: {field: [{card: Etoile Cyber, atk: 1200}]}, B: {life: 6300}}
- title: It gains nothing against a monster
  rules: ygo-2010
  players: {A: {field: [Etoile Cyber]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: Etoile Cyber, target: Skull Servant}]
  expect: {B: {life: 7100}}
- title: It gains nothing before the Damage Step
  rules: ygo-2010
  players: {A: {field: [Etoile Cyber]}}
  script: [{by: A, attack: Etoile Cyber}]
  until: before_damage_step
  expect: {A: {field: [{card: Etoile Cyber, atk: 1200}]}}
- title: It gains nothing from another's attack
  rules: ygo-2010
  players: {A: {field: [Etoile Cyber, Feral Imp]}}
  script: [{by: A, attack: Feral Imp}]
  until: damage_step.calculation
  expect: {A: {field: [{card: Etoile Cyber, atk: 1200}, Feral Imp]}}

Evil Dragon Ananta:
- title: It banishes all your Reptiles, for 600 each
  rules: ygo-2010
  players:
    A: {hand: [Evil Dragon Ananta], field: [Armored Lizard], graveyard: [Armored Lizard, Armored Lizard, Feral Imp]}
  script: [{by: A, special_summon: Evil Dragon Ananta}]
  expect: {A: {field: [{card: Evil Dragon Ananta, atk: 1800, def: 1800}], graveyard: [Feral Imp]}}
- title: In your End Phase it destroys a card
  rules: ygo-2010
  players: {A: {field: [Evil Dragon Ananta]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Evil Dragon Ananta, target: Jar of Greed}]
  until: next_turn
  expect: {B: {field: []}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Evil Dragon Ananta], field: [Feral Imp, Battle Ox]}}
  script: [{by: A, summon: Evil Dragon Ananta, choose: [Feral Imp, Battle Ox]}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Evil Dragon Ananta]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Evil Thorn:
- title: It deals 300 and brings two copies, which cannot do the same
  rules: ygo-2010
  players: {A: {field: [Evil Thorn], deck: [Evil Thorn, Evil Thorn]}}
  script: [{by: A, activate: Evil Thorn, choose: [yes, Evil Thorn, Evil Thorn]}, {by: A, activate: Evil Thorn}]
  expect:
    A: {field: [{card: Evil Thorn, position: attack}, {card: Evil Thorn, position: attack}], graveyard: [Evil Thorn]}
    B: {life: 7700}
    illegal: 2
- title: It needs no copy in the Deck
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Evil Thorn]}}
  script: [{by: A, activate: Evil Thorn}]
  expect: {B: {life: 7700}}

Evilswarm Exciton Knight:
- title: It destroys every other card, and the opponent then takes no damage
  rules: ygo-modern
  players:
    A: {field: [Feral Imp, Gemini Elf, Waboku], extra: [Evilswarm Exciton Knight]}
    B: {field: [Summoned Skull], hand: [Pot of Greed, Pot of Greed]}
  script:
  - {by: A, special_summon: Evilswarm Exciton Knight}
  - {by: A, activate: Evilswarm Exciton Knight, choose: [Feral Imp]}
  - {by: A, attack: Evilswarm Exciton Knight}
  expect: {A: {field: [{card: Evilswarm Exciton Knight, materials: [Gemini Elf]}]}, B: {life: 8000, field: []}}
- title: The opponent must have more cards in hand and field
  rules: ygo-modern
  players:
    A: {field: [{card: Evilswarm Exciton Knight, materials: [Feral Imp]}], hand: [Pot of Greed]}
    B: {field: [Summoned Skull], hand: [Pot of Greed]}
  script: [{by: A, activate: Evilswarm Exciton Knight}]
  expect: {illegal: 1}
- title: It works in the opponent's Battle Phase
  rules: ygo-modern
  players:
    A: {field: [Summoned Skull, Gemini Elf]}
    B: {field: [{card: Evilswarm Exciton Knight, materials: [Feral Imp]}]}
  script:
  - {by: A, attack: Summoned Skull, target: Evilswarm Exciton Knight}
  - {by: B, activate: Evilswarm Exciton Knight}
  expect: {A: {field: []}}
- title: It does not work in the opponent's Main Phase
  rules: ygo-modern
  players:
    A: {field: [Summoned Skull, Gemini Elf]}
    B: {field: [{card: Evilswarm Exciton Knight, materials: [Feral Imp]}]}
  script: [{by: B, activate: Evilswarm Exciton Knight, at: main_phase_1}]
  expect: {illegal: 1}
- title: Nor in its own player's Battle Phase
  rules: ygo-modern
  players:
    A: {field: [{card: Evilswarm Exciton Knight, materials: [Feral Imp]}]}
    B: {field: [Summoned Skull, Gemini Elf]}
  script: [{by: A, activate: Evilswarm Exciton Knight, at: battle_phase}]
  expect: {illegal: 1}
- title: It works once in a chain
  rules: ygo-modern
  players:
    A: {field: [{card: Evilswarm Exciton Knight, materials: [Feral Imp, Battle Ox]}]}
    B: {field: [Summoned Skull, Gemini Elf]}
  script:
  - {by: A, activate: Evilswarm Exciton Knight, choose: [Feral Imp]}
  - {by: A, activate: Evilswarm Exciton Knight, link: 2}
  expect: {illegal: 2}

Evocator Chevalier:
- title: It is a Normal Monster in the Graveyard
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [Evocator Chevalier, Feral Imp]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [Evocator Chevalier, Feral Imp]}}
- title: Summoned again, it sends an Equip Card to destroy a card
  rules: ygo-2010
  players:
    A: {field: [Evocator Chevalier, {card: Axe of Despair, position: face_up, equipped_to: Evocator Chevalier}]}
    B: {field: [Jar of Greed]}
  script: [{by: A, summon: Evocator Chevalier}, {by: A, activate: Evocator Chevalier}]
  expect: {A: {field: [Evocator Chevalier]}, B: {field: []}}
- title: Until then it cannot
  rules: ygo-2010
  players:
    A: {field: [Evocator Chevalier, {card: Axe of Despair, position: face_up, equipped_to: Evocator Chevalier}]}
    B: {field: [Jar of Greed]}
  script: [{by: A, activate: Evocator Chevalier}]
  expect: {illegal: 1}

Exarion Universe:
- title: Attacking a defender, it gives up 400 ATK to pierce, once
  rules: ygo-2010
  players: {A: {field: [Exarion Universe]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script:
    - {by: A, attack: Exarion Universe, target: Battle Ox}
    - {by: A, activate: Exarion Universe}
    - {by: A, activate: Exarion Universe}
  expect: {B: {life: 7600}, illegal: 3}
- title: Not against an Attack Position monster
  rules: ygo-2010
  players: {A: {field: [Exarion Universe]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Exarion Universe, target: Battle Ox}, {by: A, activate: Exarion Universe}]
  expect: {illegal: 2}
- title: Not in the Damage Step
  rules: ygo-2010
  players: {A: {field: [Exarion Universe]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script: [{by: A, attack: Exarion Universe, target: Battle Ox}, {by: A, activate: Exarion Universe, at: damage_step}]
  expect: {illegal: 2}
- title: Not when it is attacked
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Exarion Universe]}, B: {field: [{card: Total Defense Shogun, position: defense}]}}
  script: [{by: B, attack: Total Defense Shogun, target: Exarion Universe}, {by: A, activate: Exarion Universe}]
  expect: {illegal: 2}

Exiled Force:
- title: It cannot be used as the only monster
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Exiled Force]}}
  script: [{by: A, activate: Exiled Force}]
  expect: {illegal: 1}

Exodia Necross:
- title: It grows, and outlives a battle and a Trap
  rules: ygo-2005
  start: {at: standby_phase}
  players:
    A:
      field: [Exodia Necross]
      graveyard:
      - Exodia the Forbidden One
      - Right Arm of the Forbidden One
      - Left Arm of the Forbidden One
      - Right Leg of the Forbidden One
      - Left Leg of the Forbidden One
    B: {field: [Summoned Skull, Sakuretsu Armor]}
  script: [{by: A, attack: Exodia Necross, target: Summoned Skull}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {life: 7800, field: [{card: Exodia Necross, atk: 2300}]}}
- title: Without the pieces it lasts only as long as Skill Drain
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {field: [Exodia Necross, {card: Skill Drain, position: face_up}], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {graveyard: [Exodia Necross, Skill Drain, Mystical Space Typhoon]}}
- title: It cannot be revived even after a proper Summon
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial], graveyard: [Exodia Necross]}}
  script: [{by: A, activate: Premature Burial}]
  expect: {illegal: 1}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Exodia Necross]}}
  script: [{by: A, summon: Exodia Necross}]
  expect: {illegal: 1}

Exodia the Forbidden One:
- title: The fifth piece wins before Drop Off can answer
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A:
      hand:
      - Right Arm of the Forbidden One
      - Left Arm of the Forbidden One
      - Right Leg of the Forbidden One
      - Left Leg of the Forbidden One
      deck: [Exodia the Forbidden One]
    B: {field: [Drop Off]}
  until: main_phase_1
  expect: {winner: A}
- title: It does not win in the middle of Graceful Charity
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A:
      hand: [Graceful Charity, Right Arm of the Forbidden One, Left Arm of the Forbidden One]
      deck: [Exodia the Forbidden One, Right Leg of the Forbidden One, Left Leg of the Forbidden One]
  script: [{by: A, activate: Graceful Charity, choose: [Exodia the Forbidden One, Left Arm of the Forbidden One]}]
  expect: {winner: null}
- title: Two full sets drawn together are a draw
  source: https://www.goatformat.com/rulings2.html
  rules: ygo-2005
  players:
    A:
      hand: [Card Destruction, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      deck:
      - Exodia the Forbidden One
      - Right Arm of the Forbidden One
      - Left Arm of the Forbidden One
      - Right Leg of the Forbidden One
      - Left Leg of the Forbidden One
    B:
      hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      deck:
      - Exodia the Forbidden One
      - Right Arm of the Forbidden One
      - Left Arm of the Forbidden One
      - Right Leg of the Forbidden One
      - Left Leg of the Forbidden One
  script: [{by: A, activate: Card Destruction}]
  expect: {winner: draw}
- title: Four pieces and a double are not enough
  rules: ygo-2005
  players:
    A:
      hand: [Pot of Greed, Exodia the Forbidden One, Right Arm of the Forbidden One, Left Arm of the Forbidden One]
      deck: [Left Leg of the Forbidden One, Left Leg of the Forbidden One]
  script: [{by: A, activate: Pot of Greed}]
  expect: {winner: null}

Exodius the Ultimate Forbidden Lord:
- title: It returns your buried monsters to the Deck, and its attack buries one for 1000 ATK
  rules: ygo-2010
  players:
    A:
      hand: [Exodius the Ultimate Forbidden Lord]
      graveyard: [Feral Imp, "Gaia Knight, the Force of Earth", Pot of Greed]
  script:
    - {by: A, special_summon: Exodius the Ultimate Forbidden Lord}
    - {by: A, attack: Exodius the Ultimate Forbidden Lord}
  expect: {A: {graveyard: [Feral Imp, Pot of Greed], extra: ["Gaia Knight, the Force of Earth"]}, B: {life: 7000}}
- title: It needs a monster to return
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {hand: [Exodius the Ultimate Forbidden Lord], graveyard: [Pot of Greed]}}
  script: [{by: A, special_summon: Exodius the Ultimate Forbidden Lord}]
  expect: {illegal: 1}
- title: It is banished on leaving, even under Skill Drain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Exodius the Ultimate Forbidden Lord, Compulsory Evacuation Device]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Compulsory Evacuation Device}]
  expect: {A: {banished: [Exodius the Ultimate Forbidden Lord]}}
- title: Five pieces that it sent win the duel
  rules: ygo-2010
  players:
    A:
      field: [Exodius the Ultimate Forbidden Lord]
      deck:
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Feral Imp
        - Exodia the Forbidden One
        - Left Arm of the Forbidden One
        - Right Arm of the Forbidden One
        - Left Leg of the Forbidden One
        - Right Leg of the Forbidden One
      hand: [Jar of Greed]
    B: {life: 20000, deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script:
    - {by: A, attack: Exodius the Ultimate Forbidden Lord, choose: [Exodia the Forbidden One]}
    - {by: A, attack: Exodius the Ultimate Forbidden Lord, choose: [Left Arm of the Forbidden One], turn: 5}
    - {by: A, attack: Exodius the Ultimate Forbidden Lord, choose: [Right Arm of the Forbidden One], turn: 7}
    - {by: A, attack: Exodius the Ultimate Forbidden Lord, choose: [Left Leg of the Forbidden One], turn: 9}
    - {by: A, attack: Exodius the Ultimate Forbidden Lord, choose: [Right Leg of the Forbidden One], turn: 11}
  expect: {B: {life: 14000}, winner: A}
- title: Pieces that came otherwise do not
  rules: ygo-2010
  players:
    A:
      field: [Exodius the Ultimate Forbidden Lord]
      deck: [Exodia the Forbidden One]
      graveyard:
        - Left Arm of the Forbidden One
        - Right Arm of the Forbidden One
        - Left Leg of the Forbidden One
        - Right Leg of the Forbidden One
  script: [{by: A, attack: Exodius the Ultimate Forbidden Lord}]
  expect: {B: {life: 4000}, winner: null}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Exodius the Ultimate Forbidden Lord], field: [Feral Imp, Battle Ox]}}
  script: [{by: A, summon: Exodius the Ultimate Forbidden Lord, choose: [Feral Imp, Battle Ox]}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Exodius the Ultimate Forbidden Lord]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Exploder Dragon:
- title: Its attack deals no damage, and it takes its destroyer along
  rules: ygo-2010
  players: {A: {field: [Exploder Dragon]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Exploder Dragon, target: Blue-Eyes White Dragon}]
  expect: {A: {life: 8000, field: []}, B: {field: []}}
- title: Attacked, it does not stop the damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [Exploder Dragon]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: B, attack: Blue-Eyes White Dragon, target: Exploder Dragon}]
  expect: {A: {life: 6000}, B: {field: []}}

Exploder Dragonwing:
- title: Its non-Tuners are Dragons
  rules: ygo-2010
  players:
    A:
      field: [Koumori Dragon, {card: Tuner, monster: {atk: 0, def: 0, level: 3, tuner: true}}]
      extra: [Exploder Dragonwing]
  script: [{by: A, special_summon: Exploder Dragonwing}]
  expect: {A: {field: [Exploder Dragonwing]}}
- title: It destroys a weaker monster and deals the ATK that it had
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Exploder Dragonwing]}
    B: {field: [Feral Imp, {card: Axe of Despair, position: face_up, equipped_to: Feral Imp}]}
  script: [{by: A, attack: Exploder Dragonwing, target: Feral Imp}, {by: A, activate: Exploder Dragonwing}]
  expect: {B: {life: 5700, field: []}}
- title: Nothing happens if that monster grows past it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Exploder Dragonwing]}, B: {field: [Gemini Elf, Rush Recklessly]}}
  script:
    - {by: A, attack: Exploder Dragonwing, target: Gemini Elf}
    - {by: A, activate: Exploder Dragonwing}
    - {by: B, activate: Rush Recklessly, target: Gemini Elf}
  expect: {A: {life: 7800}, B: {life: 8000}}

Explosive Magician:
- title: Its non-Tuners are Spellcasters
  rules: ygo-2010
  players:
    A:
      field: [Gemini Elf, {card: Tuner, monster: {atk: 0, def: 0, level: 2, tuner: true}}]
      extra: [Explosive Magician]
  script: [{by: A, special_summon: Explosive Magician}]
  expect: {A: {field: [Explosive Magician]}}
- title: Two Spell Counters destroy a Spell or Trap
  rules: ygo-2010
  players:
    A: {field: [Explosive Magician, {card: Royal Magical Library, counters: {spell: 3}}]}
    B: {field: [Jar of Greed, Mystical Space Typhoon]}
  script: [{by: A, activate: Explosive Magician, target: Jar of Greed}, {by: A, activate: Explosive Magician}]
  expect: {B: {field: [Mystical Space Typhoon]}, illegal: 2}

Expressroid:
- title: Its Summon takes back two other roids
  rules: ygo-2010
  players: {A: {hand: [Expressroid], graveyard: [Gyroid, Drillroid, Expressroid]}}
  script: [{by: A, summon: Expressroid}, {by: A, activate: Expressroid}]
  expect: {A: {hand: [Gyroid, Drillroid]}}
- title: If one is banished, the other still comes
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Expressroid], graveyard: [Gyroid, Drillroid]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, summon: Expressroid}, {by: A, activate: Expressroid}, {by: B, activate: D.D. Crow, target: Gyroid}]
  expect: {A: {hand: [Drillroid]}}

Exxod, Master of The Guard:
- title: A Sphinx is Tributed for it, and each EARTH Flip Summon deals 1000
  rules: ygo-2010
  players:
    A:
      hand: ["Exxod, Master of The Guard"]
      field: [Criosphinx, {card: Battle Ox, position: set}, {card: Feral Imp, position: set}]
  script: [{by: A, special_summon: "Exxod, Master of The Guard"}, {by: A, flip: Battle Ox}, {by: A, flip: Feral Imp}]
  expect: {A: {graveyard: [Criosphinx]}, B: {life: 7000}}
- title: It must stay face-up
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: ["Exxod, Master of The Guard", {card: Battle Ox, position: set}]}, B: {field: [Book of Moon]}}
  script: [{by: A, flip: Battle Ox}, {by: B, activate: Book of Moon, target: "Exxod, Master of The Guard"}]
  expect: {B: {life: 8000}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: ["Exxod, Master of The Guard"], field: [Feral Imp, Battle Ox]}}
  script: [{by: A, summon: "Exxod, Master of The Guard", choose: [Feral Imp, Battle Ox]}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: ["Exxod, Master of The Guard"]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
