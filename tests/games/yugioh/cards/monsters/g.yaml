G.B. Hunter:
- title: A Synchro Monster cannot be bounced
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: ["Gaia Knight, the Force of Earth", Compulsory Evacuation Device]}, B: {field: [G.B. Hunter]}}
  script: [{by: A, activate: Compulsory Evacuation Device, target: "Gaia Knight, the Force of Earth"}]
  expect: {illegal: 1}
- title: Grave Protector's victims go to the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [G.B. Hunter, Grave Protector, Blue-Eyes White Dragon]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Blue-Eyes White Dragon, target: Battle Ox}]
  expect: {B: {graveyard: [Battle Ox]}}
- title: Gundari goes back alone
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [G.B. Hunter, Gundari]}, B: {field: ["Gaia Knight, the Force of Earth"]}}
  script: [{by: A, attack: Gundari, target: "Gaia Knight, the Force of Earth"}]
  expect: {A: {hand: [Gundari]}, B: {field: ["Gaia Knight, the Force of Earth"]}}

Ghost Belle & Haunted Mansion:
- title: It negates a Summon from the Graveyard
  rules: ygo-modern
  players: {A: {hand: [Monster Reborn], graveyard: [Feral Imp]}, B: {hand: [Ghost Belle & Haunted Mansion]}}
  script: [{by: A, activate: Monster Reborn}, {by: B, activate: Ghost Belle & Haunted Mansion}]
  expect: {A: {field: [], graveyard: [Feral Imp, Monster Reborn]}, B: {graveyard: [Ghost Belle & Haunted Mansion]}}
- title: It negates banishing from the Graveyard
  rules: ygo-modern
  players: {A: {hand: [D.D. Crow]}, B: {hand: [Ghost Belle & Haunted Mansion], graveyard: [Feral Imp]}}
  script: [{by: A, activate: D.D. Crow}, {by: B, activate: Ghost Belle & Haunted Mansion}]
  expect: {B: {graveyard: [Feral Imp, Ghost Belle & Haunted Mansion]}}
- title: It negates a return to the Deck
  rules: ygo-modern
  players:
    A:
      hand: [Pot of Avarice]
      graveyard: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
      deck: [Battle Ox, Battle Ox]
    B: {hand: [Ghost Belle & Haunted Mansion]}
  script: [{by: A, activate: Pot of Avarice}, {by: B, activate: Ghost Belle & Haunted Mansion}]
  expect: {A: {hand: [], deck: [Battle Ox, Battle Ox]}}
- title: It negates a return to the hand, in the Damage Step too, and destroys nothing
  rules: ygo-modern
  players:
    A: {field: [Kuriboh], hand: [Ghost Belle & Haunted Mansion]}
    B: {field: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed]}
  script:
  - {by: A, attack: Kuriboh, target: Magician of Faith}
  - {by: B, activate: Magician of Faith}
  - {by: A, activate: Ghost Belle & Haunted Mansion}
  expect: {B: {hand: [], field: [Magician of Faith]}}
- title: It does not answer a cost that banishes from the Graveyard
  rules: ygo-modern
  players: {A: {graveyard: [Breakthrough Skill]}, B: {hand: [Ghost Belle & Haunted Mansion], field: [Command Knight]}}
  script: [{by: A, activate: Breakthrough Skill}, {by: B, activate: Ghost Belle & Haunted Mansion}]
  expect: {illegal: 2}
- title: Nor a search of the Deck
  rules: ygo-modern
  players: {A: {hand: [Reinforcement of the Army], deck: [Dark Blade]}, B: {hand: [Ghost Belle & Haunted Mansion]}}
  script: [{by: A, activate: Reinforcement of the Army}, {by: B, activate: Ghost Belle & Haunted Mansion}]
  expect: {illegal: 2}
- title: Only one copy works in a turn
  rules: ygo-modern
  players:
    A: {hand: [Monster Reborn, Monster Reborn], graveyard: [Feral Imp]}
    B: {hand: [Ghost Belle & Haunted Mansion, Ghost Belle & Haunted Mansion]}
  script:
  - {by: A, activate: Monster Reborn}
  - {by: B, activate: Ghost Belle & Haunted Mansion}
  - {by: A, activate: Monster Reborn, target: Feral Imp}
  - {by: B, activate: Ghost Belle & Haunted Mansion}
  expect: {illegal: 4}

Ghost Gardna:
- title: It takes an attack, and its destruction costs a monster 1000 ATK
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Ghost Gardna, position: defense}, Feral Imp]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: B, attack: Blue-Eyes White Dragon, target: Feral Imp}, {by: A, activate: Ghost Gardna}]
  expect: {A: {field: [Feral Imp], life: 8000}, B: {field: [{card: Blue-Eyes White Dragon, atk: 2000}]}}
- title: It may draw the attack from Marauding Captain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Ghost Gardna, position: defense}, Marauding Captain]}, B: {field: [Battle Ox]}}
  script: [{by: B, attack: Battle Ox, target: Marauding Captain}, {by: A, activate: Ghost Gardna}]
  expect: {B: {life: 7800}}

Ghost Knight of Jackal:
- title: It takes what it beats
  rules: ygo-2005
  players: {A: {field: [Ghost Knight of Jackal]}, B: {field: [Feral Imp]}}
  script: [{by: A, attack: Ghost Knight of Jackal, target: Feral Imp}, {by: A, activate: Ghost Knight of Jackal}]
  expect: {A: {field: [Ghost Knight of Jackal, {card: Feral Imp, position: defense}]}}
- title: Not a monster that you own
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Ghost Knight of Jackal]}, B: {field: [{card: Feral Imp, owner: A}]}}
  script: [{by: A, attack: Ghost Knight of Jackal, target: Feral Imp}, {by: A, activate: Ghost Knight of Jackal}]
  expect: {illegal: 2}
