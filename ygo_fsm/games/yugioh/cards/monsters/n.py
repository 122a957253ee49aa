"""Monsters whose names begin with N."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Nanobreaker",
    Mandatory(on=Battles("damage_step_start", SELF & ATTACKER, foe=face_up & (LEVEL <= 3)), do=[Destroy(FOE)]),
)
card(
    "Naturia Exterio",
    Fusion([Named("Naturia Beast"), Named("Naturia Barkion")], substitutes=False),
    Quick(
        on=Activation(spell_or_trap, of_card=True),
        still=STILL_FACE_UP,
        cost=[Banish(one(your("graveyard"))), Mill(1)],
        do=[NegateLink()],
    ),
)
card(
    "Necro Gardna",
    Quick(
        where=GRAVEYARD,
        when=THEY_MAY_YET_ATTACK,
        cost=[Banish(SELF)],
        do=[
            If(
                Exists(ATTACKER & attacking),
                [NegateAttack()],
                otherwise=[Impose(Prevent(OPPONENT_ATTACKS, limit="once"))],
            )
        ],
    ),
)


def _necroface(counted: Value) -> list[Clause]:
    return [
        Mandatory(on=NORMAL_SUMMONED, do=[ToDeck(anyones("banished")), modify(SELF, counted * 100)]),
        Mandatory(on=Sent(to="banished"), do=[Banish(TopOfDeck(5, EITHER))]),
    ]


card("Necroface", *_necroface(THAT_MANY))
erratum("Necroface", MODERN, *_necroface(Count(THEM & anyones("deck"))))
card("Needle Burrower", Mandatory(on=DESTROYS_BY_BATTLE, do=[Burn(ORIGINAL_LEVEL(THAT) * 500)]))
card("Needle Worm", flip_effect(Mill(5, OPPONENT)))
card(
    "Neko Mane King",
    Mandatory(on=Sent(cause="effect", by=OPPONENT, from_you=True), when=THEIR_TURN, do=[CutShort("turn")]),
)
card(
    "Nettles",
    WhileFaceUp(
        [
            MayInstead(
                would_be_destroyed(),
                [Destroy(one(yours & face_up & of_type("Plant") & ~Var("doomed")))],
                while_=~this(ATTACKED_FACE_DOWN),
            )
        ]
    ),
)
card("Newdoria", Mandatory(on=DESTROYED_BY_BATTLE, target=one(monster), do=[Destroy(TARGET)]))


def makes_room(side: Filter, free: Value) -> Condition:
    return (free >= 1) | Possible(Tribute(side & face_up & in_main_zone))


TRIBUTED = Var("Tributed")
card(
    "Nibiru, the Primal Being",
    Quick(
        where=HAND,
        limit="turn_by_name",
        when=MAIN_PHASE
        & (Times(Summon(monster, NORMAL_OR_SPECIAL, OPPONENT)) >= 5)
        & this(summonable())
        & CAN_SPECIAL_SUMMON_TWICE
        & Exists(SELF & summonable(to=OPPONENT))  # its token is a Rock too
        & makes_room(yours, FREE_ZONES)
        & makes_room(theirs, THEIR_FREE_ZONES),
        do=[
            Tribute(FACE_UP_MONSTER, into="Tributed"),
            IfDone(
                [
                    SpecialSummon(SELF),
                    Then(
                        [
                            Tokens("Primal Being Token", positions=FACE_UP, to=OPPONENT),
                            Give(THEM, Stats("base", ORIGINAL_ATK(TRIBUTED), ORIGINAL_DEF(TRIBUTED))),
                        ]
                    ),
                ]
            ),
        ],
    ),
)


def _night_assailant(spared: Filter) -> list[Clause]:
    recovery = one(your("graveyard") & subkind("flip") & ~spared)
    return [
        flip_effect(Destroy(TARGET), target=one(THEIR_MONSTER)),
        Mandatory(on=Sent(source=HAND), target=recovery, do=[ToHand(TARGET)]),
    ]


card("Night Assailant", *_night_assailant(SELF))
erratum("Night Assailant", MODERN, *_night_assailant(Named("Night Assailant")))
card(
    "Night Wing Sorceress",
    WhileFaceUp([Can("be_activated_when_just_set", what=Named("Assault Mode Activate"), who=YOU)]),
)
card(
    "Night's End Sorcerer", Optional(on=SPECIAL_SUMMONED, target=up_to(2, opponents("graveyard")), do=[Banish(TARGET)])
)
card("Nightmare Horse", WhileFaceUp([Can("attack_directly")]))
card(
    "Nightmare Penguin",
    WhileFaceUp([Stats("added", 200, what=yours & attribute("WATER"))]),
    flip_effect(ToHand(TARGET), target=one(theirs)),
)
card(
    "Nimble Momonga",
    Mandatory(
        on=DESTROYED_BY_BATTLE,
        do=[Gain(1000), May([SpecialSummon(up_to(2, your("deck") & Named("Nimble Momonga")), FACE_DOWN)], later=True)],
    ),
)
card(
    "Nimble Musasabi",
    Mandatory(
        on=DESTROYED_BY_BATTLE,
        do=[
            Burn(500),
            May([SpecialSummon(up_to(2, your("deck") & Named("Nimble Musasabi")), ATTACK, to=OPPONENT)], later=True),
        ],
    ),
    WhileFaceUp([Cannot("be_tributed_for_summon")]),
)
card(
    "Ninja Grandmaster Sasuke",
    Mandatory(on=Battles("damage_step_start", SELF & ATTACKER, foe=face_up & in_defense), do=[Destroy(FOE)]),
)
card(
    "Nitro Synchron",
    Mandatory(where=GRAVEYARD, on=Summon(Archetype("Nitro"), ("synchro",)), when=this(UsedFor(THAT)), do=[Draw(1)]),
)
card(
    "Nitro Warrior",
    synchro(Named("Nitro Synchron")),
    Immediate(on=Resolution(spell, YOU, of_card=True), when=YOUR_TURN, do=[Mark(SELF, "saw a Spell")]),
    Immediate(
        on=Battles("during_calculation"),
        when=this(Marked("saw a Spell") & ~Marked("used its bonus")),
        do=[modify(SELF, 1000, until="calculation"), Mark(SELF, "used its bonus")],
    ),
    Optional(
        on=OUTLASTS_ITS_VICTIM,
        target=one(THEIR_MONSTER & face_up & in_defense),
        do=[ChangePosition(TARGET, "attack"), Then([AttackAgain(on=TARGET)])],
    ),
)
card("Nobleman-Eater Bug", flip_effect(Destroy(TARGET), target=as_many_as(2, monster)))
card(
    "Noisy Gnat",
    Ignition(
        where=HAND,
        cost=[Send(SELF)],
        target=one(face_up & (LEVEL >= 1)),
        do=[Give(TARGET & face_up, Becomes("level", 1, as_well=True), "end_phase")],
    ),
)

IN_THE_SANCTUARY = Called(
    Such(Exists(in_play & Named("The Sanctuary in the Sky"))), 'while "The Sanctuary in the Sky" is on the field'
)
card(
    "Nova Summoner",
    recruiter(
        (attribute("LIGHT") & of_type("Fairy") & (ATK <= 1500)) | (Named("Airknight Parshath") & IN_THE_SANCTUARY),
        FACE_UP,
    ),
)
card(
    "Nubian Guard",
    Optional(
        on=DEALS_BATTLE_DAMAGE,
        target=one(your("graveyard") & spell & subkind("continuous")),
        do=[ToDeck(TARGET, on_top=True)],
    ),
)
card(
    "Nuvia the Wicked",
    Mandatory(on=NORMAL_SUMMONED, do=[Destroy(SELF)]),
    WhileFaceUp([Stats("added", Count(THEIR_MONSTER) * -200)]),
)
