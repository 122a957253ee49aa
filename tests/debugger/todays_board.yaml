# Every kind of thing that today's board shows.
title: Today's board
rules: ygo-modern
players:
  A:
    special_summons: 2
    normal_summoned: true
    hand: [Ash Blossom & Joyous Spring, Archfiend Eccentrick, Infinite Impermanence]
    field:
      - {card: Decode Talker, slot: extra_left, summoned: link}
      - {card: "Number 39: Utopia", slot: 1, materials: [Photon Thrasher, "Jain, Lightsworn Paladin"]}
      - {card: Knightmare Phoenix, slot: 4}
      - {card: Effect Veiler, slot: 5, position: defense}
      - {card: Stargazer Magician, position: face_up, slot: 1}
      - {card: Timegazer Magician, position: face_up, slot: 5}
      - {card: Solemn Strike, slot: 2}
    deck: [Sangan]
    graveyard: [{card: Linkuriboh, proper: false}]
    banished: [Jinzo, {card: Sangan, position: set}, {card: Dark Hole, position: set}]
    extra: [Odd-Eyes Pendulum Dragon, "S:P Little Knight", Link Spider, Abyss Dweller]
  B:
    hand: ['Maxx "C"', Called by the Grave]
    field:
      - card: Apollousa, Bow of the Goddess
        slot: extra_left
        summoned: link
        made_of: [Sangan, Jinzo, Effect Veiler]
      - {card: Sky Striker Ace - Kagari, slot: 1}
      - {card: "Number 41: Bagooska the Terribly Tired Tapir", slot: 4, materials: [Lady Debug]}
      - {card: Artifact Lancea, as_spell: true, slot: 2}
      - {card: Qliphort Scout, position: face_up, slot: 1}
      - {card: Salamangreat Sanctuary, position: face_up}
    deck: [Sangan]
    banished: [{card: Pot of Duality, position: set}]
    extra: [{card: Supreme King Z-ARC, position: face_up}]
