"""Monsters whose names begin with "Cloudian"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

CLOUDIAN = Archetype("Cloudian") & monster
DRIFTS = WhileFaceUp([Cannot("be_destroyed_by_battle"), SelfDestructs(while_=this(in_defense))])
GATHERS_FOG = Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "fog", Count(face_up & CLOUDIAN))])
card(
    "Cloudian - Acid Cloud",
    DRIFTS,
    GATHERS_FOG,
    Ignition(cost=[RemoveCounters(SELF, "fog", 2)], target=one(spell_or_trap), do=[Destroy(TARGET)]),
)
card(
    "Cloudian - Altus",
    DRIFTS,
    GATHERS_FOG,
    Ignition(cost=[RemoveCounters(on_field, "fog", 3, in_all=True)], do=[DISCARDS_AT_RANDOM]),
)
card(
    "Cloudian - Cirrostratus",
    DRIFTS,
    GATHERS_FOG,
    Ignition(cost=[RemoveCounters(SELF, "fog", 2)], target=one(monster), do=[Destroy(TARGET)]),
)
card(
    "Cloudian - Eye of the Typhoon",
    DRIFTS,
    Mandatory(on=Attack(), do=[ChangePosition(FACE_UP_MONSTER & ~Archetype("Cloudian"))]),
)
card(
    "Cloudian - Ghost Fog",
    NEVER_SPECIAL_SUMMONED,
    WhileFaceUp([Prevent(Damage(EITHER, battle=True), while_=this(BATTLING))]),
    Mandatory(on=would_lose_battle(), do=[Repeat(LEVEL(CULPRIT), [AddCounters(one(FACE_UP_MONSTER), "fog")])]),
)
card(
    "Cloudian - Nimbusman",
    DRIFTS,
    WhileIn(HAND, [NormalSummonWith((2, 3, 4, 5), WATER, while_=this(LEVEL >= 5))]),
    Mandatory(
        on=TRIBUTE_SUMMONED, do=[If(Answers(Summon(using=WATER)), [AddCounters(SELF, "fog", NoteOf("materials"))])]
    ),
    WhileFaceUp([Stats("added", Counters("fog", on_field) * 500)]),
)
card(
    "Cloudian - Poison Cloud",
    Mandatory(on=DESTROYED_BY_BATTLE, when=~this(ATTACKED_FACE_DOWN), do=[Destroy(CULPRIT), IfDone([Burn(800)])]),
)
card("Cloudian - Sheep Cloud", Mandatory(on=DESTROYED_BY_BATTLE, do=[Tokens("Cloudian Token", 2)]))
card(
    "Cloudian - Storm Dragon",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & CLOUDIAN))]),
    DRIFTS,
    Ignition(limit="turn", target=one(FACE_UP_MONSTER), do=[AddCounters(TARGET, "fog")]),
)
card(
    "Cloudian - Turbulence",
    DRIFTS,
    GATHERS_FOG,
    Ignition(
        cost=[RemoveCounters(SELF, "fog", 1)],
        do=[SpecialSummon(one((your("deck") | anyones("graveyard")) & Named("Cloudian - Smoke Ball")))],
    ),
)
