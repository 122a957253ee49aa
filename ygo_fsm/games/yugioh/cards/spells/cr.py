"""Spells whose names begin with "Cr"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

SWAPPABLE = monster & can_change_sides
card(
    "Creature Seizure",
    Activate(
        do=[
            Choose(one(yours & SWAPPABLE & face_up & subkind("normal")), into="given"),
            Choose(one(theirs & SWAPPABLE, by=OPPONENT), into="taken"),
            SwapControl(Var("given"), Var("taken")),
        ]
    ),
)
card(
    "Creature Swap",
    Activate(
        do=[
            Choose(one(yours & SWAPPABLE), into="given"),
            Choose(one(theirs & SWAPPABLE, by=OPPONENT), into="taken"),
            SwapControl(Var("given"), Var("taken")),
            binds_for_the_turn("change_position"),
        ]
    ),
)

DECLARED_IN_DECK = your("deck") & Like("name", "declared")
card(
    "Crossout Designator",
    Activate(
        limit="activation_by_name",
        cost=[DeclareName(such_that=Possible(Banish(DECLARED_IN_DECK)))],
        do=[Banish(one(DECLARED_IN_DECK), into="banished"), negates_namesakes(ANY, "turn")],
    ),
)
