"""Spells whose names begin with I."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

ALL_DEFEND = (Count(YOUR_MONSTER) >= 2) & ~Exists(yours & in_attack)
card(
    "Impenetrable Formation",
    Activate(target=one(yours & FACE_UP_MONSTER), do=[Bind(SELF, to=TARGET & face_up)]),
    WhileFaceUp([Stats("added", defense=700, what=HOST, while_=ALL_DEFEND)]),
    GOES_WITH_ITS_MONSTER,
)
card("Incandescent Ordeal", ritual_for("Legendary Flame Lord"))
card(
    "Indomitable Gladiator Beast",
    Activate(target=one(yours & face_up & GLADIATOR & monster), do=[modify(TARGET, 500, until="end_phase")]),
    Ignition(where=GRAVEYARD, cost=[ToDeck(exactly(2, your("graveyard") & GLADIATOR & other))], do=[ToHand(SELF)]),
)

RED_EYES = Named("Red-Eyes B. Dragon")
FIRE_BLAST = Activate(
    when=~Happened(Attack(RED_EYES)),
    cost=[Impose(Cannot("attack", what=RED_EYES))],
    target=one(yours & face_up & monster & RED_EYES),
    do=[If(~Exists(TARGET & ~affected), [Burn(PRINTED_ATK(TARGET))])],
)
card("Inferno Fire Blast", FIRE_BLAST)
erratum(
    "Inferno Fire Blast", MODERN, replace(FIRE_BLAST, do=[If(Exists(TARGET & face_up), [Burn(ORIGINAL_ATK(TARGET))])])
)


def _like_the(variable: str) -> Filter:
    return your("hand", "deck", "graveyard") & monster & Like("name", variable)


def _floods_with(variable: str) -> list[Step]:
    copies = _like_the(variable) & summonable()
    rest = _like_the(variable) & Called(summonable(), "that has found no zone")
    return [SpecialSummon(copies, ATTACK if variable == "newcomer" else FACE_UP), Send(rest), ShuffleDecks(YOU)]


SMALL_NEWCOMER = THAT & yours & face_up & (ATK <= 1500) & ~subkind("token")
card(
    "Inferno Reckless Summon",
    Activate(
        on=Summon(ANY, SPECIAL_SUMMON),
        when=HOW_MANY.equals(1)
        & Exists(SMALL_NEWCOMER)
        & Exists(THEIR_FACE_UP)
        & Possible(SpecialSummon(_like_the("that"))),
        do=[
            IfAble(
                [
                    If(Exists(THAT & face_up), [Choose(THAT, into="newcomer"), *_floods_with("newcomer")]),
                    As(OPPONENT, [Choose(one(yours & FACE_UP_MONSTER), into="chosen"), IfDone(_floods_with("chosen"))]),
                ]
            )
        ],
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
card(
    "Insect Neglect",
    Activate(),
    Optional(on=OPPONENT_ATTACKS, cost=[Banish(one(your("graveyard") & of_type("Insect")))], do=[NegateAttack()]),
)


def _inspection(limit: Limit | None) -> list[Clause]:
    peek = Look(at_random(opponents("hand")))
    return [Activate(), Optional(on=THEIR_STANDBY_PHASE, limit=limit, cost=[Pay(500)], do=[peek])]


card("Inspection", *_inspection("unlimited"))
erratum("Inspection", MODERN, *_inspection(None))
card(
    "Instant Fusion",
    Activate(
        limit="activation_by_name",
        cost=[Pay(1000)],
        do=[
            SpecialSummon(
                one(
                    your("extra")
                    & subkind("fusion")
                    & (LEVEL <= 5)
                    & Called(~takes_no_substitutes, "that is not restricted to its own materials")
                ),
                method="fusion",
            ),
            Give(THEM, Cannot("attack")),
            Give(THEM, Lingering(Immediate(on=END_PHASE, do=[Destroy(SELF)]))),
        ],
    ),
)
card(
    "Instant Neo Space",
    *equip_spell(Label("is kept from returning"), to=Lists("Elemental HERO Neos")),
    OptionalIf(
        on=Sent(to=None, destroyed=True, cause="rule"),
        when=Exists(FORMER_HOST & Called(~on_field, "that has left the field")),
        do=[SpecialSummon(one(your("hand", "deck", "graveyard") & Named("Elemental HERO Neos")))],
    ),
)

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

card(
    "Iron Core Armor",
    equips(KOAKI_MEIRU),
    WhileFaceUp(
        [
            Stats("added_last", LEVEL(HOST) * -100, what=FoeOf(HOST), while_=CALCULATING),
            MayInstead(would_be_destroyed(HOST), [Send(SELF)], while_=During("end")),
        ]
    ),
)
card("Iron Core Immediate Disposal", Activate(do=[Send(one(your("deck") & IRON_CORE))]))
card(
    "Iron Core of Koa'ki Meiru",
    Optional(
        where=GRAVEYARD,
        on=WouldDraw(),
        limit="chain_by_name",
        cost=[Impose(Cannot("normal_draw", what=ANY, who=YOU))],
        do=[ToHand(SELF)],
    ),
    Quick(
        where=GRAVEYARD,
        when=YOUR_TURN & During("draw") & NO_CHAIN,
        cost=[Send(one(your("hand") & KOAKI_MEIRU))],
        do=[ToHand(SELF)],
    ),
)
card(
    "Iron Core Specimen Lab",
    Activate(),
    upkeep(Reveal(one(your("hand") & IRON_CORE & ~shown)), on=YOUR_END_PHASE),
    OptionalIf(
        either_player=True,
        on=Sent(KOAKI_MEIRU & OwnedBy(YOU), source=("monster",), to=None, destroyed=True),
        when=During("end"),
        do=[to_hand_from_deck(KOAKI_MEIRU)],
    ),
)
