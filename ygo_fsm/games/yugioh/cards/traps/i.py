"""Traps whose names begin with I."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Icarus Attack",
    Activate(
        when=Count(on_field & other) >= 3,
        cost=[Tribute(one(yours & of_type("Winged Beast")))],
        target=exactly(2, on_field),
        do=[Destroy(TARGET)],
    ),
)

LASTING_TRAP = face_up & trap & subkind("continuous") & ~Named("Imperial Custom")
card(
    "Imperial Custom",
    Activate(when=~Exists(yours & face_up & Named("Imperial Custom"))),
    WhileFaceUp([Prevent(Sent(ANY, source=FIELD, to=None, destroyed=True, was=LASTING_TRAP), while_=~UPKEEP)]),
)
card("Imperial Iron Wall", *stays_with(Cannot("be_banished", what=ANY)))

SPELLS_FAIL = WhileFaceUp([Negate(what=on_field & spell)])
card(
    "Imperial Order",
    Activate(),
    SPELLS_FAIL,
    Immediate(on=YOUR_STANDBY_PHASE, do=[May([Pay(700)], otherwise=[Destroy(SELF)])]),
)
erratum(
    "Imperial Order",
    MODERN,
    Activate(),
    SPELLS_FAIL,
    Immediate(on=InPhase("standby_phase"), do=[If(Possible(Pay(700)), [Pay(700)], otherwise=[Destroy(SELF)])]),
)

INFERNITY = Archetype("Infernity") & monster
card(
    "Infernity Force",
    Activate(
        on=Attacked(face_up & INFERNITY),
        when=~Exists(your("hand")),
        cost=[Target(one(ATTACKER), into="first")],
        target=one(your("graveyard") & INFERNITY),
        do=[Destroy(Var("first")), IfDone([SpecialSummon(TARGET)], needed=True)],
    ),
)
card(
    "Infinite Dismissal",
    Activate(),
    Mandatory(on=END_PHASE, do=[Destroy(face_up & (LEVEL <= 3) & Was(Summon(ANY, (*NORMAL_SUMMON, "flip"))))]),
)
card(
    "Infinite Impermanence",
    from_the_hand_if(NO_CARDS_ON_YOUR_FIELD),
    Activate(
        target=one(theirs & HAS_EFFECTS),
        do=[
            loses_effects(TARGET & HAS_EFFECTS),
            IfDone(
                [
                    If(
                        this(on_field & ~played_from_hand),
                        [Impose(Negate(what=on_field & face_up & spell_or_trap & other & in_this_column))],
                    )
                ]
            ),
        ],
    ),
)

FORTUNE_LADY = Archetype("Fortune Lady") & monster
HELD_LADY = your("hand") & FORTUNE_LADY
HEIRS = Lingering(
    Mandatory(on=YOUR_STANDBY_PHASE, when=Exists(HELD_LADY), do=[SpecialSummon(up_to(2, HELD_LADY))]), once=True
)
card(
    "Inherited Fortune",
    Activate(
        when=Happened(
            Sent(ANY, source=("monster",), to=None, destroyed=True, from_you=True, was=face_up & FORTUNE_LADY)
        ),
        do=[If(YOUR_TURN & During("draw"), [Impose(HEIRS)], [Impose(HEIRS, "your_next_turn", waits=True)])],
    ),
)
card(
    "Intercept",
    Activate(
        on=Summon(ANY, ("tribute",)),
        when=NoteOf("materials", THAT).equals(1),
        target=one(THAT),
        do=[TakeControl(TARGET)],
    ),
)
card(
    "Interdimensional Matter Transporter",
    Activate(
        target=one(YOUR_MONSTER & face_up),
        do=[
            Choose(TARGET & yours & face_up, into="chosen"),
            Banish(THEM),
            IfDone([Later("end_phase", [ReturnToField(THEM, was="chosen")])]),
        ],
    ),
)

INFECTED = Called(Such(Counters("a", IT) >= 1), "with an A-Counter")
card(
    "Interdimensional Warp",
    Activate(
        cost=[Target(one(YOUR_MONSTER & can_change_sides), into="first")],
        target=one(THEIR_MONSTER & INFECTED & can_change_sides),
        do=[SwapControl(Var("first") & yours, TARGET & theirs)],
    ),
)
card("Introduction to Gallantry", Activate(when=Count(opponents("hand")) >= 5, do=[DISCARDS_AT_RANDOM]))
card("Inverse Universe", Activate(do=[fix(face_up & EFFECT_MONSTER & ~LINK, DEF(IT), ATK(IT))]))
card(
    "Iron Core Luster",
    negates(spell_or_trap, [Reveal(one(your("hand") & IRON_CORE & ~shown))], by=OPPONENT),
)
card(
    "Ivy Shackles",
    *stays_with(Becomes("type", "Plant", what=THEIR_MONSTER, while_=YOUR_TURN)),
    Mandatory(
        on=Sent(source=FIELD, destroyed=True, cause="effect", by=OPPONENT, from_you=True, was=face_up), do=[Draw(1)]
    ),
)
