"""Monsters whose names begin with I."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "I:P Masquerena",
    link(2, ~LINK),
    Quick(
        when=THEIR_TURN & MAIN_PHASE, limit="turn_by_name", do=[SummonByProcedure(one(your("extra") & LINK), "link")]
    ),
    Immediate(
        where=("graveyard", "banished"),
        on=Summon(monster, ("link",)),
        when=this(UsedFor(THAT)),
        despite_negation=True,
        do=[As(THAT_PLAYER, [Give(THAT, SPARED_BY_THEIR_EFFECTS)])],  # who need not be her owner
    ),
)

card("Inaba White Rabbit", *SPIRIT, WhileFaceUp([Can("attack_directly"), Cannot("be_attacked", what=monster, by=SELF)]))

card(
    "Infernal Flame Emperor",
    NEVER_SPECIAL_SUMMONED,
    Optional(
        on=TRIBUTE_SUMMONED,
        do=[
            Banish(up_to(Count(spell_or_trap).capped(5), your("graveyard") & attribute("FIRE")), into="banished"),
            Destroy(exactly(Number("banished"), spell_or_trap)),
        ],
    ),
)
card(
    "Infernalqueen Archfiend",
    archfiend_upkeep(500),
    WhileFaceUp([rolls_against_targeting(2, 5)]),
    Mandatory(
        on=InPhase("standby_phase"),
        target=one(FACE_UP_MONSTER & ARCHFIEND),
        do=[modify(TARGET, 1000, until="end_phase")],
    ),
)
card(
    "Inferno",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & attribute("FIRE")))]),
    Mandatory(on=DESTROYS_BY_BATTLE, do=[Burn(1500)]),
)
card("Inferno Hammer", Optional(on=DESTROYS_BY_BATTLE, target=one(THEIR_FACE_UP), do=[ChangePosition(TARGET, "set")]))


def _lily(until: Duration) -> Quick:
    gain = modify(SELF, 3000, until=until)
    return Quick(during="during_calculation", when=this(BATTLING), limit="battle", cost=[Pay(2000)], do=[gain])


card("Injection Fairy Lily", _lily("damage_step"))
erratum("Injection Fairy Lily", EDISON, _lily("calculation"))
card(
    "Insect Princess",
    WhileFaceUp([KeptIn("attack", what=THEIR_FACE_UP & of_type("Insect"))]),
    Mandatory(on=Battles("after_calculation", foe=destroyed_by_battle & of_type("Insect")), do=[modify(SELF, 500)]),
)

PREY = Times(Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF))
LAYS_AN_EGG = Tokens("Insect Monster Token", positions=ATTACK)
QUEEN = WhileFaceUp(
    [Stats("added", Count(face_up & of_type("Insect")) * 200), Costs("attack", [Tribute(one(YOUR_MONSTER & other))])]
)
card(
    "Insect Queen", QUEEN, Mandatory(on=END_PHASE, when=this(Marked("won a battle")), do=[Repeat(PREY, [LAYS_AN_EGG])])
)
erratum("Insect Queen", MODERN, QUEEN, Mandatory(on=END_PHASE, when=this(Marked("won a battle")), do=[LAYS_AN_EGG]))
card(
    "Insect Soldiers of the Sky",
    WhileFaceUp(
        [Stats("added", 1000, while_=DAMAGE_STEP & this(ATTACKER) & Exists(FOE & face_up & attribute("WIND")))]
    ),
)
card("Invader of Darkness", WhileFaceUp([Cannot("be_activated", what=spell & subkind("quick_play"), who=OPPONENT)]))
card(
    "Invader of the Throne",
    Mandatory(
        on=FLIP,
        when=~During("battle"),
        target=one(THEIR_MONSTER & can_change_sides),
        do=[SwapControl(SELF & yours, TARGET & theirs)],
    ),
)
card(
    "Invasion of Flames",
    WhileFaceUp([Cannot("be_activated", what=trap, while_=Responding(NORMAL_SUMMONED))]),
)
card(
    "Invitation to a Dark Sleep",
    Mandatory(on=Summon(SELF, (*NORMAL_SUMMON, "flip")), target=one(THEIR_MONSTER), do=[Tag(TARGET)]),
    WhileFaceUp([Cannot("attack", what=monster & tagged)]),
)

ALEISTER = Named("Aleister the Invoker")
card("Invoked Magellanica", Fusion([ALEISTER, monster & attribute("EARTH")]))
card(
    "Invoked Mechaba",
    Fusion([ALEISTER, LIGHT]),
    answers_a_card_or_monster([Send(one(your("hand") & Like("kind", "that")))], NEGATES_AND_BANISHES, "turn"),
)
card("Iron Blacksmith Kotetsu", flip_effect(Search(one(your("deck") & spell & subkind("equip")))))
card(
    "Iron Chain Dragon",
    synchro(),
    Ignition(
        cost=[Banish(your("graveyard") & Archetype("Iron Chain") & monster, into="banished")],
        do=[modify(SELF, Number("banished") * 200, until="turn")],
    ),
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Mill(3, OPPONENT)]),
)
