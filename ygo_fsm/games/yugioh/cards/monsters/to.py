"""Monsters whose names begin with "To"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Tongue Twister",
    Immediate(on=TRIBUTE_SUMMONED, despite_negation=True, do=[Mark(SELF, "was Tribute Summoned")]),
    Mandatory(on=Sent(source=FIELD, was=Noted("was Tribute Summoned")), do=[Draw(2), Afterwards([Banish(SELF)])]),
)

card("Toon Cannon Soldier", *TOON, Ignition(cost=[Tribute(one(YOUR_MONSTER))], do=[Burn(500)]))

RIVAL_TOONS = theirs & face_up & subkind("toon")
MASTERS = anyones("graveyard") & (Named("Dark Magician") | Named("Magician of Black Chaos"))
card(
    "Toon Dark Magician Girl",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonedOnlyIf(Exists(yours & TOON_WORLD)),
    SummonsItself(cost=[UseForSummon(Tributes((1,), "special"), tribute=True)]),
    WhileFaceUp(
        [
            Can("attack_directly", while_=~Exists(RIVAL_TOONS)),
            Cannot("be_attacked", by=SELF, what=THEIR_MONSTER & ~RIVAL_TOONS, while_=Exists(RIVAL_TOONS)),
            Stats("added", Count(MASTERS) * 300),
        ]
    ),
    FALLS_WITH_TOON_WORLD,
)
card("Toon Gemini Elf", *TOON, Mandatory(on=DEALS_BATTLE_DAMAGE, do=[DISCARDS_AT_RANDOM]))
card(
    "Toon Goblin Attack Force",
    *TOON,
    TIRES_AFTER_ATTACKING,
)
card("Toon Masked Sorcerer", *TOON, Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Draw(1)]))
card("Toon Mermaid", *first_toon())
erratum("Toon Mermaid", MODERN, *first_toon(tributes=0))
card("Toon Summoned Skull", *first_toon())
erratum("Toon Summoned Skull", MODERN, *first_toon(tributes=1))
card(
    "Topologic Bomber Dragon",
    link(2, EFFECT_MONSTER, or_more=True),
    Mandatory(
        on=Summon(monster & other & PointedAt(LINK), SPECIAL_SUMMON),
        when=~this(just_summoned),
        limit="chain",
        do=[Destroy(monster & in_main_zone), Impose(Cannot("attack", what=YOUR_MONSTER & other))],
    ),
    Mandatory(on=Battles("after_calculation", SELF & ATTACKER, foe=ANY), do=[Burn(ORIGINAL_ATK(FOE))]),
)

SEALS_TRAPS = Immediate(
    on=Attack(StayedFaceUp("Summoned")), do=[Impose(Cannot("be_activated", what=trap, who=OPPONENT), "damage_step")]
)
card(
    "Torapart",
    AsTuner(only_for=of_type("Warrior")),
    Immediate(
        where=("graveyard", "banished"),
        on=Summon(monster, ("synchro",)),
        when=this(UsedFor(THAT)),
        do=[Choose(THAT, into="Summoned"), As(THAT_PLAYER, [Impose(Lingering(SEALS_TRAPS), "always")])],
    ),
)
card("Tornado Dragon", xyz(2), Quick(limit="turn", cost=[detach()], target=one(spell_or_trap), do=[Destroy(TARGET)]))
card("Tornado Bird", flip_effect(ToHand(TARGET), target=exactly(2, spell_or_trap)))
card("Torpedo Fish", WhileFaceUp([Unaffected(spell, while_=UMI)]))
TAKES_THE_FIELD = Summon(SELF, (*NORMAL_SUMMON, "flip"))
ATTACKS_IN_DEFENSE = WhileFaceUp([Can("attack_in_defense")])
card("Total Defense Shogun", Immediate(on=TAKES_THE_FIELD, do=[CROUCH]), ATTACKS_IN_DEFENSE)
erratum("Total Defense Shogun", MODERN, Mandatory(on=TAKES_THE_FIELD, do=[CROUCH]), ATTACKS_IN_DEFENSE)


def _totem_dragon(limit: Limit | None) -> list[Clause]:
    return [
        CountsAsTwoTributes(of_type("Dragon")),
        OptionalIf(
            where=GRAVEYARD,
            on=YOUR_STANDBY_PHASE,
            limit=limit,
            when=~Exists(your("graveyard") & monster & ~of_type("Dragon")),
            still=NO_MONSTERS,
            do=[SpecialSummon(SELF, ATTACK), BANISHED_LATER],
        ),
    ]


card("Totem Dragon", *_totem_dragon(None))
erratum("Totem Dragon", MODERN, *_totem_dragon("turn"))

SMASHED = Sent(ANY, source=("spell",), destroyed=True, cause="effect", by=OPPONENT, from_you=True, was=face_down)
WAS_SMASHED = Called(Was(SMASHED), "that was destroyed this turn by an opposing effect while Set as a Spell")
card(
    "Toy Magician",
    SetsAsSpell(),
    Mandatory(where=GRAVEYARD, on=END_PHASE, when=this(WAS_SMASHED), do=[SpecialSummon(SELF)]),
    Mandatory(on=FLIP_SUMMONED, do=[Destroy(as_many_as(Count(face_up & Named("Toy Magician")), spell_or_trap))]),
)
