"""Monsters whose names begin with "Elemental HERO"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

ONLY_FUSION_SUMMONED = SpecialSummonOnlyIf(NEVER, or_by=("fusion",))
card(
    "Elemental HERO Absolute Zero",
    Fusion([HERO, WATER]),
    ONLY_FUSION_SUMMONED,
    WhileFaceUp([Stats("added", Count(face_up & WATER & ~Named("Elemental HERO Absolute Zero")) * 500)]),
    Mandatory(on=LEAVES_FIELD, do=[Destroy(THEIR_MONSTER)]),
)


def _neos_with(*names: str) -> list[Clause]:
    return [
        fusion_of("Elemental HERO Neos", *(f"Neo-Spacian {name}" for name in names)),
        SummonsItself(cost=[ToDeck(FusionMaterials(SELF, YOUR_MONSTER))]),
        ONLY_AFTER_ITS_OWN_SUMMON,
    ]


def _goes_home(*steps: Step) -> list[Clause]:
    may_stay, do = this(Labelled("is kept from returning")), [ToExtraDeck(SELF & face_up), *steps]
    return [
        Mandatory(id="return", on=END_PHASE, when=~may_stay, do=do),
        OptionalIf(id="return by choice", on=END_PHASE, when=may_stay, do=do),
    ]


card(
    "Elemental HERO Air Neos",
    *_neos_with("Air Hummingbird"),
    WhileFaceUp([Stats("added", THEIR_LIFE - YOUR_LIFE, while_=YOUR_LIFE < THEIR_LIFE)]),
    *_goes_home(),
)

SHATTERS_A_HELD_CARD = Destroy(at_random(opponents("hand")))
card(
    "Elemental HERO Aqua Neos",
    *_neos_with("Aqua Dolphin"),
    Ignition(limit="turn", cost=[DISCARD_ONE], do=[SHATTERS_A_HELD_CARD]),
    *_goes_home(),
)
card("Elemental HERO Bladedge", WhileFaceUp([PIERCES]))
card(
    "Elemental HERO Bubbleman",
    SummonsItself(when=~Exists(your("hand") & other)),
    Optional(on=Summon(), still=~Exists(yours & other) & ~Exists(your("hand")), do=[Draw(2)]),
)
card(
    "Elemental HERO Captain Gold",
    Ignition(where=HAND, cost=[Discard(SELF, to_graveyard=True)], do=[Search(one(your("deck") & Named("Skyscraper")))]),
    WhileFaceUp([SelfDestructs(while_=~Exists(face_up & Named("Skyscraper")))]),
)

HEADS = Number("lucky")
card(
    "Elemental HERO Chaos Neos",
    *_neos_with("Dark Panther", "Glow Moss"),
    Ignition(
        limit="turn",
        when=During("main_1"),
        do=[
            TossCoins(3),
            If(HEADS.equals(3), [Destroy(THEIR_MONSTER)]),
            If(HEADS.equals(2), [Give(THEIR_FACE_UP, Negate(), "turn")]),
            If(HEADS.equals(1), [ToHand(YOUR_MONSTER)]),
        ],
    ),
    *_goes_home(IfDone([ChangePosition(FACE_UP_MONSTER, "set")])),
)
card(
    "Elemental HERO Dark Neos",
    *_neos_with("Dark Panther"),
    Ignition(
        when=~Exists(tagged),
        target=one(FACE_UP_MONSTER & subkind("effect") & other),
        do=[If(STILL_FACE_UP, [Tag(TARGET & face_up)])],
    ),
    WhileFaceUp([Negate(what=tagged)]),
    *_goes_home(),
)


def _fused(*names: str) -> list[Clause]:
    """The materials are Elemental HEROes, and only a Fusion Summon will do."""
    return [fusion_of(*(f"Elemental HERO {name}" for name in names)), ONLY_FUSION_SUMMONED]


card(
    "Elemental HERO Darkbright",
    *_fused("Sparkman", "Necroshade"),
    WhileFaceUp([PIERCES]),
    Immediate(on=Battles("damage_step_end", SELF & ATTACKER), do=[CROUCH]),
    Mandatory(on=Sent(to=None, destroyed=True), target=one(THEIR_MONSTER), do=[Destroy(TARGET)]),
)


def _divine(neos: Filter) -> list[Clause]:
    kinds = (neos & monster, Archetype("Neo-Spacian") & monster, HERO)
    kin = Called(kinds[0] | kinds[1] | kinds[2], 'that is a "Neos", "Neo-Spacian" or "HERO" monster')
    return [
        Fusion([*kinds, kin, kin]),
        ONLY_FUSION_SUMMONED,
        Ignition(
            limit="turn",
            cost=[Banish(one(your("graveyard") & kin), into="banished")],
            do=[modify(SELF, 500), Copy(SELF & face_up, of=Var("banished"), aspects=("effects",))],
        ),
    ]


card("Elemental HERO Divine Neos", *_divine(Archetype("Neos") & ~Named("Neo Space Pathfinder")))
erratum("Elemental HERO Divine Neos", MODERN, *_divine(Archetype("Neos")))
card(
    "Elemental HERO Electrum",
    *_fused("Avian", "Burstinatrix", "Clayman", "Bubbleman"),
    WhileFaceUp(
        [
            *(AlsoAttribute(each) for each in ("WIND", "WATER", "FIRE", "EARTH")),
            Stats(
                "added",
                Count(THEIR_FACE_UP & Called(Like("attribute", "it"), "that shares an Attribute with it")) * 300,
            ),
        ]
    ),
    Mandatory(on=Summon(SELF, ("fusion",)), do=[ToDeck(anyones("banished"))]),
)


def _wingman(damage: Value) -> list[Clause]:
    return [
        fusion_of("Elemental HERO Avian", "Elemental HERO Burstinatrix"),
        ONLY_FUSION_SUMMONED,
        Mandatory(on=DESTROYS_BY_BATTLE, do=[Burn(damage)]),
    ]


# In 2005 a Fusilier Dragon that was Summoned without Tributes counts as 1400.
card("Elemental HERO Flame Wingman", *_wingman(Stat("atk", original=True, on_field=True)(THAT)))
erratum("Elemental HERO Flame Wingman", EDISON, *_wingman(ATK(THAT)))
card(
    "Elemental HERO Flare Neos",
    *_neos_with("Flare Scarab"),
    WhileFaceUp([Stats("added", Count(spell_or_trap) * 400)]),
    *_goes_home(),
)

card(
    "Elemental HERO Gaia",
    Fusion([ELEMENTAL_HERO, attribute("EARTH") & monster]),
    ONLY_FUSION_SUMMONED,
    Mandatory(
        on=Summon(SELF, ("fusion",)),
        target=one(THEIR_FACE_UP),
        do=[
            If(
                STILL_FACE_UP,
                [
                    fix(TARGET, ATK(TARGET) / 2, until="end_phase"),
                    IfDone([modify(SELF, ATK(TARGET), until="end_phase")]),
                ],
            )
        ],
    ),
)

SHATTERED = Var("destroyed")
card(
    "Elemental HERO Glow Neos",
    *_neos_with("Glow Moss"),
    Ignition(
        limit="turn",
        when=During("main_1"),
        target=one(theirs & face_up),
        do=[
            Destroy(TARGET & face_up, into="destroyed"),
            If(Exists(SHATTERED & monster & ~subkind("token")), [WILL_NOT_ATTACK]),
            If(Exists(SHATTERED & spell), [Give(SELF, Can("attack_directly"), "turn")]),
            If(Exists(SHATTERED & trap), [CROUCH]),
        ],
    ),
    *_goes_home(),
)
card(
    "Elemental HERO Grand Neos",
    *_neos_with("Grand Mole"),
    Ignition(limit="turn", target=one(THEIR_MONSTER), do=[ToHand(TARGET)]),
    *_goes_home(),
)

YOUR_HEROES = yours & face_up & ELEMENTAL_HERO
card("Elemental HERO Heat", WhileFaceUp([Stats("added", Count(YOUR_HEROES) * 200)]))
card(
    "Elemental HERO Honest Neos",
    Quick(
        where=HAND,
        limit="turn_by_name",
        cost=[Discard(SELF)],
        target=one(on_field & face_up & HERO),
        do=[modify(TARGET, 2500, until="turn")],
    ),
    Quick(
        id="gains ATK",
        limit="turn_by_name",
        cost=[Discard(one(your("hand") & HERO & (ATK >= 1)), into="discarded")],
        do=[modify(SELF, ATK(Var("discarded")), until="turn")],
    ),
)
card(
    "Elemental HERO Inferno",
    *_fused("Heat", "Lady Heat"),
    WhileFaceUp([Stats("added", 1000, while_=DAMAGE_STEP & Exists(FOE & face_up & WATER))]),
)
card(
    "Elemental HERO Knospe",
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[modify(SELF, 100, -100)]),
    WhileFaceUp(
        [
            Cannot("be_attacked", while_=Exists(YOUR_HEROES & other)),
            Can("attack_directly", while_=Exists(YOUR_HEROES & other)),
        ]
    ),
)
card("Elemental HERO Lady Heat", Mandatory(on=YOUR_END_PHASE, do=[Burn(Count(YOUR_HEROES) * 200)]))


def _went_home(name: str) -> Sent:
    return Sent(to="extra", cause="effect", culprit=Named(name))


card(
    "Elemental HERO Magma Neos",
    *_neos_with("Flare Scarab", "Grand Mole"),
    WhileFaceUp([Stats("added", Count(on_field) * 400)]),
    *_goes_home(),
    Mandatory(on=_went_home("Elemental HERO Magma Neos"), do=[ToHand(on_field)]),
)
card("Elemental HERO Marine Neos", *_neos_with("Marine Dolphin"), Ignition(limit="turn", do=[SHATTERS_A_HELD_CARD]))
card(
    "Elemental HERO Mariner",
    *_fused("Bubbleman", "Avian"),
    WhileFaceUp([Can("attack_directly", while_=Exists(your("spell") & face_down))]),
)
card("Elemental HERO Mudballman", *_fused("Bubbleman", "Clayman"))
card(
    "Elemental HERO Necroid Shaman",
    *_fused("Wildheart", "Necroshade"),
    Mandatory(
        on=SPECIAL_SUMMONED,
        target=one(THEIR_MONSTER),
        do=[Destroy(TARGET), Then([SpecialSummon(one(opponents("graveyard") & monster), to=OPPONENT)])],
    ),
)

UNSPENT = this(Called(~Noted("has spared a Tribute"), "that is yet to spare a Tribute"))
card(
    "Elemental HERO Necroshade",
    WhileIn(
        GRAVEYARD,
        [
            NormalSummonWith(
                (0,),
                what=your("hand") & ELEMENTAL_HERO & (LEVEL >= 5),
                who=YOU,
                then=[Mark(SELF, "has spared a Tribute")],
                while_=UNSPENT,
            )
        ],
    ),
)
card(
    "Elemental HERO Neo Bubbleman",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(
        cost=[
            Send(one(YOUR_MONSTER & Named("Elemental HERO Bubbleman"))),
            Send(one(your("hand") & Named("Metamorphosis"))),
        ]
    ),
    WhileFaceUp([HasName("Elemental HERO Bubbleman")]),
    Mandatory(
        on=Battles("damage_step_end", foe=ANY),
        when=CALCULATED & Exists(FOE & on_field),
        where=EVEN_IF_GONE,
        do=[Destroy(FOE)],
    ),
)
card("Elemental HERO Neos Alius", *gemini(WhileFaceUp([HasName("Elemental HERO Neos")])))
card(
    "Elemental HERO Ocean",
    OptionalIf(on=YOUR_STANDBY_PHASE, target=one(HERO & ((yours & face_up) | your("graveyard"))), do=[ToHand(TARGET)]),
)
card(
    "Elemental HERO Phoenix Enforcer", *_fused("Avian", "Burstinatrix"), WhileFaceUp([Cannot("be_destroyed_by_battle")])
)
card(
    "Elemental HERO Plasma Vice",
    *_fused("Sparkman", "Bladedge"),
    WhileFaceUp([PIERCES]),
    Ignition(cost=[DISCARD_ONE], target=one(THEIR_MONSTER & in_attack), do=[Destroy(TARGET)]),
)
card(
    "Elemental HERO Poison Rose",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Rose Bud"))),
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[modify(SELF, 200, -200)]),
    WhileFaceUp([Cannot("be_attacked", what=YOUR_MONSTER & ~(face_up & Named("Elemental HERO Poison Rose")))]),
)

SHOWS_A_FUSION = Reveal(
    one(your("extra") & subkind("fusion") & Suitable(Exists(your("deck") & ListedOn(IT)))), into="shown"
)
SENDS_ITS_MATERIAL = Send(one(your("deck") & ListedOn(Var("shown"))), into="sent")
card(
    "Elemental HERO Prisma",
    Ignition(limit="turn", cost=[SHOWS_A_FUSION], do=[SENDS_ITS_MATERIAL, Copy(SELF & face_up, of=Var("sent"))]),
)
erratum(
    "Elemental HERO Prisma",
    MODERN,
    Ignition(limit="turn", cost=[SHOWS_A_FUSION, SENDS_ITS_MATERIAL], do=[Copy(SELF & face_up, of=Var("sent"))]),
)
card(
    "Elemental HERO Rampart Blaster",
    *_fused("Clayman", "Burstinatrix"),
    WhileFaceUp(
        [
            Can("attack_in_defense"),
            Can("attack_directly", while_=this(in_defense)),
            Cannot("be_attacked", by=SELF & in_defense, what=THEIR_MONSTER),
            Stats("halved", 0, while_=CALCULATING & this(ATTACKER & in_defense)),
        ]
    ),
)

SHINES = Stats("added", Count(your("graveyard") & Archetype("Elemental HERO")) * 300)
card(
    "Elemental HERO Shining Flare Wingman",
    *_fused("Flame Wingman", "Sparkman"),
    WhileFaceUp([SHINES]),
    Mandatory(on=DESTROYS_BY_BATTLE, do=[Burn(ORIGINAL_ATK(THAT))]),
)
card(
    "Elemental HERO Shining Phoenix Enforcer",
    *_fused("Phoenix Enforcer", "Sparkman"),
    WhileFaceUp([SHINES, Cannot("be_destroyed_by_battle")]),
)
card(
    "Elemental HERO Steam Healer",
    *_fused("Burstinatrix", "Bubbleman"),
    Mandatory(on=DESTROYS_BY_BATTLE, do=[Gain(ORIGINAL_ATK(THAT))]),
)
card(
    "Elemental HERO Storm Neos",
    *_neos_with("Air Hummingbird", "Aqua Dolphin"),
    Ignition(limit="turn", do=[Destroy(spell_or_trap)]),
    *_goes_home(),
    Mandatory(on=_went_home("Elemental HERO Storm Neos"), do=[ToDeck(on_field)]),
)

ARRIVES = Summon(SELF, (*NORMAL_SUMMON, *SPECIAL_SUMMON))
card(
    "Elemental HERO Stratos",
    Optional(mode=1, on=ARRIVES, do=[Destroy(up_to(Count(yours & face_up & HERO & other), spell_or_trap))]),
    Optional(mode=2, on=ARRIVES, do=[Search(one(your("deck") & HERO))]),
)

UNSHELTERED = YOUR_MONSTER & ~tagged
card(
    "Elemental HERO Tempest",
    *_fused("Avian", "Sparkman", "Bubbleman"),
    Ignition(
        cost=[Send(one(yours & other & Suitable(Exists(UNSHELTERED & ~IT))))],
        target=one(UNSHELTERED),
        do=[If(STILL_FACE_UP, [Tag(TARGET)])],
    ),
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=tagged)]),
)
card(
    "Elemental HERO Terra Firma",
    *_fused("Ocean", "Woodsman"),
    Ignition(
        cost=[Tribute(one(YOUR_HEROES & other), into="Tributed")],
        do=[modify(SELF, ATK_ON_FIELD(Var("Tributed")), until="end_phase")],
    ),
)

OUTCLASSED = FACE_UP_MONSTER & (ORIGINAL_ATK < ATK(SELF))
card(
    "Elemental HERO Thunder Giant",
    fusion_of("Elemental HERO Sparkman", "Elemental HERO Clayman"),
    ONLY_FUSION_SUMMONED,
    Ignition(limit="turn", cost=[DISCARD_ONE], target=one(OUTCLASSED), do=[Destroy(TARGET & OUTCLASSED)]),
)
card(
    "Elemental HERO Voltic",
    Optional(on=DEALS_BATTLE_DAMAGE, target=one(your("banished") & ELEMENTAL_HERO), do=[SpecialSummon(TARGET)]),
)
card(
    "Elemental HERO Wild Wingman",
    *_fused("Wildheart", "Avian"),
    Ignition(cost=[DISCARD_ONE], target=one(spell_or_trap), do=[Destroy(TARGET)]),
)
card("Elemental HERO Wildedge", *_fused("Wildheart", "Bladedge"), WhileFaceUp([Can("attack_all")]))
# By a ruling, of this and Skill Drain the first to be on the field prevails.
card(
    "Elemental HERO Wildheart",
    WhileFaceUp(
        [Unaffected(trap & Called(~(Named("Skill Drain") & Older(SELF)), 'other than an earlier "Skill Drain"'))]
    ),
)
card(
    "Elemental HERO Woodsman",
    OptionalIf(on=YOUR_STANDBY_PHASE, do=[Search(one(your("deck", "graveyard") & Named("Polymerization")))]),
)
