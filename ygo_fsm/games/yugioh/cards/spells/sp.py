"""Spells whose names begin with "Sp"."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

NEO_SPACIAN = YOUR_MONSTER & face_up & Archetype("Neo-Spacian")
card("Space Gift", Activate(when=Exists(NEO_SPACIAN), do=[Draw(Count(NEO_SPACIAN, different_names=True))]))
card(
    "Spark Blaster",
    equips(Named("Elemental HERO Sparkman")),
    Ignition(
        cost=[Note(SELF, "shots", NoteOf("shots") + 1)],
        target=one(FACE_UP_MONSTER),
        do=[ChangePosition(TARGET & face_up)],
    ),
    Immediate(on=Resolution(SELF), when=NoteOf("shots") >= 3, despite_negation=True, do=[Destroy(SELF)]),
)
card("Sparks", Activate(do=[Burn(200)]))
card("Special Hurricane", Activate(cost=[DISCARD_ONE], do=[Destroy(monster & CameBy(SPECIAL_SUMMON))]))

PLAYED = WouldResolve(Var("played"), even_in_vain=True)
# By the rulings the gain is earned on activation, unless that is negated.
card(
    "Spell Absorption",
    Activate(),
    Immediate(
        on=Activation(spell, of_card=True),
        do=[Choose(THAT, into="played"), Impose(Before(PLAYED, [Gain(500)]), "chain")],
    ),
)
erratum("Spell Absorption", MODERN, Activate(), Immediate(on=Resolution(spell, of_card=True), do=[Gain(500)]))

SET_AND_DESTROYED_BY_THEIR_CARD = Sent(
    destroyed=True, cause="effect", culprit=their_side & spell_or_trap, was=on_field & face_down
)
card(
    "Spell Calling",
    Mandatory(
        on=SET_AND_DESTROYED_BY_THEIR_CARD,
        do=[Reveal(one(your("deck") & spell & subkind("quick_play")), into="found"), SetSpellOrTrap(Var("found"))],
    ),
)

CLOSES_THE_CHRONICLE = Immediate(
    on=Sent(source=FIELD, to=None, was=face_up & ~negated), do=[Burn(Count(Var("banished")) * 500, YOU)]
)
card(
    "Spell Chronicle",
    Activate(
        cost=[Send(your("hand") & other)],
        do=[
            Banish(exactly(5, your("deck") & spell_or_trap), into="banished"),
            IfDone([Tag(THEM), Impose(Lingering(CLOSES_THE_CHRONICLE, once=True), "always")]),
        ],
    ),
    Immediate(on=Resolution(spell, OPPONENT, of_card=True), do=[AddCounters(SELF, "chronicle")]),
    Ignition(
        cost=[RemoveCounters(SELF, "chronicle", 2)],
        do=[ToHand(one(your("banished") & Called(tagged, "that this card banished"), by=OPPONENT))],
    ),
)
card("Spell Economics", *stays_with(Can("be_activated_without_paying", what=spell, who=YOU)))

GOLEM = Named("Ancient Gear Golem")
card(
    "Spell Gear",
    Activate(
        when=Exists(your("deck") & GOLEM) & CAN_SPECIAL_SUMMON,
        cost=[Send(exactly(3, yours & face_up & Archetype("Ancient Gear")))],
        do=[
            IfAble(
                [
                    May([Choose(one(your("hand") & GOLEM), into="first")]),
                    May([Choose(one(your("deck") & GOLEM), into="second")]),
                    SpecialSummon(Var("first") | Var("second"), ignoring_conditions=True),
                    Then([Destroy(YOUR_MONSTER & ~(face_up & GOLEM))]),
                ]
            ),
            *(Impose(Cannot(act, what=monster, who=YOU), "your_next_turn") for act in ("be_normal_summoned", "be_set")),
        ],
    ),
)
card(
    "Spell of Pain",
    Activate(
        on=Activation(by=OPPONENT, damaging=YOU),
        do=[Impose(AlterDamage(Damage(YOU, battle=False, dealer=THAT), to=OPPONENT), "chain")],
    ),
)
card(
    "Spell Power Grasp",
    Activate(
        limit="activation_by_name",
        target=one(on_field & face_up),
        do=[AddCounters(TARGET, "spell"), IfDone([May([to_hand_from_deck(Named("Spell Power Grasp"))], later=True)])],
    ),
)
card(
    "Spell Reproduction",
    Activate(
        cost=[Send(exactly(2, your("hand") & spell & other))],
        target=one(your("graveyard") & spell),
        do=[ToHand(TARGET)],
    ),
)
card("Spell Shattering Arrow", Activate(do=[Destroy(theirs & face_up & spell), IfDone([Burn(THAT_MANY * 500)])]))
card("Spellbook Organization", Activate(when=Count(your("deck")) >= 3, do=rearranges_top(3)))

ENTANGLED = Give(THEM, Cannot("change_position", while_=this(~negated)), "your_next_turn")
card(
    "Spider Web",
    Activate(),
    Immediate(
        on=Battles("damage_step_end", ATTACKER & in_attack),
        do=[ChangePosition(THAT, "defense"), IfDone([As(TURN_PLAYER, [ENTANGLED])])],
    ),
)

PICKS_A_LURKER = Ignition(
    limit="turn", target=one(YOUR_MONSTER & face_up & of_type("Insect")), do=[Tag(TARGET & face_up)]
)
LURKER = YOUR_MONSTER & Called(tagged, "that this card has picked")
CROSSES_A_LURKER = Battles("after_calculation", THEIR_MONSTER & ~destroyed_by_battle, foe=LURKER)
HELD_FAST = IfDone([Give(THEM, Cannot("change_position", while_=this(~negated)))])
# A ruling has it turn the monster right after damage calculation.
card(
    "Spiders' Lair",
    Activate(),
    PICKS_A_LURKER,
    Immediate(on=CROSSES_A_LURKER, do=[ChangePosition(THAT & in_attack, "defense"), HELD_FAST]),
)
erratum(
    "Spiders' Lair",
    MODERN,
    Activate(),
    PICKS_A_LURKER,
    Immediate(on=CROSSES_A_LURKER, do=[Mark(THAT, "was snared")]),
    Immediate(
        on=END_OF_BATTLE_PHASE,
        do=[ChangePosition(THEIR_MONSTER & in_attack & Marked("was snared"), "defense"), HELD_FAST],
    ),
)

CHAMPION = Named("Gaia the Dragon Champion")
GAIA = Named("Gaia The Fierce Knight") | Named("Swift Gaia the Fierce Knight") | CHAMPION
card(
    "Spiral Spear Strike",
    Activate(),
    WhileFaceUp([Can("pierce", what=yours & GAIA)]),
    Mandatory(
        on=Damage(OPPONENT, battle=True, dealer=yours & CHAMPION, through=in_defense), do=[Draw(2), Then([DISCARD_ONE])]
    ),
)
card(
    "Spirit Burner",
    equips(),
    Ignition(limit="turn", do=[ChangePosition(HOST & in_attack, "defense")]),
    Mandatory(on=Sent(source=FIELD, cause="rule"), when=Exists(FORMER_HOST & anyones("hand")), do=[Burn(600)]),
    Optional(
        where=GRAVEYARD,
        on=WouldDraw(),
        limit="turn_by_name",
        cost=[Impose(Cannot("normal_draw", what=ANY, who=YOU))],
        do=[ToHand(SELF)],
    ),
)
card("Spirit Elimination", Activate(do=[Impose(Can("be_banished_as_if_in_graveyard", what=YOUR_MONSTER))]))

ONLY_BY_DESTINY_BOARD = WhileIn(HAND, [Cannot("be_set")])
card('Spirit Message "A"', ONLY_BY_DESTINY_BOARD)
card('Spirit Message "I"', ONLY_BY_DESTINY_BOARD)
card('Spirit Message "L"', ONLY_BY_DESTINY_BOARD)
card('Spirit Message "N"', ONLY_BY_DESTINY_BOARD)

FACE_UP_SPIRIT = FACE_UP_MONSTER & subkind("spirit")
card(
    "Spiritual Energy Settle Machine",
    *stays_with(Label("is kept from returning", what=FACE_UP_SPIRIT)),
    upkeep(Discard(one(your("hand")), to_graveyard=True), on=YOUR_END_PHASE),
    Immediate(on=LEAVES_FIELD, do=[ToHand(FACE_UP_SPIRIT)]),
)
card(
    "Spiritual Forest",
    *stays_with(Prevent(would_lose_battle(yours & of_type("Beast", "Beast-Warrior", "Plant")), limit="turn_for_each")),
)
card("Spiritualism", CannotBeNegated(), Activate(target=one(theirs & spell_or_trap), do=[ToHand(TARGET)]))
card("Spring of Rebirth", Activate(), Mandatory(on=Sent(monster, source=("monster",), to="hand"), do=[Gain(500)]))
