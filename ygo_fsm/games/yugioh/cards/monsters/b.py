"""Monsters whose names begin with B."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "B.E.S. Big Core",
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "core", 3)]),
    WhileFaceUp([Cannot("be_destroyed_by_battle")]),
    Mandatory(
        on=Battles("damage_step_end"),
        when=CALCULATED,
        do=[If(Counters("core") >= 1, [RemoveCounters(SELF, "core", 1)], [Destroy(SELF)])],
    ),
)
card("B. Skull Dragon", fusion_of("Summoned Skull", "Red-Eyes B. Dragon"))
card(
    "Balloon Lizard",
    HoldsCounters("balloon", NO_LIMIT),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[AddCounters(SELF, "balloon")]),
    Mandatory(
        on=Sent(source=FIELD, destroyed=True), do=[As(THAT_PLAYER, [Burn(Counters("balloon", THAT) * 400, YOU)])]
    ),
)
card("Banisher of the Light", WhileFaceUp([Divert(Sent(ANY), "banished", order=-2)]))

FIRES = (TossCoins(3), If(Number("lucky") >= 2, [Destroy(TARGET)]))
card("Barrel Dragon", Ignition(limit="turn", target=one(THEIR_MONSTER), do=FIRES))

BATTERIES = yours & face_up & Named("Batteryman AA")
card(
    "Batteryman AA",
    WhileFaceUp(
        [
            Stats("added", Count(BATTERIES) * 1000, while_=~Exists(BATTERIES & in_defense)),
            Stats("added", defense=Count(BATTERIES) * 1000, while_=~Exists(BATTERIES & in_attack)),
        ]
    ),
)
card(
    "Bazoo the Soul-Eater",
    Ignition(
        limit="turn",
        cost=[Banish(up_to(3, your("graveyard") & monster), into="banished")],
        do=[modify(SELF, Number("banished") * 300, until="next_turn")],
    ),
)
card("Beastking of the Swamps", FusionSubstitute())

# These are counted as cards, so a monster that pays for two Tributes is one.
ITS_TRIBUTES = anyones("graveyard", "banished", "gone") & UsedFor(SELF)
card(
    "Behemoth the King of All Animals",
    WithoutTribute(drawback=Stats("original", 2000), tributes=1),
    Optional(
        on=TRIBUTE_SUMMONED,
        target=exactly(Count(ITS_TRIBUTES), your("graveyard") & of_type("Beast")),
        do=[ToHand(TARGET)],
    ),
)
card(
    "Berserk Dragon",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("A Deal with Dark Ruler"))),
    WhileFaceUp([Can("attack_all")]),
    Mandatory(on=YOUR_END_PHASE, do=[modify(SELF, -500)]),
)
card("Berserk Gorilla", WhileFaceUp([SelfDestructs(while_=this(in_defense)), MustAttack()]))
card("Bickuribox", fusion_of("Crass Clown", "Dream Clown"))
card("Big Eye", flip_effect(*rearranges_top(5)))

HAS_BEEN_ATTACKED = Battles("damage_step_end", SELF & DEFENDER & in_defense)
SHOWS_ITS_SHIELD, STANDS_UP = ChangePosition(SELF, "defense"), ChangePosition(SELF, "attack")
card(
    "Big Shield Gardna",
    WhileFaceDown([Instead(WouldResolve(spell, targeting=SELF, sole_target=True), [SHOWS_ITS_SHIELD])]),
    Mandatory(on=HAS_BEEN_ATTACKED, do=[STANDS_UP]),
)
erratum(
    "Big Shield Gardna",
    MODERN,
    ForcedQuick(
        on=Activation(spell, of_card=True, targeting=SELF, sole_target=True),
        face_down=True,
        do=[SHOWS_ITS_SHIELD, IfDone([NegateLink(destroy=False)])],
    ),
    Immediate(on=HAS_BEEN_ATTACKED, do=[STANDS_UP]),
)
card("Big-Tusked Mammoth", WhileFaceUp([Cannot("attack", what=THEIR_MONSTER & Marked("was Summoned"))]))
card("Birdface", Optional(on=DESTROYED_BY_BATTLE, do=[Search(one(your("deck") & Named("Harpie Lady")))]))
card("Bite Shoes", flip_effect(ChangePosition(TARGET & face_up), target=one(FACE_UP_MONSTER)))
card(
    "Black Dragon's Chick",
    Ignition(cost=[Send(SELF)], do=[SpecialSummon(one(your("hand") & Named("Red-Eyes B. Dragon")))]),
)
card("Black Luster Soldier")
card(
    "Black Luster Soldier - Envoy of the Beginning",
    *CHAOS,
    Ignition(
        limit="turn_shared", when=HAS_NOT_ATTACKED, cost=[WILL_NOT_ATTACK], target=one(monster), do=[Banish(TARGET)]
    ),
    OptionalIf(
        on=Battles("after_calculation", SELF & ATTACKER & ~destroyed_by_battle, foe=destroyed_by_battle),
        limit="turn_shared",
        do=[AttackAgain()],
    ),
)
card(
    "Black Rose Dragon",
    synchro(),
    Optional(on=SYNCHRO_SUMMONED, do=[Destroy(on_field)]),
    Ignition(
        limit="turn",
        cost=[Banish(one(your("graveyard") & of_type("Plant")))],
        target=one(THEIR_MONSTER & in_defense),
        do=[ChangePosition(TARGET, "attack"), IfDone([fix(TARGET, 0, until="turn")])],
    ),
)
card(
    "Black Tyranno",
    WhileFaceUp(
        [Can("attack_directly", while_=~Exists(theirs & in_attack) & ~Exists(opponents("spell", "field_spell")))]
    ),
)
card(
    "Blade Knight",
    WhileFaceUp(
        [
            Stats("added", 400, while_=Count(your("hand")) <= 1),
            Silences(subkind("flip"), while_=~Exists(YOUR_MONSTER & other)),
        ]
    ),
)
card(
    "Blade Rabbit",
    Mandatory(on=PositionChange(was=ATTACK, to=DEFENSE), target=one(THEIR_MONSTER), do=[Destroy(TARGET)]),
)
card(
    "Bladefly",
    WhileFaceUp([Stats("added", 500, what=attribute("WIND")), Stats("added", -400, what=attribute("EARTH"))]),
)

FEEBLE = FACE_UP_MONSTER & (ATK <= 1000)
card(
    "Blast Juggler",
    Optional(
        on=YOUR_STANDBY_PHASE, cost=[Tribute(SELF)], target=exactly(2, FEEBLE & other), do=[Destroy(TARGET & FEEBLE)]
    ),
)

IN_RANGE = FACE_UP_MONSTER & (ATK <= Number("declared") * 700)
card(
    "Blast Magician",
    *gathers_spell_counters(),
    Ignition(
        cost=[
            DeclareNumber(Counters("spell"), such_that=Exists(IN_RANGE)),
            RemoveCounters(SELF, "spell", Number("declared")),
        ],
        target=one(IN_RANGE),
        do=[Destroy(TARGET & IN_RANGE)],
    ),
)
card(
    "Blast Sphere",
    Mandatory(on=AMBUSHES, do=[Equip(SELF, to=FOE)]),
    Mandatory(
        on=THEIR_STANDBY_PHASE,
        where=("spell",),
        do=[Remember("ATK", ATK(HOST)), Destroy(HOST), IfDone([Burn(Number("ATK"))])],
    ),
)
card("Blindly Loyal Goblin", WhileFaceUp([Cannot("switch_control")]))
card("Blowback Dragon", Ignition(limit="turn", target=one(theirs), do=FIRES))
card(
    "Blue-Eyes Shining Dragon",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(one(yours & Named("Blue-Eyes Ultimate Dragon")))]),
    WhileFaceUp([Stats("added", Count(your("graveyard") & of_type("Dragon")) * 300)]),
    Quick(on=Activation(targeting=SELF), do=[NegateLink("effect", destroy=False)]),
)
card("Blue-Eyes Toon Dragon", *first_toon())
erratum("Blue-Eyes Toon Dragon", MODERN, *first_toon(modern=True))
card(
    "Blue-Eyes Ultimate Dragon", fusion_of("Blue-Eyes White Dragon", "Blue-Eyes White Dragon", "Blue-Eyes White Dragon")
)
card(
    "Boar Soldier",
    Mandatory(on=NORMAL_SUMMONED, do=[Destroy(SELF)]),
    WhileFaceUp([Stats("added", -1000, while_=Exists(THEIR_MONSTER))]),
)
card(
    "Bombardment Beetle",
    flip_effect(
        Reveal(TARGET & face_down),
        Destroy(TARGET & face_down & subkind("effect")),
        target=one(THEIR_MONSTER & face_down),
    ),
)

NOT_TURNED_DOWN = Called(Noted("was taken"), "that has not been turned face-down since")
card(
    "Borreload Dragon",
    link(3, EFFECT_MONSTER, or_more=True),
    WhileFaceUp([Cannot("be_targeted", by=monster)]),
    Quick(limit="turn", cost=[UNANSWERABLE], target=one(FACE_UP_MONSTER), do=[modify(TARGET, -500, -500)]),
    OptionalIf(
        on=Battles("damage_step_start", SELF & ATTACKER, foe=ANY),
        do=[
            TakeControl(FOE & theirs, zone=POINTED_AT, into="taken"),
            IfDone([Mark(THEM, "was taken"), Later("end_phase", [Send(Var("taken") & NOT_TURNED_DOWN)], nth=2)]),
        ],
    ),
)
card(
    "Borreload Savage Dragon",
    synchro(),
    OptionalIf(
        on=SYNCHRO_SUMMONED,
        still=STILL_FACE_UP,
        do=[
            Equip(one(your("graveyard") & LINK), to=SELF, as_its_own=True),
            IfDone([AddCounters(SELF, "borrel", LINK_RATING(THEM))]),
        ],
    ),
    HoldsCounters("borrel", NO_LIMIT),
    WhileFaceUp([Stats("added", ATK(attached & Printed(LINK)) / 2)]),
    Quick(on=THEY_ACTIVATE, limit="turn_by_name", cost=[RemoveCounters(SELF, "borrel", 1)], do=[NEGATES_ONLY]),
)
card(
    "Borrelsword Dragon",
    link(3, EFFECT_MONSTER, or_more=True),
    WhileFaceUp([Cannot("be_destroyed_by_battle")]),
    Quick(
        limit="turn",
        cost=[UNANSWERABLE],
        target=one(monster & in_attack),
        do=[ChangePosition(TARGET & in_attack, "defense"), Give(SELF, TWICE, "turn")],
    ),
    Optional(
        on=Attack(target=face_up),
        limit="turn",
        still=Exists(FOE & face_up),
        do=[modify(SELF, ATK(FOE) / 2, until="turn"), IfDone([fix(FOE, ATK(IT) / 2, until="turn")])],
    ),
)
card("Bowganian", Mandatory(on=YOUR_STANDBY_PHASE, do=[Burn(600)]))
card(
    "Brain Jacker",
    Mandatory(
        on=FLIP,
        when=this(on_field & ~destroyed_by_battle),
        target=one(THEIR_FACE_UP & can_change_sides),
        do=[Equip(SELF & face_up, to=TARGET)],
    ),
    WhileEquipCard([Control(what=HOST, who=YOU)]),
    Mandatory(where=("spell",), on=THEIR_STANDBY_PHASE, do=[Gain(500, OPPONENT)]),
)
card(
    "Breaker the Magical Warrior",
    HoldsCounters("spell", 1),
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "spell")]),
    WhileFaceUp([Stats("added", Counters("spell") * 300)]),
    Ignition(cost=[RemoveCounters(SELF, "spell", 1)], target=one(spell_or_trap), do=[Destroy(TARGET)]),
)


def _brionac(victims: Filter, limit: Limit | None, to_graveyard: bool = False) -> Ignition:
    discard = Discard(up_to(Count(victims), your("hand")), to_graveyard, into="discarded")
    return Ignition(limit=limit, cost=[discard], target=exactly(Number("discarded"), victims), do=[ToHand(TARGET)])


card("Brionac, Dragon of the Ice Barrier", synchro(), _brionac(on_field, None))
erratum("Brionac, Dragon of the Ice Barrier", MODERN, synchro(), _brionac(theirs, "turn_by_name", to_graveyard=True))
card("Bubonic Vermin", OptionalIf(on=FLIP, do=[SpecialSummon(one(your("deck") & Named("Bubonic Vermin")), FACE_DOWN)]))
card("Burning Algae", Mandatory(on=Sent(), do=[Gain(1000, OPPONENT)]))
card(
    "Burning Beast",
    *union(Named("Freezing Beast")),
    Mandatory(
        where=("spell",),
        on=Damage(OPPONENT, battle=True, dealer=HOST),
        target=one(face_up & spell_or_trap),
        do=[Destroy(TARGET)],
    ),
)
card(
    "Buster Blader",
    WhileFaceUp([Stats("added", Count(opponents("monster", "graveyard") & of_type("Dragon") & ~face_down) * 500)]),
)
card("Byser Shock", Mandatory(on=Summon(), do=[ToHand(face_down)]))

ARRIVES = Ignition(
    id="arrive",
    where=HAND,
    when=~Exists(THEIR_MONSTER),
    limit="turn_shared_by_name",
    target=one(anyones("graveyard") & monster & attribute("LIGHT", "DARK")),
    do=[Banish(TARGET), IfDone([SpecialSummon(SELF)], needed=True)],
)
BYSTIAL = (
    ARRIVES,
    Quick(
        id="arrive quickly",
        where=HAND,
        when=Exists(THEIR_MONSTER),
        limit=ARRIVES.limit,
        target=ARRIVES.target,
        do=ARRIVES.do,
    ),
)
card(
    "Bystial Druiswurm",
    *BYSTIAL,
    OptionalIf(
        on=SENT_FROM_FIELD, limit="turn_by_name", target=one(THEIR_MONSTER & WAS_SPECIAL_SUMMONED), do=[Send(TARGET)]
    ),
)
ANOTHER_DRAGON = your("deck", "graveyard") & of_type("Dragon") & ~Named("Bystial Magnamhut")
card(
    "Bystial Magnamhut",
    *BYSTIAL,
    OptionalIf(on=SPECIAL_SUMMONED, limit="turn_by_name", do=[Later("end_phase", [ToHand(one(ANOTHER_DRAGON))])]),
)
