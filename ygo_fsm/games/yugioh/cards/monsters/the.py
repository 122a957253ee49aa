"""Monsters whose names begin with "The"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

SHINE_BALL = your("hand", "deck") & Named("Mystical Shine Ball")
card(
    "The Agent of Creation - Venus",
    Ignition(when=Exists(SHINE_BALL), cost=[Pay(500)], do=[SpecialSummon(one(SHINE_BALL))]),
)

IN_THE_SANCTUARY = Exists(yours & face_up & Named("The Sanctuary in the Sky"))
LEAD = YOUR_LIFE - THEIR_LIFE
card(
    "The Agent of Force - Mars",
    WhileFaceUp([Unaffected(spell), Stats("added", LEAD, LEAD, while_=IN_THE_SANCTUARY & (LEAD > 0))]),
)
card(
    "The Agent of Judgment - Saturn",
    Ignition(
        when=BEFORE_BATTLE & (LEAD > 0),
        cost=[Tribute(SELF), NO_BATTLE_PHASE],
        do=[If(IN_THE_SANCTUARY & (LEAD > 0), [Burn(LEAD)])],
    ),
)
card("The Bistro Butcher", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Draw(2, OPPONENT)]))
card(
    "The Creator",
    SpecialSummonOnlyIf(~Exists(IT & anyones("graveyard"))),
    Ignition(
        limit="turn",
        when=Exists(your("hand")) & (FREE_ZONES >= 1),
        target=one(your("graveyard") & monster & summonable()),
        do=[If(Exists(TARGET), [Send(one(your("hand"))), IfDone([SpecialSummon(TARGET)])])],
    ),
)
card(
    "The Creator Incarnate",
    Ignition(cost=[Tribute(SELF)], do=[SpecialSummon(one(your("hand") & Named("The Creator")))]),
)
card("The Fiend Megacyber", SummonsItself(when=Count(THEIR_MONSTER) >= Count(YOUR_MONSTER) + 2))
card(
    "The Last Warrior from Another Planet",
    fusion_of("Zombyra the Dark", "Maryokutai"),
    Mandatory(on=SPECIAL_SUMMONED, do=[Destroy(YOUR_MONSTER & other)]),
    WhileFaceUp([Cannot("be_summoned", what=ANY)]),
)
card(
    "The Little Swordsman of Aile",
    Ignition(cost=[Tribute(one(YOUR_MONSTER & other))], do=[modify(SELF, 700, until="turn")]),
)
card("The Masked Beast")
card(
    "The Rock Spirit",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & attribute("EARTH")))]),
    WhileFaceUp([Stats("added", 300, while_=THEIR_TURN & During("battle"))]),
)
card("The Stern Mystic", flip_effect(Reveal(face_down)))
card(
    "The Thing in the Crater",
    Optional(on=Sent(source=FIELD, destroyed=True), do=[SpecialSummon(one(your("hand") & of_type("Pyro")))]),
)
card("The Wicked Worm Beast", Mandatory(on=YOUR_END_PHASE, do=[ToHand(SELF & face_up)]))
card(
    "Theban Nightmare",
    WhileFaceUp([Stats("added", 1500, while_=~Exists(your("hand", "spell")) & ~Exists(yours & monster & trap))]),
)
card(
    "Thestalos the Firestorm Monarch",
    Mandatory(
        on=TRIBUTE_SUMMONED, do=[DISCARDS_AT_RANDOM, Then([Burn(ORIGINAL_LEVEL(THEM & anyones("graveyard")) * 100)])]
    ),
)
