A Feint Plan:
- title: A Set monster cannot be attacked afterwards
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [A Feint Plan, {card: Feral Imp, position: set}]}}
  script: [{by: B, activate: A Feint Plan}, {by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {illegal: 2}
- title: An attack that is already declared goes on
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [A Feint Plan, {card: Feral Imp, position: set}]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: A Feint Plan}]
  expect: {B: {graveyard: [A Feint Plan, Feral Imp]}}
- title: Set monsters still stand in the way of a direct attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [A Feint Plan, {card: Feral Imp, position: set}]}}
  script: [{by: B, activate: A Feint Plan}, {by: A, attack: Gemini Elf}]
  expect: {illegal: 2}

A Hero Emerges:
- title: The only card in hand comes out, however big, and the attack is replayed
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [A Hero Emerges], hand: [Dark Magician]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: A Hero Emerges}]
  expect: {B: {life: 8000, field: [Dark Magician]}, A: {field: [Gemini Elf]}}
- title: A Spirit is sent to the Graveyard
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  chance: [Tsukuyomi]
  players: {A: {field: [Gemini Elf]}, B: {field: [A Hero Emerges], hand: [Dark Magician, Tsukuyomi]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: A Hero Emerges}]
  expect: {B: {life: 6100, hand: [Dark Magician], graveyard: [A Hero Emerges, Tsukuyomi]}}
- title: It needs a monster that it could Summon
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [A Hero Emerges], hand: [Pot of Greed]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: A Hero Emerges}]
  expect: {illegal: 2}

A Major Upset:
- title: A tiny attacker sends back the big monsters that were Special Summoned
  rules: ygo-2010
  players:
    A: {field: [A Major Upset, Skull Servant], hand: [Monster Reborn], graveyard: [Blue-Eyes White Dragon]}
    B: {field: [Dark Magician]}
  script: [{by: A, activate: Monster Reborn}, {by: A, activate: A Major Upset, link: 1}]
  expect: {A: {hand: [Blue-Eyes White Dragon], field: []}, B: {field: [Dark Magician]}}

A Rival Appears!:
- title: It Summons a monster of the target's Level
  rules: ygo-2010
  players: {A: {field: [A Rival Appears!], hand: [Jinzo, Feral Imp]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: A Rival Appears!}]
  expect: {A: {field: [Jinzo]}}
- title: It does nothing if the target is face-down by then
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [A Rival Appears!], hand: [Jinzo]}, B: {field: [Summoned Skull, Book of Moon]}}
  script: [{by: A, activate: A Rival Appears!}, {by: B, activate: Book of Moon}]
  expect: {A: {field: []}}
- title: It needs such a monster in the hand
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [A Rival Appears!], hand: [Feral Imp]}, B: {field: [Summoned Skull]}}
  script: [{by: A, activate: A Rival Appears!}]
  expect: {illegal: 1}

Absolute End:
- title: It is too late once the Battle Phase is over
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Absolute End]}}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Absolute End, at: main_phase_2}]
  expect: {illegal: 2}
- title: It is too late in the End Phase
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Absolute End]}}
  script: [{by: B, activate: Absolute End, at: end_phase}]
  expect: {illegal: 1}
- title: The attack under way turns direct, and so does the next
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Absolute End, Feral Imp]}}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Absolute End}
  - {by: A, attack: Battle Ox, target: Feral Imp}
  expect: {B: {life: 4400, field: [Feral Imp]}}
- title: It is only for the opponent's turn
  rules: ygo-2005
  players: {A: {field: [Absolute End]}}
  script: [{by: A, activate: Absolute End}]
  expect: {illegal: 1}
- title: A later attack may be declared as a direct one
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Absolute End, Feral Imp]}}
  script: [{by: B, activate: Absolute End}, {by: A, attack: Gemini Elf}]
  expect: {B: {life: 6100}}
- title: After Staunch Defender it has the last word
  source: https://www.goatformat.com/rulings7.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, Battle Ox]}, B: {field: [Absolute End, Feral Imp, Staunch Defender]}}
  script:
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Absolute End}
  - {by: B, activate: Staunch Defender, link: 2}
  - {by: A, attack: Battle Ox, target: Feral Imp}
  expect: {B: {life: 4400, field: [Feral Imp]}}

Accumulated Fortune:
- title: As link 4 it draws two cards
  rules: ygo-2010
  players:
    A: {hand: [Blue Medicine], field: [Jar of Greed, Waboku, Accumulated Fortune], deck: [Feral Imp, Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Blue Medicine}
  - {by: A, activate: Jar of Greed}
  - {by: A, activate: Waboku}
  - {by: A, activate: Accumulated Fortune}
  expect: {A: {hand: [Feral Imp, Feral Imp, Feral Imp]}}
- title: It cannot be link 3
  rules: ygo-2010
  players: {A: {hand: [Blue Medicine], field: [Waboku, Accumulated Fortune], deck: [Feral Imp, Feral Imp]}}
  script: [{by: A, activate: Blue Medicine}, {by: A, activate: Waboku}, {by: A, activate: Accumulated Fortune}]
  expect: {illegal: 3}
- title: Two copies fit in a chain, but not three
  source: "https://edisonformat.net/card"
  rules: ygo-2010
  players:
    A: {hand: [Blue Medicine], field: [Jar of Greed, Waboku, Accumulated Fortune, Accumulated Fortune], deck: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp]}
    B: {field: [Accumulated Fortune], deck: [Feral Imp, Feral Imp]}
  script:
  - {by: A, activate: Blue Medicine}
  - {by: A, activate: Jar of Greed}
  - {by: A, activate: Waboku}
  - {by: A, activate: Accumulated Fortune}
  - {by: A, activate: Accumulated Fortune}
  - {by: B, activate: Accumulated Fortune}
  expect: {illegal: 6}

Acid Trap Hole:
- title: A Set Jinzo does not stop it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Acid Trap Hole]}, B: {field: [{card: Jinzo, position: set}]}}
  script: [{by: A, activate: Acid Trap Hole}]
  expect: {B: {graveyard: [Jinzo]}}
