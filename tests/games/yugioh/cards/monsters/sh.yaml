Shadow Delver:
- title: Summoned again, it lets a small DARK monster attack directly
  rules: ygo-2010
  players: {A: {field: [Shadow Delver, Feral Imp]}, B: {field: [Blue-Eyes White Dragon]}}
  script:
    - {by: A, summon: Shadow Delver}
    - {by: A, activate: Shadow Delver, target: Feral Imp}
    - {by: A, attack: Feral Imp}
    - {by: A, activate: Shadow Delver}
  expect: {illegal: 4, B: {life: 6700}}
- title: Until then it has no effect
  rules: ygo-2010
  players: {A: {field: [Shadow Delver]}}
  script: [{by: A, activate: Shadow Delver}]
  expect: {illegal: 1}
- title: After the Battle Phase it is too late
  rules: ygo-2010
  players: {A: {field: [Shadow Delver, Battle Ox]}}
  script: [{by: A, summon: Shadow Delver}, {by: A, attack: Battle Ox}, {by: A, activate: Shadow Delver}]
  expect: {illegal: 3}
- title: It does so once a turn
  rules: ygo-2010
  players: {A: {field: [Shadow Delver, Feral Imp]}}
  script:
    - {by: A, summon: Shadow Delver}
    - {by: A, activate: Shadow Delver, target: Feral Imp}
    - {by: A, activate: Shadow Delver}
  expect: {illegal: 3}
- title: Summoned again, it is no Normal Monster
  rules: ygo-2010
  players: {A: {field: [Shadow Delver], hand: [Symbols of Duty], graveyard: [Battle Ox]}}
  script: [{by: A, summon: Shadow Delver}, {by: A, activate: Symbols of Duty}]
  expect: {illegal: 2}
- title: Until then it is a Normal Monster
  rules: ygo-2010
  players: {A: {graveyard: [Shadow Delver], hand: [Silent Doom]}}
  script: [{by: A, activate: Silent Doom}]
  expect: {A: {field: [Shadow Delver]}}

Shadow Ghoul:
- title: Only its player's dead monsters count
  rules: ygo-2005
  players: {A: {field: [Shadow Ghoul], graveyard: [Feral Imp, Battle Ox, Pot of Greed]}, B: {graveyard: [Feral Imp]}}
  expect: {A: {field: [{card: Shadow Ghoul, atk: 1800}]}}

Shadow Tamer:
- title: It borrows a Fiend for the turn
  rules: ygo-2005
  players:
    A: {field: [{card: Shadow Tamer, position: set}]}
    B: {field: [Feral Imp, {card: Battle Ox, position: defense}]}
  script: [{by: A, flip: Shadow Tamer}, {by: A, attack: Feral Imp, target: Battle Ox}]
  until: next_turn
  expect: {B: {field: [Feral Imp], graveyard: [Battle Ox]}}

Shadowknight Archfiend:
- title: It costs 900 a turn and deals half damage
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Shadowknight Archfiend]}}
  script: [{by: A, attack: Shadowknight Archfiend}]
  expect: {A: {life: 7100}, B: {life: 7000}}
- title: A three turns away a Trap
  rules: ygo-2005
  chance: [3]
  players: {A: {field: [Shadowknight Archfiend]}, B: {field: [Sakuretsu Armor]}}
  script: [{by: A, attack: Shadowknight Archfiend}, {by: B, activate: Sakuretsu Armor}]
  expect: {A: {field: [Shadowknight Archfiend]}}
- title: Pandemonium spares the upkeep
  rules: ygo-2005
  start: {at: standby_phase}
  players: {A: {field: [Shadowknight Archfiend, {card: Pandemonium, position: face_up}]}}
  until: main_phase_1
  expect: {A: {life: 8000}}

Shadowpriestess of Ohm:
- title: Each DARK Tribute deals 800, itself included
  rules: ygo-2010
  players: {A: {field: [Shadowpriestess of Ohm, Feral Imp, Battle Ox]}}
  script: [{by: A, activate: Shadowpriestess of Ohm, choose: [Feral Imp]}, {by: A, activate: Shadowpriestess of Ohm}]
  expect: {B: {life: 6400}, A: {field: [Battle Ox]}}

