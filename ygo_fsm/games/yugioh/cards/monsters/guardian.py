"""Monsters whose names begin with "Guardian"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Guardian Angel Joan", Mandatory(on=DESTROYS_BY_BATTLE, do=[Gain(ORIGINAL_ATK(THAT))]))


def _wields(name: str) -> SummonedOnlyIf:
    return SummonedOnlyIf(Exists(yours & face_up & Named(name)))


card(
    "Guardian Baou",
    _wields("Wicked-Breaking Flamberge - Baou"),
    Mandatory(on=DESTROYS_BY_BATTLE, do=[modify(SELF, 1000)]),
    WhileFaceUp([Silences()]),
)
card(
    "Guardian Ceal",
    _wields("Shooting Star Bow - Ceal"),
    Ignition(cost=[Send(one(yours & attached & subkind("equip")))], target=one(THEIR_MONSTER), do=[Destroy(TARGET)]),
)


def _eatos(equips: Filter, until: Duration) -> list[Clause]:
    return [
        SummonsItself(when=~Exists(your("graveyard") & monster)),
        Ignition(
            cost=[Send(one(equips & attached & spell & equip_card))],
            target=up_to(3, opponents("graveyard") & monster),
            do=[Banish(TARGET), IfDone([modify(SELF, THAT_MANY * 500, until=until)])],
        ),
    ]


card("Guardian Eatos", *_eatos(on_field, "end_phase"))
erratum("Guardian Eatos", MODERN, *_eatos(yours, "turn"))
card(
    "Guardian Elma",
    _wields("Butterfly Dagger - Elma"),
    Optional(
        on=Summon(SELF, (*NORMAL_SUMMON, *SPECIAL_SUMMON)),
        target=one(your("graveyard") & spell & subkind("equip") & FitsOn(SELF)),
        do=[Equip(TARGET, to=SELF)],
    ),
)
card("Guardian Grarl", _wields("Gravity Axe - Grarl"), SummonsItself(when=~Exists(your("hand") & other)))
card(
    "Guardian Kay'est",
    _wields("Rod of Silence - Kay'est"),
    WhileFaceUp([Unaffected(spell), Cannot("be_attacked"), Can("be_passed_over")]),
)
card(
    "Guardian of Order",
    SummonsItself(when=Count(yours & face_up & LIGHT) >= 2),
    WhileFaceUp([OnlyOne(what=Named("Guardian of Order"))]),
)
card("Guardian Sphinx", TURNS_ITSELF_DOWN, Mandatory(on=FLIP_SUMMONED, do=[ToHand(THEIR_MONSTER)]))
card("Guardian Statue", TURNS_ITSELF_DOWN, Mandatory(on=FLIP_SUMMONED, target=one(THEIR_MONSTER), do=[ToHand(TARGET)]))
card(
    "Guardian Tryce",
    _wields("Twin Swords of Flashing Light - Tryce"),
    Mandatory(on=Sent(destroyed=True), do=[SpecialSummon(anyones("graveyard") & UsedFor(SELF))]),
)
