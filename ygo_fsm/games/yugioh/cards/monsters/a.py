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
    MODERN,
    Quick(on=Activation(trap, OPPONENT, of_card=True), cost=[Tribute(SELF)], do=[NegateLink()]),
)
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
card(
    "Ally of Justice Catastor",
    synchro(),
    Mandatory(on=Battles("damage_step_start", foe=face_up & NonAttribute("DARK")), do=[Destroy(FOE)]),
)
# It triggers under its new controller, who takes the damage even if Remove Brainwashing sends it straight back.
card(
    "Ameba",
    Mandatory(on=ControlChange(), when=~this(Noted("has changed sides")), do=[Burn(2000, YOU)]),
    Immediate(on=ControlChange(), despite_negation=True, do=[Mark(SELF, "has changed sides")]),
)
card("Amphibious Bugroth MK-3", WhileFaceUp([Can("attack_directly", while_=UMI)]))
card("An Owl of Luck", _omen(spell & subkind("field")))

FETCHABLE = your("deck") & subkind("field") & spell
FIELD_SPELLS = anyones("field_spell")


def _ancient_fairy(limit: Limit, victims: Selection, fetchable: Filter) -> list[Clause]:
    summon = SpecialSummon(one(your("hand") & (LEVEL <= 4)))
    return [
        synchro(),
        Ignition(limit=limit, when=BEFORE_BATTLE, cost=[NO_BATTLE_PHASE], do=[summon]),
        Ignition(limit=limit, do=[Destroy(victims), IfDone([Gain(1000), May([Search(one(fetchable))], later=True)])]),
    ]


card("Ancient Fairy Dragon", *_ancient_fairy("turn", one(FIELD_SPELLS), FETCHABLE))
erratum(
    "Ancient Fairy Dragon", MODERN, *_ancient_fairy("turn_by_name", FIELD_SPELLS, FETCHABLE & ~Like("name", "them"))
)

GRINDS_ON = Cannot("be_activated", what=spell_or_trap, who=OPPONENT, while_=this(attacking))
card("Ancient Gear Beast", NEVER_SPECIAL_SUMMONED, WhileFaceUp([GRINDS_ON, Silences(theirs)]))
card("Ancient Gear Golem", NEVER_SPECIAL_SUMMONED, WhileFaceUp([GRINDS_ON, PIERCES]))
card("Ancient Gear Soldier", WhileFaceUp([GRINDS_ON]))
card(
    "Ancient Lamp",
    Ignition(
        still=STILL_FACE_UP, do=[SpecialSummon(one(your("hand") & Named("La Jinn the Mystical Genie of the Lamp")))]
    ),
    Optional(on=AMBUSHES, target=one(THEIR_MONSTER & ~ATTACKER), do=[Redirect(TARGET)]),
)
card(
    "Andro Sphinx",
    SummonsItself(when=Exists(face_up & Named("Pyramid of Light")), cost=[Pay(500)]),
    Immediate(on=Summon(SELF, (*NORMAL_SUMMON, *SPECIAL_SUMMON)), do=[WILL_NOT_ATTACK]),
    SpecialSummonOnlyIf(~Exists(IT & anyones("graveyard"))),
    Mandatory(on=Battles("after_calculation", foe=destroyed_by_battle & in_defense), do=[Burn(ATK(FOE) / 2)]),
)
card("Anti-Aircraft Flower", Ignition(cost=[Tribute(one(yours & of_type("Insect")))], do=[Burn(800)]))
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
card(
    "Apprentice Magician",
    Mandatory(
        on=Summon(),
        target=one(face_up & Suitable(Possible(AddCounters(IT, "spell")))),
        do=[AddCounters(TARGET, "spell")],
    ),
    OptionalIf(
        on=Battles("after_calculation", SELF & destroyed_by_battle),
        do=[SpecialSummon(one(your("deck") & of_type("Spellcaster") & (LEVEL <= 2)), FACE_DOWN)],
    ),
)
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