Shadowslayer:
- title: Spells and Traps do not keep it from attacking past defenders
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Shadowslayer]}, B: {field: [{card: Battle Ox, position: set}, Mirror Force]}}
  script: [{by: A, attack: Shadowslayer}]
  expect: {B: {life: 6600}}
- title: A monster in Attack Position does
  rules: ygo-2005
  players: {A: {field: [Shadowslayer]}, B: {field: [{card: Battle Ox, position: set}, Feral Imp]}}
  script: [{by: A, attack: Shadowslayer}]
  expect: {illegal: 1}
- title: Book of Moon on its target gives it a replay, and a direct attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Shadowslayer]}, B: {field: [Feral Imp, Book of Moon]}}
  script:
  - {by: A, attack: Shadowslayer, target: Feral Imp}
  - {by: B, activate: Book of Moon, choose: [Feral Imp]}
  - {by: A, attack: Shadowslayer}
  expect: {B: {life: 6600}, A: {life: 8000}}
- title: Ring of Magnetism denies it the direct attack
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Shadowslayer]}
    B:
      field:
      - {card: Battle Ox, position: defense}
      - {card: Ring of Magnetism, position: face_up, equipped_to: Battle Ox}
  script: [{by: A, attack: Shadowslayer}]
  expect: {illegal: 1}

Shark Cruiser:
- title: It calls two WATER monsters, even if destroyed in the midst of a chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Jar of Greed, Raigeki Break], hand: [Battle Ox], deck: [Feral Imp]}
    B: {field: [Shark Cruiser], deck: [7 Colored Fish, Gagagigo, Battle Ox]}
  script:
    - {by: A, activate: Jar of Greed}
    - {by: A, activate: Raigeki Break, target: Shark Cruiser, link: 2}
    - {by: B, activate: Shark Cruiser, choose: [7 Colored Fish, Gagagigo]}
  expect: {B: {field: [7 Colored Fish, Gagagigo]}}
- title: Your own effect does not set it off
  rules: ygo-2010
  players: {A: {field: [Shark Cruiser], hand: [Dark Hole], deck: [7 Colored Fish]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Shark Cruiser}]
  expect: {illegal: 2}
- title: Nor does its destruction under the opponent's control
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Shark Cruiser, owner: B}], hand: [Dark Hole]}, B: {deck: [7 Colored Fish]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Shark Cruiser}]
  expect: {illegal: 2}

Shiba-Warrior Taro:
- title: It survives battle, and returns when another card is destroyed
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [{card: Shiba-Warrior Taro, position: defense}, Feral Imp]}}
  script: [{by: A, attack: Battle Ox, target: Shiba-Warrior Taro}, {by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {field: [], hand: [Shiba-Warrior Taro]}}
- title: A Set Spell's destruction counts
  rules: ygo-2010
  players: {A: {field: [Shiba-Warrior Taro], hand: [Mystical Space Typhoon]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {hand: [Shiba-Warrior Taro]}}

Shield Warrior:
- title: It is banished to spare your monster, but not your LP
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Feral Imp], graveyard: [Shield Warrior]}}
  script: [{by: A, attack: Battle Ox, target: Feral Imp}, {by: B, activate: Shield Warrior}]
  expect: {B: {field: [Feral Imp], life: 7600, banished: [Shield Warrior]}}
- title: Not if your monster would survive
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Battle Ox]}, B: {field: [Gemini Elf], graveyard: [Shield Warrior]}}
  script: [{by: A, attack: Battle Ox, target: Gemini Elf}, {by: B, activate: Shield Warrior}]
  expect: {illegal: 2}

Shield Wing:
- title: It survives two battles
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf]}, B: {field: [{card: Shield Wing, position: defense}]}}
  script: [{by: A, attack: Battle Ox, target: Shield Wing}, {by: A, attack: Gemini Elf, target: Shield Wing}]
  expect: {B: {field: [Shield Wing]}}
- title: The third destroys it
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf, Feral Imp]}, B: {field: [{card: Shield Wing, position: defense}]}}
  script:
    - {by: A, attack: Battle Ox, target: Shield Wing}
    - {by: A, attack: Gemini Elf, target: Shield Wing}
    - {by: A, attack: Feral Imp, target: Shield Wing}
  expect: {B: {field: []}}

