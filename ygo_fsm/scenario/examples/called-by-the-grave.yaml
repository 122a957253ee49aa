id: called-by-the-grave
title: Ash Blossom is in the Graveyard once its cost is paid, so Called by the Grave can banish it and the search goes through
rules: ygo-modern
players:
  A:
    hand: [Sky Striker Mobilize - Engage!, Called by the Grave]
    deck: [Sky Striker Ace - Raye]
  B:
    hand: [Ash Blossom & Joyous Spring]
script:
  - {by: A, activate: Sky Striker Mobilize - Engage!}
  - {by: B, activate: Ash Blossom & Joyous Spring, response: true}
  - {by: A, activate: Called by the Grave, target: Ash Blossom & Joyous Spring, response: true}
expect:
  A: {hand: [Sky Striker Ace - Raye]}
  B: {hand: [], graveyard: [], banished: [Ash Blossom & Joyous Spring]}
