"""Spells whose names begin with "Cr"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

SWAPPABLE = monster & can_change_sides
card(
    "Creature Seizure",
    Activate(
        do=[
            Choose(one(yours & SWAPPABLE & face_up & subkind("normal")), into="given"),
            Choose(one(theirs & SWAPPABLE, by=OPPONENT), into="taken"),
            SwapControl(Var("given"), Var("taken")),
        ]
    ),
)
card(
    "Creature Swap",
    Activate(
        do=[
            Choose(one(yours & SWAPPABLE), into="given"),
            Choose(one(theirs & SWAPPABLE, by=OPPONENT), into="taken"),
            SwapControl(Var("given"), Var("taken")),
            binds_for_the_turn("change_position"),
        ]
    ),
)

DECLARED_IN_DECK = your("deck") & Like("name", "declared")
card(
    "Crossout Designator",
    Activate(
        limit="activation_by_name",
        cost=[DeclareName(such_that=Possible(Banish(DECLARED_IN_DECK)))],
        do=[Banish(one(DECLARED_IN_DECK), into="banished"), negates_namesakes(ANY, "turn")],
    ),
)

CRYSTAL_MONSTER = CRYSTAL_BEAST & monster
CRYSTAL = your("spell") & face_up & CRYSTAL_BEAST
THEIR_LOSSES = Count(anyones("graveyard") & Called(SameCard("opposing"), "that was among the chosen cards"))
card(
    "Crystal Abundance",
    Activate(
        cost=[Send(exactly(4, CRYSTAL))],
        do=[
            IfAble(
                [
                    Choose(theirs, into="opposing"),
                    Send(on_field & other),
                    Then([SpecialSummon(as_many_as(THEIR_LOSSES, your("graveyard") & CRYSTAL_MONSTER))]),
                ]
            )
        ],
    ),
)
card("Crystal Beacon", Activate(still=Count(CRYSTAL) >= 2, do=[SpecialSummon(one(your("deck") & CRYSTAL_MONSTER))]))
card(
    "Crystal Blessing",
    Activate(target=up_to(FREE_SPELL_ZONES.capped(2), your("graveyard") & CRYSTAL_MONSTER), do=[PlaceFaceUp(TARGET)]),
)
card("Crystal Promise", Activate(target=one(CRYSTAL), do=[SpecialSummon(TARGET)]))
card(
    "Crystal Release",
    *equip_spell(Stats("added", 800), to=CRYSTAL_BEAST),
    Optional(on=SENT_FROM_FIELD, do=[PlaceFaceUp(one(your("deck") & CRYSTAL_MONSTER))]),
)

GROWTH = Counters("crystal")
card(
    "Crystal Tree",
    Activate(),
    Immediate(on=PlacedAsSpell(CRYSTAL_BEAST), together=True, do=[AddCounters(SELF, "crystal")]),
    Ignition(
        when=(GROWTH >= 1) & (Count(your("deck") & CRYSTAL_MONSTER) >= GROWTH) & (FREE_SPELL_ZONES + 1 >= GROWTH),
        cost=[Remember("counters", GROWTH), Send(SELF)],
        do=[PlaceFaceUp(exactly(Number("counters"), your("deck") & CRYSTAL_MONSTER))],
    ),
)
