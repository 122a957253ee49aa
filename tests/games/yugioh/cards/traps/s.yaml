Saber Hole:
- title: Beside an X-Saber it negates a Synchro Summon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Tune Warrior, Silver Fang], extra: ["Gaia Knight, the Force of Earth"]}
    B: {field: [Saber Hole, X-Saber Anu Piranha]}
  script: [{by: A, special_summon: "Gaia Knight, the Force of Earth"}, {by: B, activate: Saber Hole}]
  expect: {A: {field: []}}
- title: Not without one
  rules: ygo-2010
  players: {A: {hand: [Battle Ox]}, B: {field: [Saber Hole, Feral Imp]}}
  script: [{by: A, summon: Battle Ox}, {by: B, activate: Saber Hole}]
  expect: {illegal: 2}

Sakuretsu Armor:
- title: An attacker that is turned face-down in answer is not destroyed
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf], hand: [Book of Moon]}, B: {field: [Sakuretsu Armor]}}
  script:
    - {by: A, attack: Gemini Elf}
    - {by: B, activate: Sakuretsu Armor}
    - {by: A, activate: Book of Moon, target: Gemini Elf}
  expect: {A: {field: [{card: Gemini Elf, position: set}]}}

Salamangreat Rage:
- title: It sends a Salamangreat monster to destroy a card
  rules: ygo-modern
  players:
    A: {field: [Salamangreat Rage], hand: [Salamangreat Foxy, Salamangreat Roar, Gemini Elf]}
    B: {field: [Waboku]}
  script: [{by: A, activate: Salamangreat Rage, effect: 1}]
  expect: {A: {graveyard: [Salamangreat Rage, Salamangreat Foxy]}, B: {field: []}}
- title: It cannot send a Set monster
  rules: ygo-modern
  players: {A: {field: [Salamangreat Rage, {card: Salamangreat Foxy, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Salamangreat Rage, effect: 1}]
  expect: {illegal: 1}
- title: It cannot target itself
  rules: ygo-modern
  players: {A: {field: [Salamangreat Rage], hand: [Salamangreat Foxy]}}
  script: [{by: A, activate: Salamangreat Rage, effect: 1}]
  expect: {illegal: 1}
- title: It destroys as many cards as the Link Rating
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Rage
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
    B: {field: [Gemini Elf, Feral Imp, Waboku]}
  script: [{by: A, activate: Salamangreat Rage, effect: 2, choose: [Gemini Elf, Waboku, Feral Imp]}]
  expect: {B: {field: [Feral Imp]}}
- title: The second choice needs a monster that was made of its namesake
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Rage
      - card: Salamangreat Sunlight Wolf
        slot: extra_left
        summoned: link
        made_of: [Salamangreat Foxy, Salamangreat Fowl]
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Salamangreat Rage, effect: 2}]
  expect: {illegal: 1}
- title: The second choice needs a card to destroy
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Rage
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
  script: [{by: A, activate: Salamangreat Rage, effect: 2}]
  expect: {illegal: 1}
- title: The second choice fails if its target has left
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Rage
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
    B: {field: [Gemini Elf, Compulsory Evacuation Device]}
  script:
  - {by: A, activate: Salamangreat Rage, effect: 2}
  - {by: B, activate: Compulsory Evacuation Device, target: Salamangreat Sunlight Wolf}
  expect: {B: {field: [Gemini Elf]}}
- title: After the first choice, no copy may take the second
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Rage
      - Salamangreat Rage
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
      hand: [Salamangreat Foxy]
    B: {field: [Gemini Elf, Feral Imp]}
  script:
  - {by: A, activate: Salamangreat Rage, effect: 1, target: Gemini Elf, choose: [Salamangreat Foxy]}
  - {by: A, activate: Salamangreat Rage, effect: 2}
  expect: {illegal: 2}
- title: After the second choice, no copy may take the first
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Rage
      - Salamangreat Rage
      - {card: Salamangreat Sunlight Wolf, slot: extra_left, summoned: link, made_of: [Salamangreat Sunlight Wolf]}
      hand: [Salamangreat Foxy]
    B: {field: [Gemini Elf]}
  script: [{by: A, activate: Salamangreat Rage, effect: 2}, {by: A, activate: Salamangreat Rage, effect: 1}]
  expect: {illegal: 2}

Salamangreat Roar:
- title: It negates and destroys a monster
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Gemini Elf]}
    B: {field: [Salamangreat Roar, {card: Salamangreat Balelynx, slot: extra_left}]}
  script: [{by: A, activate: Cannon Soldier, choose: [Gemini Elf]}, {by: B, activate: Salamangreat Roar}]
  expect: {A: {field: []}, B: {life: 8000}}
- title: It negates a Spell Card
  rules: ygo-modern
  players:
    A: {hand: [Dian Keto the Cure Master]}
    B: {field: [Salamangreat Roar, {card: Salamangreat Balelynx, slot: extra_left}]}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Salamangreat Roar}]
  expect: {A: {life: 8000}}
- title: It does not answer the effect of a Spell that is already face-up
  rules: ygo-modern
  players:
    A: {field: [{card: Sky Striker Mecha Modules - Multirole, position: face_up}, Gemini Elf]}
    B: {field: [Salamangreat Roar, {card: Salamangreat Balelynx, slot: extra_left}]}
  script: [{by: A, activate: Sky Striker Mecha Modules - Multirole}, {by: B, activate: Salamangreat Roar}]
  expect: {illegal: 2}
- title: It needs a Salamangreat Link Monster
  rules: ygo-modern
  players:
    A: {hand: [Dian Keto the Cure Master]}
    B: {field: [Salamangreat Roar, Salamangreat Foxy, {card: Link Spider, slot: extra_left}]}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Salamangreat Roar}]
  expect: {illegal: 2}