- title: Two that fall together take nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Ghost Knight of Jackal]}, B: {field: [Ghost Knight of Jackal]}}
  script:
  - {by: A, attack: A/Ghost Knight of Jackal, target: B/Ghost Knight of Jackal}
  - {by: A, activate: Ghost Knight of Jackal}
  expect: {illegal: 2}
- title: Taken by Jowls, it revives nothing for its new controller
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Ghost Knight of Jackal]}, B: {field: [{card: Jowls of Dark Demise, position: set}]}}
  script:
  - {by: A, attack: Ghost Knight of Jackal, target: Jowls of Dark Demise}
  - {by: B, activate: Ghost Knight of Jackal}
  expect: {illegal: 2}
- title: Turned down by Desertapir, it takes nothing
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Ghost Knight of Jackal]}, B: {field: [{card: Desertapir, position: set}]}}
  script: [{by: A, attack: Ghost Knight of Jackal, target: Desertapir}, {by: A, activate: Ghost Knight of Jackal}]
  expect: {illegal: 2}
- title: Today it targets its victim
  rules: ygo-modern
  players: {A: {field: [Ghost Knight of Jackal]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, attack: Ghost Knight of Jackal, target: Feral Imp}
  - {by: A, activate: Ghost Knight of Jackal, target: Feral Imp}
  expect: {A: {field: [Ghost Knight of Jackal, {card: Feral Imp, position: defense}]}}
- title: So today Metalsilver Armor keeps the victim from it
  rules: ygo-modern
  players:
    A: {field: [Ghost Knight of Jackal]}
    B: {field: [Feral Imp, Gemini Elf, {card: Metalsilver Armor, position: face_up, equipped_to: Gemini Elf}]}
  script: [{by: A, attack: Ghost Knight of Jackal, target: Feral Imp}, {by: A, activate: Ghost Knight of Jackal}]
  expect: {illegal: 2}

Ghost Ogre & Snow Rabbit:
- title: It destroys a monster that activates its effect, which still resolves
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {hand: [Ghost Ogre & Snow Rabbit]}}
  script: [{by: A, activate: Cannon Soldier, choose: [Feral Imp]}, {by: B, activate: Ghost Ogre & Snow Rabbit}]
  expect: {A: {field: []}, B: {life: 7500, graveyard: [Ghost Ogre & Snow Rabbit]}}
- title: From the field it destroys a face-up Trap, whose effect is then lost
  rules: ygo-modern
  players:
    A: {field: [{card: Ultimate Offering, position: face_up}], hand: [Feral Imp]}
    B: {field: [Ghost Ogre & Snow Rabbit]}
  script: [{by: A, activate: Ultimate Offering}, {by: B, activate: Ghost Ogre & Snow Rabbit}]
  expect: {A: {field: [], hand: [Feral Imp]}, B: {graveyard: [Ghost Ogre & Snow Rabbit]}}
- title: It does not answer the activation of a Spell Card
  rules: ygo-modern
  players: {A: {hand: [Swords of Revealing Light]}, B: {hand: [Ghost Ogre & Snow Rabbit]}}
  script: [{by: A, activate: Swords of Revealing Light}, {by: B, activate: Ghost Ogre & Snow Rabbit}]
  expect: {illegal: 2}
- title: Nor a monster that has left the field as its cost
  rules: ygo-modern
  players: {A: {field: [Exiled Force]}, B: {hand: [Ghost Ogre & Snow Rabbit], field: [Feral Imp]}}
  script: [{by: A, activate: Exiled Force, target: Feral Imp}, {by: B, activate: Ghost Ogre & Snow Rabbit}]
  expect: {illegal: 2}
- title: Nor a monster in the Damage Step
  rules: ygo-modern
  players:
    A: {field: [Feral Imp]}
    B: {field: [{card: Man-Eater Bug, position: set}], hand: [Ghost Ogre & Snow Rabbit]}
  script:
  - {by: A, attack: Feral Imp, target: Man-Eater Bug}
  - {by: B, activate: Man-Eater Bug, target: Feral Imp}
  - {by: B, activate: Ghost Ogre & Snow Rabbit}
  expect: {illegal: 3}
- title: Only one copy works in a turn
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Cannon Soldier, Feral Imp, Feral Imp]}
    B: {hand: [Ghost Ogre & Snow Rabbit, Ghost Ogre & Snow Rabbit]}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Feral Imp]}
  - {by: B, activate: Ghost Ogre & Snow Rabbit}
  - {by: A, activate: Cannon Soldier, choose: [Feral Imp]}
  - {by: B, activate: Ghost Ogre & Snow Rabbit}
  expect: {illegal: 4}

Giant Axe Mummy:
- title: A weak attacker dies by its effect, so Mystic Tomato finds nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Mystic Tomato], deck: [Feral Imp]}, B: {field: [{card: Giant Axe Mummy, position: set}]}}
  script: [{by: A, attack: Mystic Tomato, target: Giant Axe Mummy}, {by: A, activate: Mystic Tomato}]
  expect: {illegal: 2, A: {graveyard: [Mystic Tomato]}}
- title: Face-up it destroys nothing
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian]}, B: {field: [{card: Giant Axe Mummy, position: defense}]}}
  script: [{by: A, attack: Celtic Guardian, target: Giant Axe Mummy}]
  expect: {A: {field: [Celtic Guardian]}}
- title: Without damage calculation it does nothing
  rules: ygo-2005
  players: {A: {field: [Drillroid]}, B: {field: [{card: Giant Axe Mummy, position: set}]}}
  script: [{by: A, attack: Drillroid, target: Giant Axe Mummy}]
  expect: {A: {field: [Drillroid]}}
