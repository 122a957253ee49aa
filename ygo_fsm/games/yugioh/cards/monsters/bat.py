"""Monsters whose names begin with "Bat"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

BATTERIES = yours & face_up & Named("Batteryman AA")
card(
    "Batteryman AA",
    WhileFaceUp(
        [
            Stats("added", Count(BATTERIES) * 1000, while_=~Exists(BATTERIES & in_defense)),
            Stats("added", defense=Count(BATTERIES) * 1000, while_=~Exists(BATTERIES & in_attack)),
        ]
    ),
)

C_CELLS, YOUR_MACHINES = YOUR_MONSTER & face_up & Named("Batteryman C"), yours & of_type("Machine")
# By its ruling the copies share one gain, so each gives its own part of it.
card(
    "Batteryman C",
    WhileFaceUp(
        [
            Stats("added", 500, what=YOUR_MACHINES, while_=~Exists(C_CELLS & in_defense)),
            Stats("added", defense=500, what=YOUR_MACHINES, while_=~Exists(C_CELLS & in_attack)),
        ]
    ),
)

BATTERYMAN, YOUR_THUNDER = Archetype("Batteryman") & monster, yours & face_up & of_type("Thunder")
card(
    "Batteryman Charger",
    Optional(
        on=NORMAL_SUMMONED, do=[SpecialSummon(one(your("hand", "deck") & BATTERYMAN & ~Named("Batteryman Charger")))]
    ),
    WhileFaceUp([Stats("added", Count(YOUR_THUNDER) * 300, Count(YOUR_THUNDER) * 300)]),
)
card("Batteryman D", WhileFaceUp([Cannot("be_attacked", what=YOUR_THUNDER & ~Named("Batteryman D"))]))
card(
    "Batteryman Industrial Strength",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Banish(exactly(2, your("graveyard") & BATTERYMAN))]),
    Ignition(
        limit="turn",
        cost=[Banish(one(your("graveyard") & of_type("Thunder")))],
        target=OneOfEach((monster, spell_or_trap)),
        do=[Destroy(TARGET)],
    ),
)
card(
    "Batteryman Micro-Cell",
    flip_effect(SpecialSummon(one(your("deck") & BATTERYMAN & (LEVEL <= 4) & ~Named("Batteryman Micro-Cell")))),
    Mandatory(on=replace(DESTROYED_BY_BATTLE, was=Noted("flipped")), do=[Draw(1)]),
)
card(
    "Battle Fader",
    Optional(
        where=HAND,
        on=Attack(THEIR_MONSTER, directly=True),
        do=[SpecialSummon(SELF), IfDone([Give(THEM, BanishedOnLeaving()), CutShort("battle_phase")])],
    ),
)

FLOCK_SIZE = Count(yours & face_up & of_type("Winged Beast"))
card(
    "Battlestorm",
    WhileFaceUp([Stats("added", FLOCK_SIZE * 100)]),
    Ignition(limit="turn", still=FLOCK_SIZE >= 3, target=one(theirs & spell_or_trap), do=[Destroy(TARGET)]),
)
