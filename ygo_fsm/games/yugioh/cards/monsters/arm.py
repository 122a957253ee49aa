"""Monsters whose names begin with "Arm"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Armageddon Knight", Optional(on=Summon(), do=[Send(one(your("deck") & DARK))]))
card(
    "Armed Dragon LV10",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(one(YOUR_MONSTER & Named("Armed Dragon LV7")))]),
    Ignition(cost=[Send(one(your("hand")))], do=[Destroy(THEIR_FACE_UP)]),
)
card("Armed Dragon LV3", levels_up_to("Armed Dragon LV5", YOUR_STANDBY_PHASE))

OUTGUNNED = THEIR_FACE_UP & (ATK <= ATK(Var("sent")))
LOADS = Send(one(your("hand") & monster & Suitable(Exists(THEIR_FACE_UP & (ATK <= ATK(IT))))), into="sent")
card(
    "Armed Dragon LV5",
    Ignition(cost=[LOADS], target=one(OUTGUNNED), do=[Destroy(TARGET & OUTGUNNED)]),
    levels_up_to("Armed Dragon LV7"),
)
card(
    "Armed Dragon LV7",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Armed Dragon LV5"))),
    Ignition(cost=[LOADS], do=[Destroy(OUTGUNNED)]),
)
card(
    "Armed Ninja",
    flip_effect(
        Reveal(TARGET & face_down), Destroy(TARGET & spell), target=one((face_up & spell) | (face_down & spell_or_trap))
    ),
)
card("Armed Samurai - Ben Kei", WhileFaceUp([ExtraAttacks(Count(attached & equip_card))]))

STAYS_NEGATED = Immediate(on=Sent(StayedFaceUp("harpooned")), do=[Impose(Negate(what=THAT), "always")])
card(
    "Armed Sea Hunter",
    Mandatory(
        on=Battles("recoil", foe=subkind("effect")),
        still=Exists(yours & face_up & WATER & other),
        do=[Give(FOE, Negate(), into="harpooned"), IfDone([Impose(Lingering(STAYS_NEGATED, once=True), "always")])],
    ),
    WhileFaceUp(
        [
            MayInstead(
                would_be_destroyed(),
                [Destroy(one(yours & face_up & WATER & (LEVEL <= 3) & other & ~Var("doomed") & can_be_destroyed))],
            )
        ]
    ),
)

SACRED_BEASTS = ("Uria, Lord of Searing Flames", "Hamon, Lord of Striking Thunder", "Raviel, Lord of Phantasms")
card(
    "Armityle the Chaos Phantom",
    fusion_of(*SACRED_BEASTS),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(OneOfEach(tuple(yours & Named(name) for name in SACRED_BEASTS)))]),
    WhileFaceUp([Cannot("be_destroyed_by_battle"), Stats("added", 10000, while_=YOUR_TURN)]),
)
card(
    "Armor Breaker",
    *union(of_type("Warrior")),
    Mandatory(
        where=("spell",), on=Damage(OPPONENT, battle=True, dealer=HOST), target=one(on_field), do=[Destroy(TARGET)]
    ),
)
card(
    "Armor Exe",
    Immediate(on=Summon(), do=[WILL_NOT_ATTACK]),
    upkeep(removes_spell_counters(1), on=InPhase("standby_phase")),
)
card(
    "Armored Axon Kicker",
    WithoutTribute(when=Exists(yours & face_up & of_type("Psychic")), may_be_set=False),
    Mandatory(
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF),
        do=[
            Burn(PRINTED_ATK(THAT) / 2, YOU),
            IfDone(
                [
                    Remember("damage", THAT_MANY),
                    May([SpecialSummon(one(your("graveyard") & (ATK <= Number("damage"))))], later=True),
                ]
            ),
        ],
    ),
)

CYBER_DRAGON_KIN = Called(
    Named("Cyber Dragon") | Lists("Cyber Dragon"), 'that is "Cyber Dragon" or lists it as Fusion Material'
)


def _cybern_fires(*loses: Step) -> Ignition:
    return Ignition(
        id="fire",
        where=("spell",),
        limit="turn",
        when=Exists(HOST & (ATK >= 1000)),
        target=one(FACE_UP_MONSTER),
        do=[If(Exists(HOST & (ATK >= 1000) & affected), [*loses, Destroy(TARGET & face_up)])],
    )


card(
    "Armored Cybern",
    *union(CYBER_DRAGON_KIN, Stats("added", NoteOf("shots") * -1000, what=HOST), any_destruction=True),
    _cybern_fires(Note(SELF, "shots", NoteOf("shots") + 1)),
)
erratum("Armored Cybern", MODERN, *union(CYBER_DRAGON_KIN, modern=True), _cybern_fires(modify(HOST, -1000)))
card("Armoroid", Mandatory(on=Summon(SELF, ("tribute",), using=Archetype("roid")), do=[Banish(spell_or_trap)]))


def _armory_arm(damage: Value) -> list[Clause]:
    return [
        synchro(),
        Ignition(
            when=~this(Marked("was unequipped")),
            limit="turn",
            target=one(FACE_UP_MONSTER & other),
            do=[Equip(SELF, to=TARGET)],
        ),
        Ignition(
            where=("spell",),
            when=~this(Marked("equipped itself")),
            do=[SpecialSummon(SELF, ATTACK), Mark(THEM, "was unequipped")],
        ),
        WhileEquipCard([Stats("added", 1000, what=HOST)]),
        Mandatory(where=("spell",), on=Sent(ANY, destroyed=True, cause="battle", culprit=HOST), do=[Burn(damage)]),
    ]


card("Armory Arm", *_armory_arm(ATK_ON_FIELD(THAT)))
erratum("Armory Arm", MODERN, *_armory_arm(ATK(THAT & anyones("graveyard"))))
