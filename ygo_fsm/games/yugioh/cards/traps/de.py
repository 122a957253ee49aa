"""Traps whose names begin with "De"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

FALLEN = your("graveyard") & monster
card(
    "Deal of Phantom",
    Activate(
        cost=[Remember("count at activation", Count(FALLEN))],
        target=one(FACE_UP_MONSTER),
        do=[modify(TARGET, Number("count at activation") * 100, until="turn")],
    ),
)

WEAK = monster & ~(ATK > 1500)  # so that a question mark counts as 0
# Until they are shown, no card can answer the destruction of Set monsters.
EXPOSED = Called(Var("shown") | face_up, "exposed")
THEIR_DRAW = Sent(opponents("hand"), to="hand", how="draw")
card(
    "Deck Devastation Virus",
    Activate(
        cost=[Tribute(one(yours & DARK & (ATK >= 2000)))],
        do=[
            IfAble(
                [
                    Reveal(opponents("hand") | THEIR_MONSTER & face_down, into="shown"),
                    Destroy(opponents("hand", "monster") & WEAK & EXPOSED),
                ]
            ),
            Impose(
                Lingering(Immediate(on=THEIR_DRAW, do=[Reveal(THAT), Destroy(THAT & WEAK)]), is_a_count=True),
                "their_turn",
                nth=3,
            ),
        ],
    ),
)
card(
    "Defense Draw",
    Activate(
        during="during_calculation",
        when=THEIR_TURN & (DAMAGE_DUE > 0),
        do=[Impose(Prevent(Damage(YOU, battle=True)), "damage_step"), Draw(1)],
    ),
)
card(
    "Defensive Tactics",
    Activate(
        when=Exists(YOUR_MONSTER & face_up & GLADIATOR),
        do=[
            Impose(Cannot("be_destroyed_by_battle", what=YOUR_MONSTER)),
            Impose(Cannot("take_battle_damage", what=ANY, who=YOU)),
            Afterwards([ToDeck(SELF, on_bottom=True)]),
        ],
    ),
)
card(
    "Delta Crow - Anti Reverse",
    from_the_hand_if(Count(FLYING).equals(3)),
    Activate(when=Exists(FLYING), do=[Destroy(theirs & face_down & spell_or_trap)]),
)
card(
    "Depth Amulet",
    Activate(),
    Quick(on=OPPONENT_ATTACKS, limit="battle", target=one(ATTACKER), do=[DISCARD_ONE, IfDone([NegateAttack()])]),
    lasts_three(OPPONENT, Destroy(SELF)),
)
card("Des Counterblow", Activate(), Mandatory(on=Damage(EITHER, battle=True, direct=True), do=[Destroy(CULPRIT)]))

DIMMED = (Negate(), Becomes("level", -1, as_well=True), Stats("base", defense=0), Cannot("change_position"))
card(
    "Descending Lost Star",
    Activate(
        target=one(your("graveyard") & subkind("synchro")),
        do=[SpecialSummon(TARGET, DEFENSE, into="Summoned"), *(Give(Var("Summoned"), each) for each in DIMMED)],
    ),
)
card("Desert Sunlight", Activate(do=[ChangePosition(YOUR_MONSTER, "defense")]))

MESSAGE = Archetype("Spirit Message")
SPELLED = Count(yours & face_up & MESSAGE, different_names=True)


def _letter(letter: str) -> Filter:
    return Named(f'Spirit Message "{letter}"') & Such(SPELLED.equals("INAL".index(letter)))


NEXT_LETTER = Called(_letter("I") | _letter("N") | _letter("A") | _letter("L"), "that is next in the order I, N, A, L")
WRITING = yours & (MESSAGE | face_up & Named("Destiny Board"))
card(
    "Destiny Board",
    *stays_with(Wins(while_=SPELLED >= 4)),
    Mandatory(on=InPhase("end_phase", OPPONENT), do=[PlaceFaceUp(one(your("hand", "deck") & MESSAGE & NEXT_LETTER))]),
    Immediate(on=Sent(ANY, to=None, was=WRITING), together=True, do=[Send(WRITING)]),
    Immediate(on=LEAVES_FIELD, do=[Send(WRITING)]),
)
card(
    "Destiny Mirage",
    Activate(
        on=Sent(ANY, destroyed=True, cause="effect", by=OPPONENT, was=yours & DESTINY_HERO),
        do=[SpecialSummon(anyones("graveyard") & DESTINY_HERO & Was(Sent(ANY, destroyed=True)))],
    ),
)
card(
    "Destiny Signal",
    Activate(
        on=Sent(monster, destroyed=True, cause="battle", from_you=True),
        do=[SpecialSummon(one(your("hand", "deck") & DESTINY_HERO & (LEVEL <= 4)))],
    ),
)
card(
    "Destruct Potion",
    Activate(
        target=one(YOUR_MONSTER),
        do=[Remember("ATK", ATK(TARGET & face_up)), Destroy(TARGET), IfDone([Gain(Number("ATK"))])],
    ),
)
card(
    "Destruction Jammer",
    Activate(on=Activation(destroying=monster, card_or_monster=True), cost=[DISCARD_ONE], do=[NegateLink()]),
)
card("Destruction of Destiny", Activate(do=[Mill(3), Burn(Count(THEM & spell_or_trap) * 1000, YOU)]))

OUTMATCHED = Exists(DEFENDER & in_defense) & (ATK(ATTACKER) < DEF(DEFENDER))
PUNCHES = Activate(on=Battles("damage_step_end", ATTACKER & theirs), when=OUTMATCHED, do=[Destroy(ATTACKER)])
# A ruling of 2005 also has it answer the attack itself.
card(
    "Destruction Punch",
    Activate(
        on=Attack(THEIR_MONSTER),
        when=OUTMATCHED,
        do=[Later("damage_step_end", [If(OUTMATCHED, [Destroy(ATTACKER)])])],
    ),
    PUNCHES,
)
erratum("Destruction Punch", EDISON, PUNCHES)
card(
    "Destruction Ring",
    Activate(target=one(yours & FACE_UP_MONSTER), do=[Destroy(TARGET & face_up), IfDone([Burn(1000, EITHER)])]),
)
card(
    "Destructive Draw",
    Activate(),
    Immediate(
        on=TurnBegins(EITHER),
        when=(YOUR_TURN & ~Exists(your("hand"))) | (THEIR_TURN & ~Exists(opponents("hand"))),
        despite_negation=True,
        do=[Mark(SELF, "saw the turn begin with an empty hand")],
    ),
    Optional(
        on=Sent(your("hand"), to="hand", how="draw", cause="rule"),
        either_player=True,
        when=this(Marked("saw the turn begin with an empty hand")),
        do=[Draw(1)],
    ),
    Immediate(on=YOUR_END_PHASE, do=[Lose(700)]),
    Immediate(on=LEAVES_FIELD, do=[As(ControllerOf(THAT), [Burn(3000, YOU)])]),
)
card(
    'Detonator Circle "A"',
    Activate(
        target=one(FACE_UP_MONSTER & Called(Such(Counters("a", IT) >= 1), "with an A-Counter")),
        do=[Destroy(TARGET & face_up), Then([Burn(1000, EITHER)])],
    ),
)
