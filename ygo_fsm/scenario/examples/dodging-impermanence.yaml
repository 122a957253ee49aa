id: dodging-impermanence
title: Aleister is face-down when Infinite Impermanence resolves, so it is not negated and still searches
rules: ygo-modern
players:
  A:
    hand: [Aleister the Invoker, Book of Moon]
    deck: [Invocation]
  B:
    hand: [Infinite Impermanence]
script:
  - {by: A, summon: Aleister the Invoker}
  - {by: A, activate: Aleister the Invoker}
  - {by: B, activate: Infinite Impermanence, target: Aleister the Invoker, response: true}
  - {by: A, activate: Book of Moon, target: Aleister the Invoker, response: true}
expect:
  A: {hand: [Invocation], field: [{card: Aleister the Invoker, position: set}]}
  B: {graveyard: [Infinite Impermanence]}
