"""Monsters whose names begin with Y."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Y-Dragon Head", *union(Named("X-Head Cannon"), Stats("added", 400, 400, what=HOST)))
erratum("Y-Dragon Head", MODERN, *union(Named("X-Head Cannon"), Stats("added", 400, 400, what=HOST), modern=True))
card(
    "Yado Karu",
    Optional(on=PositionChange(SELF, ("attack",), ("defense",)), do=[ToDeck(any_number(your("hand")), on_bottom=True)]),
)
card("Yamata Dragon", *SPIRIT, Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Draw(5 - Count(your("hand")))]))


card(
    "Yamato-no-Kami",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Banish(one(your("graveyard") & subkind("spirit")))]),
    Mandatory(
        on=END_PHASE,
        when=this(Marked("arrived") & SummonedAs(SPECIAL_SUMMON)) & ~this(Labelled("is kept from returning")),
        do=[ToHand(SELF)],
    ),
    OptionalIf(on=beats(), where=EVEN_IF_GONE, target=one(theirs & spell_or_trap), do=[Destroy(TARGET)]),
)
card("Yata-Garasu", *SPIRIT, Mandatory(on=DEALS_BATTLE_DAMAGE, do=[SkipNext("draw_phase", OPPONENT)]))

BEAST = of_type("Beast")
card(
    "Yellow Baboon, Archer of the Forest",
    Optional(
        where=HAND,
        on=Sent(ANY, destroyed=True, cause="battle", was=yours & BEAST),
        cost=[Banish(exactly(2, your("graveyard") & BEAST))],
        do=[SpecialSummon(SELF)],
    ),
)
card("Yellow Gadget", Optional(on=NORMAL_OR_SPECIAL_SUMMONED, do=[to_hand_from_deck(Named("Green Gadget"))]))
card("Yomi Ship", Mandatory(on=DESTROYED_BY_BATTLE, do=[Destroy(CULPRIT & on_field)]))

FEELS_NO_PAIN = WhileFaceUp([Cannot("be_destroyed_by_battle"), Cannot("take_battle_damage", who=YOU)])
RETURNS_THE_PAIN = Mandatory(on=Battles("before_calculation", SELF & ATTACKED_IN_ATTACK), do=[Burn(ATK(FOE))])
BY_ANOTHER_CAUSE = Called(
    ~Was(Sent(ANY, to=None, cause="effect", culprit=Named("Yubel"))), "that was not destroyed by its own effect"
)


def _gives_way_to(name: str) -> SpecialSummon:
    return SpecialSummon(one(your("hand", "deck", "graveyard") & Named(name)))


card(
    "Yubel",
    FEELS_NO_PAIN,
    RETURNS_THE_PAIN,
    Mandatory(
        on=YOUR_END_PHASE,
        still=STILL_FACE_UP,
        do=[May([Tribute(one(YOUR_MONSTER & other))], otherwise=[Destroy(SELF)])],
    ),
    Optional(
        on=Sent(to=None, destroyed=True), when=this(BY_ANOTHER_CAUSE), do=[_gives_way_to("Yubel - Terror Incarnate")]
    ),
)
card(
    "Yubel - Terror Incarnate",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Yubel"))),
    FEELS_NO_PAIN,
    RETURNS_THE_PAIN,
    Mandatory(on=YOUR_END_PHASE, do=[Destroy(monster & other)]),
    Optional(on=LEAVES_FIELD, when=~this(anyones("deck")), do=[_gives_way_to("Yubel - The Ultimate Nightmare")]),
)
card(
    "Yubel - The Ultimate Nightmare",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Yubel - Terror Incarnate"))),
    FEELS_NO_PAIN,
    Mandatory(
        on=Battles("damage_step_end", SELF & in_attack, foe=ANY),
        when=CALCULATED,
        do=[Burn(ATK_ON_FIELD(FOE)), Destroy(FOE & on_field)],
    ),
)


def _tank_dragon(stock: Filter) -> list[Clause]:
    parts = ("Y-Dragon Head", "Z-Metal Tank")
    return [
        fusion_of(*parts),
        SummonsItself(cost=[Banish(OneOfEach(tuple(stock & Named(part) for part in parts)))]),
        Ignition(cost=[DISCARD_ONE], target=one(THEIR_MONSTER & face_down), do=[Destroy(TARGET)]),
    ]


card("YZ-Tank Dragon", *_tank_dragon(YOUR_MONSTER), NEVER_SPECIAL_SUMMONED)
erratum("YZ-Tank Dragon", MODERN, *_tank_dragon(yours), SpecialSummonOnlyIf(Exists(IT & anyones("banished"))))
