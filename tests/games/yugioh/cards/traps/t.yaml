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
- title: Today a face-up Spell's effect cannot be activated
  rules: ygo-modern
  players: {A: {field: [Sealmaster Meisei, Talisman of Spell Sealing, {card: Mass Driver, position: face_up}]}}
  script: [{by: A, activate: Talisman of Spell Sealing}, {by: A, activate: Mass Driver}]
  expect: {illegal: 2}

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

Telepathic Power:
- title: It gains the ATK that the attacker had on the field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Axe of Despair, equipped_to: Battle Ox, position: face_up}]}
    B: {field: [Telepathic Power, {card: Seer, monster: {atk: 1000, def: 1000, type: Psychic}, position: defense}]}
  script: [{by: A, attack: Battle Ox, target: Seer}, {by: B, activate: Telepathic Power}]
  expect: {A: {field: []}, B: {life: 10700}}

Terra Firma Gravity:
- title: Small monsters must attack
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Sparks]}, B: {field: [Terra Firma Gravity, Elemental HERO Terra Firma]}}
  script: [{by: B, activate: Terra Firma Gravity, at: battle_phase}, {by: A, activate: Sparks, at: main_phase_2}]
  expect: {illegal: 2}
- title: They can attack no other
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Terra Firma Gravity, Elemental HERO Terra Firma, Feral Imp]}}
  script: [{by: B, activate: Terra Firma Gravity, at: battle_phase}, {by: A, attack: Battle Ox, target: Feral Imp}]
  expect: {illegal: 2}
- title: Nor directly
  rules: ygo-2010
  players: {A: {field: [Inaba White Rabbit]}, B: {field: [Terra Firma Gravity, Elemental HERO Terra Firma]}}
  script: [{by: B, activate: Terra Firma Gravity, at: battle_phase}, {by: A, attack: Inaba White Rabbit}]
  expect: {illegal: 2}
- title: Once it has gone they are free
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Gemini Elf, Celtic Guardian, Compulsory Evacuation Device], hand: [Sparks]}
    B: {field: [Terra Firma Gravity, Elemental HERO Terra Firma, Feral Imp]}
  script:
    - {by: B, activate: Terra Firma Gravity, at: battle_phase}
    - {by: A, activate: Compulsory Evacuation Device, choose: [Elemental HERO Terra Firma], link: 1}
    - {by: A, attack: Battle Ox, target: Feral Imp}
    - {by: A, attack: Gemini Elf}
    - {by: A, activate: Sparks, at: main_phase_2}
  expect: {B: {life: 5500}}
- title: It needs Terra Firma
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Terra Firma Gravity]}}
  script: [{by: B, activate: Terra Firma Gravity, at: battle_phase}]
  expect: {illegal: 1}
- title: Not in the Main Phase
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Terra Firma Gravity, Elemental HERO Terra Firma]}}
  script: [{by: B, activate: Terra Firma Gravity, at: main_phase_1}]
  expect: {illegal: 1}
- title: Not in your own turn
  rules: ygo-2010
  players: {A: {field: [Terra Firma Gravity, Elemental HERO Terra Firma]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Terra Firma Gravity, at: battle_phase}]
  expect: {illegal: 1}
- title: An attack under way on another monster is replayed
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Terra Firma Gravity, Elemental HERO Terra Firma, Feral Imp]}}
  script:
    - {by: A, attack: Battle Ox, target: Feral Imp}
    - {by: B, activate: Terra Firma Gravity}
    - {by: A, attack: Battle Ox, target: Elemental HERO Terra Firma}
  expect: {A: {field: [], life: 7200}}
- title: It needs a small monster to draw in
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Terra Firma Gravity, Elemental HERO Terra Firma]}}
  script: [{by: B, activate: Terra Firma Gravity, at: battle_phase}]
  expect: {illegal: 1}

Terrible Deal:
- title: For 1000 LP their Spell costs them a card
  rules: ygo-2010
  players: {A: {hand: [Sparks, Battle Ox]}, B: {field: [Terrible Deal]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Terrible Deal}]
  expect: {A: {hand: []}, B: {life: 6800}}
- title: They need a hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Sparks]}, B: {field: [Terrible Deal]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Terrible Deal}]
  expect: {illegal: 2}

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

