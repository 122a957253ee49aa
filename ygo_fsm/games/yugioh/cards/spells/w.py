"""Spells whose names begin with W."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Wasteland", *stays_with(boost(of_type("Dinosaur", "Zombie", "Rock"), 200, 200)))
# A Standby Phase counts even if it is skipped, or if this card is negated during it.
COUNT = [Note(SELF, "Standby Phases", NoteOf("Standby Phases") + 1), Mark(SELF, "was counted")]
COUNTS_STANDBY_PHASES = [
    Immediate(on=TurnBegins(), despite_negation=True, do=COUNT),
    Immediate(on=YOUR_STANDBY_PHASE, when=~this(Marked("was counted")), despite_negation=True, do=COUNT),
]
FIRES = Ignition(cost=[Send(SELF)], do=[Burn(NoteOf("Standby Phases") * 1000)])
card("Wave-Motion Cannon", Activate(), *COUNTS_STANDBY_PHASES, FIRES)
erratum(
    "Wave-Motion Cannon", EDISON, Activate(), *COUNTS_STANDBY_PHASES, replace(FIRES, when=NoteOf("Standby Phases") >= 1)
)


def _weapon_change(while_: Condition | None) -> list[Clause]:
    swap = Give(TARGET & face_up, StatsSwapped(while_=while_), "their_next_turn")
    soldier = one(yours & face_up & of_type("Warrior", "Machine"))
    return [Activate(), Optional(on=YOUR_STANDBY_PHASE, cost=[Pay(700)], target=soldier, do=[swap])]


card("Weapon Change", *_weapon_change(this(Labelled("is at work"))), WhileFaceUp([Label("is at work")]))
erratum("Weapon Change", EDISON, *_weapon_change(None))
card("White Dragon Ritual", ritual_for("Paladin of White Dragon"))
card(
    "Wicked-Breaking Flamberge - Baou",
    equips(cost=[Send(one(your("hand") & other))]),
    WhileFaceUp([Stats("added", 500, what=HOST), Silences(their_side, what=HOST)]),
)

WILD = one(face_up & of_type("Beast", "Beast-Warrior"))
BURNS_OUT = Later("end_phase", [Destroy(StayedFaceUp("them"))])
# In 2005 the sum is fixed, and outlasts an Equip Card that was part of it.
card("Wild Nature's Release", Activate(target=WILD, do=[fix(TARGET, ATK(IT) + DEF(IT), until="end_phase"), BURNS_OUT]))
erratum(
    "Wild Nature's Release", MODERN, Activate(target=WILD, do=[modify(TARGET, DEF(IT), until="end_phase"), BURNS_OUT])
)
