"""Spells whose names begin with a digit."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

SEVENS = face_up & Named("7")
card(
    "7",
    Activate(do=[If(Count(yours & SEVENS) >= 3, [Draw(3), Then([Destroy(SEVENS & other), Destroy(SELF)])])]),
    Mandatory(on=SENT_FROM_FIELD, do=[Gain(700)]),
)

MACHINE = of_type("Machine")
FOR_DEFENSE = this(Noted("was played for DEF"))
card(
    "7 Completed",
    replace(equips(MACHINE), mode=1),
    replace(equips(MACHINE, [Mark(SELF, "was played for DEF")]), mode=2),
    WhileFaceUp(
        [
            Stats("added", 700, what=HOST, while_=~FOR_DEFENSE),
            Stats("added", defense=700, what=HOST, while_=FOR_DEFENSE),
        ]
    ),
)
