"""Monsters whose names begin with T."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "T.A.D.P.O.L.E.",
    Optional(
        on=replace(DESTROYED_BY_BATTLE, from_you=True), do=[Search(any_number(your("deck") & Named("T.A.D.P.O.L.E.")))]
    ),
)

card("Tactical Espionage Expert", no_traps_against_its_summon())

card("Tainted Wisdom", Mandatory(on=PositionChange(SELF, ("attack",), ("defense",)), do=[ShuffleDecks(YOU)]))
card(
    "Telekinetic Shocker",
    WhileFaceUp(
        [
            MayInstead(
                would_be_destroyed(face_up & of_type("Psychic") & other),
                [Together([Pay(500), Destroy(SELF & Called(~Var("doomed"), "that is not to be destroyed too"))])],
            )
        ]
    ),
)

COUNTER_HOLDERS = YOUR_MONSTER & face_up
card(
    "Tempest Magician",
    synchro(others=of_type("Spellcaster")),
    HoldsCounters("spell", NO_LIMIT),
    Mandatory(on=SYNCHRO_SUMMONED, do=[AddCounters(SELF, "spell")]),
    Ignition(
        limit="turn",
        cost=[Discard(any_number(your("hand")), into="discarded")],
        do=[Repeat(Number("discarded"), [AddCounters(one(COUNTER_HOLDERS), "spell")])],
    ),
    Ignition(
        cost=[Remember("counters", Counters("spell", on_field)), RemoveCounters(on_field, "spell")],
        do=[Burn(Number("counters") * 500)],
    ),
)
card("Tenkabito Shien", WhileFaceUp([Unaffected(trap)]))
card(
    "Terrorking Archfiend",
    SummonedOnlyIf(Exists(YOUR_MONSTER & face_up & ARCHFIEND), (*NORMAL_SUMMON, "flip")),
    archfiend_upkeep(800),
    WhileFaceUp([rolls_against_targeting(2, 5), Silences()]),
)
card("Test Ape", recruiter(GLADIATOR & (LEVEL <= 4), FACE_UP))

RELIEF = your("deck") & GLADIATOR & monster
card(
    "Test Tiger",
    SummonsItself(when=Exists(yours & face_up & GLADIATOR & monster)),
    Ignition(
        when=Exists(RELIEF),
        cost=[Tribute(SELF)],
        target=one(yours & face_up & GLADIATOR & monster),
        do=[ToDeck(TARGET & face_up), Then([SpecialSummon(one(RELIEF), as_if_by="Gladiator Beast")])],
    ),
)


def _tethys(in_damage_step: bool) -> Optional:
    return Optional(
        on=Sent(your("hand") & of_type("Fairy"), to="hand", how="draw"),
        in_damage_step=in_damage_step,
        still=STILL_FACE_UP,
        cost=[Reveal(one(THAT & ~shown))],
        do=[Draw(1)],
    )


card("Tethys, Goddess of Light", _tethys(in_damage_step=True))
erratum("Tethys, Goddess of Light", MODERN, _tethys(in_damage_step=False))
card(
    "Teva",
    Mandatory(
        on=TRIBUTE_SUMMONED,
        do=[Impose(Cannot("declare_attack", what=ANY, who=OPPONENT), "their_next_turn", waits=True)],
    ),
)
card(
    "Thought Ruler Archfiend",
    synchro(),
    Mandatory(on=DESTROYS_BY_BATTLE, do=[Gain(ORIGINAL_ATK(THAT))]),
    Quick(
        on=Activation(spell_or_trap, of_card=True, targeting=face_up & of_type("Psychic"), sole_target=True),
        cost=[Pay(1000)],
        do=[NegateLink()],
    ),
)
card("Thousand Dragon", fusion_of("Time Wizard", "Baby Dragon"))
card(
    "Thousand-Eyes Jellyfish",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(one(yours & Named("Ocean's Keeper")))]),
    WhileFaceUp([Shown(what=opponents("hand"))]),
)
card(
    "Thousand-Eyes Restrict",
    fusion_of("Relinquished", "Thousand-Eyes Idol"),
    WhileFaceUp([Cannot("attack", what=monster & other), Cannot("change_position", what=monster & other)]),
    *absorbs(),
)

PRICKS = Mandatory(
    on=Battles("damage_step_end", SELF & ATTACKED_IN_DEFENSE), when=DEF(SELF) > ATK(FOE), do=[Destroy(FOE & on_field)]
)
card("Thousand Needles", PRICKS)
card(
    "Throwstone Unit",
    Ignition(
        cost=[
            Remember("ATK", ATK(SELF)),
            Tribute(
                one(
                    YOUR_MONSTER
                    & of_type("Warrior")
                    & Suitable(Count(face_up & (DEF <= ATK(SELF))) > Count(IT & face_up & (DEF <= ATK(SELF))))
                )
            ),
        ],
        target=one(face_up & (DEF <= Number("ATK"))),
        do=[Destroy(TARGET & face_up)],
    ),
)
card(
    "Thunder Dragon",
    Ignition(where=HAND, cost=[Discard(SELF)], do=[Search(up_to(2, your("deck") & Named("Thunder Dragon"), least=0))]),
)
erratum(
    "Thunder Dragon",
    EDISON,
    Ignition(where=HAND, cost=[Discard(SELF)], do=[Search(up_to(2, your("deck") & Named("Thunder Dragon")))]),
)
card(
    "Thunder King Rai-Oh",
    WhileFaceUp([Cannot("be_added_from_deck", what=ANY)]),
    Quick(on=WouldBeSummoned(SPECIAL_SUMMON, OPPONENT, alone=True), cost=[Send(SELF)], do=[NegateSummon()]),
)
card("Thunder Nyan Nyan", WhileFaceUp([SelfDestructs(while_=Exists(YOUR_MONSTER & face_up & NonAttribute("LIGHT")))]))
card(
    "Tiger Dragon",
    Optional(
        on=Summon(SELF, ("tribute",), using=of_type("Dragon")),
        target=up_to(2, opponents("spell") & face_down),
        do=[Destroy(TARGET & face_down)],
    ),
)


def _time_wizard(harm: Step) -> Ignition:
    # A face-down monster has no ATK to count.
    backfire = [Destroy(YOUR_MONSTER & face_down), Destroy(YOUR_MONSTER & face_up), IfDone([harm])]
    return Ignition(limit="turn", do=[*CALLS_A_COIN, If(CALLED_RIGHT, [Destroy(THEIR_MONSTER)], backfire)])


card("Time Wizard", _time_wizard(Lose(ATK_ON_FIELD(THEM) / 2)))
erratum("Time Wizard", EDISON, _time_wizard(Burn(ATK_ON_FIELD(THEM) / 2, YOU)))
card(
    "Timeater",
    Mandatory(
        on=Battles("damage_step_end", foe=Was(Sent(ANY, to=None, destroyed=True, cause="battle"))),
        where=FIELD_OR_GRAVEYARD,
        do=[SkipNext("main_phase_1", OPPONENT)],
    ),
)
card(
    "Timegazer Magician",
    *pendulum(magician_scale(trap), when=NO_MONSTERS),
    WhileFaceUp(
        [
            Prevent(
                Sent(yours & in_pendulum_zone, source=FIELD, to=None, destroyed=True, cause="effect", by=OPPONENT),
                limit="turn_together",
            )
        ]
    ),
)
card(
    "Tsukuyomi",
    NEVER_SPECIAL_SUMMONED,
    *(
        Mandatory(on=on, target=one(FACE_UP_MONSTER), do=[ChangePosition(TARGET, "set")])
        for on in (NORMAL_SUMMONED, FLIP)
    ),
    SPIRIT_RETURNS,
)
card(
    "Twilight Rose Knight",
    WhileFaceUp([Cannot("be_attacked", what=yours & face_up & of_type("Plant"))]),
    Optional(on=NORMAL_SUMMONED, do=[SpecialSummon(one(your("hand") & of_type("Plant") & (LEVEL <= 4)))]),
)
card(
    "Twin-Barrel Dragon",
    Mandatory(on=Summon(), target=one(theirs), do=[TossCoins(2), If(Number("lucky") >= 2, [Destroy(TARGET)])]),
)

FELL_THIS_TURN = this(Was(Sent(ANY, source=FIELD, destroyed=True)))
RISES_WEAKER = [SpecialSummon(SELF), fix(THEM, 1000, 1000)]
card(
    "Twin-Headed Behemoth",
    Mandatory(where=GRAVEYARD, on=END_PHASE, when=FELL_THIS_TURN, limit="duel_by_card", do=RISES_WEAKER),
)
erratum(
    "Twin-Headed Behemoth",
    MODERN,
    OptionalIf(where=GRAVEYARD, on=END_PHASE, when=FELL_THIS_TURN, limit="duel_by_name", do=RISES_WEAKER),
)
card("Twin-Headed Thunder Dragon", fusion_of("Thunder Dragon", "Thunder Dragon"))
card(
    "Twin-Headed Wolf",
    WhileFaceUp([Silences(subkind("flip"), while_=Exists(yours & face_up & of_type("Fiend") & other))]),
)
card(
    "Twin-Shield Defender",
    Optional(
        on=replace(DESTROYED_BY_BATTLE, from_you=True),
        target=one(THEIR_FACE_UP),
        do=[fix(TARGET, ATK(IT) / 2, until="end_phase")],
    ),
)
card(
    "Twin-Sword Marauder",
    Mandatory(
        on=Battles("after_calculation", SELF & ATTACKER, foe=in_defense), when=AttacksMade(SELF) < 2, do=[AttackAgain()]
    ),
    WhileFaceUp([PIERCES]),
)
card("Twinheaded Beast", WhileFaceUp([ExtraAttacks(1)]))
card("Two Thousand Needles", PRICKS)
card("Tyranno Infinity", WhileFaceUp([Stats("original", Count(your("banished") & of_type("Dinosaur")) * 1000)]))
REVIVED_FOR_A_DRAGON = SpecialSummonOnlyIf(Exists(IT), from_graveyard=[Tribute(one(YOUR_MONSTER & of_type("Dragon")))])
card(
    "Tyrant Dragon",
    REVIVED_FOR_A_DRAGON,
    WhileFaceUp([ExtraAttacks(1, while_=Exists(THEIR_MONSTER) & this(attacked_last)), Repels(trap)]),
)
erratum(
    "Tyrant Dragon",
    MODERN,
    REVIVED_FOR_A_DRAGON,
    WhileFaceUp([ExtraAttacks(1, while_=Exists(THEIR_MONSTER)), Repels(trap)]),
)
card(
    "Tytannial, Princess of Camellias",
    Quick(
        on=Activation(targeting=on_field), cost=[Tribute(one(yours & face_up & of_type("Plant")))], do=[NegateLink()]
    ),
)
