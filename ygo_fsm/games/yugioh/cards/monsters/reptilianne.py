"""Monsters whose names begin with "Reptilianne"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

REPTILIANNE = Archetype("Reptilianne") & monster
card(
    "Reptilianne Gardna",
    Mandatory(on=Sent(source=FIELD, destroyed=True, from_you=True), do=[to_hand_from_deck(REPTILIANNE)]),
)


def _petrifies(what: Filter) -> list[Step]:
    return [fix(what, 0), Give(THEM, Cannot("change_position"))]


card(
    "Reptilianne Gorgon",
    Mandatory(
        on=Battles("after_calculation", SELF & ATTACKER, foe=ANY),
        when=CALCULATED,
        do=_petrifies(FOE & ~destroyed_by_battle),
    ),
)

POWERLESS = face_up & ATK.equals(0)
card(
    "Reptilianne Hydra",
    synchro(Archetype("Reptilianne")),
    Mandatory(on=SYNCHRO_SUMMONED, do=[Destroy(theirs & POWERLESS), IfDone([Draw(THAT_MANY)])]),
)

SENDS_ONE = Send(one(your("hand")))
card("Reptilianne Medusa", Ignition(cost=[SENDS_ONE], target=one(theirs & face_up & (ATK >= 1)), do=_petrifies(TARGET)))

HAS_FOUGHT = Called(Marked("fought") | Was(Sent(ANY, to=None, was=Marked("fought"))), "that has battled this turn")
GAZED_AT = face_up & Marked("battled Reptilianne Naga")
card(
    "Reptilianne Naga",
    WhileFaceUp([Cannot("be_destroyed_by_battle")]),
    Immediate(on=Battles("recoil", foe=ANY), despite_negation=True, do=[Mark(FOE, "battled Reptilianne Naga")]),
    Mandatory(
        on=END_OF_BATTLE_PHASE,
        where=EVEN_IF_GONE,
        when=this(HAS_FOUGHT) & Exists(GAZED_AT & other),
        do=[fix(GAZED_AT & other, 0)],
    ),
    Mandatory(on=YOUR_END_PHASE, when=this(in_defense), do=[ChangePosition(SELF & face_up, "attack")]),
)
card(
    "Reptilianne Scylla",
    OptionalIf(on=replace(DESTROYS_BY_BATTLE, was=ATK.equals(0)), do=[SpecialSummon(THAT, DEFENSE), WITHOUT_EFFECTS]),
)
card(
    "Reptilianne Servant",
    Immediate(on=Summon(face_up & other), do=[Destroy(SELF)]),
    Immediate(on=Resolution(spell_or_trap, targeting=SELF), do=[Destroy(SELF & face_up)]),
    WhileFaceUp([SelfDestructs(while_=Exists(in_play & monster & other)), Cannot("be_normal_summoned", what=ANY)]),
)

MAKES_ROOM = Suitable((FREE_ZONES >= 1) | Exists(IT & yours))
card(
    "Reptilianne Vaskii",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(OneOfEach((POWERLESS & MAKES_ROOM, POWERLESS)))]),
    Ignition(limit="turn", target=one(THEIR_FACE_UP), do=[Destroy(TARGET & face_up)]),
    WhileFaceUp([OnlyOne(what=Named("Reptilianne Vaskii"), on_both_sides=True)]),
)
card(
    "Reptilianne Viper",
    Optional(on=NORMAL_SUMMONED, target=one(theirs & POWERLESS), do=[TakeControl(TARGET & POWERLESS)]),
)
