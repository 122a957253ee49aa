"""Monsters whose names begin with Z."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

HULL = monster & (Named("X-Head Cannon") | Named("Y-Dragon Head"))
card("Z-Metal Tank", *union(HULL, Stats("added", 600, 600, what=HOST)))
erratum("Z-Metal Tank", MODERN, *union(HULL, Stats("added", 600, 600, what=HOST), modern=True))
card("Zaborg the Thunder Monarch", Mandatory(on=TRIBUTE_SUMMONED, target=one(monster), do=[Destroy(TARGET)]))

BEAST = of_type("Beast")
card(
    "Zeman the Ape King",
    synchro(attribute("DARK"), BEAST, at_most=1),
    WhileFaceUp([Cannot("be_activated", what=spell_or_trap, who=OPPONENT, while_=this(attacking))]),
    Optional(
        on=OPPONENT_ATTACKS,
        cost=[Send(one(your("hand", "monster") & monster))],
        target=one(ATTACKER),
        do=[NegateAttack()],
    ),
)
card("Zera the Mant")

SANCTUARY = Named("The Sanctuary in the Sky")
card(
    "Zeradias, Herald of Heaven",
    Ignition(where=HAND, cost=[Discard(SELF, to_graveyard=True)], do=[to_hand_from_deck(SANCTUARY)]),
    WhileFaceUp([SelfDestructs(while_=~Exists(face_up & SANCTUARY))]),
)
card(
    "Zero Gardna",
    Quick(
        cost=[Tribute(SELF)],
        do=[
            Impose(Cannot("be_destroyed_by_battle", what=YOUR_MONSTER)),
            Impose(Cannot("take_battle_damage", what=ANY, who=YOU)),
        ],
    ),
)
card(
    "Zeta Reticulant",
    SummonsItself(cost=[Tribute(one(yours & Named("Eva Token")))]),
    Mandatory(
        where=GRAVEYARD, on=Sent(ANY, to="banished", was=THEIR_MONSTER), do=[Tokens("Eva Token", positions=FACE_UP)]
    ),
)

LEFT_YOUR_FIELD = this(Called(Was(Sent(ANY, from_you=True)), "that left your field"))
# By the rulings a Tribute Set will do, and it is the player who controlled it who gains.
card(
    "Zolga",
    *(
        Mandatory(
            where=GRAVEYARD, on=on, either_player=True, when=this(UsedFor(THAT)) & LEFT_YOUR_FIELD, do=[Gain(2000)]
        )
        for on in (Summon(ANY, ("tribute",)), Setting(monster))
    ),
)
erratum(
    "Zolga", MODERN, Mandatory(where=GRAVEYARD, on=Summon(ANY, ("tribute",)), when=this(UsedFor(THAT)), do=[Gain(2000)])
)

ZOMBIE = of_type("Zombie")
card(
    "Zombie Mammoth",
    WhileFaceUp([SelfDestructs(while_=~Exists(your("graveyard") & ZOMBIE))]),
    Mandatory(
        on=Sent(source=("monster",), to=None, destroyed=True),
        do=[As(ControllerOf(THAT), [Burn(PRINTED_ATK(THAT), YOU)])],
    ),
)
card(
    "Zombie Master",
    Ignition(
        limit="turn",
        still=STILL_FACE_UP,
        cost=[Send(one(your("hand") & monster))],
        target=one(anyones("graveyard") & ZOMBIE & (LEVEL <= 4)),
        do=[SpecialSummon(TARGET & ZOMBIE)],
    ),
)
TIGER = union(Named("Decayed Commander"), Stats("added", 500, 500, what=HOST))
MAULS = Mandatory(
    id="trigger after_calculation",
    where=("spell",),
    on=Battles("after_calculation", HOST, foe=destroyed_by_battle),
    do=[DISCARDS_AT_RANDOM],
)
card("Zombie Tiger", *TIGER, MAULS)
erratum(
    "Zombie Tiger", MODERN, *TIGER, replace(MAULS, on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=HOST))
)
card(
    "Zombyra the Dark",
    WhileFaceUp([Cannot("attack_directly")]),
    Mandatory(
        on=Battles("after_calculation", SELF & ~destroyed_by_battle, foe=destroyed_by_battle), do=[modify(SELF, -200)]
    ),
)
erratum(
    "Zombyra the Dark",
    EDISON,
    WhileFaceUp([Cannot("attack_directly")]),
    Mandatory(on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF), do=[modify(SELF, -200)]),
)
card(
    "Zone Eater",
    Mandatory(
        on=Battles("after_calculation", SELF & ATTACKER, foe=~destroyed_by_battle),
        do=[
            Choose(FOE, into="attacked"),
            Later("end_phase", [Destroy(StayedFaceUp("attacked"))], nth=5, is_a_count=True),
        ],
    ),
)
