"""Spells whose names begin with N."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Natural Tune",
    Activate(
        target=one(yours & face_up & subkind("normal") & (LEVEL <= 4) & ~subkind("tuner")),
        do=[Give(TARGET & face_up, Becomes("subkind", "tuner"))],
    ),
)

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
# No other card changes a Type or an Attribute in a Graveyard.
KEEPS_TYPES = Unaffected(Named("Zombie World"), what=anyones("graveyard") & affected)
card("Necrovalley", *VALLEY, WhileFaceUp([SealsGraveyard(spares_itself=True), *OUT_OF_REACH]))
erratum("Necrovalley", EDISON, *VALLEY, WhileFaceUp([SealsGraveyard(only_targeting=True)]))
erratum("Necrovalley", MODERN, *VALLEY, WhileFaceUp([SealsGraveyard(), KEEPS_TYPES]))

OF_NEOS = Lists("Elemental HERO Neos")
card(
    "Neo Space",
    *stays_with(
        boost(Named("Elemental HERO Neos") | OF_NEOS, 500), Label("is kept from returning", what=face_up & OF_NEOS)
    ),
)
card(
    "Neos Force",
    *equip_spell(Stats("added", 800), to=Named("Elemental HERO Neos")),
    Mandatory(on=replace(DESTROYS_BY_BATTLE, culprit=HOST), do=[Burn(PRINTED_ATK(THAT & anyones("graveyard")))]),
    Mandatory(on=END_PHASE, do=[ToDeck(SELF)]),
)


def _next_form(variable: str) -> Filter:
    return your("extra") & LEVEL.equals(4) & Like("name", variable)


card(
    "NEX",
    Activate(
        cost=[
            Send(
                one(
                    YOUR_MONSTER
                    & face_up
                    & Archetype("Neo-Spacian")
                    & Suitable(Exists(_next_form("it") & summonable()))
                ),
                into="sent",
            )
        ],
        do=[SpecialSummon(one(_next_form("sent")))],
    ),
)
card(
    "Nightmare's Steelcage",
    StaysOnField(),
    *stays_with(Cannot("attack", what=monster)),
    Immediate(
        on=InPhase("end_phase", OPPONENT),
        despite_negation=True,
        do=[Note(SELF, "turns", NoteOf("turns") + 1), If(NoteOf("turns") >= 2, [Destroy(SELF)])],
    ),
)

BLOWN_UP = FORMER_HOST & Was(Sent(ANY, destroyed=True, cause="battle"))
card("Nitro Unit", equips(theirs), Mandatory(on=SENT_FROM_FIELD, when=Exists(BLOWN_UP), do=[Burn(ATK(FORMER_HOST))]))


def _nobleman(kind: Filter, purged: Filter, *first: Step) -> Activate:
    purge = [*first, Banish(anyones("deck") & Like("name", "destroyed")), ShuffleDecks()]
    return Activate(
        when=CAN_BANISH,
        target=one(face_down & kind),
        do=[Destroy(TARGET & face_down, "banished", into="destroyed"), If(Exists(THEM & purged), [Then(purge)])],
    )


SHOWS_BOTH_DECKS = EachPlayer([Reveal(your("deck"))])
card("Nobleman of Crossout", _nobleman(monster, subkind("flip")))
erratum("Nobleman of Crossout", EDISON, _nobleman(monster, subkind("flip"), SHOWS_BOTH_DECKS))
card("Nobleman of Extermination", _nobleman(spell_or_trap, trap))
erratum("Nobleman of Extermination", EDISON, _nobleman(spell_or_trap, trap, SHOWS_BOTH_DECKS))
card("Non-Spellcasting Area", *stays_with(Unaffected(spell & other, what=FACE_UP_MONSTER & ~subkind("effect"))))
card("Novox's Prayer", ritual_for("Skull Guardian"))
