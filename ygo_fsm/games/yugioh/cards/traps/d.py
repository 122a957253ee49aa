"""Traps whose names begin with D."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("D. Tribe", Activate(do=[Give(yours & FACE_UP_MONSTER, Becomes("type", "Dragon"), "turn")]))
card("D.D. Dynamite", Activate(when=Exists(opponents("banished")), do=[Burn(Count(opponents("banished")) * 300)]))

card(
    "Dark Illusion",
    Activate(on=Activation(targeting=face_up & DARK), do=[NegateLink()]),
)
card("Dark Mirror Force", Activate(on=OPPONENT_ATTACKS, do=[Banish(THEIR_MONSTER & in_defense)]))

BURGLARS = (
    Named("Don Zaloog")
    | Named("Cliff the Trap Remover")
    | Named("Dark Scorpion - Chick the Yellow")
    | Named("Dark Scorpion - Gorg the Strong")
    | Named("Dark Scorpion - Meanae the Thorn")
)
card(
    "Dark Scorpion Combination",
    Activate(
        when=Count(yours & face_up & BURGLARS, different_names=True) >= 5,
        do=[
            Give(YOUR_MONSTER, Can("attack_directly"), "turn"),
            Give(THEM, AlterDamage(Damage(OPPONENT, battle=True, dealer=SELF, direct=True), 400), "turn"),
        ],
    ),
)

FALLEN = your("graveyard") & monster
card(
    "Deal of Phantom",
    Activate(
        when=Exists(FALLEN),
        cost=[Remember("count at activation", Count(FALLEN))],
        target=one(FACE_UP_MONSTER),
        do=[modify(TARGET, Number("count at activation") * 100, until="turn")],
    ),
)
card("Des Counterblow", Activate(), Mandatory(on=Damage(EITHER, battle=True, direct=True), do=[Destroy(CULPRIT)]))
card("Desert Sunlight", Activate(do=[ChangePosition(YOUR_MONSTER, "defense")]))
card(
    "Destruction Punch",
    Activate(
        on=OPPONENT_ATTACKS,
        when=Exists(DEFENDER & in_defense),
        do=[Later("damage_step_end", [If(CALCULATED & (ATK(ATTACKER) < DEF(DEFENDER)), [Destroy(ATTACKER)])])],
    ),
)
card(
    "Destruction Ring",
    Activate(target=one(yours & FACE_UP_MONSTER), do=[Destroy(TARGET & face_up), IfDone([Burn(1000, EITHER)])]),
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

NEXT_TURNS_SUMMON = Immediate(
    on=Summon(LEVEL.equals(Number("Level") - 1), NORMAL_SUMMON, by=YOU), do=[Burn(Number("Level") * 500)]
)
card(
    "Dora of Fate",
    Activate(
        when=THEIR_TURN,
        target=one(THEIR_FACE_UP),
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
    Activate(),
    WhileFaceUp([KeptIn("defense", what=FACE_UP_DRAGON), Cannot("change_position", what=FACE_UP_DRAGON)]),
)
card("Dragon's Rage", Activate(), WhileFaceUp([Can("pierce", what=yours & of_type("Dragon"))]))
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
