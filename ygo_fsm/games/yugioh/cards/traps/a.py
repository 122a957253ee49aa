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
    "A Major Upset",
    Activate(
        cost=[Tribute(one(yours & in_attack & (LEVEL <= 2)))],
        do=[ToHand(face_up & (LEVEL >= 7) & WAS_SPECIAL_SUMMONED)],
    ),
)


def _peer_of(rival: Filter) -> SpecialSummon:
    return SpecialSummon(one(your("hand") & LEVEL.equals(LEVEL(rival))))


card(
    "A Rival Appears!",
    Activate(
        target=one(THEIR_FACE_UP & Suitable(Possible(_peer_of(IT)))),
        do=[If(Exists(TARGET & face_up), [_peer_of(TARGET)])],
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
card("Accumulated Fortune", Activate(when=(CHAIN_LENGTH >= 3) & ~NAME_REPEATS_IN_CHAIN, do=[Draw(2)]))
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
card("Aegis of Gaia", Activate(do=[Gain(3000)]), Mandatory(on=LEAVES_FIELD, do=[Burn(3000, YOU)]))
card(
    "Aegis of the Ocean Dragon Lord",
    Activate(do=[Impose(Prevent(would_be_destroyed(yours & face_up & WATER & (LEVEL <= 3))), "end_phase")]),
)

TRANSMUTED_FALLS = Mandatory(on=Sent(StayedFaceUp("changed"), destroyed=True, cause="battle"), do=[Draw(1)])
card(
    "Alchemy Cycle",
    Activate(
        do=[
            Give(YOUR_MONSTER & face_up & (ORIGINAL_ATK > 0), Stats("original", 0), "end_phase", into="changed"),
            Impose(Lingering(TRANSMUTED_FALLS)),
        ]
    ),
)

REPTILE = of_type("Reptile")
card(
    "Alien Brain",
    Activate(
        on=Sent(REPTILE, destroyed=True, cause="battle", from_you=True, was=REPTILE, now=REPTILE),
        do=[TakeControl(ATTACKER), IfDone([Give(THEM, Becomes("type", "Reptile"))])],
    ),
)
# Naming its zone keeps the effect from being used as the card is flipped.
card(
    "All-Out Attacks",
    Activate(),
    Mandatory(
        where=("spell",),
        on=Summon(ANY, SPECIAL_SUMMON),
        do=[ChangePosition(THAT, "attack"), Give(THAT, MustAttack(), "turn")],
    ),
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
    "Ambush Fangs",
    Activate(
        on=Attack(THEIR_MONSTER, target=face_up & Archetype("Venom")),
        target=one(ATTACKER),
        do=[NegateAttack(), IfDone([CutShort("battle_phase"), Afterwards([AddCounters(TARGET, "venom")])])],
    ),
)
card("An Unfortunate Report", Activate(do=[RepeatNextBattlePhase(OPPONENT)]))
card(
    "Anti Raigeki",
    Activate(
        on=Activation(Named("Raigeki"), OPPONENT, of_card=True),
        do=[NegateLink("effect", destroy=False), IfDone([Destroy(THEIR_MONSTER)])],
    ),
)
card("Anti-Fusion Device", Activate(target=one(FACE_UP_MONSTER & subkind("fusion")), do=[Destroy(TARGET & face_up)]))
card("Anti-Spell", negates(spell, cost=[removes_spell_counters(2)]))
card("Anti-Spell Fragrance", *stays_with(Cannot("be_activated", what=spell & (anyones("hand") | newly_set))))


def _red_lotus(*returns: Step) -> Activate:
    return Activate(
        cost=[Pay(2000), Reveal(your("hand"))],
        do=[Look(opponents("hand")), Banish(one(opponents("hand"))), IfDone(returns)],
    )


COMES_BACK = Later("end_phase", [ToHand(THEM)], whose=OPPONENT)
card("Appointer of the Red Lotus", _red_lotus(If(YOUR_TURN, [COMES_BACK], [replace(COMES_BACK, nth=2)])))
erratum("Appointer of the Red Lotus", MODERN, _red_lotus(COMES_BACK))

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

LENDS_ITS_FATE = [
    Copy(TARGET, of=Var("banished"), aspects=("effects",), until="turn"),
    Note(TARGET, "loans", 1),
    Later("end_phase", [Note(TARGET, "loans", 0)]),
]
card(
    "Arcana Call",
    Activate(
        cost=[
            Target(one(yours & face_up & ARCANA_FORCE & Noted("tossed its coin"))),
            Target(one(anyones("graveyard") & ARCANA_FORCE & Suitable(Possible(Banish(IT)))), into="second"),
        ],
        do=[
            Banish(Var("second"), into="banished"),
            IfDone([If(Exists(TARGET & face_up & ~Like("name", "banished")), LENDS_ITS_FATE)]),
        ],
    ),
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

IN_ASSAULT_MODE = Exists(YOUR_MONSTER & face_up & Archetype("Assault Mode"))
card("Assault Counter", Activate(on=Activation(card_or_monster=True), when=IN_ASSAULT_MODE, do=[NegateLink()]))


def _assault_mode_of(variable: str) -> Filter:
    return your("deck") & monster & Archetype("Assault Mode") & NamedAfter(variable)


card(
    "Assault Mode Activate",
    Activate(
        cost=[
            Tribute(
                one(YOUR_MONSTER & subkind("synchro") & Suitable(Exists(_assault_mode_of("it") & summonable()))),
                into="Tributed",
            )
        ],
        do=[SpecialSummon(one(_assault_mode_of("Tributed")), ATTACK)],
    ),
)
card(
    "Assault on GHQ",
    Activate(
        when=Count(opponents("deck")) >= 2, target=one(YOUR_MONSTER), do=[Destroy(TARGET), Then([Mill(2, OPPONENT)])]
    ),
)
card("Assault Slash", Activate(when=IN_ASSAULT_MODE, do=[Destroy(FACE_UP_MONSTER)]))
card("Astral Barrier", Activate(), Optional(on=Attacked(YOUR_MONSTER, by=THEIR_MONSTER), do=[Redirect()]))
card(
    "At One With the Sword",
    replace(
        equips(yours, only_on=ANY),
        when=Count(YOUR_MONSTER).equals(1) & Exists(YOUR_MONSTER & face_up & Archetype("X-Saber")),
        also=("atk_def_spells_and_traps",),
    ),
    WhileFaceUp([Stats("added", 800, what=HOST)]),
    Mandatory(on=HOST_WINS, do=[Draw(1)]),
)

RETALIATES = Burn(Count(your("graveyard") & Named("Attack and Receive")) * 300 + 700)
card("Attack and Receive", Activate(on=Damage(YOU, dealer=their_side), do=[RETALIATES]))
erratum("Attack and Receive", EDISON, Activate(on=Damage(YOU), do=[RETALIATES]))

RATS_FOE = FoeOf(yours & face_up & subkind("normal") & (LEVEL <= 3)) & face_up
card(
    "Attack of the Cornered Rat",
    Activate(),
    Quick(
        when=DAMAGE_STEP,
        limit="battle",
        also=("during_calculation",),
        cost=[
            DeclareNumber(PAYABLE_LIFE, in_steps_of=100, such_that=Number("declared") <= ATK(RATS_FOE)),
            Pay(Number("declared")),
        ],
        target=one(RATS_FOE),
        do=[modify(TARGET, 0 - Number("declared"), until="end_phase")],
    ),
)
card(
    "Attack Reflector Unit",
    Activate(
        cost=[Tribute(one(YOUR_MONSTER & Named("Cyber Dragon")))],
        do=[SpecialSummon(one(your("hand", "deck") & Named("Cyber Barrier Dragon")))],
    ),
)

WORTH_A_SHOT = face_up & (ATK >= 1000)
card(
    "Automatic Laser",
    Activate(
        on=Summon(WORTH_A_SHOT, NORMAL_OR_SPECIAL, OPPONENT),
        cost=[Reveal(one(your("hand") & IRON_CORE))],
        do=[Destroy(THAT & WORTH_A_SHOT)],
    ),
)
