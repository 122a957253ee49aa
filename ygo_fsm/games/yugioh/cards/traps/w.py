"""Traps whose names begin with W."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Waboku",
    Activate(
        do=[
            Impose(Cannot("take_battle_damage", what=ANY, who=YOU)),
            Impose(Cannot("be_destroyed_by_battle", what=YOUR_MONSTER)),
        ]
    ),
)
card(
    "Waking the Dragon",
    OptionalIf(
        on=Sent(
            source=FIELD,
            to=None,
            cause="effect",
            by=OPPONENT,
            from_you=True,
            was=face_down,
            now=anyones("graveyard", "banished"),
        ),
        do=[SpecialSummon(one(your("deck", "extra") & monster))],
    ),
)
card(
    "Wall of Revealing Light",
    Activate(
        cost=[
            DeclareNumber(PAYABLE_LIFE, in_steps_of=1000),
            Pay(Number("declared")),
            Note(SELF, "payment", Number("declared")),
        ]
    ),
    WhileFaceUp([Cannot("attack", what=theirs & (ATK <= NoteOf("payment")))]),
)
card(
    "White Hole",
    Activate(
        on=Activation(Named("Dark Hole"), OPPONENT, of_card=True),
        do=[Impose(Prevent(Sent(YOUR_MONSTER, to=None, destroyed=True, culprit=THAT)), "chain")],
    ),
)

THEIR_ATTACKERS = THEIR_MONSTER & in_attack
card(
    "Widespread Ruin",
    Activate(on=OPPONENT_ATTACKS, do=[Destroy(one(THEIR_ATTACKERS & ATK.equals(Highest(ATK, THEIR_ATTACKERS))))]),
)
card("Windstorm of Etaqua", Activate(do=[ChangePosition(THEIR_FACE_UP)]))
card(
    "World Suppression", Activate(on=Activation(spell & subkind("field"), of_card=True), do=[Impose(Negate(what=THAT))])
)
