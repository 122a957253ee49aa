"""Traps whose names begin with "Sp"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *


def _fits_the_gate(most: Value) -> SpecialSummon:
    return SpecialSummon(one(your("hand") & monster & (LEVEL <= most)))


card(
    "Spacegate",
    Activate(),
    Immediate(
        on=Battles("damage_step_start", THEIR_MONSTER),
        do=[Later("damage_step_end", [AddCounters(SELF & ~negated, "gate")])],
    ),
    Quick(
        when=YOUR_TURN & MAIN_PHASE & Possible(_fits_the_gate(Counters("gate"))),
        cost=[Remember("counters", Counters("gate")), Send(SELF)],
        do=[_fits_the_gate(Number("counters"))],
    ),
)
card("Spatial Collapse", Activate(when=(Count(yours) <= 5) & (Count(theirs) <= 5)), WhileFaceUp([CardLimit(5)]))
card("Spell Purification", Activate(cost=[DISCARD_ONE], do=[Destroy(face_up & spell & subkind("continuous"))]))
card(
    "Spell Reclamation",
    Activate(
        on=Activation(spell, YOU, of_card=True),
        cost=[DISCARD_ONE],
        do=[
            Choose(THAT, into="played"),
            Impose(Lingering(Immediate(on=Sent(Var("played"), source=FIELD), do=[ToHand(THAT)]), once=True), "always"),
        ],
    ),
)
card(
    "Spell Shield Type-8",
    Activate(
        mode=1, on=Activation(spell, of_card=True, targeting=on_field & monster, sole_target=True), do=[NegateLink()]
    ),
    Activate(mode=2, on=Activation(spell, of_card=True), cost=[Send(one(your("hand") & spell))], do=[NegateLink()]),
)
card(
    "Spell Vanishing",
    Activate(
        on=Activation(spell, of_card=True),
        cost=[Discard(exactly(2, your("hand")))],
        do=[
            NegateLink(),
            IfDone(
                [
                    Send(opponents("hand", "deck") & Like("name", "them")),
                    Look(opponents("hand", "deck")),
                    ShuffleDecks(OPPONENT),
                ]
            ),
        ],
    ),
)
card("Spell-Stopping Statute", negates(spell & subkind("continuous"), by=OPPONENT))
card(
    "Spellbinding Circle",
    Activate(target=one(THEIR_MONSTER), do=[Bind(SELF, to=TARGET, even_face_down=True)]),
    WhileFaceUp([Cannot("attack", what=HOST), Cannot("change_position", what=HOST)]),
    Immediate(on=Sent(ANY, to=None, destroyed=True, was=on_field), when=this(bound_to_that), do=[Destroy(SELF)]),
)

SPIDERS = Tokens("Spider Token", 3, ATTACK)
card(
    "Spider Egg",
    Activate(
        on=Attack(THEIR_MONSTER, directly=True),
        when=Count(your("graveyard") & of_type("Insect")) >= 3,
        still=Possible(SPIDERS),
        do=[NegateAttack(), IfDone([SPIDERS])],
    ),
)
card(
    "Spirit Barrier",
    Activate(),
    WhileFaceUp([Cannot("take_battle_damage", what=ANY, who=YOU, while_=Exists(YOUR_MONSTER))]),
)
card(
    "Spirit Force",
    Activate(
        during="during_calculation",
        when=THEIR_TURN & MAY_TAKE_BATTLE_DAMAGE,
        do=[
            Impose(Prevent(Damage(YOU, battle=True)), "damage_step"),
            May([ToHand(one(your("graveyard") & of_type("Warrior") & subkind("tuner") & (DEF <= 1500)))], later=True),
        ],
    ),
)
card(
    "Spirit's Invitation",
    Activate(),
    Mandatory(
        on=Sent(OwnedBy(YOU) & subkind("spirit"), source=("monster",), to="hand"),
        do=[ToHand(one(THEIR_MONSTER, by=OPPONENT))],
    ),
    Immediate(on=YOUR_STANDBY_PHASE, do=[May([Pay(500)], otherwise=[Destroy(SELF)])]),
)

BURIED_EARTH = your("graveyard") & attribute("EARTH") & (LEVEL <= 4)
card(
    "Spiritual Earth Art - Kurogane",
    Activate(
        when=Exists(BURIED_EARTH & summonable()),
        cost=[Tribute(one(YOUR_MONSTER & attribute("EARTH")), into="Tributed")],
        target=one(BURIED_EARTH & ~Var("Tributed")),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Spiritual Fire Art - Kurenai",
    Activate(
        cost=[Tribute(one(YOUR_MONSTER & attribute("FIRE")), into="Tributed")], do=[Burn(PRINTED_ATK(Var("Tributed")))]
    ),
)
card(
    "Spiritual Water Art - Aoi",
    Activate(cost=[Tribute(one(yours & WATER))], do=[LOOKS_AT_THEIR_HAND, Send(one(opponents("hand")))]),
)
card(
    "Spiritual Wind Art - Miyabi",
    Activate(
        cost=[Tribute(one(YOUR_MONSTER & attribute("WIND")))], target=one(theirs), do=[ToDeck(TARGET, on_bottom=True)]
    ),
)
