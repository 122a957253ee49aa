"""Spells whose names begin with M."""

from typing import Literal

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Mega Ton Magical Cannon", Activate(cost=[removes_spell_counters(10)], do=[Destroy(theirs)]))


def _megamorph(layer: Literal["original", "base"], start: Value) -> list[Clause]:
    return equip_spell(
        Stats(layer, start * 2, while_=YOUR_LIFE < THEIR_LIFE), Stats(layer, start / 2, while_=YOUR_LIFE > THEIR_LIFE)
    )


card("Megamorph", *_megamorph("original", OWN_ORIGINAL_ATK(IT)))
erratum("Megamorph", EDISON, *_megamorph("base", OWN_ORIGINAL_ATK(IT)))
erratum("Megamorph", MODERN, *_megamorph("base", ORIGINAL_ATK(IT)))
card(
    "Mesmeric Control",
    Activate(do=[Impose(Cannot("change_position", what=ANY, who=OPPONENT), "their_next_turn", waits=True)]),
)
card("Messenger of Peace", *stays_with(Cannot("declare_attack", what=ATK >= 1500)), upkeep(Pay(100)))
card(
    "Metalfoes Fusion",
    Activate(do=fuses(your("hand", "monster") & monster, kind=Archetype("Metalfoes"))),
    Ignition(where=GRAVEYARD, limit="turn_by_name", do=[ToDeck(SELF), Then([Draw(1)], needed=True)]),
)
card(
    "Metalsilver Armor",
    equips(),
    WhileFaceUp([Cannot("be_sole_target", what=monster & ~HOST, who=OPPONENT, while_=Exists(HOST & yours))]),
)


def _fusion_of_the_level(of: Value) -> Filter:
    return your("extra") & subkind("fusion") & summonable() & LEVEL.equals(of)


card(
    "Metamorphosis",
    Activate(
        cost=[
            Choose(one(YOUR_MONSTER & Suitable(Possible(Tribute(IT)) & Exists(_fusion_of_the_level(LEVEL(IT)))))),
            Remember("Level", LEVEL(THEM)),
            Tribute(THEM),
        ],
        do=[SpecialSummon(one(_fusion_of_the_level(Number("Level"))))],
    ),
)
card("Meteor of Destruction", Activate(when=THEIR_LIFE > 3000, do=[Burn(1000)]))
card(
    "Mind Control",
    Activate(
        target=one(THEIR_MONSTER),
        do=[TakeControl(TARGET, "end_phase"), binds_for_the_turn("declare_attack", "be_tributed")],
    ),
)


