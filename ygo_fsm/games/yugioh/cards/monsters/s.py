"""Monsters whose names begin with S."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "S:P Little Knight",
    link(2, EFFECT_MONSTER),
    OptionalIf(
        on=Summon(SELF, ("link",), using=subkind("fusion", "synchro", "xyz", "link")),
        limit="turn_by_name",
        target=one(anyones(*FIELD, "graveyard")),
        do=[Banish(TARGET), Impose(Cannot("attack_directly", what=YOUR_MONSTER))],
    ),
    Quick(
        on=THEY_ACTIVATE,
        limit="turn_by_name",
        target=OneOfEach((YOUR_MONSTER & face_up, FACE_UP_MONSTER)),
        do=[
            If(
                Count(TARGET).equals(2),
                [
                    Choose(TARGET, into="chosen"),
                    Banish(THEM, as_it_lies=True),
                    IfDone([Later("end_phase", [ReturnToField(THEM, was="chosen")])]),
                ],
            )
        ],
    ),
)

card("Sacred Crane", Mandatory(on=SPECIAL_SUMMONED, do=[Draw(1)]))
card(
    "Sacred Phoenix of Nephthys",
    Immediate(
        on=Sent(destroyed=True, cause="effect", was=monster),
        despite_negation=True,
        do=[Schedule(SELF, "is due to return")],
    ),
    Mandatory(
        where=GRAVEYARD,
        on=YOUR_STANDBY_PHASE,
        when=this(Marked("is due to return")),
        limit="turn",
        do=[SpecialSummon(SELF, notes={"rebirth": 1})],
    ),
    Mandatory(on=Summon(SELF & Remembers("rebirth")), do=[Destroy(spell_or_trap)]),
)
card(
    "Sand Gambler",
    Ignition(
        limit="turn",
        do=[
            TossCoins(3),
            If(Number("lucky").equals(3), [Destroy(THEIR_MONSTER)]),
            If(Number("lucky").equals(0), [Destroy(YOUR_MONSTER)]),
        ],
    ),
)

card("Sanga of the Thunder", DISARMS_ITS_ATTACKER)
card("Sangan", searches(ATK <= 1500))
erratum("Sangan", MODERN, searches_and_seals(ATK <= 1500))
card("Sanwitch", fusion_of("Sangan", "Witch of the Black Forest"))
card("Sasuke Samurai", KILLS_UNFLIPPED)
card(
    "Sasuke Samurai #2",
    Ignition(
        limit="turn",
        cost=[Pay(800)],
        do=[
            Impose(Cannot(act, what=spell_or_trap, while_=~During("end")))
            for act in ("be_activated", "activate_effects")
        ],
    ),
)
card("Sasuke Samurai #3", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Draw(7 - Count(opponents("hand")), OPPONENT)]))
card(
    "Sasuke Samurai #4",
    Mandatory(
        on=Battles("damage_step_start", foe=ANY),
        do=[*CALLS_A_COIN, If(CALLED_RIGHT, [Destroy(FOE)])],
    ),
)
card("Second Goblin", *union(Named("Giant Orc")), Ignition(where=("spell",), limit="turn", do=[ChangePosition(HOST)]))
card(
    "Senju of the Thousand Hands",
    Optional(on=Summon(SELF, (*NORMAL_SUMMON, "flip")), do=[Search(one(your("deck") & monster & subkind("ritual")))]),
)
card(
    "Serpentine Princess",
    Mandatory(
        on=Sent(source=("monster",), to="deck", was=face_up), do=[SpecialSummon(one(your("deck") & (LEVEL <= 3)))]
    ),
)
card("Servant of Catabolism", WhileFaceUp([Can("attack_directly")]))
card("Shadow Ghoul", WhileFaceUp([Stats("added", Count(your("graveyard") & monster) * 100)]))
card(
    "Shadow Tamer",
    flip_effect(
        TakeControl(TARGET & face_up & of_type("Fiend"), "end_phase"), target=one(THEIR_FACE_UP & of_type("Fiend"))
    ),
)
card(
    "Shadowknight Archfiend",
    archfiend_upkeep(900),
    WhileFaceUp([rolls_against_targeting(3), AlterDamage(DEALS_BATTLE_DAMAGE, THAT_DAMAGE / 2, order=1)]),
)
card("Shadowslayer", WhileFaceUp([Can("attack_directly", while_=~Exists(THEIR_MONSTER & in_attack))]))
card(
    "Shinato, King of a Higher Plane",
    Mandatory(on=Sent(in_defense, destroyed=True, cause="battle", culprit=SELF), do=[Burn(ORIGINAL_ATK(THAT))]),
)
card("Shining Angel", recruiter(attribute("LIGHT") & (ATK <= 1500)))

OF_SYNCHROS = (synchro(subkind("synchro"), subkind("synchro"), 2), SpecialSummonOnlyIf(NEVER, or_by=("synchro",)))
card(
    "Shooting Quasar Dragon",
    *OF_SYNCHROS,
    WhileFaceUp([ExtraAttacks(NoteOf("materials") - 2)]),
    Quick(on=Activation(), limit="turn", do=[NegateLink()]),
    Optional(on=LEAVES_FIELD, do=[SpecialSummon(one(your("extra") & Named("Shooting Star Dragon")))]),
)
TUNERS_FOUND = Count(EXCAVATED & subkind("tuner"))
card(
    "Shooting Star Dragon",
    synchro(subkind("synchro"), Named("Stardust Dragon"), at_most=1),
    Ignition(
        limit="turn",
        when=Count(your("deck")) >= 5,
        do=[
            Excavate(5),
            If(TUNERS_FOUND >= 1, [Give(SELF, ExtraAttacks(TUNERS_FOUND - 1), "turn")], otherwise=[WILL_NOT_ATTACK]),
            ShuffleDecks(YOU),
        ],
    ),
    Quick(on=Activation(destroying=on_field), limit="turn", do=[NegateLink("effect")]),
    Optional(
        on=OPPONENT_ATTACKS,
        limit="turn",
        target=one(ATTACKER),
        do=[Banish(SELF), IfDone([Mark(THEM, "banished itself"), NegateAttack()])],
    ),
    Mandatory(where=("banished",), on=END_PHASE, when=this(Marked("banished itself")), do=[SpecialSummon(SELF)]),
)
card(
    "Silent Swordsman LV3",
    WhileFaceUp([Prevent(WouldResolve(spell, OPPONENT, targeting=SELF)), Negate(what=theirs & spell & attached)]),
    Optional(
        on=YOUR_STANDBY_PHASE,
        when=~this(Marked("arrived") | Marked("flipped")),
        cost=[Send(SELF)],
        do=[SpecialSummon(one(your("hand", "deck") & Named("Silent Swordsman LV5")))],
    ),
)
card(
    "Silent Swordsman LV5",
    WhileFaceUp([Unaffected(spell & their_side)]),
    Immediate(on=STRIKES_DIRECTLY, do=[Schedule(SELF, "is due to level up")]),
    Optional(
        on=YOUR_STANDBY_PHASE,
        when=this(Marked("is due to level up")),
        cost=[Send(SELF)],
        do=[SpecialSummon(one(your("hand", "deck") & Named("Silent Swordsman LV7")))],
    ),
)
card(
    "Silent Swordsman LV7",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Silent Swordsman LV5"))),
    WhileFaceUp([Negate(what=on_field & spell)]),
)
card(
    "Silpheed",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & attribute("WIND")))]),
    Mandatory(on=DESTROYED_BY_BATTLE, do=[DISCARDS_AT_RANDOM]),
)
card("Sinister Serpent", OptionalIf(where=GRAVEYARD, on=YOUR_STANDBY_PHASE, do=[ToHand(SELF)]))
erratum(
    "Sinister Serpent",
    MODERN,
    OptionalIf(
        where=GRAVEYARD,
        on=YOUR_STANDBY_PHASE,
        limit="turn_by_name",
        do=[
            ToHand(SELF),
            Later("end_phase", [Banish(one(your("graveyard") & Named("Sinister Serpent")))], whose=OPPONENT),
        ],
    ),
)

SLATE_GROWS = flip_effect(modify(SELF, 500, 500))
SLATE_WEAKENS = Mandatory(on=Sent(to=None, destroyed=True, cause="battle"), do=[modify(CULPRIT, -500, -500)])
SLATE_IS_BEATEN = Battles("after_calculation", SELF & destroyed_by_battle)
card(
    "Slate Warrior",
    SLATE_GROWS,
    Mandatory(on=SLATE_IS_BEATEN, when=~this(negated), do=[modify(FOE, -500, -500)]),
    # By a ruling, what negates it on the field does not stop the loss.
    replace(SLATE_WEAKENS, on=Sent(to=None, destroyed=True, cause="battle", was=negated)),
)
erratum("Slate Warrior", EDISON, SLATE_GROWS, Mandatory(on=SLATE_IS_BEATEN, do=[modify(FOE, -500, -500)]))
erratum("Slate Warrior", MODERN, SLATE_GROWS, SLATE_WEAKENS)
card(
    "Solar Flare Dragon",
    WhileFaceUp([Cannot("be_attacked", while_=Exists(yours & face_up & of_type("Pyro") & other))]),
    Mandatory(on=YOUR_END_PHASE, do=[Burn(500)]),
)
card(
    "Sonic Bird",
    Optional(on=Summon(SELF, (*NORMAL_SUMMON, "flip")), do=[Search(one(your("deck") & spell & subkind("ritual")))]),
)
card("Sonic Jammer", flip_effect(Impose(Cannot("be_activated", what=spell, who=OPPONENT), "next_turn")))
card(
    "Sorcerer of Dark Magic",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(exactly(2, YOUR_MONSTER & of_type("Spellcaster") & (LEVEL >= 6)))]),
    Quick(on=Activation(trap, of_card=True), still=STILL_FACE_UP, do=[NegateLink()]),
)
card(
    "Soul-Absorbing Bone Tower",
    WhileFaceUp([Cannot("be_attacked", while_=Exists(yours & face_up & of_type("Zombie") & other))]),
    Mandatory(
        on=Summon(face_up & of_type("Zombie"), SPECIAL_SUMMON), when=~this(just_summoned), do=[Mill(2, OPPONENT)]
    ),
)
card(
    "Soul of Purity and Light",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(exactly(2, your("graveyard") & LIGHT))]),
    WhileFaceUp([Stats("added", -300, what=THEIR_MONSTER, while_=THEIR_TURN & During("battle"))]),
)
card("St. Joan", fusion_of("The Forgiving Maiden", "Darklord Marie"))
card("Star Boy", WhileFaceUp([boost(attribute("WATER"), 500), boost(attribute("FIRE"), -400)]))
card(
    "Stardust Dragon",
    synchro(),
    Quick(
        on=Activation(destroying=on_field),
        cost=[Tribute(SELF, into="Tributed")],
        do=[NegateLink(), IfAble([Mark(Var("Tributed"), "used its negation")])],
    ),
    OptionalIf(where=GRAVEYARD, on=END_PHASE, when=this(Marked("used its negation")), do=[SpecialSummon(SELF)]),
)
card(
    "Stardust Sifr Divine Dragon",
    *OF_SYNCHROS,
    WhileFaceUp([Prevent(replace(would_be_destroyed(yours), was=ANY), limit="turn_for_each")]),
    Quick(
        on=THEIR_MONSTER_EFFECT,
        limit="turn",
        do=[NegateLink("effect", destroy=False), IfDone([Destroy(one(on_field))])],
    ),
    Ignition(
        where=GRAVEYARD,
        cost=[Banish(SELF)],
        target=one(your("graveyard") & monster & Archetype("Stardust") & (LEVEL <= 8)),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Stargazer Magician",
    *pendulum(magician_scale(spell)),
    Optional(
        on=Sent(ANY, source=FIELD, to="hand", cause="effect", by=OPPONENT, now=your("hand")),
        still=HOW_MANY.equals(1) & Answers(Sent(ANY, to="hand", was=YOUR_MONSTER & face_up & PENDULUM & other)),
        limit="turn",
        do=[SpecialSummon(one(your("hand") & Like("name", "that")))],
    ),
)
card("Stealth Bird", TURNS_ITSELF_DOWN, Mandatory(on=FLIP_SUMMONED, do=[Burn(1000)]))
card(
    "Steel Scorpion",
    Mandatory(
        on=Battles("after_calculation", SELF & DEFENDER, foe=~of_type("Machine")),
        do=[
            Choose(FOE, into="attacker"),
            Later("end_phase", [Destroy(StayedFaceUp("attacker"))], whose=OPPONENT, nth=3),
        ],
    ),
)
card(
    "Stone Statue of the Aztecs",
    WhileFaceUp(
        [AlterDamage(Damage(OPPONENT, battle=True, dealer=SELF & DEFENDER), THAT_DAMAGE * 2, order=-1, group="doubled")]
    ),
)


def _strike_ninja(limit: Limit) -> Quick:
    vanishes = [
        Choose(SELF & face_up, into="chosen"),
        Banish(SELF & face_up),
        Later("end_phase", [ReturnToField(THEM, was="chosen")]),
    ]
    return Quick(limit=limit, cost=[Banish(exactly(2, your("graveyard") & DARK))], do=vanishes)


card("Strike Ninja", _strike_ninja("turn_by_card"))
erratum("Strike Ninja", MODERN, _strike_ninja("turn_by_name"))
card("Swamp Battleguard", WhileFaceUp([Stats("added", Count(yours & face_up & Named("Lava Battleguard")) * 500)]))

SPAWN = (your("deck") | (yours & face_up)) & WATER & of_type("Aqua") & (LEVEL <= 2)
card(
    "Swap Frog",
    SummonsItself(cost=[Discard(one(your("hand") & WATER & other))]),
    Optional(on=Summon(), do=[Send(one(SPAWN))]),
    Ignition(
        limit="turn",
        cost=[ToHand(one(YOUR_MONSTER))],
        do=[Impose(ExtraNormalSummon(what=FROG & ~Named("Swap Frog"), who=YOU))],
    ),
)
card(
    "Swarm of Locusts",
    TURNS_ITSELF_DOWN,
    Mandatory(on=FLIP_SUMMONED, target=one(theirs & spell_or_trap), do=[Destroy(TARGET)]),
)
card(
    "Swarm of Scarabs", TURNS_ITSELF_DOWN, Mandatory(on=FLIP_SUMMONED, target=one(THEIR_MONSTER), do=[Destroy(TARGET)])
)
card("Swift Gaia the Fierce Knight", WithoutTribute(when=Count(your("hand")).equals(1), may_be_set=False))

TROPHIES = anyones("graveyard") & tagged & Marked("arrived")
card(
    "Sword Hunter",
    Immediate(on=DESTROYS_BY_BATTLE, do=[Tag(THAT)]),
    Mandatory(on=END_OF_BATTLE_PHASE, when=Exists(TROPHIES), do=[Equip(TROPHIES, to=SELF)]),
    WhileFaceUp([Stats("added", Count(absorbed & ~negated) * 200)]),
)
