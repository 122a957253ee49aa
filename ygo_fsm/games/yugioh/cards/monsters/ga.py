"""Monsters whose names begin with "Ga"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Gaap the Divine Soldier",
    WhileFaceUp(
        [
            KeptIn("attack", even_face_down=True, flip_effects=False, what=monster),
            Cannot("change_position", what=monster),
        ]
    ),
    Ignition(
        limit="turn",
        cost=[Reveal(any_number(your("hand") & of_type("Fiend")), into="shown")],
        do=[modify(SELF, Number("shown") * 300, until="end_phase")],
    ),
)
card(
    "Gadarla, the Mystery Dust Kaiju",
    *KAIJU_SUMMONS,
    Quick(limit="turn", cost=[removes_kaiju_counters(3)], do=[fix(FACE_UP_MONSTER & other, ATK(IT) / 2, DEF(IT) / 2)]),
)

MORPHTRONIC = Archetype("Morphtronic")
card("Gadget Arms", flip_effect(ToHand(TARGET), target=one(your("graveyard") & MORPHTRONIC & spell_or_trap)))
card(
    "Gadget Driver",
    Quick(
        where=HAND,
        cost=[Send(SELF)],
        target=any_number(yours & FACE_UP_MONSTER & MORPHTRONIC),
        do=[ChangePosition(TARGET & face_up)],
    ),
)
card(
    "Gadget Hauler",
    Ignition(
        limit="turn",
        do=[
            Send(any_number(your("hand") & monster & MORPHTRONIC), into="sent"),
            modify(SELF, Count(Var("sent") & anyones("graveyard")) * 800),
        ],
    ),
)

SHOOTS = this(Called(ATTACKER & Such(DAMAGE_STEP & Exists(FOE)), "that is attacking a monster in the Damage Step"))
card(
    "Gagaga Cowboy",
    xyz(2),
    Ignition(
        limit="turn",
        cost=[detach()],
        do=[
            If(
                this(in_attack),
                [
                    Give(SELF, Stats("added", 1000, while_=SHOOTS), "turn"),
                    Impose(Stats("added", -500, what=FOE, while_=SHOOTS)),
                ],
            ),
            If(this(in_defense), [Burn(800)]),
        ],
    ),
)
card("Gaia Knight, the Force of Earth", synchro())

BURIED_ROCK = your("graveyard") & of_type("Rock")
card(
    "Gaia Plate the Earth Giant",
    SummonsItself(cost=[Banish(exactly(2, BURIED_ROCK))]),
    Immediate(
        on=YOUR_STANDBY_PHASE, despite_negation=True, do=[May([Banish(one(BURIED_ROCK))], otherwise=[Send(SELF)])]
    ),
    WhileFaceUp([Stats("halved", 0, 0, what=FOE, while_=CALCULATING)]),
)
card(
    "Gaia Soul the Combustible Collective",
    Ignition(
        limit="turn",
        cost=[Tribute(up_to(2, yours & of_type("Pyro") & other), into="Tributed")],
        do=[modify(SELF, Number("Tributed") * 1000)],
    ),
    WhileFaceUp([PIERCES]),
    Mandatory(on=END_PHASE, do=[Destroy(SELF & face_up)]),
)
card("Gaia the Dragon Champion", fusion_of("Gaia The Fierce Knight", "Curse of Dragon"))
card("Gale Dogra", Ignition(cost=[Pay(3000)], do=[Send(one(your("extra")))]))
card("Gale Lizard", flip_effect(ToHand(TARGET), target=one(THEIR_MONSTER)))
card(
    "Gallis the Star Beast",
    Ignition(
        where=HAND,
        when=Possible(SpecialSummon(SELF)),
        cost=[Reveal(SELF)],
        do=[
            Mill(1),
            Then([If(Exists(THEM & monster), [Burn(LEVEL(THEM) * 200), SpecialSummon(SELF)], [Destroy(SELF)])]),
        ],
    ),
)

HEADS = Number("lucky")
card(
    "Gambler of Legend",
    Ignition(
        limit="turn",
        do=[
            TossCoins(3),
            If(HEADS.equals(3), [Destroy(THEIR_MONSTER)]),
            If(HEADS.equals(2), [DISCARDS_AT_RANDOM]),
            If(HEADS.equals(1), [Destroy(one(yours))]),
            If(HEADS.equals(0), [Discard(your("hand"))]),
        ],
    ),
)
card(
    "Gameciel, the Sea Turtle Kaiju",
    *KAIJU_SUMMONS,
    Quick(
        on=Activation(~Named("Gameciel, the Sea Turtle Kaiju"), OPPONENT),
        cost=[removes_kaiju_counters(2)],
        do=NEGATES_AND_BANISHES,
    ),
)
card(
    "Gandora the Dragon of Destruction",
    NEVER_SPECIAL_SUMMONED,
    Ignition(
        cost=[PayHalf()],
        do=[Destroy(on_field & other, to="banished"), Then([modify(SELF, THAT_MANY * 300)])],
    ),
    Mandatory(on=END_PHASE, when=this(Marked("was Summoned")), do=[Send(SELF & face_up)]),
)
card(
    "Garlandolf, King of Destruction",
    Mandatory(
        on=Summon(SELF, ("ritual",)),
        do=[
            If(
                STILL_FACE_UP,
                [Destroy(FACE_UP_MONSTER & other & (DEF <= ATK(SELF))), IfDone([modify(SELF, THAT_MANY * 100)])],
            )
        ],
    ),
)
card("Garma Sword")
card(
    "Garoth, Lightsworn Warrior",
    Mandatory(
        on=Sent(
            your("deck"), cause="effect", by=YOU, culprit=on_field & LIGHTSWORN & ~Named("Garoth, Lightsworn Warrior")
        ),
        do=[Mill(2), If(Exists(THEM & LIGHTSWORN), [Then([Draw(Count(THEM & LIGHTSWORN))])])],
    ),
)
card(
    "Garuda the Wind Spirit",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & attribute("WIND")))]),
    OptionalIf(on=InPhase("end_phase", OPPONENT), target=one(THEIR_FACE_UP), do=[ChangePosition(TARGET & face_up)]),
)

GATEKEEPERS = tuple(YOUR_MONSTER & Named(name) for name in ("Sanga of the Thunder", "Kazejin", "Suijin"))
card(
    "Gate Guardian", NoNormalSummon(), ONLY_AFTER_ITS_OWN_SUMMON, SummonsItself(cost=[Tribute(OneOfEach(GATEKEEPERS))])
)
card(
    "Gatling Dragon",
    fusion_of("Barrel Dragon", "Blowback Dragon"),
    Ignition(limit="turn", do=[TossCoins(3), Destroy(as_many_as(Number("lucky"), monster))]),
)
card(
    "Gauntlet Warrior",
    Quick(cost=[Tribute(SELF)], do=[modify(yours & face_up & of_type("Warrior") & other, 500, 500, "its_next_battle")]),
)