- title: The Flip Effect of its victim activates
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Acid Trap Hole, Gemini Elf]}, B: {field: [{card: Man-Eater Bug, position: set}]}}
  script: [{by: A, activate: Acid Trap Hole}]
  expect: {A: {field: []}, B: {graveyard: [Man-Eater Bug]}}
- title: More than 2000 DEF goes back face-down
  rules: ygo-2005
  players: {A: {field: [Acid Trap Hole]}, B: {field: [{card: Blue-Eyes White Dragon, position: set}]}}
  script: [{by: A, activate: Acid Trap Hole}]
  expect: {B: {field: [{card: Blue-Eyes White Dragon, position: set}]}}
- title: Exactly 2000 DEF is destroyed
  rules: ygo-2005
  players: {A: {field: [Acid Trap Hole]}, B: {field: [{card: Giant Soldier of Stone, position: set}]}}
  script: [{by: A, activate: Acid Trap Hole}]
  expect: {B: {graveyard: [Giant Soldier of Stone]}}
- title: My Body as a Shield cannot answer it
  source: https://www.goatformat.com/rulings5.html
  rules: ygo-2005
  players: {A: {field: [Acid Trap Hole]}, B: {field: [{card: Gemini Elf, position: set}, My Body as a Shield]}}
  script: [{by: A, activate: Acid Trap Hole}, {by: B, activate: My Body as a Shield}]
  expect: {illegal: 2}

Adhesion Trap Hole:
- title: A later gain is added to the halved ATK
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf, Rush Recklessly]}, B: {field: [Adhesion Trap Hole]}}
  script:
  - {by: A, summon: Gemini Elf}
  - {by: B, activate: Adhesion Trap Hole}
  - {by: A, activate: Rush Recklessly, link: 1}
  expect: {A: {field: [{card: Gemini Elf, atk: 1650}]}}
- title: Turning the monster face-down undoes it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Gemini Elf, Book of Moon, Book of Taiyou]}, B: {field: [Adhesion Trap Hole]}}
  script:
  - {by: A, summon: Gemini Elf}
  - {by: B, activate: Adhesion Trap Hole}
  - {by: A, activate: Book of Moon, link: 1}
  - {by: A, activate: Book of Taiyou}
  expect: {A: {field: [{card: Gemini Elf, atk: 1900}]}}
- title: Megamorph overrides it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {life: 7000, hand: [Gemini Elf, Megamorph]}, B: {field: [Adhesion Trap Hole]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Adhesion Trap Hole}, {by: A, activate: Megamorph}]
  expect: {A: {field: [{card: Gemini Elf, atk: 3800}, Megamorph]}}

Aegis of Gaia:
- title: It gives 3000 LP
  rules: ygo-2010
  players: {A: {field: [Aegis of Gaia]}}
  script: [{by: A, activate: Aegis of Gaia}]
  expect: {A: {life: 11000}}
- title: It takes them back when it leaves
  rules: ygo-2010
  players: {A: {field: [{card: Aegis of Gaia, position: face_up}], hand: [Giant Trunade]}}
  script: [{by: A, activate: Giant Trunade}]
  expect: {A: {life: 5000}}

Aegis of the Ocean Dragon Lord:
- title: It guards even a small WATER monster that comes later
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Aegis of the Ocean Dragon Lord, 7 Colored Fish], hand: [Water Spirit, Dark Hole]}}
  script:
  - {by: A, activate: Aegis of the Ocean Dragon Lord}
  - {by: A, summon: Water Spirit}
  - {by: A, activate: Dark Hole}
  expect: {A: {field: [Water Spirit]}}
- title: It guards against battle
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Aegis of the Ocean Dragon Lord, Water Spirit]}}
  script: [{by: B, activate: Aegis of the Ocean Dragon Lord}, {by: A, attack: Gemini Elf, target: Water Spirit}]
  expect: {B: {field: [Water Spirit]}}

Alchemy Cycle:
- title: A monster that it emptied draws a card in a chain when it falls
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Alchemy Cycle, Feral Imp], deck: [Pot of Greed]}}
  script: [{by: B, activate: Alchemy Cycle}, {by: A, attack: Gemini Elf, target: Feral Imp}]
  expect: {B: {life: 6100, hand: [Pot of Greed]}, activations: [{card: Alchemy Cycle}, {card: Alchemy Cycle}]}
- title: One that had no ATK draws nothing
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Gemini Elf]}, B: {field: [Alchemy Cycle, Feral Imp, Labyrinth Wall], deck: [Pot of Greed]}}
  script: [{by: B, activate: Alchemy Cycle}, {by: A, attack: Gemini Elf, target: Labyrinth Wall}]
  expect: {B: {hand: []}}
- title: A later monster keeps its ATK
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Alchemy Cycle, Feral Imp], hand: [Gemini Elf]}}
  script: [{by: A, activate: Alchemy Cycle}, {by: A, summon: Gemini Elf}]
  expect: {A: {field: [{card: Feral Imp, atk: 0}, {card: Gemini Elf, atk: 1900}]}}

Alien Brain:
- title: The attacker of a Reptile is taken for good, as a Reptile
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Alien Brain, Alien Shocktrooper]}}
  script: [{by: A, attack: Summoned Skull, target: Alien Shocktrooper}, {by: B, activate: Alien Brain}]
  until: next_turn
  expect: {B: {field: [{card: Summoned Skull, type: Reptile}]}}
- title: The victim must be a Reptile in the Graveyard too
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Summoned Skull, {card: DNA Surgery, position: face_up, declared: Reptile}]}
    B: {field: [Alien Brain, Feral Imp]}
  script: [{by: A, attack: Summoned Skull, target: Feral Imp}, {by: B, activate: Alien Brain}]
  expect: {illegal: 2}
- title: It does not answer its own player's attack
  rules: ygo-2010
  players: {A: {field: [Alien Brain, Alien Shocktrooper]}, B: {field: [Summoned Skull]}}
  script: [{by: A, attack: Alien Shocktrooper, target: Summoned Skull}, {by: A, activate: Alien Brain}]
  expect: {illegal: 2}

