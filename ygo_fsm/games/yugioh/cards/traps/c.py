"""Traps whose names begin with C."""

from functools import reduce
from operator import or_

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

REBORN = monster & BroughtBy("Monster Reborn")
card(
    "Call of Darkness",
    Activate(do=[IfAble([Send(REBORN)])]),
    Immediate(on=Summon(REBORN), do=[Send(THAT)]),
    WhileFaceUp([Cannot("be_activated", what=Named("Monster Reborn"))]),
)

AIMS = Together([Choose(one(YOUR_MONSTER & can_be_attacked), into="chosen"), Redirect(Var("chosen") & ~DEFENDER)])
card(
    "Call of the Earthbound",
    Activate(
        on=OPPONENT_ATTACKS,
        do=[If(Exists(ATTACKER & may_attack_directly), [OneOf([AIMS, Redirect()])], [AIMS])],
    ),
)

card(
    "Call of the Grave",
    Activate(on=Activation(Named("Monster Reborn"), OPPONENT, of_card=True), do=[NegateLink("effect", destroy=False)]),
)
card(
    "Call of the Haunted",
    Activate(target=one(your("graveyard") & monster), do=[SpecialSummon(TARGET, ATTACK), Bind(SELF, to=THEM)]),
    *BOUND_TO_ITS_MONSTER,
)
card(
    "Call of the Reaper",
    Activate(
        on=Summon(ANY, SPECIAL_SUMMON, was=your("graveyard")),
        target=one(your("graveyard") & (Named("Supay") | Named("Fire Ant Ascator"))),
        do=[SpecialSummon(TARGET)],
    ),
)
card("Castle Walls", Activate(target=one(FACE_UP_MONSTER), do=[modify(TARGET, defense=500, until="turn")]))

FACE_UP_EFFECT_MONSTER = FACE_UP_MONSTER & subkind("effect")
card(
    "Ceasefire",
    Activate(
        when=Exists(monster & face_down) | Exists(FACE_UP_EFFECT_MONSTER),
        do=[
            IfAble([ChangePosition(monster & face_down, "defense", flip_effects=False)]),
            Burn(Count(FACE_UP_EFFECT_MONSTER) * 500),
        ],
    ),
)
card(
    "Cell Explosion Virus",
    Activate(
        on=Attack(THEIR_MONSTER & Called(Such(Counters("a", IT) >= 1), "with an A-Counter")),
        do=[Destroy(THEIR_MONSTER & in_attack)],
    ),
)
card("Cemetary Bomb", Activate(when=Exists(opponents("graveyard")), do=[Burn(Count(opponents("graveyard")) * 100)]))
card(
    "Chain Burst",
    Activate(),
    Immediate(on=Resolution(trap, of_card=True), do=[As(ControllerOf(THAT), [Burn(1000, YOU)])]),
)


def _chain_destruction(needed: Condition, *zones: Zone) -> Activate:
    small = face_up & (ATK <= 2000)
    purge = As(ControllerOf(TARGET), [Destroy(your(*zones) & Like("name", "target"))])
    return Activate(on=Summon(small), target=one(THAT & small), do=[If(needed, [purge])])


card("Chain Destruction", _chain_destruction(Exists(TARGET & face_up), "hand", "deck", "extra"))
erratum("Chain Destruction", EDISON, _chain_destruction(~Exists(TARGET & face_down), "hand", "deck", "extra"))
erratum("Chain Destruction", MODERN, _chain_destruction(Exists(TARGET & face_up), "hand", "deck"))

GOES_BY_ITS_LINK = If(CHAIN_LENGTH >= 4, [ToHand(SELF)], [If(CHAIN_LENGTH >= 2, [ToDeck(SELF)])])
card("Chain Detonation", Activate(do=[Burn(500), GOES_BY_ITS_LINK]))


def _chain_disappearance(*zones: Zone) -> Activate:
    small = face_up & (ATK <= 1000)
    return Activate(
        on=Summon(small), do=[Banish(THAT & small), Then([Banish(opponents(*zones) & Like("name", "them"))])]
    )


card("Chain Disappearance", _chain_disappearance("hand", "deck", "extra"))
erratum("Chain Disappearance", MODERN, _chain_disappearance("hand", "deck"))
card("Chain Healing", Activate(do=[Gain(500), GOES_BY_ITS_LINK]))

