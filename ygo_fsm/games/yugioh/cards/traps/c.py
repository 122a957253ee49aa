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
card(
    "Chain Burst",
    Activate(),
    Immediate(on=Resolution(trap, of_card=True), do=[As(ControllerOf(THAT), [Burn(1000, YOU)])]),
)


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
card("Coffin Seller", Activate(), Mandatory(on=Sent(monster & OwnedBy(OPPONENT), now=monster), do=[Burn(300)]))

GATHERED = Var("gathered")
ABSORBER = Named("Relinquished") | Named("Thousand-Eyes Restrict")
HUNTER = Named("Sword Hunter")
SUITS_IT = Called(
    Printed(spell_or_trap) & FitsOn(TARGET)
    | AttachedTo(HUNTER) & Noted("was absorbed") & Such(Exists(TARGET & HUNTER)),
    "that is suited to the target",
)
HAS_ROOM_TO_ABSORB = Exists(TARGET & ABSORBER) & ~Exists(AttachedTo(TARGET) & Noted("was absorbed"))
SUITS_IT_ALONE = Called(
    Printed(monster) & FitsOn(TARGET) | AttachedTo(ABSORBER) & Noted("was absorbed") & Such(HAS_ROOM_TO_ABSORB),
    "that is a monster which the target could take",
)
# The misfits go first, since Premature Burial takes its old monster with it.
GATHERS = [
    Choose(face_up & subkind("equip") & ~AttachedTo(TARGET), into="gathered"),
    Choose(one(GATHERED & SUITS_IT_ALONE), into="kept"),
    Destroy(GATHERED & ~SUITS_IT & ~Var("kept")),
    Equip(GATHERED, to=TARGET),
]
card(
    "Collected Power",
    Activate(
        when=Exists(face_up & subkind("equip")), target=one(FACE_UP_MONSTER), do=[If(Exists(TARGET & face_up), GATHERS)]
    ),
)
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
    doubled = AlterDamage(Damage(OPPONENT, battle=True), THAT_DAMAGE * 2, order=-1, group="doubled")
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

PLAYED = WouldResolve(Var("played"), even_in_vain=True)
HURTS_THAT_PLAYER = As(ControllerOf(THAT), [Burn(1000, YOU)])
# By the rulings the damage is incurred on activation, unless that is negated.
card(
    "Curse of Darkness",
    Activate(),
    Immediate(
        on=Activation(spell, of_card=True),
        do=[Choose(THAT, into="played"), Impose(Before(PLAYED, [HURTS_THAT_PLAYER]), "chain")],
    ),
)
erratum("Curse of Darkness", MODERN, Activate(), Immediate(on=Resolution(spell, of_card=True), do=[HURTS_THAT_PLAYER]))
card(
    "Curse of Royal",
    Activate(
        on=Activation(spell_or_trap, of_card=True, destroying=spell_or_trap, destroying_one=True), do=[NegateLink()]
    ),
)
erratum(
    "Curse of Royal",
    MODERN,
    Activate(
        on=Activation(
            spell_or_trap, of_card=True, targeting=on_field & spell_or_trap, sole_target=True, destroying=spell_or_trap
        ),
        do=[NegateLink()],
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
