"""Monsters whose names begin with "Elemental HERO"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

ONLY_FUSION_SUMMONED = SpecialSummonOnlyIf(NEVER, or_by=("fusion",))


def _wingman(damage: Value) -> list[Clause]:
    return [
        fusion_of("Elemental HERO Avian", "Elemental HERO Burstinatrix"),
        ONLY_FUSION_SUMMONED,
        Mandatory(on=DESTROYS_BY_BATTLE, do=[Burn(damage)]),
    ]


# In 2005 a Fusilier Dragon that was Summoned without Tributes counts as 1400.
card("Elemental HERO Flame Wingman", *_wingman(Stat("atk", original=True, on_field=True)(THAT)))
erratum("Elemental HERO Flame Wingman", EDISON, *_wingman(ATK(THAT)))
card(
    "Elemental HERO Honest Neos",
    Quick(
        where=HAND,
        limit="turn_by_name",
        cost=[Discard(SELF)],
        target=one(on_field & face_up & HERO),
        do=[modify(TARGET, 2500, until="turn")],
    ),
    Quick(
        limit="turn_by_name",
        cost=[Discard(one(your("hand") & HERO & (ATK >= 1)), into="discarded")],
        do=[modify(SELF, ATK(Var("discarded")), until="turn")],
    ),
)

card("Elemental HERO Neos Alius", *gemini(WhileFaceUp([HasName("Elemental HERO Neos")])))

SENDS_ITS_MATERIAL = Send(one(your("deck") & ListedOn(Var("shown"))), into="sent")
SHOWS_A_FUSION = Reveal(
    one(your("extra") & subkind("fusion") & Suitable(Exists(your("deck") & ListedOn(IT)))), into="shown"
)
card(
    "Elemental HERO Prisma",
    Ignition(limit="turn", cost=[SHOWS_A_FUSION], do=[SENDS_ITS_MATERIAL, Copy(SELF & face_up, of=Var("sent"))]),
)
erratum(
    "Elemental HERO Prisma",
    MODERN,
    Ignition(limit="turn", cost=[SHOWS_A_FUSION, SENDS_ITS_MATERIAL], do=[Copy(SELF & face_up, of=Var("sent"))]),
)

ARRIVES = Summon(SELF, (*NORMAL_SUMMON, *SPECIAL_SUMMON))
card(
    "Elemental HERO Stratos",
    Optional(mode=1, on=ARRIVES, do=[Destroy(up_to(Count(yours & face_up & HERO & other), spell_or_trap))]),
    Optional(mode=2, on=ARRIVES, do=[Search(one(your("deck") & HERO))]),
)

OUTCLASSED = FACE_UP_MONSTER & (ORIGINAL_ATK < ATK(SELF))
card(
    "Elemental HERO Thunder Giant",
    fusion_of("Elemental HERO Sparkman", "Elemental HERO Clayman"),
    ONLY_FUSION_SUMMONED,
    Ignition(limit="turn", cost=[DISCARD_ONE], target=one(OUTCLASSED), do=[Destroy(TARGET & OUTCLASSED)]),
)
