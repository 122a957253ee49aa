"""Spells whose names begin with H."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Hamburger Recipe", ritual_for("Hungry Burger"))
card("Hammer Shot", Activate(do=[Destroy(one(in_attack & ATK.equals(Highest(ATK, in_attack))))]))
card("Harpie's Feather Duster", Activate(do=[Destroy(theirs & spell_or_trap)]))

HUNTER = Named("Harpie Lady") | Named("Harpie Lady Sisters")
card(
    "Harpies' Hunting Ground",
    *stays_with(boost(of_type("Winged Beast"), 200, 200)),
    Mandatory(
        on=Summon(face_up & HUNTER, NORMAL_SUMMON + SPECIAL_SUMMON),
        cost=[As(THAT_PLAYER, [Target(one(spell_or_trap))])],
        do=[Destroy(TARGET)],
    ),
)
TIED_TO_IT = Called(AttachedTo(HOST) | Was(Sent(AttachedTo(HOST), to=None)), "that is or was attached to it")
card(
    "Heart of Clear Water",
    equips(only_on=ATK < 1300),
    WhileFaceUp(
        [
            Cannot("be_destroyed_by_battle", what=HOST),
            Prevent(Sent(HOST & targeted, to=None, destroyed=True, cause="effect")),
            # A card that is or was tied to it, such as Premature Burial, counts as targeting it.
            Prevent(Sent(HOST, to=None, destroyed=True, culprit=TIED_TO_IT)),
        ]
    ),
)

DRAWN_NORMAL = your("hand") & monster & subkind("normal")
card(
    "Heart of the Underdog",
    Activate(),
    Optional(
        on=Sent(DRAWN_NORMAL, to="hand", how="draw"),
        when=YOUR_TURN & During("draw"),
        cost=[Reveal(THAT & DRAWN_NORMAL)],
        do=[Draw(1)],
    ),
)
card("Heavy Storm", Activate(do=[Destroy(spell_or_trap)]))

SEVEN_CARDS = HandLimit(7, who=YOU, while_=~Exists(Labelled("is lifting the hand limit")))
card("Hieroglyph Lithograph", Activate(cost=[Pay(1000)], do=[Impose(SEVEN_CARDS, "always")]))
card("Hinotama", Activate(do=[Burn(500)]))

RETURNS_TO_THE_TOP = ToDeck(SELF, on_top=True)
# In 2005 it cannot miss the timing, but for being sent as a cost, as for Woodland Sprite.
BOUGHT_BACK = OptionalIf(
    on=SENT_FROM_FIELD, when=~this(Was(Sent(ANY, cause="cost"))), cost=[Pay(500)], do=[RETURNS_TO_THE_TOP]
)
card("Horn of Light", *equip_spell(Stats("added", defense=800)), BOUGHT_BACK)
erratum(
    "Horn of Light",
    MODERN,
    *equip_spell(Stats("added", defense=800)),
    Optional(on=SENT_FROM_FIELD, cost=[Pay(500)], do=[RETURNS_TO_THE_TOP]),
)
card(
    "Horn of the Unicorn",
    *equip_spell(Stats("added", 700, 700)),
    Mandatory(on=SENT_FROM_FIELD, do=[RETURNS_TO_THE_TOP]),
)
