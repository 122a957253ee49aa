"""Monsters whose names begin with G."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

# Bait Doll must be able to return itself.
card(
    "G.B. Hunter",
    WhileFaceUp([Cannot("be_returned_to_deck", what=on_field), Cannot("be_activated", what=Named("Bait Doll"))]),
)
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
    "Ghost Gardna",
    Optional(on=Attacked(yours & face_up & other), do=[Redirect(SELF)]),
    Mandatory(on=Sent(destroyed=True), target=one(THEIR_FACE_UP), do=[modify(TARGET, -1000, until="end_phase")]),
)
ITS_VICTIM = THAT & opponents("graveyard")
card(
    "Ghost Knight of Jackal",
    Optional(on=DESTROYS_BY_BATTLE, when=Exists(ITS_VICTIM), do=[SpecialSummon(THAT, DEFENSE)]),
)
erratum(
    "Ghost Knight of Jackal",
    MODERN,
    Optional(on=DESTROYS_BY_BATTLE, target=one(ITS_VICTIM), do=[SpecialSummon(TARGET, DEFENSE)]),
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
    "Giant Axe Mummy",
    TURNS_ITSELF_DOWN,
    Mandatory(
        on=Battles("damage_step_end", SELF & ATTACKED_FACE_DOWN),
        when=CALCULATED & Exists(FOE & on_field & (ATK < DEF(SELF))),
        where=EVEN_IF_GONE,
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

# By its rulings, one that was attacked face-down deals no damage unless it lasts until its own effect destroys it.
NOT_AMBUSHED = Called(
    ~ATTACKED_FACE_DOWN | Such(Answers(Sent(to=None, cause="effect", culprit=Named("Giant Kozaky")))),
    "that was not attacked face-down, or was destroyed by its own effect",
)
card(
    "Giant Kozaky",
    WhileFaceUp([SelfDestructs(while_=~Exists(face_up & Named("Kozaky")))]),
    Mandatory(on=DESTROYED, when=this(NOT_AMBUSHED), do=[As(ControllerOf(THAT), [Burn(2500, YOU)])]),
)

HAS_ATTACKED_THIS_PHASE = YOUR_TURN & this(Marked("fought"))
TIRES = [CROUCH, Give(SELF, Cannot("change_position"), "your_next_turn")]
RESTS_UNCHAINED = Immediate(on=END_OF_BATTLE_PHASE, when=HAS_ATTACKED_THIS_PHASE, do=TIRES)
# For the two cards that the Battle Phase articles name, it makes a link, which the Goat rulings let nothing answer.
RESTS = Mandatory(on=END_OF_BATTLE_PHASE, when=HAS_ATTACKED_THIS_PHASE, do=TIRES, counts_as_continuous=True)
card("Giant Orc", RESTS)
erratum("Giant Orc", MODERN, RESTS_UNCHAINED)
card("Giant Rat", recruiter(attribute("EARTH") & (ATK <= 1500)))
card(
    "Gigantes",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(one(your("graveyard") & attribute("EARTH")))]),
    Mandatory(on=DESTROYED_BY_BATTLE, do=[Destroy(spell_or_trap)]),
)
card(
    "Gigantic Cephalotus",
    Mandatory(on=Sent(ANY, source=FIELD, was=of_type("Plant"), now=of_type("Plant")), do=[modify(SELF, 200)]),
)
card(
    "Gigaplant",
    *gemini(Ignition(limit="turn", do=[SpecialSummon(one(your("hand", "graveyard") & of_type("Insect", "Plant")))])),
)
card(
    "Gigastone Omega",
    NoNormalSummon(),
    ONLY_AFTER_ITS_OWN_SUMMON,
    SummonsItself(cost=[Banish(exactly(2, your("graveyard") & attribute("EARTH")))]),
    Mandatory(on=Sent(source=FIELD, cause="effect", from_you=True, was=face_up), do=[Destroy(theirs & spell_or_trap)]),
)

RUSHES = SummonsItself(notes={"its own Summon": 1})
RUSHED_OUT = Summon(SELF & Called(Remembers("its own Summon"), "that used its own effect for that"))
FOSSILS = your("graveyard") & monster & summonable()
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

YOUR_WARRIOR = yours & face_up & of_type("Warrior")
ARMS = your("graveyard") & spell & subkind("equip") & FitsOn(YOUR_WARRIOR)
WEARER = YOUR_WARRIOR & Called(Such(Exists(EACH & FitsOn(IT))), "that is a fit for it")
card(
    "Gilford the Legend",
    NEVER_SPECIAL_SUMMONED,
    Optional(
        on=NORMAL_SUMMONED,
        do=[
            Choose(as_many_as(5 - Count(your("spell")), ARMS), into="chosen"),
            ForEach(Var("chosen"), [Choose(one(WEARER), into="other"), Equip(EACH, to=Var("other"))]),
        ],
    ),
)
card(
    "Gilford the Lightning",
    WhileIn(HAND, [NormalSummonWith((3,))]),
    Mandatory(
        on=Summon(SELF & Called(Remembers("materials", 3), "with three Tributes"), ("tribute",)),
        do=[Destroy(THEIR_MONSTER)],
    ),
)
card("Giltia the D. Knight", fusion_of("Guardian of the Labyrinth", "Protector of the Throne"))
card("Goblin Attack Force", RESTS)
erratum("Goblin Attack Force", MODERN, RESTS_UNCHAINED)
card("Goblin Black Ops", WhileFaceUp([Can("attack_directly")]), RESTS_UNCHAINED)

LOOTS = Optional(on=DEALS_BATTLE_DAMAGE, do=[Draw(1)])
card("Goblin Decoy Squad", LOOTS, RESTS_UNCHAINED)
card("Goblin Elite Attack Force", RESTS_UNCHAINED)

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

SCOUTS = Optional(on=STRIKES_DIRECTLY, do=[Look(at_random(opponents("hand"))), Send(THEM & spell)])
card("Goblin Recon Squad", SCOUTS, RESTS_UNCHAINED)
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

FULL_HANDED = Count(opponents("hand")) >= 5
LOSES_TWO = Discard(at_random(opponents("hand"), 2))
card("Goe Goe the Gallant Ninja", Mandatory(on=DEALS_BATTLE_DAMAGE, when=FULL_HANDED, do=[LOSES_TWO]))
erratum("Goe Goe the Gallant Ninja", MODERN, Mandatory(on=DEALS_BATTLE_DAMAGE, still=FULL_HANDED, do=[LOSES_TWO]))
card("Goggle Golem", *gemini(WhileFaceUp([Stats("original", 2100)])))

YOUR_FIRE = YOUR_MONSTER & attribute("FIRE")
card(
    "Goka, the Pyre of Malice",
    SummonsItself(when=Exists(YOUR_FIRE & face_up), notes={"its own Summon": 1}),
    Mandatory(on=RUSHED_OUT, target=one(YOUR_FIRE & face_up), do=[Destroy(TARGET)]),
    Mandatory(on=YOUR_STANDBY_PHASE, do=[Tokens("Fireball Token")]),
    Ignition(cost=[Tribute(one(YOUR_FIRE & other))], do=[modify(SELF, 500, until="end_phase")]),
)
card("Gokipon", Optional(on=DESTROYED_BY_BATTLE, do=[Search(one(your("deck") & of_type("Insect") & (ATK <= 1500)))]))

DISCARDED_BY_EFFECT = Sent(source=HAND, cause="effect", how="discard")
card(
    "Goldd, Wu-Lord of Dark World",
    Mandatory(
        on=DISCARDED_BY_EFFECT,
        cost=[If(Answers(Sent(by=OPPONENT, from_you=True)), [May([Target(up_to(2, theirs))])])],
        do=[SpecialSummon(SELF), IfDone([If(Count(TARGET) >= 1, [Afterwards([Destroy(TARGET)])])])],
    ),
)
card(
    "Golden Flying Fish",
    Ignition(cost=[Tribute(one(yours & of_type("Fish") & other))], target=one(on_field), do=[Destroy(TARGET)]),
)
card("Golden Homunculus", WhileFaceUp([Stats("added", Count(your("banished")) * 300, Count(your("banished")) * 300)]))
card(
    "Golden Ladybug",
    OptionalIf(
        where=HAND, on=YOUR_STANDBY_PHASE, when=~this(shown), cost=[Give(SELF, Shown(), "turn")], do=[Gain(500)]
    ),
)
card("Golem Sentry", TURNS_ITSELF_DOWN, Mandatory(on=FLIP_SUMMONED, target=one(THEIR_MONSTER), do=[ToHand(TARGET)]))
card(
    "Gonogo",
    Mandatory(
        on=Battles("damage_step_end", foe=ANY),
        when=CALCULATED & Exists(FOE & on_field),
        where=EVEN_IF_GONE,
        do=[ChangePosition(FOE, "set")],
    ),
)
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
card("Guard Dog", flip_effect(Impose(Cannot("be_special_summoned", what=ANY, who=OPPONENT))))
card(
    "Gundari",
    *SPIRIT,
    Mandatory(on=Battles("damage_step_start", foe=face_up & subkind("synchro")), do=[ToHand(SELF | FOE)]),
)
card("Gyaku-Gire Panda", WhileFaceUp([Stats("added", Count(THEIR_MONSTER) * 500), PIERCES]))
card("Gyroid", WhileFaceUp([SparesOnce()]))
