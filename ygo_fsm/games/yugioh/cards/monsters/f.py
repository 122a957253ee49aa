"""Monsters whose names begin with F."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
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

MACHINE = of_type("Machine")
SMALL_MACHINE = attribute("LIGHT") & MACHINE & (ATK <= 1200)
card(
    "Falchionβ",
    Mandatory(
        mode=1,
        on=BEATS_A_MONSTER,
        where=EVEN_IF_GONE,
        when=Exists(your("deck") & SMALL_MACHINE) | ~Exists(your("graveyard") & SMALL_MACHINE),
        do=[Send(one(your("deck") & SMALL_MACHINE))],
    ),
    Mandatory(
        mode=2,
        on=BEATS_A_MONSTER,
        where=EVEN_IF_GONE,
        when=Exists(your("graveyard") & SMALL_MACHINE),
        target=one(your("graveyard") & SMALL_MACHINE),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Familiar Knight",
    Mandatory(on=DESTROYED_BY_BATTLE, do=[EachPlayer([May([SpecialSummon(one(your("hand") & LEVEL.equals(4)))])])]),
)


def _possessed(charmer_: str, element: str) -> list[Clause]:
    pair = (YOUR_MONSTER & face_up & Named(charmer_), YOUR_MONSTER & face_up & attribute(element))
    return [
        SummonsItself(
            where=("hand", "deck"), cost=[Send(OneOfEach(pair))], notes={"was Summoned by its own effect": 1}
        ),
        WhileFaceUp([Can("pierce", while_=this(Noted("was Summoned by its own effect")))]),
    ]


card("Familiar-Possessed - Aussa", *_possessed("Aussa the Earth Charmer", "EARTH"))
card("Familiar-Possessed - Eria", *_possessed("Eria the Water Charmer", "WATER"))
card("Familiar-Possessed - Hiita", *_possessed("Hiita the Fire Charmer", "FIRE"))
card("Familiar-Possessed - Wynn", *_possessed("Wynn the Wind Charmer", "WIND"))
card(
    "Fear from the Dark",
    Mandatory(on=Sent(source=("hand", "deck"), cause="effect", by=OPPONENT, from_you=True), do=[SpecialSummon(SELF)]),
)
card(
    "Featherizer",
    Optional(on=DESTROYED_BY_BATTLE, do=[Send(one(your("deck") & subkind("gemini"))), IfDone([Draw(1)], needed=True)]),
)
card(
    "Felgrand Dragon",
    SpecialSummonOnlyIf(Exists(IT & Noted("was sent from the field to the Graveyard"))),
    Immediate(on=SENT_FROM_FIELD, despite_negation=True, do=[Mark(SELF, "was sent from the field to the Graveyard")]),
    Mandatory(
        on=SPECIAL_SUMMONED,
        target=one(your("graveyard") & monster),
        do=[modify(SELF, LEVEL(TARGET & your("graveyard")) * 200)],
    ),
)
FENRIR = (
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(exactly(2, your("graveyard") & WATER))]),
)
STARVES_THEM = [SkipNext("draw_phase", OPPONENT)]
card("Fenrir", *FENRIR, Mandatory(on=Battles("after_calculation", foe=theirs & destroyed_by_battle), do=STARVES_THEM))
erratum(
    "Fenrir",
    EDISON,
    *FENRIR,
    Mandatory(id="trigger after_calculation", on=replace(DESTROYS_BY_BATTLE, to=None), do=STARVES_THEM),
)
card("Fiber Jar", flip_effect(ToDeck(anyones("hand", *FIELD, "graveyard")), Afterwards([Draw(5, EITHER)])))
card(
    "Field-Commander Rahz",
    Mandatory(
        on=NORMAL_OR_SPECIAL_SUMMONED,
        do=from_deck_to_top(of_type("Warrior") & (LEVEL <= 4) & ~Named("Field-Commander Rahz")),
    ),
)
card(
    "Fiend Skull Dragon",
    Fusion([Named("Cave Dragon"), Named("Lesser Fiend")], substitutes=False),
    WhileFaceUp([Negate(what=subkind("flip")), Repels(trap)]),
)
card(
    "Fiendish Engine Ω",
    Mandatory(on=YOUR_END_PHASE, do=[Tokens("Engine Token", positions=ATTACK)]),
    Ignition(limit="turn", do=[modify(SELF, 1000, until="end_phase"), Mark(THEM, "has gained ATK")]),
    Mandatory(on=END_PHASE, when=this(Marked("has gained ATK")), do=[Destroy(SELF)]),
)
card(
    "Fire Ant Ascator",
    Optional(
        on=DESTROYED_BY_BATTLE,
        target=one(your("graveyard") & LEVEL.equals(5)),
        do=[
            SpecialSummon(TARGET, into="Summoned"),
            WITHOUT_EFFECTS,
            Later("end_phase", [Send(StayedFaceUp("Summoned"))]),
        ],
    ),
)
card("Fire Princess", Immediate(on=LifeChange("gain"), do=[Burn(500)]))
erratum("Fire Princess", MODERN, Mandatory(on=LifeChange("gain"), do=[Burn(500)]))
BURNS_TWO_CARDS = Banish(at_random(your("hand"), 2))
card("Fire Sorcerer", Mandatory(on=FLIP, still=Count(your("hand")) >= 2, do=[BURNS_TWO_CARDS, IfDone([Burn(800)])]))
erratum(
    "Fire Sorcerer", MODERN, Mandatory(on=FLIP, when=Count(your("hand")) >= 2, cost=[BURNS_TWO_CARDS], do=[Burn(800)])
)
card("Fire Trooper", Optional(on=Summon(), cost=[Send(SELF)], do=[Burn(1000)]))
card(
    "Firebird",
    Mandatory(
        on=Sent(yours & face_up & of_type("Winged Beast"), source=("monster",), to=None, destroyed=True),
        do=[modify(SELF, 500)],
    ),
)
card(
    "Firestorm Prominence",
    Mandatory(on=DESTROYED_BY_BATTLE, do=[Destroy(monster & (face_down | NonAttribute("FIRE")))]),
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
card(
    "Five-Headed Dragon",
    Fusion([of_type("Dragon")] * 5),
    SpecialSummonOnlyIf(NEVER, or_by=("fusion",)),
    WhileFaceUp([Cannot("be_destroyed_by_battle", by=attribute("DARK", "EARTH", "WATER", "FIRE", "WIND"))]),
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
card(
    "Frequency Magician",
    HoldsCounters("spell", 1),
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "spell")]),
    Ignition(
        cost=[RemoveCounters(SELF, "spell", 1)],
        target=one(YOUR_MONSTER & face_up),
        do=[modify(TARGET, 500, until="end_phase")],
    ),
)

FAIRIES = yours & face_up & of_type("Fairy")
card(
    "Freya, Spirit of Victory",
    WhileFaceUp(
        [Cannot("be_attacked", while_=Exists(FAIRIES & ~Named("Freya, Spirit of Victory"))), boost(FAIRIES, 400, 400)]
    ),
)
card("Frontier Wiseman", WhileFaceUp([Repels(spell, what=yours & face_up & of_type("Warrior"))]))

FIRE = attribute("FIRE") & monster
card(
    "Frost and Flame Dragon",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Banish(OneOfEach(tuple(your("graveyard") & each for each in (FIRE, WATER, WATER))))]),
    Ignition(limit="turn", cost=[DISCARD_ONE], target=one(monster), do=[Destroy(TARGET)]),
)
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
card("Fusion Devourer", WhileFaceUp([Stats("final", 0, what=FOE & subkind("fusion"), while_=DAMAGE_STEP)]))
card("Fusionist", fusion_of("Petit Angel", "Mystical Sheep #2"))
card(
    "Future Samurai",
    *gemini(
        Ignition(
            limit="turn",
            cost=[Banish(one(your("graveyard") & monster))],
            target=one(FACE_UP_MONSTER),
            do=[Destroy(TARGET & face_up)],
        )
    ),
)
