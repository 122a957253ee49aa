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
    "Dark Bug",
    Mandatory(
        on=NORMAL_SUMMONED,
        target=one(your("graveyard") & subkind("tuner") & LEVEL.equals(3)),
        do=[SpecialSummon(TARGET), WITHOUT_EFFECTS],
    ),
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

SHOTS = Counters("catapult")
card(
    "Dark Catapulter",
    Mandatory(on=YOUR_STANDBY_PHASE, when=this(in_defense), do=[AddCounters(SELF, "catapult")]),
    Ignition(
        when=SHOTS >= 1,
        cost=[Banish(exactly(SHOTS, your("graveyard")))],
        target=exactly(SHOTS, spell_or_trap),
        do=[Destroy(TARGET), Then([RemoveCounters(SELF, "catapult")])],
    ),
)
card("Dark Crusader", Ignition(cost=[Send(one(your("hand") & DARK))], do=[modify(SELF, 400)]))
card("Dark Driceratops", WhileFaceUp([PIERCES]))
card(
    "Dark Dust Spirit",
    *SPIRIT,
    *(Mandatory(on=on, do=[Destroy(FACE_UP_MONSTER & other)]) for on in (NORMAL_SUMMONED, FLIP)),
)
card("Dark Effigy", CountsAsTwoTributes(DARK & subkind("normal")))
card("Dark Elf", WhileFaceUp([Costs("attack", [Pay(1000)])]))

CAN_SHRINK = this(face_up & (ATK >= 500) & (DEF >= 500))
card(
    "Dark End Dragon",
    synchro(others=attribute("DARK")),
    Ignition(limit="turn", still=CAN_SHRINK, target=one(THEIR_MONSTER), do=[modify(SELF, -500, -500), Send(TARGET)]),
)
card(
    "Dark Eradicator Warlock",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(one(YOUR_MONSTER & Named("Dark Magician")))]),
    Immediate(on=Resolution(spell & subkind("normal"), of_card=True), do=[Burn(1000)]),
)
card(
    "Dark Flare Knight",
    fusion_of("Dark Magician", "Flame Swordsman"),
    WhileFaceUp([Cannot("take_battle_damage", who=YOU)]),
    Mandatory(on=DESTROYED_BY_BATTLE, do=[SpecialSummon(one(your("hand", "deck") & Named("Mirage Knight")))]),
)
card(
    "Dark General Freed",
    NEVER_SPECIAL_SUMMONED,
    WhileFaceUp([Repels(spell, what=yours & face_up & DARK)]),
    Optional(
        on=WouldDraw(),
        limit="turn_by_name",
        still=STILL_FACE_UP,
        cost=[Impose(Cannot("normal_draw", what=ANY, who=YOU))],
        do=[Search(one(your("deck") & DARK & LEVEL.equals(4)))],
    ),
)
card(
    "Dark Grepher",
    SummonsItself(cost=[Discard(one(your("hand") & DARK & (LEVEL >= 5) & other))]),
    Ignition(limit="turn", cost=[Discard(one(your("hand") & DARK))], do=[Send(one(your("deck") & DARK))]),
)
card(
    "Dark Horus",
    Optional(
        on=Resolution(spell, of_card=True),
        when=THEIR_TURN & MAIN_PHASE,
        still=STILL_FACE_UP,
        limit="turn",
        target=one(your("graveyard") & DARK & LEVEL.equals(4)),
        do=[SpecialSummon(TARGET)],
    ),
)

DARK_DEAD = Count(your("graveyard") & DARK)
card(
    "Dark Hunter",
    WhileFaceUp(
        [Stats("added", -400, while_=DARK_DEAD <= 1), Stats("added", 400, while_=(DARK_DEAD >= 2) & (DARK_DEAD <= 4))]
    ),
    # Negated, it does not have this effect at all.
    Ignition(when=(DARK_DEAD >= 5) & ~this(negated), cost=[Send(SELF)], do=[Destroy(THEIR_MONSTER & face_down)]),
)
card("Dark Jeroid", Mandatory(on=Summon(), target=one(FACE_UP_MONSTER), do=[modify(TARGET, -800)]))


def _grows_into(name: str) -> OptionalIf:
    return OptionalIf(
        on=YOUR_STANDBY_PHASE,
        when=this(Marked("is due to level up")),
        cost=[Send(SELF)],
        do=[SpecialSummon(one(your("hand", "deck") & Named(name)))],
    )


card(
    "Dark Lucius LV4",
    WhileFaceUp([Silences()]),
    Immediate(
        on=Battles("after_calculation", foe=destroyed_by_battle),
        despite_negation=True,
        do=[Schedule(SELF, "is due to level up")],
    ),
    _grows_into("Dark Lucius LV6"),
)

