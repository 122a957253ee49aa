"""Monsters whose names begin with "Cy"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

NO_HAND = ~Exists(your("hand"))
card(
    "Cyber Archfiend",
    Mandatory(on=WouldDraw(), when=NO_HAND, do=[Draw(1)]),
    Mandatory(on=YOUR_END_PHASE, when=Exists(your("hand")), do=[Destroy(SELF & face_up)]),
)
card(
    "Cyber Barrier Dragon",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Attack Reflector Unit"))),
    Mandatory(on=OPPONENT_ATTACKS, limit="turn", still=this(in_attack), do=[NegateAttack()]),
)


def _blader(*against_three: Grant) -> list[Clause]:
    foes = Count(THEIR_MONSTER)
    return [
        Fusion([Named("Etoile Cyber"), Named("Blade Skater")], substitutes=False),
        WhileFaceUp(
            [
                Cannot("be_destroyed_by_battle", while_=foes.equals(1)),
                Stats("final", ATK(IT) * 2, while_=foes.equals(2)),
                *(replace(grant, while_=foes.equals(3)) for grant in against_three),
            ]
        ),
    ]


card("Cyber Blader", *_blader(Negate(what=theirs), Prevent(WouldResolve(on_field, OPPONENT))))
erratum("Cyber Blader", MODERN, *_blader(Prevent(WouldResolve(by=OPPONENT))))
card(
    "Cyber Dinosaur",
    Optional(where=HAND, on=Summon(ANY, SPECIAL_SUMMON, OPPONENT, was=opponents("hand")), do=[SpecialSummon(SELF)]),
)
card("Cyber Dragon", SummonsItself(when=Exists(THEIR_MONSTER) & ~Exists(YOUR_MONSTER)))
card(
    "Cyber Dragon Infinity",
    xyz(3, attribute("LIGHT") & of_type("Machine"), on_top=OnTop(Named("Cyber Dragon Nova"), limit="turn_by_name")),
    WhileFaceUp([Stats("added", Count(MaterialOf()) * 200)]),
    Ignition(limit="turn", target=one(monster & in_attack & face_up & other), do=[AttachAsMaterial(TARGET)]),
    Quick(on=Activation(), limit="turn", cost=[detach()], do=[NegateLink()]),
)
card(
    "Cyber Dragon Nova",
    xyz(2, of_type("Machine")),
    Ignition(
        limit="turn", cost=[detach()], target=one(your("graveyard") & Named("Cyber Dragon")), do=[SpecialSummon(TARGET)]
    ),
    Quick(
        limit="turn",
        cost=[Banish(one((your("hand") | your("monster") & face_up) & Named("Cyber Dragon")))],
        do=[modify(SELF, 2100, until="turn")],
    ),
    OptionalIf(
        on=Sent(cause="effect", by=OPPONENT, from_you=True),
        do=[SpecialSummon(one(your("extra") & of_type("Machine") & subkind("fusion")))],
    ),
)

ATTACKS_A_MONSTER = DAMAGE_STEP & this(ATTACKER) & Exists(FOE)
# By a ruling the name outlasts the negation of its effects, so it is not given to the monster.
card(
    "Cyber Dragon Zwei",
    WhileIn(GRAVEYARD, [Becomes("name", "Cyber Dragon", what=your("graveyard") & SELF)]),
    Ignition(
        limit="turn",
        cost=[Reveal(one(your("hand") & spell))],
        do=[
            Choose(SELF & face_up, into="renamed"),
            Impose(HasName("Cyber Dragon", what=StayedFaceUp("renamed")), "end_phase"),
        ],
    ),
    WhileFaceUp([Stats("added", 300, while_=ATTACKS_A_MONSTER)]),
)

MACHINE = of_type("Machine")
LIGHT_MACHINES = ((YOUR_MONSTER & face_up) | your("graveyard")) & attribute("LIGHT") & MACHINE
card(
    "Cyber Eltanin",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Banish(LIGHT_MACHINES, into="banished")], notes={"banished monsters": Number("banished")}),
    WhileFaceUp([Stats("base", NoteOf("banished monsters") * 500, NoteOf("banished monsters") * 500)]),
    Mandatory(on=SPECIAL_SUMMONED, do=[Send(FACE_UP_MONSTER & other)]),
)
card("Cyber End Dragon", Fusion([Named("Cyber Dragon")] * 3, substitutes=False), WhileFaceUp([PIERCES]))
card(
    "Cyber Esper",
    OptionalIf(
        on=Sent(opponents("hand"), to="hand", how="draw"), when=this(in_attack), in_damage_step=True, do=[Look(THAT)]
    ),
)
card(
    "Cyber Gymnast",
    Ignition(limit="turn", cost=[DISCARD_ONE], target=one(THEIR_FACE_UP & in_attack), do=[Destroy(TARGET & in_attack)]),
)
card("Cyber Harpie Lady", AlwaysNamed("Harpie Lady"))

REVEALED = Var("revealed")
SMALL = REVEALED & (LEVEL <= 4)
FILLS_THE_FIELD = [
    Choose(TopOfDeck(5), into="revealed"),
    SpecialSummon(SMALL, ("attack", "set")),
    Send(SMALL & summonable(despite_effects=True)),
    Search(REVEALED),
]
card(
    "Cyber Jar", flip_effect(Destroy(monster), Afterwards([Reveal(TopOfDeck(5, EITHER)), EachPlayer(FILLS_THE_FIELD)]))
)
card("Cyber Kirin", Ignition(cost=[Tribute(SELF)], do=[Impose(Prevent(Damage(YOU, battle=False)))]))

A_MATCH = FACE_UP_MONSTER & ((ATK >= ATK(SELF)) | (DEF >= ATK(SELF)))
card(
    "Cyber Laser Dragon",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Photon Generator Unit"))),
    Ignition(limit="turn", still=STILL_FACE_UP, target=one(A_MATCH), do=[Destroy(TARGET & A_MATCH)]),
)
card(
    "Cyber Ogre",
    Quick(
        where=HAND,
        when=~DAMAGE_STEP,
        cost=[Discard(SELF, to_graveyard=True)],
        target=one(BATTLING & yours & face_up & Named("Cyber Ogre")),
        do=[
            If(
                Exists(TARGET & BATTLING & face_up),
                [NegateAttack(), IfDone([modify(TARGET, 2000, until="its_next_battle")])],
            )
        ],
    ),
)
card(
    "Cyber Ogre 2",
    Fusion([Named("Cyber Ogre")] * 2, substitutes=False),
    WhileFaceUp([Stats("added", ATK(FOE) / 2, while_=CALCULATING & this(ATTACKER))]),
)
card("Cyber Ouroboros", Optional(on=Sent(to="banished"), cost=[Send(one(your("hand")))], do=[Draw(1)]))

YOUR_MACHINE = yours & face_up & MACHINE
SHELTERS_MACHINES = WhileFaceUp(
    [
        Prevent(WouldResolve(spell_or_trap, targeting=YOUR_MACHINE, sole_target=True), while_=this(in_attack)),
        Negate(what=spell_or_trap & AttachedTo(YOUR_MACHINE), while_=this(in_attack)),
    ]
)
card("Cyber Phoenix", SHELTERS_MACHINES, Optional(on=replace(DESTROYED_BY_BATTLE, was=IN_THE_OPEN), do=[Draw(1)]))
erratum("Cyber Phoenix", MODERN, SHELTERS_MACHINES, Optional(on=DESTROYED_BY_BATTLE, do=[Draw(1)]))
card("Cyber Prima", Mandatory(on=TRIBUTE_SUMMONED, do=[Destroy(face_up & spell)]))

# A ruling counts Snatch Steal as unfit for it, whoever's that is.
WEARABLE = equip_card & FitsOn(SELF) & ~Named("Snatch Steal")
card(
    "Cyber Raider",
    Mandatory(mode=1, on=Summon(), when=Exists(equip_card), target=one(equip_card), do=[Destroy(TARGET)]),
    Mandatory(mode=2, on=Summon(), when=Exists(WEARABLE), target=one(WEARABLE), do=[Equip(TARGET, to=SELF)]),
)
card("Cyber Saurus", fusion_of("Blast Juggler", "Two-Headed King Rex"))
card("Cyber Shark", WithoutTribute(when=Exists(yours & face_up & WATER), may_be_set=False))
card("Cyber-Stein", Ignition(cost=[Pay(5000)], do=[SpecialSummon(one(your("extra") & subkind("fusion")), ATTACK)]))
card(
    "Cyber Tutu",
    WhileFaceUp([Can("attack_directly", while_=~Exists(THEIR_MONSTER & (face_down | (ATK <= ATK(SELF)))))]),
)
card("Cyber Twin Dragon", Fusion([Named("Cyber Dragon")] * 2, substitutes=False), WhileFaceUp([TWICE]))

CAN_GO = Possible(Banish(SELF))
card(
    "Cyber Valley",
    Optional(mode=1, on=Attacked(), cost=[Banish(SELF)], do=[Draw(1), Then([CutShort("battle_phase")])]),
    Ignition(
        mode=2,
        still=CAN_GO,
        cost=[Target(SELF, into="first")],
        target=one(YOUR_MONSTER & face_up & other),
        do=[
            If(
                Exists(TARGET & face_up),
                [Banish(Var("first") | TARGET), If(THAT_MANY.equals(2), [Afterwards([Draw(2)])])],
            )
        ],
        when=Possible(Draw(2)),
    ),
    Ignition(
        mode=3,
        target=one(your("graveyard")),
        do=[Banish(OneOfEach((SELF, your("hand")))), Then([ToDeck(TARGET, on_top=True)])],
    ),
)

SMALL_DRAGON = of_type("Dragon") & (LEVEL <= 3)


def _cyberdark(on: Trigger = NORMAL_SUMMONED, dragon: Filter = SMALL_DRAGON) -> list[Clause]:
    """By a ruling the Dragon goes only when this card would have been sent to the Graveyard."""
    is_spared = Instead(would_lose_battle(), [Later("damage_step_end", [Destroy(absorbed)])], while_=Exists(absorbed))
    return [
        Mandatory(on=on, target=one(your("graveyard") & dragon), do=[Equip(TARGET, to=SELF)]),
        WhileFaceUp([Stats("added", PRINTED_ATK(absorbed)), is_spared]),
    ]


card(
    "Cyberdark Dragon",
    fusion_of("Cyberdark Horn", "Cyberdark Edge", "Cyberdark Keel"),
    SpecialSummonOnlyIf(NEVER, or_by=("fusion",)),
    *_cyberdark(SPECIAL_SUMMONED, of_type("Dragon")),
    WhileFaceUp([Stats("added", Count(your("graveyard") & monster) * 100)]),
)

SLIPS_PAST = this(ATTACKER) & ~Exists(DEFENDER) & Exists(THEIR_MONSTER)
card(
    "Cyberdark Edge",
    *_cyberdark(),
    WhileFaceUp([Can("attack_directly"), Stats("halved", 0, while_=CALCULATING & SLIPS_PAST)]),
)
card("Cyberdark Horn", *_cyberdark(), WhileFaceUp([PIERCES]))

card("Cyberdark Keel", *_cyberdark(), Mandatory(on=BEATS_A_MONSTER, where=EVEN_IF_GONE, do=[Burn(300)]))
card("Cybernetic Cyclopean", WhileFaceUp([Stats("added", 1000, while_=NO_HAND)]))
card(
    "Cybernetic Magician",
    Ignition(
        cost=[DISCARD_ONE], target=one(FACE_UP_MONSTER & ~ATK.equals(2000)), do=[fix(TARGET, 2000, until="end_phase")]
    ),
)


def _kin_of(variable: str) -> Filter:
    return your("graveyard") & monster & Like("attribute", variable) & Like("level", variable) & summonable()


card(
    "Cyborg Doctor",
    Ignition(
        limit="turn",
        cost=[
            Choose(
                one(YOUR_MONSTER & subkind("tuner") & Suitable(Possible(Tribute(IT)) & Exists(_kin_of("it")))),
                into="tuner",
            ),
            Tribute(THEM),
        ],
        target=one(_kin_of("tuner")),
        do=[SpecialSummon(TARGET)],
    ),
)
