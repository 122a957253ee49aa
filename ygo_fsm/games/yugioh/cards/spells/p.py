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
card(
    "Pandemonium",
    *stays_with(Label("is free of upkeep", what=ARCHFIEND & monster)),
    OptionalIf(
        on=FALLEN_ARCHFIEND,
        either_player=True,
        do=[Search(one(your("deck") & ARCHFIEND & (LEVEL < Highest(LEVEL, THAT))))],
    ),
)
card("Paralyzing Potion", *equip_spell(Cannot("attack"), to=~of_type("Machine")))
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
card("Pot of Greed", Activate(do=[Draw(2)]))
card("Power of Kaishin", *equip_spell(Stats("added", 300, 300), to=of_type("Aqua")))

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

ENVOY = Named("Black Luster Soldier - Envoy of the Beginning") | Named("Chaos Emperor Dragon - Envoy of the End")
card("Primal Seed", Activate(when=Exists(face_up & ENVOY), target=exactly(2, your("banished")), do=[ToHand(TARGET)]))


def _prohibition(spared: Filter, where: str, *acts: Forbidden) -> list[Clause]:
    named = Called(Like("name", "declared") & ~(spared & already_there), f"with that name (unless already {where})")
    shared: tuple[Forbidden, ...] = ("activate_effects", "be_activated", "be_set", "attack", "change_position")
    bans = [Cannot(act, what=named) for act in (*shared, *acts)]
    no_hats = Cannot("be_special_summoned", what=named & Printed(spell_or_trap))
    return [Activate(cost=[DeclareName()]), WhileFaceUp([*bans, no_hats, Negate(what=named & on_field & other)])]


card(
    "Prohibition",
    *_prohibition(
        on_field | anyones("graveyard"), "on the field or in a Graveyard", "be_normal_summoned", "summon_itself"
    ),
)
erratum("Prohibition", MODERN, *_prohibition(on_field, "on the field", "be_summoned"))
card(
    "Pyramid Energy",
    Activate(mode=1, do=[modify(yours & FACE_UP_MONSTER, 200, until="end_phase")]),
    Activate(mode=2, do=[modify(yours & FACE_UP_MONSTER, defense=500, until="end_phase")]),
)
