"""Spells whose names begin with L."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Laser Cannon Armor", *equip_spell(Stats("added", 300, 300), to=of_type("Insect")))
card("Last Day of Witch", Activate(do=[Destroy(face_up & of_type("Spellcaster"))]))

A_LOSS = Sent(Called(your("graveyard") & monster, "of your own"), source=("monster",), from_you=True)
AN_HEIR = SpecialSummon(one(your("deck") & monster & (ATK <= 1500)))
card("Last Will", Activate(do=[Impose(Lingering(Mandatory(on=A_LOSS, do=[May([AN_HEIR])]), once=True))]))
erratum("Last Will", EDISON, Activate(do=[Impose(Lingering(AtWill(when=Happened(A_LOSS), do=[AN_HEIR]), once=True))]))

card(
    "Legendary Black Belt",
    equips(MONK),
    Mandatory(on=Sent(THEIR_MONSTER, destroyed=True, cause="battle", culprit=HOST), do=[Burn(DEF(THAT))]),
)
card(
    "Legendary Ebon Steed",
    equips(Archetype("Six Samurai")),
    WhileFaceUp(
        [
            Stats("added", 200, 200, what=HOST),
            Instead(would_be_destroyed(HOST), [Destroy(Named("Legendary Ebon Steed") & AttachedTo(HOST))]),
        ]
    ),
)
card("Legendary Sword", *equip_spell(Stats("added", 300, 300), to=of_type("Warrior")))

WAS_REVIVABLE = Called(can_be_normal_summoned | properly_summoned, "(not one that has yet to have its own Summon)")


def _lower_stage(variable: str) -> Filter:
    lower = Like("series", variable) & (LEVEL < ORIGINAL_LEVEL(Var(variable)))
    return monster & Called(lower & WAS_REVIVABLE, 'with the same name but a lower "LV"')


HAS_A_LOWER_STAGE = (OwnedBy(YOU) & Such(Exists(your("graveyard") & _lower_stage("it")))) | (
    OwnedBy(OPPONENT) & Such(Exists(opponents("graveyard") & _lower_stage("it")))
)
card(
    "Level Down!?",
    Activate(
        when=CAN_SPECIAL_SUMMON,
        target=one(
            FACE_UP_MONSTER & Archetype("LV") & Called(HAS_A_LOWER_STAGE, "with a lower stage in its owner's Graveyard")
        ),
        do=[
            ToDeck(TARGET & face_up, into="returned"),
            If(
                Exists(Var("returned") & OwnedBy(YOU)),
                [SpecialSummon(one(your("graveyard") & _lower_stage("returned")), ignoring_conditions=True)],
                otherwise=[
                    SpecialSummon(
                        one(opponents("graveyard") & _lower_stage("returned")), to=OPPONENT, ignoring_conditions=True
                    )
                ],
            ),
        ],
    ),
)
card("Level Limit - Area B", Activate(), WhileFaceUp([KeptIn("defense", what=face_up & (LEVEL >= 4))]))
# Its terms come with the Summon, so that no immunity to Spells helps.
card(
    "Level Modulation",
    Activate(
        target=one(your("graveyard") & monster & Archetype("LV") & WAS_REVIVABLE),
        do=[
            Draw(2, OPPONENT),
            SpecialSummon(TARGET, ignoring_conditions=True),
            As(
                YOU,
                [Give(THEM, grant, "turn") for grant in (Cannot("attack"), Cannot("activate_effects"), Negate())],
                compelled=True,
            ),
        ],
    ),
)
card(
    "Level Tuning", Activate(do=[Give(yours & face_up & (LEVEL >= 2), Becomes("level", -1, as_well=True), "end_phase")])
)


def _any_of(filters: list[Filter]) -> Filter:
    half = len(filters) // 2
    return _any_of(filters[:half]) | _any_of(filters[half:]) if half else filters[0]


AT_HAND = your("hand", "deck")
NAMED_IN_TEXT = {
    "Armed Dragon LV3": (5,),
    "Armed Dragon LV5": (7,),
    "Armed Dragon LV7": (5,),
    "Dark Mimic LV1": (3,),
    "Dark Mimic LV3": (1,),
    "Horus the Black Flame Dragon LV4": (6,),
    "Horus the Black Flame Dragon LV6": (8,),
    "Horus the Black Flame Dragon LV8": (6,),
    "Mystic Swordsman LV2": (4,),
    "Mystic Swordsman LV4": (6,),
    "Silent Swordsman LV3": (5,),
    "Silent Swordsman LV5": (7,),
    "Silent Swordsman LV7": (5,),
    "Ultimate Insect LV1": (3,),
    "Ultimate Insect LV3": (1, 5),
    "Ultimate Insect LV5": (3, 7),
    "Ultimate Insect LV7": (5,),
}
STAGES = [(Named(name), Named(f"{name[:-1]}{level}")) for name, levels in NAMED_IN_TEXT.items() for level in levels]


def _level_up(stages: list[Filter], words: str) -> Activate:
    named = _any_of([after & Such(Exists(SameCard("sent") & before)) for before, after in STAGES])
    successor = AT_HAND & monster & Called(named, "that is named in the sent monster's text")
    return Activate(
        when=CAN_SPECIAL_SUMMON,
        cost=[Send(one(yours & FACE_UP_MONSTER & Called(_any_of(stages), words)), into="sent")],
        do=[SpecialSummon(one(successor), ignoring_conditions=True)],
    )


card(
    "Level Up!", _level_up([before for before, _ in STAGES], 'that has "LV" in its name and names another in its text')
)
erratum(
    "Level Up!",
    EDISON,
    _level_up(
        [before & Such(Exists(AT_HAND & after)) for before, after in STAGES],
        'that has "LV" in its name and names one in your hand or Deck',
    ),
)

BARRIER_WORKS = ~this(Labelled("is switched off"))
card(
    "Light Barrier",
    Activate(),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        do=[
            TossCoins(),
            If(Number("lucky").equals(0), [Give(SELF, Label("is switched off"), "your_next_standby_phase")]),
        ],
    ),
    WhileFaceUp([Label("picks the side of its coin", what=yours & ARCANA_FORCE, while_=BARRIER_WORKS)]),
    Mandatory(
        on=Sent(THEIR_MONSTER, to=None, destroyed=True, cause="battle", culprit=ARCANA_FORCE),
        when=BARRIER_WORKS,
        do=[Gain(ORIGINAL_ATK(THAT))],
    ),
)
card(
    "Light Laser",
    equips(attribute("LIGHT") & of_type("Warrior")),
    Mandatory(on=Battles("damage_step_end", HOST, foe=ANY), when=CALCULATED, do=[Banish(FoeOf(HOST))]),
)
card("Light of Redemption", Activate(cost=[Pay(800)], target=one(your("banished") & LIGHT), do=[ToHand(TARGET)]))
card(
    "Lighten the Load",
    Activate(),
    Ignition(limit="turn", do=[Reveal(one(your("hand") & (LEVEL >= 7))), ToDeck(THEM), Then([Draw(1)])]),
)
card(
    "Lightning Blade",
    equips(of_type("Warrior")),
    WhileFaceUp([Stats("added", 800, what=HOST), boost(attribute("WATER"), -500)]),
)
card(
    "Lightning Storm",
    *(
        Activate(mode=mode, limit="activation_by_name", when=~Exists(yours & face_up), do=[Destroy(theirs & victims)])
        for mode, victims in ((1, monster & in_attack), (2, spell_or_trap))
    ),
)
card("Lightning Vortex", Activate(cost=[DISCARD_ONE], do=[Destroy(THEIR_FACE_UP)]))
card(
    "Lightsworn Sabre",
    Optional(
        on=Sent(source=("deck",)),
        target=one(yours & face_up & LIGHTSWORN),
        do=[Equip(SELF, to=TARGET, only_on=LIGHTSWORN)],
    ),
    *equip_spell(Stats("added", 700), to=LIGHTSWORN),
)
card(
    "Lightwave Tuning",
    Activate(
        target=one(yours & face_up & LIGHT & LEVEL.equals(4) & ~subkind("tuner")),
        do=[Give(TARGET & face_up, Becomes("subkind", "tuner"))],
    ),
)


def _limiter_removal(spent: Filter) -> Activate:
    return Activate(
        do=[fix(yours & face_up & of_type("Machine"), ATK(IT) * 2, until="turn"), Later("end_phase", [Destroy(spent)])]
    )


card("Limiter Removal", _limiter_removal(StayedFaceUp("them")))
erratum("Limiter Removal", EDISON, _limiter_removal(StayedFaceUp("them") & of_type("Machine")))
erratum("Limiter Removal", MODERN, _limiter_removal(StayedFaceUp("them")))
card(
    "Linear Accelerator Cannon",
    Activate(
        when=~Happened(Activation(spell, YOU, of_card=True)),
        cost=[Tribute(one(YOUR_MONSTER), into="Tributed"), Impose(Cannot("be_activated", what=spell, who=YOU))],
        do=[Burn(ORIGINAL_ATK(Var("Tributed")) / 2)],
    ),
)

SUMMONED_TWICE = Called(
    Such(Times(Summon(Like("name", "it"), by=YOU)) >= 2), "of whose name you Summoned 2 or more this turn"
)
TWIN_CLOUDIAN = (
    anyones("monster", "spell", "hand", "deck", "graveyard", "banished", "gone")
    & Archetype("Cloudian")
    & SUMMONED_TWICE
)
card("Lucky Cloud", Activate(when=CanDraw(), do=[Later("end_phase", [If(Exists(TWIN_CLOUDIAN), [Draw(2)])])]))
card(
    "Lucky Iron Axe",
    *equip_spell(Stats("added", 500)),
    Mandatory(
        on=Sent(source=FIELD, destroyed=True, cause="effect", by=OPPONENT, from_you=True, was=face_up), do=[Draw(1)]
    ),
)
card("Luminous Spark", *stays_with(boost(attribute("LIGHT"), 500, -400)))
