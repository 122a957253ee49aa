"""Monsters whose names begin with Q."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Queen of Thorns",
    synchro(others=of_type("Plant")),
    WhileFaceUp([Costs("summon_from_hand", [Pay(1000)], what=monster & ~of_type("Plant"))]),
)

card("Queen's Bodyguard", WhileFaceUp([Cannot("be_attacked", what=YOUR_MONSTER & face_up & Archetype("Allure Queen"))]))
card("Queen's Double", WhileFaceUp([Can("attack_directly")]))

QUICKDRAW = AsTuner(stands_in_for="Synchron")
SPARE_MONSTER = Send(one(your("hand") & monster & other))
card(
    "Quickdraw Synchron",
    Ignition(where=HAND, when=Possible(SpecialSummon(SELF)), do=[SPARE_MONSTER, IfDone([SpecialSummon(SELF)])]),
    QUICKDRAW,
)
erratum("Quickdraw Synchron", MODERN, SummonsItself(cost=[SPARE_MONSTER]), QUICKDRAW)
card(
    "Quillbolt Hedgehog",
    Ignition(
        where=GRAVEYARD,
        still=Exists(yours & face_up & subkind("tuner")),
        do=[SpecialSummon(SELF), Give(THEM, Divert(LEAVES_FIELD, "banished"))],
    ),
)
