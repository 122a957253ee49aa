"""Spells whose names begin with H."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "H - Heated Heart",
    Activate(target=one(YOUR_MONSTER & face_up), do=[modify(TARGET, 500, until="turn"), Give(THEM, PIERCES, "turn")]),
)
card("Hamburger Recipe", ritual_for("Hungry Burger"))
card("Hammer Shot", Activate(do=[Destroy(one(in_attack & ATK.equals(Highest(ATK, in_attack))))]))
card(
    "Hand Destruction",
    Activate(
        still=(Count(your("hand") & other) >= 2) & (Count(opponents("hand")) >= 2),
        do=[EachPlayer([Send(exactly(2, your("hand")))]), Afterwards([Draw(2, EITHER)], needed=True)],
    ),
)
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
card(
    "Herculean Power",
    Activate(),
    Ignition(
        limit="turn",
        still=Exists(THEIR_MONSTER) & NO_MONSTERS,
        do=[SpecialSummon(one(your("hand") & subkind("gemini") & (LEVEL <= 4)))],
    ),
)

PLAIN_HERO = ELEMENTAL_HERO & subkind("normal")
LETTERS = ("H - Heated Heart", "E - Emergency Call", "R - Righteous Justice", "O - Oversoul")
card(
    "Hero Flash!!",
    Activate(
        cost=[Banish(OneOfEach(tuple(your("graveyard") & Named(each) for each in LETTERS)))],
        do=[
            SpecialSummon(one(your("deck") & PLAIN_HERO)),
            IfAble([Give(yours & face_up & PLAIN_HERO, Can("attack_directly"), "turn")]),
        ],
    ),
)
card(
    "Hero Heart",
    Activate(
        target=one(yours & face_up & ELEMENTAL_HERO),
        do=[fix(TARGET, ATK(IT) / 2, until="turn"), Give(THEM, ExtraAttacks(), "turn")],
    ),
)
card(
    "Hero Mask",
    Activate(
        target=one(YOUR_MONSTER & face_up),
        do=[
            Send(one(your("deck") & ELEMENTAL_HERO), into="sent"),
            IfDone([Copy(TARGET & face_up, of=Var("sent") & your("graveyard"))]),
        ],
    ),
)
card(
    "HERO's Bond",
    Activate(when=Exists(face_up & HERO), do=[SpecialSummon(exactly(2, your("hand") & ELEMENTAL_HERO & (LEVEL <= 4)))]),
)
card(
    "Hidden Armory",
    Activate(
        when=~Did("normal_summon"),
        cost=[
            Mill(1),
            Impose(Cannot("be_normal_summoned", what=ANY, who=YOU)),
            Impose(Cannot("be_set", what=your("hand") & monster, who=YOU)),
        ],
        do=[ToHand(one(your("deck", "graveyard") & spell & subkind("equip")))],
    ),
)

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
card(
    "Hydro Pressure Cannon",
    equips(WATER & (LEVEL <= 3)),
    Mandatory(
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=HOST), do=[Send(at_random(opponents("hand")))]
    ),
)
