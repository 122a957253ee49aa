"""Monsters whose names begin with X."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "X-Saber Urbellum",
    synchro(),
    Mandatory(
        on=DEALS_BATTLE_DAMAGE,
        when=Count(opponents("hand")) >= 4,
        do=[ToDeck(at_random(opponents("hand")), on_top=True)],
    ),
)


def _built_from(stock: Filter, *parts: str) -> list[Clause]:
    return [fusion_of(*parts), SummonsItself(cost=[Banish(OneOfEach(tuple(stock & Named(part) for part in parts)))])]


def _fires_at(victims: Filter) -> Ignition:
    return Ignition(cost=[DISCARD_ONE], target=one(theirs & victims), do=[Destroy(TARGET)])


BACK_FROM_BANISHMENT = SpecialSummonOnlyIf(Exists(IT & anyones("banished")))
XY, XZ = ("X-Head Cannon", "Y-Dragon Head"), ("X-Head Cannon", "Z-Metal Tank")
card("XY-Dragon Cannon", *_built_from(YOUR_MONSTER, *XY), NEVER_SPECIAL_SUMMONED, _fires_at(face_up & spell_or_trap))
erratum("XY-Dragon Cannon", MODERN, *_built_from(yours, *XY), BACK_FROM_BANISHMENT, _fires_at(face_up & spell_or_trap))
card("XYZ-Dragon Cannon", *_built_from(YOUR_MONSTER, *XY, "Z-Metal Tank"), NEVER_SPECIAL_SUMMONED, _fires_at(on_field))
erratum(
    "XYZ-Dragon Cannon", MODERN, *_built_from(yours, *XY, "Z-Metal Tank"), BACK_FROM_BANISHMENT, _fires_at(on_field)
)
card("XZ-Tank Cannon", *_built_from(YOUR_MONSTER, *XZ), NEVER_SPECIAL_SUMMONED, _fires_at(face_down & spell_or_trap))
erratum("XZ-Tank Cannon", MODERN, *_built_from(yours, *XZ), BACK_FROM_BANISHMENT, _fires_at(face_down & spell_or_trap))
