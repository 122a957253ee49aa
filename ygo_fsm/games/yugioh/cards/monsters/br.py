"""Monsters whose names begin with "Br"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Brain Crusher",
    Immediate(on=DESTROYS_BY_BATTLE, despite_negation=True, do=[Tag(THAT)]),
    Optional(on=END_PHASE, target=one(anyones("graveyard") & tagged & Marked("arrived")), do=[SpecialSummon(TARGET)]),
)
# Once it is LIGHT itself, it negates only itself.
card(
    "Brain Golem",
    WhileFaceUp([Negate(what=on_field & face_up & LIGHT, while_=~this(LIGHT))]),
    OptionalIf(
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF & ATTACKER, was=LIGHT),
        still=~this(LIGHT),
        do=[AttackAgain()],
    ),
)
card(
    "Brain Jacker",
    Mandatory(
        on=FLIP,
        when=this(on_field & ~destroyed_by_battle),
        target=one(THEIR_FACE_UP & can_change_sides),
        do=[Equip(SELF & face_up, to=TARGET)],
    ),
    WhileEquipCard([Control(what=HOST, who=YOU)]),
    Mandatory(where=("spell",), on=THEIR_STANDBY_PHASE, do=[Gain(500, OPPONENT)]),
)
card(
    "Breaker the Magical Warrior",
    HoldsCounters("spell", 1),
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "spell")]),
    WhileFaceUp([Stats("added", Counters("spell") * 300)]),
    Ignition(cost=[RemoveCounters(SELF, "spell", 1)], target=one(spell_or_trap), do=[Destroy(TARGET)]),
)


def _brionac(victims: Filter, limit: Limit | None, to_graveyard: bool = False) -> Ignition:
    discard = Discard(up_to(Count(victims), your("hand")), to_graveyard, into="discarded")
    return Ignition(limit=limit, cost=[discard], target=exactly(Number("discarded"), victims), do=[ToHand(TARGET)])


card("Brionac, Dragon of the Ice Barrier", synchro(), _brionac(on_field, None))
erratum("Brionac, Dragon of the Ice Barrier", MODERN, synchro(), _brionac(theirs, "turn_by_name", to_graveyard=True))

DISCARDED_BY_AN_EFFECT = Sent(source=HAND, cause="effect", how="discard")
card(
    "Broww, Huntsman of Dark World",
    Mandatory(
        on=DISCARDED_BY_AN_EFFECT,
        do=[If(Answers(replace(DISCARDED_BY_AN_EFFECT, by=OPPONENT, from_you=True)), [Draw(2)], [Draw(1)])],
    ),
)
card("Brron, Mad King of Dark World", Optional(on=DEALS_BATTLE_DAMAGE, do=[Discard(one(your("hand")))]))
