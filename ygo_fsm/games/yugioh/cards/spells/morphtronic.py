"""Spells whose names begin with "Morphtronic"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

MORPHTRONIC = Archetype("Morphtronic") & monster
card(
    "Morphtronic Accelerator",
    Activate(
        target=one(on_field),
        do=[
            ToDeck(one(your("hand") & MORPHTRONIC)),
            Then([Destroy(TARGET), IfDone([Draw(1)], needed=True)], needed=True),
        ],
    ),
)
card(
    "Morphtronic Cord",
    equips(MORPHTRONIC),
    Mandatory(on=PositionChange(HOST), target=one(spell_or_trap), do=[Destroy(TARGET)]),
)

FITTED = equips(MORPHTRONIC & LEVEL.equals(3))
card(
    "Morphtronic Engine",
    replace(FITTED, do=[*FITTED.do, Schedule(SELF, "is due to burn out", nth=2)]),
    WhileFaceUp([Stats("base", ORIGINAL_ATK(IT) * 2, what=HOST)]),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        when=this(Marked("is due to burn out")),
        do=[Remember("original ATK", ORIGINAL_ATK(HOST)), Destroy(SELF), IfDone([Burn(Number("original ATK"), YOU)])],
    ),
)

CROUCHES, RISES = PositionChange(ANY, was=ATTACK), PositionChange(ANY, to=ATTACK)
card(
    "Morphtronic Map",
    *stays_with(boost(Archetype("Morphtronic"), Counters("morph") * 300)),
    Immediate(
        on=PositionChange(ANY), when=Answers(CROUCHES) | Answers(RISES), together=True, do=[AddCounters(SELF, "morph")]
    ),
    Optional(
        on=Sent(source=FIELD, destroyed=True), target=one(your("graveyard") & MORPHTRONIC), do=[SpecialSummon(TARGET)]
    ),
)
card(
    "Morphtronic Repair Unit",
    Activate(
        cost=[Send(one(your("hand") & MORPHTRONIC))],
        target=one(your("graveyard") & MORPHTRONIC),
        do=[SpecialSummon(TARGET), IfAble([Equip(SELF, to=THEM)])],
    ),
    WhileFaceUp([Cannot("change_position", what=HOST)]),
    Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]),
)
card(
    "Morphtronic Rusty Engine",
    equips(MORPHTRONIC),
    Mandatory(
        on=Sent(source=FIELD, to=None, cause="rule"),
        when=Exists(FORMER_HOST & Was(Sent(ANY, to=None, destroyed=True))),
        do=[Burn(PRINTED_ATK(FORMER_HOST), EITHER)],
    ),
)
