"""Traps whose names begin with L."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *


def _turns_over(whose: Who, monsters: Filter) -> Mandatory:
    return Mandatory(id=whose, on=InPhase("end_phase", whose), when=Exists(monsters), do=[ChangePosition(monsters)])


card(
    "Labyrinth of Nightmare",
    Activate(),
    _turns_over(YOU, YOUR_MONSTER & face_up),
    _turns_over(OPPONENT, THEIR_FACE_UP),
)
card(
    "Lair Wire",
    Activate(
        cost=[Banish(one(your("graveyard") & of_type("Insect")))], target=one(THEIR_MONSTER), do=[Destroy(TARGET)]
    ),
)
card(
    "Last Resort",
    Activate(
        on=OPPONENT_ATTACKS,
        cost=[Remember("Field Spells", Count(opponents("field_spell") & face_up))],
        do=[
            UseAsOwn(one(your("deck") & Named("Ancient City - Rainbow Ruins")), activating=True),
            IfDone([If(Number("Field Spells") >= 1, [As(OPPONENT, [May([Draw(1)])])])]),
        ],
    ),
)

VICTORY_CHECK = If(
    Exists(YOUR_MONSTER) & ~Exists(THEIR_MONSTER),
    [Win()],
    otherwise=[If(Exists(THEIR_MONSTER) & NO_MONSTERS, [Win(OPPONENT)], otherwise=[Win(EITHER)])],
)
KEPT = Var("kept")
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
card("Level Limit - Area A", *stays_with(KeptIn("attack", what=face_up & (LEVEL <= 3))))
card(
    "Level Retuner",
    Activate(
        target=one(yours & face_up & (LEVEL >= 2)),
        do=[IfAble([DeclareNumber(2)]), Give(TARGET & face_up, Becomes("level", 0 - Number("declared"), as_well=True))],
    ),
)
card(
    "Life Absorbing Machine",
    Activate(),
    Mandatory(on=YOUR_STANDBY_PHASE, when=PAID_LAST_TURN >= 1, do=[Gain(PAID_LAST_TURN / 2)]),
)
card(
    "Life Equalizer",
    Activate(when=(YOUR_LIFE >= THEIR_LIFE + 8000) | (THEIR_LIFE >= YOUR_LIFE + 8000), do=[SetLife(3000, EITHER)]),
)
card("Light-Imprisoning Mirror", *stays_with(Prevent(WouldResolve(LIGHT & anyones(*FIELD_OR_GRAVEYARD)))))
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
    "Light Spiral",
    Activate(),
    Mandatory(
        on=Sent(ANY, source=("deck",), cause="effect", culprit=LIGHTSWORN, from_you=True),
        do=[Banish(TopOfDeck(1, OPPONENT))],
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
card(
    "Lightsworn Barrier",
    Activate(),
    Optional(
        on=Attacked(yours & face_up & LIGHTSWORN),
        cost=[Mill(2)],
        target=one(ATTACKER),
        do=[If(Exists(TARGET), [NegateAttack()])],
    ),
)
card("Limit Impulse", Activate(cost=[Send(exactly(2, your("hand") & other))], do=[Tokens("Soul Token", 2, FACE_UP)]))
card(
    "Limit Reverse",
    Activate(target=one(your("graveyard") & (ATK <= 1000)), do=[SpecialSummon(TARGET, ATTACK), Bind(SELF, to=THEM)]),
    Immediate(on=PositionChange(HOST, to=DEFENSE), do=[Destroy(HOST | SELF)]),
    *BOUND_TO_ITS_MONSTER,
)
card(
    "Limiter Overload",
    Mandatory(on=Sent(), do=[SpecialSummon(one(your("hand", "deck", "graveyard") & Named("Speed Warrior")))]),
)
card(
    "Lineage of Destruction",
    Activate(
        when=Happened(Sent(monster, ("monster",), None, destroyed=True, by=YOU, was=theirs & in_defense)),
        target=one(yours & face_up & LEVEL.equals(8) & ~has_extra_attack),
        do=[Give(TARGET & face_up, TWICE, "turn")],
    ),
)

HARMLESS = monster & their_side & ~Named("Fiber Jar")  # by ruling, that effect is not one on monsters
card(
    "Lone Wolf",
    Activate(
        when=Count(YOUR_MONSTER).equals(1), target=one(yours & face_up & MONK), do=[Bind(SELF, to=TARGET & face_up)]
    ),
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=HOST), Unaffected(HARMLESS, what=HOST)]),
)

PAYS_OUT = Immediate(on=CoinAsDeclared(), when=CHAIN_LENGTH.equals(NoteOf("link number")), do=[Draw(1)])
card(
    "Lucky Chance",
    Activate(),
    ForcedQuick(
        on=Activation(monster, chance="coin", throws_once=True),
        do=[
            Declare("side of the coin"),
            Note(SELF, "link number", CHAIN_LENGTH - 1),
            Impose(Lingering(PAYS_OUT), "chain"),
        ],
    ),
)
