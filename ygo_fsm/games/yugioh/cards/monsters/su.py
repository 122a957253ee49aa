"""Monsters whose names begin with "Su"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Substitoad",
    Ignition(cost=[Tribute(one(YOUR_MONSTER))], do=[SpecialSummon(one(your("deck") & FROG))]),
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=FROG)]),
)
card("Suijin", DISARMS_ITS_ATTACKER)
OF_ANOTHER_TYPE = Called(~Printed(Like("type", "called", as_printed=True)), "of another original Type")
card(
    "Summon Sorceress",
    link(2, ~TOKEN, or_more=True, alike_in="type"),
    OptionalIf(
        on=LINK_SUMMONED,
        limit="turn_by_name",
        do=[
            SpecialSummon(one(your("hand") & monster), DEFENSE, to=OPPONENT, zone=POINTED_AT, into="given"),
            IfDone(
                [
                    WITHOUT_EFFECTS,
                    May(
                        [
                            SpecialSummon(one(your("deck") & monster & Like("type", "given")), DEFENSE, into="called"),
                            WITHOUT_EFFECTS,
                            Impose(Cannot("be_special_summoned", what=monster & OF_ANOTHER_TYPE, who=YOU)),
                        ],
                        later=True,
                    ),
                ]
            ),
        ],
    ),
)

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

FROM_THEIR_EXTRA_DECK = Summon(monster, SPECIAL_SUMMON, OPPONENT, was=anyones("extra"))
card(
    "Super Starslayer TY-PHON - Sky Crisis",
    xyz(
        2,
        on_top=OnTop(
            monster & ATK.equals(Highest(ATK, YOUR_MONSTER & face_up)),
            when=(Times(FROM_THEIR_EXTRA_DECK) >= 2) | (Times(FROM_THEIR_EXTRA_DECK, last_turn=True) >= 2),
            cost=[Impose(Cannot("be_normal_summoned", what=ANY, who=YOU)), Impose(NO_SPECIAL_SUMMONS)],
        ),
    ),
    WhileFaceUp([Cannot("activate_effects", what=monster & (ATK >= 3000), while_=this(CameBy(("xyz",))))]),
    Ignition(limit="turn", cost=[detach()], do=[ToHand(one(monster))]),
)
card(
    "Supreme King Z-ARC",
    *pendulum(
        WhileFaceUp(
            [Cannot("activate_effects", what=THEIR_FACE_UP & subkind("fusion", "synchro", "xyz"), binds_player=False)]
        ),
        Optional(
            on=Sent(ANY, source=("deck",), to="hand", now=opponents("hand")),
            when=~During("draw"),
            limit="turn",
            do=[Destroy(THAT)],
        ),
    )[1:],
    Fusion([of_type("Dragon") & subkind(kind) for kind in ("fusion", "synchro", "xyz", "pendulum")]),
    SpecialSummonOnlyIf(NEVER, or_by=("fusion",)),
    Mandatory(on=SPECIAL_SUMMONED, do=[Destroy(theirs)]),
    WhileFaceUp([SPARED_BY_THEIR_EFFECTS, Cannot("be_targeted", who=OPPONENT)]),
    Optional(
        id="victory",
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF),
        do=[SpecialSummon(one(your("deck", "extra") & monster & Archetype("Supreme King Dragon")))],
    ),
    OptionalIf(
        id="downfall",
        on=Sent(source=("monster",), to=None, destroyed=True, cause="battle or effect", was=ANY),
        do=[PlaceFaceUp(SELF)],
    ),
)
card("Supply", flip_effect(ToHand(TARGET), target=exactly(2, your("graveyard") & monster & used_for_fusion)))
card("Susa Soldier", *SPIRIT, WhileFaceUp([AlterDamage(DEALS_BATTLE_DAMAGE, THAT_DAMAGE / 2, order=1)]))