FADES = Immediate(
    on=Summon(ANY, ("fusion",), YOU),
    when=Exists(
        anyones("banished")
        & Called(UsedFor(THAT) & Noted("was banished as Fusion Material"), "that this effect made its material")
    ),
    do=[Choose(THAT, into="Summoned"), Later("end_phase", [Destroy(StayedFaceUp("Summoned"))])],
)
card(
    "Chain Material",
    Activate(
        when=~Did("attack"),
        cost=[Impose(Cannot("attack", what=ANY, who=YOU))],
        do=[
            Impose(FusesFrom(your("hand", "deck", "monster", "graveyard") & monster, who=YOU)),
            Impose(Lingering(FADES)),
        ],
    ),
)
card(
    "Change of Hero - Reflector Ray",
    Activate(
        on=Sent(Archetype("Elemental HERO") & subkind("fusion"), destroyed=True, cause="battle", from_you=True),
        do=[Burn(ORIGINAL_LEVEL(THAT) * 300)],
    ),
)
card(
    "Changing Destiny",
    Activate(
        on=OPPONENT_ATTACKS,
        target=one(ATTACKER),
        do=[
            NegateAttack(),
            IfDone(
                [
                    ChangePosition(TARGET & in_attack, "defense"),
                    IfDone(
                        [
                            Give(TARGET, Cannot("change_position")),
                            Afterwards([As(OPPONENT, [OneOf([Gain(ATK(TARGET) / 2), Burn(ATK(TARGET) / 2)])])]),
                        ]
                    ),
                ]
            ),
        ],
    ),
)
card(
    "Chaos Burst",
    Activate(
        on=OPPONENT_ATTACKS,
        cost=[Tribute(one(YOUR_MONSTER))],
        target=one(ATTACKER),
        do=[Destroy(TARGET), Then([Burn(1000)])],
    ),
)
card(
    "Chthonian Blast",
    Activate(
        on=Sent(monster & face_up, source=("monster",), destroyed=True, from_you=True),
        in_damage_step=True,
        when=~DAMAGE_STEP | Answers(would_lose_battle(ANY)),
        do=[
            Destroy(one(FACE_UP_MONSTER & ATK.equals(Lowest(ATK, FACE_UP_MONSTER)))),
            IfDone([Burn(ATK_ON_FIELD(THEM) / 2, EITHER)]),
        ],
    ),
)
card(
    "Chthonian Polymer",
    Activate(
        on=Summon(ANY, ("fusion",), OPPONENT),
        cost=[Tribute(one(YOUR_MONSTER))],
        target=one(THAT),
        do=[TakeControl(TARGET)],
    ),
)
card(
    "Clay Charge",
    Activate(
        on=Attacked(yours & Named("Elemental HERO Clayman")),
        do=[IfAble([Reveal(THAT & face_down)]), Destroy(attacking | THAT), Burn(800)],
    ),
)

DECLARED_MONSTER = monster & Like("name", "declared")
card(
    "Cloak and Dagger",
    Activate(do=[DeclareName("monster")]),
    Mandatory(on=Summon(DECLARED_MONSTER & face_up, NORMAL_OR_SPECIAL, OPPONENT), do=[Banish(THAT | SELF)]),
    Mandatory(on=Flip(DECLARED_MONSTER & theirs), do=[Banish(THAT | SELF)]),
)
card(
    "Cloning",
    Activate(
        on=Summon(ANY, (*NORMAL_SUMMON, "flip"), OPPONENT),
        target=one(THAT & face_up),
        do=[
            Tokens("Clone Token", positions=FACE_UP, like=TARGET & face_up, originally=True),
            Give(THEM, Lingering(Immediate(on=Sent(TARGET, source=("monster",), destroyed=True), do=[Destroy(SELF)]))),
        ],
    ),
)

AT_HAND = your("hand", "deck") | anyones("graveyard")
RIPE = reduce(
    or_,
    (
        Named(f"Chrysalis {young}") & Such(Exists(AT_HAND & Named(f"Neo-Spacian {grown}") & summonable()))
        for young, grown in GROWS_INTO.items()
    ),
)
GROWN = reduce(
    or_,
    (
        Named(f"Neo-Spacian {grown}") & Such(Exists(Var("tributed") & Named(f"Chrysalis {young}")))
        for young, grown in GROWS_INTO.items()
    ),
)
card(
    "Cocoon Veil",
    Activate(
        do=[
            Tribute(one(YOUR_MONSTER & face_up & Archetype("Chrysalis") & Called(RIPE, "suitable")), into="tributed"),
            IfDone(
                [
                    Impose(Prevent(Damage(EITHER, battle=False))),
                    SpecialSummon(
                        one(
                            AT_HAND
                            & monster
                            & Archetype("Neo-Spacian")
                            & Called(GROWN, "that is named by the Tributed monster")
                        )
                    ),
                ]
            ),
        ]
    ),
)
card("Coffin Seller", Activate(), Mandatory(on=Sent(monster & OwnedBy(OPPONENT), now=monster), do=[Burn(300)]))

