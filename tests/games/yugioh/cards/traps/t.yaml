Talisman of Spell Sealing:
- title: Face-up Spells are negated, and no other is activated
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf], hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}
    B:
      field:
        - Talisman of Spell Sealing
        - {card: Sealmaster Meisei, position: defense}
        - {card: Swords of Revealing Light, position: face_up}
        - Skull Servant
  script:
    - {by: B, activate: Talisman of Spell Sealing}
    - {by: A, attack: Gemini Elf, target: Skull Servant}
    - {by: A, activate: Pot of Greed}
  expect: {illegal: 3, B: {life: 6400}}
- title: It needs the Sealmaster
  rules: ygo-2005
  players: {A: {field: [Talisman of Spell Sealing]}}
  script: [{by: A, activate: Talisman of Spell Sealing}]
  expect: {illegal: 1}
- title: Under Royal Decree it outlasts the Sealmaster
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Royal Decree, position: face_up}], hand: [Smashing Ground]}
    B: {field: [{card: Talisman of Spell Sealing, position: face_up}, Sealmaster Meisei]}
  script: [{by: A, activate: Smashing Ground}]
  expect: {B: {field: [Talisman of Spell Sealing]}}
- title: It goes once Royal Decree has gone
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Royal Decree, position: face_up}], hand: [Smashing Ground, Mystical Space Typhoon]}
    B: {field: [{card: Talisman of Spell Sealing, position: face_up}, Sealmaster Meisei]}
  script:
    - {by: A, activate: Smashing Ground}
    - {by: A, activate: Mystical Space Typhoon, target: Royal Decree, at: start_step}
  expect: {B: {field: []}}

Taunt:
- title: Only the taunting monster may be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Taunt, Feral Imp, {card: Giant Soldier of Stone, position: set}]}}
  script: [{by: B, activate: Taunt, target: Giant Soldier of Stone}, {by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {illegal: 2}
- title: With two copies either monster may be attacked
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Taunt, Taunt, Feral Imp, {card: Giant Soldier of Stone, position: set}]}
  script:
    - {by: B, activate: Taunt, target: Feral Imp}
    - {by: B, activate: Taunt, target: Giant Soldier of Stone}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
  expect: {B: {life: 7400}}
- title: Stealing the monster ends the duty
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Snatch Steal]}, B: {field: [Taunt, Feral Imp, Skull Servant]}}
  script:
    - {by: B, activate: Taunt, target: Feral Imp}
    - {by: A, activate: Snatch Steal, target: Feral Imp}
    - {by: A, attack: Gemini Elf, target: Skull Servant}
  expect: {B: {life: 6400}}
- title: It needs Main Phase 1
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Taunt, Feral Imp]}}
  script: [{by: B, activate: Taunt, at: battle_phase}]
  expect: {illegal: 1}
- title: It needs the opponent's turn
  rules: ygo-2005
  players: {A: {field: [Taunt, Feral Imp]}}
  script: [{by: A, activate: Taunt}]
  expect: {illegal: 1}
- title: Ring of Magnetism comes first
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Taunt, Feral Imp, Battle Ox, {card: Ring of Magnetism, position: face_up, equipped_to: Battle Ox}]}
  script: [{by: B, activate: Taunt, target: Feral Imp}, {by: A, attack: Gemini Elf, target: Battle Ox}]
  expect: {B: {life: 7300}}

