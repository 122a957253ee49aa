# Without line 2 the Link Summon is the fifth, and Nibiru may be used.
id: nibiru-count
title: A negated Summon does not count for Nibiru, so four Summons stay four
rules: ygo-modern
players:
  A:
    special_summons: 4
    field: [Gemini Elf, Mystical Elf, Summoned Skull]
    extra: [Knightmare Phoenix]
  B:
    field: [Solemn Strike]
    hand: ["Nibiru, the Primal Being"]
script:
  - {by: A, special_summon: Knightmare Phoenix, choose: [Gemini Elf, Mystical Elf]}
  - {by: B, activate: Solemn Strike}
  - {by: B, activate: "Nibiru, the Primal Being", link: 1}
expect:
  illegal: 3
