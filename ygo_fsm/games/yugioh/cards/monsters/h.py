"""Monsters whose names begin with H."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

FELL_IN_BATTLE = Was(Sent(ANY, destroyed=True, cause="battle"))

card("Hade-Hane", OptionalIf(on=FLIP, target=up_to(3, monster), do=[ToHand(TARGET)]))
card(
    "Hamon, Lord of Striking Thunder",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Send(exactly(3, yours & face_up & spell & subkind("continuous")))]),
    Mandatory(on=DESTROYS_BY_BATTLE, do=[Burn(1000)]),
    WhileFaceUp([Cannot("be_attacked", what=YOUR_MONSTER & other, while_=this(in_defense))]),
)
card(
    "Hand of Nephthys",
    Ignition(
        cost=[Tribute(OneOfEach((SELF, YOUR_MONSTER & other)))],
        do=[SpecialSummon(one(your("hand", "deck") & Named("Sacred Phoenix of Nephthys")))],
    ),
)

SAMURAI = YOUR_MONSTER & Archetype("Six Samurai")
card(
    "Hand of the Six Samurai",
    Ignition(
        when=Exists(SAMURAI & face_up & other), cost=[Tribute(one(SAMURAI))], target=one(monster), do=[Destroy(TARGET)]
    ),
)
card(
    "Handcuffs Dragon",
    Optional(
        on=Sent(destroyed=True, cause="battle", culprit=ATTACKER),
        when=Exists(CULPRIT & face_up),
        do=[Equip(SELF, to=CULPRIT)],
    ),
    WhileEquipCard([Stats("added", -1800, what=HOST)]),
    Optional(
        on=Sent(source=("spell",)),
        when=Exists(FORMER_HOST & Was(Sent(ANY, to=None, destroyed=True))),
        do=[SpecialSummon(SELF)],
    ),
)
card("Hane-Hane", flip_effect(ToHand(TARGET), target=one(monster)))
card("Hanewata", Quick(where=HAND, cost=[Discard(SELF)], do=[Impose(Prevent(Damage(YOU, battle=False)))]))
card(
    "Hannibal Necromancer",
    HoldsCounters("spell", 1),
    Mandatory(on=NORMAL_SUMMONED, do=[AddCounters(SELF, "spell")]),
    Ignition(cost=[RemoveCounters(SELF, "spell", 1)], target=one(face_up & trap), do=[Destroy(TARGET)]),
)
card(
    "Hardened Armed Dragon",
    SummonsItself(cost=[Send(one(your("hand") & (LEVEL >= 8)))]),
    Immediate(
        where=("graveyard", "banished"),
        on=Summon(LEVEL >= 7, ("tribute",)),
        when=this(UsedFor(THAT)),
        do=[Give(THAT, Prevent(Sent(to=None, destroyed=True, cause="effect")))],
    ),
)
card("Harpie Lady 1", AlwaysNamed("Harpie Lady"), WhileFaceUp([boost(attribute("WIND"), 300)]))
card("Harpie Lady 2", AlwaysNamed("Harpie Lady"), WhileFaceUp([Silences(subkind("flip"))]))
card(
    "Harpie Lady 3",
    AlwaysNamed("Harpie Lady"),
    Immediate(on=Battles("after_calculation", foe=ANY), do=[Give(FOE, Cannot("declare_attack"), "their_turn", nth=2)]),
)
card(
    "Harpie Lady Sisters",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Elegant Egotist")) | Exists(IT & properly_summoned)),
)
card(
    "Harpie Queen",
    WhileFaceUp([HasName("Harpie Lady")]),
    WhileIn(GRAVEYARD, [HasName("Harpie Lady")]),
    Ignition(
        where=HAND,
        cost=[Discard(SELF, to_graveyard=True)],
        do=[Search(one(your("deck") & Named("Harpies' Hunting Ground")))],
    ),
)

HARPIES = YOUR_MONSTER & face_up & Archetype("Harpie") & ~Named("Harpie's Pet Baby Dragon")
card(
    "Harpie's Pet Baby Dragon",
    WhileFaceUp(
        [
            Cannot("be_attacked", what=HARPIES),
            Stats("original", ORIGINAL_ATK(SELF) * 2, ORIGINAL_DEF(SELF) * 2, while_=Count(HARPIES) >= 2),
        ]
    ),
    Ignition(limit="turn", when=Count(HARPIES) >= 3, target=one(theirs), do=[Destroy(TARGET)]),
)

HARPIE_BONUS = Count(face_up & Named("Harpie Lady")) * 300
card("Harpie's Pet Dragon", WhileFaceUp([Stats("added", HARPIE_BONUS, HARPIE_BONUS)]))
card(
    "Harvest Angel of Wisdom",
    Optional(on=DESTROYED_BY_BATTLE, target=one(your("graveyard") & trap & subkind("counter")), do=[ToHand(TARGET)]),
)
card("Hayabusa Knight", WhileFaceUp([ExtraAttacks()]))
card(
    "Healing Wave Generator",
    Ignition(
        limit="turn", target=one(yours & face_up & (LEVEL >= 1) & other), do=[Gain(LEVEL(TARGET & face_up) * 100)]
    ),
)

ARMOURS = Stats("added", 500, 500, what=HOST)
card(
    "Heavy Mech Support Platform",
    *union(of_type("Machine"), ARMOURS, Instead(Sent(HOST, to=None, destroyed=True, cause="effect"), [Destroy(SELF)])),
)
erratum("Heavy Mech Support Platform", MODERN, *union(of_type("Machine"), ARMOURS, modern=True))
card(
    "Heavymetalfoes Electrumite",
    link(2, PENDULUM),
    OptionalIf(on=LINK_SUMMONED, do=[ToExtraDeck(one(your("deck") & PENDULUM))]),
    Ignition(
        limit="turn",
        target=one(yours & face_up & other),
        do=[Destroy(TARGET), Then([ToHand(one(your("extra") & face_up & PENDULUM & ~subkind("fusion")))], needed=True)],
    ),
    Mandatory(on=Sent(ANY, source=FIELD, to=None, was=yours & in_pendulum_zone), limit="turn_by_name", do=[Draw(1)]),
)
card(
    "Hecatrice",
    Ignition(
        where=HAND,
        cost=[Discard(SELF, to_graveyard=True)],
        do=[Search(one(your("deck") & Named("Valhalla, Hall of the Fallen")))],
    ),
)
card(
    "Hedge Guard",
    Quick(
        where=HAND,
        during="during_calculation",
        cost=[Send(SELF)],
        do=[
            fix(BATTLING & YOUR_MONSTER, ATK(IT) / 2, until="turn"),
            Give(THEM, Cannot("be_destroyed_by_battle"), "damage_step"),
        ],
    ),
)


def _shines(points: int) -> WhileFaceUp:
    light = Count(anyones("banished") & monster) * points
    return WhileFaceUp([Stats("base", light, light)])


def _rises_again(points: int) -> OptionalIf:
    return OptionalIf(
        where=GRAVEYARD,
        on=END_PHASE,
        when=this(FELL_IN_BATTLE),
        do=[SpecialSummon(SELF), IfDone([modify(THEM, points, points)])],
    )


card("Helios - The Primordial Sun", _shines(100))
card(
    "Helios Duo Megistus",
    SummonsItself(cost=[Tribute(one(YOUR_MONSTER & Named("Helios - The Primordial Sun")))]),
    _shines(200),
    _rises_again(300),
)
card(
    "Helios Trice Megistus",
    SummonsItself(cost=[Tribute(one(YOUR_MONSTER & Named("Helios Duo Megistus")))]),
    _shines(300),
    Immediate(on=Battles("damage_step_end", SELF & ATTACKER), when=Exists(THEIR_MONSTER), do=[AttackAgain()]),
    _rises_again(500),
)
CYCLES_A_CARD = [Draw(1), Then([ToDeck(one(your("hand")), on_bottom=True)])]
card("Helping Robo for Combat", Mandatory(on=Battles("after_calculation", foe=destroyed_by_battle), do=CYCLES_A_CARD))
erratum(
    "Helping Robo for Combat",
    MODERN,
    Mandatory(id="trigger after_calculation", on=replace(DESTROYS_BY_BATTLE, to=None), do=CYCLES_A_CARD),
)
card(
    "Helpoemer",
    SpecialSummonOnlyIf(~Exists(IT & anyones("graveyard"))),
    Immediate(on=DESTROYED_BY_BATTLE, despite_negation=True, do=[Mark(SELF, "was destroyed by battle")]),
    Mandatory(
        where=GRAVEYARD,
        on=InPhase("end_of_battle_phase", OPPONENT),
        still=this(Noted("was destroyed by battle")),
        limit="turn",
        do=[DISCARDS_AT_RANDOM],
    ),
)
card(
    "Herald of Creation",
    Ignition(limit="turn", cost=[DISCARD_ONE], target=one(your("graveyard") & (LEVEL >= 7)), do=[ToHand(TARGET)]),
)


def _herald(on: Activation) -> Quick:
    return Quick(
        where=HAND, on=on, cost=[Send(OneOfEach((SELF, your("hand") & of_type("Fairy") & other)))], do=[NegateLink()]
    )


card("Herald of Green Light", _herald(Activation(spell, OPPONENT, of_card=True)))
card("Herald of Orange Light", _herald(Activation(monster, OPPONENT)))
card("Herald of Purple Light", _herald(Activation(trap, OPPONENT, of_card=True)))
card(
    "Herald of the Arc Light",
    synchro(),
    WhileFaceUp([Divert(Sent(monster, source=("hand", "deck")), "banished", order=-2)]),
    answers_a_card_or_monster([Tribute(SELF)]),
    OptionalIf(on=SENT_TO_GRAVEYARD, do=[to_hand_from_deck(subkind("ritual"))]),
)
card("Hero Kid", Optional(on=SPECIAL_SUMMONED, do=[SpecialSummon(any_number(your("deck") & Named("Hero Kid")))]))
card(
    "Hi-Speedroid Chanbara",
    synchro(),
    summoned_once_a_turn("Hi-Speedroid Chanbara"),
    WhileFaceUp([TWICE]),
    Mandatory(on=Battles("damage_step_start"), do=[modify(SELF, 200)]),
    OptionalIf(
        on=SENT_TO_GRAVEYARD, target=one(your("banished") & ~face_down & Archetype("Speedroid")), do=[ToHand(TARGET)]
    ),
)
card("Hieracosphinx", WhileFaceUp([Cannot("be_attacked", what=YOUR_MONSTER & face_down)]))
card("Hiita the Fire Charmer", *charmer("FIRE"))

FIRE = monster & attribute("FIRE")


def finds_fire(on: Sent) -> OptionalIf:
    """One effect with two events: a battle counts on either field, an effect only on its owner's."""
    return OptionalIf(on=on, limit="turn_shared_by_name", do=[to_hand_from_deck(FIRE & (DEF <= 1500))])


