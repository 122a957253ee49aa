"""Monsters whose names begin with V."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *


def _magnets(place: Filter) -> OneOfEach:
    return OneOfEach(tuple(place & Named(f"{letter} The Magnet Warrior") for letter in ("Alpha", "Beta", "Gamma")))


card(
    "Valkyrion the Magna Warrior",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Tribute(_magnets(your("hand", "monster")))]),
    Ignition(
        when=FREE_ZONES >= 2, cost=[Tribute(SELF)], target=_magnets(your("graveyard")), do=[SpecialSummon(TARGET)]
    ),
)

RAISES_ITS_VICTIMS = (
    Immediate(on=DESTROYS_BY_BATTLE, do=[Tag(THAT)]),
    Optional(on=END_OF_BATTLE_PHASE, do=[SpecialSummon(anyones("graveyard") & tagged & Marked("arrived"))]),
)
card("Vampire Baby", *RAISES_ITS_VICTIMS, IgnoresSealedGraveyard())
erratum("Vampire Baby", MODERN, *RAISES_ITS_VICTIMS)

BURIED_ZOMBIE = your("graveyard") & of_type("Zombie")
OUTRANKS_ONE = Suitable(Exists(BURIED_ZOMBIE & (LEVEL < LEVEL(IT)) & summonable()))
card(
    "Vampire Genesis",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Banish(one(YOUR_MONSTER & Named("Vampire Lord")))]),
    Ignition(
        limit="turn",
        when=FREE_ZONES >= 1,
        cost=[Discard(one(your("hand") & of_type("Zombie") & OUTRANKS_ONE), to_graveyard=True, into="discarded")],
        target=one(BURIED_ZOMBIE & (LEVEL < LEVEL(Var("discarded")))),
        do=[SpecialSummon(TARGET)],
    ),
)

DRAINS_THEIR_DECK = Mandatory(
    on=DEALS_BATTLE_DAMAGE,
    cost=[Declare("kind of card")],
    do=[Send(one(opponents("deck") & Like("kind", "declared"), by=OPPONENT))],
)
card("Vampire Lady", DRAINS_THEIR_DECK)


def _rises(was: Filter, limit: Limit | None) -> list[Clause]:
    slain = Sent(destroyed=True, cause="effect", by=OPPONENT, from_you=True, was=was)
    due = this(Marked("is due to return"))
    return [
        Immediate(on=slain, despite_negation=True, do=[Schedule(SELF, "is due to return")]),
        Mandatory(where=GRAVEYARD, on=YOUR_STANDBY_PHASE, when=due, limit=limit, do=[SpecialSummon(SELF)]),
    ]


card("Vampire Lord", DRAINS_THEIR_DECK, *_rises(monster, None))
erratum("Vampire Lord", MODERN, DRAINS_THEIR_DECK, *_rises(ANY, "turn"))
card(
    "Vampire's Curse",
    Optional(
        on=DESTROYED_BY_BATTLE, cost=[Pay(500)], do=[Later("standby_phase", [SpecialSummon(SELF, notes={"curse": 1})])]
    ),
    Mandatory(on=Summon(SELF & Remembers("curse")), do=[modify(SELF, 500)]),
)
card("Vampiric Orchis", Optional(on=NORMAL_SUMMONED, do=[SpecialSummon(one(your("hand") & Named("Des Dendle")))]))

OWN_COUNTER_TRAP = yours & trap & subkind("counter")


def _countered(kind: Filter) -> Value:
    return Negations(Activation(kind, OPPONENT, card_or_monster=True), OWN_COUNTER_TRAP)


def _verdict(note: str, step: Step, target: Selection | None = None) -> Mandatory:
    return Mandatory(id=note, on=SPECIAL_SUMMONED, when=NoteOf(note) >= 1, target=target, do=[step])


COUNTERED = {"negated Spells": spell, "negated Traps": trap, "negated monsters": monster}
card(
    "Van'Dalgyon the Dark Dragon Lord",
    OptionalIf(
        where=HAND,
        on=ChainEnds(witnessed=False),
        when=_countered(ANY) >= 1,
        do=[SpecialSummon(SELF, notes={note: _countered(kind) for note, kind in COUNTERED.items()})],
    ),
    _verdict("negated Spells", Burn(1500)),
    _verdict("negated Traps", Destroy(TARGET), one(theirs)),
    _verdict("negated monsters", SpecialSummon(TARGET), one(your("graveyard") & monster)),
)
card(
    "Vanguard of the Dragon",
    Ignition(cost=[Send(one(your("hand") & of_type("Dragon")))], do=[modify(SELF, 300)]),
    Optional(
        on=Sent(source=FIELD, cause="effect", by=OPPONENT, from_you=True),
        target=one(anyones("graveyard") & of_type("Dragon") & subkind("normal")),
        do=[SpecialSummon(TARGET)],
    ),
)

# By a ruling, it cannot be got rid of as the Tribute of a Special Summon either.
card(
    "Vanity's Fiend",
    NEVER_SPECIAL_SUMMONED,
    WhileFaceUp(
        [
            Cannot("be_special_summoned", what=ANY),
            Cannot("summon_itself", what=Named("Lava Golem") | Named("Volcanic Queen")),
        ]
    ),
)
card("Vanity's Ruler", NEVER_SPECIAL_SUMMONED, WhileFaceUp([Cannot("be_special_summoned", what=ANY, who=OPPONENT)]))
card("Vengeful Shinobi", Mandatory(on=Attacked(SELF & in_attack), do=[Draw(1)]))

BURIED_REPTILE = your("graveyard") & of_type("Reptile")
COILS = Stats("added", Count(BURIED_REPTILE) * 500)
SHEDS_ITS_SKIN = Optional(on=DESTROYED_BY_BATTLE, cost=[Banish(one(BURIED_REPTILE & other))], do=[SpecialSummon(SELF)])
EARLIER_DRAIN = Named("Skill Drain") & Older()  # by a ruling
card(
    "Vennominaga the Deity of Poisonous Snakes",
    NoNormalSummon(),
    SpecialSummonOnlyIf(
        Source(Named("Rise of the Snake Deity")) | Source(Named("Vennominaga the Deity of Poisonous Snakes"))
    ),
    WhileFaceUp([COILS, Cannot("be_targeted"), Unaffected(other & ~EARLIER_DRAIN)]),
    SHEDS_ITS_SKIN,
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[AddCounters(SELF, "hyper-venom"), If(Counters("hyper-venom") >= 3, [Win()])]),
)
card(
    "Vennominon the King of Poisonous Snakes",
    SpecialSummonOnlyIf(
        Exists(IT & Called(Such(Source(spell_or_trap | IT)), "that is called by a Spell, a Trap or its own effect"))
    ),
    WhileFaceUp([Unaffected(Named("Venom Swamp")), COILS]),
    SHEDS_ITS_SKIN,
)


def _bites(count: int) -> Ignition:
    return Ignition(limit="turn", target=one(THEIR_FACE_UP), do=[AddCounters(TARGET, "venom", count)])


card("Venom Boa", replace(_bites(2), when=HAS_NOT_ATTACKED, cost=[WILL_NOT_ATTACK]))
card("Venom Serpent", _bites(1))
card("Venom Snake", replace(_bites(1), when=HAS_NOT_ATTACKED, cost=[WILL_NOT_ATTACK]))
card("Versago the Destroyer", FusionSubstitute())
card(
    "Vice Dragon",
    SummonsItself(when=NO_MONSTERS & Exists(THEIR_MONSTER), notes={"haste": 1}),
    WhileFaceUp([Stats("original", 1000, 1200, while_=NoteOf("haste") >= 1)]),
)
card(
    "Victoria",
    Ignition(limit="turn", target=one(opponents("graveyard") & of_type("Dragon")), do=[SpecialSummon(TARGET)]),
    WhileFaceUp([Cannot("be_attacked", what=yours & face_up & of_type("Fairy") & other)]),
)

# Its winning the Match is beyond a single duel, which that attack wins anyway.
card(
    "Victory Dragon",
    NEVER_SPECIAL_SUMMONED,
    NeedsTributes(3, may_be_set=True, set_alike=True),
    WhileIn(HAND, [Cannot("be_tributed_for_summon", what=monster & ~of_type("Dragon"), by=SELF)]),
)


def _powers_up(mode: int, *steps: Step, target: Selection | None = None) -> Mandatory:
    victory = Battles("damage_step_end", foe=Called(Was(would_lose_battle(ANY)), "destroyed in that battle"))
    return Mandatory(mode=mode, on=victory, where=EVEN_IF_GONE, target=target, do=steps)


card(
    "Victory Viper XX03",
    _powers_up(1, modify(SELF, 400)),
    _powers_up(2, Destroy(TARGET & face_up), target=one(face_up & spell_or_trap)),
    _powers_up(3, If(STILL_FACE_UP, [Tokens("Option Token", positions=FACE_UP, like=SELF), Bind(THEM, to=SELF)])),
)


def _vilepawn(guarded: Filter) -> list[Clause]:
    return [
        archfiend_upkeep(500),
        WhileFaceUp([rolls_against_targeting(3), Cannot("be_attacked", what=yours & face_up & ARCHFIEND & guarded)]),
    ]


card("Vilepawn Archfiend", *_vilepawn(other))
erratum("Vilepawn Archfiend", MODERN, *_vilepawn(~Named("Vilepawn Archfiend")))
card(
    "Violet Witch", Mandatory(on=DESTROYED_BY_BATTLE, do=[Search(one(your("deck") & of_type("Plant") & (DEF <= 1500)))])
)

CLAMPS = this(yours & Called(StayedFaceUp("chosen"), "that has been face-up ever since"))
card(
    "Viser Des",
    Mandatory(
        on=NORMAL_SUMMONED,
        target=one(THEIR_MONSTER),
        do=[
            Choose(SELF & face_up, into="chosen"),
            Give(SELF, Cannot("be_destroyed_by_battle", while_=Exists(TARGET) & this(yours))),
            Later("standby_phase", [If(CLAMPS, [Destroy(TARGET)])], whose=YOU, nth=3),
        ],
    ),
)
card(
    "Voltanis the Adjudicator",
    OptionalIf(
        where=HAND,
        on=ChainEnds(including=OWN_COUNTER_TRAP, witnessed=False),
        cost=[Remember("Fairies", Count(yours & of_type("Fairy"))), Tribute(YOUR_MONSTER)],
        do=[SpecialSummon(SELF, notes={"Tributed Fairies": Number("Fairies")})],
    ),
    Optional(
        on=SPECIAL_SUMMONED,
        cost=[Remember("Fairies", NoteOf("Tributed Fairies"))],
        when=NoteOf("Tributed Fairies") >= 1,
        do=[Destroy(up_to(Number("Fairies"), theirs))],
    ),
)
card("Voltic Kong", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Mill(Count(yours & face_up & attribute("LIGHT")), OPPONENT)]))
card(
    "Vortex Trooper",
    Optional(on=NORMAL_SUMMONED, do=[ToDeck(exactly(2, your("hand"))), Then([Draw(2)])]),
    Mandatory(on=Sent(to=None, destroyed=True), do=[Draw(1)]),
)


def _assembled_from(*parts: str) -> list[Clause]:
    contact = SummonsItself(cost=[Banish(FusionMaterials(SELF, yours))])
    return [Fusion([Named(part) for part in parts], substitutes=False), contact, ONLY_AFTER_ITS_OWN_SUMMON]


TIPS_OVER = ChangePosition(TARGET, flip_effects=False)
card(
    "VW-Tiger Catapult",
    *_assembled_from("V-Tiger Jet", "W-Wing Catapult"),
    Ignition(cost=[DISCARD_ONE], target=one(THEIR_MONSTER), do=[TIPS_OVER]),
)
card(
    "VWXYZ-Dragon Catapult Cannon",
    *_assembled_from("VW-Tiger Catapult", "XYZ-Dragon Cannon"),
    Ignition(limit="turn", target=one(theirs), do=[Banish(TARGET)]),
    Optional(on=Attack(target=monster), target=one(DEFENDER), do=[TIPS_OVER]),
)