The Dragon's Bead:
- title: A discard saves a targeted Dragon
  rules: ygo-2005
  players: {A: {field: [The Dragon's Bead, Luster Dragon], hand: [Battle Ox]}, B: {field: [Sakuretsu Armor]}}
  script:
    - {by: A, activate: The Dragon's Bead}
    - {by: A, attack: Luster Dragon}
    - {by: B, activate: Sakuretsu Armor}
    - {by: A, activate: The Dragon's Bead}
  expect: {A: {hand: []}, B: {life: 6100}}
- title: It cannot be flipped and used in one chain
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [The Dragon's Bead, Luster Dragon], hand: [Battle Ox]}, B: {field: [Sakuretsu Armor]}}
  script:
    - {by: A, attack: Luster Dragon}
    - {by: B, activate: Sakuretsu Armor}
    - {by: A, activate: The Dragon's Bead}
    - {by: A, activate: The Dragon's Bead}
  expect: {illegal: 4}
- title: Mirror Force has no target
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: The Dragon's Bead, position: face_up}, Luster Dragon], hand: [Battle Ox]}
    B: {field: [Mirror Force]}
  script: [{by: A, attack: Luster Dragon}, {by: B, activate: Mirror Force}, {by: A, activate: The Dragon's Bead}]
  expect: {illegal: 3}

The Emperor's Holiday:
- title: Chained to Premature Burial, it keeps the monster buried
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A:
      hand: [Premature Burial]
      graveyard: [Gemini Elf]
      field: [Feral Imp, {card: Axe of Despair, position: face_up, equipped_to: Feral Imp}]
    B: {field: [The Emperor's Holiday]}
  script: [{by: A, activate: Premature Burial}, {by: B, activate: The Emperor's Holiday}]
  expect: {A: {field: [{card: Feral Imp, atk: 1300}, Axe of Despair], graveyard: [Gemini Elf, Premature Burial]}}
- title: Relinquished keeps the ATK of what it absorbed
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Relinquished, {card: Feral Imp, position: face_up, equipped_to: Relinquished, owner: B}]}
    B: {field: [The Emperor's Holiday]}
  script: [{by: B, activate: The Emperor's Holiday}]
  expect: {A: {field: [{card: Relinquished, atk: 1300}, Feral Imp]}}

The Eye of Truth:
- title: A Spell in the hand earns the opponent Life Points
  rules: ygo-2005
  players: {A: {field: [The Eye of Truth]}, B: {deck: [Pot of Greed]}}
  script: [{by: A, activate: The Eye of Truth}, {by: B, pass: true, at: main_phase_1, turn: 4}]
  expect: {B: {life: 9000}}
- title: Without one there is no gain
  rules: ygo-2005
  players: {A: {field: [The Eye of Truth]}, B: {deck: [Battle Ox]}}
  script: [{by: A, activate: The Eye of Truth}, {by: B, pass: true, at: main_phase_1, turn: 4}]
  expect: {B: {life: 8000}}
- title: Only the opponent's hand is shown
  rules: ygo-2005
  players: {A: {field: [The Eye of Truth], hand: [Battle Ox]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: The Eye of Truth}]
  expect: {A: {hand: [{card: Battle Ox, shown: false}]}, B: {hand: [{card: Feral Imp, shown: true}]}}

The First Sarcophagus:
- title: After two End Phases of the opponent the Pharaoh comes by itself
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {deck: [Battle Ox]}
    B:
      field: [The First Sarcophagus]
      hand: [The Second Sarcophagus, The Third Sarcophagus, Spirit of the Pharaoh]
      deck: [Battle Ox]
  script: [{by: B, activate: The First Sarcophagus}, {by: A, pass: true, at: main_phase_1, turn: 5}]
  until: next_turn
  expect: {B: {field: [Spirit of the Pharaoh]}}
- title: Losing one of them loses the others
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {deck: [Mystical Space Typhoon]}
    B: {field: [{card: The First Sarcophagus, position: face_up}], hand: [The Second Sarcophagus], deck: [Battle Ox]}
  script: [{by: A, activate: Mystical Space Typhoon, target: The Second Sarcophagus, turn: 5}]
  expect: {B: {field: []}}
- title: Losing the first loses the second
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [{card: The First Sarcophagus, position: face_up}, {card: The Second Sarcophagus, position: face_up}]}
  script: [{by: A, activate: Mystical Space Typhoon, target: The First Sarcophagus}]
  expect: {B: {field: []}}
- title: Each copy brings a second of its own
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    B:
      field: [{card: The First Sarcophagus, position: face_up}, {card: The First Sarcophagus, position: face_up}]
      hand: [The Second Sarcophagus, The Second Sarcophagus, The Third Sarcophagus]
  until: next_turn
  expect: {B: {hand: [The Third Sarcophagus]}}
- title: With all three out, it places no more
  rules: ygo-2005
  players:
    B:
      field:
        - {card: The First Sarcophagus, position: face_up}
        - {card: The Second Sarcophagus, position: face_up}
        - {card: The Third Sarcophagus, position: face_up}
      hand: [The Second Sarcophagus, Spirit of the Pharaoh]
  until: next_turn
  expect: {B: {hand: [The Second Sarcophagus]}, activations: [{card: The First Sarcophagus}]}

The Huge Revolution is Over:
- title: It negates and banishes a card that would destroy two
  rules: ygo-modern
  players: {A: {hand: [Dark Hole], field: [Gemini Elf]}, B: {field: [The Huge Revolution is Over, Feral Imp]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: The Huge Revolution is Over}]
  expect: {A: {field: [Gemini Elf], banished: [Dark Hole]}, B: {field: [Feral Imp]}}
- title: It banishes a monster whose effect would
  rules: ygo-modern
  players:
    A:
      field: [{card: Topologic Bomber Dragon, slot: extra_left}, Gemini Elf]
      hand: [Monster Reborn]
      graveyard: [Feral Imp]
    B: {field: [The Huge Revolution is Over]}
  script: [{by: A, activate: Monster Reborn, choose: [zone 2]}, {by: B, activate: The Huge Revolution is Over}]
  expect: {A: {field: [Gemini Elf, Feral Imp], banished: [Topologic Bomber Dragon]}}
- title: It does not answer a card that would destroy one
  rules: ygo-modern
  players: {A: {hand: [Dark Hole]}, B: {field: [The Huge Revolution is Over, Feral Imp]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: The Huge Revolution is Over}]
  expect: {illegal: 2}
- title: It does not answer the effect of a face-up Spell
  rules: ygo-modern
  players:
    A: {field: [{card: Archfiend Eccentrick, position: face_up}]}
    B: {field: [The Huge Revolution is Over, Waboku]}
  script: [{by: A, activate: Archfiend Eccentrick, target: Waboku}, {by: B, activate: The Huge Revolution is Over}]
  expect: {illegal: 2}

The Regulation of Tribe:
- title: Only the declared Type is held back
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Feral Imp]}, B: {field: [The Regulation of Tribe]}}
  script:
    - {by: B, activate: The Regulation of Tribe, choose: [Fiend]}
    - {by: A, attack: Gemini Elf}
    - {by: A, attack: Feral Imp}
  expect: {illegal: 3}
- title: Its player need not Tribute for it
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [{card: The Regulation of Tribe, position: face_up, declared: Fiend}, Battle Ox], deck: [Battle Ox]}
  script: [{by: A, choose: [no]}]
  until: main_phase_1
  expect: {A: {field: [Battle Ox]}}
- title: A Tribute keeps it
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {field: [{card: The Regulation of Tribe, position: face_up, declared: Fiend}, Battle Ox], deck: [Battle Ox]}
  script: [{by: A, choose: [yes]}]
  until: main_phase_1
  expect: {A: {field: [The Regulation of Tribe]}}

The Spell Absorbing Life:
- title: It flips monsters quietly and counts those with effects
  rules: ygo-2005
  players:
    A: {field: [The Spell Absorbing Life, Sangan]}
    B: {field: [{card: Man-Eater Bug, position: set}, {card: Battle Ox, position: set}]}
  script: [{by: A, activate: The Spell Absorbing Life}]
  expect:
    A: {life: 8800}
    B: {field: [{card: Man-Eater Bug, position: defense}, {card: Battle Ox, position: defense}]}
    activations: [{card: The Spell Absorbing Life}]
- title: It needs a face-down monster or an Effect Monster
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [The Spell Absorbing Life, Battle Ox]}}
  script: [{by: A, activate: The Spell Absorbing Life}]
  expect: {illegal: 1}

There Can Be Only One:
- title: Each player keeps one face-up monster of each Type
  rules: ygo-modern
  players:
    A: {field: [There Can Be Only One, Gemini Elf, Mystical Elf, Feral Imp]}
    B: {field: [Gemini Elf, {card: Mystical Elf, position: set}]}
  script: [{by: A, activate: There Can Be Only One, choose: [Mystical Elf]}]
  expect: {A: {field: [There Can Be Only One, Gemini Elf, Feral Imp]}, B: {field: [Gemini Elf, Mystical Elf]}}
- title: A second monster of a Type cannot be Summoned
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf], hand: [Mystical Elf]}
    B: {field: [{card: There Can Be Only One, position: face_up}]}
  script: [{by: A, summon: Mystical Elf}]
  expect: {illegal: 1}
- title: Another Type can
  rules: ygo-modern
  players: {A: {field: [Gemini Elf], hand: [Feral Imp]}, B: {field: [{card: There Can Be Only One, position: face_up}]}}
  script: [{by: A, summon: Feral Imp}]
  expect: {A: {field: [Gemini Elf, Feral Imp]}}

Threatening Roar:
- title: Threatening Roar has nothing left to stop in the End Phase
  rules: ygo-2010
  players: {B: {field: [Threatening Roar]}}
  script: [{by: B, activate: Threatening Roar, at: end_phase}]
  expect: {illegal: 1}
- title: It cannot be used in its own player's turn
  rules: ygo-2005
  players: {A: {field: [Threatening Roar]}}
  script: [{by: A, activate: Threatening Roar}]
  expect: {illegal: 1}
- title: It cannot be used in Main Phase 2
  rules: ygo-2005
  players: {A: {}, B: {field: [Threatening Roar]}}
  script: [{by: B, activate: Threatening Roar, at: main_phase_2}]
  expect: {illegal: 1}
- title: The attack that it answers goes through
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Threatening Roar]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Threatening Roar}, {by: A, attack: Battle Ox}]
  expect: {illegal: 3, B: {life: 6100}}

Thunder of Ruler:
- title: Without a Battle Phase there is no Main Phase 2
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {hand: [Battle Ox]}, B: {field: [Thunder of Ruler]}}
  script: [{by: B, activate: Thunder of Ruler}, {by: A, summon: Battle Ox, at: main_phase_2}]
  expect: {illegal: 2}
- title: It needs the Standby Phase
  rules: ygo-2005
  players: {B: {field: [Thunder of Ruler]}}
  script: [{by: B, activate: Thunder of Ruler}]
  expect: {illegal: 1}
- title: It needs the opponent's turn
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Thunder of Ruler]}}
  script: [{by: A, activate: Thunder of Ruler}]
  expect: {illegal: 1}

