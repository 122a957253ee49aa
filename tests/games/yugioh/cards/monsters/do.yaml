Doctor Cranium:
- title: Destroyed by battle, it pays 800 for a Psychic
  rules: ygo-2010
  players:
    A: {field: [Battle Ox]}
    B: {field: [{card: Doctor Cranium, position: defense}], deck: [Destructotron, Battle Ox]}
  script: [{by: A, attack: Battle Ox, target: Doctor Cranium}, {by: B, activate: Doctor Cranium}]
  expect: {B: {life: 7200, hand: [Destructotron]}}

Doitsu:
- title: It gives Soitsu 2500, and is destroyed in its place
  rules: ygo-2010
  players: {A: {field: [Doitsu, Soitsu]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, activate: Doitsu}, {by: A, attack: Soitsu, target: Blue-Eyes White Dragon}]
  expect: {A: {life: 7500, field: [Soitsu], graveyard: [Doitsu]}}
- title: Once it has come back, it cannot be equipped again in that turn
  rules: ygo-2010
  players: {A: {field: [{card: Doitsu, position: face_up, equipped_to: Soitsu}, Soitsu]}}
  script: [{by: A, activate: Doitsu}, {by: A, activate: Doitsu}]
  expect: {illegal: 2}
- title: It tries to equip itself once a turn
  rules: ygo-2010
  players: {A: {field: [Doitsu, Soitsu]}, B: {field: [Skill Drain]}}
  script: [{by: A, activate: Doitsu}, {by: B, activate: Skill Drain}, {by: A, activate: Doitsu}]
  expect: {illegal: 3}
- title: It comes back in Attack Position
  rules: ygo-2010
  players: {A: {field: [{card: Doitsu, position: face_up, equipped_to: Soitsu}, Soitsu]}}
  script: [{by: A, activate: Doitsu}]
  expect: {A: {field: [{card: Doitsu, position: attack}, {card: Soitsu, atk: 0}]}}

Don Turtle:
- title: It brings its copies
  rules: ygo-2005
  players: {A: {hand: [Don Turtle, Don Turtle, Don Turtle]}}
  script: [{by: A, summon: Don Turtle}, {by: A, activate: Don Turtle, choose: [Don Turtle, Don Turtle]}]
  expect: {A: {field: [Don Turtle, Don Turtle, Don Turtle]}}

Doom Dozer:
- title: It banishes two Insects, and its damage mills a card
  rules: ygo-2010
  players: {A: {hand: [Doom Dozer], graveyard: [Basic Insect, Basic Insect]}, B: {deck: [Battle Ox, Gemini Elf]}}
  script: [{by: A, special_summon: Doom Dozer}, {by: A, attack: Doom Dozer}]
  expect: {A: {banished: [Basic Insect, Basic Insect]}, B: {graveyard: [Battle Ox]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Doom Dozer]}}
  script: [{by: A, summon: Doom Dozer}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Doom Dozer]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Doom Shaman:
- title: It takes a Fiend from either Graveyard, which falls when it leaves
  rules: ygo-2010
  players: {A: {field: [Doom Shaman, Feral Imp, Compulsory Evacuation Device]}, B: {graveyard: [Summoned Skull]}}
  script:
    - {by: A, summon: Doom Shaman}
    - {by: A, activate: Doom Shaman}
    - {by: A, activate: Compulsory Evacuation Device, target: Doom Shaman, at: battle_phase}
  expect: {A: {field: [Feral Imp]}, B: {graveyard: [Summoned Skull]}}
- title: Removed in response, it still Summons, and the Fiend stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Doom Shaman], hand: [Summoned Skull]}, B: {field: [Compulsory Evacuation Device]}}
  script:
    - {by: A, summon: Doom Shaman}
    - {by: A, activate: Doom Shaman}
    - {by: B, activate: Compulsory Evacuation Device}
  expect: {A: {field: [Summoned Skull]}}
