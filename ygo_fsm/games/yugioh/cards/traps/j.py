"""Traps whose names begin with J."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Jam Defender",
    Activate(),
    Optional(
        on=Attack(THEIR_MONSTER, target=YOUR_MONSTER),
        target=one(yours & face_up & Named("Revival Jam") & ~DEFENDER),
        do=[Redirect(TARGET & yours & face_up)],
    ),
)
card("Jar of Greed", Activate(do=[Draw(1)]))

JUDGES = May([Destroy(one(THEIR_FACE_UP)), IfDone([Burn(ATK_ON_FIELD(THEM))])], later=True)
card(
    "Judgment of Anubis",
    Activate(
        on=Activation(spell, OPPONENT, of_card=True, destroying=spell_or_trap),
        cost=[DISCARD_ONE],
        do=[NegateLink(), IfDone([JUDGES])],
    ),
)
card(
    "Judgment of the Desert",
    Activate(),
    Immediate(on=Flip(monster), do=[Tag(THAT)]),
    WhileFaceUp([Cannot("change_position", what=FACE_UP_MONSTER & tagged)]),
)
card(
    "Judgment of the Pharaoh",
    Activate(
        mode=1,
        when=Exists(your("graveyard") & Named("Yu-Jo Friendship")),
        cost=[PayHalf()],
        do=[Impose(Cannot(act, what=monster, who=OPPONENT)) for act in ("be_summoned", "be_set", "activate_effects")],
    ),
    Activate(
        mode=2,
        when=Exists(your("graveyard") & Named("Unity")),
        cost=[PayHalf()],
        do=[
            Impose(Negate(what=theirs & spell_or_trap)),
            *(Impose(Cannot(act, what=spell_or_trap, who=OPPONENT)) for act in ("be_activated", "be_set")),
        ],
    ),
)
card(
    "Judgment of Thunder",
    Activate(on=Summon(face_up & of_type("Thunder"), by=YOU), target=one(theirs), do=[Destroy(TARGET)]),
)
card("Just Desserts", Activate(when=Exists(THEIR_MONSTER), do=[Burn(Count(THEIR_MONSTER) * 500)]))
card(
    "Justi-Break",
    Activate(
        on=Attack(THEIR_MONSTER, target=yours & face_up & subkind("normal")),
        do=[Destroy(monster & ~(in_attack & subkind("normal")))],
    ),
)
