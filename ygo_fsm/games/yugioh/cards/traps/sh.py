"""Traps whose names begin with "Sh"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

THEIR_SET_MONSTER = THEIR_MONSTER & face_down
card(
    "Shadow of Eyes",
    *[
        Activate(
            on=on, target=one(THAT & face_down), do=[ChangePosition(TARGET & face_down, "attack", flip_effects=False)]
        )
        for on in (Setting(THEIR_MONSTER), PositionChange(THEIR_MONSTER, to=("set",)), Summon(THEIR_SET_MONSTER))
    ],
)
card(
    "Shadow Spell",
    ActivateStatChanger(target=one(THEIR_FACE_UP), do=[Bind(SELF, to=TARGET & face_up)]),
    WhileFaceUp(
        [
            Stats("added", -700, what=HOST),
            Cannot("attack", what=HOST),
            Cannot("change_position", what=HOST),
            SelfDestructs(while_=this(lost_its_monster)),
        ]
    ),
)
card("Shadow-Imprisoning Mirror", *stays_with(Prevent(WouldResolve(anyones("monster", "graveyard") & DARK))))
card(
    "Shattered Axe",
    Activate(target=one(FACE_UP_MONSTER), do=[Bind(SELF, to=TARGET & face_up)]),
    Immediate(on=YOUR_STANDBY_PHASE, do=[Note(SELF, "Standby Phases", NoteOf("Standby Phases") + 1)]),
    WhileFaceUp([Stats("added", NoteOf("Standby Phases") * -500, what=HOST)]),
    Immediate(on=would_be_destroyed(ANY), when=this(bound_to_that), do=[Destroy(SELF)]),
)
card("Shield Spear", Activate(target=one(FACE_UP_MONSTER), do=[modify(TARGET, 400, 400, "turn")]))

# A ruling lets it pick Command Knight despite that monster's own effect.
ATTACKABLE = can_be_attacked | Named("Command Knight")
card(
    "Shift",
    Activate(
        on=Attack(THEIR_MONSTER, target=YOUR_MONSTER),
        target=one(YOUR_MONSTER & ~DEFENDER & ATTACKABLE),
        do=[Redirect(TARGET & yours)],
    ),
    Activate(
        on=Activation(spell_or_trap, OPPONENT, targeting=YOUR_MONSTER, sole_target=True),
        target=one(YOUR_MONSTER & other_target),
        do=[Retarget(TARGET & yours)],
    ),
)
card(
    "Shining Silver Force",
    Activate(
        on=Activation(trap, OPPONENT, of_card=True, damaging=EITHER),
        do=[NegateLink(), IfDone([Destroy(theirs & face_up & spell_or_trap)])],
    ),
)
