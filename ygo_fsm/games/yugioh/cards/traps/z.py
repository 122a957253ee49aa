"""Traps whose names begin with Z."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Zero Gravity", Activate(do=[ChangePosition(FACE_UP_MONSTER)]))
card(
    "Zoma the Spirit",
    Activate(do=[SpecialSummon(SELF, DEFENSE, form=as_monster("Zombie", "DARK", 4, 1800, 500, effect=True))]),
    Mandatory(on=Sent(to=None, destroyed=True, cause="battle", was=trap), do=[Burn(ATK_ON_FIELD(CULPRIT))]),
)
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
