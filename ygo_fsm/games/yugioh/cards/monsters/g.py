"""Monsters whose names begin with G."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Gadarla, the Mystery Dust Kaiju",
    *KAIJU_SUMMONS,
    Quick(limit="turn", cost=[removes_kaiju_counters(3)], do=[fix(FACE_UP_MONSTER & other, ATK(IT) / 2, DEF(IT) / 2)]),
)

SHOOTS = this(Called(ATTACKER & Such(DAMAGE_STEP & Exists(FOE)), "that is attacking a monster in the Damage Step"))
card(
    "Gagaga Cowboy",
    xyz(2),
    Ignition(
        limit="turn",
        cost=[detach()],
        do=[
            If(
                this(in_attack),
                [
                    Give(SELF, Stats("added", 1000, while_=SHOOTS), "turn"),
                    Impose(Stats("added", -500, what=FOE, while_=SHOOTS)),
                ],
            ),
            If(this(in_defense), [Burn(800)]),
        ],
    ),
)

card("Gaia Knight, the Force of Earth", synchro())
card(
    "Gaia Soul the Combustible Collective",
    Ignition(
        limit="turn",
        cost=[Tribute(up_to(2, yours & of_type("Pyro") & other), into="Tributed")],
        do=[modify(SELF, Number("Tributed") * 1000)],
    ),
    WhileFaceUp([PIERCES]),
    Mandatory(on=END_PHASE, do=[Destroy(SELF & face_up)]),
)
card("Gaia the Dragon Champion", fusion_of("Gaia The Fierce Knight", "Curse of Dragon"))
card("Gale Lizard", flip_effect(ToHand(TARGET), target=one(THEIR_MONSTER)))
card(
    "Gameciel, the Sea Turtle Kaiju",
    *KAIJU_SUMMONS,
    Quick(
        on=Activation(~Named("Gameciel, the Sea Turtle Kaiju"), OPPONENT),
        cost=[removes_kaiju_counters(2)],
        do=NEGATES_AND_BANISHES,
    ),
)
card(
    "Garoth, Lightsworn Warrior",
    Mandatory(
        on=Sent(
            your("deck"), cause="effect", by=YOU, culprit=on_field & LIGHTSWORN & ~Named("Garoth, Lightsworn Warrior")
        ),
        do=[Mill(2), If(Exists(THEM & LIGHTSWORN), [Then([Draw(Count(THEM & LIGHTSWORN))])])],
    ),
)
card(
    "Garuda the Wind Spirit",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & attribute("WIND")))]),
    OptionalIf(on=InPhase("end_phase", OPPONENT), target=one(THEIR_FACE_UP), do=[ChangePosition(TARGET & face_up)]),
)

GATEKEEPERS = tuple(YOUR_MONSTER & Named(name) for name in ("Sanga of the Thunder", "Kazejin", "Suijin"))
card(
    "Gate Guardian", NoNormalSummon(), ONLY_AFTER_ITS_OWN_SUMMON, SummonsItself(cost=[Tribute(OneOfEach(GATEKEEPERS))])
)
card(
    "Gatling Dragon",
    fusion_of("Barrel Dragon", "Blowback Dragon"),
    Ignition(limit="turn", do=[TossCoins(3), Destroy(as_many_as(Number("lucky"), monster))]),
)
# Unlike what a monster gives itself, this outlasts a later Skill Drain.
card(
    "Gear Golem the Moving Fortress",
    Ignition(
        limit="turn",
        when=During("main_1"),
        cost=[Pay(800)],
        do=[Choose(SELF), Impose(Can("attack_directly", what=StayedFaceUp("them")))],
    ),
)
card("Gearfried the Iron Knight", Immediate(on=Equipping(), do=[Destroy(THAT)]))
erratum("Gearfried the Iron Knight", EDISON, Mandatory(on=Equipping(), do=[Destroy(THAT)]))
card(
    "Gearfried the Swordmaster",
    NoNormalSummon(),
    SpecialSummonOnlyIf(Source(Named("Release Restraint"))),
    Mandatory(on=Equipping(), target=one(THEIR_MONSTER), do=[Destroy(TARGET)]),
)
card("Getsu Fuhma", slays("Fiend", "Zombie"))
card(
    "Ghost Belle & Haunted Mansion",
    Quick(
        where=HAND,
        limit="turn_by_name",
        on=Activation(
            including=tuple(Moving("graveyard", to) for to in ("hand", "deck", "extra", "monster", "banished"))
        ),
        cost=[Discard(SELF)],
        do=[NEGATES_ONLY],
    ),
)
card(
    "Ghost Ogre & Snow Rabbit",
    Quick(
        where=("hand", "monster"),
        limit="turn_by_name",
        on=Activation(on_field, of_effect=True),
        cost=[Send(SELF)],
        do=[Destroy(THAT)],
    ),
)
card(
    "Ghost Knight of Jackal",
    Optional(on=DESTROYS_BY_BATTLE, when=Exists(THAT & opponents("graveyard")), do=[SpecialSummon(THAT, DEFENSE)]),
)
card(
    "Giant Axe Mummy",
    TURNS_ITSELF_DOWN,
    Mandatory(
        on=Battles("damage_step_end", SELF & ATTACKED_FACE_DOWN),
        when=CALCULATED & Exists(FOE & on_field & (ATK < DEF(SELF))),
        where=(*FIELD_OR_GRAVEYARD, "banished"),
        do=[Destroy(FOE)],
    ),
)
card(
    "Giant Germ",
    Mandatory(
        on=DESTROYED_BY_BATTLE,
        do=[Burn(500), May([SpecialSummon(up_to(2, your("deck") & Named("Giant Germ")), ATTACK)], later=True)],
    ),
)

HAS_ATTACKED_THIS_PHASE = YOUR_TURN & this(Marked("fought"))
TIRES = [CROUCH, Give(SELF, Cannot("change_position"), "your_next_turn")]
# The Battle Phase articles give this a chain link, and the Goat rulings let nothing answer it.
RESTS = Mandatory(on=END_OF_BATTLE_PHASE, when=HAS_ATTACKED_THIS_PHASE, do=TIRES, counts_as_continuous=True)
card("Giant Orc", RESTS)
erratum("Giant Orc", MODERN, Immediate(on=END_OF_BATTLE_PHASE, when=HAS_ATTACKED_THIS_PHASE, do=TIRES))
card("Giant Rat", recruiter(attribute("EARTH") & (ATK <= 1500)))
card(
    "Gigantes",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & attribute("EARTH")))]),
    Mandatory(on=DESTROYED_BY_BATTLE, do=[Destroy(spell_or_trap)]),
)

RUSHED_OUT = Summon(SELF & Called(Remembers("its own Summon"), "that used its own effect for that"))
FOSSILS = your("graveyard") & monster & summonable()
RUSHES = SummonsItself(notes={"its own Summon": 1})
card(
    "Gilasaurus",
    RUSHES,
    # The opponent decides whether there is a chain link at all.
    Immediate(
        id="offer",
        on=RUSHED_OUT,
        despite_negation=True,
        do=[As(OPPONENT, [If(Possible(Target(one(FOSSILS))), [May([Mark(SELF, "was taken up on its offer")])])])],
    ),
    Mandatory(
        id="revival",
        on=RUSHED_OUT,
        still=this(Marked("was taken up on its offer")) | ~this(face_up),
        cost=[As(OPPONENT, [Target(one(FOSSILS))])],
        do=[As(OPPONENT, [SpecialSummon(TARGET)])],
    ),
)
erratum("Gilasaurus", MODERN, RUSHES, Mandatory(on=RUSHED_OUT, do=[As(OPPONENT, [May([SpecialSummon(one(FOSSILS))])])]))
card("Giltia the D. Knight", fusion_of("Guardian of the Labyrinth", "Protector of the Throne"))
card("Goblin Attack Force", RESTS)
erratum("Goblin Attack Force", MODERN, Immediate(on=END_OF_BATTLE_PHASE, when=HAS_ATTACKED_THIS_PHASE, do=TIRES))

FIEND_BONUS = Count(face_up & of_type("Fiend") & other) * 1000
card(
    "Goblin King",
    WhileFaceUp(
        [
            Cannot("be_attacked", while_=Exists(yours & face_up & of_type("Fiend") & other)),
            Stats("base", FIEND_BONUS, FIEND_BONUS),
        ]
    ),
)
card("Goblin of Greed", WhileFaceUp([Cannot("be_discarded_as_cost", what=anyones("hand"))]))
card(
    "Goblin Zombie",
    Mandatory(on=DEALS_BATTLE_DAMAGE, do=[Mill(1, OPPONENT)]),
    Mandatory(on=SENT_FROM_FIELD, do=[Search(one(your("deck") & of_type("Zombie") & (DEF <= 1200)))]),
)
card(
    "Goddess of Whim",
    Ignition(
        limit="turn",
        do=[
            *CALLS_A_COIN,
            If(CALLED_RIGHT, [fix(SELF, ATK(SELF) * 2, until="turn")], [fix(SELF, ATK(SELF) / 2, until="turn")]),
        ],
    ),
)
card("Goddess with the Third Eye", FusionSubstitute())
card("Golem Sentry", TURNS_ITSELF_DOWN, Mandatory(on=FLIP_SUMMONED, target=one(THEIR_MONSTER), do=[ToHand(TARGET)]))
card("Gora Turtle", WhileFaceUp([Cannot("declare_attack", what=monster & (ATK >= 1900))]))
card(
    "Gora Turtle of Illusion",
    WhileFaceUp(
        [
            Prevent(WouldResolve(spell_or_trap & ~subkind("equip"), OPPONENT, targeting=SELF)),
            Negate(what=theirs & attached),
        ]
    ),
)

NO_CARDS = ~Exists(yours)
card(
    "Gorz the Emissary of Darkness",
    Optional(
        where=HAND,
        id="battle damage",
        on=Damage(YOU, battle=True, dealer=their_side),
        when=NO_CARDS,
        still=NO_CARDS,
        do=[SpecialSummon(SELF, notes={"battle damage": THAT_DAMAGE})],
    ),
    Optional(
        where=HAND,
        id="effect damage",
        on=Damage(YOU, battle=False, dealer=their_side),
        when=NO_CARDS,
        still=NO_CARDS,
        do=[SpecialSummon(SELF, notes={"effect damage": THAT_DAMAGE})],
    ),
    Mandatory(
        on=Summon(SELF & Remembers("battle damage")),
        do=[
            Tokens("Emissary of Darkness Token", positions=FACE_UP),
            fix(THEM, NoteOf("battle damage"), NoteOf("battle damage")),
        ],
    ),
    Mandatory(on=Summon(SELF & Remembers("effect damage")), do=[Burn(NoteOf("effect damage"))]),
)

ARRESTS = Optional(on=DESTROYS_BY_BATTLE, do=[SpecialSummon(THAT, DEFENSE)])
card("Goyo Guardian", synchro(), ARRESTS)
erratum("Goyo Guardian", MODERN, synchro(attribute("EARTH")), ARRESTS)

GRADIUS = yours & face_up & Named("Gradius")
card(
    "Gradius' Option",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonedOnlyIf(Exists(GRADIUS)),
    SummonsItself(),
    Immediate(
        on=Summon(),
        despite_negation=True,
        do=[Choose(one(GRADIUS)), Bind(SELF, to=THEM), Note(SELF, "links", NoteOf("links") + 1)],
    ),
    # Negation takes the note away, so the values are lost for good.
    WhileFaceUp(
        [
            Stats("final", ATK(HOST), DEF(HOST), while_=NoteOf("links") >= 1),
            SelfDestructs(while_=~Exists(HOST & face_up)),
        ]
    ),
)
card("Granadora", Mandatory(on=Summon(), do=[Gain(1000)]), Mandatory(on=Sent(destroyed=True), do=[Burn(2000, YOU)]))
card(
    "Granmarg the Rock Monarch", Mandatory(on=TRIBUTE_SUMMONED, target=one(face_down), do=[Destroy(TARGET & face_down)])
)
card(
    "Grave Ohja",
    WhileFaceUp([Cannot("be_attacked", while_=Exists(YOUR_MONSTER & face_down))]),
    Mandatory(on=Summon(YOUR_MONSTER & other, ("flip",)), do=[Burn(300)]),
)
card("Grave Protector", WhileFaceUp([Divert(Sent(other, destroyed=True, cause="battle"), "deck", order=-1)]))
card(
    "Gray Wing",
    Ignition(
        limit="turn", when=During("main_1"), cost=[DISCARD_ONE], do=[Give(SELF & face_up, ExtraAttacks(), "turn")]
    ),
)
card(
    "Great Dezard",
    Immediate(
        on=Battles("after_calculation", foe=destroyed_by_battle), do=[Note(SELF, "victims", NoteOf("victims") + 1)]
    ),
    WhileFaceUp([Repels(spell_or_trap, while_=NoteOf("victims") >= 1)]),
    Ignition(
        when=NoteOf("victims") >= 2,
        cost=[Tribute(SELF)],
        do=[SpecialSummon(one(your("hand", "deck") & Named("Fushioh Richie")))],
    ),
)
card("Great Long Nose", *SPIRIT, Mandatory(on=DEALS_BATTLE_DAMAGE, do=[SkipNext("battle_phase", OPPONENT)]))
card("Great Maju Garzett", Immediate(on=TRIBUTE_SUMMONED, do=[fix(SELF, PRINTED_ATK(ITS_MATERIALS) * 2)]))

card(
    "Great Moth",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    hatches(TURNS_IN_COCOON.equals(4), "on your 4th turn in its cocoon"),
)
card(
    "Great Phantom Thief",
    Mandatory(
        on=DEALS_BATTLE_DAMAGE,
        cost=[DeclareName()],
        do=[LOOKS_AT_THEIR_HAND, Discard(opponents("hand") & Like("name", "declared"))],
    ),
)
card("Greenkappa", flip_effect(Destroy(TARGET & face_down), target=exactly(2, face_down & spell_or_trap)))

BANISHED_BONUS = Count(your("banished")) * 400
card("Gren Maju Da Eiza", WhileFaceUp([Stats("base", BANISHED_BONUS, BANISHED_BONUS)]))
# Its new controller activates it and the former one gains, even if Remove Brainwashing sends it straight back.
card(
    "Griggle",
    Mandatory(
        on=ControlChange(), when=Times(ControlChange(SELF & face_up)) <= 1, limit="face_up", do=[Gain(3000, OPPONENT)]
    ),
)
card("Gyaku-Gire Panda", WhileFaceUp([Stats("added", Count(THEIR_MONSTER) * 500), PIERCES]))