Time Seal:
- title: Used in the opponent's Draw Phase, it skips the following one
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {deck: [Battle Ox, Battle Ox, Battle Ox]}, B: {field: [Time Seal], deck: [Battle Ox, Battle Ox]}}
  script: [{by: B, activate: Time Seal}, {by: A, pass: true, at: main_phase_1, turn: 5}]
  expect: {A: {hand: [Battle Ox]}}

Token Feastevil:
- title: Both players' tokens are destroyed and counted
  rules: ygo-2005
  players: {A: {hand: [Scapegoat]}, B: {field: [Token Feastevil, {card: Sheep Token, position: defense}]}}
  script: [{by: A, activate: Scapegoat}, {by: B, activate: Token Feastevil}]
  expect: {A: {life: 6500, field: []}, B: {field: []}}

Toon Defense:
- title: Its player takes the attack in the Toon's place
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Toon Defense, Toon Masked Sorcerer]}}
  script:
    - {by: B, activate: Toon Defense}
    - {by: A, attack: Gemini Elf, target: Toon Masked Sorcerer}
    - {by: B, activate: Toon Defense}
  expect: {B: {life: 6100, field: [Toon Defense, Toon Masked Sorcerer]}}

Tornado Wall:
- title: It works beside a negated Umi
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Imperial Order, position: face_up}]}
    B: {field: [Tornado Wall, {card: Umi, position: face_up}]}
  script: [{by: B, activate: Tornado Wall}, {by: A, attack: Gemini Elf}]
  expect: {B: {life: 8000}}