card(
    "Hiita the Fire Charmer, Ablaze",
    link(2, including=FIRE),
    Ignition(
        limit="turn_by_name", target=one(opponents("graveyard") & FIRE), do=[SpecialSummon(TARGET, zone=POINTED_AT)]
    ),
    replace(finds_fire(Sent(to=None, destroyed=True, cause="battle", was=CameBy(("link",)))), id="trigger moved"),
    replace(
        finds_fire(Sent(to=None, destroyed=True, cause="effect", by=OPPONENT, from_you=True, was=CameBy(("link",)))),
        id="destroyed by effect",
    ),
)

BURNS_THEIR_HAND = Immediate(on=TurnBegins(OPPONENT), do=[Discard(opponents("hand"))])
card(
    "Hino-Kagu-Tsuchi",
    *SPIRIT,
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Impose(Lingering(BURNS_THEIR_HAND), "their_next_turn")]),
)
BURNS_IT_BEFORE_THE_DRAW = Before(WouldDraw(EITHER), [Discard(opponents("hand"))])
erratum(
    "Hino-Kagu-Tsuchi",
    MODERN,
    *SPIRIT,
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Impose(BURNS_IT_BEFORE_THE_DRAW, "next_turn")]),
)
card("Hiro's Shadow Scout", flip_effect(Draw(3, OPPONENT), Reveal(THEM), Afterwards([Discard(THEM & spell)])))
card(
    "Homunculus the Alchemic Being",
    Ignition(limit="turn", cost=[Declare("Attribute")], do=[Give(SELF & face_up, Becomes("attribute", AS_DECLARED))]),
)
card(
    "Honest",
    Ignition(do=[ToHand(SELF)]),
    Quick(
        where=HAND,
        when=DAMAGE_STEP & ~CALCULATED & Exists(FoeOf(yours & face_up & attribute("LIGHT")) & face_up),
        cost=[Send(SELF)],
        do=[IfAble([modify(BATTLING & YOUR_MONSTER, ATK(FoeOf(YOUR_MONSTER) & face_up), until="turn")])],
    ),
)
card("Horseytail", Mandatory(on=DESTROYED_BY_BATTLE, do=[Tokens("Horseytail Token", to=OPPONENT)]))
card(
    "Horus the Black Flame Dragon LV4",
    WhileFaceUp([Cannot("switch_control")]),
    levels_up_to("Horus the Black Flame Dragon LV6"),
)
card(
    "Horus the Black Flame Dragon LV6",
    WhileFaceUp([Unaffected(spell)]),
    levels_up_to("Horus the Black Flame Dragon LV8"),
)
card(
    "Horus the Black Flame Dragon LV8",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Horus the Black Flame Dragon LV6"))),
    Quick(on=Activation(spell, of_card=True), still=STILL_FACE_UP, do=[NegateLink()]),
)
card(
    "Horus' Servant",
    WhileFaceUp([Cannot("be_targeted", what=face_up & Archetype("Horus the Black Flame Dragon"), who=OPPONENT)]),
)
card("Hoshiningen", WhileFaceUp([Stats("added", 500, what=LIGHT), Stats("added", -400, what=DARK)]))
card("Howling Insect", recruiter(of_type("Insect") & (ATK <= 1500), FACE_UP))
card("Humanoid Worm Drake", fusion_of("Worm Drake", "Humanoid Slime"))
card("Hungry Burger")

