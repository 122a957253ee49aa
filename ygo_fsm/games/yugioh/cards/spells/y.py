"""Spells whose names begin with Y."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Yami", *stays_with(boost(of_type("Fiend", "Spellcaster"), 200, 200), boost(of_type("Fairy"), -200, -200)))
card("Yellow Luster Shield", *stays_with(boost(yours, defense=300)))

SHAKES_HANDS = SetLife((YOUR_LIFE + THEIR_LIFE) / 2, EITHER)
card(
    "Yu-Jo Friendship",
    Activate(
        do=[
            May(
                [Reveal(one(your("hand") & Named("Unity"))), SHAKES_HANDS],
                otherwise=[As(OPPONENT, [May([SHAKES_HANDS])])],
            )
        ]
    ),
)
