"""Monsters whose names begin with "So"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Solar Flare Dragon",
    WhileFaceUp([Cannot("be_attacked", while_=Exists(yours & face_up & of_type("Pyro") & other))]),
    Mandatory(on=YOUR_END_PHASE, do=[Burn(500)]),
)
card(
    "Solitaire Magician",
    Ignition(
        limit="turn",
        cost=[
            Target(one(YOUR_MONSTER & face_up & Archetype("Fortune Lady") & (LEVEL >= 4)), into="first"),
            Target(one(FACE_UP_MONSTER & ~Var("first")), into="second"),
        ],
        do=[
            Give(Var("first") & face_up & (LEVEL >= 4), Becomes("level", -3, as_well=True)),
            IfDone([Destroy(Var("second"))]),
        ],
    ),
)
card(
    "Sonic Bird",
    Optional(on=Summon(SELF, (*NORMAL_SUMMON, "flip")), do=[Search(one(your("deck") & spell & subkind("ritual")))]),
)
card("Sonic Chick", WhileFaceUp([Cannot("be_destroyed_by_battle", by=ATK >= 1900)]))
card("Sonic Jammer", flip_effect(Impose(Cannot("be_activated", what=spell, who=OPPONENT), "next_turn")))

DEALS_ITS_ORIGINAL_ATK = AlterDamage(STRIKES_DIRECTLY, ORIGINAL_ATK(SELF), order=-2, while_=Exists(THEIR_MONSTER))
card("Sonic Shooter", WhileFaceUp([Can("attack_directly", while_=~Exists(opponents("spell"))), DEALS_ITS_ORIGINAL_ATK]))
card(
    "Sorcerer of Dark Magic",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(exactly(2, YOUR_MONSTER & of_type("Spellcaster") & (LEVEL >= 6)))]),
    Quick(on=Activation(trap, of_card=True), still=STILL_FACE_UP, do=[NegateLink()]),
)
card(
    "Soul of Purity and Light",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(exactly(2, your("graveyard") & LIGHT))]),
    WhileFaceUp([Stats("added", -300, what=THEIR_MONSTER, while_=THEIR_TURN & During("battle"))]),
)
card(
    "Soul-Absorbing Bone Tower",
    WhileFaceUp([Cannot("be_attacked", while_=Exists(yours & face_up & of_type("Zombie") & other))]),
    Mandatory(
        on=Summon(face_up & of_type("Zombie"), SPECIAL_SUMMON), when=~this(just_summoned), do=[Mill(2, OPPONENT)]
    ),
)
