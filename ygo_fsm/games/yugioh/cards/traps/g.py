"""Traps whose names begin with G."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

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
card(
    "Graverobber's Retribution",
    Activate(),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[Burn(Count(opponents("banished") & monster) * 100)]),
)
card("Gravity Bind", Activate(), WhileFaceUp([Cannot("attack", what=LEVEL >= 4)]))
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
