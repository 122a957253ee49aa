"""Monsters whose names begin with "Co"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Coach Goblin",
    Optional(
        on=YOUR_END_PHASE,
        cost=[Reveal(one(your("hand") & monster & subkind("normal"))), ToDeck(THEM, on_bottom=True)],
        do=[Draw(1)],
    ),
)
card("Cobra Jar", flip_effect(Tokens("Poisonous Snake Token", positions=FACE_UP)))
card("Cobraman Sakuzy", TURNS_ITSELF_DOWN, Mandatory(on=FLIP, do=[Look(theirs & face_down & spell_or_trap)]))
card("Cockroach Knight", Mandatory(on=Sent(), do=[ToDeck(SELF, on_top=True)]))


def _cocoon(*cost: Step) -> list[Clause]:
    return [
        Ignition(where=HAND, cost=cost, target=one(face_up & Named("Petit Moth")), do=[Equip(SELF, to=TARGET)]),
        WhileEquipCard([Stats("original", 0, 2000, what=HOST)]),
    ]


card("Cocoon of Evolution", *_cocoon(UseNormalSummon()))
erratum("Cocoon of Evolution", MODERN, *_cocoon())
card(
    "Codarus",
    Ignition(cost=[Send(one(yours & face_up & Named("Umi")))], target=up_to(2, theirs), do=[Send(TARGET & theirs)]),
)
card(
    "Cold Enchanter",
    Ignition(cost=[DISCARD_ONE], target=one(FACE_UP_MONSTER), do=[AddCounters(TARGET, "ice")]),
    WhileFaceUp([Stats("added", Counters("ice", on_field) * 300)]),
)

BURIED_WARRIORS = anyones("graveyard") & of_type("Warrior")
card(
    "Colossal Fighter",
    synchro(),
    WhileFaceUp([Stats("added", Count(BURIED_WARRIORS) * 100)]),
    Optional(on=DESTROYED_BY_BATTLE, target=one(BURIED_WARRIORS), do=[SpecialSummon(TARGET)]),
)
card(
    "Colossal Fighter/Assault Mode",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Assault Mode Activate"))),
    Optional(on=SPECIAL_SUMMONED, do=[Send(up_to(2, your("deck") & of_type("Warrior")))]),
    WhileFaceUp([boost(theirs, Count(your("graveyard") & of_type("Warrior")) * -100)]),
    Optional(
        on=replace(DESTROYED, was=ANY),
        target=one(your("graveyard") & Named("Colossal Fighter")),
        do=[SpecialSummon(TARGET)],
    ),
)

FOLLOWS_A_COMBO = (
    Immediate(
        on=Activation(),
        when=YOUR_TURN & During("main_1") & (CHAIN_LENGTH >= 2),
        despite_negation=True,
        do=[Mark(SELF, "has seen a chain")],
    ),
    WhileFaceUp([ExtraAttacks(while_=this(Marked("has seen a chain")))]),
)
card("Combo Fighter", *FOLLOWS_A_COMBO)
card("Combo Master", *FOLLOWS_A_COMBO)

# By a ruling, and unlike other monsters that are shielded, it can be attacked when it wears Raregold Armor.
IS_SCREENED = Exists(YOUR_MONSTER & other) & ~Exists(yours & attached & Named("Raregold Armor"))
card(
    "Command Knight",
    WhileFaceUp([Stats("added", 400, what=yours & of_type("Warrior")), Cannot("be_attacked", while_=IS_SCREENED)]),
)

SQUAD = tuple(YOUR_MONSTER & face_up & Named(f"Machina {each}") for each in ("Soldier", "Sniper", "Defender"))
card(
    "Commander Covington",
    Ignition(cost=[Send(OneOfEach(SQUAD))], do=[SpecialSummon(one(your("hand", "deck") & Named("Machina Force")))]),
)
card("Commander Gottoms, Swordmaster", WhileFaceUp([boost(yours & Archetype("Saber"), 400)]))
card("Comrade Swordsman of Landstar", WhileFaceUp([boost(yours & of_type("Warrior"), 400)]))
card(
    "Consecrated Light",
    WhileFaceUp(
        [
            Cannot("be_normal_summoned", what=DARK),
            Cannot("be_special_summoned", what=DARK),
            Cannot("declare_attack", what=DARK),
            Cannot("be_destroyed_by_battle", by=DARK),
            Cannot("take_battle_damage", by=DARK, who=YOU),
        ]
    ),
)
card(
    "Copy Plant",
    Ignition(
        limit="turn",
        target=one(face_up & of_type("Plant") & (LEVEL >= 1) & other),
        do=[If(Exists(TARGET & face_up), [Give(SELF & face_up, HasLevel(LEVEL(TARGET)), "turn")])],
    ),
)
card(
    "Copycat",
    Mandatory(
        on=Summon(),
        target=one(THEIR_FACE_UP),
        do=[If(Exists(TARGET & face_up), [fix(SELF, ORIGINAL_ATK(TARGET), ORIGINAL_DEF(TARGET))])],
    ),
)

card(
    "Cosmic Fortress Gol'gar",
    synchro(Named("Alien Ammonite"), ALIEN),
    Ignition(
        limit="turn",
        target=any_number(face_up & spell_or_trap),
        do=[ToHand(TARGET), Repeat(Count(THEM & anyones("hand")), [AddCounters(one(FACE_UP_MONSTER), "a")])],
    ),
    Ignition(
        limit="turn", cost=[RemoveCounters(on_field, "a", 2, in_all=True)], target=one(theirs), do=[Destroy(TARGET)]
    ),
)

INFECTION = Counters("a", IT) * -300
card(
    "Cosmic Horror Gangi'el",
    WhileIn(HAND, [NormalSummonWith((1,), YOUR_MONSTER & OwnedBy(OPPONENT))]),
    Ignition(limit="turn", target=one(THEIR_FACE_UP), do=[AddCounters(TARGET & theirs, "a")]),
    WhileFaceUp([Stats("added", INFECTION, INFECTION, what=FoeOf(ALIEN), while_=CALCULATING)]),
)
card(
    "Counselor Lily",
    Optional(
        where=GRAVEYARD,
        on=Summon(ANY, ("synchro",)),
        when=this(UsedFor(THAT)),
        cost=[Pay(500)],
        do=[modify(THAT, 1000, until="end_phase")],
    ),
)
