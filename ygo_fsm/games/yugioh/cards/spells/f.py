"""Spells whose names begin with F."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Fengsheng Mirror",
    Activate(do=[LOOKS_AT_THEIR_HAND, IfAble([Discard(one(opponents("hand") & subkind("spirit")))])]),
)
card("Final Destiny", Activate(cost=[Discard(exactly(5, your("hand") & other))], do=[Destroy(on_field)]))
card("Final Flame", Activate(do=[Burn(600)]))
card("Final Ritual of the Ancients", ritual_for("Reshef the Dark Being"))

card("Foolish Burial", Activate(do=[Send(one(your("deck") & monster))]))
card(
    "Frontline Base",
    Activate(),
    Ignition(limit="turn", do=[SpecialSummon(one(your("hand") & subkind("union") & (LEVEL <= 4)))]),
)
card("Fusion Sage", Activate(do=[Search(one(your("deck") & Named("Polymerization")))]))

BEGINS = Schedule(SELF, "is due to Summon", nth=2)
IN_THE_DECK = your("deck") & monster
FORESEES = [
    Reveal(
        one(
            your("extra")
            & subkind("fusion")
            & Suitable(
                Possible(UseForSummon(FusionMaterials(IT, IN_THE_DECK)))
                & Exists(IT & summonable("fusion", despite_effects=True))
            )
        ),
        into="shown",
    ),
    UseForSummon(FusionMaterials(Var("shown"), IN_THE_DECK)),
    Note(SELF, "materials", Number("materials")),
    NoteName(SELF, of=Var("shown")),
]
FULFILS = Mandatory(
    on=YOUR_STANDBY_PHASE,
    when=this(Marked("is due to Summon")),
    do=[
        SpecialSummon(
            one(your("extra") & monster & noted_name), method="fusion", notes={"materials": NoteOf("materials")}
        ),
        Bind(SELF, to=THEM),
    ],
)
card("Future Fusion", Activate(do=[*FORESEES[:2], IfAble([*FORESEES[2:], BEGINS])]), FULFILS, *BOUND_TO_ITS_MONSTER)
erratum(
    "Future Fusion",
    MODERN,
    Activate(do=[IfAble([Schedule(SELF, "is due to send materials"), BEGINS])]),
    Mandatory(on=YOUR_STANDBY_PHASE, when=this(Marked("is due to send materials")), do=FORESEES),
    FULFILS,
    *BOUND_TO_ITS_MONSTER,
)
