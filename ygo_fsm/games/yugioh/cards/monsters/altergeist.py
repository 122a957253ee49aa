"""The "Altergeist" monsters."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Altergeist Hexstia",
    link(2, ALTERGEIST),
    WhileFaceUp([Stats("added", ORIGINAL_ATK(face_up & ALTERGEIST & monster & POINTED_AT))]),
    Quick(on=Activation(spell_or_trap), cost=[Tribute(one(YOUR_MONSTER & ALTERGEIST & POINTED_AT))], do=[NegateLink()]),
    OptionalIf(on=SENT_FROM_FIELD, limit="turn_by_name", do=[to_hand_from_deck(ALTERGEIST)]),
)
card(
    "Altergeist Kunquery",
    Optional(
        where=HAND,
        on=OPPONENT_ATTACKS,
        when=Exists(yours & face_up & ALTERGEIST),
        do=[SpecialSummon(SELF), IfDone([NegateAttack()])],
    ),
    OptionalIf(
        on=SPECIAL_SUMMONED,
        target=one(theirs & face_up & (EFFECT_MONSTER | spell_or_trap) & ~negated),
        do=[If(STILL_FACE_UP, [Tag(TARGET & face_up)])],
    ),
    WhileIn(("monster",), [Negate(what=tagged)]),  # a resolved effect, which negating this card later does not undo
)
card(
    "Altergeist Marionetter",
    Optional(on=NORMAL_SUMMONED, do=[SetSpellOrTrap(one(your("deck") & ALTERGEIST & trap))]),
    Ignition(
        limit="turn_by_name",
        cost=[
            Target(
                one(yours & face_up & ALTERGEIST & Suitable((FREE_ZONES >= 1) | Exists(IT & in_main_zone))),
                into="first",
            ),
            Target(one(your("graveyard") & ALTERGEIST & monster & summonable()), into="second"),
        ],
        do=[Send(Var("first")), IfDone([If(Exists(THEM & anyones("graveyard")), [SpecialSummon(Var("second"))])])],
    ),
)
card(
    "Altergeist Meluseek",
    WhileFaceUp([Can("attack_directly")]),
    Optional(on=DEALS_BATTLE_DAMAGE, target=one(theirs), do=[Send(TARGET)]),
    OptionalIf(
        on=SENT_FROM_FIELD,
        limit="turn_by_name",
        do=[to_hand_from_deck(ALTERGEIST & monster & ~Named("Altergeist Meluseek"))],
    ),
)
card(
    "Altergeist Multifaker",
    OptionalIf(where=HAND, on=Resolution(trap, YOU, of_card=True), limit="turn_by_name", do=[SpecialSummon(SELF)]),
    OptionalIf(
        on=SPECIAL_SUMMONED,
        limit="turn_by_name",
        still=~Happened(Summon(monster & ~ALTERGEIST, SPECIAL_SUMMON, YOU)),
        cost=[Impose(Cannot("be_special_summoned", what=monster & ~ALTERGEIST, who=YOU))],
        do=[SpecialSummon(one(your("deck") & ALTERGEIST & monster & ~Named("Altergeist Multifaker")), DEFENSE)],
    ),
)
card(
    "Altergeist Silquitous",
    Quick(
        limit="turn_by_name",
        cost=[ToHand(one(yours & face_up & ALTERGEIST & other))],
        target=one(theirs),
        do=[ToHand(TARGET)],
    ),
    OptionalIf(
        on=SENT_FROM_FIELD, limit="turn_by_name", target=one(your("graveyard") & ALTERGEIST & trap), do=[ToHand(TARGET)]
    ),
)
