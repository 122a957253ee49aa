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
card("Saber Beetle", WhileFaceUp([PIERCES]))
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


def _sage(kind: Filter) -> Mandatory:
    ban = Impose(Cannot("be_activated", what=kind, who=OPPONENT), "next_turn", waits=True)
    return Mandatory(on=beats(), where=EVEN_IF_GONE, do=[ban])


card("Sage of Silence", _sage(spell))
card("Sage of Stillness", _sage(trap))
card(
    "Samsara Kaiser",
    *(
        Mandatory(where=GRAVEYARD, on=on, when=this(UsedFor(THAT)), do=[ToHand(SELF)])
        for on in (Summon(ANY, ("tribute",), YOU), Setting(YOUR_MONSTER))
    ),
)
card(
    "Samsara Lotus",
    Optional(
        where=GRAVEYARD, on=YOUR_END_PHASE, still=~Exists(yours & spell_or_trap), do=[SpecialSummon(SELF, ATTACK)]
    ),
    Mandatory(on=YOUR_STANDBY_PHASE, still=STILL_FACE_UP, do=[Burn(1000, YOU)]),
)
card(
    "Samurai Sword Baron",
    Ignition(limit="turn", target=one(THEIR_MONSTER & in_defense), do=[ChangePosition(TARGET, "attack")]),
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
card(
    "Sand Moth",
    Mandatory(
        on=Sent(source=("monster",), destroyed=True, was=face_down),
        do=[SpecialSummon(SELF), Give(THEM, Stats("original", ORIGINAL_DEF(IT), ORIGINAL_ATK(IT)))],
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
card(
    "Satellite Cannon",
    WhileFaceUp([Cannot("be_destroyed_by_battle", by=LEVEL <= 7), Stats("added", NoteOf("charges") * 1000)]),
    Mandatory(on=YOUR_END_PHASE, do=[Note(SELF & face_up, "charges", NoteOf("charges") + 1)]),
    Immediate(on=Battles("after_calculation", SELF & ATTACKER), do=[Note(SELF, "charges", 0)]),
)

FOR_ONE_DINOSAUR = WhileIn(HAND, [NormalSummonWith((1,), among=of_type("Dinosaur"))])
card(
    "Sauropod Brachion",
    SpecialSummonOnlyIf(~Exists(IT & anyones("deck"))),
    FOR_ONE_DINOSAUR,
    TURNS_ITSELF_DOWN,
    Mandatory(on=FLIP_SUMMONED, do=[ChangePosition(monster & other, "set")]),
    WhileFaceUp(
        [AlterDamage(Damage(OPPONENT, battle=True, dealer=SELF & DEFENDER), THAT_DAMAGE * 2, order=-1, group="doubled")]
    ),
)
card(
    "Sea Dragon Lord Gishilnodon",
    synchro(others=LEVEL.equals(3)),
    Mandatory(
        on=Sent(ANY, source=("monster",), was=face_up & (LEVEL <= 3), now=LEVEL <= 3),
        do=[fix(SELF, 3000, until="end_phase")],
    ),
)
card(
    "Sea Koala",
    Ignition(
        limit="turn",
        still=Exists(yours & face_up & of_type("Beast") & other),
        target=one(THEIR_FACE_UP & (ATK >= 1)),
        do=[fix(TARGET, 0, until="turn")],
    ),
)
card(
    "Search Striker",
    Optional(
        on=STRIKES_FACE_DOWN, do=[Destroy(FOE & face_down), IfDone([Mark(SELF, "destroyed a monster unflipped")])]
    ),
    Immediate(
        on=END_OF_BATTLE_PHASE,
        when=this(Marked("destroyed a monster unflipped")),
        do=[CROUCH, Give(SELF, Cannot("change_position"), "your_next_turn")],
    ),
)
card(
    "Searchlightman", flip_effect(*(Impose(Cannot(act, what=ANY, who=OPPONENT)) for act in ("be_set", "be_face_down")))
)
card("Second Goblin", *union(Named("Giant Orc")), Ignition(where=("spell",), limit="turn", do=[ChangePosition(HOST)]))
card(
    "Seed of Flame",
    Optional(
        on=Sent(source=FIELD, destroyed=True, cause="effect", from_you=True),
        target=one(your("graveyard") & of_type("Plant") & (LEVEL <= 4) & ~Named("Seed of Flame")),
        do=[SpecialSummon(TARGET), IfDone([Tokens("Seed Token", to=OPPONENT)], needed=True)],
    ),
)
card(
    "Seismic Crasher",
    Ignition(
        when=~this(Marked("was used twice")),
        cost=[
            If(this(Marked("was used")), [Mark(SELF, "was used twice")], otherwise=[Mark(SELF, "was used")]),
            Send(one(yours & face_up & spell_or_trap & subkind("continuous"))),
        ],
        do=[Burn(500)],
    ),
)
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
erratum("Slate Warrior", MODERN, SLATE_GROWS, SLATE_WEAKENS)
card(
    "Small Piece Golem",
    Optional(
        on=Summon(),
        when=Exists(yours & face_up & Named("Big Piece Golem")),
        do=[SpecialSummon(one(your("deck") & Named("Medium Piece Golem"))), WITHOUT_EFFECTS],
    ),
)
card(
    "Snipe Hunter",
    Ignition(
        cost=[DISCARD_ONE], target=one(on_field), do=[RollDice(), If((ROLLED >= 2) & (ROLLED <= 5), [Destroy(TARGET)])]
    ),
)
card("Snowman Eater", flip_effect(Destroy(TARGET & face_up), target=one(FACE_UP_MONSTER)))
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
card("Swift Birdman Joe", Mandatory(on=Summon(SELF, ("tribute",), using=attribute("WIND")), do=[ToHand(spell_or_trap)]))
card("Swift Gaia the Fierce Knight", WithoutTribute(when=Count(your("hand")).equals(1), may_be_set=False))

TROPHIES = anyones("graveyard") & tagged & Marked("arrived")
card(
    "Sword Hunter",
    Immediate(on=DESTROYS_BY_BATTLE, do=[Tag(THAT)]),
    Mandatory(on=END_OF_BATTLE_PHASE, when=Exists(TROPHIES), do=[Equip(TROPHIES, to=SELF)]),
    WhileFaceUp([Stats("added", Count(absorbed & ~negated) * 200)]),
)

SURVIVOR = Called(~Was(would_lose_battle(ANY)), "that was not destroyed by battle")
card(
    "Sword Master",
    Optional(
        where=HAND,
        on=Battles(
            "damage_step_end",
            Called(Was(Attack(yours & of_type("Warrior"))), "that attacked as a Warrior")
            & ATTACKER
            & yours
            & of_type("Warrior"),
            foe=SURVIVOR,
        ),
        do=[SpecialSummon(SELF)],
    ),
    WhileFaceUp([PIERCES]),
)
