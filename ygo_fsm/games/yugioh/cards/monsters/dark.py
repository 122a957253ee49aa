"""Monsters whose names begin with "Dark"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Dark Armed Dragon",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(when=Count(your("graveyard") & DARK).equals(3)),
    Ignition(cost=[Banish(one(your("graveyard") & DARK))], target=one(on_field), do=[Destroy(TARGET)]),
)
card(
    "Dark Balter the Terrible",
    Fusion([Named("Possessed Dark Soul"), Named("Frontier Wiseman")], substitutes=False),
    Quick(
        on=Activation(spell & subkind("normal"), of_card=True),
        cost=[Pay(1000)],
        do=[NegateLink("effect", False), IfDone([WITHOUT_EFFECTS])],
    ),
    WhileFaceUp([Silences()]),
)
card(
    "Dark Blade the Dragon Knight",
    fusion_of("Dark Blade", "Pitch-Dark Dragon"),
    Optional(on=DEALS_BATTLE_DAMAGE, target=up_to(3, opponents("graveyard") & monster), do=[Banish(TARGET)]),
)
card(
    "Dark Cat with White Tail",
    Mandatory(
        on=FLIP,
        cost=[
            If(
                (Count(THEIR_MONSTER & ~destroyed_by_battle) >= 2) & Exists(YOUR_MONSTER & ~destroyed_by_battle),
                [Target(exactly(2, THEIR_MONSTER), into="two"), Target(one(YOUR_MONSTER), into="third")],
            )
        ],
        do=[ToHand(Var("two") | Var("third"))],
    ),
)
card("Dark Driceratops", WhileFaceUp([PIERCES]))
card(
    "Dark Dust Spirit",
    *SPIRIT,
    *(Mandatory(on=on, do=[Destroy(FACE_UP_MONSTER & other)]) for on in (NORMAL_SUMMONED, FLIP)),
)
card("Dark Elf", WhileFaceUp([Costs("attack", [Pay(1000)])]))

CAN_SHRINK = this(face_up & (ATK >= 500) & (DEF >= 500))
card(
    "Dark End Dragon",
    synchro(others=attribute("DARK")),
    Ignition(limit="turn", still=CAN_SHRINK, target=one(THEIR_MONSTER), do=[modify(SELF, -500, -500), Send(TARGET)]),
)
card(
    "Dark Flare Knight",
    fusion_of("Dark Magician", "Flame Swordsman"),
    WhileFaceUp([Cannot("take_battle_damage")]),
    Mandatory(on=DESTROYED_BY_BATTLE, do=[SpecialSummon(one(your("hand", "deck") & Named("Mirage Knight")))]),
)
card(
    "Dark Grepher",
    SummonsItself(cost=[Discard(one(your("hand") & DARK & (LEVEL >= 5) & other))]),
    Ignition(limit="turn", cost=[Discard(one(your("hand") & DARK))], do=[Send(one(your("deck") & DARK))]),
)
card("Dark Jeroid", Mandatory(on=Summon(), target=one(FACE_UP_MONSTER), do=[modify(TARGET, -800)]))

DARK_MAGICIANS = anyones("graveyard") & (Named("Dark Magician") | Named("Magician of Black Chaos"))
card("Dark Magician Girl", WhileFaceUp([Stats("added", Count(DARK_MAGICIANS) * 300)]))
card(
    "Dark Magician Knight",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Knight's Title"))),
    Mandatory(on=SPECIAL_SUMMONED, target=one(on_field), do=[Destroy(TARGET)]),
)

ARRIVES = Summon(SELF, (*NORMAL_SUMMON, *SPECIAL_SUMMON))
SPENT_SPELL = one(your("graveyard") & spell)
WINS_A_BATTLE = Battles("after_calculation", foe=destroyed_by_battle)
VANISHES = WhileIn(FIELD, [BanishedOnLeaving()])
card(
    "Dark Magician of Chaos",
    Optional(on=ARRIVES, target=SPENT_SPELL, do=[ToHand(TARGET)]),
    Immediate(on=WINS_A_BATTLE, do=[Give(FOE, Divert(Sent(), "banished"))]),
    VANISHES,
)
erratum(
    "Dark Magician of Chaos",
    MODERN,
    OptionalIf(on=END_PHASE, when=Happened(ARRIVES), limit="turn_by_name", target=SPENT_SPELL, do=[ToHand(TARGET)]),
    Mandatory(on=WINS_A_BATTLE, do=[Banish(FOE)]),
    VANISHES,
)
card(
    "Dark Master - Zorc",
    Ignition(
        limit="turn",
        do=[
            RollDice(),
            If(Number("rolled") <= 2, [Destroy(THEIR_MONSTER)]),
            If((Number("rolled") >= 3) & (Number("rolled") <= 5), [Destroy(one(THEIR_MONSTER))]),
            If(Number("rolled").equals(6), [Destroy(YOUR_MONSTER)]),
        ],
    ),
)
card("Dark Mimic LV1", flip_effect(Draw(1)), levels_up_to("Dark Mimic LV3", YOUR_STANDBY_PHASE))

GREW_UP = Called(Was(Sent(SummonedBy("Dark Mimic LV1"))), 'that was Summoned by "Dark Mimic LV1"')
card("Dark Mimic LV3", Mandatory(on=DESTROYED_BY_BATTLE, do=[If(this(GREW_UP), [Draw(2)], [Draw(1)])]))


def _necrofear(fallen: Filter, words: str) -> list[Clause]:
    fell = Was(Sent(ANY, destroyed=True, culprit=their_side, from_you=True, was=fallen))
    return [
        NoNormalSummon(),
        ONLY_AFTER_ITS_OWN_SUMMON,
        SummonsItself(cost=[Banish(exactly(3, your("graveyard") & of_type("Fiend")))]),
        Mandatory(
            where=GRAVEYARD,
            on=END_PHASE,
            when=this(Called(fell, f"that was destroyed {words} by your opponent's card this turn"))
            & (Count(your("spell")) < 5)
            & (FREE_ZONES >= 1),
            limit="turn",
            target=one(THEIR_FACE_UP),
            do=[Equip(SELF, to=TARGET)],
        ),
        WhileEquipCard([Control(what=HOST, who=YOU)]),
    ]


card("Dark Necrofear", *_necrofear(monster, "as your monster"))
erratum("Dark Necrofear", MODERN, *_necrofear(YOUR_MONSTER, "in your Monster Zone"))


def _dark_paladin(still: Condition | None) -> list[Clause]:
    dragons = (face_up | anyones("graveyard")) & of_type("Dragon")
    return [
        fusion_of("Dark Magician", "Buster Blader"),
        SpecialSummonOnlyIf(NEVER, or_by=("fusion",)),
        Quick(on=Activation(spell, of_card=True), still=still, cost=[DISCARD_ONE], do=[NegateLink()]),
        WhileFaceUp([Stats("added", Count(dragons) * 500)]),
    ]


card("Dark Paladin", *_dark_paladin(None))
erratum("Dark Paladin", MODERN, *_dark_paladin(STILL_FACE_UP))
card(
    "Dark Ruler Ha Des",
    SpecialSummonOnlyIf(~Exists(IT & anyones("graveyard"))),
    WhileFaceUp([Silences(what=yours & of_type("Fiend"))]),
)
card(
    "Dark Sage",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Dark Sage")) | Exists(IT & properly_summoned)),
    OptionalIf(
        where=("hand", "deck"),
        on=CallsRight(Named("Time Wizard")),
        cost=[Tribute(one(yours & Named("Dark Magician")))],
        do=[SpecialSummon(SELF)],
    ),
    Mandatory(on=Summon(was=your("hand", "deck")), do=[Search(one(your("deck") & spell))]),
)

THEIR_TOP_CARD = TopOfDeck(1, OPPONENT)
card(
    "Dark Scorpion - Chick the Yellow",
    Optional(mode=1, on=DEALS_BATTLE_DAMAGE, target=one(on_field & ~losing), do=[ToHand(TARGET)]),
    Optional(mode=2, on=DEALS_BATTLE_DAMAGE, do=[Look(THEIR_TOP_CARD), May([ToDeck(THEIR_TOP_CARD, on_bottom=True)])]),
)
card(
    "Dark Scorpion - Cliff the Trap Remover",
    Optional(mode=1, on=DEALS_BATTLE_DAMAGE, target=one(spell_or_trap), do=[Destroy(TARGET)]),
    Optional(mode=2, on=DEALS_BATTLE_DAMAGE, do=[Mill(2, OPPONENT)]),
)
card(
    "Dark Scorpion - Gorg the Strong",
    Optional(mode=1, on=DEALS_BATTLE_DAMAGE, target=one(THEIR_MONSTER & ~losing), do=[ToDeck(TARGET, on_top=True)]),
    Optional(mode=2, on=DEALS_BATTLE_DAMAGE, do=[Mill(1, OPPONENT)]),
)

SCORPION = Archetype("Dark Scorpion")
card(
    "Dark Scorpion - Meanae the Thorn",
    Optional(mode=1, on=DEALS_BATTLE_DAMAGE, do=[Search(one(your("deck") & SCORPION))]),
    Optional(mode=2, on=DEALS_BATTLE_DAMAGE, target=one(your("graveyard") & SCORPION), do=[ToHand(TARGET)]),
)
card(
    "Dark Scorpion Burglars", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Send(one(opponents("deck") & spell, by=OPPONENT))])
)
card(
    "Dark Zebra",
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        when=~Exists(YOUR_MONSTER & other),
        do=[CROUCH, Give(SELF, Cannot("change_position"), "turn")],
    ),
)
card(
    "Darkbishop Archfiend",
    archfiend_upkeep(500),
    WhileFaceUp([rolls_against_targeting(1, 3, 6, what=YOUR_MONSTER & face_up & ARCHFIEND)]),
)
card("Darkfire Dragon", fusion_of("Firegrass", "Petit Dragon"))
card("Darklord Marie", Mandatory(where=GRAVEYARD, on=YOUR_STANDBY_PHASE, still=this(your("graveyard")), do=[Gain(200)]))
