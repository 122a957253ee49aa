"""Monsters whose names begin with "Ar"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Arcane Apprentice",
    OptionalIf(
        on=Sent(cause="summon", culprit=subkind("synchro")), do=[to_hand_from_deck(Named("Assault Mode Activate"))]
    ),
)

YOUR_PLANT = yours & of_type("Plant")
card(
    "Arcane Archer of the Forest",
    WhileFaceUp([Cannot("be_attacked", while_=Exists(YOUR_PLANT & face_up))]),
    Ignition(cost=[Tribute(one(YOUR_PLANT))], target=one(spell_or_trap), do=[Destroy(TARGET)]),
)

ARCANITE = (HoldsCounters("spell", NO_LIMIT), WhileFaceUp([Stats("added", Counters("spell") * 1000)]))
card(
    "Arcanite Magician",
    synchro(others=of_type("Spellcaster")),
    *ARCANITE,
    Mandatory(on=SYNCHRO_SUMMONED, do=[AddCounters(SELF, "spell", 2)]),
    Ignition(cost=[removes_spell_counters(1)], target=one(theirs), do=[Destroy(TARGET)]),
)
card(
    "Arcanite Magician/Assault Mode",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Assault Mode Activate"))),
    *ARCANITE,
    Mandatory(on=SPECIAL_SUMMONED, do=[AddCounters(SELF, "spell", 2)]),
    Ignition(cost=[RemoveCounters(SELF, "spell", 2)], do=[Destroy(theirs)]),
    Optional(
        on=replace(DESTROYED, was=ANY),
        target=one(your("graveyard") & Named("Arcanite Magician")),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Archfiend Eccentrick",
    *pendulum(
        Ignition(
            limit="turn_by_name",
            target=one(on_field & spell_or_trap & other),
            do=[If(Exists(TARGET), [Destroy(TARGET | SELF)])],
        )
    ),
    Ignition(limit="turn_by_name", cost=[Tribute(SELF)], target=one(monster & other), do=[Destroy(TARGET)]),
)
card(
    "Archfiend General",
    Ignition(where=HAND, cost=[Discard(SELF, to_graveyard=True)], do=[to_hand_from_deck(Named("Pandemonium"))]),
    WhileFaceUp([SelfDestructs(while_=~Exists(face_up & Named("Pandemonium")))]),
)
card(
    "Archfiend of Gilfer",
    Optional(on=Sent(), target=one(FACE_UP_MONSTER), do=[Equip(SELF, to=TARGET)]),
    WhileEquipCard([Stats("added", -500, what=HOST)]),
)
card(
    "Archfiend Zombie-Skull",
    synchro(Named("Plaguespreader Zombie"), of_type("Zombie"), at_least=2),
    WhileFaceUp([Prevent(Sent(yours & face_up & of_type("Zombie"), FIELD, None, destroyed=True, cause="effect"))]),
)

BURIED_FAIRIES = your("graveyard") & of_type("Fairy")
card(
    "Archlord Kristya",
    SummonsItself(when=Count(BURIED_FAIRIES).equals(4), notes={"manner of its Summon": 1}),
    Mandatory(
        on=Summon(SELF & Called(Noted("manner of its Summon"), "that was Summoned in this way")),
        target=one(BURIED_FAIRIES),
        do=[ToHand(TARGET)],
    ),
    WhileFaceUp([Cannot("be_special_summoned", what=ANY)]),
    # Unlike a continuous effect, this outlasts a lost battle.
    WhileIn(("monster", "spell"), [Divert(Sent(source=FIELD), "deck", on_top=True, order=-3, while_=~this(negated))]),
)

SANCTUARY = face_up & Named("The Sanctuary in the Sky")
card(
    "Archlord Zerato",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(when=Exists(SANCTUARY), cost=[Tribute(one(yours & face_up & Named("Warrior of Zera")))]),
    Ignition(
        when=Exists(THEIR_MONSTER),
        cost=[Discard(one(your("hand") & LIGHT), to_graveyard=True)],
        do=[If(Exists(yours & SANCTUARY), [Destroy(THEIR_MONSTER)])],
    ),
)
card(
    "Arsenal Bug", WhileFaceUp([Stats("base", 1000, 1000, while_=~Exists(yours & face_up & of_type("Insect") & other))])
)
card("Arsenal Summoner", flip_effect(Search(one(your("deck") & Archetype("Guardian")))))
card(
    "Artifact Lancea",
    SetsAsSpell(),
    Mandatory(
        on=Sent(source=("spell",), destroyed=True, from_you=True, was=face_down),
        when=THEIR_TURN,
        do=[SpecialSummon(SELF)],
    ),
    Quick(
        where=("hand", "monster"), when=THEIR_TURN, cost=[Tribute(SELF)], do=[Impose(Cannot("be_banished", what=ANY))]
    ),
)
