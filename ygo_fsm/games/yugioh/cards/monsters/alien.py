"""Monsters whose names begin with "Alien"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

INFECTED = Such(Counters("a", IT) >= 1)
CAME_BY_ITSELF = Summon(SELF & Called(Noted("manner of its Summon"), "that was Summoned in this way"))
WEAKENS_THE_INFECTED = Stats(
    "added", Counters("a", IT) * -300, Counters("a", IT) * -300, what=FoeOf(ALIEN), while_=CALCULATING
)

card(
    "Alien Ammonite",
    Optional(
        on=NORMAL_SUMMONED,
        target=one(your("graveyard") & ALIEN & (LEVEL <= 4)),
        do=[SpecialSummon(TARGET), IfDone([Later("end_phase", [Destroy(StayedFaceUp("them"))])])],
    ),
)
card(
    "Alien Dog",
    Optional(
        where=HAND, on=Summon(ALIEN, NORMAL_SUMMON, YOU), do=[SpecialSummon(SELF, notes={"manner of its Summon": 1})]
    ),
    Mandatory(on=CAME_BY_ITSELF, do=[Repeat(2, [AddCounters(one(THEIR_FACE_UP), "a")])]),
)
card(
    "Alien Grey",
    flip_effect(AddCounters(TARGET, "a"), target=one(THEIR_FACE_UP)),
    WhileFaceUp([WEAKENS_THE_INFECTED]),
    Mandatory(on=replace(DESTROYED_BY_BATTLE, was=Noted("flipped")), do=[Draw(1)]),
)

WAS_INFECTED = Called(Such(Counters("a", THAT) >= 1), "with an A-Counter")
card(
    "Alien Hunter",
    OptionalIf(
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF & ATTACKER, was=WAS_INFECTED),
        do=[AttackAgain(again_and_again=True)],
    ),
)
card(
    "Alien Hypno",
    *gemini(
        Ignition(
            when=FREE_ZONES >= 1,
            target=one(THEIR_MONSTER & INFECTED & can_change_sides),
            do=[If(STILL_FACE_UP, [Tag(TARGET & INFECTED)])],
        ),
        WhileFaceUp([Control(what=tagged, who=YOU), SelfDestructs(what=tagged & ~INFECTED)]),
        Immediate(on=YOUR_END_PHASE, do=[RemoveCounters(tagged, "a", 1)]),
    ),
)
card(
    "Alien Infiltrator",
    Ignition(limit="turn", do=[ChangeZone(SELF, adjacent=True)]),
    WhileFaceUp([Can("attack_directly", while_=~Exists(theirs & SameColumn()))]),
)
card(
    "Alien Kid",
    Immediate(on=Summon(THEIR_MONSTER, SPECIAL_SUMMON), do=[AddCounters(THAT, "a")]),
    WhileFaceUp([WEAKENS_THE_INFECTED]),
)
card("Alien Mars", WhileFaceUp([Negate(what=on_field & EFFECT_MONSTER & INFECTED & ~Named("Alien Mars"))]))

JOINS_THE_BROOD = [SpecialSummon(THAT), Bind(THEM, to=SELF & face_up)]
card(
    "Alien Mother",
    Mandatory(
        on=replace(DESTROYS_BY_BATTLE, was=WAS_INFECTED),
        do=[Later("end_of_battle_phase", JOINS_THE_BROOD)],
    ),
    Immediate(on=LEAVES_FIELD, do=[Destroy(monster & bound_to_that & SummonedAs(SPECIAL_SUMMON))]),
)
card(
    "Alien Overlord",
    SummonsItself(cost=[RemoveCounters(on_field, "a", 2, in_all=True)]),
    Ignition(limit="turn", do=[AddCounters(THEIR_FACE_UP, "a")]),
    WhileFaceUp([WEAKENS_THE_INFECTED, OnlyOne(what=Named("Alien Overlord"))]),
)
card(
    "Alien Psychic",
    Mandatory(on=Summon(SELF, (*NORMAL_SUMMON, "flip")), do=[CROUCH]),
    WhileFaceUp([Cannot("declare_attack", what=monster & INFECTED)]),
)
card(
    "Alien Skull",
    SummonsItself(
        when=~Did("normal_summon"),
        cost=[
            Tribute(one(THEIR_FACE_UP & (LEVEL <= 3))),
            Impose(Cannot("be_normal_summoned", what=ANY, who=YOU)),
            Impose(Cannot("be_set", what=your("hand") & monster, who=YOU)),
        ],
        to=OPPONENT,
        notes={"manner of its Summon": 1},
    ),
    Immediate(on=CAME_BY_ITSELF, despite_negation=True, do=[AddCounters(SELF, "a")]),
    WhileFaceUp([WEAKENS_THE_INFECTED]),
)
card(
    "Alien Telepath",
    Ignition(
        limit="turn", cost=[RemoveCounters(one(THEIR_MONSTER), "a", 1)], target=one(spell_or_trap), do=[Destroy(TARGET)]
    ),
    WhileFaceUp([WEAKENS_THE_INFECTED]),
)
card(
    "Alien Warrior",
    Mandatory(on=DESTROYED_BY_BATTLE, do=[AddCounters(CULPRIT, "a", 2)]),
    WhileFaceUp([WEAKENS_THE_INFECTED]),
)