All-Out Attacks:
- title: A Special Summoned monster stands up and must attack
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Feral Imp]}, B: {field: [All-Out Attacks, Gemini Elf]}}
  script:
  - {by: B, activate: All-Out Attacks}
  - {by: A, activate: Monster Reborn, choose: [defense]}
  - {by: A, go: end_phase}
  expect: {illegal: 3, A: {field: [{card: Feral Imp, position: attack}]}}
- title: It cannot be flipped to catch a Summon that has been made
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {hand: [Monster Reborn], graveyard: [Feral Imp]}, B: {field: [All-Out Attacks]}}
  script:
  - {by: A, activate: Monster Reborn, choose: [defense]}
  - {by: B, activate: All-Out Attacks, choose: ['yes'], link: 1}
  expect: {A: {field: [{card: Feral Imp, position: defense}]}}

Altar for Tribute:
- title: A borrowed monster gives its original ATK
  source: https://www.goatformat.com/rulings1.html
  rules: [ygo-2005, ygo-modern]
  players:
    A:
      field:
      - Altar for Tribute
      - {card: Gemini Elf, owner: B}
      - {card: Axe of Despair, equipped_to: Gemini Elf, position: face_up}
  script: [{by: A, activate: Altar for Tribute}]
  expect: {A: {life: 9900}, B: {graveyard: [Gemini Elf]}}
- title: A token may be offered, for nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Altar for Tribute, Ojama Token]}}
  script: [{by: A, activate: Altar for Tribute}]
  expect: {A: {life: 8000, field: []}}
- title: Under Banisher of the Light it gains nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Altar for Tribute, Gemini Elf]}, B: {field: [Banisher of the Light]}}
  script: [{by: A, activate: Altar for Tribute}]
  expect: {A: {life: 8000, banished: [Gemini Elf, Altar for Tribute]}}
- title: Today a token will not do
  rules: ygo-modern
  players: {A: {field: [Altar for Tribute, Sheep Token]}}
  script: [{by: A, activate: Altar for Tribute}]
  expect: {illegal: 1}

Altergeist Manifestation:
- title: It revives an Altergeist in Attack Position, and is equipped to it
  rules: ygo-modern
  players: {A: {field: [Altergeist Manifestation], graveyard: [Altergeist Silquitous, Feral Imp]}}
  script: [{by: A, activate: Altergeist Manifestation}]
  expect:
    A:
      field:
      - {card: Altergeist Silquitous, position: attack}
      - {card: Altergeist Manifestation, equipped_to: Altergeist Silquitous}
- title: Its monster is destroyed when it leaves the field
  rules: ygo-modern
  players: {A: {field: [Altergeist Manifestation], hand: [Mystical Space Typhoon], graveyard: [Altergeist Silquitous]}}
  script: [{by: A, activate: Altergeist Manifestation}, {by: A, activate: Mystical Space Typhoon, link: 1}]
  expect: {A: {field: [], graveyard: [Altergeist Manifestation, Altergeist Silquitous, Mystical Space Typhoon]}}
- title: Destroyed in response, it still revives
  rules: ygo-modern
  players:
    A: {field: [Altergeist Manifestation], graveyard: [Altergeist Silquitous]}
    B: {field: [Mystical Space Typhoon]}
  script: [{by: A, activate: Altergeist Manifestation}, {by: B, activate: Mystical Space Typhoon}]
  expect: {A: {field: [Altergeist Silquitous], graveyard: [Altergeist Manifestation]}}
- title: With its target gone it goes to the Graveyard
  rules: ygo-modern
  players: {A: {field: [Altergeist Manifestation], graveyard: [Altergeist Silquitous]}, B: {hand: [D.D. Crow]}}
  script: [{by: A, activate: Altergeist Manifestation}, {by: B, activate: D.D. Crow}]
  expect: {A: {field: [], graveyard: [Altergeist Manifestation]}}
- title: Negated in response, it goes to the Graveyard
  rules: ygo-modern
  players: {A: {field: [Altergeist Manifestation], graveyard: [Altergeist Silquitous]}, B: {field: [Royal Decree]}}
  script: [{by: A, activate: Altergeist Manifestation}, {by: B, activate: Royal Decree}]
  expect: {A: {field: [], graveyard: [Altergeist Manifestation, Altergeist Silquitous]}}
- title: It banishes itself to take back an Altergeist Trap
  rules: ygo-modern
  players: {A: {graveyard: [Altergeist Manifestation, Altergeist Protocol, Waboku, Altergeist Silquitous]}}
  script: [{by: A, activate: Altergeist Manifestation}]
  expect: {A: {hand: [Altergeist Protocol], banished: [Altergeist Manifestation]}}
- title: Only one copy does so in a turn
  rules: ygo-modern
  players:
    A: {graveyard: [Altergeist Manifestation, Altergeist Manifestation, Altergeist Protocol, Altergeist Protocol]}
  script:
  - {by: A, activate: Altergeist Manifestation, target: Altergeist Protocol}
  - {by: A, activate: Altergeist Manifestation}
  expect: {illegal: 2}

Altergeist Protocol:
- title: It sends another Altergeist card to negate a monster's effect, as it is flipped
  rules: ygo-modern
  players: {A: {field: [Cannon Soldier, Feral Imp]}, B: {field: [Altergeist Protocol, Altergeist Kunquery]}}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Feral Imp]}
  - {by: B, activate: Altergeist Protocol, choose: [true]}
  expect: {A: {field: []}, B: {life: 8000, field: [Altergeist Protocol], graveyard: [Altergeist Kunquery]}}
- title: It cannot send itself, or a face-down card
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier]}
    B: {field: [{card: Altergeist Protocol, position: face_up}, Altergeist Manifestation]}
  script: [{by: A, activate: Cannon Soldier}, {by: B, activate: Altergeist Protocol}]
  expect: {illegal: 2}
