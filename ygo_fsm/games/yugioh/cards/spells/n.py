"""Spells whose names begin with N."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

VALLEY = (
    Activate(),
    WhileFaceUp([Stats("added", 500, 500, what=GRAVEKEEPER), Cannot("be_banished", what=anyones("graveyard"))]),
)
# In 2005 what targets a card in a Graveyard cannot even be activated.
OUT_OF_REACH = Cannot("be_targeted", what=anyones("graveyard"), by=~IgnoresSeals())
card("Necrovalley", *VALLEY, WhileFaceUp([SealsGraveyard(spares_itself=True), OUT_OF_REACH]))
erratum("Necrovalley", EDISON, *VALLEY, WhileFaceUp([SealsGraveyard(only_targeting=True)]))
erratum("Necrovalley", MODERN, *VALLEY, WhileFaceUp([SealsGraveyard()]))
card(
    "Nobleman of Crossout",
    Activate(
        target=one(face_down & monster),
        do=[
            Destroy(TARGET & face_down, "banished", into="destroyed"),
            If(
                Exists(THEM & subkind("flip")),
                [Then([Banish(anyones("deck") & Like("name", "destroyed")), ShuffleDecks()])],
            ),
        ],
    ),
)
card(
    "Nobleman of Extermination",
    Activate(
        target=one(face_down & spell_or_trap),
        do=[
            Destroy(TARGET & face_down, "banished", into="destroyed"),
            If(Exists(THEM & trap), [Then([Banish(anyones("deck") & Like("name", "destroyed")), ShuffleDecks()])]),
        ],
    ),
)
card(
    "Non-Spellcasting Area",
    Activate(),
    WhileFaceUp([Unaffected(spell & other, what=FACE_UP_MONSTER & ~subkind("effect"))]),
)
card("Novox's Prayer", ritual_for("Skull Guardian"))
