"""Monsters whose names begin with "Do"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Doctor Cranium",
    Optional(on=DESTROYED_BY_BATTLE, cost=[Pay(800)], do=[Search(one(your("deck") & of_type("Psychic")))]),
)
card("Doitsu", *union(Named("Soitsu"), Stats("added", 2500, what=HOST)))
card("Dokurorider")
card(
    "Don Turtle",
    Optional(
        on=Summon(SELF, (*NORMAL_SUMMON, "flip")), do=[SpecialSummon(any_number(your("hand") & Named("Don Turtle")))]
    ),
)
card(
    "Don Zaloog",
    Optional(mode=1, on=DEALS_BATTLE_DAMAGE, do=[DISCARDS_AT_RANDOM]),
    Optional(mode=2, on=DEALS_BATTLE_DAMAGE, do=[Mill(2, OPPONENT)]),
)
card(
    "Doom Dozer",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Banish(exactly(2, your("graveyard") & of_type("Insect")))]),
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Mill(1, OPPONENT)]),
)
card("Doom Shaman", *gemini_reviver("Fiend"))
card(
    "Doomcaliber Knight",
    NEVER_SPECIAL_SUMMONED,
    # A second one answers the same effect as the first, and is too far up the chain to negate it.
    ForcedQuick(
        on=Activation(monster),
        when=Possible(Tribute(SELF)),
        cost=[Tribute(SELF)],
        do=[If(~Answers(Activation(Named("Doomcaliber Knight"))), [NegateLink()])],
    ),
)
card(
    "Doomkaiser Dragon",
    synchro(Named("Plaguespreader Zombie"), of_type("Zombie")),
    Optional(
        on=SPECIAL_SUMMONED,
        target=one(opponents("graveyard") & of_type("Zombie")),
        do=[SpecialSummon(TARGET, ATTACK), IfAble([Bind(SELF & face_up, to=THEM)])],
    ),
    Immediate(on=LEAVES_FIELD, despite_negation=True, do=[Destroy(HOST)]),
)
card(
    "Doomkaiser Dragon/Assault Mode",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Assault Mode Activate"))),
    Mandatory(
        on=SPECIAL_SUMMONED,
        target=up_to(FREE_ZONES, anyones("graveyard") & of_type("Zombie") & summonable()),
        do=[
            SpecialSummon(TARGET, into="Summoned"),
            WITHOUT_EFFECTS,
            Later("end_phase", [Destroy(StayedFaceUp("Summoned"))]),
        ],
    ),
    Optional(
        on=Sent(source=FIELD, to=None, destroyed=True, was=ANY),
        target=one(your("graveyard") & Named("Doomkaiser Dragon")),
        do=[SpecialSummon(TARGET)],
    ),
)

LOST_SOULS = anyones("banished") & DARK
card(
    "Doomsday Horror",
    WhileFaceUp([Stats("base", Count(LOST_SOULS) * 300, Count(LOST_SOULS) * 300)]),
    Mandatory(on=Sent(destroyed=True), do=[Send(LOST_SOULS)]),
)
card("Double Coston", CountsAsTwoTributes(DARK))