- title: A stronger attacker is safe
  rules: ygo-2005
  players: {A: {field: [Summoned Skull]}, B: {field: [{card: Giant Axe Mummy, position: set}]}}
  script: [{by: A, attack: Summoned Skull, target: Giant Axe Mummy}]
  expect: {A: {field: [Summoned Skull]}}
- title: It turns itself down
  rules: ygo-2005
  players: {A: {field: [Giant Axe Mummy]}}
  script: [{by: A, activate: Giant Axe Mummy}]
  expect: {A: {field: [{card: Giant Axe Mummy, position: set}]}}

Giant Germ:
- title: It burns and brings its copies
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [{card: Giant Germ, position: defense}], deck: [Giant Germ, Giant Germ]}
  script: [{by: A, attack: Gemini Elf, target: Giant Germ}, {by: B, choose: [yes, Giant Germ, Giant Germ]}]
  expect: {A: {life: 7500}, B: {field: [{card: Giant Germ, position: attack}, {card: Giant Germ, position: attack}]}}
- title: Its owner has the effect, whoever controlled it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [{card: Giant Germ, owner: B}]}, B: {field: [Gemini Elf], deck: [Giant Germ]}}
  script: [{by: A, attack: Giant Germ, target: Gemini Elf}, {by: B, choose: [yes]}]
  expect: {A: {life: 6600}, B: {field: [Gemini Elf, Giant Germ]}}

Giant Kozaky:
- title: Without Kozaky it destroys itself, and its controller takes 2500
  rules: ygo-2010
  players: {A: {hand: [Giant Kozaky]}}
  script: [{by: A, summon: Giant Kozaky}]
  expect: {A: {graveyard: [Giant Kozaky], life: 5500}}
- title: With Kozaky it stays
  rules: ygo-2010
  players: {A: {hand: [Giant Kozaky]}, B: {field: [Kozaky]}}
  script: [{by: A, summon: Giant Kozaky}]
  expect: {A: {field: [Giant Kozaky]}}
- title: Attacked face-down and beaten, it deals nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Giant Kozaky, position: set}]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: B, attack: Blue-Eyes White Dragon, target: Giant Kozaky}]
  expect: {A: {graveyard: [Giant Kozaky], life: 8000}}
- title: If it lasts through that battle, it destroys itself and deals the damage
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Giant Kozaky, position: set}]}, B: {field: [Battle Ox]}}
  script: [{by: B, attack: Battle Ox, target: Giant Kozaky}]
  expect: {A: {graveyard: [Giant Kozaky], life: 5500}, B: {life: 7300}}
- title: Destroyed face-down, it deals nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [{card: Giant Kozaky, position: set}], hand: [Dark Hole]}}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {life: 8000}}

Giant Orc:
- title: Divine Wrath cannot answer its change of position
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Giant Orc]}, B: {field: [Divine Wrath], hand: [Feral Imp]}}
  script: [{by: A, attack: Giant Orc}, {by: B, activate: Divine Wrath}]
  expect: {illegal: 2}

Giant Rat:
- title: Royal Oppression cannot answer it
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {field: [Gemini Elf, {card: Royal Oppression, position: face_up}]}
    B: {field: [Giant Rat], deck: [Giant Rat]}
  script:
  - {by: A, attack: Gemini Elf, target: Giant Rat}
  - {by: B, activate: Giant Rat}
  - {by: A, activate: Royal Oppression}
  expect: {illegal: 3}

Gigantes:
- title: It banishes an EARTH monster to come out
  rules: ygo-2005
  players: {A: {hand: [Gigantes], graveyard: [Celtic Guardian, Feral Imp]}}
  script: [{by: A, special_summon: Gigantes}]
  expect: {A: {field: [Gigantes], banished: [Celtic Guardian]}}
- title: It cannot be Normal Summoned
  rules: ygo-2005
  players: {A: {hand: [Gigantes]}}
  script: [{by: A, summon: Gigantes}]
  expect: {illegal: 1}
- title: Never Summoned, it cannot be revived
  rules: ygo-2005
  players: {A: {field: [Call of the Haunted], graveyard: [{card: Gigantes, proper: false}]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: Its fall sweeps all Spells and Traps away
  rules: ygo-2005
  players: {A: {field: [Summoned Skull, Mirror Force]}, B: {field: [Gigantes, Waboku]}}
  script: [{by: A, attack: Summoned Skull, target: Gigantes}]
  expect: {A: {field: [Summoned Skull]}, B: {field: []}}

Gigantic Cephalotus:
- title: It gains 200 when a Plant goes from the field to the Graveyard
  rules: ygo-2010
  players: {A: {field: [Gigantic Cephalotus]}, B: {field: [Firegrass]}}
  script: [{by: A, attack: Gigantic Cephalotus, target: Firegrass}]
  expect: {A: {field: [{card: Gigantic Cephalotus, atk: 2050}]}}
- title: A monster that was a Plant only on the field does not count
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Gigantic Cephalotus, {card: DNA Surgery, position: face_up, declared: Plant}]}
    B: {field: [Feral Imp]}
  script: [{by: A, attack: Gigantic Cephalotus, target: Feral Imp}]
  expect: {A: {field: [{card: Gigantic Cephalotus, atk: 1850}, DNA Surgery]}}

Gigaplant:
- title: It is a Normal Monster in the Graveyard
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [Gigaplant, Feral Imp]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [Gigaplant, Feral Imp]}}
- title: Summoned again, it brings an Insect or Plant once a turn
  rules: ygo-2010
  players: {A: {field: [Gigaplant], hand: [Basic Insect], graveyard: [Firegrass]}}
  script: [{by: A, summon: Gigaplant}, {by: A, activate: Gigaplant, choose: [Firegrass]}, {by: A, activate: Gigaplant}]
  expect: {A: {field: [Gigaplant, Firegrass]}, illegal: 3}
