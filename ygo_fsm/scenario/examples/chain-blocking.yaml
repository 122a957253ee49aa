# Swap lines 2 and 3, and Ash Blossom can answer Meluseek.
id: chain-blocking
title: Knightmare Phoenix as chain link 2 keeps Ash Blossom away from Meluseek's search
rules: ygo-modern
players:
  A:
    field: [Altergeist Meluseek, Gemini Elf]
    hand: [Dark Hole]
    deck: [Altergeist Multifaker]
    extra: [Knightmare Phoenix]
  B:
    field: [Mirror Force]
    hand: [Ash Blossom & Joyous Spring]
script:
  - {by: A, special_summon: Knightmare Phoenix}
  - {by: A, activate: Altergeist Meluseek, link: 1}
  - {by: A, activate: Knightmare Phoenix, target: Mirror Force, link: 2}
  - {by: B, activate: Ash Blossom & Joyous Spring, response: true}
expect:
  illegal: 4