- title: It negates once a turn
  rules: ygo-modern
  players:
    A: {field: [Cannon Soldier, Exiled Force]}
    B: {field: [{card: Altergeist Protocol, position: face_up}, Altergeist Kunquery, Altergeist Kunquery]}
  script:
  - {by: A, activate: Cannon Soldier, choose: [Cannon Soldier]}
  - {by: B, activate: Altergeist Protocol, choose: [Altergeist Kunquery]}
  - {by: A, activate: Exiled Force, choose: [Altergeist Kunquery]}
  - {by: B, activate: Altergeist Protocol}
  expect: {illegal: 4}
- title: An Altergeist's activation on the field cannot be negated
  rules: ygo-modern
  players:
    A: {field: [Altergeist Protocol, Altergeist Manifestation], graveyard: [Altergeist Silquitous]}
    B: {field: [Solemn Judgment]}
  script:
  - {by: A, activate: Altergeist Protocol}
  - {by: A, activate: Altergeist Manifestation, link: 1}
  - {by: B, activate: Solemn Judgment}
  expect: {A: {field: [Altergeist Protocol, Altergeist Manifestation, Altergeist Silquitous]}, B: {life: 4000}}
- title: Nor can its effect
  rules: ygo-modern
  players:
    A:
      field: [{card: Altergeist Protocol, position: face_up}]
      hand: [Altergeist Marionetter]
      deck: [Altergeist Manifestation]
    B: {hand: [Effect Veiler]}
  script:
  - {by: A, summon: Altergeist Marionetter}
  - {by: A, activate: Altergeist Marionetter}
  - {by: B, activate: Effect Veiler}
  expect: {A: {field: [Altergeist Protocol, Altergeist Marionetter, Altergeist Manifestation]}}
- title: An effect in the Graveyard can be negated
  rules: ygo-modern
  players:
    A:
      field: [{card: Altergeist Protocol, position: face_up}, Altergeist Meluseek]
      hand: [Dark Hole]
      deck: [Altergeist Silquitous]
    B: {hand: [Ash Blossom & Joyous Spring]}
  script:
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Altergeist Meluseek}
  - {by: B, activate: Ash Blossom & Joyous Spring}
  expect: {A: {hand: []}}

Amazoness Archers:
- title: A Set monster stands up silently, weakened, and has to attack
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, {card: Man-Eater Bug, position: set}]}
    B: {field: [Amazoness Archers, Amazoness Paladin]}
  script:
  - {by: A, attack: Gemini Elf, target: Amazoness Paladin}
  - {by: B, activate: Amazoness Archers}
  - {by: A, attack: Man-Eater Bug, target: Amazoness Paladin}
  expect: {A: {life: 5800, field: []}, activations: [{card: Amazoness Archers}]}
- title: Its player may not leave an attack out
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf, Feral Imp], hand: [Pot of Greed], deck: [Battle Ox, Battle Ox]}
    B: {field: [Amazoness Archers, Amazoness Paladin]}
  script:
  - {by: A, attack: Gemini Elf, target: Amazoness Paladin}
  - {by: B, activate: Amazoness Archers}
  - {by: A, activate: Pot of Greed, at: main_phase_2}
  expect: {illegal: 3}
- title: A Set Jinzo is weakened too
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf, {card: Jinzo, position: set}]}, B: {field: [Amazoness Archers, Amazoness Paladin]}}
  script: [{by: A, attack: Gemini Elf, target: Amazoness Paladin}, {by: B, activate: Amazoness Archers}]
  expect: {A: {field: [{card: Jinzo, atk: 1900}]}}
- title: Chained to Magic Cylinder, it lessens that damage
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Amazoness Archers, Magic Cylinder, Amazoness Paladin]}}
  script:
  - {by: A, attack: Gemini Elf, target: Amazoness Paladin}
  - {by: B, activate: Magic Cylinder}
  - {by: B, activate: Amazoness Archers}
  expect: {A: {life: 6600}}
- title: It needs an Amazoness
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Amazoness Archers, Feral Imp]}}
  script: [{by: A, attack: Gemini Elf, target: Feral Imp}, {by: B, activate: Amazoness Archers}]
  expect: {illegal: 2}

Ambush Fangs:
- title: It stops an attack on a Venom monster, ends the Battle Phase and poisons the attacker
  rules: ygo-2010
  players: {A: {field: [Summoned Skull, Gemini Elf]}, B: {field: [Ambush Fangs, Venom Cobra]}}
  script:
  - {by: A, attack: Summoned Skull, target: Venom Cobra}
  - {by: B, activate: Ambush Fangs}
  - {by: A, attack: Gemini Elf, target: Venom Cobra}
  expect: {illegal: 3, A: {field: [{card: Summoned Skull, counters: {venom: 1}}, Gemini Elf]}}
- title: If the attack has been negated already, there is no counter
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Summoned Skull]}, B: {field: [Ambush Fangs, Venom Cobra, Negate Attack]}}
  script:
  - {by: A, attack: Summoned Skull, target: Venom Cobra}
  - {by: B, activate: Ambush Fangs}
  - {by: B, activate: Negate Attack}
  expect: {A: {field: [{card: Summoned Skull, counters: {}}]}}

An Unfortunate Report:
- title: The opponent has two Battle Phases
  rules: ygo-2010
  players: {A: {field: [Feral Imp]}, B: {field: [An Unfortunate Report]}}
  script: [{by: B, activate: An Unfortunate Report}, {by: A, attack: Feral Imp}, {by: A, attack: Feral Imp}]
  expect: {B: {life: 5400}}
- title: It waits for a turn in which they do battle
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Feral Imp], deck: [Petit Moth]}, B: {field: [An Unfortunate Report], deck: [Petit Moth]}}
  script:
  - {by: B, activate: An Unfortunate Report}
  - {by: A, go: end_phase}
  - {by: A, attack: Feral Imp, turn: 5}
  - {by: A, attack: Feral Imp}
  expect: {B: {life: 5400}}
