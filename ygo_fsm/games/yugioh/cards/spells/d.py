"""Spells whose names begin with D."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "D.D. Borderline",
    Activate(),
    WhileFaceUp([Cannot("battle_phase", what=ANY, while_=~Exists(your("graveyard") & spell))]),
)

DESIGNATED = Like("name", "declared")
card(
    "D.D. Designator",
    Activate(
        still=Exists(your("hand") & other) & Exists(opponents("hand")),
        cost=[DeclareName()],
        do=[
            LOOKS_AT_THEIR_HAND,
            If(
                Exists(opponents("hand") & DESIGNATED),
                [Banish(one(opponents("hand") & DESIGNATED))],
                [Banish(at_random(your("hand")))],
            ),
        ],
    ),
)
card("Dark Core", Activate(cost=[DISCARD_ONE], target=one(FACE_UP_MONSTER), do=[Banish(TARGET & face_up)]))
card(
    "Dark Designator",
    Activate(
        when=Exists(opponents("deck")),
        cost=[DeclareName("monster")],
        do=[
            If(
                Exists(opponents("deck") & DESIGNATED),
                [As(OPPONENT, [Search(one(your("deck") & DESIGNATED))])],
                [Look(opponents("deck")), ShuffleDecks(OPPONENT)],
            )
        ],
    ),
)
card("Dark Energy", *equip_spell(Stats("added", 300, 300), to=of_type("Fiend")))
card(
    "Dark Factory of Mass Production",
    Activate(target=exactly(2, your("graveyard") & monster & subkind("normal")), do=[ToHand(TARGET)]),
)
card("Dark Hole", Activate(do=[Destroy(monster)]))
card(
    "Dark Magic Attack",
    Activate(when=Exists(yours & face_up & Named("Dark Magician")), do=[Destroy(theirs & spell_or_trap)]),
)
card(
    "Dark Room of Nightmare",
    Activate(),
    Mandatory(on=Damage(OPPONENT, battle=False, dealer=~Named("Dark Room of Nightmare")), do=[Burn(300)]),
)
card(
    "Dark Ruler No More",
    Activate(
        cost=[Impose(NoResponse(what=monster), "chain")], do=[loses_effects(theirs & NEGATABLE), THEY_TAKE_NO_DAMAGE]
    ),
)

VENOM = NoteOf("damage")
# The damage grows on activation, and so also in a turn in which the effect is negated.
card(
    "Dark Snake Syndrome",
    Activate(),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        cost=[If(VENOM >= 200, [Note(SELF, "damage", VENOM * 2)], [Note(SELF, "damage", 200)])],
        do=[Burn(VENOM, EITHER)],
    ),
)
card("Dark-Piercing Light", Activate(do=[ChangePosition(THEIR_MONSTER & face_down, "defense")]))

DISCARD_TWO = Discard(exactly(2, your("hand") & other))
card(
    "Darkness Approaches",
    Activate(cost=[DISCARD_TWO], target=one(FACE_UP_MONSTER), do=[ChangePosition(TARGET, "set", keeps_stance=True)]),
)
erratum(
    "Darkness Approaches",
    MODERN,
    Activate(cost=[DISCARD_TWO], target=one(FACE_UP_MONSTER), do=[ChangePosition(TARGET, "set")]),
)

ITS_PARTS = your("graveyard") & UsedFor(TARGET)
ALL_ARE_THERE = Count(ITS_PARTS & summonable()).equals(MaterialCount(TARGET)) & (FREE_ZONES >= MaterialCount(TARGET))
card(
    "De-Fusion",
    Activate(
        target=one(FACE_UP_MONSTER & subkind("fusion")),
        do=[ToExtraDeck(TARGET & face_up), IfDone([If(ALL_ARE_THERE, [May([SpecialSummon(ITS_PARTS)], later=True)])])],
    ),
)
card(
    "De-Spell",
    Activate(
        target=one((face_up & spell) | (face_down & spell_or_trap)),
        do=[IfAble([Reveal(TARGET & face_down), Destroy(TARGET & spell)])],
    ),
)
card(
    "Dedication through Light and Darkness",
    Activate(
        cost=[Tribute(one(YOUR_MONSTER & Named("Dark Magician")))],
        do=[SpecialSummon(one(your("hand", "deck", "graveyard") & Named("Dark Magician of Chaos")))],
    ),
)

card(
    "Delinquent Duo",
    Activate(cost=[Pay(1000)], do=[DISCARDS_AT_RANDOM, IfDone([Discard(one(opponents("hand"), by=OPPONENT))])]),
)

PLAIN = yours & FACE_UP_MONSTER & subkind("normal") & ~subkind("token")
TRIPLET = PLAIN & Called(Such(Count(PLAIN & Like("name", "it")) >= 3), "of one name")
card(
    "Delta Attacker",
    Activate(
        cost=[Choose(exactly(3, TRIPLET), into="chosen")],
        do=[Impose(Can("attack_directly", what=StayedFaceUp("chosen")))],
    ),
)
card("Demotion", *equip_spell(Becomes("level", -2, as_well=True)))
card("Dian Keto the Cure Master", Activate(do=[Gain(1000)]))

COUNTS_YOUR_TURNS = Immediate(
    on=TurnBegins(YOU), despite_negation=True, do=[Note(SELF, "turns of yours", NoteOf("turns of yours") + 1)]
)
SECOND_TURN = NoteOf("turns of yours").equals(2)
card(
    "Different Dimension Capsule",
    StaysOnField(unless_negated=True),
    Activate(do=[Banish(one(your("deck")), face_down=True), Tag(THEM)]),
    COUNTS_YOUR_TURNS,
    Immediate(on=YOUR_STANDBY_PHASE, when=SECOND_TURN, do=[Destroy(SELF), ToHand(your("banished") & tagged)]),
)


def _gate(kind: type[Mandatory]) -> Activate:
    returns = kind(on=Sent(source=FIELD, destroyed=True), do=[ReturnToField(Var("banished"), was="chosen")])
    return Activate(
        cost=[Target(one(YOUR_MONSTER)), Target(one(THEIR_MONSTER), into="second")],
        do=[
            Choose(TARGET | Var("second"), into="chosen"),
            IfAble([Banish(THEM, into="banished")]),
            IfDone([Impose(Lingering(returns, once=True), "always")]),
        ],
    )


card("Different Dimension Gate", _gate(Immediate))
erratum("Different Dimension Gate", MODERN, _gate(Mandatory))
card(
    "Diffusion Wave-Motion",
    Activate(
        when=BATTLE_IS_TO_COME & Exists(THEIR_MONSTER & can_be_attacked),
        cost=[Pay(1000)],
        target=one(yours & face_up & of_type("Spellcaster") & (LEVEL >= 7) & free_to_attack),
        do=[
            If(
                Exists(TARGET & face_up),
                [
                    Give(TARGET, Can("attack_all"), "turn"),
                    Give(TARGET, MustAttack(), "turn"),
                    Give(TARGET, Silences(), "turn"),
                    Impose(Cannot("attack", what=YOUR_MONSTER & ~TARGET)),
                ],
            )
        ],
    ),
)

NO_GRAVEYARD = ~Exists(your("graveyard"))
card(
    "Dimension Distortion",
    Activate(when=NO_GRAVEYARD, target=one(anyones("banished") & monster), do=[SpecialSummon(TARGET)]),
)
erratum(
    "Dimension Distortion",
    MODERN,
    Activate(when=NO_GRAVEYARD, target=one(your("banished") & monster), do=[SpecialSummon(TARGET)]),
)

BRINGS_BACK = SpecialSummon(your("banished") & monster)
MAY_COME_BACK = Suitable(
    (Exists(IT & your("banished")) & Possible(BRINGS_BACK)) | Possible(As(OPPONENT, [BRINGS_BACK]))
)
card(
    "Dimension Fusion",
    Activate(
        when=Exists(anyones("banished") & monster & MAY_COME_BACK), cost=[Pay(2000)], do=[EachPlayer([BRINGS_BACK])]
    ),
)

AWAY = Var("banished")
KEEPS_ITS_ZONE = BlocksZones(Count(AWAY & ~Noted("is on its way back")), who=YOU)
COMES_BACK = If(
    Exists(AWAY & Marked("is due back")), [Mark(AWAY, "is on its way back"), ReturnToField(AWAY, was="chosen")]
)
card(
    "Dimensionhole",
    Activate(
        target=one(YOUR_MONSTER),
        do=[
            Choose(TARGET & yours, into="chosen"),
            Banish(THEM, into="banished"),
            IfDone(
                [
                    Schedule(AWAY, "is due back"),
                    Impose(KEEPS_ITS_ZONE, "your_next_turn"),
                    Later("standby_phase", [COMES_BACK], whose=YOU),
                ]
            ),
        ],
    ),
)
card("Doriado's Blessing", ritual_for("Elemental Mistress Doriado"))


def _below(level: Value) -> Filter:
    return yours & face_up & (LEVEL < level)


card(
    "Double Attack",
    Activate(
        when=BATTLE_IS_TO_COME,
        cost=[
            Choose(
                one(
                    your("hand")
                    & monster
                    & Suitable(Possible(Discard(IT, to_graveyard=True)) & Exists(_below(LEVEL(IT))))
                )
            ),
            Remember("Level", LEVEL(THEM)),
            Discard(THEM, to_graveyard=True),
        ],
        target=one(_below(Number("Level"))),
        do=[Give(TARGET & face_up, ExtraAttacks(), "turn")],
    ),
)
card("Double Snare", Activate(target=one(face_up & negates_traps), do=[Destroy(TARGET & face_up)]))
card(
    "Double Spell",
    Activate(
        cost=[Discard(one(your("hand") & spell & other))],
        target=one(opponents("graveyard") & spell),
        do=[UseAsOwn(TARGET)],
    ),
)
card(
    "Dragged Down into the Grave",
    Activate(
        still=Exists(your("hand") & other) & Exists(opponents("hand")),
        do=[
            *EACH_PICKS_FROM_THE_OTHER,
            Discard(Var("first") | Var("other")),
            Then([Draw(1, EITHER)]),
        ],
    ),
)
card("Dragon Treasure", *equip_spell(Stats("added", 300, 300), to=of_type("Dragon")))

A_DRAGON = Exists(yours & face_up & of_type("Dragon"))
FRAIL = face_up & (DEF <= 800)
card(
    "Dragon's Gunfire",
    Activate(mode=1, when=A_DRAGON, do=[Burn(800)]),
    Activate(mode=2, when=A_DRAGON, target=one(FRAIL), do=[Destroy(TARGET & FRAIL)]),
)
card(
    "Dragonic Attack",
    equips(of_type("Warrior"), only_on=of_type("Warrior", "Dragon")),
    WhileFaceUp([Becomes("type", "Dragon", what=HOST), Stats("added", 500, 500, what=HOST)]),
)
card(
    "Dust Barrier",
    *stays_with(Unaffected(spell & their_side, what=FACE_UP_MONSTER & subkind("normal"))),
    COUNTS_YOUR_TURNS,
    Immediate(on=YOUR_STANDBY_PHASE, when=SECOND_TURN, despite_negation=True, do=[Destroy(SELF)]),
)
