"""Monsters whose names begin with Neo."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Neo Space Pathfinder",
    Ignition(
        where=HAND,
        cost=[Discard(SELF, to_graveyard=True)],
        do=[ToHand(one(your("deck", "graveyard") & Named("Neo Space")))],
    ),
)

LEAD = YOUR_LIFE - THEIR_LIFE
card(
    "Neo-Parshath, the Sky Paladin",
    SummonsItself(cost=[Tribute(one(YOUR_MONSTER & Named("Airknight Parshath")))]),
    WhileFaceUp(
        [
            PIERCES,
            Stats(
                "added",
                LEAD,
                LEAD,
                while_=Exists(in_play & Named("The Sanctuary in the Sky")) & (YOUR_LIFE > THEIR_LIFE),
            ),
        ]
    ),
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Draw(1)]),
)
card(
    "Neo-Spacian Air Hummingbird",
    Ignition(limit="turn", when=Exists(opponents("hand")), do=[Gain(Count(opponents("hand")) * 500)]),
)


def _echoes(*on_a_miss: Step) -> Ignition:
    own = YOUR_MONSTER & face_up
    is_outmatched = Exists(own) & Exists(Var("chosen") & (ATK <= Highest(ATK, own)))
    outcome = If(is_outmatched, [Destroy(Var("chosen")), IfDone([Burn(500)])], otherwise=on_a_miss)
    return Ignition(
        limit="turn",
        cost=[DISCARD_ONE],
        do=[
            Look(opponents("hand")),
            IfAble([Choose(one(opponents("hand") & monster), into="chosen")]),
            IfDone([outcome]),
        ],
    )


card("Neo-Spacian Aqua Dolphin", _echoes(Burn(500, YOU)))
card(
    "Neo-Spacian Dark Panther",
    Ignition(
        limit="turn",
        target=one(THEIR_FACE_UP),
        do=[
            Copy(SELF & face_up, of=TARGET & face_up, despite_negation=True),
            Copy(SELF & face_up, of=TARGET & face_up, aspects=("effects",)),
        ],
    ),
)
card("Neo-Spacian Flare Scarab", WhileFaceUp([Stats("added", Count(theirs & spell_or_trap) * 400)]))


def _glows(drawer: Who, to_attack_directly: Step) -> list[Clause]:
    drawn = Var("drawn")
    steps = [
        Draw(1, drawer),
        Reveal(THEM, into="drawn"),
        If(Exists(drawn & monster), [CutShort("battle_phase")]),
        If(Exists(drawn & spell) & this(attacking) & Exists(DEFENDER), [May([to_attack_directly])]),
        If(Exists(drawn & trap), [CROUCH]),
    ]
    return [Mandatory(on=on, do=steps) for on in (Attack(), Attacked())]


# By its ruling the direct attack is made in a replay.
card("Neo-Spacian Glow Moss", *_glows(OPPONENT, Give(SELF, Can("attack_directly"), "damage_step")))
erratum("Neo-Spacian Glow Moss", MODERN, *_glows(OPPONENT, Redirect()))
card("Neo-Spacian Grand Mole", Optional(on=Battles("damage_step_start", foe=ANY), do=[ToHand(exactly(2, BATTLING))]))

ONLY_BY_NEX = SpecialSummonOnlyIf(Source(Named("NEX")))
card("Neo-Spacian Marine Dolphin", AlsoNamed("Neo-Spacian Aqua Dolphin"), ONLY_BY_NEX, _echoes())
card("Neo-Spacian Twinkle Moss", AlsoNamed("Neo-Spacian Glow Moss"), ONLY_BY_NEX, *_glows(YOU, Redirect()))

FOE_IN_VIEW = FOE & (face_up | anyones("graveyard", "banished"))
card(
    "Neos Wiseman",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(
        cost=[Send(OneOfEach((yours & face_up & Named("Elemental HERO Neos"), yours & face_up & Named("Yubel"))))]
    ),
    WhileFaceUp([Prevent(Sent(to=None, destroyed=True, cause="effect"))]),
    Mandatory(
        on=Battles("damage_step_end", foe=ANY), when=CALCULATED, do=[Burn(ATK(FOE_IN_VIEW)), Gain(DEF(FOE_IN_VIEW))]
    ),
)
