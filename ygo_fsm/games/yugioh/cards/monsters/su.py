"""Monsters whose names begin with "Su"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Substitoad",
    Ignition(cost=[Tribute(one(YOUR_MONSTER))], do=[SpecialSummon(one(your("deck") & FROG))]),
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=FROG)]),
)
card("Suijin", DISARMS_ITS_ATTACKER)

# By a ruling, Fiend Skull Dragon negates the part of this Flip Effect that would destroy it.
ILLUSION = StayedFaceUp("them") & ~Named("Fiend Skull Dragon")
card(
    "Summoner of Illusions",
    Mandatory(
        on=FLIP,
        when=Possible(Tribute(one(YOUR_MONSTER & other))) & Exists(your("extra") & subkind("fusion") & summonable()),
        cost=[Tribute(one(YOUR_MONSTER & other))],
        do=[SpecialSummon(one(your("extra") & subkind("fusion"))), Later("end_phase", [Destroy(ILLUSION)])],
    ),
)
erratum(
    "Summoner of Illusions",
    MODERN,
    flip_effect(
        Tribute(one(YOUR_MONSTER & other)),
        IfDone(
            [SpecialSummon(one(your("extra") & subkind("fusion"))), Later("end_phase", [Destroy(StayedFaceUp("them"))])]
        ),
    ),
)
card(
    "Super-Nimble Mega Hamster",
    OptionalIf(on=FLIP, do=[SpecialSummon(one(your("deck") & of_type("Beast") & (LEVEL <= 3)), FACE_DOWN)]),
)


def _robot(partner: str, fights: Condition) -> list[Clause]:
    relief = SpecialSummon(one(your("extra") & Named(partner)))
    return [
        Ignition(when=~this(Marked("arrived")), cost=[ToExtraDeck(SELF)], do=[relief]),
        WhileFaceUp([Stats("added", 1000, while_=DAMAGE_STEP & fights)]),
    ]


card(
    "Super Robolady", fusion_of("Robolady", "Roboyarou"), *_robot("Super Roboyarou", this(ATTACKER) & ~Exists(DEFENDER))
)
card(
    "Super Roboyarou", fusion_of("Roboyarou", "Robolady"), *_robot("Super Robolady", this(BATTLING) & Exists(DEFENDER))
)
card("Supply", flip_effect(ToHand(TARGET), target=exactly(2, your("graveyard") & monster & used_for_fusion)))
card("Susa Soldier", *SPIRIT, WhileFaceUp([AlterDamage(DEALS_BATTLE_DAMAGE, THAT_DAMAGE / 2, order=1)]))
