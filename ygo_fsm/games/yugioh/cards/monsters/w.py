"""Monsters whose names begin with W."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Wall of Illusion",
    Mandatory(
        on=Battles("after_calculation", SELF & DEFENDER, foe=~destroyed_by_battle), when=CALCULATED, do=[ToHand(FOE)]
    ),
)
card(
    "Wall Shadow",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Magical Labyrinth")) | Exists(IT & properly_summoned)),
)
card(
    "Wandering Mummy",
    Ignition(limit="turn_by_card", do=[ChangePosition(SELF, "set"), IfDone([ShuffleOnField(YOUR_MONSTER)])]),
)
card("Warrior of Tradition", fusion_of("Sonic Maid", "Beautiful Headhuntress"))
card("Watapon", OptionalIf(where=HAND, on=Sent(source=("deck",), to="hand", cause="effect"), do=[SpecialSummon(SELF)]))

SECOND_BATTLE = Can("second_battle_phase", what=ANY, who=YOU)
card(
    "Weather Report",
    flip_effect(
        Destroy(theirs & face_up & Named("Swords of Revealing Light")),
        IfDone([If(YOUR_TURN, [Impose(SECOND_BATTLE)], [Impose(SECOND_BATTLE, "next_turn")])]),
    ),
)
card("Whirlwind Prodigy", CountsAsTwoTributes(attribute("WIND")))
card("White Magical Hat", Mandatory(on=DEALS_BATTLE_DAMAGE, do=[DISCARDS_AT_RANDOM]))
card("White Magician Pikeru", Mandatory(on=YOUR_STANDBY_PHASE, do=[Gain(Count(YOUR_MONSTER) * 400)]))
card("White Ninja", flip_effect(Destroy(TARGET & in_defense), target=one(monster & in_defense)))
card(
    "Winged Kuriboh",
    Mandatory(on=Sent(source=FIELD, destroyed=True), do=[Impose(Cannot("take_battle_damage", what=ANY, who=YOU))]),
)
card(
    "Winged Minion",
    Ignition(cost=[Tribute(SELF)], target=one(face_up & of_type("Fiend") & other), do=[modify(TARGET, 700, 700)]),
)
card(
    "Winged Sage Falcos",
    Optional(
        on=Sent(THEIR_MONSTER & in_attack, destroyed=True, cause="battle", culprit=SELF),
        do=[ToDeck(THAT & opponents("graveyard"), on_top=True)],
    ),
)
card("Witch Doctor of Chaos", flip_effect(Banish(TARGET), target=one(anyones("graveyard") & monster)))
card("Witch of the Black Forest", searches(DEF <= 1500))
erratum("Witch of the Black Forest", MODERN, searches_and_seals(DEF <= 1500))
card("Witch's Apprentice", WhileFaceUp([boost(attribute("DARK"), 500), boost(attribute("LIGHT"), -400)]))
card("Wodan the Resident of the Forest", WhileFaceUp([Stats("added", Count(face_up & of_type("Plant")) * 100)]))
card("Woodland Sprite", Ignition(cost=[Send(one(attached & equip_card))], do=[Burn(500)]))
card("Wulf, Lightsworn Beast", NoNormalSummon(), Mandatory(on=Sent(source=("deck",)), do=[SpecialSummon(SELF)]))
card("Wynn the Wind Charmer", *charmer("WIND"))