- title: It works once
  rules: ygo-2010
  players: {A: {field: [Feral Imp], deck: [Petit Moth]}, B: {field: [An Unfortunate Report], deck: [Petit Moth]}}
  script:
  - {by: B, activate: An Unfortunate Report}
  - {by: A, attack: Feral Imp}
  - {by: A, attack: Feral Imp, turn: 5}
  - {by: A, attack: Feral Imp}
  expect: {illegal: 4}

Anti Raigeki:
- title: Raigeki strikes its own side instead
  rules: ygo-2005
  players: {A: {hand: [Raigeki], field: [Gemini Elf]}, B: {field: [Anti Raigeki, Feral Imp]}}
  script: [{by: A, activate: Raigeki}, {by: B, activate: Anti Raigeki}]
  expect: {A: {field: []}, B: {field: [Feral Imp]}}
- title: It does not answer Dark Hole
  rules: ygo-2005
  players: {A: {hand: [Dark Hole], field: [Gemini Elf]}, B: {field: [Anti Raigeki, Feral Imp]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Anti Raigeki}]
  expect: {illegal: 2}

Anti-Fusion Device:
- title: It destroys a Fusion Monster
  rules: ygo-2010
  players: {A: {field: [Anti-Fusion Device]}, B: {field: [Aqua Dragon, Feral Imp]}}
  script: [{by: A, activate: Anti-Fusion Device}]
  expect: {B: {field: [Feral Imp]}}

Anti-Spell:
- title: The counters, from two cards, are its cost
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {hand: [Sparks]}
    B:
      field:
      - Anti-Spell
      - {card: Breaker the Magical Warrior, counters: {spell: 1}}
      - {card: Breaker the Magical Warrior, counters: {spell: 1}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Anti-Spell}]
  expect:
    B:
      life: 8000
      field: [{card: Breaker the Magical Warrior, atk: 1600}, {card: Breaker the Magical Warrior, atk: 1600}]

Anti-Spell Fragrance:
- title: A Spell that it is chained to resolves, and the next cannot be played
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Sparks, Sparks]}, B: {field: [Anti-Spell Fragrance]}}
  script: [{by: A, activate: Sparks}, {by: B, activate: Anti-Spell Fragrance}, {by: A, activate: Sparks}]
  expect: {illegal: 3, B: {life: 7800}}
- title: A Spell that was Set this turn must wait
  rules: ygo-2005
  players: {A: {hand: [Sparks]}, B: {field: [{card: Anti-Spell Fragrance, position: face_up}]}}
  script: [{by: A, set: Sparks}, {by: A, activate: Sparks}]
  expect: {illegal: 2}
- title: A Quick-Play Spell waits through the opponent's turn
  rules: ygo-2005
  players:
    A: {hand: [Mystical Space Typhoon]}
    B: {field: [{card: Anti-Spell Fragrance, position: face_up}], deck: [Battle Ox]}
  script: [{by: A, set: Mystical Space Typhoon}, {by: A, activate: Mystical Space Typhoon, turn: 4}]
  expect: {illegal: 2}
- title: One that was Set earlier may be used
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Sparks]}, B: {field: [{card: Anti-Spell Fragrance, position: face_up}]}}
  script: [{by: A, activate: Sparks}]
  expect: {B: {life: 7800}}

Appointer of the Red Lotus:
- title: It pays 2000 LP to banish a card of the opponent's hand
  rules: ygo-2010
  players: {A: {field: [Appointer of the Red Lotus], hand: [Feral Imp]}, B: {hand: [Pot of Greed, Gemini Elf]}}
  script: [{by: A, activate: Appointer of the Red Lotus, choose: [Pot of Greed]}]
  until: next_turn
  expect: {A: {life: 6000}, B: {banished: [Pot of Greed]}}
- title: It needs a hand to show
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Appointer of the Red Lotus]}, B: {hand: [Pot of Greed]}}
  script: [{by: A, activate: Appointer of the Red Lotus}]
  expect: {illegal: 1}
- title: The card is back after the opponent's next turn, with no chain
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Appointer of the Red Lotus], hand: [Feral Imp], deck: [Petit Moth]}
    B: {hand: [Pot of Greed], deck: [Petit Moth]}
  script: [{by: A, activate: Appointer of the Red Lotus}, {by: A, pass: true, turn: 5, at: main_phase_1}]
  expect: {B: {banished: []}, activations: [{card: Appointer of the Red Lotus}]}
- title: Played in their turn, it waits for their next
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {hand: [Pot of Greed], deck: [Petit Moth]}
    B: {field: [Appointer of the Red Lotus], hand: [Feral Imp], deck: [Petit Moth]}
  script: [{by: B, activate: Appointer of the Red Lotus}, {by: A, pass: true, turn: 5, at: main_phase_1}]
  expect: {A: {banished: [Pot of Greed]}}
- title: Today it returns in that very turn
  rules: ygo-modern
  players: {A: {hand: [Pot of Greed]}, B: {field: [Appointer of the Red Lotus], hand: [Feral Imp]}}
  script: [{by: B, activate: Appointer of the Red Lotus}]
  until: next_turn
  expect: {A: {hand: [Pot of Greed]}, B: {life: 6000}}

Appropriate:
- title: The draw that lets it be flipped gives nothing, and the next gives two
  rules: ygo-2005
  players:
    A: {hand: [Pot of Greed, Pot of Greed], deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
    B: {field: [Appropriate], deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]}
  script: [{by: A, activate: Pot of Greed}, {by: B, activate: Appropriate}, {by: A, activate: Pot of Greed}]
  expect: {B: {hand: [Gemini Elf, Gemini Elf]}}
- title: The Draw Phase does not let it be flipped
  rules: ygo-2005
  start: {at: draw_phase}
  players: {A: {deck: [Battle Ox]}, B: {field: [Appropriate]}}
  script: [{by: B, activate: Appropriate}]
  expect: {illegal: 1}
- title: The Draw Phase gives nothing
  rules: ygo-2005
  start: {at: draw_phase}
  players:
    A: {deck: [Battle Ox]}
    B: {field: [{card: Appropriate, position: face_up}], deck: [Gemini Elf, Gemini Elf]}
  until: main_phase_1
  expect: {B: {hand: []}}