YOUR_WINDS = yours & face_up & attribute("WIND")
card(
    "Hunter Owl",
    WhileFaceUp([Stats("added", Count(YOUR_WINDS) * 500), Cannot("be_attacked", while_=Exists(YOUR_WINDS & other))]),
)
card("Hydra Viper", WhileFaceUp([Costs("attack", [Tribute(one(YOUR_MONSTER & of_type("Aqua")))]), ExtraAttacks(2)]))
card("Hydrogeddon", Optional(on=DESTROYS_BY_BATTLE, do=[SpecialSummon(one(your("deck") & Named("Hydrogeddon")))]))
card("Hyena", Optional(on=DESTROYED_BY_BATTLE, do=[SpecialSummon(any_number(your("deck") & Named("Hyena")))]))
card(
    "Hyper Hammerhead",
    Mandatory(
        on=Battles("damage_step_end", foe=on_field),
        when=CALCULATED,
        where=EVEN_IF_GONE,
        do=[ToHand(FOE)],
    ),
)
card(
    "Hyper Psychic Blaster",
    synchro(others=of_type("Psychic")),
    WhileFaceUp([PIERCES]),
    Mandatory(
        on=Battles("damage_step_end", SELF & ATTACKER, foe=ATTACKED_IN_DEFENSE),
        when=CALCULATED & (ATK(ATTACKER) > DEF(DEFENDER)),
        where=EVEN_IF_GONE,
        do=[Gain(ATK(ATTACKER) - DEF(DEFENDER))],
    ),
)
card(
    "Hyper Psychic Blaster/Assault Mode",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Assault Mode Activate"))),
    Mandatory(on=Battles("damage_step_end", foe=ANY), when=CALCULATED, do=[Burn(DEF(FOE)), Gain(ATK(FOE))]),
    Optional(
        on=Sent(source=FIELD, to=None, destroyed=True, was=ANY),
        target=one(your("graveyard") & Named("Hyper Psychic Blaster")),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Hyper Synchron",
    Mandatory(
        where=GRAVEYARD,
        on=Summon(of_type("Dragon"), ("synchro",)),
        when=this(UsedFor(THAT)),
        do=[modify(THAT, 800), Give(THEM, Lingering(Immediate(on=END_PHASE, do=[Banish(SELF)])))],
    ),
)
card("Hysteric Fairy", Ignition(cost=[Tribute(exactly(2, YOUR_MONSTER))], do=[Gain(1000)]))