Shield Worm:
- title: It turns to Defense Position and mills for each of your Insects
  rules: ygo-2010
  players:
    A: {field: [Neo Bug], hand: [Shield Worm]}
    B: {field: [Petit Moth], deck: [Battle Ox, Battle Ox, Battle Ox]}
  script: [{by: A, summon: Shield Worm}]
  expect: {A: {field: [Neo Bug, {card: Shield Worm, position: defense}]}, B: {graveyard: [Battle Ox, Battle Ox]}}
- title: Tragedy misses the change of position
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Shield Worm]}, B: {field: [Tragedy], deck: [Battle Ox]}}
  script: [{by: A, summon: Shield Worm}, {by: B, activate: Tragedy}]
  expect: {illegal: 2}

Shien's Footsoldier:
- title: Destroyed by battle, it calls a small Six Samurai
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [Shien's Footsoldier], deck: [Chamberlain of the Six Samurai, Silver Fang]}
  script:
    - {by: A, attack: Battle Ox, target: Shien's Footsoldier}
    - {by: B, activate: Shien's Footsoldier, choose: [defense]}
  expect: {B: {field: [{card: Chamberlain of the Six Samurai, position: defense}]}}

Shinato, King of a Higher Plane:
- title: A monster in Attack Position costs only battle damage
  rules: ygo-2005
  players: {A: {field: ["Shinato, King of a Higher Plane"]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: "Shinato, King of a Higher Plane", target: Battle Ox}]
  expect: {B: {life: 6400}}
- title: Yomi Ship takes it along, but the damage is still dealt
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: ["Shinato, King of a Higher Plane"]}, B: {field: [{card: Yomi Ship, position: defense}]}}
  script: [{by: A, attack: "Shinato, King of a Higher Plane", target: Yomi Ship}]
  expect: {B: {life: 7200}, A: {field: []}}
- title: Banished by D.D. Warrior Lady, it deals nothing
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: ["Shinato, King of a Higher Plane"]}, B: {field: [{card: D.D. Warrior Lady, position: defense}]}}
  script:
  - {by: A, attack: "Shinato, King of a Higher Plane", target: D.D. Warrior Lady}
  - {by: B, activate: D.D. Warrior Lady}
  expect: {B: {life: 8000}, A: {banished: ["Shinato, King of a Higher Plane"]}}
- title: Barrel Behind the Door turns its damage round
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: ["Shinato, King of a Higher Plane"]}
    B: {field: [{card: Battle Ox, position: set}, Barrel Behind the Door]}
  script:
  - {by: A, attack: "Shinato, King of a Higher Plane", target: Battle Ox}
  - {by: B, activate: Barrel Behind the Door}
  expect: {A: {life: 6300}, B: {life: 8000}}

Shining Angel:
- title: What it brings may attack in the same Battle Phase
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players:
    A: {field: [Shining Angel], deck: [Mystical Elf, Dunames Dark Witch, Feral Imp]}
    B: {field: [Battle Ox, Skull Servant]}
  script:
  - {by: A, attack: Shining Angel, target: Battle Ox}
  - {by: A, activate: Shining Angel}
  - {by: A, attack: Mystical Elf, target: Skull Servant}
  expect: {A: {field: [Mystical Elf]}, B: {life: 7500}}
- title: Torrential Tribute cannot answer its Summon
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Shining Angel], deck: [Mystical Elf]}, B: {field: [Battle Ox, Torrential Tribute]}}
  script:
  - {by: A, attack: Shining Angel, target: Battle Ox}
  - {by: A, activate: Shining Angel}
  - {by: B, activate: Torrential Tribute}
  expect: {illegal: 3}
- title: Its owner recruits when the other player loses it
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [{card: Shining Angel, owner: B}]}, B: {field: [Battle Ox], deck: [Mystical Elf]}}
  script: [{by: A, attack: Shining Angel, target: Battle Ox}, {by: B, activate: Shining Angel}]
  expect: {B: {field: [Battle Ox, Mystical Elf]}}

"Shiny Black \"C\"":
- title: It is banished to destroy a Synchro Monster that the opponent Summons
  rules: ygo-2010
  players:
    A: {field: [Tune Warrior, Silver Fang], extra: ["Gaia Knight, the Force of Earth"]}
    B: {graveyard: ["Shiny Black \"C\""]}
  script: [{by: A, special_summon: "Gaia Knight, the Force of Earth"}, {by: B, activate: "Shiny Black \"C\""}]
  expect: {A: {field: []}, B: {banished: ["Shiny Black \"C\""]}}
