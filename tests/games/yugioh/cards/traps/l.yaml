Labyrinth of Nightmare:
- title: Only the turn player's face-up monsters turn
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Battle Ox, position: defense}, {card: Giant Soldier of Stone, position: set}]}
    B: {field: [Labyrinth of Nightmare, Feral Imp]}
  script: [{by: B, activate: Labyrinth of Nightmare}]
  until: next_turn
  expect:
    A:
      field:
        - {card: Gemini Elf, position: defense}
        - {card: Battle Ox, position: attack}
        - {card: Giant Soldier of Stone, position: set}
    B: {field: [Labyrinth of Nightmare, {card: Feral Imp, position: attack}]}
- title: It turns its own player's monsters too
  rules: ygo-2005
  players: {A: {field: [{card: Labyrinth of Nightmare, position: face_up}, Gemini Elf]}, B: {field: [Feral Imp]}}
  until: next_turn
  expect:
    A: {field: [Labyrinth of Nightmare, {card: Gemini Elf, position: defense}]}
    B: {field: [{card: Feral Imp, position: attack}]}
- title: With no face-up monster to turn it makes no link
  rules: ygo-2005
  players:
    A: {field: [{card: Labyrinth of Nightmare, position: face_up}, {card: Gemini Elf, position: set}]}
    B: {field: [{card: Labyrinth of Nightmare, position: face_up}]}
  until: next_turn
  expect: {activations: []}

Lair Wire:
- title: It banishes an Insect to destroy a monster
  rules: ygo-2010
  players: {A: {field: [Lair Wire], graveyard: [Basic Insect]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Lair Wire}]
  expect: {A: {banished: [Basic Insect]}, B: {field: []}}
- title: The target is destroyed even after changing sides
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Lair Wire, Enemy Controller, Battle Ox], graveyard: [Basic Insect]}, B: {field: [Gemini Elf]}}
  script:
  - {by: A, activate: Lair Wire}
  - {by: A, activate: Enemy Controller, choose: [Battle Ox, Gemini Elf], effect: 2}
  expect: {A: {field: []}, B: {graveyard: [Gemini Elf]}}

Last Resort:
- title: The opponent draws for a Field Spell that is destroyed in answer
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, {card: Umi, position: face_up}, Mystical Space Typhoon], deck: [Battle Ox]}
    B: {field: [Last Resort], deck: [Ancient City - Rainbow Ruins]}
  script:
  - {by: A, attack: Gemini Elf}
  - {by: B, activate: Last Resort}
  - {by: A, activate: Mystical Space Typhoon, choose: [Umi, "yes"]}
  expect: {A: {hand: [Battle Ox]}, B: {field: [{card: Ancient City - Rainbow Ruins, position: face_up}]}}
- title: It takes the place of the opponent's Field Spell
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Umi, position: face_up}], deck: [Battle Ox]}
    B: {field: [Last Resort], deck: [Ancient City - Rainbow Ruins]}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Last Resort}, {by: A, choose: ["yes"]}]
  expect:
    A: {hand: [Battle Ox], graveyard: [Umi]}
    B: {field: [{card: Ancient City - Rainbow Ruins, position: face_up}]}
- title: Its player's own Field Spell is destroyed, and nobody draws
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Battle Ox], deck: [Battle Ox]}
    B: {field: [Last Resort, {card: Umi, position: face_up}], deck: [Ancient City - Rainbow Ruins]}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Last Resort}]
  expect: {A: {hand: []}, B: {field: [Ancient City - Rainbow Ruins], graveyard: [Umi, Last Resort]}}
- title: Field Barrier keeps it from being activated
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Umi, position: face_up}, {card: Field Barrier, position: face_up}]}
    B: {field: [Last Resort], deck: [Ancient City - Rainbow Ruins]}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Last Resort}]
  expect: {illegal: 2}

Last Turn:
- title: The special battle deals no damage, and its survivor wins
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], hand: [Pot of Greed], deck: [Blue-Eyes White Dragon]}
    B: {field: [Last Turn, Feral Imp, Battle Ox], hand: [Battle Ox], life: 500}
  script:
    - {by: B, activate: Last Turn, choose: [Feral Imp]}
    - {by: A, attack: Blue-Eyes White Dragon, target: Feral Imp}
  until: next_turn
  expect: {winner: A, A: {hand: [], field: [Blue-Eyes White Dragon]}, B: {life: 500, hand: []}}