- title: Graceful Charity ends in a discard, so it cannot be flipped
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Graceful Charity], deck: [Battle Ox, Battle Ox, Battle Ox]}, B: {field: [Appropriate]}}
  script: [{by: A, activate: Graceful Charity}, {by: B, activate: Appropriate}]
  expect: {illegal: 2}
- title: With one on each side, the shorter Deck loses
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A:
      hand: [Pot of Greed]
      field: [{card: Appropriate, position: face_up}]
      deck: [Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]
    B:
      field: [{card: Appropriate, position: face_up}]
      deck: [Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf, Gemini Elf]
  script: [{by: A, activate: Pot of Greed}]
  expect: {winner: A}

Aqua Chorus:
- title: Face-up namesakes on either side gain 500
  rules: ygo-2005
  players:
    A: {field: [Aqua Chorus, Gemini Elf, Feral Imp]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: set}]}
  script: [{by: A, activate: Aqua Chorus}]
  expect:
    A: {field: [Aqua Chorus, {card: Gemini Elf, atk: 2400, def: 1400}, {card: Feral Imp, atk: 1300}]}
    B: {field: [{card: Gemini Elf, atk: 2400}, Feral Imp]}
- title: It may be flipped in damage calculation
  rules: ygo-2005
  players: {A: {field: [Aqua Chorus, Feral Imp, Feral Imp]}, B: {field: [Battle Ox]}}
  script: [{by: A, attack: Feral Imp, target: Battle Ox}, {by: A, activate: Aqua Chorus, at: damage_step.calculation}]
  expect: {B: {life: 7900, graveyard: [Battle Ox]}}

Arcana Call:
- title: The target has the banished monster's effect for its own side of the coin
  rules: ygo-2010
  chance: [heads]
  players:
    A: {hand: [Arcana Force VII - The Chariot], field: [Arcana Call], graveyard: [Arcana Force IV - The Emperor]}
  script: [{by: A, summon: Arcana Force VII - The Chariot}, {by: A, activate: Arcana Call, link: 1}]
  expect:
    A: {field: [{card: Arcana Force VII - The Chariot, atk: 2200}], banished: [Arcana Force IV - The Emperor]}
- title: Its own effect is gone meanwhile
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [heads]
  players:
    A: {hand: [Arcana Force IV - The Emperor], field: [Arcana Call]}
    B: {graveyard: [Arcana Force VII - The Chariot]}
  script: [{by: A, summon: Arcana Force IV - The Emperor}, {by: A, activate: Arcana Call, link: 1}]
  expect: {A: {field: [{card: Arcana Force IV - The Emperor, atk: 1400}]}}
- title: That is back after the End Phase
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [heads]
  players:
    A: {hand: [Arcana Force IV - The Emperor], field: [Arcana Call]}
    B: {graveyard: [Arcana Force VII - The Chariot]}
  script: [{by: A, summon: Arcana Force IV - The Emperor}, {by: A, activate: Arcana Call, link: 1}]
  until: next_turn
  expect: {A: {field: [{card: Arcana Force IV - The Emperor, atk: 1900}]}}
- title: It does nothing if the other monster has left the Graveyard
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  chance: [heads]
  players:
    A: {hand: [Arcana Force IV - The Emperor], field: [Arcana Call], graveyard: [Arcana Force VII - The Chariot]}
    B: {hand: [D.D. Crow]}
  script:
  - {by: A, summon: Arcana Force IV - The Emperor}
  - {by: A, activate: Arcana Call, link: 1}
  - {by: B, activate: D.D. Crow}
  expect: {A: {field: [{card: Arcana Force IV - The Emperor, atk: 1900}]}}
- title: It lends only what the coin gives
  rules: ygo-2010
  chance: [heads]
  players:
    A: {hand: [Arcana Force IV - The Emperor], field: [Arcana Call], graveyard: [Arcana Force 0 - The Fool]}
    B: {field: [Gemini Elf]}
  script:
  - {by: A, summon: Arcana Force IV - The Emperor}
  - {by: A, activate: Arcana Call, link: 1}
  - {by: A, attack: Arcana Force IV - The Emperor, target: Gemini Elf}
  expect: {A: {field: []}}

Archfiend's Roar:
- title: Summoned Skull comes back for one turn
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Archfiend's Roar], graveyard: [Summoned Skull]}}
  script: [{by: A, activate: Archfiend's Roar}, {by: A, attack: Summoned Skull}]
  until: next_turn
  expect: {A: {life: 7500, graveyard: [Archfiend's Roar, Summoned Skull]}, B: {life: 5500}}
- title: The monster cannot be Tributed
  rules: ygo-2005
  players: {A: {field: [Archfiend's Roar], graveyard: [Archfiend Soldier], hand: [Summoned Skull]}}
  script: [{by: A, activate: Archfiend's Roar}, {by: A, summon: Summoned Skull}]
  expect: {illegal: 2}
- title: Turned face-down, it outlives the turn
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Archfiend's Roar], graveyard: [Summoned Skull], hand: [Book of Moon]}}
  script: [{by: A, activate: Archfiend's Roar}, {by: A, activate: Book of Moon, link: 1}]
  until: next_turn
  expect: {A: {field: [{card: Summoned Skull, position: set}]}}

Armor Break:
- title: It stops Snatch Steal
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Armor Break, Gemini Elf]}}
  script: [{by: A, activate: Snatch Steal}, {by: B, activate: Armor Break}]
  expect: {B: {field: [Gemini Elf]}, A: {graveyard: [Snatch Steal]}}
- title: It does not answer a Normal Spell
  rules: ygo-2005
  players: {A: {hand: [Dark Hole]}, B: {field: [Armor Break, Gemini Elf]}}
  script: [{by: A, activate: Dark Hole}, {by: B, activate: Armor Break}]
  expect: {illegal: 2}

Armored Glass:
- title: A stolen monster is back home for the turn
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Armored Glass, Gemini Elf]}}
  script: [{by: A, activate: Snatch Steal}, {by: B, activate: Armored Glass}]
  expect: {B: {field: [Gemini Elf]}, A: {field: [Snatch Steal]}}
- title: The Equip Card works again in the next turn
  rules: ygo-2005
  players: {A: {hand: [Snatch Steal]}, B: {field: [Armored Glass, Gemini Elf], deck: [Battle Ox]}}
  script: [{by: A, activate: Snatch Steal}, {by: B, activate: Armored Glass}, {by: B, summon: Battle Ox, turn: 4}]
  expect: {A: {field: [Snatch Steal, Gemini Elf]}}
- title: Premature Burial then leaves without its monster
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Premature Burial, Mystical Space Typhoon], graveyard: [Gemini Elf]}, B: {field: [Armored Glass]}}
  script:
  - {by: A, activate: Premature Burial}
  - {by: B, activate: Armored Glass}
  - {by: A, activate: Mystical Space Typhoon, target: Premature Burial, link: 1}
  expect: {A: {field: [Gemini Elf]}}
- title: Maha Vailo keeps its own gain
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {hand: [Axe of Despair], field: [Maha Vailo]}, B: {field: [Armored Glass]}}
  script: [{by: A, activate: Axe of Despair}, {by: B, activate: Armored Glass}]
  expect: {A: {field: [{card: Maha Vailo, atk: 2050}, Axe of Despair]}}
- title: Thousand-Eyes Restrict keeps what it took
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Thousand-Eyes Restrict]}, B: {field: [Armored Glass, Gemini Elf]}}
  script: [{by: A, activate: Thousand-Eyes Restrict}, {by: B, activate: Armored Glass}]
  expect: {A: {field: [{card: Thousand-Eyes Restrict, atk: 1900}, Gemini Elf]}}

