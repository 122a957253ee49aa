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

ANOTHER_KNIGHT = SpecialSummon(one(your("deck") & Named("Skull Knight #2")))
YOUR_FIEND = yours & of_type("Fiend")
YOU_OFFERED_IT = this(UsedFor(THAT)) & this(Called(Was(Sent(ANY, from_you=True)), "that left your field"))
# By the rulings a Tribute Set will do, and the effect is that of the player who controlled and Tributed it.
card(
    "Skull Knight #2",
    *(
        Mandatory(where=GRAVEYARD, on=on, either_player=True, when=YOU_OFFERED_IT, do=[ANOTHER_KNIGHT])
        for on in (Summon(YOUR_FIEND, ("tribute",)), Setting(YOUR_FIEND))
    ),
)
erratum(
    "Skull Knight #2",
    MODERN,
    Mandatory(
        where=GRAVEYARD, on=Summon(of_type("Fiend"), ("tribute",)), when=this(UsedFor(THAT)), do=[ANOTHER_KNIGHT]
    ),
)
card("Skull-Mark Ladybug", Mandatory(on=Sent(), do=[Gain(1000)]))
