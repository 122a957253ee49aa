"""Monsters whose names begin with P."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *


def _paladin(grounding: Step) -> list[Clause]:
    call = SpecialSummon(one(your("hand", "deck") & Named("Blue-Eyes White Dragon")))
    return [KILLS_UNFLIPPED, Ignition(cost=[Tribute(SELF)], do=[call, grounding])]


card("Paladin of White Dragon", *_paladin(Give(THEM, Cannot("attack"), "turn")))
erratum("Paladin of White Dragon", MODERN, *_paladin(Impose(Cannot("attack", what=Named("Blue-Eyes White Dragon")))))
card(
    "Pandemonium Watchbear",
    WhileFaceUp(
        [Prevent(Sent(yours & face_up & Named("Pandemonium"), to=None, destroyed=True, cause="effect", by=OPPONENT))]
    ),
)

HATCHES = SpecialSummon(SELF, DEFENSE)
WAS_PLANTED = this(Called(Was(Sent(face_up, to="hand", how="draw")), "that was face-up in the Deck"))
card(
    "Parasite Paracide",
    flip_effect(FaceUpInDeck(SELF & ~destroyed_by_battle, OPPONENT)),
    Mandatory(
        on=Sent(to="hand", how="draw"),
        when=WAS_PLANTED,
        do=[If(Possible(HATCHES), [HATCHES, Mark(THEM, "was drawn"), Burn(1000, YOU)], otherwise=[Destroy(SELF)])],
    ),
    WhileFaceUp([Becomes("type", "Insect", what=YOUR_MONSTER & face_up, while_=this(Noted("was drawn")))]),
)
card("Patrician of Darkness", WhileFaceUp([Can("choose_attack_targets", what=ANY, who=YOU)]))
card("Patrol Robo", OptionalIf(on=YOUR_STANDBY_PHASE, target=one(theirs & face_down), do=[Look(TARGET & face_down)]))
card(
    "Penguin Knight", Mandatory(on=Sent(source=("deck",), cause="effect", by=OPPONENT), do=[ToDeck(your("graveyard"))])
)
card("Penguin Soldier", OptionalIf(on=FLIP, target=up_to(2, monster), do=[ToHand(TARGET)]))
card(
    "Penumbral Soldier Lady",
    Mandatory(on=Battles("during_calculation", foe=LIGHT), do=[modify(SELF, 1000, until="damage_step")]),
)
card("Perfect Machine King", WhileFaceUp([Stats("added", Count(face_up & of_type("Machine") & other) * 500)]))

card(
    "Perfectly Ultimate Great Moth",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    hatches(TURNS_IN_COCOON >= 6, "on or after your 6th turn in its cocoon"),
)
card("Performance of Sword")
card(
    "Peten the Dark Clown",
    Optional(
        on=Sent(), cost=[Banish(SELF)], do=[SpecialSummon(one(your("hand", "deck") & Named("Peten the Dark Clown")))]
    ),
)
card(
    "Phantom of Chaos",
    WhileFaceUp([Prevent(Damage(OPPONENT, battle=True, dealer=SELF))]),
    Ignition(
        limit="turn",
        still=STILL_FACE_UP,
        target=one(your("graveyard") & monster & subkind("effect")),
        do=[Banish(TARGET), IfDone([Copy(SELF, THEM, ("name", "atk", "effects"))])],
    ),
)
card(
    "Photon Thrasher",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(when=NO_MONSTERS),
    WhileFaceUp([Cannot("attack", while_=Exists(YOUR_MONSTER & other))]),
)
card(
    "Pinch Hopper",
    Optional(on=Sent(source=FIELD, from_you=True), do=[SpecialSummon(one(your("hand") & of_type("Insect")))]),
)
card("Piranha Army", WhileFaceUp([AlterDamage(STRIKES_DIRECTLY, THAT_DAMAGE * 2)]))
card("Pitch-Black Warwolf", WhileFaceUp([Cannot("be_activated", what=trap, who=OPPONENT, while_=During("battle"))]))
card("Pitch-Dark Dragon", *union(Named("Dark Blade"), Stats("added", 400, 400, what=HOST), Can("pierce", what=HOST)))
card(
    "Pixie Knight",
    Mandatory(
        on=DESTROYED_BY_BATTLE, target=one(your("graveyard") & spell, by=OPPONENT), do=[ToDeck(TARGET, on_top=True)]
    ),
)
card(
    "Plaguespreader Zombie",
    Ignition(
        where=GRAVEYARD,
        cost=[ToDeck(one(your("hand")), on_top=True)],
        do=[SpecialSummon(SELF), Give(THEM, Divert(LEAVES_FIELD, "banished"))],
    ),
)
card("Poison Mummy", flip_effect(Burn(500)))
card("Possessed Dark Soul", Ignition(cost=[Tribute(SELF)], do=[TakeControl(THEIR_FACE_UP & (LEVEL <= 3))]))
card(
    "Prickle Fairy",
    WhileFaceUp([Cannot("be_attacked", what=yours & face_up & of_type("Insect"))]),
    Mandatory(
        on=Battles("damage_step_end", foe=ANY),
        when=CALCULATED & Exists(FOE & on_field),
        where=FIELD_OR_GRAVEYARD,
        do=[ChangePosition(FOE & in_attack, "defense")],
    ),
)
card("Princess of Tsurugi", flip_effect(Burn(Count(theirs & spell_or_trap) * 500)))
card("Protector of the Sanctuary", WhileFaceUp([Cannot("draw", what=ANY, who=OPPONENT, while_=~During("draw"))]))
card(
    "PSY-Framegear Gamma",
    NoNormalSummon(),
    SummonedOnlyIf(NEVER, ("pendulum",)),
    Quick(
        where=HAND,
        on=THEIR_MONSTER_EFFECT,
        when=NO_MONSTERS,
        limit="chain",
        do=[
            SpecialSummon(
                OneOfEach((SELF, your("hand", "deck", "graveyard") & Named("PSY-Frame Driver"))), into="Summoned"
            ),
            IfDone([NegateLink(), Later("end_phase", [Banish(StayedFaceUp("Summoned"))])]),
        ],
    ),
)
card(
    "Psychic Lifetrancer",
    synchro(),
    Ignition(limit="turn", cost=[Banish(one(your("graveyard") & of_type("Psychic")))], do=[Gain(1200)]),
)

CASTLE_STANDS = Exists(face_up & Named("Castle of Dark Illusions"))
card(
    "Pumpking the King of Ghosts",
    WhileFaceUp([Stats("added", 100, 100, while_=CASTLE_STANDS)]),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        when=CASTLE_STANDS & (NoteOf("gains") < 4),
        do=[modify(SELF, 100, 100), Note(SELF, "gains", NoteOf("gains") + 1)],
    ),
)
card("Punished Eagle", fusion_of("Blue-Winged Crown", "Niwatori"))
card("Pyramid Turtle", recruiter(of_type("Zombie") & (DEF <= 2000), FACE_UP))
