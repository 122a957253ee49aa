"""Spells whose names begin with W."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("War-Lion Ritual", ritual_for("Super War-Lion"))
card("Warrior Elimination", Activate(do=[Destroy(face_up & of_type("Warrior"))]))

card("Wasteland", *stays_with(boost(of_type("Dinosaur", "Zombie", "Rock"), 200, 200)))
card(
    "Water Hazard",
    Activate(),
    Ignition(limit="turn", still=NO_MONSTERS, do=[SpecialSummon(one(your("hand") & WATER & (LEVEL <= 4)))]),
)
# A Standby Phase counts even if it is skipped, or if this card is negated during it.
COUNT = [Note(SELF, "Standby Phases", NoteOf("Standby Phases") + 1), Mark(SELF, "was counted")]
COUNTS_STANDBY_PHASES = [
    Immediate(on=TurnBegins(), despite_negation=True, do=COUNT),
    Immediate(on=YOUR_STANDBY_PHASE, when=~this(Marked("was counted")), despite_negation=True, do=COUNT),
]
FIRES = Ignition(cost=[Send(SELF)], do=[Burn(NoteOf("Standby Phases") * 1000)])
card("Wave-Motion Cannon", Activate(), *COUNTS_STANDBY_PHASES, FIRES)
erratum(
    "Wave-Motion Cannon", MODERN, Activate(), *COUNTS_STANDBY_PHASES, replace(FIRES, when=NoteOf("Standby Phases") >= 1)
)


def _weapon_change(while_: Condition | None) -> list[Clause]:
    swap = Give(TARGET & face_up, StatsSwapped(while_=while_), "their_next_turn")
    soldier = one(yours & face_up & of_type("Warrior", "Machine"))
    return [Activate(), Optional(on=YOUR_STANDBY_PHASE, cost=[Pay(700)], target=soldier, do=[swap])]


card("Weapon Change", *_weapon_change(this(Labelled("is at work"))), WhileFaceUp([Label("is at work")]))
erratum("Weapon Change", EDISON, *_weapon_change(None))
card("Wetlands", *stays_with(boost(of_type("Aqua") & attribute("WATER") & (LEVEL <= 2), 1200)))
card("White Dragon Ritual", ritual_for("Paladin of White Dragon"))
card(
    "Wicked-Breaking Flamberge - Baou",
    equips(cost=[Send(one(your("hand") & other))]),
    WhileFaceUp([Stats("added", 500, what=HOST), Silences(their_side, what=HOST)]),
)

ACCELERATOR = yours & Archetype("Blaze Accelerator")
CEASE_FIRE = Impose(Cannot("declare_attack", what=ANY, who=YOU))
EMBER = Tokens("Wild Fire Token", positions=ATTACK)
card(
    "Wild Fire",
    Activate(
        when=Exists(monster) & CAN_SPECIAL_SUMMON,
        cost=[Pay(500)],
        do=[Destroy(one(ACCELERATOR & face_up)), IfDone([Destroy(monster), Then([EMBER, CEASE_FIRE])])],
    ),
)
erratum(
    "Wild Fire",
    MODERN,
    Activate(
        when=Exists(monster) & CAN_SPECIAL_SUMMON & ~Did("attack"),
        cost=[Pay(500), CEASE_FIRE],
        do=[Destroy(ACCELERATOR), IfDone([Destroy(monster), Then([EMBER])])],
    ),
)

WILD = one(face_up & of_type("Beast", "Beast-Warrior"))
BURNS_OUT = Later("end_phase", [Destroy(StayedFaceUp("them"))])
# In 2005 the sum is fixed, and outlasts an Equip Card that was part of it.
card("Wild Nature's Release", Activate(target=WILD, do=[fix(TARGET, ATK(IT) + DEF(IT), until="end_phase"), BURNS_OUT]))
erratum(
    "Wild Nature's Release", MODERN, Activate(target=WILD, do=[modify(TARGET, DEF(IT), until="end_phase"), BURNS_OUT])
)
card(
    "Wonder Clover",
    Activate(
        cost=[Send(one(your("hand") & of_type("Plant") & LEVEL.equals(4)))],
        target=one(yours & FACE_UP_MONSTER & ~has_extra_attack),
        do=[
            Give(TARGET & face_up, ExtraAttacks(), "turn"),
            Impose(Cannot("declare_attack", what=YOUR_MONSTER & ~TARGET)),
        ],
    ),
)

MIDDLING = LEVEL.equals(3) | LEVEL.equals(4)
card(
    "Worm Bait",
    Activate(
        when=Exists(yours & face_up & of_type("Insect"))
        & ~Happened(Summon(MIDDLING, (*NORMAL_SUMMON, *SPECIAL_SUMMON), YOU)),
        cost=[Impose(Cannot(act, what=MIDDLING, who=YOU)) for act in ("be_normal_summoned", "be_special_summoned")],
        do=[Tokens("Worm Token", 2, FACE_UP)],
    ),
)
card(
    "Wrath of Neos",
    Activate(
        target=one(your("monster") & face_up & Named("Elemental HERO Neos")),
        do=[ToDeck(TARGET & face_up), If(Exists(THEM & anyones("deck", "extra")), [Destroy(on_field)])],
    ),
)
