"""Traps whose names begin with T."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.cards.modern_idioms import *
from ygo_fsm.games.yugioh.declare import *

MEISEI = Exists(yours & face_up & Named("Sealmaster Meisei"))
card(
    "Talisman of Spell Sealing",
    Activate(when=MEISEI),
    WhileFaceUp(
        [Cannot("be_activated", what=spell), Negate(what=on_field & face_up & spell), SelfDestructs(while_=~MEISEI)]
    ),
)
card(
    "Taunt",
    Activate(when=THEIR_TURN & During("main_1"), target=one(YOUR_MONSTER), do=[Impose(DrawsAttacks(what=TARGET))]),
)
card(
    "The Dragon's Bead",
    Activate(),
    Quick(
        on=Activation(trap, targeting=on_field & face_up & of_type("Dragon"), sole_target=True),
        cost=[DISCARD_ONE],
        do=[NegateLink("effect")],
    ),
)
card("The Emperor's Holiday", Activate(), WhileFaceUp([Negate(what=on_field & subkind("equip"))]))
card(
    "The Eye of Truth",
    *stays_with(Shown(what=opponents("hand"))),
    Mandatory(on=THEIR_STANDBY_PHASE, when=Exists(opponents("hand") & spell), do=[Gain(1000, OPPONENT)]),
)

FIRST, SECOND, THIRD = (Named(f"The {nth} Sarcophagus") for nth in ("First", "Second", "Third"))
SARCOPHAGI = yours & face_up & (FIRST | SECOND | THIRD)
THEIR_END_PHASE = InPhase("end_phase", OPPONENT)
card(
    "The First Sarcophagus",
    Activate(),
    Mandatory(
        on=THEIR_END_PHASE,
        id="next Sarcophagus",
        when=~Exists(yours & face_up & THIRD),
        do=[
            If(
                Exists(tagged),
                [PlaceFaceUp(one(your("hand", "deck") & THIRD))],
                otherwise=[PlaceFaceUp(one(your("hand", "deck") & SECOND)), Tag(THEM)],
            )
        ],
    ),
    Immediate(on=LEAVES_FIELD, do=[Send(SARCOPHAGI)]),
    Immediate(on=Sent(SECOND | THIRD, source=FIELD, to=None, from_you=True), do=[Send(SARCOPHAGI)]),
    Mandatory(
        on=THEIR_END_PHASE,
        id="Pharaoh",
        when=Exists(yours & face_up & THIRD),
        cost=[Send(SARCOPHAGI, into="sent")],
        do=[If(Number("sent") >= 3, [SpecialSummon(one(your("hand", "deck") & Named("Spirit of the Pharaoh")))])],
    ),
)
card(
    "The Huge Revolution is Over",
    Activate(on=Activation(card_or_monster=True, destroying=on_field, destroying_at_least=2), do=NEGATES_AND_BANISHES),
)
card("There Can Be Only One", *stays_with(OneOfEachType()))
card(
    "The Regulation of Tribe",
    Activate(cost=[Declare("Type")]),
    WhileFaceUp([Cannot("attack", what=monster & Like("type", "declared"))]),
    Immediate(on=YOUR_STANDBY_PHASE, do=[May([Tribute(one(YOUR_MONSTER))], otherwise=[Destroy(SELF)])]),
)

EFFECT_MONSTERS = FACE_UP_MONSTER & subkind("effect")
card(
    "The Spell Absorbing Life",
    Activate(
        when=Exists(monster & face_down) | Exists(EFFECT_MONSTERS),
        do=[
            IfAble([ChangePosition(monster & face_down, "defense", flip_effects=False)]),
            Gain(Count(EFFECT_MONSTERS) * 400),
        ],
    ),
)
card(
    "Threatening Roar",
    Activate(when=THEY_MAY_YET_ATTACK, do=[Impose(Cannot("declare_attack", what=ANY, who=OPPONENT))]),
)
card(
    "Thunder of Ruler",
    Activate(when=THEIR_TURN & During("standby"), do=[Impose(Cannot("battle_phase", what=ANY, who=OPPONENT))]),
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
card(
    "Tornado Wall",
    Activate(when=UMI),
    WhileFaceUp([Cannot("take_battle_damage", what=ANY, who=YOU, by=ATTACKER), SelfDestructs(while_=~UMI)]),
)
card("Torrential Tribute", Activate(on=Summon(ANY), do=[Destroy(monster)]))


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
card("Trap Stun", Activate(do=[Impose(Negate(what=on_field & trap & other))]))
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
