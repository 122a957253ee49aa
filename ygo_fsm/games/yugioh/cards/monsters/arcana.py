"""Monsters whose names begin with "Arcana"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

HEADS, TAILS = 1, 2
ON_LOAN = Remembers("loans", 1)
PICKS_ITS_SIDE = [
    DeclareOneOf(("heads", "tails")),
    If(WasDeclared("heads"), [Note(SELF, "coin", HEADS)], [Note(SELF, "coin", TAILS)]),
]
TOSSES = [
    TossCoins(),
    Mark(SELF, "tossed its coin"),
    If(Number("lucky") >= 1, [Note(SELF, "coin", HEADS)], [Note(SELF, "coin", TAILS)]),
]
READS_ITS_FATE = Mandatory(
    on=Summon(), still=STILL_FACE_UP, do=[If(this(Labelled("picks the side of its coin")), PICKS_ITS_SIDE, TOSSES)]
)


def _showing(name: str, side: int) -> Filter:
    """Arcana Call gives a monster another's effects, and while it does so, sets aside those of its own coin."""
    own = Printed(Named(name))
    return Called(
        Remembers("coin", side) & ((own & ~ON_LOAN) | (~own & ON_LOAN)), f"on {'heads' if side == HEADS else 'tails'}"
    )


def _sides(name: str) -> tuple[Condition, Condition]:
    return this(_showing(name, HEADS)), this(_showing(name, TAILS))


heads, tails = _sides("Arcana Force 0 - The Fool")
ANY_CARD = Kind(("monster", "spell", "trap"))  # spelled out, so that Double Snare sees it negate Traps
NOT_BORROWED = this(Called(Printed(Named("Arcana Force 0 - The Fool")) | ~Remembers("loans"), "using its own effects"))
card(
    "Arcana Force 0 - The Fool",
    READS_ITS_FATE,
    WhileFaceUp(
        [
            Cannot("be_destroyed_by_battle", while_=NOT_BORROWED),
            Cannot("change_position", what=SELF & in_attack, while_=NOT_BORROWED),
            Repels(ANY_CARD & Called(~their_side, "of yours"), while_=heads),
            Repels(ANY_CARD & their_side, while_=tails),
        ]
    ),
)

RULER = (NoNormalSummon(), NEVER_SPECIAL_SUMMONED, SummonsItself(cost=[Send(exactly(3, YOUR_MONSTER))]), READS_ITS_FATE)
heads, tails = _sides("Arcana Force EX - The Dark Ruler")
card(
    "Arcana Force EX - The Dark Ruler",
    *RULER,
    WhileFaceUp([ExtraAttacks(while_=heads)]),
    Immediate(
        on=END_OF_BATTLE_PHASE,
        when=heads & (AttacksMade(SELF) >= 2),
        do=[CROUCH, Give(SELF, Cannot("change_position"), "your_next_turn")],
    ),
    Immediate(on=replace(DESTROYED, was=_showing("Arcana Force EX - The Dark Ruler", TAILS)), do=[Destroy(on_field)]),
)

heads, tails = _sides("Arcana Force EX - The Light Ruler")
card(
    "Arcana Force EX - The Light Ruler",
    *RULER,
    Optional(on=DESTROYS_BY_BATTLE, when=heads, target=one(your("graveyard")), do=[ToHand(TARGET)]),
    ForcedQuick(
        on=Activation(targeting=SELF),
        when=tails,
        do=[If(~this(face_up & (ATK < 1000)), [NegateLink(), IfDone([modify(SELF, -1000)])])],
    ),
)

heads, tails = _sides("Arcana Force I - The Magician")
A_SPELL_RESOLVES = Resolution(spell, of_card=True)
# The first step ends the earlier one-off changes; continuous gains then add to the second.
DOUBLES = [
    fix(SELF, OWN_ORIGINAL_ATK(SELF) * 2, until="chain"),
    Give(SELF, Stats("base", OWN_ORIGINAL_ATK(SELF) * 2), "end_phase"),
]
card(
    "Arcana Force I - The Magician",
    READS_ITS_FATE,
    Immediate(id="heads", on=A_SPELL_RESOLVES, when=heads, do=DOUBLES),
    Immediate(id="tails", on=A_SPELL_RESOLVES, when=tails, do=[Gain(500, OPPONENT)]),
)

