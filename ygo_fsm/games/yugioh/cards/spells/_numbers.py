"""Spells whose names begin with a digit."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

SEVENS = face_up & Named("7")
card(
    "7",
    Activate(do=[If(Count(yours & SEVENS) >= 3, [Draw(3), Then([Destroy(SEVENS & other), Destroy(SELF)])])]),
    Mandatory(on=SENT_FROM_FIELD, do=[Gain(700)]),
)
card(
    "7 Completed",
    equips(of_type("Machine"), [DeclareOneOf(("ATK", "DEF"))]),
    WhileFaceUp(
        [
            Stats("added", 700, what=HOST, while_=~WasDeclared("DEF")),
            Stats("added", defense=700, what=HOST, while_=WasDeclared("DEF")),
        ]
    ),
)
