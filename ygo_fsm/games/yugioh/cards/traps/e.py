"""Traps whose names begin with E."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

CONTROLS_AN_IMMORTAL = Exists(yours & FACE_UP_MONSTER & Archetype("Earthbound Immortal"))
card("Earthbound Wave", negates(spell_or_trap, when=CONTROLS_AN_IMMORTAL, by=OPPONENT))

FIRST, SECOND = AsDeclared("first"), AsDeclared("second")
card(
    "Earthshaker",
    Activate(
        when=Exists(FACE_UP_MONSTER),
        cost=[
            Declare("Attribute", into="first"),
            Declare("Attribute", into="second", such_that=~AS_DECLARED.equals(FIRST)),
        ],
        do=[DeclareOneOf((FIRST, SECOND), by=OPPONENT, into="picked"), Destroy(face_up & Like("attribute", "picked"))],
    ),
)

TINY = face_up & (ATK <= 500)
card("Eatgaboon", Activate(on=Summon(TINY, (*NORMAL_SUMMON, "flip"), by=OPPONENT), do=[Destroy(THAT & TINY)]))

ARROW_STRIKES = Mandatory(
    on=Sent(ANY, destroyed=True, cause="battle", culprit=TARGET, now=monster), do=[Burn(ORIGINAL_DEF(THAT))]
)
card(
    "Ebon Arrow",
    Activate(
        target=one(yours & FACE_UP_MONSTER),
        do=[
            modify(TARGET, -500, until="end_phase"),
            IfDone([Give(TARGET, PIERCES, "end_phase"), Impose(Lingering(ARROW_STRIKES))]),
        ],
    ),
)
card(
    "Edge Hammer",
    Activate(
        cost=[Tribute(one(yours & Named("Elemental HERO Bladedge")))],
        target=one(THEIR_MONSTER),
        do=[Destroy(TARGET & theirs), IfDone([Burn(ORIGINAL_ATK(THEM))])],
    ),
)

ABSORBS = Cannot("declare_attack", what=THEIR_MONSTER & Like("attribute", "banished"), while_=this(face_up & ~negated))
card(
    "Elemental Absorber",
    Activate(do=[Banish(one(your("hand") & monster), into="banished"), IfDone([Impose(ABSORBS, "always")])]),
)
card(
    "Elemental Burst",
    Activate(
        cost=[Tribute(OneOfEach(tuple(yours & attribute(each) for each in ("WIND", "WATER", "FIRE", "EARTH"))))],
        do=[Destroy(theirs)],
    ),
)

YOUR_HEROES = yours & face_up & ELEMENTAL_HERO
card("Elemental Recharge", Activate(when=Exists(YOUR_HEROES), do=[Gain(Count(YOUR_HEROES) * 1000)]))
card(
    "Eliminating the League",
    Activate(
        cost=[Discard(one(your("hand") & spell))],
        target=one(THEIR_FACE_UP),
        do=[
            Destroy(TARGET & face_up, into="destroyed"),
            Then([LOOKS_AT_THEIR_HAND, Send(opponents("hand") & Like("name", "destroyed"))]),
        ],
    ),
)
card(
    "Embodiment of Apophis",
    Activate(
        when=During("main_1") | During("main_2"),
        do=[SpecialSummon(SELF, form=as_monster("Reptile", "EARTH", 4, 1600, 1800))],
    ),
)
card("Enchanted Javelin", Activate(on=OPPONENT_ATTACKS, target=one(ATTACKER), do=[Gain(ATK(TARGET & face_up))]))
card(
    "Energy-Absorbing Monolith",
    Activate(
        on=Activation(by=OPPONENT, damaging=YOU),
        do=[Impose(Instead(Damage(YOU, battle=False, dealer=THAT), [Gain(THAT_DAMAGE)]), "chain")],
    ),
)

PER_CARD = Count(opponents("hand")) * 200
card(
    "Energy Drain",
    Activate(
        when=Exists(opponents("hand")),
        target=one(yours & FACE_UP_MONSTER),
        do=[modify(TARGET, PER_CARD, PER_CARD, "turn")],
    ),
)
card("Enervating Mist", *stays_with(HandLimit(5, who=OPPONENT)))

NO_SUMMONS = Impose(Cannot("be_summoned", what=ANY, who=YOU))
card(
    "Enlightenment",
    Activate(
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=yours & ATTACKER & of_type("Spellcaster")),
        when=~Did("summon"),
        cost=[NO_SUMMONS],
        do=[AttackAgain(by=ATTACKER, again_and_again=True)],
    ),
)
SHOT, SHOOTER = Var("equipped"), Var("first")
AIMED = Called(Such(Exists(SHOT & FitsOn(IT))), "that it can be equipped to")
MAY_ATTACK = free_to_attack & face_up
card(
    "Equip Shot",
    Activate(
        when=During("battle") & ~END_STEP,
        cost=[
            Target(one(equip_card & AttachedTo(yours & in_attack) & FitsOn(theirs & in_attack)), into="equipped"),
            Target(one(THEIR_MONSTER & in_attack & AIMED)),
        ],
        do=[
            Choose(YOUR_MONSTER & Suitable(Exists(SHOT & AttachedTo(IT))), into="first"),
            Equip(SHOT, to=TARGET),
            IfDone([If(YOUR_TURN, [Fight(SHOOTER & MAY_ATTACK, TARGET)], [Fight(TARGET & MAY_ATTACK, SHOOTER)])]),
        ],
    ),
)

INFECTED = Called(Like("kind", "declared"), "of the declared kind")
KEEPS_INFECTING = Immediate(
    on=Sent(opponents("hand"), to="hand", how="draw"), do=[Reveal(THAT), Destroy(THAT & INFECTED)]
)
card(
    "Eradicator Epidemic Virus",
    Activate(
        cost=[Tribute(one(yours & DARK & (ATK >= 2500))), DeclareOneOf(("spell", "trap"))],
        do=[
            IfAble(
                [
                    Reveal(opponents("hand") | (theirs & spell_or_trap & face_down), into="shown"),
                    Destroy(((theirs & face_up) | Var("shown")) & INFECTED),
                ]
            ),
            Impose(Lingering(KEEPS_INFECTING, is_a_count=True), "their_turn", nth=3),
        ],
    ),
)
card(
    "Escape from the Dark Dimension",
    Activate(target=one(your("banished") & DARK), do=[SpecialSummon(TARGET), Bind(SELF, to=THEM)]),
    Immediate(on=LEAVES_FIELD, do=[Destroy(HOST, to="banished")]),
    Immediate(on=Sent(ANY, source=FIELD, to=None, destroyed=True), when=this(bound_to_that), do=[Destroy(SELF)]),
)
card("Eternal Dread", Activate(do=[AddCounters(face_up & Named("Clock Tower Prison"), "clock", 2)]))

EXCESS = Count(yours) - Count(theirs)
card(
    "Evenly Matched",
    from_the_hand_if(NO_CARDS_ON_YOUR_FIELD),
    Activate(
        when=END_STEP & (Count(theirs) > Count(yours | SELF)),
        do=[As(OPPONENT, [Banish(as_many_as(EXCESS, yours), face_down=True)], compelled=True)],
    ),
)

# Once it is equipped, an effect may move it to any monster.
NEWCOMER = Called(THAT | Such(this(equip_card)), "of that Summon")
card(
    "Evil Blast",
    Activate(
        on=Summon(THEIR_FACE_UP, SPECIAL_SUMMON), target=one(FACE_UP_MONSTER & NEWCOMER), do=[Equip(SELF, to=TARGET)]
    ),
    WhileFaceUp([Stats("added", 500, what=HOST)]),
    Mandatory(on=THEIR_STANDBY_PHASE, do=[Burn(500)]),
)

WELL_BURIED = Count(your("graveyard")) >= 15
card("Exchange of the Spirit", Activate(when=WELL_BURIED, cost=[Pay(1000)], do=[SwapDeckAndGraveyard()]))
erratum(
    "Exchange of the Spirit",
    MODERN,
    Activate(
        limit="duel_by_name",
        when=WELL_BURIED & (Count(opponents("graveyard")) >= 15),
        cost=[Pay(1000)],
        do=[SwapDeckAndGraveyard()],
    ),
)
card("Exhausting Spell", Activate(do=[RemoveCounters(on_field, "spell")]))
