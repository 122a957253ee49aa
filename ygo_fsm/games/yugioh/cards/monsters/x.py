"""Monsters whose names begin with X."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("X-Saber Airbellum", DISCARDS_ON_DIRECT_HIT)

SABER = Archetype("Saber") & monster
card("X-Saber Axel", Mandatory(on=Sent(SABER, destroyed=True, cause="battle"), do=[Draw(1)]))
card(
    "X-Saber Galahad",
    WhileFaceUp(
        [
            Stats("added", 300, while_=DAMAGE_STEP & this(ATTACKER) & Exists(DEFENDER)),
            Stats("added", -500, while_=DAMAGE_STEP & this(DEFENDER)),
        ]
    ),
    Optional(on=Attacked(), cost=[Tribute(one(yours & SABER & other))], do=[NegateAttack()]),
)
card(
    "X-Saber Urbellum",
    synchro(),
    Mandatory(
        on=DEALS_BATTLE_DAMAGE,
        when=Count(opponents("hand")) >= 4,
        do=[ToDeck(at_random(opponents("hand")), on_top=True)],
    ),
)
card("X-Saber Uruz", Optional(on=DESTROYS_BY_BATTLE, cost=[Tribute(SELF)], do=[ToDeck(THAT, on_top=True)]))

X_SABER = Archetype("X-Saber") & monster
card("XX-Saber Emmersblade", recruiter(X_SABER & (LEVEL <= 4), FACE_UP))

FALLEN_SABER = one(your("graveyard") & X_SABER & (LEVEL <= 4))
card(
    "XX-Saber Faultroll",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(when=Count(yours & face_up & X_SABER) >= 2),
    Ignition(limit="turn", target=FALLEN_SABER, do=[SpecialSummon(TARGET)]),
)


card(
    "XX-Saber Fulhelmknight",
    Optional(on=OPPONENT_ATTACKS, limit="face_up", target=one(ATTACKER), do=[NegateAttack()]),
    OptionalIf(on=BEATS_A_DEFENDER, where=EVEN_IF_GONE, target=FALLEN_SABER, do=[SpecialSummon(TARGET)]),
)
card("XX-Saber Gardestrike", SummonsItself(when=(Count(your("graveyard") & X_SABER) >= 2) & NO_MONSTERS))
card(
    "XX-Saber Garsem",
    WhileFaceUp([Stats("added", Count(yours & face_up & X_SABER) * 200)]),
    Mandatory(on=Sent(source=FIELD, destroyed=True, cause="effect"), do=[to_hand_from_deck(X_SABER)]),
)
card(
    "XX-Saber Gottoms",
    synchro(others=attribute("EARTH"), tuners_too=True),
    Ignition(cost=[Tribute(one(yours & X_SABER))], do=[DISCARDS_AT_RANDOM]),
)
card(
    "XX-Saber Hyunlei",
    synchro(others=X_SABER),
    Optional(on=SYNCHRO_SUMMONED, target=up_to(3, spell_or_trap), do=[Destroy(TARGET)]),
)
card(
    "XX-Saber Ragigura",
    Optional(on=NORMAL_OR_SPECIAL_SUMMONED, target=one(your("graveyard") & X_SABER), do=[ToHand(TARGET)]),
)


def _fires_at(victims: Filter) -> Ignition:
    return Ignition(cost=[DISCARD_ONE], target=one(theirs & victims), do=[Destroy(TARGET)])


def _built_from(stock: Filter, *parts: str) -> list[Clause]:
    return [fusion_of(*parts), SummonsItself(cost=[Banish(OneOfEach(tuple(stock & Named(part) for part in parts)))])]


XY, XZ = ("X-Head Cannon", "Y-Dragon Head"), ("X-Head Cannon", "Z-Metal Tank")
BACK_FROM_BANISHMENT = SpecialSummonOnlyIf(Exists(IT & anyones("banished")))
card("XY-Dragon Cannon", *_built_from(YOUR_MONSTER, *XY), NEVER_SPECIAL_SUMMONED, _fires_at(face_up & spell_or_trap))
erratum("XY-Dragon Cannon", MODERN, *_built_from(yours, *XY), BACK_FROM_BANISHMENT, _fires_at(face_up & spell_or_trap))
card("XYZ-Dragon Cannon", *_built_from(YOUR_MONSTER, *XY, "Z-Metal Tank"), NEVER_SPECIAL_SUMMONED, _fires_at(on_field))
erratum(
    "XYZ-Dragon Cannon", MODERN, *_built_from(yours, *XY, "Z-Metal Tank"), BACK_FROM_BANISHMENT, _fires_at(on_field)
)
card("XZ-Tank Cannon", *_built_from(YOUR_MONSTER, *XZ), NEVER_SPECIAL_SUMMONED, _fires_at(face_down & spell_or_trap))
erratum("XZ-Tank Cannon", MODERN, *_built_from(yours, *XZ), BACK_FROM_BANISHMENT, _fires_at(face_down & spell_or_trap))
