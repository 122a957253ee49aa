"""Spells whose names begin with "Co"."""

from functools import reduce
from operator import or_
from typing import Literal

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

CHRYSALIS = Archetype("Chrysalis") & monster
NEO_SPACIAN = Archetype("Neo-Spacian") & monster


def _names_among(kind: Filter) -> Value:
    return Count(your("graveyard") & NEO_SPACIAN & kind, different_names=True)


# A Neo-Spacian Fusion Monster has a second name, and by a ruling both count.
card(
    "Cocoon Party",
    Activate(
        when=Exists(your("graveyard") & NEO_SPACIAN),
        do=[SpecialSummon(exactly(_names_among(ANY) + _names_among(subkind("fusion")), your("deck") & CHRYSALIS))],
    ),
)


def _grown_from(cocoons: Filter, words: str) -> Filter:
    pairs = (
        Named(f"Neo-Spacian {grown}") & Such(Exists(cocoons & Printed(Named(f"Chrysalis {young}"))))
        for young, grown in GROWS_INTO.items()
    )
    return NEO_SPACIAN & Called(reduce(or_, pairs), f"that is named by {words}")


def _ripe_for(place: Filter) -> Filter:
    """A Chrysalis of yours whose Neo-Spacian could be Summoned from there."""
    pairs = (
        Named(f"Chrysalis {young}") & Such(Exists(place & Named(f"Neo-Spacian {grown}") & summonable()))
        for young, grown in GROWS_INTO.items()
    )
    return yours & face_up & CHRYSALIS & Called(reduce(or_, pairs), "suitable")


card(
    "Cocoon Rebirth",
    Activate(),
    Ignition(
        cost=[Tribute(one(_ripe_for(anyones("graveyard"))), into="tributed")],
        target=one(anyones("graveyard") & _grown_from(SameCard("tributed"), "the Tributed monster")),
        do=[SpecialSummon(TARGET)],
    ),
)

card(
    "Code A Ancient Ruins",
    Activate(),
    Immediate(
        on=Sent(ALIEN, source=("monster",), to=None, destroyed=True, was=face_up & IN_THE_OPEN),
        together=True,
        do=[AddCounters(SELF, "a")],
    ),
    Ignition(
        limit="turn",
        cost=[RemoveCounters(on_field, "a", 2, in_all=True)],
        target=one(your("graveyard") & ALIEN),
        do=[SpecialSummon(TARGET)],
    ),
)

# A ruling counts equipping the Cocoon from the hand as playing a Spell.
HELD_COCOON = anyones("hand") & Named("Cocoon of Evolution")


def _freezes(effects_of: Filter, *more: Step) -> Activate:
    return Activate(
        when=START_OF_MAIN_PHASE_1,
        do=[
            Impose(Cannot("be_activated", what=spell_or_trap), "next_turn"),
            Impose(Cannot("be_set", what=spell_or_trap), "next_turn"),
            Impose(Cannot("activate_effects", what=effects_of), "next_turn"),
            *more,
        ],
    )


card("Cold Wave", _freezes((spell_or_trap & on_field) | HELD_COCOON))
STOPS_COCOON = Impose(Cannot("activate_effects", what=HELD_COCOON), "next_turn")
STOPS_DIAMOND_DUDE = Impose(Label("is kept from lending its effect", what=anyones("graveyard") & spell), "next_turn")
erratum("Cold Wave", EDISON, _freezes(spell_or_trap, STOPS_COCOON, STOPS_DIAMOND_DUDE))

CROWD = Counters("colosseum") * 100
card(
    "Colosseum - Cage of the Gladiator Beasts",
    Activate(),
    Mandatory(on=Summon(ANY, SPECIAL_SUMMON, was=anyones("deck")), do=[AddCounters(SELF, "colosseum")]),
    WhileFaceUp(
        [
            boost(GLADIATOR, CROWD, CROWD),
            MayInstead(
                Sent(source=FIELD, to=None, destroyed=True, cause="effect"),
                [Discard(one(your("hand") & Named("Colosseum - Cage of the Gladiator Beasts")))],
            ),
        ]
    ),
)

AS_A_UNION = Called(Printed(subkind("union")) & (Noted("equipped itself") | AttachedTo(Named("Union Rider"))), "Union")


def _comes_off(host: Filter) -> As:
    union_card = AS_A_UNION & AttachedTo(host)
    return As(ControllerOf(union_card), [SpecialSummon(one(union_card))])


card(
    "Combination Attack",
    Activate(
        when=During("battle"),
        target=one(FACE_UP_MONSTER & Marked("attacked") & Marked("fought") & Suitable(Possible(_comes_off(IT)))),
        do=[IfAble([_comes_off(TARGET)]), IfDone([Give(TARGET, ExtraAttacks(AttacksMade(IT)), "turn")])],
    ),
)
card("Commencement Dance", ritual_for("Performance of Sword"))

