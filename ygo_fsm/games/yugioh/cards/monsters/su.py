"""Monsters whose names begin with "Su"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Submarine Frog", WhileFaceUp([PIERCES]))

DEALS_ITS_ORIGINAL_ATK = AlterDamage(STRIKES_DIRECTLY, ORIGINAL_ATK(SELF), order=-2, while_=Exists(THEIR_MONSTER))
card(
    "Submarineroid",
    WhileFaceUp([Can("attack_directly"), DEALS_ITS_ORIGINAL_ATK]),
    Optional(on=Battles("damage_step_end"), do=[CROUCH]),
)
card(
    "Substitoad",
    Ignition(cost=[Tribute(one(YOUR_MONSTER))], do=[SpecialSummon(one(your("deck") & FROG))]),
    WhileFaceUp([Cannot("be_destroyed_by_battle", what=FROG)]),
)
card("Suijin", DISARMS_ITS_ATTACKER)
card(
    "Summon Reactor・SK",
    Mandatory(
        on=Summon(theirs), when=~this(just_summoned), limit="turn", do=[Burn(800), Mark(SELF, "has dealt its damage")]
    ),
    Optional(
        on=OPPONENT_ATTACKS,
        when=this(Marked("has dealt its damage")),
        limit="turn",
        target=one(ATTACKER),
        do=[NegateAttack()],
    ),
    Ignition(
        cost=[
            Send(
                OneOfEach(
                    (SELF, yours & face_up & Named("Trap Reactor・Y FI"), yours & face_up & Named("Spell Reactor・RE"))
                )
            )
        ],
        do=[SpecialSummon(one(your("hand", "deck", "graveyard") & Named("Flying Fortress SKY FIRE")))],
    ),
)

OF_ANOTHER_TYPE = Called(~Printed(Like("type", "called", as_printed=True)), "of another original Type")
card(
    "Summon Sorceress",
    link(2, ~TOKEN, or_more=True, alike_in="type"),
    OptionalIf(
        on=LINK_SUMMONED,
        limit="turn_by_name",
        do=[
            SpecialSummon(one(your("hand") & monster), DEFENSE, to=OPPONENT, zone=POINTED_AT, into="given"),
            IfDone(
                [
                    WITHOUT_EFFECTS,
                    May(
                        [
                            SpecialSummon(one(your("deck") & monster & Like("type", "given")), DEFENSE, into="called"),
                            WITHOUT_EFFECTS,
                            Impose(Cannot("be_special_summoned", what=monster & OF_ANOTHER_TYPE, who=YOU)),
                        ],
                        later=True,
                    ),
                ]
            ),
        ],
    ),
)

CROUCHES_ON_ARRIVAL = Mandatory(on=Summon(SELF, (*NORMAL_SUMMON, "flip")), do=[CROUCH])
card(
    "Summoner Monk",
    WhileFaceUp([Cannot("be_tributed")]),
    CROUCHES_ON_ARRIVAL,
    Ignition(
        limit="turn",
        cost=[Discard(one(your("hand") & spell))],
        do=[SpecialSummon(one(your("deck") & monster & LEVEL.equals(4))), Give(THEM, Cannot("attack"), "turn")],
    ),
)

# By a ruling, Fiend Skull Dragon negates the part of this Flip Effect that would destroy it.
ILLUSION = StayedFaceUp("them") & ~Named("Fiend Skull Dragon")
card(
    "Summoner of Illusions",
    Mandatory(
        on=FLIP,
        when=Possible(Tribute(one(YOUR_MONSTER & other))) & Exists(your("extra") & subkind("fusion") & summonable()),
        cost=[Tribute(one(YOUR_MONSTER & other))],
        do=[SpecialSummon(one(your("extra") & subkind("fusion"))), Later("end_phase", [Destroy(ILLUSION)])],
    ),
)
erratum(
    "Summoner of Illusions",
    MODERN,
    flip_effect(
        Tribute(one(YOUR_MONSTER & other)),
        IfDone(
            [SpecialSummon(one(your("extra") & subkind("fusion"))), Later("end_phase", [Destroy(StayedFaceUp("them"))])]
        ),
    ),
)

QUILLA_RISES = OptionalIf(
    on=InPhase("standby_phase"), target=one(your("graveyard") & Named("Moon Dragon Quilla")), do=[SpecialSummon(TARGET)]
)
card(
    "Sun Dragon Inti",
    synchro(Named("Fire Ant Ascator")),
    Mandatory(on=DESTROYED_BY_BATTLE, do=[Destroy(CULPRIT & on_field), IfDone([Burn(ATK_ON_FIELD(THEM) / 2)])]),
    Immediate(
        on=replace(DESTROYED, was=ANY),
        despite_negation=True,
        do=[Impose(Lingering(QUILLA_RISES, once=True), "next_turn", waits=True)],
    ),
)
card(
    "Sunlight Unicorn",
    Ignition(
        limit="turn",
        when=Exists(your("deck")),
        do=[
            Excavate(1),
            If(
                Exists(EXCAVATED & spell & subkind("equip")),
                [ToHand(EXCAVATED)],
                otherwise=[ToDeck(EXCAVATED, on_bottom=True)],
            ),
        ],
    ),
)
card(
    "Sunny Pixie", Mandatory(where=GRAVEYARD, on=Summon(LIGHT, ("synchro",)), when=this(UsedFor(THAT)), do=[Gain(1000)])
)
card(
    "Supay",
    Optional(
        on=Sent(source=FIELD, cause="effect"),
        do=[
            SpecialSummon(one(your("deck") & Named("Oracle of the Sun")), into="Summoned"),
            IfDone([fix(THEM, ATK(IT) * 2), Later("end_phase", [ToHand(StayedFaceUp("Summoned"))])]),
        ],
    ),
)
card("Supply", flip_effect(ToHand(TARGET), target=exactly(2, your("graveyard") & monster & used_for_fusion)))
card(
    "Supreme King Z-ARC",
    *pendulum(
        WhileFaceUp(
            [Cannot("activate_effects", what=THEIR_FACE_UP & subkind("fusion", "synchro", "xyz"), binds_player=False)]
        ),
        Optional(
            on=Sent(ANY, source=("deck",), to="hand", now=opponents("hand")),
            when=~During("draw"),
            limit="turn",
            do=[Destroy(THAT)],
        ),
    )[1:],
    Fusion([of_type("Dragon") & subkind(kind) for kind in ("fusion", "synchro", "xyz", "pendulum")]),
    SpecialSummonOnlyIf(NEVER, or_by=("fusion",)),
    Mandatory(on=SPECIAL_SUMMONED, do=[Destroy(theirs)]),
    WhileFaceUp([SPARED_BY_THEIR_EFFECTS, Cannot("be_targeted", who=OPPONENT)]),
    Optional(
        id="victory",
        on=Sent(ANY, to=None, destroyed=True, cause="battle", culprit=SELF),
        do=[SpecialSummon(one(your("deck", "extra") & monster & Archetype("Supreme King Dragon")))],
    ),
    OptionalIf(
        id="downfall",
        on=Sent(source=("monster",), to=None, destroyed=True, cause="battle or effect", was=ANY),
        do=[PlaceFaceUp(SELF)],
    ),
)
card("Susa Soldier", *SPIRIT, WhileFaceUp([AlterDamage(DEALS_BATTLE_DAMAGE, THAT_DAMAGE / 2, order=1)]))