Time Machine:
- title: A face-down monster returns face-up
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Time Machine, {card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}, {by: B, activate: Time Machine}]
  expect: {B: {field: [{card: Feral Imp, position: defense}]}}
- title: The opponent's monster returns to their field
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Time Machine]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}, {by: A, activate: Time Machine}]
  expect: {B: {field: [{card: Feral Imp, position: attack}]}}
- title: Not if both monsters fall
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Time Machine]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Battle Ox, target: Battle Ox}, {by: A, activate: Time Machine}]
  expect: {illegal: 2}
- title: Not for a monster that cannot be revived
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Time Machine, Vanity's Fiend]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Vanity's Fiend}, {by: B, activate: Time Machine}]
  expect: {illegal: 2}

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
- title: Today it also covers its player's own attacks
  rules: ygo-modern
  players: {A: {field: [{card: Umi, position: face_up}, Tornado Wall, Feral Imp]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Tornado Wall}, {by: A, attack: Feral Imp, target: Gemini Elf}]
  expect: {A: {life: 8000, graveyard: [Feral Imp]}}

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

Tour of Doom:
- title: Heads bars their Summon
  rules: ygo-2010
  start: {at: standby_phase}
  chance: [heads]
  players: {A: {hand: [Battle Ox]}, B: {field: [Tour of Doom]}}
  script: [{by: B, activate: Tour of Doom}, {by: A, summon: Battle Ox}]
  expect: {illegal: 2}
- title: Tails bars yours in your next turn
  rules: ygo-2010
  start: {at: standby_phase}
  chance: [tails]
  players:
    A: {hand: [Battle Ox]}
    B: {field: [{card: Tour of Doom, position: face_up}], hand: [Gemini Elf], deck: [Battle Ox]}
  script: [{by: A, summon: Battle Ox}, {by: B, summon: Gemini Elf, turn: 4}]
  expect: {illegal: 2}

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

Transmigration Break:
- title: What would return to the Deck is banished
  rules: ygo-2010
  players: {A: {field: [Transmigration Break, The Transmigration Prophecy], graveyard: [Battle Ox, Karbonala Warrior]}}
  script: [{by: A, activate: Transmigration Break}, {by: A, activate: The Transmigration Prophecy, link: 1}]
  expect: {A: {banished: [Battle Ox, Karbonala Warrior]}}
- title: So is a Fusion Monster that would return to the hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Transmigration Break, position: face_up}]
      hand: [The Warrior Returning Alive]
      graveyard: [Karbonala Warrior]
  script: [{by: A, activate: The Warrior Returning Alive}]
  expect: {A: {banished: [Karbonala Warrior]}}
- title: Pot of Avarice cannot be activated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Transmigration Break, position: face_up}]
      hand: [Pot of Avarice]
      graveyard: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
      deck: [Battle Ox, Battle Ox]
  script: [{by: A, activate: Pot of Avarice}]
  expect: {illegal: 1}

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

Trap of Darkness:
- title: It uses a buried Trap without its cost, and banishes it
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {life: 3000, field: [Trap of Darkness], graveyard: [Raigeki Break]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Trap of Darkness, choose: [Battle Ox]}]
  expect: {A: {life: 2000, banished: [Raigeki Break]}, B: {field: []}}
- title: If that Trap has gone, nothing happens
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {life: 3000, field: [Trap of Darkness], graveyard: [Jar of Greed], deck: [Battle Ox]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, activate: Trap of Darkness}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: []}}
- title: It cannot borrow an effect that equips
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {life: 3000, field: [Trap of Darkness, Battle Ox], graveyard: [Kunai with Chain]}}
  script: [{by: A, activate: Trap of Darkness}]
  expect: {illegal: 1}
- title: It needs 3000 LP or less
  rules: ygo-2010
  players: {A: {life: 3100, field: [Trap of Darkness], graveyard: [Jar of Greed], deck: [Battle Ox]}}
  script: [{by: A, activate: Trap of Darkness}]
  expect: {illegal: 1}