- title: A revived one will do, but not once it is face-down
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Book of Moon], graveyard: ["Gaia Knight, the Force of Earth"], hand: [Monster Reborn]}
    B: {graveyard: ["Shiny Black \"C\""]}
  script:
    - {by: A, activate: Monster Reborn, target: "Gaia Knight, the Force of Earth"}
    - {by: B, activate: "Shiny Black \"C\""}
    - {by: A, activate: Book of Moon}
  expect: {A: {field: [{card: "Gaia Knight, the Force of Earth", position: set}]}}
- title: Two at once are too many
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {banished: ["Gaia Knight, the Force of Earth", Stardust Dragon], hand: [Dimension Fusion]}
    B: {graveyard: ["Shiny Black \"C\""]}
  script: [{by: A, activate: Dimension Fusion}, {by: B, activate: "Shiny Black \"C\""}]
  expect: {illegal: 2}

"Shire, Lightsworn Spirit":
- title: It gains 300 ATK for each Lightsworn name, and mills two
  rules: ygo-2010
  players:
    A:
      field: ["Shire, Lightsworn Spirit"]
      graveyard: ["Jain, Lightsworn Paladin", "Jain, Lightsworn Paladin"]
      deck: ["Ryko, Lightsworn Hunter", Battle Ox, Feral Imp]
  until: next_turn
  expect: {A: {field: [{card: "Shire, Lightsworn Spirit", atk: 1000, def: 1400}], deck: [Feral Imp]}}
- title: Turned face-down in answer, it mills nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: ["Shire, Lightsworn Spirit", Book of Moon], deck: [Battle Ox, Battle Ox]}}
  script: [{by: A, activate: "Shire, Lightsworn Spirit", at: end_phase}, {by: A, activate: Book of Moon, link: 2}]
  expect: {A: {deck: [Battle Ox, Battle Ox]}}

Shooting Quasar Dragon:
- title: Returned to the Extra Deck, it activates nothing there
  rules: ygo-modern
  players: {A: {field: [Compulsory Evacuation Device]}, B: {field: [Shooting Quasar Dragon], extra: [Shooting Star Dragon]}}
  script:
  - {by: A, activate: Compulsory Evacuation Device}
  - {by: B, activate: Shooting Quasar Dragon, link: 1}
  expect: {illegal: 2}
- title: With two non-Tuners it may attack twice
  rules: ygo-modern
  players: {A: {field: [Formula Synchron, Ally of Justice Catastor, Ally of Justice Catastor], extra: [Shooting Quasar Dragon]}, B: {life: 20000}}
  script:
  - {by: A, special_summon: Shooting Quasar Dragon}
  - {by: A, attack: Shooting Quasar Dragon}
  - {by: A, attack: Shooting Quasar Dragon}
  - {by: A, attack: Shooting Quasar Dragon}
  expect: {illegal: 4, B: {life: 12000}}
- title: It cannot be revived
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Shooting Quasar Dragon]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}
- title: Its Tuner must be a Synchro Monster
  rules: ygo-modern
  players:
    A: {field: [Ash Blossom & Joyous Spring, Armory Arm, Ally of Justice Catastor], extra: [Shooting Quasar Dragon]}
  script: [{by: A, special_summon: Shooting Quasar Dragon}]
  expect: {illegal: 1}
- title: Made of three non-Tuners, it attacks three times
  rules: ygo-modern
  players:
    A:
      field:
      - {card: Shooting Quasar Dragon, summoned: synchro, made_of: [Jet Synchron, Armory Arm, Armory Arm, Armory Arm]}
    B: {life: 20000}
  script:
  - {by: A, attack: Shooting Quasar Dragon}
  - {by: A, attack: Shooting Quasar Dragon}
  - {by: A, attack: Shooting Quasar Dragon}
  - {by: A, attack: Shooting Quasar Dragon}
  expect: {illegal: 4, B: {life: 8000}}
- title: It negates an activation and destroys the card
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Gemini Elf]}, B: {field: [Shooting Quasar Dragon]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Gemini Elf]}, {by: B, activate: Shooting Quasar Dragon}]
  expect: {A: {field: []}, B: {life: 8000}}