- title: Jowgen keeps the opponent from Summoning, and wins
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {deck: [Blue-Eyes White Dragon]}, B: {field: [Last Turn, Jowgen the Spiritualist], life: 500}}
  script: [{by: B, activate: Last Turn}]
  until: next_turn
  expect: {winner: B}
- title: A monster that battle cannot destroy makes a draw
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {deck: [Blue-Eyes White Dragon]}
    B: {field: [Last Turn, {card: Spirit Reaper, position: defense}], life: 500}
  script: [{by: B, activate: Last Turn}, {by: A, attack: Blue-Eyes White Dragon, target: Spirit Reaper}]
  until: next_turn
  expect: {winner: draw}
- title: From the Draw Phase, the turn's own Battle Phase follows and deals damage
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {deck: [Battle Ox, Enraged Battle Ox]}
    B: {field: [Last Turn, {card: Spirit Reaper, position: defense}], life: 1000}
  script:
    - {by: B, activate: Last Turn}
    - {by: A, attack: Enraged Battle Ox, target: Spirit Reaper}
    - {by: A, attack: Enraged Battle Ox, target: Spirit Reaper}
  expect: {winner: A, B: {life: 0}}
- title: It works in the End Phase
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {deck: [Skull Servant]}, B: {field: [Last Turn, Gemini Elf], life: 500}}
  script: [{by: B, activate: Last Turn, at: end_phase}, {by: A, attack: Skull Servant, target: Gemini Elf}]
  until: next_turn
  expect: {winner: B}
- title: It works in answer to an attack
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], deck: [Skull Servant]}, B: {field: [Last Turn, Feral Imp], life: 500}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Last Turn}
    - {by: A, attack: Skull Servant, target: Feral Imp}
  until: next_turn
  expect: {winner: B}
- title: With its player's monster gone in answer, the opponent still Summons
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Compulsory Evacuation Device], deck: [Skull Servant]}
    B: {field: [Last Turn, Feral Imp], life: 500}
  script: [{by: B, activate: Last Turn}, {by: A, activate: Compulsory Evacuation Device}]
  until: next_turn
  expect: {winner: A}
- title: Jinzo comes too late to negate it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {deck: [Jinzo]}, B: {field: [Last Turn, Blue-Eyes White Dragon], life: 500}}
  script: [{by: B, activate: Last Turn}, {by: A, attack: Jinzo, target: Blue-Eyes White Dragon}]
  until: next_turn
  expect: {winner: B}
- title: Thousand-Eyes Restrict stops the attack
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {deck: [Blue-Eyes White Dragon]}, B: {field: [Last Turn, Thousand-Eyes Restrict], life: 500}}
  script: [{by: B, activate: Last Turn}]
  until: next_turn
  expect: {winner: draw}
- title: Sangan's find can still be Summoned
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {deck: [Sangan, Skull Servant]}, B: {field: [Last Turn, Gemini Elf], life: 500}}
  script:
    - {by: B, activate: Last Turn}
    - {by: A, choose: [Sangan]}
    - {by: A, attack: Sangan, target: Gemini Elf}
    - {by: A, summon: Skull Servant}
  until: next_turn
  expect: {winner: draw}
- title: Wall of Revealing Light's cost opens the way
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {deck: [Skull Servant]}, B: {field: [Last Turn, Wall of Revealing Light, Gemini Elf]}}
  script:
    - {by: B, activate: Wall of Revealing Light, choose: [7000]}
    - {by: B, activate: Last Turn}
    - {by: A, attack: Skull Servant, target: Gemini Elf}
  until: next_turn
  expect: {winner: B}
- title: A monster of Call of the Haunted falls with that card
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {deck: [Skull Servant]}
    B:
      field: [Last Turn, Gemini Elf, {card: Call of the Haunted, position: face_up, equipped_to: Gemini Elf}]
      life: 500
  script: [{by: B, activate: Last Turn}]
  until: next_turn
  expect: {winner: A}
- title: Under Thunder of Ruler there is no battle
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {deck: [Blue-Eyes White Dragon]}, B: {field: [Last Turn, Thunder of Ruler, Feral Imp], life: 500}}
  script: [{by: B, activate: Thunder of Ruler}, {by: B, activate: Last Turn, at: main_phase_1}]
  until: next_turn
  expect: {winner: draw}
