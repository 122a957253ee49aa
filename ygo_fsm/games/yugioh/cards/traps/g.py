"""Traps whose names begin with G."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Gamble",
    Activate(
        when=(Count(opponents("hand")) >= 6) & (Count(your("hand")) <= 2),
        do=[*CALLS_A_COIN, If(CALLED_RIGHT, [Draw(5 - Count(your("hand")))], otherwise=[SkipNext("turn")])],
    ),
)
card(
    "Gem Flash Energy",
    Activate(),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[Burn(Count(face_up & spell & subkind("continuous")) * 300)]),
)

YOUR_GEMINI = yours & face_up & subkind("gemini")
card(
    "Gemini Booster",
    ActivateStatChanger(target=one(YOUR_GEMINI), do=[Equip(SELF, to=TARGET, only_on=subkind("gemini"))]),
    WhileFaceUp([Stats("added", 700, what=HOST)]),
    Mandatory(
        on=Sent(destroyed=True, was=equip_card), target=one(YOUR_GEMINI), do=[Give(TARGET & face_up, Awakened())]
    ),
)

FLIPS_BACK = If(DAMAGE_STEP & Exists(TARGET & DEFENDER), [ChangePosition(TARGET, "defense")])
card(
    "Gemini Counter",
    Activate(
        on=Activation(spell, OPPONENT, of_card=True),
        target=one(YOUR_GEMINI),
        do=[ChangePosition(TARGET, "set"), IfDone([NegateLink(), FLIPS_BACK])],
    ),
)

AWAKE_GEMINI = Called(summoned_again, "that has its Gemini effects")
card(
    "Gemini Trap Hole",
    Activate(on=Sent(ANY, to=None, destroyed=True, cause="battle", was=AWAKE_GEMINI), do=[Destroy(THEIR_MONSTER)]),
)
card(
    "Generation Shift",
    Activate(
        target=one(yours & FACE_UP_MONSTER),
        do=[Destroy(TARGET & face_up, into="destroyed"), Then([Search(one(your("deck") & Like("name", "destroyed")))])],
    ),
)
card("Giant Trap Hole", Activate(on=Summon(ANY, SPECIAL_SUMMON), when=HOW_MANY >= 2, do=[Destroy(monster)]))
card("Gift Card", Activate(do=[Gain(3000, OPPONENT)]))
card("Gift of The Mystical Elf", Activate(when=Exists(monster), do=[Gain(Count(monster) * 300)]))
card(
    "Give and Take",
    Activate(
        cost=[Target(one(your("graveyard") & monster), into="given")],
        target=one(yours & FACE_UP_MONSTER & (LEVEL >= 1)),
        do=[
            SpecialSummon(Var("given"), DEFENSE, to=OPPONENT, into="Summoned"),
            IfDone([Give(TARGET & face_up, Becomes("level", LEVEL(Var("Summoned")), as_well=True), "end_phase")]),
        ],
    ),
)
card(
    "Gladiator Beast War Chariot",
    Activate(on=Activation(monster), when=Exists(yours & face_up & GLADIATOR & monster), do=[NegateLink()]),
)
card(
    "Gladiator Lash",
    Activate(on=Summon(GLADIATOR & face_up, SPECIAL_SUMMON, YOU), do=[Discard(one(opponents("hand"), by=OPPONENT))]),
)


def _revives(kind: Filter) -> Activate:
    return Activate(target=one(your("graveyard") & kind), do=[SpecialSummon(TARGET, ATTACK), Bind(SELF, to=THEM)])


TIED_TO_ITS_MONSTER = (Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]), GOES_WITH_ITS_MONSTER)
card("Glorious Illusion", _revives(LIGHTSWORN), *TIED_TO_ITS_MONSTER, mills(2))
card(
    "Goblin Fan",
    Activate(),
    Immediate(on=Summon(LEVEL <= 2, ("flip",)), do=[Impose(Cannot("activate_effects", what=THAT)), Destroy(THAT)]),
)
card(
    "Goblin Out of the Frying Pan",
    Activate(on=Activation(spell, of_card=True), cost=[Pay(500)], do=[NEGATES_ONLY, IfDone([ToHand(THAT)])]),
)
card(
    "Good Goblin Housekeeping",
    Activate(
        do=[
            Draw(Count(your("graveyard") & Named("Good Goblin Housekeeping")) + 1),
            Then([ToDeck(one(your("hand")), on_bottom=True)]),
        ]
    ),
)
card("Gorgon's Eye", Activate(do=[Impose(Negate(what=on_field & FACE_UP_MONSTER & in_defense & subkind("effect")))]))

X_SABER = Archetype("X-Saber") & monster
card(
    "Gottoms' Emergency Call",
    Activate(
        when=Exists(face_up & X_SABER),
        still=FREE_ZONES >= 2,
        target=exactly(2, anyones("graveyard") & X_SABER & summonable()),
        do=[If(Count(TARGET).equals(2), [SpecialSummon(TARGET)])],
    ),
)
card("Gozen Match", *stays_with(OneType("attribute")))
card("Graceful Revival", _revives(monster & (LEVEL <= 2)), *TIED_TO_ITS_MONSTER)

LURED = Lingering(Immediate(on=Sent(Var("lured"), to="hand", how="draw"), do=[Send(THAT)]), once=True)
card("Grave Lure", Activate(do=[FaceUpInDeck(TopOfDeck(1, OPPONENT), OPPONENT, into="lured"), Impose(LURED, "always")]))

ENTOMBED = on_field & FACE_UP_MONSTER & (LEVEL >= 6) & WAS_SPECIAL_SUMMONED
card(
    "Grave of the Super Ancient Organism",
    *stays_with(Cannot("declare_attack", what=ENTOMBED), Cannot("activate_effects", what=ENTOMBED, binds_player=False)),
)


def _costs_dearly(use: Trigger) -> Impose:
    return Impose(Lingering(Immediate(on=use, do=[Burn(2000, YOU)]), once=True))


STOLEN = SameCard("stolen")
card(
    "Graverobber",
    Activate(
        target=one(opponents("graveyard") & spell),
        do=[
            Take(TARGET, into="stolen"),
            _costs_dearly(Activation(STOLEN, YOU, of_card=True)),
            _costs_dearly(Sent(STOLEN, cause="cost", by=YOU, culprit=Named("Avatar of The Pot"))),
            Later("end_phase", [Send(STOLEN & (your("hand") | (yours & face_down)))]),
        ],
    ),
)
card(
    "Graverobber's Retribution",
    Activate(),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[Burn(Count(opponents("banished") & monster) * 100)]),
)
card("Gravity Bind", Activate(), WhileFaceUp([Cannot("attack", what=LEVEL >= 4)]))


def _drawn_into(hand: Filter) -> Value:
    return Times(Sent(hand & ~already_there, to="hand", how="draw", cause="effect"))


card(
    "Greed",
    Activate(),
    Mandatory(
        on=END_PHASE,
        when=_drawn_into(anyones("hand")) >= 1,
        do=[Burn(_drawn_into(your("hand")) * 500, YOU), Burn(_drawn_into(opponents("hand")) * 500)],
    ),
)
card(
    "Gryphon Wing",
    Activate(
        on=Activation(Named("Harpie's Feather Duster"), OPPONENT, of_card=True),
        do=[NegateLink("effect", destroy=False), IfDone([Destroy(theirs & spell_or_trap)])],
    ),
)
card(
    "Gust",
    Activate(
        on=Sent(spell, source=FIELD, destroyed=True, cause="effect", by=OPPONENT, from_you=True),
        target=one(spell_or_trap),
        do=[Destroy(TARGET)],
    ),
)
