"""Spells whose names begin with "The"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

RANKS = Count(yours & face_up & of_type("Warrior", "Spellcaster"))
card("The A. Forces", Activate(), WhileFaceUp([Stats("added", RANKS * 200, what=yours & of_type("Warrior"))]))
card(
    "The Beginning of the End",
    Activate(
        when=Count(your("graveyard") & DARK) >= 7, cost=[Banish(exactly(5, your("graveyard") & DARK))], do=[Draw(3)]
    ),
)

HERD = yours & face_up & of_type("Beast")
card("The Big March of Animals", Activate(do=[modify(HERD, Count(HERD) * 200, until="end_phase")]))
erratum("The Big March of Animals", MODERN, Activate(do=[modify(HERD, Count(HERD) * 200, until="turn")]))
card("The Cheerful Coffin", Activate(do=[Discard(up_to(3, your("hand") & monster))]))
card("The Dark Door", *stays_with(Cannot("attack", what=after_another_attacker)))
card(
    "The Flute of Summoning Dragon",
    Activate(
        still=Exists(face_up & Named("Lord of D.")), do=[SpecialSummon(up_to(2, your("hand") & of_type("Dragon")))]
    ),
)

KURIBOH = one(your("deck") & (Named("Kuriboh") | Named("Winged Kuriboh")))
card("The Flute of Summoning Kuriboh", Activate(do=[OneOf([Search(KURIBOH), SpecialSummon(KURIBOH)])]))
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
card(
    "The Mask of Remnants",
    Activate(do=[ToDeck(SELF)]),
    WhileFaceUp([Control(what=HOST, who=YOU), SelfDestructs(while_=~Exists(HOST & face_up))]),
)


def _puppet_magic(among: Filter) -> Activate:
    def puppets(fiend: Filter) -> UseForSummon:
        return UseForSummon(RitualTributes(fiend, exactly=True, among=among), to="banished")

    return Activate(
        target=one(your("graveyard") & of_type("Fiend") & summonable() & Suitable(Possible(puppets(IT)))),
        do=[puppets(TARGET), Then([SpecialSummon(TARGET)])],
    )


card("The Puppet Magic of Dark Ruler", _puppet_magic(YOUR_MONSTER))
erratum("The Puppet Magic of Dark Ruler", MODERN, _puppet_magic(YOUR_MONSTER & face_up))
card("The Reliable Guardian", Activate(target=one(FACE_UP_MONSTER), do=[modify(TARGET, defense=700, until="turn")]))
card("The Sanctuary in the Sky", Activate(), WhileFaceUp([Cannot("take_battle_damage", what=of_type("Fairy"))]))

ONLY_PLACED_BY_AN_EFFECT = WhileIn(HAND, [Cannot("be_set")])
card("The Second Sarcophagus", ONLY_PLACED_BY_AN_EFFECT)

ROBS = Mandatory(on=Damage(OPPONENT, battle=True, dealer=TARGET), do=[DISCARDS_AT_RANDOM])


def _shares_the_secret(target: Filter) -> Activate:
    return Activate(
        when=During("main_1"),
        target=one(target),
        do=[
            If(
                ~Exists(TARGET & Marked("was given the secret")),
                [Mark(TARGET, "was given the secret"), Impose(Lingering(ROBS))],
            )
        ],
    )


card("The Secret of the Bandit", _shares_the_secret(monster))
erratum("The Secret of the Bandit", EDISON, _shares_the_secret(FACE_UP_MONSTER))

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


def _blooms(count: int, target: Filter, step: Step) -> Ignition:
    return Ignition(mode=count, cost=[RemoveCounters(SELF, "flower", count)], target=one(target), do=[step])


PLANT = of_type("Plant")
card(
    "The World Tree",
    Activate(),
    Immediate(
        on=Sent(ANY, source=("monster",), to=None, destroyed=True, was=face_up & PLANT),
        together=True,
        do=[AddCounters(SELF, "flower")],
    ),
    _blooms(1, face_up & PLANT, modify(TARGET, 400, 400, until="turn")),
    _blooms(2, on_field, Destroy(TARGET)),
    _blooms(3, your("graveyard") & PLANT, SpecialSummon(TARGET)),
)
