"""Monsters whose names begin with a digit."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

LACOODAS = yours & face_up & Named("3-Hump Lacooda")
card("3-Hump Lacooda", Ignition(when=Count(LACOODAS) >= 3, cost=[Tribute(exactly(2, LACOODAS))], do=[Draw(3)]))
card("4-Starred Ladybug of Doom", flip_effect(Destroy(THEIR_FACE_UP & LEVEL.equals(4))))

PREY = Called(Was(Attacked(face_down, by=SELF)), "that was face-down as the attack was declared")
# A ruling forbids chaining the cards that change ATK, which are all that the Damage Step allows but Counter Traps.
NO_BOOSTS = Impose(Cannot("be_activated", what=spell_or_trap & ~subkind("counter")), "chain")
card(
    "8-Claws Scorpion",
    TURNS_ITSELF_DOWN,
    Mandatory(
        on=Battles("during_calculation", SELF & ATTACKER, foe=PREY),
        cost=[NO_BOOSTS],
        do=[Give(SELF, Stats("final", 2400), "calculation")],
    ),
)
