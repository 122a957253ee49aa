"""Monsters whose names begin with "Di"."""

from functools import reduce
from operator import and_

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Diabolos, King of the Abyss",
    NEVER_SPECIAL_SUMMONED,
    WhileIn(HAND, [Cannot("be_tributed_for_summon", what=monster & ~attribute("DARK"), by=SELF)]),
    WhileFaceUp([Cannot("be_tributed_except_for_summon")]),
    Mandatory(
        on=WouldDraw(OPPONENT),
        do=[Look(TopOfDeck(1, OPPONENT), into="seen"), May([ToDeck(Var("seen"), on_bottom=True)])],
    ),
)

YOUR_ROLL, THEIR_ROLL = Number("your roll"), Number("their roll")


def _dice_damage(winner: Value, loser: Value, to: Who) -> If:
    return If(winner > loser, [If(winner.equals(6), [Burn(6000, to)], [Burn(winner * 500, to)])])


card(
    "Dice Jar",
    flip_effect(
        Until([RollDice(2, each=("your roll", "their roll"))], ~YOUR_ROLL.equals(THEIR_ROLL)),
        _dice_damage(YOUR_ROLL, THEIR_ROLL, OPPONENT),
        _dice_damage(THEIR_ROLL, YOUR_ROLL, YOU),
    ),
)
ENDURES = (
    Prevent(Sent(to=None, destroyed=True, cause="effect", culprit=spell_or_trap), while_=~this(targeted)),
    Cannot("be_destroyed_by_battle", by=ATK <= 1900),
)
card("Different Dimension Dragon", WhileFaceUp([*ENDURES, Cannot("be_only_victim", by=spell_or_trap)]))
erratum("Different Dimension Dragon", MODERN, WhileFaceUp(ENDURES))
card("Dimension Fortress Weapon", WhileFaceUp([Cannot("be_sent_from_deck", what=ANY)]))


def _dimension_jar(victims: Filter) -> Mandatory:
    return flip_effect(EachPlayer([May([Banish(up_to(3, victims))])]))


card("Dimension Jar", _dimension_jar(opponents("graveyard") & monster))
erratum("Dimension Jar", EDISON, _dimension_jar(opponents("graveyard")))  # a ruling corrects the print
erratum("Dimension Jar", MODERN, _dimension_jar(opponents("graveyard") & monster))
card(
    "Dimension Shifter",
    Quick(
        where=HAND,
        when=~Exists(your("graveyard")),
        cost=[Send(SELF)],
        do=[Impose(Divert(Sent(ANY), "banished", order=-2), "next_turn")],
    ),
)


def _alchemist(until: Duration) -> list[Clause]:
    return [
        Ignition(limit="turn", do=[Banish(TopOfDeck()), IfDone([modify(SELF, 500, until=until)])]),
        Optional(
            on=Sent(source=FIELD, destroyed=True, from_you=True),
            target=one(your("banished") & monster),
            do=[ToHand(TARGET)],
        ),
    ]


card("Dimensional Alchemist", *_alchemist("end_phase"))
erratum("Dimensional Alchemist", MODERN, *_alchemist("turn"))
card(
    "Dinowrestler Pankratops",
    SummonsItself(
        when=(Count(THEIR_MONSTER) > Count(YOUR_MONSTER))
        & ~Happened(Summon(Named("Dinowrestler Pankratops") & Noted("come this way"), by=YOU)),
        notes={"come this way": 1},
    ),
    Quick(
        limit="turn_by_name",
        cost=[Tribute(one(YOUR_MONSTER & Archetype("Dinowrestler")))],
        target=one(theirs),
        do=[Destroy(TARGET)],
    ),
)

WALL = in_defense & (DEF >= 2000)
card(
    "Disc Fighter",
    Mandatory(
        on=Battles("instead_of_calculation", SELF & ATTACKER, foe=WALL), still=Exists(FOE & WALL), do=[Destroy(FOE)]
    ),
    # A chain in that sub-step may yet raise the DEF.
    Mandatory(on=Resolution(other), when=CALCULATING & this(ATTACKER), still=Exists(FOE & WALL), do=[Destroy(FOE)]),
)

