"""Monsters whose names begin with "Ge"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

# Unlike what a monster gives itself, this outlasts a later Skill Drain.
card(
    "Gear Golem the Moving Fortress",
    Ignition(
        limit="turn",
        when=During("main_1"),
        cost=[Pay(800)],
        do=[Choose(SELF), Impose(Can("attack_directly", what=StayedFaceUp("them")))],
    ),
)
card("Gearfried the Iron Knight", Immediate(on=Equipping(), do=[Destroy(THAT)]))
erratum("Gearfried the Iron Knight", EDISON, Mandatory(on=Equipping(), do=[Destroy(THAT)]))
card(
    "Gearfried the Swordmaster",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Release Restraint"))),
    Mandatory(on=Equipping(), target=one(THEIR_MONSTER), do=[Destroy(TARGET)]),
)
card(
    "Gellenduo",
    WhileFaceUp([Cannot("be_destroyed_by_battle")]),
    Mandatory(on=Damage(YOU), do=[Destroy(SELF & face_up)]),
    CountsAsTwoTributes(attribute("LIGHT") & of_type("Fairy")),
)
card(
    "Gemini Imps",
    Quick(
        where=HAND,
        on=Activation(by=OPPONENT, making_discard=YOU),
        when=~DAMAGE_STEP,
        cost=[Send(SELF)],
        do=[NegateLink(destroy=False), IfDone([Destroy(THAT), IfDone([Draw(1)])])],
    ),
)
card("Gemini Lancer", *gemini(WhileFaceUp([PIERCES])))

GEMINI = subkind("gemini")
SMALL_GEMINI = GEMINI & (LEVEL <= 4)
card("Gemini Scorpion", Optional(on=NORMAL_OR_SPECIAL_SUMMONED, do=[SpecialSummon(one(your("hand") & SMALL_GEMINI))]))
card(
    "Gemini Soldier",
    *gemini(
        WhileFaceUp([SparesOnce()]),
        OptionalIf(
            on=Battles("after_calculation"),
            do=[SpecialSummon(one(your("deck") & SMALL_GEMINI & ~Named("Gemini Soldier")))],
        ),
    ),
)
card(
    "Gemini Summoner",
    WhileFaceUp([SparesOnce()]),
    OptionalIf(
        on=InPhase("end_phase", OPPONENT), cost=[Pay(500)], do=[NormalSummon(one(your("hand", "monster") & GEMINI))]
    ),
)

BURIED_DRAGON = your("graveyard") & of_type("Dragon")
card(
    "Genesis Dragon",
    Ignition(
        limit="turn", cost=[Send(one(your("hand") & of_type("Dragon")))], target=one(BURIED_DRAGON), do=[ToHand(TARGET)]
    ),
    Optional(on=SENT_FROM_FIELD, do=[ToDeck(BURIED_DRAGON)]),
)
card(
    "Genetic Woman",
    Ignition(limit="turn", cost=[Pay(1000)], target=one(your("banished") & of_type("Psychic")), do=[ToHand(TARGET)]),
)
card(
    "Gernia",
    Immediate(
        on=Sent(source=FIELD, destroyed=True, cause="effect", by=OPPONENT, from_you=True, was=face_up),
        despite_negation=True,
        do=[Schedule(SELF, "is due to return")],
    ),
    Mandatory(where=GRAVEYARD, on=YOUR_STANDBY_PHASE, when=this(Marked("is due to return")), do=[SpecialSummon(SELF)]),
)
card("Getsu Fuhma", slays("Fiend", "Zombie"))
