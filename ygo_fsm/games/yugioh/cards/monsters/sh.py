"""Monsters whose names begin with "Sh"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Shadow Delver",
    *gemini(
        Ignition(
            when=BATTLE_IS_TO_COME,
            limit="turn",
            target=one(yours & face_up & DARK & (LEVEL <= 4)),
            do=[Give(TARGET & face_up, Can("attack_directly"), "turn")],
        )
    ),
)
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
card("Shadowpriestess of Ohm", Ignition(cost=[Tribute(one(yours & face_up & DARK))], do=[Burn(800)]))
card("Shadowslayer", WhileFaceUp([Can("attack_directly", while_=~Exists(THEIR_MONSTER & in_attack))]))
card(
    "Shark Cruiser",
    OptionalIf(
        on=Sent(source=("monster",), to=None, destroyed=True, cause="effect", by=OPPONENT, from_you=True),
        do=[SpecialSummon(up_to(2, your("deck") & WATER & (LEVEL <= 4)))],
    ),
)
card(
    "Shiba-Warrior Taro",
    WhileFaceUp([Cannot("be_destroyed_by_battle")]),
    Mandatory(
        on=Sent(ANY, source=FIELD, to=None, destroyed=True, cause="battle or effect", was=ANY),
        do=[ToHand(SELF & face_up)],
    ),
)
card(
    "Shield Warrior",
    Quick(
        where=GRAVEYARD,
        during="during_calculation",
        when=Exists(YOUR_MONSTER & losing),
        cost=[Banish(SELF)],
        do=[Impose(Cannot("be_destroyed_by_battle", what=YOUR_MONSTER), "damage_step")],
    ),
)
card(
    "Shield Wing",
    WhileFaceUp(
        [
            Instead(
                would_lose_battle(),
                [
                    If(
                        this(Marked("was spared")),
                        [Mark(SELF, "was spared twice")],
                        otherwise=[Mark(SELF, "was spared")],
                    )
                ],
                while_=~this(Marked("was spared twice")),
            )
        ]
    ),
)
card(
    "Shield Worm",
    Mandatory(on=Summon(), do=[CROUCH, Afterwards([Mill(Count(yours & face_up & of_type("Insect")), OPPONENT)])]),
)
card("Shien's Footsoldier", recruiter(Archetype("Six Samurai") & (LEVEL <= 3), FACE_UP))
card(
    "Shinato, King of a Higher Plane",
    Mandatory(on=Sent(in_defense, destroyed=True, cause="battle", culprit=SELF), do=[Burn(ORIGINAL_ATK(THAT))]),
)
card("Shining Angel", recruiter(attribute("LIGHT") & (ATK <= 1500)))
card(
    'Shiny Black "C"',
    Quick(
        where=GRAVEYARD,
        on=Summon(theirs & face_up & subkind("synchro"), SPECIAL_SUMMON),
        when=HOW_MANY.equals(1),
        cost=[Banish(SELF)],
        target=one(THAT),
        do=[Destroy(TARGET & face_up)],
    ),
)
card(
    "Shire, Lightsworn Spirit",
    WhileFaceUp([Stats("added", Count(your("graveyard") & LIGHTSWORN, different_names=True) * 300)]),
    replace(mills(2), still=STILL_FACE_UP),
)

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

MACHINE = of_type("Machine")
SHREDDABLE = THEIR_FACE_UP & (LEVEL <= LEVEL(IT).capped(ORIGINAL_LEVEL(IT)))
# By the rulings a Level that was lowered in the hand counts, and one that was raised does not.
card(
    "Shreddder",
    Ignition(
        limit="turn",
        cost=[
            Choose(one(your("hand") & MACHINE & Suitable(Exists(SHREDDABLE) & Possible(Send(IT)))), into="chosen"),
            Remember("Level", LEVEL(Var("chosen")).capped(ORIGINAL_LEVEL(Var("chosen")))),
            Send(Var("chosen")),
        ],
        target=one(THEIR_FACE_UP & (LEVEL <= Number("Level"))),
        do=[Destroy(TARGET & face_up)],
    ),
)

ZOMBIE = of_type("Zombie")
card(
    "Shutendoji",
    Ignition(mode=1, limit="turn_shared", cost=[Banish(exactly(2, your("graveyard") & ZOMBIE))], do=[Draw(1)]),
    Ignition(mode=2, limit="turn_shared", target=one(your("banished") & ZOMBIE), do=[ToDeck(TARGET, on_top=True)]),
)
