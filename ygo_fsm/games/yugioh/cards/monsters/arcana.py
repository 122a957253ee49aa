"""Monsters whose names begin with "Arcana"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Arcana Knight Joker",
    replace(fusion_of("Queen's Knight", "Jack's Knight", "King's Knight"), substitutes=False),
    Quick(
        on=Activation(targeting=SELF),
        limit="turn",
        in_damage_step=True,
        cost=[Discard(one(your("hand") & Like("kind", "that")))],
        do=[NegateLink("effect", destroy=False)],
    ),
)