- title: Its player's own attack still hurts
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Tornado Wall, position: face_up}, {card: Umi, position: face_up}]}
    B: {field: [{card: Giant Soldier of Stone, position: defense}]}
  script: [{by: A, attack: Gemini Elf, target: Giant Soldier of Stone}]
  expect: {A: {life: 7900}}
- title: It goes with Umi
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [{card: Tornado Wall, position: face_up}, {card: Umi, position: face_up}]}
  script: [{by: A, activate: Mystical Space Typhoon, target: Umi}]
  expect: {B: {field: []}}
- title: It cannot be activated without Umi
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Tornado Wall]}}
  script: [{by: A, activate: Tornado Wall}]
  expect: {illegal: 1}
- title: It stops the damage that Amazoness Swords Woman turns back
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Tornado Wall, position: face_up}, {card: Umi, position: face_up}]}
    B: {field: [Amazoness Swords Woman]}
  script: [{by: A, attack: Gemini Elf, target: Amazoness Swords Woman}]
  expect: {A: {life: 8000}}

Torrential Tribute:
- title: It cannot answer Jinzo's Summon
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Jinzo], field: [Battle Ox]}, B: {field: [Torrential Tribute]}}
  script: [{by: A, summon: Jinzo}, {by: B, activate: Torrential Tribute}]
  expect: {illegal: 2}
- title: It cannot answer a Summon in the Damage Step
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Torrential Tribute, Gemini Elf]}, B: {field: [Mystic Tomato], deck: [Feral Imp]}}
  script:
    - {by: A, attack: Gemini Elf, target: Mystic Tomato}
    - {by: B, activate: Mystic Tomato}
    - {by: A, activate: Torrential Tribute}
  expect: {illegal: 3}
