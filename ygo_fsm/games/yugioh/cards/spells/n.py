"""Spells whose names begin with N."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

LOST_IN_BATTLE = Was(Sent(ANY, to=None, destroyed=True, cause="battle", from_you=True))
YOURS_FELL = Exists(FORMER_HOST & Called(LOST_IN_BATTLE, "that was destroyed by battle under your control"))
card(
    "Necklace of Command",
    equips(),
    OptionalIf(mode=1, on=SENT_FROM_FIELD, when=YOURS_FELL, do=[Draw(1)]),
    OptionalIf(mode=2, on=SENT_FROM_FIELD, when=YOURS_FELL, do=[DISCARDS_AT_RANDOM]),
)

VALLEY = (
    Activate(),
    WhileFaceUp([Stats("added", 500, 500, what=GRAVEKEEPER), Cannot("be_banished", what=anyones("graveyard"))]),
)
# In 2005 what targets a card in a Graveyard cannot even be activated, and what could look elsewhere must.
OUT_OF_REACH = [Cannot(act, what=anyones("graveyard"), by=~IgnoresSeals()) for act in ("be_targeted", "be_picked")]
card("Necrovalley", *VALLEY, WhileFaceUp([SealsGraveyard(spares_itself=True), *OUT_OF_REACH]))
erratum("Necrovalley", EDISON, *VALLEY, WhileFaceUp([SealsGraveyard(only_targeting=True)]))
erratum("Necrovalley", MODERN, *VALLEY, WhileFaceUp([SealsGraveyard()]))

BLOWN_UP = FORMER_HOST & Was(Sent(ANY, destroyed=True, cause="battle"))
card("Nitro Unit", equips(theirs), Mandatory(on=SENT_FROM_FIELD, when=Exists(BLOWN_UP), do=[Burn(ATK(FORMER_HOST))]))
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
card("Non-Spellcasting Area", *stays_with(Unaffected(spell & other, what=FACE_UP_MONSTER & ~subkind("effect"))))
card("Novox's Prayer", ritual_for("Skull Guardian"))