- title: Waboku saves the monster
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {deck: [Blue-Eyes White Dragon]}, B: {field: [Last Turn, Waboku, Feral Imp], life: 500}}
  script:
    - {by: B, activate: Last Turn}
    - {by: B, activate: Waboku}
    - {by: A, attack: Blue-Eyes White Dragon, target: Feral Imp}
  until: next_turn
  expect: {winner: draw}
- title: Night Assailant's effect comes before the Summon
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Night Assailant], graveyard: [Man-Eater Bug], deck: [Skull Servant]}
    B: {field: [Last Turn, Gemini Elf], life: 500}
  script: [{by: B, activate: Last Turn}, {by: A, attack: Skull Servant, target: Gemini Elf}]
  expect: {A: {hand: [Man-Eater Bug]}}
- title: A recruit cannot join the special battle
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {deck: [Mystic Tomato, Feral Imp]}, B: {field: [Last Turn, Gemini Elf], life: 500}}
  script:
    - {by: B, activate: Last Turn}
    - {by: A, choose: [Mystic Tomato]}
    - {by: A, attack: Mystic Tomato, target: Gemini Elf}
    - {by: A, activate: Mystic Tomato}
    - {by: A, attack: Feral Imp, target: Gemini Elf}
  expect: {A: {life: 7400}}
- title: It needs 1000 Life Points or fewer
  rules: ygo-2005
  players: {A: {deck: [Battle Ox]}, B: {field: [Last Turn, Feral Imp], life: 1100}}
  script: [{by: B, activate: Last Turn}]
  expect: {illegal: 1}
- title: It needs the opponent's turn
  rules: ygo-2005
  players: {A: {field: [Last Turn, Feral Imp], life: 500}}
  script: [{by: A, activate: Last Turn}]
  expect: {illegal: 1}

Legacy of Yata-Garasu:
- title: Legacy of Yata-Garasu draws two against a Spirit
  rules: ygo-2010
  players: {A: {field: [Legacy of Yata-Garasu], deck: [Waboku, Waboku]}, B: {field: [Tsukuyomi]}}
  script: [{by: A, activate: Legacy of Yata-Garasu, effect: 2}]
  expect: {A: {hand: [Waboku, Waboku]}}

Level Conversion Lab:
- title: The new Level follows the monster onto the field
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  chance: [3]
  players:
    A: {field: [Level Conversion Lab], hand: [Summoned Skull]}
    B: {field: [{card: Gravity Bind, position: face_up}]}
  script: [{by: A, activate: Level Conversion Lab}, {by: A, summon: Summoned Skull}, {by: A, attack: Summoned Skull}]
  expect: {B: {life: 5500}}
- title: A one loses the monster
  rules: ygo-2005
  chance: [1]
  players: {A: {field: [Level Conversion Lab], hand: [Summoned Skull]}}
  script: [{by: A, activate: Level Conversion Lab}]
  expect: {A: {graveyard: [Level Conversion Lab, Summoned Skull]}}
- title: A Ritual Monster still needs its printed Level in Tributes
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  chance: [3]
  players: {A: {field: [Level Conversion Lab], hand: [The Masked Beast, Curse of the Masked Beast, Battle Ox]}}
  script:
    - {by: A, activate: Level Conversion Lab, choose: [The Masked Beast]}
    - {by: A, activate: Curse of the Masked Beast}
  expect: {illegal: 2}

Level Limit - Area A:
- title: Small face-up monsters stand up
  rules: ygo-2010
  players:
    A: {field: [Level Limit - Area A, {card: Basic Insect, position: defense}, {card: Gemini Elf, position: defense}]}
    B: {field: [{card: Giant Soldier of Stone, position: defense}, {card: Basic Insect, position: set}]}
  script: [{by: A, activate: Level Limit - Area A}]
  expect:
    A: {field: [Level Limit - Area A, {card: Basic Insect, position: attack}, {card: Gemini Elf, position: defense}]}
    B: {field: [{card: Giant Soldier of Stone, position: attack}, {card: Basic Insect, position: set}]}
- title: A small monster that is attacked face-down stands up before calculation
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, {card: Level Limit - Area A, position: face_up}]}
    B: {field: [{card: Giant Soldier of Stone, position: set}]}
  script: [{by: A, attack: Gemini Elf, target: Giant Soldier of Stone}]
  expect: {B: {life: 7400, field: []}}