GATHERED = Var("gathered")
ABSORBER = Named("Relinquished") | Named("Thousand-Eyes Restrict")
HUNTER = Named("Sword Hunter")
SUITS_IT = Called(
    Printed(spell_or_trap) & FitsOn(TARGET)
    | AttachedTo(HUNTER) & Noted("was absorbed") & Such(Exists(TARGET & HUNTER)),
    "that is suited to the target",
)
HAS_ROOM_TO_ABSORB = Exists(TARGET & ABSORBER) & ~Exists(AttachedTo(TARGET) & Noted("was absorbed"))
SUITS_IT_ALONE = Called(
    Printed(monster) & FitsOn(TARGET) | AttachedTo(ABSORBER) & Noted("was absorbed") & Such(HAS_ROOM_TO_ABSORB),
    "that is a monster which the target could take",
)
# The misfits go first, since Premature Burial takes its old monster with it.
GATHERS = [
    Choose(face_up & subkind("equip") & ~AttachedTo(TARGET), into="gathered"),
    Choose(one(GATHERED & SUITS_IT_ALONE), into="kept"),
    Destroy(GATHERED & ~SUITS_IT & ~Var("kept")),
    Equip(GATHERED, to=TARGET),
]
card(
    "Collected Power",
    Activate(
        when=Exists(face_up & subkind("equip")), target=one(FACE_UP_MONSTER), do=[If(Exists(TARGET & face_up), GATHERS)]
    ),
)

NORMAL_IN_HAND = your("hand") & monster & subkind("normal")
card(
    "Common Charity",
    Activate(do=[Draw(2), Then([If(Exists(NORMAL_IN_HAND), [Banish(one(NORMAL_IN_HAND))], [Send(your("hand"))])])]),
)
card("Compulsory Evacuation Device", Activate(target=one(monster), do=[ToHand(TARGET)]))

FIRST_ATTACKER = THEIR_MONSTER & attacked_directly & ~ATTACKER
card(
    "Confusion Chaff",
    Activate(
        on=Attack(THEIR_MONSTER, directly=True),
        when=DIRECT_ATTACKS_MADE.equals(1),
        do=[Choose(one(FIRST_ATTACKER), into="first"), Fight(ATTACKER, Var("first"))],
    ),
)

RECRUIT = EXCAVATED & can_be_normal_summoned & summonable()
card(
    "Conscription",
    Activate(
        when=CAN_SPECIAL_SUMMON,
        do=[
            Reveal(TopOfDeck(1, OPPONENT), into="excavated"),
            If(
                Exists(RECRUIT),
                [SpecialSummon(EXCAVATED), As(YOU, [Destroy(EXCAVATED & opponents("deck"))], compelled=True)],
                [ToHand(EXCAVATED)],
            ),
        ],
    ),
)

card(
    "Core Blast",
    Activate(),
    Quick(
        limit="turn",
        when=YOUR_TURN & During("standby") & Exists(yours & face_up & KOAKI_MEIRU),
        still=Count(THEIR_MONSTER) > Count(YOUR_MONSTER),
        do=[Destroy(exactly(Count(theirs) - Count(YOUR_MONSTER), theirs))],
    ),
)

# By the rulings the damage comes even if this card goes together with its monster, or because of it.
BACKLASH = Mandatory(
    on=Sent(Var("Summoned"), source=("monster",), to=None, destroyed=True),
    when=YOUR_TURN
    & During("end")
    & Exists(THAT & Called(moved_with_this | Such(this(bound_to_that)), "that was still attached to this card")),
    do=[Burn(ATK_ON_FIELD(THAT), YOU)],
)
card(
    "Core Reinforcement",
    Activate(
        target=one(your("graveyard") & KOAKI_MEIRU),
        do=[
            SpecialSummon(TARGET, ATTACK, into="Summoned"),
            Bind(SELF, to=THEM),
            IfDone([Impose(Lingering(BACKLASH, once=True), "always")]),
        ],
    ),
    *BOUND_TO_ITS_MONSTER,
)
card("Counter Counter", negates(trap & subkind("counter")))

