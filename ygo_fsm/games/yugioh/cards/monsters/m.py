"""Monsters whose names begin with M."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Mecha Bunny",
    Mandatory(on=FLIP, target=one(on_field), do=[If(Exists(TARGET), [As(ControllerOf(TARGET), [Burn(500, YOU)])])]),
    recruiter(Named("Mecha Bunny"), FACE_DOWN),
)
card(
    "Mecha-Dog Marron",
    Mandatory(id="battle", on=DESTROYED_BY_BATTLE, do=[Burn(1000, EITHER)]),
    Mandatory(id="otherwise", on=Sent(source=FIELD, destroyed=True, except_by_battle=True), do=[Burn(1000)]),
)
card("Mechanical Hound", WhileFaceUp([Cannot("be_activated", what=spell, who=OPPONENT, while_=~Exists(your("hand")))]))
card(
    "Medium Piece Golem",
    Optional(
        on=Summon(),
        when=Exists(yours & face_up & Named("Big Piece Golem")),
        do=[SpecialSummon(one(your("deck") & Named("Small Piece Golem"))), WITHOUT_EFFECTS],
    ),
)
card("Medusa Worm", TURNS_ITSELF_DOWN, Mandatory(on=FLIP_SUMMONED, target=one(THEIR_MONSTER), do=[Destroy(TARGET)]))
card("Mefist the Infernal General", WhileFaceUp([PIERCES]), Mandatory(on=DEALS_BATTLE_DAMAGE, do=[DISCARDS_AT_RANDOM]))
card(
    "Megarock Dragon",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Banish(any_number(your("graveyard") & of_type("Rock")), into="materials")]),
    WhileFaceUp([Stats("original", NoteOf("materials") * 700, NoteOf("materials") * 700)]),
)
card(
    "Mei-Kou, Master of Barriers",
    Ignition(cost=[Tribute(SELF)], target=one(face_up & spell_or_trap & subkind("continuous")), do=[Destroy(TARGET)]),
)
card(
    "Meltiel, Sage of the Sky",
    Immediate(
        on=Resolution(trap & subkind("counter"), of_card=True),
        do=[Gain(1000), IfDone([If(Exists(in_play & Named("The Sanctuary in the Sky")), [Destroy(one(theirs))])])],
    ),
)
card("Memory Crusher", Mandatory(on=STRIKES_DIRECTLY, do=[Burn(Count(opponents("extra")) * 100)]))
card(
    "Mermaid Archer",
    Ignition(
        limit="turn",
        when=~Exists(absorbed),
        target=one(yours & face_up & (LEVEL <= 3) & other),
        do=[Equip(TARGET & yours & face_up, to=SELF)],
    ),
    WhileFaceUp(
        [
            Stats("added", 800, while_=Exists(absorbed)),
            MayInstead(would_be_destroyed(), [Destroy(absorbed & ~Var("doomed"))]),
        ]
    ),
)
card("Mermaid Knight", WhileFaceUp([ExtraAttacks(1, while_=UMI)]))


def _splits(offered: Filter) -> Mandatory:
    return Mandatory(
        where=("graveyard", "banished"),
        on=Summon(DARK, ("tribute",)),
        when=this(offered),
        do=[Tokens("Metabo Token", 3)],
    )


card("Metabo Globster", _splits(UsedFor(THAT) & Called(Was(Sent(ANY, to=None, was=face_up)), "that was face-up")))
erratum("Metabo Globster", MODERN, _splits(UsedFor(THAT)))
card(
    "Metabo-Shark",
    Optional(on=NORMAL_SUMMONED, target=exactly(2, your("graveyard") & of_type("Fish")), do=[ToDeck(TARGET)]),
)
card("Metal Dragon", fusion_of("Steel Ogre Grotto #1", "Lesser Dragon"))
card(
    "Metal Shooter",
    HoldsCounters("shooter", NO_LIMIT),
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "shooter", 2)]),
    WhileFaceUp(
        [
            Stats("added", Counters("shooter") * 800),
            Instead(Sent(to=None, destroyed=True, cause="effect"), [RemoveCounters(SELF, "shooter", 1)]),
        ]
    ),
)
card("Metalfoes Adamante", Fusion([Archetype("Metalfoes") & monster, monster & (ATK <= 2500)]))
card("Metallizing Parasite - Lunatite", *union(monster, Unaffected(spell & their_side, what=HOST)))

METAL_ZOA = (
    YOUR_MONSTER
    & Named("Zoa")
    & Called(Such(Exists(AttachedTo(IT) & Named("Metalmorph"))), 'equipped with "Metalmorph"')
)
FROM_METAL_ZOA = SummonsItself(where=("deck",), cost=[Tribute(one(METAL_ZOA))])
card("Metalzoa", NoNormalSummon(), NEVER_SPECIAL_SUMMONED, FROM_METAL_ZOA)
erratum("Metalzoa", MODERN, NoNormalSummon(), ONLY_AFTER_ITS_OWN_SUMMON, FROM_METAL_ZOA)
card(
    "Mezuki",
    Ignition(
        where=GRAVEYARD,
        cost=[Banish(SELF)],
        target=one(your("graveyard") & of_type("Zombie") & other),
        do=[SpecialSummon(TARGET)],
    ),
)
card("Moai Interceptor Cannons", TURNS_ITSELF_DOWN)
card("Mobius the Frost Monarch", Optional(on=TRIBUTE_SUMMONED, target=up_to(2, spell_or_trap), do=[Destroy(TARGET)]))
WASHES_AWAY = Mandatory(on=TRIBUTE_SUMMONED, when=NoteOf("materials") >= 3, do=[Destroy(theirs & spell_or_trap)])
card("Moisture Creature", WithoutTribute(when=Exists(theirs & spell_or_trap), tributes=3), WASHES_AWAY)
erratum("Moisture Creature", MODERN, WithoutTribute(tributes=3, may_be_set=False), WASHES_AWAY)
card(
    "Moja",
    Optional(
        on=DESTROYED_BY_BATTLE, target=one(your("graveyard") & of_type("Beast") & LEVEL.equals(4)), do=[ToHand(TARGET)]
    ),
)
card(
    "Mokey Mokey King",
    fusion_of("Mokey Mokey", "Mokey Mokey", "Mokey Mokey"),
    Optional(on=LEAVES_FIELD, do=[SpecialSummon(your("graveyard") & Named("Mokey Mokey"))]),
)
card("Molten Zombie", Mandatory(on=Summon(SELF, SPECIAL_SUMMON, was=anyones("graveyard")), do=[Draw(1)]))
card("Monk Fighter", WhileFaceUp([Cannot("take_battle_damage", who=YOU)]))
card(
    "Montage Dragon",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(
        cost=[Send(exactly(3, your("hand") & monster & other), into="sent")],
        notes={"Levels": ORIGINAL_LEVEL(Var("sent"))},
    ),
    WhileFaceUp([Stats("base", NoteOf("Levels") * 300)]),
)
card(
    "Moon Dragon Quilla",
    synchro(Named("Supay")),
    Mandatory(on=Attacked(), do=[Gain(ATK(ATTACKER & face_up) / 2)]),
    OptionalIf(
        on=replace(DESTROYED, was=ANY),
        target=one(your("graveyard") & Named("Sun Dragon Inti")),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Mormolith",
    Ignition(
        cost=[
            Tribute(
                one(yours & face_up & attribute("EARTH") & Suitable(Exists(face_up & ~IT & (DEF <= ATK(IT))))),
                into="Tributed",
            )
        ],
        do=[Destroy(face_up & (DEF <= ATK_ON_FIELD(Var("Tributed"))))],
    ),
)
card("Morphing Jar", flip_effect(Discard(anyones("hand")), Afterwards([EachPlayer([Draw(5)])])))

REFILLS_THE_FIELD = [
    Excavate(until=monster, finds=Count(Var("shuffled") & your("deck") & monster)),
    SpecialSummon(EXCAVATED & (LEVEL <= 4), FACE_DOWN),
    Send(EXCAVATED),
]
card(
    "Morphing Jar #2",
    flip_effect(ToDeck(monster & ~destroyed_by_battle, into="shuffled"), Afterwards([EachPlayer(REFILLS_THE_FIELD)])),
)

THEY_PLAYED_IT = (
    Times(Summon(SELF, ("tribute",), OPPONENT), last_turn=True) + Times(Setting(SELF & theirs), last_turn=True) >= 1
)
IS_DUE = Called(
    CameBy(("tribute",)) & Such(TurnsHere(SELF).equals(1) & ~THEY_PLAYED_IT),
    "that was Tribute Summoned or Set by you in your last turn",
)
card(
    "Mosaic Manticore",
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        when=this(IS_DUE),
        do=[SpecialSummon(anyones("graveyard") & UsedFor()), Give(THEM, Cannot("declare_attack")), WITHOUT_EFFECTS],
    ),
)
card("Mother Grizzly", recruiter(attribute("WATER") & (ATK <= 1500)))
card(
    "Mother Spider",
    SummonsItself(
        when=Exists(your("graveyard") & monster) & ~Exists(your("graveyard") & monster & ~of_type("Insect")),
        cost=[Send(exactly(2, THEIR_FACE_UP & in_defense))],
    ),
)
card(
    "Mucus Yolk",
    WhileFaceUp([Can("attack_directly")]),
    Immediate(on=DEALS_BATTLE_DAMAGE, do=[Schedule(SELF, "is due to grow")]),
    Mandatory(on=YOUR_STANDBY_PHASE, when=this(Marked("is due to grow")), do=[modify(SELF, 1000)]),
)
card("Mudora", WhileFaceUp([Stats("added", Count(your("graveyard") & of_type("Fairy")) * 200)]))
card("Muka Muka", WhileFaceUp([Stats("added", Count(your("hand")) * 300, Count(your("hand")) * 300)]))


def mulcharmy(summon: Summon) -> Quick:
    too_many = Count(your("hand")) - Count(theirs) - 6
    return Quick(
        where=HAND,
        when=NO_CARDS_ON_YOUR_FIELD & (Times(Activation(Archetype("Mulcharmy") & monster, YOU)) < 2),
        cost=[Discard(SELF)],
        do=[
            Impose(Lingering(Immediate(on=summon, together=True, do=[Draw(1)]))),
            Later("end_phase", [If(too_many >= 1, [ToDeck(at_random(your("hand"), too_many))])]),
        ],
    )


card("Mulcharmy Fuwalos", mulcharmy(Summon(monster, SPECIAL_SUMMON, OPPONENT, was=anyones("deck", "extra"))))
card("Mulcharmy Purulia", mulcharmy(Summon(monster, NORMAL_OR_SPECIAL, OPPONENT, was=anyones("hand"))))
card(
    "Multiple Piece Golem",
    fusion_of("Big Piece Golem", "Medium Piece Golem"),
    Optional(
        on=END_OF_BATTLE_PHASE,
        when=this(Marked("fought")),
        do=[
            IfAble([Choose(your("graveyard") & UsedFor(), into="chosen")]),
            ToExtraDeck(SELF),
            IfDone([May([SpecialSummon(exactly(2, Var("chosen")))], later=True)]),
        ],
    ),
)
card(
    "Mushroom Man #2",
    Mandatory(on=YOUR_STANDBY_PHASE, do=[Burn(300, YOU)]),
    OptionalIf(on=YOUR_END_PHASE, cost=[Pay(500)], do=[As(OPPONENT, [TakeControl(SELF)])]),
)
card("Musician King", fusion_of("Witch of the Black Forest", "Lady of Faith"))

HANDS_OVER = If(
    this(attacking), [ReplaceAttacker(TARGET, spends=False), Redirect(Var("chosen"))], [Fight(TARGET, Var("chosen"))]
)
card(
    "Mutant Mindmaster",
    Optional(
        on=Attack(),
        target=one(THEIR_FACE_UP & in_attack & free_to_attack),
        do=[
            TakeControl(TARGET & face_up & in_attack, "battle_phase"),
            IfDone(
                [
                    Give(THEM, Cannot("attack_directly"), "battle_phase"),
                    Choose(one(THEIR_MONSTER & can_be_attacked), into="chosen"),
                    If(Exists(Var("chosen")), [HANDS_OVER], [NegateAttack()]),
                ]
            ),
        ],
    ),
)

HAS_A_WARRIOR = Exists(yours & face_up & of_type("Warrior"))
card(
    "Mysterious Guard",
    Mandatory(
        on=FLIP,
        cost=[
            Target(one(FACE_UP_MONSTER)),
            If(HAS_A_WARRIOR, [May([Target(one(FACE_UP_MONSTER & ~TARGET), into="second")])]),
        ],
        do=[ToDeck(TARGET & face_up, on_top=True), If(HAS_A_WARRIOR, [Then([ToHand(Var("second") & face_up)])])],
    ),
)
card("Mysterious Puppeteer", Mandatory(on=Summon(ANY, (*NORMAL_SUMMON, "flip")), do=[Gain(500)]))
erratum("Mysterious Puppeteer", MODERN, Mandatory(on=Summon(monster & other, (*NORMAL_SUMMON, "flip")), do=[Gain(500)]))
card("Mystic Lamp", WhileFaceUp([Can("attack_directly")]))
card("Mystic Swordsman LV2", KILLS_UNFLIPPED, levels_up_to("Mystic Swordsman LV4"))
card("Mystic Swordsman LV4", NoNormalSummon(may_be_set=True), KILLS_UNFLIPPED, levels_up_to("Mystic Swordsman LV6"))

SLAYS_UNFLIPPED = Destroy(FOE & face_down)
card(
    "Mystic Swordsman LV6",
    NoNormalSummon(may_be_set=True),
    Mandatory(
        on=STRIKES_FACE_DOWN,
        do=[May([Destroy(FOE & face_down & OwnedBy(OPPONENT), "deck")], otherwise=[SLAYS_UNFLIPPED])],
    ),
)
card("Mystic Tomato", recruiter(attribute("DARK") & (ATK <= 1500)))
card(
    "Mystical Knight of Jackal",
    Optional(on=DESTROYS_BY_BATTLE, when=Exists(THAT & opponents("graveyard")), do=[ToDeck(THAT, on_top=True)]),
)
card("Mystical Sheep #1", FusionSubstitute())
card(
    "Mythical Beast Cerberus",
    *gathers_spell_counters(),
    WhileFaceUp([Stats("added", Counters("spell") * 500)]),
    Immediate(on=Battles("after_calculation"), when=CALCULATED, do=[Mark(SELF, "battled")]),
    Immediate(on=END_OF_BATTLE_PHASE, when=this(Marked("battled")), do=[RemoveCounters(SELF, "spell")]),
)
