"""Spells whose names begin with "Su"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Summon Cloud",
    Activate(),
    Ignition(
        limit="turn",
        still=NO_MONSTERS,
        do=[
            SpecialSummon(one((your("hand") | anyones("graveyard")) & monster & Archetype("Cloudian") & (LEVEL <= 4))),
            If(
                Exists(THEM & Called(Was(Summon(ANY, was=anyones("graveyard"))), "that was Summoned from a Graveyard")),
                [Afterwards([Destroy(SELF)])],
            ),
        ],
    ),
)
card("Summoner's Art", Activate(do=[to_hand_from_deck(monster & subkind("normal") & (LEVEL >= 5))]))
card(
    "Super Double Summon",
    Activate(
        target=one(YOUR_MONSTER & face_up & subkind("gemini")),
        do=[
            NormalSummon(TARGET),
            IfDone(
                [Mark(TARGET, "is due to return"), Later("end_phase", [ToHand(TARGET & Marked("is due to return"))])]
            ),
        ],
    ),
)
card(
    "Super Polymerization",
    Activate(
        cost=[DISCARD_ONE, Impose(NoResponse(), "chain")],
        do=fuses(on_field & Called(yours | face_up, "that is yours or face-up")),
    ),
)

DRAGONS_DISCARDED = Times(Sent(of_type("Dragon"), to=None, how="discard", from_you=True))
YOUR_DRAGONS_TRIBUTED = Times(Sent(of_type("Dragon"), to=None, how="tribute", was=monster, from_you=True))
DRAGONS_YOU_TRIBUTED = Times(Sent(of_type("Dragon"), to=None, how="tribute", was=monster, from_you=True, by=YOU))


# Each card is a draw of its own, as the ruling with Solemn Wishes shows.
def _rejuvenates(tributed: Value) -> Activate:
    draws = Repeat(DRAGONS_DISCARDED + tributed, [Afterwards([Draw(1)])])
    return Activate(when=CanDraw(YOU), do=[Later("end_phase", [draws])])


card("Super Rejuvenation", _rejuvenates(YOUR_DRAGONS_TRIBUTED))
erratum(
    "Super Rejuvenation",
    EDISON,
    _rejuvenates(Times(Sent(of_type("Dragon"), to=None, how="tribute", was=monster, by=YOU))),
)
erratum(
    "Super Rejuvenation",
    MODERN,
    Activate(when=CanDraw(YOU), do=[Later("end_phase", [Draw(DRAGONS_DISCARDED + DRAGONS_YOU_TRIBUTED)])]),
)

PLANT = of_type("Plant")


def _outgrows(level: Value) -> Filter:
    return your("hand", "deck") & PLANT & (LEVEL <= level + 3) & summonable()


card(
    "Super Solar Nutrient",
    Activate(
        cost=[
            Tribute(one(YOUR_MONSTER & PLANT & (LEVEL <= 2) & Suitable(Exists(_outgrows(LEVEL(IT))))), into="Tributed")
        ],
        do=[SpecialSummon(one(_outgrows(Stat("level", on_field=True)(Var("Tributed"))))), Bind(SELF, to=THEM)],
    ),
    Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]),
    WhileFaceUp([SelfDestructs(while_=this(lost_its_monster))]),
)
card(
    "Supervise",
    *equip_spell(Awakened(), to=subkind("gemini")),
    Mandatory(
        on=Sent(source=FIELD, was=face_up),
        target=one(your("graveyard") & monster & subkind("normal")),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Supremacy Berry",
    Activate(
        when=~YOUR_LIFE.equals(THEIR_LIFE),
        cost=[Remember("lead in LP", YOUR_LIFE - THEIR_LIFE)],
        do=[If(Number("lead in LP") < 0, [Gain(2000)]), If(Number("lead in LP") > 0, [Burn(1000, YOU)])],
    ),
)
