"""Monsters whose names begin with C."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Cactus Bouncer",
    NEVER_SPECIAL_SUMMONED,
    WhileFaceUp([Cannot("be_special_summoned", what=ANY, while_=Exists(face_up & of_type("Plant") & other))]),
)

card("Cactus Fighter", Mandatory(on=BEATS_A_MONSTER, where=EVEN_IF_GONE, do=[Tokens("Needle Token", to=OPPONENT)]))
card(
    "Caius the Shadow Monarch",
    Mandatory(
        on=TRIBUTE_SUMMONED,
        target=one(on_field),
        do=[Banish(TARGET), If(Exists(THEM & DARK & anyones("banished")), [Burn(1000)])],
    ),
)
card("Cannon Soldier", Ignition(cost=[Tribute(one(YOUR_MONSTER))], do=[Burn(500)]))
card("Cannon Soldier MK-2", Ignition(cost=[Tribute(exactly(2, YOUR_MONSTER))], do=[Burn(1500)]))
card("Cannonball Spear Shellfish", WhileFaceUp([Unaffected(spell, while_=UMI)]))

NOT_YET_DRAWN_AWAY = ~this(Labelled("is kept from drawing the attack"))
card(
    "Card Blocker",
    Mandatory(on=Summon(), do=[CROUCH]),
    Optional(
        on=Attacked(yours & face_up & other),
        when=NOT_YET_DRAWN_AWAY,
        limit="chain_by_name",
        do=[
            Impose(Label("is kept from drawing the attack", what=yours & Named("Card Blocker")), "chain"),
            Redirect(SELF),
        ],
    ),
    Optional(
        on=Attacked(),
        cost=[DeclareNumber(Count(your("deck")).capped(3)), Mill(Number("declared"))],
        do=[modify(SELF, defense=Number("declared") * 500, until="end_phase")],
    ),
)
card("Card Ejector", Ignition(limit="turn", target=one(opponents("graveyard")), do=[Banish(TARGET)]))

# By the rulings the counter does not save a card from its own text.
GUARDED = Instead(replace(would_be_destroyed(), culprit=other), [RemoveCounters(THAT, "guard", 1)])
card(
    "Card Guard",
    Mandatory(on=NORMAL_OR_SPECIAL_SUMMONED, do=[AddCounters(SELF, "guard")]),
    WhileFaceUp([Stats("added", Counters("guard") * 300)]),
    Ignition(
        limit="turn",
        still=Counters("guard") >= 1,
        target=one(yours & face_up & other),
        do=[
            If(
                Exists(TARGET & face_up),
                [RemoveCounters(SELF, "guard", 1), AddCounters(TARGET, "guard"), Give(THEM, GUARDED)],
            )
        ],
    ),
)
card(
    "Card Trooper",
    Ignition(
        limit="turn",
        cost=[DeclareNumber(Count(your("deck")).capped(3)), Mill(Number("declared"))],
        do=[modify(SELF, Number("declared") * 500, until="turn")],
    ),
    Mandatory(on=Sent(source=FIELD, destroyed=True, from_you=True), do=[Draw(1)]),
)

YOUR_SPELL_OR_TRAP = yours & spell_or_trap
card(
    "Carrierroid",
    Quick(
        on=Activation(by=OPPONENT, targeting=YOUR_SPELL_OR_TRAP, destroying=YOUR_SPELL_OR_TRAP),
        cost=[DISCARD_ONE],
        do=[NegateLink()],
    ),
)
card(
    "Castel, the Skyblaster Musketeer",
    xyz(2),
    Ignition(
        limit="turn_shared_by_name", cost=[detach()], target=one(FACE_UP_MONSTER), do=[ChangePosition(TARGET, "set")]
    ),
    Ignition(
        limit="turn_shared_by_name", cost=[detach(2)], target=one(on_field & face_up & other), do=[ToDeck(TARGET)]
    ),
)
card(
    "Castle Gate",
    WhileFaceUp([Cannot("be_destroyed_by_battle")]),
    Ignition(
        limit="turn",
        when=this(in_attack),
        cost=[Tribute(one(YOUR_MONSTER & (LEVEL <= 5)), into="tributed")],
        do=[Burn(PRINTED_ATK(Var("tributed")))],
    ),
)

ZOMBIES = face_up & of_type("Zombie")
RISES_AGAIN = this(Remembers("rises")) & (NoteOf("rises") < 5)
COUNTS_A_RISE = Note(SELF & face_up, "rises", NoteOf("rises") + 1)
# The gains of 2005 outlast the Castle, and each goes to the Zombies that are there at the time.
card(
    "Castle of Dark Illusions",
    flip_effect(modify(ZOMBIES, 200, 200), COUNTS_A_RISE),
    Mandatory(on=YOUR_STANDBY_PHASE, when=RISES_AGAIN, do=[modify(ZOMBIES, 200, 200), COUNTS_A_RISE]),
)
erratum(
    "Castle of Dark Illusions",
    MODERN,
    flip_effect(Tag(ZOMBIES), COUNTS_A_RISE),
    Mandatory(on=YOUR_STANDBY_PHASE, when=RISES_AGAIN, do=[COUNTS_A_RISE]),
    WhileFaceUp([Stats("added", NoteOf("rises") * 200, NoteOf("rises") * 200, what=tagged)]),
)


def _catapult(limit: Limit | None) -> Ignition:
    return Ignition(
        limit=limit, cost=[Tribute(one(YOUR_MONSTER), into="tributed")], do=[Burn(ATK_ON_FIELD(Var("tributed")) / 2)]
    )


card("Catapult Turtle", _catapult(None))
erratum("Catapult Turtle", MODERN, _catapult("turn"))
card(
    "Catnipped Kitty",
    WhileFaceUp([Cannot("be_attacked", while_=Exists(yours & face_up & of_type("Beast") & other))]),
    Ignition(limit="turn", target=one(THEIR_FACE_UP), do=[fix(TARGET, defense=0, until="turn")]),
)
card(
    "Catoblepas and the Witch of Fate",
    Optional(
        on=Summon(ANY, SPECIAL_SUMMON, OPPONENT),
        cost=[Banish(one(your("graveyard") & monster & Called(~(ATK >= 0), "with ? ATK")))],
        do=[Destroy(THAT)],
    ),
)
card(
    "Cat's Ear Tribe",
    Immediate(
        on=Battles("during_calculation", foe=theirs),
        when=THEIR_TURN,
        do=[Give(FOE, Stats("original", 200), "damage_step")],
    ),
)


def _cave_dragon(act: Forbidden) -> list[Clause]:
    return [
        WhileIn(HAND, [Cannot("be_normal_summoned", while_=Exists(YOUR_MONSTER))]),
        WhileFaceUp([Cannot(act, while_=~Exists(yours & face_up & of_type("Dragon") & other))]),
    ]


card("Cave Dragon", *_cave_dragon("attack"))
erratum("Cave Dragon", MODERN, *_cave_dragon("declare_attack"))
card(
    "Celestia, Lightsworn Angel",
    Optional(
        on=Summon(SELF, ("tribute",), using=LIGHTSWORN), cost=[Mill(4)], target=up_to(2, theirs), do=[Destroy(TARGET)]
    ),
)
card("Ceremonial Bell", WhileFaceUp([Shown(what=anyones("hand"))]))
card(
    "Cipher Soldier",
    Mandatory(
        on=Battles("during_calculation", foe=of_type("Warrior")), do=[modify(SELF, 2000, 2000, until="calculation")]
    ),
)

FEEDS_ON_IT = (NEGATES_ONLY, IfDone([Destroy(THAT), IfDone([modify(SELF, ORIGINAL_ATK(THEM), until="turn")])]))
BIG = on_field & face_up & monster & (LEVEL >= 5)
card(
    "Clear Wing Synchro Dragon",
    synchro(),
    Quick(id="against a monster", on=Activation(BIG & other), limit="turn", do=FEEDS_ON_IT),
    Quick(
        id="against targeting", on=Activation(monster, targeting=BIG, sole_target=True), limit="turn", do=FEEDS_ON_IT
    ),
)
card(
    "Cú Chulainn the Awakened",
    Ignition(
        limit="turn",
        cost=[Banish(one(your("graveyard") & monster & subkind("normal")), into="banished")],
        do=[modify(SELF, ATK(Var("banished")), until="next_turn")],
    ),
)
card(
    "Clear Vice Dragon",
    WhileFaceUp(
        [
            Label("shields its player from Clear World"),
            Stats("fixed", ATK(FOE) * 2, while_=DAMAGE_STEP & ~CALCULATED & Exists(FOE & DEFENDER & face_up)),
            MayInstead(Sent(source=FIELD, to=None, destroyed=True, cause="effect", by=OPPONENT), [DISCARD_ONE]),
        ]
    ),
)
card("Cure Mermaid", Mandatory(on=YOUR_STANDBY_PHASE, still=STILL_FACE_UP, do=[Gain(800)]))
card(
    "Cursed Fig",
    Mandatory(on=DESTROYED_BY_BATTLE, target=exactly(2, face_down & spell_or_trap), do=[Tag(TARGET & face_down)]),
    WhileIn(GRAVEYARD, [Cannot("be_activated", what=tagged)]),
)
