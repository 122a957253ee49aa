"""Monsters whose names begin with Mi."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Mid Shield Gardna",
    TURNS_ITSELF_DOWN,
    ForcedQuick(
        face_down=True,
        on=Activation(spell, of_card=True, targeting=SELF, sole_target=True),
        cost=[ChangePosition(SELF, "defense")],
        do=[NegateLink(destroy=False)],
    ),
)
card("Millennium Scorpion", Mandatory(on=DESTROYS_BY_BATTLE, do=[modify(SELF, 500)]))
card(
    "Milus Radiant",
    WhileFaceUp([Stats("added", 500, what=attribute("EARTH")), Stats("added", -400, what=attribute("WIND"))]),
)
card("Minar", Mandatory(on=Sent(source=HAND, how="discard", cause="effect", by=OPPONENT), do=[Burn(1000)]))
card(
    "Mind Master",
    Ignition(
        cost=[Pay(800), Tribute(one(yours & of_type("Psychic") & ~Named("Mind Master")))],
        do=[SpecialSummon(one(your("deck") & of_type("Psychic") & (LEVEL <= 4)), ATTACK)],
    ),
)
card("Mind on Air", WhileFaceUp([Shown(what=opponents("hand"))]))
card(
    "Mind Protector",
    Immediate(
        on=YOUR_STANDBY_PHASE, despite_negation=True, do=[If(Possible(Pay(500)), [Pay(500)], otherwise=[Destroy(SELF)])]
    ),
    WhileFaceUp([Cannot("declare_attack", what=(ATK <= 2000) & ~of_type("Psychic"))]),
)
card("Mine Golem", Mandatory(on=DESTROYED_BY_BATTLE, do=[Burn(500)]))
card(
    "Minefieldriller",
    Optional(
        on=Sent(source=FIELD, to=None, from_you=True, was=face_up & ~ATTACKED_FACE_DOWN, now=~anyones("deck")),
        target=one(your("graveyard") & spell & subkind("field")),
        do=[ToHand(TARGET)],
    ),
)
card(
    "Minoan Centaur",
    NEVER_SPECIAL_SUMMONED,
    Ignition(
        cost=[Tribute(SELF)],
        do=[SpecialSummon(exactly(2, your("deck") & of_type("Beast-Warrior") & subkind("normal") & LEVEL.equals(4)))],
    ),
)
card(
    "Miracle Flipper",
    SummonedOnlyIf(~Exists(yours & face_up & Named("Miracle Flipper"))),
    WhileFaceUp([Cannot("be_attacked", what=YOUR_MONSTER & face_up & other)]),
    Mandatory(
        where=("graveyard", "banished"),
        on=END_OF_BATTLE_PHASE,
        when=this(Was(would_lose_battle(ANY))),
        do=[SpecialSummon(SELF, to=OPPONENT)],
    ),
    Mandatory(
        on=Sent(to=None, destroyed=True, cause="effect", culprit=spell_or_trap),
        target=one(THEIR_MONSTER),
        do=[Destroy(TARGET)],
    ),
)


def _hatchling(level: Value) -> Filter:
    return your("deck") & of_type("Dinosaur") & (LEVEL <= level)


card(
    "Miracle Jurassic Egg",
    HoldsCounters("egg", NO_LIMIT),
    WhileFaceUp([Cannot("be_banished")]),
    Immediate(on=Sent(OwnedBy(YOU), now=of_type("Dinosaur")), together=True, do=[AddCounters(SELF, "egg", 2)]),
    Ignition(
        when=Exists(_hatchling(Counters("egg")) & summonable()),
        cost=[Remember("counters", Counters("egg")), Tribute(SELF)],
        do=[SpecialSummon(one(_hatchling(Number("counters"))))],
    ),
)
card("Mirage Dragon", WhileFaceUp([Cannot("be_activated", what=trap, who=OPPONENT, while_=During("battle"))]))
card(
    "Mirage Knight",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Dark Flare Knight"))),
    WhileFaceUp([Stats("added", ORIGINAL_ATK(FOE), while_=CALCULATING)]),
    Mandatory(on=END_PHASE, when=this(Marked("fought")), do=[Banish(SELF)]),
)

WAIVED = "was Summoned without its Tribute"
card(
    "Mist Archfiend",
    WithoutTribute(drawback=Label(WAIVED), may_be_set=False),
    # Negation would wipe the label, and it must still activate then.
    Immediate(on=NORMAL_SUMMONED, when=this(Labelled(WAIVED)), despite_negation=True, do=[Mark(SELF, WAIVED)]),
    Mandatory(on=END_PHASE, when=this(Noted(WAIVED)), do=[Destroy(SELF), IfDone([Burn(1000, YOU)])]),
)
card(
    "Mist Valley Shaman",
    Ignition(limit="turn", cost=[ToHand(one(YOUR_MONSTER & other))], do=[modify(SELF, 500, until="turn")]),
)
card(
    "Mist Valley Soldier",
    Mandatory(on=Battles("damage_step_end", foe=on_field), still=this(yours & face_up), do=[ToHand(FOE)]),
)
card(
    "Mist Valley Thunderbird",
    Mandatory(
        on=Sent(source=FIELD, to="hand", was=face_up), do=[SpecialSummon(SELF), Give(THEM, Cannot("attack"), "turn")]
    ),
)
card("Mist Wurm", synchro(at_least=2), Mandatory(on=SYNCHRO_SUMMONED, target=up_to(3, theirs), do=[ToHand(TARGET)]))
