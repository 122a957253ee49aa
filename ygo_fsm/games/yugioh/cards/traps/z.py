"""Traps whose names begin with Z."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Zero Gravity", Activate(do=[ChangePosition(FACE_UP_MONSTER)]))
card(
    "Zoodiac Combo",
    Activate(
        target=one(yours & face_up & ZOODIAC & XYZ),
        do=[AttachAsMaterial(one(your("deck") & ZOODIAC & monster), to=TARGET)],
    ),
    Quick(
        where=GRAVEYARD,
        when=HERE_SINCE_EARLIER & Possible(Draw(1)),
        cost=[Banish(SELF)],
        target=Pick(your("graveyard") & ZOODIAC & other, 5, 5, different_names=True),
        do=recycles(5),
    ),
)
