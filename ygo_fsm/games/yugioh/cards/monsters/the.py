"""Monsters whose names begin with "The"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

SHINE_BALL = your("hand", "deck") & Named("Mystical Shine Ball")
card(
    "The Agent of Creation - Venus",
    Ignition(when=Exists(SHINE_BALL), cost=[Pay(500)], do=[SpecialSummon(one(SHINE_BALL))]),
)

IN_THE_SANCTUARY = Exists(yours & face_up & Named("The Sanctuary in the Sky"))
LEAD = YOUR_LIFE - THEIR_LIFE
card(
    "The Agent of Force - Mars",
    WhileFaceUp([Unaffected(spell), Stats("added", LEAD, LEAD, while_=IN_THE_SANCTUARY & (LEAD > 0))]),
)
JUDGES = Ignition(
    when=BEFORE_BATTLE & (LEAD > 0),
    cost=[Tribute(SELF), NO_BATTLE_PHASE],
    do=[If(IN_THE_SANCTUARY & (LEAD > 0), [Burn(LEAD)])],
)
card("The Agent of Judgment - Saturn", JUDGES)
erratum(
    "The Agent of Judgment - Saturn", MODERN, replace(JUDGES, still=IN_THE_SANCTUARY, do=[If(LEAD > 0, [Burn(LEAD)])])
)

# The empty hand is a condition, and no effect that Skill Drain could negate.
card(
    "The Agent of Wisdom - Mercury",
    Immediate(on=TurnBegins(), when=~Exists(your("hand")), despite_negation=True, do=[Mark(SELF, "saw an empty hand")]),
    Mandatory(on=YOUR_STANDBY_PHASE, when=this(Marked("saw an empty hand")), do=[Draw(1)]),
)
card(
    "The Big Saturn",
    SpecialSummonOnlyIf(~Exists(IT & anyones("hand", "deck"))),
    Ignition(limit="turn", cost=[DISCARD_ONE, Pay(1000)], do=[modify(SELF, 1000, until="end_phase")]),
    Mandatory(on=Sent(destroyed=True, cause="effect", by=OPPONENT, from_you=True), do=[Burn(2800, EITHER)]),
)
card("The Bistro Butcher", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Draw(2, OPPONENT)]))
card("The Calculator", WhileFaceUp([Stats("base", LEVEL(yours & FACE_UP_MONSTER) * 300)]))
card(
    "The Creator",
    SpecialSummonOnlyIf(~Exists(IT & anyones("graveyard"))),
    Ignition(
        limit="turn",
        when=Exists(your("hand")) & (FREE_ZONES >= 1),
        target=one(your("graveyard") & monster & summonable()),
        do=[If(Exists(TARGET), [Send(one(your("hand"))), IfDone([SpecialSummon(TARGET)])])],
    ),
)
card(
    "The Creator Incarnate",
    Ignition(cost=[Tribute(SELF)], do=[SpecialSummon(one(your("hand") & Named("The Creator")))]),
)

BURIED_DARK = your("graveyard") & DARK
LEAVES_ONE = Suitable(Exists(BURIED_DARK & ~IT & summonable()))
card(
    "The Dark Creator",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(when=NO_MONSTERS & (Count(BURIED_DARK) >= 5)),
    Ignition(
        limit="turn", cost=[Banish(one(BURIED_DARK & LEAVES_ONE))], target=one(BURIED_DARK), do=[SpecialSummon(TARGET)]
    ),
)


def _hex_sealed(name: str) -> list[Clause]:
    def tributing(fusion: Filter) -> Tribute:
        return Tribute(FusionMaterials(fusion, YOUR_MONSTER, including=SELF))

    fusable = your("extra") & subkind("fusion") & attribute(name) & Suitable(Possible(tributing(IT))) & summonable()
    cost = [Choose(one(fusable), into="chosen"), tributing(Var("chosen"))]
    return [FusionSubstitute(), Ignition(cost=cost, do=[SpecialSummon(Var("chosen"))])]


card("The Dark - Hex-Sealed Fusion", *_hex_sealed("DARK"))
card(
    "The Dragon Dwelling in the Deep",
    Mandatory(on=InPhase("standby_phase"), do=[AddCounters(SELF, "ocean")]),
    Mandatory(
        on=LEAVES_FIELD, do=[modify(yours & of_type("Fish", "Sea Serpent"), Counters("ocean") * 200, until="end_phase")]
    ),
)
card("The Earth - Hex-Sealed Fusion", *_hex_sealed("EARTH"))

# The rulings on these three say that they cannot even activate.
BARRED = Named("Sinister Serpent") | Named("Spear Cretin") | Named("Desrook Archfiend")
STILLS_THE_GRAVEYARDS = [
    Prevent(WouldResolve(in_graveyard=True)),
    Prevent(WouldResolve(targeting=anyones("graveyard"))),
]
card(
    "The End of Anubis",
    WhileFaceUp([*STILLS_THE_GRAVEYARDS, Cannot("activate_effects", what=BARRED & anyones("hand", "graveyard"))]),
)
erratum("The End of Anubis", MODERN, WhileFaceUp(STILLS_THE_GRAVEYARDS))
card("The Fiend Megacyber", SummonsItself(when=Count(THEIR_MONSTER) >= Count(YOUR_MONSTER) + 2))
card(
    "The Forgiving Maiden",
    Ignition(
        cost=[Tribute(SELF)],
        target=one(your("graveyard") & monster & Was(Sent(ANY, destroyed=True, cause="battle"))),
        do=[ToHand(TARGET)],
    ),
)
card(
    "The Hunter with 7 Weapons",
    Mandatory(on=NORMAL_SUMMONED, cost=[Declare("Type")]),
    WhileFaceUp([Stats("added_last", 1000, while_=CALCULATING & Exists(FOE & Like("type", "declared")))]),
)
card(
    "The Immortal Bushi",
    WhileFaceUp([Cannot("be_tributed_except_for_summon"), Cannot("be_tributed_for_summon", by=~of_type("Warrior"))]),
    OptionalIf(
        where=GRAVEYARD,
        on=YOUR_STANDBY_PHASE,
        when=~Exists(your("graveyard") & monster & ~of_type("Warrior")),
        still=NO_MONSTERS,
        do=[SpecialSummon(SELF)],
    ),
)
card(
    "The Immortal of Thunder",
    flip_effect(Gain(3000), IfAble([Mark(SELF, "gave its Life Points")])),
    Mandatory(on=Sent(source=FIELD, was=Noted("gave its Life Points")), do=[Lose(5000)]),
)
card(
    "The Kick Man",
    Optional(
        on=SPECIAL_SUMMONED,
        target=one(your("graveyard") & spell & subkind("equip") & FitsOn(SELF)),
        do=[Equip(TARGET, to=SELF)],
    ),
)

SMALL_ZOMBIE = on_field & face_up & of_type("Zombie") & (LEVEL <= 3) & ~Named("The Lady in Wight")
card(
    "The Lady in Wight",
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=SMALL_ZOMBIE), Unaffected(spell_or_trap, what=SMALL_ZOMBIE)]),
    WhileIn(GRAVEYARD, [HasName("Skull Servant", what=SELF & anyones("graveyard"))]),
)
card(
    "The Last Warrior from Another Planet",
    fusion_of("Zombyra the Dark", "Maryokutai"),
    Mandatory(on=SPECIAL_SUMMONED, do=[Destroy(YOUR_MONSTER & other)]),
    WhileFaceUp([Cannot("be_summoned", what=ANY)]),
)
card(
    "The Legendary Fisherman",
    WhileFaceUp([Unaffected(spell, while_=UMI), Cannot("be_attacked", while_=UMI), Can("be_passed_over", while_=UMI)]),
)
card("The Light - Hex-Sealed Fusion", *_hex_sealed("LIGHT"))
card(
    "The Little Swordsman of Aile",
    Ignition(cost=[Tribute(one(YOUR_MONSTER & other))], do=[modify(SELF, 700, until="turn")]),
)
card("The Masked Beast")
card(
    "The Rock Spirit",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & attribute("EARTH")))]),
    WhileFaceUp([Stats("added", 300, while_=THEIR_TURN & During("battle"))]),
)

SAMURAI = yours & face_up & Archetype("Six Samurai") & monster
# A comrade that is destroyed in its place cannot pass that on.
IN_PERIL = replace(
    would_be_destroyed(),
    culprit=Called(~(yours & Archetype("The Six Samurai - ")), "other than a comrade that it stands in for"),
)
COMRADE_FALLS = Destroy(Var("chosen"))
IS_SHIELDED = MayInstead(
    IN_PERIL,
    [
        Choose(one(SAMURAI & other & Called(~Var("doomed"), "that is not to be destroyed too")), into="chosen"),
        If(Answers(would_lose_battle()), [Later("damage_step_end", [COMRADE_FALLS])], [COMRADE_FALLS]),
    ],
)


def _has_comrade(name: str) -> Condition:
    return Exists(SAMURAI & ~Named(f"The Six Samurai - {name}") & other)


def _snipes(name: str, kind: Filter) -> Ignition:
    return Ignition(
        limit="turn",
        when=HAS_NOT_ATTACKED,
        still=_has_comrade(name),
        cost=[Give(SELF, Cannot("declare_attack"), "turn")],
        target=one(spell_or_trap & kind),
        do=[Destroy(TARGET & kind)],
    )


card("The Six Samurai - Irou", replace(KILLS_UNFLIPPED, still=_has_comrade("Irou")), WhileFaceUp([IS_SHIELDED]))
card("The Six Samurai - Kamon", _snipes("Kamon", face_up), WhileFaceUp([IS_SHIELDED]))
card("The Six Samurai - Nisashi", WhileFaceUp([ExtraAttacks(while_=_has_comrade("Nisashi")), IS_SHIELDED]))
card("The Six Samurai - Yaichi", _snipes("Yaichi", face_down), WhileFaceUp([IS_SHIELDED]))
card("The Six Samurai - Yariza", WhileFaceUp([Can("attack_directly", while_=_has_comrade("Yariza")), IS_SHIELDED]))
card(
    "The Six Samurai - Zanji",
    Mandatory(
        on=Battles("damage_step_end", SELF & ATTACKER, foe=on_field),
        still=_has_comrade("Zanji"),
        do=[Destroy(DEFENDER & on_field)],
    ),
    WhileFaceUp([IS_SHIELDED]),
)
card("The Stern Mystic", flip_effect(Reveal(face_down)))
card(
    "The Thing in the Crater",
    Optional(on=Sent(source=FIELD, destroyed=True), do=[SpecialSummon(one(your("hand") & of_type("Pyro")))]),
)
card("The Tricky", SummonsItself(cost=[DISCARD_ONE]))
card("The Trojan Horse", CountsAsTwoTributes(attribute("EARTH")))
card("The Unfriendly Amazon", upkeep(Tribute(one(YOUR_MONSTER & other))))
card(
    "The Unhappy Girl",
    Immediate(on=Battles("after_calculation", foe=ANY), do=[Tag(FOE)]),
    WhileFaceUp(
        [
            Cannot("be_destroyed_by_battle", while_=this(in_attack)),
            *(Cannot(act, what=tagged, while_=this(in_attack)) for act in ("attack", "change_position")),
        ]
    ),
)
card("The Unhappy Maiden", Mandatory(on=DESTROYED_BY_BATTLE, do=[CutShort("battle_phase")]))
card(
    "The White Stone of Legend", Mandatory(on=Sent(), do=[Search(one(your("deck") & Named("Blue-Eyes White Dragon")))])
)

WICKED = (NEVER_SPECIAL_SUMMONED, NeedsTributes(3, may_be_set=True, set_alike=True))
ABOVE_ALL = Highest(ATK, FACE_UP_MONSTER & ~Named("The Wicked Avatar")) + 100
card(
    "The Wicked Avatar",
    *WICKED,
    Mandatory(
        on=NORMAL_SUMMONED,
        do=[
            Impose(Cannot("be_activated", what=spell_or_trap, who=OPPONENT, is_a_count=True), "their_next_turn", nth=2)
        ],
    ),
    WhileFaceUp([Stats("final", ABOVE_ALL, ABOVE_ALL)]),
)
card("The Wicked Dreadroot", *WICKED, WhileFaceUp([Stats("halved", 0, 0, what=monster & other)]))
card(
    "The Wicked Eraser",
    *WICKED,
    WhileFaceUp([Stats("base", Count(theirs) * 1000, Count(theirs) * 1000)]),
    Ignition(do=[Destroy(SELF)]),
    Mandatory(on=Sent(destroyed=True), do=[Destroy(on_field)]),
)
card("The Wicked Worm Beast", Mandatory(on=YOUR_END_PHASE, do=[ToHand(SELF & face_up)]))
card(
    "The Winged Dragon of Ra - Sphere Mode",
    NEVER_SPECIAL_SUMMONED,
    NeedsTributes(3, either_side=True),
    Immediate(
        on=NORMAL_SUMMONED,
        despite_negation=True,
        do=[Later("end_phase", [As(owner_of(SELF), [TakeControl(SELF & theirs)])], nth=2)],
    ),
    WhileFaceUp([Cannot("attack"), Cannot("be_attacked"), Cannot("be_targeted", who=OPPONENT)]),
    Ignition(
        cost=[Tribute(SELF)],
        do=[
            SpecialSummon(one(your("hand", "deck") & Named("The Winged Dragon of Ra")), ignoring_conditions=True),
            IfDone([fix(THEM, 4000, 4000)]),
        ],
    ),
)
card(
    "Theban Nightmare",
    WhileFaceUp([Stats("added", 1500, while_=~Exists(your("hand", "spell")) & ~Exists(yours & monster & trap))]),
)


def _falls(sphinxes: Filter) -> Sent:
    return Sent(sphinxes, source=("monster",), to=None, destroyed=True, from_you=True)


ANDRO, TELEIA = Named("Andro Sphinx"), Named("Sphinx Teleia")
card(
    "Theinen the Great Sphinx",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Theinen the Great Sphinx"))),
    Optional(
        where=("hand", "deck"),
        on=_falls(ANDRO | TELEIA),
        still=Answers(_falls(ANDRO)) & Answers(_falls(TELEIA)),
        limit="chain_by_name",
        cost=[Pay(500)],
        do=[SpecialSummon(SELF), If(Source(your("deck")), [ShuffleDecks(YOU)])],
    ),
    Optional(on=SPECIAL_SUMMONED, cost=[Pay(500)], do=[modify(SELF, 3000, until="turn")]),
)
card(
    "Thestalos the Firestorm Monarch",
    Mandatory(
        on=TRIBUTE_SUMMONED, do=[DISCARDS_AT_RANDOM, Then([Burn(ORIGINAL_LEVEL(THEM & anyones("graveyard")) * 100)])]
    ),
)
erratum(
    "Thestalos the Firestorm Monarch",
    MODERN,
    Mandatory(on=TRIBUTE_SUMMONED, do=[DISCARDS_AT_RANDOM, Then([Burn(ORIGINAL_LEVEL(THEM) * 100)])]),
)
