"""Spells whose names begin with S."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Sage's Stone",
    Activate(
        when=Exists(yours & face_up & Named("Dark Magician Girl")),
        do=[SpecialSummon(one(your("hand", "deck") & Named("Dark Magician")))],
    ),
)
card("Salamandra", *equip_spell(Stats("added", 700), to=attribute("FIRE")))
card(
    "Salamangreat Circle",
    Activate(mode=1, limit="activation_by_name", do=[to_hand_from_deck(SALAMANGREAT & monster)]),
    Activate(
        mode=2,
        limit="activation_by_name",
        target=one(SALAMANGREAT_LINK & REINCARNATED),
        do=[Give(TARGET, Unaffected(monster & ~TARGET), "turn")],
    ),
)
card(
    "Salamangreat Sanctuary",
    Activate(),
    WhileFaceUp([Can("be_whole_link_material", what=SALAMANGREAT_LINK)]),
    OptionalIf(
        on=Battles("during_calculation", YOUR_MONSTER),
        limit="turn_by_name",
        cost=[Pay(1000)],
        target=one(YOUR_MONSTER & LINK & (ATK >= 1)),
        do=[fix(TARGET & (ATK >= 1), 0), IfDone([Gain(ORIGINAL_ATK(TARGET))])],
    ),
)
card(
    "Saqlifice",
    *equip_spell(Stats("added", 300), Cannot("be_destroyed_by_battle"), Can("count_as_two_tributes", for_=QLI), to=QLI),
    OptionalIf(on=SENT_FROM_FIELD, do=[to_hand_from_deck(QLI & monster)]),
)

card("Salvage", Activate(target=exactly(2, your("graveyard") & WATER & (ATK <= 1500)), do=[ToHand(TARGET)]))


def _scapegoat(when: Condition) -> Activate:
    return Activate(
        when=when,
        cost=[Impose(Cannot("be_summoned", what=ANY, who=YOU))],
        do=[Tokens("Sheep Token", 4), Give(THEM, Cannot("be_tributed_for_summon"))],
    )


card("Scapegoat", _scapegoat(~Did("summon")))
erratum("Scapegoat", EDISON, _scapegoat(~Did("summon") & ~ABOUT_TO_SUMMON))
erratum("Scapegoat", MODERN, _scapegoat(~Did("summon")))
card(
    "Scroll of Bewitchment",
    equips(cost=[Declare("Attribute")]),
    WhileFaceUp([Becomes("attribute", AS_DECLARED, what=HOST)]),
)
card("Seal of the Ancients", Activate(cost=[Pay(1000)], do=[Look(theirs & face_down)]))
card(
    "Sebek's Blessing",
    Activate(on=Damage(OPPONENT, battle=True, dealer=YOUR_MONSTER, direct=True), do=[Gain(THAT_DAMAGE)]),
)
card("Second Coin Toss", *stays_with(Retry("coin", "turn", who=YOU)))
erratum("Second Coin Toss", MODERN, *stays_with(Retry("coin", "turn_by_name", who=YOU)))

SNEAKING = Called(ATTACKER & Such(~Exists(DEFENDER) & Exists(THEIR_MONSTER)), "that is attacking past a monster")
# By the rulings, nothing takes it above 1000 ATK for such an attack.
card(
    "Secret Pass to the Treasures",
    Activate(
        when=BATTLE_IS_TO_COME,
        target=one(yours & face_up & (ATK <= 1000) & free_to_attack_directly),
        do=[
            Give(TARGET & face_up, Can("attack_directly", while_=Exists(TARGET & (ATK <= 1000))), "turn"),
            IfDone(
                [
                    Impose(Stats("at_most", 1000, what=TARGET & SNEAKING, while_=DAMAGE_STEP)),
                    Give(TARGET, Cannot("activate_effects", while_=Exists(TARGET & SNEAKING) & CALCULATING), "turn"),
                ]
            ),
        ],
    ),
)

SPELLCASTER = face_up & monster & of_type("Spellcaster")
card(
    "Secret Village of the Spellcasters",
    *stays_with(
        Cannot(
            "be_activated", what=spell, who=OPPONENT, while_=Exists(yours & SPELLCASTER) & ~Exists(theirs & SPELLCASTER)
        ),
        Cannot("be_activated", what=spell, who=YOU, while_=~Exists(yours & SPELLCASTER)),
    ),
)
card("Senri Eye", Activate(), Optional(on=YOUR_STANDBY_PHASE, cost=[Pay(100)], do=[Look(TopOfDeck(1, OPPONENT))]))
card(
    "Serial Spell",
    Activate(
        on=Activation(spell & subkind("normal"), YOU, of_card=True),
        cost=[Discard(your("hand") & other, to_graveyard=True), CopyLink()],
        do=[CopyLink()],
    ),
)
card("Share the Pain", Activate(cost=[Tribute(one(YOUR_MONSTER))], do=[As(OPPONENT, [Tribute(one(YOUR_MONSTER))])]))
card(
    "Shield & Sword",
    Activate(
        do=[Give(FACE_UP_MONSTER & ~subkind("link"), Stats("original", ORIGINAL_DEF(IT), ORIGINAL_ATK(IT)), "turn")]
    ),
)
card(
    "Shifting Shadows",
    Activate(),
    Ignition(
        when=Count(YOUR_MONSTER & face_down) >= 2,
        limit="turn",
        cost=[Pay(300)],
        do=[ShuffleOnField(YOUR_MONSTER & face_down)],
    ),
)
card("Shinato's Ark", ritual_for("Shinato, King of a Higher Plane"))
card("Shooting Star Bow - Ceal", *equip_spell(Stats("added", -1000), Can("attack_directly")))
card(
    "Shrink", Activate(target=one(FACE_UP_MONSTER), do=[Give(TARGET, Stats("original", ORIGINAL_ATK(IT) / 2), "turn")])
)
card("Silver Bow and Arrow", *equip_spell(Stats("added", 300, 300), to=of_type("Fairy")))
card("Smashing Ground", Activate(do=[Destroy(one(THEIR_FACE_UP & DEF.equals(Highest(DEF, THEIR_FACE_UP))))]))
card(
    "Smoke Grenade of the Thief",
    equips(),
    Mandatory(
        on=Sent(source=FIELD, to=None, destroyed=True, cause="effect", was=equip_card & ~negated),
        do=[LOOKS_AT_THEIR_HAND, Discard(one(opponents("hand")))],
    ),
)
card(
    "Snatch Steal",
    Activate(when=FREE_ZONES >= 1, target=one(THEIR_MONSTER & face_up & can_change_sides), do=[Equip(SELF, to=TARGET)]),
    WhileFaceUp([Control(what=HOST, who=YOU)]),
    Mandatory(on=THEIR_STANDBY_PHASE, do=[Gain(1000, OPPONENT)]),
)
card("Sogen", *stays_with(boost(of_type("Beast-Warrior", "Warrior"), 200, 200)))
card(
    "Solar Recharge",
    Activate(
        when=Count(your("deck")) >= 4, cost=[Discard(one(your("hand") & LIGHTSWORN))], do=[Draw(2), Then([Mill(2)])]
    ),
)
card("Soul Absorption", Activate(), Mandatory(on=Sent(ANY, to="banished"), do=[Gain(HOW_MANY * 500)]))
card(
    "Soul Exchange",
    Activate(
        when=BEFORE_BATTLE,
        cost=[NO_BATTLE_PHASE],
        target=one(THEIR_MONSTER),
        do=[Give(TARGET, Can("be_tributed_by_opponent"), "turn")],
    ),
)
card("Soul of the Pure", Activate(do=[Gain(800)]))
card("Soul Release", Activate(target=up_to(5, anyones("graveyard")), do=[Banish(TARGET)]))
card("Soul Reversal", Activate(target=one(your("graveyard") & subkind("flip")), do=[ToDeck(TARGET, on_top=True)]))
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
card("Spell Economics", *stays_with(Can("be_activated_without_paying", what=spell, who=YOU)))
card(
    "Spell Reproduction",
    Activate(
        cost=[Send(exactly(2, your("hand") & spell & other))],
        target=one(your("graveyard") & spell),
        do=[ToHand(TARGET)],
    ),
)
card("Spellbook Organization", Activate(when=Count(your("deck")) >= 3, do=rearranges_top(3)))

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
card("Spiritualism", CannotBeNegated(), Activate(target=one(theirs & spell_or_trap), do=[ToHand(TARGET)]))
card("Spring of Rebirth", Activate(), Mandatory(on=Sent(monster, source=("monster",), to="hand"), do=[Gain(500)]))
card(
    "Stamping Destruction",
    Activate(
        when=Exists(yours & face_up & of_type("Dragon")),
        target=one(on_field & spell_or_trap),
        do=[Destroy(TARGET), IfDone([As(ControllerOf(TARGET), [Burn(500, YOU)])])],
    ),
)
card("Steel Shell", *equip_spell(Stats("added", 400, -200), to=attribute("WATER")))
card(
    "Stim-Pack",
    *equip_spell(Stats("added", 700 - NoteOf("Standby Phases") * 200)),
    Immediate(on=YOUR_STANDBY_PHASE, do=[Note(SELF, "Standby Phases", NoteOf("Standby Phases") + 1)]),
)
card("Stop Defense", Activate(target=one(THEIR_MONSTER & in_defense), do=[ChangePosition(TARGET, "attack")]))
card(
    "Stray Lambs",
    Activate(
        when=~Did("summon"), cost=[Impose(Cannot("be_summoned", what=ANY, who=YOU))], do=[Tokens("Lamb Token", 2)]
    ),
)
card("Stumbling", Activate(), Mandatory(on=Summon(face_up), do=[ChangePosition(THAT & in_attack, "defense")]))
card("Summoner's Art", Activate(do=[to_hand_from_deck(monster & subkind("normal") & (LEVEL >= 5))]))

DRAGONS_DISCARDED = Times(Sent(of_type("Dragon"), to=None, how="discard", from_you=True))
YOUR_DRAGONS_TRIBUTED = Times(Sent(of_type("Dragon"), to=None, how="tribute", was=monster, from_you=True))
DRAGONS_YOU_TRIBUTED = Times(Sent(of_type("Dragon"), to=None, how="tribute", was=monster, from_you=True, by=YOU))
# Each card is a draw of its own, as the ruling with Solemn Wishes shows.
card(
    "Super Rejuvenation",
    Activate(
        when=CanDraw(YOU),
        do=[Later("end_phase", [Repeat(DRAGONS_DISCARDED + YOUR_DRAGONS_TRIBUTED, [Afterwards([Draw(1)])])])],
    ),
)
erratum(
    "Super Rejuvenation",
    MODERN,
    Activate(when=CanDraw(YOU), do=[Later("end_phase", [Draw(DRAGONS_DISCARDED + DRAGONS_YOU_TRIBUTED)])]),
)
card("Sword of Dark Destruction", *equip_spell(Stats("added", 400, -200), to=attribute("DARK")))
card(
    "Sword of Deep-Seated", *equip_spell(Stats("added", 500, 500)), Mandatory(on=Sent(), do=[ToDeck(SELF, on_top=True)])
)
card(
    "Sword of Dragon's Soul",
    *equip_spell(Stats("added", 700), to=of_type("Warrior")),
    Mandatory(
        on=Battles("after_calculation", HOST, foe=of_type("Dragon")),
        do=[Choose(FoeOf(HOST), into="battled"), Later("end_of_battle_phase", [Destroy(StayedFaceUp("battled"))])],
    ),
)

SMALL_AND_NORMAL = subkind("normal") & (LEVEL <= 3)
card(
    "Sword of the Soul-Eater",
    Activate(
        target=one(yours & FACE_UP_MONSTER & SMALL_AND_NORMAL),
        do=[
            Equip(SELF, to=TARGET, only_on=SMALL_AND_NORMAL),
            IfDone(
                [
                    Tribute(YOUR_MONSTER & subkind("normal") & ~subkind("token") & ~TARGET),
                    Note(SELF, "Tributes", THAT_MANY),
                ]
            ),
        ],
    ),
    WhileFaceUp([Stats("added", NoteOf("Tributes") * 1000, what=HOST)]),
)


def _conceals(*more: Step) -> list[Clause]:
    return [
        Activate(cost=[Schedule(SELF, "expires", nth=2)], do=[IfAble([ChangePosition(THEIR_MONSTER, "set"), *more])]),
        WhileFaceUp([Cannot("change_position", what=THEIR_MONSTER)]),
        Immediate(on=YOUR_STANDBY_PHASE, when=this(Marked("expires")), do=[Destroy(SELF)]),
    ]


card("Swords of Concealing Light", *_conceals(ChangePosition(THEIR_MONSTER & subkind("token"), "defense")))
erratum("Swords of Concealing Light", MODERN, *_conceals())
card(
    "Swords of Revealing Light",
    StaysOnField(),
    Activate(do=[IfAble([ChangePosition(THEIR_MONSTER & face_down, "defense")])]),
    WhileFaceUp([Cannot("declare_attack", what=THEIR_MONSTER)]),
    Immediate(
        on=InPhase("end_phase", OPPONENT),
        despite_negation=True,
        do=[Note(SELF, "turns", NoteOf("turns") + 1), If(NoteOf("turns") >= 3, [Destroy(SELF)])],
    ),
)
