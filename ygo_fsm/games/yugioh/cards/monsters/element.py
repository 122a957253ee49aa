"""Monsters whose names begin with "Element"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *


def _present(name: str, what: Filter = FACE_UP_MONSTER) -> Condition:
    return Exists(what & attribute(name))


STANDING = FACE_UP_MONSTER & ~destroyed_by_battle
# A victim that is the only EARTH monster is negated on the field, but no longer once it is in the Graveyard.
WITH_EARTH = WhileFaceUp(
    [Silences(while_=_present("EARTH", STANDING)), Negate(what=FOE & destroyed_by_battle, while_=_present("EARTH"))]
)
WITH_WIND = OptionalIf(
    on=OUTLASTS_ITS_VICTIM,
    when=_present("WIND", STANDING),
    do=[AttackAgain()],
)
LATER_WITH_WIND = OptionalIf(
    id="trigger after_calculation", on=WINS_ITS_ATTACK, when=_present("WIND"), do=[AttackAgain()]
)
card("Element Doom", WITH_EARTH, WITH_WIND)
erratum("Element Doom", EDISON, WITH_EARTH, LATER_WITH_WIND)

WITH_FIRE = WhileFaceUp([Stats("added", 500, while_=_present("FIRE"))])
card("Element Dragon", WITH_FIRE, WITH_WIND)
erratum("Element Dragon", EDISON, WITH_FIRE, LATER_WITH_WIND)

WITH_WATER = WhileFaceUp([Cannot("switch_control", while_=_present("WATER"))])
card("Element Magician", WITH_WATER, WITH_WIND)
erratum("Element Magician", EDISON, WITH_WATER, LATER_WITH_WIND)
card("Element Saurus", WITH_FIRE, WITH_EARTH)
card("Element Soldier", WITH_WATER, WITH_EARTH)
card("Element Valkyrie", WITH_FIRE, WITH_WATER)

HELD_OR_BURIED: tuple[Zone, ...] = ("hand", *FIELD_OR_GRAVEYARD)
ELEMENTS = ("WIND", "WATER", "FIRE", "EARTH")
card(
    "Elemental Mistress Doriado",
    WhileIn(HELD_OR_BURIED, [AlsoAttribute(each, what=SELF & anyones(*HELD_OR_BURIED)) for each in ELEMENTS]),
)
# DNA Transplant overrides her, even if it was there first.
HERSELF = ~Exists(in_play & Named("DNA Transplant") & ~negated)
erratum("Elemental Mistress Doriado", EDISON, WhileFaceUp([AlsoAttribute(each, while_=HERSELF) for each in ELEMENTS]))
