"""Traps whose names begin with V."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Vanity's Call", Activate(on=Activation(), when=CHAIN_LENGTH >= 3, cost=[PayHalf()], do=[NegateChain()]))

card(
    "Vanity's Emptiness",
    *stays_with(Cannot("be_special_summoned", what=ANY)),
    Mandatory(on=Sent(ANY, source=("deck", *FIELD), now=your("graveyard")), do=[Destroy(SELF)]),
)
card(
    "Vanquishing Light",
    Activate(
        on=WouldBeSummoned(), cost=[Tribute(one(yours & LIGHTSWORN & (in_play | face_down)))], do=[NegateSummon()]
    ),
)
card(
    "Venom Burn",
    Activate(
        target=one(FACE_UP_MONSTER),
        do=[
            Remember("counters", Counters("venom", TARGET)),
            RemoveCounters(TARGET, "venom"),
            IfDone([Burn(Number("counters") * 700)]),
        ],
    ),
)
card(
    "Virus Cannon",
    Activate(
        when=Exists(opponents("deck")),
        cost=[Tribute(any_number(YOUR_MONSTER & ~subkind("token")), into="Tributed")],
        do=[IfAble([Send(as_many_as(Number("Tributed"), opponents("deck") & spell, by=OPPONENT))])],
    ),
)
card(
    "Volcanic Eruption",
    Activate(
        when=YOUR_TURN & During("end") & Exists(yours & face_up & Named("Jurassic World")), do=[Destroy(on_field)]
    ),
)
card(
    "Volcanic Recharge",
    Activate(target=up_to(3, your("graveyard") & Archetype("Volcanic") & monster), do=[ToDeck(TARGET)]),
)
