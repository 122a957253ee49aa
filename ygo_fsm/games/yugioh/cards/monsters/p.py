"""Monsters whose names begin with P."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Paladin of the Cursed Dragon",
    Ignition(
        limit="turn",
        target=one(opponents("graveyard") & of_type("Zombie") & (LEVEL <= 4) & fell_in_battle),
        do=[SpecialSummon(TARGET & of_type("Zombie"))],
    ),
)


def _paladin(grounding: Step) -> list[Clause]:
    call = SpecialSummon(one(your("hand", "deck") & Named("Blue-Eyes White Dragon")))
    return [KILLS_UNFLIPPED, Ignition(cost=[Tribute(SELF)], do=[call, grounding])]


card("Paladin of White Dragon", *_paladin(Give(THEM, Cannot("attack"), "turn")))
erratum("Paladin of White Dragon", MODERN, *_paladin(Impose(Cannot("attack", what=Named("Blue-Eyes White Dragon")))))

PSYCHIC = of_type("Psychic")
card(
    "Pandaborg",
    Optional(
        on=DESTROYED_BY_BATTLE, cost=[Pay(800)], do=[SpecialSummon(one(your("deck") & PSYCHIC & LEVEL.equals(4)))]
    ),
)
card(
    "Pandemonium Watchbear",
    WhileFaceUp(
        [Prevent(Sent(yours & face_up & Named("Pandemonium"), to=None, destroyed=True, cause="effect", by=OPPONENT))]
    ),
)
card("Panther Warrior", WhileFaceUp([Costs("attack", [Tribute(one(YOUR_MONSTER & other))])]))

WAS_PLANTED = this(Called(Was(Sent(face_up, to="hand", how="draw")), "that was face-up in the Deck"))
HATCHES = SpecialSummon(SELF, DEFENSE)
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

TOKEN_BONUS = Count(on_field & TOKEN) * 500
card("Parasitic Ticky", WhileFaceUp([Stats("base", TOKEN_BONUS, TOKEN_BONUS)]))
card("Patrician of Darkness", WhileFaceUp([Can("choose_attack_targets", what=ANY, who=YOU)]))
card("Patroid", Ignition(limit="turn", target=one(theirs & face_down), do=[Look(TARGET & face_down)]))
card("Patrol Robo", OptionalIf(on=YOUR_STANDBY_PHASE, target=one(theirs & face_down), do=[Look(TARGET & face_down)]))
card(
    "Penguin Knight", Mandatory(on=Sent(source=("deck",), cause="effect", by=OPPONENT), do=[ToDeck(your("graveyard"))])
)
card("Penguin Soldier", OptionalIf(on=FLIP, target=up_to(2, monster), do=[ToHand(TARGET)]))
card(
    "Penumbral Soldier Lady",
    Mandatory(on=Battles("during_calculation", foe=LIGHT), do=[modify(SELF, 1000, until="damage_step")]),
)
erratum(
    "Penumbral Soldier Lady",
    MODERN,
    WhileFaceUp([Stats("added", 1000, while_=DAMAGE_STEP & Exists(FOE & face_up & LIGHT))]),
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
    "Plague Wolf",
    Ignition(
        limit="turn",
        do=[
            Remember("ATK", ORIGINAL_ATK(SELF)),
            fix(SELF, Number("ATK") * 2, until="turn"),
            Mark(THEM, "doubled its ATK"),
        ],
    ),
    Mandatory(on=END_PHASE, when=this(Marked("doubled its ATK")), do=[Destroy(SELF)]),
)
card(
    "Plaguespreader Zombie",
    Ignition(
        where=GRAVEYARD,
        cost=[ToDeck(one(your("hand")), on_top=True)],
        do=[SpecialSummon(SELF), Give(THEM, Divert(LEAVES_FIELD, "banished"))],
    ),
)
card(
    "Poison Draw Frog",
    Optional(
        on=Sent(source=FIELD, was=face_up),
        when=~this(
            Called(fell_in_battle & ATTACKED_FACE_DOWN, "that was destroyed by an attack on it while face-down")
        ),
        do=[Draw(1)],
    ),
)
card("Poison Mummy", flip_effect(Burn(500)))
card("Possessed Dark Soul", Ignition(cost=[Tribute(SELF)], do=[TakeControl(THEIR_FACE_UP & (LEVEL <= 3))]))
card("Power Injector", Ignition(limit="turn", cost=[Pay(600)], do=[modify(face_up & PSYCHIC, 500, until="turn")]))
card("Power Invader", WithoutTribute(when=Count(THEIR_MONSTER) >= 2, may_be_set=False))
card(
    "Power Supplier",
    Ignition(
        limit="turn", target=one(yours & FACE_UP_MONSTER & ~tagged), do=[If(STILL_FACE_UP, [Tag(TARGET & face_up)])]
    ),
    WhileFaceUp([Stats("added", 400, what=tagged)]),
)

SPARE_TOOL = attached & spell & equip_card & Called(~Var("doomed") & ~CULPRIT, "that has no part in that destruction")
card(
    "Power Tool Dragon",
    synchro(),
    Ignition(
        limit="turn",
        when=Possible(Search(one(your("deck")))),
        do=[
            Reveal(exactly(3, your("deck") & spell & subkind("equip"))),
            Choose(at_random(THEM), into="picked"),
            Search(Var("picked")),
            If(Exists(Var("picked") & your("deck")), [Send(Var("picked"))]),
        ],
    ),
    WhileFaceUp([MayInstead(would_be_destroyed(), [Send(one(SPARE_TOOL))])]),
)
card("Powered Tuner", WhileFaceUp([Stats("added", Count(FACE_UP_MONSTER & subkind("tuner")) * 500)]))
card("Pragtical", fusion_of("Trakodon", "Flame Viper"))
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

SENDS_ONE = Send(one(your("hand")))
card(
    "Prime Material Dragon",
    WhileFaceUp([Instead(Damage(EITHER, battle=False), [As(THAT_PLAYER, [Gain(THAT_DAMAGE)])])]),
    Quick(on=Activation(destroying=monster), cost=[SENDS_ONE], do=[NegateLink()]),
)
card(
    "Prime Material Falcon",
    Quick(on=Activation(monster, destroying=spell_or_trap), cost=[SENDS_ONE], do=[NegateLink()]),
)

CROWNED = (NoNormalSummon(), SpecialSummonOnlyIf(Source(Named("Trial of the Princesses"))))
card("Princess Curran", *CROWNED, Mandatory(on=YOUR_STANDBY_PHASE, do=[Burn(Count(THEIR_MONSTER) * 600)]))
card("Princess of Tsurugi", flip_effect(Burn(Count(theirs & spell_or_trap) * 500)))
card("Princess Pikeru", *CROWNED, Mandatory(on=YOUR_STANDBY_PHASE, do=[Gain(Count(YOUR_MONSTER) * 800)]))
card(
    "Prometheus, King of the Shadows",
    Mandatory(
        on=NORMAL_SUMMONED,
        do=[Banish(any_number(your("graveyard") & DARK)), IfDone([modify(SELF, THAT_MANY * 400, until="turn")])],
    ),
)
card(
    "Protective Soul Ailin",
    *union(Named("Indomitable Fighter Lei Lei")),
    Ignition(id="turn", where=("spell",), limit="turn", do=[ChangePosition(HOST)]),
)
card("Protector of the Sanctuary", WhileFaceUp([Cannot("draw", what=ANY, who=OPPONENT, while_=~During("draw"))]))
card("Proto-Cyber Dragon", WhileFaceUp([HasName("Cyber Dragon")]))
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

YOUR_PSYCHIC = yours & face_up & PSYCHIC
card(
    "Psychic Commander",
    Quick(
        when=DAMAGE_STEP & ~CALCULATING,
        limit="battle",
        cost=[DeclareNumber(PAYABLE_LIFE.capped(500), in_steps_of=100), Pay(Number("declared"))],
        target=one(FoeOf(YOUR_PSYCHIC) & face_up),
        do=[modify(TARGET, 0 - Number("declared"), 0 - Number("declared"), "end_phase")],
    ),
)
card("Psychic Emperor", Mandatory(on=NORMAL_OR_SPECIAL_SUMMONED, do=[Gain(Count(your("graveyard") & PSYCHIC) * 500)]))
card(
    "Psychic Jumper",
    Ignition(
        limit="turn",
        cost=[Pay(1000), Target(one(THEIR_FACE_UP & can_change_sides), into="taken")],
        target=one(YOUR_PSYCHIC & ~Named("Psychic Jumper") & can_change_sides),
        do=[
            SwapControl(TARGET & yours & face_up, Var("taken") & theirs & face_up),
            binds_for_the_turn("change_position"),
        ],
    ),
)
card(
    "Psychic Lifetrancer",
    synchro(),
    Ignition(limit="turn", cost=[Banish(one(your("graveyard") & of_type("Psychic")))], do=[Gain(1200)]),
)
card(
    "Psychic Snail",
    Ignition(
        when=HAS_NOT_ATTACKED,
        cost=[Pay(800), WILL_NOT_ATTACK],
        target=one(YOUR_PSYCHIC & other & ~has_extra_attack),
        do=[Give(TARGET & face_up, TWICE, "turn")],
    ),
)

CASTLE = Named("Castle of Dark Illusions")
CASTLE_STANDS = Exists(face_up & CASTLE)
card(
    "Pumpking the King of Ghosts",
    WhileFaceUp([Stats("added", 100, 100, while_=CASTLE_STANDS)]),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        when=CASTLE_STANDS & (NoteOf("gains") < 4),
        do=[modify(SELF, 100, 100), Note(SELF, "gains", NoteOf("gains") + 1)],
    ),
)
GROWTH = NoteOf("gains") * 100 + 100
STARTS_OVER = [If(~CASTLE_STANDS, [Note(SELF, "gains", 0)])]
erratum(
    "Pumpking the King of Ghosts",
    MODERN,
    WhileFaceUp([Stats("added", GROWTH, GROWTH, while_=CASTLE_STANDS)]),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        when=NoteOf("gains") < 4,
        still=CASTLE_STANDS,
        do=[Note(SELF, "gains", NoteOf("gains") + 1)],
    ),
    Immediate(on=Sent(CASTLE, source=FIELD, to=None), do=STARTS_OVER),
    Immediate(on=PositionChange(CASTLE, to=("set",)), do=STARTS_OVER),
)
card("Punished Eagle", fusion_of("Blue-Winged Crown", "Niwatori"))
card(
    "Puppet King",
    Optional(
        where=HAND,
        on=Sent(monster & Called(ANY, "that is not drawn"), to="hand", how="add", now=opponents("hand")),
        do=[
            SpecialSummon(SELF),
            Give(THEM, Lingering(Mandatory(on=YOUR_END_PHASE, do=[Destroy(SELF)])), "your_next_turn", waits=True),
        ],
    ),
)
card(
    "Puppet Master",
    Optional(
        on=TRIBUTE_SUMMONED,
        cost=[Pay(2000)],
        target=exactly(2, your("graveyard") & of_type("Fiend")),
        when=FREE_ZONES >= 2,
        do=[SpecialSummon(TARGET), Give(THEM, Cannot("attack"), "turn")],
    ),
)

PUPPET = face_up & of_type("Warrior", "Spellcaster")
card(
    "Puppet Plant",
    Ignition(
        where=HAND,
        cost=[Discard(SELF, to_graveyard=True)],
        target=one(theirs & PUPPET),
        do=[TakeControl(TARGET & PUPPET, "end_phase")],
    ),
)
card("Pursuit Chaser", Mandatory(on=Sent(monster, destroyed=True, cause="battle", was=in_defense), do=[Burn(500)]))
card("Pyramid Turtle", recruiter(of_type("Zombie") & (DEF <= 2000), FACE_UP))
