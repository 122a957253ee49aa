"""Monsters whose names begin with Z."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

HULL = monster & (Named("X-Head Cannon") | Named("Y-Dragon Head"))
card("Z-Metal Tank", *union(HULL, Stats("added", 600, 600, what=HOST)))
erratum("Z-Metal Tank", MODERN, *union(HULL, Stats("added", 600, 600, what=HOST), modern=True))

card("Zaborg the Thunder Monarch", Mandatory(on=TRIBUTE_SUMMONED, target=one(monster), do=[Destroy(TARGET)]))

LEFT_YOUR_FIELD = this(Called(Was(Sent(ANY, from_you=True)), "that left your field"))
# By the rulings a Tribute Set will do, and it is the player who controlled it who gains.
card(
    "Zolga",
    *(
        Mandatory(
            where=GRAVEYARD, on=on, either_player=True, when=this(UsedFor(THAT)) & LEFT_YOUR_FIELD, do=[Gain(2000)]
        )
        for on in (Summon(ANY, ("tribute",)), Setting(monster))
    ),
)
erratum(
    "Zolga", MODERN, Mandatory(where=GRAVEYARD, on=Summon(ANY, ("tribute",)), when=this(UsedFor(THAT)), do=[Gain(2000)])
)
card(
    "Zombie Tiger",
    *union(Named("Decayed Commander"), Stats("added", 500, 500, what=HOST)),
    Mandatory(
        where=("spell",), on=Battles("after_calculation", HOST, foe=destroyed_by_battle), do=[DISCARDS_AT_RANDOM]
    ),
)
card(
    "Zombyra the Dark",
    WhileFaceUp([Cannot("attack_directly")]),
    Mandatory(
        on=Battles("after_calculation", SELF & ~destroyed_by_battle, foe=destroyed_by_battle), do=[modify(SELF, -200)]
    ),
)
erratum(
    "Zombyra the Dark",
    MODERN,
    WhileFaceUp([Cannot("attack_directly")]),
    Mandatory(on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF), do=[modify(SELF, -200)]),
)
