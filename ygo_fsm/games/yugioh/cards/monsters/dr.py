"""Monsters whose names begin with "Dr"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

DRAGON_ICE = face_up & Named("Dragon Ice")
card(
    "Dragon Ice",
    # It may be the card that is discarded.
    Optional(
        where=("hand", "graveyard"),
        on=Summon(ANY, SPECIAL_SUMMON, OPPONENT),
        when=Possible(SpecialSummon(SELF)),
        cost=[Choose(SELF, into="chosen"), Discard(one(your("hand")), into="discarded")],
        do=[
            SpecialSummon(SameCard("chosen") & Called(SELF | Var("discarded"), "that has not moved except as the cost"))
        ],
    ),
    SummonedOnlyIf(~Exists(DRAGON_ICE), face_up_only=True),
    WhileIn(
        ("monster",), [OnlyOne(what=Named("Dragon Ice")), SelfDestructs(while_=Exists(theirs & DRAGON_ICE & Older()))]
    ),
)
card(
    "Dragon Manipulator",
    flip_effect(TakeControl(TARGET & face_up, "end_phase"), target=one(THEIR_FACE_UP & of_type("Dragon"))),
)
card(
    "Dragon Master Knight",
    fusion_of("Black Luster Soldier", "Blue-Eyes Ultimate Dragon"),
    SpecialSummonOnlyIf(NEVER, or_by=("fusion",)),
    WhileFaceUp([Stats("added", Count(yours & face_up & of_type("Dragon") & other) * 500)]),
)
card(
    "Dragon Piper",
    flip_effect(
        Destroy(face_up & Named("Dragon Capture Jar")), Then([ChangePosition(face_up & of_type("Dragon"), "attack")])
    ),
)

LASTING_SPELL = yours & face_up & spell & subkind("continuous")
card(
    "Dragon Queen of Tragic Endings",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(when=Count(LASTING_SPELL) >= 3),
    Mandatory(
        on=DEALS_BATTLE_DAMAGE, when=this(ATTACKER), do=[Send(one(opponents("hand"), by=OPPONENT)), Then([Draw(1)])]
    ),
    Immediate(on=SENT_FROM_FIELD, despite_negation=True, do=[Mark(SELF, "was sent from the field")]),
    OptionalIf(
        where=GRAVEYARD,
        on=YOUR_STANDBY_PHASE,
        when=this(Noted("was sent from the field")),
        cost=[Send(one(LASTING_SPELL))],
        do=[SpecialSummon(SELF)],
    ),
)
card(
    "Dragon Seeker",
    Mandatory(
        on=Summon(SELF, (*NORMAL_SUMMON, "flip")),
        target=one(face_up & of_type("Dragon")),
        do=[Destroy(TARGET & face_up)],
    ),
)
card("Dragoness the Wicked Knight", fusion_of("Armaill", "One-Eyed Shield Dragon"))


def _dragon_within(level: Value) -> Filter:
    return your("deck") & of_type("Dragon") & (LEVEL <= level)


card(
    "Dragonic Guard",
    *(Immediate(on=on, do=[AddCounters(SELF, "dragonic")]) for on in (Summon(other, NORMAL_SUMMON), Setting(monster))),
    Ignition(
        when=Exists(_dragon_within(Counters("dragonic")) & summonable()),
        cost=[Remember("count of counters", Counters("dragonic")), Send(SELF)],
        do=[SpecialSummon(one(_dragon_within(Number("count of counters"))))],
    ),
)
card(
    "Dragonic Knight",
    Quick(
        where=HAND,
        on=Activation(monster, OPPONENT, destroying=yours & ITS_TARGETS),
        cost=[Send(ITS_TARGETS & yours)],
        do=[SpecialSummon(SELF)],
    ),
)
card(
    "Dreadscythe Harvester",
    Ignition(cost=[Tribute(one(YOUR_MONSTER & of_type("Insect") & other))], do=[modify(SELF, 500, until="turn")]),
)
card(
    "Dream Clown",
    Mandatory(on=PositionChange(was=ATTACK, to=DEFENSE), target=one(THEIR_MONSTER), do=[Destroy(TARGET)]),
)
card(
    "Dreamsprite",
    Mandatory(
        on=Battles("before_calculation", SELF & DEFENDER), target=one(YOUR_MONSTER & other), do=[Redirect(TARGET)]
    ),
)
card("Drill Bug", Optional(on=DEALS_BATTLE_DAMAGE, do=from_deck_to_top(Named("Parasite Paracide") & ~face_up)))
card(
    "Drill Synchron",
    WhileFaceUp([Can("pierce", what=yours & of_type("Warrior"))]),
    Optional(
        on=Damage(OPPONENT, battle=True, dealer=yours & of_type("Warrior"), through=in_defense),
        limit="turn",
        do=[Draw(1)],
    ),
)
card(
    "Drill Warrior",
    synchro(Named("Drill Synchron")),
    Ignition(
        limit="turn",
        when=During("main_1"),
        do=[fix(SELF, ATK(SELF) / 2), IfDone([Give(SELF, Can("attack_directly"), "turn")])],
    ),
    Ignition(limit="turn", do=[DISCARD_ONE, IfDone([Banish(SELF), Schedule(THEM, "is due to return")])]),
    Mandatory(
        where=("banished",),
        on=YOUR_STANDBY_PHASE,
        when=this(Marked("is due to return")),
        do=[SpecialSummon(SELF), Then([ToHand(one(your("graveyard") & monster))])],
    ),
)
card(
    "Drillago",
    WhileFaceUp([Can("attack_directly", while_=~Exists(theirs & ~(FACE_UP_MONSTER & (ATK >= 1600))))]),
)
card("Drillroid", against_a_defender(Destroy(FOE)))
card(
    "Droll & Lock Bird",
    QuickIf(
        where=HAND,
        on=Sent(ANY, source=("deck",), to="hand", now=opponents("hand")),
        when=~During("draw"),
        cost=[Send(SELF)],
        do=[Impose(Cannot("be_added_from_deck", what=ANY)), Impose(Cannot("draw", what=ANY))],
    ),
)
