"""Monsters whose names begin with "Ph"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

PHANTOM_BEAST = Archetype("Phantom Beast") & monster
card("Phantom Beast Cross-Wing", WhileIn(GRAVEYARD, [Stats("added", 300, what=PHANTOM_BEAST)]))

card(
    "Phantom Beast Rock-Lizard",
    WhileIn(HAND, [NormalSummonWith((1,), among=PHANTOM_BEAST)]),
    Mandatory(on=FELLS_ITS_FOE, where=EVEN_IF_GONE, do=[Burn(500)]),
    Mandatory(on=Sent(destroyed=True, cause="effect", by=OPPONENT), do=[Burn(2000)]),
)
card(
    "Phantom Beast Thunder-Pegasus",
    Optional(
        where=GRAVEYARD,
        on=OPPONENT_ATTACKS,
        cost=[Banish(SELF)],
        target=one(yours & face_up & PHANTOM_BEAST),
        do=[Give(TARGET & yours & face_up, Cannot("be_destroyed_by_battle"), "turn")],
    ),
)
card("Phantom Beast Wild-Horn", WhileFaceUp([PIERCES]))
card("Phantom Cricket", flip_effect(ToDeck(TARGET & face_down, on_top=True), target=one(monster & face_down)))
# It needs a zone of its own, and two to block.
card(
    "Phantom Dragon",
    SummonedOnlyIf(FREE_ZONES >= 3, SPECIAL_SUMMON, face_up_only=True),
    WhileIn(HAND, [Cannot("be_normal_summoned", while_=FREE_ZONES < 3)]),
    Optional(where=HAND, on=Summon(ANY, SPECIAL_SUMMON, OPPONENT), do=[SpecialSummon(SELF)]),
    WhileFaceUp([BlocksZones(2, who=YOU)]),
)
card(
    "Phantom Dragonray Bronto",
    *gemini(
        WhileFaceUp([Stats("original", 2300)]),
        TIRES_AFTER_ATTACKING,
    ),
)
card(
    "Phantom of Chaos",
    WhileFaceUp([Prevent(Damage(OPPONENT, battle=True, dealer=SELF))]),
    Ignition(
        limit="turn",
        still=STILL_FACE_UP,
        target=one(your("graveyard") & monster & subkind("effect")),
        do=[Banish(TARGET), IfDone([Copy(SELF, THEM, ("name", "atk", "effects"))])],
    ),
)

SKYBLASTERS = yours & face_up & Archetype("Skyblaster")
card(
    "Phantom Skyblaster",
    Optional(
        on=Summon(SELF, (*NORMAL_SUMMON, "flip")),
        do=[
            DeclareNumber(Count(YOUR_MONSTER).capped(FREE_ZONES)),
            Tokens("Skyblaster Token", Number("declared"), FACE_UP),
        ],
    ),
    OptionalIf(
        on=YOUR_STANDBY_PHASE, cost=[Impose(Cannot("attack", what=SKYBLASTERS))], do=[Burn(Count(SKYBLASTERS) * 300)]
    ),
)
card(
    "Phoenix Gearfried",
    *gemini(
        OptionalIf(
            on=Activation(spell, OPPONENT, of_card=True),
            target=one(your("graveyard") & subkind("gemini")),
            do=[SpecialSummon(TARGET)],
        ),
        Quick(
            on=Activation(spell_or_trap, of_card=True, targeting=on_field & monster),
            cost=[Send(one(yours & face_up & subkind("equip")))],
            do=[NegateLink()],
        ),
    ),
)

AMARYLLIS = Named("Phoenixian Cluster Amaryllis")
PLANT = of_type("Plant")
card(
    "Phoenixian Cluster Amaryllis",
    SpecialSummonOnlyIf(Source(AMARYLLIS | Named("Phoenixian Seed"))),
    Immediate(on=Battles("recoil", SELF & ATTACKER & ~destroyed_by_battle), do=[Destroy(SELF)]),
    Mandatory(on=Sent(source=FIELD, destroyed=True, from_you=True), do=[Burn(800)]),
    OptionalIf(
        where=GRAVEYARD,
        on=YOUR_END_PHASE,
        cost=[Banish(one(your("graveyard") & PLANT & other))],
        do=[SpecialSummon(SELF, DEFENSE)],
    ),
)
card("Phoenixian Seed", Ignition(cost=[Send(SELF)], do=[SpecialSummon(one(your("hand") & AMARYLLIS))]))
card(
    "Photon Thrasher",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(when=NO_MONSTERS),
    WhileFaceUp([Cannot("attack", while_=Exists(YOUR_MONSTER & other))]),
)
