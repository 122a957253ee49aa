"""Traps whose names begin with L."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *


def _turns_over(whose: Who, monsters: Filter) -> Mandatory:
    return Mandatory(id=whose, on=InPhase("end_phase", whose), when=Exists(monsters), do=[ChangePosition(monsters)])


card(
    "Labyrinth of Nightmare",
    Activate(),
    _turns_over(YOU, YOUR_MONSTER & face_up),
    _turns_over(OPPONENT, THEIR_FACE_UP),
)

KEPT = Var("kept")
VICTORY_CHECK = If(
    Exists(YOUR_MONSTER) & ~Exists(THEIR_MONSTER),
    [Win()],
    otherwise=[If(Exists(THEIR_MONSTER) & NO_MONSTERS, [Win(OPPONENT)], otherwise=[Win(EITHER)])],
)
card(
    "Last Turn",
    Activate(
        when=THEIR_TURN & (YOUR_LIFE <= 1000),
        do=[
            Choose(one(YOUR_MONSTER), into="kept"),
            Send(anyones("hand", *FIELD) & other & ~KEPT),
            Later(
                "after_chain",
                [
                    As(OPPONENT, [SpecialSummon(one(your("deck") & monster), ATTACK, into="rival")]),
                    BattleNow(Var("rival"), KEPT),
                ],
            ),
            Later("end_phase", [VICTORY_CHECK]),
        ],
    ),
)
card(
    "Legacy of Yata-Garasu",
    Activate(mode=1, do=[Draw(1)]),
    Activate(mode=2, when=Exists(theirs & face_up & subkind("spirit")), do=[Draw(2)]),
)
card(
    "Level Conversion Lab",
    Activate(
        do=[
            Reveal(one(your("hand") & monster), into="shown"),
            RollDice(),
            If(ROLLED.equals(1), [Send(Var("shown"))], otherwise=[Give(Var("shown"), HasLevel(ROLLED), "turn")]),
        ]
    ),
)
card(
    "Life Absorbing Machine",
    Activate(),
    Mandatory(on=YOUR_STANDBY_PHASE, when=PAID_LAST_TURN >= 1, do=[Gain(PAID_LAST_TURN / 2)]),
)

# The hats of Magical Hats are asked about while they are still Spells and Traps in the Deck.
card("Light of Intervention", *stays_with(Cannot("be_face_down", what=Called(monster | anyones("deck"), "monster"))))
card(
    "Light of Judgment",
    Activate(
        when=Exists(face_up & Named("The Sanctuary in the Sky")),
        cost=[Discard(one(your("hand") & LIGHT), to_graveyard=True)],
        do=[OneOf([Together([Look(opponents("hand")), Discard(one(opponents("hand")))]), Send(one(theirs))])],
    ),
)
card(
    "Lightforce Sword",
    Activate(
        do=[
            Banish(at_random(opponents("hand")), face_down=True),
            Later("standby_phase", [As(OPPONENT, [Take(THEM)])], whose=OPPONENT, nth=4, is_a_count=True),
        ]
    ),
)

HARMLESS = monster & their_side & ~Named("Fiber Jar")  # by ruling, that effect is not one on monsters
LONER = Named("Chu-Ske the Mouse Fighter") | Named("Monk Fighter") | Named("Master Monk")
card(
    "Lone Wolf",
    Activate(
        when=Count(YOUR_MONSTER).equals(1), target=one(yours & face_up & LONER), do=[Bind(SELF, to=TARGET & face_up)]
    ),
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=HOST), Unaffected(HARMLESS, what=HOST)]),
)
