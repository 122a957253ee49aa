"""Spells whose names begin with Y."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Yellow Luster Shield", Activate(), WhileFaceUp([Stats("added", defense=300, what=YOUR_MONSTER)]))
