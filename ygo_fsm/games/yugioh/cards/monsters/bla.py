"""Monsters whose names begin with "Bla"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

GEMINI = monster & subkind("gemini")
REVIVES_AWAKE = [SpecialSummon(TARGET), IfDone([Give(THEM, Awakened())])]
card(
    "Black Brutdrago",
    synchro(others=subkind("gemini")),
    Ignition(
        limit="turn", cost=[Send(one(your("hand") & GEMINI))], target=one(theirs & spell_or_trap), do=[Destroy(TARGET)]
    ),
    Optional(on=Sent(destroyed=True), target=one(your("graveyard") & GEMINI), do=REVIVES_AWAKE),
)

card(
    "Black Dragon's Chick",
    Ignition(cost=[Send(SELF)], do=[SpecialSummon(one(your("hand") & Named("Red-Eyes B. Dragon")))]),
)
card("Black Luster Soldier")
BANISHES_INSTEAD = Ignition(
    limit="turn_shared", when=HAS_NOT_ATTACKED, cost=[WILL_NOT_ATTACK], target=one(monster), do=[Banish(TARGET)]
)
STRIKES_AGAIN = OptionalIf(
    id="trigger after_calculation",
    on=OUTLASTS_ITS_VICTIM,
    limit="turn_shared",
    do=[AttackAgain()],
)
card("Black Luster Soldier - Envoy of the Beginning", *CHAOS, BANISHES_INSTEAD, STRIKES_AGAIN)
erratum(
    "Black Luster Soldier - Envoy of the Beginning",
    EDISON,
    *CHAOS,
    BANISHES_INSTEAD,
    replace(STRIKES_AGAIN, on=WINS_ITS_ATTACK),
)

YOUR_TUNER = YOUR_MONSTER & face_up & subkind("tuner")
card(
    "Black Potan",
    WhileFaceUp([Cannot("be_destroyed_by_battle", while_=Exists(YOUR_TUNER))]),
    Mandatory(on=Sent(other, ("monster",), None, was=YOUR_TUNER), do=[Gain(800)]),
)
card("Black Ptera", Mandatory(on=Sent(source=FIELD, except_by_battle=True), do=[ToHand(SELF)]))
card(
    "Black Rose Dragon",
    synchro(),
    Optional(on=SYNCHRO_SUMMONED, do=[Destroy(on_field)]),
    Ignition(
        limit="turn",
        cost=[Banish(one(your("graveyard") & of_type("Plant")))],
        target=one(THEIR_MONSTER & in_defense),
        do=[ChangePosition(TARGET, "attack"), IfDone([fix(TARGET, 0, until="turn")])],
    ),
)
card(
    "Black Salvo",
    Optional(
        on=NORMAL_SUMMONED,
        target=one(your("graveyard") & DARK & of_type("Machine") & LEVEL.equals(4)),
        do=[SpecialSummon(TARGET, DEFENSE), WITHOUT_EFFECTS],
    ),
)
card("Black Stego", Mandatory(on=Attacked(SELF & in_attack), do=[CROUCH]))
card(
    "Black Tyranno",
    WhileFaceUp(
        [Can("attack_directly", while_=~Exists(theirs & in_attack) & ~Exists(opponents("spell", "field_spell")))]
    ),
)
card(
    "Black Veloci",
    WhileFaceUp(
        [
            Stats("added", 400, while_=DAMAGE_STEP & this(ATTACKER) & Exists(FOE)),
            Stats("added", -400, while_=DAMAGE_STEP & this(DEFENDER)),
        ]
    ),
)
card(
    "Blade Knight",
    WhileFaceUp(
        [
            Stats("added", 400, while_=Count(your("hand")) <= 1),
            Silences(subkind("flip"), while_=~Exists(YOUR_MONSTER & other)),
        ]
    ),
)
card(
    "Blade Rabbit",
    Mandatory(on=PositionChange(was=ATTACK, to=DEFENSE), target=one(THEIR_MONSTER), do=[Destroy(TARGET)]),
)
card(
    "Bladefly",
    WhileFaceUp([Stats("added", 500, what=attribute("WIND")), Stats("added", -400, what=attribute("EARTH"))]),
)
card(
    "Blast Asmodian",
    Mandatory(on=Activation(spell_or_trap, of_card=True), when=CHAIN_LENGTH >= 2, limit="chain", do=[Burn(500)]),
)

FEEBLE = FACE_UP_MONSTER & (ATK <= 1000)
card(
    "Blast Juggler",
    Optional(
        on=YOUR_STANDBY_PHASE, cost=[Tribute(SELF)], target=exactly(2, FEEBLE & other), do=[Destroy(TARGET & FEEBLE)]
    ),
)

IN_RANGE = FACE_UP_MONSTER & (ATK <= Number("declared") * 700)
card(
    "Blast Magician",
    *gathers_spell_counters(),
    Ignition(
        cost=[
            DeclareNumber(Counters("spell"), such_that=Exists(IN_RANGE)),
            RemoveCounters(SELF, "spell", Number("declared")),
        ],
        target=one(IN_RANGE),
        do=[Destroy(TARGET & IN_RANGE)],
    ),
)
card(
    "Blast Sphere",
    Mandatory(on=AMBUSHES, do=[Equip(SELF, to=FOE)]),
    Mandatory(
        on=THEIR_STANDBY_PHASE,
        where=("spell",),
        do=[Remember("ATK", ATK(HOST)), Destroy(HOST), IfDone([Burn(Number("ATK"))])],
    ),
)
card(
    "Blazewing Butterfly",
    *gemini(
        Ignition(
            cost=[Tribute(SELF)],
            target=one(your("graveyard") & GEMINI & ~Named("Blazewing Butterfly")),
            do=REVIVES_AWAKE,
        )
    ),
)
card(
    "Blazing Hiita",
    Ignition(
        limit="turn",
        cost=[Tribute(one(yours & attribute("FIRE") & other))],
        do=[SpecialSummon(one(your("hand") & attribute("FIRE"))), Bind(THEM, to=SELF & face_up)],
    ),
    Immediate(on=LEAVES_FIELD, do=[Destroy(monster & bound_to_that & SummonedAs(SPECIAL_SUMMON))]),
)
