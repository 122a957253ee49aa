"""Traps whose names begin with O."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Ojama Trio", Activate(do=[Tokens("Ojama Token", 3, to=OPPONENT)]))

FORETELLS = (
    Declare("kind of card"),
    Reveal(at_random(opponents("hand"))),
    If(Exists(THEM & Like("kind", "declared")), [Burn(700)]),
)
card(
    "Ominous Fortunetelling",
    Activate(),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[If(Exists(opponents("hand")), FORETELLS)]),
)
card(
    "Ordeal of a Traveler",
    Activate(),
    Optional(
        on=OPPONENT_ATTACKS,
        do=[
            Declare("kind of card", by=OPPONENT),
            Reveal(at_random(your("hand"))),
            If(Exists(THEM & ~Like("kind", "declared")), [ToHand(ATTACKER & attacking)]),
        ],
    ),
)
card(
    "Order to Smash",
    Activate(
        when=Exists(theirs & spell_or_trap),
        target=one(YOUR_MONSTER & face_up & subkind("normal") & ~subkind("token") & (LEVEL <= 2)),
        do=[Tribute(TARGET & yours & face_up), IfDone([Destroy(up_to(2, theirs & spell_or_trap))])],
    ),
)
