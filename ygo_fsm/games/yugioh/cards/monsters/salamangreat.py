"""The "Salamangreat" monsters."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Salamangreat Balelynx",
    link(1, of_type("Cyberse") & (LEVEL <= 4)),
    OptionalIf(on=LINK_SUMMONED, limit="turn_by_name", do=[to_hand_from_deck(Named("Salamangreat Sanctuary"))]),
    WhileIn(
        GRAVEYARD,
        [MayInstead(would_be_destroyed(yours & face_up & SALAMANGREAT), [Banish(SELF)], limit="turn_by_name")],
    ),
)
MAKES_ROOM = Suitable((FREE_ZONES >= 1) | Exists(IT & in_main_zone))
card(
    "Salamangreat Falco",
    OptionalIf(
        on=SENT_TO_GRAVEYARD,
        limit="turn_shared_by_name",
        target=one(your("graveyard") & SALAMANGREAT & spell_or_trap),
        do=[SetSpellOrTrap(TARGET)],
    ),
    Ignition(
        where=GRAVEYARD,
        limit="turn_shared_by_name",
        when=this(summonable()),
        target=one(YOUR_MONSTER & face_up & SALAMANGREAT & ~Named("Salamangreat Falco") & MAKES_ROOM),
        do=[ToHand(TARGET), IfDone([If(Exists(THEM & anyones("hand")), [SpecialSummon(SELF)])])],
    ),
)
card(
    "Salamangreat Fowl",
    OptionalIf(
        where=HAND,
        on=Summon(yours & face_up & SALAMANGREAT & ~Named("Salamangreat Fowl"), NORMAL_OR_SPECIAL),
        limit="turn_by_name",
        do=[SpecialSummon(SELF)],
    ),
    Ignition(
        cost=[Send(one((your("hand") | yours & face_up) & SALAMANGREAT))],
        target=one(theirs & face_down & spell_or_trap),
        do=[Give(TARGET & face_down, Cannot("be_activated"), "turn")],
    ),
)
card(
    "Salamangreat Foxy",
    Optional(
        on=NORMAL_SUMMONED,
        when=Count(your("deck")) >= 3,
        limit="turn_shared_by_name",
        do=[Excavate(3), May([Search(one(EXCAVATED & SALAMANGREAT))]), ShuffleDecks(YOU)],
    ),
    Ignition(
        where=GRAVEYARD,
        limit="turn_shared_by_name",
        when=Exists(face_up & spell_or_trap),
        cost=[Discard(one(your("hand") & SALAMANGREAT))],
        do=[SpecialSummon(SELF), IfDone([May([Destroy(one(face_up & spell_or_trap))], later=True)])],
    ),
)
NO_GAZELLE = SALAMANGREAT & ~Named("Salamangreat Gazelle")
card(
    "Salamangreat Gazelle",
    OptionalIf(
        where=HAND,
        on=Sent(ANY, now=your("graveyard") & monster & NO_GAZELLE),
        limit="turn_by_name",
        do=[SpecialSummon(SELF)],
    ),
    OptionalIf(on=NORMAL_OR_SPECIAL_SUMMONED, limit="turn_by_name", do=[Send(one(your("deck") & NO_GAZELLE))]),
)
FIERY = EFFECT_MONSTER & attribute("FIRE")
card(
    "Salamangreat Heatleo",
    link(2, FIERY, or_more=True),
    OptionalIf(on=LINK_SUMMONED, target=one(opponents("spell")), do=[ToDeck(TARGET)]),
    Ignition(
        limit="turn",
        when=this(REINCARNATED),
        cost=[
            Target(one(FACE_UP_MONSTER), into="first"),
            Target(one(your("graveyard") & monster & Called(ATK >= 0, "whose ATK is not ?")), into="second"),
        ],
        do=[If(Exists(Var("second")), [fix(Var("first"), ATK(Var("second")), until="turn")])],
    ),
)
card(
    "Salamangreat Jack Jaguar",
    WhileFaceUp([PIERCES]),
    Ignition(
        where=GRAVEYARD,
        limit="turn_by_name",
        target=one(your("graveyard") & monster & SALAMANGREAT & ~Named("Salamangreat Jack Jaguar")),
        do=[ToDeck(TARGET), IfDone([SpecialSummon(SELF, zone=PointedAt(SALAMANGREAT_LINK))], needed=True)],
    ),
)
card(
    "Salamangreat Miragestallio",
    xyz(2),
    Ignition(
        limit="turn_by_name",
        cost=[detach()],
        do=[
            SpecialSummon(one(your("deck") & SALAMANGREAT & monster), DEFENSE),
            Impose(Cannot("activate_effects", what=monster & NonAttribute("FIRE"), who=YOU)),
        ],
    ),
    OptionalIf(
        on=Sent(cause="summon", culprit=SALAMANGREAT & LINK, was=CameBy(("xyz",))),
        limit="turn_by_name",
        target=one(monster),
        do=[ToHand(TARGET)],
    ),
)
card(
    "Salamangreat Spinny",
    Ignition(
        where=HAND,
        limit="turn_by_name",
        when=Exists(yours & face_up & SALAMANGREAT),
        cost=[Discard(SELF)],
        target=one(FACE_UP_MONSTER),
        do=[modify(TARGET, 500, until="turn")],
    ),
    Ignition(
        where=GRAVEYARD,
        limit="turn_by_name",
        when=Exists(YOUR_MONSTER & face_up & SALAMANGREAT & ~Named("Salamangreat Spinny")),
        do=[SpecialSummon(SELF), BANISHED_LATER],
    ),
)
NOT_THAT_NAME = [
    Impose(Cannot(act, what=monster & Like("name", "added"), who=YOU))
    for act in ("be_normal_summoned", "be_set", "be_special_summoned")
]
card(
    "Salamangreat Sunlight Wolf",
    link(2, FIERY),
    OptionalIf(
        on=Summon(monster & POINTED_AT, NORMAL_OR_SPECIAL),
        limit="turn_by_name",
        do=[
            ToHand(one(your("graveyard") & monster & attribute("FIRE")), into="added"),
            IfDone([If(Exists(THEM & your("hand")), NOT_THAT_NAME)]),
        ],
    ),
    Ignition(
        limit="turn_by_name",
        when=this(REINCARNATED),
        do=[ToHand(one(your("graveyard") & SALAMANGREAT & spell_or_trap))],
    ),
)
