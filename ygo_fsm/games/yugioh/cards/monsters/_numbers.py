"""Monsters whose names begin with a digit."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

LACOODAS = yours & face_up & Named("3-Hump Lacooda")
card("3-Hump Lacooda", Ignition(when=Count(LACOODAS) >= 3, cost=[Tribute(exactly(2, LACOODAS))], do=[Draw(3)]))
card("4-Starred Ladybug of Doom", flip_effect(Destroy(THEIR_FACE_UP & LEVEL.equals(4))))

STING = Stats("final", 2400, while_=CALCULATING)
card(
    "8-Claws Scorpion", TURNS_ITSELF_DOWN, Mandatory(on=Attack(target=face_down), do=[Give(SELF, STING, "damage_step")])
)
