"""Traps whose names begin with "Morphtronic"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

YOUR_MORPHTRONIC = yours & face_up & Archetype("Morphtronic") & monster
card(
    "Morphtronic Bind",
    *stays_with(
        *(
            Cannot(act, what=THEIR_FACE_UP & (LEVEL >= 4), while_=Exists(YOUR_MORPHTRONIC))
            for act in ("declare_attack", "change_position")
        )
    ),
)
card(
    "Morphtronic Forcefield",
    Activate(
        on=Activation(spell_or_trap, of_card=True, destroying=YOUR_MORPHTRONIC),
        do=[NegateLink(), Search(one(your("deck") & Archetype("Morphtronic")))],
    ),
)
card(
    "Morphtronic Mix-up",
    Activate(when=Count(YOUR_MORPHTRONIC) >= 2, target=exactly(2, theirs), do=[Destroy(one(TARGET, by=OPPONENT))]),
)
card(
    "Morphtronic Monitron",
    Activate(),
    Optional(on=Summon(face_up & Archetype("Morphtronic")), do=[ChangePosition(THAT & in_attack, "defense")]),
)
