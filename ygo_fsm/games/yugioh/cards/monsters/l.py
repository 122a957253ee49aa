"""Monsters whose names begin with L."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Labyrinth Tank", fusion_of("Giga-Tech Wolf", "Cannon Soldier"))
card(
    "Lady Assailant of Flames",
    Mandatory(on=FLIP, still=Count(your("deck")) >= 3, do=[Banish(TopOfDeck(3)), IfDone([Burn(800)])]),
)
erratum(
    "Lady Assailant of Flames",
    MODERN,
    Mandatory(on=FLIP, when=Count(your("deck")) >= 3, cost=[Banish(TopOfDeck(3))], do=[Burn(800)]),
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
LARVA = (NoNormalSummon(), ONLY_AFTER_ITS_OWN_SUMMON)
ON_THE_SECOND_TURN = hatches(TURNS_IN_COCOON.equals(2), "on your 2nd turn in its cocoon")
card("Larvae Moth", *LARVA, ON_THE_SECOND_TURN)
erratum("Larvae Moth", EDISON, *LARVA, hatches(TURNS_IN_COCOON >= 2, "on or after your 2nd turn in its cocoon"))
erratum("Larvae Moth", MODERN, *LARVA, ON_THE_SECOND_TURN)
card("Lava Battleguard", WhileFaceUp([Stats("added", Count(yours & face_up & Named("Swamp Battleguard")) * 500)]))

SMALL_DRAGON = of_type("Dragon") & (LEVEL <= 3)
card(
    "Lava Dragon",
    Ignition(
        when=this(in_defense),
        cost=[Tribute(SELF)],
        do=[SpecialSummon(OneOfEach((your("hand") & SMALL_DRAGON, your("graveyard") & SMALL_DRAGON)))],
    ),
)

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
    "Layard the Liberator",
    Immediate(
        on=Resolution(trap & subkind("counter"), of_card=True),
        do=[ToHand(exactly(2, your("banished") & of_type("Fairy")))],
    ),
)
card(
    "Legacy Hunter",
    Mandatory(
        on=Sent(ATTACKED_FACE_DOWN, destroyed=True, cause="battle", culprit=SELF),
        do=[ToDeck(at_random(opponents("hand")))],
    ),
)
card("Legendary Fiend", Mandatory(on=YOUR_STANDBY_PHASE, do=[modify(SELF, 700)]))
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
        where=EVEN_IF_GONE,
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
card(
    "Level Eater",
    Ignition(
        where=GRAVEYARD,
        target=one(yours & face_up & (LEVEL >= 5)),
        do=[
            Give(TARGET & face_up & (LEVEL >= 2), Becomes("level", -1, as_well=True)),
            IfDone([SpecialSummon(SELF)], needed=True),
        ],
    ),
    WhileFaceUp([Cannot("be_tributed_except_for_summon")]),
)
card(
    "Level Warrior",
    Immediate(
        on=Summon(SELF, ("normal",)),
        despite_negation=True,
        when=~Exists(monster & other),
        do=[May([Note(SELF, "Level", 2)])],
    ),
    SummonsItself(when=Exists(THEIR_MONSTER) & NO_MONSTERS, notes={"Level": 4}),
    WhileIn(("monster",), [HasLevel(level, while_=this(Remembers("Level", level))) for level in (2, 4)]),
)


def _daedalus(spared: Filter) -> Ignition:
    return Ignition(cost=[Send(one(yours & face_up & Named("Umi")))], do=[Destroy(on_field & ~spared)])


# Turned face-down in answer, it no longer counts as itself.
card("Levia-Dragon - Daedalus", _daedalus(SELF & face_up))
erratum("Levia-Dragon - Daedalus", EDISON, _daedalus(SELF))
card(
    "Lich Lord, King of the Underworld",
    WhileIn(HAND, [Cannot("be_tributed_for_summon", what=monster & ~attribute("DARK"), by=SELF)]),
    Mandatory(id="Tributed", on=Sent(how="tribute", cause="effect"), do=[ToHand(SELF)]),
    Mandatory(id="offered", on=Sent(how="tribute", culprit=spell & subkind("ritual")), do=[ToHand(SELF)]),
)

# Rulings settle whether the damage of these three cards is certain.
IN_DOUBT = Named("Wave-Motion Cannon") | Named("Thestalos the Firestorm Monarch")
HARMONIZES = Quick(
    id="negates",
    where=HAND,
    on=Activation(~IN_DOUBT, OPPONENT, damaging=EITHER),
    cost=[Discard(SELF)],
    do=[NegateLink()],
)
card(
    "Lifeforce Harmonizer",
    HARMONIZES,
    replace(
        HARMONIZES,
        id="against Caius",
        on=Activation(Named("Caius the Shadow Monarch"), OPPONENT, targeting=face_up & DARK),
    ),
)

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
FALLS = Sent(destroyed=True)
FALLEN = one(your("graveyard") & monster & summonable())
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
card("Light Effigy", CountsAsTwoTributes(LIGHT & subkind("normal")))

HAS_ENOUGH_TO_LOSE = this(face_up & (ATK >= 500) & (DEF >= 500))
STILL_BATTLES = Exists(ATTACKER & in_attack) & this(yours)
card(
    "Light End Dragon",
    synchro(others=attribute("LIGHT")),
    OptionalIf(
        on=Attack(ANY, target=ANY),
        when=Exists(FOE & face_up & ((ATK >= 1) | (DEF >= 1))),
        still=HAS_ENOUGH_TO_LOSE,
        do=[modify(SELF, -500, -500), If(STILL_BATTLES, [modify(FOE & theirs, -1500, -1500, "end_phase")])],
    ),
)
card("Lightning Punisher", Mandatory(on=ChainEnds(3, different_names=True), target=one(theirs), do=[Destroy(TARGET)]))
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

card(
    "Lord British Space Fighter",
    Mandatory(mode=1, on=FELLS_ITS_FOE, where=EVEN_IF_GONE, do=[AttackAgain(again_and_again=True)]),
    Mandatory(mode=2, on=FELLS_ITS_FOE, where=EVEN_IF_GONE, target=one(face_down), do=[Destroy(TARGET & face_down)]),
    Mandatory(mode=3, on=FELLS_ITS_FOE, where=EVEN_IF_GONE, do=[Tokens("Multi Token", positions=FACE_UP)]),
)
erratum(
    "Lord British Space Fighter",
    MODERN,
    Mandatory(mode=1, on=FELLS_ITS_FOE, do=[AttackAgain()]),
    Mandatory(mode=2, on=FELLS_ITS_FOE, target=one(face_down), do=[Destroy(TARGET & face_down)]),
    Mandatory(mode=3, on=FELLS_ITS_FOE, do=[Tokens("Multi Token", positions=FACE_UP)]),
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
card("Lucky Pied Piper", *gemini(Mandatory(on=DESTROYS_BY_BATTLE, do=[Draw(1)])))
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
erratum(
    "Luminous Soldier", MODERN, WhileFaceUp([Stats("added", 500, while_=DAMAGE_STEP & Exists(FOE & face_up & DARK))])
)
card(
    "Lycanthrope",
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Burn(Count(your("graveyard") & monster & subkind("normal")) * 200)]),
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
