"""Spells whose names begin with W."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

COUNTS_STANDBY_PHASES = Immediate(
    on=YOUR_STANDBY_PHASE, do=[Note(SELF, "Standby Phases", NoteOf("Standby Phases") + 1)]
)
card(
    "Wave-Motion Cannon",
    Activate(),
    COUNTS_STANDBY_PHASES,
    Ignition(when=NoteOf("Standby Phases") >= 1, cost=[Send(SELF)], do=[Burn(NoteOf("Standby Phases") * 1000)]),
)
card("White Dragon Ritual", ritual_for("Paladin of White Dragon"))

WILD = one(face_up & of_type("Beast", "Beast-Warrior"))
BURNS_OUT = Later("end_phase", [Destroy(StayedFaceUp("them"))])
# In 2005 the sum is fixed, and outlasts an Equip Card that was part of it.
card("Wild Nature's Release", Activate(target=WILD, do=[fix(TARGET, ATK(IT) + DEF(IT), until="end_phase"), BURNS_OUT]))
erratum(
    "Wild Nature's Release", MODERN, Activate(target=WILD, do=[modify(TARGET, DEF(IT), until="end_phase"), BURNS_OUT])
)
