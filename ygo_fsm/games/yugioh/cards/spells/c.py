"""Spells whose names begin with C."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Call of the Mummy",
    Activate(),
    Ignition(limit="turn", still=NO_MONSTERS, do=[SpecialSummon(one(your("hand") & of_type("Zombie")))]),
)

card(
    "Card Destruction",
    Activate(
        when=(Count(your("deck")) >= Count(your("hand") & other))
        & (Count(opponents("deck")) >= Count(opponents("hand"))),
        do=[
            Remember("yours", Count(your("hand"))),
            Remember("theirs", Count(opponents("hand"))),
            Discard(anyones("hand") & other),
            Then([Draw(Number("yours")), Draw(Number("theirs"), OPPONENT)]),
        ],
    ),
)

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

LOTS, BLANK = Var("chosen"), your("hand") & other & ~monster
# The three are picked on activation: a ruling has the effect fail if one of them leaves the hand in the chain.
card(
    "Chosen One",
    Activate(
        when=FREE_ZONES >= 1,
        cost=[Choose(OneOfEach((your("hand") & monster & summonable(), BLANK, BLANK)), into="chosen")],
        do=[If(Count(LOTS).equals(3), [Choose(at_random(LOTS)), SpecialSummon(THEM & monster), Send(LOTS)])],
    ),
)
card("Commencement Dance", ritual_for("Performance of Sword"))
card("Confiscation", Activate(cost=[Pay(1000)], do=[LOOKS_AT_THEIR_HAND, Discard(one(opponents("hand")))]))
card("Contract with the Abyss", ritual_for(DARK, exactly=True))
card("Contract with the Dark Master", ritual_for("Dark Master - Zorc"))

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
card("Curse of the Masked Beast", ritual_for("The Masked Beast"))
card("Cyclon Laser", *equip_spell(Stats("added", 300), PIERCES, to=Named("Gradius")))