- title: Until then it does not
  rules: ygo-2010
  players: {A: {field: [Gigaplant], graveyard: [Firegrass]}}
  script: [{by: A, activate: Gigaplant}]
  expect: {illegal: 1}
- title: Necrovalley does not stop it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gigaplant], graveyard: [Firegrass]}, B: {field: [{card: Necrovalley, position: face_up}]}}
  script: [{by: A, summon: Gigaplant}, {by: A, activate: Gigaplant}]
  expect: {A: {field: [Gigaplant, Firegrass]}}

Gigastone Omega:
- title: Two EARTH monsters are banished for it, and an effect that buries it destroys their Spells and Traps
  rules: ygo-2010
  players: {A: {hand: [Gigastone Omega, Dark Hole], graveyard: [Battle Ox, Battle Ox]}, B: {field: [Jar of Greed]}}
  script: [{by: A, special_summon: Gigastone Omega}, {by: A, activate: Dark Hole}]
  expect: {A: {banished: [Battle Ox, Battle Ox]}, B: {field: []}}
- title: Battle does not
  rules: ygo-2010
  players: {A: {field: [Gigastone Omega]}, B: {field: [Blue-Eyes White Dragon, Jar of Greed]}}
  script: [{by: A, attack: Gigastone Omega, target: Blue-Eyes White Dragon}]
  expect: {B: {field: [Blue-Eyes White Dragon, Jar of Greed]}}
- title: It cannot be Normal Summoned
  rules: ygo-2010
  players: {A: {hand: [Gigastone Omega], field: [Feral Imp, Battle Ox]}}
  script: [{by: A, summon: Gigastone Omega, choose: [Feral Imp, Battle Ox]}]
  expect: {illegal: 1}
- title: It cannot be revived without its own Summon
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [{card: Gigastone Omega, proper: false}]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Gilasaurus:
- title: Its own Summon lets the opponent revive a monster
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, choose: [yes]}]
  expect: {A: {field: [Gilasaurus]}, B: {field: [Gemini Elf]}}
- title: Today the opponent decides on resolution
  rules: ygo-modern
  players: {A: {hand: [Gilasaurus]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, choose: [yes]}]
  expect: {A: {field: [Gilasaurus]}, B: {field: [Gemini Elf]}}
- title: Revived by another card, it gives the opponent nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {graveyard: [Gilasaurus], field: [Call of the Haunted]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Gilasaurus, Call of the Haunted]}, activations: [{card: Call of the Haunted}]}
- title: The chosen monster can be banished in answer
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus], field: [Disappear]}, B: {graveyard: [Gemini Elf, Feral Imp]}}
  script:
  - {by: A, special_summon: Gilasaurus}
  - {by: B, choose: [yes, Gemini Elf]}
  - {by: A, activate: Disappear, target: Gemini Elf}
  expect: {B: {field: [], banished: [Gemini Elf]}}
- title: Necrovalley stops the revival and not the Summon
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus], field: [{card: Necrovalley, position: face_up}]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, choose: [yes]}]
  expect: {illegal: 2, A: {field: [Gilasaurus, Necrovalley]}, B: {field: []}}
- title: If the opponent declines, there is no chain link
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus]}, B: {graveyard: [Gemini Elf]}}
  script: [{by: A, special_summon: Gilasaurus}]
  expect: {B: {field: []}, activations: []}
- title: The revival survives its destruction in the chain
  rules: ygo-2005
  players: {A: {hand: [Gilasaurus]}, B: {graveyard: [Gemini Elf], field: [Torrential Tribute]}}
  script: [{by: A, special_summon: Gilasaurus}, {by: B, choose: [yes]}, {by: B, activate: Torrential Tribute}]
  expect: {B: {field: [Gemini Elf]}}

Gilford the Legend:
- title: Its Normal Summon shares the fitting Equip Spells among your Warriors
  rules: ygo-2010
  players:
    A:
      hand: [Gilford the Legend]
      field: [Feral Imp, Battle Ox, Celtic Guardian]
      graveyard: [Axe of Despair, Legendary Sword, Book of Secret Arts]
  script:
    - {by: A, summon: Gilford the Legend, choose: [Feral Imp, Battle Ox]}
    - {by: A, activate: Gilford the Legend, choose: [Axe of Despair, Legendary Sword, Celtic Guardian, Gilford the Legend]}
  expect:
    A:
      field:
        - {card: Gilford the Legend, atk: 2900}
        - {card: Celtic Guardian, atk: 2400}
        - Axe of Despair
        - Legendary Sword
- title: It needs one that fits
  rules: ygo-2010
  players: {A: {hand: [Gilford the Legend], field: [Feral Imp, Battle Ox], graveyard: [Book of Secret Arts]}}
  script: [{by: A, summon: Gilford the Legend}, {by: A, activate: Gilford the Legend}]
  expect: {illegal: 2}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Gilford the Legend]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Gilford the Lightning:
- title: With three Tributes it destroys their monsters
  rules: ygo-2010
  players:
    A: {hand: [Gilford the Lightning], field: [Feral Imp, Battle Ox, Gemini Elf]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, summon: Gilford the Lightning, choose: [Feral Imp, Battle Ox, Gemini Elf]}]
  expect: {A: {field: [Gilford the Lightning]}, B: {field: []}}
- title: With two it does not
  rules: ygo-2010
  players: {A: {hand: [Gilford the Lightning], field: [Feral Imp, Battle Ox]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: A, summon: Gilford the Lightning}]
  expect: {B: {field: [Blue-Eyes White Dragon]}}