- title: Only one copy negates in a turn
  rules: ygo-modern
  players:
    A: {hand: [Dian Keto the Cure Master, Dian Keto the Cure Master]}
    B: {field: [Salamangreat Roar, Salamangreat Roar, {card: Salamangreat Balelynx, slot: extra_left}]}
  script:
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: Salamangreat Roar}
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: Salamangreat Roar}
  expect: {illegal: 4}
- title: A Link Summon from a namesake Sets it, to be banished when it leaves
  rules: ygo-modern
  players:
    A:
      field: [{card: Salamangreat Sanctuary, position: face_up}, {card: Salamangreat Balelynx, slot: extra_left}]
      extra: [Salamangreat Balelynx]
      graveyard: [Salamangreat Roar]
      hand: [Mystical Space Typhoon]
  script:
  - {by: A, special_summon: Salamangreat Balelynx}
  - {by: A, activate: Salamangreat Roar}
  - {by: A, activate: Mystical Space Typhoon, target: Salamangreat Roar}
  expect: {A: {banished: [Salamangreat Roar]}}
- title: Another Link Summon does not Set it
  rules: ygo-modern
  players: {A: {field: [Salamangreat Foxy], extra: [Salamangreat Balelynx], graveyard: [Salamangreat Roar]}}
  script: [{by: A, special_summon: Salamangreat Balelynx}, {by: A, activate: Salamangreat Roar}]
  expect: {illegal: 2}
- title: After negating, it cannot be Set in that turn
  rules: ygo-modern
  players:
    A:
      field:
      - Salamangreat Roar
      - {card: Salamangreat Sanctuary, position: face_up}
      - {card: Salamangreat Balelynx, slot: extra_left}
      extra: [Salamangreat Balelynx]
    B: {field: [Waboku]}
  script:
  - {by: B, activate: Waboku}
  - {by: A, activate: Salamangreat Roar}
  - {by: A, special_summon: Salamangreat Balelynx}
  - {by: A, activate: Salamangreat Roar}
  expect: {illegal: 4}

Sanguine Swamp:
- title: Set cards cannot be activated, but Spells from the hand can
  rules: ygo-2010
  players: {A: {hand: [Sparks], field: [Jar of Greed], deck: [Battle Ox]}, B: {field: [Sanguine Swamp]}}
  script: [{by: B, activate: Sanguine Swamp}, {by: A, activate: Sparks}, {by: A, activate: Jar of Greed, link: 1}]
  expect: {illegal: 3, B: {life: 7800}}
- title: Beside another Set card it is destroyed once it resolves
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Sanguine Swamp, Jar of Greed]}}
  script: [{by: A, activate: Sanguine Swamp}]
  expect: {A: {field: [Jar of Greed]}}
- title: It lasts through your next Standby Phase
  rules: ygo-2010
  players: {A: {field: [Sanguine Swamp, Battle Ox], deck: [Kurama]}, B: {deck: [Kurama]}}
  script: [{by: A, activate: Sanguine Swamp}, {turn: 5, by: A, change_position: Battle Ox}]
  expect: {A: {field: [Sanguine Swamp, Battle Ox]}}
- title: It goes in your second
  rules: ygo-2010
  players: {A: {field: [Sanguine Swamp, Battle Ox], deck: [Kurama, Kurama]}, B: {deck: [Kurama, Kurama]}}
  script: [{by: A, activate: Sanguine Swamp}, {turn: 7, by: A, change_position: Battle Ox}]
  expect: {A: {field: [Battle Ox]}}

Scrap-Iron Scarecrow:
- title: It negates an attack and is Set again, to wait for the next turn
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp]}, B: {field: [Scrap-Iron Scarecrow]}}
  script:
    - {by: A, attack: Battle Ox}
    - {by: B, activate: Scrap-Iron Scarecrow}
    - {by: A, attack: Feral Imp}
    - {by: B, activate: Scrap-Iron Scarecrow}
  expect: {illegal: 4, B: {life: 6700, field: [{card: Scrap-Iron Scarecrow, position: set}]}}

Scrubbed Raid:
- title: It may end the Battle Phase as it is flipped
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Feral Imp]}, B: {field: [Scrubbed Raid, Jar of Greed]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Scrubbed Raid, choose: [yes]}, {by: A, attack: Feral Imp}]
  expect: {illegal: 3, B: {life: 8000, field: [Scrubbed Raid]}}
- title: It is used once in a chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Scrubbed Raid, position: face_up}, Jar of Greed, Waboku]}}
  script:
    - {by: A, attack: Battle Ox}
    - {by: B, activate: Scrubbed Raid, choose: [Jar of Greed]}
    - {by: B, activate: Scrubbed Raid, link: 2}
  expect: {illegal: 3}
- title: Not in the End Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [{card: Scrubbed Raid, position: face_up}, Jar of Greed]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Scrubbed Raid, at: end_step}]
  expect: {illegal: 2}
- title: Not in the Main Phase
  rules: ygo-2010
  players: {B: {field: [{card: Scrubbed Raid, position: face_up}, Jar of Greed]}}
  script: [{by: B, activate: Scrubbed Raid, at: main_phase_1}]
  expect: {illegal: 1}
- title: Magic Cylinder then has no attack to negate
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox, {card: Scrubbed Raid, position: face_up}, Jar of Greed]}
    B: {field: [Magic Cylinder]}
  script:
    - {by: A, attack: Battle Ox}
    - {by: B, activate: Magic Cylinder}
    - {by: A, activate: Scrubbed Raid, choose: [Jar of Greed]}
  expect: {A: {life: 8000}}

