"""Monsters whose names begin with "Ch"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Chain Thrasher", WhileFaceUp([ExtraAttacks(Count(your("graveyard") & Named("Chain Thrasher")))]))

card(
    "Chainsaw Insect",
    Mandatory(on=Battles("damage_step_end"), when=CALCULATED, where=EVEN_IF_GONE, do=[Draw(1, OPPONENT)]),
)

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
card(
    "Chaos-End Master",
    Optional(on=DESTROYS_BY_BATTLE, do=[SpecialSummon(one(your("deck") & (LEVEL >= 5) & (ATK <= 1600)))]),
)
card("Chaos Necromancer", WhileFaceUp([Stats("base", Count(your("graveyard") & monster) * 300)]))
card(
    "Chaos Sorcerer",
    *CHAOS,
    BANISHES_INSTEAD_OF_ATTACKING,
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
card(
    "Chimera the Flying Mythical Beast",
    fusion_of("Gazelle the King of Mythical Beasts", "Berfomet"),
    Optional(
        on=Sent(to=None, destroyed=True),
        target=one(your("graveyard") & (Named("Berfomet") | Named("Gazelle the King of Mythical Beasts"))),
        do=[SpecialSummon(TARGET)],
    ),
)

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


def _chrysalis(grown: str) -> Ignition:
    return Ignition(
        still=Exists(in_play & Named("Neo Space")),
        cost=[Tribute(SELF)],
        do=[SpecialSummon(one(your("hand", "deck") & Named(f"Neo-Spacian {grown}")))],
    )


card("Chrysalis Chicky", _chrysalis("Air Hummingbird"))
card("Chrysalis Dolphin", _chrysalis("Aqua Dolphin"))
card("Chrysalis Larva", _chrysalis("Flare Scarab"))
card("Chrysalis Mole", _chrysalis("Grand Mole"))
card("Chrysalis Pantail", _chrysalis("Dark Panther"))
card("Chrysalis Pinny", _chrysalis("Glow Moss"))
card("Chthonian Emperor Dragon", *gemini(WhileFaceUp([TWICE])))
card(
    "Chthonian Soldier",
    Mandatory(on=Sent(destroyed=True, cause="battle", from_you=True), when=THEIR_TURN, do=[Burn(DAMAGE_DUE)]),
)
