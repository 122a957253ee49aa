Road Synchron:
- title: It counts as Level 2 for other Synchro Monsters
  rules: ygo-2010
  players: {A: {field: [Road Synchron, Battle Ox], extra: [Goyo Guardian]}}
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {A: {field: [Goyo Guardian]}}
- title: It gains a Level by attacking
  rules: ygo-2010
  players: {A: {field: [Road Synchron]}}
  script: [{by: A, attack: Road Synchron}]
  expect: {A: {field: [{card: Road Synchron, level: 5}]}}

Road Warrior:
- title: Road Synchron counts in full, and it calls a small monster once a turn
  rules: ygo-2010
  players:
    A: {field: [Road Synchron, Basic Insect, Basic Insect], extra: [Road Warrior], deck: [Speed Warrior, Speed Warrior]}
  script: [{by: A, special_summon: Road Warrior}, {by: A, activate: Road Warrior}, {by: A, activate: Road Warrior}]
  expect: {A: {field: [Road Warrior, Speed Warrior]}, illegal: 3}
- title: It needs two non-Tuners
  rules: ygo-2010
  players: {A: {field: [Road Synchron, Battle Ox], extra: [Road Warrior]}}
  script: [{by: A, special_summon: Road Warrior}]
  expect: {illegal: 1}

Roc from the Valley of Haze:
- title: As a cost it does not miss the timing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Roc from the Valley of Haze]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Raigeki Break, target: Gemini Elf}]
  expect: {A: {deck: [Roc from the Valley of Haze]}}

Rocket Jumper:
- title: It jumps over defenders
  rules: ygo-2005
  players:
    A: {field: [Rocket Jumper]}
    B: {field: [{card: Gemini Elf, position: defense}, {card: Feral Imp, position: set}]}
  script: [{by: A, attack: Rocket Jumper}]
  expect: {B: {life: 7000}}
- title: A Set Trap keeps it from jumping
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  players: {A: {field: [Rocket Jumper]}, B: {field: [{card: Gemini Elf, position: defense}, Sakuretsu Armor]}}
  script: [{by: A, attack: Rocket Jumper}]
  expect: {illegal: 1}
- title: It cannot jump an Attack Position monster
  rules: ygo-2005
  players: {A: {field: [Rocket Jumper]}, B: {field: [{card: Gemini Elf, position: defense}, Feral Imp]}}
  script: [{by: A, attack: Rocket Jumper}]
  expect: {illegal: 1}

Rocket Warrior:
- title: It attacks unharmed, and the target loses 500
  rules: ygo-2010
  players: {A: {field: [Rocket Warrior]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Rocket Warrior, target: Summoned Skull}]
  expect: {A: {life: 8000, field: [Rocket Warrior]}, B: {field: [{card: Summoned Skull, atk: 2000}]}}
- title: It is harmed in the opponent's turn
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Rocket Warrior]}}
  script: [{by: A, attack: Summoned Skull, target: Rocket Warrior}]
  expect: {B: {life: 7000, field: []}}
- title: An attack that is never calculated does nothing
  rules: ygo-2010
  players: {A: {field: [Rocket Warrior]}, B: {field: [{card: Blast Sphere, position: set}]}}
  script: [{by: A, attack: Rocket Warrior, target: Blast Sphere}]
  expect: {activations: [{card: Blast Sphere}]}

Rockstone Warrior:
- title: It falls attacking with no damage, and its tokens are no Tributes for a Set
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Rockstone Warrior], hand: [Summoned Skull]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Rockstone Warrior, target: Blue-Eyes White Dragon}, {by: A, set: Summoned Skull}]
  expect: {A: {life: 8000, field: [Rockstone Token, Rockstone Token]}, illegal: 2}
- title: Attacked, it leaves no tokens
  rules: ygo-2010
  players: {A: {field: [Blue-Eyes White Dragon]}, B: {field: [Rockstone Warrior]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Rockstone Warrior}]
  expect: {B: {life: 8000, field: []}}

Rose Fairy:
- title: Drawn by an effect, it Summons itself
  rules: ygo-2010
  players: {A: {hand: [Pot of Greed], deck: [Rose Fairy, Battle Ox]}}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Rose Fairy}]
  expect: {A: {field: [Rose Fairy]}}
- title: Not in the Damage Step
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Sangan], deck: [Rose Fairy]}}
  script: [{by: A, attack: Gemini Elf, target: Sangan}, {by: B, activate: Rose Fairy}]
  expect: {illegal: 2}

Rose Tentacles:
- title: Its attacks are counted as the Battle Phase begins, and each Plant deals 300
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players:
    A: {field: [Rose Tentacles]}
    B: {field: [{card: Firegrass, position: defense}, {card: Firegrass, position: defense}]}
  script:
  - {by: A, attack: Rose Tentacles, target: Firegrass}
  - {by: A, attack: Rose Tentacles, target: Firegrass}
  - {by: A, attack: Rose Tentacles}
  - {by: A, attack: Rose Tentacles}
  expect: {B: {life: 5200}, illegal: 4}
