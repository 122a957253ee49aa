"""Monsters whose names begin with Y."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Y-Dragon Head", *union(Named("X-Head Cannon"), Stats("added", 400, 400, what=HOST)))
erratum("Y-Dragon Head", MODERN, *union(Named("X-Head Cannon"), Stats("added", 400, 400, what=HOST), modern=True))
card(
    "Yado Karu",
    Optional(on=PositionChange(SELF, ("attack",), ("defense",)), do=[ToDeck(any_number(your("hand")), on_bottom=True)]),
)
card("Yamata Dragon", *SPIRIT, Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Draw(5 - Count(your("hand")))]))
card("Yata-Garasu", *SPIRIT, Mandatory(on=DEALS_BATTLE_DAMAGE, do=[SkipNext("draw_phase", OPPONENT)]))
card("Yomi Ship", Mandatory(on=DESTROYED_BY_BATTLE, do=[Destroy(CULPRIT & on_field)]))


def _tank_dragon(stock: Filter) -> list[Clause]:
    parts = ("Y-Dragon Head", "Z-Metal Tank")
    return [
        fusion_of(*parts),
        SummonsItself(cost=[Banish(OneOfEach(tuple(stock & Named(part) for part in parts)))]),
        Ignition(cost=[DISCARD_ONE], target=one(THEIR_MONSTER & face_down), do=[Destroy(TARGET)]),
    ]


card("YZ-Tank Dragon", *_tank_dragon(YOUR_MONSTER), NEVER_SPECIAL_SUMMONED)
erratum("YZ-Tank Dragon", MODERN, *_tank_dragon(yours), SpecialSummonOnlyIf(Exists(IT & anyones("banished"))))
