"""Spells whose names begin with U."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Ultra Evolution Pill",
    Activate(
        cost=[Tribute(one(yours & of_type("Reptile")))], do=[SpecialSummon(one(your("hand") & of_type("Dinosaur")))]
    ),
)
card("Upstart Goblin", Activate(do=[Draw(1), Then([Gain(1000, OPPONENT)])]))
