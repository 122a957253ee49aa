"""Monsters whose names begin with "Tr"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

HAND_BONUS = Count(your("hand")) * 600
card(
    "Tragoedia",
    Optional(where=HAND, on=Damage(YOU, battle=True), do=[SpecialSummon(SELF)]),
    WhileFaceUp([Stats("added", HAND_BONUS, HAND_BONUS)]),
    Ignition(
        limit="turn",
        cost=[
            Send(
                one(your("hand") & monster & Suitable(Exists(theirs & face_up & LEVEL.equals(LEVEL(IT))))), into="sent"
            )
        ],
        when=FREE_ZONES >= 1,
        target=one(theirs & face_up & LEVEL.equals(LEVEL(Var("sent")))),
        do=[TakeControl(TARGET & face_up)],
    ),
    Ignition(
        limit="turn",
        target=one(your("graveyard") & monster & ~LEVEL.equals(LEVEL(SELF))),
        do=[If(Exists(TARGET), [Give(SELF, HasLevel(LEVEL(TARGET)), "turn")])],
    ),
)
card("Trap Eater", NoNormalSummon(), NEVER_SPECIAL_SUMMONED, SummonsItself(cost=[Send(one(theirs & face_up & trap))]))
card(
    "Trap Master",
    flip_effect(
        Reveal(TARGET & face_down),
        Destroy(TARGET & trap),
        target=one(spell_or_trap & Called(trap | face_down, "that is not a face-up Spell")),
    ),
)
card(
    "Trap Reactor・Y FI",
    Quick(
        on=Activation(trap, OPPONENT, of_card=True),
        limit="turn",
        in_damage_step=True,
        do=[Destroy(THAT), IfDone([Burn(800)])],
    ),
)
card(
    "Tree Otter",
    Ignition(
        limit="turn",
        still=Exists(yours & face_up & of_type("Beast") & other),
        target=one(yours & FACE_UP_MONSTER),
        do=[modify(TARGET, 1000, until="turn")],
    ),
)


def _treeborn(limit: Limit | None) -> OptionalIf:
    return OptionalIf(
        where=GRAVEYARD,
        on=YOUR_STANDBY_PHASE,
        limit=limit,
        when=~Exists(yours & face_up & Named("Treeborn Frog")),
        still=~Exists(yours & spell_or_trap),
        do=[SpecialSummon(SELF)],
    )


card("Treeborn Frog", _treeborn(None))
erratum("Treeborn Frog", MODERN, _treeborn("turn"))

OF_THAT_TYPE = FACE_UP_MONSTER & Like("type", "declared")
card(
    "Tribe-Infecting Virus",
    Ignition(cost=[DISCARD_ONE, Declare("Type", such_that=Exists(OF_THAT_TYPE))], do=[Destroy(OF_THAT_TYPE)]),
)
card("Tricular", Optional(on=DESTROYED_BY_BATTLE, do=[SpecialSummon(one(your("hand", "deck") & Named("Bicular")))]))
card(
    "Trident Dragion",
    synchro(of_type("Dragon"), of_type("Dragon")),
    SpecialSummonOnlyIf(NEVER, or_by=("synchro",)),
    # The attacks are imposed, and not given, since they outlast its effects being negated.
    Optional(
        on=SYNCHRO_SUMMONED,
        target=up_to(2, yours & other),
        do=[Destroy(TARGET, into="destroyed"), IfDone([Impose(ExtraAttacks(Number("destroyed")))])],
    ),
)
card(
    "Triple Burst Dragon",
    link(2, ~TOKEN, or_more=True),
    answers_a_card_or_monster(do=[NEGATES_ONLY], limit="turn", when=DAMAGE_STEP),
    WhileFaceUp([PIERCES]),
    Ignition(
        when=~this(Marked("was Summoned")),
        cost=[Tribute(SELF)],
        target=one(your("graveyard") & (LINK_RATING <= 2)),
        do=[
            SpecialSummon(TARGET),
            IfDone([May([SpecialSummon(one(your("hand") & of_type("Dragon") & (LEVEL <= 4)))], later=True)]),
        ],
    ),
)
card("Troop Dragon", Mandatory(on=DESTROYED_BY_BATTLE, do=[SpecialSummon(one(your("deck") & Named("Troop Dragon")))]))
card(
    "Truckroid",
    Mandatory(on=DESTROYS_BY_BATTLE, do=[If(STILL_FACE_UP, [Equip(THAT, to=SELF)])]),
    WhileFaceUp([Stats("added", ATK(absorbed))]),
)