BURIED_BEASTS = your("graveyard") & monster & CRYSTAL_BEAST
card(
    "Counter Gem",
    Activate(
        when=Exists(BURIED_BEASTS),
        do=[
            Send(your("spell") & other),
            IfAble([PlaceFaceUp(BURIED_BEASTS)]),
            Later("end_phase", [Destroy(yours & face_up & CRYSTAL_BEAST)]),
        ],
    ),
)
card(
    "Covering Fire",
    Activate(
        when=DAMAGE_STEP & Exists(DEFENDER & yours),
        target=one(yours & FACE_UP_MONSTER & ~DEFENDER),
        do=[modify(DEFENDER, ATK(TARGET & face_up), until="damage_step")],
    ),
)
card("Curse of Aging", Activate(cost=[DISCARD_ONE], do=[modify(THEIR_FACE_UP, -500, -500, "turn")]))
card(
    "Curse of Anubis",
    Activate(
        when=~DAMAGE_STEP,
        do=[
            ChangePosition(in_attack & subkind("effect"), "defense"),
            Give(THEM, Stats("original", defense=0), "turn"),
            Give(THEM, Cannot("change_position"), "turn"),
        ],
    ),
)

PLAYED = WouldResolve(Var("played"), even_in_vain=True)
HURTS_THAT_PLAYER = As(ControllerOf(THAT), [Burn(1000, YOU)])
# By the rulings the damage is incurred on activation, unless that is negated.
card(
    "Curse of Darkness",
    Activate(),
    Immediate(
        on=Activation(spell, of_card=True),
        do=[Choose(THAT, into="played"), Impose(Before(PLAYED, [HURTS_THAT_PLAYER]), "chain")],
    ),
)
erratum("Curse of Darkness", MODERN, Activate(), Immediate(on=Resolution(spell, of_card=True), do=[HURTS_THAT_PLAYER]))
card(
    "Curse of Royal",
    Activate(
        on=Activation(spell_or_trap, of_card=True, destroying=spell_or_trap, destroying_one=True), do=[NegateLink()]
    ),
)
erratum(
    "Curse of Royal",
    MODERN,
    Activate(
        on=Activation(
            spell_or_trap, of_card=True, targeting=on_field & spell_or_trap, sole_target=True, destroying=spell_or_trap
        ),
        do=[NegateLink()],
    ),
)


def _cursed_seal(*more: Grant) -> Activate:
    bans = [Cannot("be_activated", what=spell & Like("name", "them"), who=OPPONENT), *more]
    return Activate(
        on=Activation(spell, of_card=True),
        cost=[Discard(one(your("hand") & spell))],
        do=[NegateLink(), IfDone([Impose(ban, "always") for ban in bans])],
    )


card(
    "Cursed Seal of the Forbidden Spell",
    _cursed_seal(Cannot("activate_effects", what=anyones("graveyard") & Like("name", "them"), who=OPPONENT)),
)
erratum("Cursed Seal of the Forbidden Spell", MODERN, _cursed_seal())

SHADOW = replace(as_monster("Machine", "EARTH", 4, 0, 0), subkinds=frozenset({"effect", "trap"}))
card(
    "Cyber Shadow Gardna",
    Activate(when=THEIR_TURN & MAIN_PHASE, do=[SpecialSummon(SELF, form=SHADOW)]),
    Immediate(where=("monster",), on=Attacked(), do=[Give(SELF, Stats("base", ATK(ATTACKER), DEF(ATTACKER)))]),
    Mandatory(where=("monster",), on=InPhase("end_phase", OPPONENT), do=[SetSpellOrTrap(SELF)]),
)
card(
    "Cyber Summon Blaster",
    Activate(),
    Mandatory(on=Summon(face_up & of_type("Machine"), SPECIAL_SUMMON), do=[Burn(300)]),
)
card(
    "Cybernetic Hidden Technology",
    Activate(),
    Optional(
        on=OPPONENT_ATTACKS,
        cost=[Send(one(YOUR_MONSTER & face_up & (Named("Cyber Dragon") | Lists("Cyber Dragon"))))],
        target=one(ATTACKER),
        do=[Destroy(TARGET)],
    ),
)
