"""Monsters whose names begin with "To"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Toon Cannon Soldier", *TOON, Ignition(cost=[Tribute(one(YOUR_MONSTER))], do=[Burn(500)]))
card("Toon Gemini Elf", *TOON, Mandatory(on=DEALS_BATTLE_DAMAGE, do=[DISCARDS_AT_RANDOM]))
card(
    "Toon Goblin Attack Force",
    *TOON,
    Immediate(
        on=END_OF_BATTLE_PHASE,
        when=YOUR_TURN & this(Marked("fought")),
        do=[CROUCH, Give(SELF, Cannot("change_position"), "your_next_turn")],
    ),
)
card("Toon Masked Sorcerer", *TOON, Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Draw(1)]))
card("Toon Mermaid", *first_toon())
erratum("Toon Mermaid", MODERN, *first_toon(modern=True))
card("Toon Summoned Skull", *first_toon())
erratum("Toon Summoned Skull", MODERN, *first_toon(modern=True))
card(
    "Topologic Bomber Dragon",
    link(2, EFFECT_MONSTER, or_more=True),
    Mandatory(
        on=Summon(monster & other & PointedAt(LINK), SPECIAL_SUMMON),
        when=~this(just_summoned),
        limit="chain",
        do=[Destroy(monster & in_main_zone), Impose(Cannot("attack", what=YOUR_MONSTER & other))],
    ),
    Mandatory(on=Battles("after_calculation", SELF & ATTACKER, foe=ANY), do=[Burn(ORIGINAL_ATK(FOE))]),
)
card("Tornado Dragon", xyz(2), Quick(limit="turn", cost=[detach()], target=one(spell_or_trap), do=[Destroy(TARGET)]))
card("Tornado Bird", flip_effect(ToHand(TARGET), target=exactly(2, spell_or_trap)))
card("Torpedo Fish", WhileFaceUp([Unaffected(spell, while_=UMI)]))
card(
    "Total Defense Shogun",
    Immediate(on=Summon(SELF, (*NORMAL_SUMMON, "flip")), do=[CROUCH]),
    WhileFaceUp([Can("attack_in_defense")]),
)
