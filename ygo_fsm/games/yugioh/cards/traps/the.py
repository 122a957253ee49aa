"""Traps whose names begin with "The"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "The Dragon's Bead",
    Activate(),
    Quick(
        on=Activation(trap, targeting=on_field & face_up & of_type("Dragon"), sole_target=True),
        cost=[DISCARD_ONE],
        do=[NegateLink("effect")],
    ),
)
card("The Emperor's Holiday", Activate(), WhileFaceUp([Negate(what=on_field & subkind("equip"))]))
card(
    "The Eye of Truth",
    *stays_with(Shown(what=opponents("hand"))),
    Mandatory(on=THEIR_STANDBY_PHASE, when=Exists(opponents("hand") & spell), do=[Gain(1000, OPPONENT)]),
)

FIRST, SECOND, THIRD = (Named(f"The {nth} Sarcophagus") for nth in ("First", "Second", "Third"))
SARCOPHAGI = yours & face_up & (FIRST | SECOND | THIRD)
THEIR_END_PHASE = InPhase("end_phase", OPPONENT)
card(
    "The First Sarcophagus",
    Activate(),
    Mandatory(
        on=THEIR_END_PHASE,
        id="next Sarcophagus",
        when=~Exists(yours & face_up & THIRD),
        do=[
            If(
                Exists(tagged),
                [PlaceFaceUp(one(your("hand", "deck") & THIRD))],
                otherwise=[PlaceFaceUp(one(your("hand", "deck") & SECOND)), Tag(THEM)],
            )
        ],
    ),
    Immediate(on=LEAVES_FIELD, do=[Send(SARCOPHAGI)]),
    Immediate(on=Sent(SECOND | THIRD, source=FIELD, to=None, from_you=True), do=[Send(SARCOPHAGI)]),
    Mandatory(
        on=THEIR_END_PHASE,
        id="Pharaoh",
        when=Exists(yours & face_up & THIRD),
        cost=[Send(SARCOPHAGI, into="sent")],
        do=[If(Number("sent") >= 3, [SpecialSummon(one(your("hand", "deck") & Named("Spirit of the Pharaoh")))])],
    ),
)
card(
    "The Forces of Darkness",
    Activate(target=exactly(2, your("graveyard") & Archetype("Dark World") & monster), do=[ToHand(TARGET)]),
)
card("The Gift of Greed", Activate(do=[Draw(2, OPPONENT)]))

REVIVABLE = one(your("graveyard") & monster & summonable())


def _rekindles(what: Filter) -> list[Step]:
    return [SpecialSummon(what, DEFENSE), Give(THEM, Cannot("change_position"))]


card(
    "The Grave of Enkindling",
    Activate(
        on=Sent(ANY, destroyed=True, cause="battle", from_you=True),
        when=THEIR_FREE_ZONES >= 1,
        cost=[Target(REVIVABLE), As(OPPONENT, [Target(REVIVABLE, into="second")])],
        do=[*_rekindles(TARGET), As(OPPONENT, _rekindles(Var("second")))],
    ),
)
card(
    "The Huge Revolution is Over",
    Activate(on=Activation(card_or_monster=True, destroying=on_field, destroying_at_least=2), do=NEGATES_AND_BANISHES),
)
card(
    "The League of Uniform Nomenclature",
    Activate(
        when=CAN_SPECIAL_SUMMON & (FREE_ZONES >= 1),
        target=one(yours & face_up & subkind("normal") & (LEVEL <= 2)),
        do=[If(Exists(TARGET & face_up), [SpecialSummon(your("deck") & Like("name", "target")), ShuffleDecks(YOU)])],
    ),
)
card(
    "The Paths of Destiny",
    Activate(do=[EachPlayer([TossCoins(), If(Number("lucky") >= 1, [Gain(2000)], [Burn(2000, YOU)])])]),
)

OF_A_PRESENT_TYPE = Called(
    Such(Exists(monster & in_play & ~IT & Like("type", "it"))), "that shares its Type with a face-up monster"
)
card(
    "The Selection",
    Activate(on=WouldBeSummoned(what=monster & OF_A_PRESENT_TYPE), cost=[Pay(1000)], do=[NegateSummon()]),
)
card("The Transmigration Prophecy", Activate(target=exactly(2, anyones("graveyard")), do=[ToDeck(TARGET)]))
card("There Can Be Only One", *stays_with(OneOfEachType()))
card(
    "The Regulation of Tribe",
    Activate(cost=[Declare("Type")]),
    WhileFaceUp([Cannot("attack", what=monster & Like("type", "declared"))]),
    Immediate(on=YOUR_STANDBY_PHASE, do=[May([Tribute(one(YOUR_MONSTER))], otherwise=[Destroy(SELF)])]),
)

EFFECT_MONSTERS = FACE_UP_MONSTER & subkind("effect")
card(
    "The Spell Absorbing Life",
    Activate(
        when=Exists(monster & face_down) | Exists(EFFECT_MONSTERS),
        do=[
            IfAble([ChangePosition(monster & face_down, "defense", flip_effects=False)]),
            Gain(Count(EFFECT_MONSTERS) * 400),
        ],
    ),
)
