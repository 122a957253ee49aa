"""The "Sky Striker" monsters."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *


def ace(name: str, not_of: str) -> list[Clause]:
    return [link(1, SKY_STRIKER_ACE & NonAttribute(not_of)), summoned_once_a_turn(f"Sky Striker Ace - {name}")]


card(
    "Sky Striker Ace - Hayate",
    *ace("Hayate", "WIND"),
    WhileFaceUp([Can("attack_directly")]),
    OptionalIf(on=Battles("after_calculation"), do=[Send(one(your("deck") & SKY_STRIKER))]),
)
card(
    "Sky Striker Ace - Kagari",
    *ace("Kagari", "FIRE"),
    OptionalIf(on=SPECIAL_SUMMONED, target=one(your("graveyard") & SKY_STRIKER & spell), do=[ToHand(TARGET)]),
    WhileFaceUp([Stats("added", SPELLS_IN_GRAVEYARD * 100)]),
)
card(
    "Sky Striker Ace - Raye",
    Quick(
        limit="turn_by_name",
        cost=[Tribute(SELF)],
        do=[SpecialSummon(one(your("extra") & SKY_STRIKER_ACE), zone=in_extra_zone)],
    ),
    OptionalIf(
        where=GRAVEYARD,
        on=Sent(
            ANY, source=FIELD, to=None, by=OPPONENT, cause="battle or effect", from_you=True, was=SKY_STRIKER_ACE & LINK
        ),
        when=Exists(THAT & Called(~moved_with_this, "that was not removed together with this card")),
        in_damage_step=True,
        limit="turn_by_name",
        do=[SpecialSummon(SELF)],
    ),
)
NEW_NAME = Called(Such(~Exists(your("graveyard") & Like("name", "it"))), "whose name is not in your Graveyard")
card(
    "Sky Striker Ace - Shizuku",
    *ace("Shizuku", "WATER"),
    WhileFaceUp([boost(theirs, SPELLS_IN_GRAVEYARD * -100, SPELLS_IN_GRAVEYARD * -100)]),
    OptionalIf(on=END_PHASE, when=this(Marked("was Summoned")), do=[to_hand_from_deck(SKY_STRIKER & spell & NEW_NAME)]),
)
