"""Monsters whose names begin with D."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("D.D. Assailant", Mandatory(on=Battles("after_calculation", SELF & destroyed_by_battle), do=[Banish(SELF | FOE)]))
card(
    "D.D. Crazy Beast",
    Mandatory(on=Battles("after_calculation", foe=destroyed_by_battle), still=STILL_FACE_UP, do=[Banish(FOE)]),
)
card(
    "D.D. Crow",
    Quick(where=HAND, cost=[Discard(SELF, to_graveyard=True)], target=one(opponents("graveyard")), do=[Banish(TARGET)]),
)
card(
    "D.D. Scout Plane",
    Mandatory(
        where=("banished",),
        on=END_PHASE,
        when=this(Marked("arrived")),
        limit="turn_by_card",
        do=[If(FREE_ZONES >= 1, [SpecialSummon(SELF, ATTACK)], otherwise=[Send(SELF)])],
    ),
)


def _survivor(limit: Limit) -> Mandatory:
    was_lost = Called(
        Was(Sent(ANY, to="banished", was=YOUR_MONSTER & face_up)), "that was banished face-up from your field this turn"
    )
    return Mandatory(where=("banished",), on=END_PHASE, when=this(was_lost), limit=limit, do=[SpecialSummon(SELF)])


card("D.D. Survivor", _survivor("turn"))
erratum("D.D. Survivor", MODERN, _survivor("turn_by_card"))
card("D.D. Warrior Lady", Optional(on=Battles("after_calculation", foe=ANY), when=CALCULATED, do=[Banish(SELF | FOE)]))
card(
    "Daigusto Emeral",
    xyz(2),
    Ignition(
        mode=1,
        limit="turn_shared",
        cost=[detach()],
        when=Possible(Draw(1)),
        target=exactly(3, your("graveyard") & monster),
        do=recycles(3),
    ),
    Ignition(
        mode=2,
        limit="turn_shared",
        cost=[detach()],
        target=one(your("graveyard") & monster & ~subkind("effect")),
        do=[SpecialSummon(TARGET)],
    ),
)
card("Dancing Fairy", Mandatory(on=YOUR_STANDBY_PHASE, still=this(face_up & in_defense), do=[Gain(1000)]))
card(
    "Dandylion",
    Mandatory(on=Sent(), do=[Tokens("Fluff Token", 2), Give(THEM, Cannot("be_tributed_for_summon"), "turn")]),
)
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
    "Deep Sea Diva",
    Optional(on=NORMAL_SUMMONED, do=[SpecialSummon(one(your("deck") & of_type("Sea Serpent") & (LEVEL <= 3)))]),
)
card("Deepsea Shark", fusion_of("Bottom Dweller", "Tongyo"))
card("Deepsea Warrior", WhileFaceUp([Unaffected(spell, while_=UMI)]))

BOKOICHIS = yours & face_up & Named("Bokoichi the Freightening Car")
card(
    "Dekoichi the Battlechanted Locomotive",
    flip_effect(Draw(1), If(Exists(BOKOICHIS), [Then([Draw(Count(BOKOICHIS))])])),
)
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
        where=(*FIELD_OR_GRAVEYARD, "banished"),
        do=[Destroy(FOE)],
    ),
)
card("Des Koala", flip_effect(Burn(Count(opponents("hand")) * 400)))
card("Des Lacooda", TURNS_ITSELF_DOWN, Mandatory(on=FLIP_SUMMONED, do=[Draw(1)]))
card("Des Wombat", WhileFaceUp([Prevent(Damage(YOU, battle=False))]))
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
    "Destiny HERO - Malicious",
    Ignition(
        where=GRAVEYARD, cost=[Banish(SELF)], do=[SpecialSummon(one(your("deck") & Named("Destiny HERO - Malicious")))]
    ),
)

YOUR_ROLL, THEIR_ROLL = Number("your roll"), Number("their roll")


def _dice_damage(winner: Value, loser: Value, to: Who) -> If:
    return If(winner > loser, [If(winner.equals(6), [Burn(6000, to)], [Burn(winner * 500, to)])])


card(
    "Dice Jar",
    flip_effect(
        Until([RollDice(2, each=("your roll", "their roll"))], ~YOUR_ROLL.equals(THEIR_ROLL)),
        _dice_damage(YOUR_ROLL, THEIR_ROLL, OPPONENT),
        _dice_damage(THEIR_ROLL, YOUR_ROLL, YOU),
    ),
)
card(
    "Different Dimension Dragon",
    WhileFaceUp(
        [
            Prevent(Sent(to=None, destroyed=True, cause="effect", culprit=spell_or_trap), while_=~this(targeted)),
            Cannot("be_destroyed_by_battle", by=ATK <= 1900),
            Cannot("be_only_victim", by=spell_or_trap),
        ]
    ),
)
card("Dimension Jar", flip_effect(EachPlayer([May([Banish(up_to(3, opponents("graveyard") & monster))])])))
card(
    "Dimension Shifter",
    Quick(
        where=HAND,
        when=~Exists(your("graveyard")),
        cost=[Send(SELF)],
        do=[Impose(Divert(Sent(ANY), "banished", order=-2), "next_turn")],
    ),
)
card(
    "Dinowrestler Pankratops",
    SummonsItself(
        when=(Count(THEIR_MONSTER) > Count(YOUR_MONSTER))
        & ~Happened(Summon(Named("Dinowrestler Pankratops") & Noted("come this way"), by=YOU)),
        notes={"come this way": 1},
    ),
    Quick(
        limit="turn_by_name",
        cost=[Tribute(one(YOUR_MONSTER & Archetype("Dinowrestler")))],
        target=one(theirs),
        do=[Destroy(TARGET)],
    ),
)

WALL = in_defense & (DEF >= 2000)
card(
    "Disc Fighter",
    Mandatory(
        on=Battles("instead_of_calculation", SELF & ATTACKER, foe=WALL), still=Exists(FOE & WALL), do=[Destroy(FOE)]
    ),
    # A chain in that sub-step may yet raise the DEF.
    Mandatory(on=Resolution(other), when=CALCULATING & this(ATTACKER), still=Exists(FOE & WALL), do=[Destroy(FOE)]),
)
card(
    "Divine Arsenal AA-ZEUS - Sky Thunder",
    xyz(2, on_top=OnTop(XYZ, when=Happened(Battles("after_calculation", XYZ)), limit="turn_by_name")),
    Quick(cost=[detach(2)], do=[Send(on_field & other)]),
    OptionalIf(
        on=destroyed_by_them(other, was=ANY),
        limit="turn",
        in_damage_step=True,
        do=[AttachAsMaterial(one(your("hand", "deck", "extra")))],
    ),
)
card("Dokurorider")
card(
    "Don Turtle",
    Optional(
        on=Summon(SELF, (*NORMAL_SUMMON, "flip")), do=[SpecialSummon(any_number(your("hand") & Named("Don Turtle")))]
    ),
)
card(
    "Don Zaloog",
    Optional(mode=1, on=DEALS_BATTLE_DAMAGE, do=[DISCARDS_AT_RANDOM]),
    Optional(mode=2, on=DEALS_BATTLE_DAMAGE, do=[Mill(2, OPPONENT)]),
)
card("Double Coston", CountsAsTwoTributes(DARK))
card(
    "Dragon Manipulator",
    flip_effect(TakeControl(TARGET & face_up, "end_phase"), target=one(THEIR_FACE_UP & of_type("Dragon"))),
)
card(
    "Dragon Piper",
    flip_effect(
        Destroy(face_up & Named("Dragon Capture Jar")), Then([ChangePosition(face_up & of_type("Dragon"), "attack")])
    ),
)
card(
    "Dragon Seeker",
    Mandatory(
        on=Summon(SELF, (*NORMAL_SUMMON, "flip")),
        target=one(face_up & of_type("Dragon")),
        do=[Destroy(TARGET & face_up)],
    ),
)
card("Dragoness the Wicked Knight", fusion_of("Armaill", "One-Eyed Shield Dragon"))
card(
    "Dream Clown",
    Mandatory(on=PositionChange(was=ATTACK, to=DEFENSE), target=one(THEIR_MONSTER), do=[Destroy(TARGET)]),
)
card(
    "Dreamsprite",
    Mandatory(
        on=Battles("before_calculation", SELF & DEFENDER), target=one(YOUR_MONSTER & other), do=[Redirect(TARGET)]
    ),
)
card("Drill Bug", Optional(on=DEALS_BATTLE_DAMAGE, do=from_deck_to_top(Named("Parasite Paracide") & ~face_up)))
card(
    "Drill Warrior",
    synchro(Named("Drill Synchron")),
    Ignition(
        limit="turn",
        when=During("main_1"),
        do=[fix(SELF, ATK(SELF) / 2), IfDone([Give(SELF, Can("attack_directly"), "turn")])],
    ),
    Ignition(limit="turn", do=[DISCARD_ONE, IfDone([Banish(SELF), Schedule(THEM, "is due to return")])]),
    Mandatory(
        where=("banished",),
        on=YOUR_STANDBY_PHASE,
        when=this(Marked("is due to return")),
        do=[SpecialSummon(SELF), Then([ToHand(one(your("graveyard") & monster))])],
    ),
)
card(
    "Drillago",
    WhileFaceUp([Can("attack_directly", while_=~Exists(theirs & ~(FACE_UP_MONSTER & (ATK >= 1600))))]),
)
card("Drillroid", against_a_defender(Destroy(FOE)))
card(
    "Droll & Lock Bird",
    QuickIf(
        where=HAND,
        on=Sent(ANY, source=("deck",), to="hand", now=opponents("hand")),
        when=~During("draw"),
        cost=[Send(SELF)],
        do=[Impose(Cannot("be_added_from_deck", what=ANY)), Impose(Cannot("draw", what=ANY))],
    ),
)
card(
    "Dummy Golem",
    flip_effect(
        If(
            this(yours & ~destroyed_by_battle),
            [
                Choose(one(THEIR_MONSTER & can_change_sides, by=OPPONENT), into="chosen"),
                SwapControl(SELF, Var("chosen")),
            ],
        )
    ),
)
card(
    "Dupe Frog",
    WhileFaceUp([HasName("Des Frog"), Cannot("be_attacked", what=YOUR_MONSTER & other)]),
    Optional(on=SENT_FROM_FIELD, do=[Search(one(your("deck", "graveyard") & FROG & ~Named("Dupe Frog")))]),
)
