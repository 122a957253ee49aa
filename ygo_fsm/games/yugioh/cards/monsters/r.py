"""Monsters whose names begin with R."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Reaper of the Cards",
    flip_effect(Reveal(TARGET & face_down), Destroy(TARGET & trap), target=one(trap | (spell & face_down))),
)
card(
    "Reaper on the Nightmare",
    fusion_of("Spirit Reaper", "Nightmare Horse"),
    WhileFaceUp([Cannot("be_destroyed_by_battle"), Can("attack_directly")]),
    *DIES_WHEN_TARGETED,
    DISCARDS_ON_DIRECT_HIT,
)

EMPTY_HAND = ~Exists(your("hand"))
card("Reborn Zombie", WhileFaceUp([Cannot("be_destroyed_by_battle", while_=EMPTY_HAND & this(in_attack))]))
card(
    "Red Dragon Archfiend",
    synchro(),
    Mandatory(
        on=Battles("after_calculation", SELF & ATTACKER, foe=in_defense),
        when=CALCULATED,
        do=[Destroy(THEIR_MONSTER & in_defense)],
    ),
    Mandatory(on=YOUR_END_PHASE, still=STILL_FACE_UP, do=[Destroy(YOUR_MONSTER & other & ~Marked("attacked"))]),
)
card(
    "Red Dragon Archfiend/Assault Mode",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Assault Mode Activate"))),
    Mandatory(on=Battles("after_calculation", SELF & ATTACKER), when=CALCULATED, do=[Destroy(monster & other)]),
    Optional(
        on=replace(DESTROYED, was=ANY),
        target=one(your("graveyard") & Named("Red Dragon Archfiend")),
        do=[SpecialSummon(TARGET)],
    ),
)

IN_METAL = Called(Such(Exists(AttachedTo(IT) & Named("Metalmorph"))), 'equipped with "Metalmorph"')
card(
    "Red-Eyes Black Metal Dragon",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(where=("deck",), cost=[Tribute(one(YOUR_MONSTER & Named("Red-Eyes B. Dragon") & IN_METAL))]),
)
card(
    "Red-Eyes Darkness Dragon",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(one(YOUR_MONSTER & Named("Red-Eyes B. Dragon")))]),
    WhileFaceUp([Stats("added", Count(your("graveyard") & of_type("Dragon")) * 300)]),
)
DARKNESS_METAL = Named("Red-Eyes Darkness Metal Dragon")
TAKES_A_DRAGONS_PLACE = SummonsItself(cost=[Banish(one(yours & face_up & of_type("Dragon")))])
CALLS_A_DRAGON = [SpecialSummon(one(your("hand", "graveyard") & of_type("Dragon") & ~DARKNESS_METAL))]
card("Red-Eyes Darkness Metal Dragon", TAKES_A_DRAGONS_PLACE, Ignition(limit="turn", do=CALLS_A_DRAGON))
erratum(
    "Red-Eyes Darkness Metal Dragon",
    MODERN,
    replace(
        TAKES_A_DRAGONS_PLACE,
        when=~Happened(Summon(DARKNESS_METAL & Noted("come this way"), by=YOU)),
        notes={"come this way": 1},
    ),
    Ignition(limit="turn_by_name", do=CALLS_A_DRAGON),
)
card(
    "Red-Eyes Wyvern",
    OptionalIf(
        where=GRAVEYARD,
        on=YOUR_END_PHASE,
        when=~Did("normal_summon"),
        cost=[Banish(SELF)],
        target=one(your("graveyard") & Archetype("Red-Eyes") & monster & other),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Red-Eyes Zombie Dragon",
    WhileIn(HAND, [NormalSummonWith((1,), among=of_type("Zombie"))]),
    Optional(on=replace(DESTROYS_BY_BATTLE, was=of_type("Zombie"), now=of_type("Zombie")), do=[SpecialSummon(THAT)]),
)
card("Red Gadget", Optional(on=NORMAL_OR_SPECIAL_SUMMONED, do=[to_hand_from_deck(Named("Yellow Gadget"))]))
card(
    "Red Ogre",
    Optional(
        on=NORMAL_SUMMONED,
        cost=[Send(up_to(Count(on_field), your("hand")), into="sent")],
        target=exactly(Number("sent"), on_field),
        do=[ToHand(TARGET)],
    ),
)


def _reflects(attacked: Filter, still: Condition | None = None) -> list[Clause]:
    reflection = [Burn(ATK(FOE & face_up)), IfDone([Mark(SELF, "dealt its damage")])]
    return [
        Mandatory(on=Battles("before_calculation", SELF & attacked), still=still, do=reflection),
        Mandatory(on=Battles("recoil"), when=this(Marked("dealt its damage")), do=[Destroy(SELF)]),
    ]


# In 2005 it is enough that Final Attack Orders stands it up as it is flipped.
card("Reflect Bounder", *_reflects(DEFENDER, still=~this(in_defense)))
erratum("Reflect Bounder", EDISON, *_reflects(ATTACKED_IN_ATTACK))
card(
    "Regenerating Mummy", Mandatory(on=Sent(source=HAND, cause="effect", by=OPPONENT, from_you=True), do=[ToHand(SELF)])
)
card("Regenerating Rose", Optional(on=DESTROYED_BY_BATTLE, do=[Tokens("Regenerating Rose Token", 2, FACE_UP)]))
card("Regulus", Ignition(limit="turn", target=one(your("graveyard") & spell & subkind("field")), do=[ToDeck(TARGET)]))
card(
    "Reign-Beaux, Overlord of Dark World",
    Mandatory(
        on=Sent(source=HAND, how="discard", cause="effect", by=OPPONENT, from_you=True),
        do=[SpecialSummon(SELF, notes={"own effect": 1})],
    ),
    Mandatory(
        on=Summon(SELF & Called(Remembers("own effect"), "that was brought by its own effect"), SPECIAL_SUMMON),
        do=[OneOf([Destroy(THEIR_MONSTER), Destroy(theirs & spell_or_trap)])],
    ),
)

PSYCHIC = of_type("Psychic")
card(
    "Reinforced Human Psychic Borg",
    Ignition(when=Times(Activation(SELF)) < 2, cost=[Banish(one(your("graveyard") & PSYCHIC))], do=[modify(SELF, 500)]),
)

PASSES_THE_DAMAGE_ON = Mandatory(on=Battles("after_calculation"), when=DAMAGE_DUE > 0, do=[Burn(DAMAGE_DUE)])
WHEN_SAVED = Impose(Lingering(PASSES_THE_DAMAGE_ON, once=True), "damage_step")
card("Relinquished", *absorbs(WHEN_SAVED))
# By then the monster that was destroyed in its place has gone.
SHARES_THE_DAMAGE = Immediate(on=Damage(YOU, battle=True, through=SELF), do=[Burn(THAT_DAMAGE)])
erratum(
    "Relinquished",
    EDISON,
    *absorbs(Impose(Lingering(SHARES_THE_DAMAGE, once=True), "damage_step"), layer="base"),
    replace(SHARES_THE_DAMAGE, id="trigger damaged", when=Exists(absorbed)),
)
card(
    "Relinquished Anima",
    link(1, LEVEL.equals(1) & ~TOKEN),
    Ignition(
        limit="turn_by_name",
        when=~Exists(absorbed),
        target=one(FACE_UP_MONSTER & POINTED_AT),
        do=[Equip(TARGET & face_up, to=SELF)],
    ),
    WhileFaceUp([Stats("added", ATK(absorbed))]),
)
card(
    "Relinquished Spider",
    Ignition(
        when=Count(your("graveyard") & of_type("Insect")) >= 4,
        cost=[Tribute(SELF)],
        do=[Destroy(THEIR_FACE_UP & in_defense)],
    ),
)

CALLS_BEASTS = SpecialSummon(exactly(2, your("deck") & of_type("Beast") & (LEVEL <= 3)), into="Summoned")
THEY_EXPIRE = Later("end_phase", [Destroy(StayedFaceUp("Summoned"))])
card("Rescue Cat", Ignition(cost=[Send(SELF)], do=[CALLS_BEASTS, THEY_EXPIRE]))
erratum(
    "Rescue Cat",
    MODERN,
    Ignition(limit="turn_by_name", cost=[Send(SELF)], do=[CALLS_BEASTS, WITHOUT_EFFECTS, THEY_EXPIRE]),
)
card(
    "Rescueroid",
    Optional(
        on=Sent(Archetype("roid"), destroyed=True, cause="battle", from_you=True),
        still=STILL_FACE_UP,
        do=[ToHand(THAT)],
    ),
)
card(
    "Reshef the Dark Being",
    Ignition(
        limit="turn",
        cost=[Discard(one(your("hand") & spell))],
        target=one(THEIR_MONSTER),
        do=[TakeControl(TARGET, "end_phase")],
    ),
)
card(
    "Return Zombie",
    OptionalIf(where=GRAVEYARD, on=YOUR_STANDBY_PHASE, still=EMPTY_HAND, cost=[Pay(500)], do=[ToHand(SELF)]),
)
card(
    "Revival Jam",
    Optional(
        on=DESTROYED_BY_BATTLE, cost=[Pay(1000)], do=[Later("standby_phase", [SpecialSummon(SELF, DEFENSE)], whose=YOU)]
    ),
)
card(
    "Revived King Ha Des",
    synchro(Named("Plaguespreader Zombie"), of_type("Zombie")),
    WhileFaceUp([Silences(what=yours & of_type("Zombie"))]),
)
card(
    "Rigorous Reaver",
    flip_effect(EachPlayer([Discard(one(your("hand")))])),
    Mandatory(on=would_lose_battle(), do=[modify(CULPRIT, -500, -500)]),
)
card(
    "Rinyan, Lightsworn Rogue", flip_effect(ToDeck(TARGET), Then([Draw(1)]), target=one(your("graveyard") & LIGHTSWORN))
)
card("Ritual Raven", WholeRitualTribute(attribute("DARK")))

card(
    "Ruin, Queen of Oblivion",
    Optional(on=replace(FELLS_ITS_FOE, what=SELF & ATTACKER), do=[AttackAgain(again_and_again=True)]),
)
erratum(
    "Ruin, Queen of Oblivion", MODERN, Optional(on=replace(FELLS_ITS_FOE, what=SELF & ATTACKER), do=[AttackAgain()])
)
card(
    "Ryko, Lightsworn Hunter",
    Mandatory(on=FLIP, cost=[May([Target(one(on_field))])], do=[Destroy(TARGET), Afterwards([Mill(3)])]),
)
erratum("Ryko, Lightsworn Hunter", MODERN, flip_effect(May([Destroy(one(on_field))]), Mill(3)))
card("Ryu-Kishin Clown", Mandatory(on=Summon(), target=one(FACE_UP_MONSTER), do=[ChangePosition(TARGET & face_up)]))
card("Ryu Kokki", slays("Warrior", "Spellcaster"))
card(
    "Ryu Senshi",
    Fusion([Named("Warrior Dai Grepher"), Named("Spirit Ryu")], substitutes=False),
    Quick(
        on=Activation(trap & subkind("normal"), of_card=True),
        still=STILL_FACE_UP,
        cost=[Pay(1000)],
        do=[NegateLink("effect", destroy=False)],
    ),
    WhileFaceUp([Repels(spell)]),
)
