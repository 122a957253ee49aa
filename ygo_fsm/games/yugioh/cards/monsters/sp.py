"""Monsters whose names begin with "Sp"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *


def _cretin(kind: type[Effect], fallen: Filter) -> list[Clause]:
    """A player with nothing to revive goes without."""
    picks = [
        Target(as_many_as(1, your("graveyard") & fallen)),
        Target(as_many_as(1, opponents("graveyard") & fallen, by=OPPONENT), into="second"),
    ]
    raises = [SpecialSummon(TARGET, ("attack", "set")), As(OPPONENT, [SpecialSummon(Var("second"), ("attack", "set"))])]
    return [
        Immediate(on=FLIP, do=[Mark(SELF, "has been flipped")]),
        kind(on=Sent(was=Noted("has been flipped")), cost=[IfAble(picks)], do=[IfAble(raises)]),
    ]


card(
    "Spear Cretin",
    *_cretin(
        OptionalIf,
        monster & summonable() & other & Called(~moved_with_this, "that was not sent together with this card"),
    ),
)
erratum("Spear Cretin", EDISON, *_cretin(OptionalIf, monster & summonable() & other))
erratum("Spear Cretin", MODERN, *_cretin(Mandatory, monster & summonable() & other))

HAS_ATTACKED = Battles("damage_step_end", SELF & ATTACKER)
card("Spear Dragon", WhileFaceUp([PIERCES]), Mandatory(on=HAS_ATTACKED, counts_as_continuous=True, do=[CROUCH]))
erratum("Spear Dragon", EDISON, WhileFaceUp([PIERCES]), Mandatory(on=HAS_ATTACKED, do=[CROUCH]))
erratum("Spear Dragon", MODERN, WhileFaceUp([PIERCES]), Immediate(on=HAS_ATTACKED, do=[CROUCH]))
card(
    "Speed Warrior",
    Quick(
        when=BATTLE_STEP & this(Marked("was Normal Summoned")),  # its Japanese text names the step
        limit="turn",
        do=[fix(SELF, ORIGINAL_ATK(IT) * 2, until="battle_phase")],
    ),
)


def _cancels(*bans: Grant) -> WhileFaceUp:
    return WhileFaceUp([*bans, Negate(what=spell & on_field)])


NO_SPELLS, NO_SPELL_EFFECTS = Cannot("be_activated", what=spell), Cannot("activate_effects", what=spell & on_field)
# A ruling of 2005 excepts Spiritualism.
card("Spell Canceller", _cancels(Cannot("be_activated", what=spell & ~Named("Spiritualism")), NO_SPELL_EFFECTS))
erratum("Spell Canceller", EDISON, _cancels(NO_SPELLS))
erratum("Spell Canceller", MODERN, _cancels(NO_SPELLS, NO_SPELL_EFFECTS))
card(
    "Spell Reactor・RE",
    Quick(
        on=Activation(spell, OPPONENT, of_card=True),
        limit="turn",
        in_damage_step=True,
        do=[Destroy(THAT), IfDone([Burn(800)])],
    ),
)
card(
    "Spell Striker",
    SummonsItself(cost=[Banish(one(your("graveyard") & spell))]),
    WhileFaceUp([Can("attack_directly"), Cannot("take_battle_damage", who=YOU)]),
)
card(
    "Sphere of Chaos",
    WhileFaceUp([AlsoAttribute("LIGHT"), SparesOnce()]),
    Optional(on=TRIBUTE_SUMMONED, do=[to_hand_from_deck(monster & LEVEL.equals(3))]),
)
TELEIA = (
    SpecialSummonOnlyIf(~Exists(IT & anyones("graveyard"))),
    WhileFaceUp([Cannot("attack", while_=this(Marked("arrived") & SummonedAs((*NORMAL_SUMMON, *SPECIAL_SUMMON))))]),
)
card(
    "Sphinx Teleia",
    SummonsItself(when=UNDER_THE_PYRAMID, cost=[Pay(500)]),
    *TELEIA,
    Mandatory(on=Battles("after_calculation", foe=in_defense & destroyed_by_battle), do=[Burn(DEF(FOE) / 2)]),
)
erratum(
    "Sphinx Teleia",
    EDISON,
    Ignition(where=HAND, when=UNDER_THE_PYRAMID, cost=[Pay(500)], do=[SpecialSummon(SELF)]),
    *TELEIA,
    Mandatory(
        id="trigger after_calculation",
        on=Battles("damage_step_end", foe=FELL_DEFENDING),
        where=EVEN_IF_GONE,
        do=[Burn(DEF(FOE) / 2)],
    ),
)
card("Spined Gillman", WhileFaceUp([Stats("added", 400, what=yours & of_type("Fish", "Sea Serpent", "Aqua"))]))
card(
    "Spirit Caller",
    OptionalIf(
        on=FLIP, target=one(your("graveyard") & monster & subkind("normal") & (LEVEL <= 3)), do=[SpecialSummon(TARGET)]
    ),
)
card(
    "Spirit of Flames",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & attribute("FIRE")))]),
    WhileFaceUp([Stats("added", 300, while_=YOUR_TURN & During("battle"))]),
)
card("Spirit of the Breeze", Mandatory(on=YOUR_STANDBY_PHASE, still=this(in_attack), do=[Gain(1000)]))
card(
    "Spirit of the Pharaoh",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("The First Sarcophagus"))),
    Optional(
        on=SPECIAL_SUMMONED,
        target=up_to(4, your("graveyard") & of_type("Zombie") & subkind("normal") & (LEVEL <= 2)),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Spirit of the Pot of Greed",
    Mandatory(
        on=Resolution(Named("Pot of Greed"), of_card=True),
        still=this(in_attack),
        do=[As(ControllerOf(THAT), [May([Draw(1)])])],
    ),
)

card(
    "Spirit of the Six Samurai",
    *union(Archetype("Six Samurai"), Stats("added", 500, 500, what=HOST), any_destruction=True),
    Mandatory(where=("spell",), on=HOST_WINS, do=[Draw(1)]),
)
card("Spirit Reaper", WhileFaceUp([Cannot("be_destroyed_by_battle")]), *DIES_WHEN_TARGETED, DISCARDS_ON_DIRECT_HIT)


def _spirit_ryu(when: Condition) -> Quick:
    feeds = Discard(one(your("hand") & of_type("Dragon")), to_graveyard=True)
    return Quick(when=when, cost=[feeds], do=[modify(SELF, 1000, 1000, until="battle_phase")])


IN_ITS_BATTLE_STEP = YOUR_TURN & this(BATTLING) & ~DAMAGE_STEP
card("Spirit Ryu", _spirit_ryu(IN_ITS_BATTLE_STEP & NO_CHAIN))  # a ruling gives it Spell Speed 1
erratum("Spirit Ryu", MODERN, _spirit_ryu(IN_ITS_BATTLE_STEP))

VENUS = (boost(~of_type("Fairy"), -500, -500), Unnegatable(Activation(yours & spell_or_trap, YOU)))
card("Splendid Venus", WhileFaceUp([*VENUS, Cannot("be_negated", what=yours & spell_or_trap)]))
erratum("Splendid Venus", MODERN, WhileFaceUp(VENUS))


card(
    "Spyder Spider",
    Optional(
        on=BEATS_A_DEFENDER,
        where=EVEN_IF_GONE,
        target=one(your("graveyard") & of_type("Insect") & (LEVEL <= 4)),
        do=[SpecialSummon(TARGET)],
    ),
)
