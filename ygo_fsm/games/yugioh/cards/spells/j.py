"""Spells whose names begin with J."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Jar Robber",
    Activate(on=Activation(Named("Pot of Greed"), of_card=True), do=[NegateLink("effect", destroy=False), Draw(1)]),
)
