"""Spells whose names begin with L."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Laser Cannon Armor", *equip_spell(Stats("added", 300, 300), to=of_type("Insect")))

AN_HEIR = SpecialSummon(one(your("deck") & monster & (ATK <= 1500)))
A_LOSS = Sent(Called(your("graveyard") & monster, "of your own"), source=("monster",), from_you=True)
card("Last Will", Activate(do=[Impose(Lingering(Mandatory(on=A_LOSS, do=[May([AN_HEIR])]), once=True))]))
erratum("Last Will", EDISON, Activate(do=[Impose(Lingering(AtWill(when=Happened(A_LOSS), do=[AN_HEIR]), once=True))]))

FIGHTER = Named("Chu-Ske the Mouse Fighter") | Named("Monk Fighter") | Named("Master Monk")
card(
    "Legendary Black Belt",
    equips(FIGHTER),
    Mandatory(on=Sent(THEIR_MONSTER, destroyed=True, cause="battle", culprit=HOST), do=[Burn(DEF(THAT))]),
)
card("Legendary Sword", *equip_spell(Stats("added", 300, 300), to=of_type("Warrior")))
card("Level Limit - Area B", Activate(), WhileFaceUp([KeptIn("defense", what=face_up & (LEVEL >= 4))]))

NAMED_IN_TEXT = {
    "Armed Dragon LV3": (5,),
    "Armed Dragon LV5": (7,),
    "Armed Dragon LV7": (5,),
    "Dark Mimic LV1": (3,),
    "Dark Mimic LV3": (1,),
    "Horus the Black Flame Dragon LV4": (6,),
    "Horus the Black Flame Dragon LV6": (8,),
    "Horus the Black Flame Dragon LV8": (6,),
    "Mystic Swordsman LV2": (4,),
    "Mystic Swordsman LV4": (6,),
    "Silent Swordsman LV3": (5,),
    "Silent Swordsman LV5": (7,),
    "Silent Swordsman LV7": (5,),
    "Ultimate Insect LV1": (3,),
    "Ultimate Insect LV3": (1, 5),
    "Ultimate Insect LV5": (3, 7),
    "Ultimate Insect LV7": (5,),
}
STAGES = [(Named(name), Named(f"{name[:-1]}{level}")) for name, levels in NAMED_IN_TEXT.items() for level in levels]
AT_HAND = your("hand", "deck")


def _any_of(filters: list[Filter]) -> Filter:
    half = len(filters) // 2
    return _any_of(filters[:half]) | _any_of(filters[half:]) if half else filters[0]


def _level_up(stages: list[Filter], words: str) -> Activate:
    named = _any_of([after & Such(Exists(SameCard("sent") & before)) for before, after in STAGES])
    successor = AT_HAND & monster & Called(named, "that is named in the sent monster's text")
    return Activate(
        when=CAN_SPECIAL_SUMMON,
        cost=[Send(one(yours & FACE_UP_MONSTER & Called(_any_of(stages), words)), into="sent")],
        do=[SpecialSummon(one(successor), ignoring_conditions=True)],
    )


card(
    "Level Up!", _level_up([before for before, _ in STAGES], 'that has "LV" in its name and names another in its text')
)
erratum(
    "Level Up!",
    MODERN,
    _level_up(
        [before & Such(Exists(AT_HAND & after)) for before, after in STAGES],
        'that has "LV" in its name and names one in your hand or Deck',
    ),
)
card(
    "Lighten the Load",
    Activate(),
    Ignition(limit="turn", do=[Reveal(one(your("hand") & (LEVEL >= 7))), ToDeck(THEM), Then([Draw(1)])]),
)
card(
    "Lightning Blade",
    equips(of_type("Warrior")),
    WhileFaceUp([Stats("added", 800, what=HOST), boost(attribute("WATER"), -500)]),
)
card(
    "Lightning Storm",
    *(
        Activate(mode=mode, limit="activation_by_name", when=~Exists(yours & face_up), do=[Destroy(theirs & victims)])
        for mode, victims in ((1, monster & in_attack), (2, spell_or_trap))
    ),
)
card("Lightning Vortex", Activate(cost=[DISCARD_ONE], do=[Destroy(THEIR_FACE_UP)]))
card(
    "Limiter Removal",
    Activate(
        do=[
            fix(yours & face_up & of_type("Machine"), ATK(IT) * 2, until="turn"),
            Later("end_phase", [Destroy(StayedFaceUp("them"))]),
        ]
    ),
)
card("Luminous Spark", *stays_with(boost(attribute("LIGHT"), 500, -400)))
