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

ICED = Called(monster & Such(Counters("ice", IT) >= 1), "with an Ice Counter")
card(
    "Ice Master",
    SummonsItself(cost=[Tribute(exactly(2, yours & WATER))]),
    Ignition(limit="turn", target=one(FACE_UP_MONSTER), do=[AddCounters(TARGET, "ice")]),
    Ignition(when=Exists(ICED & other), cost=[Tribute(SELF)], do=[Destroy(ICED)]),
)
card(
    "Ice Queen",
    SpecialSummonOnlyIf(~Exists(IT & anyones("graveyard"))),
    Optional(
        on=Sent(source=FIELD, destroyed=True, from_you=True, was=face_up),
        still=Count(your("graveyard") & of_type("Spellcaster")) >= 3,
        target=one(your("graveyard") & spell),
        do=[ToHand(TARGET)],
    ),
)


def _ido(*bans: Cannot) -> list[Clause]:
    fell = Times(Sent(destroyed=True, cause="effect"), last_turn=True) >= 1
    rises = [SpecialSummon(SELF, into="Summoned"), IfDone([Destroy(YOUR_MONSTER & ~Var("Summoned"))])]
    return [
        WhileFaceUp(
            [Cannot("be_summoned", what=ANY, who=YOU), *bans, OnlyOne(what=Named("Ido the Supreme Magical Force"))]
        ),
        Mandatory(where=GRAVEYARD, on=InPhase("standby_phase"), when=fell, do=rises),
    ]


card("Ido the Supreme Magical Force", *_ido())
erratum("Ido the Supreme Magical Force", MODERN, *_ido(Cannot("be_set", what=your("hand") & monster, who=YOU)))
card("Il Blud", *gemini_reviver("Zombie"))
card(
    "Immortal Ruler",
    NEVER_SPECIAL_SUMMONED,
    Ignition(cost=[Tribute(SELF)], target=one(your("graveyard") & Named("Zombie World")), do=[ToHand(TARGET)]),
)
card(
    "Imprisoned Queen Archfiend",
    archfiend_upkeep(1000),
    Mandatory(
        where=GRAVEYARD,
        on=YOUR_STANDBY_PHASE,
        still=Exists(face_up & Named("Pandemonium")) & this(your("graveyard")),
        target=one(face_up & of_type("Fiend") & (LEVEL <= 4)),
        do=[modify(TARGET, 1000, until="turn")],
    ),
)

card("Inaba White Rabbit", *SPIRIT, WhileFaceUp([Can("attack_directly"), Cannot("be_attacked", what=monster, by=SELF)]))
card(
    "Indomitable Fighter Lei Lei",
    TIRES_AFTER_ATTACKING,
)
card(
    "Infernal Dragon",
    # Unlike the rules' own mark, this one is lost if it is turned face-down.
    Immediate(on=Attack(), despite_negation=True, do=[Mark(SELF, "declared an attack")]),
    Mandatory(on=END_PHASE, when=this(Marked("declared an attack")), do=[Destroy(SELF & face_up)]),
    Optional(on=Sent(source=FIELD, destroyed=True), cost=[Tribute(one(YOUR_MONSTER))], do=[SpecialSummon(SELF)]),
)

BANISHES_FIRE = Banish(up_to(Count(spell_or_trap).capped(5), your("graveyard") & attribute("FIRE")), into="banished")
SCORCHES = Destroy(exactly(Number("banished"), spell_or_trap))
card("Infernal Flame Emperor", NEVER_SPECIAL_SUMMONED, Optional(on=TRIBUTE_SUMMONED, do=[BANISHES_FIRE, SCORCHES]))
erratum(
    "Infernal Flame Emperor",
    MODERN,
    NEVER_SPECIAL_SUMMONED,
    Optional(on=TRIBUTE_SUMMONED, cost=[BANISHES_FIRE], do=[SCORCHES]),
)
card(
    "Infernal Incinerator",
    NeedsTributes(1, may_be_set=True, set_alike=True),
    WhileIn(
        HAND,
        [
            Cannot("be_tributed_for_summon", what=ATK < 2000, by=SELF),
            Costs("play_from_hand", [Discard(your("hand") & other)]),
        ],
    ),
    WhileFaceUp([Stats("added", Count(THEIR_MONSTER) * 200), Stats("added", Count(YOUR_MONSTER & other) * -500)]),
)


