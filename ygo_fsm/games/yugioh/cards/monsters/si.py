"""Monsters whose names begin with "Si"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Silent Abyss", Mandatory(on=DESTROYED_BY_BATTLE, do=[Destroy(monster & (face_down | NonAttribute("WATER")))]))

CROUCHES_ON_ARRIVAL = Mandatory(on=Summon(SELF, (*NORMAL_SUMMON, "flip")), do=[CROUCH])
card("Silent Insect", CROUCHES_ON_ARRIVAL, WhileFaceUp([Negate(what=on_field & spell_or_trap & subkind("continuous"))]))
card(
    "Silent Magician LV4",
    HoldsCounters("spell", 5),
    Immediate(on=Sent(opponents("hand"), to="hand", how="draw"), together=True, do=[AddCounters(SELF, "spell")]),
    WhileFaceUp([Stats("added", Counters("spell") * 500)]),
    Immediate(
        on=CountersPlaced("spell"),
        do=[
            If(
                YOUR_TURN & During("draw"),
                [Schedule(SELF, "is due to level up", nth=2)],
                otherwise=[Schedule(SELF, "is due to level up")],
            )
        ],
    ),
    Optional(
        on=YOUR_STANDBY_PHASE,
        when=this(Marked("is due to level up")) & (Counters("spell") >= 5),
        cost=[Send(SELF)],
        do=[SpecialSummon(one(your("hand", "deck") & Named("Silent Magician LV8")))],
    ),
)
card(
    "Silent Magician LV8",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Silent Magician LV4"))),
    WhileFaceUp([Unaffected(spell & their_side)]),
)
card(
    "Silent Strider",
    Ignition(
        where=HAND,
        cost=[Send(SELF)],
        target=one(FACE_UP_MONSTER & (LEVEL >= 2)),
        do=[Give(TARGET & face_up, Becomes("level", -1, as_well=True), "end_phase")],
    ),
)
card(
    "Silent Swordsman LV3",
    WhileFaceUp([Prevent(WouldResolve(spell, OPPONENT, targeting=SELF)), Negate(what=theirs & spell & attached)]),
    Optional(
        on=YOUR_STANDBY_PHASE,
        when=~this(Marked("arrived") | Marked("flipped")),
        cost=[Send(SELF)],
        do=[SpecialSummon(one(your("hand", "deck") & Named("Silent Swordsman LV5")))],
    ),
)
card(
    "Silent Swordsman LV5",
    WhileFaceUp([Unaffected(spell & their_side)]),
    Immediate(on=STRIKES_DIRECTLY, do=[Schedule(SELF, "is due to level up")]),
    Optional(
        on=YOUR_STANDBY_PHASE,
        when=this(Marked("is due to level up")),
        cost=[Send(SELF)],
        do=[SpecialSummon(one(your("hand", "deck") & Named("Silent Swordsman LV7")))],
    ),
)
card(
    "Silent Swordsman LV7",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Silent Swordsman LV5"))),
    WhileFaceUp([Negate(what=on_field & spell)]),
)
card(
    "Sillva, Warlord of Dark World",
    Mandatory(
        on=Sent(how="discard", cause="effect"),
        do=[
            SpecialSummon(SELF),
            If(
                Answers(Sent(by=OPPONENT, from_you=True)) & (Count(opponents("hand")) >= 2),
                [Then([As(OPPONENT, [ToDeck(exactly(2, your("hand")), on_bottom=True)])])],
            ),
        ],
    ),
)
card(
    "Silpheed",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & attribute("WIND")))]),
    Mandatory(on=DESTROYED_BY_BATTLE, do=[DISCARDS_AT_RANDOM]),
)

WIND = attribute("WIND")
card(
    "Simorgh, Bird of Ancestry",
    WhileFaceUp(
        [
            NormalSummonWith(
                (0,), what=WIND & Called((LEVEL >= 5) & (LEVEL <= 6), "of Level 5 or 6"), may_be_set=True, only=True
            ),
            NormalSummonWith((1,), what=WIND & (LEVEL >= 7), may_be_set=True, only=True),
        ]
    ),
    Mandatory(on=TRIBUTE_SUMMONED, when=~Answers(Summon(using=~WIND)), target=up_to(2, theirs), do=[ToHand(TARGET)]),
    WhileIn(HAND, [Becomes("subkind", "normal")]),
)
card(
    "Simorgh, Bird of Divinity",
    NEVER_SPECIAL_SUMMONED,
    WhileIn(HAND, [Cannot("be_tributed_for_summon", by=SELF, what=monster & ~WIND)]),
    Mandatory(
        on=END_PHASE,
        still=STILL_FACE_UP,
        do=[Burn(1000 - Count(yours & spell_or_trap) * 500, YOU), Burn(1000 - Count(theirs & spell_or_trap) * 500)],
    ),
)
card("Sinister Serpent", OptionalIf(where=GRAVEYARD, on=YOUR_STANDBY_PHASE, do=[ToHand(SELF)]))
erratum(
    "Sinister Serpent",
    MODERN,
    OptionalIf(
        where=GRAVEYARD,
        on=YOUR_STANDBY_PHASE,
        limit="turn_by_name",
        do=[
            ToHand(SELF),
            Later("end_phase", [Banish(one(your("graveyard") & Named("Sinister Serpent")))], whose=OPPONENT),
        ],
    ),
)
card(
    "Sinister Sprocket",
    OptionalIf(
        where=GRAVEYARD,
        on=Summon(DARK, ("synchro",)),
        when=this(UsedFor(THAT)),
        target=one(face_up & spell_or_trap),
        do=[Destroy(TARGET & face_up)],
    ),
)
