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
    "Wall of Thorns", Activate(on=Attacked(yours & face_up & of_type("Plant")), do=[Destroy(THEIR_MONSTER & in_attack)])
)
card("Weed Out", Activate(cost=[Pay(500)], do=[Destroy(in_attack & LEVEL.equals(3))]))
card(
    "White Hole",
    Activate(
        on=Activation(Named("Dark Hole"), OPPONENT, of_card=True),
        do=[Impose(Prevent(Sent(YOUR_MONSTER, to=None, destroyed=True, culprit=THAT)), "chain")],
    ),
)
card(
    "Wicked Rebirth",
    Activate(
        cost=[Pay(800)],
        target=one(your("graveyard") & subkind("synchro")),
        do=[SpecialSummon(TARGET, ATTACK), Bind(SELF, to=THEM)],
    ),
    WhileFaceUp([Negate(what=HOST), Cannot("declare_attack", what=HOST & Marked("arrived"))]),
    *BOUND_TO_ITS_MONSTER,
)
card(
    "Widespread Dud",
    Activate(target=exactly(2, monster & in_attack), do=[Tag(TARGET & face_up)]),
    Immediate(on=DESTROYED, do=[Destroy(tagged)]),
    Immediate(on=Sent(ANY, source=("monster",), to=None, was=tagged), do=[Destroy(SELF)]),
)

THEIR_ATTACKERS = THEIR_MONSTER & in_attack
card(
    "Widespread Ruin",
    Activate(on=OPPONENT_ATTACKS, do=[Destroy(one(THEIR_ATTACKERS & ATK.equals(Highest(ATK, THEIR_ATTACKERS))))]),
)
card("Windstorm of Etaqua", Activate(do=[ChangePosition(THEIR_FACE_UP)]))


def _twin_of(variable: str) -> Filter:
    return your("deck") & Like("name", variable) & summonable()


PAIR = Var("shown") | Var("chosen")
card(
    "Wolf in Sheep's Clothing",
    Activate(
        on=Damage(YOU, battle=True, direct=True),
        when=FREE_ZONES >= 2,
        cost=[
            Reveal(one(your("hand") & LEVEL.equals(1) & summonable() & Suitable(Exists(_twin_of("it")))), into="shown")
        ],
        do=[
            If(
                Exists(Var("shown")),
                [
                    Choose(one(_twin_of("shown")), into="chosen"),
                    SpecialSummon(PAIR),
                    Send(PAIR & Called(~on_field, "that has found no zone")),
                ],
            )
        ],
    ),
)
card(
    "Wonder Garage",
    Optional(
        on=Sent(destroyed=True, was=on_field & face_down),
        do=[SpecialSummon(one(your("hand") & of_type("Machine") & Archetype("roid") & (LEVEL <= 4)))],
    ),
)
card(
    "World Suppression", Activate(on=Activation(spell & subkind("field"), of_card=True), do=[Impose(Negate(what=THAT))])
)
