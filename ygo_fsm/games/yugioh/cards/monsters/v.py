"""Monsters whose names begin with V."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *


def _magnets(place: Filter) -> OneOfEach:
    return OneOfEach(tuple(place & Named(f"{letter} The Magnet Warrior") for letter in ("Alpha", "Beta", "Gamma")))


card(
    "Valkyrion the Magna Warrior",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Tribute(_magnets(your("hand", "monster")))]),
    Ignition(
        when=FREE_ZONES >= 2, cost=[Tribute(SELF)], target=_magnets(your("graveyard")), do=[SpecialSummon(TARGET)]
    ),
)

RAISES_ITS_VICTIMS = (
    Immediate(on=DESTROYS_BY_BATTLE, do=[Tag(THAT)]),
    Optional(on=END_OF_BATTLE_PHASE, do=[SpecialSummon(anyones("graveyard") & tagged & Marked("arrived"))]),
)
card("Vampire Baby", *RAISES_ITS_VICTIMS, IgnoresSealedGraveyard())
erratum("Vampire Baby", MODERN, *RAISES_ITS_VICTIMS)

BURIED_ZOMBIE = your("graveyard") & of_type("Zombie")
OUTRANKS_ONE = Suitable(Exists(BURIED_ZOMBIE & (LEVEL < LEVEL(IT)) & summonable()))
card(
    "Vampire Genesis",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Banish(one(YOUR_MONSTER & Named("Vampire Lord")))]),
    Ignition(
        limit="turn",
        when=FREE_ZONES >= 1,
        cost=[Discard(one(your("hand") & of_type("Zombie") & OUTRANKS_ONE), to_graveyard=True, into="discarded")],
        target=one(BURIED_ZOMBIE & (LEVEL < LEVEL(Var("discarded")))),
        do=[SpecialSummon(TARGET)],
    ),
)

DRAINS_THEIR_DECK = Mandatory(
    on=DEALS_BATTLE_DAMAGE,
    cost=[Declare("kind of card")],
    do=[Send(one(opponents("deck") & Like("kind", "declared"), by=OPPONENT))],
)
card("Vampire Lady", DRAINS_THEIR_DECK)


def _rises(was: Filter, limit: Limit | None) -> list[Clause]:
    slain = Sent(destroyed=True, cause="effect", by=OPPONENT, from_you=True, was=was)
    due = this(Marked("is due to return"))
    return [
        Immediate(on=slain, despite_negation=True, do=[Schedule(SELF, "is due to return")]),
        Mandatory(where=GRAVEYARD, on=YOUR_STANDBY_PHASE, when=due, limit=limit, do=[SpecialSummon(SELF)]),
    ]


card("Vampire Lord", DRAINS_THEIR_DECK, *_rises(monster, None))
erratum("Vampire Lord", MODERN, DRAINS_THEIR_DECK, *_rises(ANY, "turn"))
card("Vampiric Orchis", Optional(on=NORMAL_SUMMONED, do=[SpecialSummon(one(your("hand") & Named("Des Dendle")))]))
card("Versago the Destroyer", FusionSubstitute())
card(
    "Vilepawn Archfiend",
    archfiend_upkeep(500),
    WhileFaceUp([rolls_against_targeting(3), Cannot("be_attacked", what=yours & face_up & ARCHFIEND & other)]),
)
