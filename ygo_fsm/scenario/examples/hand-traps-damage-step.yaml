# Try `ygo-fsm why hand-traps-damage-step Ash --at after_calculation`.
id: hand-traps-damage-step
title: In the Damage Step Gamma may negate an activation, but Ash Blossom, which negates an effect, must stay in the hand
rules: ygo-modern
players:
  A:
    field: [Sky Striker Ace - Hayate]
    deck: [Sky Striker Mobilize - Engage!]
  B:
    hand: [Ash Blossom & Joyous Spring, PSY-Framegear Gamma]
    deck: [PSY-Frame Driver]
script:
  - {by: A, attack: Sky Striker Ace - Hayate}
  - {by: A, activate: Sky Striker Ace - Hayate}
  - {by: B, activate: PSY-Framegear Gamma, choose: [attack, attack]}
expect:
  A: {field: [], deck: [Sky Striker Mobilize - Engage!], graveyard: [Sky Striker Ace - Hayate]}
  B: {life: 6500, hand: [Ash Blossom & Joyous Spring], field: [PSY-Framegear Gamma, PSY-Frame Driver]}
  activations:
    - {by: A, card: Sky Striker Ace - Hayate, at: after_calculation, link: 1}
    - {by: B, card: PSY-Framegear Gamma, at: after_calculation, link: 2}
