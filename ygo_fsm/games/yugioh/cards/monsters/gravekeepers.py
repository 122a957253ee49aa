"""Monsters whose names begin with "Gravekeeper's"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Gravekeeper's Assailant",
    Optional(
        on=Attack(),
        when=Exists(face_up & Named("Necrovalley")),
        target=one(THEIR_MONSTER & face_up),
        do=[ChangePosition(TARGET & face_up)],
    ),
)
card(
    "Gravekeeper's Cannonholder",
    Ignition(cost=[Tribute(one(yours & GRAVEKEEPER & ~Named("Gravekeeper's Cannonholder")))], do=[Burn(700)]),
)
card("Gravekeeper's Curse", Mandatory(on=Summon(), do=[Burn(500)]))
card("Gravekeeper's Guard", flip_effect(ToHand(TARGET), target=one(THEIR_MONSTER)))
card("Gravekeeper's Spear Soldier", WhileFaceUp([PIERCES]))
card("Gravekeeper's Spy", flip_effect(SpecialSummon(one(your("deck") & GRAVEKEEPER & (ATK <= 1500)))))
card("Gravekeeper's Vassal", WhileFaceUp([Can("deal_effect_damage")]))
