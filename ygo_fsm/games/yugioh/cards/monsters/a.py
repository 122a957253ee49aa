"""Monsters whose names begin with A."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *


def _omen(kind: Filter) -> Mandatory:
    on_top = ToDeck(Var("found"), on_top=True)
    return flip_effect(
        Reveal(one(your("deck") & kind), into="found"),
        If(Exists(face_up & Named("Necrovalley")), [May([Search(Var("found"))], otherwise=[on_top])], [on_top]),
    )


card("A Cat of Ill Omen", _omen(trap))

PEEKS = Look(TARGET & face_down)
CAME_OTHERWISE = Called(SummonedAs(SPECIAL_SUMMON) | Noted("flipped"), "that was Special Summoned or flipped")
card(
    "A Man with Wdjat",
    Mandatory(on=NORMAL_SUMMONED, target=one(theirs & face_down), do=[PEEKS]),
    Mandatory(on=YOUR_STANDBY_PHASE, when=~this(CAME_OTHERWISE), target=one(theirs & face_down), do=[PEEKS]),
)
card(
    "A-Team: Trap Disposal Unit",
    Quick(
        on=Activation(trap, OPPONENT, of_card=True),
        when=~(DAMAGE_STEP & this(BATTLING)),
        cost=[Tribute(SELF)],
        do=[NegateLink()],
    ),
)
erratum(
    "A-Team: Trap Disposal Unit",
    EDISON,
    Quick(on=Activation(trap, OPPONENT, of_card=True), cost=[Tribute(SELF)], do=[NegateLink()]),
)
card("Abaki", Mandatory(on=DESTROYED_BY_BATTLE, do=[Burn(500, EITHER)]))
card("Abare Ushioni", Ignition(limit="turn", do=[*CALLS_A_COIN, If(CALLED_RIGHT, [Burn(1000)], [Burn(1000, YOU)])]))
card("Absorbing Kid from the Sky", Mandatory(on=DESTROYS_BY_BATTLE, do=[Gain(ORIGINAL_LEVEL(THAT) * 300)]))
card(
    "Abyss Dweller",
    xyz(2),
    WhileFaceUp([Stats("added", 500, what=yours & WATER, while_=Exists(MaterialOf() & attribute("WATER")))]),
    Quick(
        limit="turn",
        cost=[detach()],
        do=[Impose(Cannot("activate_effects", what=opponents("graveyard"), who=OPPONENT))],
    ),
)
card(
    "Abyss Soldier",
    Ignition(
        limit="turn",
        cost=[Discard(one(your("hand") & WATER), to_graveyard=True)],
        target=one(on_field),
        do=[ToHand(TARGET)],
    ),
)

UNTARGETED = Called(~targeted, "that the effect does not target")
card(
    "Abyssal Kingshark",
    WhileFaceUp([Prevent(Sent(source=FIELD, to=None, destroyed=True, cause="effect", was=UNTARGETED), limit="turn")]),
)

SPENT = "is off limits to Accesscode Talker"
card(
    "Accesscode Talker",
    link(2, EFFECT_MONSTER, or_more=True),
    WhileFaceUp([NoResponse(Activation(SELF), who=OPPONENT)]),
    OptionalIf(
        on=LINK_SUMMONED,
        target=one(anyones("graveyard", "banished") & LINK & UsedFor()),
        do=[modify(SELF, LINK_RATING(TARGET & anyones("graveyard", "banished")) * 1000)],
    ),
    Ignition(
        cost=[Banish(one(your("monster", "graveyard") & LINK & ~Labelled(SPENT)), into="banished")],
        do=[
            Destroy(one(theirs)),
            Impose(Label(SPENT, what=your("monster", "graveyard") & Like("attribute", "banished"))),
        ],
    ),
)
card(
    "Adhesive Explosive",
    Mandatory(on=AMBUSHES, do=[Equip(SELF, to=FOE)]),
    Immediate(on=THEIR_STANDBY_PHASE, where=("spell",), when=TurnsHere(SELF) <= 1, do=[Destroy(HOST)]),
)

BURIED_FAIRY = your("graveyard") & of_type("Fairy")
card(
    "Agido",
    Mandatory(
        on=DESTROYED_BY_BATTLE,
        do=[
            RollDice(),
            If(
                ROLLED < 6,
                [May([SpecialSummon(one(BURIED_FAIRY & LEVEL.equals(ROLLED)))])],
                [May([SpecialSummon(one(BURIED_FAIRY & (LEVEL >= 6)))])],
            ),
        ],
    ),
)

card("Airknight Parshath", WhileFaceUp([PIERCES]), Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Draw(1)]))
card(
    "Alchemist of Black Spells",
    Ignition(
        limit="turn",
        target=one(yours & face_up & Suitable(Possible(AddCounters(IT, "spell")))),
        do=[CROUCH, IfDone([AddCounters(TARGET, "spell")])],
    ),
)

SEEKS_INVOCATION = [to_hand_from_deck(Named("Invocation"))]
card(
    "Aleister the Invoker",
    Quick(
        where=HAND,
        cost=[Send(SELF)],
        target=one(YOUR_MONSTER & face_up & subkind("fusion")),
        do=[modify(TARGET, 1000, 1000, "turn")],
    ),
    OptionalIf(on=NORMAL_SUMMONED, do=SEEKS_INVOCATION),
    OptionalIf(on=FLIP, do=SEEKS_INVOCATION),
)


def _allures(prey: Filter, heir_of: str = "") -> list[Clause]:
    is_ready = this(SummonedBy(heir_of)) & ~Exists(absorbed) if heir_of else ~Exists(absorbed)
    return [
        Ignition(limit="turn", when=is_ready, target=one(prey), do=[Equip(TARGET & theirs, to=SELF)]),
        WhileFaceUp([Instead(would_lose_battle(), [Destroy(absorbed)])]),
    ]


def _abdicates_for(name: str) -> Optional:
    return replace(levels_up_to(name, YOUR_STANDBY_PHASE), when=Exists(absorbed))


card("Allure Queen LV3", *_allures(THEIR_FACE_UP & (LEVEL <= 3)), _abdicates_for("Allure Queen LV5"))
card(
    "Allure Queen LV5", *_allures(THEIR_FACE_UP & (LEVEL <= 5), "Allure Queen LV3"), _abdicates_for("Allure Queen LV7")
)
card("Allure Queen LV7", *_allures(THEIR_FACE_UP, "Allure Queen LV5"))
erratum("Allure Queen LV7", MODERN, *_allures(THEIR_MONSTER, "Allure Queen LV5"))
card(
    "Ally of Justice Catastor",
    synchro(),
    Mandatory(on=Battles("damage_step_start", foe=face_up & NonAttribute("DARK")), do=[Destroy(FOE)]),
)

BATTLES_THE_LIGHT = DAMAGE_STEP & Exists(FOE & face_up & attribute("LIGHT"))
card("Ally of Justice Garadholg", WhileFaceUp([Stats("added", 200, while_=BATTLES_THE_LIGHT)]))
card("Ally of Justice Rudra", WhileFaceUp([Stats("added", 700, while_=BATTLES_THE_LIGHT)]))
card(
    "Ambulance Rescueroid",
    fusion_of("Rescueroid", "Ambulanceroid"),
    SpecialSummonOnlyIf(or_by=("fusion",)),
    Optional(
        on=Sent(monster, destroyed=True, cause="battle", from_you=True), limit="turn", do=[SpecialSummon(THAT, DEFENSE)]
    ),
)
card(
    "Ambulanceroid",
    Optional(
        on=Sent(your("hand") & monster & Archetype("roid"), GRAVEYARD, "hand", from_you=True), do=[SpecialSummon(THAT)]
    ),
)
# It triggers under its new controller, who takes the damage even if Remove Brainwashing sends it straight back.
card(
    "Ameba",
    Mandatory(on=ControlChange(), when=~this(Noted("has changed sides")), do=[Burn(2000, YOU)]),
    Immediate(on=ControlChange(), despite_negation=True, do=[Mark(SELF, "has changed sides")]),
)
card("Amphibious Bugroth", fusion_of("Ground Attacker Bugroth", "Sentinel of the Seas"))
card("Amphibious Bugroth MK-3", WhileFaceUp([Can("attack_directly", while_=UMI)]))
card("An Owl of Luck", _omen(spell & subkind("field")))
ANDRO = (
    Immediate(on=Summon(SELF, (*NORMAL_SUMMON, *SPECIAL_SUMMON)), do=[WILL_NOT_ATTACK]),
    SpecialSummonOnlyIf(~Exists(IT & anyones("graveyard"))),
)
card(
    "Andro Sphinx",
    SummonsItself(when=UNDER_THE_PYRAMID, cost=[Pay(500)]),
    *ANDRO,
    Mandatory(on=Battles("after_calculation", foe=destroyed_by_battle & in_defense), do=[Burn(ATK(FOE) / 2)]),
)
erratum(
    "Andro Sphinx",
    EDISON,
    Ignition(where=HAND, when=UNDER_THE_PYRAMID, cost=[Pay(500)], do=[SpecialSummon(SELF)]),
    *ANDRO,
    Mandatory(
        id="trigger after_calculation",
        on=Battles("damage_step_end", foe=FELL_DEFENDING),
        where=EVEN_IF_GONE,
        do=[Burn(ATK(FOE) / 2)],
    ),
)
# Being turned face-down and up again keeps its effect, unless that is a Flip Summon.
card(
    "Angel O7",
    WhileFaceUp(
        [
            Cannot(
                "activate_effects",
                what=monster,
                while_=this(CameBy(("tribute",))) & ~this(Labelled("has been Flip Summoned")),
            )
        ]
    ),
    Immediate(on=FLIP_SUMMONED, despite_negation=True, do=[Impose(Label("has been Flip Summoned"), "always")]),
)
card(
    "Anteatereatingant",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Send(exactly(2, yours & spell_or_trap))]),
    Ignition(
        limit="turn",
        when=HAS_NOT_ATTACKED & (BATTLE_IS_TO_COME | During("main_2")),
        cost=[WILL_NOT_ATTACK],
        target=one(theirs & spell_or_trap),
        do=[Destroy(TARGET)],
    ),
)
card("Anti-Aircraft Flower", Ignition(cost=[Tribute(one(yours & of_type("Insect")))], do=[Burn(800)]))
card(
    "Apocatequil",
    WhileFaceUp([HasLevel(5, while_=Exists(YOUR_MONSTER & face_up & subkind("tuner")))]),
    Optional(
        on=Sent(source=FIELD, destroyed=True),
        target=one(your("graveyard") & Named("Oracle of the Sun")),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Apollousa, Bow of the Goddess",
    link(2, ~TOKEN, or_more=True, different_names=True),
    WhileFaceUp([OnlyOne(what=Named("Apollousa, Bow of the Goddess")), Stats("original", NoteOf("materials") * 800)]),
    Quick(
        on=THEIR_MONSTER_EFFECT,
        limit="chain",
        do=[modify(SELF & (ATK >= 800), -800), IfDone([NEGATES_ONLY], needed=True)],
    ),
)
LENDS_A_COUNTER = Mandatory(
    on=Summon(), target=one(face_up & Suitable(Possible(AddCounters(IT, "spell")))), do=[AddCounters(TARGET, "spell")]
)
CALLS_A_NOVICE = [SpecialSummon(one(your("deck") & of_type("Spellcaster") & (LEVEL <= 2)), FACE_DOWN)]
card(
    "Apprentice Magician",
    LENDS_A_COUNTER,
    OptionalIf(on=Battles("after_calculation", SELF & destroyed_by_battle), do=CALLS_A_NOVICE),
)
erratum(
    "Apprentice Magician",
    EDISON,
    LENDS_A_COUNTER,
    Optional(id="trigger after_calculation", on=replace(DESTROYED_BY_BATTLE, to=None), do=CALLS_A_NOVICE),
)
card("Aqua Dragon", fusion_of("Fairy Dragon", "Amazon of the Seas", "Zone Eater"))
card(
    "Aqua Spirit",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & WATER))]),
    Optional(
        on=THEIR_STANDBY_PHASE,
        target=one(THEIR_FACE_UP),
        do=[ChangePosition(TARGET & face_up), IfDone([Give(THEM, Cannot("change_position"), "turn")])],
    ),
)
card("Aquarian Alessa", *gemini(Mandatory(on=DESTROYS_BY_BATTLE, do=[DISCARDS_AT_RANDOM])))
card(
    "Ash Blossom & Joyous Spring",
    Quick(
        where=HAND,
        limit="turn_by_name",
        on=Activation(including=(Moving("deck", "hand"), Moving("deck", "monster"), Moving("deck", "graveyard"))),
        cost=[Discard(SELF)],
        do=[NegateLink("effect", destroy=False, spares_card=True)],
    ),
)

ASSAULT_MODE_ACTIVATE = Named("Assault Mode Activate")
card(
    "Assault Beast",
    Ignition(where=HAND, cost=[Discard(SELF, to_graveyard=True)], do=[to_hand_from_deck(ASSAULT_MODE_ACTIVATE)]),
)
card(
    "Assault Mercenary",
    Ignition(
        limit="turn",
        cost=[Reveal(one(your("hand", "graveyard") & ASSAULT_MODE_ACTIVATE)), ToDeck(THEM)],
        target=one(theirs & spell_or_trap),
        do=[Destroy(TARGET)],
    ),
)
card("Asura Priest", NEVER_SPECIAL_SUMMONED, SPIRIT_RETURNS, WhileFaceUp([Can("attack_all")]))
card(
    "Aswan Apparition",
    OptionalIf(on=DEALS_BATTLE_DAMAGE, target=one(your("graveyard") & trap), do=[ToDeck(TARGET, on_top=True)]),
)

LESSER_FAIRY = of_type("Fairy") & ~Named("Athena")
card(
    "Athena",
    Mandatory(on=Summon(face_up & of_type("Fairy") & other), do=[Burn(600)]),
    Ignition(
        limit="turn",
        cost=[Send(one(yours & face_up & LESSER_FAIRY))],
        target=one(your("graveyard") & LESSER_FAIRY),
        do=[SpecialSummon(TARGET)],
    ),
)

SWATTED = replace(DESTROYED_BY_BATTLE, was=IN_THE_OPEN)
FLARES = [As(THAT_PLAYER, [Burn(1000, YOU)])]
card("Atomic Firefly", Mandatory(on=SWATTED, do=FLARES))
erratum("Atomic Firefly", EDISON, Mandatory(on=replace(SWATTED, to=None), do=FLARES))
card("Aurkus, Lightsworn Druid", WhileFaceUp([Cannot("be_targeted", what=LIGHTSWORN & ~face_down)]), mills(2))
card("Aussa the Earth Charmer", *charmer("EARTH"))
card(
    "Avalanching Aussa",
    Ignition(
        limit="turn",
        cost=[Tribute(one(yours & attribute("EARTH") & other))],
        do=[SpecialSummon(one(your("hand") & attribute("EARTH"))), Bind(THEM, to=SELF & face_up)],
    ),
    Immediate(on=LEAVES_FIELD, do=[Destroy(monster & bound_to_that & SummonedAs(SPECIAL_SUMMON))]),
)
card("Avatar of The Pot", Ignition(cost=[Send(one(your("hand") & Named("Pot of Greed")))], do=[Draw(3)]))
card(
    "Avenging Knight Parshath",
    synchro(others=attribute("LIGHT")),
    Ignition(limit="turn", target=one(THEIR_FACE_UP), do=[ChangePosition(TARGET & face_up)]),
    WhileFaceUp([PIERCES]),
)
card(
    "Aztekipede, the Worm Warrior",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Banish(one(your("graveyard") & of_type("Insect")))]),
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Mill(1, OPPONENT)]),
)
