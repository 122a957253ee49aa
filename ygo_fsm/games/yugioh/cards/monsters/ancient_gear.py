"""Monsters whose names begin with "Ancient Gear"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

GRINDS_ON = Cannot("be_activated", what=spell_or_trap, who=OPPONENT, while_=this(attacking))

card("Ancient Gear", SummonsItself(when=Exists(yours & face_up & Named("Ancient Gear")), positions=ATTACK))
card("Ancient Gear Beast", NEVER_SPECIAL_SUMMONED, WhileFaceUp([GRINDS_ON, Silences(theirs)]))
# The ban needs the opponent to be hurt, which damage that is turned back does not do.
card(
    "Ancient Gear Cannon",
    Ignition(
        cost=[Tribute(SELF)],
        do=[
            Remember("former LP", THEIR_LIFE),
            Burn(500),
            If(Number("former LP") > THEIR_LIFE, [Impose(Cannot("be_activated", what=trap, while_=During("battle")))]),
        ],
    ),
)
card(
    "Ancient Gear Engineer",
    WhileFaceUp([Repels(trap), GRINDS_ON]),
    Mandatory(on=Battles("damage_step_end", SELF & ATTACKER), target=one(theirs & spell_or_trap), do=[Destroy(TARGET)]),
)


def _fed(colour: str) -> Filter:
    gadget = f"{colour} Gadget"
    return Called(SummonedAs(("tribute",)) & MadeOf(Named(gadget)), f'that was Tribute Summoned with "{gadget}"')


def _yellow_gadget(damage: int) -> Mandatory:
    """It works even if this card has fallen too, so the battle's record must tell what it was fed."""
    victim = Was(Sent(ANY, to=None, destroyed=True, cause="battle", culprit=_fed("Yellow")))
    words = 'destroyed in that battle (if this card was Tribute Summoned with "Yellow Gadget")'
    return Mandatory(
        on=Battles("damage_step_end", foe=Called(victim, words)),
        where=EVEN_IF_GONE,
        do=[Burn(damage)],
    )


card(
    "Ancient Gear Gadjiltron Chimera",
    WhileFaceUp([Stats("added", 300, while_=this(_fed("Green")))]),
    Mandatory(on=STRIKES_DIRECTLY, when=this(_fed("Red")), do=[Burn(500)]),
    _yellow_gadget(700),
)
card(
    "Ancient Gear Gadjiltron Dragon",
    WhileFaceUp([GRINDS_ON, Can("pierce", while_=this(_fed("Green")))]),
    Mandatory(on=DEALS_BATTLE_DAMAGE, when=this(_fed("Red")), do=[Burn(400)]),
    _yellow_gadget(600),
)
card("Ancient Gear Golem", NEVER_SPECIAL_SUMMONED, WhileFaceUp([GRINDS_ON, PIERCES]))
card("Ancient Gear Knight", *gemini(WhileFaceUp([GRINDS_ON])))
card("Ancient Gear Soldier", WhileFaceUp([GRINDS_ON]))
