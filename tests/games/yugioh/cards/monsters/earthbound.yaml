Earthbound Immortal Aslla piscu:
- title: It attacks directly
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Aslla piscu, {card: Forest, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon], life: 1}
  script: [{by: A, attack: Earthbound Immortal Aslla piscu}]
  expect: {winner: A}
- title: It is destroyed when you replace your Field Spell
  rules: ygo-2010
  players: {A: {field: [Earthbound Immortal Aslla piscu, {card: Forest, position: face_up}], hand: [Umi]}}
  script: [{by: A, activate: Umi}]
  expect: {A: {graveyard: [Earthbound Immortal Aslla piscu, Forest]}}
- title: Leaving the field, it destroys their face-up monsters for 800 each
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Aslla piscu, {card: Forest, position: face_up}, Compulsory Evacuation Device]}
    B: {field: [Feral Imp, Battle Ox, {card: Gemini Elf, position: set}]}
  script: [{by: A, activate: Compulsory Evacuation Device, target: Earthbound Immortal Aslla piscu}]
  expect: {B: {field: [Gemini Elf], life: 6400}}
- title: Not when its own effect destroys it
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Aslla piscu, {card: Forest, position: face_up}], hand: [Mystical Space Typhoon]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {A: {graveyard: [Earthbound Immortal Aslla piscu, Forest, Mystical Space Typhoon]}, B: {field: [Feral Imp]}}
- title: Flipped beside another Immortal, it is destroyed and its effect activates
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Earthbound Immortal Aslla piscu, position: set}, {card: Forest, position: face_up}]
      hand: [Book of Taiyou]
    B: {field: [Earthbound Immortal Uru]}
  script: [{by: A, activate: Book of Taiyou}]
  expect: {A: {field: [Forest]}, B: {field: [], life: 7200}}
- title: Beaten while face-down with no Field Spell, it activates
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {field: [{card: Earthbound Immortal Aslla piscu, position: set}]}, B: {field: [Blue-Eyes White Dragon]}}
  script: [{by: B, attack: Blue-Eyes White Dragon, target: Earthbound Immortal Aslla piscu}]
  expect: {B: {field: [], life: 7200}}
- title: Returned to the Deck, it does not
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Aslla piscu, {card: Forest, position: face_up}]}
    B: {field: [Feral Imp, Phoenix Wing Wind Blast], hand: [Battle Ox]}
  script: [{by: B, activate: Phoenix Wing Wind Blast, target: Earthbound Immortal Aslla piscu}]
  expect: {B: {field: [Feral Imp]}}
- title: Alone, it leaves them no attack
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players:
    A: {field: [Earthbound Immortal Aslla piscu, {card: Forest, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: B, attack: Blue-Eyes White Dragon}]
  expect: {illegal: 1}
- title: It cannot be attacked
  rules: ygo-2010
  start: {player: B}
  players:
    A: {field: [Earthbound Immortal Aslla piscu, {card: Forest, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: B, attack: Blue-Eyes White Dragon, target: Earthbound Immortal Aslla piscu}]
  expect: {illegal: 1}
- title: A second cannot be Summoned by either player
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], graveyard: [Earthbound Immortal Aslla piscu]}
    B: {field: [Earthbound Immortal Uru, {card: Forest, position: face_up}]}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {illegal: 1}
- title: It outlasts a Field Spell that replaces theirs
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Earthbound Immortal Aslla piscu], hand: [Umi]}, B: {field: [{card: Forest, position: face_up}]}}
  script: [{by: A, activate: Umi}]
  expect: {A: {field: [Earthbound Immortal Aslla piscu, Umi]}}
- title: Revived while a Field Spell is being activated, it stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Call of the Haunted], graveyard: [Earthbound Immortal Aslla piscu], hand: [Umi]}}
  script: [{by: A, activate: Umi}, {by: A, activate: Call of the Haunted, link: 2}]
  expect: {A: {field: [Earthbound Immortal Aslla piscu, Call of the Haunted, Umi]}}