- title: Leaving under Skill Drain, it destroys nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Doom Shaman, Compulsory Evacuation Device, Skill Drain], hand: [Summoned Skull]}}
  script:
    - {by: A, summon: Doom Shaman}
    - {by: A, activate: Doom Shaman}
    - {by: A, activate: Skill Drain, at: battle_phase}
    - {by: A, activate: Compulsory Evacuation Device, target: Doom Shaman, at: main_phase_2}
  expect: {A: {field: [Summoned Skull, Skill Drain]}}
- title: It Summons once a turn
  rules: ygo-2010
  players: {A: {field: [Doom Shaman], hand: [Feral Imp, Feral Imp]}}
  script: [{by: A, summon: Doom Shaman}, {by: A, activate: Doom Shaman}, {by: A, activate: Doom Shaman}]
  expect: {illegal: 3}
- title: As a Normal Monster it Summons nothing
  rules: ygo-2010
  players: {A: {field: [Doom Shaman], hand: [Feral Imp]}}
  script: [{by: A, activate: Doom Shaman}]
  expect: {illegal: 1}
- title: In the Graveyard it is a Normal Monster
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [Doom Shaman, Battle Ox]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [Doom Shaman, Battle Ox]}}

Doomcaliber Knight:
- title: It must Tribute itself against any monster effect, its own player's too
  rules: ygo-2010
  players: {A: {field: [Doomcaliber Knight, Cannon Soldier, Battle Ox]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Battle Ox]}]
  expect: {A: {field: [], graveyard: [Doomcaliber Knight, Cannon Soldier, Battle Ox]}, B: {life: 8000}}
- title: Two are both Tributed
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Cannon Soldier, Battle Ox]}, B: {field: [Doomcaliber Knight, Doomcaliber Knight]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Battle Ox]}]
  expect: {A: {field: []}, B: {field: [], life: 8000}}
- title: Under Mask of Restrict it cannot activate
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Destiny HERO - Dunker, {card: Mask of Restrict, position: face_up}]
      hand: [Destiny HERO - Blade Master]
    B: {field: [Doomcaliber Knight]}
  script: [{by: A, activate: Destiny HERO - Dunker}]
  expect: {B: {life: 7500, field: [Doomcaliber Knight]}}
- title: It negates only the higher of two triggers
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Sangan], hand: [Zaborg the Thunder Monarch], deck: [Feral Imp]}
    B: {field: [Doomcaliber Knight]}
  script: [{by: A, summon: Zaborg the Thunder Monarch, choose: [Doomcaliber Knight]}]
  expect: {A: {field: [], hand: [Feral Imp]}, B: {graveyard: [Doomcaliber Knight]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Doomcaliber Knight]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Doomkaiser Dragon:
- title: It takes a Zombie from the opponent's Graveyard
  rules: ygo-2010
  players:
    A:
      field: [Plaguespreader Zombie, {card: Dead, monster: {atk: 0, def: 0, type: Zombie, level: 4}}]
      extra: [Doomkaiser Dragon]
    B: {graveyard: [Dragon Zombie]}
  script: [{by: A, special_summon: Doomkaiser Dragon}, {by: A, activate: Doomkaiser Dragon}]
  expect: {A: {field: [Doomkaiser Dragon, {card: Dragon Zombie, position: attack}]}}
- title: That Zombie falls when it leaves
  rules: ygo-2010
  players:
    A: {hand: [Monster Reborn], field: [Compulsory Evacuation Device], graveyard: [Doomkaiser Dragon]}
    B: {graveyard: [Dragon Zombie]}
  script:
    - {by: A, activate: Monster Reborn, target: Doomkaiser Dragon}
    - {by: A, activate: Doomkaiser Dragon}
    - {by: A, activate: Compulsory Evacuation Device, target: Doomkaiser Dragon, at: battle_phase}
  expect: {A: {field: []}, B: {graveyard: [Dragon Zombie]}}
- title: Turned face-down in response, it has no tie to the Zombie
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Monster Reborn], field: [Compulsory Evacuation Device], graveyard: [Doomkaiser Dragon]}
    B: {field: [Book of Moon], graveyard: [Dragon Zombie]}
  script:
    - {by: A, activate: Monster Reborn, target: Doomkaiser Dragon}
    - {by: A, activate: Doomkaiser Dragon}
    - {by: B, activate: Book of Moon}
    - {by: A, activate: Compulsory Evacuation Device, target: Doomkaiser Dragon, at: battle_phase}
  expect: {A: {field: [Dragon Zombie]}}

