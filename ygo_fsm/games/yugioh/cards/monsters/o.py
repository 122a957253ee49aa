"""Monsters whose names begin with O."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

DESCENDS = Source(Called(~in_play & SummonedAs(NORMAL_SUMMON), "that is being Normal Summoned"))
card(
    "Obelisk the Tormentor",
    NeedsTributes(3),
    # Only what would negate a Summon can be activated before it succeeds.
    WhileIn(("monster",), cannot_activate(EITHER, while_=DESCENDS)),
    WhileFaceUp([*cannot_activate(EITHER, while_=Responding(NORMAL_SUMMONED)), Cannot("be_targeted")]),
    Mandatory(on=END_PHASE, when=this(SummonedAs(SPECIAL_SUMMON)), do=[Send(SELF)]),
    Ignition(
        when=HAS_NOT_ATTACKED,
        cost=[Give(SELF, Cannot("declare_attack"), "turn"), Tribute(exactly(2, YOUR_MONSTER))],
        do=[Destroy(THEIR_MONSTER)],
    ),
)
card("Obnoxious Celtic Guard", WhileFaceUp([Cannot("be_destroyed_by_battle", while_=FOE_ATK_IN_CALCULATION >= 1900)]))

YOUR_DARK = yours & face_up & DARK
CLINGING = spell_or_trap & AttachedTo(YOUR_DARK)
card(
    "Obsidian Dragon",
    WhileFaceUp(
        [
            Instead(
                WouldResolve(spell_or_trap, targeting=YOUR_DARK, sole_target=True), [IfAble([Destroy(THAT & on_field)])]
            ),
            Negate(what=CLINGING),
            SelfDestructs(what=CLINGING),
        ]
    ),
)
card(
    "Ocean Dragon Lord - Neo-Daedalus",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(one(YOUR_MONSTER & Named("Levia-Dragon - Daedalus")))]),
    Ignition(cost=[Send(one(yours & face_up & Named("Umi")))], do=[Send((anyones("hand") | on_field) & other)]),
)
card(
    "Ocean's Keeper",
    WhileFaceUp([PIERCES]),
    Mandatory(
        on=would_lose_battle(),
        do=[Search(one(your("deck") & (Named("Thousand-Eyes Jellyfish") | Named("Cranium Fish"))))],
    ),
)

HAS_SHIELDED = "is spent"
card(
    "Odd-Eyes Pendulum Dragon",
    *pendulum(
        Immediate(
            on=Battles("during_calculation", yours & PENDULUM),
            when=(DAMAGE_DUE >= 1) & ~this(Labelled(HAS_SHIELDED)),
            do=[
                May(
                    [
                        Impose(Prevent(Damage(YOU, battle=True)), "damage_step"),
                        Impose(Label(HAS_SHIELDED, what=yours & Named("Odd-Eyes Pendulum Dragon"))),
                    ]
                )
            ],
        ),
        OptionalIf(
            on=YOUR_END_PHASE,
            limit="turn_by_name",
            do=[Destroy(SELF), IfDone([to_hand_from_deck(PENDULUM & (ATK <= 1500))], needed=True)],
        ),
    ),
    WhileFaceUp(
        [AlterDamage(Damage(OPPONENT, battle=True, dealer=SELF, through=monster), THAT_DAMAGE * 2, group="doubled")]
    ),
)

DIRECT_ATTACK = Attack(theirs, directly=True)
FIRST_RAIDER = (
    theirs
    & face_up
    & Called(
        Was(DIRECT_ATTACK) & (~ATTACKER | Such(Times(Attack(IT, directly=True)) >= 2)),
        "that made the first direct attack",
    )
)
OGRE = Var("Summoned")
card(
    "Ogre of the Scarlet Sorrow",
    Optional(
        where=HAND,
        on=DIRECT_ATTACK,
        when=Times(DIRECT_ATTACK).equals(2),
        do=[
            SpecialSummon(SELF, into="Summoned", notes={"ATK": ATK(FIRST_RAIDER), "DEF": DEF(FIRST_RAIDER)}),
            Impose(Cannot("be_attacked", what=YOUR_MONSTER & ~OGRE, while_=Exists(OGRE & face_up & ~negated))),
        ],
    ),
    WhileFaceUp([Stats("base", NoteOf("ATK"), NoteOf("DEF"))]),
)
card(
    "Oilman",
    *union(of_type("Machine"), any_destruction=True),
    Mandatory(where=("spell",), on=HOST_WINS, do=[Draw(1)]),
)
card("Ojama Blue", Optional(on=DESTROYED_BY_BATTLE, do=[Search(exactly(2, your("deck") & Archetype("Ojama")))]))
card(
    "Ojama King",
    fusion_of("Ojama Green", "Ojama Yellow", "Ojama Black"),
    *(Immediate(on=on, do=[ChooseZones(3, OPPONENT, up_to=True)]) for on in (SPECIAL_SUMMONED, FLIP)),
    WhileFaceUp([BlocksZones()]),
)
card(
    "Ojama Knight",
    Fusion([Archetype("Ojama") & monster] * 2),
    *(Immediate(on=on, do=[ChooseZones(2, OPPONENT, up_to=True)]) for on in (SPECIAL_SUMMONED, FLIP)),
    WhileFaceUp([BlocksZones()]),
)
card(
    "Ojama Red",
    Optional(on=NORMAL_SUMMONED, do=[SpecialSummon(up_to(4, your("hand") & monster & Archetype("Ojama")), ATTACK)]),
)
card("Old Vindictive Magician", flip_effect(Destroy(TARGET), target=one(THEIR_MONSTER)))
card("Ooguchi", WhileFaceUp([Can("attack_directly")]))
card(
    "Oracle of the Sun",
    SummonsItself(when=NO_MONSTERS & Exists(THEIR_MONSTER)),
    Optional(
        on=Sent(source=FIELD, destroyed=True),
        do=[Search(one(your("deck") & (Named("Fire Ant Ascator") | Named("Supay"))))],
    ),
)


def _fires(ammunition: str, at: Filter) -> Ignition:
    return Ignition(
        id=ammunition, cost=[Tribute(one(YOUR_MONSTER & Named(ammunition)))], target=one(at), do=[Destroy(TARGET)]
    )


card(
    "Orca Mega-Fortress of Darkness",
    _fires("Torpedo Fish", monster),
    _fires("Cannonball Spear Shellfish", spell_or_trap),
)
card(
    "Orichalcos Shunoros",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Exists(IT & properly_summoned) | Source(Named("Orichalcos Shunoros"))),
    Optional(
        where=HAND,
        on=Sent(ANY, to=None, destroyed=True, cause="battle", was=yours & subkind("normal")),
        do=[SpecialSummon(SELF)],
    ),
    WhileFaceUp(
        [
            Stats("added", Count(THEIR_MONSTER) * 1000),
            Prevent(
                Sent(
                    ANY, FIELD, None, destroyed=True, cause="effect", was=face_up & subkind("normal") & LEVEL.equals(4)
                )
            ),
        ]
    ),
)
card(
    "Oshaleon",
    WhileFaceUp([Cannot("be_attacked", what=YOUR_MONSTER & ~(face_up & Named("Oshaleon")), while_=this(in_attack))]),
    Optional(on=DESTROYED_BY_BATTLE, do=[Search(one(your("deck") & of_type("Reptile") & (ATK <= 500)))]),
)
card(
    "Otohime",
    *SPIRIT,
    Optional(on=NORMAL_SUMMONED, target=one(THEIR_FACE_UP), do=[ChangePosition(TARGET & face_up)]),
    OptionalIf(on=FLIP, target=one(THEIR_FACE_UP), do=[ChangePosition(TARGET & face_up)]),
)
card("Outstanding Dog Marron", Mandatory(on=Sent(), do=[ToDeck(SELF)]))
card(
    "Overdrive Teleporter",
    NEVER_SPECIAL_SUMMONED,
    Ignition(
        limit="face_up",
        cost=[Pay(2000)],
        do=[SpecialSummon(exactly(2, your("deck") & of_type("Psychic") & LEVEL.equals(3)))],
    ),
)
card("Oxygeddon", Mandatory(on=replace(DESTROYED_BY_BATTLE, culprit=of_type("Pyro")), do=[Burn(800, EITHER)]))
card(
    "Oyster Meister",
    Mandatory(on=Sent(source=FIELD, except_by_battle=True), do=[Tokens("Oyster Token", positions=FACE_UP)]),
)
