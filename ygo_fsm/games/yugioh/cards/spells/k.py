"""Spells whose names begin with K."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Kaiser Colosseum",
    *stays_with(CardLimit(Count(YOUR_MONSTER), monsters_only=True, who=OPPONENT, while_=Exists(YOUR_MONSTER))),
)

YOUR_MONK = yours & face_up & MONK
STRIKES_BACK = Immediate(
    on=Battles("after_calculation", ANY, foe=YOUR_MONK), do=[Later("damage_step_end", [Destroy(THAT & on_field)])]
)
card("Kaminote Blow", Activate(when=Exists(YOUR_MONK), do=[Impose(Lingering(STRIKES_BACK))]))

EVENLY_MATCHED = ATK(ATTACKER).equals(ATK(DEFENDER))
card(
    "Kishido Spirit",
    Activate(),
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=YOUR_MONSTER, while_=EVENLY_MATCHED)]),
)
card(
    "Knight's Title",
    Activate(
        cost=[Tribute(one(yours & face_up & Named("Dark Magician")))],
        do=[SpecialSummon(one(your("hand", "deck", "graveyard") & Named("Dark Magician Knight")))],
    ),
)