Trap of the Imperial Tomb:
- title: A Zombie from their Graveyard destroys two cards
  rules: ygo-2010
  players:
    A: {field: [Trap of the Imperial Tomb], hand: [Monster Reborn]}
    B: {field: [Battle Ox, Sakuretsu Armor], graveyard: [Dragon Zombie]}
  script:
    - {by: A, activate: Monster Reborn}
    - {by: A, activate: Trap of the Imperial Tomb, choose: [Battle Ox, Sakuretsu Armor]}
  expect: {B: {field: []}}
- title: One from yours does not
  rules: ygo-2010
  players:
    A: {field: [Trap of the Imperial Tomb], hand: [Monster Reborn], graveyard: [Dragon Zombie]}
    B: {field: [Battle Ox, Sakuretsu Armor]}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Trap of the Imperial Tomb}]
  expect: {illegal: 2}

Trap Reclamation:
- title: The Trap comes back
  rules: ygo-2010
  players: {A: {field: [Trap Reclamation, Waboku], hand: [Battle Ox]}}
  script: [{by: A, activate: Waboku}, {by: A, activate: Trap Reclamation}]
  expect: {A: {hand: [Waboku], graveyard: [Trap Reclamation, Battle Ox]}}
- title: A Continuous Trap comes back in a later turn
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Trap Reclamation, Gravity Bind], hand: [Battle Ox]}
    B: {hand: [Mystical Space Typhoon], deck: [Battle Ox]}
  script:
    - {by: A, activate: Gravity Bind}
    - {by: A, activate: Trap Reclamation}
    - {by: B, activate: Mystical Space Typhoon, turn: 4}
  expect: {A: {hand: [Gravity Bind]}}

Treacherous Trap Hole:
- title: It destroys two monsters
  rules: ygo-2010
  players: {A: {field: [Treacherous Trap Hole]}, B: {field: [Battle Ox, {card: Gemini Elf, position: set}]}}
  script: [{by: A, activate: Treacherous Trap Hole}]
  expect: {B: {field: []}}
- title: Not with a Trap buried
  rules: ygo-2010
  players: {A: {field: [Treacherous Trap Hole], graveyard: [Jar of Greed]}, B: {field: [Battle Ox, Gemini Elf]}}
  script: [{by: A, activate: Treacherous Trap Hole}]
  expect: {illegal: 1}

Treasure Map:
- title: It answers Giant Trunade
  rules: ygo-2010
  players: {A: {hand: [Giant Trunade]}, B: {field: [Treasure Map], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Giant Trunade}, {by: B, activate: Treasure Map}]
  expect: {B: {hand: [Battle Ox], graveyard: [Treasure Map, Battle Ox]}}
- title: It does not answer destruction
  rules: ygo-2010
  players: {A: {hand: [Mystical Space Typhoon]}, B: {field: [Treasure Map], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: Mystical Space Typhoon}, {by: B, activate: Treasure Map}]
  expect: {illegal: 2}

Triggered Summon:
- title: Each player may Summon
  rules: ygo-2010
  players:
    A: {hand: [Monster Reborn, Feral Imp], graveyard: [Battle Ox]}
    B: {field: [Triggered Summon], hand: [Gemini Elf]}
  script:
    - {by: A, activate: Monster Reborn}
    - {by: B, activate: Triggered Summon, choose: ["yes"]}
    - {by: A, choose: ["yes"]}
  expect: {A: {field: [Battle Ox, Feral Imp]}, B: {field: [Gemini Elf]}}
- title: Somebody needs a free zone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, Battle Ox, Battle Ox, Battle Ox], hand: [Monster Reborn], graveyard: [Battle Ox]}
    B: {field: [Triggered Summon, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Triggered Summon}]
  expect: {illegal: 2}

Trojan Blast:
- title: It destroys the stolen monster and burns for its ATK
  rules: ygo-2010
  players: {A: {hand: [Change of Heart]}, B: {field: [Trojan Blast, Battle Ox]}}
  script: [{by: A, activate: Change of Heart}, {by: B, activate: Trojan Blast}]
  expect: {A: {field: [], life: 6300}}
