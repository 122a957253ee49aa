"""Monsters whose names begin with "Majestic"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Majestic Dragon", AsTuner(only_for=Archetype("Majestic")))
card(
    "Majestic Mech - Goryu",
    WithoutTribute(tributes=1, may_be_set=False),
    Mandatory(on=END_PHASE, when=MaterialCount(SELF, "tribute").equals(1), do=[Send(SELF)]),
    WhileFaceUp([PIERCES]),
)
card(
    "Majestic Mech - Ohka",
    WithoutTribute(may_be_set=False),
    Mandatory(
        on=END_PHASE,
        when=this(Called(CameBy(("normal",)), "that was Normal Summoned with no Tribute")),
        do=[Send(SELF)],
    ),
)
card(
    "Majestic Mech - Senku",
    Mandatory(on=STRIKES_DIRECTLY, do=[Draw(1)]),
    Mandatory(on=END_PHASE, when=this(Was(Summon(ANY))), do=[Send(SELF)]),
)


def _majestic(dragon: str) -> list[Clause]:
    """It is made of a dragon, and gives way to it in the End Phase."""
    return [
        synchro(Named("Majestic Dragon"), at_least=2, at_most=2, including=Named(dragon)),
        Mandatory(
            on=END_PHASE,
            target=one(your("graveyard") & Named(dragon)),
            do=[ToExtraDeck(SELF), Then([SpecialSummon(TARGET)])],
        ),
    ]


def _overpowers(*then: Step) -> Ignition:
    return Ignition(
        limit="turn",
        target=one(THEIR_FACE_UP & subkind("effect") & ~negated),
        do=[Give(TARGET & face_up & ~negated, Negate(), "turn"), IfDone(then)],
    )


card(
    "Majestic Red Dragon",
    *_majestic("Red Dragon Archfiend"),
    WhileFaceUp([Prevent(Sent(to=None, destroyed=True, cause="effect"))]),
    Mandatory(on=Battles("after_calculation", SELF & ATTACKER), do=[Destroy(monster & in_defense)]),
    _overpowers(modify(SELF, ATK(TARGET), until="turn")),
)
card(
    "Majestic Star Dragon",
    *_majestic("Stardust Dragon"),
    Quick(on=Activation(by=OPPONENT), cost=[Tribute(SELF)], do=[NegateLink(destroy=False), IfDone([Destroy(theirs)])]),
    _overpowers(Copy(SELF & face_up, of=TARGET, aspects=("one activation",), until="turn")),
)
