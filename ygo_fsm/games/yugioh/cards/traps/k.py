"""Traps whose names begin with K."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

NAMESAKES = opponents("graveyard") & Like("name", "banished")
card(
    "Karma Cut",
    Activate(
        cost=[DISCARD_ONE],
        target=one(THEIR_FACE_UP),
        do=[Banish(TARGET & theirs & face_up, into="banished"), Then([Banish(NAMESAKES)])],
    ),
)
card(
    "Kid Guard",
    Activate(
        on=OPPONENT_ATTACKS,
        cost=[Tribute(one(yours & Named("Hero Kid")))],
        do=[NegateAttack(), Then([Search(one(your("deck") & Archetype("Elemental HERO") & monster))], needed=True)],
    ),
)

card(
    "Kozaky's Self-Destruct Button",
    Mandatory(on=Sent(to=None, destroyed=True, was=on_field & face_down), do=[As(THAT_PLAYER, [Burn(1000, YOU)])]),
)

SNARES = Target(one(ATTACKER), into="first")
PULLS_DOWN = ChangePosition(Var("first") & in_attack, "defense")
WIELDER = one(yours & FACE_UP_MONSTER)
card(
    "Kunai with Chain",
    StaysOnField(),
    Activate(mode=1, on=OPPONENT_ATTACKS, cost=[SNARES], do=[PULLS_DOWN, IfAble([Send(SELF)])]),
    replace(equips(yours), mode=2, also=("atk_def_spells_and_traps",)),
    Activate(mode=3, on=OPPONENT_ATTACKS, cost=[SNARES], target=WIELDER, do=[PULLS_DOWN, Equip(SELF, to=TARGET)]),
    WhileFaceUp([Stats("added", 500, what=HOST)]),
)
