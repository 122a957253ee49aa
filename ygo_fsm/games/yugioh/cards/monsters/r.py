"""Monsters whose names begin with R."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Rabid Horseman", fusion_of("Battle Ox", "Mystic Horseman"))
card(
    "Radian, the Multidimensional Kaiju",
    *KAIJU_SUMMONS,
    Ignition(limit="turn", cost=[removes_kaiju_counters(2)], do=[Tokens("Radian Token", positions=FACE_UP)]),
)
card(
    "Raidraptor - Ultimate Falcon",
    xyz(3, of_type("Winged Beast")),
    WhileFaceUp([Unaffected(other)]),
    Ignition(cost=[detach()], do=[Impose(boost(theirs, -1000)), *map(Impose, cannot_activate(OPPONENT))]),
    OptionalIf(
        on=END_PHASE,
        when=Exists(MaterialOf() & monster & Archetype("Raidraptor")),
        do=[If(Exists(THEIR_FACE_UP), [modify(THEIR_FACE_UP, -1000)], otherwise=[Burn(1000)])],
    ),
)
card("Rafflesia Seduction", flip_effect(TakeControl(TARGET & face_up, "end_phase"), target=one(THEIR_FACE_UP)))
card(
    "Raging Flame Sprite",
    WhileFaceUp([Can("attack_directly")]),
    Immediate(on=STRIKES_DIRECTLY, do=[modify(SELF, 1000)]),
)
erratum(
    "Raging Flame Sprite",
    MODERN,
    WhileFaceUp([Can("attack_directly")]),
    Mandatory(on=STRIKES_DIRECTLY, do=[modify(SELF, 1000)]),
)
card("Rainbow Flower", WhileFaceUp([Can("attack_directly")]))
card("Rare Metal Dragon", NoNormalSummon())
card(
    "Reaper of the Cards",
    flip_effect(Reveal(TARGET & face_down), Destroy(TARGET & trap), target=one(trap | (spell & face_down))),
)
card(
    "Reaper on the Nightmare",
    fusion_of("Spirit Reaper", "Nightmare Horse"),
    WhileFaceUp([Cannot("be_destroyed_by_battle"), Can("attack_directly")]),
    *DIES_WHEN_TARGETED,
    DISCARDS_ON_DIRECT_HIT,
)
card(
    "Red Dragon Archfiend",
    synchro(),
    Mandatory(
        on=Battles("after_calculation", SELF & ATTACKER, foe=in_defense),
        when=CALCULATED,
        do=[Destroy(THEIR_MONSTER & in_defense)],
    ),
    Mandatory(on=YOUR_END_PHASE, still=STILL_FACE_UP, do=[Destroy(YOUR_MONSTER & other & ~Marked("attacked"))]),
)

IN_METAL = Called(Such(Exists(AttachedTo(IT) & Named("Metalmorph"))), 'equipped with "Metalmorph"')
card(
    "Red-Eyes Black Metal Dragon",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(where=("deck",), cost=[Tribute(one(YOUR_MONSTER & Named("Red-Eyes B. Dragon") & IN_METAL))]),
)
card(
    "Red-Eyes Darkness Dragon",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(one(YOUR_MONSTER & Named("Red-Eyes B. Dragon")))]),
    WhileFaceUp([Stats("added", Count(your("graveyard") & of_type("Dragon")) * 300)]),
)


def _reflects(attacked: Filter, still: Condition | None = None) -> list[Clause]:
    reflection = [Burn(ATK(FOE & face_up)), IfDone([Mark(SELF, "dealt its damage")])]
    return [
        Mandatory(on=Battles("before_calculation", SELF & attacked), still=still, do=reflection),
        Mandatory(on=Battles("recoil"), when=this(Marked("dealt its damage")), do=[Destroy(SELF)]),
    ]


# In 2005 it is enough that Final Attack Orders stands it up as it is flipped.
card("Reflect Bounder", *_reflects(DEFENDER, still=~this(in_defense)))
erratum("Reflect Bounder", EDISON, *_reflects(ATTACKED_IN_ATTACK))
card(
    "Regenerating Mummy", Mandatory(on=Sent(source=HAND, cause="effect", by=OPPONENT, from_you=True), do=[ToHand(SELF)])
)

PASSES_THE_DAMAGE_ON = Mandatory(on=Battles("after_calculation"), when=DAMAGE_DUE > 0, do=[Burn(DAMAGE_DUE)])
WHEN_SAVED = Impose(Lingering(PASSES_THE_DAMAGE_ON, once=True), "damage_step")
card("Relinquished", *absorbs(WHEN_SAVED))
erratum(
    "Relinquished",
    EDISON,
    *absorbs(WHEN_SAVED),
    Mandatory(on=Damage(YOU, battle=True, through=SELF), when=Exists(absorbed), do=[Burn(THAT_DAMAGE)]),
)
card(
    "Relinquished Anima",
    link(1, LEVEL.equals(1) & ~TOKEN),
    Ignition(
        limit="turn_by_name",
        when=~Exists(absorbed),
        target=one(FACE_UP_MONSTER & POINTED_AT),
        do=[Equip(TARGET & face_up, to=SELF)],
    ),
    WhileFaceUp([Stats("added", ATK(absorbed))]),
)

CALLS_BEASTS = SpecialSummon(exactly(2, your("deck") & of_type("Beast") & (LEVEL <= 3)), into="Summoned")
THEY_EXPIRE = Later("end_phase", [Destroy(StayedFaceUp("Summoned"))])
card("Rescue Cat", Ignition(cost=[Send(SELF)], do=[CALLS_BEASTS, THEY_EXPIRE]))
erratum(
    "Rescue Cat",
    MODERN,
    Ignition(limit="turn_by_name", cost=[Send(SELF)], do=[CALLS_BEASTS, WITHOUT_EFFECTS, THEY_EXPIRE]),
)
card(
    "Reshef the Dark Being",
    Ignition(
        limit="turn",
        cost=[Discard(one(your("hand") & spell))],
        target=one(THEIR_MONSTER),
        do=[TakeControl(TARGET, "end_phase")],
    ),
)
card(
    "Revival Jam",
    Optional(
        on=DESTROYED_BY_BATTLE, cost=[Pay(1000)], do=[Later("standby_phase", [SpecialSummon(SELF, DEFENSE)], whose=YOU)]
    ),
)
card("Roaring Ocean Snake", fusion_of("Mystic Lamp", "Hyosube"))
card("Roc from the Valley of Haze", Mandatory(on=Sent(source=HAND), do=[ToDeck(SELF)]))

ONLY_DEFENDERS = ~Exists(theirs & spell_or_trap) & ~Exists(THEIR_MONSTER & in_attack)
card("Rocket Jumper", WhileFaceUp([Can("attack_directly", while_=ONLY_DEFENDERS)]))

ROLLS = ("first roll", "second roll")
WAS_ROLLED = Number("declared").equals(Number(ROLLS[0])) | Number("declared").equals(Number(ROLLS[1]))
card(
    "Roulette Barrel",
    Ignition(
        limit="turn",
        do=[
            RollDice(2, each=ROLLS),
            IfAble([DeclareNumber(6, such_that=WAS_ROLLED), Destroy(one(FACE_UP_MONSTER & Like("level", "declared")))]),
        ],
    ),
)
card("Royal Keeper", TURNS_ITSELF_DOWN, flip_effect(modify(SELF, 300, 300, until="turn")))
card(
    "Royal Magical Library", *gathers_spell_counters(3), Ignition(cost=[RemoveCounters(SELF, "spell", 3)], do=[Draw(1)])
)
card(
    "Ryko, Lightsworn Hunter",
    Mandatory(on=FLIP, cost=[May([Target(one(on_field))])], do=[Destroy(TARGET), Afterwards([Mill(3)])]),
)
erratum("Ryko, Lightsworn Hunter", MODERN, flip_effect(May([Destroy(one(on_field))]), Mill(3)))
card("Ryu-Kishin Clown", Mandatory(on=Summon(), target=one(FACE_UP_MONSTER), do=[ChangePosition(TARGET & face_up)]))
card("Ryu Kokki", slays("Warrior", "Spellcaster"))
card(
    "Ryu Senshi",
    Fusion([Named("Warrior Dai Grepher"), Named("Spirit Ryu")], substitutes=False),
    Quick(
        on=Activation(trap & subkind("normal"), of_card=True),
        still=STILL_FACE_UP,
        cost=[Pay(1000)],
        do=[NegateLink("effect", destroy=False)],
    ),
    WhileFaceUp([Repels(spell)]),
)
