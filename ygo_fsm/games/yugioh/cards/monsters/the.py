"""Monsters whose names begin with "The"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

SHINE_BALL = your("hand", "deck") & Named("Mystical Shine Ball")
card(
    "The Agent of Creation - Venus",
    Ignition(when=Exists(SHINE_BALL), cost=[Pay(500)], do=[SpecialSummon(one(SHINE_BALL))]),
)

IN_THE_SANCTUARY = Exists(yours & face_up & Named("The Sanctuary in the Sky"))
LEAD = YOUR_LIFE - THEIR_LIFE
card(
    "The Agent of Force - Mars",
    WhileFaceUp([Unaffected(spell), Stats("added", LEAD, LEAD, while_=IN_THE_SANCTUARY & (LEAD > 0))]),
)
card(
    "The Agent of Judgment - Saturn",
    Ignition(
        when=BEFORE_BATTLE & (LEAD > 0),
        cost=[Tribute(SELF), NO_BATTLE_PHASE],
        do=[If(IN_THE_SANCTUARY & (LEAD > 0), [Burn(LEAD)])],
    ),
)

# The empty hand is a condition, and no effect that Skill Drain could negate.
card(
    "The Agent of Wisdom - Mercury",
    Immediate(on=TurnBegins(), when=~Exists(your("hand")), despite_negation=True, do=[Mark(SELF, "saw an empty hand")]),
    Mandatory(on=YOUR_STANDBY_PHASE, when=this(Marked("saw an empty hand")), do=[Draw(1)]),
)
card("The Bistro Butcher", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Draw(2, OPPONENT)]))
card(
    "The Creator",
    SpecialSummonOnlyIf(~Exists(IT & anyones("graveyard"))),
    Ignition(
        limit="turn",
        when=Exists(your("hand")) & (FREE_ZONES >= 1),
        target=one(your("graveyard") & monster & summonable()),
        do=[If(Exists(TARGET), [Send(one(your("hand"))), IfDone([SpecialSummon(TARGET)])])],
    ),
)
card(
    "The Creator Incarnate",
    Ignition(cost=[Tribute(SELF)], do=[SpecialSummon(one(your("hand") & Named("The Creator")))]),
)


def _hex_sealed(name: str) -> list[Clause]:
    def tributing(fusion: Filter) -> Tribute:
        return Tribute(FusionMaterials(fusion, YOUR_MONSTER, including=SELF))

    fusable = your("extra") & subkind("fusion") & attribute(name) & Suitable(Possible(tributing(IT))) & summonable()
    cost = [Choose(one(fusable), into="chosen"), tributing(Var("chosen"))]
    return [FusionSubstitute(), Ignition(cost=cost, do=[SpecialSummon(Var("chosen"))])]


card("The Dark - Hex-Sealed Fusion", *_hex_sealed("DARK"))
card("The Earth - Hex-Sealed Fusion", *_hex_sealed("EARTH"))

# The rulings on these three say that they cannot even activate.
BARRED = Named("Sinister Serpent") | Named("Spear Cretin") | Named("Desrook Archfiend")
card(
    "The End of Anubis",
    WhileFaceUp(
        [
            Prevent(WouldResolve(in_graveyard=True)),
            Prevent(WouldResolve(targeting=anyones("graveyard"))),
            Cannot("activate_effects", what=BARRED & anyones("hand", "graveyard")),
        ]
    ),
)
card("The Fiend Megacyber", SummonsItself(when=Count(THEIR_MONSTER) >= Count(YOUR_MONSTER) + 2))
card(
    "The Forgiving Maiden",
    Ignition(
        cost=[Tribute(SELF)],
        target=one(your("graveyard") & monster & Was(Sent(ANY, destroyed=True, cause="battle"))),
        do=[ToHand(TARGET)],
    ),
)
card(
    "The Hunter with 7 Weapons",
    Mandatory(on=NORMAL_SUMMONED, cost=[Declare("Type")]),
    WhileFaceUp([Stats("added_last", 1000, while_=CALCULATING & Exists(FOE & Like("type", "declared")))]),
)
card(
    "The Immortal of Thunder",
    flip_effect(Gain(3000), IfAble([Mark(SELF, "gave its Life Points")])),
    Mandatory(on=Sent(source=FIELD, was=Noted("gave its Life Points")), do=[Lose(5000)]),
)
card(
    "The Kick Man",
    Optional(
        on=SPECIAL_SUMMONED,
        target=one(your("graveyard") & spell & subkind("equip") & FitsOn(SELF)),
        do=[Equip(TARGET, to=SELF)],
    ),
)
card(
    "The Last Warrior from Another Planet",
    fusion_of("Zombyra the Dark", "Maryokutai"),
    Mandatory(on=SPECIAL_SUMMONED, do=[Destroy(YOUR_MONSTER & other)]),
    WhileFaceUp([Cannot("be_summoned", what=ANY)]),
)
card(
    "The Legendary Fisherman",
    WhileFaceUp([Unaffected(spell, while_=UMI), Cannot("be_attacked", while_=UMI), Can("be_passed_over", while_=UMI)]),
)
card("The Light - Hex-Sealed Fusion", *_hex_sealed("LIGHT"))
card(
    "The Little Swordsman of Aile",
    Ignition(cost=[Tribute(one(YOUR_MONSTER & other))], do=[modify(SELF, 700, until="turn")]),
)
card("The Masked Beast")
card(
    "The Rock Spirit",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & attribute("EARTH")))]),
    WhileFaceUp([Stats("added", 300, while_=THEIR_TURN & During("battle"))]),
)
card("The Stern Mystic", flip_effect(Reveal(face_down)))
card(
    "The Thing in the Crater",
    Optional(on=Sent(source=FIELD, destroyed=True), do=[SpecialSummon(one(your("hand") & of_type("Pyro")))]),
)
card("The Trojan Horse", CountsAsTwoTributes(attribute("EARTH")))
card("The Unfriendly Amazon", upkeep(Tribute(one(YOUR_MONSTER & other))))
card(
    "The Unhappy Girl",
    Immediate(on=Battles("after_calculation", foe=ANY), do=[Tag(FOE)]),
    WhileFaceUp(
        [
            Cannot("be_destroyed_by_battle", while_=this(in_attack)),
            *(Cannot(act, what=tagged, while_=this(in_attack)) for act in ("attack", "change_position")),
        ]
    ),
)
card("The Unhappy Maiden", Mandatory(on=DESTROYED_BY_BATTLE, do=[CutShort("battle_phase")]))
card("The Wicked Worm Beast", Mandatory(on=YOUR_END_PHASE, do=[ToHand(SELF & face_up)]))
card(
    "The Winged Dragon of Ra - Sphere Mode",
    NEVER_SPECIAL_SUMMONED,
    NeedsTributes(3, either_side=True),
    Immediate(
        on=NORMAL_SUMMONED,
        despite_negation=True,
        do=[Later("end_phase", [As(owner_of(SELF), [TakeControl(SELF & theirs)])], nth=2)],
    ),
    WhileFaceUp([Cannot("attack"), Cannot("be_attacked"), Cannot("be_targeted", who=OPPONENT)]),
    Ignition(
        cost=[Tribute(SELF)],
        do=[
            SpecialSummon(one(your("hand", "deck") & Named("The Winged Dragon of Ra")), ignoring_conditions=True),
            IfDone([fix(THEM, 4000, 4000)]),
        ],
    ),
)
card(
    "Theban Nightmare",
    WhileFaceUp([Stats("added", 1500, while_=~Exists(your("hand", "spell")) & ~Exists(yours & monster & trap))]),
)


def _falls(sphinxes: Filter) -> Sent:
    return Sent(sphinxes, source=("monster",), to=None, destroyed=True, from_you=True)


ANDRO, TELEIA = Named("Andro Sphinx"), Named("Sphinx Teleia")
card(
    "Theinen the Great Sphinx",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Theinen the Great Sphinx"))),
    Optional(
        where=("hand", "deck"),
        on=_falls(ANDRO | TELEIA),
        still=Answers(_falls(ANDRO)) & Answers(_falls(TELEIA)),
        limit="chain_by_name",
        cost=[Pay(500)],
        do=[SpecialSummon(SELF), If(Source(your("deck")), [ShuffleDecks(YOU)])],
    ),
    Optional(on=SPECIAL_SUMMONED, cost=[Pay(500)], do=[modify(SELF, 3000, until="turn")]),
)
card(
    "Thestalos the Firestorm Monarch",
    Mandatory(
        on=TRIBUTE_SUMMONED, do=[DISCARDS_AT_RANDOM, Then([Burn(ORIGINAL_LEVEL(THEM & anyones("graveyard")) * 100)])]
    ),
)
