"""Traps whose names begin with "Cr"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Crimson Fire",
    Activate(
        on=Activation(spell_or_trap, OPPONENT, of_card=True, damaging=YOU),
        when=Exists(yours & face_up & Named("Red Dragon Archfiend")),
        do=[Impose(AlterDamage(Damage(YOU, battle=False, dealer=THAT), THAT_DAMAGE * 2, to=OPPONENT), "chain")],
    ),
)

ABDUCTOR = (
    your("deck")
    & monster
    & Archetype("Alien")
    & Called(LEVEL.equals(Number("Levels")) & summonable(), "with the total Level of the sent monsters")
)
card(
    "Crop Circles",
    Activate(
        when=CAN_SPECIAL_SUMMON,
        cost=[
            Send(any_number(YOUR_MONSTER), into="sent"),
            Remember("Levels", Total(replace(LEVEL, on_field=True), Var("sent"))),
        ],
        do=[If(Exists(ABDUCTOR), [SpecialSummon(one(ABDUCTOR))], [Burn(2000, YOU)])],
    ),
)


def _cross_counter(during: Category, destroys: Timing) -> Activate:
    doubled = AlterDamage(Damage(OPPONENT, battle=True), THAT_DAMAGE * 2, order=-1, group="doubled")
    return Activate(
        during=during,
        when=Exists(DEFENDER & yours & in_defense) & (DEF(DEFENDER) > ATK(ATTACKER)),
        do=[Impose(doubled, "damage_step"), Later(destroys, [Destroy(ATTACKER)])],
    )


card("Cross Counter", _cross_counter("before_calculation", "after_calculation"))
erratum("Cross Counter", MODERN, _cross_counter("during_calculation", "damage_step_end"))

STRONG = monster & (ATK >= 1500)
INFECTS = IfAble(
    [Reveal(opponents("hand") | THEIR_MONSTER & face_down), Destroy(opponents("hand", "monster") & STRONG)]
)
CARRIER = Tribute(one(yours & DARK & (ATK <= 1000)))
card(
    "Crush Card Virus",
    Activate(
        cost=[CARRIER],
        do=[
            INFECTS,
            Impose(
                Lingering(
                    Immediate(
                        on=Sent(opponents("hand"), to="hand", how="draw"), do=[Reveal(THAT), Destroy(THAT & STRONG)]
                    ),
                    is_a_count=True,
                ),
                "their_turn",
                nth=3,
            ),
        ],
    ),
)
erratum(
    "Crush Card Virus",
    MODERN,
    Activate(
        cost=[CARRIER],
        do=[
            Impose(Prevent(Damage(OPPONENT)), "next_turn"),
            INFECTS,
            Then([As(OPPONENT, [May([Destroy(up_to(3, your("deck") & STRONG))])])]),
        ],
    ),
)

NORMAL_IN_HAND = your("hand") & monster & subkind("normal")
card(
    "Cry Havoc!",
    Activate(),
    Quick(
        when=YOUR_TURN & MAIN_PHASE,
        cost=[Banish(one(your("graveyard") & monster))],
        do=[NormalSummon(one(NORMAL_IN_HAND))],
    ),
)

card(
    "Crystal Pair",
    Activate(
        on=Sent(CRYSTAL_BEAST, destroyed=True, cause="battle", from_you=True),
        do=[
            PlaceFaceUp(one(your("deck") & monster & CRYSTAL_BEAST)),
            IfDone([Impose(Prevent(Damage(YOU, battle=True)))]),
        ],
    ),
)
card(
    "Crystal Raigeki",
    Activate(cost=[Send(one(your("spell") & face_up & CRYSTAL_BEAST))], target=one(theirs), do=[Destroy(TARGET)]),
)