heads, tails = _sides("Arcana Force III - The Empress")
THEY_PLAY_A_MONSTER = {"Summon": Summon(ANY, NORMAL_SUMMON, OPPONENT), "Set": Setting(THEIR_MONSTER)}
card(
    "Arcana Force III - The Empress",
    READS_ITS_FATE,
    *(
        Optional(id=f"heads, {way}", on=on, when=heads, do=[SpecialSummon(one(your("hand") & ARCANA_FORCE))])
        for way, on in THEY_PLAY_A_MONSTER.items()
    ),
    *(
        Mandatory(id=f"tails, {way}", on=on, when=tails, do=[Send(one(your("hand")))])
        for way, on in THEY_PLAY_A_MONSTER.items()
    ),
)

heads, tails = _sides("Arcana Force IV - The Emperor")
card(
    "Arcana Force IV - The Emperor",
    READS_ITS_FATE,
    WhileFaceUp(
        [
            Stats("added", 500, what=yours & ARCANA_FORCE, while_=heads),
            Stats("added", -500, what=yours & ARCANA_FORCE, while_=tails),
        ]
    ),
)

heads, tails = _sides("Arcana Force VI - The Lovers")
card(
    "Arcana Force VI - The Lovers",
    READS_ITS_FATE,
    WhileFaceUp(
        [
            Can("count_as_two_tributes", for_=ARCANA_FORCE, while_=heads),
            Cannot("be_tributed_for_face_up_summon", by=ARCANA_FORCE, what=ANY, while_=tails),
        ]
    ),
)

heads, tails = _sides("Arcana Force VII - The Chariot")
DESERTS = As(OPPONENT, [TakeControl(SELF)])
card(
    "Arcana Force VII - The Chariot",
    replace(READS_ITS_FATE, do=[*READS_ITS_FATE.do, If(tails, [DESERTS])]),
    OptionalIf(on=DESTROYS_BY_BATTLE, when=heads, do=[SpecialSummon(THAT)]),
    Immediate(
        on=Resolution(Named("Arcana Call") | Named("Reversal of Fate"), targeting=SELF), when=tails, do=[DESERTS]
    ),
)

heads, tails = _sides("Arcana Force XIV - Temperance")
card(
    "Arcana Force XIV - Temperance",
    Quick(
        where=HAND,
        during="during_calculation",
        when=DAMAGE_DUE > 0,
        cost=[Discard(SELF)],
        do=[Impose(Prevent(Damage(YOU, battle=True)), "damage_step")],
    ),
    READS_ITS_FATE,
    WhileFaceUp(
        [
            AlterDamage(Damage(YOU, battle=True), THAT_DAMAGE / 2, while_=heads),
            AlterDamage(Damage(OPPONENT, battle=True), THAT_DAMAGE / 2, while_=tails),
        ]
    ),
)

heads, tails = _sides("Arcana Force XVIII - The Moon")
card(
    "Arcana Force XVIII - The Moon",
    READS_ITS_FATE,
    Optional(on=YOUR_STANDBY_PHASE, when=heads, do=[Tokens("Moon Token", positions=FACE_UP)]),
    Mandatory(on=YOUR_END_PHASE, when=tails, target=one(YOUR_MONSTER), do=[As(OPPONENT, [TakeControl(TARGET)])]),
)

heads, tails = _sides("Arcana Force XXI - The World")
card(
    "Arcana Force XXI - The World",
    READS_ITS_FATE,
    Optional(on=YOUR_END_PHASE, when=heads, cost=[Send(exactly(2, YOUR_MONSTER))], do=[SkipNext("turn", OPPONENT)]),
    Mandatory(
        on=Sent(opponents("hand"), to="hand", how="draw", cause="rule"),
        when=tails,
        do=[ToHand(Newest(opponents("graveyard")))],
    ),
)

card(
    "Arcana Knight Joker",
    replace(fusion_of("Queen's Knight", "Jack's Knight", "King's Knight"), substitutes=False),
    Quick(
        on=Activation(targeting=SELF),
        limit="turn",
        in_damage_step=True,
        cost=[Discard(one(your("hand") & Like("kind", "that")))],
        do=[NegateLink("effect", destroy=False)],
    ),
)
