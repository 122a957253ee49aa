"""Monsters whose names begin with "Fl"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Flame Ghost", fusion_of("Skull Servant", "Dissolverock"))
card("Flame Ogre", NEVER_SPECIAL_SUMMONED, Mandatory(on=NORMAL_SUMMONED, do=[Draw(1)]))
card("Flame Ruler", CountsAsTwoTributes(attribute("FIRE")))

FIRE = attribute("FIRE") & monster
card(
    "Flame Spirit Ignis",
    Ignition(
        when=Exists(your("graveyard") & FIRE),
        cost=[Tribute(one(yours & face_up & FIRE))],
        do=[Burn(Count(your("graveyard") & FIRE) * 100)],
    ),
)
card("Flame Swordsman", fusion_of("Flame Manipulator", "Masaki the Legendary Swordsman"))
card(
    "Flamvell Commando",
    NEVER_SPECIAL_SUMMONED,
    NeedsTributes(1, may_be_set=True),
    WhileIn(HAND, [Cannot("be_tributed_for_face_up_summon", what=monster & ~Archetype("Flamvell"), by=SELF)]),
    Ignition(
        limit="turn",
        cost=[Banish(one(your("graveyard") & monster & DEF.equals(200)), into="banished")],
        do=[Burn(ATK(Var("banished")))],
    ),
)
card(
    "Flamvell Dragnov",
    Mandatory(on=DESTROYED_BY_BATTLE, do=[Burn(500)]),
    Ignition(
        where=GRAVEYARD,
        cost=[Banish(SELF), Banish(one(yours & face_up & FIRE))],
        do=[to_hand_from_deck(Named("Flamvell Dragnov"))],
    ),
)
card(
    "Flamvell Firedog",
    Optional(
        on=DESTROYS_BY_BATTLE, do=[SpecialSummon(one(your("deck") & FIRE & (DEF <= 200) & ~Named("Flamvell Firedog")))]
    ),
)
card(
    "Flamvell Magician",
    WhileFaceUp([Stats("added", 400, while_=Exists(YOUR_MONSTER & face_up & Archetype("Ally of Justice")))]),
)
card("Flamvell Uruquizas", synchro(), WhileFaceUp([PIERCES]), Mandatory(on=DEALS_BATTLE_DAMAGE, do=[modify(SELF, 300)]))
card("Flash Assailant", WhileFaceUp([Stats("added", Count(your("hand")) * -400, Count(your("hand")) * -400)]))

FLINT = on_field & face_up & Named("Flint")
HOLDS_FLINT = Exists(attached & Named("Flint"))
card(
    "Flint Lock",
    Ignition(id="takes Flint", limit="turn", still=~HOLDS_FLINT, target=one(FLINT), do=[Equip(TARGET, to=SELF)]),
    Ignition(
        id="passes Flint on",
        cost=[Target(one(FLINT & attached), into="Flint")],
        target=one(FACE_UP_MONSTER & other),
        do=[Equip(Var("Flint"), to=TARGET)],
    ),
    WhileFaceUp(
        [
            Unaffected(Named("Flint") & attached),
            Cannot("be_targeted", by=Named("Flint"), while_=HOLDS_FLINT),
            Cannot("be_destroyed_by_battle", while_=HOLDS_FLINT),
        ]
    ),
)
card(
    "Flip Flop Frog",
    TURNS_ITSELF_DOWN,
    OptionalIf(on=FLIP, do=[ToHand(up_to(Count(yours & face_up & FROG), THEIR_MONSTER))]),
)
card("Flower Wolf", fusion_of("Silver Fang", "Darkworld Thorns"))


def _shoots_down(mode: int, on: Trigger, when: Condition = THEIR_TURN) -> Quick:
    return Quick(mode=mode, on=on, when=when, limit="turn_shared", do=[Destroy(THAT), IfDone([Burn(800)])])


card(
    "Flying Fortress SKY FIRE",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Summon Reactor・SK"))),
    Ignition(limit="turn", cost=[Send(one(your("hand")))], target=one(theirs), do=[Destroy(TARGET)]),
    _shoots_down(1, Summon(face_up, NORMAL_OR_SPECIAL, OPPONENT)),
    _shoots_down(2, Setting(their_side)),
    _shoots_down(2, PositionChange(ANY, to=FACE_DOWN), THEIR_TURN & ~IsYou(THAT_PLAYER)),
    _shoots_down(2, Summon(face_down, SPECIAL_SUMMON, OPPONENT)),
)
card("Flying Kamakiri #1", recruiter(attribute("WIND") & (ATK <= 1500)))
card(
    "Flying Saucer Muusik'i",
    Optional(
        on=WouldDraw(),
        limit="turn_by_name",
        still=STILL_FACE_UP,
        cost=[Impose(Cannot("normal_draw", what=ANY, who=YOU))],
        do=[to_hand_from_deck(Archetype("Alien"))],
    ),
)
