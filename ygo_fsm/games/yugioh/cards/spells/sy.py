"""Spells whose names begin with "Sy"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

RAISES_AND_EQUIPS = (SpecialSummon(TARGET), IfAble([Equip(SELF, to=THEM)]))
ONE_OF_THREE = Called(Such(Count(your("graveyard") & monster & Like("name", "it")) >= 3), "of which there are 3 there")
card(
    "Symbol of Heritage",
    Activate(target=one(your("graveyard") & monster & ONE_OF_THREE), do=RAISES_AND_EQUIPS),
    Immediate(on=DESTROYED, do=[Destroy(HOST)]),
)
card(
    "Symbols of Duty",
    Activate(
        cost=[Send(one(YOUR_MONSTER & subkind("normal")))],
        target=one(anyones("graveyard") & monster),
        do=RAISES_AND_EQUIPS,
    ),
    Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]),
)

SYNCHRO = monster & subkind("synchro")
card(
    "Synchro Blast Wave",
    Activate(when=Exists(yours & face_up & SYNCHRO), target=one(THEIR_MONSTER), do=[Destroy(TARGET)]),
)
card("Synchro Boost", *equip_spell(Stats("added", 500), Becomes("level", 1, as_well=True)))
card(
    "Synchro Change",
    Activate(
        cost=[
            Banish(
                one(
                    yours
                    & face_up
                    & SYNCHRO
                    & Suitable(Exists(your("extra") & SYNCHRO & LEVEL.equals(LEVEL(IT)) & summonable()))
                ),
                into="banished",
            )
        ],
        do=[
            SpecialSummon(one(your("extra") & SYNCHRO & LEVEL.equals(Stat("level", on_field=True)(Var("banished"))))),
            WITHOUT_EFFECTS,
        ],
    ),
)
card(
    "Synchro Control",
    Activate(
        when=~Exists(((yours & face_up) | your("graveyard")) & SYNCHRO) & (FREE_ZONES >= 1),
        cost=[Pay(1000)],
        target=one(theirs & face_up & SYNCHRO & can_change_sides),
        do=[
            If(
                YOUR_TURN,
                [TakeControl(TARGET & face_up, "end_phase")],
                otherwise=[TakeControl(TARGET & face_up, "your_next_turn")],
            )
        ],
    ),
)
card("Synchronized Realm", Activate(), Mandatory(on=Summon(ANY, ("synchro",), YOU), do=[Burn(500)]))
card("Synthesis Spell", ritual_for("Lycanthrope"))
card(
    "System Down",
    Activate(cost=[Pay(1000)], do=[Banish(((theirs & face_up) | opponents("graveyard")) & of_type("Machine"))]),
)
