"""Spells whose names begin with T."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *


def _smaller_than(what: Filter) -> Filter:
    return THEIR_MONSTER & (face_down | (LEVEL < LEVEL(what)))


card(
    "Tail Swipe",
    Activate(
        target=one(yours & face_up & of_type("Dinosaur") & (LEVEL >= 5) & Suitable(Exists(_smaller_than(IT)))),
        do=[If(Exists(TARGET & face_up), [ToHand(up_to(2, _smaller_than(TARGET)))])],
    ),
)

NEW_WEARER = Called(Such(Exists(TARGET & FitsOn(IT, another=True))), "that is another fit for the target")
card(
    "Tailor of the Fickle",
    Activate(
        target=one(face_up & equip_card & ~Printed(subkind("union")) & FitsOn(monster, another=True)),
        do=[Choose(one(FACE_UP_MONSTER & NEW_WEARER), into="chosen"), IfDone([Equip(TARGET, to=Var("chosen"))])],
    ),
)

MEISEI = face_up & Named("Sealmaster Meisei")
SEALS_TRAPS = [Cannot("be_activated", what=trap), Negate(what=trap & on_field)]
card(
    "Talisman of Trap Sealing",
    Activate(when=Exists(yours & MEISEI)),
    WhileFaceUp([*SEALS_TRAPS, SelfDestructs(while_=~Exists(MEISEI))]),
)
erratum(
    "Talisman of Trap Sealing",
    MODERN,
    Activate(when=Exists(yours & MEISEI)),
    WhileFaceUp(
        [*SEALS_TRAPS, Cannot("activate_effects", what=trap & on_field), SelfDestructs(while_=~Exists(yours & MEISEI))]
    ),
)
card(
    "Telekinetic Charging Cell",
    *equip_spell(Can("be_activated_without_paying"), to=of_type("Psychic")),
    Optional(
        on=Sent(destroyed=True, cause="rule"),
        when=Exists(FORMER_HOST & Was(Sent(ANY, to=None, destroyed=True))),
        cost=[Pay(1000)],
        do=[ToHand(SELF)],
    ),
)
card(
    "Telekinetic Power Well",
    Activate(
        do=[
            SpecialSummon(any_number(your("graveyard") & of_type("Psychic") & (LEVEL <= 2))),
            Burn(LEVEL(THEM) * 300, YOU),
        ]
    ),
)
card(
    "Teleport",
    Activate(),
    Ignition(
        limit="turn",
        still=NO_MONSTERS & Exists(THEIR_MONSTER),
        cost=[Pay(800)],
        do=[SpecialSummon(one(your("hand") & of_type("Psychic")))],
    ),
)
card("Temple of the Sun", *stays_with(boost(yours & CameFrom("graveyard"), 300)))
card("Terraforming", Activate(do=[Search(one(your("deck") & subkind("field") & spell))]))
card(
    "Thorn of Malice",
    *equip_spell(Stats("added", 600), PIERCES, to=Named("Black Rose Dragon") | of_type("Plant")),
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=THEIR_MONSTER, by=HOST)]),
    Mandatory(on=Battles("after_calculation", HOST & ATTACKER, foe=ANY), do=[modify(DEFENDER, -600, -600)]),
)


def _overcharge(level: int, points: int) -> Activate:
    """The gain lasts only while a monster has that Level; whichever have it in the End Phase are destroyed."""
    small = face_up & subkind("normal") & LEVEL.equals(level)
    charged = Called(StayedFaceUp("them"), "that is a Normal non-Token monster you control now") & LEVEL.equals(level)
    gain = Stats("original", ORIGINAL_ATK(IT) + points, ORIGINAL_DEF(IT) + points, what=charged)
    return Activate(
        do=[
            Choose(yours & small & ~subkind("token")),
            Impose(gain, "end_phase"),
            Later("end_phase", [Destroy(yours & small)]),
        ]
    )


card("Thousand Energy", _overcharge(2, 1000))
card(
    "Thousand Knives",
    Activate(when=Exists(yours & face_up & Named("Dark Magician")), target=one(THEIR_MONSTER), do=[Destroy(TARGET)]),
)
card("Thunder Crash", Activate(do=[Destroy(YOUR_MONSTER), IfDone([Burn(THAT_MANY * 300)])]))
card(
    "Time Passage",
    Activate(
        target=one(yours & face_up & Archetype("Fortune Lady") & monster),
        do=[Give(TARGET & face_up, Becomes("level", 3, as_well=True), "end_phase")],
    ),
)

SET_CARD_DESTROYED = Sent(face_down & spell_or_trap, to=None, destroyed=True)
card(
    "Timidity",
    Activate(do=[Impose(Prevent(SET_CARD_DESTROYED, while_=~(THEIR_TURN & During("end"))), "their_next_turn")]),
)
card("Token Thanksgiving", Activate(do=[Destroy(subkind("token")), IfDone([Gain(THAT_MANY * 800)])]))
card("Toll", *stays_with(Costs("attack", [Pay(500)], what=ANY)))
card("Toon Table of Contents", Activate(do=[Search(one(your("deck") & Archetype("Toon")))]))
card("Toon World", Activate(cost=[Pay(1000)]))
card("Tornado", Activate(when=Count(opponents("spell")) >= 3, target=one(opponents("spell")), do=[Destroy(TARGET)]))
card("Trade-In", Activate(cost=[Discard(one(your("hand") & LEVEL.equals(8)))], do=[Draw(2)]))
card(
    "Transcendent Wings",
    Activate(
        when=CAN_SPECIAL_SUMMON,
        cost=[Send(one(YOUR_MONSTER & Named("Winged Kuriboh"))), Send(exactly(2, your("hand") & other))],
        do=[IfAble([SpecialSummon(one(your("hand", "deck") & Named("Winged Kuriboh LV10")))])],
    ),
)
card("Tremendous Fire", Activate(do=[Burn(1000), Burn(500, YOU)]))


def _tri_blaze(*steps: Step) -> list[Clause]:
    return [
        Activate(cost=[Send(one(yours & face_up & Named("Blaze Accelerator")))]),
        Ignition(
            when=~Did("attack"),
            cost=[Impose(Cannot("declare_attack", what=ANY, who=YOU))],
            target=one(THEIR_MONSTER),
            do=[Send(one(your("hand") & of_type("Pyro"))), IfDone([Destroy(TARGET), *steps])],
        ),
    ]


card("Tri-Blaze Accelerator", *_tri_blaze(Burn(500)))
erratum("Tri-Blaze Accelerator", MODERN, *_tri_blaze(IfDone([Burn(500)])))

PIKERU, CURRAN = Named("White Magician Pikeru"), Named("Ebon Magician Curran")
PASSED_THE_TRIAL = Happened(Sent(ANY, to=None, destroyed=True, cause="battle", culprit=HOST, was=LEVEL >= 5))


def _crowns(pupil: Filter, princess: str) -> Ignition:
    return Ignition(
        id=princess,
        when=PASSED_THE_TRIAL,
        cost=[Tribute(HOST & yours & pupil), Tribute(SELF)],
        do=[SpecialSummon(one(your("hand", "deck") & Named(princess)))],
    )


card(
    "Trial of the Princesses",
    *equip_spell(Stats("added", 800), to=PIKERU | CURRAN),
    _crowns(PIKERU, "Princess Pikeru"),
    _crowns(CURRAN, "Princess Curran"),
)
card(
    "Triangle Ecstasy Spark",
    Activate(
        do=[
            fix(face_up & Named("Harpie Lady Sisters"), 2700, until="turn"),
            Impose(Cannot("be_activated", what=trap, who=OPPONENT)),
            Impose(Negate(what=theirs & trap)),
        ]
    ),
)
card("Triangle Power", _overcharge(1, 2000))
card(
    "Tribute Doll",
    Activate(
        cost=[Tribute(one(YOUR_MONSTER))],
        do=[
            SpecialSummon(one(your("hand") & LEVEL.equals(7) & can_be_normal_summoned)),
            Give(THEM, Cannot("attack"), "turn"),
        ],
    ),
)
card("Tribute to The Doomed", Activate(cost=[DISCARD_ONE], target=one(monster), do=[Destroy(TARGET)]))
card(
    "Tricky Spell 4",
    Activate(
        when=Exists(THEIR_MONSTER),
        cost=[Send(one(yours & face_up & Named("The Tricky")))],
        do=[Tokens("Tricky Token", Count(THEIR_MONSTER))],
    ),
)

PROVOKED = Happened(Activation(monster, OPPONENT, phases=("main_1", "main_2")))
TALENTS: list[list[Step]] = [
    [Draw(2)],
    [TakeControl(one(THEIR_MONSTER), "end_phase")],
    [Look(opponents("hand")), ToDeck(one(opponents("hand")))],
]
card(
    "Triple Tactics Talent",
    *(
        Activate(mode=mode, limit="activation_by_name", when=PROVOKED, do=steps)
        for mode, steps in enumerate(TALENTS, 1)
    ),
)
WANTED = your("deck") & spell_or_trap & subkind("normal") & ~Named("Triple Tactics Thrust")
TAKES_IT = Search(one(WANTED & Called(Such(Exists(THEIR_MONSTER)), "(if your opponent controls a monster)")))
card(
    "Triple Tactics Thrust",
    Activate(
        limit="activation_by_name",
        when=Happened(THEIR_MONSTER_EFFECT),
        do=[
            OneOf([SetSpellOrTrap(one(WANTED)), TAKES_IT]),
            IfDone([Give(THEM & face_down, Cannot("be_activated"), "turn")]),
        ],
    ),
)
card("Twin Twisters", Activate(cost=[DISCARD_ONE], target=up_to(2, spell_or_trap), do=[Destroy(TARGET)]))
card("Turtle Oath", ritual_for("Crab Turtle"))
card(
    "Twin Swords of Flashing Light - Tryce",
    equips(cost=[Send(one(your("hand") & other))]),
    WhileFaceUp([Stats("added", -500, what=HOST), ExtraAttacks(1, what=HOST)]),
)
card("Twister", Activate(cost=[Pay(500)], target=one(face_up & spell_or_trap), do=[Destroy(TARGET & face_up)]))
card(
    "Two-Man Cell Battle",
    Activate(),
    Optional(
        on=YOUR_END_PHASE,
        either_player=True,
        do=[SpecialSummon(one(your("hand") & subkind("normal") & LEVEL.equals(4)))],
    ),
)