Arsenal Robber:
- title: The opponent picks the Equip Spell
  rules: ygo-2005
  players: {A: {field: [Arsenal Robber]}, B: {deck: [Axe of Despair, Snatch Steal, Pot of Greed]}}
  script: [{by: A, activate: Arsenal Robber}, {by: B, choose: [Axe of Despair]}]
  expect: {B: {graveyard: [Axe of Despair]}}
- title: It may find nothing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Arsenal Robber]}, B: {deck: [Pot of Greed]}}
  script: [{by: A, activate: Arsenal Robber}]
  expect: {B: {deck: [Pot of Greed]}, A: {graveyard: [Arsenal Robber]}}

Assault Counter:
- title: With an Assault Mode monster it negates a monster effect
  rules: ygo-2010
  players: {A: {field: [Exiled Force]}, B: {field: [Assault Counter, Arcanite Magician/Assault Mode]}}
  script: [{by: A, activate: Exiled Force}, {by: B, activate: Assault Counter}]
  expect: {B: {field: [Arcanite Magician/Assault Mode]}}
- title: It needs one
  rules: ygo-2010
  players: {A: {hand: [Blue Medicine]}, B: {field: [Assault Counter, Feral Imp]}}
  script: [{by: A, activate: Blue Medicine}, {by: B, activate: Assault Counter}]
  expect: {illegal: 2}

Assault Mode Activate:
- title: A face-down Synchro Monster pays for its own Assault Mode
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Assault Mode Activate, {card: Arcanite Magician, position: set}, Goyo Guardian], deck: [Arcanite Magician/Assault Mode]}
  script: [{by: A, activate: Assault Mode Activate}]
  expect:
    A: {field: [Goyo Guardian, {card: Arcanite Magician/Assault Mode, position: attack, counters: {spell: 2}}]}
- title: Another Synchro Monster will not do
  rules: ygo-2010
  players: {A: {field: [Assault Mode Activate, Goyo Guardian], deck: [Arcanite Magician/Assault Mode]}}
  script: [{by: A, activate: Assault Mode Activate}]
  expect: {illegal: 1}

Assault on GHQ:
- title: A monster for two cards of their Deck
  rules: ygo-2005
  players: {A: {field: [Assault on GHQ, Gemini Elf]}, B: {deck: [Feral Imp, Battle Ox, 7 Colored Fish]}}
  script: [{by: A, activate: Assault on GHQ}]
  expect: {A: {field: []}, B: {graveyard: [Feral Imp, Battle Ox]}}
- title: Their Deck must hold two cards
  rules: ygo-2005
  players: {A: {field: [Assault on GHQ, Gemini Elf]}, B: {deck: [Feral Imp]}}
  script: [{by: A, activate: Assault on GHQ}]
  expect: {illegal: 1}
- title: Nothing is milled if the monster has gone
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Assault on GHQ, Gemini Elf]}
    B: {field: [Compulsory Evacuation Device], deck: [Feral Imp, Battle Ox]}
  script: [{by: A, activate: Assault on GHQ}, {by: B, activate: Compulsory Evacuation Device}]
  expect: {B: {deck: [Feral Imp, Battle Ox]}}
- title: Peten misses its timing
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Assault on GHQ, Peten the Dark Clown], deck: [Peten the Dark Clown]}
    B: {deck: [Feral Imp, Battle Ox]}
  script: [{by: A, activate: Assault on GHQ}, {by: A, activate: Peten the Dark Clown}]
  expect: {illegal: 2}

Assault Slash:
- title: With an Assault Mode monster it destroys all face-up monsters
  rules: ygo-2010
  players:
    A: {field: [Assault Slash, Arcanite Magician/Assault Mode]}
    B: {field: [Gemini Elf, {card: Feral Imp, position: set}]}
  script: [{by: A, activate: Assault Slash}]
  expect: {A: {field: []}, B: {field: [Feral Imp]}}
- title: It needs one
  rules: ygo-2010
  players: {A: {field: [Assault Slash, Feral Imp]}}
  script: [{by: A, activate: Assault Slash}]
  expect: {illegal: 1}

Astral Barrier:
- title: Its player takes the attack in the monster's place
  rules: ygo-2005
  players: {A: {field: [Gemini Elf]}, B: {field: [Astral Barrier, Feral Imp]}}
  script:
  - {by: B, activate: Astral Barrier}
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: B, activate: Astral Barrier}
  expect: {B: {life: 6100, field: [Astral Barrier, Feral Imp]}}
