"""Monsters whose names begin with "Dark S"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Dark Sage",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Dark Sage")) | Exists(IT & properly_summoned)),
    OptionalIf(
        where=("hand", "deck"),
        on=CallsRight(Named("Time Wizard")),
        cost=[Tribute(one(yours & Named("Dark Magician")))],
        do=[SpecialSummon(SELF)],
    ),
    Mandatory(on=Summon(was=your("hand", "deck")), do=[Search(one(your("deck") & spell))]),
)

THEIR_TOP_CARD = TopOfDeck(1, OPPONENT)
card(
    "Dark Scorpion - Chick the Yellow",
    Optional(mode=1, on=DEALS_BATTLE_DAMAGE, target=one(on_field & ~losing), do=[ToHand(TARGET)]),
    Optional(mode=2, on=DEALS_BATTLE_DAMAGE, do=[Look(THEIR_TOP_CARD), May([ToDeck(THEIR_TOP_CARD, on_bottom=True)])]),
)
card(
    "Dark Scorpion - Cliff the Trap Remover",
    Optional(mode=1, on=DEALS_BATTLE_DAMAGE, target=one(spell_or_trap), do=[Destroy(TARGET)]),
    Optional(mode=2, on=DEALS_BATTLE_DAMAGE, do=[Mill(2, OPPONENT)]),
)
card(
    "Dark Scorpion - Gorg the Strong",
    Optional(mode=1, on=DEALS_BATTLE_DAMAGE, target=one(THEIR_MONSTER & ~losing), do=[ToDeck(TARGET, on_top=True)]),
    Optional(mode=2, on=DEALS_BATTLE_DAMAGE, do=[Mill(1, OPPONENT)]),
)

SCORPION = Archetype("Dark Scorpion")
card(
    "Dark Scorpion - Meanae the Thorn",
    Optional(mode=1, on=DEALS_BATTLE_DAMAGE, do=[Search(one(your("deck") & SCORPION))]),
    Optional(mode=2, on=DEALS_BATTLE_DAMAGE, target=one(your("graveyard") & SCORPION), do=[ToHand(TARGET)]),
)
card(
    "Dark Scorpion Burglars", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Send(one(opponents("deck") & spell, by=OPPONENT))])
)


def _rises(where: Zone, paying_from: Zone) -> Ignition:
    pair = tuple(your(paying_from) & monster & attribute(each) for each in ("DARK", "WIND"))
    return Ignition(where=(where,), cost=[Banish(OneOfEach(pair))], do=[SpecialSummon(SELF)])


card(
    "Dark Simorgh",
    _rises("hand", "graveyard"),
    _rises("graveyard", "hand"),
    WhileFaceUp(
        [
            AlsoAttribute("WIND"),
            Cannot("be_set", what=ANY, who=OPPONENT),
            Cannot("be_face_down", what=ANY, who=OPPONENT),
        ]
    ),
)
card(
    "Dark Spider",
    Ignition(
        limit="turn",
        target=one(yours & face_up & of_type("Insect")),
        do=[Give(TARGET & face_up, Becomes("level", 2, as_well=True), "end_phase")],
    ),
)


def _dive_bombs(limit: Limit | None = None, when: Condition | None = None) -> Ignition:
    damage = Stat("level", on_field=True)(Var("Tributed")) * 200
    return Ignition(
        limit=limit, when=when, cost=[Tribute(one(YOUR_MONSTER & (LEVEL >= 1)), into="Tributed")], do=[Burn(damage)]
    )


card("Dark Strike Fighter", synchro(), _dive_bombs())
erratum("Dark Strike Fighter", MODERN, synchro(), _dive_bombs("turn_by_name", During("main_1")))
