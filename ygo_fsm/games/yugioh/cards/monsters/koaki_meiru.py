"""Monsters whose names begin with "Koa'ki Meiru"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

ANY_KOAKI_MEIRU = Archetype("Koa'ki Meiru")
HELD_CORE = your("hand") & IRON_CORE
SENDS_A_CORE = Send(one(HELD_CORE & reaches_graveyard))
STACKS_A_CORE = ToDeck(one(HELD_CORE), on_top=True)
LIGHT_OR_DARK = attribute("LIGHT", "DARK")
ONE_KIN_WILL_DO = WhileIn(HAND, [NormalSummonWith((1,), KOAKI_MEIRU)])


def _kept_by(kind: Filter) -> Immediate:
    return upkeep(OneOf([SENDS_A_CORE, Reveal(one(your("hand") & kind & ~shown))]), on=YOUR_END_PHASE)


card(
    "Koa'ki Meiru Beetle",
    _kept_by(of_type("Insect")),
    Mandatory(on=Summon(LIGHT_OR_DARK & in_attack, SPECIAL_SUMMON), do=[ChangePosition(THAT & in_attack, "defense")]),
)
card(
    "Koa'ki Meiru Boulder",
    Optional(on=DESTROYED_BY_BATTLE, do=[Search(one(your("deck") & (IRON_CORE | (KOAKI_MEIRU & (LEVEL <= 4)))))]),
)

SLAIN = Called(Was(would_lose_battle(ANY)), "destroyed in that battle")
card(
    "Koa'ki Meiru Crusader",
    _kept_by(of_type("Beast-Warrior")),
    OptionalIf(
        on=Battles("damage_step_end", foe=SLAIN),
        where=EVEN_IF_GONE,
        target=one(your("graveyard") & ANY_KOAKI_MEIRU),
        do=[ToHand(TARGET)],
    ),
)
card(
    "Koa'ki Meiru Doom",
    _kept_by(of_type("Fiend")),
    WhileFaceUp([Prevent(WouldResolve(LIGHT_OR_DARK, phases=("main_1", "main_2")))]),
)
card(
    "Koa'ki Meiru Drago", _kept_by(of_type("Dragon")), WhileFaceUp([Cannot("be_special_summoned", what=LIGHT_OR_DARK)])
)
card(
    "Koa'ki Meiru Ghoulungulate",
    _kept_by(of_type("Zombie")),
    WhileFaceUp(
        [
            MayInstead(
                would_be_destroyed(yours & face_up & KOAKI_MEIRU),
                [Banish(exactly(HOW_MANY, your("graveyard") & KOAKI_MEIRU))],
                while_=~UPKEEP,
            )
        ]
    ),
)
card(
    "Koa'ki Meiru Gravirose",
    _kept_by(of_type("Plant")),
    Optional(on=YOUR_STANDBY_PHASE, do=[Send(one(your("deck") & (LEVEL <= 3)))]),
)
card(
    "Koa'ki Meiru Guardian",
    _kept_by(of_type("Rock")),
    Quick(on=Activation(monster), cost=[Tribute(SELF)], do=[NegateLink()]),
)

OUTSIDERS = on_field & face_up & monster & subkind("effect") & ~ANY_KOAKI_MEIRU
card(
    "Koa'ki Meiru Hydro Barrier",
    Ignition(cost=[STACKS_A_CORE], do=[Impose(Negate(what=OUTSIDERS), "your_next_standby_phase")]),
)

WAS_SPECIAL = monster & CameBy(SPECIAL_SUMMON)
card(
    "Koa'ki Meiru Ice",
    _kept_by(spell & subkind("continuous")),
    Ignition(cost=[Send(one(your("hand")))], target=one(WAS_SPECIAL), do=[Destroy(TARGET)]),
)
card(
    "Koa'ki Meiru Maximus",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(HELD_CORE))]),
    upkeep(Send(one(your("hand") & (IRON_CORE | KOAKI_MEIRU) & reaches_graveyard)), on=YOUR_END_PHASE),
    Ignition(limit="turn", target=one(theirs), do=[Destroy(TARGET)]),
)

GRIPS = Give(FOE & face_up & LIGHT_OR_DARK, Negate(while_=this(face_up & ~destroyed_by_battle)), "battle_phase")
card(
    "Koa'ki Meiru Powerhand",
    _kept_by(trap & subkind("normal")),
    Immediate(on=Attacked(ANY), do=[GRIPS]),
    Immediate(on=Battles("before_calculation", foe=ATTACKED_FACE_DOWN), do=[GRIPS]),
)
card(
    "Koa'ki Meiru Rooklord",
    _kept_by(of_type("Warrior")),
    ONE_KIN_WILL_DO,
    Optional(
        on=NORMAL_SUMMONED,
        cost=[Banish(one(your("graveyard") & ANY_KOAKI_MEIRU))],
        target=up_to(2, theirs),
        do=[Destroy(TARGET)],
    ),
)
card(
    "Koa'ki Meiru Sea Panther",
    _kept_by(WATER),
    Ignition(
        limit="turn",
        cost=[Send(one(HELD_CORE))],
        target=one(your("graveyard") & spell),
        do=[ToDeck(TARGET, on_top=True)],
    ),
)
card(
    "Koa'ki Meiru Speeder",
    _kept_by(of_type("Machine")),
    OptionalIf(
        on=Sent(HELD_CORE, to="hand", how="draw"),
        when=YOUR_TURN & During("draw"),
        cost=[Reveal(one(THAT & ~shown))],
        do=[Draw(1)],
    ),
)
card("Koa'ki Meiru Tornado", Ignition(cost=[STACKS_A_CORE], do=[Destroy(theirs & WAS_SPECIAL)]))
card(
    "Koa'ki Meiru Urnight",
    _kept_by(of_type("Beast-Warrior")),
    Ignition(
        limit="turn",
        cost=[Reveal(one(HELD_CORE & ~shown))],
        do=[SpecialSummon(one(your("deck") & KOAKI_MEIRU & (LEVEL <= 4) & ~Named("Koa'ki Meiru Urnight")))],
    ),
)
card(
    "Koa'ki Meiru Valafar",
    upkeep(SENDS_A_CORE, on=YOUR_END_PHASE),
    ONE_KIN_WILL_DO,
    WhileFaceUp([Prevent(Sent(to=None, destroyed=True, cause="effect", culprit=trap)), PIERCES]),
)
card(
    "Koa'ki Meiru War Arms",
    _kept_by(of_type("Warrior")),
    Ignition(
        limit="turn", target=one(your("graveyard") & of_type("Warrior") & (LEVEL <= 3)), do=[Equip(TARGET, to=SELF)]
    ),
    WhileFaceUp([Stats("added", ATK(absorbed) / 2), Instead(would_lose_battle(), [Destroy(absorbed)])]),
)
