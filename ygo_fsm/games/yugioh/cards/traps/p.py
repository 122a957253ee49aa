"""Traps whose names begin with P."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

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
card(
    "Pharaoh's Treasure",
    Activate(do=[FaceUpInDeck(SELF)]),
    MandatoryIfLast(
        on=Sent(to="hand", how="draw", was=face_up),
        where=HAND,
        target=one(your("graveyard")),
        do=[Send(SELF), If(Exists(THEM & anyones("graveyard")), [ToHand(TARGET)])],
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

STRONGEST = FACE_UP_MONSTER & ATK.equals(Highest(ATK, FACE_UP_MONSTER))
BREAKS_A_LOOP = Answers(Sent(to=None, destroyed=True, culprit=Named("Pole Position")))
card(
    "Pole Position",
    *stays_with(Unaffected(spell, what=STRONGEST), SelfDestructs(while_=ENDLESS)),
    Immediate(on=LEAVES_FIELD, when=~BREAKS_A_LOOP, do=[Destroy(STRONGEST)]),
)
card(
    "Pyramid of Light",
    Activate(),
    Immediate(
        on=LEAVES_FIELD, do=[Destroy(yours & face_up & (Named("Andro Sphinx") | Named("Sphinx Teleia")), "banished")]
    ),
)
card("Pyro Clock of Destiny", Activate(do=[AdvanceCount()]))