- title: It negates once a turn
  rules: ygo-modern
  players: {A: {hand: [Dian Keto the Cure Master, Dian Keto the Cure Master]}, B: {field: [Shooting Quasar Dragon]}}
  script:
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: Shooting Quasar Dragon}
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, activate: Shooting Quasar Dragon}
  expect: {illegal: 4}
- title: Leaving the field, it Summons Shooting Star Dragon
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B: {field: [Shooting Quasar Dragon], extra: [Shooting Star Dragon, Stardust Dragon]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Shooting Quasar Dragon, link: 1}]
  expect: {B: {field: [Shooting Star Dragon]}}
- title: It Summons nothing if it was face-down
  rules: ygo-modern
  players:
    A: {hand: [Dark Hole]}
    B: {field: [{card: Shooting Quasar Dragon, position: set}], extra: [Shooting Star Dragon]}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Shooting Quasar Dragon}]
  expect: {illegal: 2}
- title: It misses the timing as a Tribute
  rules: ygo-modern
  players: {A: {field: [Shooting Quasar Dragon], hand: [Summoned Skull], extra: [Shooting Star Dragon]}}
  script: [{by: A, summon: Summoned Skull}, {by: A, activate: Shooting Quasar Dragon}]
  expect: {illegal: 2}

Shooting Star Dragon:
- title: It is made of a Synchro Tuner and Stardust Dragon
  rules: ygo-modern
  players: {A: {field: [Formula Synchron, Stardust Dragon], extra: [Shooting Star Dragon]}}
  script: [{by: A, special_summon: Shooting Star Dragon}]
  expect: {A: {field: [Shooting Star Dragon]}}
- title: Its Tuner must be a Synchro Monster
  rules: ygo-modern
  players: {A: {field: [Stardust Dragon, PSY-Framegear Gamma], extra: [Shooting Star Dragon]}}
  script: [{by: A, special_summon: Shooting Star Dragon}]
  expect: {illegal: 1}
- title: It attacks once for each Tuner among the top five cards
  rules: ygo-modern
  players:
    A:
      field: [Shooting Star Dragon]
      deck: [Ash Blossom & Joyous Spring, Gemini Elf, Feral Imp, Battle Ox, Effect Veiler, Jet Synchron]
  script:
  - {by: A, activate: Shooting Star Dragon}
  - {by: A, attack: Shooting Star Dragon}
  - {by: A, attack: Shooting Star Dragon}
  - {by: A, attack: Shooting Star Dragon}
  expect: {illegal: 4, B: {life: 1400}}
- title: With no Tuner among them it cannot attack
  rules: ygo-modern
  players:
    A:
      field: [Shooting Star Dragon]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Ash Blossom & Joyous Spring]
  script: [{by: A, activate: Shooting Star Dragon}, {by: A, attack: Shooting Star Dragon}]
  expect: {illegal: 2}
- title: It needs five cards in the Deck
  rules: ygo-modern
  players:
    A:
      field: [Shooting Star Dragon]
      deck:
      - Ash Blossom & Joyous Spring
      - Ash Blossom & Joyous Spring
      - Ash Blossom & Joyous Spring
      - Ash Blossom & Joyous Spring
  script: [{by: A, activate: Shooting Star Dragon}]
  expect: {illegal: 1}
- title: It digs once a turn
  rules: ygo-modern
  players: {A: {field: [Shooting Star Dragon], deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}}
  script: [{by: A, activate: Shooting Star Dragon}, {by: A, activate: Shooting Star Dragon}]
  expect: {illegal: 2}
- title: It negates an effect that would destroy, and destroys its card
  rules: ygo-modern
  players: {A: {field: [{card: Zoodiac Drident, materials: [Gemini Elf]}]}, B: {field: [Shooting Star Dragon]}}
  script: [{by: A, activate: Zoodiac Drident, target: Shooting Star Dragon}, {by: B, activate: Shooting Star Dragon}]
  expect: {A: {field: []}, B: {field: [Shooting Star Dragon]}}
- title: It does not answer other effects
  rules: ygo-modern
  players: {A: {hand: [Dian Keto the Cure Master]}, B: {field: [Shooting Star Dragon]}}
  script: [{by: A, activate: Dian Keto the Cure Master}, {by: B, activate: Shooting Star Dragon}]
  expect: {illegal: 2}
