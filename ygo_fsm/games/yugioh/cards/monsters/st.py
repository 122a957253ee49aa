"""Monsters whose names begin with "St"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("St. Joan", fusion_of("The Forgiving Maiden", "Darklord Marie"))
card("Star Boy", WhileFaceUp([boost(attribute("WATER"), 500), boost(attribute("FIRE"), -400)]))
card(
    "Stardust Dragon",
    synchro(),
    Quick(
        on=Activation(destroying=on_field),
        cost=[Tribute(SELF, into="Tributed")],
        do=[NegateLink(), IfAble([Mark(Var("Tributed"), "used its negation")])],
    ),
    OptionalIf(where=GRAVEYARD, on=END_PHASE, when=this(Marked("used its negation")), do=[SpecialSummon(SELF)]),
)
card(
    "Stardust Dragon/Assault Mode",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Assault Mode Activate")) | Source(Named("Stardust Dragon/Assault Mode"))),
    Quick(
        on=Activation(),
        cost=[Tribute(SELF, into="Tributed")],
        do=[NegateLink(), IfDone([Mark(Var("Tributed"), "used its negation")])],
    ),
    OptionalIf(
        where=GRAVEYARD, on=END_PHASE, when=this(Marked("used its negation")), limit="turn", do=[SpecialSummon(SELF)]
    ),
    Optional(
        on=replace(DESTROYED, was=ANY),
        target=one(your("graveyard") & Named("Stardust Dragon")),
        do=[SpecialSummon(TARGET)],
    ),
)

OF_SYNCHROS = (synchro(subkind("synchro"), subkind("synchro"), 2), SpecialSummonOnlyIf(NEVER, or_by=("synchro",)))
card(
    "Stardust Sifr Divine Dragon",
    *OF_SYNCHROS,
    WhileFaceUp([Prevent(replace(would_be_destroyed(yours), was=ANY), limit="turn_for_each")]),
    Quick(
        on=THEIR_MONSTER_EFFECT,
        limit="turn",
        do=[NegateLink("effect", destroy=False), IfDone([Destroy(one(on_field))])],
    ),
    Ignition(
        where=GRAVEYARD,
        cost=[Banish(SELF)],
        target=one(your("graveyard") & monster & Archetype("Stardust") & (LEVEL <= 8)),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Stardust Xiaolong",
    Optional(where=GRAVEYARD, on=Summon(Named("Stardust Dragon"), ("synchro",), YOU), do=[SpecialSummon(SELF, ATTACK)]),
    WhileFaceUp([SparesOnce()]),
)
card(
    "Stargazer Magician",
    *pendulum(magician_scale(spell)),
    Optional(
        on=Sent(ANY, source=FIELD, to="hand", cause="effect", by=OPPONENT, now=your("hand")),
        still=HOW_MANY.equals(1) & Answers(Sent(ANY, to="hand", was=YOUR_MONSTER & face_up & PENDULUM & other)),
        limit="turn",
        do=[SpecialSummon(one(your("hand") & Like("name", "that")))],
    ),
)
card("Stealth Bird", TURNS_ITSELF_DOWN, Mandatory(on=FLIP_SUMMONED, do=[Burn(1000)]))
card(
    "Stealthroid",
    Mandatory(
        on=InPhase("end_of_battle_phase", YOU),
        when=this(Marked("fought")),
        still=Exists(YOUR_MONSTER & face_up & Archetype("roid") & other),
        target=one(spell_or_trap),
        do=[Destroy(TARGET)],
    ),
)
card("Steam Gyroid", fusion_of("Gyroid", "Steamroid"))
card(
    "Steamroid",
    WhileFaceUp(
        [
            Stats("added", 500, while_=DAMAGE_STEP & this(ATTACKER) & Exists(DEFENDER)),
            Stats("added", -500, while_=DAMAGE_STEP & this(DEFENDER)),
        ]
    ),
)
card(
    "Steel Scorpion",
    Mandatory(
        on=Battles("after_calculation", SELF & DEFENDER, foe=~of_type("Machine")),
        do=[
            Choose(FOE, into="attacker"),
            Later("end_phase", [Destroy(StayedFaceUp("attacker"))], whose=OPPONENT, nth=3),
        ],
    ),
)
card(
    "Stone Statue of the Aztecs",
    WhileFaceUp(
        [AlterDamage(Damage(OPPONENT, battle=True, dealer=SELF & DEFENDER), THAT_DAMAGE * 2, order=-1, group="doubled")]
    ),
)

BLOWN_BACK = Divert(Sent(Var("beaten"), cause="battle"), "deck", on_top=True, order=-3, while_=STILL_FACE_UP)
card(
    "Storm Caller",
    Immediate(
        on=Battles("after_calculation", theirs & OwnedBy(OPPONENT) & destroyed_by_battle),
        when=Exists(BATTLING & yours & of_type("Psychic") & other),
        do=[Choose(THAT, into="beaten"), May([Impose(BLOWN_BACK, "damage_step")])],
    ),
    Mandatory(
        on=Sent(source=FIELD, to=None, destroyed=True, cause="effect", was=ANY),
        do=[As(ControllerOf(THAT), [Burn(PRINTED_ATK(THAT), YOU)])],
    ),
)
card(
    "Storm Shooter",
    Ignition(mode=1, limit="turn_shared", do=[ChangeZone(SELF, adjacent=True)]),
    Ignition(mode=2, limit="turn_shared", target=one(theirs & SameColumn(SELF)), do=[ToHand(TARGET)]),
)


def _wynn(keeper: Filter) -> Ignition:
    follows = Lingering(
        Immediate(on=Sent(keeper, source=("monster",), to=None), do=[Destroy(StayedFaceUp("Summoned"))]), once=True
    )
    return Ignition(
        limit="turn",
        cost=[Tribute(one(YOUR_MONSTER & attribute("WIND") & other))],
        do=[
            SpecialSummon(one(your("hand") & attribute("WIND")), into="Summoned"),
            IfDone([Choose(SELF, into="Summoning"), Impose(follows, "always")]),
        ],
    )


card("Storming Wynn", _wynn(StayedFaceUp("Summoning")))
erratum("Storming Wynn", MODERN, _wynn(yours & Named("Storming Wynn")))
card("Stray Asmodian", Mandatory(on=DESTROYED_BY_BATTLE, do=[Gain(800, EITHER)]))


def _strike_ninja(limit: Limit) -> Quick:
    vanishes = [
        Choose(SELF & face_up, into="chosen"),
        Banish(SELF & face_up),
        Later("end_phase", [ReturnToField(THEM, was="chosen")]),
    ]
    return Quick(limit=limit, cost=[Banish(exactly(2, your("graveyard") & DARK))], do=vanishes)


card("Strike Ninja", _strike_ninja("turn_by_card"))
erratum("Strike Ninja", MODERN, _strike_ninja("turn_by_name"))
card(
    "Strong Wind Dragon",
    WhileFaceUp([Cannot("be_destroyed_by_battle", by=ATK.equals(ATK(SELF))), PIERCES]),
    Mandatory(
        on=Summon(SELF, ("tribute",), using=of_type("Dragon")), do=[modify(SELF, PRINTED_ATK(ITS_MATERIALS) / 2)]
    ),
)
card(
    "Stygian Security",
    Mandatory(on=DESTROYED_BY_BATTLE, do=[SpecialSummon(one(your("deck") & of_type("Fiend") & LEVEL.equals(1)))]),
)


def _sergeants(again: AttackAgain) -> list[Clause]:
    return [
        synchro(of_type("Fiend")),
        Optional(on=DESTROYS_BY_BATTLE, do=[modify(SELF, 800, until="battle_phase"), IfAble([again])]),
    ]


card("Stygian Sergeants", *_sergeants(AttackAgain(again_and_again=True)))
erratum("Stygian Sergeants", MODERN, *_sergeants(AttackAgain()))
