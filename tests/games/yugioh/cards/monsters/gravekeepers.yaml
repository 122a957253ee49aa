Gravekeeper's Assailant:
- title: It needs Necrovalley
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Assailant]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Gravekeeper's Assailant, target: Feral Imp}, {by: A, activate: Gravekeeper's Assailant}]
  expect: {illegal: 2}
- title: Losing Necrovalley in the chain does not stop the turn
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Gravekeeper's Assailant, {card: Necrovalley, position: face_up}]}
    B: {field: [{card: Giant Soldier of Stone, position: defense}, Mystical Space Typhoon]}
  script:
  - {by: A, attack: Gravekeeper's Assailant, target: Giant Soldier of Stone}
  - {by: A, activate: Gravekeeper's Assailant}
  - {by: B, activate: Mystical Space Typhoon}
  expect: {B: {life: 7800}}
- title: Turning Spirit Reaper destroys it, and the attack is replayed
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Gravekeeper's Assailant, {card: Necrovalley, position: face_up}]}
    B: {field: [{card: Spirit Reaper, position: defense}]}
  script:
  - {by: A, attack: Gravekeeper's Assailant, target: Spirit Reaper}
  - {by: A, activate: Gravekeeper's Assailant}
  - {by: A, attack: Gravekeeper's Assailant}
  expect: {B: {graveyard: [Spirit Reaper], life: 6000}}
- title: In 2010 it works again in the replay that Spirit Reaper's end causes
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gravekeeper's Assailant, {card: Necrovalley, position: face_up}]}
    B: {field: [Spirit Reaper, Summoned Skull]}
  script:
  - {by: A, attack: Gravekeeper's Assailant, target: Spirit Reaper}
  - {by: A, activate: Gravekeeper's Assailant, target: Spirit Reaper}
  - {by: A, attack: Gravekeeper's Assailant, target: Summoned Skull}
  - {by: A, activate: Gravekeeper's Assailant}
  expect: {B: {field: []}}
- title: Today a replay does not trigger it
  rules: ygo-modern
  players:
    A: {field: [Gravekeeper's Assailant, {card: Necrovalley, position: face_up}]}
    B: {field: [Spirit Reaper, Summoned Skull]}
  script:
  - {by: A, attack: Gravekeeper's Assailant, target: Spirit Reaper}
  - {by: A, activate: Gravekeeper's Assailant, target: Spirit Reaper}
  - {by: A, attack: Gravekeeper's Assailant, target: Summoned Skull}
  - {by: A, activate: Gravekeeper's Assailant}
  expect: {illegal: 4}
- title: A direct attack triggers it too
  rules: ygo-2010
  players:
    A: {field: [Gravekeeper's Assailant, {card: Necrovalley, position: face_up}]}
    B: {field: [Guardian Kay'est]}
  script: [{by: A, attack: Gravekeeper's Assailant}, {by: A, activate: Gravekeeper's Assailant}]
  expect: {B: {life: 6000, field: [{card: Guardian Kay'est, position: defense}]}}
- title: But not without Necrovalley
  rules: ygo-2010
  players: {A: {field: [Gravekeeper's Assailant]}, B: {field: [Guardian Kay'est]}}
  script: [{by: A, attack: Gravekeeper's Assailant}, {by: A, activate: Gravekeeper's Assailant}]
  expect: {illegal: 2}
- title: Nor does an attack on a monster
  rules: ygo-2010
  players: {A: {field: [Gravekeeper's Assailant]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Gravekeeper's Assailant, target: Feral Imp}, {by: A, activate: Gravekeeper's Assailant}]
  expect: {illegal: 2}

Gravekeeper's Cannonholder:
- title: It fires another Gravekeeper
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Cannonholder, Gravekeeper's Spy]}}
  script: [{by: A, activate: Gravekeeper's Cannonholder}]
  expect: {A: {graveyard: [Gravekeeper's Spy]}, B: {life: 7300}}
- title: Not one of its own name
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Cannonholder, Gravekeeper's Cannonholder]}}
  script: [{by: A, activate: Gravekeeper's Cannonholder}]
  expect: {illegal: 1}

Gravekeeper's Chief:
- title: It may revive its own Tribute, even under Necrovalley
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Gravekeeper's Chief], field: [Gravekeeper's Spy, {card: Necrovalley, position: face_up}]}}
  script: [{by: A, summon: Gravekeeper's Chief}, {by: A, activate: Gravekeeper's Chief}]
  expect: {A: {field: [Gravekeeper's Chief, Gravekeeper's Spy, Necrovalley]}}
- title: The opponent may then reach your Graveyard too
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {hand: [Monster Reborn]}
    B: {field: [Gravekeeper's Chief, {card: Necrovalley, position: face_up}], graveyard: [Gemini Elf]}
  script: [{by: A, activate: Monster Reborn}]
  expect: {A: {field: [Gemini Elf]}}
- title: A second one cannot be Summoned
  rules: ygo-2005
  players: {A: {graveyard: [Gravekeeper's Chief], field: [Gravekeeper's Chief, Call of the Haunted]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: When Skill Drain goes, one of two is destroyed
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players:
    A:
      hand: [Gravekeeper's Chief, Mystical Space Typhoon]
      field: [Gravekeeper's Chief, Feral Imp, {card: Skill Drain, position: face_up}]
  script:
  - {by: A, summon: Gravekeeper's Chief, choose: [Feral Imp]}
  - {by: A, activate: Mystical Space Typhoon, target: Skill Drain}
  expect:
    A: {field: [Gravekeeper's Chief], graveyard: [Gravekeeper's Chief, Feral Imp, Mystical Space Typhoon, Skill Drain]}

Gravekeeper's Commandant:
- title: It is discarded to find Necrovalley
  rules: ygo-2010
  players: {A: {hand: [Gravekeeper's Commandant], deck: [Necrovalley]}}
  script: [{by: A, activate: Gravekeeper's Commandant}]
  expect: {A: {hand: [Necrovalley], graveyard: [Gravekeeper's Commandant]}}

Gravekeeper's Curse:
- title: Its Summon burns
  rules: ygo-2005
  players: {A: {hand: [Gravekeeper's Curse]}}
  script: [{by: A, summon: Gravekeeper's Curse}]
  expect: {B: {life: 7500}}

Gravekeeper's Descendant:
- title: Another Gravekeeper's is Tributed to destroy a card
  rules: ygo-2010
  players: {A: {field: [Gravekeeper's Descendant, Gravekeeper's Spy]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Gravekeeper's Descendant}]
  expect: {A: {field: [Gravekeeper's Descendant]}, B: {field: []}}
- title: Their Gravekeeper's will do under Soul Exchange
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gravekeeper's Descendant], hand: [Soul Exchange]}
    B: {field: [Gravekeeper's Spy, Jar of Greed]}
  script: [{by: A, activate: Soul Exchange}, {by: A, activate: Gravekeeper's Descendant, target: Jar of Greed}]
  expect: {B: {field: []}}

Gravekeeper's Guard:
- title: Gravekeeper's Guard returns an opposing monster
  rules: ygo-2005
  players: {A: {field: [{card: Gravekeeper's Guard, position: set}]}, B: {field: [Gemini Elf]}}
  script: [{by: A, flip: Gravekeeper's Guard}]
  expect: {B: {hand: [Gemini Elf], field: []}}

Gravekeeper's Priestess:
- title: Every Gravekeeper's gains 200
  rules: ygo-2010
  players: {A: {field: [Gravekeeper's Priestess]}, B: {field: [Gravekeeper's Spy]}}
  expect:
    A: {field: [{card: Gravekeeper's Priestess, atk: 1200, def: 1700}]}
    B: {field: [{card: Gravekeeper's Spy, atk: 1400}]}
- title: The field counts as Necrovalley
  rules: ygo-2010
  players: {A: {field: [Gravekeeper's Priestess, Gravekeeper's Assailant]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Gravekeeper's Assailant, target: Battle Ox}, {by: A, activate: Gravekeeper's Assailant}]
  expect: {A: {life: 8000}, B: {graveyard: [Battle Ox]}}
- title: Not while there is a Field Spell
  rules: ygo-2010
  players:
    A: {field: [Gravekeeper's Priestess, Gravekeeper's Assailant]}
    B: {field: [Battle Ox, {card: Umi, position: face_up}]}
  script: [{by: A, attack: Gravekeeper's Assailant, target: Battle Ox}, {by: A, activate: Gravekeeper's Assailant}]
  expect: {illegal: 2}

Gravekeeper's Vassal:
- title: Waboku does not stop its damage
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Vassal]}, B: {field: [Waboku]}}
  script: [{by: A, attack: Gravekeeper's Vassal}, {by: B, activate: Waboku}]
  expect: {B: {life: 7300}}
- title: Dark Room of Nightmare adds to it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Vassal, {card: Dark Room of Nightmare, position: face_up}]}}
  script: [{by: A, attack: Gravekeeper's Vassal}]
  expect: {B: {life: 7000}}
- title: Barrel Behind the Door has no link to answer
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Gravekeeper's Vassal]}, B: {field: [Barrel Behind the Door]}}
  script: [{by: A, attack: Gravekeeper's Vassal}, {by: B, activate: Barrel Behind the Door}]
  expect: {illegal: 2}

Gravekeeper's Visionary:
- title: One Gravekeeper's is its Tribute, and gives it 200 ATK
  rules: ygo-2010
  players: {A: {hand: [Gravekeeper's Visionary], field: [Gravekeeper's Spy]}}
  script: [{by: A, summon: Gravekeeper's Visionary}]
  expect: {A: {field: [{card: Gravekeeper's Visionary, atk: 2200}]}}
- title: Another monster is not enough
  rules: ygo-2010
  players: {A: {hand: [Gravekeeper's Visionary], field: [Feral Imp]}}
  script: [{by: A, summon: Gravekeeper's Visionary}]
  expect: {illegal: 1}
- title: A discard saves it from battle, too late to add to its ATK
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gravekeeper's Visionary], hand: [Gravekeeper's Spy]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, attack: Gravekeeper's Visionary, target: Blue-Eyes White Dragon, choose: [yes]}]
  expect: {A: {field: [{card: Gravekeeper's Visionary, atk: 2200}], life: 7000}}

Gravekeeper's Watcher:
- title: It negates Graceful Charity
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Graceful Charity], deck: [Feral Imp, Feral Imp, Feral Imp]}, B: {hand: [Gravekeeper's Watcher]}}
  script: [{by: A, activate: Graceful Charity}, {by: B, activate: Gravekeeper's Watcher}]
  expect: {A: {hand: []}, B: {graveyard: [Gravekeeper's Watcher]}}
- title: It negates a Flip Summoned Morphing Jar
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [{card: Morphing Jar, position: set}]}, B: {hand: [Gravekeeper's Watcher]}}
  script: [{by: A, flip: Morphing Jar}, {by: B, activate: Gravekeeper's Watcher}]
  expect: {A: {graveyard: [Morphing Jar]}}
- title: But not one flipped in the Damage Step
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A:
      field: [Gemini Elf]
      hand: [Gravekeeper's Watcher]
      deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {field: [{card: Morphing Jar, position: set}], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
  script: [{by: A, attack: Gemini Elf, target: Morphing Jar}, {by: A, activate: Gravekeeper's Watcher}]
  expect: {illegal: 2}
- title: Delinquent Duo makes the wrong player discard
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Delinquent Duo]}, B: {hand: [Gravekeeper's Watcher]}}
  script: [{by: A, activate: Delinquent Duo}, {by: B, activate: Gravekeeper's Watcher}]
  expect: {illegal: 2}
- title: A discard as a cost is not enough
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Feral Imp]}, B: {hand: [Gravekeeper's Watcher], field: [Gemini Elf]}}
  script: [{by: A, activate: Raigeki Break, target: Gemini Elf}, {by: B, activate: Gravekeeper's Watcher}]
  expect: {illegal: 2}
- title: Nor is Mirage of Nightmare
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Mirage of Nightmare]}, B: {hand: [Gravekeeper's Watcher]}}
  script: [{by: A, activate: Mirage of Nightmare}, {by: B, activate: Gravekeeper's Watcher}]
  expect: {illegal: 2}
- title: Today it answers in the Damage Step
  rules: ygo-modern
  players: {A: {field: [Gemini Elf], hand: [Gravekeeper's Watcher]}, B: {field: [{card: Morphing Jar, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Morphing Jar}, {by: A, activate: Gravekeeper's Watcher}]
  expect: {winner: null, A: {graveyard: [Gravekeeper's Watcher]}, B: {graveyard: [Morphing Jar]}}
