"""Traps whose names begin with P."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Phoenix Wing Wind Blast", Activate(cost=[DISCARD_ONE], target=one(theirs), do=[ToDeck(TARGET, on_top=True)]))
card("Pikeru's Circle of Enchantment", Activate(do=[Impose(Prevent(Damage(YOU, battle=False)))]))

SURPLUS = Count(THEIR_MONSTER) - Count(YOUR_MONSTER)
card(
    "Pineapple Blast",
    Activate(
        on=Summon(ANY, NORMAL_SUMMON, YOU),
        when=Count(THEIR_MONSTER) > Count(YOUR_MONSTER),
        do=[Destroy(exactly(SURPLUS, THEIR_MONSTER, by=OPPONENT))],
    ),
)
card(
    "Pyramid of Light",
    Activate(),
    Immediate(
        on=LEAVES_FIELD, do=[Destroy(yours & face_up & (Named("Andro Sphinx") | Named("Sphinx Teleia")), "banished")]
    ),
)
