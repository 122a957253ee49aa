"""Traps whose names begin with V."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Vanity's Emptiness",
    *stays_with(Cannot("be_special_summoned", what=ANY)),
    Mandatory(on=Sent(ANY, source=("deck", *FIELD), now=your("graveyard")), do=[Destroy(SELF)]),
)