Goblin Attack Force:
- title: Being attacked does not turn it
  rules: ygo-2005
  players: {A: {field: [Feral Imp]}, B: {field: [Goblin Attack Force]}}
  script: [{by: A, attack: Feral Imp, target: Goblin Attack Force}]
  until: main_phase_2
  expect: {B: {field: [{card: Goblin Attack Force, position: attack}]}}
- title: A negated attack leaves it standing
  source: "https://www.goatformat.com/rulings5.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {field: [Magic Cylinder]}}
  script: [{by: A, attack: Goblin Attack Force}, {by: B, activate: Magic Cylinder}]
  until: main_phase_2
  expect: {A: {field: [{card: Goblin Attack Force, position: attack}]}}
- title: It turns if Skill Drain is gone before the Battle Phase ends
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players:
    A: {field: [Goblin Attack Force, Mystical Space Typhoon]}
    B: {field: [{card: Skill Drain, position: face_up}]}
  script: [{by: A, attack: Goblin Attack Force}, {by: A, activate: Mystical Space Typhoon, at: battle_step.open}]
  until: main_phase_2
  expect: {A: {field: [{card: Goblin Attack Force, position: defense}]}}
- title: Divine Wrath cannot answer its change of position
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {field: [Divine Wrath], hand: [Feral Imp]}}
  script: [{by: A, attack: Goblin Attack Force}, {by: B, activate: Divine Wrath}]
  expect: {illegal: 2}
- title: Skill Drain lets it stand up in the next turn
  source: "https://www.goatformat.com/rulings7.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force, Skill Drain], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script:
  - {by: A, attack: Goblin Attack Force}
  - {by: A, activate: Skill Drain, turn: 5}
  - {by: A, change_position: Goblin Attack Force}
  expect: {A: {field: [{card: Goblin Attack Force, position: attack}, Skill Drain]}}
- title: A thief cannot stand it up in the very next turn
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Goblin Attack Force]}, B: {hand: [Change of Heart], deck: [Feral Imp]}}
  script:
  - {by: A, attack: Goblin Attack Force}
  - {by: B, activate: Change of Heart, turn: 4}
  - {by: B, change_position: Goblin Attack Force}
  expect: {illegal: 3}

Goblin Black Ops:
- title: After attacking it is changed to Defense Position, and stays so in its next turn
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Goblin Black Ops], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, attack: Goblin Black Ops}, {by: A, change_position: Goblin Black Ops, turn: 5}]
  expect: {A: {field: [{card: Goblin Black Ops, position: defense}]}, illegal: 2}
- title: It attacks directly
  rules: ygo-2010
  players: {A: {field: [Goblin Black Ops]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Goblin Black Ops}]
  expect: {B: {life: 6700}}
- title: It lies down without a chain link
  rules: ygo-2010
  players: {A: {field: [Goblin Black Ops]}}
  script: [{by: A, attack: Goblin Black Ops}]
  until: main_phase_2
  expect: {A: {field: [{card: Goblin Black Ops, position: defense}]}, activations: []}

Goblin Decoy Squad:
- title: After attacking it is changed to Defense Position, and stays so in its next turn
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Goblin Decoy Squad], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, attack: Goblin Decoy Squad}, {by: A, change_position: Goblin Decoy Squad, turn: 5}]
  expect: {A: {field: [{card: Goblin Decoy Squad, position: defense}]}, illegal: 2}
- title: Its battle damage draws a card
  rules: ygo-2010
  players: {A: {field: [Goblin Decoy Squad], deck: [Feral Imp]}}
  script: [{by: A, attack: Goblin Decoy Squad}, {by: A, activate: Goblin Decoy Squad}]
  expect: {A: {hand: [Feral Imp]}}
- title: It lies down without a chain link
  rules: ygo-2010
  players: {A: {field: [Goblin Decoy Squad]}}
  script: [{by: A, attack: Goblin Decoy Squad}]
  until: main_phase_2
  expect: {A: {field: [{card: Goblin Decoy Squad, position: defense}]}, activations: []}

Goblin Elite Attack Force:
- title: After attacking it is changed to Defense Position, and stays so in its next turn
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Goblin Elite Attack Force], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, attack: Goblin Elite Attack Force}, {by: A, change_position: Goblin Elite Attack Force, turn: 5}]
  expect: {A: {field: [{card: Goblin Elite Attack Force, position: defense}]}, illegal: 2}
- title: It lies down without a chain link
  rules: ygo-2010
  players: {A: {field: [Goblin Elite Attack Force]}}
  script: [{by: A, attack: Goblin Elite Attack Force}]
  until: main_phase_2
  expect: {A: {field: [{card: Goblin Elite Attack Force, position: defense}]}, activations: []}

Goblin King:
- title: Beside another Fiend it cannot be attacked
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Goblin King, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Goblin King}]
  expect: {illegal: 1}
- title: Alone it can
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Goblin King]}}
  script: [{by: A, attack: Gemini Elf, target: Goblin King}]
  expect: {B: {field: []}}
- title: Flipped by an attack, it has its DEF in time
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian, Feral Imp]}, B: {field: [{card: Goblin King, position: set}, Feral Imp]}}
  script: [{by: A, attack: Celtic Guardian, target: Goblin King}]
  expect: {A: {life: 7400}}
- title: Megamorph leaves it with no ATK
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Goblin King, Feral Imp], hand: [Megamorph], life: 4000}}
  script: [{by: A, activate: Megamorph, target: Goblin King}]
  expect: {A: {field: [{card: Goblin King, atk: 0}, Feral Imp, Megamorph]}}