Seal of Wickedness:
- title: It negates a card for the opponent's turn, and goes unless you pay
  rules: ygo-2010
  players:
    A: {field: [Seal of Wickedness], deck: [Kurama]}
    B: {field: [Battle Ox, {card: Axe of Despair, position: face_up, equipped_to: Battle Ox}], deck: [Kurama]}
  script:
    - {by: A, activate: Seal of Wickedness}
    - {turn: 4, by: A, activate: Seal of Wickedness, target: Axe of Despair}
    - {by: B, attack: Battle Ox}
    - {turn: 5, by: B, pass: true, at: main_phase_1}
  expect: {A: {life: 6300, field: []}}
- title: For 500 LP it stays
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {field: [{card: Seal of Wickedness, position: face_up}], deck: [Battle Ox]}}
  script: [{by: A, choose: [yes]}]
  expect: {A: {life: 7500, field: [Seal of Wickedness]}}
- title: Once it has gone, the card is no longer negated
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A:
      field: [Battle Ox, {card: Axe of Despair, position: face_up, equipped_to: Battle Ox}]
      hand: [Mystical Space Typhoon]
      deck: [Feral Imp]
    B: {field: [{card: Seal of Wickedness, position: face_up}]}
  script:
    - {by: B, activate: Seal of Wickedness, target: Axe of Despair}
    - {by: A, activate: Mystical Space Typhoon, target: Seal of Wickedness, at: main_phase_1}
    - {by: A, attack: Battle Ox}
  expect: {B: {life: 5300}}
- title: It may target itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: draw_phase}
  players: {A: {deck: [Feral Imp]}, B: {field: [{card: Seal of Wickedness, position: face_up}]}}
  script: [{by: B, activate: Seal of Wickedness, target: Seal of Wickedness}]
  expect: {activations: [{card: Seal of Wickedness}], B: {field: [Seal of Wickedness]}}

Secret Barrel:
- title: A chained card and its tokens are counted
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Battle Ox], field: [Scapegoat]}, B: {field: [Secret Barrel]}}
  script: [{by: B, activate: Secret Barrel}, {by: A, activate: Scapegoat}]
  expect: {A: {life: 6800}}
- title: It needs a card to count
  rules: ygo-2005
  players: {A: {field: [Secret Barrel]}}
  script: [{by: A, activate: Secret Barrel}]
  expect: {illegal: 1}

Secrets of the Gallant:
- title: Its Normal Monster's damage takes two cards
  rules: ygo-2010
  players: {A: {field: [Secrets of the Gallant, Battle Ox]}, B: {hand: [Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Secrets of the Gallant}, {by: A, attack: Battle Ox}]
  expect: {B: {hand: [Feral Imp]}}
- title: With one card in the hand, that goes
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Secrets of the Gallant, Battle Ox]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Secrets of the Gallant}, {by: A, attack: Battle Ox}]
  expect: {B: {hand: []}}
- title: Another monster's damage takes none
  rules: ygo-2010
  players: {A: {field: [Secrets of the Gallant, Battle Ox, Gemini Elf]}, B: {hand: [Feral Imp]}}
  script: [{by: A, activate: Secrets of the Gallant, target: Battle Ox}, {by: A, attack: Gemini Elf}]
  expect: {B: {hand: [Feral Imp]}}

Security Orb:
- title: It turns the attacker
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Security Orb]}}
  script: [{by: A, attack: Battle Ox}, {by: B, activate: Security Orb}]
  expect: {A: {field: [{card: Battle Ox, position: defense}]}, B: {life: 8000}}
- title: Destroyed face-down by their Spell, it destroys a monster
  rules: ygo-2010
  players: {A: {field: [Battle Ox], hand: [Mystical Space Typhoon]}, B: {field: [Security Orb]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {field: []}}

Seismic Shockwave:
- title: It leaves the opponent two Spell & Trap Zones
  rules: ygo-2010
  players:
    A: {hand: [Smashing Ground, Jar of Greed, Jar of Greed, Jar of Greed]}
    B: {field: [Seismic Shockwave, Uraby]}
  script:
    - {by: A, activate: Smashing Ground}
    - {by: B, activate: Seismic Shockwave}
    - {by: A, set: Jar of Greed}
    - {by: A, set: Jar of Greed}
    - {by: A, set: Jar of Greed}
  expect: {illegal: 5}
- title: In your third Standby Phase it destroys itself, and returns a Dinosaur
  rules: ygo-2010
  players:
    A: {hand: [Smashing Ground], deck: [Kurama, Kurama]}
    B: {field: [Seismic Shockwave, Uraby], deck: [Battle Ox, Battle Ox, Battle Ox]}
  script:
    - {by: A, activate: Smashing Ground}
    - {by: B, activate: Seismic Shockwave}
    - {turn: 8, by: B, activate: Seismic Shockwave}
  expect: {B: {field: [], hand: [Uraby, Battle Ox, Battle Ox, Battle Ox]}}
- title: It needs three unused zones
  rules: ygo-2010
  players:
    A: {field: [Jar of Greed, Jar of Greed, Jar of Greed], hand: [Smashing Ground]}
    B: {field: [Seismic Shockwave, Uraby]}
  script: [{by: A, activate: Smashing Ground}, {by: B, activate: Seismic Shockwave}]
  expect: {illegal: 2}

Self-Destruct Button:
- title: The gap matters only at activation
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Self-Destruct Button], life: 1000}, B: {field: [Skill Drain]}}
  script: [{by: A, activate: Self-Destruct Button}, {by: B, activate: Skill Drain}]
  expect: {winner: draw}
