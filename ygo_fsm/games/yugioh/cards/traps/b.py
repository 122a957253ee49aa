"""Traps whose names begin with B."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Backfire",
    Activate(),
    Mandatory(
        on=Sent(
            yours & face_up & attribute("FIRE"), source=("monster",), destroyed=True, now=Printed(attribute("FIRE"))
        ),
        do=[Burn(500)],
    ),
)


def _backs_to_the_wall(present: Filter, words: str) -> Activate:
    absent = Called(Such(~Exists(present & Like("name", "it"))), words)
    fallen = your("graveyard") & monster & Archetype("Six Samurai") & absent
    return Activate(
        when=YOUR_LIFE > 100,
        cost=[Pay(YOUR_LIFE - 100)],
        do=[SpecialSummon(replace(as_many_as(5, fallen), different_names=True))],
    )


card("Backs to the Wall", _backs_to_the_wall(FACE_UP_MONSTER, "with no namesake on the field"))
erratum("Backs to the Wall", MODERN, _backs_to_the_wall(YOUR_MONSTER & face_up, "with no namesake on your field"))
card(
    "Backup Soldier",
    Activate(
        when=Count(your("graveyard") & monster) >= 5,
        target=up_to(3, your("graveyard") & monster & ~subkind("effect") & (ATK <= 1500)),
        do=[ToHand(TARGET)],
    ),
)
card("Bad Reaction to Simochi", *stays_with(Instead(LifeChange("gain", OPPONENT), [Burn(THAT_DAMAGE)])))
card(
    "Bamboo Scrap", Activate(cost=[Tribute(one(yours & of_type("Plant")))], do=[Tokens("Plant Token", 2, to=OPPONENT)])
)

FIENDS_FOE = FoeOf(yours & face_up & of_type("Fiend")) & face_up
NOT_TOO_MUCH = (Number("declared") <= ATK(FIENDS_FOE)) | (Number("declared") <= DEF(FIENDS_FOE))
card(
    "Bark of Dark Ruler",
    Activate(
        when=DAMAGE_STEP,
        cost=[DeclareNumber(PAYABLE_LIFE, in_steps_of=100, such_that=NOT_TOO_MUCH), Pay(Number("declared"))],
        target=one(FIENDS_FOE),
        do=[modify(TARGET, 0 - Number("declared"), 0 - Number("declared"), "turn")],
    ),
)

ONE_SHOT = ~(spell_or_trap & subkind("continuous", "equip", "field"))
TURNS_THE_BARREL = Impose(AlterDamage(Damage(YOU, battle=False, dealer=THAT), to=OPPONENT, limit="once"), "chain")
card("Barrel Behind the Door", Activate(on=Activation(ONE_SHOT, damaging=YOU), do=[TURNS_THE_BARREL]))
erratum("Barrel Behind the Door", MODERN, Activate(on=Activation(damaging=YOU), do=[TURNS_THE_BARREL]))
card(
    "Battle Mania",
    Activate(
        when=THEIR_TURN & During("standby"),
        do=[
            IfAble([ChangePosition(THEIR_FACE_UP, "attack"), Give(THEIR_FACE_UP, Cannot("change_position"), "turn")]),
            Give(THEIR_MONSTER, MustAttack(), "turn"),
        ],
    ),
)

OF_THAT_ATTRIBUTE = Like("attribute", "declared")
KEEPS_ONE_ATTRIBUTE = [
    Declare("Attribute", such_that=Exists(YOUR_MONSTER & face_up & OF_THAT_ATTRIBUTE)),
    Send(YOUR_MONSTER & face_up & ~OF_THAT_ATTRIBUTE),
]
card(
    "Battle of the Elements",
    Activate(
        when=~Exists(monster & face_down) & Exists(YOUR_MONSTER) & Exists(THEIR_MONSTER),
        do=[EachPlayer(KEEPS_ONE_ATTRIBUTE)],
    ),
)

YOUR_PSYCHIC = yours & face_up & of_type("Psychic")
DEFECTS = Immediate(on=END_OF_BATTLE_PHASE, do=[As(OPPONENT, [IfAble([TakeControl(StayedFaceUp("teleported"))])])])
card(
    "Battle Teleportation",
    Activate(
        when=YOUR_TURN & BATTLE_IS_TO_COME & Count(YOUR_PSYCHIC).equals(1),
        target=one(YOUR_PSYCHIC),
        do=[
            Give(TARGET & face_up, Can("attack_directly"), "turn", into="teleported"),
            IfDone([Impose(Lingering(DEFECTS, once=True))]),
        ],
    ),
)
card(
    "Battle-Scarred",
    Activate(target=one(yours & FACE_UP_MONSTER & ARCHFIEND), do=[Bind(SELF, to=TARGET & face_up)]),
    WhileFaceUp([Label("has its monster's upkeep paid again")]),
    Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]),
    GOES_WITH_ITS_MONSTER,
)

BEAST = of_type("Beast")
card(
    "Beast Soul Swap",
    Activate(
        when=CAN_SPECIAL_SUMMON,
        target=one(yours & face_up & BEAST & ~subkind("token", "fusion", "synchro")),
        do=[ToHand(TARGET), IfDone([SpecialSummon(one(your("hand") & BEAST & Like("level", "them")))])],
    ),
)
card(
    "Beckoning Light",
    Activate(
        still=Count(your("graveyard") & LIGHT) >= Count(your("hand")),
        do=[
            Discard(your("hand"), into="discarded"),
            Then([ToHand(exactly(Count(Var("discarded") & anyones("graveyard")), your("graveyard") & LIGHT))]),
        ],
    ),
)
card("Begone, Knave!", Activate(), Mandatory(on=Damage(EITHER, battle=True), do=[ToHand(CULPRIT & on_field)]))

FORTUNE_LADY = Archetype("Fortune Lady")
ONLY_FORTUNE_LADIES = Exists(YOUR_MONSTER & face_up & FORTUNE_LADY) & ~Exists(YOUR_MONSTER & face_up & ~FORTUNE_LADY)
RETURNS_IN_THE_END_PHASE = IfDone([Later("end_phase", [ToHand(THEM)])])
card(
    "Bending Destiny",
    Activate(
        on=Activation(spell_or_trap, of_card=True),
        when=ONLY_FORTUNE_LADIES,
        do=[*NEGATES_AND_BANISHES, RETURNS_IN_THE_END_PHASE],
    ),
    Activate(
        on=WouldBeSummoned(NORMAL_SUMMON),
        when=ONLY_FORTUNE_LADIES,
        do=[NegateSummon("banished"), RETURNS_IN_THE_END_PHASE],
    ),
)

WILD_BEAST = face_up & of_type("Beast")
ONE_FEEDS_THE_OTHER = [
    Choose(one(TARGET), into="drained"),
    Remember("half", ATK(THEM) / 2),
    modify(THEM, 0 - Number("half"), until="turn"),
    IfDone([modify(TARGET & ~Var("drained"), Number("half"), until="turn")]),
]
card(
    "Berserking",
    Activate(),
    Quick(
        limit="turn",
        when=(YOUR_TURN & MAIN_PHASE) | (THEIR_TURN & During("battle")),
        target=exactly(2, WILD_BEAST),
        do=[If(Count(TARGET & face_up).equals(2), ONE_FEEDS_THE_OTHER)],
    ),
)
card(
    "Big Burn",
    Activate(
        on=Activation(by=OPPONENT, targeting=anyones("graveyard") & monster),
        do=[Banish(anyones("graveyard") & monster)],
    ),
)
card(
    "Birthright",
    Activate(
        target=one(your("graveyard") & monster & subkind("normal")),
        do=[SpecialSummon(TARGET, ATTACK), Bind(SELF, to=THEM)],
    ),
    Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]),
    GOES_WITH_ITS_MONSTER,
)
card("Black Horn of Heaven", Activate(on=WouldBeSummoned(SPECIAL_SUMMON, OPPONENT, alone=True), do=[NegateSummon()]))


def _blast(tributed_for: Filter) -> Activate:
    return Activate(on=Attack(THEIR_MONSTER & tributed_for), do=[Destroy(theirs & in_attack), IfDone([Burn(1000)])])


card("Blast Held by a Tribute", _blast(CameBy(("tribute",))))
erratum("Blast Held by a Tribute", MODERN, _blast(SummonedAs(("tribute",))))
card(
    "Blast with Chain",
    replace(equips(yours), also=("atk_def_spells_and_traps",)),
    WhileFaceUp([Stats("added", 500, what=HOST)]),
    Mandatory(
        on=Sent(source=FIELD, to=None, destroyed=True, cause="effect", was=equip_card),
        target=one(on_field),
        do=[Destroy(TARGET)],
    ),
)


def _fuse(is_full: Condition) -> Activate:
    return Activate(when=is_full, do=[IfAble([Destroy(on_field & in_this_column)]), Destroy(SELF)])


IN_LINE = Count(on_field & SameColumn())
card("Blasting Fuse", _fuse(IN_LINE >= 4))
erratum("Blasting Fuse", MODERN, _fuse((IN_LINE >= 5) | ((IN_LINE >= 4) & ~this(InSlot(2) | InSlot(4)))))
card("Blasting the Ruins", Activate(when=Count(your("graveyard")) >= 30, do=[Burn(3000)]))
card(
    "Blind Destruction",
    Activate(),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        do=[
            RollDice(),
            If(ROLLED < 6, [Destroy(face_up & LEVEL.equals(ROLLED))], otherwise=[Destroy(face_up & (LEVEL >= 6))]),
        ],
    ),
)

ENTOMBED, RAISABLE = opponents("graveyard") & (LEVEL <= 4), (LEVEL <= 4) & summonable(despite_effects=True)
YOUR_PICK, THEIR_PICK = (
    Target(one(ENTOMBED & summonable())),
    As(OPPONENT, [Target(one(opponents("graveyard") & RAISABLE), into="second")]),
)
card(
    "Bone Temple Block",
    Activate(
        when=Possible(SpecialSummon(one(ENTOMBED))) & Exists(your("graveyard") & RAISABLE),
        cost=[If(YOUR_TURN, [YOUR_PICK, THEIR_PICK], [THEIR_PICK, YOUR_PICK])],
        do=[
            DISCARD_ONE,
            Then(
                [
                    SpecialSummon(TARGET, into="raised"),
                    As(OPPONENT, [SpecialSummon(Var("second"), into="other raised")]),
                    Later("end_phase", [Destroy(StayedFaceUp("raised") | StayedFaceUp("other raised"))], nth=2),
                ]
            ),
        ],
    ),
)
card(
    "Bottomless Shifting Sand",
    Activate(),
    Mandatory(on=InPhase("end_phase", OPPONENT), do=[Destroy(face_up & ATK.equals(Highest(ATK, FACE_UP_MONSTER)))]),
    Immediate(on=YOUR_STANDBY_PHASE, when=Count(your("hand")) <= 4, do=[Destroy(SELF)]),
)

BIG = face_up & (ATK >= 1500)
# In 2005 it also catches what the opponent Summons in answer to it, and a Lava Golem that you have given them.
card(
    "Bottomless Trap Hole",
    Activate(
        on=Summon(BIG),
        when=~IsYou(THAT_PLAYER) | Exists(THAT & theirs),
        do=[
            Destroy(THAT & BIG & (theirs | Such(~Exists(THAT & theirs))), "banished"),
            IfAble([Destroy(theirs & BIG & summoned_in_this_chain, "banished")]),
        ],
    ),
)
erratum("Bottomless Trap Hole", EDISON, Activate(on=Summon(BIG, by=OPPONENT), do=[Destroy(THAT & BIG, "banished")]))

INFECTED = Such(Counters("a", IT) >= 1)
card(
    "Brainwashing Beam",
    Activate(
        when=FREE_ZONES >= 1,
        target=one(THEIR_MONSTER & INFECTED & can_change_sides),
        do=[Bind(SELF, to=TARGET & face_up)],
    ),
    WhileFaceUp([Control(what=HOST, who=YOU), SelfDestructs(while_=Exists(HOST & ~INFECTED))]),
    Mandatory(on=YOUR_END_PHASE, when=Exists(HOST), do=[RemoveCounters(HOST, "a", 1)]),
    Immediate(on=Sent(ANY, source=FIELD, to=None, destroyed=True), when=this(bound_to_that), do=[Destroy(SELF)]),
)
card(
    "Breakthrough Skill",
    Activate(target=one(theirs & NEGATABLE), do=[loses_effects(TARGET & face_up & theirs)]),
    Quick(
        where=GRAVEYARD,
        when=YOUR_TURN & HERE_SINCE_EARLIER,
        cost=[Banish(SELF)],
        target=one(theirs & NEGATABLE),
        do=[loses_effects()],
    ),
)

SAMURAI = Archetype("Six Samurai")
BREAKS_THROUGH = Immediate(
    on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=StayedFaceUp("target")),
    do=[Give(StayedFaceUp("allied"), Can("attack_directly"), "turn")],
)
card(
    "Breakthrough!",
    Activate(
        when=BATTLE_IS_TO_COME,
        target=one(YOUR_MONSTER & face_up & SAMURAI),
        do=[
            Choose(YOUR_MONSTER & face_up & (SAMURAI | Named("Great Shogun Shien")), into="allied"),
            Impose(Lingering(BREAKS_THROUGH, once=True)),
        ],
    ),
)

STURDY = in_defense & Called(Such(DEF(IT) > ATK(IT)), "with more DEF than ATK")
card(
    "Broken Blocker",
    Activate(
        on=Sent(monster, to=None, destroyed=True, cause="battle", from_you=True, was=STURDY),
        do=[SpecialSummon(up_to(2, your("deck") & Like("name", "that")), DEFENSE)],
    ),
)
card(
    "Brutal Potion",
    equips(yours, only_on=ANY),
    Mandatory(
        on=Damage(OPPONENT, battle=False, dealer=~their_side), limit="turn", do=[modify(HOST, 1000, until="end_phase")]
    ),
)

HOLDING = your("hand", *FIELD)
PICKS_THE_EXCESS = exactly(Count(HOLDING) - 5, HOLDING & other)
card(
    "Bubble Crash",
    Activate(
        when=(Count(HOLDING) >= 6) | (Count(opponents("hand", *FIELD)) >= 6),
        do=[
            Choose(PICKS_THE_EXCESS, into="chosen"),
            As(OPPONENT, [Choose(PICKS_THE_EXCESS, into="opponent's chosen")]),
            Send(Var("chosen") | Var("opponent's chosen")),
        ],
    ),
)
card(
    "Burst Breath",
    Activate(
        cost=[Tribute(one(yours & of_type("Dragon"))), Remember("ATK", ATK_ON_FIELD(THEM))],
        do=[Destroy(face_up & (DEF <= Number("ATK")))],
    ),
)
card(
    "By Order of the Emperor",
    Activate(),
    Quick(
        on=Activation(monster, answering=Summon(ANY, NORMAL_SUMMON)),
        do=[NEGATES_ONLY, Then([As(THAT_PLAYER, [Draw(1)])])],
    ),
)
card(
    "Byroad Sacrifice",
    Activate(
        on=Sent(monster, to=None, destroyed=True, cause="battle", from_you=True),
        do=[SpecialSummon(one(your("hand") & Named("Cyber Ogre")))],
    ),
)
