"""Traps whose names begin with L."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Labyrinth of Nightmare",
    Activate(),
    Mandatory(
        on=END_PHASE,
        do=[If(YOUR_TURN, [ChangePosition(YOUR_MONSTER & face_up)], otherwise=[ChangePosition(THEIR_FACE_UP)])],
    ),
)
card(
    "Legacy of Yata-Garasu",
    Activate(mode=1, do=[Draw(1)]),
    Activate(mode=2, when=Exists(theirs & face_up & subkind("spirit")), do=[Draw(2)]),
)

LONER = Named("Chu-Ske the Mouse Fighter") | Named("Monk Fighter") | Named("Master Monk")
card(
    "Lone Wolf",
    Activate(
        when=Count(YOUR_MONSTER).equals(1), target=one(yours & face_up & LONER), do=[Bind(SELF, to=TARGET & face_up)]
    ),
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=HOST), Unaffected(monster & their_side, what=HOST)]),
)
