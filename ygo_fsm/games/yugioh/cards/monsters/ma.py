"""Monsters whose names begin with Ma."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Machine King", WhileFaceUp([Stats("added", Count(face_up & of_type("Machine")) * 100)]))

OTHER_MACHINES = Count(face_up & of_type("Machine") & other) * 100
card("Machine King Prototype", WhileFaceUp([Stats("added", OTHER_MACHINES, OTHER_MACHINES)]))
card("Machine Lord Ür", WhileFaceUp([Can("attack_all"), Prevent(Damage(OPPONENT, battle=True), while_=this(BATTLING))]))
card("Mad Archfiend", WhileFaceUp([PIERCES]), Mandatory(on=Attacked(SELF & in_attack), do=[CROUCH]))
card("Mad Reloader", Mandatory(on=DESTROYED_BY_BATTLE, do=[Send(exactly(2, your("hand"))), IfDone([Draw(2)])]))
card("Mad Sword Beast", WhileFaceUp([PIERCES]))
card(
    "Magic Hole Golem",
    Ignition(
        when=BATTLE_IS_TO_COME,
        limit="turn",
        cost=[
            Target(one(YOUR_MONSTER & face_up & Suitable(~Happened(Attack(yours & ~IT))))),
            Impose(Cannot("attack", what=YOUR_MONSTER & ~TARGET)),
        ],
        do=[fix(TARGET, ATK(IT) / 2, until="end_phase"), Give(THEM, Can("attack_directly"), "turn")],
    ),
)
card(
    "Magical Android",
    synchro(),
    Mandatory(on=YOUR_END_PHASE, do=[Gain(Count(yours & face_up & of_type("Psychic")) * 600)]),
)

SPENDS_THAT_MANY = RemoveCounters(SELF, "spell", Number("declared"))
SUMMONS_THAT_LEVEL = SpecialSummon(
    one(your("hand", "graveyard") & of_type("Spellcaster") & LEVEL.equals(Number("declared")))
)
card(
    "Magical Exemplar",
    HoldsCounters("spell", NO_LIMIT),
    Immediate(on=Resolution(spell, of_card=True), do=[AddCounters(SELF, "spell", 2)]),
    Ignition(
        limit="turn",
        cost=[Declare("Level", such_that=Possible(SPENDS_THAT_MANY) & Possible(SUMMONS_THAT_LEVEL)), SPENDS_THAT_MANY],
        do=[SUMMONS_THAT_LEVEL],
    ),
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
        Excavate(until=spell_or_trap, to_send=True),
        If(Exists(WARES), [Search(WARES), Send(EXCAVATED)], [ShuffleDecks(YOU)]),
    ),
)
card("Magical Plant Mandragola", flip_effect(AddCounters(face_up, "spell")))
card("Magical Reflect Slime", *gemini(WhileFaceUp([AlterDamage(Damage(YOU, battle=True, through=SELF), to=OPPONENT)])))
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
card(
    "Magicat",
    OptionalIf(
        where=GRAVEYARD,
        on=Summon(of_type("Spellcaster"), ("synchro",)),
        when=this(UsedFor(THAT)),
        target=one(your("graveyard") & spell),
        do=[ToDeck(TARGET, on_top=True)],
    ),
)
card("Magician of Black Chaos")
card("Magician of Faith", flip_effect(ToHand(TARGET), target=one(your("graveyard") & spell)))
card("Magician's Valkyria", WhileFaceUp([Cannot("be_attacked", what=yours & face_up & of_type("Spellcaster") & other)]))
card("Magna Drago", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[modify(SELF, 200)]))
card(
    "Magna-Slash Dragon",
    Ignition(
        cost=[Send(one(yours & face_up & spell & subkind("continuous")))],
        target=one(theirs & spell_or_trap),
        do=[Destroy(TARGET)],
    ),
)
card("Magnetic Mosquito", flip_effect(Destroy(face_up & of_type("Machine"))))
card("Maha Vailo", WhileFaceUp([Stats("added", Count(attached & equip_card) * 500)]))

FORESEES = Before(WouldDraw(YOU), [Look(TopOfDeck()), May([ToDeck(TopOfDeck(), on_bottom=True)])], limit="once")
card("Maharaghi", *SPIRIT, *(Mandatory(on=on, do=[Impose(FORESEES, "always")]) for on in (NORMAL_SUMMONED, FLIP)))

WINS_A_BATTLE = Battles("damage_step_end", foe=Called(Was(would_lose_battle(ANY)), "that was destroyed by battle"))
card(
    "Maiden of Macabre",
    HoldsCounters("spell", NO_LIMIT),
    Mandatory(on=WINS_A_BATTLE, do=[AddCounters(SELF, "spell")]),
    WhileFaceUp([Stats("added", Counters("spell") * 200)]),
)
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

MALEFIC = Archetype("Malefic") & monster
CORRUPTS = (
    NoNormalSummon(),
    SummonsItself(cost=[Banish(one(your("deck") & Named("Blue-Eyes White Dragon")))]),
    WhileFaceUp(
        [
            OnlyOne(what=MALEFIC, on_both_sides=True),
            Cannot("declare_attack", what=YOUR_MONSTER & other),
            SelfDestructs(while_=~Exists(face_up & anyones("field_spell"))),
        ]
    ),
)
card("Malefic Blue-Eyes White Dragon", NEVER_SPECIAL_SUMMONED, *CORRUPTS)
erratum("Malefic Blue-Eyes White Dragon", MODERN, ONLY_AFTER_ITS_OWN_SUMMON, *CORRUPTS)

WAIVED = "was Summoned without its Tribute"
card(
    "Malevolent Mech - Goku En",
    WithoutTribute(drawback=Label(WAIVED), may_be_set=False),
    # Negation would wipe the label, and it must still activate then.
    Immediate(on=NORMAL_SUMMONED, when=this(Labelled(WAIVED)), despite_negation=True, do=[Mark(SELF, WAIVED)]),
    Mandatory(
        on=END_PHASE,
        when=this(Noted(WAIVED)),
        still=this(of_type("Zombie")) & ~Exists(face_up & of_type("Zombie") & other),
        do=[Send(SELF), If(Exists(THEM & anyones("graveyard")), [Afterwards([Burn(PRINTED_ATK(THEM), YOU)])])],
    ),
)
card(
    "Malice Ascendant",
    Mandatory(on=THEIR_STANDBY_PHASE, do=[Mill(Count(your("graveyard") & Named("Malice Ascendant")), OPPONENT)]),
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
card(
    "Man Beast of Ares",
    Immediate(on=Activation(), when=CHAIN_LENGTH.equals(2), do=[Later("after_chain", [modify(SELF & ~negated, 500)])]),
)
card("Man-Eater Bug", flip_effect(Destroy(TARGET), target=one(monster)))
card(
    "Man-Thro' Tro'",
    Ignition(cost=[Tribute(one(YOUR_MONSTER & subkind("normal") & ~subkind("token")))], do=[Burn(800)]),
)
card("Manga Ryu-Ran", *first_toon())
erratum("Manga Ryu-Ran", MODERN, *first_toon(tributes=2))
card(
    "Maniacal Servant",
    OptionalIf(
        on=THEIR_STANDBY_PHASE,
        limit="turn",
        cost=[Banish(any_number(your("graveyard") & DARK), into="banished")],
        do=[modify(SELF, defense=Number("banished") * 500, until="end_phase")],
    ),
)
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

PUPPET = face_up & of_type("Fiend", "Zombie")
card(
    "Marionette Mite",
    Ignition(
        where=HAND,
        cost=[Discard(SELF, to_graveyard=True)],
        target=one(theirs & PUPPET),
        do=[TakeControl(TARGET & PUPPET, "end_phase")],
    ),
)
card(
    "Marshmallon",
    WhileFaceUp([Cannot("be_destroyed_by_battle")]),
    Mandatory(on=Battles("recoil", SELF & ATTACKED_FACE_DOWN), do=[As(TURN_PLAYER, [Burn(1000, YOU)])]),
)


def _maryokutai(when: Condition) -> Quick:
    return Quick(on=Activation(spell, OPPONENT, of_card=True), when=when, cost=[Tribute(SELF)], do=[NegateLink()])


card("Maryokutai", _maryokutai(THEIR_TURN & ~this(BATTLING)))
erratum("Maryokutai", EDISON, _maryokutai(THEIR_TURN))
card("Mask of Darkness", flip_effect(ToHand(TARGET), target=one(your("graveyard") & trap)))

MASKED = YOUR_MONSTER & (Named("Grand Tiki Elder") | Named("Melchid the Four-Face Beast"))
WEARS_MASKS = (
    NoNormalSummon(),
    SummonsItself(cost=[Tribute(OneOfEach((MASKED, YOUR_MONSTER)))]),
    Mandatory(
        on=SENT_FROM_FIELD,
        target=one(THEIR_FACE_UP),
        do=[If(Exists(TARGET & face_up), [Equip(one(your("deck") & Named("The Mask of Remnants")), to=TARGET)])],
    ),
)
card("Masked Beast Des Gardius", NEVER_SPECIAL_SUMMONED, *WEARS_MASKS)
erratum("Masked Beast Des Gardius", MODERN, ONLY_AFTER_ITS_OWN_SUMMON, *WEARS_MASKS)
card("Masked Chopper", Mandatory(on=WINS_A_BATTLE, where=EVEN_IF_GONE, do=[Burn(2000)]))
card("Masked Dragon", recruiter(of_type("Dragon") & (ATK <= 1500), FACE_UP))
card("Masked Sorcerer", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Draw(1)]))
card(
    "Master Gig",
    Ignition(
        limit="turn",
        cost=[Pay(1000)],
        do=[Destroy(exactly(Count(yours & face_up & of_type("Psychic")), THEIR_MONSTER))],
    ),
)
card(
    "Master Monk",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(one(YOUR_MONSTER & Named("Monk Fighter")))]),
    WhileFaceUp([ExtraAttacks(1)]),
)
card("Master of Oz", fusion_of("Big Koala", "Des Kangaroo"))
card("Mataza the Zapper", WhileFaceUp([ExtraAttacks(1), Cannot("switch_control")]))
card(
    "Max Warrior",
    WhileFaceUp([Stats("added", 400, while_=DAMAGE_STEP & this(ATTACKER) & Exists(DEFENDER))]),
    Mandatory(
        on=WINS_A_BATTLE,
        do=[
            Give(SELF, HasLevel(2), "your_next_standby_phase"),
            Give(SELF, Stats("original", ORIGINAL_ATK(SELF) / 2, ORIGINAL_DEF(SELF) / 2), "your_next_standby_phase"),
        ],
    ),
)
card("Maximum Six", Mandatory(on=TRIBUTE_SUMMONED, do=[RollDice(), modify(SELF, ROLLED * 200)]))
card(
    'Maxx "C"',
    Quick(
        where=HAND,
        limit="turn_by_name",
        cost=[Send(SELF)],
        do=[Impose(Lingering(Immediate(on=Summon(monster, SPECIAL_SUMMON, OPPONENT), together=True, do=[Draw(1)])))],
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