- title: A smaller gap is not enough
  rules: ygo-2005
  players: {A: {field: [Self-Destruct Button], life: 1100}}
  script: [{by: A, activate: Self-Destruct Button}]
  expect: {illegal: 1}

Serpent Suppression:
- title: Their monster with 0 ATK survives a Reptilianne, and only that
  rules: ygo-2010
  players:
    A:
      field:
        - Serpent Suppression
        - {card: Reptilianne Gorgon, monster: {atk: 1400, def: 1400, level: 3, type: Reptile, attribute: DARK}}
        - Battle Ox
    B: {field: [Thousand-Eyes Idol]}
  script:
    - {by: A, activate: Serpent Suppression}
    - {by: A, attack: Reptilianne Gorgon, target: Thousand-Eyes Idol}
    - {by: A, attack: Battle Ox, target: Thousand-Eyes Idol}
  expect: {B: {life: 4900, field: []}}

Seven Tools of the Bandit:
- title: It does not answer the effect of a face-up Trap
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Type Zero Magic Crusher, position: face_up}], hand: [Pot of Greed]}
    B: {field: [Seven Tools of the Bandit]}
  script: [{by: A, activate: Type Zero Magic Crusher}, {by: B, activate: Seven Tools of the Bandit}]
  expect: {illegal: 2}

Simultaneous Loss:
- title: Each player mills one card
  rules: ygo-2010
  players: {A: {field: [Simultaneous Loss], deck: [Battle Ox, Feral Imp]}, B: {deck: [Gemini Elf, Feral Imp]}}
  script: [{by: A, activate: Simultaneous Loss}]
  expect: {A: {graveyard: [Simultaneous Loss, Battle Ox]}, B: {graveyard: [Gemini Elf]}}

Sinister Seeds:
- title: It makes a token for each 500 of the damage
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Sinister Seeds, Skull Servant]}}
  script: [{by: A, attack: Battle Ox, target: Skull Servant}, {by: B, activate: Sinister Seeds}]
  expect: {B: {field: [Sinister Seed Token, Sinister Seed Token]}}
- title: Less than 500 will not do
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Sinister Seeds, Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}, {by: B, activate: Sinister Seeds}]
  expect: {illegal: 2}
- title: Nor will 3000
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Sinister Seeds, Thousand-Eyes Idol]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Thousand-Eyes Idol}, {by: B, activate: Sinister Seeds}]
  expect: {illegal: 2}

Skill Drain:
- title: It costs 1000 LP, and takes away a monster's bonus
  rules: ygo-2005
  players: {A: {field: [Skill Drain, Milus Radiant]}}
  script: [{by: A, activate: Skill Drain}]
  expect: {A: {life: 7000, field: [Skill Drain, {card: Milus Radiant, atk: 300}]}}
- title: An effect that resolves off the field is not negated
  rules: [ygo-2005, ygo-modern]
  players: {A: {field: [Exiled Force]}, B: {field: [{card: Skill Drain, position: face_up}, Gemini Elf]}}
  script: [{by: A, activate: Exiled Force, target: Gemini Elf}]
  expect: {B: {graveyard: [Gemini Elf]}}
- title: A cost is paid for an effect that is then negated
  rules: ygo-2005
  players:
    A: {field: [Bazoo the Soul-Eater], graveyard: [Feral Imp]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, activate: Bazoo the Soul-Eater}]
  expect: {A: {field: [{card: Bazoo the Soul-Eater, atk: 1600}], banished: [Feral Imp]}}
- title: A gain from a monster's own effect does not come back when the Trap is gone
  rules: ygo-2005
  players:
    A: {field: [Bazoo the Soul-Eater, Skill Drain], graveyard: [Feral Imp], hand: [Heavy Storm]}
  script:
  - {by: A, activate: Bazoo the Soul-Eater}
  - {by: A, activate: Skill Drain, link: 1}
  - {by: A, activate: Heavy Storm}
  expect: {A: {field: [{card: Bazoo the Soul-Eater, atk: 1600}]}}
- title: A Jinzo that comes later is negated
  rules: ygo-2005
  players:
    A: {field: [Feral Imp], hand: [Jinzo]}
    B: {field: [{card: Skill Drain, position: face_up}, Sakuretsu Armor]}
  script: [{by: A, summon: Jinzo}, {by: A, attack: Jinzo}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: []}}
- title: A Spirit stays on the field
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Asura Priest]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, summon: Asura Priest}]
  until: next_turn
  expect: {A: {field: [Asura Priest]}}
- title: Spell Counters are lost
  rules: ygo-2005
  players: {A: {field: [Skill Drain], hand: [Breaker the Magical Warrior, Heavy Storm]}}
  script:
  - {by: A, summon: Breaker the Magical Warrior}
  - {by: A, activate: Skill Drain, link: 1}
  - {by: A, activate: Heavy Storm}
  expect: {A: {field: [{card: Breaker the Magical Warrior, atk: 1600}]}}
- title: Cannon Soldier that Tributes itself still deals damage
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Cannon Soldier, Battle Ox]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Battle Ox]}, {by: A, activate: Cannon Soldier, at: main_phase_2}]
  expect: {B: {life: 7500}}
- title: An effect resolves if its monster is face-down by then
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Tribe-Infecting Virus], hand: [Battle Ox, Book of Moon]}
    B: {field: [{card: Skill Drain, position: face_up}, Feral Imp]}
  script:
    - {by: A, activate: Tribe-Infecting Virus, choose: [Battle Ox, Fiend]}
    - {by: A, activate: Book of Moon, target: Tribe-Infecting Virus}
  expect: {B: {field: [Skill Drain]}}
- title: Goblin Attack Force stays in Attack Position
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: Goblin Attack Force}]
  until: main_phase_2
  expect: {A: {field: [{card: Goblin Attack Force, position: attack}]}}
