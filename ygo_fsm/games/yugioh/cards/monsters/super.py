"""Monsters whose names begin with "Super"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Super Conductor Tyranno",
    Ignition(
        limit="turn",
        when=HAS_NOT_ATTACKED,
        cost=[Give(SELF, Cannot("declare_attack"), "turn"), Tribute(one(YOUR_MONSTER))],
        do=[Burn(1000)],
    ),
)


def _robot(partner: str, fights: Condition) -> list[Clause]:
    relief = SpecialSummon(one(your("extra") & Named(partner)))
    return [
        Ignition(when=~this(Marked("arrived")), cost=[ToExtraDeck(SELF)], do=[relief]),
        WhileFaceUp([Stats("added", 1000, while_=DAMAGE_STEP & fights)]),
    ]


card(
    "Super Robolady", fusion_of("Robolady", "Roboyarou"), *_robot("Super Roboyarou", this(ATTACKER) & ~Exists(DEFENDER))
)
card(
    "Super Roboyarou", fusion_of("Roboyarou", "Robolady"), *_robot("Super Robolady", this(BATTLING) & Exists(DEFENDER))
)

FROM_THEIR_EXTRA_DECK = Summon(monster, SPECIAL_SUMMON, OPPONENT, was=anyones("extra"))
card(
    "Super Starslayer TY-PHON - Sky Crisis",
    xyz(
        2,
        on_top=OnTop(
            monster & ATK.equals(Highest(ATK, YOUR_MONSTER & face_up)),
            when=(Times(FROM_THEIR_EXTRA_DECK) >= 2) | (Times(FROM_THEIR_EXTRA_DECK, last_turn=True) >= 2),
            cost=[Impose(Cannot("be_normal_summoned", what=ANY, who=YOU)), Impose(NO_SPECIAL_SUMMONS)],
        ),
    ),
    WhileFaceUp([Cannot("activate_effects", what=monster & (ATK >= 3000), while_=this(CameBy(("xyz",))))]),
    Ignition(limit="turn", cost=[detach()], do=[ToHand(one(monster))]),
)


def _stealth_union(side: Filter) -> list[Clause]:
    return [
        fusion_of("Truckroid", "Expressroid", "Drillroid", "Stealthroid"),
        Ignition(
            limit="turn",
            target=one(side & FACE_UP_MONSTER & ~of_type("Machine") & other),
            do=[Equip(TARGET & face_up, to=SELF)],
        ),
        WhileFaceUp(
            [
                Can("attack_all", while_=Exists(absorbed)),
                Stats("original", ORIGINAL_ATK(IT) / 2, while_=this(attacking)),
                PIERCES,
            ]
        ),
    ]


card("Super Vehicroid - Stealth Union", *_stealth_union(yours))
erratum("Super Vehicroid - Stealth Union", MODERN, *_stealth_union(on_field))
card(
    "Super Vehicroid Jumbo Drill",
    replace(fusion_of("Steamroid", "Drillroid", "Submarineroid"), substitutes=False),
    WhileFaceUp([PIERCES]),
)
card("Super War-Lion")

FOR_ONE_DINOSAUR = WhileIn(HAND, [NormalSummonWith((1,), among=of_type("Dinosaur"))])
card(
    "Super-Ancient Dinobeast",
    FOR_ONE_DINOSAUR,
    Optional(
        on=Summon(of_type("Dinosaur"), SPECIAL_SUMMON, was=your("graveyard")), when=~this(just_summoned), do=[Draw(1)]
    ),
)


def _charged_by(battery: str, step: Step) -> Mandatory:
    return Mandatory(id=battery, on=Summon(SELF, ("tribute",), using=Named(battery)), do=[step])


IS_INSULATED = this(Noted("is insulated"))
card(
    "Super-Electromagnetic Voltech Dragon",
    _charged_by("Batteryman D", Mark(SELF & face_up, "is insulated")),
    _charged_by("Batteryman C", Give(SELF & face_up, PIERCES)),
    _charged_by("Batteryman AA", modify(SELF, 1000)),
    WhileFaceUp(
        [
            Prevent(WouldResolve(spell_or_trap, targeting=SELF, sole_target=True), while_=IS_INSULATED),
            Negate(what=spell_or_trap & attached, while_=IS_INSULATED),
        ]
    ),
)
card(
    "Super-Nimble Mega Hamster",
    OptionalIf(on=FLIP, do=[SpecialSummon(one(your("deck") & of_type("Beast") & (LEVEL <= 3)), FACE_DOWN)]),
)
card(
    "Superalloy Beast Raptinus",
    Fusion([subkind("gemini"), subkind("gemini")]),
    WhileFaceUp([Awakened(what=FACE_UP_MONSTER & subkind("gemini"))]),
)

FISH = of_type("Fish")


def _coelacanth(negation: NegateLink) -> list[Clause]:
    shoal = SpecialSummon(as_many_as(MonsterZones(), your("deck") & FISH & (LEVEL <= 4)))
    return [
        Ignition(limit="turn", cost=[DISCARD_ONE], do=[shoal, Give(THEM, Cannot("declare_attack")), WITHOUT_EFFECTS]),
        Quick(on=Activation(targeting=SELF), cost=[Tribute(one(YOUR_MONSTER & FISH & other))], do=[negation]),
    ]


card("Superancient Deepsea King Coelacanth", *_coelacanth(NegateLink()))
erratum("Superancient Deepsea King Coelacanth", MODERN, *_coelacanth(NegateLink("effect")))

SKULL_HEAD = Named("Burning Skull Head")
card(
    "Supersonic Skull Flame",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & Named("Skull Flame")))]),
    Ignition(
        limit="turn",
        when=Exists(your("graveyard") & SKULL_HEAD),
        do=[Burn(Count(your("graveyard") & SKULL_HEAD) * 400)],
    ),
    Optional(on=SENT_FROM_FIELD, target=one(your("graveyard") & Named("Skull Flame")), do=[SpecialSummon(TARGET)]),
)
