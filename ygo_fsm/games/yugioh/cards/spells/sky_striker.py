"""The "Sky Striker" Spells."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

MAIN_ZONES_EMPTY = ~Exists(YOUR_MONSTER & in_main_zone)
THREE_SPELLS = SPELLS_IN_GRAVEYARD >= 3
LEAVES_BY_EFFECT = Sent(source=FIELD, cause="effect")


def with_three_spells(step: Step) -> IfDone:
    return IfDone([If(THREE_SPELLS, [May([step], later=True)])])


card(
    "Sky Striker Airspace - Area Zero",
    Activate(),
    Ignition(
        limit="turn_by_name",
        when=Count(your("deck")) >= 3,
        target=one(yours & other),
        do=[
            Excavate(3),
            Remember("found", Count(EXCAVATED & SKY_STRIKER)),
            May([Search(one(EXCAVATED & SKY_STRIKER))]),
            ShuffleDecks(YOU),
            If(Number("found") >= 1, [Afterwards([Send(TARGET)])]),
        ],
    ),
    OptionalIf(on=LEAVES_BY_EFFECT, limit="turn_by_name", do=[SpecialSummon(one(your("deck") & SKY_STRIKER_ACE))]),
)
card(
    "Sky Striker Maneuver - Afterburners!",
    Activate(
        when=MAIN_ZONES_EMPTY,
        target=one(FACE_UP_MONSTER),
        do=[Destroy(TARGET), with_three_spells(Destroy(one(spell_or_trap)))],
    ),
)
card(
    "Sky Striker Maneuver - Jamming Waves!",
    Activate(
        when=MAIN_ZONES_EMPTY,
        target=one(face_down & spell_or_trap),
        do=[Destroy(TARGET), with_three_spells(Destroy(one(monster)))],
    ),
)
card(
    "Sky Striker Mecha - Hornet Drones",
    Activate(
        when=MAIN_ZONES_EMPTY,
        do=[Tokens("Sky Striker Ace Token"), If(THREE_SPELLS, [Give(THEM, Stats("base", 1500, 1500))])],
    ),
)
card(
    "Sky Striker Mecha - Widow Anchor",
    Activate(
        when=MAIN_ZONES_EMPTY,
        target=one(NEGATABLE),
        do=[
            loses_effects(TARGET & NEGATABLE),
            IfDone(
                [If(THREE_SPELLS & (FREE_ZONES >= 1), [May([TakeControl(TARGET & theirs, "end_phase")], later=True)])]
            ),
        ],
    ),
)
PLAYED = Times(Resolution(SKY_STRIKER & spell, YOU, of_card=True))
card(
    "Sky Striker Mecha Modules - Multirole",
    Activate(),
    Ignition(
        limit="turn",
        target=one(yours & other),
        do=[Send(TARGET), Impose(NoResponse(Activation(spell, YOU, of_card=True), who=OPPONENT))],
    ),
    OptionalIf(
        on=END_PHASE,
        do=[
            SetSpellOrTrap(Pick(your("graveyard") & SKY_STRIKER & spell, 1, PLAYED, different_names=True)),
            BANISHED_LATER,
        ],
    ),
)
card(
    "Sky Striker Mecharmory - Hercules Base",
    replace(equips(), when=MAIN_ZONES_EMPTY),
    WhileFaceUp([Cannot("attack_directly", what=HOST), AttacksMonsters(2, what=HOST)]),
    Mandatory(
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=HOST & ATTACKER), when=THREE_SPELLS, do=[Draw(1)]
    ),
    OptionalIf(
        on=LEAVES_BY_EFFECT,
        target=up_to(3, your("graveyard") & SKY_STRIKER & ~Named("Sky Striker Mecharmory - Hercules Base")),
        do=[ToDeck(TARGET)],
    ),
)
card(
    "Sky Striker Mobilize - Engage!",
    Activate(
        when=MAIN_ZONES_EMPTY,
        do=[to_hand_from_deck(SKY_STRIKER & ~Named("Sky Striker Mobilize - Engage!")), with_three_spells(Draw(1))],
    ),
)
