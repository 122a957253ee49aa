"""Monsters whose names begin with E."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Eagle Eye", no_traps_against_its_summon())
card("Earth Effigy", CountsAsTwoTributes(attribute("EARTH") & subkind("normal")))
card("Ebon Magician Curran", Mandatory(on=YOUR_STANDBY_PHASE, do=[Burn(Count(THEIR_MONSTER) * 300)]))

HAMSTRUNG = (Negate(), Cannot("activate_effects"), BanishedOnLeaving())
card(
    "Eccentric Boy",
    AsTuner(other_in_hand=True),
    Immediate(
        where=("graveyard", "banished"),
        on=Summon(ANY, ("synchro",)),
        when=this(UsedFor(THAT)),
        despite_negation=True,
        do=[Give(THAT, each) for each in HAMSTRUNG],
    ),
)
card(
    "Effect Veiler",
    Quick(
        where=HAND,
        when=THEIR_TURN & MAIN_PHASE,
        cost=[Send(SELF)],
        target=one(theirs & NEGATABLE),
        do=[loses_effects(TARGET & face_up & theirs & ~negated)],
    ),
)
card(
    "Ehren, Lightsworn Monk",
    against_a_defender(ToDeck(FOE)),
    mills(3),
)


def summoned_since(who: Who) -> Condition:
    return Happened(Summon(monster & other & ~already_there, SPECIAL_SUMMON, who))


card(
    "El Shaddoll Winda",
    Fusion([Archetype("Shaddoll") & monster, DARK]),
    SpecialSummonOnlyIf(Exists(IT & properly_summoned), or_by=("fusion",)),
    WhileFaceUp(
        [
            SPARED_BY_THEIR_EFFECTS,
            *(Cannot("be_special_summoned", what=ANY, who=who, while_=summoned_since(who)) for who in (YOU, OPPONENT)),
            Cannot("special_summon_twice", what=ANY),
        ]
    ),
    OptionalIf(
        on=SENT_TO_GRAVEYARD, target=one(your("graveyard") & Archetype("Shaddoll") & spell_or_trap), do=[ToHand(TARGET)]
    ),
)
card(
    "Elder Entity N'tss",
    NEVER_SPECIAL_SUMMONED,
    summoned_once_a_turn("Elder Entity N'tss"),
    SummonsItself(cost=[Send(OneOfEach((YOUR_MONSTER & subkind("synchro"), YOUR_MONSTER & XYZ)))]),
    Ignition(limit="turn", do=[SpecialSummon(one(your("hand") & LEVEL.equals(4)))]),
    OptionalIf(on=SENT_TO_GRAVEYARD, target=one(on_field), do=[Destroy(TARGET)]),
)
card(
    "Electric Lizard",
    Mandatory(
        on=Battles("after_calculation", SELF & DEFENDER, foe=~of_type("Zombie")),
        do=[Give(FOE, Cannot("attack"), "their_next_turn", waits=True)],
    ),
)
card(
    "Electric Snake",
    Mandatory(on=Sent(source=HAND, cause="effect", by=OPPONENT, from_you=True, how="discard"), do=[Draw(2)]),
)

INFECTABLE = face_up & of_type("Machine", "Dragon")
card(
    "Electric Virus",
    Ignition(
        where=HAND,
        cost=[Discard(SELF, to_graveyard=True)],
        target=one(theirs & INFECTABLE),
        do=[TakeControl(TARGET & INFECTABLE, "end_phase")],
    ),
)

TAKEN_FROM_HAND = Sent(source=HAND, cause="effect", by=OPPONENT, from_you=True)
card("Elephant Statue of Blessing", Mandatory(on=TAKEN_FROM_HAND, do=[Gain(2000)]))
card("Elephant Statue of Disaster", Mandatory(on=TAKEN_FROM_HAND, do=[Burn(2000)]))
card("Emes the Infinity", Mandatory(on=DESTROYS_BY_BATTLE, do=[modify(SELF, 700)]))
card(
    "Emissary from Pandemonium",
    NEVER_SPECIAL_SUMMONED,
    WithoutTribute(tributes=1, may_be_set=False, drawback=Stats("original", 1300, 900)),
    WhileFaceUp([HasLevel(5, while_=NoteOf("materials").equals(1))]),
)
card(
    "Emissary of the Afterlife",
    Mandatory(on=SENT_FROM_FIELD, do=[EachPlayer([Search(one(your("deck") & subkind("normal") & (LEVEL <= 3)))])]),
)

HUMBLE = face_up & subkind("normal") & (LEVEL <= 3)
card(
    "Emissary of the Oasis",
    WhileFaceUp(
        [
            Cannot("be_attacked", while_=Exists(yours & HUMBLE)),
            Prevent(Damage(YOU, battle=True), while_=Exists(BATTLING & HUMBLE)),
        ]
    ),
)
card(
    "Emperor Sem",
    Optional(
        on=Summon(ANY, ("tribute",), YOU),
        still=~this(theirs),
        cost=[Target(one(your("graveyard"))), As(OPPONENT, [May([Target(one(your("graveyard")), into="other")])])],
        do=[ToDeck(TARGET | Var("other"), on_top=True)],
    ),
)
card("Empress Judge", fusion_of("Queen's Double", "Hibikime"))

BY_ITS_OWN_SUMMON = Summon(SELF & Called(Remembers("its own Summon"), "that used its own effect for that"))
card(
    "Endymion, the Master Magician",
    SummonsItself(
        where=("hand", "graveyard"),
        cost=[RemoveCounters(one(yours & Named("Magical Citadel of Endymion")), "spell", 6)],
        notes={"its own Summon": 1},
    ),
    Mandatory(on=BY_ITS_OWN_SUMMON, target=one(your("graveyard") & spell), do=[ToHand(TARGET)]),
    Ignition(limit="turn", cost=[Discard(one(your("hand") & spell))], target=one(on_field), do=[Destroy(TARGET)]),
)

AWAKE_GEMINI = Called(summoned_again, "that has its Gemini effects")
card(
    "Energy Bravery", WhileFaceUp([Prevent(Sent(YOUR_MONSTER & AWAKE_GEMINI, to=None, destroyed=True, cause="effect"))])
)

card(
    "Enishi, Shien's Chancellor",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Banish(exactly(2, your("graveyard") & SIX_SAMURAI))]),
    Ignition(
        limit="turn",
        when=HAS_NOT_ATTACKED,
        cost=[WILL_NOT_ATTACK],
        target=one(FACE_UP_MONSTER),
        do=[Destroy(TARGET & face_up)],
    ),
)
card("Enraged Battle Ox", WhileFaceUp([Can("pierce", what=yours & of_type("Beast", "Beast-Warrior", "Winged Beast"))]))
card("Enraged Muka Muka", WhileFaceUp([Stats("added", Count(your("hand")) * 400, Count(your("hand")) * 400)]))
card("Eria the Water Charmer", *charmer("WATER"))
card("Etoile Cyber", WhileFaceUp([Stats("added", 500, while_=DAMAGE_STEP & this(ATTACKER) & ~Exists(DEFENDER))]))

DEVOURED = NoteOf("Reptiles banished") * 600
card(
    "Evil Dragon Ananta",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(
        cost=[Banish(your("monster", "graveyard") & of_type("Reptile"), into="banished")],
        notes={"Reptiles banished": Number("banished")},
    ),
    WhileFaceUp([Stats("base", DEVOURED, DEVOURED)]),
    Mandatory(on=YOUR_END_PHASE, target=one(on_field), do=[Destroy(TARGET)]),
)
card(
    "Evil Thorn",
    Ignition(
        cost=[Tribute(SELF)],
        do=[
            Burn(300),
            IfDone(
                [
                    May(
                        [
                            SpecialSummon(up_to(2, your("deck") & Named("Evil Thorn")), ATTACK),
                            IfDone([Give(THEM, Cannot("activate_effects"))]),
                        ]
                    )
                ]
            ),
        ],
    ),
)
card(
    "Evilswarm Exciton Knight",
    xyz(2),
    Quick(
        limit="chain",
        when=((YOUR_TURN & MAIN_PHASE) | (THEIR_TURN & During("battle")))
        & (Count(opponents("hand", *FIELD)) > Count(your("hand", *FIELD))),
        cost=[detach()],
        do=[Destroy(on_field & other), THEY_TAKE_NO_DAMAGE],
    ),
)
card(
    "Evocator Chevalier",
    *gemini(Ignition(cost=[Send(one(yours & face_up & equip_card))], target=one(theirs), do=[Destroy(TARGET)])),
)
card(
    "Exarion Universe",
    Quick(
        limit="battle",
        when=~DAMAGE_STEP & this(attacking & (ATK >= 400)) & Exists(FOE & in_defense),
        do=[modify(SELF & (ATK >= 400), -400, until="turn"), IfDone([Give(SELF, PIERCES, "turn")])],
    ),
)
card("Exiled Force", Ignition(cost=[Tribute(SELF)], target=one(monster & other), do=[Destroy(TARGET)]))

PIECE = Called(
    Named("Exodia the Forbidden One")
    | Named("Right Arm of the Forbidden One")
    | Named("Left Arm of the Forbidden One")
    | Named("Right Leg of the Forbidden One")
    | Named("Left Leg of the Forbidden One"),
    "among the five pieces of Exodia",
)
card(
    "Exodia Necross",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Contract with Exodia"))),
    WhileFaceUp(
        [
            Cannot("be_destroyed_by_battle"),
            Prevent(Sent(to=None, destroyed=True, cause="effect", culprit=spell_or_trap)),
            SelfDestructs(while_=Count(your("graveyard") & PIECE, different_names=True) < 5),
        ]
    ),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[modify(SELF, 500)]),
)
card("Exodia the Forbidden One", WhileIn(HAND, [Wins(while_=Count(your("hand") & PIECE, different_names=True) >= 5)]))
card(
    "Exodius the Ultimate Forbidden Lord",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[ToDeck(your("graveyard") & monster)]),
    Mandatory(on=Attack(), do=[Send(one(your("hand", "deck") & monster)), Tag(THEM)]),
    WhileFaceUp([Stats("base", Count(your("graveyard") & monster & subkind("normal")) * 1000)]),
    WhileIn(
        ("monster", "spell"),
        [
            BanishedOnLeaving(),
            Wins(
                while_=Count(
                    your("graveyard") & PIECE & Called(tagged, "that were sent by this card"), different_names=True
                )
                >= 5
            ),
        ],
    ),
)
card(
    "Exploder Dragon",
    Mandatory(on=DESTROYED_BY_BATTLE, do=[Destroy(CULPRIT & face_up)]),
    WhileFaceUp([Prevent(Damage(EITHER, battle=True), while_=this(ATTACKER))]),
)
card(
    "Exploder Dragonwing",
    synchro(others=of_type("Dragon")),
    Optional(
        on=Battles("damage_step_start", foe=face_up),
        still=Exists(FOE & (ATK <= ATK(SELF & face_up))),
        do=[Destroy(FOE), IfDone([Burn(ATK_ON_FIELD(THEM))])],
    ),
)
card(
    "Explosive Magician",
    synchro(others=of_type("Spellcaster")),
    Ignition(cost=[removes_spell_counters(2)], target=one(theirs & spell_or_trap), do=[Destroy(TARGET)]),
)
card(
    "Expressroid",
    Optional(
        on=Summon(),
        target=exactly(2, your("graveyard") & monster & Archetype("roid") & ~Named("Expressroid")),
        do=[ToHand(TARGET)],
    ),
)
card(
    "Exxod, Master of The Guard",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(one(YOUR_MONSTER & Archetype("Sphinx")))]),
    Mandatory(on=Summon(attribute("EARTH") & other, ("flip",)), still=STILL_FACE_UP, do=[Burn(1000)]),
)