- title: An Archfiend is still paid for
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {field: [Terrorking Archfiend], deck: [Battle Ox]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  until: main_phase_1
  expect: {A: {life: 7200}}
- title: Dark Elf attacks for free
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Dark Elf]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: Dark Elf}]
  expect: {A: {life: 8000}, B: {life: 6000}}
- title: Bazoo's gain does not come back
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Bazoo the Soul-Eater], graveyard: [Battle Ox], hand: [Mystical Space Typhoon]}
    B: {field: [Skill Drain]}
  script:
    - {by: A, activate: Bazoo the Soul-Eater}
    - {by: B, activate: Skill Drain, at: start_step}
    - {by: A, activate: Mystical Space Typhoon, target: Skill Drain, at: battle_step}
  expect: {A: {field: [{card: Bazoo the Soul-Eater, atk: 1600}]}}
- title: Hayabusa Knight loses its second attack
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Hayabusa Knight]}, B: {field: [Skill Drain]}}
  script:
    - {by: A, attack: Hayabusa Knight}
    - {by: B, activate: Skill Drain, at: battle_step.open}
    - {by: A, attack: Hayabusa Knight}
  expect: {illegal: 3}
- title: Twin-Headed Behemoth still returns
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, {card: Skill Drain, position: face_up}]}, B: {field: [Twin-Headed Behemoth]}}
  script:
    - {by: A, attack: Gemini Elf, target: Twin-Headed Behemoth}
    - {by: B, activate: Twin-Headed Behemoth, at: end_phase}
  until: next_turn
  expect: {B: {field: [Twin-Headed Behemoth]}}
- title: A Flip Summoned Spear Cretin revives nothing
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [{card: Spear Cretin, position: set}], graveyard: [Battle Ox], hand: [Smashing Ground, Dark Hole]}
    B: {field: [{card: Skill Drain, position: face_up}], graveyard: [Feral Imp]}
  script: [{by: A, flip: Spear Cretin}, {by: A, activate: Dark Hole}]
  expect: {A: {field: []}, B: {field: [Skill Drain]}}
- title: Only a face-down Kaiser Seahorse counts twice
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A: {field: [Kaiser Seahorse], hand: [Blue-Eyes White Dragon]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {illegal: 1}
- title: A Fusion Monster of Magical Scientist still goes back
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Magical Scientist], extra: [Flame Swordsman]}, B: {field: [Skill Drain]}}
  script: [{by: A, activate: Magical Scientist}, {by: B, activate: Skill Drain, at: start_step}]
  until: next_turn
  expect: {A: {field: [Magical Scientist]}}
- title: A Union monster fails to equip itself
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [X-Head Cannon, Y-Dragon Head]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, activate: Y-Dragon Head}]
  expect: {A: {field: [{card: X-Head Cannon, atk: 1800}, {card: Y-Dragon Head, position: attack}]}}
- title: Gilasaurus is Summoned, and the opponent revives nothing
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus]}, B: {field: [{card: Skill Drain, position: face_up}], graveyard: [Feral Imp]}}
  script: [{by: A, special_summon: Gilasaurus}]
  expect: {B: {field: [Skill Drain]}}
- title: Zombyra attacks directly
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Zombyra the Dark]}, B: {field: [{card: Skill Drain, position: face_up}]}}
  script: [{by: A, attack: Zombyra the Dark}]
  expect: {B: {life: 5900}}
- title: It negates a monster that stays, but not one that has left as a cost
  rules: ygo-modern
  players: {A: {field: [Skill Drain, Cannon Soldier, Exiled Force, Gemini Elf]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, activate: Skill Drain}
  - {by: A, activate: Cannon Soldier, link: 1, choose: [Gemini Elf]}
  - {by: A, activate: Exiled Force, target: Feral Imp}
  expect: {A: {life: 7000}, B: {life: 8000, field: []}}
- title: Lonefire Blossom that Tributes itself escapes it
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players: {A: {field: [Lonefire Blossom, {card: Skill Drain, position: face_up}], deck: [Dandylion]}}
  script: [{by: A, activate: Lonefire Blossom}]
  expect: {A: {field: [Dandylion, Skill Drain]}}

Skill Successor:
- title: It gives 400 ATK, and cannot be used again that turn
  rules: ygo-2010
  players: {A: {field: [Skill Successor, Battle Ox]}}
  script: [{by: A, activate: Skill Successor}, {by: A, attack: Battle Ox}, {by: A, activate: Skill Successor}]
  expect: {illegal: 3, B: {life: 5900}}
- title: From the Graveyard it gives 800, in the Damage Step too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox], graveyard: [Skill Successor]}}
  script: [{by: A, attack: Battle Ox}, {by: A, activate: Skill Successor, at: damage_step}]
  expect: {B: {life: 5500}, A: {banished: [Skill Successor]}}
- title: Not in the opponent's turn
  rules: ygo-2010
  players: {B: {field: [Battle Ox], graveyard: [Skill Successor]}}
  script: [{by: B, activate: Skill Successor}]
  expect: {illegal: 1}

Skull Dice:
- title: The opponent's monsters lose 100 a pip
  rules: [ygo-2005, ygo-modern]
  chance: [6]
  players: {A: {field: [Feral Imp, Skull Dice]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Feral Imp, target: Battle Ox}, {by: A, activate: Skull Dice, at: damage_step}]
  expect: {B: {life: 7800, field: []}}
- title: It needs a face-up monster to weaken
  rules: ygo-2005
  players: {A: {field: [Skull Dice]}, B: {field: [{card: Battle Ox, position: set}]}}
  script: [{by: A, activate: Skull Dice}]
  expect: {illegal: 1}

