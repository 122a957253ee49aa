"""Monsters whose names begin with H."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Hade-Hane", OptionalIf(on=FLIP, target=up_to(3, monster), do=[ToHand(TARGET)]))
card(
    "Hand of Nephthys",
    Ignition(
        cost=[Tribute(OneOfEach((SELF, YOUR_MONSTER & other)))],
        do=[SpecialSummon(one(your("hand", "deck") & Named("Sacred Phoenix of Nephthys")))],
    ),
)

card("Hane-Hane", flip_effect(ToHand(TARGET), target=one(monster)))
card("Harpie Lady 1", AlwaysNamed("Harpie Lady"), WhileFaceUp([boost(attribute("WIND"), 300)]))
card("Harpie Lady 2", AlwaysNamed("Harpie Lady"), WhileFaceUp([Silences(subkind("flip"))]))
card(
    "Harpie Lady 3",
    AlwaysNamed("Harpie Lady"),
    Immediate(on=Battles("after_calculation", foe=ANY), do=[Give(FOE, Cannot("declare_attack"), "their_turn", nth=2)]),
)
card(
    "Harpie Lady Sisters",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Elegant Egotist")) | Exists(IT & properly_summoned)),
)

HARPIE_BONUS = Count(face_up & Named("Harpie Lady")) * 300
card("Harpie's Pet Dragon", WhileFaceUp([Stats("added", HARPIE_BONUS, HARPIE_BONUS)]))
card("Hayabusa Knight", WhileFaceUp([ExtraAttacks()]))

ARMOURS = Stats("added", 500, 500, what=HOST)
card(
    "Heavy Mech Support Platform",
    *union(of_type("Machine"), ARMOURS, Instead(Sent(HOST, to=None, destroyed=True, cause="effect"), [Destroy(SELF)])),
)
erratum("Heavy Mech Support Platform", MODERN, *union(of_type("Machine"), ARMOURS, modern=True))
card(
    "Heavymetalfoes Electrumite",
    link(2, PENDULUM),
    OptionalIf(on=LINK_SUMMONED, do=[ToExtraDeck(one(your("deck") & PENDULUM))]),
    Ignition(
        limit="turn",
        target=one(yours & face_up & other),
        do=[Destroy(TARGET), Then([ToHand(one(your("extra") & face_up & PENDULUM & ~subkind("fusion")))], needed=True)],
    ),
    Mandatory(on=Sent(ANY, source=FIELD, to=None, was=yours & in_pendulum_zone), limit="turn_by_name", do=[Draw(1)]),
)
card(
    "Helping Robo for Combat",
    Mandatory(
        on=Battles("after_calculation", foe=destroyed_by_battle),
        do=[Draw(1), Then([ToDeck(one(your("hand")), on_bottom=True)])],
    ),
)
card(
    "Helpoemer",
    SpecialSummonOnlyIf(~Exists(IT & anyones("graveyard"))),
    Immediate(on=DESTROYED_BY_BATTLE, despite_negation=True, do=[Mark(SELF, "was destroyed by battle")]),
    Mandatory(
        where=GRAVEYARD,
        on=InPhase("end_of_battle_phase", OPPONENT),
        still=this(Noted("was destroyed by battle")),
        limit="turn",
        do=[DISCARDS_AT_RANDOM],
    ),
)
card(
    "Herald of the Arc Light",
    synchro(),
    WhileFaceUp([Divert(Sent(monster, source=("hand", "deck")), "banished", order=-2)]),
    answers_a_card_or_monster([Tribute(SELF)]),
    OptionalIf(on=SENT_TO_GRAVEYARD, do=[to_hand_from_deck(subkind("ritual"))]),
)
card(
    "Hi-Speedroid Chanbara",
    synchro(),
    summoned_once_a_turn("Hi-Speedroid Chanbara"),
    WhileFaceUp([TWICE]),
    Mandatory(on=Battles("damage_step_start"), do=[modify(SELF, 200)]),
    OptionalIf(
        on=SENT_TO_GRAVEYARD, target=one(your("banished") & ~face_down & Archetype("Speedroid")), do=[ToHand(TARGET)]
    ),
)
FIRE = monster & attribute("FIRE")


def finds_fire(on: Sent) -> OptionalIf:
    """One effect with two events: a battle counts on either field, an effect only on its owner's."""
    return OptionalIf(on=on, limit="turn_shared_by_name", do=[to_hand_from_deck(FIRE & (DEF <= 1500))])


