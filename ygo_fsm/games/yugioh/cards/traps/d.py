"""Traps whose names begin with D."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

YOUR_HERO = yours & face_up & DESTINY_HERO
card(
    "D - Chain",
    replace(equips(yours & DESTINY_HERO, only_on=ANY), also=("atk_def_spells_and_traps",)),
    WhileFaceUp([Stats("added", 500, what=HOST)]),
    Mandatory(on=Sent(ANY, destroyed=True, cause="battle", culprit=HOST, now=monster), do=[Burn(500)]),
)
card("D - Counter", Activate(on=Attacked(YOUR_HERO), do=[Destroy(ATTACKER)]))
card(
    "D - Fortune",
    Activate(
        on=Attack(THEIR_MONSTER, directly=True),
        cost=[Banish(one(your("graveyard") & DESTINY_HERO))],
        do=[CutShort("battle_phase")],
    ),
)
card(
    "D - Shield",
    Activate(
        on=Attacked(YOUR_HERO & in_attack),
        target=one(THAT),
        do=[ChangePosition(TARGET & face_up, "defense"), Equip(SELF, to=TARGET)],
    ),
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=HOST)]),
)


def _successor(level: Stat) -> Activate:
    leaves = Sent(ANY, source=FIELD, to=None, was=yours & face_up & ELEMENTAL_HERO)
    return Activate(on=leaves, do=[Search(one(your("deck") & DESTINY_HERO & (LEVEL <= Highest(level, THAT))))])


card("D - Time", _successor(LEVEL))
erratum("D - Time", MODERN, _successor(ORIGINAL_LEVEL))
card("D. Tribe", Activate(do=[Give(yours & FACE_UP_MONSTER, Becomes("type", "Dragon"), "turn")]))
card("D.D. Dynamite", Activate(when=Exists(opponents("banished")), do=[Burn(Count(opponents("banished")) * 300)]))


def _swallows(on: Trigger, when: Condition | None = None) -> Activate:
    targets = [Target(one(THAT)), Target(one(YOUR_MONSTER), into="second")]
    both = Called((TARGET & face_down) | Var("second"), "that are targeted, the first only if it is face-down")
    return Activate(on=on, when=when, cost=targets, do=[Destroy(both, "banished")])


card(
    "D.D. Trap Hole",
    _swallows(Setting(THEIR_MONSTER)),
    _swallows(PositionChange(THEIR_MONSTER, to=("set",)), HOW_MANY.equals(1) & ~IsYou(THAT_PLAYER)),
    _swallows(Summon(face_down, by=OPPONENT), HOW_MANY.equals(1)),
)
card(
    "Damage = Reptile",
    Activate(when=~DAMAGE_STEP),
    Optional(
        on=Damage(YOU, battle=True),
        when=Exists(BATTLING & of_type("Reptile")),
        limit="turn",
        do=[SpecialSummon(one(your("deck") & of_type("Reptile") & (ATK <= THAT_DAMAGE)))],
    ),
)
card(
    "Damage Condenser",
    Activate(
        on=Damage(YOU, battle=True),
        cost=[DISCARD_ONE],
        do=[SpecialSummon(one(your("deck") & (ATK <= THAT_DAMAGE)), ATTACK)],
    ),
)
card("Damage Polarizer", Activate(on=Activation(damaging=EITHER), do=[NegateLink(destroy=False), Draw(1, EITHER)]))

BURNED = Damage(YOU, battle=False)
card(
    "Damage Translation",
    Activate(
        do=[
            Impose(AlterDamage(BURNED, THAT_DAMAGE / 2)),
            Later("end_phase", [Repeat(Times(BURNED), [Tokens("Ghost Token")])]),
        ]
    ),
)
card("Dark Bribe", Activate(on=Activation(spell_or_trap, OPPONENT, of_card=True), do=[NegateLink(), Draw(1, OPPONENT)]))
card(
    "Dark Coffin",
    Mandatory(
        on=Sent(source=FIELD, destroyed=True, was=face_down),
        do=[As(OPPONENT, [OneOf([Discard(at_random(your("hand"))), Destroy(one(YOUR_MONSTER))])])],
    ),
)
card(
    "Dark Cure",
    Activate(),
    Mandatory(on=Summon(face_up, by=OPPONENT), do=[Choose(one(THAT & face_up)), Gain(ATK(THEM) / 2, OPPONENT)]),
)
card(
    "Dark Deal",
    Activate(
        on=Activation(spell & subkind("normal"), OPPONENT, of_card=True),
        when=Exists(your("hand")),
        cost=[Pay(1000)],
        do=[Rewrite([DISCARDS_AT_RANDOM])],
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
    "Dark Spirit Art - Greed",
    Activate(
        when=Possible(Draw(2)),
        cost=[Tribute(one(yours & DARK))],
        do=[As(OPPONENT, [May([Reveal(one(your("hand") & spell))], otherwise=[Draw(2, OPPONENT)])])],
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

ONE_MORE_ROLL = Impose(Retry("die", "once"))
card("Dice Re-Roll", Activate(do=[ONE_MORE_ROLL]))
erratum(
    "Dice Re-Roll",
    MODERN,
    Activate(do=[If(~Happened(Resolution(Named("Dice Re-Roll"), YOU, of_card=True)), [ONE_MORE_ROLL])]),
)
card("Dice Try!", Activate(on=Activation(by=OPPONENT, card_or_monster=True, chance="die"), do=[NegateLink()]))
card(
    "Dimension Wall",
    Activate(
        on=OPPONENT_ATTACKS,
        when=~Happened(Resolution(Named("Waboku"), OPPONENT)),
        do=[Impose(AlterDamage(Damage(YOU, battle=True), to=OPPONENT), "damage_step")],
    ),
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
card(
    "Dimensional Inversion",
    Activate(
        on=Sent(OwnedBy(YOU), to="banished", cause="effect", by=OPPONENT, now=monster),
        target=one(THAT),
        do=[SpecialSummon(TARGET)],
    ),
)
card("Dimensional Prison", Activate(on=OPPONENT_ATTACKS, target=one(ATTACKER), do=[Banish(TARGET & attacking)]))
card("Disappear", Activate(target=one(opponents("graveyard")), do=[Banish(TARGET)]))
card(
    "Disarm",
    Activate(
        on=Activation(spell, of_card=True),
        do=[Reveal(one(your("hand") & GLADIATOR)), ToDeck(THEM), IfDone([NegateLink()])],
    ),
)
card("Disarmament", Activate(do=[Destroy(face_up & subkind("equip"))]))
card("Discord", *stays_with(Cannot("be_synchro_material", what=ANY)), lasts_three(YOU, Send(SELF)))
card("Disturbance Strategy", Activate(do=[ToDeck(opponents("hand")), Then([Draw(THAT_MANY, OPPONENT)])]))
card("Divine Wrath", Activate(on=Activation(monster), cost=[DISCARD_ONE], do=[NegateLink()]))
card(
    "DNA Checkup",
    Activate(
        when=CanDraw(EITHER) & (Count(your("deck")) >= 2) & (Count(opponents("deck")) >= 2),
        target=one(yours & face_down & Printed(monster)),
        do=[
            If(
                Exists(TARGET & face_down),
                [
                    Declare("Attribute", by=OPPONENT, into="first"),
                    Declare(
                        "Attribute", by=OPPONENT, such_that=~AS_DECLARED.equals(AsDeclared("first")), into="second"
                    ),
                    Reveal(TARGET),
                    If(
                        Exists(
                            TARGET
                            & Called(Like("attribute", "first") | Like("attribute", "second"), "of either Attribute")
                        ),
                        [Draw(2, OPPONENT)],
                        [Draw(2)],
                    ),
                ],
            )
        ],
    ),
)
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
card(
    "Doppelganger",
    Activate(when=~DAMAGE_STEP),
    Mandatory(on=Damage(YOU, battle=False, dealer=THEIR_MONSTER), do=[Burn(THAT_DAMAGE)]),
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
card(
    "Double Tag Team",
    Activate(
        on=Summon(face_up & GLADIATOR, SPECIAL_SUMMON, YOU),
        do=[SpecialSummon(one(your("hand", "deck") & GLADIATOR & (LEVEL <= 4)))],
    ),
)
card(
    "Double-Edged Sword Technique",
    Activate(
        target=exactly(2, your("graveyard") & monster & Archetype("Six Samurai")),
        when=FREE_ZONES >= 2,
        do=[
            SpecialSummon(TARGET, ATTACK, into="Summoned"),
            Later("end_phase", [Destroy(StayedFaceUp("Summoned")), Burn(ATK_ON_FIELD(THEM), YOU)]),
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
    "Drastic Drop Off",
    Activate(on=Sent(ANY, source=("deck",), to="hand", now=opponents("hand")), do=[Discard(one(THAT, by=OPPONENT))]),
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
