"""Traps whose names begin with U."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

OWN_MAIN_PHASE = YOUR_TURN & (During("main_1") | During("main_2"))


def _offering(at_once: bool) -> Quick:
    return Quick(
        when=OWN_MAIN_PHASE | (THEIR_TURN & During("battle")),
        cost=[Pay(500)],
        do=[NormalSummon(one(your("hand") & monster), at_once=at_once)],
    )


card("Ultimate Offering", Activate(), _offering(at_once=False))
erratum("Ultimate Offering", EDISON, Activate(), _offering(at_once=True))
erratum("Ultimate Offering", MODERN, Activate(), _offering(at_once=False))
card(
    "Updraft",
    Activate(
        do=[
            Remember("counters", Counters("fog", on_field)),
            RemoveCounters(on_field, "fog"),
            Burn(Number("counters") * 300),
        ]
    ),
)
card(
    "Urgent Tuning",
    Activate(
        when=During("battle"),
        do=[SummonByProcedure(one(your("extra") & subkind("synchro")), "synchro", None, at_once=True)],
    ),
)
