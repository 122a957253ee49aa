"""Monsters whose names begin with B."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("B. Skull Dragon", fusion_of("Summoned Skull", "Red-Eyes B. Dragon"))

CORE = (HoldsCounters("core", NO_LIMIT), WhileFaceUp([Cannot("be_destroyed_by_battle")]))
AFTER_ITS_BATTLE = Battles("damage_step_end")
SHEDS, IS_SHIELDED = RemoveCounters(SELF, "core", 1), Counters("core") >= 1
WEARS_DOWN = Mandatory(on=AFTER_ITS_BATTLE, when=CALCULATED, do=[If(IS_SHIELDED, [SHEDS], [Destroy(SELF)])])
card(
    "B.E.S. Big Core",
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "core", 3)]),
    WhileFaceUp([Cannot("be_destroyed_by_battle")]),
    WEARS_DOWN,
)
card(
    "B.E.S. Big Core MK-2",
    WithoutTribute(when=NO_MONSTERS, may_be_set=False),
    Mandatory(on=SPECIAL_SUMMONED, do=[AddCounters(SELF, "core", 3)]),
    *CORE,
    WEARS_DOWN,
)
card(
    "B.E.S. Covered Core",
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "core", 2)]),
    *CORE,
    Mandatory(id="coin", on=AFTER_ITS_BATTLE, when=CALCULATED, do=[*CALLS_A_COIN, If(~CALLED_RIGHT, [SHEDS])]),
    Mandatory(id="wreck", on=AFTER_ITS_BATTLE, when=CALCULATED & ~IS_SHIELDED, do=[Destroy(SELF)]),
)
card(
    "B.E.S. Crystal Core",
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "core", 3)]),
    *CORE,
    Mandatory(id="wear", on=AFTER_ITS_BATTLE, when=CALCULATED & IS_SHIELDED, do=[SHEDS]),
    Immediate(id="wreck", on=AFTER_ITS_BATTLE, when=CALCULATED & ~IS_SHIELDED, do=[Destroy(SELF)]),
    Ignition(
        limit="turn", target=one(THEIR_MONSTER & in_attack), do=[ChangePosition(TARGET & theirs & in_attack, "defense")]
    ),
)
card(
    "B.E.S. Tetran",
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "core", 3)]),
    *CORE,
    WEARS_DOWN,
    Ignition(limit="turn", cost=[SHEDS], target=one(spell_or_trap), do=[Destroy(TARGET)]),
)
card(
    "Babycerasaurus",
    Mandatory(
        on=Sent(destroyed=True, cause="effect"),
        do=[SpecialSummon(one(your("deck") & of_type("Dinosaur") & (LEVEL <= 4)))],
    ),
)
SWELLS = (HoldsCounters("balloon", NO_LIMIT), Mandatory(on=YOUR_STANDBY_PHASE, do=[AddCounters(SELF, "balloon")]))
BURSTS = [As(THAT_PLAYER, [Burn(Counters("balloon", THAT) * 400, YOU)])]
card("Balloon Lizard", *SWELLS, Mandatory(on=Sent(source=FIELD, destroyed=True), do=BURSTS))
erratum("Balloon Lizard", EDISON, *SWELLS, Mandatory(on=DESTROYED, do=BURSTS))
card("Banisher of the Light", WhileFaceUp([Divert(Sent(ANY), "banished", order=-2)]))
card("Banisher of the Radiance", WhileFaceUp([Divert(Sent(ANY), "banished", order=-2)]))

FIRES = (TossCoins(3), If(Number("lucky") >= 2, [Destroy(TARGET)]))
card("Barrel Dragon", Ignition(limit="turn", target=one(THEIR_MONSTER), do=FIRES))


def _barrier(name: str) -> WhileFaceUp:
    """It also bars a Spell or Trap that would come with no Attribute."""
    foreign = Called(~attribute(name) & (NonAttribute(name) | Printed(spell_or_trap)), f"non-{name}")
    return WhileFaceUp([Cannot("be_special_summoned", what=monster & foreign)])


card("Barrier Statue of the Abyss", _barrier("DARK"))
card("Barrier Statue of the Drought", _barrier("EARTH"))
card("Barrier Statue of the Heavens", _barrier("LIGHT"))
card("Barrier Statue of the Inferno", _barrier("FIRE"))
card("Barrier Statue of the Stormwinds", _barrier("WIND"))
card("Barrier Statue of the Torrent", _barrier("WATER"))
card(
    "Bazoo the Soul-Eater",
    Ignition(
        limit="turn",
        cost=[Banish(up_to(3, your("graveyard") & monster), into="banished")],
        do=[modify(SELF, Number("banished") * 300, until="next_turn")],
    ),
)
card("Bickuribox", fusion_of("Crass Clown", "Dream Clown"))
card("Bicular", Optional(on=DESTROYED_BY_BATTLE, do=[SpecialSummon(one(your("hand", "deck") & Named("Unicycular")))]))
card("Big Eye", flip_effect(*rearranges_top(5)))
card("Big Piece Golem", WithoutTribute(when=Exists(THEIR_MONSTER) & NO_MONSTERS, may_be_set=False))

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
card("Bitelon", WhileFaceUp([PIERCES]))
card("Blindly Loyal Goblin", WhileFaceUp([Cannot("switch_control")]))
card(
    "Blizzard Dragon",
    Ignition(
        limit="turn",
        target=one(THEIR_MONSTER),
        do=[Give(TARGET, Cannot(act), "their_next_turn") for act in ("change_position", "declare_attack")],
    ),
)
card(
    "Blizzard Warrior",
    Mandatory(
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF),
        do=[Look(TopOfDeck(1, OPPONENT)), May([ToDeck(TopOfDeck(1, OPPONENT), on_bottom=True)])],
    ),
)
card("Blizzed, Defender of the Ice Barrier", Mandatory(on=DESTROYED_BY_BATTLE, do=[Draw(1)]))
card(
    "Blockman",
    Immediate(on=YOUR_END_PHASE, despite_negation=True, do=[Note(SELF, "earlier turns", NoteOf("earlier turns") + 1)]),
    Immediate(on=ControlChange(), despite_negation=True, do=[Note(SELF, "earlier turns", 0)]),
    Ignition(
        when=NoteOf("earlier turns") <= FREE_ZONES,
        cost=[Remember("turns", NoteOf("earlier turns") + 1), Tribute(SELF)],
        do=[Tokens("Block Token", Number("turns"))],
    ),
)
card("Blowback Dragon", Ignition(limit="turn", target=one(theirs), do=FIRES))

SHOT_DOWN = Called(Was(Sent(ANY, to=None, destroyed=True, cause="battle")), "destroyed in that battle")
card(
    "Blue Thunder T-45",
    Mandatory(
        on=Battles("damage_step_end", foe=SHOT_DOWN),
        where=EVEN_IF_GONE,
        do=[Tokens("Thunder Option Token", positions=FACE_UP)],
    ),
)
card(
    "Blue-Eyes Shining Dragon",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(one(yours & Named("Blue-Eyes Ultimate Dragon")))]),
    WhileFaceUp([Stats("added", Count(your("graveyard") & of_type("Dragon")) * 300)]),
    Quick(on=Activation(targeting=SELF), do=[NegateLink("effect", destroy=False)]),
)
card("Blue-Eyes Toon Dragon", *first_toon())
erratum("Blue-Eyes Toon Dragon", MODERN, *first_toon(tributes=2))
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
card(
    "Bone Crusher",
    Optional(
        on=Summon(SELF, SPECIAL_SUMMON, was=your("graveyard"), culprit=of_type("Zombie")),
        target=one(theirs & spell_or_trap),
        do=[Destroy(TARGET)],
    ),
    Mandatory(on=END_PHASE, when=this(SummonedAs(SPECIAL_SUMMON) & Marked("was Summoned")), do=[Destroy(SELF)]),
)
card(
    "Boot-Up Soldier - Dread Dynamo",
    WhileFaceUp([Stats("added", 2000, while_=Exists(YOUR_MONSTER & face_up & Archetype("Gadget")))]),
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
card("Botanical Girl", Optional(on=SENT_FROM_FIELD, do=[to_hand_from_deck(of_type("Plant") & (DEF <= 1000))]))
card(
    "Botanical Lion",
    WhileFaceUp([Stats("added", Count(yours & face_up & of_type("Plant")) * 300), Cannot("switch_control")]),
)
card("Bountiful Artemis", Immediate(on=Resolution(trap & subkind("counter"), of_card=True), do=[Draw(1)]))
card("Bowganian", Mandatory(on=YOUR_STANDBY_PHASE, do=[Burn(600)]))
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
    "Burning Skull Head",
    Mandatory(on=Summon(SELF, SPECIAL_SUMMON, was=your("hand")), do=[Burn(1000)]),
    Ignition(cost=[Banish(SELF)], target=one(anyones("banished") & Named("Skull Flame")), do=[Send(TARGET)]),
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
