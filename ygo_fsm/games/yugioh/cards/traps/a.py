"""Traps whose names begin with A."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("A Feint Plan", Activate(do=[Impose(Cannot("be_attacked", what=face_down & monster))]))

PICKED = Var("picked")
card(
    "A Hero Emerges",
    Activate(
        on=OPPONENT_ATTACKS,
        when=Possible(SpecialSummon(one(your("hand") & monster))),
        do=[
            Choose(at_random(your("hand")), into="picked"),
            If(Exists(PICKED & monster & summonable()), [SpecialSummon(PICKED)], otherwise=[Send(PICKED)]),
        ],
    ),
)
card(
    "Absolute End",
    Activate(
        when=THEY_MAY_YET_ATTACK,
        do=[
            Impose(Can("attack_directly", what=THEIR_MONSTER)),
            Impose(Lingering(Immediate(on=Attacked(ANY, by=THEIR_MONSTER), do=[Redirect()]))),
            If(Exists(ATTACKER), [Redirect()]),
        ],
    ),
)
card(
    "Acid Trap Hole",
    Activate(
        target=one(face_down & monster),
        do=[
            ChangePosition(TARGET & face_down, "defense"),
            Then([If(DEF(THEM) <= 2000, [Destroy(TARGET)], otherwise=[ChangePosition(TARGET, "set")])]),
        ],
    ),
)
card(
    "Adhesion Trap Hole",
    Activate(on=Summon(face_up, by=OPPONENT), do=[Give(THAT & face_up, Stats("original", ORIGINAL_ATK(IT) / 2))]),
)


def _altar(must_arrive: bool) -> Activate:
    offered = ORIGINAL_ATK(THEM & anyones("graveyard") & monster)
    return Activate(cost=[Send(one(YOUR_MONSTER), must_arrive), Remember("ATK", offered)], do=[Gain(Number("ATK"))])


card("Altar for Tribute", _altar(must_arrive=False))
erratum("Altar for Tribute", MODERN, _altar(must_arrive=True))
card(
    "Altergeist Manifestation",
    Activate(
        target=one(your("graveyard") & ALTERGEIST & monster),
        do=[SpecialSummon(TARGET, ATTACK, into="Summoned"), Equip(SELF, to=Var("Summoned"))],
    ),
    StaysOnField(unless_negated=True),
    Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]),
    Quick(
        where=GRAVEYARD,
        limit="turn_by_name",
        cost=[Banish(SELF)],
        target=one(your("graveyard") & ALTERGEIST & trap & other),
        do=[ToHand(TARGET)],
    ),
)
card(
    "Altergeist Protocol",
    Activate(),
    WhileFaceUp([Unnegatable(Activation(yours & ALTERGEIST, YOU))]),
    Quick(
        on=THEIR_MONSTER_EFFECT,
        limit="turn_by_name",
        cost=[Send(one(yours & face_up & ALTERGEIST & other))],
        do=[NegateLink()],
    ),
)
card(
    "Amazoness Archers",
    Activate(
        on=OPPONENT_ATTACKS,
        when=Exists(yours & FACE_UP_MONSTER & Archetype("Amazoness")),
        do=[
            IfAble([ChangePosition(THEIR_MONSTER, "attack", flip_effects=False)]),
            modify(THEIR_FACE_UP, -500),
            Give(THEM, MustAttack(), "turn"),
        ],
    ),
)
card(
    "Anti Raigeki",
    Activate(
        on=Activation(Named("Raigeki"), OPPONENT, of_card=True),
        do=[NegateLink("effect", destroy=False), IfDone([Destroy(THEIR_MONSTER)])],
    ),
)
card("Anti-Spell", negates(spell, cost=[removes_spell_counters(2)]))
card("Anti-Spell Fragrance", *stays_with(Cannot("be_activated", what=spell & (anyones("hand") | newly_set))))

THEY_DRAW = Sent(opponents("hand"), to="hand", how="draw")
card(
    "Appropriate",
    Activate(on=THEY_DRAW, when=~During("draw")),
    Immediate(on=THEY_DRAW, when=~During("draw"), together=True, do=[Draw(2)]),
)

HAS_A_NAMESAKE = Called(
    Such(Count(FACE_UP_MONSTER & Like("name", "it")) >= 2), "with the name of another face-up monster"
)
card(
    "Aqua Chorus", ActivateStatChanger(), WhileFaceUp([Stats("added", 500, 500, what=FACE_UP_MONSTER & HAS_A_NAMESAKE)])
)
card(
    "Archfiend's Roar",
    Activate(
        cost=[Pay(500)],
        target=one(your("graveyard") & monster & Archetype("Archfiend")),
        do=[
            SpecialSummon(TARGET),
            IfDone([Give(THEM, Cannot("be_tributed")), Later("end_phase", [Destroy(StayedFaceUp("them"))])]),
        ],
    ),
)
card("Armor Break", negates(spell & subkind("equip")))
card("Armored Glass", Activate(on=Equipping(to=monster), do=[Impose(Negate(what=face_up & subkind("equip")))]))
card("Arsenal Robber", Activate(do=[As(OPPONENT, [Send(one(your("deck") & spell & subkind("equip")))])]))
card(
    "Assault on GHQ",
    Activate(
        when=Count(opponents("deck")) >= 2, target=one(YOUR_MONSTER), do=[Destroy(TARGET), Then([Mill(2, OPPONENT)])]
    ),
)
card("Astral Barrier", Activate(), Optional(on=Attacked(YOUR_MONSTER, by=THEIR_MONSTER), do=[Redirect()]))

RETALIATES = Burn(Count(your("graveyard") & Named("Attack and Receive")) * 300 + 700)
card("Attack and Receive", Activate(on=Damage(YOU, dealer=their_side), do=[RETALIATES]))
erratum("Attack and Receive", MODERN, Activate(on=Damage(YOU), do=[RETALIATES]))
