"""Traps whose names begin with D."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("D. Tribe", Activate(do=[Give(yours & FACE_UP_MONSTER, Becomes("type", "Dragon"), "turn")]))
card("D.D. Dynamite", Activate(when=Exists(opponents("banished")), do=[Burn(Count(opponents("banished")) * 300)]))
card(
    "Dark Coffin",
    Mandatory(
        on=Sent(source=FIELD, destroyed=True, was=face_down),
        do=[As(OPPONENT, [OneOf([Discard(at_random(your("hand"))), Destroy(one(YOUR_MONSTER))])])],
    ),
)

card(
    "Dark Illusion",
    Activate(on=Activation(targeting=face_up & DARK), do=[NegateLink()]),
)
card("Dark Mirror Force", Activate(on=OPPONENT_ATTACKS, do=[Banish(THEIR_MONSTER & in_defense)]))

BURGLAR = (
    Named("Don Zaloog")
    | Named("Dark Scorpion - Cliff the Trap Remover")
    | Named("Dark Scorpion - Chick the Yellow")
    | Named("Dark Scorpion - Gorg the Strong")
    | Named("Dark Scorpion - Meanae the Thorn")
)
card(
    "Dark Scorpion Combination",
    Activate(
        when=Count(yours & face_up & BURGLAR, different_names=True) >= 5,
        do=[
            Give(YOUR_MONSTER & BURGLAR, Can("attack_directly"), "turn"),
            Give(THEM, AlterDamage(Damage(OPPONENT, battle=True, dealer=SELF, direct=True), 400), "turn"),
        ],
    ),
)
card(
    "Dark Spirit of the Silent",
    Activate(
        on=OPPONENT_ATTACKS,
        target=one(THEIR_FACE_UP & ~ATTACKER),
        do=[IfAble([ChangePosition(TARGET & face_up, "attack")]), ReplaceAttacker(TARGET)],
    ),
)

FALLEN = your("graveyard") & monster
card(
    "Deal of Phantom",
    Activate(
        cost=[Remember("count at activation", Count(FALLEN))],
        target=one(FACE_UP_MONSTER),
        do=[modify(TARGET, Number("count at activation") * 100, until="turn")],
    ),
)

WEAK = monster & ~(ATK > 1500)  # so that a question mark counts as 0
THEIR_DRAW = Sent(opponents("hand"), to="hand", how="draw")
card(
    "Deck Devastation Virus",
    Activate(
        cost=[Tribute(one(yours & DARK & (ATK >= 2000)))],
        do=[
            IfAble(
                [Reveal(opponents("hand") | THEIR_MONSTER & face_down), Destroy(opponents("hand", "monster") & WEAK)]
            ),
            Impose(Lingering(Immediate(on=THEIR_DRAW, do=[Reveal(THAT), Destroy(THAT & WEAK)])), "their_turn", nth=3),
        ],
    ),
)
card("Des Counterblow", Activate(), Mandatory(on=Damage(EITHER, battle=True, direct=True), do=[Destroy(CULPRIT)]))
card("Desert Sunlight", Activate(do=[ChangePosition(YOUR_MONSTER, "defense")]))

MESSAGE = Archetype("Spirit Message")
SPELLED = Count(yours & face_up & MESSAGE, different_names=True)


def _letter(letter: str) -> Filter:
    return Named(f'Spirit Message "{letter}"') & Such(SPELLED.equals("INAL".index(letter)))


NEXT_LETTER = Called(_letter("I") | _letter("N") | _letter("A") | _letter("L"), "that is next in the order I, N, A, L")
WRITING = yours & (MESSAGE | face_up & Named("Destiny Board"))
card(
    "Destiny Board",
    *stays_with(Wins(while_=SPELLED >= 4)),
    Mandatory(on=InPhase("end_phase", OPPONENT), do=[PlaceFaceUp(one(your("hand", "deck") & MESSAGE & NEXT_LETTER))]),
    Immediate(on=Sent(ANY, to=None, was=WRITING), together=True, do=[Send(WRITING)]),
    Immediate(on=LEAVES_FIELD, do=[Send(WRITING)]),
)

OUTMATCHED = Exists(DEFENDER & in_defense) & (ATK(ATTACKER) < DEF(DEFENDER))
PUNCHES = Activate(on=Battles("damage_step_end", ATTACKER & theirs), when=OUTMATCHED, do=[Destroy(ATTACKER)])
# A ruling of 2005 also has it answer the attack itself.
card(
    "Destruction Punch",
    Activate(
        on=Attack(THEIR_MONSTER),
        when=OUTMATCHED,
        do=[Later("damage_step_end", [If(OUTMATCHED, [Destroy(ATTACKER)])])],
    ),
    PUNCHES,
)
erratum("Destruction Punch", EDISON, PUNCHES)
card(
    "Destruction Ring",
    Activate(target=one(yours & FACE_UP_MONSTER), do=[Destroy(TARGET & face_up), IfDone([Burn(1000, EITHER)])]),
)

ONE_MORE_ROLL = Impose(Retry("die", "once"))
card("Dice Re-Roll", Activate(do=[ONE_MORE_ROLL]))
erratum(
    "Dice Re-Roll",
    MODERN,
    Activate(do=[If(~Happened(Resolution(Named("Dice Re-Roll"), YOU, of_card=True)), [ONE_MORE_ROLL])]),
)

OF_THAT_KIND = monster & Like("subkind", "declared")
card(
    "Dimensional Barrier",
    Activate(
        limit="activation_by_name",
        cost=[DeclareOneOf(("Ritual", "Fusion", "Synchro", "Xyz", "Pendulum"))],
        do=[
            Impose(Cannot("be_special_summoned", what=OF_THAT_KIND)),
            Impose(Negate(what=on_field & face_up & OF_THAT_KIND)),
        ],
    ),
)
card("Dimensional Prison", Activate(on=OPPONENT_ATTACKS, target=one(ATTACKER), do=[Banish(TARGET & attacking)]))
card("Disappear", Activate(target=one(opponents("graveyard")), do=[Banish(TARGET)]))
card("Disarmament", Activate(do=[Destroy(face_up & subkind("equip"))]))
card("Disturbance Strategy", Activate(do=[ToDeck(opponents("hand")), Then([Draw(THAT_MANY, OPPONENT)])]))
card("Divine Wrath", Activate(on=Activation(monster), cost=[DISCARD_ONE], do=[NegateLink()]))
card("DNA Surgery", Activate(cost=[Declare("Type")]), WhileFaceUp([Becomes("type", AS_DECLARED, what=FACE_UP_MONSTER)]))
card(
    "DNA Transplant",
    Activate(cost=[Declare("Attribute")]),
    WhileFaceUp([Becomes("attribute", AS_DECLARED, what=FACE_UP_MONSTER)]),
)

SEALED = monster & attribute("LIGHT", "EARTH", "WIND")
card(
    "Dominus Impulse",
    from_the_hand_if(Exists(theirs)),
    Activate(
        on=Activation(including=(Moving(to="monster"),)),
        limit="activation_by_name",
        cost=[If(Source(played_from_hand), [Impose(Cannot("activate_effects", what=SEALED, who=YOU), "always")])],
        do=[
            NegateLink("effect", destroy=False),
            IfDone([If(Exists(your("graveyard") & trap), [Afterwards([Destroy(THAT)])])]),
        ],
    ),
)

NEXT_TURNS_SUMMON = Immediate(
    on=Summon(LEVEL.equals(Number("Level") - 1), NORMAL_SUMMON, by=YOU), do=[Burn(Number("Level") * 500)]
)
card(
    "Dora of Fate",
    Activate(
        when=THEIR_TURN,
        target=one(THEIR_FACE_UP & (LEVEL >= 2)),
        do=[
            If(
                Exists(TARGET & face_up),
                [Remember("Level", LEVEL(TARGET)), Impose(Lingering(NEXT_TURNS_SUMMON, once=True), "your_next_turn")],
            )
        ],
    ),
)

FACE_UP_DRAGON = face_up & of_type("Dragon")
card(
    "Dragon Capture Jar",
    *stays_with(KeptIn("defense", what=FACE_UP_DRAGON), Cannot("change_position", what=FACE_UP_DRAGON)),
)
card("Dragon's Rage", *stays_with(Can("pierce", what=yours & of_type("Dragon"))))
card(
    "Draining Shield",
    Activate(on=OPPONENT_ATTACKS, target=one(ATTACKER), do=[NegateAttack(), IfDone([Gain(ATK(TARGET))])]),
)

AMAZONESS = on_field & FACE_UP_MONSTER & Archetype("Amazoness")
card(
    "Dramatic Rescue",
    Activate(
        on=Activation(targeting=AMAZONESS),
        when=Exists(your("hand") & monster & summonable()),
        do=[
            ToHand(one(ITS_TARGETS & AMAZONESS), into="rescued"),
            IfDone([SpecialSummon(one(your("hand") & monster & ~Var("rescued")))]),
        ],
    ),
)
card(
    "Driving Snow",
    Activate(
        on=Sent(trap, source=FIELD, destroyed=True, cause="effect", by=OPPONENT, from_you=True),
        target=one(on_field & spell_or_trap),
        do=[Destroy(TARGET)],
    ),
)
card(
    "Drop Off",
    Activate(on=Sent(opponents("hand"), to="hand", how="draw", cause="rule"), do=[Discard(one(THAT, by=OPPONENT))]),
)
card(
    "Dust Tornado",
    Activate(
        target=one(theirs & spell_or_trap),
        do=[Destroy(TARGET), IfDone([May([SetSpellOrTrap(one(your("hand") & spell_or_trap))], later=True)])],
    ),
)
