"""Monsters whose names begin with E."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Eagle Eye", WhileFaceUp([Cannot("be_activated", what=trap, while_=Responding(NORMAL_SUMMONED))]))
card(
    "Effect Veiler",
    Quick(
        where=HAND,
        when=THEIR_TURN & MAIN_PHASE,
        cost=[Send(SELF)],
        target=one(theirs & NEGATABLE),
        do=[loses_effects(TARGET & face_up & theirs & ~negated)],
    ),
)

card(
    "Ehren, Lightsworn Monk",
    against_a_defender(ToDeck(FOE)),
    mills(3),
)


def summoned_since(who: Who) -> Condition:
    return Happened(Summon(monster & other & ~already_there, SPECIAL_SUMMON, who))


card(
    "El Shaddoll Winda",
    Fusion([Archetype("Shaddoll") & monster, DARK]),
    SpecialSummonOnlyIf(Exists(IT & properly_summoned), or_by=("fusion",)),
    WhileFaceUp(
        [
            SPARED_BY_THEIR_EFFECTS,
            *(Cannot("be_special_summoned", what=ANY, who=who, while_=summoned_since(who)) for who in (YOU, OPPONENT)),
            Cannot("special_summon_twice", what=ANY),
        ]
    ),
    OptionalIf(
        on=SENT_TO_GRAVEYARD, target=one(your("graveyard") & Archetype("Shaddoll") & spell_or_trap), do=[ToHand(TARGET)]
    ),
)
card(
    "Elder Entity N'tss",
    NEVER_SPECIAL_SUMMONED,
    summoned_once_a_turn("Elder Entity N'tss"),
    SummonsItself(cost=[Send(OneOfEach((YOUR_MONSTER & subkind("synchro"), YOUR_MONSTER & XYZ)))]),
    Ignition(limit="turn", do=[SpecialSummon(one(your("hand") & LEVEL.equals(4)))]),
    OptionalIf(on=SENT_TO_GRAVEYARD, target=one(on_field), do=[Destroy(TARGET)]),
)
card(
    "Electric Lizard",
    Mandatory(
        on=Battles("after_calculation", SELF & DEFENDER, foe=~of_type("Zombie")),
        do=[Give(FOE, Cannot("attack"), "their_next_turn", waits=True)],
    ),
)
card(
    "Electric Snake",
    Mandatory(on=Sent(source=HAND, cause="effect", by=OPPONENT, from_you=True, how="discard"), do=[Draw(2)]),
)

TAKEN_FROM_HAND = Sent(source=HAND, cause="effect", by=OPPONENT, from_you=True)
card("Elephant Statue of Blessing", Mandatory(on=TAKEN_FROM_HAND, do=[Gain(2000)]))
card("Elephant Statue of Disaster", Mandatory(on=TAKEN_FROM_HAND, do=[Burn(2000)]))
card("Emes the Infinity", Mandatory(on=DESTROYS_BY_BATTLE, do=[modify(SELF, 700)]))
card(
    "Emissary of the Afterlife",
    Mandatory(on=SENT_FROM_FIELD, do=[EachPlayer([Search(one(your("deck") & subkind("normal") & (LEVEL <= 3)))])]),
)

HUMBLE = face_up & subkind("normal") & (LEVEL <= 3)
card(
    "Emissary of the Oasis",
    WhileFaceUp(
        [
            Cannot("be_attacked", while_=Exists(yours & HUMBLE)),
            Prevent(Damage(YOU, battle=True), while_=Exists(BATTLING & HUMBLE)),
        ]
    ),
)
card("Empress Judge", fusion_of("Queen's Double", "Hibikime"))
card("Enraged Battle Ox", WhileFaceUp([Can("pierce", what=yours & of_type("Beast", "Beast-Warrior", "Winged Beast"))]))
card("Enraged Muka Muka", WhileFaceUp([Stats("added", Count(your("hand")) * 400, Count(your("hand")) * 400)]))
card("Eria the Water Charmer", *charmer("WATER"))


def _prodigy(limit: Limit | None) -> list[Clause]:
    mark = "was Tributed for a HERO"
    return [
        SummonsItself(when=NO_MONSTERS, positions=ATTACK),
        Immediate(on=Sent(cause="summon", culprit=HERO & anyones("hand")), do=[Mark(SELF, mark)]),
        Mandatory(where=GRAVEYARD, on=END_PHASE, when=this(Marked(mark)), limit=limit, do=[Draw(1)]),
    ]


card("Evil HERO Infernal Prodigy", *_prodigy(None))
erratum("Evil HERO Infernal Prodigy", MODERN, *_prodigy("turn"))
card(
    "Evilswarm Exciton Knight",
    xyz(2),
    Quick(
        limit="chain",
        when=((YOUR_TURN & MAIN_PHASE) | (THEIR_TURN & During("battle")))
        & (Count(opponents("hand", *FIELD)) > Count(your("hand", *FIELD))),
        cost=[detach()],
        do=[Destroy(on_field & other), THEY_TAKE_NO_DAMAGE],
    ),
)
card("Exiled Force", Ignition(cost=[Tribute(SELF)], target=one(monster & other), do=[Destroy(TARGET)]))

PIECE = Called(
    Named("Exodia the Forbidden One")
    | Named("Right Arm of the Forbidden One")
    | Named("Left Arm of the Forbidden One")
    | Named("Right Leg of the Forbidden One")
    | Named("Left Leg of the Forbidden One"),
    "among the five pieces of Exodia",
)
card(
    "Exodia Necross",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Contract with Exodia"))),
    WhileFaceUp(
        [
            Cannot("be_destroyed_by_battle"),
            Prevent(Sent(to=None, destroyed=True, cause="effect", culprit=spell_or_trap)),
            SelfDestructs(while_=Count(your("graveyard") & PIECE, different_names=True) < 5),
        ]
    ),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[modify(SELF, 500)]),
)
card("Exodia the Forbidden One", WhileIn(HAND, [Wins(while_=Count(your("hand") & PIECE, different_names=True) >= 5)]))
