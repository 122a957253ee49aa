"""Monsters whose names begin with "Cr"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Crab Turtle")
card(
    "Cranium Fish",
    SummonsItself(cost=[Tribute(one(yours & Named("Ocean's Keeper")))]),
    Ignition(
        cost=[Discard(one(your("hand") & WATER), to_graveyard=True)],
        target=one(face_down),
        do=[Destroy(TARGET & face_down)],
    ),
)


def _juggles(on: Trigger, when: Condition | None = None) -> Mandatory:
    return Mandatory(on=on, when=when, target=one(THEIR_MONSTER), do=[ToHand(TARGET)])


# Flipped by an attack and stood up by Final Attack Orders, it waits until damage has been calculated.
card(
    "Crass Clown",
    _juggles(PositionChange(was=("defense", "set"), to=ATTACK), when=~this(ATTACKED_FACE_DOWN)),
    _juggles(Battles("after_calculation", SELF & ATTACKED_FACE_DOWN & in_attack)),
)
card("Creeping Doom Manta", no_traps_against_its_summon())
card(
    "Crimson Ninja",
    flip_effect(
        Reveal(TARGET & face_down), Destroy(TARGET & trap), target=one((face_up & trap) | (face_down & spell_or_trap))
    ),
)

FALLEN = your("graveyard") & Was(would_lose_battle(ANY))
WHEN_ONE_FALLS = Mandatory(
    on=Sent(OwnedBy(YOU), destroyed=True, cause="battle"), do=[May([ToDeck(one(THAT), on_bottom=True)])]
)
# In 2005 it may be Tributed before the battle, too.
card(
    "Crimson Sentry",
    Ignition(
        cost=[Tribute(SELF)],
        do=[If(Exists(FALLEN), [ToDeck(one(FALLEN), on_bottom=True)], [Impose(Lingering(WHEN_ONE_FALLS, once=True))])],
    ),
)
erratum(
    "Crimson Sentry", MODERN, Ignition(cost=[Tribute(SELF)], target=one(FALLEN), do=[ToDeck(TARGET, on_bottom=True)])
)
card(
    "Criosphinx",
    Mandatory(
        on=Sent(ANY, source=("monster",), to="hand"),
        do=[EachPlayer([If(Answers(Sent(OwnedBy(YOU), to="hand")), [Send(one(your("hand")))])])],
    ),
)

NEO_SPACIAN = Archetype("Neo-Spacian") & monster
NEWCOMER = your("hand") & NEO_SPACIAN
UNDISTURBED = Called(
    face_up | SELF | Such(Number("open targets").equals(0)),
    "that is this card or was not turned face-down in the chain",
)
# By a ruling a target that is turned face-down in the chain is spared, unless it is this card.
card(
    "Cross Porter",
    Ignition(
        when=Exists(NEWCOMER & summonable()),
        cost=[Target(one(YOUR_MONSTER)), Remember("open targets", Count(TARGET & face_up))],
        do=[
            Send(TARGET & yours & UNDISTURBED),
            If(Exists(THEM & anyones("graveyard")), [Afterwards([SpecialSummon(one(NEWCOMER))])]),
        ],
    ),
    Optional(on=Sent(), do=[to_hand_from_deck(NEO_SPACIAN)]),
)

INSECTS = yours & face_up & of_type("Insect")
card("Cross-Sword Beetle", WhileFaceUp([Can("pierce", what=INSECTS, while_=Exists(INSECTS & other))]))
card(
    "Crusader of Endymion",
    *gemini(
        Ignition(
            limit="turn",
            target=one(on_field & face_up),
            do=[AddCounters(TARGET, "spell"), IfDone([modify(SELF, 600, until="turn")])],
        )
    ),
)
card(
    "Cryomancer of the Ice Barrier",
    WhileFaceUp(
        [
            Cannot(
                "declare_attack",
                what=LEVEL >= 4,
                while_=Exists(YOUR_MONSTER & face_up & Archetype("Ice Barrier") & other),
            )
        ]
    ),
)

card(
    "Crystal Beast Amber Mammoth",
    MayStayAsSpell(),
    Optional(
        on=Attacked(yours & face_up & CRYSTAL_BEAST & other),
        when=~this(Labelled("is kept from drawing the attack")),
        do=[
            Impose(
                Label("is kept from drawing the attack", what=yours & Named("Crystal Beast Amber Mammoth")), "chain"
            ),
            Redirect(SELF),
        ],
    ),
)
card(
    "Crystal Beast Amethyst Cat",
    MayStayAsSpell(),
    WhileFaceUp([Can("attack_directly"), AlterDamage(STRIKES_DIRECTLY, THAT_DAMAGE / 2, while_=Exists(THEIR_MONSTER))]),
)
card(
    "Crystal Beast Cobalt Eagle",
    MayStayAsSpell(),
    Ignition(limit="turn", target=one(yours & face_up & CRYSTAL_BEAST), do=[ToDeck(TARGET & face_up, on_top=True)]),
)
card(
    "Crystal Beast Emerald Tortoise",
    MayStayAsSpell(),
    Ignition(
        limit="turn",
        target=one(YOUR_MONSTER & in_attack & Marked("attacked")),
        do=[ChangePosition(TARGET & in_attack, "defense")],
    ),
)
card(
    "Crystal Beast Ruby Carbuncle",
    MayStayAsSpell(),
    Optional(on=SPECIAL_SUMMONED, do=[SpecialSummon(your("spell") & face_up & CRYSTAL_BEAST)]),
)
card(
    "Crystal Beast Sapphire Pegasus",
    MayStayAsSpell(),
    Optional(on=Summon(), do=[PlaceFaceUp(one(your("hand", "deck", "graveyard") & monster & CRYSTAL_BEAST))]),
)
card(
    "Crystal Beast Topaz Tiger",
    MayStayAsSpell(),
    WhileFaceUp([Stats("added", 400, while_=DAMAGE_STEP & this(ATTACKER) & Exists(FOE))]),
)

SEEN = Var("seen")


def _foresees(sees: CardStep) -> Mandatory:
    """A ruling sends the card to the Graveyard if it cannot be added."""
    keeps = [
        Choose(one(SEEN), into="kept"),
        Search(Var("kept")),
        As(YOU, [Send(Var("kept") & your("deck"))], compelled=True),
        ToDeck(SEEN, on_bottom=True),
    ]
    return flip_effect(If(Count(your("deck")) >= 2, [sees, *keeps]))


card("Crystal Seer", _foresees(Look(TopOfDeck(2), into="seen")))
erratum("Crystal Seer", MODERN, _foresees(Reveal(TopOfDeck(2), into="seen")))

FEEDS_ON_IT = (NEGATES_ONLY, IfDone([Destroy(THAT), IfDone([modify(SELF, ORIGINAL_ATK(THEM), until="turn")])]))
card(
    "Crystal Wing Synchro Dragon",
    synchro(others=subkind("synchro")),
    Quick(on=Activation(monster & other), limit="turn", do=FEEDS_ON_IT),
    Mandatory(
        on=Battles("during_calculation", foe=LEVEL >= 5), do=[modify(SELF, ATK(FOE & on_field), until="calculation")]
    ),
)
card(
    "Crystron Halqifibrax",
    link(2, including=subkind("tuner")),
    OptionalIf(
        on=LINK_SUMMONED,
        limit="turn_by_name",
        do=[
            SpecialSummon(one(your("hand", "deck") & subkind("tuner") & (LEVEL <= 3)), DEFENSE),
            IfDone([Give(THEM, Cannot("activate_effects"), "turn")]),
        ],
    ),
    Quick(
        when=THEIR_TURN & (MAIN_PHASE | During("battle")),
        limit="turn_by_name",
        cost=[Banish(SELF)],
        do=[SpecialSummon(one(your("extra") & subkind("tuner") & subkind("synchro")), method="synchro")],
    ),
)
