"""Spells whose names begin with C."""

from functools import reduce
from operator import or_
from typing import Literal

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Call of the Mummy",
    Activate(),
    Ignition(limit="turn", still=NO_MONSTERS, do=[SpecialSummon(one(your("hand") & of_type("Zombie")))]),
)
card(
    "Called by the Grave",
    Activate(
        target=one(opponents("graveyard") & monster),
        do=[Banish(TARGET, into="banished"), negates_namesakes(monster, "next_turn")],
    ),
)

card(
    "Card Destruction",
    Activate(
        when=Count(your("deck")) >= Count(your("hand") & other),
        do=[
            Remember("yours", Count(your("hand"))),
            Remember("theirs", Count(opponents("hand"))),
            Discard(anyones("hand") & other),
            Then([Draw(Number("yours")), Draw(Number("theirs"), OPPONENT)]),
        ],
    ),
)

HELD = Count(your("hand") & other)
card(
    "Card of Demise",
    Activate(
        limit="activation_by_name",
        when=(HELD < 3) & ~Did("special_summon"),
        cost=[Impose(NO_SPECIAL_SUMMONS)],
        do=[Draw(3 - HELD), THEY_TAKE_NO_DAMAGE, Later("end_phase", [Send(your("hand"))])],
    ),
)
card("Card of Safe Return", Activate(), Optional(on=Summon(ANY, SPECIAL_SUMMON, was=your("graveyard")), do=[Draw(1)]))