- title: It is chained to a Flip Effect, which still resolves
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
    B: {field: [Torrential Tribute]}
  script: [{by: A, flip: Magician of Faith}, {by: B, activate: Torrential Tribute, link: 2}]
  expect: {A: {field: [], hand: [Pot of Greed]}}
- title: It answers a Link Summon
  rules: ygo-modern
  players: {A: {field: [Gemini Elf], extra: [Link Spider]}, B: {field: [Torrential Tribute, Feral Imp]}}
  script: [{by: A, special_summon: Link Spider}, {by: B, activate: Torrential Tribute}]
  expect: {A: {field: []}, B: {field: []}}

Tower of Babel:
- title: The Spell that resolves first brings the fourth counter
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A:
      hand: [Pot of Greed]
      deck: [Battle Ox, Battle Ox]
      field: [{card: Tower of Babel, position: face_up, counters: {spell: 3}}]
    B: {field: [Scapegoat]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Scapegoat}]
  expect: {A: {life: 8000, field: [], hand: [Battle Ox, Battle Ox]}, B: {life: 5000}}
- title: Its own player can be the one
  rules: ygo-2005
  players:
    A:
      hand: [Pot of Greed]
      deck: [Battle Ox, Battle Ox]
      field: [{card: Tower of Babel, position: face_up, counters: {spell: 3}}]
  script: [{by: A, activate: Pot of Greed}]
  expect: {A: {life: 5000}}
- title: It gets no counter for the Spell that it is chained to
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed, Pot of Greed], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Tower of Babel]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Tower of Babel}, {by: A, activate: Pot of Greed}]
  expect: {B: {field: [{card: Tower of Babel, counters: {spell: 1}}]}}
- title: A fourth counter from elsewhere destroys it harmlessly
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A:
      field:
        - {card: Tower of Babel, position: face_up, counters: {spell: 3}}
        - {card: Pitch-Black Power Stone, position: face_up, counters: {spell: 2}}
  script: [{by: A, activate: Pitch-Black Power Stone}]
  expect: {A: {life: 8000, graveyard: [Tower of Babel]}, B: {life: 8000}}
- title: Destroyed by the fourth Spell, it hurts nobody
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [{card: Tower of Babel, position: face_up, counters: {spell: 3}}]}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {life: 8000}, B: {field: []}}

Tragedy:
- title: All of the opponent's defenders are destroyed
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Battle Ox, position: set}, Feral Imp]}
    B: {field: [Tragedy, {card: Giant Soldier of Stone, position: defense}]}
  script: [{by: A, change_position: Gemini Elf}, {by: B, activate: Tragedy}]
  expect: {A: {field: [Feral Imp]}, B: {field: [Giant Soldier of Stone]}}
- title: It answers Goblin Attack Force at the end of the Battle Phase
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {field: [Tragedy]}}
  script: [{by: A, attack: Goblin Attack Force}, {by: B, activate: Tragedy}]
  expect: {A: {field: []}}
- title: Spear Dragon turns in the Damage Step, out of its reach
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Spear Dragon]}, B: {field: [Tragedy]}}
  script: [{by: A, attack: Spear Dragon}, {by: B, activate: Tragedy}]
  expect: {illegal: 2}

Trap Dustshoot:
- title: It needs four cards in the hand
  rules: ygo-2005
  players: {A: {field: [Trap Dustshoot]}, B: {hand: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Trap Dustshoot}]
  expect: {illegal: 1}

Trap Hole:
- title: It destroys a Flip Summoned monster
  rules: ygo-2005
  players: {A: {field: [{card: Gemini Elf, position: set}]}, B: {field: [Trap Hole]}}
  script: [{by: A, flip: Gemini Elf}, {by: B, activate: Trap Hole}]
  expect: {A: {graveyard: [Gemini Elf]}}
- title: A monster that is turned face-down in answer escapes
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf, Book of Moon]}, B: {field: [Trap Hole]}}
  script:
    - {by: A, summon: Gemini Elf}
    - {by: B, activate: Trap Hole}
    - {by: A, activate: Book of Moon, target: Gemini Elf}
  expect: {A: {field: [{card: Gemini Elf, position: set}]}}
- title: Less than 1000 ATK is safe
  rules: ygo-2005
  players: {A: {hand: [Mystical Elf]}, B: {field: [Trap Hole]}}
  script: [{by: A, summon: Mystical Elf}, {by: B, activate: Trap Hole}]
  expect: {illegal: 2}
