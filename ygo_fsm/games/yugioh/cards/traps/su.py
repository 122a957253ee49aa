"""Traps whose names begin with "Su"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Success Probability 0%", Activate(do=[Send(at_random(opponents("extra") & subkind("fusion"), 2))]))
card("Summon Limit", *stays_with(SummonLimit(2)))

THEIR_ATTACKERS, YOUR_DEFENDERS = THEIR_MONSTER & in_attack, YOUR_MONSTER & face_up & in_defense
card(
    "Super Junior Confrontation",
    Activate(
        on=OPPONENT_ATTACKS,
        do=[
            Choose(one(THEIR_ATTACKERS & ATK.equals(Lowest(ATK, THEIR_ATTACKERS))), into="attacking"),
            Choose(one(YOUR_DEFENDERS & DEF.equals(Lowest(DEF, YOUR_DEFENDERS))), into="defending"),
            NegateAttack(),
            Fight(Var("attacking"), Var("defending")),
            IfDone([Later("damage_step_end", [CutShort("battle_phase")])]),
        ],
    ),
)
card(
    "Supercharge",
    Activate(
        on=OPPONENT_ATTACKS,
        when=Exists(YOUR_MONSTER) & ~Exists(YOUR_MONSTER & ~(face_up & of_type("Machine") & Archetype("roid"))),
        do=[Draw(2)],
    ),
)

PSYCHICS_LOST = Times(Sent(ANY, now=of_type("Psychic")))
card("Supernatural Regeneration", Activate(when=During("end") & (PSYCHICS_LOST >= 1), do=[Gain(PSYCHICS_LOST * 1000)]))
card(
    "Survival Instinct",
    Activate(
        cost=[Banish(any_number(your("graveyard") & of_type("Dinosaur")), into="banished")],
        do=[Gain(Number("banished") * 400)],
    ),
)
