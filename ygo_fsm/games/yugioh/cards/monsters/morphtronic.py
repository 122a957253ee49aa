"""Monsters whose names begin with "Morphtronic"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

MORPHTRONIC = Archetype("Morphtronic") & monster
YOUR_MORPHTRONIC = yours & face_up & MORPHTRONIC
# Negation takes the bullets away, so that their effects cannot even be activated.
IN_ATTACK, IN_DEFENSE = this(in_attack), this(in_defense)
READY_IN_ATTACK, READY_IN_DEFENSE = this(in_attack & ~negated), this(in_defense & ~negated)
card(
    "Morphtronic Boarden",
    WhileFaceUp(
        [
            Can("attack_directly", what=YOUR_MORPHTRONIC, while_=IN_ATTACK),
            Cannot("be_destroyed_by_battle", what=YOUR_MORPHTRONIC & other, while_=IN_DEFENSE),
        ]
    ),
)
card(
    "Morphtronic Boomboxen",
    WhileFaceUp([ExtraAttacks()]),
    Optional(on=Attacked(YOUR_MORPHTRONIC), when=READY_IN_DEFENSE, limit="turn", do=[NegateAttack()]),
)
card(
    "Morphtronic Cameran",
    Optional(
        on=Sent(to=None, destroyed=True, cause="battle", was=in_attack & ~negated),
        do=[SpecialSummon(one(your("hand", "graveyard") & MORPHTRONIC & (LEVEL <= 4) & ~Named("Morphtronic Cameran")))],
    ),
    WhileFaceUp([Cannot("be_targeted", what=face_up & MORPHTRONIC, while_=IN_DEFENSE)]),
)

DIALLED = TopOfDeck(ROLLED)
ANSWERS_THE_CALL = one(DIALLED & MORPHTRONIC & (LEVEL <= 4))
card(
    "Morphtronic Celfon",
    Ignition(
        when=READY_IN_ATTACK & Possible(SpecialSummon(one(your("deck") & MORPHTRONIC), ignoring_conditions=True)),
        limit="turn",
        do=[
            RollDice(),
            Reveal(DIALLED),
            If(
                CAN_SPECIAL_SUMMON,
                [SpecialSummon(ANSWERS_THE_CALL, ignoring_conditions=True)],
                [Destroy(ANSWERS_THE_CALL)],
            ),
            ShuffleDecks(YOU),
        ],
        id="in attack",
    ),
    Ignition(
        when=READY_IN_DEFENSE & Exists(your("deck")), limit="turn", do=[RollDice(), Look(DIALLED)], id="in defense"
    ),
)
card(
    "Morphtronic Clocken",
    HoldsCounters("morph", NO_LIMIT),
    WhileFaceUp([Stats("added", Counters("morph") * 500, while_=IN_ATTACK)]),
    Ignition(when=READY_IN_DEFENSE, limit="turn", do=[AddCounters(SELF, "morph")]),
    Ignition(
        when=READY_IN_DEFENSE & (Counters("morph") >= 1),
        cost=[Remember("counters", Counters("morph")), Tribute(SELF)],
        do=[Burn(Number("counters") * 1000)],
    ),
)
card(
    "Morphtronic Datatron",
    Ignition(when=READY_IN_ATTACK, limit="turn", cost=[Tribute(one(YOUR_MONSTER))], do=[Burn(600)], id="in attack"),
    Ignition(when=READY_IN_DEFENSE, limit="turn", do=[Burn(300)], id="in defense"),
)

IS_DRAWN = Exists(THEIR_FACE_UP)
STRONGEST = Called(face_up & (ATK >= Highest(ATK, THEIR_FACE_UP)), "that is face-up with the highest ATK there")
card(
    "Morphtronic Magnen",
    WhileFaceUp(
        [
            Cannot("be_attacked", by=SELF, what=THEIR_MONSTER & ~STRONGEST, while_=IS_DRAWN),
            Cannot("attack_directly", while_=IS_DRAWN),
            Cannot("be_attacked", what=YOUR_MONSTER & other, while_=IN_DEFENSE),
        ]
    ),
)

POLES = YOUR_MONSTER & other
card(
    "Morphtronic Magnen Bar",
    Ignition(
        when=READY_IN_ATTACK & ~During("main_2") & Count(POLES).equals(2) & ~Exists(POLES & ~(face_up & in_attack)),
        limit="turn",
        cost=[Choose(POLES, into="chosen"), Impose(Cannot("attack", what=Var("chosen")))],
        do=[modify(SELF, ATK(Var("chosen") & face_up), until="end_phase")],
    ),
    WhileFaceUp([Cannot("attack", what=YOUR_MONSTER, while_=IN_DEFENSE)]),
)
card(
    "Morphtronic Radion",
    WhileFaceUp(
        [
            Stats("added", 800, what=YOUR_MORPHTRONIC, while_=IN_ATTACK),
            Stats("added", defense=1000, what=YOUR_MORPHTRONIC, while_=IN_DEFENSE),
        ]
    ),
)


def _same_level(zone: Zone, variable: str) -> ToHand:
    return ToHand(one(your(zone) & MORPHTRONIC & Like("level", variable) & ~Var(variable)))


card(
    "Morphtronic Remoten",
    Ignition(
        when=READY_IN_ATTACK,
        limit="turn",
        target=one(your("graveyard") & MORPHTRONIC & Suitable(Possible(_same_level("deck", "it")))),
        do=[Banish(TARGET, into="banished"), IfDone([_same_level("deck", "banished")])],
    ),
    Ignition(
        when=READY_IN_DEFENSE,
        limit="turn",
        do=[
            Send(one(your("hand") & MORPHTRONIC & Suitable(Possible(_same_level("graveyard", "it")))), into="sent"),
            If(Exists(Var("sent") & anyones("graveyard")), [_same_level("graveyard", "sent")]),
        ],
    ),
)
card(
    "Morphtronic Scopen",
    Ignition(
        when=READY_IN_ATTACK,
        limit="turn",
        do=[
            SpecialSummon(one(your("hand") & MORPHTRONIC & LEVEL.equals(4)), into="Summoned"),
            Later("end_phase", [Destroy(StayedFaceUp("Summoned"))]),
        ],
    ),
    WhileFaceUp([HasLevel(4, while_=IN_DEFENSE)]),
)
card(
    "Morphtronic Slingen",
    Ignition(
        when=READY_IN_ATTACK,
        limit="turn",
        cost=[Tribute(one(yours & MORPHTRONIC & ~Named("Morphtronic Slingen")))],
        target=one(on_field),
        do=[Destroy(TARGET)],
    ),
    WhileFaceUp(
        [MayInstead(would_be_destroyed(), [Destroy(one(YOUR_MORPHTRONIC & ~Var("doomed")))], while_=IN_DEFENSE)]
    ),
)

WIRED = Count(attached & equip_card) * 800
card(
    "Morphtronic Videon",
    WhileFaceUp([Stats("added", WIRED, while_=IN_ATTACK), Stats("added", defense=WIRED, while_=IN_DEFENSE)]),
)
