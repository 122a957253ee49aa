"""Traps whose names begin with F."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Fairy Box",
    Activate(),
    Mandatory(on=OPPONENT_ATTACKS, do=[*CALLS_A_COIN, If(CALLED_RIGHT, [fix(THAT, 0, until="battle_phase")])]),
    upkeep(Pay(500)),
)

card(
    "Fairy's Hand Mirror",
    Activate(
        on=Activation(spell, OPPONENT, of_card=True, targeting=on_field & monster, sole_target=True),
        target=one(other_target),
        do=[Retarget(TARGET)],
    ),
)

OTHER_TRAP = yours & trap & other
TAKES_THE_BLOW = Instead(
    Sent(OTHER_TRAP, to=None, destroyed=True, culprit=THAT), [IfAble([Reveal(THAT & face_down), Destroy(SELF)])]
)
card(
    "Fake Trap",
    Activate(on=Activation(by=OPPONENT, destroying=OTHER_TRAP, maybe=True), do=[Impose(TAKES_THE_BLOW, "chain")]),
)
card(
    "Fatal Abacus",
    Activate(),
    Immediate(on=Sent(ANY, source=("monster",), now=monster), do=[As(owner_of(THAT), [Burn(500, YOU)])]),
)

THEIR_GRAVEYARD = opponents("graveyard")
card(
    "Fiend Comedian",
    Activate(
        when=Exists(THEIR_GRAVEYARD),
        do=[*CALLS_A_COIN, If(CALLED_RIGHT, [Banish(THEIR_GRAVEYARD)], otherwise=[Mill(Count(THEIR_GRAVEYARD))])],
    ),
)
# It may turn the Spell on itself, so it cannot be targeting.
card(
    "Fiend's Hand Mirror",
    Activate(
        on=Activation(spell, OPPONENT, of_card=True, targeting=on_field & spell_or_trap, sole_target=True),
        do=[Choose(one(other_target)), Retarget(THEM)],
    ),
)
card(
    "Fiendish Chain",
    Activate(target=one(face_up & EFFECT_MONSTER), do=[Bind(SELF, to=TARGET & face_up)]),
    WhileFaceUp([Negate(what=HOST), Cannot("attack", what=HOST)]),
    BOUND_TO_ITS_MONSTER[1],
)
card(
    "Final Attack Orders",
    Activate(),
    WhileFaceUp([KeptIn("attack", what=FACE_UP_MONSTER), Cannot("change_position", what=FACE_UP_MONSTER)]),
)
card("Forced Ceasefire", Activate(cost=[DISCARD_ONE], do=[Impose(Cannot("be_activated", what=trap))]))

YOU_DISCARD = Sent(ANY, source=HAND, to=None, how="discard", from_you=True)
card(
    "Forced Requisition",
    Activate(on=YOU_DISCARD),
    Immediate(on=YOU_DISCARD, together=True, do=[Discard(as_many_as(HOW_MANY, opponents("hand"), by=OPPONENT))]),
)

UNION = Printed(subkind("union"))
card(
    "Formation Union",
    Activate(
        mode=1,
        cost=[Target(one(yours & FACE_UP_MONSTER & UNION & FitsOn(YOUR_MONSTER, another=True)), into="Union")],
        target=one(yours & FACE_UP_MONSTER & ~Var("Union") & Suitable(Exists(Var("Union") & FitsOn(IT)))),
        do=[If(Exists(TARGET & face_up), [Equip(Var("Union") & face_up, to=TARGET, as_its_own=True)])],
    ),
    Activate(mode=2, target=one(yours & equip_card & UNION), do=[SpecialSummon(TARGET, ATTACK)]),
)
card("Frozen Soul", Activate(when=THEIR_LIFE - YOUR_LIFE >= 2000, do=[SkipNext("battle_phase", OPPONENT)]))
card("Fruits of Kozaky's Studies", Activate(when=Count(your("deck")) >= 3, do=rearranges_top(3)))


def _is_out(name: str) -> Condition:
    return Exists(FACE_UP_MONSTER & attribute(name))


card(
    "Fuh-Rin-Ka-Zan",
    Activate(
        when=_is_out("WIND") & _is_out("WATER") & _is_out("FIRE") & _is_out("EARTH"),
        do=[
            OneOf(
                [
                    Destroy(THEIR_MONSTER),
                    Destroy(theirs & spell_or_trap),
                    Discard(at_random(opponents("hand"), 2)),
                    Draw(2),
                ]
            )
        ],
    ),
)