Earthbound Immortal Ccapac Apu:
- title: It attacks directly
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Ccapac Apu, {card: Forest, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon], life: 1}
  script: [{by: A, attack: Earthbound Immortal Ccapac Apu}]
  expect: {winner: A}
- title: It is destroyed when you replace your Field Spell
  rules: ygo-2010
  players: {A: {field: [Earthbound Immortal Ccapac Apu, {card: Forest, position: face_up}], hand: [Umi]}}
  script: [{by: A, activate: Umi}]
  expect: {A: {graveyard: [Earthbound Immortal Ccapac Apu, Forest]}}
- title: It deals the ATK that its victim has in the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Ccapac Apu, {card: Forest, position: face_up}]}
    B: {field: [Feral Imp, {card: Axe of Despair, position: face_up, equipped_to: Feral Imp}]}
  script: [{by: A, attack: Earthbound Immortal Ccapac Apu, target: Feral Imp}]
  expect: {B: {life: 6000}}

Earthbound Immortal Ccarayhua:
- title: It attacks directly
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Ccarayhua, {card: Forest, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon], life: 1}
  script: [{by: A, attack: Earthbound Immortal Ccarayhua}]
  expect: {winner: A}
- title: It is destroyed when you replace your Field Spell
  rules: ygo-2010
  players: {A: {field: [Earthbound Immortal Ccarayhua, {card: Forest, position: face_up}], hand: [Umi]}}
  script: [{by: A, activate: Umi}]
  expect: {A: {graveyard: [Earthbound Immortal Ccarayhua, Forest]}}
- title: Destroyed by an effect, it destroys every card
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Ccarayhua, {card: Forest, position: face_up}], hand: [Dark Hole]}
    B: {field: [Jar of Greed]}
  script: [{by: A, activate: Dark Hole}]
  expect: {A: {field: []}, B: {field: []}}
- title: Not by its own
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Ccarayhua, {card: Forest, position: face_up}], hand: [Mystical Space Typhoon]}
    B: {field: [Feral Imp]}
  script: [{by: A, activate: Mystical Space Typhoon}]
  expect: {B: {field: [Feral Imp]}}
- title: Nor by the rule against a second Immortal
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      field: [{card: Earthbound Immortal Ccarayhua, position: set}, {card: Forest, position: face_up}]
      hand: [Book of Taiyou]
    B: {field: [Earthbound Immortal Uru]}
  script: [{by: A, activate: Book of Taiyou}]
  expect: {A: {field: [Forest]}, B: {field: [Earthbound Immortal Uru]}}
- title: It activates from the hand too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players: {A: {hand: [Earthbound Immortal Ccarayhua]}, B: {field: [Elemental HERO Marine Neos]}}
  script: [{by: B, activate: Elemental HERO Marine Neos}]
  expect: {B: {field: []}}

Earthbound Immortal Chacu Challhua:
- title: It attacks directly
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Chacu Challhua, {card: Forest, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon], life: 1}
  script: [{by: A, attack: Earthbound Immortal Chacu Challhua}]
  expect: {winner: A}
- title: It is destroyed when you replace your Field Spell
  rules: ygo-2010
  players: {A: {field: [Earthbound Immortal Chacu Challhua, {card: Forest, position: face_up}], hand: [Umi]}}
  script: [{by: A, activate: Umi}]
  expect: {A: {graveyard: [Earthbound Immortal Chacu Challhua, Forest]}}
- title: Once a turn it deals half its present DEF
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Earthbound Immortal Chacu Challhua, {card: Forest, position: face_up}, Castle Walls]}}
  script:
    - {by: A, activate: Castle Walls}
    - {by: A, activate: Earthbound Immortal Chacu Challhua}
    - {by: A, activate: Earthbound Immortal Chacu Challhua}
  expect: {B: {life: 6550}, illegal: 3}
