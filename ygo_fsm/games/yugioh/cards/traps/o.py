"""Traps whose names begin with O."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Offering to the Immortals",
    Activate(
        on=Attack(THEIR_MONSTER, directly=True),
        when=YOUR_LIFE <= 3000,
        do=[
            NegateAttack(),
            IfDone(
                [
                    Tokens("Ceremonial Token", 2, FACE_UP),
                    IfDone([Search(one(your("deck") & Archetype("Earthbound Immortal")))], needed=True),
                ],
                needed=True,
            ),
        ],
    ),
)

OFFERED = Var("first") | Var("other")
card(
    "Offering to the Snake Deity",
    Activate(
        cost=[
            Target(one(yours & face_up & of_type("Reptile")), into="first"),
            Target(exactly(2, theirs), into="other"),
        ],
        do=[If(Count(OFFERED).equals(3), [Destroy(OFFERED)])],
    ),
)
card("Ojama Trio", Activate(do=[Tokens("Ojama Token", 3, to=OPPONENT)]))

FORETELLS = (
    Declare("kind of card"),
    Reveal(at_random(opponents("hand"))),
    If(Exists(THEM & Like("kind", "declared")), [Burn(700)]),
)
card(
    "Ominous Fortunetelling",
    Activate(),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[If(Exists(opponents("hand")), FORETELLS)]),
)
card(
    "Option Hunter",
    Activate(on=Sent(ANY, destroyed=True, cause="battle", from_you=True, now=monster), do=[Gain(PRINTED_ATK(THAT))]),
)
card(
    "Orbital Bombardment",
    Activate(cost=[Send(one(YOUR_MONSTER & Archetype("Alien")))], target=one(spell_or_trap), do=[Destroy(TARGET)]),
)
card(
    "Ordeal of a Traveler",
    Activate(),
    Optional(
        on=OPPONENT_ATTACKS,
        do=[
            Declare("kind of card", by=OPPONENT),
            Reveal(at_random(your("hand"))),
            If(Exists(THEM & ~Like("kind", "declared")), [ToHand(ATTACKER & attacking)]),
        ],
    ),
)
card(
    "Order to Smash",
    Activate(
        when=Exists(theirs & spell_or_trap),
        target=one(YOUR_MONSTER & face_up & subkind("normal") & ~subkind("token") & (LEVEL <= 2)),
        do=[Tribute(TARGET & yours & face_up), IfDone([Destroy(up_to(2, theirs & spell_or_trap))])],
    ),
)
card(
    "Over Limit",
    Activate(
        cost=[Pay(500)],
        do=[SpecialSummon(anyones("graveyard") & subkind("normal") & (ATK <= 1000) & Was(would_lose_battle(ANY)))],
    ),
)
card(
    "Overdoom Line",
    Activate(),
    Mandatory(
        on=Summon(yours & of_type("Plant"), SPECIAL_SUMMON, was=anyones("graveyard")),
        when=STILL_FACE_UP,
        do=[Tag(THAT & face_up)],
    ),
    WhileFaceUp([Stats("added", 1000, what=tagged)]),
    Immediate(
        on=YOUR_END_PHASE,
        despite_negation=True,
        do=[Note(SELF, "End Phases", NoteOf("End Phases") + 1), If(NoteOf("End Phases").equals(2), [Destroy(SELF)])],
    ),
)
card(
    "Overwhelm",
    Activate(
        on=Activation(trap | monster, card_or_monster=True),
        when=Exists(yours & (LEVEL >= 7) & SummonedAs(("tribute",))),
        do=[NegateLink()],
    ),
)
card(
    "Overworked",
    Activate(
        do=[Destroy(FACE_UP_MONSTER & Called(Such(ATK(IT) > ORIGINAL_ATK(IT)), "with more than the original ATK"))]
    ),
)
