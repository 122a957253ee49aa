"""Traps whose names begin with E."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

FIRST, SECOND = AsDeclared("first"), AsDeclared("second")
card(
    "Earthshaker",
    Activate(
        when=Exists(FACE_UP_MONSTER),
        cost=[
            Declare("Attribute", into="first"),
            Declare("Attribute", into="second", such_that=~AS_DECLARED.equals(FIRST)),
        ],
        do=[DeclareOneOf((FIRST, SECOND), by=OPPONENT, into="picked"), Destroy(face_up & Like("attribute", "picked"))],
    ),
)

TINY = face_up & (ATK <= 500)
card("Eatgaboon", Activate(on=Summon(TINY, (*NORMAL_SUMMON, "flip"), by=OPPONENT), do=[Destroy(THAT & TINY)]))
card(
    "Elemental Burst",
    Activate(
        cost=[Tribute(OneOfEach(tuple(yours & attribute(each) for each in ("WIND", "WATER", "FIRE", "EARTH"))))],
        do=[Destroy(theirs)],
    ),
)

card(
    "Embodiment of Apophis",
    Activate(
        when=During("main_1") | During("main_2"),
        do=[SpecialSummon(SELF, form=as_monster("Reptile", "EARTH", 4, 1600, 1800))],
    ),
)
card("Enchanted Javelin", Activate(on=OPPONENT_ATTACKS, target=one(ATTACKER), do=[Gain(ATK(TARGET & face_up))]))

PER_CARD = Count(opponents("hand")) * 200
card(
    "Energy Drain",
    Activate(
        when=Exists(opponents("hand")),
        target=one(yours & FACE_UP_MONSTER),
        do=[modify(TARGET, PER_CARD, PER_CARD, "turn")],
    ),
)
card("Enervating Mist", *stays_with(HandLimit(5, who=OPPONENT)))

EXCESS = Count(yours) - Count(theirs)
card(
    "Evenly Matched",
    from_the_hand_if(NO_CARDS_ON_YOUR_FIELD),
    Activate(
        when=END_STEP & (Count(theirs) > Count(yours | SELF)),
        do=[As(OPPONENT, [Banish(as_many_as(EXCESS, yours), face_down=True)], compelled=True)],
    ),
)
card("Exhausting Spell", Activate(do=[RemoveCounters(on_field, "spell")]))