card(
    "Hiita the Fire Charmer, Ablaze",
    link(2, including=FIRE),
    Ignition(
        limit="turn_by_name", target=one(opponents("graveyard") & FIRE), do=[SpecialSummon(TARGET, zone=POINTED_AT)]
    ),
    finds_fire(Sent(to=None, destroyed=True, cause="battle", was=CameBy(("link",)))),
    finds_fire(Sent(to=None, destroyed=True, cause="effect", by=OPPONENT, from_you=True, was=CameBy(("link",)))),
)
card("Hieracosphinx", WhileFaceUp([Cannot("be_attacked", what=YOUR_MONSTER & face_down)]))
card("Hiita the Fire Charmer", *charmer("FIRE"))

BURNS_THEIR_HAND = Immediate(on=TurnBegins(OPPONENT), do=[Discard(opponents("hand"))])
card(
    "Hino-Kagu-Tsuchi",
    *SPIRIT,
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Impose(Lingering(BURNS_THEIR_HAND), "their_next_turn")]),
)
card("Hiro's Shadow Scout", flip_effect(Draw(3, OPPONENT), Reveal(THEM), Afterwards([Discard(THEM & spell)])))
card(
    "Homunculus the Alchemic Being",
    Ignition(limit="turn", cost=[Declare("Attribute")], do=[Give(SELF & face_up, Becomes("attribute", AS_DECLARED))]),
)
card(
    "Honest",
    Ignition(do=[ToHand(SELF)]),
    Quick(
        where=HAND,
        when=DAMAGE_STEP & ~CALCULATED & Exists(FoeOf(yours & face_up & attribute("LIGHT")) & face_up),
        cost=[Send(SELF)],
        do=[IfAble([modify(BATTLING & YOUR_MONSTER, ATK(FoeOf(YOUR_MONSTER) & face_up), until="turn")])],
    ),
)
card(
    "Horus the Black Flame Dragon LV4",
    WhileFaceUp([Cannot("switch_control")]),
    levels_up_to("Horus the Black Flame Dragon LV6"),
)
card(
    "Horus the Black Flame Dragon LV6",
    WhileFaceUp([Unaffected(spell)]),
    levels_up_to("Horus the Black Flame Dragon LV8"),
)
card(
    "Horus the Black Flame Dragon LV8",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Horus the Black Flame Dragon LV6"))),
    Quick(on=Activation(spell, of_card=True), still=STILL_FACE_UP, do=[NegateLink()]),
)
card(
    "Horus' Servant",
    WhileFaceUp([Cannot("be_targeted", what=face_up & Archetype("Horus the Black Flame Dragon"), who=OPPONENT)]),
)
card("Hoshiningen", WhileFaceUp([Stats("added", 500, what=LIGHT), Stats("added", -400, what=DARK)]))
card("Howling Insect", recruiter(of_type("Insect") & (ATK <= 1500), FACE_UP))
card("Humanoid Worm Drake", fusion_of("Worm Drake", "Humanoid Slime"))
card("Hungry Burger")
card("Hyena", Optional(on=DESTROYED_BY_BATTLE, do=[SpecialSummon(any_number(your("deck") & Named("Hyena")))]))
card(
    "Hyper Hammerhead",
    Mandatory(
        on=Battles("damage_step_end", foe=on_field),
        when=CALCULATED,
        where=(*FIELD_OR_GRAVEYARD, "banished"),
        do=[ToHand(FOE)],
    ),
)
card("Hysteric Fairy", Ignition(cost=[Tribute(exactly(2, YOUR_MONSTER))], do=[Gain(1000)]))
