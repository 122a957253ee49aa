"""Spells whose names begin with U."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Ultra Evolution Pill",
    Activate(
        cost=[Tribute(one(yours & of_type("Reptile")))], do=[SpecialSummon(one(your("hand") & of_type("Dinosaur")))]
    ),
)
card(
    "Umi",
    *stays_with(
        boost(of_type("Fish", "Sea Serpent", "Thunder", "Aqua"), 200, 200),
        boost(of_type("Machine", "Pyro"), -200, -200),
    ),
)
card("Umiiruka", *stays_with(boost(attribute("WATER"), 500, -400)))

ALLIES = Count(yours & FACE_UP_MONSTER) * 800
card("United We Stand", *equip_spell(Stats("added", ALLIES, ALLIES)))
card("Upstart Goblin", Activate(do=[Draw(1), Then([Gain(1000, OPPONENT)])]))
