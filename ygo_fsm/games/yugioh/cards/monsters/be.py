"""Monsters whose names begin with "Be"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Beast King Barbaros",
    WithoutTribute(drawback=Stats("original", 1900)),
    WhileIn(HAND, [NormalSummonWith((3,))]),
    Mandatory(on=TRIBUTE_SUMMONED, when=NoteOf("materials") >= 3, do=[Destroy(theirs)]),
)

SPARE_PARTS = your("hand", "monster", "graveyard") & other
card(
    "Beast Machine King Barbaros Ür",
    SummonsItself(cost=[Banish(OneOfEach((SPARE_PARTS & of_type("Machine"), SPARE_PARTS & of_type("Beast-Warrior"))))]),
    WhileFaceUp([Prevent(Damage(OPPONENT, battle=True), while_=this(BATTLING))]),
)
card(
    "Beast of the Pharaoh",
    OptionalIf(
        on=Sent(cause="summon", culprit=subkind("synchro")),
        target=one(your("graveyard") & of_type("Zombie") & (LEVEL <= 4)),
        do=[SpecialSummon(TARGET)],
    ),
)
card("Beast Striker", Ignition(limit="turn", cost=[DISCARD_ONE], do=[SpecialSummon(one(your("deck") & Named("Moja")))]))
card("Beastking of the Swamps", FusionSubstitute())
card(
    "Bee List Soldier",
    Ignition(
        cost=[Tribute(one(yours & face_up & of_type("Insect") & ~Named("Bee List Soldier"))), Tribute(SELF)],
        do=[Draw(2)],
    ),
)
card("Beelze Frog", WhileFaceUp([Stats("added", Count(your("graveyard") & Named("T.A.D.P.O.L.E.")) * 300)]))

# These are counted as cards, so a monster that pays for two Tributes is one.
ITS_TRIBUTES = anyones("graveyard", "banished", "gone") & UsedFor(SELF)
card(
    "Behemoth the King of All Animals",
    WithoutTribute(drawback=Stats("original", 2000), tributes=1),
    Optional(
        on=TRIBUTE_SUMMONED,
        target=exactly(Count(ITS_TRIBUTES), your("graveyard") & of_type("Beast")),
        do=[ToHand(TARGET)],
    ),
)
card(
    "Beiige, Vanguard of Dark World",
    Mandatory(on=Sent(source=HAND, cause="effect", how="discard"), do=[SpecialSummon(SELF)]),
)

BELIALS_COURT = YOUR_MONSTER & face_up & ~Named("Belial - Marquis of Darkness")
card(
    "Belial - Marquis of Darkness",
    WhileFaceUp(
        [
            Cannot("be_attacked", what=BELIALS_COURT),
            Cannot("be_targeted", by=spell_or_trap, what=BELIALS_COURT, who=OPPONENT),
        ]
    ),
)
card(
    "Berfomet",
    Optional(
        on=Summon(SELF, (*NORMAL_SUMMON, "flip")), do=[to_hand_from_deck(Named("Gazelle the King of Mythical Beasts"))]
    ),
)
card(
    "Berserk Dragon",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("A Deal with Dark Ruler"))),
    WhileFaceUp([Can("attack_all")]),
    Mandatory(on=YOUR_END_PHASE, do=[modify(SELF, -500)]),
)
card("Berserk Gorilla", WhileFaceUp([SelfDestructs(while_=this(in_defense)), MustAttack()]))