- title: A Fusion Monster of Magical Scientist's cannot be made to attack directly
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Magical Scientist], extra: [Fusionist]}
    B: {field: [{card: Astral Barrier, position: face_up}, Feral Imp]}
  script:
  - {by: A, activate: Magical Scientist}
  - {by: A, attack: Fusionist, target: Feral Imp}
  - {by: B, activate: Astral Barrier}
  expect: {illegal: 3}

At One With the Sword:
- title: A lone X-Saber gains 800 ATK, and draws for a victory
  rules: ygo-2010
  players:
    A: {field: [At One With the Sword, X-Saber Anu Piranha], deck: [Pot of Greed]}
    B: {field: [Summoned Skull]}
  script: [{by: A, activate: At One With the Sword}, {by: A, attack: X-Saber Anu Piranha, target: Summoned Skull}]
  expect: {B: {life: 7900}, A: {hand: [Pot of Greed]}}
- title: It must be alone
  rules: ygo-2010
  players: {A: {field: [At One With the Sword, X-Saber Anu Piranha, Feral Imp]}}
  script: [{by: A, activate: At One With the Sword}]
  expect: {illegal: 1}
- title: It must be an X-Saber
  rules: ygo-2010
  players: {A: {field: [At One With the Sword, Feral Imp]}}
  script: [{by: A, activate: At One With the Sword}]
  expect: {illegal: 1}

Attack and Receive:
- title: It answers battle damage, and grows with each spent copy
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players:
    A: {field: [Gemini Elf]}
    B: {field: [Attack and Receive], graveyard: [Attack and Receive, Attack and Receive]}
  script: [{by: A, attack: Gemini Elf}, {by: B, activate: Attack and Receive}]
  expect: {A: {life: 6700}}
- title: Damage from one's own card does not allow it
  source: https://www.goatformat.com/rulings1.html
  rules: ygo-2005
  players: {A: {field: [Attack and Receive, Ring of Destruction]}, B: {field: [Gemini Elf]}}
  script: [{by: A, activate: Ring of Destruction}, {by: A, activate: Attack and Receive}]
  expect: {illegal: 2}
- title: Today one's own damage does
  rules: ygo-modern
  players: {A: {field: [Attack and Receive, Destruction Ring, Gemini Elf]}}
  script: [{by: A, activate: Destruction Ring}, {by: A, activate: Attack and Receive}]
  expect: {B: {life: 6300}}
- title: In 2010 any effect damage allows it
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Attack and Receive, Destruction Ring, Gemini Elf]}}
  script: [{by: A, activate: Destruction Ring}, {by: A, activate: Attack and Receive}]
  expect: {B: {life: 6300}}

Attack of the Cornered Rat:
- title: Life Points weaken the foe of a small Normal Monster
  rules: ygo-2010
  players: {A: {field: [Skull Servant, Attack of the Cornered Rat]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, activate: Attack of the Cornered Rat}
  - {by: A, attack: Skull Servant, target: Feral Imp}
  - {by: A, activate: Attack of the Cornered Rat, choose: [1200], at: damage_step.calculation}
  expect: {A: {life: 6800}, B: {life: 7800}}
- title: It works once in a Damage Step
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Skull Servant, {card: Attack of the Cornered Rat, position: face_up}]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, attack: Skull Servant, target: Feral Imp}
  - {by: A, activate: Attack of the Cornered Rat, choose: [100], at: damage_step}
  - {by: A, activate: Attack of the Cornered Rat, choose: [100]}
  expect: {illegal: 3}
- title: It does not work before the Damage Step
  rules: ygo-2010
  players:
    A: {field: [Skull Servant, {card: Attack of the Cornered Rat, position: face_up}]}
    B: {field: [Feral Imp]}
  script:
  - {by: A, attack: Skull Servant, target: Feral Imp}
  - {by: A, activate: Attack of the Cornered Rat, at: battle_step}
  expect: {illegal: 2}
- title: It may be flipped in the Damage Step, and is then paid for at once
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players: {A: {field: [Skull Servant, Attack of the Cornered Rat]}, B: {field: [Feral Imp]}}
  script:
  - {by: A, attack: Skull Servant, target: Feral Imp}
  - {by: A, activate: Attack of the Cornered Rat, choose: [1300], at: damage_step}
  expect: {B: {life: 7700}}

Attack Reflector Unit:
- title: A face-down Cyber Dragon pays for Cyber Barrier Dragon
  source: "https://www.edisonformat.com/rulings"
  rules: ygo-2010
  players:
    A: {field: [Attack Reflector Unit, {card: Cyber Dragon, position: set}], deck: [{card: Cyber Barrier Dragon, monster: {atk: 800, def: 2800}}]}
  script: [{by: A, activate: Attack Reflector Unit}]
  expect: {A: {field: [Cyber Barrier Dragon]}}

Automatic Laser:
- title: It shows the Core to destroy a Summoned monster
  rules: ygo-2010
  players:
    A: {hand: [Gemini Elf]}
    B: {field: [Automatic Laser], hand: [{card: Iron Core of Koa'ki Meiru, monster: {atk: 0, def: 0}}]}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Automatic Laser}]
  expect: {A: {graveyard: [Gemini Elf]}}
- title: It needs the Core
  rules: ygo-2010
  players: {A: {hand: [Gemini Elf]}, B: {field: [Automatic Laser]}}
  script: [{by: A, summon: Gemini Elf}, {by: B, activate: Automatic Laser}]
  expect: {illegal: 2}
- title: It ignores a weak monster
  rules: ygo-2010
  players:
    A: {hand: [Skull Servant]}
    B: {field: [Automatic Laser], hand: [{card: Iron Core of Koa'ki Meiru, monster: {atk: 0, def: 0}}]}
  script: [{by: A, summon: Skull Servant}, {by: B, activate: Automatic Laser}]
  expect: {illegal: 2}