- title: A face-down one burns for nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Change of Heart]}, B: {field: [Trojan Blast, {card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Change of Heart}, {by: B, activate: Trojan Blast}]
  expect: {A: {field: [], life: 8000}}
- title: Your own effect does not count
  rules: ygo-2010
  players: {A: {field: [Trojan Blast, Battle Ox], hand: [Creature Swap]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Creature Swap}, {by: A, activate: Trojan Blast}]
  expect: {illegal: 2}

Trojan Gladiator Beast:
- title: The draw comes last, so Bottomless Trap Hole is too late
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Trojan Gladiator Beast], hand: [Gladiator Beast Laquari], deck: [Battle Ox]}
    B: {field: [Bottomless Trap Hole]}
  script: [{by: A, activate: Trojan Gladiator Beast}, {by: B, activate: Bottomless Trap Hole}]
  expect: {illegal: 2}
- title: It gives a monster away, and draws
  rules: ygo-2010
  players: {A: {field: [Trojan Gladiator Beast], hand: [Gladiator Beast Laquari], deck: [Battle Ox]}}
  script: [{by: A, activate: Trojan Gladiator Beast}]
  expect: {A: {hand: [Battle Ox]}, B: {field: [Gladiator Beast Laquari]}}

Tuner Capture:
- title: It takes the Tuner that was used
  rules: ygo-2010
  players:
    A:
      field: [{card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}, Battle Ox]
      graveyard: [Krebons]
      extra: [Goyo Guardian]
    B: {field: [Tuner Capture]}
  script: [{by: A, special_summon: Goyo Guardian}, {by: B, activate: Tuner Capture}]
  expect: {B: {field: [Piper]}}

Tuner's Barrier:
- title: The Tuner survives through the next turn
  rules: ygo-2010
  players:
    A: {field: [Tuner's Barrier, {card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}]}
    B: {field: [Battle Ox], hand: [Smashing Ground], deck: [Battle Ox]}
  script:
    - {by: A, activate: Tuner's Barrier}
    - {by: B, activate: Smashing Ground, turn: 4}
    - {by: B, attack: Battle Ox, target: Piper}
  expect: {A: {field: [Piper]}}

Tuner's Scheme:
- title: It takes the monster, which is banished when destroyed
  rules: ygo-2010
  players:
    A:
      field: [{card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}, Battle Ox]
      hand: [Smashing Ground]
      extra: [Goyo Guardian]
    B: {field: [Tuner's Scheme]}
  script:
    - {by: A, special_summon: Goyo Guardian}
    - {by: B, activate: Tuner's Scheme}
    - {by: A, activate: Smashing Ground}
  expect: {A: {banished: [Goyo Guardian]}, B: {field: []}}
- title: The monster goes back when this card leaves
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}, Battle Ox]
      hand: [Mystical Space Typhoon]
      extra: [Goyo Guardian]
    B: {field: [Tuner's Scheme]}
  script:
    - {by: A, special_summon: Goyo Guardian}
    - {by: B, activate: Tuner's Scheme}
    - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {A: {field: [Goyo Guardian]}}
- title: Turned face-down, the monster stays for good
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}, Battle Ox]
      hand: [Mystical Space Typhoon, Book of Moon]
      extra: [Goyo Guardian]
    B: {field: [Tuner's Scheme]}
  script:
    - {by: A, special_summon: Goyo Guardian}
    - {by: B, activate: Tuner's Scheme}
    - {by: A, activate: Book of Moon, link: 1}
    - {by: A, activate: Mystical Space Typhoon, link: 1}
  expect: {B: {field: [{card: Goyo Guardian, position: set}]}}
- title: Another monster's leaving does not end it
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}
        - Battle Ox
        - Feral Imp
        - Compulsory Evacuation Device
      extra: [Goyo Guardian]
    B: {field: [Tuner's Scheme]}
  script:
    - {by: A, special_summon: Goyo Guardian, choose: [Piper, Battle Ox]}
    - {by: B, activate: Tuner's Scheme}
    - {by: A, activate: Compulsory Evacuation Device, choose: [Feral Imp], link: 1}
  expect: {B: {field: [Tuner's Scheme, Goyo Guardian]}}
- title: It needs a free zone
  rules: ygo-2010
  players:
    A:
      field: [{card: Piper, monster: {atk: 1000, def: 1000, type: Warrior, level: 2, tuner: true}}, Battle Ox]
      extra: [Goyo Guardian]
    B: {field: [Tuner's Scheme, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, special_summon: Goyo Guardian}, {by: B, activate: Tuner's Scheme}]
  expect: {illegal: 2}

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