Level Retuner:
- title: Its player decides on the number as it resolves
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Level Retuner, Summoned Skull]}}
  script: [{by: A, activate: Level Retuner, choose: [2]}]
  expect: {A: {field: [{card: Summoned Skull, level: 4}]}}

Life Absorbing Machine:
- title: It repays costs of your last turn only, even from before it was face-up
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A:
      field: [Life Absorbing Machine, Skill Drain, Seven Tools of the Bandit, Ring of Destruction, Battle Ox]
      deck: [Battle Ox]
    B: {field: [Waboku], deck: [Battle Ox]}
  script:
    - {by: A, activate: Skill Drain}
    - {by: A, activate: Ring of Destruction}
    - {by: A, activate: Life Absorbing Machine, turn: 4}
    - {by: B, activate: Waboku}
    - {by: A, activate: Seven Tools of the Bandit}
    - {by: A, pass: true, at: main_phase_1, turn: 5}
  expect: {A: {life: 4800}}
- title: With nothing paid it makes no link
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [{card: Life Absorbing Machine, position: face_up}], deck: [Battle Ox]}}
  until: main_phase_1
  expect: {activations: []}

Life Equalizer:
- title: Both players go to 3000
  rules: ygo-2010
  players: {A: {field: [Life Equalizer], life: 500}, B: {life: 8500}}
  script: [{by: A, activate: Life Equalizer}]
  expect: {A: {life: 3000}, B: {life: 3000}}
- title: The gap must be 8000
  rules: ygo-2010
  players: {A: {field: [Life Equalizer], life: 500}}
  script: [{by: A, activate: Life Equalizer}]
  expect: {illegal: 1}

Light-Imprisoning Mirror:
- title: It negates a LIGHT monster's activated effect
  rules: ygo-2010
  players: {A: {field: [Honest]}, B: {field: [Light-Imprisoning Mirror]}}
  script: [{by: A, activate: Honest}, {by: B, activate: Light-Imprisoning Mirror}]
  expect: {A: {field: [Honest]}}
- title: It negates one in the Graveyard
  rules: ygo-2010
  players:
    A: {field: [Blue-Eyes White Dragon]}
    B: {field: [{card: Light-Imprisoning Mirror, position: face_up}, Shining Angel], deck: [Mystical Elf]}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Shining Angel}, {by: B, activate: Shining Angel}]
  expect: {B: {field: [Light-Imprisoning Mirror]}}
- title: It leaves an effect in the hand alone
  rules: ygo-2010
  players:
    A: {field: [Mystical Elf], hand: [Honest]}
    B: {field: [{card: Light-Imprisoning Mirror, position: face_up}, Battle Ox]}
  script: [{by: A, attack: Mystical Elf, target: Battle Ox}, {by: A, activate: Honest}]
  expect: {B: {field: [Light-Imprisoning Mirror]}}
- title: It leaves continuous effects alone
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Proto-Cyber Dragon, {card: Light-Imprisoning Mirror, position: face_up}]}}
  expect: {A: {field: [Light-Imprisoning Mirror, {card: Proto-Cyber Dragon, name: Cyber Dragon}]}}
- title: It goes by the Attribute as the effect resolves
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Psychic Lifetrancer], graveyard: [Krebons]}
    B: {field: [{card: Light-Imprisoning Mirror, position: face_up}, DNA Transplant]}
  script: [{by: A, activate: Psychic Lifetrancer}, {by: B, activate: DNA Transplant, choose: [LIGHT]}]
  expect: {A: {life: 8000}}

Light of Intervention:
- title: A monster is Normal Summoned in Defense Position, and Trap Hole can answer
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf]}, B: {field: [Light of Intervention, Trap Hole]}}
  script:
    - {by: B, activate: Light of Intervention}
    - {by: A, summon: Gemini Elf, choose: [defense]}
    - {by: B, activate: Trap Hole}
  expect: {A: {graveyard: [Gemini Elf]}}
- title: No monster is Set
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf]}, B: {field: [{card: Light of Intervention, position: face_up}]}}
  script: [{by: A, set: Gemini Elf}]
  expect: {illegal: 1}
- title: Book of Moon cannot be activated
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {hand: [Book of Moon], field: [Gemini Elf]}
    B: {field: [{card: Light of Intervention, position: face_up}]}
  script: [{by: A, activate: Book of Moon}]
  expect: {illegal: 1}
