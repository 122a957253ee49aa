"""Monsters whose names begin with "Blackwing"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Blackwing - Blizzard the Far North",
    NEVER_SPECIAL_SUMMONED,
    Optional(
        on=NORMAL_SUMMONED,
        target=one(your("graveyard") & BLACKWING & (LEVEL <= 4)),
        do=[SpecialSummon(TARGET, DEFENSE)],
    ),
)


def joins_the_flock(name: str) -> SummonsItself:
    return SummonsItself(when=Exists(FLYING & ~Named(name)))


card("Blackwing - Bora the Spear", joins_the_flock("Blackwing - Bora the Spear"), WhileFaceUp([PIERCES]))
card(
    "Blackwing - Elphin the Raven",
    WithoutTribute(when=Exists(FLYING), may_be_set=False),
    Optional(on=NORMAL_SUMMONED, target=one(THEIR_MONSTER), do=[ChangePosition(TARGET)]),
)
card(
    "Blackwing - Fane the Steel Chain",
    WhileFaceUp([Can("attack_directly")]),
    Mandatory(
        on=STRIKES_DIRECTLY, target=one(THEIR_MONSTER & in_attack), do=[ChangePosition(TARGET & in_attack, "defense")]
    ),
)
card(
    "Blackwing - Gale the Whirlwind",
    joins_the_flock("Blackwing - Gale the Whirlwind"),
    Ignition(limit="turn", target=one(THEIR_MONSTER & face_up), do=[fix(TARGET, ATK(IT) / 2, DEF(IT) / 2)]),
)
card(
    "Blackwing - Kalut the Moon Shadow",
    Quick(
        where=HAND,
        when=DAMAGE_STEP & ~CALCULATED,
        cost=[Send(SELF)],
        do=[modify(BATTLING & FLYING, 1400, until="turn")],
    ),
)
card(
    "Blackwing - Mistral the Silver Shield",
    Mandatory(on=Sent(source=FIELD, destroyed=True), do=[Impose(Prevent(Damage(YOU, battle=True), limit="once"))]),
)
card(
    "Blackwing - Shura the Blue Flame",
    Optional(on=DESTROYS_BY_BATTLE, do=[SpecialSummon(one(your("deck") & BLACKWING & (ATK <= 1500))), WITHOUT_EFFECTS]),
)
card(
    "Blackwing - Silverwind the Ascendant",
    synchro(BLACKWING, at_least=2),
    Optional(
        on=SYNCHRO_SUMMONED,
        when=BEFORE_BATTLE,
        cost=[NO_BATTLE_PHASE],
        target=up_to(2, face_up & (DEF < ATK(SELF))),
        do=[Destroy(TARGET & face_up & (DEF < ATK(SELF)))],
    ),
    WhileFaceUp([Prevent(would_lose_battle(FLYING), limit="turn", while_=THEIR_TURN)]),
)


def _sirocco(when: Condition | None) -> list[Clause]:
    flock = face_up & BLACKWING
    return [
        WithoutTribute(when=Exists(THEIR_MONSTER) & NO_MONSTERS),
        Ignition(
            limit="turn",
            when=when,
            cost=[
                Target(one(FLYING & Suitable(~Exists(YOUR_MONSTER & ~IT & Marked("attacked"))))),
                Impose(Cannot("attack", what=YOUR_MONSTER & ~TARGET)),
            ],
            do=[modify(TARGET, ATK(flock & ~TARGET), until="turn")],
        ),
    ]


card("Blackwing - Sirocco the Dawn", *_sirocco(None))
erratum("Blackwing - Sirocco the Dawn", MODERN, *_sirocco(During("main_1")))


def _born_of(partner: Filter) -> SpecialSummon:
    return SpecialSummon(one(your("extra") & BLACKWING & subkind("synchro") & LEVEL.equals(LEVEL(partner) + 1)))


card(
    "Blackwing - Vayu the Emblem of Honor",
    WhileFaceUp([Cannot("be_synchro_material")]),
    Ignition(
        where=GRAVEYARD,
        target=one(your("graveyard") & BLACKWING & ~subkind("tuner") & Suitable(Possible(_born_of(IT)))),
        do=[If(Count(SELF | TARGET).equals(2), [Banish(SELF | TARGET), IfDone([_born_of(TARGET), WITHOUT_EFFECTS])])],
    ),
)
card(
    "Blackwing Armed Wing",
    synchro(BLACKWING),
    WhileFaceUp([PIERCES, Stats("added", 500, while_=DAMAGE_STEP & this(ATTACKER) & Exists(DEFENDER & in_defense))]),
)

WEDGE = Such(Counters("wedge", IT) >= 1)
card(
    "Blackwing Armor Master",
    synchro(BLACKWING),
    WhileFaceUp([Cannot("be_destroyed_by_battle"), Cannot("take_battle_damage", who=YOU)]),
    Optional(
        on=Battles("damage_step_end", SELF & ATTACKER, foe=~WEDGE),
        when=CALCULATED,
        do=[AddCounters(FOE & on_field, "wedge")],
    ),
    Ignition(cost=[RemoveCounters(THEIR_MONSTER & WEDGE, "wedge")], do=[fix(THEM, 0, 0, until="turn")]),
)
