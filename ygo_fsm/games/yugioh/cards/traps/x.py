"""Traps whose names begin with X."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Xing Zhen Hu",
    Activate(target=exactly(2, face_down & spell_or_trap), do=[Tag(TARGET & face_down)]),
    WhileFaceUp([Cannot("be_activated", what=tagged)]),
)