- title: Nimble Momonga's copies arrive face-up
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Light of Intervention, position: face_up}, Nimble Momonga], deck: [Nimble Momonga]}
  script: [{by: A, attack: Gemini Elf, target: Nimble Momonga}, {by: B, choose: [yes, Nimble Momonga]}]
  expect: {B: {field: [Light of Intervention, {card: Nimble Momonga, position: defense}]}}
- title: A Spell is Set as usual
  rules: ygo-2005
  players: {A: {hand: [Pot of Greed]}, B: {field: [{card: Light of Intervention, position: face_up}]}}
  script: [{by: A, set: Pot of Greed}]
  expect: {A: {field: [{card: Pot of Greed, position: set}]}}

Light of Judgment:
- title: It picks on resolution, when the Sanctuary may be gone
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Light of Judgment, {card: The Sanctuary in the Sky, position: face_up}], hand: [Mystical Elf]}
    B: {field: [Mystical Space Typhoon, Feral Imp], hand: [Battle Ox]}
  script:
    - {by: A, activate: Light of Judgment, choose: [2, Feral Imp]}
    - {by: B, activate: Mystical Space Typhoon, target: The Sanctuary in the Sky}
  expect: {A: {hand: []}, B: {field: [], hand: [Battle Ox]}}
- title: It may take a card from the hand
  rules: ygo-2005
  players:
    A: {field: [Light of Judgment, {card: The Sanctuary in the Sky, position: face_up}], hand: [Mystical Elf]}
    B: {field: [Feral Imp], hand: [Battle Ox, Pot of Greed]}
  script: [{by: A, activate: Light of Judgment, choose: [1, Pot of Greed]}]
  expect: {B: {field: [Feral Imp], hand: [Battle Ox]}}
- title: It needs the Sanctuary
  rules: ygo-2005
  players: {A: {field: [Light of Judgment], hand: [Mystical Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Light of Judgment}]
  expect: {illegal: 1}

Light Spiral:
- title: A Lightsworn's milling banishes the opponent's top card
  rules: ygo-2010
  players:
    A: {field: [Light Spiral, "Lumina, Lightsworn Summoner"], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {deck: [Gemini Elf, Feral Imp]}
  script: [{by: A, activate: Light Spiral}]
  until: next_turn
  expect: {B: {banished: [Gemini Elf]}}
- title: Other milling does not
  rules: ygo-2010
  players:
    A: {field: [{card: Light Spiral, position: face_up}, Card Trooper], deck: [Battle Ox, Battle Ox, Battle Ox]}
    B: {deck: [Gemini Elf]}
  script: [{by: A, activate: Card Trooper, choose: [3]}]
  expect: {B: {banished: []}}

Lightforce Sword:
- title: The card is still away after three Standby Phases
  rules: ygo-2005
  players:
    A: {field: [Lightforce Sword], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {hand: [Gemini Elf], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Lightforce Sword}, {by: B, pass: true, at: main_phase_1, turn: 8}]
  expect: {B: {banished: [Gemini Elf]}}
- title: It returns in the fourth
  rules: ygo-2005
  players:
    A: {field: [Lightforce Sword], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {hand: [Gemini Elf], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Lightforce Sword}, {by: B, pass: true, at: main_phase_1, turn: 10}]
  expect: {B: {hand: [Gemini Elf, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}}

Lightsworn Barrier:
- title: Two cards of the Deck pay to negate an attack
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf]}
    B:
      field: [{card: Lightsworn Barrier, position: face_up}, "Lumina, Lightsworn Summoner"]
      deck: [Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, attack: Gemini Elf, target: "Lumina, Lightsworn Summoner"}, {by: B, activate: Lightsworn Barrier}]
  expect: {B: {field: [Lightsworn Barrier, "Lumina, Lightsworn Summoner"], graveyard: [Battle Ox, Battle Ox]}}
- title: It may be flipped beforehand
  rules: ygo-2010
  players: {A: {field: [Lightsworn Barrier]}}
  script: [{by: A, activate: Lightsworn Barrier}]
  expect: {A: {field: [{card: Lightsworn Barrier, position: face_up}]}}

