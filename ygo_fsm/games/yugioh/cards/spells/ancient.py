"""Spells whose names begin with "Ancient"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

CRYSTAL_BEAST = face_up & Archetype("Crystal Beast")
CRYSTALS = Count(your("spell") & CRYSTAL_BEAST)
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
        cost=[Send(one(YOUR_MONSTER & CRYSTAL_BEAST))],
        do=[NegateLink()],
    ),
    Ignition(id="draw", limit="turn", still=CRYSTALS >= 4, do=[Draw(1)]),
    Ignition(
        id="summon",
        limit="turn",
        still=CRYSTALS >= 5,
        target=one(your("spell") & CRYSTAL_BEAST),
        do=[SpecialSummon(TARGET)],
    ),
)

ANCIENT_GEAR = Archetype("Ancient Gear") & monster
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
