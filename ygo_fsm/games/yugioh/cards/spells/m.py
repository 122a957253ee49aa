"""Spells whose names begin with M."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

TINY_MACHINE = yours & face_up & of_type("Machine") & (ATK <= 500)
DUPLICATES = SpecialSummon(up_to(2, your("deck") & Like("name", "target")))
card(
    "Machine Duplication",
    Activate(when=(FREE_ZONES >= 1) & CAN_SPECIAL_SUMMON, target=one(TINY_MACHINE), do=[DUPLICATES]),
)
erratum(
    "Machine Duplication",
    MODERN,
    Activate(
        target=one(TINY_MACHINE & Suitable(Possible(SpecialSummon(one(your("deck") & Like("name", "it")))))),
        do=[If(Exists(TARGET & face_up), [DUPLICATES])],
    ),
)
# A Spell that its own text does away with, as for an unpaid upkeep, is not saved; a Union that stands in is.
THREATENED = Sent(SELF, to=None, destroyed=True, culprit=other | Printed(monster))
card(
    "Magic Reflector",
    Activate(
        target=one(yours & face_up & spell),
        do=[AddCounters(TARGET, "guard"), Give(THEM, Instead(THREATENED, [RemoveCounters(THAT, "guard", 1)]))],
    ),
)
card("Malice Dispersion", Activate(cost=[DISCARD_ONE], do=[Destroy(face_up & trap & subkind("continuous"))]))

HURTS_ITS_HOSTS_PLAYER = If(Exists(HOST & yours), [Burn(500, YOU)], [Burn(500)])
card(
    "Mask of Dispel",
    Activate(target=one(face_up & spell), do=[Bind(SELF, to=TARGET & face_up)]),
    Mandatory(on=YOUR_STANDBY_PHASE, when=Exists(HOST), do=[HURTS_ITS_HOSTS_PLAYER]),
    Immediate(on=Sent(ANY, source=FIELD, to=None), when=this(bound_to_that), do=[Destroy(SELF)]),
)
card("Mass Driver", Activate(), Ignition(cost=[Tribute(one(YOUR_MONSTER))], do=[Burn(400)]))


def _fusion_of_the_level(of: Value) -> Filter:
    return your("extra") & subkind("fusion") & summonable() & LEVEL.equals(of)


card(
    "Metamorphosis",
    Activate(
        cost=[
            Choose(one(YOUR_MONSTER & Suitable(Possible(Tribute(IT)) & Exists(_fusion_of_the_level(LEVEL(IT)))))),
            Remember("Level", LEVEL(THEM)),
            Tribute(THEM),
        ],
        do=[SpecialSummon(one(_fusion_of_the_level(Number("Level"))))],
    ),
)
card("Meteor of Destruction", Activate(when=THEIR_LIFE > 3000, do=[Burn(1000)]))
card(
    "Mind Control",
    Activate(
        target=one(THEIR_MONSTER),
        do=[TakeControl(TARGET, "end_phase"), binds_for_the_turn("declare_attack", "be_tributed")],
    ),
)
card(
    "Mind Wipe",
    Activate(when=Count(opponents("hand")) <= 3, do=[ToDeck(opponents("hand")), Then([Draw(THAT_MANY, OPPONENT)])]),
)

BURIED = your("banished") & monster
card("Miracle Dig", Activate(when=Count(BURIED) >= 5, target=exactly(3, BURIED), do=[Send(TARGET)]))
card(
    "Mirage of Nightmare",
    Activate(),
    Mandatory(
        on=THEIR_STANDBY_PHASE,
        still=Count(your("hand")) < 4,
        do=[Draw(4 - Count(your("hand"))), Note(SELF, "draws", THAT_MANY), Schedule(SELF, "is due to discard")],
    ),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        when=this(Marked("is due to discard")),
        do=[Discard(at_random(your("hand"), NoteOf("draws")))],
    ),
)

MOKEY = yours & face_up & Named("Mokey Mokey")
card(
    "Mokey Mokey Smackdown",
    Activate(),
    Immediate(
        on=Sent(yours & of_type("Fairy"), source=("monster",), to=None, destroyed=True),
        when=Exists(MOKEY),
        do=[Mark(SELF, "saw a Fairy destroyed")],
    ),
    WhileFaceUp([Stats("fixed", 3000, what=MOKEY, while_=this(Marked("saw a Fairy destroyed")))]),
)


def _monster_gate(when: Condition) -> Activate:
    outcome = [Send(EXCAVATED & ~can_be_normal_summoned), SpecialSummon(EXCAVATED), Send(EXCAVATED)]
    return Activate(
        when=when & CAN_SPECIAL_SUMMON,
        cost=[Tribute(one(YOUR_MONSTER))],
        do=[
            Excavate(until=can_be_normal_summoned),
            If(Exists(EXCAVATED & can_be_normal_summoned), outcome, [ShuffleDecks(YOU)]),
        ],
    )


card("Monster Gate", _monster_gate(Exists(your("deck"))))
erratum("Monster Gate", EDISON, _monster_gate(Exists(your("deck") & can_be_normal_summoned)))
card("Monster Reborn", Activate(target=one(anyones("graveyard") & monster), do=[SpecialSummon(TARGET)]))
card(
    "Monster Reincarnation", Activate(cost=[DISCARD_ONE], target=one(your("graveyard") & monster), do=[ToHand(TARGET)])
)
card(
    "My Body as a Shield",
    Activate(on=Activation(by=OPPONENT, destroying=monster), cost=[Pay(1500)], do=[NegateLink()]),
)
card("Mystical Space Typhoon", Activate(target=one(spell_or_trap), do=[Destroy(TARGET)]))