HOLDINGS = your("hand", *FIELD) & other
CAN_DRAW_TWO = Count(your("deck")) >= 2
FILLS_THE_HAND = If(Count(your("hand")) < 2, [Draw(2 - Count(your("hand")))])
card("Card of Sanctity", Activate(when=CAN_DRAW_TWO, cost=[Banish(HOLDINGS)], do=[FILLS_THE_HAND]))
erratum(
    "Card of Sanctity",
    MODERN,
    Activate(
        when=CAN_DRAW_TWO & Exists(your("hand") & other) & Exists(yours & other),
        cost=[Banish(HOLDINGS)],
        do=[FILLS_THE_HAND],
    ),
)
card(
    "Card Shuffle",
    Activate(),
    Ignition(limit="turn", cost=[Pay(300)], do=[OneOf([ShuffleDecks(YOU), ShuffleDecks(OPPONENT)])]),
)
card(
    "Centrifugal Field",
    Activate(),
    Mandatory(
        on=Sent(your("graveyard") & subkind("fusion"), destroyed=True, cause="effect"),
        either_player=True,
        target=one(your("graveyard") & ListedOn(THAT)),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Cestus of Dagla",
    *equip_spell(Stats("added", 500), to=of_type("Fairy")),
    Mandatory(on=Damage(OPPONENT, battle=True, dealer=HOST & yours), do=[Gain(THAT_DAMAGE)]),
)
card("Chain Energy", *stays_with(Costs("play_from_hand", [Pay(500)], what=ANY)))
card("Change of Heart", Activate(target=one(THEIR_MONSTER), do=[TakeControl(TARGET, "end_phase")]))
card("Chaos End", Activate(when=Count(your("banished")) >= 7, do=[Destroy(monster)]))
card("Chaos Greed", Activate(when=(Count(your("banished")) >= 4) & ~Exists(your("graveyard")), do=[Draw(2)]))
card(
    "Charge of the Light Brigade", Activate(cost=[Mill(3)], do=[Search(one(your("deck") & LIGHTSWORN & (LEVEL <= 4)))])
)

TERRORKING = yours & face_up & Named("Terrorking Archfiend")
card(
    "Checkmate",
    Activate(
        cost=[Tribute(one(YOUR_MONSTER & Archetype("Archfiend") & Suitable(Exists(TERRORKING & ~IT))))],
        target=one(TERRORKING),
        do=[Give(TARGET & face_up, Can("attack_directly"), "turn")],
    ),
)
card("Chorus of Sanctuary", Activate(), WhileFaceUp([Stats("added", defense=500, what=in_defense)]))

LOTS = Var("chosen") | Var("decoy")
# The three are picked on activation: a ruling has the effect fail if one of them leaves the hand in the chain.
card(
    "Chosen One",
    Activate(
        when=FREE_ZONES >= 1,
        cost=[
            Choose(one(your("hand") & monster & summonable()), into="chosen"),
            Choose(exactly(2, your("hand") & spell_or_trap & other), into="decoy"),
        ],
        do=[If(Count(LOTS).equals(3), [Choose(at_random(LOTS)), SpecialSummon(THEM & monster), Send(LOTS)])],
    ),
)
# A ruling counts equipping the Cocoon from the hand as playing a Spell.
FROZEN = (spell_or_trap & on_field) | (anyones("hand") & Named("Cocoon of Evolution"))
card(
    "Cold Wave",
    Activate(
        when=START_OF_MAIN_PHASE_1,
        do=[
            Impose(Cannot("be_activated", what=spell_or_trap), "next_turn"),
            Impose(Cannot("be_set", what=spell_or_trap), "next_turn"),
            Impose(Cannot("activate_effects", what=FROZEN), "next_turn"),
        ],
    ),
)

AS_A_UNION = Called(Printed(subkind("union")) & (Noted("equipped itself") | AttachedTo(Named("Union Rider"))), "Union")


def _comes_off(host: Filter) -> As:
    union_card = AS_A_UNION & AttachedTo(host)
    return As(ControllerOf(union_card), [SpecialSummon(one(union_card))])


card(
    "Combination Attack",
    Activate(
        when=During("battle"),
        target=one(FACE_UP_MONSTER & Marked("attacked") & Marked("fought") & Suitable(Possible(_comes_off(IT)))),
        do=[IfAble([_comes_off(TARGET)]), IfDone([Give(TARGET, ExtraAttacks(AttacksMade(IT)), "turn")])],
    ),
)
card("Commencement Dance", ritual_for("Performance of Sword"))
card("Confiscation", Activate(cost=[Pay(1000)], do=[LOOKS_AT_THEIR_HAND, Discard(one(opponents("hand")))]))
card(
    "Continuous Destruction Punch",
    Activate(),
    Immediate(on=Battles("damage_step_end", ATTACKER & theirs), when=DEFENDER_HELD, do=[Destroy(ATTACKER)]),
)

LIMBS = [f"{side} {limb} of the Forbidden One" for limb in ("Arm", "Leg") for side in ("Right", "Left")]
PIECES = reduce(or_, map(Named, ["Exodia the Forbidden One", *LIMBS]))
card(
    "Contract with Exodia",
    Activate(
        when=Count(your("graveyard") & PIECES, different_names=True).equals(5),
        do=[SpecialSummon(one(your("hand") & Named("Exodia Necross")))],
    ),
)
card("Contract with the Abyss", ritual_for(DARK, exactly=True))
card("Contract with the Dark Master", ritual_for("Dark Master - Zorc"))
card("Convulsion of Nature", *stays_with(DecksTurnedOver()))
card("Cosmic Cyclone", Activate(cost=[Pay(1000)], target=one(spell_or_trap), do=[Banish(TARGET)]))


def _cost_down(until: Literal["end_phase", "turn"]) -> Activate:
    lower, in_hand = Becomes("level", -2, as_well=True), your("hand") & monster
    newcomers = Immediate(on=Sent(ANY, to="hand", now=in_hand), do=[Give(THAT, lower, until)])
    return Activate(cost=[DISCARD_ONE], do=[IfAble([Give(in_hand, lower, until)]), Impose(Lingering(newcomers))])


card("Cost Down", _cost_down("end_phase"))
erratum("Cost Down", MODERN, _cost_down("turn"))

SWAPPABLE = monster & can_change_sides
card(
    "Creature Swap",
    Activate(
        do=[
            Choose(one(yours & SWAPPABLE), into="given"),
            Choose(one(theirs & SWAPPABLE, by=OPPONENT), into="taken"),
            SwapControl(Var("given"), Var("taken")),
            binds_for_the_turn("change_position"),
        ]
    ),
)

DECLARED_IN_DECK = your("deck") & Like("name", "declared")
card(
    "Crossout Designator",
    Activate(
        limit="activation_by_name",
        cost=[DeclareName(such_that=Possible(Banish(DECLARED_IN_DECK)))],
        do=[Banish(one(DECLARED_IN_DECK), into="banished"), negates_namesakes(ANY, "turn")],
    ),
)
card(
    "Curse of Fiend",
    Activate(
        when=During("standby") & this(on_field),
        also=("fast_effects",),
        do=[ChangePosition(monster), binds_for_the_turn("change_position")],
    ),
)
card("Curse of the Masked Beast", ritual_for("The Masked Beast"))
card("Cyclon Laser", *equip_spell(Stats("added", 300), PIERCES, to=Named("Gradius")))
