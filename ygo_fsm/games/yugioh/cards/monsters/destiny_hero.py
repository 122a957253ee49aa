"""Monsters whose names begin with "Destiny HERO"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

YOUR_HEROES = yours & face_up & DESTINY_HERO
IS_DUE = Marked("is due to take effect")
card(
    "Destiny HERO - Blade Master",
    Quick(
        where=HAND,
        when=THEIR_TURN & During("battle"),
        cost=[Discard(SELF)],
        do=[modify(YOUR_HEROES, 800, until="turn")],
    ),
)
card(
    "Destiny HERO - Captain Tenacious",
    Immediate(
        on=Sent(DESTINY_HERO, destroyed=True, cause="battle", from_you=True),
        despite_negation=True,
        do=[Tag(THAT), Schedule(THAT, "is due to be avenged")],
    ),
    OptionalIf(
        on=YOUR_STANDBY_PHASE,
        target=one(your("graveyard") & tagged & Marked("is due to be avenged")),
        do=[SpecialSummon(TARGET)],
    ),
)


def _dasher(still: Condition | None) -> list[Clause]:
    drawn = your("hand") & monster
    return [
        Ignition(limit="turn", cost=[Tribute(one(YOUR_MONSTER & other))], do=[modify(SELF, 1000, until="turn")]),
        Immediate(on=END_OF_BATTLE_PHASE, when=YOUR_TURN & this(Marked("fought")), do=[CROUCH]),
        Optional(
            where=GRAVEYARD,
            on=Sent(drawn, to="hand", how="draw"),
            when=YOUR_TURN & During("draw") & ~this(Noted("was used")),
            still=still,
            cost=[Mark(SELF, "was used"), Reveal(one(THAT & drawn & summonable()), into="shown")],
            do=[SpecialSummon(Var("shown"))],
        ),
    ]


card("Destiny HERO - Dasher", *_dasher(None))
erratum("Destiny HERO - Dasher", MODERN, *_dasher(this(your("graveyard"))))
card(
    "Destiny HERO - Defender",
    Mandatory(on=THEIR_STANDBY_PHASE, still=this(face_up & in_defense), do=[Draw(1, OPPONENT)]),
)
card(
    "Destiny HERO - Departed",
    # By a ruling it stays where it is, rather than be destroyed and come back without end.
    Mandatory(
        where=GRAVEYARD,
        on=YOUR_STANDBY_PHASE,
        when=~Exists(face_up & Named("King Tiger Wanghu") & ~negated),
        do=[SpecialSummon(SELF, ATTACK, to=OPPONENT)],
    ),
    WhileIn(("monster",), [Divert(DESTROYED_BY_BATTLE, "banished", while_=~this(negated))]),
    WhileIn(("hand", "deck"), [Divert(Sent(cause="effect"), "banished")]),
)

ITS_EFFECT = UseEffectOf(SELF, ignoring_terms=True)
LENDS_ITS_EFFECT = Ignition(when=~this(Labelled("is kept from lending its effect")), cost=[ITS_EFFECT], do=[ITS_EFFECT])
FORETELLS = [
    Send(EXCAVATED),
    Mark(THEM & your("graveyard"), "was turned up for its effect alone"),
    Give(THEM, Lingering(LENDS_ITS_EFFECT, once=True), "your_next_turn", waits=True),
]
card(
    "Destiny HERO - Diamond Dude",
    Ignition(
        limit="turn",
        when=Exists(your("deck")),
        do=[
            Excavate(1, to_send=True),
            If(Exists(EXCAVATED & spell & subkind("normal")), FORETELLS, [ToDeck(EXCAVATED, on_bottom=True)]),
        ],
    ),
)

REVIVED = Summon(SELF, SPECIAL_SUMMON, was=anyones("graveyard"))
card("Destiny HERO - Disk Commander", Mandatory(on=REVIVED, do=[Draw(2)]))
erratum(
    "Destiny HERO - Disk Commander",
    MODERN,
    SpecialSummonOnlyIf(~Exists(IT & anyones("graveyard") & Marked("arrived"))),
    OptionalIf(on=REVIVED, limit="duel_by_name", do=[Draw(2)]),
)
card(
    "Destiny HERO - Dogma",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(OneOfEach((yours & DESTINY_HERO, YOUR_MONSTER, YOUR_MONSTER)))], notes={"judgment": 1}),
    Immediate(
        on=Summon(SELF & Remembers("judgment")),
        despite_negation=True,
        do=[As(OPPONENT, [Schedule(SELF, "is due to take effect")])],
    ),
    Mandatory(on=THEIR_STANDBY_PHASE, when=this(IS_DUE), do=[Lose(THEIR_LIFE / 2, OPPONENT)]),
)
card(
    "Destiny HERO - Doom Lord",
    Ignition(
        limit="turn",
        when=~Did("attack"),
        still=this(in_attack),
        cost=[Impose(Cannot("declare_attack", what=ANY, who=YOU))],
        target=one(THEIR_MONSTER),
        do=[
            Choose(TARGET & theirs, into="chosen"),
            If(Exists(THEM & face_down), [Banish(THEM, face_down=True)], [Banish(THEM)]),
            IfDone([Later("standby_phase", [ReturnToField(THEM, was="chosen")], whose=YOU, nth=2)]),
        ],
    ),
)
card(
    "Destiny HERO - Double Dude",
    NEVER_SPECIAL_SUMMONED,
    WhileFaceUp([ExtraAttacks()]),
    Immediate(on=Sent(destroyed=True), despite_negation=True, do=[Schedule(SELF, "is due to take effect")]),
    OptionalIf(
        where=GRAVEYARD,
        on=YOUR_STANDBY_PHASE,
        when=this(IS_DUE),
        still=this(your("graveyard")),
        do=[Tokens("Double Dude Token", 2, FACE_UP)],
    ),
)
card(
    "Destiny HERO - Dread Servant",
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(face_up & Named("Clock Tower Prison"), "clock")]),
    Optional(on=DESTROYED_BY_BATTLE, target=one(yours & spell_or_trap), do=[Destroy(TARGET)]),
)

JUST_FREED = this(Called(Was(Summon(ANY, SPECIAL_SUMMON)), "that was Special Summoned this turn"))
THEIR_STRENGTH = ORIGINAL_ATK(YOUR_HEROES & other)
card(
    "Destiny HERO - Dreadmaster",
    Mandatory(
        on=Summon(culprit=Named("Clock Tower Prison")),
        do=[
            Destroy(YOUR_MONSTER & ~(face_up & DESTINY_HERO)),
            May([SpecialSummon(up_to(2, your("graveyard") & DESTINY_HERO))], later=True),
        ],
    ),
    WhileFaceUp(
        [
            Prevent(Sent(ANY, to=None, destroyed=True, was=YOUR_HEROES), while_=JUST_FREED),
            Cannot("take_battle_damage", what=YOUR_HEROES, who=YOU, while_=JUST_FREED),
            Stats("base", THEIR_STRENGTH, THEIR_STRENGTH),
        ]
    ),
)
card("Destiny HERO - Dunker", Ignition(cost=[Send(one(your("hand") & Archetype("Destiny HERO")))], do=[Burn(500)]))
card(
    "Destiny HERO - Fear Monger",
    Immediate(on=DESTROYED_BY_BATTLE, despite_negation=True, do=[Schedule(SELF, "is due to take effect")]),
    Mandatory(
        where=GRAVEYARD,
        on=YOUR_STANDBY_PHASE,
        when=this(IS_DUE),
        target=one(your("graveyard") & DESTINY_HERO & ~Named("Destiny HERO - Fear Monger")),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Destiny HERO - Malicious",
    Ignition(
        where=GRAVEYARD, cost=[Banish(SELF)], do=[SpecialSummon(one(your("deck") & Named("Destiny HERO - Malicious")))]
    ),
)
card(
    "Destiny HERO - Plasma",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(exactly(3, YOUR_MONSTER))]),
    Ignition(limit="turn", when=~Exists(absorbed), target=one(THEIR_MONSTER), do=[Equip(TARGET & theirs, to=SELF)]),
    WhileFaceUp([Negate(what=THEIR_FACE_UP), Stats("added", ORIGINAL_ATK(absorbed & face_up) / 2)]),
)