- title: It negates once a turn
  rules: ygo-modern
  players: {A: {hand: [Dark Hole, Dark Hole]}, B: {field: [Shooting Star Dragon]}}
  script:
  - {by: A, activate: Dark Hole}
  - {by: B, activate: Shooting Star Dragon}
  - {by: A, activate: Dark Hole}
  - {by: B, activate: Shooting Star Dragon}
  expect: {illegal: 4}
- title: It banishes itself to negate an attack
  rules: ygo-modern
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Shooting Star Dragon, Feral Imp]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Feral Imp}, {by: B, activate: Shooting Star Dragon}]
  expect: {B: {life: 8000, field: [Feral Imp], banished: [Shooting Star Dragon]}}
- title: Negated, it does not try again at the next attack
  rules: ygo-modern
  players:
    A: {field: [Gemini Elf, Battle Ox, {card: Skill Drain, position: face_up}]}
    B: {field: [Shooting Star Dragon, Skull Servant, Skull Servant]}
  script:
  - {by: A, attack: Gemini Elf, target: Skull Servant}
  - {by: B, activate: Shooting Star Dragon}
  - {by: A, attack: Battle Ox, target: Skull Servant}
  - {by: B, activate: Shooting Star Dragon}
  expect: {illegal: 4}
- title: It comes back in that End Phase
  rules: ygo-modern
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Shooting Star Dragon]}}
  script:
  - {by: A, attack: Blue-Eyes White Dragon, target: Shooting Star Dragon}
  - {by: B, activate: Shooting Star Dragon}
  until: next_turn
  expect: {B: {field: [Shooting Star Dragon], banished: []}}
- title: Banished by another card, it stays away
  rules: ygo-modern
  players:
    A: {field: [{card: Zoodiac Broadbull, materials: [Zoodiac Whiptail]}]}
    B: {field: [{card: Shooting Star Dragon, position: defense}]}
  script: [{by: A, attack: Zoodiac Broadbull, target: Shooting Star Dragon}]
  until: next_turn
  expect: {B: {field: [], banished: [Shooting Star Dragon]}}

Shreddder:
- title: Once a turn it sends a Machine to destroy a monster of no higher Level
  rules: ygo-2010
  players: {A: {field: [Shreddder], hand: [Mechanicalchaser, Mechanicalchaser]}, B: {field: [Battle Ox, Feral Imp]}}
  script: [{by: A, activate: Shreddder, target: Battle Ox}, {by: A, activate: Shreddder}]
  expect: {illegal: 2, B: {field: [Feral Imp]}, A: {graveyard: [Mechanicalchaser]}}
- title: A higher Level is out of reach
  rules: ygo-2010
  players: {A: {field: [Shreddder], hand: [Mechanicalchaser]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Shreddder}]
  expect: {illegal: 1}
- title: The Level that Cost Down gave it in the hand counts
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Shreddder], hand: [Cost Down, Battle Ox, Cyber Dragon]}, B: {field: [Feral Imp, Silver Fang]}}
  script: [{by: A, activate: Cost Down, choose: [Battle Ox]}, {by: A, activate: Shreddder}]
  expect: {B: {field: [Feral Imp]}}

Shutendoji:
- title: It banishes two Zombies to draw, and has no second effect that turn
  rules: ygo-2010
  players: {A: {field: [Shutendoji], graveyard: [Skull Servant, Dragon Zombie], deck: [Battle Ox]}}
  script: [{by: A, activate: Shutendoji, effect: 1}, {by: A, activate: Shutendoji, effect: 2}]
  expect: {illegal: 2, A: {hand: [Battle Ox], banished: [Skull Servant, Dragon Zombie]}}
- title: It puts a banished Zombie on the Deck, and has no second effect that turn
  rules: ygo-2010
  players:
    A: {field: [Shutendoji], graveyard: [Skull Servant, Skull Servant], banished: [Dragon Zombie], deck: [Battle Ox]}
  script: [{by: A, activate: Shutendoji, effect: 2}, {by: A, activate: Shutendoji, effect: 1}]
  expect: {illegal: 2, A: {deck: [Dragon Zombie, Battle Ox]}}