Doomkaiser Dragon/Assault Mode:
- title: It raises Zombies of both Graveyards without their effects
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Doomkaiser Dragon, Assault Mode Activate]
      deck: [Doomkaiser Dragon/Assault Mode]
      graveyard: [Spirit Reaper]
    B: {field: [Blue-Eyes White Dragon], graveyard: [Dragon Zombie]}
  script:
    - {by: A, activate: Assault Mode Activate}
    - {by: A, choose: [Spirit Reaper, Dragon Zombie, done]}
    - {by: A, attack: Spirit Reaper, target: Blue-Eyes White Dragon}
  expect: {A: {field: [Doomkaiser Dragon/Assault Mode, Dragon Zombie]}}
- title: They are destroyed in the End Phase though it has left
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [Doomkaiser Dragon, Assault Mode Activate, Compulsory Evacuation Device]
      deck: [Doomkaiser Dragon/Assault Mode]
    B: {graveyard: [Dragon Zombie]}
  script:
    - {by: A, activate: Assault Mode Activate}
    - {by: A, choose: [Dragon Zombie, done]}
    - {by: A, activate: Compulsory Evacuation Device, target: Doomkaiser Dragon/Assault Mode, at: battle_phase}
  until: next_turn
  expect: {A: {field: []}, B: {graveyard: [Dragon Zombie]}}
- title: Destroyed, it brings Doomkaiser Dragon back
  rules: ygo-2010
  players: {A: {field: [Doomkaiser Dragon/Assault Mode], hand: [Dark Hole], graveyard: [Doomkaiser Dragon]}}
  script: [{by: A, activate: Dark Hole}, {by: A, activate: Doomkaiser Dragon/Assault Mode}]
  expect: {A: {field: [Doomkaiser Dragon]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {field: [Battle Ox, Gemini Elf], hand: [Doomkaiser Dragon/Assault Mode]}}
  script: [{by: A, summon: Doomkaiser Dragon/Assault Mode}]
  expect: {illegal: 1}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Doomkaiser Dragon/Assault Mode]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Doomsday Horror:
- title: It counts both players' banished DARK monsters
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Doomsday Horror], banished: [Feral Imp, Battle Ox]}, B: {banished: [Summoned Skull]}}
  expect: {A: {field: [{card: Doomsday Horror, atk: 600, def: 600}]}}
- title: Destroyed, it returns them to the Graveyards
  rules: ygo-2010
  players:
    A: {field: [Doomsday Horror], hand: [Dark Hole], banished: [Feral Imp, Battle Ox]}
    B: {banished: [Summoned Skull]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {banished: [Battle Ox]}, B: {graveyard: [Summoned Skull]}}

Double Coston:
- title: It is two Tributes for a DARK monster
  rules: ygo-2005
  players: {A: {field: [Double Coston], hand: [Dark Magician]}}
  script: [{by: A, summon: Dark Magician}]
  expect: {A: {field: [Dark Magician]}}
- title: And one for any other
  rules: ygo-2005
  players: {A: {field: [Double Coston], hand: [Blue-Eyes White Dragon]}}
  script: [{by: A, summon: Blue-Eyes White Dragon}]
  expect: {illegal: 1}
