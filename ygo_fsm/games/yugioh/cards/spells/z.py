"""Spells whose names begin with Z."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Zera Ritual", ritual_for("Zera the Mant"))
card(
    "Zombie World",
    *stays_with(
        Becomes("type", "Zombie", what=anyones("monster", "graveyard") & monster),
        Cannot("be_tributed_for_face_up_summon", by=~of_type("Zombie"), what=ANY),
    ),
)
card(
    "Zoodiac Barrage",
    Activate(),
    Ignition(
        limit="turn_by_name",
        when=Exists(your("deck") & ZOODIAC & monster & summonable()),
        target=one(yours & face_up & Suitable((FREE_ZONES >= 1) | Exists(IT & in_main_zone))),
        do=[Destroy(TARGET), IfDone([SpecialSummon(one(your("deck") & ZOODIAC & monster))])],
    ),
    OptionalIf(
        on=Sent(destroyed=True, cause="effect"),
        target=one(yours & face_up & ZOODIAC & XYZ),
        do=[AttachAsMaterial(SELF, to=TARGET)],
    ),
)
