"""Spells whose names begin with "Dark"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

DESIGNATED = Like("name", "declared")

# The Fusion Monsters that ask for Dark Fusion are just the Evil HEROes.
card("Dark Calling", Activate(do=fuses(your("hand", "graveyard") & monster, "banished", Archetype("Evil HERO"))))
card(
    "Dark City",
    *stays_with(
        Stats("added", 1000, what=ATTACKER & DESTINY_HERO, while_=CALCULATING & (ATK(DEFENDER) > ATK(ATTACKER)))
    ),
)
card("Dark Core", Activate(cost=[DISCARD_ONE], target=one(FACE_UP_MONSTER), do=[Banish(TARGET & face_up)]))
card(
    "Dark Designator",
    Activate(
        when=Exists(opponents("deck")),
        cost=[DeclareName("monster")],
        do=[
            If(
                Exists(opponents("deck") & DESIGNATED),
                [As(OPPONENT, [Search(one(your("deck") & DESIGNATED))])],
                [Look(opponents("deck")), ShuffleDecks(OPPONENT)],
            )
        ],
    ),
)
card("Dark Energy", *equip_spell(Stats("added", 300, 300), to=of_type("Fiend")))
card("Dark Eruption", Activate(target=one(your("graveyard") & DARK & (ATK <= 1500)), do=[ToHand(TARGET)]))
card(
    "Dark Factory of Mass Production",
    Activate(target=exactly(2, your("graveyard") & monster & subkind("normal")), do=[ToHand(TARGET)]),
)
card(
    "Dark Fusion",
    Activate(
        do=[
            *fuses((your("hand") | yours) & monster, kind=of_type("Fiend")),
            IfDone([Give(THEM, Cannot("be_targeted", who=OPPONENT), "turn")]),
        ]
    ),
)
card("Dark Hole", Activate(do=[Destroy(monster)]))
card(
    "Dark Magic Attack",
    Activate(when=Exists(yours & face_up & Named("Dark Magician")), do=[Destroy(theirs & spell_or_trap)]),
)
card(
    "Dark Magic Curtain",
    Activate(
        when=~Did("summon"),
        cost=[PayHalf(), Impose(Cannot("be_summoned", what=ANY, who=YOU))],
        do=[SpecialSummon(one(your("deck") & Named("Dark Magician")))],
    ),
)
card(
    "Dark Room of Nightmare",
    Activate(),
    Mandatory(on=Damage(OPPONENT, battle=False, dealer=~Named("Dark Room of Nightmare")), do=[Burn(300)]),
)
card(
    "Dark Ruler No More",
    Activate(
        cost=[Impose(NoResponse(what=monster), "chain")], do=[loses_effects(theirs & NEGATABLE), THEY_TAKE_NO_DAMAGE]
    ),
)

VENOM = NoteOf("damage")
# The damage grows on activation, and so also in a turn in which the effect is negated.
card(
    "Dark Snake Syndrome",
    Activate(),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        cost=[If(VENOM >= 200, [Note(SELF, "damage", VENOM * 2)], [Note(SELF, "damage", 200)])],
        do=[Burn(VENOM, EITHER)],
    ),
)
card("Dark World Dealings", Activate(do=[Draw(1, EITHER), Then([EachPlayer([Discard(one(your("hand")))])])]))
card(
    "Dark World Lightning",
    Activate(
        when=Exists(your("hand") & other),
        target=one(on_field & face_down),
        do=[Destroy(TARGET & face_down), Then([DISCARD_ONE])],
    ),
)
card("Dark-Piercing Light", Activate(do=[ChangePosition(THEIR_MONSTER & face_down, "defense")]))
card(
    "Dark World Grimoire",
    Activate(),
    OptionalIf(
        on=Sent(monster, HAND, cause="rule", from_you=True, how="discard"), target=one(THAT), do=[SpecialSummon(TARGET)]
    ),
)

DISCARD_TWO = Discard(exactly(2, your("hand") & other))
card(
    "Darkness Approaches",
    Activate(cost=[DISCARD_TWO], target=one(FACE_UP_MONSTER), do=[ChangePosition(TARGET, "set", keeps_stance=True)]),
)
erratum(
    "Darkness Approaches",
    MODERN,
    Activate(cost=[DISCARD_TWO], target=one(FACE_UP_MONSTER), do=[ChangePosition(TARGET, "set")]),
)
