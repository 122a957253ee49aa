"""The "Qliphort" monsters."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

ONLY_QLI = WhileIn(
    ("spell",), [Cannot("be_special_summoned", what=monster & ~QLI, who=YOU, while_=this(in_pendulum_zone & in_play))]
)
RAISES_YOURS = pendulum(ONLY_QLI, WhileFaceUp([boost(yours & QLI, 300)]))
LOWERS_THEIRS = pendulum(ONLY_QLI, WhileFaceUp([boost(theirs, -300)]))
SMALLER = Called(
    (ORIGINAL_LEVEL < LEVEL(SELF)) | (RANK < LEVEL(SELF)), "with an original Level or Rank below this card's Level"
)
QLIPHORT = (
    WithoutTribute(may_be_set=False),
    Immediate(
        on=Summon(SELF, ("normal", *SPECIAL_SUMMON)), do=[Give(SELF, HasLevel(4)), Give(SELF, Stats("original", 1800))]
    ),
    WhileFaceUp([Unaffected(monster & SMALLER, activated=True, while_=this(CameBy(NORMAL_SUMMON)))]),
)
TRIBUTED = Sent(how="tribute", to=None)
ON_A_QLI = this(
    Called(
        SummonedAs(("tribute",)) & MadeOf(QLI) & ~Noted("flipped"),  # a Tribute Set does not count
        'that was Summoned face-up with a "Qli" Tribute',
    )
)

card("Qliphort Carrier", *RAISES_YOURS, *QLIPHORT, OptionalIf(on=TRIBUTED, target=one(monster), do=[ToHand(TARGET)]))
card(
    "Qliphort Helix",
    *LOWERS_THEIRS,
    *QLIPHORT,
    OptionalIf(on=TRIBUTED, target=one(spell_or_trap), do=[Destroy(TARGET)]),
)
card(
    "Qliphort Scout",
    *pendulum(
        ONLY_QLI, Ignition(limit="turn", cost=[Pay(800)], do=[to_hand_from_deck(QLI & ~Named("Qliphort Scout"))])
    ),
)
card(
    "Qliphort Shell",
    *LOWERS_THEIRS,
    *QLIPHORT,
    WhileFaceUp([ExtraAttacks(while_=ON_A_QLI), Can("pierce", while_=ON_A_QLI)]),
)
card(
    "Qliphort Stealth",
    *RAISES_YOURS,
    *QLIPHORT,
    Optional(on=Summon(SELF, ("tribute",), using=QLI), cost=[UNANSWERABLE], target=one(on_field), do=[ToHand(TARGET)]),
)
