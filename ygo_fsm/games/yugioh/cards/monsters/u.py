"""Monsters whose names begin with U."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("UFO Turtle", recruiter(attribute("FIRE") & (ATK <= 1500)))
card("UFOroid", recruiter(of_type("Machine") & (ATK <= 1500)))

CREW = PRINTED_ATK(anyones("graveyard", "banished", "hand", "deck", "extra", *FIELD) & UsedFor(even_if_moved=True))
card(
    "UFOroid Fighter",
    Fusion([Named("UFOroid"), of_type("Warrior")], substitutes=False),
    WhileFaceUp([Stats("original", CREW, CREW, while_=NoteOf("materials") >= 1)]),
)

card(
    "Ultimate Ancient Gear Golem",
    Fusion([Named("Ancient Gear Golem"), ANCIENT_GEAR, ANCIENT_GEAR]),
    SpecialSummonOnlyIf(NEVER, or_by=("fusion",)),
    WhileFaceUp([PIERCES, Cannot("be_activated", what=spell_or_trap, who=OPPONENT, while_=this(attacking))]),
    OptionalIf(
        on=Sent(to=None, destroyed=True),
        target=one(your("graveyard") & Named("Ancient Gear Golem")),
        do=[SpecialSummon(TARGET, ignoring_conditions=True)],
    ),
)

OTHER_FIRE = face_up & monster & attribute("FIRE") & other
card(
    "Ultimate Baseball Kid",
    WhileFaceUp([Stats("added", Count(OTHER_FIRE) * 1000)]),
    Ignition(cost=[Send(one(yours & OTHER_FIRE))], do=[Burn(500)]),
)


def _moults_into(name: str) -> Optional:
    is_settled = ~this(Was(Summon(ANY))) & ~this(Marked("flipped"))
    call = SpecialSummon(one(your("hand", "deck") & Named(name)))
    return Optional(on=YOUR_STANDBY_PHASE, when=is_settled, cost=[Send(SELF)], do=[call])


def _weakens_if_grown_from(name: str, atk: int, defense: int | None = None) -> WhileFaceUp:
    return WhileFaceUp([Stats("added", atk, defense, what=THEIR_MONSTER, while_=this(SummonedBy(name)))])


card("Ultimate Insect LV1", WhileFaceUp([Unaffected(spell)]), _moults_into("Ultimate Insect LV3"))
card("Ultimate Insect LV3", _weakens_if_grown_from("Ultimate Insect LV1", -300), _moults_into("Ultimate Insect LV5"))
card("Ultimate Insect LV5", _weakens_if_grown_from("Ultimate Insect LV3", -500), _moults_into("Ultimate Insect LV7"))
card("Ultimate Insect LV7", _weakens_if_grown_from("Ultimate Insect LV5", -700, -700))
card(
    "Ultimate Obedient Fiend",
    WhileFaceUp([Cannot("attack", while_=Exists((your("hand") | yours) & other)), Silences()]),
)

WAS_READY = AtBattleStart(in_attack)
HUNTING = free_to_attack & has_prey
card(
    "Ultimate Tyranno",
    WhileFaceUp(
        [
            Can("attack_all", while_=this(WAS_READY)),
            MustAttack(while_=this(WAS_READY & has_prey)),
            Cannot("declare_attack", what=YOUR_MONSTER & ~Named("Ultimate Tyranno"), while_=this(WAS_READY & HUNTING)),
            # Of two, the one that has begun must finish.
            Cannot(
                "declare_attack",
                what=YOUR_MONSTER & ~Marked("attacked"),
                while_=this(Marked("attacked") & WAS_READY & HUNTING),
            ),
        ]
    ),
)
CAN_STILL_ATTACK = free_to_attack & (has_prey | (may_attack_directly & ~Marked("attacked")))
erratum(
    "Ultimate Tyranno",
    MODERN,
    WhileFaceUp(
        [
            Can("attack_all"),
            Cannot(
                "declare_attack",
                what=YOUR_MONSTER & ~Named("Ultimate Tyranno"),
                while_=this(Named("Ultimate Tyranno") & CAN_STILL_ATTACK),
            ),
        ]
    ),
)
card("Umbral Soul", Mandatory(on=DESTROYED_BY_BATTLE, do=[Destroy(monster & (face_down | NonAttribute("DARK")))]))
card(
    "Underground Arachnid",
    synchro(attribute("DARK"), of_type("Insect"), at_most=1),
    Ignition(
        limit="turn", when=~Exists(absorbed), target=one(THEIR_FACE_UP), do=[Equip(TARGET & theirs & face_up, to=SELF)]
    ),
    WhileFaceUp(
        [
            Cannot("be_activated", what=spell_or_trap, who=OPPONENT, while_=this(attacking)),
            MayInstead(would_lose_battle(), [Destroy(absorbed)]),
        ]
    ),
)
card(
    "Unifrog",
    WhileFaceUp([Can("attack_directly")]),
    Optional(
        on=STRIKES_DIRECTLY,
        when=Exists(yours & face_up & FROG & ~Named("Unifrog")),
        target=one(theirs & spell_or_trap),
        do=[Destroy(TARGET)],
    ),
)
card(
    "Union Rider",
    Ignition(
        when=~Exists(absorbed), target=one(THEIR_FACE_UP & subkind("union")), do=[Equip(TARGET & face_up, to=SELF)]
    ),
)
card("Unshaven Angler", CountsAsTwoTributes(attribute("WATER")))
card(
    "Uria, Lord of Searing Flames",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Send(exactly(3, yours & face_up & trap))]),
    WhileFaceUp([Stats("added", Count(your("graveyard") & trap & subkind("continuous")) * 1000)]),
    Ignition(
        limit="turn",
        cost=[Impose(NoResponse(what=spell_or_trap), "chain")],
        target=one(theirs & spell_or_trap & face_down),
        do=[Destroy(TARGET & face_down)],
    ),
)
