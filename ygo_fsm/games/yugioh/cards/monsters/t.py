"""Monsters whose names begin with T."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Tactical Espionage Expert", WhileFaceUp([Cannot("be_activated", what=trap, while_=Responding(NORMAL_SUMMONED))]))

card("Tainted Wisdom", Mandatory(on=PositionChange(SELF, ("attack",), ("defense",)), do=[ShuffleDecks(YOU)]))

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
card(
    "Terrorking Archfiend",
    SummonedOnlyIf(Exists(YOUR_MONSTER & face_up & ARCHFIEND), (*NORMAL_SUMMON, "flip")),
    archfiend_upkeep(800),
    WhileFaceUp([rolls_against_targeting(2, 5), Silences()]),
)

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
card("Thunder Nyan Nyan", WhileFaceUp([SelfDestructs(while_=Exists(YOUR_MONSTER & face_up & NonAttribute("LIGHT")))]))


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

HAND_BONUS = Count(your("hand")) * 600
card(
    "Tragoedia",
    Optional(where=HAND, on=Damage(YOU, battle=True), do=[SpecialSummon(SELF)]),
    WhileFaceUp([Stats("added", HAND_BONUS, HAND_BONUS)]),
    Ignition(
        limit="turn",
        cost=[
            Send(
                one(your("hand") & monster & Suitable(Exists(theirs & face_up & LEVEL.equals(LEVEL(IT))))), into="sent"
            )
        ],
        when=FREE_ZONES >= 1,
        target=one(theirs & face_up & LEVEL.equals(LEVEL(Var("sent")))),
        do=[TakeControl(TARGET & face_up)],
    ),
    Ignition(
        limit="turn",
        target=one(your("graveyard") & monster & ~LEVEL.equals(LEVEL(SELF))),
        do=[If(Exists(TARGET), [Give(SELF, HasLevel(LEVEL(TARGET)), "turn")])],
    ),
)
card(
    "Trap Master",
    flip_effect(
        Reveal(TARGET & face_down),
        Destroy(TARGET & trap),
        target=one(spell_or_trap & Called(trap | face_down, "that is not a face-up Spell")),
    ),
)


def _treeborn(limit: Limit | None) -> OptionalIf:
    return OptionalIf(
        where=GRAVEYARD,
        on=YOUR_STANDBY_PHASE,
        limit=limit,
        when=~Exists(yours & face_up & Named("Treeborn Frog")),
        still=~Exists(yours & spell_or_trap),
        do=[SpecialSummon(SELF)],
    )


card("Treeborn Frog", _treeborn(None))
erratum("Treeborn Frog", MODERN, _treeborn("turn"))

OF_THAT_TYPE = FACE_UP_MONSTER & Like("type", "declared")
card(
    "Tribe-Infecting Virus",
    Ignition(cost=[DISCARD_ONE, Declare("Type", such_that=Exists(OF_THAT_TYPE))], do=[Destroy(OF_THAT_TYPE)]),
)
card(
    "Triple Burst Dragon",
    link(2, ~TOKEN, or_more=True),
    answers_a_card_or_monster(do=[NEGATES_ONLY], limit="turn", when=DAMAGE_STEP),
    WhileFaceUp([PIERCES]),
    Ignition(
        when=~this(Marked("was Summoned")),
        cost=[Tribute(SELF)],
        target=one(your("graveyard") & (LINK_RATING <= 2)),
        do=[
            SpecialSummon(TARGET),
            IfDone([May([SpecialSummon(one(your("hand") & of_type("Dragon") & (LEVEL <= 4)))], later=True)]),
        ],
    ),
)
card("Troop Dragon", Mandatory(on=DESTROYED_BY_BATTLE, do=[SpecialSummon(one(your("deck") & Named("Troop Dragon")))]))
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
    "Turbo Warrior",
    synchro(Named("Turbo Synchron")),
    Mandatory(
        on=Attack(SELF, target=face_up & subkind("synchro") & (LEVEL >= 6)),
        do=[fix(DEFENDER, ATK(IT) / 2, until="damage_step")],
    ),
    WhileFaceUp([Cannot("be_targeted", by=LEVEL <= 6)]),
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
card("Twinheaded Beast", WhileFaceUp([ExtraAttacks(1)]))
card("Two Thousand Needles", PRICKS)
card(
    "Tyrant Dragon",
    SpecialSummonOnlyIf(Exists(IT), from_graveyard=[Tribute(one(YOUR_MONSTER & of_type("Dragon")))]),
    WhileFaceUp([ExtraAttacks(1, while_=Exists(THEIR_MONSTER) & this(attacked_last)), Repels(trap)]),
)
card(
    "Tytannial, Princess of Camellias",
    Quick(
        on=Activation(targeting=on_field), cost=[Tribute(one(yours & face_up & of_type("Plant")))], do=[NegateLink()]
    ),
)
