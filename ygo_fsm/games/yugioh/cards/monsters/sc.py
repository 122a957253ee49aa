"""Monsters whose names begin with "Sc"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

SCANS = Copy(SELF & face_up, TARGET, ("name", "attribute", "level", "atk", "defense"), despite_negation=True)
card(
    "Scanner",
    Ignition(
        limit="turn",
        target=one(opponents("banished") & monster),
        do=[If(Exists(TARGET), [SCANS, IfDone([Impose(BanishedOnLeaving(what=StayedFaceUp("them")), "end_phase")])])],
    ),
)
card(
    "Scarr, Scout of Dark World",
    Mandatory(on=DESTROYED_BY_BATTLE, do=[to_hand_from_deck(monster & Archetype("Dark World") & (LEVEL <= 4))]),
)
card("Scary Moth", WhileFaceUp([SummonLimit(1, special_only=True, from_now=True)]))

MACHINE = of_type("Machine")
card(
    "Scrap Recycler",
    Optional(on=NORMAL_OR_SPECIAL_SUMMONED, do=[Send(one(your("deck") & MACHINE))]),
    Ignition(
        limit="turn",
        cost=[ToDeck(exactly(2, your("graveyard") & MACHINE & attribute("EARTH") & LEVEL.equals(4)))],
        do=[Draw(1)],
    ),
)
