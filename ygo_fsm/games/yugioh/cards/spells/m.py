"""Spells whose names begin with M."""

from typing import Literal

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Machine Conversion Factory", *equip_spell(Stats("added", 300, 300), to=of_type("Machine")))

TINY_MACHINE = yours & face_up & of_type("Machine") & (ATK <= 500)
DUPLICATES = SpecialSummon(up_to(2, your("deck") & Like("name", "target")))
card(
    "Machine Duplication",
    Activate(when=(FREE_ZONES >= 1) & CAN_SPECIAL_SUMMON, target=one(TINY_MACHINE), do=[DUPLICATES]),
)
erratum(
    "Machine Duplication",
    MODERN,
    Activate(
        target=one(TINY_MACHINE & Suitable(Possible(SpecialSummon(one(your("deck") & Like("name", "it")))))),
        do=[If(Exists(TARGET & face_up), [DUPLICATES])],
    ),
)

BACK_ROW = Count(yours & spell_or_trap) * 500
card("Mage Power", *equip_spell(Stats("added", BACK_ROW, BACK_ROW)))
# A Spell that its own text does away with, as for an unpaid upkeep, is not saved; a Union that stands in is.
THREATENED = Sent(SELF, to=None, destroyed=True, culprit=other | Printed(monster))
card(
    "Magic Reflector",
    Activate(
        target=one(yours & face_up & spell),
        do=[AddCounters(TARGET, "guard"), Give(THEM, Instead(THREATENED, [RemoveCounters(THAT, "guard", 1)]))],
    ),
)
card(
    "Magical Labyrinth",
    equips(Named("Labyrinth Wall")),
    StaysOnField(),  # its effect resolves although its own cost takes it off the field
    Ignition(cost=[Tribute(HOST & yours)], do=[SpecialSummon(one(your("deck") & Named("Wall Shadow")))]),
)
card(
    "Magical Meltdown",
    Activate(limit="activation_by_name", do=[May([to_hand_from_deck(Named("Aleister the Invoker"))])]),
    WhileFaceUp(
        [
            Unnegatable(Activation(by=YOU, summoning="fusion"), effect_too=False),
            *cannot_activate(OPPONENT, while_=Responding(Summon(monster, ("fusion",), YOU))),
        ]
    ),
)

NUZZLES = equip_spell(Stats("added", 700))
BUYS_BACK = [ToDeck(SELF, on_top=True)]
# In 2005 it cannot miss the timing, but for being sent as a cost, as for Woodland Sprite.
card(
    "Malevolent Nuzzler",
    *NUZZLES,
    OptionalIf(on=SENT_FROM_FIELD, when=~this(Was(Sent(ANY, cause="cost"))), cost=[Pay(500)], do=BUYS_BACK),
)
erratum("Malevolent Nuzzler", MODERN, *NUZZLES, Optional(on=SENT_FROM_FIELD, cost=[Pay(500)], do=BUYS_BACK))
card("Malice Dispersion", Activate(cost=[DISCARD_ONE], do=[Destroy(face_up & trap & subkind("continuous"))]))
card("Mask of Brutality", *equip_spell(Stats("added", 1000, -1000)), upkeep(Pay(1000)))
card(
    "Mask of Dispel",
    Activate(target=one(face_up & spell), do=[Bind(SELF, to=TARGET & face_up)]),
    Mandatory(on=YOUR_STANDBY_PHASE, when=Exists(HOST), do=[As(ControllerOf(HOST), [Burn(500, YOU)])]),
    Immediate(on=Sent(ANY, source=FIELD, to=None), when=this(bound_to_that), do=[Destroy(SELF)]),
)
card(
    "Mask of the Accursed",
    *equip_spell(Cannot("attack")),
    Mandatory(on=YOUR_STANDBY_PHASE, when=Exists(HOST & affected), do=[As(ControllerOf(HOST), [Burn(500, YOU)])]),
)
erratum(
    "Mask of the Accursed",
    MODERN,
    *equip_spell(Cannot("attack")),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[As(ControllerOf(HOST), [Burn(500, YOU)])]),
)
card("Mass Driver", Activate(), Ignition(cost=[Tribute(one(YOUR_MONSTER))], do=[Burn(400)]))
card("Mega Ton Magical Cannon", Activate(cost=[removes_spell_counters(10)], do=[Destroy(theirs)]))


def _megamorph(layer: Literal["original", "base"], start: Value) -> list[Clause]:
    return equip_spell(
        Stats(layer, start * 2, while_=YOUR_LIFE < THEIR_LIFE), Stats(layer, start / 2, while_=YOUR_LIFE > THEIR_LIFE)
    )


card("Megamorph", *_megamorph("original", OWN_ORIGINAL_ATK(IT)))
erratum("Megamorph", MODERN, *_megamorph("base", ORIGINAL_ATK(IT)))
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
card(
    "Mind Wipe",
    Activate(when=Count(opponents("hand")) <= 3, do=[ToDeck(opponents("hand")), Then([Draw(THAT_MANY, OPPONENT)])]),
)

BURIED = your("banished") & monster
card("Miracle Dig", Activate(when=Count(BURIED) >= 5, target=exactly(3, BURIED), do=[Send(TARGET)]))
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


def _monster_gate(when: Condition) -> Activate:
    outcome = [Send(EXCAVATED & ~can_be_normal_summoned), SpecialSummon(EXCAVATED), Send(EXCAVATED)]
    return Activate(
        when=when & CAN_SPECIAL_SUMMON,
        cost=[Tribute(one(YOUR_MONSTER))],
        do=[
            Excavate(until=can_be_normal_summoned),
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
card("Mountain", *stays_with(boost(of_type("Dragon", "Winged Beast", "Thunder"), 200, 200)))
card(
    "Multiplication of Ants",
    Activate(cost=[Tribute(one(yours & of_type("Insect")))], do=[Tokens("Army Ant Token", 2, FACE_UP)]),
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
card("Mystic Plasma Zone", *stays_with(boost(attribute("DARK"), 500, -400)))
card("Mystical Moon", *equip_spell(Stats("added", 300, 300), to=of_type("Beast-Warrior")))
card("Mystical Space Typhoon", Activate(target=one(spell_or_trap), do=[Destroy(TARGET)]))

COOKED = Var("Tributed")
DEF_ON_FIELD = Stat("defense", on_field=True)
card(
    "Mystik Wok",
    Activate(
        cost=[Tribute(one(YOUR_MONSTER), into="Tributed"), DeclareOneOf(("ATK", "DEF"))],
        do=[If(WasDeclared("ATK"), [Gain(ATK_ON_FIELD(COOKED))], [Gain(DEF_ON_FIELD(COOKED))])],
    ),
)