YOUR_PLANT = yours & of_type("Plant")
card(
    "Arcane Archer of the Forest",
    WhileFaceUp([Cannot("be_attacked", while_=Exists(YOUR_PLANT & face_up))]),
    Ignition(cost=[Tribute(one(YOUR_PLANT))], target=one(spell_or_trap), do=[Destroy(TARGET)]),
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
    "Archfiend of Gilfer",
    Optional(on=Sent(), target=one(FACE_UP_MONSTER), do=[Equip(SELF, to=TARGET)]),
    WhileEquipCard([Stats("added", -500, what=HOST)]),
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
card("Armageddon Knight", Optional(on=Summon(), do=[Send(one(your("deck") & DARK))]))
card("Armed Dragon LV3", levels_up_to("Armed Dragon LV5", YOUR_STANDBY_PHASE))

OUTGUNNED = THEIR_FACE_UP & (ATK <= ATK(Var("sent")))
LOADS = Send(one(your("hand") & monster & Suitable(Exists(THEIR_FACE_UP & (ATK <= ATK(IT))))), into="sent")
card(
    "Armed Dragon LV5",
    Ignition(cost=[LOADS], target=one(OUTGUNNED), do=[Destroy(TARGET & OUTGUNNED)]),
    levels_up_to("Armed Dragon LV7"),
)
card(
    "Armed Dragon LV7",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Armed Dragon LV5"))),
    Ignition(cost=[LOADS], do=[Destroy(OUTGUNNED)]),
)
card(
    "Armed Ninja",
    flip_effect(
        Reveal(TARGET & face_down), Destroy(TARGET & spell), target=one((face_up & spell) | (face_down & spell_or_trap))
    ),
)
card("Armed Samurai - Ben Kei", WhileFaceUp([ExtraAttacks(Count(attached & equip_card))]))
card(
    "Armor Exe",
    Immediate(on=Summon(), do=[WILL_NOT_ATTACK]),
    upkeep(removes_spell_counters(1), on=InPhase("standby_phase")),
)


def _armory_arm(damage: Value) -> list[Clause]:
    return [
        synchro(),
        Ignition(
            when=~this(Marked("was unequipped")),
            limit="turn",
            target=one(FACE_UP_MONSTER & other),
            do=[Equip(SELF, to=TARGET)],
        ),
        Ignition(
            where=("spell",),
            when=~this(Marked("equipped itself")),
            do=[SpecialSummon(SELF, ATTACK), Mark(THEM, "was unequipped")],
        ),
        WhileEquipCard([Stats("added", 1000, what=HOST)]),
        Mandatory(where=("spell",), on=Sent(ANY, destroyed=True, cause="battle", culprit=HOST), do=[Burn(damage)]),
    ]


card("Armory Arm", *_armory_arm(ATK_ON_FIELD(THAT)))
erratum("Armory Arm", MODERN, *_armory_arm(ATK(THAT & anyones("graveyard"))))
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
card(
    "Ash Blossom & Joyous Spring",
    Quick(
        where=HAND,
        limit="turn_by_name",
        on=Activation(including=(Moving("deck", "hand"), Moving("deck", "monster"), Moving("deck", "graveyard"))),
        cost=[Discard(SELF)],
        do=[NegateLink("effect", destroy=False)],
    ),
)
card("Asura Priest", NEVER_SPECIAL_SUMMONED, SPIRIT_RETURNS, WhileFaceUp([Can("attack_all")]))
card(
    "Aswan Apparition",
    OptionalIf(on=DEALS_BATTLE_DAMAGE, target=one(your("graveyard") & trap), do=[ToDeck(TARGET, on_top=True)]),
)

card(
    "Atomic Firefly",
    Mandatory(on=replace(DESTROYED_BY_BATTLE, was=IN_THE_OPEN), do=[As(THAT_PLAYER, [Burn(1000, YOU)])]),
)
card("Aurkus, Lightsworn Druid", WhileFaceUp([Cannot("be_targeted", what=LIGHTSWORN & ~face_down)]), mills(2))
card("Aussa the Earth Charmer", *charmer("EARTH"))
card("Avatar of The Pot", Ignition(cost=[Send(one(your("hand") & Named("Pot of Greed")))], do=[Draw(3)]))
