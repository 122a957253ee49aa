"""Traps whose names begin with T."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

MEISEI = Exists(yours & face_up & Named("Sealmaster Meisei"))
SEALS_SPELLS = [
    Cannot("be_activated", what=spell),
    Negate(what=on_field & face_up & spell),
    SelfDestructs(while_=~MEISEI),
]
card("Talisman of Spell Sealing", Activate(when=MEISEI), WhileFaceUp(SEALS_SPELLS))
erratum(
    "Talisman of Spell Sealing",
    MODERN,
    Activate(when=MEISEI),
    WhileFaceUp([*SEALS_SPELLS, Cannot("activate_effects", what=spell & on_field)]),
)
card(
    "Taunt",
    Activate(when=THEIR_TURN & During("main_1"), target=one(YOUR_MONSTER), do=[Impose(DrawsAttacks(what=TARGET))]),
)
card(
    "Telepathic Power",
    Activate(
        on=Sent(ANY, to=None, destroyed=True, cause="battle", from_you=True, was=of_type("Psychic")),
        target=one(ATTACKER & theirs),
        do=[Destroy(TARGET), IfDone([Gain(ATK_ON_FIELD(THEM))])],
    ),
)

TERRA_FIRMA = yours & face_up & Named("Elemental HERO Terra Firma")
LIGHTWEIGHT = THEIR_MONSTER & (LEVEL <= 4)
card(
    "Terra Firma Gravity",
    Activate(
        when=THEIR_TURN & During("battle") & Exists(TERRA_FIRMA) & Exists(LIGHTWEIGHT & face_up),
        do=[
            Impose(MustAttack(what=LIGHTWEIGHT, while_=Exists(TERRA_FIRMA))),
            Impose(Cannot("be_attacked", what=YOUR_MONSTER & ~TERRA_FIRMA, by=LIGHTWEIGHT, while_=Exists(TERRA_FIRMA))),
            Impose(Cannot("attack_directly", what=LIGHTWEIGHT, while_=Exists(TERRA_FIRMA))),
            If(Exists(ATTACKER & LIGHTWEIGHT) & ~Exists(DEFENDER & TERRA_FIRMA), [ForceReplay()]),
        ],
    ),
)
card("Terrible Deal", Activate(on=Activation(spell, OPPONENT, of_card=True), cost=[Pay(1000)], do=[DISCARDS_AT_RANDOM]))
card(
    "Threatening Roar",
    Activate(when=THEY_MAY_YET_ATTACK, do=[Impose(Cannot("declare_attack", what=ANY, who=OPPONENT))]),
)
card(
    "Thunder of Ruler",
    Activate(when=THEIR_TURN & During("standby"), do=[Impose(Cannot("battle_phase", what=ANY, who=OPPONENT))]),
)


def _as_it_stood(side: Who) -> If:
    stood_up = Exists(THAT & Called(Such(Answers(Sent(ANY, was=in_attack))), "that was in Attack Position"))
    return If(stood_up, [SpecialSummon(THAT, ATTACK, to=side)], [SpecialSummon(THAT, DEFENSE, to=side)])


WAS_YOURS = Exists(THAT & Called(Such(Answers(Sent(ANY, from_you=True))), "that was on your field"))
card(
    "Time Machine",
    Activate(
        on=would_lose_battle(ANY),
        when=HOW_MANY.equals(1) & Exists(THAT & anyones("graveyard") & summonable()),
        do=[If(WAS_YOURS, [_as_it_stood(YOU)], [_as_it_stood(OPPONENT)])],
    ),
)
card("Time Seal", Activate(do=[SkipNext("draw_phase", OPPONENT)]))
card(
    "Token Feastevil",
    Activate(
        on=Summon(subkind("token"), SPECIAL_SUMMON),
        do=[Destroy(monster & subkind("token")), IfDone([Burn(THAT_MANY * 300)])],
    ),
)
card(
    "Toon Defense",
    Activate(),
    Optional(on=Attack(THEIR_MONSTER, target=yours & face_up & subkind("toon") & (LEVEL <= 4)), do=[Redirect()]),
)


def _tornado_wall(dealer: Filter | None) -> list[Clause]:
    return [
        Activate(when=UMI),
        WhileFaceUp([Cannot("take_battle_damage", what=ANY, who=YOU, by=dealer), SelfDestructs(while_=~UMI)]),
    ]


card("Tornado Wall", *_tornado_wall(ATTACKER))
erratum("Tornado Wall", MODERN, *_tornado_wall(None))
card("Torrential Tribute", Activate(on=Summon(ANY), do=[Destroy(monster)]))


def _grounds(who: Who, until: Duration) -> list[Step]:
    return [
        Impose(Cannot(act, what=ANY, who=who), until, waits=who == YOU)
        for act in ("be_normal_summoned", "be_flip_summoned")
    ]


card(
    "Tour of Doom",
    Activate(),
    Mandatory(
        on=THEIR_STANDBY_PHASE,
        do=[TossCoins(), If(Number("lucky") >= 1, _grounds(OPPONENT, "end_phase"), _grounds(YOU, "your_next_turn"))],
    ),
)


def _hears(by: Who, mark: str) -> Immediate:
    return Immediate(
        id=mark,
        on=Resolution(spell, by, of_card=True),
        do=[If(Counters("spell").equals(3), [Mark(SELF, mark)]), AddCounters(SELF, "spell")],
    )


card(
    "Tower of Babel",
    HoldsCounters("spell", NO_LIMIT),
    Activate(),
    _hears(YOU, "was filled by your Spell"),
    _hears(OPPONENT, "was filled by an opposing Spell"),
    Mandatory(
        on=CountersPlaced("spell"),
        when=Counters("spell").equals(4),
        do=[
            Destroy(SELF),
            IfDone(
                [
                    If(Source(Marked("was filled by your Spell")), [Burn(3000, YOU)]),
                    If(Source(Marked("was filled by an opposing Spell")), [Burn(3000)]),
                ]
            ),
        ],
    ),
)
card(
    "Tragedy",
    Activate(
        on=PositionChange(THEIR_MONSTER, was=("attack",), to=("defense",)), do=[Destroy(THEIR_MONSTER & in_defense)]
    ),
)

HOMEWARD = Called(subkind("fusion", "synchro", "xyz", "link") & anyones("hand", "extra"), "bound for the Extra Deck")
card(
    "Transmigration Break",
    *stays_with(
        Divert(Sent(ANY, source=GRAVEYARD, to="deck"), "banished"),
        Divert(Sent(ANY, source=GRAVEYARD, to=None, now=HOMEWARD), "banished"),
        Cannot("be_activated", what=Named("Pot of Avarice")),  # by a ruling, since it could not go on to draw
    ),
)
card(
    "Trap Dustshoot",
    Activate(
        when=Count(opponents("hand")) >= 4, do=[LOOKS_AT_THEIR_HAND, IfAble([ToDeck(one(opponents("hand") & monster))])]
    ),
)

FALLS_IN = face_up & (ATK >= 1000)
card(
    "Trap Hole",
    Activate(
        on=Summon(FALLS_IN, (*NORMAL_SUMMON, "flip"), OPPONENT), target=one(THAT), do=[Destroy(TARGET & FALLS_IN)]
    ),
)
card("Trap Jammer", negates(trap, when=During("battle"), by=OPPONENT))


def _erases(what: Filter) -> Activate:
    return Activate(
        on=Activation(what, damaging=YOU),
        do=[
            Impose(Prevent(Damage(YOU, battle=False, dealer=THAT)), "chain"),
            Discard(one(opponents("hand"), by=OPPONENT)),
        ],
    )


# In 2005 the rulings of Barrel Behind the Door apply, which rule out cards that stay on the field.
card("Trap of Board Eraser", _erases(~(spell_or_trap & subkind("continuous", "equip", "field"))))
erratum("Trap of Board Eraser", MODERN, _erases(ANY))

COPIED = Var("copied")
COPYABLE = (
    your("graveyard") & trap & subkind("normal") & ~Named("Trap of Darkness") & Suitable(Possible(UseEffectOf(IT)))
)
card(
    "Trap of Darkness",
    Activate(
        when=YOUR_LIFE <= 3000,
        cost=[Pay(1000), Target(one(COPYABLE), into="copied"), UseEffectOf(COPIED)],
        do=[If(Exists(COPIED), [UseEffectOf(COPIED), Afterwards([Banish(COPIED)])])],
    ),
)
card(
    "Trap of the Imperial Tomb",
    Activate(
        on=Summon(yours & face_up & of_type("Zombie"), SPECIAL_SUMMON, was=opponents("graveyard")),
        target=exactly(2, on_field),
        do=[Destroy(TARGET)],
    ),
)

RECLAIMS = Immediate(on=Sent(ANY, was=Var("chosen")), do=[ToHand(THAT)])
card(
    "Trap Reclamation",
    Activate(
        on=Activation(trap, YOU, of_card=True),
        cost=[DISCARD_ONE],
        do=[Choose(THAT, into="chosen"), Impose(Lingering(RECLAIMS, once=True), "always")],
    ),
)
card("Trap Stun", Activate(do=[Impose(Negate(what=on_field & trap & other))]))
card(
    "Treacherous Trap Hole",
    Activate(when=~Exists(your("graveyard") & trap), target=exactly(2, monster), do=[Destroy(TARGET)]),
)
card(
    "Treasure Map",
    Activate(
        on=Activation(moving=SELF, including=(Moving("spell", "hand"),)),
        do=[Draw(2), Then([Discard(one(your("hand")))])],
    ),
)
card(
    "Triggered Summon",
    Activate(
        on=Summon(THEIR_MONSTER, SPECIAL_SUMMON),
        when=FREE_ZONES + THEIR_FREE_ZONES >= 1,
        do=[EachPlayer([May([SpecialSummon(one(your("hand") & (LEVEL <= 4)))])])],
    ),
)
card(
    "Trojan Blast",
    Activate(
        on=ControlChange(THEIR_MONSTER, by=OPPONENT),
        do=[
            Choose(one(THAT & theirs), into="chosen"),
            Remember("ATK", ATK(Var("chosen") & face_up)),
            Destroy(Var("chosen")),
            IfDone([Burn(Number("ATK"))]),
        ],
    ),
)
card(
    "Trojan Gladiator Beast",
    Activate(do=[SpecialSummon(one(your("hand") & GLADIATOR & monster), to=OPPONENT), Then([Draw(1)], needed=True)]),
)
card(
    "Tuner Capture",
    Activate(
        on=Summon(monster, ("synchro",), OPPONENT),
        target=one(opponents("graveyard") & subkind("tuner") & UsedFor(THAT)),
        do=[SpecialSummon(TARGET)],
    ),
)
card(
    "Tuner's Barrier",
    Activate(
        target=one(yours & face_up & subkind("tuner")),
        do=[Give(TARGET & face_up, Prevent(would_be_destroyed()), "next_turn")],
    ),
)

# A monster that is turned face-down is no longer tied to this card, and so stays for good.
IS_HELD = this(face_up & ~negated) | Exists(TARGET & Called(~StayedFaceUp("target"), "that has been face-down since"))
card(
    "Tuner's Scheme",
    Activate(
        on=Summon(theirs & face_up & subkind("synchro"), SPECIAL_SUMMON),
        when=FREE_ZONES >= 1,
        target=one(THAT & can_change_sides),
        do=[Give(TARGET & face_up, Control(who=YOU, while_=IS_HELD)), Bind(SELF, to=THEM)],
    ),
    WhileFaceUp([Divert(Sent(HOST, destroyed=True), "banished")]),
    GOES_WITH_ITS_MONSTER,
)
card(
    "Tutan Mask",
    Activate(
        on=Activation(spell_or_trap, of_card=True, targeting=on_field & face_up & of_type("Zombie"), sole_target=True),
        do=[NegateLink()],
    ),
)
card(
    "Two-Pronged Attack",
    Activate(
        cost=[Target(exactly(2, YOUR_MONSTER), into="first")],
        target=one(THEIR_MONSTER),
        do=[Destroy(Var("first") | TARGET)],
    ),
)
card("Type Zero Magic Crusher", Activate(), Quick(cost=[Discard(one(your("hand") & spell))], do=[Burn(500)]))
