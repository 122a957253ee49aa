"""Monsters whose names begin with "Gr"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

GRADIUS = yours & face_up & Named("Gradius")
card(
    "Gradius' Option",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonedOnlyIf(Exists(GRADIUS)),
    SummonsItself(),
    Immediate(
        on=Summon(),
        despite_negation=True,
        do=[Choose(one(GRADIUS)), Bind(SELF, to=THEM), Note(SELF, "links", NoteOf("links") + 1)],
    ),
    # Negation takes the note away, so the values are lost for good.
    WhileFaceUp(
        [
            Stats("final", ATK(HOST), DEF(HOST), while_=NoteOf("links") >= 1),
            SelfDestructs(while_=~Exists(HOST & face_up)),
        ]
    ),
)

LIGHTSWORN_BONUS = Count(your("graveyard") & LIGHTSWORN, different_names=True) * 300
card(
    "Gragonith, Lightsworn Dragon",
    WhileFaceUp([Stats("added", LIGHTSWORN_BONUS, LIGHTSWORN_BONUS), PIERCES]),
    Mandatory(on=YOUR_END_PHASE, still=STILL_FACE_UP, do=[Mill(3)]),
)
card("Granadora", Mandatory(on=Summon(), do=[Gain(1000)]), Mandatory(on=Sent(destroyed=True), do=[Burn(2000, YOU)]))

GRANDMASTER = Named("Grandmaster of the Six Samurai")
card(
    "Grandmaster of the Six Samurai",
    WhileFaceUp([OnlyOne(what=GRANDMASTER)]),
    SummonedOnlyIf(~Exists(yours & FACE_UP_MONSTER & GRANDMASTER), (*NORMAL_SUMMON, "special")),
    SummonsItself(when=Exists(yours & face_up & SIX_SAMURAI)),
    Mandatory(
        on=Sent(to=None, destroyed=True, cause="effect", by=OPPONENT, culprit=their_side),
        target=one(your("graveyard") & SIX_SAMURAI),
        do=[ToHand(TARGET)],
    ),
)
card(
    "Granmarg the Rock Monarch", Mandatory(on=TRIBUTE_SUMMONED, target=one(face_down), do=[Destroy(TARGET & face_down)])
)
card(
    "Grapple Blocker",
    Optional(on=NORMAL_SUMMONED, target=one(THEIR_MONSTER), do=[If(STILL_FACE_UP, [Tag(TARGET)])]),
    WhileFaceUp([Cannot("attack", what=tagged), Cannot("be_tributed", what=tagged)]),
    upkeep(Pay(500), on=YOUR_END_PHASE),
)
card("Grass Phantom", WhileFaceUp([Stats("added", Count(your("graveyard") & Named("Grass Phantom")) * 500)]))
card("Grasschopper", *gemini(WhileFaceUp([Can("attack_all")])))
card(
    "Grave Ohja",
    WhileFaceUp([Cannot("be_attacked", while_=Exists(YOUR_MONSTER & face_down))]),
    Mandatory(on=Summon(YOUR_MONSTER & other, ("flip",)), do=[Burn(300)]),
)
card("Grave Protector", WhileFaceUp([Divert(Sent(other, destroyed=True, cause="battle"), "deck", order=-1)]))
card("Grave Squirmer", Mandatory(on=DESTROYED_BY_BATTLE, target=one(on_field), do=[Destroy(TARGET)]))
card(
    "Gravi-Crush Dragon",
    Ignition(
        cost=[Send(one(yours & face_up & spell & subkind("continuous")))],
        target=one(THEIR_MONSTER),
        do=[Destroy(TARGET)],
    ),
)
card("Gravitic Orb", flip_effect(ChangePosition(THEIR_FACE_UP)))

AFTER_THE_FIRST_TURN = this(Called(Such(~FIRST_TURN), "that is played after the first turn"))
card(
    "Gravity Behemoth",
    WithoutTribute(when=AFTER_THE_FIRST_TURN & ~Exists(on_field), may_be_set=False),
    Ignition(when=HAS_NOT_ATTACKED, cost=[WILL_NOT_ATTACK], do=[Destroy(anyones("field_spell"))]),
)
card(
    "Gray Wing",
    Ignition(
        limit="turn", when=During("main_1"), cost=[DISCARD_ONE], do=[Give(SELF & face_up, ExtraAttacks(), "turn")]
    ),
)
card(
    "Great Dezard",
    Immediate(
        on=Battles("after_calculation", foe=destroyed_by_battle), do=[Note(SELF, "victims", NoteOf("victims") + 1)]
    ),
    WhileFaceUp([Repels(spell_or_trap, while_=NoteOf("victims") >= 1)]),
    Ignition(
        when=NoteOf("victims") >= 2,
        cost=[Tribute(SELF)],
        do=[SpecialSummon(one(your("hand", "deck") & Named("Fushioh Richie")))],
    ),
)
card("Great Long Nose", *SPIRIT, Mandatory(on=DEALS_BATTLE_DAMAGE, do=[SkipNext("battle_phase", OPPONENT)]))
card("Great Maju Garzett", Immediate(on=TRIBUTE_SUMMONED, do=[fix(SELF, PRINTED_ATK(ITS_MATERIALS) * 2)]))
MOTH = (NoNormalSummon(), ONLY_AFTER_ITS_OWN_SUMMON)
ON_THE_FOURTH_TURN = hatches(TURNS_IN_COCOON.equals(4), "on your 4th turn in its cocoon")
card("Great Moth", *MOTH, ON_THE_FOURTH_TURN)
erratum("Great Moth", EDISON, *MOTH, hatches(TURNS_IN_COCOON >= 4, "on or after your 4th turn in its cocoon"))
erratum("Great Moth", MODERN, *MOTH, ON_THE_FOURTH_TURN)
card(
    "Great Phantom Thief",
    Mandatory(
        on=DEALS_BATTLE_DAMAGE,
        cost=[DeclareName()],
        do=[LOOKS_AT_THEIR_HAND, Discard(opponents("hand") & Like("name", "declared"))],
    ),
)

YOUR_SAMURAI = yours & face_up & SIX_SAMURAI
# A card whose activation is negated never resolves, and so leaves them another.
HAVE_PLAYED_ONE = this(Marked("saw their Spell or Trap resolve")) | Exists(
    theirs & spell_or_trap & Called(face_up & ~in_play, "that is being activated")
)
card(
    "Great Shogun Shien",
    SummonsItself(when=Count(YOUR_SAMURAI) >= 2),
    Immediate(on=Resolution(spell_or_trap, OPPONENT, of_card=True), do=[Mark(SELF, "saw their Spell or Trap resolve")]),
    WhileFaceUp(
        [
            Cannot("be_activated", what=spell_or_trap, who=OPPONENT, while_=HAVE_PLAYED_ONE),
            MayInstead(would_be_destroyed(), [Destroy(one(YOUR_SAMURAI & ~Var("doomed")))]),
        ]
    ),
)
card(
    "Great Spirit",
    TURNS_ITSELF_DOWN,
    Optional(
        on=FLIP_SUMMONED,
        target=one(FACE_UP_MONSTER & attribute("EARTH")),
        do=[Give(TARGET, Stats("original", ORIGINAL_DEF(IT), ORIGINAL_ATK(IT)), "turn")],
    ),
)
card(
    "Greed Quasar",
    WhileFaceUp([Stats("original", LEVEL(SELF) * 300, LEVEL(SELF) * 300)]),
    Immediate(
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF),
        do=[Give(SELF, Becomes("level", LEVEL(THAT), as_well=True))],
    ),
)
card(
    "Green Baboon, Defender of the Forest",
    Optional(
        where=("hand", "graveyard"),
        on=Sent(ANY, source=("monster",), destroyed=True, from_you=True, was=face_up & of_type("Beast")),
        when=~Exists(THAT & Called(moved_with_this, "that was destroyed together with this card")),
        limit="chain_by_name",
        cost=[Pay(1000)],
        do=[SpecialSummon(SELF)],
    ),
)
card("Green Gadget", Optional(on=NORMAL_OR_SPECIAL_SUMMONED, do=[Search(one(your("deck") & Named("Red Gadget")))]))
card("Greenkappa", flip_effect(Destroy(TARGET & face_down), target=exactly(2, face_down & spell_or_trap)))

BANISHED_BONUS = Count(your("banished")) * 400
card("Gren Maju Da Eiza", WhileFaceUp([Stats("base", BANISHED_BONUS, BANISHED_BONUS)]))

DISCARDED_BY_EFFECT = Sent(source=HAND, cause="effect", how="discard")
card(
    "Gren, Tactician of Dark World", Mandatory(on=DISCARDED_BY_EFFECT, target=one(spell_or_trap), do=[Destroy(TARGET)])
)
# Its new controller activates it and the former one gains, even if Remove Brainwashing sends it straight back.
card(
    "Griggle",
    Mandatory(
        on=ControlChange(), when=Times(ControlChange(SELF & face_up)) <= 1, limit="face_up", do=[Gain(3000, OPPONENT)]
    ),
)
card(
    "Grinder Golem",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(
        when=~Did("normal_summon"),
        cost=[
            Tokens("Grinder Token", 2, ATTACK),
            Impose(Cannot("be_normal_summoned", what=ANY, who=YOU)),
            Impose(Cannot("be_set", what=monster & your("hand"), who=YOU)),
        ],
        to=OPPONENT,
    ),
)
card(
    "Ground Spider",
    Optional(
        on=Summon(theirs & face_up, NORMAL_OR_SPECIAL, OPPONENT),
        when=this(in_defense),
        limit="turn",
        do=[ChangePosition(THAT & in_attack, "defense")],
    ),
)
