"""Monsters whose names begin with "Gladiator Beast"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

HAS_BATTLED = this(Marked("fought"))


def tags_out(except_: str, count: int = 1) -> Optional:
    relief = SpecialSummon(exactly(count, your("deck") & GLADIATOR & monster & ~Named(except_)))
    return Optional(on=END_OF_BATTLE_PHASE, when=HAS_BATTLED, cost=[ToDeck(SELF)], do=[relief])


card(
    "Gladiator Beast Alexander",
    SpecialSummonOnlyIf(Source(Named("Gladiator Beast Dimacari"))),
    WhileFaceUp([Unaffected(spell, while_=this(SummonedAs(SPECIAL_SUMMON)))]),
    tags_out("Gladiator Beast Alexander"),
)

TAGGED_IN = SummonedBy("Gladiator Beast")
TAGS_IN = Summon(SELF & TAGGED_IN)
card(
    "Gladiator Beast Bestiari",
    Mandatory(on=TAGS_IN, target=one(spell_or_trap), do=[Destroy(TARGET)]),
    tags_out("Gladiator Beast Bestiari"),
)
card(
    "Gladiator Beast Darius",
    Optional(
        on=TAGS_IN,
        target=one(your("graveyard") & GLADIATOR & monster),
        do=[SpecialSummon(TARGET, into="Summoned"), WITHOUT_EFFECTS, Bind(SELF, to=Var("Summoned"))],
    ),
    Immediate(on=LEAVES_FIELD, do=[ToDeck(HOST)]),
    tags_out("Gladiator Beast Darius"),
)


def _once_tagged_in(grant: Grant) -> Immediate:
    """By the rulings, negation takes it away for good."""
    return Immediate(on=TAGS_IN, do=[Give(SELF, grant)])


card("Gladiator Beast Dimacari", _once_tagged_in(ExtraAttacks()), tags_out("Gladiator Beast Dimacari"))
card(
    "Gladiator Beast Equeste",
    Mandatory(on=TAGS_IN, target=one(your("graveyard") & GLADIATOR), do=[ToHand(TARGET)]),
    tags_out("Gladiator Beast Equeste"),
)

CONTACT_FUSION = SummonsItself(cost=[ToDeck(FusionMaterials(SELF, YOUR_MONSTER))])
card(
    "Gladiator Beast Gaiodiaz",
    Fusion([Named("Gladiator Beast Spartacus"), GLADIATOR & monster]),
    CONTACT_FUSION,
    ONLY_AFTER_ITS_OWN_SUMMON,
    Mandatory(on=DESTROYS_BY_BATTLE, do=[Burn(ORIGINAL_DEF(THAT))]),
    tags_out("Gladiator Beast Spartacus", count=2),
)
card(
    "Gladiator Beast Gyzarus",
    Fusion([Named("Gladiator Beast Bestiari"), GLADIATOR & monster]),
    CONTACT_FUSION,
    ONLY_AFTER_ITS_OWN_SUMMON,
    Optional(on=SPECIAL_SUMMONED, target=up_to(2, on_field), do=[Destroy(TARGET)]),
    tags_out("Gladiator Beast Bestiari", count=2),
)

HERAKLINOS = (
    Fusion([Named("Gladiator Beast Laquari"), GLADIATOR & monster, GLADIATOR & monster]),
    CONTACT_FUSION,
    Quick(on=Activation(spell_or_trap, of_card=True), still=STILL_FACE_UP, cost=[DISCARD_ONE], do=[NegateLink()]),
)
card("Gladiator Beast Heraklinos", *HERAKLINOS, NEVER_SPECIAL_SUMMONED)
erratum("Gladiator Beast Heraklinos", MODERN, *HERAKLINOS, ONLY_AFTER_ITS_OWN_SUMMON)
card("Gladiator Beast Hoplomus", _once_tagged_in(Stats("original", defense=2400)), tags_out("Gladiator Beast Hoplomus"))
card(
    "Gladiator Beast Laquari",
    WhileFaceUp([Stats("original", 2100, while_=this(TAGGED_IN))]),
    tags_out("Gladiator Beast Laquari"),
)
card(
    "Gladiator Beast Murmillo",
    Mandatory(on=TAGS_IN, target=one(FACE_UP_MONSTER), do=[Destroy(TARGET & face_up)]),
    tags_out("Gladiator Beast Murmillo"),
)


def _octavius(place: Filter, whose: Who) -> list[Clause]:
    return [
        Mandatory(on=TAGS_IN, target=one(place & face_down & spell_or_trap), do=[Destroy(TARGET & face_down)]),
        Mandatory(
            on=InPhase("end_of_battle_phase", whose),
            when=HAS_BATTLED,
            do=[If(STILL_FACE_UP, [May([Discard(one(your("hand")))], otherwise=[ToDeck(SELF)])])],
        ),
    ]


card("Gladiator Beast Octavius", *_octavius(on_field, EITHER))
erratum("Gladiator Beast Octavius", MODERN, *_octavius(anyones("spell"), YOU))
card(
    "Gladiator Beast Retiari",
    Optional(on=TAGS_IN, target=one(opponents("graveyard")), do=[Banish(TARGET)]),
    tags_out("Gladiator Beast Retiari"),
)
card(
    "Gladiator Beast Samnite",
    Optional(on=DESTROYS_BY_BATTLE, when=this(TAGGED_IN), do=[Search(one(your("deck") & GLADIATOR))]),
    tags_out("Gladiator Beast Samnite"),
)
card(
    "Gladiator Beast Secutor",
    Mandatory(
        on=END_OF_BATTLE_PHASE,
        when=HAS_BATTLED & this(TAGGED_IN),
        do=[SpecialSummon(exactly(2, your("deck") & GLADIATOR & monster & ~Named("Gladiator Beast Secutor")))],
    ),
)
card(
    "Gladiator Beast Spartacus",
    SpecialSummonOnlyIf(Source(Named("Gladiator Beast Hoplomus"))),
    Mandatory(on=SPECIAL_SUMMONED, do=[Search(one(your("deck") & GLADIATOR & subkind("equip")))]),
    tags_out("Gladiator Beast Spartacus"),
)
card(
    "Gladiator Beast Torax",
    Optional(on=END_OF_BATTLE_PHASE, when=HAS_BATTLED & this(TAGGED_IN), cost=[ToDeck(SELF)], do=[Draw(1)]),
)
