"""Monsters whose names begin with "Earthbound"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

UNGROUNDED = ~Exists(face_up & anyones("field_spell")) & ~this(Labelled("is spared by its own effect"))
# Replacing one's own Field Spell leaves a moment with none.
FALLS_IN_THE_GAP = Immediate(
    on=Sent(ANY, source=("field_spell",), to=None, cause="rule"), when=UNGROUNDED, do=[Destroy(SELF)]
)
IMMORTAL = Archetype("Earthbound Immortal") & monster
EARTHBOUND = (
    WhileFaceUp(
        [
            OnlyOne(what=IMMORTAL, on_both_sides=True),
            SelfDestructs(while_=UNGROUNDED),
            Cannot("be_attacked"),
            Can("attack_directly"),
        ]
    ),
    FALLS_IN_THE_GAP,
)
SELF_DESTRUCTED = Such(Answers(Sent(to=None, cause="effect", culprit=Named("Earthbound Immortal Aslla piscu"))))
card(
    "Earthbound Immortal Aslla piscu",
    *EARTHBOUND,
    Mandatory(
        on=Sent(source=FIELD, to=None, now=~anyones("deck")),
        when=this(Called(~SELF_DESTRUCTED, "that was not destroyed by its own effect")),
        do=[Destroy(THEIR_FACE_UP), IfDone([Burn(THAT_MANY * 800)])],
    ),
)
card(
    "Earthbound Immortal Ccapac Apu",
    *EARTHBOUND,
    Mandatory(on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF), do=[Burn(ORIGINAL_ATK(THAT))]),
)
card(
    "Earthbound Immortal Ccarayhua",
    *EARTHBOUND,
    Mandatory(
        on=Sent(to=None, destroyed=True, cause="effect", culprit=~Named("Earthbound Immortal Ccarayhua")),
        do=[Destroy(on_field)],
    ),
)
card(
    "Earthbound Immortal Chacu Challhua",
    *EARTHBOUND,
    Ignition(
        limit="turn", when=HAS_NOT_ATTACKED, cost=[WILL_NOT_ATTACK], do=[If(STILL_FACE_UP, [Burn(DEF(SELF) / 2)])]
    ),
    WhileFaceUp([Cannot("battle_phase", what=ANY, who=OPPONENT, while_=this(in_defense))]),
)
card(
    "Earthbound Immortal Cusillu",
    *EARTHBOUND,
    WhileFaceUp(
        [
            MayInstead(
                would_lose_battle(), [Tribute(one(YOUR_MONSTER & other)), IfDone([SetLife(THEIR_LIFE / 2, OPPONENT)])]
            )
        ]
    ),
)
card(
    "Earthbound Immortal Uru",
    *EARTHBOUND,
    Ignition(
        limit="turn",
        cost=[Tribute(one(YOUR_MONSTER & other))],
        target=one(THEIR_FACE_UP),
        do=[TakeControl(TARGET & face_up, "end_phase")],
    ),
)
card(
    "Earthbound Immortal Wiraqocha Rasca",
    *EARTHBOUND,
    Mandatory(
        on=NORMAL_SUMMONED,
        when=Exists(opponents("hand")),
        target=up_to(Count(opponents("hand")).capped(3), yours),
        do=[
            ToDeck(TARGET),
            Then([Discard(at_random(opponents("hand"), THAT_MANY)), IfDone([modify(SELF, THAT_MANY * 1000)])]),
        ],
    ),
)
card("Earthbound Linewalker", WhileFaceUp([Label("is spared by its own effect", what=IMMORTAL)]))
