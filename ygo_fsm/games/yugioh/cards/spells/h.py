"""Spells whose names begin with H."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Hamburger Recipe", ritual_for("Hungry Burger"))
card("Hammer Shot", Activate(do=[Destroy(one(in_attack & ATK.equals(Highest(ATK, in_attack))))]))
card("Harpie's Feather Duster", Activate(do=[Destroy(theirs & spell_or_trap)]))

DRAWN_NORMAL = your("hand") & monster & subkind("normal")
card(
    "Heart of the Underdog",
    Activate(),
    Optional(
        on=Sent(DRAWN_NORMAL, to="hand", how="draw"),
        when=YOUR_TURN & During("draw"),
        cost=[Reveal(THAT & DRAWN_NORMAL)],
        do=[Draw(1)],
    ),
)
card("Heavy Storm", Activate(do=[Destroy(spell_or_trap)]))
card("Hinotama", Activate(do=[Burn(500)]))
