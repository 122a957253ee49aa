"""Traps whose names begin with C."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Call of the Grave",
    Activate(on=Activation(Named("Monster Reborn"), OPPONENT, of_card=True), do=[NegateLink("effect", destroy=False)]),
)

card(
    "Call of the Haunted",
    Activate(target=one(your("graveyard") & monster), do=[SpecialSummon(TARGET, ATTACK), Bind(SELF, to=THEM)]),
    *BOUND_TO_ITS_MONSTER,
)
card("Castle Walls", Activate(target=one(FACE_UP_MONSTER), do=[modify(TARGET, defense=500, until="turn")]))

EFFECT_MONSTER = FACE_UP_MONSTER & subkind("effect")
card(
    "Ceasefire",
    Activate(
        when=Exists(monster & face_down) | Exists(EFFECT_MONSTER),
        do=[
            IfAble([ChangePosition(monster & face_down, "defense", flip_effects=False)]),
            Burn(Count(EFFECT_MONSTER) * 500),
        ],
    ),
)
card("Cemetary Bomb", Activate(when=Exists(opponents("graveyard")), do=[Burn(Count(opponents("graveyard")) * 100)]))


def _chain_destruction(*zones: Zone) -> Activate:
    small = face_up & (ATK <= 2000)
    purge = As(ControllerOf(TARGET), [Destroy(your(*zones) & Like("name", "target"))])
    return Activate(on=Summon(small), target=one(THAT & small), do=[If(Exists(TARGET & face_up), [purge])])


card("Chain Destruction", _chain_destruction("hand", "deck", "extra"))
erratum("Chain Destruction", MODERN, _chain_destruction("hand", "deck"))


def _chain_disappearance(*zones: Zone) -> Activate:
    small = face_up & (ATK <= 1000)
    return Activate(
        on=Summon(small), do=[Banish(THAT & small), Then([Banish(opponents(*zones) & Like("name", "them"))])]
    )


card("Chain Disappearance", _chain_disappearance("hand", "deck", "extra"))
erratum("Chain Disappearance", MODERN, _chain_disappearance("hand", "deck"))
card("Coffin Seller", Activate(), Mandatory(on=Sent(Printed(monster) & OwnedBy(OPPONENT)), do=[Burn(300)]))
card("Compulsory Evacuation Device", Activate(target=one(monster), do=[ToHand(TARGET)]))
card(
    "Covering Fire",
    Activate(
        when=DAMAGE_STEP & Exists(DEFENDER & yours),
        target=one(yours & FACE_UP_MONSTER & ~DEFENDER),
        do=[modify(DEFENDER, ATK(TARGET & face_up), until="damage_step")],
    ),
)


def _cross_counter(during: Category, destroys: Timing) -> Activate:
    # Worked out afresh, so that it is doubled only once beside Stone Statue of the Aztecs.
    doubled = AlterDamage(Damage(EITHER, battle=True, dealer=DEFENDER), (DEF(DEFENDER) - ATK(ATTACKER)) * 2)
    return Activate(
        during=during,
        when=Exists(DEFENDER & yours & in_defense) & (DEF(DEFENDER) > ATK(ATTACKER)),
        do=[Impose(doubled, "damage_step"), Later(destroys, [Destroy(ATTACKER)])],
    )


card("Cross Counter", _cross_counter("before_calculation", "after_calculation"))
erratum("Cross Counter", MODERN, _cross_counter("during_calculation", "damage_step_end"))
card("Curse of Aging", Activate(cost=[DISCARD_ONE], do=[modify(THEIR_FACE_UP, -500, -500, "turn")]))
card(
    "Curse of Anubis",
    Activate(
        when=~DAMAGE_STEP,
        do=[
            ChangePosition(in_attack & subkind("effect"), "defense"),
            Give(THEM, Stats("original", defense=0), "turn"),
            Give(THEM, Cannot("change_position"), "turn"),
        ],
    ),
)


def _cursed_seal(*more: Grant) -> Activate:
    bans = [Cannot("be_activated", what=spell & Like("name", "them"), who=OPPONENT), *more]
    return Activate(
        on=Activation(spell, of_card=True),
        cost=[Discard(one(your("hand") & spell))],
        do=[NegateLink(), IfDone([Impose(ban, "always") for ban in bans])],
    )


card(
    "Cursed Seal of the Forbidden Spell",
    _cursed_seal(Cannot("activate_effects", what=anyones("graveyard") & Like("name", "them"), who=OPPONENT)),
)
erratum("Cursed Seal of the Forbidden Spell", MODERN, _cursed_seal())
