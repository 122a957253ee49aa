"""Traps whose names begin with F."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Fairy Box",
    Activate(),
    Mandatory(on=OPPONENT_ATTACKS, do=[*CALLS_A_COIN, If(CALLED_RIGHT, [fix(THAT, 0, until="battle_phase")])]),
    upkeep(Pay(500)),
)
card(
    "Fairy Wind",
    Activate(
        when=Exists(
            spell_or_trap & other & Called(in_play | subkind("continuous", "equip", "field") & face_up, "face-up")
        ),
        do=[IfAble([Destroy(face_up & spell_or_trap & other)]), IfDone([Burn(THAT_MANY * 300, EITHER)])],
    ),
)
card(
    "Fairy's Hand Mirror",
    Activate(
        on=Activation(spell, OPPONENT, of_card=True, targeting=on_field & monster, sole_target=True),
        target=one(other_target),
        do=[Retarget(TARGET)],
    ),
)

REACTOR_COMES = Mandatory(
    on=Battles("after_calculation", ATTACKER),
    when=CALCULATED,
    do=[SpecialSummon(one(your("hand", "graveyard") & Named("Summon Reactor・SK")))],
)
card(
    "Fake Explosion",
    Activate(
        on=OPPONENT_ATTACKS,
        do=[
            Impose(Cannot("be_destroyed_by_battle", what=monster), "damage_step"),
            Impose(Lingering(REACTOR_COMES, once=True), "damage_step"),
        ],
    ),
)

USABLE_TRAP = opponents("graveyard") & trap & subkind("normal") & Suitable(Possible(UseEffectOf(IT)))
MIMICS = UseEffectOf(Var("copied"), targets_late=True)
card(
    "Fake Feather",
    Activate(
        cost=[Send(one(your("hand") & BLACKWING)), Target(one(USABLE_TRAP), into="copied"), MIMICS],
        do=[If(Exists(Var("copied")), [MIMICS])],
    ),
)

OTHER_TRAP = yours & trap & other
TAKES_THE_BLOW = Instead(
    Sent(OTHER_TRAP, to=None, destroyed=True, culprit=THAT), [IfAble([Reveal(THAT & face_down), Destroy(SELF)])]
)
card(
    "Fake Trap",
    Activate(on=Activation(by=OPPONENT, destroying=OTHER_TRAP, maybe=True), do=[Impose(TAKES_THE_BLOW, "chain")]),
)
card(
    "Fatal Abacus",
    Activate(),
    Immediate(on=Sent(ANY, source=("monster",), now=monster), do=[As(owner_of(THAT), [Burn(500, YOU)])]),
)
card("Feather Wind", negates(spell_or_trap, when=Exists(yours & face_up & Named("Elemental HERO Avian"))))

THEIR_GRAVEYARD = opponents("graveyard")
JOKES = [*CALLS_A_COIN, If(CALLED_RIGHT, [Banish(THEIR_GRAVEYARD)], otherwise=[Mill(Count(THEIR_GRAVEYARD))])]
card("Fiend Comedian", Activate(when=Exists(THEIR_GRAVEYARD), do=JOKES))
erratum(
    "Fiend Comedian",
    EDISON,
    Activate(when=Exists(THEIR_GRAVEYARD) & (Count(your("deck")) >= Count(THEIR_GRAVEYARD)), do=JOKES),
)
card(
    "Fiendish Chain",
    Activate(target=one(face_up & EFFECT_MONSTER), do=[Bind(SELF, to=TARGET & face_up)]),
    WhileFaceUp([Negate(what=HOST), Cannot("attack", what=HOST)]),
    BOUND_TO_ITS_MONSTER[1],
)

# It may turn the Spell on itself, so it cannot be targeting.
card(
    "Fiend's Hand Mirror",
    Activate(
        on=Activation(spell, OPPONENT, of_card=True, targeting=on_field & spell_or_trap, sole_target=True),
        do=[Choose(one(other_target)), Retarget(THEM)],
    ),
)
card(
    "Final Attack Orders",
    Activate(),
    WhileFaceUp([KeptIn("attack", what=FACE_UP_MONSTER), Cannot("change_position", what=FACE_UP_MONSTER)]),
)
card("Fine", Activate(do=[Discard(exactly(2, your("hand")))]))
card("Fire Darts", Activate(when=~Exists(your("hand")), do=[RollDice(3), Burn(ROLLED * 100)]))
card(
    "Firewall",
    Activate(),
    Optional(
        on=Attack(THEIR_MONSTER & affected, directly=True),
        cost=[Banish(one(your("graveyard") & of_type("Pyro")))],
        do=[NegateAttack()],
    ),
    upkeep(Pay(500)),
)


def _depth_charge(victim: Filter) -> Activate:
    fish = yours & of_type("Fish") & Suitable(Exists(victim & other & ~IT))
    return Activate(cost=[Tribute(one(fish))], target=one(victim), do=[Destroy(TARGET), IfDone([Draw(1)], needed=True)])


card("Fish Depth Charge", _depth_charge(theirs))
erratum("Fish Depth Charge", MODERN, _depth_charge(on_field))
card(
    "Flamvell Counter",
    negates(spell_or_trap, cost=[Banish(one(your("graveyard") & attribute("FIRE") & DEF.equals(200)))]),
)

# By a ruling nothing activates at the end of that Battle Phase.
card(
    "Flashbang",
    Activate(
        on=Battles("after_calculation", ATTACKER & theirs),
        when=~Exists(DEFENDER),
        do=[CutShort("turn"), Impose(Cannot("activate_effects", what=ANY, while_=END_STEP))],
    ),
)
card(
    "Foolish Revival",
    Activate(target=one(opponents("graveyard") & monster), do=[SpecialSummon(TARGET, DEFENSE, to=OPPONENT)]),
)
card("Forced Back", Activate(on=WouldBeSummoned((*NORMAL_SUMMON, "flip")), do=[NegateSummon(to="hand")]))
card("Forced Ceasefire", Activate(cost=[DISCARD_ONE], do=[Impose(Cannot("be_activated", what=trap))]))

YOU_DISCARD = Sent(ANY, source=HAND, to=None, how="discard", from_you=True)
card(
    "Forced Requisition",
    Activate(on=YOU_DISCARD),
    Immediate(on=YOU_DISCARD, together=True, do=[Discard(as_many_as(HOW_MANY, opponents("hand"), by=OPPONENT))]),
)

SUNKEN = anyones("banished") & tagged
card(
    "Forgotten Temple of the Deep",
    Activate(),
    WhileFaceUp([HasName("Umi")]),
    Quick(
        limit="turn",
        target=one(yours & face_up & of_type("Fish", "Sea Serpent", "Aqua") & (LEVEL <= 4)),
        do=[Banish(TARGET & face_up), Tag(THEM)],
    ),
    Mandatory(on=YOUR_END_PHASE, when=Exists(SUNKEN), do=[SpecialSummon(SUNKEN), Send(SUNKEN & summonable())]),
)

UNION = Printed(subkind("union"))
card(
    "Formation Union",
    Activate(
        mode=1,
        cost=[Target(one(yours & FACE_UP_MONSTER & UNION & FitsOn(YOUR_MONSTER, another=True)), into="Union")],
        target=one(yours & FACE_UP_MONSTER & ~Var("Union") & Suitable(Exists(Var("Union") & FitsOn(IT)))),
        do=[If(Exists(TARGET & face_up), [Equip(Var("Union") & face_up, to=TARGET, as_its_own=True)])],
    ),
    Activate(mode=2, target=one(yours & equip_card & UNION), do=[SpecialSummon(TARGET, ATTACK)]),
)
card(
    "Fossil Excavation",
    Activate(
        cost=[DISCARD_ONE],
        target=one(your("graveyard") & of_type("Dinosaur")),
        do=[SpecialSummon(TARGET), Bind(SELF, to=THEM)],
    ),
    WhileFaceUp([Negate(what=HOST)]),
    *BOUND_TO_ITS_MONSTER,
)
card("Froggy Forcefield", Activate(on=Attacked(yours & face_up & FROG), do=[Destroy(THEIR_MONSTER & in_attack)]))
card("Frozen Soul", Activate(when=THEIR_LIFE - YOUR_LIFE >= 2000, do=[SkipNext("battle_phase", OPPONENT)]))
card("Fruits of Kozaky's Studies", Activate(when=Count(your("deck")) >= 3, do=rearranges_top(3)))


def _is_out(name: str) -> Condition:
    return Exists(FACE_UP_MONSTER & attribute(name))


card(
    "Fuh-Rin-Ka-Zan",
    Activate(
        when=_is_out("WIND") & _is_out("WATER") & _is_out("FIRE") & _is_out("EARTH"),
        do=[
            OneOf(
                [
                    Destroy(THEIR_MONSTER),
                    Destroy(theirs & spell_or_trap),
                    Discard(at_random(opponents("hand"), 2)),
                    Draw(2),
                ]
            )
        ],
    ),
)
card("Full Salvo", Activate(do=[Send(your("hand")), IfDone([Burn(Count(THEM & anyones("graveyard")) * 200)])]))
card(
    "Fusion Guard",
    Activate(on=Activation(damaging=EITHER), do=[NEGATES_ONLY, Send(at_random(your("extra") & subkind("fusion")))]),
)
