"""Monsters whose names begin with "Machina"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

MACHINA = Archetype("Machina") & monster
card("Machina Defender", flip_effect(Search(one(your("deck") & Named("Commander Covington")))))

SQUAD = tuple(your("graveyard") & Named(f"Machina {each}") for each in ("Soldier", "Sniper", "Defender"))
card(
    "Machina Force",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Commander Covington"))),
    WhileFaceUp([Costs("attack", [Pay(1000)])]),
    Ignition(when=FREE_ZONES >= 2, cost=[Send(SELF)], target=OneOfEach(SQUAD), do=[SpecialSummon(TARGET)]),
)

SPARE = Called(other | Such(Possible(Discard(IT, to_graveyard=True))), "suitable")  # it cannot come back once banished
card(
    "Machina Fortress",
    SummonsItself(
        where=("hand", "graveyard"),
        cost=[Discard(Summing(your("hand") & of_type("Machine") & SPARE, 8, exactly=False))],
    ),
    Mandatory(on=DESTROYED_BY_BATTLE, target=one(theirs), do=[Destroy(TARGET)]),
    WhileFaceUp(
        [
            Before(
                WouldResolve(monster, OPPONENT, targeting=SELF, even_in_vain=True),
                [Look(opponents("hand")), Discard(one(opponents("hand")))],
            )
        ]
    ),
)

OLD_UNION = union(of_type("Machine"), any_destruction=True)
NEW_UNION = union(of_type("Machine"), modern=True)
RECRUITS = Optional(on=NORMAL_SUMMONED, do=[Search(one(your("deck") & MACHINA & ~Named("Machina Gearframe")))])
card("Machina Gearframe", RECRUITS, *OLD_UNION)
erratum("Machina Gearframe", MODERN, RECRUITS, *NEW_UNION)

CALLS_A_UNION = Optional(on=Sent(source=FIELD, destroyed=True), do=[Search(one(your("deck") & subkind("union")))])
card("Machina Peacekeeper", CALLS_A_UNION, *OLD_UNION)
erratum("Machina Peacekeeper", MODERN, CALLS_A_UNION, *NEW_UNION)

COVERED = face_up & MACHINA & ~Named("Machina Sniper")
card(
    "Machina Sniper",
    WhileFaceUp(
        [Cannot("be_attacked", what=COVERED), Cannot("attack", what=ATTACKER, while_=Exists(DEFENDER & COVERED))]
    ),
)
card(
    "Machina Soldier",
    Optional(
        on=NORMAL_SUMMONED,
        when=~Exists(YOUR_MONSTER & other),
        do=[SpecialSummon(one(your("hand") & MACHINA & ~Named("Machina Soldier")))],
    ),
)
