"""Spells whose names begin with C."""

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
    "Calming Magic",
    Activate(
        when=START_OF_MAIN_PHASE_1,
        do=[
            Impose(Cannot("be_summoned", what=ANY, while_=MAIN_PHASE | During("battle"))),
            Impose(Cannot("be_set", what=anyones("hand") & monster)),  # its Japanese text covers a Normal Set
        ],
    ),
)
card(
    "Canyon",
    *stays_with(
        AlterDamage(
            Damage(EITHER, battle=True, through=ATTACKER),
            THAT_DAMAGE * 2,
            group="doubled",
            while_=Exists(DEFENDER & in_defense & of_type("Rock")),
        )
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
card("Card Rotator", Activate(cost=[Send(one(your("hand") & other))], do=[ChangePosition(THEIR_MONSTER)]))
card(
    "Card Shuffle",
    Activate(),
    Ignition(limit="turn", cost=[Pay(300)], do=[OneOf([ShuffleDecks(YOU), ShuffleDecks(OPPONENT)])]),
)
card("Card Trader", Activate(), Optional(on=YOUR_STANDBY_PHASE, cost=[ToDeck(one(your("hand")))], do=[Draw(1)]))
card(
    "Cards of Consonance",
    Activate(cost=[Discard(one(your("hand") & of_type("Dragon") & subkind("tuner") & (ATK <= 1000)))], do=[Draw(2)]),
)
card(
    "Celestial Transformation",
    Activate(
        do=[
            SpecialSummon(one(your("hand") & of_type("Fairy")), into="Summoned"),
            Give(THEM, Stats("halved_now", 0)),
            Later("end_phase", [Destroy(StayedFaceUp("Summoned"))]),
        ]
    ),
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
card("Chain Strike", Activate(when=(CHAIN_LENGTH >= 1) & ~NAME_REPEATS_IN_CHAIN, do=[Burn(CHAIN_LENGTH * 400)]))
card(
    "Chain Summoning",
    Activate(
        when=(CHAIN_LENGTH >= 2) & ~NAME_REPEATS_IN_CHAIN,
        do=[Impose(ExtraNormalSummon(2, may_set=True, what=monster, who=YOU))],
    ),
)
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
card("Chthonian Alliance", *equip_spell(Stats("added", Count(FACE_UP_MONSTER & Like("name", "it") & ~IT) * 800)))


def _is_under(element: str, side: Filter = yours) -> Condition:
    return Exists(side & FACE_UP_MONSTER & attribute(element))


def _is_exposed(side: Filter = yours) -> Condition:
    return ~Exists(side & Labelled("shields its player from Clear World"))


def _weather(who: Who, side: Filter) -> list[Grant]:
    exposed = _is_exposed(side)
    return [
        Shown(what=In(HAND, who), while_=_is_under("LIGHT", side) & exposed),
        Cannot(
            "declare_attack", what=ANY, who=who, while_=_is_under("DARK", side) & (Count(side & monster) >= 2) & exposed
        ),
        Costs("activate", [Pay(500)], what=spell, who=who, while_=_is_under("WIND", side) & exposed),
    ]


def _penalty(
    kind: type[Mandatory], element: str, on: Trigger, step: Step, target: Selection | None = None
) -> Mandatory:
    return kind(
        id=element, on=on, either_player=True, when=_is_under(element), target=target, do=[If(_is_exposed(), [step])]
    )


def _clear_world(kind: type[Mandatory], earth: Step, target: Selection | None = None) -> list[Clause]:
    """Its destruction is for want of upkeep, which Field Barrier does not prevent."""
    is_given_up = As(YOU, [Destroy(SELF)], compelled=True)
    return [
        *stays_with(*_weather(YOU, yours), *_weather(OPPONENT, theirs)),
        Immediate(id="upkeep", on=YOUR_END_PHASE, despite_negation=True, do=[May([Pay(500)], otherwise=[is_given_up])]),
        _penalty(kind, "EARTH", YOUR_STANDBY_PHASE, earth, target),
        _penalty(kind, "WATER", YOUR_END_PHASE, Discard(one(your("hand")))),
        _penalty(kind, "FIRE", YOUR_END_PHASE, Burn(1000, YOU)),
    ]


A_DEFENDER = one(YOUR_MONSTER & face_up & in_defense)
card("Clear World", *_clear_world(Mandatory, Destroy(TARGET & face_up & in_defense), A_DEFENDER))
erratum("Clear World", MODERN, *_clear_world(Immediate, Destroy(A_DEFENDER)))

CLOCK_HAS_STRUCK = Counters("clock") >= 4
card(
    "Clock Tower Prison",
    Activate(),
    HoldsCounters("clock", NO_LIMIT),
    Mandatory(on=THEIR_STANDBY_PHASE, do=[AddCounters(SELF, "clock")]),
    WhileFaceUp([Prevent(Damage(YOU, battle=True), while_=CLOCK_HAS_STRUCK)]),
    Mandatory(
        on=Sent(destroyed=True),
        when=CLOCK_HAS_STRUCK,
        do=[SpecialSummon(one(your("hand", "deck") & Named("Destiny HERO - Dreadmaster")))],
    ),
)
card("Cloudian Squall", Activate(), Mandatory(on=YOUR_STANDBY_PHASE, do=[AddCounters(FACE_UP_MONSTER, "fog")]))

card(
    "Cunning of the Six Samurai",
    Activate(
        cost=[Send(one(yours & face_up & SIX_SAMURAI))],
        target=one(anyones("graveyard") & SIX_SAMURAI),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Cup of Ace",
    Activate(
        when=(Count(your("deck")) >= 2) & (Count(opponents("deck")) >= 2),
        do=[TossCoins(), If(CALLED_RIGHT, [Draw(2)], [Draw(2, OPPONENT)])],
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

CYBERDARKS = OneOfEach(
    tuple(your("hand", *FIELD, "graveyard") & Named(f"Cyberdark {each}") for each in ("Horn", "Edge", "Keel"))
)
FUSED = your("extra") & Named("Cyberdark Dragon") & summonable("fusion")
card(
    "Cyberdark Impact!",
    Activate(
        still=Exists(FUSED) & ((FREE_ZONES >= 1) | Exists(YOUR_MONSTER & Archetype("Cyberdark") & ~subkind("fusion"))),
        do=[Reveal(CYBERDARKS), ToDeck(THEM, into="materials"), Then([SpecialSummon(one(FUSED), method="fusion")])],
    ),
)

COMES_BACK_DOUBLED = [
    ReturnToField(THEM, was="chosen", into="returned"),
    fix(THEM, ATK(IT) * 2),
    Later("standby_phase", [Destroy(StayedFaceUp("returned"))], whose=YOU),
]
card(
    "Cybernetic Zone",
    Activate(
        target=one(yours & face_up & of_type("Machine") & subkind("fusion")),
        do=[
            Choose(TARGET & face_up, into="chosen"),
            Banish(TARGET & face_up),
            IfDone([Later("end_phase", COMES_BACK_DOUBLED)]),
        ],
    ),
)
card("Cyclon Laser", *equip_spell(Stats("added", 300), PIERCES, to=Named("Gradius")))
card(
    "Cyclone Blade",
    equips(Archetype("Destiny HERO")),
    Mandatory(on=Battles("damage_step_end", HOST & ATTACKER), target=one(spell_or_trap), do=[Destroy(TARGET)]),
)
card(
    "Cyclone Boomerang",
    *equip_spell(Stats("added", 500), to=Named("Elemental HERO Wildheart")),
    Mandatory(
        on=Sent(destroyed=True, cause="rule"),
        when=Exists(FORMER_HOST & Was(Sent(ANY, destroyed=True, cause="effect"))),
        do=[Destroy(spell_or_trap), Then([Burn(THAT_MANY * 100)])],
    ),
)