- title: It cannot be Special Summoned
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Rose Tentacles]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Rose, Warrior of Revenge:
- title: Her battle damage brings 300 more
  rules: ygo-2010
  players: {A: {field: ["Rose, Warrior of Revenge"]}}
  script: [{by: A, attack: "Rose, Warrior of Revenge"}]
  expect: {B: {life: 6100}}

Roulette Barrel:
- title: The result that it picks must destroy, even itself
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  chance: [6, 4]
  players: {A: {field: [Roulette Barrel]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Roulette Barrel, choose: [4]}]
  expect: {A: {graveyard: [Roulette Barrel]}, B: {field: [Summoned Skull]}}
- title: It may pick a result that fits nothing
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  chance: [2, 4]
  players: {A: {field: [Roulette Barrel]}}
  script: [{by: A, activate: Roulette Barrel, choose: [2]}]
  expect: {A: {field: [Roulette Barrel]}}
- title: It rolls once a turn
  rules: ygo-2005
  chance: [1, 1]
  players: {A: {field: [Roulette Barrel]}}
  script: [{by: A, activate: Roulette Barrel}, {by: A, activate: Roulette Barrel}]
  expect: {illegal: 2}
- title: Dice Re-Roll repeats both rolls
  source: https://www.goatformat.com/rulings6.html
  rules: ygo-2005
  chance: [1, 2, 3, 6]
  players: {A: {field: [Roulette Barrel, Dice Re-Roll]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: Dice Re-Roll}, {by: A, activate: Roulette Barrel, choose: [yes, 6]}]
  expect: {B: {graveyard: [Summoned Skull]}}

Royal Firestorm Guards:
- title: Four Pyros go back for two cards
  rules: ygo-2010
  players:
    A: {hand: [Royal Firestorm Guards], graveyard: [Hinotama Soul, Hinotama Soul, Hinotama Soul, Hinotama Soul]}
  script: [{by: A, summon: Royal Firestorm Guards}]
  expect: {A: {hand: [Hinotama Soul, Hinotama Soul], deck: [Hinotama Soul, Hinotama Soul]}}
- title: Nothing happens if one has gone
  source: https://edisonformat.net/card
  rules: ygo-2010
  players:
    A: {hand: [Royal Firestorm Guards], graveyard: [Hinotama Soul, Hinotama Soul, Hinotama Soul, Hinotama Soul]}
    B: {hand: [D.D. Crow]}
  script: [{by: A, summon: Royal Firestorm Guards}, {by: B, activate: D.D. Crow}]
  expect: {A: {hand: [], graveyard: [Hinotama Soul, Hinotama Soul, Hinotama Soul]}}

Royal Keeper:
- title: It turns itself down once a turn, even if it is flipped again
  rules: ygo-2005
  players: {A: {field: [Royal Keeper]}}
  script:
  - {by: A, activate: Royal Keeper}
  - {by: A, flip: Royal Keeper}
  - {by: A, activate: Royal Keeper, at: main_phase_1.open}
  expect: {illegal: 3}

Royal Knight:
- title: It gains its victim's DEF
  rules: ygo-2010
  players: {A: {field: [Royal Knight]}, B: {field: [Basic Insect]}}
  script: [{by: A, attack: Royal Knight, target: Basic Insect}]
  expect: {A: {life: 8700}}
- title: Not if it fell too
  source: https://www.edisonformat.com/rulings
  rules: ygo-2010
  players: {A: {field: [Royal Knight]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Royal Knight, target: Feral Imp}]
  expect: {A: {life: 8000}}

Royal Magical Library:
- title: It trades three counters for a card
  rules: ygo-2005
  players:
    A: {field: [{card: Royal Magical Library, counters: {spell: 2}}], hand: [Pot of Greed],
      deck: [Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, activate: Pot of Greed}, {by: A, activate: Royal Magical Library}]
  expect: {A: {hand: [Feral Imp, Feral Imp, Feral Imp], field: [{card: Royal Magical Library, counters: {}}]}}
- title: It holds three counters at most
  rules: ygo-2005
  players:
    A: {field: [{card: Royal Magical Library, counters: {spell: 3}}], hand: [Pot of Greed],
      deck: [Feral Imp, Feral Imp]}
  script: [{by: A, activate: Pot of Greed}]
  expect: {A: {field: [{card: Royal Magical Library, counters: {spell: 3}}]}}

Royal Swamp Eel:
- title: It tunes with a Fish
  rules: ygo-2010
  players: {A: {field: [Royal Swamp Eel, 7 Colored Fish], extra: [Stardust Dragon]}}
  script: [{by: A, special_summon: Stardust Dragon}]
  expect: {A: {field: [Stardust Dragon]}}
- title: Not with another Type, even under Skill Drain
  source: https://edisonformat.net/card
  rules: ygo-2010
  players: {A: {field: [Royal Swamp Eel, Battle Ox, {card: Skill Drain, position: face_up}], extra: [Stardust Dragon]}}
  script: [{by: A, special_summon: Stardust Dragon}]
  expect: {illegal: 1}
