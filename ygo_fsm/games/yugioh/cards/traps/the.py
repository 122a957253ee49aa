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
SEES_THEIR_HAND = stays_with(Shown(what=opponents("hand")))
THEY_HOLD_A_SPELL = Exists(opponents("hand") & spell)
card(
    "The Eye of Truth",
    *SEES_THEIR_HAND,
    Mandatory(on=THEIR_STANDBY_PHASE, when=THEY_HOLD_A_SPELL, do=[Gain(1000, OPPONENT)]),
)
erratum(
    "The Eye of Truth",
    MODERN,
    *SEES_THEIR_HAND,
    Mandatory(on=THEIR_STANDBY_PHASE, still=THEY_HOLD_A_SPELL, do=[Gain(1000, OPPONENT)]),
)

FIRST, SECOND, THIRD = (Named(f"The {nth} Sarcophagus") for nth in ("First", "Second", "Third"))
SARCOPHAGI = yours & face_up & (FIRST | SECOND | THIRD)
THEIR_END_PHASE = InPhase("end_phase", OPPONENT)
PLACES_THE_NEXT = If(
    Exists(tagged),
    [PlaceFaceUp(one(your("hand", "deck") & THIRD))],
    otherwise=[PlaceFaceUp(one(your("hand", "deck") & SECOND)), Tag(THEM)],
)
FALL_TOGETHER = (
    Immediate(on=LEAVES_FIELD, do=[Send(SARCOPHAGI)]),
    Immediate(on=Sent(SECOND | THIRD, source=FIELD, to=None, from_you=True), do=[Send(SARCOPHAGI)]),
)
THIRD_IS_OUT = Exists(yours & face_up & THIRD)
OPENS_THEM = Send(SARCOPHAGI, into="sent")
PHARAOH_RISES = If(Number("sent") >= 3, [SpecialSummon(one(your("hand", "deck") & Named("Spirit of the Pharaoh")))])
CALLS_THE_PHARAOH = Mandatory(
    on=THEIR_END_PHASE, id="Pharaoh", when=THIRD_IS_OUT, cost=[OPENS_THEM], do=[PHARAOH_RISES]
)
BUILDS_THE_TOMB = Mandatory(on=THEIR_END_PHASE, id="next Sarcophagus", when=~THIRD_IS_OUT, do=[PLACES_THE_NEXT])
card("The First Sarcophagus", Activate(), BUILDS_THE_TOMB, *FALL_TOGETHER, CALLS_THE_PHARAOH)
# Today one link does both. The last effect is left for a position that begins with all three out.
COMPLETES_IT = If(Count(SARCOPHAGI, different_names=True) >= 3, [Afterwards([OPENS_THEM, PHARAOH_RISES])])
erratum(
    "The First Sarcophagus",
    MODERN,
    Activate(),
    replace(BUILDS_THE_TOMB, do=[PLACES_THE_NEXT, COMPLETES_IT]),
    *FALL_TOGETHER,
    CALLS_THE_PHARAOH,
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
TAKES_A_PATH = [TossCoins(), If(Number("lucky") >= 1, [Gain(2000)], [Burn(2000, YOU)])]
card("The Paths of Destiny", Activate(do=[*TAKES_A_PATH, As(OPPONENT, TAKES_A_PATH)]))

OF_A_PRESENT_TYPE = Called(
    Such(Exists(monster & in_play & ~IT & Like("type", "it", as_printed=True))),
    "that shares its Type with a face-up monster",
)
card(
    "The Selection",
    Activate(on=WouldBeSummoned(what=monster & OF_A_PRESENT_TYPE), cost=[Pay(1000)], do=[NegateSummon()]),
)
card("The Transmigration Prophecy", Activate(target=exactly(2, anyones("graveyard")), do=[ToDeck(TARGET)]))
card("There Can Be Only One", *stays_with(OneOfEachType()))


def _regulation(act: Forbidden) -> list[Clause]:
    return [
        Activate(cost=[Declare("Type")]),
        WhileFaceUp([Cannot(act, what=monster & Like("type", "declared"))]),
        Immediate(on=YOUR_STANDBY_PHASE, do=[May([Tribute(one(YOUR_MONSTER))], otherwise=[Destroy(SELF)])]),
    ]


card("The Regulation of Tribe", *_regulation("attack"))
erratum("The Regulation of Tribe", MODERN, *_regulation("declare_attack"))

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
