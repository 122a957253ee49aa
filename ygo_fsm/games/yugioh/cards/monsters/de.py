"""Monsters whose names begin with "De"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

FELL_IN_BATTLE = Was(Sent(ANY, destroyed=True, cause="battle"))

card(
    "Debris Dragon",
    Optional(
        on=NORMAL_SUMMONED,
        target=one(your("graveyard") & (ATK <= 500)),
        do=[SpecialSummon(TARGET, ATTACK), WITHOUT_EFFECTS],
    ),
    AsTuner(only_for=of_type("Dragon"), others=~LEVEL.equals(4)),
)
card(
    "Decayed Commander",
    Optional(on=NORMAL_SUMMONED, do=[SpecialSummon(one(your("hand") & Named("Zombie Tiger")))]),
    DISCARDS_ON_DIRECT_HIT,
)
card(
    "Decode Talker",
    link(2, EFFECT_MONSTER, or_more=True),
    WhileFaceUp([Stats("added", Count(monster & POINTED_AT) * 500)]),
    Quick(
        on=Activation(by=OPPONENT, targeting=yours), cost=[Tribute(one(YOUR_MONSTER & POINTED_AT))], do=[NegateLink()]
    ),
)
card(
    "Decoy Dragon",
    Mandatory(
        on=Attacked(),
        target=one(your("graveyard") & of_type("Dragon") & (LEVEL >= 7)),
        do=[SpecialSummon(TARGET), IfDone([Redirect(THEM)])],
    ),
)
card("Decoyroid", WhileFaceUp([Cannot("be_attacked", what=YOUR_MONSTER & face_up & ~Named("Decoyroid"))]))
card(
    "Deep Diver",
    Mandatory(where=GRAVEYARD, on=END_OF_BATTLE_PHASE, when=this(FELL_IN_BATTLE), do=from_deck_to_top(monster)),
)
card(
    "Deep Sea Diva",
    Optional(on=NORMAL_SUMMONED, do=[SpecialSummon(one(your("deck") & of_type("Sea Serpent") & (LEVEL <= 3)))]),
)
card("Deepsea Macrotrema", Mandatory(on=SENT_FROM_FIELD, do=[modify(yours & face_up & WATER, 500, until="turn")]))
card("Deepsea Shark", fusion_of("Bottom Dweller", "Tongyo"))
card("Deepsea Warrior", WhileFaceUp([Unaffected(spell, while_=UMI)]))
card(
    "Defender, the Magical Knight",
    HoldsCounters("spell", 1),
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "spell")]),
    WhileFaceUp(
        [
            MayInstead(
                would_be_destroyed(face_up & of_type("Spellcaster")),
                [RemoveCounters(yours, "spell", HOW_MANY, in_all=True)],
                limit="turn",
            )
        ]
    ),
)

BOKOICHIS = yours & face_up & Named("Bokoichi the Freightening Car")
card(
    "Dekoichi the Battlechanted Locomotive",
    flip_effect(Draw(1), If(Exists(BOKOICHIS), [Then([Draw(Count(BOKOICHIS))])])),
)
card("Demise, King of Armageddon", Ignition(cost=[Pay(2000)], do=[Destroy(on_field & other)]))
card(
    "Des Dendle",
    *union(Named("Vampiric Orchis")),
    Mandatory(
        where=("spell",),
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=HOST),
        do=[Tokens("Wicked Plant Token", positions=FACE_UP)],
    ),
)
card("Des Feral Imp", flip_effect(ToDeck(TARGET), target=one(your("graveyard"))))
card(
    "Des Frog",
    Optional(
        on=TRIBUTE_SUMMONED,
        do=[
            SpecialSummon(
                up_to(Count(your("graveyard") & Named("T.A.D.P.O.L.E.")), your("hand", "deck") & Named("Des Frog"))
            )
        ],
    ),
)
card(
    "Des Kangaroo",
    Mandatory(
        on=Battles("damage_step_end", SELF & DEFENDER, foe=on_field & (ATK < DEF(SELF))),
        where=EVEN_IF_GONE,
        do=[Destroy(FOE)],
    ),
)
card("Des Koala", flip_effect(Burn(Count(opponents("hand")) * 400)))
card("Des Lacooda", TURNS_ITSELF_DOWN, Mandatory(on=FLIP_SUMMONED, do=[Draw(1)]))
card(
    "Des Mosquito",
    Mandatory(on=NORMAL_OR_SPECIAL_SUMMONED, do=[AddCounters(SELF, "mosquito", 2)]),
    WhileFaceUp(
        [
            Stats("added", Counters("mosquito") * 500),
            Instead(would_lose_battle(), [RemoveCounters(SELF, "mosquito", 1)]),
        ]
    ),
)
card(
    "Des Volstgalph",
    Mandatory(on=DESTROYS_BY_BATTLE, do=[Burn(500)]),
    Immediate(
        on=Resolution(spell & subkind("normal", "quick_play"), of_card=True), do=[modify(SELF, 200, until="turn")]
    ),
)
card("Des Wombat", WhileFaceUp([Prevent(Damage(YOU, battle=False))]))

THREAT = Called(~(yours & Named("Desert Protector")), "other than a Desert Protector of yours")
SAFE_ITSELF = Called(~Var("doomed"), "that is not to be destroyed as well")
card(
    "Desert Protector",
    WhileFaceUp(
        [
            Stats("added", defense=Count(on_field & spell_or_trap) * 300),
            MayInstead(
                replace(would_be_destroyed(yours & face_up & of_type("Insect") & other), culprit=THREAT),
                [Destroy(SELF & SAFE_ITSELF)],
            ),
        ]
    ),
)

WINDS = your("graveyard") & attribute("WIND")
card(
    "Desert Twister",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Banish(OneOfEach((WINDS, WINDS, your("graveyard") & attribute("EARTH"))))]),
    Ignition(limit="turn", cost=[DISCARD_ONE], target=one(spell_or_trap), do=[Destroy(TARGET)]),
)
card("Desertapir", flip_effect(ChangePosition(TARGET, "set"), target=one(FACE_UP_MONSTER & ~Named("Desertapir"))))
card(
    "Despair from the Dark",
    Mandatory(on=Sent(source=("hand", "deck"), cause="effect", by=OPPONENT, from_you=True), do=[SpecialSummon(SELF)]),
)
card(
    "Desrook Archfiend",
    archfiend_upkeep(500),
    WhileFaceUp([rolls_against_targeting(3)]),
    Quick(
        where=HAND,
        on=Sent(ANY, destroyed=True, was=YOUR_MONSTER & Named("Terrorking Archfiend")),
        in_damage_step=True,
        limit="chain_by_name",
        cost=[Send(SELF)],
        target=one(THAT),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Destiny End Dragoon",
    Fusion([Named("Destiny HERO - Plasma"), Named("Destiny HERO - Dogma")], substitutes=False),
    Ignition(
        limit="turn",
        when=BEFORE_BATTLE,
        cost=[NO_BATTLE_PHASE],
        target=one(THEIR_MONSTER),
        do=[Remember("ATK", ATK(TARGET & face_up)), Destroy(TARGET), IfDone([Burn(Number("ATK"))])],
    ),
    OptionalIf(
        where=GRAVEYARD,
        on=YOUR_STANDBY_PHASE,
        cost=[Banish(one(your("graveyard") & Archetype("Destiny HERO")))],
        do=[SpecialSummon(SELF)],
    ),
)
card(
    "Destroyersaurus",
    Ignition(
        where=HAND, cost=[Discard(SELF, to_graveyard=True)], do=[Search(one(your("deck") & Named("Jurassic World")))]
    ),
)
card(
    "Destruction Cyclone", Mandatory(on=DESTROYED_BY_BATTLE, do=[Destroy(monster & (face_down | NonAttribute("WIND")))])
)
card(
    "Destructotron",
    Ignition(cost=[Pay(1000)], target=one(theirs & face_down & spell_or_trap), do=[Destroy(TARGET & face_down)]),
    Mandatory(on=END_PHASE, still=~Exists(yours & face_up & of_type("Psychic") & other), do=[Destroy(SELF)]),
)
