"""Traps whose names begin with R."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Raigeki Break", Activate(cost=[DISCARD_ONE], target=one(on_field), do=[Destroy(TARGET)]))

WARDS_OFF = Instead(
    WouldResolve(spell, targeting=HOST),
    [Mark(SELF, "was used up"), Tag(THAT)],
    while_=~this(Noted("was used up")),
)
card(
    "Rare Metalmorph",
    ActivateStatChanger(target=one(face_up & of_type("Machine")), do=[Bind(SELF, to=TARGET & face_up)]),
    WhileFaceUp(
        [Stats("added", 500, what=HOST), WARDS_OFF, Negate(what=tagged), SelfDestructs(while_=this(lost_its_monster))]
    ),
)
card("Ray of Hope", Activate(target=exactly(2, your("graveyard") & LIGHT), do=[ToDeck(TARGET)]))
card(
    "Ready for Intercepting",
    Activate(target=one(face_up & of_type("Warrior", "Spellcaster")), do=[ChangePosition(TARGET, "set")]),
)
card(
    "Really Eternal Rest",
    Activate(do=[Destroy(monster & Called(Such(Exists(AttachedTo(IT) & subkind("equip"))), "with an Equip Card"))]),
)
card("Reckless Greed", Activate(do=[Draw(2), IfDone([SkipNext("draw_phase", times=2)])]))
card(
    "Red Reboot",
    from_the_hand_if(None),
    Activate(
        on=Activation(trap, OPPONENT, of_card=True),
        cost=[If(Source(played_from_hand), [PayHalf()])],
        do=[
            NEGATES_ONLY,
            IfDone(
                [
                    As(
                        OPPONENT,
                        [
                            IfAble([SetSpellOrTrap(THAT)]),
                            IfDone([May([SetSpellOrTrap(one(your("deck") & trap))], later=True)]),
                        ],
                    )
                ]
            ),
            Impose(Cannot("be_activated", what=trap, who=OPPONENT)),
        ],
    ),
)
card("Reinforcements", Activate(target=one(FACE_UP_MONSTER), do=[modify(TARGET, 500, until="turn")]))
card("Remove Brainwashing", *stays_with(OwnersControl(what=monster)))
card(
    "Respect Play",
    *stays_with(Shown(what=your("hand"), while_=YOUR_TURN), Shown(what=opponents("hand"), while_=THEIR_TURN)),
)
card(
    "Return from the Different Dimension",
    Activate(
        cost=[PayHalf()],
        do=[SpecialSummon(your("banished") & monster), Later("end_phase", [Banish(StayedFaceUp("them"))])],
    ),
)
card("Reverse Trap", Activate(do=[Impose(GainsReversed(what=ANY), "end_phase")]))
card(
    "Ring of Destruction",
    Activate(
        target=one(FACE_UP_MONSTER),
        do=[Remember("ATK", ATK(TARGET)), Destroy(TARGET & face_up), IfDone([Burn(Number("ATK"), EITHER)])],
    ),
)
erratum(
    "Ring of Destruction",
    MODERN,
    Activate(
        when=THEIR_TURN,
        limit="turn_by_name",
        target=one(theirs & face_up & (ATK <= THEIR_LIFE)),
        do=[
            Destroy(TARGET & face_up),
            IfDone([Burn(ORIGINAL_ATK(THEM), YOU), If(YOUR_LIFE > 0, [Then([Burn(THAT_MANY)])])]),
        ],
    ),
)
card(
    "Riryoku Field",
    Activate(on=Activation(spell, of_card=True, targeting=on_field & monster, sole_target=True), do=[NegateLink()]),
)
card(
    "Rite of Spirit",
    IgnoresSealedGraveyard(),
    Activate(target=one(your("graveyard") & GRAVEKEEPER), do=[SpecialSummon(TARGET)]),
)
card("Rivalry of Warlords", *stays_with(OneType()))
card(
    "Robbin' Goblin",
    Activate(),
    Mandatory(on=Damage(OPPONENT, battle=True, dealer=YOUR_MONSTER), do=[DISCARDS_AT_RANDOM]),
)
card(
    "Robbin' Zombie",
    Activate(),
    Mandatory(on=Damage(OPPONENT, battle=True, dealer=YOUR_MONSTER), do=[Mill(1, OPPONENT)]),
)
card("Rock Bombardment", Activate(cost=[Send(one(your("deck") & of_type("Rock")))], do=[Burn(500)]))
card(
    "Rope of Life",
    Activate(
        on=Sent(monster & OwnedBy(YOU), destroyed=True, cause="battle"),
        cost=[Discard(your("hand"))],
        target=one(THAT),
        do=[SpecialSummon(TARGET), modify(THEM, 800)],
    ),
)

FLIP_MONSTERS = on_field & monster & subkind("flip")
card("Royal Command", Activate(), WhileFaceUp([Negate(what=FLIP_MONSTERS)]))
erratum(
    "Royal Command",
    MODERN,
    Activate(),
    WhileFaceUp([Cannot("activate_effects", what=FLIP_MONSTERS), Negate(what=FLIP_MONSTERS)]),
)
card("Royal Decree", Activate(), WhileFaceUp([Negate(what=on_field & trap & other)]))


def _oppression(even_in_graveyard: bool) -> list[Clause]:
    negation = NegateLink("effect", even_in_graveyard=even_in_graveyard)
    return [
        Activate(),
        Quick(either_player=True, on=WouldBeSummoned(SPECIAL_SUMMON), cost=[Pay(800)], do=[NegateSummon()]),
        Quick(either_player=True, on=Activation(including=(Moving(to="monster"),)), cost=[Pay(800)], do=[negation]),
    ]


card("Royal Oppression", *_oppression(even_in_graveyard=True))
erratum("Royal Oppression", MODERN, *_oppression(even_in_graveyard=False))
card("Royal Surrender", negates(trap & subkind("continuous"), by=OPPONENT))