DISCIPLES = Count(your("graveyard") & Named("Disciple of the Forbidden Spell"))
MEETS_ITS_MARK = "is ready to strike"


def _declares_another(*earlier: str, into: str) -> If:
    differences = [~AS_DECLARED.equals(AsDeclared(each)) for each in earlier]
    label = Label(MEETS_ITS_MARK, while_=Exists(DEFENDER & face_up & Like("attribute", into)))
    declares = Declare("Attribute", such_that=reduce(and_, differences) if earlier else None, into=into)
    return If(DISCIPLES >= len(earlier) + 1, [declares, Give(SELF & face_up, label)])


card(
    "Disciple of the Forbidden Spell",
    Mandatory(
        on=Summon(),
        do=[
            _declares_another(into="first"),
            _declares_another("first", into="second"),
            _declares_another("first", "second", into="third"),
        ],
    ),
    Mandatory(on=Battles("damage_step_start", SELF & ATTACKER & Labelled(MEETS_ITS_MARK)), do=[Destroy(FOE)]),
)
card(
    "Disenchanter",
    Ignition(
        limit="turn",
        target=one(face_up & spell),
        do=[RemoveCounters(on_field, "spell", 1, in_all=True), IfDone([ToHand(TARGET & face_up)])],
    ),
)
card(
    "Diskblade Rider",
    Ignition(
        limit="turn",
        target=one(your("graveyard") & trap & subkind("normal")),
        do=[Banish(TARGET), IfDone([modify(SELF, 500, until="their_turn")])],
    ),
)
card(
    "Divine Arsenal AA-ZEUS - Sky Thunder",
    xyz(2, on_top=OnTop(XYZ, when=Happened(Battles("after_calculation", XYZ)), limit="turn_by_name")),
    Quick(cost=[detach(2)], do=[Send(on_field & other)]),
    OptionalIf(
        on=destroyed_by_them(other, was=ANY),
        limit="turn",
        in_damage_step=True,
        do=[AttachAsMaterial(one(your("hand", "deck", "extra")))],
    ),
)

STRENGTH, SPEED, FIRE = "was given strength", "was given speed", "was given fire"
card(
    "Divine Dragon - Excelion",
    Mandatory(
        on=NORMAL_SUMMONED,
        do=[
            Repeat(
                Count(your("graveyard") & Named("Divine Dragon - Excelion")),
                [
                    OneOf(
                        [
                            Mark(SELF & Called(face_up & ~Noted(each), "that lacks it"), each)
                            for each in (STRENGTH, SPEED, FIRE)
                        ]
                    )
                ],
            )
        ],
    ),
    WhileFaceUp([Stats("added", 1000, while_=this(Noted(STRENGTH)))]),
    OptionalIf(
        on=OUTLASTS_ITS_VICTIM,
        when=this(Noted(SPEED)),
        do=[AttackAgain()],
    ),
    Mandatory(on=DESTROYS_BY_BATTLE, when=this(Noted(FIRE)), do=[Burn(ATK(THAT))]),
)
card(
    "Divine Dragon Aquabizarre",
    Ignition(
        limit="turn",
        cost=[Tribute(one(yours & face_up & WATER & other))],
        target=one(your("graveyard") & spell & subkind("continuous", "field")),
        do=[ToDeck(TARGET, on_top=True)],
    ),
)

OFFERINGS = Count(anyones("graveyard", "banished", "deck", "gone") & UsedFor())
card(
    "Divine Grace - Northwemko",
    Mandatory(
        on=Summon(SELF, ("ritual",)),
        target=as_many_as(OFFERINGS, on_field & face_up & other),
        do=[Tag(TARGET & face_up)],
    ),
    WhileFaceUp([Prevent(Sent(to=None, destroyed=True, cause="effect"), while_=Exists(face_up & tagged))]),
)
card("Divine Knight Ishzark", Mandatory(on=Battles("after_calculation", foe=destroyed_by_battle), do=[Banish(FOE)]))
