"""Spells whose names begin with L."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Laser Cannon Armor", *equip_spell(Stats("added", 300, 300), to=of_type("Insect")))

AN_HEIR = SpecialSummon(one(your("deck") & monster & (ATK <= 1500)))
A_LOSS = Sent(Called(your("graveyard") & monster, "of your own"), source=("monster",), from_you=True)
card("Last Will", Activate(do=[Impose(Lingering(Mandatory(on=A_LOSS, do=[May([AN_HEIR])]), once=True))]))
erratum("Last Will", EDISON, Activate(do=[Impose(Lingering(AtWill(when=Happened(A_LOSS), do=[AN_HEIR]), once=True))]))

FIGHTER = Named("Chu-Ske the Mouse Fighter") | Named("Monk Fighter") | Named("Master Monk")
card(
    "Legendary Black Belt",
    equips(FIGHTER),
    Mandatory(on=Sent(THEIR_MONSTER, destroyed=True, cause="battle", culprit=HOST), do=[Burn(DEF(THAT))]),
)
card("Legendary Sword", *equip_spell(Stats("added", 300, 300), to=of_type("Warrior")))
card("Level Limit - Area B", Activate(), WhileFaceUp([KeptIn("defense", what=face_up & (LEVEL >= 4))]))
card(
    "Lighten the Load",
    Activate(),
    Ignition(limit="turn", do=[Reveal(one(your("hand") & (LEVEL >= 7))), ToDeck(THEM), Then([Draw(1)])]),
)
card(
    "Lightning Blade",
    equips(of_type("Warrior")),
    WhileFaceUp([Stats("added", 800, what=HOST), boost(attribute("WATER"), -500)]),
)
card("Lightning Vortex", Activate(cost=[DISCARD_ONE], do=[Destroy(THEIR_FACE_UP)]))
card(
    "Limiter Removal",
    Activate(
        do=[
            fix(yours & face_up & of_type("Machine"), ATK(IT) * 2, until="turn"),
            Later("end_phase", [Destroy(StayedFaceUp("them"))]),
        ]
    ),
)
card("Luminous Spark", *stays_with(boost(attribute("LIGHT"), 500, -400)))
