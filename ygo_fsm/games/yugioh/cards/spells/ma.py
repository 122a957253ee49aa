"""Spells whose names begin with Ma."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *


def _replaces(variable: str) -> SpecialSummon:
    return SpecialSummon(
        one(your("deck") & of_type("Machine") & Like("attribute", variable) & (ATK < ATK(Var(variable))))
    )


card(
    "Machina Armored Unit",
    Activate(),
    Optional(
        on=Sent(OwnedBy(YOU), destroyed=True, cause="battle", was=of_type("Machine"), now=of_type("Machine")),
        limit="turn",
        cost=[Choose(one(THAT & Suitable(Possible(_replaces("it")))), into="destroyed")],
        do=[If(Exists(Var("destroyed")), [_replaces("destroyed")])],
    ),
)
card(
    "Machine Assembly Line",
    *stays_with(boost(of_type("Machine"), 200)),
    Immediate(
        on=Sent(ANY, ("monster",), None, destroyed=True, was=face_up & of_type("Machine")),
        together=True,
        do=[AddCounters(SELF, "junk", 2)],
    ),
    Ignition(
        cost=[Target(one(your("graveyard") & of_type("Machine") & (LEVEL <= Counters("junk")))), Send(SELF)],
        do=[SpecialSummon(TARGET)],
    ),
)
card("Machine Conversion Factory", *equip_spell(Stats("added", 300, 300), to=of_type("Machine")))

TINY_MACHINE = yours & face_up & of_type("Machine") & (ATK <= 500)
DUPLICATES = SpecialSummon(up_to(2, your("deck") & Like("name", "target")))
WITH_COPIES = one(TINY_MACHINE & Suitable(Possible(SpecialSummon(one(your("deck") & Like("name", "it"))))))
card(
    "Machine Duplication",
    Activate(when=(FREE_ZONES >= 1) & CAN_SPECIAL_SUMMON, target=one(TINY_MACHINE), do=[DUPLICATES]),
)
erratum("Machine Duplication", EDISON, Activate(target=WITH_COPIES, do=[DUPLICATES]))
erratum("Machine Duplication", MODERN, Activate(target=WITH_COPIES, do=[If(Exists(TARGET & face_up), [DUPLICATES])]))

BACK_ROW = Count(yours & spell_or_trap) * 500
card("Mage Power", *equip_spell(Stats("added", BACK_ROW, BACK_ROW)))
card(
    "Magic Formula",
    *equip_spell(Stats("added", 700), to=Named("Dark Magician") | Named("Dark Magician Girl")),
    Mandatory(on=SENT_FROM_FIELD, do=[Gain(1000)]),
)
card("Magic Planter", Activate(cost=[Send(one(yours & face_up & trap & subkind("continuous")))], do=[Draw(2)]))
# A Spell that its own text does away with, as for an unpaid upkeep, is not saved; a Union that stands in is.
THREATENED = Sent(SELF, to=None, destroyed=True, culprit=other | Printed(monster))
card(
    "Magic Reflector",
    Activate(
        target=one(yours & face_up & spell),
        do=[AddCounters(TARGET, "guard"), Give(THEM, Instead(THREATENED, [RemoveCounters(THAT, "guard", 1)]))],
    ),
)

MAGICIAN = yours & face_up & of_type("Spellcaster")
card(
    "Magical Blast",
    Activate(when=Exists(MAGICIAN), do=[Burn(Count(MAGICIAN) * 200)]),
    returns_instead_of_a_draw(),
)
card(
    "Magical Citadel of Endymion",
    Activate(),
    *gathers_spell_counters(),
    Immediate(
        on=Sent(other, FIELD, None, destroyed=True),
        when=Counters("spell", THAT) >= 1,
        do=[AddCounters(SELF, "spell", Counters("spell", THAT))],
    ),
    WhileFaceUp(
        [
            LendsCounters("spell"),
            MayInstead(Sent(to=None, destroyed=True, cause="effect"), [RemoveCounters(SELF, "spell", 1)]),
        ]
    ),
)

NEXT_MAGICIAN = your("hand") & of_type("Spellcaster")
HAS_MAGICIANS = Exists(MAGICIAN) & Exists(NEXT_MAGICIAN & summonable())
STEPS_OUT = [SpecialSummon(one(NEXT_MAGICIAN)), IfDone([May([Destroy(one(monster))], later=True)])]
card("Magical Dimension", Activate(when=HAS_MAGICIANS, do=[Tribute(one(YOUR_MONSTER & affected)), IfDone(STEPS_OUT)]))
erratum(
    "Magical Dimension",
    MODERN,
    Activate(when=HAS_MAGICIANS, target=one(YOUR_MONSTER), do=[Tribute(TARGET & yours), Then(STEPS_OUT)]),
)
card(
    "Magical Labyrinth",
    equips(Named("Labyrinth Wall")),
    StaysOnField(),  # its effect resolves although its own cost takes it off the field
    Ignition(cost=[Tribute(HOST & yours)], do=[SpecialSummon(one(your("deck") & Named("Wall Shadow")))]),
)
card("Magical Mallet", Activate(do=[ToDeck(any_number(your("hand") & other)), Then([Draw(THAT_MANY)])]))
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
card(
    "Magical Stone Excavation",
    Activate(
        cost=[Discard(exactly(2, your("hand") & other))], target=one(your("graveyard") & spell), do=[ToHand(TARGET)]
    ),
)
card(
    "Magicians Unite",
    Activate(
        when=Count(MAGICIAN & in_attack) >= 2,
        target=one(MAGICIAN & in_attack),
        do=[fix(TARGET, 3000, until="turn"), Impose(Cannot("attack", what=MAGICIAN & ~TARGET))],
    ),
)
card("Magnet Circle LV2", Activate(do=[SpecialSummon(one(your("hand") & of_type("Machine") & (LEVEL <= 2)))]))


def _soaked_by(storm: Filter) -> Filter:
    return THEIR_FACE_UP & (DEF <= ATK(storm))


THUNDERER = YOUR_MONSTER & face_up & (Named("Summoned Skull") | of_type("Thunder"))
card(
    "Makiu, the Magical Mist",
    Activate(
        when=BEFORE_BATTLE,
        cost=[NO_BATTLE_PHASE],
        target=one(THUNDERER & Suitable(Exists(_soaked_by(IT)))),
        do=[If(Exists(TARGET & face_up), [Destroy(_soaked_by(TARGET))])],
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

BRANDS = Activate(
    when=FREE_ZONES >= 1,
    cost=[Banish(one(your("graveyard") & of_type("Plant")))],
    target=one(THEIR_FACE_UP & can_change_sides),
    do=[Equip(SELF, to=TARGET)],
)
IS_RESTING = Exists(SELF & Called(Such(NoteOf("rest").equals(1)), "that is resting"))
card(
    "Mark of the Rose",
    BRANDS,
    WhileFaceUp([Control(what=HOST, who=YOU), Control(what=HOST, who=OPPONENT, while_=IS_RESTING)]),
    Mandatory(on=YOUR_END_PHASE, do=[Note(SELF, "rest", 1)]),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[Note(SELF, "rest", 0)]),
)
erratum(
    "Mark of the Rose",
    MODERN,
    BRANDS,
    WhileFaceUp([Control(what=HOST, who=YOU, while_=~IS_RESTING)]),
    Mandatory(
        on=YOUR_END_PHASE, do=[Note(SELF, "rest", 1), Later("standby_phase", [Note(SELF, "rest", 0)], whose=YOU)]
    ),
)
card("Marshmallon Glasses", *stays_with(DrawsAttacks(what=YOUR_MONSTER & face_up & Named("Marshmallon"))))
card("Mask of Brutality", *equip_spell(Stats("added", 1000, -1000)), upkeep(Pay(1000)))
card(
    "Mask of Dispel",
    Activate(target=one(face_up & spell), do=[Bind(SELF, to=TARGET & face_up)]),
    Mandatory(on=YOUR_STANDBY_PHASE, when=Exists(HOST), do=[As(ControllerOf(HOST), [Burn(500, YOU)])]),
    GOES_WITH_ITS_MONSTER,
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


def _buys_tributes(count: int) -> Ignition:
    needy = Called(Such(TributesNeeded(IT).equals(count)), f"that needs {('one Tribute', 'two Tributes')[count - 1]}")
    return Ignition(
        mode=count,
        either_player=True,
        cost=[Pay(count * 1000)],
        do=[UseNormalSummon(), NormalSummon(one(your("hand") & monster & needy), without_tributes=True)],
    )


card("Mausoleum of the Emperor", Activate(), _buys_tributes(1), _buys_tributes(2))
