"""Traps whose names begin with S."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Saber Hole",
    Activate(on=WouldBeSummoned(), when=Exists(YOUR_MONSTER & face_up & Archetype("X-Saber")), do=[NegateSummon()]),
)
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
card(
    "Sanguine Swamp",
    Activate(cost=[Schedule(SELF, "expires", nth=2)]),
    WhileFaceUp(
        [
            SelfDestructs(while_=Exists(yours & spell_or_trap & other)),
            Cannot("be_activated", what=face_down & spell_or_trap),
        ]
    ),
    Immediate(on=YOUR_STANDBY_PHASE, when=this(Marked("expires")), do=[Destroy(SELF)]),
)
card(
    "Scrap-Iron Scarecrow",
    Activate(on=OPPONENT_ATTACKS, target=one(ATTACKER), do=[NegateAttack(), Afterwards([SetSpellOrTrap(SELF)])]),
)
card(
    "Scrubbed Raid",
    Activate(),
    Quick(
        when=During("battle") & ~END_STEP,
        limit="chain_by_name",
        cost=[Send(one(yours & other))],
        do=[CutShort("battle_phase")],
    ),
)

IS_SEALING = this(Labelled("keeps up its seal"))
card(
    "Seal of Wickedness",
    Activate(),
    WhileFaceUp([Label("keeps up its seal")]),
    Mandatory(
        on=THEIR_STANDBY_PHASE,
        target=one(on_field & face_up),
        do=[Give(TARGET & face_up & other, Negate(while_=IS_SEALING), "turn"), Give(TARGET & SELF, Negate(), "turn")],
    ),
    upkeep(Pay(500)),
)

THEIR_CARDS = opponents("hand") | theirs
card("Secret Barrel", Activate(when=Exists(THEIR_CARDS), do=[Burn(Count(THEIR_CARDS) * 200)]))

GALLANTRY = Mandatory(
    on=Damage(OPPONENT, battle=True, dealer=StayedFaceUp("target")), do=[Discard(at_random(opponents("hand"), 2))]
)
card(
    "Secrets of the Gallant",
    Activate(target=one(YOUR_MONSTER & face_up & subkind("normal")), do=[Impose(Lingering(GALLANTRY))]),
)

SET_AND_DESTROYED_BY_THEIR_CARD = Sent(
    destroyed=True, cause="effect", culprit=their_side & spell_or_trap, was=on_field & face_down
)
card(
    "Security Orb",
    Activate(on=OPPONENT_ATTACKS, target=one(ATTACKER), do=[ChangePosition(TARGET & attacking)]),
    Mandatory(on=SET_AND_DESTROYED_BY_THEIR_CARD, do=[Destroy(one(monster))]),
)
card(
    "Seismic Shockwave",
    Activate(
        on=Sent(ANY, destroyed=True, was=yours & face_up & of_type("Dinosaur")),
        when=Count(opponents("spell")) <= 2,
        cost=[Schedule(SELF, "expires", nth=3)],
    ),
    WhileFaceUp([BlocksSpellZones(3, what=ANY, who=OPPONENT)]),
    Immediate(on=YOUR_STANDBY_PHASE, when=this(Marked("expires")), do=[Destroy(SELF)]),
    OptionalIf(
        on=Sent(to=None, destroyed=True, culprit=Named("Seismic Shockwave")),
        target=one(your("graveyard") & of_type("Dinosaur")),
        do=[ToHand(TARGET)],
    ),
)
card(
    "Self-Destruct Button",
    Activate(when=THEIR_LIFE - YOUR_LIFE >= 7000, do=[Lose(YOUR_LIFE), Lose(THEIR_LIFE, OPPONENT)]),
)
card(
    "Serpent Suppression",
    *stays_with(
        Cannot("be_destroyed_by_battle", by=Archetype("Reptilianne"), what=THEIR_MONSTER & in_attack & ATK.equals(0))
    ),
)
card("Seven Tools of the Bandit", negates(trap, [Pay(1000)]))
card("Simultaneous Loss", Activate(do=[Mill(1, EITHER)]))
card(
    "Sinister Seeds",
    Activate(
        on=Sent(ANY, to=None, destroyed=True, cause="battle", was=yours & in_attack & ~ATTACKED_IN_DEFENSE),
        when=DAMAGE_DUE >= 500,
        do=[Tokens("Sinister Seed Token", DAMAGE_DUE // 500, FACE_UP)],
    ),
)
card(
    "Skill Drain",
    Activate(cost=[Pay(1000)]),
    WhileFaceUp([Negate(what=on_field & face_up & monster & subkind("effect"))]),
)
card(
    "Skill Successor",
    Activate(target=one(YOUR_MONSTER & face_up), do=[modify(TARGET, 400, until="turn")]),
    Quick(
        where=GRAVEYARD,
        when=YOUR_TURN & HERE_SINCE_EARLIER,
        cost=[Banish(SELF)],
        target=one(YOUR_MONSTER & face_up),
        do=[modify(TARGET, 800, until="turn")],
    ),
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
card(
    "Slip of Fortune",
    Activate(
        on=Attack(THEIR_MONSTER, target=ANY),
        cost=[Target(one(ATTACKER), into="attacking"), Target(one(DEFENDER), into="attacked")],
        do=[
            NegateAttack(),
            IfDone(
                [
                    Choose(Var("attacked"), into="chosen"),
                    If(
                        Exists(Var("chosen") & face_down),
                        [Banish(Var("chosen"), face_down=True)],
                        otherwise=[Banish(Var("chosen"))],
                    ),
                    IfDone([Later("standby_phase", [ReturnToField(THEM, was="chosen")])]),
                ]
            ),
        ],
    ),
)
card(
    "Slip Summon",
    Activate(
        on=Summon(ANY, by=OPPONENT),
        do=[
            SpecialSummon(one(your("hand") & monster & (LEVEL <= 4)), DEFENSE),
            IfDone([Later("end_phase", [ToHand(StayedFaceUp("them"))])]),
        ],
    ),
)
card("Snake Deity's Command", negates(spell, [Reveal(one(your("hand") & monster & Archetype("Venom")))], by=OPPONENT))
card("Snake Fang", Activate(target=one(FACE_UP_MONSTER), do=[modify(TARGET, defense=-500, until="turn")]))
card(
    "Snake Whistle",
    Activate(
        on=Sent(ANY, to=None, destroyed=True, was=yours & of_type("Reptile")),
        do=[SpecialSummon(one(your("deck") & of_type("Reptile") & (LEVEL <= 4)))],
    ),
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
card("Straight Flush", Activate(when=Count(opponents("spell")) >= 5, do=[Destroy(opponents("spell"))]))
card(
    "Strike Slash",
    Activate(on=Attack(YOUR_MONSTER), do=[modify(THAT, 700, until="end_phase"), Give(THEM, PIERCES, "end_phase")]),
)


def _stronghold(layer: Literal["added", "final"]) -> list[Clause]:
    green, red, yellow = (Exists(yours & face_up & Named(f"{colour} Gadget")) for colour in ("Green", "Red", "Yellow"))
    return [
        Activate(do=[SpecialSummon(SELF, DEFENSE, form=as_monster("Machine", "EARTH", 4, 0, 2000, effect=True))]),
        WhileFaceUp([Stats(layer, 3000, while_=green & red & yellow)]),
    ]


card("Stronghold the Moving Fortress", *_stronghold("final"))
erratum("Stronghold the Moving Fortress", MODERN, *_stronghold("added"))
card("Stygian Dirge", *stays_with(Becomes("level", -1, as_well=True, what=THEIR_MONSTER)))
card("Swallow Flip", Activate(on=Activation(monster, answering=Summon(ANY, SPECIAL_SUMMON)), do=[NegateLink()]))

YOUR_SAMURAI = yours & face_up & SIX_SAMURAI
# Those that have gained are ruled out only as the next battle begins, so that each copy has its turn.
card(
    "Swift Samurai Storm!",
    Activate(),
    Immediate(
        on=Battles("during_calculation", YOUR_SAMURAI),
        do=[
            Mark(YOUR_SAMURAI & Marked("has gained"), "gained in an earlier battle"),
            Later(
                "damage_step_end",
                [
                    If(
                        this(~negated),
                        [
                            modify(YOUR_SAMURAI & ~Marked("gained in an earlier battle"), 300, until="turn"),
                            Mark(THEM, "has gained"),
                        ],
                    )
                ],
            ),
        ],
    ),
)
card(
    "Swiftstrike Armor",
    Activate(),
    Optional(
        on=Sent(your("hand") & SIX_SAMURAI, to="hand", how="draw"),
        when=YOUR_TURN & During("draw"),
        cost=[Reveal(any_number(THAT), into="shown")],
        do=[SpecialSummon(Var("shown"))],
    ),
)
