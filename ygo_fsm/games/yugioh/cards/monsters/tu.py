"""Monsters whose names begin with "Tu"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

GARRISON = Called(AtBattleStart(yours), "that was on your field as this Battle Phase began")
OVERRUN = Sent(ANY, destroyed=True, cause="battle", was=GARRISON)
SEVERAL_FELL = Exists(THAT & Called(Such(Times(OVERRUN) >= 2), "that is not the first of them to fall"))
NONE_ESCAPED = Times(Sent(ANY, to=None, was=GARRISON)).equals(Times(OVERRUN))
ALL_FELL_SO = Exists(THAT & Called(Such(NONE_ESCAPED), "that has gone the way of all the others"))
OF_THAT_ATTRIBUTE = monster & Like("attribute", "declared")
card(
    "Tualatin",
    Optional(
        where=HAND,
        on=OVERRUN,
        when=THEIR_TURN & ~Exists(GARRISON) & SEVERAL_FELL & ALL_FELL_SO,
        do=[SpecialSummon(SELF, notes={"vengeance": 1})],
    ),
    Mandatory(
        on=Summon(SELF & Remembers("vengeance")), do=[Declare("Attribute"), Destroy(face_up & OF_THAT_ATTRIBUTE)]
    ),
    WhileFaceUp(
        [Cannot(act, what=OF_THAT_ATTRIBUTE, who=OPPONENT) for act in ("be_normal_summoned", "be_special_summoned")]
    ),
)
card("Tuned Magician", *gemini(WhileFaceUp([Becomes("subkind", "tuner")])))
card(
    "Tuningware",
    WhileFaceUp([MayCountAsLevel(2)]),
    Mandatory(where=GRAVEYARD, on=Summon(monster, ("synchro",)), when=this(UsedFor(THAT)), do=[Draw(1)]),
)
card(
    "Turbo Booster",
    SummonsItself(when=Happened(Summon(ANY, NORMAL_SUMMON, YOU))),
    Ignition(cost=[Tribute(SELF)], target=one(THEIR_MONSTER & Marked("fought")), do=[Destroy(TARGET)]),
)


def _shells(victim: Who) -> list[Step]:
    return [Destroy(TARGET & face_up), IfDone([Burn(ATK_ON_FIELD(THEM) / 2, victim)])]


card(
    "Turbo Cannon",
    synchro(Named("Turbo Rocket")),
    Ignition(
        limit="turn", target=one(FACE_UP_MONSTER), do=[If(Exists(TARGET & yours), _shells(YOU), _shells(OPPONENT))]
    ),
)
card(
    "Turbo Rocket",
    WhileFaceUp([Cannot("be_destroyed_by_battle", while_=this(ATTACKER))]),
    Mandatory(on=Battles("after_calculation", SELF & ATTACKER, foe=ANY), do=[Burn(ATK(DEFENDER) / 2)]),
)
card(
    "Turbo Synchron",
    Optional(on=Attack(target=in_attack), do=[ChangePosition(DEFENDER & in_attack, "defense")]),
    Optional(
        on=Damage(YOU, battle=True),
        when=this(ATTACKER) & ~this(losing),
        do=[SpecialSummon(one(your("hand") & (ATK <= THAT_DAMAGE)))],
    ),
)
card(
    "Turbo Warrior",
    synchro(Named("Turbo Synchron")),
    Mandatory(
        on=Attack(SELF, target=face_up & subkind("synchro") & (LEVEL >= 6)),
        do=[fix(DEFENDER, ATK(IT) / 2, until="damage_step")],
    ),
    WhileFaceUp([Cannot("be_targeted", by=LEVEL <= 6)]),
)
card(
    "Turret Warrior",
    SummonsItself(
        cost=[Tribute(one(yours & of_type("Warrior")), into="Tributed")],
        notes={"Tributed ATK": PRINTED_ATK(Var("Tributed"))},
    ),
    WhileFaceUp([Stats("added", NoteOf("Tributed ATK"))]),
)