Goblin of Greed:
- title: A discard that is a cost is forbidden
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Raigeki Break], hand: [Feral Imp]}, B: {field: [Goblin of Greed]}}
  script: [{by: A, activate: Raigeki Break}]
  expect: {illegal: 1}
- title: One that is an effect is not
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Graceful Charity], deck: [Feral Imp, Feral Imp, Feral Imp]}, B: {field: [Goblin of Greed]}}
  script: [{by: A, activate: Graceful Charity}]
  expect: {A: {hand: [Feral Imp]}}

Goblin Recon Squad:
- title: After attacking it is changed to Defense Position, and stays so in its next turn
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Goblin Recon Squad], deck: [Feral Imp]}, B: {deck: [Feral Imp]}}
  script: [{by: A, attack: Goblin Recon Squad}, {by: A, change_position: Goblin Recon Squad, turn: 5}]
  expect: {A: {field: [{card: Goblin Recon Squad, position: defense}]}, illegal: 2}
- title: Its direct attack sends a Spell that it sees
  rules: ygo-2010
  players: {A: {field: [Goblin Recon Squad]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, attack: Goblin Recon Squad}, {by: A, activate: Goblin Recon Squad}]
  expect: {B: {graveyard: [Pot of Greed]}}
- title: Another card stays
  rules: ygo-2010
  players: {A: {field: [Goblin Recon Squad]}, B: {hand: [Jar of Greed]}}
  script: [{by: A, attack: Goblin Recon Squad}, {by: A, activate: Goblin Recon Squad}]
  expect: {B: {hand: [Jar of Greed]}}
- title: It lies down without a chain link
  rules: ygo-2010
  players: {A: {field: [Goblin Recon Squad]}}
  script: [{by: A, attack: Goblin Recon Squad}]
  until: main_phase_2
  expect: {A: {field: [{card: Goblin Recon Squad, position: defense}]}, activations: []}

Goddess of Whim:
- title: A right call doubles her ATK
  rules: ygo-2005
  chance: [heads]
  players: {A: {field: [Goddess of Whim]}}
  script: [{by: A, activate: Goddess of Whim, choose: [heads]}]
  expect: {A: {field: [{card: Goddess of Whim, atk: 1900}]}}
- title: A wrong call halves it
  rules: ygo-2005
  chance: [tails]
  players: {A: {field: [Goddess of Whim]}}
  script: [{by: A, activate: Goddess of Whim, choose: [heads]}]
  expect: {A: {field: [{card: Goddess of Whim, atk: 475}]}}
- title: She tosses once a turn
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Goddess of Whim]}}
  script: [{by: A, activate: Goddess of Whim, choose: [heads]}, {by: A, activate: Goddess of Whim}]
  expect: {illegal: 2}

Goddess with the Third Eye:
- title: She stands in for Buster Blader
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players: {A: {hand: [Polymerization, Dark Magician, Goddess with the Third Eye], extra: [Dark Paladin]}}
  script: [{by: A, activate: Polymerization}]
  expect: {A: {field: [Dark Paladin]}}
- title: Dark Balter takes no substitute
  source: "https://www.goatformat.com/rulings2.html"
  rules: ygo-2005
  players:
    A: {hand: [Polymerization, Frontier Wiseman, Goddess with the Third Eye], extra: [Dark Balter the Terrible]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}
- title: Prohibition stops it from standing in
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Polymerization, Goddess with the Third Eye, Curse of Dragon], extra: [Gaia the Dragon Champion]}
    B: {field: [{card: Prohibition, position: face_up, declared: Goddess with the Third Eye}]}
  script: [{by: A, activate: Polymerization}]
  expect: {illegal: 1}

Goe Goe the Gallant Ninja:
- title: Against five cards its damage costs them two
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Goe Goe the Gallant Ninja]}, B: {hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, attack: Goe Goe the Gallant Ninja}]
  expect: {B: {hand: [Feral Imp, Feral Imp, Feral Imp]}}
- title: Against four it does not
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Goe Goe the Gallant Ninja]}, B: {hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}
  script: [{by: A, attack: Goe Goe the Gallant Ninja}]
  expect: {B: {hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp]}}

Goggle Golem:
- title: It is a Normal Monster in the Graveyard
  rules: ygo-2010
  players: {A: {hand: [Dark Factory of Mass Production], graveyard: [Goggle Golem, Feral Imp]}}
  script: [{by: A, activate: Dark Factory of Mass Production}]
  expect: {A: {hand: [Goggle Golem, Feral Imp]}}
- title: Summoned again, it has 2100 ATK
  rules: ygo-2010
  players: {A: {field: [Goggle Golem, Goggle Golem]}}
  script: [{by: A, summon: Goggle Golem}]
  expect: {A: {field: [{card: Goggle Golem, atk: 2100}, {card: Goggle Golem, atk: 1500}]}}
- title: An earlier gain is added to that
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Goggle Golem], hand: [Rush Recklessly]}}
  script: [{by: A, activate: Rush Recklessly}, {by: A, summon: Goggle Golem}]
  expect: {A: {field: [{card: Goggle Golem, atk: 2800}]}}

Goka, the Pyre of Malice:
- title: Beside a FIRE monster it Summons itself, and then destroys one
  rules: ygo-2010
  players: {A: {hand: ["Goka, the Pyre of Malice"], field: [Flame Manipulator]}}
  script: [{by: A, special_summon: "Goka, the Pyre of Malice", choose: [Flame Manipulator]}]
  expect: {A: {field: ["Goka, the Pyre of Malice"]}}
- title: It needs that monster
  rules: ygo-2010
  players: {A: {hand: ["Goka, the Pyre of Malice"], field: [Feral Imp]}}
  script: [{by: A, special_summon: "Goka, the Pyre of Malice"}]
  expect: {illegal: 1}
