"""Spells whose names begin with "St"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Stamping Destruction",
    Activate(
        when=Exists(yours & face_up & of_type("Dragon")),
        target=one(on_field & spell_or_trap),
        do=[Destroy(TARGET), IfDone([As(ControllerOf(TARGET), [Burn(500, YOU)])])],
    ),
)

SHRINKABLE = (your("hand") | (yours & face_up)) & monster
STARS = Number("declared") / 500
# By a ruling the payment cannot be waived, so Spell Economics rules it out.
card(
    "Star Blast",
    Activate(
        when=~Exists(yours & in_play & Named("Spell Economics") & ~negated),
        cost=[
            DeclareNumber(PAYABLE_LIFE.capped((Highest(LEVEL, SHRINKABLE) - 1) * 500), in_steps_of=500),
            Pay(Number("declared")),
        ],
        do=[
            Reveal(one(SHRINKABLE & (LEVEL > STARS))),
            Give(THEM, Becomes("level", STARS * -1, as_well=True), "end_phase"),
        ],
    ),
)
card("Steel Shell", *equip_spell(Stats("added", 400, -200), to=attribute("WATER")))
card(
    "Stim-Pack",
    *equip_spell(Stats("added", 700 - NoteOf("Standby Phases") * 200)),
    Immediate(on=YOUR_STANDBY_PHASE, do=[Note(SELF, "Standby Phases", NoteOf("Standby Phases") + 1)]),
)
card("Stop Defense", Activate(target=one(THEIR_MONSTER & in_defense), do=[ChangePosition(TARGET, "attack")]))
card(
    "Stray Lambs",
    Activate(
        when=~Did("summon"), cost=[Impose(Cannot("be_summoned", what=ANY, who=YOU))], do=[Tokens("Lamb Token", 2)]
    ),
)
card("Stumbling", Activate(), Mandatory(on=Summon(face_up), do=[ChangePosition(THAT & in_attack, "defense")]))
