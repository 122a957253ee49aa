"""Monsters whose names begin with F."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Fairy Guardian",
    Ignition(
        cost=[Tribute(SELF)],
        target=one(your("graveyard") & spell & Was(Sent(ANY, cause="effect", by=OPPONENT))),
        do=[ToDeck(TARGET, on_bottom=True)],
    ),
)

card(
    "Fairy King Truesdale",
    WhileFaceUp([Stats("added", 500, 500, what=yours & of_type("Plant"), while_=this(in_defense))]),
)
card(
    "Familiar Knight",
    Mandatory(on=DESTROYED_BY_BATTLE, do=[EachPlayer([May([SpecialSummon(one(your("hand") & LEVEL.equals(4)))])])]),
)
card(
    "Fear from the Dark",
    Mandatory(on=Sent(source=("hand", "deck"), cause="effect", by=OPPONENT, from_you=True), do=[SpecialSummon(SELF)]),
)
card(
    "Fenrir",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(exactly(2, your("graveyard") & WATER))]),
    Mandatory(on=Battles("after_calculation", foe=theirs & destroyed_by_battle), do=[SkipNext("draw_phase", OPPONENT)]),
)
card("Fiber Jar", flip_effect(ToDeck(anyones("hand", *FIELD, "graveyard")), Afterwards([Draw(5, EITHER)])))
card(
    "Fiend Skull Dragon",
    Fusion([Named("Cave Dragon"), Named("Lesser Fiend")], substitutes=False),
    WhileFaceUp([Negate(what=subkind("flip")), Repels(trap)]),
)
card("Fire Princess", Immediate(on=LifeChange("gain"), do=[Burn(500)]))
erratum("Fire Princess", MODERN, Mandatory(on=LifeChange("gain"), do=[Burn(500)]))

card(
    "Fire Sorcerer",
    Mandatory(on=FLIP, still=Count(your("hand")) >= 2, do=[Banish(at_random(your("hand"), 2)), IfDone([Burn(800)])]),
)
card(
    "Firebird",
    Mandatory(
        on=Sent(yours & face_up & of_type("Winged Beast"), source=("monster",), to=None, destroyed=True),
        do=[modify(SELF, 500)],
    ),
)
card(
    "Fishborg Blaster",
    Ignition(
        where=GRAVEYARD,
        when=Exists(yours & face_up & WATER & (LEVEL <= 3)),
        cost=[DISCARD_ONE],
        do=[SpecialSummon(SELF)],
    ),
    AsTuner(others=attribute("WATER")),
)
card("Flame Ghost", fusion_of("Skull Servant", "Dissolverock"))
card("Flame Ruler", CountsAsTwoTributes(attribute("FIRE")))
card("Flame Swordsman", fusion_of("Flame Manipulator", "Masaki the Legendary Swordsman"))
card("Flamvell Uruquizas", synchro(), WhileFaceUp([PIERCES]), Mandatory(on=DEALS_BATTLE_DAMAGE, do=[modify(SELF, 300)]))
card("Flash Assailant", WhileFaceUp([Stats("added", Count(your("hand")) * -400, Count(your("hand")) * -400)]))
card(
    "Flip Flop Frog",
    TURNS_ITSELF_DOWN,
    OptionalIf(on=FLIP, do=[ToHand(up_to(Count(yours & face_up & FROG), THEIR_MONSTER))]),
)
card("Flower Wolf", fusion_of("Silver Fang", "Darkworld Thorns"))
card("Flying Kamakiri #1", recruiter(attribute("WIND") & (ATK <= 1500)))

card(
    "Fox Fire",
    Mandatory(
        where=GRAVEYARD,
        on=END_PHASE,
        when=Happened(replace(DESTROYED_BY_BATTLE, was=IN_THE_OPEN)),
        do=[SpecialSummon(SELF)],
    ),
    WhileFaceUp([Cannot("be_tributed_for_summon")]),
)

MIGHTIER = FACE_UP_MONSTER & (ATK > ATK(SELF))
card(
    "Freed the Brave Wanderer",
    Ignition(
        limit="turn",
        cost=[Banish(exactly(2, your("graveyard") & LIGHT))],
        target=one(MIGHTIER),
        do=[Destroy(TARGET & MIGHTIER)],
    ),
)
card(
    "Freed the Matchless General",
    WhileFaceUp([Repels(spell)]),
    Optional(
        on=WouldDraw(),
        limit="turn_by_name",
        still=STILL_FACE_UP,
        cost=[Impose(Cannot("normal_draw", what=ANY, who=YOU))],
        do=[Search(one(your("deck") & of_type("Warrior") & (LEVEL <= 4)))],
    ),
)
card(
    "Freezing Beast",
    *union(Named("Burning Beast")),
    Mandatory(
        where=("spell",),
        on=Damage(OPPONENT, battle=True, dealer=HOST),
        target=one(face_down & spell_or_trap),
        do=[Destroy(TARGET)],
    ),
)
card("Frontier Wiseman", WhileFaceUp([Repels(spell, what=yours & face_up & of_type("Warrior"))]))
card("Fushi No Tori", *SPIRIT, Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Gain(THAT_DAMAGE)]))
card(
    "Fushioh Richie",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Great Dezard")) | Exists(IT & properly_summoned)),
    TURNS_ITSELF_DOWN,
    WhileFaceUp([Repels(spell_or_trap)]),
    OptionalIf(on=FLIP, target=one(your("graveyard") & of_type("Zombie")), do=[SpecialSummon(TARGET)]),
)
card(
    "Fusilier Dragon, the Dual-Mode Beast",
    WithoutTribute(drawback=Stats("original", 1400, 1000)),
)
card("Fusionist", fusion_of("Petit Angel", "Mystical Sheep #2"))