- title: Then it cannot attack
  rules: ygo-2010
  players: {A: {field: [Earthbound Immortal Chacu Challhua, {card: Forest, position: face_up}]}}
  script: [{by: A, activate: Earthbound Immortal Chacu Challhua}, {by: A, attack: Earthbound Immortal Chacu Challhua}]
  expect: {illegal: 2}
- title: Having attacked, it cannot deal that
  rules: ygo-2010
  players: {A: {field: [Earthbound Immortal Chacu Challhua, {card: Forest, position: face_up}]}}
  script: [{by: A, attack: Earthbound Immortal Chacu Challhua}, {by: A, activate: Earthbound Immortal Chacu Challhua}]
  expect: {illegal: 2}
- title: Turned face-down, it deals nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Chacu Challhua, {card: Forest, position: face_up}]}
    B: {field: [Book of Moon]}
  script: [{by: A, activate: Earthbound Immortal Chacu Challhua}, {by: B, activate: Book of Moon}]
  expect: {B: {life: 8000}}
- title: In Defense Position it denies them a Battle Phase
  rules: ygo-2010
  start: {player: B}
  players:
    A:
      field:
        - {card: Earthbound Immortal Chacu Challhua, position: defense}
        - {card: Forest, position: face_up}
        - Feral Imp
    B: {field: [Battle Ox]}
  script: [{by: B, attack: Battle Ox, target: Feral Imp}]
  expect: {illegal: 1}
- title: A Battle Phase that has begun goes on
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  start: {player: B}
  players:
    A: {field: [Earthbound Immortal Chacu Challhua, {card: Forest, position: face_up}, Feral Imp, Zero Gravity]}
    B: {field: [{card: Battle Ox, position: defense}]}
  script: [{by: A, activate: Zero Gravity, at: start_step}, {by: B, attack: Battle Ox, target: Feral Imp}]
  expect: {A: {graveyard: [Feral Imp, Zero Gravity]}}

Earthbound Immortal Cusillu:
- title: It attacks directly
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Cusillu, {card: Forest, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon], life: 1}
  script: [{by: A, attack: Earthbound Immortal Cusillu}]
  expect: {winner: A}
- title: It is destroyed when you replace your Field Spell
  rules: ygo-2010
  players: {A: {field: [Earthbound Immortal Cusillu, {card: Forest, position: face_up}], hand: [Umi]}}
  script: [{by: A, activate: Umi}]
  expect: {A: {graveyard: [Earthbound Immortal Cusillu, Forest]}}
- title: A Tribute saves it from battle, and halves their LP
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Cusillu, {card: Umi, position: face_up}, Feral Imp]}
    B: {field: [Blue-Eyes White Dragon]}
  script: [{by: A, attack: Earthbound Immortal Cusillu, target: Blue-Eyes White Dragon, choose: [yes]}]
  expect: {A: {field: [Earthbound Immortal Cusillu, Umi], life: 7800}, B: {life: 4000}}

Earthbound Immortal Uru:
- title: It attacks directly
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Uru, {card: Forest, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon], life: 1}
  script: [{by: A, attack: Earthbound Immortal Uru}]
  expect: {winner: A}
- title: It is destroyed when you replace your Field Spell
  rules: ygo-2010
  players: {A: {field: [Earthbound Immortal Uru, {card: Forest, position: face_up}], hand: [Umi]}}
  script: [{by: A, activate: Umi}]
  expect: {A: {graveyard: [Earthbound Immortal Uru, Forest]}}
- title: Once a turn a Tribute borrows a monster
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Uru, {card: Forest, position: face_up}, Feral Imp]}
    B: {field: [Battle Ox, Gemini Elf]}
  script: [{by: A, activate: Earthbound Immortal Uru, target: Battle Ox}, {by: A, activate: Earthbound Immortal Uru}]
  expect: {A: {graveyard: [Feral Imp]}, B: {field: [Battle Ox, Gemini Elf]}, illegal: 2}
