"""Spells whose names begin with O."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Offerings to the Doomed",
    Activate(target=one(FACE_UP_MONSTER), do=[Destroy(TARGET & face_up), SkipNext("draw_phase")]),
)

GREEN, YELLOW, BLACK = (Exists(yours & face_up & Named(f"Ojama {hue}")) for hue in ("Green", "Yellow", "Black"))
card("Ojama Delta Hurricane!!", Activate(when=GREEN & YELLOW & BLACK, do=[Destroy(theirs)]))

LEVEL_ONE = your("hand", "deck") & LEVEL.equals(1)
card(
    "One for One",
    Activate(
        cost=[Send(one(your("hand") & monster & Suitable(Exists(LEVEL_ONE & ~IT & summonable()))))],
        do=[SpecialSummon(one(LEVEL_ONE))],
    ),
)
card("Ookazi", Activate(do=[Burn(800)]))
card("Opti-Camouflage Armor", *equip_spell(Can("attack_directly"), to=LEVEL.equals(1)))
card(
    "Order to Charge",
    Activate(
        when=Exists(THEIR_MONSTER),
        target=one(yours & FACE_UP_MONSTER & subkind("normal") & ~subkind("token")),
        do=[Tribute(TARGET & face_up), IfDone([Destroy(one(THEIR_MONSTER))])],
    ),
)
