"""Spells whose names begin with G."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card("Gaia Power", *stays_with(boost(attribute("EARTH"), 500, -400)))
card("Garma Sword Oath", ritual_for("Garma Sword"))


def _spends_bushido(count: int) -> list[Step]:
    return [RemoveCounters(yours, "bushido", count, in_all=True)]


SHIEN = Archetype("Shien") & monster & subkind("effect")
card(
    "Gateway of the Six",
    Activate(),
    Immediate(on=Summon(SIX_SAMURAI & face_up, NORMAL_OR_SPECIAL), together=True, do=[AddCounters(SELF, "bushido", 2)]),
    Ignition(
        mode=1,
        cost=_spends_bushido(2),
        target=one(face_up & (SIX_SAMURAI | SHIEN)),
        do=[modify(TARGET, 500, until="end_phase")],
    ),
    Ignition(mode=2, cost=_spends_bushido(4), do=[Search(one(your("deck", "graveyard") & SIX_SAMURAI))]),
    Ignition(mode=3, cost=_spends_bushido(6), target=one(your("graveyard") & SHIEN), do=[SpecialSummon(TARGET)]),
)

NO_OTHER_SUMMONS = Impose(Cannot("be_summoned", what=ANY, who=YOU))
card(
    "Gateway to Dark World",
    Activate(
        when=~Did("summon"),
        cost=[NO_OTHER_SUMMONS],
        target=one(your("graveyard") & monster & Archetype("Dark World")),
        do=[SpecialSummon(TARGET)],
    ),
)
card("Gather Your Mind", Activate(limit="turn_by_name", do=[Search(one(your("deck") & Named("Gather Your Mind")))]))

card(
    "Geartown",
    *stays_with(
        NormalSummonWith((0,), what=ANCIENT_GEAR & (LEVEL >= 5) & (LEVEL <= 6)),
        NormalSummonWith((1,), what=ANCIENT_GEAR & (LEVEL >= 7)),
    ),
    Optional(on=Sent(destroyed=True), do=[SpecialSummon(one(your("hand", "deck", "graveyard") & ANCIENT_GEAR))]),
)

GEMINI = subkind("gemini")
card(
    "Gemini Spark",
    Activate(
        cost=[
            Tribute(
                one(
                    yours
                    & face_up
                    & GEMINI
                    & LEVEL.equals(4)
                    & Suitable(Exists(on_field & other & ~IT & ~AttachedTo(IT)))
                )
            )
        ],
        target=one(on_field),
        do=[Destroy(TARGET), IfDone([Draw(1)], needed=True)],
    ),
)
card(
    "Germ Infection",
    *equip_spell(Stats("added", NoteOf("Standby Phases") * -300), to=~of_type("Machine")),
    Immediate(on=YOUR_STANDBY_PHASE, do=[Note(SELF, "Standby Phases", NoteOf("Standby Phases") + 1)]),
)
card("Giant Trunade", Activate(do=[ToHand(spell_or_trap & other)]))

HEIR = yours & FACE_UP_MONSTER
card(
    "Gift of the Martyr",
    Activate(
        cost=[Send(one(YOUR_MONSTER & Suitable(Exists(HEIR & ~IT))), into="sent")],
        target=one(HEIR),
        do=[modify(TARGET, ORIGINAL_ATK(Var("sent")), until="turn")],
    ),
)

WENT_TO_THE_DECK = Called(
    Was(Sent(ANY, to="deck", from_you=True)) | Was(Sent(ANY, to="extra", from_you=True)),
    "that was returned from your field to the Deck",
)
FOLLOWS_ITS_GLADIATOR = Mandatory(
    on=Sent(source=FIELD, cause="rule"), when=Exists(FORMER_HOST & WENT_TO_THE_DECK), do=[ToHand(SELF)]
)
card(
    "Gladiator Beast's Battle Archfiend Shield",
    equips(GLADIATOR),
    WhileFaceUp([Instead(would_be_destroyed(HOST), [Destroy(SELF)])]),
    FOLLOWS_ITS_GLADIATOR,
)
card("Gladiator Beast's Battle Gladius", *equip_spell(Stats("added", 300), to=GLADIATOR), FOLLOWS_ITS_GLADIATOR)
card(
    "Gladiator Beast's Battle Halberd",
    equips(GLADIATOR),
    Mandatory(on=Battles("damage_step_end", HOST & ATTACKER), target=one(spell_or_trap), do=[Destroy(TARGET)]),
    FOLLOWS_ITS_GLADIATOR,
)
card(
    "Gladiator Beast's Battle Manica",
    *equip_spell(Cannot("be_destroyed_by_battle"), to=GLADIATOR),
    FOLLOWS_ITS_GLADIATOR,
)
card(
    "Gladiator Beast's Respite",
    Activate(when=Exists(your("deck")), do=[ToDeck(exactly(2, your("hand") & GLADIATOR & other)), Then([Draw(3)])]),
)
card("Gladiator Proving Ground", Activate(do=[Search(one(your("deck") & GLADIATOR & (LEVEL <= 4)))]))
card("Gladiator's Return", Activate(target=exactly(3, your("graveyard") & GLADIATOR), do=recycles(3)))
card("Goblin Thief", Activate(do=[Burn(500), Gain(500)]))
card("Goblin's Secret Remedy", Activate(do=[Gain(600)]))
card(
    "Gold Sarcophagus",
    Activate(
        do=[
            Banish(one(your("deck"))),
            If(
                Source(~Noted("was turned up for its effect alone")),
                [Later("standby_phase", [ToHand(THEM)], whose=YOU, nth=2)],
            ),
        ]
    ),
)
card(
    "Golden Bamboo Sword",
    Activate(when=Exists(yours & face_up & Archetype("Bamboo Sword") & subkind("equip")), do=[Draw(2)]),
)
card("Graceful Charity", Activate(do=[Draw(3), Then([Discard(exactly(2, your("hand")))])]))

BLESSING = Number("rolled") * 100
card("Graceful Dice", Activate(do=[RollDice(), modify(YOUR_MONSTER & face_up, BLESSING, BLESSING, "turn")]))
card(
    "Grand Convergence",
    Activate(when=Exists(yours & face_up & Named("Macro Cosmos")), do=[Burn(300), Destroy(monster)]),
)
card("Gravedigger Ghoul", Activate(target=up_to(2, opponents("graveyard") & monster), do=[Banish(TARGET)]))
card("Gravekeeper's Servant", *stays_with(Costs("attack", [Mill(1)], what=THEIR_MONSTER)))
card(
    "Gravekeeper's Stele",
    IgnoresSealedGraveyard(),
    Activate(target=exactly(2, your("graveyard") & GRAVEKEEPER), do=[ToHand(TARGET)]),
)
HEAVY = Stats("added", 500, what=HOST)
WEIGHS_THEM_DOWN = Cannot("change_position", what=THEIR_MONSTER)
card("Gravity Axe - Grarl", equips(), WhileFaceUp([HEAVY, replace(WEIGHS_THEM_DOWN, while_=Exists(HOST & yours))]))
erratum("Gravity Axe - Grarl", MODERN, equips(), WhileFaceUp([HEAVY, WEIGHS_THEM_DOWN]))
card(
    "Greed Grado",
    Activate(
        when=Happened(
            Sent(ANY, to=None, destroyed=True, cause="battle or effect", by=YOU, was=THEIR_FACE_UP & subkind("synchro"))
        ),
        do=[Draw(2)],
    ),
)
card("Ground Collapse", Activate(cost=[ChooseZones(2)]), WhileFaceUp([BlocksZones()]))
card("Gryphon's Feather Duster", Activate(do=[Destroy(yours & spell_or_trap), Gain(THAT_MANY * 500)]))

DRAWS_ON_GUARD = Immediate(on=PositionChange(TARGET, was=("attack",), to=("defense", "set")), do=[Draw(1)])
card("Guard Penalty", Activate(target=one(monster), do=[Impose(Lingering(DRAWS_ON_GUARD, once=True))]))
card("Gust Fan", *equip_spell(Stats("added", 400, -200), to=attribute("WIND")))