Skull Invitation:
- title: Each card hurts its owner, a spent Spell too
  rules: ygo-2005
  players:
    A: {hand: [Dark Hole], field: [Gemini Elf, {card: Feral Imp, owner: B}, {card: Sheep Token, position: defense}]}
    B: {field: [Skull Invitation, Battle Ox]}
  script: [{by: B, activate: Skull Invitation}, {by: A, activate: Dark Hole}]
  expect: {A: {life: 7400}, B: {life: 7400}}

Skull Lair:
- title: It is used once in a chain
  rules: [ygo-2005, ygo-modern]
  players:
    A: {field: [{card: Skull Lair, position: face_up}], graveyard: [Feral Imp, Feral Imp]}
    B: {field: [Treeborn Frog]}
  script: [{by: A, activate: Skull Lair, choose: [Feral Imp]}, {by: A, activate: Skull Lair, link: 2}]
  expect: {illegal: 2}

Slip of Fortune:
- title: It negates the attack, and banishes the target
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Slip of Fortune, Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}, {by: B, activate: Slip of Fortune}]
  expect: {B: {life: 8000, banished: [Feral Imp]}}
- title: A Set monster returns face-down in the next Standby Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [Slip of Fortune, {card: Feral Imp, position: set}], hand: [Sparks], deck: [Kurama]}
  script:
    - {by: A, attack: Battle Ox, target: Feral Imp}
    - {by: B, activate: Slip of Fortune}
    - {turn: 4, by: B, activate: Sparks, at: main_phase_1}
  expect: {B: {field: [{card: Feral Imp, position: set}]}}
- title: The attack is negated though its target has left
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Slip of Fortune, Feral Imp, Compulsory Evacuation Device]}}
  script:
    - {by: A, attack: Battle Ox, target: Feral Imp}
    - {by: B, activate: Slip of Fortune}
    - {by: B, activate: Compulsory Evacuation Device, target: Feral Imp, link: 2}
    - {by: A, attack: Battle Ox}
  expect: {illegal: 4}
- title: It targets the attacker too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Luster Dragon, Lord of D.]}, B: {field: [Slip of Fortune, Feral Imp]}}
  script: [{by: A, attack: Luster Dragon, target: Feral Imp}, {by: B, activate: Slip of Fortune}]
  expect: {illegal: 2}

Slip Summon:
- title: It Summons a defender until the End Phase
  rules: ygo-2010
  players: {A: {hand: [Battle Ox]}, B: {field: [Slip Summon], hand: [Mystical Elf]}}
  script: [{by: A, summon: Battle Ox}, {by: B, activate: Slip Summon}, {by: A, attack: Battle Ox, target: Mystical Elf}]
  until: next_turn
  expect: {A: {life: 7700}, B: {hand: [Mystical Elf]}, activations: [{card: Slip Summon}]}

Snake Deity's Command:
- title: Showing a Venom monster negates their Spell
  rules: ygo-2010
  players: {A: {hand: [Sparks]}, B: {field: [Snake Deity's Command], hand: [Venom Cobra]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Snake Deity's Command}]
  expect: {B: {life: 8000, hand: [Venom Cobra]}}
- title: Not without one
  rules: ygo-2010
  players: {A: {hand: [Sparks]}, B: {field: [Snake Deity's Command], hand: [Gagagigo]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Snake Deity's Command}]
  expect: {illegal: 2}

Snake Fang:
- title: It lowers DEF in damage calculation
  rules: ygo-2005
  players: {A: {field: [Snake Fang, Gemini Elf]}, B: {field: [{card: Giant Soldier of Stone, position: set}]}}
  script:
    - {by: A, attack: Gemini Elf, target: Giant Soldier of Stone}
    - {by: A, activate: Snake Fang, target: Giant Soldier of Stone, at: calculation}
  expect: {B: {field: []}}

Snake Whistle:
- title: It answers a Reptile that is destroyed and banished
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Gagagigo], field: [Snake Whistle], deck: [Venom Cobra, Battle Ox]}
    B: {field: [Bottomless Trap Hole]}
  script: [{by: A, summon: Gagagigo}, {by: B, activate: Bottomless Trap Hole}, {by: A, activate: Snake Whistle}]
  expect: {A: {field: [Venom Cobra]}}
- title: Not in the Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Snake Whistle, Gagagigo], deck: [Gagagigo]}}
  script: [{by: A, attack: Gemini Elf, target: Gagagigo}, {by: B, activate: Snake Whistle}]
  expect: {illegal: 2}

Statue of the Wicked:
- title: It works under Jinzo, in the turn that it was Set, by your own hand
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Statue of the Wicked, Mystical Space Typhoon]}, B: {field: [Jinzo]}}
  script: [{by: A, set: Statue of the Wicked}, {by: A, activate: Mystical Space Typhoon, target: Statue of the Wicked}]
  expect: {A: {field: [{card: Wicked Token, atk: 1000}]}}
- title: Banished, it gives no token
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {hand: [Mystical Space Typhoon], field: [Banisher of the Light]}, B: {field: [Statue of the Wicked]}}
  script: [{by: A, activate: Mystical Space Typhoon, target: Statue of the Wicked}]
  expect: {B: {field: []}}

Staunch Defender:
- title: The attack is replayed, and every monster must attack the defender
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Staunch Defender, Feral Imp, Blue-Eyes White Dragon]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Blue-Eyes White Dragon}
    - {by: A, attack: Gemini Elf, target: Blue-Eyes White Dragon}
    - {by: A, attack: Battle Ox, target: Blue-Eyes White Dragon}
  expect: {A: {field: []}, B: {field: [Feral Imp, Blue-Eyes White Dragon]}}
