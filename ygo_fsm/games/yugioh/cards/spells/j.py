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