Limit Impulse:
- title: Two cards buy two tokens, which are Tributes for a Summon
  rules: ygo-2010
  players: {A: {field: [Limit Impulse], hand: [Battle Ox, Battle Ox, Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Limit Impulse, choose: [Battle Ox, Battle Ox]}, {by: A, summon: Blue-Eyes White Dragon}]
  expect: {A: {field: [Blue-Eyes White Dragon], hand: []}}
- title: The tokens are no Tributes for an effect
  rules: ygo-2010
  players: {A: {field: [Limit Impulse], hand: [Battle Ox, Battle Ox, Linear Accelerator Cannon]}}
  script:
  - {by: A, activate: Limit Impulse, choose: [Battle Ox, Battle Ox]}
  - {by: A, activate: Linear Accelerator Cannon}
  expect: {illegal: 2}

Limit Reverse:
- title: Both go when the monster is changed to Defense Position, with no chain link
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Limit Reverse], graveyard: [Basic Insect, Gemini Elf]}, B: {field: [Zero Gravity]}}
  script: [{by: A, activate: Limit Reverse}, {by: B, activate: Zero Gravity, link: 1}]
  expect:
    A: {field: [], graveyard: [Gemini Elf, Basic Insect, Limit Reverse]}
    activations: [{card: Limit Reverse}, {card: Zero Gravity}]
- title: Turned face-down, the monster is free of it
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Limit Reverse], graveyard: [Basic Insect], hand: [Book of Moon, Mystical Space Typhoon]}}
  script:
  - {by: A, activate: Limit Reverse}
  - {by: A, activate: Book of Moon, link: 1}
  - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: [{card: Basic Insect, position: set}]}}
- title: The monster goes with it
  rules: ygo-2010
  players: {A: {field: [Limit Reverse], graveyard: [Basic Insect], hand: [Mystical Space Typhoon]}}
  script: [{by: A, activate: Limit Reverse}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: []}}
- title: It goes with the monster
  rules: ygo-2010
  players: {A: {field: [Limit Reverse], graveyard: [Basic Insect], hand: [Dark Hole]}}
  script: [{by: A, activate: Limit Reverse}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}}

Limiter Overload:
- title: Sent to the Graveyard, it calls Speed Warrior
  rules: ygo-2010
  players: {A: {field: [Limiter Overload], hand: [Mystical Space Typhoon], deck: [Speed Warrior]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {field: [Speed Warrior]}}

Lineage of Destruction:
- title: A Level 8 monster that has destroyed a defender attacks once more
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Lineage of Destruction, Blue-Eyes White Dragon]}
    B: {field: [{card: Battle Ox, position: set}]}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}
  - {by: A, activate: Lineage of Destruction, at: battle_step.open}
  - {by: A, attack: Blue-Eyes White Dragon}
  expect: {B: {life: 5000}}
- title: An Attack Position victim does not count
  rules: ygo-2010
  players: {A: {field: [Lineage of Destruction, Blue-Eyes White Dragon]}, B: {field: [Battle Ox]}}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}
  - {by: A, activate: Lineage of Destruction, at: battle_step.open}
  expect: {illegal: 2}
- title: It cannot pick a monster that attacks twice already
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Lineage of Destruction, Cyber Twin Dragon]}, B: {field: [{card: Battle Ox, position: defense}]}}
  script:
  - {by: A, attack: Cyber Twin Dragon, target: Battle Ox}
  - {by: A, activate: Lineage of Destruction, at: battle_step.open}
  expect: {illegal: 2}

Lone Wolf:
- title: The monster survives battle even when it is no longer alone
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Lone Wolf, Chu-Ske the Mouse Fighter], hand: [Battle Ox]}, B: {field: [Gemini Elf]}}
  script:
    - {by: A, activate: Lone Wolf}
    - {by: A, summon: Battle Ox}
    - {by: A, attack: Chu-Ske the Mouse Fighter, target: Gemini Elf}
  expect: {A: {life: 7300, field: [Lone Wolf, Chu-Ske the Mouse Fighter, Battle Ox]}}
- title: Exiled Force cannot harm it, whoever owns that
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [{card: Exiled Force, owner: B}]}, B: {field: [Lone Wolf, Chu-Ske the Mouse Fighter]}}
  script: [{by: A, activate: Exiled Force, target: Chu-Ske the Mouse Fighter}, {by: B, activate: Lone Wolf}]
  expect: {B: {field: [Lone Wolf, Chu-Ske the Mouse Fighter]}}
