"""Monsters whose names begin with "Ancient"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Ancient Crimson Ape", Mandatory(on=Sent(other, ("monster",), destroyed=True, from_you=True), do=[Gain(1000)]))

FETCHABLE = your("deck") & subkind("field") & spell
FIELD_SPELLS = anyones("field_spell")


def _ancient_fairy(limit: Limit, victims: Selection, fetchable: Filter) -> list[Clause]:
    summon = SpecialSummon(one(your("hand") & (LEVEL <= 4)))
    return [
        synchro(),
        Ignition(limit=limit, when=BEFORE_BATTLE, cost=[NO_BATTLE_PHASE], do=[summon]),
        Ignition(limit=limit, do=[Destroy(victims), IfDone([Gain(1000), May([Search(one(fetchable))], later=True)])]),
    ]


card("Ancient Fairy Dragon", *_ancient_fairy("turn", one(FIELD_SPELLS), FETCHABLE))
erratum(
    "Ancient Fairy Dragon", MODERN, *_ancient_fairy("turn_by_name", FIELD_SPELLS, FETCHABLE & ~Like("name", "them"))
)
card(
    "Ancient Lamp",
    Ignition(
        still=STILL_FACE_UP, do=[SpecialSummon(one(your("hand") & Named("La Jinn the Mystical Genie of the Lamp")))]
    ),
    Optional(on=AMBUSHES, target=one(THEIR_MONSTER & ~ATTACKER), do=[Redirect(TARGET)]),
)
card(
    "Ancient Sacred Wyvern",
    synchro(attribute("LIGHT")),
    WhileFaceUp([Stats("added", YOUR_LIFE - THEIR_LIFE)]),
    Optional(on=DESTROYED_BY_BATTLE, cost=[Pay(1000)], do=[SpecialSummon(SELF)]),
)
