"""Monsters whose names begin with W."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

JET = (Named("V-Tiger Jet"), Stats("added", 400, 400, what=HOST))
card("W-Wing Catapult", *union(*JET))
erratum("W-Wing Catapult", MODERN, *union(*JET, modern=True))

card(
    "Wall of Illusion",
    Mandatory(
        on=Battles("after_calculation", SELF & DEFENDER, foe=~destroyed_by_battle), when=CALCULATED, do=[ToHand(FOE)]
    ),
)
card("Wall of Ivy", flip_effect(Tokens("Ivy Token", to=OPPONENT)))
card(
    "Wall Shadow",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Magical Labyrinth")) | Exists(IT & properly_summoned)),
)
card(
    "Wandering Mummy",
    Ignition(limit="turn_by_card", do=[ChangePosition(SELF, "set"), IfDone([ShuffleOnField(YOUR_MONSTER)])]),
)
card("Warm Worm", Mandatory(on=Sent(to=None, destroyed=True), do=[Mill(3, OPPONENT)]))
card("Warrior Lady of the Wasteland", recruiter(attribute("EARTH") & of_type("Warrior") & (ATK <= 1500)))
card(
    "Warrior of Atlantis",
    Ignition(
        where=HAND,
        cost=[Discard(SELF, to_graveyard=True)],
        do=[Search(one(your("deck") & Titled("A Legendary Ocean")))],
    ),
)
card("Warrior of Tradition", fusion_of("Sonic Maid", "Beautiful Headhuntress"))
card("Watapon", OptionalIf(where=HAND, on=Sent(source=("deck",), to="hand", cause="effect"), do=[SpecialSummon(SELF)]))

ELEMENTS = OneOfEach(tuple(your("graveyard") & Named(name) for name in ("Hydrogeddon", "Hydrogeddon", "Oxygeddon")))
card(
    "Water Dragon",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Bonding - H2O"))),
    WhileFaceUp([Stats("final", 0, what=attribute("FIRE") | of_type("Pyro"))]),
    Optional(on=Sent(destroyed=True), when=FREE_ZONES >= 3, target=ELEMENTS, do=[SpecialSummon(TARGET)]),
)

SECOND_BATTLE = Can("second_battle_phase", what=ANY, who=YOU)
card(
    "Weather Report",
    flip_effect(
        Destroy(theirs & face_up & Named("Swords of Revealing Light")),
        IfDone([If(YOUR_TURN, [Impose(SECOND_BATTLE)], [Impose(SECOND_BATTLE, "next_turn")])]),
    ),
)
card(
    "Weeping Idol",
    Ignition(where=HAND, cost=[Banish(one(your("graveyard") & subkind("tuner")))], do=[SpecialSummon(SELF)]),
)
card("Whirlwind Prodigy", CountsAsTwoTributes(attribute("WIND")))
card("Whirlwind Weasel", flip_effect(Impose(Cannot("be_activated", what=spell_or_trap, who=OPPONENT))))
card(
    "White-Horned Dragon",
    Mandatory(
        on=Summon(SELF, (*NORMAL_SUMMON, *SPECIAL_SUMMON)),
        target=up_to(5, opponents("graveyard") & spell),
        do=[Banish(TARGET), IfDone([modify(SELF, THAT_MANY * 300)])],
    ),
)
card("White Magical Hat", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[DISCARDS_AT_RANDOM]))
card("White Magician Pikeru", Mandatory(on=YOUR_STANDBY_PHASE, do=[Gain(Count(YOUR_MONSTER) * 400)]))
card(
    "White Night Dragon",
    ForcedQuick(on=Activation(spell_or_trap, of_card=True, targeting=SELF), do=[NegateLink()]),
    Optional(on=Attacked(yours & face_up & other), cost=[Send(one(yours & spell_or_trap))], do=[Redirect(SELF)]),
)
card("White Ninja", flip_effect(Destroy(TARGET & in_defense), target=one(monster & in_defense)))
card(
    "White Potan",
    WhileFaceUp([Cannot("be_destroyed_by_battle", while_=Exists(yours & face_up & subkind("tuner")))]),
    Mandatory(
        on=Sent(ANY, destroyed=True, cause="battle", from_you=True, was=IN_THE_OPEN, now=subkind("tuner")),
        do=[Burn(500)],
    ),
)
card("Wind Effigy", CountsAsTwoTributes(attribute("WIND") & subkind("normal")))
card(
    "Winged Kuriboh",
    Mandatory(on=Sent(source=FIELD, destroyed=True), do=[Impose(Cannot("take_battle_damage", what=ANY, who=YOU))]),
)

SPELL_HOARD = Count(opponents("graveyard") & spell) * 500
card(
    "Winged Kuriboh LV9",
    Quick(where=HAND, when=CHAIN_LENGTH >= 2, limit="chain", do=[SpecialSummon(SELF)]),
    WhileFaceUp(
        [
            Divert(Sent(ANY, was=face_up & Printed(spell)), "banished"),
            Stats("base", SPELL_HOARD, SPELL_HOARD),
            OnlyOne(what=Named("Winged Kuriboh LV9")),
        ]
    ),
)
card(
    "Winged Kuriboh LV10",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Transcendent Wings"))),
    Quick(
        when=THEIR_TURN & During("battle"),
        cost=[Tribute(SELF)],
        do=[Destroy(THEIR_MONSTER & in_attack), IfDone([Burn(PRINTED_ATK(THEM))])],
    ),
)
card(
    "Winged Minion",
    Ignition(cost=[Tribute(SELF)], target=one(face_up & of_type("Fiend") & other), do=[modify(TARGET, 700, 700)]),
)
card("Winged Rhynos", Quick(on=Activation(trap, of_card=True), do=[ToHand(SELF & face_up)]))
card(
    "Winged Sage Falcos",
    Optional(
        on=Sent(THEIR_MONSTER & in_attack, destroyed=True, cause="battle", culprit=SELF),
        do=[ToDeck(THAT & opponents("graveyard"), on_top=True)],
    ),
)
card("Witch Doctor of Chaos", flip_effect(Banish(TARGET), target=one(anyones("graveyard") & monster)))
card("Witch Doctor of Sparta", Mandatory(on=Summon(other, SPECIAL_SUMMON, was=anyones("deck")), do=[Burn(500)]))
card("Witch of the Black Forest", searches(DEF <= 1500))
erratum("Witch of the Black Forest", MODERN, searches_and_seals(DEF <= 1500))
card(
    "Witch of the Black Rose",
    NEVER_SPECIAL_SUMMONED,
    Mandatory(
        on=NORMAL_SUMMONED,
        when=~Exists(yours & other),
        do=[Draw(1), Reveal(THEM), If(Exists(THEM & ~monster), [Afterwards([Send(THEM), Destroy(SELF)])])],
    ),
)
card("Witch's Apprentice", WhileFaceUp([boost(attribute("DARK"), 500), boost(attribute("LIGHT"), -400)]))
card("Wodan the Resident of the Forest", WhileFaceUp([Stats("added", Count(face_up & of_type("Plant")) * 100)]))
card(
    "Woodland Archer",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(when=Count(your("graveyard") & monster & subkind("normal")) >= 2),
    Ignition(cost=[Tribute(SELF)], do=[Search(one(your("deck") & subkind("gemini")))]),
)
card("Woodland Sprite", Ignition(cost=[Send(one(attached & equip_card))], do=[Burn(500)]))
card("Worm Apocalypse", flip_effect(Destroy(TARGET), target=one(spell_or_trap)))
card(
    "Worm Barses",
    Mandatory(on=NORMAL_SUMMONED, target=one(monster & in_defense), do=[ChangePosition(TARGET, "attack")]),
)

WORM = Archetype("Worm") & of_type("Reptile")
card("Worm Cartaros", flip_effect(Search(one(your("deck") & WORM & (LEVEL <= 4)))))
card("Worm Dimikles", flip_effect(modify(SELF, 300, 300)))
card(
    "Worm Erokin",
    NEVER_SPECIAL_SUMMONED,
    Ignition(limit="turn", target=one(face_up & WORM), do=[ChangePosition(TARGET, "set")]),
)

SALVAGE = OneOfEach((your("graveyard") & Archetype("Elemental HERO"), your("graveyard") & Named("Polymerization")))
card(
    "Wroughtweiler",
    Mandatory(on=DESTROYED_BY_BATTLE, target=SALVAGE, do=[If(Count(TARGET).equals(2), [ToHand(TARGET)])]),
)
card("Wulf, Lightsworn Beast", NoNormalSummon(), Mandatory(on=Sent(source=("deck",)), do=[SpecialSummon(SELF)]))
card("Wynn the Wind Charmer", *charmer("WIND"))
