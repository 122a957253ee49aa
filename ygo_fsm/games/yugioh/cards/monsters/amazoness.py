"""Monsters whose names begin with "Amazoness"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Amazoness Archer", Ignition(cost=[Tribute(exactly(2, YOUR_MONSTER))], do=[Burn(1200)]))
card(
    "Amazoness Blowpiper",
    Mandatory(on=YOUR_STANDBY_PHASE, target=one(THEIR_FACE_UP), do=[modify(TARGET, -500, until="turn")]),
)
card(
    "Amazoness Chain Master",
    Optional(
        on=DESTROYED_BY_BATTLE,
        cost=[Pay(1500)],
        do=[Look(opponents("hand")), IfAble([Take(one(opponents("hand") & monster))])],
    ),
)
card("Amazoness Fighter", WhileFaceUp([Prevent(Damage(YOU, battle=True), while_=this(BATTLING))]))

YOUR_AMAZONS = YOUR_MONSTER & face_up & Archetype("Amazoness")
card("Amazoness Paladin", WhileFaceUp([Stats("added", Count(YOUR_AMAZONS) * 100)]))
card("Amazoness Swords Woman", WhileFaceUp([AlterDamage(Damage(YOU, battle=True, through=SELF), to=OPPONENT)]))

SECOND_TIGER = yours & face_up & Named("Amazoness Tiger") & other
card(
    "Amazoness Tiger",
    SummonedOnlyIf(~Exists(yours & face_up & Named("Amazoness Tiger")), face_up_only=True),
    WhileIn(("monster",), [SelfDestructs(while_=Exists(SECOND_TIGER & Older()))]),
    Immediate(on=ControlChange(), when=Exists(SECOND_TIGER), despite_negation=True, do=[Destroy(SELF)]),
    WhileFaceUp([Stats("added", Count(YOUR_AMAZONS) * 400), Cannot("be_attacked", what=YOUR_AMAZONS & other)]),
)