- title: Turned face-down, the monster loses the protection for good
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], hand: [Book of Moon]}
    B:
      field: [{card: Lone Wolf, position: face_up, equipped_to: Chu-Ske the Mouse Fighter}, Chu-Ske the Mouse Fighter]
  script:
    - {by: A, activate: Book of Moon, target: Chu-Ske the Mouse Fighter}
    - {by: A, attack: Gemini Elf, target: Chu-Ske the Mouse Fighter}
  expect: {B: {field: [Lone Wolf]}}
- title: Jinzo negates the Trap itself
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Jinzo]}
    B:
      field: [{card: Lone Wolf, position: face_up, equipped_to: Chu-Ske the Mouse Fighter}, Chu-Ske the Mouse Fighter]
  script: [{by: A, attack: Jinzo, target: Chu-Ske the Mouse Fighter}]
  expect: {B: {field: [Lone Wolf]}}
- title: The monster must be alone at first
  rules: ygo-2005
  players: {A: {field: [Lone Wolf, Chu-Ske the Mouse Fighter, Battle Ox]}}
  script: [{by: A, activate: Lone Wolf}]
  expect: {illegal: 1}
- title: Fiber Jar still takes the monster
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Fiber Jar, position: set}], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B:
      field: [{card: Lone Wolf, position: face_up, equipped_to: Monk Fighter}, Monk Fighter]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
  script: [{by: A, flip: Fiber Jar}]
  expect: {B: {field: []}}
- title: Tribe-Infecting Virus cannot destroy it
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [Tribe-Infecting Virus], hand: [Battle Ox]}
    B: {field: [{card: Lone Wolf, position: face_up, equipped_to: Monk Fighter}, Monk Fighter, Giant Soldier of Stone]}
  script: [{by: A, activate: Tribe-Infecting Virus, choose: [Rock]}]
  expect: {B: {field: [Lone Wolf, Monk Fighter]}}
- title: D.D. Assailant banishes only itself
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Lone Wolf, position: face_up, equipped_to: Master Monk}, Master Monk]}
    B: {field: [D.D. Assailant]}
  script: [{by: A, attack: Master Monk, target: D.D. Assailant}]
  expect: {A: {field: [Lone Wolf, Master Monk]}, B: {banished: [D.D. Assailant]}}

Lucky Chance:
- title: It is chained to the effect, and a right call draws a card
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  chance: [tails]
  players: {A: {field: [Goddess of Whim]}, B: {field: [{card: Lucky Chance, position: face_up}], deck: [Battle Ox]}}
  script: [{by: A, activate: Goddess of Whim, choose: [heads]}, {by: B, activate: Lucky Chance, choose: [tails]}]
  expect: {B: {hand: [Battle Ox]}, activations: [{card: Goddess of Whim}, {card: Lucky Chance}]}
- title: Two copies draw one card
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  chance: [tails]
  players:
    A: {field: [Goddess of Whim]}
    B:
      field: [{card: Lucky Chance, position: face_up}, {card: Lucky Chance, position: face_up}]
      deck: [Battle Ox, Battle Ox]
  script: [{by: A, activate: Goddess of Whim, choose: [heads]}, {by: B, activate: Lucky Chance, choose: [tails]}]
  expect: {B: {hand: [Battle Ox]}}
- title: A wrong call draws nothing
  rules: ygo-2010
  chance: [heads]
  players: {A: {field: [Goddess of Whim]}, B: {field: [Lucky Chance], deck: [Battle Ox]}}
  script:
  - {by: B, activate: Lucky Chance}
  - {by: A, activate: Goddess of Whim, choose: [heads]}
  - {by: B, activate: Lucky Chance, choose: [tails]}
  expect: {B: {hand: []}}
- title: Three coins are not one
  rules: ygo-2010
  chance: [heads, heads, heads]
  players: {A: {field: [Blowback Dragon]}, B: {field: [{card: Lucky Chance, position: face_up}], deck: [Battle Ox]}}
  script: [{by: A, activate: Blowback Dragon, choose: [Lucky Chance]}]
  expect: {activations: [{card: Blowback Dragon}]}
- title: The coin of a lower link does not count
  rules: ygo-2010
  chance: [heads, tails]
  players:
    A:
      field: [Return from the Different Dimension]
      banished: [Arcana Force I - The Magician, Arcana Force I - The Magician]
    B: {field: [{card: Lucky Chance, position: face_up}], deck: [Battle Ox]}
  script: [{by: A, activate: Return from the Different Dimension}, {by: B, activate: Lucky Chance, choose: [tails]}]
  expect: {B: {hand: []}}
