"""Spells whose names begin with I."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

ALL_DEFEND = (Count(YOUR_MONSTER) >= 2) & ~Exists(yours & in_attack)
card(
    "Impenetrable Formation",
    Activate(target=one(yours & FACE_UP_MONSTER), do=[Bind(SELF, to=TARGET & face_up)]),
    WhileFaceUp([Stats("added", defense=700, what=HOST, while_=ALL_DEFEND)]),
    Immediate(on=Sent(ANY, source=FIELD, to=None), when=this(bound_to_that), do=[Destroy(SELF)]),
)
card("Incandescent Ordeal", ritual_for("Legendary Flame Lord"))

RED_EYES = Named("Red-Eyes B. Dragon")
card(
    "Inferno Fire Blast",
    Activate(
        when=~Happened(Attack(RED_EYES)),
        cost=[Impose(Cannot("attack", what=RED_EYES))],
        target=one(yours & face_up & monster & RED_EYES),
        do=[If(~Exists(TARGET & ~affected), [Burn(PRINTED_ATK(TARGET))])],
    ),
)
card(
    "Inferno Tempest",
    Activate(
        on=Damage(YOU, battle=True), when=THAT_DAMAGE >= 3000, do=[Banish(anyones("deck", "graveyard") & monster)]
    ),
)
card("Infinite Cards", *stays_with(HandLimit(NO_LIMIT), Label("is lifting the hand limit")))
card("Insect Barrier", *stays_with(Cannot("declare_attack", what=theirs & of_type("Insect"))))


def _insect_above(level: Value) -> Filter:
    return your("deck") & of_type("Insect") & LEVEL.equals(level + 1)


def _imitation(fitting: Filter, positions: tuple[Stance, ...], when: Condition | None = None) -> Activate:
    return Activate(
        when=when,
        cost=[Choose(one(YOUR_MONSTER & fitting)), Remember("Level", LEVEL(THEM)), Tribute(THEM)],
        do=[SpecialSummon(one(_insect_above(Number("Level"))), positions)],
    )


card("Insect Imitation", _imitation(Suitable(Possible(Tribute(IT))), ("attack", "set"), CAN_SPECIAL_SUMMON))
erratum(
    "Insect Imitation",
    EDISON,
    _imitation(Suitable(Possible(Tribute(IT)) & Exists(_insect_above(LEVEL(IT)) & summonable())), FACE_UP),
)


def _inspection(limit: Limit | None) -> list[Clause]:
    peek = Look(at_random(opponents("hand")))
    return [Activate(), Optional(on=THEIR_STANDBY_PHASE, limit=limit, cost=[Pay(500)], do=[peek])]


card("Inspection", *_inspection("unlimited"))
erratum("Inspection", MODERN, *_inspection(None))

RAMPAGES = [Give(THEM, Cannot("change_position")), Give(THEM, MustAttack())]
KAIJU_IN_DECK = your("deck") & KAIJU & summonable()
# A Kaiju of yours forbids a second, but will have been destroyed by then.
NEXT_KAIJU = Suitable(Exists(IT & summonable()) | (Exists(yours & face_up & KAIJU) & CAN_SPECIAL_SUMMON))
card(
    "Interrupted Kaiju Slumber",
    Activate(
        limit="activation_by_name",
        when=(Count(your("deck") & KAIJU & NEXT_KAIJU, different_names=True) >= 2)
        & (Exists(your("deck") & KAIJU & summonable(to=OPPONENT)) | Exists(theirs & face_up & KAIJU)),
        do=[
            Destroy(monster),
            Then(
                [
                    If(
                        (Count(KAIJU_IN_DECK, different_names=True) >= 2) & (FREE_ZONES >= 1) & (THEIR_FREE_ZONES >= 1),
                        [
                            SpecialSummon(one(KAIJU_IN_DECK), ATTACK, into="first"),
                            *RAMPAGES,
                            SpecialSummon(one(your("deck") & KAIJU & ~Like("name", "first")), ATTACK, to=OPPONENT),
                            *RAMPAGES,
                        ],
                    )
                ]
            ),
        ],
    ),
    Ignition(where=GRAVEYARD, when=HERE_SINCE_EARLIER, cost=[Banish(SELF)], do=[to_hand_from_deck(KAIJU)]),
)


def invoking(fusion: Filter, is_invoked: bool) -> UseForSummon:
    beyond = your("monster") | anyones("graveyard")
    if is_invoked:
        return UseForSummon(FusionMaterials(fusion, monster & (your("hand") | beyond)), banishing=beyond)
    return UseForSummon(FusionMaterials(fusion, monster & your("hand")))


INVOKED, CHOSEN = Archetype("Invoked"), Var("chosen")
INVOKABLE = Suitable((Exists(IT & INVOKED) & Possible(invoking(IT, True))) | Possible(invoking(IT, False)))
card(
    "Invocation",
    Activate(
        do=[
            Choose(one(your("extra") & subkind("fusion") & INVOKABLE & summonable("fusion")), into="chosen"),
            If(Exists(CHOSEN & INVOKED), [invoking(CHOSEN, True)], otherwise=[invoking(CHOSEN, False)]),
            Then([SpecialSummon(CHOSEN, method="fusion", notes={"materials": Number("materials")})]),
        ]
    ),
    Ignition(
        where=GRAVEYARD,
        limit="turn_by_name",
        target=one(your("banished") & ~face_down & Named("Aleister the Invoker")),
        do=[ToDeck(SELF), IfDone([ToHand(TARGET)])],
    ),
)
card("Invigoration", *equip_spell(Stats("added", 400, -200), to=attribute("EARTH")))
