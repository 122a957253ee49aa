"""Monsters whose names begin with L."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Labyrinth Tank", fusion_of("Giga-Tech Wolf", "Cannon Soldier"))
card(
    "Lady Assailant of Flames",
    Mandatory(on=FLIP, still=Count(your("deck")) >= 3, do=[Banish(TopOfDeck(3)), IfDone([Burn(800)])]),
)
card(
    "Lady Debug",
    OptionalIf(
        on=NORMAL_OR_SPECIAL_SUMMONED, limit="turn_by_name", do=[to_hand_from_deck(of_type("Cyberse") & (LEVEL <= 3))]
    ),
)
card(
    "Lady Ninja Yae",
    Ignition(
        cost=[Discard(one(your("hand") & attribute("WIND")), to_graveyard=True)], do=[ToHand(theirs & spell_or_trap)]
    ),
)
card(
    "Lady Panther",
    Ignition(
        cost=[Tribute(SELF)],
        target=one(your("graveyard") & monster & Was(Sent(ANY, destroyed=True, cause="battle"))),
        do=[ToDeck(TARGET, on_top=True)],
    ),
)

card(
    "Larvae Moth",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    hatches(TURNS_IN_COCOON.equals(2), "on your 2nd turn in its cocoon"),
)
card("Lava Battleguard", WhileFaceUp([Stats("added", Count(yours & face_up & Named("Swamp Battleguard")) * 500)]))

NO_NORMAL_SUMMON = [
    Impose(Cannot(act, what=your("hand") & monster, who=YOU)) for act in ("be_normal_summoned", "be_set")
]
card(
    "Lava Golem",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonedOnlyIf(~Did("normal_summon"), SPECIAL_SUMMON),
    SummonsItself(cost=[UseForSummon(Tributes((2,), "special", OPPONENT), tribute=True)], to=OPPONENT),
    Immediate(on=Summon(SELF, SPECIAL_SUMMON), despite_negation=True, do=[As(THAT_PLAYER, NO_NORMAL_SUMMON)]),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[Burn(1000, YOU)]),
)
card(
    "Legacy Hunter",
    Mandatory(
        on=Sent(ATTACKED_FACE_DOWN, destroyed=True, cause="battle", culprit=SELF),
        do=[ToDeck(at_random(opponents("hand")))],
    ),
)
card(
    "Legendary Flame Lord",
    *gathers_spell_counters(),
    Ignition(cost=[RemoveCounters(SELF, "spell", 3)], do=[Destroy(monster & other)]),
)

card(
    "Legendary Jujitsu Master",
    Mandatory(
        on=Battles("damage_step_end", SELF & ATTACKED_IN_DEFENSE),
        when=CALCULATED,
        where=(*FIELD_OR_GRAVEYARD, "banished"),
        do=[ToDeck(FOE & on_field, on_top=True)],
    ),
)
card("Leghul", WhileFaceUp([Can("attack_directly")]))
card(
    "Lekunga",
    Ignition(cost=[Banish(exactly(2, your("graveyard") & WATER))], do=[Tokens("Lekunga Token", positions=ATTACK)]),
)
card(
    "Lesser Fiend",
    Immediate(on=Battles("after_calculation", foe=destroyed_by_battle), do=[Give(FOE, Divert(Sent(), "banished"))]),
)


def _daedalus(spared: Filter) -> Ignition:
    return Ignition(cost=[Send(one(yours & face_up & Named("Umi")))], do=[Destroy(on_field & ~spared)])


# Turned face-down in answer, it no longer counts as itself.
card("Levia-Dragon - Daedalus", _daedalus(SELF & face_up))
erratum("Levia-Dragon - Daedalus", MODERN, _daedalus(SELF))

FALLEN = one(your("graveyard") & monster & summonable())
FALLS = Sent(destroyed=True)
TWILIGHT = (
    NEVER_SPECIAL_SUMMONED,
    WhileFaceUp([AlsoAttribute("DARK")]),
    ForcedQuick(
        on=Activation(other),
        limit="chain",
        do=[
            If(
                this(face_up & (ATK >= 500) & (DEF >= 500)),
                [NegateLink(destroy=False), IfDone([modify(SELF, -500, -500)])],
            )
        ],
    ),
)
card(
    "Light and Darkness Dragon",
    *TWILIGHT,
    Mandatory(on=FALLS, target=FALLEN, do=[Destroy(yours), Afterwards([SpecialSummon(TARGET)])]),
)
erratum(
    "Light and Darkness Dragon",
    MODERN,
    *TWILIGHT,
    Mandatory(on=FALLS, target=FALLEN, do=[Destroy(yours), SpecialSummon(TARGET)]),
)
card(
    "Link Spider",
    link(1, subkind("normal")),
    Ignition(
        limit="turn",
        do=[SpecialSummon(one(your("hand") & monster & subkind("normal") & (LEVEL <= 4)), zone=POINTED_AT)],
    ),
)
card(
    "Linkuriboh",
    link(1, LEVEL.equals(1)),
    Optional(on=OPPONENT_ATTACKS, cost=[Tribute(SELF)], do=[fix(THAT & (ATK >= 1), 0, until="turn")]),
    Quick(
        where=GRAVEYARD,
        limit="turn_by_name",
        cost=[Tribute(one(YOUR_MONSTER & LEVEL.equals(1)))],
        do=[SpecialSummon(SELF)],
    ),
)
card("Little Chimera", WhileFaceUp([Stats("added", 500, what=attribute("FIRE")), Stats("added", -400, what=WATER)]))
card("Little-Winguard", OptionalIf(on=YOUR_END_PHASE, do=[ChangePosition(SELF & face_up)]))
card(
    "Lonefire Blossom",
    Ignition(
        limit="turn",
        cost=[Tribute(one(yours & face_up & of_type("Plant")))],
        do=[SpecialSummon(one(your("deck") & of_type("Plant")))],
    ),
)
card("Lord of D.", WhileFaceUp([Cannot("be_targeted", what=face_up & of_type("Dragon"))]))
card(
    "Lord Poison",
    Mandatory(
        on=DESTROYED_BY_BATTLE,
        target=one(your("graveyard") & of_type("Plant") & ~Named("Lord Poison")),
        do=[SpecialSummon(TARGET)],
    ),
)
card("Lost Guardian", WhileFaceUp([Stats("original", defense=Count(your("banished") & of_type("Rock")) * 700)]))
card(
    "Lumina, Lightsworn Summoner",
    Ignition(
        limit="turn",
        cost=[DISCARD_ONE],
        target=one(your("graveyard") & LIGHTSWORN & (LEVEL <= 4)),
        do=[SpecialSummon(TARGET)],
    ),
    mills(3),
)
# The gain comes as damage is calculated, so it counts on top of Fairy Box and after Dreamsprite.
card(
    "Luminous Soldier",
    Immediate(on=Battles("during_calculation", foe=DARK), do=[modify(SELF, 500, until="damage_step")]),
)
card(
    "Lyla, Lightsworn Sorceress",
    Ignition(
        target=one(theirs & spell_or_trap),
        do=[
            ChangePosition(SELF & in_attack, "defense"),
            IfDone([Destroy(TARGET), Give(SELF, Cannot("change_position"), "your_next_turn")]),
        ],
    ),
    mills(3),
)
