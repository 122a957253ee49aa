"""Monsters whose names begin with J."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

MACHINE = of_type("Machine")
SMALL_MACHINE = yours & face_up & MACHINE & (ATK <= 1200)
card(
    "Jade Knight",
    WhileFaceUp(
        [
            Prevent(
                Sent(ANY, to=None, destroyed=True, cause="effect", culprit=trap, was=SMALL_MACHINE),
                while_=this(in_attack),
            )
        ]
    ),
    Optional(
        on=DESTROYED_BY_BATTLE,
        when=~this(ATTACKED_FACE_DOWN),
        do=[to_hand_from_deck(MACHINE & LIGHT & LEVEL.equals(4))],
    ),
)
erratum(
    "Jade Knight",
    MODERN,
    WhileFaceUp(
        [
            Prevent(
                Sent(ANY, to=None, destroyed=True, cause="effect", culprit=trap, was=SMALL_MACHINE),
                while_=this(in_attack),
            )
        ]
    ),
    Optional(on=DESTROYED_BY_BATTLE, do=[to_hand_from_deck(MACHINE & LIGHT & LEVEL.equals(4))]),
)
card(
    "Jain, Lightsworn Paladin",
    WhileFaceUp([Stats("added", 300, while_=DAMAGE_STEP & this(ATTACKER) & Exists(DEFENDER))]),
    mills(2),
)
card("Javelin Beetle")

MILLED_BY_A_LIGHTSWORN = Sent(ANY, source=("deck",), cause="effect", culprit=Archetype("Lightsworn"), from_you=True)
card(
    "Jenis, Lightsworn Mender",
    Mandatory(on=END_PHASE, when=Happened(MILLED_BY_A_LIGHTSWORN), do=[Burn(500), IfDone([Gain(500)])]),
)
card(
    "Jester Confit",
    WhileFaceUp([OnlyOne(what=Named("Jester Confit"))]),
    SummonsItself(positions=ATTACK, notes={"Summon by its own effect": 1}),
    Mandatory(
        on=InPhase("end_phase", OPPONENT),
        when=this(Remembers("Summon by its own effect")),
        limit="face_up",
        target=one(THEIR_FACE_UP),
        do=[If(STILL_FACE_UP & Exists(TARGET & face_up), [ToHand(SELF | TARGET)])],
    ),
)
card("Jester Lord", WhileFaceUp([Stats("added", Count(anyones("spell")) * 1000, while_=~Exists(monster & other))]))
card(
    "Jet Synchron",
    OptionalIf(
        on=Sent(cause="summon", culprit=subkind("synchro")),
        limit="turn_shared_by_name",
        do=[to_hand_from_deck(Archetype("Junk") & monster)],
    ),
    Ignition(
        where=GRAVEYARD,
        limit="turn_shared_by_name",
        cost=[Send(one(your("hand")))],
        do=[SpecialSummon(SELF), BANISHED_LATER],
    ),
)
card(
    "Jetroid",
    WhileFaceUp([Can("be_activated_from_hand", what=trap, who=YOU, while_=Responding(Attacked(SELF, by=theirs)))]),
)
card(
    "Jigen Bakudan",
    flip_effect(Mark(SELF & face_up, "was armed")),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        when=this(Noted("was armed")),
        cost=[Tribute(SELF)],
        do=[Destroy(YOUR_MONSTER), IfDone([Burn(ATK(THEM) / 2)])],
    ),
)

JAMMED = trap & Called(
    their_side | Such(~this(Labelled("spares its controller's Traps"))), "not spared by an Amplifier"
)
card(
    "Jinzo",
    WhileFaceUp(
        [
            Cannot("be_activated", what=JAMMED),
            Cannot("activate_effects", what=JAMMED & on_field),
            Negate(what=JAMMED & on_field),
        ]
    ),
)
card("Jinzo #7", WhileFaceUp([Can("attack_directly")]))
card(
    "Jinzo - Lord",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Send(one(YOUR_MONSTER & face_up & Named("Jinzo")))]),
    WhileFaceUp(
        [
            Cannot("be_activated", what=trap),
            Cannot("activate_effects", what=trap & on_field),
            Negate(what=trap & on_field),
        ]
    ),
    Ignition(limit="turn", do=[Destroy(face_up & trap), IfDone([Burn(THAT_MANY * 300)])]),
)
card(
    "Jinzo - Returner",
    WhileFaceUp([Can("attack_directly")]),
    Optional(
        on=Sent(),
        target=one(your("graveyard") & Named("Jinzo")),
        do=[SpecialSummon(TARGET), Later("end_phase", [Destroy(StayedFaceUp("them"))], whose=YOU)],
    ),
)
card("Jirai Gumo", WhileFaceUp([Costs("attack", [*CALLS_A_COIN, If(Number("lucky").equals(0), [PayHalf()])])]))
erratum(
    "Jirai Gumo",
    MODERN,
    Mandatory(on=Attack(), do=[*CALLS_A_COIN, If(Number("lucky").equals(0), [Lose(YOUR_LIFE / 2)])]),
)
card(
    "Jizukiru, the Star Destroying Kaiju",
    *KAIJU_SUMMONS,
    Quick(
        on=Activation(targeting=ANY, sole_target=True),
        cost=[removes_kaiju_counters(3)],
        do=[NegateLink("effect", destroy=False), IfDone([May([Destroy(one(on_field))])])],
    ),
)
card(
    "Jowgen the Spiritualist",
    Ignition(
        cost=[Discard(at_random(your("hand")), to_graveyard=True)], do=[Destroy(monster & CameBy(SPECIAL_SUMMON))]
    ),
    WhileFaceUp([Cannot("be_special_summoned", what=ANY)]),
)
card(
    "Jowls of Dark Demise",
    flip_effect(
        TakeControl(TARGET, "end_phase"), Give(THEM, Can("attack_directly"), "turn"), target=one(THEIR_MONSTER)
    ),
)
card(
    "Judgment Dragon",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(when=Count(your("graveyard") & LIGHTSWORN, different_names=True) >= 4),
    Ignition(cost=[Pay(1000)], do=[Destroy(on_field & other)]),
    mills(4),
)
card(
    "Junk Archer",
    synchro(Named("Junk Synchron")),
    Ignition(
        limit="turn",
        target=one(THEIR_MONSTER),
        do=[Choose(TARGET, into="chosen"), Banish(TARGET), Later("end_phase", [ReturnToField(THEM, was="chosen")])],
    ),
)
card(
    "Junk Synchron",
    Optional(
        on=NORMAL_SUMMONED,
        target=one(your("graveyard") & monster & (LEVEL <= 2)),
        do=[SpecialSummon(TARGET, DEFENSE), WITHOUT_EFFECTS],
    ),
)
card(
    "Junk Warrior",
    synchro(Named("Junk Synchron")),
    Mandatory(on=SYNCHRO_SUMMONED, do=[modify(SELF, ATK(YOUR_MONSTER & face_up & (LEVEL <= 2)))]),
)
card(
    "Jutte Fighter",
    Ignition(limit="turn", target=one(THEIR_MONSTER & in_attack), do=[ChangePosition(TARGET & in_attack, "defense")]),
)