- title: Your Standby Phase brings a token, which it may Tribute for 500 ATK
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: ["Goka, the Pyre of Malice"]}}
  script: [{by: A, activate: "Goka, the Pyre of Malice", at: main_phase_1}]
  expect: {A: {field: [{card: "Goka, the Pyre of Malice", atk: 2700}]}}
- title: The token defends
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {field: ["Goka, the Pyre of Malice"]}}
  expect: {A: {field: ["Goka, the Pyre of Malice", {card: Fireball Token, position: defense}]}}

Gokipon:
- title: Beaten, it finds a small Insect
  rules: ygo-2010
  players: {A: {field: [Gokipon], deck: [Basic Insect, Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Gokipon, target: Battle Ox}, {by: A, activate: Gokipon}]
  expect: {A: {hand: [Basic Insect]}}

Goldd, Wu-Lord of Dark World:
- title: Discarded by your effect, it is only Summoned
  rules: ygo-2010
  players: {A: {hand: [Card Destruction, "Goldd, Wu-Lord of Dark World"], deck: [Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Card Destruction}]
  expect: {A: {field: ["Goldd, Wu-Lord of Dark World"]}, B: {field: [Battle Ox]}}
- title: Discarded by theirs, it destroys two cards too
  rules: ygo-2010
  start: {player: B}
  players:
    A: {hand: ["Goldd, Wu-Lord of Dark World"], deck: [Feral Imp]}
    B: {hand: [Card Destruction], field: [Battle Ox, Jar of Greed]}
  script: [{by: B, activate: Card Destruction}, {by: A, choose: [Battle Ox, Jar of Greed]}]
  expect: {A: {field: ["Goldd, Wu-Lord of Dark World"]}, B: {field: []}}
- title: With no zone for it, it destroys nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players:
    A:
      hand: ["Goldd, Wu-Lord of Dark World"]
      deck: [Feral Imp]
      field: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]
    B: {hand: [Card Destruction], field: [Battle Ox]}
  script: [{by: B, activate: Card Destruction}, {by: A, choose: [Battle Ox]}]
  expect: {B: {field: [Battle Ox]}}
- title: The destruction leaves no time for Bottomless Trap Hole
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players:
    A: {hand: ["Goldd, Wu-Lord of Dark World"], deck: [Feral Imp]}
    B: {hand: [Card Destruction], field: [Battle Ox, Bottomless Trap Hole]}
  script:
    - {by: B, activate: Card Destruction}
    - {by: A, choose: [Battle Ox, done]}
    - {by: B, activate: Bottomless Trap Hole}
  expect: {A: {field: ["Goldd, Wu-Lord of Dark World"]}, illegal: 3}
- title: A cost does not trigger it
  rules: ygo-2010
  players: {A: {hand: ["Goldd, Wu-Lord of Dark World"], field: [Raigeki Break]}, B: {field: [Battle Ox]}}
  script: [{by: A, activate: Raigeki Break}]
  expect: {A: {field: []}}

Golden Flying Fish:
- title: Another Fish is Tributed to destroy a card
  rules: ygo-2010
  players: {A: {field: [Golden Flying Fish, 7 Colored Fish]}, B: {field: [Jar of Greed]}}
  script: [{by: A, activate: Golden Flying Fish, target: Jar of Greed}]
  expect: {A: {field: [Golden Flying Fish]}, B: {field: []}}

Golden Homunculus:
- title: It gains for each of your banished cards
  rules: ygo-2010
  players: {A: {field: [Golden Homunculus], banished: [Feral Imp, Pot of Greed]}, B: {banished: [Battle Ox]}}
  expect: {A: {field: [{card: Golden Homunculus, atk: 2100, def: 2100}]}}

Golden Ladybug:
- title: In your Standby Phase it is shown for 500 LP
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {hand: [Golden Ladybug]}}
  script: [{by: A, activate: Golden Ladybug}, {by: A, activate: Golden Ladybug}]
  expect: {A: {life: 8500}, illegal: 2}
- title: Not from a hand that is on show
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {at: standby_phase}
  players: {A: {hand: [Golden Ladybug]}, B: {field: [Mind on Air]}}
  script: [{by: A, activate: Golden Ladybug}]
  expect: {illegal: 1}

Golem Sentry:
- title: It turns itself down once a turn, even if it is flipped again
  rules: ygo-2005
  players: {A: {field: [Golem Sentry]}}
  script:
  - {by: A, activate: Golem Sentry}
  - {by: A, flip: Golem Sentry}
  - {by: A, activate: Golem Sentry, at: main_phase_1.open}
  expect: {illegal: 3}

Gonogo:
- title: It turns the monster that it battled face-down
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Gonogo, position: defense}]}, B: {field: [Battle Ox]}}
  script: [{by: B, attack: Battle Ox, target: Gonogo}]
  expect: {A: {graveyard: [Gonogo]}, B: {field: [{card: Battle Ox, position: set}]}}
- title: It makes no link if that monster has gone
  rules: ygo-2010
  players: {A: {field: [Gonogo]}, B: {field: [Skull Servant]}}
  script: [{by: A, attack: Gonogo, target: Skull Servant}]
  expect: {activations: []}
- title: Nor without damage calculation
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Gonogo, position: defense}]}, B: {field: [Drillroid]}}
  script: [{by: B, attack: Drillroid, target: Gonogo}]
  expect: {B: {field: [{card: Drillroid, position: attack}]}}

Gora Turtle:
- title: 1900 ATK cannot attack
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Gora Turtle]}}
  script: [{by: A, attack: Gemini Elf, target: Gora Turtle}]
  expect: {illegal: 1}
