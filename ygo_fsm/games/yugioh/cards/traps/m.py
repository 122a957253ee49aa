"""Traps whose names begin with M."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Machine King - 3000 B.C.",
    Activate(
        when=~Happened(Summon(ANY, (*NORMAL_SUMMON, *SPECIAL_SUMMON), YOU)),
        cost=[Impose(Cannot(act, what=ANY, who=YOU)) for act in ("be_normal_summoned", "be_special_summoned")],
        do=[SpecialSummon(SELF, form=as_monster("Machine", "EARTH", 4, 1000, 1000, effect=True))],
    ),
    Ignition(
        where=("monster",),
        limit="turn",
        cost=[Tribute(one(yours & of_type("Machine") & other), into="Tributed")],
        do=[modify(SELF, ATK_ON_FIELD(Var("Tributed")), until="turn")],
    ),
)
card(
    "Macro Cosmos",
    Activate(do=[May([SpecialSummon(one(your("hand", "deck") & Named("Helios - The Primordial Sun")))])]),
    WhileFaceUp([Divert(Sent(ANY), "banished", order=-2)]),
)
card(
    "Magic Cylinder",
    Activate(on=OPPONENT_ATTACKS, target=one(ATTACKER), do=[NegateAttack(), IfDone([Burn(ATK(TARGET))])]),
)
card(
    "Magic Drain",
    Activate(
        on=Activation(spell, OPPONENT, of_card=True),
        do=[As(OPPONENT, [May([Discard(one(your("hand") & spell))], otherwise=[NegateLink()])])],
    ),
)
card("Magic Jammer", negates(spell, [DISCARD_ONE]))

card(
    "Magical Arm Shield",
    Activate(
        on=OPPONENT_ATTACKS,
        when=Exists(YOUR_MONSTER),
        target=one(THEIR_FACE_UP & ~ATTACKER),
        do=[
            TakeControl(TARGET & face_up, "battle_phase"),
            IfDone(
                [
                    Fight(ATTACKER & attacking, TARGET),
                ]
            ),
        ],
    ),
)

SPENT_SPELL = your("graveyard") & spell
card(
    "Magical Explosion", Activate(when=~Exists(your("hand")) & Exists(SPENT_SPELL), do=[Burn(Count(SPENT_SPELL) * 200)])
)

HATS = exactly(2, your("deck") & spell_or_trap)
HIDING = [
    ChangePosition(Var("hidden"), "set"),
    ChangePosition(Var("hidden") & in_attack, "defense"),  # if it cannot be face-down
    ShuffleOnField(Var("hidden") | Var("Summoned")),
    Later("end_of_battle_phase", [Destroy(SameCard("Summoned") & monster)]),
]
card(
    "Magical Hats",
    Activate(
        when=THEIR_TURN & During("battle"),
        do=[
            Choose(one(YOUR_MONSTER & ~subkind("token", "link")), into="hidden"),
            SpecialSummon(HATS, FACE_DOWN, form=as_monster("", "", 0, 0, 0, still_a_trap=False), into="Summoned"),
            IfDone(HIDING),
        ],
    ),
)
card(
    "Magical Thorn",
    Activate(),
    Immediate(
        on=Sent(OwnedBy(OPPONENT), how="discard", was=opponents("hand")), together=True, do=[Burn(HOW_MANY * 500)]
    ),
)

CIRCLE_SUMMON = SpecialSummon(one(your("deck") & of_type("Spellcaster") & (ATK <= 2000)), ATTACK)
card(
    "Magician's Circle",
    Activate(on=Attack(of_type("Spellcaster")), when=Possible(CIRCLE_SUMMON), do=[EachPlayer([CIRCLE_SUMMON])]),
)


def _riot(settable: Filter) -> Activate:
    returned = Count(Var("returned") & your("hand"))
    return Activate(
        on=Sent(OwnedBy(YOU) & monster, source=("monster",), to="hand", cause="effect", by=OPPONENT),
        do=[
            ToHand(monster, into="returned"),
            Then([EachPlayer([SpecialSummon(as_many_as(returned, your("hand") & settable), FACE_DOWN)])]),
        ],
    )


# The ruling on Swift Gaia the Fierce Knight leaves out monsters that need a Tribute.
card("Major Riot", _riot(LEVEL <= 4))
erratum("Major Riot", MODERN, _riot(monster))
card("Malevolent Catastrophe", Activate(on=OPPONENT_ATTACKS, do=[Destroy(spell_or_trap)]))
card(
    "Malfunction",
    Activate(
        on=Activation(trap, of_card=True),
        cost=[Pay(500)],
        do=[NegateLink(destroy=False), IfDone([As(THAT_PLAYER, [SetSpellOrTrap(THAT)])])],
    ),
)
card("Mask of Restrict", Activate(), WhileFaceUp([Cannot("be_tributed", what=ANY)]))
card("Mask of Weakness", Activate(target=one(ATTACKER & attacking), do=[modify(TARGET, -700, until="turn")]))

INFECTED = Called(Such(Counters("a", IT) >= 1), "with an A-Counter")
card(
    "Mass Hypnosis",
    Activate(
        when=Exists(YOUR_MONSTER & face_up & Archetype("Alien")),
        target=up_to(FREE_ZONES.capped(3), THEIR_MONSTER & INFECTED & can_change_sides),
        do=[Tag(TARGET & INFECTED), Later("end_phase", [Destroy(SELF)])],
    ),
    WhileFaceUp([Control(what=tagged & INFECTED, who=YOU)]),
)
card(
    "Metal Detector",
    Activate(
        on=Activation(trap & subkind("continuous"), of_card=True),
        do=[Impose(Negate(what=on_field & trap & subkind("continuous")))],
    ),
)
card(
    "Metal Reflect Slime",
    Activate(do=[SpecialSummon(SELF, DEFENSE, form=as_monster("Aqua", "WATER", 10, 0, 3000, effect=True))]),
    WhileFaceUp([Cannot("attack")]),
)
card(
    "Metalmorph",
    replace(equips(), also=("atk_def_spells_and_traps",)),
    WhileFaceUp(
        [
            Stats("added", 300, 300, what=HOST),
            Stats("added_last", ATK(DEFENDER) / 2, what=HOST & ATTACKER, while_=CALCULATING),
        ]
    ),
)
card(
    "Meteor Flare",
    Activate(when=THEIR_LIFE > 3000, cost=[Send(exactly(2, your("hand")))], do=[Burn(2000)]),
    returns_instead_of_a_draw(),
)
card(
    "Meteorain",
    Activate(when=YOUR_TURN & ~During("main_2") & ~During("end"), do=[Impose(Can("pierce", what=YOUR_MONSTER))]),
)


def _takes_along(in_damage_step: bool) -> Activate:
    lost = Sent(OwnedBy(YOU), source=("monster",), now=monster)
    return Activate(on=lost, in_damage_step=in_damage_step, target=one(monster), do=[Destroy(TARGET)])


card("Michizure", _takes_along(in_damage_step=False))
erratum("Michizure", EDISON, _takes_along(in_damage_step=True))
card("Micro Ray", Activate(target=one(FACE_UP_MONSTER), do=[fix(TARGET, defense=0, until="turn")]))

NAMED_IN_HAND = opponents("hand") & Like("name", "declared")


def _crushes(first: Sequence[Step] = (), on_a_miss: Sequence[Step] = ()) -> Activate:
    misses = [*on_a_miss, Discard(at_random(your("hand")))]
    return Activate(
        when=Exists(your("hand")) & Exists(opponents("hand")),
        cost=[DeclareName()],
        do=[*first, If(Exists(NAMED_IN_HAND), [Discard(NAMED_IN_HAND)], otherwise=misses)],
    )


card("Mind Crush", _crushes(first=[Look(opponents("hand"))]))
erratum("Mind Crush", EDISON, _crushes(on_a_miss=[Look(opponents("hand"))]))
erratum("Mind Crush", MODERN, _crushes())
card("Mind Haxorz", Activate(cost=[Pay(500)], do=[Look(opponents("hand") | (theirs & face_down))]))

OFFERS_A_PSYCHIC = [Tribute(one(yours & of_type("Psychic")))]
card(
    "Mind Over Matter",
    Activate(on=WouldBeSummoned((*NORMAL_SUMMON, *SPECIAL_SUMMON)), cost=OFFERS_A_PSYCHIC, do=[NegateSummon()]),
    negates(spell_or_trap, OFFERS_A_PSYCHIC),
)

MINES = yours & face_up & Named("Mine Golem")
card("Minefield Eruption", Activate(when=Exists(MINES), do=[Burn(Count(MINES) * 1000), Then([Destroy(MINES)])]))
card(
    "Miniaturize",
    ActivateStatChanger(
        target=one(face_up & (ORIGINAL_ATK > 1000) & (LEVEL >= 1)), do=[Bind(SELF, to=TARGET & face_up)]
    ),
    WhileFaceUp(
        [
            Stats("added", -1000, what=HOST),
            Becomes("level", -1, as_well=True, what=HOST),
            SelfDestructs(while_=this(lost_its_monster)),
        ]
    ),
)
card("Minor Goblin Official", Activate(when=THEIR_LIFE <= 3000), Mandatory(on=THEIR_STANDBY_PHASE, do=[Burn(500)]))

KIDS = your("graveyard") & Named("Hero Kid")
card(
    "Miracle Kids",
    Activate(when=Exists(KIDS), target=one(THEIR_FACE_UP), do=[modify(TARGET, Count(KIDS) * -400, until="end_phase")]),
)
card(
    "Miracle Locus",
    Activate(
        target=one(YOUR_MONSTER & face_up & in_attack),
        do=[
            Draw(1, OPPONENT),
            modify(TARGET, 1000, until="turn"),
            Give(THEM, AttacksMonsters(2), "turn"),
            Give(THEM, Prevent(Damage(OPPONENT, battle=True), while_=Exists(TARGET & BATTLING)), "turn"),
        ],
    ),
)
card(
    "Miracle Restoring",
    Activate(
        cost=[removes_spell_counters(2)],
        target=one(your("graveyard") & (Named("Dark Magician") | Named("Buster Blader"))),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Miraculous Descent",
    Activate(target=one(your("banished") & of_type("Fairy")), do=[SpecialSummon(TARGET), Bind(SELF, to=THEM)]),
    *BOUND_TO_ITS_MONSTER,
)
card("Mirror Force", Activate(on=OPPONENT_ATTACKS, do=[Destroy(theirs & in_attack)]))
card(
    "Mirror Gate",
    Activate(
        on=Attack(THEIR_MONSTER, target=yours & face_up & Archetype("Elemental HERO")),
        when=Count(BATTLING & can_change_sides).equals(2),
        do=[SwapControl(DEFENDER & yours, ATTACKER & attacking, "end_phase"), IfDone([Fight(ATTACKER, DEFENDER)])],
    ),
)
card(
    "Mirror of Oaths",
    Activate(
        on=Summon(ANY, SPECIAL_SUMMON, OPPONENT, was=anyones("deck")),
        do=[Destroy(THAT), IfDone([Draw(1)], needed=True)],
    ),
)

HALVES = [
    Give(ATTACKER & theirs & ~tagged, Stats("halved_now", 0, while_=this(face_up & ~negated))),
    Tag(THEM),
]
# In 2005 a later gain, such as that of Injection Fairy Lily, is added to the half.
card(
    "Mirror Wall",
    ActivateStatChanger(do=[IfAble(HALVES)]),
    Immediate(on=OPPONENT_ATTACKS, do=HALVES),
    upkeep(Pay(2000)),
)
erratum(
    "Mirror Wall",
    EDISON,
    ActivateStatChanger(do=[IfAble([Tag(ATTACKER & theirs)])]),
    Immediate(on=OPPONENT_ATTACKS, do=[Tag(THAT)]),
    WhileFaceUp([Stats("halved", 0, what=THEIR_MONSTER & tagged)]),
    upkeep(Pay(2000)),
)
card(
    "Mispolymerization",
    Activate(
        on=Summon(face_up & subkind("fusion"), SPECIAL_SUMMON), do=[ToExtraDeck(FACE_UP_MONSTER & subkind("fusion"))]
    ),
)
card(
    "Morphtransition",
    Activate(
        on=Attacked(yours & face_up & Archetype("Morphtronic")),
        target=exactly(2, BATTLING),
        do=[NegateAttack(), IfDone([ChangePosition(DEFENDER & face_up)])],
    ),
)
card(
    "Muko",
    Activate(
        on=Activation(only_drawing=True),
        in_damage_step=True,
        do=[Impose(Divert(Sent(ANY, to="hand", how="draw", culprit=THAT), "graveyard"), "chain")],
    ),
)
card(
    "Mystic Probe",
    Activate(
        on=Activation(spell & subkind("continuous"), of_card=True),
        do=[Impose(Negate(what=on_field & spell & subkind("continuous")))],
    ),
)
