"""The "Knightmare" monsters."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *


def knightmare(count: int, target: Filter, step: Step, grant: Grant, or_more: bool = False) -> list[Clause]:
    draws = If(Number("links") >= 1, [May([Draw(1)], later=True)])
    return [
        link(count, or_more=or_more, different_names=True),
        OptionalIf(
            on=LINK_SUMMONED,
            limit="turn_by_name",
            cost=[DISCARD_ONE, Remember("links", Count(SELF & co_linked))],
            target=one(target),
            do=[step, IfDone([draws])],
        ),
        WhileFaceUp([grant]),
    ]


JOINED = YOUR_MONSTER & co_linked
card(
    "Knightmare Cerberus",
    *knightmare(
        2,
        theirs & in_main_zone & WAS_SPECIAL_SUMMONED,
        Destroy(TARGET),
        Prevent(Sent(JOINED, source=FIELD, to=None, destroyed=True, cause="effect")),
    ),
)
card(
    "Knightmare Phoenix",
    *knightmare(2, theirs & spell_or_trap, Destroy(TARGET), Cannot("be_destroyed_by_battle", what=JOINED)),
)
NAMES_JOINED = Count(monster & Archetype("Knightmare") & co_linked, different_names=True)
card(
    "Knightmare Unicorn",
    *knightmare(
        2, on_field, ToDeck(TARGET), DrawsForTurn(NAMES_JOINED, who=YOU, while_=NAMES_JOINED >= 1), or_more=True
    ),
)
