"""Monsters whose names begin with "Gravekeeper's"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

ASSAILS = Optional(
    id="trigger attack",
    on=Attack(),
    when=Exists(
        face_up
        & Called(Named("Necrovalley") | Labelled("is making the field Necrovalley"), 'that counts as "Necrovalley"')
    ),
    target=one(THEIR_MONSTER & face_up),
    do=[ChangePosition(TARGET & face_up)],
)
card("Gravekeeper's Assailant", ASSAILS)
# It works again after a replay, which in 2010 is no new declaration.
erratum(
    "Gravekeeper's Assailant",
    EDISON,
    replace(ASSAILS, on=Attacked(ANY, by=SELF)),
    replace(ASSAILS, id="directly", on=Attack(directly=True)),
)
erratum("Gravekeeper's Assailant", MODERN, ASSAILS)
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
card(
    "Gravekeeper's Commandant",
    Ignition(
        where=HAND, cost=[Discard(SELF, to_graveyard=True)], do=[Search(one(your("deck") & Named("Necrovalley")))]
    ),
)
card("Gravekeeper's Curse", Mandatory(on=Summon(), do=[Burn(500)]))
card(
    "Gravekeeper's Descendant",
    Ignition(
        cost=[Tribute(one(yours & face_up & GRAVEKEEPER & other))], target=one(theirs), do=[Destroy(TARGET & theirs)]
    ),
)
card("Gravekeeper's Guard", flip_effect(ToHand(TARGET), target=one(THEIR_MONSTER)))
card(
    "Gravekeeper's Priestess",
    WhileFaceUp(
        [
            Label("is making the field Necrovalley", while_=~Exists(face_up & anyones("field_spell"))),
            boost(GRAVEKEEPER, 200, 200),
        ]
    ),
)
card("Gravekeeper's Spear Soldier", WhileFaceUp([PIERCES]))
card("Gravekeeper's Spy", flip_effect(SpecialSummon(one(your("deck") & GRAVEKEEPER & (ATK <= 1500)))))
card("Gravekeeper's Vassal", WhileFaceUp([Can("deal_effect_damage")]))
card(
    "Gravekeeper's Visionary",
    WhileIn(HAND, [NormalSummonWith((1,), among=GRAVEKEEPER)]),
    WhileFaceUp(
        [
            Stats("added", Count(your("graveyard") & GRAVEKEEPER) * 200),
            MayInstead(would_be_destroyed(), [Discard(one(your("hand") & GRAVEKEEPER))]),
        ]
    ),
)
WATCHES = Quick(
    where=HAND, on=Activation(by=OPPONENT, discarding=True), when=~DAMAGE_STEP, cost=[Send(SELF)], do=[NegateLink()]
)
card("Gravekeeper's Watcher", WATCHES)
erratum(
    "Gravekeeper's Watcher",
    MODERN,
    replace(WATCHES, on=Activation(by=OPPONENT, card_or_monster=True, making_discard=OPPONENT), when=None),
)
