"""Traps whose names begin with N."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *


def _two_more(who: Who, side: Filter, note: str) -> list[Clause]:
    counts, is_spent = [Note(SELF, note, NoteOf(note) + 1)], NoteOf(note) >= 2
    return [
        Immediate(id=f"Summon by {who}", on=Summon(ANY, NORMAL_SUMMON, who), do=counts, despite_negation=True),
        Immediate(id=f"Set by {who}", on=Setting(side), do=counts, despite_negation=True),
        WhileFaceUp([Cannot(act, what=monster, who=who, while_=is_spent) for act in ("be_normal_summoned", "be_set")]),
    ]


card(
    "Narrow Pass",
    Activate(when=(Count(YOUR_MONSTER) <= 2) & (Count(THEIR_MONSTER) <= 2)),
    *_two_more(YOU, YOUR_MONSTER, "own Summons"),
    *_two_more(OPPONENT, THEIR_MONSTER, "opposing Summons"),
)
card(
    "Natural Disaster",
    Activate(),
    Mandatory(
        on=Sent(ANY, FIELD, destroyed=True, cause="effect", culprit=Archetype("Cloudian") & monster, was=theirs),
        do=[Burn(500)],
    ),
)

# By its ruling, a gain that another card turns into damage counts too.
TURNS_GAINS = Named("Bad Reaction to Simochi") | Named("Darklord Nurse Reficule")
ITS_SOURCE = Called(THAT | TURNS_GAINS, "that is dealing the damage of that effect")
REFLECTS = Impose(AlterDamage(Damage(YOU, battle=False, dealer=ITS_SOURCE), to=OPPONENT), "chain")
card(
    "Nature's Reflection",
    Activate(do=[Impose(Before(WouldResolve(by=OPPONENT), [REFLECTS]))]),
)
card("Needle Ceiling", Activate(when=Count(monster) >= 4, do=[Destroy(FACE_UP_MONSTER)]))
card(
    "Needle Wall",
    Activate(),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[Until([RollDice()], ROLLED <= 5), Destroy(THEIR_MONSTER & InSlot(ROLLED))]),
)
card("Needlebug Nest", Activate(do=[Mill(5)]))
card(
    "Nega-Ton Corepanel",
    Activate(
        on=Activation(monster),
        when=Exists(YOUR_MONSTER & face_up & Archetype("Koa'ki Meiru")) & Exists(your("graveyard") & IRON_CORE),
        do=[NegateLink()],
    ),
)
card(
    "Negate Attack",
    Activate(on=OPPONENT_ATTACKS, target=one(ATTACKER), do=[NegateAttack(), Then([CutShort("battle_phase")])]),
)
card(
    "Next to be Lost",
    Activate(
        target=one(YOUR_MONSTER & face_up & ~subkind("token")),
        do=[If(Exists(TARGET & face_up), [Send(one(your("deck") & Like("name", "target")))])],
    ),
)
card(
    "Nightmare Archfiends",
    Activate(cost=[Tribute(one(YOUR_MONSTER))], do=[Tokens("Nightmare Archfiend Token", 3, ATTACK, to=OPPONENT)]),
)
card(
    "Nightmare Wheel",
    Activate(target=one(THEIR_MONSTER), do=[Bind(SELF, to=TARGET, even_face_down=True)]),
    WhileFaceUp(
        [
            Cannot("attack", what=HOST),
            Cannot("change_position", what=HOST),
            SelfDestructs(while_=this(lost_its_monster & ~Noted("was negated as its monster left"))),
        ]
    ),
    Immediate(
        on=Sent(ANY, to=None, was=on_field),
        when=this(bound_to_that & negated),
        despite_negation=True,
        do=[Mark(SELF, "was negated as its monster left")],
    ),
    Mandatory(on=YOUR_STANDBY_PHASE, still=Exists(HOST), do=[Burn(500)]),
)
card(
    "Ninjitsu Art of Decoy",
    Activate(target=one(yours & face_up & monster & Archetype("Ninja")), do=[Bind(SELF, to=TARGET & face_up)]),
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=HOST, while_=~this(Noted("was negated")))]),
    # Once negated, it never applies again.
    *[
        Immediate(on=on, when=this(negated), despite_negation=True, do=[Mark(SELF, "was negated")])
        for on in (Resolution(), Summon(ANY))
    ],
)

NINJA = yours & face_up & monster & Archetype("Ninja")
LEVEL_ON_FIELD = Stat("level", on_field=True)


def _beasts_for(ninja: Filter) -> Filter:
    return your("hand", "deck") & of_type("Beast", "Winged Beast", "Insect") & (LEVEL <= LEVEL_ON_FIELD(ninja) + 3)


def _transforms(ninja: Filter) -> list[Clause]:
    return [
        Activate(
            cost=[Tribute(one(ninja), into="Tributed")],
            do=[SpecialSummon(one(_beasts_for(Var("Tributed")))), Bind(SELF, to=THEM)],
        ),
        Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]),
    ]


card("Ninjitsu Art of Transformation", *_transforms(NINJA))
erratum("Ninjitsu Art of Transformation", EDISON, *_transforms(NINJA & Suitable(Exists(_beasts_for(IT)))))
card("No Entry!!", Activate(do=[ChangePosition(monster & in_attack)]))
card(
    "Non Aggression Area",
    Activate(
        when=YOUR_TURN & During("standby"),
        cost=[DISCARD_ONE],
        do=[
            Impose(Cannot(act, what=monster, who=OPPONENT), "their_next_turn", waits=True)
            for act in ("be_normal_summoned", "be_set", "be_special_summoned")
        ],
    ),
)
card("Non-Fusion Area", *stays_with(Cannot("be_fusion_summoned", what=ANY)))
card(
    "Numinous Healer",
    Activate(on=Damage(YOU), do=[Gain(Count(your("graveyard") & Named("Numinous Healer")) * 500 + 1000)]),
)
card("Nutrient Z", Activate(during="before_battle_damage", when=THEIR_TURN & (DAMAGE_DUE >= 2000), do=[Gain(4000)]))
erratum("Nutrient Z", MODERN, Activate(during="before_battle_damage", when=DAMAGE_DUE >= 2000, do=[Gain(4000)]))
