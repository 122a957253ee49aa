"""The "Zoodiac" monsters."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

HELD = MaterialOf() & ZOODIAC & monster
BEAST_WARRIOR_XYZ = XYZ & of_type("Beast-Warrior")


def zoodiac(name: str, count: int, or_more: bool = False) -> list[Clause]:
    on_top = OnTop(ZOODIAC & ~Named(f"Zoodiac {name}"), limit="turn_by_name")
    return [xyz(count, or_more=or_more, on_top=on_top), WhileFaceUp([Stats("added", ATK(HELD), DEF(HELD))])]


card(
    "Zoodiac Broadbull",
    *zoodiac("Broadbull", 2),
    Ignition(limit="turn", cost=[detach()], do=[to_hand_from_deck(of_type("Beast-Warrior") & can_be_normal_summoned)]),
)
card(
    "Zoodiac Chakanine",
    *zoodiac("Chakanine", 2, or_more=True),
    Ignition(
        limit="turn",
        cost=[detach()],
        target=one(your("graveyard") & ZOODIAC & monster),
        do=[SpecialSummon(TARGET), IfDone([loses_effects(THEM), Give(THEM, Cannot("be_xyz_material"), "turn")])],
    ),
)
card(
    "Zoodiac Drident",
    *zoodiac("Drident", 4),
    Quick(limit="turn", cost=[detach()], target=one(on_field & face_up), do=[Destroy(TARGET)]),
)
card(
    "Zoodiac Ratpier",
    OptionalIf(on=NORMAL_SUMMONED, do=[Send(one(your("deck") & ZOODIAC))]),
    AsMaterial(
        BEAST_WARRIOR_XYZ,
        [
            Ignition(
                limit="turn", cost=[detach()], do=[SpecialSummon(one(your("hand", "deck") & Named("Zoodiac Ratpier")))]
            )
        ],
    ),
)
card(
    "Zoodiac Thoroughblade",
    OptionalIf(
        on=NORMAL_OR_SPECIAL_SUMMONED, do=[Discard(one(your("hand") & ZOODIAC)), IfDone([Draw(1)], needed=True)]
    ),
    AsMaterial(BEAST_WARRIOR_XYZ, [WhileFaceUp([PIERCES])]),
)
card(
    "Zoodiac Tigermortar",
    *zoodiac("Tigermortar", 3),
    Ignition(
        limit="turn",
        cost=[
            detach(),
            Target(one(yours & face_up & XYZ), into="first"),
            Target(one(your("graveyard") & ZOODIAC & monster), into="second"),
        ],
        do=[AttachAsMaterial(Var("second"), to=Var("first"))],
    ),
)
card(
    "Zoodiac Whiptail",
    Quick(
        where=("hand", "monster"),
        target=one(yours & face_up & BEAST_WARRIOR_XYZ),
        do=[AttachAsMaterial(SELF, to=TARGET)],
    ),
    AsMaterial(BEAST_WARRIOR_XYZ, [Mandatory(on=Battles("after_calculation", foe=ANY), do=[Banish(FOE & on_field)])]),
)