- title: No other monster may be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Staunch Defender, Feral Imp, Blue-Eyes White Dragon]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Blue-Eyes White Dragon}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
  expect: {illegal: 3}
- title: The opponent cannot stop attacking
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Battle Ox], hand: [Feral Imp]}
    B: {field: [Staunch Defender, Feral Imp, Blue-Eyes White Dragon]}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Blue-Eyes White Dragon}
    - {by: A, attack: Gemini Elf, target: Blue-Eyes White Dragon}
    - {by: A, summon: Feral Imp}
  expect: {illegal: 4}
- title: Once the defender is destroyed nobody attacks
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Staunch Defender, Feral Imp, Skull Servant]}}
  script:
    - {by: A, attack: Gemini Elf, target: Skull Servant}
    - {by: B, activate: Staunch Defender, target: Feral Imp}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: A, attack: Battle Ox, target: Skull Servant}
  expect: {illegal: 4}
- title: A monster that cannot be attacked cannot be picked
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Staunch Defender, Feral Imp, Guardian Kay'est]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Guardian Kay'est}
  expect: {illegal: 2}
- title: Spirit Reaper dies of it, and the attacks end
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Staunch Defender, Feral Imp, Spirit Reaper]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Spirit Reaper}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
  expect: {illegal: 3}
- title: Losing the defender in answer leaves the opponent free
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Ring of Destruction]}, B: {field: [Staunch Defender, Feral Imp, Skull Servant]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Skull Servant}
    - {by: A, activate: Ring of Destruction, target: Skull Servant}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
  expect: {B: {field: []}}
- title: Of two copies the last to resolve decides
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Staunch Defender, Staunch Defender, Feral Imp, Skull Servant]}}
  script:
    - {by: A, attack: Gemini Elf, target: Feral Imp}
    - {by: B, activate: Staunch Defender, target: Skull Servant}
    - {by: B, activate: Staunch Defender, target: Feral Imp}
    - {by: A, attack: Gemini Elf, target: Feral Imp}
  expect: {illegal: 4}

Straight Flush:
- title: It destroys five full Spell & Trap Zones
  rules: ygo-2010
  players:
    A: {field: [Straight Flush]}
    B: {field: [Jar of Greed, Jar of Greed, Jar of Greed, Jar of Greed, Jar of Greed, {card: Sogen, position: face_up}]}
  script: [{by: A, activate: Straight Flush}]
  expect: {B: {field: [Sogen]}}
- title: A Trap Monster's zone does not count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Straight Flush]}
    B: {field: [Jar of Greed, Jar of Greed, Jar of Greed, Jar of Greed, Embodiment of Apophis]}
  script: [{by: B, activate: Embodiment of Apophis}, {by: A, activate: Straight Flush, at: main_phase_2}]
  expect: {illegal: 2}

Strike Slash:
- title: Your attacker gains 700 ATK and pierces
  rules: ygo-2010
  players: {A: {field: [Strike Slash, Battle Ox]}, B: {field: [{card: Mystical Elf, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Mystical Elf}, {by: A, activate: Strike Slash}]
  expect: {B: {life: 7600}}

Stronghold the Moving Fortress:
- title: With the three Gadgets its ATK is 3000, whatever else applies
  rules: ygo-2010
  players:
    A:
      field:
        - Stronghold the Moving Fortress
        - {card: Green Gadget, monster: {atk: 1400, def: 600, level: 4, type: Machine, attribute: EARTH}}
        - {card: Red Gadget, monster: {atk: 1300, def: 1500, level: 4, type: Machine, attribute: EARTH}}
        - Yellow Gadget
      hand: [Axe of Despair]
  script:
    - {by: A, activate: Stronghold the Moving Fortress}
    - {by: A, activate: Axe of Despair, target: Stronghold the Moving Fortress}
  expect:
    A:
      field:
        - {card: Stronghold the Moving Fortress, atk: 3000, def: 2000, position: defense}
        - Green Gadget
        - Red Gadget
        - Yellow Gadget
        - Axe of Despair
- title: Without the green one it is 0
  rules: ygo-2010
  players:
    A:
      field:
        - Stronghold the Moving Fortress
        - {card: Red Gadget, monster: {atk: 1300, def: 1500, level: 4, type: Machine, attribute: EARTH}}
        - Yellow Gadget
  script: [{by: A, activate: Stronghold the Moving Fortress}]
  expect: {A: {field: [{card: Stronghold the Moving Fortress, atk: 0}, Red Gadget, Yellow Gadget]}}
- title: Without the red one it is 0
  rules: ygo-2010
  players:
    A:
      field:
        - Stronghold the Moving Fortress
        - {card: Green Gadget, monster: {atk: 1400, def: 600, level: 4, type: Machine, attribute: EARTH}}
        - Yellow Gadget
  script: [{by: A, activate: Stronghold the Moving Fortress}]
  expect: {A: {field: [{card: Stronghold the Moving Fortress, atk: 0}, Green Gadget, Yellow Gadget]}}
- title: Without the yellow one it is 0
  rules: ygo-2010
  players:
    A:
      field:
        - Stronghold the Moving Fortress
        - {card: Green Gadget, monster: {atk: 1400, def: 600, level: 4, type: Machine, attribute: EARTH}}
        - {card: Red Gadget, monster: {atk: 1300, def: 1500, level: 4, type: Machine, attribute: EARTH}}
  script: [{by: A, activate: Stronghold the Moving Fortress}]
  expect: {A: {field: [{card: Stronghold the Moving Fortress, atk: 0}, Green Gadget, Red Gadget]}}
- title: Today it gains 3000
  rules: ygo-modern
  players:
    A:
      field:
        - Stronghold the Moving Fortress
        - {card: Green Gadget, monster: {atk: 1400, def: 600, level: 4, type: Machine, attribute: EARTH}}
        - {card: Red Gadget, monster: {atk: 1300, def: 1500, level: 4, type: Machine, attribute: EARTH}}
        - Yellow Gadget
      hand: [Axe of Despair]
  script:
    - {by: A, activate: Stronghold the Moving Fortress}
    - {by: A, activate: Axe of Despair, target: Stronghold the Moving Fortress}
  expect:
    A:
      field:
        - {card: Stronghold the Moving Fortress, atk: 4000}
        - Green Gadget
        - Red Gadget
        - Yellow Gadget
        - Axe of Despair

Stygian Dirge:
- title: Two copies lower their monsters by 2 Levels
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Stygian Dirge, {card: Stygian Dirge, position: face_up}, Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Stygian Dirge}]
  expect:
    B: {field: [{card: Battle Ox, level: 2}]}
    A: {field: [Stygian Dirge, Stygian Dirge, {card: Feral Imp, level: 4}]}

