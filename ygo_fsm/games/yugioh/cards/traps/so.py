"""Traps whose names begin with "So"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

RADIANT = yours & face_up & LIGHT
card("Solar Ray", Activate(when=Exists(RADIANT), do=[Burn(Count(RADIANT) * 600)]))
card(
    "Solemn Judgment",
    Activate(on=WouldBeSummoned(), cost=[PayHalf()], do=[NegateSummon()]),
    negates(spell_or_trap, [PayHalf()]),
)
card(
    "Solemn Strike",
    Activate(on=WouldBeSummoned(SPECIAL_SUMMON), cost=[Pay(1500)], do=[NegateSummon()]),
    Activate(on=Activation(monster), cost=[Pay(1500)], do=[NegateLink()]),
)
card(
    "Solemn Warning",
    Activate(on=WouldBeSummoned(), cost=[Pay(2000)], do=[NegateSummon()]),
    Activate(
        on=Activation(card_or_monster=True, including=(Moving(to="monster"),)), cost=[Pay(2000)], do=[NegateLink()]
    ),
)
card(
    "Solemn Wishes",
    Activate(),
    Immediate(on=Sent(your("hand"), to="hand", how="draw"), together=True, do=[Gain(500)]),
)
card("Solomon's Lawbook", Activate(do=[SkipNext("standby_phase")]))
card(
    "Soul Demolition",
    Activate(),
    Quick(
        when=Exists(yours & face_up & of_type("Fiend")),
        cost=[
            Pay(500),
            Target(one(opponents("graveyard") & monster)),
            # Each player banishes, so Kycoo the Ghost Destroyer stops it from either side.
            Target(
                one(your("graveyard") & monster & Suitable(Possible(As(OPPONENT, [Banish(IT)]))), by=OPPONENT),
                into="second",
            ),
        ],
        do=[Banish(TARGET), As(OPPONENT, [Banish(Var("second"))])],
    ),
)
card(
    "Soul Resurrection",
    Activate(
        target=one(your("graveyard") & monster & subkind("normal")),
        do=[SpecialSummon(TARGET, DEFENSE), Bind(SELF, to=THEM)],
    ),
    *BOUND_TO_ITS_MONSTER,
)
card(
    "Soul Rope",
    Activate(
        on=Sent(ANY, destroyed=True, cause="effect", was=YOUR_MONSTER),
        cost=[Pay(1000)],
        do=[SpecialSummon(one(your("deck") & monster & LEVEL.equals(4)))],
    ),
)
