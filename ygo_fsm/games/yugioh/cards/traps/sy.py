"""Traps whose names begin with "Sy"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

SYNCHRO = monster & subkind("synchro")
card("Synchro Barrier", Activate(cost=[Tribute(one(yours & SYNCHRO))], do=[Impose(Prevent(Damage(YOU)), "next_turn")]))
card(
    "Synchro Deflector",
    Activate(
        on=Attacked(yours & face_up & SYNCHRO),
        target=one(THEIR_MONSTER),
        do=[NegateAttack(), IfDone([Destroy(TARGET)])],
    ),
)
card(
    "Synchro Strike",
    Activate(
        target=one(monster & SummonedAs(("synchro",))),
        do=[modify(TARGET, NoteOf("materials", TARGET) * 500, until="end_phase")],
    ),
)
card(
    "Synthetic Seraphim",
    Activate(),
    Immediate(
        on=Resolution(trap & subkind("counter"), of_card=True),
        do=[Tokens("Synthetic Seraphim Token", positions=FACE_UP)],
    ),
)
