"""Traps whose names begin with K."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Kozaky's Self-Destruct Button",
    Mandatory(on=Sent(to=None, destroyed=True, was=on_field & face_down), do=[As(THAT_PLAYER, [Burn(1000, YOU)])]),
)