Swallow Flip:
- title: It negates what a Special Summon triggers
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Sacred Crane], deck: [Battle Ox]}, B: {field: [Swallow Flip]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Swallow Flip}]
  expect: {A: {field: [], hand: []}}
- title: Not the same effect after a Normal Summon
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A:
      hand: [Yellow Gadget]
      deck: [{card: Green Gadget, monster: {atk: 1400, def: 600, level: 4, type: Machine, attribute: EARTH}}]
    B: {field: [Swallow Flip]}
  script: [{by: A, summon: Yellow Gadget}, {by: A, activate: Yellow Gadget}, {by: B, activate: Swallow Flip}]
  expect: {illegal: 3}
- title: Nor an Ignition Effect that is used with priority
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Cannon Soldier]}, B: {field: [Swallow Flip]}}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: Cannon Soldier}, {by: B, activate: Swallow Flip}]
  expect: {illegal: 3}

Swift Samurai Storm!:
- title: After the first battle your Six Samurai gain 300 ATK, once
  rules: ygo-2010
  players: {A: {field: [Swift Samurai Storm!, Chamberlain of the Six Samurai, Chamberlain of the Six Samurai]}}
  script:
    - {by: A, activate: Swift Samurai Storm!}
    - {by: A, attack: Chamberlain of the Six Samurai}
    - {by: A, attack: Chamberlain of the Six Samurai}
  expect:
    B: {life: 7300}
    A:
      field:
        - Swift Samurai Storm!
        - {card: Chamberlain of the Six Samurai, atk: 500}
        - {card: Chamberlain of the Six Samurai, atk: 500}
- title: A newcomer gains after the next battle
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Swift Samurai Storm!, position: face_up}
        - Chamberlain of the Six Samurai
        - Chamberlain of the Six Samurai
        - Call of the Haunted
      graveyard: [Spirit of the Six Samurai]
  script:
    - {by: A, attack: Chamberlain of the Six Samurai}
    - {by: A, activate: Call of the Haunted, at: battle_step.open}
    - {by: A, attack: Chamberlain of the Six Samurai}
  expect:
    A:
      field:
        - Swift Samurai Storm!
        - Call of the Haunted
        - {card: Chamberlain of the Six Samurai, atk: 500}
        - {card: Chamberlain of the Six Samurai, atk: 500}
        - {card: Spirit of the Six Samurai, atk: 800}
- title: Two copies each give it
  rules: ygo-2010
  players:
    A:
      field:
        - {card: Swift Samurai Storm!, position: face_up}
        - {card: Swift Samurai Storm!, position: face_up}
        - Chamberlain of the Six Samurai
  script: [{by: A, attack: Chamberlain of the Six Samurai}]
  expect: {A: {field: [Swift Samurai Storm!, Swift Samurai Storm!, {card: Chamberlain of the Six Samurai, atk: 800}]}}
- title: Negated by then, it gives nothing
  rules: ygo-2010
  players:
    A: {field: [{card: Swift Samurai Storm!, position: face_up}, Chamberlain of the Six Samurai]}
    B: {field: [{card: Jinzo, position: set}]}
  script: [{by: A, attack: Chamberlain of the Six Samurai, target: Jinzo}]
  expect: {A: {field: [Swift Samurai Storm!, {card: Chamberlain of the Six Samurai, atk: 200}]}}

Swiftstrike Armor:
- title: A Six Samurai that you draw in your Draw Phase is Summoned
  rules: ygo-2010
  players: {B: {field: [Swiftstrike Armor], deck: [Chamberlain of the Six Samurai]}}
  script: [{by: B, activate: Swiftstrike Armor}, {turn: 4, by: B, activate: Swiftstrike Armor}]
  expect: {B: {field: [Swiftstrike Armor, Chamberlain of the Six Samurai]}}
- title: Not one drawn later
  rules: ygo-2010
  players:
    A: {field: [{card: Swiftstrike Armor, position: face_up}, Jar of Greed], deck: [Chamberlain of the Six Samurai]}
  script: [{by: A, activate: Jar of Greed}, {by: A, activate: Swiftstrike Armor}]
  expect: {illegal: 2}
- title: Not in the opponent's Draw Phase
  rules: ygo-2010
  start: {at: draw_phase}
  players:
    A: {deck: [Battle Ox]}
    B: {field: [{card: Swiftstrike Armor, position: face_up}, Jar of Greed], deck: [Chamberlain of the Six Samurai]}
  script: [{by: B, activate: Jar of Greed, at: draw_phase}, {by: B, activate: Swiftstrike Armor}]
  expect: {illegal: 2}
