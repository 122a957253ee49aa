"""Spells whose names begin with J."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Jade Insect Whistle",
    Activate(when=Exists(opponents("deck")), do=[IfAble([As(OPPONENT, from_deck_to_top(of_type("Insect")))])]),
)

ANOTHER_MACHINE = Exists(yours & other & face_up & Named("Jam Breeding Machine"))
card(
    "Jam Breeding Machine",
    *stays_with(
        Cannot("be_summoned", what=~Named("Slime Token"), who=YOU),
        Cannot("be_summoned", what=ANY, who=YOU, while_=ANOTHER_MACHINE),
    ),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[Tokens("Slime Token", 1, ATTACK)]),
)
card(
    "Jar Robber",
    Activate(on=Activation(Named("Pot of Greed"), of_card=True), do=[NegateLink("effect", destroy=False), Draw(1)]),
)
card("Javelin Beetle Pact", ritual_for("Javelin Beetle"))
card("Junk Barrage", equips(), Mandatory(on=replace(DESTROYS_BY_BATTLE, culprit=HOST), do=[Burn(ATK(THAT) / 2)]))

DESTROYED_IN_THE_END_PHASE = IfDone([Later("end_phase", [Destroy(StayedFaceUp("them"))])])
card(
    "Junk Box",
    Activate(
        target=one(your("graveyard") & monster & Archetype("Morphtronic") & (LEVEL <= 4)),
        do=[SpecialSummon(TARGET), DESTROYED_IN_THE_END_PHASE],
    ),
)
card("Jurassic World", *stays_with(boost(of_type("Dinosaur"), 300, 300)))
