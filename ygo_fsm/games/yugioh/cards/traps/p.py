"""Traps whose names begin with P."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Parry",
    Activate(
        on=Activation(trap, of_card=True),
        do=[Reveal(one(your("hand") & GLADIATOR)), ToDeck(THEM), IfDone([NegateLink()])],
    ),
)

HOLDS_FOUR = Count(opponents("hand")).equals(4)
card(
    "Penalty Game!",
    Activate(
        mode=1,
        when=HOLDS_FOUR,
        do=[
            SkipNext("normal_draw", OPPONENT),
            Impose(Cannot("draw", what=ANY, who=OPPONENT, while_=During("draw")), "their_next_turn", waits=True),
        ],
    ),
    Activate(mode=2, when=HOLDS_FOUR, do=[Impose(Cannot("be_activated", what=spell_or_trap, who=OPPONENT))]),
)
card(
    "Personal Spoofing",
    Activate(),
    Quick(
        limit="turn",
        cost=[ToDeck(one((your("hand") | yours & face_up) & ALTERGEIST & ~LINK))],
        do=[to_hand_from_deck(ALTERGEIST & monster)],
    ),
)
UNEARTHED = Sent(to="hand", how="draw", was=face_up)
card(
    "Pharaoh's Treasure",
    Activate(do=[FaceUpInDeck(SELF)]),
    MandatoryIfLast(
        on=UNEARTHED,
        where=HAND,
        target=one(your("graveyard")),
        do=[Send(SELF), If(Exists(THEM & anyones("graveyard")), [ToHand(TARGET)])],
    ),
)
erratum(
    "Pharaoh's Treasure",
    MODERN,
    Activate(do=[FaceUpInDeck(SELF)]),
    Mandatory(
        on=UNEARTHED,
        where=HAND,
        cost=[Send(SELF, into="sent")],
        target=one(your("graveyard") & ~Var("sent")),
        do=[ToHand(TARGET)],
    ),
)
card("Phoenix Wing Wind Blast", Activate(cost=[DISCARD_ONE], target=one(theirs), do=[ToDeck(TARGET, on_top=True)]))
card(
    "Physical Double",
    Activate(
        when=THEIR_TURN,
        target=one(THEIR_FACE_UP),
        do=[
            Tokens("Mirage Token", positions=FACE_UP, like=TARGET & face_up),
            Later("end_phase", [Destroy(THEM)]),
        ],
    ),
)
card("Pikeru's Circle of Enchantment", Activate(do=[Impose(Prevent(Damage(YOU, battle=False)))]))

SEES_DRAWS = Lingering(Immediate(on=Sent(opponents("hand"), to="hand", how="draw"), do=[Reveal(THAT)]))
card("Pikeru's Second Sight", Activate(do=[Impose(SEES_DRAWS, "their_turn", nth=2)]))

SURPLUS = Count(THEIR_MONSTER) - Count(YOUR_MONSTER)
card(
    "Pineapple Blast",
    Activate(
        on=Summon(ANY, NORMAL_SUMMON, YOU),
        when=Count(THEIR_MONSTER) > Count(YOUR_MONSTER),
        do=[Destroy(exactly(SURPLUS, THEIR_MONSTER, by=OPPONENT))],
    ),
)
card(
    "Pitch-Black Power Stone",
    HoldsCounters("spell", NO_LIMIT),
    Activate(cost=[IfAble([AddCounters(SELF, "spell", 3)])]),  # it gets them even if its effect is negated
    Quick(
        when=YOUR_TURN,
        limit="turn",
        target=one(face_up & other),
        do=[AddCounters(TARGET, "spell"), IfDone([RemoveCounters(SELF, "spell", 1)])],
    ),
    WhileFaceUp([SelfDestructs(while_=Counters("spell") <= 0)]),
)
card(
    "Pixie Ring",
    *stays_with(
        Cannot(
            "be_attacked",
            what=yours & face_up & ATK.equals(Lowest(ATK, yours & FACE_UP_MONSTER)),
            while_=Count(YOUR_MONSTER & in_attack) >= 2,
        )
    ),
)

INFECTS = Lingering(Immediate(on=Summon(ANY, by=OPPONENT), do=[AddCounters(THAT, "a")]), is_a_count=True)
card(
    "Planet Pollutant Virus",
    Activate(
        cost=[Tribute(one(YOUR_MONSTER & Archetype("Alien")))],
        do=[
            IfAble([Destroy(THEIR_FACE_UP & Called(Such(Counters("a", IT) <= 0), "with no A-Counter"))]),
            Impose(INFECTS, "their_turn", nth=3),
        ],
    ),
)

PLANT = of_type("Plant")
card(
    "Plant Food Chain",
    replace(equips(yours & PLANT), also=("atk_def_spells_and_traps",)),
    WhileFaceUp([Stats("added", 500, what=HOST)]),
    OptionalIf(
        on=Sent(source=FIELD, to=None, destroyed=True, cause="effect", was=equip_card),
        target=one(your("graveyard") & PLANT),
        do=[SpecialSummon(TARGET)],
    ),
)

BREAKS_A_LOOP = Answers(Sent(to=None, destroyed=True, culprit=Named("Pole Position")))
STRONGEST = FACE_UP_MONSTER & ATK.equals(Highest(ATK, FACE_UP_MONSTER))
card(
    "Pole Position",
    *stays_with(Unaffected(spell, what=STRONGEST), SelfDestructs(while_=ENDLESS)),
    Immediate(on=LEAVES_FIELD, when=~BREAKS_A_LOOP, do=[Destroy(STRONGEST)]),
)

OFFERS_A_PLANT = Tribute(one(yours & PLANT))
card(
    "Pollinosis",
    Activate(on=WouldBeSummoned(NORMAL_OR_SPECIAL), cost=[OFFERS_A_PLANT], do=[NegateSummon()]),
    negates(spell_or_trap, [OFFERS_A_PLANT]),
)
card(
    "Portable Battery Pack",
    Activate(
        when=FREE_ZONES >= 2,
        target=exactly(2, your("graveyard") & monster & Archetype("Batteryman")),
        do=[SpecialSummon(TARGET, ATTACK), Tag(THEM)],
    ),
    Immediate(on=LEAVES_FIELD, do=[Destroy(tagged)]),
    Immediate(on=Sent(monster, FIELD, None, was=tagged), when=~Exists(tagged), do=[Destroy(SELF)]),
)
card(
    "Prepare to Strike Back",
    Activate(),
    Mandatory(
        on=Attacked(yours & face_up & in_defense),
        still=Exists(THAT & face_up),
        do=[*CALLS_A_COIN, If(CALLED_RIGHT, [ChangePosition(THAT, "attack")], [Burn(ATK(ATTACKER) - DEF(THAT), YOU)])],
    ),
)

UNDERDOG = FoeOf(THEIR_MONSTER)
SHORTFALL = ATK(FoeOf(YOUR_MONSTER)) - ATK(UNDERDOG)
card(
    "Prideful Roar",
    Activate(
        during="during_calculation",
        still=ATK(FoeOf(YOUR_MONSTER)) > ATK(UNDERDOG),
        cost=[Pay(SHORTFALL)],
        do=[modify(UNDERDOG, SHORTFALL + 300, until="calculation")],
    ),
)
card(
    "Proof of Powerlessness",
    Activate(
        when=Exists(yours & face_up & (LEVEL >= 7)) & ~Did("attack"),
        do=[Destroy(theirs & face_up & (LEVEL <= 5)), Impose(Cannot("attack", what=YOUR_MONSTER))],
    ),
)

PSYCHIC = of_type("Psychic")
card(
    "Psi-Curse",
    Activate(
        on=Sent(ANY, destroyed=True, cause="battle", from_you=True, was=PSYCHIC),
        target=one(ATTACKER & theirs),
        do=[Destroy(TARGET), IfDone([Burn(LEVEL(THAT) * 300)])],
    ),
)
card(
    "Psychic Overload",
    Activate(
        when=Possible(Draw(2)),
        target=exactly(3, your("graveyard") & PSYCHIC),
        do=[If(Count(TARGET).equals(3), [ToDeck(TARGET), Then([Draw(2)])])],
    ),
)

YOUR_PSYCHIC = yours & face_up & PSYCHIC
card("Psychic Rejuvenation", Activate(when=Exists(YOUR_PSYCHIC), do=[Gain(Count(YOUR_PSYCHIC) * 1000)]))
card(
    "Psychic Soul",
    Activate(
        cost=[Tribute(one(yours & PSYCHIC)), Remember("Level", Stat("level", on_field=True)(THEM))],
        do=[Gain(Number("Level") * 300)],
    ),
)
card(
    "Psychic Trigger",
    Activate(
        when=(YOUR_LIFE < THEIR_LIFE) & Possible(Draw(2)),
        target=exactly(2, your("graveyard") & PSYCHIC & Suitable(Possible(Banish(IT)))),
        do=[If(Count(TARGET).equals(2), [Banish(TARGET), IfDone([Draw(2)])])],
    ),
)
card(
    "Psychic Tuning",
    Activate(
        target=one(your("graveyard") & PSYCHIC),
        do=[
            SpecialSummon(TARGET, ATTACK, into="Summoned"),
            IfDone([Bind(SELF, to=THEM), Note(SELF, "Level", ORIGINAL_LEVEL(Var("Summoned")))]),
        ],
    ),
    WhileFaceUp([Becomes("subkind", "tuner", what=HOST)]),
    Immediate(id="takes its monster", on=LEAVES_FIELD, do=[Destroy(HOST)]),
    Immediate(on=Sent(ANY, source=FIELD, to=None), when=Exists(SELF & bound_to_that), do=[Destroy(SELF)]),
    Mandatory(on=Sent(was=Remembers("Level")), do=[Burn(NoteOf("Level", before_moving=True) * 400, YOU)]),
)
card("Pulling the Rug", Activate(on=Activation(monster, answering=Summon(ANY, NORMAL_SUMMON)), do=[NegateLink()]))
card(
    "Pyramid of Light",
    Activate(),
    Immediate(
        on=LEAVES_FIELD, do=[Destroy(yours & face_up & (Named("Andro Sphinx") | Named("Sphinx Teleia")), "banished")]
    ),
)
card("Pyro Clock of Destiny", Activate(do=[AdvanceCount()]))
