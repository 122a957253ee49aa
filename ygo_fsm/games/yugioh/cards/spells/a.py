"""Spells whose names begin with A."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    '"A" Cell Breeding Device',
    Activate(),
    Mandatory(
        on=YOUR_STANDBY_PHASE, when=Exists(THEIR_FACE_UP), target=one(THEIR_FACE_UP), do=[AddCounters(TARGET, "a")]
    ),
)
card(
    '"A" Cell Incubator',
    Activate(),
    Immediate(on=CountersRemoved("a", ANY), together=True, do=[AddCounters(SELF, "a")]),
    Mandatory(
        on=DESTROYED,
        when=Counters("a", THAT) >= 1,
        do=[Repeat(Counters("a", THAT), [AddCounters(one(FACE_UP_MONSTER), "a")])],
    ),
)
card(
    '"A" Cell Scatter Burst',
    Activate(
        when=Exists(THEIR_FACE_UP),
        target=one(YOUR_MONSTER & face_up & Archetype("Alien")),
        do=[
            Remember("Level", LEVEL(TARGET)),
            Destroy(TARGET & face_up),
            IfDone([Repeat(Number("Level"), [AddCounters(one(THEIR_FACE_UP), "a")])]),
        ],
    ),
)

card(
    "A Deal with Dark Ruler",
    Activate(
        when=Happened(Sent(Printed(LEVEL >= 8), source=FIELD, from_you=True)),
        do=[SpecialSummon(one(your("hand", "deck") & Named("Berserk Dragon")))],
    ),
)

card(
    "A Feather of the Phoenix",
    Activate(cost=[DISCARD_ONE], target=one(your("graveyard")), do=[ToDeck(TARGET, on_top=True)]),
)
card(
    "A Legendary Ocean",
    AlwaysNamed("Umi"),
    *stays_with(
        boost(attribute("WATER"), 200, 200), Becomes("level", -1, as_well=True, what=anyones("hand", "monster") & WATER)
    ),
)

GREAT_DRAGON = yours & face_up & of_type("Dragon") & (LEVEL >= 5)
ANOTHER_SPELL_OR_TRAP = Exists(spell_or_trap & other)
card(
    "A Wingbeat of Giant Dragon",
    Activate(
        when=ANOTHER_SPELL_OR_TRAP, target=one(GREAT_DRAGON), do=[ToHand(TARGET), IfDone([Destroy(spell_or_trap)])]
    ),
)
erratum(
    "A Wingbeat of Giant Dragon",
    MODERN,
    Activate(
        when=ANOTHER_SPELL_OR_TRAP,
        do=[ToHand(one(GREAT_DRAGON)), If(Exists(THEM & anyones("hand")), [Destroy(spell_or_trap)])],
    ),
)

OF_THAT_KIND = your("hand", "deck") & Like("type", "Type") & Like("attribute", "Attribute")
card(
    "Abyssal Designator",
    Activate(
        when=Exists(opponents("hand", "deck")),
        cost=[Pay(1000), Declare("Type", into="Type"), Declare("Attribute", into="Attribute")],
        do=[
            IfAble(
                [
                    As(
                        OPPONENT,
                        [
                            If(
                                Exists(OF_THAT_KIND),
                                [Send(one(OF_THAT_KIND))],
                                [Reveal(your("hand", "deck")), ShuffleDecks(YOU)],
                            )
                        ],
                    )
                ]
            )
        ],
    ),
)
card("Acid Rain", Activate(do=[Destroy(face_up & of_type("Machine"))]))
card("Acidic Downpour", *stays_with(boost(attribute("EARTH"), -500, 400)))
card("Advance Draw", Activate(cost=[Tribute(one(yours & face_up & (LEVEL >= 8)))], do=[Draw(2)]))
card(
    "Advance Force",
    *stays_with(NormalSummonWith((1,), among=YOUR_MONSTER & (LEVEL >= 5), what=your("hand") & (LEVEL >= 7))),
)


def _from_the_deck(ritual: Filter) -> UseForSummon:
    return UseForSummon(RitualTributes(ritual, exactly=True, among=your("deck") & subkind("normal")))


card(
    "Advanced Ritual Art",
    Activate(
        do=[
            Choose(
                one(your("hand") & subkind("ritual") & summonable("ritual") & Suitable(Possible(_from_the_deck(IT)))),
                into="chosen",
            ),
            _from_the_deck(Var("chosen")),
            Then([SpecialSummon(Var("chosen"), method="ritual")]),
        ]
    ),
)

CALCULATION_IS_NOTED = Immediate(
    on=Battles("after_calculation", ANY), when=CALCULATED, do=[Mark(THAT, "was in damage calculation")]
)
THE_SURVIVORS_FALL = Immediate(on=END_OF_BATTLE_PHASE, do=[Destroy(monster & Marked("was in damage calculation"))])
card(
    "After the Struggle",
    Activate(
        when=During("main_1"), do=[Impose(Lingering(CALCULATION_IS_NOTED)), Impose(Lingering(THE_SURVIVORS_FALL))]
    ),
)
card(
    "Against the Wind",
    Activate(
        target=one(your("graveyard") & BLACKWING),
        do=[Burn(ATK(TARGET & your("graveyard")), YOU), IfDone([ToHand(TARGET)])],
    ),
)

card(
    "Allure of Darkness",
    Activate(
        when=CAN_BANISH,
        do=[Draw(2), Then([If(Exists(your("hand") & DARK), [Banish(one(your("hand") & DARK))], [Send(your("hand"))])])],
    ),
)

RIVAL = Var("second")
card(
    "Amazoness Spellcaster",
    Activate(
        cost=[Target(one(yours & FACE_UP_MONSTER & Archetype("Amazoness"))), Target(one(THEIR_FACE_UP), into="second")],
        do=[
            If(
                Exists(TARGET & face_up) & Exists(RIVAL & face_up),
                [
                    Remember("first ATK", ORIGINAL_ATK(TARGET)),
                    Give(TARGET, Stats("original", ORIGINAL_ATK(RIVAL)), "turn"),
                    Give(RIVAL, Stats("original", Number("first ATK")), "turn"),
                ],
            )
        ],
    ),
)
card(
    "Amplifier",
    CannotBeNegated(),
    *equip_spell(Label("spares its controller's Traps"), to=Named("Jinzo")),
    Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]),
)

LEVELS_BEHIND = LEVEL(FoeOf(HOST)) - LEVEL(HOST)
card(
    "Amulet of Ambition",
    *equip_spell(Stats("added", LEVELS_BEHIND * 500, while_=CALCULATING & (LEVELS_BEHIND > 0)), to=subkind("normal")),
    Optional(on=Sent(), do=[ToDeck(SELF, on_top=True)]),
)

YOUR_STAKE, THEIR_STAKE = Var("offered"), Var("rival")
card(
    "Ante",
    Activate(
        still=Exists(your("hand") & other) & Exists(opponents("hand")),
        do=[
            Choose(one(your("hand")), into="offered"),
            Choose(one(opponents("hand"), by=OPPONENT), into="rival"),
            Reveal(YOUR_STAKE | THEIR_STAKE),
            If(LEVEL(YOUR_STAKE) > LEVEL(THEIR_STAKE), [Burn(1000), Send(THEIR_STAKE)]),
            If(LEVEL(YOUR_STAKE) < LEVEL(THEIR_STAKE), [Burn(1000, YOU), Send(YOUR_STAKE)]),
        ],
    ),
)

SPELLCASTER = face_up & of_type("Spellcaster")
card(
    "Arcane Barrier",
    Activate(),
    HoldsCounters("spell", 4),
    Immediate(
        on=Sent(ANY, ("monster",), None, destroyed=True, was=SPELLCASTER),
        together=True,
        do=[AddCounters(SELF, "spell")],
    ),
    Ignition(
        when=(Counters("spell") >= 1) & Possible(Draw(Counters("spell"))),
        cost=[Remember("counters", Counters("spell")), Send(one(yours & SPELLCASTER)), Send(SELF)],
        do=[Draw(Number("counters"))],
    ),
)
card(
    "Archfiend's Oath",
    Activate(),
    Ignition(
        limit="turn",
        when=Exists(your("deck")),
        cost=[Pay(500), DeclareName()],
        do=[Excavate(1), If(Exists(EXCAVATED & Like("name", "declared")), [ToHand(EXCAVATED)], [Send(EXCAVATED)])],
    ),
)
card(
    "Armed Changer",
    equips(cost=[Send(one(your("hand") & spell & subkind("equip") & other))]),
    OptionalIf(
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=HOST),
        target=one(your("graveyard") & (ATK <= ATK(HOST))),
        do=[ToHand(TARGET)],
    ),
)
card(
    "Array of Revealing Light",
    Activate(cost=[Declare("Type")]),
    WhileFaceUp([Cannot("declare_attack", what=Like("type", "declared") & Was(Summon(ANY)))]),
)

TRIBUTED = Was(Sent(ANY, how="tribute"))
card(
    "Ascending Soul",
    Activate(),
    Optional(
        on=Summon(ANY, ("ritual",)),
        limit="turn",
        target=one(your("graveyard") & Called(UsedFor(THAT) & TRIBUTED, "that was Tributed for that Summon")),
        do=[ToHand(TARGET)],
    ),
)

LONE_WARRIOR = (
    yours & face_up & of_type("Warrior") & Called(Such(Count(YOUR_MONSTER).equals(1)), "that is your only monster")
)
card(
    "Assault Armor",
    Activate(target=one(LONE_WARRIOR), do=[Equip(SELF, to=TARGET & of_type("Warrior"))]),
    WhileFaceUp([Stats("added", 300, what=HOST)]),
    Ignition(
        when=During("main_1"),
        cost=[Choose(HOST, into="equipped"), Send(SELF)],
        do=[Give(Var("equipped") & face_up, TWICE, "turn")],
    ),
)

ASSAULT_MODE = Archetype("Assault Mode") & monster
card(
    "Assault Overload",
    Activate(
        cost=[Tribute(one(yours & ASSAULT_MODE)), Remember("Level", Stat("level", on_field=True)(THEM))],
        do=[Burn(Number("Level") * 200, EITHER)],
    ),
)

RETURNS_SPENT = [
    SpecialSummon(TARGET, ignoring_conditions=True),
    *(Give(THEM, each) for each in (Negate(), Cannot("be_tributed"), BanishedOnLeaving())),
]
card(
    "Assault Revival",
    Activate(
        when=CAN_SPECIAL_SUMMON,
        cost=[Banish(one(your("graveyard") & Named("Assault Mode Activate")))],
        target=one(your("graveyard") & ASSAULT_MODE & properly_summoned),
        do=[Destroy(YOUR_MONSTER), IfDone([If(NO_MONSTERS, RETURNS_SPENT)])],
    ),
)
card("Assault Teleport", Activate(cost=[Reveal(one(your("hand") & ASSAULT_MODE)), ToDeck(THEM)], do=[Draw(2)]))
card(
    "Attack Pheromones",
    Activate(),
    Mandatory(
        on=Battles("damage_step_end", THEIR_MONSTER & DEFENDER & in_defense, foe=of_type("Reptile")),
        when=CALCULATED,
        target=one(THAT),
        do=[ChangePosition(TARGET, "attack")],
    ),
)
card(
    "Autonomous Action Unit",
    Activate(
        cost=[Pay(1500)],
        target=one(opponents("graveyard") & monster),
        do=[SpecialSummon(TARGET, ATTACK), IfAble([Equip(SELF, to=THEM)])],
    ),
    Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]),
)
card(
    "Axe of Despair",
    *equip_spell(Stats("added", 1000)),
    Optional(on=SENT_FROM_FIELD, cost=[Tribute(one(YOUR_MONSTER))], do=[ToDeck(SELF, on_top=True)]),
)
