"""Monsters whose names begin with "Fo"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Fog King",
    WhileIn(HAND, [NormalSummonWith((0, 1))]),
    Immediate(on=TRIBUTE_SUMMONED, do=[Give(SELF, Stats("base", PRINTED_ATK(ITS_MATERIALS)))]),
    WhileFaceUp([Cannot("be_tributed", what=ANY)]),
)
card(
    "Formula Synchron",
    synchro(at_most=1),
    Optional(on=SYNCHRO_SUMMONED, do=[Draw(1)]),
    Quick(
        when=THEIR_TURN & MAIN_PHASE,
        limit="chain",
        do=[SummonByProcedure(one(your("extra") & subkind("synchro")), "synchro")],
    ),
)
card("Fortress Warrior", WhileFaceUp([Cannot("take_battle_damage", who=YOU), SparesOnce()]))
card("Fortress Whale")

FORTUNE_LADY = Archetype("Fortune Lady") & monster
LADIES = yours & face_up & FORTUNE_LADY


def _fortune_lady(per_level: int) -> list[Clause]:
    return [
        WhileFaceUp([Stats("base", LEVEL(SELF) * per_level, LEVEL(SELF) * per_level)]),
        Mandatory(
            on=YOUR_STANDBY_PHASE,
            still=this(face_up & (LEVEL < 12)),
            do=[Give(SELF, Becomes("level", 1, as_well=True))],
        ),
    ]


card(
    "Fortune Lady Dark",
    *_fortune_lady(400),
    Optional(
        on=Sent(ANY, destroyed=True, cause="battle", now=monster),
        when=Exists(CULPRIT & LADIES),
        target=one(your("graveyard") & FORTUNE_LADY),
        do=[SpecialSummon(TARGET)],
    ),
)
card("Fortune Lady Earth", *_fortune_lady(400), Mandatory(on=LevelRises(), do=[Burn(400)]))
card(
    "Fortune Lady Fire",
    *_fortune_lady(200),
    Mandatory(
        on=Summon(SELF & SummonedBy("Fortune Lady") & in_attack),
        target=one(THEIR_FACE_UP),
        do=[Destroy(TARGET & face_up), IfDone([Burn(ATK_ON_FIELD(THEM))])],
    ),
)


def _calls_a_sister(was: Filter) -> Optional:
    return Optional(
        on=Sent(source=FIELD, to=None, cause="effect", was=was), do=[SpecialSummon(one(your("deck") & FORTUNE_LADY))]
    )


card("Fortune Lady Light", *_fortune_lady(200), _calls_a_sister(ANY))
erratum("Fortune Lady Light", MODERN, *_fortune_lady(200), _calls_a_sister(face_up))

HAS_A_SISTER = Exists(LADIES & ~Named("Fortune Lady Water"))
card(
    "Fortune Lady Water",
    *_fortune_lady(300),
    Mandatory(on=SPECIAL_SUMMONED, when=HAS_A_SISTER, still=HAS_A_SISTER, do=[Draw(2)]),
)
card(
    "Fortune Lady Wind",
    *_fortune_lady(300),
    Optional(on=NORMAL_SUMMONED, do=[Destroy(exactly(Count(LADIES), theirs & spell_or_trap))]),
)
card(
    "Fossil Dyna Pachycephalo",
    Mandatory(on=FLIP, do=[Destroy(monster & WAS_SPECIAL_SUMMONED)]),
    WhileFaceUp([Cannot("be_special_summoned", what=ANY)]),
)
card("Fossil Tusker", Mandatory(on=DESTROYS_BY_BATTLE, do=[Burn(400)]))
card(
    "Fox Fire",
    Mandatory(
        where=GRAVEYARD,
        on=END_PHASE,
        when=Happened(replace(DESTROYED_BY_BATTLE, was=IN_THE_OPEN)),
        do=[SpecialSummon(SELF)],
    ),
    WhileFaceUp([Cannot("be_tributed_for_summon")]),
)
