"""Spells whose names begin with T."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

NEW_WEARER = Called(Such(Exists(TARGET & FitsOn(IT, another=True))), "that is another fit for the target")
card(
    "Tailor of the Fickle",
    Activate(
        target=one(face_up & equip_card & ~Printed(subkind("union")) & FitsOn(monster, another=True)),
        do=[Choose(one(FACE_UP_MONSTER & NEW_WEARER), into="chosen"), IfDone([Equip(TARGET, to=Var("chosen"))])],
    ),
)

MEISEI = face_up & Named("Sealmaster Meisei")
card(
    "Talisman of Trap Sealing",
    Activate(when=Exists(yours & MEISEI)),
    WhileFaceUp(
        [Cannot("be_activated", what=trap), Negate(what=trap & on_field), SelfDestructs(while_=~Exists(MEISEI))]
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
card("Terraforming", Activate(do=[Search(one(your("deck") & subkind("field") & spell))]))

RANKS = Count(yours & face_up & of_type("Warrior", "Spellcaster"))
card("The A. Forces", Activate(), WhileFaceUp([Stats("added", RANKS * 200, what=yours & of_type("Warrior"))]))

HERD = yours & face_up & of_type("Beast")
card("The Big March of Animals", Activate(do=[modify(HERD, Count(HERD) * 200, until="end_phase")]))
card("The Cheerful Coffin", Activate(do=[Discard(up_to(3, your("hand") & monster))]))
card("The Dark Door", *stays_with(Cannot("attack", what=after_another_attacker)))
card(
    "The Flute of Summoning Dragon",
    Activate(
        still=Exists(face_up & Named("Lord of D.")), do=[SpecialSummon(up_to(2, your("hand") & of_type("Dragon")))]
    ),
)
card("The Forceful Sentry", Activate(do=[LOOKS_AT_THEIR_HAND, ToDeck(one(opponents("hand")))]))
card(
    "The Graveyard in the Fourth Dimension",
    Activate(target=exactly(2, your("graveyard") & Archetype("LV") & monster), do=[ToDeck(TARGET)]),
)
card("The Inexperienced Spy", Activate(do=[Look(at_random(opponents("hand")))]))

COMMONER = face_up & subkind("normal") & (LEVEL <= 2)
card(
    "The Law of the Normal",
    Activate(
        when=Count(yours & COMMONER) >= 5,
        do=[
            IfAble(
                [
                    Discard(anyones("hand")),
                    Destroy(Called(on_field & ~COMMONER, "except face-up Level 2 or lower Normal Monsters")),
                ]
            )
        ],
    ),
)


def _puppets(fiend: Filter) -> UseForSummon:
    return UseForSummon(RitualTributes(fiend, exactly=True, among=YOUR_MONSTER), to="banished")


card(
    "The Puppet Magic of Dark Ruler",
    Activate(
        target=one(your("graveyard") & of_type("Fiend") & summonable() & Suitable(Possible(_puppets(IT)))),
        do=[_puppets(TARGET), Then([SpecialSummon(TARGET)])],
    ),
)
card("The Reliable Guardian", Activate(target=one(FACE_UP_MONSTER), do=[modify(TARGET, defense=700, until="turn")]))
card("The Sanctuary in the Sky", Activate(), WhileFaceUp([Cannot("take_battle_damage", what=of_type("Fairy"))]))

ONLY_PLACED_BY_AN_EFFECT = WhileIn(HAND, [Cannot("be_set")])
card("The Second Sarcophagus", ONLY_PLACED_BY_AN_EFFECT)

ROBS = Mandatory(on=Damage(OPPONENT, battle=True, dealer=TARGET), do=[DISCARDS_AT_RANDOM])
card(
    "The Secret of the Bandit",
    Activate(
        when=During("main_1"),
        target=one(monster),
        do=[
            If(
                ~Exists(TARGET & Marked("was given the secret")),
                [Mark(TARGET, "was given the secret"), Impose(Lingering(ROBS))],
            )
        ],
    ),
)

REVIVABLE = your("graveyard") & monster & summonable()
card(
    "The Shallow Grave",
    Activate(
        when=THEIR_FREE_ZONES >= 1,
        cost=[Target(one(REVIVABLE)), As(OPPONENT, [Target(one(REVIVABLE), into="second")])],
        do=[SpecialSummon(TARGET, FACE_DOWN), As(OPPONENT, [SpecialSummon(Var("second"), FACE_DOWN)])],
    ),
)
card("The Third Sarcophagus", ONLY_PLACED_BY_AN_EFFECT)
card("The Warrior Returning Alive", Activate(target=one(your("graveyard") & of_type("Warrior")), do=[ToHand(TARGET)]))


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

SET_CARD_DESTROYED = Sent(face_down & spell_or_trap, to=None, destroyed=True)
card(
    "Timidity",
    Activate(do=[Impose(Prevent(SET_CARD_DESTROYED, while_=~(THEIR_TURN & During("end"))), "their_next_turn")]),
)
card("Token Thanksgiving", Activate(do=[Destroy(subkind("token")), IfDone([Gain(THAT_MANY * 800)])]))
card("Toll", *stays_with(Costs("attack", [Pay(500)], what=ANY)))
card("Toon Table of Contents", Activate(do=[Search(one(your("deck") & Archetype("Toon")))]))
card("Toon World", Activate(cost=[Pay(1000)]))
card("Tremendous Fire", Activate(do=[Burn(1000), Burn(500, YOU)]))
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
card(
    "Two-Man Cell Battle",
    Activate(),
    Optional(
        on=YOUR_END_PHASE,
        either_player=True,
        do=[SpecialSummon(one(your("hand") & subkind("normal") & LEVEL.equals(4)))],
    ),
)
