"""Monsters whose names begin with "Volcanic"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

VOLCANIC = Archetype("Volcanic") & monster
ACCELERATOR = Archetype("Blaze Accelerator")
card("Volcanic Blaster", Optional(on=DESTROYED_BY_BATTLE, do=from_deck_to_top(VOLCANIC)))

OTHER_FIRE = your("graveyard") & attribute("FIRE") & ~Named("Volcanic Counter")
card(
    "Volcanic Counter",
    Mandatory(
        where=GRAVEYARD,
        on=Damage(YOU, battle=True),
        do=[Banish(SELF), Then([If(Exists(OTHER_FIRE), [Burn(THAT_DAMAGE)])])],
    ),
)
card(
    "Volcanic Doomfire",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Send(one(yours & face_up & Named("Tri-Blaze Accelerator")))]),
    WhileFaceUp([MustAttack(what=THEIR_MONSTER, while_=During("battle")), DrawsAttacks()]),
    Mandatory(on=DESTROYS_BY_BATTLE, do=[Destroy(THEIR_MONSTER), IfDone([Burn(THAT_MANY * 500)])]),
)


def _fires(points: Amount) -> Ignition:
    return Ignition(limit="turn", when=HAS_NOT_ATTACKED, cost=[WILL_NOT_ATTACK], do=[Burn(points)])


card(
    "Volcanic Hammerer",
    replace(
        _fires(Count(your("graveyard") & VOLCANIC) * 200), when=HAS_NOT_ATTACKED & Exists(your("graveyard") & VOLCANIC)
    ),
)

NO_NORMAL_SUMMON = [
    Impose(Cannot(act, what=your("hand") & monster, who=YOU)) for act in ("be_normal_summoned", "be_set")
]
card(
    "Volcanic Queen",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(
        when=~Did("normal_summon"),
        cost=[UseForSummon(Tributes((1,), "special", OPPONENT), tribute=True)],
        to=OPPONENT,
        notes={"arrival": 1},
    ),
    Immediate(on=Summon(SELF & Remembers("arrival")), despite_negation=True, do=[As(THAT_PLAYER, NO_NORMAL_SUMMON)]),
    Ignition(limit="turn", cost=[Send(one(yours & other))], do=[Burn(1000)]),
    Mandatory(on=YOUR_END_PHASE, do=[May([Tribute(one(YOUR_MONSTER & other))], otherwise=[Burn(1000, YOU)])]),
)
card("Volcanic Rocket", Optional(on=Summon(), do=[ToHand(one(your("deck", "graveyard") & ACCELERATOR))]))

FIRED = Sent(cause="effect", culprit=ACCELERATOR)
VOLLEY = OptionalIf(
    id="volley",
    on=FIRED,
    cost=[Send(exactly(2, your("hand", "deck") & Named("Volcanic Scattershot")))],
    do=[Destroy(THEIR_MONSTER)],
)
card("Volcanic Scattershot", Mandatory(on=Sent(), when=~Answers(FIRED), do=[Burn(500)]), VOLLEY)
erratum("Volcanic Scattershot", MODERN, Mandatory(on=Sent(), do=[Burn(500)]), VOLLEY)
card(
    "Volcanic Shell",
    Ignition(
        where=GRAVEYARD,
        limit="turn",
        still=this(your("graveyard")),
        cost=[Pay(500)],
        do=[Search(one(your("deck") & Named("Volcanic Shell")))],
    ),
)
card("Volcanic Slicer", _fires(500))
