"""Spells whose names begin with "So"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Sogen", *stays_with(boost(of_type("Beast-Warrior", "Warrior"), 200, 200)))
card(
    "Solar Recharge",
    Activate(
        when=Count(your("deck")) >= 4,
        cost=[Discard(one(your("hand") & LIGHTSWORN))],
        do=[Draw(2), Then([Mill(2)], needed=True)],
    ),
)

YOUR_DEAD = your("graveyard") & monster
IN_SOLIDARITY = Called(
    Such(~Exists(YOUR_DEAD & ~Printed(Like("type", "it")))), "of the original Type of every monster in your Graveyard"
)
card("Solidarity", *stays_with(Stats("added", 800, what=YOUR_MONSTER & IN_SOLIDARITY, while_=Exists(YOUR_DEAD))))
card("Soul Absorption", Activate(), Mandatory(on=Sent(ANY, to="banished"), do=[Gain(HOW_MANY * 500)]))

BAMBOO_SWORD = face_up & spell & equip_card & Archetype("Bamboo Sword")
ARMED_WITH_BAMBOO = Called(Such(Exists(BAMBOO_SWORD & AttachedTo(IT))), 'equipped with a "Bamboo Sword" Equip Spell')
card(
    "Soul Devouring Bamboo Sword",
    Activate(
        cost=[Schedule(SELF, "expires", nth=2)],
        target=one(FACE_UP_MONSTER & ARMED_WITH_BAMBOO),
        do=[Bind(SELF, to=TARGET & face_up)],
    ),
    Mandatory(on=Damage(OPPONENT, battle=True, dealer=HOST & ARMED_WITH_BAMBOO), do=[SkipNext("draw_phase", OPPONENT)]),
    Immediate(on=YOUR_STANDBY_PHASE, when=this(Marked("expires")), despite_negation=True, do=[Destroy(SELF)]),
)


def _exchanges(loan: Step) -> Activate:
    return Activate(when=BEFORE_BATTLE, cost=[NO_BATTLE_PHASE], target=one(THEIR_MONSTER), do=[loan])


MUST_BE_TRIBUTED = Give(TARGET, Can("be_tributed_by_opponent"), "turn")
card("Soul Exchange", _exchanges(MUST_BE_TRIBUTED))
erratum("Soul Exchange", EDISON, _exchanges(Impose(Can("be_tributed_by_opponent", what=TARGET, at_will=True))))
erratum("Soul Exchange", MODERN, _exchanges(MUST_BE_TRIBUTED))
card(
    "Soul of Fire",
    Activate(
        when=~Did("attack"),
        cost=[Impose(Cannot("declare_attack", what=YOUR_MONSTER))],
        do=[
            Draw(1, OPPONENT),
            Afterwards([Banish(one(your("deck") & of_type("Pyro"))), IfDone([Burn(ATK(THEM) / 2)])], needed=True),
        ],
    ),
)
card("Soul of the Pure", Activate(do=[Gain(800)]))
card("Soul Release", Activate(target=up_to(5, anyones("graveyard")), do=[Banish(TARGET)]))
card("Soul Reversal", Activate(target=one(your("graveyard") & subkind("flip")), do=[ToDeck(TARGET, on_top=True)]))
card("Soul Taker", Activate(target=one(THEIR_FACE_UP), do=[Destroy(TARGET & face_up), Then([Gain(1000, OPPONENT)])]))
