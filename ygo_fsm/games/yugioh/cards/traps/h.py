"""Traps whose names begin with H."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

SHIELDS_LIFE = (
    Impose(Cannot("take_battle_damage", what=ANY, who=YOU)),
    Impose(Prevent(Damage(YOU, battle=False, dealer=their_side))),
)
card("Hallowed Life Barrier", Activate(cost=[DISCARD_ONE], do=SHIELDS_LIFE))
erratum(
    "Hallowed Life Barrier",
    MODERN,
    Activate(cost=[DISCARD_ONE], do=[*SHIELDS_LIFE, Impose(Cannot("be_destroyed_by_battle", what=YOUR_MONSTER))]),
)
card(
    "Heavy Slump",
    Activate(when=Count(opponents("hand")) >= 8, do=[ToDeck(opponents("hand")), Then([Draw(2, OPPONENT)])]),
)
card(
    "Heavy Storm Duster",
    Activate(when=BEFORE_BATTLE, cost=[NO_BATTLE_PHASE], target=up_to(2, spell_or_trap), do=[Destroy(TARGET)]),
)
card(
    "Hero Signal",
    Activate(
        on=Sent(monster, destroyed=True, cause="battle", from_you=True),
        do=[SpecialSummon(one(your("hand", "deck") & monster & Archetype("Elemental HERO") & (LEVEL <= 4)))],
    ),
)
card("Hidden Spellbook", Activate(when=YOUR_TURN, target=exactly(2, your("graveyard") & spell), do=[ToDeck(TARGET)]))
card("Horn of Heaven", Activate(on=WouldBeSummoned(), cost=[Tribute(one(YOUR_MONSTER))], do=[NegateSummon()]))

STICKS = face_up & (DEF <= 500)
card(
    "House of Adhesive Tape",
    Activate(on=Summon(STICKS, (*NORMAL_SUMMON, "flip"), OPPONENT), target=one(THAT), do=[Destroy(TARGET & STICKS)]),
)
card(
    "Huge Revolution",
    Activate(
        when=YOUR_TURN
        & (During("main_1") | During("main_2"))
        & Exists(yours & face_up & Named("People Running About"))
        & Exists(yours & face_up & Named("Oppressed People"))
        & Exists(yours & face_up & Named("United Resistance"))
        & Exists(opponents("hand") | theirs),
        do=[IfAble([Send(opponents("hand")), Destroy(theirs)])],
    ),
)

FOOT_SOLDIER = monster & subkind("normal") & (LEVEL <= 2)
FALLEN = Times(Sent(FOOT_SOLDIER, to=None, destroyed=True, cause="battle", from_you=True))
card(
    "Human-Wave Tactics",
    Activate(),
    Mandatory(
        on=END_PHASE,
        when=FALLEN >= 1,
        do=[
            Choose(as_many_as(FALLEN, your("deck") & FOOT_SOLDIER & summonable()), into="chosen"),
            SpecialSummon(Var("chosen")),
            Destroy(Var("chosen") & your("deck")),
        ],
    ),
)
