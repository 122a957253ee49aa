"""Monsters whose names begin with "Ra"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Rabid Horseman", fusion_of("Battle Ox", "Mystic Horseman"))
card(
    "Radian, the Multidimensional Kaiju",
    *KAIJU_SUMMONS,
    Ignition(limit="turn", cost=[removes_kaiju_counters(2)], do=[Tokens("Radian Token", positions=FACE_UP)]),
)
card(
    "Radiant Jeral",
    Mandatory(
        on=Sent(except_by_battle=True), when=Exists(face_up & Named("The Sanctuary in the Sky")), do=[Gain(1000)]
    ),
)


def _purges_all_but(name: str) -> Mandatory:
    return Mandatory(on=DESTROYED_BY_BATTLE, do=[Destroy(monster & (face_down | NonAttribute(name)))])


card("Radiant Spirit", _purges_all_but("LIGHT"))
card("Rafflesia Seduction", flip_effect(TakeControl(TARGET & face_up, "end_phase"), target=one(THEIR_FACE_UP)))
card("Raging Earth", _purges_all_but("EARTH"))
card(
    "Raging Eria",
    Ignition(
        limit="turn",
        cost=[Tribute(one(yours & WATER & other))],
        do=[SpecialSummon(one(your("hand") & WATER)), If(STILL_FACE_UP, [Tag(THEM)])],
    ),
    Immediate(on=LEAVES_FIELD, do=[Destroy(tagged)]),
)
card(
    "Raging Flame Sprite",
    WhileFaceUp([Can("attack_directly")]),
    Immediate(on=STRIKES_DIRECTLY, do=[modify(SELF, 1000)]),
)
erratum(
    "Raging Flame Sprite",
    MODERN,
    WhileFaceUp([Can("attack_directly")]),
    Mandatory(on=STRIKES_DIRECTLY, do=[modify(SELF, 1000)]),
)
card(
    "Rai-Jin",
    WhileFaceUp(
        [
            boost(yours & attribute("LIGHT"), Count(your("graveyard") & LIGHT) * 100),
            OnlyOne(what=Named("Rai-Jin"), on_both_sides=True),
        ]
    ),
    Mandatory(on=YOUR_END_PHASE, target=one(yours & face_up & LIGHT), do=[Destroy(TARGET & face_up)]),
)
card("Rai-Mei", Optional(on=DESTROYED_BY_BATTLE, do=[to_hand_from_deck(LIGHT & (LEVEL <= 2))]))
card(
    "Raidraptor - Ultimate Falcon",
    xyz(3, of_type("Winged Beast")),
    WhileFaceUp([Unaffected(other)]),
    Ignition(cost=[detach()], do=[Impose(boost(theirs, -1000)), *map(Impose, cannot_activate(OPPONENT))]),
    OptionalIf(
        on=END_PHASE,
        when=Exists(MaterialOf() & monster & Archetype("Raidraptor")),
        do=[If(Exists(THEIR_FACE_UP), [modify(THEIR_FACE_UP, -1000)], otherwise=[Burn(1000)])],
    ),
)
card(
    "Rainbow Dark Dragon",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Banish(Pick(your("graveyard") & DARK, 7, 7, different_names=True))]),
    Ignition(
        cost=[Banish((yours & face_up | your("graveyard")) & DARK & other, into="banished")],
        do=[modify(SELF, Number("banished") * 500)],
    ),
)

SEVEN_CRYSTALS = Count((yours & face_up | your("graveyard")) & CRYSTAL_BEAST, different_names=True) >= 7
HAS_SETTLED = ~this(Marked("was Summoned"))
card(
    "Rainbow Dragon",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(when=SEVEN_CRYSTALS),
    Quick(
        when=HAS_SETTLED,
        cost=[Send(yours & FACE_UP_MONSTER & CRYSTAL_BEAST, into="sent")],
        do=[modify(SELF, Number("sent") * 1000)],
    ),
    Ignition(when=HAS_SETTLED, cost=[Banish(your("graveyard") & monster & CRYSTAL_BEAST)], do=[ToDeck(on_field)]),
)
card("Rainbow Flower", WhileFaceUp([Can("attack_directly")]))

ULTIMATE_CRYSTAL = Named("Rainbow Dragon") | Named("Rainbow Dark Dragon")
NEOS_TRADES = (
    (Send(one(YOUR_MONSTER)), THEIR_MONSTER),
    (Send(one(yours & spell_or_trap)), theirs & spell_or_trap),
    (Mill(1), opponents("graveyard")),
)
card(
    "Rainbow Neos",
    Fusion([Named("Elemental HERO Neos"), ULTIMATE_CRYSTAL], substitutes=False),
    SpecialSummonOnlyIf(or_by=("fusion",)),
    *(
        Ignition(mode=mode, limit="turn_shared", cost=[cost], do=[ToDeck(victims)])
        for mode, (cost, victims) in enumerate(NEOS_TRADES, 1)
    ),
)
card("Raiza the Storm Monarch", Mandatory(on=TRIBUTE_SUMMONED, target=one(on_field), do=[ToDeck(TARGET, on_top=True)]))

FLIES_BACK = Lingering(Immediate(on=BattlePhaseBegins(), do=[ReturnToField(Var("banished"))]))
card(
    "Rallis the Star Bird",
    WhileFaceUp([Stats("added", LEVEL(FOE & face_up) * 200, while_=DAMAGE_STEP)]),
    Mandatory(
        on=Battles("damage_step_end", SELF & ATTACKER),
        do=[Banish(SELF, into="banished"), IfDone([Impose(FLIES_BACK, "your_next_turn", waits=True)])],
    ),
)
CHARGES = WhileFaceUp([Stats("added", 500, while_=DAMAGE_STEP & this(ATTACKER) & Exists(DEFENDER & SameColumn()))])
card("Rampaging Rhynos", Ignition(limit="turn", do=[ChangeZone(SELF, adjacent=True)]), CHARGES)
# Today the zone is named on activation.
SIDESTEPS = ChangeZone(SELF, adjacent=True, to=Number("declared"))
erratum(
    "Rampaging Rhynos",
    MODERN,
    Ignition(
        limit="turn", cost=[DeclareNumber(MonsterZones(), such_that=Possible(SIDESTEPS))], do=[IfAble([SIDESTEPS])]
    ),
    CHARGES,
)
card("Rapid-Fire Magician", Immediate(on=Resolution(spell & subkind("normal"), YOU, of_card=True), do=[Burn(400)]))
card("Rare Metal Dragon", NoNormalSummon())
card(
    "Raviel, Lord of Phantasms",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(exactly(3, yours & of_type("Fiend")))]),
    Mandatory(on=Summon(ANY, NORMAL_SUMMON, OPPONENT), do=[Tokens("Phantasm Token", positions=FACE_UP)]),
    Ignition(
        limit="turn",
        cost=[Tribute(one(YOUR_MONSTER & other), into="Tributed")],
        do=[modify(SELF, ORIGINAL_ATK(Var("Tributed")), until="turn")],
    ),
)
card("Razor Lizard", replace(KILLS_UNFLIPPED, when=Exists(yours & face_up & of_type("Reptile") & other)))
