"""Spells whose names begin with "Sh"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Share the Pain", Activate(cost=[Tribute(one(YOUR_MONSTER))], do=[As(OPPONENT, [Tribute(one(YOUR_MONSTER))])]))
card(
    "Shield & Sword",
    Activate(
        do=[Give(FACE_UP_MONSTER & ~subkind("link"), Stats("original", ORIGINAL_DEF(IT), ORIGINAL_ATK(IT)), "turn")]
    ),
)
card("Shield Crush", Activate(target=one(monster & in_defense), do=[Destroy(TARGET & in_defense)]))

card(
    "Shien's Castle of Mist",
    *stays_with(Stats("added", -500, what=ATTACKER, while_=CALCULATING & Exists(DEFENDER & SIX_SAMURAI))),
)
card(
    "Shien's Spy",
    Activate(
        when=THEIR_FREE_ZONES >= 1,
        target=one(YOUR_MONSTER & face_up & can_change_sides),
        do=[As(OPPONENT, [TakeControl(TARGET, "end_phase")])],
    ),
)
card(
    "Shifting Shadows",
    Activate(),
    Ignition(
        when=Count(YOUR_MONSTER & face_down) >= 2,
        limit="turn",
        cost=[Pay(300)],
        do=[ShuffleOnField(YOUR_MONSTER & face_down)],
    ),
)
card("Shinato's Ark", ritual_for("Shinato, King of a Higher Plane"))
card("Shine Palace", *equip_spell(Stats("added", 700), to=attribute("LIGHT")))
card("Shooting Star Bow - Ceal", *equip_spell(Stats("added", -1000), Can("attack_directly")))
card("Short Circuit", Activate(when=Count(YOUR_MONSTER & face_up & Archetype("Batteryman")) >= 3, do=[Destroy(theirs)]))
card(
    "Shrink", Activate(target=one(FACE_UP_MONSTER), do=[Give(TARGET, Stats("original", ORIGINAL_ATK(IT) / 2), "turn")])
)