def _infernalqueen(until: Duration) -> list[Clause]:
    return [
        archfiend_upkeep(500),
        WhileFaceUp([rolls_against_targeting(2, 5)]),
        Mandatory(
            on=InPhase("standby_phase"), target=one(FACE_UP_MONSTER & ARCHFIEND), do=[modify(TARGET, 1000, until=until)]
        ),
    ]


card("Infernalqueen Archfiend", *_infernalqueen("end_phase"))
erratum("Infernalqueen Archfiend", MODERN, *_infernalqueen("turn"))

HANDLESS = ~Exists(your("hand"))
INFERNITY = Archetype("Infernity")


def _infernity_archfiend(alone: Filter) -> list[Clause]:
    shows = Reveal(SELF & alone & ~shown)
    return [
        Optional(
            where=HAND,
            on=Sent(your("hand"), to="hand", how="draw"),
            in_damage_step=True,
            cost=[shows],
            do=[SpecialSummon(SELF)],
        ),
        Optional(on=SPECIAL_SUMMONED, still=HANDLESS, do=[to_hand_from_deck(INFERNITY)]),
    ]


card(
    "Infernity Archfiend",
    *_infernity_archfiend(Called(Such(~Exists(your("hand") & ~THAT)), "that was drawn to an empty hand")),
)
erratum(
    "Infernity Archfiend",
    MODERN,
    *_infernity_archfiend(Called(Such(~Exists(your("hand") & other)), "that is your only card in hand")),
)
card(
    "Infernity Beast",
    WhileFaceUp([Cannot("be_activated", what=spell_or_trap, who=OPPONENT, while_=this(attacking) & HANDLESS)]),
)
card("Infernity Dwarf", WhileFaceUp([Can("pierce", what=YOUR_MONSTER, while_=HANDLESS)]))
card("Infernity Guardian", WhileFaceUp([Prevent(would_be_destroyed(), while_=HANDLESS)]))
card(
    "Infernity Necromancer",
    Mandatory(on=NORMAL_SUMMONED, do=[CROUCH]),
    Ignition(
        limit="turn",
        when=HANDLESS & ~this(negated),
        target=one(your("graveyard") & INFERNITY & monster & ~Named("Infernity Necromancer")),
        do=[SpecialSummon(TARGET)],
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
card("Infinity Dark", *gemini(Optional(on=Attack(), target=one(THEIR_FACE_UP), do=[ChangePosition(TARGET & face_up)])))
card(
    "Informer Spider",
    Mandatory(
        on=Sent(source=FIELD, cause="effect"),
        target=one(THEIR_MONSTER & in_defense),
        do=[TakeControl(TARGET & in_defense)],
    ),
)


def _lily(until: Duration) -> Quick:
    gain = modify(SELF, 3000, until=until)
    return Quick(during="during_calculation", when=this(BATTLING), limit="battle", cost=[Pay(2000)], do=[gain])


card("Injection Fairy Lily", _lily("damage_step"))
erratum("Injection Fairy Lily", EDISON, _lily("calculation"))
card(
    "Inmato",
    Quick(
        on=Activation(
            spell_or_trap, OPPONENT, targeting=on_field & face_up & of_type("Plant") & other, sole_target=True
        ),
        cost=[Tribute(SELF)],
        do=[Draw(2)],
    ),
)
ROUSES_INSECTS = WhileFaceUp([KeptIn("attack", what=THEIR_FACE_UP & of_type("Insect"))])
card(
    "Insect Princess",
    ROUSES_INSECTS,
    Mandatory(on=Battles("after_calculation", foe=destroyed_by_battle & of_type("Insect")), do=[modify(SELF, 500)]),
)
erratum(
    "Insect Princess",
    EDISON,
    ROUSES_INSECTS,
    Mandatory(
        id="trigger after_calculation",
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF, was=of_type("Insect")),
        do=[modify(SELF, 500)],
    ),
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

INVADES = Mandatory(on=END_OF_BATTLE_PHASE, do=[TakeControl(Var("attacking") & theirs)])
card(
    'Interplanetary Invader "A"',
    Mandatory(
        on=Battles("damage_step_end", SELF & ATTACKED_IN_ATTACK),
        when=CALCULATED & Exists(FOE & on_field),
        where=EVEN_IF_GONE,
        do=[Choose(FOE & on_field, into="attacking"), Impose(Lingering(INVADES, once=True))],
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
    no_traps_against_its_summon(),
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
card("Iris, the Earth Mother", Mandatory(on=ChainEnds(3, different_names=True), do=[Draw(1)]))
card("Iron Blacksmith Kotetsu", flip_effect(Search(one(your("deck") & spell & subkind("equip")))))

IRON_CHAIN = Archetype("Iron Chain") & monster
card("Iron Chain Blaster", Ignition(limit="turn", cost=[Send(one(yours & face_up & IRON_CHAIN))], do=[Burn(800)]))

COIL_IS_UP = this(Called(StayedFaceUp("chosen"), "that has been face-up ever since"))
card(
    "Iron Chain Coil",
    Ignition(
        limit="turn",
        target=one(yours & face_up & IRON_CHAIN),
        do=[Choose(SELF & face_up, into="chosen"), Give(TARGET, Stats("added", 300, 300, while_=COIL_IS_UP))],
    ),
)
card(
    "Iron Chain Dragon",
    synchro(),
    Ignition(
        cost=[Banish(your("graveyard") & Archetype("Iron Chain") & monster, into="banished")],
        do=[modify(SELF, Number("banished") * 200, until="turn")],
    ),
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Mill(3, OPPONENT)]),
)
card(
    "Iron Chain Repairman",
    Mandatory(on=DESTROYS_BY_BATTLE, do=[Burn(300)]),
    Ignition(
        limit="turn",
        when=HAS_NOT_ATTACKED,
        cost=[WILL_NOT_ATTACK],
        target=one(your("graveyard") & IRON_CHAIN & (LEVEL <= 4) & ~Named("Iron Chain Repairman")),
        do=[SpecialSummon(TARGET)],
    ),
)

HOST_FELL = Sent(FORMER_HOST, destroyed=True, cause="battle")
HOST_WAS_YOURS = Exists(FORMER_HOST & Called(Such(Happened(replace(HOST_FELL, from_you=True))), "that was yours"))
card(
    "Iron Chain Snake",
    Ignition(target=one(THEIR_FACE_UP), do=[Equip(SELF, to=TARGET)]),
    WhileEquipCard([Stats("added", -800, -800, what=HOST)]),
    Mandatory(
        on=Sent(source=("spell",), cause="rule"),
        when=Happened(HOST_FELL),
        do=[If(HOST_WAS_YOURS, [Mill(LEVEL(FORMER_HOST))], [Mill(LEVEL(FORMER_HOST), OPPONENT)])],
    ),
)

OWN_SPIRIT = yours & face_up & subkind("spirit")
DUE_TO_RETURN = OWN_SPIRIT & (Marked("was Normal Summoned") | Marked("flipped"))
MAY_RETURN = Lingering(OptionalIf(on=END_PHASE, do=[ToHand(SELF)]))
card(
    "Izanagi",
    SummonsItself(cost=[Banish(one(your("hand") & subkind("spirit")))]),
    WhileFaceUp([Label("is kept from returning", what=OWN_SPIRIT)]),
    Immediate(on=END_PHASE, when=Exists(DUE_TO_RETURN), do=[Give(DUE_TO_RETURN, MAY_RETURN, "turn")]),
)
card(
    "Izanami",
    *SPIRIT,
    *(
        Optional(on=on, cost=[DISCARD_ONE], target=one(your("graveyard") & subkind("spirit")), do=[ToHand(TARGET)])
        for on in (NORMAL_SUMMONED, FLIP)
    ),
)
