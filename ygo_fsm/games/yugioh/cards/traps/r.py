"""Traps whose names begin with R."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Radiant Mirror Force",
    Activate(on=OPPONENT_ATTACKS, when=Count(THEIR_MONSTER & in_attack) >= 3, do=[Destroy(THEIR_MONSTER & in_attack)]),
)

CLOUDIAN = Archetype("Cloudian") & monster
card(
    "Raging Cloudian",
    Activate(
        on=Sent(CLOUDIAN, FIELD, destroyed=True, cause="effect", by_itself=True, from_you=True, now=your("graveyard")),
        target=one(THAT),
        do=[
            SpecialSummon(TARGET, ATTACK, into="Summoned"),
            AddCounters(THEM, "fog"),
            Give(Var("Summoned"), Prevent(PositionChange(to=DEFENSE, by_effect=True))),
            Give(THEM, Cannot("be_face_down")),
        ],
    ),
)
card("Raigeki Break", Activate(cost=[DISCARD_ONE], target=one(on_field), do=[Destroy(TARGET)]))

CAN_RAIN = Suitable(
    (Exists(IT & (ATK >= 1000)) & Exists(theirs & spell_or_trap)) | (Exists(IT & (ATK >= 2000)) & (Count(theirs) >= 2))
)


def _rains(points: int, victims: Selection) -> Together:
    return Together([modify(TARGET & (ATK >= points), -points), Destroy(victims)])


card(
    "Rain Storm",
    Activate(
        target=one(yours & face_up & CLOUDIAN & CAN_RAIN),
        do=[OneOf([_rains(1000, one(theirs & spell_or_trap)), _rains(2000, exactly(2, theirs))])],
    ),
)

SEVEN_CRYSTALS = Count((yours & face_up | your("graveyard")) & CRYSTAL_BEAST, different_names=True) >= 7
ULTIMATE_CRYSTAL = Named("Rainbow Dragon") | Named("Rainbow Dark Dragon")
card(
    "Rainbow Gravity",
    Activate(
        when=SEVEN_CRYSTALS,
        do=[
            SpecialSummon(
                one(
                    your("deck", "graveyard")
                    & ULTIMATE_CRYSTAL
                    & Called(your("deck") | properly_summoned, "(from the Graveyard, only after its own Summon)")
                ),
                ignoring_conditions=True,
            )
        ],
    ),
)
card("Rainbow Life", Activate(cost=[DISCARD_ONE], do=[Impose(Instead(Damage(YOU), [Gain(THAT_DAMAGE)]))]))

SET_CRYSTALS = your("spell") & face_up & CRYSTAL_BEAST
card(
    "Rainbow Path",
    Activate(
        on=OPPONENT_ATTACKS,
        cost=[Send(one(SET_CRYSTALS))],
        target=one(THAT),
        do=[NegateAttack(), IfDone([May([to_hand_from_deck(ULTIMATE_CRYSTAL)], later=True)])],
    ),
)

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

THEIR_SET_CARDS = theirs & face_down & spell_or_trap
card(
    "Reckoned Power",
    Activate(cost=[Reveal(one(your("hand") & IRON_CORE))], do=[Destroy(THEIR_SET_CARDS)]),
)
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

EXPIRES = Later("end_phase", [Destroy(StayedFaceUp("Summoned"))])
card(
    "Regretful Rebirth",
    Activate(
        on=Sent(monster, destroyed=True, cause="battle", from_you=True),
        target=one(THAT),
        do=[SpecialSummon(TARGET, DEFENSE, into="Summoned"), replace(EXPIRES, whose=YOU)],
    ),
)
card(
    "Reinforce Truth",
    Activate(
        when=BEFORE_BATTLE,
        cost=[NO_BATTLE_PHASE],
        do=[SpecialSummon(one(your("deck") & of_type("Warrior") & (LEVEL <= 2)))],
    ),
)
card("Reinforcements", Activate(target=one(FACE_UP_MONSTER), do=[modify(TARGET, 500, until="turn")]))
card(
    "Release from Stone",
    Activate(target=one(your("banished") & of_type("Rock")), do=[SpecialSummon(TARGET), Bind(SELF, to=THEM)]),
    *BOUND_TO_ITS_MONSTER,
)
card(
    "Relieve Monster",
    Activate(
        on=OPPONENT_ATTACKS,
        when=CAN_SPECIAL_SUMMON,
        target=one(YOUR_MONSTER),
        do=[ToHand(TARGET), Then([SpecialSummon(one(your("hand") & LEVEL.equals(4)))])],
    ),
)
card(
    "Remote Revenge",
    Activate(
        on=Activation(targeting=YOUR_MONSTER, destroying=monster),
        when=Count(ITS_TARGETS & monster).equals(1),
        target=one(THEIR_MONSTER & other_target),
        do=[Retarget(TARGET, instead_of=monster)],
    ),
)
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
card(
    "Return of the Six Samurai",
    Activate(
        target=one(your("graveyard") & monster & Archetype("Six Samurai")),
        do=[SpecialSummon(TARGET, into="Summoned"), EXPIRES],
    ),
)
card(
    "Return Soul",
    Activate(
        when=During("end"),
        target=up_to(3, anyones("graveyard") & monster & Was(Sent(ANY, destroyed=True))),
        do=[ToDeck(TARGET)],
    ),
)

card(
    "Reversal of Fate",
    Activate(
        target=one(yours & face_up & ARCANA_FORCE & Noted("tossed its coin")),
        do=[Note(TARGET & Noted("tossed its coin"), "coin", 3 - NoteOf("coin", TARGET))],
    ),
)
card("Reverse Trap", Activate(do=[Impose(GainsReversed(what=ANY), "end_phase")]))
card(
    "Revival Gift",
    Activate(
        target=one(your("graveyard") & subkind("tuner")),
        do=[SpecialSummon(TARGET), WITHOUT_EFFECTS, Tokens("Gift Fiend Token", 2, FACE_UP, to=OPPONENT)],
    ),
)
card(
    "Revival of the Immortals",
    Activate(
        target=one(your("graveyard") & monster & Archetype("Earthbound Immortal")),
        do=[
            SpecialSummon(TARGET),
            Give(THEM, Cannot("declare_attack"), "turn"),
            Give(THEM, Prevent(Damage(OPPONENT, battle=True, dealer=SELF))),
        ],
    ),
)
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


def _snake_deity(by_battle: bool) -> Activate:
    falls = Sent(
        face_up & Named("Vennominon the King of Poisonous Snakes"),
        FIELD,
        None,
        destroyed=True,
        from_you=True,
        except_by_battle=not by_battle,
    )
    return Activate(
        on=falls,
        in_damage_step=by_battle,
        do=[SpecialSummon(one(your("hand", "deck") & Named("Vennominaga the Deity of Poisonous Snakes")))],
    )


card("Rise of the Snake Deity", _snake_deity(by_battle=True))
erratum("Rise of the Snake Deity", MODERN, _snake_deity(by_battle=False))
card(
    "Rising Energy", Activate(cost=[DISCARD_ONE], target=one(FACE_UP_MONSTER), do=[modify(TARGET, 1500, until="turn")])
)
card(
    "Rite of Spirit",
    IgnoresSealedGraveyard(),
    Activate(target=one(your("graveyard") & GRAVEKEEPER), do=[SpecialSummon(TARGET)]),
)
card(
    "Ritual Buster",
    Activate(
        on=Summon(ANY, ("ritual",)),
        do=[Impose(ban, "your_next_standby_phase") for ban in cannot_activate(OPPONENT, spell_or_trap)],
    ),
)

RITUAL_MONSTER = monster & subkind("ritual")
card("Ritual Sealing", Activate(target=one(face_up & RITUAL_MONSTER), do=[Destroy(TARGET & face_up)]))
card("Rivalry of Warlords", *stays_with(OneType()))
card(
    "Roar of the Earthbound Immortal",
    Activate(),
    Mandatory(
        on=OPPONENT_ATTACKS,
        limit="turn",
        still=Exists(yours & face_up & Archetype("Earthbound Immortal") & (ATK > ATK(THAT))),
        target=one(THAT),
        do=[Destroy(TARGET), IfDone([Burn(ATK_ON_FIELD(THEM) / 2)])],
    ),
)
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
    "Roll Out!",
    Activate(
        target=one(your("graveyard") & subkind("union") & FitsOn(YOUR_MONSTER)),
        do=[
            Choose(one(yours & FACE_UP_MONSTER & Suitable(Exists(TARGET & FitsOn(IT)))), into="chosen"),
            IfDone([Equip(TARGET, to=Var("chosen"), as_its_own=True)]),
        ],
    ),
)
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
        Quick(
            id="effect activated",
            either_player=True,
            on=Activation(including=(Moving(to="monster"),)),
            cost=[Pay(800)],
            do=[negation],
        ),
    ]


card("Royal Oppression", *_oppression(even_in_graveyard=True))
# By a ruling of 2010, Future Fusion counts as it is played, though its Summon comes turns later.
erratum(
    "Royal Oppression",
    EDISON,
    *_oppression(even_in_graveyard=True),
    Quick(
        id="Future Fusion",
        either_player=True,
        on=Activation(Named("Future Fusion"), of_card=True),
        cost=[Pay(800)],
        do=[NegateLink("effect")],
    ),
)
erratum("Royal Oppression", MODERN, *_oppression(even_in_graveyard=False))
card("Royal Surrender", negates(trap & subkind("continuous"), by=OPPONENT))

TAXED, SEEN = Like("name", "seen"), SameCard("seen")
IS_PAID = Label("counts as played", what=SEEN)
NOTES_PAYMENT = If(YOUR_TURN, [Impose(IS_PAID)], otherwise=[Impose(IS_PAID, "next_turn")])
card(
    "Royal Writ of Taxation",
    Activate(
        when=THEIR_TURN & During("standby"),
        do=[
            Look(at_random(opponents("hand")), into="seen"),
            IfDone(
                [
                    *(
                        Impose(Lingering(Immediate(on=played, do=[NOTES_PAYMENT])), "your_next_turn")
                        for played in (Summon(TAXED, NORMAL_SUMMON), Activation(TAXED))
                    ),
                    Later(
                        "end_phase",
                        [If(Exists(SEEN & Labelled("counts as played")), [Burn(1000, YOU)], [Burn(1000)])],
                        whose=YOU,
                    ),
                ]
            ),
        ],
    ),
)
