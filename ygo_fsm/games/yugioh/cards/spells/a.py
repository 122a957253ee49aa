"""Spells whose names begin with A."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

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
    "Allure of Darkness",
    Activate(
        do=[Draw(2), Then([If(Exists(your("hand") & DARK), [Banish(one(your("hand") & DARK))], [Send(your("hand"))])])]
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
card("Ancient Telescope", Activate(do=[Look(TopOfDeck(5, OPPONENT))]))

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
    "Array of Revealing Light",
    Activate(cost=[Declare("Type")]),
    WhileFaceUp([Cannot("declare_attack", what=Like("type", "declared") & Was(Summon(ANY)))]),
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
