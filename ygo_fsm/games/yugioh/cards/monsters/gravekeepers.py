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

CHIEF = Named("Gravekeeper's Chief") & other
card(
    "Gravekeeper's Chief",
    WhileFaceUp(
        [
            Cannot("be_summoned", what=CHIEF, who=YOU),
            SelfDestructs(while_=Exists(yours & CHIEF & Older(SELF))),
            Unaffected(Named("Necrovalley"), what=your("graveyard")),
        ]
    ),
    Optional(on=TRIBUTE_SUMMONED, target=one(your("graveyard") & GRAVEKEEPER), do=[SpecialSummon(TARGET)]),
)
card("Gravekeeper's Curse", Mandatory(on=Summon(), do=[Burn(500)]))
card("Gravekeeper's Guard", flip_effect(ToHand(TARGET), target=one(THEIR_MONSTER)))
card("Gravekeeper's Spear Soldier", WhileFaceUp([PIERCES]))
card("Gravekeeper's Spy", flip_effect(SpecialSummon(one(your("deck") & GRAVEKEEPER & (ATK <= 1500)))))
card("Gravekeeper's Vassal", WhileFaceUp([Can("deal_effect_damage")]))
card(
    "Gravekeeper's Watcher",
    Quick(
        where=HAND, on=Activation(by=OPPONENT, discarding=True), when=~DAMAGE_STEP, cost=[Send(SELF)], do=[NegateLink()]
    ),
)
