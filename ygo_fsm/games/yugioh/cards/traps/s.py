"""Traps whose names begin with S."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Sakuretsu Armor", Activate(on=OPPONENT_ATTACKS, target=one(ATTACKER), do=[Destroy(TARGET & attacking)]))
card(
    "Salamangreat Rage",
    Activate(
        mode=1,
        limit="activation_by_name",
        cost=[Send(one((your("hand") | yours & face_up) & monster & SALAMANGREAT))],
        target=one(on_field),
        do=[Destroy(TARGET)],
    ),
    Activate(
        mode=2,
        limit="activation_by_name",
        when=Exists(theirs),
        target=one(SALAMANGREAT_LINK & REINCARNATED),
        do=[Destroy(up_to(LINK_RATING(TARGET & on_field), theirs))],
    ),
)
card(
    "Salamangreat Roar",
    Activate(
        on=Activation(card_or_monster=True),
        when=Exists(SALAMANGREAT_LINK),
        limit="turn_shared_by_name",
        do=[NegateLink()],
    ),
    OptionalIf(
        where=GRAVEYARD,
        on=Summon(SALAMANGREAT_LINK & REINCARNATED, ("link",)),
        limit="turn_shared_by_name",
        do=[SetSpellOrTrap(SELF), BANISHED_LATER],
    ),
)

THEIR_CARDS = opponents("hand") | theirs
card("Secret Barrel", Activate(when=Exists(THEIR_CARDS), do=[Burn(Count(THEIR_CARDS) * 200)]))
card(
    "Self-Destruct Button",
    Activate(when=THEIR_LIFE - YOUR_LIFE >= 7000, do=[Lose(YOUR_LIFE), Lose(THEIR_LIFE, OPPONENT)]),
)
card("Seven Tools of the Bandit", negates(trap, [Pay(1000)]))

THEIR_SET_MONSTER = THEIR_MONSTER & face_down
card(
    "Shadow of Eyes",
    *[
        Activate(
            on=on, target=one(THAT & face_down), do=[ChangePosition(TARGET & face_down, "attack", flip_effects=False)]
        )
        for on in (Setting(THEIR_MONSTER), PositionChange(THEIR_MONSTER, to=("set",)), Summon(THEIR_SET_MONSTER))
    ],
)
card(
    "Shadow Spell",
    ActivateStatChanger(target=one(THEIR_FACE_UP), do=[Bind(SELF, to=TARGET & face_up)]),
    WhileFaceUp(
        [
            Stats("added", -700, what=HOST),
            Cannot("attack", what=HOST),
            Cannot("change_position", what=HOST),
            SelfDestructs(while_=this(lost_its_monster)),
        ]
    ),
)

# A ruling lets it pick Command Knight despite that monster's own effect.
ATTACKABLE = can_be_attacked | Named("Command Knight")
card(
    "Shift",
    Activate(
        on=Attack(THEIR_MONSTER, target=YOUR_MONSTER),
        target=one(YOUR_MONSTER & ~DEFENDER & ATTACKABLE),
        do=[Redirect(TARGET & yours)],
    ),
    Activate(
        on=Activation(spell_or_trap, OPPONENT, targeting=YOUR_MONSTER, sole_target=True),
        target=one(YOUR_MONSTER & other_target),
        do=[Retarget(TARGET & yours)],
    ),
)
card(
    "Skill Drain",
    Activate(cost=[Pay(1000)]),
    WhileFaceUp([Negate(what=on_field & face_up & monster & subkind("effect"))]),
)

WITHERS = Number("rolled") * -100
card("Skull Dice", Activate(do=[RollDice(), modify(THEIR_FACE_UP, WITHERS, WITHERS, "turn")]))
card(
    "Skull Invitation",
    Activate(),
    Immediate(id="yours", on=Sent(OwnedBy(YOU)), together=True, do=[Burn(HOW_MANY * 300, YOU)]),
    Immediate(id="theirs", on=Sent(OwnedBy(OPPONENT)), together=True, do=[Burn(HOW_MANY * 300)]),
)
card(
    "Skull Lair",
    Activate(),
    Quick(
        limit="chain",  # not in its text, but Konami's ruling
        cost=[
            Banish(
                Counted(your("graveyard") & monster, Exists(face_up & LEVEL.equals(Number("count")))), into="banished"
            )
        ],
        do=[Destroy(one(face_up & LEVEL.equals(Number("banished"))))],
    ),
)
card("Snake Fang", Activate(target=one(FACE_UP_MONSTER), do=[modify(TARGET, defense=-500, until="turn")]))

RADIANT = yours & face_up & LIGHT
card("Solar Ray", Activate(when=Exists(RADIANT), do=[Burn(Count(RADIANT) * 600)]))
card(
    "Solemn Judgment",
    Activate(on=WouldBeSummoned(), cost=[PayHalf()], do=[NegateSummon()]),
    negates(spell_or_trap, [PayHalf()]),
)
card(
    "Solemn Strike",
    Activate(on=WouldBeSummoned(SPECIAL_SUMMON), cost=[Pay(1500)], do=[NegateSummon()]),
    Activate(on=Activation(monster), cost=[Pay(1500)], do=[NegateLink()]),
)
card(
    "Solemn Warning",
    Activate(on=WouldBeSummoned(), cost=[Pay(2000)], do=[NegateSummon()]),
    Activate(
        on=Activation(card_or_monster=True, including=(Moving(to="monster"),)), cost=[Pay(2000)], do=[NegateLink()]
    ),
)
card(
    "Solemn Wishes",
    Activate(),
    Immediate(on=Sent(your("hand"), to="hand", how="draw"), together=True, do=[Gain(500)]),
)
card("Solomon's Lawbook", Activate(do=[SkipNext("standby_phase")]))
card(
    "Soul Demolition",
    Activate(),
    Quick(
        when=Exists(yours & face_up & of_type("Fiend")),
        cost=[
            Pay(500),
            Target(one(opponents("graveyard") & monster)),
            # Each player banishes, so Kycoo the Ghost Destroyer stops it from either side.
            Target(
                one(your("graveyard") & monster & Suitable(Possible(As(OPPONENT, [Banish(IT)]))), by=OPPONENT),
                into="second",
            ),
        ],
        do=[Banish(TARGET), As(OPPONENT, [Banish(Var("second"))])],
    ),
)
card(
    "Soul Resurrection",
    Activate(
        target=one(your("graveyard") & monster & subkind("normal")),
        do=[SpecialSummon(TARGET, DEFENSE), Bind(SELF, to=THEM)],
    ),
    *BOUND_TO_ITS_MONSTER,
)
card("Spatial Collapse", Activate(when=(Count(yours) <= 5) & (Count(theirs) <= 5)), WhileFaceUp([CardLimit(5)]))
card("Spell Purification", Activate(cost=[DISCARD_ONE], do=[Destroy(face_up & spell & subkind("continuous"))]))
card(
    "Spell Shield Type-8",
    Activate(
        mode=1, on=Activation(spell, of_card=True, targeting=on_field & monster, sole_target=True), do=[NegateLink()]
    ),
    Activate(mode=2, on=Activation(spell, of_card=True), cost=[Send(one(your("hand") & spell))], do=[NegateLink()]),
)
card(
    "Spell Vanishing",
    Activate(
        on=Activation(spell, of_card=True),
        cost=[Discard(exactly(2, your("hand")))],
        do=[
            NegateLink(),
            IfDone(
                [
                    Send(opponents("hand", "deck") & Like("name", "them")),
                    Look(opponents("hand", "deck")),
                    ShuffleDecks(OPPONENT),
                ]
            ),
        ],
    ),
)
card("Spell-Stopping Statute", negates(spell & subkind("continuous"), by=OPPONENT))
card(
    "Spellbinding Circle",
    Activate(target=one(THEIR_MONSTER), do=[Bind(SELF, to=TARGET, even_face_down=True)]),
    WhileFaceUp([Cannot("attack", what=HOST), Cannot("change_position", what=HOST)]),
    Immediate(on=Sent(ANY, to=None, destroyed=True, was=on_field), when=this(bound_to_that), do=[Destroy(SELF)]),
)
card(
    "Spirit Barrier",
    Activate(),
    WhileFaceUp([Cannot("take_battle_damage", what=ANY, who=YOU, while_=Exists(YOUR_MONSTER))]),
)
card(
    "Spirit's Invitation",
    Activate(),
    Mandatory(
        on=Sent(OwnedBy(YOU) & subkind("spirit"), source=("monster",), to="hand"),
        do=[ToHand(one(THEIR_MONSTER, by=OPPONENT))],
    ),
    Immediate(on=YOUR_STANDBY_PHASE, do=[May([Pay(500)], otherwise=[Destroy(SELF)])]),
)
card(
    "Spiritual Water Art - Aoi",
    Activate(cost=[Tribute(one(yours & WATER))], do=[LOOKS_AT_THEIR_HAND, Send(one(opponents("hand")))]),
)
card(
    "Starlight Road",
    Activate(
        on=Activation(destroying=yours, destroying_at_least=2),
        do=[
            NegateLink("effect"),
            IfDone([May([SpecialSummon(one(your("extra") & Named("Stardust Dragon")))], later=True)]),
        ],
    ),
)
card(
    "Statue of the Wicked",
    Mandatory(on=Sent(destroyed=True, was=on_field & face_down), do=[Tokens("Wicked Token", positions=FACE_UP)]),
)
card(
    "Staunch Defender",
    Activate(
        on=OPPONENT_ATTACKS,
        target=one(YOUR_MONSTER & face_up & can_be_attacked),
        do=[
            If(
                Exists(TARGET & yours & face_up),
                [
                    Impose(DrawsAttacks(what=TARGET, replaces=True)),
                    Impose(MustAttack(what=THEIR_FACE_UP)),
                    Impose(Cannot("attack", what=THEIR_MONSTER, while_=~Exists(TARGET & yours))),
                    ForceReplay(),
                ],
            )
        ],
    ),
)