KINDRED = one(your("hand") & NEO_SPACIAN)
card(
    "Common Soul",
    Activate(
        when=Exists(your("hand") & NEO_SPACIAN & summonable()),
        target=one(
            FACE_UP_MONSTER
            & Suitable((Exists(IT & yours) & (FREE_ZONES >= 1)) | (Exists(IT & theirs) & (THEIR_FREE_ZONES >= 1)))
        ),
        do=[
            If(
                Exists(TARGET & face_up),
                [
                    If(Exists(TARGET & yours), [SpecialSummon(KINDRED)], [SpecialSummon(KINDRED, to=OPPONENT)]),
                    Bind(SELF, to=THEM),
                    Tag(TARGET),
                ],
            )
        ],
    ),
    WhileFaceUp([Stats("added", ATK(HOST), what=tagged)]),
    Immediate(on=LEAVES_FIELD, do=[ToHand(HOST)]),
)
card("Confiscation", Activate(cost=[Pay(1000)], do=[LOOKS_AT_THEIR_HAND, Discard(one(opponents("hand")))]))

COCOONS = yours & face_up & CHRYSALIS
card(
    "Contact",
    Activate(
        when=Exists(your("hand", "deck") & _grown_from(COCOONS, "a Chrysalis of yours") & summonable()),
        do=[
            Send(COCOONS, into="sent"),
            IfDone([SpecialSummon(one(your("hand", "deck") & _grown_from(Var("sent"), "one of them")))]),
        ],
    ),
)

RETURNED = Var("returned")
LISTED = your("deck") & Called(ListedOn(RETURNED), "named on it")
card(
    "Contact Out",
    Activate(
        target=one(YOUR_MONSTER & face_up & Archetype("Neos") & subkind("fusion")),
        do=[
            ToExtraDeck(TARGET & face_up, into="returned"),
            If(
                Count(LISTED, different_names=True) <= FREE_ZONES,
                [May([SpecialSummon(FusionMaterials(RETURNED, LISTED))], later=True)],
            ),
        ],
    ),
)
card(
    "Continuous Destruction Punch",
    Activate(),
    Immediate(on=Battles("damage_step_end", ATTACKER & theirs), when=DEFENDER_HELD, do=[Destroy(ATTACKER)]),
)

LIMBS = [f"{side} {limb} of the Forbidden One" for limb in ("Arm", "Leg") for side in ("Right", "Left")]
PIECES = reduce(or_, map(Named, ["Exodia the Forbidden One", *LIMBS]))
card(
    "Contract with Exodia",
    Activate(
        when=Count(your("graveyard") & PIECES, different_names=True).equals(5),
        do=[SpecialSummon(one(your("hand") & Named("Exodia Necross")))],
    ),
)
card("Contract with the Abyss", ritual_for(DARK, exactly=True))
card("Contract with the Dark Master", ritual_for("Dark Master - Zorc"))
card(
    "Convert Contact",
    Activate(
        when=NO_MONSTERS & (Count(your("deck")) >= 3),
        do=[Send(OneOfEach((your("hand") & NEO_SPACIAN, your("deck") & NEO_SPACIAN))), Then([Draw(2)])],
    ),
)
card("Convulsion of Nature", *stays_with(DecksTurnedOver()))

card(
    "Core Blaster",
    equips(KOAKI_MEIRU),
    Mandatory(
        on=Battles("damage_step_start", HOST, foe=face_up & attribute("LIGHT", "DARK")), do=[Destroy(FoeOf(HOST))]
    ),
    Optional(on=Sent(destroyed=True, cause="rule"), when=Exists(FORMER_HOST), do=[ToHand(SELF)]),
)

card(
    "Core Compression",
    Activate(
        cost=[
            Reveal(one(your("hand") & IRON_CORE & ~shown)),
            Discard(one(your("hand") & Archetype("Koa'ki Meiru") & monster)),
        ],
        do=[Draw(2)],
    ),
)
card(
    "Core Transport Unit",
    Activate(),
    Ignition(limit="turn", cost=[DISCARD_ONE], do=[Search(one(your("deck") & IRON_CORE))]),
)
card('Corruption Cell "A"', Activate(target=one(THEIR_FACE_UP), do=[AddCounters(TARGET & theirs, "a")]))
card("Cosmic Cyclone", Activate(cost=[Pay(1000)], target=one(spell_or_trap), do=[Banish(TARGET)]))


def _cost_down(until: Literal["end_phase", "turn"]) -> Activate:
    lower, in_hand = Becomes("level", -2, as_well=True), your("hand") & monster
    newcomers = Immediate(on=Sent(ANY, to="hand", now=in_hand), do=[Give(THAT, lower, until)])
    return Activate(cost=[DISCARD_ONE], do=[IfAble([Give(in_hand, lower, until)]), Impose(Lingering(newcomers))])


card("Cost Down", _cost_down("end_phase"))
erratum("Cost Down", MODERN, _cost_down("turn"))
card("Counter Cleaner", Activate(cost=[Pay(500)], do=[ClearCounters(on_field)]))
