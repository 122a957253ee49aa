"""Spells whose names begin with Q."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

BOTTOM = Oldest(your("graveyard") & monster)
GUESSED = Like("name", "declared")
card(
    "Question",
    Activate(
        when=(FREE_ZONES >= 1) & CAN_SPECIAL_SUMMON,
        do=[
            Choose(BOTTOM, into="first"),
            DeclareName("monster", by=OPPONENT),
            IfAble([SpecialSummon(BOTTOM & ~GUESSED), Banish(Var("first") & GUESSED)]),
        ],
    ),
)
card(
    "Quick Charger",
    Activate(target=exactly(2, your("graveyard") & Archetype("Batteryman") & (LEVEL <= 4)), do=[ToHand(TARGET)]),
)
