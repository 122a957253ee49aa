"""Traps whose names begin with H."""

from ygo_fsm.games.yugioh.cards.idioms import *
from ygo_fsm.games.yugioh.declare import *

card(
    "Half or Nothing",
    Activate(
        when=THEIR_TURN & During("battle"),
        do=[
            As(
                OPPONENT,
                [OneOf([fix(YOUR_MONSTER & face_up, ATK(IT) / 2, until="battle_phase"), CutShort("battle_phase")])],
            )
        ],
    ),
)

SHIELDS_LIFE = (
    Impose(Cannot("take_battle_damage", what=ANY, who=YOU)),
    Impose(Prevent(Damage(YOU, battle=False, dealer=their_side))),
)
card("Hallowed Life Barrier", Activate(cost=[DISCARD_ONE], do=SHIELDS_LIFE))
erratum(
    "Hallowed Life Barrier",
    MODERN,
    Activate(cost=[DISCARD_ONE], do=[*SHIELDS_LIFE, Impose(Cannot("be_destroyed_by_battle", what=YOUR_MONSTER))]),
)

YOURS_STRIKES = Damage(OPPONENT, battle=True, dealer=YOUR_MONSTER)
card(
    "Hard-sellin' Goblin", Activate(), Mandatory(on=YOURS_STRIKES, target=one(opponents("spell")), do=[ToHand(TARGET)])
)
card(
    "Hard-sellin' Zombie",
    Activate(),
    Mandatory(on=YOURS_STRIKES, target=one(opponents("graveyard")), do=[ToDeck(TARGET, on_bottom=True)]),
)
card(
    "Hate Buster",
    Activate(
        on=Attacked(yours & face_up & of_type("Fiend")),
        cost=[Target(one(ATTACKER)), Target(one(THAT), into="second")],
        do=[
            Destroy(TARGET | Var("second"), into="destroyed"),
            If(
                Number("destroyed").equals(2),
                [Burn(ORIGINAL_ATK(SameCard("target") & anyones("graveyard", "banished")))],
            ),
        ],
    ),
)
card(
    "Heavy Slump",
    Activate(when=Count(opponents("hand")) >= 8, do=[ToDeck(opponents("hand")), Then([Draw(2, OPPONENT)])]),
)
card(
    "Heavy Storm Duster",
    Activate(when=BEFORE_BATTLE, cost=[NO_BATTLE_PHASE], target=up_to(2, spell_or_trap), do=[Destroy(TARGET)]),
)
card(
    "Hero Barrier",
    Activate(
        when=THEY_MAY_YET_ATTACK,
        do=[
            If(
                Exists(yours & face_up & ELEMENTAL_HERO),
                [If(Exists(monster & attacking), [NegateAttack()], [Impose(NegatesNextAttack(who=OPPONENT))])],
            )
        ],
    ),
)
card(
    "Hero Blast",
    Activate(
        target=one(your("graveyard") & ELEMENTAL_HERO & subkind("normal")),
        do=[ToHand(TARGET), Then([Destroy(one(THEIR_FACE_UP & (ATK <= ATK(TARGET))))])],
    ),
)

HERO_FALLS = Sent(ELEMENTAL_HERO, to=None, destroyed=True, cause="battle", from_you=True)
CHOSEN = Var("chosen")
STRIKES_BACK = [
    Destroy(one(THEIR_MONSTER)),
    IfDone([If(Exists(CHOSEN & summonable()), [SpecialSummon(CHOSEN)], [Destroy(CHOSEN)])]),
]
card(
    "Hero Counterattack",
    Activate(
        on=HERO_FALLS,
        when=CAN_SPECIAL_SUMMON,
        do=[
            Reveal(at_random(your("hand")), into="chosen"),
            If(Exists(CHOSEN & ELEMENTAL_HERO), [Afterwards(STRIKES_BACK)]),
        ],
    ),
)
card(
    "Hero Medal",
    Mandatory(
        on=Sent(source=FIELD, destroyed=True, cause="effect", by=OPPONENT, was=face_down),
        do=[ToDeck(SELF), Then([Draw(1)])],
    ),
)
card(
    "Hero Ring",
    equips(of_type("Warrior") & (ATK <= 1500), only_on=ANY),
    WhileFaceUp([Cannot("be_attacked", what=HOST, by=theirs & (ATK >= 1900))]),
)
card(
    "Hero Signal",
    Activate(
        on=Sent(monster, destroyed=True, cause="battle", from_you=True),
        do=[SpecialSummon(one(your("hand", "deck") & monster & Archetype("Elemental HERO") & (LEVEL <= 4)))],
    ),
)
card(
    "Hero Spirit",
    Activate(
        when=During("battle") & Happened(HERO_FALLS),
        do=[Impose(Prevent(Damage(YOU, battle=True), limit="once"), "battle_phase")],
    ),
)
card("Hero's Rule 2", Activate(on=Activation(targeting=anyones("graveyard"), card_or_monster=True), do=[NegateLink()]))
card(
    "Hidden Soldiers",
    Activate(
        on=Summon(ANY, (*NORMAL_SUMMON, "flip"), OPPONENT), do=[SpecialSummon(one(your("hand") & DARK & (LEVEL <= 4)))]
    ),
)
card("Hidden Spellbook", Activate(when=YOUR_TURN, target=exactly(2, your("graveyard") & spell), do=[ToDeck(TARGET)]))
card("Horn of Heaven", Activate(on=WouldBeSummoned(), cost=[Tribute(one(YOUR_MONSTER))], do=[NegateSummon()]))

STICKS = face_up & (DEF <= 500)
card(
    "House of Adhesive Tape",
    Activate(on=Summon(STICKS, (*NORMAL_SUMMON, "flip"), OPPONENT), target=one(THAT), do=[Destroy(TARGET & STICKS)]),
)
card(
    "Huge Revolution",
    Activate(
        when=YOUR_TURN
        & (During("main_1") | During("main_2"))
        & Exists(yours & face_up & Named("People Running About"))
        & Exists(yours & face_up & Named("Oppressed People"))
        & Exists(yours & face_up & Named("United Resistance"))
        & Exists(opponents("hand") | theirs),
        do=[IfAble([Send(opponents("hand")), Destroy(theirs)])],
    ),
)

FOOT_SOLDIER = monster & subkind("normal") & (LEVEL <= 2)
FALLEN = Times(Sent(FOOT_SOLDIER, to=None, destroyed=True, cause="battle", from_you=True))
card(
    "Human-Wave Tactics",
    Activate(),
    Mandatory(
        on=END_PHASE,
        when=FALLEN >= 1,
        do=[
            Choose(as_many_as(FALLEN, your("deck") & FOOT_SOLDIER & summonable()), into="chosen"),
            SpecialSummon(Var("chosen")),
            Destroy(Var("chosen") & your("deck")),
        ],
    ),
)
card(
    "Hunting Instinct",
    Activate(on=Summon(theirs, SPECIAL_SUMMON), do=[SpecialSummon(one(your("hand") & of_type("Dinosaur")))]),
)
card(
    "Hysteric Party",
    Activate(cost=[DISCARD_ONE], do=[SpecialSummon(your("graveyard") & Named("Harpie Lady")), Bind(THEM, to=SELF)]),
    Immediate(on=LEAVES_FIELD, do=[Destroy(FACE_UP_MONSTER & bound_to_that)]),
)
