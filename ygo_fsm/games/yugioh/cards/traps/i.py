"""Traps whose names begin with I."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Icarus Attack",
    Activate(
        when=Count(on_field & other) >= 3,
        cost=[Tribute(one(yours & of_type("Winged Beast")))],
        target=exactly(2, on_field),
        do=[Destroy(TARGET)],
    ),
)

SPELLS_FAIL = WhileFaceUp([Negate(what=on_field & spell)])
card(
    "Imperial Order",
    Activate(),
    SPELLS_FAIL,
    Immediate(on=YOUR_STANDBY_PHASE, do=[May([Pay(700)], otherwise=[Destroy(SELF)])]),
)
erratum(
    "Imperial Order",
    MODERN,
    Activate(),
    SPELLS_FAIL,
    Immediate(on=InPhase("standby_phase"), do=[If(Possible(Pay(700)), [Pay(700)], otherwise=[Destroy(SELF)])]),
)
card(
    "Infinite Dismissal",
    Activate(),
    Mandatory(on=END_PHASE, do=[Destroy(face_up & (LEVEL <= 3) & Was(Summon(ANY, (*NORMAL_SUMMON, "flip"))))]),
)
card(
    "Infinite Impermanence",
    from_the_hand_if(NO_CARDS_ON_YOUR_FIELD),
    Activate(
        target=one(theirs & HAS_EFFECTS),
        do=[
            loses_effects(TARGET & HAS_EFFECTS),
            IfDone(
                [
                    If(
                        this(on_field & ~played_from_hand),
                        [Impose(Negate(what=on_field & face_up & spell_or_trap & other & in_this_column))],
                    )
                ]
            ),
        ],
    ),
)
card(
    "Interdimensional Matter Transporter",
    Activate(
        target=one(YOUR_MONSTER & face_up),
        do=[
            Choose(TARGET & yours & face_up, into="chosen"),
            Banish(THEM),
            IfDone([Later("end_phase", [ReturnToField(THEM, was="chosen")])]),
        ],
    ),
)