- title: A Special Summon is safe
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Gemini Elf]}, B: {field: [Trap Hole]}}
  script: [{by: A, activate: Call of the Haunted}, {by: B, activate: Trap Hole}]
  expect: {illegal: 2}

Trap Jammer:
- title: It may be used in the Damage Step
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Trap Jammer, Gemini Elf]}, B: {field: [Reinforcements, Battle Ox]}}
  script:
    - {by: A, attack: Gemini Elf, target: Battle Ox}
    - {by: B, activate: Reinforcements, target: Battle Ox, at: calculation}
    - {by: A, activate: Trap Jammer}
  expect: {B: {life: 7800, field: []}}

Trap of Board Eraser:
- title: Its player takes no damage, and the opponent discards
  rules: ygo-2005
  players:
    A: {field: [Ring of Destruction, Battle Ox], hand: [Pot of Greed, Feral Imp]}
    B: {field: [Trap of Board Eraser]}
  script:
    - {by: A, activate: Ring of Destruction, target: Battle Ox}
    - {by: B, activate: Trap of Board Eraser}
    - {by: A, choose: [Feral Imp]}
  expect: {A: {life: 6300, hand: [Pot of Greed]}, B: {life: 8000}}
- title: The opponent must have a hand
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Ring of Destruction, Battle Ox]}, B: {field: [Trap of Board Eraser]}}
  script: [{by: A, activate: Ring of Destruction, target: Battle Ox}, {by: B, activate: Trap of Board Eraser}]
  expect: {illegal: 2}
- title: It cannot answer a Continuous Trap
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Type Zero Magic Crusher, position: face_up}], hand: [Pot of Greed, Battle Ox]}
    B: {field: [Trap of Board Eraser]}
  script: [{by: A, activate: Type Zero Magic Crusher}, {by: B, activate: Trap of Board Eraser}]
  expect: {illegal: 2}
- title: Today it can answer a Continuous Trap
  rules: ygo-modern
  players:
    A: {field: [{card: Type Zero Magic Crusher, position: face_up}], hand: [Pot of Greed, Battle Ox]}
    B: {field: [Trap of Board Eraser]}
  script: [{by: A, activate: Type Zero Magic Crusher}, {by: B, activate: Trap of Board Eraser}]
  expect: {A: {hand: []}, B: {life: 8000}}

Tutan Mask:
- title: It stops a card that targets a Zombie
  rules: ygo-2005
  players: {A: {field: [Ring of Destruction]}, B: {field: [Tutan Mask, Skull Servant]}}
  script: [{by: A, activate: Ring of Destruction}, {by: B, activate: Tutan Mask}]
  expect: {B: {field: [Skull Servant]}}
- title: A face-down Zombie does not count
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Compulsory Evacuation Device]}, B: {field: [Tutan Mask, {card: Skull Servant, position: set}]}}
  script: [{by: A, activate: Compulsory Evacuation Device}, {by: B, activate: Tutan Mask}]
  expect: {illegal: 2}
- title: A Zombie in the Graveyard does not count
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [Skull Servant]}, B: {field: [Tutan Mask]}}
  script: [{by: A, activate: Call of the Haunted}, {by: B, activate: Tutan Mask}]
  expect: {illegal: 2}

Two-Pronged Attack:
- title: All three monsters are targeted at activation
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Two-Pronged Attack, Gemini Elf, Battle Ox]}
    B: {field: [Feral Imp, Compulsory Evacuation Device]}
  script: [{by: A, activate: Two-Pronged Attack}, {by: B, activate: Compulsory Evacuation Device, target: Feral Imp}]
  expect: {A: {field: []}, B: {hand: [Feral Imp]}}
- title: It needs two monsters of your own
  rules: ygo-2005
  players: {A: {field: [Two-Pronged Attack, Gemini Elf]}, B: {field: [Feral Imp]}}
  script: [{by: A, activate: Two-Pronged Attack}]
  expect: {illegal: 1}

Type Zero Magic Crusher:
- title: It works in the opponent's turn
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {B: {field: [Type Zero Magic Crusher], hand: [Pot of Greed, Battle Ox]}}
  script: [{by: B, activate: Type Zero Magic Crusher}, {by: B, activate: Type Zero Magic Crusher, at: battle_phase}]
  expect: {A: {life: 7500}, B: {hand: [Battle Ox]}}
