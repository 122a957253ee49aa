"""Spells whose names begin with D."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

DESIGNATED = Like("name", "declared")


IS_FOUND = Suitable(Exists(your("deck", "graveyard") & Like("name", "it")))
card(
    "D - Formation",
    Activate(),
    Immediate(on=Sent(ANY, to=None, destroyed=True, was=yours & face_up & DESTINY_HERO), do=[AddCounters(SELF, "d")]),
    Optional(
        on=Summon(face_up, NORMAL_OR_SPECIAL, YOU),
        when=YOUR_TURN & MAIN_PHASE & (Counters("d") >= 2),
        cost=[Send(SELF)],
        do=[
            Choose(one(THAT & face_up & IS_FOUND), into="chosen"),
            IfDone([ToHand(up_to(2, your("deck", "graveyard") & Like("name", "chosen")))]),
        ],
    ),
)
card(
    "D - Spirit",
    Activate(
        still=~Exists(yours & face_up & DESTINY_HERO),
        do=[SpecialSummon(one(your("hand") & DESTINY_HERO & (LEVEL <= 4)))],
    ),
)
card(
    "D.D. Borderline",
    Activate(),
    WhileFaceUp([Cannot("battle_phase", what=ANY, while_=~Exists(your("graveyard") & spell))]),
)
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
card(
    "D.D.R. - Different Dimension Reincarnation",
    Activate(
        cost=[DISCARD_ONE],
        target=one(your("banished") & monster),
        do=[SpecialSummon(TARGET, ATTACK), IfAble([Equip(SELF, to=THEM)])],
    ),
    Immediate(on=LEAVES_FIELD, do=[Destroy(HOST)]),
)

MISFIRES = [
    Discard(one(your("hand"))),
    Discard(one(opponents("hand"), by=OPPONENT)),
    Draw(1),
    Draw(1, OPPONENT),
    Destroy(one(THEIR_MONSTER)),
    Destroy(SELF),
]
card(
    "Dangerous Machine Type-6",
    Activate(),
    Mandatory(
        on=YOUR_STANDBY_PHASE,
        do=[RollDice(), *(If(ROLLED.equals(number), [step]) for number, step in enumerate(MISFIRES, 1))],
    ),
)

ITS_PARTS = your("graveyard") & UsedFor(TARGET)


def _takes_apart(method: Method) -> list[Step]:
    parts = MaterialCount(TARGET, method)
    all_are_there = Count(ITS_PARTS & summonable()).equals(parts) & (FREE_ZONES >= parts)
    return [ToExtraDeck(TARGET & face_up), IfDone([If(all_are_there, [May([SpecialSummon(ITS_PARTS)], later=True)])])]


card("De-Fusion", Activate(target=one(FACE_UP_MONSTER & subkind("fusion")), do=_takes_apart("fusion")))
card(
    "De-Spell",
    Activate(
        target=one((face_up & spell) | (face_down & spell_or_trap)),
        do=[IfAble([Reveal(TARGET & face_down), Destroy(TARGET & spell)])],
    ),
)
card("De-Synchro", Activate(target=one(FACE_UP_MONSTER & subkind("synchro")), do=_takes_apart("synchro")))
card(
    "Deck Lockdown",
    *stays_with(Cannot("be_added_from_deck", what=ANY), Cannot("be_special_summoned", what=anyones("deck"))),
    Immediate(
        on=YOUR_STANDBY_PHASE,
        despite_negation=True,
        do=[Note(SELF, "turns", NoteOf("turns") + 1), If(NoteOf("turns") >= 2, [Destroy(SELF)])],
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
    "Degenerate Circuit",
    *stays_with(Divert(Sent(Printed(monster), source=FIELD, to="hand"), "banished")),
    Immediate(
        on=YOUR_STANDBY_PHASE, despite_negation=True, do=[If(Possible(Pay(500)), [Pay(500)], otherwise=[Destroy(SELF)])]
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
card(
    "Demise of the Land",
    Activate(
        on=Summon(ANY, SPECIAL_SUMMON, OPPONENT),
        do=[UseAsOwn(one(your("deck") & spell & subkind("field")), activating=True)],
    ),
)
card("Demotion", *equip_spell(Becomes("level", -2, as_well=True)))
card("Des Croaking", Activate(when=Count(yours & face_up & Named("Des Frog")) >= 3, do=[Destroy(theirs)]))
card("Destiny Draw", Activate(cost=[Discard(one(your("hand") & Archetype("Destiny HERO")))], do=[Draw(2)]))
card(
    "Detonate",
    Activate(
        when=Exists(theirs),
        do=[
            Destroy(yours & face_up & (Named("Kuriboh") | Named("Kuriboh Token")), into="destroyed"),
            Then([Destroy(up_to(Number("destroyed"), theirs))]),
        ],
    ),
)
card(
    "Diamond-Dust Cyclone",
    Activate(
        when=Possible(Draw(1)),
        target=one(monster & Called(Such(Counters("fog", IT) >= 4), "with 4 or more Fog Counters")),
        do=[Remember("draws", (Counters("fog", TARGET) - 3) / 4), Destroy(TARGET), IfDone([Draw(Number("draws"))])],
    ),
)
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

EXILES = up_to(2, your("banished") & monster & summonable())
card(
    "Dimension Explosion",
    Activate(
        when=(FREE_ZONES >= 1) & (THEIR_FREE_ZONES >= 1),
        cost=[
            ToExtraDeck(one(YOUR_MONSTER & face_up & subkind("fusion"))),
            Target(EXILES),
            As(OPPONENT, [Target(EXILES, into="second")]),
        ],
        do=[SpecialSummon(TARGET), As(OPPONENT, [SpecialSummon(Var("second"))])],
    ),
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
card(
    "Dimensional Fissure",
    *stays_with(Divert(Sent(ANY, was=monster & Called(~trap, "that is no Trap")), "banished", order=-2)),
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
card(
    "Divine Sword - Phoenix Blade",
    *equip_spell(Stats("added", 300), to=of_type("Warrior")),
    Ignition(where=GRAVEYARD, cost=[Banish(exactly(2, your("graveyard") & of_type("Warrior")))], do=[ToHand(SELF)]),
)
card(
    "Domino Effect",
    Activate(),
    Optional(
        on=Sent(ANY, destroyed=True, cause="battle", was=THEIR_MONSTER),
        cost=[Send(one(YOUR_MONSTER))],
        target=one(THEIR_MONSTER),
        do=[Destroy(TARGET)],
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
card("Double Summon", Activate(do=[Impose(ExtraNormalSummon(may_set=True, what=monster, who=YOU))]))
card(
    "Double Tool C&D",
    equips(yours & (Named("Power Tool Dragon") | Archetype("Morphtronic") & of_type("Machine") & (LEVEL >= 4))),
    WhileFaceUp(
        [
            Stats("added", 1000, what=HOST, while_=YOUR_TURN),
            Negate(what=DEFENDER & on_field, while_=Exists(HOST & ATTACKER)),
            Cannot("be_attacked", what=YOUR_MONSTER & ~HOST),
        ]
    ),
    Mandatory(on=Battles("damage_step_end", HOST & DEFENDER, foe=on_field), do=[Destroy(ATTACKER)]),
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
card("Dragon's Mirror", Activate(do=fuses((yours | your("graveyard")) & monster, "banished", of_type("Dragon"))))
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
