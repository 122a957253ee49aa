"""Traps whose names begin with G."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Gamble",
    Activate(
        when=(Count(opponents("hand")) >= 6) & (Count(your("hand")) <= 2),
        do=[*CALLS_A_COIN, If(CALLED_RIGHT, [Draw(5 - Count(your("hand")))], otherwise=[SkipNext("turn")])],
    ),
)
card("Gift of The Mystical Elf", Activate(when=Exists(monster), do=[Gain(Count(monster) * 300)]))
card(
    "Gladiator Beast War Chariot",
    Activate(on=Activation(monster), when=Exists(yours & face_up & GLADIATOR & monster), do=[NegateLink()]),
)
card(
    "Goblin Fan",
    Activate(),
    Immediate(on=Summon(LEVEL <= 2, ("flip",)), do=[Impose(Cannot("activate_effects", what=THAT)), Destroy(THAT)]),
)
card(
    "Good Goblin Housekeeping",
    Activate(
        do=[
            Draw(Count(your("graveyard") & Named("Good Goblin Housekeeping")) + 1),
            Then([ToDeck(one(your("hand")), on_bottom=True)]),
        ]
    ),
)
card("Gorgon's Eye", Activate(do=[Impose(Negate(what=on_field & FACE_UP_MONSTER & in_defense & subkind("effect")))]))

LURED = Lingering(Immediate(on=Sent(Var("lured"), to="hand", how="draw"), do=[Send(THAT)]), once=True)
card("Grave Lure", Activate(do=[FaceUpInDeck(TopOfDeck(1, OPPONENT), OPPONENT, into="lured"), Impose(LURED, "always")]))


def _costs_dearly(use: Trigger) -> Impose:
    return Impose(Lingering(Immediate(on=use, do=[Burn(2000, YOU)]), once=True))


STOLEN = SameCard("stolen")
card(
    "Graverobber",
    Activate(
        target=one(opponents("graveyard") & spell),
        do=[
            Take(TARGET, into="stolen"),
            _costs_dearly(Activation(STOLEN, YOU, of_card=True)),
            _costs_dearly(Sent(STOLEN, cause="cost", by=YOU, culprit=Named("Avatar of The Pot"))),
            Later("end_phase", [Send(STOLEN & (your("hand") | (yours & face_down)))]),
        ],
    ),
)
card(
    "Graverobber's Retribution",
    Activate(),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[Burn(Count(opponents("banished") & monster) * 100)]),
)
card("Gravity Bind", Activate(), WhileFaceUp([Cannot("attack", what=LEVEL >= 4)]))


def _drawn_into(hand: Filter) -> Value:
    return Times(Sent(hand & ~already_there, to="hand", how="draw", cause="effect"))


card(
    "Greed",
    Activate(),
    Mandatory(
        on=END_PHASE,
        when=_drawn_into(anyones("hand")) >= 1,
        do=[Burn(_drawn_into(your("hand")) * 500, YOU), Burn(_drawn_into(opponents("hand")) * 500)],
    ),
)
card(
    "Gryphon Wing",
    Activate(
        on=Activation(Named("Harpie's Feather Duster"), OPPONENT, of_card=True),
        do=[NegateLink("effect", destroy=False), IfDone([Destroy(theirs & spell_or_trap)])],
    ),
)
card(
    "Gust",
    Activate(
        on=Sent(spell, source=FIELD, destroyed=True, cause="effect", by=OPPONENT, from_you=True),
        target=one(spell_or_trap),
        do=[Destroy(TARGET)],
    ),
)
