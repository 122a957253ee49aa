"""Spells whose names begin with B."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Back to Square One", Activate(cost=[DISCARD_ONE], target=one(monster), do=[ToDeck(TARGET, on_top=True)]))
card(
    "Bait Doll",
    Activate(
        target=one(anyones("spell") & face_down),
        do=[IfAble([Reveal(TARGET & face_down), ForceActivation(TARGET), ToDeck(SELF)])],
    ),
)
card(
    "Ballista of Rampart Smashing",
    *equip_spell(Stats("added", 1500, while_=CALCULATING & Exists(HOST & ATTACKER) & Exists(ATTACKED_FACE_DOWN))),
)
card(
    "Banner of Courage",
    Activate(),
    WhileFaceUp([Stats("added", 200, what=YOUR_MONSTER, while_=YOUR_TURN & During("battle"))]),
)
card(
    "Battery Charger",
    Activate(
        cost=[Pay(500)], target=one(your("graveyard") & monster & Archetype("Batteryman")), do=[SpecialSummon(TARGET)]
    ),
)
card(
    "Battle Tuned",
    Activate(
        cost=[
            Target(one(your("graveyard") & subkind("tuner") & Suitable(Possible(Banish(IT)))), into="Tuner"),
            Target(one(YOUR_MONSTER & face_up)),
        ],
        do=[Banish(Var("Tuner")), IfDone([modify(TARGET, ATK(THEM))])],
    ),
)
card("Beast Fangs", *equip_spell(Stats("added", 300, 300), to=of_type("Beast")))
card(
    "Berserker Crush",
    Activate(
        cost=[Banish(one(your("graveyard") & monster), into="banished")],
        target=one(YOUR_MONSTER & face_up & Named("Winged Kuriboh")),
        do=[fix(TARGET, ATK(Var("banished")), DEF(Var("banished")), "turn")],
    ),
)
card("Big Bang Shot", *equip_spell(Stats("added", 400), PIERCES), Immediate(on=LEAVES_FIELD, do=[Banish(HOST)]))
card(
    "Big Evolution Pill",
    StaysOnField(),
    Activate(cost=[Tribute(one(yours & of_type("Dinosaur")))]),
    WhileFaceUp([NormalSummonWith((0,), what=your("hand") & of_type("Dinosaur") & (LEVEL >= 5))]),
    lasts_three(OPPONENT, Destroy(SELF)),
)
card(
    "Big Wave Small Wave",
    Activate(
        do=[
            Destroy(yours & face_up & WATER, into="destroyed"),
            IfDone([May([SpecialSummon(up_to(Number("destroyed"), your("hand") & WATER))], later=True)]),
        ]
    ),
)

PLANTS, ROSE = face_up & of_type("Plant"), Tokens("Rose Token", positions=ATTACK)
UNINVITED = Called(~Named("Rose Token") & ~BroughtBy("Black Garden"), 'not brought by "Black Garden"')


def _garden(guests: Filter, roses: list[Step], is_paid_for: Condition) -> list[Clause]:
    reaps = [
        Remember("number of Plants", Count(PLANTS)),
        Destroy(Called(SELF | PLANTS, "that are this card or face-up Plant monsters"), into="destroyed"),
        If(~this(on_field) & is_paid_for, [Afterwards([SpecialSummon(TARGET)])]),
    ]
    return [
        Activate(),
        Mandatory(on=Summon(guests, NORMAL_OR_SPECIAL), do=[fix(THAT & face_up, ATK(IT) / 2), *roses]),
        Ignition(
            when=Exists(PLANTS) & this(can_be_destroyed),
            target=one(your("graveyard") & ATK.equals(ATK(PLANTS)) & summonable()),
            do=reaps,
        ),
    ]


FOR_YOUR_SUMMON = If(Exists(THAT & yours), [replace(ROSE, to=OPPONENT)])
card(
    "Black Garden",
    *_garden(
        monster & UNINVITED,
        [FOR_YOUR_SUMMON, If(Exists(THAT & theirs), [ROSE])],
        (Number("destroyed") >= 2) & Exists(TARGET & ATK.equals(ATK_ON_FIELD(Var("destroyed")))),
    ),
)
erratum(
    "Black Garden",
    MODERN,
    *_garden(
        FACE_UP_MONSTER & UNINVITED,
        [Then([FOR_YOUR_SUMMON, As(OPPONENT, [FOR_YOUR_SUMMON])])],
        Number("destroyed") > Number("number of Plants"),
    ),
)

card("Black Illusion Ritual", ritual_for("Relinquished"))
card("Black Luster Ritual", ritual_for("Black Luster Soldier"))
card("Black Magic Ritual", ritual_for("Magician of Black Chaos"))
card("Black Pendant", *equip_spell(Stats("added", 500)), Mandatory(on=SENT_FROM_FIELD, do=[Burn(500)]))
card(
    "Black Whirlwind",
    Activate(),
    Optional(
        on=Summon(FLYING, NORMAL_SUMMON),
        still=Exists(THAT & face_up),
        do=[Search(one(your("deck") & BLACKWING & (ATK < ATK(THAT))))],
    ),
)
card(
    "Blaze Accelerator",
    Activate(),
    Ignition(
        when=~Did("attack"),
        cost=[Impose(Cannot("declare_attack", what=ANY, who=YOU))],
        target=one(THEIR_MONSTER),
        do=[Send(one(your("hand") & of_type("Pyro") & (ATK <= 500))), IfDone([Destroy(TARGET)])],
    ),
)
card(
    "Blessings of the Nile",
    Activate(),
    Mandatory(on=Sent(ANY, source=HAND, cause="effect", by=OPPONENT, from_you=True, how="discard"), do=[Gain(1000)]),
)
card(
    "Block Attack", Activate(target=one(THEIR_MONSTER & in_attack), do=[ChangePosition(TARGET & in_attack, "defense")])
)
card("Blue Medicine", Activate(do=[Gain(400)]))

MOLECULE = tuple(YOUR_MONSTER & Named(name) for name in ("Hydrogeddon", "Hydrogeddon", "Oxygeddon"))
card(
    "Bonding - H2O",
    Activate(
        cost=[Tribute(OneOfEach(MOLECULE))],
        do=[SpecialSummon(one(your("hand", "deck", "graveyard") & Named("Water Dragon")))],
    ),
)
card(
    "Book of Eclipse",
    Activate(
        do=[
            ChangePosition(FACE_UP_MONSTER, "set"),
            Later(
                "end_phase",
                [
                    ChangePosition(THEIR_MONSTER & face_down, "defense", into="flipped"),
                    Then([Draw(Number("flipped"), OPPONENT)]),
                ],
            ),
        ]
    ),
)
card(
    "Book of Life",
    Activate(
        cost=[
            Target(one(your("graveyard") & of_type("Zombie"))),
            Target(one(opponents("graveyard") & monster), into="second"),
        ],
        do=[SpecialSummon(TARGET & of_type("Zombie")), Banish(Var("second"))],
    ),
)
card("Book of Moon", Activate(target=one(FACE_UP_MONSTER), do=[ChangePosition(TARGET, "set")]))
card("Book of Secret Arts", *equip_spell(Stats("added", 300, 300), to=of_type("Spellcaster")))
card("Book of Taiyou", Activate(target=one(face_down & monster), do=[ChangePosition(TARGET & face_down, "attack")]))

BES = Archetype("B.E.S.") & monster


def _boss_rush(fallen: Sent) -> list[Clause]:
    return [
        Activate(when=~Did("normal_summon")),
        WhileFaceUp(
            [Cannot("be_normal_summoned", what=ANY, who=YOU), Cannot("be_set", what=your("hand") & monster, who=YOU)]
        ),
        Immediate(on=fallen, despite_negation=True, do=[Mark(SELF, "saw a boss fall")]),
        Optional(on=END_PHASE, when=this(Marked("saw a boss fall")), do=[SpecialSummon(one(your("deck") & BES))]),
    ]


card("Boss Rush", *_boss_rush(Sent(BES, destroyed=True)))
erratum("Boss Rush", MODERN, *_boss_rush(Sent(BES, destroyed=True, was=YOUR_MONSTER & face_up)))
card(
    "Brain Control",
    Activate(cost=[Pay(800)], target=one(THEIR_FACE_UP), do=[TakeControl(TARGET & face_up, "end_phase")]),
)
erratum(
    "Brain Control",
    MODERN,
    Activate(
        cost=[Pay(800)],
        target=one(THEIR_FACE_UP & can_be_normal_summoned),
        do=[TakeControl(TARGET & face_up, "end_phase")],
    ),
)

PSYCHIC = of_type("Psychic")
IS_UNUSED = ~this(Labelled("is done giving Summons"))
COUNTS_THE_SUMMON = [
    AddCounters(SELF, "psychic"),
    Impose(Label("is done giving Summons", what=yours & Named("Brain Research Lab"))),
]
card(
    "Brain Research Lab",
    Activate(),
    HoldsCounters("psychic", NO_LIMIT),
    WhileFaceUp(
        [
            ExtraNormalSummon(what=PSYCHIC, who=YOU),
            MayPayInstead([AddCounters(SELF, "psychic")], what=yours & PSYCHIC, who=YOU),
        ]
    ),
    # The extra Summon may come first, which leaves the turn's own still to be made.
    Immediate(
        on=Summon(PSYCHIC, NORMAL_SUMMON, YOU),
        when=YOUR_TURN & IS_UNUSED,
        do=[
            If(
                NORMAL_SUMMONS_MADE >= 2,
                COUNTS_THE_SUMMON,
                [May([*COUNTS_THE_SUMMON, Impose(ExtraNormalSummon(may_set=True, what=ANY, who=YOU))])],
            )
        ],
    ),
    Immediate(on=LEAVES_FIELD, do=[Burn(Counters("psychic", THAT) * 1000, YOU)]),
)
card(
    "Branch!",
    Activate(),
    Optional(
        on=Sent(subkind("fusion"), ("monster",), destroyed=True, cause="battle or effect"),
        in_damage_step=True,
        target=one(your("graveyard") & UsedFor(THAT, even_if_moved=True)),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Break! Draw!",
    equips(of_type("Machine")),
    Mandatory(on=Sent(ANY, destroyed=True, cause="battle", culprit=HOST, was=theirs), do=[Draw(1)]),
    Immediate(
        on=YOUR_END_PHASE,
        despite_negation=True,
        do=[Note(SELF, "turns", NoteOf("turns") + 1), If(NoteOf("turns") >= 3, [Destroy(SELF)])],
    ),
)
card("Breath of Light", Activate(do=[Destroy(face_up & of_type("Rock"))]))
card("Broken Bamboo Sword", equips())

BUBBLEMAN = Named("Elemental HERO Bubbleman")
card(
    "Bubble Blaster",
    equips(BUBBLEMAN),
    WhileFaceUp(
        [
            Stats("added", 800, what=HOST),
            Instead(would_lose_battle(HOST), [Destroy(SELF)]),
            Prevent(Damage(EITHER, battle=True, through=HOST), while_=~Exists(FoeOf(HOST) & in_defense)),
        ]
    ),
)
card(
    "Bubble Illusion",
    Activate(
        when=Exists(yours & face_up & BUBBLEMAN),
        do=[Impose(Can("be_activated_from_hand", what=trap, who=YOU, once=True))],
    ),
)

SHUFFLED = (TARGET | Var("second")) & in_attack
TAGS_IN = [Tribute(TARGET), Then([SpecialSummon(one(your("hand") & ELEMENTAL_HERO))])]
card(
    "Bubble Shuffle",
    Activate(
        when=Exists(your("hand") & ELEMENTAL_HERO & summonable()),
        cost=[Target(one(YOUR_MONSTER & in_attack & BUBBLEMAN)), Target(one(THEIR_MONSTER & in_attack), into="second")],
        do=[
            If(
                Count(SHUFFLED).equals(2),
                [ChangePosition(SHUFFLED, "defense"), If(THAT_MANY.equals(2), [Afterwards(TAGS_IN)])],
            )
        ],
    ),
)
card("Burden of the Mighty", *stays_with(Stats("added", LEVEL(IT) * -100, what=THEIR_MONSTER)))
card("Burial from a Different Dimension", Activate(target=up_to(3, anyones("banished") & monster), do=[Send(TARGET)]))

BURNS_THE_FIELDS = Destroy(anyones("field_spell"))
BURNS_THE_TURN_PLAYER = (
    Mandatory(id="yours", on=YOUR_STANDBY_PHASE, do=[Burn(500, YOU)]),
    Mandatory(id="theirs", on=THEIR_STANDBY_PHASE, do=[Burn(500)]),
)
card("Burning Land", Activate(do=[BURNS_THE_FIELDS]), *BURNS_THE_TURN_PLAYER)
erratum("Burning Land", MODERN, Activate(do=[IfAble([BURNS_THE_FIELDS])]), *BURNS_THE_TURN_PLAYER)
card("Burning Spear", *equip_spell(Stats("added", 400, -200), to=attribute("FIRE")))

BURSTINATRIX = Named("Elemental HERO Burstinatrix")
card(
    "Burst Return",
    Activate(when=Exists(yours & face_up & BURSTINATRIX), do=[ToHand(face_up & ELEMENTAL_HERO & ~BURSTINATRIX)]),
)

BLUE_EYES = Named("Blue-Eyes White Dragon")
MAY_FIRE = Exists(yours & face_up & BLUE_EYES) & ~Happened(Attack(BLUE_EYES))
GROUNDS_THEM = Impose(Cannot("attack", what=BLUE_EYES))
card("Burst Stream of Destruction", Activate(when=MAY_FIRE, do=[IfAble([Destroy(THEIR_MONSTER)]), GROUNDS_THEM]))
erratum(
    "Burst Stream of Destruction", MODERN, Activate(when=MAY_FIRE, cost=[GROUNDS_THEM], do=[Destroy(THEIR_MONSTER)])
)

GIANT = (in_attack & (ATK >= 2500)) | (in_defense & (DEF >= 2500))
MEETS_A_GIANT = Exists(
    FoeOf(HOST) & Called(GIANT, "with 2500 or more ATK in Attack Position, or DEF in Defense Position")
)
RANCHES, RANCHER = CALCULATING & MEETS_A_GIANT, Named("Buster Rancher")
WEAK_BUT_FOR_IT = Called(
    (ATK <= 1000) | Such(RANCHES & (ATK(IT) <= Count(RANCHER & AttachedTo(IT)) * 2500 + 1000)),
    "with 1000 or less ATK, but for this card's gain",
)
card(
    "Buster Rancher",
    equips(ATK <= 1000, only_on=WEAK_BUT_FOR_IT),
    WhileFaceUp([Stats("added", 2500, what=HOST, while_=RANCHES)]),
    # Of two copies only one can work, since its gain destroys the other.
    Immediate(
        on=Battles("during_calculation", HOST),
        when=MEETS_A_GIANT & Exists(RANCHER & AttachedTo(HOST) & Older()),
        do=[Destroy(SELF)],
    ),
)
# By a ruling it does not come back from the Rod, which negates it as it destroys it.
LOST_WHILE_EQUIPPED = Sent(destroyed=True, cause="effect", culprit=~Named("Rod of Silence - Kay'est"), was=equip_card)
DAGGER = equip_spell(Stats("added", 300))
card("Butterfly Dagger - Elma", *DAGGER, Optional(on=LOST_WHILE_EQUIPPED, when=~DAMAGE_STEP, do=[ToHand(SELF)]))
erratum("Butterfly Dagger - Elma", MODERN, *DAGGER, Optional(on=LOST_WHILE_EQUIPPED, do=[ToHand(SELF)]))