- title: A boost after the declaration is allowed
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {field: [Celtic Guardian, Rush Recklessly]}, B: {field: [Gora Turtle]}}
  script:
  - {by: A, attack: Celtic Guardian, target: Gora Turtle}
  - {by: A, activate: Rush Recklessly, target: Celtic Guardian}
  expect: {B: {life: 7000}}

Gora Turtle of Illusion:
- title: Snatch Steal stays on it and does nothing
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Gora Turtle of Illusion]}}
  script: [{by: A, activate: Snatch Steal}]
  expect:
    A: {field: [{card: Snatch Steal, equipped_to: Gora Turtle of Illusion}]}
    B: {field: [Gora Turtle of Illusion]}
- title: The opponent's Ring does nothing
  rules: ygo-2005
  players: {A: {field: [Ring of Destruction]}, B: {field: [Gora Turtle of Illusion]}}
  script: [{by: A, activate: Ring of Destruction}]
  expect: {B: {field: [Gora Turtle of Illusion], life: 8000}}
- title: Your own Book of Moon works
  rules: ygo-2005
  players: {A: {field: [Gora Turtle of Illusion], hand: [Book of Moon]}}
  script: [{by: A, activate: Book of Moon}]
  expect: {A: {field: [{card: Gora Turtle of Illusion, position: set}]}}
- title: Skill Drain frees the Snatch Steal on it
  source: "https://www.goatformat.com/rulings3.html"
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal], field: [Skill Drain]}, B: {field: [Gora Turtle of Illusion]}}
  script: [{by: A, activate: Snatch Steal}, {by: A, activate: Skill Drain, link: 1}]
  expect: {A: {field: [Gora Turtle of Illusion, Snatch Steal, Skill Drain]}}

Gorz the Emissary of Darkness:
- title: Gorz answers effect damage with as much again
  rules: ygo-2010
  players:
    A: {field: [Reflect Bounder, {card: Blast Sphere, equipped_to: Gemini Elf}]}
    B: {hand: [Gorz the Emissary of Darkness], field: [Gemini Elf]}
  start: {player: B, at: standby_phase}
  script: [{by: A, activate: Blast Sphere}, {by: B, activate: Gorz the Emissary of Darkness}]
  expect: {A: {life: 6100}, B: {life: 6100, field: [Gorz the Emissary of Darkness]}}
- title: It needs an empty field
  rules: [ygo-2010, ygo-modern]
  players: {A: {field: [Gemini Elf]}, B: {field: [Waboku], hand: [Gorz the Emissary of Darkness]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Gorz the Emissary of Darkness}]
  expect: {illegal: 2}

Goyo Guardian:
- title: The old Goyo Guardian takes any Tuner
  rules: ygo-2010
  players: {A: {field: [Krebons, Gemini Elf], extra: [Goyo Guardian]}}
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {A: {field: [Goyo Guardian]}}
- title: The modern Goyo Guardian refuses a DARK Tuner
  rules: ygo-modern
  players: {A: {field: [Krebons, Gemini Elf], extra: [Goyo Guardian]}}
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {illegal: 1}
- title: The modern Goyo Guardian takes an EARTH Tuner
  rules: ygo-modern
  players:
    A:
      field: [{card: Earth Tuner, monster: {atk: 0, def: 0, level: 2, tuner: true}}, Gemini Elf]
      extra: [Goyo Guardian]
  script: [{by: A, special_summon: Goyo Guardian}]
  expect: {A: {field: [Goyo Guardian]}}

Guard Dog:
- title: They cannot Special Summon for the turn
  rules: ygo-2010
  players: {A: {field: [{card: Guard Dog, position: set}]}, B: {field: [Call of the Haunted], graveyard: [Battle Ox]}}
  script: [{by: A, flip: Guard Dog}, {by: B, activate: Call of the Haunted, at: battle_phase}]
  expect: {illegal: 2}

Gundari:
- title: It and a Synchro Monster return before they battle
  rules: ygo-2010
  players: {A: {field: [Gundari]}, B: {field: ["Gaia Knight, the Force of Earth"]}}
  script: [{by: A, attack: Gundari, target: "Gaia Knight, the Force of Earth"}]
  expect: {A: {hand: [Gundari], life: 8000}, B: {extra: ["Gaia Knight, the Force of Earth"]}}
- title: Attacking Catastor, it is destroyed and still returns that
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gundari]}, B: {field: [Ally of Justice Catastor]}}
  script: [{by: A, attack: Gundari, target: Ally of Justice Catastor}]
  expect: {A: {graveyard: [Gundari]}, B: {extra: [Ally of Justice Catastor]}}
- title: It returns in the End Phase
  rules: ygo-2010
  players: {A: {hand: [Gundari]}}
  script: [{by: A, summon: Gundari}]
  until: next_turn
  expect: {A: {hand: [Gundari]}}
- title: It cannot be revived
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Gundari]}}
  script: [{by: A, activate: Monster Reborn}]
  expect: {illegal: 1}

Gyroid:
- title: It survives one battle a turn
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Gyroid, position: defense}]}, B: {field: [Battle Ox, Gemini Elf]}}
  script: [{by: B, attack: Battle Ox, target: Gyroid}, {by: B, attack: Gemini Elf, target: Gyroid}]
  expect: {A: {graveyard: [Gyroid], life: 8000}}
- title: Turning it face-down renews that
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players:
    A: {field: [{card: Gyroid, position: defense}, Book of Moon]}
    B: {field: [Battle Ox, Gemini Elf, Feral Imp]}
  script:
    - {by: B, attack: Battle Ox, target: Gyroid}
    - {by: B, attack: Gemini Elf, target: Gyroid}
    - {by: A, activate: Book of Moon, target: Gyroid}
  expect: {A: {field: [Gyroid]}}
