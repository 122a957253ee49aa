"""Monsters whose names begin with M."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Machine King", WhileFaceUp([Stats("added", Count(face_up & of_type("Machine")) * 100)]))
card("Mad Sword Beast", WhileFaceUp([PIERCES]))
card(
    "Magical Android",
    synchro(),
    Mandatory(on=YOUR_END_PHASE, do=[Gain(Count(yours & face_up & of_type("Psychic")) * 600)]),
)
card(
    "Magical Marionette",
    *gathers_spell_counters(),
    WhileFaceUp([Stats("added", Counters("spell") * 200)]),
    Ignition(cost=[RemoveCounters(SELF, "spell", 2)], target=one(monster), do=[Destroy(TARGET)]),
)

WARES = EXCAVATED & spell_or_trap
card(
    "Magical Merchant",
    flip_effect(
        Excavate(until=spell_or_trap), If(Exists(WARES), [Search(WARES), Send(EXCAVATED)], [ShuffleDecks(YOU)])
    ),
)
card("Magical Plant Mandragola", flip_effect(AddCounters(face_up, "spell")))
card(
    "Magical Scientist",
    Ignition(
        cost=[Pay(1000)],
        do=[
            SpecialSummon(one(your("extra") & subkind("fusion") & (LEVEL <= 6)), into="Summoned"),
            Give(Var("Summoned"), Cannot("attack_directly")),
            Later("end_phase", [ToExtraDeck(StayedFaceUp("Summoned"))]),
        ],
    ),
)
card("Magician of Faith", flip_effect(ToHand(TARGET), target=one(your("graveyard") & spell)))
card("Maha Vailo", WhileFaceUp([Stats("added", Count(attached & equip_card) * 500)]))

FORESEES = Before(WouldDraw(YOU), [Look(TopOfDeck()), May([ToDeck(TopOfDeck(), on_bottom=True)])], limit="once")
card("Maharaghi", *SPIRIT, *(Mandatory(on=on, do=[Impose(FORESEES, "always")]) for on in (NORMAL_SUMMONED, FLIP)))
card(
    "Maiden of the Aqua",
    WhileFaceUp([Label("is making the field Umi", while_=~Exists(face_up & anyones("field_spell")))]),
)
card(
    "Maji-Gire Panda",
    Mandatory(on=Sent(face_up & of_type("Beast"), source=FIELD, to=None, destroyed=True), do=[modify(SELF, 500)]),
)
card(
    "Maju Garzett",
    Immediate(
        on=TRIBUTE_SUMMONED, when=NoteOf("materials") >= 2, do=[Give(SELF, Stats("base", ORIGINAL_ATK(ITS_MATERIALS)))]
    ),
)

card(
    "Makyura the Destructor",
    Immediate(on=Sent(), despite_negation=True, do=[Impose(Can("be_activated_from_hand", what=trap, who=YOU))]),
)
erratum(
    "Makyura the Destructor",
    MODERN,
    OptionalIf(
        on=Sent(source=("monster",)),
        limit="turn_by_name",
        do=[Impose(Can("be_activated_from_hand", what=trap, who=YOU, once=True))],
    ),
)
card(
    "Malice Doll of Demise",
    Immediate(
        on=Sent(source=FIELD, cause="effect", culprit=spell & subkind("continuous")),
        despite_negation=True,
        do=[Schedule(SELF, "is due to return")],
    ),
    Mandatory(where=GRAVEYARD, on=YOUR_STANDBY_PHASE, when=this(Marked("is due to return")), do=[SpecialSummon(SELF)]),
)
card("Man-Eater Bug", flip_effect(Destroy(TARGET), target=one(monster)))
card(
    "Man-Thro' Tro'",
    Ignition(cost=[Tribute(one(YOUR_MONSTER & subkind("normal") & ~subkind("token")))], do=[Burn(800)]),
)
card("Manga Ryu-Ran", *first_toon())
erratum("Manga Ryu-Ran", MODERN, *first_toon(modern=True))
card(
    "Manju of the Ten Thousand Hands",
    Optional(on=Summon(SELF, (*NORMAL_SUMMON, "flip")), do=[Search(one(your("deck") & subkind("ritual")))]),
)


def _manticore(offering: Filter) -> OptionalIf:
    beast = offering & of_type("Beast", "Beast-Warrior", "Winged Beast")
    return OptionalIf(
        where=GRAVEYARD, on=END_PHASE, when=this(Marked("arrived")), cost=[Send(one(beast))], do=[SpecialSummon(SELF)]
    )


card("Manticore of Darkness", _manticore(your("hand", "monster")))
erratum("Manticore of Darkness", MODERN, _manticore(your("hand") | (yours & face_up)))
card(
    "Marauding Captain",
    WhileFaceUp([Cannot("be_attacked", what=yours & face_up & of_type("Warrior") & other)]),
    Optional(on=NORMAL_SUMMONED, do=[SpecialSummon(one(your("hand") & monster & (LEVEL <= 4)))]),
)


def _maryokutai(when: Condition) -> Quick:
    return Quick(on=Activation(spell, OPPONENT, of_card=True), when=when, cost=[Tribute(SELF)], do=[NegateLink()])


card("Maryokutai", _maryokutai(THEIR_TURN & ~this(BATTLING)))
erratum("Maryokutai", EDISON, _maryokutai(THEIR_TURN))
card("Mask of Darkness", flip_effect(ToHand(TARGET), target=one(your("graveyard") & trap)))
card("Masked Dragon", recruiter(of_type("Dragon") & (ATK <= 1500), FACE_UP))
card("Masked Sorcerer", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Draw(1)]))
card(
    "Master Monk",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(one(YOUR_MONSTER & Named("Monk Fighter")))]),
    WhileFaceUp([ExtraAttacks(1)]),
)
card("Master of Oz", fusion_of("Big Koala", "Des Kangaroo"))
card("Mataza the Zapper", WhileFaceUp([ExtraAttacks(1), Cannot("switch_control")]))


def draws_for_each(summon: Summon) -> Impose:
    return Impose(Lingering(Immediate(on=summon, together=True, do=[Draw(1)])))


card(
    'Maxx "C"',
    Quick(
        where=HAND,
        limit="turn_by_name",
        cost=[Send(SELF)],
        do=[draws_for_each(Summon(monster, SPECIAL_SUMMON, OPPONENT))],
    ),
)
card(
    "Mazera DeVille",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(
        when=Exists(face_up & Named("Pandemonium")), cost=[Tribute(one(yours & face_up & Named("Warrior of Zera")))]
    ),
    Mandatory(
        on=SPECIAL_SUMMONED,
        still=Exists(yours & face_up & Named("Pandemonium")),
        do=[Discard(at_random(opponents("hand"), 3))],
    ),
)
card(
    "Mecha-Dog Marron",
    Mandatory(id="battle", on=DESTROYED_BY_BATTLE, do=[Burn(1000, EITHER)]),
    Mandatory(id="otherwise", on=Sent(source=FIELD, destroyed=True, except_by_battle=True), do=[Burn(1000)]),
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
card("Mermaid Knight", WhileFaceUp([ExtraAttacks(1, while_=UMI)]))
card("Metal Dragon", fusion_of("Steel Ogre Grotto #1", "Lesser Dragon"))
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
card(
    "Mid Shield Gardna",
    TURNS_ITSELF_DOWN,
    ForcedQuick(
        face_down=True,
        on=Activation(spell, of_card=True, targeting=SELF, sole_target=True),
        cost=[ChangePosition(SELF, "defense")],
        do=[NegateLink(destroy=False)],
    ),
)
card("Millennium Scorpion", Mandatory(on=DESTROYS_BY_BATTLE, do=[modify(SELF, 500)]))
card(
    "Milus Radiant",
    WhileFaceUp([Stats("added", 500, what=attribute("EARTH")), Stats("added", -400, what=attribute("WIND"))]),
)
card("Minar", Mandatory(on=Sent(source=HAND, how="discard", cause="effect", by=OPPONENT), do=[Burn(1000)]))
card("Mind on Air", WhileFaceUp([Shown(what=opponents("hand"))]))
card("Mine Golem", Mandatory(on=DESTROYED_BY_BATTLE, do=[Burn(500)]))
card("Mirage Dragon", WhileFaceUp([Cannot("be_activated", what=trap, who=OPPONENT, while_=During("battle"))]))
card(
    "Mirage Knight",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Dark Flare Knight"))),
    WhileFaceUp([Stats("added", ORIGINAL_ATK(FOE), while_=CALCULATING)]),
    Mandatory(on=END_PHASE, when=this(Marked("fought")), do=[Banish(SELF)]),
)
card("Mist Wurm", synchro(at_least=2), Mandatory(on=SYNCHRO_SUMMONED, target=up_to(3, theirs), do=[ToHand(TARGET)]))
card("Moai Interceptor Cannons", TURNS_ITSELF_DOWN)
card("Mobius the Frost Monarch", Optional(on=TRIBUTE_SUMMONED, target=up_to(2, spell_or_trap), do=[Destroy(TARGET)]))
card(
    "Moisture Creature",
    WithoutTribute(when=Exists(theirs & spell_or_trap), tributes=3),
    Mandatory(on=TRIBUTE_SUMMONED, when=NoteOf("materials") >= 3, do=[Destroy(theirs & spell_or_trap)]),
)
card(
    "Mokey Mokey King",
    fusion_of("Mokey Mokey", "Mokey Mokey", "Mokey Mokey"),
    Optional(on=LEAVES_FIELD, do=[SpecialSummon(your("graveyard") & Named("Mokey Mokey"))]),
)
card("Molten Zombie", Mandatory(on=Summon(SELF, SPECIAL_SUMMON, was=anyones("graveyard")), do=[Draw(1)]))
card("Monk Fighter", WhileFaceUp([Cannot("take_battle_damage", who=YOU)]))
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
card("Mother Grizzly", recruiter(attribute("WATER") & (ATK <= 1500)))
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
            draws_for_each(summon),
            Later("end_phase", [If(too_many >= 1, [ToDeck(at_random(your("hand"), too_many))])]),
        ],
    )


card("Mulcharmy Fuwalos", mulcharmy(Summon(monster, SPECIAL_SUMMON, OPPONENT, was=anyones("deck", "extra"))))
card("Mulcharmy Purulia", mulcharmy(Summon(monster, NORMAL_OR_SPECIAL, OPPONENT, was=anyones("hand"))))
card(
    "Mushroom Man #2",
    Mandatory(on=YOUR_STANDBY_PHASE, do=[Burn(300, YOU)]),
    OptionalIf(on=YOUR_END_PHASE, cost=[Pay(500)], do=[As(OPPONENT, [TakeControl(SELF)])]),
)
card("Musician King", fusion_of("Witch of the Black Forest", "Lady of Faith"))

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