def _tuner_within(level: Value) -> Filter:
    return your("graveyard") & subkind("tuner") & (LEVEL <= level // 2)


card(
    "Mind Trust",
    Activate(
        cost=[
            Choose(one(YOUR_MONSTER & Suitable(Possible(Tribute(IT)) & Exists(_tuner_within(LEVEL(IT)))))),
            Remember("Level", LEVEL(THEM)),
            Tribute(THEM),
        ],
        target=one(_tuner_within(Number("Level"))),
        do=[ToHand(TARGET)],
    ),
)
card(
    "Mind Wipe",
    Activate(when=Count(opponents("hand")) <= 3, do=[ToDeck(opponents("hand")), Then([Draw(THAT_MANY, OPPONENT)])]),
)

BURIED = your("banished") & monster
card("Miracle Dig", Activate(when=Count(BURIED) >= 5, target=exactly(3, BURIED), do=[Send(TARGET)]))

NO_NORMAL_SUMMON = [Impose(Cannot(act, what=monster, who=YOU)) for act in ("be_normal_summoned", "be_set")]
card(
    "Miracle Fertilizer",
    Activate(),
    Ignition(
        limit="turn",
        when=~Did("normal_summon"),
        target=one(your("graveyard") & of_type("Plant")),
        do=[SpecialSummon(TARGET), IfDone([Tag(THEM), *NO_NORMAL_SUMMON])],
    ),
    Immediate(on=Sent(ANY, ("monster",), None, was=tagged), do=[Destroy(SELF)]),
)
card(
    "Miracle Fusion",
    Activate(do=fuses(your("monster", "graveyard") & monster, "banished", Archetype("Elemental HERO"))),
)
card(
    "Miraculous Rebirth",
    Activate(
        when=(CHAIN_LENGTH >= 3) & ~NAME_REPEATS_IN_CHAIN,
        target=one(anyones("graveyard") & monster),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Mirage of Nightmare",
    Activate(),
    Mandatory(
        on=THEIR_STANDBY_PHASE,
        still=Count(your("hand")) < 4,
        do=[Draw(4 - Count(your("hand"))), Note(SELF, "draws", THAT_MANY), Schedule(SELF, "is due to discard")],
    ),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        when=this(Marked("is due to discard")),
        do=[Discard(at_random(your("hand"), NoteOf("draws")))],
    ),
)
card("Mirage Tube", Activate(on=Attacked(yours & face_up), when=~this(your("hand")), do=[Burn(1000)]))
card(
    "Mirror of Yata",
    equips(subkind("spirit")),
    WhileFaceUp(
        [
            Label("is kept from returning", what=HOST & ~Marked("is free to return")),
            Instead(would_lose_battle(HOST), [Destroy(SELF)]),
        ]
    ),
    Immediate(
        on=END_PHASE,
        when=Exists(HOST & (Marked("was Normal Summoned") | Marked("flipped"))),
        do=[As(ControllerOf(HOST), [May([Mark(HOST, "is free to return")])])],
    ),
)
card(
    "Misfortune",
    Activate(
        when=~Did("attack"),
        target=one(THEIR_FACE_UP & (ORIGINAL_ATK >= 1)),
        do=[Burn(ORIGINAL_ATK(TARGET & face_up) / 2), Impose(Cannot("attack", what=YOUR_MONSTER))],
    ),
)
card("Mist Body", *equip_spell(Cannot("be_destroyed_by_battle")))

MOKEY = yours & face_up & Named("Mokey Mokey")
card(
    "Mokey Mokey Smackdown",
    Activate(),
    Immediate(
        on=Sent(yours & of_type("Fairy"), source=("monster",), to=None, destroyed=True),
        when=Exists(MOKEY),
        do=[Mark(SELF, "saw a Fairy destroyed")],
    ),
    WhileFaceUp([Stats("fixed", 3000, what=MOKEY, while_=this(Marked("saw a Fairy destroyed")))]),
)
card("Molten Destruction", *stays_with(boost(attribute("FIRE"), 500, -400)))

# Copies on one monster are all spent on the same battle.
MOLTS = Mark(AttachedTo(HOST) & Named("Molting Escape"), "was used")
WAS_USED = this(Marked("was used"))
card(
    "Molting Escape",
    equips(of_type("Reptile")),
    WhileFaceUp(
        [Instead(would_lose_battle(HOST), [MOLTS], while_=~WAS_USED), Stats("added", NoteOf("molts") * 300, what=HOST)]
    ),
    Mandatory(
        on=Battles("damage_step_end", HOST), when=WAS_USED, limit="turn", do=[Note(SELF, "molts", NoteOf("molts") + 1)]
    ),
)


def _monster_gate(when: Condition) -> Activate:
    outcome = [Send(EXCAVATED & ~can_be_normal_summoned), SpecialSummon(EXCAVATED), Send(EXCAVATED)]
    return Activate(
        when=when & CAN_SPECIAL_SUMMON,
        cost=[Tribute(one(YOUR_MONSTER))],
        do=[
            Excavate(until=can_be_normal_summoned, to_send=True),
            If(Exists(EXCAVATED & can_be_normal_summoned), outcome, [ShuffleDecks(YOU)]),
        ],
    )


card("Monster Gate", _monster_gate(Exists(your("deck"))))
erratum("Monster Gate", EDISON, _monster_gate(Exists(your("deck") & can_be_normal_summoned)))
card("Monster Reborn", Activate(target=one(anyones("graveyard") & monster), do=[SpecialSummon(TARGET)]))


def _recovery(what: Filter) -> Activate:
    steps = [ToDeck(TARGET), ToDeck(your("hand")), Then([Draw(THAT_MANY)])]
    return Activate(
        when=Exists(your("hand") & other) & ~Exists(your("hand") & OwnedBy(OPPONENT)) & CanDraw(),
        target=one(what),
        do=[If(Exists(TARGET) & Exists(your("hand")), steps)],
    )


card("Monster Recovery", _recovery(YOUR_MONSTER))
erratum("Monster Recovery", MODERN, _recovery(YOUR_MONSTER & OwnedBy(YOU)))
card(
    "Monster Reincarnation", Activate(cost=[DISCARD_ONE], target=one(your("graveyard") & monster), do=[ToHand(TARGET)])
)

RIVAL = FoeOf(HOST)
card(
    "Moon Mirror Shield",
    equips(),
    Mandatory(
        on=Battles("during_calculation", HOST, foe=theirs),
        do=[
            If(
                ATK(RIVAL) >= DEF(RIVAL),
                [fix(HOST, ATK(RIVAL) + 100, ATK(RIVAL) + 100, "calculation")],
                otherwise=[fix(HOST, DEF(RIVAL) + 100, DEF(RIVAL) + 100, "calculation")],
            )
        ],
    ),
    Mandatory(
        on=Sent(source=FIELD, was=face_up),
        when=Possible(Pay(500)),
        cost=[Pay(500)],
        do=[OneOf([ToDeck(SELF, on_top=True), ToDeck(SELF, on_bottom=True)])],
    ),
)

EQUIP_SPELL = spell & subkind("equip")
card(
    "Morale Boost",
    Activate(),
    Immediate(on=Equipping(EQUIP_SPELL, to=ANY), do=[As(ControllerOf(THAT), [Gain(1000)])]),
    Immediate(
        on=Sent(on_field & EQUIP_SPELL, source=("spell",), to=None), do=[As(ControllerOf(THAT), [Burn(1000, YOU)])]
    ),
)
card(
    "Moray of Greed",
    Activate(when=Exists(your("deck")), do=[ToDeck(exactly(2, your("hand") & WATER)), Then([Draw(3)])]),
)
card("Mountain", *stays_with(boost(of_type("Dragon", "Winged Beast", "Thunder"), 200, 200)))
card(
    "Multiplication of Ants",
    Activate(cost=[Tribute(one(yours & of_type("Insect")))], do=[Tokens("Army Ant Token", 2, FACE_UP)]),
)
card(
    "Multiply",
    Activate(
        when=CAN_SPECIAL_SUMMON,
        cost=[Tribute(one(yours & face_up & Named("Kuriboh")))],
        do=[IfAble([Tokens("Kuriboh Token", FREE_ZONES)])],
    ),
)

SCORPIONS = Pick(your("hand") & monster & Archetype("Dark Scorpion"), 1, NO_LIMIT, different_names=True)
card(
    "Mustering of the Dark Scorpions",
    Activate(when=Exists(yours & face_up & Named("Don Zaloog")), do=[SpecialSummon(SCORPIONS)]),
)
card(
    "My Body as a Shield",
    Activate(on=Activation(by=OPPONENT, destroying=monster), cost=[Pay(1500)], do=[NegateLink()]),
)

INFECTED = Called(Such(Counters("a", IT) >= 1), "with an A-Counter")
ABDUCTS = [
    SpecialSummon(one(your("deck") & Archetype("Alien") & LEVEL.equals(4)), into="Summoned"),
    Later("end_phase", [Destroy(StayedFaceUp("Summoned"))]),
]
card(
    "Mysterious Triangle",
    Activate(target=one(monster & INFECTED), do=[Destroy(TARGET & INFECTED), IfDone([May(ABDUCTS, later=True)])]),
)
card(
    "Mystic Box",
    Activate(
        cost=[Target(one(THEIR_MONSTER), into="first"), Target(one(YOUR_MONSTER & can_change_sides), into="second")],
        do=[Destroy(Var("first")), Then([As(OPPONENT, [TakeControl(Var("second"))])])],
    ),
)
card("Mystic Plasma Zone", *stays_with(boost(attribute("DARK"), 500, -400)))

SECOND_LIGHT = Exists(yours & face_up & Named("Mystical Cards of Light") & Older())
card(
    "Mystical Cards of Light",
    Activate(when=Count(your("spell") & other) + Count(yours & face_up & Named("Mystical Cards of Light")) <= 3),
    WhileFaceUp(
        [
            BlocksSpellZones(1, who=YOU),
            Before(
                WouldDraw(), [May([Impose(DrawsForTurn(2, who=YOU))])], while_=SECOND_LIGHT & (Count(your("deck")) >= 2)
            ),
        ]
    ),
)
card("Mystical Moon", *equip_spell(Stats("added", 300, 300), to=of_type("Beast-Warrior")))
card("Mystical Space Typhoon", Activate(target=one(spell_or_trap), do=[Destroy(TARGET)]))
card(
    "Mystical Wind Typhoon",
    Activate(when=(CHAIN_LENGTH >= 2) & ~NAME_REPEATS_IN_CHAIN, target=one(spell_or_trap), do=[Destroy(TARGET)]),
)

COOKED = Var("Tributed")
DEF_ON_FIELD = Stat("defense", on_field=True)
card(
    "Mystik Wok",
    Activate(
        cost=[Tribute(one(YOUR_MONSTER), into="Tributed"), DeclareOneOf(("ATK", "DEF"))],
        do=[If(WasDeclared("ATK"), [Gain(ATK_ON_FIELD(COOKED))], [Gain(DEF_ON_FIELD(COOKED))])],
    ),
)
