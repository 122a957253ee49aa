"""Monsters whose names begin with O."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Obnoxious Celtic Guard", WhileFaceUp([Cannot("be_destroyed_by_battle", by=ATK >= 1900)]))
card(
    "Ocean Dragon Lord - Neo-Daedalus",
    NoNormalSummon(),
    NEVER_SPECIAL_SUMMONED,
    SummonsItself(cost=[Tribute(one(YOUR_MONSTER & Named("Levia-Dragon - Daedalus")))]),
    Ignition(cost=[Send(one(yours & face_up & Named("Umi")))], do=[Send((anyones("hand") | on_field) & other)]),
)

HAS_SHIELDED = "is spent"
card(
    "Odd-Eyes Pendulum Dragon",
    *pendulum(
        Immediate(
            on=Battles("during_calculation", yours & PENDULUM),
            when=(DAMAGE_DUE >= 1) & ~this(Labelled(HAS_SHIELDED)),
            do=[
                May(
                    [
                        Impose(Prevent(Damage(YOU, battle=True)), "damage_step"),
                        Impose(Label(HAS_SHIELDED, what=yours & Named("Odd-Eyes Pendulum Dragon"))),
                    ]
                )
            ],
        ),
        OptionalIf(
            on=YOUR_END_PHASE,
            limit="turn_by_name",
            do=[Destroy(SELF), IfDone([to_hand_from_deck(PENDULUM & (ATK <= 1500))], needed=True)],
        ),
    ),
    WhileFaceUp(
        [AlterDamage(Damage(OPPONENT, battle=True, dealer=SELF, through=monster), THAT_DAMAGE * 2, group="doubled")]
    ),
)
card(
    "Ojama King",
    fusion_of("Ojama Green", "Ojama Yellow", "Ojama Black"),
    *(Immediate(on=on, do=[ChooseZones(3, OPPONENT, up_to=True)]) for on in (SPECIAL_SUMMONED, FLIP)),
    WhileFaceUp([BlocksZones()]),
)
card("Old Vindictive Magician", flip_effect(Destroy(TARGET), target=one(THEIR_MONSTER)))
card("Ooguchi", WhileFaceUp([Can("attack_directly")]))


def _fires(ammunition: str, at: Filter) -> Ignition:
    return Ignition(
        id=ammunition, cost=[Tribute(one(YOUR_MONSTER & Named(ammunition)))], target=one(at), do=[Destroy(TARGET)]
    )


card(
    "Orca Mega-Fortress of Darkness",
    _fires("Torpedo Fish", monster),
    _fires("Cannonball Spear Shellfish", spell_or_trap),
)
card(
    "Otohime",
    *SPIRIT,
    Optional(on=NORMAL_SUMMONED, target=one(THEIR_FACE_UP), do=[ChangePosition(TARGET & face_up)]),
    OptionalIf(on=FLIP, target=one(THEIR_FACE_UP), do=[ChangePosition(TARGET & face_up)]),
)
card("Outstanding Dog Marron", Mandatory(on=Sent(), do=[ToDeck(SELF)]))
