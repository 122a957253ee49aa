"""Spells whose names begin with "Sw"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

WINGED_BEAST = of_type("Winged Beast")
card(
    "Swallow's Nest",
    Activate(
        cost=[
            Tribute(
                one(
                    yours
                    & face_up
                    & WINGED_BEAST
                    & Suitable(Exists(your("deck") & WINGED_BEAST & LEVEL.equals(LEVEL(IT)) & summonable()))
                ),
                into="Tributed",
            )
        ],
        do=[
            SpecialSummon(
                one(your("deck") & WINGED_BEAST & LEVEL.equals(Stat("level", on_field=True)(Var("Tributed"))))
            )
        ],
    ),
)

DESTROYED_IN_THE_END_PHASE = IfDone([Later("end_phase", [Destroy(StayedFaceUp("them"))])])
card(
    "Swing of Memories",
    Activate(
        target=one(your("graveyard") & monster & subkind("normal")),
        do=[SpecialSummon(TARGET), DESTROYED_IN_THE_END_PHASE],
    ),
)
card("Sword of Dark Destruction", *equip_spell(Stats("added", 400, -200), to=attribute("DARK")))
card(
    "Sword of Dark Rites",
    *equip_spell(Stats("added", 400), to=attribute("DARK")),
    Mandatory(
        on=Sent(source=FIELD, cause="rule"),
        when=Exists(FORMER_HOST & Called(Was(Sent(ANY, to=None, how="tribute")), "that was Tributed")),
        do=[ToHand(SELF)],
    ),
)
card(
    "Sword of Deep-Seated", *equip_spell(Stats("added", 500, 500)), Mandatory(on=Sent(), do=[ToDeck(SELF, on_top=True)])
)
card(
    "Sword of Dragon's Soul",
    *equip_spell(Stats("added", 700), to=of_type("Warrior")),
    Mandatory(
        on=Battles("after_calculation", HOST, foe=of_type("Dragon")),
        do=[Choose(FoeOf(HOST), into="battled"), Later("end_of_battle_phase", [Destroy(StayedFaceUp("battled"))])],
    ),
)

WENT_HOME = Called(Was(Sent(ANY, to="hand", from_you=True)), "that was returned from your field to the hand")
card(
    "Sword of Kusanagi",
    *equip_spell(PIERCES, to=subkind("spirit")),
    Mandatory(
        on=Sent(source=FIELD, cause="rule", from_you=True), when=Exists(FORMER_HOST & WENT_HOME), do=[ToHand(SELF)]
    ),
)

card(
    "Sword of Sparkles",
    equips(Archetype("X-Saber")),
    OptionalIf(on=HOST_WINS, target=one(theirs), do=[Destroy(TARGET)]),
    Ignition(where=GRAVEYARD, cost=[Tribute(one(YOUR_MONSTER))], do=[ToDeck(SELF, on_top=True)]),
)

SMALL_AND_NORMAL = subkind("normal") & (LEVEL <= 3)
card(
    "Sword of the Soul-Eater",
    Activate(
        target=one(yours & FACE_UP_MONSTER & SMALL_AND_NORMAL),
        do=[
            Equip(SELF, to=TARGET, only_on=SMALL_AND_NORMAL),
            IfDone(
                [
                    Tribute(YOUR_MONSTER & subkind("normal") & ~subkind("token") & ~TARGET),
                    Note(SELF, "Tributes", THAT_MANY),
                ]
            ),
        ],
    ),
    WhileFaceUp([Stats("added", NoteOf("Tributes") * 1000, what=HOST)]),
)


def _conceals(*more: Step) -> list[Clause]:
    return [
        Activate(cost=[Schedule(SELF, "expires", nth=2)], do=[IfAble([ChangePosition(THEIR_MONSTER, "set"), *more])]),
        WhileFaceUp([Cannot("change_position", what=THEIR_MONSTER)]),
        Immediate(on=YOUR_STANDBY_PHASE, when=this(Marked("expires")), do=[Destroy(SELF)]),
    ]


card("Swords of Concealing Light", *_conceals(ChangePosition(THEIR_MONSTER & subkind("token"), "defense")))
erratum("Swords of Concealing Light", MODERN, *_conceals())
card(
    "Swords of Revealing Light",
    StaysOnField(),
    Activate(do=[IfAble([ChangePosition(THEIR_MONSTER & face_down, "defense")])]),
    WhileFaceUp([Cannot("declare_attack", what=THEIR_MONSTER)]),
    lasts_three(OPPONENT, Destroy(SELF)),
)