FULLY_GROWN = this(SummonedBy("Dark Lucius LV6"))
card(
    "Dark Lucius LV8",
    WhileFaceUp(
        [
            Silences(while_=FULLY_GROWN),
            Divert(Sent(ANY, destroyed=True, cause="battle", culprit=SELF), "banished", while_=FULLY_GROWN),
        ]
    ),
)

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
card(
    "Dark Nephthys",
    Ignition(
        where=HAND,
        when=Count(your("graveyard") & DARK) >= 3,
        cost=[Banish(exactly(2, your("graveyard") & DARK))],
        do=[Send(SELF), IfDone([As(owner_of(THEM), [Schedule(THEM, "is due to return")])])],
    ),
    Mandatory(where=GRAVEYARD, on=YOUR_STANDBY_PHASE, when=this(Marked("is due to return")), do=[SpecialSummon(SELF)]),
    Mandatory(on=SPECIAL_SUMMONED, target=one(spell_or_trap), do=[Destroy(TARGET)]),
)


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
    "Dark Red Enchanter",
    *gathers_spell_counters(),
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "spell", 2)]),
    WhileFaceUp([Stats("added", Counters("spell") * 300)]),
    Ignition(limit="turn", cost=[RemoveCounters(SELF, "spell", 2)], do=[DISCARDS_AT_RANDOM]),
)
card("Dark Resonator", WhileFaceUp([SparesOnce()]))
card(
    "Dark Ruler Ha Des",
    SpecialSummonOnlyIf(~Exists(IT & anyones("graveyard"))),
    WhileFaceUp([Silences(what=yours & of_type("Fiend"))]),
)
card(
    "Dark Tinker",
    Mandatory(on=Sent(source=FIELD, from_you=True), do=[Look(TopOfDeck()), May([ToDeck(TopOfDeck(), on_bottom=True)])]),
)
card(
    "Dark Valkyria",
    *gemini(
        Ignition(limit="face_up", do=[AddCounters(SELF, "spell")]),
        WhileFaceUp([Stats("added", Counters("spell") * 300)]),
        Ignition(cost=[RemoveCounters(SELF, "spell", 1)], target=one(monster), do=[Destroy(TARGET)]),
    ),
    HoldsCounters("spell", NO_LIMIT),
    WhileIn(("monster",), [Prevent(CountersPlaced("spell"), while_=this(subkind("normal")))]),
)
card(
    "Dark Verger",
    Optional(
        where=GRAVEYARD,
        on=Summon(yours & of_type("Plant") & subkind("tuner"), NORMAL_SUMMON),
        do=[SpecialSummon(SELF, ATTACK)],
    ),
)
card(
    "Dark Voltanis",
    OptionalIf(
        where=HAND,
        on=Resolution(trap & subkind("counter"), YOU, of_card=True),
        cost=[Tribute(one(yours & DARK))],
        do=[SpecialSummon(SELF, notes={"verdict": 1})],
    ),
    Mandatory(on=Summon(SELF & Remembers("verdict")), target=one(on_field), do=[Destroy(TARGET)]),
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
    "Dark-Eyes Illusionist",
    Mandatory(on=FLIP, when=~this(destroyed_by_battle), target=one(monster), do=[Tag(TARGET)]),
    WhileFaceUp([Cannot("attack", what=tagged)]),
)

GROWN = this(SummonedBy("Dark Lucius LV4"))
card(
    "Dark Lucius LV6",
    WhileFaceUp([Silences(while_=GROWN)]),
    Immediate(on=EffectLost(FOE), when=GROWN, do=[Schedule(SELF, "is due to level up")]),
    _grows_into("Dark Lucius LV8"),
)
card(
    "Darkbishop Archfiend",
    archfiend_upkeep(500),
    WhileFaceUp([rolls_against_targeting(1, 3, 6, what=YOUR_MONSTER & face_up & ARCHFIEND)]),
)
card(
    "Darkblaze Dragon",
    Mandatory(
        on=Summon(SELF, SPECIAL_SUMMON, was=anyones("graveyard")),
        do=[fix(SELF, ORIGINAL_ATK(SELF) * 2, ORIGINAL_DEF(SELF) * 2)],
    ),
    Mandatory(on=DESTROYS_BY_BATTLE, do=[Burn(ORIGINAL_ATK(THAT))]),
)
card("Darkfire Dragon", fusion_of("Firegrass", "Petit Dragon"))
card("Darklord Marie", Mandatory(where=GRAVEYARD, on=YOUR_STANDBY_PHASE, still=this(your("graveyard")), do=[Gain(200)]))
card("Darklord Nurse Reficule", WhileFaceUp([Instead(LifeChange("gain", OPPONENT), [Burn(THAT_DAMAGE)])]))
card(
    "Darklord Zerato",
    WhileIn(
        HAND,
        [
            NormalSummonWith(
                (1,), DARK, may_be_set=True, while_=Count(your("graveyard") & DARK, different_names=True) >= 4
            )
        ],
    ),
    Ignition(cost=[Send(one(your("hand") & DARK)), Mark(SELF, "has used its effect")], do=[Destroy(THEIR_MONSTER)]),
    Mandatory(on=END_PHASE, when=this(Marked("has used its effect")), do=[Destroy(SELF)]),
)
card("Darkness Destroyer", NEVER_SPECIAL_SUMMONED, WhileFaceUp([ExtraAttacks(), PIERCES]))
card(
    "Darkness Neosphere",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Darkness Neosphere") & your("hand"))),
    Optional(
        where=HAND,
        on=OPPONENT_ATTACKS,
        cost=[Send(one(YOUR_MONSTER & of_type("Fiend"))), Send(one(your("hand") & of_type("Fiend") & other))],
        do=[SpecialSummon(SELF)],
    ),
    WhileFaceUp([Cannot("be_destroyed_by_battle")]),
    Ignition(limit="turn", do=[ToHand(yours & face_up & trap)]),
)
card(
    "Darknight Parshath",
    WhileFaceUp([Stats("added", Count(your("graveyard") & DARK) * 100)]),
    OptionalIf(
        on=Battles("damage_step_end", foe=Was(would_lose_battle(ANY))),
        where=EVEN_IF_GONE,
        cost=[Banish(one(your("graveyard") & DARK))],
        do=[Draw(1)],
    ),
)
card("Darksea Float", Mandatory(on=Sent(source=FIELD, destroyed=True, cause="effect"), do=[Draw(1)]))
card("Darksea Rescue", Mandatory(where=GRAVEYARD, on=Summon(ANY, ("synchro",)), when=this(UsedFor(THAT)), do=[Draw(1)]))
