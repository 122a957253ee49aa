"""Monsters whose names begin with D."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "D.3.S. Frog",
    Fusion([Named("Des Frog")] * 3, substitutes=False),
    WhileFaceUp([Stats("added", Count(your("graveyard") & Named("Treeborn Frog")) * 500)]),
)
card("D.D. Assailant", Mandatory(on=Battles("after_calculation", SELF & destroyed_by_battle), do=[Banish(SELF | FOE)]))
BANISHES_ITS_VICTIM = Mandatory(
    on=Battles("after_calculation", foe=destroyed_by_battle), still=STILL_FACE_UP, do=[Banish(FOE)]
)
card("D.D. Crazy Beast", BANISHES_ITS_VICTIM)
erratum(
    "D.D. Crazy Beast",
    EDISON,
    WhileFaceUp([Divert(Sent(FOE, destroyed=True, cause="battle"), "banished")]),
)
erratum("D.D. Crazy Beast", MODERN, BANISHES_ITS_VICTIM)
card(
    "D.D. Crow",
    Quick(where=HAND, cost=[Discard(SELF, to_graveyard=True)], target=one(opponents("graveyard")), do=[Banish(TARGET)]),
)
card(
    "D.D. Guide",
    Mandatory(on=NORMAL_SUMMONED, do=[As(OPPONENT, [TakeControl(SELF)])]),
    Mandatory(on=END_PHASE, target=one(your("graveyard"), by=OPPONENT), do=[Banish(TARGET)]),
)
card(
    "D.D. Scout Plane",
    Mandatory(
        where=("banished",),
        on=END_PHASE,
        when=this(Marked("arrived")),
        limit="turn_by_card",
        do=[If(FREE_ZONES >= 1, [SpecialSummon(SELF, ATTACK)], otherwise=[Send(SELF)])],
    ),
)


def _survivor(limit: Limit) -> Mandatory:
    was_lost = Called(
        Was(Sent(ANY, to="banished", was=YOUR_MONSTER & face_up)), "that was banished face-up from your field this turn"
    )
    return Mandatory(where=("banished",), on=END_PHASE, when=this(was_lost), limit=limit, do=[SpecialSummon(SELF)])


card("D.D. Survivor", _survivor("turn"))
# Once it has been used in a turn, its return waits for the next End Phase.
erratum(
    "D.D. Survivor",
    EDISON,
    Immediate(
        on=Sent(to="banished", was=YOUR_MONSTER & face_up & IN_THE_OPEN),
        despite_negation=True,
        do=[Mark(SELF, "is due to return")],
    ),
    Mandatory(
        where=("banished",),
        on=END_PHASE,
        when=this(Noted("is due to return") & ~Noted("was called back")),
        limit="turn_by_card",
        cost=[Mark(SELF, "was called back")],
        do=[SpecialSummon(SELF)],
    ),
)
erratum("D.D. Survivor", MODERN, _survivor("turn_by_card"))
card("D.D. Warrior", Mandatory(on=Battles("after_calculation", foe=ANY), when=CALCULATED, do=[Banish(SELF | FOE)]))
card("D.D. Warrior Lady", Optional(on=Battles("after_calculation", foe=ANY), when=CALCULATED, do=[Banish(SELF | FOE)]))
card(
    "D.D.M. - Different Dimension Master",
    Ignition(
        limit="turn",
        cost=[Discard(one(your("hand") & spell))],
        target=one(your("banished") & monster),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Daigusto Emeral",
    xyz(2),
    Ignition(
        mode=1,
        limit="turn_shared",
        cost=[detach()],
        when=Possible(Draw(1)),
        target=exactly(3, your("graveyard") & monster),
        do=recycles(3),
    ),
    Ignition(
        mode=2,
        limit="turn_shared",
        cost=[detach()],
        target=one(your("graveyard") & monster & ~subkind("effect")),
        do=[SpecialSummon(TARGET)],
    ),
)
card("Dancing Fairy", Mandatory(on=YOUR_STANDBY_PHASE, still=this(face_up & in_defense), do=[Gain(1000)]))
card(
    "Dandylion",
    Mandatory(on=Sent(), do=[Tokens("Fluff Token", 2), Give(THEM, Cannot("be_tributed_for_summon"), "turn")]),
)
card("Dawnbreak Gardna", *gemini(WhileFaceUp([Stats("original", defense=2300)])))
card("Dharc the Dark Charmer", *charmer("DARK"))

WHILE_IT_STAYS = Exists(StayedFaceUp("Summoned"))
SYNCHRO_MONSTER = monster & subkind("synchro")


def _djinn(*gifts: Step) -> list[Clause]:
    """What it gives is no effect of the Ritual Monster, and so cannot be negated there."""
    return [
        WhileIn(GRAVEYARD, [Can("be_banished_for_ritual")]),
        Immediate(where=("graveyard", "banished"), on=Summon(ANY, ("ritual",)), when=this(UsedFor(THAT)), do=gifts),
    ]


def _binds(*grants: Grant) -> As:
    """On behalf of the player who made the Ritual Summon, whoever comes to control its monster."""
    lasting = [Impose(replace(grant, while_=WHILE_IT_STAYS), "always") for grant in grants]
    return As(THAT_PLAYER, [Choose(THAT, into="Summoned"), *lasting])


def _teaches(mark: str, effect: Immediate) -> list[Step]:
    """Several copies give it only once."""
    return [Give(THAT & ~Noted(mark), Lingering(effect)), Mark(THAT, mark)]


card(
    "Djinn Cursenchanter of Rituals",
    *_djinn(_binds(Negate(what=on_field & SYNCHRO_MONSTER), Prevent(WouldResolve(SYNCHRO_MONSTER)))),
)
card("Djinn Disserere of Rituals", *_djinn(Give(THAT, Unaffected(trap))))

WINS_A_BATTLE = Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF)
card("Djinn Presider of Rituals", *_djinn(*_teaches("has Presider's gift", Immediate(on=WINS_A_BATTLE, do=[Draw(1)]))))

MAKES_THEM_DISCARD = Immediate(on=DEALS_BATTLE_DAMAGE, do=[Discard(one(opponents("hand"), by=OPPONENT))])
card("Djinn Prognosticator of Rituals", *_djinn(*_teaches("has Prognosticator's gift", MAKES_THEM_DISCARD)))
card("Djinn Releaser of Rituals", *_djinn(_binds(Cannot("be_special_summoned", what=ANY, who=OPPONENT))))
card("DUCKER Mobile Cannon", flip_effect(ToHand(TARGET), target=one(your("graveyard") & LEVEL.equals(4))))
card(
    "Dummy Golem",
    flip_effect(
        If(
            this(yours & ~destroyed_by_battle),
            [
                Choose(one(THEIR_MONSTER & can_change_sides, by=OPPONENT), into="chosen"),
                SwapControl(SELF, Var("chosen")),
            ],
        )
    ),
)
card(
    "Dupe Frog",
    WhileFaceUp([HasName("Des Frog"), Cannot("be_attacked", what=YOUR_MONSTER & other)]),
    Optional(on=SENT_FROM_FIELD, do=[Search(one(your("deck", "graveyard") & FROG & ~Named("Dupe Frog")))]),
)
card(
    "Dweller in the Depths", WhileFaceUp([Stats("added", Count(yours & face_up & spell & subkind("continuous")) * 300)])
)
