"""Spells whose names begin with V."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Vengeful Bog Spirit", *stays_with(Cannot("attack", what=Was(Summon(ANY)))))
card("Vile Germs", *equip_spell(Stats("added", 300, 300), to=of_type("Plant")))
card("Violet Crystal", *equip_spell(Stats("added", 300, 300), to=of_type("Zombie")))
