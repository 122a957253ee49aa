"""The "Number" monsters."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Number 101: Silent Honor ARK",
    xyz(2),
    Ignition(
        limit="turn_by_name",
        cost=[detach(2)],
        target=one(THEIR_FACE_UP & in_attack & WAS_SPECIAL_SUMMONED),
        do=[AttachAsMaterial(TARGET)],
    ),
    WhileFaceUp([MayInstead(would_be_destroyed(), [detach()])]),
)
card(
    "Number 39: Utopia",
    xyz(2),
    Optional(on=Attack(monster), cost=[detach()], do=[NegateAttack()]),
    Mandatory(on=Attacked(), when=~Exists(MaterialOf()), do=[Destroy(SELF)]),
)
UPRIGHT, ASLEEP = this(in_attack), this(in_defense)
card(
    "Number 41: Bagooska the Terribly Tired Tapir",
    xyz(2),
    Immediate(
        on=YOUR_STANDBY_PHASE,
        despite_negation=True,
        do=[If(Exists(MaterialOf()), [detach()], otherwise=[Destroy(SELF)])],
    ),
    WhileFaceUp(
        [
            replace(SPARED_BY_THEIR_EFFECTS, while_=UPRIGHT),
            Cannot("be_targeted", who=OPPONENT, while_=UPRIGHT),
            KeptIn("defense", what=FACE_UP_MONSTER, while_=ASLEEP),
            Prevent(WouldResolve(monster & in_defense), while_=ASLEEP),
        ]
    ),
)
NUMBER = Archetype("Number") & XYZ
card(
    "Number 93: Utopia Kaiser",
    xyz(2, NUMBER & Called(Such(Exists(MaterialOf(IT))), "with material"), or_more=True, alike_in="rank"),
    Ignition(
        limit="turn",
        do=[
            SpecialSummon(
                Pick(
                    your("extra") & NUMBER & (RANK <= 9) & (ATK <= 3000),
                    1,
                    Count(MaterialOf(), different_names=True),
                    different_ranks=True,
                )
            ),
            IfDone([WITHOUT_EFFECTS, Afterwards([detach()])]),
            Impose(NO_SPECIAL_SUMMONS),
            Impose(AlterDamage(Damage(OPPONENT, battle=True), THAT_DAMAGE / 2, group="halved")),
        ],
    ),
    WhileFaceUp([Prevent(would_be_destroyed(), while_=Exists(yours & face_up & NUMBER & other))]),
)
UTOPIA = Archetype("Utopia") & XYZ
card(
    "Number S39: Utopia the Lightning",
    xyz(3, attribute("LIGHT"), on_top=OnTop(UTOPIA & RANK.equals(4))),
    WhileIn(("monster",), [Cannot("be_xyz_material")]),
    WhileFaceUp(cannot_activate(OPPONENT, while_=this(BATTLING))),
    Quick(
        during="during_calculation",
        limit="chain",
        when=Exists(FOE) & Exists(MaterialOf() & UTOPIA),
        cost=[detach(2)],
        do=[fix(SELF, 5000, until="calculation")],
    ),
)
