"""Spells whose names begin with R."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Raigeki", Activate(do=[Destroy(THEIR_MONSTER)]))
card("Raimei", Activate(do=[Burn(300)]))
card("Rain of Mercy", Activate(do=[Gain(1000, EITHER)]))
card("Raise Body Heat", *equip_spell(Stats("added", 300, 300), to=of_type("Dinosaur")))
card(
    "Raregold Armor",
    equips(),
    WhileFaceUp([Cannot("be_attacked", what=YOUR_MONSTER & ~HOST, while_=Exists(HOST & yours))]),
)
card(
    "Re-Fusion",
    Activate(
        cost=[Pay(800)],
        target=one(your("graveyard") & subkind("fusion")),
        do=[SpecialSummon(TARGET), IfAble([Equip(SELF, to=THEM)])],
    ),
    Immediate(on=Sent(source=FIELD, to=None, destroyed=True), do=[Banish(HOST)]),
)


def _reasoning(when: Condition) -> Activate:
    found = EXCAVATED & can_be_normal_summoned
    # The others go first, since the monster's effects do not apply until it is all over.
    outcome = [
        Send(EXCAVATED & ~can_be_normal_summoned),
        SpecialSummon(EXCAVATED & ~LEVEL.equals(Number("declared"))),
        Send(EXCAVATED),
    ]
    return Activate(
        when=when & (FREE_ZONES >= 1) & CAN_SPECIAL_SUMMON,
        do=[
            Declare("Level", by=OPPONENT),
            Excavate(until=can_be_normal_summoned, to_send=True),
            If(Exists(found), outcome, [ShuffleDecks(YOU)]),
        ],
    )


card("Reasoning", _reasoning(Exists(your("deck"))))
erratum("Reasoning", EDISON, _reasoning(Exists(your("deck") & can_be_normal_summoned)))


def _recycle(limit: Limit | None) -> list[Clause]:
    spent, back = one(your("graveyard") & spell_or_trap), ToDeck(TARGET, on_bottom=True)
    return [Activate(), Optional(on=YOUR_STANDBY_PHASE, limit=limit, cost=[Pay(300)], target=spent, do=[back])]


card("Recycle", *_recycle("unlimited"))
erratum("Recycle", MODERN, *_recycle(None))
card("Red Medicine", Activate(do=[Gain(500)]))
card("Reinforcement of the Army", Activate(do=[Search(one(your("deck") & of_type("Warrior") & (LEVEL <= 4)))]))
card(
    "Release Restraint",
    Activate(
        cost=[Tribute(one(yours & Named("Gearfried the Iron Knight")))],
        do=[SpecialSummon(one(your("hand", "deck") & Named("Gearfried the Swordmaster")))],
    ),
)
card("Reload", Activate(do=[ToDeck(your("hand") & other), Then([Draw(THAT_MANY)])]))
card("Remove Trap", Activate(target=one(face_up & trap), do=[Destroy(TARGET & face_up)]))
card("Restructer Revolution", Activate(when=Exists(opponents("hand")), do=[Burn(Count(opponents("hand")) * 200)]))

FELL_IN_BATTLE = your("graveyard") & monster & Was(Sent(ANY, destroyed=True, cause="battle"))
card(
    "Return of the Doomed",
    Activate(
        cost=[Discard(one(your("hand") & monster), to_graveyard=True)],
        do=[Later("end_phase", [ToHand(one(FELL_IN_BATTLE))])],
    ),
)
card(
    "Reversal Quiz",
    Activate(
        when=Exists(your("deck")),
        cost=[Send((your("hand") | yours) & other)],
        do=[Declare("kind of card"), Excavate(1), If(Exists(EXCAVATED & Like("kind", "declared")), [SwapLife()])],
    ),
)
card("Revival of Dokurorider", ritual_for("Dokurorider"))

ANOTHER_RING = Exists(yours & Named("Ring of Magnetism") & AttachedTo(yours & ~HOST))
card(
    "Ring of Magnetism",
    equips(yours, only_on=ANY),
    WhileFaceUp(
        [
            Stats("added", -500, -500, what=HOST),
            DrawsAttacks(what=HOST, overrides=True),
            Can("choose_attack_targets", what=ANY, who=YOU, while_=ANOTHER_RING),
        ]
    ),
)
# With Gradius' Option, whose ATK nothing changes, at either end it does nothing at all.
BOTH_CAN_CHANGE = Count(TARGET & face_up & ~Named("Gradius' Option")).equals(2)
DRAINS = [
    Choose(one(TARGET), into="drained"),
    Remember("half", ATK(THEM) / 2),
    fix(THEM, Number("half"), until="end_phase"),
    IfDone([modify(TARGET & ~Var("drained"), Number("half"), until="end_phase")]),
]
card("Riryoku", Activate(target=exactly(2, FACE_UP_MONSTER), do=[If(BOTH_CAN_CHANGE, DRAINS)]))
card("Rising Air Current", *stays_with(boost(attribute("WIND"), 500, -400)))
card("Ritual Weapon", *equip_spell(Stats("added", 1500, 1500), to=subkind("ritual") & (LEVEL <= 6)))
card("Rod of Silence - Kay'est", *equip_spell(Stats("added", defense=500), Repels(spell & other)))
card(
    "Rod of the Mind's Eye",
    equips(),
    WhileFaceUp([AlterDamage(Damage(OPPONENT, battle=True, dealer=HOST), 1000, order=9)]),
)
card(
    "Royal Tribute",
    Activate(
        when=Exists(yours & face_up & Named("Necrovalley")),
        do=[Reveal(anyones("hand") & other), IfAble([Discard(anyones("hand") & monster)])],
    ),
)
card("Rush Recklessly", Activate(target=one(FACE_UP_MONSTER), do=[modify(TARGET, 700, until="turn")]))