- title: The monster is yours for the turn
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Uru, {card: Forest, position: face_up}, Feral Imp]}
    B: {field: [Battle Ox]}
  script: [{by: A, activate: Earthbound Immortal Uru}]
  expect: {A: {field: [Earthbound Immortal Uru, Forest, Battle Ox]}}
- title: A target that is turned face-down stays
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Uru, {card: Forest, position: face_up}, Feral Imp]}
    B: {field: [Battle Ox, Book of Moon]}
  script: [{by: A, activate: Earthbound Immortal Uru}, {by: B, activate: Book of Moon, target: Battle Ox}]
  expect: {B: {field: [{card: Battle Ox, position: set}]}}

Earthbound Immortal Wiraqocha Rasca:
- title: It attacks directly
  rules: ygo-2010
  players:
    A: {field: [Earthbound Immortal Wiraqocha Rasca, {card: Forest, position: face_up}]}
    B: {field: [Blue-Eyes White Dragon], life: 1}
  script: [{by: A, attack: Earthbound Immortal Wiraqocha Rasca}]
  expect: {winner: A}
- title: It is destroyed when you replace your Field Spell
  rules: ygo-2010
  players: {A: {field: [Earthbound Immortal Wiraqocha Rasca, {card: Forest, position: face_up}], hand: [Umi]}}
  script: [{by: A, activate: Umi}]
  expect: {A: {graveyard: [Earthbound Immortal Wiraqocha Rasca, Forest]}}
- title: Each card returned, to the Extra Deck too, costs them a card and gives 1000 ATK
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A:
      hand: [Earthbound Immortal Wiraqocha Rasca]
      field: [Feral Imp, Battle Ox, "Gaia Knight, the Force of Earth", Jar of Greed, {card: Forest, position: face_up}]
    B: {hand: [Gemini Elf, Gemini Elf]}
  script:
    - {by: A, summon: Earthbound Immortal Wiraqocha Rasca, choose: [Feral Imp, Battle Ox, "Gaia Knight, the Force of Earth", Jar of Greed]}
  expect:
    A:
      field: [{card: Earthbound Immortal Wiraqocha Rasca, atk: 2100}, Forest]
      extra: ["Gaia Knight, the Force of Earth"]
    B: {hand: []}
- title: Returning the Field Spell, it finishes and then destroys itself
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Earthbound Immortal Wiraqocha Rasca], field: [Feral Imp, Battle Ox, {card: Forest, position: face_up}]}
    B: {hand: [Gemini Elf]}
  script: [{by: A, summon: Earthbound Immortal Wiraqocha Rasca, choose: [Forest]}]
  expect: {A: {graveyard: [Feral Imp, Battle Ox, Earthbound Immortal Wiraqocha Rasca]}, B: {hand: []}}
- title: It does not activate against an empty hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Earthbound Immortal Wiraqocha Rasca], field: [Feral Imp, Battle Ox, {card: Forest, position: face_up}]}
  script: [{by: A, summon: Earthbound Immortal Wiraqocha Rasca}]
  expect: {activations: []}

Earthbound Linewalker:
- title: An Immortal needs no Field Spell beside it
  rules: ygo-2010
  players:
    A: {field: [Call of the Haunted], graveyard: [Earthbound Immortal Uru]}
    B: {field: [Earthbound Linewalker]}
  script: [{by: A, activate: Call of the Haunted}]
  expect: {A: {field: [Call of the Haunted, Earthbound Immortal Uru]}}
- title: Nor is one lost when a Field Spell is replaced
  rules: ygo-2010
  players:
    A: {field: [Earthbound Linewalker, Earthbound Immortal Uru, {card: Forest, position: face_up}], hand: [Umi]}
  script: [{by: A, activate: Umi}]
  expect: {A: {field: [Earthbound Linewalker, Earthbound Immortal Uru, Umi]}}
