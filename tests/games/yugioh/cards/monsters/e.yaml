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

Empress Judge:
- title: It is fused from its two materials
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Queen's Double, Hibikime], extra: [Empress Judge]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Empress Judge]}}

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

Evil HERO Infernal Prodigy:
- title: Infernal Prodigy, Tributed for a HERO, draws in the End Phase
  rules: [ygo-2010, ygo-modern]
  players: {A: {hand: [Evil HERO Infernal Prodigy, Destiny HERO - Malicious], deck: [Waboku]}}
  script: [{by: A, special_summon: Evil HERO Infernal Prodigy}, {by: A, summon: Destiny HERO - Malicious}]
  until: next_turn
  expect: {A: {hand: [Waboku]}}
- title: Infernal Prodigy, Tributed for another monster, draws nothing
  rules: ygo-2010
  players: {A: {hand: [Summoned Skull], field: [Evil HERO Infernal Prodigy], deck: [Waboku]}}
  script: [{by: A, summon: Summoned Skull}]
  until: next_turn
  expect: {A: {hand: []}}
- title: The old Infernal Prodigy activates again when it is negated
  rules: ygo-2010
  players:
    A: {hand: [Destiny HERO - Malicious], field: [Evil HERO Infernal Prodigy], deck: [Waboku]}
    B: {field: [Divine Wrath], hand: [Feral Imp]}
  script: [{by: A, summon: Destiny HERO - Malicious}, {by: B, activate: Divine Wrath}]
  until: next_turn
  expect: {A: {hand: [Waboku]}}
- title: The modern Infernal Prodigy does not
  rules: ygo-modern
  players:
    A: {hand: [Destiny HERO - Malicious], field: [Evil HERO Infernal Prodigy], deck: [Waboku]}
    B: {field: [Divine Wrath], hand: [Feral Imp]}
  script: [{by: A, summon: Destiny HERO - Malicious}, {by: B, activate: Divine Wrath}]
  until: next_turn
  expect: {A: {hand: []}}
- title: It needs your side to be empty
  rules: ygo-2010
  players: {A: {field: [Feral Imp], hand: [Evil HERO Infernal Prodigy]}}
  script: [{by: A, special_summon: Evil HERO Infernal Prodigy}]
  expect: {illegal: 1}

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
