"""Monsters whose names begin with "Evil HERO"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

ONLY_BY_DARK_FUSION = SpecialSummonOnlyIf(Source(Named("Dark Fusion") | Named("Dark Calling")))
DARK_GAIA = (
    Fusion([of_type("Fiend"), of_type("Rock")]),
    ONLY_BY_DARK_FUSION,
    Immediate(on=Summon(SELF, ("fusion",)), do=[Give(SELF, Stats("original", PRINTED_ATK(ITS_MATERIALS)))]),
)
ROUSES = ChangePosition(THEIR_MONSTER & in_defense, "attack", flip_effects=False)
card("Evil HERO Dark Gaia", *DARK_GAIA, Mandatory(on=Attack(), do=[ROUSES]))
erratum("Evil HERO Dark Gaia", MODERN, *DARK_GAIA, Optional(on=Attack(), do=[ROUSES]))
card(
    "Evil HERO Infernal Gainer",
    Ignition(
        when=During("main_1"),
        cost=[Banish(SELF), Schedule(THEM, "is due to return", nth=2)],
        target=one(yours & face_up & of_type("Fiend") & other),
        do=[Give(TARGET & face_up, ExtraAttacks())],
    ),
    Mandatory(
        where=("banished",),
        on=YOUR_STANDBY_PHASE,
        when=this(Marked("is due to return")),
        do=[If(FREE_ZONES >= 1, [SpecialSummon(SELF, ATTACK)], [Send(SELF)])],
    ),
)


def _prodigy(limit: Limit | None) -> list[Clause]:
    mark = "was Tributed for a HERO"
    return [
        SummonsItself(when=NO_MONSTERS, positions=ATTACK),
        Immediate(on=Sent(cause="summon", culprit=HERO & anyones("hand")), do=[Mark(SELF, mark)]),
        Mandatory(where=GRAVEYARD, on=END_PHASE, when=this(Marked(mark)), limit=limit, do=[Draw(1)]),
    ]


card("Evil HERO Infernal Prodigy", *_prodigy(None))
erratum("Evil HERO Infernal Prodigy", MODERN, *_prodigy("turn"))


def _corrupted(*names: str) -> list[Clause]:
    return [fusion_of(*(f"Elemental HERO {name}" for name in names)), ONLY_BY_DARK_FUSION]


card(
    "Evil HERO Infernal Sniper",
    *_corrupted("Clayman", "Burstinatrix"),
    WhileFaceUp([Prevent(Sent(to=None, destroyed=True, cause="effect", culprit=spell))]),
    Mandatory(on=YOUR_STANDBY_PHASE, still=this(face_up & in_defense), do=[Burn(1000)]),
)
card(
    "Evil HERO Inferno Wing",
    *_corrupted("Avian", "Burstinatrix"),
    WhileFaceUp([PIERCES]),
    Mandatory(
        on=DESTROYS_BY_BATTLE,
        do=[If(ORIGINAL_ATK(THAT) >= ORIGINAL_DEF(THAT), [Burn(ORIGINAL_ATK(THAT))], [Burn(ORIGINAL_DEF(THAT))])],
    ),
)
card(
    "Evil HERO Lightning Golem",
    *_corrupted("Sparkman", "Clayman"),
    Ignition(limit="turn", target=one(monster), do=[Destroy(TARGET)]),
)
card(
    "Evil HERO Malicious Edge",
    WithoutTribute(when=Exists(THEIR_MONSTER), tributes=1, may_be_set=False),
    WhileFaceUp([PIERCES]),
)

THEIR_BATTLE_PHASE = THEIR_TURN & During("battle")
card(
    "Evil HERO Malicious Fiend",
    Fusion([Named("Evil HERO Malicious Edge"), of_type("Fiend") & (LEVEL >= 6)]),
    ONLY_BY_DARK_FUSION,
    WhileFaceUp(
        [
            KeptIn("attack", even_face_down=True, what=THEIR_MONSTER, while_=THEIR_BATTLE_PHASE),
            MustAttack(what=THEIR_MONSTER, while_=During("battle")),
            DrawsAttacks(),
            Can("choose_attack_targets", what=ANY, who=YOU),
        ]
    ),
)
card(
    "Evil HERO Wild Cyclone",
    *_corrupted("Avian", "Wildheart"),
    WhileFaceUp([Cannot("be_activated", what=spell_or_trap, who=OPPONENT, while_=this(ATTACKER))]),
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Destroy(theirs & spell_or_trap & face_down)]),
)
