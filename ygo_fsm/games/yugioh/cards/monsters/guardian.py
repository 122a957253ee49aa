"""Monsters whose names begin with "Guardian"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Guardian Angel Joan", Mandatory(on=DESTROYS_BY_BATTLE, do=[Gain(ORIGINAL_ATK(THAT))]))
card("Guardian Sphinx", TURNS_ITSELF_DOWN, Mandatory(on=FLIP_SUMMONED, do=[ToHand(THEIR_MONSTER)]))
card("Guardian Statue", TURNS_ITSELF_DOWN, Mandatory(on=FLIP_SUMMONED, target=one(THEIR_MONSTER), do=[ToHand(TARGET)]))
