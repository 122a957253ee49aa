"""Spells whose names begin with P."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Painful Choice",
    Activate(
        when=Count(your("deck")) >= 5,
        do=[Reveal(exactly(5, your("deck")), into="shown"), ToHand(one(Var("shown"), by=OPPONENT)), Send(Var("shown"))],
    ),
)

FALLEN_ARCHFIEND = Sent(
    your("graveyard") & ARCHFIEND & monster, source=("monster", "hand", "deck"), destroyed=True, cause="effect"
)
WAIVES_UPKEEP = stays_with(Label("is free of upkeep", what=ARCHFIEND & monster))
FINDS_A_LESSER = [Search(one(your("deck") & ARCHFIEND & (LEVEL < Highest(LEVEL, THAT))))]
card("Pandemonium", *WAIVES_UPKEEP, OptionalIf(on=FALLEN_ARCHFIEND, either_player=True, do=FINDS_A_LESSER))
erratum("Pandemonium", MODERN, *WAIVES_UPKEEP, Optional(on=FALLEN_ARCHFIEND, either_player=True, do=FINDS_A_LESSER))
card(
    "Paralyzing Chain",
    Activate(),
    Mandatory(on=Sent(ANY, source=("deck",), cause="effect", now=opponents("graveyard")), do=[Burn(300)]),
)
card("Paralyzing Potion", *equip_spell(Cannot("attack"), to=~of_type("Machine")))
card("Phalanx Pike", *equip_spell(Stats("added", Count(anyones("graveyard") & Like("name", "it")) * 900)))
card(
    "Phantasmal Martyrs",
    Activate(
        when=(Count(your("hand") & other) >= 2)
        & Exists(yours & face_up & (Named("Uria, Lord of Searing Flames") | Named("Hamon, Lord of Striking Thunder"))),
        cost=[Send(your("hand") & other)],
        do=[Tokens("Phantasmal Martyr Token", 3, ATTACK)],
    ),
)
card(
    "Photon Generator Unit",
    Activate(
        cost=[Tribute(exactly(2, YOUR_MONSTER & Named("Cyber Dragon")))],
        do=[SpecialSummon(one(your("hand", "deck", "graveyard") & Named("Cyber Laser Dragon")))],
    ),
)

CHAIN_GANG = Count(yours & FACE_UP_MONSTER & Archetype("Iron Chain"))
card(
    "Poison Chain",
    Activate(),
    OptionalIf(on=YOUR_END_PHASE, when=~Did("attack") & (CHAIN_GANG >= 1), do=[Mill(CHAIN_GANG, OPPONENT)]),
)
card("Poison Fangs", Activate(), Mandatory(on=Damage(OPPONENT, battle=True, dealer=of_type("Beast")), do=[Burn(500)]))
card("Poison of the Old Man", Activate(mode=1, do=[Gain(1200)]), Activate(mode=2, do=[Burn(800)]))
card("Polymerization", Activate(do=fuses((your("hand") | yours) & monster)))
card(
    "Pot of Avarice",
    Activate(
        when=Count(your("deck")) >= 2,
        target=exactly(5, your("graveyard") & monster),
        do=[If(Count(TARGET).equals(5), [ToDeck(TARGET), Then([Draw(2)])])],
    ),
)
card(
    "Pot of Benevolence",
    Activate(
        limit="activation_by_name",
        target=exactly(2, anyones("graveyard")),
        do=[ToDeck(TARGET), IfAble([Banish(SELF & on_field)])],
    ),
)
card(
    "Pot of Desires",
    Activate(
        limit="activation_by_name",
        when=Count(your("deck")) >= 12,
        cost=[Banish(TopOfDeck(10), face_down=True)],
        do=[Draw(2)],
    ),
)
card(
    "Pot of Duality",
    Activate(
        limit="activation_by_name",
        when=~Did("special_summon") & (Count(your("deck")) >= 3) & Possible(ToHand(TopOfDeck())),
        cost=[Impose(NO_SPECIAL_SUMMONS)],
        do=[Excavate(3), ToHand(one(EXCAVATED)), ShuffleDecks(YOU)],
    ),
)

HIDDEN_EXTRA, THAT_NUMBER = your("extra") & Called(~face_up, "face-down"), Number("declared")
card(
    "Pot of Extravagance",
    Activate(
        when=START_OF_MAIN_PHASE_1,
        cost=[
            DeclareNumber(
                6,
                3,
                such_that=Possible(Banish(exactly(THAT_NUMBER, HIDDEN_EXTRA)))
                & (Count(your("deck")) >= THAT_NUMBER / 3),
            ),
            Banish(at_random(HIDDEN_EXTRA, THAT_NUMBER), face_down=True),
        ],
        do=[Draw(THAT_NUMBER / 3), Impose(Cannot("draw", what=ANY, who=YOU))],
    ),
)
card("Pot of Generosity", Activate(do=[ToDeck(exactly(2, your("hand") & other))]))
card("Pot of Greed", Activate(do=[Draw(2)]))
card(
    "Power Bond",
    Activate(
        do=[
            *fuses((your("hand") | yours) & monster, kind=of_type("Machine")),
            IfDone(
                [
                    Remember("ATK", ORIGINAL_ATK(THEM)),
                    modify(THEM, Number("ATK")),
                    Later("end_phase", [Burn(Number("ATK"), YOU)]),
                ]
            ),
        ]
    ),
)

OPTION = Together([Tokens("Option Token", positions=FACE_UP, like=TARGET), Bind(THEM, to=TARGET)])
card(
    "Power Capsule",
    Activate(
        target=one(yours & face_up & Named("Victory Viper XX03")),
        do=[
            If(
                Exists(TARGET & face_up),
                [OneOf([modify(TARGET, 400), Destroy(one(face_up & spell_or_trap & other)), OPTION])],
            )
        ],
    ),
)
card("Power Filter", *stays_with(Cannot("be_special_summoned", what=ATK <= 1000)))
card("Power of Kaishin", *equip_spell(Stats("added", 300, 300), to=of_type("Aqua")))

WITHIN_REACH = LEVEL <= LEVEL(HOST)
card(
    "Power Pickaxe",
    equips(),
    Ignition(
        limit="turn",
        target=one(opponents("graveyard") & WITHIN_REACH),
        do=[Banish(TARGET & WITHIN_REACH), IfDone([Give(SELF, Label("has dug"), "end_phase")])],
    ),
    WhileFaceUp([Stats("added", 500, what=HOST, while_=this(Labelled("has dug")))]),
)

TWO_TRIBUTES = NoteOf("materials", on=THAT) >= 2
card(
    "Precious Cards from Beyond",
    Activate(),
    Mandatory(on=Summon(ANY, ("tribute",), by=YOU), when=TWO_TRIBUTES, do=[Draw(2)]),
    Mandatory(on=Setting(YOUR_MONSTER), when=TWO_TRIBUTES, do=[Draw(2)]),
)
card(
    "Premature Burial",
    Activate(
        cost=[Pay(800)],
        target=one(your("graveyard") & monster),
        do=[SpecialSummon(TARGET, ATTACK), IfAble([Equip(SELF, to=THEM)])],
    ),
    Immediate(on=Sent(source=FIELD, to=None, destroyed=True), do=[Destroy(HOST)]),
)

RITUAL_MONSTER = monster & subkind("ritual")
card(
    "Preparation of Rites",
    Activate(
        do=[
            to_hand_from_deck(RITUAL_MONSTER & (LEVEL <= 7)),
            IfDone([May([ToHand(one(your("graveyard") & spell & subkind("ritual")))], later=True)]),
        ]
    ),
)
card(
    "Prevention Star",
    Activate(
        cost=[Target(one(THEIR_MONSTER), into="held")],
        target=one(
            yours
            & FACE_UP_MONSTER
            & Called(
                Was(PositionChange(ANY, ATTACK, DEFENSE)), "that was changed from Attack to Defense Position this turn"
            )
        ),
        do=[Equip(SELF, to=TARGET), IfDone([Tag(Var("held"))])],
    ),
    WhileFaceUp([Cannot("attack", what=tagged), Cannot("change_position", what=tagged)]),
    Mandatory(
        on=Sent(source=FIELD, cause="rule"),
        when=Exists(FORMER_HOST & Was(Sent(ANY, to=None, destroyed=True))),
        do=[Banish(tagged)],
    ),
)

EMPTY_HAND = ~Exists(your("hand"))
card(
    "Pride of the Weak",
    Activate(),
    Mandatory(
        on=Sent(THEIR_MONSTER, destroyed=True, cause="battle", culprit=LEVEL <= 2), when=EMPTY_HAND, do=[Draw(2)]
    ),
)

ENVOY = Named("Black Luster Soldier - Envoy of the Beginning") | Named("Chaos Emperor Dragon - Envoy of the End")
SEED = Activate(when=Exists(face_up & ENVOY), target=exactly(2, your("banished")), do=[ToHand(TARGET)])
card("Primal Seed", SEED)
erratum("Primal Seed", MODERN, replace(SEED, do=[If(Count(TARGET).equals(2), [ToHand(TARGET)])]))


def _prohibited(spared: Filter, where: str) -> Filter:
    return Called(Like("name", "declared") & ~spared, f"with that name (unless already {where})")


def _prohibits(named: Filter, *acts: Forbidden) -> list[Grant]:
    shared: tuple[Forbidden, ...] = ("activate_effects", "be_activated", "be_set", "attack", "change_position")
    bans = [Cannot(act, what=named) for act in (*shared, *acts)]
    no_hats = Cannot("be_special_summoned", what=named & Printed(spell_or_trap))
    return [*bans, no_hats, Negate(what=named & on_field & other)]


NAMES_A_CARD = Activate(cost=[DeclareName()])
NOT_YET_PLAYED = _prohibited((on_field | anyones("graveyard")) & already_there, "on the field or in a Graveyard")
card("Prohibition", NAMES_A_CARD, WhileFaceUp(_prohibits(NOT_YET_PLAYED, "be_normal_summoned", "summon_itself")))
# In 2010 a card that was on the field keeps its effects in the Graveyard, and while banished.
EXEMPT = Label(
    "is exempt",
    what=SameCard("present") & anyones("graveyard", "banished") & Like("name", "declared"),
    while_=STILL_FACE_UP,
)
NOT_EXEMPT = _prohibited((on_field & already_there) | Labelled("is exempt"), "on the field, or exempt")
erratum(
    "Prohibition",
    EDISON,
    replace(NAMES_A_CARD, do=[IfAble([Choose(on_field, into="present"), Impose(EXEMPT, "always")])]),
    WhileFaceUp(
        [
            *_prohibits(NOT_EXEMPT, "be_normal_summoned", "summon_itself", "be_fusion_material", "be_synchro_material"),
            Cannot("be_special_summoned", what=NOT_EXEMPT & anyones("hand", "extra")),
        ]
    ),
)
erratum(
    "Prohibition",
    MODERN,
    NAMES_A_CARD,
    WhileFaceUp(_prohibits(_prohibited(on_field & already_there, "on the field"), "be_summoned")),
)
card(
    "Pseudo Space",
    Activate(),
    Ignition(
        limit="turn",
        cost=[Banish(one(your("graveyard") & spell & subkind("field")), into="banished")],
        do=[Copy(SELF, Var("banished"), ("name", "effects"))],
    ),
)

PSYCHIC = of_type("Psychic")
card(
    "Psi-Impulse",
    Activate(
        cost=[Tribute(one(yours & PSYCHIC))], do=[ToDeck(opponents("hand")), Then([Draw(3, OPPONENT)], needed=True)]
    ),
)
card(
    "Psi-Station",
    Activate(),
    Optional(
        on=Summon(PSYCHIC, NORMAL_SUMMON),
        cost=[Pay(500)],
        target=one(THAT),
        do=[modify(TARGET, 300), Give(THEM, Becomes("level", 1, as_well=True))],
    ),
)
card("Psychic Path", Activate(cost=[Pay(800)], target=up_to(2, your("banished") & PSYCHIC), do=[ToHand(TARGET)]))
card(
    "Psychic Sword",
    *equip_spell(Stats("added", (THEIR_LIFE - YOUR_LIFE).capped(2000), while_=YOUR_LIFE < THEIR_LIFE), to=PSYCHIC),
)

YOUR_PSYCHIC = yours & face_up & PSYCHIC
card(
    "Psychokinesis",
    Activate(when=Exists(YOUR_PSYCHIC), target=one(on_field), do=[Destroy(TARGET), IfDone([Burn(1000, YOU)])]),
)
card(
    "Pyramid Energy",
    Activate(mode=1, do=[modify(yours & FACE_UP_MONSTER, 200, until="end_phase")]),
    Activate(mode=2, do=[modify(yours & FACE_UP_MONSTER, defense=500, until="end_phase")]),
)
