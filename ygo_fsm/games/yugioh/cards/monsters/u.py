"""Monsters whose names begin with U."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("UFO Turtle", recruiter(attribute("FIRE") & (ATK <= 1500)))

OTHER_FIRE = face_up & monster & attribute("FIRE") & other
card(
    "Ultimate Baseball Kid",
    WhileFaceUp([Stats("added", Count(OTHER_FIRE) * 1000)]),
    Ignition(cost=[Send(one(yours & OTHER_FIRE))], do=[Burn(500)]),
)


def _moults_into(name: str) -> Optional:
    is_settled = ~this(Was(Summon(ANY))) & ~this(Marked("flipped"))
    call = SpecialSummon(one(your("hand", "deck") & Named(name)))
    return Optional(on=YOUR_STANDBY_PHASE, when=is_settled, cost=[Send(SELF)], do=[call])


def _weakens_if_grown_from(name: str, atk: int, defense: int | None = None) -> WhileFaceUp:
    return WhileFaceUp([Stats("added", atk, defense, what=THEIR_MONSTER, while_=this(SummonedBy(name)))])


card("Ultimate Insect LV1", WhileFaceUp([Unaffected(spell)]), _moults_into("Ultimate Insect LV3"))
card("Ultimate Insect LV3", _weakens_if_grown_from("Ultimate Insect LV1", -300), _moults_into("Ultimate Insect LV5"))
card("Ultimate Insect LV5", _weakens_if_grown_from("Ultimate Insect LV3", -500), _moults_into("Ultimate Insect LV7"))
card("Ultimate Insect LV7", _weakens_if_grown_from("Ultimate Insect LV5", -700, -700))
card(
    "Ultimate Obedient Fiend",
    WhileFaceUp([Cannot("attack", while_=Exists((your("hand") | yours) & other)), Silences()]),
)
card(
    "Unifrog",
    WhileFaceUp([Can("attack_directly")]),
    Optional(
        on=STRIKES_DIRECTLY,
        when=Exists(yours & face_up & FROG & ~Named("Unifrog")),
        target=one(theirs & spell_or_trap),
        do=[Destroy(TARGET)],
    ),
)
card(
    "Union Rider",
    Ignition(
        when=~Exists(absorbed), target=one(THEIR_FACE_UP & subkind("union")), do=[Equip(TARGET & face_up, to=SELF)]
    ),
)
card("Unshaven Angler", CountsAsTwoTributes(attribute("WATER")))
