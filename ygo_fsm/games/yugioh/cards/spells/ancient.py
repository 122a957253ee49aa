"""Spells whose names begin with "Ancient"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

FACE_UP_CRYSTAL = face_up & CRYSTAL_BEAST
CRYSTALS = Count(your("spell") & FACE_UP_CRYSTAL)
card(
    "Ancient City - Rainbow Ruins",
    Activate(),
    WhileFaceUp([Prevent(Sent(source=FIELD, to=None, destroyed=True, cause="effect"), while_=CRYSTALS >= 1)]),
    AtWill(
        id="halve",
        during="during_calculation",
        limit="turn",
        when=(CRYSTALS >= 2) & (DAMAGE_DUE > 0),
        do=[Impose(AlterDamage(Damage(YOU, battle=True), THAT_DAMAGE / 2), "damage_step")],
    ),
    Quick(
        on=Activation(spell_or_trap, of_card=True),
        still=CRYSTALS >= 3,
        cost=[Send(one(YOUR_MONSTER & FACE_UP_CRYSTAL))],
        do=[NegateLink()],
    ),
    Ignition(id="draw", limit="turn", still=CRYSTALS >= 4, do=[Draw(1)]),
    Ignition(
        id="summon",
        limit="turn",
        still=CRYSTALS >= 5,
        target=one(your("spell") & FACE_UP_CRYSTAL),
        do=[SpecialSummon(TARGET)],
    ),
)

TRESPASSER = monster & Called(
    Such(Times(Attack(IT)) > Times(AttackNegated(IT))), "that made an attack this turn which was not negated"
)
card(
    "Ancient Forest",
    Activate(do=[IfAble([ChangePosition(monster & in_defense, "attack", flip_effects=False)])]),
    Mandatory(on=END_OF_BATTLE_PHASE, when=Exists(TRESPASSER), do=[Destroy(TRESPASSER)]),
)

CASTLE_COVERS = Counters("gear") + Count(in_play & Named("Geartown") & ~negated).capped(1)
WITHIN_ITS_MEANS = Called(
    Such((TributesNeeded(IT) >= 1) & (TributesNeeded(IT) <= CASTLE_COVERS)),
    "whose needed Tributes this card's counters cover",
)
card(
    "Ancient Gear Castle",
    Activate(),
    HoldsCounters("gear", NO_LIMIT),
    WhileFaceUp(
        [
            Stats("added", 300, what=ANCIENT_GEAR),
            NormalSummonWith((1,), among=SELF, what=your("hand") & ANCIENT_GEAR & WITHIN_ITS_MEANS),
        ]
    ),
    Immediate(on=Summon(ANY, NORMAL_SUMMON), do=[AddCounters(SELF, "gear")]),
    Immediate(on=Setting(monster), do=[AddCounters(SELF, "gear")]),
)


def _drill(*bans: Forbidden) -> Activate:
    return Activate(
        when=Exists(yours & face_up & ANCIENT_GEAR),
        cost=[DISCARD_ONE],
        do=[
            SetSpellOrTrap(one(your("deck") & spell)),
            Reveal(THEM),
            *(Give(THEM, Cannot(act), "turn") for act in bans),
        ],
    )


card("Ancient Gear Drill", _drill("be_activated", "be_used_as_cost"))
erratum("Ancient Gear Drill", MODERN, _drill("be_activated"))

card(
    "Ancient Gear Explosive",
    Activate(
        target=one(yours & face_up & ANCIENT_GEAR),
        do=[
            Remember("original ATK", ORIGINAL_ATK(TARGET)),
            Destroy(TARGET & face_up),
            IfDone([Burn(Number("original ATK") / 2)]),
        ],
    ),
)


def _scraps_for(model: Filter) -> Banish:
    return Banish(Summing(your("graveyard") & ANCIENT_GEAR, LEVEL(model) * 2))


card(
    "Ancient Gear Factory",
    Activate(
        do=[
            Reveal(one(your("hand") & ANCIENT_GEAR & (LEVEL >= 5) & Suitable(Possible(_scraps_for(IT)))), into="shown"),
            IfDone([_scraps_for(Var("shown")), IfDone([Give(Var("shown"), NormalSummonWith((0,)), "turn")])]),
        ]
    ),
)
card(
    "Ancient Gear Fist",
    equips(ANCIENT_GEAR),
    Mandatory(on=Battles("damage_step_end", HOST), when=Exists(FoeOf(HOST) & on_field), do=[Destroy(FoeOf(HOST))]),
)
card(
    "Ancient Gear Tank",
    *equip_spell(Stats("added", 600), to=ANCIENT_GEAR),
    Mandatory(on=Sent(destroyed=True), do=[Burn(600)]),
)
card("Ancient Gear Workshop", Activate(target=one(your("graveyard") & ANCIENT_GEAR), do=[ToHand(TARGET)]))
card("Ancient Leaf", Activate(when=YOUR_LIFE >= 9000, cost=[Pay(2000)], do=[Draw(2)]))
card("Ancient Rules", Activate(do=[SpecialSummon(one(your("hand") & subkind("normal") & (LEVEL >= 5)))]))
card("Ancient Telescope", Activate(do=[Look(TopOfDeck(5, OPPONENT))]))
