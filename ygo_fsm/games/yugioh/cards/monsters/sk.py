"""Monsters whose names begin with "Sk"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *


def _apprenticed_to(master: str) -> list[Clause]:
    call = SpecialSummon(one(your("hand", "deck", "graveyard") & Named(master)))
    return [*gathers_spell_counters(3), Ignition(when=Counters("spell") >= 3, cost=[Tribute(SELF)], do=[call])]


card("Skilled Dark Magician", *_apprenticed_to("Dark Magician"))
card("Skilled White Magician", *_apprenticed_to("Buster Blader"))
card("Skull Archfiend of Lightning", archfiend_upkeep(500), WhileFaceUp([rolls_against_targeting(1, 3, 6)]))
card("Skull Guardian")
card("Skull Knight", fusion_of("Tainted Wisdom", "Ancient Brain"))
card("Skull-Mark Ladybug", Mandatory(on=Sent(), do=[Gain(1000)]))
