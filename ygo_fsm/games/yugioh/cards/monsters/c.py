"""Monsters whose names begin with C."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Caius the Shadow Monarch",
    Mandatory(
        on=TRIBUTE_SUMMONED,
        target=one(on_field),
        do=[Banish(TARGET), If(Exists(THEM & DARK & anyones("banished")), [Burn(1000)])],
    ),
)
card("Cannon Soldier", Ignition(cost=[Tribute(one(YOUR_MONSTER))], do=[Burn(500)]))
card("Cannonball Spear Shellfish", WhileFaceUp([Unaffected(spell, while_=UMI)]))
card(
    "Card Trooper",
    Ignition(
        limit="turn",
        cost=[DeclareNumber(Count(your("deck")).capped(3)), Mill(Number("declared"))],
        do=[modify(SELF, Number("declared") * 500, until="turn")],
    ),
    Mandatory(on=Sent(source=FIELD, destroyed=True, from_you=True), do=[Draw(1)]),
)
card(
    "Castel, the Skyblaster Musketeer",
    xyz(2),
    Ignition(
        limit="turn_shared_by_name", cost=[detach()], target=one(FACE_UP_MONSTER), do=[ChangePosition(TARGET, "set")]
    ),
    Ignition(
        limit="turn_shared_by_name", cost=[detach(2)], target=one(on_field & face_up & other), do=[ToDeck(TARGET)]
    ),
)

ZOMBIES = face_up & of_type("Zombie")
RISES_AGAIN = this(Remembers("rises")) & (NoteOf("rises") < 5)
COUNTS_A_RISE = Note(SELF & face_up, "rises", NoteOf("rises") + 1)
# The gains of 2005 outlast the Castle, and each goes to the Zombies that are there at the time.
card(
    "Castle of Dark Illusions",
    flip_effect(modify(ZOMBIES, 200, 200), COUNTS_A_RISE),
    Mandatory(on=YOUR_STANDBY_PHASE, when=RISES_AGAIN, do=[modify(ZOMBIES, 200, 200), COUNTS_A_RISE]),
)
erratum(
    "Castle of Dark Illusions",
    MODERN,
    flip_effect(Tag(ZOMBIES), COUNTS_A_RISE),
    Mandatory(on=YOUR_STANDBY_PHASE, when=RISES_AGAIN, do=[COUNTS_A_RISE]),
    WhileFaceUp([Stats("added", NoteOf("rises") * 200, NoteOf("rises") * 200, what=tagged)]),
)


def _catapult(limit: Limit | None) -> Ignition:
    return Ignition(
        limit=limit, cost=[Tribute(one(YOUR_MONSTER), into="tributed")], do=[Burn(ATK_ON_FIELD(Var("tributed")) / 2)]
    )


card("Catapult Turtle", _catapult(None))
erratum("Catapult Turtle", MODERN, _catapult("turn"))
card(
    "Catnipped Kitty",
    WhileFaceUp([Cannot("be_attacked", while_=Exists(yours & face_up & of_type("Beast") & other))]),
    Ignition(limit="turn", target=one(THEIR_FACE_UP), do=[fix(TARGET, defense=0, until="turn")]),
)
card(
    "Cat's Ear Tribe",
    Immediate(
        on=Battles("during_calculation", foe=theirs),
        when=THEIR_TURN,
        do=[Give(FOE, Stats("original", 200), "damage_step")],
    ),
)


def _cave_dragon(act: Forbidden) -> list[Clause]:
    return [
        WhileIn(HAND, [Cannot("be_normal_summoned", while_=Exists(YOUR_MONSTER))]),
        WhileFaceUp([Cannot(act, while_=~Exists(yours & face_up & of_type("Dragon") & other))]),
    ]


card("Cave Dragon", *_cave_dragon("attack"))
erratum("Cave Dragon", MODERN, *_cave_dragon("declare_attack"))
card(
    "Celestia, Lightsworn Angel",
    Optional(
        on=Summon(SELF, ("tribute",), using=LIGHTSWORN), cost=[Mill(4)], target=up_to(2, theirs), do=[Destroy(TARGET)]
    ),
)
card("Ceremonial Bell", WhileFaceUp([Shown(what=anyones("hand"))]))

LIGHT_OR_DARK = attribute("LIGHT", "DARK")
card(
    "Chaos Angel",
    synchro(others=LIGHT_OR_DARK, as_tuner=LIGHT_OR_DARK),
    OptionalIf(on=SPECIAL_SUMMONED, target=one(on_field), do=[Banish(TARGET)]),
    WhileFaceUp(
        [
            Unaffected(
                monster,
                whose=OPPONENT,
                activated=True,
                what=YOUR_MONSTER & face_up & subkind("synchro"),
                while_=this(MadeOf(LIGHT)),
            ),
            Cannot("be_destroyed_by_battle", what=YOUR_MONSTER, while_=this(MadeOf(DARK))),
        ]
    ),
)
card("Chaos Command Magician", WhileFaceUp([Prevent(WouldResolve(monster, targeting=SELF, sole_target=True))]))

ENDS_ALL = Send(anyones("hand", *FIELD), into="sent")
card(
    "Chaos Emperor Dragon - Envoy of the End",
    *CHAOS,
    Ignition(cost=[Pay(1000)], do=[ENDS_ALL, Then([Burn(Count(Var("sent") & anyones("graveyard")) * 300)])]),
)
erratum(
    "Chaos Emperor Dragon - Envoy of the End",
    MODERN,
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    CHAOS[-1],
    Ignition(
        when=~Happened(Activation(by=YOU)),
        cost=[
            Pay(1000),
            Impose(Cannot("be_activated", what=ANY, who=YOU)),
            Impose(Cannot("activate_effects", what=ANY, who=YOU)),
        ],
        do=[ENDS_ALL, Then([Burn(Count(Var("sent") & opponents("graveyard")) * 300)])],
    ),
)
card("Chaos Necromancer", WhileFaceUp([Stats("base", Count(your("graveyard") & monster) * 300)]))
card(
    "Chaos Sorcerer",
    *CHAOS,
    Ignition(
        limit="turn",
        when=HAS_NOT_ATTACKED,
        cost=[WILL_NOT_ATTACK],
        target=one(FACE_UP_MONSTER),
        do=[Banish(TARGET & face_up)],
    ),
)
card(
    "Chaosrider Gustaph",
    Ignition(
        limit="turn",
        cost=[Banish(up_to(2, your("graveyard") & spell), into="banished")],
        do=[modify(SELF, Number("banished") * 300, until="next_turn")],
    ),
)
card(
    "Charm of Shabti",
    Quick(
        where=HAND,
        also=("before_calculation", "during_calculation"),
        cost=[Discard(SELF)],
        do=[Impose(Cannot("be_destroyed_by_battle", what=yours & GRAVEKEEPER))],
    ),
)
card("Charubin the Fire Knight", fusion_of("Monster Egg", "Hinotama Soul"))

CYBER_DRAGON, MACHINE = Named("Cyber Dragon"), of_type("Machine")
card(
    "Chimeratech Fortress Dragon",
    Fusion([CYBER_DRAGON, MACHINE], more=True),
    NoFusionMaterial(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Send(FusionMaterials(SELF, monster & (yours | (theirs & face_up))), into="materials")]),
    WhileFaceUp([Stats("original", NoteOf("materials") * 1000)]),
)
card(
    "Chimeratech Overdragon",
    Fusion([CYBER_DRAGON, MACHINE], more=True),
    SpecialSummonOnlyIf(NEVER, or_by=("fusion",)),
    Mandatory(on=Summon(SELF, ("fusion",)), do=[Send(yours & other)]),
    WhileFaceUp(
        [Stats("original", NoteOf("materials") * 800, NoteOf("materials") * 800), AttacksMonsters(NoteOf("materials"))]
    ),
)
card(
    "Chiron the Mage",
    Ignition(
        limit="turn",
        cost=[Discard(one(your("hand") & spell))],
        target=one(theirs & spell_or_trap),
        do=[Destroy(TARGET)],
    ),
)
card(
    "Chopman the Desperate Outlaw",
    Optional(
        on=FLIP_SUMMONED,
        target=one(your("graveyard") & spell & subkind("equip") & FitsOn(SELF)),
        do=[Equip(TARGET, to=SELF)],
    ),
)
card(
    "Cipher Soldier",
    Mandatory(
        on=Battles("during_calculation", foe=of_type("Warrior")), do=[modify(SELF, 2000, 2000, until="calculation")]
    ),
)

FEEDS_ON_IT = (NEGATES_ONLY, IfDone([Destroy(THAT), IfDone([modify(SELF, ORIGINAL_ATK(THEM), until="turn")])]))
BIG = on_field & face_up & monster & (LEVEL >= 5)
card(
    "Clear Wing Synchro Dragon",
    synchro(),
    Quick(id="against a monster", on=Activation(BIG & other), limit="turn", do=FEEDS_ON_IT),
    Quick(
        id="against targeting", on=Activation(monster, targeting=BIG, sole_target=True), limit="turn", do=FEEDS_ON_IT
    ),
)
card(
    "Coach Goblin",
    Optional(
        on=YOUR_END_PHASE,
        cost=[Reveal(one(your("hand") & monster & subkind("normal"))), ToDeck(THEM, on_bottom=True)],
        do=[Draw(1)],
    ),
)
card("Cobra Jar", flip_effect(Tokens("Poisonous Snake Token", positions=FACE_UP)))
card("Cobraman Sakuzy", TURNS_ITSELF_DOWN, Mandatory(on=FLIP, do=[Look(theirs & face_down & spell_or_trap)]))
card("Cockroach Knight", Mandatory(on=Sent(), do=[ToDeck(SELF, on_top=True)]))


def _cocoon(*cost: Step) -> list[Clause]:
    return [
        Ignition(where=HAND, cost=cost, target=one(face_up & Named("Petit Moth")), do=[Equip(SELF, to=TARGET)]),
        WhileEquipCard([Stats("original", 0, 2000, what=HOST)]),
    ]


card("Cocoon of Evolution", *_cocoon(UseNormalSummon()))
erratum("Cocoon of Evolution", MODERN, *_cocoon())

BURIED_WARRIORS = anyones("graveyard") & of_type("Warrior")
card(
    "Colossal Fighter",
    synchro(),
    WhileFaceUp([Stats("added", Count(BURIED_WARRIORS) * 100)]),
    Optional(on=DESTROYED_BY_BATTLE, target=one(BURIED_WARRIORS), do=[SpecialSummon(TARGET)]),
)

# By a ruling, and unlike other monsters that are shielded, it can be attacked when it wears Raregold Armor.
IS_SCREENED = Exists(YOUR_MONSTER & other) & ~Exists(yours & attached & Named("Raregold Armor"))
card(
    "Command Knight",
    WhileFaceUp([Stats("added", 400, what=yours & of_type("Warrior")), Cannot("be_attacked", while_=IS_SCREENED)]),
)
card("Crab Turtle")


def _juggles(on: Trigger, when: Condition | None = None) -> Mandatory:
    return Mandatory(on=on, when=when, target=one(THEIR_MONSTER), do=[ToHand(TARGET)])


# Flipped by an attack and stood up by Final Attack Orders, it waits until damage has been calculated.
card(
    "Crass Clown",
    _juggles(PositionChange(was=("defense", "set"), to=ATTACK), when=~this(ATTACKED_FACE_DOWN)),
    _juggles(Battles("after_calculation", SELF & ATTACKED_FACE_DOWN & in_attack)),
)
card("Creeping Doom Manta", WhileFaceUp([Cannot("be_activated", what=trap, while_=Responding(NORMAL_SUMMONED))]))
card(
    "Crimson Ninja",
    flip_effect(
        Reveal(TARGET & face_down), Destroy(TARGET & trap), target=one((face_up & trap) | (face_down & spell_or_trap))
    ),
)

FALLEN = your("graveyard") & Was(would_lose_battle(ANY))
WHEN_ONE_FALLS = Mandatory(
    on=Sent(OwnedBy(YOU), destroyed=True, cause="battle"), do=[May([ToDeck(one(THAT), on_bottom=True)])]
)
# In 2005 it may be Tributed before the battle, too.
card(
    "Crimson Sentry",
    Ignition(
        cost=[Tribute(SELF)],
        do=[If(Exists(FALLEN), [ToDeck(one(FALLEN), on_bottom=True)], [Impose(Lingering(WHEN_ONE_FALLS, once=True))])],
    ),
)
erratum(
    "Crimson Sentry", MODERN, Ignition(cost=[Tribute(SELF)], target=one(FALLEN), do=[ToDeck(TARGET, on_bottom=True)])
)
card(
    "Criosphinx",
    Mandatory(
        on=Sent(ANY, source=("monster",), to="hand"),
        do=[EachPlayer([If(Answers(Sent(OwnedBy(YOU), to="hand")), [Send(one(your("hand")))])])],
    ),
)
card(
    "Crystal Wing Synchro Dragon",
    synchro(others=subkind("synchro")),
    Quick(on=Activation(monster & other), limit="turn", do=FEEDS_ON_IT),
    Mandatory(
        on=Battles("during_calculation", foe=LEVEL >= 5), do=[modify(SELF, ATK(FOE & on_field), until="calculation")]
    ),
)
card(
    "Crystron Halqifibrax",
    link(2, including=subkind("tuner")),
    OptionalIf(
        on=LINK_SUMMONED,
        limit="turn_by_name",
        do=[
            SpecialSummon(one(your("hand", "deck") & subkind("tuner") & (LEVEL <= 3)), DEFENSE),
            IfDone([Give(THEM, Cannot("activate_effects"), "turn")]),
        ],
    ),
    Quick(
        when=THEIR_TURN & (MAIN_PHASE | During("battle")),
        limit="turn_by_name",
        cost=[Banish(SELF)],
        do=[SpecialSummon(one(your("extra") & subkind("tuner") & subkind("synchro")), method="synchro")],
    ),
)
card("Cure Mermaid", Mandatory(on=YOUR_STANDBY_PHASE, still=STILL_FACE_UP, do=[Gain(800)]))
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

# A ruling counts Snatch Steal as unfit for it, whoever's that is.
WEARABLE = equip_card & FitsOn(SELF) & ~Named("Snatch Steal")
card(
    "Cyber Raider",
    Mandatory(mode=1, on=Summon(), when=Exists(equip_card), target=one(equip_card), do=[Destroy(TARGET)]),
    Mandatory(mode=2, on=Summon(), when=Exists(WEARABLE), target=one(WEARABLE), do=[Equip(TARGET, to=SELF)]),
)
card("Cyber Saurus", fusion_of("Blast Juggler", "Two-Headed King Rex"))
card("Cyber-Stein", Ignition(cost=[Pay(5000)], do=[SpecialSummon(one(your("extra") & subkind("fusion")), ATTACK)]))
